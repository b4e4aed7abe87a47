import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{fileStore,readHistoryFile}from"./chunk-KI2RE74Z.js";import"./chunk-67E2IVRJ.js";import"./chunk-KM55GW6Y.js";import"./chunk-N254S4HU.js";import"./chunk-CQW2MIWN.js";
import"./chunk-HV6P2YKY.js";import"./chunk-6MSWMALE.js";import"./chunk-ACFL34IP.js";import"./chunk-KU6RITL5.js";import"./chunk-UY64O3YA.js";export{fileStore,readHistoryFile};
