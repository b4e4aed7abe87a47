import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{GateError,messageOf}from"./chunk-ACFL34IP.js";import{spawn}from"node:child_process";import{once}from"node:events";import{constants}from"node:fs";import{open}from"node:fs/promises";import{resolve}from"node:path";import{setTimeout as delay}from"node:timers/promises";var{O_CREAT,O_EXCL,O_NOFOLLOW,O_NONBLOCK,O_RDONLY,O_RDWR}=constants;var LOCK_ON_OPEN={darwin:32,win32:268435456}[process.platform];var RETRY_MS=250;var HOLDER_BYTES=400;async function takeMachineLock(request){
const path=lockPath(request.env);const lock=await acquire(path,request).catch(error=>{request.signal.throwIfAborted();throw new GateError("lock-failed",`Could not take the machine's lock, ${path}: ${messageOf(
error)}
Set PERF_GATE_LOCK to a file that every gate on this machine can create and read.`)});await signAs(path,request.holder);return()=>lock.close()}function lockPath(env){const folder=process.platform==="w\
in32"?env.ProgramData??"C:\\ProgramData":"/tmp";return resolve(folder,env.PERF_GATE_LOCK||"perf-gate.lock")}async function acquire(path,{signal,onWait}){let lock=await tryLock(path,false,signal);if(!lock)
onWait(await holderOf(path));while(!lock)lock=await tryLock(path,true,signal);return lock}async function tryLock(path,patient,signal){signal.throwIfAborted();if(LOCK_ON_OPEN){if(patient)await delay(RETRY_MS,
void 0,{signal});return openForEveryone(path,O_RDONLY|LOCK_ON_OPEN).catch(unless("EAGAIN","EBUSY"))}const file=await openForEveryone(path,O_RDONLY);let status;try{const flock=spawn("flock",patient?["3"]:
["-n","3"],{stdio:["ignore","ignore","ignore",file.fd],signal});[status]=await once(flock,"exit")}finally{if(status!==0)await file.close()}if(status&&patient)throw new Error(`flock ended with status ${status}`);
return status===0?file:void 0}async function openForEveryone(path,flags){const created=await open(path,O_CREAT|O_EXCL|O_RDWR).catch(unless("EEXIST"));await created?.chmod(438).catch(()=>void 0);await created?.
close();return open(path,flags|O_NOFOLLOW|O_NONBLOCK)}function unless(...codes){return error=>{if(!codes.includes(error.code??""))throw error}}async function signAs(path,holder){const since=new Date().
toISOString().slice(11,19);const file=await openForEveryone(`${path}.holder`,O_RDWR).catch(()=>void 0);await file?.truncate().then(()=>file.write(`${holder} (process ${process.pid}, since ${since} UTC\
)`)).catch(()=>void 0);await file?.close()}async function holderOf(path){await delay(RETRY_MS);const file=await openForEveryone(`${path}.holder`,O_RDONLY).catch(()=>void 0);const read=await file?.read(
{buffer:Buffer.alloc(HOLDER_BYTES)}).catch(()=>void 0);await file?.close();const holder=read?.buffer.toString("utf8",0,read.bytesRead).replace(new RegExp("\\p{Cc}+","gu")," ");return holder||"another \
gate"}export{takeMachineLock};
