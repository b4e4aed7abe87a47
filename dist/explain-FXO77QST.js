import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{require_lib}from"./chunk-RH4OOFAK.js";import{COMMAND_METRICS,describeFailure}from"./chunk-5U4PHLXL.js";import{require_shell_quote}from"./chunk-ETO52U2L.js";import{execute,git}from"./chunk-DTILSDHL.js";
import{escapeRegExp}from"./chunk-YQUCAS6F.js";import{glob}from"./chunk-I6IDSPTR.js";import{GateError,messageOf}from"./chunk-ACFL34IP.js";import{SIDES}from"./chunk-W7GM6MZ7.js";
import{worstFirst}from"./chunk-3447WDP4.js";import{benchmarkId,byBenchmark,costOf,fullName,isSpeed,rowCost}from"./chunk-RMBCG23I.js";import"./chunk-5Q37E4GS.js";import"./chunk-KU6RITL5.js";
import{__commonJS,__toESM}from"./chunk-UY64O3YA.js";var require_parse_diff=__commonJS({"node_modules/parse-diff/index.js"(exports,module){"use strict";var z=t=>{if(!t)return[];if(typeof t!="string"||t.match(/^\s+$/))return[];const o=t.split(`
`);if(o.length===0)return[];const c=[];let i=null,d=null,g=0,f=0,l=null;const F=e=>{l&&(d?.changes.push({type:"normal",normal:true,ln1:g++,ln2:f++,content:e}),l.oldLines--,l.newLines--)},h=e=>{const[r,
n]=q(e)??[],s={chunks:[],deletions:0,additions:0,from:r,to:n};return i=s,c.push(s),s},a=()=>!i||i.chunks.length?h():i,H=(e,r)=>{const n=a();n.new=true,n.newMode=r[1],n.from="/dev/null"},$=(e,r)=>{const n=a();
n.deleted=true,n.oldMode=r[1],n.to="/dev/null"},y=(e,r)=>{a().oldMode=r[1]},N=(e,r)=>{a().newMode=r[1]},k=(e,r)=>{const n=a();n.index=e.split(" ").slice(1),r[1]&&(n.oldMode=n.newMode=r[1].trim())},R=e=>{
a().from=b(e)},S=e=>{a().to=b(e)},u=e=>+(e||1),M=(e,r)=>{const n=i??h(e),[s,m,p,x]=r.slice(1);g=+s,f=+p,d={content:e,changes:[],oldStart:+s,oldLines:u(m),newStart:+p,newLines:u(x)},l={oldLines:u(m),newLines:u(
x)},n.chunks.push(d)},E=e=>{!d||!i||!l||(d.changes.push({type:"del",del:true,ln:g++,content:e}),i.deletions++,l.oldLines--)},A=e=>{!d||!i||!l||(d.changes.push({type:"add",add:true,ln:f++,content:e}),i.
additions++,l.newLines--)},w=e=>{if(!d)return;const[r]=d.changes.slice(-1),{type:n,ln1:s,ln2:m,ln:p}=r;d.changes.push({type:n,[n]:true,ln1:s,ln2:m,ln:p,content:e})},T=[[/^diff\s/,h],[/^new file mode (\d+)$/,
H],[/^deleted file mode (\d+)$/,$],[/^old mode (\d+)$/,y],[/^new mode (\d+)$/,N],[/^index\s[\da-zA-Z]+\.\.[\da-zA-Z]+(\s(\d+))?$/,k],[/^---\s/,R],[/^\+\+\+\s/,S],[/^@@\s+-(\d+)(?:,(\d+))?\s+\+(\d+)(?:,(\d+))?\s@@/,
M],[/^\\ No newline at end of file$/,w]],v=[[/^\\ No newline at end of file$/,w],[/^-/,E],[/^\+/,A],[/^\s*/,F]],_=e=>{for(const[r,n]of v){const s=e.match(r);if(s){n(e,s);break}}l?.oldLines===0&&l.newLines===
0&&(l=null)},D=e=>{for(const[r,n]of T){const s=e.match(r);if(s){n(e,s);break}}},O=e=>{l?_(e):D(e)};for(const e of o)O(e);return c};var Z=/(a|i|w|c|o|1|2)\/.*(?=["']? ["']?(b|i|w|c|o|1|2)\/)|(b|i|w|c|o|1|2)\/.*$/g;
var L=/^(a|b|i|w|c|o|1|2)\//;var q=t=>t?.match(Z)?.map(c=>c.replace(L,"").replace(/("|')$/,""));var j=/^\\?['"]|\\?['"]$/g;var b=t=>{let o=B(t,"-+").trim();return o=I(o),o.replace(j,"").replace(L,"")};
var B=(t,o)=>{const c=J(o);return C(t).replace(new RegExp(`^${c}+`),"")};var G=/\t.*|\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d(.\d+)?\s(\+|-)\d\d\d\d/;var I=t=>{const o=G.exec(t);return o&&(t=t.substring(0,o.index).
trim()),t};var J=t=>t instanceof RegExp?t.source:`[${C(t).replace(/([.*+?^=!:${}()|[\]/\\])/g,"\\$1")}]`;var C=t=>`${t??""}`;module.exports=z}});import{copyFile,mkdir}from"node:fs/promises";import{basename,join as join9}from"node:path";var totalOf=(samples,field)=>samples.reduce((sum,sample)=>sum+sample[field],0);function difference(samples,{runs,fixedWork,perOperation,leastSlowdown}){const measured=perOperation.head/perOperation.base;
const totals={base:totalOf(samples.base,"cost"),head:totalOf(samples.head,"cost")};const seen=totals.head/runs.head/(totals.base/runs.base)*(fixedWork?1:measured);const unseen=seen-1<Math.max(leastSlowdown,
(measured-1)/2)/2;const growth=unseen?Math.max(1,seen):measured;const whole={base:perOperation.base,head:perOperation.base*growth};const scaled=side=>samples[side].map(sample=>({...sample,cost:sample.
cost/totals[side]*whole[side]}));const grain=side=>whole[side]/totalOf(samples[side],"count");return{samples:{base:scaled("base"),head:scaled("head")},added:perOperation.head-perOperation.base,growth,
unseen,grain:{base:grain("base"),head:grain("head")}}}function tally(samples,keysOf){const costs=new Map;for(const side of SIDES){for(const sample of samples[side]){for(const key of new Set(keysOf(sample,
side))){const sum=costs.get(key)??{base:0,head:0};sum[side]+=sample.cost;costs.set(key,sum)}}}return costs}function standardErrors({grain},costs,growth=1){const variance=(costs.head+grain.head)*grain.
head+growth**2*(costs.base+grain.base)*grain.base;return(costs.head-growth*costs.base)/Math.sqrt(variance)}var MOST_FRAMES=300;var DEEPEST=32;var LONGEST_NAME=80;function namesOf({stack}){const path=[];const firstOwn=stack.findIndex(({own})=>own);for(const place of stack.slice(Math.max(0,firstOwn))){const earlier=path.
findIndex(({id})=>id===place.id);if(earlier>=0&&!place.name.startsWith("("))path.length=earlier;path.push(place)}const names=path.slice(0,DEEPEST).map(({name})=>name.slice(0,LONGEST_NAME));return names.
length>0?names:["(running)"]}function flameStacks({samples}){const withPaths=sample=>{const names=namesOf(sample);return{cost:sample.cost,paths:names.map((_,index)=>names.slice(0,index+1).join("\n"))}};
const all={base:samples.base.map(withPaths),head:samples.head.map(withPaths)};const widest=[...tally(all,({paths})=>paths)].sort(([,a],[,b])=>Math.max(b.base,b.head)-Math.max(a.base,a.head)).slice(0,MOST_FRAMES);
const kept=new Set(widest.map(([path])=>path));const rounded=cost=>Number(cost.toPrecision(4));return[...tally(all,({paths})=>[paths.findLast(path=>kept.has(path))??"(other)"])].map(([path,{base,head}])=>({
stack:path.split("\n"),base:rounded(base),head:rounded(head)}))}import{mkdtemp}from"node:fs/promises";import{join}from"node:path";import{setTimeout as sleep}from"node:timers/promises";var LIMIT_MS=3e4;var ASSURED_RUNS=6;var RESERVE_MS=1500;var LEAST_READING_MS=1e4;var Overflow=class extends Error{};var Recorder=class{#target;#deadline=performance.now()+LIMIT_MS-RESERVE_MS;#runs=0;#overflows=0;#lastPairMs=0;constructor(target){
this.#target=target}get hasTime(){return this.#runs+2<=ASSURED_RUNS||this.#lastPairMs<this.#deadline-performance.now()}#allowance(needed){const left=this.#deadline-performance.now();return Math.ceil(Math.
max(left,this.#runs<=ASSURED_RUNS?needed:1))}async pair(profiler){const started=performance.now();const first=this.#runs%4<2?"head":"base";const one=await this.#record(profiler,first);const other=await this.#record(
profiler,first==="head"?"base":"head");this.#lastPairMs=performance.now()-started;return first==="head"?{head:one,base:other}:{base:one,head:other}}async#run(launch,needed,what,overflow){const timeoutMs=this.#allowance(
needed);const finished=await this.#target.shell.run({...launch,timeoutMs});if(finished.timedOut)throw new GateError("profiler-failed",`${what} ran out of time.`);if(overflow?.test(finished.tail)){this.#overflows++;
throw new Overflow}if(finished.status===0)return;const[how]=describeFailure(finished,timeoutMs).split("\n");const lastWords=finished.tail.trim().split("\n").at(-1)?.slice(0,200);throw new GateError("p\
rofiler-failed",`${what} ${how??""} ${lastWords??""}`.trim())}async#record(profiler,side){const{suite,scratch,metric,operationNs,timedAsWhole,signal}=this.#target;const plain=this.#target.commandOn(side);
const folder=await mkdtemp(join(scratch,"profile-"));const overflows=this.#overflows;const job={...plain,folder,metric,operationNs,timedAsWhole,overflows,signal};const wrapped=await profiler.wrap(job);
this.#runs++;if(suite.prepare)await this.#run({env:plain.env,cwd:this.#target.workingDirectories[side],command:suite.prepare},suite.timeoutMs,"`prepare`");await sleep(suite.pauseMs,void 0,{signal});const needed=timedAsWhole?
5e3+5*operationNs/1e6:suite.timeoutMs;const what=`Under ${profiler.name}, the command on ${side}`;await this.#run({cwd:plain.cwd,...wrapped},needed,what,profiler.overflow);const inTime=AbortSignal.timeout(
this.#allowance(LEAST_READING_MS));return profiler.read({...job,signal:AbortSignal.any([signal,inTime])})}};var NEGLIGIBLE=.25;var ownerId=place=>place.dependency??place.id;function onChangedLine(change,side,{id,line}){return line!==void 0&&change.functions.get(id)?.lines[side].includes(line)===true}function assignOwners(difference2,change){
const updated=new Map;function isChanged({id,dependency}){if(!dependency)return change.functions.has(id);if(!updated.has(dependency))updated.set(dependency,change.updates.lineNaming(dependency)!==void 0);
return updated.get(dependency)===true}function callsIn({stack}){const innermost=new Map;stack.forEach((place,index)=>isChanged(place)&&innermost.set(ownerId(place),index));return[...innermost].map(([id,
index])=>{const below=stack.slice(index+1);const ownCallee=below.find(({own})=>own);return{index,below,ownCallee,key:`${id}\0${(ownCallee??below[0])?.id??""}`}})}const calls=tally(difference2.samples,
sample=>callsIn(sample).map(({key})=>key));const isOneSided=({base,head})=>Math.min(base,head)<NEGLIGIBLE*Math.max(base,head);const startsDeeper=new Set;const parts=tally(difference2.samples,sample=>callsIn(
sample).flatMap(({key,ownCallee,below})=>ownCallee?below.map(({id})=>`${key}
${id}`):[]));for(const[partKey,part]of parts){const[key=""]=partKey.split("\n");const call=calls.get(key);if(!call||call.head<=call.base)continue;const growth=call.head/call.base;const outgrown=part.head-
growth*part.base>.4*(call.head-call.base);if(outgrown&&standardErrors(difference2,part,growth)>3)startsDeeper.add(key)}function ownerOf(sample,side){const{stack}=sample;const ranked=callsIn(sample).flatMap(
({index,key})=>{const[place,call]=[stack[index],calls.get(key)];if(!place||!call||startsDeeper.has(key))return[];if(change.functions.get(place.id)?.oneSided)return[{index,rank:-1}];return[{index,rank:isOneSided(
call)?1+Number(onChangedLine(change,side,place)):0}]});const[best]=ranked.sort((a,b)=>b.rank-a.rank||b.index-a.index);const nearestOwn=stack.findLastIndex(({own})=>own);return best?.index??(nearestOwn>=
0?nearestOwn:stack.findIndex(({dependency})=>dependency))}const owned=side=>difference2.samples[side].map(sample=>({...sample,owner:ownerOf(sample,side)}));return{base:owned("base"),head:owned("head")}}var STANDARD=/^(std|core|alloc|hashbrown|__gnu_cxx|test)$/;var INLINING_DEPTH=4;function segmentsOf(symbol){let path=symbol.replace(/<impl (?:.* for )?([\w:]+).*?>::/,"$1::").replace(/^<&?(?:mut )?(.*?)(?: as .*)?>::(?=[^<>]*(<.*>)?$)/,
"$1::");for(let before="";before!==path;){before=path;path=path.replace(/<[^<>]*>|\([^()]*\)|\{[^{}]*\}/g,"")}return path.split("::").map(segment=>segment.replace(/[. ].*/,"")).filter(Boolean)}var isStandard=segments=>segments.
length>1&&STANDARD.test(segments[0]??"");function soleBest(items,score){const scores=items.map(score);const most=Math.max(...scores);const[best,tied]=items.filter((_,index)=>scores[index]===most);return tied?
void 0:best}function findByName(tree,segments,files){const namesakes=tree.named(segments.at(-1)??"").filter(({file})=>files.test(file));const owner=segments.at(-2)??"?";function fit({file,line}){const folders=file.
replaceAll("-","_").split(/[/.]/);const above=tree.outline(file).code.slice(0,line);const block=above.findLast(text=>/^\s*(impl|class|struct|mod|trait)\b|^\S.*::\w+\(/.test(text));const inBlock=/^\S[^:]*(\(|$)/.
test(above.at(-1)??"")?folders.includes(owner):block?.split(/\W+/).includes(owner);return segments.slice(0,-1).filter(part=>folders.includes(part)).length+Number(inBlock??false)}return soleBest(namesakes,
fit)}function inlinedInto(change,caller,seen){const tree=change.trees.head;const reached=new Map;let front=[caller];for(let depth=0;depth<INLINING_DEPTH;depth++){const calls=front.flatMap(({file,key})=>{
const outline2=tree.outline(file);const body=outline2.code.filter((_,index)=>outline2.functionAt(index+1).key===key);return[...body.join("\n").matchAll(/\b(\w+)(?:::<[^(]*>)?\(/g)].flatMap(([,name=""])=>{
const namesakes=tree.named(name);return namesakes.length>1?namesakes.filter(found2=>found2.file===file):namesakes})});front=calls.filter(found2=>{const id=change.idOf("head",found2.file,found2);return!seen.
has(id)&&!reached.has(id)&&reached.set(id,found2)})}const edited=[...reached.keys()].flatMap(id=>change.functions.get(id)??[]);return edited.filter(({oneSided})=>!oneSided)}var DOES_WORK=/\w[!>]?\(|\b(for|while|loop|return|break)\b/;
function likeliest(change,rivals,callees){const words=new Set(callees.flatMap(segmentsOf).filter(word=>!STANDARD.test(word)));function suspicion({file,lines}){const added=lines.head.map(line=>change.trees.
head.outline(file).code[line-1]).join("\n");if(added.split(/\W+/).some(word=>words.has(word)))return 2;return Number(lines.base.length>0||DOES_WORK.test(added))}return soleBest(rivals,suspicion)}function leaders(samples,keysOf,least){const costs=tally(samples,({stack,owner})=>["",...keysOf(stack.slice(owner))]);const[all,...rest]=[...costs].map(([key,{base,head}])=>({key,added:head-base}));return rest.
filter(({added})=>added>=least*(all?.added??0)).sort((a,b)=>b.added-a.added).map(({key})=>key)}function changedLine(edited,change,samples,callees){const lines=edited.lines.head;const costs=tally({base:[],
head:samples},({stack})=>{const place=stack.findLast(({own})=>own?.key===edited.key&&own.file===edited.file);return place?.line?[String(place.line)]:[]});const byCost=[...costs].sort(([,a],[,b])=>b.head-
a.head);const total=samples.reduce((sum,{cost})=>sum+cost,0);const hot=byCost.find(([line,{head}])=>lines.includes(Number(line))&&head>total/20);if(hot)return Number(hot[0]);const{code}=change.trees.head.
outline(edited.file);const words=callees.flatMap(name=>name.match(/[\w$]{3,}/g)?.at(-1)??[]);const calling=lines.find(line=>words.some(word=>code[line-1]?.includes(word)));const hottest=Number(byCost[0]?.[0]);
return calling??lines.findLast(line=>line<=hottest)??lines[0]??edited.gap}function pointAt(samples,difference2,change){const places=new Map(samples.head.flatMap(({stack})=>stack).map(place2=>[place2.id,
place2]));const pick=(keysOf,least)=>leaders(samples,below=>keysOf(below).map(({id})=>id),least).flatMap(id=>places.get(id)??[]);const[dependency]=leaders(samples,below=>below.flatMap(place2=>place2.dependency??
[]).slice(-1),.5);const[newcomer]=pick(below=>below.filter(({id})=>change.functions.get(id)?.oneSided).slice(-1),.7);const place=newcomer??pick(below=>below.slice(0,1),0)[0];if(!place?.own){const manifest=dependency===
void 0?void 0:change.updates.lineNaming(dependency);return place&&{function:place.name,dependency,...manifest&&{...manifest,inDiff:true}}}const changed=change.functions.get(place.id);const callees=pick(
below=>below.slice(1),.3).map(({name})=>name);let edited=changed;if(place.byName){const framed=[...tally(difference2.samples,({stack})=>stack.map(({id})=>id))].filter(([,{head}])=>head>difference2.added/
10).map(([id])=>id);const inlined=inlinedInto(change,place.own,new Set(framed));edited=likeliest(change,changed?[changed,...inlined]:inlined,callees);if(changed&&!edited)return void 0}if(!edited)return{
function:place.name,file:place.own.file,line:place.own.line,dependency};return{function:edited===changed?place.name:edited.name,file:edited.file,line:changedLine(edited,change,samples.head,callees),inDiff:true,
dependency}}var MOST_CAUSES=3;var LEAST_SHARE=.2;var LEAST_EXPLAINED=.5;var LEAST_EXPLAINED_BY_CHANGE=1/3;var SIGNIFICANT=3.5;var CLEAR=6;var CLEAR_IF_CHANGED=4.5;function prominence(difference2,change,samples,added){
const parts=tally(samples,({stack,owner},side)=>{const place=stack[owner];const changedLine2=place&&onChangedLine(change,side,place)?["changed line"]:[];const callee=stack.findIndex(({own,id},index)=>index>
owner&&own&&id!==place?.id);const reached=stack.slice(owner,callee<0?void 0:callee+1).map(({id})=>id);return["all",`ends in ${reached.at(-1)??""}`,...changedLine2,...reached]});const{growth}=difference2;
return[...parts.values()].filter(({base,head})=>head-growth*base>added/4).reduce((most,part)=>Math.max(most,standardErrors(difference2,part,growth)),0)}function isOnlySuspect(change,samples,{head}){const place=samples[0]?.
stack[samples[0].owner];if(!place?.own)return place?.dependency!==void 0&&change.updates.lineNaming(place.dependency)!==void 0;const holdsMost=test=>samples.filter(test).reduce((sum,{cost})=>sum+cost,
0)>head/2;const direct=holdsMost(({stack,owner})=>!stack.slice(owner).some(({own,id})=>own&&id!==place.id));const rivalled=holdsMost(({stack})=>stack.some(({id,own})=>id!==place.id&&own?.key&&change.functions.
has(id)));const onlyFile=change.suspects.size===1&&change.suspects.has(place.own.file);if(!change.functions.has(place.id))return onlyFile&&direct;return!rivalled&&(onlyFile||direct&&change.otherSuspects.
length===0)}function findCauses(difference2,change){const owned=assignOwners(difference2,change);const idOf=({stack,owner})=>stack[owner]?[ownerId(stack[owner])]:[];const found2=[...tally(owned,idOf)].
map(([id,costs])=>({id,costs,added:costs.head-costs.base})).filter(({added})=>added>=LEAST_SHARE*difference2.added).sort((a,b)=>b.added-a.added).flatMap(({id,costs,added})=>{const isMine=sample=>idOf(
sample)[0]===id;const samples={base:owned.base.filter(isMine),head:owned.head.filter(isMine)};const share=Math.min(1,added/difference2.added);const alone=share>.7&&isOnlySuspect(change,samples.head,costs);
const certainty=Math.min(alone?Infinity:prominence(difference2,change,samples,added),standardErrors(difference2,costs));const cause=certainty>=SIGNIFICANT&&pointAt(samples,difference2,change);return cause?
[{cause,share,certainty}]:[]}).slice(0,MOST_CAUSES);const explained=found2.reduce((sum,{share})=>sum+share,0);const changed=found2[0]?.cause.inDiff;if(explained<(changed?LEAST_EXPLAINED_BY_CHANGE:LEAST_EXPLAINED))
return{causes:[],clear:false};return{causes:found2.map(({cause,share})=>({...cause,share:Math.round(100*share/Math.max(1,explained))/100})),clear:found2.some(({cause,share,certainty})=>share>LEAST_EXPLAINED&&
certainty>=(cause.inDiff?CLEAR_IF_CHANGED:CLEAR))}}import{realpathSync}from"node:fs";import{isAbsolute,relative,resolve}from"node:path";import{dirname}from"node:path";var DEPENDENCY_PATHS=[/.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/,/\/(?:site|dist)-packages\/([^/.]+)/,/(?:\/pkg\/mod\/|^(?=\w+\.))([^@]+)@v\d/,/\/registry\/src\/[^/]+\/([^/]+?)-\d+\.\d+\.\d+/,/\/git\/checkouts\/([^/]+)-[\da-f]+\//,
/\/vendor\/(\w+\.\w+\/[^/]+\/[^/]+|[^/]+)\//];var MANIFEST=/(^|\/)(package\.json|go\.mod|Cargo\.toml|pyproject\.toml|setup\.cfg|requirements[^/]*\.txt)$/;var LOCKFILE=/(\.lock|-lock\.(json|yaml)|go\.sum)$/;
var dependencyAt=path=>DEPENDENCY_PATHS.map(pattern=>pattern.exec(path)?.[1]).find(Boolean)?.replace(/!([a-z])/g,(_,letter)=>letter.toUpperCase());function foreignCrates(tree){const locked=[...tree.files].
filter(file=>file.endsWith("Cargo.toml")).map(file=>tree.text(`${dirname(file)}/Cargo.lock`)).flatMap(lock=>[...lock.matchAll(/^name = "(.+)"\s+version = .*\s+(source)?/gm)]);const own=new Set(locked.
filter(([,,source])=>!source).map(([,name])=>name));return new Map(locked.flatMap(([,name=""])=>own.has(name)?[]:[[name.replaceAll("-","_"),name]]))}var Updates=class{#lines=[];note(head,file,chunks){
if(!MANIFEST.test(file)&&!LOCKFILE.test(file))return;const lines=head.text(file).split("\n");for(const change of chunks.flatMap(({changes})=>changes)){if(change.type!=="add")continue;const above=/^\+\s*"?version\b/.
test(change.content)?lines[change.ln-2]:"";const text=`${above??""} ${change.content.slice(1)}`;this.#lines.push({file,line:change.ln,text})}}lineNaming(dependency){const name=escapeRegExp(dependency).
replace(/[-_]/g,"[-_]");const mention=new RegExp(String.raw`(?<![\w@-]|@[\w.-]+/)(py(thon-)?)?${name}(?![\w/-]|\.(?!version\b)[a-z])`,"i");const naming=this.#lines.filter(({text})=>mention.test(text));
const found2=naming.find(({file})=>MANIFEST.test(file))??naming[0];return found2&&{file:found2.file,line:found2.line}}};var TOP_LEVEL={name:"(top level)",line:1,key:""};var LONGEST_LINE=300;var STATEMENT=/^(if|for|while|switch|catch|with|function|return|sizeof)$/;var DECLARATIONS=[[/\.py$/,[/^\s*(?:async\s+)?def\s+(\w+)/]],
[/\.go$/,[/^func\s*(?:\([^)]*\)\s*)?(\w+)/]],[/\.(rs|zig)$/,[/^\s*(?:(?:pub(?:\([^)]*\))?|const|async|unsafe|inline|export|extern(?: "\w+")?)\s+)*fn\s+(\w+)\b(?!.*;$)/]],[/\.[cm]?[jt]sx?$/,[/^\s*(?:(?:export|default|async)\s+)*function\b[\s*]*([\w$]+)/,
/^\s*(?:(?:export|const|let|var|static|private|readonly)\s+)*(?:[\w$]+\.)*(#?[\w$]+)\s*(?::[^=]+=|[=:])\s*(?:async\s*)?(?:function\b|(?:<.*>)?\(.*\)[^=]*=>|[\w$]+\s*=>)/,/^\s*(?:(?:static|async|get|set|public|private|protected|override)\s+)*\*?\s*(#?[\w$]+)\s*(?:<.*>)?\((?:(?!function\b|=>).)*\)\s*(?::[^;]*)?\{(?:.*\})?$/]],
[/\.[ch](c|h|pp|xx)?$/,[/^(?:\s*(?!return\b|else\b)(?:\w+\([\w *]*\)|[\w:<>,]+)[\s*&]+(?:[\w:<>,]+[\s*&]+)*)?(?:\w+::)*(~?\w+)\s*\([^;]*(?:$|\{)/]]];var NAMELESS=/=>|\bfunction\b|\bfunc\b|\blambda\b/;
var UNINDENTED=/^\s*($|[){]|\}.*\).*\{$|where\b|#\s*(if|el|endif|define|undef|pragma)|\w+:$(?<!\b(else|try|finally|except):))/;var isSourceFile=file=>DECLARATIONS.some(([files])=>files.test(file));var COMMENT=/^[ \t]*\/\*[^]*?\*\/|(?:^|[ \t])(?:\/\/.*|\/\*.*\*\/[ \t]*$)/gm;
var PYTHON_TEXT=/^[ \t]*r?("""|''')[^]*?\1|("""|''')[^]*?\2|(["'])(?:\\.|[^\\\n])*?\3|#.*/gm;function withoutComments(file,text){const blank=comment=>comment.replace(/[^\n]/g,"");const inPython=(found2,docstring)=>docstring!==
void 0||found2.startsWith("#")?blank(found2):found2.replaceAll("\n","\n)");const code=file.endsWith(".py")?text.replace(PYTHON_TEXT,inPython):text.replace(COMMENT,blank);return code.split("\n").map(line=>line.
trimEnd())}function signatureAt(code,index){const line=code[index]??"";const indent=line.search(/\S/);const end=/\(\{?$/.test(line)&&code.slice(index+1,index+30).find(next=>next.search(/\S/)===indent);
return`${line}${end||""}`.slice(0,LONGEST_LINE).replace(/__attribute__\s*\(\(.*?\)\)/g,"").replace(/\s+/g," ")}function outline(file,text){const code=withoutComments(file,text);const patterns=DECLARATIONS.
find(([files])=>files.test(file))?.[1]??[];const functions=new Map;const uses=new Map;const open2=[];function declare(name,line,opening){const earlier=uses.get(opening??name)??0;uses.set(opening??name,
earlier+1);const declared={name,line,key:`${opening??name}#${earlier}`,opening};functions.set(declared.key,declared);return declared}const holders=code.map((whole,index)=>{const text2=whole.slice(0,LONGEST_LINE);
if(!UNINDENTED.test(text2)){const indent=text2.search(/\S/);while((open2.at(-1)?.indent??-1)>=indent)open2.pop();const signature=signatureAt(code,index);const name=patterns.map(pattern=>pattern.exec(signature)?.[1]).
find(name2=>name2&&!STATEMENT.test(name2));const insideNamed=open2.some(({declared})=>!declared.opening);if(name&&!(insideNamed&&/\.[ch]\w*$(?<!\.c[jt]s)/.test(file))){open2.push({declared:declare(name,
index+1),indent})}else if(!insideNamed&&NAMELESS.test(text2)){open2.push({declared:declare("(anonymous)",index+1,text2.trim()),indent})}}return open2.at(-1)?.declared});return{code,functions,functionAt:line=>holders[line-
1]??TOP_LEVEL}}var NATIVE_FILES=/\.(rs|zig|[ch](c|h|pp|xx)?)$/;var SCRIPT_FILES=/\.[cm]?[jt]sx?$/;var slashed=path=>path.replaceAll("\\","/");function placer(change,side,home){const tree=change.trees[side];const[root,
realHome]=[realpathSync(tree.root),realpathSync(home)];const crates=foreignCrates(tree);const tracked=[...tree.files];function trackedFile(path){const inside=slashed(relative(root,resolve(root,path)));
if(tree.files.has(inside))return dependencyAt(`/${inside}`)?void 0:inside;const installed=/\/site-packages(\/.*)/.exec(path)?.[1];if(installed)return tracked.find(file=>`/${file}`.endsWith(installed));
if(isAbsolute(path)||!/^\w+\.[^@]*\.go$/.test(path))return void 0;return tracked.filter(file=>path.endsWith(`/${file}`)).sort((a,b)=>b.length-a.length)[0]}function ownPlace(frame,own,rest){const shown=frame.
name.replace(/\/v\d+(?=\.)/,"").replace(/^[^(<]*\/|(\.func[\d.]+|::\{.*)$/g,"");const name=shown.split(/[^\w$#]+/).includes(own.name)&&shown.length<80?shown:own.name;return{id:change.idOf(side,own.file,
own),name,own,...rest}}function find2(frame){const path=slashed(frame.file??"");const file=path&&trackedFile(path);if(file){const line=frame.startLine??frame.line;const inModule=line===void 0||frame.name===
"<module>";const declared=inModule?TOP_LEVEL:tree.outline(file).functionAt(line);return ownPlace(frame,{...declared,file},{line:frame.line})}const segments=path?[frame.name]:segmentsOf(frame.name);const dependency=dependencyAt(
path)??(segments.length>1?crates.get(segments[0]??""):void 0);const builtHere=(path?SCRIPT_FILES.test(path):true)&&slashed(frame.file??frame.binary??"").startsWith(slashed(realHome));if(builtHere&&!dependency&&
!isStandard(segments)){const found2=findByName(tree,segments,path?SCRIPT_FILES:NATIVE_FILES);if(found2)return ownPlace(frame,found2,{byName:!path})}const name=frame.name||"(anonymous)";return{id:`${dependency??
""} ${name}`,name,dependency,origin:`${path} ${name}`}}const known=new Map;return frame=>{const key=[frame.name,frame.file,frame.line,frame.startLine,frame.binary].join("\0");const place=known.get(key)??
find2(frame);known.set(key,place);return place}}var HARNESS=/\/(tinybench|mitata|benchmark|pytest_benchmark|pyperf|(criterion|divan)-[\d.]+)\/|\/testing\/benchmark\.go | <?(criterion|divan|test::(bench|ns_iter)|benchmark::|Catch::)/;var LOADER=/importlib|\/_pytest\/|node:internal\/modules|\/node_modules\/(@?vitest|vite)/;
function belowHarness(samples){const isHarness=({origin=""})=>HARNESS.test(origin);const known=samples.some(({stack})=>stack.some(isHarness));return samples.flatMap(sample=>{const start=sample.stack.findLastIndex(
isHarness)+1;const stack=sample.stack.slice(start);if(known&&stack.some(({origin=""})=>LOADER.test(origin)&&!origin.includes("module-")))return[];const timed=sample.stack.length===0||stack.some(({own,
dependency})=>own??(start>0&&dependency));return timed?[{...sample,stack}]:[]})}function timedPart(profiles,benchmark){const timed={base:belowHarness(profiles.base),head:belowHarness(profiles.head)};const entryOf=({
stack})=>stack.find(({own})=>own)?.own;const isNamed=sample=>entryOf(sample)?.opening?.split(/['"`]/).includes(benchmark)===true||entryOf(sample)?.name===benchmark;const named={base:timed.base.filter(
isNamed),head:timed.head.filter(isNamed)};const entries=tally(timed,sample=>[entryOf(sample)?.key??""]).size;const enough=side=>totalOf(named[side],"cost")>totalOf(timed[side],"cost")/entries/2;return enough(
"base")&&enough("head")?named:timed}var LEAST_PAIRS=2;var MOST_PAIRS=20;var ENOUGH_SAMPLES=1e4;var TELLING_SAMPLES=150;async function study(inquiry,profiler,recorder){const{change,homes,timedAsWhole}=inquiry;const fixedWork=timedAsWhole||
profiler.fixesWork===true;const place={base:placer(change,"base",homes.base),head:placer(change,"head",homes.head)};const placed={base:[],head:[]};const runs={base:0,head:0};let latest;for(let tries=0;tries<
MOST_PAIRS&&recorder.hasTime;tries++){let recordings;try{recordings=await recorder.pair(profiler)}catch(error){if(latest)break;if(error instanceof Overflow)return study(inquiry,profiler,recorder);throw error}
for(const side of SIDES.filter(side2=>!recordings[side2].spoilt)){runs[side]++;placed[side]=placed[side].concat(recordings[side].samples.map(sample=>({...sample,stack:sample.stack.map(place[side])})))}
const pairs=Math.min(runs.base,runs.head);if(pairs===0)continue;const samples=timedAsWhole?placed:timedPart(placed,inquiry.benchmark);const known=samples.head.some(({stack})=>stack.some(({own,dependency})=>own??
dependency));if(!known||samples.base.length===0){if(pairs<LEAST_PAIRS&&samples.head.length>0)continue;break}const compared=difference(samples,{...inquiry,runs,fixedWork});const files=latest?.files??{base:recordings.
base.files,head:recordings.head.files};latest={...findCauses(compared,change),difference:compared,files};const count=totalOf(samples.base,"count");const telling=profiler.fixesWork===true||count>TELLING_SAMPLES;
const hopeless=latest.causes.length===0&&compared.unseen&&telling;const enough=count>ENOUGH_SAMPLES;if(pairs>=LEAST_PAIRS&&(latest.clear||hopeless||enough))break}return latest}var UNEXPLAINED="The profiles do not explain the slowdown";var UNCHANGED="The code that costs more was not changed itself. Look at what it is given, and how it is built.";function conclusion({causes,difference:difference2},change){
if(causes.length>0)return causes.some(({inDiff})=>inDiff)?[]:[UNCHANGED];if(difference2.unseen)return[`${UNEXPLAINED}: the added cost is where the profiler cannot see.`];const others=change.otherSuspects.
slice(0,3).join(", ");return[`${UNEXPLAINED}: no function stands out.${others&&` Besides code, the change touches ${others}.`}`]}function debugHint({causes,difference:difference2}){const blind=difference2.
samples.head.some(({stack})=>stack.some(({byName})=>byName));return blind&&!causes[0]?.inDiff?["Build with debug information to show inlined functions."]:[]}function hintFor({name},error){if(error instanceof
GateError)return error.message;const[reason=""]=messageOf(error).trim().split("\n");return`The profile from ${name} could not be read: ${reason}`}async function investigate(inquiry){const recorder=new Recorder(
inquiry);let best;let hint;for(const profiler of inquiry.profilers){try{const found2=await study(inquiry,profiler,recorder);if(found2&&(!best||found2.causes.length>0))best=found2;if(found2&&(found2.causes.
length>0||!found2.difference.unseen))break}catch(error){inquiry.signal.throwIfAborted();if(!profiler.optional)hint??=hintFor(profiler,error)}}if(!best)return{sentences:[hint??`${UNEXPLAINED}: they sho\
w none of this repository's code.`]};const hints=hint&&best.causes.length===0?[hint]:debugHint(best);return{sentences:[...conclusion(best,inquiry.change),...hints],causes:best.causes,profile:flameStacks(
best.difference),files:best.files}}var NOTABLE_SHARE=.25;var PARALLEL=1.4;var CONTRARY_SHARE=.15;var MEMORY_METRICS=[[/^memory$/,"More memory: its use"],[/^allocs?(\/op)?$/i,"More allocations: their number"],[/^B\/op$|alloc/i,"More all\
ocations: their size"]];var percent=fraction=>`${Math.round(fraction*100)}%`;var valueOf=(row,side)=>row[side].value??0;var addedTo=row=>valueOf(row,"head")-valueOf(row,"base");function idlesMoreThroughout(wall,user,system){
const busy=(side,pair)=>{const of=row=>row[side].samples[pair]??NaN;return(of(user)+of(system))/of(wall)};const pairs=[...wall.base.samples.keys()];const against=pairs.filter(pair=>busy("head",pair)>=
busy("base",pair));return against.length<=pairs.length*CONTRARY_SHARE}function kindsOfTime(wall,user,system){const added=addedTo(wall);if(added<=0)return[];const busyCores=side=>(valueOf(user,side)+valueOf(
system,side))/valueOf(wall,side);const[before,after]=[busyCores("base"),busyCores("head")];const onWall=row=>addedTo(row)/Math.max(1,before);const whole=Math.max(added,onWall(user)+onWall(system));const shareOf=row=>onWall(
row)/whole;const portion=share=>share>.9?"nearly all of the added time":`about ${percent(share)} of the added time`;const rest=1-shareOf(user)-shareOf(system);const kinds=[[shareOf(user),`More user CP\
U time: ${portion(shareOf(user))}.`],[shareOf(system),`More system time, in system calls or page faults: ${portion(shareOf(system))}.`]];const idlesMore=before/after-1>added/valueOf(wall,"base")/4;if(idlesMore&&
(wall.intermittent||idlesMoreThroughout(wall,user,system))){kinds.push([rest,before>PARALLEL?`Less parallelism: ${after.toFixed(1)} cores are busy on average, down from ${before.toFixed(1)}.`:`More wa\
iting, as for a timer, a lock or I/O: ${portion(rest)}.`])}return kinds.filter(([share])=>share>=NOTABLE_SHARE).sort(([a],[b])=>b-a).map(([,sentence])=>sentence)}function kindOfMemory(row){const subject=MEMORY_METRICS.
find(([name])=>name.test(row.metric))?.[1];if(!subject||addedTo(row)<=0)return[];if(row.change===null)return[`${subject} rose from zero.`];const shown=row.exact===true||(row.interval?.[0]??0)>0;return shown&&
row.change>row.threshold?[`${subject} rose by ${percent(row.change)}.`]:[]}function kindOfSlowdown({wall,user,system,others}){const slower=wall&&(wall.change??0)>wall.threshold;return[...slower&&user&&
system?kindsOfTime(wall,user,system):[],...others.flatMap(kindOfMemory)]}import{join as join3}from"node:path";import{readFile}from"node:fs/promises";import{join as join2}from"node:path";import{gunzipSync}from"node:zlib";var lowMaxBig=2n**32n-1n;var lowMax=2**32-1;var lowMaxPlus1=lowMax+1;var safeHighMax=2**21-1;var kTypeVarInt=0;var kTypeFixed64=1;var kTypeLengthDelim=2;var kTypeFixed32=5;var toUtf8=typeof Buffer==="\
undefined"?value=>new TextEncoder().encode(value):value=>Buffer.from(value,"utf8");function decodeBigNumber(buffer,start=0){if(start>=buffer.length)return BigInt(0);let lo=0;let hi=0;let fac=1;let i=0;
let byte;do{byte=buffer[start+i];if(i<4){lo|=(byte&127)<<7*i}else{hi+=(byte&127)*fac;fac*=128}i++}while(byte>=128);if(hi<2**25)return BigInt(hi*2**28+lo);return BigInt(hi)<<28n|BigInt(lo)}function decodeSmallNumber(buffer,start,end){
let value=0;for(let i=start;i<end;i++){value|=(buffer[i]&127)<<7*(i-start)}return value}function lowBits(number){return typeof number!=="bigint"?(number>>>0)%lowMaxPlus1:Number(number&lowMaxBig)}function highBits(number){
return typeof number!=="bigint"?number/lowMaxPlus1>>>0:Number(number>>32n&lowMaxBig)}function long(number){const sign=number<0;if(sign)number=-number;let lo=lowBits(number);let hi=highBits(number);if(sign){
hi=~hi>>>0;lo=~lo>>>0;if(++lo>lowMax){lo=0;if(++hi>lowMax){hi=0}}}return[hi,lo]}function fieldTag(field,wireType){return field*8+wireType}function measureTag(field){return field<16?1:measureNumber(fieldTag(
field,0))}function encodeTag(buffer,offset,field,wireType){if(field<16){buffer[offset++]=fieldTag(field,wireType);return offset}return encodeNumber(buffer,offset,fieldTag(field,wireType))}function decodeNumber(buffer,start=0,end=buffer.
length){if(end-start>4)return decodeBigNumber(buffer,start);return decodeSmallNumber(buffer,start,end)}function decodeNumbers(buffer,from=0,to=buffer.length){const values=[];let start=from;for(let i=from;i<
to;i++){if((buffer[i]&128)===0){if(i-start>=4){values.push(decodeBigNumber(buffer,start))}else{values.push(decodeSmallNumber(buffer,start,i+1))}start=i+1}}return values}var twoTo63=2n**63n;var twoTo64=2n**
64n;function push(value,list){if(list==null){return[value]}list.push(value);return list}function pushAll(values,list){if(list==null){return values}for(const value of values){list.push(value)}return list}function measureNumber(number){
if(number===0||number===0n)return 0;const[hi,lo]=long(number);const a=lo;const b=(lo>>>28|hi<<4)>>>0;const c=hi>>>24;if(c!==0){return c<128?9:10}if(b!==0){if(b<16384){return b<128?5:6}return b<2097152?
7:8}if(a<16384){return a<128?1:2}return a<2097152?3:4}function varintLength(number){return measureNumber(number)||1}function encodeNumber(buffer,i,number){if(number===0||number===0n){buffer[i++]=0;return i}
let[hi,lo]=long(number);while(hi){buffer[i++]=lo&127|128;lo=(lo>>>7|hi<<25)>>>0;hi>>>=7}while(lo>127){buffer[i++]=lo&127|128;lo=lo>>>7}buffer[i++]=lo;return i}function yieldToEventLoop(){return typeof setImmediate==="function"?new Promise(resolve3=>setImmediate(resolve3)):new Promise(resolve3=>setTimeout(resolve3,0))}function newEncodeContext(){return{lengths:[],
cursor:0}}var Message=class{get length(){return this._measure(newEncodeContext())}encode(buffer){const context=newEncodeContext();const length=this._measure(context);const target=prepareBuffer(buffer,
length);verifyEncodedLength(this._encodeToBuffer(target,0,context),length);return target}};function prepareBuffer(buffer,length){if(buffer===void 0)return new Uint8Array(length);if(buffer.length<length){
throw new RangeError(`Buffer of ${buffer.length} bytes is too small for a message of ${length} bytes`)}return buffer}function verifyEncodedLength(end,length){if(end!==length){throw new Error(`Encoded ${end}\
 bytes but measured ${length}`)}}function measureNumberField(field,number,always=false){const length=measureNumber(number);if(length)return measureTag(field)+length;return always?measureTag(field)+1:0}
function encodeNumberField(buffer,offset,field,number,always=false){if(!number&&!always)return offset;offset=encodeTag(buffer,offset,field,kTypeVarInt);return encodeNumber(buffer,offset,number)}function measureBoolField(field,value,always=false){
return value||always?measureTag(field)+1:0}function encodeBoolField(buffer,offset,field,value,always=false){if(!value&&!always)return offset;offset=encodeTag(buffer,offset,field,kTypeVarInt);buffer[offset++]=
value?1:0;return offset}function measurePackedNumbers(values){let total=0;for(const value of values){total+=varintLength(value)}return total}function measurePackedNumbersField(field,values){const total=measurePackedNumbers(
values);return total?measureTag(field)+measureNumber(total)+total:0}function encodePackedNumbersField(buffer,offset,field,values){if(!values.length)return offset;offset=encodeTag(buffer,offset,field,kTypeLengthDelim);
offset=encodeNumber(buffer,offset,measurePackedNumbers(values));for(const value of values){offset=encodeNumber(buffer,offset,value)}return offset}var textEncoder=new TextEncoder;var textDecoder=new TextDecoder("utf-8",{ignoreBOM:true});function decodeString(buffer,start=0,end=buffer.length){return textDecoder.decode(buffer.subarray(start,end))}function measureMessageField(field,message,context){if(message===void 0)return 0;const slot=context.
lengths.push(0)-1;const length=message._measure(context);context.lengths[slot]=length;return measureTag(field)+varintLength(length)+length}function encodeMessageField(buffer,offset,field,message,context){
if(message===void 0)return offset;offset=encodeMessageFieldHeader(buffer,offset,field,context);return message._encodeToBuffer(buffer,offset,context)}function encodeMessageFieldHeader(buffer,offset,field,context){
offset=encodeTag(buffer,offset,field,kTypeLengthDelim);return encodeNumber(buffer,offset,context.lengths[context.cursor++])}function measureMessageArrayField(field,messages,context){let total=0;for(const message of messages){
total+=measureMessageField(field,message,context)}return total}function encodeMessageArrayField(buffer,offset,field,messages,context){for(const message of messages){offset=encodeMessageField(buffer,offset,
field,message,context)}return offset}function isVarInt(wireType){return wireType===void 0||wireType===kTypeVarInt}function isLengthDelim(wireType){return wireType===void 0||wireType===kTypeLengthDelim}function isPackedOrVarInt(wireType){return isVarInt(wireType)||wireType===kTypeLengthDelim}function decodeFields(buffer,decoder,from=0,to=buffer.length,into){const data=into??{};let index=from;while(index<
to){let tagValue=buffer[index++];if(tagValue>=128){tagValue&=127;let byte;let fac=128;do{byte=buffer[index++];tagValue+=(byte&127)*fac;fac*=128}while(byte>=128&&index<to)}const field=tagValue<2147483648?
tagValue>>>3:Math.floor(tagValue/8);const mode=tagValue&7;let start=index;let end=index;switch(mode){case kTypeVarInt:while(end<to&&buffer[end++]>=128);break;case kTypeFixed64:end=Math.min(index+8,to);
break;case kTypeLengthDelim:{while(start<to&&buffer[start++]>=128);const size=start-index>4?Number(decodeBigNumber(buffer,index)):decodeSmallNumber(buffer,index,start);end=Math.min(start+size,to);break}case kTypeFixed32:
end=Math.min(index+4,to);break;default:throw new Error(`Unrecognized value type: ${mode}`)}decoder(data,field,buffer,start,end,mode);index=end}return data}var __classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");if(typeof state==="function"?receiver!==state||!f:!state.
has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)};var __classPrivateFieldSet=function(receiver,state,value,kind,f){
if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");if(typeof state==="function"?receiver!==state||
!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),
value};var _StringTable_encodings;var _StringTable_positions;var _StringTable_encodedLength;var emptyTableToken=Symbol();var pprofStringTableField=6;function encodeLengthDelimited(utf8){const buffer=new Uint8Array(
varintLength(utf8.length)+utf8.length);const offset=encodeNumber(buffer,0,utf8.length);if(utf8.length>0){buffer.set(utf8,offset)}return buffer}var StringTable=class _StringTable{constructor(tok){this.
strings=new Array;_StringTable_encodings.set(this,new Array);_StringTable_positions.set(this,new Map);_StringTable_encodedLength.set(this,0);if(tok!==emptyTableToken){this.dedup("")}}get encodedLength(){
return this._measure(pprofStringTableField)}_measure(field){return __classPrivateFieldGet(this,_StringTable_encodings,"f").length*measureTag(field)+__classPrivateFieldGet(this,_StringTable_encodedLength,
"f")}_encodeToBuffer(buffer,offset,field){for(const encoded of __classPrivateFieldGet(this,_StringTable_encodings,"f")){offset=encodeTag(buffer,offset,field,kTypeLengthDelim);buffer.set(encoded,offset);
offset+=encoded.length}return offset}encode(buffer=new Uint8Array(this.encodedLength)){this._encodeToBuffer(buffer,0,pprofStringTableField);return buffer}static _encodeStringFromUtf8(stringBuffer){const entry=encodeLengthDelimited(
stringBuffer);const buffer=new Uint8Array(measureTag(pprofStringTableField)+entry.length);buffer.set(entry,encodeTag(buffer,0,pprofStringTableField,kTypeLengthDelim));return buffer}static _encodeString(string){
return _StringTable._encodeStringFromUtf8(toUtf8(string))}dedup(value){if(typeof value==="number")return value;let position=__classPrivateFieldGet(this,_StringTable_positions,"f").get(value);if(position===
void 0){position=this.strings.push(value)-1;__classPrivateFieldGet(this,_StringTable_positions,"f").set(value,position);const encoded=encodeLengthDelimited(toUtf8(value));__classPrivateFieldGet(this,_StringTable_encodings,
"f").push(encoded);__classPrivateFieldSet(this,_StringTable_encodedLength,__classPrivateFieldGet(this,_StringTable_encodedLength,"f")+encoded.length,"f")}return position}_decodeString(buffer){const value=decodeString(
buffer);__classPrivateFieldGet(this,_StringTable_positions,"f").set(value,this.strings.push(value)-1);const encoded=encodeLengthDelimited(buffer);__classPrivateFieldGet(this,_StringTable_encodings,"f").
push(encoded);__classPrivateFieldSet(this,_StringTable_encodedLength,__classPrivateFieldGet(this,_StringTable_encodedLength,"f")+encoded.length,"f")}};_StringTable_encodings=new WeakMap,_StringTable_positions=
new WeakMap,_StringTable_encodedLength=new WeakMap;var ValueTypeField;(function(ValueTypeField2){ValueTypeField2[ValueTypeField2["type"]=1]="type";ValueTypeField2[ValueTypeField2["unit"]=2]="unit"})(ValueTypeField||(ValueTypeField={}));var LabelField;
(function(LabelField2){LabelField2[LabelField2["key"]=1]="key";LabelField2[LabelField2["str"]=2]="str";LabelField2[LabelField2["num"]=3]="num";LabelField2[LabelField2["numUnit"]=4]="numUnit"})(LabelField||
(LabelField={}));var SampleField;(function(SampleField2){SampleField2[SampleField2["locationId"]=1]="locationId";SampleField2[SampleField2["value"]=2]="value";SampleField2[SampleField2["label"]=3]="la\
bel"})(SampleField||(SampleField={}));var MappingField;(function(MappingField2){MappingField2[MappingField2["id"]=1]="id";MappingField2[MappingField2["memoryStart"]=2]="memoryStart";MappingField2[MappingField2["\
memoryLimit"]=3]="memoryLimit";MappingField2[MappingField2["fileOffset"]=4]="fileOffset";MappingField2[MappingField2["filename"]=5]="filename";MappingField2[MappingField2["buildId"]=6]="buildId";MappingField2[MappingField2["\
hasFunctions"]=7]="hasFunctions";MappingField2[MappingField2["hasFilenames"]=8]="hasFilenames";MappingField2[MappingField2["hasLineNumbers"]=9]="hasLineNumbers";MappingField2[MappingField2["hasInlineF\
rames"]=10]="hasInlineFrames"})(MappingField||(MappingField={}));var LineField;(function(LineField2){LineField2[LineField2["functionId"]=1]="functionId";LineField2[LineField2["line"]=2]="line";LineField2[LineField2["\
column"]=3]="column"})(LineField||(LineField={}));var LocationField;(function(LocationField2){LocationField2[LocationField2["id"]=1]="id";LocationField2[LocationField2["mappingId"]=2]="mappingId";LocationField2[LocationField2["\
address"]=3]="address";LocationField2[LocationField2["line"]=4]="line";LocationField2[LocationField2["isFolded"]=5]="isFolded"})(LocationField||(LocationField={}));var FunctionField;(function(FunctionField2){
FunctionField2[FunctionField2["id"]=1]="id";FunctionField2[FunctionField2["name"]=2]="name";FunctionField2[FunctionField2["systemName"]=3]="systemName";FunctionField2[FunctionField2["filename"]=4]="fi\
lename";FunctionField2[FunctionField2["startLine"]=5]="startLine"})(FunctionField||(FunctionField={}));var ProfileField;(function(ProfileField2){ProfileField2[ProfileField2["sampleType"]=1]="sampleTyp\
e";ProfileField2[ProfileField2["sample"]=2]="sample";ProfileField2[ProfileField2["mapping"]=3]="mapping";ProfileField2[ProfileField2["location"]=4]="location";ProfileField2[ProfileField2["function"]=5]=
"function";ProfileField2[ProfileField2["stringTable"]=6]="stringTable";ProfileField2[ProfileField2["dropFrames"]=7]="dropFrames";ProfileField2[ProfileField2["keepFrames"]=8]="keepFrames";ProfileField2[ProfileField2["\
timeNanos"]=9]="timeNanos";ProfileField2[ProfileField2["durationNanos"]=10]="durationNanos";ProfileField2[ProfileField2["periodType"]=11]="periodType";ProfileField2[ProfileField2["period"]=12]="period";
ProfileField2[ProfileField2["comment"]=13]="comment";ProfileField2[ProfileField2["defaultSampleType"]=14]="defaultSampleType";ProfileField2[ProfileField2["docUrl"]=15]="docUrl"})(ProfileField||(ProfileField=
{}));var ValueType=class _ValueType extends Message{static create(data){return data instanceof _ValueType?data:new _ValueType(data)}constructor(data){super();this.type=data.type||0;this.unit=data.unit||
0}_measure(){let total=0;total+=measureNumberField(1,this.type);total+=measureNumberField(2,this.unit);return total}_encodeToBuffer(buffer,offset=0){offset=encodeNumberField(buffer,offset,1,this.type);
offset=encodeNumberField(buffer,offset,2,this.unit);return offset}static decodeValue(data,field,buffer,start=0,end=buffer.length,wireType){switch(field){case 1:if(isVarInt(wireType))data.type=decodeNumber(
buffer,start,end);break;case 2:if(isVarInt(wireType))data.unit=decodeNumber(buffer,start,end);break}}static decode(buffer,start=0,end=buffer.length){return new this(decodeFields(buffer,this.decodeValue,
start,end))}};var Label=class _Label extends Message{static create(data){return data instanceof _Label?data:new _Label(data)}constructor(data){super();this.key=data.key||0;this.str=data.str||0;this.num=
data.num||0;this.numUnit=data.numUnit||0}_measure(){let total=0;total+=measureNumberField(1,this.key);total+=measureNumberField(2,this.str);total+=measureNumberField(3,this.num);total+=measureNumberField(
4,this.numUnit);return total}_encodeToBuffer(buffer,offset=0){offset=encodeNumberField(buffer,offset,1,this.key);offset=encodeNumberField(buffer,offset,2,this.str);offset=encodeNumberField(buffer,offset,
3,this.num);offset=encodeNumberField(buffer,offset,4,this.numUnit);return offset}static decodeValue(data,field,buffer,start=0,end=buffer.length,wireType){switch(field){case 1:if(isVarInt(wireType))data.
key=decodeNumber(buffer,start,end);break;case 2:if(isVarInt(wireType))data.str=decodeNumber(buffer,start,end);break;case 3:if(isVarInt(wireType))data.num=decodeNumber(buffer,start,end);break;case 4:if(isVarInt(
wireType))data.numUnit=decodeNumber(buffer,start,end);break}}static decode(buffer,start=0,end=buffer.length){return new this(decodeFields(buffer,this.decodeValue,start,end))}};var Sample=class _Sample extends Message{static create(data){
return data instanceof _Sample?data:new _Sample(data)}constructor(data){super();this.locationId=data.locationId||[];this.value=data.value||[];this.label=(data.label||[]).map(Label.create)}_measure(context){
let total=0;total+=measurePackedNumbersField(1,this.locationId);total+=measurePackedNumbersField(2,this.value);total+=measureMessageArrayField(3,this.label,context);return total}_encodeToBuffer(buffer,offset,context){
offset=encodePackedNumbersField(buffer,offset,1,this.locationId);offset=encodePackedNumbersField(buffer,offset,2,this.value);offset=encodeMessageArrayField(buffer,offset,3,this.label,context);return offset}static decodeValue(data,field,buffer,start=0,end=buffer.
length,wireType){switch(field){case 1:if(isPackedOrVarInt(wireType))data.locationId=pushAll(decodeNumbers(buffer,start,end),data.locationId);break;case 2:if(isPackedOrVarInt(wireType))data.value=pushAll(
decodeNumbers(buffer,start,end),data.value);break;case 3:if(isLengthDelim(wireType))data.label=push(Label.decode(buffer,start,end),data.label);break}}static decode(buffer,start=0,end=buffer.length){return new this(
decodeFields(buffer,this.decodeValue,start,end))}};var Mapping=class _Mapping extends Message{static create(data){return data instanceof _Mapping?data:new _Mapping(data)}constructor(data){super();this.
id=data.id||0;this.memoryStart=data.memoryStart||0;this.memoryLimit=data.memoryLimit||0;this.fileOffset=data.fileOffset||0;this.filename=data.filename||0;this.buildId=data.buildId||0;this.hasFunctions=
!!data.hasFunctions;this.hasFilenames=!!data.hasFilenames;this.hasLineNumbers=!!data.hasLineNumbers;this.hasInlineFrames=!!data.hasInlineFrames}_measure(){let total=0;total+=measureNumberField(1,this.
id);total+=measureNumberField(2,this.memoryStart);total+=measureNumberField(3,this.memoryLimit);total+=measureNumberField(4,this.fileOffset);total+=measureNumberField(5,this.filename);total+=measureNumberField(
6,this.buildId);total+=measureBoolField(7,this.hasFunctions);total+=measureBoolField(8,this.hasFilenames);total+=measureBoolField(9,this.hasLineNumbers);total+=measureBoolField(10,this.hasInlineFrames);
return total}_encodeToBuffer(buffer,offset=0){offset=encodeNumberField(buffer,offset,1,this.id);offset=encodeNumberField(buffer,offset,2,this.memoryStart);offset=encodeNumberField(buffer,offset,3,this.
memoryLimit);offset=encodeNumberField(buffer,offset,4,this.fileOffset);offset=encodeNumberField(buffer,offset,5,this.filename);offset=encodeNumberField(buffer,offset,6,this.buildId);offset=encodeBoolField(
buffer,offset,7,this.hasFunctions);offset=encodeBoolField(buffer,offset,8,this.hasFilenames);offset=encodeBoolField(buffer,offset,9,this.hasLineNumbers);offset=encodeBoolField(buffer,offset,10,this.hasInlineFrames);
return offset}static decodeValue(data,field,buffer,start=0,end=buffer.length,wireType){switch(field){case 1:if(isVarInt(wireType))data.id=decodeNumber(buffer,start,end);break;case 2:if(isVarInt(wireType))
data.memoryStart=decodeNumber(buffer,start,end);break;case 3:if(isVarInt(wireType))data.memoryLimit=decodeNumber(buffer,start,end);break;case 4:if(isVarInt(wireType))data.fileOffset=decodeNumber(buffer,
start,end);break;case 5:if(isVarInt(wireType))data.filename=decodeNumber(buffer,start,end);break;case 6:if(isVarInt(wireType))data.buildId=decodeNumber(buffer,start,end);break;case 7:if(isVarInt(wireType))
data.hasFunctions=!!decodeNumber(buffer,start,end);break;case 8:if(isVarInt(wireType))data.hasFilenames=!!decodeNumber(buffer,start,end);break;case 9:if(isVarInt(wireType))data.hasLineNumbers=!!decodeNumber(
buffer,start,end);break;case 10:if(isVarInt(wireType))data.hasInlineFrames=!!decodeNumber(buffer,start,end);break}}static decode(buffer,start=0,end=buffer.length){return new this(decodeFields(buffer,this.
decodeValue,start,end))}};var Line=class _Line extends Message{static create(data){return data instanceof _Line?data:new _Line(data)}constructor(data){super();this.functionId=data.functionId||0;this.line=
data.line||0;this.column=data.column||0}_measure(){let total=0;total+=measureNumberField(1,this.functionId);total+=measureNumberField(2,this.line);total+=measureNumberField(3,this.column);return total}_encodeToBuffer(buffer,offset=0){
offset=encodeNumberField(buffer,offset,1,this.functionId);offset=encodeNumberField(buffer,offset,2,this.line);offset=encodeNumberField(buffer,offset,3,this.column);return offset}static decodeValue(data,field,buffer,start=0,end=buffer.
length,wireType){switch(field){case 1:if(isVarInt(wireType))data.functionId=decodeNumber(buffer,start,end);break;case 2:if(isVarInt(wireType))data.line=decodeNumber(buffer,start,end);break;case 3:if(isVarInt(
wireType))data.column=decodeNumber(buffer,start,end);break}}static decode(buffer,start=0,end=buffer.length){return new this(decodeFields(buffer,this.decodeValue,start,end))}};var Location=class _Location extends Message{static create(data){
return data instanceof _Location?data:new _Location(data)}constructor(data){super();this.id=data.id||0;this.mappingId=data.mappingId||0;this.address=data.address||0;this.line=(data.line||[]).map(Line.
create);this.isFolded=!!data.isFolded}_measure(context){let total=0;total+=measureNumberField(1,this.id);total+=measureNumberField(2,this.mappingId);total+=measureNumberField(3,this.address);total+=measureMessageArrayField(
4,this.line,context);total+=measureBoolField(5,this.isFolded);return total}_encodeToBuffer(buffer,offset,context){offset=encodeNumberField(buffer,offset,1,this.id);offset=encodeNumberField(buffer,offset,
2,this.mappingId);offset=encodeNumberField(buffer,offset,3,this.address);offset=encodeMessageArrayField(buffer,offset,4,this.line,context);offset=encodeBoolField(buffer,offset,5,this.isFolded);return offset}static decodeValue(data,field,buffer,start=0,end=buffer.
length,wireType){switch(field){case 1:if(isVarInt(wireType))data.id=decodeNumber(buffer,start,end);break;case 2:if(isVarInt(wireType))data.mappingId=decodeNumber(buffer,start,end);break;case 3:if(isVarInt(
wireType))data.address=decodeNumber(buffer,start,end);break;case 4:if(isLengthDelim(wireType))data.line=push(Line.decode(buffer,start,end),data.line);break;case 5:if(isVarInt(wireType))data.isFolded=!!decodeNumber(
buffer,start,end);break}}static decode(buffer,start=0,end=buffer.length){return new this(decodeFields(buffer,this.decodeValue,start,end))}};var Function=class _Function extends Message{static create(data){
return data instanceof _Function?data:new _Function(data)}constructor(data){super();this.id=data.id||0;this.name=data.name||0;this.systemName=data.systemName||0;this.filename=data.filename||0;this.startLine=
data.startLine||0}_measure(){let total=0;total+=measureNumberField(1,this.id);total+=measureNumberField(2,this.name);total+=measureNumberField(3,this.systemName);total+=measureNumberField(4,this.filename);
total+=measureNumberField(5,this.startLine);return total}_encodeToBuffer(buffer,offset=0){offset=encodeNumberField(buffer,offset,1,this.id);offset=encodeNumberField(buffer,offset,2,this.name);offset=encodeNumberField(
buffer,offset,3,this.systemName);offset=encodeNumberField(buffer,offset,4,this.filename);offset=encodeNumberField(buffer,offset,5,this.startLine);return offset}static decodeValue(data,field,buffer,start=0,end=buffer.
length,wireType){switch(field){case 1:if(isVarInt(wireType))data.id=decodeNumber(buffer,start,end);break;case 2:if(isVarInt(wireType))data.name=decodeNumber(buffer,start,end);break;case 3:if(isVarInt(
wireType))data.systemName=decodeNumber(buffer,start,end);break;case 4:if(isVarInt(wireType))data.filename=decodeNumber(buffer,start,end);break;case 5:if(isVarInt(wireType))data.startLine=decodeNumber(
buffer,start,end);break}}static decode(buffer,start=0,end=buffer.length){return new this(decodeFields(buffer,this.decodeValue,start,end))}};var Profile=class extends Message{constructor(data={}){super();
this.sampleType=(data.sampleType||[]).map(ValueType.create);this.sample=(data.sample||[]).map(Sample.create);this.mapping=(data.mapping||[]).map(Mapping.create);this.location=(data.location||[]).map(Location.
create);this.function=(data.function||[]).map(Function.create);this.stringTable=data.stringTable||new StringTable;this.dropFrames=data.dropFrames||0;this.keepFrames=data.keepFrames||0;this.timeNanos=data.
timeNanos||0;this.durationNanos=data.durationNanos||0;this.periodType=data.periodType?ValueType.create(data.periodType):void 0;this.period=data.period||0;this.comment=data.comment||[];this.defaultSampleType=
data.defaultSampleType||0;this.docUrl=data.docUrl||0}_measure(context){let total=0;total+=measureMessageArrayField(1,this.sampleType,context);total+=measureMessageArrayField(2,this.sample,context);total+=
measureMessageArrayField(3,this.mapping,context);total+=measureMessageArrayField(4,this.location,context);total+=measureMessageArrayField(5,this.function,context);total+=this.stringTable._measure(6);total+=
measureNumberField(7,this.dropFrames);total+=measureNumberField(8,this.keepFrames);total+=measureNumberField(9,this.timeNanos);total+=measureNumberField(10,this.durationNanos);total+=measureMessageField(
11,this.periodType,context);total+=measureNumberField(12,this.period);total+=measurePackedNumbersField(13,this.comment);total+=measureNumberField(14,this.defaultSampleType);total+=measureNumberField(15,
this.docUrl);return total}_encodeSampleTypesToBuffer(buffer,offset,context){return encodeMessageArrayField(buffer,offset,1,this.sampleType,context)}_encodeSamplesToBuffer(buffer,offset,context){return encodeMessageArrayField(
buffer,offset,2,this.sample,context)}_encodeMappingsToBuffer(buffer,offset,context){return encodeMessageArrayField(buffer,offset,3,this.mapping,context)}_encodeLocationsToBuffer(buffer,offset,context){
return encodeMessageArrayField(buffer,offset,4,this.location,context)}_encodeFunctionsToBuffer(buffer,offset,context){return encodeMessageArrayField(buffer,offset,5,this.function,context)}_encodeBasicValuesToBuffer(buffer,offset,context){
offset=encodeNumberField(buffer,offset,7,this.dropFrames);offset=encodeNumberField(buffer,offset,8,this.keepFrames);offset=encodeNumberField(buffer,offset,9,this.timeNanos);offset=encodeNumberField(buffer,
offset,10,this.durationNanos);offset=encodeMessageField(buffer,offset,11,this.periodType,context);offset=encodeNumberField(buffer,offset,12,this.period);offset=encodePackedNumbersField(buffer,offset,13,
this.comment);offset=encodeNumberField(buffer,offset,14,this.defaultSampleType);offset=encodeNumberField(buffer,offset,15,this.docUrl);return offset}_encodeToBuffer(buffer,offset,context){offset=this.
_encodeSampleTypesToBuffer(buffer,offset,context);offset=this._encodeSamplesToBuffer(buffer,offset,context);offset=this._encodeMappingsToBuffer(buffer,offset,context);offset=this._encodeLocationsToBuffer(
buffer,offset,context);offset=this._encodeFunctionsToBuffer(buffer,offset,context);offset=this.stringTable._encodeToBuffer(buffer,offset,6);offset=this._encodeBasicValuesToBuffer(buffer,offset,context);
return offset}async _encodeToBufferAsync(buffer,offset,context){offset=this._encodeSampleTypesToBuffer(buffer,offset,context);await yieldToEventLoop();offset=this._encodeSamplesToBuffer(buffer,offset,
context);await yieldToEventLoop();offset=this._encodeMappingsToBuffer(buffer,offset,context);await yieldToEventLoop();offset=this._encodeLocationsToBuffer(buffer,offset,context);await yieldToEventLoop();
offset=this._encodeFunctionsToBuffer(buffer,offset,context);await yieldToEventLoop();offset=this.stringTable._encodeToBuffer(buffer,offset,6);await yieldToEventLoop();offset=this._encodeBasicValuesToBuffer(
buffer,offset,context);return offset}async encodeAsync(buffer){const context=newEncodeContext();const length=this._measure(context);buffer=prepareBuffer(buffer,length);verifyEncodedLength(await this._encodeToBufferAsync(
buffer,0,context),length);return buffer}static decodeValue(data,field,buffer,start=0,end=buffer.length,wireType){switch(field){case 1:if(isLengthDelim(wireType))data.sampleType=push(ValueType.decode(buffer,
start,end),data.sampleType);break;case 2:if(isLengthDelim(wireType))data.sample=push(Sample.decode(buffer,start,end),data.sample);break;case 3:if(isLengthDelim(wireType))data.mapping=push(Mapping.decode(
buffer,start,end),data.mapping);break;case 4:if(isLengthDelim(wireType))data.location=push(Location.decode(buffer,start,end),data.location);break;case 5:if(isLengthDelim(wireType))data.function=push(Function.
decode(buffer,start,end),data.function);break;case 6:{if(!isLengthDelim(wireType))break;if(data.stringTable===void 0){data.stringTable=new StringTable(emptyTableToken)}data.stringTable._decodeString(buffer.
subarray(start,end));break}case 7:if(isVarInt(wireType))data.dropFrames=decodeNumber(buffer,start,end);break;case 8:if(isVarInt(wireType))data.keepFrames=decodeNumber(buffer,start,end);break;case 9:if(isVarInt(
wireType))data.timeNanos=decodeNumber(buffer,start,end);break;case 10:if(isVarInt(wireType))data.durationNanos=decodeNumber(buffer,start,end);break;case 11:if(isLengthDelim(wireType)){data.periodType=
new ValueType(decodeFields(buffer,ValueType.decodeValue,start,end,{...data.periodType}))}break;case 12:if(isVarInt(wireType))data.period=decodeNumber(buffer,start,end);break;case 13:if(isPackedOrVarInt(
wireType))data.comment=pushAll(decodeNumbers(buffer,start,end),data.comment);break;case 14:if(isVarInt(wireType))data.defaultSampleType=decodeNumber(buffer,start,end);break;case 15:if(isVarInt(wireType))
data.docUrl=decodeNumber(buffer,start,end);break}}static decode(buffer,start=0,end=buffer.length){return new this(decodeFields(buffer,this.decodeValue,start,end))}};var import_shell_quote2=__toESM(require_shell_quote(),1);var import_shell_quote=__toESM(require_shell_quote(),1);var import_which=__toESM(require_lib(),1);var missingTool=tool=>new GateError("no-profiler",`Install ${tool} to see which function got slower.`);async function requireTool({env},tool){const found2=await(0,import_which.default)(tool,{path:env.
PATH,nothrow:true});if(!found2)throw missingTool(tool)}var inBash=command=>(0,import_shell_quote.quote)(["bash","-eo","pipefail","-c",command]);async function outputOf({cwd,env,signal},[tool="",...args],input){
const{status,stdout,stderr}=await execute(tool,args,{cwd,env,signal,input});if(status!==0)throw new Error(stderr);return stdout}var withoutQuoted=command=>command.trim().replace(/\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"/g,
quoted=>quoted.replace(/[;|&()`\n]/g,"_"));var RUN_NS=2e9;var BYTES_PER_SAMPLE=512*1024;var GO_MEMORY_METRICS=new Map([["B/op","alloc_space"],["allocs/op","alloc_objects"]]);function readPprof(bytes,costColumn){const profile=Profile.decode(gunzipSync(
bytes));const text=index=>profile.stringTable.strings[Number(index)]??"";const functions=new Map(profile.function.map(entry=>[Number(entry.id),entry]));const locations=new Map(profile.location.map(({id,
line:lines})=>[Number(id),lines.flatMap(({functionId,line})=>{const entry=functions.get(Number(functionId));return entry?[{name:text(entry.name),file:text(entry.filename),line:Number(line)}]:[]})]));const columns=profile.
sampleType.map(({type})=>text(type));return profile.sample.map(({locationId,value})=>{const column=name=>Number(value[columns.indexOf(name)]??0);return{stack:locationId.flatMap(id=>locations.get(Number(
id))??[]).reverse(),cost:column(costColumn),count:column("samples")+column("alloc_space")/BYTES_PER_SAMPLE}})}var ENDS_IN_GO_TEST=/((^|[;&\n])\s*(\w+=\S*\s+)*go test|-test\.bench)\b(?!.*\s#)([^;|&\n]|(?<=>)&)*$/;
function withGoFlag(job,runNs,flag,file){if(!ENDS_IN_GO_TEST.test(withoutQuoted(job.command))){throw new GateError("no-profiler","Make `go test` the whole command to see which function got slower.")}const operations=Math.
max(1,Math.round(runNs/job.operationNs));const flags=[`benchtime=${operations}x`,"count=1",`${flag}=${join2(job.folder,file)}`];const command=`${job.command.trimEnd()} ${(0,import_shell_quote2.quote)(
flags.map(flag2=>`-test.${flag2}`))}`;return Promise.resolve({command,env:job.env})}var FILE="profile.pprof";var pprof={name:"pprof",fixesWork:true,wrap:job=>withGoFlag(job,RUN_NS,GO_MEMORY_METRICS.has(
job.metric)?"memprofile":"cpuprofile",FILE),async read({folder,metric}){const file=join2(folder,FILE);const samples=readPprof(await readFile(file),GO_MEMORY_METRICS.get(metric)??"cpu");return{samples,
files:[file]}}};function trackWaits(nsPerSample){const runnable=new Set;const blockedAt=new Map;const samples=[];let idleSince;return{samples,blocks(thread,ns,stack){runnable.delete(thread);blockedAt.set(thread,stack);
if(runnable.size===0)idleSince??=ns},runs(thread,ns){const stack=blockedAt.get(thread);if(stack&&idleSince!==void 0){const cost=ns-idleSince;samples.push({stack,cost,count:cost/nsPerSample})}idleSince=
void 0;blockedAt.delete(thread);runnable.add(thread)}}}var RUN_NS2=3e8;var FILE2="trace.out";var TRANSITION=/StateTransition Time=(\d+) .*?GoID=(\d+) \w+->(\w+)/;function stackIn(event){const[,frames=""]=/^TransitionStack=\n((?:\t.*\n?)*)/m.exec(event)??[];
return[...frames.matchAll(/^\t(\S.*) @ 0x\w+\n\t\t(.*):(\d+)$/gm)].map(([,name="",file,line])=>({name,file,line:Number(line)})).reverse()}function readGoTrace(text){const nsPerSample=1e6;const waits=trackWaits(
nsPerSample);let first;let last=0;for(const event of text.split(/^(?=M=)/m)){const[,time,goroutine,state]=TRANSITION.exec(event)??[];if(!goroutine)continue;last=Number(time);first??=last;if(state==="R\
unning"||state==="Runnable")waits.runs(goroutine,last);else waits.blocks(goroutine,last,[...stackIn(event),{name:"(waiting)"}])}const cost=waits.samples.reduce((rest,wait)=>rest-wait.cost,last-(first??
0));return[...waits.samples,{stack:[],cost,count:cost/nsPerSample}]}var goTrace={name:"Go's tracer",fixesWork:true,wrap:job=>withGoFlag(job,RUN_NS2,"trace",FILE2),async read(job){const file=join3(job.
folder,FILE2);const text=await outputOf(job,["go","tool","trace","-d=parsed",file]);return{samples:readGoTrace(text),files:[file]}}};import{open}from"node:fs/promises";var import_shell_quote3=__toESM(require_shell_quote(),1);import{writeFile}from"node:fs/promises";import{join as join4}from"node:path";var EVENT=/^\s*(\d+)\s+(\d+\.\d+):\s+(?:(\d+) +)?(.*)$/;var FRAME=/^\t\s*([\da-f]+) (.*?)(?:\+(0x[\da-f]+))?(?: \(inlined\)| \(([/[].*)\))?$/;var SOURCE_LINE=/^ {2}(\S.*):([1-9]\d*)(?: \(.*\))?$/;function*eventsIn(text){
let event;for(const[line]of text.matchAll(/.+/g)){const[,address="",name,inside,binary]=FRAME.exec(line)??[];if(name!==void 0){const offset=parseInt(address,16);const startOffset=offset-Number(inside??
0);event?.frames.push({name:name.replace(/@@?[A-Z].*/,""),binary,offset,startOffset});continue}const[,thread,seconds,period,kind=""]=EVENT.exec(line)??[];if(thread){if(event)yield event;event={thread,
ns:Number(seconds)*1e9,period:Number(period),kind,frames:[]};continue}const[,file,number]=SOURCE_LINE.exec(line)??[];const frame=event?.frames.at(-1);if(frame&&file)Object.assign(frame,{file,line:Number(
number)})}if(event)yield event}var inKernel=frame=>frame.binary?.startsWith("[kernel")===true;function stackOf({frames}){const stack=frames.filter(frame=>!inKernel(frame)).reverse();return frames.some(
inKernel)?[...stack,{name:"(kernel)"}]:stack}function readPerfScript(text,nsPerSample){const samples=[];const waits=trackWaits(nsPerSample);const leaving=new Map;for(const event of eventsIn(text)){const{
thread,ns,kind}=event;if(/^cpu-clock/.test(kind))samples.push({stack:stackOf(event),cost:event.period,count:1});else if(/^context-switches/.test(kind))leaving.set(thread,stackOf(event));else if(/SWITCH IN|COMM exec/.
test(kind))waits.runs(thread,ns);else if(/SWITCH OUT\s*$|RECORD_EXIT/.test(kind)){waits.blocks(thread,ns,[...leaving.get(thread)??[],{name:"(waiting)"}]);leaving.delete(thread)}}return[...samples,...waits.
samples]}function samplingRate({timedAsWhole,operationNs,overflows},most){const seconds=Math.max(operationNs/1e9,timedAsWhole?0:1);return Math.ceil(Math.min(most,Math.max(10,1e3/seconds))/8**overflows)}var MOST_SAMPLES_A_SECOND=4e3;var SIMPLE_COMMAND=/^(?!\w+=|(exec|time|source|\.)\s)[^;|&()`\n]+$/;var SCRIPT=`trap '' PIPE; DEBUGINFOD_URLS= exec perf script "$@"`;var dataFile=job=>join4(job.folder,"\
perf.data");var recordTo=(file,unwinding)=>[...["record","--quiet","--output",file,"--max-size","100M"],...["--no-buildid","--no-buildid-cache","--no-bpf-event","--call-graph",unwinding]];async function permittedEvents(job,unwinding){
const{folder,cwd,env,signal}=job;const clock=`cpu-clock/freq=${samplingRate(job,MOST_SAMPLES_A_SECOND)}/`;const switches=job.overflows>0?[]:["-e","context-switches/period=1/"];const withKernel=["-e",clock,
...switches,"--switch-events"];let refusal="";for(const events of[withKernel,["-e",`${clock}u`]]){const trial=[...recordTo(join4(folder,"trial.data"),unwinding),...events,"true"];const{status,stderr}=await execute(
"perf",trial,{cwd,env,signal});if(status===0)return events;refusal=stderr}const advice=/paranoid|permission|not permitted/i.test(refusal)?"perf is not permitted here. Set kernel.perf_event_paranoid to\
 1":"perf does not work here. Install this kernel's linux-tools package";throw new GateError("no-profiler",`${advice} to see which function got slower.`)}function lostCallers(samples){const inLibrary=samples.
map(({stack})=>stack.filter(({binary})=>binary)).filter(stack=>stack.at(-1)?.binary?.includes("/libc.so"));const alone=inLibrary.filter(stack=>stack.length===1).length;return alone>inLibrary.length/2&&
alone>samples.length/20}function perfWith(unwinding,lines){return{name:"perf",overflow:/perf size limit reached/,async wrap(job){if(process.platform!=="linux"){throw new GateError("no-profiler","Nativ\
e code is profiled with perf, which needs Linux.")}await requireTool(job,"perf");const events=await permittedEvents(job,unwinding);const record=["perf",...recordTo(dataFile(job),unwinding),...events];
const isSimple=SIMPLE_COMMAND.test(withoutQuoted(job.command));const launched=isSimple?job.command.trim():inBash(job.command);return{command:`${(0,import_shell_quote3.quote)(record)} -- ${launched}`,env:job.
env}},async read(job){const text=await outputOf(job,[...["sh","-c",SCRIPT,"sh","--input",dataFile(job),"--ns","--full-source-path"],...["--show-switch-events","--show-task-events",lines?"--inline":"--\
no-inline"],...["--fields",`tid,time,period,event,ip,sym,symoff,dso${lines?",srcline":""}`]]);const file=join4(job.folder,"perf-script.txt");await writeFile(file,text);const samples=readPerfScript(text,
1e9/samplingRate(job,MOST_SAMPLES_A_SECOND));return{samples,files:[file],spoilt:lostCallers(samples)}}}}var perf=perfWith("dwarf,16384",true);async function loadAddress(binary){const file=await open(binary);const{buffer}=await file.read().finally(()=>file.close());const entry=Number(buffer.readBigUInt64LE(32));return Number(buffer.readBigUInt64LE(
entry+16)-buffer.readBigUInt64LE(entry+8))}async function addLines(frames,binary,job){const start=await loadAddress(binary);const offsetsOf=({offset=0,startOffset=0})=>[startOffset,Math.max(startOffset,
offset-1)];const offsets=[...new Set(frames.flatMap(offsetsOf))];const input=offsets.map(offset=>`${(start+offset).toString(16)}
`).join("");const answers=(await outputOf(job,["go","tool","addr2line",binary],input)).split("\n");const found2=new Map(offsets.map((offset,index)=>[offset,/^(.+\.\w+):(\d+)$/.exec(answers[2*index+1]??
"")]));for(const frame of frames){const[entry,running]=offsetsOf(frame).map(offset=>found2.get(offset));if(!entry)continue;frame.file=entry[1];frame.line=Number((running?.[1]===entry[1]?running:entry)?.[2])}}
function withSkippedCallers(samples){const isFrameless=frame=>frame?.file?.endsWith(".s")===true;const callees=new Map;for(const{stack}of samples){stack.slice(1).forEach((frame,index)=>{const site=stack[index]?.
offset;if(!isFrameless(frame))callees.set(site,(callees.get(site)??new Map).set(frame.name,frame))})}return samples.map(sample=>{const leaf=sample.stack.findLastIndex(({binary})=>binary);if(leaf<1||!isFrameless(
sample.stack[leaf]))return sample;const[skipped,rival]=callees.get(sample.stack[leaf-1]?.offset)?.values()??[];const stack=skipped&&!rival?sample.stack.toSpliced(leaf,0,skipped):sample.stack.slice(leaf);
return{...sample,stack}})}var byFramePointers=perfWith("fp",false);var perfForGo={...byFramePointers,async read(job){const recording=await byFramePointers.read(job);const frames=recording.samples.flatMap(
({stack})=>stack);const programs=frames.flatMap(({name,binary})=>binary&&/^(runtime|main)\.main$/.test(name)?binary:[]);for(const binary of new Set(programs)){const inside=frames.filter(frame=>frame.binary===
binary);await addLines(inside,binary,job)}return{...recording,samples:withSkippedCallers(recording.samples)}}};var import_shell_quote4=__toESM(require_shell_quote(),1);import{join as join5}from"node:path";import{readFile as readFile2}from"node:fs/promises";var HANDING_OVER=/[\\/](py(thon|py)[\d.]+t?|Lib)[\\/](threading|queue|multiprocessing[\\/]\w+)\.py$/;function readFrame(text){if(/^process \d+:/.test(text))return[];const[,name="",file,line]=/^(\S+) \((.+?)(?::(\d+))?\)$/.
exec(text)??[];return file?[{name,file,line:Number(line)||void 0}]:[]}function readFolded(text){return text.split(/\r?\n/).flatMap(line=>{const gap=line.lastIndexOf(" ");const count=Number(line.slice(
gap+1));const stack=line.slice(0,gap).split(";").flatMap(readFrame);const leaf=stack.at(-1)?.file;return leaf&&count>0&&!HANDING_OVER.test(leaf)?[{stack,cost:count,count}]:[]})}async function readFoldedFiles({
folder}){const files=await glob("*.folded",{cwd:folder,absolute:true});const texts=await Promise.all(files.map(file=>readFile2(file,"utf8")));return{samples:texts.flatMap(readFolded),files}}var pySpy={name:"py-spy",optional:true,async wrap(job){await requireTool(job,"py-spy");const record=[...["py-spy","record","--format","raw","--output",join5(job.folder,"py-spy.folded")],...["--rate",String(
samplingRate(job,250)),"--full-filenames","--subprocesses"],"--idle"];return{command:`${(0,import_shell_quote4.quote)(record)} -- ${inBash(job.command)}`,env:job.env}},read:readFoldedFiles};import{writeFile as writeFile2}from"node:fs/promises";import{delimiter,join as join6}from"node:path";var siteCustomize=rate=>`
import atexit, os, signal, sys, time

FOLDER = os.path.dirname(__file__)
INTERVAL = 1 / ${rate}


def profile():
    counts = {}
    last = time.thread_time()
    busy = False

    def note(frame, ticks):
        # Python handles a signal as it enters a function, for time that the caller spent.
        if frame.f_back and frame.f_lineno == frame.f_code.co_firstlineno:
            frame = frame.f_back
        stack = []
        while frame:
            stack.append((frame.f_code, frame.f_lineno or 0))
            frame = frame.f_back
        stack = tuple(stack)
        counts[stack] = counts.get(stack, 0) + ticks

    def sample(_, frame):
        nonlocal last, busy
        if busy or frame is None:
            return
        busy = True
        # The signals that came during one long call into C arrive as one.
        ticks = max(1, int((time.thread_time() - last) / INTERVAL))
        for top in sys._current_frames().values():
            note(frame if top.f_code is sample.__code__ else top, ticks)
        last = time.thread_time()
        busy = False

    def stop():
        signal.setitimer(signal.ITIMER_REAL, 0)

    def save():
        stop()
        with open(os.path.join(FOLDER, "%d.folded" % os.getpid()), "w", encoding="utf-8") as file:
            for stack, count in counts.items():
                frames = ["%s (%s:%d)" % (code.co_name, code.co_filename, line) for code, line in stack]
                print(";".join(reversed(frames)), count, file=file)

    # The timer would outlive an exec and kill the new program.
    sys.addaudithook(lambda event, _: stop() if event == "os.exec" else None)
    os.register_at_fork(after_in_child=counts.clear)
    atexit.register(save)
    signal.signal(signal.SIGALRM, sample)
    signal.setitimer(signal.ITIMER_REAL, INTERVAL, INTERVAL)


# This file hides the environment's own sitecustomize, which must still run.
sys.path.remove(FOLDER)
this = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError:
    sys.modules["sitecustomize"] = this

profile()
`;var python={name:"Python's timer",async wrap(job){if(process.platform==="win32")throw missingTool("py-spy");await writeFile2(join6(job.folder,"sitecustomize.py"),siteCustomize(samplingRate(job,1e3)));
const path=[job.folder,job.env.PYTHONPATH].filter(Boolean).join(delimiter);return{command:job.command,env:{...job.env,PYTHONPATH:path}}},read:readFoldedFiles};import{readFile as readFile4,writeFile as writeFile3}from"node:fs/promises";import{join as join7}from"node:path";import{readFile as readFile3}from"node:fs/promises";import{isAbsolute as isAbsolute2}from"node:path";import{fileURLToPath,pathToFileURL}from"node:url";var comma=",".charCodeAt(0);var semicolon=";".charCodeAt(0);var chars="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";var intToChar=new Uint8Array(64);var charToInt=new Uint8Array(128);
for(let i=0;i<chars.length;i++){const c=chars.charCodeAt(i);intToChar[i]=c;charToInt[c]=i}function decodeInteger(reader){let value=0;let shift=0;let integer=0;do{const c=reader.next();integer=charToInt[c];
value|=(integer&31)<<shift;shift+=5}while(integer&32);return value}function decodeSign(num){return num&1?-2147483648|-(num>>>1):num>>>1}function hasMoreVlq(reader,max){if(reader.pos>=max)return false;return reader.peek()!==comma}var bufLength=1024*16;var StringReader=class{constructor(buffer){this.pos=0;this.buffer=buffer}next(){return this.buffer.charCodeAt(this.pos++)}peek(){return this.buffer.charCodeAt(this.pos)}indexOf(char){const{buffer,pos}=this;
const idx=buffer.indexOf(char,pos);return idx===-1?buffer.length:idx}};function decode(mappings){const{length}=mappings;const reader=new StringReader(mappings);const decoded=[];let genColumn=0;let sourcesIndex=0;let sourceLine=0;let sourceColumn=0;let namesIndex=0;do{const semi=reader.
indexOf(";");const line=[];let sorted=true;let lastCol=0;genColumn=0;while(reader.pos<semi){let seg;genColumn+=decodeSign(decodeInteger(reader));if(genColumn<lastCol)sorted=false;lastCol=genColumn;if(hasMoreVlq(
reader,semi)){sourcesIndex+=decodeSign(decodeInteger(reader));sourceLine+=decodeSign(decodeInteger(reader));sourceColumn+=decodeSign(decodeInteger(reader));if(hasMoreVlq(reader,semi)){namesIndex+=decodeSign(
decodeInteger(reader));seg=[genColumn,sourcesIndex,sourceLine,sourceColumn,namesIndex]}else{seg=[genColumn,sourcesIndex,sourceLine,sourceColumn]}}else{seg=[genColumn]}line.push(seg);reader.pos++}if(!sorted)
sort(line);decoded.push(line);reader.pos=semi+1}while(reader.pos<=length);return decoded}function sort(line){line.sort(sortComparator)}function sortComparator(a,b){return a[0]-b[0]}var schemeRegex=/^[\w+.-]+:\/\//;var urlRegex=/^([\w+.-]+:)\/\/([^@/#?]*@)?(\[[^\]]+\]|[^:/#?]*)(:\d+)?(\/[^#?]*)?(\?[^#]*)?(#.*)?/;var fileRegex=/^file:(?:\/\/((?![a-z]:)[^/#?]*)?)?(\/?[^#?]*)(\?[^#]*)?(#.*)?/i;
function isAbsoluteUrl(input){return schemeRegex.test(input)}function isSchemeRelativeUrl(input){return input.startsWith("//")}function isAbsolutePath(input){return input.startsWith("/")}function isFileUrl(input){
return input.startsWith("file:")}function isRelative(input){return/^[.?#]/.test(input)}function parseAbsoluteUrl(input){const match=urlRegex.exec(input);return makeUrl(match[1],match[2]||"",match[3],match[4]||
"",match[5]||"/",match[6]||"",match[7]||"")}function parseFileUrl(input){const match=fileRegex.exec(input);const path=match[2];return makeUrl("file:","",match[1]||"","",isAbsolutePath(path)?path:"/"+path,
match[3]||"",match[4]||"")}function makeUrl(scheme,user,host,port,path,query,hash){return{scheme,user,host,port,path,query,hash,type:7}}function parseUrl(input){if(isSchemeRelativeUrl(input)){const url2=parseAbsoluteUrl(
"http:"+input);url2.scheme="";url2.type=6;return url2}if(isAbsolutePath(input)){const url2=parseAbsoluteUrl("http://foo.com"+input);url2.scheme="";url2.host="";url2.type=5;return url2}if(isFileUrl(input))
return parseFileUrl(input);if(isAbsoluteUrl(input))return parseAbsoluteUrl(input);const url=parseAbsoluteUrl("http://foo.com/"+input);url.scheme="";url.host="";url.type=input?input.startsWith("?")?3:input.
startsWith("#")?2:4:1;return url}function stripPathFilename(path){if(path.endsWith("/.."))return path;const index=path.lastIndexOf("/");return path.slice(0,index+1)}function mergePaths(url,base){normalizePath(
base,base.type);if(url.path==="/"){url.path=base.path}else{url.path=stripPathFilename(base.path)+url.path}}function normalizePath(url,type){const rel=type<=4;const pieces=url.path.split("/");let pointer=1;
let positive=0;let addTrailingSlash=false;for(let i=1;i<pieces.length;i++){const piece=pieces[i];if(!piece){addTrailingSlash=true;continue}addTrailingSlash=false;if(piece===".")continue;if(piece===".."){
if(positive){addTrailingSlash=true;positive--;pointer--}else if(rel){pieces[pointer++]=piece}continue}pieces[pointer++]=piece;positive++}let path="";for(let i=1;i<pointer;i++){path+="/"+pieces[i]}if(!path||
addTrailingSlash&&!path.endsWith("/..")){path+="/"}url.path=path}function resolve2(input,base){if(!input&&!base)return"";const url=parseUrl(input);let inputType=url.type;if(base&&inputType!==7){const baseUrl=parseUrl(
base);const baseType=baseUrl.type;switch(inputType){case 1:url.hash=baseUrl.hash;case 2:url.query=baseUrl.query;case 3:case 4:mergePaths(url,baseUrl);case 5:url.user=baseUrl.user;url.host=baseUrl.host;
url.port=baseUrl.port;case 6:url.scheme=baseUrl.scheme}if(baseType>inputType)inputType=baseType}normalizePath(url,inputType);const queryHash=url.query+url.hash;switch(inputType){case 2:case 3:return queryHash;case 4:{
const path=url.path.slice(1);if(!path)return queryHash||".";if(isRelative(base||input)&&!isRelative(path)){return"./"+path+queryHash}return path+queryHash}case 5:return url.path+queryHash;default:return url.
scheme+"//"+url.user+url.host+url.port+url.path+queryHash}}function stripFilename(path){if(!path)return"";const index=path.lastIndexOf("/");return path.slice(0,index+1)}function resolver(mapUrl,sourceRoot){const from=stripFilename(mapUrl);const prefix=sourceRoot?
sourceRoot+"/":"";return source=>resolve2(prefix+(source||""),from)}var COLUMN=0;var SOURCES_INDEX=1;var SOURCE_LINE2=2;var SOURCE_COLUMN=3;var NAMES_INDEX=4;function maybeSort(mappings,owned){const unsortedIndex=nextUnsortedSegmentLine(mappings,0);if(unsortedIndex===mappings.length)return mappings;if(!owned)mappings=mappings.slice();for(let i=unsortedIndex;i<
mappings.length;i=nextUnsortedSegmentLine(mappings,i+1)){mappings[i]=sortSegments(mappings[i],owned)}return mappings}function nextUnsortedSegmentLine(mappings,start){for(let i=start;i<mappings.length;i++){
if(!isSorted(mappings[i]))return i}return mappings.length}function isSorted(line){for(let j=1;j<line.length;j++){if(line[j][COLUMN]<line[j-1][COLUMN]){return false}}return true}function sortSegments(line,owned){
if(!owned)line=line.slice();return line.sort(sortComparator2)}function sortComparator2(a,b){return a[COLUMN]-b[COLUMN]}var found=false;function binarySearch(haystack,needle,low,high){while(low<=high){const mid=low+(high-low>>1);const cmp=haystack[mid][COLUMN]-needle;if(cmp===0){found=true;return mid}if(cmp<0){low=mid+
1}else{high=mid-1}}found=false;return low-1}function upperBound(haystack,needle,index){for(let i=index+1;i<haystack.length;index=i++){if(haystack[i][COLUMN]!==needle)break}return index}function lowerBound(haystack,needle,index){
for(let i=index-1;i>=0;index=i--){if(haystack[i][COLUMN]!==needle)break}return index}function memoizedState(){return{lastKey:-1,lastNeedle:-1,lastIndex:-1}}function memoizedBinarySearch(haystack,needle,state,key){
const{lastKey,lastNeedle,lastIndex}=state;let low=0;let high=haystack.length-1;if(key===lastKey){if(needle===lastNeedle){found=lastIndex!==-1&&haystack[lastIndex][COLUMN]===needle;return lastIndex}if(needle>=
lastNeedle){low=lastIndex===-1?0:lastIndex}else{high=lastIndex}}state.lastKey=key;state.lastNeedle=needle;return state.lastIndex=binarySearch(haystack,needle,low,high)}function parse(map){return typeof map===
"string"?JSON.parse(map):map}var LINE_GTR_ZERO="`line` must be greater than 0 (lines start at line 1)";var COL_GTR_EQ_ZERO="`column` must be greater than or equal to 0 (columns start at column 0)";var LEAST_UPPER_BOUND=-1;var GREATEST_LOWER_BOUND=1;
var TraceMap=class{constructor(map,mapUrl){const isString=typeof map==="string";if(!isString&&map._decodedMemo)return map;const parsed=parse(map);const{version,file,names,sourceRoot,sources,sourcesContent}=parsed;
this.version=version;this.file=file;this.names=names||[];this.sourceRoot=sourceRoot;this.sources=sources;this.sourcesContent=sourcesContent;this.ignoreList=parsed.ignoreList||parsed.x_google_ignoreList||
void 0;const resolve3=resolver(mapUrl,sourceRoot);this.resolvedSources=sources.map(resolve3);const{mappings}=parsed;if(typeof mappings==="string"){this._encoded=mappings;this._decoded=void 0}else if(Array.
isArray(mappings)){this._encoded=void 0;this._decoded=maybeSort(mappings,isString)}else if(parsed.sections){throw new Error(`TraceMap passed sectioned source map, please use FlattenMap export instead`)}else{
throw new Error(`invalid source map: ${JSON.stringify(parsed)}`)}this._decodedMemo=memoizedState();this._bySources=void 0;this._bySourceMemos=void 0}};function cast(map){return map}function decodedMappings(map){var _a;return(_a=cast(map))._decoded||(_a._decoded=decode(cast(map)._encoded))}function originalPositionFor(map,needle){let{line,column,bias}=needle;line--;if(line<0)throw new Error(LINE_GTR_ZERO);if(column<0)throw new Error(COL_GTR_EQ_ZERO);const decoded=decodedMappings(map);if(line>=
decoded.length)return OMapping(null,null,null,null);const segments=decoded[line];const index=traceSegmentInternal(segments,cast(map)._decodedMemo,line,column,bias||GREATEST_LOWER_BOUND);if(index===-1)
return OMapping(null,null,null,null);const segment=segments[index];if(segment.length===1)return OMapping(null,null,null,null);const{names,resolvedSources}=map;return OMapping(resolvedSources[segment[SOURCES_INDEX]],
segment[SOURCE_LINE2]+1,segment[SOURCE_COLUMN],segment.length===5?names[segment[NAMES_INDEX]]:null)}function OMapping(source,line,column,name){return{source,line,column,name}}function traceSegmentInternal(segments,memo,line,column,bias){let index=memoizedBinarySearch(segments,column,memo,line);if(found){index=(bias===LEAST_UPPER_BOUND?upperBound:lowerBound)(segments,column,
index)}else if(bias===LEAST_UPPER_BOUND)index++;if(index===-1||index===segments.length)return-1;return index}var pathOf=url=>url.startsWith("file://")?fileURLToPath(url):url.replace(/^webpack:\/\/(@[^/]+\/)?[^/]*/,".");async function loadMap(script,mapUrl){const scriptUrl=isAbsolute2(script)?pathToFileURL(script).
href:script;try{if(mapUrl.startsWith("data:"))return new TraceMap(await(await fetch(mapUrl)).text(),scriptUrl);const url=new URL(mapUrl,scriptUrl);return new TraceMap(await readFile3(url,"utf8"),url.href)}catch{
return void 0}}async function openScripts(nodes,urls){const maps=new Map;for(const{scriptId,url}of nodes.map(node=>node.callFrame)){const mapUrl=urls[scriptId];if(mapUrl&&!maps.has(scriptId)&&!url.includes(
"node_modules")){maps.set(scriptId,await loadMap(url,mapUrl))}}function frameOf(call,line){const name=call.functionName;if(!call.url)return{name};const file=pathOf(call.url);if(!name&&call.lineNumber<=
0&&call.columnNumber<=0)return{name,file};const map=maps.get(call.scriptId);if(!map)return{name,file,line,startLine:call.lineNumber+1};const original=(line2,column)=>[GREATEST_LOWER_BOUND,LEAST_UPPER_BOUND].
map(bias=>originalPositionFor(map,{line:line2,column,bias})).find(position=>position.source!==null);const start=original(call.lineNumber+1,call.columnNumber);if(!start?.source)return{name,file};const running=line&&
line!==call.lineNumber+1?original(line,0):void 0;return{name,file:pathOf(start.source),line:running?.source===start.source?running.line:void 0,startLine:start.line}}return{frameOf}}var preload=(folder,intervalUs)=>`
const { isMainThread, threadId } = require('node:worker_threads');
const session = new (require('node:inspector').Session)();
const prefix = require('node:path').join(${JSON.stringify(folder)}, process.pid + '-' + threadId);
const sourceMaps = {};
let part = 0;
session.connect();
session.on('Debugger.scriptParsed', ({ params }) => {
  if (params.sourceMapURL) sourceMaps[params.scriptId] = params.sourceMapURL;
});
session.post('Profiler.enable');
session.post('Profiler.setSamplingInterval', { interval: ${intervalUs} });
session.post('Profiler.start');

function save() {
  session.post('Profiler.stop', (error, stopped) => {
    if (error) return;
    // The debugger lists the loaded scripts when it starts. Left on, it would slow them.
    session.post('Debugger.enable');
    session.post('Debugger.disable');
    const used = stopped.profile.nodes.map(({ callFrame: { scriptId } }) => [scriptId, sourceMaps[scriptId]]);
    const fs = require('node:fs');
    fs.writeFileSync(prefix, JSON.stringify({ ...stopped.profile, sourceMaps: Object.fromEntries(used) }));
    fs.renameSync(prefix, prefix + '-' + part++ + '.cpuprofile');
  });
}

process.on('exit', save);
if (isMainThread) {
  process.prependOnceListener('SIGTERM', () => {
    save();
    if (process.listenerCount('SIGTERM') === 0) process.kill(process.pid, 'SIGTERM');
  });
} else {
  // A worker that is terminated gets no warning.
  setInterval(() => {
    save();
    session.post('Profiler.start');
  }, 400).unref();
}
`;async function readCpuProfile(profile){const scripts=await openScripts(profile.nodes,profile.sourceMaps??{});const parents=new Map;const nodes=new Map(profile.nodes.map(node=>[node.id,node]));const frames=new Map(
profile.nodes.map(node=>[node,scripts.frameOf(node.callFrame)]));for(const node of profile.nodes)for(const child of node.children??[])parents.set(child,node);function stackOf2(leaf){const stack=[];for(let node=leaf,
up;up=parents.get(node.id);node=up)stack.push(frames.get(node));return stack.filter(frame=>frame!==void 0).reverse()}const[running,collecting]=[new Map,new Map];let last=0;for(const id of profile.samples??
[]){const collector=nodes.get(id)?.callFrame.functionName==="(garbage collector)";if(!collector)last=id;const counts=collector?collecting:running;counts.set(last,(counts.get(last)??0)+1)}const sample=(stack,count)=>({
stack,cost:count,count});return profile.nodes.flatMap(node=>{const[own=0,collected=0]=[running.get(node.id),collecting.get(node.id)];if(own+collected===0)return[];const stack=stackOf2(node);const ticks=node.
positionTicks??[];const allTicks=ticks.reduce((sum,line)=>sum+line.ticks,0);const byLine=ticks.map(({line,ticks:ticks2})=>sample([...stack.slice(0,-1),scripts.frameOf(node.callFrame,line)],own*ticks2/
allTicks));return[...byLine.length>0?byLine:[sample(stack,own)],sample([...stack,{name:"(garbage collector)"}],collected)].filter(({count})=>count>0)})}var v8={name:"V8",async wrap(job){const script=join7(
job.folder,"profile.cjs");await writeFile3(script,preload(job.folder,Math.round(1e6/samplingRate(job,2e3))));const options=`${job.env.NODE_OPTIONS??""} --require ${JSON.stringify(script)}`;return{command:job.
command,env:{...job.env,NODE_OPTIONS:options}}},async read({folder}){const files=await glob("*.cpuprofile",{cwd:folder,absolute:true});const samples=[];for(const file of files){samples.push(await readCpuProfile(
JSON.parse(await readFile4(file,"utf8"))))}return{samples:samples.flat(),files}}};var ECOSYSTEMS=[{formats:/^go$/,profilers:[pprof,goTrace]},{formats:/^(vitest|tinybench|mitata|benchmark\.js)/,programs:/\b(node|npm|npx|pnpm|yarn|tsx)\b|\.[cm]?[jt]s\b/,files:/\.[cm]?[jt]sx?$|(^|\/)(package(-lock)?\.json|yarn\.lock|pnpm-lock\.yaml)$/,
profilers:[v8]},{formats:/^(pytest|pyperf)/,programs:/\b(python[\d.]*|pytest|uv|poetry)\b|\.py\b/,files:/\.py$|(^|\/)(pyproject\.toml|(uv|poetry)\.lock|requirements[^/]*\.txt)$/,profilers:[pySpy,python]},
{files:/\.go$|(^|\/)go\.(mod|sum)$/,profilers:[perfForGo]},{formats:/^(criterion|libtest|divan|google-benchmark|catch2)/,programs:/\bcargo\b|\btarget\/release\//,files:/\.(rs|[ch](c|h|pp|xx)?|zig)$|(^|\/)(Cargo\.(toml|lock)|Makefile|CMakeLists\.txt)$/,
profilers:[perf]}];var OPEN_FORMATS=/^(time|json|hyperfine)$/;function chooseProfilers(format,command,changed){const chosen=OPEN_FORMATS.test(format)?[...ECOSYSTEMS.filter(({programs})=>programs?.test(
command)),...ECOSYSTEMS.filter(({files})=>changed.some(file=>files?.test(file)))]:ECOSYSTEMS.filter(({formats})=>formats?.test(format));return[...new Set(chosen)].flatMap(({profilers})=>profilers)}var import_parse_diff=__toESM(require_parse_diff(),1);import{existsSync,readFileSync,statSync}from"node:fs";import{join as join8}from"node:path";var MOST_SEARCHED_BYTES=2e7;var Tree=class{root;files;#outlines=new Map;#byName;constructor(root,files){this.root=root;this.files=new Set(files)}#size(file){const path=join8(this.root,file);const found2=existsSync(
path)&&statSync(path);return found2&&found2.isFile()?found2.size:0}text(file){return this.#size(file)>0?readFileSync(join8(this.root,file),"utf8"):""}outline(file){const known=this.#outlines.get(file)??
outline(file,this.text(file));this.#outlines.set(file,known);return known}named(name){this.#byName??=this.#index();return this.#byName.get(name)??[]}#index(){const byName=new Map;let bytes=0;for(const file of[
...this.files].filter(isSourceFile)){if((bytes+=this.#size(file))>MOST_SEARCHED_BYTES)break;for(const declared of this.outline(file).functions.values()){const namesakes=byName.get(declared.name)??[];namesakes.
push({...declared,file});byName.set(declared.name,namesakes)}}return byName}};var INERT=/\.(md|rst|adoc|png|svg)$|(^|\/)(docs?\/|\.git|LICEN[CS]E|CHANGE|README)/i;var Change=class _Change{trees;files=[];suspects=new Set;otherSuspects=[];functions=new Map;updates=new Updates;#renamed=new Map;static async between(sides,git2){
const{base,head}=sides;const options=["-r","-p","-U0","-M","--no-ext-diff","--no-textconv"];const diff=(0,import_parse_diff.default)(await git2(head.root,["diff-tree",...options,base.sha,head.sha]));const changed=new Set(
diff.flatMap(({from,to})=>[from,to]));const treeOf=async({root})=>{const files=(await git2(root,["ls-files","-z","--recurse-submodules"])).split("\0");return new Tree(root,[...files.filter(file=>changed.
has(file)),...files])};return new _Change({base:await treeOf(base),head:await treeOf(head)},diff)}constructor(trees,diff){this.trees=trees;for(const{from="",to="",deleted,chunks}of diff){const file=deleted?
from:to;this.files.push(file);this.#renamed.set(from,file);this.updates.note(trees.head,file,chunks);if(isSourceFile(file))for(const chunk of chunks)this.#noteCode({base:from,head:file},chunk);else if(!INERT.
test(file)){this.suspects.add(file);this.otherSuspects.push(file)}}}idOf(side,file,{key}){return`${side==="base"&&this.#renamed.get(file)||file}:${key}`}#noteCode(files,chunk){const outlines={base:this.
trees.base.outline(files.base),head:this.trees.head.outline(files.head)};const codeLines=side=>chunk.changes.flatMap(change=>change.type===(side==="base"?"del":"add")?[change.ln]:[]).map(line=>({line,
text:outlines[side].code[line-1]??""})).filter(({text})=>text!=="");const edits={base:codeLines("base"),head:codeLines("head")};const layout=files.head.endsWith(".py")?/(?<=\S)\s+/g:/\s+/g;const[before,
after]=SIDES.map(side=>edits[side].map(({text})=>text.replace(layout,"")).join(""));if(before===after)return;this.suspects.add(files.head);for(const side of SIDES){for(const{line,text}of edits[side]){
if(/^[\s)\]};,]*$/.test(text))continue;const declared=outlines[side].functionAt(line);const id=this.idOf(side,files[side],declared);const edited=this.functions.get(id)??{...declared,file:files.head,lines:{
base:[],head:[]},oneSided:SIDES.some(other=>declared.key&&!outlines[other].functions.has(declared.key))};edited.lines[side].push(line);edited.gap??=chunk.newLines>0?chunk.newStart:Math.min(chunk.newStart+
1,outlines.head.code.length-1);this.functions.set(id,edited)}}}};var MOST_PROFILED=3;var NO_PROFILER="Not profiled: there are profilers for the time of Node.js, Go, Python and native code.";var find=(rows,metric)=>rows.find(row=>row.metric===metric);function kindOf(others){
const{wall,user,system}=COMMAND_METRICS;return kindOfSlowdown({wall:find(others,wall),user:find(others,user),system:find(others,system),others})}var metricId=({suite,metric})=>`${suite}\0${metric}`;var canProfile=row=>(isSpeed(
row)||GO_MEMORY_METRICS.has(row.metric))&&Number.isFinite(rowCost(row));function baseCost(row){const value=row.base.value??0;return row.better==="lower"?value:1e9/value}async function attach(files,folder){
for(const side of SIDES){await mkdir(join9(folder,side),{recursive:true});for(const file of files[side])await copyFile(file,join9(folder,side,basename(file)))}}var stopped=error=>({sentences:[`Profili\
ng stopped: ${messageOf(error).split("\n")[0]??""}`]});function caseOf(row,others,change,measured){const{workbench,sides,runners}=measured;const runner=runners.find(({suite})=>suite.name===row.suite);
if(!runner)return void 0;const commandOn=side=>runner.invocation(side,row.key??row.name);const{format,command}=commandOn("head");if(!isSpeed(row)&&format!=="go")return void 0;const folderOf=({root})=>join9(
root,runner.suite.workingDirectory);const base=baseCost(row);const perOperation={base,head:base*(1+rowCost(row))};return{benchmark:row.name,metric:row.metric,profilers:isSpeed(row)?chooseProfilers(format,
command,change.files):[pprof],leastSlowdown:Math.min(rowCost(row),...(row.interval??[]).map(end=>costOf(end,row))),operationNs:find(others,COMMAND_METRICS.wall)?.head.value??perOperation.head,timedAsWhole:format===
"time",homes:{base:sides.base.home,head:sides.head.home},workingDirectories:{base:folderOf(sides.base),head:folderOf(sides.head)},suite:runner.suite,signal:workbench.context.signal,...{perOperation,change,
commandOn,shell:workbench.shell,scratch:workbench.scratch}}}async function explain(rows,measured){const{signal,attachments,onProgress}=measured.workbench.context;const benchmarks=byBenchmark(rows);const explained=new Map;
const profiled=new Set;const unprofilable=new Set;const hints=new Set;let change;async function profile(row,others){change??=Change.between(measured.sides,(root,args)=>git(root,args,{signal}));const inquiry=caseOf(
row,others,await change,measured);if(!inquiry?.profilers.length){unprofilable.add(metricId(row));return{sentences:inquiry?[NO_PROFILER]:[]}}profiled.add(benchmarkId(row));onProgress({kind:"step",text:`\
Profiling ${fullName(row)}, which got worse`});const{files,...found2}=await investigate(inquiry);const name=`${profiled.size}-${fullName(row).slice(0,60)}`.replace(/[^\w-]+/g,"_");if(files&&attachments)
await attach(files,join9(attachments,"profiles",name));return found2}for(const row of worstFirst(rows.filter(row2=>row2.gated&&row2.verdict==="regression"))){const others=benchmarks.get(benchmarkId(row))??
[];const hasTurn=!signal.aborted&&profiled.size<MOST_PROFILED&&!profiled.has(benchmarkId(row));const{sentences,...found2}=hasTurn&&canProfile(row)&&!unprofilable.has(metricId(row))?await profile(row,others).
catch(stopped):{sentences:[]};const fresh=sentences.filter(hint=>"profile"in found2||!hints.has(hint));for(const hint of fresh)hints.add(hint);explained.set(row,{...row,...found2,explanation:[...kindOf(
others),...fresh]})}return rows.map(row=>explained.get(row)??row)}export{explain};
