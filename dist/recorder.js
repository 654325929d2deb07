import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __require=(x=>typeof require!=="undefined"?require:typeof Proxy!=="undefined"?new Proxy(x,{get:(a,b)=>(typeof require!==
"undefined"?require:a)[b]}):x)(function(x){if(typeof require!=="undefined")return require.apply(this,arguments);throw Error(
'Dynamic require of "'+x+'" is not supported')});var __commonJS=(cb,mod)=>function __require2(){try{return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,
mod),mod.exports}catch(e){throw mod=0,e}};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(
from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(
from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:true}):target,mod));var require_split2=__commonJS({"node_modules/split2/index.js"(exports,module){"use strict";var{Transform}=__require("stream");
var{StringDecoder}=__require("string_decoder");var kLast=Symbol("last");var kDecoder=Symbol("decoder");function transform(chunk,enc,cb){
let list2;if(this.overflow){const buf=this[kDecoder].write(chunk);list2=buf.split(this.matcher);if(list2.length===1)return cb();
list2.shift();this.overflow=false}else{this[kLast]+=this[kDecoder].write(chunk);list2=this[kLast].split(this.matcher)}this[kLast]=
list2.pop();for(let i=0;i<list2.length;i++){try{push(this,this.mapper(list2[i]))}catch(error){return cb(error)}}this.overflow=
this[kLast].length>this.maxLength;if(this.overflow&&!this.skipOverflow){cb(new Error("maximum buffer reached"));return}cb()}
function flush(cb){this[kLast]+=this[kDecoder].end();if(this[kLast]){try{push(this,this.mapper(this[kLast]))}catch(error){
return cb(error)}}cb()}function push(self2,val){if(val!==void 0){self2.push(val)}}function noop(incoming){return incoming}
function split2(matcher,mapper,options){matcher=matcher||/\r?\n/;mapper=mapper||noop;options=options||{};switch(arguments.
length){case 1:if(typeof matcher==="function"){mapper=matcher;matcher=/\r?\n/}else if(typeof matcher==="object"&&!(matcher instanceof
RegExp)&&!matcher[Symbol.split]){options=matcher;matcher=/\r?\n/}break;case 2:if(typeof matcher==="function"){options=mapper;
mapper=matcher;matcher=/\r?\n/}else if(typeof mapper==="object"){options=mapper;mapper=noop}}options=Object.assign({},options);
options.autoDestroy=true;options.transform=transform;options.flush=flush;options.readableObjectMode=true;const stream=new Transform(
options);stream[kLast]="";stream[kDecoder]=new StringDecoder("utf8");stream.matcher=matcher;stream.mapper=mapper;stream.
maxLength=options.maxLength;stream.skipOverflow=options.skipOverflow||false;stream.overflow=false;stream._destroy=function(err,cb){
this._writableState.errorEmitted=false;cb(err)};return stream}module.exports=split2}});import{existsSync as existsSync4}from"node:fs";import{createServer}from"node:net";import{setTimeout as sleep}from"node:timers/promises";async function pause(ms,signal){await sleep(ms,void 0,{signal}).catch(
()=>signal?.throwIfAborted())}async function retry(work,policy,signal){for(let attempt=1;;attempt++){try{return await work(
attempt)}catch(error){signal?.throwIfAborted();const pauseMs=await policy(error,attempt);if(pauseMs===void 0)throw error;
await pause(pauseMs,signal)}}}function backoff(firstMs,tries,longestMs){return Math.min(firstMs*2**(tries-1),longestMs)}function seconds(ms){return`${(ms/1e3).toFixed(2)} s`.padStart(9)}var Timeline=class{spans=[{name:"load the action",startMs:0,
endMs:performance.now()}];start(name){const startMs=performance.now();return()=>this.spans.push({name,startMs,endMs:performance.
now()})}async measure(name,work){const end=this.start(name);try{return await work()}finally{end()}}render(){const rows=this.
spans.toSorted((a,b)=>a.startMs-b.startMs).map(({name,startMs,endMs})=>`${seconds(startMs)} ${seconds(endMs-startMs)}  ${name}`);
const total=`${"".padStart(9)} ${seconds(performance.now())}  total`;return["     from      took  phase",...rows,total].
join("\n")}};var STATUS_FILE="status.json";var SOCKET_FILE="socket";var LATE_MS=5e3;import{renameSync as renameSync2,writeFileSync as writeFileSync2}from"node:fs";import{join as join3}from"node:path";var MARKER={waiting:"kind-setup: stage: ready",ended:"kind-setup: attempt ended: ",cancelled:"kind-setup: attempt ended:\
 cancelled",kubeadmOutput:"kind-setup: kubeadm's output so far:",up:"The cluster is up: context "};var DOWNLOAD_STARTS=["kind.sigs.k8s.io/dl/","kubernetes-sigs/kind/releases","sigs.k8s.io/kind@","sigs.k8s.io/kind/cmd/ki\
nd@","dl.k8s.io/",...["kind.sigs.k8s.io","dl.k8s.io"].flatMap(host=>[`resolve host: ${host}`,`${host} port 443`,`${host}\
:443`]),"kubernetes-release/release/","Installing kind","Installing kubectl","Downloading kind","Downloading kubectl","R\
un helm/kind-action","Run engineerd/setup-kind"];var CURL_STATUSES=[5,6,7,16,18,22,28,35,47,52,55,56,60,92];var DOWNLOAD_ERRORS=[
...CURL_STATUSES.map(status=>`curl: (${status}) `),"wget: unable to resolve","wget: server returned error","wget: bad ad\
dress","Unable to establish SSL connection",...["403","404","429","500","502","503","504"].map(status=>`ERROR ${status}:\
 `),"Unexpected HTTP response: ","getaddrinfo E","connect ETIMEDOUT","read ECONNRESET","socket hang up",': Get "https://\
proxy.golang.org/',": reading https://proxy.golang.org/",': read "https://proxy.golang.org/',"sum.golang.org/lookup","no\
 properly formatted"];var CHECKSUM_ERRORS=["computed checksum did NOT match","computed checksums did NOT match"];var SAVED_ERROR_PAGE=[
"kind: line 1: ","kubectl: line 1: "];var MISSING_CONTENT=["ctr: content digest","NotFound desc = content digest"];var LOAD_ERRORS=["ERROR: failed to load ima\
ge","failed to load image: command",'ERROR: image: "','ERROR: image: \\"',"ERROR: no nodes found for cluster","ERROR: un\
known node: ","ERROR: failed to open image",...MISSING_CONTENT];var UNKNOWN_CONTAINERD=["unknown containerd config versi\
on","failed to detect containerd snapshotter"];var BARE_LOAD_ERRORS=["command failed with error","ERROR: stat "];var IN_DOWNLOAD={from:["kind"],during:run2=>run2.stage==="download"};var IN_LOAD={from:["kind"],during:run2=>run2.stage===
"addons"};var LOAD_ONE_PLATFORM="Load the image with `kind-setup load`, which takes the one platform that is there. Or r\
un `docker save --platform linux/amd64` (or `arm64`) and `kind load image-archive`, or let the nodes pull the image.";var ACTION_CAUSES={
"input-invalid":{title:"An input is not valid",about:"An input has a value that the action does not accept, or two input\
s contradict each other.",fix:"Correct the inputs named, in the step's `with:` block.",retryable:false},"platform-unsupp\
orted":{title:"This runner cannot run a kind cluster",about:"A cluster needs Linux on amd64 or arm64. On macOS and Windo\
ws the action can only install the tools.",fix:"Use a Linux runner such as `ubuntu-latest`, or set `install_only: true`.",
retryable:false},"download-failed":{title:"A download failed",about:"A tool, its checksum or the notes of a release coul\
d not be fetched, even after retries.",fix:"Check that the version exists and that the runner can reach the URL. `kind_d\
ownload_url` and `kubectl_download_url` can point to a mirror.",plainFix:"Check that the version exists and that the mac\
hine can reach the URL, and let the download try again: `curl --fail --retry 5 --retry-all-errors`.",retryable:false,signals:[
{phrases:SAVED_ERROR_PAGE,...IN_DOWNLOAD,subject:/(kind|kubectl): line/,likely:true,says:"the file saved as {} is no pro\
gram, but probably the error page of a download that failed"},{phrases:DOWNLOAD_ERRORS,...IN_DOWNLOAD,likely:true}]},"ch\
ecksum-mismatch":{title:"A download has the wrong checksum",about:"The file is not the one that was published, so it was\
 neither cached nor run.",fix:"Check `kind_sha256` and `kubectl_sha256` against the version and CPU, and that no mirror \
or proxy answers with another file.",plainFix:"Check that the checksum belongs to this version and CPU, and download wit\
h `curl --fail`, so that no error page is saved in place of the file.",retryable:false,signals:[{phrases:CHECKSUM_ERRORS,
...IN_DOWNLOAD}]},"engine-unresponsive":{title:"The container engine stopped answering",about:"A Docker or Podman comman\
d did not finish within its deadline.",fix:"Look at the engine's own log (`journalctl -u docker`) and at the load on the\
 runner, and restart the engine.",retryable:true},"api-unreachable":{title:"The job cannot reach the API server",about:"\
The cluster runs, but its address leads nowhere from the job. That happens when the job and the engine do not share a ne\
twork.",fix:"Run the job on the same machine as the engine, or set `networking.apiServerAddress` to an address of that m\
achine which the job can reach.",retryable:false},"registry-failed":{title:"The local registry did not start",about:"The\
 registry container could not be started, or not be joined to the cluster.",fix:"Check `registry_image`, and that `regis\
try_name` and `registry_port` are free.",retryable:false},"image-load-failed":{title:"An image could not be loaded",about:"\
An entry of `load_images`, `kind-setup load` or `kind load` could not be found, pulled or imported into a node. The clus\
ter itself came up.",fix:"Build or pull the image before this step, for the nodes' architecture, and check its name or p\
ath.",retryable:false,signals:[{phrases:MISSING_CONTENT,...IN_LOAD,says:"`kind load` imports every platform of a multi-p\
latform image, but Docker's containerd image store, the default from Docker 29, holds only one",fix:LOAD_ONE_PLATFORM},{
phrases:['" not present locally'],...IN_LOAD,subject:/"([^"]{1,300})" not present/,says:"`kind load` did not find the im\
age {} in the engine",fix:"Build or pull the image first, under exactly that name. `docker buildx build` keeps it only w\
ith `--load`."},{phrases:["no nodes found for cluster"],...IN_LOAD,subject:/cluster "([^"]{1,100})"/,says:"`kind load` f\
ound no cluster named {}",fix:"Pass the cluster's name with `--name`. `kind get clusters` lists the names."},{phrases:["\
ctr: unrecognized image format","ctr: archive/tar: invalid tar header"],...IN_LOAD,says:"the file given to `kind load` i\
s no image archive",fix:"Make the archive with `docker save` or `docker buildx build --output type=docker,dest=FILE`. `d\
ocker export` and `type=tar` write only the files."},{phrases:["ERROR: failed to load image","failed to load image: comm\
and"],...IN_LOAD,says:"`kind load` could not import an image into a node",fix:`Most often the image has several platform\
s, and Docker's containerd image store, the default from Docker 29, holds only one. ${LOAD_ONE_PLATFORM}`},{phrases:[...LOAD_ERRORS,
...BARE_LOAD_ERRORS],...IN_LOAD}]},"cloud-provider-failed":{title:"cloud-provider-kind did not start",about:"The process\
 that serves LoadBalancer services exited.",fix:"Read its log in the artifact, or turn `cloud_provider` off.",retryable:false},
cancelled:{title:"The step was cancelled",about:"The run was cancelled, or a `timeout-minutes` ran out, before the clust\
er was ready.",fix:"If nobody cancelled the run, raise `timeout-minutes` on the step or the job.",retryable:false,signals:[
{phrases:[MARKER.cancelled],likely:true,says:"the step was stopped before the cluster was ready"}]}};var HOST_PORT=/(?:port (?:for )?(?:TCP |UDP )?|[Bb]ind for |listen (?:tcp|udp)[46]? )(?:[\d.]{7,15}|\[?[\da-f:]{2,39}?\]?)?:([1-9]\d{0,4})(?![\d.\]a-f])|:([1-9]\d{0,4})(?:: bind| failed|(?:\/[a-z]{3,4})?: address)|port ([1-9]\d{0,4})(?![\d.])/;
function isPublishedTwice(command,port){const published=[...command.matchAll(/--publish=([^ ]{0,45}):(\d{1,5}):\d{1,5}\/(\w{3,4})/g)].
filter(([,,hostPort])=>hostPort===port).map(([,address="",,protocol])=>({address,protocol}));return published.some((one,index)=>published.
slice(index+1).some(({address,protocol})=>{const addresses=[address,one.address];const covered=addresses.includes("0.0.0\
.0")&&!addresses.join().includes(":");return protocol===one.protocol&&(address===one.address||covered)}))}var NODE_RUNTIME=["containerd","kubelet"];var FROM_ENGINE={from:["kind"],during:run2=>run2.startingNodes};var ON_FIRST_CONTACT={
from:["kind"],during:run2=>/failed to list (?:clusters|nodes)|(?:error listing|could not list) (?:nodes|clusters)/.test(
run2.error?.message??"")};var NO_POD_CGROUP=["top level QOS containers","has some missing paths","has some missing controllers"];var RUNTIME_CGROUP_ERRORS=[
'error mounting "cgroup"','mounting \\"cgroup\\"',"does not support cgroup namespaces","cgroup namespaces aren't enabled",
"cgroup mountpoint does not exist","unable to apply cgroup configuration","applying cgroup configuration for process","s\
etting cgroup config for procHooks","cannot enter cgroupv2","cannot find cgroup mount destination","cgroups in hybrid mo\
de not supported"];var ROOTLESS_CGROUP_FIX="Boot the host with cgroup v2 (the kernel option `systemd.unified_cgroup_hier\
archy=1`), or run the engine as root.";var LOW_PORT_FIX="Use a `hostPort` of 1024 or more, or lower `net.ipv4.ip_unprivi\
leged_port_start` on the host.";var neverRegistered=({nodes},line)=>!nodes.hasRegistered(line.node);var CGROUP_CAUSES={"\
cgroup-v1-unsupported":{title:"The host has cgroup v1, and cgroup v2 is needed",about:"From Kubernetes 1.35, the kubelet\
 refuses to start on a host with cgroup v1. So does Podman 6.",fix:"Use a runner with cgroup v2, or set `kubernetes_vers\
ion` to 1.34 or lower.",plainFix:"Use a host with cgroup v2, or a node image of Kubernetes 1.34 or lower.",retryable:false,
signals:[{phrases:["configured to not run on a host using cgroup v1"],hopelessAfter:1,says:"the host uses cgroup v1, on \
which it refuses to run"},{phrases:["cgroups v1 support is deprecated"],from:["kind"],with:/\[ERROR /},{phrases:["Cgroup\
s v1 not supported"],...FROM_ENGINE,says:"this Podman does not run on cgroup v1",fix:"Use a runner with cgroup v2, or Po\
dman 5."}]},"rootless-misconfigured":{title:"The rootless engine is not set up for kind",about:"Without root, kind needs\
 cgroup v2, the cpu, memory and pids controllers delegated to the user, and host ports of 1024 or more.",fix:"Put `Deleg\
ate=yes` in a drop-in for `user@.service` and check that cpu, memory and pids are all delegated (https://kind.sigs.k8s.i\
o/docs/user/rootless/), or run the engine as root.",retryable:false,signals:[{phrases:["requires cgroup v2","UserNS: cgr\
oup v2 needs to be enabled"],with:/provider requires|UserNS/,hopelessAfter:1,says:"a rootless engine needs cgroup v2, an\
d the host uses v1",fix:ROOTLESS_CGROUP_FIX},{phrases:["does not work properly in rootless mode"],from:["kind"],fix:"Use\
 kind 0.11 or later, or run Podman as root."},{phrases:["rootless provider requires","controller needs to be delegated"],
hopelessAfter:1},{phrases:["Interactive authentication required","cannot open sd-bus","sd-bus call: "],...FROM_ENGINE,with:/OCI|crun|runc/,
unless:/sd-bus call: (?!Permission|Access|Interactive|Transport)/,says:"the engine's user has no systemd session in whic\
h to make cgroups",fix:"Run `sudo loginctl enable-linger <user>`, install `dbus-user-session`, and set `XDG_RUNTIME_DIR`\
 to `/run/user/<uid>` for the job."},{phrases:["user namespaces are not enabled","cannot clone: ","cannot set up namespa\
ce using","finding newuidmap",'exec: "newuidmap"'],...FROM_ENGINE,unless:/temporarily|allocate memory/,fix:"Install `new\
uidmap` (the `uidmap` package) and allow user namespaces on the host. If the engine runs in a container, that must be pr\
ivileged."},{phrases:["could not find pasta","could not find slirp4netns"],...FROM_ENGINE,fix:"Install the program named\
, which gives rootless containers their network. pasta is in the `passt` package."},{phrases:["bind: permission denied"],
...FROM_ENGINE,with:/rootless/i,subject:HOST_PORT,says:"a rootless engine may not publish port {}",fix:LOW_PORT_FIX},{phrases:[
"cannot expose privileged port"],subject:/privileged port (\d{1,5})/,says:"a rootless engine may not publish port {}",fix:LOW_PORT_FIX},
{phrases:["Failed to bind port","Couldn't listen on requested"],from:["kind"],with:/Permission denied/,during:run2=>run2.
startingNodes,subject:/port (\d{1,5})/,says:"a rootless engine may not publish port {}",fix:LOW_PORT_FIX},{phrases:["ins\
ufficient UIDs or GIDs available","no subuid ranges found"],from:["kind"],during:run2=>run2.startingNodes,fix:"Give the \
user 65536 ids in `/etc/subuid` and `/etc/subgid`, then run `podman system migrate`."},{phrases:["mount: /sys: permissio\
n denied"],from:["serial"],clearedBy:["UserNS: ignoring mount fail","making mounts shared"]},{phrases:["KubeletInUserNam\
espace"],from:["kubelet"],dying:true,with:/Hint|running in UserNS/,likely:true}]},"cgroup-misconfigured":{title:"The hos\
t's cgroups do not suit the node",about:"systemd and the kubelet in a node need cgroups of their own. Hosts without syst\
emd, such as Alpine and the VMs built on it, and old kernels often cannot give them.",fix:"Run on a host that boots with\
 systemd and cgroup v2, or update the VM that runs the engine. Use a current kind release with one of its own images.",retryable:false,
signals:[{phrases:RUNTIME_CGROUP_ERRORS,from:["kind"],unless:/no space left|rpc error|time(?:d |)out|deadline|disconnected|connection (?:closed|reset)/i},
{phrases:["the requested cgroup controller","is not available under /sys/fs/cgroup"],from:["kind"],unless:/rpc error/,likely:true,
fix:"For a rootless engine, delegate that controller to its user (https://kind.sigs.k8s.io/docs/user/rootless/). Otherwi\
se enable it in the host's kernel options, or in the container that runs the engine."},{phrases:["error adding pid","/sy\
s/fs/cgroup","cgroup.subtree_control","enable controllers `"],...FROM_ENGINE,with:/OCI |crun|runc|unable to start container process/,
unless:/no space left|exec failed|time(?:d |)out|deadline|too many open|allocate memory|temporarily/i},{phrases:["missin\
g required cgroups"],from:["kind"],with:/\[ERROR /},{phrases:["expected cgroupsPath to be of format"],says:"the kubelet \
and containerd use different cgroup drivers",settings:["cgroupDriver","SystemdCgroup"],fix:"Use a node image from the no\
tes of your kind release, and remove `cgroupDriver` and `SystemdCgroup` from the patches.",likely:true},{phrases:["inval\
id configuration: cgroup"],from:["kubelet"],with:/doesn't exist|does not exist|missing/,hopelessAfter:4},{phrases:["Cgro\
up subsystem not mounted","failed to get cgroup subsystems","failed to find cgroup mounts","mountpoint for cpu not found",
"mountpoint for memory not found","cgroup mountpoint does not exist","misconfiguration: kubelet cgroup driver"],dying:true,
hopelessAfter:1},{phrases:NO_POD_CGROUP,dying:true,unless:/no space left/,times:4,hopelessAfter:4},{phrases:NO_POD_CGROUP,
dying:true,unless:/no space left/,likely:true},{phrases:["Failed to mount cgroup at","init.scope control group","Cannot \
determine cgroup we are running in","Failed to create root cgroup hierarchy","Detected cgroup v1 hierarchy at"],from:["s\
erial"],alsoFrom:["system"],unless:/Too many open|No space left|allocate memory|ignoring/},{phrases:["mount: /sys/fs/cgr\
oup","cannot create directory '/sys/fs/cgroup"],from:["serial"],unless:/umount|No space left/,clearedBy:["starting init",
"setting iptables to detected mode","running in system mode","Multi-User System"],holds:neverRegistered,likely:true},{phrases:[
"compat systemd cgroup"],with:/No such file or directory/,from:["system","serial"],holds:neverRegistered,likely:true},{phrases:[
"Failed to migrate controller cgroups"],from:["system","serial"],unless:/busy/,holds:neverRegistered,likely:true},{phrases:[
"cgroup.procs to be empty","cgroup.subtree_control"],from:["serial"],with:/ERROR|not supported|busy|[Rr]ead-only/,likely:true},
{phrases:[...RUNTIME_CGROUP_ERRORS,"error setting cgroup config"],from:NODE_RUNTIME,unless:/no space left|busy|time(?:d |)out|deadline|disconnected|connection (?:closed|reset)|no such process|already exists/i,
holds:neverRegistered,likely:true}]}};var CLUSTER_NAME_RULE='lower-case letters, digits, "-" and ".", with a letter or digit first and on both sides of each "\
."';var CONTROL_PLANE=["etcd","kube-apiserver","kube-controller-manager","kube-scheduler"];var NETWORK_PODS=["kube-proxy","c\
ni"];var COMPONENTS=["containerd","kubelet",...CONTROL_PLANE,...NETWORK_PODS,"coredns","component"];var components=new Set(
COMPONENTS);var asError=(_,line)=>!line.level&&!line.message.includes("WARNING");var notWarning=(_,line)=>line.level!=="warning"&&line.
level!=="info";var ofComponent=(run2,line)=>line.source!=="kind"||run2.stage==="init"||run2.stage==="join";var GATES=[{phrases:[
"unrecognized feature gate","unrecognized key: "],subject:/unrecognized (?:feature gate|key): ([\w-]{1,100})/,with:/feature.gate/i,
during:notWarning,hopelessAfter:1,says:"this Kubernetes version has no feature gate {}",fix:"Remove the gate from the co\
nfig, or correct its spelling. A gate is dropped a few releases after its feature became stable."},{phrases:["cannot set\
 feature gate"],during:notWarning,subject:/feature gate ([\w-]{1,100})/,hopelessAfter:1,fix:"Remove the gate from the co\
nfig: this Kubernetes version does not let it be changed."},{phrases:["depends on features that are disabled"],subject:/(\w{1,100}) is enabled/,
hopelessAfter:1,fix:"Enable the gates that it depends on as well, or turn it off."},{phrases:["is not a valid feature na\
me"],subject:/(\w{1,100}) is not a valid feature/,during:asError,fix:"Move the gate to the config's top-level `featureGa\
tes`: those in a ClusterConfiguration are kubeadm's own."}];var FLAGS=[{phrases:["labels specified with --node-labels"],
during:notWarning,subject:/--node-labels: \[([^\] ]{1,320})/,hopelessAfter:1,says:"it may not give its own node the labe\
l {}",fix:"Remove the label from the config, and set it once the cluster is up with `kubectl label node`."},{phrases:["u\
nknown flag: ","unknown shorthand flag","flag provided but not defined"],dying:true,during:ofComponent,unless:/--cgroupns/,
clearedBy:["kind create cluster [flags]","kubeadm init [flags]","kubeadm join [api-server-endpoint]"],subject:/(?:unknown flag|not defined): -{1,2}([\w.-]{1,100})/,
hopelessAfter:1,says:"it has no flag --{} in this version",fix:"Remove the flag from `extraArgs` or `kubeletExtraArgs`, \
or correct its spelling. It is written without leading dashes there."},{phrases:["invalid argument","invalid value","inv\
alid boolean value","bad flag syntax","flag needs an argument"],dying:true,during:ofComponent,with:/" for (?:"(?:-\w, )?--|flag -|-)|bad flag syntax|needs an argument/,
subject:/(?:" for (?:"(?:-\w, )?--|flag -|-)|(?:syntax|argument): -{1,4})([\w.-]{1,100})/,hopelessAfter:1,fix:"Correct t\
he flag's value in `extraArgs` or `kubeletExtraArgs`."},{phrases:["admission-plugins plugin","unknown admission plugin"],
dying:true,subject:/((?:en|dis)able-admission-plugins)/,hopelessAfter:1,fix:"Remove the admission plugin from the list: \
this Kubernetes version does not have it."},{phrases:["is not a valid mode","unknown api groups","not in the list of kno\
wn controllers","runtime-config invalid","invalid runtime-config","that has not been registered","failed to verify flags",
"error verifying flags"],dying:true,subject:/(authorization-mode|runtime-config|controllers)|unknown api groups ([\w.-]{1,100})|--([a-z][\w-]{1,100})/,
hopelessAfter:1},{phrases:["be specified together","mutually exclusive","unknown tls version","Cipher suite ","is too la\
rge; for","must be of the same IP family"],from:CONTROL_PLANE,dying:true,subject:/--([a-z][\w-]{1,100})|\b(oidc-[a-z-]{1,40})/,
hopelessAfter:1}];var FILES=[{phrases:["no such file or directory","is a directory"],from:[...CONTROL_PLANE,"kubelet"],dying:true,
with:/(?:open|stat|read) (?!\/(?:sys|proc|dev|run|var\/run|var\/lib\/(?:etcd|containerd|docker|containers))\/)\/[^ :]{1,300}: (?:no such file|is a directory)/,
during:(_,line)=>line.source!=="kind",subject:/(?:open|stat|read) (\/[^ :]{1,300}): /,hopelessAfter:1,says:"it cannot re\
ad the file {}, which its settings name",fix:"Mount the file into the node with `extraMounts` and, for a control plane c\
omponent, on into its pod with `extraVolumes`. A `hostPath` that is missing becomes an empty folder."},{phrases:["loadin\
g audit policy file","admission control configuration","failed to read plugin config","encryption provider config","auth\
entication configuration","invalid authentication config","authorization configuration","strict decoding error","is regi\
stered for version"],from:[...CONTROL_PLANE,"kube-proxy"],dying:true,unless:/timeout|deadline|refused|forbidden|unauthorized|EOF/i,
hopelessAfter:1}];var SETTINGS=[{phrases:["database space exceeded"],hopelessAfter:2,outlived:true,settings:["quota-back\
end-bytes"],fix:"Raise or remove `quota-backend-bytes` in etcd's `extraArgs`."},{phrases:["invalid Node Allocatable conf\
iguration"],dying:true,hopelessAfter:1,settings:["systemReserved","kubeReserved"],fix:"Lower `systemReserved` or `kubeRe\
served`: with the eviction thresholds, they must fit into the machine."},{phrases:["failed to validate kubelet","failed \
to load kubelet config file","invalid configuration: ","failed validate: ","invalid eviction","unsupported eviction sign\
al","unknown policy: "],dying:true,unless:/cgroup-root|invalid configuration: cgroup|cgroup v1|no configuration has been|unable to read|no server found|context was not found|no such file|input\/output|too many open/,
subject:/invalid configuration: (\w{1,100}) \(|KubeletConfiguration\.([\w.]{1,100})|Configuration\.(\w{1,100})[\w.]{0,100}: Invalid/,
hopelessAfter:1},{phrases:["command failed","Error: [--","is a required flag","must be specified","must be set"],from:CONTROL_PLANE,
dying:true,with:/(?:^|[ "[])--[a-z][\w-]{1,100}[^"]{0,120}(?:must|should|required|invalid|can ?not|only|mutually)/,unless:/timeout|deadline|refused|no such file/,
subject:/--([a-z][\w-]{1,100})/,hopelessAfter:1},{phrases:["mask size of cluster CIDR","subnet size too big"],from:["kub\
e-controller-manager"],dying:true,hopelessAfter:1,settings:["podSubnet","node-cidr-mask-size"],fix:"Widen `networking.po\
dSubnet`, or change the controller manager's `node-cidr-mask-size` to fit it."}];var KUBEADM=[{phrases:['taint "node-rol\
e.kubernetes.io/control-plane" not found'],from:["kind"],likely:true,says:"the control plane lacks the taint that kind r\
emoves from the only node of a cluster",fix:"Remove `taints` from the kubeadm patches: kind makes a single node schedula\
ble by itself."},{phrases:["failed to parse patches","to apply the patch","failed to apply patch","failed to apply JSON \
6902 patch","failed to parse JSON 6902 patches","failed to parse type meta","failed to parse yaml to patch"],from:["kind"]},
{phrases:[": Invalid value: ",": Required value",": Unsupported value: ","cannot unmarshal","error unmarshaling JSON","e\
rror converting YAML to JSON","error found in #","kind and apiVersion is mandatory"],from:["kind"],unless:/is invalid: |(?:INSTALLATION|UPGRADE) FAILED|error (?:parsing|validating) |phase wait-control-plane|Error from server|nodeRegistration\.name.{0,300}no more than 63|yaml: unmarshal errors|line \d{1,6}: cannot/,
during:(run2,line)=>(run2.stage==="init"||run2.stage==="join")&&asError(run2,line),subject:/struct field [\w.]{0,200}\.(\w{1,100}) |(\w{1,100})(?:\[\d{1,3}\])?: (?:Invalid|Required|Unsupported) value/},
{phrases:["exit status 3"],from:["kind"],with:/node with kubeadm.{0,60}exit status 3$/,likely:true,says:"the patched kub\
eadm config failed its validation"}];var CONTAINERD_FIX="Correct `containerdConfigPatches` for the containerd version in\
 this node image.";var CONTAINERD=[{phrases:["cannot be set when"],from:["containerd"],with:/config_path/,subject:/`([\w.]{1,40})` cannot be set/,
hopelessAfter:1,says:"the registry setting `{}` cannot be used together with `config_path`, so it runs no pods",fix:"Rem\
ove the `registry.mirrors` or `registry.configs` patch and use `hosts.toml` files under `/etc/containerd/certs.d`, or th\
e `registry` and `docker_hub_mirror` inputs.",plainFix:"Remove the `registry.mirrors` or `registry.configs` patch and us\
e `hosts.toml` files under `/etc/containerd/certs.d`."},{phrases:["invalid plugin config","invalid cri image config","fa\
iled to load TOML","failed to unmarshal TOML","no corresponding runtime configured","invalid disabled plugin URI","inval\
id plugin key URI"],from:["containerd"],hopelessAfter:1,fix:CONTAINERD_FIX},{phrases:["failed to patch containerd config",
"failed to patch contianerd config"],from:["kind"],fix:CONTAINERD_FIX},{phrases:["Job for containerd.service failed"],from:[
"kind"],during:run2=>run2.error?.message.includes("after patching config")??false,likely:true,says:"containerd does not \
start with the patched config",fix:CONTAINERD_FIX}];var REFUSED_SETTINGS=[...GATES,...FLAGS,...FILES,...CONTAINERD,...SETTINGS,
...KUBEADM];var NAME_FIX=`Choose a cluster name of ${CLUSTER_NAME_RULE}.`;var TWICE_FIX="Give each entry of `extraPortMappings` a `h\
ostPort` of its own, which also differs from `apiServerPort`.";var CONFIG_CAUSES={"config-invalid":{title:"The kind conf\
ig is not valid",about:"The config cannot be read, has a field or value that kind does not know, or describes no possibl\
e cluster.",fix:"Correct the config at the place named. It starts with `kind: Cluster` and `apiVersion: kind.x-k8s.io/v1\
alpha4`; a newer field needs a newer kind.",retryable:false,signals:[{phrases:["error reading file","error loading confi\
g"],from:["kind"],with:/(?:reading file|loading config): (?:open|read) /,during:run2=>run2.beforeBoot,subject:/: (?:open|read) (.{1,300}?): /,
fix:"Give the path of the config file itself, relative to the folder that kind runs in. In a workflow, check out the rep\
ository first."},{phrases:["assign requested address","address is not valid in its context"],...FROM_ENGINE,with:/bind|listen/i,
unless:/\[::1?\]|dial (?:tcp|udp)|aardvark/,subject:/(\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}):\d|\[([\da-f:]{2,39})\]:\d/,says:"\
the config asks to listen on {}, which is not an address of this machine",settings:["apiServerAddress"],fix:"Set `apiSer\
verAddress` and each `listenAddress` to an address of the engine's machine, or to `0.0.0.0`. With a remote engine, set `\
apiServerPort` too."},{phrases:["failed to get port for API server","failed to get random host port"],with:/lookup |too many colons|no suitable address/,
settings:["apiServerAddress"],fix:"Set `apiServerAddress` and each `listenAddress` to an IP address, without a port."},{
phrases:["address already in use","port is already allocated"],...FROM_ENGINE,holds:({run:run2},{message})=>isPublishedTwice(
run2.error?.text??"",HOST_PORT.exec(message)?.slice(1).find(Boolean)??""),subject:HOST_PORT,says:"the config publishes h\
ost port {} twice",fix:TWICE_FIX},{phrases:["rootlessport conflict with ID"],...FROM_ENGINE,says:"the config publishes o\
ne host port twice",fix:TWICE_FIX},{phrases:["invalid containerPort","invalid hostPort","invalid port specification","po\
rt numbers must be between","docker: invalid ip address"],...FROM_ENGINE,fix:"Give each entry of `extraPortMappings` a `\
containerPort` from 1 to 65535, and an IP address as any `listenAddress`."},{phrases:["is not a valid cluster name"],from:[
"kind"],fix:NAME_FIX},{phrases:["Invalid container name","names must match [a-zA-Z0-9]"],...FROM_ENGINE,fix:NAME_FIX},{phrases:[
"1123 subdomain","1123 DNS subdomain"],from:["kind","kubelet"],with:/["'][\w.-]{1,253}-(?:control-plane|worker|external-load-balancer)\d{0,3}["']/,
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
signals:REFUSED_SETTINGS}};var IS_PODMAN={likely:true,says:"the docker command is Podman, which does not take all that kind passes to Docker",fix:"\
Use a current kind and Podman, and set `provider: podman`.",plainFix:"Upgrade kind and Podman, and set `KIND_EXPERIMENTA\
L_PROVIDER=podman`."};var ranPodman=run2=>run2.error?.text.includes('command "podman ')??false;var ENGINE_CAUSES={"engin\
e-too-old":{title:"The container engine is too old",about:"The engine is older than kind or its own client needs. kind 0\
.20 and later need Docker 20.10 or Podman 3.0 at least.",fix:"Upgrade Docker or Podman on the runner, the client as well\
 as the daemon.",retryable:false,signals:[{phrases:["unknown flag: --"],from:["kind"],during:run2=>run2.startingNodes&&ranPodman(
run2),subject:/unknown flag: (--[\w-]{1,60})/,says:"this Podman is too old to know the flag {}, which kind passes",fix:"\
Upgrade Podman."},{phrases:["unknown flag: --cgroupns"],from:["kind"],says:"the engine's client is older than Docker 20.\
10, so it lacks the --cgroupns flag that kind passes"},{phrases:["is too old"],with:/podman version/,from:["kind"],fix:"\
Upgrade Podman."},{phrases:["is too new. Maximum supported API","but the Docker daemon API version is","is not supported\
 by this client: the minimum","client is newer than server","server API version is too old"],...FROM_ENGINE,says:"the en\
gine's daemon is older than its client needs",fix:"Upgrade the daemon, or the VM or service container that runs it. If `\
DOCKER_API_VERSION` is set, unset it."},{phrases:["crun: unknown version specified","error: unknown version specified"],
...FROM_ENGINE,says:"the crun on the host is older than this Podman needs",fix:"Upgrade crun to 1.14.3 or later."},{phrases:[
"Operation not supported"],...FROM_ENGINE,with:/chmod `[^`]{1,300}`: /,says:"the engine's crun is too old for the host's\
 kernel, which no longer lets it change the mode of a link",fix:"Upgrade crun to 1.9.1 or later."},{phrases:["unknown ca\
pability","unknown cap: ",'namespace {"time" ""} does not exist',"invalid seccomp action"],...FROM_ENGINE,with:/OCI|runc|crun|invalid CapAdd/,
unless:/ignoring|level=warn|WARN/,likely:true,says:"the runc or crun on the host is older than the engine, which asks it\
 for something that it does not know",fix:"Upgrade runc or crun, whichever the engine uses, together with the engine."},
{phrases:["outdated conmon version","conmon version must be at least","please update to v2"],...FROM_ENGINE,with:/conmon/,
says:"the conmon on the host is older than this Podman needs",fix:"Upgrade conmon together with Podman."}]},"kind-too-ol\
d-for-engine":{title:"kind or the Docker client is too old for the engine",about:"The engine is the newer side. Its daem\
on no longer serves so old a client, or it answers in a form that this kind release cannot read.",fix:"Use a current kin\
d release: remove `version`, or raise it.",plainFix:"Upgrade kind.",retryable:false,signals:[{phrases:["is too old. Mini\
mum supported API"],from:["kind"],subject:/client version ([\d.]{1,8})/,says:"the Docker client speaks API version {}, w\
hich is too old for the daemon",fix:"Upgrade the `docker` command that the job runs, often the one in the job's containe\
r image. If `DOCKER_API_VERSION` is set, unset it."},{phrases:["Ignoring custom format, because both"],...FROM_ENGINE,with:/invalid output when listing nodes/,
says:"this kind release lists nodes with both --format and --quiet, which newer Docker clients do not allow"},{phrases:[
"cannot index slice/array with type string"],...FROM_ENGINE,says:"the engine lists labels in a newer form than this kind\
 release reads",fix:"Use a current kind release. Podman 6 needs kind v0.33.0 or later."},{phrases:["invalid network deta\
ils: json","failed to decode networks list"],from:["kind"],with:/cannot unmarshal/,likely:true},{phrases:["network detai\
ls should ","network port not an integer"],from:["kind"],holds:({nodes})=>!nodes.any("stopped"),likely:true,says:"the no\
des started, but this kind release cannot read the API server's port from the engine's answer"}]},"registry-credentials-\
broken":{title:"The engine's registry login is broken",about:"The engine looks up its saved login before every pull, eve\
n of a public image. That fails when the credential helper is missing or locked, or the login has expired.",fix:"Remove \
`credsStore` and `credHelpers` from `~/.docker/config.json`, or install the helper that they name. Setting `DOCKER_CONFI\
G` to an empty folder pulls without a login.",retryable:false,signals:[{phrases:["docker-credential-"],...FROM_ENGINE,with:/executable file not found|not installed or not available|exec format error|no such file/,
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
...IS_PODMAN},{phrases:["Emulate Docker CLI using podman"],from:["kind"],holds:({run:run2})=>/failed to list (?:clusters|nodes)|could not list clusters/.
test(run2.error?.message??""),...IS_PODMAN},{phrases:["Copyright 2003, Ben Jansens","is not a docker command"],...FROM_ENGINE,
unless:/'(?!(?:ps|info|inspect|network|pull|run)')[\w-]{1,30}' is not/,likely:true,says:"the docker command on PATH is a\
nother program than Docker's client",fix:"Install Docker, and check with `command -v docker` that no other program of th\
at name comes first on PATH."}]}};var NO_NETFILTER_MODULE=["can't initialize iptables table","can't initialize ip6tables table","do you need to insmod","m\
issing kernel module","Couldn't load match","FATAL: Module ip","FATAL: Module nf","Failed to initialize nft: Protocol no\
t supported"];var STORAGE_FIX="Put the engine's data folder on ext4 or XFS. An engine in a container needs a volume ther\
e (`/var/lib/docker`, or `/var/lib/containers`), as overlay cannot be stacked on overlay.";var HOST_CAUSES={"filesystem-\
unsupported":{title:"The node cannot use the engine's filesystem",about:"On btrfs, ZFS, an encrypted volume or another o\
verlay, the kubelet may not find its device, or the engine or the node cannot mount images.",fix:"Move the engine's data\
 folder to ext4 or XFS. Otherwise mount the device that the log names with `extraMounts`, or, for an overlay error, set \
`KIND_EXPERIMENTAL_CONTAINERD_SNAPSHOTTER` to `native` or `fuse-overlayfs`.",retryable:false,signals:[{phrases:["failed \
to get rootfs info"],from:["kubelet"],with:/could not find device|failed to get device|cannot find filesystem info/,hopelessAfter:2},
{phrases:["failed to mount rootfs component","failed to mount /var/lib/containerd/tmpmounts"],with:/invalid argument|no such device/,
unless:/no space left/,alarming:true},{phrases:["creating overlay mount to","creating aufs mount to","fstype: overlay","\
failed to mount overlay","failed to convert whiteout file"],...FROM_ENGINE,alsoFrom:NODE_RUNTIME,with:/invalid argument|no such device|operation not (?:permitted|supported)/i,
unless:/storage-driver=|skip/,fix:STORAGE_FIX},{phrases:["is not supported over","kernel does not support overlay fs","g\
raphdriver: driver not supported"],...FROM_ENGINE,with:/overlay|graphdriver/,fix:STORAGE_FIX},{phrases:["failed to regis\
ter layer","failed to extract layer","processing tar file"],...FROM_ENGINE,alsoFrom:NODE_RUNTIME,with:/operation not supported/,
likely:true,fix:STORAGE_FIX},{phrases:["does not support d_type","not supported as upperdir"],unless:/skip/,likely:true}]},
"host-device-missing":{title:"A device that the node needs is missing",about:"The kubelet reads the kernel log from `/de\
v/kmsg`, which is absent when the engine itself runs in a container, such as LXC. Rootless nodes need `/dev/fuse` as wel\
l.",fix:"Give the container that runs the engine a `/dev/kmsg`, or run the job in a VM.",retryable:false,signals:[{phrases:[
"open /dev/kmsg: no such"],dying:true,hopelessAfter:1,subject:/(\/dev\/kmsg)/,says:"it cannot open {}, which does not ex\
ist"},{phrases:['adding custom device "/dev/fuse"',"stat /dev/fuse"],from:["kind"],with:/no such file/,subject:/(\/dev\/fuse)/,
says:"the host has no {}, which kind passes to the nodes",fix:"Run `sudo modprobe fuse` on the host, or pass `/dev/fuse`\
 into the container that runs the engine."},{phrases:["/dev/net/tun","adding custom device","fuse: device not found"],...FROM_ENGINE,
alsoFrom:[...NODE_RUNTIME,"system"],with:/no such (?:file|device)|device not found/i,subject:/(\/dev\/[\w/-]{1,60})/,says:"\
the engine's machine has no {}",fix:"Load the device's module on the host (`sudo modprobe tun`, `sudo modprobe fuse`), o\
r pass the device into the container that runs the engine."}]},"swap-enabled":{title:"The kubelet refuses a host with sw\
ap",about:"kind lets the kubelet run with swap on, unless a patch sets `failSwapOn` again.",fix:"Remove `failSwapOn` fro\
m the kubeadm patches, or run `sudo swapoff -a` before this step.",retryable:false,signals:[{phrases:["running with swap\
 on is not supported"],dying:true,hopelessAfter:1}]},"kernel-module-missing":{title:"A kernel module is missing on the h\
ost",about:"Nodes use the host's kernel, and need its veth, bridge and netfilter modules.",fix:"Load the module on the h\
ost with `sudo modprobe` (usually `veth`, `ip_tables`, `iptable_nat` or `nf_tables`, and `ip_vs` for IPVS). If the kerne\
l was upgraded, reboot first.",retryable:false,signals:[{phrases:["pair interfaces: operation not supported","create vet\
h pair: Netlink error: Not supported","create veth pair: Netlink error: Operation not supported"],says:"the kernel canno\
t create a veth pair, so the veth module is not loaded"},{phrases:["failed to make veth pair","create bridge: Netlink er\
ror","failed to create bridge"],...FROM_ENGINE,alsoFrom:NODE_RUNTIME,with:/not supported|unknown device type/i},{phrases:NO_NETFILTER_MODULE,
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
efault AppArmor profile was loaded","unable to apply caps: operation not permitted"],from:["kind"],alsoFrom:NODE_RUNTIME},
{phrases:["open sysctl "],...FROM_ENGINE,alsoFrom:NODE_RUNTIME,with:/reopen fd \d{1,5}: permission denied/,says:"the App\
Armor profile of the container that the engine runs in keeps runc from setting a sysctl",fix:"Update LXC, Incus or Proxm\
ox, whose older AppArmor profile refuses this, or run the engine in a VM."},{phrases:['error mounting "sysfs"','error mo\
unting "proc"','mounting \\"sysfs\\"','mounting \\"proc\\"',"mount `proc` to","mount `sysfs` to"],...FROM_ENGINE,alsoFrom:NODE_RUNTIME,
with:/operation not permitted|permission denied/i,likely:true,fix:"If the engine runs in a container, make that one priv\
ileged (for LXC, allow nesting). Otherwise use a VM runner."},{phrases:["rejected by policy","Source image rejected"],...FROM_ENGINE,
fix:"Allow the image's registry in Podman's `/etc/containers/policy.json`, or use a copy in a registry that it allows."}]}};var POD_IMAGE=/ImagePull|rpc error|Failed to pull image|PullImage/;var REGISTRY=/\/v2\/|registry-1\.docker\.io|auth\.docker\.io|cloudflare\.docker\.com/;
var askingRegistry=(run2,line)=>run2.pulling||run2.startingNodes&&REGISTRY.test(line.message);var IMAGE_CAUSES={"arch-mi\
smatch":{title:"The node image is for another CPU architecture",about:"A node cannot run under emulation. This happens w\
ith the digest of one platform, an old amd64-only image, or `DOCKER_DEFAULT_PLATFORM`.",fix:"Unset `DOCKER_DEFAULT_PLATF\
ORM`, remove the local copy of the image, and leave `node_image` empty or take the digest in kind's release notes, which\
 covers amd64 and arm64.",plainFix:"Unset `DOCKER_DEFAULT_PLATFORM`, remove the local copy of the image, and use kind's \
default image or a digest from its release notes, which covers amd64 and arm64.",retryable:false,signals:[{phrases:["qem\
u: uncaught target signal","rosetta error","could not detect clock speed","Cannot initialize: iptables who?"],hopelessAfter:1},
{phrases:["exec format error"],from:["serial"],with:/entrypoint|exec user process|\/sbin\/init|exec container process/,hopelessAfter:1},
{phrases:["exec format error"],from:CONTROL_PLANE,with:/^exec \/usr\/local\/bin\/(?:kube-(?:apiserver|scheduler|controller-manager)|etcd): /},
{phrases:["exec format error"],from:[...NODE_RUNTIME,"system"],with:/(?:\/usr\/(?:local\/)?s?bin\/(?:kubelet|containerd[\w-]{0,20}|runc)|\/pause|(?:kubelet|containerd)\.service)\b.{0,80}exec format error/i},
{phrases:["exec format error"],from:["kind"],with:/^OCI runtime exec failed/,during:run2=>run2.failed},{phrases:["no mat\
ching manifest for","no match for platform in manifest","no image found in manifest list for","no image found in image i\
ndex for","does not match the specified platform","does not provide the specified platform"],from:["kind"],unless:/for windows|ImagePull|rpc error/},
{phrases:["requested image's platform","does not match the expected platform"],from:["kind"],likely:true},{phrases:["sec\
comp is not supported"],from:["kubelet","containerd"],with:/sandbox/i,likely:true}]},"image-incompatible":{title:"This k\
ind release cannot boot this node image",about:"kind writes a kubeadm config and starts the node in a way that suits the\
 images of its own time.",fix:"Set `kubernetes_version` and leave `version` and `node_image` empty, or take an image fro\
m the notes of your kind release.",plainFix:"Upgrade kind, or take a node image from the release notes of the kind that \
you use.",retryable:false,signals:[{phrases:["uses an old API spec"],subject:/API spec: "([^"]{1,80})"/,says:"the kubead\
m in this image no longer reads {}, which this kind release writes"},{phrases:["is registered for version"],from:["kind"],
with:/no kind "(?:Cluster|Init|Join)Configuration" is registered for version "kubeadm\.k8s\.io\/v1(?:alpha|beta)\d"/,during:(_,line)=>!line.
level},{phrases:["only supports deploying clusters with the control plane version","is not compatible with rootless prov\
ider"]},{phrases:["/kind/version: No such file"],from:["kind"],says:"the image has no /kind/version, so it is not a node\
 image"},{phrases:['exec: "kubeadm": executable file not found'],from:["kind"],says:"the image has no kubeadm, so it is \
not a node image"},{phrases:["uses an experimental API spec"],from:["kind"],during:(_,line)=>!line.level},{phrases:['tai\
nt "node-role.kubernetes.io/master" not found'],from:["kind"],holds:({run:run2})=>!run2.error?.text.includes("node-role.\
kubernetes.io/control-plane-"),likely:true,says:'this kind release removes the "master" taint, which Kubernetes no longe\
r sets from 1.25'},{phrases:["no matches for kind"],from:["kind"],during:run2=>/failed to (?:apply overlay network|add default storage class)/.
test(run2.error?.message??""),says:"this kind release installs an object whose API this Kubernetes has dropped"},{phrases:[
"/kind/manifests/default-cni.yaml: No such file"],from:["kind"],says:"the image is older than this kind release, which e\
xpects a network plugin in it"},{phrases:UNKNOWN_CONTAINERD,from:["kind"],with:/config version: \d|snapshotter$/,says:"t\
he image's containerd is newer than `kind load` of this release knows"}]},"image-pull-rate-limit":{title:"The registry's\
 pull limit is reached",about:"Docker Hub limits anonymous pulls by address, and self-hosted runners often share one. Th\
e limit lasts for hours.",fix:"Log in to the registry before this step, or set `docker_hub_mirror`.",plainFix:"Log in to\
 the registry first (`docker login`), or give the engine a registry mirror.",retryable:false,signals:[{phrases:["toomany\
requests","pull rate limit"],...FROM_ENGINE,unless:POD_IMAGE},{phrases:["429 Too Many Requests"],from:["kind"],unless:POD_IMAGE,
during:askingRegistry}]},"image-not-found":{title:"The image does not exist, or needs a login",about:"The registry has n\
o such tag or digest, or hides it from this user. `kindest/node` has only full versions, and not all of them.",fix:"Set \
`kubernetes_version` instead of `node_image` to get a published image. For an image of your own, check its name and log \
in to its registry.",plainFix:"Take a node image from the release notes of your kind: only those tags are published. For\
 an image of your own, check its name and log in to its registry.",retryable:false,signals:[{phrases:["manifest unknown",
"pull access denied","requested access to the resource is denied","repository does not exist","name unknown","invalid re\
ference format","insufficient_scope"],...FROM_ENGINE,unless:POD_IMAGE,subject:/manifest for ([^ ]{1,300}) not found|access denied for ([^ ,]{1,300})/,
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
ub_mirror` can point to a nearer registry.",plainFix:"Try again. If it keeps failing, check DNS and the firewall on the \
machine, and the engine's proxy settings.",retryable:true,signals:[{phrases:["x509: certificate","failed to verify certi\
ficate","server gave HTTP response to HTTPS client"],from:["kind"],during:askingRegistry,retryable:false,fix:"Make the e\
ngine trust the certificate of the registry or of the proxy before it, and check the runner's clock."},{phrases:["TLS ha\
ndshake timeout","i/o timeout","connection reset by peer","no such host","unexpected EOF","connection refused","connecti\
on timed out","network is unreachable","no route to host","server misbehaving","failure in name resolution","Client.Time\
out exceeded","context deadline exceeded","request canceled","unexpected HTTP status: 5","500 Internal Server Error","50\
2 Bad Gateway","503 Service Unavailable","504 Gateway Time","stream error: stream ID","timeout awaiting response headers",
"tls: bad record MAC","tls: handshake failure","first record does not look like a TLS handshake","http2: server sent GOA\
WAY","use of closed network connection","layer verification failed","unexpected commit digest","short read: expected","c\
onnectex: ","dial tcp: lookup"],from:["kind"],unless:/\.sock|for API route|error during connect|ImagePull|rpc error/,during:askingRegistry},
{phrases:["error parsing HTTP ",": Service Unavailable",": Bad Gateway",": Gateway Timeout"],from:["kind"],unless:/parsing HTTP (?!408|5\d\d)|for API route|ImagePull|rpc error/,
during:askingRegistry},{phrases:["Error response from daemon","error pulling image configuration","pinging container reg\
istry"],from:["kind"],with:/: EOF\.?$/,during:askingRegistry}]}};var ANSWERED=[" 200 OK in ",'status="200 OK"',"201 Created","404 Not Found","500 Internal Server Error","components are \
healthy","kube-apiserver is healthy","signature and contents are valid","This node has joined the cluster"];var isControlPlaneUp=({
health,nodes})=>!health.hasDied("kube-apiserver","etcd")&&!nodes.any("stopped");var NETWORK_CAUSES={"proxy-misconfigured":{
title:"A proxy is in the way",about:"kind hands the host's proxy variables to the nodes. There `localhost` is the node i\
tself, and requests to other nodes must not go through the proxy.",fix:"Give `HTTP_PROXY` and `HTTPS_PROXY` an address t\
hat containers can reach, and add the nodes' names and subnets to `NO_PROXY`. For a pull, check the proxy settings of th\
e engine itself.",retryable:false,signals:[{phrases:["proxyconnect tcp","Proxy Authentication Required"],from:["kind","k\
ubelet"],unless:/ImagePull|PullImage|pull(?:ing)? and unpack|dl\.k8s\.io|kubernetes-release|version from the internet/,clearedBy:ANSWERED},
{phrases:[": Forbidden",": Service Unavailable",": Bad Gateway",": Gateway Timeout"],from:["kind","kubelet"],with:/(?:(?:Get|Post) "?https:\/\/[^ /]{1,260}:6443[^ ]{0,400}|Unable to connect to the server): (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Timeout)(?:"|$)/,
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
r, or run `docker network create kind` first."},{phrases:["no route to host"],from:["kind"],alsoFrom:["kubelet"],with:/:6443/,
times:2,clearedBy:ANSWERED,holds:({nodes})=>!nodes.any("stopped"),likely:true,says:"a node keeps finding no route to the\
 API server, as when a firewall on the host drops traffic between containers"},{phrases:["no route to host"],from:["kind"],
with:/error execution phase preflight: .{0,600}:6443/,holds:({nodes})=>!nodes.any("stopped"),likely:true},{phrases:['net\
work "kind" not found',"network kind not found","unable to find network with name or ID kind","no such network: "],from:[
"kind"],during:run2=>(run2.stage??"nodes")==="nodes"&&run2.startingNodes,likely:true},{phrases:["Error response from dae\
mon"],...FROM_ENGINE,with:/: network [\da-f]{12,64} not found/,likely:true,retryable:true},{phrases:["Error response fro\
m daemon","Error: netavark","could not create network"],from:["kind"],during:run2=>run2.stage==="network",likely:true},{
phrases:["failed to set up container networking","failed to create endpoint","netavark: ","netavark (exit code","aardvar\
k-dns failed to start","pasta failed with exit code","slirp4netns failed","configuring network namespace for container",
"failed to call cni.Setup","failed to verify networking settings","failed to create default network",'plugin type="'],...FROM_ENGINE,
unless:/sandbox|level=(?:debug|info)/,likely:true,fix:"Restart the engine and run `docker network rm kind`, so that kind\
 makes the network anew. If it fails again, the engine's own log has the reason (`journalctl -u docker`)."}]},"node-dns-\
race":{title:"The control plane's name did not lead to it in time",about:"Inside a node, the control plane is reached by\
 name, through the engine's DNS. On some hosts that answers late or wrongly for a few seconds.",fix:"If kind runs in a c\
ontainer with the host's Docker socket mounted, this can happen every time: run it on the host or with Docker in Docker.\
 Elsewhere, run the job again, and check that containers on the `kind` network can look each other up by name.",retryable:true,
signals:[{phrases:["6443 was refused","6443: connect: connection refused"],from:["kind"],during:run2=>/failed to remove (?:control plane|master) /.
test(run2.error?.message??""),holds:isControlPlaneUp,likely:true,says:"the control plane was set up, but kind's next cal\
l to the API server was refused, and no log shows that server dying"},{phrases:["no such host","server misbehaving","fai\
lure in name resolution"],from:["kind"],alsoFrom:["kubelet"],with:/lookup [\w.-]{0,253}-(?:control-plane|external-load-balancer)/,
clearedBy:[...ANSWERED,"6443: connect: connection refused"],holds:({nodes})=>!nodes.any("stopped"),likely:true,subject:/lookup ([\w.-]{1,253})/,
says:"the engine's DNS did not resolve {}"}]},"cni-not-ready":{title:"The pod network did not come up",about:"A node is \
Ready only once a network plugin runs on it. Either none is installed, or it or kube-proxy keeps failing.",fix:"Read the\
 log of the network pod that fails, and use a current kind release.",retryable:true,signals:[{phrases:["nf_conntrack_max\
: permission denied","hashsize: permission denied"],from:NETWORK_PODS,hopelessAfter:1,retryable:false,fix:"Use kind 0.11\
.1 or later, and set no `conntrack` limits in a KubeProxyConfiguration patch: a node may not change them."},{phrases:["T\
imed out waiting for Ready"],from:["kind"],holds:({facts,run:run2})=>facts.plan?.config.networking?.disableDefaultCNI??run2.
skippedCni,likely:true,retryable:false,says:"the default network plugin is turned off, so no node can become Ready",fix:"\
Install your network plugin first and wait for the nodes afterwards, or remove `disableDefaultCNI`."},{phrases:["command\
 failed","maximum retries","level=fatal","unable to create proxier"],from:NETWORK_PODS,dying:true,during:(_,line)=>line.
source==="kube-proxy"||line.source==="cni",holds:isControlPlaneUp,likely:true}]}};function isRandomPort(port,{facts,run:run2}){if(!port)return false;const config=facts.plan?.config;if(config){const mapped=config.
nodes.flatMap(node2=>node2.extraPortMappings??[]).map(({hostPort})=>hostPort);return![...mapped,config.networking?.apiServerPort].
includes(Number(port))}const command=run2.error?.text??"";return Number(port)>=32768&&(command.includes(`:${port}:6443`)||
!command.includes(`:${port}:`))}var NODE_CONTAINER_CAUSES={"port-in-use":{title:"A host port is already in use",about:"S\
omething else listens on a port that a node publishes. When it is the API server's random port, the action tries again.",
fix:"Stop what listens on the port (`sudo ss -ltnp` names it), or change `hostPort` or `apiServerPort` in the config. On\
ly one node can publish each port.",retryable:false,signals:[{phrases:["address already in use"],...FROM_ENGINE,with:/aardvark|dnsmasq|(?:udp|tcp) listener on [^ ]{1,50}:53\b/,
says:"Podman's DNS server cannot listen on port 53, which another one holds on all addresses",fix:"Make the host's DNS s\
erver listen on its own addresses only, or set `dns_bind_port` in `containers.conf`."},{phrases:["address already in use",
"port is already allocated","Only one usage of each socket address","EADDRINUSE"],from:["kind"],with:/bind|listen|port/i,
unless:/failed to create listener|listen EADDRINUSE/,during:run2=>run2.startingNodes,subject:HOST_PORT,says:"port {} on \
the host is taken, so the node cannot publish it",retryable:isRandomPort},{phrases:["proxy already running"],from:["kind"],
during:run2=>run2.startingNodes,likely:true,says:"Podman's VM forwards one of the node's ports already"},{phrases:["forb\
idden by its access permissions"],...FROM_ENGINE,with:/bind: /,subject:HOST_PORT,says:"Windows has reserved port {}, or \
a service holds it",fix:"Choose a port that `netsh interface ipv4 show excludedportrange protocol=tcp` does not list, an\
d that no service uses.",retryable:isRandomPort},{phrases:["ports are not available"],...FROM_ENGINE,unless:/permission denied|not allowed|vmnetd/,
subject:HOST_PORT,likely:true,retryable:isRandomPort}]},"mount-invalid":{title:"An extra mount cannot be made",about:"A \
`hostPath` is missing, not shared or of the wrong type, or a `containerPath` is one that kind mounts itself: `/run`, `/t\
mp` or `/var`.",fix:"Correct the entry in `extraMounts`: the `hostPath` must exist on the engine's machine, and the `con\
tainerPath` must be free.",retryable:false,signals:[{phrases:["/lib/modules"],...FROM_ENGINE,with:/(?:statfs |source path ')\/lib\/modules'?: /,
unless:/no space left/,says:"the engine's machine has no /lib/modules, which kind mounts into every node",fix:"Create th\
e folder on the engine's machine: `sudo mkdir -p /lib/modules`. It may stay empty."},{phrases:["Duplicate mount point","\
duplicate mount destination"],from:["kind"],subject:/point: (\/[^ ]{0,300}?)\.?$|(\/[^ :]{0,300}): duplicate/,says:"the \
node would have two mounts at {}"},{phrases:["unable to resolve absolute path for hostPath","Mounts denied","is not shar\
ed from","not a shared mount","not a shared or slave mount","bind source path does not exist","error while creating moun\
t source path","invalid volume specification","invalid mount config","trying to mount a directory onto a file","mount pa\
th must be absolute","invalid container path","empty section between colons","daemon: invalid mode: ","Error: invalid op\
tion type","host directory cannot be empty","invalid characters for a local volume name","user declined directory sharin\
g","Drive has not been shared"],from:["kind"],unless:/no space left|could cause issues/,subject:/(?:hostPath: "|path '?|exist: |mounting ")(\/[^ "':]{1,300})/},
{phrases:["Error: statfs "],from:["kind"],with:/no such file or directory/,subject:/statfs ([^:]{1,300}):/,says:"the hos\
t has no {}"},{phrases:['error mounting "/'],...FROM_ENGINE,unless:/mounting "[^"]{0,200}\/(?:docker|containers|containerd)\/|mounting "\/(?:sys|proc|dev)\b|no space left/,
subject:/mounting "([^"]{1,300})"/,likely:true}]},"name-too-long":{title:"The cluster name is too long",about:"A node's \
name is the cluster's with `-control-plane` and perhaps a number added, and may have 63 characters.",fix:"Shorten `clust\
er_name` to 49 characters or fewer; with several control planes, to 40.",plainFix:"Shorten the cluster's name to 49 char\
acters or fewer; with several control planes, to 40.",retryable:false,signals:[{phrases:["sethostname: invalid argument"],
says:"the kernel refused the node's name as a host name"},{phrases:["404 Not Found",'" not found',"must be no more than \
63"],from:["kind","kubelet"],with:/[Nn]odes?(?:\/| ")[a-z0-9.-]{64}/,subject:/[Nn]odes?(?:\/| ")([a-z0-9.-]{64,253})/,says:"\
the node {} cannot register, as its name has more than 63 characters"},{phrases:["must be no more than 63"],from:["kind",
"kubelet"],with:/Invalid value: "[a-z0-9.-]{30,240}-(?:control-plane|worker)\d{0,3}"/,subject:/Invalid value: "([a-z0-9.-]{64,253})"/,
says:"the node name {} has more than 63 characters"},{phrases:["is probably too long"],holds:({run:run2})=>run2.failed&&
run2.stage!=="pull"&&run2.stage!=="network",likely:true}]},"kubeconfig-unwritable":{title:"The kubeconfig cannot be writ\
ten",about:"The cluster came up, but kind could not lock or write the file for its credentials.",fix:"Point `kubeconfig`\
 to a file in a folder that the job may write to.",plainFix:"Point `KUBECONFIG` or `--kubeconfig` to a file in a folder \
that you may write to.",retryable:false,signals:[{phrases:["failed to lock config file"],with:/file exists/i,unless:/delete cluster|update kubeconfig/,
subject:/open (.{1,300}?\.lock)/,says:"another process holds {}, or left it behind",fix:"Delete the lock file if nothing\
 uses it, or give each job its own `kubeconfig`.",plainFix:"Delete the lock file if nothing uses it, or give each job it\
s own `KUBECONFIG`.",retryable:true},{phrases:["failed to lock config file","failed to write KUBECONFIG","failed to crea\
te directory for KUBECONFIG","failed to get kubeconfig to merge","failed to create kubeconfig output directory"],unless:/delete cluster|update kubeconfig/,
subject:/(?:open|mkdir) ([^:]{1,300}):/},{phrases:["failed to get kubeconfig from node"],with:/from node: (?:open|mkdir) /,
subject:/(?:open|mkdir) ([^:]{1,300}):/}]},"cluster-exists":{title:"A cluster of this name exists already",about:"The en\
gine has nodes with this cluster's name, from an earlier step or another job.",fix:"Choose another `cluster_name`, or re\
move the old cluster first with `kind delete cluster --name <name>`.",plainFix:"Choose another `--name`, or remove the o\
ld cluster first with `kind delete cluster --name <name>`.",retryable:false,signals:[{phrases:["already exist for a clus\
ter with the name","a cluster with the name","is already in use by","is already used by ID","volume already exists"],from:[
"kind"],with:/already exist for|cluster with the name.{1,300}already exists|-(?:control-plane|worker|external-load-balancer)\d{0,3}(?:"| already exists)/,
during:run2=>run2.failedCreations<2,subject:/name "\/?([^"]{1,253})"/,says:"the name {} is taken by containers that exis\
t already"}]}};function podLogPath({namespace,pod,uid,container,run:run2}){return`pods/${namespace}_${pod}_${uid}/${container}/${run2}.\
log`}var OOM_KILLED="killed by the OOM killer";var OOM_KILLS="OOM kills in its cgroup";var OUT_OF_MEMORY=`, ${OOM_KILLED}`;var NOT_A_DISK=/inotify|fsnotify|watch|cgroup|control group|manager object|cpuset|keyring|session key|\bbpf|namespace:|unshare|\/dev\/(?:full|pts)/i;
var RESOURCE_CAUSES={"inotify-exhausted":{title:"The host has run out of inotify instances or watches",about:"All nodes \
draw on the inotify limits of the one kernel that they share. The error reads like a limit on open files or a full disk,\
 and often hits only the last worker.",fix:"On the machine that runs the containers: `sudo sysctl -w fs.inotify.max_user\
_instances=1024 fs.inotify.max_user_watches=524288`, or higher if it has those already.",retryable:false,signals:[{phrases:[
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
 control plane needs about 1 GB."},{phrases:["container init was OOM-killed","runtime: out of memory",OOM_KILLED,"result\
 'oom-kill'"]},{phrases:["cannot allocate memory"],unless:/cgroup|bpf|seccomp|tables|netlink|sysctl/i,likely:true},{phrases:[
"out of memory: Killed process","out of memory: Kill process","oom-kill:constraint","System OOM encountered"],with:/(?:\(|task=|victim process: )(?:kube|etcd|containerd|systemd|runc)/,
holds:({nodes,facts},line)=>nodes.mayBeAbout(line,facts),likely:true},{phrases:[OOM_KILLS],from:["system"],likely:true,says:"\
the kernel killed one of its processes for lack of memory"},{phrases:["TaskOOM event"],from:["containerd"],likely:true}]},
"etcd-slow":{title:"etcd is too slow",about:"etcd waits for the disk on every write. On a slow or busy one, requests tim\
e out and leaders are lost.",fix:"Run fewer control planes or fewer jobs at once, use a faster disk, or set etcd's `data\
Dir` to `/tmp/etcd`, which is in memory, with a kubeadm patch.",retryable:true,signals:[{phrases:["etcdserver: request t\
imed out","etcdserver: leader changed"],from:["kind"],alsoFrom:[...CONTROL_PLANE,"kubelet"],clearedBy:["Announced new et\
cd member","was promoted as a voting member","This node has joined the cluster"],holds:({nodes})=>!nodes.any("stopped"),
likely:true},{phrases:["slow fdatasync","wal: sync duration of"],from:["etcd"],times:3,holds:({nodes})=>!nodes.any("stop\
ped"),likely:true,says:"writes to the disk keep taking more than a second"}]}};var UNEXPLAINED={unknown:{title:"The cluster did not come up",about:"The logs show a failure but no known cause. The rep\
ort names the stage, the component that is down and its last error. The action tries once more, unless that error would \
come again.",fix:"Start from the error that the report quotes. Its advice depends on the stage that failed.",retryable:true}};
var TABLE={...RESOURCE_CAUSES,...CGROUP_CAUSES,...HOST_CAUSES,...CONFIG_CAUSES,...ENGINE_CAUSES,...NODE_CONTAINER_CAUSES,
...NETWORK_CAUSES,...IMAGE_CAUSES,...ACTION_CAUSES,...UNEXPLAINED};var CAUSES=TABLE;var SetupFailure=class extends Error{name="SetupFailure";diagnosis;constructor(diagnosis){super(diagnosis.detail);this.diagnosis=
diagnosis}};function diagnosisOf(cause,detail,extra={}){const{title,fix,retryable}=CAUSES[cause];return{cause,confidence:"\
certain",retryable,title,detail,fix,evidence:[],suspects:[],...extra}}function failure(cause,detail,extra){return new SetupFailure(
diagnosisOf(cause,detail,extra))}function formatDuration(ms){if(Math.round(ms)<=0)return"0s";if(Math.round(ms)<1e3)return`${Math.round(ms)}ms`;const tenths=Math.
round(ms/100);if(tenths<600)return`${tenths/10}s`;const seconds2=Math.round(ms/1e3);const parts={h:Math.floor(seconds2/3600),
m:Math.floor(seconds2/60)%60,s:seconds2%60};return Object.entries(parts).map(([unit,amount])=>amount>0?`${amount}${unit}`:
"").join("")}import{spawn}from"node:child_process";import{Readable}from"node:stream";import{existsSync,mkdirSync,readdirSync,readFileSync,rmSync,writeFileSync}from"node:fs";import{join}from"node:path";var pidFolder;function startTimeOf(pid){try{const stat=readFileSync(`/proc/${pid}/stat`,"utf8");const fields=stat.slice(
stat.lastIndexOf(")")).split(" ");return fields[1]==="Z"?void 0:fields[20]}catch{return void 0}}function killGroup(pid){try{if(pid)process.kill(-pid,"SIGKILL")}catch{}}function trackChild(pid){if(!pidFolder||!pid)return()=>void 0;const file=join(pidFolder,String(pid));try{writeFileSync(file,
startTimeOf(pid)??"")}catch{}return()=>rmSync(file,{force:true})}var import_split2=__toESM(require_split2(),1);import{pipeline}from"node:stream";function linesOf(input){return pipeline(
input,(0,import_split2.default)(),()=>void 0)}var KEPT_CHARACTERS=8*1024*1024;var DRAIN_MS=500;function capture(stream,onLine){let text2="";stream.setEncoding("utf8").
on("data",chunk=>{text2+=chunk;if(text2.length>2*KEPT_CHARACTERS)text2=text2.slice(-KEPT_CHARACTERS)});if(onLine)linesOf(
stream).on("data",onLine);return()=>text2}async function run(command,args,options){const{signal,input="",output}=options;
signal?.throwIfAborted();const toFile=typeof output==="number";const stdio=["pipe",toFile?output:"pipe","pipe"];const child=spawn(
command,args,{env:options.env,detached:true,stdio});const untrack=trackChild(child.pid);if(output&&!toFile)child.stdout.
pipe(output);const stdout=output?()=>"":capture(child.stdout,options.onLine);const stderr=capture(child.stderr,options.onLine);
const kill=()=>killGroup(child.pid);let problem="";const source=typeof input==="string"?Readable.from([input]):input;source.
on("error",error=>{problem=error.message;kill()});source.pipe(child.stdin).on("error",()=>source.destroy());let timedOut=false;
const deadline=setTimeout(()=>{timedOut=true;kill()},options.timeoutMs);signal?.addEventListener("abort",kill);const code=await new Promise(
done=>{child.on("close",done);child.on("exit",exitCode=>setTimeout(()=>setImmediate(done,exitCode),DRAIN_MS).unref());child.
on("error",error=>{problem=error.message;done(null)})});if(code!==0)kill();clearTimeout(deadline);signal?.removeEventListener(
"abort",kill);untrack();signal?.throwIfAborted();return{ok:code===0,timedOut,stdout:stdout(),stderr:stderr()+problem}}function outputOf(result){
return`${result.stdout}
${result.stderr}`.trim()}var DAEMON_VARIABLES=["DOCKER_HOST","DOCKER_CONTEXT","DOCKER_TLS_VERIFY","DOCKER_CERT_PATH","CONTAINER_HOST","CONTAINER_\
CONNECTION"];function daemonIn(env){return Object.fromEntries(DAEMON_VARIABLES.map(name=>[name,env[name]]))}var Engine=class _Engine{constructor(context2,command){
this.context=context2;this.command=command}context;command;get env(){const{daemon}=this.command;return{...this.context.env,
...daemon&&daemonIn(daemon),DOCKER_DEFAULT_PLATFORM:void 0}}get provider(){return this.command.provider}until(signal){return new _Engine(
{...this.context,signal},this.command)}async try(args,options={}){const{timeoutMs=this.command.deadlineMs}=options;const{
signal}=this.context;const result=await run(this.command.path,args,{env:this.env,signal,...options,timeoutMs});if(result.
timedOut){throw failure("engine-unresponsive",`\`${this.nameOf(args)}\` did not finish in ${formatDuration(timeoutMs)}.`)}
return result}async run(args,options={}){const result=await this.try(args,options);if(!result.ok)throw new Error(`\`${this.
nameOf(args)}\` failed: ${outputOf(result).slice(-2e3)}`);return result.stdout}script(node2,script,args=[],options={}){const stdin=options.
input===void 0?[]:["-i"];return this.run(["exec",...stdin,node2,"bash","-c",script,"kind-setup",...args],options)}nameOf(args){
return`${this.provider} ${args[0]}`}};var KIND_CLUSTER_LABEL="io.x-k8s.kind.cluster";async function inspectContainers(engine,names){if(names.length===0)return[];
const{ok,stdout,stderr}=await engine.try(["container","inspect",...names]);if(!ok&&!/no such (container|object)/i.test(stderr))
throw new Error(`Could not inspect containers: ${stderr.trim()}`);const containers=JSON.parse(stdout.trim()||"[]");return containers.
map(container=>({...container,Name:container.Name.replace(/^\//,"")}))}async function containerIds(engine,labels){const filters=labels.
flatMap(label=>["--filter",`label=${label}`]);return(await engine.run(["ps","--all","--quiet",...filters])).split("\n").
filter(Boolean)}var imageLabels=new Map;async function labelsOfImage(engine,id){if(!imageLabels.has(id)){const{ok,stdout}=await engine.
try(["image","inspect",id]);const[image]=ok?JSON.parse(stdout):[];if(image)imageLabels.set(id,image.Config?.Labels??{})}
return imageLabels.get(id)??{}}async function findContainers(engine,labels){const names=labels.map(label=>label.split("=")[0]??
"");const found=[];for(const container of await inspectContainers(engine,await containerIds(engine,labels))){const ofImage=container.
Image?await labelsOfImage(engine,container.Image):{};const isInherited=name=>name in ofImage&&ofImage[name]===container.
Config.Labels?.[name];if(!names.every(isInherited))found.push(container)}return found}function isLoopback(host){return/^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(host)}function remoteHostOf(engine){const address=engine.
provider==="podman"&&engine.env.CONTAINER_HOST||engine.env.DOCKER_HOST||"";const url=URL.parse(address.includes("://")?address:
`tcp://${address}`);const overNetwork=url&&["tcp:","ssh:"].includes(url.protocol)&&url.hostname!=="";return overNetwork&&
!isLoopback(url.hostname)?url.hostname:void 0}import{Agent as Agent2,request}from"node:https";import{text}from"node:stream/consumers";import{createSecureContext}from"node:tls";import{spawn as spawn2}from"node:child_process";import{Agent}from"node:https";import{Duplex}from"node:stream";import{connect}from"node:tls";var relay_default='# shellcheck shell=bash\n# Runs in a node, and joins stdin and stdout to the port in $1 until either s\
ide ends.\nexec 3<>"/dev/tcp/localhost/$1" || exit\ncat <&3 &\nfrom_server=$!\ncat <&0 >&3 &\nto_server=$!\nwait -n\nkill "$fro\
m_server" "$to_server"\n';var API_PORT=6443;var TunnelAgent=class extends Agent{constructor(tunnel,options){super(options);this.tunnel=tunnel}tunnel;createConnection(){
const{engine,node:node2}=this.tunnel;const args=["exec","-i",node2,"bash","-c",relay_default,"kind-setup",String(API_PORT)];
const relay=spawn2(engine.command.path,args,{env:engine.env,stdio:["pipe","pipe","ignore"]});const{secureContext,servername}=this.
options;const socket=Duplex.from({readable:relay.stdout,writable:relay.stdin});relay.on("error",error=>socket.destroy(error));
return connect({socket,secureContext,servername})}};var REQUEST_LIMIT_MS=1e4;var CERTIFIED_NAME="kubernetes";var ApiError=class extends Error{status;constructor(status,body){
super(`The API server answered ${status}: ${body.slice(0,200)}`);this.status=status}};function isStatus(error,status){return error instanceof
ApiError&&error.status===status}var Api=class{constructor(access,signal){this.signal=signal;const[ca,cert,key]=[access.ca,
access.certificate,access.key].map(data=>Buffer.from(data,"base64"));const secureContext=createSecureContext({ca,cert,key});
const options={keepAlive:true,secureContext,servername:CERTIFIED_NAME};this.server=access.server;this.agent=access.tunnel?
new TunnelAgent(access.tunnel,options):new Agent2(options)}signal;server;agent;text(path2,limitMs=REQUEST_LIMIT_MS){return this.
send("GET",path2,void 0,limitMs)}async send(method,path2,body,limitMs=REQUEST_LIMIT_MS){return text(await this.open(method,
path2,body,limitMs))}async get(path2){try{return JSON.parse(await this.text(path2))}catch(error){if(isStatus(error,404))
return void 0;throw error}}async follow(path2,limitMs,onLine){const input=await this.open("GET",path2,void 0,limitMs);try{
for await(const line of linesOf(input))onLine(line)}finally{input.destroy()}}close(){this.agent.destroy()}async open(method,path2,body,limitMs){
const options={method,agent:this.agent,headers:{"content-type":"application/json"},signal:this.signal};const response=await new Promise(
(resolve,reject)=>{const call=request(this.server+path2,options,resolve);const limit=setTimeout(()=>call.destroy(new Error(
`No answer from ${this.server}`)),limitMs);call.on("error",reject).on("close",()=>clearTimeout(limit));call.end(body===void 0?
void 0:JSON.stringify(body))});const{statusCode=0}=response;if(statusCode>=300)throw new ApiError(statusCode,await text(
response));return response}};var ROLE_LABEL="io.x-k8s.kind.role";var PROBE_LIMIT_MS=2e3;var ALL_ADDRESSES=["","0.0.0.0","::"];function roleOf(node2){
return node2.Config.Labels?.[ROLE_LABEL]}async function findClusters(engine,name){const containers=await findContainers(
engine,[name?`${KIND_CLUSTER_LABEL}=${name}`:KIND_CLUSTER_LABEL]);const clusters=new Map;for(const node2 of containers.toSorted(
(a,b)=>a.Name.localeCompare(b.Name))){const cluster=node2.Config.Labels?.[KIND_CLUSTER_LABEL]??"";if(node2.Name.replace(
/\d*$/,"")!==`${cluster}-${roleOf(node2)}`)continue;clusters.set(cluster,[...clusters.get(cluster)??[],node2])}return[...clusters].
map(([name2,nodes])=>({name:name2,nodes}))}function isKubernetesNode(node2){return roleOf(node2)!=="external-load-balanc\
er"}function runningNodes(nodes){return nodes.filter(node2=>node2.State.Status==="running"&&isKubernetesNode(node2))}function apiPorts(nodes){
return nodes.flatMap(({NetworkSettings})=>NetworkSettings.Ports?.[`${API_PORT}/tcp`]??[])}async function answers(access,signal){
const api=new Api(access,signal);try{await api.text("/healthz",PROBE_LIMIT_MS);return true}catch(error){return error instanceof
ApiError}finally{api.close()}}function urlOf(host,port){return`https://${/^[^[].*:|^:/.test(host)?`[${host}]`:host}:${port}`}
function possibleServers(engine,nodes){const fronts=nodes.filter(node2=>roleOf(node2)!=="worker");const remoteHost=remoteHostOf(
engine);const published=apiPorts(fronts).flatMap(({HostIp,HostPort})=>{if(ALL_ADDRESSES.includes(HostIp))return urlOf(remoteHost??
"localhost",HostPort);return remoteHost?[]:urlOf(HostIp,HostPort)});const networks=remoteHost?[]:fronts.flatMap(node2=>Object.
values(node2.NetworkSettings.Networks??{}));const addresses=networks.flatMap(({IPAddress,GlobalIPv6Address})=>IPAddress||
GlobalIPv6Address||[]);return[...published,...addresses.map(address=>urlOf(address,API_PORT))]}async function findAccess(engine,nodes){
const node2=runningNodes(nodes).find(node3=>roleOf(node3)==="control-plane")?.Name;if(!node2)throw new Error("No control\
 plane is running");const config=await engine.run(["exec",node2,"cat","/etc/kubernetes/admin.conf"]);const field=name=>new RegExp(
`${name}-data: (\\S+)`).exec(config)?.[1]??"";const credentials={ca:field("certificate-authority"),certificate:field("cl\
ient-certificate"),key:field("client-key")};const direct=possibleServers(engine,nodes).map(async server=>{if(await answers(
{...credentials,server},engine.context.signal))return{...credentials,server};throw new Error(`No answer from ${server}`)});
return Promise.any(direct).catch(()=>({...credentials,server:urlOf(node2,API_PORT),tunnel:{engine,node:node2}}))}import{existsSync as existsSync2,readdirSync as readdirSync2,readFileSync as readFileSync2}from"node:fs";import{basename}from"node:path";var PREFIX="io.kind-setup.";function labelOf(container,name){return container.Config.Labels?.[PREFIX+name]||void 0}function ownerOf(container){const id=labelOf(container,"owner");return id&&/^[0-9a-f]{16}$/.test(id)?id:void 0}var JOB_VARIABLES=["RUNNER_TEMP","GITHUB_RUN_ID"];function isNewIn({since},node2){return!ownerOf(node2)&&Date.parse(node2.
Created)>=Date.parse(since)}function read(pid,file){try{return readFileSync2(`/proc/${pid}/${file}`,"latin1")}catch{return""}}
function isOfThisJob(pid,env){const variables=read(pid,"environ").split("\0");if(variables.some(variable=>variable.startsWith(
"RUNNER_TEMP="))){return JOB_VARIABLES.every(name=>variables.includes(`${name}=${env[name]}`))}const parent=/^PPid:\s*([1-9]\d*)/m.
exec(read(pid,"status"))?.[1];return parent?isOfThisJob(parent,env):void 0}function creationsUnderWay(env){const pids=existsSync2(
"/proc/self")?readdirSync2("/proc").filter(name=>/^\d+$/.test(name)):[];return pids.flatMap(pid=>{const words=read(pid,"\
cmdline").split("\0");const at=words.findIndex((word,index)=>basename(word)==="kubeadm"&&words[index+1]==="init");const node2=words[at-
1];if(!node2||!words.slice(0,at).includes("exec"))return[];const ours=isOfThisJob(pid,env);return ours===void 0?[]:{node:node2,
ours}})}import{setMaxListeners}from"node:events";var Node=class{value;next;constructor(value){this.value=value}};var Queue=class{#head;#tail;#size;constructor(){this.clear()}enqueue(value){
const node2=new Node(value);if(this.#head){this.#tail.next=node2;this.#tail=node2}else{this.#head=node2;this.#tail=node2}
this.#size++}dequeue(){const current=this.#head;if(!current){return}this.#head=this.#head.next;this.#size--;if(!this.#head){
this.#tail=void 0}return current.value}peek(){if(!this.#head){return}return this.#head.value}clear(){this.#head=void 0;this.#tail=
void 0;this.#size=0}get size(){return this.#size}*[Symbol.iterator](){let current=this.#head;while(current){yield current.
value;current=current.next}}*drain(){while(this.#head){yield this.dequeue()}}};function pLimit(concurrency){let rejectOnClear=false;if(typeof concurrency==="object"){({concurrency,rejectOnClear=false}=
concurrency)}validateConcurrency(concurrency);if(typeof rejectOnClear!=="boolean"){throw new TypeError("Expected `reject\
OnClear` to be a boolean")}const queue=new Queue;let activeCount=0;const resumeNext=()=>{if(activeCount<concurrency&&queue.
size>0){activeCount++;queue.dequeue().run()}};const next=()=>{activeCount--;resumeNext()};const run2=async(function_,resolve,arguments_)=>{
const result=(async()=>function_(...arguments_))();resolve(result);try{await result}catch{}next()};const enqueue=(function_,resolve,reject,arguments_)=>{
const queueItem={reject};new Promise(internalResolve=>{queueItem.run=internalResolve;queue.enqueue(queueItem)}).then(run2.
bind(void 0,function_,resolve,arguments_));if(activeCount<concurrency){resumeNext()}};const generator=(function_,...arguments_)=>new Promise(
(resolve,reject)=>{enqueue(function_,resolve,reject,arguments_)});Object.defineProperties(generator,{activeCount:{get:()=>activeCount},
pendingCount:{get:()=>queue.size},clearQueue:{value(){if(!rejectOnClear){queue.clear();return}const abortError=AbortSignal.
abort().reason;while(queue.size>0){queue.dequeue().reject(abortError)}}},concurrency:{get:()=>concurrency,set(newConcurrency){
validateConcurrency(newConcurrency);concurrency=newConcurrency;queueMicrotask(()=>{while(activeCount<concurrency&&queue.
size>0){resumeNext()}})}},map:{async value(iterable,function_){const promises=[];try{Array.from(iterable,(value,index)=>{
const promise=generator(function_,value,index);promises.push(promise);return promise})}catch(error){for(const promise of promises){
promise.catch(()=>{})}throw error}return Promise.all(promises)}}});return generator}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||concurrency===Number.POSITIVE_INFINITY)&&
concurrency>0)){throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}var LEVELS=["failed","unwell","waiting"];var BAD_WHEN_TRUE=/(?:Fail(?:ed|ing|ures?)|Error(?:s|ed)?|Degraded|Stalled|Pressure|Unavailable|Unhealthy|Unreachable|Invalid|Denied|Rejected|Conflict(?:ed)?|Problem|Lost|Missing|Blocked|Dangling|Remaining|Not(?:Ready|Found|Available|Healthy))$|^(?:Failed|Error|Invalid)[A-Z]/;
var NEGATED=/^No[nt]?(?!Ready|Found|Available|Healthy)[A-Z]/;var BAD_WHEN_FALSE=/(?:Ready|(?<!Up(?:date|grade)s?)Available|Healthy|Synced|Succe(?:eded|ss|ssful)|Established|Accepted|Admitted|Programmed|Reconciled|Valid|Validated|Resolved(?:Refs)?|Installed|Deployed|Released|Provisioned|Initialized|Bound|Connected|QuotaReserved)$/;
var SUMMARY=/^(?:Ready|Available|Healthy|Succeeded|Complete|Completed)$/;var FAILURE=/fail(?!over)|err(?:or|$)|^err[A-Z]|invalid|exceeded|not.?found|missing|denied|forbidden|reject|refused|time.?out|timed.?out|back.?off|degraded|unhealthy|crash|broken|abort|unsupported|unable|^(?:lost|red)$/i;
var ON_ITS_WAY=/pending|progress|waiting|(?:creat|initiali[sz]|provision|reconcil|start|deploy|install|issu|updat|upgrad|scal|sett|bootstrapp|prepar)ing|^unknown$|^notready$|MinimumReplicasUnavailable/i;
var ON_PURPOSE=/paus|suspend|disabled|hibernat|^stopped$|scaled.?(?:to.?zero|down)|no.?traffic|^(?:Pod)?Completed$|not.?(?:required|applicable|needed)|AsExpected|^NoErrors?$/i;
var LEFT_OFF=/stopped|not.?(?:configured|enabled)/i;var WELL=/^(?:ready|running|active|bound|available|healthy|succe\w+|complete\w*|deployed|established|green|ok)$/i;
function complaint(level,state,message,since){return{level,state,message,since,text:message?`${state}: ${message}`:state}}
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
const{phase="",reason,message="",changedAt:changedAt2,createdAt}=object;const level=FAILURE.test(phase)?"failed":ON_ITS_WAY.
test(phase)&&!saysItIsWell(object)?"waiting":void 0;return level?[complaint(level,`phase ${phase}${reason?` (${reason})`:
""}`,message,changedAt2??createdAt)]:[]}function fromCounts({replicas,unobserved,changedAt:changedAt2,createdAt}){const since=changedAt2??
createdAt;if(unobserved==="spec")return[complaint("waiting","a status that is older than its spec","",since)];if(!replicas||
replicas.ready>=replicas.wanted)return[];return[complaint("waiting",`${replicas.ready} of ${replicas.wanted} pods ready`,
"",since)]}function complaintsOf(object){const all=[...fromCounts(object),...fromConditions(object),...fromPhase(object)];
const counted=object.traits?.paused?all.filter(({level})=>level==="failed"):all;return counted.sort((a,b)=>LEVELS.indexOf(
a.level)-LEVELS.indexOf(b.level))}function complaintOf(object){return complaintsOf(object)[0]}function objectName(kind,namespace,name){return`${kind.toLowerCase()} ${namespace?`${namespace}/`:""}${name}`}function isPod(object){return object.kind==="Pod"&&object.group===""}var COLOUR_CODE=/\u001b\[[\d;?]{0,32}[A-Za-z]/g;function printable(text2){return text2.replace(COLOUR_CODE,"").replace(/\r\n?|[\u0085\u2028\u2029]/g,
"\n").replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu,"")}var CUT="[cut]";function withoutCutEdges(text2){return text2.includes(CUT)?text2.replace(/.{0,256}\[cut\].{0,256}/gu," [\
\u2026] ").trim():text2}function parseJson(text2){try{return JSON.parse(text2)}catch{return void 0}}function isMapping(value){return typeof value===
"object"&&value!==null&&!Array.isArray(value)}var NAMES={debug:"trace debug fine finer finest d trc dbg trac debu 10 20",info:"info information notice note log system\
 detail hint statement i inf 30",warning:"warning warn w wrn 40",error:"error severe e err erro 50",fatal:"fatal critica\
l crit panic dpanic alert emerg emergency f ftl fata pani 60"};var LEVELS2=new Map(Object.entries(NAMES).flatMap(([level,
names])=>names.split(" ").map(name=>[name,level])));var KLOG_START=/\b[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} /;var DATE=String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]|\d\d?[-/ ][A-Z][a-z]{2}[-/ ]\d{4}[ :]|(?:[A-Z][a-z]{2} ){1,2} ?\d\d? `;
var ZONE=String.raw`Z| ?[+-]\d\d:?\d\d| (?:UTC|GMT|[A-Z]{1,2}[ESD]T)\b| \d{4}(?=\])`;var TIME=String.raw`(?:${DATE})? ?\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?(?:${ZONE})?|\d\d?:\d\d[AP]M`;
var STAMP=new RegExp(String.raw`^(\d{1,8}:[CMSX] |[DIWEF], |[a-z]{1,20} (?= ?[\d:]{8}\.\d\d ))?\[?(${TIME})\]?:?`);var POD_LOG_PREFIX=String.raw`\d{4}-[\dT:.Z+-]{15,32} (?:std(?:out|err) [FP] |(?!std(?:out|err) ))`;var HIDDEN="***";var LINE=new RegExp(String.raw`((?<=\n)${POD_LOG_PREFIX})?[^\r\n]+`,"g");function endOfLine(text2,from,lineBreak=/[\r\n]/g){
return matchAt(lineBreak,text2,from)?.index??text2.length}function hide(text2,spans){const merged=[];for(const[start,end]of spans.
toSorted((a,b)=>a[0]-b[0])){const last=merged.at(-1);if(last&&start<=last[1])last[1]=Math.max(last[1],end);else if(end>start)
merged.push([start,end])}let result="";let position=0;for(const[start,end]of merged){result+=text2.slice(position,start)+
text2.slice(start,end).replace(LINE,`$1${HIDDEN}`);position=end}return result+text2.slice(position)}function searcher(text2,pattern){
let search;let next=-1;return from=>{if(next<from){search??=new RegExp(pattern.source,"gm");next=matchAt(search,text2,from)?.
index??Infinity}return next}}function matchAt(pattern,text2,position){pattern.lastIndex=position;return pattern.exec(text2)}
function closingQuote(text2,from,escapes,quote){let backslashes=0;for(let at=from;at<text2.length;at++){const character2=text2[at];
if(character2==="\n"||character2==="\r")return at;const closes=!quote.startsWith('"')||backslashes%(2*escapes+2)===escapes;
if(closes&&text2.startsWith(quote,at))return at-escapes;backslashes=character2==="\\"?backslashes+1:0}return text2.length}
function allMatches(pattern,text2){const matches=[];for(let match=matchAt(pattern,text2,0);match;match=pattern.exec(text2))
matches.push(match);return matches}var QUOTATIONS=[{opens:/,Image:[^,\s]{0,512},(?=Command:\[)/g,closes:/,TerminationMessagePath:/,multiline:true},{opens:/command '/g,
closes:/' exited with /,multiline:true,ambiguous:true},{opens:/command (?:timed out: )?\\{0,7}"/g,closes:/\\{0,7}" timed out/,
ambiguous:true},{opens:/lifecycle hook \(\[/g,closes:/\]\) for Container/,multiline:true},{opens:/ (?:cmd|execCommand)=\[/g,
closes:/\](?: containerName=|$)/},{opens:/ExecSync [0-9a-f]{64} '/g,closes:/' from runtime service/,multiline:true},{opens:/ with command \[/g,
closes:/\](?: and timeout|, tty)/,ambiguous:true},{opens:/(?:probe failed: |output=")Get \\{0,7}"[^\s"?]{1,512}\?/g,closes:/\\{0,7}"/},
{opens:/(?:env\[\d+\]\.value|(?:args|command)\[\d+\]): Invalid value: \\{0,7}"/g,closes:/\\{0,7}": /},{opens:/ Headers:map\[/g,
closes:/\]\} ImageDecryption:/,ambiguous:true},{opens:/"headers\\{0,7}":\{/g,closes:/\}\},\\{0,7}"imageDecryption/,ambiguous:true},
{opens:/invalid environment variable \\{0,7}"/g,closes:/\\{0,7}"(?::|$)/}];function spansOf(text2,{opens,closes,multiline,
ambiguous}){const spans=[];const nextClose=searcher(text2,closes);const nextLimit=searcher(text2,multiline?KLOG_START:/[\r\n]/);
for(const match of allMatches(opens,text2)){const start=match.index+match[0].length;if(start<=(spans.at(-1)?.[1]??-1))continue;
const close=nextClose(start);if(close<Infinity&&close<=nextLimit(start))spans.push([start,close]);else if(!ambiguous)spans.
push([start,endOfLine(text2,start)])}return spans}function quotedSpecSpans(text2){return QUOTATIONS.flatMap(quotation=>spansOf(
text2,quotation))}function withoutQuotedSpecs(text2){return hide(text2,quotedSpecSpans(text2))}var MAX_LENGTH=2048;function bounded(text2){if(text2.length<=MAX_LENGTH)return text2;return`${text2.slice(0,text2.lastIndexOf(
" ",MAX_LENGTH)+1)}${CUT}`}function textOf(value){return typeof value==="string"?value:""}function messageOf2(value){const text2=textOf(
value);return text2&&bounded(withoutQuotedSpecs(text2).trim())}function pairsOf(labels){return isMapping(labels)?Object.
entries(labels).map(([key,value])=>`${key}=${textOf(value)}`):[]}function unlessEmpty(items){return items.length>0?items:
void 0}var MAX_RUNS=10;function joinedRuns(earlier,later){const known=new Map(earlier.map(run2=>[run2.number,run2]));for(const run2 of later){
if(known.get(run2.number)?.exitCode===void 0)known.set(run2.number,{...known.get(run2.number),...run2})}const runs=[...known.
values()].sort((a,b)=>a.number-b.number);return runs.filter((_,index)=>index===0||index>runs.length-MAX_RUNS)}function endsAsBefore({
number,exitCode=0},runs){return exitCode>0&&exitCode<128&&runs.some(run2=>run2.number<number&&run2.exitCode===exitCode)}
function withRuns(pod,earlier,later){const runsIn=(version,name)=>version?.containers.find(container=>container.name===name)?.
runs??[];const containers=pod.containers.map(container=>{const before=runsIn(earlier,container.name);const all=joinedRuns(
before,runsIn(later,container.name));const runs=all.map(run2=>{const endedBefore=before.some(({number,exitCode})=>number===
run2.number&&exitCode!==void 0);const{deletion}=later;const isStopped=!endsAsBefore(run2,all)&&deletion&&run2.exitCode!==
void 0&&!endedBefore&&!(Date.parse(run2.finishedAt??"")<Date.parse(deletion.since)-1e3);return isStopped?{...run2,stopped:true}:
run2});return{...container,runs}});return{...pod,containers}}function whileDeleted(earlier,later){if(!later.deletion)return later;
const says=isPod(later)?"":bounded(complaintOf(later)?.text??"");const since=earlier?.deletion?.since??later.deletion.since;
return{...earlier??later,deletion:{...later.deletion,since,says:says||void 0}}}function updated(earlier,later){const object=whileDeleted(
earlier,later);if(!isPod(object)||!isPod(later))return object;const before=earlier&&isPod(earlier)?earlier:void 0;return withRuns(
withPullError(object,before),before,later)}function withPullError(pod,earlier){const containers=pod.containers.map((container,index)=>{
const{waiting,image}=earlier?.containers[index]??{};const backsOff=container.waiting?.reason==="ImagePullBackOff"&&waiting?.
reason==="ErrImagePull";return backsOff&&image===container.image?{...container,waiting}:container});return{...pod,containers}}
function gone(object,at){return{...object,goneAt:at}}function hasFailed({exitCode,stopped}){return exitCode!==void 0&&exitCode!==
0&&!stopped}function isUnhealthy(object){if(isPod(object)){const isWell=object.ready||object.phase==="Succeeded";return!isWell||
object.containers.some(({runs})=>runs.some(hasFailed))}const lacksAddress=object.traits?.type==="LoadBalancer"&&!object.
traits.address;return lacksAddress||complaintOf(object)!==void 0}var MAX_LOGS=300;var PODS_PER_WORKLOAD=3;function runsWorthReading(pod,container){const{runs,role:role2}=container;const mayFinish=role2===
"init"||pod.restartPolicy!=="Always";const last=runs.at(-1);const finishedWell=mayFinish&&last?.exitCode===0&&!last.stopped;
return[...new Set([runs.findLast(hasFailed),finishedWell?void 0:last])].filter(run2=>run2!==void 0)}function urgency(pod){
const hasCrashed=pod.containers.some(({runs})=>runs.some(hasFailed));return(hasCrashed?4:0)+(isUnhealthy(pod)?2:0)+(pod.
goneAt?0:1)}function logsWanted({pods}){const seen=new Map;return pods.filter(pod=>pod.containers.some(container=>runsWorthReading(
pod,container).length>0)).map(pod=>({pod,urgency:urgency(pod)})).sort((a,b)=>b.urgency-a.urgency||Date.parse(b.pod.createdAt)-
Date.parse(a.pod.createdAt)).map(({pod})=>{const turn=seen.get(pod.workload)??0;seen.set(pod.workload,turn+1);return{pod,
turn}}).filter(({turn})=>turn<PODS_PER_WORKLOAD).sort((a,b)=>a.turn-b.turn).flatMap(({pod})=>pod.containers.flatMap(container=>runsWorthReading(
pod,container).map(run2=>({pod,container,run:run2})))).slice(0,MAX_LOGS)}function logName({pod,container,run:run2}){return podLogPath({namespace:pod.namespace,pod:pod.name,uid:pod.uid,container:container.
name,run:run2.number})}var ADD_ONS=/^(?:gateway|policy)\.networking\.|^\w*snapshot\.storage\.|^autoscaling\./;function isBuiltIn({group}){return!group.
includes(".")||group.endsWith(".k8s.io")&&!ADD_ONS.test(group)}function requirementsOf({matchLabels={},matchExpressions=[]}){return[...Object.entries(matchLabels).map(([key,value])=>({
key,operator:"In",values:[value]})),...matchExpressions.map(({key,operator,values=[]})=>({key,operator,values}))]}function ruleOf(peers=[],ports=[]){
return{peers:peers.map(({podSelector,namespaceSelector})=>({pods:podSelector&&requirementsOf(podSelector),namespaces:namespaceSelector&&
requirementsOf(namespaceSelector)})),ports:ports.map(({port,endPort,protocol="TCP"})=>({port:port?.toString(),endPort,protocol}))}}
function keepPolicy({spec}){const{podSelector={},ingress=[],egress=[],policyTypes=["Ingress"]}=spec??{};return{pods:requirementsOf(
podSelector),ingress:policyTypes.includes("Ingress")?ingress.map(({from,ports})=>ruleOf(from,ports)):void 0,egress:policyTypes.
includes("Egress")?egress.map(({to,ports})=>ruleOf(to,ports)):void 0}}var MAX_REFERENCES=50;var MAX_DEPTH=10;var SKIPPED=/^(?:metadata|status|data|args|command|values?|versions|affinity|tolerations|topologySpreadConstraints|lifecycle|\w+Probe|(?:name|object|namespace|node)Selector|nodeName|schedulerName)$/;
var NAMING_FIELD=/^(\w+?)(?:Key)?(?:Name|Ref|Reference)s?$/;var NAMED_AFTER_ITS_KIND=/^(service|secret|configMap|imagePullSecret)s?$/;
var SELECTING_FIELD=/^(?:selector|(\w+)Selector)$/;var OBJECT_NAME=/^[a-z\d][a-z\d.:-]{0,252}$/;var IMPLIED_KINDS={backend:"\
Service",parent:"Gateway",claim:"PersistentVolumeClaim"};function impliedKind(key){const stem=NAMING_FIELD.exec(key)?.[1]??
NAMED_AFTER_ITS_KIND.exec(key)?.[1]??"";return Object.hasOwn(IMPLIED_KINDS,stem)?IMPLIED_KINDS[stem]??"":stem}function groupIn({
apiGroup,group,apiVersion}){if(typeof apiVersion==="string")return apiVersion.slice(0,Math.max(0,apiVersion.indexOf("/")));
return[apiGroup,group].find(value=>typeof value==="string")}function partIn({key,port}){const part=isMapping(port)?port.
number??port.name:port??key;return typeof part==="number"||typeof part==="string"?String(part).slice(0,253):void 0}function named(field,key,value){
const kind=textOf(value.kind)||impliedKind(key);const name=textOf(value.name);if(!kind||!OBJECT_NAME.test(name))return void 0;
const namespace=textOf(value.namespace)||void 0;return{field,kind,group:groupIn(value),namespace,name,part:partIn(value)}}
function selected(field,key,value){const[selects,kind=""]=SELECTING_FIELD.exec(key)??[];const labels=value.matchLabels??
value;if(!selects||!isMapping(labels)||Object.values(labels).some(label=>typeof label!=="string"))return void 0;const selector=pairsOf(
labels);return selector.length>0?{field,kind,selector}:void 0}function referenceAt(field,key,value){if(isMapping(value))
return named(field,key,value)??selected(field,key,value);return NAMING_FIELD.test(key)?named(field,key,{name:value}):void 0}
function collect(fields,path2,found){if(path2.length>MAX_DEPTH)return;for(const[key,content]of Object.entries(fields)){if(SKIPPED.
test(key)||path2.at(-1)==="env"&&key!=="valueFrom")continue;const inner=[...path2,key];for(const value of Array.isArray(
content)?content:[content]){if(found.length>=MAX_REFERENCES)return;const reference=referenceAt(inner.join("."),key,value);
const optional=fields.optional===true||isMapping(value)&&value.optional===true;if(reference)found.push(optional?{...reference,
optional}:reference);else if(isMapping(value))collect(value,inner,found)}}}function referencesIn(fields){const found=[];
collect(fields,[],found);return found.filter(({name})=>name!=="kube-root-ca.crt")}var SIDE_PORT=/metric|health|probe|prom|debug|admin|webhook/;function workload(template,replicas){return{replicas,references:[],
traits:{podLabels:pairsOf(template?.metadata?.labels).join()}}}function replicated({spec,status}){return workload(spec?.
template,{ready:status?.readyReplicas??0,wanted:spec?.replicas??1})}function keyNames({data,binaryData}){return{references:[],
parts:data??binaryData?Object.keys({...data,...binaryData}).slice(0,50):void 0}}function service({metadata,spec,status}){
const ports=spec?.ports??[];const selector=spec?.type==="ExternalName"?[]:pairsOf(spec?.selector);const address=status?.
loadBalancer?.ingress?.[0];return{references:selector.length>0?[{field:"spec.selector",kind:"Pod",selector}]:[],parts:ports.
flatMap(({name,port})=>name?[String(port),name]:String(port)),ports:ports.map(({name,port,targetPort=port})=>({name,port,
target:String(targetPort)})),traits:{type:spec?.type??"",clusterIP:spec?.clusterIP??"",address:address?.ip??address?.hostname??
spec?.externalIPs?.[0]??"",namedTargets:ports.flatMap(({targetPort})=>typeof targetPort==="string"?targetPort:[]).join(),
targets:ports.flatMap(({name,port,targetPort=port})=>SIDE_PORT.test(`${metadata?.name} ${name}`)?[]:targetPort).join()}}}
function webhooks({webhooks:webhooks2=[]}){return{references:webhooks2.flatMap(({name,clientConfig:{service:service2},failurePolicy})=>{
if(!service2)return[];const target={kind:"Service",namespace:service2.namespace,name:service2.name,part:String(service2.
port??443)};return{field:name,...target,...failurePolicy==="Ignore"&&{optional:true}}})}}function definition({spec}){const promisesStatus=spec.
versions.some(({subresources,schema,additionalPrinterColumns=[]})=>{const fields=schema?.openAPIV3Schema?.properties?.status?.
properties??{};const isShown=additionalPrinterColumns.some(({jsonPath})=>jsonPath.startsWith(".status"));return subresources?.
status&&(isShown||"conditions"in fields||"phase"in fields)});return{traits:{defines:`${spec.names.kind}.${spec.group}`,promisesStatus:String(
promisesStatus)}}}function node({spec,status}){return{references:[],traits:{version:status?.nodeInfo?.kubeletVersion??"",
cpu:status?.allocatable?.cpu??"",memory:status?.allocatable?.memory??"",taints:(spec?.taints??[]).map(({key,value,effect})=>`${key}${value?
`=${value}`:""}:${effect}`).join()}}}function role({rules:rules2}){const writesStatus=(rules2??[]).filter(({resources})=>resources?.
some(name=>name.endsWith("/status")));const groups=writesStatus.flatMap(({apiGroups=[]})=>apiGroups.filter(group=>!isBuiltIn(
{group})));return{references:[],parts:unlessEmpty([...new Set(groups)])}}var BUILT_IN={"ConfigMap.":keyNames,"Secret.":keyNames,
"Node.":node,"Service.":service,"PersistentVolume.":()=>({references:[]}),"PersistentVolumeClaim.":({spec})=>({traits:{modes:[
...spec?.accessModes??[],...spec?.volumeMode==="Block"?["Block"]:[]].join(", ")}}),"ReplicationController.":replicated,"\
Deployment.apps":replicated,"ReplicaSet.apps":replicated,"StatefulSet.apps":replicated,"DaemonSet.apps":({spec,status})=>workload(
spec?.template,{ready:status?.numberReady??0,wanted:status?.desiredNumberScheduled??0}),"Job.batch":({spec})=>workload(spec?.
template),"CronJob.batch":({spec})=>workload(spec?.jobTemplate.spec?.template),"EndpointSlice.discovery.k8s.io":({endpoints})=>({
references:[],traits:{ready:String(endpoints?.filter(({conditions})=>conditions?.ready!==false).length??0)}}),"Ingress.n\
etworking.k8s.io":({status})=>({traits:{addresses:String(status?.loadBalancer?.ingress?.length??0)}}),"NetworkPolicy.net\
working.k8s.io":policy=>({policy:keepPolicy(policy),references:referencesIn({spec:{podSelector:policy.spec?.podSelector}})}),
"StorageClass.storage.k8s.io":({metadata,provisioner,volumeBindingMode=""})=>({references:[],traits:{provisioner,binding:volumeBindingMode,
default:metadata?.annotations?.["storageclass.kubernetes.io/is-default-class"]??"false"}}),"Role.rbac.authorization.k8s.\
io":role,"ClusterRole.rbac.authorization.k8s.io":role,"MutatingWebhookConfiguration.admissionregistration.k8s.io":webhooks,
"ValidatingWebhookConfiguration.admissionregistration.k8s.io":webhooks,"CustomResourceDefinition.apiextensions.k8s.io":definition};var PROBE_KINDS=["readiness","liveness","startup"];var RUN_ID_LENGTH=12;function idOf(containerId){return containerId?.split(
"//")[1]?.slice(0,RUN_ID_LENGTH)}function endedRun(number,run2){const{startedAt,finishedAt,exitCode,reason}=run2;const started=startedAt?.
startsWith("1970")?finishedAt:startedAt;return{number,id:idOf(run2.containerID),startedAt:started??"",finishedAt,exitCode,
reason,message:messageOf2(run2.message)||void 0}}function runsOf({state,lastState,restartCount=0,containerID}){const running=state?.
running&&{number:restartCount,id:idOf(containerID),startedAt:state.running.startedAt??""};const current=state?.terminated?
endedRun(restartCount,state.terminated):running;const number=current?restartCount-1:restartCount;const previous=lastState?.
terminated&&number>=0?endedRun(number,lastState.terminated):void 0;return[previous,current].filter(run2=>run2!==void 0)}
function probesOf(spec){const probes=PROBE_KINDS.flatMap(kind=>{const probe=spec[`${kind}Probe`];const handler=["httpGet",
"tcpSocket","grpc"].find(one=>probe?.[one]);if(!handler)return[];return[[kind,{handler,port:String(probe?.[handler]?.port),
path:probe?.httpGet?.path?.split("?")[0]}]]});return probes.length>0?Object.fromEntries(probes):void 0}function keepContainer(spec,role2,statuses=[]){
const status=statuses.find(({name})=>name===spec.name)??{};const waiting=status.state?.waiting;const requests=Object.entries(
spec.resources?.requests??{}).map(request2=>request2.join(" "));return{name:spec.name,image:spec.image??"",imageId:status.
imageID||void 0,pullPolicy:spec.imagePullPolicy??"",role:role2,ready:status.ready??false,restarts:status.restartCount??0,
requests:requests.join(", ")||void 0,memoryLimit:spec.resources?.limits?.memory,probes:probesOf(spec),waiting:waiting&&{
reason:waiting.reason??"",message:messageOf2(waiting.message)},runs:runsOf(status)}}function workloadOf({owner,namespace,
name},pod){if(!owner||owner.kind==="Node")return objectName("pod",namespace,name);const suffix=`-${pod.metadata?.labels?.["\
pod-template-hash"]}`;return owner.kind==="ReplicaSet"&&owner.name.endsWith(suffix)?objectName("deployment",namespace,owner.
name.slice(0,-suffix.length)):objectName(owner.kind,namespace,owner.name)}function servingPorts(spec){const ports=spec?.
containers?.flatMap(({ports:ports2=[]})=>ports2)??[];return ports.flatMap(({name="",containerPort})=>SIDE_PORT.test(name)?
[]:containerPort)}function tolerationsOf(spec){return(spec?.tolerations??[]).filter(({tolerationSeconds})=>tolerationSeconds===
void 0).map(({key="",value,effect=""})=>`${key}${value?`=${value}`:""}:${effect}`)}function traitsOf({metadata,spec,status}){
const isMet=gate=>status?.conditions?.some(({type,status:status2})=>type===gate&&status2==="True")??false;const traits=Object.
entries({scheduler:spec?.schedulerName==="default-scheduler"?"":spec?.schedulerName,schedulingGates:spec?.schedulingGates?.
map(({name})=>name).join(", "),readinessGates:spec?.readinessGates?.flatMap(({conditionType:gate})=>isMet(gate)?[]:gate).
join(", "),ports:servingPorts(spec).join(),tolerations:spec?.nodeName?"":tolerationsOf(spec).join(),helmHook:metadata?.annotations?.["\
helm.sh/hook"]?.slice(0,100),nodeSelector:Object.entries(spec?.nodeSelector??{}).map(label=>label.join("=")).join(", ")}).
filter(trait=>Boolean(trait[1]));return traits.length>0?Object.fromEntries(traits):void 0}function keepPod(pod,object){const{
spec,status}=pod;const specs=[...spec?.initContainers??[],...spec?.containers??[]];const ports=specs.flatMap(({ports:ports2=[]})=>ports2.
map(({name,containerPort:port})=>({name,port})));return{...object,conditions:object.conditions.filter(({type,status:status2})=>type===
"Ready"||status2!=="True"||type==="DisruptionTarget"),unobserved:void 0,parts:unlessEmpty(ports.flatMap(({name})=>name??
[])),ports:unlessEmpty(ports),traits:traitsOf(pod),workload:workloadOf(object,pod),node:spec?.nodeName??"",restartPolicy:spec?.
restartPolicy??"",ready:object.conditions.some(({type,status:status2})=>type==="Ready"&&status2==="True"),containers:[...(spec?.
initContainers??[]).map(init=>keepContainer(init,init.restartPolicy==="Always"?"sidecar":"init",status?.initContainerStatuses)),
...(spec?.containers??[]).map(main=>keepContainer(main,"main",status?.containerStatuses))]}}var MAX_CONDITIONS=30;var PHASE_FIELDS=["phase","state","status","health"];var ERROR_FIELDS=["error","errorMessage","fai\
lureMessage"];function listOf(value){return Array.isArray(value)?value.filter(isMapping):[]}function rawConditions(status){
const parts=Object.values(status).flatMap(value=>isMapping(value)?[value]:listOf(value));return[status,...parts].flatMap(
part=>listOf(part.conditions)).slice(0,MAX_CONDITIONS)}function keepCondition(raw,created){const since=textOf(raw.lastTransitionTime);
return{type:messageOf2(raw.type),status:typeof raw.status==="boolean"?raw.status?"True":"False":messageOf2(raw.status),reason:messageOf2(
raw.reason),message:messageOf2(raw.message),since:created&&Date.parse(since??"")<=0?created:since}}function phaseOf(status){
const health=isMapping(status.health)?status.health.status:void 0;const named2=[...PHASE_FIELDS.map(field=>status[field]),
health].map(messageOf2).find(Boolean);if(named2)return named2;if(ERROR_FIELDS.some(field=>errorIn(status[field])))return"\
Error";return typeof status.ready==="boolean"?status.ready?"Ready":"NotReady":""}function errorIn(value){return messageOf2(
isMapping(value)?value.message:value)}function isBehind(status,conditions,generation){const observed=[status,...conditions].
map(part=>part.observedGeneration).filter(n=>typeof n==="number");return observed.length>0&&Math.max(...observed)<generation}
function keepStatus(status,{generation=0,creationTimestamp=""}){if(!isMapping(status)||Object.keys(status).length===0)return{
conditions:[],unobserved:"ever"};const conditions=rawConditions(status);const messages2=[...ERROR_FIELDS.map(field=>status[field]),
status.message,status.health];return{conditions:conditions.map(raw=>keepCondition(raw,creationTimestamp)),phase:phaseOf(
status)||void 0,reason:messageOf2(status.reason??status.failureReason??status.phaseReason)||void 0,message:messages2.map(
errorIn).find(text2=>text2&&text2!==status.health),unobserved:isBehind(status,conditions,generation)?"spec":void 0}}var NOT_WORTH_READING=/^(?:(?:Event|Endpoints|ComponentStatus|PodTemplate)\.|Event\.events\.k8s\.io|Lease\.coordination\.k8s\.io|ControllerRevision\.apps|IPAddress\.networking\.k8s\.io|.*metrics\.k8s\.io)$/;
function isWorthReading({kind,group}){return!NOT_WORTH_READING.test(`${kind}.${group}`)}function deletionOf({deletionTimestamp:due,
deletionGracePeriodSeconds,finalizers}){if(!due)return void 0;const since=new Date(Date.parse(due)-(deletionGracePeriodSeconds??
0)*1e3).toISOString();return{since,due,finalizers:finalizers??[]}}function changedAt({managedFields=[],creationTimestamp=""}){
const isOfSpec=(fields={})=>Object.keys(fields).some(key=>!/^f:(?:status|metadata)$/.test(key));const times=managedFields.
flatMap(({time,fieldsV1})=>time&&time>creationTimestamp&&isOfSpec(fieldsV1)?time:[]);return times.sort().at(-1)}function isPaused(spec){
return isMapping(spec)&&[spec.suspend,spec.suspended,spec.paused].includes(true)}function keepObject(raw,{kind,group}){const{
metadata={},spec,status}=raw;const owner=metadata.ownerReferences?.find(({controller})=>controller)??metadata.ownerReferences?.[0];
const particulars=BUILT_IN[`${kind}.${group}`]?.(raw);const object={kind,group,namespace:metadata.namespace??"",name:metadata.
name??"",uid:metadata.uid??"",createdAt:metadata.creationTimestamp??"",changedAt:changedAt(metadata),deletion:deletionOf(
metadata),owner:owner&&{kind:owner.kind,name:owner.name,uid:owner.uid},labels:unlessEmpty(pairsOf(metadata.labels)),...keepStatus(
status,metadata),...particulars,references:unlessEmpty(particulars?.references??referencesIn(raw))};if(isPaused(spec))object.
traits={...object.traits,paused:"true"};return kind==="Pod"&&group===""?keepPod(raw,object):object}import{isUtf8}from"node:buffer";import{gunzipSync}from"node:zlib";var UUID=/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;var TERM=/^(?:[a-z]?\d{1,3}|v\d+(?:alpha|beta)\d+|(?:sha|md|base|oauth|argon|pbkdf|pkcs|aes|rsa|ed|[ehr]s|utf|ipv|tlsv?|http|amd|arm)\d{1,5}(?:id)?|k[38]s|e2e)$/i;
var HUMP=/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;var MAX_WORD_LENGTH=20;var MAX_SUFFIX_LENGTH=12;var SWITCH=/^(?:true|false|yes|no|on|off|nil|null|none|undefined|enabled|disabled)$/i;
var MASK=/^(?:\*+|x{3,}|\.{3}|[[(<*]*(?:redacted|filtered|hidden|masked|omitted|sensitive|empty|unset|not set)\b.*)$/i;var VARIABLE=/^(?:\$[{(].*|\$[A-Z_]+|\{\{.*|%[a-z]|\$\d|\?|<[a-z][a-z _-]*(?:[> ].*)?|<[A-Z_-]+>)$/;
function isPronounceable(letters){if(letters.length<=4)return true;return letters.length<=MAX_WORD_LENGTH&&/[aeiouy]/i.test(
letters)&&!/[^aeiouy]{6}|q[^ul]/i.test(letters)}function isWord(text2){if(!/^[A-Za-z]+$/.test(text2))return TERM.test(text2);
const humps=text2.match(HUMP)??[];return humps.every(isPronounceable)&&(humps.length<=2||text2.length/humps.length>=3)}function readsAsName(text2){
if(UUID.test(text2)||/[^\p{L}\w .,:/@'"()[\]\\-]/u.test(text2))return false;const parts=text2.split(/[^A-Za-z\d]+/).filter(
Boolean);if(parts.every(part=>isWord(part)||/^\d{1,5}$/.test(part)))return true;const isSuffix=part=>part.length<=MAX_SUFFIX_LENGTH&&
/^[a-z\d]+$/.test(part);const hasWord=parts.some(part=>/^(?![a-f]+$)[A-Za-z]{2,}$/.test(part)&&isWord(part));return hasWord&&
parts.every(part=>isWord(part)||isSuffix(part))}function isQuantity(text2){return/^(?:\d{1,7}|v?\d+(?:[.:/-]\d+)+(?:T[\d:.+-]+Z?)?|(?:[\d.]{1,12}(?:[nuµm]?s|[mhd]|[KMG]i?B?)){1,4})$/.
test(text2)}function looksLikePassword(text2){if(!/^(?=.*\d)(?=.*[A-Za-z])[\w!@#$%^&*+=~-]{8,128}$/.test(text2)||/^[\w-]+=[^=]|^0x/.
test(text2))return false;if(/[!#$%^&*]/.test(text2))return true;const pieces=text2.split(/[^A-Za-z\d]+/).filter(piece=>/[a-z]/.
test(piece)&&/.[A-Z]/.test(piece));return pieces.some(piece=>piece.length>=8&&lengthInWords(piece)<.6*piece.length)}function isSwitch(text2){
return SWITCH.test(text2)}function isPlaceholder(text2){return text2===""||SWITCH.test(text2)||MASK.test(text2)||VARIABLE.
test(text2)}function isHost(text2){return/^[a-z\d-]+(?:\.[a-z\d-]+)*(?:\.(?:svc|local|internal|com|net|org|io|test)(?::\d+)?|:\d{2,5})$/.
test(text2)}function isLocation(text2){return/^(?:[a-z][a-z+]{1,15}:\/\/|arn:)/.test(text2)||/^(?:\.{0,2}|~)\/(?:[\w.]|$)/.
test(text2)&&readsAsName(text2)}var SYLLABLES=/[A-Z][a-z]{2,}|[a-z]{4,}/g;var MIN_JUMBLED_LENGTH=18;function lengthInWords(piece){
const words=(piece.match(SYLLABLES)??[]).filter(word=>/[aeiouy]/i.test(word)&&!/[^aeiouy]{5}/i.test(word));return words.
join("").length}function isJumbled(text2){if(!/[a-z\d][A-Z]/.test(text2))return false;const mixed=text2.split(/[^A-Za-z\d]+/).
filter(piece=>/[a-z]/.test(piece)&&/.[A-Z]/.test(piece));const share=piece=>/\d[A-Za-z]+\d+[A-Za-z]+\d/.test(piece)?.7:.5;
const jumbled=mixed.filter(piece=>lengthInWords(piece)<share(piece)*piece.length).join("");return jumbled.length>=MIN_JUMBLED_LENGTH&&
(jumbled.match(/[a-z\d][A-Z]/g)?.length??0)>=jumbled.length/12}var MIN_OPAQUE_LENGTH=8;var PASSPHRASE=/^(?=.*-\d)[a-z\d]+(?:-[a-z\d]+){3,}$/i;
function isOpaque(text2){if(text2.length<MIN_OPAQUE_LENGTH||isQuantity(text2)||isHost(text2))return false;const isRandom=run2=>run2.
length>=MIN_OPAQUE_LENGTH&&(/^[a-z]+$/.test(run2)?/[^aeiouy]{5}/.test(run2):!isWord(run2));if(text2.split(/[^A-Za-z\d]+/).
some(isRandom)||PASSPHRASE.test(text2)||looksLikePassword(text2))return true;return/[a-z]/i.test(text2)&&!readsAsName(text2)&&
lengthInWords(text2)<text2.length/2}var KEYWORD=/pass|pwd|secret|token|auth|cred|key|salt|pepper|cookie|sess|signature|licen[cs]e|seed|jwt|bearer|hmac|mnemonic|dockerc|certificate-data|(?:pw|psk|pin|otp|pat|sid)(?![a-z])/i;
var FORM="base|b|hex|value|data|string|str|plain|raw|v|confirmation|json|pem";var WHICH_ONE="old|new|current|previous|pr\
imary|secondary|replica|backup|prod|production|dev|staging|sandbox|test|ci|read ?only|ro|rw";var DECORATION=new RegExp(`\
(?: (?:${FORM}|${WHICH_ONE}))+$`);var KEY_USE="api|access|secret|private|priv|certificate|encryption|enc|crypto|cipher|a\
es|signing|master|licen[cs]e|account|shared|client|app|application|auth|hmac|jwt|session|subscription|admin|unseal|ferne\
t|deploy|write";var SECRET_USE="client|jwt|app|api|session|shared|signing|cookie|hmac|consumer|auth|encryption|master|ke\
y|access";var TOKEN_USE="api|access|auth|refresh|bearer|session|identity|private|security|bot|admin|root|vault";var RULES=[
[/(?:public|pub|cache|idempotency|partition|sort|foreign|lock|dedup|object|row|shard|host|group|gpg) ?keys?$/,void 0],[/^(?:no|ask) \w+$/,
void 0],[/(?:page|continue|continuation|next|cancellation|sync|resume|fencing) ?token$/,void 0],[/(?:existing|pull|tls|cert|certificate|ca) ?secret$|(?:password|secret|token|key)s$/,
"hint"],[/pass(?:word|wd|phrase|code)(?: hash)?$|pwd$|\b(?:pw|psk)$| pass$|(?:master|cli )auth$|mnemonic$|dockerc(?:onfigjson|fg)$/,
"password"],[/(?:db|pg|require|store|key|admin|root|user|smtp|bind)(?:pass|pw)$|(?:seed|recovery) phrase$/,"password"],[
/(?:password|token|api ?key) (?:(?:for|of) \w+|admin|root)$|^password (?:db|database)$|root token id$/,"password"],[new RegExp(
`(?:(?:${KEY_USE}) ?key|(?:${SECRET_USE}) ?secret|(?:${TOKEN_USE}) ?token)$`),"password"],[/(?:secret|token|credentials?|auth|cookie)$|\b(?:creds?|pass|salt|pepper|jwt|bearer|pin|otp)$/,
"credential"],[/\b(?:name|names|namespace|file|path|dir|sock|socket|ref|uid|uuid|arn|version|type|accessor|fingerprint|digest|checksum|hash|backend|provider|model|template|class)$/,
void 0],[/.key$|secret ?id$|sess(?:ion)?(?: ?id)?$|\b(?:sid|pat|signature|licen[cs]e|seed|hmac|authorization)$/,"hint"],
[/\b(?:id|ids|sha|jti)$/,void 0],[/\b(?:password|secret|token|auth|credentials?|(?:api|encryption|signing|private) ?key)\b/,
"hint"]];var DESCRIPTIVE=/(?:user|name|login|host|hosts|server|servers|address|addr|port|database|db|schema|namespace|region|zone|bucket|endpoint|url|uri|domain|issuer|type|provider|driver|env|environment|level|mode|path|file|dir|version|email|project|cluster|context|scope|scopes|groups|description|expiration|protocol|scheme|accept|agent|image|channel|topic|queue|proxy)$/;
var OBJECT_NAME2=/^(?=[a-z\d./-]{1,320}$)(?:.*[-./])?(?![a-f]+\b)[a-z]{2,16}[-./]/;var MIN_OPAQUE_LENGTH2=16;function phraseOf(name){
return name.slice(-64).replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z]+/g," ").trim().toLowerCase()}function meaningOf(name){
return phraseOf(name).replace(DECORATION,"")}function isVariable(name){return/^[A-Z][A-Z\d_]+$/.test(name)}function secrecyOf(name){
if(!KEYWORD.test(name))return void 0;if(name==="KEY"||/(?:certificate|authority)-data$/.test(name))return"hint";if(isVariable(
name)&&/(?:TOKEN|_SALT|_PEPPER|_PIN|_COOKIE)$/.test(name))return"password";const phrase=meaningOf(name);return RULES.find(
([pattern])=>pattern.test(phrase))?.[1]}function isDescriptive(name){return DESCRIPTIVE.test(phraseOf(name))}function isSerial(value){
return UUID.test(value)||/^(?:[\d_.-]+|0x[\da-f]{1,16})$/.test(value)}function isSecretValue(name,value,secrecy=secrecyOf(
name)){if(!secrecy||isPlaceholder(value)||isLocation(value))return false;if(name==="secretKey"&&secrecyOf(value)&&readsAsName(
value))return false;if(/^[a-z_]\w*(?:\.[A-Za-z_]+)+$/.test(value)&&secrecyOf(value)&&readsAsName(value))return false;if(secrecy===
"password")return true;if(/cred|auth/i.test(name)&&/^[\w.@-]+:(?=.*\d)(?=.*[g-z])[^\s:/.-]{6,}$/.test(value))return true;
if(secrecy==="credential"&&/^[A-Z\d_]*(?:SECRET|PASS)$/.test(name)&&/^[A-Za-z]+$/.test(value))return true;if(/\s/.test(value)||
readsAsName(value)||isQuantity(value))return false;if(/secrets?$/i.test(name)&&OBJECT_NAME2.test(value))return false;if(secrecy===
"credential")return value.length>=6;if(looksLikePassword(value))return true;return value.length>=MIN_OPAQUE_LENGTH2&&!/^sha\d+:/.
test(value)&&!(/sess/i.test(name)&&isSerial(value))}function isCredentialKey(name){const secrecy=secrecyOf(name);return secrecy===
"hint"?/key$|authorization$/i.test(name):secrecy!==void 0||name==="key"}var HOLDS_KEYS=/_(?:KEY|PAT)$|(?:TOKEN|PASSWORD|SECRET|API_?KEY)[S_]|KEYS$|(?:[Pp]assword|[Ss]ecret|[Tt]oken|[Kk]ey)s$/;
var WORDS_OR_ROUND_NUMBER=/^(?:(?!.*[^aeiouy\d]{4})[a-z]{3,10}\d{1,3}[a-z]{3,10}|\d+000)$/;var REFERENCE=/^(?:\$\{.*\}|\$\(.*\)|\{\{.*\}\}|[|>][-+]?)$/;
var SECRETS_NAME=/^[a-z\d./-]+[-/](?:secrets?|creds?|credentials|tls|certs?|token|auth|keys?)$/;function isCredential({name,
value},isInSecret){const secrecy=secrecyOf(name);if(!secrecy||!/[\p{L}\d]/u.test(value)||isLocation(value)||/^(?:OLD)?PWD$/.
test(name))return false;if(isSecretValue(name,value,secrecy))return true;if(secrecy==="hint")return/authorization$/i.test(
name)||HOLDS_KEYS.test(name)&&isOpaque(value)&&!WORDS_OR_ROUND_NUMBER.test(value);if(isPlaceholder(value)){const mayBeLiteral=/^\$[A-Z_]+$/.
test(value)?isVariable(name):isOpaque(value)&&!value.includes(" ");return!isSwitch(value)&&!REFERENCE.test(value)&&(isInSecret||
mayBeLiteral)}if(secrecy==="password"||isQuantity(value)&&!/^\d{6,}$/.test(value)&&!/pin$/i.test(name))return false;const mayNameAMethod=/(?:auth|cookie|credentials|jwt)$/.
test(meaningOf(name))&&!name.endsWith("_CREDENTIALS");if(mayNameAMethod&&/^[A-Za-z_-]+$/.test(value))return false;return!/\s/.
test(value)&&!SECRETS_NAME.test(value)&&(!/[a-z]Secret$/.test(name)||isOpaque(value))}var MAX_DEPTH2=32;var FLAG=/^--?\w[\w.-]*$/;function nameOfLeaf(above,key){return key==="value"&&secrecyOf(above)?above:
key}function leafAt(path2,value){const slash=path2.lastIndexOf("/");const above=path2.slice(path2.lastIndexOf("/",slash-
1)+1,slash);return{path:path2,name:nameOfLeaf(above,path2.slice(slash+1)),value}}function leavesOf(data,root=""){const leaves=[];
function visitWords(words,path2,depth){for(const[at,word]of words.entries()){const before=words[at-1]??"";visit(word,FLAG.
test(before)&&!word.startsWith("-")?`${path2}/${before}`:path2,depth)}if(words.some(word=>word.startsWith("-")))visit(words.
join(" "),`${path2}/`,depth)}function visitFields(fields,path2,depth){const label=fields.name??fields.path??fields.key;if(typeof label===
"string"&&"value"in fields){return visit(fields.value,`${path2}/${label.replace(/\/(?:-|\d+)$/,"")}`,depth)}for(const key in fields)
visit(fields[key],`${path2}/${key}`,depth)}function visit(value,path2,depth){if(typeof value==="string"||typeof value===
"number")return void leaves.push(leafAt(path2,String(value)));if(typeof value!=="object"||value===null||depth>MAX_DEPTH2)
return;if(!Array.isArray(value))return visitFields(value,path2,depth+1);if(value.every(item=>typeof item==="string"))return visitWords(
value,path2,depth+1);for(const item of value)visit(item,path2,depth+1)}visit(data,root,0);return leaves}import{unescape as urlDecoded}from"node:querystring";var NAME_END=new RegExp(String.raw`(?:${KEYWORD.source})(?:[\w.-]{0,48}\w)?(?![\w-])`,"gi");var NAME_CHARACTER=/[\w.-]/;
var MAX_NAME_LENGTH=64;var CONTEXT_LENGTH=100;var QUOTE=String.raw`\\{0,7}["']`;var COLOUR=String.raw`(?:\x1b\[[\d;]{0,12}m){0,2}`;
var NEXT_LINE=String.raw`(?:\r?\n(?:${POD_LOG_PREFIX})?|\\{1,4}n)`;var sticky=source=>new RegExp(source,"y");var VALUE_FIELD=sticky(
String.raw`(?:${QUOTE})?(?:,|[ \t]|(?=\r?\n|\\+n))${NEXT_LINE}?[ \t]{0,40}(?:${QUOTE})?[Vv]alue(?:${QUOTE})?[:=] ?`);var OPERATOR=sticky(
String.raw`(?:${QUOTE})?\]?${COLOUR}[ \t]{0,40}(?:=>|:=|->|=(?!=)|:(?!:)|%3D|, ?(?=<<"))${COLOUR}[ \t]{0,40}${COLOUR}(?:[|>][-+]?${NEXT_LINE} {1,40})?`);
var AFTER_FLAG=sticky(String.raw`(?: +|${QUOTE}, ?)(?!(?:${QUOTE})?-)`);var IN_SENTENCE=sticky(String.raw`(?:(?: is| was)?(?: [a-z]{2,10}ed)? (?:for|of)(?: [^\s:]{1,64}){1,4}?(?::| is:?| to) | (?:is|was|set to|changed to|reset to|to):? | +|${QUOTE}, ?(?=${QUOTE})|\((?=${QUOTE}))`);
var OPENING=/(?:\[ ?|[A-Z]\w{1,12}\(|[bu]|<<)?(\\{0,7})("""|'''|["'`])/y;var BARE_VALUE=/(?:[^\s"'`\\;&,\x1b]|["'`](?=[A-Za-z\d])|[;&,](?![A-Za-z_][\w .-]{0,32}[=:]|[\s"'\\]|$)){1,4096}/y;
var ENCLOSED=/\[([^\s[\]"']{1,4096})\]|\{([^\s{}":=]{1,256})\}(?=;|\s|$)/y;var IN_TAG=/(?:<(?:\w+:)?| (?:name|key)=["'])$/;
var ELEMENT=/["']?>([^<\r\n]{1,4096})<\//y;var MAX_NEARBY=96;var REST_OF_PHRASE=sticky(`[^\\r\\n]{0,${MAX_NEARBY}}`);var NEARBY_WORD=/(?<=[\s"'>:=])[^\s"'<>:,;\\()[\]{}]{8,}/g;
var MORE_WORDS=/(?: [\p{L}\d]{1,32}[!?]?){1,24}(?=\r?\n|$|;)/uy;var STRUCTURE=/^(?:[{}[\]()]|&?[\w.]{1,64}\{|map\[|0xc0|\w{1,32}:\}?$|[a-z_]+(?:\.[A-Za-z_]+)*[A-Za-z_]*[([](?:[)"']|$|\d+\)|[a-z_]+[),]?$))/;
var STARTS_A_MESSAGE=/(?:must|is|was|has|not?|can(?:not)?|could|does|should|may|required|missing|invalid|incorrect|wrong|expired|expected|unexpected|unknown|unable|failed|error|field|value|string|too|an?|the|eof|ok|set|found|valid|mismatch|denied|forbidden|unauthorized|permission|timeout|context|provided|present|configured|changed|updated|created|rotated|revoked|\d+ bytes)(?=[\s.,:;"\\]|$)/iy;
var COMPLAINT=/\b(?:failed|error|unable|cannot|could not|couldn't)\b[^:=]*$/i;var LINE_START=new RegExp(String.raw`(?:^|\n)(?:${POD_LOG_PREFIX})?[ \t-]*(?:export )?$`);
function secrecyOfKeyAfter(before){if(!before.endsWith(" "))return void 0;const word=/[A-Za-z]*(?= $)/.exec(before.slice(
-17))?.[0]??"";return secrecyOf(`${word} key`)==="password"||/(?:crypt|signing|seal)[\w ]{0,32}$/i.test(before)?"credent\
ial":void 0}function nameEndingAt(text2,keyword,end,known){let start=keyword;while(start>0&&keyword-start<MAX_NAME_LENGTH&&
NAME_CHARACTER.test(text2.charAt(start-1)))start--;if(text2[start-1]==="\\"||text2[start-1]==="[")start+=matchAt(/(?<=\\)(?:[nt]|u00..)|\d+m/y,
text2,start)?.[0].length??0;const name=text2.slice(start,end);const before=text2.slice(Math.max(0,start-CONTEXT_LENGTH),
start);if(!known.has(name))known.set(name,secrecyOf(name));const secrecy=/^[Kk]ey$/.test(name)?secrecyOfKeyAfter(before):
known.get(name);return secrecy&&{text:name,secrecy,before,end}}function valueAt(text2,start){const between=(from,to,quoted)=>({
text:text2.slice(from,to),span:[from,to],quoted});const[opening,escapes="",quote=""]=matchAt(OPENING,text2,start)??[];if(opening)
return between(start+opening.length,closingQuote(text2,start+opening.length,escapes.length,quote),true);const enclosed=matchAt(
ENCLOSED,text2,start)?.[0];if(enclosed)return between(start+1,start+enclosed.length-1,false);const bare=matchAt(BARE_VALUE,
text2,start)?.[0];if(!bare||STRUCTURE.test(bare)&&!/^[{[(][^"'=:]*\d[^"'=:]*[!@#$%^&*]/.test(bare))return void 0;let length=bare.
length;while(length>1&&")]}.".includes(bare.charAt(length-1)))length--;return between(start,start+length,false)}function inSentence(name,value){
const{text:text2}=value;if(name.secrecy==="hint"&&!/keys?$|secret.?id$/i.test(name.text)||/^[\w.-]+=[^=]|\]\(/.test(text2))
return false;if(!/pass(?:word|wd|phrase|code)?$|pwd$/i.test(name.text)||name.secrecy!=="password"){const secrecy=/[!@#$%^&*]\w*$/.
test(text2)&&name.secrecy!=="hint"&&/\d/.test(text2)?"credential":"hint";return isSecretValue(name.text,text2,secrecy)}if(!isSecretValue(
name.text,text2))return false;if(value.quoted)return!secrecyOf(text2)||!readsAsName(text2);return text2.length>=6&&/\d|[!?@#$%^&*]\w/.
test(text2)&&!(readsAsName(text2)&&(isWord(text2)||/[-./:]/.test(text2)))}function isMessage(text2,name,value){if(value.
quoted||!readsAsName(value.text))return false;if(matchAt(STARTS_A_MESSAGE,text2,value.span[0])||/^(?:PASS|Pass)$/.test(name.
text))return true;if(LINE_START.test(name.before)&&!/^(?:ch)?passwd$/.test(name.text))return false;const goesOn=value.text.
endsWith(":")||matchAt(/ (?![\w.-]+[=:])[\w"'\\/(]/y,text2,value.span[1])!==null;return goesOn||name.before.endsWith("/")||
COMPLAINT.test(name.before)}function isPartOfAName(name){return/[/:]$/.test(name.before)||name.secrecy!=="password"&&/(?:auth|secrets?|credentials?)$/.
test(name.text)}function withMoreWords(text2,name,{span,quoted,text:value}){const mayGoOn=!quoted&&name.secrecy==="passw\
ord"&&value.length<=16&&LINE_START.test(name.before);return[span[0],span[1]+(mayGoOn?matchAt(MORE_WORDS,text2,span[1])?.[0].
length??0:0)]}function afterOperator(text2,name,operator){if(/^=[ \t]/.test(operator)||operator===":"&&isPartOfAName(name))
return void 0;if(matchAt(/\\*["'](?:[\s,})\]]|$)/y,text2,name.end+operator.length))return void 0;const value=valueAt(text2,
name.end+operator.length);if(!value||!isSecretValue(name.text,value.text,name.secrecy))return void 0;if(/:[ \t]+$/.test(
operator)&&isMessage(text2,name,value))return void 0;if(!value.quoted&&/: $/.test(operator)&&/^[a-z_.]{2,32}=[^=]/.test(
value.text)&&isWord(value.text.split(/[_.=]/)[0]??""))return void 0;if(operator===": "&&/(?:--- |checksum\/)$/.test(name.
before))return void 0;return withMoreWords(text2,name,value)}function secretAfter(text2,name){const operator=(matchAt(VALUE_FIELD,
text2,name.end)??matchAt(OPERATOR,text2,name.end))?.[0];if(operator)return afterOperator(text2,name,operator);const[whole="",
element]=IN_TAG.test(name.before.slice(-16))&&matchAt(ELEMENT,text2,name.end)||[];const end=name.end+whole.length-"</".length;
if(element)return isSecretValue(name.text,element)?[end-element.length,end]:void 0;const isFlag=name.text.startsWith("-")||
/^(?:requirepass|masterauth|(?:root|bind)pw)$/.test(name.text);const gap=matchAt(isFlag?AFTER_FLAG:IN_SENTENCE,text2,name.
end)?.[0];const value=gap===void 0?void 0:valueAt(text2,name.end+gap.length);if(!value)return void 0;if(!isFlag)return inSentence(
name,value)?value.span:void 0;const isUsage=matchAt(STARTS_A_MESSAGE,text2,value.span[0])??/^(?:or|and|flag|option|via|to|with)$/.
exec(value.text);return!isUsage&&isSecretValue(name.text,value.text)?value.span:void 0}function secretNear(text2,name){const isPassword=/pass(?:w|ph)|cred/i.
test(name.text)&&name.secrecy!=="hint";const rest=matchAt(REST_OF_PHRASE,text2,name.end)?.[0]??"";for(const{0:word,index}of allMatches(
NEARBY_WORD,rest)){const before=rest.slice(0,index);if(/(?:\bid|[a-z_]I[dD]|_id|request|trace|hash|user(?:name)?)\W{1,4}$|\w=["']?$/i.
test(before))continue;const isHexPassword=isPassword&&/^[\da-f]{32,}$/.test(word)&&/^[\w ]+(?::| is) $/.test(before);const isWhole=index+
word.length<MAX_NEARBY;if(isWhole&&(isHexPassword||looksLikePassword(word)))return[name.end+index,name.end+index+word.length]}
return void 0}function assignmentSpans(text2){const spans=[];const known=new Map;let match=matchAt(NAME_END,text2,0);while(match){
const end=match.index+match[0].length;const name=nameEndingAt(text2,match.index,end,known);const secret=name&&(secretAfter(
text2,name)??(name.secrecy==="hint"?void 0:secretNear(text2,name)));if(secret)spans.push(secret);match=matchAt(NAME_END,
text2,secret?.[1]??end)}return spans}function hasNoPassword(userInfo){const colon=userInfo.indexOf(":");if(colon<0)return readsAsName(userInfo)||isPlaceholder(
userInfo);return isPlaceholder(userInfo.slice(colon+1))&&(colon+1<userInfo.length||readsAsName(userInfo))}function afterFlag(commands,flag){
const value=String.raw`(?<=')[^'\n]{1,256}|(?<=")[^"\\\n]{1,256}|[^\s"'\\-][^\s"'\\]*`;const source=String.raw`${flag}(?<=\b(?:${commands})(?: [^\n|;]{0,200})?${flag})\\{0,7}["']?(${value})`;
return{pattern:new RegExp(source,"g")}}var PLACES=[{pattern:/:\\?\/\\?\/([^\s/"\\]{1,1024})(?=@(?!sha\d+:))/g,unless:hasNoPassword},
{pattern:/:\/\/([^\s/"\\:@,[]{1,128}:(?!\d{1,5}[/,])[^\s"\\@]{1,256})(?=@(?!sha\d+:))/g,unless:hasNoPassword},{pattern:/proxy\\?"?[=:] ?\\?["']?([^\s/"\\:]{1,128}:(?!\\?\/\\?\/)[^\s"\\]{1,256})(?=@)/gi},
{pattern:/jdbc:oracle:\w{1,8}:\w{1,64}\/([^\s"\\]{1,128})(?=@)/g},{pattern:/authorization[\\"']{0,8} ?(?:=>|[:=])[ [\\"']{0,8}(?:[a-z][\w-]{1,15} )(?!Credential=)([^\s"'\\\]]+)/gi,
unless:found=>/^[A-Za-z][a-z-]{0,24}[.,:;]?$|^\w+=$/.test(found)||readsAsName(found)},{pattern:/\b(?:[Bb]earer|Basic) ([\w.~+/-]{8,}=*)/g,
unless:found=>readsAsName(found.replace(/=$/,""))},{pattern:/(?:[?&]|\\u0026)(?:sig|code|key|appid|(?:X-Amz-|X-Goog-)?Signature)=([^\s"'\\&]+)/g,
unless:readsAsName},{pattern:/\/(?:IncomingWebhook|hooks\/catch\/\d{1,12}|webhooks\/\d{8,24})\/([\w/-]{5,})/g},{pattern:/\/exec\?command=((?:[^\s"\\]|\\{1,4}u0026){1,8192})/g},
{pattern:/IDENTIFIED (?:WITH \w{1,32} )?BY \\{0,7}["']([^\s"'\\]+)/gi},{pattern:/"(?:AUTH|auth)" (?:"[\w-]{1,64}" )?"([^\s"]+)/g},
{pattern:/auth=\w{0,16}\(['"][^'"\n]{1,64}['"], ?['"]([^'"\n]+)/g},{pattern:/--from-literal[= ](?<=secret [^\n]{0,400})["']?[\w.-]{1,253}=["']?([^\s"'\\]+)/g},
{pattern:/_HEADERS[=:] ?["']?[\w-]{1,64}=([^\s"'\\]+)/g,unless:readsAsName},{pattern:/:5432:[\w*-]{1,64}:[\w-]{1,64}:([^\s"\\]+)/g},
{pattern:/\$(?:2[aby]|apr1|[156y]|argon2id?|scrypt)\$([\w$./+=,]{20,})/g},{pattern:/echo ["']?[\w-]{1,32}:([^\s"']{1,128})(?=["']? ?\| ?chpasswd)/g},
afterFlag("curl|etcdctl"," (?:-u ?|--user[ =]|--proxy-user )(?=[^\\s:]{0,128}:)"),afterFlag("mysql[a-z]{0,8}|mariadb[a-z\
-]{0,8}"," -p"),afterFlag("login|sshpass|mongo[a-z]{0,8}|cqlsh|rabbitmqadmin"," -p "),afterFlag("redis-cli|valkey-cli","\
 -a "),afterFlag("sqlcmd|mosquitto_[ps]ub"," -P "),afterFlag("ldap[a-z]{3,8}"," -w ")];var BEFORE_HOST=/@(?=tcp\(|unix\(|[\w.-]{1,253}:\d{2,5}\b)(?<=(?:^|[\s"'=])[\w.-]{1,64}:([^\s/"'\\]{3,128})@)/g;
var COOKIES=/cookie\\{0,7}["']?[:=] ?\[?\\{0,7}["']?([\w.-]{1,128}=[^\r\n"'\\]{1,8192})/gi;var COOKIE=/(?<=^|; ?)(?!(?:expires|domain|path|max-age)=)[\w.-]+=([^\s;\]]{8,})/gi;
var TRACED_COMMAND=/\+ (?<=(?:^| F |\dZ )\+{1,4} )([a-z][^\r\n]{1,4096})/gm;var ARGUMENT=/(?<=[ '])([^\s']{10,})/g;function groupAtEnd({
0:match,1:group="",index},offset=0){const end=offset+index+match.length;return[end-group.length,end]}function placeSpans(text2,{
pattern,unless}){return allMatches(pattern,text2).filter(({1:found=""})=>!isPlaceholder(found)&&!unless?.(found)).map(match=>groupAtEnd(
match))}function beforeHostSpans(text2){return allMatches(BEFORE_HOST,text2).filter(({1:found="",index})=>!isPlaceholder(
found)&&!text2.startsWith("@sha",index)).map(({1:found="",index})=>[index-found.length,index])}function itemSpans(text2,list2,item,isSecret){
return allMatches(list2,text2).flatMap(items=>allMatches(item,items[1]??"").filter(({1:value=""})=>isSecret(value)).map(
match=>groupAtEnd(match,groupAtEnd(items)[0])))}function credentialSpans(text2){return[...PLACES.flatMap(place=>placeSpans(
text2,place)),...beforeHostSpans(text2),...itemSpans(text2,COOKIES,COOKIE,value=>!readsAsName(value)),...itemSpans(text2,
TRACED_COMMAND,ARGUMENT,looksLikePassword)]}var MAX_DEPTH3=6;var SETTING=/^(?:- |export )?["']?([\w./-]{1,128})["']?(?:\s*=(?!=|$)\s*|:(?:\s+|$))(.*)$/;var HEADING=/^[ -]*(\w[\w.-]*):\s*$/;
var ELEMENT2=/^<([\w:.-]+)[^<>]*>(.*)<\/\1>$/;var DIRECTIVE=/(?:^|\s)([a-z][\w-]{0,48}[_-](?:passw(?:or)?d|secret|token|api.?key))\s+([^\s;]+);?$/i;
var LIKELY_KEY=/^[A-Z\d]+_[A-Z]|^[A-Z]{4}|[a-z]{4}|^(?:db|key|ur[il])$/;var PAIR=/(?<![\w.-])(?:(--[\w.-]+) +(?!-)|([\w.-]+)["']?(?:=|\s*[=:]\s*(?=["'])))(?:"([^"]*)"|'([^']*)'|([^\s"'&;,]+))/g;
var PUBLIC=/-----BEGIN (CERTIFICATE(?: REQUEST)?|(?:RSA )?PUBLIC KEY|X509 CRL)-----[\w+/=\s]*-----END \1-----|-----(?:BEGIN|END) [A-Z\d ]+-----|^(?:\S+ )?(?:ssh|ecdsa)-\S+ AAAA.*/gm;
var SYNTAX=/^(?:[#;]+ |\/\/ |-- |\[[\w .-]+\]$|<[/?]?[a-z][\w:.-]*(?: .*|\/)?>$|[ -/:-@[-`{-~]{1,7}$|\S+ .*[{(;]$)/;var URL_WITH_LOGIN=/^[\w+:]+:\/\/[^\s/]*:[^\s/]*@/;
var KEY_LINE=/^[A-Za-z\d+/]{64}$/;var BASE64=/^[\w+/]{8,}=*$/;var LOGIN=/^"[^"]*"\s+"(.+?)"(?:\s|$)|(?:^|\s)password\s+(\S+)$/;
var PLAIN_LOGIN=/^(?:[^\s:/]+:){1,4}(?!\/\/|\d{2,5}$)(\S+)$|^[\w.@-]+[\t ,/](\S+)$/;var NEXT_LOGIN=/[\s,;]+(?=[\w.@-]+:\S)/;
var KEY_FOR_LOGINS=/auth(?:orization)?$|cred|user(?:s|list)|logins?\b|accounts|(?:pg|ht)pass|passwd$/i;var IN_A_COLLECTION=/(?:password|secret|token|key|credential)s\/[^/]+$/i;
var IDENTIFIER=/(?:id|digest|checksum|hash|sha\d*)$/i;var MAY_HOLD_ONE=new RegExp(`${KEYWORD.source}|@| -|hook|sig=`,"i");
var CODE_OR_TRANSLATIONS=/\.(?:py|[cm]?js|ts|go|rb|lua|java|php|rego|graphql|proto)$|messages|i18n|locale|translations/;
function fieldOfLine(name,line){const[,key="",value=""]=ELEMENT2.exec(line)??SETTING.exec(line)??[];const isSetting2=key!==
""&&!isOpaque(key)&&(LIKELY_KEY.test(key)||/\s/.test(line));return isSetting2?{name:key,value:value.replace(/^(["'])(.*)\1[,;]?$/,
"$2")}:{name,value:line.replace(/^- /,"")}}function leavesOfText({name,value:text2}){const headings=[];return text2.split(
"\n").map(line=>{const indent=line.search(/[^ -]|$/);while((headings.at(-1)?.indent??-1)>=indent)headings.pop();const field=fieldOfLine(
name,line.trim());const above=headings.at(-1)?.name??"";const heading=HEADING.exec(line)?.[1];if(heading)headings.push({
indent,name:heading});return{...field,path:`${above}/${field.name}`,name:nameOfLeaf(above,field.name)}})}function fieldsOfFile({
name,value}){const json=/^[{[]/.test(value)&&parseJson(value);if(json)return leavesOf(json,`/${name}`);return value.includes(
"\n")?leavesOfText({name,value}):void 0}function membersOfCollections(leaves){return leaves.filter(({path:path2,name})=>IN_A_COLLECTION.
test(path2)&&!isDescriptive(name)&&!/(?:id|ref)$/i.test(name)).map(leaf=>({...leaf,name:"keys"}))}function pairsIn({name,
value:line}){const pairs=Array.from(line.matchAll(PAIR),([,flag,key,...values])=>({name:flag??key??"",value:values.join(
"")}));const[,directive,argument=""]=DIRECTIVE.exec(line)??[];if(directive)pairs.push({name:directive,value:argument.replace(
/^(["'])(.*)\1$/,"$2")});return[fieldOfLine(name,line),...pairs].filter(({value})=>value!==line)}function asPasswords(values){
return values.map(value=>({name:"password",value}))}function passwordsIn(text2){const before=start=>text2.slice(Math.max(
0,start-32),start);const inPlaces=credentialSpans(text2).filter(([start])=>!isDescriptive(/\w+(?==["']?$)/.exec(before(start))?.[0]??
"")).map(span=>text2.slice(...span).replace(/^[^:]*:/,""));const assigned=assignmentSpans(text2).filter(([start,end])=>!/[a-z] \w+: $/.
test(before(start))||!isWord(text2.slice(start,end))).map(span=>text2.slice(...span));return asPasswords([...inPlaces,...inPlaces.
map(password=>urlDecoded(password)),...assigned])}function opaqueWordsIn({name,value}){if((isDescriptive(name)||IDENTIFIER.
test(name))&&!value.includes("://"))return[];if(BASE64.test(value))return isOpaque(value)?[value]:[];const words=value.replace(
/:\/\/[^\s/]*/g,"://").split(/[\s"']+/);const plainWords=words.filter(word=>!/:\/\/|^[\w.-]+=|<\//.test(word));const pieces=words.
flatMap(word=>word.split(/[^\w+%~-]+/));return[...plainWords,...pieces].filter(word=>isOpaque(word)&&!isPlaceholder(word))}
function passwordsOfLogins({name,value}){const plain=KEY_FOR_LOGINS.test(name)?new Set([value,...value.split(NEXT_LOGIN)]):
[];return[LOGIN.exec(value),...Array.from(plain,login=>PLAIN_LOGIN.exec(login))].flatMap(login=>login?.slice(1)??[]).filter(
password=>password&&!isPlaceholder(password))}function fromBase64({name,value}){const text2=BASE64.test(value)?Buffer.from(
value,"base64").toString("latin1").trim():"";return/^[ -~\r\n\t]{6,}$/.test(text2)?[{name,value:text2}]:[]}function countsWhole(line,isUnnamed){
if(isSwitch(line.value)||URL_WITH_LOGIN.test(line.value))return false;if(isCredential(line,true))return true;return isUnnamed&&
(!SYNTAX.test(line.value)||line.value.split(/[\s=<>[\]";]+/).some(isOpaque))}function partsOfSecret({name,value},key=name,depth=0){
const field={name,value:value.replace(PUBLIC,"").trim()};if(depth>MAX_DEPTH3||field.value==="")return[];const partsOf=part=>partsOfSecret(
part,key,depth+1);const fields=fieldsOfFile(field);const keyOfLines=field.value.startsWith("#!/")?"":key;if(fields)return[
...passwordsIn(field.value),...fields.flatMap(part=>partsOfSecret(part,keyOfLines,depth+1))];if(name===key&&KEY_LINE.test(
field.value))return[field,...fromBase64(field).flatMap(partsOf)];return[...countsWhole(field,name===key)?[field]:[],...passwordsIn(
field.value),...asPasswords([...passwordsOfLogins(field),...opaqueWordsIn(field)]),...[...pairsIn(field),...fromBase64(field)].
flatMap(partsOf)]}function listsLogins({name,value}){return/auth.?users$/i.test(name)&&/^\S+:\S+$/.test(value)}function credentialsIn(field,depth=0){
if(isCredential(field,false)||listsLogins(field))return partsOfSecret(field,field.name,depth);if(/hook/i.test(field.name)&&
/^https:\/\/[^\s@?]+$/.test(field.value))return asPasswords(opaqueWordsIn(field));if(depth>MAX_DEPTH3||!MAY_HOLD_ONE.test(
field.value))return[];const fields=fieldsOfFile(field);const parts=fields?[...fields,...membersOfCollections(fields)]:pairsIn(
field);const found=[...passwordsIn(field.value),...parts.flatMap(part=>credentialsIn(part,depth+1))];if(!fields||!CODE_OR_TRANSLATIONS.
test(field.name))return found;return found.filter(({value})=>['"',"'"].some(quote=>field.value.includes(quote+value+quote)))}var MAX_BINARY_BYTES=16*1024;var MAX_UNPACKED_BYTES=32*1024*1024;var MAX_NAME_LENGTH2=253;var NAME_FIELD=/(?:name|namespace|user|database|db|host|image|^app)$|^key$/i;
var USERS_NAMES=/^\/data\/|\/(?:env|extraEnv\w*|args|command|annotations)\//;function credentialsAmong(fields){return fields.
flatMap(({name,value})=>credentialsIn({name,value:value.trim()}))}function credentialsInLeaves(all){const leaves=all.filter(
({path:path2,value})=>MAY_HOLD_ONE.test(path2)||MAY_HOLD_ONE.test(value));return credentialsAmong([...leaves,...membersOfCollections(
leaves)].filter(mayBeCredential))}function secretsInEnv(env){const variables=Object.entries(env).map(([name,value=""])=>({
name,value}));return credentialsAmong(variables.filter(({name})=>!/^(?:INPUT|STATE)_/.test(name)))}function unpacked(bytes){
try{return gunzipSync(bytes,{maxOutputLength:MAX_UNPACKED_BYTES})}catch{return bytes}}function secretsInKey(type,name,stored){
if(type==="bootstrap.kubernetes.io/token"&&name!=="token-secret")return[];if(type==="helm.sh/release.v1"){const release=parseJson(
unpacked(Buffer.from(stored.toString(),"base64")).toString());return credentialsInLeaves(leavesOf(release?.config))}const bytes=name.
endsWith(".gz")?unpacked(stored):stored;if(isUtf8(bytes))return partsOfSecret({name,value:bytes.toString()});return bytes.
length<=MAX_BINARY_BYTES?[{name:"password",value:bytes.toString("latin1")}]:[]}function mayBeCredential({path:path2,name,
value}){if(USERS_NAMES.test(path2))return true;const namesASecret=/(?<!client)secret(?:s|key)?$|credentials?$/i.test(name)&&
/^[a-z][a-z\d.-]*$/.test(value);return namesASecret?isOpaque(value):name!=="message"&&name!=="description"}function isOpenName({
name,value}){return NAME_FIELD.test(name)&&value.length<=MAX_NAME_LENGTH2&&readsAsName(value)&&secrecyOf(name)!=="passwo\
rd"}function secretsInObject({kind,group},object){if(kind==="CustomResourceDefinition")return{};const isSecret=kind==="S\
ecret"&&group==="";const{type,data,metadata}=object;const held=Object.entries(isSecret&&data||{}).flatMap(([name,encoded])=>secretsInKey(
type,name,Buffer.from(encoded,"base64")));const open=leavesOf({...object,metadata:{...metadata,managedFields:[]},data:isSecret?
{}:data,...kind==="Pod"&&group===""&&{status:{}}});return{secrets:[...held,...credentialsInLeaves(open)],names:open.filter(
isOpenName).map(({value})=>value)}}var AUDIT_BODY=/(?:(?:request|response)Object|patch\.webhook\.admission\.k8s\.io\/\w{1,32})(\\{0,7})": ?(?=[{[]|\\{0,7}")/g;
var AFTER_AUDIT_BODIES=/"requestReceivedTimestamp"/g;var LINE_PREFIX=new RegExp(`(?:${POD_LOG_PREFIX})?[ 	]*`,"y");var UP_TO_PREFIX=new RegExp(
`.*${POD_LOG_PREFIX}`,"s");var KIND=/kind[\\"']{0,8}: ?[\\"']{0,8}(Secret|ConfigMap)(?:List)?\b/g;var DATA=/(?:data|stringData)(?<!\w(?:data|stringData))(?:(\\{0,7})": ?(?=\{)|:(?=[ \t]*\r?\n))/g;
var MAX_DISTANCE_TO_KIND=16*1024;function endOfValue(text2,start,escapes){const inLines=matchAt(/[{[]\r?\n/y,text2,start)!==
null;let depth=0;for(let at=start;at<text2.length;at++){const character2=text2[at];if(character2==='"'){at=closingQuote(
text2,at+1,escapes,'"');if(at>=text2.length||/[\r\n]/.test(text2.charAt(at)))return at;at+=escapes}else if(character2===
"{"||character2==="[")depth++;else if(character2==="}"||character2==="]")depth--;else if(character2==="\n"&&!inLines)return at;else
continue;if(depth===0)return at+1}return text2.length}function withoutAuditBodies(text2){let result="";let position=0;for(let body=matchAt(
AUDIT_BODY,text2,0);body;body=matchAt(AUDIT_BODY,text2,position)){const{0:key,1:escapes="",index}=body;const end=endOfValue(
text2,index+key.length,escapes.length);const lineBreaks=text2.slice(index,end).replace(/[^\n]+/g,"");result+=`${text2.slice(
position,index+key.length)}${escapes}"${HIDDEN}${escapes}"${lineBreaks}`;position=end}return result+text2.slice(position)}
function auditFragments(text2){const spans=[];let mark=matchAt(AFTER_AUDIT_BODIES,text2,0);while(mark){const line=text2.
lastIndexOf("\n",mark.index)+1;const start=line+(matchAt(LINE_PREFIX,text2,line)?.[0].length??0);const lineEnd=endOfLine(
text2,mark.index);if(!text2.slice(start,lineEnd).includes('"auditID"'))spans.push([start,mark.index]);mark=matchAt(AFTER_AUDIT_BODIES,
text2,lineEnd)}return spans}function jsonBlock(text2,start,escapes){const end=endOfValue(text2,start,escapes);const block=text2.
slice(start,end);const opening=/": ?\\*"/g;const values=[];for(let match=matchAt(opening,block,0);match;){const close=closingQuote(
block,opening.lastIndex,escapes,'"');values.push([start+opening.lastIndex,start+close]);match=matchAt(opening,block,close+
escapes+1)}return{values,end}}function yamlBlock(text2,key){const indent=/[ -]*$/.exec(text2.slice(Math.max(0,key-80),key).
replace(UP_TO_PREFIX,""))?.[0].length??0;const line=new RegExp(String.raw`\r?\n(?:${POD_LOG_PREFIX})?(?:( {${indent+1},})([\w.-]+: +)?([^\r\n]*)|(?=\r?\n))`,
"y");const block={values:[],end:endOfLine(text2,key)};for(let match=matchAt(line,text2,block.end);match;match=matchAt(line,
text2,block.end)){block.end+=match[0].length;if(!/^(?:[|>][-+]?)?$/.test(match[3]??""))block.values.push([block.end-(match[3]??
"").length,block.end])}return block}function secretData(text2){const kinds=allMatches(KIND,text2);if(!kinds.some(({1:kind})=>kind===
"Secret"))return[];const values=[];let next=0;for(let data=matchAt(DATA,text2,0);data;){const{0:key,1:escapes,index}=data;
const block=escapes===void 0?yamlBlock(text2,index):jsonBlock(text2,index+key.length,escapes.length);while((kinds[next]?.
index??Infinity)<block.end)next++;const[before,after]=[kinds[next-1],kinds[next]];const follows=after&&after.index-block.
end<160&&!/---|apiVersion|[{}]/.test(text2.slice(block.end,after.index));const owner=follows?after:before&&index-before.
index<MAX_DISTANCE_TO_KIND?before:void 0;if(owner?.[1]==="Secret")values.push(block.values);data=matchAt(DATA,text2,block.
end)}return values.flat()}function withoutApiBodies(text2){const rest=withoutAuditBodies(text2);return hide(rest,[...auditFragments(
rest),...secretData(rest)])}var MAX_LAYERS=3;var CONTROLS={n:"\n",r:"\r",t:"	"};var ENTITIES={amp:"&",lt:"<",gt:">",quot:'"',apos:"'"};var BASE32="A\
BCDEFGHIJKLMNOPQRSTUVWXYZ234567";function character(digits,radix){return String.fromCodePoint(Math.min(parseInt(digits,radix),
1114111))}function afterBackslash(escape){if(escape.length===1)return CONTROLS[escape]??escape;return/^\d/.test(escape)?
character(escape,8):character(escape.replace(/^.\{?/,""),16)}function entity(name){return ENTITIES[name]??(name.startsWith(
"#x")?character(name.slice(2),16):character(name.slice(1),10))}var ESCAPES=[{pattern:/\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]{1,6}\}|U[\da-fA-F]{8}|[0-3][0-7]{2}|.)/g,
decode:match=>afterBackslash(match.slice(1))},{pattern:/%[\da-f]{2}/gi,decode:match=>character(match.slice(1),16)},{pattern:/\+(?<=\S\+)(?!\s|\d\d:?00)/g,
decode:()=>" "},{pattern:/&(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});/g,decode:match=>entity(match.slice(1,-1))},
{pattern:/'\\''?|'"'{1,8}"'?/g,decode:match=>/"('+)"/.exec(match)?.[1]??"'"},{pattern:/(['"$])\1/g,decode:match=>match.charAt(
0)},{pattern:/\x1b\[[\d;]{0,16}m|\0/g,decode:()=>""}];var PREFIXES=new RegExp(`^${POD_LOG_PREFIX}`,"gm");var NEXT_LINE2=String.
raw`\r?\n[ \t]{0,64}`;var LINE_BREAKS=new RegExp(NEXT_LINE2,"g");var HEX="[0-9a-fA-F]";var BASE642="[A-Za-z0-9_+/-]";var HAS_CAPITAL="\
(?=.[a-z0-9_+/-]{0,64}[A-Z])";var WRAPPED=`(?:(?=[\\r\\n])(?<=${BASE642}{60})${NEXT_LINE2}(?![A-Za-z][a-z]{2,}$)${BASE642}\
{1,76}(?==*$)){0,999}`;var NUMBER=String.raw`(?:(?:-|0x)?${HEX}{1,3}|[01]{8})\b`;var SEPARATOR=String.raw`(?:[:;-]|,?\s{0,64})`;
var DUMP_ROW=String.raw`0(?<=\b0|\\t0)(?:x0)?0${HEX}{2,9}:?(?: {1,2}(?:${HEX}{2}){1,2}\b){1,16}[^\r\n]{0,80}`;var BEFORE_ROW=String.
raw`\r?\n.{0,256}?`;function aligned(run2,encoding){const text2=run2.replace(LINE_BREAKS,"");return(encoding==="hex"?[0,
1]:[0,1,2,3]).map(start=>Buffer.from(text2.slice(start),encoding))}function fromBase32(run2){const bits=Array.from(run2.
replace(/=+$/,""),digit=>BASE32.indexOf(digit).toString(2).padStart(5,"0")).join("");return[Buffer.from((bits.match(/.{8}/g)??
[]).map(byte=>parseInt(byte,2)))]}function fromNumbers(list2){const numbers=list2.match(/(?:(?<!\w)-)?\w+/g)??[];return[
2,8,10,16].map(radix=>Buffer.from(numbers.map(number=>parseInt(number,radix))))}function fromDump(dump){const rows=(dump.
match(new RegExp(DUMP_ROW,"g"))??[]).map(row=>row.replace(/^\S+| /g,"").slice(0,32));return[Buffer.concat(rows.map(row=>Buffer.
from(row,"hex")))]}var BYTE_RUNS=[{pattern:new RegExp(`(?<!${BASE642})${HAS_CAPITAL}${BASE642}{6,99999}${WRAPPED}=*`,"gm"),
decode:run2=>aligned(run2,"base64")},{pattern:new RegExp(`${HEX}{8,99999}${WRAPPED}`,"gm"),decode:run2=>aligned(run2,"he\
x")},{pattern:/\b[A-Z2-7]{10,99999}=*/g,decode:fromBase32},{pattern:new RegExp(String.raw`\b${NUMBER}(?:${SEPARATOR}${NUMBER}){4,9999}`,
"gm"),decode:fromNumbers},{pattern:new RegExp(`${DUMP_ROW}(?:${BEFORE_ROW}${DUMP_ROW}){0,999}`,"gm"),decode:fromDump}];function inOriginal(line,{
pattern,decode},spans){const starts=[];let position=0;for(const{0:match,index}of allMatches(pattern,line)){while(position<
index)starts.push(position++);starts.push(...Array(decode(match).length).fill(index));position+=match.length}while(position<=
line.length)starts.push(position++);return spans.map(([start,end])=>[starts[start]??0,starts[end]??line.length])}function throughEncodings(find){
const checked=new Map(BYTE_RUNS.map(encoding=>[encoding,new Map]));function inEscapes(text2,escape,layer){const spans=[];
for(let match=matchAt(escape.pattern,text2,0);match;){const[start,end]=[text2.lastIndexOf("\n",match.index)+1,endOfLine(
text2,match.index,/\n/g)];const line=text2.slice(start,end);const decoded=line.replace(escape.pattern,escape.decode);const hasNewRuns=matchAt(
escape.pattern,line.replaceAll('\\"'," "),0)!==null;const found=search(decoded,layer+1,false,hasNewRuns);if(found.length>
0)for(const[from,to]of inOriginal(line,escape,found))spans.push([start+from,start+to]);match=matchAt(escape.pattern,text2,
end)}return spans}function holdsValue(run2,encoding,layer){const known=checked.get(encoding)?.get(run2);if(known!==void 0)
return known;const holds=encoding.decode(run2).some(bytes=>{const text2=bytes.toString("latin1");return search(text2,/[ -~\0]{8}/.
test(text2)?layer+1:MAX_LAYERS,true).length>0});checked.get(encoding)?.set(run2,holds);return holds}function inRuns(text2,layer){
const unprefixed=text2.replace(PREFIXES,({length})=>" ".repeat(length));return BYTE_RUNS.flatMap(encoding=>allMatches(encoding.
pattern,unprefixed).filter(({0:run2})=>holdsValue(run2,encoding,layer)).map(({0:run2,index})=>[index,index+run2.length]))}
function search(text2,layer,isBytes,hasNewRuns=true){if(layer>=MAX_LAYERS)return find(text2,isBytes);const runs=hasNewRuns?
inRuns(text2,layer):[];return[find(text2,isBytes),runs,...ESCAPES.map(escape=>inEscapes(text2,escape,layer))].flat()}return text2=>search(
text2,0,false)}var WIDE=16;var MEDIUM=8;var MIN_LENGTH=3;var FILTER_BITS=23;var{ceil,imul}=Math;function roll(hash,window2,character2){
return(hash<<ceil(32/window2))+imul(character2,2654435761)|0}function bitOf(hash){return imul(hash,2246822507)>>>32-FILTER_BITS}
var Search=class{wanted=new Set;filter=new Int32Array(2**FILTER_BITS/32);lengths=new Map;get size(){return this.wanted.size}add(string){
if(string.length<MIN_LENGTH)return;this.wanted.add(string);const window2=string.length>=WIDE?WIDE:string.length>=MEDIUM?
MEDIUM:MIN_LENGTH;let hash=0;for(let at=0;at<window2;at++)hash=roll(hash,window2,string.charCodeAt(at));const bit=bitOf(
hash);this.filter[bit>>>5]=(this.filter[bit>>>5]??0)|1<<bit;const lengths=this.lengths.get(hash)??[];if(!lengths.includes(
string.length))this.lengths.set(hash,lengths.concat(string.length))}in(text2){const spans=[];let wide=0;let medium=0;let narrow=0;
for(let end=1;end<=text2.length;end++){const character2=text2.charCodeAt(end-1);wide=roll(wide,WIDE,character2);medium=roll(
medium,MEDIUM,character2);narrow=roll(narrow,MIN_LENGTH,character2);if(this.mayStart(wide))this.confirm(text2,end-WIDE,wide,
spans);if(this.mayStart(medium))this.confirm(text2,end-MEDIUM,medium,spans);if(this.mayStart(narrow))this.confirm(text2,
end-MIN_LENGTH,narrow,spans)}return spans}mayStart(hash){const bit=bitOf(hash);return((this.filter[bit>>>5]??0)&1<<bit)!==
0}confirm(text2,start,hash,spans){const lengths=this.lengths.get(hash);if(!lengths||start<0)return;for(const length of lengths){
const end=start+length;if(end<=text2.length&&this.wanted.has(text2.slice(start,end)))spans.push([start,end])}}};var MIN_DISTINCT_LENGTH=6;var MIN_UNBOUNDED_LENGTH=8;var LONGEST_ORDINARY_WORD=14;var PIECE_LENGTH=32;var END_LENGTH=12;
var WELL_KNOWN=/^(?:postgres(?:ql)?|mysql|mariadb|mongo(?:db)?|redis|rabbitmq|minio(?:admin)?|elastic|neo4j|cassandra|kafka|keycloak|grafana|oracle|vault|kubernetes|kind|admin(?:istrator)?|root|guest|user(?:name)?|pass(?:word|wd)?|secret|token|key|test(?:ing)?|demo|example|default|dummy|change(?:me|it)|app|dev|local|basic|bearer|ldap|scram-sha-\d+|oidc|oauth2?|jwt|required|optional|always|never|strict|lax|string|auto|random|generated?|env|file)$/i;
var FILLER=/^(.{1,8}?)\1{31}/s;var TWO_WORDS=/^[A-Za-z][a-z]+\/[A-Za-z][a-z]+(?:_[A-Z][a-z]+)?$/;var AFTER_A_NAME=/(?<![\w.-])([\w.-]+)(?:[\\"' ]*[:=]|[\\"',\s]+value[\\"']*:| is:?)[\s[\\"']*$/;
var ALONE_ON_A_LINE=new RegExp(`${POD_LOG_PREFIX}$`);function isSetting({name,value}){if(value.length<MIN_DISTINCT_LENGTH)
return true;if(isQuantity(value))return!/^\d+(?<!000)$/.test(value)||isDescriptive(name);if(/^(?:[A-Za-z][a-z]+|[A-Z]+)$/.
test(value)&&value.length<=LONGEST_ORDINARY_WORD&&isWord(value)){return!/.(?:secret|pass)|(?:secret|password)../i.test(value)}
if(!readsAsName(value)||isOpaque(/^https?:\/\/[^/]+\/(.*)/.exec(value)?.[1]??""))return false;return isDescriptive(name)||
isLocation(value)||isHost(value)||TWO_WORDS.test(value)}function reachOf({name,value}){if(value.length<MIN_LENGTH||FILLER.
test(value))return"nowhere";if(isCredentialKey(name)){if(WELL_KNOWN.test(value))return"as-secret"}else if(isSetting({name,
value}))return isDescriptive(name)?"nowhere":"as-secret";return value.length<MIN_UNBOUNDED_LENGTH?"as-word":"anywhere"}function standsAsWord(text2,[
start,end]){const[before,after]=/^\d+$/.test(text2.slice(start,end))?[/(?<=\w|\d[.:-])(?<! -p)/y,/\w|[.:-]\d/y]:[/(?<=[A-Za-z\d])(?<! -p)/y,
/[A-Za-z\d]/y];return!matchAt(before,text2,start)&&!matchAt(after,text2,end)}function standsAsSecret(text2,[start,end],key){
if(matchAt(/[\w/@-]|[.:]\S/y,text2,end)||/[\w/.-]/.test(text2.charAt(start-1)))return false;const before=text2.slice(Math.
max(0,start-120),start);if(ALONE_ON_A_LINE.test(before))return matchAt(/[\r\n]|$/y,text2,end)!==null;const name=AFTER_A_NAME.
exec(before)?.[1]??/\b(password) [\\"']*$/i.exec(before)?.[1]??"";return name.toLowerCase()===key.toLowerCase()||secrecyOf(
name)==="password"}function piecesOf(value){const pieces=[];for(let at=0;value.length>PIECE_LENGTH&&at<value.length;at+=
PIECE_LENGTH){pieces.push(value.slice(Math.min(at,value.length-PIECE_LENGTH),at+PIECE_LENGTH))}if(value.length>END_LENGTH&&
value.length<2*PIECE_LENGTH){pieces.push(...[value.slice(0,END_LENGTH),value.slice(-END_LENGTH)].filter(end=>/^[\w+/-]+$/.
test(end)))}return pieces.filter(piece=>!piece.includes("://")&&!readsAsName(piece)&&isOpaque(piece))}function withRest(text2,[
start,end]){const rest=end-start===PIECE_LENGTH?/[\w+/-]{1,31}/y:/[\w+/-]{1,31}(?=\.{3}|…)/y;return[start,end+(matchAt(
rest,text2,end)?.[0].length??0)]}var KnownValues=class{search=new Search;found=new Map;given=new Set;names=new Set;constructor(given=[]){
for(const value of given.flatMap(value2=>[value2,...value2.split(/[\r\n]/)])){this.given.add(value.trim());this.index(value.
trim())}}add({secrets=[],names=[]}){for(const name of names.filter(name2=>!this.names.has(name2)))this.addName(name);for(const secret of secrets){
const keys=this.found.get(secret.value);if(keys?.includes(secret.name)||reachOf(secret)==="nowhere")continue;const[name,
value]=JSON.parse(JSON.stringify([secret.name,secret.value]));this.found.set(value,keys?[...keys,name]:[name]);if(!keys)
this.index(value)}return this}all(){const secrets=[...this.found].flatMap(([value,keys])=>keys.map(name=>({name,value})));
return{secrets,names:[...this.names]}}spansIn(text2){if(this.search.size===0)return[];return throughEncodings((decoded,isBytes)=>this.
search.in(decoded).filter(span=>this.isSecretAt(decoded,span,isBytes)).map(span=>withRest(decoded,span)))(text2)}addName(name){
const stems=Array.from(name.matchAll(/[-.:]/g),({index})=>name.slice(0,index));for(const part of[name,...stems,...name.split(
/[^A-Za-z]+/)])this.names.add(part)}index(value){const forms=/^[ -~]*$/.test(value)?[value]:[value,Buffer.from(value).toString(
"latin1"),printable(value)];for(const form of forms)for(const text2 of[form,...piecesOf(form)])this.search.add(text2)}isSecretAt(text2,span,isBytes){
const value=text2.slice(...span);if(isBytes)return value.length>MIN_LENGTH;const keys=this.found.get(value);if(!keys||this.
given.has(value))return true;return keys.some(name=>{const reach=this.names.has(value)?"as-secret":reachOf({name,value});
return reach==="anywhere"||(reach==="as-word"?standsAsWord(text2,span):standsAsSecret(text2,span,name))})}};var BEGIN=/-----BEGIN [A-Z0-9 ]{0,32}PRIVATE KEY(?: BLOCK)?-----/g;var END=/-----END [A-Z0-9 ]{0,32}PRIVATE KEY/;var MAX_KEY_LENGTH=32*
1024;function privateKeySpans(text2){const spans=[];const nextEnd=searcher(text2,END);for(const match of allMatches(BEGIN,
text2)){const start=match.index+match[0].length;if(start<=(spans.at(-1)?.[1]??-1))continue;const end=nextEnd(start);spans.
push([start,end-start<=MAX_KEY_LENGTH?end:endOfLine(text2,start)])}return spans}import path from"node:path";var commonjsGlobal=typeof globalThis!=="undefined"?globalThis:typeof window!=="undefined"?window:
typeof global!=="undefined"?global:typeof self!=="undefined"?self:{};var regexpStringMatcher={};var lodash_uniq;var hasRequiredLodash_uniq;
function requireLodash_uniq(){if(hasRequiredLodash_uniq)return lodash_uniq;hasRequiredLodash_uniq=1;var LARGE_ARRAY_SIZE=200;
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
var lodash_uniqwith;var hasRequiredLodash_uniqwith;function requireLodash_uniqwith(){if(hasRequiredLodash_uniqwith)return lodash_uniqwith;
hasRequiredLodash_uniqwith=1;var LARGE_ARRAY_SIZE=200;var HASH_UNDEFINED="__lodash_hash_undefined__";var INFINITY=1/0;var funcTag="\
[object Function]",genTag="[object GeneratorFunction]";var reRegExpChar=/[\\^$.*+?()[\]{}|]/g;var reIsHostCtor=/^\[object .+?Constructor\]$/;
var freeGlobal=typeof commonjsGlobal=="object"&&commonjsGlobal&&commonjsGlobal.Object===Object&&commonjsGlobal;var freeSelf=typeof self==
"object"&&self&&self.Object===Object&&self;var root=freeGlobal||freeSelf||Function("return this")();function arrayIncludes(array,value){
var length=array?array.length:0;return!!length&&baseIndexOf(array,value,0)>-1}function arrayIncludesWith(array,value,comparator){
var index=-1,length=array?array.length:0;while(++index<length){if(comparator(value,array[index])){return true}}return false}
function baseFindIndex(array,predicate,fromIndex,fromRight){var length=array.length,index=fromIndex+-1;while(++index<length){
if(predicate(array[index],index,array)){return index}}return-1}function baseIndexOf(array,value,fromIndex){if(value!==value){
return baseFindIndex(array,baseIsNaN,fromIndex)}var index=fromIndex-1,length=array.length;while(++index<length){if(array[index]===
value){return index}}return-1}function baseIsNaN(value){return value!==value}function cacheHas(cache,key){return cache.has(
key)}function getValue(object,key){return object==null?void 0:object[key]}function isHostObject(value){var result=false;
if(value!=null&&typeof value.toString!="function"){try{result=!!(value+"")}catch(e){}}return result}function setToArray(set){
var index=-1,result=Array(set.size);set.forEach(function(value){result[++index]=value});return result}var arrayProto=Array.
prototype,funcProto=Function.prototype,objectProto=Object.prototype;var coreJsData=root["__core-js_shared__"];var maskSrcKey=(function(){
var uid=/[^.]+$/.exec(coreJsData&&coreJsData.keys&&coreJsData.keys.IE_PROTO||"");return uid?"Symbol(src)_1."+uid:""})();
var funcToString=funcProto.toString;var hasOwnProperty=objectProto.hasOwnProperty;var objectToString=objectProto.toString;
var reIsNative=RegExp("^"+funcToString.call(hasOwnProperty).replace(reRegExpChar,"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,
"$1.*?")+"$");var splice=arrayProto.splice;var Map2=getNative(root,"Map"),Set2=getNative(root,"Set"),nativeCreate=getNative(
Object,"create");function Hash(entries){var index=-1,length=entries?entries.length:0;this.clear();while(++index<length){
var entry=entries[index];this.set(entry[0],entry[1])}}function hashClear(){this.__data__=nativeCreate?nativeCreate(null):
{}}function hashDelete(key){return this.has(key)&&delete this.__data__[key]}function hashGet(key){var data=this.__data__;
if(nativeCreate){var result=data[key];return result===HASH_UNDEFINED?void 0:result}return hasOwnProperty.call(data,key)?
data[key]:void 0}function hashHas(key){var data=this.__data__;return nativeCreate?data[key]!==void 0:hasOwnProperty.call(
data,key)}function hashSet(key,value){var data=this.__data__;data[key]=nativeCreate&&value===void 0?HASH_UNDEFINED:value;
return this}Hash.prototype.clear=hashClear;Hash.prototype["delete"]=hashDelete;Hash.prototype.get=hashGet;Hash.prototype.
has=hashHas;Hash.prototype.set=hashSet;function ListCache(entries){var index=-1,length=entries?entries.length:0;this.clear();
while(++index<length){var entry=entries[index];this.set(entry[0],entry[1])}}function listCacheClear(){this.__data__=[]}function listCacheDelete(key){
var data=this.__data__,index=assocIndexOf(data,key);if(index<0){return false}var lastIndex=data.length-1;if(index==lastIndex){
data.pop()}else{splice.call(data,index,1)}return true}function listCacheGet(key){var data=this.__data__,index=assocIndexOf(
data,key);return index<0?void 0:data[index][1]}function listCacheHas(key){return assocIndexOf(this.__data__,key)>-1}function listCacheSet(key,value){
var data=this.__data__,index=assocIndexOf(data,key);if(index<0){data.push([key,value])}else{data[index][1]=value}return this}
ListCache.prototype.clear=listCacheClear;ListCache.prototype["delete"]=listCacheDelete;ListCache.prototype.get=listCacheGet;
ListCache.prototype.has=listCacheHas;ListCache.prototype.set=listCacheSet;function MapCache(entries){var index=-1,length=entries?
entries.length:0;this.clear();while(++index<length){var entry=entries[index];this.set(entry[0],entry[1])}}function mapCacheClear(){
this.__data__={"hash":new Hash,"map":new(Map2||ListCache),"string":new Hash}}function mapCacheDelete(key){return getMapData(
this,key)["delete"](key)}function mapCacheGet(key){return getMapData(this,key).get(key)}function mapCacheHas(key){return getMapData(
this,key).has(key)}function mapCacheSet(key,value){getMapData(this,key).set(key,value);return this}MapCache.prototype.clear=
mapCacheClear;MapCache.prototype["delete"]=mapCacheDelete;MapCache.prototype.get=mapCacheGet;MapCache.prototype.has=mapCacheHas;
MapCache.prototype.set=mapCacheSet;function SetCache(values){var index=-1,length=values?values.length:0;this.__data__=new MapCache;
while(++index<length){this.add(values[index])}}function setCacheAdd(value){this.__data__.set(value,HASH_UNDEFINED);return this}
function setCacheHas(value){return this.__data__.has(value)}SetCache.prototype.add=SetCache.prototype.push=setCacheAdd;SetCache.
prototype.has=setCacheHas;function assocIndexOf(array,key){var length=array.length;while(length--){if(eq(array[length][0],
key)){return length}}return-1}function baseIsNative(value){if(!isObject(value)||isMasked(value)){return false}var pattern=isFunction(
value)||isHostObject(value)?reIsNative:reIsHostCtor;return pattern.test(toSource(value))}function baseUniq(array,iteratee,comparator){
var index=-1,includes=arrayIncludes,length=array.length,isCommon=true,result=[],seen=result;if(comparator){isCommon=false;
includes=arrayIncludesWith}else if(length>=LARGE_ARRAY_SIZE){var set=createSet(array);if(set){return setToArray(set)}isCommon=
false;includes=cacheHas;seen=new SetCache}else{seen=result}outer:while(++index<length){var value=array[index],computed=value;
value=comparator||value!==0?value:0;if(isCommon&&computed===computed){var seenIndex=seen.length;while(seenIndex--){if(seen[seenIndex]===
computed){continue outer}}result.push(value)}else if(!includes(seen,computed,comparator)){if(seen!==result){seen.push(computed)}
result.push(value)}}return result}var createSet=!(Set2&&1/setToArray(new Set2([,-0]))[1]==INFINITY)?noop:function(values){
return new Set2(values)};function getMapData(map,key){var data=map.__data__;return isKeyable(key)?data[typeof key=="stri\
ng"?"string":"hash"]:data.map}function getNative(object,key){var value=getValue(object,key);return baseIsNative(value)?value:
void 0}function isKeyable(value){var type=typeof value;return type=="string"||type=="number"||type=="symbol"||type=="boo\
lean"?value!=="__proto__":value===null}function isMasked(func){return!!maskSrcKey&&maskSrcKey in func}function toSource(func){
if(func!=null){try{return funcToString.call(func)}catch(e){}try{return func+""}catch(e){}}return""}function uniqWith(array,comparator){
return array&&array.length?baseUniq(array,void 0,comparator):[]}function eq(value,other){return value===other||value!==value&&
other!==other}function isFunction(value){var tag=isObject(value)?objectToString.call(value):"";return tag==funcTag||tag==
genTag}function isObject(value){var type=typeof value;return!!value&&(type=="object"||type=="function")}function noop(){}
lodash_uniqwith=uniqWith;return lodash_uniqwith}var lodash_sortby={exports:{}};lodash_sortby.exports;var hasRequiredLodash_sortby;
function requireLodash_sortby(){if(hasRequiredLodash_sortby)return lodash_sortby.exports;hasRequiredLodash_sortby=1;(function(module,exports$1){
var LARGE_ARRAY_SIZE=200;var FUNC_ERROR_TEXT="Expected a function";var HASH_UNDEFINED="__lodash_hash_undefined__";var UNORDERED_COMPARE_FLAG=1,
PARTIAL_COMPARE_FLAG=2;var MAX_SAFE_INTEGER=9007199254740991;var argsTag="[object Arguments]",arrayTag="[object Array]",
boolTag="[object Boolean]",dateTag="[object Date]",errorTag="[object Error]",funcTag="[object Function]",genTag="[object\
 GeneratorFunction]",mapTag="[object Map]",numberTag="[object Number]",objectTag="[object Object]",promiseTag="[object P\
romise]",regexpTag="[object RegExp]",setTag="[object Set]",stringTag="[object String]",symbolTag="[object Symbol]",weakMapTag="\
[object WeakMap]";var arrayBufferTag="[object ArrayBuffer]",dataViewTag="[object DataView]",float32Tag="[object Float32A\
rray]",float64Tag="[object Float64Array]",int8Tag="[object Int8Array]",int16Tag="[object Int16Array]",int32Tag="[object \
Int32Array]",uint8Tag="[object Uint8Array]",uint8ClampedTag="[object Uint8ClampedArray]",uint16Tag="[object Uint16Array]",
uint32Tag="[object Uint32Array]";var reIsDeepProp=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,reIsPlainProp=/^\w*$/,
reLeadingDot=/^\./,rePropName=/[^.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|$))/g;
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
var order=orders[index];return result*(order=="desc"?-1:1)}}return object.index-other.index}function createBaseEach(eachFunc,fromRight){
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
toString(string);var result=[];if(reLeadingDot.test(string)){result.push("")}string.replace(rePropName,function(match,number,quote,string2){
result.push(quote?string2.replace(reEscapeChar,"$1"):number||match)});return result});function toKey(value){if(typeof value==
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
sortBy})(lodash_sortby,lodash_sortby.exports);return lodash_sortby.exports}var escapeStringRegexp;var hasRequiredEscapeStringRegexp;
function requireEscapeStringRegexp(){if(hasRequiredEscapeStringRegexp)return escapeStringRegexp;hasRequiredEscapeStringRegexp=
1;escapeStringRegexp=string=>{if(typeof string!=="string"){throw new TypeError("Expected a string")}return string.replace(
/[|\\{}()[\]^$+*?.]/g,"\\$&").replace(/-/g,"\\x2d")};return escapeStringRegexp}var regexpParse={};var hasRequiredRegexpParse;
function requireRegexpParse(){if(hasRequiredRegexpParse)return regexpParse;hasRequiredRegexpParse=1;Object.defineProperty(
regexpParse,"__esModule",{value:true});regexpParse.isRegExpString=regexpParse.parseRegExpString=void 0;var REGEXP_LITERAL_PATTERN=/^\/(.+)\/([guimysd]*)$/;
var parseRegExpString=function(str){var result=str.match(REGEXP_LITERAL_PATTERN);if(!result){return null}return{source:result[1],
flagString:result[2]}};regexpParse.parseRegExpString=parseRegExpString;var isRegExpString=function(str){return REGEXP_LITERAL_PATTERN.
test(str)};regexpParse.isRegExpString=isRegExpString;return regexpParse}var hasRequiredRegexpStringMatcher;function requireRegexpStringMatcher(){
if(hasRequiredRegexpStringMatcher)return regexpStringMatcher;hasRequiredRegexpStringMatcher=1;(function(exports$1){var __importDefault=regexpStringMatcher&&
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
endIndex&&a.match===b.match};var matchPatterns=function(text2,regExpLikeStrings){var matchPatternResults=[];regExpLikeStrings.
map(function(patternString){return(0,exports$1.createRegExp)(patternString)}).forEach(function(regExp){var results=text2.
matchAll(regExp);Array.from(results).forEach(function(result){if(result.index===void 0){return}var match=result[0];var index=result.
index;matchPatternResults.push({match,captures:result.slice(1),startIndex:index,endIndex:index+match.length})})});var uniqResults=(0,
lodash_uniqwith_1.default)(matchPatternResults,isEqualMatchPatternResult);return(0,lodash_sortby_1.default)(uniqResults,
["startIndex","endIndex"])};exports$1.matchPatterns=matchPatterns})(regexpStringMatcher);return regexpStringMatcher}var regexpStringMatcherExports=requireRegexpStringMatcher();
var BUILTIN_IGNORED={AWSAccountID:["AKIAIOSFODNN7EXAMPLE"],AWSSecretAccessKey:["wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"]};
var messages$o={AWSAccountID:{en:props=>`found AWS Account ID: ${props.ID}`,ja:props=>`AWS Account ID: ${props.ID} \u304C\u307F\u3064\u304B\u308A\
\u307E\u3057\u305F`},AWSSecretAccessKey:{en:props=>`found AWS Secret Access Key: ${props.KEY}`,ja:props=>`AWS Secret Acc\
ess Key: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},AWSAccessKeyID:{en:props=>`found AWS Access Key\
 ID: ${props.ID}`,ja:props=>`AWS Access Key Id: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};var reportAWSAccessKey=({
t,source,context:context2,options})=>{const AWSAccessKeyIDPattern=/\b(A3T[A-Z0-9]|AKIA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA|ASIA)[A-Z0-9]{16}\b/g;
const results=source.content.matchAll(AWSAccessKeyIDPattern);for(const result of results){const index=result.index||0;const match=result[0]||
"";const range=[index,index+match.length];if(BUILTIN_IGNORED.AWSAccountID.includes(match)){continue}const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("AWSAccessKeyID",{ID:match}),
range})}};var reportAWSSecretAccessKey=({t,source,context:context2,options})=>{const AWS="(?:AWS|aws|Aws)?_?";const QUOTE2=`\
["']?`;const CONNECT="\\s*(?::|=>|=)\\s*";const AWSSecretPatten=new RegExp(String.raw`${QUOTE2}${AWS}(?:SECRET|secret|Secret)_?(?:ACCESS|access|Access)_?(?:KEY|key|Key)${QUOTE2}${CONNECT}${QUOTE2}([A-Za-z0-9/\+=]{40})${QUOTE2}\b`,
"g");const results=source.content.matchAll(AWSSecretPatten);for(const result of results){const index=result.index||0;const match=result[1]||
"";const range=[index,index+match.length];if(BUILTIN_IGNORED.AWSSecretAccessKey.includes(match)){continue}const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("AWSSecretAccessKey",
{KEY:match}),range})}};var reportAWSAccountID=({t,source,context:context2,options})=>{const AWS="(AWS|aws|Aws)?_?";const QUOTE2=`\
("|')?`;const CONNECT="\\s*(:|=>|=)\\s*";const AWSSecretPatten=new RegExp(String.raw`${QUOTE2}${AWS}(ACCOUNT|account|Account)_?(ID|id|Id)?${QUOTE2}${CONNECT}${QUOTE2}[0-9]{4}\-?[0-9]{4}\-?[0-9]{4}${QUOTE2}\b`,
"g");const results=source.content.matchAll(AWSSecretPatten);for(const result of results){const index=result.index||0;const match=result[0]||
"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(match,options.allows);
if(allowedResults.length>0){continue}context2.report({message:t("AWSAccountID",{ID:match}),range})}};var creator$p={messages:messages$o,
meta:{id:"@secretlint/secretlint-rule-aws",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"htt\
ps://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-aws/README.md"}},create(context2,options){
const normalizedOptions={allows:options.allows||[],enableIDScanRule:options.enableIDScanRule??false};const t=context2.createTranslator(
messages$o);return{file(source){if(normalizedOptions.enableIDScanRule){reportAWSAccessKey({t,source,context:context2,options:normalizedOptions});
reportAWSAccountID({t,source,context:context2,options:normalizedOptions})}reportAWSSecretAccessKey({t,source,context:context2,
options:normalizedOptions})}}}};var TAG_INTEGER=2;var TAG_OCTET_STRING=4;var TAG_NULL=5;var TAG_OID=6;var TAG_SEQUENCE=48;
var TAG_CONTEXT_0=160;function readTlv(buf,offset){if(offset+2>buf.length){throw new Error("PKCS12: truncated TLV header")}
const tag=buf[offset];const lenByte=buf[offset+1];let length;let contentStart;if(lenByte<128){length=lenByte;contentStart=
offset+2}else{const lenBytes=lenByte&127;if(lenBytes===0||lenBytes>4){throw new Error("PKCS12: unsupported ASN.1 length \
encoding")}if(offset+2+lenBytes>buf.length){throw new Error("PKCS12: truncated ASN.1 length")}length=0;for(let i=0;i<lenBytes;i++){
length=length*256+buf[offset+2+i]}contentStart=offset+2+lenBytes}const end=contentStart+length;if(end>buf.length){throw new Error(
"PKCS12: TLV extends past buffer")}return{tag,content:buf.subarray(contentStart,end),end}}function expectTag(tlv,tag,label){
if(tlv.tag!==tag){throw new Error(`PKCS12: expected ${label} tag 0x${tag.toString(16)} but got 0x${tlv.tag.toString(16)}`)}}
function readInteger(tlv){expectTag(tlv,TAG_INTEGER,"INTEGER");let value=0;for(const byte of tlv.content){value=value*256+
byte}return value}function bytesEqual(a,b){if(a.length!==b.length)return false;let diff=0;for(let i=0;i<a.length;i++){diff|=
a[i]^b[i]}return diff===0}var OID_DATA=new Uint8Array([42,134,72,134,247,13,1,7,1]);var OID_SHA1=new Uint8Array([43,14,3,
2,26]);var OID_SHA256=new Uint8Array([96,134,72,1,101,3,4,2,1]);var OID_SHA384=new Uint8Array([96,134,72,1,101,3,4,2,2]);
var OID_SHA512=new Uint8Array([96,134,72,1,101,3,4,2,3]);var MAC_HASHES=[{oid:OID_SHA1,hash:{name:"SHA-1",outputSize:20,
blockSize:64}},{oid:OID_SHA256,hash:{name:"SHA-256",outputSize:32,blockSize:64}},{oid:OID_SHA384,hash:{name:"SHA-384",outputSize:48,
blockSize:128}},{oid:OID_SHA512,hash:{name:"SHA-512",outputSize:64,blockSize:128}}];function matchHash(oidBytes){for(const{
oid,hash}of MAC_HASHES){if(bytesEqual(oidBytes,oid))return hash}return void 0}var MAX_MAC_ITERATIONS=1e6;function parsePkcs12(buf){
const pfx=readTlv(buf,0);expectTag(pfx,TAG_SEQUENCE,"PFX SEQUENCE");const version=readTlv(pfx.content,0);if(readInteger(
version)!==3){throw new Error("PKCS12: unsupported version")}const authSafeInfo=readTlv(pfx.content,version.end);expectTag(
authSafeInfo,TAG_SEQUENCE,"ContentInfo SEQUENCE");const contentType=readTlv(authSafeInfo.content,0);expectTag(contentType,
TAG_OID,"contentType OID");if(!bytesEqual(contentType.content,OID_DATA)){throw new Error("PKCS12: unsupported authSafe c\
ontentType")}const explicit0=readTlv(authSafeInfo.content,contentType.end);expectTag(explicit0,TAG_CONTEXT_0,"[0] EXPLIC\
IT");const authSafeOctet=readTlv(explicit0.content,0);expectTag(authSafeOctet,TAG_OCTET_STRING,"authSafe OCTET STRING");
const macData=readTlv(pfx.content,authSafeInfo.end);expectTag(macData,TAG_SEQUENCE,"MacData SEQUENCE");const digestInfo=readTlv(
macData.content,0);expectTag(digestInfo,TAG_SEQUENCE,"DigestInfo SEQUENCE");const alg=readTlv(digestInfo.content,0);expectTag(
alg,TAG_SEQUENCE,"AlgorithmIdentifier SEQUENCE");const algOid=readTlv(alg.content,0);expectTag(algOid,TAG_OID,"algorithm\
 OID");const macHash=matchHash(algOid.content);if(!macHash){throw new Error("PKCS12: unsupported MAC digest algorithm")}
if(algOid.end<alg.content.length){const params=readTlv(alg.content,algOid.end);if(params.tag!==TAG_NULL){throw new Error(
"PKCS12: unexpected MAC algorithm parameters")}}const digest2=readTlv(digestInfo.content,alg.end);expectTag(digest2,TAG_OCTET_STRING,
"digest OCTET STRING");const salt=readTlv(macData.content,digestInfo.end);expectTag(salt,TAG_OCTET_STRING,"macSalt OCTET\
 STRING");let iterations=1;if(salt.end<macData.content.length){const iter=readTlv(macData.content,salt.end);iterations=readInteger(
iter)}if(iterations<1||iterations>MAX_MAC_ITERATIONS){throw new Error("PKCS12: MAC iteration count out of range")}return{
authSafe:authSafeOctet.content,macHash,macSalt:salt.content,macDigest:digest2.content,iterations}}function toBufferSource(data){
const copy=new Uint8Array(data.length);copy.set(data);return copy}async function digest(hash,data){return new Uint8Array(
await globalThis.crypto.subtle.digest(hash.name,toBufferSource(data)))}function padToMultipleOf(src,blockSize){if(src.length===
0)return new Uint8Array(0);const padded=new Uint8Array(Math.ceil(src.length/blockSize)*blockSize);for(let i=0;i<padded.length;i++){
padded[i]=src[i%src.length]}return padded}function encodePasswordAsBmpString(password){if(password.length===0)return new Uint8Array(
0);const bytes=new Uint8Array(password.length*2+2);for(let i=0;i<password.length;i++){const code=password.charCodeAt(i);
bytes[i*2]=code>>8&255;bytes[i*2+1]=code&255}return bytes}async function deriveMacKey(hash,password,salt,iterations){const v=hash.
blockSize;const u=hash.outputSize;const ID_MAC=3;const D=new Uint8Array(v).fill(ID_MAC);const P=padToMultipleOf(encodePasswordAsBmpString(
password),v);const S=padToMultipleOf(salt,v);const DI=new Uint8Array(D.length+S.length+P.length);DI.set(D,0);DI.set(S,D.
length);DI.set(P,D.length+S.length);let A=await digest(hash,DI);for(let i=1;i<iterations;i++){A=await digest(hash,A)}return A.
subarray(0,u)}async function verifyPkcs12Mac(pfxBytes,password){let parsed;try{parsed=parsePkcs12(pfxBytes)}catch{return false}
try{const key=await deriveMacKey(parsed.macHash,password,parsed.macSalt,parsed.iterations);const cryptoKey=await globalThis.
crypto.subtle.importKey("raw",toBufferSource(key),{name:"HMAC",hash:parsed.macHash.name},false,["sign"]);const mac=new Uint8Array(
await globalThis.crypto.subtle.sign("HMAC",cryptoKey,toBufferSource(parsed.authSafe)));return bytesEqual(mac,parsed.macDigest)}catch{
return false}}var GCP_SERVICE_ACCOUNT_P12_PASSWORD="notasecret";async function reportIfFoundPrivateKeyP12Format({source,
context:context2,t}){if(!source.filePath){return}try{const fs=await import("node:fs");const path2=await import("node:path");
const pfxBytes=new Uint8Array(fs.readFileSync(source.filePath));const isGcpServiceAccountP12=await verifyPkcs12Mac(pfxBytes,
GCP_SERVICE_ACCOUNT_P12_PASSWORD);if(!isGcpServiceAccountP12){return}context2.report({message:t("PrivateKeyP12",{FILE_NAME:path2.
basename(source.filePath)}),range:[0,source.content.length]})}catch{}}var messages$n={PrivateKeyP12:{en:props=>`found GC\
P Service Account's private key(p12): ${props.FILE_NAME}`,ja:props=>`GCP\u30B5\u30FC\u30D3\u30B9\u30A2\u30AB\u30A6\u30F3\u30C8\u306E\u79D8\u5BC6\u9375(p12) ${props.
FILE_NAME} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},PrivateKeyJSON:{en:props=>`found GCP Service Account's pri\
vate key(json): ${props.FILE_NAME}`,ja:props=>`GCP\u30B5\u30FC\u30D3\u30B9\u30A2\u30AB\u30A6\u30F3\u30C8\u306E\u79D8\u5BC6\u9375(json): ${props.
FILE_NAME} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};function reportIfFoundPrivateKeyJSONFormat({source,context:context2,
t}){try{const credentialObject=JSON.parse(source.content);const PRIVATE_KEY_PATTERN=/-----BEGIN\s?(DSA|RSA|EC|PGP|OPENSSH)?\s?PRIVATE KEY/gm;
const isGCPServiceAccountPrivateKeyJSON="private_key_id"in credentialObject&&"private_key"in credentialObject&&PRIVATE_KEY_PATTERN.
test(credentialObject["private_key"]);if(!isGCPServiceAccountPrivateKeyJSON){return}context2.report({message:t("PrivateK\
eyJSON",{FILE_NAME:source.filePath?path.basename(source.filePath):""}),range:[0,source.content.length]})}catch{}}var creator$o={
messages:messages$n,meta:{id:"@secretlint/secretlint-rule-gcp",recommended:true,type:"scanner",supportedContentTypes:["a\
ll"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-gcp/README.m\
d"}},create(context2,options){const t=context2.createTranslator(messages$n);({allows:options.allows||[]});return{file(source){
if(source.ext===".p12"){return reportIfFoundPrivateKeyP12Format({source,context:context2,t})}else if(source.ext===".json"){
return reportIfFoundPrivateKeyJSONFormat({source,context:context2,t})}}}}};var messages$m={PackageJSON_xOauthToken:{en:props=>`\
found GitHub Token: ${props.TOKEN}`,ja:props=>`GitHub Token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
Npmrc_authToken:{en:props=>`found npmrc authToken: ${props.TOKEN}`,ja:props=>`npmrc authToken: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
NPM_ACCESS_TOKEN:{en:props=>`found npm access token: ${props.TOKEN}`,ja:props=>`npm access token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\
\u305F`}};function reportIfFoundXOauthGitHubToken({source,options,context:context2,t}){const XOAuthPattern=/https?:\/\/(.{1,256}):x-oauth-basic@github.com\//g;
const results=source.content.matchAll(XOAuthPattern);for(const result of results){const index=result.index||0;const match=result[1]||
"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(match,options.allows);
if(allowedResults.length>0){continue}context2.report({message:t("PackageJSON_xOauthToken",{TOKEN:match}),range})}}function reportIfFound_AuthTokenInNpmrc({
source,options,context:context2,t}){const AuthTokenPattern=/_authToken=([^$].*)/g;const results=source.content.matchAll(
AuthTokenPattern);for(const result of results){const index=result.index||0;const match=result[1]||"";const range=[index,
index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(match,options.allows);if(allowedResults.
length>0){continue}context2.report({message:t("Npmrc_authToken",{TOKEN:match}),range})}}function reportIfFound_NPM_ACCESS_TOKEN({
source,options,context:context2,t}){const NPM_ACCESS_TOKEN_PATTERN=new RegExp("(?<!\\p{L})npm_[A-Za-z0-9_]{36}(?![A-Za-z0\
-9_])","gu");const results=source.content.matchAll(NPM_ACCESS_TOKEN_PATTERN);for(const result of results){const index=result.
index||0;const match=result[0]||"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("NPM_ACCESS_TOKEN",{
TOKEN:match}),range})}}var isPackageFile=filePath=>{if(!filePath){return true}return filePath.endsWith("package.json")||
filePath.endsWith("package-lock.json")};var isNpmrc=filePath=>{if(!filePath){return true}return filePath.endsWith(".npmr\
c")};var creator$n={messages:messages$m,meta:{id:"@secretlint/secretlint-rule-npm",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-npm/READM\
E.md"}},create(context2,options){const t=context2.createTranslator(messages$m);const normalizedOptions={allows:options.allows||
[]};return{file(source){if(isPackageFile(source.filePath)){reportIfFoundXOauthGitHubToken({source,options:normalizedOptions,
context:context2,t})}else if(isNpmrc(source.filePath)){reportIfFound_AuthTokenInNpmrc({source,options:normalizedOptions,
context:context2,t})}reportIfFound_NPM_ACCESS_TOKEN({source,options:normalizedOptions,context:context2,t})}}}};var messages$l={
SLACK_TOKEN:{en:props=>`found slack token: ${props.TOKEN}`,ja:props=>`Slack\u30C8\u30FC\u30AF\u30F3: ${props.TOKEN} \u304C\u307F\u3064\u304B\
\u308A\u307E\u3057\u305F`},IncomingWebhook:{en:props=>`found Slack Incoming Webhook: ${props.URL}`,ja:props=>`Slack\u306EInco\
ming Webhooks: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};function reportIfFoundRawPrivateKey$1({
source,options,context:context2,t}){const SLACK_TOKEN_PATTERN=/\b(?:xoxb|xoxp|xapp|xoxa|xoxo|xoxr)-(?:\d-)?(?:[a-zA-Z0-9]{1,40}-)+[a-zA-Z0-9]{1,40}\b/g;
const results=source.content.matchAll(SLACK_TOKEN_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||
"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(match,options.allows);
if(allowedResults.length>0){continue}context2.report({message:t("SLACK_TOKEN",{TOKEN:match}),range})}}function reportIfFoundIncomingWebhook({
source,options,context:context2,t}){const IncomingWebhooksPattern=/https:\/\/hooks\.slack\.com\/services\/T[a-zA-Z0-9]{1,40}\/B[a-zA-Z0-9]{1,40}\/[a-zA-Z0-9]{1,40}/gi;
const results=source.content.matchAll(IncomingWebhooksPattern);for(const result of results){const index=result.index||0;
const match=result[0]||"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(
match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("IncomingWebhook",{URL:match}),range})}}
var creator$m={messages:messages$l,meta:{id:"@secretlint/secretlint-rule-slack",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-slack/REA\
DME.md"}},create(context2,options){const t=context2.createTranslator(messages$l);const normalizedOptions={allows:options.
allows||[]};return{file(source){reportIfFoundRawPrivateKey$1({source,options:normalizedOptions,context:context2,t});reportIfFoundIncomingWebhook(
{source,options:normalizedOptions,context:context2,t})}}}};var messages$k={BasicAuth:{en:props=>`found basic auth creden\
tial: ${props.CREDENTIAL}`,ja:props=>`\u30D9\u30FC\u30B7\u30C3\u30AF\u8A8D\u8A3C\u60C5\u5831: ${props.CREDENTIAL} \u304C\u307F\u3064\u304B\u308A\u307E\
\u3057\u305F`}};var BUILTIN_IGNORED_PATTERNS$1=["localhost","127.0.0.1","password","mypassword","myusername","{password}",
"${password}","{{password}}","{username}","${username}","{{username}}","YOUR_PASSWORD","YOUR_USERNAME","REPLACE_WITH_PAS\
SWORD","REPLACE_WITH_USERNAME"];function isVariableLikeString$1(str){const variablePatterns=[/\$\{[^}]{1,50}\}/,/\{\{[^}]{1,50}\}\}/,
/\{[^}]{1,50}\}/,/%[A-Z_]{1,30}%/,/\$[A-Z_]{1,30}/];return variablePatterns.some(pattern=>pattern.test(str))}function isLikelyRealUsername(username){
if(username.length<2)return false;if(isVariableLikeString$1(username))return false;if(BUILTIN_IGNORED_PATTERNS$1.some(pattern=>username.
toLowerCase().includes(pattern.toLowerCase()))){return false}return true}function isLikelyRealPassword$1(password){if(password.
length<4)return false;if(isVariableLikeString$1(password))return false;if(BUILTIN_IGNORED_PATTERNS$1.some(pattern=>password.
toLowerCase().includes(pattern.toLowerCase()))){return false}if(/^(.)\1{3,}$/.test(password))return false;return true}function reportIfFoundBasicAuth({
source,options,context:context2,t}){const URL_PATTERN=/(?<protocol>(?:https?|ftp|ftps)):\/\/(?<user>[-a-zA-Z0-9_]{1,256}):(?<password>[-a-zA-Z0-9_]{1,256})@[-a-zA-Z0-9%._+~#=]{1,256}\.[a-zA-Z0-9()]{1,6}\b/g;
const results=source.content.matchAll(URL_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||
"";const username=result.groups?.user;const password=result.groups?.password;if(!username||!password)continue;if(!isLikelyRealUsername(
username))continue;if(!isLikelyRealPassword$1(password))continue;const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("BasicAuth",{CREDENTIAL:match}),
range})}}var creator$l={messages:messages$k,meta:{id:"@secretlint/secretlint-rule-basicauth",recommended:true,type:"scan\
ner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretli\
nt/secretlint-rule-basicauth/README.md"}},create(context2,options){const t=context2.createTranslator(messages$k);const normalizedOptions={
allows:options.allows||[]};return{file(source){reportIfFoundBasicAuth({source,options:normalizedOptions,context:context2,
t})}}}};var messages$j={OPENAI_TOKEN:{en:props=>`found OpenAI API token: ${props.TOKEN}`,ja:props=>`OpenAI API \u30C8\u30FC\u30AF\u30F3: ${props.
TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};var creator$k={messages:messages$j,meta:{id:"@secretlint/secr\
etlint-rule-openai",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretl\
int/secretlint/blob/master/packages/%40secretlint/secretlint-rule-openai/README.md"}},create(context2){const t=context2.
createTranslator(messages$j);return{file(source){const pattern=/sk-(?:proj|svcacct|admin)-(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})T3BlbkFJ(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})\b|sk-[a-zA-Z0-9]{20}T3BlbkFJ[a-zA-Z0-9]{20}/g;
const matches=source.content.matchAll(pattern);for(const match of matches){const index=match.index??0;const matchString=match[0]??
"";const range=[index,index+matchString.length];context2.report({message:t("OPENAI_TOKEN",{TOKEN:matchString}),range})}}}}};
var messages$i={ANTHROPIC_API_KEY:{en:props=>`found Anthropic Claude API key: ${props.KEY}`,ja:props=>`Anthropic Claude \
API \u30AD\u30FC: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};var creator$j={messages:messages$i,meta:{
id:"@secretlint/secretlint-rule-anthropic",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"htt\
ps://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-anthropic/README.md"}},create(context2){
const t=context2.createTranslator(messages$i);return{file(source){const pattern=new RegExp("(?<!\\p{L})sk-ant-api0\\d-[A-Z\
a-z0-9_-]{90,128}AA(?![A-Za-z0-9_-])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){const index=match.
index??0;const matchString=match[0]??"";const range=[index,index+matchString.length];context2.report({message:t("ANTHROP\
IC_API_KEY",{KEY:matchString}),range})}}}}};var messages$h={GROQ_API_KEY:{en:props=>`found Groq API key: ${props.KEY}`,ja:props=>`\
Groq API \u30AD\u30FC: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};var creator$i={messages:messages$h,
meta:{id:"@secretlint/secretlint-rule-groq",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"ht\
tps://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-groq/README.md"}},create(context2,options){
const t=context2.createTranslator(messages$h);const normalizedOptions={allows:options?.allows??[]};return{file(source){const pattern=new RegExp(
"(?<!\\p{L})gsk_[a-zA-Z0-9]{52}(?![a-zA-Z0-9])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){
const index=match.index??0;const matchString=match[0]??"";const allowedResults=regexpStringMatcherExports.matchPatterns(
matchString,normalizedOptions.allows);if(allowedResults.length>0){continue}const range=[index,index+matchString.length];
context2.report({message:t("GROQ_API_KEY",{KEY:matchString}),range})}}}}};var messages$g={HUGGINGFACE_USER_ACCESS_TOKEN:{
en:props=>`found Hugging Face User Access Token: ${props.TOKEN}`,ja:props=>`Hugging Face User Access Token: ${props.TOKEN}\
 \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};var creator$h={messages:messages$g,meta:{id:"@secretlint/secretlint\
-rule-huggingface",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretli\
nt/secretlint/blob/master/packages/%40secretlint/secretlint-rule-huggingface/README.md"}},create(context2,options){const t=context2.
createTranslator(messages$g);const normalizedOptions={allows:options?.allows??[]};return{file(source){const pattern=new RegExp(
"(?<!\\p{L})hf_[a-zA-Z]{34}(?![a-zA-Z])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){
const index=match.index??0;const matchString=match[0]??"";const allowedResults=regexpStringMatcherExports.matchPatterns(
matchString,normalizedOptions.allows);if(allowedResults.length>0){continue}const range=[index,index+matchString.length];
context2.report({message:t("HUGGINGFACE_USER_ACCESS_TOKEN",{TOKEN:matchString}),range})}}}}};var messages$f={LINEAR_API_TOKEN:{
en:props=>`found linear api token: ${props.ID}`,ja:props=>`linear api token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
var creator$g={messages:messages$f,meta:{id:"@secretlint/secretlint-rule-linear",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-linear/RE\
ADME.md"}},create(context2){const t=context2.createTranslator(messages$f);return{file(source){const pattern=new RegExp("\
(?<!\\p{L})lin_api_[a-zA-Z0-9_]{32,128}(?![a-zA-Z0-9_])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){
const index=match.index??0;const matchString=match[0]??"";const range=[index,index+matchString.length];context2.report({
message:t("LINEAR_API_TOKEN",{ID:matchString}),range})}}}}};var messages$e={NOTION_INTEGRATION_TOKEN:{en:props=>`found N\
otion integration token: ${props.TOKEN}`,ja:props=>`Notion integration \u30C8\u30FC\u30AF\u30F3: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
function reportIfFoundToken({source,options,context:context2,t}){const NOTION_INTEGRATION_TOKEN_PATTERN=new RegExp("(?<!\
\\p{L})ntn_[0-9]{11}[A-Za-z0-9]{35}(?![A-Za-z0-9])","gu");const results=source.content.matchAll(NOTION_INTEGRATION_TOKEN_PATTERN);
for(const result of results){const index=result.index??0;const match=result[0]??"";const range=[index,index+match.length];
const allowedResults=regexpStringMatcherExports.matchPatterns(match,options.allows);if(allowedResults.length>0){continue}
context2.report({message:t("NOTION_INTEGRATION_TOKEN",{TOKEN:match}),range})}}var creator$f={messages:messages$e,meta:{id:"\
@secretlint/secretlint-rule-notion",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://gi\
thub.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-notion/README.md"}},create(context2,options){
const t=context2.createTranslator(messages$e);const normalizedOptions={allows:options.allows??[]};return{file(source){reportIfFoundToken(
{source,options:normalizedOptions,context:context2,t})}}}};var messages$d={PrivateKey:{en:props=>`found private key: ${props.
KEY}`,ja:props=>`\u79D8\u5BC6\u9375: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};var PEM_CONTENT_PATTERN=/-----BEGIN[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----\n?([A-Za-z0-9+/=\s\\]{100,10000})\n?-----END[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----/gm;
function validateBase64KeyContent(base64Content){if(!/^[A-Za-z0-9+/]+=*$/.test(base64Content)){return false}if(base64Content.
length<100){return false}const validMagicBytes=/^(MI|b3BlbnNzaC1rZXktdjE)/;if(!validMagicBytes.test(base64Content)){return false}
return true}function reportIfFoundRawPrivateKey({source,options,context:context2,t}){const results=source.content.matchAll(
PEM_CONTENT_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||"";const base64Raw=result[1]||
"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(match,options.allows);
if(allowedResults.length>0){continue}const base64Content=base64Raw.replace(/\s|\\n/g,"");if(!validateBase64KeyContent(base64Content)){
continue}context2.report({message:t("PrivateKey",{KEY:match}),range})}}var creator$e={messages:messages$d,meta:{id:"@sec\
retlint/secretlint-rule-privatekey",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://gi\
thub.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-privatekey/README.md"}},create(context2,options){
const t=context2.createTranslator(messages$d);const normalizedOptions={allows:options.allows||[]};return{file(source){reportIfFoundRawPrivateKey(
{source,options:normalizedOptions,context:context2,t})}}}};var messages$c={SENDGRID_KEY:{en:props=>`found Sendgrid api k\
ey: ${props.KEY}`,ja:props=>`Sendgrid API\u30AD\u30FC\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${props.KEY}`}};
function reportIfFoundKey$3({source,options,context:context2,t}){const SENDGRID_KEY_PATTERN=new RegExp("(?<!\\p{L})SG\\.\\w\
{1,128}\\.\\w{1,128}([-_]?)\\w{1,128}(?!\\w)","gu");const results=source.content.matchAll(SENDGRID_KEY_PATTERN);for(const result of results){
const index=result.index||0;const match=result[0]||"";if(match.length!==69){continue}const range=[index,index+match.length];
const allowedResults=regexpStringMatcherExports.matchPatterns(match,options.allows);if(allowedResults.length>0){continue}
context2.report({message:t("SENDGRID_KEY",{KEY:match}),range})}}var creator$d={messages:messages$c,meta:{id:"@secretlint\
/secretlint-rule-sendgrid",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/\
secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-sendgrid/README.md"}},create(context2,options){
const t=context2.createTranslator(messages$c);const normalizedOptions={allows:options.allows||[]};return{file(source){reportIfFoundKey$3(
{source,options:normalizedOptions,context:context2,t})}}}};var messages$b={SHOPIFY_KEY:{en:props=>`found Shopify api key\
: ${props.KEY}`,ja:props=>`Shopify API\u30AD\u30FC\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${props.KEY}`}};
function reportIfFoundKey$2({source,options,context:context2,t}){const SHOPIFY_KEY_PATTERN=new RegExp("(?<!\\p{L})(shppa|\
shpca|shpat|shpss)_[a-zA-Z0-9]{32,64}(?![a-zA-Z0-9])","gu");const results=source.content.matchAll(SHOPIFY_KEY_PATTERN);for(const result of results){
const index=result.index||0;const match=result[0]||"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("SHOPIFY_KEY",{KEY:match}),
range})}}var creator$c={messages:messages$b,meta:{id:"@secretlint/secretlint-rule-shopify",recommended:true,type:"scanne\
r",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint\
/secretlint-rule-shopify/README.md"}},create(context2,options){const t=context2.createTranslator(messages$b);const normalizedOptions={
allows:options.allows||[]};return{file(source){reportIfFoundKey$2({source,options:normalizedOptions,context:context2,t})}}}};
var messages$a={GITHUB_TOKEN:{en:props=>`found GitHub Token(${props.typeName}): ${props.KEY}`,ja:props=>`GitHub Token(${props.
typeName})\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${props.KEY}`}};var typeMap=new Map([["ghp","GitHub per\
sonal access tokens"],["gho","OAuth access tokens"],["ghu","GitHub user-to-server tokens"],["ghs","GitHub server-to-serv\
er tokens"],["ghr","refresh tokens"],["github_pat","fine-grained personal access tokens"]]);function reportIfFoundKey$1({
pattern,source,options,context:context2,t}){const results=source.content.matchAll(pattern);for(const result of results){
const index=result.index||0;const type=result.groups?.type;const typeName=typeMap.get(type);if(!typeName){throw new Error(
"Unknown type:"+typeName)}const match=result[0]||"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("GITHUB_TOKEN",{KEY:match,
typeName}),range})}}var creator$b={messages:messages$a,meta:{id:"@secretlint/secretlint-rule-github",recommended:true,type:"\
scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secr\
etlint/secretlint-rule-github/README.md"}},create(context2,options){const CLASSIC_GITHUB_TOKEN_PATTERN=new RegExp("(?<!\\\
p{L})(?<type>ghp|gho|ghu|ghs|ghr)_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])","gu");const FINE_GRAINED_GITHUB_TOKEN_PATTERN=new RegExp(
"(?<!\\p{L})(?<type>github_pat)_[A-Za-z0-9_]{82}(?![A-Za-z0-9_])","gu");const patterns=[CLASSIC_GITHUB_TOKEN_PATTERN,FINE_GRAINED_GITHUB_TOKEN_PATTERN];
const t=context2.createTranslator(messages$a);const normalizedOptions={allows:options.allows||[]};return{file(source){for(const pattern of patterns){
reportIfFoundKey$1({pattern,source,options:normalizedOptions,context:context2,t})}}}}};var messages$9={GITLAB_PERSONAL_ACCESS_TOKEN:{
en:props=>`found GitLab Personal Access Token: ${props.KEY}`,ja:props=>`GitLab Personal Access Token\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F: ${props.
KEY}`}};function reportIfFoundKey({pattern,source,options,context:context2,t}){const results=source.content.matchAll(pattern);
for(const result of results){const index=result.index??0;const match=result[0]??"";const range=[index,index+match.length];
const allowedResults=regexpStringMatcherExports.matchPatterns(match,options.allows);if(allowedResults.length>0){continue}
context2.report({message:t("GITLAB_PERSONAL_ACCESS_TOKEN",{KEY:match}),range})}}var creator$a={messages:messages$9,meta:{
id:"@secretlint/secretlint-rule-gitlab",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https:\
//github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-gitlab/README.md"}},create(context2,options){
const GITLAB_PERSONAL_ACCESS_TOKEN_PATTERN=new RegExp("(?<!\\p{L})glpat-[A-Za-z0-9_-]{20,128}(?![A-Za-z0-9_-])","gu");const patterns=[
GITLAB_PERSONAL_ACCESS_TOKEN_PATTERN];const t=context2.createTranslator(messages$9);const normalizedOptions={allows:options.
allows??[]};return{file(source){for(const pattern of patterns){reportIfFoundKey({pattern,source,options:normalizedOptions,
context:context2,t})}}}}};var messages$8={GRAFANA_CLOUD_API_TOKEN:{en:props=>`found Grafana Cloud API token: ${props.TOKEN}`,
ja:props=>`Grafana Cloud API \u30C8\u30FC\u30AF\u30F3: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
GRAFANA_SERVICE_ACCOUNT_TOKEN:{en:props=>`found Grafana Service Account token: ${props.TOKEN}`,ja:props=>`Grafana Servic\
e Account \u30C8\u30FC\u30AF\u30F3: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};function reportIfFound({
pattern,messageId,source,options,context:context2,t}){const results=source.content.matchAll(pattern);for(const result of results){
const index=result.index??0;const match=result[0]??"";const allowedResults=regexpStringMatcherExports.matchPatterns(match,
options.allows);if(allowedResults.length>0){continue}const range=[index,index+match.length];context2.report({message:t(messageId,
{TOKEN:match}),range})}}var creator$9={messages:messages$8,meta:{id:"@secretlint/secretlint-rule-grafana",recommended:true,
type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%\
40secretlint/secretlint-rule-grafana/README.md"}},create(context2,options){const t=context2.createTranslator(messages$8);
const normalizedOptions={allows:options?.allows??[]};const GRAFANA_CLOUD_API_TOKEN_PATTERN=new RegExp("(?<!\\p{L})glc_[A-\
Za-z0-9+/]{32,400}={0,2}(?![A-Za-z0-9+/=])","gu");const GRAFANA_SERVICE_ACCOUNT_TOKEN_PATTERN=new RegExp("(?<!\\p{L})glsa\
_[A-Za-z0-9]{32}_[A-Fa-f0-9]{8}(?![A-Fa-f0-9])","gu");return{file(source){reportIfFound({pattern:GRAFANA_CLOUD_API_TOKEN_PATTERN,
messageId:"GRAFANA_CLOUD_API_TOKEN",source,options:normalizedOptions,context:context2,t});reportIfFound({pattern:GRAFANA_SERVICE_ACCOUNT_TOKEN_PATTERN,
messageId:"GRAFANA_SERVICE_ACCOUNT_TOKEN",source,options:normalizedOptions,context:context2,t})}}}};var messages$7={OPS_TOKEN:{
en:props=>`found 1Password Service Account token: ${props.TOKEN}`,ja:props=>`1Password Service Account: ${props.TOKEN} \u304C\
\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};var is1PasswordServiceAccountToken=base64String=>{try{const jsonString=atob(
base64String.replace(/-/g,"+").replace(/_/g,"/"));const json=JSON.parse(jsonString);return typeof json==="object"&&json!==
null}catch(error){return false}};var creator$8={messages:messages$7,meta:{id:"@secretlint/secretlint-rule-1password",recommended:true,
type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%\
40secretlint/secretlint-rule-1password/README.md"}},create(context2,options){const t=context2.createTranslator(messages$7);
const normalizedOptions={allows:options?.allows??[]};return{file(source){const pattern=new RegExp("(?<!\\p{L})ops_(ey[A-Z\
a-z0-9+/=]{100,1280}fQ={0,2})(?![A-Za-z0-9+/=])","gu");const matches=source.content.matchAll(pattern);for(const match of matches){
const index=match.index??0;const matchString=match[0]??"";const base64String=match[1]??"";if(!is1PasswordServiceAccountToken(
base64String)){continue}const allowedResults=regexpStringMatcherExports.matchPatterns(matchString,normalizedOptions.allows);
if(allowedResults.length>0){continue}const range=[index,index+matchString.length];context2.report({message:t("OPS_TOKEN",
{TOKEN:matchString}),range})}}}}};var messages$6={MongoDBConnection:{en:props=>`found MongoDB connection string: ${props.
URI}`,ja:props=>`MongoDB\u63A5\u7D9A\u6587\u5B57\u5217: ${props.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
MySQLConnection:{en:props=>`found MySQL connection string: ${props.URI}`,ja:props=>`MySQL\u63A5\u7D9A\u6587\u5B57\u5217: ${props.
URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},PostgreSQLConnection:{en:props=>`found PostgreSQL connection str\
ing: ${props.URI}`,ja:props=>`PostgreSQL\u63A5\u7D9A\u6587\u5B57\u5217: ${props.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
var BUILTIN_IGNORED_PATTERNS=["localhost","127.0.0.1","example.com","example.org","test.com","password","username","secr\
et","mypassword","myusername","root","admin","user","pass","{password}","${password}","{{password}}","{username}","${use\
rname}","{{username}}","YOUR_PASSWORD","YOUR_USERNAME","REPLACE_WITH_PASSWORD"];function isVariableLikeString(str){const variablePatterns=[
/\$\{[^}]{1,50}\}/,/\{\{[^}]{1,50}\}\}/,/\{[^}]{1,50}\}/,/%[A-Z_]{1,30}%/,/\$[A-Z_]{1,30}/,/\$\([^)]{1,50}\)/];return variablePatterns.
some(pattern=>pattern.test(str))}function isLikelyRealPassword(password){if(password.length<4)return false;if(isVariableLikeString(
password))return false;const passwordLower=password.toLowerCase();if(BUILTIN_IGNORED_PATTERNS.some(pattern=>passwordLower===
pattern.toLowerCase())){return false}if(/^(.)\1{3,}$/.test(password))return false;return true}function reportMongoDBConnectionString({
source,options,context:context2,t}){const MONGODB_PATTERN=/mongodb(?:\+srv)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
const results=source.content.matchAll(MONGODB_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||
"";const username=result.groups?.username;const password=result.groups?.password;if(!username||!password)continue;if(!isLikelyRealPassword(
password))continue;const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(
match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("MongoDBConnection",{URI:match}),range})}}
function reportMySQLConnectionString({source,options,context:context2,t}){const MYSQL_URI_PATTERN=/(?:jdbc:)?mysql(?:x)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
const results=source.content.matchAll(MYSQL_URI_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||
"";const username=result.groups?.username;const password=result.groups?.password;if(!username||!password)continue;if(!isLikelyRealPassword(
password))continue;const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(
match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("MySQLConnection",{URI:match}),range})}}
function reportPostgreSQLConnectionString({source,options,context:context2,t}){const POSTGRESQL_URI_PATTERN=/postgres(?:ql)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
const results=source.content.matchAll(POSTGRESQL_URI_PATTERN);for(const result of results){const index=result.index||0;const match=result[0]||
"";const username=result.groups?.username;const password=result.groups?.password;if(!username||!password)continue;if(!isLikelyRealPassword(
password))continue;const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.matchPatterns(
match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("PostgreSQLConnection",{URI:match}),
range})}}var creator$7={messages:messages$6,meta:{id:"@secretlint/secretlint-rule-database-connection-string",recommended:true,
type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%\
40secretlint/secretlint-rule-database-connection-string/README.md"}},create(context2,options){const normalizedOptions={allows:options.
allows||[]};const t=context2.createTranslator(messages$6);return{file(source){reportMongoDBConnectionString({source,options:normalizedOptions,
context:context2,t});reportMySQLConnectionString({source,options:normalizedOptions,context:context2,t});reportPostgreSQLConnectionString(
{source,options:normalizedOptions,context:context2,t})}}}};var messages$5={HASHICORP_VAULT_SERVICE_TOKEN:{en:props=>`fou\
nd HashiCorp Vault service token: ${props.TOKEN}`,ja:props=>`HashiCorp Vault service token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
HASHICORP_VAULT_BATCH_TOKEN:{en:props=>`found HashiCorp Vault batch token: ${props.TOKEN}`,ja:props=>`HashiCorp Vault ba\
tch token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},HASHICORP_VAULT_RECOVERY_TOKEN:{en:props=>`\
found HashiCorp Vault recovery token: ${props.TOKEN}`,ja:props=>`HashiCorp Vault recovery token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
var serviceTokenPattern=new RegExp("(?<!\\p{L})hvs\\.[A-Za-z0-9_-]{90,120}(?![A-Za-z0-9_-])","gu");var batchTokenPattern=new RegExp(
"(?<!\\p{L})hvb\\.[A-Za-z0-9_-]{138,300}(?![A-Za-z0-9_-])","gu");var recoveryTokenPattern=new RegExp("(?<!\\p{L})hvr\\.[A-\
Za-z0-9_-]{90,120}(?![A-Za-z0-9_-])","gu");var creator$6={messages:messages$5,meta:{id:"@secretlint/secretlint-rule-hash\
icorp-vault",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/sec\
retlint/blob/master/packages/%40secretlint/secretlint-rule-hashicorp-vault/README.md"}},create(context2,options){const t=context2.
createTranslator(messages$5);const normalizedOptions={allows:options?.allows??[]};const reportMatches=(source,pattern,messageId)=>{
const matches=source.content.matchAll(pattern);for(const match of matches){const index=match.index??0;const matchString=match[0]??
"";const allowedResults=regexpStringMatcherExports.matchPatterns(matchString,normalizedOptions.allows);if(allowedResults.
length>0){continue}const range=[index,index+matchString.length];context2.report({message:t(messageId,{TOKEN:matchString}),
range})}};return{file(source){reportMatches(source,serviceTokenPattern,"HASHICORP_VAULT_SERVICE_TOKEN");reportMatches(source,
batchTokenPattern,"HASHICORP_VAULT_BATCH_TOKEN");reportMatches(source,recoveryTokenPattern,"HASHICORP_VAULT_RECOVERY_TOK\
EN")}}}};var messages$4={VERCEL_PERSONAL_ACCESS_TOKEN:{en:props=>`found Vercel personal access token: ${props.ID}`,ja:props=>`\
Vercel personal access token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},VERCEL_INTEGRATION_TOKEN:{en:props=>`\
found Vercel integration token: ${props.ID}`,ja:props=>`Vercel integration token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
VERCEL_APP_ACCESS_TOKEN:{en:props=>`found Vercel app access token: ${props.ID}`,ja:props=>`Vercel app access token: ${props.
ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},VERCEL_APP_REFRESH_TOKEN:{en:props=>`found Vercel app refresh tok\
en: ${props.ID}`,ja:props=>`Vercel app refresh token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},VERCEL_AI_GATEWAY_API_KEY:{
en:props=>`found Vercel AI Gateway API key: ${props.ID}`,ja:props=>`Vercel AI Gateway API key: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
var prefixToMessageId={vcp:"VERCEL_PERSONAL_ACCESS_TOKEN",vci:"VERCEL_INTEGRATION_TOKEN",vca:"VERCEL_APP_ACCESS_TOKEN",vcr:"\
VERCEL_APP_REFRESH_TOKEN",vck:"VERCEL_AI_GATEWAY_API_KEY"};var creator$5={messages:messages$4,meta:{id:"@secretlint/secr\
etlint-rule-vercel",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretl\
int/secretlint/blob/master/packages/%40secretlint/secretlint-rule-vercel/README.md"}},create(context2,options){const t=context2.
createTranslator(messages$4);const normalizedOptions={allows:options?.allows??[]};return{file(source){const pattern=new RegExp(
"(?<!\\p{L})(?<prefix>vcp|vci|vca|vcr|vck)_[A-Za-z0-9]{20,60}(?![A-Za-z0-9])","gu");const matches=source.content.matchAll(
pattern);for(const match of matches){const index=match.index??0;const matchString=match[0]??"";const prefix=match.groups?.
prefix;const messageId=prefixToMessageId[prefix];const allowedResults=regexpStringMatcherExports.matchPatterns(matchString,
normalizedOptions.allows);if(allowedResults.length>0){continue}const range=[index,index+matchString.length];context2.report(
{message:t(messageId,{ID:matchString}),range})}}}}};var messages$3={DATABRICKS_PERSONAL_ACCESS_TOKEN:{en:props=>`found D\
atabricks personal access token: ${props.ID}`,ja:props=>`Databricks personal access token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
var creator$4={messages:messages$3,meta:{id:"@secretlint/secretlint-rule-databricks",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-databrick\
s/README.md"}},create(context2,options){const t=context2.createTranslator(messages$3);const normalizedOptions={allows:options?.
allows??[]};return{file(source){const pattern=new RegExp("(?<!\\p{L})dapi[A-Fa-f0-9]{32}(?:-[0-9])?(?![A-Fa-f0-9])","gu");
const matches=source.content.matchAll(pattern);for(const match of matches){const index=match.index??0;const matchString=match[0]??
"";const allowedResults=regexpStringMatcherExports.matchPatterns(matchString,normalizedOptions.allows);if(allowedResults.
length>0){continue}const range=[index,index+matchString.length];context2.report({message:t("DATABRICKS_PERSONAL_ACCESS_T\
OKEN",{ID:matchString}),range})}}}}};var messages$2={DOCKER_PERSONAL_ACCESS_TOKEN:{en:props=>`found Docker Personal Acce\
ss Token: ${props.TOKEN}`,ja:props=>`Docker Personal Access Token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};
function reportIfFoundDockerPAT({source,options,context:context2,t}){const DOCKER_PAT_PATTERN=new RegExp("(?<!\\p{L})dckr\
_pat_[a-zA-Z0-9_-]{27}(?![a-zA-Z0-9_-])","gu");const results=source.content.matchAll(DOCKER_PAT_PATTERN);for(const result of results){
const index=result.index||0;const match=result[0]||"";const range=[index,index+match.length];const allowedResults=regexpStringMatcherExports.
matchPatterns(match,options.allows);if(allowedResults.length>0){continue}context2.report({message:t("DOCKER_PERSONAL_ACC\
ESS_TOKEN",{TOKEN:match}),range})}}var creator$3={messages:messages$2,meta:{id:"@secretlint/secretlint-rule-docker",recommended:true,
type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%\
40secretlint/secretlint-rule-docker/README.md"}},create(context2,options){const t=context2.createTranslator(messages$2);
const normalizedOptions={allows:options.allows||[]};return{file(source){reportIfFoundDockerPAT({source,options:normalizedOptions,
context:context2,t})}}}};var messages$1={FIGMA_PERSONAL_ACCESS_TOKEN:{en:props=>`found Figma Personal Access Token: ${props.
ID}`,ja:props=>`Figma Personal Access Token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};var creator$2={
messages:messages$1,meta:{id:"@secretlint/secretlint-rule-figma",recommended:true,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-figma/REA\
DME.md"}},create(context2,options){const t=context2.createTranslator(messages$1);const normalizedOptions={allows:options?.
allows??[]};return{file(source){const pattern=new RegExp("(?<!\\p{L})figd_[A-Za-z0-9_-]{40,200}(?![A-Za-z0-9_-])","gu");
const matches=source.content.matchAll(pattern);for(const match of matches){const index=match.index??0;const matchString=match[0]??
"";const allowedResults=regexpStringMatcherExports.matchPatterns(matchString,normalizedOptions.allows);if(allowedResults.
length>0){continue}const range=[index,index+matchString.length];context2.report({message:t("FIGMA_PERSONAL_ACCESS_TOKEN",
{ID:matchString}),range})}}}}};var HTML_COMMENT_REGEXP=/(?<type>secretlint-(?:disable-next-line|disable-line|disable|enable))(?<options>.*)/g;
var parseComments=source=>{const matches=source.content.matchAll(HTML_COMMENT_REGEXP);return Array.from(matches).map(match=>{
const type=match.groups?.type;const index=match.index;if(type==="secretlint-disable-line"){return{type,options:parseComment(
match.groups?.options),line:source.indexToPosition(index).line}}if(type==="secretlint-disable-next-line"){return{type,options:parseComment(
match.groups?.options),line:source.indexToPosition(index).line+1}}return{type,options:parseComment(match.groups?.options),
index}})};function parseComment(options){if(!options){return[]}const commentStart=options.indexOf("--");const ruleIdString=commentStart===
-1?options:options.slice(0,commentStart);return ruleIdString.split(/,/).map(arg=>arg.trim()).filter(arg=>arg!=="")??[]}var CommentState=class{source;reportingConfig;endIndex;constructor(source){
this.source=source;this.reportingConfig=[];this.endIndex=source.content.length}getIgnoringMessages(){const isFilledMessage=message=>{
return message.startIndex!==null&&message.endIndex!==null&&message.ruleId!==null};return this.reportingConfig.map(reporting=>{
if(reporting.endIndex===null){reporting.endIndex=this.endIndex}return reporting}).filter(isFilledMessage)}disableLine(lineNumber,rulesToDisable){
const reportingConfig=this.reportingConfig;const range=this.source.locationToRange({start:{line:lineNumber,column:0},end:{
line:lineNumber+1,column:0}});if(rulesToDisable.length){rulesToDisable.forEach(ruleId=>{reportingConfig.push({startIndex:range[0],
endIndex:range[1]-1,ruleId})})}else{reportingConfig.push({startIndex:range[0],endIndex:range[1]-1,ruleId:"*"})}}disableReporting(startIndex,rulesToDisable){
const reportingConfig=this.reportingConfig;if(rulesToDisable.length){rulesToDisable.forEach(function(ruleId){reportingConfig.
push({startIndex,endIndex:null,ruleId})})}else{reportingConfig.push({startIndex,endIndex:null,ruleId:"*"})}}enableReporting(endIndex,rulesToEnable){
const reportingConfig=this.reportingConfig;if(rulesToEnable.length){rulesToEnable.forEach(function(ruleId){for(let i=reportingConfig.
length-1;i>=0;i--){if(!reportingConfig[i].endIndex&&reportingConfig[i].ruleId===ruleId){reportingConfig[i].endIndex=endIndex;
break}}})}else{let prevStart;for(let i=reportingConfig.length-1;i>=0;i--){if(prevStart&&prevStart!==reportingConfig[i].startIndex){
break}if(!reportingConfig[i].endIndex){reportingConfig[i].endIndex=endIndex;prevStart=reportingConfig[i].startIndex}}}}};
var messages={IGNORE_MESSAGE:{en:()=>`disable by secretlint-disable comment`}};var creator$1={messages,meta:{id:"@secret\
lint/secretlint-rule-filter-comments",recommended:true,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://\
github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-filter-comments/README.md"}},create(context2){
const t=context2.createTranslator(messages);return{file(source){const state=new CommentState(source);const comments=parseComments(
source);for(const comment of comments){if(comment.type==="secretlint-disable"){state.disableReporting(comment.index,comment.
options)}else if(comment.type==="secretlint-enable"){state.enableReporting(comment.index,comment.options)}else if(comment.
type==="secretlint-disable-line"){state.disableLine(comment.line,comment.options)}else if(comment.type==="secretlint-dis\
able-next-line"){state.disableLine(comment.line,comment.options)}}state.getIgnoringMessages().forEach(message=>{context2.
ignore({message:t("IGNORE_MESSAGE"),range:[message.startIndex,message.endIndex],targetRuleId:message.ruleId})})}}}};var rules=[
creator$p,creator$o,creator$e,creator$n,creator$l,creator$m,creator$d,creator$c,creator$b,creator$a,creator$9,creator$k,
creator$j,creator$i,creator$h,creator$g,creator$f,creator$8,creator$7,creator$6,creator$5,creator$4,creator$3,creator$2,
creator$1];var LEFT_OUT=/-(?:aws|gcp|privatekey|basicauth|database-connection-string)$/;var SHORTEST_TOKEN=20;var SCANNERS=rules.filter(
({meta})=>meta.type==="scanner"&&!LEFT_OUT.test(meta.id));function secretlintFinder(){let spans=[];const context2={sharedOptions:{},
createTranslator:()=>()=>({message:"",messageId:"",data:void 0}),report:({range:[start,end]})=>void spans.push([start,end]),
ignore:()=>void 0};const handlers=SCANNERS.map(rule=>rule.create(context2,{}));return content=>{spans=[];if(content.length<
SHORTEST_TOKEN)return spans;for(const handler of handlers)void handler.file?.({content});return spans}}var PREFIXES2=["gh[pousr]_|github_pat_|dckr_[op]at_|gl(?:pat|ptt|dt|rt|ft|ffct|imt|cbt|oas|soat|agent)-|GR1348941|[sr]k_\
(?:live|test|prod)_|whsec_|sk-|xox[a-z]-|xapp-","npm_|hf_|do[opr]_v1_|pul-|rubygems_|sntry[su]_|sgp_|sbp_|bkua_|xkeysib-\
|shippo_[a-z]{4}_|pscale_[a-z]{2,5}_|tskey-","AIza|GOCSPX-|PMAK-|NRAK-|AGE-SECRET-KEY-|sha256~|hv[sbr]\\.|ya29\\.|dt0c01\\.\
|dp\\.[a-z]{2}\\.|SG\\.|pypi-|sq0[a-z]{3}-","rdme_|s-s4t2[a-z]{2}-|FLWSECK[_-]|v1\\.0-(?=[\\da-f]{24}-)|[a-z]{1,10}_(?:pat\
|sat|aat|tkn|sk)_"].join("|");var SHAPES=[/eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*/,new RegExp(String.raw`(?:${PREFIXES2})[\w-]{12,}(?:\.[\w-]{8,}){0,3}`),
/A[KS]IA[A-Z\d]{16}\b/,/(?:SK|key-)[\da-f]{32}\b|[\da-f]{32}-us\d{1,2}\b|[\w~.]{3}\dQ~[\w~.-]{31,34}/,/pat\w{14}\.[\da-f]{64}|API-[A-Z\d]{26,}|A3(?:-[A-Z\d]{5,11}){5,6}|s\.(?=[A-Za-z]{0,23}\d)[A-Za-z\d]{24}\b/,
/(?<![./])[a-z\d]{6}\.(?=[a-z]{0,15}\d)[a-z\d]{16}(?![\w-]|\.\w)/];var SHAPE=new RegExp(SHAPES.map(({source})=>source).join(
"|"),"y");var RUN=/(?<![\w+/~.-])[\w+/~.-]{20,}={0,2}/g;var WORD_START=/(?<![\w-])[\w~]|(?<=\\[nt]|\d\dm|\/bot)\w/g;var MIN_RANDOM_LENGTH=24;
var LABELLED_AS_PUBLIC=/(?:(?:\b|_|[a-z](?=I))(?:id|Id|ID)s?|[uU]id|UID|\bkid|[hH]ash|[dD]igest|[cC]hecksum|[fF]ingerprint|[tT]humbprint|[eE][tT]ag|(?:sha|SHA|md|MD)-?\d{1,3}|\bh1|[nN]once|[vV]ersion|[rR]evision|[tT]race|[rR]equest|[cC]ontinu\w{1,12}|[cC]ursor|(?:[pP]age|[nN]ext)_?[tT]oken|(?:[pP]ublic|PUBLIC|[pP]ub|[iI]dempotency|[cC]ache)[ _-]?(?:[kK]ey|KEY)|-[iI]d-2|-Id|ssh-\w{3,8}|nistp\d{3}|integrity)(?: is)?[\\"'\s:=[({]{1,12}$/;
var PUBLIC_PREFIX=/^(?:sha\d{1,3}-|(?:pk|req|pi|pm|ch|cus|evt|sub|txn|msg|acct|price|prod|user|org|in|cs|run|call)_|chatcmpl-|12D3Koo)/;
var LEADING_PATH=/^(?:[a-z\d._-]{0,253}\/)*/;function shapeSpans(text2,start,run2){const spans=[];const from=Math.max(0,
start-3);const around=text2.slice(from,start+run2.length);let word=matchAt(WORD_START,around,start-from);while(word){const token=matchAt(
SHAPE,around,word.index)?.[0]??"";const isName=/^[a-z\d_-]*$/.test(token)&&readsAsName(token);if(!isName)spans.push([from+
word.index,from+word.index+token.length]);word=matchAt(WORD_START,around,word.index+Math.max(1,token.length))}return spans}
function randomSpans(text2,start,run2){if(run2.length<MIN_RANDOM_LENGTH&&text2[start-1]!=="="||!isJumbled(run2))return[];
if(PUBLIC_PREFIX.test(run2)||LABELLED_AS_PUBLIC.test(text2.slice(Math.max(0,start-40),start)))return[];const escape=text2[start-
1]==="\\"?/^(?:u[\da-f]{4}|[nrt/])/.exec(run2)?.[0].length??0:0;const path2=LEADING_PATH.exec(run2.slice(0,1024))?.[0]??
"";const isInPath=/[a-z]{3}/.test(path2)&&readsAsName(path2);if(isInPath&&!run2.split("/").some(part=>part.length>=MIN_RANDOM_LENGTH&&
isJumbled(part)))return[];const kept=Math.max(escape,isInPath?path2.length:0);return[[start+kept,start+run2.length-(run2.
endsWith(".")?1:0)]]}function tokenSpans(text2){const spans=[];const harmless=new Set;for(let match=matchAt(RUN,text2,0);match;match=
RUN.exec(text2)){const{0:run2,index}=match;if(harmless.has(run2))continue;const found=[...shapeSpans(text2,index,run2),...randomSpans(
text2,index,run2)];for(const span of found)spans.push(span);if(found.length===0&&!isJumbled(run2))harmless.add(run2)}return spans}var FINDERS=[credentialSpans,tokenSpans,privateKeySpans,assignmentSpans,quotedSpecSpans];function redactorKnowing(known){const finders=[text2=>known.spansIn(text2),secretlintFinder(),...FINDERS];return original=>{
const text2=withoutApiBodies(original);const spans=finders.flatMap(find=>find(text2));return hide(text2,spans)}}function remembering(redact){const results=new Map;return text2=>{const result=results.get(text2)??redact(text2);results.
set(text2,result);return result}}var OWN_IDS=new Set(["cause","confidence","problem","stage","fate","role","topic","uid"]);
var TIME2=/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z$/;var LOG_LINES=new Set(["lastLines","excerpt","stackTrace"]);
var STAMP2="1970-01-01T00:00:00.0Z stdout F ";var ROW_OF_BYTES=/^(?:0{3}[\da-f]{1,5}:?(?: {1,2}(?:[\da-f]{2}){1,2}\b).*|(?:\s+(?:0x)?[\da-f]{2,3},)+|(?: +[\da-f]{2,3}){4,})$/i;
function redactLogLines(lines,redact){const log=redact(lines.map(line=>STAMP2+line.replace(ROW_OF_BYTES,HIDDEN)).join("\n"));
return lines.length>0?log.split("\n").map(line=>withoutCutEdges(line.replace(STAMP2,""))):[]}function redactValues(data,redact){
const redactOnce=remembering(redact);const json=JSON.stringify({data},(key,value)=>{if(LOG_LINES.has(key)&&Array.isArray(
value))return redactLogLines(value,redactOnce);if(typeof value!=="string"||OWN_IDS.has(key)||TIME2.test(value))return value;
return isSecretValue(key,value)?HIDDEN:withoutCutEdges(redactOnce(value))});return JSON.parse(json).data}var REQUESTS_AT_ONCE=6;var GROUP_LIMIT_MS=4e3;var PAGE_BYTES=2e6;var PAGE_SIZES={first:50,least:5,most:500};function isCore({
kind,group},name){return group===""&&kind===name}function isSameKind(a,b){return a.kind===b.kind&&a.group===b.group}function prefixOf(group,version){
return group?`/apis/${group}/${version}`:`/api/${version}`}function pathOf({group,version,resource,fieldSelector},query){
const search=new URLSearchParams({...query,...fieldSelector&&{fieldSelector}});return`${prefixOf(group,version)}/${resource}\
?${search.toString()}`}async function kindsIn(api,group,version){const answer=await api.text(prefixOf(group,version),group?
GROUP_LIMIT_MS:void 0);const{resources}=JSON.parse(answer);return resources.filter(({name,verbs})=>!name.includes("/")&&
verbs?.includes("list")).map(({name,kind,verbs,shortNames=[],categories=[]})=>({kind,group,version,resource:name,aliases:[
kind.toLowerCase(),...shortNames,...categories],watchable:verbs?.includes("watch")??false,hasStatus:resources.some(other=>other.
name===`${name}/status`)}))}async function discoverKinds(api){const[core,list2]=await Promise.all([kindsIn(api,"","v1"),
api.get("/apis")]);const limit=pLimit(REQUESTS_AT_ONCE);const others=(list2?.groups??[]).flatMap(({name,versions})=>versions.
map(({version})=>limit(()=>kindsIn(api,name,version).catch(()=>[]))));const kinds=[core,...await Promise.all(others)].flat();
return kinds.filter(kind=>kinds.find(other=>isSameKind(kind,other))===kind)}async function listObjects(api,kind,onObject){
let query={limit:String(PAGE_SIZES.first),continue:""};for(;;){const answer=await api.text(pathOf(kind,query));const{metadata,
items}=JSON.parse(answer);for(const raw of items??[])onObject(raw);if(!metadata?.continue)return metadata?.resourceVersion??
"";const fitting=Math.floor(PAGE_BYTES*(items?.length??0)/answer.length);const limit=Math.min(Math.max(fitting,PAGE_SIZES.
least),PAGE_SIZES.most);query={limit:String(limit),continue:metadata.continue}}}var CRASH=new RegExp([String.raw`^(?:panic|fatal error|fatal): `,String.raw`^thread '.{0,200}panicked at `,String.raw`^Exception in thread |^\s{0,8}Caused by: \S|^APPLICATION FAILED TO START`,
String.raw`^(?:Uncaught )?(?:[\w$]{1,80}[.:\\]{1,2}){0,12}[\w$]{1,80}(?:Error|Exception|Refused|Denied|NotFound|Configured)(?: \[\w{1,80}\]| \(\w{1,20}\))?(?::|$)`,
String.raw`^(?:[A-Z]\w{1,60}(?:::\w{1,60}){1,6}|[A-Z]\w{1,60}Error) \((?:.{1,2000}\):$|\w{1,60}::)`,String.raw`^Unhandled [eE]xception|^ {0,8}---> \w`,
String.raw`^\S{1,300}:\d{1,6}:in .{1,2000}\([A-Z][\w:]{1,100}\)$`,String.raw`(?:^|PHP )(?:Fatal|Parse) error: `,String.raw`^terminate called |^ {0,4}what\(\): |Assertion .{1,300} failed|^Segmentation fault|ERROR: \w{1,20}Sanitizer`,
String.raw`^ {0,4}\*\* \([\w.]{1,80}\) `,String.raw`^exec \S{1,300}: `].join("|"));var NAME=String.raw`(?<![\w.-])(?!(?:getaddrinfo|failed|error|resolved|for|of)(?![\w.-]))([A-Za-z\d][\w.-]{0,252})`;var UNRESOLVED_HOST=[
String.raw`(?:lookup|ENOTFOUND|EAI_AGAIN|UnknownHostException:|resolve host:|host name|bad address|in upstream|server host) ["']?${NAME}`,
String.raw`(?:resolve(?: host)?(?: address)? ["'‘]|host=["']|connecting to |TCP connection to |can't find |for host |getaddrinfo for |not known \()${NAME}`,
String.raw`${NAME}(?::\d{1,5})?(?: could not be resolved|: Name or service|: Temporary failure in name)`].map(source=>new RegExp(
source));var NEVER_A_FAULT=new RegExp(["the object has been modified|because it is being terminated|UID in precondition|group is \
rebalancing","context cancel|TLS handshake error.{0,200}(?:EOF|reset by peer)|client (?:prematurely )?closed|[Bb]roken p\
ipe","ClientAbortException|was sent SIGTERM","from client: Connection reset|connection to client lost|due to (?:administ\
rator command|user request)","[Cc]losing idle|canceling autovacuum|^the database system is (?:starting up|shutting down)",
String.raw`favicon\.ico|IP address \S{1,50} could not be resolved`].join("|"));var HALF_A_YEAR_MS=183*864e5;var MIN_PHRASE_LENGTH=10;var GRAM=6;var STRIDE=MIN_PHRASE_LENGTH-GRAM+1;var HASH_BITS=20;var IGNORE_CASE=538976288;var NOTHING=[];
var EVERYDAY="kubernetes kubelet kubeadm kubeconfig kube-apiserver kube-controller-manager kube-system kind-control-plan\
e containerd container certificate configuration manifest failed to error: creating starting service systemd volume the \
node image cgroup connection level=info for the";var encoder=new TextEncoder;function gramAt(bytes,at){const head=bytes.
getInt32(at,true)|IGNORE_CASE;const tail=bytes.getInt32(at+GRAM-4,true)|IGNORE_CASE;return Math.imul(Math.imul(head,2246822507)+
tail,2654435761)>>>32-HASH_BITS}function standsAt(text2,length,phrase,start){if(start<0||start+phrase.length>length)return false;
for(let at=phrase.length-1;at>=0;at--){if((text2[start+at]|IGNORE_CASE)!==(phrase[at]|IGNORE_CASE))return false}return true}
function rarestPart(phrase){const text2=phrase.toLowerCase();for(let at=0,clear=0;at+GRAM<=text2.length;at++){clear=EVERYDAY.
includes(text2.slice(at,at+GRAM))?0:clear+1;if(clear===STRIDE)return at+1-STRIDE}return text2.length-MIN_PHRASE_LENGTH>>
1}var PhraseIndex=class{constructor(entries){this.entries=entries;this.phrases=entries.map(([phrase])=>phrase);const short=this.
phrases.find(({length})=>length<MIN_PHRASE_LENGTH);if(short!==void 0)throw new Error(`The phrase "${short}" is too short\
 to index`)}entries;phrases;buckets=new Map;hasBucket=new Uint8Array(1<<HASH_BITS-3);bytes=new Uint8Array(0);view=new DataView(
this.bytes.buffer);find(text2){if(this.buckets.size===0)this.entries.forEach(([phrase,value],order)=>this.add(phrase,value,
order));if(this.bytes.length<text2.length*3){this.bytes=new Uint8Array(text2.length*6);this.view=new DataView(this.bytes.
buffer)}const{bytes,view,buckets,hasBucket}=this;const length=encoder.encodeInto(text2,bytes).written;let found;for(let at=0;at+
GRAM<=length;at+=STRIDE){const gram=gramAt(view,at);if(!(hasBucket[gram>>>3]&1<<(gram&7)))continue;for(const{phrase,offset}of buckets.
get(gram)??NOTHING){if(standsAt(bytes,length,phrase.bytes,at-offset))(found??=[]).push({phrase,start:at-offset})}}if(!found)
return NOTHING;found.sort((one,other)=>one.start-other.start||one.phrase.order-other.phrase.order);return[...new Set(found.
map(({phrase})=>phrase.value))]}add(text2,value,order){const phrase={value,bytes:Buffer.from(text2),order};const view=new DataView(
phrase.bytes.buffer,phrase.bytes.byteOffset);const start=rarestPart(text2);for(let offset=start;offset<start+STRIDE;offset++){
const gram=gramAt(view,offset);this.buckets.set(gram,[...this.buckets.get(gram)??[],{phrase,offset}]);this.hasBucket[gram>>>
3]|=1<<(gram&7)}}};function causeFinder(causes,accepts){const rules2=causes.flatMap(cause=>(CAUSES[cause].signals??[]).filter(signal=>accepts(
signal,cause)).map(signal=>({cause,signal})));const index=new PhraseIndex(rules2.flatMap(rule=>rule.signal.phrases.map(phrase=>[
phrase,rule])));return text2=>{const found=index.find(text2);if(found.length===0)return void 0;return rules2.find(rule=>found.
includes(rule)&&rule.signal.with?.test(text2)!==false&&!rule.signal.unless?.test(text2))}}var shortageIn=causeFinder(["i\
notify-exhausted","keyring-exhausted","disk-full","etcd-slow"],(signal,cause)=>cause==="etcd-slow"||!signal.likely);var COMPONENTS2=new Set(["kubelet","containerd",...CONTROL_PLANE]);var TAIL={timestamps:"true",tailLines:"300",limitBytes:"131072"};var TAIL_LIMIT_MS=3e3;async function fetchLog(api,{pod,
container,run:run2}){const age=(container.runs.at(-1)?.number??0)-run2.number;if(pod.goneAt||age>1)return void 0;const query=new URLSearchParams(
{...TAIL,container:container.name,previous:String(age===1)});const path2=`/api/v1/namespaces/${pod.namespace}/pods/${pod.
name}/log?${query.toString()}`;const text2=await api.text(path2,TAIL_LIMIT_MS).catch(()=>void 0);return text2&&/^\d/.test(
text2)?text2.slice(0,text2.lastIndexOf("\n")+1||void 0):void 0}var WATCH_S=300;var WATCH_LIMIT_MS=(WATCH_S+15)*1e3;var FIRST_PAUSE_MS=500;var LONGEST_PAUSE_MS={down:2e3,refusing:2e4};
async function list(api,kind,follower){const uids=new Set;const version=await listObjects(api,kind,raw=>{uids.add(raw.metadata.
uid);follower.seen(raw)});follower.listed(uids);return version}async function follow(api,kind,follower){let resourceVersion="";
let failures=0;function onChange(line){const{type,object}=JSON.parse(line);if(type==="ERROR")throw new ApiError(object.code??
500,line);resourceVersion=object.metadata.resourceVersion??resourceVersion;failures=0;if(type==="DELETED")follower.deleted(
object);else if(type!=="BOOKMARK")follower.seen(object)}while(!api.signal.aborted){let pauseMs=FIRST_PAUSE_MS;try{resourceVersion||=
await list(api,kind,follower);const query={watch:"true",allowWatchBookmarks:"true",timeoutSeconds:String(WATCH_S),resourceVersion};
await api.follow(pathOf(kind,query),WATCH_LIMIT_MS,onChange)}catch(error){if(isStatus(error,404))return follower.listed(
new Set);if(isStatus(error,410)||isStatus(error,504))resourceVersion="";const refusing=error instanceof ApiError&&error.
status===500;if(!(error instanceof ApiError))follower.lost();pauseMs=backoff(FIRST_PAUSE_MS,++failures,LONGEST_PAUSE_MS[refusing?
"refusing":"down"])}await pause(pauseMs,api.signal).catch(()=>void 0)}}function keepEvent(raw){const{metadata,involvedObject:object,series,...event}=raw;const firstSeen=event.firstTimestamp??
event.eventTime??metadata?.creationTimestamp??"";return{id:metadata?.uid??"",type:event.type??"",reason:messageOf2(event.
reason),message:messageOf2(event.message),count:series?.count??event.count??1,firstSeen,lastSeen:series?.lastObservedTime??
event.lastTimestamp??firstSeen,object:objectName(object?.kind??"",object?.namespace??"",object?.name??""),namespace:object?.
namespace??"",uid:object?.uid??"",container:/^spec\.\w+\{(.*)\}$/.exec(object?.fieldPath??"")?.[1]??""}}var MAX_EVENTS=5e3;function holdsOnlyData(kind){return isCore(kind,"Secret")||isCore(kind,"ConfigMap")}function failedRuns(pod){
return pod.containers.flatMap(container=>container.runs.filter(hasFailed).map(run2=>({pod,container,run:run2})))}var History=class{constructor(listener){
this.listener=listener}listener;secrets=new KnownValues;objects=new Map;events=new Map;closingNamespaces=new Set;keeperOf(kind){
if(isCore(kind,"Event"))return this.eventKeeper();if(!holdsOnlyData(kind))return this.objectKeeper(kind);const add=raw=>void this.
secrets.add(secretsInObject(kind,raw));return{seen:add,deleted:add,listed:()=>void 0}}all(){return[...this.objects.values()]}present(){
return{objects:this.all(),events:[...this.events.values()],secrets:this.secrets.all()}}close(){const objects=this.all().
sort((a,b)=>Number(isUnhealthy(a))-Number(isUnhealthy(b)));for(const object of objects)this.listener.keep({object});for(const id of[
...this.events.keys()])this.releaseEvent(id);this.objects.clear()}objectKeeper(kind){return{seen:raw=>this.update(kind,raw),
deleted:raw=>{this.update(kind,raw);this.release(raw.metadata.uid)},listed:uids=>{for(const[uid,object]of this.objects)if(isSameKind(
kind,object)&&!uids.has(uid))this.release(uid)}}}update(kind,raw){this.secrets.add(secretsInObject(kind,raw));const{uid,
name,namespace="",deletionTimestamp}=raw.metadata;if(isCore(kind,"Namespace"))this.closingNamespaces[deletionTimestamp?"\
add":"delete"](name);if(this.closingNamespaces.has(namespace)&&!deletionTimestamp&&!isCore(kind,"Pod"))return;const earlier=this.
objects.get(uid);const object=updated(earlier,keepObject(raw,kind));this.objects.set(uid,object);if(!isPod(object))return;
const known=earlier&&isPod(earlier)?failedRuns(earlier):[];for(const failed of failedRuns(object)){const isKnown=known.some(
({container,run:run2})=>container.name===failed.container.name&&run2.number===failed.run.number);if(!isKnown)this.listener.
failed(failed)}}release(uid){const object=this.objects.get(uid);this.objects.delete(uid);if(object)this.listener.keep({object:gone(
object,new Date().toISOString())})}eventKeeper(){return{seen:raw=>{const event=keepEvent(raw);if(event.message.startsWith(
"Stopping container"))return;this.events.set(raw.metadata.uid,event);const[oldest]=this.events.keys();if(oldest&&this.events.
size>MAX_EVENTS)this.releaseEvent(oldest)},deleted:raw=>this.releaseEvent(raw.metadata.uid),listed:uids=>{for(const id of this.
events.keys())if(!uids.has(id))this.releaseEvent(id)}}}releaseEvent(id){const event=this.events.get(id);this.events.delete(
id);if(event)this.listener.keep({event})}};var sample_default=`# shellcheck shell=bash

# Prints one line: the time, the load, the memory and the disk. /var is the volume that holds a node's data.
sample() {
  local load total available
  read -r load _ </proc/loadavg
  { read -r _ total _; read -r _; read -r _ available _; } </proc/meminfo
  printf 'sample %(%s)T %s %s %s %s\\n' -1 "$load" "$total" "$available" "$(stat -f -c '%S %b %f' /var)"
}
`;var SAMPLES_FILE="/run/kind-setup.samples";function valuesOf(output,word){return output.split("\n").flatMap(line=>line.startsWith(
`${word} `)?line.slice(word.length+1):[])}function parseSamples(output){return valuesOf(output,"sample").flatMap(line=>{
const[seconds2=0,load,totalKib=0,freeKib=0,block=0,blocks=0,free]=line.split(" ").map(Number);if(free===void 0)return[];
const memory={memoryTotal:totalKib*1024,memoryFree:freeKib*1024};return{at:new Date(seconds2*1e3).toISOString(),load,...memory,
diskTotal:blocks*block,diskFree:free*block}})}var both_ends_default=`# shellcheck shell=bash

# Copies about $1 bytes from each end of its input. Only whole lines are kept, since redaction would not recognise part
# of a secret. The container runtime writes a long line in pieces, and tags all but the last with P.
both_ends() {
  head -c "$1" | awk 'is_whole { printf "%s", line; line = "" } { line = line $0 "\\n"; is_whole = ($3 != "P") }'
  echo '[kind-setup cut the middle of this log here]'
  tail -c "$1" | awk 'has_begun { print } NR > 1 && $3 != "P" { has_begun = 1 }'
}
`;var keep_logs_default=`# shellcheck shell=bash
# Usage: keep-logs.sh LOG_FOLDER KEPT_FOLDER LEASE_FILE SAMPLES_FILE, after sample.sh and both-ends.sh
# Starts a loop that links each pod's log into KEPT_FOLDER, and prints the samples of the loop that it replaces.
logs=$1 kept=$2 lease=$3 samples=$4

# A loop that is not renewed ends by itself.
LOOP_SECONDS=120
# The limits are for the files that the kubelet has deleted. The others take no room of their own.
MAX_BYTES=$((128 * 1024 * 1024))
MAX_FILES=5000
# No more of a log's start or end fits in an artifact.
MAX_END_BYTES=$((4 * 1024 * 1024))

# The kubelet renames a full log to N.log.DATE-TIME, and compresses that only at the next rotation, so both are linked.
# This starts no process unless there is a new file.
link_new_logs() {
  local log new=()
  for log in pods/*/*/*.log.*[0-9] pods/*/*/*.log; do
    [[ $log -ef $kept/$log ]] || new+=("$log")
  done
  ((\${#new[@]} == 0)) || cp --link --force --parents -- "\${new[@]}" "$kept"
}

# Prints a number, in find's format $1, and a name for each file that only our link holds.
deleted_logs() { find "$kept" -path "$kept/pods/*" -type f -links 1 -printf "$1 %P\\n"; }

note_loss() { printf '%s\\t%s\\n' "$1" "$2" >>"$kept/losses"; }

drop_oldest() {
  local log
  deleted_logs %T@ | sort -rn | tail -n "+$((MAX_FILES + 1))" | while read -r _ log; do
    note_loss dropped "$log"
    printf '%s\\0' "$kept/$log"
  done | xargs -0 -r rm -f
  find "$kept" -mindepth 1 -type d -empty -delete
}

cut_middle() {
  local log=$1 end_bytes=$(($2 < MAX_END_BYTES ? $2 : MAX_END_BYTES))
  both_ends "$end_bytes" <"$kept/$log" >"$kept/cut.tmp" || return
  touch --reference="$kept/$log" "$kept/cut.tmp"
  mv "$kept/cut.tmp" "$kept/$log"
  note_loss cut "$log"
}

# Small logs stay whole, and the large ones share what is left. A cut leaves half a share, so it is seldom repeated.
cut_largest() {
  local entries entry size share room=$MAX_BYTES count
  mapfile -t entries < <(deleted_logs %s | sort -n)
  count=\${#entries[@]}
  for entry in "\${entries[@]}"; do
    size=\${entry%% *} share=$((room / count--))
    ((size <= share)) || cut_middle "\${entry#* }" $((share / 4))
    ((room -= size < share ? size : share))
  done
}

loop() {
  local holder never tick=0
  # Reading from this pipe is a sleep that starts no process.
  exec {never}<> <(:)
  while read -r holder <"$lease" && [[ $holder == "$$" ]] && ((SECONDS < LOOP_SECONDS)); do
    [[ ! $is_linkable ]] || link_new_logs
    ((tick++ % 20)) || sample >>"$samples"
    read -rt 0.25 -u "$never"
  done
}

shopt -s nullglob
cd "$logs" && mkdir -p "$kept" && chmod 700 "$kept" || exit
# A mount at /var/log puts the logs out of a link's reach.
[[ $(stat -c %m pods/) != $(stat -c %m "$kept") ]] || is_linkable=yes
drop_oldest
cut_largest
cat "$samples" && rm "$samples"
echo $$ >"$lease"
loop </dev/null &>/dev/null &
`;var RENEWAL_MS=3e4;function keptFolder(owner){return`/var/kind-setup/${owner}`}function pathsOf(owner){return[keptFolder(
owner),`/run/kind-setup.${owner}`,SAMPLES_FILE]}function inNodes(engine,nodes,script,args){return Promise.all(runningNodes(
nodes).map(({Id})=>engine.script(Id,script,args).catch(()=>"")))}async function keepLogs(engine,nodes,owner){const script=[
sample_default,both_ends_default,keep_logs_default].join("\n");const outputs=await inNodes(engine,nodes,script,["/var/lo\
g",...pathsOf(owner)]);return parseSamples(outputs.find(Boolean)??"")}var MAX_KINDS=400;var MAX_LOGS_QUEUED=20;var MAX_RUNNING_LOGS=20;var RUNNING_LOGS_MS=1e4;var KINDS_OWN_NAMESPACES=["kube\
-system","local-path-storage"];var STOP_LIMIT_MS=2e3;var LOOK_WHILE_LOST_MS=3e3;var BOOT_MS=1e4;var ANNOUNCERS=["CustomR\
esourceDefinition","APIService"];var EVENTS=["type=Warning","reason=Killing"];var BUILT_IN_GROUP=/^[^.]*$|^[a-z]+(\.(authorization|apiserver))?\.k8s\.io$/;
function toFollow(kinds){const chosen=kinds.flatMap(kind=>{if(isCore(kind,"Event"))return EVENTS.map(fieldSelector=>({...kind,
fieldSelector}));if(holdsOnlyData(kind))return kind;return kind.watchable&&isWorthReading(kind)&&(kind.hasStatus||!BUILT_IN_GROUP.
test(kind.group))?kind:[]});return chosen.slice(0,MAX_KINDS)}function fileOf(run2){return`${run2.pod.node}/${logName(run2)}`}
var ClusterRecorder=class{constructor(engine,journal,record,nodes,owner){this.journal=journal;this.record=record;this.nodes=
nodes;this.owner=owner;setMaxListeners(0,this.stopper.signal);this.engine=engine.until(this.stopper.signal);this.history.
secrets.add({secrets:secretsInEnv(engine.context.env)});this.connect().catch(()=>void 0)}journal;record;nodes;owner;history=new History(
{keep:entry=>this.pending.push(entry),failed:run2=>this.keepLog(run2)});redact=redactorKnowing(this.history.secrets);stopper=new AbortController;engine;followed=new Set;logQueue=pLimit(
2);pending=[];api;tickedAt=Date.now();resumedAt=0;kindsChanged=true;isLost=false;work;reading;lookedAt=0;runningLogs=new Map;runningLogsAt=Date.
now();tick(){this.notePause();this.flush();if(this.stopper.signal.aborted)return;this.work??=Promise.allSettled([this.followNewKinds(),
this.pollNodes()]).then(()=>this.work=void 0);this.reading??=this.readRunningLogs().finally(()=>this.reading=void 0)}async catchUp(){
this.notePause();await pause(Math.max(0,this.resumedAt+STOP_LIMIT_MS-Date.now()))}async stop(){await Promise.race([this.
work,pause(STOP_LIMIT_MS)]);this.stopper.abort()}notePause(){if(Date.now()-this.tickedAt>LATE_MS)this.resumedAt=Date.now();
this.tickedAt=Date.now()}flush(){if(!this.record.watchedSince)return;const entries=this.pending.splice(0);const safe=entries.
every(({samples})=>samples)?entries:redactValues(entries,this.redact);for(const entry of safe)this.journal.append(this.record.
id,entry)}async connect(){const{signal}=this.stopper;const reach=async()=>{const access=await findAccess(this.engine,this.
booted());if(access.tunnel)throw new Error("No route to the API server");return new Api(access,signal)};this.api=await retry(
reach,(_,tries)=>backoff(1e3,Math.max(1,tries-60),6e4),signal);this.lookedAt=0;this.tick()}async followNewKinds(){const{
api}=this;if(!api||!this.kindsChanged)return;this.kindsChanged=false;const kinds=await discoverKinds(api).catch(()=>void(this.
kindsChanged=true));for(const kind of toFollow(kinds??[]))this.startFollowing(api,kind)}startFollowing(api,kind){const key=[
kind.kind,kind.group,kind.fieldSelector].join();if(this.followed.has(key))return;this.followed.add(key);const keeper=this.
history.keeperOf(kind);const seen=raw=>{this.kindsChanged||=ANNOUNCERS.includes(kind.kind);keeper.seen(raw)};const listed=uids=>{
const hasGap=!this.record.watchedSince||Date.now()-this.resumedAt<LATE_MS;if(isCore(kind,"Secret")&&hasGap)this.record.watchedSince=
new Date().toISOString();keeper.listed(uids)};void follow(api,kind,{...keeper,seen,listed,lost:()=>this.isLost=true}).then(
()=>{this.followed.delete(key);this.kindsChanged=true})}keepLog(run2){const{api,logQueue}=this;if(!api||logQueue.pendingCount>=
MAX_LOGS_QUEUED)return;void logQueue(async()=>{const text2=await fetchLog(api,run2);if(text2)this.pending.push({log:{file:fileOf(
run2),text:text2}})})}async readRunningLogs(){const{api}=this;if(!api||Date.now()-this.runningLogsAt<RUNNING_LOGS_MS)return;
this.runningLogsAt=Date.now();const pods=this.history.all().filter(isPod).filter(({namespace})=>!KINDS_OWN_NAMESPACES.includes(
namespace));const runs=logsWanted({pods}).filter(({run:run2})=>run2.exitCode===void 0);const logs=new Map;for(const run2 of runs.
slice(0,MAX_RUNNING_LOGS)){const text2=await fetchLog(api,run2)??this.runningLogs.get(fileOf(run2));if(text2)logs.set(fileOf(
run2),text2)}this.runningLogs=logs}booted(){const since=Math.max(Date.parse(this.record.startedAt),Date.now()-BOOT_MS);return this.
nodes.filter(({State})=>!(Date.parse(State.StartedAt??"")>since))}async pollNodes(){this.isLost||=!this.api&&Date.now()-
Date.parse(this.record.startedAt)<RENEWAL_MS;if(Date.now()-this.lookedAt<(this.isLost?LOOK_WHILE_LOST_MS:RENEWAL_MS))return;
this.lookedAt=Date.now();this.isLost=false;const ids=this.nodes.map(({Id})=>Id);this.nodes=await inspectContainers(this.
engine,ids);if(this.nodes.length===0)return this.close();if(!this.api)return;const booted=this.booted();this.isLost||=booted.
length<this.nodes.length;const samples=await keepLogs(this.engine,booted,this.owner);if(samples.length>0)this.pending.push(
{samples})}close(){this.stopper.abort();this.api?.close();for(const[file,text2]of this.runningLogs)this.pending.push({log:{
file,text:text2}});this.history.close();this.flush();this.record.deletedAt=new Date().toISOString()}};import{appendFileSync,createReadStream,existsSync as existsSync3,renameSync}from"node:fs";import{join as join2}from"node:path";var HALF_BYTES=16*1024*1024;var[OLDER,NEWER]=["journal.1","journal.0"];var Journal=class{constructor(folder2,halfBytes=HALF_BYTES){
this.folder=folder2;this.halfBytes=halfBytes}folder;halfBytes;hasDropped=false;bytes=0;append(cluster,entry){const line=`${cluster}\
 ${JSON.stringify(entry)}
`;const bytes=Buffer.byteLength(line);try{if(this.bytes+bytes>this.halfBytes)this.turnOver();this.bytes+=bytes;appendFileSync(
join2(this.folder,NEWER),line)}catch{this.hasDropped=true}}turnOver(){this.hasDropped||=existsSync3(join2(this.folder,OLDER));
renameSync(join2(this.folder,NEWER),join2(this.folder,OLDER));this.bytes=0}};var SUCCESSOR_MS=1e4;var Recorder=class{constructor(context2,scope2,folder2){this.context=context2;this.scope=scope2;this.
folder=folder2;this.journal=new Journal(folder2)}context;scope;folder;journal;clusters=[];foreign=new Set;creationsSeen=[];isStopping=false;neededAt=Date.
now();async tick(){if(this.isStopping)return true;for(const cluster of this.clusters)cluster.tick();const{cluster:name,outlivesCluster=false}=this.
scope;if(name&&this.clusters.some(({record})=>!record.deletedAt))this.neededAt=Date.now();else await this.lookForClusters();
return!name||outlivesCluster||Date.now()-this.neededAt<SUCCESSOR_MS}save(changes={}){const status={until:new Date().toISOString(),
full:this.journal.hasDropped||void 0,clusters:this.clusters.map(({record})=>record),foreign:[...this.foreign],...changes};
const file=join3(this.folder,STATUS_FILE);try{writeFileSync2(`${file}.part`,JSON.stringify(status));renameSync2(`${file}\
.part`,file)}catch{}}async handOver(command){this.isStopping||=command==="stop";await Promise.all(this.clusters.map(cluster=>cluster.
catchUp()));if(this.isStopping)await Promise.all(this.clusters.map(cluster=>cluster.stop()));for(const cluster of this.clusters)
cluster.flush();this.save();return Object.fromEntries(this.clusters.map(({record,history})=>[record.id,history.present()]))}async lookForClusters(){
const creations=creationsUnderWay(this.context.env);const isNews=creations.some(({node:node2})=>!this.creationsSeen.includes(
node2));this.creationsSeen=creations.map(({node:node2})=>node2);if(!isNews&&!(this.scope.cluster&&Date.now()-this.neededAt<
SUCCESSOR_MS))return;for(const engine of this.scope.engines.map(command=>new Engine(this.context,command))){const clusters=await findClusters(
engine,this.scope.cluster).catch(()=>{this.neededAt=Date.now();this.creationsSeen=[]});for(const cluster of clusters??[])
this.consider(engine,cluster,creations)}}consider(engine,{name,nodes},creations){const[first]=nodes;if(!first||this.isStopping)
return;if(this.foreign.has(first.Id)||this.clusters.some(({record})=>record.id===first.Id))return;const isOwn=ownerOf(first)===
this.scope.owner;if(!isOwn&&!isNewIn(this.scope,first))return;const creation=creations.find(({node:node2})=>node2===first.
Name);if(isOwn||creation?.ours){const record={name,id:first.Id,isOwn,startedAt:new Date().toISOString()};this.clusters.push(
new ClusterRecorder(engine,this.journal,record,nodes,this.scope.owner));this.save()}else if(creation){this.foreign.add(first.
Id)}else{this.neededAt=Date.now()}}};var TICK_MS=1e3;var TICKS_BETWEEN_SAVES=5;var folder=process.cwd();var scope=JSON.parse(process.argv[2]??"");var silent=()=>void 0;
var context={log:{info:silent,warn:silent,error:silent},signal:new AbortController().signal,env:process.env,timeline:new Timeline};
var recorder=new Recorder(context,scope,folder);createServer(socket=>{socket.on("error",silent).once("data",data=>{const command=data.
toString();if(command==="stop")socket.on("close",()=>process.exit());void recorder.handOver(command).then(handover=>socket.
end(JSON.stringify(handover)))})}).listen(SOCKET_FILE);for(let tick=0;existsSync4(folder)&&await recorder.tick();tick++){
if(tick%TICKS_BETWEEN_SAVES===0)recorder.save();await pause(TICK_MS)}recorder.save({finished:true});process.exit();
