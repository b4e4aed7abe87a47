import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import"./chunk-UY64O3YA.js";import{readFile}from"node:fs/promises";async function loadPage(){const read=file=>readFile(new URL(file,import.meta.url),"utf8");return{script:await read("page.js"),style:await read("page.css")}}export{loadPage};
