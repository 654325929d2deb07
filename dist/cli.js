#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __require=(x=>typeof require!=="undefined"?require:typeof Proxy!=="undefined"?new Proxy(x,{get:(a,b)=>(typeof require!==
"undefined"?require:a)[b]}):x)(function(x){if(typeof require!=="undefined")return require.apply(this,arguments);throw Error(
'Dynamic require of "'+x+'" is not supported')});var __commonJS=(cb,mod)=>function __require2(){try{return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,
mod),mod.exports}catch(e){throw mod=0,e}};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(
from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(
from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:true}):target,mod));var require_v8=__commonJS({"builtin:v8"(exports,module){module.exports=__require("node:v8")}});var require_util=__commonJS({"builtin:util"(exports,module){module.exports=__require("node:util")}});var import_node_v8=__toESM(require_v8(),1);(0,import_node_v8.setFlagsFromString)("--semi-space-growth-factor=1");var import_node_util=__toESM(require_util(),1);function inert(text){return text.split(/\r\n|[\r\n]/).map(line=>line.replace(/^([\s\u0085]*):(?=:)/,"$1: ").replaceAll("\
##[","## [")).join("\n")}function messageOf(error){return error instanceof Error?error.message:String(error)}var USAGE=`Usage:
  kind-setup diagnose <folder | archive | log | -> [--json] [--html FILE]
                                                              Name the cause of a failure from its logs
  kind-setup plan [input=value ...] [--json]                  Show what the action would do with these inputs
  kind-setup collect [FOLDER] [--name CLUSTER]                Say what is wrong in a cluster, and save its logs
  kind-setup up [input=value ...] [--from ARTIFACT] [--yes] [--edit-hosts]
                                                              Create a cluster, or the one that a CI job had
  kind-setup load <image | glob | archive> ... [--name CLUSTER]
                                                              Put images on every node of a running cluster
  kind-setup down [--name CLUSTER]                            Remove what \`up\` made`;var OPTIONS={json:{type:"boolean",
default:false},html:{type:"string"},name:{type:"string"},from:{type:"string"},yes:{type:"boolean",short:"y",default:false},
"edit-hosts":{type:"boolean",default:false},help:{type:"boolean",short:"h"}};function parse(args){return(0,import_node_util.parseArgs)(
{args,options:OPTIONS,allowPositionals:true})}function clusterCommands(){return import("./cluster-commands.js")}var COMMANDS={
diagnose:{flags:["json","html"],words:[1,1,"one path"],run:async([path=""],{json,html})=>(await import("./diagnose.js")).
diagnoseCommand(path,json,html)},plan:{flags:["json"],run:async(words,{json})=>(await clusterCommands()).planCommand(words,
json)},collect:{flags:["name"],words:[0,1,"at most one folder"],run:async([folder],{name})=>(await clusterCommands()).collectCommand(
folder,name)},up:{flags:["from","yes","edit-hosts"],run:async(words,flags)=>(await clusterCommands()).upCommand(words,flags)},
load:{flags:["name"],words:[1,Infinity,"one or more images, globs or archives"],run:async(words,{name})=>(await clusterCommands()).
loadCommand(words,name)},down:{flags:["name"],words:[0,0,"only --name"],run:async(_,{name})=>(await clusterCommands()).downCommand(
name)}};async function answer(args){const{values,positionals}=parse(args);const[name="",...words]=positionals;if(values.
help||name==="help")return USAGE;const misuse=problem=>new Error(`${problem}

${USAGE}`);const command=Object.hasOwn(COMMANDS,name)?COMMANDS[name]:void 0;if(!command)throw misuse(`expected one of th\
e commands ${Object.keys(COMMANDS).join(", ")}`);const[least,most,rule]=command.words??[0,Infinity,""];if(words.length<least||
words.length>most)throw misuse(`${name} takes ${rule}`);const stray=Object.keys(values).find(flag=>values[flag]&&!command.
flags.includes(flag));if(stray)throw misuse(`${name} does not take --${stray}`);return command.run(words,values)}try{const result=await answer(
process.argv.slice(2));if(typeof result==="string")console.log(result);else if(!result)process.exitCode=1}catch(error){console.
error(inert(`kind-setup: ${messageOf(error)}`));process.exitCode=1}
