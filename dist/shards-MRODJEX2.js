import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{MAX_RESULT_BYTES,RESULT_FILE,latestAttempts}from"./chunk-EPZS3MHH.js";import{merge,parseResult}from"./chunk-ECOQH44L.js";import{trackingOf}from"./chunk-IG7ADNFE.js";import"./chunk-LVIEONY5.js";
import{artifactName,downloadOwnArtifact,listOwnArtifacts}from"./chunk-A3EXYIZN.js";import"./chunk-3NGFKPJE.js";import"./chunk-7YNV6NPC.js";import"./chunk-346KGVLE.js";import{GateError}from"./chunk-ACFL34IP.js";
import"./chunk-JG4HGUGJ.js";import"./chunk-5ENVOSUH.js";import"./chunk-46STV2ZC.js";import"./chunk-YC6DHD2J.js";import"./chunk-UFXH3ONT.js";import"./chunk-JHJUNCXF.js";
import"./chunk-ZDFKWH3F.js";import"./chunk-U5UUA5QN.js";import"./chunk-ATD2LAMP.js";import"./chunk-GGXW6V56.js";import"./chunk-UY64O3YA.js";async function mergeShards(job,inputs){const uploaded=latestAttempts(await listOwnArtifacts()).filter(({stem})=>stem.startsWith("perf-gate-shard-"));const ours=uploaded.filter(({stem})=>stem.replace(/\.\d+-of-\d+$/,
"")===artifactName("shard",inputs.id));if(ours.length===0){const message=`This run has no shard with the id "${inputs.id}". Make this job wait for the shards with \`needs\`, and give it their \`id\`.`;
const others=uploaded.map(({name})=>`Found ${name}`);throw new GateError("shard-missing",[message,...others].join("\n"))}const results=[];for(const artifact of ours){const wanted={maxBytes:MAX_RESULT_BYTES,
only:[RESULT_FILE]};const files=await downloadOwnArtifact(artifact,wanted);results.push(parseResult(files[RESULT_FILE],`The artifact ${artifact.name}`))}const merged=merge(results);const tracking=await trackingOf(
job,inputs);return tracking?(await import("./track-YK73NXQ7.js")).addHistory(merged,tracking):merged}export{mergeShards};
