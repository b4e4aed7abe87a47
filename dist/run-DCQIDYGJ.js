import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{run}from"./chunk-5752D4KX.js";import"./chunk-RFBPOOAA.js";import"./chunk-6SSI6MY6.js";import"./chunk-KAMMS2UF.js";import"./chunk-RVB5UT3C.js";import"./chunk-RH4OOFAK.js";
import"./chunk-KM55GW6Y.js";import"./chunk-AYRPHW2J.js";import"./chunk-5U4PHLXL.js";import"./chunk-ETO52U2L.js";import"./chunk-NJDO22TB.js";import"./chunk-CNFSSUS5.js";
import"./chunk-YQUCAS6F.js";import"./chunk-HV6P2YKY.js";import"./chunk-3NGFKPJE.js";import"./chunk-7YNV6NPC.js";import"./chunk-346KGVLE.js";import"./chunk-I6IDSPTR.js";
import"./chunk-R3OMBHW6.js";import"./chunk-XUOBSFNE.js";import"./chunk-WOQ2T3KK.js";import"./chunk-RL7Y4X6K.js";import"./chunk-ACFL34IP.js";import"./chunk-YC6DHD2J.js";
import"./chunk-JHJUNCXF.js";import"./chunk-U5UUA5QN.js";import"./chunk-ATD2LAMP.js";import"./chunk-GGXW6V56.js";import"./chunk-UY64O3YA.js";export{run};
