import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{escapeRegExp}from"./chunk-YQUCAS6F.js";import{keyOf}from"./chunk-WOQ2T3KK.js";import{createHash}from"node:crypto";function globToRegExp(glob){const literally=part=>part.split("?").map(escapeRegExp).join(".");return new RegExp(`^${glob.split(/\*+/).map(literally).join(".*")}$`,"s")}function spellingsOf(suiteName,benchmark){
const names=[benchmark.name,keyOf(benchmark),benchmark.name.replace(/-\d+$/,"")];return suiteName?[suiteName,...names,...names.map(name=>`${suiteName}/${name}`)]:names}function shardOf(identity,count){
return createHash("sha256").update(identity).digest().readUInt32BE()%count+1}function policies(settings){const{rules,only,shard}=settings;const globs=[...new Set([...rules.map(rule=>rule.match),...only])];
const patterns=globs.map(glob=>[glob,globToRegExp(glob)]);const unused=new Set(globs);let leftToOtherShards=false;return{policyFor(suiteName,benchmark){const spellings=patterns.length>0?spellingsOf(suiteName,
benchmark):[];const matching=new Set(patterns.filter(([,pattern])=>spellings.some(name=>pattern.test(name))).map(([glob])=>glob));matching.forEach(glob=>unused.delete(glob));const suite=settings.suites.
find(({name})=>name===suiteName)??settings.defaults;const{ignore,threshold=suite.threshold,metrics=suite.metrics,better,floor}=rules.filter(rule=>matching.has(rule.match)).reduce((earlier,later)=>({...earlier,
...later}),{match:""});const chosen=!ignore&&(only.length===0||only.some(glob=>matching.has(glob)));const mine=!shard||shardOf(`${suiteName}/${keyOf(benchmark)}`,shard.count)===shard.index;leftToOtherShards||=
chosen&&!mine;return{wanted:chosen&&mine,threshold,metrics,better,floor}},unusedRules:()=>[...unused].filter(glob=>only.includes(glob)||couldHaveMatched(glob,settings)).map(glob=>({code:"unused-rule",
level:"warning",message:`${only.includes(glob)?"`only`":"The rule"} "${glob}" matches no benchmark. Use * for the parts of a name that vary.`})),leftToOtherShards:()=>leftToOtherShards}}function couldHaveMatched(glob,{
someSuitesSkipped,suites}){return!someSuitesSkipped||suites.some(({name})=>isForSuite(glob,name))}function isForSuite(glob,name){return glob===name||glob.startsWith(`${name}/`)}function suitesMatchingOnly({
suites,only}){const allNameASuite=only.every(glob=>suites.some(({name})=>isForSuite(glob,name)));if(only.length===0||!allNameASuite)return suites;return suites.filter(({name})=>only.some(glob=>isForSuite(
glob,name)))}export{policies,suitesMatchingOnly};
