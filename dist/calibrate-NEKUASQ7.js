import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{checkOutBoth,findHead}from"./chunk-UAR4KFEN.js";import{withWorkbench}from"./chunk-KYMAYGQI.js";import"./chunk-LDSRG4VA.js";import{methodOf}from"./chunk-RVB5UT3C.js";import"./chunk-RH4OOFAK.js";
import"./chunk-KM55GW6Y.js";import{measureSides}from"./chunk-2TYA6UQU.js";import"./chunk-5U4PHLXL.js";import"./chunk-ETO52U2L.js";import"./chunk-EQIJDX2Q.js";import"./chunk-CNFSSUS5.js";
import"./chunk-HV6P2YKY.js";import"./chunk-3XVCMPA5.js";import"./chunk-DTILSDHL.js";import{errorResult,overallVerdict}from"./chunk-346KGVLE.js";import"./chunk-YQUCAS6F.js";
import"./chunk-I6IDSPTR.js";import"./chunk-WCMQQV4I.js";import"./chunk-XUOBSFNE.js";import"./chunk-WOQ2T3KK.js";import"./chunk-6MSWMALE.js";import"./chunk-ACFL34IP.js";
import"./chunk-W7GM6MZ7.js";import"./chunk-3447WDP4.js";import"./chunk-RMBCG23I.js";import"./chunk-5Q37E4GS.js";import"./chunk-KU6RITL5.js";import"./chunk-UY64O3YA.js";function calibrate(settings,context){return withWorkbench(settings,context,async workbench=>{const{sha,shown}=await findHead(workbench,settings);const sides=await checkOutBoth(workbench,{base:sha,head:sha});
const measured=await measureSides(workbench,{...settings,mode:"calibrate"},sides);const{rows,environment}=measured;const notes=[...workbench.notes,...measured.notes];const revisions={base:shown,head:shown};
const method=methodOf(settings,revisions,measured);const findings=rows.map(row=>row.calibration&&row.verdict!=="error"?{...row,verdict:"pass"}:row);return{version:1,command:"calibrate",verdict:overallVerdict(
findings,notes),...revisions,benchmarks:rows,notes,method:method&&{...method,repeat:void 0},environment}}).catch(error=>errorResult("calibrate",error))}export{calibrate};
