import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{overallVerdict}from"./chunk-346KGVLE.js";import{GateError,messageOf}from"./chunk-ACFL34IP.js";import{SIDES,resultSchema}from"./chunk-W7GM6MZ7.js";import{readFile}from"node:fs/promises";function parseResult(bytes,source){let document;try{document=JSON.parse(new TextDecoder().decode(bytes))}catch{throw new GateError("bad-result",`${source} is not a perf-gate result: it is not whole JS\
ON.`)}const{data,error}=resultSchema.safeParse(document);if(data)return data;const[problem]=error.issues.map(({path,message})=>`${path.join(".")}: ${message}`);throw new GateError("bad-result",`${source}\
 is not a result of this version of perf-gate.
${problem??""}`)}async function mergeFiles(paths){const results=[];for(const path of paths){const bytes=await readFile(path).catch(error=>{throw new GateError("bad-result",`${path} cannot be read.
${messageOf(error)}`)});results.push(parseResult(bytes,path))}return merge(results)}function merge(results){const shards=results.toSorted((a,b)=>indexOf(a)-indexOf(b));const measured=shards.filter(({method})=>method?.
shard);const[first]=measured;const notes=distinct([...shards.flatMap(({notes:notes2})=>notes2),...flawsOf(shards)]);const benchmarks=withDistinctNames(shards.flatMap(({benchmarks:benchmarks2})=>benchmarks2));
const verdict=overallVerdict(benchmarks,notes);const allSkipped=verdict!=="error"&&shards.every(({skipped})=>skipped!==void 0);const unrecorded=shards.flatMap(shard=>shard.unrecorded??[]);return{version:1,
command:"merge",verdict:allSkipped?"pass":verdict,base:first?.base??{sha:""},head:first?.head??{sha:""},benchmarks,notes,skipped:allSkipped?first?.skipped:void 0,identical:first?.identical,method:first?.
method&&{...first.method,shard:void 0,measuredSeconds:Math.max(...measured.map(({method})=>method?.measuredSeconds??0)),suites:distinct(measured.flatMap(({method})=>method?.suites??[]))},environment:measured.
find(({environment})=>environment)?.environment,unrecorded:unrecorded.length>0?unrecorded:void 0}}var indexOf=({method})=>method?.shard?.index??0;function distinct(items){return[...new Map(items.map(item=>[
JSON.stringify(item),item])).values()]}function flawsOf(shards){const flaw=(code,message)=>[{code,level:"error",message}];if(shards.some(({method,verdict})=>!method&&verdict==="error")){return flaw("s\
hard-failed","A shard failed before it could measure.")}const counts=distinct(shards.map(({method})=>method?.shard?.count));const[count]=counts;if(count===void 0||counts.includes(void 0)){return flaw(
"not-a-shard","Only shards can be merged. Give each run `shard`, such as 2/5.")}if(counts.length>1){return flaw("shard-mismatch",`The shards disagree on their number: ${counts.join(", ")}.`)}for(const side of SIDES){
if(distinct(shards.map(shard=>shard[side].sha)).length===1)continue;const commits=shards.map(shard=>`shard ${indexOf(shard)}: ${shard[side].sha}`);const message=`The shards measured different commits \
as ${side}. Run all of them again.`;return flaw("shard-mismatch",[message,...commits].join("\n"))}const indexes=shards.map(indexOf);const twice=indexes.find((index,at)=>index===indexes[at+1]);if(twice!==
void 0){const advice="If they belong to different gates, give each gate its own `id`.";return flaw("shard-repeated",`Shard ${twice}/${count} has two results. ${advice}`)}const missing=[];for(let index=1;index<=
count&&missing.length<20;index++){if(!indexes.includes(index))missing.push(`${index}/${count}`)}if(missing.length===0)return[];const subject=`${missing.length>1?"Shards":"Shard"} ${missing.join(", ")}`;
const verb=missing.length>1?"are":"is";return flaw("shard-missing",`${subject} ${verb} missing, so some benchmarks were not judged.`)}function withDistinctNames(rows){const nameOf=({suite,name})=>JSON.
stringify([suite,name]);const uses=new Map;for(const row of rows)if(row.primary)uses.set(nameOf(row),(uses.get(nameOf(row))??0)+1);return rows.map(row=>uses.get(nameOf(row))===1?row:{...row,name:row.key??
row.name})}export{parseResult,mergeFiles,merge};
