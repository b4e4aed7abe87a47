import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
function toolchainChanges(before,after){return Object.entries(after?.toolchains??{}).flatMap(([tool,version])=>changed(tool,before?.toolchains[tool],version))}function changed(what,before,after){return before&&
after&&before!==after?[`${what} went from ${before} to ${after}`]:[]}function environmentChanges(timeline){const changes=new Map;const seen=new Set;let previous;for(const[position,{entries}]of timeline.
entries()){const machine=entries.at(-1)?.machine;if(!machine)continue;const ifNew=(what,part)=>seen.has(machine[part])?[]:changed(what,previous?.[part],machine[part]);const found=[...toolchainChanges(
previous,machine),...ifNew("the processor","cpu"),...ifNew("the image","image"),...ifNew("the system","os")];if(found.length>0)changes.set(position,found.join("; "));seen.add(machine.cpu).add(machine.
image).add(machine.os);previous={...machine,toolchains:{...previous?.toolchains,...machine.toolchains}}}return changes}export{toolchainChanges,environmentChanges};
