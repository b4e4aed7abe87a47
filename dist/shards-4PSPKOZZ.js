import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{MAX_RESULT_BYTES,RESULT_FILE,latestAttempts}from"./chunk-FPUOMNYA.js";import{merge,parseResult}from"./chunk-EG7XEUXZ.js";import{trackingOf}from"./chunk-X5D4GOZ4.js";import"./chunk-35BRZRQP.js";
import{artifactName,downloadArtifact,downloadOwnArtifact,listOwnArtifacts}from"./chunk-5KVRC4BY.js";import"./chunk-3XVCMPA5.js";import"./chunk-DTILSDHL.js";import"./chunk-T4JEMQKZ.js";
import"./chunk-346KGVLE.js";import"./chunk-YQUCAS6F.js";import"./chunk-7ASM4KP6.js";import"./chunk-WCMQQV4I.js";import"./chunk-XUOBSFNE.js";import"./chunk-WOQ2T3KK.js";
import"./chunk-6MSWMALE.js";import{GateError}from"./chunk-ACFL34IP.js";import"./chunk-7OUFDNU5.js";import"./chunk-QBQAEYH3.js";import"./chunk-IWVJDMEC.js";import"./chunk-W7GM6MZ7.js";
import"./chunk-XVVNJVLH.js";import"./chunk-3447WDP4.js";import"./chunk-ZDFKWH3F.js";import"./chunk-RMBCG23I.js";import"./chunk-5Q37E4GS.js";import"./chunk-KU6RITL5.js";
import"./chunk-UY64O3YA.js";async function mergeShards(job,inputs){const uploaded=latestAttempts(await listOwnArtifacts()).filter(({stem})=>stem.startsWith("perf-gate-shard-"));const ours=uploaded.filter(({stem})=>stem.replace(/\.\d+-of-\d+$/,
"")===artifactName("shard",inputs.id));if(ours.length===0){const message=`This run has no shard with the id "${inputs.id}". Make this job wait for the shards with \`needs\`, and give it their \`id\`.`;
const others=uploaded.map(({name})=>`Found ${name}`);throw new GateError("shard-missing",[message,...others].join("\n"))}const results=[];for(const artifact of ours){const wanted={maxBytes:MAX_RESULT_BYTES,
only:[RESULT_FILE]};const files=await downloadOwnArtifact(artifact,wanted).catch(error=>downloadArtifact(job.api,artifact.id,wanted).catch(()=>Promise.reject(error)));results.push(parseResult(files[RESULT_FILE],
`The artifact ${artifact.name}`))}const merged=merge(results);const tracking=await trackingOf(job,inputs);return tracking?(await import("./track-GEKNH7WI.js")).addHistory(merged,tracking):merged}export{mergeShards};
