import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{withWorkbench}from"./chunk-6SSI6MY6.js";import{methodOf}from"./chunk-RVB5UT3C.js";import"./chunk-RH4OOFAK.js";import"./chunk-KM55GW6Y.js";import{labelOf,narrowedTo}from"./chunk-D6AKLL6K.js";
import{measureSides}from"./chunk-AYRPHW2J.js";import"./chunk-5U4PHLXL.js";import"./chunk-ETO52U2L.js";import{short}from"./chunk-FTBA5O6H.js";import{costOf,idOf}from"./chunk-C453K3G2.js";
import"./chunk-NJDO22TB.js";import"./chunk-CNFSSUS5.js";import"./chunk-YQUCAS6F.js";import"./chunk-HV6P2YKY.js";import{fetchHistory,parentsOf,resolveCommit}from"./chunk-3NGFKPJE.js";
import{git,tryGit}from"./chunk-7YNV6NPC.js";import{errorNote,errorResult,overallVerdict}from"./chunk-346KGVLE.js";import"./chunk-I6IDSPTR.js";import"./chunk-R3OMBHW6.js";import"./chunk-XUOBSFNE.js";
import"./chunk-WOQ2T3KK.js";import"./chunk-RL7Y4X6K.js";import{GateError}from"./chunk-ACFL34IP.js";import"./chunk-YC6DHD2J.js";import"./chunk-ATD2LAMP.js";import"./chunk-GGXW6V56.js";
import"./chunk-UY64O3YA.js";function slowdownOf(row){return row.change===null?Infinity:costOf(Math.log1p(row.change),row)}var halfOf=goodToBad=>Math.expm1(slowdownOf(goodToBad)/2);function thresholdFor(goodToBad){return Math.min(
goodToBad.threshold,halfOf(goodToBad))}function sideOf(row){if(row.verdict==="regression")return"slow";if(row.verdict==="pass"||row.verdict==="improvement")return"fast";if(row.verdict!=="inconclusive"||
row.change===null)return"unusable";return slowdownOf(row)>Math.log1p(row.threshold)?"slow":"fast"}var MOST_RETREATS=2;function middleOfWidestGap(tried){const gaps=tried.map((from2,index)=>({from:from2,
width:(tried[index+1]??from2)-from2}));const{from,width}=gaps.reduce((widest,gap)=>gap.width>widest.width?gap:widest);return width>1?from+Math.floor(width/2):void 0}async function findBoundary(last,probes){
const known={fast:[0],slow:[last]};const unusable=new Set;const edges=()=>({fast:known.fast.at(-1)??0,slow:known.slow.at(-1)??last});async function narrow(){for(;;){const{fast,slow}=edges();const tried=[
...unusable].filter(commit=>commit>fast&&commit<slow);const middle=middleOfWidestGap([fast,...tried.sort((a,b)=>a-b),slow]);if(middle===void 0)return;const side=await probes.classify(middle);if(side===
"unusable")unusable.add(middle);else known[side].push(middle);await probes.retain([0,...known.fast.slice(-2),...known.slow.slice(-2)])}}async function changesSides(from,to){const commit=edges()[from];
if(known[from].length===1||await probes.classify(commit)!==to)return false;known[from].pop();known[to].push(commit);return true}for(let retreats=0;;retreats++){await narrow();const{fast,slow}=edges();
if(await probes.confirm(fast,slow))return{fast,slow,confirmed:true};const misjudged=retreats<MOST_RETREATS&&(await changesSides("slow","fast")||await changesSides("fast","slow"));if(!misjudged)return{
fast,slow,confirmed:false}}}function createBuilds(workbench){const sides=new Map;async function sideOf2(name,sha){const side=sides.get(sha)??await workbench.checkOut(name,sha);sides.set(sha,side);return{...side,name}}const pairOf=async(base,head)=>({
base:await sideOf2("base",base),head:await sideOf2("head",head)});return{async compare(settings,base,head){const{signal}=workbench.context;try{const measured=await measureSides(workbench,settings,await pairOf(
base,head));signal.throwIfAborted();const{rows,notes}=measured;const failure=notes.find(({code,level})=>level==="error"||code==="base-failed");return{base,head,rows,notes,measured,failure}}catch(error){
if(signal.aborted||!(error instanceof GateError))throw error;const failure=errorNote(error);return{base,head,rows:[],notes:[failure],failure}}},async explained(comparison){const{base,head,rows,measured}=comparison;
const{explain}=await import("./explain-Y3ZPHYTY.js");const run={workbench,sides:await pairOf(base,head),runners:measured?.runners??[]};return{...comparison,rows:await explain(rows,run)}},async retain(shas){
for(const[sha,side]of sides){if(shas.includes(sha))continue;sides.delete(sha);await workbench.discard(side)}}}}function mergeBase(workspace,a,b){return tryGit(workspace,["merge-base",a,b])}async function lineOfDescent(workspace,first,last){const range=["--ancestry-path","--parents",`${first}..${last}`];const lines=(await git(
workspace,["rev-list",...range])).split("\n");const parentsOf2=new Map(lines.map(line2=>{const[sha="",...parents]=line2.split(" ");return[sha,parents]}));const line=[];for(let sha=last;sha!==void 0;){
line.push(sha);sha=parentsOf2.get(sha)?.find(parent=>parent===first||parentsOf2.has(parent))}return line.reverse()}function subjectOf(workspace,sha){return git(workspace,["log","-1","--no-show-signatu\
re","--format=%s",sha])}function createSearch(workbench,settings,builds,slower){const target=slower.reduce((worst,row)=>slowdownOf(row)>slowdownOf(worst)?row:worst);const threshold=thresholdFor(target);const probing=narrowedTo(
settings,[target]);const rulesAt=bar=>[...settings.rules,...probing.only.map(match=>({match,threshold:bar}))];const targetIn=({rows,failure})=>failure?void 0:rows.find(row=>idOf(row)===idOf(target));const say=text=>workbench.
context.onProgress({kind:"step",text});const skipped=new Map;const measured=new Map;async function classify(good,commit,bar){if(skipped.has(commit))return"unusable";const earlier=measured.get(good+commit);
if(earlier&&earlier.threshold!==bar){measured.delete(good+commit);return sideOf({...earlier,verdict:"inconclusive",threshold:bar})}const comparison=await builds.compare({...probing,rules:rulesAt(bar)},
good,commit);const row=targetIn(comparison);const side=row?sideOf(row):"unusable";if(row&&side!=="unusable")measured.set(good+commit,row);else skipped.set(commit,comparison.failure?.message??"It lacks\
 the benchmark.");say(`${short(commit)} ${side==="unusable"?"cannot be measured":`is ${side}`}`);return side}async function search(good,bad,bar){const line=await lineOfDescent(workbench.workspace,good,
bad);const at=commit=>line[commit]??bad;let comparison={base:good,head:bad,rows:[],notes:[]};say(`Searching from ${short(good)} to ${short(bad)}`);const{fast,slow,confirmed}=await findBoundary(line.length-
1,{classify:commit=>classify(good,at(commit),bar),retain:commits=>builds.retain(commits.map(at)),async confirm(base,head){say(`Confirming ${short(at(head))} against ${short(at(base))}`);const confirming={
...narrowedTo(settings,slower),rules:rulesAt(threshold)};comparison=await builds.compare(confirming,at(base),at(head));return targetIn(comparison)?.verdict==="regression"}});const finding={comparison,
confirmed,between:line.slice(fast+1,slow)};if(confirmed&&settings.explain)finding.comparison=await builds.explained(comparison);if(!confirmed||finding.between.length>0)return finding;return await searchMerged(
at(fast),at(slow))??finding}async function searchMerged(parent,merge){for(const tip of await parentsOf(workbench.workspace,merge)){const fork=await mergeBase(workbench.workspace,parent,tip);if(fork===
void 0||fork===tip)continue;if(await classify(fork,tip,threshold)!=="slow")continue;const finding=await search(fork,tip,threshold);if(finding.confirmed&&finding.between.length===0)return{...finding,merge}}
return void 0}async function find(good,bad){const first=await search(good,bad,threshold);const halfway=halfOf(target);if(first.confirmed||halfway===threshold||halfway===Infinity)return first;const second=await search(
good,bad,halfway);return second.confirmed?second:first}return{target,skipped,find}}var MOST_NAMED=10;var note=(code,level,message)=>({code,level,message});var isSlower=row=>row.gated&&row.verdict==="regression";function listed(names){const more=names.length>MOST_NAMED?` and ${names.
length-MOST_NAMED} more`:"";return names.slice(0,MOST_NAMED).join(", ")+more}function bisect(range,settings,context){return withWorkbench(settings,context,workbench=>hunt(workbench,range,settings)).catch(
error=>errorResult("bisect",error))}async function hunt(workbench,range,settings){const{good,bad}=await findEnds(workbench,range);const builds=createBuilds(workbench);const resultOf=({base,head,rows,measured,
...comparison2},found)=>{const notes2=[...found,...comparison2.notes,...workbench.notes];const shown={base:{sha:base},head:{sha:head}};return{version:1,command:"bisect",verdict:overallVerdict(rows,notes2),
...shown,benchmarks:rows,notes:notes2,method:methodOf(settings,shown,measured),environment:measured?.environment}};const ends=await builds.compare(settings,good,bad);const slower=ends.rows.filter(isSlower);
if(ends.failure||slower.length===0)return resultOf(ends,[whyNoSearch(ends)]);const{find,target,skipped}=createSearch(workbench,settings,builds,slower);const finding=await find(good,bad);const{comparison,
confirmed,between,merge}=finding;const notes=[...skipped].slice(0,MOST_NAMED).map(([sha2,reason])=>note("skipped-commit","info",`${short(sha2)} was skipped. ${reason}`));if(!confirmed||between.length>
0){return resultOf(confirmed?comparison:ends,[whyNoCulprit(finding,target),...notes])}if(merge)notes.push(note("merged-by","info",`It came in with the merge ${short(merge)}.`));const explained=new Set(
comparison.rows.filter(isSlower).map(idOf));const others=slower.filter(row=>!explained.has(idOf(row))).map(labelOf);if(others.length>0){const message=`Another commit slowed ${listed(others)}. To find \
it, bisect again with \`only\`.`;notes.push(note("other-culprit","warning",message))}const left=comparison.rows.find(row=>idOf(row)===idOf(target));if(left&&slowdownOf(left)<slowdownOf(target)/2){const message=`\
This commit explains less than half of the slowdown of ${labelOf(target)}. To find the rest, bisect again with it as good.`;notes.push(note("other-culprit","warning",message))}const{head:sha}=comparison;
const culprit={sha,subject:await subjectOf(workbench.workspace,sha)};return{...resultOf(comparison,notes),culprit}}async function findEnds({workspace,context,notes},range){const given=await resolveCommit(
workspace,range.good,context.fetchEnv);const bad=await resolveCommit(workspace,range.bad,context.fetchEnv);await fetchHistory(workspace,[given,bad],context.fetchEnv);const good=await mergeBase(workspace,
given,bad);if(good===void 0||good===bad){const cause=good?"does not come after":"shares no history with";throw new GateError("bad-range",`Bad (${range.bad}) ${cause} good (${range.good}). Good is the \
older, faster commit.`)}if(good!==given){const message=`Good is no ancestor of bad, so the search starts at ${short(good)}, where they parted.`;notes.push(note("range-moved","warning",message))}return{
good,bad}}function whyNoSearch({rows,notes,failure}){if(failure){return note("bisect-ends","error","Good (base) and bad (head) must both build and run.")}if(overallVerdict(rows,notes)==="pass"){return note(
"bisect-alike","warning","Bad is no slower than good when both are built today, so look at the toolchain.\nA new compiler, runtime, dependency or machine changes both alike. `keep` shows such changes.")}
return note("bisect-unsettled","warning","Bad could not be shown to be slower than good, so there was nothing to search for.\nRaise `budget`, or use a quieter machine. If they are alike, look at the to\
olchain.")}function whyNoCulprit({comparison:{head},confirmed,between},target){if(confirmed){const suspects=listed([...between,head].map(short));const message=`The first slow commit is one of ${suspects}\
. All but the last cannot be measured.`;return note("bisect-range","warning",message)}return note("bisect-gradual","warning",`${labelOf(target)} turns slow near ${short(head)}, but that commit did not\
 prove slower than the one before it.
Several small changes may add up. Lower \`threshold\` to find the first of them.`)}export{bisect};
