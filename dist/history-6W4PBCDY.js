import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{history,thresholdsIn}from"./chunk-G4A74NB3.js";import"./chunk-KI2RE74Z.js";import"./chunk-67E2IVRJ.js";import"./chunk-KM55GW6Y.js";import"./chunk-FTBA5O6H.js";import"./chunk-N254S4HU.js";
import"./chunk-CQW2MIWN.js";import"./chunk-CNFSSUS5.js";import"./chunk-HV6P2YKY.js";import"./chunk-YQUCAS6F.js";import"./chunk-WOQ2T3KK.js";import"./chunk-6MSWMALE.js";
import"./chunk-ACFL34IP.js";import"./chunk-KU6RITL5.js";import"./chunk-UY64O3YA.js";export{history,thresholdsIn};
