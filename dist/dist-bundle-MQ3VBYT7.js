import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{VERSION,retry}from"./chunk-VFU4QNUF.js";import"./chunk-VXHHIXBE.js";import"./chunk-WPZBBTPH.js";import"./chunk-UY64O3YA.js";export{VERSION,retry};
