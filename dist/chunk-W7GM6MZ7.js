import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{_enum,array,boolean,int,literal,number,object,record,string,tuple}from"./chunk-KU6RITL5.js";var SIDES=["base","head"];var otherSide=side=>side==="base"?"head":"base";var interval=tuple([number(),number()]);var note=object({code:string(),message:string(),level:_enum(["error","warning","info"]).
default("warning")});var location=object({file:string(),line:int().optional()});var cause=object({function:string(),file:string().optional(),line:int().optional(),share:number(),inDiff:boolean().optional(),
dependency:string().optional()});var stackCost=object({stack:array(string()),base:number(),head:number()});var observed=object({value:number().nullable(),samples:array(number())});var row=object({suite:string(),
name:string(),key:string().optional(),metric:string(),primary:boolean(),gated:boolean(),unit:string(),better:_enum(["lower","higher"]),verdict:_enum(["regression","improvement","pass","inconclusive","\
added","removed","error"]),threshold:number(),base:observed,head:observed,change:number().nullable(),interval:interval.nullable(),p:number().nullable(),pairs:int(),outliers:array(int()),floorPairs:int().
optional(),exact:boolean().optional(),intermittent:boolean().optional(),lockstep:boolean().optional(),unsettled:object({detectable:number().optional(),morePairs:number().optional(),moreSeconds:number().
optional()}).optional(),location:location.optional(),explanation:array(string()).optional(),causes:array(cause).optional(),profile:array(stackCost).optional(),calibration:object({noise:number(),biased:boolean(),
resolvable:number(),threshold:number(),budgetSeconds:number()}).optional()});var revision=object({sha:string(),label:string().optional(),dirty:boolean().optional()});var environmentSchema=object({os:string(),
cpu:string(),cores:int(),governor:string().optional(),load:number().optional(),steal:number().optional(),image:string().optional(),toolchains:record(string(),string())});var suiteRun=object({name:string(),
format:string(),commands:array(string())});var method=object({alpha:number(),test:string().optional(),seed:int().optional(),budgetSeconds:number().optional(),measuredSeconds:number().optional(),suites:array(
suiteRun),shard:object({index:int(),count:int()}).optional(),repeat:string().optional()});var trendPoint=object({sha:string(),time:string(),change:number(),interval,value:number(),step:boolean().optional(),
environmentChange:string().optional()});var trend=object({suite:string(),name:string(),metric:string(),unit:string(),better:_enum(["lower","higher"]),change:number(),interval,creep:boolean(),crept:object(
{since:string(),change:number()}).optional(),contributors:array(object({sha:string(),change:number()})).optional(),points:array(trendPoint)});var resultSchema=object({version:literal(1),command:_enum(
["run","compare","calibrate","merge","bisect"]),verdict:_enum(["pass","regression","inconclusive","error"]),base:revision,head:revision,benchmarks:array(row),notes:array(note),skipped:string().optional(),
identical:boolean().optional(),accepted:string().optional(),culprit:object({sha:string(),subject:string()}).optional(),method:method.optional(),environment:environmentSchema.optional(),trends:array(trend).
optional(),unrecorded:array(string()).optional()});export{SIDES,otherSide,resultSchema};
