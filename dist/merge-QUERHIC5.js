import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{merge,mergeFiles,parseResult}from"./chunk-EG7XEUXZ.js";import"./chunk-346KGVLE.js";import"./chunk-ACFL34IP.js";import"./chunk-W7GM6MZ7.js";import"./chunk-KU6RITL5.js";
import"./chunk-UY64O3YA.js";export{merge,mergeFiles,parseResult};
