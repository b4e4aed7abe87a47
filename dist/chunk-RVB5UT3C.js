import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{require_shell_quote}from"./chunk-ETO52U2L.js";import{__toESM}from"./chunk-UY64O3YA.js";var import_shell_quote=__toESM(require_shell_quote(),1);var commandLine=args=>(0,import_shell_quote.quote)(["perf-gate",...args]);function methodOf(settings,{base,head},measured){const{alpha,seed,shard,
flags}=settings;const revisions=["--base",base.sha,...head.dirty?[]:["--head",head.sha]];return{alpha,seed,shard,budgetSeconds:settings.budgetMs/1e3,measuredSeconds:measured?.measuredSeconds,suites:measured?.
suites??[],repeat:commandLine(["run",...flags,...revisions,"--seed",String(seed)])}}export{commandLine,methodOf};
