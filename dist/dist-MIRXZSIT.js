import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{convertPathToPattern,escapePath,glob,globSync,isDynamicPattern}from"./chunk-I6IDSPTR.js";import"./chunk-UY64O3YA.js";export{convertPathToPattern,escapePath,glob,globSync,isDynamicPattern};
