import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{loadSettings}from"./chunk-T4JEMQKZ.js";import{yesOrNo}from"./chunk-7ASM4KP6.js";import{GateError}from"./chunk-ACFL34IP.js";async function readInputs(job,env){const given=Object.entries(env).filter(([name])=>name.startsWith("INPUT_")).map(([name,value])=>[name.slice("INPUT_".length).toLowerCase(),value]);const settings=await loadSettings(
Object.fromEntries(given),job.workspace,"input");const history=yesOrNo.safeParse(settings.history??"true");if(!history.success&&env.INPUT_HISTORY?.trim()){const message='Input "history": give true or \
false. Only the CLI keeps its history in a file.';throw new GateError("bad-option",message)}return{...settings,keepsHistory:history.data!==false,id:settings.id??defaultId(settings,env)}}var isShard=({
mode,shard})=>mode==="run"&&shard!==void 0;function defaultId({mode,shard},env){const matrix=Object.entries(JSON.parse(env.INPUT_MATRIX?.trim()||"null")??{});const isSharded=mode==="merge"||shard!==void 0;
const holdsShard=([,value])=>shard&&[`${shard.index}`,`${shard.index}/${shard.count}`].includes(String(value));const byName=matrix.filter(([key])=>isSharded&&/shard/i.test(key));const dropped=byName.length>
0?byName:[matrix.find(holdsShard)];const values=matrix.filter(entry=>!dropped.includes(entry)).flatMap(([,v])=>leavesOf(v));const[use=""]=/(?<=^__.+)_\d+$/.exec(env.GITHUB_ACTION??"")??[];const name=isSharded?
"shards":`${env.GITHUB_JOB??"perf"}${use}`;return values.length>0?`${name} (${values.join(", ")})`:name}function leavesOf(value){return value instanceof Object?Object.values(value).flatMap(leavesOf):[
String(value)]}export{readInputs,isShard};
