import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{merge,mergeFiles,parseResult}from"./chunk-ECOQH44L.js";import"./chunk-346KGVLE.js";import"./chunk-ACFL34IP.js";import"./chunk-YC6DHD2J.js";import"./chunk-GGXW6V56.js";
import"./chunk-UY64O3YA.js";export{merge,mergeFiles,parseResult};
