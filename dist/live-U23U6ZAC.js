import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{createProgressView}from"./chunk-W6RB5D7A.js";import"./chunk-TAR2UHKP.js";import"./chunk-QBQAEYH3.js";import"./chunk-XVVNJVLH.js";import"./chunk-3447WDP4.js";import"./chunk-ZDFKWH3F.js";
import"./chunk-RMBCG23I.js";import"./chunk-5Q37E4GS.js";import"./chunk-UY64O3YA.js";export{createProgressView};
