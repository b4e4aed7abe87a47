import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{GateError}from"./chunk-ACFL34IP.js";import{execFile}from"node:child_process";var MOST_OUTPUT_BYTES=256*2**20;async function execute(file,args,{input,timeoutMs,...options}={}){const executed=await new Promise(resolve=>{const child=execFile(
file,args,{...options,timeout:timeoutMs,maxBuffer:MOST_OUTPUT_BYTES,windowsHide:true},(error,stdout,stderr)=>{if(!error)resolve({status:0,stdout,stderr});else if(typeof error.code==="number")resolve({
status:error.code,stdout,stderr});else resolve({status:error.code==="ENOENT"?127:1,stdout,stderr:error.message})});child.stdin?.on("error",()=>void 0).end(input)});options.signal?.throwIfAborted();return executed}var REPOSITORY_VARIABLES=["GIT_DIR","GIT_WORK_TREE","GIT_INDEX_FILE","GIT_COMMON_DIR","GIT_OBJECT_DIRECTORY","GIT_PREFIX"];var OVERRIDES=["GIT_CONFIG","GIT_LITERAL_PATHSPECS","GIT_GLOB_PATHSPECS","GIT\
_NOGLOB_PATHSPECS"];var BAD_USAGE=129;var QUIET_CONFIG=["core.hooksPath=/dev/null","core.fsmonitor=false","core.splitIndex=false","core.untrackedCache=false","core.safecrlf=false","core.quotePath=fals\
e","core.longpaths=true","gc.auto=0","maintenance.auto=false","submodule.recurse=false",...process.env.GITHUB_ACTIONS?["safe.directory=*"]:[]].flatMap(setting=>["-c",setting]);function runGit(cwd,args,options){
const env={...process.env,...Object.fromEntries([...REPOSITORY_VARIABLES,...OVERRIDES].map(name=>[name,void 0])),GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",...options.env};return execute("git",["-\
C",cwd,...QUIET_CONFIG,...args],{...options,env})}var withoutLastNewline=text=>text.replace(/\n$/,"");async function git(cwd,args,options={}){const{status,stdout,stderr}=await runGit(cwd,args,options);
if(status===0)return withoutLastNewline(stdout);if(status===127)throw new GateError("no-git","git was not found. Install it.");const action=args.find(arg=>/^[a-z][a-z-]*$/.test(arg))??"";if(status===BAD_USAGE){
const[reason=""]=stderr.split("\n");throw new GateError("git-failed",`git ${action} failed: ${reason}
Use git 2.31 or later.`)}const lines=stderr.trim().split("\n").slice(-10);throw new GateError("git-failed",`git ${action} failed: ${lines.join("\n")}`)}async function tryGit(cwd,args,options={}){const{
status,stdout}=await runGit(cwd,args,options);return status===0?withoutLastNewline(stdout):void 0}function records(output){return(output??"").split("\0").filter(record=>record!=="")}export{execute,REPOSITORY_VARIABLES,git,tryGit,records};
