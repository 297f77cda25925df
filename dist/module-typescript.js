import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
import * as __WEBPACK_EXTERNAL_MODULE__jiti_lib_jiti_static_mjs_35b19494__ from "./jiti/lib/jiti-static.mjs";
/******/ // The require scope
/******/ var __nccwpck_require__ = {};
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  v: () => (/* binding */ importTypeScript)
});

;// CONCATENATED MODULE: external "node:async_hooks"
const external_node_async_hooks_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");
;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");
;// CONCATENATED MODULE: ./node_modules/resolve-pkg-maps/dist/index.mjs
const A=r=>r!==null&&typeof r=="object",a=(r,t)=>Object.assign(new Error(`[${r}]: ${t}`),{code:r}),_="ERR_INVALID_PACKAGE_CONFIG",E="ERR_INVALID_PACKAGE_TARGET",I="ERR_PACKAGE_PATH_NOT_EXPORTED",P="ERR_PACKAGE_IMPORT_NOT_DEFINED",R=/^\d+$/,O=/^(\.{1,2}|node_modules)$/i,w=/\/|\\/;var h=(r=>(r.Export="exports",r.Import="imports",r))(h||{});const f=(r,t,e,o,c)=>{if(t==null)return[];if(typeof t=="string"){const[n,...i]=t.split(w);if(n===".."||i.some(l=>O.test(l)))throw a(E,`Invalid "${r}" target "${t}" defined in the package config`);return[c?t.replace(/\*/g,c):t]}if(Array.isArray(t))return t.flatMap(n=>f(r,n,e,o,c));if(A(t)){for(const n of Object.keys(t)){if(R.test(n))throw a(_,"Cannot contain numeric property keys");if(n==="default"||o.includes(n))return f(r,t[n],e,o,c)}return[]}throw a(E,`Invalid "${r}" target "${t}"`)},s="*",m=(r,t)=>{const e=r.indexOf(s),o=t.indexOf(s);return e===o?t.length>r.length:o>e};function d(r,t){if(!t.includes(s)&&r.hasOwnProperty(t))return[t];let e,o;for(const c of Object.keys(r))if(c.includes(s)){const[n,i,l]=c.split(s);if(l===void 0&&t.startsWith(n)&&t.endsWith(i)){const g=t.slice(n.length,-i.length||void 0);g&&(!e||m(e,c))&&(e=c,o=g)}}return[e,o]}const p=r=>Object.keys(r).reduce((t,e)=>{const o=e===""||e[0]!==".";if(t===void 0||t===o)return o;throw a(_,'"exports" cannot contain some keys starting with "." and some not')},void 0),u=/^\w+:/,v=(r,t,e)=>{if(!r)throw new Error('"exports" is required');t=t===""?".":`./${t}`,(typeof r=="string"||Array.isArray(r)||A(r)&&p(r))&&(r={".":r});const[o,c]=d(r,t),n=f(h.Export,r[o],t,e,c);if(n.length===0)throw a(I,t==="."?'No "exports" main defined':`Package subpath '${t}' is not defined by "exports"`);for(const i of n)if(!i.startsWith("./")&&!u.test(i))throw a(E,`Invalid "exports" target "${i}" defined in the package config`);return n},T=(r,t,e)=>{if(!r)throw new Error('"imports" is required');const[o,c]=d(r,t),n=f(h.Import,r[o],t,e,c);if(n.length===0)throw a(P,`Package import specifier "${t}" is not defined in package`);return n};

;// CONCATENATED MODULE: external "fs"
const external_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");
;// CONCATENATED MODULE: external "os"
const external_os_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");
;// CONCATENATED MODULE: external "path"
const external_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");
;// CONCATENATED MODULE: ./node_modules/get-tsconfig/dist/index.mjs
var Ue=Object.defineProperty;var r=(e,t)=>Ue(e,"name",{value:t,configurable:!0});function dist_I(e){return e.startsWith("\\\\?\\")?e:e.replace(/\\/g,"/")}r(dist_I,"slash");const Z=r(e=>{const t=external_node_fs_namespaceObject[e];return(l,...n)=>{const s=`${e}:${n.join(":")}`;let o=l==null?void 0:l.get(s);return o===void 0&&(o=Reflect.apply(t,external_node_fs_namespaceObject,n),l==null||l.set(s,o)),o}},"cacheFs"),B=Z("existsSync"),Je=Z("readFileSync"),H=Z("statSync"),Ve=Z("realpathSync"),ze=r((...[e,t])=>{const l=Ve(e,t);if(typeof l!="string")throw new TypeError(`Unexpected resolved path type for ${l} in ${t}`);return l},"realpath"),C=r((e,t,l)=>{for(;;){const n=external_node_path_namespaceObject.posix.join(e,t);if(B(l,n))return n;const s=external_node_path_namespaceObject.dirname(e);if(s===e)return;e=s}},"findUp"),Ge=/^\.{1,2}(\/.*)?$/,ke=r(e=>{const t=dist_I(e);return Ge.test(t)||external_node_path_namespaceObject.isAbsolute(t)?t:`./${t}`},"normalizeRelativePath");function Qe(e,t=!1){const l=e.length;let n=0,s="",o=0,i=16,f=0,u=0,c=0,g=0,m=0;function _(a,F){let L=0,T=0;for(;L<a;){let k=e.charCodeAt(n);if(k>=48&&k<=57)T=T*16+k-48;else if(k>=65&&k<=70)T=T*16+k-65+10;else if(k>=97&&k<=102)T=T*16+k-97+10;else break;n++,L++}return L<a&&(T=-1),T}r(_,"scanHexDigits");function y(a){n=a,s="",o=0,i=16,m=0}r(y,"setPosition");function $(){let a=n;if(e.charCodeAt(n)===48)n++;else for(n++;n<e.length&&S(e.charCodeAt(n));)n++;if(n<e.length&&e.charCodeAt(n)===46)if(n++,n<e.length&&S(e.charCodeAt(n)))for(n++;n<e.length&&S(e.charCodeAt(n));)n++;else return m=3,e.substring(a,n);let F=n;if(n<e.length&&(e.charCodeAt(n)===69||e.charCodeAt(n)===101))if(n++,(n<e.length&&e.charCodeAt(n)===43||e.charCodeAt(n)===45)&&n++,n<e.length&&S(e.charCodeAt(n))){for(n++;n<e.length&&S(e.charCodeAt(n));)n++;F=n}else m=3;return e.substring(a,F)}r($,"scanNumber");function w(){let a="",F=n;for(;;){if(n>=l){a+=e.substring(F,n),m=2;break}const L=e.charCodeAt(n);if(L===34){a+=e.substring(F,n),n++;break}if(L===92){if(a+=e.substring(F,n),n++,n>=l){m=2;break}switch(e.charCodeAt(n++)){case 34:a+='"';break;case 92:a+="\\";break;case 47:a+="/";break;case 98:a+="\b";break;case 102:a+="\f";break;case 110:a+=`
`;break;case 114:a+="\r";break;case 116:a+="	";break;case 117:const k=_(4);k>=0?a+=String.fromCharCode(k):m=4;break;default:m=5}F=n;continue}if(L>=0&&L<=31)if(M(L)){a+=e.substring(F,n),m=2;break}else m=6;n++}return a}r(w,"scanString");function p(){if(s="",m=0,o=n,u=f,g=c,n>=l)return o=l,i=17;let a=e.charCodeAt(n);if(ee(a)){do n++,s+=String.fromCharCode(a),a=e.charCodeAt(n);while(ee(a));return i=15}if(M(a))return n++,s+=String.fromCharCode(a),a===13&&e.charCodeAt(n)===10&&(n++,s+=`
`),f++,c=n,i=14;switch(a){case 123:return n++,i=1;case 125:return n++,i=2;case 91:return n++,i=3;case 93:return n++,i=4;case 58:return n++,i=6;case 44:return n++,i=5;case 34:return n++,s=w(),i=10;case 47:const F=n-1;if(e.charCodeAt(n+1)===47){for(n+=2;n<l&&!M(e.charCodeAt(n));)n++;return s=e.substring(F,n),i=12}if(e.charCodeAt(n+1)===42){n+=2;const L=l-1;let T=!1;for(;n<L;){const k=e.charCodeAt(n);if(k===42&&e.charCodeAt(n+1)===47){n+=2,T=!0;break}n++,M(k)&&(k===13&&e.charCodeAt(n)===10&&n++,f++,c=n)}return T||(n++,m=1),s=e.substring(F,n),i=13}return s+=String.fromCharCode(a),n++,i=16;case 45:if(s+=String.fromCharCode(a),n++,n===l||!S(e.charCodeAt(n)))return i=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return s+=$(),i=11;default:for(;n<l&&j(a);)n++,a=e.charCodeAt(n);if(o!==n){switch(s=e.substring(o,n),s){case"true":return i=8;case"false":return i=9;case"null":return i=7}return i=16}return s+=String.fromCharCode(a),n++,i=16}}r(p,"scanNext");function j(a){if(ee(a)||M(a))return!1;switch(a){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}r(j,"isUnknownContentCharacter");function A(){let a;do a=p();while(a>=12&&a<=15);return a}return r(A,"scanNextNonTrivia"),{setPosition:y,getPosition:r(()=>n,"getPosition"),scan:t?A:p,getToken:r(()=>i,"getToken"),getTokenValue:r(()=>s,"getTokenValue"),getTokenOffset:r(()=>o,"getTokenOffset"),getTokenLength:r(()=>n-o,"getTokenLength"),getTokenStartLine:r(()=>u,"getTokenStartLine"),getTokenStartCharacter:r(()=>o-g,"getTokenStartCharacter"),getTokenError:r(()=>m,"getTokenError")}}r(Qe,"createScanner");function ee(e){return e===32||e===9}r(ee,"isWhiteSpace");function M(e){return e===10||e===13}r(M,"isLineBreak");function S(e){return e>=48&&e<=57}r(S,"isDigit");var me;(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]="d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(me||(me={})),new Array(20).fill(0).map((e,t)=>" ".repeat(t));const W=200;new Array(W).fill(0).map((e,t)=>`
`+" ".repeat(t)),new Array(W).fill(0).map((e,t)=>"\r"+" ".repeat(t)),new Array(W).fill(0).map((e,t)=>`\r
`+" ".repeat(t)),new Array(W).fill(0).map((e,t)=>`
`+"	".repeat(t)),new Array(W).fill(0).map((e,t)=>"\r"+"	".repeat(t)),new Array(W).fill(0).map((e,t)=>`\r
`+"	".repeat(t));var X;(function(e){e.DEFAULT={allowTrailingComma:!1}})(X||(X={}));function Ze(e,t=[],l=X.DEFAULT){let n=null,s=[];const o=[];function i(u){Array.isArray(s)?s.push(u):n!==null&&(s[n]=u)}return r(i,"onValue"),He(e,{onObjectBegin:r(()=>{const u={};i(u),o.push(s),s=u,n=null},"onObjectBegin"),onObjectProperty:r(u=>{n=u},"onObjectProperty"),onObjectEnd:r(()=>{s=o.pop()},"onObjectEnd"),onArrayBegin:r(()=>{const u=[];i(u),o.push(s),s=u,n=null},"onArrayBegin"),onArrayEnd:r(()=>{s=o.pop()},"onArrayEnd"),onLiteralValue:i,onError:r((u,c,g)=>{t.push({error:u,offset:c,length:g})},"onError")},l),s[0]}r(Ze,"parse$1");function He(e,t,l=X.DEFAULT){const n=Qe(e,!1),s=[];let o=0;function i(b){return b?()=>o===0&&b(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter()):()=>!0}r(i,"toNoArgVisit");function f(b){return b?h=>o===0&&b(h,n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter()):()=>!0}r(f,"toOneArgVisit");function u(b){return b?h=>o===0&&b(h,n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter(),()=>s.slice()):()=>!0}r(u,"toOneArgVisitWithPath");function c(b){return b?()=>{o>0?o++:b(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter(),()=>s.slice())===!1&&(o=1)}:()=>!0}r(c,"toBeginVisit");function g(b){return b?()=>{o>0&&o--,o===0&&b(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter())}:()=>!0}r(g,"toEndVisit");const m=c(t.onObjectBegin),_=u(t.onObjectProperty),y=g(t.onObjectEnd),$=c(t.onArrayBegin),w=g(t.onArrayEnd),p=u(t.onLiteralValue),j=f(t.onSeparator),A=i(t.onComment),a=f(t.onError),F=l&&l.disallowComments,L=l&&l.allowTrailingComma;function T(){for(;;){const b=n.scan();switch(n.getTokenError()){case 4:k(14);break;case 5:k(15);break;case 3:k(13);break;case 1:F||k(11);break;case 2:k(12);break;case 6:k(16);break}switch(b){case 12:case 13:F?k(10):A();break;case 16:k(1);break;case 15:case 14:break;default:return b}}}r(T,"scanNext");function k(b,h=[],P=[]){if(a(b),h.length+P.length>0){let R=n.getToken();for(;R!==17;){if(h.indexOf(R)!==-1){T();break}else if(P.indexOf(R)!==-1)break;R=T()}}}r(k,"handleError");function N(b){const h=n.getTokenValue();return b?p(h):(_(h),s.push(h)),T(),!0}r(N,"parseString");function V(){switch(n.getToken()){case 11:const b=n.getTokenValue();let h=Number(b);isNaN(h)&&(k(2),h=0),p(h);break;case 7:p(null);break;case 8:p(!0);break;case 9:p(!1);break;default:return!1}return T(),!0}r(V,"parseLiteral");function z(){return n.getToken()!==10?(k(3,[],[2,5]),!1):(N(!1),n.getToken()===6?(j(":"),T(),U()||k(4,[],[2,5])):k(5,[],[2,5]),s.pop(),!0)}r(z,"parseProperty");function G(){m(),T();let b=!1;for(;n.getToken()!==2&&n.getToken()!==17;){if(n.getToken()===5){if(b||k(4,[],[]),j(","),T(),n.getToken()===2&&L)break}else b&&k(6,[],[]);z()||k(4,[],[2,5]),b=!0}return y(),n.getToken()!==2?k(7,[2],[]):T(),!0}r(G,"parseObject");function Q(){$(),T();let b=!0,h=!1;for(;n.getToken()!==4&&n.getToken()!==17;){if(n.getToken()===5){if(h||k(4,[],[]),j(","),T(),n.getToken()===4&&L)break}else h&&k(6,[],[]);b?(s.push(0),b=!1):s[s.length-1]++,U()||k(4,[],[4,5]),h=!0}return w(),b||s.pop(),n.getToken()!==4?k(8,[4],[]):T(),!0}r(Q,"parseArray");function U(){switch(n.getToken()){case 3:return Q();case 1:return G();case 10:return N(!0);default:return V()}}return r(U,"parseValue"),T(),n.getToken()===17?l.allowEmptyContent?!0:(k(4,[],[]),!1):U()?(n.getToken()!==17&&k(9,[],[]),!0):(k(4,[],[]),!1)}r(He,"visit");var we;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(we||(we={}));var ve;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(ve||(ve={}));const Xe=Ze;var be;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(be||(be={}));const pe=r((e,t)=>{const l=Je(t,e,"utf8");try{return JSON.parse(l)}catch{return Xe(l)}},"readJsonc"),ne=Symbol("implicitBaseUrl"),D="${configDir}",Ye=r(()=>{const{findPnpApi:e}=external_node_module_namespaceObject;return e&&e(process.cwd())},"getPnpApi"),te=r((e,t,l,n)=>{const s=`resolveFromPackageJsonPath:${e}:${t}:${l}`;if(n!=null&&n.has(s))return n.get(s);const o=pe(e,n);if(!o)return;let i=t||"tsconfig.json";if(!l&&o.exports)try{const[f]=v(o.exports,t,["require","types"]);i=f}catch{return!1}else!t&&o.tsconfig&&(i=o.tsconfig);return i=external_node_path_namespaceObject.join(e,"..",i),n==null||n.set(s,i),i},"resolveFromPackageJsonPath"),se="package.json",le="tsconfig.json",qe=r((e,t,l)=>{var n;let s=e;if(e===".."&&(s=external_node_path_namespaceObject.join(s,le)),e[0]==="."&&(s=external_node_path_namespaceObject.resolve(t,s)),external_node_path_namespaceObject.isAbsolute(s)){if(B(l,s)){if(H(l,s).isFile())return s}else if(!s.endsWith(".json")){const w=`${s}.json`;if(B(l,w))return w}return}const[o,...i]=e.split("/"),f=o[0]==="@"?`${o}/${i.shift()}`:o,u=i.join("/"),c=Ye();if(c){const{resolveRequest:w}=c;try{if(f===e){const p=w(external_node_path_namespaceObject.join(f,se),t);if(p){const j=te(p,u,!1,l);if(j&&B(l,j))return j}}else{let p;try{p=w(e,t,{extensions:[".json"]})}catch{p=w(external_node_path_namespaceObject.join(e,le),t)}if(p)return p}}catch{}}const g=C(external_node_path_namespaceObject.resolve(t),external_node_path_namespaceObject.join("node_modules",f),l);if(!g||!((n=H(l,g))!=null&&n.isDirectory()))return;const m=ze(l,g),_=external_node_path_namespaceObject.join(m,se);if(B(l,_)){const w=te(_,u,!1,l);if(w===!1)return;if(w&&B(l,w)&&H(l,w).isFile())return w}const y=external_node_path_namespaceObject.join(m,u),$=y.endsWith(".json");if(!$){const w=`${y}.json`;if(B(l,w))return w}if(B(l,y)){if(H(l,y).isDirectory()){const w=external_node_path_namespaceObject.join(y,se);if(B(l,w)){const j=te(w,"",!0,l);if(j&&B(l,j))return j}const p=external_node_path_namespaceObject.join(y,le);if(B(l,p))return p}else if($)return y}},"resolveExtendsPath"),oe=r((e,t)=>ke(external_node_path_namespaceObject.relative(e,t)),"pathRelative"),ie=r((e,t)=>external_node_path_namespaceObject.isAbsolute(t)?oe(e,t):ke(t),"relativizeToConfig"),Te=["files","include","exclude"],Ae=["excludeDirectories","excludeFiles"],x=r((e,t,l)=>{const n=external_node_path_namespaceObject.resolve(t,l),s=external_node_path_namespaceObject.relative(e,n);return dist_I(s)||"./"},"resolveAndRelativize"),Ke=r((e,t,l)=>{const n=external_node_path_namespaceObject.relative(e,t);if(!n||external_node_path_namespaceObject.isAbsolute(l))return l;const s=l.startsWith("./")?l.slice(2):l;return dist_I(`${n}/${s}`)},"prefixPattern"),Oe=r((e,t,l,n)=>{const s=qe(e,t,n);if(!s)throw new Error(`File '${e}' not found.`);if(l.has(s))throw new Error(`Circularity detected while resolving configuration: ${s}`);l.add(s);const o=external_node_path_namespaceObject.dirname(s),i=ye(s,n,l,!0);delete i.references;const{compilerOptions:f}=i;if(f){const{baseUrl:u}=f;u&&!u.startsWith(D)&&(f.baseUrl=x(t,o,u));const{outDir:c}=f;c&&!c.startsWith(D)&&(f.outDir=x(t,o,c));const{declarationDir:g}=f;g&&!g.startsWith(D)&&(f.declarationDir=x(t,o,g));const{rootDir:m}=f;m&&!m.startsWith(D)&&(f.rootDir=x(t,o,m));const{outFile:_}=f;_&&!_.startsWith(D)&&(f.outFile=x(t,o,_));const{tsBuildInfoFile:y}=f;y&&!y.startsWith(D)&&(f.tsBuildInfoFile=x(t,o,y));const{rootDirs:$}=f;$&&(f.rootDirs=$.map(p=>p.startsWith(D)?p:x(t,o,p)));const{typeRoots:w}=f;w&&(f.typeRoots=w.map(p=>p.startsWith(D)?p:x(t,o,p)))}for(const u of Te){const c=i[u];c&&(i[u]=c.map(g=>g.startsWith(D)?g:Ke(t,o,g)))}return i},"resolveExtends"),_e=["outDir","declarationDir"],ye=r((e,t,l=new Set,n=!1)=>{let s;try{s=pe(e,t)||{}}catch{throw new Error(`Cannot resolve tsconfig at path: ${e}`)}if(typeof s!="object")throw new SyntaxError(`Failed to parse tsconfig at: ${e}`);const o=external_node_path_namespaceObject.dirname(e);if(s.compilerOptions){const{compilerOptions:i}=s;i.paths&&!i.baseUrl&&(i[ne]=o)}if(s.extends){const i=Array.isArray(s.extends)?s.extends:[s.extends];delete s.extends;for(const f of i.reverse()){const u=Oe(f,o,new Set(l),t),c={...u,...s,compilerOptions:{...u.compilerOptions,...s.compilerOptions}};u.watchOptions&&(c.watchOptions={...u.watchOptions,...s.watchOptions}),s=c}}if(s.compilerOptions){const{compilerOptions:i}=s,f=["baseUrl","rootDir","outFile","tsBuildInfoFile"];for(const u of f){const c=i[u];if(c&&!c.startsWith(D)){const g=external_node_path_namespaceObject.resolve(o,c),m=oe(o,g);i[u]=m}}for(const u of _e){let c=i[u];c&&(!n&&!Array.isArray(s.exclude)&&(s.exclude=_e.map(g=>i[g]).filter(Boolean)),c.startsWith(D)||(c=ie(o,c)),i[u]=c)}}else s.compilerOptions={};if(s.include&&(s.include=s.include.map(dist_I)),s.files&&(s.files=s.files.map(i=>i.startsWith(D)?i:ie(o,i))),s.watchOptions){const{watchOptions:i}=s;for(const f of Ae){const u=i[f];u&&(i[f]=u.map(c=>c.startsWith(D)?c:dist_I(external_node_path_namespaceObject.resolve(o,c))))}i.watchFile&&(i.watchFile=i.watchFile.toLowerCase()),i.watchDirectory&&(i.watchDirectory=i.watchDirectory.toLowerCase()),i.fallbackPolling&&(i.fallbackPolling=i.fallbackPolling.toLowerCase())}return s},"_parseTsconfig"),J=r((e,t)=>{if(e.startsWith(D))return dist_I(external_node_path_namespaceObject.resolve(t,`./${e.slice(D.length)}`))},"interpolateConfigDir"),Ce=["outDir","declarationDir","outFile","rootDir","baseUrl","tsBuildInfoFile"],en=r(e=>{var t,l,n,s,o,i,f,u,c,g,m,_,y,$,w,p,j,A,a,F,L,T,k,N,V,z,G,Q,U,b,h,P,R;if(e.strict){const d=["noImplicitAny","noImplicitThis","strictNullChecks","strictFunctionTypes","strictBindCallApply","strictPropertyInitialization","strictBuiltinIteratorReturn","alwaysStrict","useUnknownInCatchVariables"];for(const E of d)e[E]===void 0&&(e[E]=!0)}if(e.composite&&((t=e.declaration)!=null||(e.declaration=!0),(l=e.incremental)!=null||(e.incremental=!0)),e.target){let d=e.target.toLowerCase();d==="es2015"&&(d="es6"),e.target=d,d==="esnext"&&((n=e.module)!=null||(e.module="es6"),(s=e.useDefineForClassFields)!=null||(e.useDefineForClassFields=!0)),(d==="es6"||d==="es2016"||d==="es2017"||d==="es2018"||d==="es2019"||d==="es2020"||d==="es2021"||d==="es2022"||d==="es2023"||d==="es2024")&&((o=e.module)!=null||(e.module="es6")),(d==="es2022"||d==="es2023"||d==="es2024")&&((i=e.useDefineForClassFields)!=null||(e.useDefineForClassFields=!0))}if(e.module){let d=e.module.toLowerCase();if(d==="es2015"&&(d="es6"),e.module=d,(d==="es6"||d==="es2020"||d==="es2022"||d==="esnext"||d==="none"||d==="system"||d==="umd"||d==="amd")&&((f=e.moduleResolution)!=null||(e.moduleResolution="classic")),d==="system"&&((u=e.allowSyntheticDefaultImports)!=null||(e.allowSyntheticDefaultImports=!0)),(d==="node16"||d==="node18"||d==="node20"||d==="nodenext"||d==="preserve")&&((c=e.esModuleInterop)!=null||(e.esModuleInterop=!0),(g=e.allowSyntheticDefaultImports)!=null||(e.allowSyntheticDefaultImports=!0)),(d==="node16"||d==="node18"||d==="node20"||d==="nodenext")&&((m=e.moduleDetection)!=null||(e.moduleDetection="force")),d==="node16"&&((_=e.target)!=null||(e.target="es2022"),(y=e.moduleResolution)!=null||(e.moduleResolution="node16")),d==="node18"&&(($=e.target)!=null||(e.target="es2022"),(w=e.moduleResolution)!=null||(e.moduleResolution="node16")),d==="node20"&&((p=e.target)!=null||(e.target="es2023"),(j=e.moduleResolution)!=null||(e.moduleResolution="node16"),(A=e.resolveJsonModule)!=null||(e.resolveJsonModule=!0)),d==="nodenext"&&((a=e.target)!=null||(e.target="esnext"),(F=e.moduleResolution)!=null||(e.moduleResolution="nodenext"),(L=e.resolveJsonModule)!=null||(e.resolveJsonModule=!0)),d==="node16"||d==="node18"||d==="node20"||d==="nodenext"){const E=e.target;(E==="es3"||E==="es2022"||E==="es2023"||E==="es2024"||E==="esnext")&&((T=e.useDefineForClassFields)!=null||(e.useDefineForClassFields=!0))}d==="preserve"&&((k=e.moduleResolution)!=null||(e.moduleResolution="bundler"))}if(e.moduleResolution){let d=e.moduleResolution.toLowerCase();d==="node"&&(d="node10"),e.moduleResolution=d,(d==="node16"||d==="nodenext"||d==="bundler")&&((N=e.resolvePackageJsonExports)!=null||(e.resolvePackageJsonExports=!0),(V=e.resolvePackageJsonImports)!=null||(e.resolvePackageJsonImports=!0)),d==="bundler"&&((z=e.allowSyntheticDefaultImports)!=null||(e.allowSyntheticDefaultImports=!0),(G=e.resolveJsonModule)!=null||(e.resolveJsonModule=!0))}e.jsx&&(e.jsx=e.jsx.toLowerCase()),e.moduleDetection&&(e.moduleDetection=e.moduleDetection.toLowerCase()),e.importsNotUsedAsValues&&(e.importsNotUsedAsValues=e.importsNotUsedAsValues.toLowerCase()),e.newLine&&(e.newLine=e.newLine.toLowerCase()),e.esModuleInterop&&((Q=e.allowSyntheticDefaultImports)!=null||(e.allowSyntheticDefaultImports=!0)),e.verbatimModuleSyntax&&((U=e.isolatedModules)!=null||(e.isolatedModules=!0),(b=e.preserveConstEnums)!=null||(e.preserveConstEnums=!0)),e.isolatedModules&&((h=e.preserveConstEnums)!=null||(e.preserveConstEnums=!0)),e.rewriteRelativeImportExtensions&&((P=e.allowImportingTsExtensions)!=null||(e.allowImportingTsExtensions=!0)),e.lib&&(e.lib=e.lib.map(d=>d.toLowerCase())),e.checkJs&&((R=e.allowJs)!=null||(e.allowJs=!0))},"normalizeCompilerOptions"),re=r((e,t=new Map)=>{const l=external_node_path_namespaceObject.resolve(e),n=ye(l,t),s=external_node_path_namespaceObject.dirname(l),{compilerOptions:o}=n;if(o){for(const u of Ce){const c=o[u];if(c){const g=J(c,s);o[u]=g?oe(s,g):c}}for(const u of["rootDirs","typeRoots"]){const c=o[u];c&&(o[u]=c.map(g=>{var m;return ie(s,(m=J(g,s))!=null?m:g)}))}const{paths:f}=o;if(f)for(const u of Object.keys(f))f[u]=f[u].map(c=>{var g;return(g=J(c,s))!=null?g:c});en(o)}for(const f of Te){const u=n[f];u&&(n[f]=u.map(c=>{var g;return(g=J(c,s))!=null?g:c}))}const{watchOptions:i}=n;if(i)for(const f of Ae){const u=i[f];u&&(i[f]=u.map(c=>{var g;return(g=J(c,s))!=null?g:c}))}return n},"parseTsconfig");var nn=Object.defineProperty,Y=r((e,t)=>nn(e,"name",{value:t,configurable:!0}),"s");const Fe=Y(e=>{let t="";for(let l=0;l<e.length;l+=1){const n=e[l],s=n.toUpperCase();t+=n===s?n.toLowerCase():s}return t},"invertCase"),ue=new Map,he=Y((e,t)=>{const l=external_path_namespaceObject.join(e,`.is-fs-case-sensitive-test-${process.pid}`);try{return t.writeFileSync(l,""),!t.existsSync(Fe(l))}finally{try{t.unlinkSync(l)}catch{}}},"checkDirectoryCaseWithWrite"),tn=Y((e,t,l)=>{try{return he(e,l)}catch(n){if(t===void 0)return he(external_os_namespaceObject.tmpdir(),l);throw n}},"checkDirectoryCaseWithFallback"),sn=Y((e,t=external_fs_namespaceObject,l=!0)=>{const n=e!=null?e:process.cwd();if(l&&ue.has(n))return ue.get(n);let s;const o=Fe(n);return o!==n&&t.existsSync(n)?s=!t.existsSync(o):s=tn(n,e,t),l&&ue.set(n,s),s},"isFsCaseSensitive"),fe=/^(?:\/\/[^/]*\/?|\\\\[^\\]*\\?|[/\\]|[a-zA-Z]:(?:[/\\]|$)|(file:\/\/(?:localhost)?\/[a-zA-Z](?::|%3[aA])(?:\/|$)|[\s\S]*?:\/\/[^/]*(?:\/|$)))/,ln=r(e=>{var t,l;return(l=(t=fe.exec(e))==null?void 0:t[0].length)!=null?l:0},"getRootLength"),je=r(e=>fe.test(e),"pathIsAbsolute"),on=r(e=>{const t=fe.exec(e);return t!==null&&t[1]===void 0},"isRootedDiskPath"),Le=r(e=>/^\.\.?(?:$|[/\\])/.test(e),"pathIsRelative"),ae=r(e=>{if(!/\/\/|(?:^|\/)\.\.?(?:$|\/)/.test(e))return e;const t=ln(e),{length:l}=e;let n,s=t,o=t;for(;o<l;){const i=o;for(;e[o]==="/"&&o+1<l;)o+=1;o>i&&(n!=null||(n=e.slice(0,i-1)));let f=e.indexOf("/",o+1);f===-1&&(f=l);const u=f-o;if(u===1&&e[o]===".")n!=null||(n=e.slice(0,s));else if(u===2&&e.startsWith("..",o)){const c=n!=null?n:e.slice(0,s),g=c.lastIndexOf("/");n=g===-1?e.slice(0,t):c.slice(0,Math.max(t,g))}else n===void 0?s=f:n+=`${n.length===t?"":"/"}${e.slice(o,f)}`;o=f+1}return n===void 0?l>t&&e.endsWith("//")?e.slice(0,-1):e:e.endsWith("/")&&!n.endsWith("/")?`${n}/`:n},"normalizeRootedPath"),q=r((e,t)=>{const l=t.replaceAll("\\","/");if(je(l))return ae(l);const n=e.replaceAll("\\","/");return ae(l?`${n.endsWith("/")?n:`${n}/`}${l}`:n)},"resolvePath"),ce={ts:[".ts",".tsx",".d.ts"],cts:[".cts",".d.cts"],mts:[".mts",".d.mts"]},rn=r(e=>{const t=[...ce.ts],l=[...ce.cts],n=[...ce.mts];return e!=null&&e.allowJs&&(t.push(".js",".jsx"),l.push(".cjs"),n.push(".mjs")),[...t,...l,...n]},"getSupportedExtensions"),un=r(e=>{const t=[];if(!e)return t;const{outDir:l,declarationDir:n}=e;return l&&t.push(l),n&&t.push(n),t},"getDefaultExcludeSpec"),$e=r(e=>e.replaceAll(/[.*+?^${}()|[\]\\]/g,String.raw`\$&`),"escapeForRegexp"),fn=["node_modules","bower_components","jspm_packages"],ge=`(?!(${fn.join("|")})(/|$))`,an=/(?:^|\/)[^.*?]+$/,De="**/*",cn=/(?<=[^/])\/+$/,gn=/(?:^|\/)\*\*$/,dn=/[^\u0130\u0131\u00DFa-z0-9\\/:\-_. ]+/g,K="[^/]",dist_O="[^./]",Ie=process.platform==="win32",Be=r(({config:e,path:t},l=sn())=>{if("extends"in e)throw new Error("tsconfig#extends must be resolved. Use getTsconfig or parseTsconfig to resolve it.");if(!external_node_path_namespaceObject.isAbsolute(t))throw new Error("The tsconfig path must be absolute");Ie&&(t=dist_I(t));const n=external_node_path_namespaceObject.dirname(t),{files:s,include:o,exclude:i,compilerOptions:f}=e,u=r(A=>q(n,A).replace(cn,""),"resolvePattern"),c=r(A=>l?A:A.replaceAll(dn,a=>a.toLowerCase()),"canonicalizePath"),g=s&&new Set(s.map(A=>c(u(A)))),m=rn(f),_=l?"":"i",$=(i||un(f)).map(A=>{const a=u(A),F=$e(a).replaceAll(/(?<=\/)\\\*\\\*\//g,"(.+/)?").replaceAll(String.raw`\*`,`${K}*`).replaceAll(String.raw`\?`,K);return new RegExp(`^${F}($|/)`,_)}),w=s||o?o:[De],p=w==null?void 0:w.filter(A=>!gn.test(u(A))),j=p?p.map(A=>{let a=u(A);an.test(a)&&(a=q(a,De));const F=$e(a).replaceAll(/\/\\\*\\\*(?=\/)/g,`(/${ge}${dist_O}${K}*)*?`).replaceAll(/(\/)?\\\*/g,(L,T)=>{const k=`(${dist_O}|(\\.(?!min\\.js$))?)*`;return T?`/${ge}${dist_O}${k}`:k}).replaceAll(/(\/)?\\\?/g,(L,T)=>T?`/${ge}${dist_O}`:K);return new RegExp(`^${F}$`,_)}):void 0;return A=>{if(!external_node_path_namespaceObject.isAbsolute(A))throw new Error("filePath must be absolute");if(Ie&&(A=dist_I(A)),g!=null&&g.has(c(A)))return e;if(!(!m.some(a=>A.endsWith(a))||$.some(a=>a.test(A)))&&j&&j.some(a=>a.test(A)))return e}},"createFilesMatcher"),Ee=r((e,t,l)=>{const n=external_node_path_namespaceObject.resolve(e);let s=dist_I(e);for(;;){const o=C(s,t,l);if(!o)return;const i=external_node_path_namespaceObject.resolve(o),f=re(i,l),u={path:dist_I(i),config:f};if(Be(u)(n))return u;const g=external_node_path_namespaceObject.dirname(o),m=external_node_path_namespaceObject.dirname(g);if(m===g)return;s=m}},"findConfigApplicable"),xe=r((e=process.cwd(),t="tsconfig.json",l=new Map,n=!1)=>{var s;return n?(s=Ee(e,t,l))==null?void 0:s.path:C(dist_I(e),t,l)},"findTsconfig"),kn=r((e=process.cwd(),t="tsconfig.json",l=new Map,n=!1)=>{var s;if(!n){const o=xe(e,t,l);if(!o)return null;const i=re(o,l);return{path:o,config:i}}return(s=Ee(e,t,l))!=null?s:null},"getTsconfig"),mn=/\*/g,Re=r((e,t)=>{const l=e.match(mn);if(l&&l.length>1)throw new Error(t)},"assertStarCount"),wn=r(e=>{if(e.includes("*")){const[t,l]=e.split("*");return{prefix:t,suffix:l}}return e},"parsePattern"),vn=r(({prefix:e,suffix:t},l)=>l.length>=e.length+t.length&&l.startsWith(e)&&l.endsWith(t),"isPatternMatch"),bn=r((e,t)=>Object.entries(e).map(([l,n])=>(Re(l,`Pattern '${l}' can have at most one '*' character.`),{pattern:wn(l),substitutions:n.map(s=>{if(Re(s,`Substitution '${s}' in pattern '${l}' can have at most one '*' character.`),t===void 0&&!Le(s)&&!je(s))throw new Error("Non-relative paths are not allowed when 'baseUrl' is not set. Did you forget a leading './'?");return s})})),"parsePaths"),pn=r(e=>{const{compilerOptions:t}=e.config;if(!t)return null;const{baseUrl:l,paths:n}=t;if(l===void 0&&!n)return null;const s=ne in t&&t[ne],o=q(external_node_path_namespaceObject.resolve(external_node_path_namespaceObject.dirname(e.path)),l||s||"."),i=n?bn(n,l):[],f=r(g=>q(o,g),"toCandidate"),u=new Map,c=[];for(const{pattern:g,substitutions:m}of i)typeof g=="string"?u.set(g,m.map(f)):c.push({pattern:g,substitutions:m});return g=>{if(Le(g))return[];const m=u.get(g);if(m)return m.slice();let _,y=-1;for(const w of c)vn(w.pattern,g)&&w.pattern.prefix.length>y&&(y=w.pattern.prefix.length,_=w);if(!_)return l!==void 0&&!on(g)?[f(g)]:[];const $=g.slice(_.pattern.prefix.length,g.length-_.pattern.suffix.length);return _.substitutions.map(w=>f($?w.replace("*",$):w))}},"createPathsMatcher");

;// CONCATENATED MODULE: external "./jiti/lib/jiti-static.mjs"
var jiti_static_mjs_x = (y) => {
	var x = {}; __nccwpck_require__.d(x, y); return x
} 
var y = (x) => (() => (x))
const jiti_static_mjs_namespaceObject = jiti_static_mjs_x({ ["createJiti"]: () => (__WEBPACK_EXTERNAL_MODULE__jiti_lib_jiti_static_mjs_35b19494__.createJiti) });
;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");
;// CONCATENATED MODULE: ./build/js/model/json.js

function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** Looks up a key that a user chose, which may be `constructor` or `toString`. */
function own(record, key) {
    return Object.hasOwn(record, key) ? record[key] : undefined;
}
/** The key that one step of a JSON Pointer stands for. */
function keyOfPointerStep(step) {
    return step.replaceAll('~1', '/').replaceAll('~0', '~');
}
/** The parsed value, or undefined when the text is not JSON. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** JSON text that is the same for equal values, whatever the order of their keys. */
function canonicalJson(value) {
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(',')}]`;
    if (!isRecord(value))
        return JSON.stringify(value) ?? 'null';
    let members = '';
    for (const key of Object.keys(value).sort()) {
        if (value[key] !== undefined)
            members += `,${JSON.stringify(key)}:${canonicalJson(value[key])}`;
    }
    return `{${members.slice(1)}}`;
}
/** A fingerprint of a JSON value. Saved runs hold these, so the method is part of the format. */
function digestOf(value) {
    return digestOfText(canonicalJson(value));
}
function digestOfText(text) {
    // Node has the one-step `hash` from 20.12 on. It is several times quicker for a text as short as a case.
    const digest = crypto.hash?.('sha256', text, 'base64url') ?? crypto.createHash('sha256').update(text).digest('base64url');
    return digest.slice(0, 22);
}
/** A JSON value with each of its strings and keys changed. */
function mapStrings(value, change) {
    if (typeof value === 'string')
        return change(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, change));
    if (!isRecord(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]));
}

;// CONCATENATED MODULE: ./build/js/text/file-endings.js
/** The endings of TypeScript files. */
const TS_FILE = /\.(?:[cm]?ts|tsx)$/;
/** Those of JavaScript files too. */
const JS_FILE = /\.[cm]?[jt]sx?$/;

;// CONCATENATED MODULE: ./build/js/agents/module-native.js
// From version 22.18, Node loads TypeScript that needs only its types stripped. A module that Node can load should
// behave as it does under `node agent.ts`, so jiti gets only the others. To try Node and then fall back would run a
// module's top level twice, so this file finds the answer without running any of the module's code.




// Our types are those of Node 20, which has no such hooks.
const { registerHooks, } = external_node_module_namespaceObject;
const stripsTypes = Boolean(Reflect.get(process.features, 'typescript'));
/** jiti gives these to every file, and Node gives them to no ES module. */
const COMMONJS_NAMES = ['require', 'module', 'exports', '__dirname', '__filename'];
/** A file that asks whether it has them works either way. */
const ASKS_FOR_COMMONJS = new RegExp(String.raw `\btypeof (?:${COMMONJS_NAMES.join('|')})\b`);
/** Only jiti has `import.meta.env`. */
const READS_META_ENV = /\bimport\.meta\.env[.[]/;
/** Node remembers each file by its URL, so it is asked about the project's files under URLs that nothing imports later. */
const PROBE_QUERY = '?goldgate-probe';
const LINKED = 'linked';
async function nodeCanLoad(path, jitiAt) {
    if (!stripsTypes || !registerHooks)
        return false;
    /** The format of each TypeScript file that Node has come across. */
    const formats = new Map();
    let importer = (0,external_node_url_namespaceObject.pathToFileURL)(path).href;
    const hooks = registerHooks({
        resolve(specifier, context, next) {
            const found = next(specifier, context.parentURL?.startsWith('data:') ? { ...context, parentURL: importer } : context);
            if (!found.url.startsWith('file:') || found.url.includes('/node_modules/'))
                return found;
            const file = (0,external_node_url_namespaceObject.fileURLToPath)(found.url);
            if (TS_FILE.test(file))
                formats.set(file, found.format);
            return { ...found, url: (0,external_node_url_namespaceObject.pathToFileURL)(file).href + PROBE_QUERY };
        },
    });
    try {
        if (!(await links(importer, importer)))
            return false;
        // What fails only once the code runs has to be read from the source. A Map also visits what is added during the loop.
        for (const [file, format] of formats) {
            const jiti = jitiAt(file);
            const { needsJiti, lateImports } = usesOf(file, jiti);
            if (needsJiti || format === 'commonjs-typescript')
                return false;
            importer = (0,external_node_url_namespaceObject.pathToFileURL)(file).href;
            for (const specifier of lateImports) {
                // A package that is not installed is missing under jiti too.
                if (jiti.esmResolve(specifier, { try: true }) && !(await links(specifier, importer)))
                    return false;
            }
        }
        return true;
    }
    finally {
        hooks.deregister();
    }
}
/**
 * Node finds, parses and links all that a module imports before it runs any of it, and then runs the imports in their
 * order. So a first import that throws shows that the second is sound, and keeps it from running.
 */
function links(specifier, importer) {
    const urlOf = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
    const imports = [urlOf(`throw '${LINKED}'`), specifier].map((each) => `import ${JSON.stringify(each)};`);
    // Two files may mean different things by one specifier, so each gets a URL of its own.
    const probe = import(/* webpackIgnore: true */ urlOf(`${imports.join('')} // ${importer}`));
    return probe.catch((thrown) => thrown === LINKED);
}
/** `lateImports` are what the file names in each `import('…')`. */
function usesOf(filename, jiti) {
    const source = (0,external_node_fs_namespaceObject.readFileSync)(filename, 'utf8');
    const lateImports = [];
    let usesCommonJs = false;
    function Program(program) {
        usesCommonJs = COMMONJS_NAMES.some((name) => program.scope.hasGlobal(name));
        program.traverse({
            CallExpression({ node: { callee, arguments: [first, options], }, }) {
                if (callee.type === 'Import' && typeof first?.value === 'string' && !options)
                    lateImports.push(first.value);
            },
        });
    }
    jiti.transform({ source, filename, ts: true, async: true, babel: { plugins: [{ visitor: { Program } }] } });
    return { needsJiti: (usesCommonJs && !ASKS_FOR_COMMONJS.test(source)) || READS_META_ENV.test(source), lateImports };
}
/**
 * jiti leaves a JavaScript ES module to Node, which would load its own copy of each TypeScript file that it imports.
 * When Node refuses such an import, as Node 20 does, jiti compiles the JavaScript too, and there is one copy.
 */
function refuseTypeScriptWhile(isCompiling) {
    if (!stripsTypes)
        return;
    registerHooks?.({
        resolve(specifier, context, next) {
            const found = next(specifier, context);
            if (!isCompiling() || !TS_FILE.test(found.url) || ![...context.conditions].includes('import'))
                return found;
            throw new Error(`${specifier} is TypeScript, which jiti loads in this process.`);
        },
    });
}

;// CONCATENATED MODULE: ./build/js/agents/module-typescript.js
// Loads a TypeScript module in the process of module-host.ts. Where Node cannot, jiti finds each file, by way of the
// `paths` of its nearest tsconfig.json, and compiles it in memory. The rest of this file makes the imports of compiled
// files behave as Node's do. A tsconfig.json's `references` are not followed, and an error's column may be off.









/** In the order in which TypeScript tries them, so that a compiled file beside its source is passed over. */
const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs'];
/** jiti gives each file functions that import and resolve. This has no line break, so errors keep their line numbers. */
const PRELUDE = '"use strict";jitiImport=globalThis[Symbol.for("goldgate.import")](jitiImport,jitiESMResolve,__filename);';
/**
 * jiti's cache would be written into the checkout's node_modules, or into a folder that every user of the machine shares.
 * With `interopDefault`, jiti remembers the first value that is read of each export, and an `export let` goes stale.
 */
const OPTIONS = { fsCache: false, interopDefault: false, tsconfigPaths: true, extensions: EXTENSIONS };
const compiler = (0,jiti_static_mjs_namespaceObject.createJiti)(import.meta.url, { fsCache: false, interopDefault: true });
const queues = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
const outermost = { last: Promise.resolve() };
async function importTypeScript(path) {
    if (await nodeCanLoad(path, (file) => (0,jiti_static_mjs_namespaceObject.createJiti)(file, OPTIONS))) {
        return import(/* webpackIgnore: true */ (0,external_node_url_namespaceObject.pathToFileURL)(path).href);
    }
    refuseTypeScriptWhile(() => queues.getStore() !== undefined);
    Reflect.set(globalThis, Symbol.for('goldgate.import'), importerOf);
    return inTurn(() => (0,jiti_static_mjs_namespaceObject.createJiti)(path, { ...OPTIONS, transform }).import(path));
}
function transform({ filename = '', ...options }) {
    const jsx = filename.endsWith('x') && jsxOptionsOf(filename);
    const babel = { ...options.babel, plugins: [importMetaPlugin(filename)] };
    return { code: PRELUDE + compiler.transform({ ...options, filename, jsx, babel }) };
}
/**
 * jiti replaces only the members of `import.meta` that it knows. A file with another use, such as `import.meta.main`,
 * it loads from a `data:` URL, which holds all its code and would stand for its name in each error.
 */
function importMetaPlugin(filename) {
    const meta = { url: (0,external_node_url_namespaceObject.pathToFileURL)(filename).href, filename, dirname: (0,external_node_path_namespaceObject.dirname)(filename), main: false };
    const source = `{ ...${JSON.stringify(meta)}, env: process.env, resolve: jitiESMResolve }`;
    const MetaProperty = (path) => {
        if (path.node.meta.name === 'import')
            path.replaceWithSourceString(source);
    };
    return { visitor: { MetaProperty } };
}
function jsxOptionsOf(file) {
    const { jsx, jsxFactory, jsxFragmentFactory, jsxImportSource } = kn(file)?.config.compilerOptions ?? {};
    return jsx === 'react'
        ? { runtime: 'classic', pragma: jsxFactory, pragmaFrag: jsxFragmentFactory }
        : { runtime: 'automatic', importSource: jsxImportSource };
}
function importerOf(load, resolve, file) {
    return async (specifier, ...rest) => {
        // `./a.js` may stand for a.tsx, which jiti finds only as `./a.jsx`.
        const isTsx = specifier.endsWith('.js') && !resolve(specifier, { try: true }) && resolve(`${specifier}x`, { try: true });
        const loaded = await inTurn(() => load(isTsx ? `${specifier}x` : specifier, ...rest));
        return external_node_util_namespaceObject.types.isModuleNamespaceObject(loaded) && isRecord(loaded) ? asCompiled(loaded, file) : loaded;
    };
}
/**
 * jiti takes a second import of a file that is still loading for a cycle, and gives it half of the exports. Two trials
 * may call `import()` at once, so an import waits for those before it.
 */
function inTurn(load) {
    const queue = queues.getStore() ?? outermost;
    const loaded = queue.last.then(() => queues.run({ last: Promise.resolve() }, load));
    queue.last = loaded.catch(() => undefined);
    return loaded;
}
/**
 * What Node itself loaded, in the form that compiled code expects. Node gives CommonJS as `default`, with only those
 * names beside it that it can spot in the source, where TypeScript and the bundlers give them all.
 */
function asCompiled(namespace, importer) {
    const whole = Object('default' in namespace ? namespace.default : undefined);
    if ('__esModule' in whole && whole.__esModule && !isEsModule(importer))
        return whole;
    return new Proxy(namespace, {
        get(target, key) {
            if (key === '__esModule')
                return true;
            return key in target || key === 'then' ? Reflect.get(target, key) : whole[key];
        },
    });
}
/** By Node's rule: the file's ending, or else the `type` of the nearest package.json. */
function isEsModule(file) {
    if (/\.[cm][jt]s$/.test(file))
        return /\.m[jt]s$/.test(file);
    let dir = (0,external_node_path_namespaceObject.dirname)(file);
    while (!(0,external_node_fs_namespaceObject.existsSync)((0,external_node_path_namespaceObject.join)(dir, 'package.json'))) {
        if (dir === (0,external_node_path_namespaceObject.parse)(dir).root)
            return false;
        dir = (0,external_node_path_namespaceObject.dirname)(dir);
    }
    const manifest = tryParseJson((0,external_node_fs_namespaceObject.readFileSync)((0,external_node_path_namespaceObject.join)(dir, 'package.json'), 'utf8'));
    return isRecord(manifest) && manifest.type === 'module';
}

var __webpack_exports__importTypeScript = __webpack_exports__.v;
export { __webpack_exports__importTypeScript as importTypeScript };
