import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  jobOfLine
} from "./chunk-PGHH2Z4N.js";
import {
  configPlace,
  factItems,
  isKnownByName,
  whatFailed,
  withSplitLinesJoined
} from "./chunk-3VMFNVBV.js";
import {
  pastnessOf,
  titleOf
} from "./chunk-ZLBNYALI.js";
import {
  isDenied,
  isText,
  readLines
} from "./chunk-7FXH26RZ.js";
import {
  hasFailed,
  isTroubled,
  nameOf,
  objectName
} from "./chunk-3VC5GVN7.js";
import {
  duration,
  printable
} from "./chunk-46OQZG46.js";
import {
  require_crypto
} from "./chunk-2UWZTRDL.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/bundle/page/html.ts
var import_node_crypto = __toESM(require_crypto(), 1);

// src/bundle/page/assets.ts
var SCRIPT = '"use strict";(()=>{function O(e){return/^\\S+ ([^\\s/]+)\\//.exec(e)?.[1]}var a=JSON.parse(document.getElementById("data")?.textContent??""),He=document.querySelectorAll("script.log"),re=new Map(a.logs.map(({file:e},t)=>[e,He[t]])),ne=new Map;function H(e){return re.has(e)}function _(e){let t=ne.get(e)??JSON.parse(re.get(e)?.textContent??"[]");return ne.set(e,t),t}function L(e,...t){return t.some(n=>n?.toLowerCase().includes(e))}function g(e){return e.replace(/^((?:attempts\\/\\d+\\/)?)[^/]+\\/pods\\/([^/_]+)_([^/_]+)_[^/]+/,"$1$2/$3")}function o(e,t={},...n){let r=document.createElement(e);for(let[i,s]of Object.entries(t))r.setAttribute(i,s);return r.append(...n.filter(i=>i!==!1&&i!==void 0)),r}function l(e,...t){return o("span",{class:e},...t)}function m(e,t,n){let r=o("button",{type:"button",class:e},t);return r.addEventListener("click",n),r}function S(e){return e.split(/`([^`]+)`/).map((t,n)=>n%2===1?o("code",{},t):t)}function f(e){return new Date(e).toISOString().slice(11,19)}function x(e,t){return`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`}function R(e,t,n,r){let i=0,s=m("more","",()=>{let c=s.previousElementSibling;d(i+4*n-1),c?.nextElementSibling?.querySelector("summary, button")?.focus()});function d(c){s.remove();for(let u of t.slice(i,c+1))e.append(r(u));i=Math.max(i,c+1),s.textContent=`Show more (${(t.length-i).toLocaleString("en")} left)`,i<t.length&&e.append(s)}return e.replaceChildren(),d(n-1),d}var _e=new RegExp([String.raw`^(?:panic|fatal error|fatal): `,String.raw`^thread \'.{0,200}panicked at `,String.raw`^Exception in thread |^\\s{0,8}Caused by: \\S|^APPLICATION FAILED TO START`,String.raw`^(?:Uncaught )?(?:[\\w$]{1,80}[.:\\\\]{1,2}){0,12}\\w{1,80}(?:Error|Exception|Refused|Denied|NotFound|Configured)(?: \\[\\w{1,80}\\])?(?::|$)`,String.raw`^Unhandled [eE]xception|^ {0,8}---> \\w`,String.raw`^\\S{1,300}:\\d{1,6}:in .{1,2000}\\([A-Z][\\w:]{1,100}\\)$`,String.raw`^(?:PHP )?(?:Fatal|Parse) error: `,String.raw`^terminate called |^ {0,4}what\\(\\): |Assertion .{1,300} failed|^Segmentation fault|ERROR: \\w{1,20}Sanitizer`,String.raw`^ {0,4}\\*\\* \\([\\w.]{1,80}\\) `,String.raw`^exec \\S{1,300}: `].join("|")),De=/\\b(?:level|lvl|severity|levelname)"?[=:] ?"?([a-z]{1,11}|[1-6]0\\b)/i,Pe=/^([IWEF])\\d{4} |(?:^|[\\s[|])(TRACE|DEBUG|INFO|NOTICE|LOG|WARN(?:ING)?|ERRO?R?|SEVERE|FATAL?|CRIT(?:ICAL)?|PANIC)(?=[\\s\\]:|[]|$)|[[\\t](debug|info|notice|Note|warn|Warning|error|crit|alert|emerg|fatal|panic)[\\]\\t]|^([Ee]rror|[Ff]atal|[Ww]arning|fail|crit|info|warn)\\b/,We=100,Ue=/^(?:npm (?:ERR!|error)|make(?:\\[\\d+\\])?: \\*\\*\\*|error Command failed|Traceback \\(most|note: run with|FAIL\\b\\s*\\S*\\s*\\S*$)|^(?:\\W{0,3}\\w{0,12}\\W{0,3})(?:exit (?:status|code) \\d+|Aborting|Aborted|exiting)\\W*$|\\] Aborting$|exited with (?:exit )?(?:code|status) \\d+\\W*$/i,je=/\\b(?:errors?|fail(?:ed|ure|s)?|cannot|can\'t|could not|couldn\'t|unable to|denied|refused|forbidden|unauthorized|not found|no such|invalid|illegal|unknown (?:flag|option|command)|unrecognized|not (?:defined|set|permitted|specified)|is required|must (?:be|specify)|missing|timed out|already in use|no space left|read-only file|unbound variable|bad address|too many open|out of memory|killed)\\b/i,Be=/\\b(?:0|no|without) (?:errors?|fail)|(?:errors?|failed|failures)"?[=:] ?(?:0|null|nil|<nil>|"")/i,ze=/^(?:\\s|goroutine \\d|created by |[\\w./*()[\\]-]{1,300}\\(.{0,300}\\)$|#\\d{1,4} |\\[signal |[}\\]]|r\\w{1,5} {2,}0x)/;function qe(e){return/^(?:f$|fata|crit|d?panic|emerg|alert|60)/i.test(e)?4:/^(?:e$|err|severe|fail|50)/i.test(e)?3:0}function Ze(e){return ze.test(e)}function oe(e){if(_e.test(e))return 4;if(/^\\s/.test(e))return 0;if(Ue.test(e))return 1;let t=De.exec(e)?.[1]??Pe.exec(e.slice(0,We))?.slice(1).find(Boolean);return t?qe(t):/^(?:--- FAIL|FAILED |not ok )/.test(e)?3:je.test(e)&&!Be.test(e)&&!Ze(e)?2:0}var Ge=/^(?:[^\\t]{1,200}\\t[^\\t]{0,200}\\t)?(\\d{4}-\\d\\d-\\d\\dT[\\d:.]{8,18}(?:Z|[+-]\\d\\d:?\\d\\d))/,Ye=/^([A-Z][a-z]{2}) ([ \\d]?\\d) (\\d\\d:\\d\\d:\\d\\d(?:\\.\\d+)?) /,Je=/^[IWEF](\\d\\d)(\\d\\d) (\\d\\d:\\d\\d:\\d\\d(?:\\.\\d+)?) /,Ve="JanFebMarAprMayJunJulAugSepOctNovDec";function Xe(e){let t=Date.parse(e??"");return t>864e5?t:void 0}function Ke(e){return Xe(Ge.exec(e)?.[1])}function ie(e,t){let[,n,r,i]=Ye.exec(e)??Je.exec(e)??[];if(n===void 0)return Ke(e);let s=/\\d/.test(n)?Number(n)-1:Ve.indexOf(n)/3,d=Date.parse(`1970-01-01T${i}Z`),c=new Date(t).getUTCFullYear();return[c-1,c,c+1].map(u=>Date.UTC(u,s,Number(r))+d).find(u=>s>=0&&Math.abs(u-t)<=183*864e5)}var et=/^\\d{4}-\\d\\d-\\d\\dT(\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,3})?)\\d*Z std(?:out|err) [FP] ?/,tt=/^[A-Z][a-z]{2} [ \\d]?\\d ([\\d:.]{8,15}) \\S+ (\\S+: )/,se=o("h2",{id:"log-name"}),ae=o("p",{class:"muted"}),D=o("input",{type:"search",placeholder:"Filter lines","aria-label":"Filter lines"}),v=o("div",{class:"lines",tabindex:"0",role:"region","aria-label":"Log lines"}),E=o("dialog",{"aria-labelledby":"log-name"},o("header",{},o("div",{},se,ae),D,m("","Close",()=>E.close())),v);E.addEventListener("click",({target:e})=>e===E&&E.close());function nt({number:e,text:t},n){let[r="",i,s=""]=et.exec(t)??tt.exec(t)??[],d=t.slice(r.length),c={class:oe(d)>=3?"line error":"line","data-line":String(e)},u=l("",i!==void 0&&l("muted",`${i} ${s}`),d);return o("div",n?{...c,"aria-current":"true"}:c,u)}function rt(e,t){let n=`Lines ${e} to ${t} did not fit in this page. They are in the log file.`;return e<=t&&o("div",{class:"gap"},n)}function ot(e,t,n=""){let r=e.filter(({text:i})=>(ie(i,a.near)??1/0)<t+1e3);return r.findLast(({text:i})=>i.includes(n))??r.at(-1)??e[0]}function N({file:e,line:t,at:n,naming:r},i=""){let s=_(e).flatMap(({first:u,lines:p})=>p.map((w,y)=>({number:u+y,text:w}))),d=t??(n===void 0?void 0:ot(s,n,r)?.number);function c(){let u=D.value.toLowerCase(),p=s.filter(({text:M})=>L(u,M)),w=p.flatMap((M,Z)=>[!u&&rt((p[Z-1]?.number??0)+1,M.number-1),nt(M,M.number===d)]),y=p.length===0&&o("div",{class:"gap"},u?"No line matches.":"It is empty.");v.replaceChildren(o("div",{},y,...w));let b=v.querySelector("[aria-current]");b?b.scrollIntoView({block:"center"}):v.scrollTop=u?0:v.scrollHeight}se.textContent=g(e),ae.textContent=`${g(e)===e?"":`${e} \\xB7 `}${x(s.at(-1)?.number??0,"line")}`,D.value=i,D.oninput=c,E.showModal(),c(),v.focus()}function $(e,t){return e&&H(e.file)?m("link",t,()=>N(e)):void 0}var de={exists:"exists",running:"running",completed:"completed",logging:"first to last log line",unready:"not ready",failed:"ended in failure"},ce={note:["",""],gone:["\\u25AA","deleted"],restart:["\\u21BB","restart"],warning:["\\u25B2","warning"],failure:["\\u2715","failure"]},it=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,86400],le=100,Y=a.rows.flatMap(({bars:e,moments:t})=>[...e.flatMap(({from:n,to:r})=>[n,r]),...t.flatMap(({at:n,until:r})=>[n??[],r??[]].flat())]),T=Y.reduce((e,t)=>Math.min(e,t),1/0),F=Y.reduce((e,t)=>Math.max(e,t),T+1e3)-T,P=Y.length>0;function ue(e){return T+e*F}function I(e){return Math.min(100,Math.max(0,100*(e-T)/F))}function A(e,t,n){return e.style.left=`${I(t)}%`,n!==void 0&&(e.style.width=`${I(n)-I(t)}%`),e}function me(e){let t=F*le/Math.max(e,le),n=it.map(s=>s*1e3).find(s=>s>=t)??t,r=Math.ceil(T/n)*n,i=Math.floor((T+F-t/2-r)/n)+1;return Array.from({length:i},(s,d)=>A(l("tick",f(r+d*n)),r+d*n))}function W({tone:e}){return o("span",{class:`sign ${e}`,"aria-hidden":"true"},ce[e][0])}function J({at:e,until:t}){return e===void 0?"":t===void 0||f(t)===f(e)?f(e):`${f(e)}\\u2013${f(t)}`}function G(e,t){let{place:n,text:r}=e,i=A(W(e),t);return i.title=`${J(e)} ${r}`,n&&H(n.file)&&i.addEventListener("click",s=>{s.preventDefault(),N(n)}),i}function st(e){let{at:t,until:n=0,tone:r}=e;return t===void 0||r==="note"?[]:n-t<1e3?[G(e,t)]:[A(l("repeats"),t,n),G(e,t),G(e,n)]}function at(e){let t=l("curve"),n=i=>`${I(e.at(i)?.[0]??0)}% 100%`,r=e.map(([i,s])=>`${I(i)}% ${100-s*100}%`);return t.style.clipPath=`polygon(${[n(0),...r,n(-1)].join()})`,t}function fe({bars:e,moments:t,curve:n}){let{from:r,to:i}=a.job;return o("span",{class:"track","aria-hidden":"true"},r!==void 0&&A(l("outside"),T,r),i!==void 0&&A(l("outside"),i,T+F),n&&at(n),...e.map(s=>{let d=`${f(s.from)}\\u2013${f(s.to)} ${de[s.tone]}`;return A(o("span",{class:`bar ${s.tone}`,title:d}),s.from,s.to)}),...t.flatMap(st))}function pe(){let e=new Set(a.rows.flatMap(({bars:r,moments:i})=>[...r,...i].map(({tone:s})=>s))),t=Object.entries(de).filter(([r])=>e.has(r)),n=Object.entries(ce).filter(([r])=>e.has(r)&&r!=="note");return o("p",{class:"legend"},...t.map(([r,i])=>l("",l(`bar ${r}`),i)),...n.map(([r,[,i]])=>l("",W({tone:r}),i)),a.job.from!==void 0&&l("",l("outside"),"outside the job\'s steps"))}var lt=200,dt=64,j=new Map;for(let[e,{about:t}]of a.cards.entries())for(let n of t)j.has(n)||j.set(n,e);function V({bars:e,moments:t}){let n=(r=1/0)=>r>=(a.job.from??0);return e.some(({tone:r,to:i})=>(r==="unready"||r==="failed")&&n(i))||t.some(({tone:r,at:i,until:s})=>r!=="note"&&r!=="gone"&&n(s??i))}function ge(e){return j.get(e.name)??(V(e)?j.get(e.workload??""):void 0)}function he({about:e},t){return e.includes(t.name)||e.includes(t.workload??"")&&V(t)}function ct(e){return e.isMachine?e.curve?-2:-1:ge(e)??a.cards.length+(V(e)?0:1)}var U=a.rows.map(e=>({row:e,rank:ct(e),from:e.bars[0]?.from??0})).sort((e,t)=>e.rank-t.rank||(e.rank<0?0:e.from-t.from)).map(({row:e})=>e),k=U,be,B=1,Le=o("span",{class:"muted",role:"status"}),h=l("track"),xe=l(""),Ee=o("div",{class:"cursor","aria-hidden":"true"},xe),z=o("div"),ut=o("div",{class:"axis","aria-hidden":"true"},l("label","Time in UTC"),h),we=o("div",{class:"sheet"},ut,z,Ee),C=o("div",{class:"frame"},we);function Te(e){let t=(C.scrollLeft+(C.clientWidth-h.offsetLeft)/2)/h.offsetWidth;B=Math.min(dt,Math.max(1,e)),C.style.setProperty("--zoom",String(B)),C.scrollLeft=t*h.offsetWidth-(C.clientWidth-h.offsetLeft)/2}var mt=m("","Zoom in",()=>Te(B*2)),ft=m("","Zoom out",()=>Te(B/2)),X=o("section",{id:"timeline",...!P&&{hidden:""}},o("header",{},o("h2",{},"Timeline"),Le,ft,mt),C,pe());new ResizeObserver(()=>P&&h.replaceChildren(...me(h.offsetWidth))).observe(h);we.addEventListener("pointermove",({clientX:e})=>{let{left:t,width:n}=h.getBoundingClientRect(),r=Math.min(1,Math.max(0,(e-t)/n));Ee.style.left=`${h.offsetLeft+r*n}px`,xe.textContent=f(ue(r))});z.addEventListener("keydown",e=>{let t=e.target.closest("summary")?.parentElement,n={ArrowDown:t?.nextElementSibling,ArrowUp:t?.previousElementSibling}[e.key];n&&(e.preventDefault(),(n.querySelector("summary")??n).focus())});function pt(e){let t=l("",e.text," ",$(e.place,"Open the log"));return o("li",{},l("muted",J(e)),W(e),t)}function gt({name:e,workload:t,moments:n,logs:r}){let i=r.map(s=>$({file:s},g(s).split("/").slice(-2).join("/")));return o("div",{class:"history"},o("h3",{},e,t!==void 0&&t!==e&&l("muted",` of ${t}`)),o("ul",{},...n.map(pt)),i.length>0&&o("p",{class:"links"},l("muted","Logs:"),...i))}function ht(e){let[,t="",n="",r=e.name]=/^(\\S+ )([^/]*\\/)?(.*)$/.exec(e.name)??[],i=ge(e),s=o("span",{class:"label",title:`${e.name}\n${e.status}`},l("name",l("muted",t==="pod "?"":t,n),r),i!==void 0&&o("span",{class:"number",title:`Finding ${i+1}`},String(i+1)),l("status",e.status)),d=o("details",{class:"row"},o("summary",{},s,fe(e)));return d.addEventListener("toggle",()=>d.append(gt(e)),{once:!0}),d}function bt(e,{namespace:t,text:n}){return(!t||O(e.name)===t||e.name===`namespace ${t}`)&&L(n,e.name,e.workload,e.status,...e.moments.map(r=>r.text))}function ye(e){k=U.filter(n=>n.isMachine||bt(n,e)),be=R(z,k,lt,ht);let t=x(U.length,"row");Le.textContent=k.length<U.length?`${k.length} of ${t}`:`${t}, those with trouble first`}function Me(e){return P&&k.some(t=>he(e,t))}function Oe(e){let t=k.findIndex(r=>he(e,r));be(t);let n=z.children[t];n?.setAttribute("open",""),n?.querySelector("summary")?.focus(),X.scrollIntoView()}var Lt=2,xt=8,Et={done:["\\u2713","done"],failed:["\\u2715","failed"],unfinished:["\\u2026","did not finish"]},K=o("div",{class:"cards"}),Q=o("section",{id:"findings","aria-label":"Findings"},K);function wt({text:e,...t}){let n=`${g(t.file)}, line ${t.line}`,r=e!==void 0&&o("pre",{},e);return o("div",{class:"evidence"},$(t,n)??l("muted",n),r)}function Tt(e,t){let{title:n,object:r,remark:i,isPast:s,detail:d,quoted:c,evidence:u,fix:p,notes:w}=e,y=o("h2",{},l("number",String(a.cards.indexOf(e)+1)),n,r!==void 0&&o("code",{},r),i!==void 0&&l("remark",i)),b=w?.items.map(Fe=>o("li",{},...S(Fe)))??[],M=o("div",{class:"body"},c.length>0&&o("pre",{},c.join(`\n`)),...u.map(wt),p!==""&&o("p",{class:"fix"},o("strong",{},"Fix: "),...S(p)),b.length>0&&o("div",{},o("h3",{},w?.heading),o("ul",{},...b)),Me(e)&&m("link","Show on the timeline",()=>Oe(e))),Z=o("summary",{},y,o("p",{},...S(d)));return o("details",{class:s?"card past":"card",...t&&{open:""}},Z,M)}function Se({namespace:e,text:t}){let n=a.cards.filter(({title:i,object:s,detail:d,fix:c,quoted:u,evidence:p,notes:w,about:y})=>(!e||y.some(b=>O(b)===e))&&L(t,i,s,d,c,...u,...p.map(b=>b.text),...w?.items??[]));R(K,n,xt,i=>Tt(i,n.indexOf(i)<Lt));let r=a.cards.length-n.length;r>0&&K.append(o("p",{class:"muted"},`The filter hides ${r} of the findings.`))}function yt({name:e,outcome:t,place:n}){let[r,i]=Et[t],s=o("span",{class:"sign",role:"img","aria-label":i,title:i},r);return o("li",{class:t},s,$(n,e)??e)}function Re({name:e,steps:t}){return o("div",{class:"creation"},o("h3",{},e),o("ol",{},...t.map(yt)))}var Mt=40,ve=l("muted"),$e=o("div",{class:"files"}),Ot=`${x(a.logsLeftOut,"more log")} did not fit in this page, or could not be read.`,Ae=o("section",{id:"logs",...a.logs.length+a.logsLeftOut===0&&{hidden:""}},o("header",{},o("h2",{},"Logs"),ve),$e,a.logsLeftOut>0&&o("p",{class:"muted"},Ot));function St(e,t){return _(e).reduce((n,{lines:r})=>n+r.filter(i=>L(t,i)).length,0)}function Rt({file:e,lines:t,isWhole:n},r,i){let s=r>0?x(r,"matching line"):`${x(t,"line")}${n?"":", in part"}`,d=m("link",g(e),()=>N({file:e},r>0?i:""));return o("div",{},d,l("muted",s))}function Ce({namespace:e,text:t}){let n=a.logs.filter(({file:r})=>!e||r.includes(`/pods/${e}_`)).map(r=>({log:r,matches:t?St(r.file,t):0})).filter(({log:r,matches:i})=>i>0||L(t,r.file,g(r.file))).sort((r,i)=>r.log.file.split("/").length-i.log.file.split("/").length);R($e,n,Mt,({log:r,matches:i})=>Rt(r,i,t)),ve.textContent=`${n.length<a.logs.length?`${n.length} of `:""}${x(a.logs.length,"file")}`}var ke=[...new Set(a.rows.flatMap(({name:e})=>O(e)??[]))].sort(),ee=o("select",{"aria-label":"Namespace",...ke.length===0&&{hidden:""}},o("option",{value:""},"All namespaces"),...ke.map(e=>o("option",{},e))),q=o("input",{type:"search","aria-label":"Filter by text","aria-keyshortcuts":"/",placeholder:"Filter by text, in the logs too ( / )"});function te(){let e={namespace:ee.value,text:q.value.trim().toLowerCase()};ye(e),Se(e),Ce(e)}ee.addEventListener("input",te);q.addEventListener("input",te);document.addEventListener("keydown",e=>{e.key!=="/"||e.target instanceof HTMLInputElement||(e.preventDefault(),(E.open?E.querySelector("input"):q)?.focus())});var Ne=o("section",{id:"stages"},o("header",{},o("h2",{},"Stages")),...a.creations.map(Re));Q.hidden=a.cards.length===0;Ne.hidden=a.creations.length===0;var Ie=Object.entries({Findings:Q,Stages:Ne,Timeline:X,Logs:Ae}),vt=Ie.map(([e,{id:t,hidden:n}])=>!n&&o("a",{href:`#${t}`},e));document.title=`${a.title} \\xB7 kind-setup`;te();document.body.append(o("header",{class:"top"},o("strong",{},"kind-setup"),o("nav",{},...vt),ee,q),o("main",{},o("h1",{},a.title),o("p",{class:"muted"},...S(a.checked.join(" "))),...Ie.map(([,e])=>e)),o("footer",{class:"muted"},...a.facts.map(e=>l("",e))),E);})();\n';
var STYLE = ':root{color-scheme:light dark;--page: light-dark(#f7f8fa, #12151b);--paper: light-dark(#ffffff, #1a1e26);--shade: light-dark(#eef0f4, #252a35);--line: light-dark(#d9dde4, #343b49);--text: light-dark(#1c2230, #e3e7ee);--muted: light-dark(#5a6475, #9ca6b7);--blue: light-dark(#1d5bc7, #80b1ff);--green: light-dark(#237a49, #63c98d);--amber: light-dark(#a35f00, #f0b441);--red: light-dark(#c4262e, #ff8080);--mono: 12.5px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;scroll-padding-top:64px}*{box-sizing:border-box}[hidden]{display:none!important}body{margin:0;background:var(--page);color:var(--text);font:14px/1.5 system-ui,Segoe UI,Liberation Sans,sans-serif}h1,h2,h3,p,ul,ol,pre{margin:0}h1{font-size:24px}h2{font-size:16px}h3{font-size:13px}code,pre{font:var(--mono);overflow-wrap:anywhere}code{padding:1px 4px;border-radius:4px;background:var(--shade)}pre{padding:8px 12px;border-radius:6px;background:var(--shade);white-space:pre-wrap}button,input,select{padding:4px 10px;border:1px solid var(--line);border-radius:6px;background:var(--paper);color:inherit;font:inherit}::placeholder{color:var(--muted)}button,summary{cursor:pointer}a,.link{padding:0;border:0;background:none;color:var(--blue);text-align:left;text-decoration:none;overflow-wrap:anywhere;&:hover{text-decoration:underline}}:focus-visible{outline:2px solid var(--blue);outline-offset:1px}.muted{color:var(--muted)}.more{position:sticky;left:8px;justify-self:start;margin:8px}.number{flex:none;min-width:18px;padding:0 5px;border-radius:9px;background:var(--red);color:var(--paper);font-size:11px;font-weight:700;line-height:18px;text-align:center}.top,main,footer{padding-inline:max(16px,50% - 680px)}.top{position:sticky;top:0;z-index:5;display:flex;flex-wrap:wrap;gap:8px;align-items:center;padding-block:8px;border-bottom:1px solid var(--line);background:var(--paper);nav{display:flex;flex:1;gap:16px;margin-left:16px}input{width:280px}select{max-width:220px}}main{padding-top:20px}footer{display:grid;padding-block:24px;font-size:12px;overflow-wrap:anywhere}section{margin-top:20px;>header{display:flex;gap:8px;align-items:baseline;margin-bottom:8px;span{flex:1}}}.card,.creation,.frame,.files{border:1px solid var(--line);border-radius:8px;background:var(--paper)}.cards{display:grid;grid-template-columns:minmax(0,1fr);gap:8px}.card{overflow-wrap:anywhere;summary{position:relative;display:block;padding:10px 40px 10px 42px;border-radius:8px;&:after{content:"";position:absolute;top:16px;right:18px;padding:3px;border:solid var(--muted);border-width:0 2px 2px 0;rotate:45deg}}&[open] summary:after{rotate:225deg}h2{display:flex;flex-wrap:wrap;gap:2px 8px;align-items:center;margin-bottom:2px;font-size:15px}.number{position:absolute;top:12px;left:13px}&.past .number{background:var(--muted)}.remark{padding:0 8px;border:1px solid var(--line);border-radius:10px;color:var(--muted);font-size:12px;font-weight:400}.body{display:grid;gap:8px;padding:0 16px 12px 42px;>.link{justify-self:start}}.fix{padding-left:10px;border-left:3px solid var(--green)}ul{padding-left:18px}}.creation{margin-bottom:8px;padding:10px 14px;ol{display:flex;flex-wrap:wrap;gap:8px;margin-top:6px;padding:0}li{display:flex;gap:6px;padding:4px 12px;border:1px solid transparent;border-radius:16px;background:var(--shade)}.link{color:inherit}.done .sign{color:var(--green)}.failed,.unfinished{border-color:currentColor;color:var(--red);font-weight:600}.unfinished{color:var(--amber)}}.frame{--label: min(440px, 45cqw);container-type:inline-size;max-height:calc(100vh - 150px);overflow:auto;scroll-padding-top:28px;font-size:13px}.sheet{position:relative;width:calc(var(--label) + (100cqw - var(--label)) * var(--zoom, 1));overflow:clip}.axis,.row summary{display:flex;height:26px}.label{position:sticky;left:0;z-index:2;display:flex;flex:none;gap:6px;align-items:center;width:var(--label);padding:0 10px;border-right:1px solid var(--line);background:inherit;white-space:nowrap;.name,.status{overflow:hidden;text-overflow:ellipsis}.status{flex:none;max-width:45%;margin-left:auto;color:var(--muted);font-size:12px}}.track{position:relative;flex:1;margin:0 14px;>*{position:absolute;top:50%;translate:0 -50%}.sign{translate:-50% -50%;text-shadow:0 0 2px var(--paper),0 0 2px var(--paper),0 0 2px var(--paper)}.restart{translate:-100% -50%}.failure{translate:0 -50%}.warning,.repeats{top:78%}.outside{height:100%}}.axis{position:sticky;top:0;z-index:3;border-bottom:1px solid var(--line);background:var(--paper);color:var(--muted);font-size:12px}.tick{padding-left:4px;border-left:1px solid var(--line);line-height:26px}.cursor{position:absolute;inset-block:0;z-index:3;display:none;border-left:1px solid var(--blue);pointer-events:none;span{position:sticky;top:3px;display:block;padding:0 4px;border-radius:4px;background:var(--blue);color:var(--paper);font-size:12px;translate:-100% 0}}.sheet:has(.track:hover) .cursor{display:block}.row{border-bottom:1px solid var(--shade);summary{background:var(--paper);outline:0}summary:hover,&[open] summary{background:var(--shade)}summary:focus-visible .label{outline:2px solid var(--blue);outline-offset:-2px}}.bar{min-width:3px;height:10px;border-radius:3px;&.exists{height:2px;background:light-dark(#a9b1bf,#5d6779)}&.running{background:light-dark(#8fd0a9,#34805a)}&.completed,&.logging{background:light-dark(#a9c3ee,#43659c)}&.unready{background:repeating-linear-gradient(135deg,light-dark(#f3c56b,#a87a1e) 0 4px,light-dark(#fbe7bd,#6b4f17) 4px 7px)}&.failed{background:light-dark(#f0a0a0,#a5454b)}}.outside{background:light-dark(#1c22300d,#00000038)}.curve{width:100%;height:20px;background:light-dark(#b9c6dc,#3f4d68)}.repeats{border-top:2px dotted var(--amber)}.sign{font-weight:700;text-align:center;&.failure{z-index:1;color:var(--red)}&.warning{color:var(--amber);font-size:11px}&.restart{color:var(--blue)}&.gone{color:var(--muted)}}.history{position:sticky;left:0;display:grid;gap:4px;width:100cqw;padding:8px 16px 10px;overflow-wrap:anywhere;ul{padding:0}li{display:grid;grid-template-columns:124px 20px minmax(0,1fr);align-items:baseline;font-variant-numeric:tabular-nums}}.links,.legend{display:flex;flex-wrap:wrap;gap:2px 14px}.legend{margin-top:6px;color:var(--muted);font-size:12px;>span{display:flex;gap:5px;align-items:center}.bar,.outside{width:18px}.outside{height:14px;border:1px solid var(--line)}}.files{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,520px),1fr));gap:2px 32px;padding:10px 14px;font-size:13px;>div{display:flex;gap:12px;align-items:baseline;justify-content:space-between}span{white-space:nowrap}}dialog{width:min(1400px,96vw);max-width:none;height:90vh;padding:0;border:1px solid var(--line);border-radius:10px;background:var(--paper);color:inherit;&[open]{display:flex;flex-direction:column}&::backdrop{background:#0009}header{display:flex;flex-wrap:wrap;gap:8px;align-items:center;padding:10px 14px;border-bottom:1px solid var(--line);overflow-wrap:anywhere;div{flex:1 1 300px}p{font-size:12px}}}.lines{flex:1;overflow:auto;overscroll-behavior:contain;outline-offset:-2px;font:var(--mono)}.line{display:flex;padding-right:12px;white-space:pre-wrap;overflow-wrap:anywhere;&:before{content:attr(data-line);flex:none;width:64px;padding-right:14px;box-sizing:border-box;color:var(--muted);text-align:right}&.error{color:var(--red)}&[aria-current]{background:light-dark(#fff3c9,#3d3515);box-shadow:inset 3px 0 var(--amber)}}.gap{padding:6px 64px;background:var(--shade);color:var(--muted)}\n';

// src/bundle/page/html.ts
var DOCTYPE = "<!doctype html>";
function embedded(data) {
  return JSON.stringify(data, null, 1).replace(/\n +/g, "\n").replaceAll("<", "\\u003c");
}
function hashOf(source) {
  return `'sha256-${(0, import_node_crypto.createHash)("sha256").update(source).digest("base64")}'`;
}
function htmlOf(data, logs) {
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(SCRIPT)}`,
    `style-src ${hashOf(STYLE)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'"
  ];
  const parts = [
    `${DOCTYPE}
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>kind-setup</title>
<style>${STYLE}</style>
<body>
<noscript>This page needs JavaScript. <code>kind-setup diagnose</code> prints the same findings.</noscript>
<script type="application/json" id="data">${embedded(data)}</script>
`,
    ...logs.flatMap((json) => ['<script type="application/json" class="log">', json, "</script>\n"]),
    `<script>${SCRIPT}</script>
`
  ];
  return Buffer.concat(parts.map((part) => typeof part === "string" ? Buffer.from(part) : part));
}

// src/bundle/page/cards.ts
function cardOfFinding(finding) {
  const { object, detail, fix, lastLines, until, affected = [], evidence = [] } = finding;
  const [ours = "", ...said] = detail.split("\n");
  const quoted = [...said, ...lastLines];
  return {
    title: titleOf(finding),
    object,
    remark: pastnessOf(finding),
    isPast: until !== void 0,
    detail: ours,
    quoted,
    evidence: evidence.map((line) => quoted.length > 0 ? { file: line.file, line: line.line } : line),
    fix,
    notes: { heading: "Also affected", items: affected },
    about: [object, ...affected].map((line) => line.replace(/(?: \(|: ).*/s, ""))
  };
}
function cardOfDiagnosis(diagnosis) {
  const { cause, confidence, title, detail, fix, evidence, suspects, config } = diagnosis;
  const sentences = [detail, whatFailed(diagnosis), config && `It comes from ${configPlace(config)}.`];
  return {
    title,
    object: cause,
    remark: confidence === "likely" && cause !== "unknown" ? "likely, not certain" : void 0,
    detail: sentences.filter(Boolean).join(" "),
    quoted: [],
    evidence,
    fix,
    notes: { heading: "Also suspect", items: suspects },
    about: []
  };
}

// src/bundle/page/excerpt.ts
var MAX_SHOWN_LENGTH = 4e3;
var COST_OF_A_LINE = 40;
var LINES_AROUND_CITED = 20;
var MARGIN_LINES = 120;
function costOf(line = "") {
  return Math.min(line.length, MAX_SHOWN_LENGTH) + COST_OF_A_LINE;
}
function around(lines, reach) {
  return new Set(lines.flatMap((line) => Array.from({ length: 2 * reach + 1 }, (_, step) => line - reach + step)));
}
function stretchesOf(numbered) {
  const stretches = [];
  for (const [number, line] of numbered) {
    const last = stretches.at(-1);
    if (last && last.first + last.lines.length === number) last.lines.push(line);
    else stretches.push({ first: number, lines: [line] });
  }
  return stretches;
}
function fitToShow(lines, { redact, isDone }) {
  const redacted = isDone ? lines : redact(withSplitLinesJoined(lines.join("\n"))).split("\n");
  const plain = redacted.map((line) => printable(line.replace(/\r$/, "")).replaceAll("\n", " "));
  const safe = plain.some((line, index) => line !== redacted[index]) ? redact(plain.join("\n")).split("\n") : plain;
  return safe.map((line) => line.length > MAX_SHOWN_LENGTH ? `${line.slice(0, MAX_SHOWN_LENGTH)} [\u2026]` : line);
}
var Excerpt = class {
  constructor(allowance, cited, redaction) {
    this.allowance = allowance;
    this.cited = cited;
    this.redaction = redaction;
    this.margin = redaction.isDone ? 0 : MARGIN_LINES;
    this.nearCited = around(cited, LINES_AROUND_CITED + this.margin);
  }
  allowance;
  cited;
  redaction;
  count = 0;
  held = /* @__PURE__ */ new Map();
  margin;
  nearCited;
  lastOfHead = 0;
  firstOfTail = 1;
  cost = 0;
  read(line) {
    this.held.set(++this.count, line);
    this.cost += costOf(line);
    if (this.firstOfTail === this.count && this.cost <= this.allowance / 4) this.lastOfHead = this.firstOfTail++;
    while (this.cost > this.allowance && this.firstOfTail < this.count) {
      this.cost -= costOf(this.held.get(this.firstOfTail));
      const passed = this.firstOfTail++ - this.margin;
      if (passed > this.lastOfHead + this.margin && !this.nearCited.has(passed)) this.held.delete(passed);
    }
  }
  stretches() {
    const cited = around(this.cited, LINES_AROUND_CITED);
    const numbered = stretchesOf(this.held).flatMap(
      ({ first, lines }) => fitToShow(lines, this.redaction).map((line, index) => [first + index, line])
    );
    return stretchesOf(numbered.filter(([at]) => at <= this.lastOfHead || at >= this.firstOfTail || cited.has(at)));
  }
};

// src/bundle/page/steps.ts
var KINDS_STEPS = [
  "Ensuring node image",
  "Preparing nodes",
  "Configuring the external load balancer",
  "Writing configuration",
  "Creating kubeadm config",
  "Starting control-plane",
  "Installing CNI",
  "Installing StorageClass",
  "Joining more control-plane nodes",
  "Joining worker nodes",
  "Waiting(?= \u2264)"
];
var STEP = new RegExp(`([\u2022\u2713\u2717]) (${KINDS_STEPS.join("|")})`);
var OUTCOMES = { "\u2713": "done", "\u2717": "failed" };
var WAITING = "Waiting until ready";
var MAX_CREATIONS = 5;
var StepReader = class {
  /** `job` is the one that matters, if the log holds several. */
  constructor(file, job) {
    this.file = file;
    this.job = job;
  }
  file;
  job;
  creations = [];
  read(text, line) {
    if (this.job !== void 0 && (jobOfLine(text) ?? this.job) !== this.job) return;
    const [, sign = "", name] = STEP.exec(text) ?? [];
    const last = this.creations.at(-1)?.at(-1);
    if (name) this.note(name === "Waiting" ? WAITING : name, OUTCOMES[sign] ?? "unfinished", line);
    else if (text.includes("kind-setup: stage: ready")) this.note(WAITING, "unfinished", line);
    else if (/kind-setup: attempt ended: |ERROR: failed to create cluster/.test(text) && last?.outcome === "unfinished")
      this.note(last.name, "failed", line);
    else if (last && text.includes('Creating cluster "')) {
      if (this.creations.push([]) > MAX_CREATIONS) this.creations.shift();
    }
  }
  note(name, outcome, line) {
    const steps = this.creations[Math.max(0, this.creations.length - 1)] ??= [];
    const known = steps.findIndex((step) => step.name === name);
    steps[known < 0 ? steps.length : known] = { name, outcome, place: { file: this.file, line } };
  }
};

// src/bundle/page/logs.ts
var MAX_LOG_BYTES = 10 * 1024 * 1024;
var MAX_CHARACTERS_OF_A_LOG = 1024 * 1024;
var MAX_LOGS = 2e3;
var MAX_CITED_IN_A_LOG = 50;
var LINES_SEARCHED_FOR_A_TIME = 10;
var NO_LOG = /^(?:cluster|files|resources)\/|\.(?:json|html)$/;
var POD_LOG = /^([^/]+)\/pods\/([^/_]+)_([^/_]+)_([^/]+)\/([^/]+)\/(\d+)\.log(?:\.[\d-]+)?$/;
var KINDS_OUTPUT = /^(?:attempts\/\d+\/)?[^/]+$/;
function podLogOf(file) {
  const [, node, namespace, name, uid = "", container = "", run] = POD_LOG.exec(file) ?? [];
  return node ? { node, pod: `pod ${namespace}/${name}`, uid, container, run: Number(run) } : void 0;
}
function logsAmong(entries, cited) {
  const nodesWithPods = new Set(entries.map(({ path }) => podLogOf(path)?.node));
  return entries.filter((entry) => {
    const { path } = entry;
    if (NO_LOG.test(path)) return false;
    if (cited.has(path) || entries.length === 1) return true;
    const isCopy = nodesWithPods.has(/^([^/]+)\/containers\//.exec(path)?.[1] ?? "");
    return isKnownByName(path) && (isText(entry) || POD_LOG.test(path)) && !isCopy;
  });
}
async function readLog(entry, allowance, cited, redaction, job) {
  const file = redaction.isDone ? entry.path : redaction.redact(entry.path);
  const excerpt = new Excerpt(allowance, cited, redaction);
  const steps = KINDS_OUTPUT.test(file) ? new StepReader(file, job) : void 0;
  await readLines(entry, (line, index) => {
    excerpt.read(line);
    steps?.read(line, index + 1);
  });
  const stretches = excerpt.stretches();
  const all = stretches.flatMap(({ lines }) => lines);
  const startOf = (line = "") => structuredClone(line.slice(0, 100));
  const lineAt = (number) => stretches.map(({ first, lines }) => lines[number - first]).find(Boolean);
  return {
    file,
    lines: excerpt.count,
    isWhole: all.length === excerpt.count,
    json: Buffer.from(embedded(stretches)),
    ends: [...all.slice(0, LINES_SEARCHED_FOR_A_TIME), ...all.slice(-LINES_SEARCHED_FOR_A_TIME)].map(startOf),
    cited: new Map(cited.map((number) => [number, startOf(lineAt(number))])),
    creations: steps?.creations ?? []
  };
}
async function keepLogs(entries, { cited: places, troubled, job }, redaction) {
  const cited = /* @__PURE__ */ new Map();
  for (const { file, line } of places) {
    const lines = cited.get(file) ?? [];
    if (line !== void 0 && lines.length < MAX_CITED_IN_A_LOG) cited.set(file, [...lines, line]);
  }
  const weightOf = (path) => {
    const pod = podLogOf(path)?.pod;
    if (pod === void 0) return path.startsWith("attempts/") && !cited.has(path) ? 10 : 50;
    return cited.has(path) ? 20 : troubled.has(pod) || pod.startsWith("pod kube-system/") ? 10 : 1;
  };
  const all = logsAmong(entries, cited).map((entry) => ({ entry, weight: weightOf(entry.path), isCited: Number(cited.has(entry.path)) })).sort((a, b) => b.isCited - a.isCited || b.weight - a.weight);
  const chosen = all.slice(0, MAX_LOGS);
  const logs = [];
  let room = MAX_LOG_BYTES;
  let weights = chosen.reduce((sum, { weight }) => sum + weight, 0);
  for (const { entry, weight } of chosen) {
    const allowance = Math.min(MAX_CHARACTERS_OF_A_LOG, room * weight / weights);
    weights -= weight;
    try {
      const log = await readLog(entry, allowance, cited.get(entry.path) ?? [], redaction, job);
      if (log.json.length > room) continue;
      room -= log.json.length;
      logs.push(log);
    } catch (error) {
      if (!isDenied(error)) throw error;
    }
  }
  return { logs: logs.sort((a, b) => a.file < b.file ? -1 : 1), leftOut: all.length - logs.length };
}

// src/bundle/page/times.ts
var FULL = /^(?:[^\t]{1,200}\t[^\t]{0,200}\t)?(\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d))/;
var JOURNAL = /^([A-Z][a-z]{2}) ([ \d]?\d) (\d\d:\d\d:\d\d(?:\.\d+)?) /;
var KLOG = /^[IWEF](\d\d)(\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?) /;
var MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
var DAY_MS = 864e5;
function timeOf(text) {
  const time = Date.parse(text ?? "");
  return time > DAY_MS ? time : void 0;
}
function fullTimeOfLine(line) {
  return timeOf(FULL.exec(line)?.[1]);
}
function timeOfLine(line, near) {
  const [, month, day, clock] = JOURNAL.exec(line) ?? KLOG.exec(line) ?? [];
  if (month === void 0) return fullTimeOfLine(line);
  const index = /\d/.test(month) ? Number(month) - 1 : MONTHS.indexOf(month) / 3;
  const ofDay = Date.parse(`1970-01-01T${clock}Z`);
  const year = new Date(near).getUTCFullYear();
  return [year - 1, year, year + 1].map((candidate) => Date.UTC(candidate, index, Number(day)) + ofDay).find((time) => index >= 0 && Math.abs(time - near) <= 183 * DAY_MS);
}

// src/bundle/page/pod-row.ts
function bar(from, to, tone) {
  return from === void 0 || to === void 0 ? [] : [{ from, to: Math.max(from, to), tone }];
}
function statusOf({ containers, phase, reason, ready, goneAt, deletion }) {
  const waiting = containers.find((container) => container.waiting?.reason)?.waiting?.reason;
  const restarts = containers.reduce((sum, container) => sum + container.restarts, 0);
  const state = reason || waiting || (phase === "Running" && !ready ? "Not ready" : phase);
  const parts = [goneAt ? "Gone" : deletion && "Terminating", state, restarts > 0 && `\u21BB ${restarts}`];
  return parts.filter(Boolean).join(" \xB7 ");
}
function endOf(name, run, at, place) {
  const { exitCode, reason, message, stopped, log } = run;
  const how = stopped ? "was stopped with its pod" : `exited with code ${exitCode}${reason ? ` (${reason})` : ""}`;
  const why = hasFailed(run) && (log?.explanation?.text ?? (message || log?.lastLines.at(-1)));
  const line = log?.file === place?.file ? log?.explanation?.line : void 0;
  return {
    at,
    tone: hasFailed(run) ? "failure" : "note",
    text: `${name} ${how}${why ? `: ${why}` : ""}`,
    place: place && { ...place, line }
  };
}
function lifeOfRun(pod, container, run, log, end) {
  const { name, ready, role, runs } = container;
  const place = log && { file: log.file };
  const from = timeOf(run.startedAt) ?? log?.from;
  const text = run.number > 0 ? `${name} started again (restart ${run.number})` : `${name} started`;
  const start = {
    at: from,
    tone: run.number > 0 ? "restart" : "note",
    text,
    place: place && { ...place, line: 1 }
  };
  const logged = [...run.log?.denials ?? [], ...run.log?.errors ?? []].map(
    ({ at, lastAt, text: text2, line, count }) => ({
      at: timeOf(at),
      until: timeOf(lastAt),
      tone: run.log?.denials?.some((denial) => denial.line === line) ? "warning" : "note",
      text: `${name} logged${count > 1 ? ` ${count} times` : ""}: ${text2}`,
      place: place && { ...place, ...run.log?.file === place.file ? { line } : { at: timeOf(at) } }
    })
  );
  if (run.exitCode !== void 0) {
    const to2 = timeOf(run.finishedAt) ?? log?.to ?? from;
    const tone = hasFailed(run) ? "failed" : run.stopped ? "running" : "completed";
    const moments = [...from === void 0 ? [] : [start], ...logged, endOf(name, run, to2, place)];
    return { bars: bar(from, to2, tone), moments };
  }
  const to = run === runs.at(-1) ? end : log?.to ?? from;
  const since = timeOf(pod.conditions.find(({ type }) => type === "Ready")?.since) ?? 0;
  const isUnready = !ready && run === runs.at(-1) && from !== void 0 && (role === "main" || !pod.goneAt);
  const unready = isUnready ? bar(Math.max(from, since), to, "unready") : [];
  return { bars: [...bar(from, to, "running"), ...unready], moments: [start, ...logged] };
}
function podRow(pod, logs, collectedAt) {
  const end = timeOf(pod.goneAt) ?? collectedAt;
  const created = timeOf(pod.createdAt);
  const lives = pod.containers.flatMap(
    (container) => container.runs.map((run) => {
      const log = logs.find((one) => one.container === container.name && one.run === run.number);
      return lifeOfRun(pod, container, run, log, end);
    })
  );
  const waiting = pod.containers.flatMap(({ name, waiting: waiting2 }) => {
    const why = [waiting2?.reason, waiting2?.message].filter(Boolean).join(": ");
    return why ? [{ at: end, tone: "note", text: `${name} is waiting: ${why}` }] : [];
  });
  return {
    name: nameOf(pod),
    workload: pod.workload,
    status: statusOf(pod),
    bars: [...bar(created, end, "exists"), ...lives.flatMap(({ bars }) => bars)],
    moments: [
      { at: created, tone: "note", text: pod.node ? `Created, for node ${pod.node}` : "Created" },
      ...lives.flatMap(({ moments }) => moments),
      ...waiting
    ],
    logs: logs.map(({ file }) => file)
  };
}

// src/bundle/page/runner-rows.ts
function used(free, total) {
  return free === void 0 || !total ? void 0 : 1 - free / total;
}
function gaugeRow(name, samples, shareOf, describe) {
  const points = samples.flatMap((sample) => {
    const [at, share] = [timeOf(sample.at), shareOf(sample)];
    return at === void 0 || share === void 0 ? [] : { at, share, sample };
  });
  if (points.length < 2) return [];
  const worst = points.reduce((one, other) => other.share > one.share ? other : one);
  const status = describe(worst.sample);
  const scale = Math.max(1, worst.share);
  const curve = points.map(({ at, share }) => [at, Number((share / scale).toFixed(3))]);
  const moments = [{ at: worst.at, tone: "note", text: `At its worst: ${status}` }];
  return [{ name: `runner ${name}`, isMachine: true, status, bars: [], moments, logs: [], curve }];
}
function runnerRows({ samples, cpus = 1 }) {
  const free = (bytes = 0) => `${(bytes / 2 ** 30).toFixed(1)} GiB stayed free`;
  return [
    ...gaugeRow(
      "load",
      samples,
      ({ load }) => load === void 0 ? void 0 : load / cpus,
      ({ load = 0 }) => `Up to ${load.toFixed(1)}`
    ),
    ...gaugeRow(
      "memory",
      samples,
      ({ memoryFree, memoryTotal }) => used(memoryFree, memoryTotal),
      ({ memoryFree }) => free(memoryFree)
    ),
    ...gaugeRow(
      "disk",
      samples,
      ({ diskFree, diskTotal }) => used(diskFree, diskTotal),
      ({ diskFree }) => free(diskFree)
    )
  ];
}

// src/bundle/page/rows.ts
var NODE_LOG = /^([^/]+)\/(?:serial|journal|kubelet|containerd)\.log$/;
var NODE_TROUBLE = /^Node(?:NotReady|HasDiskPressure|HasInsufficient)/;
function timed({ file, ends }, near) {
  const times = ends.flatMap((line) => timeOfLine(line, near) ?? []);
  return times.length > 0 ? { file, from: Math.min(...times), to: Math.max(...times) } : { file };
}
function objectRow(object, collectedAt) {
  const { createdAt, goneAt, deletion, phase, conditions, owner, namespace } = object;
  const [created, end] = [timeOf(createdAt), timeOf(goneAt) ?? collectedAt];
  const status = goneAt ? "Gone" : deletion ? "Terminating" : phase ?? "";
  const moments = conditions.map(({ type, status: status2, message, reason, since }) => {
    const why = message || reason;
    return { at: timeOf(since), tone: "note", text: `${type}=${status2}${why ? `: ${why}` : ""}` };
  });
  if (created) moments.unshift({ at: created, tone: "note", text: "Created" });
  const workload = owner && objectName(owner.kind, namespace, owner.name);
  return { name: nameOf(object), workload, status, bars: bar(created, end, "exists"), moments, logs: [] };
}
function nodeRow(node, collectedAt) {
  const row = objectRow(node, collectedAt);
  const ready = node.conditions.find(({ type }) => type === "Ready");
  const bad = node.conditions.filter(({ type, status: status2 }) => type === "Ready" !== (status2 === "True"));
  const bars = [
    ...ready ? bar(timeOf(node.createdAt), collectedAt, "running") : row.bars,
    ...bad.flatMap(({ since }) => bar(timeOf(since), collectedAt, "unready"))
  ];
  const status = ready?.status === "True" ? bad[0]?.type ?? "Ready" : "Not ready";
  return { ...row, isMachine: true, status, bars };
}
function deletionOf({ deletion, goneAt }) {
  const moments = [];
  if (deletion) moments.push({ at: timeOf(deletion.since), tone: goneAt ? "note" : "gone", text: "Deletion began" });
  if (goneAt) moments.push({ at: timeOf(goneAt), tone: "gone", text: "Gone" });
  return moments;
}
var Rows = class {
  all = [];
  byKey = /* @__PURE__ */ new Map();
  /** By its name, the last of that name is found. */
  add(row, uid) {
    this.all.push(row);
    this.byKey.set(row.name, row);
    if (uid) this.byKey.set(uid, row);
    return row;
  }
  find(key) {
    return this.byKey.get(key);
  }
  named(name) {
    const isMachine = name.startsWith("node ");
    return this.find(name) ?? this.add({ name, isMachine, status: "", bars: [], moments: [], logs: [] });
  }
};
function logsByPod({ pods }, logs) {
  const uids = new Set(pods.map(({ uid }) => uid));
  const byPod = /* @__PURE__ */ new Map();
  for (const log of logs) {
    const place = podLogOf(log.file);
    if (!place) continue;
    const key = uids.has(place.uid) ? place.uid : place.pod;
    byPod.set(key, [...byPod.get(key) ?? [], { ...log, ...place }]);
  }
  return byPod;
}
function addObjects(rows, state, events, cards, logs) {
  const collectedAt = timeOf(state.collectedAt);
  const workloads = new Set(state.pods.map(({ workload }) => workload));
  const faulty = cards.map(({ about }) => about[0] ?? "").filter((name) => !workloads.has(name));
  const mentioned = /* @__PURE__ */ new Set([...events.map(({ object }) => object), ...faulty]);
  const add = (object, row) => rows.add({ ...row, moments: [...row.moments, ...deletionOf(object)] }, object.uid);
  for (const object of state.objects) {
    if (object.kind === "Node" && object.group === "") add(object, nodeRow(object, collectedAt));
    else if (mentioned.has(nameOf(object))) add(object, objectRow(object, collectedAt));
  }
  const byPod = logsByPod(state, logs);
  for (const pod of state.pods) add(pod, podRow(pod, byPod.get(pod.uid) ?? byPod.get(nameOf(pod)) ?? [], collectedAt));
}
function logAbout(event, row, node) {
  const own = row.logs.findLast((file) => podLogOf(file)?.container === event.container);
  return own ?? (node ? `${node}/kubelet.log` : void 0);
}
function addState(rows, state, cards, logs) {
  const events = state.events.filter(({ type, reason }) => type === "Warning" || NODE_TROUBLE.test(reason));
  for (const row of runnerRows(state.runner)) rows.add(row);
  addObjects(rows, state, events, cards, logs);
  const nodes = new Map(state.pods.map(({ uid, node }) => [uid, node]));
  for (const event of events) {
    const { uid, object, reason, message, count, firstSeen, lastSeen } = event;
    const row = rows.find(uid) ?? rows.named(object);
    const file = logAbout(event, row, row.isMachine ? object.slice("node ".length) : nodes.get(uid));
    const until = timeOf(lastSeen);
    const text = `${reason}${count > 1 ? ` (${count} times)` : ""}: ${message}`;
    const place = file === void 0 ? void 0 : { file, at: until, naming: object.split("/")[1] };
    row.moments.push({ at: timeOf(firstSeen) ?? until, until, tone: "warning", text, place });
  }
  for (const { node, component, at, lastAt, count, text, file, line } of state.sightings) {
    const said = `${component} logged${count > 1 ? ` ${count} times` : ""}: ${text}`;
    const moment = { at: timeOf(at), until: timeOf(lastAt), tone: "warning", text: said, place: { file, line } };
    rows.named(`node ${node}`).moments.push(moment);
  }
  for (const { name, status } of state.containers.filter(({ status: status2 }) => status2 !== "running")) {
    const row = rows.named(`node ${name}`);
    row.status = `Container ${status}`;
    row.moments.push({ at: timeOf(state.collectedAt), tone: "failure", text: `By now its container was ${status}` });
  }
}
function addLogs(rows, logs) {
  const claimed = new Set(rows.all.flatMap((row) => row.logs));
  for (const { file, from, to } of logs.filter(({ file: file2 }) => !claimed.has(file2))) {
    const [pod, node] = [podLogOf(file), NODE_LOG.exec(file)?.[1]];
    if (!pod && !node) continue;
    const row = rows.named(pod?.pod ?? `node ${node}`);
    row.logs.push(file);
    if (row.bars.every(({ tone }) => tone === "logging")) row.bars.push(...bar(from, to, "logging"));
    if (!pod || from === void 0) continue;
    const text = `${pod.container} began to log${pod.run > 0 ? ` after restart ${pod.run}` : ""}`;
    row.moments.push({ at: from, tone: pod.run > 0 ? "restart" : "note", text, place: { file, line: 1 } });
  }
}
function addEvidence(rows, card, logs, near) {
  for (const { file, line = 0, text = "" } of card.evidence) {
    const at = timeOfLine(logs.find((log) => log.file === file)?.cited.get(line) ?? "", near);
    const row = rows.all.find((one) => one.logs.includes(file));
    if (!row) continue;
    row.moments.push({ at, tone: "failure", text, place: { file, line } });
    card.about.push(row.name);
  }
}
function rowsOf(state, cards, logs, near) {
  const rows = new Rows();
  const timedLogs = logs.map((log) => timed(log, near));
  if (state) addState(rows, state, cards, timedLogs);
  addLogs(rows, timedLogs);
  if (!state && cards[0]) addEvidence(rows, cards[0], logs, near);
  for (const { moments } of rows.all) moments.sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
  return rows.all;
}

// src/bundle/page/page.ts
var TITLES = {
  recovered: "The cluster needed more than one attempt",
  interrupted: "Stopped before the cluster was ready"
};
function verdictOf({ subject, manifest }) {
  if ("state" in subject) {
    const { headline, checked, findings } = subject;
    return { title: headline.replace(/\.$/, ""), checked, cards: findings.map(cardOfFinding) };
  }
  const { diagnosis } = subject;
  if (diagnosis.cause === "none") return { title: diagnosis.title, checked: [diagnosis.detail], cards: [] };
  const title = TITLES[manifest?.outcome ?? ""] ?? "The cluster did not come up";
  return { title, checked: [], cards: [cardOfDiagnosis(diagnosis)] };
}
function interestIn(state, cards) {
  const { pods = [], sightings = [] } = state ?? {};
  const explanations = pods.flatMap(({ containers }) => containers.flatMap(({ runs }) => runs)).flatMap(({ log }) => log?.file && log.explanation ? { file: log.file, line: log.explanation.line } : []);
  return {
    cited: [...cards.flatMap(({ evidence }) => evidence), ...sightings, ...explanations],
    troubled: new Set(pods.filter(isTroubled).map(nameOf))
  };
}
function creationsIn(logs, { manifest }, { stage }) {
  const hasPassed = manifest?.outcome === "recovered" || stage === "addons";
  const settled = (step) => hasPassed && step.outcome === "unfinished" ? { ...step, outcome: "done" } : step;
  const attempts = Array.isArray(manifest?.attempts) ? manifest.attempts : [];
  return logs.flatMap(
    ({ file, creations }) => creations.map((steps) => {
      const number = Number(/^attempts\/(\d+)\//.exec(file)?.[1] ?? attempts.length);
      const attempt = attempts.find((one) => one.number === number);
      const outcome = attempt?.cause ? `${attempt.cause} after` : "worked in";
      const name = attempt ? `Attempt ${number}: ${outcome} ${duration(attempt.durationMs)}` : file;
      return { name, steps: steps.map(settled) };
    })
  );
}
async function renderPage(contents, entries, redaction) {
  const { subject, facts, manifest, job } = contents;
  const state = "state" in subject ? subject.state : void 0;
  const verdict = verdictOf(contents);
  const { logs, leftOut } = await keepLogs(entries, { ...interestIn(state, verdict.cards), job }, redaction);
  const written = timeOf(state?.collectedAt ?? manifest?.createdAt);
  const logged = logs.flatMap(({ ends }) => ends.flatMap((line) => fullTimeOfLine(line) ?? []));
  const near = written ?? logged[0] ?? Date.now();
  const data = {
    ...verdict,
    facts: [
      ...job ? [`Job: ${job}`] : [],
      ...factItems(facts).map((item) => item.replace(/\*\*|`/g, "")),
      ...written ? [`Written: ${new Date(written).toISOString().slice(0, 19).replace("T", " ")} UTC`] : []
    ],
    creations: "diagnosis" in subject ? creationsIn(logs, contents, subject.diagnosis) : [],
    rows: rowsOf(state, verdict.cards, logs, near),
    job: { from: timeOf(state?.startedAt), to: timeOf(state?.endedAt) },
    near,
    logs: logs.map(({ file, lines, isWhole }) => ({ file, lines, isWhole })),
    logsLeftOut: leftOut
  };
  return htmlOf(
    data,
    logs.map(({ json }) => json)
  );
}

export {
  DOCTYPE,
  renderPage
};
