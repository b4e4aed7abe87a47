import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{createApi}from"./chunk-A3EXYIZN.js";import{readFileSync}from"node:fs";function readJob(env){const event=env.GITHUB_EVENT_NAME??"";const payload=JSON.parse(env.GITHUB_EVENT_PATH?readFileSync(env.GITHUB_EVENT_PATH,"utf8"):"{}");const{pull_request:pull,workflow_run:run}=payload;
const branch=env.GITHUB_REF?.replace(/^refs\/heads\//,"");const defaultBranch=(event==="schedule"?branch:payload.repository?.default_branch)??"";const home=pull?.base.repo?.id??run?.repository.id;const source=pull?.
head.repo?.id??run?.head_repository?.id;const fromFork=(pull??run)!==void 0&&(source===void 0||source!==home);const serverUrl=env.GITHUB_SERVER_URL??"https://github.com";const repository=env.GITHUB_REPOSITORY??
"";const token=env["INPUT_GITHUB-TOKEN"]?.trim()??"";return{event,payload,pull:pull??run?.pull_requests.find(({base})=>base.repo?.id===home),sha:env.GITHUB_SHA??"HEAD",runId:Number(env.GITHUB_RUN_ID),
attempt:Number(env.GITHUB_RUN_ATTEMPT??1),workspace:env.GITHUB_WORKSPACE??process.cwd(),serverUrl,repositoryUrl:`${serverUrl}/${repository}`,defaultBranch,onDefaultBranch:!pull&&!fromFork&&(run?run.head_branch:
branch)===defaultBranch,fromFork,readOnly:fromFork&&!isPrivileged(event)||env.GITHUB_ACTOR==="dependabot[bot]",token,api:createApi(token,repository)}}function isMerged(job,{head=job.sha}){return job.onDefaultBranch&&
head===job.sha}function isPrivileged(event){return event==="pull_request_target"||event==="workflow_run"}var runUrl=(job,runId=job.runId)=>`${job.repositoryUrl}/actions/runs/${runId}`;export{readJob,isMerged,isPrivileged,runUrl};
