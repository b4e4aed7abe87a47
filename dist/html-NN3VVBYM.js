import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{historyParts,partsOf,trendRemarks}from"./chunk-IWVJDMEC.js";import"./chunk-W7GM6MZ7.js";import{ICONS}from"./chunk-XVVNJVLH.js";import"./chunk-3447WDP4.js";import{isWebAddress,
plain,shown}from"./chunk-ZDFKWH3F.js";import"./chunk-RMBCG23I.js";import"./chunk-5Q37E4GS.js";import"./chunk-KU6RITL5.js";import"./chunk-UY64O3YA.js";import{createHash}from"node:crypto";var escaped=text=>text.replace(/[&<>"']/g,character=>`&#${character.charCodeAt(0)};`);function inlineHtml(text,commitUrl){const write=span=>{if(span.style==="plain")return escaped(span.text);if(span.style===
"strong")return`<strong>${escaped(span.text)}</strong>`;if(span.style!=="commit")return`<code>${escaped(span.text)}</code>`;const written=`<code>${escaped(shown(span))}</code>`;const url=commitUrl?.(span.
text)??"";return isWebAddress(url)?`<a href="${escaped(url)}">${written}</a>`:written};return text.map(write).join("")}function writeEntry({tone,text,details=[],block},commitUrl){const icon=tone&&ICONS[tone]?`${ICONS[tone]} `:"";const items=details.map(detail=>`<li>${inlineHtml(detail,commitUrl)}</li>`).join("");return[
text.length>0&&`<p>${icon}${inlineHtml(text,commitUrl)}</p>`,items&&`<ul>${items}</ul>`,block&&`<pre>${escaped(block)}</pre>`].filter(Boolean).join("\n")}function writeList(list,commitUrl){if(list.count===
0)return"";const entries=[...list.items()].map(entry=>writeEntry(entry,commitUrl)).join("\n");if(!list.folded)return`${entries}
`;return`<details><summary>${escaped(list.title??"")}</summary>
${entries}
</details>
`}function contentOf(report){if(report.command==="history"){const{headline,remarks,notes}=historyParts(report);return{headline,above:notes,below:[remarks],trends:report.benchmarks}}const parts=partsOf(
report);const{trends=[]}=report;return{headline:parts.headline,above:[parts.errors,parts.remarks,parts.warnings,parts.wallTime],below:[trendRemarks(trends),parts.information,parts.method],trends}}function commitUrls({
result,trends},commitUrl){const shas=new Set(result?[result.base.sha,result.head.sha]:[]);for(const{points}of trends)for(const{sha}of points)shas.add(sha);return[...shas].filter(sha=>/^[\da-f]+$/.test(
sha)).map(sha=>[sha,commitUrl?.(sha)??""]).filter(([,url])=>isWebAddress(url))}function renderHtml(report,{page,commitUrl}){const{headline,above,below,trends}=contentOf(report);const result=report.command===
"history"?void 0:{...report,trends:void 0};const data={result,trends,commitUrls:commitUrls({result,trends},commitUrl)};const lists=all=>all.map(list=>writeList(list,commitUrl)).join("");const scriptHash=createHash(
"sha256").update(page.script).digest("base64");return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>perf-gate: ${escaped(plain(headline.title))}</title>
<style>${page.style??""}</style>
</head>
<body>
<header class="${headline.tone}">
<h1>${ICONS[headline.tone]} ${inlineHtml(headline.title,commitUrl)}</h1>
<p>${inlineHtml(headline.lead,commitUrl)}</p>
</header>
${lists(above)}<main><noscript>The tables and charts need JavaScript.</noscript></main>
${lists(below)}<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<","\\u003c")}</script>
<script>${page.script}</script>
</body>
</html>
`}export{renderHtml};
