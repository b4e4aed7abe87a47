import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{GAUGE,createPalette,tableLines,terminalColumns,wrapAnsi}from"./chunk-TAR2UHKP.js";import{historyParts,isResource,lockstep,partsOf,revisions,sampling}from"./chunk-IWVJDMEC.js";import{
grouped,sentences,tableOf}from"./chunk-XVVNJVLH.js";import{isGate,worstFirst}from"./chunk-3447WDP4.js";import{say,withoutWorkflowCommands}from"./chunk-ZDFKWH3F.js";import{byBenchmark,
isListed,isNews,isOneSided,rowTone}from"./chunk-RMBCG23I.js";var MOST_PASSES=50;function gateRows(listedRows){const groups=[...byBenchmark(worstFirst(listedRows)).values()];const passes=groups.filter(group=>!group.some(row=>isNews(row)||isOneSided(row)));const hidden=new Set(
passes.slice(MOST_PASSES));return{rows:groups.filter(group=>!hidden.has(group)).flat(),hidden:hidden.size}}function resultScreen(result,drawn){const parts=partsOf(result);const resource=isResource(result);
const all=result.benchmarks.filter(row=>isListed(row)||resource(row));const gating=isGate(result);const{rows,hidden}=gating?gateRows(all):{rows:all,hidden:0};const columns=[...terminalColumns(result.command,
rows),...drawn&&gating?[GAUGE]:[]];const facts=[hidden>0?say`Not shown: ${grouped(hidden)} more that passed.`:void 0,parts.mean,lockstep(all),...all.length>0?[revisions(result),sampling(result)]:[]];return{
above:[{noun:"row",...tableOf(rows,columns,rowTone(result))},{noun:"fact",folded:true,...sentences(facts)},...parts.trends,...all.length>0||result.verdict!=="error"?[{...parts.information,title:void 0}]:
[],parts.wallTime,parts.warnings],headline:parts.headline,below:[parts.errors,parts.remarks]}}function historyScreen(history){const{headline,table,remarks,notes}=historyParts(history);return{above:[table,
remarks],headline,below:notes}}function createWriter(palette,columns){const hanging=(prefix,indent,text)=>{const wrapped=columns===Infinity?text:wrapAnsi(text,Math.max(10,columns-indent));return prefix+
wrapped.replaceAll("\n",`
${" ".repeat(indent)}`)};const entry=({tone="neutral",text,details=[],block})=>[...text.length?[hanging(`${palette.mark(tone)} `,2,palette.paint(text))]:[],...details.map(detail=>hanging("  - ",4,palette.
paint(detail))),...block?block.split("\n").map(line=>`    ${line}`.trimEnd()):[]];const section=content=>{if(content.count===0)return"";const title=content.title?[`  ${palette.bold(content.title)}`]:[];
const lines="columns"in content?tableLines(content,palette,columns):[...content.items()].flatMap(entry);return[...title,...content.folded?lines.map(line=>palette.dim(line)):lines].join("\n")};const headline=({
tone,title,lead})=>{const painted=palette.bold(palette.tones[tone](palette.paint(title)));return[hanging(`${palette.mark(tone)} `,2,painted),...entry({text:lead})].join("\n")};return{section,headline}}
function renderTerminal(report,options){const columns=options.columns||Infinity;const write=createWriter(createPalette(options.colour),columns);const{above,headline,below}=report.command==="history"?historyScreen(
report):resultScreen(report,columns<Infinity);const texts=[...above.map(write.section),write.headline(headline),...below.map(write.section)];return withoutWorkflowCommands(`${texts.filter(Boolean).join(
"\n\n")}
`)}export{renderTerminal};
