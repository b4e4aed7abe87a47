import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var isWebAddress=url=>/^https?:\/\//.test(url);var LONGEST_NAME=160;var LONGEST_LINE=1e3;var LONGEST_BLOCK=4e3;function clip(text,length,mark="\u2026"){if(text.length<=length)return text;const start=Math.
floor((length-mark.length)/2);const end=text.length-(length-mark.length-start);return text.slice(0,start).replace(new RegExp("\\p{Cs}$","u"),"")+mark+text.slice(end).replace(new RegExp("^\\p{Cs}","u"),
"")}function reveal(line2){return line2.replace(new RegExp("\\p{Cc}\\[[\\d;]*m|\\uFE0F","gu"),"").replace(/[\t\r\n]/g," ").replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu,
character=>`\\u{${character.codePointAt(0)?.toString(16)??""}}`)}function line(text,length){const clipped=clip(text,length);return/^[ -~µ−…×]*$/.test(clipped)?clipped:clip(reveal(clipped),length)}
var linesOf=text=>text.split(/\r\n|[\r\n]/);function block(text){const shorten=long=>clip(long,LONGEST_BLOCK,"\n\u2026\n");const lines=linesOf(shorten(text).replaceAll("	","    "));return shorten(lines.
map(reveal).join("\n")).replace(/^\n+/,"").trimEnd()}var words=text=>[{style:"plain",text:line(text,LONGEST_LINE)}];var strong=text=>[{style:"strong",text:line(text,LONGEST_NAME)}];var code=text=>[{style:"\
code",text:line(text,LONGEST_NAME)}];function commit(sha){return/^[0-9a-f]{7,64}$/.test(sha)?[{style:"commit",text:sha}]:code(sha)}function prose(text){return line(text,LONGEST_LINE).split(/(?<![`\w])`([^`]+)`(?![`\w])/).
map((part,index)=>({style:index%2?"quoted":"plain",text:part}))}function say(literals,...parts){return literals.flatMap((text,index)=>{const part=parts[index]??false;const spans=typeof part==="object"?
part:part===false?[]:words(String(part));return text?[{style:"plain",text},...spans]:spans})}function joined(texts,separator){return texts.filter(text=>typeof text==="object"&&text.length>0).flatMap((text,index)=>index?
[...words(separator),...text]:text)}function shown({style,text}){if(style==="quoted")return`\`${text}\``;return style==="commit"?text.slice(0,7):text}var plain=text=>text.map(shown).join("");function withoutWorkflowCommands(text){
if(!text.includes("::")&&!text.includes("##["))return text;return text.replaceAll("##[","## [").replace(/^([^\S\n]*):(?=:)/gm,"$1\\:")}export{isWebAddress,clip,linesOf,block,words,strong,code,commit,prose,say,joined,shown,plain,withoutWorkflowCommands};
