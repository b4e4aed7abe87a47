import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{COMMAND_METRICS,describeFailure}from"./chunk-5U4PHLXL.js";import{require_shell_quote}from"./chunk-ETO52U2L.js";import{FEWEST_PAIRS,Mismatch,TRIMMED_SHARE,addPair,added,chancesOf,checkMetricNames,
createBenchmark,decide,figuresOf,hasMinimum,hidesSlowRuns,isOpen,isPaired,isTooCoarse,leastPairs,looksTwiceAsBad,mannWhitney,metricOf,mostPairs,nextLook,pairsNeeded,pairsToPass,pairsToTellApart,perPair,
record,rowsOf,settle,spreadOf,tooFastNotes,weigh}from"./chunk-EQIJDX2Q.js";import{policies}from"./chunk-CNFSSUS5.js";import{sorted,trimmedMean}from"./chunk-HV6P2YKY.js";import{execute,
git,records,tryGit}from"./chunk-DTILSDHL.js";import{errorNote}from"./chunk-346KGVLE.js";import{escapeRegExp}from"./chunk-YQUCAS6F.js";import{convertPathToPattern,glob,globSync}from"./chunk-I6IDSPTR.js";
import{UnreadTable,medians,readOutput,refuseIfTooLarge}from"./chunk-WCMQQV4I.js";import{displayNames,keyOf}from"./chunk-WOQ2T3KK.js";import{mean,median,quantile}from"./chunk-6MSWMALE.js";
import{GateError,messageOf}from"./chunk-ACFL34IP.js";import{SIDES,otherSide}from"./chunk-W7GM6MZ7.js";import{__toESM}from"./chunk-UY64O3YA.js";import{readFile}from"node:fs/promises";import{availableParallelism,cpus,loadavg,machine,release,type}from"node:os";import{readdir}from"node:fs/promises";var TOOLCHAINS=[{name:"node",sign:/^(node|np[mx]|pnpm|yarn|package\.json)$/,programs:()=>["node"]},{name:"bun",sign:/^bun(x|\.lockb?)?$/,programs:()=>["bun"]},{name:"deno",sign:/^deno(\.jsonc?)?$/,programs:()=>[
"deno"]},{name:"python",sign:/^((python|pip)[\d.]*|pytest|uv|poetry|pyproject\.toml|setup\.py)$/,programs:()=>["python","python3"]},{name:"go",sign:/^go(\.mod|\.work)?$/,programs:()=>["go"],flag:"vers\
ion"},{name:"rustc",sign:/^(cargo|rustc|Cargo\.toml)$/,programs:env=>[env.RUSTC,"rustc"]},{name:"java",sign:/^(javac?|mvnw?|gradlew?|pom\.xml|build\.gradle(\.kts)?)$/,programs:env=>[env.JAVA_HOME&&`${env.
JAVA_HOME}/bin/java`,"java"],flag:"-version"},{name:"cc",sign:/^(cc|c\+\+|cmake|meson|CMakeLists\.txt|meson\.build|configure\.ac|.+\.(c|cc|cpp))$/,programs:env=>[env.CC,env.CXX,"cc"]},{name:"gcc",sign:/^(gcc|g\+\+)$/,
programs:()=>["gcc"]},{name:"clang",sign:/^clang(\+\+)?$/,programs:()=>["clang"]},{name:"ruby",sign:/^(ruby|bundle|Gemfile)$/,programs:()=>["ruby"]},{name:"dotnet",sign:/^(dotnet|.+\.(sln|csproj))$/,programs:()=>[
"dotnet"]},{name:"zig",sign:/^(zig|build\.zig)$/,programs:()=>["zig"],flag:"version"},{name:"swift",sign:/^(swift|Package\.swift)$/,programs:()=>["swift"]},{name:"php",sign:/^(php|composer\.json)$/,programs:()=>[
"php"]}];var PROBE_TIMEOUT_MS=1e4;async function toolchainVersions(project){const words=project.commands.flatMap(command=>command.split(/[^\w.+-]+/));const signs=[...words,...await readdir(project.root)];
const used=TOOLCHAINS.filter(({sign})=>signs.some(word=>sign.test(word)));const versions=await Promise.all(used.map(toolchain=>versionOf(toolchain,project)));return Object.fromEntries(versions.flat())}
async function versionOf(toolchain,project){const env={...project.env,RUSTUP_AUTO_INSTALL:"0",GOPROXY:"off"};const options={cwd:project.root,env,timeoutMs:PROBE_TIMEOUT_MS};for(const program of toolchain.
programs(env)){if(!program)continue;const answer=await execute(program,[toolchain.flag??"--version"],options).catch(()=>void 0);if(answer?.status!==0)continue;const printed=(answer.stdout||answer.stderr).
replace(/^Picked up .*/gm,"");const version=/\d+(\.\d+)+(-?[a-z]+\.?\d*)?|(?<=")\d+(?=")/.exec(printed)?.[0];if(version)return[[toolchain.name,version]]}return[]}var HIGH_STEAL=.05;var ENOUGH_TICKS=100;async function watchMachine(project){const before=await readKernelFile("/proc/stat");return{async finish(){const steal=stealBetween(before,await readKernelFile(
"/proc/stat"));const load=process.platform==="win32"?void 0:loadavg()[0];const{ImageOS,ImageVersion}=project.env;const environment={os:`${type()} ${release()} ${machine()}`,cpu:cpus()[0]?.model.trim()||
machine(),cores:availableParallelism(),governor:await readKernelFile("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor"),load,steal,image:[ImageOS,ImageVersion].filter(Boolean).join(" ")||void 0,
toolchains:await toolchainVersions(project)};return{environment,notes:machineNotes({...environment,cores:cpus().length})}}}}async function readKernelFile(path){return(await readFile(path,"utf8").catch(
()=>void 0))?.trim()}function stealBetween(before,after){if(!before||!after)return void 0;const ticks=stat2=>stat2.split(/\s+/,9).slice(1).map(Number);const start=ticks(before);const spent=ticks(after).
map((count,column)=>count-(start[column]??0));const[user=0,nice=0,system=0,,,irq=0,softIrq=0,stolen=0]=spent;const wanted=user+nice+system+irq+softIrq+stolen;return wanted<ENOUGH_TICKS?void 0:stolen/wanted}
function machineNotes(machine2){const{cores,load=0,steal=0}=machine2;const effect="Both sides met it alike, but it widens the intervals and takes more pairs.";const notes=[];if(steal>=HIGH_STEAL){const share=Math.
round(steal*100);const message=`The host gave ${share}% of this machine's CPU time to other virtual machines.`;notes.push({code:"high-steal",level:"warning",message:`${message}
${effect}`})}if(cores>0&&load>1.5*cores+1){const message=`The machine was busy: about ${Math.round(load)} tasks wanted its ${cores===1?"one core":`${cores} cores`} in the last minute of measuring.`;notes.
push({code:"high-load",level:"info",message:`${message}
${effect}`})}return notes}import{relative as relative4}from"node:path";import{constants,existsSync}from"node:fs";import{cp}from"node:fs/promises";import{dirname as dirname2,join as join2,posix}from"node:path";import{lstatSync,readdirSync,readFileSync,realpathSync,statSync}from"node:fs";import{basename,dirname,join}from"node:path";var LARGEST_TEXT_BYTES=2**20;function orNothing(read){try{return read()}catch{
return void 0}}var statOf=path=>orNothing(()=>statSync(path,{throwIfNoEntry:false}));var namesIn=folder=>orNothing(()=>readdirSync(folder))??[];function isExecutable(path){const stats=statOf(path);if(!stats?.
isFile())return false;return process.platform==="win32"?/\.(exe|cmd|bat)$/i.test(path):(stats.mode&73)>0}function textOf(path){const stats=statOf(path);if(!stats?.isFile()||stats.size>LARGEST_TEXT_BYTES)
return void 0;const text=orNothing(()=>readFileSync(path,"utf8"));return text?.includes("\0")?void 0:text}function realPath(path){const real=orNothing(()=>realpathSync.native(path));return real??(dirname(
path)===path?path:join(realPath(dirname(path)),basename(path)))}function entriesUnder(root,top){const walk=(path,kind)=>kind.isDirectory()?readdirSync(join(root,path),{withFileTypes:true}).flatMap(entry=>walk(
`${path}/${entry.name}`,entry)):[{path,isLink:kind.isSymbolicLink()}];const stats=lstatSync(join(root,top),{throwIfNoEntry:false});return stats?walk(top,stats):[]}var DOWNLOADED=/^.*?: \S+[\\/](registry[\\/]src|git[\\/]checkouts)[\\/]/;var HASH=/-([0-9a-f]{16})(\.|$)/;function unitsIn(profile){const compiled=new Map;for(const name of namesIn(join2(profile,"deps"))){
const hash=HASH.exec(name)?.[1];compiled.set(hash,[...compiled.get(hash)??[],join2("deps",name)])}return namesIn(join2(profile,".fingerprint")).map(name=>({packageName:name.replace(HASH,""),paths:[...compiled.
get(HASH.exec(name)?.[1]??name)??[],...namesIn(join2(profile,"build",name)).map(file=>join2("build",name,file)),join2(".fingerprint",name)]}))}function isThirdParty({paths},profile,side){const lists=paths.
filter(path=>/\.d$|[\\/]output$/.test(path));return lists.length>0&&lists.every(path=>{const inputs=textOf(join2(profile,path))?.replaceAll(profile,"");if(inputs===void 0||inputs.includes(side.root))return false;
return!path.endsWith(".d")||DOWNLOADED.test(inputs)})}async function profilesOf({root}){const manifests=records(await git(root,["ls-files","-z","--",":(glob)**/Cargo.toml"]));const patterns=manifests.
map(manifest=>posix.join(posix.dirname(manifest),"target")).filter(target=>existsSync(join2(root,target))).map(target=>`${convertPathToPattern(target)}/{*,*/*}/.fingerprint`);const options={cwd:root,dot:true,
onlyDirectories:true,expandDirectories:false};return(await glob(patterns,options)).map(folder=>dirname2(folder))}async function lendCargoDependencies(lender,borrower){for(const folder of await profilesOf(
lender)){const[from,to]=[join2(lender.root,folder),join2(borrower.root,folder)];if(existsSync(to))continue;const units=unitsIn(from);const own=units.filter(unit=>!isThirdParty(unit,from,lender));const ownNames=new Set(
own.map(({packageName})=>packageName));for(const{paths}of units.filter(({packageName})=>!ownNames.has(packageName))){for(const path of paths){await cp(join2(from,path),join2(to,path),{recursive:true,verbatimSymlinks:true,
preserveTimestamps:true,mode:constants.COPYFILE_FICLONE})}}}}import{existsSync as existsSync3}from"node:fs";import{appendFile,copyFile,lstat,lutimes,mkdir,mkdtemp,stat,utimes}from"node:fs/promises";import{join as join4}from"node:path";import{existsSync as existsSync2}from"node:fs";import{join as join3,resolve}from"node:path";async function openRepository(root){const paths=["objects","shallow","index"].flatMap(name=>["--git-path",name]);const answer=await git(root,["rev-parse","--show-object-format","--git-dir",...paths]);
const[objectFormat="",...found]=answer.split("\n");const[gitDir="",objects="",shallowFile="",index=""]=found.map(path=>resolve(root,path));return{root,gitDir,objects,shallowFile,index,objectFormat}}function isCheckedOut(folder){
return existsSync2(join3(folder,".git"))}async function gitlinks(root,env){return records(await git(root,["ls-files","--stage","-z"],{env})).filter(entry=>entry.startsWith("160000 ")).map(entry=>({sha:entry.
split(" ")[1]??"",path:entry.slice(entry.indexOf("	")+1)}))}var AUTHOR=["-c","user.name=perf-gate","-c","user.email=perf-gate@localhost"];var snapshotStore=scratch=>join4(scratch,"objects");async function seeingSnapshots(scratch){await mkdir(snapshotStore(scratch),
{recursive:true});return{GIT_ALTERNATE_OBJECT_DIRECTORIES:JSON.stringify(snapshotStore(scratch))}}async function snapshot(repository,scratch){const{root}=repository;const store=snapshotStore(scratch);
await mkdir(join4(store,"info"),{recursive:true});await appendFile(join4(store,"info","alternates"),`${repository.objects}
`);const index=join4(await mkdtemp(join4(scratch,"index-")),"index");if(existsSync3(repository.index)){await copyFile(repository.index,index);const written=Math.floor((await stat(repository.index)).mtimeMs/
1e3);await utimes(index,written,written)}const env={GIT_INDEX_FILE:index,GIT_OBJECT_DIRECTORY:store};const added2=await tryGit(root,["add","--all","--sparse"],{env});if(added2===void 0)await git(root,
["add","--all"],{env});for(const{path}of await gitlinks(root,env)){if(!isCheckedOut(join4(root,path)))continue;const inner=await snapshot(await openRepository(join4(root,path)),scratch);await git(root,
["update-index","--cacheinfo","160000",inner,path],{env})}const tree=await git(root,["write-tree"],{env});const[head="",headTree]=(await git(root,["rev-parse","HEAD","HEAD^{tree}"])).split("\n");if(tree===
headTree)return head;const message=["-m","Uncommitted changes"];return git(root,[...AUTHOR,"commit-tree","--no-gpg-sign","-p",head,...message,tree],{env})}async function backdateUntracked(workspace,checkout){
const untracked=await git(workspace,["ls-files","-z","--others","--exclude-standard"]);for(const path of records(untracked)){await lstat(join4(workspace,path)).then(({atime,mtime})=>lutimes(join4(checkout,
path),atime,mtime)).catch(()=>void 0)}}async function changedFiles({workspace,scratch},baseSha,headSha){const flags=["-r","-z","--name-only","--no-renames","--ignore-submodules=none"];const env=await seeingSnapshots(scratch);return records(
await git(workspace,["diff-tree",...flags,baseSha,headSha],{env}))}async function allFiles({workspace,scratch},sha){const env=await seeingSnapshots(scratch);return records(await git(workspace,["ls-tre\
e","-r","-z","--name-only",sha],{env}))}async function changeTo({workspace,scratch},file,{base,head}){const query=["diff-tree","-r","--name-status",base.sha,head.sha,"--",`:(literal)${file}`];return(await tryGit(
workspace,query,{env:await seeingSnapshots(scratch)}))?.[0]}import{isAbsolute,relative,sep}from"node:path";function isInside(folder,path){const way=relative(folder,path);return!isAbsolute(way)&&way.split(sep)[0]!==".."}var withSlashes=path=>path.replaceAll(sep,
"/");var fromRoot=(root,path)=>withSlashes(relative(root,path));import{createHash}from"node:crypto";import{createReadStream,statSync as statSync2}from"node:fs";import{link,mkdtemp as mkdtemp2,rename}from"node:fs/promises";import{join as join5}from"node:path";import{
pipeline}from"node:stream/promises";var TIMEOUT_MS=6e4;var WORTH_FLUSHING_BYTES=16*2**20;var LARGE_FILES=["-name",".git","-prune","-o","-type","f","-size","+64k","-print0"];var MARK_UNREAD=["-exec","touch","-a","-t","200001010000","{}",
"+"];var DATED=/\.(py|jar)$/;var MOST_SHARED=500;var statOf2=path=>statSync2(path,{throwIfNoEntry:false});async function settle2(sides,signal){if(process.platform==="win32")return{afterRun:()=>Promise.
resolve()};const run=(file,args,cwd)=>execute(file,args,{cwd,signal,timeoutMs:TIMEOUT_MS});const[found]=await Promise.all(SIDES.map(name=>run("find",[".",...LARGE_FILES,...MARK_UNREAD],sides[name].home)));
const waiting=new Set(found?.stdout.split("\0").filter(path=>path&&!DATED.test(path)));const flush=process.platform==="linux"?["-f",sides.head.home]:[];const sizes=[...waiting].map(path=>statOf2(join5(
sides.base.home,path))?.size??0);if(sizes.reduce((sum,size)=>sum+size,0)>WORTH_FLUSHING_BYTES)await run("sync",flush);const settledAt=Date.now();const shared=new Set;const haveRun=new Set;async function evenOut(path){
const paths={base:join5(sides.base.home,path),head:join5(sides.head.home,path)};const[base,head]=[statOf2(paths.base),statOf2(paths.head)];const wasOnlyRead=stats=>stats.atime.getFullYear()>2e3&&stats.
mtimeMs<settledAt;if(!base||!head||!wasOnlyRead(base)||!wasOnlyRead(head))return;waiting.delete(path);if(base.ino===head.ino)return;const isProgram=(base.mode&73)>0;const mayBeEqual=base.size===head.size&&
base.mode===head.mode;if(mayBeEqual&&await digest(paths.base)===await digest(paths.head)){const kept=base.mtimeMs>head.mtimeMs===isProgram?"base":"head";const folder=await mkdtemp2(join5(sides.head.home,
"spare-"));const[spare,twin]=[join5(folder,"spare"),join5(folder,"twin")];await link(paths[otherSide(kept)],spare);await link(paths[kept],twin);await rename(twin,paths[otherSide(kept)]);shared.add({paths,
spare,stats:{base,head}[kept]})}else if(!isProgram&&process.platform==="linux"){for(const name of SIDES)await run("dd",[`if=${paths[name]}`,"iflag=nocache","count=0"]);for(const name of SIDES)await digest(
paths[name])}}return{async afterRun(suite,side){for(const file of shared)if(await partIfWritten(file,side))shared.delete(file);if(haveRun.has(`${side} ${suite}`))return;haveRun.add(`${side} ${suite}`);
if(!haveRun.has(`${otherSide(side)} ${suite}`))return;for(const path of waiting){signal.throwIfAborted();if(shared.size<MOST_SHARED)await evenOut(path).catch(()=>void 0)}}}}async function digest(path){
const hash=createHash("sha256");await pipeline(createReadStream(path,{highWaterMark:2**20}),hash);return hash.digest("hex")}async function partIfWritten({paths,stats,spare},writer){const now=statOf2(paths[otherSide(
writer)]);if(now?.ino!==stats.ino)return true;if(now.mtimeMs===stats.mtimeMs&&now.size===stats.size)return false;await rename(spare,paths[otherSide(writer)]);return true}var scale26=14901161193847656e-24;var scale53=11102230246251565e-32;var mask1=67108863;var mask2=134217727;function uniformFloat64(rng){const value1=rng.next()&mask1;const value2=rng.next()&mask2;return value1*
scale26+value2*scale53}var jumps=[3639956645,3750757012,1261568508,386426335];var XoroShiro128Plus=class XoroShiro128Plus2{constructor(s01,s00,s11,s10){this.s01=s01;this.s00=s00;this.s11=s11;this.s10=s10}clone(){return new XoroShiro128Plus2(
this.s01,this.s00,this.s11,this.s10)}next(){const out=this.s00+this.s10|0;const a0=this.s10^this.s00;const a1=this.s11^this.s01;const s00=this.s00;const s01=this.s01;this.s00=s00<<24^s01>>>8^a0^a0<<16;
this.s01=s01<<24^s00>>>8^a1^(a1<<16|a0>>>16);this.s10=a1<<5^a0>>>27;this.s11=a0<<5^a1>>>27;return out}jump(){let ns01=0;let ns00=0;let ns11=0;let ns10=0;let s01=this.s01;let s00=this.s00;let s11=this.
s11;let s10=this.s10;for(let i=0;i!==4;++i){const ji=jumps[i];for(let mask=1;mask;mask<<=1){if(ji&mask){ns01^=s01;ns00^=s00;ns11^=s11;ns10^=s10}const a0=s10^s00;const a1=s11^s01;const s00_=s00;const s01_=s01;
s00=s00_<<24^s01_>>>8^a0^a0<<16;s01=s01_<<24^s00_>>>8^a1^(a1<<16|a0>>>16);s10=a1<<5^a0>>>27;s11=a0<<5^a1>>>27}}this.s01=ns01;this.s00=ns00;this.s11=ns11;this.s10=ns10}getState(){return[this.s01,this.s00,
this.s11,this.s10]}};function xoroshiro128plus(seed){return new XoroShiro128Plus(-1,~seed,seed|0,0)}function createRandom(seed){const generator=xoroshiro128plus(seed);generator.jump();return()=>uniformFloat64(generator)}var FEWEST_FOR_PATTERN=10;var SMALLEST=Math.log(1.07);function levelled({base,head,typical},from=0,to=base.length){return[...base.slice(from,to),...head.slice(from,to).map(value=>value-typical.value)]}
function driftOf(evidence){const third=Math.round(evidence.pairs/3);const early=levelled(evidence,0,third);const late=levelled(evidence,-third);const{above,below}=mannWhitney(sorted(early),sorted(late));
const level=third>3?1e-4:.0011;return Math.min(above,below)<=level?median(late)-median(early):0}function modesOf(values){const ordered=Array.from(sorted(values));const fewest=Math.max(2,Math.ceil(.15*
ordered.length));const gapAt=at=>(ordered[at]??NaN)-(ordered[at-1]??NaN);let split=fewest;for(let at=fewest;at<=ordered.length-fewest;at++){if(gapAt(at)>gapAt(split))split=at}const[fast,slow]=[ordered.
slice(0,split),ordered.slice(split)];const[low,high]=[median(fast),median(slow)];const scatter=mean([...fast.map(v=>Math.abs(v-low)),...slow.map(v=>Math.abs(v-high))]);return high-low>8*scatter&&gapAt(
split)>(high-low)/3?high-low:0}function patternOf(evidence){if(evidence.pairs<FEWEST_FOR_PATTERN||!evidence.logarithmic)return;const smallest=Math.max(SMALLEST,evidence.limit);const drift=driftOf(evidence);
if(Math.abs(drift)>=smallest)return{kind:"drift",size:Math.expm1(drift)};const apart=Math.min(modesOf(evidence.base),modesOf(evidence.head));return apart>=Math.max(smallest,2.5*evidence.step)?{kind:"t\
wo-modes",size:Math.expm1(apart)}:void 0}var ORDINARY={next:"ordinary"};var TOGETHER={next:"together"};var NO_HELP={next:"neither"};var FEWEST_OF_A_KIND=6;var QUIETER={share:.8,pairs:12};var FEWEST_TO_BEAR_OUT=10;var FEWEST_FOR_HEAD_START=10;
var SURE=.995;var VERY_SURE=.9995;var MOST_PER_CONTROL=4;var ALPHA_SHARE=.25;function ratios(over,under){const side=name=>over[name].slice(0,under[name].length).map((value,at)=>value/(under[name][at]??
NaN));return{...over,unit:"",resolution:0,floor:0,base:side("base"),head:side("head")}}function isCpuBound({wall,cpu}){const{base,head}=ratios(cpu,wall);return[base,head].every(shares=>shares.length>0&&
shares.every(share=>share>0&&share<Infinity)&&quantile(shares,.75)>=.85&&median(shares)<=1.3)}function disagree({typical:a},{typical:b}){return Math.abs(a.value-b.value)>2.5*Math.hypot(a.error,b.error)}
function withoutHeadStart(together){if(together.base.length<FEWEST_FOR_HEAD_START)return together;const differences=perPair(together,(base,head2)=>Math.log(head2/base));const centre=turn=>{const own=differences.
filter((_,index)=>index%2===turn);return trimmedMean(own,Math.floor(own.length*TRIMMED_SHARE)).value};const lead=(centre(0)-centre(1))/2;const head=together.head.map((value,index)=>value*Math.exp(index%
2?lead:-lead));return Number.isFinite(lead)?{...together,head}:together}function isBorneOut(ordinary,whole){const{typical,half,limit,pairs}=ordinary;const claimed=whole.typical.value;return pairs>=FEWEST_TO_BEAR_OUT&&
whole.typical.bound(1-SURE)>limit&&typical.value>=Math.max(limit,(claimed+half)/2)&&typical.bound(.1)>Math.max(half,claimed/3)}function checkRegression(ordinary,whole){if(isBorneOut(ordinary,whole))return{
decision:{verdict:"regression"},evidence:whole};if(whole.typical.bound(VERY_SURE)<whole.twice&&ordinary.typical.value<ordinary.limit){return{decision:{verdict:"pass"},evidence:whole}}const fallsShort=whole.
typical.bound(1-SURE)<=whole.limit;const next=fallsShort&&whole.pairs<2*ordinary.pairs?"together":"ordinary";return{next,evidence:whole}}function judgeLockstep(trial,ordinary,look2){const count=trial.
together.base.length;const{half,limit,twice}=ordinary;if(!ordinary.logarithmic)return NO_HELP;if(ordinary.pairs<FEWEST_OF_A_KIND)return ORDINARY;const nearlyDone=pairsNeeded(ordinary,look2.alpha)<=ordinary.
pairs+FEWEST_TO_BEAR_OUT;if(count===0&&nearlyDone)return ORDINARY;const offCpu=weigh(ratios(trial.gated,trial.cpu));if(offCpu.typical.bound(.025)>limit)return NO_HELP;if(count<FEWEST_OF_A_KIND)return TOGETHER;
const onCpu=weigh(withoutHeadStart(trial.together));if(!onCpu.logarithmic)return NO_HELP;if(spreadOf(onCpu.typical,count)>QUIETER.share*spreadOf(ordinary.typical,ordinary.pairs)){return count<QUIETER.
pairs?TOGETHER:NO_HELP}const typical=added(onCpu.typical,offCpu.typical);const overall=added(onCpu.overall,offCpu.typical);const whole={...onCpu,half,limit,twice,typical,overall};if(disagree(ordinary,
whole))return NO_HELP;const decision=decide(whole,{...look2,alpha:look2.alpha*ALPHA_SHARE});if(!decision){const controlLags=offCpu.typical.error>onCpu.typical.error;return controlLags||count>=MOST_PER_CONTROL*
ordinary.pairs?ORDINARY:TOGETHER}if(decision.intermittent)return NO_HELP;if(decision.verdict==="regression")return checkRegression(ordinary,whole);const waitsAtTimes=hidesSlowRuns(offCpu)&&hidesSlowRuns(
ordinary);if(waitsAtTimes||ordinary.typical.value>=twice)return ORDINARY;const improved=decision.verdict==="improvement"&&ordinary.typical.value<=-limit;return{decision:improved?decision:{verdict:"pas\
s"},evidence:whole}}function clocksOf({gauges}){const wall=gauges.find(({metric})=>metric===COMMAND_METRICS.wall);const cpu=gauges.find(({metric})=>metric===COMMAND_METRICS.cpu);return wall&&cpu&&{wall,cpu}}function createLockstep(benchmark){
const cpu=clocksOf(benchmark)?.cpu;if(!cpu)return;const{unit,better,threshold}=cpu;const together={unit,better,threshold,floor:0,resolution:0,base:[],head:[]};return{together,next:false,promising:true}}
function suitsLockstep(benchmark,gauge){const clocks=clocksOf(benchmark);if(!clocks||gauge.better!=="lower")return false;return(gauge===clocks.wall||gauge===clocks.cpu)&&isCpuBound(clocks)}function consultLockstep(benchmark,gauge,{
evidence,look:look2,bounds}){const{lockstep}=benchmark;const clocks=clocksOf(benchmark);if(!lockstep||!clocks)return;const{together}=lockstep;const finding=suitsLockstep(benchmark,gauge)?judgeLockstep(
{gated:gauge,cpu:clocks.cpu,together},evidence,look2):NO_HELP;const count=together.base.length;if("next"in finding){lockstep.promising=finding.next!=="neither";lockstep.suspicion=finding.evidence;lockstep.
next||=finding.next==="together"&&count<mostPairs(bounds);return}lockstep.next||=count<(bounds.minPairs??0);if(count<(bounds.minPairs??0))return;const figures=figuresOf(finding.evidence,finding.evidence.
typical);const series={...together,base:[...together.base],head:[...together.head]};return{decision:finding.decision,together:{series,figures}}}var MANY_PAIRS=30;var wasEasy=({outcome,base})=>outcome==="pass"&&base.length<FEWEST_FOR_PATTERN;function named(subjects){const names=new Set(subjects.map(({suite,benchmark:{name}})=>{const prefix=suite.
source.suite.name;return prefix===""||prefix===name?name:`${prefix}/${name}`}));const shown=names.size>3?[...[...names].slice(0,2),`${names.size-2} more`]:names;return new Intl.ListFormat("en").format(
shown)}function remark(code,subjects,say){if(subjects.length===0)return[];const level=subjects.some(({troubled})=>troubled)?"warning":"info";return[{code,level,message:say(named(subjects))}]}function onPatterns(subjects){
const found=subjects.map(subject=>({...subject,pattern:patternOf(subject.evidence)}));const about=(kind,say)=>{const having=found.filter(({pattern})=>pattern?.kind===kind);const sizes=having.map(({pattern})=>pattern?.
size??0);const[size=0]=sizes.sort((a,b)=>Math.abs(b)-Math.abs(a));const percent=`${having.length>1?"up to ":""}${Math.round(100*Math.abs(size))}%`;return remark(kind,having,names=>say(names,percent,size>
0))};return[...about("drift",(names,size,slower)=>`Timings drifted during the run: ${names} ended ${size} ${slower?"slower":"faster"} on both sides.
The sides take turns, so this favours neither. `+(slower?"Usual causes are heat, a busy neighbour, or state that grows from run to run, which `prepare` can reset.":"Usual causes are a neighbour that w\
ent quiet, or caches that fill slowly, which more `warmup` allows for.")),...about("two-modes",(names,size)=>`Timings have two modes: on both sides, some runs of ${names} are ${size} slower than the r\
est.
A verdict then takes more pairs. Usual causes are a neighbour that comes and goes, cores of two kinds, or a JIT that settles in one of two ways.`)]}function onNothingCompared({benchmarks,notes,source:source3}){
const outcomes=[...benchmarks.values()].map(({gauges})=>gauges[0]?.outcome);const oneSided=outcomes.every(outcome=>outcome==="added"||outcome==="removed");if(outcomes.length===0||!oneSided||notes.length>
0)return[];const where=source3.suite.name&&` in ${source3.suite.name}`;const message=`Base and head have no benchmark in common${where}, so there is nothing to compare.
To run head's benchmarks against base too, list their files under \`copy\`.`;return[{code:"nothing-in-common",level:"warning",message}]}function remarksOn(suites){const subjects=suites.flatMap(suite=>[
...suite.benchmarks.values()].filter(({state})=>state==="finished").flatMap(benchmark=>benchmark.gauges.filter(gauge=>gauge.gated&&isPaired(gauge)&&!wasEasy(gauge)).map(gauge=>{const evidence=weigh(gauge);
const troubled2=gauge.outcome?gauge.outcome==="inconclusive":isTooCoarse(evidence)||pairsToPass(evidence)>MANY_PAIRS;return{suite,benchmark,gauge,evidence,troubled:troubled2}})));const troubled=subjects.
filter(({troubled:troubled2})=>troubled2);const forLockstep=troubled.filter(({suite:{source:source3},benchmark,gauge,evidence})=>!source3.suite.lockstep&&!isTooCoarse(evidence)&&suitsLockstep(benchmark,
gauge)&&source3.canRunTogether?.());return[...suites.flatMap(onNothingCompared),...remark("too-coarse",troubled.filter(({evidence})=>isTooCoarse(evidence)),names=>`The values of ${names} are rounded t\
oo coarsely for the threshold.
More pairs will not help. Report more digits, or do more work in each run.`),...tooFastNotes(suites.flatMap(({benchmarks})=>[...benchmarks.values()])),...onPatterns(subjects),...remark("try-lockstep",
forLockstep,names=>`\`lockstep: true\` may settle ${names} in far fewer pairs: it keeps one core busy.
Set it only if two copies of the command can run at once, with no port or file in common.`)]}function groupsOf(suite){const sampling=suite.sampling();if(sampling.length===0)return[];const groups=suite.source.groups?.(sampling.map(({key})=>key));return groups?.map(keys=>keys.flatMap(key=>suite.
benchmarks.get(key)??[]))??[sampling]}function timeToVerdict({group}){return group.reduce((least,{needs,pairs,pairMs})=>Math.min(least,Math.max(1,needs-pairs)*pairMs),Infinity)}function nextRound(suites,timeLeftMs,isOwed){
const jobs=suites.flatMap(suite=>groupsOf(suite).map(group=>({suite,group})));const owed=jobs.filter(({suite,group})=>group.some(member=>isOwed(suite,member)));if(owed.length>0)return owed;if(timeLeftMs<=
0)return jobs;let promisedMs=0;return jobs.map(job=>({job,ms:timeToVerdict(job)})).sort((a,b)=>a.ms-b.ms).filter(({ms},index)=>(promisedMs+=ms)<=timeLeftMs/2||index===0).map(({job})=>job)}var HOPELESS={pass:.1,fail:.03,pairs:20};var CALIBRATION_PAIRS=50;function timeLeft(evidence,benchmark,bounds){const{budgetMs,elapsedMs}=bounds;const suspicions=[evidence,benchmark.lockstep?.suspicion];
if(!suspicions.some(each=>each&&looksTwiceAsBad(each)))return budgetMs-elapsedMs;return 2*Math.max(budgetMs,benchmark.firstLookMs??0)-elapsedMs}function isHopeless(evidence,benchmark,bounds){if(evidence.
pairs<HOPELESS.pairs)return false;if(hidesSlowRuns(evidence)&&evidence.overall.bound(.1)>0)return false;if(evidence.typical.error===0)return isTooCoarse(evidence);if(benchmark.lockstep?.promising)return false;
const affordable=timeLeft(evidence,benchmark,bounds)*benchmark.sharedBy/benchmark.pairMs;const horizon=Math.min(mostPairs(bounds),evidence.pairs+affordable);const{pass,fail}=chancesOf(evidence,bounds.
alpha,horizon);return pass<HOPELESS.pass&&fail<HOPELESS.fail}function isLastLook(evidence,benchmark,bounds){if(benchmark.pairs>=mostPairs(bounds))return true;if(!hasMinimum(benchmark.pairs,bounds))return false;
if(evidence.exact)return evidence.pairs>=pairsToTellApart(bounds.alpha);return timeLeft(evidence,benchmark,bounds)<=0||isHopeless(evidence,benchmark,bounds)}function look(gauge,benchmark,bounds){const evidence=weigh(
gauge);const now={alpha:bounds.alpha,last:isLastLook(evidence,benchmark,bounds)};const mayEnd=decision2=>decision2.verdict==="regression"||evidence.exact||hasMinimum(benchmark.pairs,bounds);const decision=decide(
evidence,now);if(decision){if(mayEnd(decision))settle(gauge,decision)}else{const shared=consultLockstep(benchmark,gauge,{evidence,look:now,bounds});if(shared&&mayEnd(shared.decision))settle(gauge,shared.
decision,shared.together);else if(now.last)settle(gauge)}gauge.evidence=gauge.outcome?void 0:evidence}function review(benchmark,bounds){const{pairs,gauges,lockstep}=benchmark;if(pairs<leastPairs(bounds))
return;benchmark.firstLookMs??=bounds.elapsedMs;const most=mostPairs(bounds);const atFloor=benchmark.floorPairs===void 0&&hasMinimum(pairs,bounds);if(atFloor)benchmark.floorPairs=pairs;if(bounds.calibrating){
const enough=pairs>=Math.min(most,CALIBRATION_PAIRS)||timeLeft(void 0,benchmark,bounds)<=0;if(enough&&hasMinimum(pairs,bounds))benchmark.state="finished";return}const taken=pairs+(lockstep?.together.base.
length??0);const due=atFloor||taken>=benchmark.lookAt||pairs>=most;if(taken>=benchmark.lookAt)benchmark.lookAt=nextLook(taken);if(due&&lockstep)lockstep.next=false;for(const gauge of gauges.filter(isOpen)){
const outOfTime=hasMinimum(pairs,bounds)&&timeLeft(gauge.evidence,benchmark,bounds)<=0;if(due||outOfTime)look(gauge,benchmark,bounds)}const open=gauges.filter(isOpen);if(open.length===0)benchmark.state=
"finished";else if(due){const needs=open.map(({evidence})=>evidence?pairsNeeded(evidence,bounds.alpha):0);benchmark.needs=Math.min(most,Math.max(...needs))}}var MOST_PADDING=4096;function nextLeader(random,benchmark){if(benchmark?.leader&&benchmark.pairs%2===1)return otherSide(benchmark.leader);return random()<.5?"base":"head"}function newRequest(random,wanted){
return{wanted,padding:Math.floor(random()*MOST_PADDING)}}function byKey(measurements){return new Map(measurements.map(measurement=>[keyOf(measurement),measurement]))}async function runPair(source3,leader,request,signal){
const pair={reported:{},failures:{}};for(const side of[leader,otherSide(leader)]){if(signal.aborted)break;try{pair.reported[side]=byKey(await source3.run(side,request))}catch(error){pair.failures[side]=
error}}return pair}function baseNote(error){return{code:"base-failed",level:"warning",message:messageOf(error)}}function collisionNote(name,error){const message=`${name} failed when two copies ran at once, so it was mea\
sured without lockstep.
`+messageOf(error);return{code:"lockstep-failed",level:"warning",message}}var SuiteSampler=class{source;benchmarks=new Map;notes=[];metrics={reported:new Set,asked:new Set};spentMs=0;around;reportedCount=0;firstPairMs=0;constructor(source3,around){
this.source=source3;this.around=around}sampling(){return[...this.benchmarks.values()].filter(({state})=>state==="sampling")}leastMs(pairs){return this.sampling().length>0?pairs*this.firstPairMs:0}async warmUp(){
const{random,signal,now}=this.around;const started=now();for(let round=0;round<this.source.suite.warmup;round++){const request=newRequest(random,this.wanted(this.sampling()));const pair=await runPair(
this.source,nextLeader(random),request,signal);if(signal.aborted)return;if(round===0)this.discover(pair,now()-started);this.noteFailures(pair);if(this.sampling().length===0)return}}async measure(group){
const[first]=group??[];if(first?.lockstep?.next)return this.measureTogether(first,first.lockstep);const{random,signal,now}=this.around;const leader=nextLeader(random,first);const request=newRequest(random,
this.wanted(group??[]));const started=now();const pair=await runPair(this.source,leader,request,signal);const pairMs=now()-started;this.spentMs+=pairMs;if(signal.aborted)return;if(!group)this.discover(
pair,pairMs);this.noteFailures(pair);const members=(group??this.sampling()).filter(({state})=>state==="sampling");for(const benchmark of members){Object.assign(benchmark,{leader,pairMs,sharedBy:members.
length});this.add(benchmark,pair)}}async measureTogether(benchmark,{together}){const{random,signal,now}=this.around;const started=now();try{const runs=await this.source.runTogether?.(newRequest(random));
const base=metricOf(runs?.base[0],COMMAND_METRICS.cpu);const head=metricOf(runs?.head[0],COMMAND_METRICS.cpu);if(!base||!head)throw new Error("It gave no CPU time.");record(together,{base,head})}catch(error){
benchmark.lockstep=void 0;if(!signal.aborted)this.notes.push(collisionNote(benchmark.name,error))}this.spentMs+=now()-started}wanted(group){const all=group.length===0||group.length===this.reportedCount;
return all?void 0:group.map(({key})=>key)}discover({reported:{base,head}},pairMs){this.firstPairMs=pairMs;const found=new Map([...head??[],...base??[]]);const names=displayNames(found.values());this.reportedCount=
found.size;for(const[key,measurement]of found){const policy=this.around.policyFor(this.source.suite.name,measurement);const first={base:base?.get(key),head:head?.get(key)};for(const{name}of[...measurement.
metrics,...first.head?.metrics??[]]){this.metrics.reported.add(name)}if(!policy.wanted)continue;for(const name of policy.metrics??[])this.metrics.asked.add(name);const benchmark=createBenchmark({key,name:names.
get(key)??key},first,policy);this.benchmarks.set(key,benchmark);if(!base||!head){for(const gauge of benchmark.gauges)gauge.outcome=head?"inconclusive":"error"}else if(this.source.suite.lockstep&&this.
source.canRunTogether?.()){benchmark.lockstep=createLockstep(benchmark)}}}add(benchmark,{reported:{base,head}}){try{addPair(benchmark,{base:base?.get(benchmark.key),head:head?.get(benchmark.key)})}catch(error){
if(!(error instanceof Mismatch))throw error;const note=error.side==="head"?errorNote(error):baseNote(error);if(!this.notes.some(({code})=>code===note.code))this.notes.push(note);cutShort(benchmark,error.
side)}}noteFailures({failures}){const side="head"in failures?"head":"base";if(!(side in failures))return;const note=side==="head"?errorNote(failures.head):baseNote(failures.base);if(side==="head"&&"ba\
se"in failures){note.message=note.message.replace(/$/m," It fails on base too.")}this.notes.push(note);for(const benchmark of this.sampling())cutShort(benchmark,side)}};function cutShort(benchmark,failed){
benchmark.state="cut short";if(failed==="base")return;for(const gauge of benchmark.gauges){if(isOpen(gauge)||gauge.primary)gauge.outcome??="error"}}var NOTABLE_OVERRUN_MS=6e4;var isSampling=({state})=>state==="sampling";function countOpenRows(suites){const benchmarks=suites.flatMap(suite=>suite.sampling());return benchmarks.flatMap(({gauges})=>gauges.
filter(isOpen)).length}async function sample(sources,plan,world){const{budgetMs,policyFor,calibrating=false}=plan;const{now,signal,onProgress}=world;const random=createRandom(plan.seed);const suites=sources.
map(source3=>new SuiteSampler(source3,{now,signal,random,policyFor}));const stopped=()=>signal.aborted;const bearableMs=budgetMs+NOTABLE_OVERRUN_MS;const fitsMs=bearableMs/FEWEST_PAIRS;const cold=suites.
filter(({source:source3})=>source3.suite.warmup===0);for(const suite of suites){if(stopped()||cold.includes(suite))continue;const text=`Warming up ${suite.source.suite.name}`.trim();onProgress({kind:"\
step",text,untimed:true,fitsMs:fitsMs*suite.source.suite.warmup});await suite.warmUp()}if(!stopped())onProgress({kind:"step",text:"Measuring",fitsMs});for(const suite of cold)await suite.measure();const notes=stopped()?
[]:checkMetricNames(suites);const alpha=plan.alpha/Math.max(1,countOpenRows(suites));let elapsedMs=suites.reduce((sum,{spentMs})=>sum+spentMs,0);const boundsOf=({source:source3,spentMs:suiteMs})=>{const{
minPairs,maxPairs}=source3.suite;return{alpha,minPairs,maxPairs,budgetMs,elapsedMs,suiteMs,calibrating}};const rows=()=>suites.flatMap(suite=>[...suite.benchmarks.values()].flatMap(benchmark=>rowsOf(suite.
source.suite.name,benchmark,boundsOf(suite))));const leastMs=suites.reduce((sum,suite)=>sum+suite.leastMs(leastPairs(boundsOf(suite))),0);if(!stopped()&&leastMs>bearableMs)onProgress({kind:"overrun",leastMs,
budgetMs});while(!stopped()&&!notes.some(({level})=>level==="error")){for(const suite of suites){for(const benchmark of suite.sampling())review(benchmark,boundsOf(suite))}const round=nextRound(suites,
budgetMs-elapsedMs,(suite,{pairs})=>!hasMinimum(pairs,boundsOf(suite)));if(round.length===0)break;for(const{suite,group}of round){for(const benchmark of group.filter(isSampling))review(benchmark,boundsOf(
suite));const members=group.filter(isSampling);if(members.length===0||stopped())continue;const before=suite.spentMs;await suite.measure(members);elapsedMs+=suite.spentMs-before;onProgress({kind:"pair",
elapsedMs,budgetMs,rows})}}if(stopped())notes.push(errorNote(signal.reason));else notes.push(...remarksOn(suites));return{rows:rows(),notes:[...suites.flatMap(suite=>suite.notes),...notes],measuredSeconds:elapsedMs/
1e3}}var import_shell_quote=__toESM(require_shell_quote(),1);var WORD=String.raw`(?:[^\s'"\\;&|<>()\x60]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+`;var SHAPE=new RegExp(String.raw`^(?<cd>cd +${WORD} *&& *)?(?<assignments>(?:\w+=(?:${WORD})? +)*)(?<call>${WORD}(?: +${WORD})*)$`);
var SimpleCommand=class _SimpleCommand{#cd;#assignments;#words;constructor(cd,assignments,words){this.#cd=cd;this.#assignments=assignments;this.#words=words}static parse(script,env){const line=script.
replace(/\\\r?\n/g,"").replace(/^\s*#.*$/gm,"").trim().replace(/ +2>&1$/,"");const{cd="",assignments="",call}=SHAPE.exec(line)?.groups??{};const texts=call?.match(new RegExp(WORD,"g"));if(!texts||texts.
some(text=>text.startsWith("#")))return void 0;try{const words=texts.map(text=>({text,value:valueOf(text,env)}));return new _SimpleCommand(cd,assignments,words)}catch{return void 0}}get words(){return this.#words.
map(({value})=>value)}find(program){return this.words.findIndex(word=>program.test(word.replace(/^.*[\\/]|\.exe$/g,"")))}get isLocal(){return/[\\/]/.test(this.words[0]??"")}has(...flags){return hasFlag(
this.words,...flags)}assigns(variable){return new RegExp(`(^| )${variable}=`).test(this.#assignments)}without(...flags){const words=this.#words.filter(({value},index,all)=>!hasFlag([value],...flags)&&
!flags.includes(all[index-1]?.value??""));return new _SimpleCommand(this.#cd,this.#assignments,words)}with(extra,position=this.#words.length){const texts=this.#words.map(({text})=>text);texts.splice(position,
0,...extra.map(word=>quote([word])));return this.#cd+this.#assignments+texts.join(" ")}extending(variable,suffix){const assignment=new RegExp(`(?<=^| )${variable}=(?:${WORD})?`);const assignments=this.#assignments.
replace(assignment,text=>text+quote([suffix]));return new _SimpleCommand(this.#cd,assignments,this.#words).with([])}beside(script){return this.#cd+script}search(position,markers,siblings=false){const word=this.#words[position]?.
text??"";const file=siblings?`"$(dirname -- ${word})"/*.*`:word;const patterns=quote(markers.flatMap(marker=>["-e",marker]));return this.beside(`LC_ALL=C grep -aoF -m 1 ${patterns} -- ${file}`)}};function quote(words){
const plain=/^[\w@%+=:,./-]+$/;return words.map(word=>plain.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`).join(" ")}function valueOf(text,env){const[entry=""]=(0,import_shell_quote.parse)(text,
env);if(typeof entry==="string")return entry;return"pattern"in entry?entry.pattern:text}function hasFlag(words,...flags){return words.some(word=>flags.includes(word.replace(/(?<=^-[a-z])\d.*|=.*/s,"")))}import{pathToFileURL}from"node:url";import{createHash as createHash2}from"node:crypto";var NAME_CHARACTERS_PER_LAUNCH=1e4;var SEPARATORS=12;var PACES=[{ms:25,iterations:200,withGarbage:false},{ms:100,iterations:20,withGarbage:true},{ms:300,iterations:20,withGarbage:true}];var exactly=names=>`\
^(${names.map(escapeRegExp).join("|")})$`;function batches(names){const lists=[];let room=0;for(const name of new Set(names)){room-=name.length+SEPARATORS;if(room<0){lists.push([]);room=NAME_CHARACTERS_PER_LAUNCH-
name.length}lists.at(-1)?.push(name)}return lists}function shortDurationMs({once}){if(!once)return void 0;return PACES.find(({ms,iterations,withGarbage})=>once.ns*iterations<=ms*1e6&&(withGarbage||!once.
allocates))?.ms}function pacedBatches(wanted,shorten){return[...PACES.map(({ms})=>ms),void 0].flatMap(ms=>{const alike=wanted.filter(each=>(shorten?shortDurationMs(each):void 0)===ms);return batches(alike.
map(({name})=>name)).map(names=>({ms,names}))})}function listFile(site,names){const list=JSON.stringify(names);const digest2=createHash2("sha256").update(list).digest("hex").slice(0,8);return site.write(
`names-${digest2}.json`,list)}var PACKAGE_MANAGER=/^(npm|pnpm|yarn|bun)$/;var evaluate=(command,site,expression)=>site.ask({command:command.beside(quote([process.execPath,"-p",expression]))});async function textOf2(command,site){if(command.
find(PACKAGE_MANAGER)!==0)return"";const name=command.words.slice(1).find(word=>!/^(-|run(-script)?$)/.test(word));const lookUp=`require('./package.json').scripts[${JSON.stringify(name)}]`;return await evaluate(
command,site,lookUp)??""}var scriptOf=async(command,site)=>SimpleCommand.parse(await textOf2(command,site),site.env);async function callsOf(command,site){const parts=(await textOf2(command,site)).split(
/(?<!\bcd +\S+ *)&&|;/);return parts.flatMap(part=>SimpleCommand.parse(part,site.env)??[])}function sessionOf({preload},site,commandWith){const path=site.write(preload.name,preload.source);const option=path.endsWith(".mjs")?` --import ${pathToFileURL(path).href}`:` --require ${JSON.stringify(
path)}`;const step=env=>({command:commandWith(option),env:{NODE_OPTIONS:(site.env.NODE_OPTIONS??"")+option,...env}});return{narrows:true,rehearsal:{steps:[step({PERF_GATE_PACE:"once"})],timed:true},steps({
wanted,shorten}){const env={PERF_GATE_PACE:shorten?"short":"default"};if(!wanted)return[step(env)];const names=wanted.map(({name})=>name);return[step({...env,PERF_GATE_NAMES:listFile(site,names)})]}}}
async function imports({packageName},typed,site){const markers=[`'${packageName}'`,`"${packageName}"`].flatMap(name=>[`require(${name})`,`from ${name}`]);for(const call of[typed,...await callsOf(typed,
site)]){const script=call.find(/\.[cm]?[jt]s$/);if(script<0)continue;const siblings=/(bench|perf)[^/]*\/[^/]+$/.test(call.words[script]??"");const search=call.search(script,markers,siblings);if(await site.
ask({command:call===typed?search:typed.beside(search)}))return true}return false}var driverOf=library=>({formats:[library.format],async open(typed,site){if(!await imports(library,typed,site))return void 0;
return sessionOf(library,site,option=>typed.extending("NODE_OPTIONS",option))},reach:site=>({...sessionOf(library,site,()=>site.command),rehearsal:void 0,byName:true})});var source=`
const Module = require('node:module');
const { PERF_GATE_PACE: pace, PERF_GATE_NAMES: names } = process.env;
const PACES = { once: { maxTime: 0.001, minTime: 0.001, minSamples: 1 }, short: { maxTime: 0.5 } };
const { load } = Module.prototype;
Module.prototype.load = function (file) {
  load.call(this, file);
  if (!/[\\\\/]benchmark[\\\\/]benchmark\\.js$/.test(file) || !this.exports.Suite) return;
  const { options, prototype, Suite } = this.exports;
  Object.assign(options, PACES[pace]);
  const { emit } = prototype;
  prototype.emit = function (...args) {
    const result = emit.apply(this, args);
    if (args[0].type === 'error' && !args[0].cancelled && !this._original) {
      console.error('The benchmark', this.name, 'threw:', this.error);
      process.exit(1);
    }
    return result;
  };
  if (!names) return;
  const wanted = new Set(require(names));
  const { add } = Suite.prototype;
  Suite.prototype.add = function (...args) {
    add.apply(this, args);
    if (this.length > 0 && !wanted.has(String(this[this.length - 1].name).trim())) this.pop();
    return this;
  };
};
`;var benchmarkJs=driverOf({format:"benchmark.js",packageName:"benchmark",preload:{name:"benchmark-js.cjs",source}});import{basename as basename2,join as join6}from"node:path";var RECORDER=`
const fs = require('node:fs');
const { basename, join } = require('node:path');
let [keep, binary, ...args] = process.argv.slice(2);
if (keep === 'copy') {
  const copy = join(fs.mkdtempSync(join(__dirname, 'bin-')), basename(binary));
  fs.copyFileSync(binary, copy);
  binary = copy;
}
const calls = join(__dirname, 'calls');
fs.mkdirSync(calls, { recursive: true });
const call = { binary, args, cwd: process.cwd(), env: process.env };
fs.writeFileSync(join(calls, String(fs.readdirSync(calls).length).padStart(6, '0') + '-' + process.pid), JSON.stringify(call));
`;async function intercept(site,binaries,commandFor){await site.build(commandFor([process.execPath,site.write("record.cjs",RECORDER),binaries]));return site.collect("calls").map(text=>JSON.parse(text)).
map(call=>{const added2=Object.entries(call.env).filter(([name,value])=>site.env[name]!==value&&!/^(_|SHLVL|PERF_GATE_.*)$/.test(name));return{...call,env:Object.fromEntries(added2)}}).sort((a,b)=>a.cwd.
localeCompare(b.cwd))}var BRIEFLY="0.025";var CRITERION_FAST=[{flags:["--noplot"],unless:["--noplot","-n"]},{flags:["--nresamples","1001"],unless:["--nresamples"]}];var DURATION_FLAGS=["--warm-up-time","--measurement-time",
"--sample-size","--quick"];var DURATION_IN_CODE=String.raw`\.(measurement_time|warm_up_time|sample_size)\(`;var SWITCH=/^(-[nvq]|--(bench|exact|noplot|verbose|quiet|quick|no-?capture|(include-)?ignored|discard-baseline|show-output))$/;
function criterionPattern(name){const start=/^(.{90,})\.\.\.( #\d+)?$/.exec(name)?.[1];return start===void 0?exactly([name]):`^${escapeRegExp(start)}`}var KINDS=[{format:"criterion",marker:"CRITERION_\
DEBUG",select:names=>[names.map(criterionPattern).join("|")],once:["--test"],short:[["--warm-up-time","0.01","--measurement-time",BRIEFLY,"--sample-size","10"],["--warm-up-time","1","--measurement-tim\
e","1","--sample-size","10"]]},{format:"divan",marker:"DIVAN_SAMPLE_COUNT",once:["--test"],select:names=>[exactly(names.map(name=>name.replace(/::t=\d+$/,"")))]},{format:"gungraun",marker:"gungraun-ru\
nner"},{format:"gungraun",marker:"iai-callgrind-runner"},{format:"libtest",marker:"RUST_TEST_THREADS",select:names=>["--exact",...names],once:["--list"]}];function flagsOf(args){const takesValue=(word="")=>/^-[^=]+$/.
test(word)&&!SWITCH.test(word);return args.filter((word,index)=>word!=="--exact"&&(word.startsWith("-")||takesValue(args[index-1])))}function stepOf(site,target,args){const{binary,cwd,kind,scope}=target;
const env={...target.env};if(kind?.format==="criterion"&&site.results&&!args.join().includes("baseline")){env.CRITERION_HOME=join6(site.results,"criterion")}return{command:quote([binary,...args]),cwd,
env,scope,format:kind?.format}}async function shortFlags(site,target){const fast=CRITERION_FAST.flatMap(({flags,unless})=>hasFlag(target.args,...unless)?[]:flags);for(const durations of target.kind?.short??
[]){const flags=[...durations,...fast];const listed=await site.ask(stepOf(site,target,["--bench","--list",...flags]));if(listed!==void 0)return flags}return[]}async function findTargets(command,site){
const calls=await intercept(site,"leave",starter=>command.with(["--config",`target."cfg(all())".runner=${JSON.stringify(starter)}`],command.words.indexOf("bench")+1));const targets=[];for(const call of calls){
const{binary,cwd,env}=call;const markers=KINDS.flatMap(({marker})=>["-e",marker]);const search=`LC_ALL=C grep -aoF ${quote([...markers,"--",binary])}`;const found=await site.ask({command:search,cwd});
const kind=KINDS.find(({marker})=>found?.includes(marker));if(kind?.format==="libtest"){const listed=await site.ask({command:quote([binary,"--list"]),cwd,env});if(listed!==void 0&&!/: bench(mark)?$/m.
test(listed))continue}const name=basename2(binary).replace(/-[0-9a-f]+(\.exe)?$/,"");const role=targets.some(other=>other.cwd===cwd&&other.scope.endsWith(`/${name}`));targets.push({...call,kind,scope:`${env.
CARGO_PKG_NAME??""}/${name}${role?" #2":""}`})}return targets}var cargo={formats:["criterion","divan","libtest","gungraun"],async open(command,site){const[,subcommand]=command.words.filter(word=>!/^[+-]/.
test(word));if(command.find(/^cargo$/)!==0||subcommand!=="bench")return void 0;const targets=await findTargets(command,site);if(targets.length===0)return void 0;const search=`git grep -lzE ${quote([DURATION_IN_CODE])}\
 -- '*.rs' | xargs -0 grep -l 'Criterion::default()'`;const inCode=await site.ask({command:command.beside(search)});const once=targets.flatMap(target=>target.kind?.once?stepOf(site,target,[...target.args,
...target.kind.once]):[]);const shortened=new Map;for(const target of targets)shortened.set(target,await shortFlags(site,target));return{narrows:true,ownDuration:Boolean(inCode)||command.has(...DURATION_FLAGS),
rehearsal:once.length===targets.length?{steps:once,timed:false}:void 0,steps:({wanted,shorten,profiled})=>targets.flatMap((target,index)=>{const{kind,args}=target;const brief=shorten&&shortened.get(target)||
[];const short=brief.map(word=>profiled&&word===BRIEFLY?"1":word);const own=wanted?.filter(({step})=>step===index);if(own?.length===0)return[];const select=kind?.select;if(!own||!select)return stepOf(
site,target,[...args,...short]);return batches(own.map(({name})=>name)).map(names=>stepOf(site,target,[...flagsOf(args),...short,...select(names)]))})}}};import{join as join7}from"node:path";var MARKERS=["number of samples to collect","_ZN5Catch9Benchmark"];var DURATION_FLAGS2=["--benchmark-samples","--benchmark-warmup-time","--benchmark-resamples"];var SHORT=["--benchmark-samples","20","\
--benchmark-resamples","1000"];var escapeSpec=testCase=>testCase.replace(/[\\,[\]~"*]/g,"\\$&");var catch2={formats:["catch2"],async open(typed,site){if(!typed.isLocal)return void 0;if(!await site.ask(
{command:typed.search(0,MARKERS)}))return void 0;const command=site.results?typed.without("-r","--reporter","-o","--out"):typed;const output=site.results?["-r","xml","-o",join7(site.results,"run.xml")]:
[];return{narrows:true,ownDuration:command.has(...DURATION_FLAGS2),steps({wanted,shorten}){const step=(...spec)=>({command:command.with([...output,...shorten?SHORT:[],...spec]),format:"catch2",writesResults:true});
if(!wanted)return[step()];const testCases=wanted.map(({name,selector=name})=>selector);return batches(testCases).map(names=>step(names.map(escapeSpec).join(",")))}}}};var ONCE={benchtime:"1x",count:"1",benchmem:"true"};function patternOf2(name){const levels=name.split("/").map(escapeRegExp);return`${levels.map(level=>`^${level}`).join("$/").replace(/(-\d+)$/,"($1)?")}\
$`}function stepOf2({binary,args,cwd,env},flags){const ours=Object.entries(flags).flatMap(([name,value])=>value===void 0?[]:{flag:`-test.${name}`,value});const theirs=args.filter(word=>word!=="-test.v\
=test2json"&&!hasFlag([word],...ours.map(({flag})=>flag)));const command=quote([binary,...ours.map(({flag,value})=>`${flag}=${value}`),...theirs]);return{command,cwd,env,format:"go"}}function stepsOf(call,{
wanted,shorten}){if(!wanted)return[stepOf2(call,{})];return pacedBatches(wanted,shorten).map(({ms,names})=>stepOf2(call,{run:"^$",bench:names.map(patternOf2).join("|"),benchtime:ms===void 0?void 0:`${ms}\
ms`}))}var go={formats:["go"],async open(command,site){const{words}=command;if(command.find(/^go$/)!==0||!words.slice(1,4).includes("test"))return void 0;const benchmarks=command.has("-bench","--bench",
"-test.bench");const ownStarter=command.has("-exec","--exec")||site.env.GOFLAGS?.includes("-exec");if(!benchmarks||ownStarter)return void 0;const afterTest=words.indexOf("test")+1;const folderWords=words[afterTest]===
"-C"?2:Number(words[afterTest]?.startsWith("-C="));const calls=await intercept(site,"copy",starter=>command.with(["-exec",starter.map(word=>`"${word}"`).join(" ")],afterTest+folderWords));if(calls.length===
0)return void 0;return{narrows:true,ownDuration:calls.some(({args})=>hasFlag(args,"-test.benchtime")),rehearsal:{steps:calls.map(call=>stepOf2(call,ONCE)),timed:true},steps:({wanted,shorten})=>calls.flatMap(
(call,index)=>stepsOf(call,{shorten,wanted:wanted?.filter(({step})=>step===index)}))}}};import{join as join8}from"node:path";var FORMAT="google-benchmark";var MARKERS2=["[--benchmark_list_tests","_ZN9benchmark8internal"];var googleBenchmark={formats:[FORMAT],async open(command,site){if(!command.isLocal)return void 0;if(!await site.
ask({command:command.search(0,MARKERS2)}))return void 0;const output=site.results?[`--benchmark_out=${join8(site.results,"run.json")}`,"--benchmark_out_format=json"]:[];const step=(seconds,...flags)=>({
command:command.with([...output,...seconds===void 0?[]:[`--benchmark_min_time=${seconds}`],...flags]),format:FORMAT,writesResults:true});return{narrows:true,ownDuration:command.has("--benchmark_min_ti\
me")||command.assigns("BENCHMARK_MIN_TIME")||"BENCHMARK_MIN_TIME"in site.env,rehearsal:{steps:[step(1e-9,"--benchmark_repetitions=1")],timed:true},steps:({wanted,shorten,profiled})=>wanted?pacedBatches(
wanted,shorten&&!profiled).map(({ms,names})=>step(ms&&ms/1e3,`--benchmark_filter=${exactly(names)}`)):[step()]}},reach:({command})=>({narrows:true,steps:({wanted=[]})=>batches(wanted.map(({name})=>name)).
map(names=>({command,env:{BENCHMARK_FILTER:exactly(names)}}))})};import{join as join9}from"node:path";var hyperfine={formats:["hyperfine"],open(typed,site){if(typed.find(/^hyperfine$/)!==0)return void 0;const command=site.results?typed.without("--export-json"):typed;
const output=site.results?["--export-json",join9(site.results,"run.json")]:[];return{narrows:false,ownDuration:command.words.some(word=>/^(-[Ni]*[rmM]=?\d*$|--(min-|max-)?runs)/.test(word)),steps:({shorten})=>[
{command:command.with([...output,...shorten?["--runs","10"]:[]],1),format:"hyperfine",writesResults:true}]}}};import{join as join10}from"node:path";var MOST_NARROWED=100;var ONCE2=["-f","1","-wi","0","-i","1","-r","1ms"];var jmh={formats:["jmh"],async open(typed,site){if(typed.find(/^java$/)!==0)return void 0;const jar=typed.words.indexOf("-jar")+
1;const isJmh=typed.words.includes("org.openjdk.jmh.Main")||jar>0&&await site.ask({command:typed.search(jar,["META-INF/BenchmarkList"])});if(!isJmh)return void 0;const command=site.results?typed.without(
"-rf","-rff"):typed;const output=site.results?["-rf","json","-rff",join10(site.results,"run.json")]:[];const strict=command.has("-foe")?[]:["-foe","true"];const annotated=await site.ask({command:String.
raw`git grep -hoE '@(Fork|Measurement) ?\(' -- ':/*.java' ':/*.kt' ':/*.scala'`});const short=[...command.has("-f")||annotated?.includes("@Fork")?[]:["-f","1"],...command.has("-r","-i")||annotated?.includes(
"@Measurement")?[]:["-r","1s"]];return{narrows:true,rehearsal:{steps:[{command:command.without("-f","-wi","-i","-r").with([...ONCE2,...strict])}],timed:false},steps({wanted=[],shorten}){const names=[...new Set(
wanted.map(({name})=>escapeRegExp(name)))];const narrow=names.length>0&&names.length<=MOST_NARROWED;const others=narrow?["-e",`^(?!(${names.join("|")})$)`]:[];const flags=[...output,...strict,...shorten?
short:[],...others];return[{command:command.with(flags),format:"jmh",writesResults:true}]}}}};import{join as join11}from"node:path";var DURATION_FLAGS3=["-p","--processes","--fast","--rigorous","--debug-single-value"];async function flagsPosition(command,site){if(command.find(/^(python[\d.]*|pypy[\d.]*|py|pyperf|uv|poetry|pdm)$/)!==
0)return void 0;const subcommand=command.words.findIndex((word,index,all)=>/^(timeit|command)$/.test(word)&&/pyperf(\.exe)?$/.test(all[index-1]??""));if(subcommand>=0)return subcommand+1;const script=command.
find(/\.py$/);const markers=["pyperf.Runner(","from pyperf import"];const uses=script>0&&await site.ask({command:command.search(script,markers)});return uses?script+1:void 0}var pyperf={formats:["pype\
rf"],async open(typed,site){const position=await flagsPosition(typed,site);if(position===void 0)return void 0;const ownsFlags=site.results&&typed.words[position-1]!=="command";const command=ownsFlags?
typed.without("-o","--output","--append"):typed;const output=site.results?["--output",join11(site.results,"run.json")]:[];const script=command.find(/\.py$/);const inCode=script>0&&await site.ask({command:command.
search(script,["processes="])});return{narrows:false,ownDuration:Boolean(inCode)||command.has(...DURATION_FLAGS3),steps:({shorten})=>[{command:command.with([...output,...shorten?["--processes","1"]:[]],
position),format:"pyperf",writesResults:true}]}}};import{delimiter}from"node:path";var PLUGIN=`
import json, os, platform, shlex
import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    option = config.option
    if not hasattr(option, "benchmark_max_time"):
        return
    results = os.environ.get("PERF_GATE_RESULTS")
    if results:
        option.benchmark_storage = "file://" + results
        option.benchmark_save = "run"
        option.benchmark_save_data = False
    typed = [str(word) for word in config.invocation_params.args]
    # Projects turn timing off for their everyday test runs, directly or through xdist.
    if not any(word == "--benchmark-disable" or word.startswith(("-n", "--numprocesses")) for word in typed):
        option.benchmark_enable = True
        option.dist = "no"
    given = [*typed, *config.getini("addopts")]
    given += shlex.split(os.environ.get("PYTEST_ADDOPTS", ""))
    own = any(str(word).startswith(("--benchmark-max-time", "--benchmark-min-")) for word in given)
    pace = os.environ.get("PERF_GATE_PACE")
    if pace == "once":
        option.benchmark_max_time = "0.000001"
        option.benchmark_min_rounds = 1
    # Where there is a warm-up, as for PyPy's JIT, this limit is also its length.
    elif pace == "short" and not own and not option.benchmark_warmup:
        option.benchmark_max_time = "0.025"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    path = os.environ.get("PERF_GATE_TESTS")
    if path:
        with open(path, encoding="utf-8") as file:
            wanted = set(json.load(file))
        items[:] = [item for item in items if item.nodeid in wanted]


# Asking for the processor's details takes about a second in every launch.
@pytest.hookimpl(optionalhook=True, tryfirst=True)
def pytest_benchmark_generate_machine_info():
    return {"node": platform.node()}
`;var RUNNERS=/^(python[\d.]*|pypy[\d.]*|py|uv|poetry|pdm|hatch|pipenv|pixi|rye)$/;function sessionOf2(site,commandWith){site.write("perf_gate_plugin.py",PLUGIN);const prefixed=(name,value,separator)=>[
site.env[name],value].filter(Boolean).join(separator);const step=env=>({command:commandWith(site.scratch),format:"pytest-benchmark",writesResults:site.results!==void 0,env:{PYTHONPATH:prefixed("PYTHON\
PATH",site.scratch,delimiter),PYTEST_PLUGINS:prefixed("PYTEST_PLUGINS","perf_gate_plugin",","),...site.results&&{PERF_GATE_RESULTS:site.results},...env}});return{narrows:true,rehearsal:{steps:[step({PERF_GATE_PACE:"\
once"})],timed:true},steps({wanted,shorten,profiled}){const env={PERF_GATE_PACE:shorten&&!profiled?"short":"default"};if(!wanted)return[step(env)];const tests=wanted.map(({name,selector=name})=>selector);
return[step({...env,PERF_GATE_TESTS:listFile(site,tests)})]}}}var pytest={formats:["pytest-benchmark"],open(command,site){const position=command.find(/^py\.?test$/);if(position<0||position>0&&command.
find(RUNNERS)!==0)return void 0;return sessionOf2(site,folder=>command.extending("PYTHONPATH",delimiter+folder))},reach:site=>({...sessionOf2(site,()=>site.command),rehearsal:void 0})};var source2=`
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
const { PERF_GATE_PACE: pace, PERF_GATE_NAMES: names } = process.env;
const require = createRequire(resolve(process.argv[1] ?? 'script'));
const wanted = names && new Set(require(names));
const folders = require.resolve.paths('tinybench').map((folder) => join(folder, 'tinybench/dist'));
const dist = folders.find(existsSync);
const builds = dist ? ['index.js', 'index.cjs'].map((file) => join(dist, file)) : [];
for (const build of builds.filter(existsSync)) {
  const { prototype } = (build.endsWith('.cjs') ? require(build) : await import(pathToFileURL(build))).Bench;
  const { add } = prototype;
  prototype.add = function (name, ...rest) {
    const options = this.opts ?? this;
    if (pace === 'once') Object.assign(options, { time: 0, iterations: 2, warmupTime: 0, warmupIterations: 1 });
    if (pace === 'short' && options.warmup === true && options.time === 1000 && options.iterations === 64)
      Object.assign(options, { time: 250, iterations: 16 });
    return !wanted || wanted.has(String(name)) ? add.call(this, name, ...rest) : this;
  };
}
`;var tinybench=driverOf({format:"tinybench",packageName:"tinybench",preload:{name:"tinybench.mjs",source:source2}});import{join as join12}from"node:path";var LAUNCHER=/^(vitest|npx|pnpx|bunx|npm|pnpm|yarn|bun)$/;var OUTPUT_FLAGS=["--outputJson","--outputFile","--outputFile.json","--reporter"];function runsBench(command){const position=command.find(/^vitest(@.*)?$/);
return position>=0&&command.find(LAUNCHER)===0&&command.words[position+1]==="bench"}var vitest={formats:["vitest"],async open(typed,site){const direct=runsBench(typed);const call=direct?typed:await scriptOf(
typed,site);if(!call||!runsBench(call)||!direct&&call.has(...OUTPUT_FLAGS))return void 0;const version=await evaluate(typed,site,`require('vitest/package.json').version`);if(version===void 0)return void 0;
const command=site.results?typed.without(...OUTPUT_FLAGS):typed;const given=(...flags2)=>call.has(...flags2)||typed.has(...flags2);const file=site.results&&join12(site.results,"run.json");const output=Number.
parseInt(version)>=5?["--reporter=default","--reporter=json",`--outputFile=${file??""}`]:[`--outputJson=${file??""}`];const flags=[...typed.find(/^npm$/)===0&&!typed.has("--")?["--"]:[],...given("--ru\
n")?[]:["--run"],...file?output:[]];const step=(...filter)=>({command:command.with([...flags,...filter]),format:"vitest",writesResults:true});return{narrows:!given("-t","--testNamePattern"),steps:({wanted})=>wanted?
batches(wanted.map(({name,selector=name})=>selector)).map(names=>step("-t",exactly(names))):[step()]}}};var DRIVERS=[go,cargo,pytest,vitest,jmh,hyperfine,pyperf,benchmarkJs,tinybench,googleBenchmark,catch2];import{writeFileSync as writeFileSync2}from"node:fs";import{join as join15}from"node:path";import{existsSync as existsSync4,mkdtempSync}from"node:fs";import{join as join13,resolve as resolve2}from"node:path";var RunFailure=class extends GateError{timedOut;constructor(message,timedOut=false){super("run-failed",message);this.timedOut=timedOut}};var Launcher=class{suite;side;name;cwd;#shell;#scratch;constructor(suite,side,shell){
this.suite=suite;this.side=side;this.name=side.name;this.cwd=resolve2(side.root,suite.workingDirectory);this.#shell=shell}get scratch(){return this.#scratch??=mkdtempSync(join13(this.side.home,"suite-"))}place(step){
const env={...this.side.env,PERF_GATE_SIDE:this.name};delete env.PERF_GATE_ONLY;return{command:step.command,cwd:step.cwd??this.cwd,env:{...env,...step.env}}}async attempt(step,{padding=0,...options}={}){
const{command,cwd,env}=this.place(step);if(!existsSync4(cwd)){throw new RunFailure(`The folder ${this.suite.workingDirectory} does not exist on ${this.name}.
Give \`working-directory\` from the repository's root.`)}env.PERF_GATE_PADDING="x".repeat(padding);return this.#shell.run({command,cwd,env,timeoutMs:this.suite.timeoutMs,...options})}async run(step,options,what="\
command"){const finished=await this.attempt(step,options);if(finished.status===0&&!finished.timedOut)return finished;const ending=describeFailure(finished,this.suite.timeoutMs);throw new RunFailure(`${this.
subject(what)} ${ending}`,finished.timedOut)}async settle(){const{prepare,pauseMs,timeoutMs}=this.suite;if(prepare)await this.run({command:prepare},{},"`prepare` command");if(pauseMs===0)return;const{
cwd,env}=this.place({command:""});const command=`sleep ${pauseMs/1e3}`;await this.#shell.run({command,cwd,env,timeoutMs:pauseMs+timeoutMs})}subject(what="command"){const suite=this.suite.name?` of sui\
te ${this.suite.name}`:"";return`The ${what}${suite} on ${this.name}`}};import{existsSync as existsSync5}from"node:fs";import{isAbsolute as isAbsolute2,relative as relative2,resolve as resolve3,sep as sep2}from"node:path";function readRun(text,format,{root,home},cwd){const read=readOutput(replacePath(replacePath(text,root,"."),home,".."),format);if(!read)return void 0;const files=new Map;const measurements=medians(read.
measurements).map(measurement=>{const{location}=measurement;if(!location)return measurement;if(!files.has(location.file))files.set(location.file,fromRoot2(location.file,root,cwd));const file=files.get(
location.file);return{...measurement,location:file===void 0?void 0:{...location,file}}});return{formats:read.formats,measurements}}function replacePath(text,path,by){const forms=new Set([path,JSON.stringify(
path).slice(1,-1),path.replaceAll(sep2,"/")]);return[...forms].reduce((replaced,form)=>replaced.replaceAll(form,by),text)}function fromRoot2(file,root,folder){if(isAbsolute2(file)||relative2(root,folder).
startsWith(".."))return void 0;const path=resolve3(folder,file);if(!existsSync5(path))return fromRoot2(file,root,resolve3(folder,".."));const inside=relative2(root,path);return inside.startsWith("..")?
void 0:inside.replaceAll(sep2,"/")}import{createHash as createHash3}from"node:crypto";import{readFileSync as readFileSync2,realpathSync as realpathSync2,rmSync,statSync as statSync3}from"node:fs";import{basename as basename3,resolve as resolve4,
sep as sep3}from"node:path";function watchResults(pattern,cwd,root){const literal=resolve4(cwd,pattern);const isOurs=file=>realpathSync2(file).startsWith(realpathSync2(root)+sep3);const matches=()=>statSync3(literal,{throwIfNoEntry:false})?.
isFile()?[literal]:globSync(pattern,{cwd,absolute:true,dot:true}).sort();if(matches()[0]===literal&&isOurs(literal))rmSync(literal);const before=new Map(matches().map(file=>{const bytes=readBounded(file);
return[file,{stamp:stampOf(file),length:bytes.length,hash:hashOf(bytes)}]}));return()=>matches().flatMap(file=>{const old=before.get(file);if(old?.stamp===stampOf(file))return[];const bytes=readBounded(
file);if(isOurs(file))rmSync(file);const appended=old&&bytes.length>old.length&&hashOf(bytes.subarray(0,old.length))===old.hash;return bytes.subarray(appended?old.length:0).toString()})}function stampOf(file){
const{ino,size,mtimeNs}=statSync3(file,{bigint:true});return[ino,size,mtimeNs].join()}var hashOf=bytes=>createHash3("sha256").update(bytes).digest("hex");function readBounded(file){refuseIfTooLarge(statSync3(
file).size,basename3(file));return readFileSync2(file)}import{existsSync as existsSync6,mkdirSync,readdirSync as readdirSync2,rmSync as rmSync2,writeFileSync}from"node:fs";import{join as join14}from"node:path";var ANSWER_BYTES=8*2**20;var resultsFolder=launcher=>join14(launcher.scratch,"results");function emptyResults(launcher){rmSync2(resultsFolder(launcher),{recursive:true,force:true});mkdirSync(resultsFolder(
launcher))}function collect(folder){if(!existsSync6(folder))return[];const texts=readdirSync2(folder,{withFileTypes:true}).sort((a,b)=>a.name.localeCompare(b.name)).flatMap(entry=>{const path=join14(folder,
entry.name);return entry.isDirectory()?collect(path):readBounded(path).toString()});rmSync2(folder,{recursive:true});return texts}function siteOf(launcher){const{suite,scratch}=launcher;return{...launcher.
place({command:suite.command}),scratch,results:suite.resultsFile?void 0:resultsFolder(launcher),async ask(step){const finished=await launcher.attempt(step,{keepBytes:ANSWER_BYTES});return finished.status===
0?finished.stdout:void 0},async build(command){await launcher.run({command})},write(name,text){writeFileSync(join14(scratch,name),text);return join14(scratch,name)},collect:folder=>collect(join14(scratch,
folder))}}var PRINTED_BYTES=48*2**20;var Unreadable=class extends RunFailure{yieldedNothing;tableOf;constructor(launcher,reason,tail){const[first,...advice]=reason.message.split("\n");const opening=`${launcher.
subject()} gave no usable results. ${first??""}`;const output=tail===""?[]:["Its output ended with:",tail];super([opening,...advice,...output].join("\n"));this.yieldedNothing=reason.code==="no-benchma\
rks";this.tableOf=reason instanceof UnreadTable?reason.format:void 0}};async function runSteps(launcher,steps,padding){await launcher.settle();const readings=[];let nothing=new Unreadable(launcher,noBenchmarks(
launcher),"");for(const[index,step]of steps.entries()){try{const{formats,measurements}=await runStep(launcher,step,padding);const placed=measurements.map(measurement=>({...measurement,scope:[step.scope,
measurement.scope].filter(Boolean).join(" ")||void 0,step:index}));readings.push({formats,measurements:placed})}catch(error){if(!(error instanceof Unreadable&&error.yieldedNothing))throw error;nothing=
error}}if(readings.length===0)throw nothing;return{formats:readings.flatMap(({formats})=>formats),measurements:readings.flatMap(({measurements})=>measurements)}}async function runStep(launcher,step,padding){
const{suite,side}=launcher;emptyResults(launcher);const written=suite.resultsFile?watchResults(suite.resultsFile,launcher.cwd,side.root):step.writesResults&&(()=>collect(resultsFolder(launcher)));const finished=await launcher.
run(step,{padding,keepBytes:written?0:PRINTED_BYTES});try{const text=written?written().join("\n"):printedBy(finished);const format=suite.resultsFile?suite.format:step.format??suite.format;const reading=text.
trim()&&readRun(text,format,side,step.cwd??launcher.cwd);if(!reading)throw noBenchmarks(launcher);return reading}catch(error){throw error instanceof GateError?new Unreadable(launcher,error,finished.tail):
error}}function printedBy(finished){if(!finished.overflowed)return finished.output;const advice="Have it print less, or write its results to a file and set `results-file`.";throw new GateError("too-la\
rge",`It printed more than ${PRINTED_BYTES/2**20} MB.
${advice}`)}function noBenchmarks({suite,name}){const advice=name==="base"?"If head adds the benchmarks, list their files in `copy` to run them on base too.":"Check its filter. To time the command as \
a whole, set `format: time`.";const message=suite.resultsFile?`It wrote no new benchmark to ${suite.resultsFile}.
Check \`results-file\`, which is taken from the working directory.`:`No benchmark ran.
${advice}`;return new GateError("no-benchmarks",message)}var WORK_PER_LAUNCH=4;function plainSession(launcher){const{command}=launcher.suite;return{narrows:true,steps({wanted}){if(!wanted)return[{command}];const list=join15(launcher.scratch,"only");writeFileSync2(
list,[...new Set(wanted.map(({name})=>`${name}
`))].join(""));return[{command,env:{PERF_GATE_ONLY:list}}]}}}function onceOf({metrics},otherSide2={ns:0,allocates:false}){const[{unit,value}]=metrics;const allocates=metrics.some(metric=>metric.unit===
"allocs/op"&&metric.value>0);return{ns:Math.max(unit==="ns"?value:Infinity,otherSide2.ns),allocates:allocates||otherSide2.allocates}}var HarnessRuns=class{formats=new Set;#launchers;#sessions;#known={};#once=new Map;#ran={};#launchMs;#benchmarkMs;unfiltered=false;constructor(launchers,sessions={}){
this.#launchers=launchers;this.#sessions=sessions}get driven(){return SIDES.some(side=>this.#sessions[side])}get knowsBothSides(){return SIDES.every(side=>this.#known[side])}adopt(sessions){Object.assign(
this.#sessions,sessions)}async rehearse(side){const rehearsal=this.#sessions[side]?.rehearsal;if(!rehearsal)return false;const launcher=this.#launchers[side];const startedAt=performance.now();if(rehearsal.
timed){const measurements=this.learn(side,await runSteps(launcher,rehearsal.steps,0));for(const measurement of measurements){const key=keyOf(measurement);this.#once.set(key,onceOf(measurement,this.#once.
get(key)))}}else{await launcher.settle();for(const step of rehearsal.steps)await launcher.run(step)}const launchMs=(performance.now()-startedAt)/rehearsal.steps.length;this.#launchMs=Math.min(launchMs,
this.#launchMs??Infinity);return true}rehearsed(isWanted=()=>true){if(this.#once.size===0)return void 0;const known=SIDES.map(side=>[...this.#known[side]?.values()??[]]);const keys=known.flatMap(own=>{
const wanted=own.filter(isWanted);return(wanted.length>0?wanted:own.slice(0,1)).map(keyOf)});return[...new Set(keys)]}learn(side,{formats,measurements}){for(const format of formats)this.formats.add(format);
const known=this.#known[side]??=new Map;for(const measurement of measurements)known.set(keyOf(measurement),measurement);return measurements}async run(side,request){const startedAt=performance.now();const measurements=await this.#narrowest(
side,request);this.#benchmarkMs??=(performance.now()-startedAt)/measurements.length;return measurements}async#narrowest(side,{wanted:keys,padding}){const launcher=this.#launchers[side];const launch=wanted2=>{
const steps=this.#steps(side,{wanted:wanted2,shorten:this.#shortens()});this.#ran[wanted2?"narrowed":"whole"]??=steps;return runSteps(launcher,steps,padding)};const wanted=this.#select(side,keys);if(!wanted)
return this.learn(side,await launch());try{const{measurements}=await launch(wanted);const got=new Set(measurements.map(keyOf));if(wanted.every(each=>got.has(keyOf(each)))){return measurements.filter(each=>!this.
driven||this.#known[side]?.has(keyOf(each)))}}catch(error){if(!(error instanceof RunFailure)||error.timedOut)throw error;const failed=!(error instanceof Unreadable&&error.yieldedNothing);if(failed&&(!this.
driven||await launch(wanted).then(Boolean,()=>false)))throw error}const whole=this.learn(side,await launch());this.unfiltered=true;return whole}#select(side,keys){const known=this.#known[side];const session=this.#sessions[side];
if(!known||this.unfiltered||session?.narrows===false)return void 0;const wanted=(keys??(session?.byName?[...known.keys()]:[])).flatMap(key=>{const found=known.get(key);return found?{...found,once:this.#once.
get(key)}:[]});const byName=session?.byName??session?.rehearsal?.timed;const everything=session&&!byName&&wanted.length===known.size;return wanted.length===0||everything?void 0:wanted}#steps(side,request){
return(this.#sessions[side]??plainSession(this.#launchers[side])).steps(request)}#shortens(){const chosen=SIDES.some(side=>this.#sessions[side]?.ownDuration);return this.#launchers.head.suite.shorten&&
!chosen}groups(wanted){const{prepare,pauseMs}=this.#launchers.head.suite;const apart=!this.unfiltered&&!prepare&&pauseMs===0;if(!apart||!this.#launchMs||!this.#benchmarkMs)return[[...wanted]];const size=Math.
ceil(WORK_PER_LAUNCH*this.#launchMs/this.#benchmarkMs);const groups=[];for(const twins of this.#inseparable(wanted)){const last=groups.at(-1);if(last&&last.length<size)last.push(...twins);else groups.
push(twins)}return groups}#inseparable(keys){const byName=new Map;for(const key of keys){const found=this.#known.head?.get(key);const name=found?`${found.step??0} ${found.selector??found.name}`:key;byName.
set(name,[...byName.get(name)??[],key])}return byName.values()}stepFor(side,key){const wanted=this.#select(side,[key]);return this.#steps(side,{wanted,shorten:this.#shortens(),profiled:true})[0]}stepsRun(){
return[...this.#ran.whole??[],...this.#ran.narrowed??[]]}};async function drive(launchers){const sessions={};const failures={};const runs=new HarnessRuns(launchers,sessions);const attempt=(side,work)=>work().catch(error=>{if(!(error instanceof RunFailure))throw error;
failures[side]=error});const rehearsed=[];for(const side of SIDES){await attempt(side,async()=>{sessions[side]=await openSession(launchers[side]);if(await runs.rehearse(side))rehearsed.push(side)})}const isPlain=side=>!sessions[side]&&
!failures[side];if(SIDES.every(isPlain))return void 0;for(const side of SIDES.filter(isPlain))await attempt(side,()=>runs.run(side,{padding:0}));const bothFailed=failures.base&&failures.head&&!failures.
head.timedOut;return SIDES.some(isPlain)||bothFailed?{runs:new HarnessRuns(launchers),rehearsed:false,failures:{}}:{runs,rehearsed:rehearsed.length>0,failures}}async function openSession(launcher){const{
command,format}=launcher.suite;const simple=SimpleCommand.parse(command,launcher.place({command}).env);if(!simple)return void 0;const site=siteOf(launcher);for(const driver of DRIVERS){if(format!=="au\
to"&&!driver.formats.includes(format))continue;const session=await driver.open(simple,site);if(session)return session}return void 0}function reach(launchers,format,output){const driver=DRIVERS.find(({
formats})=>formats.includes(format));const[base,head]=SIDES.map(side=>{if(!driver?.reach)return void 0;const site=siteOf(launchers[side]);if(output==="unreadable")return driver.reach(site);const session=driver.
reach({...site,results:void 0});return{narrows:true,byName:session.byName,steps:({wanted,shorten})=>wanted?session.steps({wanted,shorten:shorten&&session.byName===true}):[{command:site.command}]}});return base&&
head&&{base,head}}var GLIMPSE_BYTES=4*2**20;var OPENING_CHARACTERS=2**15;var RESULT_KEYS=/"(benchmarks|primaryMetric|unit)"\s*:/i;async function glimpse(launcher,padding){const{suite,side,cwd}=launcher;await launcher.settle();
const options={padding,keepBytes:GLIMPSE_BYTES};const finished=await launcher.run({command:suite.command},options);const{output,overflowed,tail}=finished;try{const text=overflowed?`${output.slice(0,OPENING_CHARACTERS)}\

${tail}`:output;const reading=readRun(text,"auto",side,cwd);if(!overflowed)return{finished,isHarness:reading!==void 0,reading};return{finished,isHarness:reading!==void 0||RESULT_KEYS.test(output+tail)}}catch(error){
if(!(error instanceof GateError))throw error;const refusal=overflowed?void 0:new Unreadable(launcher,error,tail);return{finished,isHarness:true,refusal}}}import{relative as relative3,sep as sep4}from"node:path";var MOST_COMMANDS=12;var LONGEST_COMMAND=400;function showSteps(steps,launchers){const shown=steps.map(({command,cwd,env={}})=>{const ours=Object.
entries(env).filter(([name])=>/^(PERF_GATE_|BENCHMARK_|PYTEST_)/.test(name));let text=[...ours.map(pair=>pair.join("=")),command].join(" ");for(const launcher of Object.values(launchers)){const{root,home}=launcher.
side;const folder=cwd?.startsWith(root)&&relative3(launcher.cwd,cwd).replaceAll(sep4,"/");if(folder)text=`cd ${folder} && ${text}`;text=text.replaceAll(launcher.scratch,"$SCRATCH").replaceAll(root,"$C\
HECKOUT").replaceAll(home,"$SCRATCH")}return text.length>LONGEST_COMMAND?`${text.slice(0,LONGEST_COMMAND)}\u2026`:text});return[...new Set(shown)].slice(0,MOST_COMMANDS)}var CPU_RESOLUTION_NS=1e6;var time=(name,value,resolution)=>({name,unit:"ns",better:"lower",value,resolution});function timeOf(suite,finished){const{wallNs,userNs,systemNs,cpuNs,peakBytes}=finished;const metrics=[
time(COMMAND_METRICS.wall,wallNs),time(COMMAND_METRICS.user,userNs,CPU_RESOLUTION_NS),time(COMMAND_METRICS.system,systemNs,CPU_RESOLUTION_NS),cpuNs===void 0?time(COMMAND_METRICS.cpu,userNs+systemNs,CPU_RESOLUTION_NS):
time(COMMAND_METRICS.cpu,cpuNs)];if(peakBytes!==void 0){const name=COMMAND_METRICS.memory;metrics.push({name,unit:"B",better:"lower",value:peakBytes,resolution:4096})}return[{name:suite.name||suite.command.
trim().replace(/\s*\n\s*/g,"; "),metrics}]}function createSuiteRunner(parts){const runner=new Runner(parts);return{suite:runner.suite,ready:()=>runner.ready(),run:(side,request)=>runner.run(side,request),groups:wanted=>runner.groups(wanted),canRunTogether:()=>runner.
canRunTogether(),runTogether:request=>runner.runTogether(request),describe:()=>runner.describe(),notes:()=>runner.notes(),invocation:(side,key)=>runner.invocation(side,key)}}var Runner=class{suite;#isWanted;#canPin;#launchers;#way;#ready;#failures={};#glimpses=new Map;#mayReach=true;#startsFirst="\
base";constructor({suite,sides,shell,isWanted}){this.#isWanted=isWanted;this.suite={...suite};this.#canPin=shell.canPin;this.#launchers={base:new Launcher(suite,{...sides.base,name:"base"},shell),head:new Launcher(
suite,{...sides.head,name:"head"},shell)};if(suite.format==="time")this.#way="time"}ready(){return this.#ready??=this.#build()}async#build(){if(this.#way)return;const{format,resultsFile,warmup}=this.suite;
const driving=await drive(this.#launchers);if(driving){this.#way=driving.runs;this.#failures=driving.failures;if(driving.rehearsed)this.suite.warmup=Math.max(warmup-1,0)}else if(format!=="auto"||resultsFile){
this.#way=new HarnessRuns(this.#launchers)}}async run(side,request){await this.ready();const failure=this.#failures[side];if(failure)throw failure;const way=this.#way??=await this.#decide(side,request.
padding);const early=this.#glimpses.get(side);this.#glimpses.delete(side);const seen=await early;if(way!=="time")return this.#runHarness(way,side,request,seen);if(seen)return timeOf(this.suite,seen.finished);
await this.#launchers[side].settle();return this.#time(side,request)}async#decide(first,padding){for(const side of[first,otherSide(first)]){const seen=glimpse(this.#launchers[side],padding);this.#glimpses.
set(side,seen);try{if((await seen).isHarness)return new HarnessRuns(this.#launchers)}catch(error){if(side===first)this.#glimpses.delete(side);if(side===first||!(error instanceof RunFailure))throw error}}
return"time"}async#runHarness(runs,side,asked,seen){const mayReach=this.#mayReach&&!runs.driven;const request={...asked,wanted:asked.wanted??runs.rehearsed(this.#isWanted)};try{if(seen?.refusal)throw seen.
refusal;const found=seen?.reading?runs.learn(side,seen.reading):await runs.run(side,request);this.#mayReach=false;const[format="",...others]=runs.formats;if(!runs.driven&&runs.knowsBothSides&&others.length===
0)runs.adopt(reach(this.#launchers,format,"readable"));return found}catch(error){const table=mayReach&&error instanceof Unreadable&&error.tableOf;const sessions=table&&reach(this.#launchers,table,"unr\
eadable");if(!sessions)throw error;const reached=new HarnessRuns(this.#launchers,sessions);const found=await reached.run(side,request).catch(second=>{throw second instanceof RunFailure?error:second});
this.#way=reached;this.#glimpses.clear();return found}}async#time(side,{padding},pinned=false){const step={command:this.suite.command};return timeOf(this.suite,await this.#launchers[side].run(step,{padding,
pinned}))}groups(wanted){return this.#way instanceof HarnessRuns?this.#way.groups(wanted):[[...wanted]]}canRunTogether(){const{prepare,pauseMs}=this.suite;return this.#way==="time"&&this.#canPin&&!prepare&&
pauseMs===0}async runTogether(request){const first=this.#startsFirst=otherSide(this.#startsFirst);const runs=[this.#time(first,request,true),this.#time(otherSide(first),request,true)];await Promise.allSettled(
runs);const[early=[],late=[]]=await Promise.all(runs);return first==="base"?{base:early,head:late}:{base:late,head:early}}#format(){if(!(this.#way instanceof HarnessRuns))return this.#way??this.suite.
format;return[...this.#way.formats].join("+")||this.suite.format}describe(){const steps=this.#way instanceof HarnessRuns?this.#way.stepsRun():[];const commands=showSteps(steps,this.#launchers);return{
name:this.suite.name,format:this.#format(),commands:commands.length>0?commands:[this.suite.command]}}notes(){const{name,format}=this.suite;const command=name?`the command of suite ${name}`:"the comman\
d";if(this.#way==="time"&&format==="auto"){const message=`The wall time of ${command} was measured, because it printed no benchmark results.
Set \`format: time\` to confirm this, or \`results-file\` if it writes its results to a file.`;return[{code:"wall-time",level:"info",message}]}if(this.#way instanceof HarnessRuns&&this.#way.unfiltered){
const message=`Single benchmarks could not be run apart, so ${command} ran whole each time.`;return[{code:"not-narrowed",level:"info",message}]}return[]}invocation(side,key){const launcher=this.#launchers[side];
const own=this.#way instanceof HarnessRuns?this.#way.stepFor(side,key):void 0;emptyResults(launcher);const step=own??{command:this.suite.command};return{...launcher.place(step),format:own?.format??this.#format()}}};async function measureSides(workbench,settings,sides){const{shell,context}=workbench;const{signal,onProgress}=context;const{suites}=settings;const baseFailures=await build(workbench,suites,sides);const notes=[];
const changed=await changedFiles(workbench,sides.base.sha,sides.head.sha);for(const suite of suites.filter(suite2=>!baseFailures.has(suite2.name))){notes.push(...await workbench.isolation.checkOwnCode(
{sides,suite,changedFiles:changed}))}const judging=policies(settings);const runners=suites.map(suite=>createSuiteRunner({suite,sides,shell:lendingBuilds(shell,sides),isWanted:benchmark=>judging.policyFor(
suite.name,benchmark).wanted}));for(const runner of runners){onProgress({kind:"step",text:`Preparing ${runner.suite.name||"the benchmarks"}`,untimed:true});await runner.ready()}const settled=await settle2(
sides,signal);const sources=runners.map(runner=>({...runner,async runTogether(request){const runs=await runner.runTogether(request);for(const side of SIDES)await settled.afterRun(runner.suite.name,side);
return runs},async run(side,request){const{suite}=runner;const baseFailure=baseFailures.get(suite.name);if(side==="base"&&baseFailure)throw baseFailure;const running=runner.run(side,request).finally(()=>settled.
afterRun(suite.name,side));return side==="head"?withAdvice(running,workbench,sides.head,suite):running}}));const commands=suites.flatMap(({setup="",command})=>[setup,command]);const machine2=await watchMachine(
{root:sides.head.root,env:sides.head.env,commands});const{seed,budgetMs}=settings;const alpha=settings.alpha/(settings.shard?.count??1);const sampled=await sample(sources,{alpha,budgetMs,seed,policyFor:judging.
policyFor,calibrating:settings.mode==="calibrate"},{now:()=>performance.now(),signal,onProgress});const{environment,notes:machineNotes2}=await machine2.finish();const failed=sampled.notes.some(({level})=>level===
"error");notes.push(...sampled.notes,...runners.flatMap(runner=>runner.notes()),...machineNotes2);if(!failed)notes.push(...judging.unusedRules());return{...sampled,notes,suites:runners.map(runner=>runner.
describe()),environment,runners,emptyShard:!failed&&sampled.rows.length===0&&judging.leftToOtherShards()}}function lendingBuilds(shell,sides){const started=new Set;return{...shell,async run(launch){const side=isInside(
sides.base.home,launch.cwd)?"base":"head";if(!started.has(side)&&started.add(side).size>1){await lendCargoDependencies(sides[otherSide(side)],sides[side])}return shell.run(launch)}}}async function build(workbench,suites,{
base,head}){for(const suite of suites)await withAdvice(workbench.setUp(head,suite),workbench,head,suite);const baseFailures=new Map;if(suites.some(({setup})=>setup))await lendCargoDependencies(head,base);
for(const suite of suites){await workbench.setUp(base,suite).catch(error=>{if(!(error instanceof GateError&&error.code==="setup-failed"))throw error;baseFailures.set(suite.name,error)})}return baseFailures}
async function withAdvice(work,workbench,head,suite){try{return await work}catch(error){if(!(error instanceof GateError)||!/^(setup|run)-failed$/.test(error.code))throw error;const startedIn=relative4(
workbench.workspace,workbench.context.cwd);const advice=startedIn&&suite.workingDirectory==="."?`Commands run in the repository's root; to run them here, set \`working-directory\` to ${startedIn}.`:await workbench.
isolation.adviseOnMissing(head,suite,error.message);if(advice===void 0)throw error;throw new GateError(error.code,error.message.replace(/$/m,()=>` ${advice}`))}}import{constants as constants2,existsSync as existsSync7}from"node:fs";import{cp as cp2,mkdir as mkdir2,realpath,rm}from"node:fs/promises";import{dirname as dirname3,join as join16}from"node:path";import{basename as basename4}from"node:path";var folders=names=>new RegExp(`(^|/)(${names})(/|$)`,"i");var extensions=names=>new RegExp(`\\.(${names})$`,"i");var DEPENDENCIES=folders("node_modules|(si\
te|dist)-packages|vendor|third.?party|\\.?(venv|env)|\\.(tox|m2|gradle|yarn)");var BUILD_OUTPUT=folders("dist|_?build(-.*)?|cmake-build-.*|out|lib|target|obj|\\.next");var SOURCE=folders("src|lib|pkg|\
internal");var FIXTURES=folders("_*fixtures?_*|test.?data|data(sets?)?|corpus|corpora|samples?|inputs?");var CERTAIN_FIXTURES=folders("_*fixtures?_*|test.?data");var BENCHMARKS=/(^|[/._-])(bench(es|marks?)?|perf|tests?|spec|examples?|jmh)([/._-]|$)/i;
var COMPILED=extensions("c|cc|cpp|cxx|h|hh|hpp|s|rs|go|zig|swift|pyx|hs|ml|nim|f90");var FOR_A_VM=extensions("java|kt|scala|groovy|clj|cs|fs");var FOR_NODE=extensions("[cm]?[jt]sx?|vue|svelte");var OTHER_SCRIPTS=extensions(
"py|sh|bash|rb|pl|php|lua|r|jl|exs?");var LIBRARIES=extensions("so(\\.\\d+)*|dylib|dll|pyd|node|a|o|rlib|exe|wasm");var BYTECODE=extensions("jar|class|dll");var DATA=extensions("txt|[ct]sv|jsonl?|ndjs\
on|xml|ya?ml|html?|md|log|dat|bin|db|sqlite3?|parquet|npy|gz|zip|xz|zst|bz2|tar|png|jpe?g|gif|svg|pdf|wav|mp[34]");var MANIFESTS=/^(package|[jt]sconfig|deno|pom|build|CMakeLists|requirements|\w+\.config)\b/;
var DOCS=/\.(md|rst|adoc)$|^docs?\/|(^|\/)(README|LICEN[CS]E|CHANGELOG|NOTICE)(\.txt)?$/i;var SHARED_TOOLS=new RegExp("^(node|np[mx]|pnpm|yarn|bun|deno|(python|pip|pypy)[\\d.]*|uv|poetry|pytest|go|carg\
o|rustc|java|mvn|gradle|ruby|perl|php|dotnet|bash|sh|c?make|ninja|hyperfine)(\\.exe|\\.cmd)?$");var isUnder=(top,path)=>`${path}/`.startsWith(`${top}/`);var isDependency=path=>DEPENDENCIES.test(path);
var isBuildOutput=path=>BUILD_OUTPUT.test(path)&&!isDependency(path);var isBenchmark=path=>BENCHMARKS.test(path)||isFixture(path);var isCompiledSource=path=>COMPILED.test(path);var isSharedTool=path=>SHARED_TOOLS.
test(basename4(path));var isLibrary=path=>LIBRARIES.test(path);var isScript=path=>FOR_NODE.test(path)||OTHER_SCRIPTS.test(path);var isSource=path=>isScript(path)||COMPILED.test(path)||FOR_A_VM.test(path);
var isCode=path=>isSource(path)||isLibrary(path)||BYTECODE.test(path);var isDocumentation=path=>DOCS.test(path)&&!isCode(path);var isProductCode=path=>isCode(path)&&(SOURCE.test(path)||isBuildOutput(path))&&
!isBenchmark(path);function isFixture(path){if(CERTAIN_FIXTURES.test(path))return true;if(FIXTURES.test(path)&&!SOURCE.test(path)&&!isBuildOutput(path))return true;return DATA.test(path)&&!MANIFESTS.test(
basename4(path))}function isBuiltFrom(output,source3){if(FOR_NODE.test(output))return FOR_NODE.test(source3);if(isSource(output))return false;if(BYTECODE.test(output)&&FOR_A_VM.test(source3))return true;
return isCode(output)?COMPILED.test(source3):isSource(source3)}async function expandPaths(root,entry){if(existsSync7(join16(root,entry)))return[entry];const options={cwd:root,dot:true,onlyFiles:false,expandDirectories:false};const found=await glob(entry,{...options,
followSymbolicLinks:false,ignore:["**/.git/**"]});return found.map(path=>path.replace(/\/$/,"")).sort()}async function copyInto(checkout,workspace,path,signal){if(path==="."||/^\.git(\/|$)/i.test(path)){
throw new GateError("bad-copy",`\`copy\` cannot take "${path}": both sides would be the same revision. Name the fixtures or caches.`)}const target=join16(checkout,path);let parent=dirname3(target);while(!existsSync7(
parent))parent=dirname3(parent);if(!isInside(checkout,await realpath(parent))){throw new GateError("bad-copy",`\`copy\` cannot take "${path}": a link leads it out of the checkout.`)}await rm(target,{recursive:true,
force:true});await mkdir2(dirname3(target),{recursive:true});const real=realPath(join16(workspace,path));const follows=(isBuildOutput(path)||isDependency(path))&&!isInside(workspace,real);await cp2(follows?
real:join16(workspace,path),target,{recursive:true,verbatimSymlinks:true,preserveTimestamps:true,mode:constants2.COPYFILE_FICLONE,filter:()=>!signal.aborted});signal.throwIfAborted()}export{openRepository,isCheckedOut,gitlinks,snapshotStore,seeingSnapshots,snapshot,backdateUntracked,changedFiles,allFiles,changeTo,isInside,withSlashes,fromRoot,statOf,namesIn,isExecutable,textOf,realPath,
entriesUnder,watchMachine,measureSides,isUnder,isDependency,isBuildOutput,isBenchmark,isCompiledSource,isSharedTool,isLibrary,isScript,isSource,isCode,isDocumentation,isProductCode,isFixture,isBuiltFrom,
expandPaths,copyInto};
