import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{GateError}from"./chunk-ACFL34IP.js";import{constants}from"node:os";function watchInterrupts(){const controller=new AbortController;let status;for(const name of["SIGINT","SIGTERM","SIGHUP"]){process.on(name,()=>{status??=128+constants.signals[name];controller.abort(new GateError(
"interrupted",`Interrupted by ${name}.`))})}return{signal:controller.signal,exitStatus:()=>status}}export{watchInterrupts};
