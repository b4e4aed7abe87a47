import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var COMMAND_METRICS={wall:"time",user:"user",system:"system",cpu:"cpu",memory:"memory"};import{constants}from"node:os";function describeFailure(finished,timeoutMs){const ending=finished.timedOut?`ran past the timeout of ${timeoutMs/1e3} s and was stopped. If it needs longer, raise \`timeo\
ut\`.`:`${describeStatus(finished.status)}.`;return finished.tail===""?ending:`${ending}
Its output ended with:
${finished.tail}`}function describeStatus(status){if(status===126)return"exited with status 126: a program could not be executed";if(status===127)return"exited with status 127: a program was not found";
const signal=Object.entries(constants.signals).find(([,number])=>number===status-128);return signal?`was killed by ${signal[0]} (status ${status})`:`exited with status ${status}`}export{COMMAND_METRICS,describeFailure};
