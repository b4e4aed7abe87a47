import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{rowCost}from"./chunk-RMBCG23I.js";var ORDER=["regression","error","inconclusive","improvement","pass","added","removed"];function worstFirst(rows){return rows.map(row=>({row,rank:ORDER.indexOf(row.verdict)+(row.gated?0:ORDER.length),size:row.
verdict==="improvement"?-rowCost(row):rowCost(row)})).sort((a,b)=>a.rank-b.rank||b.size-a.size).map(({row})=>row)}var isGate=({command})=>command!=="compare"&&command!=="calibrate";var inReadingOrder=result=>isGate(
result)?worstFirst(result.benchmarks):result.benchmarks;export{worstFirst,isGate,inReadingOrder};
