import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{ASIDE,NAME,columnsFor}from"./chunk-QBQAEYH3.js";import{historyParts,isResource,partsOf}from"./chunk-IWVJDMEC.js";import{ICONS,counted,grouped,tableOf,valueOf}from"./chunk-XVVNJVLH.js";
import{inReadingOrder,worstFirst}from"./chunk-3447WDP4.js";import{isWebAddress,shown,words}from"./chunk-ZDFKWH3F.js";import{hasChanged,isListed,isNews,isOneSided,rowTone,toneOf}from"./chunk-RMBCG23I.js";var MOST_UNFOLDED=10;function oneSided(rows,verdict){const side=verdict==="added"?"head":"base";const chosen=rows.filter(row=>row.verdict===verdict);const columns=[NAME,{title:"Median",align:"right",cell:row=>words(
valueOf(row,side))}];return{title:`${counted(chosen.length,"benchmark")} ${verdict}`,noun:`${verdict} benchmark`,folded:chosen.length>MOST_UNFOLDED,...tableOf(chosen,columns,()=>"neutral")}}function resultLayout(result,limited){
const parts=partsOf(result);const table=rows2=>tableOf(rows2,columnsFor(result.command,rows2),rowTone(result));const rows=(limited?worstFirst(result.benchmarks):inReadingOrder(result)).filter(isListed);
const placeOf=row=>{if(isOneSided(row))return row.verdict;if(result.command==="calibrate")return"open";if(!row.gated&&hasChanged(row))return"aside";return rows.length===1||isNews(row)?"open":"quiet"};
const placed=place=>rows.filter(row=>placeOf(row)===place);const[open,aside,quiet]=[placed("open"),placed("aside"),placed("quiet")];const regressions=open.filter(row=>row.gated&&row.verdict==="regress\
ion").length;const passes=quiet.every(row=>row.verdict==="pass");return{headline:parts.headline,sections:[parts.errors,{noun:"row",regressions,...table(open)},parts.remarks,parts.warnings,parts.wallTime,
{title:"Changed, but not gated",noun:"ungated row",folded:aside.length>MOST_UNFOLDED,...tableOf(aside,ASIDE,toneOf)},oneSided(rows,"added"),oneSided(rows,"removed"),...parts.trends,{title:`${grouped(quiet.
length)} ${passes?"passed":"more"}`,noun:"unchanged row",folded:true,...table(quiet)},{title:"CPU time and memory",noun:"unchanged row",folded:true,...table(result.benchmarks.filter(isResource(result)))},
parts.information,parts.method]}}function layout(report,limited){if(report.command!=="history")return resultLayout(report,limited);const{headline,table,remarks,notes}=historyParts(report);return{headline,
sections:[table,remarks,...notes]}}var WORD=/^([("']*)(.*?)([)"'.,;:!?]*)$/;var INERT=new RegExp(`^(?:[\\p{L}\\p{M}\\p{N},;%+=()/'"\u2019\u2212\u2013\u2026\xD7\xB7\u2192-]|\\.(?!\\p{L}))*$`,"u");var LINKED=new RegExp("^--|\\/\\/|www|\\p{L\
}-\\d|[\\da-f]{7}","iu");var FIGURES=/^[\d%+−–…× ]*(?:\.\d[\d%+−…× ]*)*(?:[nµm]?s)?$/;function inertSpans(text){if(FIGURES.test(text))return[{style:"plain",text}];return text.split(/( +)/).
flatMap(word=>{const[,before="",core="",after=""]=WORD.exec(word)??[];if(core.trim()===""||INERT.test(core)&&!LINKED.test(core)){return[{style:"plain",text:word}]}if(/[(:"']/.test(core))return[{style:"\
code",text:word}];return[{style:"plain",text:before},{style:"code",text:core},{style:"plain",text:after}]})}function coalesced(spans){const runs=[];for(const span of spans){const style=span.style==="q\
uoted"?"code":span.style;const last=runs.at(-1);if(last?.style===style&&style!=="commit")last.text+=span.text;else if(span.text!=="")runs.push({style,text:span.text})}return runs}function backticksAround(text,least){
const longest=(text.match(/`+/g)??[]).reduce((most,run)=>Math.max(most,run.length),0);return"`".repeat(Math.max(least,longest+1))}function codeSpan(text){const fence=backticksAround(text,1);const space=/^[` ]|[` ]$/.
test(text)&&text.trim()!==""?" ":"";return fence+space+text+space+fence}function codeBlock(text){const fence=backticksAround(text,3);return`${fence}text
${text}
${fence}`}function link(label,url){if(!isWebAddress(url))return label;return`[${label}](<${url.replace(/[\s<>\\|]/g,encodeURIComponent)}>)`}function inline(text,commitUrl){const spans=coalesced(text).
flatMap(span=>span.style==="plain"?inertSpans(span.text):span);const write=span=>{if(span.style==="plain")return span.text;if(span.style==="strong")return`**${inline([{style:"plain",text:span.text.trim()}])}\
**`;const written=codeSpan(shown(span));return span.style==="commit"&&commitUrl?link(written,commitUrl(span.text)):written};return coalesced(spans).map(write).join("").trim()}function lineOf(text,commitUrl){
return inline(text,commitUrl).replace(/^([-+=])|^(\d+)([.)])(?= |$)/,"$2\\$1$3")}var APOLOGY_BYTES=400;var bytes=text=>Buffer.byteLength(text);var tableRow=cells=>`| ${cells.join(" | ")} |
`;function writeLine({tone,cells},commitUrl){const written=cells.map(cell=>inline(cell,commitUrl).replaceAll("|","\\|"));return tableRow([ICONS[tone],...written])}function writeEntry({tone,text,details=[],
block},commitUrl){const icon=tone&&(ICONS[tone]||"\u2139\uFE0F");const paragraphs=[[icon,lineOf(text,commitUrl)].filter(Boolean).join(" "),details.map(detail=>`- ${lineOf(detail,commitUrl)}`).join("\n"),
block&&codeBlock(block)];return paragraphs.map(paragraph=>paragraph?`${paragraph}

`:"").join("")}function frame(section){const{title="",folded}=section;let opening=title&&`**${title}**

`;let closing="";if(folded)[opening,closing]=[`<details><summary>${title}</summary>

`,"</details>\n\n"];if(!("columns"in section))return[opening,closing];const titles=tableRow(["",...section.columns.map(column=>column.title)]);const rule=section.columns.map(({align})=>align==="left"?
"---":"--:");return[opening+titles+tableRow(["---",...rule]),`
${closing}`]}function fit(section,room,commitUrl){const[opening,closing]=frame(section);const kept=[];let size=bytes(opening+closing);for(const item of section.items()){const written="cells"in item?writeLine(
item,commitUrl):writeEntry(item,commitUrl);size+=bytes(written);if(size>room)break;kept.push(written)}const text=kept.length?opening+kept.join("")+closing:"";return{text,kept:kept.length}}function apology(leftOut){
const counts=[...leftOut].map(([noun,count])=>counted(count,noun)).join(", ");return counts&&`Left out to fit the size limit: ${counts}. The JSON result has everything.

`}function renderMarkdown(report,options={}){const{maxBytes=Infinity,links=[],commitUrl}=options;const{headline,sections}=layout(report,maxBytes<Infinity);const title=[ICONS[headline.tone],inline(headline.
title,commitUrl)].filter(Boolean).join(" ");const top=`### ${title}
${lineOf(headline.lead,commitUrl)}

`;const footer=links.map(({label,url})=>link(inline(words(label)),url)).join(" \xB7 ");let room=maxBytes-bytes(top+footer)-APOLOGY_BYTES;let full=false;const texts=new Map;const leftOut=new Map;const leaveOut=(noun,count)=>{
if(count>0)leftOut.set(noun,(leftOut.get(noun)??0)+count)};for(const section of sections.toSorted((a,b)=>Number(!a.reserve)-Number(!b.reserve))){const{reserve,noun,count,regressions=0}=section;const fitted=fit(
section,full?0:Math.min(room,maxBytes*(reserve??1)),commitUrl);texts.set(section,fitted.text);room-=bytes(fitted.text);leaveOut("regression",regressions-fitted.kept);leaveOut(noun,count-Math.max(regressions,
fitted.kept));if(fitted.kept<count&&!reserve)full=true}const body=sections.map(section=>texts.get(section)).join("");return`${(top+body+apology(leftOut)+footer).trimEnd()}
`}export{inline,renderMarkdown};
