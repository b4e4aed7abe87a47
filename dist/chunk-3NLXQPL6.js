import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{markdownOf}from"./chunk-FPUOMNYA.js";import{core_exports,info,setOutput}from"./chunk-TM3TEJ27.js";import{artifactName,isDenied,isOutage,runUrl,statusOf}from"./chunk-5KVRC4BY.js";
import{exitStatus}from"./chunk-346KGVLE.js";import{inline}from"./chunk-7OUFDNU5.js";import{renderTerminal}from"./chunk-ITN34KCR.js";import{describeRow,title}from"./chunk-IWVJDMEC.js";
import{worstFirst}from"./chunk-3447WDP4.js";import{block,clip,code,plain,say,withoutWorkflowCommands,words}from"./chunk-ZDFKWH3F.js";import{countBenchmarks,fullName}from"./chunk-RMBCG23I.js";import{appendFile,writeFile}from"node:fs/promises";var MOST_ANNOTATIONS=10;var SUMMARY_BYTES=1024*1024;var inert=text=>withoutWorkflowCommands(block(text));function log(text){info(inert(text))}function printReport(result){process.stdout.write(renderTerminal(
result,{colour:true}))}var regressions=({benchmarks})=>worstFirst(benchmarks.filter(row=>row.gated&&row.verdict==="regression"));function regressionAnnotations(result,fails){return regressions(result).
map(row=>({level:fails?"error":"warning",title:plain(words(fullName(row))),message:describeRow(row,result),...row.location}))}function causeAnnotations(result){return regressions(result).flatMap(row=>(row.
causes??[]).filter(({inDiff})=>inDiff).map(({file,line,function:name})=>({level:"notice",title:plain(words(`Likely cause: ${name}`)),message:describeRow(row,result),file,line})))}function annotationsOf(result,fails){
const notes=result.notes.flatMap(({level,message})=>level==="info"?[]:[{level,title:"perf-gate",message}]);const all=[...regressionAnnotations(result,fails),...notes,...causeAnnotations(result)];const isUnexplained=fails?
!all.some(({level})=>level==="error"):result.verdict==="inconclusive";if(!isUnexplained)return all;return[{level:fails?"error":"notice",title:"perf-gate",message:title(result)},...all]}function annotate(annotations){
const shown={error:0,warning:0,notice:0};for(const{level,title:title2,message,file,line}of annotations){if(shown[level]++>=MOST_ANNOTATIONS)continue;core_exports[level](inert(message),{title:inert(title2),
file,startLine:line})}}async function setOutputs(result,file){await writeFile(file,`${JSON.stringify(result)}
`);setOutput("verdict",result.verdict);setOutput("regressions",countBenchmarks(regressions(result)));setOutput("result-file",file)}async function writeSummary(markdown){const file=process.env.GITHUB_STEP_SUMMARY;
if(file)await appendFile(file,markdown)}var SUMMARY_BYTES2=65535;var ANNOTATIONS_PER_REQUEST=50;var LONGEST_NAME=255;function conclusionOf({result,failOn}){if(exitStatus(result,failOn)!==0)return"failure";return result.verdict==="pass"||result.
accepted!==void 0?"success":"neutral"}function furtherAnnotations({result},fails){return regressionAnnotations(result,fails).slice(MOST_ANNOTATIONS).flatMap(({file,line=1,title:title2,message})=>file===
void 0?[]:{path:file,start_line:line,end_line:line,annotation_level:fails?"failure":"warning",title:clip(title2,LONGEST_NAME),message}).slice(0,ANNOTATIONS_PER_REQUEST)}async function postCheck(job,post){
const{octokit,repo}=await job.api();const name=clip(`perf-gate: ${post.id}`,LONGEST_NAME);const conclusion=conclusionOf(post);const url=runUrl(job,post.runId);try{await octokit.rest.checks.create({...repo,
name,head_sha:post.sha,status:"completed",conclusion,details_url:url,output:{title:title(post.result),summary:markdownOf(job,post,SUMMARY_BYTES2),annotations:furtherAnnotations(post,conclusion==="fail\
ure")}})}catch(checkError){const status={...repo,sha:post.sha,context:name,state:conclusion==="failure"?conclusion:"success",description:title(post.result).replace(/[\u{10000}-\u{10ffff}]/gu,"?"),target_url:url};
await octokit.rest.repos.createCommitStatus(status).catch(statusError=>{throw isDenied(checkError)?statusError:checkError})}}var COMMENT_BYTES=65536;var RACE_MS=5*6e4;var ACTIONS_BOT="github-actions[bot]";var markerOf=id=>`<!-- ${artifactName("comment",id)} `;function isNews({verdict,benchmarks}){return verdict!=="pass"||benchmarks.
some(row=>row.gated&&row.verdict==="improvement")}function deservesNewComment({result,comment}){if(result.identical||result.skipped!==void 0)return false;return comment==="always"||isNews(result)}function bodyOf(job,post){
const marker=`${markerOf(post.id)}run ${post.runId} commit ${post.sha} -->
`;const footer=`
<sub>${inline(say`perf-gate: ${code(post.id)}`)}</sub>
`;return marker+markdownOf(job,post,COMMENT_BYTES-Buffer.byteLength(marker+footer))+footer}async function postComment(job,number,post){if(post.comment==="never")return;const client=await job.api();const{
octokit,repo}=client;const body=bodyOf(job,post);const write=async()=>{const own=await findOwn(client,number,markerOf(post.id));if(own){const[,runId,sha]=/run (\d+) commit (\w+) -->/.exec(own.body??"")??
[];if(own.body===body||Number(runId)>post.runId&&sha!==post.sha)return;await octokit.rest.issues.updateComment({...repo,comment_id:own.id,body})}else if(deservesNewComment(post)){const request={retries:0};
const{issues}=octokit.rest;const{data}=await issues.createComment({...repo,issue_number:number,body,request});const since=new Date(Date.now()-RACE_MS).toISOString();const first=await findOwn(client,number,
markerOf(post.id),since);if(first&&first.id<data.id)await issues.deleteComment({...repo,comment_id:data.id})}};await write().catch(error=>{if(!isOutage(error)&&statusOf(error)!==404)throw error;return write()})}
async function findOwn(client,number,marker,since){const{octokit,repo}=client;const pages=octokit.paginate.iterator(octokit.rest.issues.listComments,{...repo,issue_number:number,per_page:100,since});let self;
for await(const{data}of pages){for(const comment of data){const{user,body}=comment;if(!user||!body?.startsWith(marker))continue;if(user.login===ACTIONS_BOT)return comment;if(user.login===await(self??=
loginOf(client)))return comment}}return void 0}async function loginOf({octokit}){try{const{viewer}=await octokit.graphql("{ viewer { login } }");return viewer.login}catch(error){if(isOutage(error))throw error;
return void 0}}export{SUMMARY_BYTES,log,printReport,annotationsOf,annotate,setOutputs,writeSummary,postCheck,postComment};
