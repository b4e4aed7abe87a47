import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{SUMMARY_BYTES,annotate,annotationsOf,log,postCheck,postComment,printReport,setOutputs,writeSummary}from"./chunk-TA6JQRK4.js";import{fetchPull,markdownOf,pullNumberOf,uploadResult,withAcceptance,
writeResult}from"./chunk-EPZS3MHH.js";import"./chunk-TM3TEJ27.js";import"./chunk-KGNXTKAH.js";import{escapeRegExp}from"./chunk-YQUCAS6F.js";import"./chunk-LVIEONY5.js";import{
explainFailure,hasArtifacts,isDenied}from"./chunk-A3EXYIZN.js";import{errorNote,exitStatus}from"./chunk-346KGVLE.js";import{messageOf}from"./chunk-ACFL34IP.js";import"./chunk-JG4HGUGJ.js";
import"./chunk-ZLUHQ23B.js";import"./chunk-H3O4JDO3.js";import"./chunk-5ENVOSUH.js";import"./chunk-46STV2ZC.js";import"./chunk-YC6DHD2J.js";import"./chunk-UFXH3ONT.js";
import"./chunk-JHJUNCXF.js";import"./chunk-ZDFKWH3F.js";import"./chunk-U5UUA5QN.js";import"./chunk-ATD2LAMP.js";import"./chunk-GGXW6V56.js";import"./chunk-UY64O3YA.js";import{once}from"node:events";var SECRET_NAME=/token(?![a-z])|secret|passw(or)?d|credential|(api|access|private)[_-]?key/i;var IN_COMMAND=new RegExp(String.raw`(?:(?:${SECRET_NAME.source})=|--token |--password |\bBearer |://[^\s/:@]*:)["']?(?<secret>[^\s"'@$;&|]+)`,
"gi");var SHORTEST_SECRET=8;function forPublishing(result,inputs){const commands=inputs.suites.flatMap(({setup,prepare,command})=>[setup,prepare,command]);const secrets=[...Object.entries(process.env).
map(([name,value])=>SECRET_NAME.test(name)&&value),...[...commands.join("\n").matchAll(IN_COMMAND)].map(({groups})=>groups?.secret)].flatMap(value=>value&&value.length>=SHORTEST_SECRET?escapeRegExp(value):
[]);const open={...result,method:result.method&&{...result.method,repeat:void 0}};if(secrets.length===0)return open;const pattern=new RegExp(secrets.join("|"),"g");const masked=(_key,value)=>typeof value===
"string"?value.replace(pattern,"***"):value;return JSON.parse(JSON.stringify(open,masked))}async function show({job,folder},source){printReport(source.result);setOutputs(source.result,await writeResult(folder,source.result));await writeSummary(markdownOf(job,source,SUMMARY_BYTES))}function conclude(problems){
annotate(problems.map(({message})=>({level:"error",title:"perf-gate",message})));return problems.length>0?2:0}async function deliverShard(delivery,inputs,result){const{job,folder,signal}=delivery;printReport(
result);setOutputs(result,await writeResult(folder,result));try{await unlessInterrupted(signal,()=>uploadResult(job,inputs,forPublishing(result,inputs),folder));return 0}catch(error){return conclude([
errorNote(`This shard's result was not uploaded. ${messageOf(error)}`)])}}function unlessInterrupted(signal,work){if(signal.aborted)return Promise.resolve(void 0);return Promise.race([work(),once(signal,
"abort").then(()=>void 0)])}async function deliver(delivery,inputs,measured){const{job,folder,signal}=delivery;const warnings=[];const attempt=(failure,permission,work)=>unlessInterrupted(signal,work).
catch(error=>{if(job.readOnly&&isDenied(error))log(`${failure} The token is read-only here.`);else{const message=`${failure} ${explainFailure(error,permission)}`;warnings.push({level:"warning",title:"\
perf-gate",message})}return void 0});const{pull_request,merge_group,workflow_run}=job.payload;const isGate=inputs.mode==="run"||inputs.mode==="merge";const number=isGate?pullNumberOf(job):void 0;const live=number===
void 0?void 0:await attempt("The latest labels were not read.","pull-requests: read",()=>fetchPull(job,number));const result=withAcceptance(measured,live??pull_request,inputs);const status=exitStatus(
result,inputs.failOn);const artifactId=hasArtifacts()?await attempt("The result was not uploaded.",void 0,()=>uploadResult(job,inputs,forPublishing(result,inputs),folder)):void 0;const source={result,
runId:job.runId,artifactId};await show(delivery,source);const sha=pull_request?.head.sha??merge_group?.head_sha??workflow_run?.head_sha;if(isGate&&sha!==void 0){const post={...inputs,...source,result:forPublishing(
result,inputs),sha};await attempt("The check was not posted.","checks: write",()=>postCheck(job,post));if(number!==void 0&&!merge_group&&(live?.head.sha??sha)===sha){await attempt("The comment was not\
 posted.","pull-requests: write",()=>postComment(job,number,post))}}const notes=result.notes.filter(({code})=>!(job.readOnly&&code.startsWith("history")));annotate([...warnings,...annotationsOf({...result,
notes},status!==0)]);return status}export{conclude,deliver,deliverShard,show};
