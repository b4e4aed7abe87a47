import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{RequestError}from"./chunk-VXHHIXBE.js";import{require_light}from"./chunk-WPZBBTPH.js";import{__toESM}from"./chunk-UY64O3YA.js";var import_light=__toESM(require_light(),1);var VERSION="0.0.0-development";function isRequestError(error){return error.request!==void 0}async function errorRequest(state,octokit,error,options){if(!isRequestError(error)||!error?.request.request){
throw error}if(error.status>=400&&!state.doNotRetry.includes(error.status)){const retries=options.request.retries!=null?options.request.retries:state.retries;const retryAfter=Math.pow((options.request.
retryCount||0)+1,2);throw octokit.retry.retryRequest(error,retries,retryAfter)}throw error}async function wrapRequest(state,octokit,request,options){const limiter=new import_light.default;limiter.on("\
failed",function(error,info){const maxRetries=~~error.request.request?.retries;const after=~~error.request.request?.retryAfter;options.request.retryCount=info.retryCount+1;if(maxRetries>info.retryCount){
return after*state.retryAfterBaseValue}});return limiter.schedule(requestWithGraphqlErrorHandling.bind(null,state,octokit,request),options)}async function requestWithGraphqlErrorHandling(state,octokit,request,options){
const response=await request(options);if(response.data&&response.data.errors&&response.data.errors.length>0&&/Something went wrong while executing your query/.test(response.data.errors[0].message)){const error=new RequestError(
response.data.errors[0].message,500,{request:options,response});return errorRequest(state,octokit,error,options)}return response}function retry(octokit,octokitOptions){const state=Object.assign({enabled:true,
retryAfterBaseValue:1e3,doNotRetry:[400,401,403,404,410,422,451],retries:3},octokitOptions.retry);const retryPlugin={retry:{retryRequest:(error,retries,retryAfter)=>{error.request.request=Object.assign(
{},error.request.request,{retries,retryAfter});return error}}};if(state.enabled){octokit.hook.error("request",errorRequest.bind(null,state,retryPlugin));octokit.hook.wrap("request",wrapRequest.bind(null,
state,retryPlugin))}return retryPlugin}retry.VERSION=VERSION;export{VERSION,retry};
