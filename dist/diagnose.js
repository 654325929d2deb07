import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __require=(x=>typeof require!=="undefined"?require:typeof Proxy!=="undefined"?new Proxy(x,{get:(a,b)=>(typeof require!==
"undefined"?require:a)[b]}):x)(function(x){if(typeof require!=="undefined")return require.apply(this,arguments);throw Error(
'Dynamic require of "'+x+'" is not supported')});var __esm=(fn,res,err)=>function __init(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),
res}catch(e){throw err=[e],e}};var __commonJS=(cb,mod)=>function __require2(){try{return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,
mod),mod.exports}catch(e){throw mod=0,e}};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{
if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(
to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}
return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:true}):target,mod));function causeUrl(cause){return cause==="none"?PAGE:`${PAGE}#${encodeURIComponent(cause)}`}var PAGE;var init_docs_link=__esm(
{"src/diagnosis/docs-link.ts"(){"use strict";PAGE="https://github.com/org/kind-setup/blob/v1/docs/causes.md"}});var require_fs=__commonJS({"builtin:fs"(exports,module){module.exports=__require("node:fs")}});var require_promises=__commonJS({"builtin:fs/promises"(exports,module){module.exports=__require("node:fs/promises")}});var require_path=__commonJS({"builtin:path"(exports,module){module.exports=__require("node:path")}});var require_stream=__commonJS({"builtin:stream"(exports,module){module.exports=__require("node:stream")}});var require_zlib=__commonJS({"builtin:zlib"(exports,module){module.exports=__require("node:zlib")}});function formatSize(bytes){return bytes>=GIB?`${+(bytes/GIB).toFixed(1)} GiB`:`${+(bytes/MIB).toFixed(1)} MiB`}function within(entries,folder){
if(!folder)return entries;const prefix=`${folder}/`;return entries.filter(({path:path2})=>path2.startsWith(prefix)).map(
entry=>({...entry,path:entry.path.slice(prefix.length)}))}function fileEntry(file,path2){return{path:path2,file,open:()=>Promise.
resolve((0,import_node_fs.createReadStream)(file))}}async function folderEntries(root){const entries=[];let count=0;async function visit(parts){
const listing=(0,import_promises.readdir)((0,import_node_path.join)(root,...parts),{withFileTypes:true});const children=await(parts.
length>0?listing.catch(()=>[]):listing);count+=children.length;if(count>MAX_ENTRIES)throw new Error(`it holds more than ${MAX_ENTRIES}\
 files, far more than any export of logs`);for(const child of children){const path2=[...parts,child.name];if(child.isFile())
entries.push(fileEntry((0,import_node_path.join)(root,...path2),path2.join("/")));else if(child.isDirectory()&&path2.length<
MAX_DEPTH)await visit(path2)}}await visit([]);return entries}var import_node_fs,import_promises,import_node_path,MIB,GIB,
MAX_PACKED_BYTES,MAX_UNPACKED_BYTES,MAX_SPOOLED_BYTES,MAX_ARCHIVES,MAX_JOBS,MAX_NESTING,MAX_ENTRIES,MAX_JSON_BYTES,MAX_DEPTH;
var init_entries=__esm({"src/bundle/read/entries.ts"(){"use strict";import_node_fs=__toESM(require_fs(),1);import_promises=
__toESM(require_promises(),1);import_node_path=__toESM(require_path(),1);MIB=1024**2;GIB=1024**3;MAX_PACKED_BYTES=2*GIB;
MAX_UNPACKED_BYTES=8*GIB;MAX_SPOOLED_BYTES=2*GIB;MAX_ARCHIVES=200;MAX_JOBS=1e3;MAX_NESTING=4;MAX_ENTRIES=5e4;MAX_JSON_BYTES=
32*MIB;MAX_DEPTH=12}});function isComponent(source){return components.has(source)}var CONTROL_PLANE,NETWORK_PODS,COMPONENTS,components;var init_line=__esm(
{"src/diagnosis/lines/line.ts"(){"use strict";CONTROL_PLANE=["etcd","kube-apiserver","kube-controller-manager","kube-sch\
eduler"];NETWORK_PODS=["kube-proxy","cni"];COMPONENTS=["containerd","kubelet",...CONTROL_PLANE,...NETWORK_PODS,"coredns",
"component"];components=new Set(COMPONENTS)}});function podSource(pod,namespace="kube-system"){if(!SYSTEM_NAMESPACE.test(namespace))return void 0;if(NETWORK_POD.test(pod))
return"cni";const component=[...CONTROL_PLANE,"kube-proxy","coredns"].find(name=>pod.startsWith(name));return component??
(pod.startsWith("local-path")?"pod":void 0)}function sourceInNode([first="",second="",...rest]){if(!second)return NODE_FILES.
get(first)??(first.endsWith(".log")?podSource(first):void 0);if(!/\.log(?:\.[\d-]{1,20})?$/.test(rest.at(-1)??second))return void 0;
const[one="",two]=second.split("_");if(first==="containers")return podSource(one,two);if(first!=="pods")return void 0;return two===
void 0?podSource(rest[0]??one):podSource(two,one)}function logFile(path2){const[top="",...below]=path2.split("/");if(path2===
STATE_LOG)return{path:path2,source:"state"};if(below.length===0){return{path:path2,source:INFO_FILE.test(top)?"info":top===
"inspect.json"?"inspect":"kind"}}const source=top.endsWith("external-load-balancer")?void 0:sourceInNode(below);return source&&
{path:path2,source,node:top}}var STATE_LOG,NODE_FILES,INFO_FILE,NETWORK_POD,SYSTEM_NAMESPACE;var init_log_file=__esm({"s\
rc/diagnosis/lines/log-file.ts"(){"use strict";init_line();STATE_LOG="attempt-state.log";NODE_FILES=new Map([["serial.lo\
g","serial"],["journal.log","system"],["kubelet.log","kubelet"],["containerd.log","containerd"],["inspect.json","inspect"],
["kubernetes-version.txt","info"]]);INFO_FILE=/^(?:kind-version|(?:docker|podman|nerdctl|finch)-info)\.txt$/;NETWORK_POD=
/^(?:kindnet|calico-node|cilium(?!-operator|-envoy)|kube-flannel|weave-net|antrea-agent)/;SYSTEM_NAMESPACE=/^(?:kube-system|kube-flannel|calico-system|local-path-storage)$/}});var FORMAT_VERSION,MANIFEST_FILE,PLAN_FILE,HOST_FILE,INPUTS_FILE,DIAGNOSIS_FILE,CLUSTER_FOLDER;var init_format=__esm({"s\
rc/bundle/format.ts"(){"use strict";FORMAT_VERSION=2;MANIFEST_FILE="kind-setup.json";PLAN_FILE="plan.json";HOST_FILE="ho\
st.json";INPUTS_FILE="inputs.json";DIAGNOSIS_FILE="diagnosis.json";CLUSTER_FOLDER="cluster"}});function nameOf(path2){return path2.slice(path2.lastIndexOf("/")+1)}function folderOf(path2){return path2.slice(0,Math.max(
path2.lastIndexOf("/"),0))}function isText({path:path2}){return/\.(?:log|txt|out)$|(?:^|\/| > )(?:consoleText|log|output|stdout|stderr)$/i.
test(path2)}function holdsNodeLogs(entries){return entries.some(({path:path2})=>nameOf(path2)===MANIFEST_FILE||NODE_FILE.
test(nameOf(path2)))}function asLoneLog(entry){return{...entry,path:entry.path.replaceAll("/"," > ")}}function topOf(path2){
const parts=path2.split("/");const name=parts.pop()??"";if(name===MANIFEST_FILE||TOP_FILE.test(name))return parts.join("\
/");if(NODE_FILE.test(name))return parts.slice(0,-1).join("/");const podLogs=parts.findLastIndex(part=>part==="pods"||part===
"containers");return podLogs>0?parts.slice(0,podLogs-1).join("/"):void 0}function isInside(folder,outer){return folder!==
outer&&(outer===""||folder.startsWith(`${outer}/`))}function logsAbove(entries,top,tops){const isOwn=folder=>isInside(top,
folder)&&!tops.some(other=>other!==top&&isInside(other,folder));return entries.filter(entry=>isText(entry)&&isOwn(folderOf(
entry.path)))}function exportsIn(entries,name){const paths=new Set(entries.map(({path:path2})=>path2));if(entries.some(({
path:path2})=>NODE_FILE.test(path2))&&!paths.has(MANIFEST_FILE)){const inNode=entry=>TOP_FILE.test(entry.path)?entry:{...entry,
path:`${name}/${entry.path}`};return[{name,entries:entries.map(inNode),above:[]}]}const tops=new Set(entries.flatMap(({path:path2})=>topOf(
path2)??[]));const isWrapped=top=>top!==""&&(tops.has(folderOf(top))||isWrapped(folderOf(top)));const outermost=[...tops].
filter(top=>!isWrapped(top)).sort();if(outermost.length>MAX_JOBS)throw new Error(`it holds ${outermost.length} exports, \
and the limit is ${MAX_JOBS}`);return outermost.map(top=>{const own=within(entries,top);const lacksOutput=!own.some(({path:path2})=>path2===
CREATE_LOG||path2===MANIFEST_FILE);const above=lacksOutput?logsAbove(entries,top,outermost):[];return{name:top||name,entries:own,
above}})}function logsOf(entries){const paths=new Set(entries.map(({path:path2})=>path2));const nodesWithPods=new Set(entries.
flatMap(({path:path2})=>/^([^/]{1,255})\/pods\//.exec(path2)?.[1]??[]));const useful=entry=>{const{path:path2}=entry;const file=logFile(
path2);if(file?.node)return!(nodesWithPods.has(file.node)&&path2.startsWith(`${file.node}/containers/`));if(file?.source!==
"kind"||path2===CREATE_LOG)return file!==void 0;return!paths.has(MANIFEST_FILE)&&isText(entry)};const order2=({path:path2})=>path2===
CREATE_LOG?0:path2.includes("/")?2:1;return entries.filter(useful).sort((a,b)=>order2(a)-order2(b)||(a.path<b.path?-1:1))}
var NO_LOGS,CREATE_LOG,TOP_FILE,NODE_FILE;var init_layout=__esm({"src/bundle/read/layout.ts"(){"use strict";init_log_file();
init_format();init_entries();NO_LOGS="it holds no logs: expected kind's output or what `kind export logs` writes";CREATE_LOG=
"create.log";TOP_FILE=/^(?:create\.log|kind-version\.txt|(?:docker|podman|nerdctl|finch)-info\.txt)$/;NODE_FILE=/^(?:serial|journal|kubelet|containerd)\.log$/}});var require_default=__commonJS({"node_modules/events-universal/default.js"(exports,module){module.exports=__require("events")}});var require_fixed_size=__commonJS({"node_modules/fast-fifo/fixed-size.js"(exports,module){module.exports=class FixedFIFO{constructor(hwm){
if(!(hwm>0)||(hwm-1&hwm)!==0)throw new Error("Max size for a FixedFIFO should be a power of two");this.buffer=new Array(
hwm);this.mask=hwm-1;this.top=0;this.btm=0;this.next=null}clear(){this.top=this.btm=0;this.next=null;this.buffer.fill(void 0)}push(data){
if(this.buffer[this.top]!==void 0)return false;this.buffer[this.top]=data;this.top=this.top+1&this.mask;return true}shift(){
const last=this.buffer[this.btm];if(last===void 0)return void 0;this.buffer[this.btm]=void 0;this.btm=this.btm+1&this.mask;
return last}peek(){return this.buffer[this.btm]}isEmpty(){return this.buffer[this.btm]===void 0}}}});var require_fast_fifo=__commonJS({"node_modules/fast-fifo/index.js"(exports,module){var FixedFIFO=require_fixed_size();module.
exports=class FastFIFO{constructor(hwm){this.hwm=hwm||16;this.head=new FixedFIFO(this.hwm);this.tail=this.head;this.length=
0}clear(){this.head=this.tail;this.head.clear();this.length=0}push(val){this.length++;if(!this.head.push(val)){const prev=this.
head;this.head=prev.next=new FixedFIFO(2*this.head.buffer.length);this.head.push(val)}}shift(){if(this.length!==0)this.length--;
const val=this.tail.shift();if(val===void 0&&this.tail.next){const next=this.tail.next;this.tail.next=null;this.tail=next;
return this.tail.shift()}return val}peek(){const val=this.tail.peek();if(val===void 0&&this.tail.next)return this.tail.next.
peek();return val}isEmpty(){return this.length===0}}}});var require_b4a=__commonJS({"node_modules/b4a/index.js"(exports,module){function isBuffer(value){return Buffer.isBuffer(
value)||value instanceof Uint8Array}function isEncoding(encoding){return Buffer.isEncoding(encoding)}function alloc(size2,fill2,encoding){
return Buffer.alloc(size2,fill2,encoding)}function allocUnsafe(size2){return Buffer.allocUnsafe(size2)}function allocUnsafeSlow(size2){
return Buffer.allocUnsafeSlow(size2)}function byteLength(string,encoding){return Buffer.byteLength(string,encoding)}function compare(a,b){
return Buffer.compare(a,b)}function concat(buffers,totalLength){return Buffer.concat(buffers,totalLength)}function copy(source,target,targetStart,start,end){
return toBuffer(source).copy(target,targetStart,start,end)}function equals(a,b){return toBuffer(a).equals(b)}function fill(buffer,value,offset,end,encoding){
return toBuffer(buffer).fill(value,offset,end,encoding)}function from(value,encodingOrOffset,length){return Buffer.from(
value,encodingOrOffset,length)}function includes(buffer,value,byteOffset,encoding){return toBuffer(buffer).includes(value,
byteOffset,encoding)}function indexOf(buffer,value,byfeOffset,encoding){return toBuffer(buffer).indexOf(value,byfeOffset,
encoding)}function lastIndexOf(buffer,value,byteOffset,encoding){return toBuffer(buffer).lastIndexOf(value,byteOffset,encoding)}
function swap16(buffer){return toBuffer(buffer).swap16()}function swap32(buffer){return toBuffer(buffer).swap32()}function swap64(buffer){
return toBuffer(buffer).swap64()}function toBuffer(buffer){if(Buffer.isBuffer(buffer))return buffer;return Buffer.from(buffer.
buffer,buffer.byteOffset,buffer.byteLength)}function toString(buffer,encoding,start,end){return toBuffer(buffer).toString(
encoding,start,end)}function toHex(buffer,start,end){return toBuffer(buffer).toString("hex",start,end)}function write(buffer,string,offset,length,encoding){
return toBuffer(buffer).write(string,offset,length,encoding)}function readDoubleBE(buffer,offset){return toBuffer(buffer).
readDoubleBE(offset)}function readDoubleLE(buffer,offset){return toBuffer(buffer).readDoubleLE(offset)}function readFloatBE(buffer,offset){
return toBuffer(buffer).readFloatBE(offset)}function readFloatLE(buffer,offset){return toBuffer(buffer).readFloatLE(offset)}
function readInt32BE(buffer,offset){return toBuffer(buffer).readInt32BE(offset)}function readInt32LE(buffer,offset){return toBuffer(
buffer).readInt32LE(offset)}function readUInt32BE(buffer,offset){return toBuffer(buffer).readUInt32BE(offset)}function readUInt32LE(buffer,offset){
return toBuffer(buffer).readUInt32LE(offset)}function writeDoubleBE(buffer,value,offset){return toBuffer(buffer).writeDoubleBE(
value,offset)}function writeDoubleLE(buffer,value,offset){return toBuffer(buffer).writeDoubleLE(value,offset)}function writeFloatBE(buffer,value,offset){
return toBuffer(buffer).writeFloatBE(value,offset)}function writeFloatLE(buffer,value,offset){return toBuffer(buffer).writeFloatLE(
value,offset)}function writeInt32BE(buffer,value,offset){return toBuffer(buffer).writeInt32BE(value,offset)}function writeInt32LE(buffer,value,offset){
return toBuffer(buffer).writeInt32LE(value,offset)}function writeUInt32BE(buffer,value,offset){return toBuffer(buffer).writeUInt32BE(
value,offset)}function writeUInt32LE(buffer,value,offset){return toBuffer(buffer).writeUInt32LE(value,offset)}module.exports=
{isBuffer,isEncoding,alloc,allocUnsafe,allocUnsafeSlow,byteLength,compare,concat,copy,equals,fill,from,includes,indexOf,
lastIndexOf,swap16,swap32,swap64,toBuffer,toString,toHex,write,readDoubleBE,readDoubleLE,readFloatBE,readFloatLE,readInt32BE,
readInt32LE,readUInt32BE,readUInt32LE,writeDoubleBE,writeDoubleLE,writeFloatBE,writeFloatLE,writeInt32BE,writeInt32LE,writeUInt32BE,
writeUInt32LE}}});var require_pass_through_decoder=__commonJS({"node_modules/text-decoder/lib/pass-through-decoder.js"(exports,module){var b4a=require_b4a();
module.exports=class PassThroughDecoder{constructor(encoding){this.encoding=encoding}get remaining(){return 0}decode(data){
return b4a.toString(data,this.encoding)}flush(){return""}}}});var require_utf8_decoder=__commonJS({"node_modules/text-decoder/lib/utf8-decoder.js"(exports,module){var b4a=require_b4a();
module.exports=class UTF8Decoder{constructor(){this._reset()}get remaining(){return this.bytesSeen}decode(data){if(data.
byteLength===0)return"";if(this.bytesNeeded===0&&trailingIncomplete(data,0)===0){this.bytesSeen=trailingBytesSeen(data);
return b4a.toString(data,"utf8")}let result="";let start=0;if(this.bytesNeeded>0){while(start<data.byteLength){const byte=data[start];
if(byte<this.lowerBoundary||byte>this.upperBoundary){result+="\uFFFD";this._reset();break}this.lowerBoundary=128;this.upperBoundary=
191;this.codePoint=this.codePoint<<6|byte&63;this.bytesSeen++;start++;if(this.bytesSeen===this.bytesNeeded){result+=String.
fromCodePoint(this.codePoint);this._reset();break}}if(this.bytesNeeded>0)return result}const trailing=trailingIncomplete(
data,start);const end=data.byteLength-trailing;if(end>start)result+=b4a.toString(data,"utf8",start,end);for(let i=end;i<
data.byteLength;i++){const byte=data[i];if(this.bytesNeeded===0){if(byte<=127){this.bytesSeen=0;result+=String.fromCharCode(
byte)}else if(byte>=194&&byte<=223){this.bytesNeeded=2;this.bytesSeen=1;this.codePoint=byte&31}else if(byte>=224&&byte<=
239){if(byte===224)this.lowerBoundary=160;else if(byte===237)this.upperBoundary=159;this.bytesNeeded=3;this.bytesSeen=1;
this.codePoint=byte&15}else if(byte>=240&&byte<=244){if(byte===240)this.lowerBoundary=144;else if(byte===244)this.upperBoundary=
143;this.bytesNeeded=4;this.bytesSeen=1;this.codePoint=byte&7}else{this.bytesSeen=1;result+="\uFFFD"}continue}if(byte<this.
lowerBoundary||byte>this.upperBoundary){result+="\uFFFD";i--;this._reset();continue}this.lowerBoundary=128;this.upperBoundary=
191;this.codePoint=this.codePoint<<6|byte&63;this.bytesSeen++;if(this.bytesSeen===this.bytesNeeded){result+=String.fromCodePoint(
this.codePoint);this._reset()}}return result}flush(){const result=this.bytesNeeded>0?"\uFFFD":"";this._reset();return result}_reset(){
this.codePoint=0;this.bytesNeeded=0;this.bytesSeen=0;this.lowerBoundary=128;this.upperBoundary=191}};function trailingIncomplete(data,start){
const len=data.byteLength;if(len<=start)return 0;const limit=Math.max(start,len-4);let i=len-1;while(i>limit&&(data[i]&192)===
128)i--;if(i<start)return 0;const byte=data[i];let needed;if(byte<=127)return 0;if(byte>=194&&byte<=223)needed=2;else if(byte>=
224&&byte<=239)needed=3;else if(byte>=240&&byte<=244)needed=4;else return 0;const available=len-i;return available<needed?
available:0}function trailingBytesSeen(data){const len=data.byteLength;if(len===0)return 0;const last=data[len-1];if(last<=
127)return 0;if((last&192)!==128)return 1;const limit=Math.max(0,len-4);let i=len-2;while(i>=limit&&(data[i]&192)===128)
i--;if(i<0)return 1;const first=data[i];let needed;if(first>=194&&first<=223)needed=2;else if(first>=224&&first<=239)needed=
3;else if(first>=240&&first<=244)needed=4;else return 1;if(len-i!==needed)return 1;if(needed>=3){const second=data[i+1];
if(first===224&&second<160)return 1;if(first===237&&second>159)return 1;if(first===240&&second<144)return 1;if(first===244&&
second>143)return 1}return 0}}});var require_text_decoder=__commonJS({"node_modules/text-decoder/index.js"(exports,module){var PassThroughDecoder=require_pass_through_decoder();
var UTF8Decoder=require_utf8_decoder();module.exports=class TextDecoder{constructor(encoding="utf8"){this.encoding=normalizeEncoding2(
encoding);switch(this.encoding){case"utf8":this.decoder=new UTF8Decoder;break;case"utf16le":case"base64":throw new Error(
"Unsupported encoding: "+this.encoding);default:this.decoder=new PassThroughDecoder(this.encoding)}}get remaining(){return this.
decoder.remaining}push(data){if(typeof data==="string")return data;return this.decoder.decode(data)}write(data){return this.
push(data)}end(data){let result="";if(data)result=this.push(data);result+=this.decoder.flush();return result}};function normalizeEncoding2(encoding){
encoding=encoding.toLowerCase();switch(encoding){case"utf8":case"utf-8":return"utf8";case"ucs2":case"ucs-2":case"utf16le":case"\
utf-16le":return"utf16le";case"latin1":case"binary":return"latin1";case"base64":case"ascii":case"hex":return encoding;default:
throw new Error("Unknown encoding: "+encoding)}}}});var require_errors=__commonJS({"node_modules/streamx/lib/errors.js"(exports,module){module.exports=class StreamError extends Error{constructor(msg,code2,fn=StreamError){
super(msg);this.code=code2;if(Error.captureStackTrace){Error.captureStackTrace(this,fn)}}static isStreamDestroyed(err){return err&&
err.code==="STREAM_DESTROYED"}static isPrematureClose(err){return err&&err.code==="PREMATURE_CLOSE"}static isAborted(err){
return err&&err.code==="ABORTED"}static isBadArgument(err){return err&&err.code==="BAD_ARGUMENT"}get name(){return"Strea\
mError"}static STREAM_DESTROYED(){return new StreamError("Stream was destroyed","STREAM_DESTROYED",StreamError.STREAM_DESTROYED)}static PREMATURE_CLOSE(msg="\
Premature close"){return new StreamError(msg,"PREMATURE_CLOSE",StreamError.PREMATURE_CLOSE)}static ABORTED(){return new StreamError(
"Stream aborted","ABORTED",StreamError.ABORTED)}static BAD_ARGUMENT(msg="Bad argument"){return new StreamError(msg,"BAD_\
ARGUMENT",StreamError.BAD_ARGUMENT)}}}});var require_streamx=__commonJS({"node_modules/streamx/index.js"(exports,module){var{EventEmitter}=require_default();var FIFO=require_fast_fifo();
var TextDecoder3=require_text_decoder();var StreamError=require_errors();var qmt=typeof queueMicrotask==="undefined"?fn=>global.
process.nextTick(fn):queueMicrotask;var MAX=(1<<29)-1;var OPENING2=1;var PREDESTROYING=2;var DESTROYING=4;var DESTROYED=8;
var NOT_OPENING=MAX^OPENING2;var NOT_PREDESTROYING=MAX^PREDESTROYING;var READ_ACTIVE=1<<4;var READ_UPDATING=2<<4;var READ_PRIMARY=4<<
4;var READ_QUEUED=8<<4;var READ_RESUMED=16<<4;var READ_PIPE_DRAINED=32<<4;var READ_ENDING=64<<4;var READ_EMIT_DATA=128<<
4;var READ_EMIT_READABLE=256<<4;var READ_EMITTED_READABLE=512<<4;var READ_DONE=1024<<4;var READ_NEXT_TICK=2048<<4;var READ_NEEDS_PUSH=4096<<
4;var READ_READ_AHEAD=8192<<4;var READ_FLOWING=READ_RESUMED|READ_PIPE_DRAINED;var READ_ACTIVE_AND_NEEDS_PUSH=READ_ACTIVE|
READ_NEEDS_PUSH;var READ_PRIMARY_AND_ACTIVE=READ_PRIMARY|READ_ACTIVE;var READ_EMIT_READABLE_AND_QUEUED=READ_EMIT_READABLE|
READ_QUEUED;var READ_RESUMED_READ_AHEAD=READ_RESUMED|READ_READ_AHEAD;var READ_NOT_ACTIVE=MAX^READ_ACTIVE;var READ_NON_PRIMARY=MAX^
READ_PRIMARY;var READ_NON_PRIMARY_AND_PUSHED=MAX^(READ_PRIMARY|READ_NEEDS_PUSH);var READ_PUSHED=MAX^READ_NEEDS_PUSH;var READ_PAUSED=MAX^
READ_RESUMED;var READ_NOT_QUEUED=MAX^(READ_QUEUED|READ_EMITTED_READABLE);var READ_NOT_ENDING=MAX^READ_ENDING;var READ_PIPE_NOT_DRAINED=MAX^
READ_FLOWING;var READ_NOT_NEXT_TICK=MAX^READ_NEXT_TICK;var READ_NOT_UPDATING=MAX^READ_UPDATING;var READ_NO_READ_AHEAD=MAX^
READ_READ_AHEAD;var READ_PAUSED_NO_READ_AHEAD=MAX^READ_RESUMED_READ_AHEAD;var WRITE_ACTIVE=1<<18;var WRITE_UPDATING=2<<18;
var WRITE_PRIMARY=4<<18;var WRITE_QUEUED=8<<18;var WRITE_UNDRAINED=16<<18;var WRITE_DONE=32<<18;var WRITE_EMIT_DRAIN=64<<
18;var WRITE_NEXT_TICK=128<<18;var WRITE_WRITING=256<<18;var WRITE_FINISHING=512<<18;var WRITE_CORKED=1024<<18;var WRITE_NOT_ACTIVE=MAX^
(WRITE_ACTIVE|WRITE_WRITING);var WRITE_NON_PRIMARY=MAX^WRITE_PRIMARY;var WRITE_NOT_FINISHING=MAX^(WRITE_ACTIVE|WRITE_FINISHING);
var WRITE_DRAINED=MAX^WRITE_UNDRAINED;var WRITE_NOT_QUEUED=MAX^WRITE_QUEUED;var WRITE_NOT_NEXT_TICK=MAX^WRITE_NEXT_TICK;
var WRITE_NOT_UPDATING=MAX^WRITE_UPDATING;var WRITE_NOT_CORKED=MAX^WRITE_CORKED;var ACTIVE=READ_ACTIVE|WRITE_ACTIVE;var NOT_ACTIVE=MAX^
ACTIVE;var DONE=READ_DONE|WRITE_DONE;var DESTROY_STATUS=DESTROYING|DESTROYED|PREDESTROYING;var OPEN_STATUS=DESTROY_STATUS|
OPENING2;var AUTO_DESTROY=DESTROY_STATUS|DONE;var NON_PRIMARY=WRITE_NON_PRIMARY&READ_NON_PRIMARY;var ACTIVE_OR_TICKING=WRITE_NEXT_TICK|
READ_NEXT_TICK;var TICKING=ACTIVE_OR_TICKING&NOT_ACTIVE;var IS_OPENING=OPEN_STATUS|TICKING;var READ_PRIMARY_STATUS=OPEN_STATUS|
READ_ENDING|READ_DONE;var READ_STATUS=OPEN_STATUS|READ_DONE|READ_QUEUED;var READ_ENDING_STATUS=OPEN_STATUS|READ_ENDING|READ_QUEUED;
var READ_READABLE_STATUS=OPEN_STATUS|READ_EMIT_READABLE|READ_QUEUED|READ_EMITTED_READABLE;var SHOULD_NOT_READ=OPEN_STATUS|
READ_ACTIVE|READ_ENDING|READ_DONE|READ_NEEDS_PUSH|READ_READ_AHEAD;var READ_BACKPRESSURE_STATUS=DESTROY_STATUS|READ_ENDING|
READ_DONE;var READ_UPDATE_SYNC_STATUS=READ_UPDATING|OPEN_STATUS|READ_NEXT_TICK|READ_PRIMARY;var READ_NEXT_TICK_OR_OPENING=READ_NEXT_TICK|
OPENING2;var WRITE_PRIMARY_STATUS=OPEN_STATUS|WRITE_FINISHING|WRITE_DONE;var WRITE_QUEUED_AND_UNDRAINED=WRITE_QUEUED|WRITE_UNDRAINED;
var WRITE_QUEUED_AND_ACTIVE=WRITE_QUEUED|WRITE_ACTIVE;var WRITE_DRAIN_STATUS=WRITE_QUEUED|WRITE_UNDRAINED|OPEN_STATUS|WRITE_ACTIVE;
var WRITE_STATUS=OPEN_STATUS|WRITE_ACTIVE|WRITE_QUEUED|WRITE_CORKED;var WRITE_PRIMARY_AND_ACTIVE=WRITE_PRIMARY|WRITE_ACTIVE;
var WRITE_ACTIVE_AND_WRITING=WRITE_ACTIVE|WRITE_WRITING;var WRITE_FINISHING_STATUS=OPEN_STATUS|WRITE_FINISHING|WRITE_QUEUED_AND_ACTIVE|
WRITE_DONE;var WRITE_BACKPRESSURE_STATUS=WRITE_UNDRAINED|DESTROY_STATUS|WRITE_FINISHING|WRITE_DONE;var WRITE_UPDATE_SYNC_STATUS=WRITE_UPDATING|
OPEN_STATUS|WRITE_NEXT_TICK|WRITE_PRIMARY;var WRITE_DROP_DATA=WRITE_FINISHING|WRITE_DONE|DESTROY_STATUS;var asyncIterator=Symbol.
asyncIterator||Symbol("asyncIterator");var WritableState=class{constructor(stream,{highWaterMark=16384,map=null,mapWritable,
byteLength,byteLengthWritable}={}){this.stream=stream;this.queue=new FIFO;this.highWaterMark=highWaterMark;this.buffered=
0;this.error=null;this.pipeline=null;this.drains=null;this.byteLength=byteLengthWritable||byteLength||defaultByteLength;
this.map=mapWritable||map;this.afterWrite=afterWrite.bind(this);this.afterUpdateNextTick=updateWriteNT.bind(this)}get ending(){
return(this.stream._duplexState&WRITE_FINISHING)!==0}get ended(){return(this.stream._duplexState&WRITE_DONE)!==0}push(data){
if((this.stream._duplexState&WRITE_DROP_DATA)!==0)return false;if(this.map!==null)data=this.map(data);this.buffered+=this.
byteLength(data);this.queue.push(data);if(this.buffered<this.highWaterMark){this.stream._duplexState|=WRITE_QUEUED;return true}
this.stream._duplexState|=WRITE_QUEUED_AND_UNDRAINED;return false}shift(){const data=this.queue.shift();this.buffered-=this.
byteLength(data);if(this.buffered===0)this.stream._duplexState&=WRITE_NOT_QUEUED;return data}end(data){if(typeof data===
"function"){this.stream.once("finish",data)}else if(data!==void 0&&data!==null){this.push(data)}this.stream._duplexState=
(this.stream._duplexState|WRITE_FINISHING)&WRITE_NON_PRIMARY}autoBatch(data,cb){const buffer=[];const stream=this.stream;
buffer.push(data);while((stream._duplexState&WRITE_STATUS)===WRITE_QUEUED_AND_ACTIVE){buffer.push(stream._writableState.
shift())}if((stream._duplexState&OPEN_STATUS)!==0)return cb(null);stream._writev(buffer,cb)}update(){const stream=this.stream;
stream._duplexState|=WRITE_UPDATING;do{while((stream._duplexState&WRITE_STATUS)===WRITE_QUEUED){const data=this.shift();
stream._duplexState|=WRITE_ACTIVE_AND_WRITING;stream._write(data,this.afterWrite)}if((stream._duplexState&WRITE_PRIMARY_AND_ACTIVE)===
0)this.updateNonPrimary()}while(this.continueUpdate()===true);stream._duplexState&=WRITE_NOT_UPDATING}updateNonPrimary(){
const stream=this.stream;if((stream._duplexState&WRITE_FINISHING_STATUS)===WRITE_FINISHING){stream._duplexState=stream._duplexState|
WRITE_ACTIVE;stream._final(afterFinal.bind(this));return}if((stream._duplexState&DESTROY_STATUS)===DESTROYING){if((stream.
_duplexState&ACTIVE_OR_TICKING)===0){stream._duplexState|=ACTIVE;stream._destroy(afterDestroy.bind(this))}return}if((stream.
_duplexState&IS_OPENING)===OPENING2){stream._duplexState=(stream._duplexState|ACTIVE)&NOT_OPENING;stream._open(afterOpen.
bind(this))}}continueUpdate(){if((this.stream._duplexState&WRITE_NEXT_TICK)===0)return false;this.stream._duplexState&=WRITE_NOT_NEXT_TICK;
return true}updateCallback(){if((this.stream._duplexState&WRITE_UPDATE_SYNC_STATUS)===WRITE_PRIMARY){this.update()}else{
this.updateNextTick()}}updateNextTick(){if((this.stream._duplexState&WRITE_NEXT_TICK)!==0)return;this.stream._duplexState|=
WRITE_NEXT_TICK;if((this.stream._duplexState&WRITE_UPDATING)===0)qmt(this.afterUpdateNextTick)}};var ReadableState=class{constructor(stream,{
highWaterMark=16384,map=null,mapReadable,byteLength,byteLengthReadable}={}){this.stream=stream;this.queue=new FIFO;this.
highWaterMark=highWaterMark===0?1:highWaterMark;this.buffered=0;this.readAhead=highWaterMark>0;this.error=null;this.pipeline=
null;this.byteLength=byteLengthReadable||byteLength||defaultByteLength;this.map=mapReadable||map;this.pipeTo=null;this.afterRead=
afterRead.bind(this);this.afterUpdateNextTick=updateReadNT.bind(this)}get ending(){return(this.stream._duplexState&READ_ENDING)!==
0}get ended(){return(this.stream._duplexState&READ_DONE)!==0}pipe(pipeTo,cb){if(this.pipeTo!==null)throw StreamError.BAD_ARGUMENT(
"Can only pipe to one destination");if(typeof cb!=="function")cb=null;this.stream._duplexState|=READ_PIPE_DRAINED;this.pipeTo=
pipeTo;this.pipeline=new Pipeline(this.stream,pipeTo,cb);if(cb)this.stream.on("error",noop);if(isStreamx(pipeTo)){pipeTo.
_writableState.pipeline=this.pipeline;if(cb)pipeTo.on("error",noop);pipeTo.on("finish",this.pipeline.finished.bind(this.
pipeline))}else{const onerror=this.pipeline.done.bind(this.pipeline,pipeTo);const onclose=this.pipeline.done.bind(this.pipeline,
pipeTo,null);pipeTo.on("error",onerror);pipeTo.on("close",onclose);pipeTo.on("finish",this.pipeline.finished.bind(this.pipeline))}
pipeTo.on("drain",afterDrain.bind(this));this.stream.emit("piping",pipeTo);pipeTo.emit("pipe",this.stream)}push(data){const stream=this.
stream;if(data===null){this.highWaterMark=0;stream._duplexState=(stream._duplexState|READ_ENDING)&READ_NON_PRIMARY_AND_PUSHED;
return false}if(this.map!==null){data=this.map(data);if(data===null){stream._duplexState&=READ_PUSHED;return this.buffered<
this.highWaterMark}}this.buffered+=this.byteLength(data);this.queue.push(data);stream._duplexState=(stream._duplexState|
READ_QUEUED)&READ_PUSHED;return this.buffered<this.highWaterMark}shift(){const data=this.queue.shift();this.buffered-=this.
byteLength(data);if(this.buffered===0){this.stream._duplexState&=READ_NOT_QUEUED}return data}unshift(data){const pending=[
this.map!==null?this.map(data):data];while(this.buffered>0)pending.push(this.shift());for(let i=0;i<pending.length-1;i++){
const data2=pending[i];this.buffered+=this.byteLength(data2);this.queue.push(data2)}this.push(pending[pending.length-1])}read(){
const stream=this.stream;if((stream._duplexState&READ_STATUS)===READ_QUEUED){const data=this.shift();if(this.pipeTo!==null&&
this.pipeTo.write(data)===false){stream._duplexState&=READ_PIPE_NOT_DRAINED}if((stream._duplexState&READ_EMIT_DATA)!==0){
stream.emit("data",data)}return data}if(this.readAhead===false){stream._duplexState|=READ_READ_AHEAD;this.updateNextTick()}
return null}drain(){const stream=this.stream;while((stream._duplexState&READ_STATUS)===READ_QUEUED&&(stream._duplexState&
READ_FLOWING)!==0){const data=this.shift();if(this.pipeTo!==null&&this.pipeTo.write(data)===false){stream._duplexState&=
READ_PIPE_NOT_DRAINED}if((stream._duplexState&READ_EMIT_DATA)!==0){stream.emit("data",data)}}}update(){const stream=this.
stream;stream._duplexState|=READ_UPDATING;do{this.drain();while(this.buffered<this.highWaterMark&&(stream._duplexState&SHOULD_NOT_READ)===
READ_READ_AHEAD){stream._duplexState|=READ_ACTIVE_AND_NEEDS_PUSH;stream._read(this.afterRead);this.drain()}if((stream._duplexState&
READ_READABLE_STATUS)===READ_EMIT_READABLE_AND_QUEUED){stream._duplexState|=READ_EMITTED_READABLE;stream.emit("readable")}
if((stream._duplexState&READ_PRIMARY_AND_ACTIVE)===0){this.updateNonPrimary()}}while(this.continueUpdate()===true);stream.
_duplexState&=READ_NOT_UPDATING}updateNonPrimary(){const stream=this.stream;if((stream._duplexState&READ_ENDING_STATUS)===
READ_ENDING){stream._duplexState=(stream._duplexState|READ_DONE)&READ_NOT_ENDING;stream.emit("end");if((stream._duplexState&
AUTO_DESTROY)===DONE){stream._duplexState|=DESTROYING}if(this.pipeTo!==null){this.pipeTo.end()}}if((stream._duplexState&
DESTROY_STATUS)===DESTROYING){if((stream._duplexState&ACTIVE_OR_TICKING)===0){stream._duplexState|=ACTIVE;stream._destroy(
afterDestroy.bind(this))}return}if((stream._duplexState&IS_OPENING)===OPENING2){stream._duplexState=(stream._duplexState|
ACTIVE)&NOT_OPENING;stream._open(afterOpen.bind(this))}}continueUpdate(){if((this.stream._duplexState&READ_NEXT_TICK)===
0)return false;this.stream._duplexState&=READ_NOT_NEXT_TICK;return true}updateCallback(){if((this.stream._duplexState&READ_UPDATE_SYNC_STATUS)===
READ_PRIMARY){this.update()}else{this.updateNextTick()}}updateNextTickIfOpen(){if((this.stream._duplexState&READ_NEXT_TICK_OR_OPENING)!==
0)return;this.stream._duplexState|=READ_NEXT_TICK;if((this.stream._duplexState&READ_UPDATING)===0)qmt(this.afterUpdateNextTick)}updateNextTick(){
if((this.stream._duplexState&READ_NEXT_TICK)!==0)return;this.stream._duplexState|=READ_NEXT_TICK;if((this.stream._duplexState&
READ_UPDATING)===0)qmt(this.afterUpdateNextTick)}};var TransformState=class{constructor(stream){this.data=null;this.afterTransform=
afterTransform.bind(stream);this.afterFinal=null}};var Pipeline=class{constructor(src,dst,cb){this.from=src;this.to=dst;
this.afterPipe=cb;this.error=null;this.pipeToFinished=false}finished(){this.pipeToFinished=true}done(stream,err){if(err)
this.error=err;if(stream===this.to){this.to=null;if(this.from!==null){if((this.from._duplexState&READ_DONE)===0||!this.pipeToFinished){
this.from.destroy(this.error||StreamError.PREMATURE_CLOSE("Writable stream closed"))}return}}if(stream===this.from){this.
from=null;if(this.to!==null){if((stream._duplexState&READ_DONE)===0){this.to.destroy(this.error||StreamError.PREMATURE_CLOSE(
"Readable stream closed"))}return}}if(this.afterPipe!==null)this.afterPipe(this.error);this.to=this.from=this.afterPipe=
null}};function afterDrain(){this.stream._duplexState|=READ_PIPE_DRAINED;this.updateCallback()}function afterFinal(err){
const stream=this.stream;if(err)stream.destroy(err);if((stream._duplexState&DESTROY_STATUS)===0){stream._duplexState|=WRITE_DONE;
stream.emit("finish")}if((stream._duplexState&AUTO_DESTROY)===DONE){stream._duplexState|=DESTROYING}stream._duplexState&=
WRITE_NOT_FINISHING;if((stream._duplexState&WRITE_UPDATING)===0){this.update()}else{this.updateNextTick()}}function afterDestroy(err){
const stream=this.stream;if(!err&&!StreamError.isStreamDestroyed(this.error))err=this.error;if(err)stream.emit("error",err);
stream._duplexState|=DESTROYED;stream.emit("close");const rs=stream._readableState;const ws=stream._writableState;if(rs!==
null&&rs.pipeline!==null){rs.pipeline.done(stream,err)}if(ws!==null){while(ws.drains!==null&&ws.drains.length>0){ws.drains.
shift().resolve(false)}if(ws.pipeline!==null){ws.pipeline.done(stream,err)}}}function afterWrite(err){const stream=this.
stream;if(err)stream.destroy(err);stream._duplexState&=WRITE_NOT_ACTIVE;if(this.drains!==null)tickDrains(this.drains);if((stream.
_duplexState&WRITE_DRAIN_STATUS)===WRITE_UNDRAINED){stream._duplexState&=WRITE_DRAINED;if((stream._duplexState&WRITE_EMIT_DRAIN)===
WRITE_EMIT_DRAIN){stream.emit("drain")}}this.updateCallback()}function afterRead(err){if(err)this.stream.destroy(err);this.
stream._duplexState&=READ_NOT_ACTIVE;if(this.readAhead===false&&(this.stream._duplexState&READ_RESUMED)===0){this.stream.
_duplexState&=READ_NO_READ_AHEAD}this.updateCallback()}function updateReadNT(){if((this.stream._duplexState&READ_UPDATING)===
0){this.stream._duplexState&=READ_NOT_NEXT_TICK;this.update()}}function updateWriteNT(){if((this.stream._duplexState&WRITE_UPDATING)===
0){this.stream._duplexState&=WRITE_NOT_NEXT_TICK;this.update()}}function tickDrains(drains){for(let i=0;i<drains.length;i++){
if(--drains[i].writes===0){drains.shift().resolve(true);i--}}}function afterOpen(err){const stream=this.stream;if(err)stream.
destroy(err);if((stream._duplexState&DESTROYING)===0){if((stream._duplexState&READ_PRIMARY_STATUS)===0){stream._duplexState|=
READ_PRIMARY}if((stream._duplexState&WRITE_PRIMARY_STATUS)===0){stream._duplexState|=WRITE_PRIMARY}stream.emit("open")}stream.
_duplexState&=NOT_ACTIVE;if(stream._writableState!==null){stream._writableState.updateCallback()}if(stream._readableState!==
null){stream._readableState.updateCallback()}}function afterTransform(err,data){if(data!==void 0&&data!==null)this.push(
data);this._writableState.afterWrite(err)}function newListener(name){if(this._readableState!==null){if(name==="data"){this.
_duplexState|=READ_EMIT_DATA|READ_RESUMED_READ_AHEAD;this._readableState.updateNextTick()}if(name==="readable"){this._duplexState|=
READ_EMIT_READABLE;this._readableState.updateNextTick()}}if(this._writableState!==null){if(name==="drain"){this._duplexState|=
WRITE_EMIT_DRAIN;this._writableState.updateNextTick()}}}var Stream=class extends EventEmitter{constructor(opts){super();
this._duplexState=0;this._readableState=null;this._writableState=null;if(opts){if(opts.open)this._open=opts.open;if(opts.
destroy)this._destroy=opts.destroy;if(opts.predestroy)this._predestroy=opts.predestroy;if(opts.signal)opts.signal.addEventListener(
"abort",abort.bind(this))}this.on("newListener",newListener)}_open(cb){cb(null)}_destroy(cb){cb(null)}_predestroy(){}get readable(){
return this._readableState!==null?true:void 0}get writable(){return this._writableState!==null?true:void 0}get destroyed(){
return(this._duplexState&DESTROYED)!==0}get destroying(){return(this._duplexState&DESTROY_STATUS)!==0}destroy(err){if((this.
_duplexState&DESTROY_STATUS)===0){if(!err)err=StreamError.STREAM_DESTROYED();this._duplexState=(this._duplexState|DESTROYING)&
NON_PRIMARY;if(this._readableState!==null){this._readableState.highWaterMark=0;this._readableState.error=err}if(this._writableState!==
null){this._writableState.highWaterMark=0;this._writableState.error=err}this._duplexState|=PREDESTROYING;this._predestroy();
this._duplexState&=NOT_PREDESTROYING;if(this._readableState!==null){this._readableState.updateNextTick()}if(this._writableState!==
null){this._writableState.updateNextTick()}}}};var Readable2=class _Readable extends Stream{constructor(opts){super(opts);
this._duplexState|=OPENING2|WRITE_DONE|READ_READ_AHEAD;this._readableState=new ReadableState(this,opts);if(opts){if(this.
_readableState.readAhead===false)this._duplexState&=READ_NO_READ_AHEAD;if(opts.read)this._read=opts.read;if(opts.eagerOpen)
this._readableState.updateNextTick();if(opts.encoding)this.setEncoding(opts.encoding)}}static deferred(fn,opts){const out=new PassThrough(
opts);fn().then(src=>{if(src===null)return out.end();if(out.destroying)return;pipeline4(src,out,noop)}).catch(err=>out.destroy(
err));return out}setEncoding(encoding){const dec=new TextDecoder3(encoding);const map=this._readableState.map||echo;this.
_readableState.map=mapOrSkip;return this;function mapOrSkip(data){const next=dec.push(data);return next===""&&(data.byteLength!==
0||dec.remaining>0)?null:map(next)}}_read(cb){cb(null)}pipe(dest,cb){this._readableState.updateNextTick();this._readableState.
pipe(dest,cb);return dest}read(){this._readableState.updateNextTick();return this._readableState.read()}push(data){this.
_readableState.updateNextTickIfOpen();return this._readableState.push(data)}unshift(data){this._readableState.updateNextTickIfOpen();
return this._readableState.unshift(data)}resume(){this._duplexState|=READ_RESUMED_READ_AHEAD;this._readableState.updateNextTick();
return this}pause(){this._duplexState&=this._readableState.readAhead===false?READ_PAUSED_NO_READ_AHEAD:READ_PAUSED;return this}static _fromAsyncIterator(ite,opts){
let destroy;const rs=new _Readable({...opts,read(cb){ite.next().then(push).then(cb.bind(null,null)).catch(cb)},predestroy(){
destroy=ite.return()},destroy(cb){if(!destroy)return cb(null);destroy.then(cb.bind(null,null)).catch(cb)}});return rs;function push(data){
if(data.done)rs.push(null);else rs.push(data.value)}}static from(data,opts){if(isReadStreamx(data))return data;if(data[asyncIterator])
return this._fromAsyncIterator(data[asyncIterator](),opts);if(!Array.isArray(data))data=data===void 0?[]:[data];let i=0;
return new _Readable({...opts,read(cb){this.push(i===data.length?null:data[i++]);cb(null)}})}static isBackpressured(rs){
return(rs._duplexState&READ_BACKPRESSURE_STATUS)!==0||rs._readableState.buffered>=rs._readableState.highWaterMark}static isPaused(rs){
return(rs._duplexState&READ_RESUMED)===0}[asyncIterator](){const stream=this;let error=null;let promiseResolve=null;let promiseReject=null;
this.on("error",err=>{error=err});this.on("readable",onreadable);this.on("close",onclose);return{[asyncIterator](){return this},
next(){return new Promise(function(resolve3,reject){promiseResolve=resolve3;promiseReject=reject;const data=stream.read();
if(data!==null)ondata(data);else if((stream._duplexState&DESTROYED)!==0)ondata(null)})},return(){return destroy(null)},throw(err){
return destroy(err)}};function onreadable(){if(promiseResolve!==null)ondata(stream.read())}function onclose(){if(promiseResolve!==
null)ondata(null)}function ondata(data){if(promiseReject===null)return;if(error){promiseReject(error)}else if(data===null&&
(stream._duplexState&READ_DONE)===0){promiseReject(StreamError.STREAM_DESTROYED())}else{promiseResolve({value:data,done:data===
null})}promiseReject=promiseResolve=null}function destroy(err){stream.destroy(err);return new Promise((resolve3,reject)=>{
if(stream._duplexState&DESTROYED)return resolve3({value:void 0,done:true});stream.once("close",function(){if(err)reject(
err);else resolve3({value:void 0,done:true})})})}}};var Writable=class extends Stream{constructor(opts){super(opts);this.
_duplexState|=OPENING2|READ_DONE;this._writableState=new WritableState(this,opts);if(opts){if(opts.writev)this._writev=opts.
writev;if(opts.write)this._write=opts.write;if(opts.final)this._final=opts.final;if(opts.eagerOpen)this._writableState.updateNextTick()}}cork(){
this._duplexState|=WRITE_CORKED}uncork(){this._duplexState&=WRITE_NOT_CORKED;this._writableState.updateNextTick()}_writev(batch,cb){
cb(null)}_write(data,cb){this._writableState.autoBatch(data,cb)}_final(cb){cb(null)}static isBackpressured(ws){return(ws.
_duplexState&WRITE_BACKPRESSURE_STATUS)!==0}static drained(ws){if(ws.destroyed)return Promise.resolve(false);const state=ws.
_writableState;const pending=isWritev(ws)?Math.min(1,state.queue.length):state.queue.length;const writes=pending+(ws._duplexState&
WRITE_WRITING?1:0);if(writes===0)return Promise.resolve(true);if(state.drains===null)state.drains=[];return new Promise(
resolve3=>{state.drains.push({writes,resolve:resolve3})})}write(data){this._writableState.updateNextTick();return this._writableState.
push(data)}end(data){this._writableState.updateNextTick();this._writableState.end(data);return this}};var Duplex=class extends Readable2{constructor(opts){
super(opts);this._duplexState=OPENING2|this._duplexState&READ_READ_AHEAD;this._writableState=new WritableState(this,opts);
if(opts){if(opts.writev)this._writev=opts.writev;if(opts.write)this._write=opts.write;if(opts.final)this._final=opts.final}}cork(){
this._duplexState|=WRITE_CORKED}uncork(){this._duplexState&=WRITE_NOT_CORKED;this._writableState.updateNextTick()}_writev(batch,cb){
cb(null)}_write(data,cb){this._writableState.autoBatch(data,cb)}_final(cb){cb(null)}write(data){this._writableState.updateNextTick();
return this._writableState.push(data)}end(data){this._writableState.updateNextTick();this._writableState.end(data);return this}};
var Transform3=class extends Duplex{constructor(opts){super(opts);this._transformState=new TransformState(this);if(opts){
if(opts.transform)this._transform=opts.transform;if(opts.flush)this._flush=opts.flush}}_write(data,cb){if(this._readableState.
buffered>=this._readableState.highWaterMark){this._transformState.data=data}else{this._transform(data,this._transformState.
afterTransform)}}_read(cb){if(this._transformState.data!==null){const data=this._transformState.data;this._transformState.
data=null;cb(null);this._transform(data,this._transformState.afterTransform)}else{cb(null)}}destroy(err){super.destroy(err);
if(this._transformState.data!==null){this._transformState.data=null;this._transformState.afterTransform()}}_transform(data,cb){
cb(null,data)}_flush(cb){cb(null)}_final(cb){this._transformState.afterFinal=cb;this._flush(transformAfterFlush.bind(this))}};
var PassThrough=class extends Transform3{};function transformAfterFlush(err,data){const cb=this._transformState.afterFinal;
if(err)return cb(err);if(data!==null&&data!==void 0)this.push(data);this.push(null);cb(null)}function pipelinePromise(...streams){
return new Promise((resolve3,reject)=>{return pipeline4(...streams,err=>{if(err)return reject(err);resolve3()})})}function pipeline4(stream,...streams){
const all=Array.isArray(stream)?[...stream,...streams]:[stream,...streams];const done=all.length&&typeof all[all.length-
1]==="function"?all.pop():null;if(all.length<2)throw StreamError.BAD_ARGUMENT("Pipeline requires at least 2 streams");let src=all[0];
let dest=null;let error=null;for(let i=1;i<all.length;i++){dest=all[i];if(isStreamx(src)){src.pipe(dest,onerror)}else{errorHandle(
src,true,i>1,onerror);src.pipe(dest)}src=dest}if(done){let fin=false;const autoDestroy=isStreamx(dest)||!!(dest._writableState&&
dest._writableState.autoDestroy);dest.on("error",err=>{if(error===null)error=err});dest.on("finish",()=>{fin=true;if(!autoDestroy)
done(error)});if(autoDestroy){dest.on("close",()=>done(error||(fin?null:StreamError.PREMATURE_CLOSE())))}}return dest;function errorHandle(s,rd,wr,onerror2){
s.on("error",onerror2);s.on("close",onclose);function onclose(){if(rd&&s._readableState&&!s._readableState.ended){return onerror2(
StreamError.PREMATURE_CLOSE())}if(wr&&s._writableState&&!s._writableState.ended){return onerror2(StreamError.PREMATURE_CLOSE())}}}
function onerror(err){if(!err||error)return;error=err;for(const s of all){s.destroy(err)}}}function echo(s){return s}function isStream(stream){
return!!stream._readableState||!!stream._writableState}function isStreamx(stream){return typeof stream._duplexState==="n\
umber"&&isStream(stream)}function isEnding(stream){return!!stream._readableState&&stream._readableState.ending}function isEnded(stream){
return!!stream._readableState&&stream._readableState.ended}function isFinishing(stream){return!!stream._writableState&&stream.
_writableState.ending}function isFinished(stream){return!!stream._writableState&&stream._writableState.ended}function getStreamError(stream,opts={}){
const err=stream._readableState&&stream._readableState.error||stream._writableState&&stream._writableState.error;return!opts.
all&&StreamError.isStreamDestroyed(err)?null:err}function isReadStreamx(stream){return isStreamx(stream)&&stream.readable}
function isDisturbed(stream){return(stream._duplexState&OPENING2)!==OPENING2||(stream._duplexState&DESTROYING)===DESTROYING||
(stream._duplexState&ACTIVE_OR_TICKING)!==0}function isTypedArray(data){return typeof data==="object"&&data!==null&&typeof data.
byteLength==="number"}function defaultByteLength(data){return isTypedArray(data)?data.byteLength:1024}function noop(){}function abort(){
this.destroy(StreamError.ABORTED())}function isWritev(s){return s._writev!==Writable.prototype._writev&&s._writev!==Duplex.
prototype._writev}module.exports={pipeline:pipeline4,pipelinePromise,isStream,isStreamx,isEnding,isEnded,isFinishing,isFinished,
isDisturbed,getStreamError,Stream,Writable,Readable:Readable2,Duplex,Transform:Transform3,PassThrough}}});var require_headers=__commonJS({"node_modules/tar-stream/headers.js"(exports){var b4a=require_b4a();var ZEROS="000000000\
0000000000";var SEVENS="7777777777777777777";var ZERO_OFFSET="0".charCodeAt(0);var USTAR_MAGIC=b4a.from([117,115,116,97,
114,0]);var USTAR_VER=b4a.from([ZERO_OFFSET,ZERO_OFFSET]);var GNU_MAGIC=b4a.from([117,115,116,97,114,32]);var GNU_VER=b4a.
from([32,0]);var MASK2=4095;var MAGIC_OFFSET=257;var VERSION_OFFSET=263;exports.decodeLongPath=function decodeLongPath(buf,encoding){
return decodeStr(buf,0,buf.length,encoding)};exports.encodePax=function encodePax(opts){let result="";if(opts.name)result+=
addLength(" path="+opts.name+"\n");if(opts.linkname)result+=addLength(" linkpath="+opts.linkname+"\n");const pax=opts.pax;
if(pax){for(const key in pax){result+=addLength(" "+key+"="+pax[key]+"\n")}}return b4a.from(result)};exports.decodePax=function decodePax(buf){
const result={};while(buf.length){let i=0;while(i<buf.length&&buf[i]!==32)i++;const len=parseInt(b4a.toString(buf.subarray(
0,i)),10);if(!len)return result;const b=b4a.toString(buf.subarray(i+1,len-1));const keyIndex=b.indexOf("=");if(keyIndex===
-1)return result;result[b.slice(0,keyIndex)]=b.slice(keyIndex+1);buf=buf.subarray(len)}return result};exports.encode=function encode(opts){
const buf=b4a.alloc(512);let name=opts.name;let prefix="";if(opts.typeflag===5&&name[name.length-1]!=="/")name+="/";if(b4a.
byteLength(name)!==name.length)return null;while(b4a.byteLength(name)>100){const i=name.indexOf("/");if(i===-1)return null;
prefix+=prefix?"/"+name.slice(0,i):name.slice(0,i);name=name.slice(i+1)}if(b4a.byteLength(name)>100||b4a.byteLength(prefix)>
155)return null;if(opts.linkname&&b4a.byteLength(opts.linkname)>100)return null;b4a.write(buf,name);b4a.write(buf,encodeOct(
opts.mode&MASK2,6),100);b4a.write(buf,encodeOct(opts.uid,6),108);b4a.write(buf,encodeOct(opts.gid,6),116);encodeSize(opts.
size,buf,124);encodeSize(Math.floor(opts.mtime.getTime()/1e3)||0,buf,136);buf[156]=ZERO_OFFSET+toTypeflag(opts.type);if(opts.
linkname)b4a.write(buf,opts.linkname,157);b4a.copy(USTAR_MAGIC,buf,MAGIC_OFFSET);b4a.copy(USTAR_VER,buf,VERSION_OFFSET);
if(opts.uname)b4a.write(buf,opts.uname,265);if(opts.gname)b4a.write(buf,opts.gname,297);b4a.write(buf,encodeOct(opts.devmajor||
0,6),329);b4a.write(buf,encodeOct(opts.devminor||0,6),337);if(prefix)b4a.write(buf,prefix,345);b4a.write(buf,encodeOct(cksum(
buf),6),148);return buf};exports.decode=function decode3(buf,filenameEncoding,allowUnknownFormat){let typeflag=buf[156]===
0?0:buf[156]-ZERO_OFFSET;let name=decodeStr(buf,0,100,filenameEncoding);const mode=decodeOct(buf,100,8);const uid=decodeOct(
buf,108,8);const gid=decodeOct(buf,116,8);const size2=decodeOct(buf,124,12);const mtime=decodeOct(buf,136,12);const type=toType(
typeflag);const linkname=buf[157]===0?null:decodeStr(buf,157,100,filenameEncoding);const uname=decodeStr(buf,265,32);const gname=decodeStr(
buf,297,32);const devmajor=decodeOct(buf,329,8);const devminor=decodeOct(buf,337,8);const c=cksum(buf);if(c===8*32)return null;
if(c!==decodeOct(buf,148,8))throw new Error("Invalid tar header. Maybe the tar is corrupted or it needs to be gunzipped?");
if(isUSTAR(buf)){if(buf[345])name=decodeStr(buf,345,155,filenameEncoding)+"/"+name}else if(isGNU(buf)){}else{if(!allowUnknownFormat){
throw new Error("Invalid tar header: unknown format.")}}if(typeflag===0&&name&&name[name.length-1]==="/")typeflag=5;return{
name,mode,uid,gid,size:size2,byteOffset:0,mtime:new Date(1e3*mtime),type,linkname,uname,gname,devmajor,devminor,pax:null}};
function isUSTAR(buf){return b4a.equals(USTAR_MAGIC,buf.subarray(MAGIC_OFFSET,MAGIC_OFFSET+6))}function isGNU(buf){return b4a.
equals(GNU_MAGIC,buf.subarray(MAGIC_OFFSET,MAGIC_OFFSET+6))&&b4a.equals(GNU_VER,buf.subarray(VERSION_OFFSET,VERSION_OFFSET+
2))}function clamp(index,len,defaultValue){if(typeof index!=="number")return defaultValue;index=~~index;if(index>=len)return len;
if(index>=0)return index;index+=len;if(index>=0)return index;return 0}function toType(flag){switch(flag){case 0:return"f\
ile";case 1:return"link";case 2:return"symlink";case 3:return"character-device";case 4:return"block-device";case 5:return"\
directory";case 6:return"fifo";case 7:return"contiguous-file";case 72:return"pax-header";case 55:return"pax-global-heade\
r";case 27:return"gnu-long-link-path";case 28:case 30:return"gnu-long-path"}return null}function toTypeflag(flag){switch(flag){case"\
file":return 0;case"link":return 1;case"symlink":return 2;case"character-device":return 3;case"block-device":return 4;case"\
directory":return 5;case"fifo":return 6;case"contiguous-file":return 7;case"pax-header":return 72}return 0}function indexOf(block,num,offset,end){
for(;offset<end;offset++){if(block[offset]===num)return offset}return end}function cksum(block){let sum=8*32;for(let i=0;i<
148;i++)sum+=block[i];for(let j=156;j<512;j++)sum+=block[j];return sum}function encodeOct(val,n){val=val.toString(8);if(val.
length>n)return SEVENS.slice(0,n)+" ";return ZEROS.slice(0,n-val.length)+val+" "}function encodeSizeBin(num,buf,off){buf[off]=
num<0?255:128;for(let i=11;i>0;i--){buf[off+i]=num&255;num=Math.floor(num/256)}}function encodeSize(num,buf,off){if(num<
0||num.toString(8).length>11){encodeSizeBin(num,buf,off)}else{b4a.write(buf,encodeOct(num,11),off)}}function parse256(buf){
let positive;if(buf[0]===128)positive=true;else if(buf[0]===255)positive=false;else return null;const tuple=[];let i;for(i=
buf.length-1;i>0;i--){const byte=buf[i];if(positive)tuple.push(byte);else tuple.push(255-byte)}let sum=0;const l=tuple.length;
for(i=0;i<l;i++){sum+=tuple[i]*Math.pow(256,i)}return positive?sum:-(sum+1)}function decodeOct(val,offset,length){val=val.
subarray(offset,offset+length);offset=0;if(val[offset]&128){return parse256(val)}else{while(offset<val.length&&val[offset]===
32)offset++;const end=clamp(indexOf(val,32,offset,val.length),val.length,val.length);while(offset<end&&val[offset]===0)offset++;
if(end===offset)return 0;return parseInt(b4a.toString(val.subarray(offset,end)),8)}}function decodeStr(val,offset,length,encoding){
return b4a.toString(val.subarray(offset,indexOf(val,0,offset,offset+length)),encoding)}function addLength(str){const len=b4a.
byteLength(str);let digits=Math.floor(Math.log(len)/Math.log(10))+1;if(len+digits>=Math.pow(10,digits))digits++;return len+
digits+str}}});var require_extract=__commonJS({"node_modules/tar-stream/extract.js"(exports,module){var{Writable,Readable:Readable2,getStreamError}=require_streamx();
var FIFO=require_fast_fifo();var b4a=require_b4a();var headers=require_headers();var EMPTY=b4a.alloc(0);var MAX_HEADER_SIZE=4*
1024*1024;var BufferList=class{constructor(){this.buffered=0;this.shifted=0;this.queue=new FIFO;this._offset=0}push(buffer){
this.buffered+=buffer.byteLength;this.queue.push(buffer)}shiftFirst(size2){return this.buffered===0?null:this._next(size2)}shift(size2){
if(size2>this.buffered)return null;if(size2===0)return EMPTY;let chunk=this._next(size2);if(size2===chunk.byteLength)return chunk;
const chunks=[chunk];while((size2-=chunk.byteLength)>0){chunk=this._next(size2);chunks.push(chunk)}return b4a.concat(chunks)}_next(size2){
const buf=this.queue.peek();const rem=buf.byteLength-this._offset;if(size2>=rem){const sub=this._offset?buf.subarray(this.
_offset,buf.byteLength):buf;this.queue.shift();this._offset=0;this.buffered-=rem;this.shifted+=rem;return sub}this.buffered-=
size2;this.shifted+=size2;return buf.subarray(this._offset,this._offset+=size2)}};var Source=class extends Readable2{constructor(self2,header,offset){
super();this.header=header;this.offset=offset;this._parent=self2;this.on("error",noop)}_read(cb){if(this.header.size===0){
this.push(null)}if(this._parent._stream===this){this._parent._update()}cb(null)}_predestroy(){this._parent.destroy(getStreamError(
this))}_detach(){if(this._parent._stream===this){this._parent._stream=null;this._parent._missing=overflow(this.header.size);
this._parent._update()}}_destroy(cb){this._detach();cb(null)}};var Extract=class extends Writable{constructor(opts){super(
opts);if(!opts)opts={};this._buffer=new BufferList;this._offset=0;this._header=null;this._stream=null;this._missing=0;this.
_longHeader=false;this._callback=noop;this._locked=false;this._updating=false;this._finished=false;this._pax=null;this._paxGlobal=
null;this._gnuLongPath=null;this._gnuLongLinkPath=null;this._filenameEncoding=opts.filenameEncoding||"utf-8";this._allowUnknownFormat=
!!opts.allowUnknownFormat;this._unlockBound=this._unlock.bind(this)}_unlock(err){this._locked=false;if(err){this.destroy(
err);this._continueWrite(err);return}this._update()}_consumeHeader(){if(this._locked)return false;this._offset=this._buffer.
shifted;try{this._header=headers.decode(this._buffer.shift(512),this._filenameEncoding,this._allowUnknownFormat)}catch(err){
this._continueWrite(err);return false}if(!this._header)return true;this._header.byteOffset=this._buffer.shifted;switch(this.
_header.type){case"gnu-long-path":case"gnu-long-link-path":case"pax-global-header":case"pax-header":this._longHeader=true;
this._missing=this._header.size;if(this._missing>MAX_HEADER_SIZE){this._continueWrite(new Error("Header exceeds max size"));
return false}return true}this._locked=true;this._applyLongHeaders();if(!(this._header.size>=0)){this._continueWrite(new Error(
"Invalid header"));return false}if(this._header.size===0||this._header.type==="directory"){this.emit("entry",this._header,
this._createStream(),this._unlockBound);return true}this._stream=this._createStream();this._missing=this._header.size;this.
emit("entry",this._header,this._stream,this._unlockBound);return true}_applyLongHeaders(){if(this._gnuLongPath){this._header.
name=this._gnuLongPath;this._gnuLongPath=null}if(this._gnuLongLinkPath){this._header.linkname=this._gnuLongLinkPath;this.
_gnuLongLinkPath=null}if(this._pax){if(this._pax.path)this._header.name=this._pax.path;if(this._pax.linkpath)this._header.
linkname=this._pax.linkpath;if(this._pax.size)this._header.size=parseInt(this._pax.size,10);this._header.pax=this._pax;this.
_pax=null}}_decodeLongHeader(buf){switch(this._header.type){case"gnu-long-path":this._gnuLongPath=headers.decodeLongPath(
buf,this._filenameEncoding);break;case"gnu-long-link-path":this._gnuLongLinkPath=headers.decodeLongPath(buf,this._filenameEncoding);
break;case"pax-global-header":this._paxGlobal=validatePax(headers.decodePax(buf));break;case"pax-header":this._pax=this.
_paxGlobal===null?validatePax(headers.decodePax(buf)):Object.assign({},this._paxGlobal,validatePax(headers.decodePax(buf)));
break}}_consumeLongHeader(){this._longHeader=false;this._missing=overflow(this._header.size);const buf=this._buffer.shift(
this._header.size);try{this._decodeLongHeader(buf)}catch(err){this._continueWrite(err);return false}return true}_consumeStream(){
const buf=this._buffer.shiftFirst(this._missing);if(buf===null)return false;this._missing-=buf.byteLength;const drained=this.
_stream.push(buf);if(this._missing===0){this._stream.push(null);if(drained)this._stream._detach();return drained&&this._locked===
false}return drained}_createStream(){return new Source(this,this._header,this._offset)}_update(){if(this._updating)return;
this._updating=true;const done=this._consume();this._updating=false;if(done)this._continueWrite(null)}_consume(){while(this.
_buffer.buffered>0&&!this.destroying){if(this._missing>0){if(this._stream!==null){if(this._consumeStream()===false)return false;
continue}if(this._longHeader===true){if(this._missing>this._buffer.buffered)break;if(this._consumeLongHeader()===false)return false;
continue}const ignore=this._buffer.shiftFirst(this._missing);if(ignore!==null)this._missing-=ignore.byteLength;continue}
if(this._buffer.buffered<512)break;if(this._stream!==null||this._consumeHeader()===false)return false}return true}_continueWrite(err){
const cb=this._callback;this._callback=noop;cb(err)}_write(data,cb){this._callback=cb;this._buffer.push(data);this._update()}_final(cb){
this._finished=this._missing===0&&this._buffer.buffered===0;cb(this._finished?null:new Error("Unexpected end of data"))}_predestroy(){
this._continueWrite(null)}_destroy(cb){if(this._stream)this._stream.destroy(getStreamError(this));cb(null)}[Symbol.asyncIterator](){
let error=null;let promiseResolve=null;let promiseReject=null;let entryStream=null;let entryCallback=null;const extract2=this;
this.on("entry",onentry);this.on("error",err=>{error=err});this.on("close",onclose);return{[Symbol.asyncIterator](){return this},
next(){return new Promise(onnext)},return(){return destroy(null)},throw(err){return destroy(err)}};function consumeCallback(err){
if(!entryCallback)return;const cb=entryCallback;entryCallback=null;cb(err)}function onnext(resolve3,reject){if(error){return reject(
error)}if(entryStream){resolve3({value:entryStream,done:false});entryStream=null;return}promiseResolve=resolve3;promiseReject=
reject;consumeCallback(null);if(extract2._finished&&promiseResolve){promiseResolve({value:void 0,done:true});promiseResolve=
promiseReject=null}}function onentry(header,stream,callback){entryCallback=callback;stream.on("error",noop);if(promiseResolve){
promiseResolve({value:stream,done:false});promiseResolve=promiseReject=null}else{entryStream=stream}}function onclose(){
consumeCallback(error);if(!promiseResolve)return;if(error)promiseReject(error);else promiseResolve({value:void 0,done:true});
promiseResolve=promiseReject=null}function destroy(err){extract2.destroy(err);consumeCallback(err);return new Promise((resolve3,reject)=>{
if(extract2.destroyed)return resolve3({value:void 0,done:true});extract2.once("close",function(){if(err)reject(err);else
resolve3({value:void 0,done:true})})})}}};module.exports=function extract2(opts){return new Extract(opts)};function noop(){}
function validatePax(pax){if(hasNull(pax.path)||hasNull(pax.linkpath))throw new Error("Invalid tar header: pax path cont\
ains a null byte.");return pax}function hasNull(str){return typeof str==="string"&&str.indexOf("\0")!==-1}function overflow(size2){
size2&=511;return size2&&512-size2}}});var require_constants=__commonJS({"node_modules/tar-stream/constants.js"(exports,module){var constants2={S_IFMT:61440,S_IFDIR:16384,
S_IFCHR:8192,S_IFBLK:24576,S_IFIFO:4096,S_IFLNK:40960};try{module.exports=__require("fs").constants||constants2}catch{module.
exports=constants2}}});var require_pack=__commonJS({"node_modules/tar-stream/pack.js"(exports,module){var{Readable:Readable2,Writable,getStreamError}=require_streamx();
var b4a=require_b4a();var constants2=require_constants();var headers=require_headers();var DMODE=493;var FMODE=420;var END_OF_TAR=b4a.
alloc(1024);var Sink=class extends Writable{constructor(pack,header,callback){super({mapWritable,eagerOpen:true});this.written=
0;this.header=header;this._callback=callback;this._linkname=null;this._isLinkname=header.type==="symlink"&&!header.linkname;
this._isVoid=header.type!=="file"&&header.type!=="contiguous-file";this._finished=false;this._pack=pack;this._openCallback=
null;if(this._pack._stream===null)this._pack._stream=this;else this._pack._pending.push(this)}_open(cb){this._openCallback=
cb;if(this._pack._stream===this)this._continueOpen()}_continuePack(err){if(this._callback===null)return;const callback=this.
_callback;this._callback=null;callback(err)}_continueOpen(){if(this._pack._stream===null)this._pack._stream=this;const cb=this.
_openCallback;this._openCallback=null;if(cb===null)return;if(this._pack.destroying)return cb(new Error("pack stream dest\
royed"));if(this._pack._finalized)return cb(new Error("pack stream is already finalized"));this._pack._stream=this;if(!this.
_isLinkname){this._pack._encode(this.header)}if(this._isVoid&&!this._isLinkname){this._finish();this._continuePack(null)}
cb(null)}_write(data,cb){if(this._isLinkname){this._linkname=this._linkname?b4a.concat([this._linkname,data]):data;return cb(
null)}if(this._isVoid){if(data.byteLength>0){return cb(new Error("No body allowed for this entry"))}return cb()}this.written+=
data.byteLength;if(this._pack.push(data))return cb();this._pack._drain=cb}_finish(){if(this._finished)return;this._finished=
true;if(this._isLinkname){this.header.linkname=this._linkname?b4a.toString(this._linkname,"utf-8"):"";this._pack._encode(
this.header)}overflow(this._pack,this.header.size);this._pack._done(this)}_final(cb){if(this.written!==this.header.size){
return cb(new Error("Size mismatch"))}this._finish();cb(null)}_getError(){return getStreamError(this)||new Error("tar en\
try destroyed")}_predestroy(){this._pack.destroy(this._getError())}_destroy(cb){this._pack._done(this);this._continuePack(
this._finished?null:this._getError());cb()}};var Pack=class extends Readable2{constructor(opts){super(opts);this._drain=
noop;this._finalized=false;this._finalizing=false;this._pending=[];this._stream=null}entry(header,buffer,callback){if(this.
_finalized||this.destroying)throw new Error("already finalized or destroyed");if(typeof buffer==="function"){callback=buffer;
buffer=null}if(!callback)callback=noop;if(!header.size||header.type==="symlink")header.size=0;if(!header.type)header.type=
modeToType(header.mode);if(!header.mode)header.mode=header.type==="directory"?DMODE:FMODE;if(!header.uid)header.uid=0;if(!header.
gid)header.gid=0;if(!header.mtime)header.mtime=new Date;if(typeof buffer==="string")buffer=b4a.from(buffer);const sink=new Sink(
this,header,callback);if(b4a.isBuffer(buffer)){header.size=buffer.byteLength;sink.write(buffer);sink.end();return sink}if(sink.
_isVoid){return sink}return sink}finalize(){if(this._stream||this._pending.length>0){this._finalizing=true;return}if(this.
_finalized)return;this._finalized=true;this.push(END_OF_TAR);this.push(null)}_done(stream){if(stream!==this._stream)return;
this._stream=null;if(this._finalizing)this.finalize();if(this._pending.length)this._pending.shift()._continueOpen()}_encode(header){
if(!header.pax){const buf=headers.encode(header);if(buf){this.push(buf);return}}this._encodePax(header)}_encodePax(header){
const paxHeader=headers.encodePax({name:header.name,linkname:header.linkname,pax:header.pax});const newHeader={name:"Pax\
Header",mode:header.mode,uid:header.uid,gid:header.gid,size:paxHeader.byteLength,mtime:header.mtime,type:"pax-header",linkname:header.
linkname&&"PaxHeader",uname:header.uname,gname:header.gname,devmajor:header.devmajor,devminor:header.devminor};this.push(
headers.encode(newHeader));this.push(paxHeader);overflow(this,paxHeader.byteLength);newHeader.size=header.size;newHeader.
type=header.type;this.push(headers.encode(newHeader))}_doDrain(){const drain=this._drain;this._drain=noop;drain()}_predestroy(){
const err=getStreamError(this);if(this._stream)this._stream.destroy(err);while(this._pending.length){const stream=this._pending.
shift();stream.destroy(err);stream._continueOpen()}this._doDrain()}_read(cb){this._doDrain();cb()}};module.exports=function pack(opts){
return new Pack(opts)};function modeToType(mode){switch(mode&constants2.S_IFMT){case constants2.S_IFBLK:return"block-dev\
ice";case constants2.S_IFCHR:return"character-device";case constants2.S_IFDIR:return"directory";case constants2.S_IFIFO:
return"fifo";case constants2.S_IFLNK:return"symlink"}return"file"}function noop(){}function overflow(self2,size2){size2&=
511;if(size2)self2.push(END_OF_TAR.subarray(0,512-size2))}function mapWritable(buf){return b4a.isBuffer(buf)?buf:b4a.from(
buf)}}});var require_tar_stream=__commonJS({"node_modules/tar-stream/index.js"(exports){exports.extract=require_extract();exports.
pack=require_pack()}});var require_os=__commonJS({"builtin:os"(exports,module){module.exports=__require("node:os")}});function readStored({handle,start,end}){async function*chunks(){for(let position=start;position<end;position+=CHUNK_BYTES){
const buffer=Buffer.allocUnsafe(Math.min(CHUNK_BYTES,end-position));yield buffer.subarray(0,(await handle.read({buffer,position})).
bytesRead)}}return import_node_stream.Readable.from(chunks(),{objectMode:false})}var import_promises2,import_node_os,import_node_path2,
import_node_stream,CHUNK_BYTES,Scratch;var init_scratch=__esm({"src/bundle/read/scratch.ts"(){"use strict";import_promises2=
__toESM(require_promises(),1);import_node_os=__toESM(require_os(),1);import_node_path2=__toESM(require_path(),1);import_node_stream=
__toESM(require_stream(),1);init_entries();CHUNK_BYTES=64*1024;Scratch=class{handles=[];written=0;async open(file){const handle=await(0,import_promises2.open)(
file);this.handles.push(handle);return{handle,start:0,end:(await handle.stat()).size}}async create(){const file=(0,import_node_path2.join)(
(0,import_node_os.tmpdir)(),`kind-setup-${crypto.randomUUID()}`);const handle=await(0,import_promises2.open)(file,"wx+",
384);this.handles.push(handle);await(0,import_promises2.rm)(file);return{handle,start:0,end:0}}checkRoom(bytes){if(this.
written+bytes>MAX_SPOOLED_BYTES)throw new Error(`it is over the limit of ${formatSize(MAX_SPOOLED_BYTES)}; unpack or sav\
e it, and name that`)}async store(bytes,after){const{handle,end:start}=after??await this.create();let end=start;for await(const chunk of bytes){
this.checkRoom(chunk.length);await handle.appendFile(chunk);this.written+=chunk.length;end+=chunk.length}return{handle,start,
end}}async close(){await Promise.all(this.handles.map(handle=>handle.close()))}}}});var tar_exports={};__export(tar_exports,{tarEntries:()=>tarEntries});async function tarEntries(tar,scratch2){let last=await scratch2.
create();const bytes=await tar.open();const members=(0,import_tar_stream.extract)();(0,import_node_stream2.pipeline)(bytes,
members,error=>error&&members.destroy(error));const entries=[];let count=0;for await(const member of members){const{name,
type,size:size2}=member.header;if(++count>MAX_ENTRIES)throw new Error(`it has more entries than the limit of ${MAX_ENTRIES}`);
scratch2.checkRoom(size2);const stored=last=await scratch2.store(member,last);if(type==="file")entries.push({path:name,open:()=>Promise.
resolve(readStored(stored))})}return entries}var import_node_stream2,import_tar_stream;var init_tar=__esm({"src/bundle/r\
ead/tar.ts"(){"use strict";import_node_stream2=__toESM(require_stream(),1);import_tar_stream=__toESM(require_tar_stream(),1);
init_entries();init_scratch()}});var require_pend=__commonJS({"node_modules/pend/index.js"(exports,module){module.exports=Pend;function Pend(){this.pending=
0;this.max=Infinity;this.listeners=[];this.waiting=[];this.error=null}Pend.prototype.go=function(fn){if(this.pending<this.
max){pendGo(this,fn)}else{this.waiting.push(fn)}};Pend.prototype.wait=function(cb){if(this.pending===0){cb(this.error)}else{
this.listeners.push(cb)}};Pend.prototype.hold=function(){return pendHold(this)};function pendHold(self2){self2.pending+=
1;var called=false;return onCb;function onCb(err){if(called)throw new Error("callback called twice");called=true;self2.error=
self2.error||err;self2.pending-=1;if(self2.waiting.length>0&&self2.pending<self2.max){pendGo(self2,self2.waiting.shift())}else if(self2.
pending===0){var listeners=self2.listeners;self2.listeners=[];listeners.forEach(cbListener)}}function cbListener(listener){
listener(self2.error)}}function pendGo(self2,fn){fn(pendHold(self2))}}});var require_fd_slicer=__commonJS({"node_modules/yauzl/fd-slicer.js"(exports){var fs=__require("fs");var util=__require("util");
var stream=__require("stream");var Readable2=stream.Readable;var PassThrough=stream.PassThrough;var Pend=require_pend();
var EventEmitter=__require("events").EventEmitter;exports.BufferSlicer=BufferSlicer;exports.FdSlicer=FdSlicer;util.inherits(
FdSlicer,EventEmitter);function FdSlicer(fd){EventEmitter.call(this);this.fd=fd;this.pend=new Pend;this.pend.max=1;this.
refCount=0}FdSlicer.prototype.read=function(buffer,offset,length,position,callback){var self2=this;self2.pend.go(function(cb){
fs.read(self2.fd,buffer,offset,length,position,function(err,bytesRead,buffer2){cb();callback(err,bytesRead,buffer2)})})};
FdSlicer.prototype.createReadStream=function(options2){return new ReadStream(this,options2)};FdSlicer.prototype.ref=function(){
this.refCount+=1};FdSlicer.prototype.unref=function(){var self2=this;self2.refCount-=1;if(self2.refCount<0)throw new Error(
"invalid unref");if(self2.refCount>0)return;fs.close(self2.fd,onCloseDone);function onCloseDone(err){if(err){self2.emit(
"error",err)}else{self2.emit("close")}}};util.inherits(ReadStream,Readable2);function ReadStream(context,options2){options2=
options2||{};Readable2.call(this,options2);this.context=context;this.context.ref();this.start=options2.start||0;this.endOffset=
options2.end;this.pos=this.start}ReadStream.prototype._read=function(n){var self2=this;var toRead=Math.min(self2._readableState.
highWaterMark,n);if(self2.endOffset!=null){toRead=Math.min(toRead,self2.endOffset-self2.pos)}if(toRead<=0){self2.push(null);
this._cleanup();return}self2.context.pend.go(function(cb){var buffer=Buffer.allocUnsafe(toRead);fs.read(self2.context.fd,
buffer,0,toRead,self2.pos,function(err,bytesRead){if(err){self2.destroy(err)}else if(bytesRead===0){self2.push(null);self2.
_cleanup()}else{self2.pos+=bytesRead;self2.push(buffer.slice(0,bytesRead))}cb()})})};ReadStream.prototype._destroy=function(err,cb){
this._cleanup();cb(err)};ReadStream.prototype._cleanup=function(){if(this.context!=null){this.context.unref();this.context=
null}};util.inherits(BufferSlicer,EventEmitter);function BufferSlicer(buffer){EventEmitter.call(this);this.refCount=0;this.
buffer=buffer}BufferSlicer.prototype.read=function(buffer,offset,length,position,callback){if(!(0<=offset&&offset<=buffer.
length))throw new RangeError("offset outside buffer: 0 <= "+offset+" <= "+buffer.length);if(position<0)throw new RangeError(
"position is negative: "+position);if(offset+length>buffer.length){length=buffer.length-offset}if(position+length>this.buffer.
length){length=this.buffer.length-position}if(length<=0){setImmediate(function(){callback(null,0)});return}this.buffer.copy(
buffer,offset,position,position+length);setImmediate(function(){callback(null,length)})};BufferSlicer.prototype.createReadStream=
function(options2){options2=options2||{};var readStream=new PassThrough(options2);readStream.start=options2.start||0;readStream.
endOffset=options2.end;readStream.pos=readStream.endOffset||this.buffer.length;var entireSlice=this.buffer.slice(readStream.
start,readStream.pos);var maxChunkSize=65536;var offset=0;while(true){var nextOffset=offset+maxChunkSize;if(nextOffset>=
entireSlice.length){if(offset<entireSlice.length){readStream.write(entireSlice.slice(offset,entireSlice.length))}break}readStream.
write(entireSlice.slice(offset,nextOffset));offset=nextOffset}readStream.end();return readStream};BufferSlicer.prototype.
ref=function(){this.refCount+=1};BufferSlicer.prototype.unref=function(){this.refCount-=1;if(this.refCount<0){throw new Error(
"invalid unref")}}}});var require_crc32=__commonJS({"node_modules/yauzl/crc32.js"(exports,module){var CRC_TABLE=new Int32Array([0,1996959894,3993919788,
2567524794,124634137,1886057615,3915621685,2657392035,249268274,2044508324,3772115230,2547177864,162941995,2125561021,3887607047,
2428444049,498536548,1789927666,4089016648,2227061214,450548861,1843258603,4107580753,2211677639,325883990,1684777152,4251122042,
2321926636,335633487,1661365465,4195302755,2366115317,997073096,1281953886,3579855332,2724688242,1006888145,1258607687,3524101629,
2768942443,901097722,1119000684,3686517206,2898065728,853044451,1172266101,3705015759,2882616665,651767980,1373503546,3369554304,
3218104598,565507253,1454621731,3485111705,3099436303,671266974,1594198024,3322730930,2970347812,795835527,1483230225,3244367275,
3060149565,1994146192,31158534,2563907772,4023717930,1907459465,112637215,2680153253,3904427059,2013776290,251722036,2517215374,
3775830040,2137656763,141376813,2439277719,3865271297,1802195444,476864866,2238001368,4066508878,1812370925,453092731,2181625025,
4111451223,1706088902,314042704,2344532202,4240017532,1658658271,366619977,2362670323,4224994405,1303535960,984961486,2747007092,
3569037538,1256170817,1037604311,2765210733,3554079995,1131014506,879679996,2909243462,3663771856,1141124467,855842277,2852801631,
3708648649,1342533948,654459306,3188396048,3373015174,1466479909,544179635,3110523913,3462522015,1591671054,702138776,2966460450,
3352799412,1504918807,783551873,3082640443,3233442989,3988292384,2596254646,62317068,1957810842,3939845945,2647816111,81470997,
1943803523,3814918930,2489596804,225274430,2053790376,3826175755,2466906013,167816743,2097651377,4027552580,2265490386,503444072,
1762050814,4150417245,2154129355,426522225,1852507879,4275313526,2312317920,282753626,1742555852,4189708143,2394877945,397917763,
1622183637,3604390888,2714866558,953729732,1340076626,3518719985,2797360999,1068828381,1219638859,3624741850,2936675148,
906185462,1090812512,3747672003,2825379669,829329135,1181335161,3412177804,3160834842,628085408,1382605366,3423369109,3138078467,
570562233,1426400815,3317316542,2998733608,733239954,1555261956,3268935591,3050360625,752459403,1541320221,2607071920,3965973030,
1969922972,40735498,2617837225,3943577151,1913087877,83908371,2512341634,3803740692,2075208622,213261112,2463272603,3855990285,
2094854071,198958881,2262029012,4057260610,1759359992,534414190,2176718541,4139329115,1873836001,414664567,2282248934,4279200368,
1711684554,285281116,2405801727,4167216745,1634467795,376229701,2685067896,3608007406,1308918612,956543938,2808555105,3495958263,
1231636301,1047427035,2932959818,3654703836,1088359270,936918e3,2847714899,3736837829,1202900863,817233897,3183342108,3401237130,
1404277552,615818150,3134207493,3453421203,1423857449,601450431,3009837614,3294710456,1567103746,711928724,3020668471,3272380065,
1510334235,755167117]);function crc32(buf){let crc=-1;for(let x of buf){crc=CRC_TABLE[(crc^x)&255]^crc>>>8}return(crc^-1)>>>
0}module.exports=crc32}});var require_yauzl=__commonJS({"node_modules/yauzl/index.js"(exports){var fs=__require("fs");var zlib=__require("zlib");var fd_slicer=require_fd_slicer();
var util=__require("util");var EventEmitter=__require("events").EventEmitter;var Transform3=__require("stream").Transform;
var PassThrough=__require("stream").PassThrough;var Writable=__require("stream").Writable;var crc32=typeof zlib.crc32===
"function"?zlib.crc32:require_crc32();exports.open=open3;exports.fromFd=fromFd;exports.fromBuffer=fromBuffer2;exports.fromRandomAccessReader=
fromRandomAccessReader;exports.openPromise=openPromise;exports.fromFdPromise=fromFdPromise;exports.fromBufferPromise=fromBufferPromise;
exports.fromRandomAccessReaderPromise=fromRandomAccessReaderPromise;exports.dosDateTimeToDate=dosDateTimeToDate;exports.
getFileNameLowLevel=getFileNameLowLevel;exports.validateFileName=validateFileName;exports.parseExtraFields=parseExtraFields;
exports.ZipFile=ZipFile;exports.Entry=Entry;exports.LocalFileHeader=LocalFileHeader;exports.RandomAccessReader=RandomAccessReader;
function openPromise(path2,options2){return new Promise((resolve3,reject)=>{open3(path2,{...options2,lazyEntries:true},function(err,zipfile){
if(err)return reject(err);resolve3(zipfile)})})}function fromFdPromise(fd,options2){return new Promise((resolve3,reject)=>{
fromFd(fd,{...options2,lazyEntries:true},function(err,zipfile){if(err)return reject(err);resolve3(zipfile)})})}function fromBufferPromise(buffer,options2){
return new Promise((resolve3,reject)=>{fromBuffer2(buffer,{...options2,lazyEntries:true},function(err,zipfile){if(err)return reject(
err);resolve3(zipfile)})})}function fromRandomAccessReaderPromise(reader,totalSize,options2){return new Promise((resolve3,reject)=>{
fromRandomAccessReader(reader,totalSize,{...options2,lazyEntries:true},function(err,zipfile){if(err)return reject(err);resolve3(
zipfile)})})}function open3(path2,options2,callback){if(typeof options2==="function"){callback=options2;options2=null}if(options2==
null)options2={};if(options2.autoClose==null)options2.autoClose=true;if(options2.lazyEntries==null)options2.lazyEntries=
false;if(options2.decodeStrings==null)options2.decodeStrings=true;if(options2.validateEntrySizes==null)options2.validateEntrySizes=
true;if(options2.strictFileNames==null)options2.strictFileNames=false;if(callback==null)callback=defaultCallback;fs.open(
path2,"r",function(err,fd){if(err)return callback(err);fromFd(fd,options2,function(err2,zipfile){if(err2)fs.close(fd,defaultCallback);
callback(err2,zipfile)})})}function fromFd(fd,options2,callback){if(typeof options2==="function"){callback=options2;options2=
null}if(options2==null)options2={};if(options2.autoClose==null)options2.autoClose=false;if(options2.lazyEntries==null)options2.
lazyEntries=false;if(options2.decodeStrings==null)options2.decodeStrings=true;if(options2.validateEntrySizes==null)options2.
validateEntrySizes=true;if(options2.strictFileNames==null)options2.strictFileNames=false;if(callback==null)callback=defaultCallback;
fs.fstat(fd,function(err,stats){if(err)return callback(err);var reader=new fd_slicer.FdSlicer(fd);fromRandomAccessReader(
reader,stats.size,options2,callback)})}function fromBuffer2(buffer,options2,callback){if(typeof options2==="function"){callback=
options2;options2=null}if(options2==null)options2={};options2.autoClose=false;if(options2.lazyEntries==null)options2.lazyEntries=
false;if(options2.decodeStrings==null)options2.decodeStrings=true;if(options2.validateEntrySizes==null)options2.validateEntrySizes=
true;if(options2.strictFileNames==null)options2.strictFileNames=false;var reader=new fd_slicer.BufferSlicer(buffer);fromRandomAccessReader(
reader,buffer.length,options2,callback)}function fromRandomAccessReader(reader,totalSize,options2,callback){if(typeof options2===
"function"){callback=options2;options2=null}if(options2==null)options2={};if(options2.autoClose==null)options2.autoClose=
true;if(options2.lazyEntries==null)options2.lazyEntries=false;if(options2.decodeStrings==null)options2.decodeStrings=true;
var decodeStrings=!!options2.decodeStrings;if(options2.validateEntrySizes==null)options2.validateEntrySizes=true;if(options2.
strictFileNames==null)options2.strictFileNames=false;if(callback==null)callback=defaultCallback;if(typeof totalSize!=="n\
umber")throw new Error("expected totalSize parameter to be a number");if(totalSize>Number.MAX_SAFE_INTEGER){throw new Error(
"zip file too large. only file sizes up to 2^52 are supported due to JavaScript's Number type being an IEEE 754 double.")}
reader.ref();var eocdrWithoutCommentSize=22;var zip64EocdlSize=20;var maxCommentSize=65535;var bufferSize=Math.min(zip64EocdlSize+
eocdrWithoutCommentSize+maxCommentSize,totalSize);var buffer=newBuffer(bufferSize);var bufferReadStart=totalSize-buffer.
length;readAndAssertNoEof(reader,buffer,0,bufferSize,bufferReadStart,function(err){if(err)return callback(err);for(var i=bufferSize-
eocdrWithoutCommentSize;i>=0;i-=1){if(buffer.readUInt32LE(i)!==101010256)continue;var eocdrBuffer=buffer.subarray(i);var diskNumber=eocdrBuffer.
readUInt16LE(4);var entryCount=eocdrBuffer.readUInt16LE(10);var centralDirectoryOffset=eocdrBuffer.readUInt32LE(16);var commentLength=eocdrBuffer.
readUInt16LE(20);var expectedCommentLength=eocdrBuffer.length-eocdrWithoutCommentSize;if(commentLength!==expectedCommentLength){
return callback(new Error("Invalid comment length. Expected: "+expectedCommentLength+". Found: "+commentLength+". Are th\
ere extra bytes at the end of the file? Or is the end of central dir signature `PK\u263A\u263B` in the comment?"))}var comment=decodeStrings?
decodeBuffer2(eocdrBuffer.subarray(22),false):eocdrBuffer.subarray(22);if(i-zip64EocdlSize>=0&&buffer.readUInt32LE(i-zip64EocdlSize)===
117853008){var zip64EocdlBuffer=buffer.subarray(i-zip64EocdlSize,i-zip64EocdlSize+zip64EocdlSize);var zip64EocdrOffset=readUInt64LE(
zip64EocdlBuffer,8);var zip64EocdrBuffer=newBuffer(56);return readAndAssertNoEof(reader,zip64EocdrBuffer,0,zip64EocdrBuffer.
length,zip64EocdrOffset,function(err2){if(err2)return callback(err2);if(zip64EocdrBuffer.readUInt32LE(0)!==101075792){return callback(
new Error("invalid zip64 end of central directory record signature"))}diskNumber=zip64EocdrBuffer.readUInt32LE(16);if(diskNumber!==
0){return callback(new Error("multi-disk zip files are not supported: found disk number: "+diskNumber))}entryCount=readUInt64LE(
zip64EocdrBuffer,32);centralDirectoryOffset=readUInt64LE(zip64EocdrBuffer,48);return callback(null,new ZipFile(reader,centralDirectoryOffset,
totalSize,entryCount,comment,options2.autoClose,options2.lazyEntries,decodeStrings,options2.validateEntrySizes,options2.
strictFileNames))})}if(diskNumber!==0){return callback(new Error("multi-disk zip files are not supported: found disk num\
ber: "+diskNumber))}return callback(null,new ZipFile(reader,centralDirectoryOffset,totalSize,entryCount,comment,options2.
autoClose,options2.lazyEntries,decodeStrings,options2.validateEntrySizes,options2.strictFileNames))}callback(new Error("\
End of central directory record signature not found. Either not a zip file, or file is truncated."))})}util.inherits(ZipFile,
EventEmitter);function ZipFile(reader,centralDirectoryOffset,fileSize,entryCount,comment,autoClose,lazyEntries,decodeStrings,validateEntrySizes,strictFileNames){
var self2=this;EventEmitter.call(self2);self2.reader=reader;self2.reader.on("error",function(err){emitError(self2,err)});
self2.reader.once("close",function(){self2.emit("close")});self2.readEntryCursor=centralDirectoryOffset;self2.fileSize=fileSize;
self2.entryCount=entryCount;self2.comment=comment;self2.entriesRead=0;self2.autoClose=!!autoClose;self2.lazyEntries=!!lazyEntries;
self2.decodeStrings=!!decodeStrings;self2.validateEntrySizes=!!validateEntrySizes;self2.strictFileNames=!!strictFileNames;
self2.isOpen=true;self2.emittedError=false;self2.hasEachEntryBeenCalled=false;if(!self2.lazyEntries)self2._readEntry()}ZipFile.
prototype.close=function(){if(!this.isOpen)return;this.isOpen=false;this.reader.unref()};function emitErrorAndAutoClose(self2,err){
if(self2.autoClose)self2.close();emitError(self2,err)}function emitError(self2,err){if(self2.emittedError)return;self2.emittedError=
true;self2.emit("error",err)}ZipFile.prototype.readEntry=function(){if(!this.lazyEntries)throw new Error("readEntry() ca\
lled without lazyEntries:true");this._readEntry()};ZipFile.prototype._readEntry=function(){var self2=this;if(self2.entryCount===
self2.entriesRead){setImmediate(function(){if(self2.autoClose)self2.close();if(self2.emittedError)return;self2.emit("end")});
return}if(self2.emittedError)return;var buffer=newBuffer(46);readAndAssertNoEof(self2.reader,buffer,0,buffer.length,self2.
readEntryCursor,function(err){if(err)return emitErrorAndAutoClose(self2,err);if(self2.emittedError)return;var entry=new Entry;
var signature=buffer.readUInt32LE(0);if(signature!==33639248)return emitErrorAndAutoClose(self2,new Error("invalid centr\
al directory file header signature: 0x"+signature.toString(16)));entry.versionMadeBy=buffer.readUInt16LE(4);entry.versionNeededToExtract=
buffer.readUInt16LE(6);entry.generalPurposeBitFlag=buffer.readUInt16LE(8);entry.compressionMethod=buffer.readUInt16LE(10);
entry.lastModFileTime=buffer.readUInt16LE(12);entry.lastModFileDate=buffer.readUInt16LE(14);entry.crc32=buffer.readUInt32LE(
16);entry.compressedSize=buffer.readUInt32LE(20);entry.uncompressedSize=buffer.readUInt32LE(24);entry.fileNameLength=buffer.
readUInt16LE(28);entry.extraFieldLength=buffer.readUInt16LE(30);entry.fileCommentLength=buffer.readUInt16LE(32);entry.internalFileAttributes=
buffer.readUInt16LE(36);entry.externalFileAttributes=buffer.readUInt32LE(38);entry.relativeOffsetOfLocalHeader=buffer.readUInt32LE(
42);if(entry.generalPurposeBitFlag&64)return emitErrorAndAutoClose(self2,new Error("strong encryption is not supported"));
self2.readEntryCursor+=46;buffer=newBuffer(entry.fileNameLength+entry.extraFieldLength+entry.fileCommentLength);readAndAssertNoEof(
self2.reader,buffer,0,buffer.length,self2.readEntryCursor,function(err2){if(err2)return emitErrorAndAutoClose(self2,err2);
if(self2.emittedError)return;entry.fileNameRaw=buffer.subarray(0,entry.fileNameLength);var fileCommentStart=entry.fileNameLength+
entry.extraFieldLength;entry.extraFieldRaw=buffer.subarray(entry.fileNameLength,fileCommentStart);entry.fileCommentRaw=buffer.
subarray(fileCommentStart,fileCommentStart+entry.fileCommentLength);try{entry.extraFields=parseExtraFields(entry.extraFieldRaw)}catch(err3){
return emitErrorAndAutoClose(self2,err3)}if(self2.decodeStrings){var isUtf8=(entry.generalPurposeBitFlag&2048)!==0;entry.
fileComment=decodeBuffer2(entry.fileCommentRaw,isUtf8);entry.fileName=getFileNameLowLevel(entry.generalPurposeBitFlag,entry.
fileNameRaw,entry.extraFields,self2.strictFileNames);var errorMessage=validateFileName(entry.fileName);if(errorMessage!=
null)return emitErrorAndAutoClose(self2,new Error(errorMessage))}else{entry.fileComment=entry.fileCommentRaw;entry.fileName=
entry.fileNameRaw}entry.comment=entry.fileComment;self2.readEntryCursor+=buffer.length;self2.entriesRead+=1;for(var i=0;i<
entry.extraFields.length;i++){var extraField=entry.extraFields[i];if(extraField.id!==1)continue;var zip64EiefBuffer=extraField.
data;var index=0;if(entry.uncompressedSize===4294967295){if(index+8>zip64EiefBuffer.length){return emitErrorAndAutoClose(
self2,new Error("zip64 extended information extra field does not include uncompressed size"))}entry.uncompressedSize=readUInt64LE(
zip64EiefBuffer,index);index+=8}if(entry.compressedSize===4294967295){if(index+8>zip64EiefBuffer.length){return emitErrorAndAutoClose(
self2,new Error("zip64 extended information extra field does not include compressed size"))}entry.compressedSize=readUInt64LE(
zip64EiefBuffer,index);index+=8}if(entry.relativeOffsetOfLocalHeader===4294967295){if(index+8>zip64EiefBuffer.length){return emitErrorAndAutoClose(
self2,new Error("zip64 extended information extra field does not include relative header offset"))}entry.relativeOffsetOfLocalHeader=
readUInt64LE(zip64EiefBuffer,index);index+=8}break}if(self2.validateEntrySizes&&entry.compressionMethod===0){var expectedCompressedSize=entry.
uncompressedSize;if(entry.isEncrypted()){expectedCompressedSize+=12}if(entry.compressedSize!==expectedCompressedSize){var msg="\
compressed/uncompressed size mismatch for stored file: "+entry.compressedSize+" != "+entry.uncompressedSize;return emitErrorAndAutoClose(
self2,new Error(msg))}}self2.emit("entry",entry);if(!self2.lazyEntries)self2._readEntry()})})};ZipFile.prototype.eachEntry=
function(){const self2=this;if(!self2.lazyEntries)throw new Error("eachEntry() requires lazyEntries: true");if(self2.hasEachEntryBeenCalled)
throw new Error("eachEntry() must only be called once per ZipFile");self2.hasEachEntryBeenCalled=true;let pendingResolveReject=null;
self2.on("entry",onEntry);self2.on("end",onEnd);self2.on("error",onError);function cleanup(){self2.removeListener("entry",
onEntry);self2.removeListener("end",onEnd);self2.removeListener("error",onError);if(self2.autoClose)self2.close()}function onEntry(entry){
let{resolve:resolve3}=pendingResolveReject;pendingResolveReject=null;resolve3({value:entry})}function onEnd(){let{resolve:resolve3}=pendingResolveReject;
pendingResolveReject=null;cleanup();resolve3({done:true})}function onError(err){let{reject}=pendingResolveReject;pendingResolveReject=
null;cleanup();reject(err)}return{[Symbol.asyncIterator](){return this},next(){const promise=new Promise((resolve3,reject)=>{
if(pendingResolveReject!=null)throw new Error("next() called before previous Promise was resolved.");pendingResolveReject=
{resolve:resolve3,reject}});self2.readEntry();return promise},return(value){cleanup();return Promise.resolve({done:true,
value})},throw(value){cleanup();return Promise.reject(value)}}};ZipFile.prototype.openReadStream=function(entry,options2,callback){
var self2=this;var relativeStart=0;var relativeEnd=entry.compressedSize;if(callback==null){callback=options2;options2=null}
if(options2==null){options2={}}else{if(options2.decodeFileData===false){if(options2.decrypt!=null){throw new Error("cann\
ot use options.decrypt when options.decodeFileData === false")}if(options2.decompress!=null){throw new Error("cannot use\
 options.decompress when options.decodeFileData === false")}}else{if(options2.decrypt!=null){if(!entry.isEncrypted()){throw new Error(
"options.decrypt can only be specified for encrypted entries. See also option decodeFileData.")}if(options2.decrypt!==false)
throw new Error("invalid options.decrypt value: "+options2.decrypt);if(entry.isCompressed()){if(options2.decompress!==false)
throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.")}}
if(options2.decompress!=null){if(!entry.isCompressed()){throw new Error("options.decompress can only be specified for co\
mpressed entries. See also option decodeFileData.")}if(!(options2.decompress===false||options2.decompress===true)){throw new Error(
"invalid options.decompress value: "+options2.decompress)}decompress=options2.decompress}}if(options2.start!=null){relativeStart=
options2.start;if(relativeStart<0)throw new Error("options.start < 0");if(relativeStart>entry.compressedSize)throw new Error(
"options.start > entry.compressedSize")}if(options2.end!=null){relativeEnd=options2.end;if(relativeEnd<0)throw new Error(
"options.end < 0");if(relativeEnd>entry.compressedSize)throw new Error("options.end > entry.compressedSize");if(relativeEnd<
relativeStart)throw new Error("options.end < options.start")}}var rawMode=options2.decodeFileData===false||(entry.compressionMethod===
0||entry.compressionMethod===8&&options2.decompress===false)&&(!entry.isEncrypted()||options2.decrypt===false);if(options2.
start!=null||options2.end!=null){if(!rawMode)throw new Error("start/end range require options.decodeFileData === false f\
or non-trivial encoded entries.")}if(!self2.isOpen)return callback(new Error("closed"));if(entry.isEncrypted()&&!rawMode){
if(options2.decrypt!==false)return callback(new Error("entry is encrypted, and options.decodeFileData !== false"))}var decompress;
if(rawMode){decompress=false}else if(entry.compressionMethod===8){decompress=options2.decodeFileData!==true}else{return callback(
new Error("unsupported compression method: "+entry.compressionMethod))}self2.readLocalFileHeader(entry,{minimal:true},function(err,localFileHeader){
if(err)return callback(err);self2.openReadStreamLowLevel(localFileHeader.fileDataStart,entry.compressedSize,relativeStart,
relativeEnd,decompress,entry.uncompressedSize,callback)})};ZipFile.prototype.openReadStreamLowLevel=function(fileDataStart,compressedSize,relativeStart,relativeEnd,decompress,uncompressedSize,callback){
var self2=this;var fileDataEnd=fileDataStart+compressedSize;var readStream=self2.reader.createReadStream({start:fileDataStart+
relativeStart,end:fileDataStart+relativeEnd});var endpointStream=readStream;if(decompress){var destroyed=false;var inflateFilter=zlib.
createInflateRaw();readStream.on("error",function(err){setImmediate(function(){if(!destroyed)inflateFilter.emit("error",
err)})});readStream.pipe(inflateFilter);if(self2.validateEntrySizes){endpointStream=new AssertByteCountStream(uncompressedSize);
inflateFilter.on("error",function(err){setImmediate(function(){if(!destroyed)endpointStream.emit("error",err)})});inflateFilter.
pipe(endpointStream)}else{endpointStream=inflateFilter}installDestroyFn(endpointStream,function(){destroyed=true;if(inflateFilter!==
endpointStream)inflateFilter.unpipe(endpointStream);readStream.unpipe(inflateFilter);readStream.destroy()})}callback(null,
endpointStream)};ZipFile.prototype.readLocalFileHeader=function(entry,options2,callback){var self2=this;if(callback==null){
callback=options2;options2=null}if(options2==null)options2={};self2.reader.ref();var buffer=newBuffer(30);readAndAssertNoEof(
self2.reader,buffer,0,buffer.length,entry.relativeOffsetOfLocalHeader,function(err){try{if(err)return callback(err);var signature=buffer.
readUInt32LE(0);if(signature!==67324752){return callback(new Error("invalid local file header signature: 0x"+signature.toString(
16)))}var fileNameLength=buffer.readUInt16LE(26);var extraFieldLength=buffer.readUInt16LE(28);var fileDataStart=entry.relativeOffsetOfLocalHeader+
30+fileNameLength+extraFieldLength;if(fileDataStart+entry.compressedSize>self2.fileSize){return callback(new Error("file\
 data overflows file bounds: "+fileDataStart+" + "+entry.compressedSize+" > "+self2.fileSize))}if(options2.minimal){return callback(
null,{fileDataStart})}var localFileHeader=new LocalFileHeader;localFileHeader.fileDataStart=fileDataStart;localFileHeader.
versionNeededToExtract=buffer.readUInt16LE(4);localFileHeader.generalPurposeBitFlag=buffer.readUInt16LE(6);localFileHeader.
compressionMethod=buffer.readUInt16LE(8);localFileHeader.lastModFileTime=buffer.readUInt16LE(10);localFileHeader.lastModFileDate=
buffer.readUInt16LE(12);localFileHeader.crc32=buffer.readUInt32LE(14);localFileHeader.compressedSize=buffer.readUInt32LE(
18);localFileHeader.uncompressedSize=buffer.readUInt32LE(22);localFileHeader.fileNameLength=fileNameLength;localFileHeader.
extraFieldLength=extraFieldLength;buffer=newBuffer(fileNameLength+extraFieldLength);self2.reader.ref();readAndAssertNoEof(
self2.reader,buffer,0,buffer.length,entry.relativeOffsetOfLocalHeader+30,function(err2){try{if(err2)return callback(err2);
localFileHeader.fileName=buffer.subarray(0,fileNameLength);localFileHeader.extraField=buffer.subarray(fileNameLength);return callback(
null,localFileHeader)}finally{self2.reader.unref()}})}finally{self2.reader.unref()}})};ZipFile.prototype.openReadStreamPromise=
function(entry,options2){return new Promise((resolve3,reject)=>{this.openReadStream(entry,options2,function(err,readStream){
if(err)return reject(err);resolve3(readStream)})})};ZipFile.prototype.openReadStreamLowLevelPromise=function(fileDataStart,compressedSize,relativeStart,relativeEnd,decompress,uncompressedSize){
return new Promise((resolve3,reject)=>{this.openReadStream(fileDataStart,compressedSize,relativeStart,relativeEnd,decompress,
uncompressedSize,function(err,readStream){if(err)return reject(err);resolve3(readStream)})})};ZipFile.prototype.readLocalFileHeaderPromise=
function(entry,options2){return new Promise((resolve3,reject)=>{this.readLocalFileHeader(entry,options2,function(err,localFileHeader){
if(err)return reject(err);resolve3(localFileHeader)})})};function Entry(){}Entry.prototype.getLastModDate=function(options2){
if(options2==null)options2={};if(!options2.forceDosFormat){for(var i=0;i<this.extraFields.length;i++){var extraField=this.
extraFields[i];if(extraField.id===21589){var data=extraField.data;if(data.length<5)continue;var flags=data[0];var HAS_MTIME=1;
if(!(flags&HAS_MTIME))continue;var posixTimestamp=data.readInt32LE(1);return new Date(posixTimestamp*1e3)}else if(extraField.
id===10){var data=extraField.data;if(data.length!==32)continue;if(data.readUInt16LE(4)!==1)continue;if(data.readUInt16LE(
6)!==24)continue;var hundredNanoSecondsSince1601=data.readUInt32LE(8)+4294967296*data.readInt32LE(12);var millisecondsSince1970=hundredNanoSecondsSince1601/
1e4-116444736e5;return new Date(millisecondsSince1970)}}}return dosDateTimeToDate(this.lastModFileDate,this.lastModFileTime,
options2.timezone)};Entry.prototype.canDecodeFileData=function(){return!this.isEncrypted()&&(this.compressionMethod===0||
this.compressionMethod===8)};Entry.prototype.isEncrypted=function(){return(this.generalPurposeBitFlag&1)!==0};Entry.prototype.
isCompressed=function(){return this.compressionMethod===8};function LocalFileHeader(){}function dosDateTimeToDate(date,time,timezone){
var day=date&31;var month=(date>>5&15)-1;var year=(date>>9&127)+1980;var millisecond=0;var second=(time&31)*2;var minute=time>>
5&63;var hour=time>>11&31;if(timezone==null||timezone==="local"){return new Date(year,month,day,hour,minute,second,millisecond)}else if(timezone===
"UTC"){return new Date(Date.UTC(year,month,day,hour,minute,second,millisecond))}else{throw new Error("unrecognized optio\
ns.timezone: "+options.timezone)}}function getFileNameLowLevel(generalPurposeBitFlag,fileNameBuffer,extraFields,strictFileNames){
var fileName=null;for(var i=0;i<extraFields.length;i++){var extraField=extraFields[i];if(extraField.id===28789){if(extraField.
data.length<6){continue}if(extraField.data.readUInt8(0)!==1){continue}var oldNameCrc32=extraField.data.readUInt32LE(1);if(crc32(
fileNameBuffer)!==oldNameCrc32){continue}fileName=decodeBuffer2(extraField.data.subarray(5),true);break}}if(fileName==null){
var isUtf8=(generalPurposeBitFlag&2048)!==0;fileName=decodeBuffer2(fileNameBuffer,isUtf8)}if(!strictFileNames){fileName=
fileName.replace(/\\/g,"/")}return fileName}function validateFileName(fileName){if(fileName.indexOf("\\")!==-1){return"i\
nvalid characters in fileName: "+fileName}if(/^[a-zA-Z]:/.test(fileName)||/^\//.test(fileName)){return"absolute path: "+
fileName}if(fileName.split("/").indexOf("..")!==-1){return"invalid relative path: "+fileName}return null}function parseExtraFields(extraFieldBuffer){
var extraFields=[];var i=0;while(i<extraFieldBuffer.length-3){var headerId=extraFieldBuffer.readUInt16LE(i+0);var dataSize=extraFieldBuffer.
readUInt16LE(i+2);var dataStart=i+4;var dataEnd=dataStart+dataSize;if(dataEnd>extraFieldBuffer.length)throw new Error("e\
xtra field length exceeds extra field buffer size");var dataBuffer=extraFieldBuffer.subarray(dataStart,dataEnd);extraFields.
push({id:headerId,data:dataBuffer});i=dataEnd}return extraFields}function readAndAssertNoEof(reader,buffer,offset,length,position,callback){
if(length===0){return setImmediate(function(){callback(null,newBuffer(0))})}reader.read(buffer,offset,length,position,function(err,bytesRead){
if(err)return callback(err);if(bytesRead<length){return callback(new Error("unexpected EOF"))}callback()})}util.inherits(
AssertByteCountStream,Transform3);function AssertByteCountStream(byteCount){Transform3.call(this);this.actualByteCount=0;
this.expectedByteCount=byteCount}AssertByteCountStream.prototype._transform=function(chunk,encoding,cb){this.actualByteCount+=
chunk.length;if(this.actualByteCount>this.expectedByteCount){var msg="too many bytes in the stream. expected "+this.expectedByteCount+
". got at least "+this.actualByteCount;return cb(new Error(msg))}cb(null,chunk)};AssertByteCountStream.prototype._flush=
function(cb){if(this.actualByteCount<this.expectedByteCount){var msg="not enough bytes in the stream. expected "+this.expectedByteCount+
". got only "+this.actualByteCount;return cb(new Error(msg))}cb()};util.inherits(RandomAccessReader,EventEmitter);function RandomAccessReader(){
EventEmitter.call(this);this.refCount=0}RandomAccessReader.prototype.ref=function(){this.refCount+=1};RandomAccessReader.
prototype.unref=function(){var self2=this;self2.refCount-=1;if(self2.refCount>0)return;if(self2.refCount<0)throw new Error(
"invalid unref");self2.close(onCloseDone);function onCloseDone(err){if(err)return self2.emit("error",err);self2.emit("cl\
ose")}};RandomAccessReader.prototype.createReadStream=function(options2){if(options2==null)options2={};var start=options2.
start;var end=options2.end;if(start===end){var emptyStream=new PassThrough;setImmediate(function(){emptyStream.end()});return emptyStream}
var stream=this._readStreamForRange(start,end);var destroyed=false;var refUnrefFilter=new RefUnrefFilter(this);stream.on(
"error",function(err){setImmediate(function(){if(!destroyed)refUnrefFilter.emit("error",err)})});installDestroyFn(refUnrefFilter,
function(){stream.unpipe(refUnrefFilter);refUnrefFilter.unref();stream.destroy()});var byteCounter=new AssertByteCountStream(
end-start);refUnrefFilter.on("error",function(err){setImmediate(function(){if(!destroyed)byteCounter.emit("error",err)})});
installDestroyFn(byteCounter,function(){destroyed=true;refUnrefFilter.unpipe(byteCounter);refUnrefFilter.destroy()});return stream.
pipe(refUnrefFilter).pipe(byteCounter)};RandomAccessReader.prototype._readStreamForRange=function(start,end){throw new Error(
"not implemented")};RandomAccessReader.prototype.read=function(buffer,offset,length,position,callback){var readStream=this.
createReadStream({start:position,end:position+length});var writeStream=new Writable;var written=0;writeStream._write=function(chunk,encoding,cb){
chunk.copy(buffer,offset+written,0,chunk.length);written+=chunk.length;cb()};writeStream.on("finish",callback);readStream.
on("error",function(error){callback(error)});readStream.pipe(writeStream)};RandomAccessReader.prototype.close=function(callback){
setImmediate(callback)};util.inherits(RefUnrefFilter,PassThrough);function RefUnrefFilter(context){PassThrough.call(this);
this.context=context;this.context.ref();this.unreffedYet=false}RefUnrefFilter.prototype._flush=function(cb){this.unref();
cb()};RefUnrefFilter.prototype.unref=function(cb){if(this.unreffedYet)return;this.unreffedYet=true;this.context.unref()};
var cp437="\0\u263A\u263B\u2665\u2666\u2663\u2660\u2022\u25D8\u25CB\u25D9\u2642\u2640\u266A\u266B\u263C\u25BA\u25C4\u2195\u203C\xB6\xA7\u25AC\u21A8\u2191\u2193\u2192\u2190\u221F\u2194\u25B2\u25BC !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijkl\
mnopqrstuvwxyz{|}~\u2302\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\xEC\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\xFF\xD6\xDC\xA2\xA3\xA5\u20A7\u0192\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\u2310\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\
\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0";
function decodeBuffer2(buffer,isUtf8){if(isUtf8){return buffer.toString("utf8")}else{var result="";for(var i=0;i<buffer.
length;i++){result+=cp437[buffer[i]]}return result}}function readUInt64LE(buffer,offset){var lower32=buffer.readUInt32LE(
offset);var upper32=buffer.readUInt32LE(offset+4);return upper32*4294967296+lower32}var newBuffer;if(typeof Buffer.allocUnsafe===
"function"){newBuffer=function(len){return Buffer.allocUnsafe(len)}}else{newBuffer=function(len){return new Buffer(len)}}
function installDestroyFn(stream,fn){if(typeof stream.destroy==="function"){stream._destroy=function(err,cb){fn();if(cb!=
null)cb(err)}}else{stream.destroy=fn}}function defaultCallback(err){if(err)throw err}}});var zip_exports={};__export(zip_exports,{zipEntries:()=>zipEntries});function isRegular({fileName,externalFileAttributes}){
const isLink=(externalFileAttributes>>>16&FILE_TYPE)===SYMBOLIC_LINK;return!isLink&&!fileName.endsWith("/")}async function list(zip){
const entries=[];let unpacked=0;for await(const entry of zip.eachEntry()){unpacked+=entry.uncompressedSize;if(unpacked>MAX_UNPACKED_BYTES)
throw new Error(`it unpacks to more than the limit of ${formatSize(MAX_UNPACKED_BYTES)}`);if(isRegular(entry))entries.push(
{path:entry.fileName,open:()=>zip.openReadStreamPromise(entry)})}return entries}async function zipEntries({handle,end:size2}){
if(size2>MAX_PACKED_BYTES)throw new Error(`it is ${formatSize(size2)}, and the limit for a zip is ${formatSize(MAX_PACKED_BYTES)}`);
const zip=await import_yauzl.default.fromFdPromise(handle.fd,{autoClose:false});if(zip.entryCount>MAX_ENTRIES)throw new Error(
`it has ${zip.entryCount} entries, and the limit is ${MAX_ENTRIES}`);return list(zip)}var import_yauzl,FILE_TYPE,SYMBOLIC_LINK;
var init_zip=__esm({"src/bundle/read/zip.ts"(){"use strict";import_yauzl=__toESM(require_yauzl(),1);init_entries();FILE_TYPE=
61440;SYMBOLIC_LINK=40960}});function decodePartAddition(a,start,end,m){let o="";let i=start;for(const last3=end-3;i<last3;i+=4){const x0=a[i];const x1=a[i+
1];const x2=a[i+2];const x3=a[i+3];o+=m[x0];o+=m[x1];o+=m[x2];o+=m[x3]}while(i<end)o+=m[a[i++]];return o}function decodePartTemplates(a,start,end,m){
let o="";let i=start;for(const last15=end-15;i<last15;i+=16){const x0=a[i];const x1=a[i+1];const x2=a[i+2];const x3=a[i+
3];const x4=a[i+4];const x5=a[i+5];const x6=a[i+6];const x7=a[i+7];const x8=a[i+8];const x9=a[i+9];const x10=a[i+10];const x11=a[i+
11];const x12=a[i+12];const x13=a[i+13];const x14=a[i+14];const x15=a[i+15];o+=`${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`}
while(i<end)o+=m[a[i++]];return o}function decode2string(arr,start,end,m){if(end-start>3e4){const concat=[];for(let i=start;i<
end;){const step=i+500;const iNext=step>end?end:step;concat.push(decodePart(arr,i,iNext,m));i=iNext}const res=concat.join(
"");concat.length=0;return res}return decodePart(arr,start,end,m)}var Buffer2,haveNativeBuffer,nativeBuffer,isHermes,isDeno,
isLE,isNative,nativeDecoder,nativeDecoderLatin1,decodePart;var init_platform_native=__esm({"node_modules/@exodus/bytes/f\
allback/platform.native.js"(){({Buffer:Buffer2}=globalThis);haveNativeBuffer=Buffer2&&!Buffer2.TYPED_ARRAY_SUPPORT;nativeBuffer=
haveNativeBuffer?Buffer2:null;isHermes=(()=>!!globalThis.HermesInternal)();isDeno=(()=>!!globalThis.Deno)();isLE=(()=>new Uint8Array(
Uint16Array.of(258).buffer)[0]===2)();isNative=x=>x&&(haveNativeBuffer||`${x}`.includes("[native code]"));if(!haveNativeBuffer&&
isNative(()=>{}))isNative=()=>false;nativeDecoder=(()=>isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:true}):
null)();nativeDecoderLatin1=(()=>{if(nativeDecoder){try{return new TextDecoder("latin1",{ignoreBOM:true})}catch{}}return null})();
decodePart=isHermes?decodePartTemplates:decodePartAddition}});var init_platform=__esm({"node_modules/@exodus/bytes/fallback/platform.js"(){init_platform_native()}});function assertU8(arg){if(arg&&arg instanceof Uint8Array)return;throw new TypeError("Expected an Uint8Array")}var Buffer3,
toBuf;var init_utils=__esm({"node_modules/@exodus/bytes/fallback/_utils.js"(){init_platform();Buffer3=(()=>globalThis.Buffer)();
toBuf=x=>x.byteLength<=64&&x.BYTES_PER_ELEMENT===1?Buffer3.from(x):Buffer3.from(x.buffer,x.byteOffset,x.byteLength)}});function asciiPrefix(arr){let p=0;const length=arr.length;if(length>64){const u32start=(4-(arr.byteOffset&3))%4;for(;p<u32start;p++)
if(arr[p]>=128)return p;const u32length=(arr.byteLength-u32start)/4|0;const u32=new Uint32Array(arr.buffer,arr.byteOffset+
u32start,u32length);let i=0;for(const last3=u32length-3;;p+=16,i+=4){if(i>=last3)break;const a=u32[i];const b=u32[i+1];const c=u32[i+
2];const d=u32[i+3];if(a&2155905152||b&2155905152||c&2155905152||d&2155905152)break}for(;i<u32length;p+=4,i++)if(u32[i]&
2155905152)break}for(;p<length;p++)if(arr[p]>=128)return p;return length}function decodeLatin1(arr,start=0,stop=arr.length){
start|=0;stop|=0;const total=stop-start;if(total===0)return"";if(useLatin1atob&&total>=256&&total<1e8&&arr.toBase64===web64&&
arr.BYTES_PER_ELEMENT===1){const sliced2=start===0&&stop===arr.length?arr:arr.subarray(start,stop);return atob2(sliced2.
toBase64())}if(total>maxFunctionArgs){let prefix="";for(let i=start;i<stop;){const i1=Math.min(stop,i+maxFunctionArgs);prefix+=
String.fromCharCode.apply(String,arr.subarray(i,i1));i=i1}return prefix}const sliced=start===0&&stop===arr.length?arr:arr.
subarray(start,stop);return String.fromCharCode.apply(String,sliced)}var atob2,web64,maxFunctionArgs,useLatin1atob,decodeAscii;
var init_latin1=__esm({"node_modules/@exodus/bytes/fallback/latin1.js"(){init_platform();atob2=(()=>globalThis.atob)();web64=
(()=>Uint8Array.prototype.toBase64)();maxFunctionArgs=8192;useLatin1atob=web64&&atob2;decodeAscii=nativeBuffer?a=>a.byteLength>=
768&&!isDeno?nativeBuffer.from(a.buffer,a.byteOffset,a.byteLength).latin1Slice(0,a.byteLength):nativeDecoder.decode(a):nativeDecoderLatin1?
a=>nativeDecoderLatin1.decode(a):a=>decodeLatin1(a instanceof Uint8Array?a:new Uint8Array(a.buffer,a.byteOffset,a.byteLength))}});function decodeApiDecoders(input,loose,format){if(format==="uint16"){if(!(input instanceof Uint16Array))throw new TypeError(
"Expected an Uint16Array")}else if(format==="uint8-le"||format==="uint8-be"){assertU8(input);if(input.byteLength%2!==0)throw new TypeError(
"Expected even number of bytes")}else{throw new TypeError("Unknown format")}const le=format==="uint8-le"||format==="uint\
16"&&isLE;return(le?loose?looseLE:fatalLE:loose?looseBE:fatalBE).decode(input)}var E_STRICT,fatalLE,looseLE,fatalBE,looseBE;
var init_utf16=__esm({"node_modules/@exodus/bytes/fallback/utf16.js"(){init_utils();init_platform();E_STRICT="Input is n\
ot well-formed utf16";fatalLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:true,fatal:true}):null;looseLE=nativeDecoder?
new TextDecoder("utf-16le",{ignoreBOM:true}):null;fatalBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:true,fatal:true}):
null;looseBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:true}):null}});function decodeNode(input,loose=false,format="uint16"){let ble;if(format==="uint16"){if(!(input instanceof Uint16Array))
throw new TypeError("Expected an Uint16Array");ble=swapped(input,!isLE)}else if(format==="uint8-le"||format==="uint8-be"){
assertU8(input);if(input.byteLength%2!==0)throw new TypeError("Expected even number of bytes");ble=swapped(input,format===
"uint8-be")}else{throw new TypeError("Unknown format")}const str=ble.ucs2Slice(0,ble.byteLength);if(loose)return toWellFormed.
call(str);if(isWellFormed.call(str))return str;throw new TypeError(E_STRICT)}var isWellFormed,toWellFormed,swapped,decode,
utf16toString,utf16toStringLoose;var init_utf16_node=__esm({"node_modules/@exodus/bytes/utf16.node.js"(){init_utils();init_platform();
init_utf16();if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");({isWellFormed,toWellFormed}=String.
prototype);swapped=(x,swap)=>{const b=Buffer.from(x.buffer,x.byteOffset,x.byteLength);return swap?Buffer.from(b).swap16():
b};decode=isDeno?decodeApiDecoders:decodeNode;utf16toString=(arr,format="uint16")=>decode(arr,false,format);utf16toStringLoose=
(arr,format="uint16")=>decode(arr,true,format)}});var E_STRICT2,decodeURIComponent2,escape;var init_utf8=__esm({"node_modules/@exodus/bytes/fallback/utf8.js"(){E_STRICT2=
"Input is not well-formed utf8";({decodeURIComponent:decodeURIComponent2,escape}=globalThis)}});var require_buffer=__commonJS({"builtin:buffer"(exports,module){module.exports=__require("node:buffer")}});function decode2(arr,loose=false){assertU8(arr);const byteLength=arr.byteLength;if(byteLength===0)return"";if(byteLength>
1536&&!(isDeno2&&loose)&&(0,import_node_buffer.isAscii)(arr)){const buf=Buffer.from(arr.buffer,arr.byteOffset,arr.byteLength);
if(isDeno2)return buf.toString();return buf.latin1Slice(0,arr.byteLength)}if(loose)return decoderLoose.decode(arr);if(decoderFatal)
return decoderFatal.decode(arr);const str=decoderLoose.decode(arr);if(str.includes("\uFFFD")&&!Buffer.from(str).equals(arr))
throw new TypeError(E_STRICT2);return str}var import_node_buffer,decoderFatal,decoderLoose,isWellFormed2,isDeno2,utf8toString,
utf8toStringLoose;var init_utf8_node=__esm({"node_modules/@exodus/bytes/utf8.node.js"(){init_utils();init_utf8();import_node_buffer=
__toESM(require_buffer(),1);if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");decoderLoose=new TextDecoder(
"utf-8",{ignoreBOM:true});({isWellFormed:isWellFormed2}=String.prototype);isDeno2=!!globalThis.Deno;try{decoderFatal=new TextDecoder(
"utf-8",{ignoreBOM:true,fatal:true})}catch{}utf8toString=arr=>decode2(arr,false);utf8toStringLoose=arr=>decode2(arr,true)}});var r,i2,iB,i9,w1,w2,w7,w8,k8b,k8a,maps,single_byte_encodings_default;var init_single_byte_encodings=__esm({"node_module\
s/@exodus/bytes/fallback/single-byte.encodings.js"(){r=65533;i2=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,
0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474];
iB=[[58,3424],[4,r],[29,3424],[4,r]];i9=[[47],78,[12],83,128,[17],47,[12],52,97];w1=[8236,0,8088,0,8090,8097,8090,8090,0,
8103];w2=[8236,0,8088,271,8090,8097,8090,8090,574,8103];w7=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,
108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,
73,97,112,0,127,128];w8=[8071,8071,8073,8073,8077,8061,8061];k8b=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,
878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,
813,817,812,809,811];k8a=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,
8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942];maps={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,
101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,
128,111].map(x=>x+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],"koi8-u":[...k8a,944,
9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],"koi8-r":[...k8a,[15,9391],846,[11,
9390],...k8b],macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,
8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,
-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,
64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],
-68,480,477,456],"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,
930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,
8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],"windows-874":[8236,[4],8097,[11],...w8,[9],
...iB]};[[...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,
553,143,[5],76,165,0,129,544,128,...i2],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,
0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,
920,[64,848]],[...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,
0,8103,0,8110,[5],...w8,0,8329,0,8095,[5],740,740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],[...w2,
214,8110,198,[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],[...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],
61,[5],[20,1264],[5,1308],[7,r],[27,1264],r,r,7953,7953,r],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,
1529,1546,1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,
1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...w1,0,8110,
0,27,569,41,0,...w8,0,8329,0,8095,0,18,573,0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],[...w2,0,8110,198,[4],...w8,580,
8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].
forEach((m,i)=>{maps[`windows-${i+1250}`]=m});[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,
165,528,0,168,165,170,190,544,192,...i2],[133,566,0,0,r,126,0,0,135,180,115,136,0,r,204,0,118,[4],111,0,0,120,165,100,121,
0,r,189,[3],r,0,69,66,[9],r,[4],75,0,0,68,[4],143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,
149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,
116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],
8230,[12,864],-86,864,864],[[3,r],0,[7,r],1376,0,[13,r],1376,[3,r],1376,r,[26,1376],[5,r],[19,1376],[13,r]],[8055,8055,0,
8200,8202,[4],720,[3],r,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],r,[44,720],r],[r,[8],45,[15],61,[4],[32,r],7992,[27,
1264],r,r,7953,7953,r],i9,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,
194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],
57],iB,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...w7,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,
0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],
7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,
0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],
33,83,[3],92,0,100,121,[4],28,285]].forEach((m,i)=>{if(m)maps[`iso-8859-${i+1}`]=[[33],...m]});single_byte_encodings_default=
maps}});function getEncoding(encoding){assertEncoding(encoding);if(encoding===xUserDefined)return Array.from({length:128},(_,i)=>63360+
i);if(encoding===iso8i)encoding="iso-8859-8";const enc=single_byte_encodings_default[encoding];const deltas=enc.flatMap(
x=>Array.isArray(x)?new Array(x[0]).fill(x[1]??0):x);return deltas.map((x,i)=>x===r2?x:x+128+i)}function encodingMapper(encoding){
const cached=mappers.get(encoding);if(cached)return cached;const codes=getEncoding(encoding);const incomplete=codes.includes(
r2);let map;const mapper=(arr,start=0)=>{if(!map){map=new Uint16Array(256).map((_,i3)=>i3);map.set(Uint16Array.from(codes),
128)}const o=Uint16Array.from(start===0?arr:arr.subarray(start));let i=0;for(const end7=o.length-7;i<end7;i+=8){o[i]=map[o[i]];
o[i+1]=map[o[i+1]];o[i+2]=map[o[i+2]];o[i+3]=map[o[i+3]];o[i+4]=map[o[i+4]];o[i+5]=map[o[i+5]];o[i+6]=map[o[i+6]];o[i+7]=
map[o[i+7]]}for(const end=o.length;i<end;i++)o[i]=map[o[i]];return o};mappers.set(encoding,{mapper,incomplete});return{mapper,
incomplete}}function encodingDecoder(encoding){const cached=decoders.get(encoding);if(cached)return cached;const isLatin1=encoding===
"iso-8859-1";if(isLatin1&&!nativeDecoder)return(arr,loose=false)=>decodeLatin1(arr);let strings;const codes=getEncoding(
encoding);const incomplete=codes.includes(r2);const decoder=(arr,loose=false)=>{if(!strings){const allCodes=Array.from({
length:128},(_,i)=>i).concat(codes);while(allCodes.length<256)allCodes.push(allCodes.length);strings=allCodes.map(c=>String.
fromCharCode(c))}const prefixLen=asciiPrefix(arr);if(prefixLen===arr.length)return decodeAscii(arr);if(isLatin1)return decodeLatin1(
arr);const prefix=decodeLatin1(arr,0,prefixLen);const suffix=decode2string(arr,prefix.length,arr.length,strings);if(!loose&&
incomplete&&suffix.includes("\uFFFD"))throw new TypeError(E_STRICT3);return prefix+suffix};decoders.set(encoding,decoder);
return decoder}var E_STRICT3,xUserDefined,iso8i,assertEncoding,r2,mappers,decoders;var init_single_byte=__esm({"node_mod\
ules/@exodus/bytes/fallback/single-byte.js"(){init_latin1();init_single_byte_encodings();init_platform();E_STRICT3="Inpu\
t is not well-formed for this encoding";xUserDefined="x-user-defined";iso8i="iso-8859-8-i";assertEncoding=encoding=>{if(Object.
hasOwn(single_byte_encodings_default,encoding)||encoding===xUserDefined||encoding===iso8i)return;throw new RangeError("U\
nsupported encoding")};r2=65533;mappers=new Map;decoders=new Map}});function latin1Prefix(arr,start){let p=start|0;const length=arr.length;for(const len3=length-3;p<len3;p+=4){if((arr[p]&224)===
128)return p;if((arr[p+1]&224)===128)return p+1;if((arr[p+2]&224)===128)return p+2;if((arr[p+3]&224)===128)return p+3}for(;p<
length;p++){if((arr[p]&224)===128)return p}return length}function createSinglebyteDecoder(encoding,loose=false){if(typeof loose!==
"boolean")throw new TypeError("loose option should be boolean");if(isDeno){const jsDecoder=encodingDecoder(encoding);return arr=>{
assertU8(arr);if(arr.byteLength===0)return"";if((0,import_node_buffer2.isAscii)(arr))return toBuf(arr).toString();return jsDecoder(
arr,loose)}}const isLatin1=encoding==="iso-8859-1";const latin1path=encoding==="windows-1252";const{incomplete,mapper}=encodingMapper(
encoding);return arr=>{assertU8(arr);if(arr.byteLength===0)return"";if(isLatin1||(0,import_node_buffer2.isAscii)(arr))return toBuf(
arr).latin1Slice(0,arr.byteLength);let prefixBytes=asciiPrefix(arr);let prefix="";if(latin1path)prefixBytes=latin1Prefix(
arr,prefixBytes);if(prefixBytes>64||prefixBytes===arr.length){prefix=toBuf(arr).latin1Slice(0,prefixBytes);if(prefixBytes===
arr.length)return prefix}const b=toBuf(mapper(arr,prefix.length));if(!isLE)b.swap16();const suffix=b.ucs2Slice(0,b.byteLength);
if(!loose&&incomplete&&suffix.includes("\uFFFD"))throw new TypeError(E_STRICT3);return prefix+suffix}}var import_node_buffer2;
var init_single_byte_node=__esm({"node_modules/@exodus/bytes/single-byte.node.js"(){import_node_buffer2=__toESM(require_buffer(),1);
init_utils();init_platform();init_latin1();init_single_byte()}});var labels,encoding_labels_default;var init_encoding_labels=__esm({"node_modules/@exodus/bytes/fallback/encoding.labels.\
js"(){labels={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicod\
efffe"],"utf-16le":["csunicode","iso-10646-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-8859-2":["iso-ir-101"],
"iso-8859-3":["iso-ir-109"],"iso-8859-4":["iso-ir-110"],"iso-8859-5":["csisolatincyrillic","cyrillic","iso-ir-144"],"iso\
-8859-6":["arabic","asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e","iso-8859-6-i","i\
so-ir-127"],"iso-8859-7":["csisolatingreek","ecma-118","elot_928","greek","greek8","iso-ir-126","sun_eu_greek"],"iso-885\
9-8":["csiso88598e","csisolatinhebrew","hebrew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":["csiso88598i","log\
ical"],"iso-8859-16":[],"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8-ru"],"windows-874":["dos-874","iso-88\
59-11","iso8859-11","iso885911","tis-620"],ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:[
"csmacintosh","mac","x-mac-roman"],gbk:["chinese","csgb2312","csiso58gb231280","gb2312","gb_2312","gb_2312-80","iso-ir-5\
8","x-gbk"],gb18030:[],big5:["big5-hkscs","cn-big5","csbig5","x-x-big5"],"euc-jp":["cseucpkdfmtjapanese","x-euc-jp"],shift_jis:[
"csshiftjis","ms932","ms_kanji","shift-jis","sjis","windows-31j","x-sjis"],"euc-kr":["cseuckr","csksc56011987","iso-ir-1\
49","korean","ks_c_5601-1987","ks_c_5601-1989","ksc5601","ksc_5601","windows-949"],"iso-2022-jp":["csiso2022jp"],replacement:[
"csiso2022kr","hz-gb-2312","iso-2022-cn","iso-2022-cn-ext","iso-2022-kr"],"x-user-defined":[]};for(const i of[10,13,14,15])
labels[`iso-8859-${i}`]=[`iso8859-${i}`,`iso8859${i}`];for(const i of[2,6,7])labels[`iso-8859-${i}`].push(`iso_8859-${i}\
:1987`);for(const i of[3,4,5,8])labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);for(let i=2;i<9;i++)labels[`iso-8859-${i}`].
push(`iso8859-${i}`,`iso8859${i}`,`iso_8859-${i}`);for(let i=2;i<5;i++)labels[`iso-8859-${i}`].push(`csisolatin${i}`,`l${i}`,
`latin${i}`);for(let i=0;i<9;i++)labels[`windows-125${i}`]=[`cp125${i}`,`x-cp125${i}`];labels["windows-1252"].push("ansi\
_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_88\
59-1:1987","l1","latin1","us-ascii");labels["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","is\
o88599","iso_8859-9","iso_8859-9:1989","l5","latin5");labels["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6");
labels["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");encoding_labels_default=labels}});function isAnyArrayBuffer(x){if(x instanceof ArrayBuffer)return true;if(globalThis.SharedArrayBuffer&&x instanceof SharedArrayBuffer)
return true;if(!x||typeof x.byteLength!=="number")return false;const s=Object.prototype.toString.call(x);return s==="[ob\
ject ArrayBuffer]"||s==="[object SharedArrayBuffer]"}function fromSource(x){if(x instanceof Uint8Array)return x;if(ArrayBuffer.
isView(x))return new Uint8Array(x.buffer,x.byteOffset,x.byteLength);if(isAnyArrayBuffer(x)){if("detached"in x)return x.detached===
true?new Uint8Array:new Uint8Array(x);try{return new Uint8Array(x)}catch{return new Uint8Array}}throw new TypeError("Arg\
ument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}var init_encoding_api=__esm({"node_modules/@exodus/b\
ytes/fallback/encoding.api.js"(){}});function unfinishedBytes(u,len,enc){switch(enc){case"utf-8":{let p=0;while(p<2&&p<len&&(u[len-p-1]&192)===128)p++;if(p===
len)return 0;const l=u[len-p-1];if(l<194||l>244)return 0;if(p===0)return 1;if(l<224||l<240&&p>=2)return 0;const lower=l===
240?144:l===224?160:128;const upper=l===244?143:l===237?159:191;const n=u[len-p];return n>=lower&&n<=upper?p+1:0}case"ut\
f-16le":case"utf-16be":{const p=len%2;if(len<2)return p;const l=len-p-1;const last=enc==="utf-16le"?u[l]<<8^u[l-1]:u[l-1]<<
8^u[l];return last>=55296&&last<56320?p+2:p}}throw new Error("Unsupported encoding")}function mergePrefix(u,chunk,enc){if(u.
length===0)return chunk;const cl=chunk.length;if(u.length<3){const a=new Uint8Array(cl+u.length);a.set(chunk);a.set(u,cl);
return a}const t=new Uint8Array(cl+3);t.set(chunk);t.set(u.subarray(0,3),cl);for(let i=1;i<=3;i++){const unfinished=unfinishedBytes(
t,cl+i,enc);if(unfinished<=i){const add=i-unfinished;return add>0?t.subarray(0,cl+add):chunk}}}var init_encoding_util=__esm(
{"node_modules/@exodus/bytes/fallback/encoding.util.js"(){}});function normalizeEncoding(label){if(label==="utf-8"||label==="utf8"||label==="UTF-8"||label==="UTF8")return"utf-8";if(label===
"windows-1252"||label==="ascii"||label==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(label))return null;const low=`${label}`.
trim().toLowerCase();if(Object.hasOwn(encoding_labels_default,low))return low;if(!labelsMap){labelsMap=new Map;for(const[
name,aliases]of Object.entries(encoding_labels_default)){for(const alias of aliases)labelsMap.set(alias,name)}}const mapped=labelsMap.
get(low);if(mapped)return mapped;return null}function labelToName(label){const enc=normalizeEncoding(label);if(enc==="ut\
f-8")return"UTF-8";if(!enc)return enc;if(uppercasePrefixes.has(enc.slice(0,3)))return enc.toUpperCase();if(enc==="big5")
return"Big5";if(enc==="shift_jis")return"Shift_JIS";return enc}function unicodeDecoder(encoding,loose){if(encoding==="ut\
f-8")return loose?utf8toStringLoose:utf8toString;const form=encoding==="utf-16le"?"uint8-le":"uint8-be";return loose?u=>utf16toStringLoose(
u,form):u=>utf16toString(u,form)}var E_ENCODING,E_MULTI,E_OPTIONS,replacementChar,multibyteSet,createMultibyteDecoder,labelsMap,
uppercasePrefixes,isMultibyte,define,TextDecoder2;var init_encoding=__esm({"node_modules/@exodus/bytes/fallback/encoding\
.js"(){init_utf16_node();init_utf8_node();init_single_byte_node();init_encoding_labels();init_encoding_api();init_encoding_util();
E_ENCODING="Unknown encoding";E_MULTI="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";E_OPTIONS=
'The "options" argument must be of type object';replacementChar="\uFFFD";multibyteSet=new Set(["big5","euc-kr","euc-jp",
"iso-2022-jp","shift_jis","gbk","gb18030"]);uppercasePrefixes=new Set(["utf","iso","koi","euc","ibm","gbk"]);isMultibyte=
enc=>multibyteSet.has(enc);define=(obj,key,value)=>Object.defineProperty(obj,key,{value,writable:false});TextDecoder2=class{#decode;#unicode;#multibyte;#chunk;#canBOM;constructor(encoding="\
utf-8",options2={}){if(typeof options2!=="object")throw new TypeError(E_OPTIONS);const enc=normalizeEncoding(encoding);if(!enc||
enc==="replacement")throw new RangeError(E_ENCODING);define(this,"encoding",enc);define(this,"fatal",!!options2.fatal);define(
this,"ignoreBOM",!!options2.ignoreBOM);this.#unicode=enc==="utf-8"||enc==="utf-16le"||enc==="utf-16be";this.#multibyte=!this.#unicode&&
isMultibyte(enc);this.#canBOM=this.#unicode&&!this.ignoreBOM}get[Symbol.toStringTag](){return"TextDecoder"}decode(input,options2={}){
if(typeof options2!=="object")throw new TypeError(E_OPTIONS);const stream=!!options2.stream;let u=input===void 0?new Uint8Array:
fromSource(input);const empty=u.length===0;if(empty&&stream)return"";if(this.#unicode){let prefix;if(this.#chunk){const merged=mergePrefix(
u,this.#chunk,this.encoding);if(u.length<3){u=merged}else{prefix=merged;const add=prefix.length-this.#chunk.length;if(add>
0)u=u.subarray(add)}this.#chunk=null}else if(empty){this.#canBOM=!this.ignoreBOM;return""}let suffix="";if(stream||!this.
fatal&&this.encoding!=="utf-8"){const trail=unfinishedBytes(u,u.byteLength,this.encoding);if(trail>0){if(stream){this.#chunk=
Uint8Array.from(u.subarray(-trail))}else{suffix=replacementChar}u=u.subarray(0,-trail)}}let seenBOM=false;if(this.#canBOM){
const bom=this.#findBom(prefix??u);if(bom){seenBOM=true;if(prefix){prefix=prefix.subarray(bom)}else{u=u.subarray(bom)}}}else if(!stream&&
!this.ignoreBOM){this.#canBOM=true}if(!this.#decode)this.#decode=unicodeDecoder(this.encoding,!this.fatal);try{const res=(prefix?
this.#decode(prefix):"")+this.#decode(u)+suffix;if(stream&&(seenBOM||res.length>0))this.#canBOM=false;return res}catch(err){
this.#chunk=null;throw err}}else if(this.#multibyte){if(!createMultibyteDecoder)throw new Error(E_MULTI);if(!this.#decode)
this.#decode=createMultibyteDecoder(this.encoding,!this.fatal);return this.#decode(u,stream)}else{if(!this.#decode)this.#decode=
createSinglebyteDecoder(this.encoding,!this.fatal);return this.#decode(u)}}#findBom(u){switch(this.encoding){case"utf-8":
return u.byteLength>=3&&u[0]===239&&u[1]===187&&u[2]===191?3:0;case"utf-16le":return u.byteLength>=2&&u[0]===255&&u[1]===
254?2:0;case"utf-16be":return u.byteLength>=2&&u[0]===254&&u[1]===255?2:0}throw new Error("Unreachable")}}}});var init_encoding_lite=__esm({"node_modules/@exodus/bytes/encoding-lite.js"(){init_encoding()}});function toUint8Array(inputString){const array=new Uint8Array(inputString.length);for(let index=0;index<inputString.length;index++){
array[index]=inputString.charCodeAt(index)}return array}function isAsciiAlpha(c){return c>=Chars.UpperA&&c<=Chars.UpperZ||
c>=Chars.LowerA&&c<=Chars.LowerZ}function isQuote(c){return c===Chars.DQUOTE||c===Chars.SQUOTE}var State,ResultType,AttribType,
Chars,SPACE_CHARACTERS,END_OF_UNQUOTED_ATTRIBUTE_VALUE,STRINGS,Sniffer;var init_sniffer=__esm({"node_modules/encoding-sn\
iffer/dist/sniffer.js"(){init_encoding_lite();(function(State2){State2[State2["Begin"]=0]="Begin";State2[State2["BOM16BE"]=
1]="BOM16BE";State2[State2["BOM16LE"]=2]="BOM16LE";State2[State2["BOM8"]=3]="BOM8";State2[State2["UTF16LE_XML_PREFIX"]=4]=
"UTF16LE_XML_PREFIX";State2[State2["BeginLT"]=5]="BeginLT";State2[State2["UTF16BE_XML_PREFIX"]=6]="UTF16BE_XML_PREFIX";State2[State2["\
BeforeTag"]=7]="BeforeTag";State2[State2["BeforeTagName"]=8]="BeforeTagName";State2[State2["BeforeCloseTagName"]=9]="Bef\
oreCloseTagName";State2[State2["CommentStart"]=10]="CommentStart";State2[State2["CommentEnd"]=11]="CommentEnd";State2[State2["\
TagNameMeta"]=12]="TagNameMeta";State2[State2["TagNameOther"]=13]="TagNameOther";State2[State2["XMLDeclaration"]=14]="XM\
LDeclaration";State2[State2["XMLDeclarationBeforeEncoding"]=15]="XMLDeclarationBeforeEncoding";State2[State2["XMLDeclara\
tionAfterEncoding"]=16]="XMLDeclarationAfterEncoding";State2[State2["XMLDeclarationBeforeValue"]=17]="XMLDeclarationBefo\
reValue";State2[State2["XMLDeclarationValue"]=18]="XMLDeclarationValue";State2[State2["WeirdTag"]=19]="WeirdTag";State2[State2["\
BeforeAttribute"]=20]="BeforeAttribute";State2[State2["MetaAttribHttpEquiv"]=21]="MetaAttribHttpEquiv";State2[State2["Me\
taAttribHttpEquivValue"]=22]="MetaAttribHttpEquivValue";State2[State2["MetaAttribC"]=23]="MetaAttribC";State2[State2["Me\
taAttribContent"]=24]="MetaAttribContent";State2[State2["MetaAttribCharset"]=25]="MetaAttribCharset";State2[State2["Meta\
AttribAfterName"]=26]="MetaAttribAfterName";State2[State2["MetaContentValueQuotedBeforeEncoding"]=27]="MetaContentValueQ\
uotedBeforeEncoding";State2[State2["MetaContentValueQuotedAfterEncoding"]=28]="MetaContentValueQuotedAfterEncoding";State2[State2["\
MetaContentValueQuotedBeforeValue"]=29]="MetaContentValueQuotedBeforeValue";State2[State2["MetaContentValueQuotedValueQu\
oted"]=30]="MetaContentValueQuotedValueQuoted";State2[State2["MetaContentValueQuotedValueUnquoted"]=31]="MetaContentValu\
eQuotedValueUnquoted";State2[State2["MetaContentValueUnquotedBeforeEncoding"]=32]="MetaContentValueUnquotedBeforeEncodin\
g";State2[State2["MetaContentValueUnquotedBeforeValue"]=33]="MetaContentValueUnquotedBeforeValue";State2[State2["MetaCon\
tentValueUnquotedValueQuoted"]=34]="MetaContentValueUnquotedValueQuoted";State2[State2["MetaContentValueUnquotedValueUnq\
uoted"]=35]="MetaContentValueUnquotedValueUnquoted";State2[State2["AnyAttribName"]=36]="AnyAttribName";State2[State2["Af\
terAttributeName"]=37]="AfterAttributeName";State2[State2["BeforeAttributeValue"]=38]="BeforeAttributeValue";State2[State2["\
AttributeValueQuoted"]=39]="AttributeValueQuoted";State2[State2["AttributeValueUnquoted"]=40]="AttributeValueUnquoted"})(
State||(State={}));(function(ResultType2){ResultType2[ResultType2["BOM"]=0]="BOM";ResultType2[ResultType2["PASSED"]=1]="\
PASSED";ResultType2[ResultType2["XML_PREFIX"]=2]="XML_PREFIX";ResultType2[ResultType2["META_TAG"]=3]="META_TAG";ResultType2[ResultType2["\
XML_ENCODING"]=4]="XML_ENCODING";ResultType2[ResultType2["DEFAULT"]=5]="DEFAULT"})(ResultType||(ResultType={}));(function(AttribType2){
AttribType2[AttribType2["None"]=0]="None";AttribType2[AttribType2["HttpEquiv"]=1]="HttpEquiv";AttribType2[AttribType2["C\
ontent"]=2]="Content";AttribType2[AttribType2["Charset"]=3]="Charset"})(AttribType||(AttribType={}));(function(Chars2){Chars2[Chars2["\
NIL"]=0]="NIL";Chars2[Chars2["TAB"]=9]="TAB";Chars2[Chars2["LF"]=10]="LF";Chars2[Chars2["CR"]=13]="CR";Chars2[Chars2["SP\
ACE"]=32]="SPACE";Chars2[Chars2["EXCLAMATION"]=33]="EXCLAMATION";Chars2[Chars2["DQUOTE"]=34]="DQUOTE";Chars2[Chars2["SQU\
OTE"]=39]="SQUOTE";Chars2[Chars2["DASH"]=45]="DASH";Chars2[Chars2["SLASH"]=47]="SLASH";Chars2[Chars2["SEMICOLON"]=59]="S\
EMICOLON";Chars2[Chars2["LT"]=60]="LT";Chars2[Chars2["EQUALS"]=61]="EQUALS";Chars2[Chars2["GT"]=62]="GT";Chars2[Chars2["\
QUESTION"]=63]="QUESTION";Chars2[Chars2["UpperA"]=65]="UpperA";Chars2[Chars2["UpperZ"]=90]="UpperZ";Chars2[Chars2["Lower\
A"]=97]="LowerA";Chars2[Chars2["LowerZ"]=122]="LowerZ"})(Chars||(Chars={}));SPACE_CHARACTERS=new Set([Chars.SPACE,Chars.
LF,Chars.CR,Chars.TAB]);END_OF_UNQUOTED_ATTRIBUTE_VALUE=new Set([Chars.SPACE,Chars.LF,Chars.CR,Chars.TAB,Chars.GT]);STRINGS=
{UTF8_BOM:new Uint8Array([239,187,191]),UTF16LE_BOM:new Uint8Array([255,254]),UTF16BE_BOM:new Uint8Array([254,255]),UTF16LE_XML_PREFIX:new Uint8Array(
[60,0,63,0,120,0]),UTF16BE_XML_PREFIX:new Uint8Array([0,60,0,63,0,120]),XML_DECLARATION:toUint8Array("<?xml"),ENCODING:toUint8Array(
"encoding"),META:toUint8Array("meta"),HTTP_EQUIV:toUint8Array("http-equiv"),CONTENT:toUint8Array("content"),CONTENT_TYPE:toUint8Array(
"content-type"),CHARSET:toUint8Array("charset"),COMMENT_START:toUint8Array("<!--"),COMMENT_END:toUint8Array("-->")};Sniffer=
class{maxBytes;offset=0;state=State.Begin;sectionIndex=0;attribType=AttribType.None;gotPragma=null;needsPragma=null;inMetaTag=false;encoding="\
windows-1252";resultType=ResultType.DEFAULT;setResult(label,type){if(this.resultType===ResultType.DEFAULT||this.resultType>
type){const encoding=labelToName(label);if(encoding){this.encoding=type===ResultType.META_TAG&&encoding==="x-user-define\
d"?"windows-1252":(type===ResultType.META_TAG||type===ResultType.XML_ENCODING)&&(encoding==="UTF-16LE"||encoding==="UTF-\
16BE")?"UTF-8":encoding;this.resultType=type}}}constructor({maxBytes=1024,userEncoding,transportLayerEncodingLabel,defaultEncoding}={}){
this.maxBytes=maxBytes;if(userEncoding){this.setResult(userEncoding,ResultType.PASSED)}if(transportLayerEncodingLabel){this.
setResult(transportLayerEncodingLabel,ResultType.PASSED)}if(defaultEncoding){this.setResult(defaultEncoding,ResultType.DEFAULT)}}stateBegin(c){
switch(c){case STRINGS.UTF16BE_BOM[0]:{this.state=State.BOM16BE;break}case STRINGS.UTF16LE_BOM[0]:{this.state=State.BOM16LE;
break}case STRINGS.UTF8_BOM[0]:{this.sectionIndex=1;this.state=State.BOM8;break}case Chars.NIL:{this.state=State.UTF16BE_XML_PREFIX;
this.sectionIndex=1;break}case Chars.LT:{this.state=State.BeginLT;break}default:{this.state=State.BeforeTag}}}stateBeginLT(c){
if(c===Chars.NIL){this.state=State.UTF16LE_XML_PREFIX;this.sectionIndex=2}else if(c===Chars.QUESTION){this.state=State.XMLDeclaration;
this.sectionIndex=2}else{this.state=State.BeforeTagName;this.stateBeforeTagName(c)}}stateUTF16BE_XML_PREFIX(c){if(this.advanceSection(
STRINGS.UTF16BE_XML_PREFIX,c)){if(this.sectionIndex===STRINGS.UTF16BE_XML_PREFIX.length){this.setResult("utf-16be",ResultType.
XML_PREFIX)}}else{this.state=State.BeforeTag;this.stateBeforeTag(c)}}stateUTF16LE_XML_PREFIX(c){if(this.advanceSection(STRINGS.
UTF16LE_XML_PREFIX,c)){if(this.sectionIndex===STRINGS.UTF16LE_XML_PREFIX.length){this.setResult("utf-16le",ResultType.XML_PREFIX)}}else{
this.state=State.BeforeTag;this.stateBeforeTag(c)}}stateBOM16LE(c){if(c===STRINGS.UTF16LE_BOM[1]){this.setResult("utf-16\
le",ResultType.BOM)}else{this.state=State.BeforeTag;this.stateBeforeTag(c)}}stateBOM16BE(c){if(c===STRINGS.UTF16BE_BOM[1]){
this.setResult("utf-16be",ResultType.BOM)}else{this.state=State.BeforeTag;this.stateBeforeTag(c)}}stateBOM8(c){if(this.advanceSection(
STRINGS.UTF8_BOM,c)&&this.sectionIndex===STRINGS.UTF8_BOM.length){this.setResult("utf-8",ResultType.BOM)}}stateBeforeTag(c){
if(c===Chars.LT){this.state=State.BeforeTagName;this.inMetaTag=false}}stateBeforeTagName(c){if(isAsciiAlpha(c)){if((c|32)===
STRINGS.META[0]){this.sectionIndex=1;this.state=State.TagNameMeta}else{this.state=State.TagNameOther}}else switch(c){case Chars.
SLASH:{this.state=State.BeforeCloseTagName;break}case Chars.EXCLAMATION:{this.state=State.CommentStart;this.sectionIndex=
2;break}case Chars.QUESTION:{this.state=State.WeirdTag;break}default:{this.state=State.BeforeTag;this.stateBeforeTag(c)}}}stateBeforeCloseTagName(c){
this.state=isAsciiAlpha(c)?State.TagNameOther:State.WeirdTag}stateCommentStart(c){if(this.advanceSection(STRINGS.COMMENT_START,
c)){if(this.sectionIndex===STRINGS.COMMENT_START.length){this.state=State.CommentEnd;this.sectionIndex=2}}else{this.state=
State.WeirdTag;this.stateWeirdTag(c)}}stateCommentEnd(c){if(this.advanceSection(STRINGS.COMMENT_END,c)){if(this.sectionIndex===
STRINGS.COMMENT_END.length){this.state=State.BeforeTag}}else if(c===Chars.DASH){this.sectionIndex=2}}stateWeirdTag(c){if(c===
Chars.GT){this.state=State.BeforeTag}}advanceSectionIC(section,c){return this.advanceSection(section,c|32)}advanceSection(section,c){
if(section[this.sectionIndex]===c){this.sectionIndex++;return true}this.sectionIndex=0;return false}stateTagNameMeta(c){
if(this.sectionIndex<STRINGS.META.length){if(this.advanceSectionIC(STRINGS.META,c)){return}}else if(SPACE_CHARACTERS.has(
c)){this.inMetaTag=true;this.gotPragma=null;this.needsPragma=null;this.state=State.BeforeAttribute;return}this.state=State.
TagNameOther;this.stateTagNameOther(c)}stateTagNameOther(c){if(SPACE_CHARACTERS.has(c)){this.state=State.BeforeAttribute}else if(c===
Chars.GT){this.state=State.BeforeTag}}stateBeforeAttribute(c){if(SPACE_CHARACTERS.has(c))return;if(this.inMetaTag){const lower=c|
32;if(lower===STRINGS.HTTP_EQUIV[0]){this.sectionIndex=1;this.state=State.MetaAttribHttpEquiv;return}if(lower===STRINGS.
CHARSET[0]){this.sectionIndex=1;this.state=State.MetaAttribC;return}}this.state=c===Chars.SLASH||c===Chars.GT?State.BeforeTag:
State.AnyAttribName}handleMetaAttrib(c,section,type){if(this.advanceSectionIC(section,c)){if(this.sectionIndex===section.
length){this.attribType=type;this.state=State.MetaAttribAfterName}}else{this.state=State.AnyAttribName;this.stateAnyAttribName(
c)}}stateMetaAttribHttpEquiv(c){this.handleMetaAttrib(c,STRINGS.HTTP_EQUIV,AttribType.HttpEquiv)}stateMetaAttribC(c){const lower=c|
32;if(lower===STRINGS.CHARSET[1]){this.sectionIndex=2;this.state=State.MetaAttribCharset}else if(lower===STRINGS.CONTENT[1]){
this.sectionIndex=2;this.state=State.MetaAttribContent}else{this.state=State.AnyAttribName;this.stateAnyAttribName(c)}}stateMetaAttribCharset(c){
this.handleMetaAttrib(c,STRINGS.CHARSET,AttribType.Charset)}stateMetaAttribContent(c){this.handleMetaAttrib(c,STRINGS.CONTENT,
AttribType.Content)}stateMetaAttribAfterName(c){if(SPACE_CHARACTERS.has(c)||c===Chars.EQUALS){this.state=State.AfterAttributeName;
this.stateAfterAttributeName(c)}else{this.state=State.AnyAttribName;this.stateAnyAttribName(c)}}stateAnyAttribName(c){if(SPACE_CHARACTERS.
has(c)){this.attribType=AttribType.None;this.state=State.AfterAttributeName}else if(c===Chars.SLASH||c===Chars.GT){this.
state=State.BeforeTag}else if(c===Chars.EQUALS){this.state=State.BeforeAttributeValue}}stateAfterAttributeName(c){if(SPACE_CHARACTERS.
has(c))return;if(c===Chars.EQUALS){this.state=State.BeforeAttributeValue}else{this.state=State.BeforeAttribute;this.stateBeforeAttribute(
c)}}quoteCharacter=0;attributeValue=[];stateBeforeAttributeValue(c){if(SPACE_CHARACTERS.has(c))return;this.attributeValue.
length=0;this.sectionIndex=0;if(isQuote(c)){this.quoteCharacter=c;this.state=this.attribType===AttribType.Content?State.
MetaContentValueQuotedBeforeEncoding:this.attribType===AttribType.HttpEquiv?State.MetaAttribHttpEquivValue:State.AttributeValueQuoted}else if(this.
attribType===AttribType.Content){this.state=State.MetaContentValueUnquotedBeforeEncoding;this.stateMetaContentValueUnquotedBeforeEncoding(
c)}else if(this.attribType===AttribType.HttpEquiv){this.quoteCharacter=0;this.sectionIndex=0;this.state=State.MetaAttribHttpEquivValue;
this.stateMetaAttribHttpEquivValue(c)}else{this.state=State.AttributeValueUnquoted;this.stateAttributeValueUnquoted(c)}}stateMetaAttribHttpEquivValue(c){
if(this.sectionIndex===STRINGS.CONTENT_TYPE.length){if(this.quoteCharacter===0?END_OF_UNQUOTED_ATTRIBUTE_VALUE.has(c):c===
this.quoteCharacter){if(this.needsPragma===null){this.gotPragma??=true}else{this.setResult(this.needsPragma,ResultType.META_TAG)}
this.state=State.BeforeAttribute;return}}else if(this.advanceSectionIC(STRINGS.CONTENT_TYPE,c)){return}this.gotPragma=false;
if(this.quoteCharacter===0){this.state=State.AttributeValueUnquoted;this.stateAttributeValueUnquoted(c)}else{this.state=
State.AttributeValueQuoted;this.stateAttributeValueQuoted(c)}}handleMetaContentValue(){if(this.attributeValue.length===0)
return;const encoding=String.fromCharCode(...this.attributeValue);if(this.gotPragma){this.setResult(encoding,ResultType.
META_TAG)}else{this.needsPragma??=encoding}this.attributeValue.length=0}handleAttributeValue(){if(this.attribType===AttribType.
Charset){this.setResult(String.fromCharCode(...this.attributeValue),ResultType.META_TAG)}}stateAttributeValueUnquoted(c){
if(SPACE_CHARACTERS.has(c)){this.handleAttributeValue();this.state=State.BeforeAttribute}else if(c===Chars.SLASH||c===Chars.
GT){this.handleAttributeValue();this.state=State.BeforeTag}else if(this.attribType===AttribType.Charset){this.attributeValue.
push(c|(c>=65&&c<=90?32:0))}}findMetaContentEncoding(c){if(this.advanceSectionIC(STRINGS.CHARSET,c)){if(this.sectionIndex===
STRINGS.CHARSET.length){return true}}else{this.sectionIndex=Number(c===STRINGS.CHARSET[0])}return false}stateMetaContentValueUnquotedBeforeEncoding(c){
if(END_OF_UNQUOTED_ATTRIBUTE_VALUE.has(c)){this.stateAttributeValueUnquoted(c)}else if(this.sectionIndex===STRINGS.CHARSET.
length){if(c===Chars.EQUALS){this.state=State.MetaContentValueUnquotedBeforeValue}}else{this.findMetaContentEncoding(c)}}stateMetaContentValueUnquotedBeforeValue(c){
if(isQuote(c)){this.quoteCharacter=c;this.state=State.MetaContentValueUnquotedValueQuoted}else if(END_OF_UNQUOTED_ATTRIBUTE_VALUE.
has(c)){this.stateAttributeValueUnquoted(c)}else{this.state=State.MetaContentValueUnquotedValueUnquoted;this.stateMetaContentValueUnquotedValueUnquoted(
c)}}stateMetaContentValueUnquotedValueQuoted(c){if(END_OF_UNQUOTED_ATTRIBUTE_VALUE.has(c)){this.stateAttributeValueUnquoted(
c)}else if(c===this.quoteCharacter){this.handleMetaContentValue();this.state=State.AttributeValueUnquoted}else{this.attributeValue.
push(c|(c>=65&&c<=90?32:0))}}stateMetaContentValueUnquotedValueUnquoted(c){if(END_OF_UNQUOTED_ATTRIBUTE_VALUE.has(c)||c===
Chars.SEMICOLON){this.handleMetaContentValue();this.state=State.AttributeValueUnquoted;this.stateAttributeValueUnquoted(
c)}else{this.attributeValue.push(c|(c>=65&&c<=90?32:0))}}stateMetaContentValueQuotedValueUnquoted(c){if(isQuote(c)||SPACE_CHARACTERS.
has(c)||c===Chars.SEMICOLON){this.handleMetaContentValue();this.state=State.AttributeValueQuoted;this.stateAttributeValueQuoted(
c)}else{this.attributeValue.push(c|(c>=65&&c<=90?32:0))}}stateMetaContentValueQuotedValueQuoted(c){if(isQuote(c)){if(c!==
this.quoteCharacter){this.handleMetaContentValue()}this.state=State.AttributeValueQuoted;this.stateAttributeValueQuoted(
c)}else{this.attributeValue.push(c|(c>=65&&c<=90?32:0))}}stateMetaContentValueQuotedBeforeEncoding(c){if(c===this.quoteCharacter){
this.stateAttributeValueQuoted(c)}else if(this.findMetaContentEncoding(c)){this.state=State.MetaContentValueQuotedAfterEncoding}}stateMetaContentValueQuotedAfterEncoding(c){
if(c===Chars.EQUALS){this.state=State.MetaContentValueQuotedBeforeValue}else if(!SPACE_CHARACTERS.has(c)){this.state=State.
MetaContentValueQuotedBeforeEncoding;this.stateMetaContentValueQuotedBeforeEncoding(c)}}stateMetaContentValueQuotedBeforeValue(c){
if(c===this.quoteCharacter){this.stateAttributeValueQuoted(c)}else if(isQuote(c)){this.state=State.MetaContentValueQuotedValueQuoted}else if(!SPACE_CHARACTERS.
has(c)){this.state=State.MetaContentValueQuotedValueUnquoted;this.stateMetaContentValueQuotedValueUnquoted(c)}}stateAttributeValueQuoted(c){
if(c===this.quoteCharacter){this.handleAttributeValue();this.state=State.BeforeAttribute}else if(this.attribType===AttribType.
Charset){this.attributeValue.push(c|(c>=65&&c<=90?32:0))}}stateXMLDeclaration(c){if(this.advanceSection(STRINGS.XML_DECLARATION,
c)){if(this.sectionIndex===STRINGS.XML_DECLARATION.length){this.sectionIndex=0;this.state=State.XMLDeclarationBeforeEncoding}}else{
this.state=State.WeirdTag}}stateXMLDeclarationBeforeEncoding(c){if(this.advanceSection(STRINGS.ENCODING,c)){if(this.sectionIndex===
STRINGS.ENCODING.length){this.state=State.XMLDeclarationAfterEncoding}}else if(c===Chars.GT){this.state=State.BeforeTag}else{
this.sectionIndex=Number(c===STRINGS.ENCODING[0])}}stateXMLDeclarationAfterEncoding(c){if(c===Chars.EQUALS){this.state=State.
XMLDeclarationBeforeValue}else if(c>Chars.SPACE){this.state=State.WeirdTag;this.stateWeirdTag(c)}}stateXMLDeclarationBeforeValue(c){
if(isQuote(c)){this.attributeValue.length=0;this.state=State.XMLDeclarationValue}else if(c>Chars.SPACE){this.state=State.
WeirdTag;this.stateWeirdTag(c)}}stateXMLDeclarationValue(c){if(isQuote(c)){this.setResult(String.fromCharCode(...this.attributeValue),
ResultType.XML_ENCODING);this.state=State.WeirdTag}else if(c===Chars.GT){this.state=State.BeforeTag}else if(c<=Chars.SPACE){
this.state=State.WeirdTag}else{this.attributeValue.push(c|(c>=65&&c<=90?32:0))}}write(buffer){let index=0;for(;index<buffer.
length&&this.offset+index<this.maxBytes;index++){const c=buffer[index];switch(this.state){case State.Begin:{this.stateBegin(
c);break}case State.BOM16BE:{this.stateBOM16BE(c);break}case State.BOM16LE:{this.stateBOM16LE(c);break}case State.BOM8:{
this.stateBOM8(c);break}case State.UTF16LE_XML_PREFIX:{this.stateUTF16LE_XML_PREFIX(c);break}case State.BeginLT:{this.stateBeginLT(
c);break}case State.UTF16BE_XML_PREFIX:{this.stateUTF16BE_XML_PREFIX(c);break}case State.BeforeTag:{const nextIndex=buffer.
indexOf(Chars.LT,index);if(nextIndex===-1){index=buffer.length}else{index=nextIndex;this.stateBeforeTag(Chars.LT)}break}case State.
BeforeTagName:{this.stateBeforeTagName(c);break}case State.BeforeCloseTagName:{this.stateBeforeCloseTagName(c);break}case State.
CommentStart:{this.stateCommentStart(c);break}case State.CommentEnd:{this.stateCommentEnd(c);break}case State.TagNameMeta:{
this.stateTagNameMeta(c);break}case State.TagNameOther:{this.stateTagNameOther(c);break}case State.XMLDeclaration:{this.
stateXMLDeclaration(c);break}case State.XMLDeclarationBeforeEncoding:{this.stateXMLDeclarationBeforeEncoding(c);break}case State.
XMLDeclarationAfterEncoding:{this.stateXMLDeclarationAfterEncoding(c);break}case State.XMLDeclarationBeforeValue:{this.stateXMLDeclarationBeforeValue(
c);break}case State.XMLDeclarationValue:{this.stateXMLDeclarationValue(c);break}case State.WeirdTag:{this.stateWeirdTag(
c);break}case State.BeforeAttribute:{this.stateBeforeAttribute(c);break}case State.MetaAttribHttpEquiv:{this.stateMetaAttribHttpEquiv(
c);break}case State.MetaAttribHttpEquivValue:{this.stateMetaAttribHttpEquivValue(c);break}case State.MetaAttribC:{this.stateMetaAttribC(
c);break}case State.MetaAttribContent:{this.stateMetaAttribContent(c);break}case State.MetaAttribCharset:{this.stateMetaAttribCharset(
c);break}case State.MetaAttribAfterName:{this.stateMetaAttribAfterName(c);break}case State.MetaContentValueQuotedBeforeEncoding:{
this.stateMetaContentValueQuotedBeforeEncoding(c);break}case State.MetaContentValueQuotedAfterEncoding:{this.stateMetaContentValueQuotedAfterEncoding(
c);break}case State.MetaContentValueQuotedBeforeValue:{this.stateMetaContentValueQuotedBeforeValue(c);break}case State.MetaContentValueQuotedValueQuoted:{
this.stateMetaContentValueQuotedValueQuoted(c);break}case State.MetaContentValueQuotedValueUnquoted:{this.stateMetaContentValueQuotedValueUnquoted(
c);break}case State.MetaContentValueUnquotedBeforeEncoding:{this.stateMetaContentValueUnquotedBeforeEncoding(c);break}case State.
MetaContentValueUnquotedBeforeValue:{this.stateMetaContentValueUnquotedBeforeValue(c);break}case State.MetaContentValueUnquotedValueQuoted:{
this.stateMetaContentValueUnquotedValueQuoted(c);break}case State.MetaContentValueUnquotedValueUnquoted:{this.stateMetaContentValueUnquotedValueUnquoted(
c);break}case State.AnyAttribName:{this.stateAnyAttribName(c);break}case State.AfterAttributeName:{this.stateAfterAttributeName(
c);break}case State.BeforeAttributeValue:{this.stateBeforeAttributeValue(c);break}case State.AttributeValueQuoted:{this.
stateAttributeValueQuoted(c);break}case State.AttributeValueUnquoted:{this.stateAttributeValueUnquoted(c);break}}}this.offset+=
index}}}});var import_node_stream4,DecodeStream;var init_dist=__esm({"node_modules/encoding-sniffer/dist/index.js"(){import_node_stream4=
__toESM(require_stream(),1);init_encoding_lite();init_sniffer();DecodeStream=class extends import_node_stream4.Transform{sniffer;buffers=[];decoder=null;maxBytes;readBytes=0;constructor(options2){
super({decodeStrings:false,encoding:"utf-8"});this.sniffer=new Sniffer(options2);this.maxBytes=options2?.maxBytes??1024}_transform(chunk,_encoding,callback){
if(this.readBytes<this.maxBytes){this.sniffer.write(chunk);this.readBytes+=chunk.length;if(this.readBytes<this.maxBytes){
this.buffers.push(chunk);callback();return}}const decoder=this.getDecoder();const decoded=decoder.decode(chunk,{stream:true});
if(decoded){this.push(decoded,"utf-8")}callback()}getDecoder(){if(this.decoder){return this.decoder}this.decoder=new TextDecoder2(
this.sniffer.encoding);for(const buffer of this.buffers){const decoded=this.decoder.decode(buffer,{stream:true});if(decoded){
this.push(decoded,"utf-8")}}this.buffers.length=0;return this.decoder}_flush(callback){const decoder=this.getDecoder();const decoded=decoder.
decode();if(decoded){this.push(decoded,"utf-8")}callback()}}}});function decodeStream(bytes){return(0,import_node_stream5.pipeline)(bytes,new DecodeStream(BY_MARK),()=>void 0)}var import_node_stream5,
BY_MARK;var init_decode=__esm({"src/base/decode.ts"(){"use strict";import_node_stream5=__toESM(require_stream(),1);init_dist();
BY_MARK={defaultEncoding:"utf-8",maxBytes:3}}});var INFO_FIELDS,OUTPUT_FIELDS,INSPECT_FIELDS,Environment;var init_environment=__esm({"src/diagnosis/environment.ts"(){"u\
se strict";INFO_FIELDS={kindVersion:/^kind (v\d{1,3}\.\d{1,3}\.\d{1,3})/,kubernetesVersion:/^(v\d{1,3}\.\d{1,3}\.\d{1,3})/,
operatingSystem:/^ {0,4}(?:Operating System|distribution): "?([^"]{1,100})/,cgroupVersion:/^ {0,4}(?:Cgroup Version: |cgroupVersion: v)(\d)/,
filesystem:/^ {0,4}(?:Storage Driver|Backing Filesystem|graphDriverName): (btrfs|zfs)/,rootless:/^ {0,4}(rootless)(?:: true)?$/};
OUTPUT_FIELDS={kindVersion:/^kind (v\d{1,3}\.\d{1,3}\.\d{1,3})[^ ]{0,60} go\d/,kubernetesVersion:/^.{0,4}Ensuring node image \([^ ]{0,200}?kindest\/node:(v\d{1,3}\.\d{1,3}\.\d{1,3})/,
cgroupVersion:/^.{0,12}cgroup v(1) is deprecated/,unpinnedImage:/^.{0,60}kind create cluster.{0,200}--image[ =]"?(kindest\/node:[\w.-]{1,60})(?:[" ]|$)/};
INSPECT_FIELDS={unpinnedImage:/^ {0,16}"Image": "((?:docker\.io\/)?kindest\/node:[\w.-]{1,60})"/};Environment=class{seen={};read(line){
if(line.source==="info")this.take(INFO_FIELDS,line.message);else if(line.source==="inspect")this.take(INSPECT_FIELDS,line.
message);else if(line.source==="kind"&&!line.level&&/kind|cgroup v1/.test(line.message))this.take(OUTPUT_FIELDS,line.message)}setting({
plan,host:host2}){const engine=host2?.engine;return{...this.seen,...plan&&{kindVersion:plan.kindVersion,kubernetesVersion:plan.
kubernetesVersion??this.seen.kubernetesVersion,unpinnedImage:plan.imageOrigin==="unpinned"?plan.nodeImage:void 0},...engine&&
{operatingSystem:engine.operatingSystem,cgroupVersion:String(engine.cgroupVersion),rootless:engine.rootless?"rootless":void 0,
filesystem:/^(?:btrfs|zfs)$/.exec(engine.storageDriver)?.[0]??this.seen.filesystem}}}take(fields,text){for(const[field,pattern]of Object.
entries(fields)){const value=pattern.exec(text)?.[1];if(value)this.seen[field]??=value}}}}});function gramAt(bytes,at){const head=bytes.getInt32(at,true)|IGNORE_CASE;const tail=bytes.getInt32(at+GRAM-4,true)|IGNORE_CASE;
return Math.imul(Math.imul(head,2246822507)+tail,2654435761)>>>32-HASH_BITS}function standsAt(text,length,phrase,start){
if(start<0||start+phrase.length>length)return false;for(let at=phrase.length-1;at>=0;at--){if((text[start+at]|IGNORE_CASE)!==
(phrase[at]|IGNORE_CASE))return false}return true}function search(text){if(unindexed.length>0)unindexed.splice(0).forEach(
addToTable);if(scratch.length<text.length*3){scratch=new Uint8Array(text.length*6);scratchView=new DataView(scratch.buffer)}
const[bytes,view]=[scratch,scratchView];const length=encoder.encodeInto(text,bytes).written;let found;for(let at=0;at+GRAM<=
length;at+=STRIDE){const gram=gramAt(view,at);if(!(hasBucket[gram>>>3]&1<<(gram&7)))continue;for(const{phrase,offset}of buckets.
get(gram)??NOTHING){if(standsAt(bytes,length,phrase.bytes,at-offset))(found??=[]).push({phrase,start:at-offset})}}found?.
sort((one,other)=>one.start-other.start||one.phrase.order-other.phrase.order);return found?.map(({phrase})=>phrase)??NOTHING}
function rarestPart(phrase){const text=phrase.toLowerCase();for(let at=0,clear=0;at+GRAM<=text.length;at++){clear=EVERYDAY.
includes(text.slice(at,at+GRAM))?0:clear+1;if(clear===STRIDE)return at+1-STRIDE}return text.length-MIN_PHRASE_LENGTH>>1}
function addToTable({phrase,text}){const view=new DataView(phrase.bytes.buffer,phrase.bytes.byteOffset);const start=rarestPart(
text);for(let offset=start;offset<start+STRIDE;offset++){const gram=gramAt(view,offset);if(!buckets.has(gram))buckets.set(
gram,[]);buckets.get(gram).push({phrase,offset});hasBucket[gram>>>3]|=1<<(gram&7)}}var MIN_PHRASE_LENGTH,GRAM,STRIDE,HASH_BITS,
IGNORE_CASE,NOTHING,EVERYDAY,buckets,unindexed,hasBucket,encoder,phraseCount,scratch,scratchView,lastText,lastFound,phrasesIn,
PhraseIndex;var init_phrase_index=__esm({"src/diagnosis/phrase-index.ts"(){"use strict";MIN_PHRASE_LENGTH=10;GRAM=6;STRIDE=
MIN_PHRASE_LENGTH-GRAM+1;HASH_BITS=20;IGNORE_CASE=538976288;NOTHING=[];EVERYDAY="kubernetes kubelet kubeadm kubeconfig k\
ube-apiserver kube-controller-manager kube-system kind-control-plane containerd container certificate configuration mani\
fest failed to error: creating starting service systemd volume the node image cgroup connection level=info for the";buckets=
new Map;unindexed=[];hasBucket=new Uint8Array(1<<HASH_BITS-3);encoder=new TextEncoder;phraseCount=0;scratch=new Uint8Array(
0);scratchView=new DataView(scratch.buffer);lastText="";lastFound=NOTHING;phrasesIn=search;PhraseIndex=class{constructor(entries){
for(const[text,value]of entries){if(text.length<MIN_PHRASE_LENGTH)throw new Error(`The phrase "${text}" is too short to \
index`);unindexed.push({phrase:{index:this,value,bytes:Buffer.from(text),order:phraseCount++},text})}lastText="";lastFound=
NOTHING}find(text){if(text!==lastText){lastText=text;lastFound=search(text)}let found;for(const{index,value}of lastFound){
if(index===this&&!found?.includes(value))(found??=[]).push(value)}return found??NOTHING}}}});function isKubeletExit(message){return KUBELET_EXITS.find(message).length>0}function isFatal(source,level,message){if(level===
"I"||level==="W")return false;switch(source){case"serial":return NODE_EXIT.test(message);case"containerd":return CONTAINERD_EXIT.
test(message)||message.startsWith("panic: ");case"etcd":return ETCD_EXIT.test(message)||GO_EXIT.test(message);case"kubel\
et":return level==="F"||announcesExit(level,message)||isKubeletExit(message);case"kind":return message.startsWith("Error\
: ");case"component":return level==="F"||announcesExit(level,message)||ETCD_EXIT.test(message)||isBareComplaint(level,message);case"\
kube-scheduler":case"kube-controller-manager":return level==="F"||announcesExit(level,message)||isBareComplaint(level,message);case"\
kube-apiserver":case"kube-proxy":case"cni":return level==="F"||announcesExit(level,message)||message.startsWith("level=f\
atal");case"coredns":return message.startsWith("[FATAL]")||message.startsWith("panic: ");default:return false}}function isBareComplaint(level,message){
return!level&&!ROUTINE.test(message)&&/no such file or directory$|known controllers|Invalid value: |is registered for version|strict decod/.
test(message)}function isExecRefusal(message){return/^Error(?: response from daemon: [Cc]ontainer [^ ]{1,253} is (?:not running|paused)|: can only create exec sessions)/.
test(message)}function announcesExit(level,message){return level?message.startsWith('"command failed"'):GO_EXIT.test(message)&&
!isExecRefusal(message)}function isWaitingForKubeadm(message){return/no such file or directory|was empty/.test(message)&&
KUBEADM_FILE.test(message)}function mayPass(message){if(SETTLED.test(message))return false;if(message.startsWith("ErrIma\
gePull"))return/timeout|deadline|cancell?ed|reset|EOF|misbehaving|temporary failure|too many|\b5\d\d /i.test(message);const missing=[
...message.matchAll(/(\/[^\s:"]{1,400})\\{0,3}"?: no such file/g)].at(-1)?.[1];const words=message.replace(NAMES," ");return missing!==
void 0&&LATE_FILE.test(missing)||WAITING.some(pattern=>pattern.test(words))}var KUBELET_EXITS,GO_EXIT,ETCD_EXIT,CONTAINERD_EXIT,
NODE_EXIT,ROUTINE,KUBEADM_FILE,SETTLED,LATE_FILE,NAMES,WAITING;var init_last_words=__esm({"src/diagnosis/lines/last-word\
s.ts"(){"use strict";init_phrase_index();KUBELET_EXITS=new PhraseIndex(["failed to run kubelet","failed to start Contain\
erManager","failed to create kubelet","failed to start cAdvisor","failed to start OOM watcher","failed to parse kubelet \
flag","failed to validate kubelet","failed to load kubelet config file","failed to set feature gates","failed to constru\
ct kubelet dependencies","failed to initialize internal modules","failed to merge global and in-flight KubeletConfigurat\
ion"].map(phrase=>[phrase,true]));GO_EXIT=/^(?:panic: |runtime: failed to create new OS thread|runtime\/cgo: pthread_create failed|fatal error: |[Ee]rror: |unknown flag: |"command failed"|\{.{0,200}"msg":"command failed")/;
ETCD_EXIT=/^(?:flag provided but not defined|invalid (?:boolean )?value "|\{"level":"(?:fatal|panic)"|[\d-]{10} [\d:.]{8,15} C \| |.{0,140}(?:failed to verify|error verifying) flags)/;
CONTAINERD_EXIT=/^(?:containerd: |time="[^"]{1,40}" level=(?:fatal|warning msg="failed to load plugin.{0,400}(?:v1\.cri|\.cri\.v1)))/;
NODE_EXIT=/Failed to allocate manager object|^ERROR: |^exec .{1,100}exec format error/;ROUTINE=/^(?:\s|$|Flag --|Usage:|Trace\[|goroutine |\{)/;
KUBEADM_FILE=/\/var\/lib\/kubelet\/|\/etc\/kubernetes\/(?:pki\/(?:ca\.|sa\.|apiserver|front-proxy|etcd\/)|(?:bootstrap-kubelet|kubelet|scheduler|controller-manager)\.conf)/;
SETTLED=/(?:Invalid|Unsupported|Required) value|(?:must|should) be (?:greater|less|at least|between|positive)|resource temporarily unavailable|read-only file system|executable file not found|code = Unimplemented|space exceeded|violates |x509: certificate has expired.{0,80} is after/i;
LATE_FILE=/^\/(?:sys|proc|run|var\/run|var\/lib\/(?:kubelet|containerd|calico))\/|\.sock$/;NAMES=/--[\w-]{1,100}|"stacktrace":.{0,16000}|(?<!\w)\/[^\s:"]{1,400}|"[\w-]{1,60}":(?! )/g;
WAITING=[/connection|(?:to|not) connect|dial (?:tcp|unix|udp)|unreachable|no route|no such host|unavailable|\bEOF|broken pipe|transport/i,
/timeout|timed out|deadline|cancell?ed|busy|try again|temporar|too many requests|unable to handle|internal error|error on the server/i,
/time allotted|stream error|\(re\)initializing|please retry|disconnected|unable to freeze/i,/unauthorized|User .{1,200} cannot|: Forbidden|credentials|" not found|could not find the requested|not (?:yet|ready|initialized|registered)|PostStartHook/i,
/no configuration has been|unable to read client-|memory cache|caches? to sync|sync (?:\w{1,20} )?cache|healthy|no PriorityClass|status unknown for quota/i,
/setup network for sandbox|is reserved for|(?:cgroup|root container).{0,200}(?:missing|exist)|sandbox.{0,120}not (?:found|running)|stopped (?:process|container)/i,
/No API token found|host IP unknown|cannot find volume|\blearner|not enough started members|retrieve cluster information/i,
/leader|\blease|has been modified|already exists|changed|code=killed|signal|closed|shutting down|allocate memory/i]}});var MAX_ENTRIES2,BoundedMap;var init_bounded_map=__esm({"src/diagnosis/bounded-map.ts"(){"use strict";MAX_ENTRIES2=2e3;BoundedMap=
class extends Map{obtain(key,create){let value=this.get(key);if(value===void 0){value=create();if(this.size<MAX_ENTRIES2)
this.set(structuredClone(key),value)}return value}}}});function sameWords(one,other){const shape=line=>line.message.replace(/[0-9a-f]{8,64}|\d{1,20}/g,"").slice(0,300);return one.
message===other.message||shape(one)===shape(other)}function extended(streak,line){const goesOn=streak&&sameWords(streak.
last,line);return{first:goesOn?streak.first:line,last:line,count:goesOn?streak.count+1:1}}function secondsBetween(earlier,later){
const clock2=({text})=>{const[,hours,minutes,seconds]=/(\d\d):(\d\d):(\d\d)/.exec(text)??[];return Number(hours)*3600+Number(
minutes)*60+Number(seconds)};return(clock2(later)-clock2(earlier)+1.5*DAY_S)%DAY_S-DAY_S/2}function hasLasted({first,last,
count}){return count>=PATIENCE.tries||secondsBetween(first,last)>=PATIENCE.seconds}var DAY_S,PATIENCE;var init_outage=__esm(
{"src/diagnosis/health/outage.ts"(){"use strict";DAY_S=86400;PATIENCE={seconds:5,tries:5}}});function isRoutine({level,message}){return level==="I"||level==="W"||ROUTINE2.test(message)}function die(life,line){if(life.
deaths>0&&line.time&&life.component!=="component")return;life.streak=extended(life.deaths>0?life.streak:void 0,line);life.
deaths++}function run(life,line){if(life.deaths>0&&line.time)return;life.deaths=0;life.ranAtLine=line.number;life.ranAtTime=
line.time}function exit(life,line){const{lastLine,explained:explained2,started,component}=life;life.explained=false;if(explained2||
!(lastLine??started))return;if(life.deaths>0&&life.streak?.last.fatal)return void life.deaths++;const spoke=lastLine&&!isRoutine(
lastLine)&&line.message.includes("code=exited");die(life,{...spoke?lastLine:line,source:component})}var RUNNING,START_UP_NOISE,
TRAILER,UNIT_START,UNIT_EXIT,ROUTINE2,Lives;var init_lives=__esm({"src/diagnosis/health/lives.ts"(){"use strict";init_bounded_map();
init_last_words();init_phrase_index();init_outage();RUNNING=new PhraseIndex([["Starting Kubelet Plugin Manager",["kubele\
t"]],["VerifyControllerAttachedVolume",["kubelet"]],["Observed pod startup duration",["kubelet"]],["just became ready",[
"kubelet"]],["Start streaming server",["containerd"]],["returns sandbox id",["containerd"]],["ready to serve client requ\
ests",["etcd"]],["Serving securely on",["kube-apiserver"]],["Caches are synced",["kube-apiserver","kube-scheduler","kube\
-controller-manager","kube-proxy","cni"]],["to acquire leader lease",["kube-scheduler","kube-controller-manager"]],["Han\
dling node with IPs",["cni"]],["CoreDNS-1.",["coredns"]]]);START_UP_NOISE=/connection refused|not found|not ready|not have completed|is forbidden|[Ee]viction manager|CSINode|checkpoint|rlimit|RuntimeConfig|image ?[Ff]s|memory cache/;
TRAILER=/^(?:Usage:|goroutine \d)/;UNIT_START=/^(?:Start(?:ing|ed) (kubelet|containerd)\b|(kubelet|containerd)\.service: Scheduled restart job)/;
UNIT_EXIT=/^(kubelet|containerd)\.service: (?:Main|Control) process exited, code=(?:exited,? status=[1-9]|dumped|killed, status=(?!15))/;
ROUTINE2=/^(?:Flag --|\[INFO\]|\{"level":"(?:info|warn)"|time="[^"]{1,40}" level=(?:info|warning))/;Lives=class{lives=new BoundedMap;recent;all(){
return[...this.lives.values()]}of(file,node,component){const{recent}=this;if(recent?.component===component&&recent.file===
file&&recent.node===node)return recent;const create=()=>({file,node,component,deaths:0,ranAtLine:0});return this.recent=
this.lives.obtain(`${file} ${node} ${component}`,create)}read(line,component){const life=this.of(line.file,line.node,component);
life.firstLine??=line;if(line.time&&!line.level)life.trailing||=TRAILER.test(line.message);if(!life.trailing&&line.message.
charCodeAt(0)>32)life.lastLine=line;if(line.fatal){life.explained=true;if(isWaitingForKubeadm(line.message))life.deaths=
0;else die(life,line)}else if(line.level==="E"){if(component!=="kubelet"||!START_UP_NOISE.test(line.message))life.lastError=
line}else if(RUNNING.find(line.message).some(writers=>writers.includes(component)||component==="component")){run(life,line)}}readSystem(line){
const{file,node,message}=line;const start=UNIT_START.exec(message);const unit=start?start[1]??start[2]:UNIT_EXIT.exec(message)?.[1];
if(unit&&!start)return exit(this.of(file,node,unit),line);if(unit){const life=this.of(file,node,unit);life.started=true;
if(!start?.[2])return;life.lastLine=void 0;life.restarts=Number(/counter is at (\d{1,9})/.exec(message)?.[1]??0)}else if(!file.
endsWith("/journal.log")&&!line.text.includes(" systemd[1]: ")){const owner=/\/(kubelet|containerd)\.log$/.exec(file)?.[1];
if(owner)this.of(file,node,owner).lastLine=line}}}}});function unitOutage(life){const{component,node,deaths,streak,ranAtLine,restarts=0,givenUp=false}=life;if(deaths===0||!streak)
return[];const{last,count}=streak;const trusted=last.fatal||count>=WORDLESS_DEATHS||count>1&&last.message.includes("Fail\
ed at step");const passing=!givenUp&&(mayPass(last.message)||!(trusted||last.level===void 0));const tries=count>1&&count===
deaths&&ranAtLine===0?Math.max(count,restarts):count;const stuck2=givenUp||!passing&&trusted&&hasLasted({...streak,count:tries});
return[{component,node,how:"exited",lastWords:last,times:deaths,mayPass:passing,stuck:stuck2}]}function partingWords({streak,
ended:ended2,lastLine,lastError}){if(streak)return streak.last;if(!lastLine||ended2?.exit.outOfMemory)return ended2?.line;
if(!isRoutine(lastLine))return lastLine;return lastError&&lastLine.number-lastError.number<=NEAR_THE_END?lastError:ended2?.
line??lastLine}function deathOf(life){const{ended:ended2,streak,firstLine,lastLine,ranAtLine}=life;const words=partingWords(
life);if(!words)return void 0;const seconds=ended2?.exit.seconds??(firstLine&&lastLine?secondsBetween(firstLine,lastLine):
0);const calm=lastLine!==void 0&&isRoutine(lastLine);const signalled=ended2?KILLED_BY_SIGNAL.includes(ended2.exit.status):
calm;const stopped=!streak&&!ended2?.exit.outOfMemory&&(signalled||calm&&ranAtLine>0);return{life,words,mayPass:stopped||
seconds>=LONG_LIFE_S||mayPass(words.message)}}function containerOutage(runs,backOff){const hasEnded=(life2,index)=>{if(life2.
ended||life2.deaths>0||runNumber(life2)<runNumber(runs[index+1]??life2))return true;const putOff=backOff(life2);return putOff!==
void 0&&life2.lastLine!==void 0&&secondsBetween(life2.lastLine,putOff)>=0};const newest=runs.at(-1);if(!newest||newest.ranAtLine>
0&&!hasEnded(newest,runs.length))return[];const deaths=runs.filter(hasEnded).flatMap(life2=>deathOf(life2)??[]);const[before,
last]=[deaths.at(-2),deaths.at(-1)];if(!last)return[];const{life,words}=last;const again=before?!before.mayPass&&sameWords(
before.words,words):words.fatal&&runNumber(life)>1;return[{component:life.component,node:life.node,how:"exited",lastWords:words,
times:Math.max(deaths.length,life.deaths,runNumber(life)+1||0),status:life.ended?.exit.status,mayPass:last.mayPass,stuck:!last.
mayPass&&again}]}function deathsAmong(lives,backOff){const containers=new Map;for(const life of lives.filter(isContainer)){
const key=RUN_LOG.exec(life.file)?.[1]??`${life.node} ${life.component}`;containers.set(key,[...containers.get(key)??[],
life])}const startOf2=life=>life.firstLine?.time??"";const age=(a,b)=>runNumber(a)-runNumber(b)||startOf2(a).localeCompare(
startOf2(b));const inJournal=({file})=>Number(file.endsWith("/journal.log"));const units=lives.filter(life=>!isContainer(
life)).sort((a,b)=>inJournal(a)-inJournal(b));return[...units.flatMap(unitOutage),...[...containers.values()].flatMap(runs=>containerOutage(
runs.sort(age),backOff))]}var LONG_LIFE_S,KILLED_BY_SIGNAL,NEAR_THE_END,WORDLESS_DEATHS,RUN_LOG,isContainer,runNumber;var init_deaths=__esm(
{"src/diagnosis/health/deaths.ts"(){"use strict";init_last_words();init_lives();init_outage();LONG_LIFE_S=60;KILLED_BY_SIGNAL=
[137,143];NEAR_THE_END=10;WORDLESS_DEATHS=5;RUN_LOG=/^(.{1,4096})\/(\d{1,9})\.log$/;isContainer=life=>life.ended!==void 0||
life.firstLine?.time!==void 0;runNumber=({file})=>Number(RUN_LOG.exec(file)?.[2]??NaN)}});function shorten(text,length){return text.length<=length?text:`${text.slice(0,length/2-2)} \u2026 ${text.slice(1-length/
2)}`}function unescaped(message){return message.includes("\\")?message.replace(/\\{1,7}"/g,'"'):message}function kept(line){
return structuredClone(line)}function evidenceOf(lines){const unique=new Map(lines.flatMap(line=>line?[[`${line.file}:${line.
number}`,line]]:[]));return[...unique.values()].map(({file,number,text})=>({file,line:number,text:shorten(text.trim(),EVIDENCE_LENGTH)}))}
function quote(line){let text=unescaped(line.message).trim();const json=/^\{.{0,300}"msg":"([^"]{1,200})".{0,2000}?"err(?:or)?":"([^"]{1,600})"/.
exec(text);if(json)text=`${json[1]}: ${json[2]}`;const[,what="",why]=/^"([^"]{1,100})" err="(.{1,4000})"$/.exec(text)??[];
if(why)text=/^(?:command failed|failed to run kubelet)$/i.test(what)?why:`${what}: ${why}`;text=text.replace(/^time="[^"]{1,40}" level=[a-z]{1,8} msg="(.{1,4000})"$/,
"$1").replace(/, path: &TypeMeta.{0,100}$/,"");for(let layer=0;layer<4;layer++)text=text.replace(WRAPPERS,"");return shorten(
text.replace(/\b([0-9a-f]{12})[0-9a-f]{52}\b/g,"$1"),QUOTE_LENGTH).replace(/[.:?!]$/,"")}function writerOf({source,node}){
if(source==="serial"||source==="system"||source==="inspect")return node?`Node ${node}`:"The node";return`${NAMES2[source]??
source}${node?` on ${node}`:""}`}var EVIDENCE_LENGTH,QUOTE_LENGTH,WRAPPERS,NAMES2;var init_quote=__esm({"src/diagnosis/q\
uote.ts"(){"use strict";EVIDENCE_LENGTH=600;QUOTE_LENGTH=300;WRAPPERS=/^(?:ERROR: |[Ee]rror: |docker: |failed to create cluster: |Error response from daemon: |time="[^"]{1,40}" level=[a-z]{1,8} |kind-setup: attempt ended: |panic: (?:failed to merge global.{1,80}, error: )?|[✗•] )/;
NAMES2={kubelet:"The kubelet","kube-apiserver":"The API server","kube-controller-manager":"The controller manager","kube\
-scheduler":"The scheduler",cni:"The network plugin",component:"A Kubernetes component",pod:"A system pod"}}});function isFinal({component,sort,streak}){if(sort==="admission")return CONTROL_PLANE.some(name=>name===component);const{
message}=streak.last;if(NO_SUCH_IMAGE.test(message))return true;if(mayPass(message))return false;return message.startsWith(
"ErrImagePull")?streak.count>1:hasLasted(streak)}var SORTS,POD,CONTAINER_ALONE,WRAPPING,NO_SUCH_IMAGE,Refusals;var init_refusals=__esm(
{"src/diagnosis/health/refusals.ts"(){"use strict";init_bounded_map();init_last_words();init_line();init_log_file();init_phrase_index();
init_quote();init_outage();SORTS=new PhraseIndex([["Error syncing pod","sync"],["MountVolume.SetUp failed","mount"],["pr\
ocess manifest file","manifest"],["Failed to admit pod","admission"],["Unable to register node","registration"],["Succes\
sfully registered node","registered"],["was previously registered","registered"]]);POD=/pod="kube-system\/([\w.-]{1,253})"|"([\w.-]{1,253})_kube-system\(|\) pod "([\w.-]{1,253})" \(UID|\/manifests\/([\w.-]{1,100})\.yaml/;
CONTAINER_ALONE=/ for "([\w-]{1,63})" with CrashLoopBackOff(?!.{0,600}pod=)/;WRAPPING=[/^.{0,600}?(?:\berr="|skipping: |Error: "?(?=MountVolume))/,
/"{1,2}(?: (?:pod|podUID|node|path|logger)=".{0,900})?$/,/^failed to "\w{1,40}" for "[^"]{1,400}" with (\w{1,40}: )"/,/Failed to create sandbox for pod "[^"]{1,400}": /,
/rpc error: code = Unknown desc = /,/ \(UniqueName: .{1,800}\(UID: "[^"]{1,40}"\) ?/];NO_SUCH_IMAGE=/^InvalidImageName|^ErrImagePull.{0,2000}(?:: not found|pull access denied)/;
Refusals=class{refusals=new BoundedMap;backOffs=new BoundedMap;read(line){const[sort]=SORTS.find(line.message);if(!sort)
return;if(sort==="registered")return void this.refusals.delete(`${line.file} kubelet`);const message=unescaped(line.message);
const pod=POD.exec(message)?.slice(1).find(Boolean)??CONTAINER_ALONE.exec(message)?.[1];const component=sort==="registra\
tion"?"kubelet":pod&&podSource(pod);if(!component||!isComponent(component)||message.includes("with ImagePullBackOff"))return;
if(message.includes("with CrashLoopBackOff")){this.backOffs.obtain(`${line.node} ${component}`,()=>({line})).line=line;return}
const reason=WRAPPING.reduce((text,wrapping)=>text.replace(wrapping,(_,kept2)=>typeof kept2==="string"?kept2:""),message);
const refusal=this.refusals.obtain(`${line.file} ${component}`,()=>({}));Object.assign(refusal,{component,sort,streak:extended(
refusal.streak,{...line,message:reason})})}backOff(node,component){return this.backOffs.get(`${node} ${component}`)?.line}crashLoops(component){
return[...this.backOffs.keys()].some(key=>key.endsWith(` ${component}`))}outages(){const inJournal=({streak})=>Number(streak.
last.file.endsWith("/journal.log"));const refusals=[...this.refusals.values()].sort((a,b)=>inJournal(a)-inJournal(b));return refusals.
flatMap(refusal=>{const{component,sort,streak}=refusal;const stuck2=isFinal(refusal);const passing=!stuck2&&mayPass(streak.
last.message);if(passing&&sort==="registration")return[];const{last,count}=streak;return{component,node:last.node,how:"r\
efused",lastWords:last,times:count,mayPass:passing,stuck:stuck2}})}}}});function order({component,stuck:stuck2,mayPass:mayPass2,how}){const tier=mayPass2?how==="exited"?2:3:stuck2||component===
"containerd"?0:1;const place=how==="refused"&&component==="kubelet"?COMPONENTS.length:COMPONENTS.indexOf(component);return tier*
(COMPONENTS.length+1)+place}var Health;var init_health=__esm({"src/diagnosis/health/health.ts"(){"use strict";init_last_words();
init_line();init_deaths();init_lives();init_outage();init_refusals();Health=class{lives=new Lives;refusals=new Refusals;refusedByApi=new Map;read(line){
if(line.source==="system")return this.lives.readSystem(line);if(!isComponent(line.source))return;this.lives.read(line,line.
source);if(line.source==="kubelet")this.refusals.read(line)}learn(fact){const{line}=fact;if(fact.is==="exit")this.lives.
of(fact.log,line.node,fact.component).ended={exit:fact.exit,line};if(fact.is==="given-up")this.lives.of(fact.log,line.node,
fact.component).givenUp=true;if(fact.is!=="refusal")return;const{component,times}=fact;const passing=mayPass(line.message);
const outage={component,node:void 0,lastWords:line,times,mayPass:passing,stuck:!passing&&times>1};this.refusedByApi.set(
component,{...outage,how:"refused"})}recoveredFrom(line){return this.livesOf(line.node,line.source).some(life=>{if(life.
file===line.file)return!line.time&&life.ranAtLine>line.number;return line.time!==void 0&&life.deaths===0&&!life.ended&&(life.
ranAtTime??"")>line.time})}outages(){const deaths=deathsAmong(this.lives.all(),({node,component})=>this.refusals.backOff(
node,component));return[...deaths.filter(({lastWords})=>!this.recoveredFrom(lastWords)),...this.refusals.outages().filter(
refusal=>!this.gotPast(refusal)),...this.refusedByApi.values()].sort((one,other)=>order(one)-order(other))}anyRan(){return this.
lives.all().some(({ranAtLine})=>ranAtLine>0)}hasDied(...components2){if(components2.some(component=>this.refusals.crashLoops(
component)))return true;return this.lives.all().some(life=>(life.streak??life.ended)&&components2.includes(life.component))}lastError(node,component){
return this.livesOf(node,component).findLast(({lastError})=>lastError)?.lastError}gotPast({node,component,lastWords}){if(component===
"kubelet")return false;return this.livesOf(node,component).some(({deaths,ended:ended2,lastLine})=>lastLine&&(deaths===0&&
!ended2||secondsBetween(lastWords,lastLine)>=0))}livesOf(node,component){return this.lives.all().filter(life=>life.component===
component&&life.node===node)}}}});function factOf(line){const colon=line.text.indexOf(": ");const[subject,message]=[line.text.slice(0,colon),line.text.slice(
colon+2)];if(subject==="finding")return{is:"finding",line:{...line,message}};const repeated=REPEATED.exec(message);if(repeated){
const[words2,times]=[{...line,message:message.slice(repeated[0].length)},Number(repeated[2])];if(repeated[1]!=="refused")
return{is:"no-room",line:{...words2,source:"system",node:subject},times};return isComponent(subject)?{is:"refusal",line:words2,
component:subject,times}:void 0}const{source,node}=logFile(subject)??{};if(!source||!isComponent(source))return void 0;const about={
component:source,log:subject,line:{...line,source,node,message}};if(message==="systemd reports it as failed")return{is:"\
given-up",...about};const[,at,seconds,words,status]=EXIT.exec(message)??[];if(!at||!words)return void 0;const exit2={at,
seconds:Number(seconds),status:Number(status),outOfMemory:words.endsWith(OUT_OF_MEMORY)};return{is:"exit",...about,exit:exit2,
line:{...about.line,message:words,time:at,fatal:exit2.outOfMemory}}}var OUT_OF_MEMORY,EXIT,REPEATED;var init_state_log=__esm(
{"src/diagnosis/health/state-log.ts"(){"use strict";init_line();init_log_file();OUT_OF_MEMORY=", killed by the OOM kille\
r";EXIT=/^exited at ([\d:.TZ-]{20,30}) after (\d{1,9}) s with (status (-?\d{1,10}).{0,40})$/;REPEATED=/^(refused|could not start a process) (\d{1,9}) times: /}});var require_constants2=__commonJS({"node_modules/semver/internal/constants.js"(exports,module){"use strict";var SEMVER_SPEC_VERSION="\
2.0.0";var MAX_LENGTH2=256;var MAX_SAFE_INTEGER=Number.MAX_SAFE_INTEGER||9007199254740991;var MAX_SAFE_COMPONENT_LENGTH=16;
var MAX_SAFE_BUILD_LENGTH=MAX_LENGTH2-6;var WHITESPACE_CHARACTERS=["	","\n","\v","\f","\r"," ","\xA0","\u1680","\u2000",
"\u2001","\u2002","\u2003","\u2004","\u2005","\u2006","\u2007","\u2008","\u2009","\u200A","\u2028","\u2029","\u202F","\u205F",
"\u3000","\uFEFF"];var RELEASE_TYPES=["major","premajor","minor","preminor","patch","prepatch","prerelease"];module.exports=
{MAX_LENGTH:MAX_LENGTH2,MAX_SAFE_COMPONENT_LENGTH,MAX_SAFE_BUILD_LENGTH,MAX_SAFE_INTEGER,WHITESPACE_CHARACTERS,RELEASE_TYPES,
SEMVER_SPEC_VERSION,FLAG_INCLUDE_PRERELEASE:1,FLAG_LOOSE:2}}});var require_debug=__commonJS({"node_modules/semver/internal/debug.js"(exports,module){"use strict";var debug=typeof process===
"object"&&process.env&&process.env.NODE_DEBUG&&/\bsemver\b/i.test(process.env.NODE_DEBUG)?(...args)=>console.error("SEMV\
ER",...args):()=>{};module.exports=debug}});var require_re=__commonJS({"node_modules/semver/internal/re.js"(exports,module){"use strict";var{MAX_SAFE_COMPONENT_LENGTH,
MAX_SAFE_BUILD_LENGTH,MAX_LENGTH:MAX_LENGTH2}=require_constants2();var debug=require_debug();exports=module.exports={};var re=exports.
re=[];var safeRe=exports.safeRe=[];var src=exports.src=[];var safeSrc=exports.safeSrc=[];var t=exports.t={};var R=0;var LETTERDASHNUMBER="\
[a-zA-Z0-9-]";var safeRegexReplacements=[["\\s",1],["\\d",MAX_LENGTH2],[LETTERDASHNUMBER,MAX_SAFE_BUILD_LENGTH]];var makeSafeRegex=value=>{
for(const[token,max]of safeRegexReplacements){value=value.split(`${token}*`).join(`${token}{0,${max}}`).split(`${token}+`).
join(`${token}{1,${max}}`)}return value};var createToken=(name,value,isGlobal)=>{const safe=makeSafeRegex(value);const index=R++;
debug(name,index,value);t[name]=index;src[index]=value;safeSrc[index]=safe;re[index]=new RegExp(value,isGlobal?"g":void 0);
safeRe[index]=new RegExp(safe,isGlobal?"g":void 0)};createToken("NUMERICIDENTIFIER","0|[1-9]\\d*");createToken("NUMERICI\
DENTIFIERLOOSE","\\d+");createToken("NONNUMERICIDENTIFIER",`\\d*[a-zA-Z-]${LETTERDASHNUMBER}*`);createToken("MAINVERSION",
`(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})`);createToken("MAINVERSIO\
NLOOSE",`(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})`);
createToken("PRERELEASEIDENTIFIER",`(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIER]})`);createToken("PREREL\
EASEIDENTIFIERLOOSE",`(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIERLOOSE]})`);createToken("PRERELEASE",`(?\
:-(${src[t.PRERELEASEIDENTIFIER]}(?:\\.${src[t.PRERELEASEIDENTIFIER]})*))`);createToken("PRERELEASELOOSE",`(?:-?(${src[t.
PRERELEASEIDENTIFIERLOOSE]}(?:\\.${src[t.PRERELEASEIDENTIFIERLOOSE]})*))`);createToken("BUILDIDENTIFIER",`${LETTERDASHNUMBER}\
+`);createToken("BUILD",`(?:\\+(${src[t.BUILDIDENTIFIER]}(?:\\.${src[t.BUILDIDENTIFIER]})*))`);createToken("FULLPLAIN",`\
v?${src[t.MAINVERSION]}${src[t.PRERELEASE]}?${src[t.BUILD]}?`);createToken("FULL",`^${src[t.FULLPLAIN]}$`);createToken("\
LOOSEPLAIN",`[v=\\s]*${src[t.MAINVERSIONLOOSE]}${src[t.PRERELEASELOOSE]}?${src[t.BUILD]}?`);createToken("LOOSE",`^${src[t.
LOOSEPLAIN]}$`);createToken("GTLT","((?:<|>)?=?)");createToken("XRANGEIDENTIFIERLOOSE",`${src[t.NUMERICIDENTIFIERLOOSE]}\
|x|X|\\*`);createToken("XRANGEIDENTIFIER",`${src[t.NUMERICIDENTIFIER]}|x|X|\\*`);createToken("XRANGEPLAIN",`[v=\\s]*(${src[t.
XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:${src[t.PRERELEASE]})?${src[t.
BUILD]}?)?)?`);createToken("XRANGEPLAINLOOSE",`[v=\\s]*(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]}\
)(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:${src[t.PRERELEASELOOSE]})?${src[t.BUILD]}?)?)?`);createToken("XRANGE",`^${src[t.
GTLT]}\\s*${src[t.XRANGEPLAIN]}$`);createToken("XRANGELOOSE",`^${src[t.GTLT]}\\s*${src[t.XRANGEPLAINLOOSE]}$`);createToken(
"COERCEPLAIN",`${"(^|[^\\d])(\\d{1,"}${MAX_SAFE_COMPONENT_LENGTH}})(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?(?:\\.(\\d\
{1,${MAX_SAFE_COMPONENT_LENGTH}}))?`);createToken("COERCE",`${src[t.COERCEPLAIN]}(?:$|[^\\d])`);createToken("COERCEFULL",
src[t.COERCEPLAIN]+`(?:${src[t.PRERELEASE]})?(?:${src[t.BUILD]})?(?:$|[^\\d])`);createToken("COERCERTL",src[t.COERCE],true);
createToken("COERCERTLFULL",src[t.COERCEFULL],true);createToken("LONETILDE","(?:~>?)");createToken("TILDETRIM",`(\\s*)${src[t.
LONETILDE]}\\s+`,true);exports.tildeTrimReplace="$1~";createToken("TILDE",`^${src[t.LONETILDE]}${src[t.XRANGEPLAIN]}$`);
createToken("TILDELOOSE",`^${src[t.LONETILDE]}${src[t.XRANGEPLAINLOOSE]}$`);createToken("LONECARET","(?:\\^)");createToken(
"CARETTRIM",`(\\s*)${src[t.LONECARET]}\\s+`,true);exports.caretTrimReplace="$1^";createToken("CARET",`^${src[t.LONECARET]}${src[t.
XRANGEPLAIN]}$`);createToken("CARETLOOSE",`^${src[t.LONECARET]}${src[t.XRANGEPLAINLOOSE]}$`);createToken("COMPARATORLOOS\
E",`^${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]})$|^$`);createToken("COMPARATOR",`^${src[t.GTLT]}\\s*(${src[t.FULLPLAIN]})$|\
^$`);createToken("COMPARATORTRIM",`(\\s*)${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]}|${src[t.XRANGEPLAIN]})`,true);exports.comparatorTrimReplace=
"$1$2$3";createToken("HYPHENRANGE",`^\\s*(${src[t.XRANGEPLAIN]})\\s+-\\s+(${src[t.XRANGEPLAIN]})\\s*$`);createToken("HYP\
HENRANGELOOSE",`^\\s*(${src[t.XRANGEPLAINLOOSE]})\\s+-\\s+(${src[t.XRANGEPLAINLOOSE]})\\s*$`);createToken("STAR","(<|>)?\
=?\\s*\\*");createToken("GTE0","^\\s*>=\\s*0\\.0\\.0\\s*$");createToken("GTE0PRE","^\\s*>=\\s*0\\.0\\.0-0\\s*$")}});var require_parse_options=__commonJS({"node_modules/semver/internal/parse-options.js"(exports,module){"use strict";var looseOption=Object.
freeze({loose:true});var emptyOpts=Object.freeze({});var parseOptions=options2=>{if(!options2){return emptyOpts}if(typeof options2!==
"object"){return looseOption}return options2};module.exports=parseOptions}});var require_identifiers=__commonJS({"node_modules/semver/internal/identifiers.js"(exports,module){"use strict";var numeric=/^[0-9]+$/;
var compareIdentifiers=(a,b)=>{if(typeof a==="number"&&typeof b==="number"){return a===b?0:a<b?-1:1}const anum=numeric.test(
a);const bnum=numeric.test(b);if(anum&&bnum){a=+a;b=+b}return a===b?0:anum&&!bnum?-1:bnum&&!anum?1:a<b?-1:1};var rcompareIdentifiers=(a,b)=>compareIdentifiers(
b,a);module.exports={compareIdentifiers,rcompareIdentifiers}}});var require_semver=__commonJS({"node_modules/semver/classes/semver.js"(exports,module){"use strict";var debug=require_debug();
var{MAX_LENGTH:MAX_LENGTH2,MAX_SAFE_INTEGER}=require_constants2();var{safeRe:re,t}=require_re();var parseOptions=require_parse_options();
var{compareIdentifiers}=require_identifiers();var isPrereleaseIdentifier=(prerelease,identifier)=>{const identifiers=identifier.
split(".");if(identifiers.length>prerelease.length){return false}for(let i=0;i<identifiers.length;i++){if(compareIdentifiers(
prerelease[i],identifiers[i])!==0){return false}}return true};var SemVer=class _SemVer{constructor(version,options2){options2=
parseOptions(options2);if(version instanceof _SemVer){if(version.loose===!!options2.loose&&version.includePrerelease===!!options2.
includePrerelease){return version}else{version=version.version}}else if(typeof version!=="string"){throw new TypeError(`\
Invalid version. Must be a string. Got type "${typeof version}".`)}if(version.length>MAX_LENGTH2){throw new TypeError(`v\
ersion is longer than ${MAX_LENGTH2} characters`)}debug("SemVer",version,options2);this.options=options2;this.loose=!!options2.
loose;this.includePrerelease=!!options2.includePrerelease;const m=version.trim().match(options2.loose?re[t.LOOSE]:re[t.FULL]);
if(!m){throw new TypeError(`Invalid Version: ${version}`)}this.raw=version;this.major=+m[1];this.minor=+m[2];this.patch=
+m[3];if(this.major>MAX_SAFE_INTEGER||this.major<0){throw new TypeError("Invalid major version")}if(this.minor>MAX_SAFE_INTEGER||
this.minor<0){throw new TypeError("Invalid minor version")}if(this.patch>MAX_SAFE_INTEGER||this.patch<0){throw new TypeError(
"Invalid patch version")}if(!m[4]){this.prerelease=[]}else{this.prerelease=m[4].split(".").map(id=>{if(/^[0-9]+$/.test(id)){
const num=+id;if(num>=0&&num<MAX_SAFE_INTEGER){return num}}return id})}this.build=m[5]?m[5].split("."):[];this.format()}format(){
this.version=`${this.major}.${this.minor}.${this.patch}`;if(this.prerelease.length){this.version+=`-${this.prerelease.join(
".")}`}return this.version}toString(){return this.version}compare(other){debug("SemVer.compare",this.version,this.options,
other);if(!(other instanceof _SemVer)){if(typeof other==="string"&&other===this.version){return 0}other=new _SemVer(other,
this.options)}if(other.version===this.version){return 0}return this.compareMain(other)||this.comparePre(other)}compareMain(other){
if(!(other instanceof _SemVer)){other=new _SemVer(other,this.options)}if(this.major<other.major){return-1}if(this.major>
other.major){return 1}if(this.minor<other.minor){return-1}if(this.minor>other.minor){return 1}if(this.patch<other.patch){
return-1}if(this.patch>other.patch){return 1}return 0}comparePre(other){if(!(other instanceof _SemVer)){other=new _SemVer(
other,this.options)}if(this.prerelease.length&&!other.prerelease.length){return-1}else if(!this.prerelease.length&&other.
prerelease.length){return 1}else if(!this.prerelease.length&&!other.prerelease.length){return 0}let i=0;do{const a=this.
prerelease[i];const b=other.prerelease[i];debug("prerelease compare",i,a,b);if(a===void 0&&b===void 0){return 0}else if(b===
void 0){return 1}else if(a===void 0){return-1}else if(a===b){continue}else{return compareIdentifiers(a,b)}}while(++i)}compareBuild(other){
if(!(other instanceof _SemVer)){other=new _SemVer(other,this.options)}let i=0;do{const a=this.build[i];const b=other.build[i];
debug("build compare",i,a,b);if(a===void 0&&b===void 0){return 0}else if(b===void 0){return 1}else if(a===void 0){return-1}else if(a===
b){continue}else{return compareIdentifiers(a,b)}}while(++i)}inc(release,identifier,identifierBase){if(release.startsWith(
"pre")){if(!identifier&&identifierBase===false){throw new Error("invalid increment argument: identifier is empty")}if(identifier){
const match=`-${identifier}`.match(this.options.loose?re[t.PRERELEASELOOSE]:re[t.PRERELEASE]);if(!match||match[1]!==identifier){
throw new Error(`invalid identifier: ${identifier}`)}}}switch(release){case"premajor":this.prerelease.length=0;this.patch=
0;this.minor=0;this.major++;this.inc("pre",identifier,identifierBase);break;case"preminor":this.prerelease.length=0;this.
patch=0;this.minor++;this.inc("pre",identifier,identifierBase);break;case"prepatch":this.prerelease.length=0;this.inc("p\
atch",identifier,identifierBase);this.inc("pre",identifier,identifierBase);break;case"prerelease":if(this.prerelease.length===
0){this.inc("patch",identifier,identifierBase)}this.inc("pre",identifier,identifierBase);break;case"release":if(this.prerelease.
length===0){throw new Error(`version ${this.raw} is not a prerelease`)}this.prerelease.length=0;break;case"major":if(this.
minor!==0||this.patch!==0||this.prerelease.length===0){this.major++}this.minor=0;this.patch=0;this.prerelease=[];break;case"\
minor":if(this.patch!==0||this.prerelease.length===0){this.minor++}this.patch=0;this.prerelease=[];break;case"patch":if(this.
prerelease.length===0){this.patch++}this.prerelease=[];break;case"pre":{const base=Number(identifierBase)?1:0;if(this.prerelease.
length===0){this.prerelease=[base]}else{let i=this.prerelease.length;while(--i>=0){if(typeof this.prerelease[i]==="numbe\
r"){this.prerelease[i]++;i=-2}}if(i===-1){if(identifier===this.prerelease.join(".")&&identifierBase===false){throw new Error(
"invalid increment argument: identifier already exists")}this.prerelease.push(base)}}if(identifier){let prerelease=[identifier,
base];if(identifierBase===false){prerelease=[identifier]}if(isPrereleaseIdentifier(this.prerelease,identifier)){const prereleaseBase=this.
prerelease[identifier.split(".").length];if(isNaN(prereleaseBase)){this.prerelease=prerelease}}else{this.prerelease=prerelease}}
break}default:throw new Error(`invalid increment argument: ${release}`)}this.raw=this.format();if(this.build.length){this.
raw+=`+${this.build.join(".")}`}return this}};module.exports=SemVer}});var require_parse=__commonJS({"node_modules/semver/functions/parse.js"(exports,module){"use strict";var SemVer=require_semver();
var parse=(version,options2,throwErrors=false)=>{if(version instanceof SemVer){return version}try{return new SemVer(version,
options2)}catch(er){if(!throwErrors){return null}throw er}};module.exports=parse}});var require_valid=__commonJS({"node_modules/semver/functions/valid.js"(exports,module){"use strict";var parse=require_parse();
var valid=(version,options2)=>{const v=parse(version,options2);return v?v.version:null};module.exports=valid}});var require_clean=__commonJS({"node_modules/semver/functions/clean.js"(exports,module){"use strict";var parse=require_parse();
var clean=(version,options2)=>{const s=parse(version.trim().replace(/^[=v]+/,""),options2);return s?s.version:null};module.
exports=clean}});var require_inc=__commonJS({"node_modules/semver/functions/inc.js"(exports,module){"use strict";var SemVer=require_semver();
var inc=(version,release,options2,identifier,identifierBase)=>{if(typeof options2==="string"){identifierBase=identifier;
identifier=options2;options2=void 0}try{return new SemVer(version instanceof SemVer?version.version:version,options2).inc(
release,identifier,identifierBase).version}catch(er){return null}};module.exports=inc}});var require_diff=__commonJS({"node_modules/semver/functions/diff.js"(exports,module){"use strict";var parse=require_parse();
var diff=(version1,version2)=>{const v1=parse(version1,null,true);const v2=parse(version2,null,true);const comparison=v1.
compare(v2);if(comparison===0){return null}const v1Higher=comparison>0;const highVersion=v1Higher?v1:v2;const lowVersion=v1Higher?
v2:v1;const highHasPre=!!highVersion.prerelease.length;const lowHasPre=!!lowVersion.prerelease.length;if(lowHasPre&&!highHasPre){
if(!lowVersion.patch&&!lowVersion.minor){return"major"}if(lowVersion.compareMain(highVersion)===0){if(lowVersion.minor&&
!lowVersion.patch){return"minor"}return"patch"}}const prefix=highHasPre?"pre":"";if(v1.major!==v2.major){return prefix+"\
major"}if(v1.minor!==v2.minor){return prefix+"minor"}if(v1.patch!==v2.patch){return prefix+"patch"}return"prerelease"};module.
exports=diff}});var require_major=__commonJS({"node_modules/semver/functions/major.js"(exports,module){"use strict";var SemVer=require_semver();
var major=(a,loose)=>new SemVer(a,loose).major;module.exports=major}});var require_minor=__commonJS({"node_modules/semver/functions/minor.js"(exports,module){"use strict";var SemVer=require_semver();
var minor=(a,loose)=>new SemVer(a,loose).minor;module.exports=minor}});var require_patch=__commonJS({"node_modules/semver/functions/patch.js"(exports,module){"use strict";var SemVer=require_semver();
var patch=(a,loose)=>new SemVer(a,loose).patch;module.exports=patch}});var require_prerelease=__commonJS({"node_modules/semver/functions/prerelease.js"(exports,module){"use strict";var parse=require_parse();
var prerelease=(version,options2)=>{const parsed2=parse(version,options2);return parsed2&&parsed2.prerelease.length?parsed2.
prerelease:null};module.exports=prerelease}});var require_compare=__commonJS({"node_modules/semver/functions/compare.js"(exports,module){"use strict";var SemVer=require_semver();
var compare=(a,b,loose)=>new SemVer(a,loose).compare(new SemVer(b,loose));module.exports=compare}});var require_rcompare=__commonJS({"node_modules/semver/functions/rcompare.js"(exports,module){"use strict";var compare=require_compare();
var rcompare=(a,b,loose)=>compare(b,a,loose);module.exports=rcompare}});var require_compare_loose=__commonJS({"node_modules/semver/functions/compare-loose.js"(exports,module){"use strict";var compare=require_compare();
var compareLoose=(a,b)=>compare(a,b,true);module.exports=compareLoose}});var require_compare_build=__commonJS({"node_modules/semver/functions/compare-build.js"(exports,module){"use strict";var SemVer=require_semver();
var compareBuild=(a,b,loose)=>{const versionA=new SemVer(a,loose);const versionB=new SemVer(b,loose);return versionA.compare(
versionB)||versionA.compareBuild(versionB)};module.exports=compareBuild}});var require_sort=__commonJS({"node_modules/semver/functions/sort.js"(exports,module){"use strict";var compareBuild=require_compare_build();
var sort=(list4,loose)=>list4.sort((a,b)=>compareBuild(a,b,loose));module.exports=sort}});var require_rsort=__commonJS({"node_modules/semver/functions/rsort.js"(exports,module){"use strict";var compareBuild=require_compare_build();
var rsort=(list4,loose)=>list4.sort((a,b)=>compareBuild(b,a,loose));module.exports=rsort}});var require_gt=__commonJS({"node_modules/semver/functions/gt.js"(exports,module){"use strict";var compare=require_compare();
var gt=(a,b,loose)=>compare(a,b,loose)>0;module.exports=gt}});var require_lt=__commonJS({"node_modules/semver/functions/lt.js"(exports,module){"use strict";var compare=require_compare();
var lt=(a,b,loose)=>compare(a,b,loose)<0;module.exports=lt}});var require_eq=__commonJS({"node_modules/semver/functions/eq.js"(exports,module){"use strict";var compare=require_compare();
var eq=(a,b,loose)=>compare(a,b,loose)===0;module.exports=eq}});var require_neq=__commonJS({"node_modules/semver/functions/neq.js"(exports,module){"use strict";var compare=require_compare();
var neq=(a,b,loose)=>compare(a,b,loose)!==0;module.exports=neq}});var require_gte=__commonJS({"node_modules/semver/functions/gte.js"(exports,module){"use strict";var compare=require_compare();
var gte=(a,b,loose)=>compare(a,b,loose)>=0;module.exports=gte}});var require_lte=__commonJS({"node_modules/semver/functions/lte.js"(exports,module){"use strict";var compare=require_compare();
var lte=(a,b,loose)=>compare(a,b,loose)<=0;module.exports=lte}});var require_cmp=__commonJS({"node_modules/semver/functions/cmp.js"(exports,module){"use strict";var eq=require_eq();var neq=require_neq();
var gt=require_gt();var gte=require_gte();var lt=require_lt();var lte=require_lte();var cmp=(a,op,b,loose)=>{switch(op){case"\
===":if(typeof a==="object"){a=a.version}if(typeof b==="object"){b=b.version}return a===b;case"!==":if(typeof a==="objec\
t"){a=a.version}if(typeof b==="object"){b=b.version}return a!==b;case"":case"=":case"==":return eq(a,b,loose);case"!=":return neq(
a,b,loose);case">":return gt(a,b,loose);case">=":return gte(a,b,loose);case"<":return lt(a,b,loose);case"<=":return lte(
a,b,loose);default:throw new TypeError(`Invalid operator: ${op}`)}};module.exports=cmp}});var require_coerce=__commonJS({"node_modules/semver/functions/coerce.js"(exports,module){"use strict";var SemVer=require_semver();
var parse=require_parse();var{safeRe:re,t}=require_re();var coerce=(version,options2)=>{if(version instanceof SemVer){return version}
if(typeof version==="number"){version=String(version)}if(typeof version!=="string"){return null}options2=options2||{};let match=null;
if(!options2.rtl){match=version.match(options2.includePrerelease?re[t.COERCEFULL]:re[t.COERCE])}else{const coerceRtlRegex=options2.
includePrerelease?re[t.COERCERTLFULL]:re[t.COERCERTL];let next;while((next=coerceRtlRegex.exec(version))&&(!match||match.
index+match[0].length!==version.length)){if(!match||next.index+next[0].length!==match.index+match[0].length){match=next}
coerceRtlRegex.lastIndex=next.index+next[1].length+next[2].length}coerceRtlRegex.lastIndex=-1}if(match===null){return null}
const major=match[2];const minor=match[3]||"0";const patch=match[4]||"0";const prerelease=options2.includePrerelease&&match[5]?
`-${match[5]}`:"";const build=options2.includePrerelease&&match[6]?`+${match[6]}`:"";return parse(`${major}.${minor}.${patch}${prerelease}${build}`,
options2)};module.exports=coerce}});var require_truncate=__commonJS({"node_modules/semver/functions/truncate.js"(exports,module){"use strict";var parse=require_parse();
var constants2=require_constants2();var SemVer=require_semver();var truncate=(version,truncation,options2)=>{if(!constants2.
RELEASE_TYPES.includes(truncation)){return null}const clonedVersion=cloneInputVersion(version,options2);return clonedVersion&&
doTruncation(clonedVersion,truncation)};var cloneInputVersion=(version,options2)=>{const versionStringToParse=version instanceof
SemVer?version.version:version;return parse(versionStringToParse,options2)};var doTruncation=(version,truncation)=>{if(isPrerelease(
truncation)){return version.version}version.prerelease=[];switch(truncation){case"major":version.minor=0;version.patch=0;
break;case"minor":version.patch=0;break}return version.format()};var isPrerelease=type=>{return type.startsWith("pre")};
module.exports=truncate}});var require_lrucache=__commonJS({"node_modules/semver/internal/lrucache.js"(exports,module){"use strict";var LRUCache=class{constructor(){
this.max=1e3;this.map=new Map}get(key){const value=this.map.get(key);if(value===void 0){return void 0}else{this.map.delete(
key);this.map.set(key,value);return value}}delete(key){return this.map.delete(key)}set(key,value){const deleted=this.delete(
key);if(!deleted&&value!==void 0){if(this.map.size>=this.max){const firstKey=this.map.keys().next().value;this.delete(firstKey)}
this.map.set(key,value)}return this}};module.exports=LRUCache}});var require_trim_comparator_whitespace=__commonJS({"node_modules/semver/internal/trim-comparator-whitespace.js"(exports,module){
"use strict";var{MAX_LENGTH:MAX_LENGTH2,MAX_SAFE_BUILD_LENGTH,WHITESPACE_CHARACTERS}=require_constants2();var whitespace=new Uint8Array(
65536);for(const char of WHITESPACE_CHARACTERS){whitespace[char.charCodeAt(0)]=1}var isWhitespace=char=>char!==void 0&&whitespace[char.
charCodeAt(0)]===1;var isVersionPrefix=char=>char==="v"||char==="="||isWhitespace(char);var isDigit=char=>char!==void 0&&
char>="0"&&char<="9";var isLetter=char=>char!==void 0&&(char>="a"&&char<="z"||char>="A"&&char<="Z");var isIdentifierCharacter=char=>isDigit(
char)||isLetter(char)||char==="-";var isVersionStart=char=>isDigit(char)||char==="x"||char==="X"||char==="*";var findDigitsEndIndex=(range,start,limit,digitRuns)=>{
if(!isDigit(range[start])){return start}if(start>=digitRuns.start&&start<digitRuns.end){return Math.min(start+limit,digitRuns.
end)}if(start>=digitRuns.previousStart&&start<digitRuns.previousEnd){return Math.min(start+limit,digitRuns.previousEnd)}
let end=start+1;while(isDigit(range[end])){end++}digitRuns.previousStart=digitRuns.start;digitRuns.previousEnd=digitRuns.
end;digitRuns.start=start;digitRuns.end=end;return Math.min(start+limit,end)};var findVersionNumberEndIndex=(range,start,loose,digitRuns)=>{
if(!loose&&range[start]==="0"){return start+1}return findDigitsEndIndex(range,start,loose?MAX_LENGTH2:MAX_LENGTH2+1,digitRuns)};
var findPrereleaseIdentifierEndIndex=(range,start,loose,digitRuns)=>{const digitsEnd=findDigitsEndIndex(range,start,MAX_LENGTH2,
digitRuns);if(isLetter(range[digitsEnd])||range[digitsEnd]==="-"){let end=digitsEnd+1;const limit=end+MAX_SAFE_BUILD_LENGTH;
while(end<limit&&isIdentifierCharacter(range[end])){end++}return end}return findVersionNumberEndIndex(range,start,loose,
digitRuns)};var findPrereleaseEndIndex=(range,start,loose,digitRuns)=>{const hyphen=range[start]==="-";if(!loose&&!hyphen){
return start}const identifierStart=start+(hyphen?1:0);let end=findPrereleaseIdentifierEndIndex(range,identifierStart,loose,
digitRuns);if(end===identifierStart){if(!loose||!hyphen){return start}end=findPrereleaseIdentifierEndIndex(range,start,loose,
digitRuns)}while(range[end]==="."){const next=findPrereleaseIdentifierEndIndex(range,end+1,loose,digitRuns);if(next===end+
1){break}end=next}return end};var findBuildIdentifierEndIndex=(range,start)=>{let end=start;while(end-start<MAX_SAFE_BUILD_LENGTH&&
isIdentifierCharacter(range[end])){end++}return end};var findBuildEndIndex=(range,start)=>{if(range[start]!=="+"){return start}
let end=findBuildIdentifierEndIndex(range,start+1);if(end===start+1){return start}while(range[end]==="."){const next=findBuildIdentifierEndIndex(
range,end+1);if(next===end+1){break}end=next}return end};var findLooseFullVersionEndIndex=(range,start,digitRuns)=>{let end=start;
for(let component=0;component<3;component++){const next=findVersionNumberEndIndex(range,end,true,digitRuns);if(next===end){
return start}end=next;if(component<2){if(range[end]!=="."){return start}end++}}const prereleaseEnd=findPrereleaseEndIndex(
range,end,true,digitRuns);return findBuildEndIndex(range,prereleaseEnd)};var findPartialVersionComponentEndIndex=(range,start,digitRuns)=>{
if(isDigit(range[start])){return findVersionNumberEndIndex(range,start,false,digitRuns)}return isVersionStart(range[start])?
start+1:start};var findPartialVersionEndIndex=(range,start,digitRuns)=>{let end=findPartialVersionComponentEndIndex(range,
start,digitRuns);for(let component=0;component<2;component++){if(range[end]!=="."){return end}const next=findPartialVersionComponentEndIndex(
range,end+1,digitRuns);if(next===end+1){return end}end=next}const prereleaseEnd=findPrereleaseEndIndex(range,end,false,digitRuns);
return findBuildEndIndex(range,prereleaseEnd)};var findVersionEndIndex=(range,start,digitRuns)=>{const fullVersionEnd=findLooseFullVersionEndIndex(
range,start,digitRuns);return fullVersionEnd!==start?fullVersionEnd:findPartialVersionEndIndex(range,start,digitRuns)};var findRemovableWhitespaceIndex=(range,matchStart)=>{
let position=matchStart;if(isWhitespace(range[position])){position++}if(range[position]==="<"||range[position]===">"){position++}
if(range[position]==="="){position++}return isWhitespace(range[position])?position:-1};var trimComparatorWhitespace=range=>{
let result="";let copyFrom=0;let cursor=0;const digitRuns={start:-1,end:-1,previousStart:-1,previousEnd:-1};while(cursor<
range.length){const matchStart=cursor;if(range[cursor]==="<"||range[cursor]===">"){cursor++}else if(!isVersionPrefix(range[cursor])&&
!isVersionStart(range[cursor])){cursor++;continue}while(cursor<range.length&&isVersionPrefix(range[cursor])){cursor++}if(!isVersionStart(
range[cursor])){continue}const whitespacePosition=findRemovableWhitespaceIndex(range,matchStart);if(whitespacePosition!==
-1){result+=range.slice(copyFrom,whitespacePosition);copyFrom=whitespacePosition+1}cursor=findVersionEndIndex(range,cursor,
digitRuns)}return result+range.slice(copyFrom)};module.exports=trimComparatorWhitespace}});var require_range=__commonJS({"node_modules/semver/classes/range.js"(exports,module){"use strict";var SPACE_CHARACTERS2=/\s+/g;
var Range=class _Range{constructor(range,options2){options2=parseOptions(options2);if(range instanceof _Range){if(range.
loose===!!options2.loose&&range.includePrerelease===!!options2.includePrerelease){return range}else{return new _Range(range.
raw,options2)}}if(range instanceof Comparator){this.raw=range.value;this.set=[[range]];this.formatted=void 0;return this}
this.options=options2;this.loose=!!options2.loose;this.includePrerelease=!!options2.includePrerelease;this.raw=range.trim().
replace(SPACE_CHARACTERS2," ");this.set=this.raw.split("||").map(r3=>this.parseRange(r3.trim())).filter(c=>c.length);if(!this.
set.length){throw new TypeError(`Invalid SemVer Range: ${this.raw}`)}if(this.set.length>1){const first=this.set[0];this.
set=this.set.filter(c=>!isNullSet(c[0]));if(this.set.length===0){this.set=[first]}else if(this.set.length>1){for(const c of this.
set){if(c.length===1&&isAny(c[0])){this.set=[c];break}}}}this.formatted=void 0}get range(){if(this.formatted===void 0){this.
formatted="";for(let i=0;i<this.set.length;i++){if(i>0){this.formatted+="||"}const comps=this.set[i];for(let k=0;k<comps.
length;k++){if(k>0){this.formatted+=" "}this.formatted+=comps[k].toString().trim()}}}return this.formatted}format(){return this.
range}toString(){return this.range}parseRange(range){range=range.replace(BUILDSTRIPRE,"");const memoOpts=(this.options.includePrerelease&&
FLAG_INCLUDE_PRERELEASE)|(this.options.loose&&FLAG_LOOSE);const memoKey=memoOpts+":"+range;const cached=cache.get(memoKey);
if(cached){return cached}const loose=this.options.loose;const hr=loose?re[t.HYPHENRANGELOOSE]:re[t.HYPHENRANGE];range=range.
replace(hr,hyphenReplace(this.options.includePrerelease));debug("hyphen replace",range);range=trimComparatorWhitespace(range);
debug("comparator trim",range);range=range.replace(re[t.TILDETRIM],tildeTrimReplace);debug("tilde trim",range);range=range.
replace(re[t.CARETTRIM],caretTrimReplace);debug("caret trim",range);let rangeList=range.split(" ").map(comp=>parseComparator(
comp,this.options)).join(" ").split(/\s+/).map(comp=>replaceGTE0(comp,this.options));if(loose){rangeList=rangeList.filter(
comp=>{debug("loose invalid filter",comp,this.options);return!!comp.match(re[t.COMPARATORLOOSE])})}debug("range list",rangeList);
const rangeMap=new Map;const comparators=rangeList.map(comp=>new Comparator(comp,this.options));for(const comp of comparators){
if(isNullSet(comp)){return[comp]}rangeMap.set(comp.value,comp)}if(rangeMap.size>1&&rangeMap.has("")){rangeMap.delete("")}
const result=[...rangeMap.values()];cache.set(memoKey,result);return result}intersects(range,options2){if(!(range instanceof
_Range)){throw new TypeError("a Range is required")}return this.set.some(thisComparators=>{return isSatisfiable(thisComparators,
options2)&&range.set.some(rangeComparators=>{return isSatisfiable(rangeComparators,options2)&&thisComparators.every(thisComparator=>{
return rangeComparators.every(rangeComparator=>{return thisComparator.intersects(rangeComparator,options2)})})})})}test(version){
if(!version){return false}if(typeof version==="string"){try{version=new SemVer(version,this.options)}catch(er){return false}}
for(let i=0;i<this.set.length;i++){if(testSet(this.set[i],version,this.options)){return true}}return false}};module.exports=
Range;var LRU=require_lrucache();var cache=new LRU;var parseOptions=require_parse_options();var Comparator=require_comparator();
var debug=require_debug();var SemVer=require_semver();var trimComparatorWhitespace=require_trim_comparator_whitespace();
var{safeRe:re,src,t,tildeTrimReplace,caretTrimReplace}=require_re();var{FLAG_INCLUDE_PRERELEASE,FLAG_LOOSE}=require_constants2();
var BUILDSTRIPRE=new RegExp(src[t.BUILD],"g");var isNullSet=c=>c.value==="<0.0.0-0";var isAny=c=>c.value==="";var isSatisfiable=(comparators,options2)=>{
let result=true;const remainingComparators=comparators.slice();let testComparator=remainingComparators.pop();while(result&&
remainingComparators.length){result=remainingComparators.every(otherComparator=>{return testComparator.intersects(otherComparator,
options2)});testComparator=remainingComparators.pop()}return result};var parseComparator=(comp,options2)=>{comp=comp.replace(
re[t.BUILD],"");debug("comp",comp,options2);comp=replaceCarets(comp,options2);debug("caret",comp);comp=replaceTildes(comp,
options2);debug("tildes",comp);comp=replaceXRanges(comp,options2);debug("xrange",comp);comp=replaceStars(comp,options2);
debug("stars",comp);return comp};var isX=id=>!id||id.toLowerCase()==="x"||id==="*";var invalidXRangeOrder=(M,m,p)=>isX(M)&&
!isX(m)||isX(m)&&p&&!isX(p);var replaceTildes=(comp,options2)=>{return comp.trim().split(/\s+/).map(c=>replaceTilde(c,options2)).
join(" ")};var replaceTilde=(comp,options2)=>{const r3=options2.loose?re[t.TILDELOOSE]:re[t.TILDE];const z=options2.includePrerelease?
"-0":"";return comp.replace(r3,(_,M,m,p,pr)=>{debug("tilde",comp,_,M,m,p,pr);let ret;if(isX(M)){ret=""}else if(isX(m)){ret=
`>=${M}.0.0${z} <${+M+1}.0.0-0`}else if(isX(p)){ret=`>=${M}.${m}.0${z} <${M}.${+m+1}.0-0`}else if(pr){debug("replaceTild\
e pr",pr);ret=`>=${M}.${m}.${p}-${pr} <${M}.${+m+1}.0-0`}else{ret=`>=${M}.${m}.${p} <${M}.${+m+1}.0-0`}debug("tilde retu\
rn",ret);return ret})};var replaceCarets=(comp,options2)=>{return comp.trim().split(/\s+/).map(c=>replaceCaret(c,options2)).
join(" ")};var replaceCaret=(comp,options2)=>{debug("caret",comp,options2);const r3=options2.loose?re[t.CARETLOOSE]:re[t.
CARET];const z=options2.includePrerelease?"-0":"";return comp.replace(r3,(_,M,m,p,pr)=>{debug("caret",comp,_,M,m,p,pr);let ret;
if(isX(M)){ret=""}else if(isX(m)){ret=`>=${M}.0.0${z} <${+M+1}.0.0-0`}else if(isX(p)){if(M==="0"){ret=`>=${M}.${m}.0${z}\
 <${M}.${+m+1}.0-0`}else{ret=`>=${M}.${m}.0${z} <${+M+1}.0.0-0`}}else if(pr){debug("replaceCaret pr",pr);if(M==="0"){if(m===
"0"){ret=`>=${M}.${m}.${p}-${pr} <${M}.${m}.${+p+1}-0`}else{ret=`>=${M}.${m}.${p}-${pr} <${M}.${+m+1}.0-0`}}else{ret=`>=${M}\
.${m}.${p}-${pr} <${+M+1}.0.0-0`}}else{debug("no pr");if(M==="0"){if(m==="0"){ret=`>=${M}.${m}.${p} <${M}.${m}.${+p+1}-0`}else{
ret=`>=${M}.${m}.${p} <${M}.${+m+1}.0-0`}}else{ret=`>=${M}.${m}.${p} <${+M+1}.0.0-0`}}debug("caret return",ret);return ret})};
var replaceXRanges=(comp,options2)=>{debug("replaceXRanges",comp,options2);return comp.split(/\s+/).map(c=>replaceXRange(
c,options2)).join(" ")};var replaceXRange=(comp,options2)=>{comp=comp.trim();const r3=options2.loose?re[t.XRANGELOOSE]:re[t.
XRANGE];return comp.replace(r3,(ret,gtlt,M,m,p,pr)=>{debug("xRange",comp,ret,gtlt,M,m,p,pr);if(invalidXRangeOrder(M,m,p)){
return comp}const xM=isX(M);const xm=xM||isX(m);const xp=xm||isX(p);const anyX=xp;if(gtlt==="="&&anyX){gtlt=""}pr=options2.
includePrerelease?"-0":"";if(xM){if(gtlt===">"||gtlt==="<"){ret="<0.0.0-0"}else{ret="*"}}else if(gtlt&&anyX){if(xm){m=0}
p=0;if(gtlt===">"){gtlt=">=";if(xm){M=+M+1;m=0;p=0}else{m=+m+1;p=0}}else if(gtlt==="<="){gtlt="<";if(xm){M=+M+1}else{m=+m+
1}}if(gtlt==="<"){pr="-0"}ret=`${gtlt+M}.${m}.${p}${pr}`}else if(xm){ret=`>=${M}.0.0${pr} <${+M+1}.0.0-0`}else if(xp){ret=
`>=${M}.${m}.0${pr} <${M}.${+m+1}.0-0`}debug("xRange return",ret);return ret})};var replaceStars=(comp,options2)=>{debug(
"replaceStars",comp,options2);return comp.trim().replace(re[t.STAR],"")};var replaceGTE0=(comp,options2)=>{debug("replac\
eGTE0",comp,options2);return comp.trim().replace(re[options2.includePrerelease?t.GTE0PRE:t.GTE0],"")};var hyphenReplace=incPr=>($0,from,fM,fm,fp,fpr,fb,to,tM,tm,tp,tpr)=>{
if(isX(fM)){from=""}else if(isX(fm)){from=`>=${fM}.0.0${incPr?"-0":""}`}else if(isX(fp)){from=`>=${fM}.${fm}.0${incPr?"-\
0":""}`}else if(fpr){from=`>=${from}`}else{from=`>=${from}${incPr?"-0":""}`}if(isX(tM)){to=""}else if(isX(tm)){to=`<${+tM+
1}.0.0-0`}else if(isX(tp)){to=`<${tM}.${+tm+1}.0-0`}else if(tpr){to=`<=${tM}.${tm}.${tp}-${tpr}`}else if(incPr){to=`<${tM}\
.${tm}.${+tp+1}-0`}else{to=`<=${to}`}return`${from} ${to}`.trim()};var testSet=(set,version,options2)=>{for(let i=0;i<set.
length;i++){if(!set[i].test(version)){return false}}if(version.prerelease.length&&!options2.includePrerelease){for(let i=0;i<
set.length;i++){debug(set[i].semver);if(set[i].semver===Comparator.ANY){continue}if(set[i].semver.prerelease.length>0){const allowed=set[i].
semver;if(allowed.major===version.major&&allowed.minor===version.minor&&allowed.patch===version.patch){return true}}}return false}
return true}}});var require_comparator=__commonJS({"node_modules/semver/classes/comparator.js"(exports,module){"use strict";var ANY=Symbol(
"SemVer ANY");var Comparator=class _Comparator{static get ANY(){return ANY}constructor(comp,options2){options2=parseOptions(
options2);if(comp instanceof _Comparator){if(comp.loose===!!options2.loose){return comp}else{comp=comp.value}}comp=comp.
trim().split(/\s+/).join(" ");debug("comparator",comp,options2);this.options=options2;this.loose=!!options2.loose;this.parse(
comp);if(this.semver===ANY){this.value=""}else{this.value=this.operator+this.semver.version}debug("comp",this)}parse(comp){
const r3=this.options.loose?re[t.COMPARATORLOOSE]:re[t.COMPARATOR];const m=comp.match(r3);if(!m){throw new TypeError(`In\
valid comparator: ${comp}`)}this.operator=m[1]!==void 0?m[1]:"";if(this.operator==="="){this.operator=""}if(!m[2]){this.
semver=ANY}else{this.semver=new SemVer(m[2],this.options.loose)}}toString(){return this.value}test(version){debug("Compa\
rator.test",version,this.options.loose);if(this.semver===ANY||version===ANY){return true}if(typeof version==="string"){try{
version=new SemVer(version,this.options)}catch(er){return false}}return cmp(version,this.operator,this.semver,this.options)}intersects(comp,options2){
if(!(comp instanceof _Comparator)){throw new TypeError("a Comparator is required")}if(this.operator===""){if(this.value===
""){return true}return new Range(comp.value,options2).test(this.value)}else if(comp.operator===""){if(comp.value===""){return true}
return new Range(this.value,options2).test(comp.semver)}options2=parseOptions(options2);if(options2.includePrerelease&&(this.
value==="<0.0.0-0"||comp.value==="<0.0.0-0")){return false}if(!options2.includePrerelease&&(this.value.startsWith("<0.0.\
0")||comp.value.startsWith("<0.0.0"))){return false}if(this.operator.startsWith(">")&&comp.operator.startsWith(">")){return true}
if(this.operator.startsWith("<")&&comp.operator.startsWith("<")){return true}if(this.semver.version===comp.semver.version&&
this.operator.includes("=")&&comp.operator.includes("=")){return true}if(cmp(this.semver,"<",comp.semver,options2)&&this.
operator.startsWith(">")&&comp.operator.startsWith("<")){return true}if(cmp(this.semver,">",comp.semver,options2)&&this.
operator.startsWith("<")&&comp.operator.startsWith(">")){return true}return false}};module.exports=Comparator;var parseOptions=require_parse_options();
var{safeRe:re,t}=require_re();var cmp=require_cmp();var debug=require_debug();var SemVer=require_semver();var Range=require_range()}});var require_satisfies=__commonJS({"node_modules/semver/functions/satisfies.js"(exports,module){"use strict";var Range=require_range();
var satisfies=(version,range,options2)=>{try{range=new Range(range,options2)}catch(er){return false}return range.test(version)};
module.exports=satisfies}});var require_to_comparators=__commonJS({"node_modules/semver/ranges/to-comparators.js"(exports,module){"use strict";var Range=require_range();
var toComparators=(range,options2)=>new Range(range,options2).set.map(comp=>comp.map(c=>c.value).join(" ").trim().split(
" "));module.exports=toComparators}});var require_max_satisfying=__commonJS({"node_modules/semver/ranges/max-satisfying.js"(exports,module){"use strict";var SemVer=require_semver();
var Range=require_range();var maxSatisfying=(versions,range,options2)=>{let max=null;let maxSV=null;let rangeObj=null;try{
rangeObj=new Range(range,options2)}catch(er){return null}versions.forEach(v=>{if(rangeObj.test(v)){if(!max||maxSV.compare(
v)===-1){max=v;maxSV=new SemVer(max,options2)}}});return max};module.exports=maxSatisfying}});var require_min_satisfying=__commonJS({"node_modules/semver/ranges/min-satisfying.js"(exports,module){"use strict";var SemVer=require_semver();
var Range=require_range();var minSatisfying=(versions,range,options2)=>{let min=null;let minSV=null;let rangeObj=null;try{
rangeObj=new Range(range,options2)}catch(er){return null}versions.forEach(v=>{if(rangeObj.test(v)){if(!min||minSV.compare(
v)===1){min=v;minSV=new SemVer(min,options2)}}});return min};module.exports=minSatisfying}});var require_min_version=__commonJS({"node_modules/semver/ranges/min-version.js"(exports,module){"use strict";var SemVer=require_semver();
var Range=require_range();var gt=require_gt();var minVersion=(range,loose)=>{range=new Range(range,loose);let minver=new SemVer(
"0.0.0");if(range.test(minver)){return minver}minver=new SemVer("0.0.0-0");if(range.test(minver)){return minver}minver=null;
for(let i=0;i<range.set.length;++i){const comparators=range.set[i];let setMin=null;comparators.forEach(comparator=>{const compver=new SemVer(
comparator.semver.version);switch(comparator.operator){case">":if(compver.prerelease.length===0){compver.patch++}else{compver.
prerelease.push(0)}compver.raw=compver.format();case"":case">=":if(!setMin||gt(compver,setMin)){setMin=compver}break;case"\
<":case"<=":break;default:throw new Error(`Unexpected operation: ${comparator.operator}`)}});if(setMin&&(!minver||gt(minver,
setMin))){minver=setMin}}if(minver&&range.test(minver)){return minver}return null};module.exports=minVersion}});var require_valid2=__commonJS({"node_modules/semver/ranges/valid.js"(exports,module){"use strict";var Range=require_range();
var validRange=(range,options2)=>{try{return new Range(range,options2).range||"*"}catch(er){return null}};module.exports=
validRange}});var require_outside=__commonJS({"node_modules/semver/ranges/outside.js"(exports,module){"use strict";var SemVer=require_semver();
var Comparator=require_comparator();var{ANY}=Comparator;var Range=require_range();var satisfies=require_satisfies();var gt=require_gt();
var lt=require_lt();var lte=require_lte();var gte=require_gte();var outside=(version,range,hilo,options2)=>{version=new SemVer(
version,options2);range=new Range(range,options2);let gtfn,ltefn,ltfn,comp,ecomp;switch(hilo){case">":gtfn=gt;ltefn=lte;
ltfn=lt;comp=">";ecomp=">=";break;case"<":gtfn=lt;ltefn=gte;ltfn=gt;comp="<";ecomp="<=";break;default:throw new TypeError(
'Must provide a hilo val of "<" or ">"')}if(satisfies(version,range,options2)){return false}for(let i=0;i<range.set.length;++i){
const comparators=range.set[i];let high=null;let low=null;comparators.forEach(comparator=>{if(comparator.semver===ANY){comparator=
new Comparator(">=0.0.0")}high=high||comparator;low=low||comparator;if(gtfn(comparator.semver,high.semver,options2)){high=
comparator}else if(ltfn(comparator.semver,low.semver,options2)){low=comparator}});if(high.operator===comp||high.operator===
ecomp){return false}if((!low.operator||low.operator===comp)&&ltefn(version,low.semver)){return false}else if(low.operator===
ecomp&&ltfn(version,low.semver)){return false}}return true};module.exports=outside}});var require_gtr=__commonJS({"node_modules/semver/ranges/gtr.js"(exports,module){"use strict";var outside=require_outside();
var gtr=(version,range,options2)=>outside(version,range,">",options2);module.exports=gtr}});var require_ltr=__commonJS({"node_modules/semver/ranges/ltr.js"(exports,module){"use strict";var outside=require_outside();
var ltr=(version,range,options2)=>outside(version,range,"<",options2);module.exports=ltr}});var require_intersects=__commonJS({"node_modules/semver/ranges/intersects.js"(exports,module){"use strict";var Range=require_range();
var intersects=(r1,r22,options2)=>{r1=new Range(r1,options2);r22=new Range(r22,options2);return r1.intersects(r22,options2)};
module.exports=intersects}});var require_simplify=__commonJS({"node_modules/semver/ranges/simplify.js"(exports,module){"use strict";var satisfies=require_satisfies();
var compare=require_compare();module.exports=(versions,range,options2)=>{const set=[];let first=null;let prev=null;const v=versions.
sort((a,b)=>compare(a,b,options2));for(const version of v){const included=satisfies(version,range,options2);if(included){
prev=version;if(!first){first=version}}else{if(prev){set.push([first,prev])}prev=null;first=null}}if(first){set.push([first,
null])}const ranges=[];for(const[min,max]of set){if(min===max){ranges.push(min)}else if(!max&&min===v[0]){ranges.push("*")}else if(!max){
ranges.push(`>=${min}`)}else if(min===v[0]){ranges.push(`<=${max}`)}else{ranges.push(`${min} - ${max}`)}}const simplified=ranges.
join(" || ");const original=typeof range.raw==="string"?range.raw:String(range);return simplified.length<original.length?
simplified:range}}});var require_subset=__commonJS({"node_modules/semver/ranges/subset.js"(exports,module){"use strict";var Range=require_range();
var Comparator=require_comparator();var{ANY}=Comparator;var satisfies=require_satisfies();var compare=require_compare();
var subset=(sub,dom,options2={})=>{if(sub===dom){return true}sub=new Range(sub,options2);dom=new Range(dom,options2);let sawNonNull=false;
OUTER:for(const simpleSub of sub.set){for(const simpleDom of dom.set){const isSub=simpleSubset(simpleSub,simpleDom,options2);
sawNonNull=sawNonNull||isSub!==null;if(isSub){continue OUTER}}if(sawNonNull){return false}}return true};var minimumVersionWithPreRelease=[
new Comparator(">=0.0.0-0")];var minimumVersion=[new Comparator(">=0.0.0")];var simpleSubset=(sub,dom,options2)=>{if(sub===
dom){return true}if(sub.length===1&&sub[0].semver===ANY){if(dom.length===1&&dom[0].semver===ANY){return true}else if(options2.
includePrerelease){sub=minimumVersionWithPreRelease}else{sub=minimumVersion}}if(dom.length===1&&dom[0].semver===ANY){if(options2.
includePrerelease){return true}else{dom=minimumVersion}}const eqSet=new Set;let gt,lt;for(const c of sub){if(c.operator===
">"||c.operator===">="){gt=higherGT(gt,c,options2)}else if(c.operator==="<"||c.operator==="<="){lt=lowerLT(lt,c,options2)}else{
eqSet.add(c.semver)}}if(eqSet.size>1){return null}let gtltComp;if(gt&&lt){gtltComp=compare(gt.semver,lt.semver,options2);
if(gtltComp>0){return null}else if(gtltComp===0&&(gt.operator!==">="||lt.operator!=="<=")){return null}}for(const eq of eqSet){
if(gt&&!satisfies(eq,String(gt),options2)){return null}if(lt&&!satisfies(eq,String(lt),options2)){return null}for(const c of dom){
if(!satisfies(eq,String(c),options2)){return false}}return true}let higher,lower;let hasDomLT,hasDomGT;let needDomLTPre=lt&&
!options2.includePrerelease&&lt.semver.prerelease.length?lt.semver:false;let needDomGTPre=gt&&!options2.includePrerelease&&
gt.semver.prerelease.length?gt.semver:false;if(needDomLTPre&&needDomLTPre.prerelease.length===1&&lt.operator==="<"&&needDomLTPre.
prerelease[0]===0){needDomLTPre=false}for(const c of dom){hasDomGT=hasDomGT||c.operator===">"||c.operator===">=";hasDomLT=
hasDomLT||c.operator==="<"||c.operator==="<=";if(gt){if(needDomGTPre){if(c.semver.prerelease&&c.semver.prerelease.length&&
c.semver.major===needDomGTPre.major&&c.semver.minor===needDomGTPre.minor&&c.semver.patch===needDomGTPre.patch){needDomGTPre=
false}}if(c.operator===">"||c.operator===">="){higher=higherGT(gt,c,options2);if(higher===c&&higher!==gt){return false}}else if(gt.
operator===">="&&!c.test(gt.semver)){return false}}if(lt){if(needDomLTPre){if(c.semver.prerelease&&c.semver.prerelease.length&&
c.semver.major===needDomLTPre.major&&c.semver.minor===needDomLTPre.minor&&c.semver.patch===needDomLTPre.patch){needDomLTPre=
false}}if(c.operator==="<"||c.operator==="<="){lower=lowerLT(lt,c,options2);if(lower===c&&lower!==lt){return false}}else if(lt.
operator==="<="&&!c.test(lt.semver)){return false}}if(!c.operator&&(lt||gt)&&gtltComp!==0){return false}}if(gt&&hasDomLT&&
!lt&&gtltComp!==0){return false}if(lt&&hasDomGT&&!gt&&gtltComp!==0){return false}if(needDomGTPre||needDomLTPre){return false}
return true};var higherGT=(a,b,options2)=>{if(!a){return b}const comp=compare(a.semver,b.semver,options2);return comp>0?
a:comp<0?b:b.operator===">"&&a.operator===">="?b:a};var lowerLT=(a,b,options2)=>{if(!a){return b}const comp=compare(a.semver,
b.semver,options2);return comp<0?a:comp>0?b:b.operator==="<"&&a.operator==="<="?b:a};module.exports=subset}});var require_semver2=__commonJS({"node_modules/semver/index.js"(exports,module){"use strict";var internalRe=require_re();
var constants2=require_constants2();var SemVer=require_semver();var identifiers=require_identifiers();var parse=require_parse();
var valid=require_valid();var clean=require_clean();var inc=require_inc();var diff=require_diff();var major=require_major();
var minor=require_minor();var patch=require_patch();var prerelease=require_prerelease();var compare=require_compare();var rcompare=require_rcompare();
var compareLoose=require_compare_loose();var compareBuild=require_compare_build();var sort=require_sort();var rsort=require_rsort();
var gt=require_gt();var lt=require_lt();var eq=require_eq();var neq=require_neq();var gte=require_gte();var lte=require_lte();
var cmp=require_cmp();var coerce=require_coerce();var truncate=require_truncate();var Comparator=require_comparator();var Range=require_range();
var satisfies=require_satisfies();var toComparators=require_to_comparators();var maxSatisfying=require_max_satisfying();
var minSatisfying=require_min_satisfying();var minVersion=require_min_version();var validRange=require_valid2();var outside=require_outside();
var gtr=require_gtr();var ltr=require_ltr();var intersects=require_intersects();var simplifyRange=require_simplify();var subset=require_subset();
module.exports={parse,valid,clean,inc,diff,major,minor,patch,prerelease,compare,rcompare,compareLoose,compareBuild,sort,
rsort,gt,lt,eq,neq,gte,lte,cmp,coerce,truncate,Comparator,Range,satisfies,toComparators,maxSatisfying,minSatisfying,minVersion,
validRange,outside,gtr,ltr,intersects,simplifyRange,subset,SemVer,re:internalRe.re,src:internalRe.src,tokens:internalRe.
t,SEMVER_SPEC_VERSION:constants2.SEMVER_SPEC_VERSION,RELEASE_TYPES:constants2.RELEASE_TYPES,compareIdentifiers:identifiers.
compareIdentifiers,rcompareIdentifiers:identifiers.rcompareIdentifiers}}});function parseVersion(text){if(text.length>MAX_VERSION_LENGTH||!/^v?\d[\w.-]*$/i.test(text))return void 0;const version=import_semver.default.
valid(text.replace(/^v/i,""));return version?`v${version}`:void 0}function minorOf(version){return version.replace(/^v/i,
"").split(".",2).join(".")}function atLeast(version,minimum){return import_semver.default.gte(version.split("-",1)[0]??version,
minimum)}var import_semver,MAX_VERSION_LENGTH;var init_versions=__esm({"src/model/versions.ts"(){"use strict";import_semver=
__toESM(require_semver2(),1);MAX_VERSION_LENGTH=100}});function whyCannotBoot(kindVersion,kubernetesVersion){const rule=OLDEST_KIND.find(({kubernetes,kind})=>atLeast(kubernetesVersion,
kubernetes)&&!atLeast(kindVersion,kind));if(rule)return`Kubernetes ${minorOf(kubernetesVersion)} needs kind ${rule.kind}\
 or later, as ${rule.why}`;if(!atLeast(kubernetesVersion,"v1.16.0")&&atLeast(kindVersion,"v0.16.0")){return"kind dropped\
 Kubernetes 1.15 and older in v0.16.0"}return void 0}var OLDEST_KIND;var init_compatibility=__esm({"src/model/compatibil\
ity.ts"(){"use strict";init_versions();OLDEST_KIND=[{kubernetes:"v1.37.0",kind:"v0.32.0",why:"older releases write the k\
ubeadm API v1beta3, which 1.37 dropped"},{kubernetes:"v1.24.0",kind:"v0.13.0",why:"older releases do not set up the syst\
emd cgroup driver"}]}});var ACTION_CAUSES;var init_action=__esm({"src/diagnosis/causes/action.ts"(){"use strict";ACTION_CAUSES={"input-invalid":{
title:"An input is not valid",about:"An input has a value that the action does not accept, or two inputs contradict each\
 other.",fix:"Correct the inputs named, in the step's `with:` block.",retryable:false},"platform-unsupported":{title:"Th\
is runner cannot run a kind cluster",about:"A cluster needs Linux on amd64 or arm64. On macOS and Windows the action can\
 only install the tools.",fix:"Use a Linux runner such as `ubuntu-latest`, or set `install_only: true`.",retryable:false},
"download-failed":{title:"A download failed",about:"A tool, its checksum or the notes of a release could not be fetched,\
 even after retries.",fix:"Check that the version exists and that the runner can reach the URL. `kind_download_url` and \
`kubectl_download_url` can point to a mirror.",retryable:false},"checksum-mismatch":{title:"A download has the wrong che\
cksum",about:"The file is not the one that was published, so it was neither cached nor run.",fix:"Check `kind_sha256` an\
d `kubectl_sha256` against the version and CPU, and that no mirror or proxy answers with another file.",retryable:false},
"engine-unresponsive":{title:"The container engine stopped answering",about:"A Docker or Podman command did not finish w\
ithin its deadline.",fix:"Look at the engine's own log (`journalctl -u docker`) and at the load on the runner, and resta\
rt the engine.",retryable:true},"api-unreachable":{title:"The job cannot reach the API server",about:"The cluster runs, \
but its address leads nowhere from the job. That happens when the job and the engine do not share a network.",fix:"Run t\
he job on the same machine as the engine, or set `networking.apiServerAddress` to an address of that machine which the j\
ob can reach.",retryable:false},"registry-failed":{title:"The local registry did not start",about:"The registry containe\
r could not be started, or not be joined to the cluster.",fix:"Check `registry_image`, and that `registry_name` and `reg\
istry_port` are free.",retryable:false},"image-load-failed":{title:"An image could not be loaded",about:"An entry of `lo\
ad_images` or `kind-setup load` could not be found, pulled or imported into a node.",fix:"Build or pull the image before\
 this step, for the nodes' architecture, and check its name or path.",retryable:false},"cloud-provider-failed":{title:"c\
loud-provider-kind did not start",about:"The process that serves LoadBalancer services exited.",fix:"Read its log in the\
 artifact, or turn `cloud_provider` off.",retryable:false},cancelled:{title:"The step was cancelled",about:"The run was \
cancelled, or a `timeout-minutes` ran out, before the cluster was ready.",fix:"If nobody cancelled the run, raise `timeo\
ut-minutes` on the step or the job.",retryable:false,signals:[{phrases:["kind-setup: attempt ended: cancelled"],likely:true,
says:"the step was stopped before the cluster was ready"}]}}}});function isPublishedTwice(command,port){const published=[...command.matchAll(/--publish=([^ ]{0,45}):(\d{1,5}):\d{1,5}\/(\w{3,4})/g)].
filter(([,,hostPort])=>hostPort===port).map(([,address="",,protocol])=>({address,protocol}));return published.some((one,index)=>published.
slice(index+1).some(({address,protocol})=>{const addresses=[address,one.address];const covered=addresses.includes("0.0.0\
.0")&&!addresses.join().includes(":");return protocol===one.protocol&&(address===one.address||covered)}))}var HOST_PORT;
var init_ports=__esm({"src/diagnosis/causes/ports.ts"(){"use strict";HOST_PORT=/(?:port (?:for )?(?:TCP |UDP )?|[Bb]ind for |listen (?:tcp|udp)[46]? )(?:[\d.]{7,15}|\[?[\da-f:]{2,39}?\]?)?:([1-9]\d{0,4})(?![\d.\]a-f])|:([1-9]\d{0,4})(?:: bind| failed|(?:\/[a-z]{3,4})?: address)|port ([1-9]\d{0,4})(?![\d.])/}});var FROM_ENGINE,ON_FIRST_CONTACT;var init_when=__esm({"src/diagnosis/causes/when.ts"(){"use strict";FROM_ENGINE={from:["\
kind"],during:run2=>run2.startingNodes};ON_FIRST_CONTACT={from:["kind"],during:run2=>/failed to list (?:clusters|nodes)|(?:error listing|could not list) (?:nodes|clusters)/.
test(run2.error?.message??"")}}});var NO_POD_CGROUP,ROOTLESS_CGROUP_FIX,LOW_PORT_FIX,neverRegistered,CGROUP_CAUSES;var init_cgroups=__esm({"src/diagnosis/\
causes/cgroups.ts"(){"use strict";init_ports();init_when();NO_POD_CGROUP=["top level QOS containers","has some missing p\
aths","has some missing controllers"];ROOTLESS_CGROUP_FIX="Boot the host with cgroup v2 (the kernel option `systemd.unif\
ied_cgroup_hierarchy=1`), or run the engine as root.";LOW_PORT_FIX="Use a `hostPort` of 1024 or more, or lower `net.ipv4\
.ip_unprivileged_port_start` on the host.";neverRegistered=({nodes},line)=>!nodes.hasRegistered(line.node);CGROUP_CAUSES=
{"cgroup-v1-unsupported":{title:"The host has cgroup v1, and cgroup v2 is needed",about:"From Kubernetes 1.35, the kubel\
et refuses to start on a host with cgroup v1. So does Podman 6.",fix:"Use a runner with cgroup v2, or set `kubernetes_ve\
rsion` to 1.34 or lower.",retryable:false,signals:[{phrases:["configured to not run on a host using cgroup v1"],hopelessAfter:1,
says:"the host uses cgroup v1, on which it refuses to run"},{phrases:["cgroups v1 support is deprecated"],from:["kind"],
with:/\[ERROR /},{phrases:["Cgroups v1 not supported"],...FROM_ENGINE,says:"this Podman does not run on cgroup v1",fix:"\
Use a runner with cgroup v2, or Podman 5."}]},"rootless-misconfigured":{title:"The rootless engine is not set up for kin\
d",about:"Without root, kind needs cgroup v2, the cpu, memory and pids controllers delegated to the user, and host ports\
 of 1024 or more.",fix:"Put `Delegate=yes` in a drop-in for `user@.service` and check that cpu, memory and pids are all \
delegated (https://kind.sigs.k8s.io/docs/user/rootless/), or run the engine as root.",retryable:false,signals:[{phrases:[
"requires cgroup v2","UserNS: cgroup v2 needs to be enabled"],with:/provider requires|UserNS/,hopelessAfter:1,says:"a ro\
otless engine needs cgroup v2, and the host uses v1",fix:ROOTLESS_CGROUP_FIX},{phrases:["does not work properly in rootl\
ess mode"],from:["kind"],fix:"Use kind 0.11 or later, or run Podman as root."},{phrases:["rootless provider requires","c\
ontroller needs to be delegated"],hopelessAfter:1},{phrases:["Interactive authentication required","cannot open sd-bus",
"sd-bus call: "],...FROM_ENGINE,with:/OCI|crun|runc/,unless:/sd-bus call: (?!Permission|Access|Interactive|Transport)/,says:"\
the engine's user has no systemd session in which to make cgroups",fix:"Run `sudo loginctl enable-linger <user>`, instal\
l `dbus-user-session`, and set `XDG_RUNTIME_DIR` to `/run/user/<uid>` for the job."},{phrases:["user namespaces are not \
enabled","cannot clone: ","cannot set up namespace using","finding newuidmap",'exec: "newuidmap"'],...FROM_ENGINE,unless:/temporarily|allocate memory/,
fix:"Install `newuidmap` (the `uidmap` package) and allow user namespaces on the host. If the engine runs in a container\
, that must be privileged."},{phrases:["could not find pasta","could not find slirp4netns"],...FROM_ENGINE,fix:"Install \
the program named, which gives rootless containers their network. pasta is in the `passt` package."},{phrases:["bind: pe\
rmission denied"],...FROM_ENGINE,with:/rootless/i,subject:HOST_PORT,says:"a rootless engine may not publish port {}",fix:LOW_PORT_FIX},
{phrases:["cannot expose privileged port"],subject:/privileged port (\d{1,5})/,says:"a rootless engine may not publish p\
ort {}",fix:LOW_PORT_FIX},{phrases:["Failed to bind port","Couldn't listen on requested"],from:["kind"],with:/Permission denied/,
during:run2=>run2.startingNodes,subject:/port (\d{1,5})/,says:"a rootless engine may not publish port {}",fix:LOW_PORT_FIX},
{phrases:["insufficient UIDs or GIDs available","no subuid ranges found"],from:["kind"],during:run2=>run2.startingNodes,
fix:"Give the user 65536 ids in `/etc/subuid` and `/etc/subgid`, then run `podman system migrate`."},{phrases:["mount: /\
sys: permission denied"],from:["serial"],clearedBy:["UserNS: ignoring mount fail","making mounts shared"]},{phrases:["Ku\
beletInUserNamespace"],from:["kubelet"],dying:true,with:/Hint|running in UserNS/,likely:true}]},"cgroup-misconfigured":{
title:"The host's cgroups do not suit the node",about:"systemd and the kubelet in a node need cgroups of their own. Host\
s without systemd, such as Alpine and the VMs built on it, and old kernels often cannot give them.",fix:"Run on a host t\
hat boots with systemd and cgroup v2, or update the VM that runs the engine. Use a current kind release with one of its \
own images.",retryable:false,signals:[{phrases:['error mounting "cgroup"','mounting \\"cgroup\\"',"does not support cgro\
up namespaces","cgroup namespaces aren't enabled","cgroup mountpoint does not exist","unable to apply cgroup configurati\
on","applying cgroup configuration for process","setting cgroup config for procHooks","cannot enter cgroupv2","cannot fi\
nd cgroup mount destination","cgroups in hybrid mode not supported"],from:["kind"],unless:/no space left|rpc error|time(?:d |)out|deadline|disconnected|connection (?:closed|reset)/i},
{phrases:["the requested cgroup controller","is not available under /sys/fs/cgroup"],from:["kind"],unless:/rpc error/,likely:true,
fix:"For a rootless engine, delegate that controller to its user (https://kind.sigs.k8s.io/docs/user/rootless/). Otherwi\
se enable it in the host's kernel options, or in the container that runs the engine."},{phrases:["error adding pid","/sy\
s/fs/cgroup","cgroup.subtree_control","enable controllers `"],...FROM_ENGINE,with:/OCI |crun|runc|unable to start container process/,
unless:/no space left|exec failed|time(?:d |)out|deadline|too many open|allocate memory|temporarily/i},{phrases:["missin\
g required cgroups"],from:["kind"],with:/\[ERROR /},{phrases:["expected cgroupsPath to be of format"],says:"the kubelet \
and containerd use different cgroup drivers",fix:"Use a node image from the notes of your kind release, and remove `cgro\
upDriver` and `SystemdCgroup` from the patches.",likely:true},{phrases:["invalid configuration: cgroup"],from:["kubelet"],
with:/doesn't exist|does not exist|missing/,hopelessAfter:4},{phrases:["Cgroup subsystem not mounted","failed to get cgr\
oup subsystems","failed to find cgroup mounts","mountpoint for cpu not found","mountpoint for memory not found","cgroup \
mountpoint does not exist","misconfiguration: kubelet cgroup driver"],dying:true,hopelessAfter:1},{phrases:NO_POD_CGROUP,
dying:true,unless:/no space left/,times:4,hopelessAfter:4},{phrases:NO_POD_CGROUP,dying:true,unless:/no space left/,likely:true},
{phrases:["Failed to mount cgroup at","init.scope control group","Cannot determine cgroup we are running in","Failed to \
create root cgroup hierarchy","Detected cgroup v1 hierarchy at"],from:["serial"],unless:/Too many open|No space left|allocate memory|ignoring/},
{phrases:["mount: /sys/fs/cgroup","cannot create directory '/sys/fs/cgroup"],from:["serial"],unless:/umount|No space left/,
clearedBy:["starting init","setting iptables to detected mode","running in system mode","Multi-User System"],holds:neverRegistered,
likely:true},{phrases:["compat systemd cgroup"],with:/No such file or directory/,from:["system","serial"],holds:neverRegistered,
likely:true},{phrases:["Failed to migrate controller cgroups"],from:["system","serial"],unless:/busy/,holds:neverRegistered,
likely:true},{phrases:["cgroup.procs to be empty","cgroup.subtree_control"],from:["serial"],with:/ERROR|not supported|busy|[Rr]ead-only/,
likely:true},{phrases:["unable to apply cgroup configuration","error setting cgroup config"],from:["kubelet","containerd"],
unless:/no space left|busy|timeout|Timeout/,times:2,holds:neverRegistered,likely:true}]}}}});var CLUSTER_NAME_RULE;var init_names=__esm({"src/model/names.ts"(){"use strict";CLUSTER_NAME_RULE='lower-case letters, d\
igits, "-" and ".", with a letter or digit first and on both sides of each "."'}});var asError,notWarning,ofComponent,GATES,FLAGS,FILES,SETTINGS,KUBEADM,CONTAINERD_FIX,CONTAINERD,REFUSED_SETTINGS;var init_kubernetes_settings=__esm(
{"src/diagnosis/causes/kubernetes-settings.ts"(){"use strict";init_line();asError=(_,line)=>!line.level&&!line.message.includes(
"WARNING");notWarning=(_,line)=>line.level!=="W"&&line.level!=="I";ofComponent=(run2,line)=>line.source!=="kind"||run2.stage===
"init"||run2.stage==="join";GATES=[{phrases:["unrecognized feature gate","unrecognized key: "],subject:/unrecognized (?:feature gate|key): ([\w-]{1,100})/,
with:/feature.gate/i,during:notWarning,hopelessAfter:1,says:"this Kubernetes version has no feature gate {}",fix:"Remove\
 the gate from the config, or correct its spelling. A gate is dropped a few releases after its feature became stable."},
{phrases:["cannot set feature gate"],during:notWarning,subject:/feature gate ([\w-]{1,100})/,hopelessAfter:1,fix:"Remove\
 the gate from the config: this Kubernetes version does not let it be changed."},{phrases:["depends on features that are\
 disabled"],subject:/(\w{1,100}) is enabled/,hopelessAfter:1,fix:"Enable the gates that it depends on as well, or turn i\
t off."},{phrases:["is not a valid feature name"],subject:/(\w{1,100}) is not a valid feature/,during:asError,fix:"Move \
the gate to the config's top-level `featureGates`: those in a ClusterConfiguration are kubeadm's own."}];FLAGS=[{phrases:[
"labels specified with --node-labels"],during:notWarning,subject:/--node-labels: \[([^\] ]{1,320})/,hopelessAfter:1,says:"\
it may not give its own node the label {}",fix:"Remove the label from the config, and set it once the cluster is up with\
 `kubectl label node`."},{phrases:["unknown flag: ","unknown shorthand flag","flag provided but not defined"],dying:true,
during:ofComponent,unless:/--cgroupns/,clearedBy:["kind create cluster [flags]","kubeadm init [flags]","kubeadm join [ap\
i-server-endpoint]"],subject:/(?:unknown flag|not defined): -{1,2}([\w.-]{1,100})/,hopelessAfter:1,says:"it has no flag \
--{} in this version",fix:"Remove the flag from `extraArgs` or `kubeletExtraArgs`, or correct its spelling. It is writte\
n without leading dashes there."},{phrases:["invalid argument","invalid value","invalid boolean value","bad flag syntax",
"flag needs an argument"],dying:true,during:ofComponent,with:/" for (?:"(?:-\w, )?--|flag -|-)|bad flag syntax|needs an argument/,
subject:/(?:" for (?:"(?:-\w, )?--|flag -|-)|(?:syntax|argument): -{1,4})([\w.-]{1,100})/,hopelessAfter:1,fix:"Correct t\
he flag's value in `extraArgs` or `kubeletExtraArgs`."},{phrases:["admission-plugins plugin","unknown admission plugin"],
dying:true,subject:/((?:en|dis)able-admission-plugins)/,hopelessAfter:1,fix:"Remove the admission plugin from the list: \
this Kubernetes version does not have it."},{phrases:["is not a valid mode","unknown api groups","not in the list of kno\
wn controllers","runtime-config invalid","invalid runtime-config","that has not been registered","failed to verify flags",
"error verifying flags"],dying:true,subject:/(authorization-mode|runtime-config|controllers)|unknown api groups ([\w.-]{1,100})|--([a-z][\w-]{1,100})/,
hopelessAfter:1},{phrases:["be specified together","mutually exclusive","unknown tls version","Cipher suite ","is too la\
rge; for","must be of the same IP family"],from:CONTROL_PLANE,dying:true,subject:/--([a-z][\w-]{1,100})|\b(oidc-[a-z-]{1,40})/,
hopelessAfter:1}];FILES=[{phrases:["no such file or directory","is a directory"],from:[...CONTROL_PLANE,"kubelet"],dying:true,
with:/(?:open|stat|read) (?!\/(?:sys|proc|dev|run|var\/run|var\/lib\/(?:etcd|containerd|docker|containers))\/)\/[^ :]{1,300}: (?:no such file|is a directory)/,
during:(_,line)=>line.source!=="kind",subject:/(?:open|stat|read) (\/[^ :]{1,300}): /,hopelessAfter:1,says:"it cannot re\
ad the file {}, which its settings name",fix:"Mount the file into the node with `extraMounts` and, for a control plane c\
omponent, on into its pod with `extraVolumes`. A `hostPath` that is missing becomes an empty folder."},{phrases:["loadin\
g audit policy file","admission control configuration","failed to read plugin config","encryption provider config","auth\
entication configuration","invalid authentication config","authorization configuration","strict decoding error","is regi\
stered for version"],from:[...CONTROL_PLANE,"kube-proxy"],dying:true,unless:/timeout|deadline|refused|forbidden|unauthorized|EOF/i,
hopelessAfter:1}];SETTINGS=[{phrases:["database space exceeded"],hopelessAfter:2,outlived:true,fix:"Raise or remove `quo\
ta-backend-bytes` in etcd's `extraArgs`."},{phrases:["invalid Node Allocatable configuration"],dying:true,hopelessAfter:1,
fix:"Lower `systemReserved` or `kubeReserved`: with the eviction thresholds, they must fit into the machine."},{phrases:[
"failed to validate kubelet","failed to load kubelet config file","invalid configuration: ","failed validate: ","invalid\
 eviction","unsupported eviction signal","unknown policy: "],dying:true,unless:/cgroup-root|invalid configuration: cgroup|cgroup v1|no configuration has been|unable to read|no server found|context was not found|no such file|input\/output|too many open/,
subject:/invalid configuration: (\w{1,100}) \(|KubeletConfiguration\.([\w.]{1,100})|Configuration\.(\w{1,100})[\w.]{0,100}: Invalid/,
hopelessAfter:1},{phrases:["command failed","Error: [--","is a required flag","must be specified","must be set"],from:CONTROL_PLANE,
dying:true,with:/(?:^|[ "[])--[a-z][\w-]{1,100}[^"]{0,120}(?:must|should|required|invalid|can ?not|only|mutually)/,unless:/timeout|deadline|refused|no such file/,
subject:/--([a-z][\w-]{1,100})/,hopelessAfter:1},{phrases:["mask size of cluster CIDR","subnet size too big"],from:["kub\
e-controller-manager"],dying:true,hopelessAfter:1,fix:"Widen `networking.podSubnet`, or change the controller manager's \
`node-cidr-mask-size` to fit it."}];KUBEADM=[{phrases:['taint "node-role.kubernetes.io/control-plane" not found'],from:[
"kind"],likely:true,says:"the control plane lacks the taint that kind removes from the only node of a cluster",fix:"Remo\
ve `taints` from the kubeadm patches: kind makes a single node schedulable by itself."},{phrases:["failed to parse patch\
es","to apply the patch","failed to apply patch","failed to apply JSON 6902 patch","failed to parse JSON 6902 patches","\
failed to parse type meta","failed to parse yaml to patch"],from:["kind"]},{phrases:[": Invalid value: ",": Required val\
ue",": Unsupported value: ","cannot unmarshal","error unmarshaling JSON","error converting YAML to JSON","error found in\
 #","kind and apiVersion is mandatory"],from:["kind"],unless:/is invalid: |(?:INSTALLATION|UPGRADE) FAILED|error (?:parsing|validating) |phase wait-control-plane|Error from server|nodeRegistration\.name.{0,300}no more than 63|yaml: unmarshal errors|line \d{1,6}: cannot/,
during:(run2,line)=>(run2.stage==="init"||run2.stage==="join")&&asError(run2,line),subject:/struct field [\w.]{0,200}\.(\w{1,100}) |(\w{1,100})(?:\[\d{1,3}\])?: (?:Invalid|Required|Unsupported) value/},
{phrases:["exit status 3"],from:["kind"],with:/node with kubeadm.{0,60}exit status 3$/,likely:true,says:"the patched kub\
eadm config failed its validation"}];CONTAINERD_FIX="Correct `containerdConfigPatches` for the containerd version in thi\
s node image.";CONTAINERD=[{phrases:["cannot be set when"],from:["containerd"],with:/config_path/,subject:/`([\w.]{1,40})` cannot be set/,
hopelessAfter:1,says:"the registry setting `{}` cannot be used together with `config_path`, so it runs no pods",fix:"Rem\
ove the `registry.mirrors` or `registry.configs` patch and use `hosts.toml` files under `/etc/containerd/certs.d`, or th\
e `registry` and `docker_hub_mirror` inputs."},{phrases:["invalid plugin config","invalid cri image config","failed to l\
oad TOML","failed to unmarshal TOML","no corresponding runtime configured","invalid disabled plugin URI","invalid plugin\
 key URI"],from:["containerd"],hopelessAfter:1,fix:CONTAINERD_FIX},{phrases:["failed to patch containerd config","failed\
 to patch contianerd config"],from:["kind"],fix:CONTAINERD_FIX},{phrases:["Job for containerd.service failed"],from:["ki\
nd"],during:run2=>run2.error?.message.includes("after patching config")??false,likely:true,says:"containerd does not sta\
rt with the patched config",fix:CONTAINERD_FIX}];REFUSED_SETTINGS=[...GATES,...FLAGS,...FILES,...CONTAINERD,...SETTINGS,
...KUBEADM]}});var NAME_FIX,TWICE_FIX,CONFIG_CAUSES;var init_config=__esm({"src/diagnosis/causes/config.ts"(){"use strict";init_names();
init_kubernetes_settings();init_ports();init_when();NAME_FIX=`Choose a cluster name of ${CLUSTER_NAME_RULE}.`;TWICE_FIX=
"Give each entry of `extraPortMappings` a `hostPort` of its own, which also differs from `apiServerPort`.";CONFIG_CAUSES=
{"config-invalid":{title:"The kind config is not valid",about:"The config cannot be read, has a field or value that kind\
 does not know, or describes no possible cluster.",fix:"Correct the config at the place named. It starts with `kind: Clu\
ster` and `apiVersion: kind.x-k8s.io/v1alpha4`; a newer field needs a newer kind.",retryable:false,signals:[{phrases:["e\
rror reading file","error loading config"],from:["kind"],with:/(?:reading file|loading config): (?:open|read) /,during:run2=>run2.
beforeBoot,subject:/: (?:open|read) (.{1,300}?): /,fix:"Give the path of the config file itself, relative to the folder \
that kind runs in. In a workflow, check out the repository first."},{phrases:["assign requested address","address is not\
 valid in its context"],...FROM_ENGINE,with:/bind|listen/i,unless:/\[::1?\]|dial (?:tcp|udp)|aardvark/,subject:/(\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}):\d|\[([\da-f:]{2,39})\]:\d/,
says:"the config asks to listen on {}, which is not an address of this machine",fix:"Set `apiServerAddress` and each `li\
stenAddress` to an address of the engine's machine, or to `0.0.0.0`. With a remote engine, set `apiServerPort` too."},{phrases:[
"failed to get port for API server","failed to get random host port"],with:/lookup |too many colons|no suitable address/,
fix:"Set `apiServerAddress` and each `listenAddress` to an IP address, without a port."},{phrases:["address already in u\
se","port is already allocated"],...FROM_ENGINE,holds:({run:run2},{message})=>isPublishedTwice(run2.error?.text??"",HOST_PORT.
exec(message)?.slice(1).find(Boolean)??""),subject:HOST_PORT,says:"the config publishes host port {} twice",fix:TWICE_FIX},
{phrases:["rootlessport conflict with ID"],...FROM_ENGINE,says:"the config publishes one host port twice",fix:TWICE_FIX},
{phrases:["invalid containerPort","invalid hostPort","invalid port specification","port numbers must be between","docker\
: invalid ip address"],...FROM_ENGINE,fix:"Give each entry of `extraPortMappings` a `containerPort` from 1 to 65535, and\
 an IP address as any `listenAddress`."},{phrases:["is not a valid cluster name"],from:["kind"],fix:NAME_FIX},{phrases:[
"Invalid container name","names must match [a-zA-Z0-9]"],...FROM_ENGINE,fix:NAME_FIX},{phrases:["1123 subdomain","1123 D\
NS subdomain"],from:["kind","kubelet"],with:/["'][\w.-]{1,253}-(?:control-plane|worker|external-load-balancer)\d{0,3}["']/,
subject:/["']([\w.-]{1,253})-(?:control-plane|worker|external-load-balancer)\d{0,3}["']/,says:"the cluster's name {} doe\
s not make valid host names for its nodes",fix:NAME_FIX},{phrases:["failed to init node with kubeadm"],holds:({run:run2})=>/_|[a-z][A-Z]/.
test(run2.node??""),likely:true,says:"the node's name has an underscore or a capital letter, so it is not a valid host n\
ame",fix:NAME_FIX},{phrases:["not found in type v1alpha"],from:["kind"],subject:/field ([^ ]{1,100}) not found/,says:"th\
is kind release knows no field {} at that place in the config"},{phrases:["cannot unmarshal !!","already set in type v1a\
lpha","already defined at line"],from:["kind"],during:run2=>(run2.stage??"start")==="start"},{phrases:["unable to decode\
 config","unknown apiVersion","unknown kind ","could not determine kind / apiVersion","error loading config","invalid co\
nfiguration for node","must have at least one control-plane node","invalid pod subnet","invalid service subnet","invalid\
 ipFamily","invalid kubeProxyMode","invalid apiServerPort","is not a valid node role","unknown port mapping protocol","p\
ort mapping with same listen address","aborting due to invalid configuration","configuration failed validation","invalid\
 listen address","invalid podSubnet","invalid serviceSubnet","unknown node role","unknown protocol value","unknown propa\
gation value","Unknown MountPropagation","Unknown PortMappingProtocol"],from:["kind"],unless:/error loading config file/i,
during:(run2,line)=>!line.level&&run2.beforeBoot,subject:/unknown apiVersion: ([^ ]{1,100})|invalid (ipFamily|kubeProxyMode|apiServerPort)|"([^"]{1,60})" is not a valid node role|cidr value:"([^"]{1,60})"/}]},
"kubeadm-config-invalid":{title:"A Kubernetes setting in the config is not valid",about:"kind passes feature gates, labe\
ls and patches on unchecked. kubeadm, the kubelet, containerd or a control plane component then refuses them, while kind\
 waits for minutes.",fix:"Correct or remove that setting in the config, checking it against this Kubernetes version.",retryable:false,
signals:REFUSED_SETTINGS}}}});var PODMAN_FIX,ENGINE_CAUSES;var init_engine=__esm({"src/diagnosis/causes/engine.ts"(){"use strict";init_when();PODMAN_FIX=
"Use a current kind and Podman, and set `provider: podman` (for kind itself, `KIND_EXPERIMENTAL_PROVIDER=podman`).";ENGINE_CAUSES=
{"engine-too-old":{title:"The container engine is too old",about:"The engine is older than kind or its own client needs.\
 kind 0.20 and later need Docker 20.10 or Podman 3.0 at least.",fix:"Upgrade Docker or Podman on the runner, the client \
as well as the daemon.",retryable:false,signals:[{phrases:["unknown flag: --cgroupns"],from:["kind"],says:"the engine's \
client is older than Docker 20.10, so it lacks the --cgroupns flag that kind passes"},{phrases:["is too old"],with:/podman version/,
from:["kind"]},{phrases:["is too new. Maximum supported API","but the Docker daemon API version is","is not supported by\
 this client: the minimum","client is newer than server","server API version is too old"],...FROM_ENGINE,says:"the engin\
e's daemon is older than its client needs",fix:"Upgrade the daemon, or the VM or service container that runs it. If `DOC\
KER_API_VERSION` is set, unset it."},{phrases:["crun: unknown version specified"],...FROM_ENGINE,says:"crun is older tha\
n this Podman needs",fix:"Upgrade crun to 1.14.3 or later."}]},"kind-too-old-for-engine":{title:"kind or the Docker clie\
nt is too old for the engine",about:"The engine is the newer side. Its daemon no longer serves so old a client, or it an\
swers in a form that this kind release cannot read.",fix:"Use a current kind release: remove `version`, or raise it.",retryable:false,
signals:[{phrases:["is too old. Minimum supported API"],from:["kind"],subject:/client version ([\d.]{1,8})/,says:"the Do\
cker client speaks API version {}, which is too old for the daemon",fix:"Upgrade the `docker` command that the job runs,\
 often the one in the job's container image. If `DOCKER_API_VERSION` is set, unset it."},{phrases:["Ignoring custom form\
at, because both"],...FROM_ENGINE,with:/invalid output when listing nodes/,says:"this kind release lists nodes with both\
 --format and --quiet, which newer Docker clients do not allow"},{phrases:["cannot index slice/array with type string"],
...FROM_ENGINE,says:"the engine lists labels in a newer form than this kind release reads",fix:"Use a current kind relea\
se. Podman 6 needs kind v0.33.0 or later."},{phrases:["invalid network details: json","failed to decode networks list"],
from:["kind"],with:/cannot unmarshal/,likely:true}]},"registry-credentials-broken":{title:"The engine's registry login i\
s broken",about:"The engine looks up its saved login before every pull, even of a public image. That fails when the cred\
ential helper is missing or locked, or the login has expired.",fix:"Remove `credsStore` and `credHelpers` from `~/.docke\
r/config.json`, or install the helper that they name. Setting `DOCKER_CONFIG` to an empty folder pulls without a login.",
retryable:false,signals:[{phrases:["docker-credential-"],...FROM_ENGINE,with:/executable file not found|not installed or not available|exec format error|no such file/,
subject:/(docker-credential-[\w.-]{1,60})/,says:"the credential helper {} cannot be run"},{phrases:["error getting crede\
ntials","error listing credentials"],...FROM_ENGINE},{phrases:["getting username and password","reading JSON file"],...FROM_ENGINE,
with:/auth\.json|config\.json/,fix:"Repair or delete the file named, which holds the saved logins, and log in again."},{
phrases:["incorrect username or password","access token is expired","authorization token has expired"],...FROM_ENGINE,unless:/ImagePull|rpc error/,
says:"the registry refuses the login that the engine has saved for it",fix:"Log in again before this step (`docker login\
`), or run `docker logout` to pull a public image without a login."}]},"runtime-unavailable":{title:"There is no working\
 container engine",about:"Docker or Podman is not installed, not running, closed to the user of the job, or missing a pa\
rt that it needs.",fix:"Use a Linux runner with Docker or Podman running, and let the job's user reach its socket (the `\
docker` group, or `DOCKER_HOST`). `docker info` must work.",retryable:false,signals:[{phrases:["Cannot connect to the Do\
cker daemon","failed to connect to the docker API","Cannot connect to Podman","Cannot connect to the Podman","unable to \
connect to Podman","error during connect","Docker Desktop is manually paused","Docker Desktop is unable to start","could\
 not be found in this WSL","cannot access containerd socket","rootless containerd not running","Is the docker daemon run\
ning","Bad response from Docker engine","failed to detect any supported node provider"],from:["kind"],unless:/container factory/,
during:(run2,line)=>!line.level&&!line.message.includes("[WARNING")&&run2.stage!=="ready"},{phrases:["for API route and \
version","docker.raw.sock"],from:["kind"],with:/Internal Server Error|Bad Gateway|Service Unavailable|connect: /,likely:true},
{phrases:["permission denied while trying to connect"],from:["kind"],fix:"Add the job's user to the group that owns the \
engine's socket, usually `docker`, and restart the runner."},{phrases:["executable file not found"],from:["kind"],with:/exec: "(?:docker|podman|nerdctl|finch)"/,
unless:/WARNING|CgroupDriver/,during:(_,line)=>!line.level},{phrases:["fork/exec /","command not found","cannot run exec\
utable found relative"],...FROM_ENGINE,with:/fork\/exec \/[^ ]{0,200}\/(?:docker|podman|nerdctl): |\b(?:docker|podman): command not found|exec: "(?:docker|podman)"/,
unless:/resource temporarily|allocate memory|too many open|list too long/},{phrases:["unable to resolve docker endpoint",
"unable to parse docker host","Failed to initialize: protocol not"],...FROM_ENGINE,fix:"Point the client to an engine th\
at exists: correct or unset `DOCKER_HOST` and `DOCKER_CONTEXT`, or run `docker context use default`."},{phrases:["does n\
ot exist","context not found","is not found on the file system"],...ON_FIRST_CONTACT,with:/context/,says:"the Docker con\
text that is chosen does not exist",fix:"Run `docker context use default`, and unset `DOCKER_CONTEXT`."},{phrases:["HTTP\
 request to an HTTPS server","x509: certificate","tls: bad certificate","certificate required"],...ON_FIRST_CONTACT,fix:"\
Make `DOCKER_TLS_VERIFY` and `DOCKER_CERT_PATH` agree with the daemon, which serves TLS on port 2376 and none on 2375."},
{phrases:["failed to start shim","unable to retrieve OCI runtime error"],...FROM_ENGINE,with:/executable file not found|fork\/exec .{1,200}no such file|unsupported protocol|unsupported shim version/,
fix:"Install the runtime named, or correct `default-runtime` in `daemon.json`. After an upgrade, run `sudo systemctl res\
tart containerd docker`."},{phrases:["container-init binary not found",'exec: "docker-init"','could not find "catatonit"'],
...FROM_ENGINE,fix:"Install the init program that the error names: `docker-init` comes with Docker, and `catatonit` is a\
 package."},{phrases:["containerd.sock"],...FROM_ENGINE,with:/Error response from daemon.{0,400}(?:connection refused|no such file|timeout)/,
says:"Docker cannot reach the containerd that runs its containers",fix:"Restart both on the host: `sudo systemctl restar\
t containerd docker`."},{phrases:["policy.json"],...FROM_ENGINE,with:/no policy\.json file|no such file|invalid policy/,
says:"Podman has no usable policy.json, and pulls no image without one",fix:"Install the package that brings `/etc/conta\
iners/policy.json` (`containers-common`, or `golang-github-containers-common` on Debian and Ubuntu), or create the Podma\
n machine anew."},{phrases:["default OCI runtime","requested OCI runtime","unknown or invalid runtime name","could not f\
ind a working conmon","binary not installed"],...FROM_ENGINE,with:/not found|not available|invalid runtime|conmon|runtime "/,
fix:"Install the program named, which the engine needs to start containers, or correct the runtime in the engine's setti\
ngs."},{phrases:["database configuration mismatch","boot ID differs from cached boot ID","exceeded num_locks","invalid i\
nternal status, try resetting"],...FROM_ENGINE,fix:"Podman's own state is out of order. Do what its message says, or run\
 `podman system reset`, which deletes all its containers and images."},{phrases:["docker-proxy"],from:["kind"],with:/fork\/exec|executable file not found/,
fix:"Install Docker again: its `docker-proxy` program is missing or is for another CPU."},{phrases:["no matching manifes\
t for windows",'operating system "linux" cannot be used'],from:["kind"],says:"the engine runs Windows containers, and no\
des are Linux containers"},{phrases:["failed to get docker info","failed to get podman info","failed to get nerdctl info"],
from:["kind"],likely:true},{phrases:["failed to connect","connection refused","connection reset","connect failed","no su\
ch host","i/o timeout","handshake failed","is stopped, run","is not running","no such file or directory","permission den\
ied"],...ON_FIRST_CONTACT,unless:/WARN|level=warn|newuidmap/,likely:true},{phrases:["error with flags passed"],...ON_FIRST_CONTACT,
likely:true,says:"the docker command is Podman, which does not take all that kind passes to Docker",fix:PODMAN_FIX},{phrases:[
"Emulate Docker CLI using podman"],from:["kind"],holds:({run:run2})=>/failed to list (?:clusters|nodes)|could not list clusters/.
test(run2.error?.message??""),likely:true,says:"the docker command is Podman, which does not take all that kind passes t\
o Docker",fix:PODMAN_FIX},{phrases:["Copyright 2003, Ben Jansens","is not a docker command"],...FROM_ENGINE,unless:/'(?!(?:ps|info|inspect|network|pull|run)')[\w-]{1,30}' is not/,
likely:true,says:"the docker command on PATH is another program than Docker's client",fix:"Install Docker, and check wit\
h `command -v docker` that no other program of that name comes first on PATH."}]}}}});var NO_NETFILTER_MODULE,STORAGE_FIX,HOST_CAUSES;var init_host=__esm({"src/diagnosis/causes/host.ts"(){"use strict";init_line();
init_when();NO_NETFILTER_MODULE=["can't initialize iptables table","can't initialize ip6tables table","do you need to in\
smod","missing kernel module","Couldn't load match","FATAL: Module ip","FATAL: Module nf","Failed to initialize nft: Pro\
tocol not supported"];STORAGE_FIX="Put the engine's data folder on ext4 or XFS. An engine in a container needs a volume \
there (`/var/lib/docker`, or `/var/lib/containers`), as overlay cannot be stacked on overlay.";HOST_CAUSES={"filesystem-\
unsupported":{title:"The node cannot use the engine's filesystem",about:"On btrfs, ZFS, an encrypted volume or another o\
verlay, the kubelet may not find its device, or the engine or the node cannot mount images.",fix:"Move the engine's data\
 folder to ext4 or XFS. Otherwise mount the device that the log names with `extraMounts`, or, for an overlay error, set \
`KIND_EXPERIMENTAL_CONTAINERD_SNAPSHOTTER` to `native` or `fuse-overlayfs`.",retryable:false,signals:[{phrases:["failed \
to get rootfs info"],from:["kubelet"],with:/could not find device|failed to get device|cannot find filesystem info/,hopelessAfter:2},
{phrases:["failed to mount rootfs component","failed to mount /var/lib/containerd/tmpmounts"],with:/invalid argument|no such device/,
unless:/no space left/,alarming:true},{phrases:["creating overlay mount to","creating aufs mount to","fstype: overlay","\
failed to mount overlay","failed to convert whiteout file"],...FROM_ENGINE,with:/invalid argument|no such device|operation not (?:permitted|supported)/i,
unless:/storage-driver=/,fix:STORAGE_FIX},{phrases:["is not supported over","kernel does not support overlay fs","graphd\
river: driver not supported"],...FROM_ENGINE,with:/overlay|graphdriver/,fix:STORAGE_FIX},{phrases:["failed to register l\
ayer","failed to extract layer","processing tar file"],...FROM_ENGINE,with:/operation not supported/,likely:true,fix:STORAGE_FIX},
{phrases:["does not support d_type","not supported as upperdir"],unless:/skip/,likely:true}]},"host-device-missing":{title:"\
A device that the node needs is missing",about:"The kubelet reads the kernel log from `/dev/kmsg`, which is absent when \
the engine itself runs in a container, such as LXC. Rootless nodes need `/dev/fuse` as well.",fix:"Give the container th\
at runs the engine a `/dev/kmsg`, or run the job in a VM.",retryable:false,signals:[{phrases:["open /dev/kmsg: no such"],
dying:true,hopelessAfter:1,subject:/(\/dev\/kmsg)/,says:"it cannot open {}, which does not exist"},{phrases:['adding cus\
tom device "/dev/fuse"',"stat /dev/fuse"],from:["kind"],with:/no such file/,subject:/(\/dev\/fuse)/,says:"the host has n\
o {}, which kind passes to the nodes",fix:"Run `sudo modprobe fuse` on the host, or pass `/dev/fuse` into the container \
that runs the engine."},{phrases:["/dev/net/tun","adding custom device","fuse: device not found"],...FROM_ENGINE,with:/no such (?:file|device)|device not found/i,
subject:/(\/dev\/[\w/-]{1,60})/,says:"the engine's machine has no {}",fix:"Load the device's module on the host (`sudo m\
odprobe tun`, `sudo modprobe fuse`), or pass the device into the container that runs the engine."}]},"swap-enabled":{title:"\
The kubelet refuses a host with swap",about:"kind lets the kubelet run with swap on, unless a patch sets `failSwapOn` ag\
ain.",fix:"Remove `failSwapOn` from the kubeadm patches, or run `sudo swapoff -a` before this step.",retryable:false,signals:[
{phrases:["running with swap on is not supported"],dying:true,hopelessAfter:1}]},"kernel-module-missing":{title:"A kerne\
l module is missing on the host",about:"Nodes use the host's kernel, and need its veth, bridge and netfilter modules.",fix:"\
Load the module on the host with `sudo modprobe` (usually `veth`, `ip_tables`, `iptable_nat` or `nf_tables`, and `ip_vs`\
 for IPVS). If the kernel was upgraded, reboot first.",retryable:false,signals:[{phrases:["pair interfaces: operation no\
t supported","create veth pair: Netlink error: Not supported","create veth pair: Netlink error: Operation not supported"],
says:"the kernel cannot create a veth pair, so the veth module is not loaded"},{phrases:["failed to make veth pair","cre\
ate bridge: Netlink error","failed to create bridge"],...FROM_ENGINE,with:/not supported|unknown device type/i},{phrases:NO_NETFILTER_MODULE,
from:["kind"],unless:/Permission denied|must be root/,during:(run2,line)=>run2.stage==="nodes"&&run2.startingNodes&&!line.
level},{phrases:NO_NETFILTER_MODULE,from:["kind"],with:/Error response from daemon|netavark|plugin type=/,unless:/Permission denied|must be root|Failed to Setup IP tables/,
during:run2=>!run2.stage},{phrases:["can't initialize iptables table","iptables is not available on this host","can't us\
e the IPVS proxier","No iptables support for"],dying:true,unless:/executable file not found/,during:run2=>run2.stage!=="\
network",hopelessAfter:2},{phrases:["could not insert 'ip_tables'","can't initialize iptables table","Could not fetch ru\
le set generation id"],from:["serial"],during:run2=>run2.stage!=="network",clearedBy:["INFO: starting init","running in \
system mode"],likely:true},{phrases:["can't initialize iptables table"],from:NETWORK_PODS,during:(_,line)=>line.source!==
"kind",likely:true},{phrases:["failed to setup network for sandbox"],with:/can't initialize iptables table|veth.{0,40}not supported/,
likely:true}]},"security-policy-denied":{title:"A security policy forbids the node container",about:"Nodes are privilege\
d containers. User namespace remapping, an authorization plugin, SELinux or AppArmor can refuse them.",fix:"Allow privil\
eged containers on this engine, or adjust the SELinux or AppArmor policy that refused. If you cannot, use a VM runner.",
retryable:false,signals:[{phrases:["privileged mode is incompatible with user namespaces","authorization denied by plugi\
n","/dev/dma_heap: permission denied","apparmor failed to apply profile","privileged containers are not allowed","write \
/proc/self/attr/keycreate","the docker-default profile could not be loaded","unable to apply apparmor profile","docker-d\
efault AppArmor profile was loaded","unable to apply caps: operation not permitted"],from:["kind"]},{phrases:["open sysc\
tl "],...FROM_ENGINE,with:/reopen fd \d{1,5}: permission denied/,says:"the AppArmor profile of the container that the en\
gine runs in keeps runc from setting a sysctl",fix:"Update LXC, Incus or Proxmox, whose older AppArmor profile refuses t\
his, or run the engine in a VM."},{phrases:['error mounting "sysfs"','error mounting "proc"','mounting \\"sysfs\\"','mou\
nting \\"proc\\"',"mount `proc` to","mount `sysfs` to"],...FROM_ENGINE,with:/operation not permitted|permission denied/i,
likely:true,fix:"If the engine runs in a container, make that one privileged (for LXC, allow nesting). Otherwise use a V\
M runner."},{phrases:["rejected by policy","Source image rejected"],...FROM_ENGINE,fix:"Allow the image's registry in Po\
dman's `/etc/containers/policy.json`, or use a copy in a registry that it allows."}]}}}});var POD_IMAGE,REGISTRY,askingRegistry,IMAGE_CAUSES;var init_image=__esm({"src/diagnosis/causes/image.ts"(){"use strict";
init_line();init_when();POD_IMAGE=/ImagePull|rpc error|Failed to pull image|PullImage/;REGISTRY=/\/v2\/|registry-1\.docker\.io|auth\.docker\.io|cloudflare\.docker\.com/;
askingRegistry=(run2,line)=>run2.pulling||run2.startingNodes&&REGISTRY.test(line.message);IMAGE_CAUSES={"arch-mismatch":{
title:"The node image is for another CPU architecture",about:"A node cannot run under emulation. This happens with the d\
igest of one platform, an old amd64-only image, or `DOCKER_DEFAULT_PLATFORM`.",fix:"Unset `DOCKER_DEFAULT_PLATFORM`, rem\
ove the local copy of the image, and leave `node_image` empty or take the digest in kind's release notes, which covers a\
md64 and arm64.",retryable:false,signals:[{phrases:["qemu: uncaught target signal","rosetta error","could not detect clo\
ck speed","Cannot initialize: iptables who?"],hopelessAfter:1},{phrases:["exec format error"],from:["serial"],with:/entrypoint|exec user process|\/sbin\/init|exec container process/,
hopelessAfter:1},{phrases:["exec format error"],from:CONTROL_PLANE,with:/^exec \/usr\/local\/bin\/(?:kube-(?:apiserver|scheduler|controller-manager)|etcd): /},
{phrases:["exec format error"],from:["kind"],with:/^OCI runtime exec failed/,during:run2=>run2.failed},{phrases:["no mat\
ching manifest for","no match for platform in manifest","no image found in manifest list for","no image found in image i\
ndex for","does not match the specified platform","does not provide the specified platform"],from:["kind"],unless:/for windows|ImagePull|rpc error/},
{phrases:["requested image's platform","does not match the expected platform"],from:["kind"],likely:true},{phrases:["sec\
comp is not supported"],from:["kubelet","containerd"],with:/sandbox/i,likely:true}]},"image-incompatible":{title:"This k\
ind release cannot boot this node image",about:"kind writes a kubeadm config and starts the node in a way that suits the\
 images of its own time.",fix:"Set `kubernetes_version` and leave `version` and `node_image` empty, or take an image fro\
m the notes of your kind release.",retryable:false,signals:[{phrases:["uses an old API spec"],subject:/API spec: "([^"]{1,80})"/,
says:"the kubeadm in this image no longer reads {}, which this kind release writes"},{phrases:["is registered for versio\
n"],from:["kind"],with:/no kind "(?:Cluster|Init|Join)Configuration" is registered for version "kubeadm\.k8s\.io\/v1(?:alpha|beta)\d"/,
during:(_,line)=>!line.level},{phrases:["only supports deploying clusters with the control plane version","is not compat\
ible with rootless provider"]},{phrases:["/kind/version: No such file"],from:["kind"],says:"the image has no /kind/versi\
on, so it is not a node image"},{phrases:['exec: "kubeadm": executable file not found'],from:["kind"],says:"the image ha\
s no kubeadm, so it is not a node image"},{phrases:["uses an experimental API spec"],from:["kind"],during:(_,line)=>!line.
level},{phrases:['taint "node-role.kubernetes.io/master" not found'],from:["kind"],holds:({run:run2})=>!run2.error?.text.
includes("node-role.kubernetes.io/control-plane-"),likely:true,says:'this kind release removes the "master" taint, which\
 Kubernetes no longer sets from 1.25'},{phrases:["no matches for kind"],from:["kind"],during:run2=>/failed to (?:apply overlay network|add default storage class)/.
test(run2.error?.message??""),says:"this kind release installs an object whose API this Kubernetes has dropped"},{phrases:[
"/kind/manifests/default-cni.yaml: No such file"],from:["kind"],says:"the image is older than this kind release, which e\
xpects a network plugin in it"},{phrases:["unknown containerd config version","failed to detect containerd snapshotter"],
from:["kind"],with:/config version: \d|snapshotter$/,says:"the image's containerd is newer than `kind load` of this rele\
ase knows"}]},"image-pull-rate-limit":{title:"The registry's pull limit is reached",about:"Docker Hub limits anonymous p\
ulls by address, and self-hosted runners often share one. The limit lasts for hours.",fix:"Log in to the registry before\
 this step, or set `docker_hub_mirror`.",retryable:false,signals:[{phrases:["toomanyrequests","pull rate limit"],...FROM_ENGINE,
unless:POD_IMAGE},{phrases:["429 Too Many Requests"],from:["kind"],unless:POD_IMAGE,during:askingRegistry}]},"image-not-\
found":{title:"The image does not exist, or needs a login",about:"The registry has no such tag or digest, or hides it fr\
om this user. `kindest/node` has only full versions, and not all of them.",fix:"Set `kubernetes_version` instead of `nod\
e_image` to get a published image. For an image of your own, check its name and log in to its registry.",retryable:false,
signals:[{phrases:["manifest unknown","pull access denied","requested access to the resource is denied","repository does\
 not exist","name unknown","invalid reference format","insufficient_scope"],...FROM_ENGINE,unless:POD_IMAGE,subject:/manifest for ([^ ]{1,300}) not found|access denied for ([^ ,]{1,300})/,
says:"the registry has no image {} that this runner may pull"},{phrases:["manifest for ","failed to resolve reference","\
reading manifest "],...FROM_ENGINE,with:/not found/,unless:POD_IMAGE,subject:/(?:manifest for |reference ")([^ "]{1,300})/,
says:"the registry has no image {}"},{phrases:["unknown: artifact ","unknown: repository ","The named manifest is not kn\
own"],from:["kind"],with:/not (?:found|known)/,during:run2=>run2.pulling},{phrases:["did not resolve to an alias","short\
-name resolution enforced"],...FROM_ENGINE,says:"Podman does not know in which registry to look for an image whose name \
has none",fix:"Write the image's name in full, with its registry, such as `docker.io/kindest/node`."},{phrases:["Error r\
esponse from daemon","error from registry","initializing source","failed to authorize","denied: denied"],from:["kind"],with:/(?:^|: )(?:denied|unauthorized)(?::|\.?$)|token: .{0,400}403 Forbidden|bearer token: .{0,60}403/,
unless:POD_IMAGE,during:askingRegistry,says:"the registry denies the pull: the image does not exist, or it needs a login"},
{phrases:["unauthorized: ","401 Unauthorized","no basic auth credentials"],from:["kind"],during:run2=>run2.pulling,likely:true}]},
"image-pull-network":{title:"The registry could not be reached",about:"A pull broke off on the network, or the registry \
answered with a server error.",fix:"Check DNS and the firewall on the runner, and the engine's proxy settings. `docker_h\
ub_mirror` can point to a nearer registry.",retryable:true,signals:[{phrases:["x509: certificate","failed to verify cert\
ificate","server gave HTTP response to HTTPS client"],from:["kind"],during:askingRegistry,retryable:false,fix:"Make the \
engine trust the certificate of the registry or of the proxy before it, and check the runner's clock."},{phrases:["TLS h\
andshake timeout","i/o timeout","connection reset by peer","no such host","unexpected EOF","connection refused","connect\
ion timed out","network is unreachable","no route to host","server misbehaving","failure in name resolution","Client.Tim\
eout exceeded","context deadline exceeded","request canceled","unexpected HTTP status: 5","500 Internal Server Error","5\
02 Bad Gateway","503 Service Unavailable","504 Gateway Time","stream error: stream ID","timeout awaiting response header\
s","tls: bad record MAC","tls: handshake failure","first record does not look like a TLS handshake","http2: server sent \
GOAWAY","use of closed network connection","layer verification failed","unexpected commit digest","short read: expected",
"connectex: ","dial tcp: lookup"],from:["kind"],unless:/\.sock|for API route|error during connect|ImagePull|rpc error/,during:askingRegistry},
{phrases:["error parsing HTTP ",": Service Unavailable",": Bad Gateway",": Gateway Timeout"],from:["kind"],unless:/parsing HTTP (?!408|5\d\d)|for API route|ImagePull|rpc error/,
during:askingRegistry},{phrases:["Error response from daemon","error pulling image configuration","pinging container reg\
istry"],from:["kind"],with:/: EOF\.?$/,during:askingRegistry}]}}}});var ANSWERED,controlPlaneLives,NETWORK_CAUSES;var init_network=__esm({"src/diagnosis/causes/network.ts"(){"use strict";init_line();
init_host();init_when();ANSWERED=[" 200 OK in ",'status="200 OK"',"201 Created","404 Not Found","500 Internal Server Err\
or","components are healthy","kube-apiserver is healthy","signature and contents are valid","This node has joined the cl\
uster"];controlPlaneLives=({health,nodes})=>!health.hasDied("kube-apiserver","etcd")&&!nodes.any("stopped");NETWORK_CAUSES=
{"proxy-misconfigured":{title:"A proxy is in the way",about:"kind hands the host's proxy variables to the nodes. There `\
localhost` is the node itself, and requests to other nodes must not go through the proxy.",fix:"Give `HTTP_PROXY` and `H\
TTPS_PROXY` an address that containers can reach, and add the nodes' names and subnets to `NO_PROXY`. For a pull, check \
the proxy settings of the engine itself.",retryable:false,signals:[{phrases:["proxyconnect tcp","Proxy Authentication Re\
quired"],from:["kind","kubelet"],unless:/ImagePull|PullImage|pull(?:ing)? and unpack|dl\.k8s\.io|kubernetes-release|version from the internet/,
clearedBy:ANSWERED},{phrases:[": Forbidden",": Service Unavailable",": Bad Gateway",": Gateway Timeout"],from:["kind","k\
ubelet"],with:/(?:(?:Get|Post) "?https:\/\/[^ /]{1,260}:6443[^ ]{0,400}|Unable to connect to the server): (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Timeout)(?:"|$)/,
clearedBy:ANSWERED,likely:true},{phrases:["proxyconnect tcp"],from:["kubelet","containerd"],with:/sandbox image/,likely:true}]},
"ipv6-unavailable":{title:"The nodes get no IPv6 address",about:"The config asks for IPv6 or dual stack, but the host ha\
s IPv6 off, or a `kind` network without it exists already.",fix:"Enable IPv6 on the host and run `docker network rm kind\
`, so that kind makes it anew; or set `networking.ipFamily` to `ipv4`.",retryable:false,signals:[{phrases:["failed to ge\
t IPv6 address for node","Cannot read IPv6 setup for bridge","IPv6 is disabled and cannot be configured","failed to get \
IPV6 address; is the docker daemon","Unable to enable IPv6 addresses on bridge"],from:["kind"]},{phrases:["assign reques\
ted address","address family not supported"],...FROM_ENGINE,with:/(?:listen|bind).{0,30}\[::1?\]/},{phrases:["net/ipv6/c\
onf/","net.ipv6.conf."],...FROM_ENGINE,with:/(?:Error response from daemon|OCI|netavark).{0,600}(?:no such file|unknown key)/i}]},
"network-setup-failed":{title:"The nodes' network does not work",about:"The engine could not create the `kind` network o\
r connect a node to it, or a firewall keeps the nodes on it apart.",fix:"Run `docker network prune`, check the engine's \
`default-address-pools` and the host's firewall, and use a current kind release.",retryable:false,signals:[{phrases:["ne\
tworks have overlapping","is ambiguous (","network with name kind already exists"],from:["kind"],with:/network/,retryable:true,
fix:"Two jobs may have created the `kind` network at once. If it happens again, remove the networks that clash (`docker \
network ls`)."},{phrases:["non-overlapping IPv4 address pool","non-overlapping IPv6 address pool","have been fully subne\
tted","Pool overlaps","find a non-overlapping subnet","is already used on the host or by another config","could not find\
 free subnet","no available IPv4 addresses","failed to find free IP in range","overlaps with other one on this address s\
pace"],from:["kind"]},{phrases:NO_NETFILTER_MODULE,from:["kind"],unless:/Permission denied|must be root/,during:(run2,line)=>run2.
stage==="network"||!run2.stage&&line.message.includes("Setup IP tables"),says:"the host's kernel lacks a netfilter modul\
e that the engine needs for the network",fix:"Load the module on the host: `sudo modprobe ip6table_nat` if the error is \
about ip6tables, else `iptable_nat`. To do without IPv6, use kind 0.31 or later, or run `docker network create kind` fir\
st."},{phrases:["unable to execute nft",'unable to execute "nft"',"failed to find iptables","failed to locate iptables",
"iptables not found"],...FROM_ENGINE,unless:/WARNING/,says:"the engine cannot run the firewall tool, nft or iptables, wi\
th which it sets up networks",fix:"Install the `nftables` or `iptables` package, whichever the error names, on the engin\
e's machine."},{phrases:["needs CNI plugin","failed to find plugin",'could not find "netavark"',"aardvark-dns binary not\
 found"],...FROM_ENGINE,unless:/will not be enabled|level=warn|WARN/,fix:"Install the network helper named on the engine\
's machine: the CNI plugins for nerdctl, `netavark` for Podman."},{phrases:["plugin firewall does not support config ver\
sion"],...FROM_ENGINE,likely:true,fix:"Upgrade the CNI plugins to 1.1 or later (`containernetworking-plugins`), or use P\
odman with netavark."},{phrases:["Could not process rule","did not return successfully while applying ruleset"],...FROM_ENGINE,
fix:"The kernel refused an nftables rule, most often for a module that it lacks. Reboot if the kernel was upgraded, upda\
te it (on WSL: `wsl --update`), or switch the engine's firewall driver to iptables."},{phrases:["ZONE_CONFLICT","INVALID\
_ZONE"],...FROM_ENGINE,fix:"Restart firewalld and then the engine, and leave the engine's bridges in firewalld's `docker\
` zone."},{phrases:["already exists in network"],...FROM_ENGINE,with:/endpoint with name/,fix:"A node that is gone still\
 holds its place: `docker network disconnect --force kind <node>`."},{phrases:["Failed to Setup IP tables","Failed to pr\
ogram FILTER chain","Failed to program NAT chain","No chain/target/match by that name","Unable to enable DNAT rule","fai\
led to update nftables","iptables failed: ","failed to set IP forwarding"],from:["kind"],during:(run2,line)=>!line.level&&
run2.startingNodes,fix:"Restart the engine, so that it makes its firewall chains again. If that does not help, the host'\
s kernel lacks a netfilter module: reboot after a kernel upgrade. If the error is about ip6tables, use kind 0.31 or late\
r, or run `docker network create kind` first."},{phrases:["no route to host"],from:["kind"],with:/:6443/,times:2,clearedBy:ANSWERED,
holds:({nodes})=>!nodes.any("stopped"),likely:true,says:"a node keeps finding no route to the API server, as when a fire\
wall on the host drops traffic between containers"},{phrases:["no route to host"],from:["kind"],with:/error execution phase preflight: .{0,600}:6443/,
holds:({nodes})=>!nodes.any("stopped"),likely:true},{phrases:['network "kind" not found',"network kind not found","unabl\
e to find network with name or ID kind","no such network: "],from:["kind"],during:run2=>(run2.stage??"nodes")==="nodes"&&
run2.startingNodes,likely:true},{phrases:["Error response from daemon"],...FROM_ENGINE,with:/: network [\da-f]{12,64} not found/,
likely:true,retryable:true},{phrases:["Error response from daemon","Error: netavark","could not create network"],from:["\
kind"],during:run2=>run2.stage==="network",likely:true},{phrases:["failed to set up container networking","failed to cre\
ate endpoint","netavark: ","netavark (exit code","aardvark-dns failed to start","pasta failed with exit code","slirp4net\
ns failed","configuring network namespace for container","failed to call cni.Setup","failed to verify networking setting\
s","failed to create default network",'plugin type="'],...FROM_ENGINE,unless:/sandbox|level=(?:debug|info)/,likely:true,
fix:"Restart the engine and run `docker network rm kind`, so that kind makes the network anew. If it fails again, the en\
gine's own log has the reason (`journalctl -u docker`)."}]},"node-dns-race":{title:"The control plane's name did not lea\
d to it in time",about:"Inside a node, the control plane is reached by name, through the engine's DNS. On some hosts tha\
t answers late or wrongly for a few seconds.",fix:"If kind runs in a container with the host's Docker socket mounted, th\
is can happen every time: run it on the host or with Docker in Docker. Elsewhere, run the job again, and check that cont\
ainers on the `kind` network can look each other up by name.",retryable:true,signals:[{phrases:["6443 was refused","6443\
: connect: connection refused"],from:["kind"],during:run2=>/failed to remove (?:control plane|master) /.test(run2.error?.
message??""),holds:controlPlaneLives,likely:true,says:"the control plane was set up, but kind's next call to the API ser\
ver was refused, and no log shows that server dying"},{phrases:["no such host","server misbehaving","failure in name res\
olution"],from:["kind"],with:/lookup [\w.-]{0,253}-(?:control-plane|external-load-balancer)/,clearedBy:[...ANSWERED,"644\
3: connect: connection refused"],holds:({nodes})=>!nodes.any("stopped"),likely:true,subject:/lookup ([\w.-]{1,253})/,says:"\
the engine's DNS did not resolve {}"}]},"cni-not-ready":{title:"The pod network did not come up",about:"A node is Ready \
only once a network plugin runs on it. Either none is installed, or it or kube-proxy keeps failing.",fix:"Read the log o\
f the network pod that fails, and use a current kind release.",retryable:true,signals:[{phrases:["nf_conntrack_max: perm\
ission denied","hashsize: permission denied"],from:NETWORK_PODS,hopelessAfter:1,retryable:false,fix:"Use kind 0.11.1 or \
later, and set no `conntrack` limits in a KubeProxyConfiguration patch: a node may not change them."},{phrases:["Timed o\
ut waiting for Ready","(NotReady)"],from:["kind"],holds:({facts,run:run2})=>facts.plan?.config.networking?.disableDefaultCNI??
run2.skippedCni,likely:true,retryable:false,says:"the default network plugin is turned off, so no node can become Ready",
fix:"Install your network plugin first and wait for the nodes afterwards, or remove `disableDefaultCNI`."},{phrases:["co\
mmand failed","maximum retries","level=fatal","unable to create proxier"],from:NETWORK_PODS,dying:true,during:(_,line)=>line.
source==="kube-proxy"||line.source==="cni",holds:controlPlaneLives,likely:true}]}}}});function isRandomPort(port,{facts,run:run2}){if(!port)return false;const config=facts.plan?.config;if(config){const mapped=config.
nodes.flatMap(node=>node.extraPortMappings??[]).map(({hostPort})=>hostPort);return![...mapped,config.networking?.apiServerPort].
includes(Number(port))}const command=run2.error?.text??"";return Number(port)>=32768&&(command.includes(`:${port}:6443`)||
!command.includes(`:${port}:`))}var NODE_CONTAINER_CAUSES;var init_node_container=__esm({"src/diagnosis/causes/node-cont\
ainer.ts"(){"use strict";init_ports();init_when();NODE_CONTAINER_CAUSES={"port-in-use":{title:"A host port is already in\
 use",about:"Something else listens on a port that a node publishes. When it is the API server's random port, the action\
 tries again.",fix:"Stop what listens on the port (`sudo ss -ltnp` names it), or change `hostPort` or `apiServerPort` in\
 the config. Only one node can publish each port.",retryable:false,signals:[{phrases:["address already in use"],...FROM_ENGINE,
with:/aardvark|dnsmasq|(?:udp|tcp) listener on [^ ]{1,50}:53\b/,says:"Podman's DNS server cannot listen on port 53, whic\
h another one holds on all addresses",fix:"Make the host's DNS server listen on its own addresses only, or set `dns_bind\
_port` in `containers.conf`."},{phrases:["address already in use","port is already allocated","Only one usage of each so\
cket address","EADDRINUSE"],from:["kind"],with:/bind|listen|port/i,unless:/failed to create listener|listen EADDRINUSE/,
during:run2=>run2.startingNodes,subject:HOST_PORT,says:"port {} on the host is taken, so the node cannot publish it",retryable:isRandomPort},
{phrases:["proxy already running"],from:["kind"],during:run2=>run2.startingNodes,likely:true,says:"Podman's VM forwards \
one of the node's ports already"},{phrases:["forbidden by its access permissions"],...FROM_ENGINE,with:/bind: /,subject:HOST_PORT,
says:"Windows has reserved port {}, or a service holds it",fix:"Choose a port that `netsh interface ipv4 show excludedpo\
rtrange protocol=tcp` does not list, and that no service uses.",retryable:isRandomPort},{phrases:["ports are not availab\
le"],...FROM_ENGINE,unless:/permission denied|not allowed|vmnetd/,subject:HOST_PORT,likely:true,retryable:isRandomPort}]},
"mount-invalid":{title:"An extra mount cannot be made",about:"A `hostPath` is missing, not shared or of the wrong type, \
or a `containerPath` is one that kind mounts itself: `/run`, `/tmp` or `/var`.",fix:"Correct the entry in `extraMounts`:\
 the `hostPath` must exist on the engine's machine, and the `containerPath` must be free.",retryable:false,signals:[{phrases:[
"/lib/modules"],...FROM_ENGINE,with:/(?:statfs |source path ')\/lib\/modules'?: /,unless:/no space left/,says:"the engin\
e's machine has no /lib/modules, which kind mounts into every node",fix:"Create the folder on the engine's machine: `sud\
o mkdir -p /lib/modules`. It may stay empty."},{phrases:["Duplicate mount point","duplicate mount destination"],from:["k\
ind"],subject:/point: (\/[^ ]{0,300}?)\.?$|(\/[^ :]{0,300}): duplicate/,says:"the node would have two mounts at {}"},{phrases:[
"unable to resolve absolute path for hostPath","Mounts denied","is not shared from","not a shared mount","not a shared o\
r slave mount","bind source path does not exist","error while creating mount source path","invalid volume specification",
"invalid mount config","trying to mount a directory onto a file","mount path must be absolute","invalid container path",
"empty section between colons","daemon: invalid mode: ","Error: invalid option type","host directory cannot be empty","i\
nvalid characters for a local volume name","user declined directory sharing","Drive has not been shared"],from:["kind"],
unless:/no space left|could cause issues/,subject:/(?:hostPath: "|path '?|exist: |mounting ")(\/[^ "':]{1,300})/},{phrases:[
"Error: statfs "],from:["kind"],with:/no such file or directory/,subject:/statfs ([^:]{1,300}):/,says:"the host has no {\
}"},{phrases:['error mounting "/'],...FROM_ENGINE,unless:/mounting "[^"]{0,200}\/(?:docker|containers|containerd)\/|mounting "\/(?:sys|proc|dev)\b|no space left/,
subject:/mounting "([^"]{1,300})"/,likely:true}]},"name-too-long":{title:"The cluster name is too long",about:"A node's \
name is the cluster's with `-control-plane` and perhaps a number added, and may have 63 characters.",fix:"Shorten `clust\
er_name` to 49 characters or fewer; with several control planes, to 40.",retryable:false,signals:[{phrases:["sethostname\
: invalid argument"],says:"the kernel refused the node's name as a host name"},{phrases:["404 Not Found",'" not found',"\
must be no more than 63"],from:["kind","kubelet"],with:/[Nn]odes?(?:\/| ")[a-z0-9.-]{64}/,subject:/[Nn]odes?(?:\/| ")([a-z0-9.-]{64,253})/,
says:"the node {} cannot register, as its name has more than 63 characters"},{phrases:["must be no more than 63"],from:[
"kind","kubelet"],with:/Invalid value: "[a-z0-9.-]{30,240}-(?:control-plane|worker)\d{0,3}"/,subject:/Invalid value: "([a-z0-9.-]{64,253})"/,
says:"the node name {} has more than 63 characters"},{phrases:["is probably too long"],holds:({run:run2})=>run2.failed&&
run2.stage!=="pull"&&run2.stage!=="network",likely:true}]},"kubeconfig-unwritable":{title:"The kubeconfig cannot be writ\
ten",about:"The cluster came up, but kind could not lock or write the file for its credentials.",fix:"Point `kubeconfig`\
 to a file in a folder that the job may write to.",retryable:false,signals:[{phrases:["failed to lock config file"],with:/file exists/i,
unless:/delete cluster|update kubeconfig/,subject:/open (.{1,300}?\.lock)/,says:"another process holds {}, or left it be\
hind",fix:"Delete the lock file if nothing uses it, or give each job its own `kubeconfig`.",retryable:true},{phrases:["f\
ailed to lock config file","failed to write KUBECONFIG","failed to create directory for KUBECONFIG","failed to get kubec\
onfig to merge","failed to create kubeconfig output directory"],unless:/delete cluster|update kubeconfig/,subject:/(?:open|mkdir) ([^:]{1,300}):/},
{phrases:["failed to get kubeconfig from node"],with:/from node: (?:open|mkdir) /,subject:/(?:open|mkdir) ([^:]{1,300}):/}]},
"cluster-exists":{title:"A cluster of this name exists already",about:"The engine has nodes with this cluster's name, fr\
om an earlier step or another job.",fix:"Choose another `cluster_name`, or remove the old cluster first with `kind delet\
e cluster --name <name>`.",retryable:false,signals:[{phrases:["already exist for a cluster with the name","a cluster wit\
h the name","is already in use by","is already used by ID","volume already exists"],from:["kind"],with:/already exist for|cluster with the name.{1,300}already exists|-(?:control-plane|worker|external-load-balancer)\d{0,3}(?:"| already exists)/,
during:run2=>run2.failedCreations<2,subject:/name "\/?([^"]{1,253})"/,says:"the name {} is taken by containers that exis\
t already"}]}}}});var NOT_A_DISK,RESOURCE_CAUSES;var init_resources=__esm({"src/diagnosis/causes/resources.ts"(){"use strict";NOT_A_DISK=/inotify|fsnotify|watch|cgroup|control group|manager object|cpuset|keyring|session key|\bbpf|namespace:|unshare|\/dev\/(?:full|pts)/i;
RESOURCE_CAUSES={"inotify-exhausted":{title:"The host has run out of inotify instances or watches",about:"All nodes draw\
 on the inotify limits of the one kernel that they share. The error reads like a limit on open files or a full disk, and\
 often hits only the last worker.",fix:"On the machine that runs the containers: `sudo sysctl -w fs.inotify.max_user_ins\
tances=1024 fs.inotify.max_user_watches=524288`, or higher if it has those already.",retryable:false,signals:[{phrases:[
"too many open files"],with:/inotify|fsnotify|failed complete|manager object|watcher|directory watch|change event source|conf monitor|cAdvisor/i,
hopelessAfter:1,says:'no inotify instance is left (fs.inotify.max_user_instances), which shows as "too many open files"'},
{phrases:["too many open files"],dying:true,unless:/open \/|accept|socket|dial|pipe|fork/,likely:true},{phrases:["no spa\
ce left on device","inotify watch limit reached"],with:/inotify|fsnotify|failed complete|directory watch|to watch |add(?:ing)? (?:a )?watch/i,
hopelessAfter:1,says:"no inotify watch is left (fs.inotify.max_user_watches); the disk is not at fault"}]},"keyring-exha\
usted":{title:"The kernel's keyring quota is used up",about:"Every container takes a session key, and a user other than \
root may hold only 200 by default.",fix:"On the host: `sudo sysctl -w kernel.keys.maxkeys=20000 kernel.keys.maxbytes=500\
000`.",retryable:false,signals:[{phrases:["disk quota exceeded"],with:/session key|keyring/i}]},"disk-full":{title:"The \
disk is full",about:"The node image takes about 1 GB, and each node more again, under the container engine's data folder\
.",fix:"Free space on the disk that holds the engine's data (`docker system prune --all`, or remove the runner's unused \
toolchains), or use a runner with a larger one.",retryable:false,signals:[{phrases:["no space left on device"],with:/writ|copy|layer|mkdir|open |creat|extract|alloc|sav|sync|renam|link|unpack|snapshot|\bWAL\b|(?:cp|tar|touch|sed): /i,
unless:NOT_A_DISK,alarming:true,hopelessAfter:1},{phrases:["not enough space on the disk","free data blocks which is les\
s than minimum"],from:["kind"]},{phrases:["must evict pod(s) to reclaim"],with:/ephemeral-storage|nodefs|imagefs/,from:[
"kubelet"],alarming:true,says:"so little disk is left that pods are being evicted"},{phrases:["no space left on device"],
unless:NOT_A_DISK,during:(_,line)=>!line.fatal,likely:true}]},"out-of-memory":{title:"The nodes ran out of memory",about:"\
The kernel killed a process in a node, or refused it memory. A control plane needs about 1 GB.",fix:"Give the runner, it\
s VM or its container more memory, or ask for fewer nodes.",retryable:false,signals:[{phrases:['"OOMKilled": true'],from:[
"inspect"],says:"the kernel killed one of its processes for lack of memory"},{phrases:['"Memory": '],from:["inspect"],with:/^ {0,16}"Memory": (?:[12]\d{8}|\d{7,8}),/,
during:(_,line)=>/-control-plane\d{0,3}$/.test(line.node??""),hopelessAfter:1,outlived:true,says:"the engine allows it l\
ess than 300 MB of memory, too little for a control plane",fix:"Raise or remove the engine's memory limit on the node: a\
 control plane needs about 1 GB."},{phrases:["container init was OOM-killed","runtime: out of memory","killed by the OOM\
 killer","result 'oom-kill'"]},{phrases:["cannot allocate memory"],unless:/cgroup|bpf|seccomp|tables|netlink|sysctl/i,likely:true},
{phrases:["out of memory: Killed process","out of memory: Kill process","oom-kill:constraint","System OOM encountered"],
with:/(?:\(|task=|victim process: )(?:kube|etcd|containerd|systemd|runc)/,likely:true},{phrases:["TaskOOM event"],from:[
"containerd"],likely:true}]},"etcd-slow":{title:"etcd is too slow",about:"etcd waits for the disk on every write. On a s\
low or busy one, requests time out and leaders are lost.",fix:"Leave `tune_cluster` on, run fewer control planes or fewe\
r jobs at once, or use a runner with a faster disk.",retryable:true,signals:[{phrases:["etcdserver: request timed out","\
etcdserver: leader changed"],from:["kind"],clearedBy:["Announced new etcd member","was promoted as a voting member","Thi\
s node has joined the cluster"],holds:({nodes})=>!nodes.any("stopped"),likely:true},{phrases:["slow fdatasync","wal: syn\
c duration of"],from:["etcd"],times:3,holds:({nodes})=>!nodes.any("stopped"),likely:true,says:"writes to the disk keep t\
aking more than a second"}]}}}});var UNEXPLAINED,TABLE,CAUSES;var init_causes=__esm({"src/diagnosis/causes/index.ts"(){"use strict";init_action();init_cgroups();
init_config();init_engine();init_host();init_image();init_network();init_node_container();init_resources();UNEXPLAINED={
unknown:{title:"The cluster did not come up",about:"The logs show a failure but no known cause. The report names the sta\
ge, the component that is down and its last error. The action tries once more, unless that error would come again.",fix:"\
Start from the error that the report quotes. Its advice depends on the stage that failed.",retryable:true}};TABLE={...RESOURCE_CAUSES,
...CGROUP_CAUSES,...HOST_CAUSES,...CONFIG_CAUSES,...ENGINE_CAUSES,...NODE_CONTAINER_CAUSES,...NETWORK_CAUSES,...IMAGE_CAUSES,
...ACTION_CAUSES,...UNEXPLAINED};CAUSES=TABLE}});function diagnosisOf(cause,detail,extra={}){const{title,fix,retryable}=CAUSES[cause];return{cause,confidence:"certain",retryable,
title,detail,fix,evidence:[],suspects:[],...extra}}var init_failure=__esm({"src/diagnosis/failure.ts"(){"use strict";init_causes()}});function knownMismatch(kind,kubernetes){const beforeCatalogue=!atLeast(kind,"v0.11.0")&&atLeast(kubernetes,"v1.21.0");return whyCannotBoot(
kind,kubernetes)??(beforeCatalogue?"Kubernetes 1.21 and later need kind v0.11.0 or later":void 0)}function inferred(unknown,setting,hasNodeLogs){
const[kind,kubernetes]=[setting.kindVersion,setting.kubernetesVersion].map(text=>parseVersion(text??""));if(!kubernetes)
return unknown;const{detail,evidence,node}=unknown;const as=(cause,why)=>diagnosisOf(cause,`${why}. ${detail}`,{confidence:"\
likely",evidence,...node&&{node}});const mismatch=kind&&knownMismatch(kind,kubernetes);if(mismatch)return as("image-inco\
mpatible",mismatch);if(!hasNodeLogs&&setting.cgroupVersion==="1"&&atLeast(kubernetes,"v1.35.0")){return as("cgroup-v1-un\
supported",`The host uses cgroup v1, on which Kubernetes ${kubernetes} does not start`)}return unknown}var init_inferred=__esm(
{"src/diagnosis/inferred.ts"(){"use strict";init_compatibility();init_versions();init_failure()}});var WORTH,TELLING,CHECK,ERROR,BARE_FAILURE,COMPLAINT,FILLER,OUTPUT_BEGINS,OUTPUT_ENDS,RETRY,UNHEADED_LINES,KindReason;var init_kind_reason=__esm(
{"src/diagnosis/kind-reason.ts"(){"use strict";init_phrase_index();WORTH={retry:1,output:2,complaint:3,error:4,runtime:5,
kubeadm:6,check:7};TELLING=new PhraseIndex([["error execution phase",WORTH.kubeadm],["OCI runtime ",WORTH.runtime],["run\
c create failed",WORTH.runtime],["runc run failed",WORTH.runtime],["Error response from daemon",WORTH.runtime],["level=f\
atal",WORTH.error],["Internal error occurred",WORTH.error]]);CHECK=/^\[ERROR \w/;ERROR=/^(?:[Ee]rror: |ERRO\[|FATA\[|panic: |(?:docker|podman|nerdctl|runc|crun|ctr|kubeadm): )/;
BARE_FAILURE=/^(?:[Ff]ailed to|[Uu]nable to|[Cc]ould(?: not|n't)|[Cc]annot) /;COMPLAINT=/error|fail|fatal|n't |not |no such|unable|refused|denied|invalid|unknown|timed out|deadline/i;
FILLER=/^(?:[\w.-]{1,40}\/[^ ]{1,300}$|runtime\.\w{1,20}$|main\.main$|- |This error is likely|If you (?:are on|know)|Here is one|Once you have|To see the|To troubleshoot|Additionally, a|Unfortunately|(?:See|Run) '.{1,60}--help'|Usage:|Stack Trace:|Deleted nodes|kind-setup: |\[(?!kubelet-check\] The)[a-z-]{2,30}\] |(?:error: )?error execution phase [^ :]{1,80}$|WARNING|[•✓✗] )/;
OUTPUT_BEGINS=/^(?:Command Output:|Output:$|kind-setup: kubeadm's output so far)/;OUTPUT_ENDS=/^(?:Stack Trace:|Error: Process completed|Process completed with|make(?:\[\d\])?: )/;
RETRY=/(?:will try again|Retrying due to error|will retry): /i;UNHEADED_LINES=3;KindReason=class{line;worth=0;inOutput=false;closed=false;previous;above;commandFailedAt=-Infinity;reset(){
this.line=this.previous=this.above=void 0;this.worth=0;this.inOutput=this.closed=false;this.commandFailedAt=-Infinity}read(line){
const{message,text,level}=line;if(message.startsWith('Creating cluster "'))return this.reset();if(this.closed)return;const{
above}=this;this.above=line;if(level==="I"||level==="W"){if(RETRY.test(message))this.take(line,WORTH.retry);return}if(this.
worth===WORTH.retry&&/^\[[a-z-]{2,30}\] /.test(message))[this.line,this.worth]=[void 0,0];const begins=message===text?OUTPUT_BEGINS.
test(text):text.includes("Command Output:");if(begins)this.inOutput=true;if(text.includes('" failed with error: '))this.
commandFailedAt=line.number;if(OUTPUT_ENDS.test(message)){if(!this.line&&above&&message.startsWith("Stack")&&!OUTPUT_BEGINS.
test(above.message))this.line=above;this.closed=this.inOutput&&this.line!==void 0;this.inOutput=false}else if(this.isBarePhase(
message)){if(this.previous)this.take(this.previous,WORTH.kubeadm)}else if(above&&this.isContinued(above,line)){this.take(
{...line,message:`${above.message} ${message}`},Math.max(this.worth,WORTH.complaint))}else{this.weigh(line,begins)}}isContinued(above,{
text,number,message}){const opens=above===this.line||/^(?:ERROR: |Unfortunately, an error)/.test(above.message);const outweighed=above!==
this.line&&this.worth>WORTH.complaint;const follows=number===above.number+1&&/^\s/.test(text)&&!CHECK.test(message);return opens&&
!outweighed&&follows&&above.message.endsWith(":")&&!FILLER.test(message)}isBarePhase(message){return message.startsWith(
"error execution phase")&&!message.includes(": ")}weigh(line,begins){const{message,text}=line;const telling=Math.max(0,...TELLING.
find(message));const marked=CHECK.test(message)?WORTH.check:ERROR.test(message)?WORTH.error:0;const worth=Math.max(telling,
marked,BARE_FAILURE.test(message)||line.level?WORTH.complaint:0);const unheaded=line.number-this.commandFailedAt<=UNHEADED_LINES&&
COMPLAINT.test(message);if(worth===0&&!this.inOutput&&!unheaded)return;if(FILLER.test(message)||OUTPUT_BEGINS.test(message)||
text.includes('" failed with error: exit status'))return;if(worth===0&&!begins&&/^\s/.test(text))return;const complains=worth>
0||COMPLAINT.test(message);if(complains&&!(this.previous&&line.number-this.previous.number<60&&BARE_FAILURE.test(message))){
this.previous=line}this.take(line,worth||(complains?WORTH.complaint:WORTH.output))}take(line,worth){if(worth<this.worth)
return;this.worth=worth;this.line=line}}}});var STEPS,FAILURES,ENDED,EVENTS,MARKERS,ERROR2,KindRun;var init_kind_run=__esm({"src/diagnosis/kind-run.ts"(){"use stric\
t";init_phrase_index();init_quote();STEPS=[["Ensuring node image","pull"],["Preparing nodes","nodes"],["Configuring the \
external load balancer","config"],["Writing configuration","config"],["Creating kubeadm config","config"],["Starting con\
trol-plane","init"],["Joining more control-plane nodes","join"],["Joining worker nodes","join"],["for control-plane = Re\
ady","ready"]];FAILURES=[['failed to pull image "',"pull"],["failed to ensure docker network","network"],["failed to ens\
ure podman network","network"],["failed to ensure nerdctl network","network"],["could not find a log line that matches",
"nodes"],["failed to generate kubeadm config","config"],["failed to init node with kubeadm","init"],["failed to remove c\
ontrol plane","init"],["failed to remove master taint","init"],["failed to join node with kubeadm","join"],["Timed out w\
aiting for Ready","ready"],["ERROR: failed to load image","addons"],["failed to create cluster: failed to lock config fi\
le","kubeconfig"]];ENDED="kind-setup: attempt ended: ";EVENTS={begin:['Creating cluster "'],longName:["is probably too l\
ong"],succeed:["Set kubectl context to","You can now use your cluster","Cluster creation complete"," Ready after "],await:[
"kind-setup: stage: ready"],end:[ENDED],fail:["failed to create cluster"],kubeadmError:["error execution phase","Unfortu\
nately, an error has occurred","kubelet isn't running or healthy"],init:['loading configuration from "/kind/kubeadm.conf\
"',"[init] Using","[wait-control-plane]"],join:["[discovery] "],pull:["Unable to find image","Trying to pull"],pulled:["\
Status: Downloaded newer image","Writing manifest to image destination"],stepEnd:["Process completed with exit code"],cni:[
"Installing CNI"],storage:["Installing StorageClass"]};MARKERS=new PhraseIndex([...STEPS.map(([phrase,step])=>[phrase,{step}]),
...FAILURES.map(([phrase,failure])=>[phrase,{failure}]),...Object.entries(EVENTS).flatMap(([event,phrases])=>phrases.map(
phrase=>[phrase,{event}]))]);ERROR2=/^(?:ERROR: |Error: |ERRO\[|✗ |time="[^"]{1,40}" level=(?:error|fatal))/;KindRun=class{stage;seen=false;succeeded=false;error;ended;failedCreations=0;stepEnded=false;pullsImage=false;bootFailed=false;installed=new Set;errorWeight=0;warnedOfName=false;get failed(){
return this.error!==void 0||this.ended!==void 0}get pulling(){return this.stage==="pull"||this.pullsImage&&!this.bootFailed&&
(this.stage??"nodes")==="nodes"}get beforeBoot(){return[void 0,"start","network","pull","nodes"].includes(this.stage)}get startingNodes(){
return this.beforeBoot&&!this.bootFailed}get skippedCni(){return this.installed.has("storage")&&!this.installed.has("cni")}get node(){
const waitedFor=this.ended&&/\bnode ([\w.-]{1,253}) (?:is|\()/.exec(this.ended.message);return(waitedFor??/(?:exec --privileged(?: -i)?|run --(?:host)?name) ([\w.-]{1,253})/.
exec(this.error?.text??""))?.[1]}read(line){let fresh=false;const markers=MARKERS.find(line.message);for(const marker of markers){
if("step"in marker)this.step(marker.step,line);else if("failure"in marker)this.failAt(marker.failure,line);else if(marker.
event==="begin"||marker.event==="longName")fresh=this.begin(marker.event);else this.note(marker.event,line)}if(this.succeeded)
return fresh;if(ERROR2.test(line.message))this.fail(line,line.message.startsWith("\u2717")?1:2);return fresh}begin(event){
const begun=this.warnedOfName&&event==="begin";this.warnedOfName=event==="longName";if(begun)return false;this.stage="st\
art";this.seen=true;this.succeeded=this.pullsImage=this.bootFailed=this.stepEnded=false;this.error=this.ended=void 0;this.
errorWeight=0;this.installed.clear();return this.failedCreations===0}step(stage,line){if(this.succeeded||line.level)return;
this.seen=true;this.stage=stage==="pull"&&line.message.startsWith("\u2713")?"nodes":stage}failAt(stage,line){if(stage===
"pull"&&(this.succeeded||/rpc error|ImagePull|Failed to pull/.test(line.message)))return;this.stage=stage;this.seen=true;
this.bootFailed=stage==="nodes";this.fail(line,3)}note(event,line){if(event==="stepEnd"){this.stepEnded=this.failed;return}
if(event==="pull"||event==="pulled"){this.pullsImage=event==="pull";return}this.seen=true;if(event==="init"||event==="jo\
in"){if(this.stage!=="join"&&!this.succeeded)this.stage=event;return}if(event==="await")this.stage="ready";if(event==="s\
ucceed"||event==="await")this.succeeded=true;else if(event==="end")this.ended=kept(line);else if(event==="cni"||event===
"storage")this.installed.add(event);else if(event==="kubeadmError")this.fail(line,1);else{if(this.succeeded||!this.stage)
this.stage=/ run --(?:host)?name /.test(line.text)?"nodes":"start";this.succeeded=false;this.failedCreations++;this.fail(
line,4)}}fail(line,weight){if(weight<=this.errorWeight)return;this.errorWeight=weight;this.error=kept(line)}}}});function withoutMargin(text){return MARGIN.test(text)?text.replace(MARGIN,"").replace(MARGIN,""):text}function asShown(raw){
const text=raw.replace(ESCAPE,"").replaceAll("\xA0"," ").trimEnd();return text.slice(text.lastIndexOf("\r")+1)}function cleanLine(raw){
let text=raw.slice(0,MAX_LINE_LENGTH).trimEnd();if(UNCLEAN.test(text))text=asShown(text);if(text.indexOf("	")>0)text=text.
replace(GH_COLUMNS,"");const first=text.charCodeAt(0);if(first===50||first===65279)text=text.replace(RUNNER_STAMP,"");return withoutMargin(
text)}var MAX_LINE_LENGTH,ESCAPE,UNCLEAN,RUNNER_STAMP,GH_COLUMNS,MARGIN;var init_clean=__esm({"src/diagnosis/lines/clean\
.ts"(){"use strict";MAX_LINE_LENGTH=16384;ESCAPE=/(?:\x1b|\^\[|␛)\[[0-9;?!]{0,24}[A-Za-z]|\x1b[\]_][^\x07\x1b]{0,500}(?:\x07|\x1b\\)|\x1b\(B|\0/g;
UNCLEAN=/[\0\x1b␛^\u00a0\r]/;RUNNER_STAMP=/^\ufeff?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z(?: \d\d[OE](?:[ +]|$)| (?!std(?:out|err) [FP])|$)/;
GH_COLUMNS=/^([^\t]{1,200})\t[^\t]{0,200}\t(?=\ufeff?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z)/;MARGIN=/^(?:(?:\[[^\]]{1,100}\])? {0,8}[|>](?: |$)|##\[[a-z]{1,10}\]|\ufeff)/}});function patternOf(label){const shape=label.trimEnd().replace(/[$()*+.?[\\\]^{|}]/g,"\\$&").replace(/ {0,160}\d{1,160}/g,
String.raw` *\d+(?!\d)`).replace(new RegExp(LEVEL,"g"),`(?:${LEVEL})`);return new RegExp(`^${shape}${/\s$/.test(label)?String.
raw`(?:\s|$)`:""}`)}function prefixRemover(){let label;return line=>{let text=STAMP.test(line)?withoutMargin(line.replace(
STAMP,"")):line;const start=text.includes(" cluster")?text.search(KNOWN_START):-1;if(start>0&&start<=MAX_LABEL_LENGTH){const found=text.
slice(0,start);if(text.startsWith("Creating",start)||LABEL_SIGN.test(found))label=patternOf(found)}if(label)text=text.replace(
label,"");return text}}var NAME,DATE,CLOCK,ZONE,SINCE_1970,ELAPSED,TIME,BEFORE,AFTER,STAMP,KNOWN_START,MAX_LABEL_LENGTH,
LABEL_SIGN,LEVEL;var init_prefix=__esm({"src/diagnosis/lines/prefix.ts"(){"use strict";init_clean();NAME="(?:Mon|Tue|Wed\
|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";DATE=String.raw`(?:(?:${NAME}|\d{1,8})[-/.,T_ ]{1,2}){0,5}`;
CLOCK=String.raw`\d{1,2}:\d\d:\d\d(?:[.,:]\d{1,9})?`;ZONE=String.raw`(?: ?(?:Z|[+-]\d\d:?\d\d|[AP]M|UTC|GMT|[A-Z]{1,2}[ESD]T)){0,3}(?: 20\d\d)?`;
SINCE_1970=String.raw`1\d{9}(?:\.?\d{3,9})?`;ELAPSED=String.raw`\+? {0,6}(?:\d{1,3}:\d\d(?:\.\d{1,9})?|(?:\d{1,6}(?:\.\d{1,9})?(?:h|ms?|s) ?){1,3})`;
TIME=`(?:${DATE}${CLOCK}${ZONE}|${SINCE_1970})`;BEFORE=String.raw`(?:\[[\w -]{1,30}\] |\w{1,20}\t)?`;AFTER=String.raw`(?! [A-Z] \| )(?:[ A-Za-z]?:| -| \|(?: [\w.-]{1,40} \|)?)?(?:[\t,] ?| {1,3}|$)`;
STAMP=new RegExp(String.raw`^${BEFORE}(?:${TIME}|[[(<](?:${TIME}|${ELAPSED})[\])>]|[IWE]\d{4} ${CLOCK}\])${AFTER}`);KNOWN_START=
/Creating cluster "[^"]{1,100}" \.\.\.$|ERROR: failed to create cluster: /;MAX_LABEL_LENGTH=160;LABEL_SIGN=/[\d|\]>]/;LEVEL=
"INFO|WARNING|WARN|ERROR|DEBUG|stdout|stderr"}});function withoutEcho(message){const start=message.search(ECHO);if(start<0)return message;const end=message.lastIndexOf('\
" failed with error');return`${message.slice(0,start)}command${end>start?message.slice(end+1):""}`}function unitSource(unit){
return unit==="kubelet"||unit==="containerd"?unit:"system"}function pastedSource(level,message){if(isKubeletExit(message))
return"kubelet";if(message.startsWith("[  OK  ] Reached target")&&message.includes("Multi-User System"))return"serial";return level===
"F"||message.startsWith('"command failed"')?"component":"kind"}function outputUnwrapper(){const withoutPrefix=prefixRemover();
let wrapper;return text=>{const journal=JOURNAL.exec(text);const prefix=journal?SURELY_JOURNAL.test(journal[0])&&journal:
CRI.exec(text);if(!prefix)return withoutPrefix(text);const writer=journal?.[2]??"a container";if(KNOWN_START.test(text))
wrapper=writer;return writer===wrapper?text.slice(prefix[0].length):text}}function lineParser(file){let number=0;const unwrapped=outputUnwrapper();
let continued;return(raw,index=number)=>{number=index+1;let text=cleanLine(raw);if(file.source==="kind")text=unwrapped(text);
let{source,node}=file;let message=text;let time;const journal=JOURNAL.exec(text);const container=journal?null:CRI.exec(text);
if(journal){message=text.slice(journal[0].length);node??=journal[1];source=unitSource(journal[2]??"")}else if(container){
message=text.slice(container[0].length);time=container[1];if(source==="kind")source="component"}else if(source==="kind"){
message=withoutEcho(text).trimStart();if(message.startsWith(QUOTED_OUTPUT))message=message.slice(QUOTED_OUTPUT.length)}const klog=KLOG.
exec(message);const level=klog?.[1];if(klog)message=message.slice(klog[0].length);if(source==="kind")source=continued??pastedSource(
level,message);const exits=source===continued||isFatal(source,level,message);const continues=exits&&isComponent(source)&&
message.endsWith("=<");const fatal=exits&&!continues;if(exits)continued=continues?source:void 0;return{file:file.path,number,
text,source,node,message,level,time,fatal}}}var JOURNAL,SURELY_JOURNAL,CRI,KLOG,ECHO,QUOTED_OUTPUT;var init_parse=__esm(
{"src/diagnosis/lines/parse.ts"(){"use strict";init_clean();init_last_words();init_line();init_prefix();JOURNAL=/^ {0,8}(?:[A-Z][a-z]{2} [ \d]?\d [\d:.]{8,15}|\d{4}-\d\d-\d\dT[\d:.+-]{8,22}) ([^ ]{1,253}) ([\w.@()-]{1,64})(?:\[\d{1,10}\])?:(?: |$)/;
SURELY_JOURNAL=/(?:\]| kernel| kubelet| containerd| systemd): ?$/;CRI=/^ {0,8}(\d{4}-\d\d-\d\dT[\d:.+Z-]{9,24}) std(?:out|err) [FP](?: |$)/;
KLOG=/^ {0,8}([IWEF])\d{4} [\d:.]{8,18} {1,8}\d{1,10} [^ \]]{1,100}\] ?/;ECHO=/command "(?:docker|podman|nerdctl|finch)/;
QUOTED_OUTPUT="Command Output: "}});function speaksOfAnything({from}){return from?.includes("kind")??true}function applies(signal,line,run2){const anyWriter=line.
source==="kind"||line.source==="component"&&!signal.from?.includes("kind");if(signal.from&&!anyWriter&&!signal.from.includes(
line.source))return false;if(signal.dying&&!line.fatal)return false;if(signal.dying&&line.source==="kind"&&(run2.stage&&
run2.beforeBoot||run2.stepEnded))return false;if(line.source==="kind"&&run2.stepEnded&&speaksOfAnything(signal)&&!DUMPED_LOG.
test(line.text))return false;return signal.during?.(run2,line)??true}var RULES,PHRASES,DUMPED_LOG,MIRRORS_ANSWERS,Matches;
var init_matches=__esm({"src/diagnosis/matches.ts"(){"use strict";init_bounded_map();init_causes();init_last_words();init_phrase_index();
init_quote();RULES=Object.entries(CAUSES).flatMap(([cause,{signals=[]}])=>signals.map(signal=>({cause,signal}))).map((rule,order2)=>({
...rule,order:order2}));PHRASES=new PhraseIndex(RULES.flatMap(rule=>{const[shows,clears]=[{rule,clears:false},{rule,clears:true}];
return[...rule.signal.phrases.map(phrase=>[phrase,shows]),...(rule.signal.clearedBy??[]).map(phrase=>[phrase,clears])]}));
DUMPED_LOG=/\b[IWEF]\d{4} \d\d:|\w\[\d{1,8}\]: |\blevel"?[=:]/;MIRRORS_ANSWERS=/\(Mirrors also failed: .{1,4000}\]\): /;
Matches=class{found=new BoundedMap;read(line,run2){for(const{rule,clears}of PHRASES.find(line.message.replace(MIRRORS_ANSWERS,
""))){if(clears)for(const fatal of[false,true])this.found.delete(`${rule.order} ${fatal} ${line.file}`);else if(applies(
rule.signal,line,run2))this.record(rule,line)}}forget(unwanted){for(const[key,{line}]of this.found)if(unwanted(line))this.
found.delete(key)}all(){return[...this.found.values()].filter(({signal,count})=>count>=(signal.times??1))}record(rule,line){
const{signal}=rule;const message=unescaped(line.message);if(signal.with?.test(message)===false||signal.unless?.test(message))
return;if(line.fatal&&isWaitingForKubeadm(message))return;const match=this.found.obtain(`${rule.order} ${line.fatal} ${line.
file}`,()=>{const subject=signal.subject?.exec(message)?.slice(1).find(Boolean);return{...rule,line:kept(line),lastNumber:0,
count:0,subject:structuredClone(subject)}});match.count++;match.lastNumber=line.number}}}});function consoleWords({lastSerial,serialComplaint}){const near=lastSerial&&serialComplaint&&lastSerial.number-serialComplaint.
number<=NEAR_THE_END2;return near?serialComplaint:lastSerial}function stall(state){const{name,stopped,exitCode,noRoom,lastSerial,
registering}=state;if(stopped){const words=state.booted||exitCode===137?void 0:consoleWords(state);return{name,problem:"\
stopped",words,lines:[stopped,lastSerial],status:exitCode}}if(noRoom)return{name,problem:"no-room",words:noRoom,lines:[]};
if(state.registered)return void 0;if(registering)return{name,problem:"not-registered",words:registering,lines:[registering]};
if(state.kubeletRan)return void 0;if(lastSerial&&!state.booted)return{name,problem:"not-booted",words:consoleWords(state),
lines:[]};return state.hasKubeletLog&&lastSerial?{name,problem:"no-kubelet",lines:[]}:void 0}var PROGRESS,STOPPED,NUMBER,
FIELDS,COMPLAINT2,NEAR_THE_END2,TIGHT,Nodes;var init_nodes=__esm({"src/diagnosis/nodes.ts"(){"use strict";init_bounded_map();
init_last_words();init_phrase_index();PROGRESS=new PhraseIndex([["Multi-User System","booted"],["Attempting to register \
node","registering"],["Unable to register node","registering"],["6443: connect: connection refused","registering"],["Suc\
cessfully registered node","registered"],["was previously registered","registered"],["just became ready","registered"],[
"Observed pod startup duration","registered"]]);STOPPED=/^ {0,16}"Status": "(?:exited|paused|dead|stopped|restarting|created)"/;
NUMBER=/^ {0,16}"(ExitCode|Memory|PidsLimit)": ([1-9]\d{0,15})/;FIELDS={ExitCode:"exitCode",Memory:"memory",PidsLimit:"p\
rocesses"};COMPLAINT2=/error|fail|cannot|can't|unable|denied|no such|not (?:found|permitted|supported)/i;NEAR_THE_END2=5;
TIGHT={memory:2*1024**3,processes:2048};Nodes=class{states=new BoundedMap;open({path:path2,node,source}){if(!node)return;
const state=this.stateOf(node);if(path2.endsWith("/kubelet.log"))state.hasKubeletLog=true;if(["kube-proxy","cni","coredn\
s","pod"].includes(source))state.registered=true}read(line){const{source,message}=line;if(source==="inspect")this.inspect(
line);if(source!=="serial"&&source!=="kubelet")return;const state=this.stateOf(line.node);if(source==="serial")state.lastSerial=
line;if(source==="serial"&&COMPLAINT2.test(message))state.serialComplaint=line;if(source==="kubelet"&&isExecRefusal(message))
state.stopped??=line;if(source==="kubelet"&&(line.level||line.fatal))state.kubeletRan=true;if(state.registered)return;for(const progress of PROGRESS.
find(message)){if(progress==="registering")state.registering=line;else state[progress]=true}}lackRoom(line,times){if(times>
1)this.stateOf(line.node).noRoom=line}limits(){return[...this.states.values()].flatMap(({name="the node",memory=Infinity,
processes=Infinity})=>[...memory<TIGHT.memory?[`The engine limits ${name} to ${Math.round(memory/1024**2)} MiB of memory\
.`]:[],...processes<TIGHT.processes?[`The engine limits ${name} to ${processes} processes and threads.`]:[]])}hasRegistered(node){
return this.states.get(node??"")?.registered??false}any(progress){return[...this.states.values()].some(state=>state[progress])}stalled(){
const order2=["stopped","no-room","not-booted","no-kubelet","not-registered"];return[...this.states.values()].flatMap(state=>stall(
state)??[]).sort((one,other)=>order2.indexOf(one.problem)-order2.indexOf(other.problem))}inspect(line){if(STOPPED.test(line.
message))this.stateOf(line.node).stopped=line;const[,field,value]=NUMBER.exec(line.message)??[];if(field)this.stateOf(line.
node)[FIELDS[field]]=Number(value)}stateOf(name){return this.states.obtain(name??"",()=>({name}))}}}});var catalogue_default;var init_catalogue=__esm({"src/model/catalogue.json"(){catalogue_default={releases:[{version:"v0.3\
3.0",defaultKubernetes:"v1.37.0",loadBalancerImage:"docker.io/envoyproxy/envoy:v1.36.2",images:{"v1.37.0":"sha256:a1ed56\
cfb0e7b93589bdf97c8cd566405a265939e3620fc4f5de89adff580ae5","v1.36.4":"sha256:099e049362a1526b2db71494e1947aae99bd16290d\
7c895f2b7ea312e3cbfaed","v1.35.8":"sha256:07b2536e30b803ed61d1677a79df6115f798ce64c80f9e22f6ed45afd09323c0","v1.34.11":"\
sha256:44e222ee2132dab25ff87301682f89eb82c7880ea3a1bf543bfe9708fd08d67d"},binaries:{"linux-amd64":"aee6151561422756b764a\
4ae28e7f44cda5af5a9eead3cc9985112b1de8d8e0d","linux-arm64":"20022bee6cfcd5086cb7234d218e3454e6090022f2a8f55d1fa7fcf42c38\
67a2","darwin-amd64":"5a99f26f57246dc9319dd294803313197a0f34d33c525b3ea8b655db5916ece0","darwin-arm64":"0c8c7dbe5e23594a\
198b786c4bc13dacc101fa6196b0cb0b23a1ca44e61f4b4f","windows-amd64":"4b22adaa135368c5a465d56bbd8e520cbea87272a06ca00b6078e\
7b81515c9fc"}},{version:"v0.32.0",defaultKubernetes:"v1.36.1",loadBalancerImage:"docker.io/envoyproxy/envoy:v1.36.2",images:{
"v1.36.1":"sha256:3489c7674813ba5d8b1a9977baea8a6e553784dab7b84759d1014dbd78f7ebd5","v1.35.5":"sha256:ce977ae6d65918d0b5\
8a5f8b5e940429c2ce42fa3a5619ec2bbc60b949c0ac95","v1.34.8":"sha256:02722c2dedddcfc00febf5d27fbeb9b7b2c14294c82109ff4a85d8\
9ac9ba3256","v1.33.12":"sha256:3f5c8443c620245e4d355cfe09e96a91ead32ceaa569d3f1ca9edf0cb2fe2ff4"},binaries:{"linux-amd64":"\
50030de23cf40a18505f20426f6a8506bedf13c6e509244bd1fa9463721b0f54","linux-arm64":"b92cd615e97585de8ddade28ed5cd7feb4248d7\
17c233eea5b03c37298900f5d","darwin-amd64":"295ac6d0d634c9819c9907df45e3017d1f13166bd13c3404c45e79f7faa47498","darwin-arm\
64":"dca67911095a110c2b5c36e26df6cac860c602033e456c0db47be498cdef1ebb","windows-amd64":"0bcb2d1cfedc1912d664014db716937e\
8a0e843e91c6807b4db2025dbc8989fa"}},{version:"v0.31.0",defaultKubernetes:"v1.35.0",loadBalancerImage:"docker.io/kindest/\
haproxy:v20251211-v0.29.0-alpha-100-g82a92c5d",images:{"v1.35.0":"sha256:452d707d4862f52530247495d180205e029056831160e22\
870e37e3f6c1ac31f","v1.34.3":"sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48","v1.33.7":"sha256\
:d26ef333bdb2cbe9862a0f7c3803ecc7b4303d8cea8e814b481b09949d353040","v1.32.11":"sha256:5fc52d52a7b9574015299724bd68f18370\
2956aa4a2116ae75a63cb574b35af8","v1.31.14":"sha256:6f86cf509dbb42767b6e79debc3f2c32e4ee01386f0489b3b2be24b0a55aac2b"},binaries:{
"linux-amd64":"eb244cbafcc157dff60cf68693c14c9a75c4e6e6fedaf9cd71c58117cb93e3fa","linux-arm64":"8e1014e87c34901cc422a144\
5866835d1e666f2a61301c27e722bdeab5a1f7e4","darwin-amd64":"a8b3cf77b2ad77aec5bf710d1a2589d9117576132af812885cad41e9dede4d\
4e","darwin-arm64":"88bf554fe9da6311c9f8c2d082613c002911a476f6b5090e9420b35d84e70c5c","windows-amd64":"2c3a9ff954de16244\
380778683cf99e271bfc2fac9c6c4e797e4623c45e59d9d"}},{version:"v0.30.0",defaultKubernetes:"v1.34.0",loadBalancerImage:"doc\
ker.io/kindest/haproxy:v20230606-42a2262b",images:{"v1.34.0":"sha256:7416a61b42b1662ca6ca89f02028ac133a309a2a30ba309614e\
8ec94d976dc5a","v1.33.4":"sha256:25a6018e48dfcaee478f4a59af81157a437f15e6e140bf103f85a2e7cd0cbbf2","v1.32.8":"sha256:abd\
489f042d2b644e2d033f5c2d900bc707798d075e8186cb65e3f1367a9d5a1","v1.31.12":"sha256:0f5cc49c5e73c0c2bb6e2df56e7df189240d83\
cf94edfa30946482eb08ec57d2"},binaries:{"linux-amd64":"517ab7fc89ddeed5fa65abf71530d90648d9638ef0c4cde22c2c11f8097b8889",
"linux-arm64":"7ea2de9d2d190022ed4a8a4e3ac0636c8a455e460b9a13ccf19f15d07f4f00eb","darwin-amd64":"4f0b6e3b88bdc66d922c084\
69f05ef507d4903dd236e6319199bb9c868eed274","darwin-arm64":"ceaf40df1d1551c481fb50e3deb5c3deecad5fd599df5469626b70ddf52a1\
518","windows-amd64":"a75fed2b6964d877461cc145b37e997ac0f59a63bd02a750134ac25378f78ce7"}},{version:"v0.29.0",defaultKubernetes:"\
v1.33.1",loadBalancerImage:"docker.io/kindest/haproxy:v20230606-42a2262b",images:{"v1.33.1":"sha256:050072256b9a903bd914\
c0b2866828150cb229cea0efe5892e2b644d5dd3b34f","v1.32.5":"sha256:e3b2327e3a5ab8c76f5ece68936e4cafaa82edf58486b769727ab0b3\
b97a5b0d","v1.31.9":"sha256:b94a3a6c06198d17f59cca8c6f486236fa05e2fb359cbd75dabbfc348a10b211","v1.30.13":"sha256:397209b\
3d947d154f6641f2d0ce8d473732bd91c87d9575ade99049aa33cd648"},binaries:{"linux-amd64":"c72eda46430f065fb45c5f70e7c957cc920\
9402ef309294821978677c8fb3284","linux-arm64":"03d45095dbd9cc1689f179a3e5e5da24b77c2d1b257d7645abf1b4174bebcf2a","darwin-\
amd64":"3eb0d4de25b854f34ea8ce8a3cbe15054fc03bc962b03e96fd10664b829fb6ed","darwin-arm64":"314d8f1428842fd1ba2110fd0052a0\
f0b3ab5773ab1bdcdad1ff036e913310c9","windows-amd64":"7ea3e9af902ddc4ed773704ab932175bfec8eafffff27c4cad6c2f397cd6e4ee"}},
{version:"v0.28.0",defaultKubernetes:"v1.33.1",loadBalancerImage:"docker.io/kindest/haproxy:v20230606-42a2262b",images:{
"v1.33.1":"sha256:8d866994839cd096b3590681c55a6fa4a071fdaf33be7b9660e5697d2ed13002","v1.32.5":"sha256:36187f6c542fa9b78d\
2d499de4c857249c5a0ac8cc2241bef2ccd92729a7a259","v1.31.9":"sha256:156da58ab617d0cb4f56bbdb4b493f4dc89725505347a4babde9e9\
544888bb92","v1.30.13":"sha256:8673291894dc400e0fb4f57243f5fdc6e355ceaa765505e0e73941aa1b6e0b80"},binaries:{"linux-amd64":"\
d7413a42ca28b4afc14c7125a18f386e4e7f007241f776434a93b65c95807b65","linux-arm64":"9fc6fbcdddbfdd1d1648a8da0d1f9e09dbd772f\
01ba815403a2641920db2620f","darwin-amd64":"f8cdb6938b66d7149518d9edb04b9ac6cb80f50f60ab717d406c396c857e7d8a","darwin-arm\
64":"e32f3b56e80ba0da0d3eec56ac9865ca64326c28e2fdbb5424e263baff8bced9","windows-amd64":"7117dccf83ae979a273464b101c52a89\
31a338543967e65483db5f7819746cdf"}},{version:"v0.27.0",defaultKubernetes:"v1.32.2",loadBalancerImage:"docker.io/kindest/\
haproxy:v20230606-42a2262b",images:{"v1.33.0":"sha256:02f73d6ae3f11ad5d543f16736a2cb2a63a300ad60e81dac22099b0b04784a4e",
"v1.32.2":"sha256:f226345927d7e348497136874b6d207e0b32cc52154ad8323129352923a3142f","v1.31.6":"sha256:28b7cbb993dfe093c7\
6641a0c95807637213c9109b761f1d422c2400e22b8e87","v1.30.10":"sha256:4de75d0e82481ea846c0ed1de86328d821c1e6a6a91ac37bf804e\
5313670e507","v1.29.14":"sha256:8703bd94ee24e51b778d5556ae310c6c0fa67d761fae6379c8e0bb480e6fea29"},binaries:{"linux-amd6\
4":"a6875aaea358acf0ac07786b1a6755d08fd640f4c79b7a2e46681cc13f49a04b","linux-arm64":"5e4507a41c69679562610b1be82ba4f8069\
3a7826f4e9c6e39236169a3e4f9d0","darwin-amd64":"3435134325b6b9406ccfec417b13bb46a808fc74e9a2ebb0ca31b379c8293863","darwin\
-arm64":"5240ca1acb587e1d0386532dd8c3373d81f5173b5af322919fc56f0cdd646596","windows-amd64":"445ee4263d5de090d60d049453d9\
691a2587a17cb349aa5ab8f402a47e3c2490"}},{version:"v0.26.0",defaultKubernetes:"v1.32.0",loadBalancerImage:"docker.io/kind\
est/haproxy:v20230606-42a2262b",images:{"v1.32.0":"sha256:c48c62eac5da28cdadcf560d1d8616cfa6783b58f0d94cf63ad1bf49600cb0\
27","v1.31.4":"sha256:2cb39f7295fe7eafee0842b1052a599a4fb0f8bcf3f83d96c7f4864c357c6c30","v1.30.8":"sha256:17cd608b397133\
8d9180b00776cb766c50d0a0b6b904ab4ff52fd3fc5c6369bf","v1.29.12":"sha256:62c0672ba99a4afd7396512848d6fc382906b8f33349ae68f\
b1dbfe549f70dec"},binaries:{"linux-amd64":"d445b44c28297bc23fd67e51cc24bb294ae7b977712be2d4d312883d0835829b","linux-arm6\
4":"53fffdc37bd7149ccea440b1bdde2464f517d2c462dc8913ad37e7939e7f422d","darwin-amd64":"a2c30525db86a7807ad4bba00944374065\
18f41d8a2882e6ea659d94099adcc4","darwin-arm64":"e5bf92d8d46017e23482bfe266929d4d82e6f8c754e216c105cb7fbea937bea2","windo\
ws-amd64":"73fd914b9cd39dfb127feb34333130b77837095719362122922d97a76e14daf6"}},{version:"v0.25.0",defaultKubernetes:"v1.\
31.2",loadBalancerImage:"docker.io/kindest/haproxy:v20230606-42a2262b",images:{"v1.32.0":"sha256:2458b423d635d7b01637cac\
2d6de7e1c1dca1148a2ba2e90975e214ca849e7cb","v1.31.2":"sha256:18fbefc20a7113353c7b75b5c869d7145a6abd6269154825872dc59c132\
9912e","v1.30.6":"sha256:b6d08db72079ba5ae1f4a88a09025c0a904af3b52387643c285442afb05ab994","v1.29.10":"sha256:3b2d8c3175\
3e6c8069d4fc4517264cd20e86fd36220671fb7d0a5855103aa84b","v1.28.15":"sha256:a7c05c7ae043a0b8c818f5a06188bc2c4098f6cb59ca7\
d1856df00375d839251","v1.27.16":"sha256:2d21a61643eafc439905e18705b8186f3296384750a835ad7a005dceb9546d20","v1.26.15":"sh\
a256:c79602a44b4056d7e48dc20f7504350f1e87530fe953428b792def00bc1076dd"},binaries:{"linux-amd64":"b22ff7e5c02b8011e82cc32\
23d069d178b9e1543f1deb21e936d11764780a3d8","linux-arm64":"06e544e3f12ea54de5962ceaecd97513a25dbab4168a44f03f01833349afdd\
a3","darwin-amd64":"180404ae1c0de8d333583d2958cdfac5338ec3e32cd765a158cfd6d09eb8cd7d","darwin-arm64":"222701bb72ff596928\
c57b3c64ca3e0b969d593ef24ccc790f9c17904e7b63ea","windows-amd64":"5fe4acad495dacc21efb5e2362b3b567e19b7d845acbc07f96c9a51\
70aaf2d7f"}},{version:"v0.24.0",defaultKubernetes:"v1.31.0",loadBalancerImage:"docker.io/kindest/haproxy:v20230606-42a22\
62b",images:{"v1.31.0":"sha256:53df588e04085fd41ae12de0c3fe4c72f7013bba32a20e7325357a1ac94ba865","v1.30.4":"sha256:976ea\
815844d5fa93be213437e3ff5754cd599b040946b5cca43ca45c2047114","v1.30.3":"sha256:bf91e1ef2f7d92bb7734b2b896b3dddea98f0496b\
34d96e37dd5d7df331b7e56","v1.29.8":"sha256:d46b7aa29567e93b27f7531d258c372e829d7224b25e3fc6ffdefed12476d3aa","v1.29.7":"\
sha256:f70ab5d833fca132a100c1f95490be25d76188b053f49a3c0047ff8812360baf","v1.28.13":"sha256:45d319897776e11167e4698f6b14\
938eb4d52eb381d9e3d7a9086c16c69a8110","v1.28.12":"sha256:fa0e48b1e83bb8688a5724aa7eebffbd6337abd7909ad089a2700bf08c30c6e\
a","v1.27.16":"sha256:3fd82731af34efe19cd54ea5c25e882985bafa2c9baefe14f8deab1737d9fabe","v1.26.15":"sha256:1cc15d7b1edd2\
126ef051e359bf864f37bbcf1568e61be4d2ed1df7a3e87b354","v1.25.16":"sha256:6110314339b3b44d10da7d27881849a87e092124afab5956\
f2e10ecdb463b025"},binaries:{"linux-amd64":"b89aada5a39d620da3fcd16435b7f28d858927dd53f92cbac77686b0588b600d","linux-arm\
64":"2968808d916e12d0a25c56d07c9a1c987163f972513fa8a94a2125a69f9c50eb","darwin-amd64":"6cf7ba50b37d3446153bbfb8990f03fb8\
102778898c84502cdb841710b499ed5","darwin-arm64":"8e34f2edc7efc5c7c160487251848a954cd60ccd52b56a3fc360eaab33543fc0","wind\
ows-amd64":"6f724188289cc79395f45afae0f2b85e0d220c2b84c6ed2f5047d9d0c9a67028"}},{version:"v0.23.0",defaultKubernetes:"v1\
.30.0",loadBalancerImage:"docker.io/kindest/haproxy:v20230606-42a2262b",images:{"v1.30.0":"sha256:047357ac0cfea04663786a\
612ba1eaba9702bef25227a794b52890dd8bcd692e","v1.29.4":"sha256:3abb816a5b1061fb15c6e9e60856ec40d56b7b52bcea5f5f1350bc6e23\
20b6f8","v1.28.9":"sha256:dca54bc6a6079dd34699d53d7d4ffa2e853e46a20cd12d619a09207e35300bd0","v1.27.13":"sha256:17439fa5b\
32290e3ead39ead1250dca1d822d94a10d26f1981756cd51b24b9d8","v1.26.15":"sha256:84333e26cae1d70361bb7339efb568df1871419f2019\
c80f9a12b7e2d485fe19","v1.25.16":"sha256:5da57dfc290ac3599e775e63b8b6c49c0c85d3fec771cd7d55b45fae14b38d3b"},binaries:{"l\
inux-amd64":"1d86e3069ffbe3da9f1a918618aecbc778e00c75f838882d0dfa2d363bc4a68c","linux-arm64":"a416d6c311882337f0e56910e4\
a2e1f8c106ec70c22cbf0ac1dd8f33c1e284fe","darwin-amd64":"81c77f104b4b668812f7930659dc01ad88fa4d1cfc56900863eacdfb2731c457",
"darwin-arm64":"68ec87c1e1ea2a708df883f4b94091150d19552d7b344e80ca59f449b301c2a0","windows-amd64":"d1a8c78ca55227720c49d\
adc4635c8f9908d1dee9dabe42f703537f32efe9aea"}},{version:"v0.22.0",defaultKubernetes:"v1.29.2",loadBalancerImage:"docker.\
io/kindest/haproxy:v20230606-42a2262b",images:{"v1.29.2":"sha256:51a1434a5397193442f0be2a297b488b6c919ce8a3931be0ce82260\
6ea5ca245","v1.29.1":"sha256:0c06baa545c3bb3fbd4828eb49b8b805f6788e18ce67bff34706ffa91866558b","v1.28.7":"sha256:9bc6c45\
1a289cf96ad0bbaf33d416901de6fd632415b076ab05f5fa7e4f65c58","v1.28.6":"sha256:e9e59d321795595d0eed0de48ef9fbda50388dc8bd4\
a9b23fb9bd869f370ec7e","v1.27.11":"sha256:681253009e68069b8e01aad36a1e0fa8cf18bb0ab3e5c4069b2e65cafdd70843","v1.27.10":"\
sha256:e6b2f72f22a4de7b957cd5541e519a8bef3bae7261dd30c6df34cd9bdd3f8476","v1.26.14":"sha256:5d548739ddef37b9318c70cb977f\
57bf3e5015e4552be4e27e57280a8cbb8e4f","v1.26.13":"sha256:8cb4239d64ff897e0c21ad19fe1d68c3422d4f3c1c1a734b7ab9ccc76c54960\
5","v1.25.16":"sha256:e8b50f8e06b44bb65a93678a65a26248fae585b3d3c2a669e5ca6c90c69dc519","v1.24.17":"sha256:bad10f9b98d54\
586cba05a7eaa1b61c6b90bfc4ee174fdc43a7b75ca75c95e51","v1.23.17":"sha256:14d0a9a892b943866d7e6be119a06871291c517d279aedb8\
16a4b4bc0ec0a5b3"},binaries:{"linux-amd64":"e4264d7ee07ca642fe52818d7c0ed188b193c214889dd055c929dbcb968d1f62","linux-arm\
64":"4431805115da3b54290e3e976fe2db9a7e703f116177aace6735dfa1d8a4f3fe","darwin-amd64":"28a9f7ad7fd77922c639e21c034d0f989\
b33402693f4f842099cd9185b144d20","darwin-arm64":"c8dd3b287965150ae4db668294edc48229116e95d94620c306d8fae932ee633f","wind\
ows-amd64":"0f5f119b65968c814ed737002eb6067c67d8bed405e671ae566076138152a241"}},{version:"v0.21.0",defaultKubernetes:"v1\
.29.1",loadBalancerImage:"docker.io/kindest/haproxy:v20230606-42a2262b",images:{"v1.29.1":"sha256:a0cc28af37cf39b019e2b4\
48c54d1a3f789de32536cb5a5db61a49623e527144","v1.28.6":"sha256:b7e1cf6b2b729f604133c667a6be8aab6f4dde5bb042c1891ae248d915\
4f665b","v1.27.10":"sha256:3700c811144e24a6c6181065265f69b9bf0b437c45741017182d7c82b908918f","v1.26.13":"sha256:15ae92d5\
07b7d4aec6e8920d358fc63d3b980493db191d7327541fbaaed1f789","v1.25.16":"sha256:9d0a62b55d4fe1e262953be8d406689b947668626a3\
57b5f9d0cfbddbebbc727","v1.24.17":"sha256:ea292d57ec5dd0e2f3f5a2d77efa246ac883c051ff80e887109fabefbd3125c7","v1.23.17":"\
sha256:fbb92ac580fce498473762419df27fa8664dbaa1c5a361b5957e123b4035bdcf"},binaries:{"linux-amd64":"7bf22d258142eaa0e5389\
9ded3ad06bae1b3e8ae5425a5e4dc5c8f9f263094a7","linux-arm64":"d56d98fe8a22b5a9a12e35d5ff7be254ae419b0cfe93b6241d0d14ece8f5\
adc8","darwin-amd64":"09bc4cc9db750f874d12d333032e6e087f3ad06bff48131230865c5caee627af","darwin-arm64":"d9c7c5d0cf6b9953\
be73207a0ad798ec6f015305b1aa6ee9f61468b222acbf99","windows-amd64":"204554f5f5c4a865063e7afa05a04dc2596fd724e3904dd2b7b97\
f687795166f"}},{version:"v0.20.0",defaultKubernetes:"v1.27.3",loadBalancerImage:"docker.io/kindest/haproxy:v20230606-42a\
2262b",images:{"v1.29.0":"sha256:eaa1450915475849a73a9227b8f201df25e55e268e5d619312131292e324d570","v1.28.0":"sha256:b7a\
4cad12c197af3ba43202d3efe03246b3f0793f162afb40a33c923952d5b31","v1.27.3":"sha256:3966ac761ae0136263ffdb6cfd4db23ef8a83cb\
a8a463690e98317add2c9ba72","v1.26.6":"sha256:6e2d8b28a5b601defe327b98bd1c2d1930b49e5d8c512e1895099e4504007adb","v1.25.11":"\
sha256:227fa11ce74ea76a0474eeefb84cb75d8dad1b08638371ecf0e86259b35be0c8","v1.24.15":"sha256:7db4f8bea3e14b82d12e044e25e3\
4bd53754b7f2b0e9d56df21774e6f66a70ab","v1.23.17":"sha256:59c989ff8a517a93127d4a536e7014d28e235fb3529d9fba91b3951d461edfd\
b","v1.22.17":"sha256:f5b2e5698c6c9d6d0adc419c0deae21a425c07d81bbf3b6a6834042f25d4fba2","v1.21.14":"sha256:8a4e9bb3f415d\
2bb81629ce33ef9c76ba514c14d707f9797a01e3216376ba093"},binaries:{"linux-amd64":"513a7213d6d3332dd9ef27c24dab35e5ef10a04fa\
27274fe1c14d8a246493ded","linux-arm64":"639f7808443559aa30c3642d9913b1615d611a071e34f122340afeda97b8f422","darwin-amd64":"\
bffd8fb2006dc89fa0d1dde5ba6bf48caacb707e4df8551528f49145ebfeb7ad","darwin-arm64":"8df041a5cae55471f3b039c3c9942226eb9098\
21af63b5677fc80904caffaabf","windows-amd64":"aa49e245e201583884fa079b64d8b648b2ef93edadea9d6dcca127114d87e5ca"}},{version:"\
v0.19.0",defaultKubernetes:"v1.27.1",loadBalancerImage:"docker.io/kindest/haproxy:v20230510-486859a6",images:{"v1.28.0":"\
sha256:dad5a6238c5e41d7cac405fae3b5eda2ad1de6f1190fa8bfc64ff5bb86173213","v1.27.1":"sha256:b7d12ed662b873bd8510879c1846e\
87c7e676a79fefc93e17b2a52989d3ff42b","v1.26.4":"sha256:f4c0d87be03d6bea69f5e5dc0adb678bb498a190ee5c38422bf751541cebe92e",
"v1.25.9":"sha256:c08d6c52820aa42e533b70bce0c2901183326d86dcdcbedecc9343681db45161","v1.24.13":"sha256:cea86276e698af043\
af20143f4bf0509e730ec34ed3b7fa790cc0bea091bc5dd","v1.23.17":"sha256:f77f8cf0b30430ca4128cc7cfafece0c274a118cd0cdb2510496\
64ace0dee4ff","v1.22.17":"sha256:9af784f45a584f6b28bce2af84c494d947a05bd709151466489008f80a9ce9d5","v1.21.14":"sha256:22\
0cfafdf6e3915fbce50e13d1655425558cb98872c53f802605aa2fb2d569cf"},binaries:{"linux-amd64":"b543dca8440de4273be19ad818dcdf\
cf12ad1f767c962242fcccdb383dff893b","linux-arm64":"1326f87d766e6108c4e140238b55a588721ea612c3ab2c242ed291da3d9f7608","da\
rwin-amd64":"32bd46859a98bffdfc2e594850c4147d297b3f93007f8376b6d4a28e82dee29a","darwin-arm64":"2628c53ddf4a2de19950df045\
2176e400e33b8c83834afab93651c2b6f9546bd","windows-amd64":"d1d538f1687691c152b4cb21184cbd18f0354d0b9b2cf8362d5b98eb342d6e\
4c"}},{version:"v0.18.0",defaultKubernetes:"v1.26.3",loadBalancerImage:"docker.io/kindest/haproxy:v20230227-d46f45b6",images:{
"v1.27.1":"sha256:9915f5629ef4d29f35b478e819249e89cfaffcbfeebda4324e5c01d53d937b09","v1.27.0":"sha256:c6b22e613523b1af67\
d4bc8a0c38a4c3ea3a2b8fbc5b367ae36345c9cb844518","v1.26.3":"sha256:61b92f38dff6ccc29969e7aa154d34e38b89443af1a2c14e6cfbd2\
df6419c66f","v1.25.8":"sha256:00d3f5314cc35327706776e95b2f8e504198ce59ac545d0200a89e69fce10b7f","v1.24.12":"sha256:1e129\
18b8bc3d4253bc08f640a231bb0d3b2c5a9b28aa3f2ca1aee93e1e8db16","v1.23.17":"sha256:e5fd1d9cd7a9a50939f9c005684df5a6d145e8d6\
95e78463637b79464292e66c","v1.22.17":"sha256:c8a828709a53c25cbdc0790c8afe12f25538617c7be879083248981945c38693","v1.21.14":"\
sha256:27ef72ea623ee879a25fe6f9982690a3e370c68286f4356bf643467c552a3888"},binaries:{"linux-amd64":"705c722b0a87c9068e183\
f6d8baecd155a97a9683949ca837c2a500c9aa95c63","linux-arm64":"9c0320ac39b1f82f1011ae4e4ceb9c9865b528f59839b4d4eff7ab2804fa\
c5f2","darwin-amd64":"9c91e3a6f380ee4cab79094d3fade94eb10a4416d8d3a6d3e1bb9c616f392de4","darwin-arm64":"96e0765d385c4e54\
57dc95dc49f66d385727885dfe1ad77520af0a32b7f8ccb2","windows-amd64":"f0c16bfe5d2c9fdb34e05fff1ecec1a23bb55f2a5ee4a729bc755\
72c9397d11a"}},{version:"v0.17.0",defaultKubernetes:"v1.25.3",loadBalancerImage:"kindest/haproxy:v20220607-9a4d8d2a",images:{
"v1.26.0":"sha256:691e24bd2417609db7e589e1a479b902d2e209892a10ce375fab60a8407c7352","v1.25.3":"sha256:f52781bc0d7a19fb6c\
405c2af83abfeb311f130707a0e219175677e366cc45d1","v1.24.7":"sha256:577c630ce8e509131eab1aea12c022190978dd2f745aac5eb1fe65\
c0807eb315","v1.23.13":"sha256:ef453bb7c79f0e3caba88d2067d4196f427794086a7d0df8df4f019d5e336b61","v1.22.15":"sha256:7d97\
08c4b0873f0fe2e171e2b1b7f45ae89482617778c1c875f1053d4cef2e41","v1.21.14":"sha256:9d9eb5fb26b4fbc0c6d95fa8c790414f9750dd5\
83f5d7cee45d92e8c26670aa1","v1.20.15":"sha256:a32bf55309294120616886b5338f95dd98a2f7231519c7dedcec32ba29699394","v1.19.1\
6":"sha256:476cb3269232888437b61deca013832fee41f9f074f9bed79f57e4280f7c48b7"},binaries:{"linux-amd64":"a8c045856db33f839\
908b6acb90dc8ec397253ffdaef7baf058f5a542e009b9c","linux-arm64":"24ae8c7ef46c3c1ec7167a8c210979233b42dacd2426f1e86fc89021\
632333e6","darwin-amd64":"a4e9f4cf18ec762934f4acd68752fe085bcded3a736258de0367085525180342","darwin-arm64":"b9afee2707e7\
11fb5d39049a361972f8c44ee7ce6145cafd0f7e4b47ceec1409","windows-amd64":"f650eb37e82c16021d0da807a44addcc05f5d7ef8a538f7a8\
1e898ceead3f542"}},{version:"v0.16.0",defaultKubernetes:"v1.25.2",loadBalancerImage:"kindest/haproxy:v20220607-9a4d8d2a",
images:{"v1.25.2":"sha256:9be91e9e9cdf116809841fc77ebdb8845443c4c72fe5218f3ae9eb57fdb4bace","v1.24.6":"sha256:97e8d00bc3\
7a7598a0b32d1fabd155a96355c49fa0d4d4790aab0f161bf31be1","v1.23.12":"sha256:9402cf1330bbd3a0d097d2033fa489b2abe40d479cc5e\
f47d0b6a6960613148a","v1.22.15":"sha256:bfd5eaae36849bfb3c1e3b9442f3da17d730718248939d9d547e86bbac5da586","v1.21.14":"sh\
a256:ad5b7446dd8332439f22a1efdac73670f0da158c00f0a70b45716e7ef3fae20b","v1.20.15":"sha256:45d0194a8069c46483a0e509088ab9\
249302af561ebee76a1281a1f08ecb4ed3","v1.19.16":"sha256:a146f9819fece706b337d34125bbd5cb8ae4d25558427bf2fa3ee8ad231236f2"},
binaries:{"linux-amd64":"a9438c56776bde1637ec763f3e450078258b791aaa631b8211b7ed3e4f50d089","linux-arm64":"d40e33e9bc4b14\
796029aaa1e5773511dfb48b728d34f8676c52e0e8c2ceaf88","darwin-amd64":"9936eafdcc4e34dfa3c9ad0e57162e19575c6581ab28f6780dc4\
34bcb9245ecd","darwin-arm64":"3e8ac912f24066f8de8fbaed471b76307484afa8165193ee797b622beba54d0a","windows-amd64":"9b1add9\
99324193bf44cb2e92755712801264ca36b67114704e2fc10e0b3ae9b"}},{version:"v0.15.0",defaultKubernetes:"v1.25.0",loadBalancerImage:"\
kindest/haproxy:v20220607-9a4d8d2a",images:{"v1.25.0":"sha256:428aaa17ec82ccde0131cb2d1ca6547d13cf5fdabcc0bbecf749baa935\
387cbf","v1.24.4":"sha256:adfaebada924a26c2c9308edd53c6e33b3d4e453782c0063dc0028bdebaddf98","v1.23.10":"sha256:f047448af\
6a656fae7bc909e2fab360c18c487ef3edc93f06d78cdfd864b2d12","v1.22.13":"sha256:4904eda4d6e64b402169797805b8ec01f50133960ad6\
c19af45173a27eadf959","v1.21.14":"sha256:f9b4d3d1112f24a7254d2ee296f177f628f9b4c1b32f0006567af11b91c1f301","v1.20.15":"s\
ha256:d67de8f84143adebe80a07672f370365ec7d23f93dc86866f0e29fa29ce026fe","v1.19.16":"sha256:707469aac7e6805e52c3bde2a8a80\
50ce2b15decff60db6c5077ba9975d28b98","v1.18.20":"sha256:61c9e1698c1cb19c3b1d8151a9135b379657aee23c59bde4a8d87923fcb43a91"},
binaries:{"linux-amd64":"278a19e4a17cdb7ecc115085d058212e012f11ff93a3465cff34ec0cf9f5d89b","linux-arm64":"ef5d60cc030f11\
3b926d7caf323a43d804e62b3f20e546b59cf615e2571c4868","darwin-amd64":"104442150b0ec00d874e860c7a3e743e0d278fd6a24352467af3\
b86329a00a27","darwin-arm64":"303b78486b62c41fdf18d5f91422d68d29adbb784fd3e40e75ce3582ce06e36e","windows-amd64":"21ba874\
78d12752f6dacda4ce02315bc44c14d57d1a65c0760b27ba7d6c338bb"}},{version:"v0.14.0",defaultKubernetes:"v1.24.0",loadBalancerImage:"\
kindest/haproxy:v20220510-a42b3ea0",images:{"v1.24.0":"sha256:0866296e693efe1fed79d5e6c7af8df71fc73ae45e3679af05342239cd\
c5bc8e","v1.23.6":"sha256:b1fa224cc6c7ff32455e0b1fd9cbfd3d3bc87ecaa8fcb06961ed1afb3db0f9ae","v1.22.9":"sha256:8135260b95\
9dfe320206eb36b3aeda9cffcb262f4b44cda6b33f7bb73f453105","v1.21.12":"sha256:f316b33dd88f8196379f38feb80545ef3ed44d9197dca\
1bfd48bcb1583210207","v1.20.15":"sha256:6f2d011dffe182bad80b85f6c00e8ca9d86b5b8922cdf433d53575c4c5212248","v1.19.16":"sh\
a256:d9c819e8668de8d5030708e484a9fdff44d95ec4675d136ef0a0a584e587f65c","v1.18.20":"sha256:738cdc23ed4be6cc0b7ea277a2ebcc\
454c8373d7d8fb991a7fcdbd126188e6d7"},binaries:{"linux-amd64":"af5e8331f2165feab52ec2ae07c427c7b66f4ad044d09f253004a20252\
524c8b","linux-arm64":"95c9601f21fdb2c286442339d5e370149b4fe2fc7c49f615647e4e27bdfb17e2","darwin-amd64":"fdf7209e5f92651\
ee5d55b78eb4ee5efded0d28c3f3ab8a4a163b6ffd92becfd","darwin-arm64":"bdbb6e94bc8c846b0a6a1df9f962fe58950d92b26852fd6ebdc48\
fabb229932c","windows-amd64":"2b63646ba54aedb09b035fc12abb0ffc976cc68feede31d493d100c341b90c0a"}},{version:"v0.13.0",defaultKubernetes:"\
v1.24.0",loadBalancerImage:"kindest/haproxy:v20220207-ca68f7d4",images:{"v1.24.0":"sha256:406fd86d48eaf4c04c7280cd1d2ca1\
d61e7d0d61ddef0125cb097bc7b82ed6a1","v1.23.6":"sha256:1af0f1bee4c3c0fe9b07de5e5d3fafeb2eec7b4e1b268ae89fcab96ec67e8355",
"v1.22.9":"sha256:6e57a6b0c493c7d7183a1151acff0bfa44bf37eb668826bf00da5637c55b6d5e","v1.21.12":"sha256:ae05d44cc636ee961\
068399ea5123ae421790f472c309900c151a44ee35c3e3e","v1.20.15":"sha256:a6ce604504db064c5e25921c6c0fffea64507109a1f2a512b1b5\
62ac37d652f3","v1.19.16":"sha256:dec41184d10deca01a08ea548197b77dc99eeacb56ff3e371af3193c86ca99f4","v1.18.20":"sha256:38\
a8726ece5d7867fb0ede63d718d27ce2d41af519ce68be5ae7fcca563537ed"},binaries:{"linux-amd64":"c80c6d1013337cbbe226c2eda0a3dc\
2d75af16e5fa8af4ce3fc9fedcf1f9d2dc","linux-arm64":"b66c2b74470c9d5a41a99a9a37fee522073236178064284b6401bdf79a6e90dc","da\
rwin-amd64":"9a62e0d0a2e3183f47667f59b7f18646742dfbbabde49eea98df2e088e4a0c3a","darwin-arm64":"282d81e3e3465f40fc3f253d8\
c5b5df6c2ca4834961c88f041196983f5a74caa","windows-amd64":"1102246c6739f09a5c13d6f05c53ee2a0f7c46ac12f110e36bc1d1dcc874f0\
18"}},{version:"v0.12.0",defaultKubernetes:"v1.23.4",loadBalancerImage:"kindest/haproxy:v20220207-ca68f7d4",images:{"v1.\
23.4":"sha256:0e34f0d0fd448aa2f2819cfd74e99fe5793a6e4938b328f657c8e3f81ee0dfb9","v1.22.7":"sha256:1dfd72d193bf7da64765fd\
2f2898f78663b9ba366c2aa74be1fd7498a1873166","v1.21.10":"sha256:84709f09756ba4f863769bdcabe5edafc2ada72d3c8c44d6515fc581b\
66b029c","v1.20.15":"sha256:393bb9096c6c4d723bb17bceb0896407d7db581532d11ea2839c80b28e5d8deb","v1.19.16":"sha256:81f5523\
97c1e6c1f293f967ecb1344d8857613fb978f963c30e907c32f598467","v1.18.20":"sha256:e3dca5e16116d11363e31639640042a9b1bd2c90f8\
5717a7fc66be34089a8169","v1.17.17":"sha256:e477ee64df5731aa4ef4deabbafc34e8d9a686b49178f726563598344a3898d5","v1.16.15":"\
sha256:64bac16b83b6adfd04ea3fbcf6c9b5b893277120f2b2cbf9f5fa3e5d4c2260cc","v1.15.12":"sha256:9dfc13db6d3fd5e5b275f8c4657e\
e6a62ef9cb405546664f2de2eabcfd6db778","v1.14.10":"sha256:b693339da2a927949025869425e20daf80111ccabf020d4021a23c00bae29d8\
2"},binaries:{"linux-amd64":"b80624c14c807490c0944d21fdc9c3455d6cc904fad486fe236f2187ecaa5789","linux-arm64":"26c16a8ec9\
0e2a3a42f2f8e1c7139b69769ce1011e7a314cb4ae86345e6363bd","darwin-amd64":"969d607a4eb5df20e1ea3841813b7869614235f6b1644c9a\
27700bff9de5bdfc","darwin-arm64":"98d0f29fbde2154c64653aff81e6d0b9faea5001c5e29ce80ecfb9f67810197b","windows-amd64":"5a2\
afcd22ffa4efa58b26ba84a2cebcc4ccdb3a3607cd94211f8fab4eef83797"}},{version:"v0.11.1",defaultKubernetes:"v1.21.1",loadBalancerImage:"\
kindest/haproxy:v20200708-548e36db",images:{"v1.23.0":"sha256:49824ab1727c04e56a21a5d8372a402fcd32ea51ac96a2706a12af3893\
4f81ac","v1.22.0":"sha256:b8bda84bb3a190e6e028b1760d277454a72267a5454b57db34437c34a588d047","v1.21.1":"sha256:69860bda55\
63ac81e3c0057d654b5253219618a22ec3a346306239bba8cfa1a6","v1.20.7":"sha256:cbeaf907fc78ac97ce7b625e4bf0de16e3ea725daf6b04\
f930bd14c67c671ff9","v1.19.11":"sha256:07db187ae84b4b7de440a73886f008cf903fcf5764ba8106a9fd5243d6f32729","v1.18.19":"sha\
256:7af1492e19b3192a79f606e43c35fb741e520d195f96399284515f077b3b622c","v1.17.17":"sha256:66f1d0d91a88b8a001811e2f1054af6\
0eef3b669a9a74f9b6db871f2f1eeed00","v1.16.15":"sha256:83067ed51bf2a3395b24687094e283a7c7c865ccc12a8b1d7aa673ba0c5e8861",
"v1.15.12":"sha256:b920920e1eda689d9936dfcf7332701e80be12566999152626b2c9d730397a95","v1.14.10":"sha256:f8a66ef82822ab4f\
7569e91a5bccaf27bceee135c1457c512e54de8c6f7219f8"},binaries:{"linux-amd64":"949f81b3c30ca03a3d4effdecda04f100fa3edc07a28\
b19400f72ede7c5f0491","linux-arm64":"320c992ada56292ec5e12b0b85f5dfc60045a6ffcdfaf6ad3f5a554e40ef0235","darwin-amd64":"4\
32bef555a70e9360b44661c759658265b9eaaf7f75f1beec4c4d1e6bbf97ce3","darwin-arm64":"4f019c578600c087908ac59dd0c4ce1791574f1\
53a70608adb372d5abc58cd47","windows-amd64":"d309d8056cec8bcabb24e185200ef8f9702e0c01a9ec8a7f7185fe956783ed97"}},{version:"\
v0.11.0",defaultKubernetes:"v1.21.1",loadBalancerImage:"kindest/haproxy:v20200708-548e36db",images:{"v1.21.1":"sha256:fa\
e9a58f17f18f06aeac9772ca8b5ac680ebbed985e266f711d936e91d113bad","v1.20.7":"sha256:e645428988191fc824529fd0bb5c94244c1240\
1cf5f5ea3bd875eb0a787f0fe9","v1.19.11":"sha256:7664f21f9cb6ba2264437de0eb3fe99f201db7a3ac72329547ec4373ba5f5911","v1.18.\
19":"sha256:530378628c7c518503ade70b1df698b5de5585dcdba4f349328d986b8849b1ee","v1.17.17":"sha256:c581fbf67f720f70aaabc74\
b44c2332cc753df262b6c0bca5d26338492470c17","v1.16.15":"sha256:430c03034cd856c1f1415d3e37faf35a3ea9c5aaa2812117b79e6903d1\
fc9651","v1.15.12":"sha256:8d575f056493c7778935dd855ded0e95c48cb2fab90825792e8fc9af61536bf9","v1.14.10":"sha256:6033e04b\
cfca7c5f2a9c4ce77551e1abf385bcd2709932ec2f6a9c8c0aff6d4f"},binaries:{"linux-amd64":"e778b00f75c2c902c41ea5dceb23bbb9a5ad\
7274cfc1b3f7e0e2da881f4f7fd6","darwin-amd64":"930bd1d7c7e6ec9e0130f58930b9265c41e362073b7f8746c518c346cdbdac2e","windows\
-amd64":"a74e7338378458d8a09ab2944ddfbdf7541f775486de977038817cc29376118a"}}],kubectl:{"v1.37.0":{"linux-amd64":"6129359\
f4e1f3848a5572ccb0b26cf28b8ca08cef38c95a765b2f64a2c961a2f","linux-arm64":"922df28df248cc00a9e025f947704f1d1482de64ece54c\
fe57e61f19eaf1eef3"},"v1.36.1":{"linux-amd64":"629d3f410e09bf49b64ae7079f7f0bda1191efed311f7d37fdbab0ad5b0ec2b7","linux-\
arm64":"59f7ee8e477fae658447607dc3c8790ac17a1b016c01c622c12070e969e2d4e7"},"v1.35.0":{"linux-amd64":"a2e984a18a0c063279d\
692533031c1eff93a262afcc0afdc517375432d060989","linux-arm64":"58f82f9fe796c375c5c4b8439850b0f3f4d401a52434052f2df46035a8\
789e25"},"v1.34.0":{"linux-amd64":"cfda68cba5848bc3b6c6135ae2f20ba2c78de20059f68789c090166d6abc3e2c","linux-arm64":"00b1\
82d103a8a73da7a4d11e7526d0543dcf352f06cc63a1fde25ce9243f49a0"}},cloudProvider:{version:"v0.12.0",archives:{"linux-amd64":"\
5716aca8f01a85172c12f3b6329c70f151bec02c91b6f600c9f230845ee138e6","linux-arm64":"8c13bb92ec621d23a77397fe894ac36c10e9d22\
b92c04fe54d8c9256355d3263"}},registryImage:"registry:2@sha256:a3d8aaa63ed8681a604f1dea0aa03f100d5895b6a58ace528858a7b332\
415373"}}});function cataloguedRelease(version){return catalogue.releases.find(release=>release.version===version)}var catalogue,newestRelease,
oldestRelease;var init_catalogue2=__esm({"src/model/catalogue.ts"(){"use strict";init_catalogue();catalogue=catalogue_default;
newestRelease=catalogue.releases[0];oldestRelease=catalogue.releases.at(-1)}});function parseImageReference(text){const[tagged="",digest2,...extra]=text.split("@");if(extra.length>0||digest2!==void 0&&
!DIGEST.test(digest2))return void 0;const colon=tagged.lastIndexOf(":");const tag=colon>tagged.lastIndexOf("/")?tagged.slice(
colon+1):void 0;const name=tag===void 0?tagged:tagged.slice(0,colon);if(name.length>MAX_NAME_LENGTH||tag!==void 0&&!TAG.
test(tag))return void 0;const path2=name.split("/");const registry=path2.length>1&&/[.:A-Z]|^localhost$/.test(path2[0]??
"")?path2.shift():void 0;if(registry!==void 0&&!REGISTRY2.test(registry))return void 0;if(!path2.every(component=>PATH_COMPONENT.
test(component)))return void 0;return{...registry&&{registry},repository:path2.join("/"),...tag&&{tag},...digest2&&{digest:digest2}}}
function qualifiedName({registry,repository}){if(registry!==void 0&&!DOCKER_HUB.includes(registry))return`${registry}/${repository}`;
return`docker.io/${repository.includes("/")?"":"library/"}${repository}`}function hasKindsTag(text){const reference=parseImageReference(
text);if(!reference||qualifiedName(reference)!=="docker.io/kindest/node")return false;return/^v\d+\.\d+\.\d+$/.test(reference.
tag??"")}var MAX_NAME_LENGTH,REGISTRY2,PATH_COMPONENT,TAG,DIGEST,DOCKER_HUB;var init_image_reference=__esm({"src/model/i\
mage-reference.ts"(){"use strict";MAX_NAME_LENGTH=255;REGISTRY2=/^(?:[a-z\d](?:[a-z\d.-]*[a-z\d])?|\[[a-f\d:]+\])(?::\d{1,5})?$/i;
PATH_COMPONENT=/^[a-z\d]+(?:(?:\.|__?|-+)[a-z\d]+)*$/;TAG=/^\w[\w.-]{0,127}$/;DIGEST=/^(?:sha256:[a-f\d]{64}|sha512:[a-f\d]{128})$/;
DOCKER_HUB=["docker.io","index.docker.io","registry-1.docker.io"]}});function imageSuspect(setting,{plan,host:host2}){const{kindVersion="",kubernetesVersion,unpinnedImage}=setting;const builtHere=host2?.
images.some(({reference,digest:digest2})=>reference===unpinnedImage&&!digest2);if(unpinnedImage&&hasKindsTag(unpinnedImage)&&
!builtHere)return`The node image ${unpinnedImage} has no digest. Its tag may have been pushed again for another kind rel\
ease.`;if(plan?.imageOrigin==="other-release")return`The node image was published for another kind release than ${kindVersion}\
.`;if(plan?.imageOrigin==="unlisted-digest")return"No kind release lists the digest of the node image.";const images=plan?
void 0:cataloguedRelease(kindVersion)?.images;if(!images||!kubernetesVersion||kubernetesVersion in images)return void 0;
return`kind ${kindVersion} was published with no image of Kubernetes ${kubernetesVersion}.`}function suspectsOf(cause,setting,facts){
return SUSPECTS.filter(({of})=>cause==="unknown"||of.includes(cause)).flatMap(({find})=>find(setting,facts)||[])}var GIB2,
gib,SUSPECTS;var init_suspects=__esm({"src/diagnosis/suspects.ts"(){"use strict";init_catalogue2();init_image_reference();
GIB2=1024**3;gib=bytes=>`${(bytes/GIB2).toFixed(1)} GiB`;SUSPECTS=[{of:["image-incompatible","cgroup-misconfigured","arc\
h-mismatch","cni-not-ready","node-dns-race"],find:imageSuspect},{of:["arch-mismatch"],find:(_,{host:host2})=>{const engine=host2?.
engine?.architecture;const image2=host2?.images.find(({platform})=>engine&&platform.includes("/")&&platform.split("/")[1]!==
engine);return image2&&`The image ${image2.reference} is for ${image2.platform}, but the engine runs on ${engine}.`}},{of:[
"cgroup-misconfigured","rootless-misconfigured"],find:({operatingSystem=""},{host:host2})=>{if(/alpine|rancher desktop/i.
test(operatingSystem))return`The engine runs on ${operatingSystem}, which has no systemd to set up the cgroups that node\
s expect.`;return host2?.systemd===false&&"The host does not run systemd, which sets up the cgroups that nodes expect."}},
{of:["cgroup-misconfigured","cgroup-v1-unsupported","rootless-misconfigured"],find:({cgroupVersion})=>cgroupVersion==="1"&&
"The host uses cgroup v1, which Kubernetes and kind are phasing out."},{of:["cgroup-misconfigured","keyring-exhausted","\
kernel-module-missing","filesystem-unsupported","cni-not-ready"],find:({rootless})=>rootless&&"The engine is rootless, w\
hich needs extra set-up for kind."},{of:["filesystem-unsupported"],find:({filesystem})=>filesystem&&`The engine keeps it\
s data on ${filesystem}, which nodes do not always cope with.`},{of:["inotify-exhausted"],find:(_,{host:host2})=>{const instances=host2?.
sysctls["fs.inotify.max_user_instances"]??Infinity;return instances<512&&`fs.inotify.max_user_instances is only ${instances}\
.`}},{of:["inotify-exhausted"],find:(_,{host:host2})=>{const watches=host2?.sysctls["fs.inotify.max_user_watches"]??Infinity;
return watches<65536&&`fs.inotify.max_user_watches is only ${watches}.`}},{of:["out-of-memory","etcd-slow"],find:(_,{host:host2,
plan})=>{const[memory,nodes]=[host2?.engine?.memoryBytes||Infinity,plan?.nodes.length??1];return memory<GIB2+nodes*GIB2/
2&&`The engine has ${gib(memory)} of memory for ${nodes} node${nodes===1?"":"s"}.`}},{of:["disk-full"],find:(_,{host:host2})=>{
const free=host2?.freeDiskBytes??Infinity;return free<3*GIB2&&`The engine's disk had ${gib(free)} free at the start.`}}]}});function linesOf({text}){return text.split(/\r\n|[\r\n]/).map(line=>{const comment=line.search(/(?:^|\s)#/);return comment<
0?line:line.slice(0,comment)})}function mentions(text,subject){for(let at=text.indexOf(subject);at>=0;at=text.indexOf(subject,
at+subject.length)){const before=text.slice(Math.max(0,at-3),at).replace(/-{1,2}$/,"").slice(-1);if(!PART_OF_NAME.test(before)&&
!PART_OF_NAME.test(text.charAt(at+subject.length)))return true}return false}function nearest(config,numbers,component){const section=linesOf(
config).findIndex(line2=>SECTIONS[component??""]?.test(line2));const line=numbers.find(number=>number>section)??numbers[0];
return line===void 0?void 0:{...config.file&&{file:config.file},line}}function configLocation(config,subject,component){
let numbers=linesOf(config).flatMap((line,index)=>mentions(line.toLowerCase(),subject.toLowerCase())?[index+1]:[]);if(/^\d{1,5}$/.
test(subject)){const ports=Object.entries(config.lines).filter(([path2])=>/(?:hostPort|apiServerPort)$/.test(path2));numbers=
numbers.filter(number=>ports.some(([,line])=>line===number))}return nearest(config,numbers,component)}function settingsOf(config){
let owner;return linesOf(config).flatMap((text,index)=>{if(/^\w/.test(text))owner=void 0;owner=Object.keys(SECTIONS).find(
name=>SECTIONS[name]?.test(text.replace(/\/[^\s,]{1,300}/g,"")))??owner;const pairs=[...text.matchAll(SETTING)].map(([whole,
key="",value=""])=>({line:index+1,key,value,heads:whole.endsWith(":")&&!value,owner}));return pairs.filter(({key})=>!NEVER_REFUSED.
test(key))})}function refusedSetting(config,complaint2,component){const words=complaint2.replace(/"(?:stacktrace|caller|ts)":"[^"]{0,8000}"?/g,
"").toLowerCase();const settings=settingsOf(config);const namesKey=({key})=>/[a-z][A-Z-]/.test(key)&&!STRUCTURE.test(key)&&
[key,key.replaceAll("-",""),key.replaceAll("-"," ")].some(form=>mentions(words,form.toLowerCase()));const namesValue=({value})=>value.
length>3&&!COMMON_VALUE.test(value)&&mentions(words,value.toLowerCase());const reader=words.includes("is forbidden")?"ku\
be-apiserver":component;const files=settings.filter(({key,value,owner})=>owner===reader&&/\.(?:ya?ml|json|conf)$/.test(value)&&
!/Path$/.test(key));const namesTopic=({key})=>words.includes(key.split("-")[0]??key);const blamedFile=files.length===1?files:
files.filter(namesTopic);const candidates=[settings.filter(setting=>!setting.heads&&namesKey(setting)),settings.filter(namesValue),
ABOUT_A_FILE.test(words)?blamedFile:[],settings.filter(namesKey),words.includes("x509:")?settings.filter(({value})=>value.
startsWith("/etc/kubernetes/pki")):[]];const found=candidates.find(({length})=>length>0)??[];return nearest(config,found.
map(({line})=>line),component)}var SECTIONS,PART_OF_NAME,SETTING,STRUCTURE,NEVER_REFUSED,COMMON_VALUE,ABOUT_A_FILE;var init_config_location=__esm(
{"src/diagnosis/config-location.ts"(){"use strict";SECTIONS={etcd:/\betcd\b/,"kube-apiserver":/apiServer\b/,"kube-contro\
ller-manager":/controllerManager/,"kube-scheduler":/scheduler/,kubelet:/kubeletExtraArgs|KubeletConfiguration/,containerd:/containerdConfigPatches/,
"kube-proxy":/KubeProxyConfiguration|kubeProxyMode/,coredns:/\bdns\b/};PART_OF_NAME=/[\w-]/;SETTING=/([A-Za-z][\w.-]{0,100})"?(?:: {1,8}|:$| ?= ?)["']?([^\s"',{}[\]]{0,300})/g;
STRUCTURE=/^(?:name|value|path|op|hostPath|mountPath|containerPath|pathType|readOnly|extra[A-Z]\w{1,20}|kubeletExtraArgs|apiServer|controllerManager|nodeRegistration|listenAddress)$/;
NEVER_REFUSED=/^(?:kind|apiVersion|role|group|version|protocol|pathType)$/;COMMON_VALUE=/^(?:true|false|none|file|config|default|local|node|kind|etcd|system|error|\d{1,3})$/i;
ABOUT_A_FILE=/invalid|pars(?:e|ing)|decod|unmarshal|violates|config|policy|plugin|profile/i}});function stageAdvice(stage){return stage?BY_STAGE[stage]:NO_STAGE}function suspicion({how,mayPass:mayPass2,lastWords}){if(/pthread_create failed|new OS thread|fork.{0,300}temporarily unavailable/.
test(lastWords.message))return MORE_PROCESSES;if(mayPass2)return"It waits for something else: suspect a wrong address in\
 the config, or a runner short of CPU or memory.";if(how==="refused")return"Change the setting that keeps it out: suspec\
t the patches, mounts and images in the config.";return"Correct what it complains of: suspect the flags, files and mount\
s that the config gives it, then the host."}function outageAdvice(outage){const{file}=outage.lastWords;return file===STATE_LOG?
suspicion(outage):`${suspicion(outage)} Its log is ${file}.`}function statusMeaning(status){return status===void 0?void 0:
STATUSES[status]}function willRecur(words,stage){return LASTING.test(words)||(stage==="start"||PLAIN_PHASE.test(words)||
REFUSAL.test(words))&&!mayPass(words)}var BY_STAGE,NO_STAGE,STATUSES,MORE_PROCESSES,LASTING,REFUSAL,PLAIN_PHASE;var init_advice=__esm(
{"src/diagnosis/advice.ts"(){"use strict";init_last_words();init_log_file();BY_STAGE={start:"No node was started. Run `d\
ocker info` (or `podman info`) as the same user: suspect the engine, its client, or a kind release that does not fit the\
m.",network:"No node was started. Try `docker network create test` on the runner: suspect the engine's address pools, th\
e firewall, or IPv6.",pull:"No node was started. Pull the image by hand on the runner: suspect its name, the registry's \
login or limits, a proxy, or a full disk.",nodes:"Read the node's `serial.log`, if it got that far. Suspect a mount or p\
ort in the config, the host's cgroups or inotify limits, an image for another CPU, or an engine that cannot run privileg\
ed containers.",config:"Read the node's `serial.log`. Suspect a node that stopped just after it booted, a patch in the c\
onfig, or an image that was not built for this kind release.",init:"Read the control plane's `kubelet.log`, then the log\
s of etcd and the API server under its `pods/`. Suspect a kubeadm patch or feature gate, the host's cgroups, or too litt\
le memory.",join:"Read the joining node's `kubelet.log`. Suspect the host's inotify limits, too little memory for this m\
any nodes, a patch or label for that node, or a firewall between containers.",ready:"Read the logs of the network plugin\
, kube-proxy and CoreDNS under `pods/`. Suspect a missing kernel module, the subnets in the config, or a runner too slow\
 for `wait`.",kubeconfig:"Check that the kubeconfig and its folder can be written, and that no other process holds its l\
ock.",addons:"The cluster itself came up. Check the image or add-on that the error names, and the free space on the disk\
."};NO_STAGE="Run `kind create cluster --retain`, then `kind export logs`, and diagnose the folder that it writes.";STATUSES=
{126:"Exit status 126 means that a program was found but could not be run.",127:"Exit status 127 means that a program wa\
s not found.",137:"Exit status 137 means that it was killed: by the kernel for lack of memory, or because its node was s\
topped."};MORE_PROCESSES="Raise the engine's limit on a container's processes (`--pids-limit`, or `pids_limit` in Podman\
's containers.conf), or the user's (`ulimit -u`).";LASTING=/executable file not found|command not found|permission denied|read-only file system|not (?:supported|implemented)|unknown (?:flag|command|option)|exec format error|(?:invalid|unsupported) (?:value|option|reference)|certificate has expired|exit status 12[67]\b/i;
REFUSAL=/\b(?:invalid|duplicate|incompatible|requires|must|unrecognized|unsupported|not allowed|not permitted)\b|(?:failed|unable) to (?:parse|decode)|unmarshal|old API spec/i;
PLAIN_PHASE=/error execution phase (?:certs|kubeconfig|control-plane|etcd|addon|upload-config|mark-control-plane)[/:]/}});function componentOf({source,text},stage){if(source==="component"||source==="pod"||source==="state")return void 0;if(source!==
"kind")return isComponent(source)?source:"node";if(/response from daemon|OCI runtime/.test(text)||["network","pull","nod\
es"].includes(stage??""))return"engine";return stage==="init"||stage==="join"||text.includes("execution phase")?"kubeadm":
"kind"}function wordsOf({run:{error,succeeded,failedCreations},reason}){if(succeeded&&!error)return void 0;return error&&
failedCreations>0&&!PASSES_ON.test(error.text)?error:reason.line??error}function runLead(situation){const{stage,error,ended:ended2,
seen,succeeded,node}=situation.run;const when=stage?` ${DOING[stage]}`:"";if(ended2)return{sentence:`The attempt was end\
ed${when}: ${quote(ended2)}.`,lines:[ended2],node};const words=wordsOf(situation);if(!words)return seen&&!succeeded?{sentence:`\
kind's output stops${when||" early"}.`,lines:[]}:void 0;const status=/exit status (\d{1,3})\b/.exec(error?.message??"")?.[1];
const command=COMMAND.exec(words.text)?.[1];const says=command?quote(words).replace(/\bcommand\b/,()=>`\`${command}\``):
quote(words);return{sentence:`${error?"kind failed":"The output shows an error"}${when}: ${says}.`,reasonless:command!==
void 0,lines:[words,error],component:componentOf(words,stage),node,status:status===void 0?void 0:Number(status),recurs:willRecur(
`${words.message} ${error?.message}`,words===error&&!PASSES_ON.test(words.text)?stage:void 0)}}function outageLead(outage){
const{component,node,how,lastWords,times,status,stuck:stuck2,mayPass:mayPass2}=outage;const who=writerOf({...lastWords,source:component,
node});const exited=times>1?`exited ${times} times, last with`:"exited with";const refused=component==="kubelet"?"cannot\
 register its node":"cannot be started";return{sentence:`${who} ${how==="exited"?exited:refused}: ${quote(lastWords)}.`,
lines:[lastWords],component:component==="component"?void 0:component,node,advice:outageAdvice(outage),status,recurs:stuck2||
!mayPass2&&(times>1||willRecur(lastWords.message))}}function stallLead({name,problem,words,lines,status},{health}){const{
says,advice}=STALLS[problem];const last=problem==="not-registered"?health.lastError(name,"kubelet")??words:words;return{
sentence:`${name?`Node ${name}`:"The node"} ${says}${last?`; it last said: ${quote(last)}`:""}.`,lines:[last,...lines],component:problem===
"not-registered"?"kubelet":"node",node:name,advice,status,recurs:problem==="no-room"}}function findingLead(line){const component=/kube-proxy|coredns|kube-scheduler|kube-controller-manager|kube-apiserver|etcd|^node/.
exec(line.message);return{sentence:`The cluster reports on ${quote(line)}.`,lines:[line],component:component?.[0]}}function leadsOf(situation,outage){
const{run:run2,nodes,findings}=situation;const stalled=nodes.stalled();const broken=stalled.find(({problem})=>problem===
"stopped"||problem==="no-room");const stall2=broken??stalled.find(({name})=>name===run2.node)??stalled[0];const own=runLead(
situation);const down=outage&&outageLead(outage);const found=findings[0]&&findingLead(findings[0]);const sure=outage?.mayPass===
false?down:own?.recurs?own:void 0;const culprit=broken?stallLead(broken,situation):sure??found??down??(stall2&&stallLead(
stall2,situation));const sequel=culprit?.recurs&&run2.ended?void 0:own;const leads=new Set([culprit,broken?.problem==="n\
o-room"?down:void 0,sequel]);return[...leads].filter(lead=>lead!==void 0)}function unexplained(situation,outage){const{run:run2,
facts}=situation;const leads=leadsOf(situation,outage);const[first]=leads;if(!first){const detail="These logs show neith\
er a working cluster nor what went wrong.";return diagnosisOf("unknown",detail,{confidence:"likely",fix:stageAdvice(void 0)})}
const{component,advice,recurs,lines}=first;const node=first.node??(lines[0]?.source==="state"?void 0:run2.node);const meaning=leads.
map(({status})=>statusMeaning(status)).find(Boolean)??(first.reasonless&&"These logs do not show why.");const source=facts.
plan?.configSource;const config=source&&lines[0]&&recurs?refusedSetting(source,lines[0].message,component):void 0;return diagnosisOf(
"unknown",[...leads.map(({sentence})=>sentence),...meaning?[meaning]:[]].join(" "),{confidence:"likely",retryable:!recurs,
evidence:evidenceOf(leads.flatMap(lead=>lead.lines)),fix:advice??stageAdvice(run2.stage),...component&&{component},...node&&
{node},...config&&{config}})}var DOING,STALLS,PASSES_ON,COMMAND;var init_unexplained=__esm({"src/diagnosis/unexplained.t\
s"(){"use strict";init_advice();init_config_location();init_failure();init_line();init_quote();DOING={start:"before it c\
reated anything",network:"while creating the nodes' network",pull:"while pulling the node image",nodes:"while starting t\
he nodes",config:"while writing the nodes' configuration",init:"while starting the control plane",join:"while joining no\
des",ready:"while waiting for the cluster to be ready",kubeconfig:"while writing the kubeconfig",addons:"while setting u\
p add-ons"};STALLS={stopped:{says:"is not running",advice:"Read its `serial.log`. If that ends calmly, suspect another j\
ob or a clean-up on the runner, or too little memory."},"no-room":{says:"cannot start any more processes",advice:MORE_PROCESSES},
"not-booted":{says:"did not finish booting",advice:"Read its `serial.log`. Suspect the host's cgroups or inotify limits,\
 or an image for another CPU."},"no-kubelet":{says:"never started its kubelet",advice:"Read its `journal.log`, and what \
kubeadm printed last."},"not-registered":{says:"never registered with the API server",advice:"Read its `kubelet.log`, th\
en the API server's log under the control plane's `pods/`."}};PASSES_ON=/command "|exit status \d|signal: |could not find a log line|:$/;
COMMAND=/command "(?:[a-z]{1,10} exec --privileged (?:-i )?[^ ]{1,253} )?([\w./-]{1,60}(?: [a-z]{1,20}(?= |"))?)/}});function detailOf({signal,line,subject}){const says=signal.says?.includes("{}")&&!subject?void 0:signal.says?.replace("{\
}",()=>subject??"");if(line.source==="kind"&&signal.dying)return`A Kubernetes component fails: ${says??quote(line)}.`;if(line.
source==="kind")return says?`${says.charAt(0).toUpperCase()}${says.slice(1)}.`:`kind's output says: ${quote(line)}.`;return`${writerOf(
line)} ${line.fatal?"fails":"reports"}: ${says??quote(line)}.`}function explained(best,others,situation,down){const{cause,
signal,line,subject}=best;const{facts,run:run2}=situation;const distinct=new Map;for(const match of[best,...others]){const key=`${match.
line.node} ${match.line.source} ${match.order}`;if(match.cause===cause&&!distinct.has(key))distinct.set(key,match)}const lines=[
...distinct.values()].map(match=>match.line);const unquoted=down&&!lines.some(({source:source2})=>source2===down.lastWords.
source)?down.lastWords:void 0;const reason=signal.likely&&line.source==="kind"?situation.reason.line:void 0;const evidence=evidenceOf(
[line,unquoted,reason,...lines]).slice(0,MAX_EVIDENCE);const component=down?.lastWords.file===line.file?down.component:componentOf(
line,run2.stage);const retryable=typeof signal.retryable==="function"?signal.retryable(subject,situation):signal.retryable;
const source=facts.plan?.configSource;const named=source&&subject?configLocation(source,subject,line.source):void 0;const words=`${line.
message} ${signal.fix?.match(/`[\w.-]{1,100}`/g)?.join(" ")??""}`;const refuses=!subject&&(line.fatal||cause==="kubeadm-\
config-invalid");const config=named??(source&&refuses?refusedSetting(source,words,component):void 0);const node=line.node??
run2.node;return diagnosisOf(cause,detailOf(best),{confidence:signal.likely?"likely":"certain",evidence,...signal.fix&&{
fix:signal.fix},...retryable!==void 0&&{retryable},...component&&component!=="component"&&{component},...node&&{node},...subject&&
{subject},...config&&{config}})}var MAX_EVIDENCE;var init_explained=__esm({"src/diagnosis/explained.ts"(){"use strict";init_config_location();
init_failure();init_quote();init_unexplained();MAX_EVIDENCE=4}});function isDecisive({line}){return line.fatal||line.source==="kind"}function rank(match){return(match.signal.likely?2:0)+
(isDecisive(match)?0:1)}function explains({line,lastNumber},{component,lastWords}){return line.fatal&&line.source===component||
line.file===lastWords.file&&lastNumber===lastWords.number}function standing(matches,situation){const inJournal=({line})=>Number(
line.file.endsWith("journal.log"));return matches.filter(({line,lastNumber})=>!line.fatal||!situation.health.recoveredFrom(
{...line,number:lastNumber})).filter(({signal,line})=>signal.holds?.(situation,line)??true).sort((a,b)=>rank(a)-rank(b)||
a.order-b.order||inJournal(a)-inJournal(b))}function isRequired({component},{facts:{plan}}){if(!["kube-proxy","cni","cor\
edns"].includes(component)||!plan)return true;return plan.waitMs!==0&&(component==="kube-proxy"||!plan.config.networking?.
disableDefaultCNI)}function outagesOf(situation){return situation.health.outages().filter(outage=>isRequired(outage,situation))}
function hasFailed(matches,outages,{run:run2,nodes}){if(run2.failed||run2.seen&&!run2.succeeded||nodes.any("stopped"))return true;
if(matches.some(match=>isDecisive(match)&&!match.signal.likely))return true;if(outages.some(({stuck:stuck2})=>stuck2))return true;
const lasting2=outages.filter(({how,lastWords})=>how==="exited"&&!/leader/i.test(lastWords.message));if(lasting2.some(({
times})=>times>1||!run2.succeeded))return true;if(run2.succeeded)return false;const telling=({signal,line})=>signal.alarming??
!nodes.hasRegistered(line.node);return nodes.stalled().length>0||matches.some(telling)}function judged(matches,[outage],situation){
const culprit=outage?.mayPass===false?outage:void 0;const[best,...others]=matches.filter(match=>!culprit||!match.signal.
likely||explains(match,culprit));if(!best)return unexplained(situation,outage);const diagnosis=explained(best,others,situation,
culprit);const aside=culprit&&!isDecisive(best)&&!explains(best,culprit);return{...diagnosis,...aside&&{confidence:"like\
ly"},...culprit?.stuck&&{retryable:false}}}function verdict(all,situation,presumed){const matches=standing(all,situation);
const outages=outagesOf(situation);return presumed||hasFailed(matches,outages,situation)?judged(matches,outages,situation):
void 0}function deathsWith({line,count},{times}){return line.time?times:count}function earlyVerdict(all,situation){const matches=standing(
all,situation);const doom=matches.find(({signal,line,count})=>(line.fatal||signal.outlived)&&count>=(signal.hopelessAfter??
Infinity));if(doom)return explained(doom,matches,situation);const outages=outagesOf(situation);const mayYetPass=outage=>matches.
some(match=>explains(match,outage)&&deathsWith(match,outage)<(match.signal.hopelessAfter??0));const lost=outages.some(outage=>outage.
stuck&&!mayYetPass(outage))||situation.nodes.stalled().some(({problem})=>problem==="no-room");return lost?judged(matches,
outages,situation):void 0}var init_verdict=__esm({"src/diagnosis/verdict.ts"(){"use strict";init_explained();init_unexplained()}});function nothingFailed(detail="The logs show no failure."){const title="The cluster came up";return{cause:"none",confidence:"\
certain",retryable:false,title,detail,fix:"",evidence:[],suspects:[]}}var Analysis;var init_analysis=__esm({"src/diagnos\
is/analysis.ts"(){"use strict";init_environment();init_health();init_state_log();init_inferred();init_kind_reason();init_kind_run();
init_log_file();init_parse();init_matches();init_nodes();init_suspects();init_verdict();Analysis=class{situation;matches=new Matches;environment=new Environment;sawNodeLog=false;files=0;constructor(facts={}){
this.situation={facts,run:new KindRun,reason:new KindReason,health:new Health,nodes:new Nodes,findings:[]}}file(path2){const file=logFile(
path2);if(!file)return()=>void 0;this.files++;this.situation.nodes.open(file);const parse=lineParser(file);return(raw,index)=>this.
read(parse(raw,index))}conclude(){const{run:run2,health,nodes}=this.situation;const works=run2.succeeded||nodes.any("reg\
istered")||this.files===1&&(nodes.any("booted")||health.anyRan());const found=verdict(this.matches.all(),this.situation,
!works);return found?this.completed(found):nothingFailed()}hopeless(){const found=earlyVerdict(this.matches.all(),this.situation);
return found&&this.completed(found)}read(line){if(!line.message)return;if(line.source==="state")return this.learn(line);
const{run:run2,reason,health,nodes}=this.situation;this.environment.read(line);if(line.source==="info")return;if(line.source===
"kind"){const begins=run2.read(line);const passed=run2.succeeded&&!run2.failed;if(begins||passed)this.matches.forget(({source,
file})=>source==="kind"&&file===line.file);if(passed)return reason.reset();if(!run2.stepEnded)reason.read(line)}else{this.
sawNodeLog||=line.source!=="inspect";if(line.source==="system"&&line.message.startsWith("Startup finished in")){this.matches.
forget(({file,text})=>file===line.file&&text.includes(" kernel: "))}health.read(line);nodes.read(line)}this.matches.read(
line,run2)}learn(line){const{run:run2,health,nodes,findings}=this.situation;const fact=factOf(line);if(!fact)return;if(fact.
is==="no-room")nodes.lackRoom(fact.line,fact.times);else if(fact.is!=="finding")health.learn(fact);else if(findings.length===
0)findings.push(fact.line);if(fact.line.fatal)this.matches.read(fact.line,run2)}completed(found){const{facts,run:run2,nodes}=this.
situation;const setting=this.environment.setting(facts);const booted=!["start","network","pull"].includes(run2.stage??"");
const unknownBoot=booted&&found.cause==="unknown"&&!run2.succeeded;const diagnosis=unknownBoot?inferred(found,setting,this.
sawNodeLog):found;const open3=diagnosis.cause!=="unknown"||booted&&!diagnosis.config;const suspects=open3?suspectsOf(diagnosis.
cause,setting,facts):[];if(["unknown","out-of-memory"].includes(diagnosis.cause))suspects.unshift(...nodes.limits());return{
...diagnosis,suspects,...run2.stage&&{stage:run2.stage}}}}}});async function*skim(texts){const runs=new Map;const waiting=[];let position=0;let readUntil=HABIT;let before="";for await(const text of texts){
const start=position;position+=text.length;for(const phrase of position>HABIT?phrasesIn(before+text):[]){let run2=runs.get(
phrase);if(!run2||start-run2.last>HABIT)runs.set(phrase,run2={first:start,last:start});run2.last=start;if(start-run2.first<
HABIT)readUntil=position+CONTEXT}before=(text.length<OVERLAP?before+text:text).slice(-OVERLAP);waiting.push({text,start});
for(let[next]=waiting;next&&(next.start<readUntil||start-next.start>CONTEXT);[next]=waiting){waiting.shift();yield{text:next.
text,isNoise:next.start>=readUntil}}}for(const{text}of waiting)yield{text,isNoise:false}}var CONTEXT,HABIT,OVERLAP;var init_skim=__esm(
{"src/bundle/read/skim.ts"(){"use strict";init_phrase_index();CONTEXT=512*1024;HABIT=2*1024*1024;OVERLAP=128;new PhraseIndex(
["Main process exited",'"level":"fatal"',"[running]:","Command Output:","Stack Trace:","Z ##[error]"].map(phrase=>[phrase,
true]))}});async function readLines(entry,sink,needsAll=()=>false){let index=0;let separator;let pending="";for await(const{text,isNoise}of skim(
decodeStream(await entry.open()))){const wanted=!isNoise||needsAll();separator??=text.includes("\n")?"\n":/\r[^]/.test(text)?
"\r":void 0;let start=0;for(let end=text.indexOf(separator??"\n");end>=0;end=text.indexOf(separator??"\n",start)){if(wanted)
sink(pending+text.slice(start,end),index);index++;pending="";start=end+1}if(pending.length<MAX_LINE_LENGTH)pending+=text.
slice(start,start+MAX_LINE_LENGTH)}if(pending)sink(pending,index)}function isDenied(error){return["EACCES","EPERM","ENOE\
NT"].includes(error.code??"")}async function diagnoseLogs(logs,facts){const analysis=new Analysis(facts);for(const log of logs){
try{await readLines(log,analysis.file(log.path))}catch(error){if(!isDenied(error)||logs.length===1)throw error}}return analysis.
conclude()}var init_diagnose=__esm({"src/bundle/read/diagnose.ts"(){"use strict";init_decode();init_analysis();init_clean();
init_entries();init_layout();init_skim()}});function jobOfLine(line){if(line.includes("	"))return GH_COLUMNS.exec(line)?.[1]??ACT_LABEL.exec(line)?.[1];return line.
startsWith("[")?ACT_LABEL.exec(line)?.[1]:void 0}function isNamed({cause}){return cause!=="unknown"&&cause!=="none"}var ACT_LABEL,
CANCELLED,OWN_LINK,MAX_ANNOTATION_LINES,JobLog;var init_job_log=__esm({"src/bundle/read/job-log.ts"(){"use strict";init_analysis();
init_causes();init_failure();init_clean();ACT_LABEL=new RegExp("^\\[([^\\]/]{1,100}\\/[^\\]]{1,100}?) {0,200}\\] {1,20}(?:\\||\
\\p{Extended_Pictographic})","u");CANCELLED=/operation was cancell?ed|strategy configuration was cancell?ed|run was cancell?ed/;
OWN_LINK=/\/docs\/causes\.md#([a-z\d-]{1,60})$/;MAX_ANNOTATION_LINES=30;JobLog=class{fromRunner=false;ending;analysis=new Analysis;annotation;ownDiagnosis;file(path2){
const analyse=this.analysis.file(path2);return(line,index)=>{analyse(line,index);if(line.includes("##["))this.readMarker(
line);if(this.annotation)this.readAnnotation(this.annotation,{file:path2,line:index+1,text:cleanLine(line)})}}conclude(){
const found=this.analysis.conclude();return isNamed(found)?found:this.ownDiagnosis??found}readMarker(line){this.fromRunner=
true;const isError=line.includes("##[error]");this.annotation=isError?[]:void 0;if(isError&&this.ending!=="failed")this.
ending=CANCELLED.test(line)?"cancelled":"failed"}readAnnotation(lines,line){const cause=OWN_LINK.exec(line.text)?.[1];if(cause===
void 0&&lines.length<MAX_ANNOTATION_LINES)return void lines.push(line);this.annotation=void 0;const[,detail]=lines;if(!detail||
!cause||cause==="unknown"||!Object.hasOwn(CAUSES,cause))return;const fix=lines.find(({text})=>text.startsWith("Fix: "))?.
text.slice("Fix: ".length);this.ownDiagnosis=diagnosisOf(cause,detail.text,{evidence:[detail],...fix&&{fix}})}}}});function printable(text){return text.replace(COLOUR_CODE,"").replace(/\r\n?|[\u0085\u2028\u2029]/g,"\n").replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu,
"")}function clip(text,length){if(text.length<=length)return text;const half=Math.floor((length-5)/2);return`${text.slice(
0,half)} [\u2026] ${text.slice(-half)}`.replace(new RegExp("\\p{Cs}","gu"),"")}function withoutSplitWords(text){return text.
includes(" \u2026 ")?text.replace(/\S{0,256} … \S{0,256}/g,"\u2026"):text}function duration(milliseconds){const seconds=Math.
round(milliseconds/1e3);return seconds<120?`${seconds} s`:`${Math.floor(seconds/60)} min ${seconds%60} s`}var COLOUR_CODE;
var init_text=__esm({"src/base/text.ts"(){"use strict";COLOUR_CODE=/\u001b\[[\d;?]{0,32}[A-Za-z]/g}});function objectName(kind,namespace,name){return`${kind.toLowerCase()} ${namespace?`${namespace}/`:""}${name}`}function nameOf2({
kind,namespace,name}){return objectName(kind,namespace,name)}function isPod(object){return object.kind==="Pod"&&object.group===
""}function isDeleted({containers,engineError}){return containers.length===0&&engineError===void 0}var init_model=__esm(
{"src/inspect/model.ts"(){"use strict"}});function troubleOf(object,problem){const over=object.goneAt?{gone:true,until:object.goneAt}:{};return{object:nameOf2(object),
lastLines:[],subjects:[object],...over,...problem}}function quoted(text){return`\`${clip(text.replace(/\s+/g," ").replaceAll(
"`","'").trim(),MAX_FACT_LENGTH)}\``}function listed(names){const shown=names.slice(0,MAX_NAMES).map(quoted).join(", ");
return names.length>MAX_NAMES?`${shown} and ${names.length-MAX_NAMES} more`:shown}function counted(count,noun){return`${count}\
 ${noun}${count===1?"":"s"}`}function factFirst(detail,fact){const[ours="",...quotes]=detail.split("\n");const decisive=fact??
quotes.join(" ");if(!decisive)return detail;const rest=fact===void 0&&decisive.length<=MAX_FACT_LENGTH?[]:quotes;return[
`${ours.replace(/\.$/,"")}: ${quoted(decisive)}.`,...rest].join("\n")}function andAlso(detail,sentence){return sentence?
detail.replace(/\.?(?=\n|$)/,()=>`. ${sentence}`):detail}function clock(time){const date=new Date(time??"");return Number.
isNaN(date.getTime())?"an unknown time":`${date.toISOString().slice(11,19)} UTC`}function lasting(since,object,cluster2){
return`for ${duration(cluster2.secondsSince(since,object)*1e3)} (since ${clock(since)})`}function during({count,at,lastAt}){
const span=clock(at)===clock(lastAt)?`at ${clock(at)}`:`from ${clock(at)} to ${clock(lastAt)}`;return`${count===1?"once":
`${count} times`}${at?` ${span}`:""}`}var MAX_FACT_LENGTH,MAX_NAMES;var init_trouble=__esm({"src/inspect/trouble.ts"(){"\
use strict";init_text();init_model();MAX_FACT_LENGTH=400;MAX_NAMES=6}});function withUserNamespaces(trouble,{restrictsUserNamespaces}){if(restrictsUserNamespaces===false||!USER_NAMESPACE.test(
[trouble.detail,...trouble.lastLines].join("\n")))return void 0;if(!restrictsUserNamespaces)return{...trouble,fix:`If th\
e runner is Ubuntu 24.04 or later, ${ALLOW_USER_NAMESPACES}`};return{...trouble,title:"User namespaces are restricted",cause:"\
security-policy-denied",detail:andAlso(trouble.detail,"Ubuntu's restriction of unprivileged user namespaces is on in the\
 runner, and pods share its kernel."),fix:`To lift it, ${ALLOW_USER_NAMESPACES}`}}function advised(trouble,runner){const{
words,...advice}=ADVICE.find(one=>one.words.test(trouble.detail))??{};return withUserNamespaces(trouble,runner)??(words?
{...trouble,...advice}:trouble)}var ADVICE,USER_NAMESPACE,ALLOW_USER_NAMESPACES;var init_advice2=__esm({"src/inspect/adv\
ice.ts"(){"use strict";init_trouble();ADVICE=[{words:/only supports? ReadWriteOnce|not support block volume/i,title:"kin\
d's storage class cannot do that mode",fix:"kind's storage class makes a folder on one node, so it cannot do that mode. \
Ask for `ReadWriteOnce` and a file system, or install a provisioner that can, such as NFS."},{words:/exec format error/,
cause:"arch-mismatch",fix:"The program is built for another CPU, or is a script without `#!`. Build the image for the ru\
nner's platform."},{words:/exec \S+: no such file or directory/,fix:"If the file is in the image, its interpreter is not\
: link it statically (`CGO_ENABLED=0`), or check the `#!` line of a script for a CR."},{words:/violates PodSecurity/,fix:"\
Give the pod the `securityContext` that the message asks for, or lower the namespace's `pod-security.kubernetes.io/enfor\
ce` label."},{words:/runAsNonRoot/,fix:"Give the image a numeric `USER` other than 0, or set `runAsUser`."},{words:/read-only file system/i,
fix:"Mount an `emptyDir` where it writes, or turn off `readOnlyRootFilesystem`."},{words:/no matches for kind|if kind is a CRD|could not find the requested resource(?!.*metrics)/,
fix:"Install the CustomResourceDefinition first, and wait until it is `Established`."},{words:/(?:pods|nodes)\.metrics\.k8s\.io|resource metrics API/,
fix:"kind has no metrics-server. If the tests need one, install it with `--kubelet-insecure-tls`.",minor:true},{words:/cannot validate certificate for \S+ because it doesn't contain any IP SANs/,
fix:"kind's kubelets sign their own certificates. Give metrics-server `--kubelet-insecure-tls`."},{words:/calling webhook.*(?:x509|tls): /,
fix:"Make the webhook's `caBundle` match a certificate for its Service's name, and wait until it has been injected."},{words:/exceeded quota|failed quota/,
fix:"Raise the namespace's ResourceQuota, or ask for less. A quota on CPU or memory also needs `resources` in every cont\
ainer."},{words:/serviceaccount \S+ not found/,fix:"Create the ServiceAccount in the pod's namespace, or correct `servic\
eAccountName`."}];USER_NAMESPACE=/\/proc\/\w+\/(?:setgroups|[ug]id_map)\W+(?:permission denied|operation not permitted)|(?:unshare|user namespace|[ug]id.map)\b.{0,80}(?:permission denied|operation not permitted)|apparmor_restrict_unprivileged_userns/i;
ALLOW_USER_NAMESPACES="run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0` on the runner before this ste\
p."}});function complaint(level,state,message,since){return{level,state,message,since,text:message?`${state}: ${message}`:state}}
function levelOf({type,status,reason},saysItIsWell2){if(BAD_WHEN_TRUE.test(type))return status===(NEGATED.test(type)?"Fa\
lse":"True")?"failed":void 0;if(type==="Reconciling")return status==="True"&&!saysItIsWell2?"waiting":void 0;if(status===
"True"||ON_PURPOSE.test(reason)||LEFT_OFF.test(reason)&&!SUMMARY.test(type))return void 0;const isNeeded=BAD_WHEN_FALSE.
test(type);if(FAILURE.test(reason)&&(isNeeded||!saysItIsWell2||type==="Progressing"))return"failed";if(!isNeeded||saysItIsWell2)
return void 0;return status!=="False"||ON_ITS_WAY.test(reason)?"waiting":"unwell"}function saysItIsWell({conditions,phase,
replicas}){const summaries=conditions.filter(({type})=>SUMMARY.test(type));const deciding=summaries.some(({type})=>type===
"Ready")?summaries.filter(({type})=>type==="Ready"):summaries;if(deciding.length>0)return deciding.every(({status})=>status===
"True");return replicas?replicas.ready>=replicas.wanted:WELL.test(phase??"")}function fromConditions(object){const isWell=saysItIsWell(
object);const conditions=object.conditions.toSorted((a,b)=>Number(SUMMARY.test(b.type))-Number(SUMMARY.test(a.type)));return conditions.
flatMap(condition=>{const{type,status,reason,message,since}=condition;const level=levelOf(condition,isWell);const state=`${type}\
=${status}${reason?` (${reason})`:""}`;return level?complaint(level,state,message,since||object.createdAt):[]})}function fromPhase(object){
const{phase="",reason,message="",changedAt,createdAt}=object;const level=FAILURE.test(phase)?"failed":ON_ITS_WAY.test(phase)&&
!saysItIsWell(object)?"waiting":void 0;return level?[complaint(level,`phase ${phase}${reason?` (${reason})`:""}`,message,
changedAt??createdAt)]:[]}function fromCounts({replicas,unobserved,changedAt,createdAt}){const since=changedAt??createdAt;
if(unobserved==="spec")return[complaint("waiting","a status that is older than its spec","",since)];if(!replicas||replicas.
ready>=replicas.wanted)return[];return[complaint("waiting",`${replicas.ready} of ${replicas.wanted} pods ready`,"",since)]}
function complaintsOf(object){const all=[...fromCounts(object),...fromConditions(object),...fromPhase(object)];const counted2=object.
traits?.paused?all.filter(({level})=>level==="failed"):all;return counted2.sort((a,b)=>LEVELS.indexOf(a.level)-LEVELS.indexOf(
b.level))}function complaintOf(object){return complaintsOf(object)[0]}function conditionOf({conditions},type){return conditions.
find(condition=>condition.type===type)}var LEVELS,BAD_WHEN_TRUE,NEGATED,BAD_WHEN_FALSE,SUMMARY,FAILURE,ON_ITS_WAY,ON_PURPOSE,
LEFT_OFF,WELL;var init_conventions=__esm({"src/inspect/conventions.ts"(){"use strict";LEVELS=["failed","unwell","waiting"];
BAD_WHEN_TRUE=/(?:Fail(?:ed|ing|ures?)|Error(?:s|ed)?|Degraded|Stalled|Pressure|Unavailable|Unhealthy|Unreachable|Invalid|Denied|Rejected|Conflict(?:ed)?|Problem|Lost|Missing|Blocked|Dangling|Remaining|Not(?:Ready|Found|Available|Healthy))$|^(?:Failed|Error|Invalid)[A-Z]/;
NEGATED=/^No[nt]?(?!Ready|Found|Available|Healthy)[A-Z]/;BAD_WHEN_FALSE=/(?:Ready|(?<!Up(?:date|grade)s?)Available|Healthy|Synced|Succe(?:eded|ss|ssful)|Established|Accepted|Admitted|Programmed|Reconciled|Valid|Validated|Resolved(?:Refs)?|Installed|Deployed|Released|Provisioned|Initialized|Bound|Connected|QuotaReserved)$/;
SUMMARY=/^(?:Ready|Available|Healthy|Succeeded|Complete|Completed)$/;FAILURE=/fail(?!over)|err(?:or|$)|^err[A-Z]|invalid|exceeded|not.?found|missing|denied|forbidden|reject|refused|time.?out|timed.?out|back.?off|degraded|unhealthy|crash|broken|abort|unsupported|unable|^(?:lost|red)$/i;
ON_ITS_WAY=/pending|progress|waiting|(?:creat|initiali[sz]|provision|reconcil|start|deploy|install|issu|updat|upgrad|scal|sett|bootstrapp|prepar)ing|^unknown$|^notready$|MinimumReplicasUnavailable/i;
ON_PURPOSE=/paus|suspend|disabled|hibernat|^stopped$|scaled.?(?:to.?zero|down)|no.?traffic|^(?:Pod)?Completed$|not.?(?:required|applicable|needed)|AsExpected|^NoErrors?$/i;
LEFT_OFF=/stopped|not.?(?:configured|enabled)/i;WELL=/^(?:ready|running|active|bound|available|healthy|succe\w+|complete\w*|deployed|established|green|ok)$/i}});function isLive({goneAt}){return goneAt===void 0}function selectableLabels({traits,labels:labels2=[]}){return traits?.podLabels?.
split(",")??labels2}var STARTING_SECONDS,PATIENCE_SECONDS,Index,Cluster;var init_cluster=__esm({"src/inspect/cluster.ts"(){
"use strict";init_conventions();init_model();STARTING_SECONDS=30;PATIENCE_SECONDS=20;Index=class{lists=new Map;constructor(items,keysOf){
for(const item of items){for(const key of[keysOf(item)??[]].flat()){const list4=this.lists.get(key);if(list4)list4.push(
item);else this.lists.set(key,[item])}}}get(key){return this.lists.get(key)??[]}groups(){return[...this.lists.values()]}};
Cluster=class{constructor(state){this.state=state;this.all=[...state.objects,...state.pods];this.end=Date.parse(state.endedAt??
state.collectedAt);this.now=isDeleted(state)?this.end:Date.parse(state.collectedAt);this.byKind=new Index(this.all,({kind})=>kind);
this.byName=new Index(this.all,nameOf2);this.byUid=new Index(this.all,({uid})=>uid);this.byOwner=new Index(this.all,({owner})=>owner?.
uid);this.byLabel=new Index(this.all,object=>selectableLabels(object).flatMap(label=>[label,`${object.namespace} ${label}`]));
this.byAddress=new Index(state.objects,({traits})=>traits?.clusterIP);this.byWorkload=new Index(state.pods,({workload})=>workload);
this.eventsByUid=new Index(state.events,({uid})=>uid);this.eventsByName=new Index(state.events,({object})=>object)}state;all;now;end;byKind;byName;byUid;byOwner;byLabel;byAddress;byWorkload;eventsByUid;eventsByName;ofKind(kind,group){
const objects=this.byKind.get(kind);return group===void 0?objects:objects.filter(object=>object.group===group)}named(name,group){
const objects=this.byName.get(name).filter(object=>group===void 0||object.group===group);return objects.find(isLive)??objects.
at(-1)}find(kind,namespace,name){return this.named(objectName(kind,namespace,name))}serviceAt(address){return this.byAddress.
get(address).at(-1)}ownerOf({owner}){return owner&&this.byUid.get(owner.uid)[0]}childrenOf(object){return object.kind===
"Deployment"&&object.group==="apps"?this.podsOf(nameOf2(object)):this.byOwner.get(object.uid)}podsOf(workload){return this.
byWorkload.get(workload)}selected(selector,namespace){const lists=selector.map(label=>this.byLabel.get(namespace?`${namespace}\
 ${label}`:label));const[shortest=[]]=lists.sort((a,b)=>a.length-b.length);return shortest.filter(object=>selector.every(
label=>selectableLabels(object).includes(label)))}eventsOf(object){const isIts=({uid})=>[object.uid,object.name,""].includes(
uid);const events=isPod(object)?this.eventsByUid.get(object.uid):this.eventsAbout(nameOf2(object)).filter(isIts);const until=Date.
parse(object.deletion?.since??"");return object.deletion?events.filter(({firstSeen})=>Date.parse(firstSeen)<until):events}eventsAbout(name){
return this.eventsByName.get(name)}timeOf({deletion,goneAt}){return Date.parse(deletion?.since??goneAt??"")||this.now}secondsSince(time,object){
return((object?this.timeOf(object):this.now)-Date.parse(time??""))/1e3||0}isBeforeTheJob(time){return Date.parse(time??"")+
1e3<=Date.parse(this.state.startedAt??"")}get nodes(){return this.ofKind("Node","").filter(isLive)}isNodeDown(name){const node=this.
find("node","",name);return this.state.containers.some(container=>container.name===name&&container.status!=="running")||
node!==void 0&&conditionOf(node,"Ready")?.status==="Unknown"}}}});function causeFinder(causes,accepts){const rules2=causes.flatMap(cause=>(CAUSES[cause].signals??[]).filter(signal=>accepts(
signal,cause)).map(signal=>({cause,signal})));const index=new PhraseIndex(rules2.flatMap(rule=>rule.signal.phrases.map(phrase=>[
phrase,rule])));return text=>{const found=index.find(text);if(found.length===0)return void 0;return rules2.find(rule=>found.
includes(rule)&&rule.signal.with?.test(text)!==false&&!rule.signal.unless?.test(text))}}var shortageIn;var init_known_causes=__esm(
{"src/inspect/known-causes.ts"(){"use strict";init_causes();init_phrase_index();shortageIn=causeFinder(["inotify-exhaust\
ed","keyring-exhausted","disk-full","etcd-slow"],(signal,cause)=>cause==="etcd-slow"||!signal.likely)}});function size(bytes){return bytes<1024*MIB2?`${Math.round(bytes/MIB2)} MiB`:`${(bytes/1024/MIB2).toFixed(1)} GiB`}function lowest({
samples},measure){return samples.filter(sample=>measure(sample)!==void 0).sort((a,b)=>(measure(a)??0)-(measure(b)??0))[0]}
function leastFree(runner,resource){const sample=lowest(runner,one=>one[`${resource}Free`]);const[bytes,total]=[sample?.[`${resource}\
Free`],sample?.[`${resource}Total`]];if(bytes===void 0)return void 0;return{bytes,says:`the runner had ${size(bytes)}${total?
` of ${size(total)}`:""} free at ${clock(sample?.at)}`}}function peakLoad(runner){const{load,at}=lowest(runner,sample=>sample.
load&&-sample.load)??{};const cpus=runner.cpus?` on ${runner.cpus} CPUs`:"";return load===void 0?void 0:`The runner's lo\
ad peaked at ${load.toFixed(1)}${cpus}, at ${clock(at)}.`}function shortageBehind({problem,object,detail,cause}){if(problem===
"warning"&&object.startsWith("pod kube-system/kube-apiserver-"))return"etcd-slow";if(problem==="node-pressure")return detail.
includes("Disk")?"disk-full":"out-of-memory";if(problem==="oom-killed")return detail.includes("at its limit")?void 0:"ou\
t-of-memory";return shortageIn(detail)?.cause??(LOST_LEADERSHIP.test(detail)?"etcd-slow":cause)}function isSmallVolume(cause,runner){
return cause==="disk-full"&&(leastFree(runner,"disk")?.bytes??0)>PLENTY_BYTES}function headline(cause,runner,seen){const when=seen&&
`${seen.component} said so ${during(seen)}`;if(cause==="etcd-slow")return andAlso(`etcd was starved of disk or CPU${when?
`: ${when}`:""}.`,peakLoad(runner));const free=cause==="disk-full"?leastFree(runner,"disk"):cause==="out-of-memory"?leastFree(
runner,"memory"):void 0;if(isSmallVolume(cause,runner))return`A disk is full, though at its lowest ${free?.says}${when?`\
: ${when}`:""}.`;const facts=[free?.says,when].filter(Boolean).join(", and ");return`${CAUSES[cause].title}${facts?`: ${facts}`:
""}.`}function shortage(cause,sightings,signs,cluster2){const{runner}=cluster2.state;const loudest=sightings.toSorted((a,b)=>b.
count-a.count);const[seen]=loudest;const[sign]=signs;const measure=cause==="disk-full"?"diskFree":"memoryFree";const exhausted=cause===
"etcd-slow"?void 0:runner.samples.findLast(sample=>(sample[measure]??Infinity)<EXHAUSTED_BYTES);const times=[...sightings.
map(({lastAt})=>lastAt),exhausted?.at].flatMap(time=>time??[]);const last=times.sort((a,b)=>Date.parse(a)-Date.parse(b)).
at(-1);return{problem:cause,cause,title:CAUSES[cause].title,object:cause==="etcd-slow"?"etcd":"runner",detail:[headline(
cause,runner,seen),seen?.text].filter(Boolean).join("\n"),fix:isSmallVolume(cause,runner)?`Look for a small volume or mo\
unt at the path that could not be written. If there is none, a large file came and went: ${CAUSES[cause].fix}`:CAUSES[cause].
fix,lastLines:[],evidence:loudest.slice(0,3).map(({file,line,text})=>({file,line,text})),until:last?cluster2.secondsSince(
last)<LASTING_SECONDS?void 0:last:sign?.until,subjects:[]}}function shortages(others,cluster2){const{sightings,runner}=cluster2.
state;const seen=new Index(sightings.filter(({topic})=>Object.hasOwn(CAUSES,topic)),({topic})=>topic);const signs=new Index(
others,({detail})=>shortageIn(detail)?.cause);const isExhausted=resource=>(leastFree(runner,resource)?.bytes??Infinity)<
EXHAUSTED_BYTES;const causes=new Set([...isExhausted("disk")?["disk-full"]:[],...isExhausted("memory")?["out-of-memory"]:
[],...seen.groups().map(([{topic}])=>topic),...others.flatMap(({detail})=>shortageIn(detail)?.cause??[])]);return[...causes].
map(cause=>shortage(cause,seen.get(cause),signs.get(cause),cluster2))}var MIB2,EXHAUSTED_BYTES,PLENTY_BYTES,LASTING_SECONDS,
LOST_LEADERSHIP;var init_runner=__esm({"src/inspect/rules/runner.ts"(){"use strict";init_causes();init_cluster();init_known_causes();
init_trouble();MIB2=1024**2;EXHAUSTED_BYTES=200*MIB2;PLENTY_BYTES=5*1024*MIB2;LASTING_SECONDS=15;LOST_LEADERSHIP=/leader ?election lost|failed to renew lease/i}});function likeness(a,b){return[...a.slice(1)].filter((_,at)=>b.includes(a.slice(at,at+2))).length/Math.max(a.length,b.length)}
function mostAlike(wanted,names){const scored=[...new Set(names)].slice(0,MAX_COMPARED).map(name=>({name,score:likeness(
wanted,name)}));return scored.sort((a,b)=>b.score-a.score).map(({name})=>name)}function missingObject(link2,holder,cluster2,links){
const{name="",namespace=holder.namespace,field}=link2.reference;const{kind="",group}=link2.kind??{};const elsewhere=links.
namesakes(kind,name).find(isLive);const isNear=other=>isLive(other)&&[namespace,""].includes(other.namespace);const present=mostAlike(
name,cluster2.ofKind(kind,group).filter(isNear).map(other=>other.name));const others=present.length>0?`Those that exist:\
 ${listed(present)}.`:void 0;return{link:link2,says:`It names the ${kind} ${quoted(name)} in ${quoted(field)}, which ${link2.
targets.length>0?"was deleted":"does not exist"}`,instead:elsewhere?`There is one in the namespace ${quoted(elsewhere.namespace)}\
.`:others,fix:kind==="StorageClass"?"Name a class that exists, or none to get the default. kind's own is `standard`.":`C\
reate the ${kind}, or correct the name.`,key:`${kind} ${kind.endsWith("Class")?"":namespace}/${name}`}}function missingPart(link2,{
kind,name,namespace,parts=[]}){const{part="",field}=link2.reference;const noun=kind==="Service"?"port":"key";return{link:link2,
says:`It names the ${noun} ${quoted(part)} of the ${kind} ${quoted(name)} in ${quoted(field)}, and there is no such ${noun}`,
instead:parts.length>0?`The ${kind} has ${listed(mostAlike(part,parts))}.`:void 0,fix:`Correct the ${noun}, or add it to\
 the ${kind}.`,key:`${kind} ${namespace}/${name} ${part}`}}function emptySelection(link2,holder,cluster2){const{selector=[]}=link2.
reference;const kind=link2.kind?.kind??"object";const neighbours=cluster2.ofKind(kind).filter(({namespace})=>namespace===
holder.namespace).slice(0,MAX_COMPARED);const labels2=neighbours.flatMap(other=>other.labels??[]);const unmatched=selector.
find(label=>!labels2.includes(label))??"";const[nearest2]=mostAlike(unmatched,labels2.filter(label=>label.split("=")[0]===
unmatched.split("=")[0]));return{link:link2,says:`It selects ${quoted(selector.join())}, and no ${kind.toLowerCase()} ha\
s those labels`,instead:nearest2&&`The nearest label is ${quoted(nearest2)}.`,fix:"Correct the selector or the labels, o\
r deploy what it selects.",key:`${holder.namespace} ${selector.join()}`}}function deadEndOf(link2,holder,cluster2,links){
const{reference,kind,targets}=link2;if(reference.optional||reference.field==="subjects")return void 0;if(kind?kind.error!==
void 0:!links.isListed("Pod"))return void 0;if(reference.selector)return targets.length===0?emptySelection(link2,holder,
cluster2):void 0;const[target]=targets.filter(one=>isLive(one)||!isLive(holder));if(!target)return isLive(holder)||kind?.
kind.endsWith("Class")?missingObject(link2,holder,cluster2,links):void 0;const lacksPart=reference.part!==void 0&&target.
parts?.length&&!target.parts.includes(reference.part);return lacksPart?missingPart(link2,target):void 0}function deadEnds(holder,cluster2,links){
return links.from(holder).flatMap(link2=>deadEndOf(link2,holder,cluster2,links)??[])}var MAX_COMPARED;var init_references=__esm(
{"src/inspect/rules/references.ts"(){"use strict";init_cluster();init_trouble();MAX_COMPARED=500}});function webhooksOf(cluster2,links){return["MutatingWebhookConfiguration","ValidatingWebhookConfiguration"].flatMap(kind=>cluster2.
ofKind(kind)).flatMap(configuration=>links.from(configuration).map(link2=>({configuration,link:link2})))}function webhookConfigurations(cluster2,links){
return new Map(webhooksOf(cluster2,links).map(({configuration,link:link2})=>[link2.reference.field,configuration]))}function unserved({
configuration,link:link2},cluster2,links){const{field:webhook,namespace,name,optional,part=""}=link2.reference;const service=link2.
targets.find(isLive);const lacksPort=service?.parts?.length&&!service.parts.includes(part);if(!isLive(configuration)||link2.
kind?.error!==void 0||!links.isListed("Pod"))return void 0;if(service&&links.hasEndpoints(service)&&!lacksPort)return void 0;
const lack=!service?"does not exist":lacksPort?`has no port ${part}`:"has no endpoints";const effect=optional?"Requests \
pass unchecked.":"Every request that it covers is refused.";const[deadEnd]=service?deadEnds(service,cluster2,links):[];const why=deadEnd&&
`${deadEnd.says.replace(/^It/,"The Service")}.`;return troubleOf(configuration,{problem:"webhook-unavailable",detail:andAlso(
`The webhook ${quoted(webhook)} calls the Service ${quoted(`${namespace}/${name}`)}, which ${lack}. ${effect}`,why),fix:"\
Deploy its server behind that Service and wait until it is ready, or delete the configuration if it is left over.",subjects:service&&
!optional?[configuration,service]:[configuration],needs:service&&links.behind(service),sameAs:`${namespace}/${name}`,minor:optional})}
function servingSince(webhook,links){const pods=(webhook?.link.targets??[]).flatMap(service=>links.behind(service)).filter(
isPod);return pods.flatMap(pod=>pod.ready?conditionOf(pod,"Ready")?.since??[]:[]).sort()[0]}function failedCalls(sighting,webhook,cluster2,links){
const{subject,text,file,line,lastAt}=sighting;const readyAt=servingSince(webhook,links);const wasEarly=NOT_LISTENING.test(
text);const calls=`the API server's calls to it failed ${during(sighting)}`;const isLate=readyAt!==void 0&&Date.parse(readyAt)+
1e3>Date.parse(sighting.at??"");const detail=`The webhook ${quoted(subject)} ${wasEarly?`was not serving${isLate?" yet":
""}`:"did not work"}: ${calls}.`;const hasPassed=wasEarly&&isLate||!webhook||cluster2.secondsSince(lastAt)>QUIET_SECONDS;
return{problem:"webhook-failed",object:`webhook ${subject}`,detail:`${andAlso(detail,readyAt&&`Its pod has been ready si\
nce ${clock(readyAt)}.`)}
${text.slice(Math.max(0,text.indexOf("failed calling")))}`,fix:wasEarly?"Before the tests use it, wait until a request t\
hat it covers passes `kubectl apply --dry-run=server`. Give its pod a readiness probe on the webhook's port, and check t\
he Service's `targetPort`.":"Read the log of the webhook's server, and check its `timeoutSeconds` and path.",lastLines:[],
evidence:[{file,line,text}],until:hasPassed?lastAt:void 0,subjects:webhook?[webhook.configuration]:[],needs:webhook?.link.
targets.flatMap(service=>links.behind(service))}}function webhookTroubles(cluster2,links){const webhooks=webhooksOf(cluster2,
links);const broken=new Map(webhooks.flatMap(webhook=>{const trouble=unserved(webhook,cluster2,links);return trouble?[[webhook.
link.reference.field,trouble]]:[]}));const called=cluster2.state.sightings.filter(({topic})=>topic==="webhook");const passed=[
...new Map(called.map(sighting=>[sighting.subject,sighting])).values()].flatMap(sighting=>{const{subject,file,line,text}=sighting;
const trouble=broken.get(subject);if(!trouble)return failedCalls(sighting,webhooks.find(({link:link2})=>link2.reference.
field===subject),cluster2,links);broken.set(subject,{...trouble,detail:andAlso(trouble.detail,`Calls to it failed ${during(
sighting)}.`),evidence:[{file,line,text}]});return[]});return[...broken.values(),...passed]}var NOT_LISTENING,QUIET_SECONDS;
var init_webhooks=__esm({"src/inspect/rules/webhooks.ts"(){"use strict";init_cluster();init_conventions();init_model();init_trouble();
init_references();NOT_LISTENING=/connection refused|no endpoints available|no route to host|service "[^"]+" not found/;QUIET_SECONDS=
30}});function placeOf({problem}){return ORDER.findIndex(problems=>problems.includes(problem))}function ageOf({until,gone,minor},cluster2){
const isRecent2=until===void 0||cluster2.end-Date.parse(until)<CLEAN_UP_SECONDS*1e3;if(gone&&!isRecent2)return 4;if(minor)
return 3;return until===void 0?0:isRecent2?1:2}function findingOf(root,members){const{problem,object,detail,fix,lastLines,
title,cause,gone,until,evidence}=root;const others=members.filter(member=>member!==root&&!(member.onlyAsSymptom&&object.
startsWith(`${member.object} (`)));const lines=others.sort((a,b)=>placeOf(a)-placeOf(b)).map(other=>`${other.object}${other.
gone&&!gone?" (gone)":""}: ${other.detail.split("\n")[0]}`);const affected=lines.length>MAX_AFFECTED?[...lines.slice(0,MAX_AFFECTED),
`and ${lines.length-MAX_AFFECTED} more`]:lines;const optional=Object.entries({title,cause,gone,until,affected,evidence});
const given=optional.filter(([,value])=>Array.isArray(value)?value.length>0:value!==void 0);return{problem,object,detail,
fix,lastLines,...Object.fromEntries(given)}}function causesFirst(troubles,cluster2,links){const causes=new Causes(troubles,
cluster2,links);const families=new Map;for(const trouble of troubles){const root=causes.rootOf(trouble);if(root.onlyAsSymptom)
continue;if(!families.has(root))families.set(root,[]);families.get(root)?.push(trouble)}return[...families].map(([root,members])=>{
const age=root.minor?ageOf(root,cluster2):members.reduce((least,member)=>Math.min(least,ageOf(member,cluster2)),4);return{
root,members,age,ended:age>0?Date.parse(root.until??"")||0:0}}).sort((a,b)=>a.age-b.age||b.ended-a.ended||placeOf(a.root)-
placeOf(b.root)||b.members.length-a.members.length).map(({root,members})=>findingOf(root,members))}var MAX_AFFECTED,CLEAN_UP_SECONDS,
ORDER,Causes;var init_causes_first=__esm({"src/inspect/causes-first.ts"(){"use strict";init_cluster();init_runner();init_webhooks();
MAX_AFFECTED=20;CLEAN_UP_SECONDS=60;ORDER=[["engine-down"],["disk-full","out-of-memory","inotify-exhausted","keyring-exh\
austed"],["node-died","node-not-ready","node-pressure"],["api-server-down","etcd-slow"],["webhook-unavailable","pods-not\
-created"],["image-not-loaded","image-name-invalid","container-config","container-start","mount-failed","sandbox-failed"],
["unschedulable","oom-killed","evicted","forbidden"],["crash-loop","job-failed","pod-failed","webhook-failed","controlle\
r-error","crashed"],["missing-reference","no-endpoints","bad-status","stuck-deleting"],["init-waiting","not-ready","warn\
ing"],["waiting","no-load-balancer"]];Causes=class{bySubject=new Map;byProblem;webhooks;parents=new Map;constructor(troubles,cluster2,links){
for(const trouble of troubles){for(const subject of trouble.subjects)this.bySubject.set(subject,[...this.bySubject.get(subject)??
[],trouble])}this.byProblem=new Index(troubles,({problem})=>problem);this.webhooks=webhookConfigurations(cluster2,links);
const settle=pending=>pending.filter(trouble=>!this.adopt(trouble,this.candidates(trouble)));let symptoms=troubles.filter(
({onlyAsSymptom})=>onlyAsSymptom);for(let count=Infinity;symptoms.length<count;symptoms=settle(symptoms))count=symptoms.
length;const roots=settle(troubles.filter(({onlyAsSymptom})=>!onlyAsSymptom));const alike=new Index(roots,({problem,sameAs,
until})=>sameAs&&`${problem} ${until===void 0} ${sameAs}`);for(const[first,...rest]of alike.groups())for(const trouble of rest)
this.adopt(trouble,[first])}rootOf(trouble){let root=trouble;for(let parent=this.parents.get(root);parent;parent=this.parents.
get(root))root=parent;return root}adopt(trouble,candidates){const parent=candidates.find(candidate=>this.rootOf(candidate)!==
trouble);if(parent)this.parents.set(trouble,parent);return parent!==void 0}candidates(trouble){const shortage2=this.byProblem.
get(shortageBehind(trouble)??"").filter(({subjects,cause})=>cause&&subjects.length===0);const webhook=this.webhooks.get(
/calling webhook \W{1,3}([\w.-]+)/.exec(trouble.detail)?.[1]??"");const needed=[...webhook?[webhook]:[],...trouble.needs??
[]].flatMap(object=>this.bySubject.get(object)??[]);const explains2=cause=>!cause.minor&&cause.problem!=="no-load-balanc\
er"&&(!cause.onlyAsSymptom||this.parents.has(cause))&&(cause.until===void 0?!trouble.gone:trouble.until!==void 0||trouble.
final===true);return[...shortage2,...needed.filter(explains2).sort((a,b)=>placeOf(a)-placeOf(b))]}}}});function cannotCreate(object,message){return{problem:"pods-not-created",object,detail:`It cannot create its pods.
${message}`,fix:"Supply what the API server asks for: usually a service account, a quota, a security level or a webhook.",
lastLines:[]}}function wasOvercome({object,lastSeen},cluster2){return cluster2.eventsAbout(object).some(event=>event.reason===
"SuccessfulCreate"&&event.lastSeen>=lastSeen)||cluster2.podsOf(object).some(({createdAt})=>createdAt>=lastSeen)}function controllerProblems(cluster2){
const deployments=cluster2.ofKind("Deployment","apps").flatMap(deployment=>{const failure=conditionOf(deployment,"Replic\
aFailure");return failure?.status==="True"?[cannotCreate(nameOf2(deployment),failure.message)]:[]});const failures=cluster2.
state.events.filter(({reason,object})=>reason==="FailedCreate"&&!object.startsWith("replicaset "));const latest=[...new Map(
failures.map(event=>[event.object,event])).values()];const others=latest.filter(event=>!wasOvercome(event,cluster2));return[
...deployments,...others.map(({object,message})=>cannotCreate(object,message))]}var init_controllers=__esm({"src/inspect\
/rules/controllers.ts"(){"use strict";init_conventions();init_model()}});function nodeFinding(problem,name,detail,fix){return{problem,object:`node ${name}`,detail,fix,lastLines:[]}}function deadNode({
name,status,oomKilled,exitCode}){if(status==="paused"){return nodeFinding("node-died",name,"Its container is paused.","U\
npause it, or find the step that paused it.")}if(oomKilled){const fix2="Run fewer nodes or pods, or use a larger runner.";
return nodeFinding("node-died",name,"Its container was killed for lack of memory.",fix2)}const how=status==="exited"?`ex\
ited${exitCode===void 0?"":` with code ${exitCode}`}`:`is ${status}`;const fix=`Read the end of \`${name}/serial.log\`, a\
nd look for a step that stops containers or restarts the engine.`;return nodeFinding("node-died",name,`Its container ${how}\
.`,fix)}function notReady(node,cluster2){const ready=conditionOf(node,"Ready");if(!ready||ready.status==="True")return[];
if(ready.status==="False"&&cluster2.secondsSince(node.createdAt)<STARTING_SECONDS)return[];const fix=ready.message.includes(
"NetworkPluginNotReady")?"The node has no pod network. With `disableDefaultCNI`, install one and wait for its pods.":`Re\
ad the end of \`${node.name}/kubelet.log\`.`;return[nodeFinding("node-not-ready",node.name,`It is not ready: ${ready.message||
ready.reason}`,fix)]}function underPressure(node){return Object.entries(PRESSURE_FIXES).filter(([type])=>conditionOf(node,
type)?.status==="True").map(([type,fix])=>nodeFinding("node-pressure",node.name,`It reports ${type}, so it evicts pods.`,
fix))}function nodeProblems(cluster2){const dead=cluster2.state.containers.filter(({status})=>status!=="running");const alive=cluster2.
nodes.filter(node=>!dead.some(({name})=>name===node.name));return[...dead.map(deadNode),...alive.flatMap(node=>[...notReady(
node,cluster2),...underPressure(node)])]}function apiProblems({apiError}){if(apiError===void 0)return[];return[{problem:"\
api-server-down",object:"API server",detail:`It does not answer, so pods could not be checked: ${apiError}`,fix:"If the \
control plane's node still runs, read the logs of kube-apiserver and etcd in its `pods/` folder.",lastLines:[]}]}function engineProblems({
engineError}){if(engineError===void 0)return[];const detail=`It does not answer, so the nodes' logs are missing: ${engineError}`;
const fix="Look for a full disk, a lack of memory, or a step that stops the engine.";return[{problem:"engine-down",object:"\
container engine",detail,fix,lastLines:[]}]}function foundationProblems(cluster2){return[...engineProblems(cluster2.state),
...nodeProblems(cluster2),...apiProblems(cluster2.state)]}var PRESSURE_FIXES;var init_nodes2=__esm({"src/inspect/rules/n\
odes.ts"(){"use strict";init_cluster();init_conventions();PRESSURE_FIXES={DiskPressure:"Free disk space on the runner be\
fore this step, or load fewer images: all nodes share its disk.",MemoryPressure:"Run fewer nodes or pods, or use a large\
r runner: all nodes share its memory.",PIDPressure:"Look for a pod that starts processes without end."}}});function isRunning(run2){return run2!==void 0&&(run2.exitCode===void 0||run2.stopped===true)}function image({container,events}){
const{reason="",message=""}=container.waiting??{};const name=`\`${container.image}\``;if(reason==="ErrImageNeverPull"){return{
problem:"image-not-loaded",detail:`The image ${name} was never loaded onto the node, and its pull policy is Never.`,fix:`\
Add ${name} to \`load_images\`, or run \`kind load docker-image\` after building it.`}}if(reason==="InvalidImageName"){const fix="\
Correct the name. An empty or unexpanded variable is the usual reason.";return{problem:"image-name-invalid",detail:`${name}\
 is not a valid image name.`,fix}}if(!PULL_REASONS.includes(reason))return void 0;const answer=events.findLast(event=>event.
message.startsWith("Failed to pull image"))?.message??message;return{problem:"image-not-loaded",detail:`The image ${name}\
 is not on the node and cannot be pulled.
${answer}`.trim(),fix:"If the job builds it, add it to `load_images` and set `imagePullPolicy: IfNotPresent`: the tag `l\
atest` is pulled even when loaded. Otherwise check its name and the registry's credentials."}}function badConfig({container:{
waiting},label}){if(waiting?.reason!=="CreateContainerConfigError")return void 0;return{problem:"container-config",detail:`${label}\
 cannot be created: ${waiting.message}`,fix:"Create the Secret or ConfigMap that it refers to in the pod's namespace, or\
 correct the pod's spec."}}function lastFailure({container:{restarts,role},current,previous,pod,cluster:cluster2}){if(current&&
!isRunning(current)){const mustKeepRunning=pod.restartPolicy==="Always"&&role==="main";return current.exitCode!==0||mustKeepRunning&&
restarts>0?current:void 0}if(isRunning(previous))return void 0;if(!current||previous?.reason==="OOMKilled")return previous;
return restarts>1&&cluster2.secondsSince(current.startedAt,pod)<RECOVERED_AFTER_SECONDS?previous:void 0}function crash(subject){
const{container,label,pod,events}=subject;const run2=lastFailure(subject);if(!run2)return void 0;if(START_REASONS.includes(
run2.reason??""))return cannotStart(label,run2);if(run2.reason==="OOMKilled"){const limit=container.memoryLimit;return{problem:"\
oom-killed",detail:`${label} was killed for lack of memory${limit?`, at its limit of ${limit}`:""}.`,fix:limit?"Raise `r\
esources.limits.memory`, or make it use less.":"Run fewer pods, or use a larger runner.",run:run2}}if(pod.restartPolicy===
"Never"){return{problem:"pod-failed",detail:`${label} exited with code ${run2.exitCode}.`,fix:READ_THE_LOG,run:run2}}const restarts=`${container.
restarts} ${container.restarts===1?"restart":"restarts"}`;const probe=fatalProbe(events);if(probe){const detail2=`${label}\
 keeps being killed by its probe (${restarts}).
${probe.message}`;return{problem:"crash-loop",detail:detail2,fix:CORRECT_THE_PROBE,run:run2}}const detail=`${label} keep\
s exiting, last with code ${run2.exitCode} (${restarts}).`;if(events.some(({reason})=>reason==="FailedPostStartHook")){return{
problem:"crash-loop",detail,fix:"Its `postStart` hook fails, which kills it. Correct the hook.",run:run2}}const finishes="\
Its command finishes. Keep it running, or run it as a Job.";return{problem:"crash-loop",detail,fix:run2.exitCode===0?finishes:
READ_THE_LOG,run:run2}}function fatalProbe(events){const killedByProbe=events.some(({message})=>/failed (liveness|startup) probe/.
test(message));return killedByProbe?failedProbe(events):void 0}function failedProbe(events){return events.findLast(({message})=>/^(Liveness|Startup) probe/.
test(message))}function cannotStart(label,{message=""}){return{problem:"container-start",detail:`${label} cannot start.
${message}`.trim(),fix:"Check that its command exists in the image and is executable, and that its mounts fit the image."}}
function startError({container,current,label}){const state=container.waiting??current;return state&&START_REASONS.includes(
state.reason??"")?cannotStart(label,state):void 0}function unready({container,current,label,pod,events,cluster:cluster2}){
if(!isRunning(current)||container.ready||cluster2.isNodeDown(pod.node))return void 0;const probe=events.findLast(({message})=>/^(Readiness|Startup) probe/.
test(message));if(!probe||cluster2.secondsSince(current?.startedAt,pod)<STARTING_SECONDS)return void 0;return{problem:"n\
ot-ready",detail:`${label} runs but is not ready.
${probe.message}`,fix:"Check the probe's port and path, and what the container is waiting for.",run:current}}function subjectOf(container,pod,cluster2){
const label=`${container.role==="main"?"Container":"Init container"} \`${container.name}\``;const events=cluster2.eventsOf(
pod).filter(event=>event.container===container.name);const[last,beforeLast]=container.runs.toReversed();const runs=container.
waiting?{previous:last}:{current:last,previous:beforeLast};return{container,label,...runs,pod,events,cluster:cluster2}}function containerProblem(subject){
return image(subject)??badConfig(subject)??startError(subject)??crash(subject)??unready(subject)}var RECOVERED_AFTER_SECONDS,
PULL_REASONS,START_REASONS,CORRECT_THE_PROBE,READ_THE_LOG;var init_containers=__esm({"src/inspect/rules/containers.ts"(){
"use strict";init_cluster();RECOVERED_AFTER_SECONDS=60;PULL_REASONS=["ErrImagePull","ImagePullBackOff","ImageInspectErro\
r","RegistryUnavailable"];START_REASONS=["CreateContainerError","RunContainerError","StartError","ContainerCannotRun"];CORRECT_THE_PROBE=
"Correct the probe, or give the container longer to answer.";READ_THE_LOG="Read its last lines. Its whole log is in the \
`pods/` folder of its node in the artifact."}});function unschedulable(pod,cluster2){const scheduled=conditionOf(pod,"PodScheduled");if(scheduled?.reason!=="Unschedulab\
le")return void 0;if(!cluster2.nodes.some(node=>conditionOf(node,"Ready")?.status==="True"))return void 0;const mayPass2=/not-ready|unbound immediate/.
test(scheduled.message);if(mayPass2&&cluster2.secondsSince(pod.createdAt,pod)<STARTING_SECONDS)return void 0;const reasons=scheduled.
message.split(/ (?:no new claims|preemption:)/)[0]??"";return{problem:"unschedulable",detail:`No node can take it: ${reasons}`,
fix:SCHEDULING_FIXES.find(([pattern])=>pattern.test(reasons))?.[1]??"Add a toleration, or add `workers`."}}function stuckCreating(pod,cluster2){
if(pod.phase!=="Pending")return void 0;const events=cluster2.eventsOf(pod);if(events.some(({container})=>container!==""))
return void 0;const failure=events.findLast(({reason})=>/^Failed(Mount|AttachVolume|CreatePodSandBox)$/.test(reason));if(!failure)
return void 0;if(failure.count<PERSISTENT_COUNT&&cluster2.secondsSince(pod.createdAt,pod)<STARTING_SECONDS)return void 0;
if(failure.reason==="FailedCreatePodSandBox"){const fix="Check the network plugin's pods, and the pod's runtime class.";
return{problem:"sandbox-failed",detail:`Its sandbox cannot be created.
${failure.message}`,fix}}return{problem:"mount-failed",detail:`A volume cannot be mounted.
${failure.message}`,fix:"Create what the volume refers to. A `hostPath` is a path on the node: map it with `extraMounts`\
 in kind's config."}}function ended({phase,reason,message=""}){if(phase!=="Failed"||!reason)return void 0;if(reason==="E\
victed"){const fix="Raise the limit that it passed, or free that resource on the runner.";return{problem:"evicted",detail:`\
It was evicted: ${message}`,fix}}return{problem:"pod-failed",detail:`It failed with ${reason}: ${message}`,fix:"See `clu\
ster/events.txt`."}}function problemsOf(pod,cluster2){const whole=ended(pod)??unschedulable(pod,cluster2)??stuckCreating(
pod,cluster2);if(whole)return[{...whole,pod}];return pod.containers.flatMap(container=>{const problem=containerProblem(subjectOf(
container,pod,cluster2));return problem?[{...problem,pod,container}]:[]})}function unfinishedPods(pods,{inAnyOrder=false}={}){
const succeeded=new Index(pods,({phase,workload})=>phase==="Succeeded"?workload:void 0);const wasRetried=({phase,restartPolicy,
workload,createdAt})=>phase==="Failed"&&restartPolicy!=="Always"&&succeeded.get(workload).some(other=>inAnyOrder||other.
createdAt>=createdAt);return pods.filter(pod=>pod.phase!=="Succeeded"&&!wasRetried(pod))}function byReplicas(problems){return new Index(
problems,({pod,container,problem})=>[pod.workload,container?.name,problem].join(" ")).groups()}function nameOfReplicas(pod,count){
return count>1?`${pod.workload} (${count} pods)`:nameOf2(pod)}var SCHEDULING_FIXES,PERSISTENT_COUNT;var init_pods=__esm(
{"src/inspect/rules/pods.ts"(){"use strict";init_cluster();init_conventions();init_model();init_containers();SCHEDULING_FIXES=
[[/Insufficient/,"Lower the pod's `resources.requests`: a node offers no more than the runner has."],[/PersistentVolume|persistentvolumeclaim/,
"Check the claim and its storage class; kind's own is `standard`."],[/anti-affinity|free ports|topology spread/,"Add `wo\
rkers`, or run fewer replicas."],[/affinity|selector/,"Give a node the labels that the pod selects, with `labels` in kin\
d's config."]];PERSISTENT_COUNT=4}});function upgradedObject(old,kind,group=""){const conditions=old.conditions.map(condition=>({...condition,since:""}));return{
kind,group,namespace:"",uid:"",createdAt:"",...old,conditions,replicas:void 0}}function upgradedContainer({init,current,
previous,lastLines,...old}){const isWaiting=(current?.phase??"waiting")==="waiting";const runs=[previous,isWaiting?void 0:
current].filter(run2=>run2!==void 0);return{...old,requests:void 0,pullPolicy:"",role:init?"init":"main",waiting:isWaiting?
{reason:current?.reason??"",message:current?.message??""}:void 0,runs:runs.map(({phase,exitCode,...run2},index)=>({...run2,
number:old.restarts-(runs.length-1-index),exitCode:phase==="running"?void 0:exitCode,log:lastLines&&{lastLines}}))}}function upgraded({
nodes,deployments=[],pods,events,...old}){const deletion={since:old.collectedAt,due:old.collectedAt,finalizers:[]};return{
...old,recording:{fate:"off"},kinds:[],objects:[...nodes.map(node=>upgradedObject(node,"Node")),...deployments.map(deployment=>upgradedObject(
deployment,"Deployment","apps"))],pods:pods.map(pod=>({...pod,...upgradedObject(pod,"Pod"),deletion:pod.deleting?deletion:
void 0,containers:pod.containers.map(upgradedContainer)})),events:events.map(event=>{const namespace=/ (.*)\//.exec(event.
object)?.[1]??"";return{...event,id:"",firstSeen:event.lastSeen,namespace}}),sightings:[],runner:{samples:[]}}}function fold(replicas){
const linesOf2=({container})=>container?.runs[0]?.log?.lastLines;const shown=replicas.find(linesOf2)??replicas[0];const{
problem,detail,fix,pod}=shown;return{problem,object:nameOfReplicas(pod,replicas.length),detail,fix,lastLines:linesOf2(shown)??
[]}}function findingsOfFormat1(state){if(isDeleted(state))return[];const cluster2=new Cluster(state);const suspects=unfinishedPods(
state.pods,{inAnyOrder:true}).filter(({deletion})=>!deletion);const pods=byReplicas(suspects.flatMap(pod=>problemsOf(pod,
cluster2))).map(fold).sort((a,b)=>SYMPTOMS.indexOf(a.problem)-SYMPTOMS.indexOf(b.problem));return[...foundationProblems(
cluster2),...controllerProblems(cluster2),...pods]}var SYMPTOMS;var init_format_1=__esm({"src/inspect/format-1.ts"(){"us\
e strict";init_cluster();init_model();init_controllers();init_nodes2();init_pods();SYMPTOMS=["crash-loop","pod-failed","\
not-ready"]}});function headlineOf(state,findings){const problems=counted(findings.length,"problem");if(isDeleted(state))return`The clu\
ster was already deleted${findings.length>0?`, and had ${problems}`:""}.`;if(state.apiError!==void 0)return"The cluster'\
s API server is not answering.";if(findings.length===0)return"Nothing was found in the cluster.";return`The cluster ${findings.
some(({until})=>!until)?"has":"had"} ${problems}.`}function recordingIn({recording:{fate,until,detail}}){if(fate==="comp\
lete")return void 0;if(fate==="off")return"The job was not recorded, so what it deleted was not seen.";const end=fate===
"died"?"died":"reached its cap";return`The recorder ${end}${until?` at ${clock(until)}`:""}${detail?` (${detail})`:""}, \
so some of what the job deleted was not seen.`}function checkedIn(state){const{objects,pods,events,kinds,runner}=state;const all=[
...objects,...pods];const gone=all.filter(object=>!isLive(object)).length;const logs=pods.flatMap(({containers})=>containers.
filter(({runs})=>runs.some(({log})=>log))).length;const starting=all.filter(pod=>isPod(pod)&&isLive(pod)&&!pod.deletion&&
!pod.ready&&/^(?:Pending|Running)$/.test(pod.phase??"")).length;const unread=kinds.flatMap(({kind,error})=>error?kind:[]);
const parts=[counted(objects.filter(({kind,group})=>kind==="Node"&&group==="").length,"node"),`${counted(pods.length,"po\
d")}${starting>0?` (${starting} not ready)`:""}`,kinds.length>0&&`the status and references of ${counted(all.length,"obj\
ect")} of ${counted(new Set(all.map(({kind})=>kind)).size,"kind")}${gone>0?` (${gone} gone)`:""}`,counted(events.filter(
({type})=>type==="Warning").length,"Warning"),logs>0&&`the logs of ${counted(logs,"container")}`,runner.samples.length>0&&
"the runner's disk and memory"];return[all.length>0?`Checked: ${parts.filter(Boolean).join(", ")}.`:void 0,unread.length>
0?`Not read in full: ${listed(unread)}.`:void 0,recordingIn(state)].filter(sentence=>sentence!==void 0)}var init_headline=__esm(
{"src/inspect/headline.ts"(){"use strict";init_cluster();init_model();init_trouble()}});function isBuiltIn({group}){return!group.includes(".")||group.endsWith(".k8s.io")&&!ADD_ONS.test(group)}function spellingsOf({
kind}){if(/^[A-Z]/.test(kind))return[kind.toLowerCase()];const words=kind.split(/(?=[A-Z])/);return words.map((_,first)=>words.
slice(first).join("").toLowerCase())}var ADD_ONS;var init_kinds=__esm({"src/inspect/kinds.ts"(){"use strict";ADD_ONS=/^(?:gateway|policy)\.networking\.|^\w*snapshot\.storage\.|^autoscaling\./}});function isPodOrWorkload(object){return isPod(object)||object.traits?.podLabels!==void 0}var WELL_KNOWN,ANY_POD,Links;var init_links=__esm(
{"src/inspect/links.ts"(){"use strict";init_cluster();init_kinds();init_model();WELL_KNOWN=/^(?:Secret|ConfigMap|ServiceAccount|PersistentVolumeClaim|\w+Class)$/;
ANY_POD={kind:"Pod",group:""};Links=class{constructor(cluster2){this.cluster=cluster2;const seen=cluster2.all.map(({kind,
group})=>({kind,group,error:"not listed"}));const kinds=new Map([...seen,...cluster2.state.kinds].map(kind=>[`${kind.kind}\
.${kind.group}`,kind]));this.kinds=new Index([...kinds.values()],({kind})=>kind.toLowerCase());this.byBareName=new Index(
cluster2.all,({kind,name})=>`${kind} ${name}`);this.namers=new Index(cluster2.all,({references=[]})=>[...new Set(references.
flatMap(({name})=>name??[]))])}cluster;kinds;byBareName;namers;known=new Map;from(holder){let links=this.known.get(holder);
if(!links){links=(holder.references??[]).flatMap(reference=>this.follow(reference,holder)??[]);this.known.set(holder,links)}
return links}to(kind,name){return this.namers.get(name).flatMap(holder=>this.from(holder).flatMap(({reference,...link2})=>link2.
kind?.kind===kind&&reference.name===name?{holder,reference}:[]))}namesakes(kind,name){return this.byBareName.get(`${kind}\
 ${name}`)}behind(service){return this.from(service).flatMap(({targets})=>targets)}hasEndpoints(service){if(service.traits?.
type==="ExternalName")return true;const serves=pod=>pod.ready&&(!isLive(service)||isLive(pod)&&!pod.deletion);if(service.
references)return this.behind(service).filter(isPod).some(serves);const slices=this.cluster.selected([`kubernetes.io/ser\
vice-name=${service.name}`],service.namespace);return slices.some(({traits})=>traits?.ready!=="0")||!this.isListed("Endp\
ointSlice")}isListed(kind){return this.kinds.get(kind.toLowerCase()).some(({error})=>error===void 0)}kindOf(reference,holder){
const isImplied=/^[a-z]/.test(reference.kind);const isBareName=isImplied&&/Names?$/.test(reference.field);const fits=kind=>{
if(reference.group!==void 0)return kind.group===reference.group;if(!isImplied)return true;if(kind.group===holder.group&&
kind.kind===holder.kind)return!isBareName;if(kind.group===holder.group||WELL_KNOWN.test(kind.kind))return true;return!isBareName&&
(!isBuiltIn(kind)||/^(?:Service|Pod|\w*Role)$/.test(kind.kind))};const kinds=spellingsOf(reference).flatMap(spelling=>this.
kinds.get(spelling).filter(fits));return kinds.find(({group})=>group===holder.group)??kinds.find(isBuiltIn)??kinds[0]}follow(reference,holder){
if(reference.selector)return this.select(reference,reference.selector,holder);const kind=this.kindOf(reference,holder);if(!kind)
return void 0;const{name="",namespace=holder.namespace}=reference;const exact=[namespace,""].flatMap(place=>this.cluster.
named(objectName(kind.kind,place,name),kind.group)??[]);return{reference,kind,targets:namespace?exact.slice(0,1):this.namesakes(
kind.kind,name)}}select(reference,selector,holder){if(isBuiltIn(holder)&&/^(?:pod|)$/i.test(reference.kind)&&holder.kind!==
"PersistentVolumeClaim"){const targets=this.cluster.selected(selector,holder.namespace).filter(isPodOrWorkload);return{reference,
kind:this.kinds.get("pod").find(({group})=>group==="")??ANY_POD,targets}}const kind=this.kindOf(reference,holder);if(!kind&&
!/^(?:label|)$/.test(reference.kind))return void 0;const near=this.cluster.selected(selector,holder.namespace).filter(target=>target!==
holder);return{reference,kind,targets:near.length>0?near:this.cluster.selected(selector).filter(target=>target!==holder).
slice(0,1)}}}}});function ownFinalizers({deletion}){return deletion?.finalizers.filter(finalizer=>!WAITS_FOR_OTHERS.test(finalizer))??[]}
function terminating(object,cluster2){return`It has been terminating ${lasting(object.deletion?.since??"",void 0,cluster2)}`}
function stuck(object,detail,rest={}){return troubleOf(object,{problem:"stuck-deleting",detail,fix:FINALIZER_FIX,...rest})}
function stuckNamespace(namespace,contents,cluster2){const seconds=cluster2.secondsSince(namespace.deletion?.since);const isInGrace=({
deletion})=>cluster2.secondsSince(deletion?.due)<0;const holders=contents.filter(object=>ownFinalizers(object).length>0&&
!isInGrace(object));const[holder]=holders;const subjects=[namespace,...contents];if(holder&&seconds>=FINALIZER_SECONDS){
const detail=`${terminating(namespace,cluster2)}, held by the finalizer ${listed(ownFinalizers(holder))} on ${quoted(nameOf2(
holder))}.`;const more=holders.length>1?`Finalizers hold ${counted(holders.length-1,"more object")} in it.`:void 0;return stuck(
namespace,andAlso(detail,more),{subjects})}const says=namespace.deletion?.says;const lastDue=Math.min(seconds,...contents.
slice(0,1e3).map(({deletion})=>cluster2.secondsSince(deletion?.due)));if(lastDue<STARTING_SECONDS)return void 0;const own=ownFinalizers(
namespace);if(own.length>0)return stuck(namespace,`${terminating(namespace,cluster2)}, held by its finalizer ${listed(own)}\
.`);return stuck(namespace,`${terminating(namespace,cluster2)}${says?`: ${quoted(says)}`:""}.`,{fix:"Remove what is left\
 in it. An aggregated API that does not answer also keeps every namespace from going.",subjects,needs:says?.includes("Di\
scovery")?cluster2.ofKind("APIService"):[]})}function stuckObject(object,cluster2,links){const{finalizers=[],due,says}=object.
deletion??{};const own=ownFinalizers(object);if(cluster2.secondsSince(due)<(own.length>0?FINALIZER_SECONDS:STARTING_SECONDS))
return void 0;const start=terminating(object,cluster2);if(own.length>0){return stuck(object,`${start}, held by its final\
izer ${listed(own)}.
${says??""}`.trim(),{sameAs:own.join()})}if(isPod(object)&&finalizers.length===0){const needs=[cluster2.find("node","",object.
node)??[]].flat();return stuck(object,`${start}, past its grace period.`,{fix:`Look for its name in \`${object.node}/kub\
elet.log\`.`,needs})}const users=links.to(object.kind,object.name).flatMap(({holder})=>holder.namespace===object.namespace?
holder:[]);const instances=cluster2.ofKind(object.traits?.defines?.split(".")[0]??"");const awaited2=[...users,...cluster2.
childrenOf(object),...instances].filter(isLive);if(awaited2.some(({deletion})=>deletion&&cluster2.secondsSince(deletion.
due)<FINALIZER_SECONDS))return void 0;const detail=`${start}, held by its finalizer ${listed(finalizers)}.`;return stuck(
object,andAlso(detail,awaited2.length>0?`It waits for ${listed(awaited2.map(nameOf2))}.`:void 0),{fix:"Delete what uses \
it or belongs to it first.",needs:awaited2.filter(({deletion})=>deletion)})}function deletionTroubles(cluster2,links){const deleting=cluster2.
all.filter(object=>object.deletion&&isLive(object));const contents=new Index(deleting,({namespace})=>namespace);const isNamespace=({
kind,group})=>kind==="Namespace"&&group==="";const namespaces=deleting.filter(isNamespace).flatMap(namespace=>stuckNamespace(
namespace,contents.get(namespace.name),cluster2)??[]);const covered=new Set(namespaces.flatMap(({subjects})=>subjects));
const others=deleting.filter(object=>!isNamespace(object)&&!covered.has(object));return[...namespaces,...others.flatMap(
object=>stuckObject(object,cluster2,links)??[])]}var FINALIZER_SECONDS,WAITS_FOR_OTHERS,FINALIZER_FIX;var init_deletions=__esm(
{"src/inspect/rules/deletions.ts"(){"use strict";init_cluster();init_model();init_trouble();FINALIZER_SECONDS=10;WAITS_FOR_OTHERS=
/^(?:foregroundDeletion|orphan|kubernetes\.io\/pvc?-protection|customresourcecleanup\.apiextensions\.k8s\.io)$/;FINALIZER_FIX=
"The finalizer's controller is gone or fails. Delete its objects, and wait for them, before you remove the controller."}});function endOfLine(text,from){const lineBreak=/[\r\n]/g;lineBreak.lastIndex=from;return lineBreak.exec(text)?.index??text.
length}function hide(text,spans){const merged=[];for(const[start,end]of spans.toSorted((a,b)=>a[0]-b[0])){const last=merged.
at(-1);if(last&&start<=last[1])last[1]=Math.max(last[1],end);else if(end>start)merged.push([start,end])}let result="";let position=0;
for(const[start,end]of merged){result+=text.slice(position,start)+text.slice(start,end).replace(/[^\r\n]+/g,HIDDEN);position=
end}return result+text.slice(position)}function searcher(text,pattern){let search2;let next=-1;return from=>{if(next<from){
search2??=new RegExp(pattern.source,"gm");next=matchAt(search2,text,from)?.index??Infinity}return next}}function matchAt(pattern,text,position){
pattern.lastIndex=position;return pattern.exec(text)}function closingQuote(text,from,escapes,quote3){let backslashes=0;for(let at=from;at<
text.length;at++){const character=text[at];if(character==="\n"||character==="\r")return at;const closes=!quote3.startsWith(
'"')||backslashes%(2*escapes+2)===escapes;if(closes&&text.startsWith(quote3,at))return at-escapes;backslashes=character===
"\\"?backslashes+1:0}return text.length}function allMatches(pattern,text){const matches=[];for(let match=matchAt(pattern,
text,0);match;match=pattern.exec(text))matches.push(match);return matches}var HIDDEN,POD_LOG_PREFIX;var init_spans=__esm(
{"src/redact/spans.ts"(){"use strict";HIDDEN="***";POD_LOG_PREFIX=String.raw`\d{4}-[\dT:.Z+-]{15,32} (?:std(?:out|err) [FP] |(?!std(?:out|err) ))`}});function spansOf(text,{opens,closes,multiline,ambiguous}){const spans=[];const nextClose=searcher(text,closes);const nextLimit=searcher(
text,multiline?NEXT_KLOG_RECORD:/[\r\n]/);for(const match of allMatches(opens,text)){const start=match.index+match[0].length;
if(start<=(spans.at(-1)?.[1]??-1))continue;const close=nextClose(start);if(close<Infinity&&close<=nextLimit(start))spans.
push([start,close]);else if(!ambiguous)spans.push([start,endOfLine(text,start)])}return spans}function quotedSpecSpans(text){
return QUOTATIONS.flatMap(quotation=>spansOf(text,quotation))}var QUOTATIONS,NEXT_KLOG_RECORD;var init_quoted_specs=__esm(
{"src/redact/quoted-specs.ts"(){"use strict";init_spans();QUOTATIONS=[{opens:/,Image:[^,\s]{0,512},(?=Command:\[)/g,closes:/,TerminationMessagePath:/,
multiline:true},{opens:/command '/g,closes:/' exited with /,multiline:true,ambiguous:true},{opens:/command (?:timed out: )?\\{0,7}"/g,
closes:/\\{0,7}" timed out/,ambiguous:true},{opens:/lifecycle hook \(\[/g,closes:/\]\) for Container/,multiline:true},{opens:/ (?:cmd|execCommand)=\[/g,
closes:/\](?: containerName=|$)/},{opens:/ExecSync [0-9a-f]{64} '/g,closes:/' from runtime service/,multiline:true},{opens:/ with command \[/g,
closes:/\](?: and timeout|, tty)/,ambiguous:true},{opens:/(?:probe failed: |output=")Get \\{0,7}"[^\s"?]{1,512}\?/g,closes:/\\{0,7}"/},
{opens:/(?:env\[\d+\]\.value|(?:args|command)\[\d+\]): Invalid value: \\{0,7}"/g,closes:/\\{0,7}": /},{opens:/ Headers:map\[/g,
closes:/\]\} ImageDecryption:/,ambiguous:true},{opens:/"headers\\{0,7}":\{/g,closes:/\}\},\\{0,7}"imageDecryption/,ambiguous:true},
{opens:/invalid environment variable \\{0,7}"/g,closes:/\\{0,7}"(?::|$)/}];NEXT_KLOG_RECORD=/\b[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} /}});function bounded(text){if(text.length<=MAX_LENGTH)return text;return`${text.slice(0,text.lastIndexOf(" ",MAX_LENGTH)+1)}\
[cut]`}function textOf(value){return typeof value==="string"?value:""}function isRecord(value){return typeof value==="ob\
ject"&&value!==null&&!Array.isArray(value)}var MAX_LENGTH;var init_text2=__esm({"src/inspect/record/text.ts"(){"use stri\
ct";init_quoted_specs();MAX_LENGTH=2048}});function fromJson(text){try{const record=JSON.parse(text);if(!isRecord(record))return void 0;const error=record.error??record.
err??record.exception;const parts=[record.msg??record.message,isRecord(error)?error.message:error].map(textOf);return[...new Set(
parts)].filter(Boolean).join(": ")||void 0}catch{return void 0}}function gistOf(text){return bounded(((text.startsWith("\
{")?fromJson(text):void 0)??text.replace(PREFIX,"")).trim())}var PREFIX;var init_gist=__esm({"src/inspect/logs/gist.ts"(){
"use strict";init_text2();PREFIX=/^(?:[IWEF]\d{4} [\d:.]{8,18} {1,8}\d{1,10} [^ \]]{1,100}\] |(?:time=|ts=)?["[]?\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]{8,18}(?:Z|[+-]\d\d:?\d\d| UTC)?["\]]?\s{1,4})/}});function denialIn(line){if(!line.includes(" in API group "))return void 0;const[text,user="",verb="",resource="",group="",
namespace=""]=DENIAL.exec(line.replace(ESCAPED_QUOTE,'"'))??[];return text===void 0?void 0:{text,user,verb,resource,group,
namespace}}var ESCAPED_QUOTE,DENIAL;var init_denial=__esm({"src/inspect/logs/denial.ts"(){"use strict";ESCAPED_QUOTE=/\\+(?:"|u0022)|&quot;/g;
DENIAL=/(?:[\w./-]{1,200} (?:"[^"]{1,253}" )?is forbidden: )?User "([^"]{1,400})" cannot (\w{1,30}) resource "([^"]{1,200})" in API group "([^"]{0,253})"(?: in the namespace "([^"]{1,63})"| at the cluster scope)?/}});var STATUS_IS_OPTIONAL,Controllers;var init_custom_resources=__esm({"src/inspect/rules/custom-resources.ts"(){"use stric\
t";init_cluster();init_denial();STATUS_IS_OPTIONAL=/\.istio\.io$/;Controllers=class{withStatus;pods;constructor(cluster2,links){
const promised=cluster2.ofKind("CustomResourceDefinition").flatMap(({traits})=>traits?.promisesStatus==="true"?traits.defines??
[]:[]);this.withStatus=new Set(promised.filter(kind=>!STATUS_IS_OPTIONAL.test(kind)));const bindings=[...cluster2.ofKind(
"RoleBinding"),...cluster2.ofKind("ClusterRoleBinding")];const grants=new Index(bindings,binding=>binding.references?.flatMap(
({kind,name,namespace=binding.namespace})=>kind==="ServiceAccount"?`${namespace}/${name}`:[]));this.pods=new Index(cluster2.
state.pods,pod=>{const account=pod.references?.find(({field})=>field==="spec.serviceAccountName")?.name;const roles=grants.
get(`${pod.namespace}/${account}`).flatMap(binding=>links.from(binding).flatMap(({targets})=>targets));const denials=pod.
containers.flatMap(({runs})=>runs.flatMap(({log})=>log?.denials??[]));return[...new Set([...roles.flatMap(({parts=[]})=>parts),
...denials.flatMap(({text})=>denialIn(text)?.group??[])])]})}owesStatus({kind,group}){return this.withStatus.has(`${kind}\
.${group}`)}of({group}){return this.pods.get(group)}}}});function isWarning({type,reason,message}){return type==="Warning"&&!ROUTINE_REASON.test(reason)&&!ROUTINE_MESSAGE.test(message)}
function isRecent({count,firstSeen,lastSeen},cluster2,object){const span=count>1?(Date.parse(lastSeen)-Date.parse(firstSeen))/
1e3||0:0;return cluster2.secondsSince(lastSeen,object)<Math.max(RECENT_SECONDS,Math.min(span,600))}function wellSince(object){
const summary=["Ready","Available","Complete","Succeeded"].map(type=>conditionOf(object,type)).find(Boolean);return Date.
parse(summary?.since??"")}function holds(event,events,object,cluster2){const lastSeen=Date.parse(event.lastSeen);const isProgress=({
type,firstSeen},margin)=>type==="Normal"&&Date.parse(firstSeen)>=lastSeen+margin;if(complaintOf(object))return!events.some(
other=>isProgress(other,1e3));if(cluster2.isBeforeTheJob(event.lastSeen)||!isRecent(event,cluster2,object))return false;
if(!saysItIsWell(object))return!events.some(other=>isProgress(other,1e3));if(object.phase==="Bound"||object.phase==="Suc\
ceeded"||wellSince(object)+1e3>lastSeen)return false;if(event.reason==="Unhealthy")return event.count>=PROBE_COUNT&&cluster2.
secondsSince(event.lastSeen,object)<PROBE_SECONDS&&lastSeen>wellSince(object)+PROBE_SECONDS*1e3;return!events.some(other=>other.
type==="Normal"&&Date.parse(other.lastSeen)>=lastSeen)}function warningOf(object,cluster2){const events=cluster2.eventsOf(
object);const isOutgrown=({reason})=>reason==="FailedScheduling"&&isPod(object)&&object.node!=="";return events.findLast(
event=>isWarning(event)&&!isOutgrown(event)&&holds(event,events,object,cluster2))}function strayWarnings(cluster2){const listed2=new Set(
cluster2.state.kinds.flatMap(({kind,error})=>error?[]:kind.toLowerCase()));const isStray=({object,uid})=>listed2.size>0&&
!cluster2.named(object)&&(uid===""||!listed2.has(object.split(" ")[0]??""));const strays=cluster2.state.events.filter(event=>isWarning(
event)&&isStray(event)&&!cluster2.isBeforeTheJob(event.lastSeen)&&isRecent(event,cluster2));return[...new Map(strays.map(
event=>[event.object,event])).values()]}function describeWarning({reason,message,count,firstSeen,lastSeen}){return{problem:"\
warning",detail:`It has the Warning ${quoted(reason)}: ${quoted(message)}. That was said ${during({count,at:firstSeen,lastAt:lastSeen})}\
.`,fix:"Correct what the Warning reports. The events around it are in `cluster/events.txt`."}}var RECENT_SECONDS,PROBE_COUNT,
PROBE_SECONDS,ROUTINE_REASON,ROUTINE_MESSAGE;var init_warnings=__esm({"src/inspect/rules/warnings.ts"(){"use strict";init_conventions();
init_model();init_trouble();RECENT_SECONDS=120;PROBE_COUNT=3;PROBE_SECONDS=15;ROUTINE_REASON=/^(?:InvalidDiskCapacity|NodeNotReady|CgroupV1|DNSConfigForming|CheckLimitsForResolvConf|PossibleMemoryBackedVolumesOnDisk|FailedToUpdateEndpoint\w*|FailedToCreateEndpoint|FailedToDeleteEndpoint)$/;
ROUTINE_MESSAGE=/the object has been modified|because it is being terminated/}});var SELDOM_NEEDED,CHECK_THE_CONTROLLER,ObjectJudge;var init_objects=__esm({"src/inspect/rules/objects.ts"(){"use strict";
init_cluster();init_conventions();init_kinds();init_gist();init_model();init_trouble();init_custom_resources();init_references();
init_warnings();SELDOM_NEEDED=/^(?:NetworkPolicy|PodDisruptionBudget|ServiceAccount|\w+Monitor)$/;CHECK_THE_CONTROLLER="\
Check that its controller is installed, runs and watches this namespace, and read its log.";ObjectJudge=class{constructor(cluster2,links){
this.cluster=cluster2;this.links=links;this.controllers=new Controllers(cluster2,links)}cluster;links;controllers;troubleOf(object){
if(object.kind==="ReplicaSet"&&object.owner)return void 0;if(isPod(object))return object.ready&&isLive(object)?this.warned(
object):void 0;const complaints=complaintsOf(object).filter(complaint3=>this.counts(complaint3,object));const[complaint2]=complaints;
const deadEnd=this.deadEndOf(object,complaint2);const speaks=complaint2&&complaint2.level!=="waiting";if(deadEnd&&(isBuiltIn(
object)||!speaks))return this.dangling(object,deadEnd);if(speaks)return this.unwell(object,complaint2,complaints,deadEnd);
if(complaint2)return this.warned(object)??this.waiting(object,complaint2);return this.warned(object)??this.ignored(object)??
this.unserved(object)}counts({level,since},object){if(level==="failed")return true;if(object.kind==="Node")return false;
return isLive(object)||level==="waiting"||this.cluster.secondsSince(since,object)>=PATIENCE_SECONDS}deadEndOf(object,complaint2){
if(object.kind==="Service"||object.traits?.paused||this.cluster.isBeforeTheJob(object.changedAt??object.createdAt))return void 0;
if(!complaint2&&(saysItIsWell(object)||!isLive(object)))return void 0;return deadEnds(object,this.cluster,this.links)[0]}needsOf(object){
const named=this.links.from(object).flatMap(({targets})=>targets);const owner=this.cluster.ownerOf(object);return[...this.
cluster.childrenOf(object),...named.filter(target=>target!==owner)]}dangling(object,{says,instead,fix,key,link:link2}){const isGuess=!isBuiltIn(
object)&&/Names?$/.test(link2.reference.field);const isOptional=object.kind==="Ingress"&&link2.kind?.kind!=="Service";return troubleOf(
object,{problem:"missing-reference",detail:`${says}${instead?`; ${instead.replace(/^./,first=>first.toLowerCase())}`:"."}`,
fix,sameAs:key,minor:isGuess||isOptional||SELDOM_NEEDED.test(object.kind)})}unwell(object,first,all,deadEnd){const others=all.
filter(({message})=>message&&message!==first.message).map(({text})=>text);const warning=warningOf(object,this.cluster)?.
message;const says=`It reports ${quoted(first.state)}${first.message?`: ${quoted(first.message)}`:""}.`;const ours=[says,
deadEnd&&`${deadEnd.says}.`,deadEnd?.instead].filter(Boolean).join(" ");const isJob=object.kind==="Job"&&object.group===
"batch";const lastLines=isJob?this.lastLinesOf(object):[];const last=lastLines.at(-1);return troubleOf(object,{problem:isJob?
"job-failed":"bad-status",detail:[andAlso(ours,last&&`Its last line was ${quoted(gistOf(last))}.`),...others.slice(0,2),
...warning&&warning!==first.message?[warning]:[]].join("\n"),fix:isJob?"Read the log of its last pod. With `restartPolic\
y: Never`, its pods stay.":"Correct what its status reports. Its controller's log may say more.",lastLines,needs:this.needsOf(
object),final:first.level==="failed"&&isJob,sameAs:first.message&&!isJob?`${object.kind} ${first.text}`:void 0})}lastLinesOf(job){
const runs=this.cluster.childrenOf(job).filter(isPod).flatMap(({containers})=>containers.flatMap(({runs:runs2})=>runs2));
return runs.findLast(({log})=>log?.lastLines.length)?.log?.lastLines??[]}warned(object){const warning=warningOf(object,this.
cluster);if(!warning||!isLive(object)&&warning.count===1)return void 0;return troubleOf(object,{...describeWarning(warning),
needs:isPod(object)?[]:this.needsOf(object),sameAs:`${warning.reason} ${warning.message}`,minor:saysItIsWell(object)&&object.
kind!=="Node"})}waitsForAPod(claim){const last=this.cluster.eventsOf(claim).at(-1);if(last)return/^WaitFor(?:FirstConsumer|PodScheduled)$/.
test(last.reason);return this.links.from(claim).some(({targets})=>targets.some(({traits})=>traits?.binding==="WaitForFir\
stConsumer"))}waiting(object,{state,message,since}){const{cluster:cluster2}=this;if(object.kind==="PersistentVolumeClaim"&&
this.waitsForAPod(object))return void 0;const said=message||cluster2.eventsOf(object).at(-1)?.message;const hasUnreadyPods=cluster2.
childrenOf(object).some(child=>isPod(child)&&!child.ready&&isLive(child));const isWorkload=object.replicas!==void 0;const isSpokenFor=isWorkload&&
(hasUnreadyPods||!isLive(object));const detail=`It has had ${isWorkload||object.unobserved==="spec"?state:quoted(state)}\
 ${lasting(since,object,cluster2)}`;return troubleOf(object,{problem:"waiting",detail:isSpokenFor?`It has ${state}.`:`${detail}${said?
`: ${quoted(said)}`:""}.`,fix:CHECK_THE_CONTROLLER,needs:[...this.needsOf(object),...this.controllers.of(object)],onlyAsSymptom:isSpokenFor||
cluster2.secondsSince(since,object)<PATIENCE_SECONDS,sameAs:isWorkload?void 0:`${object.kind} ${state} ${said}`})}unserved(object){
const{cluster:cluster2,links}=this;if(object.kind!=="Ingress"||object.traits?.addresses!=="0"||!isLive(object))return void 0;
if(!links.isListed("IngressClass")||cluster2.ofKind("IngressClass").length>0)return void 0;if(cluster2.secondsSince(object.
createdAt,object)<PATIENCE_SECONDS)return void 0;return troubleOf(object,{problem:"waiting",title:"No ingress controller",
detail:`It has had no address ${lasting(object.createdAt,object,cluster2)}, and the cluster has no IngressClass.`,fix:"k\
ind has no ingress controller. If the tests need one, install it.",sameAs:"IngressClass",minor:true})}ignored(object){if(object.
unobserved!=="ever"||object.traits?.paused||!this.controllers.owesStatus(object))return void 0;return troubleOf(object,{
problem:"waiting",title:"No controller has answered",detail:`It has waited ${lasting(object.createdAt,object,this.cluster)}\
 for a controller to write its status.`,fix:CHECK_THE_CONTROLLER,needs:this.controllers.of(object),onlyAsSymptom:this.cluster.
secondsSince(object.createdAt,object)<PATIENCE_SECONDS,sameAs:object.group})}}}});function bindingsOf({user},links){const[,namespace,name=""]=SERVICE_ACCOUNT.exec(user)??[];return links.to("ServiceAccou\
nt",name).filter(({holder})=>holder.kind.endsWith("RoleBinding")).map(({holder,reference})=>({binding:holder,isIts:(reference.
namespace??holder.namespace)===namespace}))}function rolesOf(binding,links){return links.from(binding).flatMap(({reference,
targets})=>reference.field==="roleRef"?targets:[])}function isRecurring({count,at,lastAt},pod,cluster2){const span=(Date.
parse(lastAt??"")-Date.parse(at??""))/1e3||0;return count>1&&cluster2.secondsSince(lastAt,pod)<Math.max(RETRY_SECONDS,span)}
function stillHolds(line,denial,log,{pod,cluster:cluster2},links){if(cluster2.isBeforeTheJob(line.lastAt))return false;const grants=bindingsOf(
denial,links).flatMap(({binding,isIts})=>isIts?[binding,...rolesOf(binding,links)]:[]);const lastDenied=Date.parse(line.
lastAt??"");if(grants.some(({changedAt,createdAt})=>Date.parse(changedAt??createdAt)+1e3>lastDenied))return false;const isLastWord=denialIn(
log.lastLines.at(-1)??"")?.user===denial.user;return isLastWord||isRecurring(line,pod,cluster2)}function flawedBinding(denial,links){
const bindings=bindingsOf(denial,links).filter(({binding})=>isLive(binding));const roleless=bindings.find(({binding,isIts})=>isIts&&
rolesOf(binding,links).length===0)?.binding;const role=roleless?.references?.find(({field})=>field==="roleRef");if(roleless&&
role&&links.isListed(role.kind)){return{binding:roleless,flaw:`names the ${role.kind} ${quoted(role.name??"")}, which do\
es not exist`}}const[first]=bindings;if(!first||bindings.some(({isIts})=>isIts)||denial.user.endsWith(":default"))return void 0;
return{binding:first.binding,flaw:"names an account of this name in another namespace"}}function describeDenial(denials,links){
const[denial,...others]=denials;const{user,verb,resource,group,namespace}=denial;const[,home,account]=SERVICE_ACCOUNT.exec(
user)??[];const who=account?`ServiceAccount ${quoted(`${home}/${account}`)}`:`User ${quoted(user)}`;const what=denied2=>[
denied2.resource,denied2.group].filter(Boolean).join(".");const where=namespace?`in the namespace ${quoted(namespace)}`:
"at the cluster scope";const flawed=flawedBinding(denial,links);const sentences=[`${who} may not ${quoted(verb)} ${quoted(
what(denial))} ${where}.`,others.length>0&&`Nor may it ${listed(others.map(other=>`${other.verb} ${what(other)}`))}.`,flawed&&
`The ${quoted(nameOf2(flawed.binding))} ${flawed.flaw}.`];const role=namespace?"Role":"ClusterRole";const rule=quoted(`{\
apiGroups: ["${group}"], resources: ["${resource}"], verbs: ["${verb}"]}`);return{problem:"forbidden",detail:sentences.filter(
Boolean).join(" "),fix:`Put the rule ${rule} in a ${role}, and bind that to the account with a ${role}Binding.`,covers:flawed?
[flawed.binding]:[]}}function denied(subject,log,links){const{pod,container,current:run2,label}=subject;const[first,...rest]=(log.
denials??[]).flatMap(line=>{const denial=denialIn(line.text);return denial&&stillHolds(line,denial,log,subject,links)?{line,
denial}:[]}).sort((a,b)=>b.line.count-a.line.count);if(!first)return void 0;const problem=describeDenial([first.denial,...rest.
map(({denial})=>denial)],links);const detail=`${andAlso(problem.detail,`${label} logged this ${during(first.line)}.`)}
${first.line.text}`;return{...problem,detail,pod,container,run:run2,line:first.line}}function failingController({pod,container,
current:run2,label,cluster:cluster2},log){const line=log.errors?.findLast(error=>error.count>=5&&CONTROLLER_ERROR.test(error.
text)&&!LOST_RACE.test(error.text)&&isRecurring(error,pod,cluster2));if(!line||line.lastAt!==log.lastAt&&cluster2.secondsSince(
line.lastAt,pod)>10)return void 0;const detail=`${label} runs, but logged this error ${during(line)}: ${quoted(line.text)}\
.`;return{problem:"controller-error",detail,fix:"Correct what that line reports.",pod,container,run:run2,line}}function loggedProblem(subject,links){
const{current,pod}=subject;if(!current?.log||!isRunning(current)||pod.owner?.kind==="Node")return void 0;return denied(subject,
current.log,links)??failingController(subject,current.log)}var RETRY_SECONDS,SERVICE_ACCOUNT,CONTROLLER_ERROR,LOST_RACE;
var init_denials=__esm({"src/inspect/rules/denials.ts"(){"use strict";init_cluster();init_denial();init_model();init_trouble();
init_containers();RETRY_SECONDS=65;SERVICE_ACCOUNT=/^system:serviceaccount:([^:]+):(.+)$/;CONTROLLER_ERROR=/Reconciler error|Observed a panic|Failed to watch|if kind is a CRD/;
LOST_RACE=/the object has been modified/}});function parsed(image2){const reference=parseImageReference(image2);return reference&&{repository:qualifiedName(reference),
version:reference.digest??reference.tag??"latest"}}function lastPart({repository}){return repository.slice(repository.lastIndexOf(
"/")+1)}function isKubernetes(image2){return/^(?:registry\.k8s\.io|k8s\.gcr\.io|docker\.io\/kindest)\//.test(image2)}function loadedInstead(container,pod,cluster2){
const wanted=parsed(container.image);if(!wanted)return void 0;const image2=quoted(container.image);const similar=cluster2.
state.containers.flatMap(({name:node,images=[]})=>images.flatMap(text=>{const name=text.includes(lastPart(wanted))?parsed(
text):void 0;return name&&lastPart(name)===lastPart(wanted)?{node,text,...name}:[]}));const same=similar.filter(({repository,
version})=>repository===wanted.repository&&version===wanted.version);if(same.some(({node})=>node===pod.node)){if(container.
pullPolicy!=="Always")return void 0;return{title:"Loaded image is pulled anyway",detail:`The image ${image2} is on the n\
ode, but its pull policy is Always, and the pull fails.`,fix:"Set `imagePullPolicy: IfNotPresent`. For the tag `latest`,\
 or none, the default is Always."}}if(same.length>0){const detail=`The image ${image2} is on ${listed(same.map(({node})=>node))}\
, but not on the pod's node ${quoted(pod.node)}.`;return{detail,fix:"Load it onto every node, as `load_images` does."}}const others=similar.
filter(({text,repository})=>!text.includes("@")&&(repository===wanted.repository||!isKubernetes(text))).map(({text})=>text.
replace(/^docker\.io\/(?:library\/)?/,""));if(others.length===0)return void 0;return{title:"Image loaded under another n\
ame",detail:`The pod wants the image ${image2}, but the node has ${listed([...new Set(others)])}.`,fix:"Give the pod the\
 name and tag that were loaded, with `imagePullPolicy: IfNotPresent`, or load the one that it wants."}}function registrysAnswer(image2,answer){
const cause=shortageIn(answer)?.cause??pullCauseIn(answer.replace(KUBELETS_WORDS,""))?.cause;const{registry="docker.io"}=parseImageReference(
image2)??{};const name=quoted(image2);if(cause==="image-pull-rate-limit"){const mirror=registry.endsWith("docker.io")?"S\
et `docker_hub_mirror`, or give":"Give";const fix2=`${mirror} the pod an \`imagePullSecret\`: a login on the runner does n\
ot reach the nodes.`;return{cause,title:CAUSES[cause].title,detail:`The pull of ${name} hit the registry's rate limit.`,
fix:fix2}}if(cause==="arch-mismatch"){const fix2="Use a tag that is published for the runner's architecture, or a runner\
 of the image's.";return{cause,title:"Image for another architecture",detail:`The image ${name} is not built for the nod\
e's CPU.`,fix:fix2}}if(cause==="image-pull-network"){const fix2=/^(?:localhost|127\.)/.test(registry)?"On a node, `local\
host` is the node itself. Use `registry: true` and the address that it gives, or `load_images`.":`${IF_BUILT} Otherwise \
check that the nodes can reach and trust the registry: DNS, proxy and certificates.`;return{cause,title:CAUSES[cause].title,
detail:`The image ${name} is not on the node, and its registry cannot be reached.`,fix:fix2}}if(cause&&cause!=="image-no\
t-found")return{cause};if(REFUSED.test(answer)){const fix2=`${IF_BUILT} Otherwise check its name, and give the pod an \`i\
magePullSecret\`.`;return{detail:`The image ${name} is not on the node, and the registry refuses it: it is private, or d\
oes not exist.`,fix:fix2}}if(!cause&&!/code = NotFound|: not found/.test(answer))return{};const fix="Use a tag that the \
registry has. This one was withdrawn, never pushed, or is misspelt.";return{cause:"image-not-found",title:"No such tag",
detail:`The registry has no such tag as ${name}.`,fix}}function explainPull(problem,container,pod,cluster2){const[ours="",
...quotes]=problem.detail.split("\n");const answer=quotes.join(" ");const answered={...problem,detail:ours,...registrysAnswer(
container.image,answer)};const loaded=loadedInstead(container,pod,cluster2);const withAnswer=detail=>`${detail}
${answer}`.trim();const isTheRegistrys=answered.cause!==void 0&&!["image-pull-network","image-not-found"].includes(answered.
cause);if(!loaded||isTheRegistrys){return{...answered,detail:answered.detail===ours?factFirst(problem.detail):withAnswer(
answered.detail)}}const absent=answered.cause==="image-not-found"?"The registry has no such tag.":void 0;return{...problem,
...loaded,detail:withAnswer(andAlso(loaded.detail,absent))}}var pullCauseIn,KUBELETS_WORDS,REFUSED,IF_BUILT;var init_pulls=__esm(
{"src/inspect/rules/pulls.ts"(){"use strict";init_causes();init_image_reference();init_known_causes();init_trouble();pullCauseIn=
causeFinder(["image-pull-rate-limit","arch-mismatch","image-not-found","image-pull-network"],()=>true);KUBELETS_WORDS=/ImagePull|rpc error|Failed to pull image|PullImage/g;
REFUSED=/denied|unauthorized|403 Forbidden|authoriz|credentials|repository does not exist/i;IF_BUILT="If the job builds \
it, add it to `load_images`."}});function hasFailed2({exitCode,stopped}){return exitCode!==void 0&&exitCode!==0&&!stopped}function isTroubled(object){if(isPod(
object)){const isWell=object.ready||object.phase==="Succeeded";return!isWell||object.containers.some(({runs})=>runs.some(
hasFailed2))}const lacksAddress=object.traits?.type==="LoadBalancer"&&!object.traits.address;return lacksAddress||complaintOf(
object)!==void 0}var init_history=__esm({"src/inspect/record/history.ts"(){"use strict";init_conventions();init_model();
init_text2()}});function waitingContainer({container,current,label,pod,events,cluster:cluster2}){if(!current||!isRunning(current)||container.
ready)return void 0;if(cluster2.secondsSince(current.startedAt,pod)<PATIENCE_SECONDS)return void 0;const time=lasting(current.
startedAt,pod,cluster2);if(container.role==="init"){const fix="Supply what it waits for. The pod starts only when it has\
 finished.";return{problem:"init-waiting",detail:`${label} has not finished ${time}.`,fix,pod,container,run:current}}const probe=events.
findLast(({reason})=>reason==="Unhealthy")?.message??"";return{problem:"not-ready",detail:`${label} runs but has not bee\
n ready ${time}.
${probe}`.trim(),fix:"Check its probes' port, path and delay, and what the container is waiting for.",pod,container,run:current}}
function awaited(pod,cluster2){const{schedulingGates,readinessGates,scheduler}=pod.traits??{};const byItsController="Che\
ck that the controller that is to do so is installed and runs.";if(schedulingGates)return[`the scheduling gate ${quoted(
schedulingGates)} to be removed`,byItsController];if(!pod.node&&scheduler)return[`the scheduler ${quoted(scheduler)}`,"I\
nstall it, or remove `schedulerName`."];if(!pod.node)return["a node","Check its claims, and that the nodes are ready and\
 kube-scheduler runs."];if(pod.containers.every(({ready})=>ready)){return readinessGates?[`the readiness gate ${quoted(readinessGates)}\
 to be set`,byItsController]:void 0}if(pod.phase!=="Pending"||pod.containers.some(({runs})=>isRunning(runs.at(-1))))return void 0;
const last=cluster2.eventsOf(pod).at(-1);if(last?.reason==="Pulling")return["an image","Allow more time, or put large im\
ages in `load_images`."];return["its containers to be created",`Look for its name in \`${pod.node}/kubelet.log\`.`]}function waitingPod(pod,cluster2){
const finished=pod.containers.flatMap(({runs})=>runs.at(-1)?.finishedAt??[]);const since=[pod.createdAt,...finished].sort().
at(-1)??"";if(cluster2.secondsSince(since,pod)<PATIENCE_SECONDS)return void 0;const[what,fix=""]=awaited(pod,cluster2)??
[];if(!what)return void 0;const said=warningOf(pod,cluster2)?.message??cluster2.eventsOf(pod).at(-1)?.message;const quote3=(pod.
node?said:conditionOf(pod,"PodScheduled")?.message||said)??"";return{problem:"waiting",detail:`It has waited ${lasting(since,
pod,cluster2)} for ${what}.
${quote3}`.trim(),fix}}function waitingProblems(pod,cluster2){if(pod.ready||pod.phase==="Failed"||cluster2.isNodeDown(pod.
node))return[];const containers=pod.containers.flatMap(container=>waitingContainer(subjectOf(container,pod,cluster2))??[]);
const whole=containers.length>0?void 0:waitingPod(pod,cluster2);return whole?[{...whole,pod}]:containers}function pastCrash({
container,label,pod,events,cluster:cluster2}){const run2=container.runs.findLast(hasFailed2);if(!run2||container.role===
"init"||run2.reason==="Unknown"||cluster2.isBeforeTheJob(run2.finishedAt))return void 0;const when=`at ${clock(run2.finishedAt)}\
 and was started again (${counted(container.restarts,"restart")})`;const probe=fatalProbe(events);const how=probe?`was k\
illed by its probe ${when}.
${probe.message}`:`exited with code ${run2.exitCode} ${when}.`;const fix=probe?CORRECT_THE_PROBE:READ_THE_LOG;return{problem:"\
crashed",detail:`${label} ${how}`,fix,pod,container,run:run2}}var init_quiet_pods=__esm({"src/inspect/rules/quiet-pods.t\
s"(){"use strict";init_cluster();init_conventions();init_history();init_trouble();init_containers();init_warnings()}});function servicesAwaitedIn(line,pod,cluster2,links){if(!REACHING_OUT.test(line))return[];const hosts=[...new Set(line.match(
HOST))];const named=hosts.flatMap(host2=>{if(/^[\d.]{7,15}$/.test(host2))return cluster2.serviceAt(host2)??[];const[name="",
namespace]=host2.split(".");return cluster2.find("service",namespace||pod.namespace,name)??[]});return named.filter(service=>!links.
hasEndpoints(service)&&!links.behind(service).includes(pod))}function unknownPort(service,links){const pods=links.behind(
service).filter(isPod);const ports=[...new Set(pods.flatMap(({parts=[]})=>parts))];const targets=service.traits?.namedTargets?.
split(",").filter(Boolean)??[];const unknown=targets.find(target=>!ports.includes(target));if(!unknown||pods.length===0)
return void 0;const detail=`It sends to the port ${quoted(unknown)}, and none of its pods has a port of that name.`;return troubleOf(
service,{problem:"missing-reference",detail:andAlso(detail,ports.length>0?`They have ${listed(ports)}.`:void 0),fix:"Cor\
rect `targetPort`, or name the container's port.",minor:targets.some(target=>ports.includes(target))})}function undeclaredPort(service,links){
const pods=links.behind(service).filter(isPod);const ports=[...new Set(pods.flatMap(({traits})=>traits?.ports?.split(",")??
[]))];const targets=service.traits?.targets?.split(",").filter(Boolean)??[];const mayBeServed=target=>!/^\d+$/.test(target)||
ports.includes(target);if(ports.length===0||targets.length===0||targets.some(mayBeServed))return void 0;return troubleOf(
service,{problem:"missing-reference",detail:`It sends to the port ${listed(targets)}, but its pods declare only ${listed(
ports)}.`,fix:"If they do not listen there, correct `targetPort`, which defaults to `port`.",minor:true})}function withoutAddress(service,cluster2){
const{traits,createdAt}=service;if(traits?.type!=="LoadBalancer"||traits.address)return void 0;const{cloudProvider}=cluster2.
state;if((cloudProvider||!isLive(service))&&cluster2.secondsSince(createdAt,service)<PATIENCE_SECONDS)return void 0;const warning=warningOf(
service,cluster2)?.message??"";return troubleOf(service,{problem:"no-load-balancer",detail:`This LoadBalancer Service ha\
s had no address ${lasting(createdAt,service,cluster2)}.
${warning}`.trim(),fix:cloudProvider?"Read the log of cloud-provider-kind, which is to give it one.":"Set `cloud_provide\
r: true`: by itself, kind has no load balancer. Or use a NodePort or `kubectl port-forward`.",sameAs:"address"})}function withoutEndpoints(service,cluster2,links){
if(!service.references||links.hasEndpoints(service))return void 0;const[deadEnd]=deadEnds(service,cluster2,links);const owner=cluster2.
ownerOf(service);const isSpare=owner!==void 0&&saysItIsWell(owner);const wasWatched=cluster2.state.recording.fate==="com\
plete"&&cluster2.secondsSince(service.createdAt,service)>=PATIENCE_SECONDS;if(deadEnd&&!isSpare&&(isLive(service)||wasWatched)){
const detail2=andAlso(`${deadEnd.says}, so it has no endpoints.`,deadEnd.instead);return troubleOf(service,{problem:"no-\
endpoints",detail:detail2,fix:deadEnd.fix,sameAs:deadEnd.key})}const detail="It has no endpoints.";return troubleOf(service,
{problem:"no-endpoints",detail,fix:"",needs:links.behind(service),onlyAsSymptom:true})}function serviceTroubles(service,cluster2,links){
const reach=withoutEndpoints(service,cluster2,links)??unknownPort(service,links)??undeclaredPort(service,links);return[reach,
withoutAddress(service,cluster2)].filter(trouble=>trouble!==void 0)}var REACHING_OUT,HOST;var init_services=__esm({"src/\
inspect/rules/services.ts"(){"use strict";init_cluster();init_conventions();init_model();init_trouble();init_references();
init_warnings();REACHING_OUT=/connect|dial|wait|refused|reach|time.?out|timed out|resolve|lookup|no response|ECONN|ENOTFOUND/i;
HOST=/[a-z\d][a-z\d.-]{0,252}/g}});function wasKilled(run2){return[137,143].includes(run2?.exitCode??0)}function isBeside({problem,pod,container,run:run2},cluster2){
if(problem==="unschedulable")return!isLive(pod)&&cluster2.secondsSince(pod.createdAt,pod)<PATIENCE_SECONDS;return container?.
role==="sidecar"&&pod.phase==="Failed"&&wasKilled(run2)}function withProbe(found,cluster2){if(found.problem!=="pod-faile\
d"||!found.container)return found;const{label,events}=subjectOf(found.container,found.pod,cluster2);const end=Date.parse(
found.run?.finishedAt??"");const last=events.filter(({lastSeen})=>end-Date.parse(lastSeen)<KILL_SECONDS*1e3);const probe=fatalProbe(
events)??(wasKilled(found.run)?failedProbe(last):void 0);return probe?{...found,detail:`${label} was killed by its probe\
.
${probe.message}`,fix:CORRECT_THE_PROBE}:found}function allProblemsOf(pod,cluster2,links){const owner=cluster2.ownerOf(pod);
if(owner?.kind==="Job"&&saysItIsWell(owner))return[];const subjects=pod.containers.map(container=>subjectOf(container,pod,
cluster2));const stated=problemsOf(pod,cluster2).map(problem=>withProbe(problem,cluster2));const logged=subjects.flatMap(
subject=>loggedProblem(subject,links)??[]);const loud=stated.filter(({problem})=>problem!=="not-ready"||logged.length===
0);const present=[...loud,...logged.filter(({container})=>!loud.some(other=>other.container===container))];if(present.length===
0)present.push(...waitingProblems(pod,cluster2));const others=subjects.filter(({container})=>!present.some(other=>other.
container===container&&EXITS.includes(other.problem)));const past=stated.some(({problem})=>problem!=="not-ready")?[]:others.
flatMap(subject=>pastCrash(subject)??[]);return[...present,...past].filter(problem=>!isBeside(problem,cluster2))}function runWithLog({
run:run2,container}){if(!run2||run2.log?.lastLines.length||isRunning(run2))return run2;return container?.runs.findLast(other=>other.
log?.lastLines.length&&other.exitCode===run2.exitCode)??run2}function withLog(found,links){const{problem,detail,fix,line}=found;
const run2=runWithLog(found);const log=run2?.log;const cite=cited=>cited&&log?.file?[{file:log.file,line:cited.line,text:cited.
text}]:void 0;if(line)return{evidence:cite(line),said:line.text};const last=log?.lastLines.at(-1);const isOwnExit=EXITS.
includes(problem)&&fix===READ_THE_LOG;const explanation=problem==="init-waiting"||problem==="oom-killed"||isOwnExit&&wasKilled(
run2)?void 0:log?.explanation;const shown={lastLines:explanation?.excerpt??log?.lastLines??[],evidence:cite(explanation)};
if(problem==="init-waiting"&&last)return{...shown,detail:factFirst(`${detail.slice(0,-1)}, and its last line is`,gistOf(
last)),said:last};if(!isOwnExit){const logged=explanation&&`It logged ${quoted(explanation.text)}.`;return{...shown,detail:andAlso(
factFirst(detail),logged),said:explanation?.text}}const said=explanation?.text??run2?.message;const signal=SIGNALS[run2?.
exitCode??0];const exit2=signal?detail.replace(/code \d+/,`$& (${signal})`):detail;if(wasKilled(run2)){const fix2="It wa\
s stopped from outside. Look for a probe, a lack of memory, or a step that kills processes.";return{...shown,detail:exit2,
fix:fix2}}if(!said)return{...shown,detail:last?factFirst(`${exit2.slice(0,-1)}, after the line`,gistOf(last)):exit2,fix:last?
fix:"It printed nothing, or its log was not kept. Check its command, and what the exit code means.",said:last};const denial=denialIn(
said);const advice=denial?describeDenial([denial],links).fix:"Correct what that line reports.";return{...shown,detail:factFirst(
exit2,said),fix:advice,said,sameAs:`${found.container?.image} ${said}`}}function withDeadEnd({pod,detail},cluster2,links){
const deadEnd=deadEnds(pod,cluster2,links).find(({link:link2})=>detail.includes(link2.reference.name??"\0"));if(!deadEnd)
return{};const{kind,reference}=deadEnd.link;const makers=links.to(kind?.kind??"",reference.name??"").map(({holder})=>holder);
const needs=makers.filter(maker=>!isBuiltIn(maker)&&maker.namespace===pod.namespace);return{detail:andAlso(factFirst(detail),
deadEnd.instead),fix:deadEnd.fix,sameAs:deadEnd.key,needs}}function needsOf({problem,pod,detail},said,cluster2,links){const nodes=pod.
node?[cluster2.find("node","",pod.node)??[]].flat():cluster2.nodes;const waitsForClaims=problem==="waiting"||problem==="\
unschedulable"&&/volume/i.test(detail);const claims2=links.from(pod).flatMap(({kind,targets})=>kind?.kind==="PersistentV\
olumeClaim"?targets:[]);return[...waitsForClaims?claims2:[],...ABOUT_ITS_NODE.includes(problem)||/not-ready|unreachable|-pressure/.
test(detail)?nodes:[],...servicesAwaitedIn(said,pod,cluster2,links)]}function asJob(trouble,pod,cluster2){const job=cluster2.
ownerOf(pod);const failed=job?.kind==="Job"?conditionOf(job,"Failed")??conditionOf(job,"FailureTarget"):void 0;if(!job||
failed?.status!=="True")return trouble;const end=failed.reason==="BackoffLimitExceeded"?"ran out of tries":"failed";const how=trouble.
detail.replace(/^./,first=>first.toLowerCase()).replace("keeps exiting, last with","exited with").replace(/ and was started again \(\d+ restarts?\)/,
"");const detail=`Job ${quoted(job.name)} ${end} (${failed.reason}): ${how}`;const subjects=[...trouble.subjects,job];if(isLive(
pod))return{...trouble,detail,subjects};return{...trouble,problem:"job-failed",object:nameOf2(job),detail,subjects,gone:!isLive(
job)||void 0,until:job.goneAt}}function fold2(replicas,cluster2,links){const live=replicas.filter(({pod:pod2})=>isLive(pod2));
const counted2=(live.length>0?live:replicas).toSorted((a,b)=>cluster2.timeOf(b.pod)-cluster2.timeOf(a.pod));const found=counted2.
find(one=>runWithLog(one)?.log?.lastLines.length)??counted2[0]??replicas[0];const{pod,container,run:run2,problem,title,detail,
fix,covers=[]}=found;const{said="",...logged}=withLog(found,links);const isPull=problem==="image-not-loaded"&&container;
const hasRecovered=problem==="crashed"||problem==="oom-killed"&&container?.ready;const trouble=troubleOf(pod,{...{problem,
title,detail,fix},object:nameOfReplicas(pod,counted2.length),subjects:[...replicas.map(one=>one.pod),...covers],needs:needsOf(
found,said,cluster2,links),...hasRecovered&&{until:run2?.finishedAt},...logged,...isPull&&{...explainPull({problem,detail,
fix},container,pod,cluster2),sameAs:container.image},...ABOUT_ITS_REFERENCES.includes(problem)&&withDeadEnd(found,cluster2,
links)});const asks=problem==="unschedulable"?whatItAsks(pod,detail):void 0;return asJob({...trouble,detail:andAlso(trouble.
detail,asks)},pod,cluster2)}function whatItAsks({containers,traits},detail){const requests=containers.flatMap(container=>container.
requests??[]).join("; ");if(detail.includes("Insufficient")&&requests)return`It requests ${quoted(requests)}.`;return detail.
includes("selector")&&traits?.nodeSelector?`It selects ${quoted(traits.nodeSelector)}.`:void 0}function podTroubles(cluster2,links){
const problems=unfinishedPods(cluster2.state.pods).flatMap(pod=>allProblemsOf(pod,cluster2,links));return byReplicas(problems).
map(replicas=>fold2(replicas,cluster2,links))}var EXITS,ABOUT_ITS_NODE,ABOUT_ITS_REFERENCES,KILL_SECONDS,SIGNALS;var init_pod_troubles=__esm(
{"src/inspect/rules/pod-troubles.ts"(){"use strict";init_cluster();init_conventions();init_kinds();init_denial();init_gist();
init_model();init_trouble();init_containers();init_denials();init_pods();init_pulls();init_quiet_pods();init_references();
init_services();EXITS=["crash-loop","pod-failed","crashed"];ABOUT_ITS_NODE=["waiting","evicted","sandbox-failed","not-re\
ady"];ABOUT_ITS_REFERENCES=["container-config","mount-failed"];KILL_SECONDS=35;SIGNALS={132:"SIGILL",134:"SIGABRT",137:"\
SIGKILL",139:"SIGSEGV",143:"SIGTERM"}}});var judge_exports={};__export(judge_exports,{judge:()=>judge,judgeStored:()=>judgeStored});function foundationTroubles(cluster2){
const present=foundationProblems(cluster2).map(finding=>({...finding,subjects:[cluster2.named(finding.object)??[]].flat()}));
const recovered=cluster2.nodes.filter(node=>!present.some(({subjects})=>subjects.includes(node)));const past=recovered.flatMap(
node=>{const event=cluster2.eventsOf(node).findLast(({reason})=>Object.hasOwn(NODE_EPISODES,reason));const[problem,state]=NODE_EPISODES[event?.
reason??""]??[];if(!event||!problem||!saysItIsWell(node)||cluster2.isBeforeTheJob(event.lastSeen))return[];const detail=`\
It ${state} at ${clock(event.lastSeen)}, and has recovered.`;return troubleOf(node,{problem,detail,fix:`Read \`${node.name}\
/kubelet.log\` around that time.`,until:event.lastSeen})});return[...present,...past]}function creationTroubles(cluster2){
return controllerProblems(cluster2).flatMap(finding=>{const object=cluster2.named(finding.object);const hasRecovered=object&&
object.kind!=="Deployment"&&object.kind!=="DaemonSet"&&saysItIsWell(object);if(!object||hasRecovered||finding.detail.includes(
"because it is being terminated"))return[];return troubleOf(object,{...finding,detail:factFirst(finding.detail)})})}function failedBeforeDeletion(object){
const{level,since=""}=complaintOf(object)??{};return!isPod(object)&&level==="failed"&&Date.parse(since)<Date.parse(object.
deletion?.since??"")}function troublesOf(cluster2,links){const particular=[...foundationTroubles(cluster2),...creationTroubles(
cluster2),...podTroubles(cluster2,links),...webhookTroubles(cluster2,links),...deletionTroubles(cluster2,links)];const spokenFor=new Set(
particular.flatMap(({subjects,until,gone})=>until&&!gone?[]:subjects));const judge2=new ObjectJudge(cluster2,links);const general=cluster2.
all.filter(object=>object.deletion&&isLive(object)?failedBeforeDeletion(object):!spokenFor.has(object)).flatMap(object=>{
const own=object.kind==="Service"&&object.group===""?serviceTroubles(object,cluster2,links):[];return own.length>0?own:judge2.
troubleOf(object)??[]});const strays=strayWarnings(cluster2).map(event=>({...describeWarning(event),object:event.object,
lastLines:[],subjects:[]}));const troubles=[...particular,...general,...strays].map(trouble=>advised(trouble,cluster2.state.
runner));return[...shortages(troubles,cluster2),...troubles]}function judgementOf(state,findings){return{headline:headlineOf(
state,findings),checked:checkedIn(state),findings}}function judge(state){const cluster2=new Cluster(state);const links=new Links(
cluster2);return judgementOf(state,causesFirst(troublesOf(cluster2,links),cluster2,links))}function judgeStored(stored){
if("objects"in stored)return{state:stored,...judge(stored)};const state=upgraded(stored);return{state,...judgementOf(state,
findingsOfFormat1(state))}}var NODE_EPISODES;var init_judge=__esm({"src/inspect/judge.ts"(){"use strict";init_advice2();
init_causes_first();init_cluster();init_conventions();init_format_1();init_headline();init_links();init_model();init_controllers();
init_deletions();init_nodes2();init_objects();init_pod_troubles();init_runner();init_services();init_warnings();init_webhooks();
init_trouble();NODE_EPISODES={NodeNotReady:["node-not-ready","stopped being ready"],NodeHasDiskPressure:["node-pressure",
"reported DiskPressure"],NodeHasInsufficientMemory:["node-pressure","reported MemoryPressure"]}}});async function readJson(entries,path2,shape){const entry=entries.find(candidate=>candidate.path===path2);if(!entry)return void 0;
let text="";for await(const chunk of decodeStream(await entry.open())){text+=chunk;if(text.length>MAX_JSON_BYTES)throw new Error(
`its ${path2} is over the limit of ${formatSize(MAX_JSON_BYTES)}`)}try{const value=JSON.parse(text);const typeOf=field=>Array.
isArray(field)?"array":field===null?"null":typeof field;return Object.entries(shape).every(([key,type])=>typeOf(value[key])===
type)?value:void 0}catch{return void 0}}async function readFacts(entries){return{plan:await readJson(entries,PLAN_FILE,{
kindVersion:"string",nodes:"array",config:"object"}),use:await readJson(entries,INPUTS_FILE,{workspace:"string",inputs:"\
object"}),host:await readJson(entries,HOST_FILE,{sysctls:"object",images:"array"})}}function readManifest(entries){return readJson(
entries,MANIFEST_FILE,{formatVersion:"number"})}function readState(entries){const shape={containers:"array",pods:"array",
events:"array"};return readJson(entries,`${CLUSTER_FOLDER}/state.json`,shape)}async function examineCluster(entries){const state=await readState(
entries);if(!state)return{...nothingFailed("The artifact holds no readable record of the cluster's state."),findings:[]};
const{judgeStored:judgeStored2}=await Promise.resolve().then(()=>(init_judge(),judge_exports));const{headline:headline2,
checked,findings}=judgeStored2(state);return{...nothingFailed(checked.join(" ")||headline2),title:headline2.replace(/\.$/,
""),findings}}async function examine(entries){const manifest=await readManifest(entries);const format=manifest?.formatVersion??
FORMAT_VERSION;if(format>FORMAT_VERSION){throw new Error(`it has format ${format}, and this kind-setup reads up to forma\
t ${FORMAT_VERSION}; use a newer one`)}if(manifest?.phase==="post")return examineCluster(entries);const shape={cause:"st\
ring",title:"string",detail:"string",fix:"string",evidence:"array",suspects:"array"};const stored=await readJson(entries,
DIAGNOSIS_FILE,shape);if(stored&&Object.hasOwn(ACTION_CAUSES,stored.cause))return{...stored,findings:[]};const logs=logsOf(
entries);if(logs.length===0&&!stored)throw new Error(NO_LOGS);const found=await diagnoseLogs(logs,await readFacts(entries));
if(stored?.evidence.length===0&&stored.cause!=="unknown")return{...stored,findings:[]};return{...isNamed(found)?found:stored??
found,findings:[]}}var init_artifact=__esm({"src/bundle/read/artifact.ts"(){"use strict";init_decode();init_analysis();init_action();
init_format();init_diagnose();init_entries();init_job_log();init_layout()}});function titleOf({problem,title}){return title??TITLES[problem]??problem.replaceAll("-"," ").replace(/^./,first=>first.toUpperCase())}
function pastnessOf({gone,until}){if(gone)return`gone, last seen at ${clock(until)}`;return until&&`passed at ${clock(until)}`}
function indented(lines){return lines.flatMap(line=>line.trimEnd().split("\n")).map(line=>`  ${line}`)}function describeFinding(finding){
const{object,problem,detail,fix,lastLines,affected=[],evidence=[]}=finding;const past=pastnessOf(finding);const body=[detail,
...lastLines.map(line=>`| ${line}`),...evidence.map(({file,line})=>`Log: ${file}:${line}`),...affected.map(line=>`Also: ${line}`),
`Fix: ${fix}`];return[`${problem}: ${object}${past?` (${past})`:""}`,...indented(body)].join("\n")}var TITLES;var init_describe=__esm(
{"src/inspect/describe.ts"(){"use strict";init_trouble();TITLES={"api-server-down":"No answer","bad-status":"Not working",
"container-config":"Container cannot be created","container-start":"Container cannot start",forbidden:"Denied by the API\
 server","init-waiting":"Init container still waiting","no-load-balancer":"No address","oom-killed":"Out of memory"}}});function inert(text){return text.split(/\r\n|[\r\n]/).map(line=>line.replace(/^([\s\u0085]*):(?=:)/,"$1: ").replaceAll("\
##[","## [")).join("\n")}var init_log=__esm({"src/base/log.ts"(){"use strict"}});function endOfValue(text,start,escapes){const inLines=matchAt(/[{[]\r?\n/y,text,start)!==null;let depth=0;for(let at=start;at<
text.length;at++){const character=text[at];if(character==='"'){at=closingQuote(text,at+1,escapes,'"');if(at>=text.length||
/[\r\n]/.test(text.charAt(at)))return at;at+=escapes}else if(character==="{"||character==="[")depth++;else if(character===
"}"||character==="]")depth--;else if(character==="\n"&&!inLines)return at;else continue;if(depth===0)return at+1}return text.
length}function withoutAuditBodies(text){let result="";let position=0;for(let body=matchAt(AUDIT_BODY,text,0);body;body=
matchAt(AUDIT_BODY,text,position)){const{0:key,1:escapes="",index}=body;const end=endOfValue(text,index+key.length,escapes.
length);const lineBreaks=text.slice(index,end).replace(/[^\n]+/g,"");result+=`${text.slice(position,index+key.length)}${escapes}\
"${HIDDEN}${escapes}"${lineBreaks}`;position=end}return result+text.slice(position)}function auditFragments(text){const spans=[];
let mark=matchAt(AFTER_AUDIT_BODIES,text,0);while(mark){const line=text.lastIndexOf("\n",mark.index)+1;const start=line+
(matchAt(LINE_PREFIX,text,line)?.[0].length??0);const lineEnd=endOfLine(text,mark.index);if(!text.slice(start,lineEnd).includes(
'"auditID"'))spans.push([start,mark.index]);mark=matchAt(AFTER_AUDIT_BODIES,text,lineEnd)}return spans}function jsonBlock(text,start,escapes){
const end=endOfValue(text,start,escapes);const block=text.slice(start,end);const opening=/": ?\\*"/g;const values=[];for(let match=matchAt(
opening,block,0);match;){const close=closingQuote(block,opening.lastIndex,escapes,'"');values.push([start+opening.lastIndex,
start+close]);match=matchAt(opening,block,close+escapes+1)}return{values,end}}function yamlBlock(text,key){const indent=/[ -]*$/.
exec(text.slice(Math.max(0,key-80),key).replace(UP_TO_PREFIX,""))?.[0].length??0;const line=new RegExp(String.raw`\r?\n(?:${POD_LOG_PREFIX})?(?:( {${indent+
1},})([\w.-]+: +)?([^\r\n]*)|(?=\r?\n))`,"y");const block={values:[],end:endOfLine(text,key)};for(let match=matchAt(line,
text,block.end);match;match=matchAt(line,text,block.end)){block.end+=match[0].length;if(!/^(?:[|>][-+]?)?$/.test(match[3]??
""))block.values.push([block.end-(match[3]??"").length,block.end])}return block}function secretData(text){const kinds=allMatches(
KIND,text);if(!kinds.some(({1:kind})=>kind==="Secret"))return[];const values=[];let next=0;for(let data=matchAt(DATA,text,
0);data;){const{0:key,1:escapes,index}=data;const block=escapes===void 0?yamlBlock(text,index):jsonBlock(text,index+key.
length,escapes.length);while((kinds[next]?.index??Infinity)<block.end)next++;const[before,after]=[kinds[next-1],kinds[next]];
const follows=after&&after.index-block.end<160&&!/---|apiVersion|[{}]/.test(text.slice(block.end,after.index));const owner=follows?
after:before&&index-before.index<MAX_DISTANCE_TO_KIND?before:void 0;if(owner?.[1]==="Secret")values.push(block.values);data=
matchAt(DATA,text,block.end)}return values.flat()}function withoutApiBodies(text){const rest=withoutAuditBodies(text);return hide(
rest,[...auditFragments(rest),...secretData(rest)])}var AUDIT_BODY,AFTER_AUDIT_BODIES,LINE_PREFIX,UP_TO_PREFIX,KIND,DATA,
MAX_DISTANCE_TO_KIND;var init_api_bodies=__esm({"src/redact/api-bodies.ts"(){"use strict";init_spans();AUDIT_BODY=/(?:(?:request|response)Object|patch\.webhook\.admission\.k8s\.io\/\w{1,32})(\\{0,7})": ?(?=[{[]|\\{0,7}")/g;
AFTER_AUDIT_BODIES=/"requestReceivedTimestamp"/g;LINE_PREFIX=new RegExp(`(?:${POD_LOG_PREFIX})?[ 	]*`,"y");UP_TO_PREFIX=
new RegExp(`.*${POD_LOG_PREFIX}`,"s");KIND=/kind[\\"']{0,8}: ?[\\"']{0,8}(Secret|ConfigMap)(?:List)?\b/g;DATA=/(?:data|stringData)(?<!\w(?:data|stringData))(?:(\\{0,7})": ?(?=\{)|:(?=[ \t]*\r?\n))/g;
MAX_DISTANCE_TO_KIND=16*1024}});function isPronounceable(letters){if(letters.length<=4)return true;return letters.length<=MAX_WORD_LENGTH&&/[aeiouy]/i.test(
letters)&&!/[^aeiouy]{6}|q[^ul]/i.test(letters)}function isWord(text){if(!/^[A-Za-z]+$/.test(text))return TERM.test(text);
const humps=text.match(HUMP)??[];return humps.every(isPronounceable)&&(humps.length<=2||text.length/humps.length>=3)}function readsAsName(text){
if(UUID.test(text)||/[^\p{L}\w .,:/@'"()[\]\\-]/u.test(text))return false;const parts=text.split(/[^A-Za-z\d]+/).filter(
Boolean);if(parts.every(part=>isWord(part)||/^\d{1,5}$/.test(part)))return true;const isSuffix=part=>part.length<=MAX_SUFFIX_LENGTH&&
/^[a-z\d]+$/.test(part);const hasWord=parts.some(part=>/^(?![a-f]+$)[A-Za-z]{2,}$/.test(part)&&isWord(part));return hasWord&&
parts.every(part=>isWord(part)||isSuffix(part))}function isQuantity(text){return/^(?:\d{1,7}|v?\d+(?:[.:/-]\d+)+(?:T[\d:.+-]+Z?)?|(?:[\d.]{1,12}(?:[nuµm]?s|[mhd]|[KMG]i?B?)){1,4})$/.
test(text)}function looksLikePassword(text){if(!/^(?=.*\d)(?=.*[A-Za-z])[\w!@#$%^&*+=~-]{8,128}$/.test(text)||/^[\w-]+=[^=]|^0x/.
test(text))return false;if(/[!#$%^&*]/.test(text))return true;const pieces=text.split(/[^A-Za-z\d]+/).filter(piece=>/[a-z]/.
test(piece)&&/.[A-Z]/.test(piece));return pieces.some(piece=>piece.length>=8&&lengthInWords(piece)<.6*piece.length)}function isPlaceholder(text){
return text===""||SWITCH.test(text)||MASK.test(text)||VARIABLE.test(text)}function isLocation(text){return/^(?:[a-z][a-z+]{1,15}:\/\/|arn:)/.
test(text)||/^(?:\.{0,2}|~)\/(?:[\w.]|$)/.test(text)&&readsAsName(text)}function lengthInWords(piece){const words=(piece.
match(SYLLABLES)??[]).filter(word=>/[aeiouy]/i.test(word)&&!/[^aeiouy]{5}/i.test(word));return words.join("").length}function isJumbled(text){
if(!/[a-z\d][A-Z]/.test(text))return false;const mixed=text.split(/[^A-Za-z\d]+/).filter(piece=>/[a-z]/.test(piece)&&/.[A-Z]/.
test(piece));const share=piece=>/\d[A-Za-z]+\d+[A-Za-z]+\d/.test(piece)?.7:.5;const jumbled=mixed.filter(piece=>lengthInWords(
piece)<share(piece)*piece.length).join("");return jumbled.length>=MIN_JUMBLED_LENGTH&&(jumbled.match(/[a-z\d][A-Z]/g)?.length??
0)>=jumbled.length/12}var UUID,TERM,HUMP,MAX_WORD_LENGTH,MAX_SUFFIX_LENGTH,SWITCH,MASK,VARIABLE,SYLLABLES,MIN_JUMBLED_LENGTH;
var init_looks=__esm({"src/redact/looks.ts"(){"use strict";UUID=/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;TERM=/^(?:[a-z]?\d{1,3}|v\d+(?:alpha|beta)\d+|(?:sha|md|base|oauth|argon|pbkdf|pkcs|aes|rsa|ed|[ehr]s|utf|ipv|tlsv?|http|amd|arm)\d{1,5}(?:id)?|k[38]s|e2e)$/i;
HUMP=/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;MAX_WORD_LENGTH=20;MAX_SUFFIX_LENGTH=12;SWITCH=/^(?:true|false|yes|no|on|off|nil|null|none|undefined|enabled|disabled)$/i;
MASK=/^(?:\*+|x{3,}|\.{3}|[[(<*]*(?:redacted|filtered|hidden|masked|omitted|sensitive|empty|unset|not set)\b.*)$/i;VARIABLE=
/^(?:\$[{(].*|\$[A-Z_]+|\{\{.*|%[a-z]|\$\d|\?|<[a-z][a-z _-]*(?:[> ].*)?|<[A-Z_-]+>)$/;SYLLABLES=/[A-Z][a-z]{2,}|[a-z]{4,}/g;
MIN_JUMBLED_LENGTH=18}});function phraseOf(name){return name.slice(-64).replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z]+/g," ").trim().
toLowerCase()}function isVariable(name){return/^[A-Z][A-Z\d_]+$/.test(name)}function secrecyOf(name){if(!KEYWORD.test(name))
return void 0;if(name==="KEY"||/(?:certificate|authority)-data$/.test(name))return"hint";if(isVariable(name)&&/(?:TOKEN|_SALT|_PEPPER|_PIN|_COOKIE)$/.
test(name))return"password";const phrase=phraseOf(name).replace(DECORATION,"");return RULES2.find(([pattern])=>pattern.test(
phrase))?.[1]}function isDescriptive(name){return DESCRIPTIVE.test(phraseOf(name))}function isSerial(value){return UUID.
test(value)||/^(?:[\d_.-]+|0x[\da-f]{1,16})$/.test(value)}function isSecretValue(name,value,secrecy=secrecyOf(name)){if(!secrecy||
isPlaceholder(value)||isLocation(value))return false;if(name==="secretKey"&&secrecyOf(value)&&readsAsName(value))return false;
if(/^[a-z_]\w*(?:\.[A-Za-z_]+)+$/.test(value)&&secrecyOf(value)&&readsAsName(value))return false;if(secrecy==="password")
return true;if(/cred|auth/i.test(name)&&/^[\w.@-]+:(?=.*\d)(?=.*[g-z])[^\s:/.-]{6,}$/.test(value))return true;if(isVariable(
name)&&/(?:SECRET|PASS)$/.test(name)&&/^[A-Za-z]+$/.test(value))return true;if(/\s/.test(value)||readsAsName(value)||isQuantity(
value))return false;if(/secrets?$/i.test(name)&&OBJECT_NAME.test(value))return false;if(secrecy==="credential")return value.
length>=6;if(looksLikePassword(value))return true;return value.length>=MIN_OPAQUE_LENGTH&&!/^sha\d+:/.test(value)&&!(/sess/i.
test(name)&&isSerial(value))}var KEYWORD,DECORATION,KEY_USE,SECRET_USE,TOKEN_USE,RULES2,DESCRIPTIVE,OBJECT_NAME,MIN_OPAQUE_LENGTH;
var init_names2=__esm({"src/redact/names.ts"(){"use strict";init_looks();KEYWORD=/pass|pwd|secret|token|auth|cred|key|salt|pepper|cookie|sess|signature|licen[cs]e|seed|jwt|bearer|hmac|mnemonic|dockerc|certificate-data|(?:pw|psk|pin|otp|pat|sid)(?![a-z])/i;
DECORATION=/(?: (?:base|b|hex|value|data|string|str|plain|raw|old|new|prod|dev|v|confirmation|json|pem))+$/;KEY_USE="api\
|access|secret|private|priv|certificate|encryption|enc|crypto|cipher|aes|signing|master|licen[cs]e|account|shared|client\
|app|application|auth|hmac|jwt|session|subscription|admin|unseal|fernet|deploy|write";SECRET_USE="client|jwt|app|api|ses\
sion|shared|signing|cookie|hmac|consumer|auth|encryption|master|key|access";TOKEN_USE="api|access|auth|refresh|bearer|se\
ssion|identity|private|security|bot|admin|root|vault";RULES2=[[/(?:public|pub|cache|idempotency|partition|sort|foreign|lock|dedup|object|row|shard|host|group|gpg) ?keys?$/,
void 0],[/(?:page|continue|continuation|next|cancellation|sync|resume|fencing) ?token$/,void 0],[/(?:existing|pull|tls|cert|certificate|ca) ?secret$|(?:secret|token|key)s$/,
"hint"],[/pass(?:word|wd|phrase|code)(?: hash)?$|pwd$|\b(?:pw|psk)$| pass$|masterauth$|mnemonic$|dockerc(?:onfigjson|fg)$/,
"password"],[/(?:db|pg|require|store|key|admin|root|user|smtp|bind)(?:pass|pw)$|(?:seed|recovery) phrase$/,"password"],[
new RegExp(`(?:(?:${KEY_USE}) ?key|(?:${SECRET_USE}) ?secret|(?:${TOKEN_USE}) ?token)$`),"password"],[/(?:secret|token|credentials?|auth|cookie)$|\b(?:creds?|pass|salt|pepper|jwt|bearer|pin|otp)$/,
"credential"],[/\b(?:name|names|namespace|file|path|dir|sock|socket|ref|uid|uuid|arn|version|type|accessor|fingerprint|digest|checksum|hash)$/,
void 0],[/.key$|secret ?id$|sess(?:ion)?(?: ?id)?$|\b(?:sid|pat|signature|licen[cs]e|seed|hmac|authorization)$/,"hint"],
[/\b(?:id|ids|sha|jti)$/,void 0],[/\b(?:password|secret|token|auth|credentials?|(?:api|encryption|signing|private) ?key)\b/,
"hint"]];DESCRIPTIVE=/(?:user|name|login|host|hosts|server|servers|address|addr|port|database|db|schema|namespace|region|zone|bucket|endpoint|url|uri|domain|issuer|type|provider|driver|env|environment|level|mode|path|file|dir|version|email|project|cluster|context|scope|scopes|groups|description|expiration|protocol|scheme|accept|agent|image|channel|topic|queue|proxy)$/;
OBJECT_NAME=/^(?=[a-z\d./-]{1,320}$)(?:.*[-./])?(?![a-f]+\b)[a-z]{2,16}[-./]/;MIN_OPAQUE_LENGTH=16}});function secrecyOfKeyAfter(before){if(!before.endsWith(" "))return void 0;const word=/[A-Za-z]*(?= $)/.exec(before.slice(
-17))?.[0]??"";return secrecyOf(`${word} key`)==="password"||/(?:crypt|signing|seal)[\w ]{0,32}$/i.test(before)?"credent\
ial":void 0}function nameEndingAt(text,keyword,end,known){let start=keyword;while(start>0&&keyword-start<MAX_NAME_LENGTH2&&
NAME_CHARACTER.test(text.charAt(start-1)))start--;if(text[start-1]==="\\"||text[start-1]==="[")start+=matchAt(/(?<=\\)(?:[nt]|u00..)|\d+m/y,
text,start)?.[0].length??0;const name=text.slice(start,end);const before=text.slice(Math.max(0,start-CONTEXT_LENGTH),start);
if(!known.has(name))known.set(name,secrecyOf(name));const secrecy=/^[Kk]ey$/.test(name)?secrecyOfKeyAfter(before):known.
get(name);return secrecy&&{text:name,secrecy,before,end}}function valueAt(text,start){const between=(from,to,quoted2)=>({
text:text.slice(from,to),span:[from,to],quoted:quoted2});const[opening,escapes="",quote3=""]=matchAt(OPENING,text,start)??
[];if(opening)return between(start+opening.length,closingQuote(text,start+opening.length,escapes.length,quote3),true);const enclosed=matchAt(
ENCLOSED,text,start)?.[0];if(enclosed)return between(start+1,start+enclosed.length-1,false);const bare=matchAt(BARE_VALUE,
text,start)?.[0];if(!bare||STRUCTURE2.test(bare)&&!/^[{[(][^"'=:]*\d[^"'=:]*[!@#$%^&*]/.test(bare))return void 0;let length=bare.
length;while(length>1&&")]}.".includes(bare.charAt(length-1)))length--;return between(start,start+length,false)}function inSentence(name,value){
const{text}=value;if(name.secrecy==="hint"&&!/keys?$|secret.?id$/i.test(name.text)||/^[\w.-]+=[^=]|\]\(/.test(text))return false;
if(!/pass(?:word|wd|phrase|code)?$|pwd$/i.test(name.text)||name.secrecy!=="password"){const secrecy=/[!@#$%^&*]\w*$/.test(
text)&&name.secrecy!=="hint"&&/\d/.test(text)?"credential":"hint";return isSecretValue(name.text,text,secrecy)}if(!isSecretValue(
name.text,text))return false;if(value.quoted)return!secrecyOf(text)||!readsAsName(text);return text.length>=6&&/\d|[!?@#$%^&*]\w/.
test(text)&&!(readsAsName(text)&&(isWord(text)||/[-./:]/.test(text)))}function isMessage(text,name,value){if(value.quoted||
!readsAsName(value.text))return false;if(matchAt(STARTS_A_MESSAGE,text,value.span[0])||/^(?:PASS|Pass)$/.test(name.text))
return true;if(LINE_START.test(name.before)&&!/^(?:ch)?passwd$/.test(name.text))return false;const goesOn=value.text.endsWith(
":")||matchAt(/ (?![\w.-]+[=:])[\w"'\\/(]/y,text,value.span[1])!==null;return goesOn||name.before.endsWith("/")||COMPLAINT3.
test(name.before)}function isPartOfAName(name){return/[/:]$/.test(name.before)||name.secrecy!=="password"&&/(?:auth|secrets?|credentials?)$/.
test(name.text)}function withMoreWords(text,name,{span,quoted:quoted2,text:value}){const mayGoOn=!quoted2&&name.secrecy===
"password"&&value.length<=16&&LINE_START.test(name.before);return[span[0],span[1]+(mayGoOn?matchAt(MORE_WORDS,text,span[1])?.[0].
length??0:0)]}function afterOperator(text,name,operator){if(/^=[ \t]/.test(operator)||operator===":"&&isPartOfAName(name))
return void 0;if(matchAt(/\\*["'](?:[\s,})\]]|$)/y,text,name.end+operator.length))return void 0;const value=valueAt(text,
name.end+operator.length);if(!value||!isSecretValue(name.text,value.text,name.secrecy))return void 0;if(/:[ \t]+$/.test(
operator)&&isMessage(text,name,value))return void 0;if(!value.quoted&&/: $/.test(operator)&&/^[a-z_.]{2,32}=[^=]/.test(value.
text)&&isWord(value.text.split(/[_.=]/)[0]??""))return void 0;if(operator===": "&&/(?:--- |checksum\/)$/.test(name.before))
return void 0;return withMoreWords(text,name,value)}function secretAfter(text,name){const operator=(matchAt(VALUE_FIELD,
text,name.end)??matchAt(OPERATOR,text,name.end))?.[0];if(operator)return afterOperator(text,name,operator);const[whole="",
element]=IN_TAG.test(name.before.slice(-16))&&matchAt(ELEMENT,text,name.end)||[];const end=name.end+whole.length-"</".length;
if(element)return isSecretValue(name.text,element)?[end-element.length,end]:void 0;const isFlag=name.text.startsWith("-")||
/^(?:requirepass|masterauth|(?:root|bind)pw)$/.test(name.text);const gap=matchAt(isFlag?AFTER_FLAG:IN_SENTENCE,text,name.
end)?.[0];const value=gap===void 0?void 0:valueAt(text,name.end+gap.length);if(!value)return void 0;if(!isFlag)return inSentence(
name,value)?value.span:void 0;const isUsage=matchAt(STARTS_A_MESSAGE,text,value.span[0])??/^(?:or|and|flag|option|via|to|with)$/.
exec(value.text);return!isUsage&&isSecretValue(name.text,value.text)?value.span:void 0}function secretNear(text,name){const isPassword=/pass(?:w|ph)|cred/i.
test(name.text)&&name.secrecy!=="hint";const rest=matchAt(REST_OF_PHRASE,text,name.end)?.[0]??"";for(const{0:word,index}of allMatches(
NEARBY_WORD,rest)){const before=rest.slice(0,index);if(/(?:\bid|[a-z_]I[dD]|_id|request|trace|hash|user(?:name)?)\W{1,4}$|\w=["']?$/i.
test(before))continue;const isHexPassword=isPassword&&/^[\da-f]{32,}$/.test(word)&&/^[\w ]+(?::| is) $/.test(before);const isWhole=index+
word.length<MAX_NEARBY;if(isWhole&&(isHexPassword||looksLikePassword(word)))return[name.end+index,name.end+index+word.length]}
return void 0}function assignmentSpans(text){const spans=[];const known=new Map;let match=matchAt(NAME_END,text,0);while(match){
const end=match.index+match[0].length;const name=nameEndingAt(text,match.index,end,known);const secret=name&&(secretAfter(
text,name)??(name.secrecy==="hint"?void 0:secretNear(text,name)));if(secret)spans.push(secret);match=matchAt(NAME_END,text,
secret?.[1]??end)}return spans}var NAME_END,NAME_CHARACTER,MAX_NAME_LENGTH2,CONTEXT_LENGTH,QUOTE,COLOUR,NEXT_LINE,sticky,
VALUE_FIELD,OPERATOR,AFTER_FLAG,IN_SENTENCE,OPENING,BARE_VALUE,ENCLOSED,IN_TAG,ELEMENT,MAX_NEARBY,REST_OF_PHRASE,NEARBY_WORD,
MORE_WORDS,STRUCTURE2,STARTS_A_MESSAGE,COMPLAINT3,LINE_START;var init_assignments=__esm({"src/redact/assignments.ts"(){"\
use strict";init_looks();init_names2();init_spans();NAME_END=new RegExp(String.raw`(?:${KEYWORD.source})(?:[\w.-]{0,48}\w)?(?![\w-])`,
"gi");NAME_CHARACTER=/[\w.-]/;MAX_NAME_LENGTH2=64;CONTEXT_LENGTH=100;QUOTE=String.raw`\\{0,7}["']`;COLOUR=String.raw`(?:\x1b\[[\d;]{0,12}m){0,2}`;
NEXT_LINE=String.raw`(?:\r?\n(?:${POD_LOG_PREFIX})?|\\{1,4}n)`;sticky=source=>new RegExp(source,"y");VALUE_FIELD=sticky(
String.raw`(?:${QUOTE})?(?:,|[ \t]|(?=\r?\n|\\+n))${NEXT_LINE}?[ \t]{0,40}(?:${QUOTE})?[Vv]alue(?:${QUOTE})?[:=] ?`);OPERATOR=
sticky(String.raw`(?:${QUOTE})?\]?${COLOUR}[ \t]{0,40}(?:=>|:=|->|=(?!=)|:(?!:)|%3D|, ?(?=<<"))${COLOUR}[ \t]{0,40}${COLOUR}(?:[|>][-+]?${NEXT_LINE} {1,40})?`);
AFTER_FLAG=sticky(String.raw`(?: +|${QUOTE}, ?)(?!(?:${QUOTE})?-)`);IN_SENTENCE=sticky(String.raw`(?:(?: is| was)?(?: [a-z]{2,10}ed)? (?:for|of)(?: [^\s:]{1,64}){1,4}?(?::| is:?| to) | (?:is|was|set to|changed to|reset to|to):? | +|${QUOTE}, ?(?=${QUOTE})|\((?=${QUOTE}))`);
OPENING=/(?:\[ ?|[A-Z]\w{1,12}\(|[bu]|<<)?(\\{0,7})("""|'''|["'`])/y;BARE_VALUE=/(?:[^\s"'`\\;&,\x1b]|["'`](?=[A-Za-z\d])|[;&,](?![A-Za-z_][\w .-]{0,32}[=:]|[\s"'\\]|$)){1,4096}/y;
ENCLOSED=/\[([^\s[\]"']{1,4096})\]|\{([^\s{}":=]{1,256})\}(?=;|\s|$)/y;IN_TAG=/(?:<(?:\w+:)?| (?:name|key)=["'])$/;ELEMENT=
/["']?>([^<\r\n]{1,4096})<\//y;MAX_NEARBY=96;REST_OF_PHRASE=sticky(`[^\\r\\n]{0,${MAX_NEARBY}}`);NEARBY_WORD=/(?<=[\s"'>:=])[^\s"'<>:,;\\()[\]{}]{8,}/g;
MORE_WORDS=/(?: [\p{L}\d]{1,32}[!?]?){1,24}(?=\r?\n|$|;)/uy;STRUCTURE2=/^(?:[{}[\]()]|&?[\w.]{1,64}\{|map\[|0xc0|\w{1,32}:\}?$|[a-z_]+(?:\.[A-Za-z_]+)*[A-Za-z_]*[([](?:[)"']|$|\d+\)|[a-z_]+[),]?$))/;
STARTS_A_MESSAGE=/(?:must|is|was|has|not?|can(?:not)?|could|does|should|may|required|missing|invalid|incorrect|wrong|expired|expected|unexpected|unknown|unable|failed|error|field|value|string|too|an?|the|eof|ok|set|found|valid|mismatch|denied|forbidden|unauthorized|permission|timeout|context|provided|present|configured|changed|updated|created|rotated|revoked|\d+ bytes)(?=[\s.,:;"\\]|$)/iy;
COMPLAINT3=/\b(?:failed|error|unable|cannot|could not|couldn't)\b[^:=]*$/i;LINE_START=new RegExp(String.raw`(?:^|\n)(?:${POD_LOG_PREFIX})?[ \t-]*(?:export )?$`)}});function hasNoPassword(userInfo){const colon=userInfo.indexOf(":");if(colon<0)return readsAsName(userInfo)||isPlaceholder(
userInfo);return isPlaceholder(userInfo.slice(colon+1))&&(colon+1<userInfo.length||readsAsName(userInfo))}function afterFlag(commands,flag){
const value=String.raw`(?<=')[^'\n]{1,256}|(?<=")[^"\\\n]{1,256}|[^\s"'\\-][^\s"'\\]*`;const source=String.raw`${flag}(?<=\b(?:${commands})(?: [^\n|;]{0,200})?${flag})\\{0,7}["']?(${value})`;
return{pattern:new RegExp(source,"g")}}function groupAtEnd({0:match,1:group="",index},offset=0){const end=offset+index+match.
length;return[end-group.length,end]}function placeSpans(text,{pattern,unless}){return allMatches(pattern,text).filter(({
1:found=""})=>!isPlaceholder(found)&&!unless?.(found)).map(match=>groupAtEnd(match))}function beforeHostSpans(text){return allMatches(
BEFORE_HOST,text).filter(({1:found="",index})=>!isPlaceholder(found)&&!text.startsWith("@sha",index)).map(({1:found="",index})=>[
index-found.length,index])}function itemSpans(text,list4,item,isSecret){return allMatches(list4,text).flatMap(items=>allMatches(
item,items[1]??"").filter(({1:value=""})=>isSecret(value)).map(match=>groupAtEnd(match,groupAtEnd(items)[0])))}function credentialSpans(text){
return[...PLACES.flatMap(place=>placeSpans(text,place)),...beforeHostSpans(text),...itemSpans(text,COOKIES,COOKIE,value=>!readsAsName(
value)),...itemSpans(text,TRACED_COMMAND,ARGUMENT,looksLikePassword)]}var PLACES,BEFORE_HOST,COOKIES,COOKIE,TRACED_COMMAND,
ARGUMENT;var init_credentials=__esm({"src/redact/credentials.ts"(){"use strict";init_looks();init_spans();PLACES=[{pattern:/:\\?\/\\?\/([^\s/"\\]{1,1024})(?=@(?!sha\d+:))/g,
unless:hasNoPassword},{pattern:/:\/\/([^\s/"\\:@,[]{1,128}:(?!\d{1,5}[/,])[^\s"\\@]{1,256})(?=@(?!sha\d+:))/g,unless:hasNoPassword},
{pattern:/proxy\\?"?[=:] ?\\?["']?([^\s/"\\:]{1,128}:(?!\\?\/\\?\/)[^\s"\\]{1,256})(?=@)/gi},{pattern:/jdbc:oracle:\w{1,8}:\w{1,64}\/([^\s"\\]{1,128})(?=@)/g},
{pattern:/authorization[\\"']{0,8} ?(?:=>|[:=])[ [\\"']{0,8}(?:[a-z][\w-]{1,15} )(?!Credential=)([^\s"'\\\]]+)/gi,unless:found=>/^[A-Za-z][a-z-]{0,24}[.,:;]?$|^\w+=$/.
test(found)||readsAsName(found)},{pattern:/\b(?:[Bb]earer|Basic) ([\w.~+/-]{8,}=*)/g,unless:found=>readsAsName(found.replace(
/=$/,""))},{pattern:/(?:[?&]|\\u0026)(?:sig|code|key|appid|(?:X-Amz-|X-Goog-)?Signature)=([^\s"'\\&]+)/g,unless:readsAsName},
{pattern:/\/(?:IncomingWebhook|hooks\/catch\/\d{1,12}|webhooks\/\d{8,24})\/([\w/-]{5,})/g},{pattern:/\/exec\?command=((?:[^\s"\\]|\\{1,4}u0026){1,8192})/g},
{pattern:/IDENTIFIED (?:WITH \w{1,32} )?BY \\{0,7}["']([^\s"'\\]+)/gi},{pattern:/"(?:AUTH|auth)" (?:"[\w-]{1,64}" )?"([^\s"]+)/g},
{pattern:/auth=\w{0,16}\(['"][^'"\n]{1,64}['"], ?['"]([^'"\n]+)/g},{pattern:/--from-literal[= ](?<=secret [^\n]{0,400})["']?[\w.-]{1,253}=["']?([^\s"'\\]+)/g},
{pattern:/_HEADERS[=:] ?["']?[\w-]{1,64}=([^\s"'\\]+)/g,unless:readsAsName},{pattern:/:5432:[\w*-]{1,64}:[\w-]{1,64}:([^\s"\\]+)/g},
{pattern:/\$(?:2[aby]|apr1|[156y]|argon2id?|scrypt)\$([\w$./+=,]{20,})/g},{pattern:/echo ["']?[\w-]{1,32}:([^\s"']{1,128})(?=["']? ?\| ?chpasswd)/g},
afterFlag("curl|etcdctl"," (?:-u ?|--user[ =]|--proxy-user )(?=[^\\s:]{0,128}:)"),afterFlag("mysql[a-z]{0,8}|mariadb[a-z\
-]{0,8}"," -p"),afterFlag("login|sshpass|mongo[a-z]{0,8}|cqlsh|rabbitmqadmin"," -p "),afterFlag("redis-cli|valkey-cli","\
 -a "),afterFlag("sqlcmd|mosquitto_[ps]ub"," -P "),afterFlag("ldap[a-z]{3,8}"," -w ")];BEFORE_HOST=/@(?=tcp\(|unix\(|[\w.-]{1,253}:\d{2,5}\b)(?<=(?:^|[\s"'=])[\w.-]{1,64}:([^\s/"'\\]{3,128})@)/g;
COOKIES=/cookie\\{0,7}["']?[:=] ?\[?\\{0,7}["']?([\w.-]{1,128}=[^\r\n"'\\]{1,8192})/gi;COOKIE=/(?<=^|; ?)(?!(?:expires|domain|path|max-age)=)[\w.-]+=([^\s;\]]{8,})/gi;
TRACED_COMMAND=/\+ (?<=(?:^| F |\dZ )\+{1,4} )([a-z][^\r\n]{1,4096})/gm;ARGUMENT=/(?<=[ '])([^\s']{10,})/g}});function jsonForms(value){const escape2=text=>JSON.stringify(text).slice(1,-1);const once=escape2(value);const asGoDoes=once.
replace(/[<>&]/g,character=>`\\u00${character.charCodeAt(0).toString(16)}`);const asPythonDoes=once.replace(/[^ -~]/g,character=>`\
\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`);const asPhpDoes=asPythonDoes.replaceAll("/","\\/");return[once,
escape2(once),escape2(escape2(once)),asGoDoes,escape2(asGoDoes),asPythonDoes,asPhpDoes]}function urlForms(value){const text=Buffer.
from(value).toString();const component=encodeURIComponent(text);const strict=component.replace(/[!'()*]/g,character=>`%${character.
charCodeAt(0).toString(16).toUpperCase()}`);const lowerCase=strict.replace(/%../g,code2=>code2.toLowerCase());return[encodeURI(
text),component,strict,lowerCase,...[component,strict].map(form=>form.replaceAll("%20","+"))]}function xmlForms(value){const text=value.
replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;");return['"',"&quot;","&#34;"].flatMap(quote3=>["'",
"&apos;","&#39;","&#x27;"].map(apostrophe=>text.replaceAll('"',quote3).replaceAll("'",apostrophe)))}function base64Forms(bytes){
const embedded2=[0,1,2].map(offset=>Buffer.concat([Buffer.alloc(offset),bytes]).toString("base64").slice(Math.ceil(offset*
4/3),Math.floor((offset+bytes.length)*4/3)));return[bytes.toString("base64"),...embedded2].filter(form=>form.length>=MIN_BASE64_LENGTH).
flatMap(form=>[form,form.replaceAll("+","-").replaceAll("/","_")])}function encodings(value){const escaped=/^[\w.-]*$/.test(
value)?[]:[...jsonForms(value),...urlForms(value),...xmlForms(value)];return[...new Set([value,...escaped,...base64Forms(
Buffer.from(value))])]}var MIN_BASE64_LENGTH;var init_encodings=__esm({"src/redact/encodings.ts"(){"use strict";MIN_BASE64_LENGTH=
6}});function roll(hash,window2,character){return(hash<<ceil(32/window2))+imul(character,2654435761)|0}function bitOf(hash){return imul(
hash,2246822507)>>>32-FILTER_BITS}var WIDE,MEDIUM,MIN_LENGTH,FILTER_BITS,ceil,imul,Search;var init_search=__esm({"src/re\
dact/search.ts"(){"use strict";WIDE=16;MEDIUM=8;MIN_LENGTH=3;FILTER_BITS=23;({ceil,imul}=Math);Search=class{wanted;filter=new Int32Array(
2**FILTER_BITS/32);lengths=new Map;constructor(strings){this.wanted=new Set(strings.filter(({length})=>length>=MIN_LENGTH));
for(const string of this.wanted){const window2=string.length>=WIDE?WIDE:string.length>=MEDIUM?MEDIUM:MIN_LENGTH;let hash=0;
for(let at=0;at<window2;at++)hash=roll(hash,window2,string.charCodeAt(at));const bit=bitOf(hash);this.filter[bit>>>5]=(this.
filter[bit>>>5]??0)|1<<bit;const lengths=this.lengths.get(hash)??[];if(!lengths.includes(string.length))this.lengths.set(
hash,[...lengths,string.length])}}in(text){const spans=[];if(this.wanted.size===0)return spans;let wide=0;let medium=0;let narrow=0;
for(let end=1;end<=text.length;end++){const character=text.charCodeAt(end-1);wide=roll(wide,WIDE,character);medium=roll(
medium,MEDIUM,character);narrow=roll(narrow,MIN_LENGTH,character);if(this.mayStart(wide))this.confirm(text,end-WIDE,wide,
spans);if(this.mayStart(medium))this.confirm(text,end-MEDIUM,medium,spans);if(this.mayStart(narrow))this.confirm(text,end-
MIN_LENGTH,narrow,spans)}return spans}mayStart(hash){const bit=bitOf(hash);return((this.filter[bit>>>5]??0)&1<<bit)!==0}confirm(text,start,hash,spans){
const lengths=this.lengths.get(hash);if(!lengths||start<0)return;for(const length of lengths){const end=start+length;if(end<=
text.length&&this.wanted.has(text.slice(start,end)))spans.push([start,end])}}}}});function withStems(names){return new Set(names.flatMap(name=>[name,...Array.from(name.matchAll(/[-.]/g),({index})=>name.
slice(0,index))]))}function hasOpaquePath(value){const parts=/^https?:\/\/[^/]+\/(.*)/.exec(value)?.[1]?.split(/[^A-Za-z\d]+/)??
[];return parts.some(part=>part.length>=MIN_OPAQUE_LENGTH2&&!isWord(part))}function isOrdinary({name,value},publicNames){
if(value.length<MIN_DISTINCT_LENGTH||publicNames.has(value))return true;if(isQuantity(value))return value.length<=LONGEST_SECRET_QUANTITY||
!secrecyOf(name);if(/^(?:[A-Za-z][a-z]+|[A-Z]+)$/.test(value)&&value.length<=LONGEST_ORDINARY_WORD&&isWord(value)){return!/.(?:secret|pass)|(?:secret|password)../i.
test(value)}if(!readsAsName(value)||hasOpaquePath(value))return false;return isDescriptive(name)||!secrecyOf(name)&&(isLocation(
value)||HOST2.test(value)||TWO_WORDS.test(value))}function standsAsSecret(text,[start,end],names){if(matchAt(/[\w/@-]|[.:]\S/y,
text,end)||/[\w/.-]/.test(text.charAt(start-1)))return false;const before=text.slice(Math.max(0,start-120),start);if(ALONE_ON_A_LINE.
test(before))return matchAt(/[\r\n]|$/y,text,end)!==null;const name=AFTER_A_NAME.exec(before)?.[1]??/\b(password) [\\"']*$/i.
exec(before)?.[1]??"";return names.has(name.toLowerCase())||secrecyOf(name)==="password"}function knownValueFinder(given,found,names){
const lines=given.flatMap(value=>[value,...value.split(/[\r\n]/)]).map(value=>value.trim());const distinct=new Set(lines.
filter(({length})=>length>=MIN_LENGTH));const ordinary=new Map;const publicNames=withStems(names);for(const{name,value}of found){
if(isPlaceholder(value)&&!GOES_ON.test(value))continue;if(!isOrdinary({name,value},publicNames))distinct.add(value);else if(!isDescriptive(
name))ordinary.set(value,(ordinary.get(value)??new Set).add(name.toLowerCase()))}const encodedWords=[...ordinary.keys()].
flatMap(word=>base64Forms(Buffer.from(word)));const search2=new Search([...[...distinct].flatMap(encodings),...encodedWords,
...ordinary.keys()]);return text=>search2.in(text).filter(span=>{const value=text.slice(...span);const itsNames=distinct.
has(value)?void 0:ordinary.get(value);return!itsNames||standsAsSecret(text,span,itsNames)})}var MIN_DISTINCT_LENGTH,LONGEST_ORDINARY_WORD,
LONGEST_SECRET_QUANTITY,MIN_OPAQUE_LENGTH2,TWO_WORDS,GOES_ON,HOST2,AFTER_A_NAME,ALONE_ON_A_LINE;var init_known_values=__esm(
{"src/redact/known-values.ts"(){"use strict";init_encodings();init_looks();init_names2();init_search();init_spans();MIN_DISTINCT_LENGTH=
6;LONGEST_ORDINARY_WORD=14;LONGEST_SECRET_QUANTITY=10;MIN_OPAQUE_LENGTH2=8;TWO_WORDS=/^[A-Za-z][a-z]+\/[A-Za-z][a-z]+(?:_[A-Z][a-z]+)?$/;
GOES_ON=/^[[(<*]*[a-z]+[^a-z\s\])>*]|^(?:\$[{(]|\{\{).*[^})]$/i;HOST2=/^[a-z\d-]+(?:\.[a-z\d-]+)*(?:\.(?:svc|local|internal|com|net|org|io|test)(?::\d+)?|:\d{2,5})$/;
AFTER_A_NAME=/(?<![\w.-])([\w.-]+)(?:[\\"' ]*[:=]|[\\"',\s]+value[\\"']*:| is:?)[\s[\\"']*$/;ALONE_ON_A_LINE=new RegExp(
`${POD_LOG_PREFIX}$`)}});function privateKeySpans(text){const spans=[];const nextEnd=searcher(text,END);for(const match of allMatches(BEGIN,text)){
const start=match.index+match[0].length;if(start<=(spans.at(-1)?.[1]??-1))continue;const end=nextEnd(start);spans.push([
start,end-start<=MAX_KEY_LENGTH?end:endOfLine(text,start)])}return spans}var BEGIN,END,MAX_KEY_LENGTH;var init_private_keys=__esm(
{"src/redact/private-keys.ts"(){"use strict";init_spans();BEGIN=/-----BEGIN [A-Z0-9 ]{0,32}PRIVATE KEY(?: BLOCK)?-----/g;
END=/-----END [A-Z0-9 ]{0,32}PRIVATE KEY/;MAX_KEY_LENGTH=32*1024}});function requireLodash_uniq(){if(hasRequiredLodash_uniq)return lodash_uniq;hasRequiredLodash_uniq=1;var LARGE_ARRAY_SIZE=200;
var HASH_UNDEFINED="__lodash_hash_undefined__";var INFINITY=1/0;var funcTag="[object Function]",genTag="[object Generato\
rFunction]";var reRegExpChar=/[\\^$.*+?()[\]{}|]/g;var reIsHostCtor=/^\[object .+?Constructor\]$/;var freeGlobal=typeof commonjsGlobal==
"object"&&commonjsGlobal&&commonjsGlobal.Object===Object&&commonjsGlobal;var freeSelf=typeof self=="object"&&self&&self.
Object===Object&&self;var root=freeGlobal||freeSelf||Function("return this")();function arrayIncludes(array,value){var length=array?
array.length:0;return!!length&&baseIndexOf(array,value,0)>-1}function baseFindIndex(array,predicate,fromIndex,fromRight){
var length=array.length,index=fromIndex+-1;while(++index<length){if(predicate(array[index],index,array)){return index}}return-1}
function baseIndexOf(array,value,fromIndex){if(value!==value){return baseFindIndex(array,baseIsNaN,fromIndex)}var index=fromIndex-
1,length=array.length;while(++index<length){if(array[index]===value){return index}}return-1}function baseIsNaN(value){return value!==
value}function cacheHas(cache,key){return cache.has(key)}function getValue(object,key){return object==null?void 0:object[key]}
function isHostObject(value){var result=false;if(value!=null&&typeof value.toString!="function"){try{result=!!(value+"")}catch(e){}}
return result}function setToArray(set){var index=-1,result=Array(set.size);set.forEach(function(value){result[++index]=value});
return result}var arrayProto=Array.prototype,funcProto=Function.prototype,objectProto=Object.prototype;var coreJsData=root["\
__core-js_shared__"];var maskSrcKey=(function(){var uid=/[^.]+$/.exec(coreJsData&&coreJsData.keys&&coreJsData.keys.IE_PROTO||
"");return uid?"Symbol(src)_1."+uid:""})();var funcToString=funcProto.toString;var hasOwnProperty=objectProto.hasOwnProperty;
var objectToString=objectProto.toString;var reIsNative=RegExp("^"+funcToString.call(hasOwnProperty).replace(reRegExpChar,
"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,"$1.*?")+"$");var splice=arrayProto.splice;var Map2=getNative(
root,"Map"),Set2=getNative(root,"Set"),nativeCreate=getNative(Object,"create");function Hash(entries){var index=-1,length=entries?
entries.length:0;this.clear();while(++index<length){var entry=entries[index];this.set(entry[0],entry[1])}}function hashClear(){
this.__data__=nativeCreate?nativeCreate(null):{}}function hashDelete(key){return this.has(key)&&delete this.__data__[key]}
function hashGet(key){var data=this.__data__;if(nativeCreate){var result=data[key];return result===HASH_UNDEFINED?void 0:
result}return hasOwnProperty.call(data,key)?data[key]:void 0}function hashHas(key){var data=this.__data__;return nativeCreate?
data[key]!==void 0:hasOwnProperty.call(data,key)}function hashSet(key,value){var data=this.__data__;data[key]=nativeCreate&&
value===void 0?HASH_UNDEFINED:value;return this}Hash.prototype.clear=hashClear;Hash.prototype["delete"]=hashDelete;Hash.
prototype.get=hashGet;Hash.prototype.has=hashHas;Hash.prototype.set=hashSet;function ListCache(entries){var index=-1,length=entries?
entries.length:0;this.clear();while(++index<length){var entry=entries[index];this.set(entry[0],entry[1])}}function listCacheClear(){
this.__data__=[]}function listCacheDelete(key){var data=this.__data__,index=assocIndexOf(data,key);if(index<0){return false}
var lastIndex=data.length-1;if(index==lastIndex){data.pop()}else{splice.call(data,index,1)}return true}function listCacheGet(key){
var data=this.__data__,index=assocIndexOf(data,key);return index<0?void 0:data[index][1]}function listCacheHas(key){return assocIndexOf(
this.__data__,key)>-1}function listCacheSet(key,value){var data=this.__data__,index=assocIndexOf(data,key);if(index<0){data.
push([key,value])}else{data[index][1]=value}return this}ListCache.prototype.clear=listCacheClear;ListCache.prototype["de\
lete"]=listCacheDelete;ListCache.prototype.get=listCacheGet;ListCache.prototype.has=listCacheHas;ListCache.prototype.set=
listCacheSet;function MapCache(entries){var index=-1,length=entries?entries.length:0;this.clear();while(++index<length){
var entry=entries[index];this.set(entry[0],entry[1])}}function mapCacheClear(){this.__data__={"hash":new Hash,"map":new(Map2||
ListCache),"string":new Hash}}function mapCacheDelete(key){return getMapData(this,key)["delete"](key)}function mapCacheGet(key){
return getMapData(this,key).get(key)}function mapCacheHas(key){return getMapData(this,key).has(key)}function mapCacheSet(key,value){
getMapData(this,key).set(key,value);return this}MapCache.prototype.clear=mapCacheClear;MapCache.prototype["delete"]=mapCacheDelete;
MapCache.prototype.get=mapCacheGet;MapCache.prototype.has=mapCacheHas;MapCache.prototype.set=mapCacheSet;function SetCache(values){
var index=-1,length=values?values.length:0;this.__data__=new MapCache;while(++index<length){this.add(values[index])}}function setCacheAdd(value){
this.__data__.set(value,HASH_UNDEFINED);return this}function setCacheHas(value){return this.__data__.has(value)}SetCache.
prototype.add=SetCache.prototype.push=setCacheAdd;SetCache.prototype.has=setCacheHas;function assocIndexOf(array,key){var length=array.
length;while(length--){if(eq(array[length][0],key)){return length}}return-1}function baseIsNative(value){if(!isObject(value)||
isMasked(value)){return false}var pattern=isFunction(value)||isHostObject(value)?reIsNative:reIsHostCtor;return pattern.
test(toSource(value))}function baseUniq(array,iteratee,comparator){var index=-1,includes=arrayIncludes,length=array.length,
isCommon=true,result=[],seen=result;if(length>=LARGE_ARRAY_SIZE){var set=createSet(array);if(set){return setToArray(set)}
isCommon=false;includes=cacheHas;seen=new SetCache}else{seen=result}outer:while(++index<length){var value=array[index],computed=value;
value=value!==0?value:0;if(isCommon&&computed===computed){var seenIndex=seen.length;while(seenIndex--){if(seen[seenIndex]===
computed){continue outer}}result.push(value)}else if(!includes(seen,computed,comparator)){if(seen!==result){seen.push(computed)}
result.push(value)}}return result}var createSet=!(Set2&&1/setToArray(new Set2([,-0]))[1]==INFINITY)?noop:function(values){
return new Set2(values)};function getMapData(map,key){var data=map.__data__;return isKeyable(key)?data[typeof key=="stri\
ng"?"string":"hash"]:data.map}function getNative(object,key){var value=getValue(object,key);return baseIsNative(value)?value:
void 0}function isKeyable(value){var type=typeof value;return type=="string"||type=="number"||type=="symbol"||type=="boo\
lean"?value!=="__proto__":value===null}function isMasked(func){return!!maskSrcKey&&maskSrcKey in func}function toSource(func){
if(func!=null){try{return funcToString.call(func)}catch(e){}try{return func+""}catch(e){}}return""}function uniq(array){
return array&&array.length?baseUniq(array):[]}function eq(value,other){return value===other||value!==value&&other!==other}
function isFunction(value){var tag=isObject(value)?objectToString.call(value):"";return tag==funcTag||tag==genTag}function isObject(value){
var type=typeof value;return!!value&&(type=="object"||type=="function")}function noop(){}lodash_uniq=uniq;return lodash_uniq}
function requireLodash_uniqwith(){if(hasRequiredLodash_uniqwith)return lodash_uniqwith;hasRequiredLodash_uniqwith=1;var LARGE_ARRAY_SIZE=200;
var HASH_UNDEFINED="__lodash_hash_undefined__";var INFINITY=1/0;var funcTag="[object Function]",genTag="[object Generato\
rFunction]";var reRegExpChar=/[\\^$.*+?()[\]{}|]/g;var reIsHostCtor=/^\[object .+?Constructor\]$/;var freeGlobal=typeof commonjsGlobal==
"object"&&commonjsGlobal&&commonjsGlobal.Object===Object&&commonjsGlobal;var freeSelf=typeof self=="object"&&self&&self.
Object===Object&&self;var root=freeGlobal||freeSelf||Function("return this")();function arrayIncludes(array,value){var length=array?
array.length:0;return!!length&&baseIndexOf(array,value,0)>-1}function arrayIncludesWith(array,value,comparator){var index=-1,
length=array?array.length:0;while(++index<length){if(comparator(value,array[index])){return true}}return false}function baseFindIndex(array,predicate,fromIndex,fromRight){
var length=array.length,index=fromIndex+-1;while(++index<length){if(predicate(array[index],index,array)){return index}}return-1}
function baseIndexOf(array,value,fromIndex){if(value!==value){return baseFindIndex(array,baseIsNaN,fromIndex)}var index=fromIndex-
1,length=array.length;while(++index<length){if(array[index]===value){return index}}return-1}function baseIsNaN(value){return value!==
value}function cacheHas(cache,key){return cache.has(key)}function getValue(object,key){return object==null?void 0:object[key]}
function isHostObject(value){var result=false;if(value!=null&&typeof value.toString!="function"){try{result=!!(value+"")}catch(e){}}
return result}function setToArray(set){var index=-1,result=Array(set.size);set.forEach(function(value){result[++index]=value});
return result}var arrayProto=Array.prototype,funcProto=Function.prototype,objectProto=Object.prototype;var coreJsData=root["\
__core-js_shared__"];var maskSrcKey=(function(){var uid=/[^.]+$/.exec(coreJsData&&coreJsData.keys&&coreJsData.keys.IE_PROTO||
"");return uid?"Symbol(src)_1."+uid:""})();var funcToString=funcProto.toString;var hasOwnProperty=objectProto.hasOwnProperty;
var objectToString=objectProto.toString;var reIsNative=RegExp("^"+funcToString.call(hasOwnProperty).replace(reRegExpChar,
"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,"$1.*?")+"$");var splice=arrayProto.splice;var Map2=getNative(
root,"Map"),Set2=getNative(root,"Set"),nativeCreate=getNative(Object,"create");function Hash(entries){var index=-1,length=entries?
entries.length:0;this.clear();while(++index<length){var entry=entries[index];this.set(entry[0],entry[1])}}function hashClear(){
this.__data__=nativeCreate?nativeCreate(null):{}}function hashDelete(key){return this.has(key)&&delete this.__data__[key]}
function hashGet(key){var data=this.__data__;if(nativeCreate){var result=data[key];return result===HASH_UNDEFINED?void 0:
result}return hasOwnProperty.call(data,key)?data[key]:void 0}function hashHas(key){var data=this.__data__;return nativeCreate?
data[key]!==void 0:hasOwnProperty.call(data,key)}function hashSet(key,value){var data=this.__data__;data[key]=nativeCreate&&
value===void 0?HASH_UNDEFINED:value;return this}Hash.prototype.clear=hashClear;Hash.prototype["delete"]=hashDelete;Hash.
prototype.get=hashGet;Hash.prototype.has=hashHas;Hash.prototype.set=hashSet;function ListCache(entries){var index=-1,length=entries?
entries.length:0;this.clear();while(++index<length){var entry=entries[index];this.set(entry[0],entry[1])}}function listCacheClear(){
this.__data__=[]}function listCacheDelete(key){var data=this.__data__,index=assocIndexOf(data,key);if(index<0){return false}
var lastIndex=data.length-1;if(index==lastIndex){data.pop()}else{splice.call(data,index,1)}return true}function listCacheGet(key){
var data=this.__data__,index=assocIndexOf(data,key);return index<0?void 0:data[index][1]}function listCacheHas(key){return assocIndexOf(
this.__data__,key)>-1}function listCacheSet(key,value){var data=this.__data__,index=assocIndexOf(data,key);if(index<0){data.
push([key,value])}else{data[index][1]=value}return this}ListCache.prototype.clear=listCacheClear;ListCache.prototype["de\
lete"]=listCacheDelete;ListCache.prototype.get=listCacheGet;ListCache.prototype.has=listCacheHas;ListCache.prototype.set=
listCacheSet;function MapCache(entries){var index=-1,length=entries?entries.length:0;this.clear();while(++index<length){
var entry=entries[index];this.set(entry[0],entry[1])}}function mapCacheClear(){this.__data__={"hash":new Hash,"map":new(Map2||
ListCache),"string":new Hash}}function mapCacheDelete(key){return getMapData(this,key)["delete"](key)}function mapCacheGet(key){
return getMapData(this,key).get(key)}function mapCacheHas(key){return getMapData(this,key).has(key)}function mapCacheSet(key,value){
getMapData(this,key).set(key,value);return this}MapCache.prototype.clear=mapCacheClear;MapCache.prototype["delete"]=mapCacheDelete;
MapCache.prototype.get=mapCacheGet;MapCache.prototype.has=mapCacheHas;MapCache.prototype.set=mapCacheSet;function SetCache(values){
var index=-1,length=values?values.length:0;this.__data__=new MapCache;while(++index<length){this.add(values[index])}}function setCacheAdd(value){
this.__data__.set(value,HASH_UNDEFINED);return this}function setCacheHas(value){return this.__data__.has(value)}SetCache.
prototype.add=SetCache.prototype.push=setCacheAdd;SetCache.prototype.has=setCacheHas;function assocIndexOf(array,key){var length=array.
length;while(length--){if(eq(array[length][0],key)){return length}}return-1}function baseIsNative(value){if(!isObject(value)||
isMasked(value)){return false}var pattern=isFunction(value)||isHostObject(value)?reIsNative:reIsHostCtor;return pattern.
test(toSource(value))}function baseUniq(array,iteratee,comparator){var index=-1,includes=arrayIncludes,length=array.length,
isCommon=true,result=[],seen=result;if(comparator){isCommon=false;includes=arrayIncludesWith}else if(length>=LARGE_ARRAY_SIZE){
var set=createSet(array);if(set){return setToArray(set)}isCommon=false;includes=cacheHas;seen=new SetCache}else{seen=result}
outer:while(++index<length){var value=array[index],computed=value;value=comparator||value!==0?value:0;if(isCommon&&computed===
computed){var seenIndex=seen.length;while(seenIndex--){if(seen[seenIndex]===computed){continue outer}}result.push(value)}else if(!includes(
seen,computed,comparator)){if(seen!==result){seen.push(computed)}result.push(value)}}return result}var createSet=!(Set2&&
1/setToArray(new Set2([,-0]))[1]==INFINITY)?noop:function(values){return new Set2(values)};function getMapData(map,key){
var data=map.__data__;return isKeyable(key)?data[typeof key=="string"?"string":"hash"]:data.map}function getNative(object,key){
var value=getValue(object,key);return baseIsNative(value)?value:void 0}function isKeyable(value){var type=typeof value;return type==
"string"||type=="number"||type=="symbol"||type=="boolean"?value!=="__proto__":value===null}function isMasked(func){return!!maskSrcKey&&
maskSrcKey in func}function toSource(func){if(func!=null){try{return funcToString.call(func)}catch(e){}try{return func+""}catch(e){}}
return""}function uniqWith(array,comparator){return array&&array.length?baseUniq(array,void 0,comparator):[]}function eq(value,other){
return value===other||value!==value&&other!==other}function isFunction(value){var tag=isObject(value)?objectToString.call(
value):"";return tag==funcTag||tag==genTag}function isObject(value){var type=typeof value;return!!value&&(type=="object"||
type=="function")}function noop(){}lodash_uniqwith=uniqWith;return lodash_uniqwith}function requireLodash_sortby(){if(hasRequiredLodash_sortby)
return lodash_sortby.exports;hasRequiredLodash_sortby=1;(function(module,exports$1){var LARGE_ARRAY_SIZE=200;var FUNC_ERROR_TEXT="\
Expected a function";var HASH_UNDEFINED="__lodash_hash_undefined__";var UNORDERED_COMPARE_FLAG=1,PARTIAL_COMPARE_FLAG=2;
var MAX_SAFE_INTEGER=9007199254740991;var argsTag="[object Arguments]",arrayTag="[object Array]",boolTag="[object Boolea\
n]",dateTag="[object Date]",errorTag="[object Error]",funcTag="[object Function]",genTag="[object GeneratorFunction]",mapTag="\
[object Map]",numberTag="[object Number]",objectTag="[object Object]",promiseTag="[object Promise]",regexpTag="[object R\
egExp]",setTag="[object Set]",stringTag="[object String]",symbolTag="[object Symbol]",weakMapTag="[object WeakMap]";var arrayBufferTag="\
[object ArrayBuffer]",dataViewTag="[object DataView]",float32Tag="[object Float32Array]",float64Tag="[object Float64Arra\
y]",int8Tag="[object Int8Array]",int16Tag="[object Int16Array]",int32Tag="[object Int32Array]",uint8Tag="[object Uint8Ar\
ray]",uint8ClampedTag="[object Uint8ClampedArray]",uint16Tag="[object Uint16Array]",uint32Tag="[object Uint32Array]";var reIsDeepProp=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,
reIsPlainProp=/^\w*$/,reLeadingDot=/^\./,rePropName=/[^.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|$))/g;
var reRegExpChar=/[\\^$.*+?()[\]{}|]/g;var reEscapeChar=/\\(\\)?/g;var reIsHostCtor=/^\[object .+?Constructor\]$/;var reIsUint=/^(?:0|[1-9]\d*)$/;
var typedArrayTags={};typedArrayTags[float32Tag]=typedArrayTags[float64Tag]=typedArrayTags[int8Tag]=typedArrayTags[int16Tag]=
typedArrayTags[int32Tag]=typedArrayTags[uint8Tag]=typedArrayTags[uint8ClampedTag]=typedArrayTags[uint16Tag]=typedArrayTags[uint32Tag]=
true;typedArrayTags[argsTag]=typedArrayTags[arrayTag]=typedArrayTags[arrayBufferTag]=typedArrayTags[boolTag]=typedArrayTags[dataViewTag]=
typedArrayTags[dateTag]=typedArrayTags[errorTag]=typedArrayTags[funcTag]=typedArrayTags[mapTag]=typedArrayTags[numberTag]=
typedArrayTags[objectTag]=typedArrayTags[regexpTag]=typedArrayTags[setTag]=typedArrayTags[stringTag]=typedArrayTags[weakMapTag]=
false;var freeGlobal=typeof commonjsGlobal=="object"&&commonjsGlobal&&commonjsGlobal.Object===Object&&commonjsGlobal;var freeSelf=typeof self==
"object"&&self&&self.Object===Object&&self;var root=freeGlobal||freeSelf||Function("return this")();var freeExports=exports$1&&
!exports$1.nodeType&&exports$1;var freeModule=freeExports&&true&&module&&!module.nodeType&&module;var moduleExports=freeModule&&
freeModule.exports===freeExports;var freeProcess=moduleExports&&freeGlobal.process;var nodeUtil=(function(){try{return freeProcess&&
freeProcess.binding("util")}catch(e){}})();var nodeIsTypedArray=nodeUtil&&nodeUtil.isTypedArray;function apply(func,thisArg,args){
switch(args.length){case 0:return func.call(thisArg);case 1:return func.call(thisArg,args[0]);case 2:return func.call(thisArg,
args[0],args[1]);case 3:return func.call(thisArg,args[0],args[1],args[2])}return func.apply(thisArg,args)}function arrayMap(array,iteratee){
var index=-1,length=array?array.length:0,result=Array(length);while(++index<length){result[index]=iteratee(array[index],
index,array)}return result}function arrayPush(array,values){var index=-1,length=values.length,offset=array.length;while(++index<
length){array[offset+index]=values[index]}return array}function arraySome(array,predicate){var index=-1,length=array?array.
length:0;while(++index<length){if(predicate(array[index],index,array)){return true}}return false}function baseProperty(key){
return function(object){return object==null?void 0:object[key]}}function baseSortBy(array,comparer){var length=array.length;
array.sort(comparer);while(length--){array[length]=array[length].value}return array}function baseTimes(n,iteratee){var index=-1,
result=Array(n);while(++index<n){result[index]=iteratee(index)}return result}function baseUnary(func){return function(value){
return func(value)}}function getValue(object,key){return object==null?void 0:object[key]}function isHostObject(value){var result=false;
if(value!=null&&typeof value.toString!="function"){try{result=!!(value+"")}catch(e){}}return result}function mapToArray(map){
var index=-1,result=Array(map.size);map.forEach(function(value,key){result[++index]=[key,value]});return result}function overArg(func,transform){
return function(arg){return func(transform(arg))}}function setToArray(set){var index=-1,result=Array(set.size);set.forEach(
function(value){result[++index]=value});return result}var arrayProto=Array.prototype,funcProto=Function.prototype,objectProto=Object.
prototype;var coreJsData=root["__core-js_shared__"];var maskSrcKey=(function(){var uid=/[^.]+$/.exec(coreJsData&&coreJsData.
keys&&coreJsData.keys.IE_PROTO||"");return uid?"Symbol(src)_1."+uid:""})();var funcToString=funcProto.toString;var hasOwnProperty=objectProto.
hasOwnProperty;var objectToString=objectProto.toString;var reIsNative=RegExp("^"+funcToString.call(hasOwnProperty).replace(
reRegExpChar,"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,"$1.*?")+"$");var Symbol2=root.Symbol,
Uint8Array2=root.Uint8Array,propertyIsEnumerable=objectProto.propertyIsEnumerable,splice=arrayProto.splice,spreadableSymbol=Symbol2?
Symbol2.isConcatSpreadable:void 0;var nativeKeys=overArg(Object.keys,Object),nativeMax=Math.max;var DataView2=getNative(
root,"DataView"),Map2=getNative(root,"Map"),Promise2=getNative(root,"Promise"),Set2=getNative(root,"Set"),WeakMap=getNative(
root,"WeakMap"),nativeCreate=getNative(Object,"create");var dataViewCtorString=toSource(DataView2),mapCtorString=toSource(
Map2),promiseCtorString=toSource(Promise2),setCtorString=toSource(Set2),weakMapCtorString=toSource(WeakMap);var symbolProto=Symbol2?
Symbol2.prototype:void 0,symbolValueOf=symbolProto?symbolProto.valueOf:void 0,symbolToString=symbolProto?symbolProto.toString:
void 0;function Hash(entries){var index=-1,length=entries?entries.length:0;this.clear();while(++index<length){var entry=entries[index];
this.set(entry[0],entry[1])}}function hashClear(){this.__data__=nativeCreate?nativeCreate(null):{}}function hashDelete(key){
return this.has(key)&&delete this.__data__[key]}function hashGet(key){var data=this.__data__;if(nativeCreate){var result=data[key];
return result===HASH_UNDEFINED?void 0:result}return hasOwnProperty.call(data,key)?data[key]:void 0}function hashHas(key){
var data=this.__data__;return nativeCreate?data[key]!==void 0:hasOwnProperty.call(data,key)}function hashSet(key,value){
var data=this.__data__;data[key]=nativeCreate&&value===void 0?HASH_UNDEFINED:value;return this}Hash.prototype.clear=hashClear;
Hash.prototype["delete"]=hashDelete;Hash.prototype.get=hashGet;Hash.prototype.has=hashHas;Hash.prototype.set=hashSet;function ListCache(entries){
var index=-1,length=entries?entries.length:0;this.clear();while(++index<length){var entry=entries[index];this.set(entry[0],
entry[1])}}function listCacheClear(){this.__data__=[]}function listCacheDelete(key){var data=this.__data__,index=assocIndexOf(
data,key);if(index<0){return false}var lastIndex=data.length-1;if(index==lastIndex){data.pop()}else{splice.call(data,index,
1)}return true}function listCacheGet(key){var data=this.__data__,index=assocIndexOf(data,key);return index<0?void 0:data[index][1]}
function listCacheHas(key){return assocIndexOf(this.__data__,key)>-1}function listCacheSet(key,value){var data=this.__data__,
index=assocIndexOf(data,key);if(index<0){data.push([key,value])}else{data[index][1]=value}return this}ListCache.prototype.
clear=listCacheClear;ListCache.prototype["delete"]=listCacheDelete;ListCache.prototype.get=listCacheGet;ListCache.prototype.
has=listCacheHas;ListCache.prototype.set=listCacheSet;function MapCache(entries){var index=-1,length=entries?entries.length:
0;this.clear();while(++index<length){var entry=entries[index];this.set(entry[0],entry[1])}}function mapCacheClear(){this.
__data__={"hash":new Hash,"map":new(Map2||ListCache),"string":new Hash}}function mapCacheDelete(key){return getMapData(this,
key)["delete"](key)}function mapCacheGet(key){return getMapData(this,key).get(key)}function mapCacheHas(key){return getMapData(
this,key).has(key)}function mapCacheSet(key,value){getMapData(this,key).set(key,value);return this}MapCache.prototype.clear=
mapCacheClear;MapCache.prototype["delete"]=mapCacheDelete;MapCache.prototype.get=mapCacheGet;MapCache.prototype.has=mapCacheHas;
MapCache.prototype.set=mapCacheSet;function SetCache(values){var index=-1,length=values?values.length:0;this.__data__=new MapCache;
while(++index<length){this.add(values[index])}}function setCacheAdd(value){this.__data__.set(value,HASH_UNDEFINED);return this}
function setCacheHas(value){return this.__data__.has(value)}SetCache.prototype.add=SetCache.prototype.push=setCacheAdd;SetCache.
prototype.has=setCacheHas;function Stack(entries){this.__data__=new ListCache(entries)}function stackClear(){this.__data__=
new ListCache}function stackDelete(key){return this.__data__["delete"](key)}function stackGet(key){return this.__data__.
get(key)}function stackHas(key){return this.__data__.has(key)}function stackSet(key,value){var cache=this.__data__;if(cache instanceof
ListCache){var pairs=cache.__data__;if(!Map2||pairs.length<LARGE_ARRAY_SIZE-1){pairs.push([key,value]);return this}cache=
this.__data__=new MapCache(pairs)}cache.set(key,value);return this}Stack.prototype.clear=stackClear;Stack.prototype["del\
ete"]=stackDelete;Stack.prototype.get=stackGet;Stack.prototype.has=stackHas;Stack.prototype.set=stackSet;function arrayLikeKeys(value,inherited){
var result=isArray(value)||isArguments(value)?baseTimes(value.length,String):[];var length=result.length,skipIndexes=!!length;
for(var key in value){if(hasOwnProperty.call(value,key)&&!(skipIndexes&&(key=="length"||isIndex(key,length)))){result.push(
key)}}return result}function assocIndexOf(array,key){var length=array.length;while(length--){if(eq(array[length][0],key)){
return length}}return-1}var baseEach=createBaseEach(baseForOwn);function baseFlatten(array,depth,predicate,isStrict,result){
var index=-1,length=array.length;predicate||(predicate=isFlattenable);result||(result=[]);while(++index<length){var value=array[index];
if(predicate(value)){{arrayPush(result,value)}}else{result[result.length]=value}}return result}var baseFor=createBaseFor();
function baseForOwn(object,iteratee){return object&&baseFor(object,iteratee,keys)}function baseGet(object,path2){path2=isKey(
path2,object)?[path2]:castPath(path2);var index=0,length=path2.length;while(object!=null&&index<length){object=object[toKey(
path2[index++])]}return index&&index==length?object:void 0}function baseGetTag(value){return objectToString.call(value)}
function baseHasIn(object,key){return object!=null&&key in Object(object)}function baseIsEqual(value,other,customizer,bitmask,stack){
if(value===other){return true}if(value==null||other==null||!isObject(value)&&!isObjectLike(other)){return value!==value&&
other!==other}return baseIsEqualDeep(value,other,baseIsEqual,customizer,bitmask,stack)}function baseIsEqualDeep(object,other,equalFunc,customizer,bitmask,stack){
var objIsArr=isArray(object),othIsArr=isArray(other),objTag=arrayTag,othTag=arrayTag;if(!objIsArr){objTag=getTag(object);
objTag=objTag==argsTag?objectTag:objTag}if(!othIsArr){othTag=getTag(other);othTag=othTag==argsTag?objectTag:othTag}var objIsObj=objTag==
objectTag&&!isHostObject(object),othIsObj=othTag==objectTag&&!isHostObject(other),isSameTag=objTag==othTag;if(isSameTag&&
!objIsObj){stack||(stack=new Stack);return objIsArr||isTypedArray(object)?equalArrays(object,other,equalFunc,customizer,
bitmask,stack):equalByTag(object,other,objTag,equalFunc,customizer,bitmask,stack)}if(!(bitmask&PARTIAL_COMPARE_FLAG)){var objIsWrapped=objIsObj&&
hasOwnProperty.call(object,"__wrapped__"),othIsWrapped=othIsObj&&hasOwnProperty.call(other,"__wrapped__");if(objIsWrapped||
othIsWrapped){var objUnwrapped=objIsWrapped?object.value():object,othUnwrapped=othIsWrapped?other.value():other;stack||(stack=
new Stack);return equalFunc(objUnwrapped,othUnwrapped,customizer,bitmask,stack)}}if(!isSameTag){return false}stack||(stack=
new Stack);return equalObjects(object,other,equalFunc,customizer,bitmask,stack)}function baseIsMatch(object,source,matchData,customizer){
var index=matchData.length,length=index;if(object==null){return!length}object=Object(object);while(index--){var data=matchData[index];
if(data[2]?data[1]!==object[data[0]]:!(data[0]in object)){return false}}while(++index<length){data=matchData[index];var key=data[0],
objValue=object[key],srcValue=data[1];if(data[2]){if(objValue===void 0&&!(key in object)){return false}}else{var stack=new Stack;
var result;if(!(result===void 0?baseIsEqual(srcValue,objValue,customizer,UNORDERED_COMPARE_FLAG|PARTIAL_COMPARE_FLAG,stack):
result)){return false}}}return true}function baseIsNative(value){if(!isObject(value)||isMasked(value)){return false}var pattern=isFunction(
value)||isHostObject(value)?reIsNative:reIsHostCtor;return pattern.test(toSource(value))}function baseIsTypedArray(value){
return isObjectLike(value)&&isLength(value.length)&&!!typedArrayTags[objectToString.call(value)]}function baseIteratee(value){
if(typeof value=="function"){return value}if(value==null){return identity}if(typeof value=="object"){return isArray(value)?
baseMatchesProperty(value[0],value[1]):baseMatches(value)}return property(value)}function baseKeys(object){if(!isPrototype(
object)){return nativeKeys(object)}var result=[];for(var key in Object(object)){if(hasOwnProperty.call(object,key)&&key!=
"constructor"){result.push(key)}}return result}function baseMap(collection,iteratee){var index=-1,result=isArrayLike(collection)?
Array(collection.length):[];baseEach(collection,function(value,key,collection2){result[++index]=iteratee(value,key,collection2)});
return result}function baseMatches(source){var matchData=getMatchData(source);if(matchData.length==1&&matchData[0][2]){return matchesStrictComparable(
matchData[0][0],matchData[0][1])}return function(object){return object===source||baseIsMatch(object,source,matchData)}}function baseMatchesProperty(path2,srcValue){
if(isKey(path2)&&isStrictComparable(srcValue)){return matchesStrictComparable(toKey(path2),srcValue)}return function(object){
var objValue=get(object,path2);return objValue===void 0&&objValue===srcValue?hasIn(object,path2):baseIsEqual(srcValue,objValue,
void 0,UNORDERED_COMPARE_FLAG|PARTIAL_COMPARE_FLAG)}}function baseOrderBy(collection,iteratees,orders){var index=-1;iteratees=
arrayMap(iteratees.length?iteratees:[identity],baseUnary(baseIteratee));var result=baseMap(collection,function(value,key,collection2){
var criteria=arrayMap(iteratees,function(iteratee){return iteratee(value)});return{"criteria":criteria,"index":++index,"\
value":value}});return baseSortBy(result,function(object,other){return compareMultiple(object,other,orders)})}function basePropertyDeep(path2){
return function(object){return baseGet(object,path2)}}function baseRest(func,start){start=nativeMax(start===void 0?func.
length-1:start,0);return function(){var args=arguments,index=-1,length=nativeMax(args.length-start,0),array=Array(length);
while(++index<length){array[index]=args[start+index]}index=-1;var otherArgs=Array(start+1);while(++index<start){otherArgs[index]=
args[index]}otherArgs[start]=array;return apply(func,this,otherArgs)}}function baseToString(value){if(typeof value=="str\
ing"){return value}if(isSymbol(value)){return symbolToString?symbolToString.call(value):""}var result=value+"";return result==
"0"&&1/value==-Infinity?"-0":result}function castPath(value){return isArray(value)?value:stringToPath(value)}function compareAscending(value,other){
if(value!==other){var valIsDefined=value!==void 0,valIsNull=value===null,valIsReflexive=value===value,valIsSymbol=isSymbol(
value);var othIsDefined=other!==void 0,othIsNull=other===null,othIsReflexive=other===other,othIsSymbol=isSymbol(other);if(!othIsNull&&
!othIsSymbol&&!valIsSymbol&&value>other||valIsSymbol&&othIsDefined&&othIsReflexive&&!othIsNull&&!othIsSymbol||valIsNull&&
othIsDefined&&othIsReflexive||!valIsDefined&&othIsReflexive||!valIsReflexive){return 1}if(!valIsNull&&!valIsSymbol&&!othIsSymbol&&
value<other||othIsSymbol&&valIsDefined&&valIsReflexive&&!valIsNull&&!valIsSymbol||othIsNull&&valIsDefined&&valIsReflexive||
!othIsDefined&&valIsReflexive||!othIsReflexive){return-1}}return 0}function compareMultiple(object,other,orders){var index=-1,
objCriteria=object.criteria,othCriteria=other.criteria,length=objCriteria.length,ordersLength=orders.length;while(++index<
length){var result=compareAscending(objCriteria[index],othCriteria[index]);if(result){if(index>=ordersLength){return result}
var order2=orders[index];return result*(order2=="desc"?-1:1)}}return object.index-other.index}function createBaseEach(eachFunc,fromRight){
return function(collection,iteratee){if(collection==null){return collection}if(!isArrayLike(collection)){return eachFunc(
collection,iteratee)}var length=collection.length,index=-1,iterable=Object(collection);while(++index<length){if(iteratee(
iterable[index],index,iterable)===false){break}}return collection}}function createBaseFor(fromRight){return function(object,iteratee,keysFunc){
var index=-1,iterable=Object(object),props=keysFunc(object),length=props.length;while(length--){var key=props[++index];if(iteratee(
iterable[key],key,iterable)===false){break}}return object}}function equalArrays(array,other,equalFunc,customizer,bitmask,stack){
var isPartial=bitmask&PARTIAL_COMPARE_FLAG,arrLength=array.length,othLength=other.length;if(arrLength!=othLength&&!(isPartial&&
othLength>arrLength)){return false}var stacked=stack.get(array);if(stacked&&stack.get(other)){return stacked==other}var index=-1,
result=true,seen=bitmask&UNORDERED_COMPARE_FLAG?new SetCache:void 0;stack.set(array,other);stack.set(other,array);while(++index<
arrLength){var arrValue=array[index],othValue=other[index];if(customizer){var compared=isPartial?customizer(othValue,arrValue,
index,other,array,stack):customizer(arrValue,othValue,index,array,other,stack)}if(compared!==void 0){if(compared){continue}
result=false;break}if(seen){if(!arraySome(other,function(othValue2,othIndex){if(!seen.has(othIndex)&&(arrValue===othValue2||
equalFunc(arrValue,othValue2,customizer,bitmask,stack))){return seen.add(othIndex)}})){result=false;break}}else if(!(arrValue===
othValue||equalFunc(arrValue,othValue,customizer,bitmask,stack))){result=false;break}}stack["delete"](array);stack["dele\
te"](other);return result}function equalByTag(object,other,tag,equalFunc,customizer,bitmask,stack){switch(tag){case dataViewTag:
if(object.byteLength!=other.byteLength||object.byteOffset!=other.byteOffset){return false}object=object.buffer;other=other.
buffer;case arrayBufferTag:if(object.byteLength!=other.byteLength||!equalFunc(new Uint8Array2(object),new Uint8Array2(other))){
return false}return true;case boolTag:case dateTag:case numberTag:return eq(+object,+other);case errorTag:return object.
name==other.name&&object.message==other.message;case regexpTag:case stringTag:return object==other+"";case mapTag:var convert=mapToArray;case setTag:
var isPartial=bitmask&PARTIAL_COMPARE_FLAG;convert||(convert=setToArray);if(object.size!=other.size&&!isPartial){return false}
var stacked=stack.get(object);if(stacked){return stacked==other}bitmask|=UNORDERED_COMPARE_FLAG;stack.set(object,other);
var result=equalArrays(convert(object),convert(other),equalFunc,customizer,bitmask,stack);stack["delete"](object);return result;case symbolTag:
if(symbolValueOf){return symbolValueOf.call(object)==symbolValueOf.call(other)}}return false}function equalObjects(object,other,equalFunc,customizer,bitmask,stack){
var isPartial=bitmask&PARTIAL_COMPARE_FLAG,objProps=keys(object),objLength=objProps.length,othProps=keys(other),othLength=othProps.
length;if(objLength!=othLength&&!isPartial){return false}var index=objLength;while(index--){var key=objProps[index];if(!(isPartial?
key in other:hasOwnProperty.call(other,key))){return false}}var stacked=stack.get(object);if(stacked&&stack.get(other)){
return stacked==other}var result=true;stack.set(object,other);stack.set(other,object);var skipCtor=isPartial;while(++index<
objLength){key=objProps[index];var objValue=object[key],othValue=other[key];if(customizer){var compared=isPartial?customizer(
othValue,objValue,key,other,object,stack):customizer(objValue,othValue,key,object,other,stack)}if(!(compared===void 0?objValue===
othValue||equalFunc(objValue,othValue,customizer,bitmask,stack):compared)){result=false;break}skipCtor||(skipCtor=key=="\
constructor")}if(result&&!skipCtor){var objCtor=object.constructor,othCtor=other.constructor;if(objCtor!=othCtor&&("cons\
tructor"in object&&"constructor"in other)&&!(typeof objCtor=="function"&&objCtor instanceof objCtor&&typeof othCtor=="fu\
nction"&&othCtor instanceof othCtor)){result=false}}stack["delete"](object);stack["delete"](other);return result}function getMapData(map,key){
var data=map.__data__;return isKeyable(key)?data[typeof key=="string"?"string":"hash"]:data.map}function getMatchData(object){
var result=keys(object),length=result.length;while(length--){var key=result[length],value=object[key];result[length]=[key,
value,isStrictComparable(value)]}return result}function getNative(object,key){var value=getValue(object,key);return baseIsNative(
value)?value:void 0}var getTag=baseGetTag;if(DataView2&&getTag(new DataView2(new ArrayBuffer(1)))!=dataViewTag||Map2&&getTag(
new Map2)!=mapTag||Promise2&&getTag(Promise2.resolve())!=promiseTag||Set2&&getTag(new Set2)!=setTag||WeakMap&&getTag(new WeakMap)!=
weakMapTag){getTag=function(value){var result=objectToString.call(value),Ctor=result==objectTag?value.constructor:void 0,
ctorString=Ctor?toSource(Ctor):void 0;if(ctorString){switch(ctorString){case dataViewCtorString:return dataViewTag;case mapCtorString:
return mapTag;case promiseCtorString:return promiseTag;case setCtorString:return setTag;case weakMapCtorString:return weakMapTag}}
return result}}function hasPath(object,path2,hasFunc){path2=isKey(path2,object)?[path2]:castPath(path2);var result,index=-1,
length=path2.length;while(++index<length){var key=toKey(path2[index]);if(!(result=object!=null&&hasFunc(object,key))){break}
object=object[key]}if(result){return result}var length=object?object.length:0;return!!length&&isLength(length)&&isIndex(
key,length)&&(isArray(object)||isArguments(object))}function isFlattenable(value){return isArray(value)||isArguments(value)||
!!(spreadableSymbol&&value&&value[spreadableSymbol])}function isIndex(value,length){length=length==null?MAX_SAFE_INTEGER:
length;return!!length&&(typeof value=="number"||reIsUint.test(value))&&(value>-1&&value%1==0&&value<length)}function isIterateeCall(value,index,object){
if(!isObject(object)){return false}var type=typeof index;if(type=="number"?isArrayLike(object)&&isIndex(index,object.length):
type=="string"&&index in object){return eq(object[index],value)}return false}function isKey(value,object){if(isArray(value)){
return false}var type=typeof value;if(type=="number"||type=="symbol"||type=="boolean"||value==null||isSymbol(value)){return true}
return reIsPlainProp.test(value)||!reIsDeepProp.test(value)||object!=null&&value in Object(object)}function isKeyable(value){
var type=typeof value;return type=="string"||type=="number"||type=="symbol"||type=="boolean"?value!=="__proto__":value===
null}function isMasked(func){return!!maskSrcKey&&maskSrcKey in func}function isPrototype(value){var Ctor=value&&value.constructor,
proto=typeof Ctor=="function"&&Ctor.prototype||objectProto;return value===proto}function isStrictComparable(value){return value===
value&&!isObject(value)}function matchesStrictComparable(key,srcValue){return function(object){if(object==null){return false}
return object[key]===srcValue&&(srcValue!==void 0||key in Object(object))}}var stringToPath=memoize(function(string){string=
toString(string);var result=[];if(reLeadingDot.test(string)){result.push("")}string.replace(rePropName,function(match,number,quote3,string2){
result.push(quote3?string2.replace(reEscapeChar,"$1"):number||match)});return result});function toKey(value){if(typeof value==
"string"||isSymbol(value)){return value}var result=value+"";return result=="0"&&1/value==-Infinity?"-0":result}function toSource(func){
if(func!=null){try{return funcToString.call(func)}catch(e){}try{return func+""}catch(e){}}return""}var sortBy=baseRest(function(collection,iteratees){
if(collection==null){return[]}var length=iteratees.length;if(length>1&&isIterateeCall(collection,iteratees[0],iteratees[1])){
iteratees=[]}else if(length>2&&isIterateeCall(iteratees[0],iteratees[1],iteratees[2])){iteratees=[iteratees[0]]}return baseOrderBy(
collection,baseFlatten(iteratees),[])});function memoize(func,resolver){if(typeof func!="function"||resolver&&typeof resolver!=
"function"){throw new TypeError(FUNC_ERROR_TEXT)}var memoized=function(){var args=arguments,key=resolver?resolver.apply(
this,args):args[0],cache=memoized.cache;if(cache.has(key)){return cache.get(key)}var result=func.apply(this,args);memoized.
cache=cache.set(key,result);return result};memoized.cache=new(memoize.Cache||MapCache);return memoized}memoize.Cache=MapCache;
function eq(value,other){return value===other||value!==value&&other!==other}function isArguments(value){return isArrayLikeObject(
value)&&hasOwnProperty.call(value,"callee")&&(!propertyIsEnumerable.call(value,"callee")||objectToString.call(value)==argsTag)}
var isArray=Array.isArray;function isArrayLike(value){return value!=null&&isLength(value.length)&&!isFunction(value)}function isArrayLikeObject(value){
return isObjectLike(value)&&isArrayLike(value)}function isFunction(value){var tag=isObject(value)?objectToString.call(value):
"";return tag==funcTag||tag==genTag}function isLength(value){return typeof value=="number"&&value>-1&&value%1==0&&value<=
MAX_SAFE_INTEGER}function isObject(value){var type=typeof value;return!!value&&(type=="object"||type=="function")}function isObjectLike(value){
return!!value&&typeof value=="object"}function isSymbol(value){return typeof value=="symbol"||isObjectLike(value)&&objectToString.
call(value)==symbolTag}var isTypedArray=nodeIsTypedArray?baseUnary(nodeIsTypedArray):baseIsTypedArray;function toString(value){
return value==null?"":baseToString(value)}function get(object,path2,defaultValue){var result=object==null?void 0:baseGet(
object,path2);return result===void 0?defaultValue:result}function hasIn(object,path2){return object!=null&&hasPath(object,
path2,baseHasIn)}function keys(object){return isArrayLike(object)?arrayLikeKeys(object):baseKeys(object)}function identity(value){
return value}function property(path2){return isKey(path2)?baseProperty(toKey(path2)):basePropertyDeep(path2)}module.exports=
sortBy})(lodash_sortby,lodash_sortby.exports);return lodash_sortby.exports}function requireEscapeStringRegexp(){if(hasRequiredEscapeStringRegexp)
return escapeStringRegexp;hasRequiredEscapeStringRegexp=1;escapeStringRegexp=string=>{if(typeof string!=="string"){throw new TypeError(
"Expected a string")}return string.replace(/[|\\{}()[\]^$+*?.]/g,"\\$&").replace(/-/g,"\\x2d")};return escapeStringRegexp}
function requireRegexpParse(){if(hasRequiredRegexpParse)return regexpParse;hasRequiredRegexpParse=1;Object.defineProperty(
regexpParse,"__esModule",{value:true});regexpParse.isRegExpString=regexpParse.parseRegExpString=void 0;var REGEXP_LITERAL_PATTERN=/^\/(.+)\/([guimysd]*)$/;
var parseRegExpString=function(str){var result=str.match(REGEXP_LITERAL_PATTERN);if(!result){return null}return{source:result[1],
flagString:result[2]}};regexpParse.parseRegExpString=parseRegExpString;var isRegExpString=function(str){return REGEXP_LITERAL_PATTERN.
test(str)};regexpParse.isRegExpString=isRegExpString;return regexpParse}function requireRegexpStringMatcher(){if(hasRequiredRegexpStringMatcher)
return regexpStringMatcher;hasRequiredRegexpStringMatcher=1;(function(exports$1){var __importDefault=regexpStringMatcher&&
regexpStringMatcher.__importDefault||function(mod){return mod&&mod.__esModule?mod:{"default":mod}};Object.defineProperty(
exports$1,"__esModule",{value:true});exports$1.matchPatterns=exports$1.createRegExp=void 0;var lodash_uniq_1=__importDefault(
requireLodash_uniq());var lodash_uniqwith_1=__importDefault(requireLodash_uniqwith());var lodash_sortby_1=__importDefault(
requireLodash_sortby());var escape_string_regexp_1=__importDefault(requireEscapeStringRegexp());var regexp_parse_1=requireRegexpParse();
var DEFAULT_FLAGS="ug";var defaultFlags=function(flagsString){if(flagsString.length===0){return DEFAULT_FLAGS}return(0,lodash_uniq_1.
default)((flagsString+DEFAULT_FLAGS).split("")).join("")};var createRegExp=function(patternString,defaultFlag){if(defaultFlag===
void 0){defaultFlag=DEFAULT_FLAGS}if(patternString.length===0){throw new Error("Empty string can not handled")}if((0,regexp_parse_1.
isRegExpString)(patternString)){var regExpStructure=(0,regexp_parse_1.parseRegExpString)(patternString);if(regExpStructure){
return new RegExp(regExpStructure.source,defaultFlags(regExpStructure.flagString))}throw new Error('"'.concat(patternString,
'" can not parse as RegExp.'))}else{return new RegExp((0,escape_string_regexp_1.default)(patternString),defaultFlag)}};exports$1.
createRegExp=createRegExp;var isEqualMatchPatternResult=function(a,b){return a.startIndex===b.startIndex&&a.endIndex===b.
endIndex&&a.match===b.match};var matchPatterns=function(text,regExpLikeStrings){var matchPatternResults=[];regExpLikeStrings.
map(function(patternString){return(0,exports$1.createRegExp)(patternString)}).forEach(function(regExp){var results=text.
matchAll(regExp);Array.from(results).forEach(function(result){if(result.index===void 0){return}var match=result[0];var index=result.
index;matchPatternResults.push({match,captures:result.slice(1),startIndex:index,endIndex:index+match.length})})});var uniqResults=(0,
lodash_uniqwith_1.default)(matchPatternResults,isEqualMatchPatternResult);return(0,lodash_sortby_1.default)(uniqResults,
["startIndex","endIndex"])};exports$1.matchPatterns=matchPatterns})(regexpStringMatcher);return regexpStringMatcher}function readTlv(buf,offset){
if(offset+2>buf.length){throw new Error("PKCS12: truncated TLV header")}const tag=buf[offset];const lenByte=buf[offset+1];
let length;let contentStart;if(lenByte<128){length=lenByte;contentStart=offset+2}else{const lenBytes=lenByte&127;if(lenBytes===
0||lenBytes>4){throw new Error("PKCS12: unsupported ASN.1 length encoding")}if(offset+2+lenBytes>buf.length){throw new Error(
"PKCS12: truncated ASN.1 length")}length=0;for(let i=0;i<lenBytes;i++){length=length*256+buf[offset+2+i]}contentStart=offset+
2+lenBytes}const end=contentStart+length;if(end>buf.length){throw new Error("PKCS12: TLV extends past buffer")}return{tag,
content:buf.subarray(contentStart,end),end}}function expectTag(tlv,tag,label){if(tlv.tag!==tag){throw new Error(`PKCS12:\
 expected ${label} tag 0x${tag.toString(16)} but got 0x${tlv.tag.toString(16)}`)}}function readInteger(tlv){expectTag(tlv,
TAG_INTEGER,"INTEGER");let value=0;for(const byte of tlv.content){value=value*256+byte}return value}function bytesEqual(a,b){
if(a.length!==b.length)return false;let diff=0;for(let i=0;i<a.length;i++){diff|=a[i]^b[i]}return diff===0}function matchHash(oidBytes){
for(const{oid,hash}of MAC_HASHES){if(bytesEqual(oidBytes,oid))return hash}return void 0}function parsePkcs12(buf){const pfx=readTlv(
buf,0);expectTag(pfx,TAG_SEQUENCE,"PFX SEQUENCE");const version=readTlv(pfx.content,0);if(readInteger(version)!==3){throw new Error(
"PKCS12: unsupported version")}const authSafeInfo=readTlv(pfx.content,version.end);expectTag(authSafeInfo,TAG_SEQUENCE,"\
ContentInfo SEQUENCE");const contentType=readTlv(authSafeInfo.content,0);expectTag(contentType,TAG_OID,"contentType OID");
if(!bytesEqual(contentType.content,OID_DATA)){throw new Error("PKCS12: unsupported authSafe contentType")}const explicit0=readTlv(
authSafeInfo.content,contentType.end);expectTag(explicit0,TAG_CONTEXT_0,"[0] EXPLICIT");const authSafeOctet=readTlv(explicit0.
content,0);expectTag(authSafeOctet,TAG_OCTET_STRING,"authSafe OCTET STRING");const macData=readTlv(pfx.content,authSafeInfo.
end);expectTag(macData,TAG_SEQUENCE,"MacData SEQUENCE");const digestInfo=readTlv(macData.content,0);expectTag(digestInfo,
TAG_SEQUENCE,"DigestInfo SEQUENCE");const alg=readTlv(digestInfo.content,0);expectTag(alg,TAG_SEQUENCE,"AlgorithmIdentif\
ier SEQUENCE");const algOid=readTlv(alg.content,0);expectTag(algOid,TAG_OID,"algorithm OID");const macHash=matchHash(algOid.
content);if(!macHash){throw new Error("PKCS12: unsupported MAC digest algorithm")}if(algOid.end<alg.content.length){const params=readTlv(
alg.content,algOid.end);if(params.tag!==TAG_NULL){throw new Error("PKCS12: unexpected MAC algorithm parameters")}}const digest2=readTlv(
digestInfo.content,alg.end);expectTag(digest2,TAG_OCTET_STRING,"digest OCTET STRING");const salt=readTlv(macData.content,
digestInfo.end);expectTag(salt,TAG_OCTET_STRING,"macSalt OCTET STRING");let iterations=1;if(salt.end<macData.content.length){
const iter=readTlv(macData.content,salt.end);iterations=readInteger(iter)}if(iterations<1||iterations>MAX_MAC_ITERATIONS){
throw new Error("PKCS12: MAC iteration count out of range")}return{authSafe:authSafeOctet.content,macHash,macSalt:salt.content,
macDigest:digest2.content,iterations}}function toBufferSource(data){const copy=new Uint8Array(data.length);copy.set(data);
return copy}async function digest(hash,data){return new Uint8Array(await globalThis.crypto.subtle.digest(hash.name,toBufferSource(
data)))}function padToMultipleOf(src,blockSize){if(src.length===0)return new Uint8Array(0);const padded=new Uint8Array(Math.
ceil(src.length/blockSize)*blockSize);for(let i=0;i<padded.length;i++){padded[i]=src[i%src.length]}return padded}function encodePasswordAsBmpString(password){
if(password.length===0)return new Uint8Array(0);const bytes=new Uint8Array(password.length*2+2);for(let i=0;i<password.length;i++){
const code2=password.charCodeAt(i);bytes[i*2]=code2>>8&255;bytes[i*2+1]=code2&255}return bytes}async function deriveMacKey(hash,password,salt,iterations){
const v=hash.blockSize;const u=hash.outputSize;const ID_MAC=3;const D=new Uint8Array(v).fill(ID_MAC);const P=padToMultipleOf(
encodePasswordAsBmpString(password),v);const S=padToMultipleOf(salt,v);const DI=new Uint8Array(D.length+S.length+P.length);
DI.set(D,0);DI.set(S,D.length);DI.set(P,D.length+S.length);let A=await digest(hash,DI);for(let i=1;i<iterations;i++){A=await digest(
hash,A)}return A.subarray(0,u)}async function verifyPkcs12Mac(pfxBytes,password){let parsed2;try{parsed2=parsePkcs12(pfxBytes)}catch{
return false}try{const key=await deriveMacKey(parsed2.macHash,password,parsed2.macSalt,parsed2.iterations);const cryptoKey=await globalThis.
crypto.subtle.importKey("raw",toBufferSource(key),{name:"HMAC",hash:parsed2.macHash.name},false,["sign"]);const mac=new Uint8Array(
await globalThis.crypto.subtle.sign("HMAC",cryptoKey,toBufferSource(parsed2.authSafe)));return bytesEqual(mac,parsed2.macDigest)}catch{
return false}}async function reportIfFoundPrivateKeyP12Format({source,context,t}){if(!source.filePath){return}try{const fs=await import("node:fs");
const path2=await import("node:path");const pfxBytes=new Uint8Array(fs.readFileSync(source.filePath));const isGcpServiceAccountP12=await verifyPkcs12Mac(
pfxBytes,GCP_SERVICE_ACCOUNT_P12_PASSWORD);if(!isGcpServiceAccountP12){return}context.report({message:t("PrivateKeyP12",
{FILE_NAME:path2.basename(source.filePath)}),range:[0,source.content.length]})}catch{}}function reportIfFoundPrivateKeyJSONFormat({
source,context,t}){try{const credentialObject=JSON.parse(source.content);const PRIVATE_KEY_PATTERN=/-----BEGIN\s?(DSA|RSA|EC|PGP|OPENSSH)?\s?PRIVATE KEY/gm;
const isGCPServiceAccountPrivateKeyJSON="private_key_id"in credentialObject&&"private_key"in credentialObject&&PRIVATE_KEY_PATTERN.
test(credentialObject["private_key"]);if(!isGCPServiceAccountPrivateKeyJSON){return}context.report({message:t("PrivateKe\
yJSON",{FILE_NAME:source.filePath?import_node_path5.default.basename(source.filePath):""}),range:[0,source.content.length]})}catch{}}
function reportIfFoundXOauthGitHubToken({source,options:options2,context,t}){const XOAuthPattern=/https?:\/\/(.{1,256}):x-oauth-basic@github.com\//g;
const results=source.content.matchAll(XOAuthPattern);for(const result of results){const index=result.index||0;const match=result[1]||
"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(match,options2.allows);
if(allowedResults.length>0){continue}context.report({message:t("PackageJSON_xOauthToken",{TOKEN:match}),range})}}function reportIfFound_AuthTokenInNpmrc({
source,options:options2,context,t}){const AuthTokenPattern=/_authToken=([^$].*)/g;const results=source.content.matchAll(
AuthTokenPattern);for(const result of results){const index=result.index||0;const match=result[1]||"";const range=[index,
index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(match,options2.allows);if(allowedResults.
length>0){continue}context.report({message:t("Npmrc_authToken",{TOKEN:match}),range})}}function reportIfFound_NPM_ACCESS_TOKEN({
source,options:options2,context,t}){const NPM_ACCESS_TOKEN_PATTERN=new RegExp("(?<!\\p{L})npm_[A-Za-z0-9_]{36}(?![A-Za-z0\
-9_])","gu");const results=source.content.matchAll(NPM_ACCESS_TOKEN_PATTERN);for(const result of results){const index=result.
index||0;const match=result[0]||"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("NPM_ACCESS_TOKEN",{
TOKEN:match}),range})}}function reportIfFoundRawPrivateKey$1({source,options:options2,context,t}){const SLACK_TOKEN_PATTERN=/\b(?:xoxb|xoxp|xapp|xoxa|xoxo|xoxr)-(?:\d-)?(?:[a-zA-Z0-9]{1,40}-)+[a-zA-Z0-9]{1,40}\b/g;
const results=source.content.matchAll(SLACK_TOKEN_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||
"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(match,options2.allows);
if(allowedResults.length>0){continue}context.report({message:t("SLACK_TOKEN",{TOKEN:match}),range})}}function reportIfFoundIncomingWebhook({
source,options:options2,context,t}){const IncomingWebhooksPattern=/https:\/\/hooks\.slack\.com\/services\/T[a-zA-Z0-9]{1,40}\/B[a-zA-Z0-9]{1,40}\/[a-zA-Z0-9]{1,40}/gi;
const results=source.content.matchAll(IncomingWebhooksPattern);for(const result of results){const index=result.index||0;
const match=result[0]||"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(
match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("IncomingWebhook",{URL:match}),range})}}
function isVariableLikeString$1(str){const variablePatterns=[/\$\{[^}]{1,50}\}/,/\{\{[^}]{1,50}\}\}/,/\{[^}]{1,50}\}/,/%[A-Z_]{1,30}%/,
/\$[A-Z_]{1,30}/];return variablePatterns.some(pattern=>pattern.test(str))}function isLikelyRealUsername(username){if(username.
length<2)return false;if(isVariableLikeString$1(username))return false;if(BUILTIN_IGNORED_PATTERNS$1.some(pattern=>username.
toLowerCase().includes(pattern.toLowerCase()))){return false}return true}function isLikelyRealPassword$1(password){if(password.
length<4)return false;if(isVariableLikeString$1(password))return false;if(BUILTIN_IGNORED_PATTERNS$1.some(pattern=>password.
toLowerCase().includes(pattern.toLowerCase()))){return false}if(/^(.)\1{3,}$/.test(password))return false;return true}function reportIfFoundBasicAuth({
source,options:options2,context,t}){const URL_PATTERN=/(?<protocol>(?:https?|ftp|ftps)):\/\/(?<user>[-a-zA-Z0-9_]{1,256}):(?<password>[-a-zA-Z0-9_]{1,256})@[-a-zA-Z0-9%._+~#=]{1,256}\.[a-zA-Z0-9()]{1,6}\b/g;
const results=source.content.matchAll(URL_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||
"";const username=result.groups?.user;const password=result.groups?.password;if(!username||!password)continue;if(!isLikelyRealUsername(
username))continue;if(!isLikelyRealPassword$1(password))continue;const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("BasicAuth",{CREDENTIAL:match}),
range})}}function reportIfFoundToken({source,options:options2,context,t}){const NOTION_INTEGRATION_TOKEN_PATTERN=new RegExp(
"(?<!\\p{L})ntn_[0-9]{11}[A-Za-z0-9]{35}(?![A-Za-z0-9])","gu");const results=source.content.matchAll(NOTION_INTEGRATION_TOKEN_PATTERN);
for(const result of results){const index=result.index??0;const match=result[0]??"";const range=[index,index+match.length];
const allowedResults=regexpStringMatcherExports.matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}
context.report({message:t("NOTION_INTEGRATION_TOKEN",{TOKEN:match}),range})}}function validateBase64KeyContent(base64Content){
if(!/^[A-Za-z0-9+/]+=*$/.test(base64Content)){return false}if(base64Content.length<100){return false}const validMagicBytes=/^(MI|b3BlbnNzaC1rZXktdjE)/;
if(!validMagicBytes.test(base64Content)){return false}return true}function reportIfFoundRawPrivateKey({source,options:options2,
context,t}){const results=source.content.matchAll(PEM_CONTENT_PATTERN);for(const result of results){const index=result.index||
0;const match=result[0]||"";const base64Raw=result[1]||"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}const base64Content=base64Raw.replace(/\s|\\n/g,
"");if(!validateBase64KeyContent(base64Content)){continue}context.report({message:t("PrivateKey",{KEY:match}),range})}}function reportIfFoundKey$3({
source,options:options2,context,t}){const SENDGRID_KEY_PATTERN=new RegExp("(?<!\\p{L})SG\\.\\w{1,128}\\.\\w{1,128}([-_]?)\\w{1\
,128}(?!\\w)","gu");const results=source.content.matchAll(SENDGRID_KEY_PATTERN);for(const result of results){const index=result.
index||0;const match=result[0]||"";if(match.length!==69){continue}const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("SENDGRID_KEY",{KEY:match}),
range})}}function reportIfFoundKey$2({source,options:options2,context,t}){const SHOPIFY_KEY_PATTERN=new RegExp("(?<!\\p{L\
})(shppa|shpca|shpat|shpss)_[a-zA-Z0-9]{32,64}(?![a-zA-Z0-9])","gu");const results=source.content.matchAll(SHOPIFY_KEY_PATTERN);
for(const result of results){const index=result.index||0;const match=result[0]||"";const range=[index,index+match.length];
const allowedResults=regexpStringMatcherExports.matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}
context.report({message:t("SHOPIFY_KEY",{KEY:match}),range})}}function reportIfFoundKey$1({pattern,source,options:options2,
context,t}){const results=source.content.matchAll(pattern);for(const result of results){const index=result.index||0;const type=result.
groups?.type;const typeName=typeMap.get(type);if(!typeName){throw new Error("Unknown type:"+typeName)}const match=result[0]||
"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(match,options2.allows);
if(allowedResults.length>0){continue}context.report({message:t("GITHUB_TOKEN",{KEY:match,typeName}),range})}}function reportIfFoundKey({
pattern,source,options:options2,context,t}){const results=source.content.matchAll(pattern);for(const result of results){
const index=result.index??0;const match=result[0]??"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("GITLAB_PERSONAL_ACC\
ESS_TOKEN",{KEY:match}),range})}}function reportIfFound({pattern,messageId,source,options:options2,context,t}){const results=source.
content.matchAll(pattern);for(const result of results){const index=result.index??0;const match=result[0]??"";const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}const range=[index,index+match.length];context.
report({message:t(messageId,{TOKEN:match}),range})}}function isVariableLikeString(str){const variablePatterns=[/\$\{[^}]{1,50}\}/,
/\{\{[^}]{1,50}\}\}/,/\{[^}]{1,50}\}/,/%[A-Z_]{1,30}%/,/\$[A-Z_]{1,30}/,/\$\([^)]{1,50}\)/];return variablePatterns.some(
pattern=>pattern.test(str))}function isLikelyRealPassword(password){if(password.length<4)return false;if(isVariableLikeString(
password))return false;const passwordLower=password.toLowerCase();if(BUILTIN_IGNORED_PATTERNS.some(pattern=>passwordLower===
pattern.toLowerCase())){return false}if(/^(.)\1{3,}$/.test(password))return false;return true}function reportMongoDBConnectionString({
source,options:options2,context,t}){const MONGODB_PATTERN=/mongodb(?:\+srv)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
const results=source.content.matchAll(MONGODB_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||
"";const username=result.groups?.username;const password=result.groups?.password;if(!username||!password)continue;if(!isLikelyRealPassword(
password))continue;const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(
match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("MongoDBConnection",{URI:match}),range})}}
function reportMySQLConnectionString({source,options:options2,context,t}){const MYSQL_URI_PATTERN=/(?:jdbc:)?mysql(?:x)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
const results=source.content.matchAll(MYSQL_URI_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||
"";const username=result.groups?.username;const password=result.groups?.password;if(!username||!password)continue;if(!isLikelyRealPassword(
password))continue;const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(
match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("MySQLConnection",{URI:match}),range})}}
function reportPostgreSQLConnectionString({source,options:options2,context,t}){const POSTGRESQL_URI_PATTERN=/postgres(?:ql)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
const results=source.content.matchAll(POSTGRESQL_URI_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||
"";const username=result.groups?.username;const password=result.groups?.password;if(!username||!password)continue;if(!isLikelyRealPassword(
password))continue;const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(
match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("PostgreSQLConnection",{URI:match}),
range})}}function reportIfFoundDockerPAT({source,options:options2,context,t}){const DOCKER_PAT_PATTERN=new RegExp("(?<!\\\
p{L})dckr_pat_[a-zA-Z0-9_-]{27}(?![a-zA-Z0-9_-])","gu");const results=source.content.matchAll(DOCKER_PAT_PATTERN);for(const result of results){
const index=result.index||0;const match=result[0]||"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("DOCKER_PERSONAL_ACC\
ESS_TOKEN",{TOKEN:match}),range})}}function parseComment(options2){if(!options2){return[]}const commentStart=options2.indexOf(
"--");const ruleIdString=commentStart===-1?options2:options2.slice(0,commentStart);return ruleIdString.split(/,/).map(arg=>arg.
trim()).filter(arg=>arg!=="")??[]}var import_node_path5,commonjsGlobal,regexpStringMatcher,lodash_uniq,hasRequiredLodash_uniq,
lodash_uniqwith,hasRequiredLodash_uniqwith,lodash_sortby,hasRequiredLodash_sortby,escapeStringRegexp,hasRequiredEscapeStringRegexp,
regexpParse,hasRequiredRegexpParse,hasRequiredRegexpStringMatcher,regexpStringMatcherExports,BUILTIN_IGNORED,messages$o,
reportAWSAccessKey,reportAWSSecretAccessKey,reportAWSAccountID,creator$p,TAG_INTEGER,TAG_OCTET_STRING,TAG_NULL,TAG_OID,TAG_SEQUENCE,
TAG_CONTEXT_0,OID_DATA,OID_SHA1,OID_SHA256,OID_SHA384,OID_SHA512,MAC_HASHES,MAX_MAC_ITERATIONS,GCP_SERVICE_ACCOUNT_P12_PASSWORD,
messages$n,creator$o,messages$m,isPackageFile,isNpmrc,creator$n,messages$l,creator$m,messages$k,BUILTIN_IGNORED_PATTERNS$1,
creator$l,messages$j,creator$k,messages$i,creator$j,messages$h,creator$i,messages$g,creator$h,messages$f,creator$g,messages$e,
creator$f,messages$d,PEM_CONTENT_PATTERN,creator$e,messages$c,creator$d,messages$b,creator$c,messages$a,typeMap,creator$b,
messages$9,creator$a,messages$8,creator$9,messages$7,is1PasswordServiceAccountToken,creator$8,messages$6,BUILTIN_IGNORED_PATTERNS,
creator$7,messages$5,serviceTokenPattern,batchTokenPattern,recoveryTokenPattern,creator$6,messages$4,prefixToMessageId,creator$5,
messages$3,creator$4,messages$2,creator$3,messages$1,creator$2,HTML_COMMENT_REGEXP,parseComments,CommentState,messages,creator$1,
rules;var init_module=__esm({"node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js"(){import_node_path5=
__toESM(require_path(),1);commonjsGlobal=typeof globalThis!=="undefined"?globalThis:typeof window!=="undefined"?window:typeof global!==
"undefined"?global:typeof self!=="undefined"?self:{};regexpStringMatcher={};lodash_sortby={exports:{}};lodash_sortby.exports;
regexpParse={};regexpStringMatcherExports=requireRegexpStringMatcher();BUILTIN_IGNORED={AWSAccountID:["AKIAIOSFODNN7EXAM\
PLE"],AWSSecretAccessKey:["wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"]};messages$o={AWSAccountID:{en:props=>`found AWS Ac\
count ID: ${props.ID}`,ja:props=>`AWS Account ID: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},AWSSecretAccessKey:{
en:props=>`found AWS Secret Access Key: ${props.KEY}`,ja:props=>`AWS Secret Access Key: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
AWSAccessKeyID:{en:props=>`found AWS Access Key ID: ${props.ID}`,ja:props=>`AWS Access Key Id: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
reportAWSAccessKey=({t,source,context,options:options2})=>{const AWSAccessKeyIDPattern=/\b(A3T[A-Z0-9]|AKIA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA|ASIA)[A-Z0-9]{16}\b/g;
const results=source.content.matchAll(AWSAccessKeyIDPattern);for(const result of results){const index=result.index||0;const match=result[0]||
"";const range=[index,index+match.length];if(BUILTIN_IGNORED.AWSAccountID.includes(match)){continue}const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("AWSAccessKeyID",{ID:match}),
range})}};reportAWSSecretAccessKey=({t,source,context,options:options2})=>{const AWS="(?:AWS|aws|Aws)?_?";const QUOTE2=`\
["']?`;const CONNECT="\\s*(?::|=>|=)\\s*";const AWSSecretPatten=new RegExp(String.raw`${QUOTE2}${AWS}(?:SECRET|secret|Secret)_?(?:ACCESS|access|Access)_?(?:KEY|key|Key)${QUOTE2}${CONNECT}${QUOTE2}([A-Za-z0-9/\+=]{40})${QUOTE2}\b`,
"g");const results=source.content.matchAll(AWSSecretPatten);for(const result of results){const index=result.index||0;const match=result[1]||
"";const range=[index,index+match.length];if(BUILTIN_IGNORED.AWSSecretAccessKey.includes(match)){continue}const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options2.allows);if(allowedResults.length>0){continue}context.report({message:t("AWSSecretAccessKey",
{KEY:match}),range})}};reportAWSAccountID=({t,source,context,options:options2})=>{const AWS="(AWS|aws|Aws)?_?";const QUOTE2=`\
("|')?`;const CONNECT="\\s*(:|=>|=)\\s*";const AWSSecretPatten=new RegExp(String.raw`${QUOTE2}${AWS}(ACCOUNT|account|Account)_?(ID|id|Id)?${QUOTE2}${CONNECT}${QUOTE2}[0-9]{4}\-?[0-9]{4}\-?[0-9]{4}${QUOTE2}\b`,
"g");const results=source.content.matchAll(AWSSecretPatten);for(const result of results){const index=result.index||0;const match=result[0]||
"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(match,options2.allows);
if(allowedResults.length>0){continue}context.report({message:t("AWSAccountID",{ID:match}),range})}};creator$p={messages:messages$o,
meta:{id:"@secretlint/secretlint-rule-aws",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"htt\
ps://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-aws/README.md"}},create(context,options2){
const normalizedOptions={allows:options2.allows||[],enableIDScanRule:options2.enableIDScanRule??false};const t=context.createTranslator(
messages$o);return{file(source){if(normalizedOptions.enableIDScanRule){reportAWSAccessKey({t,source,context,options:normalizedOptions});
reportAWSAccountID({t,source,context,options:normalizedOptions})}reportAWSSecretAccessKey({t,source,context,options:normalizedOptions})}}}};
TAG_INTEGER=2;TAG_OCTET_STRING=4;TAG_NULL=5;TAG_OID=6;TAG_SEQUENCE=48;TAG_CONTEXT_0=160;OID_DATA=new Uint8Array([42,134,
72,134,247,13,1,7,1]);OID_SHA1=new Uint8Array([43,14,3,2,26]);OID_SHA256=new Uint8Array([96,134,72,1,101,3,4,2,1]);OID_SHA384=
new Uint8Array([96,134,72,1,101,3,4,2,2]);OID_SHA512=new Uint8Array([96,134,72,1,101,3,4,2,3]);MAC_HASHES=[{oid:OID_SHA1,
hash:{name:"SHA-1",outputSize:20,blockSize:64}},{oid:OID_SHA256,hash:{name:"SHA-256",outputSize:32,blockSize:64}},{oid:OID_SHA384,
hash:{name:"SHA-384",outputSize:48,blockSize:128}},{oid:OID_SHA512,hash:{name:"SHA-512",outputSize:64,blockSize:128}}];MAX_MAC_ITERATIONS=
1e6;GCP_SERVICE_ACCOUNT_P12_PASSWORD="notasecret";messages$n={PrivateKeyP12:{en:props=>`found GCP Service Account's priv\
ate key(p12): ${props.FILE_NAME}`,ja:props=>`GCP\u30B5\u30FC\u30D3\u30B9\u30A2\u30AB\u30A6\u30F3\u30C8\u306E\u79D8\u5BC6\u9375(p12) ${props.
FILE_NAME} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},PrivateKeyJSON:{en:props=>`found GCP Service Account's pri\
vate key(json): ${props.FILE_NAME}`,ja:props=>`GCP\u30B5\u30FC\u30D3\u30B9\u30A2\u30AB\u30A6\u30F3\u30C8\u306E\u79D8\u5BC6\u9375(json): ${props.
FILE_NAME} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};creator$o={messages:messages$n,meta:{id:"@secretlint/secr\
etlint-rule-gcp",recommended:true,type:"scanner",supportedContentTypes:["all"],docs:{url:"https://github.com/secretlint/\
secretlint/blob/master/packages/%40secretlint/secretlint-rule-gcp/README.md"}},create(context,options2){const t=context.
createTranslator(messages$n);({allows:options2.allows||[]});return{file(source){if(source.ext===".p12"){return reportIfFoundPrivateKeyP12Format(
{source,context,t})}else if(source.ext===".json"){return reportIfFoundPrivateKeyJSONFormat({source,context,t})}}}}};messages$m=
{PackageJSON_xOauthToken:{en:props=>`found GitHub Token: ${props.TOKEN}`,ja:props=>`GitHub Token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\
\u305F`},Npmrc_authToken:{en:props=>`found npmrc authToken: ${props.TOKEN}`,ja:props=>`npmrc authToken: ${props.TOKEN} \u304C\
\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},NPM_ACCESS_TOKEN:{en:props=>`found npm access token: ${props.TOKEN}`,ja:props=>`\
npm access token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};isPackageFile=filePath=>{if(!filePath){
return true}return filePath.endsWith("package.json")||filePath.endsWith("package-lock.json")};isNpmrc=filePath=>{if(!filePath){
return true}return filePath.endsWith(".npmrc")};creator$n={messages:messages$m,meta:{id:"@secretlint/secretlint-rule-npm",
recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/\
master/packages/%40secretlint/secretlint-rule-npm/README.md"}},create(context,options2){const t=context.createTranslator(
messages$m);const normalizedOptions={allows:options2.allows||[]};return{file(source){if(isPackageFile(source.filePath)){
reportIfFoundXOauthGitHubToken({source,options:normalizedOptions,context,t})}else if(isNpmrc(source.filePath)){reportIfFound_AuthTokenInNpmrc(
{source,options:normalizedOptions,context,t})}reportIfFound_NPM_ACCESS_TOKEN({source,options:normalizedOptions,context,t})}}}};
messages$l={SLACK_TOKEN:{en:props=>`found slack token: ${props.TOKEN}`,ja:props=>`Slack\u30C8\u30FC\u30AF\u30F3: ${props.
TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},IncomingWebhook:{en:props=>`found Slack Incoming Webhook: ${props.
URL}`,ja:props=>`Slack\u306EIncoming Webhooks: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};creator$m=
{messages:messages$l,meta:{id:"@secretlint/secretlint-rule-slack",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-slack/REA\
DME.md"}},create(context,options2){const t=context.createTranslator(messages$l);const normalizedOptions={allows:options2.
allows||[]};return{file(source){reportIfFoundRawPrivateKey$1({source,options:normalizedOptions,context,t});reportIfFoundIncomingWebhook(
{source,options:normalizedOptions,context,t})}}}};messages$k={BasicAuth:{en:props=>`found basic auth credential: ${props.
CREDENTIAL}`,ja:props=>`\u30D9\u30FC\u30B7\u30C3\u30AF\u8A8D\u8A3C\u60C5\u5831: ${props.CREDENTIAL} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
BUILTIN_IGNORED_PATTERNS$1=["localhost","127.0.0.1","password","mypassword","myusername","{password}","${password}","{{p\
assword}}","{username}","${username}","{{username}}","YOUR_PASSWORD","YOUR_USERNAME","REPLACE_WITH_PASSWORD","REPLACE_WI\
TH_USERNAME"];creator$l={messages:messages$k,meta:{id:"@secretlint/secretlint-rule-basicauth",recommended:true,type:"sca\
nner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretl\
int/secretlint-rule-basicauth/README.md"}},create(context,options2){const t=context.createTranslator(messages$k);const normalizedOptions={
allows:options2.allows||[]};return{file(source){reportIfFoundBasicAuth({source,options:normalizedOptions,context,t})}}}};
messages$j={OPENAI_TOKEN:{en:props=>`found OpenAI API token: ${props.TOKEN}`,ja:props=>`OpenAI API \u30C8\u30FC\u30AF\u30F3: ${props.
TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};creator$k={messages:messages$j,meta:{id:"@secretlint/secretli\
nt-rule-openai",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/\
secretlint/blob/master/packages/%40secretlint/secretlint-rule-openai/README.md"}},create(context){const t=context.createTranslator(
messages$j);return{file(source){const pattern=/sk-(?:proj|svcacct|admin)-(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})T3BlbkFJ(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})\b|sk-[a-zA-Z0-9]{20}T3BlbkFJ[a-zA-Z0-9]{20}/g;
const matches=source.content.matchAll(pattern);for(const match of matches){const index=match.index??0;const matchString=match[0]??
"";const range=[index,index+matchString.length];context.report({message:t("OPENAI_TOKEN",{TOKEN:matchString}),range})}}}}};
messages$i={ANTHROPIC_API_KEY:{en:props=>`found Anthropic Claude API key: ${props.KEY}`,ja:props=>`Anthropic Claude API \
\u30AD\u30FC: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};creator$j={messages:messages$i,meta:{id:"\
@secretlint/secretlint-rule-anthropic",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https:/\
/github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-anthropic/README.md"}},create(context){
const t=context.createTranslator(messages$i);return{file(source){const pattern=new RegExp("(?<!\\p{L})sk-ant-api0\\d-[A-Za\
-z0-9_-]{90,128}AA(?![A-Za-z0-9_-])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){const index=match.
index??0;const matchString=match[0]??"";const range=[index,index+matchString.length];context.report({message:t("ANTHROPI\
C_API_KEY",{KEY:matchString}),range})}}}}};messages$h={GROQ_API_KEY:{en:props=>`found Groq API key: ${props.KEY}`,ja:props=>`\
Groq API \u30AD\u30FC: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};creator$i={messages:messages$h,meta:{
id:"@secretlint/secretlint-rule-groq",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://\
github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-groq/README.md"}},create(context,options2){
const t=context.createTranslator(messages$h);const normalizedOptions={allows:options2?.allows??[]};return{file(source){const pattern=new RegExp(
"(?<!\\p{L})gsk_[a-zA-Z0-9]{52}(?![a-zA-Z0-9])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){
const index=match.index??0;const matchString=match[0]??"";const allowedResults=regexpStringMatcherExports.matchPatterns(
matchString,normalizedOptions.allows);if(allowedResults.length>0){continue}const range=[index,index+matchString.length];
context.report({message:t("GROQ_API_KEY",{KEY:matchString}),range})}}}}};messages$g={HUGGINGFACE_USER_ACCESS_TOKEN:{en:props=>`\
found Hugging Face User Access Token: ${props.TOKEN}`,ja:props=>`Hugging Face User Access Token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
creator$h={messages:messages$g,meta:{id:"@secretlint/secretlint-rule-huggingface",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-huggingfa\
ce/README.md"}},create(context,options2){const t=context.createTranslator(messages$g);const normalizedOptions={allows:options2?.
allows??[]};return{file(source){const pattern=new RegExp("(?<!\\p{L})hf_[a-zA-Z]{34}(?![a-zA-Z])","gu");const matches=source.
content.matchAll(pattern);for(const match of matches){const index=match.index??0;const matchString=match[0]??"";const allowedResults=regexpStringMatcherExports.
matchPatterns(matchString,normalizedOptions.allows);if(allowedResults.length>0){continue}const range=[index,index+matchString.
length];context.report({message:t("HUGGINGFACE_USER_ACCESS_TOKEN",{TOKEN:matchString}),range})}}}}};messages$f={LINEAR_API_TOKEN:{
en:props=>`found linear api token: ${props.ID}`,ja:props=>`linear api token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
creator$g={messages:messages$f,meta:{id:"@secretlint/secretlint-rule-linear",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-linear/RE\
ADME.md"}},create(context){const t=context.createTranslator(messages$f);return{file(source){const pattern=new RegExp("(?\
<!\\p{L})lin_api_[a-zA-Z0-9_]{32,128}(?![a-zA-Z0-9_])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){
const index=match.index??0;const matchString=match[0]??"";const range=[index,index+matchString.length];context.report({message:t(
"LINEAR_API_TOKEN",{ID:matchString}),range})}}}}};messages$e={NOTION_INTEGRATION_TOKEN:{en:props=>`found Notion integrat\
ion token: ${props.TOKEN}`,ja:props=>`Notion integration \u30C8\u30FC\u30AF\u30F3: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
creator$f={messages:messages$e,meta:{id:"@secretlint/secretlint-rule-notion",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-notion/RE\
ADME.md"}},create(context,options2){const t=context.createTranslator(messages$e);const normalizedOptions={allows:options2.
allows??[]};return{file(source){reportIfFoundToken({source,options:normalizedOptions,context,t})}}}};messages$d={PrivateKey:{
en:props=>`found private key: ${props.KEY}`,ja:props=>`\u79D8\u5BC6\u9375: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
PEM_CONTENT_PATTERN=/-----BEGIN[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----\n?([A-Za-z0-9+/=\s\\]{100,10000})\n?-----END[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----/gm;
creator$e={messages:messages$d,meta:{id:"@secretlint/secretlint-rule-privatekey",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-privateke\
y/README.md"}},create(context,options2){const t=context.createTranslator(messages$d);const normalizedOptions={allows:options2.
allows||[]};return{file(source){reportIfFoundRawPrivateKey({source,options:normalizedOptions,context,t})}}}};messages$c=
{SENDGRID_KEY:{en:props=>`found Sendgrid api key: ${props.KEY}`,ja:props=>`Sendgrid API\u30AD\u30FC\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${props.
KEY}`}};creator$d={messages:messages$c,meta:{id:"@secretlint/secretlint-rule-sendgrid",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-sendgrid/\
README.md"}},create(context,options2){const t=context.createTranslator(messages$c);const normalizedOptions={allows:options2.
allows||[]};return{file(source){reportIfFoundKey$3({source,options:normalizedOptions,context,t})}}}};messages$b={SHOPIFY_KEY:{
en:props=>`found Shopify api key: ${props.KEY}`,ja:props=>`Shopify API\u30AD\u30FC\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${props.
KEY}`}};creator$c={messages:messages$b,meta:{id:"@secretlint/secretlint-rule-shopify",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-shopify/R\
EADME.md"}},create(context,options2){const t=context.createTranslator(messages$b);const normalizedOptions={allows:options2.
allows||[]};return{file(source){reportIfFoundKey$2({source,options:normalizedOptions,context,t})}}}};messages$a={GITHUB_TOKEN:{
en:props=>`found GitHub Token(${props.typeName}): ${props.KEY}`,ja:props=>`GitHub Token(${props.typeName})\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${props.
KEY}`}};typeMap=new Map([["ghp","GitHub personal access tokens"],["gho","OAuth access tokens"],["ghu","GitHub user-to-se\
rver tokens"],["ghs","GitHub server-to-server tokens"],["ghr","refresh tokens"],["github_pat","fine-grained personal acc\
ess tokens"]]);creator$b={messages:messages$a,meta:{id:"@secretlint/secretlint-rule-github",recommended:true,type:"scann\
er",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlin\
t/secretlint-rule-github/README.md"}},create(context,options2){const CLASSIC_GITHUB_TOKEN_PATTERN=new RegExp("(?<!\\p{L})\
(?<type>ghp|gho|ghu|ghs|ghr)_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])","gu");const FINE_GRAINED_GITHUB_TOKEN_PATTERN=new RegExp(
"(?<!\\p{L})(?<type>github_pat)_[A-Za-z0-9_]{82}(?![A-Za-z0-9_])","gu");const patterns=[CLASSIC_GITHUB_TOKEN_PATTERN,FINE_GRAINED_GITHUB_TOKEN_PATTERN];
const t=context.createTranslator(messages$a);const normalizedOptions={allows:options2.allows||[]};return{file(source){for(const pattern of patterns){
reportIfFoundKey$1({pattern,source,options:normalizedOptions,context,t})}}}}};messages$9={GITLAB_PERSONAL_ACCESS_TOKEN:{
en:props=>`found GitLab Personal Access Token: ${props.KEY}`,ja:props=>`GitLab Personal Access Token\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F: ${props.
KEY}`}};creator$a={messages:messages$9,meta:{id:"@secretlint/secretlint-rule-gitlab",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-gitlab/RE\
ADME.md"}},create(context,options2){const GITLAB_PERSONAL_ACCESS_TOKEN_PATTERN=new RegExp("(?<!\\p{L})glpat-[A-Za-z0-9_-]\
{20,128}(?![A-Za-z0-9_-])","gu");const patterns=[GITLAB_PERSONAL_ACCESS_TOKEN_PATTERN];const t=context.createTranslator(
messages$9);const normalizedOptions={allows:options2.allows??[]};return{file(source){for(const pattern of patterns){reportIfFoundKey(
{pattern,source,options:normalizedOptions,context,t})}}}}};messages$8={GRAFANA_CLOUD_API_TOKEN:{en:props=>`found Grafana\
 Cloud API token: ${props.TOKEN}`,ja:props=>`Grafana Cloud API \u30C8\u30FC\u30AF\u30F3: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
GRAFANA_SERVICE_ACCOUNT_TOKEN:{en:props=>`found Grafana Service Account token: ${props.TOKEN}`,ja:props=>`Grafana Servic\
e Account \u30C8\u30FC\u30AF\u30F3: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};creator$9={messages:messages$8,
meta:{id:"@secretlint/secretlint-rule-grafana",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"\
https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-grafana/README.md"}},create(context,options2){
const t=context.createTranslator(messages$8);const normalizedOptions={allows:options2?.allows??[]};const GRAFANA_CLOUD_API_TOKEN_PATTERN=new RegExp(
"(?<!\\p{L})glc_[A-Za-z0-9+/]{32,400}={0,2}(?![A-Za-z0-9+/=])","gu");const GRAFANA_SERVICE_ACCOUNT_TOKEN_PATTERN=new RegExp(
"(?<!\\p{L})glsa_[A-Za-z0-9]{32}_[A-Fa-f0-9]{8}(?![A-Fa-f0-9])","gu");return{file(source){reportIfFound({pattern:GRAFANA_CLOUD_API_TOKEN_PATTERN,
messageId:"GRAFANA_CLOUD_API_TOKEN",source,options:normalizedOptions,context,t});reportIfFound({pattern:GRAFANA_SERVICE_ACCOUNT_TOKEN_PATTERN,
messageId:"GRAFANA_SERVICE_ACCOUNT_TOKEN",source,options:normalizedOptions,context,t})}}}};messages$7={OPS_TOKEN:{en:props=>`\
found 1Password Service Account token: ${props.TOKEN}`,ja:props=>`1Password Service Account: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
is1PasswordServiceAccountToken=base64String=>{try{const jsonString=atob(base64String.replace(/-/g,"+").replace(/_/g,"/"));
const json=JSON.parse(jsonString);return typeof json==="object"&&json!==null}catch(error){return false}};creator$8={messages:messages$7,
meta:{id:"@secretlint/secretlint-rule-1password",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"\
https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-1password/README.md"}},create(context,options2){
const t=context.createTranslator(messages$7);const normalizedOptions={allows:options2?.allows??[]};return{file(source){const pattern=new RegExp(
"(?<!\\p{L})ops_(ey[A-Za-z0-9+/=]{100,1280}fQ={0,2})(?![A-Za-z0-9+/=])","gu");const matches=source.content.matchAll(pattern);
for(const match of matches){const index=match.index??0;const matchString=match[0]??"";const base64String=match[1]??"";if(!is1PasswordServiceAccountToken(
base64String)){continue}const allowedResults=regexpStringMatcherExports.matchPatterns(matchString,normalizedOptions.allows);
if(allowedResults.length>0){continue}const range=[index,index+matchString.length];context.report({message:t("OPS_TOKEN",
{TOKEN:matchString}),range})}}}}};messages$6={MongoDBConnection:{en:props=>`found MongoDB connection string: ${props.URI}`,
ja:props=>`MongoDB\u63A5\u7D9A\u6587\u5B57\u5217: ${props.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},MySQLConnection:{
en:props=>`found MySQL connection string: ${props.URI}`,ja:props=>`MySQL\u63A5\u7D9A\u6587\u5B57\u5217: ${props.URI} \u304C\u307F\u3064\
\u304B\u308A\u307E\u3057\u305F`},PostgreSQLConnection:{en:props=>`found PostgreSQL connection string: ${props.URI}`,ja:props=>`\
PostgreSQL\u63A5\u7D9A\u6587\u5B57\u5217: ${props.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};BUILTIN_IGNORED_PATTERNS=
["localhost","127.0.0.1","example.com","example.org","test.com","password","username","secret","mypassword","myusername",
"root","admin","user","pass","{password}","${password}","{{password}}","{username}","${username}","{{username}}","YOUR_P\
ASSWORD","YOUR_USERNAME","REPLACE_WITH_PASSWORD"];creator$7={messages:messages$6,meta:{id:"@secretlint/secretlint-rule-d\
atabase-connection-string",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/\
secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-database-connection-string/README.md"}},create(context,options2){
const normalizedOptions={allows:options2.allows||[]};const t=context.createTranslator(messages$6);return{file(source){reportMongoDBConnectionString(
{source,options:normalizedOptions,context,t});reportMySQLConnectionString({source,options:normalizedOptions,context,t});
reportPostgreSQLConnectionString({source,options:normalizedOptions,context,t})}}}};messages$5={HASHICORP_VAULT_SERVICE_TOKEN:{
en:props=>`found HashiCorp Vault service token: ${props.TOKEN}`,ja:props=>`HashiCorp Vault service token: ${props.TOKEN}\
 \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},HASHICORP_VAULT_BATCH_TOKEN:{en:props=>`found HashiCorp Vault batch \
token: ${props.TOKEN}`,ja:props=>`HashiCorp Vault batch token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
HASHICORP_VAULT_RECOVERY_TOKEN:{en:props=>`found HashiCorp Vault recovery token: ${props.TOKEN}`,ja:props=>`HashiCorp Va\
ult recovery token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};serviceTokenPattern=new RegExp("(\
?<!\\p{L})hvs\\.[A-Za-z0-9_-]{90,120}(?![A-Za-z0-9_-])","gu");batchTokenPattern=new RegExp("(?<!\\p{L})hvb\\.[A-Za-z0-9_-]\
{138,300}(?![A-Za-z0-9_-])","gu");recoveryTokenPattern=new RegExp("(?<!\\p{L})hvr\\.[A-Za-z0-9_-]{90,120}(?![A-Za-z0-9_-])",
"gu");creator$6={messages:messages$5,meta:{id:"@secretlint/secretlint-rule-hashicorp-vault",recommended:true,type:"scann\
er",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlin\
t/secretlint-rule-hashicorp-vault/README.md"}},create(context,options2){const t=context.createTranslator(messages$5);const normalizedOptions={
allows:options2?.allows??[]};const reportMatches=(source,pattern,messageId)=>{const matches=source.content.matchAll(pattern);
for(const match of matches){const index=match.index??0;const matchString=match[0]??"";const allowedResults=regexpStringMatcherExports.
matchPatterns(matchString,normalizedOptions.allows);if(allowedResults.length>0){continue}const range=[index,index+matchString.
length];context.report({message:t(messageId,{TOKEN:matchString}),range})}};return{file(source){reportMatches(source,serviceTokenPattern,
"HASHICORP_VAULT_SERVICE_TOKEN");reportMatches(source,batchTokenPattern,"HASHICORP_VAULT_BATCH_TOKEN");reportMatches(source,
recoveryTokenPattern,"HASHICORP_VAULT_RECOVERY_TOKEN")}}}};messages$4={VERCEL_PERSONAL_ACCESS_TOKEN:{en:props=>`found Ve\
rcel personal access token: ${props.ID}`,ja:props=>`Vercel personal access token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
VERCEL_INTEGRATION_TOKEN:{en:props=>`found Vercel integration token: ${props.ID}`,ja:props=>`Vercel integration token: ${props.
ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},VERCEL_APP_ACCESS_TOKEN:{en:props=>`found Vercel app access token\
: ${props.ID}`,ja:props=>`Vercel app access token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},VERCEL_APP_REFRESH_TOKEN:{
en:props=>`found Vercel app refresh token: ${props.ID}`,ja:props=>`Vercel app refresh token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
VERCEL_AI_GATEWAY_API_KEY:{en:props=>`found Vercel AI Gateway API key: ${props.ID}`,ja:props=>`Vercel AI Gateway API key\
: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};prefixToMessageId={vcp:"VERCEL_PERSONAL_ACCESS_TOKEN",
vci:"VERCEL_INTEGRATION_TOKEN",vca:"VERCEL_APP_ACCESS_TOKEN",vcr:"VERCEL_APP_REFRESH_TOKEN",vck:"VERCEL_AI_GATEWAY_API_K\
EY"};creator$5={messages:messages$4,meta:{id:"@secretlint/secretlint-rule-vercel",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-vercel/RE\
ADME.md"}},create(context,options2){const t=context.createTranslator(messages$4);const normalizedOptions={allows:options2?.
allows??[]};return{file(source){const pattern=new RegExp("(?<!\\p{L})(?<prefix>vcp|vci|vca|vcr|vck)_[A-Za-z0-9]{20,60}(?!\
[A-Za-z0-9])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){const index=match.index??
0;const matchString=match[0]??"";const prefix=match.groups?.prefix;const messageId=prefixToMessageId[prefix];const allowedResults=regexpStringMatcherExports.
matchPatterns(matchString,normalizedOptions.allows);if(allowedResults.length>0){continue}const range=[index,index+matchString.
length];context.report({message:t(messageId,{ID:matchString}),range})}}}}};messages$3={DATABRICKS_PERSONAL_ACCESS_TOKEN:{
en:props=>`found Databricks personal access token: ${props.ID}`,ja:props=>`Databricks personal access token: ${props.ID}\
 \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};creator$4={messages:messages$3,meta:{id:"@secretlint/secretlint-rul\
e-databricks",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/se\
cretlint/blob/master/packages/%40secretlint/secretlint-rule-databricks/README.md"}},create(context,options2){const t=context.
createTranslator(messages$3);const normalizedOptions={allows:options2?.allows??[]};return{file(source){const pattern=new RegExp(
"(?<!\\p{L})dapi[A-Fa-f0-9]{32}(?:-[0-9])?(?![A-Fa-f0-9])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){
const index=match.index??0;const matchString=match[0]??"";const allowedResults=regexpStringMatcherExports.matchPatterns(
matchString,normalizedOptions.allows);if(allowedResults.length>0){continue}const range=[index,index+matchString.length];
context.report({message:t("DATABRICKS_PERSONAL_ACCESS_TOKEN",{ID:matchString}),range})}}}}};messages$2={DOCKER_PERSONAL_ACCESS_TOKEN:{
en:props=>`found Docker Personal Access Token: ${props.TOKEN}`,ja:props=>`Docker Personal Access Token: ${props.TOKEN} \u304C\
\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};creator$3={messages:messages$2,meta:{id:"@secretlint/secretlint-rule-docke\
r",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/bl\
ob/master/packages/%40secretlint/secretlint-rule-docker/README.md"}},create(context,options2){const t=context.createTranslator(
messages$2);const normalizedOptions={allows:options2.allows||[]};return{file(source){reportIfFoundDockerPAT({source,options:normalizedOptions,
context,t})}}}};messages$1={FIGMA_PERSONAL_ACCESS_TOKEN:{en:props=>`found Figma Personal Access Token: ${props.ID}`,ja:props=>`\
Figma Personal Access Token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};creator$2={messages:messages$1,
meta:{id:"@secretlint/secretlint-rule-figma",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"h\
ttps://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-figma/README.md"}},create(context,options2){
const t=context.createTranslator(messages$1);const normalizedOptions={allows:options2?.allows??[]};return{file(source){const pattern=new RegExp(
"(?<!\\p{L})figd_[A-Za-z0-9_-]{40,200}(?![A-Za-z0-9_-])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){
const index=match.index??0;const matchString=match[0]??"";const allowedResults=regexpStringMatcherExports.matchPatterns(
matchString,normalizedOptions.allows);if(allowedResults.length>0){continue}const range=[index,index+matchString.length];
context.report({message:t("FIGMA_PERSONAL_ACCESS_TOKEN",{ID:matchString}),range})}}}}};HTML_COMMENT_REGEXP=/(?<type>secretlint-(?:disable-next-line|disable-line|disable|enable))(?<options>.*)/g;
parseComments=source=>{const matches=source.content.matchAll(HTML_COMMENT_REGEXP);return Array.from(matches).map(match=>{
const type=match.groups?.type;const index=match.index;if(type==="secretlint-disable-line"){return{type,options:parseComment(
match.groups?.options),line:source.indexToPosition(index).line}}if(type==="secretlint-disable-next-line"){return{type,options:parseComment(
match.groups?.options),line:source.indexToPosition(index).line+1}}return{type,options:parseComment(match.groups?.options),
index}})};CommentState=class{source;reportingConfig;endIndex;constructor(source){this.source=source;this.reportingConfig=
[];this.endIndex=source.content.length}getIgnoringMessages(){const isFilledMessage=message=>{return message.startIndex!==
null&&message.endIndex!==null&&message.ruleId!==null};return this.reportingConfig.map(reporting=>{if(reporting.endIndex===
null){reporting.endIndex=this.endIndex}return reporting}).filter(isFilledMessage)}disableLine(lineNumber,rulesToDisable){
const reportingConfig=this.reportingConfig;const range=this.source.locationToRange({start:{line:lineNumber,column:0},end:{
line:lineNumber+1,column:0}});if(rulesToDisable.length){rulesToDisable.forEach(ruleId=>{reportingConfig.push({startIndex:range[0],
endIndex:range[1]-1,ruleId})})}else{reportingConfig.push({startIndex:range[0],endIndex:range[1]-1,ruleId:"*"})}}disableReporting(startIndex,rulesToDisable){
const reportingConfig=this.reportingConfig;if(rulesToDisable.length){rulesToDisable.forEach(function(ruleId){reportingConfig.
push({startIndex,endIndex:null,ruleId})})}else{reportingConfig.push({startIndex,endIndex:null,ruleId:"*"})}}enableReporting(endIndex,rulesToEnable){
const reportingConfig=this.reportingConfig;if(rulesToEnable.length){rulesToEnable.forEach(function(ruleId){for(let i=reportingConfig.
length-1;i>=0;i--){if(!reportingConfig[i].endIndex&&reportingConfig[i].ruleId===ruleId){reportingConfig[i].endIndex=endIndex;
break}}})}else{let prevStart;for(let i=reportingConfig.length-1;i>=0;i--){if(prevStart&&prevStart!==reportingConfig[i].startIndex){
break}if(!reportingConfig[i].endIndex){reportingConfig[i].endIndex=endIndex;prevStart=reportingConfig[i].startIndex}}}}};
messages={IGNORE_MESSAGE:{en:()=>`disable by secretlint-disable comment`}};creator$1={messages,meta:{id:"@secretlint/sec\
retlint-rule-filter-comments",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.c\
om/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-filter-comments/README.md"}},create(context){
const t=context.createTranslator(messages);return{file(source){const state=new CommentState(source);const comments=parseComments(
source);for(const comment of comments){if(comment.type==="secretlint-disable"){state.disableReporting(comment.index,comment.
options)}else if(comment.type==="secretlint-enable"){state.enableReporting(comment.index,comment.options)}else if(comment.
type==="secretlint-disable-line"){state.disableLine(comment.line,comment.options)}else if(comment.type==="secretlint-dis\
able-next-line"){state.disableLine(comment.line,comment.options)}}state.getIgnoringMessages().forEach(message=>{context.
ignore({message:t("IGNORE_MESSAGE"),range:[message.startIndex,message.endIndex],targetRuleId:message.ruleId})})}}}};rules=
[creator$p,creator$o,creator$e,creator$n,creator$l,creator$m,creator$d,creator$c,creator$b,creator$a,creator$9,creator$k,
creator$j,creator$i,creator$h,creator$g,creator$f,creator$8,creator$7,creator$6,creator$5,creator$4,creator$3,creator$2,
creator$1]}});function secretlintFinder(){let spans=[];const context={sharedOptions:{},createTranslator:()=>()=>({message:"",messageId:"",
data:void 0}),report:({range:[start,end]})=>void spans.push([start,end]),ignore:()=>void 0};const handlers=SCANNERS.map(
rule=>rule.create(context,{}));return content=>{spans=[];if(content.length<SHORTEST_TOKEN)return spans;for(const handler of handlers)
void handler.file?.({content});return spans}}var LEFT_OUT,SHORTEST_TOKEN,SCANNERS;var init_secretlint=__esm({"src/redact\
/secretlint.ts"(){"use strict";init_module();LEFT_OUT=/-(?:aws|gcp|privatekey|basicauth|database-connection-string)$/;SHORTEST_TOKEN=
20;SCANNERS=rules.filter(({meta})=>meta.type==="scanner"&&!LEFT_OUT.test(meta.id))}});function shapeSpans(text,start,run2){const spans=[];const from=Math.max(0,start-3);const around2=text.slice(from,start+run2.
length);let word=matchAt(WORD_START,around2,start-from);while(word){const token=matchAt(SHAPE,around2,word.index)?.[0]??
"";const isName=/^[a-z\d_-]*$/.test(token)&&readsAsName(token);if(!isName)spans.push([from+word.index,from+word.index+token.
length]);word=matchAt(WORD_START,around2,word.index+Math.max(1,token.length))}return spans}function randomSpans(text,start,run2){
if(run2.length<MIN_RANDOM_LENGTH&&text[start-1]!=="="||!isJumbled(run2))return[];if(PUBLIC_PREFIX.test(run2)||LABELLED_AS_PUBLIC.
test(text.slice(Math.max(0,start-40),start)))return[];const escape2=text[start-1]==="\\"?/^(?:u[\da-f]{4}|[nrt/])/.exec(
run2)?.[0].length??0:0;const path2=LEADING_PATH.exec(run2.slice(0,1024))?.[0]??"";const isInPath=/[a-z]{3}/.test(path2)&&
readsAsName(path2);if(isInPath&&!run2.split("/").some(part=>part.length>=MIN_RANDOM_LENGTH&&isJumbled(part)))return[];const kept2=Math.
max(escape2,isInPath?path2.length:0);return[[start+kept2,start+run2.length-(run2.endsWith(".")?1:0)]]}function tokenSpans(text){
const spans=[];const harmless=new Set;for(let match=matchAt(RUN,text,0);match;match=RUN.exec(text)){const{0:run2,index}=match;
if(harmless.has(run2))continue;const found=[...shapeSpans(text,index,run2),...randomSpans(text,index,run2)];for(const span of found)
spans.push(span);if(found.length===0&&!isJumbled(run2))harmless.add(run2)}return spans}var PREFIXES,SHAPES,SHAPE,RUN,WORD_START,
MIN_RANDOM_LENGTH,LABELLED_AS_PUBLIC,PUBLIC_PREFIX,LEADING_PATH;var init_tokens=__esm({"src/redact/tokens.ts"(){"use str\
ict";init_looks();init_spans();PREFIXES=["gh[pousr]_|github_pat_|dckr_[op]at_|gl(?:pat|ptt|dt|rt|ft|ffct|imt|cbt|oas|soa\
t|agent)-|GR1348941|[sr]k_(?:live|test|prod)_|whsec_|sk-|xox[a-z]-|xapp-","npm_|hf_|do[opr]_v1_|pul-|rubygems_|sntry[su]\
_|sgp_|sbp_|bkua_|xkeysib-|shippo_[a-z]{4}_|pscale_[a-z]{2,5}_|tskey-","AIza|GOCSPX-|PMAK-|NRAK-|AGE-SECRET-KEY-|sha256~\
|hv[sbr]\\.|ya29\\.|dt0c01\\.|dp\\.[a-z]{2}\\.|SG\\.|pypi-|sq0[a-z]{3}-","rdme_|s-s4t2[a-z]{2}-|FLWSECK[_-]|v1\\.0-(?=[\\d\
a-f]{24}-)|[a-z]{1,10}_(?:pat|sat|aat|tkn|sk)_"].join("|");SHAPES=[/eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*/,new RegExp(String.raw`(?:${PREFIXES})[\w-]{12,}(?:\.[\w-]{8,}){0,3}`),
/A[KS]IA[A-Z\d]{16}\b/,/(?:SK|key-)[\da-f]{32}\b|[\da-f]{32}-us\d{1,2}\b|[\w~.]{3}\dQ~[\w~.-]{31,34}/,/pat\w{14}\.[\da-f]{64}|API-[A-Z\d]{26,}|A3(?:-[A-Z\d]{5,11}){5,6}|s\.(?=[A-Za-z]{0,23}\d)[A-Za-z\d]{24}\b/,
/(?<![./])[a-z\d]{6}\.(?=[a-z]{0,15}\d)[a-z\d]{16}(?![\w-]|\.\w)/];SHAPE=new RegExp(SHAPES.map(({source})=>source).join(
"|"),"y");RUN=/(?<![\w+/~.-])[\w+/~.-]{20,}={0,2}/g;WORD_START=/(?<![\w-])[\w~]|(?<=\\[nt]|\d\dm|\/bot)\w/g;MIN_RANDOM_LENGTH=
24;LABELLED_AS_PUBLIC=/(?:(?:\b|_|[a-z](?=I))(?:id|Id|ID)s?|[uU]id|UID|\bkid|[hH]ash|[dD]igest|[cC]hecksum|[fF]ingerprint|[tT]humbprint|[eE][tT]ag|(?:sha|SHA|md|MD)-?\d{1,3}|\bh1|[nN]once|[vV]ersion|[rR]evision|[tT]race|[rR]equest|[cC]ontinu\w{1,12}|[cC]ursor|(?:[pP]age|[nN]ext)_?[tT]oken|(?:[pP]ublic|PUBLIC|[pP]ub|[iI]dempotency|[cC]ache)[ _-]?(?:[kK]ey|KEY)|-[iI]d-2|-Id|ssh-\w{3,8}|nistp\d{3}|integrity)(?: is)?[\\"'\s:=[({]{1,12}$/;
PUBLIC_PREFIX=/^(?:sha\d{1,3}-|(?:pk|req|pi|pm|ch|cus|evt|sub|txn|msg|acct|price|prod|user|org|in|cs|run|call)_|chatcmpl-|12D3Koo)/;
LEADING_PATH=/^(?:[a-z\d._-]{0,253}\/)*/}});function redactor(given,{secrets=[],names=[]}={}){const known=knownValueFinder(given,secrets,names);const finders=[known,
secretlintFinder(),...FINDERS];return original=>{const text=withoutApiBodies(original);const spans=finders.flatMap(find=>find(
text));return hide(text,spans)}}function remembering(redact){const results=new Map;return text=>{const result=results.get(
text)??redact(text);results.set(text,result);return result}}function redactLogLines(lines,redact){const log=redact(lines.
map(line=>STAMP2+line).join("\n"));return lines.length>0?log.split("\n").map(line=>line.replace(STAMP2,"")):[]}function redactValues(data,redact){
const redactOnce=remembering(redact);const json=JSON.stringify({data},(key,value)=>{if(LOG_LINES.has(key)&&Array.isArray(
value))return redactLogLines(value,redactOnce);if(typeof value!=="string"||OWN_IDS.has(key))return value;return isSecretValue(
key,value)?HIDDEN:redactOnce(value)});return JSON.parse(json).data}var FINDERS,OWN_IDS,LOG_LINES,STAMP2;var init_redact=__esm(
{"src/redact/redact.ts"(){"use strict";init_api_bodies();init_assignments();init_credentials();init_known_values();init_names2();
init_private_keys();init_quoted_specs();init_secretlint();init_spans();init_tokens();FINDERS=[credentialSpans,tokenSpans,
privateKeySpans,assignmentSpans,quotedSpecSpans];OWN_IDS=new Set(["cause","confidence","problem","stage"]);LOG_LINES=new Set(
["lastLines","excerpt"]);STAMP2="1970-01-01T00:00:00.0Z stdout F "}});var init_files=__esm({"src/inspect/files.ts"(){"use strict";init_cluster();init_conventions();init_describe();init_model();
init_history()}});function configPlace({file,line}){return file?`\`${file}\`, line ${line}`:`line ${line} of the inline config`}function whatFailed({
stage,component,node}){if(!stage&&!component&&!node)return void 0;const who=component?`\`${component}\``:"It";return`${who}\
 failed${node?` on \`${node}\``:""}${stage?` ${DOING[stage]}`:""}.`}var init_annotation=__esm({"src/bundle/summary/annot\
ation.ts"(){"use strict";init_docs_link();init_unexplained();init_text()}});var KIB,MIB3,MAX_LINE_LENGTH2,MAX_FILE_BYTES,MAX_TOTAL_BYTES;var init_limits=__esm({"src/bundle/write/limits.ts"(){"use \
strict";KIB=1024;MIB3=1024*KIB;MAX_LINE_LENGTH2=16*KIB;MAX_FILE_BYTES=8*MIB3;MAX_TOTAL_BYTES=100*MIB3}});var import_promises4,import_node_path6;var init_log_files=__esm({"src/bundle/write/log-files.ts"(){"use strict";import_promises4=
__toESM(require_promises(),1);import_node_path6=__toESM(require_path(),1)}});var init_json=__esm({"src/base/json.ts"(){"use strict"}});function withSplitLinesJoined(text){if(!/ std(?:out|err) P /.test(text))return text;const lines=text.split("\n");const unfinished=new Map;
for(const[index,line]of lines.entries()){const prefix=PREFIX2.exec(line)?.[0];if(!prefix)continue;const[,stream="",tag]=prefix.
split(" ");const first=unfinished.get(stream)??index;if(first!==index){lines[first]+=line.slice(prefix.length);lines[index]=
prefix}if(tag==="P")unfinished.set(stream,first);else unfinished.delete(stream)}return lines.join("\n")}var PREFIX2;var init_split_lines=__esm(
{"src/bundle/write/split-lines.ts"(){"use strict";init_spans();PREFIX2=new RegExp(`^${POD_LOG_PREFIX}`)}});async function read(handle,position,length){const{buffer,bytesRead}=await handle.read(Buffer.allocUnsafe(length),0,length,
position);return buffer.toString("utf8",0,bytesRead)}async function startOf(file){const handle=await(0,import_promises5.open)(
file.path,OPEN_FLAGS);return read(handle,0,START_BYTES).finally(()=>handle.close())}var import_promises5,CUT_MARGIN,START_BYTES,
OPEN_FLAGS;var init_redacted_file=__esm({"src/bundle/write/redacted-file.ts"(){"use strict";import_promises5=__toESM(require_promises(),1);
init_json();init_limits();init_redact();init_split_lines();CUT_MARGIN=8*1024;START_BYTES=512;OPEN_FLAGS=import_promises5.constants.
O_RDONLY|import_promises5.constants.O_NOFOLLOW|import_promises5.constants.O_NONBLOCK}});function isKnownByName(name){const[folder="",...below]=name.replace(/^attempts\/\d+\//,"").split("/");return below.length===
0||OWN_FOLDER.test(folder)||KNOWN_FILES.some(known=>known.test(below.join("/")))}var OWN_FOLDER,KNOWN_FILES;var init_node_files=__esm(
{"src/bundle/write/node-files.ts"(){"use strict";init_limits();init_redacted_file();OWN_FOLDER=/^(?:cluster|files|resources|recorded)$/;
KNOWN_FILES=[/^(?:serial|journal|kubelet|containerd|images)\.log$/,/^(?:inspect\.json|kubernetes-version\.txt)$/,/^pods\/[^/]+\/[^/]+\/\d+\.log(?:\.[\d-]+)?$/,
/^containers\/[^/]+\.log$/]}});var import_promises6,import_node_path7;var init_stage=__esm({"src/bundle/write/stage.ts"(){"use strict";import_promises6=
__toESM(require_promises(),1);import_node_path7=__toESM(require_path(),1);init_format();init_limits();init_log_files();init_node_files();
init_redacted_file()}});function oneLine(text,length){return clip(printable(text).replace(/\s+/g," ").trim(),length)}function code(text){return`\
\`${oneLine(text,MAX_CODE_LENGTH).replaceAll("`","'")||" "}\``}function wordPieces(word){const[,before="",core="",after=""]=WORD_AND_PUNCTUATION.
exec(word)??[];if(word===" "||HARMLESS_CHARACTERS.test(core)&&!LINKABLE.test(core+after)){return[{text:word,code:false}]}
return[{text:before,code:false},{text:core,code:true},{text:after,code:false}]}function inline(text){const line=oneLine(
text,MAX_PROSE_LENGTH);const pieces=line.split(/(`[^`]+`| )/).filter(Boolean).flatMap((part,index)=>{if(/^`[^`]+`$/.test(
part))return[{text:part.slice(1,-1),code:true}];return index===0&&LIST_OR_RULE.test(line)?[{text:part,code:true}]:wordPieces(
part)});const merged=[];for(const piece of pieces.filter(({text:text2})=>text2!=="")){const last=merged.at(-1);if(last?.
code===piece.code)last.text+=piece.text;else merged.push({...piece})}return merged.map(piece=>piece.code?code(piece.text):
piece.text).join("")}var MAX_CODE_LENGTH,MAX_PROSE_LENGTH,WORD_AND_PUNCTUATION,HARMLESS_CHARACTERS,LINKABLE,LIST_OR_RULE;
var init_markdown=__esm({"src/bundle/summary/markdown.ts"(){"use strict";init_text();MAX_CODE_LENGTH=700;MAX_PROSE_LENGTH=
1200;WORD_AND_PUNCTUATION=/^([("']{0,3})(.*?)([)"'.,;:!?]{0,4})$/su;HARMLESS_CHARACTERS=/^[\p{L}\p{M}\p{N}'"(),.;/%+=!?…’–—-]*$/u;
LINKABLE=new RegExp("\\.\\p{L}{2}|www\\.|gh-\\d|[\\da-f]{7}","iu");LIST_OR_RULE=/^(?:[-+=]|\d+[.)](?: |$))/}});var init_links2=__esm({"src/bundle/summary/links.ts"(){"use strict";init_docs_link();init_format();init_markdown();init_text()}});var import_node_path8;var init_publish=__esm({"src/bundle/publish.ts"(){"use strict";import_node_path8=__toESM(require_path(),1);
init_log();init_format();init_redact();init_stage();init_links2();init_text()}});var require_identity=__commonJS({"node_modules/yaml/dist/nodes/identity.js"(exports){"use strict";var ALIAS=Symbol.for("\
yaml.alias");var DOC=Symbol.for("yaml.document");var MAP=Symbol.for("yaml.map");var PAIR=Symbol.for("yaml.pair");var SCALAR=Symbol.
for("yaml.scalar");var SEQ=Symbol.for("yaml.seq");var NODE_TYPE=Symbol.for("yaml.node.type");var isAlias=node=>!!node&&typeof node===
"object"&&node[NODE_TYPE]===ALIAS;var isDocument=node=>!!node&&typeof node==="object"&&node[NODE_TYPE]===DOC;var isMap=node=>!!node&&
typeof node==="object"&&node[NODE_TYPE]===MAP;var isPair=node=>!!node&&typeof node==="object"&&node[NODE_TYPE]===PAIR;var isScalar=node=>!!node&&
typeof node==="object"&&node[NODE_TYPE]===SCALAR;var isSeq=node=>!!node&&typeof node==="object"&&node[NODE_TYPE]===SEQ;function isCollection(node){
if(node&&typeof node==="object")switch(node[NODE_TYPE]){case MAP:case SEQ:return true}return false}function isNode(node){
if(node&&typeof node==="object")switch(node[NODE_TYPE]){case ALIAS:case MAP:case SCALAR:case SEQ:return true}return false}
var hasAnchor=node=>(isScalar(node)||isCollection(node))&&!!node.anchor;exports.ALIAS=ALIAS;exports.DOC=DOC;exports.MAP=
MAP;exports.NODE_TYPE=NODE_TYPE;exports.PAIR=PAIR;exports.SCALAR=SCALAR;exports.SEQ=SEQ;exports.hasAnchor=hasAnchor;exports.
isAlias=isAlias;exports.isCollection=isCollection;exports.isDocument=isDocument;exports.isMap=isMap;exports.isNode=isNode;
exports.isPair=isPair;exports.isScalar=isScalar;exports.isSeq=isSeq}});var require_visit=__commonJS({"node_modules/yaml/dist/visit.js"(exports){"use strict";var identity=require_identity();var BREAK=Symbol(
"break visit");var SKIP=Symbol("skip children");var REMOVE=Symbol("remove node");function visit(node,visitor){const visitor_=initVisitor(
visitor);if(identity.isDocument(node)){const cd=visit_(null,node.contents,visitor_,Object.freeze([node]));if(cd===REMOVE)
node.contents=null}else visit_(null,node,visitor_,Object.freeze([]))}visit.BREAK=BREAK;visit.SKIP=SKIP;visit.REMOVE=REMOVE;
function visit_(key,node,visitor,path2){const ctrl=callVisitor(key,node,visitor,path2);if(identity.isNode(ctrl)||identity.
isPair(ctrl)){replaceNode(key,path2,ctrl);return visit_(key,ctrl,visitor,path2)}if(typeof ctrl!=="symbol"){if(identity.isCollection(
node)){path2=Object.freeze(path2.concat(node));for(let i=0;i<node.items.length;++i){const ci=visit_(i,node.items[i],visitor,
path2);if(typeof ci==="number")i=ci-1;else if(ci===BREAK)return BREAK;else if(ci===REMOVE){node.items.splice(i,1);i-=1}}}else if(identity.
isPair(node)){path2=Object.freeze(path2.concat(node));const ck=visit_("key",node.key,visitor,path2);if(ck===BREAK)return BREAK;else if(ck===
REMOVE)node.key=null;const cv=visit_("value",node.value,visitor,path2);if(cv===BREAK)return BREAK;else if(cv===REMOVE)node.
value=null}}return ctrl}async function visitAsync(node,visitor){const visitor_=initVisitor(visitor);if(identity.isDocument(
node)){const cd=await visitAsync_(null,node.contents,visitor_,Object.freeze([node]));if(cd===REMOVE)node.contents=null}else
await visitAsync_(null,node,visitor_,Object.freeze([]))}visitAsync.BREAK=BREAK;visitAsync.SKIP=SKIP;visitAsync.REMOVE=REMOVE;
async function visitAsync_(key,node,visitor,path2){const ctrl=await callVisitor(key,node,visitor,path2);if(identity.isNode(
ctrl)||identity.isPair(ctrl)){replaceNode(key,path2,ctrl);return visitAsync_(key,ctrl,visitor,path2)}if(typeof ctrl!=="s\
ymbol"){if(identity.isCollection(node)){path2=Object.freeze(path2.concat(node));for(let i=0;i<node.items.length;++i){const ci=await visitAsync_(
i,node.items[i],visitor,path2);if(typeof ci==="number")i=ci-1;else if(ci===BREAK)return BREAK;else if(ci===REMOVE){node.
items.splice(i,1);i-=1}}}else if(identity.isPair(node)){path2=Object.freeze(path2.concat(node));const ck=await visitAsync_(
"key",node.key,visitor,path2);if(ck===BREAK)return BREAK;else if(ck===REMOVE)node.key=null;const cv=await visitAsync_("v\
alue",node.value,visitor,path2);if(cv===BREAK)return BREAK;else if(cv===REMOVE)node.value=null}}return ctrl}function initVisitor(visitor){
if(typeof visitor==="object"&&(visitor.Collection||visitor.Node||visitor.Value)){return Object.assign({Alias:visitor.Node,
Map:visitor.Node,Scalar:visitor.Node,Seq:visitor.Node},visitor.Value&&{Map:visitor.Value,Scalar:visitor.Value,Seq:visitor.
Value},visitor.Collection&&{Map:visitor.Collection,Seq:visitor.Collection},visitor)}return visitor}function callVisitor(key,node,visitor,path2){
if(typeof visitor==="function")return visitor(key,node,path2);if(identity.isMap(node))return visitor.Map?.(key,node,path2);
if(identity.isSeq(node))return visitor.Seq?.(key,node,path2);if(identity.isPair(node))return visitor.Pair?.(key,node,path2);
if(identity.isScalar(node))return visitor.Scalar?.(key,node,path2);if(identity.isAlias(node))return visitor.Alias?.(key,
node,path2);return void 0}function replaceNode(key,path2,node){const parent=path2[path2.length-1];if(identity.isCollection(
parent)){parent.items[key]=node}else if(identity.isPair(parent)){if(key==="key")parent.key=node;else parent.value=node}else if(identity.
isDocument(parent)){parent.contents=node}else{const pt=identity.isAlias(parent)?"alias":"scalar";throw new Error(`Cannot\
 replace node with ${pt} parent`)}}exports.visit=visit;exports.visitAsync=visitAsync}});var require_directives=__commonJS({"node_modules/yaml/dist/doc/directives.js"(exports){"use strict";var identity=require_identity();
var visit=require_visit();var escapeChars={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"};var escapeTagName=tn=>tn.
replace(/[!,[\]{}]/g,ch=>escapeChars[ch]);var Directives=class _Directives{constructor(yaml,tags){this.docStart=null;this.
docEnd=false;this.yaml=Object.assign({},_Directives.defaultYaml,yaml);this.tags=Object.assign({},_Directives.defaultTags,
tags)}clone(){const copy=new _Directives(this.yaml,this.tags);copy.docStart=this.docStart;return copy}atDocument(){const res=new _Directives(
this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=true;break;case"1.2":this.atNextDocument=false;
this.yaml={explicit:_Directives.defaultYaml.explicit,version:"1.2"};this.tags=Object.assign({},_Directives.defaultTags);
break}return res}add(line,onError){if(this.atNextDocument){this.yaml={explicit:_Directives.defaultYaml.explicit,version:"\
1.1"};this.tags=Object.assign({},_Directives.defaultTags);this.atNextDocument=false}const parts=line.trim().split(/[ \t]+/);
const name=parts.shift();switch(name){case"%TAG":{if(parts.length!==2){onError(0,"%TAG directive should contain exactly \
two parts");if(parts.length<2)return false}const[handle,prefix]=parts;this.tags[handle]=prefix;return true}case"%YAML":{
this.yaml.explicit=true;if(parts.length!==1){onError(0,"%YAML directive should contain exactly one part");return false}const[
version]=parts;if(version==="1.1"||version==="1.2"){this.yaml.version=version;return true}else{const isValid=/^\d+\.\d+$/.
test(version);onError(6,`Unsupported YAML version ${version}`,isValid);return false}}default:onError(0,`Unknown directiv\
e ${name}`,true);return false}}tagName(source,onError){if(source==="!")return"!";if(source[0]!=="!"){onError(`Not a vali\
d tag: ${source}`);return null}if(source[1]==="<"){const verbatim=source.slice(2,-1);if(verbatim==="!"||verbatim==="!!"){
onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);return null}if(source[source.length-1]!==">")onError(
"Verbatim tags must end with a >");return verbatim}const[,handle,suffix]=source.match(/^(.*!)([^!]*)$/s);if(!suffix)onError(
`The ${source} tag has no suffix`);const prefix=this.tags[handle];if(prefix){try{return prefix+decodeURIComponent(suffix)}catch(error){
onError(String(error));return null}}if(handle==="!")return source;onError(`Could not resolve tag: ${source}`);return null}tagString(tag){
for(const[handle,prefix]of Object.entries(this.tags)){if(tag.startsWith(prefix))return handle+escapeTagName(tag.substring(
prefix.length))}return tag[0]==="!"?tag:`!<${tag}>`}toString(doc){const lines=this.yaml.explicit?[`%YAML ${this.yaml.version||
"1.2"}`]:[];const tagEntries=Object.entries(this.tags);let tagNames;if(doc&&tagEntries.length>0&&identity.isNode(doc.contents)){
const tags={};visit.visit(doc.contents,(_key,node)=>{if(identity.isNode(node)&&node.tag)tags[node.tag]=true});tagNames=Object.
keys(tags)}else tagNames=[];for(const[handle,prefix]of tagEntries){if(handle==="!!"&&prefix==="tag:yaml.org,2002:")continue;
if(!doc||tagNames.some(tn=>tn.startsWith(prefix)))lines.push(`%TAG ${handle} ${prefix}`)}return lines.join("\n")}};Directives.
defaultYaml={explicit:false,version:"1.2"};Directives.defaultTags={"!!":"tag:yaml.org,2002:"};exports.Directives=Directives}});var require_anchors=__commonJS({"node_modules/yaml/dist/doc/anchors.js"(exports){"use strict";var identity=require_identity();
var visit=require_visit();function anchorIsValid(anchor){if(/[\x00-\x19\s,[\]{}]/.test(anchor)){const sa=JSON.stringify(
anchor);const msg=`Anchor must not contain whitespace or control characters: ${sa}`;throw new Error(msg)}return true}function anchorNames(root){
const anchors=new Set;visit.visit(root,{Value(_key,node){if(node.anchor)anchors.add(node.anchor)}});return anchors}function findNewAnchor(prefix,exclude){
for(let i=1;true;++i){const name=`${prefix}${i}`;if(!exclude.has(name))return name}}function createNodeAnchors(doc,prefix){
const aliasObjects=[];const sourceObjects=new Map;let prevAnchors=null;return{onAnchor:source=>{aliasObjects.push(source);
prevAnchors??(prevAnchors=anchorNames(doc));const anchor=findNewAnchor(prefix,prevAnchors);prevAnchors.add(anchor);return anchor},
setAnchors:()=>{for(const source of aliasObjects){const ref=sourceObjects.get(source);if(typeof ref==="object"&&ref.anchor&&
(identity.isScalar(ref.node)||identity.isCollection(ref.node))){ref.node.anchor=ref.anchor}else{const error=new Error("F\
ailed to resolve repeated object (this should not happen)");error.source=source;throw error}}},sourceObjects}}exports.anchorIsValid=
anchorIsValid;exports.anchorNames=anchorNames;exports.createNodeAnchors=createNodeAnchors;exports.findNewAnchor=findNewAnchor}});var require_applyReviver=__commonJS({"node_modules/yaml/dist/doc/applyReviver.js"(exports){"use strict";function applyReviver(reviver,obj,key,val){
if(val&&typeof val==="object"){if(Array.isArray(val)){for(let i=0,len=val.length;i<len;++i){const v0=val[i];const v1=applyReviver(
reviver,val,String(i),v0);if(v1===void 0)delete val[i];else if(v1!==v0)val[i]=v1}}else if(val instanceof Map){for(const k of Array.
from(val.keys())){const v0=val.get(k);const v1=applyReviver(reviver,val,k,v0);if(v1===void 0)val.delete(k);else if(v1!==
v0)val.set(k,v1)}}else if(val instanceof Set){for(const v0 of Array.from(val)){const v1=applyReviver(reviver,val,v0,v0);
if(v1===void 0)val.delete(v0);else if(v1!==v0){val.delete(v0);val.add(v1)}}}else{for(const[k,v0]of Object.entries(val)){
const v1=applyReviver(reviver,val,k,v0);if(v1===void 0)delete val[k];else if(v1!==v0)val[k]=v1}}}return reviver.call(obj,
key,val)}exports.applyReviver=applyReviver}});var require_toJS=__commonJS({"node_modules/yaml/dist/nodes/toJS.js"(exports){"use strict";var identity=require_identity();
function toJS(value,arg,ctx){if(Array.isArray(value))return value.map((v,i)=>toJS(v,String(i),ctx));if(value&&typeof value.
toJSON==="function"){if(!ctx||!identity.hasAnchor(value))return value.toJSON(arg,ctx);const data={aliasCount:0,count:1,res:void 0};
ctx.anchors.set(value,data);ctx.onCreate=res2=>{data.res=res2;delete ctx.onCreate};const res=value.toJSON(arg,ctx);if(ctx.
onCreate)ctx.onCreate(res);return res}if(typeof value==="bigint"&&!ctx?.keep)return Number(value);return value}exports.toJS=
toJS}});var require_Node=__commonJS({"node_modules/yaml/dist/nodes/Node.js"(exports){"use strict";var applyReviver=require_applyReviver();
var identity=require_identity();var toJS=require_toJS();var NodeBase=class{constructor(type){Object.defineProperty(this,
identity.NODE_TYPE,{value:type})}clone(){const copy=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));if(this.range)copy.range=this.range.slice();return copy}toJS(doc,{mapAsMap,maxAliasCount,onAnchor,reviver}={}){if(!identity.
isDocument(doc))throw new TypeError("A document argument is required");const ctx={anchors:new Map,doc,keep:true,mapAsMap:mapAsMap===
true,mapKeyWarned:false,maxAliasCount:typeof maxAliasCount==="number"?maxAliasCount:100};const res=toJS.toJS(this,"",ctx);
if(typeof onAnchor==="function")for(const{count,res:res2}of ctx.anchors.values())onAnchor(res2,count);return typeof reviver===
"function"?applyReviver.applyReviver(reviver,{"":res},"",res):res}};exports.NodeBase=NodeBase}});var require_Alias=__commonJS({"node_modules/yaml/dist/nodes/Alias.js"(exports){"use strict";var anchors=require_anchors();
var visit=require_visit();var identity=require_identity();var Node=require_Node();var toJS=require_toJS();var Alias=class extends Node.
NodeBase{constructor(source){super(identity.ALIAS);this.source=source;Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(doc,ctx){if(ctx?.maxAliasCount===0)throw new ReferenceError("Alias resolution\
 is disabled");let nodes;if(ctx?.aliasResolveCache){nodes=ctx.aliasResolveCache}else{nodes=[];visit.visit(doc,{Node:(_key,node)=>{
if(identity.isAlias(node)||identity.hasAnchor(node))nodes.push(node)}});if(ctx)ctx.aliasResolveCache=nodes}let found=void 0;
for(const node of nodes){if(node===this)break;if(node.anchor===this.source)found=node}if(found&&ctx){const{anchors:anchors2,
doc:doc2,maxAliasCount}=ctx;let data=anchors2.get(found);if(!data){toJS.toJS(found,null,ctx);data=anchors2.get(found)}if(data?.
res===void 0){const msg="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(msg)}if(maxAliasCount>=
0){data.count+=1;if(data.aliasCount===0)data.aliasCount=getAliasCount(doc2,found,anchors2);if(data.count*data.aliasCount>
maxAliasCount){const msg="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(msg)}}}
return found}toJSON(_arg,ctx){if(!ctx)return{source:this.source};const source=this.resolve(ctx.doc,ctx);if(!source){const msg=`\
Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(msg)}return ctx.anchors.
get(source).res}toString(ctx,_onComment,_onChompKeep){const src=`*${this.source}`;if(ctx){anchors.anchorIsValid(this.source);
if(ctx.options.verifyAliasOrder&&!ctx.anchors.has(this.source)){const msg=`Unresolved alias (the anchor must be set befo\
re the alias): ${this.source}`;throw new Error(msg)}if(ctx.implicitKey)return`${src} `}return src}};function getAliasCount(doc,node,anchors2){
if(identity.isAlias(node)){const source=node.resolve(doc);const anchor=anchors2&&source&&anchors2.get(source);return anchor?
anchor.count*anchor.aliasCount:0}else if(identity.isCollection(node)){let count=0;for(const item of node.items){const c=getAliasCount(
doc,item,anchors2);if(c>count)count=c}return count}else if(identity.isPair(node)){const kc=getAliasCount(doc,node.key,anchors2);
const vc=getAliasCount(doc,node.value,anchors2);return Math.max(kc,vc)}return 1}exports.Alias=Alias}});var require_Scalar=__commonJS({"node_modules/yaml/dist/nodes/Scalar.js"(exports){"use strict";var identity=require_identity();
var Node=require_Node();var toJS=require_toJS();var isScalarValue=value=>!value||typeof value!=="function"&&typeof value!==
"object";var Scalar=class extends Node.NodeBase{constructor(value){super(identity.SCALAR);this.value=value}toJSON(arg,ctx){
return ctx?.keep?this.value:toJS.toJS(this.value,arg,ctx)}toString(){return String(this.value)}};Scalar.BLOCK_FOLDED="BL\
OCK_FOLDED";Scalar.BLOCK_LITERAL="BLOCK_LITERAL";Scalar.PLAIN="PLAIN";Scalar.QUOTE_DOUBLE="QUOTE_DOUBLE";Scalar.QUOTE_SINGLE=
"QUOTE_SINGLE";exports.Scalar=Scalar;exports.isScalarValue=isScalarValue}});var require_createNode=__commonJS({"node_modules/yaml/dist/doc/createNode.js"(exports){"use strict";var Alias=require_Alias();
var identity=require_identity();var Scalar=require_Scalar();var defaultTagPrefix="tag:yaml.org,2002:";function findTagObject(value,tagName,tags){
if(tagName){const match=tags.filter(t=>t.tag===tagName);const tagObj=match.find(t=>!t.format)??match[0];if(!tagObj)throw new Error(
`Tag ${tagName} not found`);return tagObj}return tags.find(t=>t.identify?.(value)&&!t.format)}function createNode(value,tagName,ctx){
if(identity.isDocument(value))value=value.contents;if(identity.isNode(value))return value;if(identity.isPair(value)){const map=ctx.
schema[identity.MAP].createNode?.(ctx.schema,null,ctx);map.items.push(value);return map}if(value instanceof String||value instanceof
Number||value instanceof Boolean||typeof BigInt!=="undefined"&&value instanceof BigInt){value=value.valueOf()}const{aliasDuplicateObjects,
onAnchor,onTagObj,schema,sourceObjects}=ctx;let ref=void 0;if(aliasDuplicateObjects&&value&&typeof value==="object"){ref=
sourceObjects.get(value);if(ref){ref.anchor??(ref.anchor=onAnchor(value));return new Alias.Alias(ref.anchor)}else{ref={anchor:null,
node:null};sourceObjects.set(value,ref)}}if(tagName?.startsWith("!!"))tagName=defaultTagPrefix+tagName.slice(2);let tagObj=findTagObject(
value,tagName,schema.tags);if(!tagObj){if(value&&typeof value.toJSON==="function"){value=value.toJSON()}if(!value||typeof value!==
"object"){const node2=new Scalar.Scalar(value);if(ref)ref.node=node2;return node2}tagObj=value instanceof Map?schema[identity.
MAP]:Symbol.iterator in Object(value)?schema[identity.SEQ]:schema[identity.MAP]}if(onTagObj){onTagObj(tagObj);delete ctx.
onTagObj}const node=tagObj?.createNode?tagObj.createNode(ctx.schema,value,ctx):typeof tagObj?.nodeClass?.from==="functio\
n"?tagObj.nodeClass.from(ctx.schema,value,ctx):new Scalar.Scalar(value);if(tagName)node.tag=tagName;else if(!tagObj.default)
node.tag=tagObj.tag;if(ref)ref.node=node;return node}exports.createNode=createNode}});var require_Collection=__commonJS({"node_modules/yaml/dist/nodes/Collection.js"(exports){"use strict";var createNode=require_createNode();
var identity=require_identity();var Node=require_Node();function collectionFromPath(schema,path2,value){let v=value;for(let i=path2.
length-1;i>=0;--i){const k=path2[i];if(typeof k==="number"&&Number.isInteger(k)&&k>=0){const a=[];a[k]=v;v=a}else{v=new Map(
[[k,v]])}}return createNode.createNode(v,void 0,{aliasDuplicateObjects:false,keepUndefined:false,onAnchor:()=>{throw new Error(
"This should not happen, please report a bug.")},schema,sourceObjects:new Map})}var isEmptyPath=path2=>path2==null||typeof path2===
"object"&&!!path2[Symbol.iterator]().next().done;var Collection=class extends Node.NodeBase{constructor(type,schema){super(
type);Object.defineProperty(this,"schema",{value:schema,configurable:true,enumerable:false,writable:true})}clone(schema){
const copy=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));if(schema)copy.schema=schema;
copy.items=copy.items.map(it=>identity.isNode(it)||identity.isPair(it)?it.clone(schema):it);if(this.range)copy.range=this.
range.slice();return copy}addIn(path2,value){if(isEmptyPath(path2))this.add(value);else{const[key,...rest]=path2;const node=this.
get(key,true);if(identity.isCollection(node))node.addIn(rest,value);else if(node===void 0&&this.schema)this.set(key,collectionFromPath(
this.schema,rest,value));else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`)}}deleteIn(path2){
const[key,...rest]=path2;if(rest.length===0)return this.delete(key);const node=this.get(key,true);if(identity.isCollection(
node))return node.deleteIn(rest);else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`)}getIn(path2,keepScalar){
const[key,...rest]=path2;const node=this.get(key,true);if(rest.length===0)return!keepScalar&&identity.isScalar(node)?node.
value:node;else return identity.isCollection(node)?node.getIn(rest,keepScalar):void 0}hasAllNullValues(allowScalar){return this.
items.every(node=>{if(!identity.isPair(node))return false;const n=node.value;return n==null||allowScalar&&identity.isScalar(
n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(path2){const[key,...rest]=path2;if(rest.length===0)return this.
has(key);const node=this.get(key,true);return identity.isCollection(node)?node.hasIn(rest):false}setIn(path2,value){const[
key,...rest]=path2;if(rest.length===0){this.set(key,value)}else{const node=this.get(key,true);if(identity.isCollection(node))
node.setIn(rest,value);else if(node===void 0&&this.schema)this.set(key,collectionFromPath(this.schema,rest,value));else throw new Error(
`Expected YAML collection at ${key}. Remaining path: ${rest}`)}}};exports.Collection=Collection;exports.collectionFromPath=
collectionFromPath;exports.isEmptyPath=isEmptyPath}});var require_stringifyComment=__commonJS({"node_modules/yaml/dist/stringify/stringifyComment.js"(exports){"use strict";var stringifyComment=str=>str.
replace(/^(?!$)(?: $)?/gm,"#");function indentComment(comment,indent){if(/^\n+$/.test(comment))return comment.substring(
1);return indent?comment.replace(/^(?! *$)/gm,indent):comment}var lineComment=(str,indent,comment)=>str.endsWith("\n")?indentComment(
comment,indent):comment.includes("\n")?"\n"+indentComment(comment,indent):(str.endsWith(" ")?"":" ")+comment;exports.indentComment=
indentComment;exports.lineComment=lineComment;exports.stringifyComment=stringifyComment}});var require_foldFlowLines=__commonJS({"node_modules/yaml/dist/stringify/foldFlowLines.js"(exports){"use strict";var FOLD_FLOW="\
flow";var FOLD_BLOCK="block";var FOLD_QUOTED="quoted";function foldFlowLines(text,indent,mode="flow",{indentAtStart,lineWidth=80,
minContentWidth=20,onFold,onOverflow}={}){if(!lineWidth||lineWidth<0)return text;if(lineWidth<minContentWidth)minContentWidth=
0;const endStep=Math.max(1+minContentWidth,1+lineWidth-indent.length);if(text.length<=endStep)return text;const folds=[];
const escapedFolds={};let end=lineWidth-indent.length;if(typeof indentAtStart==="number"){if(indentAtStart>lineWidth-Math.
max(2,minContentWidth))folds.push(0);else end=lineWidth-indentAtStart}let split=void 0;let prev=void 0;let overflow=false;
let i=-1;let escStart=-1;let escEnd=-1;if(mode===FOLD_BLOCK){i=consumeMoreIndentedLines(text,i,indent.length);if(i!==-1)
end=i+endStep}for(let ch;ch=text[i+=1];){if(mode===FOLD_QUOTED&&ch==="\\"){escStart=i;switch(text[i+1]){case"x":i+=3;break;case"\
u":i+=5;break;case"U":i+=9;break;default:i+=1}escEnd=i}if(ch==="\n"){if(mode===FOLD_BLOCK)i=consumeMoreIndentedLines(text,
i,indent.length);end=i+indent.length+endStep;split=void 0}else{if(ch===" "&&prev&&prev!==" "&&prev!=="\n"&&prev!=="	"){const next=text[i+
1];if(next&&next!==" "&&next!=="\n"&&next!=="	")split=i}if(i>=end){if(split){folds.push(split);end=split+endStep;split=void 0}else if(mode===
FOLD_QUOTED){while(prev===" "||prev==="	"){prev=ch;ch=text[i+=1];overflow=true}const j=i>escEnd+1?i-2:escStart-1;if(escapedFolds[j])
return text;folds.push(j);escapedFolds[j]=true;end=j+endStep;split=void 0}else{overflow=true}}}prev=ch}if(overflow&&onOverflow)
onOverflow();if(folds.length===0)return text;if(onFold)onFold();let res=text.slice(0,folds[0]);for(let i3=0;i3<folds.length;++i3){
const fold3=folds[i3];const end2=folds[i3+1]||text.length;if(fold3===0)res=`
${indent}${text.slice(0,end2)}`;else{if(mode===FOLD_QUOTED&&escapedFolds[fold3])res+=`${text[fold3]}\\`;res+=`
${indent}${text.slice(fold3+1,end2)}`}}return res}function consumeMoreIndentedLines(text,i,indent){let end=i;let start=i+
1;let ch=text[start];while(ch===" "||ch==="	"){if(i<start+indent){ch=text[++i]}else{do{ch=text[++i]}while(ch&&ch!=="\n");
end=i;start=i+1;ch=text[start]}}return end}exports.FOLD_BLOCK=FOLD_BLOCK;exports.FOLD_FLOW=FOLD_FLOW;exports.FOLD_QUOTED=
FOLD_QUOTED;exports.foldFlowLines=foldFlowLines}});var require_stringifyString=__commonJS({"node_modules/yaml/dist/stringify/stringifyString.js"(exports){"use strict";var Scalar=require_Scalar();
var foldFlowLines=require_foldFlowLines();var getFoldOptions=(ctx,isBlock)=>({indentAtStart:isBlock?ctx.indent.length:ctx.
indentAtStart,lineWidth:ctx.options.lineWidth,minContentWidth:ctx.options.minContentWidth});var containsDocumentMarker=str=>/^(%|---|\.\.\.)/m.
test(str);function lineLengthOverLimit(str,lineWidth,indentLength){if(!lineWidth||lineWidth<0)return false;const limit=lineWidth-
indentLength;const strLen=str.length;if(strLen<=limit)return false;for(let i=0,start=0;i<strLen;++i){if(str[i]==="\n"){if(i-
start>limit)return true;start=i+1;if(strLen-start<=limit)return false}}return true}function doubleQuotedString(value,ctx){
const json=JSON.stringify(value);if(ctx.options.doubleQuotedAsJSON)return json;const{implicitKey}=ctx;const minMultiLineLength=ctx.
options.doubleQuotedMinMultiLineLength;const indent=ctx.indent||(containsDocumentMarker(value)?"  ":"");let str="";let start=0;
for(let i=0,ch=json[i];ch;ch=json[++i]){if(ch===" "&&json[i+1]==="\\"&&json[i+2]==="n"){str+=json.slice(start,i)+"\\ ";i+=
1;start=i;ch="\\"}if(ch==="\\")switch(json[i+1]){case"u":{str+=json.slice(start,i);const code2=json.substr(i+2,4);switch(code2){case"\
0000":str+="\\0";break;case"0007":str+="\\a";break;case"000b":str+="\\v";break;case"001b":str+="\\e";break;case"0085":str+=
"\\N";break;case"00a0":str+="\\_";break;case"2028":str+="\\L";break;case"2029":str+="\\P";break;default:if(code2.substr(
0,2)==="00")str+="\\x"+code2.substr(2);else str+=json.substr(i,6)}i+=5;start=i+1}break;case"n":if(implicitKey||json[i+2]===
'"'||json.length<minMultiLineLength){i+=1}else{str+=json.slice(start,i)+"\n\n";while(json[i+2]==="\\"&&json[i+3]==="n"&&
json[i+4]!=='"'){str+="\n";i+=2}str+=indent;if(json[i+2]===" ")str+="\\";i+=1;start=i+1}break;default:i+=1}}str=start?str+
json.slice(start):json;return implicitKey?str:foldFlowLines.foldFlowLines(str,indent,foldFlowLines.FOLD_QUOTED,getFoldOptions(
ctx,false))}function singleQuotedString(value,ctx){if(ctx.options.singleQuote===false||ctx.implicitKey&&value.includes("\
\n")||/[ \t]\n|\n[ \t]/.test(value))return doubleQuotedString(value,ctx);const indent=ctx.indent||(containsDocumentMarker(
value)?"  ":"");const res="'"+value.replace(/'/g,"''").replace(/\n+/g,`$&
${indent}`)+"'";return ctx.implicitKey?res:foldFlowLines.foldFlowLines(res,indent,foldFlowLines.FOLD_FLOW,getFoldOptions(
ctx,false))}function quotedString(value,ctx){const{singleQuote}=ctx.options;let qs;if(singleQuote===false)qs=doubleQuotedString;else{
const hasDouble=value.includes('"');const hasSingle=value.includes("'");if(hasDouble&&!hasSingle)qs=singleQuotedString;else if(hasSingle&&
!hasDouble)qs=doubleQuotedString;else qs=singleQuote?singleQuotedString:doubleQuotedString}return qs(value,ctx)}var blockEndNewlines;
try{blockEndNewlines=new RegExp("(^|(?<!\n))\n+(?!\n|$)","g")}catch{blockEndNewlines=/\n+(?!\n|$)/g}function blockString({
comment,type,value},ctx,onComment,onChompKeep){const{blockQuote,commentString,lineWidth}=ctx.options;if(!blockQuote||/\n[\t ]+$/.
test(value)){return quotedString(value,ctx)}const indent=ctx.indent||(ctx.forceBlockIndent||containsDocumentMarker(value)?
"  ":"");const literal=blockQuote==="literal"?true:blockQuote==="folded"||type===Scalar.Scalar.BLOCK_FOLDED?false:type===
Scalar.Scalar.BLOCK_LITERAL?true:!lineLengthOverLimit(value,lineWidth,indent.length);if(!value)return literal?"|\n":">\n";
let chomp;let endStart;for(endStart=value.length;endStart>0;--endStart){const ch=value[endStart-1];if(ch!=="\n"&&ch!=="	"&&
ch!==" ")break}let end=value.substring(endStart);const endNlPos=end.indexOf("\n");if(endNlPos===-1){chomp="-"}else if(value===
end||endNlPos!==end.length-1){chomp="+";if(onChompKeep)onChompKeep()}else{chomp=""}if(end){value=value.slice(0,-end.length);
if(end[end.length-1]==="\n")end=end.slice(0,-1);end=end.replace(blockEndNewlines,`$&${indent}`)}let startWithSpace=false;
let startEnd;let startNlPos=-1;for(startEnd=0;startEnd<value.length;++startEnd){const ch=value[startEnd];if(ch===" ")startWithSpace=
true;else if(ch==="\n")startNlPos=startEnd;else break}let start=value.substring(0,startNlPos<startEnd?startNlPos+1:startEnd);
if(start){value=value.substring(start.length);start=start.replace(/\n+/g,`$&${indent}`)}const indentSize=indent?"2":"1";
let header=(startWithSpace?indentSize:"")+chomp;if(comment){header+=" "+commentString(comment.replace(/ ?[\r\n]+/g," "));
if(onComment)onComment()}if(!literal){const foldedValue=value.replace(/\n+/g,"\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,
"$1$2").replace(/\n+/g,`$&${indent}`);let literalFallback=false;const foldOptions=getFoldOptions(ctx,true);if(blockQuote!==
"folded"&&type!==Scalar.Scalar.BLOCK_FOLDED){foldOptions.onOverflow=()=>{literalFallback=true}}const body=foldFlowLines.
foldFlowLines(`${start}${foldedValue}${end}`,indent,foldFlowLines.FOLD_BLOCK,foldOptions);if(!literalFallback)return`>${header}\

${indent}${body}`}value=value.replace(/\n+/g,`$&${indent}`);return`|${header}
${indent}${start}${value}${end}`}function plainString(item,ctx,onComment,onChompKeep){const{type,value}=item;const{actualString,
implicitKey,indent,indentStep,inFlow}=ctx;if(implicitKey&&value.includes("\n")||inFlow&&/[[\]{},]/.test(value)){return quotedString(
value,ctx)}if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)){return implicitKey||
inFlow||!value.includes("\n")?quotedString(value,ctx):blockString(item,ctx,onComment,onChompKeep)}if(!implicitKey&&!inFlow&&
type!==Scalar.Scalar.PLAIN&&value.includes("\n")){return blockString(item,ctx,onComment,onChompKeep)}if(containsDocumentMarker(
value)){if(indent===""){ctx.forceBlockIndent=true;return blockString(item,ctx,onComment,onChompKeep)}else if(implicitKey&&
indent===indentStep){return quotedString(value,ctx)}}const str=value.replace(/\n+/g,`$&
${indent}`);if(actualString){const test=tag=>tag.default&&tag.tag!=="tag:yaml.org,2002:str"&&tag.test?.test(str);const{compat,
tags}=ctx.doc.schema;if(tags.some(test)||compat?.some(test))return quotedString(value,ctx)}return implicitKey?str:foldFlowLines.
foldFlowLines(str,indent,foldFlowLines.FOLD_FLOW,getFoldOptions(ctx,false))}function stringifyString(item,ctx,onComment,onChompKeep){
const{implicitKey,inFlow}=ctx;const ss=typeof item.value==="string"?item:Object.assign({},item,{value:String(item.value)});
let{type}=item;if(type!==Scalar.Scalar.QUOTE_DOUBLE){if(/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value))
type=Scalar.Scalar.QUOTE_DOUBLE}const _stringify=_type=>{switch(_type){case Scalar.Scalar.BLOCK_FOLDED:case Scalar.Scalar.
BLOCK_LITERAL:return implicitKey||inFlow?quotedString(ss.value,ctx):blockString(ss,ctx,onComment,onChompKeep);case Scalar.
Scalar.QUOTE_DOUBLE:return doubleQuotedString(ss.value,ctx);case Scalar.Scalar.QUOTE_SINGLE:return singleQuotedString(ss.
value,ctx);case Scalar.Scalar.PLAIN:return plainString(ss,ctx,onComment,onChompKeep);default:return null}};let res=_stringify(
type);if(res===null){const{defaultKeyType,defaultStringType}=ctx.options;const t=implicitKey&&defaultKeyType||defaultStringType;
res=_stringify(t);if(res===null)throw new Error(`Unsupported default string type ${t}`)}return res}exports.stringifyString=
stringifyString}});var require_stringify=__commonJS({"node_modules/yaml/dist/stringify/stringify.js"(exports){"use strict";var anchors=require_anchors();
var identity=require_identity();var stringifyComment=require_stringifyComment();var stringifyString=require_stringifyString();
function createStringifyContext(doc,options2){const opt=Object.assign({blockQuote:true,commentString:stringifyComment.stringifyComment,
defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:false,doubleQuotedMinMultiLineLength:40,
falseStr:"false",flowCollectionPadding:true,indentSeq:true,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:false,
singleQuote:null,trailingComma:false,trueStr:"true",verifyAliasOrder:true},doc.schema.toStringOptions,options2);let inFlow;
switch(opt.collectionStyle){case"block":inFlow=false;break;case"flow":inFlow=true;break;default:inFlow=null}return{anchors:new Set,
doc,flowCollectionPadding:opt.flowCollectionPadding?" ":"",indent:"",indentStep:typeof opt.indent==="number"?" ".repeat(
opt.indent):"  ",inFlow,options:opt}}function getTagObject(tags,item){if(item.tag){const match=tags.filter(t=>t.tag===item.
tag);if(match.length>0)return match.find(t=>t.format===item.format)??match[0]}let tagObj=void 0;let obj;if(identity.isScalar(
item)){obj=item.value;let match=tags.filter(t=>t.identify?.(obj));if(match.length>1){const testMatch=match.filter(t=>t.test);
if(testMatch.length>0)match=testMatch}tagObj=match.find(t=>t.format===item.format)??match.find(t=>!t.format)}else{obj=item;
tagObj=tags.find(t=>t.nodeClass&&obj instanceof t.nodeClass)}if(!tagObj){const name=obj?.constructor?.name??(obj===null?
"null":typeof obj);throw new Error(`Tag not resolved for ${name} value`)}return tagObj}function stringifyProps(node,tagObj,{
anchors:anchors$1,doc}){if(!doc.directives)return"";const props=[];const anchor=(identity.isScalar(node)||identity.isCollection(
node))&&node.anchor;if(anchor&&anchors.anchorIsValid(anchor)){anchors$1.add(anchor);props.push(`&${anchor}`)}const tag=node.
tag??(tagObj.default?null:tagObj.tag);if(tag)props.push(doc.directives.tagString(tag));return props.join(" ")}function stringify(item,ctx,onComment,onChompKeep){
if(identity.isPair(item))return item.toString(ctx,onComment,onChompKeep);if(identity.isAlias(item)){if(ctx.doc.directives)
return item.toString(ctx);if(ctx.resolvedAliases?.has(item)){throw new TypeError(`Cannot stringify circular structure wi\
thout alias nodes`)}else{if(ctx.resolvedAliases)ctx.resolvedAliases.add(item);else ctx.resolvedAliases=new Set([item]);item=
item.resolve(ctx.doc)}}let tagObj=void 0;const node=identity.isNode(item)?item:ctx.doc.createNode(item,{onTagObj:o=>tagObj=
o});tagObj??(tagObj=getTagObject(ctx.doc.schema.tags,node));const props=stringifyProps(node,tagObj,ctx);if(props.length>
0)ctx.indentAtStart=(ctx.indentAtStart??0)+props.length+1;const str=typeof tagObj.stringify==="function"?tagObj.stringify(
node,ctx,onComment,onChompKeep):identity.isScalar(node)?stringifyString.stringifyString(node,ctx,onComment,onChompKeep):
node.toString(ctx,onComment,onChompKeep);if(!props)return str;return identity.isScalar(node)||str[0]==="{"||str[0]==="["?
`${props} ${str}`:`${props}
${ctx.indent}${str}`}exports.createStringifyContext=createStringifyContext;exports.stringify=stringify}});var require_stringifyPair=__commonJS({"node_modules/yaml/dist/stringify/stringifyPair.js"(exports){"use strict";var identity=require_identity();
var Scalar=require_Scalar();var stringify=require_stringify();var stringifyComment=require_stringifyComment();function stringifyPair({
key,value},ctx,onComment,onChompKeep){const{allNullValues,doc,indent,indentStep,options:{commentString,indentSeq,simpleKeys}}=ctx;
let keyComment=identity.isNode(key)&&key.comment||null;if(simpleKeys){if(keyComment){throw new Error("With simple keys, \
key nodes cannot have comments")}if(identity.isCollection(key)||!identity.isNode(key)&&typeof key==="object"){const msg="\
With simple keys, collection cannot be used as a key value";throw new Error(msg)}}let explicitKey=!simpleKeys&&(!key||keyComment&&
value==null&&!ctx.inFlow||identity.isCollection(key)||(identity.isScalar(key)?key.type===Scalar.Scalar.BLOCK_FOLDED||key.
type===Scalar.Scalar.BLOCK_LITERAL:typeof key==="object"));ctx=Object.assign({},ctx,{allNullValues:false,implicitKey:!explicitKey&&
(simpleKeys||!allNullValues),indent:indent+indentStep});let keyCommentDone=false;let chompKeep=false;let str=stringify.stringify(
key,ctx,()=>keyCommentDone=true,()=>chompKeep=true);if(!explicitKey&&!ctx.inFlow&&str.length>1024){if(simpleKeys)throw new Error(
"With simple keys, single line scalar must not span more than 1024 characters");explicitKey=true}if(ctx.inFlow){if(allNullValues||
value==null){if(keyCommentDone&&onComment)onComment();return str===""?"?":explicitKey?`? ${str}`:str}}else if(allNullValues&&
!simpleKeys||value==null&&explicitKey){str=`? ${str}`;if(keyComment&&!keyCommentDone){str+=stringifyComment.lineComment(
str,ctx.indent,commentString(keyComment))}else if(chompKeep&&onChompKeep)onChompKeep();return str}if(keyCommentDone)keyComment=
null;if(explicitKey){if(keyComment)str+=stringifyComment.lineComment(str,ctx.indent,commentString(keyComment));str=`? ${str}\

${indent}:`}else{str=`${str}:`;if(keyComment)str+=stringifyComment.lineComment(str,ctx.indent,commentString(keyComment))}
let vsb,vcb,valueComment;if(identity.isNode(value)){vsb=!!value.spaceBefore;vcb=value.commentBefore;valueComment=value.comment}else{
vsb=false;vcb=null;valueComment=null;if(value&&typeof value==="object")value=doc.createNode(value)}ctx.implicitKey=false;
if(!explicitKey&&!keyComment&&identity.isScalar(value))ctx.indentAtStart=str.length+1;chompKeep=false;if(!indentSeq&&indentStep.
length>=2&&!ctx.inFlow&&!explicitKey&&identity.isSeq(value)&&!value.flow&&!value.tag&&!value.anchor){ctx.indent=ctx.indent.
substring(2)}let valueCommentDone=false;const valueStr=stringify.stringify(value,ctx,()=>valueCommentDone=true,()=>chompKeep=
true);let ws=" ";if(keyComment||vsb||vcb){ws=vsb?"\n":"";if(vcb){const cs=commentString(vcb);ws+=`
${stringifyComment.indentComment(cs,ctx.indent)}`}if(valueStr===""&&!ctx.inFlow){if(ws==="\n"&&valueComment)ws="\n\n"}else{
ws+=`
${ctx.indent}`}}else if(!explicitKey&&identity.isCollection(value)){const vs0=valueStr[0];const nl0=valueStr.indexOf("\n");
const hasNewline=nl0!==-1;const flow=ctx.inFlow??value.flow??value.items.length===0;if(hasNewline||!flow){let hasPropsLine=false;
if(hasNewline&&(vs0==="&"||vs0==="!")){let sp0=valueStr.indexOf(" ");if(vs0==="&"&&sp0!==-1&&sp0<nl0&&valueStr[sp0+1]===
"!"){sp0=valueStr.indexOf(" ",sp0+1)}if(sp0===-1||nl0<sp0)hasPropsLine=true}if(!hasPropsLine)ws=`
${ctx.indent}`}}else if(valueStr===""||valueStr[0]==="\n"){ws=""}str+=ws+valueStr;if(ctx.inFlow){if(valueCommentDone&&onComment)
onComment()}else if(valueComment&&!valueCommentDone){str+=stringifyComment.lineComment(str,ctx.indent,commentString(valueComment))}else if(chompKeep&&
onChompKeep){onChompKeep()}return str}exports.stringifyPair=stringifyPair}});var require_log=__commonJS({"node_modules/yaml/dist/log.js"(exports){"use strict";var node_process=__require("process");
function debug(logLevel,...messages2){if(logLevel==="debug")console.log(...messages2)}function warn(logLevel,warning){if(logLevel===
"debug"||logLevel==="warn"){if(typeof node_process.emitWarning==="function")node_process.emitWarning(warning);else console.
warn(warning)}}exports.debug=debug;exports.warn=warn}});var require_merge=__commonJS({"node_modules/yaml/dist/schema/yaml-1.1/merge.js"(exports){"use strict";var identity=require_identity();
var Scalar=require_Scalar();var MERGE_KEY="<<";var merge={identify:value=>value===MERGE_KEY||typeof value==="symbol"&&value.
description===MERGE_KEY,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Scalar.Scalar(
Symbol(MERGE_KEY)),{addToJSMap:addMergeToJSMap}),stringify:()=>MERGE_KEY};var isMergeKey=(ctx,key)=>(merge.identify(key)||
identity.isScalar(key)&&(!key.type||key.type===Scalar.Scalar.PLAIN)&&merge.identify(key.value))&&ctx?.doc.schema.tags.some(
tag=>tag.tag===merge.tag&&tag.default);function addMergeToJSMap(ctx,map,value){const source=resolveAliasValue(ctx,value);
if(identity.isSeq(source))for(const it of source.items)mergeValue(ctx,map,it);else if(Array.isArray(source))for(const it of source)
mergeValue(ctx,map,it);else mergeValue(ctx,map,source)}function mergeValue(ctx,map,value){const source=resolveAliasValue(
ctx,value);if(!identity.isMap(source))throw new Error("Merge sources must be maps or map aliases");const srcMap=source.toJSON(
null,ctx,Map);for(const[key,value2]of srcMap){if(map instanceof Map){if(!map.has(key))map.set(key,value2)}else if(map instanceof
Set){map.add(key)}else if(!Object.prototype.hasOwnProperty.call(map,key)){Object.defineProperty(map,key,{value:value2,writable:true,
enumerable:true,configurable:true})}}return map}function resolveAliasValue(ctx,value){return ctx&&identity.isAlias(value)?
value.resolve(ctx.doc,ctx):value}exports.addMergeToJSMap=addMergeToJSMap;exports.isMergeKey=isMergeKey;exports.merge=merge}});var require_addPairToJSMap=__commonJS({"node_modules/yaml/dist/nodes/addPairToJSMap.js"(exports){"use strict";var log=require_log();
var merge=require_merge();var stringify=require_stringify();var identity=require_identity();var toJS=require_toJS();function addPairToJSMap(ctx,map,{
key,value}){if(identity.isNode(key)&&key.addToJSMap)key.addToJSMap(ctx,map,value);else if(merge.isMergeKey(ctx,key))merge.
addMergeToJSMap(ctx,map,value);else{const jsKey=toJS.toJS(key,"",ctx);if(map instanceof Map){map.set(jsKey,toJS.toJS(value,
jsKey,ctx))}else if(map instanceof Set){map.add(jsKey)}else{const stringKey=stringifyKey(key,jsKey,ctx);const jsValue=toJS.
toJS(value,stringKey,ctx);if(stringKey in map)Object.defineProperty(map,stringKey,{value:jsValue,writable:true,enumerable:true,
configurable:true});else map[stringKey]=jsValue}}return map}function stringifyKey(key,jsKey,ctx){if(jsKey===null)return"";
if(typeof jsKey!=="object")return String(jsKey);if(identity.isNode(key)&&ctx?.doc){const strCtx=stringify.createStringifyContext(
ctx.doc,{});strCtx.anchors=new Set;for(const node of ctx.anchors.keys())strCtx.anchors.add(node.anchor);strCtx.inFlow=true;
strCtx.inStringifyKey=true;const strKey=key.toString(strCtx);if(!ctx.mapKeyWarned){let jsonStr=JSON.stringify(strKey);if(jsonStr.
length>40)jsonStr=jsonStr.substring(0,36)+'..."';log.warn(ctx.doc.options.logLevel,`Keys with collection values will be \
stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);ctx.mapKeyWarned=true}return strKey}
return JSON.stringify(jsKey)}exports.addPairToJSMap=addPairToJSMap}});var require_Pair=__commonJS({"node_modules/yaml/dist/nodes/Pair.js"(exports){"use strict";var createNode=require_createNode();
var stringifyPair=require_stringifyPair();var addPairToJSMap=require_addPairToJSMap();var identity=require_identity();function createPair(key,value,ctx){
const k=createNode.createNode(key,void 0,ctx);const v=createNode.createNode(value,void 0,ctx);return new Pair(k,v)}var Pair=class _Pair{constructor(key,value=null){
Object.defineProperty(this,identity.NODE_TYPE,{value:identity.PAIR});this.key=key;this.value=value}clone(schema){let{key,
value}=this;if(identity.isNode(key))key=key.clone(schema);if(identity.isNode(value))value=value.clone(schema);return new _Pair(
key,value)}toJSON(_,ctx){const pair=ctx?.mapAsMap?new Map:{};return addPairToJSMap.addPairToJSMap(ctx,pair,this)}toString(ctx,onComment,onChompKeep){
return ctx?.doc?stringifyPair.stringifyPair(this,ctx,onComment,onChompKeep):JSON.stringify(this)}};exports.Pair=Pair;exports.
createPair=createPair}});var require_stringifyCollection=__commonJS({"node_modules/yaml/dist/stringify/stringifyCollection.js"(exports){"use stri\
ct";var identity=require_identity();var stringify=require_stringify();var stringifyComment=require_stringifyComment();function stringifyCollection(collection,ctx,options2){
const flow=ctx.inFlow??collection.flow;const stringify2=flow?stringifyFlowCollection:stringifyBlockCollection;return stringify2(
collection,ctx,options2)}function stringifyBlockCollection({comment,items},ctx,{blockItemPrefix,flowChars,itemIndent,onChompKeep,
onComment}){const{indent,options:{commentString}}=ctx;const itemCtx=Object.assign({},ctx,{indent:itemIndent,type:null});
let chompKeep=false;const lines=[];for(let i=0;i<items.length;++i){const item=items[i];let comment2=null;if(identity.isNode(
item)){if(!chompKeep&&item.spaceBefore)lines.push("");addCommentBefore(ctx,lines,item.commentBefore,chompKeep);if(item.comment)
comment2=item.comment}else if(identity.isPair(item)){const ik=identity.isNode(item.key)?item.key:null;if(ik){if(!chompKeep&&
ik.spaceBefore)lines.push("");addCommentBefore(ctx,lines,ik.commentBefore,chompKeep)}}chompKeep=false;let str2=stringify.
stringify(item,itemCtx,()=>comment2=null,()=>chompKeep=true);if(comment2)str2+=stringifyComment.lineComment(str2,itemIndent,
commentString(comment2));if(chompKeep&&comment2)chompKeep=false;lines.push(blockItemPrefix+str2)}let str;if(lines.length===
0){str=flowChars.start+flowChars.end}else{str=lines[0];for(let i=1;i<lines.length;++i){const line=lines[i];str+=line?`
${indent}${line}`:"\n"}}if(comment){str+="\n"+stringifyComment.indentComment(commentString(comment),indent);if(onComment)
onComment()}else if(chompKeep&&onChompKeep)onChompKeep();return str}function stringifyFlowCollection({items},ctx,{flowChars,
itemIndent}){const{indent,indentStep,flowCollectionPadding:fcPadding,options:{commentString}}=ctx;itemIndent+=indentStep;
const itemCtx=Object.assign({},ctx,{indent:itemIndent,inFlow:true,type:null});let reqNewline=false;let linesAtValue=0;const lines=[];
for(let i=0;i<items.length;++i){const item=items[i];let comment=null;if(identity.isNode(item)){if(item.spaceBefore)lines.
push("");addCommentBefore(ctx,lines,item.commentBefore,false);if(item.comment)comment=item.comment}else if(identity.isPair(
item)){const ik=identity.isNode(item.key)?item.key:null;if(ik){if(ik.spaceBefore)lines.push("");addCommentBefore(ctx,lines,
ik.commentBefore,false);if(ik.comment)reqNewline=true}const iv=identity.isNode(item.value)?item.value:null;if(iv){if(iv.
comment)comment=iv.comment;if(iv.commentBefore)reqNewline=true}else if(item.value==null&&ik?.comment){comment=ik.comment}}
if(comment)reqNewline=true;let str=stringify.stringify(item,itemCtx,()=>comment=null);reqNewline||(reqNewline=lines.length>
linesAtValue||str.includes("\n"));if(i<items.length-1){str+=","}else if(ctx.options.trailingComma){if(ctx.options.lineWidth>
0){reqNewline||(reqNewline=lines.reduce((sum,line)=>sum+line.length+2,2)+(str.length+2)>ctx.options.lineWidth)}if(reqNewline){
str+=","}}if(comment)str+=stringifyComment.lineComment(str,itemIndent,commentString(comment));lines.push(str);linesAtValue=
lines.length}const{start,end}=flowChars;if(lines.length===0){return start+end}else{if(!reqNewline){const len=lines.reduce(
(sum,line)=>sum+line.length+2,2);reqNewline=ctx.options.lineWidth>0&&len>ctx.options.lineWidth}if(reqNewline){let str=start;
for(const line of lines)str+=line?`
${indentStep}${indent}${line}`:"\n";return`${str}
${indent}${end}`}else{return`${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`}}}function addCommentBefore({indent,
options:{commentString}},lines,comment,chompKeep){if(comment&&chompKeep)comment=comment.replace(/^\n+/,"");if(comment){const ic=stringifyComment.
indentComment(commentString(comment),indent);lines.push(ic.trimStart())}}exports.stringifyCollection=stringifyCollection}});var require_YAMLMap=__commonJS({"node_modules/yaml/dist/nodes/YAMLMap.js"(exports){"use strict";var stringifyCollection=require_stringifyCollection();
var addPairToJSMap=require_addPairToJSMap();var Collection=require_Collection();var identity=require_identity();var Pair=require_Pair();
var Scalar=require_Scalar();function findPair(items,key){const k=identity.isScalar(key)?key.value:key;for(const it of items){
if(identity.isPair(it)){if(it.key===key||it.key===k)return it;if(identity.isScalar(it.key)&&it.key.value===k)return it}}
return void 0}var YAMLMap=class extends Collection.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(schema){
super(identity.MAP,schema);this.items=[]}static from(schema,obj,ctx){const{keepUndefined,replacer}=ctx;const map=new this(
schema);const add=(key,value)=>{if(typeof replacer==="function")value=replacer.call(obj,key,value);else if(Array.isArray(
replacer)&&!replacer.includes(key))return;if(value!==void 0||keepUndefined)map.items.push(Pair.createPair(key,value,ctx))};
if(obj instanceof Map){for(const[key,value]of obj)add(key,value)}else if(obj&&typeof obj==="object"){for(const key of Object.
keys(obj))add(key,obj[key])}if(typeof schema.sortMapEntries==="function"){map.items.sort(schema.sortMapEntries)}return map}add(pair,overwrite){
let _pair;if(identity.isPair(pair))_pair=pair;else if(!pair||typeof pair!=="object"||!("key"in pair)){_pair=new Pair.Pair(
pair,pair?.value)}else _pair=new Pair.Pair(pair.key,pair.value);const prev=findPair(this.items,_pair.key);const sortEntries=this.
schema?.sortMapEntries;if(prev){if(!overwrite)throw new Error(`Key ${_pair.key} already set`);if(identity.isScalar(prev.
value)&&Scalar.isScalarValue(_pair.value))prev.value.value=_pair.value;else prev.value=_pair.value}else if(sortEntries){
const i=this.items.findIndex(item=>sortEntries(_pair,item)<0);if(i===-1)this.items.push(_pair);else this.items.splice(i,
0,_pair)}else{this.items.push(_pair)}}delete(key){const it=findPair(this.items,key);if(!it)return false;const del=this.items.
splice(this.items.indexOf(it),1);return del.length>0}get(key,keepScalar){const it=findPair(this.items,key);const node=it?.
value;return(!keepScalar&&identity.isScalar(node)?node.value:node)??void 0}has(key){return!!findPair(this.items,key)}set(key,value){
this.add(new Pair.Pair(key,value),true)}toJSON(_,ctx,Type){const map=Type?new Type:ctx?.mapAsMap?new Map:{};if(ctx?.onCreate)
ctx.onCreate(map);for(const item of this.items)addPairToJSMap.addPairToJSMap(ctx,map,item);return map}toString(ctx,onComment,onChompKeep){
if(!ctx)return JSON.stringify(this);for(const item of this.items){if(!identity.isPair(item))throw new Error(`Map items m\
ust all be pairs; found ${JSON.stringify(item)} instead`)}if(!ctx.allNullValues&&this.hasAllNullValues(false))ctx=Object.
assign({},ctx,{allNullValues:true});return stringifyCollection.stringifyCollection(this,ctx,{blockItemPrefix:"",flowChars:{
start:"{",end:"}"},itemIndent:ctx.indent||"",onChompKeep,onComment})}};exports.YAMLMap=YAMLMap;exports.findPair=findPair}});var require_map=__commonJS({"node_modules/yaml/dist/schema/common/map.js"(exports){"use strict";var identity=require_identity();
var YAMLMap=require_YAMLMap();var map={collection:"map",default:true,nodeClass:YAMLMap.YAMLMap,tag:"tag:yaml.org,2002:ma\
p",resolve(map2,onError){if(!identity.isMap(map2))onError("Expected a mapping for this tag");return map2},createNode:(schema,obj,ctx)=>YAMLMap.
YAMLMap.from(schema,obj,ctx)};exports.map=map}});var require_YAMLSeq=__commonJS({"node_modules/yaml/dist/nodes/YAMLSeq.js"(exports){"use strict";var createNode=require_createNode();
var stringifyCollection=require_stringifyCollection();var Collection=require_Collection();var identity=require_identity();
var Scalar=require_Scalar();var toJS=require_toJS();var YAMLSeq=class extends Collection.Collection{static get tagName(){
return"tag:yaml.org,2002:seq"}constructor(schema){super(identity.SEQ,schema);this.items=[]}add(value){this.items.push(value)}delete(key){
const idx=asItemIndex(key);if(typeof idx!=="number")return false;const del=this.items.splice(idx,1);return del.length>0}get(key,keepScalar){
const idx=asItemIndex(key);if(typeof idx!=="number")return void 0;const it=this.items[idx];return!keepScalar&&identity.isScalar(
it)?it.value:it}has(key){const idx=asItemIndex(key);return typeof idx==="number"&&idx<this.items.length}set(key,value){const idx=asItemIndex(
key);if(typeof idx!=="number")throw new Error(`Expected a valid index, not ${key}.`);const prev=this.items[idx];if(identity.
isScalar(prev)&&Scalar.isScalarValue(value))prev.value=value;else this.items[idx]=value}toJSON(_,ctx){const seq=[];if(ctx?.
onCreate)ctx.onCreate(seq);let i=0;for(const item of this.items)seq.push(toJS.toJS(item,String(i++),ctx));return seq}toString(ctx,onComment,onChompKeep){
if(!ctx)return JSON.stringify(this);return stringifyCollection.stringifyCollection(this,ctx,{blockItemPrefix:"- ",flowChars:{
start:"[",end:"]"},itemIndent:(ctx.indent||"")+"  ",onChompKeep,onComment})}static from(schema,obj,ctx){const{replacer}=ctx;
const seq=new this(schema);if(obj&&Symbol.iterator in Object(obj)){let i=0;for(let it of obj){if(typeof replacer==="func\
tion"){const key=obj instanceof Set?it:String(i++);it=replacer.call(obj,key,it)}seq.items.push(createNode.createNode(it,
void 0,ctx))}}return seq}};function asItemIndex(key){let idx=identity.isScalar(key)?key.value:key;if(idx&&typeof idx==="\
string")idx=Number(idx);return typeof idx==="number"&&Number.isInteger(idx)&&idx>=0?idx:null}exports.YAMLSeq=YAMLSeq}});var require_seq=__commonJS({"node_modules/yaml/dist/schema/common/seq.js"(exports){"use strict";var identity=require_identity();
var YAMLSeq=require_YAMLSeq();var seq={collection:"seq",default:true,nodeClass:YAMLSeq.YAMLSeq,tag:"tag:yaml.org,2002:se\
q",resolve(seq2,onError){if(!identity.isSeq(seq2))onError("Expected a sequence for this tag");return seq2},createNode:(schema,obj,ctx)=>YAMLSeq.
YAMLSeq.from(schema,obj,ctx)};exports.seq=seq}});var require_string=__commonJS({"node_modules/yaml/dist/schema/common/string.js"(exports){"use strict";var stringifyString=require_stringifyString();
var string={identify:value=>typeof value==="string",default:true,tag:"tag:yaml.org,2002:str",resolve:str=>str,stringify(item,ctx,onComment,onChompKeep){
ctx=Object.assign({actualString:true},ctx);return stringifyString.stringifyString(item,ctx,onComment,onChompKeep)}};exports.
string=string}});var require_null=__commonJS({"node_modules/yaml/dist/schema/common/null.js"(exports){"use strict";var Scalar=require_Scalar();
var nullTag={identify:value=>value==null,createNode:()=>new Scalar.Scalar(null),default:true,tag:"tag:yaml.org,2002:null",
test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Scalar.Scalar(null),stringify:({source},ctx)=>typeof source==="string"&&nullTag.
test.test(source)?source:ctx.options.nullStr};exports.nullTag=nullTag}});var require_bool=__commonJS({"node_modules/yaml/dist/schema/core/bool.js"(exports){"use strict";var Scalar=require_Scalar();
var boolTag={identify:value=>typeof value==="boolean",default:true,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
resolve:str=>new Scalar.Scalar(str[0]==="t"||str[0]==="T"),stringify({source,value},ctx){if(source&&boolTag.test.test(source)){
const sv=source[0]==="t"||source[0]==="T";if(value===sv)return source}return value?ctx.options.trueStr:ctx.options.falseStr}};
exports.boolTag=boolTag}});var require_stringifyNumber=__commonJS({"node_modules/yaml/dist/stringify/stringifyNumber.js"(exports){"use strict";function stringifyNumber({
format,minFractionDigits,tag,value}){if(typeof value==="bigint")return String(value);const num=typeof value==="number"?value:
Number(value);if(!isFinite(num))return isNaN(num)?".nan":num<0?"-.inf":".inf";let n=Object.is(value,-0)?"-0":JSON.stringify(
value);if(!format&&minFractionDigits&&(!tag||tag==="tag:yaml.org,2002:float")&&/^-?\d/.test(n)&&!n.includes("e")){let i=n.
indexOf(".");if(i<0){i=n.length;n+="."}let d=minFractionDigits-(n.length-i-1);while(d-- >0)n+="0"}return n}exports.stringifyNumber=
stringifyNumber}});var require_float=__commonJS({"node_modules/yaml/dist/schema/core/float.js"(exports){"use strict";var Scalar=require_Scalar();
var stringifyNumber=require_stringifyNumber();var floatNaN={identify:value=>typeof value==="number",default:true,tag:"ta\
g:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:str=>str.slice(-3).toLowerCase()===
"nan"?NaN:str[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:stringifyNumber.stringifyNumber};var floatExp={
identify:value=>typeof value==="number",default:true,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:str=>parseFloat(str),stringify(node){const num=Number(node.value);return isFinite(num)?num.toExponential():stringifyNumber.
stringifyNumber(node)}};var float={identify:value=>typeof value==="number",default:true,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(str){const node=new Scalar.Scalar(parseFloat(str));const dot=str.indexOf(".");if(dot!==-1&&str[str.length-1]==="\
0")node.minFractionDigits=str.length-dot-1;return node},stringify:stringifyNumber.stringifyNumber};exports.float=float;exports.
floatExp=floatExp;exports.floatNaN=floatNaN}});var require_int=__commonJS({"node_modules/yaml/dist/schema/core/int.js"(exports){"use strict";var stringifyNumber=require_stringifyNumber();
var intIdentify=value=>typeof value==="bigint"||Number.isInteger(value);var intResolve=(str,offset,radix,{intAsBigInt})=>intAsBigInt?
BigInt(str):parseInt(str.substring(offset),radix);function intStringify(node,radix,prefix){const{value}=node;if(intIdentify(
value)&&value>=0)return prefix+value.toString(radix);return stringifyNumber.stringifyNumber(node)}var intOct={identify:value=>intIdentify(
value)&&value>=0,default:true,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(str,_onError,opt)=>intResolve(
str,2,8,opt),stringify:node=>intStringify(node,8,"0o")};var int={identify:intIdentify,default:true,tag:"tag:yaml.org,200\
2:int",test:/^[-+]?[0-9]+$/,resolve:(str,_onError,opt)=>intResolve(str,0,10,opt),stringify:stringifyNumber.stringifyNumber};
var intHex={identify:value=>intIdentify(value)&&value>=0,default:true,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,
resolve:(str,_onError,opt)=>intResolve(str,2,16,opt),stringify:node=>intStringify(node,16,"0x")};exports.int=int;exports.
intHex=intHex;exports.intOct=intOct}});var require_schema=__commonJS({"node_modules/yaml/dist/schema/core/schema.js"(exports){"use strict";var map=require_map();
var _null=require_null();var seq=require_seq();var string=require_string();var bool=require_bool();var float=require_float();
var int=require_int();var schema=[map.map,seq.seq,string.string,_null.nullTag,bool.boolTag,int.intOct,int.int,int.intHex,
float.floatNaN,float.floatExp,float.float];exports.schema=schema}});var require_schema2=__commonJS({"node_modules/yaml/dist/schema/json/schema.js"(exports){"use strict";var Scalar=require_Scalar();
var map=require_map();var seq=require_seq();function intIdentify(value){return typeof value==="bigint"||Number.isInteger(
value)}var stringifyJSON=({value})=>JSON.stringify(value);var jsonScalars=[{identify:value=>typeof value==="string",default:true,
tag:"tag:yaml.org,2002:str",resolve:str=>str,stringify:stringifyJSON},{identify:value=>value==null,createNode:()=>new Scalar.
Scalar(null),default:true,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:stringifyJSON},{identify:value=>typeof value===
"boolean",default:true,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:str=>str==="true",stringify:stringifyJSON},
{identify:intIdentify,default:true,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(str,_onError,{intAsBigInt})=>intAsBigInt?
BigInt(str):parseInt(str,10),stringify:({value})=>intIdentify(value)?value.toString():JSON.stringify(value)},{identify:value=>typeof value===
"number",default:true,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:str=>parseFloat(
str),stringify:stringifyJSON}];var jsonError={default:true,tag:"",test:/^/,resolve(str,onError){onError(`Unresolved plai\
n scalar ${JSON.stringify(str)}`);return str}};var schema=[map.map,seq.seq].concat(jsonScalars,jsonError);exports.schema=
schema}});var require_binary=__commonJS({"node_modules/yaml/dist/schema/yaml-1.1/binary.js"(exports){"use strict";var node_buffer=__require("buffer");
var Scalar=require_Scalar();var stringifyString=require_stringifyString();var binary={identify:value=>value instanceof Uint8Array,
default:false,tag:"tag:yaml.org,2002:binary",resolve(src,onError){if(typeof node_buffer.Buffer==="function"){return node_buffer.
Buffer.from(src,"base64")}else if(typeof atob==="function"){const str=atob(src.replace(/[\n\r]/g,""));const buffer=new Uint8Array(
str.length);for(let i=0;i<str.length;++i)buffer[i]=str.charCodeAt(i);return buffer}else{onError("This environment does n\
ot support reading binary tags; either Buffer or atob is required");return src}},stringify({comment,type,value},ctx,onComment,onChompKeep){
if(!value)return"";const buf=value;let str;if(typeof node_buffer.Buffer==="function"){str=buf instanceof node_buffer.Buffer?
buf.toString("base64"):node_buffer.Buffer.from(buf.buffer).toString("base64")}else if(typeof btoa==="function"){let s="";
for(let i=0;i<buf.length;++i)s+=String.fromCharCode(buf[i]);str=btoa(s)}else{throw new Error("This environment does not \
support writing binary tags; either Buffer or btoa is required")}type??(type=Scalar.Scalar.BLOCK_LITERAL);if(type!==Scalar.
Scalar.QUOTE_DOUBLE){const lineWidth=Math.max(ctx.options.lineWidth-ctx.indent.length,ctx.options.minContentWidth);const n=Math.
ceil(str.length/lineWidth);const lines=new Array(n);for(let i=0,o=0;i<n;++i,o+=lineWidth){lines[i]=str.substr(o,lineWidth)}
str=lines.join(type===Scalar.Scalar.BLOCK_LITERAL?"\n":" ")}return stringifyString.stringifyString({comment,type,value:str},
ctx,onComment,onChompKeep)}};exports.binary=binary}});var require_pairs=__commonJS({"node_modules/yaml/dist/schema/yaml-1.1/pairs.js"(exports){"use strict";var identity=require_identity();
var Pair=require_Pair();var Scalar=require_Scalar();var YAMLSeq=require_YAMLSeq();function resolvePairs(seq,onError){if(identity.
isSeq(seq)){for(let i=0;i<seq.items.length;++i){let item=seq.items[i];if(identity.isPair(item))continue;else if(identity.
isMap(item)){if(item.items.length>1)onError("Each pair must have its own sequence indicator");const pair=item.items[0]||
new Pair.Pair(new Scalar.Scalar(null));if(item.commentBefore)pair.key.commentBefore=pair.key.commentBefore?`${item.commentBefore}\

${pair.key.commentBefore}`:item.commentBefore;if(item.comment){const cn=pair.value??pair.key;cn.comment=cn.comment?`${item.
comment}
${cn.comment}`:item.comment}item=pair}seq.items[i]=identity.isPair(item)?item:new Pair.Pair(item)}}else onError("Expecte\
d a sequence for this tag");return seq}function createPairs(schema,iterable,ctx){const{replacer}=ctx;const pairs2=new YAMLSeq.
YAMLSeq(schema);pairs2.tag="tag:yaml.org,2002:pairs";let i=0;if(iterable&&Symbol.iterator in Object(iterable))for(let it of iterable){
if(typeof replacer==="function")it=replacer.call(iterable,String(i++),it);let key,value;if(Array.isArray(it)){if(it.length===
2){key=it[0];value=it[1]}else throw new TypeError(`Expected [key, value] tuple: ${it}`)}else if(it&&it instanceof Object){
const keys=Object.keys(it);if(keys.length===1){key=keys[0];value=it[key]}else{throw new TypeError(`Expected tuple with o\
ne key, not ${keys.length} keys`)}}else{key=it}pairs2.items.push(Pair.createPair(key,value,ctx))}return pairs2}var pairs={
collection:"seq",default:false,tag:"tag:yaml.org,2002:pairs",resolve:resolvePairs,createNode:createPairs};exports.createPairs=
createPairs;exports.pairs=pairs;exports.resolvePairs=resolvePairs}});var require_omap=__commonJS({"node_modules/yaml/dist/schema/yaml-1.1/omap.js"(exports){"use strict";var identity=require_identity();
var toJS=require_toJS();var YAMLMap=require_YAMLMap();var YAMLSeq=require_YAMLSeq();var pairs=require_pairs();var YAMLOMap=class _YAMLOMap extends YAMLSeq.
YAMLSeq{constructor(){super();this.add=YAMLMap.YAMLMap.prototype.add.bind(this);this.delete=YAMLMap.YAMLMap.prototype.delete.
bind(this);this.get=YAMLMap.YAMLMap.prototype.get.bind(this);this.has=YAMLMap.YAMLMap.prototype.has.bind(this);this.set=
YAMLMap.YAMLMap.prototype.set.bind(this);this.tag=_YAMLOMap.tag}toJSON(_,ctx){if(!ctx)return super.toJSON(_);const map=new Map;
if(ctx?.onCreate)ctx.onCreate(map);for(const pair of this.items){let key,value;if(identity.isPair(pair)){key=toJS.toJS(pair.
key,"",ctx);value=toJS.toJS(pair.value,key,ctx)}else{key=toJS.toJS(pair,"",ctx)}if(map.has(key))throw new Error("Ordered\
 maps must not include duplicate keys");map.set(key,value)}return map}static from(schema,iterable,ctx){const pairs$1=pairs.
createPairs(schema,iterable,ctx);const omap2=new this;omap2.items=pairs$1.items;return omap2}};YAMLOMap.tag="tag:yaml.or\
g,2002:omap";var omap={collection:"seq",identify:value=>value instanceof Map,nodeClass:YAMLOMap,default:false,tag:"tag:y\
aml.org,2002:omap",resolve(seq,onError){const pairs$1=pairs.resolvePairs(seq,onError);const seenKeys=[];for(const{key}of pairs$1.
items){if(identity.isScalar(key)){if(seenKeys.includes(key.value)){onError(`Ordered maps must not include duplicate keys\
: ${key.value}`)}else{seenKeys.push(key.value)}}}return Object.assign(new YAMLOMap,pairs$1)},createNode:(schema,iterable,ctx)=>YAMLOMap.
from(schema,iterable,ctx)};exports.YAMLOMap=YAMLOMap;exports.omap=omap}});var require_bool2=__commonJS({"node_modules/yaml/dist/schema/yaml-1.1/bool.js"(exports){"use strict";var Scalar=require_Scalar();
function boolStringify({value,source},ctx){const boolObj=value?trueTag:falseTag;if(source&&boolObj.test.test(source))return source;
return value?ctx.options.trueStr:ctx.options.falseStr}var trueTag={identify:value=>value===true,default:true,tag:"tag:ya\
ml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new Scalar.Scalar(true),stringify:boolStringify};
var falseTag={identify:value=>value===false,default:true,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new Scalar.Scalar(false),stringify:boolStringify};exports.falseTag=falseTag;exports.trueTag=trueTag}});var require_float2=__commonJS({"node_modules/yaml/dist/schema/yaml-1.1/float.js"(exports){"use strict";var Scalar=require_Scalar();
var stringifyNumber=require_stringifyNumber();var floatNaN={identify:value=>typeof value==="number",default:true,tag:"ta\
g:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:str=>str.slice(-3).toLowerCase()===
"nan"?NaN:str[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:stringifyNumber.stringifyNumber};var floatExp={
identify:value=>typeof value==="number",default:true,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:str=>parseFloat(str.replace(/_/g,"")),stringify(node){const num=Number(node.value);return isFinite(num)?num.toExponential():
stringifyNumber.stringifyNumber(node)}};var float={identify:value=>typeof value==="number",default:true,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(str){const node=new Scalar.Scalar(parseFloat(str.replace(
/_/g,"")));const dot=str.indexOf(".");if(dot!==-1){const f=str.substring(dot+1).replace(/_/g,"");if(f[f.length-1]==="0")
node.minFractionDigits=f.length}return node},stringify:stringifyNumber.stringifyNumber};exports.float=float;exports.floatExp=
floatExp;exports.floatNaN=floatNaN}});var require_int2=__commonJS({"node_modules/yaml/dist/schema/yaml-1.1/int.js"(exports){"use strict";var stringifyNumber=require_stringifyNumber();
var intIdentify=value=>typeof value==="bigint"||Number.isInteger(value);function intResolve(str,offset,radix,{intAsBigInt}){
const sign=str[0];if(sign==="-"||sign==="+")offset+=1;str=str.substring(offset).replace(/_/g,"");if(intAsBigInt){switch(radix){case 2:
str=`0b${str}`;break;case 8:str=`0o${str}`;break;case 16:str=`0x${str}`;break}const n2=BigInt(str);return sign==="-"?BigInt(
-1)*n2:n2}const n=parseInt(str,radix);return sign==="-"?-1*n:n}function intStringify(node,radix,prefix){const{value}=node;
if(intIdentify(value)){const str=value.toString(radix);return value<0?"-"+prefix+str.substr(1):prefix+str}return stringifyNumber.
stringifyNumber(node)}var intBin={identify:intIdentify,default:true,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,
resolve:(str,_onError,opt)=>intResolve(str,2,2,opt),stringify:node=>intStringify(node,2,"0b")};var intOct={identify:intIdentify,
default:true,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(str,_onError,opt)=>intResolve(str,
1,8,opt),stringify:node=>intStringify(node,8,"0")};var int={identify:intIdentify,default:true,tag:"tag:yaml.org,2002:int",
test:/^[-+]?[0-9][0-9_]*$/,resolve:(str,_onError,opt)=>intResolve(str,0,10,opt),stringify:stringifyNumber.stringifyNumber};
var intHex={identify:intIdentify,default:true,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(str,_onError,opt)=>intResolve(
str,2,16,opt),stringify:node=>intStringify(node,16,"0x")};exports.int=int;exports.intBin=intBin;exports.intHex=intHex;exports.
intOct=intOct}});var require_set=__commonJS({"node_modules/yaml/dist/schema/yaml-1.1/set.js"(exports){"use strict";var identity=require_identity();
var Pair=require_Pair();var YAMLMap=require_YAMLMap();var YAMLSet=class _YAMLSet extends YAMLMap.YAMLMap{constructor(schema){
super(schema);this.tag=_YAMLSet.tag}add(key){let pair;if(identity.isPair(key))pair=key;else if(key&&typeof key==="object"&&
"key"in key&&"value"in key&&key.value===null)pair=new Pair.Pair(key.key,null);else pair=new Pair.Pair(key,null);const prev=YAMLMap.
findPair(this.items,pair.key);if(!prev)this.items.push(pair)}get(key,keepPair){const pair=YAMLMap.findPair(this.items,key);
return!keepPair&&identity.isPair(pair)?identity.isScalar(pair.key)?pair.key.value:pair.key:pair}set(key,value){if(typeof value!==
"boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);const prev=YAMLMap.
findPair(this.items,key);if(prev&&!value){this.items.splice(this.items.indexOf(prev),1)}else if(!prev&&value){this.items.
push(new Pair.Pair(key))}}toJSON(_,ctx){return super.toJSON(_,ctx,Set)}toString(ctx,onComment,onChompKeep){if(!ctx)return JSON.
stringify(this);if(this.hasAllNullValues(true))return super.toString(Object.assign({},ctx,{allNullValues:true}),onComment,
onChompKeep);else throw new Error("Set items must all have null values")}static from(schema,iterable,ctx){const{replacer}=ctx;
const set2=new this(schema);if(iterable&&Symbol.iterator in Object(iterable))for(let value of iterable){if(typeof replacer===
"function")value=replacer.call(iterable,value,value);set2.items.push(Pair.createPair(value,null,ctx))}return set2}};YAMLSet.
tag="tag:yaml.org,2002:set";var set={collection:"map",identify:value=>value instanceof Set,nodeClass:YAMLSet,default:false,
tag:"tag:yaml.org,2002:set",createNode:(schema,iterable,ctx)=>YAMLSet.from(schema,iterable,ctx),resolve(map,onError){if(identity.
isMap(map)){if(map.hasAllNullValues(true))return Object.assign(new YAMLSet,map);else onError("Set items must all have nu\
ll values")}else onError("Expected a mapping for this tag");return map}};exports.YAMLSet=YAMLSet;exports.set=set}});var require_timestamp=__commonJS({"node_modules/yaml/dist/schema/yaml-1.1/timestamp.js"(exports){"use strict";var stringifyNumber=require_stringifyNumber();
function parseSexagesimal(str,asBigInt){const sign=str[0];const parts=sign==="-"||sign==="+"?str.substring(1):str;const num=n=>asBigInt?
BigInt(n):Number(n);const res=parts.replace(/_/g,"").split(":").reduce((res2,p)=>res2*num(60)+num(p),num(0));return sign===
"-"?num(-1)*res:res}function stringifySexagesimal(node){let{value}=node;let num=n=>n;if(typeof value==="bigint")num=n=>BigInt(
n);else if(isNaN(value)||!isFinite(value))return stringifyNumber.stringifyNumber(node);let sign="";if(value<0){sign="-";
value*=num(-1)}const _60=num(60);const parts=[value%_60];if(value<60){parts.unshift(0)}else{value=(value-parts[0])/_60;parts.
unshift(value%_60);if(value>=60){value=(value-parts[0])/_60;parts.unshift(value)}}return sign+parts.map(n=>String(n).padStart(
2,"0")).join(":").replace(/000000\d*$/,"")}var intTime={identify:value=>typeof value==="bigint"||Number.isInteger(value),
default:true,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(str,_onError,{
intAsBigInt})=>parseSexagesimal(str,intAsBigInt),stringify:stringifySexagesimal};var floatTime={identify:value=>typeof value===
"number",default:true,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:str=>parseSexagesimal(
str,false),stringify:stringifySexagesimal};var timestamp={identify:value=>value instanceof Date,default:true,tag:"tag:ya\
ml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-\
9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(str){const match=str.match(timestamp.test);
if(!match)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");const[,year,month,day,hour,minute,second]=match.
map(Number);const millisec=match[7]?Number((match[7]+"00").substr(1,3)):0;let date=Date.UTC(year,month-1,day,hour||0,minute||
0,second||0,millisec);const tz=match[8];if(tz&&tz!=="Z"){let d=parseSexagesimal(tz,false);if(Math.abs(d)<30)d*=60;date-=
6e4*d}return new Date(date)},stringify:({value})=>value?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};exports.floatTime=
floatTime;exports.intTime=intTime;exports.timestamp=timestamp}});var require_schema3=__commonJS({"node_modules/yaml/dist/schema/yaml-1.1/schema.js"(exports){"use strict";var map=require_map();
var _null=require_null();var seq=require_seq();var string=require_string();var binary=require_binary();var bool=require_bool2();
var float=require_float2();var int=require_int2();var merge=require_merge();var omap=require_omap();var pairs=require_pairs();
var set=require_set();var timestamp=require_timestamp();var schema=[map.map,seq.seq,string.string,_null.nullTag,bool.trueTag,
bool.falseTag,int.intBin,int.intOct,int.int,int.intHex,float.floatNaN,float.floatExp,float.float,binary.binary,merge.merge,
omap.omap,pairs.pairs,set.set,timestamp.intTime,timestamp.floatTime,timestamp.timestamp];exports.schema=schema}});var require_tags=__commonJS({"node_modules/yaml/dist/schema/tags.js"(exports){"use strict";var map=require_map();var _null=require_null();
var seq=require_seq();var string=require_string();var bool=require_bool();var float=require_float();var int=require_int();
var schema=require_schema();var schema$1=require_schema2();var binary=require_binary();var merge=require_merge();var omap=require_omap();
var pairs=require_pairs();var schema$2=require_schema3();var set=require_set();var timestamp=require_timestamp();var schemas=new Map(
[["core",schema.schema],["failsafe",[map.map,seq.seq,string.string]],["json",schema$1.schema],["yaml11",schema$2.schema],
["yaml-1.1",schema$2.schema]]);var tagsByName={binary:binary.binary,bool:bool.boolTag,float:float.float,floatExp:float.floatExp,
floatNaN:float.floatNaN,floatTime:timestamp.floatTime,int:int.int,intHex:int.intHex,intOct:int.intOct,intTime:timestamp.
intTime,map:map.map,merge:merge.merge,null:_null.nullTag,omap:omap.omap,pairs:pairs.pairs,seq:seq.seq,set:set.set,timestamp:timestamp.
timestamp};var coreKnownTags={"tag:yaml.org,2002:binary":binary.binary,"tag:yaml.org,2002:merge":merge.merge,"tag:yaml.o\
rg,2002:omap":omap.omap,"tag:yaml.org,2002:pairs":pairs.pairs,"tag:yaml.org,2002:set":set.set,"tag:yaml.org,2002:timesta\
mp":timestamp.timestamp};function getTags(customTags,schemaName,addMergeTag){const schemaTags=schemas.get(schemaName);if(schemaTags&&
!customTags){return addMergeTag&&!schemaTags.includes(merge.merge)?schemaTags.concat(merge.merge):schemaTags.slice()}let tags=schemaTags;
if(!tags){if(Array.isArray(customTags))tags=[];else{const keys=Array.from(schemas.keys()).filter(key=>key!=="yaml11").map(
key=>JSON.stringify(key)).join(", ");throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define custo\
mTags array`)}}if(Array.isArray(customTags)){for(const tag of customTags)tags=tags.concat(tag)}else if(typeof customTags===
"function"){tags=customTags(tags.slice())}if(addMergeTag)tags=tags.concat(merge.merge);return tags.reduce((tags2,tag)=>{
const tagObj=typeof tag==="string"?tagsByName[tag]:tag;if(!tagObj){const tagName=JSON.stringify(tag);const keys=Object.keys(
tagsByName).map(key=>JSON.stringify(key)).join(", ");throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`)}
if(!tags2.includes(tagObj))tags2.push(tagObj);return tags2},[])}exports.coreKnownTags=coreKnownTags;exports.getTags=getTags}});var require_Schema=__commonJS({"node_modules/yaml/dist/schema/Schema.js"(exports){"use strict";var identity=require_identity();
var map=require_map();var seq=require_seq();var string=require_string();var tags=require_tags();var sortMapEntriesByKey=(a,b)=>a.
key<b.key?-1:a.key>b.key?1:0;var Schema=class _Schema{constructor({compat,customTags,merge,resolveKnownTags,schema,sortMapEntries,
toStringDefaults}){this.compat=Array.isArray(compat)?tags.getTags(compat,"compat"):compat?tags.getTags(null,compat):null;
this.name=typeof schema==="string"&&schema||"core";this.knownTags=resolveKnownTags?tags.coreKnownTags:{};this.tags=tags.
getTags(customTags,this.name,merge);this.toStringOptions=toStringDefaults??null;Object.defineProperty(this,identity.MAP,
{value:map.map});Object.defineProperty(this,identity.SCALAR,{value:string.string});Object.defineProperty(this,identity.SEQ,
{value:seq.seq});this.sortMapEntries=typeof sortMapEntries==="function"?sortMapEntries:sortMapEntries===true?sortMapEntriesByKey:
null}clone(){const copy=Object.create(_Schema.prototype,Object.getOwnPropertyDescriptors(this));copy.tags=this.tags.slice();
return copy}};exports.Schema=Schema}});var require_stringifyDocument=__commonJS({"node_modules/yaml/dist/stringify/stringifyDocument.js"(exports){"use strict";
var identity=require_identity();var stringify=require_stringify();var stringifyComment=require_stringifyComment();function stringifyDocument(doc,options2){
const lines=[];let hasDirectives=options2.directives===true;if(options2.directives!==false&&doc.directives){const dir=doc.
directives.toString(doc);if(dir){lines.push(dir);hasDirectives=true}else if(doc.directives.docStart)hasDirectives=true}if(hasDirectives)
lines.push("---");const ctx=stringify.createStringifyContext(doc,options2);const{commentString}=ctx.options;if(doc.commentBefore){
if(lines.length!==1)lines.unshift("");const cs=commentString(doc.commentBefore);lines.unshift(stringifyComment.indentComment(
cs,""))}let chompKeep=false;let contentComment=null;if(doc.contents){if(identity.isNode(doc.contents)){if(doc.contents.spaceBefore&&
hasDirectives)lines.push("");if(doc.contents.commentBefore){const cs=commentString(doc.contents.commentBefore);lines.push(
stringifyComment.indentComment(cs,""))}ctx.forceBlockIndent=!!doc.comment;contentComment=doc.contents.comment}const onChompKeep=contentComment?
void 0:()=>chompKeep=true;let body=stringify.stringify(doc.contents,ctx,()=>contentComment=null,onChompKeep);if(contentComment)
body+=stringifyComment.lineComment(body,"",commentString(contentComment));if((body[0]==="|"||body[0]===">")&&lines[lines.
length-1]==="---"){lines[lines.length-1]=`--- ${body}`}else lines.push(body)}else{lines.push(stringify.stringify(doc.contents,
ctx))}if(doc.directives?.docEnd){if(doc.comment){const cs=commentString(doc.comment);if(cs.includes("\n")){lines.push(".\
..");lines.push(stringifyComment.indentComment(cs,""))}else{lines.push(`... ${cs}`)}}else{lines.push("...")}}else{let dc=doc.
comment;if(dc&&chompKeep)dc=dc.replace(/^\n+/,"");if(dc){if((!chompKeep||contentComment)&&lines[lines.length-1]!=="")lines.
push("");lines.push(stringifyComment.indentComment(commentString(dc),""))}}return lines.join("\n")+"\n"}exports.stringifyDocument=
stringifyDocument}});var require_Document=__commonJS({"node_modules/yaml/dist/doc/Document.js"(exports){"use strict";var Alias=require_Alias();
var Collection=require_Collection();var identity=require_identity();var Pair=require_Pair();var toJS=require_toJS();var Schema=require_Schema();
var stringifyDocument=require_stringifyDocument();var anchors=require_anchors();var applyReviver=require_applyReviver();
var createNode=require_createNode();var directives=require_directives();var Document=class _Document{constructor(value,replacer,options2){
this.commentBefore=null;this.comment=null;this.errors=[];this.warnings=[];Object.defineProperty(this,identity.NODE_TYPE,
{value:identity.DOC});let _replacer=null;if(typeof replacer==="function"||Array.isArray(replacer)){_replacer=replacer}else if(options2===
void 0&&replacer){options2=replacer;replacer=void 0}const opt=Object.assign({intAsBigInt:false,keepSourceTokens:false,logLevel:"\
warn",prettyErrors:true,strict:true,stringKeys:false,uniqueKeys:true,version:"1.2"},options2);this.options=opt;let{version}=opt;
if(options2?._directives){this.directives=options2._directives.atDocument();if(this.directives.yaml.explicit)version=this.
directives.yaml.version}else this.directives=new directives.Directives({version});this.setSchema(version,options2);this.
contents=value===void 0?null:this.createNode(value,_replacer,options2)}clone(){const copy=Object.create(_Document.prototype,
{[identity.NODE_TYPE]:{value:identity.DOC}});copy.commentBefore=this.commentBefore;copy.comment=this.comment;copy.errors=
this.errors.slice();copy.warnings=this.warnings.slice();copy.options=Object.assign({},this.options);if(this.directives)copy.
directives=this.directives.clone();copy.schema=this.schema.clone();copy.contents=identity.isNode(this.contents)?this.contents.
clone(copy.schema):this.contents;if(this.range)copy.range=this.range.slice();return copy}add(value){if(assertCollection(
this.contents))this.contents.add(value)}addIn(path2,value){if(assertCollection(this.contents))this.contents.addIn(path2,
value)}createAlias(node,name){if(!node.anchor){const prev=anchors.anchorNames(this);node.anchor=!name||prev.has(name)?anchors.
findNewAnchor(name||"a",prev):name}return new Alias.Alias(node.anchor)}createNode(value,replacer,options2){let _replacer=void 0;
if(typeof replacer==="function"){value=replacer.call({"":value},"",value);_replacer=replacer}else if(Array.isArray(replacer)){
const keyToStr=v=>typeof v==="number"||v instanceof String||v instanceof Number;const asStr=replacer.filter(keyToStr).map(
String);if(asStr.length>0)replacer=replacer.concat(asStr);_replacer=replacer}else if(options2===void 0&&replacer){options2=
replacer;replacer=void 0}const{aliasDuplicateObjects,anchorPrefix,flow,keepUndefined,onTagObj,tag}=options2??{};const{onAnchor,
setAnchors,sourceObjects}=anchors.createNodeAnchors(this,anchorPrefix||"a");const ctx={aliasDuplicateObjects:aliasDuplicateObjects??
true,keepUndefined:keepUndefined??false,onAnchor,onTagObj,replacer:_replacer,schema:this.schema,sourceObjects};const node=createNode.
createNode(value,tag,ctx);if(flow&&identity.isCollection(node))node.flow=true;setAnchors();return node}createPair(key,value,options2={}){
const k=this.createNode(key,null,options2);const v=this.createNode(value,null,options2);return new Pair.Pair(k,v)}delete(key){
return assertCollection(this.contents)?this.contents.delete(key):false}deleteIn(path2){if(Collection.isEmptyPath(path2)){
if(this.contents==null)return false;this.contents=null;return true}return assertCollection(this.contents)?this.contents.
deleteIn(path2):false}get(key,keepScalar){return identity.isCollection(this.contents)?this.contents.get(key,keepScalar):
void 0}getIn(path2,keepScalar){if(Collection.isEmptyPath(path2))return!keepScalar&&identity.isScalar(this.contents)?this.
contents.value:this.contents;return identity.isCollection(this.contents)?this.contents.getIn(path2,keepScalar):void 0}has(key){
return identity.isCollection(this.contents)?this.contents.has(key):false}hasIn(path2){if(Collection.isEmptyPath(path2))return this.
contents!==void 0;return identity.isCollection(this.contents)?this.contents.hasIn(path2):false}set(key,value){if(this.contents==
null){this.contents=Collection.collectionFromPath(this.schema,[key],value)}else if(assertCollection(this.contents)){this.
contents.set(key,value)}}setIn(path2,value){if(Collection.isEmptyPath(path2)){this.contents=value}else if(this.contents==
null){this.contents=Collection.collectionFromPath(this.schema,Array.from(path2),value)}else if(assertCollection(this.contents)){
this.contents.setIn(path2,value)}}setSchema(version,options2={}){if(typeof version==="number")version=String(version);let opt;
switch(version){case"1.1":if(this.directives)this.directives.yaml.version="1.1";else this.directives=new directives.Directives(
{version:"1.1"});opt={resolveKnownTags:false,schema:"yaml-1.1"};break;case"1.2":case"next":if(this.directives)this.directives.
yaml.version=version;else this.directives=new directives.Directives({version});opt={resolveKnownTags:true,schema:"core"};
break;case null:if(this.directives)delete this.directives;opt=null;break;default:{const sv=JSON.stringify(version);throw new Error(
`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`)}}if(options2.schema instanceof Object)this.schema=options2.
schema;else if(opt)this.schema=new Schema.Schema(Object.assign(opt,options2));else throw new Error(`With a null YAML ver\
sion, the { schema: Schema } option is required`)}toJS({json,jsonArg,mapAsMap,maxAliasCount,onAnchor,reviver}={}){const ctx={
anchors:new Map,doc:this,keep:!json,mapAsMap:mapAsMap===true,mapKeyWarned:false,maxAliasCount:typeof maxAliasCount==="nu\
mber"?maxAliasCount:100};const res=toJS.toJS(this.contents,jsonArg??"",ctx);if(typeof onAnchor==="function")for(const{count,
res:res2}of ctx.anchors.values())onAnchor(res2,count);return typeof reviver==="function"?applyReviver.applyReviver(reviver,
{"":res},"",res):res}toJSON(jsonArg,onAnchor){return this.toJS({json:true,jsonArg,mapAsMap:false,onAnchor})}toString(options2={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in options2&&(!Number.isInteger(
options2.indent)||Number(options2.indent)<=0)){const s=JSON.stringify(options2.indent);throw new Error(`"indent" option \
must be a positive integer, not ${s}`)}return stringifyDocument.stringifyDocument(this,options2)}};function assertCollection(contents){
if(identity.isCollection(contents))return true;throw new Error("Expected a YAML collection as document contents")}exports.
Document=Document}});var require_errors2=__commonJS({"node_modules/yaml/dist/errors.js"(exports){"use strict";var YAMLError=class extends Error{constructor(name,pos,code2,message){
super();this.name=name;this.code=code2;this.message=message;this.pos=pos}};var YAMLParseError=class extends YAMLError{constructor(pos,code2,message){
super("YAMLParseError",pos,code2,message)}};var YAMLWarning=class extends YAMLError{constructor(pos,code2,message){super(
"YAMLWarning",pos,code2,message)}};var prettifyError=(src,lc)=>error=>{if(error.pos[0]===-1)return;error.linePos=error.pos.
map(pos=>lc.linePos(pos));const{line,col}=error.linePos[0];error.message+=` at line ${line}, column ${col}`;let ci=col-1;
let lineStr=src.substring(lc.lineStarts[line-1],lc.lineStarts[line]).replace(/[\n\r]+$/,"");if(ci>=60&&lineStr.length>80){
const trimStart=Math.min(ci-39,lineStr.length-79);lineStr="\u2026"+lineStr.substring(trimStart);ci-=trimStart-1}if(lineStr.
length>80)lineStr=lineStr.substring(0,79)+"\u2026";if(line>1&&/^ *$/.test(lineStr.substring(0,ci))){let prev=src.substring(
lc.lineStarts[line-2],lc.lineStarts[line-1]);if(prev.length>80)prev=prev.substring(0,79)+"\u2026\n";lineStr=prev+lineStr}
if(/[^ ]/.test(lineStr)){let count=1;const end=error.linePos[1];if(end?.line===line&&end.col>col){count=Math.max(1,Math.
min(end.col-col,80-ci))}const pointer=" ".repeat(ci)+"^".repeat(count);error.message+=`:

${lineStr}
${pointer}
`}};exports.YAMLError=YAMLError;exports.YAMLParseError=YAMLParseError;exports.YAMLWarning=YAMLWarning;exports.prettifyError=
prettifyError}});var require_resolve_props=__commonJS({"node_modules/yaml/dist/compose/resolve-props.js"(exports){"use strict";function resolveProps(tokens,{
flow,indicator,next,offset,onError,parentIndent,startOnNewline}){let spaceBefore=false;let atNewline=startOnNewline;let hasSpace=startOnNewline;
let comment="";let commentSep="";let hasNewline=false;let reqSpace=false;let tab=null;let anchor=null;let tag=null;let newlineAfterProp=null;
let comma=null;let found=null;let start=null;for(const token of tokens){if(reqSpace){if(token.type!=="space"&&token.type!==
"newline"&&token.type!=="comma")onError(token.offset,"MISSING_CHAR","Tags and anchors must be separated from the next to\
ken by white space");reqSpace=false}if(tab){if(atNewline&&token.type!=="comment"&&token.type!=="newline"){onError(tab,"T\
AB_AS_INDENT","Tabs are not allowed as indentation")}tab=null}switch(token.type){case"space":if(!flow&&(indicator!=="doc\
-start"||next?.type!=="flow-collection")&&token.source.includes("	")){tab=token}hasSpace=true;break;case"comment":{if(!hasSpace)
onError(token,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const cb=token.source.
substring(1)||" ";if(!comment)comment=cb;else comment+=commentSep+cb;commentSep="";atNewline=false;break}case"newline":if(atNewline){
if(comment)comment+=token.source;else if(!found||indicator!=="seq-item-ind")spaceBefore=true}else commentSep+=token.source;
atNewline=true;hasNewline=true;if(anchor||tag)newlineAfterProp=token;hasSpace=true;break;case"anchor":if(anchor)onError(
token,"MULTIPLE_ANCHORS","A node can have at most one anchor");if(token.source.endsWith(":"))onError(token.offset+token.
source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",true);anchor=token;start??(start=token.offset);atNewline=false;
hasSpace=false;reqSpace=true;break;case"tag":{if(tag)onError(token,"MULTIPLE_TAGS","A node can have at most one tag");tag=
token;start??(start=token.offset);atNewline=false;hasSpace=false;reqSpace=true;break}case indicator:if(anchor||tag)onError(
token,"BAD_PROP_ORDER",`Anchors and tags must be after the ${token.source} indicator`);if(found)onError(token,"UNEXPECTE\
D_TOKEN",`Unexpected ${token.source} in ${flow??"collection"}`);found=token;atNewline=indicator==="seq-item-ind"||indicator===
"explicit-key-ind";hasSpace=false;break;case"comma":if(flow){if(comma)onError(token,"UNEXPECTED_TOKEN",`Unexpected , in ${flow}`);
comma=token;atNewline=false;hasSpace=false;break}default:onError(token,"UNEXPECTED_TOKEN",`Unexpected ${token.type} toke\
n`);atNewline=false;hasSpace=false}}const last=tokens[tokens.length-1];const end=last?last.offset+last.source.length:offset;
if(reqSpace&&next&&next.type!=="space"&&next.type!=="newline"&&next.type!=="comma"&&(next.type!=="scalar"||next.source!==
"")){onError(next.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space")}if(tab&&
(atNewline&&tab.indent<=parentIndent||next?.type==="block-map"||next?.type==="block-seq"))onError(tab,"TAB_AS_INDENT","T\
abs are not allowed as indentation");return{comma,found,spaceBefore,comment,hasNewline,anchor,tag,newlineAfterProp,end,start:start??
end}}exports.resolveProps=resolveProps}});var require_util_contains_newline=__commonJS({"node_modules/yaml/dist/compose/util-contains-newline.js"(exports){"use st\
rict";function containsNewline(key){if(!key)return null;switch(key.type){case"alias":case"scalar":case"double-quoted-sca\
lar":case"single-quoted-scalar":if(key.source.includes("\n"))return true;if(key.end){for(const st of key.end)if(st.type===
"newline")return true}return false;case"flow-collection":for(const it of key.items){for(const st of it.start)if(st.type===
"newline")return true;if(it.sep){for(const st of it.sep)if(st.type==="newline")return true}if(containsNewline(it.key)||containsNewline(
it.value))return true}return false;default:return true}}exports.containsNewline=containsNewline}});var require_util_flow_indent_check=__commonJS({"node_modules/yaml/dist/compose/util-flow-indent-check.js"(exports){"use \
strict";var utilContainsNewline=require_util_contains_newline();function flowIndentCheck(indent,fc,onError){if(fc?.type===
"flow-collection"){const end=fc.end[0];if(end.indent===indent&&(end.source==="]"||end.source==="}")&&utilContainsNewline.
containsNewline(fc)){const msg="Flow end indicator should be more indented than parent";onError(end,"BAD_INDENT",msg,true)}}}
exports.flowIndentCheck=flowIndentCheck}});var require_util_map_includes=__commonJS({"node_modules/yaml/dist/compose/util-map-includes.js"(exports){"use strict";var identity=require_identity();
function mapIncludes(ctx,items,search2){const{uniqueKeys}=ctx.options;if(uniqueKeys===false)return false;const isEqual=typeof uniqueKeys===
"function"?uniqueKeys:(a,b)=>a===b||identity.isScalar(a)&&identity.isScalar(b)&&a.value===b.value;return items.some(pair=>isEqual(
pair.key,search2))}exports.mapIncludes=mapIncludes}});var require_resolve_block_map=__commonJS({"node_modules/yaml/dist/compose/resolve-block-map.js"(exports){"use strict";var Pair=require_Pair();
var YAMLMap=require_YAMLMap();var resolveProps=require_resolve_props();var utilContainsNewline=require_util_contains_newline();
var utilFlowIndentCheck=require_util_flow_indent_check();var utilMapIncludes=require_util_map_includes();var startColMsg="\
All mapping items must start at the same column";function resolveBlockMap({composeNode,composeEmptyNode},ctx,bm,onError,tag){
const NodeClass=tag?.nodeClass??YAMLMap.YAMLMap;const map=new NodeClass(ctx.schema);if(ctx.atRoot)ctx.atRoot=false;let offset=bm.
offset;let commentEnd=null;for(const collItem of bm.items){const{start,key,sep:sep2,value}=collItem;const keyProps=resolveProps.
resolveProps(start,{indicator:"explicit-key-ind",next:key??sep2?.[0],offset,onError,parentIndent:bm.indent,startOnNewline:true});
const implicitKey=!keyProps.found;if(implicitKey){if(key){if(key.type==="block-seq")onError(offset,"BLOCK_AS_IMPLICIT_KE\
Y","A block sequence may not be used as an implicit map key");else if("indent"in key&&key.indent!==bm.indent)onError(offset,
"BAD_INDENT",startColMsg)}if(!keyProps.anchor&&!keyProps.tag&&!sep2){commentEnd=keyProps.end;if(keyProps.comment){if(map.
comment)map.comment+="\n"+keyProps.comment;else map.comment=keyProps.comment}continue}if(keyProps.newlineAfterProp||utilContainsNewline.
containsNewline(key)){onError(key??start[start.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single \
line")}}else if(keyProps.found?.indent!==bm.indent){onError(offset,"BAD_INDENT",startColMsg)}ctx.atKey=true;const keyStart=keyProps.
end;const keyNode=key?composeNode(ctx,key,keyProps,onError):composeEmptyNode(ctx,keyStart,start,null,keyProps,onError);if(ctx.
schema.compat)utilFlowIndentCheck.flowIndentCheck(bm.indent,key,onError);ctx.atKey=false;if(utilMapIncludes.mapIncludes(
ctx,map.items,keyNode))onError(keyStart,"DUPLICATE_KEY","Map keys must be unique");const valueProps=resolveProps.resolveProps(
sep2??[],{indicator:"map-value-ind",next:value,offset:keyNode.range[2],onError,parentIndent:bm.indent,startOnNewline:!key||
key.type==="block-scalar"});offset=valueProps.end;if(valueProps.found){if(implicitKey){if(value?.type==="block-map"&&!valueProps.
hasNewline)onError(offset,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings");if(ctx.options.
strict&&keyProps.start<valueProps.found.offset-1024)onError(keyNode.range,"KEY_OVER_1024_CHARS","The : indicator must be\
 at most 1024 chars after the start of an implicit block mapping key")}const valueNode=value?composeNode(ctx,value,valueProps,
onError):composeEmptyNode(ctx,offset,sep2,null,valueProps,onError);if(ctx.schema.compat)utilFlowIndentCheck.flowIndentCheck(
bm.indent,value,onError);offset=valueNode.range[2];const pair=new Pair.Pair(keyNode,valueNode);if(ctx.options.keepSourceTokens)
pair.srcToken=collItem;map.items.push(pair)}else{if(implicitKey)onError(keyNode.range,"MISSING_CHAR","Implicit map keys \
need to be followed by map values");if(valueProps.comment){if(keyNode.comment)keyNode.comment+="\n"+valueProps.comment;else
keyNode.comment=valueProps.comment}const pair=new Pair.Pair(keyNode);if(ctx.options.keepSourceTokens)pair.srcToken=collItem;
map.items.push(pair)}}if(commentEnd&&commentEnd<offset)onError(commentEnd,"IMPOSSIBLE","Map comment with trailing conten\
t");map.range=[bm.offset,offset,commentEnd??offset];return map}exports.resolveBlockMap=resolveBlockMap}});var require_resolve_block_seq=__commonJS({"node_modules/yaml/dist/compose/resolve-block-seq.js"(exports){"use strict";var YAMLSeq=require_YAMLSeq();
var resolveProps=require_resolve_props();var utilFlowIndentCheck=require_util_flow_indent_check();function resolveBlockSeq({
composeNode,composeEmptyNode},ctx,bs,onError,tag){const NodeClass=tag?.nodeClass??YAMLSeq.YAMLSeq;const seq=new NodeClass(
ctx.schema);if(ctx.atRoot)ctx.atRoot=false;if(ctx.atKey)ctx.atKey=false;let offset=bs.offset;let commentEnd=null;for(const{
start,value}of bs.items){const props=resolveProps.resolveProps(start,{indicator:"seq-item-ind",next:value,offset,onError,
parentIndent:bs.indent,startOnNewline:true});if(!props.found){if(props.anchor||props.tag||value){if(value?.type==="block\
-seq")onError(props.end,"BAD_INDENT","All sequence items must start at the same column");else onError(offset,"MISSING_CH\
AR","Sequence item without - indicator")}else{commentEnd=props.end;if(props.comment)seq.comment=props.comment;continue}}
const node=value?composeNode(ctx,value,props,onError):composeEmptyNode(ctx,props.end,start,null,props,onError);if(ctx.schema.
compat)utilFlowIndentCheck.flowIndentCheck(bs.indent,value,onError);offset=node.range[2];seq.items.push(node)}seq.range=
[bs.offset,offset,commentEnd??offset];return seq}exports.resolveBlockSeq=resolveBlockSeq}});var require_resolve_end=__commonJS({"node_modules/yaml/dist/compose/resolve-end.js"(exports){"use strict";function resolveEnd(end,offset,reqSpace,onError){
let comment="";if(end){let hasSpace=false;let sep2="";for(const token of end){const{source,type}=token;switch(type){case"\
space":hasSpace=true;break;case"comment":{if(reqSpace&&!hasSpace)onError(token,"MISSING_CHAR","Comments must be separate\
d from other tokens by white space characters");const cb=source.substring(1)||" ";if(!comment)comment=cb;else comment+=sep2+
cb;sep2="";break}case"newline":if(comment)sep2+=source;hasSpace=true;break;default:onError(token,"UNEXPECTED_TOKEN",`Une\
xpected ${type} at node end`)}offset+=source.length}}return{comment,offset}}exports.resolveEnd=resolveEnd}});var require_resolve_flow_collection=__commonJS({"node_modules/yaml/dist/compose/resolve-flow-collection.js"(exports){"us\
e strict";var identity=require_identity();var Pair=require_Pair();var YAMLMap=require_YAMLMap();var YAMLSeq=require_YAMLSeq();
var resolveEnd=require_resolve_end();var resolveProps=require_resolve_props();var utilContainsNewline=require_util_contains_newline();
var utilMapIncludes=require_util_map_includes();var blockMsg="Block collections are not allowed within flow collections";
var isBlock=token=>token&&(token.type==="block-map"||token.type==="block-seq");function resolveFlowCollection({composeNode,
composeEmptyNode},ctx,fc,onError,tag){const isMap=fc.start.source==="{";const fcName=isMap?"flow map":"flow sequence";const NodeClass=tag?.
nodeClass??(isMap?YAMLMap.YAMLMap:YAMLSeq.YAMLSeq);const coll=new NodeClass(ctx.schema);coll.flow=true;const atRoot=ctx.
atRoot;if(atRoot)ctx.atRoot=false;if(ctx.atKey)ctx.atKey=false;let offset=fc.offset+fc.start.source.length;for(let i=0;i<
fc.items.length;++i){const collItem=fc.items[i];const{start,key,sep:sep2,value}=collItem;const props=resolveProps.resolveProps(
start,{flow:fcName,indicator:"explicit-key-ind",next:key??sep2?.[0],offset,onError,parentIndent:fc.indent,startOnNewline:false});
if(!props.found){if(!props.anchor&&!props.tag&&!sep2&&!value){if(i===0&&props.comma)onError(props.comma,"UNEXPECTED_TOKE\
N",`Unexpected , in ${fcName}`);else if(i<fc.items.length-1)onError(props.start,"UNEXPECTED_TOKEN",`Unexpected empty ite\
m in ${fcName}`);if(props.comment){if(coll.comment)coll.comment+="\n"+props.comment;else coll.comment=props.comment}offset=
props.end;continue}if(!isMap&&ctx.options.strict&&utilContainsNewline.containsNewline(key))onError(key,"MULTILINE_IMPLIC\
IT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(i===0){if(props.comma)onError(props.comma,
"UNEXPECTED_TOKEN",`Unexpected , in ${fcName}`)}else{if(!props.comma)onError(props.start,"MISSING_CHAR",`Missing , betwe\
en ${fcName} items`);if(props.comment){let prevItemComment="";loop:for(const st of start){switch(st.type){case"comma":case"\
space":break;case"comment":prevItemComment=st.source.substring(1);break loop;default:break loop}}if(prevItemComment){let prev=coll.
items[coll.items.length-1];if(identity.isPair(prev))prev=prev.value??prev.key;if(prev.comment)prev.comment+="\n"+prevItemComment;else
prev.comment=prevItemComment;props.comment=props.comment.substring(prevItemComment.length+1)}}}if(!isMap&&!sep2&&!props.
found){const valueNode=value?composeNode(ctx,value,props,onError):composeEmptyNode(ctx,props.end,sep2,null,props,onError);
coll.items.push(valueNode);offset=valueNode.range[2];if(isBlock(value))onError(valueNode.range,"BLOCK_IN_FLOW",blockMsg)}else{
ctx.atKey=true;const keyStart=props.end;const keyNode=key?composeNode(ctx,key,props,onError):composeEmptyNode(ctx,keyStart,
start,null,props,onError);if(isBlock(key))onError(keyNode.range,"BLOCK_IN_FLOW",blockMsg);ctx.atKey=false;const valueProps=resolveProps.
resolveProps(sep2??[],{flow:fcName,indicator:"map-value-ind",next:value,offset:keyNode.range[2],onError,parentIndent:fc.
indent,startOnNewline:false});if(valueProps.found){if(!isMap&&!props.found&&ctx.options.strict){if(sep2)for(const st of sep2){
if(st===valueProps.found)break;if(st.type==="newline"){onError(st,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequen\
ce pairs need to be on a single line");break}}if(props.start<valueProps.found.offset-1024)onError(valueProps.found,"KEY_\
OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else if(value){
if("source"in value&&value.source?.[0]===":")onError(value,"MISSING_CHAR",`Missing space after : in ${fcName}`);else onError(
valueProps.start,"MISSING_CHAR",`Missing , or : between ${fcName} items`)}const valueNode=value?composeNode(ctx,value,valueProps,
onError):valueProps.found?composeEmptyNode(ctx,valueProps.end,sep2,null,valueProps,onError):null;if(valueNode){if(isBlock(
value))onError(valueNode.range,"BLOCK_IN_FLOW",blockMsg)}else if(valueProps.comment){if(keyNode.comment)keyNode.comment+=
"\n"+valueProps.comment;else keyNode.comment=valueProps.comment}const pair=new Pair.Pair(keyNode,valueNode);if(ctx.options.
keepSourceTokens)pair.srcToken=collItem;if(isMap){const map=coll;if(utilMapIncludes.mapIncludes(ctx,map.items,keyNode))onError(
keyStart,"DUPLICATE_KEY","Map keys must be unique");map.items.push(pair)}else{const map=new YAMLMap.YAMLMap(ctx.schema);
map.flow=true;map.items.push(pair);const endRange=(valueNode??keyNode).range;map.range=[keyNode.range[0],endRange[1],endRange[2]];
coll.items.push(map)}offset=valueNode?valueNode.range[2]:valueProps.end}}const expectedEnd=isMap?"}":"]";const[ce,...ee]=fc.
end;let cePos=offset;if(ce?.source===expectedEnd)cePos=ce.offset+ce.source.length;else{const name=fcName[0].toUpperCase()+
fcName.substring(1);const msg=atRoot?`${name} must end with a ${expectedEnd}`:`${name} in block collection must be suffi\
ciently indented and end with a ${expectedEnd}`;onError(offset,atRoot?"MISSING_CHAR":"BAD_INDENT",msg);if(ce&&ce.source.
length!==1)ee.unshift(ce)}if(ee.length>0){const end=resolveEnd.resolveEnd(ee,cePos,ctx.options.strict,onError);if(end.comment){
if(coll.comment)coll.comment+="\n"+end.comment;else coll.comment=end.comment}coll.range=[fc.offset,cePos,end.offset]}else{
coll.range=[fc.offset,cePos,cePos]}return coll}exports.resolveFlowCollection=resolveFlowCollection}});var require_compose_collection=__commonJS({"node_modules/yaml/dist/compose/compose-collection.js"(exports){"use strict";
var identity=require_identity();var Scalar=require_Scalar();var YAMLMap=require_YAMLMap();var YAMLSeq=require_YAMLSeq();
var resolveBlockMap=require_resolve_block_map();var resolveBlockSeq=require_resolve_block_seq();var resolveFlowCollection=require_resolve_flow_collection();
function resolveCollection(CN,ctx,token,onError,tagName,tag){const coll=token.type==="block-map"?resolveBlockMap.resolveBlockMap(
CN,ctx,token,onError,tag):token.type==="block-seq"?resolveBlockSeq.resolveBlockSeq(CN,ctx,token,onError,tag):resolveFlowCollection.
resolveFlowCollection(CN,ctx,token,onError,tag);const Coll=coll.constructor;if(tagName==="!"||tagName===Coll.tagName){coll.
tag=Coll.tagName;return coll}if(tagName)coll.tag=tagName;return coll}function composeCollection(CN,ctx,token,props,onError){
const tagToken=props.tag;const tagName=!tagToken?null:ctx.directives.tagName(tagToken.source,msg=>onError(tagToken,"TAG_\
RESOLVE_FAILED",msg));if(token.type==="block-seq"){const{anchor,newlineAfterProp:nl}=props;const lastProp=anchor&&tagToken?
anchor.offset>tagToken.offset?anchor:tagToken:anchor??tagToken;if(lastProp&&(!nl||nl.offset<lastProp.offset)){const message="\
Missing newline after block sequence props";onError(lastProp,"MISSING_CHAR",message)}}const expType=token.type==="block-\
map"?"map":token.type==="block-seq"?"seq":token.start.source==="{"?"map":"seq";if(!tagToken||!tagName||tagName==="!"||tagName===
YAMLMap.YAMLMap.tagName&&expType==="map"||tagName===YAMLSeq.YAMLSeq.tagName&&expType==="seq"){return resolveCollection(CN,
ctx,token,onError,tagName)}let tag=ctx.schema.tags.find(t=>t.tag===tagName&&t.collection===expType);if(!tag){const kt=ctx.
schema.knownTags[tagName];if(kt?.collection===expType){ctx.schema.tags.push(Object.assign({},kt,{default:false}));tag=kt}else{
if(kt){onError(tagToken,"BAD_COLLECTION_TYPE",`${kt.tag} used for ${expType} collection, but expects ${kt.collection??"s\
calar"}`,true)}else{onError(tagToken,"TAG_RESOLVE_FAILED",`Unresolved tag: ${tagName}`,true)}return resolveCollection(CN,
ctx,token,onError,tagName)}}const coll=resolveCollection(CN,ctx,token,onError,tagName,tag);const res=tag.resolve?.(coll,
msg=>onError(tagToken,"TAG_RESOLVE_FAILED",msg),ctx.options)??coll;const node=identity.isNode(res)?res:new Scalar.Scalar(
res);node.range=coll.range;node.tag=tagName;if(tag?.format)node.format=tag.format;return node}exports.composeCollection=
composeCollection}});var require_resolve_block_scalar=__commonJS({"node_modules/yaml/dist/compose/resolve-block-scalar.js"(exports){"use stri\
ct";var Scalar=require_Scalar();function resolveBlockScalar(ctx,scalar,onError){const start=scalar.offset;const header=parseBlockScalarHeader(
scalar,ctx.options.strict,onError);if(!header)return{value:"",type:null,comment:"",range:[start,start,start]};const type=header.
mode===">"?Scalar.Scalar.BLOCK_FOLDED:Scalar.Scalar.BLOCK_LITERAL;const lines=scalar.source?splitLines(scalar.source):[];
let chompStart=lines.length;for(let i=lines.length-1;i>=0;--i){const content=lines[i][1];if(content===""||content==="\r")
chompStart=i;else break}if(chompStart===0){const value2=header.chomp==="+"&&lines.length>0?"\n".repeat(Math.max(1,lines.
length-1)):"";let end2=start+header.length;if(scalar.source)end2+=scalar.source.length;return{value:value2,type,comment:header.
comment,range:[start,end2,end2]}}let trimIndent=scalar.indent+header.indent;let offset=scalar.offset+header.length;let contentStart=0;
for(let i=0;i<chompStart;++i){const[indent,content]=lines[i];if(content===""||content==="\r"){if(header.indent===0&&indent.
length>trimIndent)trimIndent=indent.length}else{if(indent.length<trimIndent){const message="Block scalars with more-inde\
nted leading empty lines must use an explicit indentation indicator";onError(offset+indent.length,"MISSING_CHAR",message)}
if(header.indent===0)trimIndent=indent.length;contentStart=i;if(trimIndent===0&&!ctx.atRoot){const message="Block scalar\
 values in collections must be indented";onError(offset,"BAD_INDENT",message)}break}offset+=indent.length+content.length+
1}for(let i=lines.length-1;i>=chompStart;--i){if(lines[i][0].length>trimIndent)chompStart=i+1}let value="";let sep2="";let prevMoreIndented=false;
for(let i=0;i<contentStart;++i)value+=lines[i][0].slice(trimIndent)+"\n";for(let i=contentStart;i<chompStart;++i){let[indent,
content]=lines[i];offset+=indent.length+content.length+1;const crlf=content[content.length-1]==="\r";if(crlf)content=content.
slice(0,-1);if(content&&indent.length<trimIndent){const src=header.indent?"explicit indentation indicator":"first line";
const message=`Block scalar lines must not be less indented than their ${src}`;onError(offset-content.length-(crlf?2:1),
"BAD_INDENT",message);indent=""}if(type===Scalar.Scalar.BLOCK_LITERAL){value+=sep2+indent.slice(trimIndent)+content;sep2=
"\n"}else if(indent.length>trimIndent||content[0]==="	"){if(sep2===" ")sep2="\n";else if(!prevMoreIndented&&sep2==="\n")
sep2="\n\n";value+=sep2+indent.slice(trimIndent)+content;sep2="\n";prevMoreIndented=true}else if(content===""){if(sep2===
"\n")value+="\n";else sep2="\n"}else{value+=sep2+content;sep2=" ";prevMoreIndented=false}}switch(header.chomp){case"-":break;case"\
+":for(let i=chompStart;i<lines.length;++i)value+="\n"+lines[i][0].slice(trimIndent);if(value[value.length-1]!=="\n")value+=
"\n";break;default:value+="\n"}const end=start+header.length+scalar.source.length;return{value,type,comment:header.comment,
range:[start,end,end]}}function parseBlockScalarHeader({offset,props},strict,onError){if(props[0].type!=="block-scalar-h\
eader"){onError(props[0],"IMPOSSIBLE","Block scalar header not found");return null}const{source}=props[0];const mode=source[0];
let indent=0;let chomp="";let error=-1;for(let i=1;i<source.length;++i){const ch=source[i];if(!chomp&&(ch==="-"||ch==="+"))
chomp=ch;else{const n=Number(ch);if(!indent&&n)indent=n;else if(error===-1)error=offset+i}}if(error!==-1)onError(error,"\
UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${source}`);let hasSpace=false;let comment="";let length=source.
length;for(let i=1;i<props.length;++i){const token=props[i];switch(token.type){case"space":hasSpace=true;case"newline":length+=
token.source.length;break;case"comment":if(strict&&!hasSpace){const message="Comments must be separated from other token\
s by white space characters";onError(token,"MISSING_CHAR",message)}length+=token.source.length;comment=token.source.substring(
1);break;case"error":onError(token,"UNEXPECTED_TOKEN",token.message);length+=token.source.length;break;default:{const message=`\
Unexpected token in block scalar header: ${token.type}`;onError(token,"UNEXPECTED_TOKEN",message);const ts=token.source;
if(ts&&typeof ts==="string")length+=ts.length}}}return{mode,indent,chomp,comment,length}}function splitLines(source){const split=source.
split(/\n( *)/);const first=split[0];const m=first.match(/^( *)/);const line0=m?.[1]?[m[1],first.slice(m[1].length)]:["",
first];const lines=[line0];for(let i=1;i<split.length;i+=2)lines.push([split[i],split[i+1]]);return lines}exports.resolveBlockScalar=
resolveBlockScalar}});var require_resolve_flow_scalar=__commonJS({"node_modules/yaml/dist/compose/resolve-flow-scalar.js"(exports){"use strict";
var Scalar=require_Scalar();var resolveEnd=require_resolve_end();function resolveFlowScalar(scalar,strict,onError){const{
offset,type,source,end}=scalar;let _type;let value;const _onError=(rel,code2,msg)=>onError(offset+rel,code2,msg);switch(type){case"\
scalar":_type=Scalar.Scalar.PLAIN;value=plainValue(source,_onError);break;case"single-quoted-scalar":_type=Scalar.Scalar.
QUOTE_SINGLE;value=singleQuotedValue(source,_onError);break;case"double-quoted-scalar":_type=Scalar.Scalar.QUOTE_DOUBLE;
value=doubleQuotedValue(source,_onError);break;default:onError(scalar,"UNEXPECTED_TOKEN",`Expected a flow scalar value, \
but found: ${type}`);return{value:"",type:null,comment:"",range:[offset,offset+source.length,offset+source.length]}}const valueEnd=offset+
source.length;const re=resolveEnd.resolveEnd(end,valueEnd,strict,onError);return{value,type:_type,comment:re.comment,range:[
offset,valueEnd,re.offset]}}function plainValue(source,onError){let badChar="";switch(source[0]){case"	":badChar="a tab \
character";break;case",":badChar="flow indicator character ,";break;case"%":badChar="directive indicator character %";break;case"\
|":case">":{badChar=`block scalar indicator ${source[0]}`;break}case"@":case"`":{badChar=`reserved character ${source[0]}`;
break}}if(badChar)onError(0,"BAD_SCALAR_START",`Plain value cannot start with ${badChar}`);return unfoldLines(source)}function singleQuotedValue(source,onError){
if(source[source.length-1]!=="'"||source.length===1)onError(source.length,"MISSING_CHAR","Missing closing 'quote");return unfoldLines(
source.slice(1,-1)).replace(/''/g,"'")}function unfoldLines(source){const line=/(.*?)\r?\n/sy;let match=line.exec(source);
if(!match)return source;let trimEnd,trimBoth;try{trimEnd=new RegExp("(?<![ 	])[ 	]+$");trimBoth=new RegExp("^[ 	]+|(?<![\
 	])[ 	]+$","g")}catch{trimEnd=/[ \t]+$/;trimBoth=/^[ \t]+|[ \t]+$/g}let res=match[1].replace(trimEnd,"");let sep2=" ";let pos=line.
lastIndex;while(match=line.exec(source)){const lm=match[1].replace(trimBoth,"");if(lm===""){if(sep2==="\n")res+=sep2;else
sep2="\n"}else{res+=sep2+lm;sep2=" "}pos=line.lastIndex}const last=/[ \t]*(.*)/sy;last.lastIndex=pos;match=last.exec(source);
return res+sep2+(match?.[1]??"")}function doubleQuotedValue(source,onError){let res="";for(let i=1;i<source.length-1;++i){
const ch=source[i];if(ch==="\r"&&source[i+1]==="\n")continue;if(ch==="\n"){const{fold:fold3,offset}=foldNewline(source,i);
res+=fold3;i=offset}else if(ch==="\\"){let next=source[++i];const cc=escapeCodes[next];if(cc)res+=cc;else if(next==="\n"){
next=source[i+1];while(next===" "||next==="	")next=source[++i+1]}else if(next==="\r"&&source[i+1]==="\n"){next=source[++i+
1];while(next===" "||next==="	")next=source[++i+1]}else if(next==="x"||next==="u"||next==="U"){const length=next==="x"?2:
next==="u"?4:8;res+=parseCharCode(source,i+1,length,onError);i+=length}else{const raw=source.substr(i-1,2);onError(i-1,"\
BAD_DQ_ESCAPE",`Invalid escape sequence ${raw}`);res+=raw}}else if(ch===" "||ch==="	"){const wsStart=i;let next=source[i+
1];while(next===" "||next==="	")next=source[++i+1];if(next!=="\n"&&!(next==="\r"&&source[i+2]==="\n"))res+=i>wsStart?source.
slice(wsStart,i+1):ch}else{res+=ch}}if(source[source.length-1]!=='"'||source.length===1)onError(source.length,"MISSING_C\
HAR",'Missing closing "quote');return res}function foldNewline(source,offset){let fold3="";let ch=source[offset+1];while(ch===
" "||ch==="	"||ch==="\n"||ch==="\r"){if(ch==="\r"&&source[offset+2]!=="\n")break;if(ch==="\n")fold3+="\n";offset+=1;ch=source[offset+
1]}if(!fold3)fold3=" ";return{fold:fold3,offset}}var escapeCodes={"0":"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:"\n",r:"\r",
t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function parseCharCode(source,offset,length,onError){
const cc=source.substr(offset,length);const ok=cc.length===length&&/^[0-9a-fA-F]+$/.test(cc);const code2=ok?parseInt(cc,
16):NaN;try{return String.fromCodePoint(code2)}catch{const raw=source.substr(offset-2,length+2);onError(offset-2,"BAD_DQ\
_ESCAPE",`Invalid escape sequence ${raw}`);return raw}}exports.resolveFlowScalar=resolveFlowScalar}});var require_compose_scalar=__commonJS({"node_modules/yaml/dist/compose/compose-scalar.js"(exports){"use strict";var identity=require_identity();
var Scalar=require_Scalar();var resolveBlockScalar=require_resolve_block_scalar();var resolveFlowScalar=require_resolve_flow_scalar();
function composeScalar(ctx,token,tagToken,onError){const{value,type,comment,range}=token.type==="block-scalar"?resolveBlockScalar.
resolveBlockScalar(ctx,token,onError):resolveFlowScalar.resolveFlowScalar(token,ctx.options.strict,onError);const tagName=tagToken?
ctx.directives.tagName(tagToken.source,msg=>onError(tagToken,"TAG_RESOLVE_FAILED",msg)):null;let tag;if(ctx.options.stringKeys&&
ctx.atKey){tag=ctx.schema[identity.SCALAR]}else if(tagName)tag=findScalarTagByName(ctx.schema,value,tagName,tagToken,onError);else if(token.
type==="scalar")tag=findScalarTagByTest(ctx,value,token,onError);else tag=ctx.schema[identity.SCALAR];let scalar;try{const res=tag.
resolve(value,msg=>onError(tagToken??token,"TAG_RESOLVE_FAILED",msg),ctx.options);scalar=identity.isScalar(res)?res:new Scalar.
Scalar(res)}catch(error){const msg=error instanceof Error?error.message:String(error);onError(tagToken??token,"TAG_RESOL\
VE_FAILED",msg);scalar=new Scalar.Scalar(value)}scalar.range=range;scalar.source=value;if(type)scalar.type=type;if(tagName)
scalar.tag=tagName;if(tag.format)scalar.format=tag.format;if(comment)scalar.comment=comment;return scalar}function findScalarTagByName(schema,value,tagName,tagToken,onError){
if(tagName==="!")return schema[identity.SCALAR];const matchWithTest=[];for(const tag of schema.tags){if(!tag.collection&&
tag.tag===tagName){if(tag.default&&tag.test)matchWithTest.push(tag);else return tag}}for(const tag of matchWithTest)if(tag.
test?.test(value))return tag;const kt=schema.knownTags[tagName];if(kt&&!kt.collection){schema.tags.push(Object.assign({},
kt,{default:false,test:void 0}));return kt}onError(tagToken,"TAG_RESOLVE_FAILED",`Unresolved tag: ${tagName}`,tagName!==
"tag:yaml.org,2002:str");return schema[identity.SCALAR]}function findScalarTagByTest({atKey,directives,schema},value,token,onError){
const tag=schema.tags.find(tag2=>(tag2.default===true||atKey&&tag2.default==="key")&&tag2.test?.test(value))||schema[identity.
SCALAR];if(schema.compat){const compat=schema.compat.find(tag2=>tag2.default&&tag2.test?.test(value))??schema[identity.SCALAR];
if(tag.tag!==compat.tag){const ts=directives.tagString(tag.tag);const cs=directives.tagString(compat.tag);const msg=`Val\
ue may be parsed as either ${ts} or ${cs}`;onError(token,"TAG_RESOLVE_FAILED",msg,true)}}return tag}exports.composeScalar=
composeScalar}});var require_util_empty_scalar_position=__commonJS({"node_modules/yaml/dist/compose/util-empty-scalar-position.js"(exports){
"use strict";function emptyScalarPosition(offset,before,pos){if(before){pos??(pos=before.length);for(let i=pos-1;i>=0;--i){
let st=before[i];switch(st.type){case"space":case"comment":case"newline":offset-=st.source.length;continue}st=before[++i];
while(st?.type==="space"){offset+=st.source.length;st=before[++i]}break}}return offset}exports.emptyScalarPosition=emptyScalarPosition}});var require_compose_node=__commonJS({"node_modules/yaml/dist/compose/compose-node.js"(exports){"use strict";var Alias=require_Alias();
var identity=require_identity();var composeCollection=require_compose_collection();var composeScalar=require_compose_scalar();
var resolveEnd=require_resolve_end();var utilEmptyScalarPosition=require_util_empty_scalar_position();var CN={composeNode,
composeEmptyNode};function composeNode(ctx,token,props,onError){const atKey=ctx.atKey;const{spaceBefore,comment,anchor,tag}=props;
let node;let isSrcToken=true;switch(token.type){case"alias":node=composeAlias(ctx,token,onError);if(anchor||tag)onError(
token,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":case"block-scalar":node=composeScalar.composeScalar(ctx,token,tag,onError);if(anchor)node.anchor=anchor.
source.substring(1);break;case"block-map":case"block-seq":case"flow-collection":try{node=composeCollection.composeCollection(
CN,ctx,token,props,onError);if(anchor)node.anchor=anchor.source.substring(1)}catch(error){const message=error instanceof
Error?error.message:String(error);onError(token,"RESOURCE_EXHAUSTION",message)}break;default:{const message=token.type===
"error"?token.message:`Unsupported token (type: ${token.type})`;onError(token,"UNEXPECTED_TOKEN",message);isSrcToken=false}}
node??(node=composeEmptyNode(ctx,token.offset,void 0,null,props,onError));if(anchor&&node.anchor==="")onError(anchor,"BA\
D_ALIAS","Anchor cannot be an empty string");if(atKey&&ctx.options.stringKeys&&(!identity.isScalar(node)||typeof node.value!==
"string"||node.tag&&node.tag!=="tag:yaml.org,2002:str")){const msg="With stringKeys, all keys must be strings";onError(tag??
token,"NON_STRING_KEY",msg)}if(spaceBefore)node.spaceBefore=true;if(comment){if(token.type==="scalar"&&token.source==="")
node.comment=comment;else node.commentBefore=comment}if(ctx.options.keepSourceTokens&&isSrcToken)node.srcToken=token;return node}
function composeEmptyNode(ctx,offset,before,pos,{spaceBefore,comment,anchor,tag,end},onError){const token={type:"scalar",
offset:utilEmptyScalarPosition.emptyScalarPosition(offset,before,pos),indent:-1,source:""};const node=composeScalar.composeScalar(
ctx,token,tag,onError);if(anchor){node.anchor=anchor.source.substring(1);if(node.anchor==="")onError(anchor,"BAD_ALIAS",
"Anchor cannot be an empty string")}if(spaceBefore)node.spaceBefore=true;if(comment){node.comment=comment;node.range[2]=
end}return node}function composeAlias({options:options2},{offset,source,end},onError){const alias=new Alias.Alias(source.
substring(1));if(alias.source==="")onError(offset,"BAD_ALIAS","Alias cannot be an empty string");if(alias.source.endsWith(
":"))onError(offset+source.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",true);const valueEnd=offset+source.length;
const re=resolveEnd.resolveEnd(end,valueEnd,options2.strict,onError);alias.range=[offset,valueEnd,re.offset];if(re.comment)
alias.comment=re.comment;return alias}exports.composeEmptyNode=composeEmptyNode;exports.composeNode=composeNode}});var require_compose_doc=__commonJS({"node_modules/yaml/dist/compose/compose-doc.js"(exports){"use strict";var Document=require_Document();
var composeNode=require_compose_node();var resolveEnd=require_resolve_end();var resolveProps=require_resolve_props();function composeDoc(options2,directives,{
offset,start,value,end},onError){const opts=Object.assign({_directives:directives},options2);const doc=new Document.Document(
void 0,opts);const ctx={atKey:false,atRoot:true,directives:doc.directives,options:doc.options,schema:doc.schema};const props=resolveProps.
resolveProps(start,{indicator:"doc-start",next:value??end?.[0],offset,onError,parentIndent:0,startOnNewline:true});if(props.
found){doc.directives.docStart=true;if(value&&(value.type==="block-map"||value.type==="block-seq")&&!props.hasNewline)onError(
props.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")}doc.contents=value?composeNode.
composeNode(ctx,value,props,onError):composeNode.composeEmptyNode(ctx,props.end,start,null,props,onError);const contentEnd=doc.
contents.range[2];const re=resolveEnd.resolveEnd(end,contentEnd,false,onError);if(re.comment)doc.comment=re.comment;doc.
range=[offset,contentEnd,re.offset];return doc}exports.composeDoc=composeDoc}});var require_composer=__commonJS({"node_modules/yaml/dist/compose/composer.js"(exports){"use strict";var node_process=__require("process");
var directives=require_directives();var Document=require_Document();var errors=require_errors2();var identity=require_identity();
var composeDoc=require_compose_doc();var resolveEnd=require_resolve_end();function getErrorPos(src){if(typeof src==="num\
ber")return[src,src+1];if(Array.isArray(src))return src.length===2?src:[src[0],src[1]];const{offset,source}=src;return[offset,
offset+(typeof source==="string"?source.length:1)]}function parsePrelude(prelude){let comment="";let atComment=false;let afterEmptyLine=false;
for(let i=0;i<prelude.length;++i){const source=prelude[i];switch(source[0]){case"#":comment+=(comment===""?"":afterEmptyLine?
"\n\n":"\n")+(source.substring(1)||" ");atComment=true;afterEmptyLine=false;break;case"%":if(prelude[i+1]?.[0]!=="#")i+=
1;atComment=false;break;default:if(!atComment)afterEmptyLine=true;atComment=false}}return{comment,afterEmptyLine}}var Composer=class{constructor(options2={}){
this.doc=null;this.atDirectives=false;this.prelude=[];this.errors=[];this.warnings=[];this.onError=(source,code2,message,warning)=>{
const pos=getErrorPos(source);if(warning)this.warnings.push(new errors.YAMLWarning(pos,code2,message));else this.errors.
push(new errors.YAMLParseError(pos,code2,message))};this.directives=new directives.Directives({version:options2.version||
"1.2"});this.options=options2}decorate(doc,afterDoc){const{comment,afterEmptyLine}=parsePrelude(this.prelude);if(comment){
const dc=doc.contents;if(afterDoc){doc.comment=doc.comment?`${doc.comment}
${comment}`:comment}else if(afterEmptyLine||doc.directives.docStart||!dc){doc.commentBefore=comment}else if(identity.isCollection(
dc)&&!dc.flow&&dc.items.length>0){let it=dc.items[0];if(identity.isPair(it))it=it.key;const cb=it.commentBefore;it.commentBefore=
cb?`${comment}
${cb}`:comment}else{const cb=dc.commentBefore;dc.commentBefore=cb?`${comment}
${cb}`:comment}}if(afterDoc){for(let i=0;i<this.errors.length;++i)doc.errors.push(this.errors[i]);for(let i=0;i<this.warnings.
length;++i)doc.warnings.push(this.warnings[i])}else{doc.errors=this.errors;doc.warnings=this.warnings}this.prelude=[];this.
errors=[];this.warnings=[]}streamInfo(){return{comment:parsePrelude(this.prelude).comment,directives:this.directives,errors:this.
errors,warnings:this.warnings}}*compose(tokens,forceDoc=false,endOffset=-1){for(const token of tokens)yield*this.next(token);
yield*this.end(forceDoc,endOffset)}*next(token){if(node_process.env.LOG_STREAM)console.dir(token,{depth:null});switch(token.
type){case"directive":this.directives.add(token.source,(offset,message,warning)=>{const pos=getErrorPos(token);pos[0]+=offset;
this.onError(pos,"BAD_DIRECTIVE",message,warning)});this.prelude.push(token.source);this.atDirectives=true;break;case"do\
cument":{const doc=composeDoc.composeDoc(this.options,this.directives,token,this.onError);if(this.atDirectives&&!doc.directives.
docStart)this.onError(token,"MISSING_CHAR","Missing directives-end/doc-start indicator line");this.decorate(doc,false);if(this.
doc)yield this.doc;this.doc=doc;this.atDirectives=false;break}case"byte-order-mark":case"space":break;case"comment":case"\
newline":this.prelude.push(token.source);break;case"error":{const msg=token.source?`${token.message}: ${JSON.stringify(token.
source)}`:token.message;const error=new errors.YAMLParseError(getErrorPos(token),"UNEXPECTED_TOKEN",msg);if(this.atDirectives||
!this.doc)this.errors.push(error);else this.doc.errors.push(error);break}case"doc-end":{if(!this.doc){const msg="Unexpec\
ted doc-end without preceding document";this.errors.push(new errors.YAMLParseError(getErrorPos(token),"UNEXPECTED_TOKEN",
msg));break}this.doc.directives.docEnd=true;const end=resolveEnd.resolveEnd(token.end,token.offset+token.source.length,this.
doc.options.strict,this.onError);this.decorate(this.doc,true);if(end.comment){const dc=this.doc.comment;this.doc.comment=
dc?`${dc}
${end.comment}`:end.comment}this.doc.range[2]=end.offset;break}default:this.errors.push(new errors.YAMLParseError(getErrorPos(
token),"UNEXPECTED_TOKEN",`Unsupported token ${token.type}`))}}*end(forceDoc=false,endOffset=-1){if(this.doc){this.decorate(
this.doc,true);yield this.doc;this.doc=null}else if(forceDoc){const opts=Object.assign({_directives:this.directives},this.
options);const doc=new Document.Document(void 0,opts);if(this.atDirectives)this.onError(endOffset,"MISSING_CHAR","Missin\
g directives-end indicator line");doc.range=[0,endOffset,endOffset];this.decorate(doc,false);yield doc}}};exports.Composer=
Composer}});var require_cst_scalar=__commonJS({"node_modules/yaml/dist/parse/cst-scalar.js"(exports){"use strict";var resolveBlockScalar=require_resolve_block_scalar();
var resolveFlowScalar=require_resolve_flow_scalar();var errors=require_errors2();var stringifyString=require_stringifyString();
function resolveAsScalar(token,strict=true,onError){if(token){const _onError=(pos,code2,message)=>{const offset=typeof pos===
"number"?pos:Array.isArray(pos)?pos[0]:pos.offset;if(onError)onError(offset,code2,message);else throw new errors.YAMLParseError(
[offset,offset+1],code2,message)};switch(token.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":
return resolveFlowScalar.resolveFlowScalar(token,strict,_onError);case"block-scalar":return resolveBlockScalar.resolveBlockScalar(
{options:{strict}},token,_onError)}}return null}function createScalarToken(value,context){const{implicitKey=false,indent,
inFlow=false,offset=-1,type="PLAIN"}=context;const source=stringifyString.stringifyString({type,value},{implicitKey,indent:indent>
0?" ".repeat(indent):"",inFlow,options:{blockQuote:true,lineWidth:-1}});const end=context.end??[{type:"newline",offset:-1,
indent,source:"\n"}];switch(source[0]){case"|":case">":{const he=source.indexOf("\n");const head=source.substring(0,he);
const body=source.substring(he+1)+"\n";const props=[{type:"block-scalar-header",offset,indent,source:head}];if(!addEndtoBlockProps(
props,end))props.push({type:"newline",offset:-1,indent,source:"\n"});return{type:"block-scalar",offset,indent,props,source:body}}case'\
"':return{type:"double-quoted-scalar",offset,indent,source,end};case"'":return{type:"single-quoted-scalar",offset,indent,
source,end};default:return{type:"scalar",offset,indent,source,end}}}function setScalarValue(token,value,context={}){let{
afterKey=false,implicitKey=false,inFlow=false,type}=context;let indent="indent"in token?token.indent:null;if(afterKey&&typeof indent===
"number")indent+=2;if(!type)switch(token.type){case"single-quoted-scalar":type="QUOTE_SINGLE";break;case"double-quoted-s\
calar":type="QUOTE_DOUBLE";break;case"block-scalar":{const header=token.props[0];if(header.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");type=header.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:
type="PLAIN"}const source=stringifyString.stringifyString({type,value},{implicitKey:implicitKey||indent===null,indent:indent!==
null&&indent>0?" ".repeat(indent):"",inFlow,options:{blockQuote:true,lineWidth:-1}});switch(source[0]){case"|":case">":setBlockScalarValue(
token,source);break;case'"':setFlowScalarValue(token,source,"double-quoted-scalar");break;case"'":setFlowScalarValue(token,
source,"single-quoted-scalar");break;default:setFlowScalarValue(token,source,"scalar")}}function setBlockScalarValue(token,source){
const he=source.indexOf("\n");const head=source.substring(0,he);const body=source.substring(he+1)+"\n";if(token.type==="\
block-scalar"){const header=token.props[0];if(header.type!=="block-scalar-header")throw new Error("Invalid block scalar \
header");header.source=head;token.source=body}else{const{offset}=token;const indent="indent"in token?token.indent:-1;const props=[
{type:"block-scalar-header",offset,indent,source:head}];if(!addEndtoBlockProps(props,"end"in token?token.end:void 0))props.
push({type:"newline",offset:-1,indent,source:"\n"});for(const key of Object.keys(token))if(key!=="type"&&key!=="offset")
delete token[key];Object.assign(token,{type:"block-scalar",indent,props,source:body})}}function addEndtoBlockProps(props,end){
if(end)for(const st of end)switch(st.type){case"space":case"comment":props.push(st);break;case"newline":props.push(st);return true}
return false}function setFlowScalarValue(token,source,type){switch(token.type){case"scalar":case"double-quoted-scalar":case"\
single-quoted-scalar":token.type=type;token.source=source;break;case"block-scalar":{const end=token.props.slice(1);let oa=source.
length;if(token.props[0].type==="block-scalar-header")oa-=token.props[0].source.length;for(const tok of end)tok.offset+=
oa;delete token.props;Object.assign(token,{type,source,end});break}case"block-map":case"block-seq":{const offset=token.offset+
source.length;const nl={type:"newline",offset,indent:token.indent,source:"\n"};delete token.items;Object.assign(token,{type,
source,end:[nl]});break}default:{const indent="indent"in token?token.indent:-1;const end="end"in token&&Array.isArray(token.
end)?token.end.filter(st=>st.type==="space"||st.type==="comment"||st.type==="newline"):[];for(const key of Object.keys(token))
if(key!=="type"&&key!=="offset")delete token[key];Object.assign(token,{type,indent,source,end})}}}exports.createScalarToken=
createScalarToken;exports.resolveAsScalar=resolveAsScalar;exports.setScalarValue=setScalarValue}});var require_cst_stringify=__commonJS({"node_modules/yaml/dist/parse/cst-stringify.js"(exports){"use strict";var stringify=cst=>"\
type"in cst?stringifyToken(cst):stringifyItem(cst);function stringifyToken(token){switch(token.type){case"block-scalar":{
let res="";for(const tok of token.props)res+=stringifyToken(tok);return res+token.source}case"block-map":case"block-seq":{
let res="";for(const item of token.items)res+=stringifyItem(item);return res}case"flow-collection":{let res=token.start.
source;for(const item of token.items)res+=stringifyItem(item);for(const st of token.end)res+=st.source;return res}case"d\
ocument":{let res=stringifyItem(token);if(token.end)for(const st of token.end)res+=st.source;return res}default:{let res=token.
source;if("end"in token&&token.end)for(const st of token.end)res+=st.source;return res}}}function stringifyItem({start,key,
sep:sep2,value}){let res="";for(const st of start)res+=st.source;if(key)res+=stringifyToken(key);if(sep2)for(const st of sep2)
res+=st.source;if(value)res+=stringifyToken(value);return res}exports.stringify=stringify}});var require_cst_visit=__commonJS({"node_modules/yaml/dist/parse/cst-visit.js"(exports){"use strict";var BREAK=Symbol("br\
eak visit");var SKIP=Symbol("skip children");var REMOVE=Symbol("remove item");function visit(cst,visitor){if("type"in cst&&
cst.type==="document")cst={start:cst.start,value:cst.value};_visit(Object.freeze([]),cst,visitor)}visit.BREAK=BREAK;visit.
SKIP=SKIP;visit.REMOVE=REMOVE;visit.itemAtPath=(cst,path2)=>{let item=cst;for(const[field,index]of path2){const tok=item?.[field];
if(tok&&"items"in tok){item=tok.items[index]}else return void 0}return item};visit.parentCollection=(cst,path2)=>{const parent=visit.
itemAtPath(cst,path2.slice(0,-1));const field=path2[path2.length-1][0];const coll=parent?.[field];if(coll&&"items"in coll)
return coll;throw new Error("Parent collection not found")};function _visit(path2,item,visitor){let ctrl=visitor(item,path2);
if(typeof ctrl==="symbol")return ctrl;for(const field of["key","value"]){const token=item[field];if(token&&"items"in token){
for(let i=0;i<token.items.length;++i){const ci=_visit(Object.freeze(path2.concat([[field,i]])),token.items[i],visitor);if(typeof ci===
"number")i=ci-1;else if(ci===BREAK)return BREAK;else if(ci===REMOVE){token.items.splice(i,1);i-=1}}if(typeof ctrl==="fun\
ction"&&field==="key")ctrl=ctrl(item,path2)}}return typeof ctrl==="function"?ctrl(item,path2):ctrl}exports.visit=visit}});var require_cst=__commonJS({"node_modules/yaml/dist/parse/cst.js"(exports){"use strict";var cstScalar=require_cst_scalar();
var cstStringify=require_cst_stringify();var cstVisit=require_cst_visit();var BOM="\uFEFF";var DOCUMENT="";var FLOW_END="\
";var SCALAR="";var isCollection=token=>!!token&&"items"in token;var isScalar=token=>!!token&&(token.type==="scalar"||
token.type==="single-quoted-scalar"||token.type==="double-quoted-scalar"||token.type==="block-scalar");function prettyToken(token){
switch(token){case BOM:return"<BOM>";case DOCUMENT:return"<DOC>";case FLOW_END:return"<FLOW_END>";case SCALAR:return"<SC\
ALAR>";default:return JSON.stringify(token)}}function tokenType(source){switch(source){case BOM:return"byte-order-mark";case DOCUMENT:
return"doc-mode";case FLOW_END:return"flow-error-end";case SCALAR:return"scalar";case"---":return"doc-start";case"...":return"\
doc-end";case"":case"\n":case"\r\n":return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":
return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"]":
return"flow-seq-end";case",":return"comma"}switch(source[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-\
scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}exports.createScalarToken=
cstScalar.createScalarToken;exports.resolveAsScalar=cstScalar.resolveAsScalar;exports.setScalarValue=cstScalar.setScalarValue;
exports.stringify=cstStringify.stringify;exports.visit=cstVisit.visit;exports.BOM=BOM;exports.DOCUMENT=DOCUMENT;exports.
FLOW_END=FLOW_END;exports.SCALAR=SCALAR;exports.isCollection=isCollection;exports.isScalar=isScalar;exports.prettyToken=
prettyToken;exports.tokenType=tokenType}});var require_lexer=__commonJS({"node_modules/yaml/dist/parse/lexer.js"(exports){"use strict";var cst=require_cst();function isEmpty(ch){
switch(ch){case void 0:case" ":case"\n":case"\r":case"	":return true;default:return false}}var hexDigits=new Set("012345\
6789ABCDEFabcdef");var tagChars=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'\
()");var flowIndicatorChars=new Set(",[]{}");var invalidAnchorChars=new Set(" ,[]{}\n\r	");var isNotAnchorChar=ch=>!ch||
invalidAnchorChars.has(ch);var Lexer=class{constructor(){this.atEnd=false;this.blockScalarIndent=-1;this.blockScalarKeep=
false;this.buffer="";this.flowKey=false;this.flowLevel=0;this.indentNext=0;this.indentValue=0;this.lineEndPos=null;this.
next=null;this.pos=0}*lex(source,incomplete=false){if(source){if(typeof source!=="string")throw TypeError("source is not\
 a string");this.buffer=this.buffer?this.buffer+source:source;this.lineEndPos=null}this.atEnd=!incomplete;let next=this.
next??"stream";while(next&&(incomplete||this.hasChars(1)))next=yield*this.parseNext(next)}atLineEnd(){let i=this.pos;let ch=this.
buffer[i];while(ch===" "||ch==="	")ch=this.buffer[++i];if(!ch||ch==="#"||ch==="\n")return true;if(ch==="\r")return this.
buffer[i+1]==="\n";return false}charAt(n){return this.buffer[this.pos+n]}continueScalar(offset){let ch=this.buffer[offset];
if(this.indentNext>0){let indent=0;while(ch===" ")ch=this.buffer[++indent+offset];if(ch==="\r"){const next=this.buffer[indent+
offset+1];if(next==="\n"||!next&&!this.atEnd)return offset+indent+1}return ch==="\n"||indent>=this.indentNext||!ch&&!this.
atEnd?offset+indent:-1}if(ch==="-"||ch==="."){const dt=this.buffer.substr(offset,3);if((dt==="---"||dt==="...")&&isEmpty(
this.buffer[offset+3]))return-1}return offset}getLine(){let end=this.lineEndPos;if(typeof end!=="number"||end!==-1&&end<
this.pos){end=this.buffer.indexOf("\n",this.pos);this.lineEndPos=end}if(end===-1)return this.atEnd?this.buffer.substring(
this.pos):null;if(this.buffer[end-1]==="\r")end-=1;return this.buffer.substring(this.pos,end)}hasChars(n){return this.pos+
n<=this.buffer.length}setNext(state){this.buffer=this.buffer.substring(this.pos);this.pos=0;this.lineEndPos=null;this.next=
state;return null}peek(n){return this.buffer.substr(this.pos,n)}*parseNext(next){switch(next){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"\
doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){
let line=this.getLine();if(line===null)return this.setNext("stream");if(line[0]===cst.BOM){yield*this.pushCount(1);line=
line.substring(1)}if(line[0]==="%"){let dirEnd=line.length;let cs=line.indexOf("#");while(cs!==-1){const ch=line[cs-1];if(ch===
" "||ch==="	"){dirEnd=cs-1;break}else{cs=line.indexOf("#",cs+1)}}while(true){const ch=line[dirEnd-1];if(ch===" "||ch==="\
	")dirEnd-=1;else break}const n=(yield*this.pushCount(dirEnd))+(yield*this.pushSpaces(true));yield*this.pushCount(line.length-
n);this.pushNewline();return"stream"}if(this.atLineEnd()){const sp=yield*this.pushSpaces(true);yield*this.pushCount(line.
length-sp);yield*this.pushNewline();return"stream"}yield cst.DOCUMENT;return yield*this.parseLineStart()}*parseLineStart(){
const ch=this.charAt(0);if(!ch&&!this.atEnd)return this.setNext("line-start");if(ch==="-"||ch==="."){if(!this.atEnd&&!this.
hasChars(4))return this.setNext("line-start");const s=this.peek(3);if((s==="---"||s==="...")&&isEmpty(this.charAt(3))){yield*this.
pushCount(3);this.indentValue=0;this.indentNext=0;return s==="---"?"doc":"stream"}}this.indentValue=yield*this.pushSpaces(
false);if(this.indentNext>this.indentValue&&!isEmpty(this.charAt(1)))this.indentNext=this.indentValue;return yield*this.
parseBlockStart()}*parseBlockStart(){const[ch0,ch1]=this.peek(2);if(!ch1&&!this.atEnd)return this.setNext("block-start");
if((ch0==="-"||ch0==="?"||ch0===":")&&isEmpty(ch1)){const n=(yield*this.pushCount(1))+(yield*this.pushSpaces(true));this.
indentNext=this.indentValue+1;this.indentValue+=n;return"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
true);const line=this.getLine();if(line===null)return this.setNext("doc");let n=yield*this.pushIndicators();switch(line[n]){case"\
#":yield*this.pushCount(line.length-n);case void 0:yield*this.pushNewline();return yield*this.parseLineStart();case"{":case"\
[":yield*this.pushCount(1);this.flowKey=false;this.flowLevel=1;return"flow";case"}":case"]":yield*this.pushCount(1);return"\
doc";case"*":yield*this.pushUntil(isNotAnchorChar);return"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"\
|":case">":n+=yield*this.parseBlockScalarHeader();n+=yield*this.pushSpaces(true);yield*this.pushCount(line.length-n);yield*this.
pushNewline();return yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let nl,sp;let indent=-1;do{nl=yield*this.pushNewline();if(nl>0){sp=yield*this.pushSpaces(false);this.indentValue=indent=
sp}else{sp=0}sp+=yield*this.pushSpaces(true)}while(nl+sp>0);const line=this.getLine();if(line===null)return this.setNext(
"flow");if(indent!==-1&&indent<this.indentNext&&line[0]!=="#"||indent===0&&(line.startsWith("---")||line.startsWith("..."))&&
isEmpty(line[3])){const atFlowEndMarker=indent===this.indentNext-1&&this.flowLevel===1&&(line[0]==="]"||line[0]==="}");if(!atFlowEndMarker){
this.flowLevel=0;yield cst.FLOW_END;return yield*this.parseLineStart()}}let n=0;while(line[n]===","){n+=yield*this.pushCount(
1);n+=yield*this.pushSpaces(true);this.flowKey=false}n+=yield*this.pushIndicators();switch(line[n]){case void 0:return"f\
low";case"#":yield*this.pushCount(line.length-n);return"flow";case"{":case"[":yield*this.pushCount(1);this.flowKey=false;
this.flowLevel+=1;return"flow";case"}":case"]":yield*this.pushCount(1);this.flowKey=true;this.flowLevel-=1;return this.flowLevel?
"flow":"doc";case"*":yield*this.pushUntil(isNotAnchorChar);return"flow";case'"':case"'":this.flowKey=true;return yield*this.
parseQuotedScalar();case":":{const next=this.charAt(1);if(this.flowKey||isEmpty(next)||next===","){this.flowKey=false;yield*this.
pushCount(1);yield*this.pushSpaces(true);return"flow"}}default:this.flowKey=false;return yield*this.parsePlainScalar()}}*parseQuotedScalar(){
const quote3=this.charAt(0);let end=this.buffer.indexOf(quote3,this.pos+1);if(quote3==="'"){while(end!==-1&&this.buffer[end+
1]==="'")end=this.buffer.indexOf("'",end+2)}else{while(end!==-1){let n=0;while(this.buffer[end-1-n]==="\\")n+=1;if(n%2===
0)break;end=this.buffer.indexOf('"',end+1)}}const qb=this.buffer.substring(0,end);let nl=qb.indexOf("\n",this.pos);if(nl!==
-1){while(nl!==-1){const cs=this.continueScalar(nl+1);if(cs===-1)break;nl=qb.indexOf("\n",cs)}if(nl!==-1){end=nl-(qb[nl-
1]==="\r"?2:1)}}if(end===-1){if(!this.atEnd)return this.setNext("quoted-scalar");end=this.buffer.length}yield*this.pushToIndex(
end+1,false);return this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1;this.blockScalarKeep=
false;let i=this.pos;while(true){const ch=this.buffer[++i];if(ch==="+")this.blockScalarKeep=true;else if(ch>"0"&&ch<="9")
this.blockScalarIndent=Number(ch)-1;else if(ch!=="-")break}return yield*this.pushUntil(ch=>isEmpty(ch)||ch==="#")}*parseBlockScalar(){
let nl=this.pos-1;let indent=0;let ch;loop:for(let i3=this.pos;ch=this.buffer[i3];++i3){switch(ch){case" ":indent+=1;break;case"\
\n":nl=i3;indent=0;break;case"\r":{const next=this.buffer[i3+1];if(!next&&!this.atEnd)return this.setNext("block-scalar");
if(next==="\n")break}default:break loop}}if(!ch&&!this.atEnd)return this.setNext("block-scalar");if(indent>=this.indentNext){
if(this.blockScalarIndent===-1)this.indentNext=indent;else{this.indentNext=this.blockScalarIndent+(this.indentNext===0?1:
this.indentNext)}do{const cs=this.continueScalar(nl+1);if(cs===-1)break;nl=this.buffer.indexOf("\n",cs)}while(nl!==-1);if(nl===
-1){if(!this.atEnd)return this.setNext("block-scalar");nl=this.buffer.length}}let i=nl+1;ch=this.buffer[i];while(ch===" ")
ch=this.buffer[++i];if(ch==="	"){while(ch==="	"||ch===" "||ch==="\r"||ch==="\n")ch=this.buffer[++i];nl=i-1}else if(!this.
blockScalarKeep){do{let i3=nl-1;let ch2=this.buffer[i3];if(ch2==="\r")ch2=this.buffer[--i3];const lastChar=i3;while(ch2===
" ")ch2=this.buffer[--i3];if(ch2==="\n"&&i3>=this.pos&&i3+1+indent>lastChar)nl=i3;else break}while(true)}yield cst.SCALAR;
yield*this.pushToIndex(nl+1,true);return yield*this.parseLineStart()}*parsePlainScalar(){const inFlow=this.flowLevel>0;let end=this.
pos-1;let i=this.pos-1;let ch;while(ch=this.buffer[++i]){if(ch===":"){const next=this.buffer[i+1];if(isEmpty(next)||inFlow&&
flowIndicatorChars.has(next))break;end=i}else if(isEmpty(ch)){let next=this.buffer[i+1];if(ch==="\r"){if(next==="\n"){i+=
1;ch="\n";next=this.buffer[i+1]}else end=i}if(next==="#"||inFlow&&flowIndicatorChars.has(next))break;if(ch==="\n"){const cs=this.
continueScalar(i+1);if(cs===-1)break;i=Math.max(i,cs-2)}}else{if(inFlow&&flowIndicatorChars.has(ch))break;end=i}}if(!ch&&
!this.atEnd)return this.setNext("plain-scalar");yield cst.SCALAR;yield*this.pushToIndex(end+1,true);return inFlow?"flow":
"doc"}*pushCount(n){if(n>0){yield this.buffer.substr(this.pos,n);this.pos+=n;return n}return 0}*pushToIndex(i,allowEmpty){
const s=this.buffer.slice(this.pos,i);if(s){yield s;this.pos+=s.length;return s.length}else if(allowEmpty)yield"";return 0}*pushIndicators(){
let n=0;loop:while(true){switch(this.charAt(0)){case"!":n+=yield*this.pushTag();n+=yield*this.pushSpaces(true);continue loop;case"\
&":n+=yield*this.pushUntil(isNotAnchorChar);n+=yield*this.pushSpaces(true);continue loop;case"-":case"?":case":":{const inFlow=this.
flowLevel>0;const ch1=this.charAt(1);if(isEmpty(ch1)||inFlow&&flowIndicatorChars.has(ch1)){if(!inFlow)this.indentNext=this.
indentValue+1;else if(this.flowKey)this.flowKey=false;n+=yield*this.pushCount(1);n+=yield*this.pushSpaces(true);continue loop}}}
break loop}return n}*pushTag(){if(this.charAt(1)==="<"){let i=this.pos+2;let ch=this.buffer[i];while(!isEmpty(ch)&&ch!==
">")ch=this.buffer[++i];return yield*this.pushToIndex(ch===">"?i+1:i,false)}else{let i=this.pos+1;let ch=this.buffer[i];
while(ch){if(tagChars.has(ch))ch=this.buffer[++i];else if(ch==="%"&&hexDigits.has(this.buffer[i+1])&&hexDigits.has(this.
buffer[i+2])){ch=this.buffer[i+=3]}else break}return yield*this.pushToIndex(i,false)}}*pushNewline(){const ch=this.buffer[this.
pos];if(ch==="\n")return yield*this.pushCount(1);else if(ch==="\r"&&this.charAt(1)==="\n")return yield*this.pushCount(2);else
return 0}*pushSpaces(allowTabs){let i=this.pos-1;let ch;do{ch=this.buffer[++i]}while(ch===" "||allowTabs&&ch==="	");const n=i-
this.pos;if(n>0){yield this.buffer.substr(this.pos,n);this.pos=i}return n}*pushUntil(test){let i=this.pos;let ch=this.buffer[i];
while(!test(ch))ch=this.buffer[++i];return yield*this.pushToIndex(i,false)}};exports.Lexer=Lexer}});var require_line_counter=__commonJS({"node_modules/yaml/dist/parse/line-counter.js"(exports){"use strict";var LineCounter=class{constructor(){
this.lineStarts=[];this.addNewLine=offset=>this.lineStarts.push(offset);this.linePos=offset=>{let low=0;let high=this.lineStarts.
length;while(low<high){const mid=low+high>>1;if(this.lineStarts[mid]<offset)low=mid+1;else high=mid}if(this.lineStarts[low]===
offset)return{line:low+1,col:1};if(low===0)return{line:0,col:offset};const start=this.lineStarts[low-1];return{line:low,
col:offset-start+1}}}};exports.LineCounter=LineCounter}});var require_parser=__commonJS({"node_modules/yaml/dist/parse/parser.js"(exports){"use strict";var node_process=__require("process");
var cst=require_cst();var lexer=require_lexer();function includesToken(list4,type){for(let i=0;i<list4.length;++i)if(list4[i].
type===type)return true;return false}function findNonEmptyIndex(list4){for(let i=0;i<list4.length;++i){switch(list4[i].type){case"\
space":case"comment":case"newline":break;default:return i}}return-1}function isFlowToken(token){switch(token?.type){case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return true;default:return false}}
function getPrevProps(parent){switch(parent.type){case"document":return parent.start;case"block-map":{const it=parent.items[parent.
items.length-1];return it.sep??it.start}case"block-seq":return parent.items[parent.items.length-1].start;default:return[]}}
function getFirstKeyStartProps(prev){if(prev.length===0)return[];let i=prev.length;loop:while(--i>=0){switch(prev[i].type){case"\
doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break loop}}while(prev[++i]?.type===
"space"){}return prev.splice(i,prev.length)}function arrayPushArray(target,source){if(source.length<1e5)Array.prototype.
push.apply(target,source);else for(let i=0;i<source.length;++i)target.push(source[i])}function fixFlowSeqItems(fc){if(fc.
start.type==="flow-seq-start"){for(const it of fc.items){if(it.sep&&!it.value&&!includesToken(it.start,"explicit-key-ind")&&
!includesToken(it.sep,"map-value-ind")){if(it.key)it.value=it.key;delete it.key;if(isFlowToken(it.value)){if(it.value.end)
arrayPushArray(it.value.end,it.sep);else it.value.end=it.sep}else arrayPushArray(it.start,it.sep);delete it.sep}}}}var Parser=class{constructor(onNewLine){
this.atNewLine=true;this.atScalar=false;this.indent=0;this.offset=0;this.onKeyLine=false;this.stack=[];this.source="";this.
type="";this.lexer=new lexer.Lexer;this.onNewLine=onNewLine}*parse(source,incomplete=false){if(this.onNewLine&&this.offset===
0)this.onNewLine(0);for(const lexeme of this.lexer.lex(source,incomplete))yield*this.next(lexeme);if(!incomplete)yield*this.
end()}*next(source){this.source=source;if(node_process.env.LOG_TOKENS)console.log("|",cst.prettyToken(source));if(this.atScalar){
this.atScalar=false;yield*this.step();this.offset+=source.length;return}const type=cst.tokenType(source);if(!type){const message=`\
Not a YAML token: ${source}`;yield*this.pop({type:"error",offset:this.offset,message,source});this.offset+=source.length}else if(type===
"scalar"){this.atNewLine=false;this.atScalar=true;this.type="scalar"}else{this.type=type;yield*this.step();switch(type){case"\
newline":this.atNewLine=true;this.indent=0;if(this.onNewLine)this.onNewLine(this.offset+source.length);break;case"space":
if(this.atNewLine&&source[0]===" ")this.indent+=source.length;break;case"explicit-key-ind":case"map-value-ind":case"seq-\
item-ind":if(this.atNewLine)this.indent+=source.length;break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=
false}this.offset+=source.length}}*end(){while(this.stack.length>0)yield*this.pop()}get sourceToken(){const st={type:this.
type,offset:this.offset,indent:this.indent,source:this.source};return st}*step(){const top=this.peek(1);if(this.type==="\
doc-end"&&top?.type!=="doc-end"){while(this.stack.length>0)yield*this.pop();this.stack.push({type:"doc-end",offset:this.
offset,source:this.source});return}if(!top)return yield*this.stream();switch(top.type){case"document":return yield*this.
document(top);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(top);case"\
block-scalar":return yield*this.blockScalar(top);case"block-map":return yield*this.blockMap(top);case"block-seq":return yield*this.
blockSequence(top);case"flow-collection":return yield*this.flowCollection(top);case"doc-end":return yield*this.documentEnd(
top)}yield*this.pop()}peek(n){return this.stack[this.stack.length-n]}*pop(error){const token=error??this.stack.pop();if(!token){
const message="Tried to pop an empty stack";yield{type:"error",offset:this.offset,source:"",message}}else if(this.stack.
length===0){yield token}else{const top=this.peek(1);if(token.type==="block-scalar"){token.indent="indent"in top?top.indent:
0}else if(token.type==="flow-collection"&&top.type==="document"){token.indent=0}if(token.type==="flow-collection")fixFlowSeqItems(
token);switch(top.type){case"document":top.value=token;break;case"block-scalar":top.props.push(token);break;case"block-m\
ap":{const it=top.items[top.items.length-1];if(it.value){top.items.push({start:[],key:token,sep:[]});this.onKeyLine=true;
return}else if(it.sep){it.value=token}else{Object.assign(it,{key:token,sep:[]});this.onKeyLine=!it.explicitKey;return}break}case"\
block-seq":{const it=top.items[top.items.length-1];if(it.value)top.items.push({start:[],value:token});else it.value=token;
break}case"flow-collection":{const it=top.items[top.items.length-1];if(!it||it.value)top.items.push({start:[],key:token,
sep:[]});else if(it.sep)it.value=token;else Object.assign(it,{key:token,sep:[]});return}default:yield*this.pop();yield*this.
pop(token)}if((top.type==="document"||top.type==="block-map"||top.type==="block-seq")&&(token.type==="block-map"||token.
type==="block-seq")){const last=token.items[token.items.length-1];if(last&&!last.sep&&!last.value&&last.start.length>0&&
findNonEmptyIndex(last.start)===-1&&(token.indent===0||last.start.every(st=>st.type!=="comment"||st.indent<token.indent))){
if(top.type==="document")top.end=last.start;else top.items.push({start:last.start});token.items.splice(-1,1)}}}}*stream(){
switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-or\
der-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{const doc={
type:"document",offset:this.offset,start:[]};if(this.type==="doc-start")doc.start.push(this.sourceToken);this.stack.push(
doc);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(doc){
if(doc.value)return yield*this.lineEnd(doc);switch(this.type){case"doc-start":{if(findNonEmptyIndex(doc.start)!==-1){yield*this.
pop();yield*this.step()}else doc.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"\
newline":doc.start.push(this.sourceToken);return}const bv=this.startBlockValue(doc);if(bv)this.stack.push(bv);else{yield{
type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}}*scalar(scalar){
if(this.type==="map-value-ind"){const prev=getPrevProps(this.peek(2));const start=getFirstKeyStartProps(prev);let sep2;if(scalar.
end){sep2=scalar.end;sep2.push(this.sourceToken);delete scalar.end}else sep2=[this.sourceToken];const map={type:"block-m\
ap",offset:scalar.offset,indent:scalar.indent,items:[{start,key:scalar,sep:sep2}]};this.onKeyLine=true;this.stack[this.stack.
length-1]=map}else yield*this.lineEnd(scalar)}*blockScalar(scalar){switch(this.type){case"space":case"comment":case"newl\
ine":scalar.props.push(this.sourceToken);return;case"scalar":scalar.source=this.source;this.atNewLine=true;this.indent=0;
if(this.onNewLine){let nl=this.source.indexOf("\n")+1;while(nl!==0){this.onNewLine(this.offset+nl);nl=this.source.indexOf(
"\n",nl)+1}}yield*this.pop();break;default:yield*this.pop();yield*this.step()}}*blockMap(map){const it=map.items[map.items.
length-1];switch(this.type){case"newline":this.onKeyLine=false;if(it.value){const end="end"in it.value?it.value.end:void 0;
const last=Array.isArray(end)?end[end.length-1]:void 0;if(last?.type==="comment")end?.push(this.sourceToken);else map.items.
push({start:[this.sourceToken]})}else if(it.sep){it.sep.push(this.sourceToken)}else{it.start.push(this.sourceToken)}return;case"\
space":case"comment":if(it.value){map.items.push({start:[this.sourceToken]})}else if(it.sep){it.sep.push(this.sourceToken)}else{
if(this.atIndentedComment(it.start,map.indent)){const prev=map.items[map.items.length-2];const end=prev?.value?.end;if(Array.
isArray(end)){arrayPushArray(end,it.start);end.push(this.sourceToken);map.items.pop();return}}it.start.push(this.sourceToken)}
return}if(this.indent>=map.indent){const atMapIndent=!this.onKeyLine&&this.indent===map.indent;const atNextItem=atMapIndent&&
(it.sep||it.explicitKey)&&this.type!=="seq-item-ind";let start=[];if(atNextItem&&it.sep&&!it.value){const nl=[];for(let i=0;i<
it.sep.length;++i){const st=it.sep[i];switch(st.type){case"newline":nl.push(i);break;case"space":break;case"comment":if(st.
indent>map.indent)nl.length=0;break;default:nl.length=0}}if(nl.length>=2)start=it.sep.splice(nl[1])}switch(this.type){case"\
anchor":case"tag":if(atNextItem||it.value){start.push(this.sourceToken);map.items.push({start});this.onKeyLine=true}else if(it.
sep){it.sep.push(this.sourceToken)}else{it.start.push(this.sourceToken)}return;case"explicit-key-ind":if(!it.sep&&!it.explicitKey){
it.start.push(this.sourceToken);it.explicitKey=true}else if(atNextItem||it.value){start.push(this.sourceToken);map.items.
push({start,explicitKey:true})}else{this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[
this.sourceToken],explicitKey:true}]})}this.onKeyLine=true;return;case"map-value-ind":if(it.explicitKey){if(!it.sep){if(includesToken(
it.start,"newline")){Object.assign(it,{key:null,sep:[this.sourceToken]})}else{const start2=getFirstKeyStartProps(it.start);
this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:start2,key:null,sep:[this.sourceToken]}]})}}else if(it.
value){map.items.push({start:[],key:null,sep:[this.sourceToken]})}else if(includesToken(it.sep,"map-value-ind")){this.stack.
push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start,key:null,sep:[this.sourceToken]}]})}else if(isFlowToken(
it.key)&&!includesToken(it.sep,"newline")){const start2=getFirstKeyStartProps(it.start);const key=it.key;const sep2=it.sep;
sep2.push(this.sourceToken);delete it.key;delete it.sep;this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:start2,key,sep:sep2}]})}else if(start.length>0){it.sep=it.sep.concat(start,this.sourceToken)}else{it.
sep.push(this.sourceToken)}}else{if(!it.sep){Object.assign(it,{key:null,sep:[this.sourceToken]})}else if(it.value||atNextItem){
map.items.push({start,key:null,sep:[this.sourceToken]})}else if(includesToken(it.sep,"map-value-ind")){this.stack.push({
type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[],key:null,sep:[this.sourceToken]}]})}else{it.sep.
push(this.sourceToken)}}this.onKeyLine=true;return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quote\
d-scalar":{const fs=this.flowScalar(this.type);if(atNextItem||it.value){map.items.push({start,key:fs,sep:[]});this.onKeyLine=
true}else if(it.sep){this.stack.push(fs)}else{Object.assign(it,{key:fs,sep:[]});this.onKeyLine=true}return}default:{const bv=this.
startBlockValue(map);if(bv){if(bv.type==="block-seq"){if(!it.explicitKey&&it.sep&&!includesToken(it.sep,"newline")){yield*this.
pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",source:this.source});return}}else if(atMapIndent){
map.items.push({start})}this.stack.push(bv);return}}}}yield*this.pop();yield*this.step()}*blockSequence(seq){const it=seq.
items[seq.items.length-1];switch(this.type){case"newline":if(it.value){const end="end"in it.value?it.value.end:void 0;const last=Array.
isArray(end)?end[end.length-1]:void 0;if(last?.type==="comment")end?.push(this.sourceToken);else seq.items.push({start:[
this.sourceToken]})}else it.start.push(this.sourceToken);return;case"space":case"comment":if(it.value)seq.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(it.start,seq.indent)){const prev=seq.items[seq.items.length-2];const end=prev?.
value?.end;if(Array.isArray(end)){arrayPushArray(end,it.start);end.push(this.sourceToken);seq.items.pop();return}}it.start.
push(this.sourceToken)}return;case"anchor":case"tag":if(it.value||this.indent<=seq.indent)break;it.start.push(this.sourceToken);
return;case"seq-item-ind":if(this.indent!==seq.indent)break;if(it.value||includesToken(it.start,"seq-item-ind"))seq.items.
push({start:[this.sourceToken]});else it.start.push(this.sourceToken);return}if(this.indent>seq.indent){const bv=this.startBlockValue(
seq);if(bv){this.stack.push(bv);return}}yield*this.pop();yield*this.step()}*flowCollection(fc){const it=fc.items[fc.items.
length-1];if(this.type==="flow-error-end"){let top;do{yield*this.pop();top=this.peek(1)}while(top?.type==="flow-collecti\
on")}else if(fc.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":if(!it||it.sep)fc.items.push({start:[
this.sourceToken]});else it.start.push(this.sourceToken);return;case"map-value-ind":if(!it||it.value)fc.items.push({start:[],
key:null,sep:[this.sourceToken]});else if(it.sep)it.sep.push(this.sourceToken);else Object.assign(it,{key:null,sep:[this.
sourceToken]});return;case"space":case"comment":case"newline":case"anchor":case"tag":if(!it||it.value)fc.items.push({start:[
this.sourceToken]});else if(it.sep)it.sep.push(this.sourceToken);else it.start.push(this.sourceToken);return;case"alias":case"\
scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const fs=this.flowScalar(this.type);if(!it||it.value)fc.items.
push({start:[],key:fs,sep:[]});else if(it.sep)this.stack.push(fs);else Object.assign(it,{key:fs,sep:[]});return}case"flo\
w-map-end":case"flow-seq-end":fc.end.push(this.sourceToken);return}const bv=this.startBlockValue(fc);if(bv)this.stack.push(
bv);else{yield*this.pop();yield*this.step()}}else{const parent=this.peek(2);if(parent.type==="block-map"&&(this.type==="\
map-value-ind"&&parent.indent===fc.indent||this.type==="newline"&&!parent.items[parent.items.length-1].sep)){yield*this.
pop();yield*this.step()}else if(this.type==="map-value-ind"&&parent.type!=="flow-collection"){const prev=getPrevProps(parent);
const start=getFirstKeyStartProps(prev);fixFlowSeqItems(fc);const sep2=fc.end.splice(1,fc.end.length);sep2.push(this.sourceToken);
const map={type:"block-map",offset:fc.offset,indent:fc.indent,items:[{start,key:fc,sep:sep2}]};this.onKeyLine=true;this.
stack[this.stack.length-1]=map}else{yield*this.lineEnd(fc)}}}flowScalar(type){if(this.onNewLine){let nl=this.source.indexOf(
"\n")+1;while(nl!==0){this.onNewLine(this.offset+nl);nl=this.source.indexOf("\n",nl)+1}}return{type,offset:this.offset,indent:this.
indent,source:this.source}}startBlockValue(parent){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.
offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flo\
w-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"\
block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.onKeyLine=
true;const prev=getPrevProps(parent);const start=getFirstKeyStartProps(prev);start.push(this.sourceToken);return{type:"b\
lock-map",offset:this.offset,indent:this.indent,items:[{start,explicitKey:true}]}}case"map-value-ind":{this.onKeyLine=true;
const prev=getPrevProps(parent);const start=getFirstKeyStartProps(prev);return{type:"block-map",offset:this.offset,indent:this.
indent,items:[{start,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(start,indent){if(this.type!=="com\
ment")return false;if(this.indent<=indent)return false;return start.every(st=>st.type==="newline"||st.type==="space")}*documentEnd(docEnd){
if(this.type!=="doc-mode"){if(docEnd.end)docEnd.end.push(this.sourceToken);else docEnd.end=[this.sourceToken];if(this.type===
"newline")yield*this.pop()}}*lineEnd(token){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-en\
d":case"flow-map-end":case"map-value-ind":yield*this.pop();yield*this.step();break;case"newline":this.onKeyLine=false;case"\
space":case"comment":default:if(token.end)token.end.push(this.sourceToken);else token.end=[this.sourceToken];if(this.type===
"newline")yield*this.pop()}}};exports.Parser=Parser}});var require_public_api=__commonJS({"node_modules/yaml/dist/public-api.js"(exports){"use strict";var composer=require_composer();
var Document=require_Document();var errors=require_errors2();var log=require_log();var identity=require_identity();var lineCounter=require_line_counter();
var parser=require_parser();function parseOptions(options2){const prettyErrors=options2.prettyErrors!==false;const lineCounter$1=options2.
lineCounter||prettyErrors&&new lineCounter.LineCounter||null;return{lineCounter:lineCounter$1,prettyErrors}}function parseAllDocuments(source,options2={}){
const{lineCounter:lineCounter2,prettyErrors}=parseOptions(options2);const parser$1=new parser.Parser(lineCounter2?.addNewLine);
const composer$1=new composer.Composer(options2);const docs=Array.from(composer$1.compose(parser$1.parse(source)));if(prettyErrors&&
lineCounter2)for(const doc of docs){doc.errors.forEach(errors.prettifyError(source,lineCounter2));doc.warnings.forEach(errors.
prettifyError(source,lineCounter2))}if(docs.length>0)return docs;return Object.assign([],{empty:true},composer$1.streamInfo())}
function parseDocument2(source,options2={}){const{lineCounter:lineCounter2,prettyErrors}=parseOptions(options2);const parser$1=new parser.
Parser(lineCounter2?.addNewLine);const composer$1=new composer.Composer(options2);let doc=null;for(const _doc of composer$1.
compose(parser$1.parse(source),true,source.length)){if(!doc)doc=_doc;else if(doc.options.logLevel!=="silent"){doc.errors.
push(new errors.YAMLParseError(_doc.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use YAM\
L.parseAllDocuments()"));break}}if(prettyErrors&&lineCounter2){doc.errors.forEach(errors.prettifyError(source,lineCounter2));
doc.warnings.forEach(errors.prettifyError(source,lineCounter2))}return doc}function parse(src,reviver,options2){let _reviver=void 0;
if(typeof reviver==="function"){_reviver=reviver}else if(options2===void 0&&reviver&&typeof reviver==="object"){options2=
reviver}const doc=parseDocument2(src,options2);if(!doc)return null;doc.warnings.forEach(warning=>log.warn(doc.options.logLevel,
warning));if(doc.errors.length>0){if(doc.options.logLevel!=="silent")throw doc.errors[0];else doc.errors=[]}return doc.toJS(
Object.assign({reviver:_reviver},options2))}function stringify(value,replacer,options2){let _replacer=null;if(typeof replacer===
"function"||Array.isArray(replacer)){_replacer=replacer}else if(options2===void 0&&replacer){options2=replacer}if(typeof options2===
"string")options2=options2.length;if(typeof options2==="number"){const indent=Math.round(options2);options2=indent<1?void 0:
indent>8?{indent:8}:{indent}}if(value===void 0){const{keepUndefined}=options2??replacer??{};if(!keepUndefined)return void 0}
if(identity.isDocument(value)&&!_replacer)return value.toString(options2);return new Document.Document(value,_replacer,options2).
toString(options2)}exports.parse=parse;exports.parseAllDocuments=parseAllDocuments;exports.parseDocument=parseDocument2;
exports.stringify=stringify}});var require_dist=__commonJS({"node_modules/yaml/dist/index.js"(exports){"use strict";var composer=require_composer();var Document=require_Document();
var Schema=require_Schema();var errors=require_errors2();var Alias=require_Alias();var identity=require_identity();var Pair=require_Pair();
var Scalar=require_Scalar();var YAMLMap=require_YAMLMap();var YAMLSeq=require_YAMLSeq();var cst=require_cst();var lexer=require_lexer();
var lineCounter=require_line_counter();var parser=require_parser();var publicApi=require_public_api();var visit=require_visit();
exports.Composer=composer.Composer;exports.Document=Document.Document;exports.Schema=Schema.Schema;exports.YAMLError=errors.
YAMLError;exports.YAMLParseError=errors.YAMLParseError;exports.YAMLWarning=errors.YAMLWarning;exports.Alias=Alias.Alias;
exports.isAlias=identity.isAlias;exports.isCollection=identity.isCollection;exports.isDocument=identity.isDocument;exports.
isMap=identity.isMap;exports.isNode=identity.isNode;exports.isPair=identity.isPair;exports.isScalar=identity.isScalar;exports.
isSeq=identity.isSeq;exports.Pair=Pair.Pair;exports.Scalar=Scalar.Scalar;exports.YAMLMap=YAMLMap.YAMLMap;exports.YAMLSeq=
YAMLSeq.YAMLSeq;exports.CST=cst;exports.Lexer=lexer.Lexer;exports.LineCounter=lineCounter.LineCounter;exports.Parser=parser.
Parser;exports.parse=publicApi.parse;exports.parseAllDocuments=publicApi.parseAllDocuments;exports.parseDocument=publicApi.
parseDocument;exports.stringify=publicApi.stringify;exports.visit=visit.visit;exports.visitAsync=visit.visitAsync}});var init_leaves=__esm({"src/redact/leaves.ts"(){"use strict"}});var import_yaml,TOML_TABLE,TOML_KEY,TOML_STRING,TOML_TOKEN;var init_config_secrets=__esm({"src/redact/config-secrets.ts"(){
"use strict";import_yaml=__toESM(require_dist(),1);init_assignments();init_leaves();init_looks();init_names2();TOML_TABLE=
/^[ \t#]*\[{1,2}([^\]\n]{1,512})\]{1,2}[ \t]*(?:#.*)?$/;TOML_KEY=/((?:[\w.-]|"[^"\n]{1,256}"|'[^'\n]{1,256}'){1,256})[ \t]{0,40}=/;
TOML_STRING=/"""([^]{0,8192}?)"""|'''([^]{0,8192}?)'''|"((?:[^"\\\n]|\\.){0,8192})"?|'([^'\n]{0,8192})'?/;TOML_TOKEN=new RegExp(
[TOML_TABLE,TOML_KEY,/([{}])/,TOML_STRING,/([\w.+/-]+)/].map(({source})=>source).join("|"),"gm")}});var init_of_use=__esm({"src/redact/of-use.ts"(){"use strict";init_config_secrets();init_redact()}});function cluster({plan}){if(!plan)return[];const nodes=`${plan.nodes.length} ${plan.nodes.length===1?"node":"nodes"}`;const versions=[
`kind ${plan.kindVersion}`,plan.kubernetesVersion&&`Kubernetes ${plan.kubernetesVersion}`];return[`**Cluster:** ${code(plan.
clusterName)}, ${inline([nodes,...versions].filter(Boolean).join(", "))}`,`**Node image:** ${code(plan.nodeImage)}`]}function host({
host:host2}){if(!host2?.engine)return[];const{provider,version,rootless,architecture,cgroupVersion,cpus,memoryBytes}=host2.
engine;const engine=`${rootless?"rootless ":""}${provider} ${version}`;const memory=`${(memoryBytes/2**30).toFixed(1)} G\
iB`;return[`**Host:** ${inline(`${engine}, ${architecture}, cgroup v${cgroupVersion}, ${cpus} CPUs, ${memory}`)}`]}function factItems(facts){
return[...cluster(facts),...host(facts)]}var init_facts=__esm({"src/bundle/summary/facts.ts"(){"use strict";init_markdown()}});var MAX_BYTES;var init_page=__esm({"src/bundle/summary/page.ts"(){"use strict";init_markdown();MAX_BYTES=256*1024}});var init_cluster2=__esm({"src/bundle/summary/cluster.ts"(){"use strict";init_text();init_describe();init_facts();init_markdown();
init_page()}});var init_creation=__esm({"src/bundle/summary/creation.ts"(){"use strict";init_annotation();init_text();init_facts();init_markdown();
init_page()}});function forShowing(redact){return text=>withoutSplitWords(redact(printable(redact(text))))}var init_report=__esm({"src/\
bundle/report.ts"(){"use strict";init_describe();init_files();init_judge();init_log();init_annotation();init_format();init_publish();
init_of_use();init_redact();init_stage();init_cluster2();init_creation();init_text()}});var require_crypto=__commonJS({"builtin:crypto"(exports,module){module.exports=__require("node:crypto")}});var SCRIPT,STYLE;var init_assets=__esm({"src/bundle/page/assets.ts"(){"use strict";SCRIPT='"use strict";(()=>{function O\
(e){return/^\\S+ ([^\\s/]+)\\//.exec(e)?.[1]}var a=JSON.parse(document.getElementById("data")?.textContent??""),He=document\
.querySelectorAll("script.log"),re=new Map(a.logs.map(({file:e},t)=>[e,He[t]])),ne=new Map;function H(e){return re.has(e\
)}function _(e){let t=ne.get(e)??JSON.parse(re.get(e)?.textContent??"[]");return ne.set(e,t),t}function L(e,...t){return\
 t.some(n=>n?.toLowerCase().includes(e))}function g(e){return e.replace(/^((?:attempts\\/\\d+\\/)?)[^/]+\\/pods\\/([^/_]+)_([\
^/_]+)_[^/]+/,"$1$2/$3")}function o(e,t={},...n){let r=document.createElement(e);for(let[i,s]of Object.entries(t))r.setA\
ttribute(i,s);return r.append(...n.filter(i=>i!==!1&&i!==void 0)),r}function l(e,...t){return o("span",{class:e},...t)}f\
unction m(e,t,n){let r=o("button",{type:"button",class:e},t);return r.addEventListener("click",n),r}function S(e){return\
 e.split(/`([^`]+)`/).map((t,n)=>n%2===1?o("code",{},t):t)}function f(e){return new Date(e).toISOString().slice(11,19)}f\
unction x(e,t){return`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`}function R(e,t,n,r){let i=0,s=m("more","",()=>{let \
c=s.previousElementSibling;d(i+4*n-1),c?.nextElementSibling?.querySelector("summary, button")?.focus()});function d(c){s\
.remove();for(let u of t.slice(i,c+1))e.append(r(u));i=Math.max(i,c+1),s.textContent=`Show more (${(t.length-i).toLocale\
String("en")} left)`,i<t.length&&e.append(s)}return e.replaceChildren(),d(n-1),d}var _e=new RegExp([String.raw`^(?:panic\
|fatal error|fatal): `,String.raw`^thread \'.{0,200}panicked at `,String.raw`^Exception in thread |^\\s{0,8}Caused by: \\S|\
^APPLICATION FAILED TO START`,String.raw`^(?:Uncaught )?(?:[\\w$]{1,80}[.:\\\\]{1,2}){0,12}\\w{1,80}(?:Error|Exception|Refus\
ed|Denied|NotFound|Configured)(?: \\[\\w{1,80}\\])?(?::|$)`,String.raw`^Unhandled [eE]xception|^ {0,8}---> \\w`,String.raw`^\
\\S{1,300}:\\d{1,6}:in .{1,2000}\\([A-Z][\\w:]{1,100}\\)$`,String.raw`^(?:PHP )?(?:Fatal|Parse) error: `,String.raw`^terminat\
e called |^ {0,4}what\\(\\): |Assertion .{1,300} failed|^Segmentation fault|ERROR: \\w{1,20}Sanitizer`,String.raw`^ {0,4}\\*\
\\* \\([\\w.]{1,80}\\) `,String.raw`^exec \\S{1,300}: `].join("|")),De=/\\b(?:level|lvl|severity|levelname)"?[=:] ?"?([a-z]{1,\
11}|[1-6]0\\b)/i,Pe=/^([IWEF])\\d{4} |(?:^|[\\s[|])(TRACE|DEBUG|INFO|NOTICE|LOG|WARN(?:ING)?|ERRO?R?|SEVERE|FATAL?|CRIT(?:I\
CAL)?|PANIC)(?=[\\s\\]:|[]|$)|[[\\t](debug|info|notice|Note|warn|Warning|error|crit|alert|emerg|fatal|panic)[\\]\\t]|^([Ee]rr\
or|[Ff]atal|[Ww]arning|fail|crit|info|warn)\\b/,We=100,Ue=/^(?:npm (?:ERR!|error)|make(?:\\[\\d+\\])?: \\*\\*\\*|error Command \
failed|Traceback \\(most|note: run with|FAIL\\b\\s*\\S*\\s*\\S*$)|^(?:\\W{0,3}\\w{0,12}\\W{0,3})(?:exit (?:status|code) \\d+|Abort\
ing|Aborted|exiting)\\W*$|\\] Aborting$|exited with (?:exit )?(?:code|status) \\d+\\W*$/i,je=/\\b(?:errors?|fail(?:ed|ure|s)?\
|cannot|can\'t|could not|couldn\'t|unable to|denied|refused|forbidden|unauthorized|not found|no such|invalid|illegal|unkno\
wn (?:flag|option|command)|unrecognized|not (?:defined|set|permitted|specified)|is required|must (?:be|specify)|missing|\
timed out|already in use|no space left|read-only file|unbound variable|bad address|too many open|out of memory|killed)\\b\
/i,Be=/\\b(?:0|no|without) (?:errors?|fail)|(?:errors?|failed|failures)"?[=:] ?(?:0|null|nil|<nil>|"")/i,ze=/^(?:\\s|gorou\
tine \\d|created by |[\\w./*()[\\]-]{1,300}\\(.{0,300}\\)$|#\\d{1,4} |\\[signal |[}\\]]|r\\w{1,5} {2,}0x)/;function qe(e){return/\
^(?:f$|fata|crit|d?panic|emerg|alert|60)/i.test(e)?4:/^(?:e$|err|severe|fail|50)/i.test(e)?3:0}function Ze(e){return ze.\
test(e)}function oe(e){if(_e.test(e))return 4;if(/^\\s/.test(e))return 0;if(Ue.test(e))return 1;let t=De.exec(e)?.[1]??Pe\
.exec(e.slice(0,We))?.slice(1).find(Boolean);return t?qe(t):/^(?:--- FAIL|FAILED |not ok )/.test(e)?3:je.test(e)&&!Be.te\
st(e)&&!Ze(e)?2:0}var Ge=/^(?:[^\\t]{1,200}\\t[^\\t]{0,200}\\t)?(\\d{4}-\\d\\d-\\d\\dT[\\d:.]{8,18}(?:Z|[+-]\\d\\d:?\\d\\d))/,Ye=/^([A\
-Z][a-z]{2}) ([ \\d]?\\d) (\\d\\d:\\d\\d:\\d\\d(?:\\.\\d+)?) /,Je=/^[IWEF](\\d\\d)(\\d\\d) (\\d\\d:\\d\\d:\\d\\d(?:\\.\\d+)?) /,Ve="JanFebMarA\
prMayJunJulAugSepOctNovDec";function Xe(e){let t=Date.parse(e??"");return t>864e5?t:void 0}function Ke(e){return Xe(Ge.e\
xec(e)?.[1])}function ie(e,t){let[,n,r,i]=Ye.exec(e)??Je.exec(e)??[];if(n===void 0)return Ke(e);let s=/\\d/.test(n)?Numbe\
r(n)-1:Ve.indexOf(n)/3,d=Date.parse(`1970-01-01T${i}Z`),c=new Date(t).getUTCFullYear();return[c-1,c,c+1].map(u=>Date.UTC\
(u,s,Number(r))+d).find(u=>s>=0&&Math.abs(u-t)<=183*864e5)}var et=/^\\d{4}-\\d\\d-\\d\\dT(\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,3})?)\\d*Z s\
td(?:out|err) [FP] ?/,tt=/^[A-Z][a-z]{2} [ \\d]?\\d ([\\d:.]{8,15}) \\S+ (\\S+: )/,se=o("h2",{id:"log-name"}),ae=o("p",{class\
:"muted"}),D=o("input",{type:"search",placeholder:"Filter lines","aria-label":"Filter lines"}),v=o("div",{class:"lines",\
tabindex:"0",role:"region","aria-label":"Log lines"}),E=o("dialog",{"aria-labelledby":"log-name"},o("header",{},o("div",\
{},se,ae),D,m("","Close",()=>E.close())),v);E.addEventListener("click",({target:e})=>e===E&&E.close());function nt({numb\
er:e,text:t},n){let[r="",i,s=""]=et.exec(t)??tt.exec(t)??[],d=t.slice(r.length),c={class:oe(d)>=3?"line error":"line","d\
ata-line":String(e)},u=l("",i!==void 0&&l("muted",`${i} ${s}`),d);return o("div",n?{...c,"aria-current":"true"}:c,u)}fun\
ction rt(e,t){let n=`Lines ${e} to ${t} did not fit in this page. They are in the log file.`;return e<=t&&o("div",{class\
:"gap"},n)}function ot(e,t,n=""){let r=e.filter(({text:i})=>(ie(i,a.near)??1/0)<t+1e3);return r.findLast(({text:i})=>i.i\
ncludes(n))??r.at(-1)??e[0]}function N({file:e,line:t,at:n,naming:r},i=""){let s=_(e).flatMap(({first:u,lines:p})=>p.map\
((w,y)=>({number:u+y,text:w}))),d=t??(n===void 0?void 0:ot(s,n,r)?.number);function c(){let u=D.value.toLowerCase(),p=s.\
filter(({text:M})=>L(u,M)),w=p.flatMap((M,Z)=>[!u&&rt((p[Z-1]?.number??0)+1,M.number-1),nt(M,M.number===d)]),y=p.length=\
==0&&o("div",{class:"gap"},u?"No line matches.":"It is empty.");v.replaceChildren(o("div",{},y,...w));let b=v.querySelec\
tor("[aria-current]");b?b.scrollIntoView({block:"center"}):v.scrollTop=u?0:v.scrollHeight}se.textContent=g(e),ae.textCon\
tent=`${g(e)===e?"":`${e} \\xB7 `}${x(s.at(-1)?.number??0,"line")}`,D.value=i,D.oninput=c,E.showModal(),c(),v.focus()}fun\
ction $(e,t){return e&&H(e.file)?m("link",t,()=>N(e)):void 0}var de={exists:"exists",running:"running",completed:"comple\
ted",logging:"first to last log line",unready:"not ready",failed:"ended in failure"},ce={note:["",""],gone:["\\u25AA","de\
leted"],restart:["\\u21BB","restart"],warning:["\\u25B2","warning"],failure:["\\u2715","failure"]},it=[1,2,5,10,15,30,60,12\
0,300,600,900,1800,3600,7200,21600,86400],le=100,Y=a.rows.flatMap(({bars:e,moments:t})=>[...e.flatMap(({from:n,to:r})=>[\
n,r]),...t.flatMap(({at:n,until:r})=>[n??[],r??[]].flat())]),T=Y.reduce((e,t)=>Math.min(e,t),1/0),F=Y.reduce((e,t)=>Math\
.max(e,t),T+1e3)-T,P=Y.length>0;function ue(e){return T+e*F}function I(e){return Math.min(100,Math.max(0,100*(e-T)/F))}f\
unction A(e,t,n){return e.style.left=`${I(t)}%`,n!==void 0&&(e.style.width=`${I(n)-I(t)}%`),e}function me(e){let t=F*le/\
Math.max(e,le),n=it.map(s=>s*1e3).find(s=>s>=t)??t,r=Math.ceil(T/n)*n,i=Math.floor((T+F-t/2-r)/n)+1;return Array.from({l\
ength:i},(s,d)=>A(l("tick",f(r+d*n)),r+d*n))}function W({tone:e}){return o("span",{class:`sign ${e}`,"aria-hidden":"true\
"},ce[e][0])}function J({at:e,until:t}){return e===void 0?"":t===void 0||f(t)===f(e)?f(e):`${f(e)}\\u2013${f(t)}`}functio\
n G(e,t){let{place:n,text:r}=e,i=A(W(e),t);return i.title=`${J(e)} ${r}`,n&&H(n.file)&&i.addEventListener("click",s=>{s.\
preventDefault(),N(n)}),i}function st(e){let{at:t,until:n=0,tone:r}=e;return t===void 0||r==="note"?[]:n-t<1e3?[G(e,t)]:\
[A(l("repeats"),t,n),G(e,t),G(e,n)]}function at(e){let t=l("curve"),n=i=>`${I(e.at(i)?.[0]??0)}% 100%`,r=e.map(([i,s])=>\
`${I(i)}% ${100-s*100}%`);return t.style.clipPath=`polygon(${[n(0),...r,n(-1)].join()})`,t}function fe({bars:e,moments:t\
,curve:n}){let{from:r,to:i}=a.job;return o("span",{class:"track","aria-hidden":"true"},r!==void 0&&A(l("outside"),T,r),i\
!==void 0&&A(l("outside"),i,T+F),n&&at(n),...e.map(s=>{let d=`${f(s.from)}\\u2013${f(s.to)} ${de[s.tone]}`;return A(o("sp\
an",{class:`bar ${s.tone}`,title:d}),s.from,s.to)}),...t.flatMap(st))}function pe(){let e=new Set(a.rows.flatMap(({bars:\
r,moments:i})=>[...r,...i].map(({tone:s})=>s))),t=Object.entries(de).filter(([r])=>e.has(r)),n=Object.entries(ce).filter\
(([r])=>e.has(r)&&r!=="note");return o("p",{class:"legend"},...t.map(([r,i])=>l("",l(`bar ${r}`),i)),...n.map(([r,[,i]])\
=>l("",W({tone:r}),i)),a.job.from!==void 0&&l("",l("outside"),"outside the job\'s steps"))}var lt=200,dt=64,j=new Map;for\
(let[e,{about:t}]of a.cards.entries())for(let n of t)j.has(n)||j.set(n,e);function V({bars:e,moments:t}){let n=(r=1/0)=>\
r>=(a.job.from??0);return e.some(({tone:r,to:i})=>(r==="unready"||r==="failed")&&n(i))||t.some(({tone:r,at:i,until:s})=>\
r!=="note"&&r!=="gone"&&n(s??i))}function ge(e){return j.get(e.name)??(V(e)?j.get(e.workload??""):void 0)}function he({a\
bout:e},t){return e.includes(t.name)||e.includes(t.workload??"")&&V(t)}function ct(e){return e.isMachine?e.curve?-2:-1:g\
e(e)??a.cards.length+(V(e)?0:1)}var U=a.rows.map(e=>({row:e,rank:ct(e),from:e.bars[0]?.from??0})).sort((e,t)=>e.rank-t.r\
ank||(e.rank<0?0:e.from-t.from)).map(({row:e})=>e),k=U,be,B=1,Le=o("span",{class:"muted",role:"status"}),h=l("track"),xe\
=l(""),Ee=o("div",{class:"cursor","aria-hidden":"true"},xe),z=o("div"),ut=o("div",{class:"axis","aria-hidden":"true"},l(\
"label","Time in UTC"),h),we=o("div",{class:"sheet"},ut,z,Ee),C=o("div",{class:"frame"},we);function Te(e){let t=(C.scro\
llLeft+(C.clientWidth-h.offsetLeft)/2)/h.offsetWidth;B=Math.min(dt,Math.max(1,e)),C.style.setProperty("--zoom",String(B)\
),C.scrollLeft=t*h.offsetWidth-(C.clientWidth-h.offsetLeft)/2}var mt=m("","Zoom in",()=>Te(B*2)),ft=m("","Zoom out",()=>\
Te(B/2)),X=o("section",{id:"timeline",...!P&&{hidden:""}},o("header",{},o("h2",{},"Timeline"),Le,ft,mt),C,pe());new Resi\
zeObserver(()=>P&&h.replaceChildren(...me(h.offsetWidth))).observe(h);we.addEventListener("pointermove",({clientX:e})=>{\
let{left:t,width:n}=h.getBoundingClientRect(),r=Math.min(1,Math.max(0,(e-t)/n));Ee.style.left=`${h.offsetLeft+r*n}px`,xe\
.textContent=f(ue(r))});z.addEventListener("keydown",e=>{let t=e.target.closest("summary")?.parentElement,n={ArrowDown:t\
?.nextElementSibling,ArrowUp:t?.previousElementSibling}[e.key];n&&(e.preventDefault(),(n.querySelector("summary")??n).fo\
cus())});function pt(e){let t=l("",e.text," ",$(e.place,"Open the log"));return o("li",{},l("muted",J(e)),W(e),t)}functi\
on gt({name:e,workload:t,moments:n,logs:r}){let i=r.map(s=>$({file:s},g(s).split("/").slice(-2).join("/")));return o("di\
v",{class:"history"},o("h3",{},e,t!==void 0&&t!==e&&l("muted",` of ${t}`)),o("ul",{},...n.map(pt)),i.length>0&&o("p",{cl\
ass:"links"},l("muted","Logs:"),...i))}function ht(e){let[,t="",n="",r=e.name]=/^(\\S+ )([^/]*\\/)?(.*)$/.exec(e.name)??[]\
,i=ge(e),s=o("span",{class:"label",title:`${e.name}\n${e.status}`},l("name",l("muted",t==="pod "?"":t,n),r),i!==void 0&&o\
("span",{class:"number",title:`Finding ${i+1}`},String(i+1)),l("status",e.status)),d=o("details",{class:"row"},o("summar\
y",{},s,fe(e)));return d.addEventListener("toggle",()=>d.append(gt(e)),{once:!0}),d}function bt(e,{namespace:t,text:n}){\
return(!t||O(e.name)===t||e.name===`namespace ${t}`)&&L(n,e.name,e.workload,e.status,...e.moments.map(r=>r.text))}functi\
on ye(e){k=U.filter(n=>n.isMachine||bt(n,e)),be=R(z,k,lt,ht);let t=x(U.length,"row");Le.textContent=k.length<U.length?`$\
{k.length} of ${t}`:`${t}, those with trouble first`}function Me(e){return P&&k.some(t=>he(e,t))}function Oe(e){let t=k.\
findIndex(r=>he(e,r));be(t);let n=z.children[t];n?.setAttribute("open",""),n?.querySelector("summary")?.focus(),X.scroll\
IntoView()}var Lt=2,xt=8,Et={done:["\\u2713","done"],failed:["\\u2715","failed"],unfinished:["\\u2026","did not finish"]},K\
=o("div",{class:"cards"}),Q=o("section",{id:"findings","aria-label":"Findings"},K);function wt({text:e,...t}){let n=`${g\
(t.file)}, line ${t.line}`,r=e!==void 0&&o("pre",{},e);return o("div",{class:"evidence"},$(t,n)??l("muted",n),r)}functio\
n Tt(e,t){let{title:n,object:r,remark:i,isPast:s,detail:d,quoted:c,evidence:u,fix:p,notes:w}=e,y=o("h2",{},l("number",St\
ring(a.cards.indexOf(e)+1)),n,r!==void 0&&o("code",{},r),i!==void 0&&l("remark",i)),b=w?.items.map(Fe=>o("li",{},...S(Fe\
)))??[],M=o("div",{class:"body"},c.length>0&&o("pre",{},c.join(`\n`)),...u.map(wt),p!==""&&o("p",{class:"fix"},o("strong"\
,{},"Fix: "),...S(p)),b.length>0&&o("div",{},o("h3",{},w?.heading),o("ul",{},...b)),Me(e)&&m("link","Show on the timelin\
e",()=>Oe(e))),Z=o("summary",{},y,o("p",{},...S(d)));return o("details",{class:s?"card past":"card",...t&&{open:""}},Z,M\
)}function Se({namespace:e,text:t}){let n=a.cards.filter(({title:i,object:s,detail:d,fix:c,quoted:u,evidence:p,notes:w,a\
bout:y})=>(!e||y.some(b=>O(b)===e))&&L(t,i,s,d,c,...u,...p.map(b=>b.text),...w?.items??[]));R(K,n,xt,i=>Tt(i,n.indexOf(i\
)<Lt));let r=a.cards.length-n.length;r>0&&K.append(o("p",{class:"muted"},`The filter hides ${r} of the findings.`))}func\
tion yt({name:e,outcome:t,place:n}){let[r,i]=Et[t],s=o("span",{class:"sign",role:"img","aria-label":i,title:i},r);return\
 o("li",{class:t},s,$(n,e)??e)}function Re({name:e,steps:t}){return o("div",{class:"creation"},o("h3",{},e),o("ol",{},..\
.t.map(yt)))}var Mt=40,ve=l("muted"),$e=o("div",{class:"files"}),Ot=`${x(a.logsLeftOut,"more log")} did not fit in this \
page, or could not be read.`,Ae=o("section",{id:"logs",...a.logs.length+a.logsLeftOut===0&&{hidden:""}},o("header",{},o(\
"h2",{},"Logs"),ve),$e,a.logsLeftOut>0&&o("p",{class:"muted"},Ot));function St(e,t){return _(e).reduce((n,{lines:r})=>n+\
r.filter(i=>L(t,i)).length,0)}function Rt({file:e,lines:t,isWhole:n},r,i){let s=r>0?x(r,"matching line"):`${x(t,"line")}\
${n?"":", in part"}`,d=m("link",g(e),()=>N({file:e},r>0?i:""));return o("div",{},d,l("muted",s))}function Ce({namespace:\
e,text:t}){let n=a.logs.filter(({file:r})=>!e||r.includes(`/pods/${e}_`)).map(r=>({log:r,matches:t?St(r.file,t):0})).fil\
ter(({log:r,matches:i})=>i>0||L(t,r.file,g(r.file))).sort((r,i)=>r.log.file.split("/").length-i.log.file.split("/").leng\
th);R($e,n,Mt,({log:r,matches:i})=>Rt(r,i,t)),ve.textContent=`${n.length<a.logs.length?`${n.length} of `:""}${x(a.logs.l\
ength,"file")}`}var ke=[...new Set(a.rows.flatMap(({name:e})=>O(e)??[]))].sort(),ee=o("select",{"aria-label":"Namespace"\
,...ke.length===0&&{hidden:""}},o("option",{value:""},"All namespaces"),...ke.map(e=>o("option",{},e))),q=o("input",{typ\
e:"search","aria-label":"Filter by text","aria-keyshortcuts":"/",placeholder:"Filter by text, in the logs too ( / )"});f\
unction te(){let e={namespace:ee.value,text:q.value.trim().toLowerCase()};ye(e),Se(e),Ce(e)}ee.addEventListener("input",\
te);q.addEventListener("input",te);document.addEventListener("keydown",e=>{e.key!=="/"||e.target instanceof HTMLInputEle\
ment||(e.preventDefault(),(E.open?E.querySelector("input"):q)?.focus())});var Ne=o("section",{id:"stages"},o("header",{}\
,o("h2",{},"Stages")),...a.creations.map(Re));Q.hidden=a.cards.length===0;Ne.hidden=a.creations.length===0;var Ie=Object\
.entries({Findings:Q,Stages:Ne,Timeline:X,Logs:Ae}),vt=Ie.map(([e,{id:t,hidden:n}])=>!n&&o("a",{href:`#${t}`},e));docume\
nt.title=`${a.title} \\xB7 kind-setup`;te();document.body.append(o("header",{class:"top"},o("strong",{},"kind-setup"),o("\
nav",{},...vt),ee,q),o("main",{},o("h1",{},a.title),o("p",{class:"muted"},...S(a.checked.join(" "))),...Ie.map(([,e])=>e\
)),o("footer",{class:"muted"},...a.facts.map(e=>l("",e))),E);})();\n';STYLE=':root{color-scheme:light dark;--page: light\
-dark(#f7f8fa, #12151b);--paper: light-dark(#ffffff, #1a1e26);--shade: light-dark(#eef0f4, #252a35);--line: light-dark(#\
d9dde4, #343b49);--text: light-dark(#1c2230, #e3e7ee);--muted: light-dark(#5a6475, #9ca6b7);--blue: light-dark(#1d5bc7, \
#80b1ff);--green: light-dark(#237a49, #63c98d);--amber: light-dark(#a35f00, #f0b441);--red: light-dark(#c4262e, #ff8080)\
;--mono: 12.5px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;scroll-padding-top:64px}\
*{box-sizing:border-box}[hidden]{display:none!important}body{margin:0;background:var(--page);color:var(--text);font:14px\
/1.5 system-ui,Segoe UI,Liberation Sans,sans-serif}h1,h2,h3,p,ul,ol,pre{margin:0}h1{font-size:24px}h2{font-size:16px}h3{\
font-size:13px}code,pre{font:var(--mono);overflow-wrap:anywhere}code{padding:1px 4px;border-radius:4px;background:var(--\
shade)}pre{padding:8px 12px;border-radius:6px;background:var(--shade);white-space:pre-wrap}button,input,select{padding:4\
px 10px;border:1px solid var(--line);border-radius:6px;background:var(--paper);color:inherit;font:inherit}::placeholder{\
color:var(--muted)}button,summary{cursor:pointer}a,.link{padding:0;border:0;background:none;color:var(--blue);text-align\
:left;text-decoration:none;overflow-wrap:anywhere;&:hover{text-decoration:underline}}:focus-visible{outline:2px solid va\
r(--blue);outline-offset:1px}.muted{color:var(--muted)}.more{position:sticky;left:8px;justify-self:start;margin:8px}.num\
ber{flex:none;min-width:18px;padding:0 5px;border-radius:9px;background:var(--red);color:var(--paper);font-size:11px;fon\
t-weight:700;line-height:18px;text-align:center}.top,main,footer{padding-inline:max(16px,50% - 680px)}.top{position:stic\
ky;top:0;z-index:5;display:flex;flex-wrap:wrap;gap:8px;align-items:center;padding-block:8px;border-bottom:1px solid var(\
--line);background:var(--paper);nav{display:flex;flex:1;gap:16px;margin-left:16px}input{width:280px}select{max-width:220\
px}}main{padding-top:20px}footer{display:grid;padding-block:24px;font-size:12px;overflow-wrap:anywhere}section{margin-to\
p:20px;>header{display:flex;gap:8px;align-items:baseline;margin-bottom:8px;span{flex:1}}}.card,.creation,.frame,.files{b\
order:1px solid var(--line);border-radius:8px;background:var(--paper)}.cards{display:grid;grid-template-columns:minmax(0\
,1fr);gap:8px}.card{overflow-wrap:anywhere;summary{position:relative;display:block;padding:10px 40px 10px 42px;border-ra\
dius:8px;&:after{content:"";position:absolute;top:16px;right:18px;padding:3px;border:solid var(--muted);border-width:0 2\
px 2px 0;rotate:45deg}}&[open] summary:after{rotate:225deg}h2{display:flex;flex-wrap:wrap;gap:2px 8px;align-items:center\
;margin-bottom:2px;font-size:15px}.number{position:absolute;top:12px;left:13px}&.past .number{background:var(--muted)}.r\
emark{padding:0 8px;border:1px solid var(--line);border-radius:10px;color:var(--muted);font-size:12px;font-weight:400}.b\
ody{display:grid;gap:8px;padding:0 16px 12px 42px;>.link{justify-self:start}}.fix{padding-left:10px;border-left:3px soli\
d var(--green)}ul{padding-left:18px}}.creation{margin-bottom:8px;padding:10px 14px;ol{display:flex;flex-wrap:wrap;gap:8p\
x;margin-top:6px;padding:0}li{display:flex;gap:6px;padding:4px 12px;border:1px solid transparent;border-radius:16px;back\
ground:var(--shade)}.link{color:inherit}.done .sign{color:var(--green)}.failed,.unfinished{border-color:currentColor;col\
or:var(--red);font-weight:600}.unfinished{color:var(--amber)}}.frame{--label: min(440px, 45cqw);container-type:inline-si\
ze;max-height:calc(100vh - 150px);overflow:auto;scroll-padding-top:28px;font-size:13px}.sheet{position:relative;width:ca\
lc(var(--label) + (100cqw - var(--label)) * var(--zoom, 1));overflow:clip}.axis,.row summary{display:flex;height:26px}.l\
abel{position:sticky;left:0;z-index:2;display:flex;flex:none;gap:6px;align-items:center;width:var(--label);padding:0 10p\
x;border-right:1px solid var(--line);background:inherit;white-space:nowrap;.name,.status{overflow:hidden;text-overflow:e\
llipsis}.status{flex:none;max-width:45%;margin-left:auto;color:var(--muted);font-size:12px}}.track{position:relative;fle\
x:1;margin:0 14px;>*{position:absolute;top:50%;translate:0 -50%}.sign{translate:-50% -50%;text-shadow:0 0 2px var(--pape\
r),0 0 2px var(--paper),0 0 2px var(--paper)}.restart{translate:-100% -50%}.failure{translate:0 -50%}.warning,.repeats{t\
op:78%}.outside{height:100%}}.axis{position:sticky;top:0;z-index:3;border-bottom:1px solid var(--line);background:var(--\
paper);color:var(--muted);font-size:12px}.tick{padding-left:4px;border-left:1px solid var(--line);line-height:26px}.curs\
or{position:absolute;inset-block:0;z-index:3;display:none;border-left:1px solid var(--blue);pointer-events:none;span{pos\
ition:sticky;top:3px;display:block;padding:0 4px;border-radius:4px;background:var(--blue);color:var(--paper);font-size:1\
2px;translate:-100% 0}}.sheet:has(.track:hover) .cursor{display:block}.row{border-bottom:1px solid var(--shade);summary{\
background:var(--paper);outline:0}summary:hover,&[open] summary{background:var(--shade)}summary:focus-visible .label{out\
line:2px solid var(--blue);outline-offset:-2px}}.bar{min-width:3px;height:10px;border-radius:3px;&.exists{height:2px;bac\
kground:light-dark(#a9b1bf,#5d6779)}&.running{background:light-dark(#8fd0a9,#34805a)}&.completed,&.logging{background:li\
ght-dark(#a9c3ee,#43659c)}&.unready{background:repeating-linear-gradient(135deg,light-dark(#f3c56b,#a87a1e) 0 4px,light-\
dark(#fbe7bd,#6b4f17) 4px 7px)}&.failed{background:light-dark(#f0a0a0,#a5454b)}}.outside{background:light-dark(#1c22300d\
,#00000038)}.curve{width:100%;height:20px;background:light-dark(#b9c6dc,#3f4d68)}.repeats{border-top:2px dotted var(--am\
ber)}.sign{font-weight:700;text-align:center;&.failure{z-index:1;color:var(--red)}&.warning{color:var(--amber);font-size\
:11px}&.restart{color:var(--blue)}&.gone{color:var(--muted)}}.history{position:sticky;left:0;display:grid;gap:4px;width:\
100cqw;padding:8px 16px 10px;overflow-wrap:anywhere;ul{padding:0}li{display:grid;grid-template-columns:124px 20px minmax\
(0,1fr);align-items:baseline;font-variant-numeric:tabular-nums}}.links,.legend{display:flex;flex-wrap:wrap;gap:2px 14px}\
.legend{margin-top:6px;color:var(--muted);font-size:12px;>span{display:flex;gap:5px;align-items:center}.bar,.outside{wid\
th:18px}.outside{height:14px;border:1px solid var(--line)}}.files{display:grid;grid-template-columns:repeat(auto-fill,mi\
nmax(min(100%,520px),1fr));gap:2px 32px;padding:10px 14px;font-size:13px;>div{display:flex;gap:12px;align-items:baseline\
;justify-content:space-between}span{white-space:nowrap}}dialog{width:min(1400px,96vw);max-width:none;height:90vh;padding\
:0;border:1px solid var(--line);border-radius:10px;background:var(--paper);color:inherit;&[open]{display:flex;flex-direc\
tion:column}&::backdrop{background:#0009}header{display:flex;flex-wrap:wrap;gap:8px;align-items:center;padding:10px 14px\
;border-bottom:1px solid var(--line);overflow-wrap:anywhere;div{flex:1 1 300px}p{font-size:12px}}}.lines{flex:1;overflow\
:auto;overscroll-behavior:contain;outline-offset:-2px;font:var(--mono)}.line{display:flex;padding-right:12px;white-space\
:pre-wrap;overflow-wrap:anywhere;&:before{content:attr(data-line);flex:none;width:64px;padding-right:14px;box-sizing:bor\
der-box;color:var(--muted);text-align:right}&.error{color:var(--red)}&[aria-current]{background:light-dark(#fff3c9,#3d35\
15);box-shadow:inset 3px 0 var(--amber)}}.gap{padding:6px 64px;background:var(--shade);color:var(--muted)}\n'}});function embedded(data){return JSON.stringify(data,null,1).replace(/\n +/g,"\n").replaceAll("<","\\u003c")}function hashOf(source){
return`'sha256-${(0,import_node_crypto.createHash)("sha256").update(source).digest("base64")}'`}function htmlOf(data,logs){
const policy=["default-src 'none'",`script-src ${hashOf(SCRIPT)}`,`style-src ${hashOf(STYLE)}`,"base-uri 'none'","form-a\
ction 'none'","require-trusted-types-for 'script'"];const parts=[`${DOCTYPE}
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>kind-setup</title>
<style>${STYLE}</style>
<body>
<noscript>This page needs JavaScript. <code>kind-setup diagnose</code> prints the same findings.</noscript>
<script type="application/json" id="data">${embedded(data)}</script>
`,...logs.flatMap(json=>['<script type="application/json" class="log">',json,"</script>\n"]),`<script>${SCRIPT}</script>\

`];return Buffer.concat(parts.map(part=>typeof part==="string"?Buffer.from(part):part))}var import_node_crypto,DOCTYPE;var init_html=__esm(
{"src/bundle/page/html.ts"(){"use strict";import_node_crypto=__toESM(require_crypto(),1);init_assets();DOCTYPE="<!doctyp\
e html>"}});function cardOfFinding(finding){const{object,detail,fix,lastLines,until,affected=[],evidence=[]}=finding;const[ours="",...said]=detail.
split("\n");const quoted2=[...said,...lastLines];return{title:titleOf(finding),object,remark:pastnessOf(finding),isPast:until!==
void 0,detail:ours,quoted:quoted2,evidence:evidence.map(line=>quoted2.length>0?{file:line.file,line:line.line}:line),fix,
notes:{heading:"Also affected",items:affected},about:[object,...affected].map(line=>line.replace(/(?: \(|: ).*/s,""))}}function cardOfDiagnosis(diagnosis){
const{cause,confidence,title,detail,fix,evidence,suspects,config}=diagnosis;const sentences=[detail,whatFailed(diagnosis),
config&&`It comes from ${configPlace(config)}.`];return{title,object:cause,remark:confidence==="likely"&&cause!=="unknow\
n"?"likely, not certain":void 0,detail:sentences.filter(Boolean).join(" "),quoted:[],evidence,fix,notes:{heading:"Also s\
uspect",items:suspects},about:[]}}var init_cards=__esm({"src/bundle/page/cards.ts"(){"use strict";init_describe();init_annotation()}});function costOf(line=""){return Math.min(line.length,MAX_SHOWN_LENGTH)+COST_OF_A_LINE}function around(lines,reach){return new Set(
lines.flatMap(line=>Array.from({length:2*reach+1},(_,step)=>line-reach+step)))}function stretchesOf(numbered){const stretches=[];
for(const[number,line]of numbered){const last=stretches.at(-1);if(last&&last.first+last.lines.length===number)last.lines.
push(line);else stretches.push({first:number,lines:[line]})}return stretches}function fitToShow(lines,{redact,isDone}){const redacted=isDone?
lines:redact(withSplitLinesJoined(lines.join("\n"))).split("\n");const plain=redacted.map(line=>printable(line.replace(/\r$/,
"")).replaceAll("\n"," "));const safe=plain.some((line,index)=>line!==redacted[index])?redact(plain.join("\n")).split("\n"):
plain;return safe.map(line=>line.length>MAX_SHOWN_LENGTH?`${line.slice(0,MAX_SHOWN_LENGTH)} [\u2026]`:line)}var MAX_SHOWN_LENGTH,
COST_OF_A_LINE,LINES_AROUND_CITED,MARGIN_LINES,Excerpt;var init_excerpt=__esm({"src/bundle/page/excerpt.ts"(){"use stric\
t";init_text();init_split_lines();MAX_SHOWN_LENGTH=4e3;COST_OF_A_LINE=40;LINES_AROUND_CITED=20;MARGIN_LINES=120;Excerpt=
class{constructor(allowance,cited,redaction){this.allowance=allowance;this.cited=cited;this.redaction=redaction;this.margin=
redaction.isDone?0:MARGIN_LINES;this.nearCited=around(cited,LINES_AROUND_CITED+this.margin)}allowance;cited;redaction;count=0;held=new Map;margin;nearCited;lastOfHead=0;firstOfTail=1;cost=0;read(line){
this.held.set(++this.count,line);this.cost+=costOf(line);if(this.firstOfTail===this.count&&this.cost<=this.allowance/4)this.
lastOfHead=this.firstOfTail++;while(this.cost>this.allowance&&this.firstOfTail<this.count){this.cost-=costOf(this.held.get(
this.firstOfTail));const passed=this.firstOfTail++-this.margin;if(passed>this.lastOfHead+this.margin&&!this.nearCited.has(
passed))this.held.delete(passed)}}stretches(){const cited=around(this.cited,LINES_AROUND_CITED);const numbered=stretchesOf(
this.held).flatMap(({first,lines})=>fitToShow(lines,this.redaction).map((line,index)=>[first+index,line]));return stretchesOf(
numbered.filter(([at])=>at<=this.lastOfHead||at>=this.firstOfTail||cited.has(at)))}}}});var KINDS_STEPS,STEP,OUTCOMES,WAITING2,MAX_CREATIONS,StepReader;var init_steps=__esm({"src/bundle/page/steps.ts"(){"use \
strict";init_job_log();KINDS_STEPS=["Ensuring node image","Preparing nodes","Configuring the external load balancer","Wr\
iting configuration","Creating kubeadm config","Starting control-plane","Installing CNI","Installing StorageClass","Join\
ing more control-plane nodes","Joining worker nodes","Waiting(?= \u2264)"];STEP=new RegExp(`([\u2022\u2713\u2717]) (${KINDS_STEPS.
join("|")})`);OUTCOMES={"\u2713":"done","\u2717":"failed"};WAITING2="Waiting until ready";MAX_CREATIONS=5;StepReader=class{constructor(file,job){
this.file=file;this.job=job}file;job;creations=[];read(text,line){if(this.job!==void 0&&(jobOfLine(text)??this.job)!==this.
job)return;const[,sign="",name]=STEP.exec(text)??[];const last=this.creations.at(-1)?.at(-1);if(name)this.note(name==="W\
aiting"?WAITING2:name,OUTCOMES[sign]??"unfinished",line);else if(text.includes("kind-setup: stage: ready"))this.note(WAITING2,
"unfinished",line);else if(/kind-setup: attempt ended: |ERROR: failed to create cluster/.test(text)&&last?.outcome==="un\
finished")this.note(last.name,"failed",line);else if(last&&text.includes('Creating cluster "')){if(this.creations.push([])>
MAX_CREATIONS)this.creations.shift()}}note(name,outcome,line){const steps=this.creations[Math.max(0,this.creations.length-
1)]??=[];const known=steps.findIndex(step=>step.name===name);steps[known<0?steps.length:known]={name,outcome,place:{file:this.
file,line}}}}}});function podLogOf(file){const[,node,namespace,name,uid="",container="",run2]=POD_LOG.exec(file)??[];return node?{node,pod:`\
pod ${namespace}/${name}`,uid,container,run:Number(run2)}:void 0}function logsAmong(entries,cited){const nodesWithPods=new Set(
entries.map(({path:path2})=>podLogOf(path2)?.node));return entries.filter(entry=>{const{path:path2}=entry;if(NO_LOG.test(
path2))return false;if(cited.has(path2)||entries.length===1)return true;const isCopy=nodesWithPods.has(/^([^/]+)\/containers\//.
exec(path2)?.[1]??"");return isKnownByName(path2)&&(isText(entry)||POD_LOG.test(path2))&&!isCopy})}async function readLog2(entry,allowance,cited,redaction,job){
const file=redaction.isDone?entry.path:redaction.redact(entry.path);const excerpt=new Excerpt(allowance,cited,redaction);
const steps=KINDS_OUTPUT.test(file)?new StepReader(file,job):void 0;await readLines(entry,(line,index)=>{excerpt.read(line);
steps?.read(line,index+1)});const stretches=excerpt.stretches();const all=stretches.flatMap(({lines})=>lines);const startOf2=(line="")=>structuredClone(
line.slice(0,100));const lineAt=number=>stretches.map(({first,lines})=>lines[number-first]).find(Boolean);return{file,lines:excerpt.
count,isWhole:all.length===excerpt.count,json:Buffer.from(embedded(stretches)),ends:[...all.slice(0,LINES_SEARCHED_FOR_A_TIME),
...all.slice(-LINES_SEARCHED_FOR_A_TIME)].map(startOf2),cited:new Map(cited.map(number=>[number,startOf2(lineAt(number))])),
creations:steps?.creations??[]}}async function keepLogs(entries,{cited:places,troubled,job},redaction){const cited=new Map;
for(const{file,line}of places){const lines=cited.get(file)??[];if(line!==void 0&&lines.length<MAX_CITED_IN_A_LOG)cited.set(
file,[...lines,line])}const weightOf=path2=>{const pod=podLogOf(path2)?.pod;if(pod===void 0)return path2.startsWith("att\
empts/")&&!cited.has(path2)?10:50;return cited.has(path2)?20:troubled.has(pod)||pod.startsWith("pod kube-system/")?10:1};
const all=logsAmong(entries,cited).map(entry=>({entry,weight:weightOf(entry.path),isCited:Number(cited.has(entry.path))})).
sort((a,b)=>b.isCited-a.isCited||b.weight-a.weight);const chosen=all.slice(0,MAX_LOGS);const logs=[];let room=MAX_LOG_BYTES;
let weights=chosen.reduce((sum,{weight})=>sum+weight,0);for(const{entry,weight}of chosen){const allowance=Math.min(MAX_CHARACTERS_OF_A_LOG,
room*weight/weights);weights-=weight;try{const log=await readLog2(entry,allowance,cited.get(entry.path)??[],redaction,job);
if(log.json.length>room)continue;room-=log.json.length;logs.push(log)}catch(error){if(!isDenied(error))throw error}}return{
logs:logs.sort((a,b)=>a.file<b.file?-1:1),leftOut:all.length-logs.length}}var MAX_LOG_BYTES,MAX_CHARACTERS_OF_A_LOG,MAX_LOGS,
MAX_CITED_IN_A_LOG,LINES_SEARCHED_FOR_A_TIME,NO_LOG,POD_LOG,KINDS_OUTPUT;var init_logs=__esm({"src/bundle/page/logs.ts"(){
"use strict";init_diagnose();init_layout();init_node_files();init_excerpt();init_html();init_steps();MAX_LOG_BYTES=10*1024*
1024;MAX_CHARACTERS_OF_A_LOG=1024*1024;MAX_LOGS=2e3;MAX_CITED_IN_A_LOG=50;LINES_SEARCHED_FOR_A_TIME=10;NO_LOG=/^(?:cluster|files|resources)\/|\.(?:json|html)$/;
POD_LOG=/^([^/]+)\/pods\/([^/_]+)_([^/_]+)_([^/]+)\/([^/]+)\/(\d+)\.log(?:\.[\d-]+)?$/;KINDS_OUTPUT=/^(?:attempts\/\d+\/)?[^/]+$/}});function timeOf(text){const time=Date.parse(text??"");return time>DAY_MS?time:void 0}function fullTimeOfLine(line){return timeOf(
FULL.exec(line)?.[1])}function timeOfLine(line,near){const[,month,day,clock2]=JOURNAL2.exec(line)??KLOG2.exec(line)??[];
if(month===void 0)return fullTimeOfLine(line);const index=/\d/.test(month)?Number(month)-1:MONTHS.indexOf(month)/3;const ofDay=Date.
parse(`1970-01-01T${clock2}Z`);const year=new Date(near).getUTCFullYear();return[year-1,year,year+1].map(candidate=>Date.
UTC(candidate,index,Number(day))+ofDay).find(time=>index>=0&&Math.abs(time-near)<=183*DAY_MS)}var FULL,JOURNAL2,KLOG2,MONTHS,
DAY_MS;var init_times=__esm({"src/bundle/page/times.ts"(){"use strict";FULL=/^(?:[^\t]{1,200}\t[^\t]{0,200}\t)?(\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d))/;
JOURNAL2=/^([A-Z][a-z]{2}) ([ \d]?\d) (\d\d:\d\d:\d\d(?:\.\d+)?) /;KLOG2=/^[IWEF](\d\d)(\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?) /;
MONTHS="JanFebMarAprMayJunJulAugSepOctNovDec";DAY_MS=864e5}});function bar(from,to,tone){return from===void 0||to===void 0?[]:[{from,to:Math.max(from,to),tone}]}function statusOf({containers,
phase,reason,ready,goneAt,deletion}){const waiting=containers.find(container=>container.waiting?.reason)?.waiting?.reason;
const restarts=containers.reduce((sum,container)=>sum+container.restarts,0);const state=reason||waiting||(phase==="Runni\
ng"&&!ready?"Not ready":phase);const parts=[goneAt?"Gone":deletion&&"Terminating",state,restarts>0&&`\u21BB ${restarts}`];
return parts.filter(Boolean).join(" \xB7 ")}function endOf(name,run2,at,place){const{exitCode,reason,message,stopped,log}=run2;
const how=stopped?"was stopped with its pod":`exited with code ${exitCode}${reason?` (${reason})`:""}`;const why=hasFailed2(
run2)&&(log?.explanation?.text??(message||log?.lastLines.at(-1)));const line=log?.file===place?.file?log?.explanation?.line:
void 0;return{at,tone:hasFailed2(run2)?"failure":"note",text:`${name} ${how}${why?`: ${why}`:""}`,place:place&&{...place,
line}}}function lifeOfRun(pod,container,run2,log,end){const{name,ready,role,runs}=container;const place=log&&{file:log.file};
const from=timeOf(run2.startedAt)??log?.from;const text=run2.number>0?`${name} started again (restart ${run2.number})`:`${name}\
 started`;const start={at:from,tone:run2.number>0?"restart":"note",text,place:place&&{...place,line:1}};const logged=[...run2.
log?.denials??[],...run2.log?.errors??[]].map(({at,lastAt,text:text2,line,count})=>({at:timeOf(at),until:timeOf(lastAt),
tone:run2.log?.denials?.some(denial=>denial.line===line)?"warning":"note",text:`${name} logged${count>1?` ${count} times`:
""}: ${text2}`,place:place&&{...place,...run2.log?.file===place.file?{line}:{at:timeOf(at)}}}));if(run2.exitCode!==void 0){
const to2=timeOf(run2.finishedAt)??log?.to??from;const tone=hasFailed2(run2)?"failed":run2.stopped?"running":"completed";
const moments=[...from===void 0?[]:[start],...logged,endOf(name,run2,to2,place)];return{bars:bar(from,to2,tone),moments}}
const to=run2===runs.at(-1)?end:log?.to??from;const since=timeOf(pod.conditions.find(({type})=>type==="Ready")?.since)??
0;const isUnready=!ready&&run2===runs.at(-1)&&from!==void 0&&(role==="main"||!pod.goneAt);const unready2=isUnready?bar(Math.
max(from,since),to,"unready"):[];return{bars:[...bar(from,to,"running"),...unready2],moments:[start,...logged]}}function podRow(pod,logs,collectedAt){
const end=timeOf(pod.goneAt)??collectedAt;const created=timeOf(pod.createdAt);const lives=pod.containers.flatMap(container=>container.
runs.map(run2=>{const log=logs.find(one=>one.container===container.name&&one.run===run2.number);return lifeOfRun(pod,container,
run2,log,end)}));const waiting=pod.containers.flatMap(({name,waiting:waiting2})=>{const why=[waiting2?.reason,waiting2?.
message].filter(Boolean).join(": ");return why?[{at:end,tone:"note",text:`${name} is waiting: ${why}`}]:[]});return{name:nameOf2(
pod),workload:pod.workload,status:statusOf(pod),bars:[...bar(created,end,"exists"),...lives.flatMap(({bars})=>bars)],moments:[
{at:created,tone:"note",text:pod.node?`Created, for node ${pod.node}`:"Created"},...lives.flatMap(({moments})=>moments),
...waiting],logs:logs.map(({file})=>file)}}var init_pod_row=__esm({"src/bundle/page/pod-row.ts"(){"use strict";init_model();
init_history();init_times()}});function used(free,total){return free===void 0||!total?void 0:1-free/total}function gaugeRow(name,samples,shareOf,describe){
const points=samples.flatMap(sample=>{const[at,share]=[timeOf(sample.at),shareOf(sample)];return at===void 0||share===void 0?
[]:{at,share,sample}});if(points.length<2)return[];const worst=points.reduce((one,other)=>other.share>one.share?other:one);
const status=describe(worst.sample);const scale=Math.max(1,worst.share);const curve=points.map(({at,share})=>[at,Number(
(share/scale).toFixed(3))]);const moments=[{at:worst.at,tone:"note",text:`At its worst: ${status}`}];return[{name:`runne\
r ${name}`,isMachine:true,status,bars:[],moments,logs:[],curve}]}function runnerRows({samples,cpus=1}){const free=(bytes=0)=>`${(bytes/
2**30).toFixed(1)} GiB stayed free`;return[...gaugeRow("load",samples,({load})=>load===void 0?void 0:load/cpus,({load=0})=>`\
Up to ${load.toFixed(1)}`),...gaugeRow("memory",samples,({memoryFree,memoryTotal})=>used(memoryFree,memoryTotal),({memoryFree})=>free(
memoryFree)),...gaugeRow("disk",samples,({diskFree,diskTotal})=>used(diskFree,diskTotal),({diskFree})=>free(diskFree))]}
var init_runner_rows=__esm({"src/bundle/page/runner-rows.ts"(){"use strict";init_times()}});function timed({file,ends},near){const times=ends.flatMap(line=>timeOfLine(line,near)??[]);return times.length>0?{file,from:Math.
min(...times),to:Math.max(...times)}:{file}}function objectRow(object,collectedAt){const{createdAt,goneAt,deletion,phase,
conditions,owner,namespace}=object;const[created,end]=[timeOf(createdAt),timeOf(goneAt)??collectedAt];const status=goneAt?
"Gone":deletion?"Terminating":phase??"";const moments=conditions.map(({type,status:status2,message,reason,since})=>{const why=message||
reason;return{at:timeOf(since),tone:"note",text:`${type}=${status2}${why?`: ${why}`:""}`}});if(created)moments.unshift({
at:created,tone:"note",text:"Created"});const workload=owner&&objectName(owner.kind,namespace,owner.name);return{name:nameOf2(
object),workload,status,bars:bar(created,end,"exists"),moments,logs:[]}}function nodeRow(node,collectedAt){const row=objectRow(
node,collectedAt);const ready=node.conditions.find(({type})=>type==="Ready");const bad=node.conditions.filter(({type,status:status2})=>type===
"Ready"!==(status2==="True"));const bars=[...ready?bar(timeOf(node.createdAt),collectedAt,"running"):row.bars,...bad.flatMap(
({since})=>bar(timeOf(since),collectedAt,"unready"))];const status=ready?.status==="True"?bad[0]?.type??"Ready":"Not rea\
dy";return{...row,isMachine:true,status,bars}}function deletionOf({deletion,goneAt}){const moments=[];if(deletion)moments.
push({at:timeOf(deletion.since),tone:goneAt?"note":"gone",text:"Deletion began"});if(goneAt)moments.push({at:timeOf(goneAt),
tone:"gone",text:"Gone"});return moments}function logsByPod({pods},logs){const uids=new Set(pods.map(({uid})=>uid));const byPod=new Map;
for(const log of logs){const place=podLogOf(log.file);if(!place)continue;const key=uids.has(place.uid)?place.uid:place.pod;
byPod.set(key,[...byPod.get(key)??[],{...log,...place}])}return byPod}function addObjects(rows,state,events,cards,logs){
const collectedAt=timeOf(state.collectedAt);const workloads=new Set(state.pods.map(({workload})=>workload));const faulty=cards.
map(({about})=>about[0]??"").filter(name=>!workloads.has(name));const mentioned=new Set([...events.map(({object})=>object),
...faulty]);const add=(object,row)=>rows.add({...row,moments:[...row.moments,...deletionOf(object)]},object.uid);for(const object of state.
objects){if(object.kind==="Node"&&object.group==="")add(object,nodeRow(object,collectedAt));else if(mentioned.has(nameOf2(
object)))add(object,objectRow(object,collectedAt))}const byPod=logsByPod(state,logs);for(const pod of state.pods)add(pod,
podRow(pod,byPod.get(pod.uid)??byPod.get(nameOf2(pod))??[],collectedAt))}function logAbout(event,row,node){const own=row.
logs.findLast(file=>podLogOf(file)?.container===event.container);return own??(node?`${node}/kubelet.log`:void 0)}function addState(rows,state,cards,logs){
const events=state.events.filter(({type,reason})=>type==="Warning"||NODE_TROUBLE.test(reason));for(const row of runnerRows(
state.runner))rows.add(row);addObjects(rows,state,events,cards,logs);const nodes=new Map(state.pods.map(({uid,node})=>[uid,
node]));for(const event of events){const{uid,object,reason,message,count,firstSeen,lastSeen}=event;const row=rows.find(uid)??
rows.named(object);const file=logAbout(event,row,row.isMachine?object.slice("node ".length):nodes.get(uid));const until=timeOf(
lastSeen);const text=`${reason}${count>1?` (${count} times)`:""}: ${message}`;const place=file===void 0?void 0:{file,at:until,
naming:object.split("/")[1]};row.moments.push({at:timeOf(firstSeen)??until,until,tone:"warning",text,place})}for(const{node,
component,at,lastAt,count,text,file,line}of state.sightings){const said=`${component} logged${count>1?` ${count} times`:
""}: ${text}`;const moment={at:timeOf(at),until:timeOf(lastAt),tone:"warning",text:said,place:{file,line}};rows.named(`n\
ode ${node}`).moments.push(moment)}for(const{name,status}of state.containers.filter(({status:status2})=>status2!=="runni\
ng")){const row=rows.named(`node ${name}`);row.status=`Container ${status}`;row.moments.push({at:timeOf(state.collectedAt),
tone:"failure",text:`By now its container was ${status}`})}}function addLogs(rows,logs){const claimed=new Set(rows.all.flatMap(
row=>row.logs));for(const{file,from,to}of logs.filter(({file:file2})=>!claimed.has(file2))){const[pod,node]=[podLogOf(file),
NODE_LOG.exec(file)?.[1]];if(!pod&&!node)continue;const row=rows.named(pod?.pod??`node ${node}`);row.logs.push(file);if(row.
bars.every(({tone})=>tone==="logging"))row.bars.push(...bar(from,to,"logging"));if(!pod||from===void 0)continue;const text=`${pod.
container} began to log${pod.run>0?` after restart ${pod.run}`:""}`;row.moments.push({at:from,tone:pod.run>0?"restart":"\
note",text,place:{file,line:1}})}}function addEvidence(rows,card,logs,near){for(const{file,line=0,text=""}of card.evidence){
const at=timeOfLine(logs.find(log=>log.file===file)?.cited.get(line)??"",near);const row=rows.all.find(one=>one.logs.includes(
file));if(!row)continue;row.moments.push({at,tone:"failure",text,place:{file,line}});card.about.push(row.name)}}function rowsOf(state,cards,logs,near){
const rows=new Rows;const timedLogs=logs.map(log=>timed(log,near));if(state)addState(rows,state,cards,timedLogs);addLogs(
rows,timedLogs);if(!state&&cards[0])addEvidence(rows,cards[0],logs,near);for(const{moments}of rows.all)moments.sort((a,b)=>(a.
at??0)-(b.at??0));return rows.all}var NODE_LOG,NODE_TROUBLE,Rows;var init_rows=__esm({"src/bundle/page/rows.ts"(){"use s\
trict";init_model();init_logs();init_pod_row();init_runner_rows();init_times();NODE_LOG=/^([^/]+)\/(?:serial|journal|kubelet|containerd)\.log$/;
NODE_TROUBLE=/^Node(?:NotReady|HasDiskPressure|HasInsufficient)/;Rows=class{all=[];byKey=new Map;add(row,uid){this.all.push(
row);this.byKey.set(row.name,row);if(uid)this.byKey.set(uid,row);return row}find(key){return this.byKey.get(key)}named(name){
const isMachine=name.startsWith("node ");return this.find(name)??this.add({name,isMachine,status:"",bars:[],moments:[],logs:[]})}}}});function verdictOf({subject,manifest}){if("state"in subject){const{headline:headline2,checked,findings}=subject;return{title:headline2.
replace(/\.$/,""),checked,cards:findings.map(cardOfFinding)}}const{diagnosis}=subject;if(diagnosis.cause==="none")return{
title:diagnosis.title,checked:[diagnosis.detail],cards:[]};const title=TITLES2[manifest?.outcome??""]??"The cluster did \
not come up";return{title,checked:[],cards:[cardOfDiagnosis(diagnosis)]}}function interestIn(state,cards){const{pods=[],
sightings=[]}=state??{};const explanations=pods.flatMap(({containers})=>containers.flatMap(({runs})=>runs)).flatMap(({log})=>log?.
file&&log.explanation?{file:log.file,line:log.explanation.line}:[]);return{cited:[...cards.flatMap(({evidence})=>evidence),
...sightings,...explanations],troubled:new Set(pods.filter(isTroubled).map(nameOf2))}}function creationsIn(logs,{manifest},{
stage}){const hasPassed=manifest?.outcome==="recovered"||stage==="addons";const settled=step=>hasPassed&&step.outcome===
"unfinished"?{...step,outcome:"done"}:step;const attempts=Array.isArray(manifest?.attempts)?manifest.attempts:[];return logs.
flatMap(({file,creations})=>creations.map(steps=>{const number=Number(/^attempts\/(\d+)\//.exec(file)?.[1]??attempts.length);
const attempt=attempts.find(one=>one.number===number);const outcome=attempt?.cause?`${attempt.cause} after`:"worked in";
const name=attempt?`Attempt ${number}: ${outcome} ${duration(attempt.durationMs)}`:file;return{name,steps:steps.map(settled)}}))}
async function renderPage(contents,entries,redaction){const{subject,facts,manifest,job}=contents;const state="state"in subject?
subject.state:void 0;const verdict2=verdictOf(contents);const{logs,leftOut}=await keepLogs(entries,{...interestIn(state,
verdict2.cards),job},redaction);const written=timeOf(state?.collectedAt??manifest?.createdAt);const logged=logs.flatMap(
({ends})=>ends.flatMap(line=>fullTimeOfLine(line)??[]));const near=written??logged[0]??Date.now();const data={...verdict2,
facts:[...job?[`Job: ${job}`]:[],...factItems(facts).map(item=>item.replace(/\*\*|`/g,"")),...written?[`Written: ${new Date(
written).toISOString().slice(0,19).replace("T"," ")} UTC`]:[]],creations:"diagnosis"in subject?creationsIn(logs,contents,
subject.diagnosis):[],rows:rowsOf(state,verdict2.cards,logs,near),job:{from:timeOf(state?.startedAt),to:timeOf(state?.endedAt)},
near,logs:logs.map(({file,lines,isWhole})=>({file,lines,isWhole})),logsLeftOut:leftOut};return htmlOf(data,logs.map(({json})=>json))}
var TITLES2;var init_page2=__esm({"src/bundle/page/page.ts"(){"use strict";init_text();init_model();init_history();init_facts();
init_cards();init_html();init_logs();init_rows();init_times();TITLES2={recovered:"The cluster needed more than one attem\
pt",interrupted:"Stopped before the cluster was ready"}}});var of_input_exports={};__export(of_input_exports,{pageOfInput:()=>pageOfInput,savePage:()=>savePage});async function pageOfInput({
entries,result}){const redact=redactor([]);const manifest=await readManifest(entries);const stored=manifest?.phase==="po\
st"?await readState(entries):void 0;const subject=stored?judgeStored(stored):{diagnosis:result};const contents={subject,
facts:await readFacts(entries),manifest,job:result.job};return renderPage(redactValues(contents,forShowing(redact)),entries,
{redact,isDone:false})}async function savePage(file,page2){const stats=await(0,import_promises7.stat)(file).catch(()=>void 0);
if(stats?.isFile()&&stats.size>0){const start=await startOf({path:await(0,import_promises7.realpath)(file,"buffer"),name:file,
size:stats.size});if(!start.toLowerCase().startsWith(DOCTYPE))throw new Error("it exists and is not HTML; give --html an\
other name")}await(0,import_promises7.writeFile)(file,page2)}var import_promises7;var init_of_input=__esm({"src/bundle/p\
age/of-input.ts"(){"use strict";import_promises7=__toESM(require_promises(),1);init_judge();init_redact();init_artifact();
init_report();init_redacted_file();init_html();init_page2()}});init_docs_link();var import_node_fs2=__toESM(require_fs(),1);var import_promises3=__toESM(require_promises(),1);var import_node_path4=__toESM(require_path(),1);var import_node_stream3=__toESM(require_stream(),1);var import_node_zlib=__toESM(require_zlib(),1);init_entries();init_layout();
var PACKED_NAME=/(?:\.tar)?\.(?:zip|tar|tgz|gz)(?:\.zip)?$/i;var RESOURCE_FORK=/(?:^|\/)(?:__MACOSX\/|\._)/;var SIGNATURES=[
["zip",0,"PK"],["zip",0,"PK"],["gzip",0,"\x8B"],["tar",257,"ustar\0"],["tar",257,"ustar  \0"],["zstd",0,"(\xB5/\xFD"],
["xz",0,"\xFD7zXZ"],["bzip2",4,"1AY&SY"],["7-Zip",0,"7z\xBC\xAF"],["RAR",0,"Rar!"]];async function formatOf(entry){let start="";
for await(const chunk of await entry.open()){start+=chunk.toString("latin1",0,512);if(start.length>=512)break}return SIGNATURES.
find(([,offset,bytes])=>start.startsWith(bytes,offset))?.[0]}function gunzipped(bytes){let size2=0;const limit=new import_node_stream3.Transform(
{transform(chunk,_encoding,done){size2+=chunk.length;if(size2<=MAX_PACKED_BYTES)done(null,chunk);else done(new Error(`it\
 unpacks to more than the limit of ${formatSize(MAX_PACKED_BYTES)} for gzip`))}});return(0,import_node_stream3.pipeline)(
bytes,(0,import_node_zlib.createGunzip)({chunkSize:64*1024}),limit,()=>void 0)}function withoutPacking(name){return name.
replace(PACKED_NAME,"")}var Unpacker=class{constructor(scratch2){this.scratch=scratch2}scratch;unread=[];archives=0;async open(entry,depth=0){
const format=await formatOf(entry);if(!format)return entry;if(depth>MAX_NESTING)throw new Error(`it is packed more than ${MAX_NESTING}\
 times over`);if(format==="gzip"){const open3=async()=>gunzipped(await entry.open());return this.open({path:withoutPacking(
entry.path),open:open3},depth+1)}if(++this.archives>MAX_ARCHIVES)throw new Error(`it holds more archives than the limit \
of ${MAX_ARCHIVES}`);const files=(await this.list(format,entry)).filter(({path:path2})=>!RESOURCE_FORK.test(path2)).map(
file=>({...file,path:file.path.replace(/^[./]{0,100}\//,"")}));return this.openInner(files,depth+1)}async openInner(entries,depth=0){
if(holdsNodeLogs(entries))return entries;const all=[];const errors=[];for(const entry of entries){try{const inner=entries.
length===1||PACKED_NAME.test(entry.path)?await this.open(entry,depth):entry;const folder=withoutPacking(entry.path);if(!Array.
isArray(inner))all.push(inner);else for(const file of inner)all.push({...file,path:`${folder}/${file.path}`})}catch(error){
errors.push(new Error(`${entry.path}: ${error.message}`,{cause:error}))}if(all.length>MAX_ENTRIES)throw new Error(`it ha\
s more entries than the limit of ${MAX_ENTRIES}`)}if(errors[0]&&!holdsNodeLogs(all)&&!all.some(isText))throw errors[0];this.
unread.push(...errors.map(({message})=>message));return all}async list(format,entry){if(format==="tar")return(await Promise.resolve().then(()=>(init_tar(),tar_exports))).
tarEntries(entry,this.scratch);if(format!=="zip")throw new Error(`it is packed with ${format}; unpack it and name the re\
sult`);const stored=entry.file?await this.scratch.open(entry.file):await this.scratch.store(await entry.open());return(await Promise.resolve().then(()=>(init_zip(),zip_exports))).
zipEntries(stored)}};init_artifact();init_entries();var import_node_path3=__toESM(require_path(),1);init_analysis();init_diagnose();init_entries();init_job_log();init_layout();
var NUMBERED=/^-?\d{1,10}_(.{1,4096})\.txt$/;var FIRST_STEP="1_Set up job.txt";function groupByJob(logs){const paths=new Set(
logs.map(({path:path2})=>path2));const inOneFolder=new Set(logs.map(({path:path2})=>folderOf(path2))).size===1;const isRun=logs.
some(({path:path2})=>NUMBERED.test(nameOf(path2)));const wholeLogs=new Set(logs.map(({path:path2})=>`${folderOf(path2)}/${NUMBERED.
exec(nameOf(path2))?.[1]}`));const isCovered=folder=>wholeLogs.has(`${folderOf(folder)}/${nameOf(folder)}`);const holdsJobs=new Set(
logs.map(({path:path2})=>folderOf(folderOf(path2))));const jobs=new Map;for(const log of logs.toSorted((one,other)=>one.
path.localeCompare(other.path,"en",{numeric:true}))){const[folder,file]=[folderOf(log.path),nameOf(log.path)];if(isCovered(
folder)||isRun&&file==="system.txt")continue;const numbered=NUMBERED.exec(file)?.[1];const isStep=paths.has(import_node_path3.posix.
join(folder,FIRST_STEP))||!inOneFolder&&!holdsJobs.has(folder);let name=numbered===void 0?log.path:isStep?nameOf(folder):
numbered;if(!isStep&&jobs.has(name))name=log.path;jobs.set(name,[...jobs.get(name)??[],asLoneLog(log)])}if(jobs.size>MAX_JOBS)
throw new Error(`it holds ${jobs.size} logs, and the limit is ${MAX_JOBS}`);return jobs}function jobOf(name,entries,log){
return{name,entries,result:{...log.conclude(),findings:[]},ending:log.ending,fromRunner:log.fromRunner}}async function readLog(name,entry){
const start=()=>{const log=new JobLog;return{log,read:log.file(entry.path)}};const named=new Map;let current=start();const read2=(line,index)=>{
const job=jobOfLine(line);if(job!==void 0&&!named.has(job)){if(named.size===MAX_JOBS)throw new Error(`it holds more jobs\
 than the limit of ${MAX_JOBS}`);named.set(structuredClone(job),named.size===0?current:start())}if(job!==void 0)current=
named.get(job)??current;current.read(line,index)};await readLines(entry,read2,()=>named.size>1);return named.size<2?[jobOf(
name,[entry],current.log)]:[...named].map(([job,{log}])=>jobOf(job,[entry],log))}async function readSteps(name,steps){const alone=[];
for(const step of steps)alone.push(...await readLog(name,step));const withKind=alone.find(({result})=>result.stage)?.entries[0];
const log=new JobLog;for(const step of withKind?steps.slice(steps.indexOf(withKind)):steps)await readLines(step,log.file(
step.path));return jobOf(name,steps,log)}async function jobsInLogs(logs){const groups=groupByJob(logs);const jobs=[];for(const[
name,files]of groups){try{jobs.push(...files[0]&&files.length===1?await readLog(name,files[0]):[await readSteps(name,files)])}catch(error){
if(!isDenied(error)||groups.size===1)throw error}}const separate=groups.size===1||logs.some(({path:path2})=>NUMBERED.test(
nameOf(path2)))||jobs.filter(({fromRunner,result})=>fromRunner||result.stage).length>1;if(separate&&jobs.length>0)return jobs;
const entries=logs.map(asLoneLog);return[{name:"",entries,result:{...await diagnoseLogs(entries),findings:[]}}]}function showsTrouble({
result}){return isNamed(result)||result.evidence.length>0||result.findings.length>0}function outcomeOf(job){return job.ending??
(showsTrouble(job)&&(!job.fromRunner||job.result.stage)?"failed":"no failure")}function claims(job){const{result,ending}=job;
const failed=outcomeOf(job)==="failed";const ranKind=result.stage!==void 0||result.cause==="none";return[failed&&ranKind&&
showsTrouble(job)&&ending==="failed",failed&&showsTrouble(job),failed&&ranKind,ending==="failed",failed&&isNamed(result),
failed&&result.cause!=="none",ranKind,result.cause==="none"]}function resultOf(job){const failed=outcomeOf(job)==="faile\
d";const{stage,cause}=job.result;if(stage||cause==="none"||failed&&showsTrouble(job))return job.result;const detail=failed?
"The job failed, and its log shows no creation of a cluster.":"The log shows no creation of a cluster.";return{...nothingFailed(
detail),title:"No cluster was created",findings:[]}}function chooseJob(jobs){const weight=job=>claims(job).map(Number).join(
"");const chosen=jobs.reduce((best,job)=>weight(job)>weight(best)?job:best);if(jobs.length===1)return chosen;const summaries=jobs.
map(job=>{const{cause,title,detail}=resultOf(job);return{name:job.name,outcome:outcomeOf(job),cause,title,detail}});return{
...chosen,result:{...resultOf(chosen),job:chosen.name,jobs:summaries}}}init_layout();init_scratch();async function piped(bytes,path2,scratch2){const stored=await scratch2.store(bytes);if(stored.
end===0)throw new Error("it is empty");return{path:path2,open:()=>Promise.resolve(readStored(stored))}}async function contentOf(path2,name,scratch2,unpacker){
if(path2==="-")return unpacker.open(await piped(process.stdin,name,scratch2));const stats=await(0,import_promises3.stat)(
path2);if(stats.isDirectory())return unpacker.openInner(await folderEntries(path2));if(!stats.isFile())return unpacker.open(
await piped((0,import_node_fs2.createReadStream)(path2),name,scratch2));if(stats.size===0)throw new Error("it is empty");
return unpacker.open(fileEntry(path2,name))}async function jobsIn(entries,name){const jobs=[];for(const found of exportsIn(
entries,name)){const output=found.above.length>1?chooseJob(await jobsInLogs(found.above)).entries:found.above.map(asLoneLog);
const files=[...output,...found.entries];jobs.push({name:found.name,entries:files,result:await examine(files)})}if(jobs.
length>0)return jobs;const logs=entries.filter(entry=>isText(entry)||entries.length===1&&!nameOf(entry.path).includes("."));
if(logs.length===0)throw new Error(NO_LOGS);return jobsInLogs(logs)}async function withInput(path2,use){const name=path2===
"-"?"stdin":(0,import_node_path4.basename)((0,import_node_path4.resolve)(path2));const scratch2=new Scratch;try{const unpacker=new Unpacker(
scratch2);const content=await contentOf(path2,name,scratch2,unpacker);const job=chooseJob(await(Array.isArray(content)?jobsIn(
content,withoutPacking(name)):jobsInLogs([content])));const{unread}=unpacker;return await use(unread.length>0?{...job,result:{
...job.result,unread}}:job)}finally{await scratch2.close()}}init_describe();init_log();var UNPRINTABLE=/[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;var REASONS={ENOENT:"\
there is no such file or folder",EACCES:"permission denied",EISDIR:"it is a folder"};function list3(heading,items){return items.
length>0?[[heading,...items.map(item=>`  ${item}`)].join("\n")]:[]}function describeResult(result){const{cause,confidence,
retryable,title,detail,fix,evidence,suspects,stage,node,config,findings}=result;if(cause==="none")return[`${title}${findings.
length>0?"":" (none)"}
${detail}`,...findings.map(describeFinding)];const rows={Stage:stage,Node:node,Config:config&&`${config.file??"inline"},\
 line ${config.line}`,Retry:retryable?"may help":"will not help",More:causeUrl(cause)};return[`${title} (${cause}${cause===
"unknown"?"":`, ${confidence}`})
${detail}`,`Fix: ${fix}`,...list3("Evidence:",evidence.map(({file,line,text})=>`${file}:${line}: ${text}`)),...list3("Su\
spects:",suspects),Object.entries(rows).flatMap(([name,value])=>value?`${`${name}:`.padEnd(8)}${value}`:[]).join("\n")]}
function asText(result){const{job,jobs=[],unread=[]}=result;const outcome=jobs.find(({name})=>name===job)?.outcome;const others=jobs.
filter(({name})=>name!==job);return[...job?[`Job: ${job} (${outcome})`]:[],...describeResult(result),...list3("Other job\
s:",others.map(({name,outcome:outcome2,title,cause})=>`${name} (${outcome2}): ${title}${cause==="none"?"":` (${cause})`}`)),
...list3("Not read:",unread)].join("\n\n")}function asJson(result){const escape2=character=>`\\u${character.charCodeAt(0).
toString(16).padStart(4,"0")}`;return JSON.stringify(result,null,2).replace(UNPRINTABLE,escape2).replaceAll("##[",`##${escape2(
"[")}`)}function printable2(text){return inert(text.replace(UNPRINTABLE," "))}async function orExplain(what,work){try{return await work()}catch(error){
const{code:code2="",message}=error;throw new Error(printable2(`Cannot ${what}: ${REASONS[code2]??message}.`),{cause:error})}}
async function diagnoseCommand(path2,json,html){if(html==="")throw new Error("--html needs the name of a file, such as r\
eport.html.");const pages=html===void 0?void 0:await Promise.resolve().then(()=>(init_of_input(),of_input_exports));const{
result,page:page2}=await orExplain(`read ${path2==="-"?"standard input":path2}`,()=>withInput(path2,async job=>({result:job.
result,page:await pages?.pageOfInput(job)})));if(pages&&page2&&html)await orExplain(`write the page to ${html}`,()=>pages.
savePage(html,page2));return json?asJson(result):printable2(asText(result)+(html?`

The page is in ${html}`:""))}export{diagnoseCommand};
