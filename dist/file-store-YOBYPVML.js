import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{fileStore,readHistoryFile}from"./chunk-USN3LCZD.js";import"./chunk-SRZS4AFH.js";import"./chunk-KM55GW6Y.js";import"./chunk-N254S4HU.js";import"./chunk-C453K3G2.js";
import"./chunk-HV6P2YKY.js";import"./chunk-RL7Y4X6K.js";import"./chunk-ACFL34IP.js";import"./chunk-GGXW6V56.js";import"./chunk-UY64O3YA.js";export{fileStore,readHistoryFile};
