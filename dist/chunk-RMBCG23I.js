import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{isRate}from"./chunk-5Q37E4GS.js";var fullName=({suite,name})=>suite&&suite!==name?`${suite}/${name}`:name;var benchmarkId=({suite,name})=>`${suite}\0${name}`;var countBenchmarks=rows=>new Set(rows.map(benchmarkId)).size;function byBenchmark(rows){
const groups=new Map;for(const row of rows){const others=groups.get(benchmarkId(row))??[];groups.set(benchmarkId(row),row.primary?[row,...others]:[...others,row])}return groups}var isThroughput=({unit,
better})=>better==="higher"&&isRate(unit);var isSpeed=metric=>isThroughput(metric)||metric.unit==="ns"&&metric.better==="lower";var costOf=(change,{better})=>better==="lower"?change:1/(1+change)-1;function rowCost(row){
if(row.change!==null)return costOf(row.change,row);if(row.base.value!==0||!row.head.value)return 0;return row.head.value>0===(row.better==="lower")?Infinity:-1}function comparative(cost,speed){if(speed)
return cost>0?"slower":"faster";return cost>0?"worse":"better"}var hasChanged=row=>row.verdict==="regression"||row.verdict==="improvement";var isOneSided=row=>row.verdict==="added"||row.verdict==="rem\
oved";var isListed=row=>row.primary||hasChanged(row)||row.gated&&!isOneSided(row);var isNews=row=>hasChanged(row)||row.gated&&(row.verdict==="inconclusive"||row.verdict==="error");var TONES={regression:"\
bad",error:"error",inconclusive:"unsure",improvement:"fast",pass:"good",added:"neutral",removed:"neutral"};function toneOf(row){if(row.gated)return TONES[row.verdict];if(row.verdict==="regression")return"\
warning";return row.verdict==="improvement"?"fast":"neutral"}function rowTone(result){if(result.command!=="calibrate")return toneOf;return row=>row.verdict==="error"?"error":row.calibration?.biased?"w\
arning":"neutral"}export{fullName,benchmarkId,countBenchmarks,byBenchmark,isThroughput,isSpeed,costOf,rowCost,comparative,hasChanged,isOneSided,isListed,isNews,toneOf,rowTone};
