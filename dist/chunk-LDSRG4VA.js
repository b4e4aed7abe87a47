import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{localCommit}from"./chunk-3XVCMPA5.js";import{tryGit}from"./chunk-DTILSDHL.js";import{GateError}from"./chunk-ACFL34IP.js";var USUAL_NAMES=["main","master","trunk","develop"];async function defaultBranch(workspace){const declared=await tryGit(workspace,["symbolic-ref","--short","refs/remotes/origin/HEAD"]);const names=declared?
[declared.replace(/^origin\//,""),...USUAL_NAMES]:USUAL_NAMES;for(const name of names){for(const ref of[`origin/${name}`,name])if(await localCommit(workspace,ref))return ref}return void 0}async function defaultBase(workspace,commit){
const branch=await defaultBranch(workspace);const sha=branch&&await tryGit(workspace,["merge-base",branch,commit]);if(branch&&sha)return{sha,label:branch};const cause=branch?`Head has no ancestor in c\
ommon with ${branch}; the clone may be shallow.`:`No default branch was found (${USUAL_NAMES.join(", ")}).`;throw new GateError("no-base",`${cause} Name the revision to compare with in \`base\`.`)}export{defaultBranch,defaultBase};
