import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import"./chunk-Z7SVHVMQ.js";function messageOf(error){if(error instanceof AggregateError&&!error.message)return error.errors.map(messageOf).join(", ");
return error instanceof Error?error.message:String(error)}var CLIENTS={toolCache:()=>import("./tool-cache-VNP743DY.js"),artifact:()=>import("./artifact-OWGXZB3Q.js").then(client=>client.
default),cache:()=>import("./cache-Q7BAUDIM.js")};function describe(error){return{error:{name:error?.name,message:messageOf(
error)}}}function finish(reply){process.send?.(reply,()=>process.stdout.write("",()=>process.exit()))}async function call({
client,method,args}){const methods=await CLIENTS[client]();return{result:await methods[method]?.(...args)}}process.once(
"message",request=>void call(request).catch(describe).then(finish));process.on("uncaughtException",error=>finish(describe(
error)));process.on("disconnect",()=>process.exit());
