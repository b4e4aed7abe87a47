import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{git,tryGit}from"./chunk-DTILSDHL.js";import{GateError,messageOf}from"./chunk-ACFL34IP.js";import{realpath}from"node:fs/promises";import{setTimeout as sleep}from"node:timers/promises";var FETCH_TIMEOUT_MS=15*6e4;var RETRY_AFTER_MS=1e3;var WHOLE_SHA=/^([0-9a-f]{40}|[0-9a-f]{64})$/i;async function findWorkspace(cwd){try{return await realpath(await git(cwd,["rev-parse","--show-topleve\
l"]))}catch(error){if(error instanceof GateError&&error.code==="no-git")throw error;throw new GateError("not-a-repository",`${cwd} is not in a git repository that can be used. Run perf-gate inside one\
; in a workflow, add actions/checkout first.
${messageOf(error)}`)}}function localCommit(workspace,revision){const query=["rev-parse","-q","--verify","--end-of-options",`${revision}^{commit}`];return tryGit(workspace,query,{env:{GIT_NO_LAZY_FETCH:"\
1"}})}async function isShallow(workspace){return await git(workspace,["rev-parse","--is-shallow-repository"])==="true"}function fetchObjects(workspace,flags,shas,env){const only=["--quiet","--no-tags",
"--no-write-fetch-head","--no-recurse-submodules"];return git(workspace,["fetch",...only,...flags,"origin",...shas],{env,timeoutMs:FETCH_TIMEOUT_MS})}async function fetchCommit(workspace,sha,fetchEnv){
if(await localCommit(workspace,sha))return;const flags=await isShallow(workspace)?["--depth=1"]:[];const fetch=()=>fetchObjects(workspace,flags,[sha],fetchEnv);await fetch().catch(()=>sleep(RETRY_AFTER_MS).
then(fetch))}async function fetchHistory(workspace,shas,fetchEnv){if(await isShallow(workspace))await fetchObjects(workspace,["--unshallow"],shas,fetchEnv)}async function parentsOf(workspace,sha){const[
header=""]=(await git(workspace,["cat-file","commit",sha])).split("\n\n");return header.match(/(?<=^parent )\w+$/gm)??[]}async function resolveCommit(workspace,revision,fetchEnv){let reason="";try{const sha=await findCommit(
workspace,revision,fetchEnv);if(sha)return sha}catch(error){reason=`
${messageOf(error)}`}throw new GateError("unknown-revision",`The revision "${revision}" was not found, here or on origin. Check its spelling, or fetch it first.${reason}`)}async function findCommit(workspace,revision,fetchEnv){
const local=await localCommit(workspace,revision)??await localCommit(workspace,`origin/${revision}`);if(local||!await tryGit(workspace,["remote","get-url","origin"]))return local;const sha=await nameToSha(
workspace,revision,fetchEnv);if(sha===void 0)return void 0;await fetchCommit(workspace,sha,fetchEnv);return localCommit(workspace,sha)}async function nameToSha(workspace,revision,fetchEnv){if(WHOLE_SHA.
test(revision))return revision;const[,start,step,digits]=/^(.+)([~^])(\d*)$/.exec(revision)??[];if(start!==void 0){const count=digits?Number(digits):1;const from=await findCommit(workspace,start,fetchEnv);
if(from===void 0||count===0)return from;const parents=await parentsOf(workspace,from);if(step==="^")return parents[count-1];return parents[0]&&findCommit(workspace,`${parents[0]}~${count-1}`,fetchEnv)}
const name=revision.replace(/^(refs\/remotes\/)?origin\//,"");const candidates=[name,`refs/${name}`,`refs/tags/${name}`,`refs/heads/${name}`];const listing=await git(workspace,["ls-remote","origin","-\
-",...candidates],{env:fetchEnv,timeoutMs:FETCH_TIMEOUT_MS});const refs=listing.split("\n").map(line=>line.split("	"));return candidates.map(ref=>refs.find(([,found])=>found===ref)?.[0]).find(Boolean)}export{findWorkspace,localCommit,fetchCommit,fetchHistory,parentsOf,resolveCommit};
