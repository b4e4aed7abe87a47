import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{log,postCheck,postComment}from"./chunk-3NLXQPL6.js";import{ADDRESS_FILE,MAX_RESULT_BYTES,RESULT_FILE,fetchPull,latestAttempts,withAcceptance}from"./chunk-FPUOMNYA.js";import{parseResult}from"./chunk-EG7XEUXZ.js";
import"./chunk-TM3TEJ27.js";import"./chunk-KGNXTKAH.js";import"./chunk-35BRZRQP.js";import{artifactName,downloadArtifact,explainFailure,withoutRepeat}from"./chunk-5KVRC4BY.js";
import"./chunk-T4JEMQKZ.js";import{errorNote,errorResult,skippedResult}from"./chunk-346KGVLE.js";import"./chunk-YQUCAS6F.js";import"./chunk-7ASM4KP6.js";import"./chunk-WCMQQV4I.js";
import"./chunk-XUOBSFNE.js";import"./chunk-WOQ2T3KK.js";import"./chunk-6MSWMALE.js";import{GateError}from"./chunk-ACFL34IP.js";import"./chunk-7OUFDNU5.js";import"./chunk-ITN34KCR.js";
import"./chunk-TAR2UHKP.js";import"./chunk-QBQAEYH3.js";import"./chunk-IWVJDMEC.js";import"./chunk-W7GM6MZ7.js";import"./chunk-XVVNJVLH.js";import"./chunk-3447WDP4.js";
import"./chunk-ZDFKWH3F.js";import"./chunk-RMBCG23I.js";import"./chunk-5Q37E4GS.js";import{_enum,int,object,string}from"./chunk-KU6RITL5.js";import"./chunk-UY64O3YA.js";var MOST_RESULTS=30;var WORST_FIRST=["error","regression","inconclusive","pass"];var addressSchema=object({id:string().max(1e3),comment:_enum(["auto","always","never"]),failOn:_enum(["regression","inc\
onclusive","never"]),pull:int().positive()});var failed=(what,permission)=>error=>{throw new GateError("not-published",`${what} ${explainFailure(error,permission)}`)};async function publish(job,inputs){
const run=job.payload.workflow_run;if(!run)throw new GateError("bad-option","`mode: publish` needs the `workflow_run` event.");const artifacts=run.event==="pull_request"?await resultArtifacts(job,run):
[];const posted=[];const problems=[];for(const artifact of artifacts){try{const source=await publishOne(job,inputs,run,artifact);if(source)posted.push(source)}catch(error){problems.push(errorNote(error))}}
const rank=({result:result2})=>WORST_FIRST.indexOf(result2.verdict);const[worst]=posted.sort((a,b)=>rank(a)-rank(b));if(worst)return{...worst,problems};const result=problems.length>0?{...errorResult("\
run",""),notes:problems}:skippedResult(inputs,run.head_sha,"That run has no result for the latest commit of a pull request.");return{result,runId:run.id,problems}}async function resultArtifacts(job,run){
const{octokit,repo}=await job.api();const listed=await octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts,{...repo,run_id:run.id,per_page:100}).catch(failed("The run's artifacts could not \
be listed.","actions: read"));const results=latestAttempts(listed).filter(({stem})=>stem.startsWith("perf-gate-result-"));if(results.length<=MOST_RESULTS)return results;const message=`That run has ${results.
length} results, and at most ${MOST_RESULTS} are published.`;throw new GateError("not-published",message)}async function readArtifact(job,{id,stem}){const wanted={maxBytes:MAX_RESULT_BYTES,only:[RESULT_FILE,
ADDRESS_FILE]};const files=await downloadArtifact(job.api,id,wanted).catch(failed(`Artifact ${id} could not be read.`,"actions: read"));const result=parseResult(files[RESULT_FILE],`Artifact ${id}`);try{
const address=addressSchema.parse(JSON.parse(new TextDecoder().decode(files[ADDRESS_FILE])));if(artifactName("result",address.id)===stem)return{result,address}}catch{}throw new GateError("bad-result",
`Artifact ${id} does not say where its result belongs.`)}async function publishOne(job,inputs,run,artifact){const{result,address}=await readArtifact(job,artifact);const pull=await fetchPull(job,address.
pull).catch(failed(`Pull request ${address.pull} could not be read.`,"pull-requests: write"));const{repo,ref,sha}=pull.head;if(!repo||repo.id!==run.head_repository?.id||ref!==run.head_branch){const message=`\
Artifact ${artifact.id} names pull request ${pull.number}, which is not the one that its run was for.`;throw new GateError("bad-result",message)}if(sha!==run.head_sha){log(`Pull request ${pull.number}\
 has a newer commit, so this result is not posted.`);return void 0}const shown=withoutRepeat(result);const post={...address,comment:inputs.comment==="auto"?address.comment:inputs.comment,result:withAcceptance(
shown,pull,{...inputs,failOn:address.failOn}),runId:run.id,artifactId:artifact.id,sha};await postComment(job,pull.number,post).catch(failed("The comment was not posted.","pull-requests: write"));await postCheck(
job,post).catch(error=>{log(`The check was not posted. ${explainFailure(error,"checks: write")}`)});return post}export{publish};
