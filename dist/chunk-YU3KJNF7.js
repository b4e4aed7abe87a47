import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{findRevisions,gate}from"./chunk-UAR4KFEN.js";import{withWorkbench}from"./chunk-KYMAYGQI.js";import{errorResult}from"./chunk-346KGVLE.js";function run(settings,context,after){return withWorkbench(settings,context,async workbench=>{const gated=await gate(workbench,settings,await findRevisions(workbench,settings));await after?.(workbench,
gated);return gated.result}).catch(error=>errorResult("run",error))}export{run};
