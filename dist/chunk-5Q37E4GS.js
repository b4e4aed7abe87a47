import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var NANOSECONDS=[[/^(ps|picosec(ond)?s?)$/,.001],[/^(ns|nsecs?|nanos|nanosec(ond)?s?)$/,1],[/^([uµμ]s|[uµμ]secs?|micros|microsec(ond)?s?)$/,1e3],[/^(ms|msecs?|millis|millisec(ond)?s?)$/,1e6],[/^(s|secs?|seconds?)$/,
1e9],[/^(mins?|minutes?)$/,6e10],[/^(h|hrs?|hours?)$/,36e11],[/^days?$/,864e11]];var OPERATION=/^(ops?|operation|it|iters?|iteration|call|run|loop)$/;var RATE=/^([kmg]?hz|[kmgt]?(b|bit|flo|o)ps|[fqrt]ps|iops|[mr]pm|mips|throughput)$/;
function split(unit){return unit.toLowerCase().split(/\/|[ _-]per[ _-]/).map(part=>part.trim())}var lengthOf=word=>NANOSECONDS.find(([spelling])=>spelling.test(word))?.[1];function nanosecondsIn(unit){
const[amount="",...per]=split(unit);return per.every(word=>OPERATION.test(word))?lengthOf(amount):void 0}var rates=new Map;function isRate(unit){let rate=rates.get(unit);if(rate===void 0){const[amount="",
...per]=split(unit);const perTime=per.some(word=>lengthOf(word)!==void 0);const perOperation=per.some(word=>OPERATION.test(word));rate=lengthOf(amount)===void 0&&(perTime||RATE.test(amount)&&!perOperation);
rates.set(unit,rate)}return rate}function directionOf(unit){return isRate(unit)?"higher":"lower"}export{nanosecondsIn,isRate,directionOf};
