import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{history,thresholdsIn}from"./chunk-CCSO3C5A.js";import"./chunk-USN3LCZD.js";import"./chunk-SRZS4AFH.js";import"./chunk-KM55GW6Y.js";import"./chunk-FTBA5O6H.js";import"./chunk-N254S4HU.js";
import"./chunk-C453K3G2.js";import"./chunk-CNFSSUS5.js";import"./chunk-YQUCAS6F.js";import"./chunk-HV6P2YKY.js";import"./chunk-WOQ2T3KK.js";import"./chunk-RL7Y4X6K.js";
import"./chunk-ACFL34IP.js";import"./chunk-GGXW6V56.js";import"./chunk-UY64O3YA.js";export{history,thresholdsIn};
