import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{measure}from"./chunk-IG7ADNFE.js";import{isMerged,readJob}from"./chunk-LVIEONY5.js";import{requireArtifacts}from"./chunk-A3EXYIZN.js";import{createProgressView}from"./chunk-JSADQ42V.js";
import"./chunk-3NGFKPJE.js";import"./chunk-7YNV6NPC.js";import{loadSettings,watchInterrupts}from"./chunk-BT7VZKNZ.js";import{errorResult}from"./chunk-346KGVLE.js";import{yesOrNo}from"./chunk-PQIO4TSS.js";
import"./chunk-R3OMBHW6.js";import"./chunk-XUOBSFNE.js";import"./chunk-WOQ2T3KK.js";import"./chunk-RL7Y4X6K.js";import{GateError}from"./chunk-ACFL34IP.js";import"./chunk-H3O4JDO3.js";
import"./chunk-5ENVOSUH.js";import"./chunk-UFXH3ONT.js";import"./chunk-JHJUNCXF.js";import"./chunk-ZDFKWH3F.js";import"./chunk-U5UUA5QN.js";import"./chunk-ATD2LAMP.js";
import"./chunk-GGXW6V56.js";import"./chunk-UY64O3YA.js";import{mkdtemp}from"node:fs/promises";import{tmpdir}from"node:os";import{join}from"node:path";async function readInputs(job,env){const given=Object.entries(env).filter(([name])=>name.startsWith("INPUT_")).map(([name,value])=>[name.slice("INPUT_".length).toLowerCase(),value]);const settings=await loadSettings(
Object.fromEntries(given),job.workspace,"input");const history=yesOrNo.safeParse(settings.history??"true");if(!history.success&&env.INPUT_HISTORY?.trim()){const message='Input "history": give true or \
false. Only the CLI keeps its history in a file.';throw new GateError("bad-option",message)}return{...settings,keepsHistory:history.data!==false,id:settings.id??defaultId(settings,env),failOn:settings.
failOn??(isMerged(job,settings)?"never":"regression")}}function defaultId({mode,shard},env){const matrix=Object.entries(JSON.parse(env.INPUT_MATRIX?.trim()||"null")??{});const isSharded=mode==="merge"||
shard!==void 0;const holdsShard=([,value])=>shard&&[`${shard.index}`,`${shard.index}/${shard.count}`].includes(String(value));const byName=matrix.filter(([key])=>isSharded&&/shard/i.test(key));const dropped=byName.
length>0?byName:[matrix.find(holdsShard)];const values=matrix.filter(entry=>!dropped.includes(entry)).flatMap(([,v])=>leavesOf(v));const[use=""]=/(?<=^__.+)_\d+$/.exec(env.GITHUB_ACTION??"")??[];const name=isSharded?
"shards":`${env.GITHUB_JOB??"perf"}${use}`;return values.length>0?`${name} (${values.join(", ")})`:name}function leavesOf(value){return value instanceof Object?Object.values(value).flatMap(leavesOf):[
String(value)]}async function perform(env,signal){const job=readJob(env);const folder=await mkdtemp(join(env.RUNNER_TEMP??tmpdir(),"perf-gate-result-"));const delivery={job,folder,signal};try{const inputs=await readInputs(
job,env);if(inputs.mode==="publish"){const{problems,...source}=await(await import("./publish-XP27AO22.js")).publish(job,inputs);const{show,conclude}=await import("./deliver-IN5UZCI4.js");await show(
delivery,source);return conclude(problems)}const{mode}=inputs;const isShard=mode==="run"&&inputs.shard!==void 0;if(isShard||mode==="merge")requireArtifacts();const result=await resultOf(delivery,inputs,
env).catch(error=>errorResult(mode,error));const{deliver,deliverShard}=await import("./deliver-IN5UZCI4.js");return await(isShard?deliverShard:deliver)(delivery,inputs,result)}catch(error){const result=errorResult(
"run",error);const{show,conclude}=await import("./deliver-IN5UZCI4.js");await show(delivery,{result,runId:job.runId});return conclude(result.notes)}}async function resultOf({job,folder,signal},inputs,env){
if(inputs.mode==="merge")return(await import("./shards-MRODJEX2.js")).mergeShards(job,inputs);const{onProgress,close}=createProgressView(process.stdout,{live:false});const context={cwd:job.workspace,
env,signal,onProgress,attachments:folder};return measure(job,inputs,context).finally(close)}var interrupts=watchInterrupts();var status=await perform(process.env,interrupts.signal);process.stdout.write("",()=>process.exit(interrupts.exitStatus()??status));
