import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{renderMarkdown}from"./chunk-7OUFDNU5.js";import"./chunk-QBQAEYH3.js";import"./chunk-IWVJDMEC.js";import"./chunk-W7GM6MZ7.js";import"./chunk-XVVNJVLH.js";import"./chunk-3447WDP4.js";
import"./chunk-ZDFKWH3F.js";import"./chunk-RMBCG23I.js";import"./chunk-5Q37E4GS.js";import"./chunk-KU6RITL5.js";import"./chunk-UY64O3YA.js";export{renderMarkdown};
