import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
function worsening(ratio,{metric,better}){const percent=share=>`${(share*100).toFixed(share<.1?1:0)}%`;if(metric!=="time"||better!=="lower"){return`${percent(Math.abs(ratio-1))} ${ratio>1?"higher":"lo\
wer"}`}return ratio>1?`${percent(ratio-1)} slower`:`${percent(1/ratio-1)} faster`}var short=sha=>sha.slice(0,7);export{worsening,short};
