import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{renderTerminal}from"./chunk-ZLUHQ23B.js";import"./chunk-H3O4JDO3.js";import"./chunk-5ENVOSUH.js";import"./chunk-46STV2ZC.js";import"./chunk-YC6DHD2J.js";import"./chunk-UFXH3ONT.js";
import"./chunk-JHJUNCXF.js";import"./chunk-ZDFKWH3F.js";import"./chunk-U5UUA5QN.js";import"./chunk-ATD2LAMP.js";import"./chunk-GGXW6V56.js";import"./chunk-UY64O3YA.js";export{renderTerminal};
