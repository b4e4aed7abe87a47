import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{run}from"./chunk-YU3KJNF7.js";import"./chunk-UAR4KFEN.js";import"./chunk-KYMAYGQI.js";import"./chunk-LDSRG4VA.js";import"./chunk-RVB5UT3C.js";import"./chunk-RH4OOFAK.js";
import"./chunk-KM55GW6Y.js";import"./chunk-2TYA6UQU.js";import"./chunk-5U4PHLXL.js";import"./chunk-ETO52U2L.js";import"./chunk-EQIJDX2Q.js";import"./chunk-CNFSSUS5.js";
import"./chunk-HV6P2YKY.js";import"./chunk-3XVCMPA5.js";import"./chunk-DTILSDHL.js";import"./chunk-346KGVLE.js";import"./chunk-YQUCAS6F.js";import"./chunk-I6IDSPTR.js";
import"./chunk-WCMQQV4I.js";import"./chunk-XUOBSFNE.js";import"./chunk-WOQ2T3KK.js";import"./chunk-6MSWMALE.js";import"./chunk-ACFL34IP.js";import"./chunk-W7GM6MZ7.js";
import"./chunk-3447WDP4.js";import"./chunk-RMBCG23I.js";import"./chunk-5Q37E4GS.js";import"./chunk-KU6RITL5.js";import"./chunk-UY64O3YA.js";export{run};
