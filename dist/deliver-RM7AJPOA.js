import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{SUMMARY_BYTES,annotate,annotationsOf,log,postCheck,postComment,printReport,setOutputs,writeSummary}from"./chunk-3NLXQPL6.js";import{fetchPull,markdownOf,pullNumberOf,uploadResult,withAcceptance}from"./chunk-FPUOMNYA.js";
import"./chunk-TM3TEJ27.js";import"./chunk-KGNXTKAH.js";import"./chunk-35BRZRQP.js";import{explainFailure,hasArtifacts,isDenied,isMerged,withoutRepeat,withoutSecrets}from"./chunk-5KVRC4BY.js";
import"./chunk-T4JEMQKZ.js";import{errorNote,exitStatus}from"./chunk-346KGVLE.js";import"./chunk-YQUCAS6F.js";import"./chunk-7ASM4KP6.js";import"./chunk-WCMQQV4I.js";import"./chunk-XUOBSFNE.js";
import"./chunk-WOQ2T3KK.js";import"./chunk-6MSWMALE.js";import{messageOf}from"./chunk-ACFL34IP.js";import"./chunk-7OUFDNU5.js";import"./chunk-ITN34KCR.js";import"./chunk-TAR2UHKP.js";
import"./chunk-QBQAEYH3.js";import"./chunk-IWVJDMEC.js";import"./chunk-W7GM6MZ7.js";import"./chunk-XVVNJVLH.js";import"./chunk-3447WDP4.js";import"./chunk-ZDFKWH3F.js";
import"./chunk-RMBCG23I.js";import"./chunk-5Q37E4GS.js";import"./chunk-KU6RITL5.js";import"./chunk-UY64O3YA.js";import{once}from"node:events";async function show({job,resultFile},source,whole=source.result){printReport(source.result);await setOutputs(whole,resultFile);await writeSummary(markdownOf(job,source,SUMMARY_BYTES))}function conclude(problems){
annotate(problems.map(({message})=>({level:"error",title:"perf-gate",message})));return problems.length>0?2:0}async function deliverShard(delivery,inputs,whole){const{job,folder,resultFile,signal}=delivery;
const result=withoutSecrets(whole,inputs);printReport(result);await setOutputs(whole,resultFile);try{await unlessInterrupted(signal,()=>uploadResult(job,inputs,result,folder));return 0}catch(error){return conclude(
[errorNote(`This shard's result was not uploaded. ${messageOf(error)}`)])}}function unlessInterrupted(signal,work){if(signal.aborted)return Promise.resolve(void 0);return Promise.race([work(),once(signal,
"abort").then(()=>void 0)])}async function deliver(delivery,given,measured){const{job,folder,signal}=delivery;const judged=given.mode==="merge"?measured.head.sha:given.head;const failOn=given.failOn??
(isMerged(job,judged)?"never":"regression");const inputs={...given,failOn};const warnings=[];const warn=message=>warnings.push({level:"warning",title:"perf-gate",message});const attempt=(failure,permission,work)=>unlessInterrupted(
signal,work).catch(error=>{if(job.readOnly&&isDenied(error))log(`${failure} The token is read-only here.`);else warn(`${failure} ${explainFailure(error,permission)}`);return void 0});const{pull_request,
merge_group,workflow_run}=job.payload;const isGate=inputs.mode==="run"||inputs.mode==="merge";const number=isGate?pullNumberOf(job):void 0;const live=number===void 0?void 0:await attempt("The latest l\
abels were not read.","pull-requests: read",()=>fetchPull(job,number));const whole=withAcceptance(measured,live??pull_request,inputs);const result=withoutSecrets(whole,inputs);const status=exitStatus(
result,failOn);const artifact=hasArtifacts()?await attempt("The result was not uploaded.",void 0,()=>uploadResult(job,inputs,result,folder)):void 0;if(artifact?.nameWasTaken){warn(`Another gate in thi\
s run seems to have the id "${inputs.id}" too. They would overwrite each other's comment, check and history, so give each its own \`id\`.`)}const source={result,runId:job.runId,artifactId:artifact?.id};
await show(delivery,source,whole);const sha=pull_request?.head.sha??merge_group?.head_sha??workflow_run?.head_sha;if(isGate&&sha!==void 0){const post={...inputs,...source,result:withoutRepeat(result),
sha};await attempt("The check was not posted.","checks: write",()=>postCheck(job,post));if(number!==void 0&&!merge_group&&(live?.head.sha??sha)===sha){await attempt("The comment was not posted.","pull\
-requests: write",()=>postComment(job,number,post))}}const notes=result.notes.filter(({code})=>!(job.readOnly&&code.startsWith("history")));annotate([...warnings,...annotationsOf({...result,notes},status!==
0)]);return status}export{conclude,deliver,deliverShard,show};
