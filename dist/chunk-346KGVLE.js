import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{GateError,messageOf}from"./chunk-ACFL34IP.js";function overallVerdict(rows,notes){const seen=new Set(rows.filter(row=>row.gated).map(row=>row.verdict));if(seen.has("error")||notes.some(note=>note.level==="error"))return"error";if(seen.has("regres\
sion"))return"regression";if(seen.has("inconclusive")||notes.some(note=>note.code==="base-failed")){return"inconclusive"}return seen.has("pass")||seen.has("improvement")?"pass":"inconclusive"}function exitStatus(result,failOn){
if(result.verdict==="error")return 2;if(result.verdict==="pass"||failOn==="never"||result.accepted!==void 0)return 0;return result.verdict==="regression"||failOn==="inconclusive"?1:0}function errorNote(error){
const code=error instanceof GateError?error.code:"unexpected";return{code,level:"error",message:messageOf(error)}}function errorResult(command,error){return{version:1,command,verdict:"error",base:{sha:""},
head:{sha:""},benchmarks:[],notes:[errorNote(error)]}}function skippedResult({alpha,shard},sha,skipped){const empty={base:{sha},head:{sha},benchmarks:[],notes:[]};const method=shard&&{alpha,shard,suites:[]};
return{version:1,command:"run",verdict:"pass",...empty,skipped,method}}export{overallVerdict,exitStatus,errorNote,errorResult,skippedResult};
