import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{measureSides}from"./chunk-2TYA6UQU.js";import{historyOf,machineOf}from"./chunk-CQW2MIWN.js";import{resolveCommit}from"./chunk-3XVCMPA5.js";import{GateError}from"./chunk-ACFL34IP.js";function narrowedTo(settings,benchmarks){return{...settings,suites:settings.suites.filter(({name})=>benchmarks.some(({suite})=>suite===name)),only:benchmarks.map(benchmark=>labelOf({...benchmark,name:benchmark.
key??benchmark.name}))}}function labelOf({suite,name}){return suite&&suite!==name?`${suite}/${name}`:name}async function withCheckout(workbench,name,{sha},work){await resolveCommit(workbench.workspace,
sha,workbench.context.fetchEnv);const side=await workbench.checkOut(name,sha);return work(side).finally(()=>workbench.discard(side))}var failureIn=notes=>notes.find(({code,level})=>level==="error"||code===
"base-failed");var isSlower=row=>row.gated&&row.verdict==="regression";async function measureEntry({workbench,settings,recording},run,sides){const{rows,notes,environment}=await measureSides(workbench,
settings,sides);const failure=failureIn(notes);if(failure)throw new GateError(failure.code,failure.message);const machine=machineOf(environment);return{rows,machine,news:historyOf({...run,time:recording.
time,machine},rows)}}function measureSince(followUp,kind,base){const{workbench,recording,headSide}=followUp;return withCheckout(workbench,"base",base,async side=>measureEntry(followUp,{kind,base,head:recording.
head},{base:side,head:await headSide()}))}export{narrowedTo,labelOf,withCheckout,failureIn,isSlower,measureEntry,measureSince};
