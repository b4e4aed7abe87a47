import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{hasArtifacts,isMerged,isPrivileged,mayRecord}from"./chunk-5KVRC4BY.js";import{fetchHistory,findWorkspace,parentsOf,resolveCommit}from"./chunk-3XVCMPA5.js";import{git,tryGit}from"./chunk-DTILSDHL.js";
import{skippedResult}from"./chunk-346KGVLE.js";import{GateError,messageOf}from"./chunk-ACFL34IP.js";async function openOrigin(job){const workspace=await findWorkspace(job.workspace);const fetchEnv=await credentials(job,workspace);const resolve=revision=>resolveCommit(workspace,revision,fetchEnv);return{
fetchEnv,resolve,find:revision=>resolve(revision).catch(()=>void 0),findBranch:name=>resolve(`origin/${name}`).catch(error=>{if(/^git \S+ failed/m.test(messageOf(error)))throw error;return void 0}),parents:async revision=>parentsOf(
workspace,await resolve(revision)),async mergeBase(...revisions){const shas=[await resolve(revisions[0]),await resolve(revisions[1])];await fetchHistory(workspace,shas,fetchEnv);return tryGit(workspace,
["merge-base",...shas])},async isBranchOrTag(sha){const listing=["ls-remote","--heads","--tags","origin"];return new RegExp(`^${sha}	`,"m").test(await git(workspace,listing,{env:fetchEnv}))}}}async function credentials({
token,serverUrl},workspace){const server=`${new URL(serverUrl).origin}/`;const persisted=await tryGit(workspace,["config","--get-urlmatch","http.extraheader",server]);if(!token||/^authorization:/i.test(
persisted??""))return void 0;const index=Number(process.env.GIT_CONFIG_COUNT??0);return{GIT_CONFIG_COUNT:String(index+1),[`GIT_CONFIG_KEY_${index}`]:`http.${server}.extraheader`,[`GIT_CONFIG_VALUE_${index}`]:`\
Authorization: Basic ${btoa(`x-access-token:${token}`)}`}}async function revisionsOf(job,origin,wishes){const{base,head}=wishes;if(base!==void 0&&head!==void 0)return{base,head};const group=job.payload.merge_group;let found;if(job.pull)found=await ofPull(job,
origin,job.pull,head);else if(group){const labels={base:group.base_ref.replace(/^refs\/heads\//,"")};found={base:group.base_sha,head:head??group.head_sha,labels}}else{const tip=head??job.head;found={base:base??
await baseOfCommit(job,origin,await origin.resolve(tip)),head:tip}}return base===void 0?found:{...found,base,labels:{head:found.labels?.head}}}function pushedOver({event,payload:{before}}){return event===
"push"&&!/^0*$/.test(before??"")?before:void 0}async function ofPull(job,origin,pull,wished){const labels={base:pull.base.ref,head:wished===void 0?pull.head.ref:void 0};const testMerge=wished??(isPrivileged(
job.event)?`refs/pull/${pull.number}/merge`:job.sha);const merged=await origin.find(testMerge);if(merged!==void 0){const[first,second]=await origin.parents(merged);const isSquashed=pull.merged===true&&
merged===job.sha;if(second===job.head||isSquashed)return{base:first,head:merged,labels}}const head=wished??job.head;return{base:await origin.mergeBase(pull.base.sha,head)??pull.base.sha,head,labels}}async function baseOfCommit(job,origin,head){
const before=head===job.sha?pushedOver(job):void 0;if(before!==void 0&&await origin.find(before))return before;if(!job.onDefaultBranch||head!==job.head){const trunk=await origin.findBranch(job.defaultBranch);
const start=trunk&&await origin.mergeBase(trunk,head);if(start&&start!==head)return start}return(await origin.parents(head))[0]}function refusal(what,{event}){return new GateError("fork-code",`${what}\
, and under \`${event}\` its code would run with this repository's secrets.
Measure under \`pull_request\`, and post the result with \`mode: publish\` under \`workflow_run\`.`)}function refuseForkEvent(job){if(isPrivileged(job.event)&&job.fromFork)throw refusal("This change c\
omes from a fork",job)}async function vetWishes(job,origin,wishes){const vet=async revision=>{if(revision===void 0||!isPrivileged(job.event))return revision;const sha=await origin.resolve(revision);if(await origin.
isBranchOrTag(sha))return sha;for(const own of[job.head,job.sha]){if(await origin.mergeBase(sha,own)===sha)return sha}throw refusal(`The revision "${revision}" may come from a fork`,job)};return{base:await vet(
wishes.base),head:await vet(wishes.head)}}async function trackingOf(job,inputs){if(!inputs.keepsHistory||!hasArtifacts())return void 0;const{artifactStore}=await import("./history-store-BQ3QMLIJ.js");return{store:artifactStore(job,inputs),record:isMerged(
job,inputs.head)&&mayRecord(job.event),scheduled:job.event==="schedule",eventBase:pushedOver(job)}}async function measure(job,inputs,given){refuseForkEvent(job);if(job.payload.deleted)return skippedResult(
inputs,"","The push deleted a branch or tag.");const origin=await openOrigin(job);const wishes=await vetWishes(job,origin,inputs);const context={...given,fetchEnv:origin.fetchEnv};const tracking=inputs.
mode==="run"?await trackingOf(job,inputs):void 0;if(tracking?.record){const{runWithHistory:runWithHistory2}=await import("./track-GEKNH7WI.js");const isPinned=inputs.shard!==void 0&&job.event===
"push";const{base:base2}=isPinned?await revisionsOf(job,origin,wishes):inputs;return runWithHistory2({...inputs,base:base2,head:job.sha},context,tracking)}const{base,head,labels}=await revisionsOf(job,
origin,wishes);const settings={...inputs,base,head};if(inputs.mode==="calibrate"){const{calibrate}=await import("./calibrate-NEKUASQ7.js");return calibrate(settings,{...context,labels})}if(base===void 0){
return skippedResult(inputs,head,"The first commit has nothing to be compared with.")}if(inputs.mode==="bisect"){const{bisect}=await import("./bisect-UKYIY2BG.js");return bisect({good:base,bad:head},
settings,context)}if(!tracking)return(await import("./run-G6SEODL3.js")).run(settings,{...context,labels});const{runWithHistory}=await import("./track-GEKNH7WI.js");return runWithHistory(
settings,{...context,labels},tracking)}export{trackingOf,measure};
