import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
function keyOf({name,scope}){return scope?`${name} [${scope}]`:name}function displayNames(benchmarks){const names=new Map;for(const benchmark of benchmarks)names.set(keyOf(benchmark),benchmark.name);const uses=new Map;
for(const name of names.values())uses.set(name,(uses.get(name)??0)+1);for(const[key,name]of names)if(uses.get(name)!==1)names.set(key,key);return names}export{keyOf,displayNames};
