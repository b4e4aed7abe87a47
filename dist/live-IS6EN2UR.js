import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{createProgressView}from"./chunk-JSADQ42V.js";import"./chunk-H3O4JDO3.js";import"./chunk-5ENVOSUH.js";import"./chunk-UFXH3ONT.js";import"./chunk-JHJUNCXF.js";import"./chunk-ZDFKWH3F.js";
import"./chunk-U5UUA5QN.js";import"./chunk-ATD2LAMP.js";import"./chunk-UY64O3YA.js";export{createProgressView};
