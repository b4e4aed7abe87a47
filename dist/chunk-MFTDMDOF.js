import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var MAX_BUILD_BYTES=500*2**20;export{MAX_BUILD_BYTES};
