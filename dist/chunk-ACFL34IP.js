import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var GateError=class extends Error{code;constructor(code,message){super(message);this.code=code}};function messageOf(error){return error instanceof Error?error.message:String(error)}export{GateError,messageOf};
