import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{measure}from"./chunk-X5D4GOZ4.js";import{isShard,readInputs}from"./chunk-35BRZRQP.js";import{readJob,requireArtifacts,withoutSecrets}from"./chunk-5KVRC4BY.js";import{createProgressView}from"./chunk-W6RB5D7A.js";
import"./chunk-3XVCMPA5.js";import"./chunk-DTILSDHL.js";import{watchInterrupts}from"./chunk-3TMYSGZY.js";import"./chunk-T4JEMQKZ.js";import{errorResult}from"./chunk-346KGVLE.js";
import"./chunk-YQUCAS6F.js";import"./chunk-7ASM4KP6.js";import"./chunk-WCMQQV4I.js";import"./chunk-XUOBSFNE.js";import"./chunk-WOQ2T3KK.js";import"./chunk-6MSWMALE.js";
import"./chunk-ACFL34IP.js";import"./chunk-TAR2UHKP.js";import"./chunk-QBQAEYH3.js";import"./chunk-XVVNJVLH.js";import"./chunk-3447WDP4.js";import"./chunk-ZDFKWH3F.js";
import"./chunk-RMBCG23I.js";import"./chunk-5Q37E4GS.js";import"./chunk-KU6RITL5.js";import"./chunk-UY64O3YA.js";import{mkdir,mkdtemp}from"node:fs/promises";import{tmpdir}from"node:os";import{join}from"node:path";async function perform(env,signal){const job=readJob(env);const home=await mkdtemp(join(env.RUNNER_TEMP??tmpdir(),"perf-gate-result-"));const folder=join(home,"artifact");await mkdir(folder);const delivery={
job,folder,resultFile:join(home,"result.json"),signal};try{const inputs=await readInputs(job,env);if(inputs.mode==="publish"){const{problems,...source}=await(await import("./publish-RCVAGRTZ.js")).
publish(job,inputs);const{show,conclude}=await import("./deliver-RM7AJPOA.js");await show(delivery,source);return conclude(problems)}const{mode}=inputs;if(isShard(inputs)||mode==="merge")requireArtifacts();
const result=await resultOf(delivery,inputs,env).catch(error=>errorResult(mode,error));const{deliver,deliverShard}=await import("./deliver-RM7AJPOA.js");return await(isShard(inputs)?deliverShard:deliver)(
delivery,inputs,result)}catch(error){const result=errorResult("run",error);const{show,conclude}=await import("./deliver-RM7AJPOA.js");await show(delivery,{result,runId:job.runId});return conclude(
result.notes)}}async function resultOf({job,folder,signal},inputs,env){if(inputs.mode==="merge")return(await import("./shards-4PSPKOZZ.js")).mergeShards(job,inputs);const view=createProgressView(
process.stdout,{live:false});const onProgress=progress=>view.onProgress(progress.kind==="pair"?{...progress,rows:()=>withoutSecrets(progress.rows(),inputs)}:withoutSecrets(progress,inputs));const context={
cwd:job.workspace,env,signal,onProgress,attachments:folder};return measure(job,inputs,context).finally(view.close)}var interrupts=watchInterrupts();var status=await perform(process.env,interrupts.signal);process.stdout.write("",()=>process.exit(interrupts.exitStatus()??status));
