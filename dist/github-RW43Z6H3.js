import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{context,getOctokit}from"./chunk-HWNF6EPJ.js";import"./chunk-KGNXTKAH.js";import"./chunk-VXHHIXBE.js";import"./chunk-UY64O3YA.js";export{context,getOctokit};
