import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{duration,grouped,nameOf,percent,range,roundPercent,signedFinePercent,signedPercent,times,valueOf}from"./chunk-XVVNJVLH.js";import{code,joined,say,strong,words}from"./chunk-ZDFKWH3F.js";
import{comparative,fullName,hasChanged,isOneSided,isSpeed,rowCost}from"./chunk-RMBCG23I.js";function withMarks(name,row){const marks=[!row.gated&&hasChanged(row)&&"not gated",row.intermittent&&"intermittent",row.lockstep&&"lockstep"].filter(Boolean);return marks.length?say`${name} (${marks.join(
", ")})`:name}function changeSize(row){if(isOneSided(row)||row.verdict==="error")return words(row.verdict);const stress=row.verdict==="regression"&&row.gated?strong:words;if(row.change===null)return rowCost(
row)===0?words("\u2013"):stress("from zero");return stress((hasChanged(row)?signedFinePercent:signedPercent)(row.change))}function changeFactor(row){const cost=rowCost(row);const ratio=cost>0?1+cost:1/
(1+cost);if(!hasChanged(row)||!isSpeed(row)||!Number.isFinite(ratio))return[];return words(`(${times(ratio)} ${comparative(cost,true)})`)}var qualifiedName=row=>row.primary?nameOf(row):say`${nameOf(row)} · ${code(
row.metric)}`;var NAME={title:"Benchmark",align:"left",cell:row=>withMarks(qualifiedName(row),row),sortBy:fullName};var CHANGE={title:"Change",align:"right",toned:true,cell:row=>joined([changeSize(row),
changeFactor(row)]," "),sortBy:row=>row.base.value===0?rowCost(row):row.change};function figure(title,write,more){return{title,align:"right",cell:row=>words(write(row)),...more}}var values=titles=>["b\
ase","head"].map(side=>figure(titles[side],row=>valueOf(row,side),{dispensable:1,sortBy:row=>row[side].value}));var intervalOf=({exact,interval})=>exact?"exact":interval?range(interval):"";var INTERVAL=figure(
"Interval",intervalOf,{dispensable:2,sortBy:({interval})=>interval&&interval[1]-interval[0]});var pairsOf=({pairs})=>pairs?grouped(pairs):"";var PAIRS=figure("Pairs",pairsOf,{dispensable:3,sortBy:row=>row.
pairs});var outliersOf=({outliers})=>outliers.length?grouped(outliers.length):"";var SET_ASIDE=figure("Set aside",outliersOf,{dispensable:6,sortBy:row=>row.outliers.length});var pOf=({p})=>p===null?"":
p.toFixed(3);var samplesOf=({base,head})=>`${base.samples.length}+${head.samples.length}`;function calibrated(title,field,write,dispensable){return figure(title,({calibration})=>calibration?write(calibration[field]):
"",{dispensable,sortBy:({calibration})=>calibration?.[field]??null})}function biasOf({calibration,change}){if(!calibration)return"";return calibration.biased&&change!==null?signedPercent(change):"none"}
var PAIRED=[NAME,...values({base:"Base",head:"Head"}),CHANGE,INTERVAL,PAIRS,SET_ASIDE];var UNPAIRED=[NAME,...values({base:"Old",head:"New"}),CHANGE,{...INTERVAL,dispensable:4},figure("p",pOf,{dispensable:2,
sortBy:row=>row.p}),figure("Samples",samplesOf,{dispensable:3}),SET_ASIDE];var CALIBRATION=[NAME,figure("Median",row=>valueOf(row,"head"),{dispensable:2,sortBy:row=>row.head.value}),calibrated("Noise",
"noise",percent,1),figure("Bias",biasOf,{toned:true}),calibrated("Resolves","resolvable",percent),calibrated("Threshold","threshold",roundPercent),calibrated("Budget","budgetSeconds",duration),PAIRS];
var ASIDE=[{...NAME,cell:qualifiedName},...values({base:"Base",head:"Head"}),{...CHANGE,cell:changeSize},INTERVAL];function columnsFor(command,rows){if(command==="calibrate")return CALIBRATION;const hasOutliers=rows.
some(row=>row.outliers.length>0);return(command==="compare"?UNPAIRED:PAIRED).filter(column=>hasOutliers||column!==SET_ASIDE)}export{withMarks,changeSize,changeFactor,NAME,CHANGE,ASIDE,columnsFor};
