export const id = 809;
export const ids = [809];
export const modules = {

/***/ 34557:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


exports.ES = validate0;
const schema0 = {"type":"object","required":["format","goldgate","suite","config","suite_digest","commit","created_at","mode","agent","trials","gate","errors","summary","cases"],"properties":{"format":{"const":1,"type":"number"},"goldgate":{"type":"string"},"suite":{"type":"string"},"config":{"type":"string"},"suite_digest":{"type":"string"},"commit":{"anyOf":[{"type":"string"},{"type":"null"}]},"dirty":{"type":"boolean"},"created_at":{"type":"string"},"mode":{"type":"string","enum":["live","replay","replay-or-live"]},"agent":{"type":"string","enum":["command","module","http","traces"]},"trials":{"minimum":1,"type":"integer"},"gate":{"type":"object","required":["preset","overall_threshold","criterion_threshold","criteria","overall_by","block_on_regression","max_errors","on_missing_baseline","baseline_max_age_days","confirm","on_inconclusive","protect"],"properties":{"preset":{"type":"string","enum":["high-stakes","normal","experimental"]},"overall_threshold":{"minimum":0,"type":"number"},"criterion_threshold":{"minimum":0,"type":"number"},"criteria":{"type":"object","additionalProperties":{"type":"object","properties":{"threshold":{"minimum":0,"type":"number"},"advisory":{"type":"boolean"}}}},"overall_by":{"type":"string","enum":["checks","cases"]},"min_passing":{"minimum":0,"type":"number"},"cost_threshold":{"minimum":0,"type":"number"},"latency_threshold":{"minimum":0,"type":"number"},"block_on_regression":{"type":"boolean"},"max_errors":{"minimum":0,"type":"number"},"on_missing_baseline":{"type":"string","enum":["run","fail","skip"]},"baseline_max_age_days":{"minimum":0,"type":"number"},"confirm":{"type":"boolean"},"max_extra_runs":{"minimum":0,"type":"integer"},"max_extra_cost_usd":{"minimum":0,"type":"number"},"on_inconclusive":{"type":"string","enum":["warn","block"]},"protect":{"type":"boolean"}}},"shard":{"type":"object","required":["index","count","of"],"properties":{"index":{"minimum":0,"type":"integer"},"count":{"minimum":0,"type":"integer"},"of":{"minimum":0,"type":"integer"}}},"filtered":{"type":"boolean"},"incomplete":{"type":"boolean"},"accept_files":{"type":"array","items":{"type":"string"}},"errors":{"type":"array","items":{"type":"string"}},"summary":{"type":"object","required":["cases","cases_passed","pass_rate","cost_usd","pass_hat_k","criteria"],"properties":{"cases":{"minimum":0,"type":"integer"},"cases_passed":{"minimum":0,"type":"integer"},"pass_rate":{"anyOf":[{"minimum":0,"type":"number"},{"type":"null"}]},"cost_usd":{"anyOf":[{"minimum":0,"type":"number"},{"type":"null"}]},"cost_estimated":{"type":"boolean"},"judge_cost_usd":{"minimum":0,"type":"number"},"median_latency_ms":{"minimum":0,"type":"number"},"pass_hat_k":{"type":"array","items":{"minimum":0,"type":"number"}},"criteria":{"type":"object","additionalProperties":{"type":"object","required":["passed","total","rate"],"properties":{"passed":{"minimum":0,"type":"integer"},"total":{"minimum":0,"type":"integer"},"rate":{"anyOf":[{"minimum":0,"type":"number"},{"type":"null"}]},"advisory":{"type":"boolean"}}}}}},"cases":{"type":"array","items":{"type":"object","required":["id","passed","trials"],"properties":{"id":{"type":"string"},"passed":{"type":"boolean"},"file":{"type":"string"},"line":{"minimum":1,"type":"integer"},"digest":{"type":"string"},"recordings":{"type":"string"},"critical":{"type":"boolean"},"input":{},"expected_output":{"type":"string"},"trials":{"type":"array","items":{"type":"object","required":["trial","source","checks","trace"],"properties":{"trial":{"minimum":1,"type":"integer"},"source":{"type":"string","enum":["live","replay","scripted","traces"]},"extra":{"type":"object","required":["stage","round"],"properties":{"stage":{"type":"string","enum":["flip","round"]},"round":{"minimum":1,"type":"integer"}}},"fault":{"type":"object","required":["kind","message"],"properties":{"kind":{"type":"string","enum":["crashed","timed_out","diverged"]},"message":{"type":"string"}}},"checks":{"type":"array","items":{"type":"object","required":["criterion","status"],"properties":{"criterion":{"type":"string"},"status":{"type":"string","enum":["pass","fail","error","skip"]},"message":{"type":"string"}}}},"trace":{"type":"object","properties":{"output":{"type":"string"},"tool_calls":{"type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"type":"string"},"arguments":{},"unparsed_arguments":{"type":"string"},"result":{},"error":{"type":"boolean"},"error_source":{"const":"pattern","type":"string"},"turn":{"minimum":0,"type":"integer"}}}},"provider_calls":{"type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"type":"string"},"arguments":{},"unparsed_arguments":{"type":"string"},"result":{},"error":{"type":"boolean"},"error_source":{"const":"pattern","type":"string"},"turn":{"minimum":0,"type":"integer"},"after_calls":{"minimum":0,"type":"integer"}}}},"messages":{"type":"array","items":{"type":"object","required":["role","content"],"properties":{"role":{"type":"string","enum":["user","assistant"]},"content":{"type":"string"},"after_calls":{"minimum":0,"type":"integer"}}}},"model":{"type":"string"},"usage":{"type":"object","properties":{"input_tokens":{"minimum":0,"type":"integer"},"output_tokens":{"minimum":0,"type":"integer"},"cache_read_tokens":{"minimum":0,"type":"integer"},"cache_write_tokens":{"minimum":0,"type":"integer"}}},"usage_by_model":{"type":"object","additionalProperties":{"type":"object","properties":{"input_tokens":{"minimum":0,"type":"integer"},"output_tokens":{"minimum":0,"type":"integer"},"cache_read_tokens":{"minimum":0,"type":"integer"},"cache_write_tokens":{"minimum":0,"type":"integer"}}}},"cost_usd":{"minimum":0,"type":"number"},"cost_source":{"type":"string","enum":["priced","estimated"]},"latency_ms":{"minimum":0,"type":"number"},"unmodelled_latency_ms":{"anyOf":[{"minimum":0,"type":"number"},{"type":"null"}]},"turns":{"minimum":0,"type":"integer"},"stop_reason":{"type":"string"},"error":{"type":"string"},"model_errors":{"type":"array","items":{"type":"string"}},"state":{},"scores":{"type":"object","additionalProperties":{"type":"number"}},"format":{"type":"string"}}},"turns":{"type":"array","items":{"type":"object","properties":{"output":{"type":"string"},"tool_calls":{"type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"type":"string"},"arguments":{},"unparsed_arguments":{"type":"string"},"result":{},"error":{"type":"boolean"},"error_source":{"const":"pattern","type":"string"},"turn":{"minimum":0,"type":"integer"}}}},"provider_calls":{"type":"array","items":{"type":"object","required":["name"],"properties":{"name":{"type":"string"},"arguments":{},"unparsed_arguments":{"type":"string"},"result":{},"error":{"type":"boolean"},"error_source":{"const":"pattern","type":"string"},"turn":{"minimum":0,"type":"integer"},"after_calls":{"minimum":0,"type":"integer"}}}},"messages":{"type":"array","items":{"type":"object","required":["role","content"],"properties":{"role":{"type":"string","enum":["user","assistant"]},"content":{"type":"string"},"after_calls":{"minimum":0,"type":"integer"}}}},"model":{"type":"string"},"usage":{"type":"object","properties":{"input_tokens":{"minimum":0,"type":"integer"},"output_tokens":{"minimum":0,"type":"integer"},"cache_read_tokens":{"minimum":0,"type":"integer"},"cache_write_tokens":{"minimum":0,"type":"integer"}}},"usage_by_model":{"type":"object","additionalProperties":{"type":"object","properties":{"input_tokens":{"minimum":0,"type":"integer"},"output_tokens":{"minimum":0,"type":"integer"},"cache_read_tokens":{"minimum":0,"type":"integer"},"cache_write_tokens":{"minimum":0,"type":"integer"}}}},"cost_usd":{"minimum":0,"type":"number"},"cost_source":{"type":"string","enum":["priced","estimated"]},"latency_ms":{"minimum":0,"type":"number"},"unmodelled_latency_ms":{"anyOf":[{"minimum":0,"type":"number"},{"type":"null"}]},"turns":{"minimum":0,"type":"integer"},"stop_reason":{"type":"string"},"error":{"type":"string"},"model_errors":{"type":"array","items":{"type":"string"}},"state":{},"scores":{"type":"object","additionalProperties":{"type":"number"}},"format":{"type":"string"}}}},"judge_cost_usd":{"minimum":0,"type":"number"}}}}}}}}};

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.format === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},message:"must have required property '"+"format"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.goldgate === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "goldgate"},message:"must have required property '"+"goldgate"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.suite === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "suite"},message:"must have required property '"+"suite"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.config === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "config"},message:"must have required property '"+"config"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.suite_digest === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "suite_digest"},message:"must have required property '"+"suite_digest"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.commit === undefined){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "commit"},message:"must have required property '"+"commit"+"'"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.created_at === undefined){
const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "created_at"},message:"must have required property '"+"created_at"+"'"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data.mode === undefined){
const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "mode"},message:"must have required property '"+"mode"+"'"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data.agent === undefined){
const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "agent"},message:"must have required property '"+"agent"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data.trials === undefined){
const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "trials"},message:"must have required property '"+"trials"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data.gate === undefined){
const err10 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "gate"},message:"must have required property '"+"gate"+"'"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data.errors === undefined){
const err11 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "errors"},message:"must have required property '"+"errors"+"'"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data.summary === undefined){
const err12 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "summary"},message:"must have required property '"+"summary"+"'"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data.cases === undefined){
const err13 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "cases"},message:"must have required property '"+"cases"+"'"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data.format !== undefined){
let data0 = data.format;
if(!(typeof data0 == "number")){
const err14 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(1 !== data0){
const err15 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.goldgate !== undefined){
if(typeof data.goldgate !== "string"){
const err16 = {instancePath:instancePath+"/goldgate",schemaPath:"#/properties/goldgate/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.suite !== undefined){
if(typeof data.suite !== "string"){
const err17 = {instancePath:instancePath+"/suite",schemaPath:"#/properties/suite/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.config !== undefined){
if(typeof data.config !== "string"){
const err18 = {instancePath:instancePath+"/config",schemaPath:"#/properties/config/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.suite_digest !== undefined){
if(typeof data.suite_digest !== "string"){
const err19 = {instancePath:instancePath+"/suite_digest",schemaPath:"#/properties/suite_digest/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.commit !== undefined){
let data5 = data.commit;
const _errs12 = errors;
let valid1 = false;
const _errs13 = errors;
if(typeof data5 !== "string"){
const err20 = {instancePath:instancePath+"/commit",schemaPath:"#/properties/commit/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var _valid0 = _errs13 === errors;
valid1 = valid1 || _valid0;
if(!valid1){
const _errs15 = errors;
if(data5 !== null){
const err21 = {instancePath:instancePath+"/commit",schemaPath:"#/properties/commit/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var _valid0 = _errs15 === errors;
valid1 = valid1 || _valid0;
}
if(!valid1){
const err22 = {instancePath:instancePath+"/commit",schemaPath:"#/properties/commit/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
else {
errors = _errs12;
if(vErrors !== null){
if(_errs12){
vErrors.length = _errs12;
}
else {
vErrors = null;
}
}
}
}
if(data.dirty !== undefined){
if(typeof data.dirty !== "boolean"){
const err23 = {instancePath:instancePath+"/dirty",schemaPath:"#/properties/dirty/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data.created_at !== undefined){
if(typeof data.created_at !== "string"){
const err24 = {instancePath:instancePath+"/created_at",schemaPath:"#/properties/created_at/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data.mode !== undefined){
let data8 = data.mode;
if(typeof data8 !== "string"){
const err25 = {instancePath:instancePath+"/mode",schemaPath:"#/properties/mode/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(!(((data8 === "live") || (data8 === "replay")) || (data8 === "replay-or-live"))){
const err26 = {instancePath:instancePath+"/mode",schemaPath:"#/properties/mode/enum",keyword:"enum",params:{allowedValues: schema0.properties.mode.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.agent !== undefined){
let data9 = data.agent;
if(typeof data9 !== "string"){
const err27 = {instancePath:instancePath+"/agent",schemaPath:"#/properties/agent/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(!((((data9 === "command") || (data9 === "module")) || (data9 === "http")) || (data9 === "traces"))){
const err28 = {instancePath:instancePath+"/agent",schemaPath:"#/properties/agent/enum",keyword:"enum",params:{allowedValues: schema0.properties.agent.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data.trials !== undefined){
let data10 = data.trials;
if(!((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10)))){
const err29 = {instancePath:instancePath+"/trials",schemaPath:"#/properties/trials/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(typeof data10 == "number"){
if(data10 < 1 || isNaN(data10)){
const err30 = {instancePath:instancePath+"/trials",schemaPath:"#/properties/trials/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
if(data.gate !== undefined){
let data11 = data.gate;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.preset === undefined){
const err31 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "preset"},message:"must have required property '"+"preset"+"'"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data11.overall_threshold === undefined){
const err32 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "overall_threshold"},message:"must have required property '"+"overall_threshold"+"'"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data11.criterion_threshold === undefined){
const err33 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "criterion_threshold"},message:"must have required property '"+"criterion_threshold"+"'"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data11.criteria === undefined){
const err34 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "criteria"},message:"must have required property '"+"criteria"+"'"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(data11.overall_by === undefined){
const err35 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "overall_by"},message:"must have required property '"+"overall_by"+"'"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data11.block_on_regression === undefined){
const err36 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "block_on_regression"},message:"must have required property '"+"block_on_regression"+"'"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(data11.max_errors === undefined){
const err37 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "max_errors"},message:"must have required property '"+"max_errors"+"'"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data11.on_missing_baseline === undefined){
const err38 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "on_missing_baseline"},message:"must have required property '"+"on_missing_baseline"+"'"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(data11.baseline_max_age_days === undefined){
const err39 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "baseline_max_age_days"},message:"must have required property '"+"baseline_max_age_days"+"'"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(data11.confirm === undefined){
const err40 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "confirm"},message:"must have required property '"+"confirm"+"'"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(data11.on_inconclusive === undefined){
const err41 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "on_inconclusive"},message:"must have required property '"+"on_inconclusive"+"'"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(data11.protect === undefined){
const err42 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/required",keyword:"required",params:{missingProperty: "protect"},message:"must have required property '"+"protect"+"'"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(data11.preset !== undefined){
let data12 = data11.preset;
if(typeof data12 !== "string"){
const err43 = {instancePath:instancePath+"/gate/preset",schemaPath:"#/properties/gate/properties/preset/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
if(!(((data12 === "high-stakes") || (data12 === "normal")) || (data12 === "experimental"))){
const err44 = {instancePath:instancePath+"/gate/preset",schemaPath:"#/properties/gate/properties/preset/enum",keyword:"enum",params:{allowedValues: schema0.properties.gate.properties.preset.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data11.overall_threshold !== undefined){
let data13 = data11.overall_threshold;
if(typeof data13 == "number"){
if(data13 < 0 || isNaN(data13)){
const err45 = {instancePath:instancePath+"/gate/overall_threshold",schemaPath:"#/properties/gate/properties/overall_threshold/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
else {
const err46 = {instancePath:instancePath+"/gate/overall_threshold",schemaPath:"#/properties/gate/properties/overall_threshold/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data11.criterion_threshold !== undefined){
let data14 = data11.criterion_threshold;
if(typeof data14 == "number"){
if(data14 < 0 || isNaN(data14)){
const err47 = {instancePath:instancePath+"/gate/criterion_threshold",schemaPath:"#/properties/gate/properties/criterion_threshold/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
else {
const err48 = {instancePath:instancePath+"/gate/criterion_threshold",schemaPath:"#/properties/gate/properties/criterion_threshold/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data11.criteria !== undefined){
let data15 = data11.criteria;
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key0 in data15){
let data16 = data15[key0];
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.threshold !== undefined){
let data17 = data16.threshold;
if(typeof data17 == "number"){
if(data17 < 0 || isNaN(data17)){
const err49 = {instancePath:instancePath+"/gate/criteria/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/threshold",schemaPath:"#/properties/gate/properties/criteria/additionalProperties/properties/threshold/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/gate/criteria/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/threshold",schemaPath:"#/properties/gate/properties/criteria/additionalProperties/properties/threshold/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data16.advisory !== undefined){
if(typeof data16.advisory !== "boolean"){
const err51 = {instancePath:instancePath+"/gate/criteria/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/advisory",schemaPath:"#/properties/gate/properties/criteria/additionalProperties/properties/advisory/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
}
else {
const err52 = {instancePath:instancePath+"/gate/criteria/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/gate/properties/criteria/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
}
else {
const err53 = {instancePath:instancePath+"/gate/criteria",schemaPath:"#/properties/gate/properties/criteria/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
if(data11.overall_by !== undefined){
let data19 = data11.overall_by;
if(typeof data19 !== "string"){
const err54 = {instancePath:instancePath+"/gate/overall_by",schemaPath:"#/properties/gate/properties/overall_by/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
if(!((data19 === "checks") || (data19 === "cases"))){
const err55 = {instancePath:instancePath+"/gate/overall_by",schemaPath:"#/properties/gate/properties/overall_by/enum",keyword:"enum",params:{allowedValues: schema0.properties.gate.properties.overall_by.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
if(data11.min_passing !== undefined){
let data20 = data11.min_passing;
if(typeof data20 == "number"){
if(data20 < 0 || isNaN(data20)){
const err56 = {instancePath:instancePath+"/gate/min_passing",schemaPath:"#/properties/gate/properties/min_passing/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
else {
const err57 = {instancePath:instancePath+"/gate/min_passing",schemaPath:"#/properties/gate/properties/min_passing/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data11.cost_threshold !== undefined){
let data21 = data11.cost_threshold;
if(typeof data21 == "number"){
if(data21 < 0 || isNaN(data21)){
const err58 = {instancePath:instancePath+"/gate/cost_threshold",schemaPath:"#/properties/gate/properties/cost_threshold/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
else {
const err59 = {instancePath:instancePath+"/gate/cost_threshold",schemaPath:"#/properties/gate/properties/cost_threshold/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data11.latency_threshold !== undefined){
let data22 = data11.latency_threshold;
if(typeof data22 == "number"){
if(data22 < 0 || isNaN(data22)){
const err60 = {instancePath:instancePath+"/gate/latency_threshold",schemaPath:"#/properties/gate/properties/latency_threshold/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
else {
const err61 = {instancePath:instancePath+"/gate/latency_threshold",schemaPath:"#/properties/gate/properties/latency_threshold/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data11.block_on_regression !== undefined){
if(typeof data11.block_on_regression !== "boolean"){
const err62 = {instancePath:instancePath+"/gate/block_on_regression",schemaPath:"#/properties/gate/properties/block_on_regression/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data11.max_errors !== undefined){
let data24 = data11.max_errors;
if(typeof data24 == "number"){
if(data24 < 0 || isNaN(data24)){
const err63 = {instancePath:instancePath+"/gate/max_errors",schemaPath:"#/properties/gate/properties/max_errors/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
else {
const err64 = {instancePath:instancePath+"/gate/max_errors",schemaPath:"#/properties/gate/properties/max_errors/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
if(data11.on_missing_baseline !== undefined){
let data25 = data11.on_missing_baseline;
if(typeof data25 !== "string"){
const err65 = {instancePath:instancePath+"/gate/on_missing_baseline",schemaPath:"#/properties/gate/properties/on_missing_baseline/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
if(!(((data25 === "run") || (data25 === "fail")) || (data25 === "skip"))){
const err66 = {instancePath:instancePath+"/gate/on_missing_baseline",schemaPath:"#/properties/gate/properties/on_missing_baseline/enum",keyword:"enum",params:{allowedValues: schema0.properties.gate.properties.on_missing_baseline.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data11.baseline_max_age_days !== undefined){
let data26 = data11.baseline_max_age_days;
if(typeof data26 == "number"){
if(data26 < 0 || isNaN(data26)){
const err67 = {instancePath:instancePath+"/gate/baseline_max_age_days",schemaPath:"#/properties/gate/properties/baseline_max_age_days/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
else {
const err68 = {instancePath:instancePath+"/gate/baseline_max_age_days",schemaPath:"#/properties/gate/properties/baseline_max_age_days/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data11.confirm !== undefined){
if(typeof data11.confirm !== "boolean"){
const err69 = {instancePath:instancePath+"/gate/confirm",schemaPath:"#/properties/gate/properties/confirm/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data11.max_extra_runs !== undefined){
let data28 = data11.max_extra_runs;
if(!((typeof data28 == "number") && (!(data28 % 1) && !isNaN(data28)))){
const err70 = {instancePath:instancePath+"/gate/max_extra_runs",schemaPath:"#/properties/gate/properties/max_extra_runs/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
if(typeof data28 == "number"){
if(data28 < 0 || isNaN(data28)){
const err71 = {instancePath:instancePath+"/gate/max_extra_runs",schemaPath:"#/properties/gate/properties/max_extra_runs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
}
if(data11.max_extra_cost_usd !== undefined){
let data29 = data11.max_extra_cost_usd;
if(typeof data29 == "number"){
if(data29 < 0 || isNaN(data29)){
const err72 = {instancePath:instancePath+"/gate/max_extra_cost_usd",schemaPath:"#/properties/gate/properties/max_extra_cost_usd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
else {
const err73 = {instancePath:instancePath+"/gate/max_extra_cost_usd",schemaPath:"#/properties/gate/properties/max_extra_cost_usd/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data11.on_inconclusive !== undefined){
let data30 = data11.on_inconclusive;
if(typeof data30 !== "string"){
const err74 = {instancePath:instancePath+"/gate/on_inconclusive",schemaPath:"#/properties/gate/properties/on_inconclusive/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
if(!((data30 === "warn") || (data30 === "block"))){
const err75 = {instancePath:instancePath+"/gate/on_inconclusive",schemaPath:"#/properties/gate/properties/on_inconclusive/enum",keyword:"enum",params:{allowedValues: schema0.properties.gate.properties.on_inconclusive.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data11.protect !== undefined){
if(typeof data11.protect !== "boolean"){
const err76 = {instancePath:instancePath+"/gate/protect",schemaPath:"#/properties/gate/properties/protect/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
}
else {
const err77 = {instancePath:instancePath+"/gate",schemaPath:"#/properties/gate/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
if(data.shard !== undefined){
let data32 = data.shard;
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
if(data32.index === undefined){
const err78 = {instancePath:instancePath+"/shard",schemaPath:"#/properties/shard/required",keyword:"required",params:{missingProperty: "index"},message:"must have required property '"+"index"+"'"};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
if(data32.count === undefined){
const err79 = {instancePath:instancePath+"/shard",schemaPath:"#/properties/shard/required",keyword:"required",params:{missingProperty: "count"},message:"must have required property '"+"count"+"'"};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
if(data32.of === undefined){
const err80 = {instancePath:instancePath+"/shard",schemaPath:"#/properties/shard/required",keyword:"required",params:{missingProperty: "of"},message:"must have required property '"+"of"+"'"};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
if(data32.index !== undefined){
let data33 = data32.index;
if(!((typeof data33 == "number") && (!(data33 % 1) && !isNaN(data33)))){
const err81 = {instancePath:instancePath+"/shard/index",schemaPath:"#/properties/shard/properties/index/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
if(typeof data33 == "number"){
if(data33 < 0 || isNaN(data33)){
const err82 = {instancePath:instancePath+"/shard/index",schemaPath:"#/properties/shard/properties/index/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
}
if(data32.count !== undefined){
let data34 = data32.count;
if(!((typeof data34 == "number") && (!(data34 % 1) && !isNaN(data34)))){
const err83 = {instancePath:instancePath+"/shard/count",schemaPath:"#/properties/shard/properties/count/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
if(typeof data34 == "number"){
if(data34 < 0 || isNaN(data34)){
const err84 = {instancePath:instancePath+"/shard/count",schemaPath:"#/properties/shard/properties/count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
}
if(data32.of !== undefined){
let data35 = data32.of;
if(!((typeof data35 == "number") && (!(data35 % 1) && !isNaN(data35)))){
const err85 = {instancePath:instancePath+"/shard/of",schemaPath:"#/properties/shard/properties/of/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
if(typeof data35 == "number"){
if(data35 < 0 || isNaN(data35)){
const err86 = {instancePath:instancePath+"/shard/of",schemaPath:"#/properties/shard/properties/of/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
}
}
else {
const err87 = {instancePath:instancePath+"/shard",schemaPath:"#/properties/shard/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data.filtered !== undefined){
if(typeof data.filtered !== "boolean"){
const err88 = {instancePath:instancePath+"/filtered",schemaPath:"#/properties/filtered/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
if(data.incomplete !== undefined){
if(typeof data.incomplete !== "boolean"){
const err89 = {instancePath:instancePath+"/incomplete",schemaPath:"#/properties/incomplete/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
if(data.accept_files !== undefined){
let data38 = data.accept_files;
if(Array.isArray(data38)){
const len0 = data38.length;
for(let i0=0; i0<len0; i0++){
if(typeof data38[i0] !== "string"){
const err90 = {instancePath:instancePath+"/accept_files/" + i0,schemaPath:"#/properties/accept_files/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
}
else {
const err91 = {instancePath:instancePath+"/accept_files",schemaPath:"#/properties/accept_files/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
if(data.errors !== undefined){
let data40 = data.errors;
if(Array.isArray(data40)){
const len1 = data40.length;
for(let i1=0; i1<len1; i1++){
if(typeof data40[i1] !== "string"){
const err92 = {instancePath:instancePath+"/errors/" + i1,schemaPath:"#/properties/errors/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
}
else {
const err93 = {instancePath:instancePath+"/errors",schemaPath:"#/properties/errors/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
if(data.summary !== undefined){
let data42 = data.summary;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.cases === undefined){
const err94 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/required",keyword:"required",params:{missingProperty: "cases"},message:"must have required property '"+"cases"+"'"};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
if(data42.cases_passed === undefined){
const err95 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/required",keyword:"required",params:{missingProperty: "cases_passed"},message:"must have required property '"+"cases_passed"+"'"};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
if(data42.pass_rate === undefined){
const err96 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/required",keyword:"required",params:{missingProperty: "pass_rate"},message:"must have required property '"+"pass_rate"+"'"};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
if(data42.cost_usd === undefined){
const err97 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/required",keyword:"required",params:{missingProperty: "cost_usd"},message:"must have required property '"+"cost_usd"+"'"};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
if(data42.pass_hat_k === undefined){
const err98 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/required",keyword:"required",params:{missingProperty: "pass_hat_k"},message:"must have required property '"+"pass_hat_k"+"'"};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
if(data42.criteria === undefined){
const err99 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/required",keyword:"required",params:{missingProperty: "criteria"},message:"must have required property '"+"criteria"+"'"};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
if(data42.cases !== undefined){
let data43 = data42.cases;
if(!((typeof data43 == "number") && (!(data43 % 1) && !isNaN(data43)))){
const err100 = {instancePath:instancePath+"/summary/cases",schemaPath:"#/properties/summary/properties/cases/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
if(typeof data43 == "number"){
if(data43 < 0 || isNaN(data43)){
const err101 = {instancePath:instancePath+"/summary/cases",schemaPath:"#/properties/summary/properties/cases/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
}
if(data42.cases_passed !== undefined){
let data44 = data42.cases_passed;
if(!((typeof data44 == "number") && (!(data44 % 1) && !isNaN(data44)))){
const err102 = {instancePath:instancePath+"/summary/cases_passed",schemaPath:"#/properties/summary/properties/cases_passed/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
if(typeof data44 == "number"){
if(data44 < 0 || isNaN(data44)){
const err103 = {instancePath:instancePath+"/summary/cases_passed",schemaPath:"#/properties/summary/properties/cases_passed/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
}
if(data42.pass_rate !== undefined){
let data45 = data42.pass_rate;
const _errs97 = errors;
let valid11 = false;
const _errs98 = errors;
if(typeof data45 == "number"){
if(data45 < 0 || isNaN(data45)){
const err104 = {instancePath:instancePath+"/summary/pass_rate",schemaPath:"#/properties/summary/properties/pass_rate/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
else {
const err105 = {instancePath:instancePath+"/summary/pass_rate",schemaPath:"#/properties/summary/properties/pass_rate/anyOf/0/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
var _valid1 = _errs98 === errors;
valid11 = valid11 || _valid1;
if(!valid11){
const _errs100 = errors;
if(data45 !== null){
const err106 = {instancePath:instancePath+"/summary/pass_rate",schemaPath:"#/properties/summary/properties/pass_rate/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null"};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
var _valid1 = _errs100 === errors;
valid11 = valid11 || _valid1;
}
if(!valid11){
const err107 = {instancePath:instancePath+"/summary/pass_rate",schemaPath:"#/properties/summary/properties/pass_rate/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
else {
errors = _errs97;
if(vErrors !== null){
if(_errs97){
vErrors.length = _errs97;
}
else {
vErrors = null;
}
}
}
}
if(data42.cost_usd !== undefined){
let data46 = data42.cost_usd;
const _errs103 = errors;
let valid12 = false;
const _errs104 = errors;
if(typeof data46 == "number"){
if(data46 < 0 || isNaN(data46)){
const err108 = {instancePath:instancePath+"/summary/cost_usd",schemaPath:"#/properties/summary/properties/cost_usd/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
else {
const err109 = {instancePath:instancePath+"/summary/cost_usd",schemaPath:"#/properties/summary/properties/cost_usd/anyOf/0/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
var _valid2 = _errs104 === errors;
valid12 = valid12 || _valid2;
if(!valid12){
const _errs106 = errors;
if(data46 !== null){
const err110 = {instancePath:instancePath+"/summary/cost_usd",schemaPath:"#/properties/summary/properties/cost_usd/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null"};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
var _valid2 = _errs106 === errors;
valid12 = valid12 || _valid2;
}
if(!valid12){
const err111 = {instancePath:instancePath+"/summary/cost_usd",schemaPath:"#/properties/summary/properties/cost_usd/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
else {
errors = _errs103;
if(vErrors !== null){
if(_errs103){
vErrors.length = _errs103;
}
else {
vErrors = null;
}
}
}
}
if(data42.cost_estimated !== undefined){
if(typeof data42.cost_estimated !== "boolean"){
const err112 = {instancePath:instancePath+"/summary/cost_estimated",schemaPath:"#/properties/summary/properties/cost_estimated/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
if(data42.judge_cost_usd !== undefined){
let data48 = data42.judge_cost_usd;
if(typeof data48 == "number"){
if(data48 < 0 || isNaN(data48)){
const err113 = {instancePath:instancePath+"/summary/judge_cost_usd",schemaPath:"#/properties/summary/properties/judge_cost_usd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
else {
const err114 = {instancePath:instancePath+"/summary/judge_cost_usd",schemaPath:"#/properties/summary/properties/judge_cost_usd/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
if(data42.median_latency_ms !== undefined){
let data49 = data42.median_latency_ms;
if(typeof data49 == "number"){
if(data49 < 0 || isNaN(data49)){
const err115 = {instancePath:instancePath+"/summary/median_latency_ms",schemaPath:"#/properties/summary/properties/median_latency_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
else {
const err116 = {instancePath:instancePath+"/summary/median_latency_ms",schemaPath:"#/properties/summary/properties/median_latency_ms/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
if(data42.pass_hat_k !== undefined){
let data50 = data42.pass_hat_k;
if(Array.isArray(data50)){
const len2 = data50.length;
for(let i2=0; i2<len2; i2++){
let data51 = data50[i2];
if(typeof data51 == "number"){
if(data51 < 0 || isNaN(data51)){
const err117 = {instancePath:instancePath+"/summary/pass_hat_k/" + i2,schemaPath:"#/properties/summary/properties/pass_hat_k/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
else {
const err118 = {instancePath:instancePath+"/summary/pass_hat_k/" + i2,schemaPath:"#/properties/summary/properties/pass_hat_k/items/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
}
else {
const err119 = {instancePath:instancePath+"/summary/pass_hat_k",schemaPath:"#/properties/summary/properties/pass_hat_k/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
if(data42.criteria !== undefined){
let data52 = data42.criteria;
if(data52 && typeof data52 == "object" && !Array.isArray(data52)){
for(const key1 in data52){
let data53 = data52[key1];
if(data53 && typeof data53 == "object" && !Array.isArray(data53)){
if(data53.passed === undefined){
const err120 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/summary/properties/criteria/additionalProperties/required",keyword:"required",params:{missingProperty: "passed"},message:"must have required property '"+"passed"+"'"};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
if(data53.total === undefined){
const err121 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/summary/properties/criteria/additionalProperties/required",keyword:"required",params:{missingProperty: "total"},message:"must have required property '"+"total"+"'"};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
if(data53.rate === undefined){
const err122 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/summary/properties/criteria/additionalProperties/required",keyword:"required",params:{missingProperty: "rate"},message:"must have required property '"+"rate"+"'"};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
if(data53.passed !== undefined){
let data54 = data53.passed;
if(!((typeof data54 == "number") && (!(data54 % 1) && !isNaN(data54)))){
const err123 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/passed",schemaPath:"#/properties/summary/properties/criteria/additionalProperties/properties/passed/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
if(typeof data54 == "number"){
if(data54 < 0 || isNaN(data54)){
const err124 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/passed",schemaPath:"#/properties/summary/properties/criteria/additionalProperties/properties/passed/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
}
if(data53.total !== undefined){
let data55 = data53.total;
if(!((typeof data55 == "number") && (!(data55 % 1) && !isNaN(data55)))){
const err125 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/total",schemaPath:"#/properties/summary/properties/criteria/additionalProperties/properties/total/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
if(typeof data55 == "number"){
if(data55 < 0 || isNaN(data55)){
const err126 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/total",schemaPath:"#/properties/summary/properties/criteria/additionalProperties/properties/total/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
}
if(data53.rate !== undefined){
let data56 = data53.rate;
const _errs128 = errors;
let valid17 = false;
const _errs129 = errors;
if(typeof data56 == "number"){
if(data56 < 0 || isNaN(data56)){
const err127 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate",schemaPath:"#/properties/summary/properties/criteria/additionalProperties/properties/rate/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
else {
const err128 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate",schemaPath:"#/properties/summary/properties/criteria/additionalProperties/properties/rate/anyOf/0/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
var _valid3 = _errs129 === errors;
valid17 = valid17 || _valid3;
if(!valid17){
const _errs131 = errors;
if(data56 !== null){
const err129 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate",schemaPath:"#/properties/summary/properties/criteria/additionalProperties/properties/rate/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null"};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
var _valid3 = _errs131 === errors;
valid17 = valid17 || _valid3;
}
if(!valid17){
const err130 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/rate",schemaPath:"#/properties/summary/properties/criteria/additionalProperties/properties/rate/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
else {
errors = _errs128;
if(vErrors !== null){
if(_errs128){
vErrors.length = _errs128;
}
else {
vErrors = null;
}
}
}
}
if(data53.advisory !== undefined){
if(typeof data53.advisory !== "boolean"){
const err131 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/advisory",schemaPath:"#/properties/summary/properties/criteria/additionalProperties/properties/advisory/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
}
else {
const err132 = {instancePath:instancePath+"/summary/criteria/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/summary/properties/criteria/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
}
else {
const err133 = {instancePath:instancePath+"/summary/criteria",schemaPath:"#/properties/summary/properties/criteria/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
}
else {
const err134 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
if(data.cases !== undefined){
let data58 = data.cases;
if(Array.isArray(data58)){
const len3 = data58.length;
for(let i3=0; i3<len3; i3++){
let data59 = data58[i3];
if(data59 && typeof data59 == "object" && !Array.isArray(data59)){
if(data59.id === undefined){
const err135 = {instancePath:instancePath+"/cases/" + i3,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'"};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
if(data59.passed === undefined){
const err136 = {instancePath:instancePath+"/cases/" + i3,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: "passed"},message:"must have required property '"+"passed"+"'"};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
if(data59.trials === undefined){
const err137 = {instancePath:instancePath+"/cases/" + i3,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: "trials"},message:"must have required property '"+"trials"+"'"};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
if(data59.id !== undefined){
if(typeof data59.id !== "string"){
const err138 = {instancePath:instancePath+"/cases/" + i3+"/id",schemaPath:"#/properties/cases/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
if(data59.passed !== undefined){
if(typeof data59.passed !== "boolean"){
const err139 = {instancePath:instancePath+"/cases/" + i3+"/passed",schemaPath:"#/properties/cases/items/properties/passed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
if(data59.file !== undefined){
if(typeof data59.file !== "string"){
const err140 = {instancePath:instancePath+"/cases/" + i3+"/file",schemaPath:"#/properties/cases/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
if(data59.line !== undefined){
let data63 = data59.line;
if(!((typeof data63 == "number") && (!(data63 % 1) && !isNaN(data63)))){
const err141 = {instancePath:instancePath+"/cases/" + i3+"/line",schemaPath:"#/properties/cases/items/properties/line/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
if(typeof data63 == "number"){
if(data63 < 1 || isNaN(data63)){
const err142 = {instancePath:instancePath+"/cases/" + i3+"/line",schemaPath:"#/properties/cases/items/properties/line/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
}
}
if(data59.digest !== undefined){
if(typeof data59.digest !== "string"){
const err143 = {instancePath:instancePath+"/cases/" + i3+"/digest",schemaPath:"#/properties/cases/items/properties/digest/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
if(data59.recordings !== undefined){
if(typeof data59.recordings !== "string"){
const err144 = {instancePath:instancePath+"/cases/" + i3+"/recordings",schemaPath:"#/properties/cases/items/properties/recordings/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
}
if(data59.critical !== undefined){
if(typeof data59.critical !== "boolean"){
const err145 = {instancePath:instancePath+"/cases/" + i3+"/critical",schemaPath:"#/properties/cases/items/properties/critical/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
if(data59.expected_output !== undefined){
if(typeof data59.expected_output !== "string"){
const err146 = {instancePath:instancePath+"/cases/" + i3+"/expected_output",schemaPath:"#/properties/cases/items/properties/expected_output/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data59.trials !== undefined){
let data68 = data59.trials;
if(Array.isArray(data68)){
const len4 = data68.length;
for(let i4=0; i4<len4; i4++){
let data69 = data68[i4];
if(data69 && typeof data69 == "object" && !Array.isArray(data69)){
if(data69.trial === undefined){
const err147 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4,schemaPath:"#/properties/cases/items/properties/trials/items/required",keyword:"required",params:{missingProperty: "trial"},message:"must have required property '"+"trial"+"'"};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
if(data69.source === undefined){
const err148 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4,schemaPath:"#/properties/cases/items/properties/trials/items/required",keyword:"required",params:{missingProperty: "source"},message:"must have required property '"+"source"+"'"};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
if(data69.checks === undefined){
const err149 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4,schemaPath:"#/properties/cases/items/properties/trials/items/required",keyword:"required",params:{missingProperty: "checks"},message:"must have required property '"+"checks"+"'"};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
if(data69.trace === undefined){
const err150 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4,schemaPath:"#/properties/cases/items/properties/trials/items/required",keyword:"required",params:{missingProperty: "trace"},message:"must have required property '"+"trace"+"'"};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
if(data69.trial !== undefined){
let data70 = data69.trial;
if(!((typeof data70 == "number") && (!(data70 % 1) && !isNaN(data70)))){
const err151 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trial",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trial/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
if(typeof data70 == "number"){
if(data70 < 1 || isNaN(data70)){
const err152 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trial",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trial/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
}
if(data69.source !== undefined){
let data71 = data69.source;
if(typeof data71 !== "string"){
const err153 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
if(!((((data71 === "live") || (data71 === "replay")) || (data71 === "scripted")) || (data71 === "traces"))){
const err154 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/source/enum",keyword:"enum",params:{allowedValues: schema0.properties.cases.items.properties.trials.items.properties.source.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
if(data69.extra !== undefined){
let data72 = data69.extra;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.stage === undefined){
const err155 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/extra",schemaPath:"#/properties/cases/items/properties/trials/items/properties/extra/required",keyword:"required",params:{missingProperty: "stage"},message:"must have required property '"+"stage"+"'"};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
if(data72.round === undefined){
const err156 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/extra",schemaPath:"#/properties/cases/items/properties/trials/items/properties/extra/required",keyword:"required",params:{missingProperty: "round"},message:"must have required property '"+"round"+"'"};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
if(data72.stage !== undefined){
let data73 = data72.stage;
if(typeof data73 !== "string"){
const err157 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/extra/stage",schemaPath:"#/properties/cases/items/properties/trials/items/properties/extra/properties/stage/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
if(!((data73 === "flip") || (data73 === "round"))){
const err158 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/extra/stage",schemaPath:"#/properties/cases/items/properties/trials/items/properties/extra/properties/stage/enum",keyword:"enum",params:{allowedValues: schema0.properties.cases.items.properties.trials.items.properties.extra.properties.stage.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data72.round !== undefined){
let data74 = data72.round;
if(!((typeof data74 == "number") && (!(data74 % 1) && !isNaN(data74)))){
const err159 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/extra/round",schemaPath:"#/properties/cases/items/properties/trials/items/properties/extra/properties/round/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
if(typeof data74 == "number"){
if(data74 < 1 || isNaN(data74)){
const err160 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/extra/round",schemaPath:"#/properties/cases/items/properties/trials/items/properties/extra/properties/round/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
}
}
else {
const err161 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/extra",schemaPath:"#/properties/cases/items/properties/trials/items/properties/extra/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
if(data69.fault !== undefined){
let data75 = data69.fault;
if(data75 && typeof data75 == "object" && !Array.isArray(data75)){
if(data75.kind === undefined){
const err162 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/fault",schemaPath:"#/properties/cases/items/properties/trials/items/properties/fault/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'"};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
if(data75.message === undefined){
const err163 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/fault",schemaPath:"#/properties/cases/items/properties/trials/items/properties/fault/required",keyword:"required",params:{missingProperty: "message"},message:"must have required property '"+"message"+"'"};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
if(data75.kind !== undefined){
let data76 = data75.kind;
if(typeof data76 !== "string"){
const err164 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/fault/kind",schemaPath:"#/properties/cases/items/properties/trials/items/properties/fault/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
if(!(((data76 === "crashed") || (data76 === "timed_out")) || (data76 === "diverged"))){
const err165 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/fault/kind",schemaPath:"#/properties/cases/items/properties/trials/items/properties/fault/properties/kind/enum",keyword:"enum",params:{allowedValues: schema0.properties.cases.items.properties.trials.items.properties.fault.properties.kind.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
if(data75.message !== undefined){
if(typeof data75.message !== "string"){
const err166 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/fault/message",schemaPath:"#/properties/cases/items/properties/trials/items/properties/fault/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
}
else {
const err167 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/fault",schemaPath:"#/properties/cases/items/properties/trials/items/properties/fault/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
}
if(data69.checks !== undefined){
let data78 = data69.checks;
if(Array.isArray(data78)){
const len5 = data78.length;
for(let i5=0; i5<len5; i5++){
let data79 = data78[i5];
if(data79 && typeof data79 == "object" && !Array.isArray(data79)){
if(data79.criterion === undefined){
const err168 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/checks/" + i5,schemaPath:"#/properties/cases/items/properties/trials/items/properties/checks/items/required",keyword:"required",params:{missingProperty: "criterion"},message:"must have required property '"+"criterion"+"'"};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
if(data79.status === undefined){
const err169 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/checks/" + i5,schemaPath:"#/properties/cases/items/properties/trials/items/properties/checks/items/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'"};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
if(data79.criterion !== undefined){
if(typeof data79.criterion !== "string"){
const err170 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/checks/" + i5+"/criterion",schemaPath:"#/properties/cases/items/properties/trials/items/properties/checks/items/properties/criterion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
if(data79.status !== undefined){
let data81 = data79.status;
if(typeof data81 !== "string"){
const err171 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/checks/" + i5+"/status",schemaPath:"#/properties/cases/items/properties/trials/items/properties/checks/items/properties/status/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
if(!((((data81 === "pass") || (data81 === "fail")) || (data81 === "error")) || (data81 === "skip"))){
const err172 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/checks/" + i5+"/status",schemaPath:"#/properties/cases/items/properties/trials/items/properties/checks/items/properties/status/enum",keyword:"enum",params:{allowedValues: schema0.properties.cases.items.properties.trials.items.properties.checks.items.properties.status.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
if(data79.message !== undefined){
if(typeof data79.message !== "string"){
const err173 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/checks/" + i5+"/message",schemaPath:"#/properties/cases/items/properties/trials/items/properties/checks/items/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
}
}
else {
const err174 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/checks/" + i5,schemaPath:"#/properties/cases/items/properties/trials/items/properties/checks/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
}
else {
const err175 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/checks",schemaPath:"#/properties/cases/items/properties/trials/items/properties/checks/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
if(data69.trace !== undefined){
let data83 = data69.trace;
if(data83 && typeof data83 == "object" && !Array.isArray(data83)){
if(data83.output !== undefined){
if(typeof data83.output !== "string"){
const err176 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/output",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/output/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
if(data83.tool_calls !== undefined){
let data85 = data83.tool_calls;
if(Array.isArray(data85)){
const len6 = data85.length;
for(let i6=0; i6<len6; i6++){
let data86 = data85[i6];
if(data86 && typeof data86 == "object" && !Array.isArray(data86)){
if(data86.name === undefined){
const err177 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/tool_calls/" + i6,schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/tool_calls/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
if(data86.name !== undefined){
if(typeof data86.name !== "string"){
const err178 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/tool_calls/" + i6+"/name",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/tool_calls/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
}
if(data86.unparsed_arguments !== undefined){
if(typeof data86.unparsed_arguments !== "string"){
const err179 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/tool_calls/" + i6+"/unparsed_arguments",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/tool_calls/items/properties/unparsed_arguments/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
if(data86.error !== undefined){
if(typeof data86.error !== "boolean"){
const err180 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/tool_calls/" + i6+"/error",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/tool_calls/items/properties/error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
if(data86.error_source !== undefined){
let data90 = data86.error_source;
if(typeof data90 !== "string"){
const err181 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/tool_calls/" + i6+"/error_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/tool_calls/items/properties/error_source/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
if("pattern" !== data90){
const err182 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/tool_calls/" + i6+"/error_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/tool_calls/items/properties/error_source/const",keyword:"const",params:{allowedValue: "pattern"},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
if(data86.turn !== undefined){
let data91 = data86.turn;
if(!((typeof data91 == "number") && (!(data91 % 1) && !isNaN(data91)))){
const err183 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/tool_calls/" + i6+"/turn",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/tool_calls/items/properties/turn/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
if(typeof data91 == "number"){
if(data91 < 0 || isNaN(data91)){
const err184 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/tool_calls/" + i6+"/turn",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/tool_calls/items/properties/turn/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
}
}
else {
const err185 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/tool_calls/" + i6,schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/tool_calls/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
}
}
else {
const err186 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/tool_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/tool_calls/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
if(data83.provider_calls !== undefined){
let data92 = data83.provider_calls;
if(Array.isArray(data92)){
const len7 = data92.length;
for(let i7=0; i7<len7; i7++){
let data93 = data92[i7];
if(data93 && typeof data93 == "object" && !Array.isArray(data93)){
if(data93.name === undefined){
const err187 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7,schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
if(data93.name !== undefined){
if(typeof data93.name !== "string"){
const err188 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7+"/name",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
if(data93.unparsed_arguments !== undefined){
if(typeof data93.unparsed_arguments !== "string"){
const err189 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7+"/unparsed_arguments",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/properties/unparsed_arguments/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
if(data93.error !== undefined){
if(typeof data93.error !== "boolean"){
const err190 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7+"/error",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/properties/error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
if(data93.error_source !== undefined){
let data97 = data93.error_source;
if(typeof data97 !== "string"){
const err191 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7+"/error_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/properties/error_source/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
if("pattern" !== data97){
const err192 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7+"/error_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/properties/error_source/const",keyword:"const",params:{allowedValue: "pattern"},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
if(data93.turn !== undefined){
let data98 = data93.turn;
if(!((typeof data98 == "number") && (!(data98 % 1) && !isNaN(data98)))){
const err193 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7+"/turn",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/properties/turn/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
if(typeof data98 == "number"){
if(data98 < 0 || isNaN(data98)){
const err194 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7+"/turn",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/properties/turn/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
}
if(data93.after_calls !== undefined){
let data99 = data93.after_calls;
if(!((typeof data99 == "number") && (!(data99 % 1) && !isNaN(data99)))){
const err195 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7+"/after_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/properties/after_calls/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
if(typeof data99 == "number"){
if(data99 < 0 || isNaN(data99)){
const err196 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7+"/after_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/properties/after_calls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
}
}
else {
const err197 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls/" + i7,schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
}
else {
const err198 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/provider_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/provider_calls/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data83.messages !== undefined){
let data100 = data83.messages;
if(Array.isArray(data100)){
const len8 = data100.length;
for(let i8=0; i8<len8; i8++){
let data101 = data100[i8];
if(data101 && typeof data101 == "object" && !Array.isArray(data101)){
if(data101.role === undefined){
const err199 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/messages/" + i8,schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/messages/items/required",keyword:"required",params:{missingProperty: "role"},message:"must have required property '"+"role"+"'"};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
if(data101.content === undefined){
const err200 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/messages/" + i8,schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/messages/items/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'"};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
if(data101.role !== undefined){
let data102 = data101.role;
if(typeof data102 !== "string"){
const err201 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/messages/" + i8+"/role",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/messages/items/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
if(!((data102 === "user") || (data102 === "assistant"))){
const err202 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/messages/" + i8+"/role",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/messages/items/properties/role/enum",keyword:"enum",params:{allowedValues: schema0.properties.cases.items.properties.trials.items.properties.trace.properties.messages.items.properties.role.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
}
if(data101.content !== undefined){
if(typeof data101.content !== "string"){
const err203 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/messages/" + i8+"/content",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/messages/items/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
}
if(data101.after_calls !== undefined){
let data104 = data101.after_calls;
if(!((typeof data104 == "number") && (!(data104 % 1) && !isNaN(data104)))){
const err204 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/messages/" + i8+"/after_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/messages/items/properties/after_calls/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
if(typeof data104 == "number"){
if(data104 < 0 || isNaN(data104)){
const err205 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/messages/" + i8+"/after_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/messages/items/properties/after_calls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
}
}
else {
const err206 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/messages/" + i8,schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/messages/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
}
}
else {
const err207 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/messages",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/messages/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
if(data83.model !== undefined){
if(typeof data83.model !== "string"){
const err208 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/model",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
if(data83.usage !== undefined){
let data106 = data83.usage;
if(data106 && typeof data106 == "object" && !Array.isArray(data106)){
if(data106.input_tokens !== undefined){
let data107 = data106.input_tokens;
if(!((typeof data107 == "number") && (!(data107 % 1) && !isNaN(data107)))){
const err209 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage/input_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage/properties/input_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
if(typeof data107 == "number"){
if(data107 < 0 || isNaN(data107)){
const err210 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage/input_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage/properties/input_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
}
if(data106.output_tokens !== undefined){
let data108 = data106.output_tokens;
if(!((typeof data108 == "number") && (!(data108 % 1) && !isNaN(data108)))){
const err211 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage/output_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage/properties/output_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
if(typeof data108 == "number"){
if(data108 < 0 || isNaN(data108)){
const err212 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage/output_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage/properties/output_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
}
}
if(data106.cache_read_tokens !== undefined){
let data109 = data106.cache_read_tokens;
if(!((typeof data109 == "number") && (!(data109 % 1) && !isNaN(data109)))){
const err213 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage/cache_read_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage/properties/cache_read_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
if(typeof data109 == "number"){
if(data109 < 0 || isNaN(data109)){
const err214 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage/cache_read_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage/properties/cache_read_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
}
if(data106.cache_write_tokens !== undefined){
let data110 = data106.cache_write_tokens;
if(!((typeof data110 == "number") && (!(data110 % 1) && !isNaN(data110)))){
const err215 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage/cache_write_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage/properties/cache_write_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
if(typeof data110 == "number"){
if(data110 < 0 || isNaN(data110)){
const err216 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage/cache_write_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage/properties/cache_write_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
}
}
else {
const err217 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
if(data83.usage_by_model !== undefined){
let data111 = data83.usage_by_model;
if(data111 && typeof data111 == "object" && !Array.isArray(data111)){
for(const key2 in data111){
let data112 = data111[key2];
if(data112 && typeof data112 == "object" && !Array.isArray(data112)){
if(data112.input_tokens !== undefined){
let data113 = data112.input_tokens;
if(!((typeof data113 == "number") && (!(data113 % 1) && !isNaN(data113)))){
const err218 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage_by_model/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/input_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage_by_model/additionalProperties/properties/input_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
if(typeof data113 == "number"){
if(data113 < 0 || isNaN(data113)){
const err219 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage_by_model/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/input_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage_by_model/additionalProperties/properties/input_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
}
if(data112.output_tokens !== undefined){
let data114 = data112.output_tokens;
if(!((typeof data114 == "number") && (!(data114 % 1) && !isNaN(data114)))){
const err220 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage_by_model/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/output_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage_by_model/additionalProperties/properties/output_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
if(typeof data114 == "number"){
if(data114 < 0 || isNaN(data114)){
const err221 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage_by_model/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/output_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage_by_model/additionalProperties/properties/output_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
}
}
if(data112.cache_read_tokens !== undefined){
let data115 = data112.cache_read_tokens;
if(!((typeof data115 == "number") && (!(data115 % 1) && !isNaN(data115)))){
const err222 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage_by_model/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_read_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage_by_model/additionalProperties/properties/cache_read_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
if(typeof data115 == "number"){
if(data115 < 0 || isNaN(data115)){
const err223 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage_by_model/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_read_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage_by_model/additionalProperties/properties/cache_read_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
}
if(data112.cache_write_tokens !== undefined){
let data116 = data112.cache_write_tokens;
if(!((typeof data116 == "number") && (!(data116 % 1) && !isNaN(data116)))){
const err224 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage_by_model/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_write_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage_by_model/additionalProperties/properties/cache_write_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
if(typeof data116 == "number"){
if(data116 < 0 || isNaN(data116)){
const err225 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage_by_model/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_write_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage_by_model/additionalProperties/properties/cache_write_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
}
}
else {
const err226 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage_by_model/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage_by_model/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
}
}
else {
const err227 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/usage_by_model",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/usage_by_model/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
if(data83.cost_usd !== undefined){
let data117 = data83.cost_usd;
if(typeof data117 == "number"){
if(data117 < 0 || isNaN(data117)){
const err228 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/cost_usd",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/cost_usd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
else {
const err229 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/cost_usd",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/cost_usd/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
if(data83.cost_source !== undefined){
let data118 = data83.cost_source;
if(typeof data118 !== "string"){
const err230 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/cost_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/cost_source/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
if(!((data118 === "priced") || (data118 === "estimated"))){
const err231 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/cost_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/cost_source/enum",keyword:"enum",params:{allowedValues: schema0.properties.cases.items.properties.trials.items.properties.trace.properties.cost_source.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
if(data83.latency_ms !== undefined){
let data119 = data83.latency_ms;
if(typeof data119 == "number"){
if(data119 < 0 || isNaN(data119)){
const err232 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/latency_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
else {
const err233 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/latency_ms/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
if(data83.unmodelled_latency_ms !== undefined){
let data120 = data83.unmodelled_latency_ms;
const _errs261 = errors;
let valid42 = false;
const _errs262 = errors;
if(typeof data120 == "number"){
if(data120 < 0 || isNaN(data120)){
const err234 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/unmodelled_latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/unmodelled_latency_ms/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
else {
const err235 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/unmodelled_latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/unmodelled_latency_ms/anyOf/0/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
var _valid4 = _errs262 === errors;
valid42 = valid42 || _valid4;
if(!valid42){
const _errs264 = errors;
if(data120 !== null){
const err236 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/unmodelled_latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/unmodelled_latency_ms/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null"};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
var _valid4 = _errs264 === errors;
valid42 = valid42 || _valid4;
}
if(!valid42){
const err237 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/unmodelled_latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/unmodelled_latency_ms/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
else {
errors = _errs261;
if(vErrors !== null){
if(_errs261){
vErrors.length = _errs261;
}
else {
vErrors = null;
}
}
}
}
if(data83.turns !== undefined){
let data121 = data83.turns;
if(!((typeof data121 == "number") && (!(data121 % 1) && !isNaN(data121)))){
const err238 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/turns",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/turns/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
if(typeof data121 == "number"){
if(data121 < 0 || isNaN(data121)){
const err239 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/turns",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/turns/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
}
}
if(data83.stop_reason !== undefined){
if(typeof data83.stop_reason !== "string"){
const err240 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/stop_reason",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/stop_reason/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
if(data83.error !== undefined){
if(typeof data83.error !== "string"){
const err241 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/error",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/error/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
if(data83.model_errors !== undefined){
let data124 = data83.model_errors;
if(Array.isArray(data124)){
const len9 = data124.length;
for(let i9=0; i9<len9; i9++){
if(typeof data124[i9] !== "string"){
const err242 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/model_errors/" + i9,schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/model_errors/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
}
else {
const err243 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/model_errors",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/model_errors/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
if(data83.scores !== undefined){
let data126 = data83.scores;
if(data126 && typeof data126 == "object" && !Array.isArray(data126)){
for(const key3 in data126){
if(!(typeof data126[key3] == "number")){
const err244 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/scores/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/scores/additionalProperties/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
}
else {
const err245 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/scores",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/scores/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
if(data83.format !== undefined){
if(typeof data83.format !== "string"){
const err246 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace/format",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/properties/format/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
}
}
else {
const err247 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/trace",schemaPath:"#/properties/cases/items/properties/trials/items/properties/trace/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
if(data69.turns !== undefined){
let data129 = data69.turns;
if(Array.isArray(data129)){
const len10 = data129.length;
for(let i10=0; i10<len10; i10++){
let data130 = data129[i10];
if(data130 && typeof data130 == "object" && !Array.isArray(data130)){
if(data130.output !== undefined){
if(typeof data130.output !== "string"){
const err248 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/output",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/output/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
}
if(data130.tool_calls !== undefined){
let data132 = data130.tool_calls;
if(Array.isArray(data132)){
const len11 = data132.length;
for(let i11=0; i11<len11; i11++){
let data133 = data132[i11];
if(data133 && typeof data133 == "object" && !Array.isArray(data133)){
if(data133.name === undefined){
const err249 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/tool_calls/" + i11,schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/tool_calls/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
if(data133.name !== undefined){
if(typeof data133.name !== "string"){
const err250 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/tool_calls/" + i11+"/name",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/tool_calls/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
if(data133.unparsed_arguments !== undefined){
if(typeof data133.unparsed_arguments !== "string"){
const err251 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/tool_calls/" + i11+"/unparsed_arguments",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/tool_calls/items/properties/unparsed_arguments/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
}
if(data133.error !== undefined){
if(typeof data133.error !== "boolean"){
const err252 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/tool_calls/" + i11+"/error",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/tool_calls/items/properties/error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
}
if(data133.error_source !== undefined){
let data137 = data133.error_source;
if(typeof data137 !== "string"){
const err253 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/tool_calls/" + i11+"/error_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/tool_calls/items/properties/error_source/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
if("pattern" !== data137){
const err254 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/tool_calls/" + i11+"/error_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/tool_calls/items/properties/error_source/const",keyword:"const",params:{allowedValue: "pattern"},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
}
if(data133.turn !== undefined){
let data138 = data133.turn;
if(!((typeof data138 == "number") && (!(data138 % 1) && !isNaN(data138)))){
const err255 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/tool_calls/" + i11+"/turn",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/tool_calls/items/properties/turn/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
if(typeof data138 == "number"){
if(data138 < 0 || isNaN(data138)){
const err256 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/tool_calls/" + i11+"/turn",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/tool_calls/items/properties/turn/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
}
}
}
else {
const err257 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/tool_calls/" + i11,schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/tool_calls/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
}
else {
const err258 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/tool_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/tool_calls/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
if(data130.provider_calls !== undefined){
let data139 = data130.provider_calls;
if(Array.isArray(data139)){
const len12 = data139.length;
for(let i12=0; i12<len12; i12++){
let data140 = data139[i12];
if(data140 && typeof data140 == "object" && !Array.isArray(data140)){
if(data140.name === undefined){
const err259 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12,schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
if(data140.name !== undefined){
if(typeof data140.name !== "string"){
const err260 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12+"/name",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
}
if(data140.unparsed_arguments !== undefined){
if(typeof data140.unparsed_arguments !== "string"){
const err261 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12+"/unparsed_arguments",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/properties/unparsed_arguments/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
if(data140.error !== undefined){
if(typeof data140.error !== "boolean"){
const err262 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12+"/error",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/properties/error/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
if(data140.error_source !== undefined){
let data144 = data140.error_source;
if(typeof data144 !== "string"){
const err263 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12+"/error_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/properties/error_source/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
if("pattern" !== data144){
const err264 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12+"/error_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/properties/error_source/const",keyword:"const",params:{allowedValue: "pattern"},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
}
if(data140.turn !== undefined){
let data145 = data140.turn;
if(!((typeof data145 == "number") && (!(data145 % 1) && !isNaN(data145)))){
const err265 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12+"/turn",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/properties/turn/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
if(typeof data145 == "number"){
if(data145 < 0 || isNaN(data145)){
const err266 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12+"/turn",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/properties/turn/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
}
}
if(data140.after_calls !== undefined){
let data146 = data140.after_calls;
if(!((typeof data146 == "number") && (!(data146 % 1) && !isNaN(data146)))){
const err267 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12+"/after_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/properties/after_calls/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
if(typeof data146 == "number"){
if(data146 < 0 || isNaN(data146)){
const err268 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12+"/after_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/properties/after_calls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
}
}
else {
const err269 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls/" + i12,schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
}
}
else {
const err270 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/provider_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/provider_calls/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
}
if(data130.messages !== undefined){
let data147 = data130.messages;
if(Array.isArray(data147)){
const len13 = data147.length;
for(let i13=0; i13<len13; i13++){
let data148 = data147[i13];
if(data148 && typeof data148 == "object" && !Array.isArray(data148)){
if(data148.role === undefined){
const err271 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/messages/" + i13,schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/messages/items/required",keyword:"required",params:{missingProperty: "role"},message:"must have required property '"+"role"+"'"};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
if(data148.content === undefined){
const err272 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/messages/" + i13,schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/messages/items/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'"};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
if(data148.role !== undefined){
let data149 = data148.role;
if(typeof data149 !== "string"){
const err273 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/messages/" + i13+"/role",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/messages/items/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
if(!((data149 === "user") || (data149 === "assistant"))){
const err274 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/messages/" + i13+"/role",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/messages/items/properties/role/enum",keyword:"enum",params:{allowedValues: schema0.properties.cases.items.properties.trials.items.properties.turns.items.properties.messages.items.properties.role.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
}
if(data148.content !== undefined){
if(typeof data148.content !== "string"){
const err275 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/messages/" + i13+"/content",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/messages/items/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
}
if(data148.after_calls !== undefined){
let data151 = data148.after_calls;
if(!((typeof data151 == "number") && (!(data151 % 1) && !isNaN(data151)))){
const err276 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/messages/" + i13+"/after_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/messages/items/properties/after_calls/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
if(typeof data151 == "number"){
if(data151 < 0 || isNaN(data151)){
const err277 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/messages/" + i13+"/after_calls",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/messages/items/properties/after_calls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
}
}
}
else {
const err278 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/messages/" + i13,schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/messages/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
}
}
else {
const err279 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/messages",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/messages/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
}
if(data130.model !== undefined){
if(typeof data130.model !== "string"){
const err280 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/model",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
}
if(data130.usage !== undefined){
let data153 = data130.usage;
if(data153 && typeof data153 == "object" && !Array.isArray(data153)){
if(data153.input_tokens !== undefined){
let data154 = data153.input_tokens;
if(!((typeof data154 == "number") && (!(data154 % 1) && !isNaN(data154)))){
const err281 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage/input_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage/properties/input_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
if(typeof data154 == "number"){
if(data154 < 0 || isNaN(data154)){
const err282 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage/input_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage/properties/input_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
}
}
if(data153.output_tokens !== undefined){
let data155 = data153.output_tokens;
if(!((typeof data155 == "number") && (!(data155 % 1) && !isNaN(data155)))){
const err283 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage/output_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage/properties/output_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
if(typeof data155 == "number"){
if(data155 < 0 || isNaN(data155)){
const err284 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage/output_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage/properties/output_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
}
if(data153.cache_read_tokens !== undefined){
let data156 = data153.cache_read_tokens;
if(!((typeof data156 == "number") && (!(data156 % 1) && !isNaN(data156)))){
const err285 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage/cache_read_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage/properties/cache_read_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
if(typeof data156 == "number"){
if(data156 < 0 || isNaN(data156)){
const err286 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage/cache_read_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage/properties/cache_read_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
}
}
if(data153.cache_write_tokens !== undefined){
let data157 = data153.cache_write_tokens;
if(!((typeof data157 == "number") && (!(data157 % 1) && !isNaN(data157)))){
const err287 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage/cache_write_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage/properties/cache_write_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
if(typeof data157 == "number"){
if(data157 < 0 || isNaN(data157)){
const err288 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage/cache_write_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage/properties/cache_write_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
}
}
}
else {
const err289 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
}
if(data130.usage_by_model !== undefined){
let data158 = data130.usage_by_model;
if(data158 && typeof data158 == "object" && !Array.isArray(data158)){
for(const key4 in data158){
let data159 = data158[key4];
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
if(data159.input_tokens !== undefined){
let data160 = data159.input_tokens;
if(!((typeof data160 == "number") && (!(data160 % 1) && !isNaN(data160)))){
const err290 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage_by_model/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/input_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage_by_model/additionalProperties/properties/input_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
if(typeof data160 == "number"){
if(data160 < 0 || isNaN(data160)){
const err291 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage_by_model/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/input_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage_by_model/additionalProperties/properties/input_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
}
}
if(data159.output_tokens !== undefined){
let data161 = data159.output_tokens;
if(!((typeof data161 == "number") && (!(data161 % 1) && !isNaN(data161)))){
const err292 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage_by_model/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/output_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage_by_model/additionalProperties/properties/output_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
if(typeof data161 == "number"){
if(data161 < 0 || isNaN(data161)){
const err293 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage_by_model/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/output_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage_by_model/additionalProperties/properties/output_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
}
}
if(data159.cache_read_tokens !== undefined){
let data162 = data159.cache_read_tokens;
if(!((typeof data162 == "number") && (!(data162 % 1) && !isNaN(data162)))){
const err294 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage_by_model/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_read_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage_by_model/additionalProperties/properties/cache_read_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
if(typeof data162 == "number"){
if(data162 < 0 || isNaN(data162)){
const err295 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage_by_model/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_read_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage_by_model/additionalProperties/properties/cache_read_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
}
}
if(data159.cache_write_tokens !== undefined){
let data163 = data159.cache_write_tokens;
if(!((typeof data163 == "number") && (!(data163 % 1) && !isNaN(data163)))){
const err296 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage_by_model/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_write_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage_by_model/additionalProperties/properties/cache_write_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
if(typeof data163 == "number"){
if(data163 < 0 || isNaN(data163)){
const err297 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage_by_model/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_write_tokens",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage_by_model/additionalProperties/properties/cache_write_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
}
}
}
else {
const err298 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage_by_model/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage_by_model/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
}
}
else {
const err299 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/usage_by_model",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/usage_by_model/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
}
if(data130.cost_usd !== undefined){
let data164 = data130.cost_usd;
if(typeof data164 == "number"){
if(data164 < 0 || isNaN(data164)){
const err300 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/cost_usd",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/cost_usd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
}
else {
const err301 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/cost_usd",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/cost_usd/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
}
if(data130.cost_source !== undefined){
let data165 = data130.cost_source;
if(typeof data165 !== "string"){
const err302 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/cost_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/cost_source/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
if(!((data165 === "priced") || (data165 === "estimated"))){
const err303 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/cost_source",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/cost_source/enum",keyword:"enum",params:{allowedValues: schema0.properties.cases.items.properties.trials.items.properties.turns.items.properties.cost_source.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
}
if(data130.latency_ms !== undefined){
let data166 = data130.latency_ms;
if(typeof data166 == "number"){
if(data166 < 0 || isNaN(data166)){
const err304 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/latency_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
}
else {
const err305 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/latency_ms/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err305];
}
else {
vErrors.push(err305);
}
errors++;
}
}
if(data130.unmodelled_latency_ms !== undefined){
let data167 = data130.unmodelled_latency_ms;
const _errs361 = errors;
let valid61 = false;
const _errs362 = errors;
if(typeof data167 == "number"){
if(data167 < 0 || isNaN(data167)){
const err306 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/unmodelled_latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/unmodelled_latency_ms/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
}
else {
const err307 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/unmodelled_latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/unmodelled_latency_ms/anyOf/0/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
var _valid5 = _errs362 === errors;
valid61 = valid61 || _valid5;
if(!valid61){
const _errs364 = errors;
if(data167 !== null){
const err308 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/unmodelled_latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/unmodelled_latency_ms/anyOf/1/type",keyword:"type",params:{type: "null"},message:"must be null"};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
var _valid5 = _errs364 === errors;
valid61 = valid61 || _valid5;
}
if(!valid61){
const err309 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/unmodelled_latency_ms",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/unmodelled_latency_ms/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
else {
errors = _errs361;
if(vErrors !== null){
if(_errs361){
vErrors.length = _errs361;
}
else {
vErrors = null;
}
}
}
}
if(data130.turns !== undefined){
let data168 = data130.turns;
if(!((typeof data168 == "number") && (!(data168 % 1) && !isNaN(data168)))){
const err310 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/turns",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/turns/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
if(typeof data168 == "number"){
if(data168 < 0 || isNaN(data168)){
const err311 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/turns",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/turns/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
}
}
if(data130.stop_reason !== undefined){
if(typeof data130.stop_reason !== "string"){
const err312 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/stop_reason",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/stop_reason/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
}
if(data130.error !== undefined){
if(typeof data130.error !== "string"){
const err313 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/error",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/error/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
}
if(data130.model_errors !== undefined){
let data171 = data130.model_errors;
if(Array.isArray(data171)){
const len14 = data171.length;
for(let i14=0; i14<len14; i14++){
if(typeof data171[i14] !== "string"){
const err314 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/model_errors/" + i14,schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/model_errors/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
}
}
else {
const err315 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/model_errors",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/model_errors/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
}
if(data130.scores !== undefined){
let data173 = data130.scores;
if(data173 && typeof data173 == "object" && !Array.isArray(data173)){
for(const key5 in data173){
if(!(typeof data173[key5] == "number")){
const err316 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/scores/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/scores/additionalProperties/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
}
}
else {
const err317 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/scores",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/scores/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
}
if(data130.format !== undefined){
if(typeof data130.format !== "string"){
const err318 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10+"/format",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/properties/format/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
}
}
else {
const err319 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns/" + i10,schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
}
}
else {
const err320 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/turns",schemaPath:"#/properties/cases/items/properties/trials/items/properties/turns/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
}
if(data69.judge_cost_usd !== undefined){
let data176 = data69.judge_cost_usd;
if(typeof data176 == "number"){
if(data176 < 0 || isNaN(data176)){
const err321 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/judge_cost_usd",schemaPath:"#/properties/cases/items/properties/trials/items/properties/judge_cost_usd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
}
else {
const err322 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4+"/judge_cost_usd",schemaPath:"#/properties/cases/items/properties/trials/items/properties/judge_cost_usd/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
}
}
else {
const err323 = {instancePath:instancePath+"/cases/" + i3+"/trials/" + i4,schemaPath:"#/properties/cases/items/properties/trials/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
}
}
else {
const err324 = {instancePath:instancePath+"/cases/" + i3+"/trials",schemaPath:"#/properties/cases/items/properties/trials/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
}
}
else {
const err325 = {instancePath:instancePath+"/cases/" + i3,schemaPath:"#/properties/cases/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
}
}
else {
const err326 = {instancePath:instancePath+"/cases",schemaPath:"#/properties/cases/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
}
}
else {
const err327 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
validate0.errors = vErrors;
return errors === 0;
}

exports.L$ = validate1;
const schema1 = {"type":"string"};

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate1.errors = vErrors;
return errors === 0;
}

exports.Er = validate2;
const schema2 = {"type":"string","minLength":1};
const func0 = (__webpack_require__(36214)["default"]);

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(func0(data) < 1){
const err0 = {instancePath,schemaPath:"#/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate2.errors = vErrors;
return errors === 0;
}

exports.xP = validate3;
const schema3 = {"type":"boolean"};

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "boolean"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate3.errors = vErrors;
return errors === 0;
}

exports.EM = validate4;
const schema4 = {"type":"object","additionalProperties":{"type":"string"}};

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(typeof data[key0] !== "string"){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate4.errors = vErrors;
return errors === 0;
}

exports.x_ = validate5;
const schema5 = {"anyOf":[{"minLength":1,"type":"string"},{"minItems":1,"type":"array","items":{"minLength":1,"type":"string"}}]};

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
let valid0 = false;
const _errs1 = errors;
if(typeof data === "string"){
if(func0(data) < 1){
const err0 = {instancePath,schemaPath:"#/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var _valid0 = _errs1 === errors;
valid0 = valid0 || _valid0;
if(!valid0){
const _errs3 = errors;
if(Array.isArray(data)){
if(data.length < 1){
const err2 = {instancePath,schemaPath:"#/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(typeof data0 === "string"){
if(func0(data0) < 1){
const err3 = {instancePath:instancePath+"/" + i0,schemaPath:"#/anyOf/1/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/" + i0,schemaPath:"#/anyOf/1/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var _valid0 = _errs3 === errors;
valid0 = valid0 || _valid0;
}
if(!valid0){
const err6 = {instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
errors = _errs0;
if(vErrors !== null){
if(_errs0){
vErrors.length = _errs0;
}
else {
vErrors = null;
}
}
}
validate5.errors = vErrors;
return errors === 0;
}

exports.S2 = validate6;
const schema6 = {"type":"string","enum":["auto","text","claude-code","regista","openinference","otel-genai","langchain","ai-sdk","gemini","openai-responses","anthropic","openai-chat","goldgate"]};

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((((((((((((data === "auto") || (data === "text")) || (data === "claude-code")) || (data === "regista")) || (data === "openinference")) || (data === "otel-genai")) || (data === "langchain")) || (data === "ai-sdk")) || (data === "gemini")) || (data === "openai-responses")) || (data === "anthropic")) || (data === "openai-chat")) || (data === "goldgate"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema6.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate6.errors = vErrors;
return errors === 0;
}

exports.Lo = validate7;
const schema7 = {"anyOf":[{"type":"string"},{}]};

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
validate7.errors = vErrors;
return errors === 0;
}

exports.Ei = validate8;
const schema8 = {"anyOf":[{"type":"string"},{}],"x-alias":{"of":"input"}};

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
validate8.errors = vErrors;
return errors === 0;
}

exports.xG = validate9;
const schema9 = {"minLength":1,"type":"string"};

function validate9(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(func0(data) < 1){
const err0 = {instancePath,schemaPath:"#/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate9.errors = vErrors;
return errors === 0;
}

exports.DO = validate10;
const schema10 = {"type":"array","items":{"anyOf":[{"minLength":1,"pattern":"^\\S(.*\\S)?$","x-hint":"Remove the white space round the name.","type":"string"},{"additionalProperties":false,"type":"object","required":["name"],"properties":{"name":{"minLength":1,"pattern":"^\\S(.*\\S)?$","x-hint":"Remove the white space round the name.","type":"string"},"arguments":{"type":"object","additionalProperties":{}},"arguments_schema":{"type":["object","boolean","string"],"x-schema-file":true}}}]}};
const pattern0 = new RegExp("^\\S(.*\\S)?$", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
const _errs2 = errors;
let valid2 = false;
const _errs3 = errors;
if(typeof data0 === "string"){
if(func0(data0) < 1){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!pattern0.test(data0)){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/0/pattern",keyword:"pattern",params:{pattern: "^\\S(.*\\S)?$"},message:"must match pattern \""+"^\\S(.*\\S)?$"+"\""};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var _valid0 = _errs3 === errors;
valid2 = valid2 || _valid0;
if(!valid2){
const _errs5 = errors;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.name === undefined){
const err3 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/1/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data0){
if(!(((key0 === "name") || (key0 === "arguments")) || (key0 === "arguments_schema"))){
const err4 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.name !== undefined){
let data1 = data0.name;
if(typeof data1 === "string"){
if(func0(data1) < 1){
const err5 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/anyOf/1/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!pattern0.test(data1)){
const err6 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/anyOf/1/properties/name/pattern",keyword:"pattern",params:{pattern: "^\\S(.*\\S)?$"},message:"must match pattern \""+"^\\S(.*\\S)?$"+"\""};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/" + i0+"/name",schemaPath:"#/items/anyOf/1/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data0.arguments !== undefined){
let data2 = data0.arguments;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
}
else {
const err8 = {instancePath:instancePath+"/" + i0+"/arguments",schemaPath:"#/items/anyOf/1/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data0.arguments_schema !== undefined){
let data3 = data0.arguments_schema;
if(((!(data3 && typeof data3 == "object" && !Array.isArray(data3))) && (typeof data3 !== "boolean")) && (typeof data3 !== "string")){
const err9 = {instancePath:instancePath+"/" + i0+"/arguments_schema",schemaPath:"#/items/anyOf/1/properties/arguments_schema/type",keyword:"type",params:{type: schema10.items.anyOf[1].properties.arguments_schema.type},message:"must be object,boolean,string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var _valid0 = _errs5 === errors;
valid2 = valid2 || _valid0;
}
if(!valid2){
const err11 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

exports.Kq = validate11;
const schema11 = {"type":"array","items":{"minLength":1,"pattern":"^\\S(.*\\S)?$","x-hint":"Remove the white space round the name.","type":"string"}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(typeof data0 === "string"){
if(func0(data0) < 1){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!pattern0.test(data0)){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/pattern",keyword:"pattern",params:{pattern: "^\\S(.*\\S)?$"},message:"must match pattern \""+"^\\S(.*\\S)?$"+"\""};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}

exports.Bw = validate12;
const schema12 = {"type":"object","additionalProperties":{"type":["object","boolean","string"],"x-schema-file":true}};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(((!(data0 && typeof data0 == "object" && !Array.isArray(data0))) && (typeof data0 !== "boolean")) && (typeof data0 !== "string")){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: schema12.additionalProperties.type},message:"must be object,boolean,string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate12.errors = vErrors;
return errors === 0;
}

exports.I_ = validate13;
const schema13 = {"type":["object","boolean","string"],"x-schema-file":true};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(((!(data && typeof data == "object" && !Array.isArray(data))) && (typeof data !== "boolean")) && (typeof data !== "string")){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema13.type},message:"must be object,boolean,string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

exports.BL = validate14;
const schema14 = {"type":"array","items":{"anyOf":[{"type":"string"},{"minItems":1,"type":"array","items":{"type":"string"}}]}};

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
const _errs2 = errors;
let valid2 = false;
const _errs3 = errors;
if(typeof data0 !== "string"){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
var _valid0 = _errs3 === errors;
valid2 = valid2 || _valid0;
if(!valid2){
const _errs5 = errors;
if(Array.isArray(data0)){
if(data0.length < 1){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const len1 = data0.length;
for(let i1=0; i1<len1; i1++){
if(typeof data0[i1] !== "string"){
const err2 = {instancePath:instancePath+"/" + i0+"/" + i1,schemaPath:"#/items/anyOf/1/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/1/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var _valid0 = _errs5 === errors;
valid2 = valid2 || _valid0;
}
if(!valid2){
const err4 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
else {
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate14.errors = vErrors;
return errors === 0;
}

exports.In = validate15;
const schema15 = {"type":"array","items":{"type":"string"}};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(typeof data[i0] !== "string"){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate15.errors = vErrors;
return errors === 0;
}

exports.R4 = validate16;
const schema16 = {"minimum":0,"type":"number"};

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data == "number"){
if(data < 0 || isNaN(data)){
const err0 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate16.errors = vErrors;
return errors === 0;
}

exports.u9 = validate17;
const schema17 = {"minimum":0,"type":"number","x-alias":{"of":"max_cost_usd"}};

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data == "number"){
if(data < 0 || isNaN(data)){
const err0 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate17.errors = vErrors;
return errors === 0;
}

exports.Bh = validate18;
const schema18 = {"minimum":0,"type":"number","x-alias":{"of":"max_latency_ms"}};

function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data == "number"){
if(data < 0 || isNaN(data)){
const err0 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate18.errors = vErrors;
return errors === 0;
}

exports.u0 = validate19;
const schema19 = {"minimum":0,"type":"integer"};

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!((typeof data == "number") && (!(data % 1) && !isNaN(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(typeof data == "number"){
if(data < 0 || isNaN(data)){
const err1 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
validate19.errors = vErrors;
return errors === 0;
}

exports.uu = validate20;
const schema20 = {};

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
validate20.errors = null;
return true;
}

exports.BN = validate21;
const schema21 = {"type":"object","additionalProperties":{"type":"number"}};

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(typeof data[key0] == "number")){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}

exports.u$ = validate22;
const schema22 = {"type":"string","enum":["contains","in_order","unordered","exact","within"]};

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((((data === "contains") || (data === "in_order")) || (data === "unordered")) || (data === "exact")) || (data === "within"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema22.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}

exports.nx = validate23;
const schema23 = {"type":"string","enum":["subset","exact"]};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!((data === "subset") || (data === "exact"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema23.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate23.errors = vErrors;
return errors === 0;
}

exports.uo = validate24;
const schema24 = {"type":"array","items":{"minLength":1,"type":"string"}};

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(typeof data0 === "string"){
if(func0(data0) < 1){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
else {
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate24.errors = vErrors;
return errors === 0;
}

exports.nM = validate25;
const schema25 = {"anyOf":[{"type":"string","enum":["groundedness"]},{"additionalProperties":false,"type":"object","required":["rubric"],"properties":{"rubric":{"minLength":1,"type":"string"}}}]};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
let valid0 = false;
const _errs1 = errors;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(data === "groundedness")){
const err1 = {instancePath,schemaPath:"#/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema25.anyOf[0].enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var _valid0 = _errs1 === errors;
valid0 = valid0 || _valid0;
if(!valid0){
const _errs3 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.rubric === undefined){
const err2 = {instancePath,schemaPath:"#/anyOf/1/required",keyword:"required",params:{missingProperty: "rubric"},message:"must have required property '"+"rubric"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!(key0 === "rubric")){
const err3 = {instancePath,schemaPath:"#/anyOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.rubric !== undefined){
let data0 = data.rubric;
if(typeof data0 === "string"){
if(func0(data0) < 1){
const err4 = {instancePath:instancePath+"/rubric",schemaPath:"#/anyOf/1/properties/rubric/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/rubric",schemaPath:"#/anyOf/1/properties/rubric/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var _valid0 = _errs3 === errors;
valid0 = valid0 || _valid0;
}
if(!valid0){
const err7 = {instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
else {
errors = _errs0;
if(vErrors !== null){
if(_errs0){
vErrors.length = _errs0;
}
else {
vErrors = null;
}
}
}
validate25.errors = vErrors;
return errors === 0;
}

exports.u5 = validate26;
const schema26 = {"type":"object","additionalProperties":{}};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
}
else {
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}

exports.B8 = validate27;
const schema27 = {"minItems":1,"type":"array","items":{"additionalProperties":false,"x-by-member":true,"type":"object","required":["content"],"properties":{"stop_reason":{"type":"string","minLength":1},"content":{"type":"array","items":{"anyOf":[{"additionalProperties":false,"x-by-member":true,"type":"object","required":["type","text"],"properties":{"type":{"const":"text","type":"string"},"text":{"type":"string"}}},{"additionalProperties":false,"x-by-member":true,"type":"object","required":["type","name"],"properties":{"type":{"const":"tool_use","type":"string"},"id":{"type":"string"},"name":{"type":"string","minLength":1},"input":{}}}]}},"usage":{"additionalProperties":false,"x-by-member":true,"type":"object","properties":{"input_tokens":{"minimum":0,"type":"integer"},"output_tokens":{"minimum":0,"type":"integer"}}}}}};

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
if(data.length < 1){
const err0 = {instancePath,schemaPath:"#/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.content === undefined){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data0){
if(!(((key0 === "stop_reason") || (key0 === "content")) || (key0 === "usage"))){
const err2 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data0.stop_reason !== undefined){
let data1 = data0.stop_reason;
if(typeof data1 === "string"){
if(func0(data1) < 1){
const err3 = {instancePath:instancePath+"/" + i0+"/stop_reason",schemaPath:"#/items/properties/stop_reason/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/" + i0+"/stop_reason",schemaPath:"#/items/properties/stop_reason/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.content !== undefined){
let data2 = data0.content;
if(Array.isArray(data2)){
const len1 = data2.length;
for(let i1=0; i1<len1; i1++){
let data3 = data2[i1];
const _errs9 = errors;
let valid5 = false;
const _errs10 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err5 = {instancePath:instancePath+"/" + i0+"/content/" + i1,schemaPath:"#/items/properties/content/items/anyOf/0/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data3.text === undefined){
const err6 = {instancePath:instancePath+"/" + i0+"/content/" + i1,schemaPath:"#/items/properties/content/items/anyOf/0/required",keyword:"required",params:{missingProperty: "text"},message:"must have required property '"+"text"+"'"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
for(const key1 in data3){
if(!((key1 === "type") || (key1 === "text"))){
const err7 = {instancePath:instancePath+"/" + i0+"/content/" + i1,schemaPath:"#/items/properties/content/items/anyOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data3.type !== undefined){
let data4 = data3.type;
if(typeof data4 !== "string"){
const err8 = {instancePath:instancePath+"/" + i0+"/content/" + i1+"/type",schemaPath:"#/items/properties/content/items/anyOf/0/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if("text" !== data4){
const err9 = {instancePath:instancePath+"/" + i0+"/content/" + i1+"/type",schemaPath:"#/items/properties/content/items/anyOf/0/properties/type/const",keyword:"const",params:{allowedValue: "text"},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data3.text !== undefined){
if(typeof data3.text !== "string"){
const err10 = {instancePath:instancePath+"/" + i0+"/content/" + i1+"/text",schemaPath:"#/items/properties/content/items/anyOf/0/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/" + i0+"/content/" + i1,schemaPath:"#/items/properties/content/items/anyOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var _valid0 = _errs10 === errors;
valid5 = valid5 || _valid0;
if(!valid5){
const _errs17 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err12 = {instancePath:instancePath+"/" + i0+"/content/" + i1,schemaPath:"#/items/properties/content/items/anyOf/1/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data3.name === undefined){
const err13 = {instancePath:instancePath+"/" + i0+"/content/" + i1,schemaPath:"#/items/properties/content/items/anyOf/1/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
for(const key2 in data3){
if(!((((key2 === "type") || (key2 === "id")) || (key2 === "name")) || (key2 === "input"))){
const err14 = {instancePath:instancePath+"/" + i0+"/content/" + i1,schemaPath:"#/items/properties/content/items/anyOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data3.type !== undefined){
let data6 = data3.type;
if(typeof data6 !== "string"){
const err15 = {instancePath:instancePath+"/" + i0+"/content/" + i1+"/type",schemaPath:"#/items/properties/content/items/anyOf/1/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if("tool_use" !== data6){
const err16 = {instancePath:instancePath+"/" + i0+"/content/" + i1+"/type",schemaPath:"#/items/properties/content/items/anyOf/1/properties/type/const",keyword:"const",params:{allowedValue: "tool_use"},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data3.id !== undefined){
if(typeof data3.id !== "string"){
const err17 = {instancePath:instancePath+"/" + i0+"/content/" + i1+"/id",schemaPath:"#/items/properties/content/items/anyOf/1/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data3.name !== undefined){
let data8 = data3.name;
if(typeof data8 === "string"){
if(func0(data8) < 1){
const err18 = {instancePath:instancePath+"/" + i0+"/content/" + i1+"/name",schemaPath:"#/items/properties/content/items/anyOf/1/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/" + i0+"/content/" + i1+"/name",schemaPath:"#/items/properties/content/items/anyOf/1/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
}
else {
const err20 = {instancePath:instancePath+"/" + i0+"/content/" + i1,schemaPath:"#/items/properties/content/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var _valid0 = _errs17 === errors;
valid5 = valid5 || _valid0;
}
if(!valid5){
const err21 = {instancePath:instancePath+"/" + i0+"/content/" + i1,schemaPath:"#/items/properties/content/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
else {
errors = _errs9;
if(vErrors !== null){
if(_errs9){
vErrors.length = _errs9;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err22 = {instancePath:instancePath+"/" + i0+"/content",schemaPath:"#/items/properties/content/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data0.usage !== undefined){
let data9 = data0.usage;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key3 in data9){
if(!((key3 === "input_tokens") || (key3 === "output_tokens"))){
const err23 = {instancePath:instancePath+"/" + i0+"/usage",schemaPath:"#/items/properties/usage/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data9.input_tokens !== undefined){
let data10 = data9.input_tokens;
if(!((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10)))){
const err24 = {instancePath:instancePath+"/" + i0+"/usage/input_tokens",schemaPath:"#/items/properties/usage/properties/input_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(typeof data10 == "number"){
if(data10 < 0 || isNaN(data10)){
const err25 = {instancePath:instancePath+"/" + i0+"/usage/input_tokens",schemaPath:"#/items/properties/usage/properties/input_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
if(data9.output_tokens !== undefined){
let data11 = data9.output_tokens;
if(!((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11)))){
const err26 = {instancePath:instancePath+"/" + i0+"/usage/output_tokens",schemaPath:"#/items/properties/usage/properties/output_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(typeof data11 == "number"){
if(data11 < 0 || isNaN(data11)){
const err27 = {instancePath:instancePath+"/" + i0+"/usage/output_tokens",schemaPath:"#/items/properties/usage/properties/output_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
}
}
else {
const err28 = {instancePath:instancePath+"/" + i0+"/usage",schemaPath:"#/items/properties/usage/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
else {
const err29 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
}
else {
const err30 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
validate27.errors = vErrors;
return errors === 0;
}

exports.ui = validate28;
const schema28 = {"minimum":1,"maximum":10000,"type":"integer"};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!((typeof data == "number") && (!(data % 1) && !isNaN(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(typeof data == "number"){
if(data > 10000 || isNaN(data)){
const err1 = {instancePath,schemaPath:"#/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000},message:"must be <= 10000"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data < 1 || isNaN(data)){
const err2 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
validate28.errors = vErrors;
return errors === 0;
}

exports.nG = validate29;
const schema29 = {"minimum":1,"maximum":2147483647,"type":"integer"};

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!((typeof data == "number") && (!(data % 1) && !isNaN(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(typeof data == "number"){
if(data > 2147483647 || isNaN(data)){
const err1 = {instancePath,schemaPath:"#/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data < 1 || isNaN(data)){
const err2 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
validate29.errors = vErrors;
return errors === 0;
}

exports.xq = validate30;
const schema30 = {"type":"string","enum":["live","replay","replay-or-live"]};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((data === "live") || (data === "replay")) || (data === "replay-or-live"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema30.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate30.errors = vErrors;
return errors === 0;
}

exports.E4 = validate31;
const schema31 = {"type":"array","items":{"x-hint":"Write { pattern: ... } or { path: ... }.","anyOf":[{"additionalProperties":false,"x-by-member":true,"type":"object","required":["pattern"],"properties":{"pattern":{"type":"string","minLength":1}}},{"additionalProperties":false,"x-by-member":true,"type":"object","required":["path"],"properties":{"path":{"type":"string","minLength":1}}}]}};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
const _errs2 = errors;
let valid2 = false;
const _errs3 = errors;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.pattern === undefined){
const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/0/required",keyword:"required",params:{missingProperty: "pattern"},message:"must have required property '"+"pattern"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data0){
if(!(key0 === "pattern")){
const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data0.pattern !== undefined){
let data1 = data0.pattern;
if(typeof data1 === "string"){
if(func0(data1) < 1){
const err2 = {instancePath:instancePath+"/" + i0+"/pattern",schemaPath:"#/items/anyOf/0/properties/pattern/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/" + i0+"/pattern",schemaPath:"#/items/anyOf/0/properties/pattern/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var _valid0 = _errs3 === errors;
valid2 = valid2 || _valid0;
if(!valid2){
const _errs8 = errors;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.path === undefined){
const err5 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/1/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
for(const key1 in data0){
if(!(key1 === "path")){
const err6 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data0.path !== undefined){
let data2 = data0.path;
if(typeof data2 === "string"){
if(func0(data2) < 1){
const err7 = {instancePath:instancePath+"/" + i0+"/path",schemaPath:"#/items/anyOf/1/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/" + i0+"/path",schemaPath:"#/items/anyOf/1/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var _valid0 = _errs8 === errors;
valid2 = valid2 || _valid0;
}
if(!valid2){
const err10 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
else {
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate31.errors = vErrors;
return errors === 0;
}

exports.LG = validate32;
const schema32 = {"type":"object","additionalProperties":{"minimum":0,"type":"number"}};

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(typeof data0 == "number"){
if(data0 < 0 || isNaN(data0)){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
else {
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate32.errors = vErrors;
return errors === 0;
}

exports.Si = validate33;
const schema33 = {"type":"object","additionalProperties":{"additionalProperties":false,"x-by-member":true,"type":"object","required":["input","output"],"properties":{"input":{"minimum":0,"type":"number"},"output":{"minimum":0,"type":"number"},"cache_read":{"minimum":0,"type":"number"},"cache_write":{"minimum":0,"type":"number"}}}};

function validate33(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.input === undefined){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "input"},message:"must have required property '"+"input"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data0.output === undefined){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/required",keyword:"required",params:{missingProperty: "output"},message:"must have required property '"+"output"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key1 in data0){
if(!((((key1 === "input") || (key1 === "output")) || (key1 === "cache_read")) || (key1 === "cache_write"))){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data0.input !== undefined){
let data1 = data0.input;
if(typeof data1 == "number"){
if(data1 < 0 || isNaN(data1)){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/input",schemaPath:"#/additionalProperties/properties/input/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/input",schemaPath:"#/additionalProperties/properties/input/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.output !== undefined){
let data2 = data0.output;
if(typeof data2 == "number"){
if(data2 < 0 || isNaN(data2)){
const err5 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/output",schemaPath:"#/additionalProperties/properties/output/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/output",schemaPath:"#/additionalProperties/properties/output/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data0.cache_read !== undefined){
let data3 = data0.cache_read;
if(typeof data3 == "number"){
if(data3 < 0 || isNaN(data3)){
const err7 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_read",schemaPath:"#/additionalProperties/properties/cache_read/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_read",schemaPath:"#/additionalProperties/properties/cache_read/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data0.cache_write !== undefined){
let data4 = data0.cache_write;
if(typeof data4 == "number"){
if(data4 < 0 || isNaN(data4)){
const err9 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_write",schemaPath:"#/additionalProperties/properties/cache_write/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_write",schemaPath:"#/additionalProperties/properties/cache_write/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
validate33.errors = vErrors;
return errors === 0;
}

exports.L1 = validate34;
const schema34 = {"type":"string","enum":["high-stakes","normal","experimental"]};

function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((data === "high-stakes") || (data === "normal")) || (data === "experimental"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema34.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate34.errors = vErrors;
return errors === 0;
}

exports.EY = validate35;
const schema35 = {"anyOf":[{"type":"string"},{"type":"number"}],"x-hint":"Write 5% or 0.05."};

function validate35(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
let valid0 = false;
const _errs1 = errors;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
var _valid0 = _errs1 === errors;
valid0 = valid0 || _valid0;
if(!valid0){
const _errs3 = errors;
if(!(typeof data == "number")){
const err1 = {instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var _valid0 = _errs3 === errors;
valid0 = valid0 || _valid0;
}
if(!valid0){
const err2 = {instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
else {
errors = _errs0;
if(vErrors !== null){
if(_errs0){
vErrors.length = _errs0;
}
else {
vErrors = null;
}
}
}
validate35.errors = vErrors;
return errors === 0;
}

exports.LA = validate36;
const schema36 = {"type":"string","enum":["checks","cases"]};

function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!((data === "checks") || (data === "cases"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema36.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate36.errors = vErrors;
return errors === 0;
}

exports.Eh = validate37;
const schema37 = {"type":"string","enum":["run","fail","skip"]};

function validate37(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((data === "run") || (data === "fail")) || (data === "skip"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema37.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate37.errors = vErrors;
return errors === 0;
}

exports.LV = validate38;
const schema38 = {"type":"string","enum":["warn","block"]};

function validate38(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!((data === "warn") || (data === "block"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema38.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate38.errors = vErrors;
return errors === 0;
}

exports.Sx = validate39;
const schema39 = {"type":"string","minLength":1,"x-alias":{"of":"id"}};

function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(func0(data) < 1){
const err0 = {instancePath,schemaPath:"#/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate39.errors = vErrors;
return errors === 0;
}


/***/ }),

/***/ 11998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseDocument: () => (/* binding */ parseDocument),
/* harmony export */   parseRun: () => (/* binding */ parseRun),
/* harmony export */   readRun: () => (/* binding */ readRun),
/* harmony export */   readRunOrVerdict: () => (/* binding */ readRunOrVerdict),
/* harmony export */   readVerdict: () => (/* binding */ readVerdict),
/* harmony export */   writeDocument: () => (/* binding */ writeDocument)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29598);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25380);
/* harmony import */ var _model_validator_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60403);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70543);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90178);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27961);
/* harmony import */ var _write_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4011);









const CHUNK_CHARACTERS = 1 << 16;
async function readJson(file) {
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file).catch((error) => {
        const cause = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)})`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo({ file, message: `${cause}. Check the path.` });
    });
    try {
        return JSON.parse((0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(bytes));
    }
    catch (error) {
        const cause = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/\s+/g, ' ');
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo({ file, message: `is not JSON (${cause}). Save it again with --out.` });
    }
}
/** Validates a stored document. `kind` names it in messages, as in "a run". */
function parseDocument(schema, kind, value, file) {
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(value) && typeof value.format === 'number' && value.format > _model_version_js__WEBPACK_IMPORTED_MODULE_8__/* .FORMAT */ .uB) {
        const message = `is in format ${value.format}, and this Goldgate reads format ${_model_version_js__WEBPACK_IMPORTED_MODULE_8__/* .FORMAT */ .uB}. Upgrade Goldgate.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo({ file, message });
    }
    const validate = (0,_model_validator_js__WEBPACK_IMPORTED_MODULE_4__/* .validatorFor */ .qA)(schema);
    if (validate(value))
        return value;
    const first = validate.errors?.[0];
    const unknown = first?.params.additionalProperty;
    const cause = `${first?.instancePath || 'it'} ${unknown ? `has the unknown key "${unknown}"` : first?.message}`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo({ file, message: `is not ${kind} (${cause}). Use a file that Goldgate wrote.` });
}
function parseRun(value, file) {
    const run = parseDocument(_model_run_js__WEBPACK_IMPORTED_MODULE_3__/* .Run */ .KF, 'a run', value, file);
    const ids = new Set();
    for (const { id } of run.cases) {
        if (ids.has(id))
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo({ file, message: `holds case "${id}" twice. Save the run again.` });
        ids.add(id);
    }
    return run;
}
function isVerdict(value) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(value) && 'verdict' in value;
}
async function readRun(file) {
    const value = await readJson(file);
    if (isVerdict(value))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo({ file, message: 'is a verdict. Give a run, from "goldgate run --out".' });
    return parseRun(value, file);
}
async function readVerdict(file) {
    return parseDocument(_model_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .Verdict */ .Y, 'a verdict', await readJson(file), file);
}
async function readRunOrVerdict(file) {
    const value = await readJson(file);
    return isVerdict(value) ? parseDocument(_model_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .Verdict */ .Y, 'a verdict', value, file) : parseRun(value, file);
}
/** A case a line: small, never one huge string, and still of use to grep and diff. */
function* chunksOf({ cases, ...rest }) {
    let chunk = `${JSON.stringify(rest).slice(0, -1)},"cases":[`;
    let separator = '\n';
    for (const result of cases) {
        chunk += separator + JSON.stringify(result);
        separator = ',\n';
        if (chunk.length < CHUNK_CHARACTERS)
            continue;
        yield chunk;
        chunk = '';
    }
    yield `${chunk}\n]}\n`;
}
function writeDocument(file, document) {
    return (0,_write_js__WEBPACK_IMPORTED_MODULE_7__/* .writeAtomically */ .v)(file, 'verdict' in document ? `${JSON.stringify(document, null, 2)}\n` : chunksOf(document));
}


/***/ }),

/***/ 27961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Se: () => (/* binding */ readLines),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   kQ: () => (/* binding */ withUnixLines),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69688);





const LF = 0x0a;
const CR = 0x0d;
// What Windows-1252 has at 0x80 to 0x9F. Some Node versions decode that encoding as Latin-1, which lacks these.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
function utf16Order(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return 'utf-16le';
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return 'utf-16be';
    // With no mark, the zero half of a leading ASCII character gives it away.
    if (bytes.length < 4)
        return undefined;
    if (bytes[0] !== 0 && bytes[1] === 0)
        return 'utf-16le';
    if (bytes[0] === 0 && bytes[1] !== 0)
        return 'utf-16be';
    return undefined;
}
/** Decides line by line, so that one line pasted in from another encoding does not garble the rest. */
function decodeNarrow(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString('utf8');
    return bytes
        .toString('latin1')
        .replace(/^\xEF\xBB\xBF/, '')
        .replace(/[^\r\n]+/g, (line) => {
        const raw = Buffer.from(line, 'latin1');
        if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(raw))
            return raw.toString('utf8');
        return line.replace(/[\x80-\x9F]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80));
    });
}
function withoutMark(text) {
    return text.replace(/^\uFEFF+/, '');
}
/** UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Line endings are left as they are. */
function decodeText(bytes) {
    const order = utf16Order(bytes);
    if (order)
        return withoutMark(new TextDecoder(order).decode(bytes));
    return withoutMark(decodeNarrow(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)));
}
function withUnixLines(text) {
    return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
function unreadable(error, file) {
    if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo)
        return error;
    const code = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error);
    let message = `cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`;
    if (code === 'ENOENT' || code === 'ENOTDIR')
        message = 'no such file. Check the path.';
    if (code === 'EISDIR')
        message = 'is a folder. Name a file.';
    if (code === 'EACCES' || code === 'EPERM')
        message = 'cannot be read: permission denied. Check its permissions.';
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo({ file, message });
}
async function readText(path, shownAs = path) {
    try {
        if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(path)).size > _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.fileBytes) {
            const message = `is over the limit of ${(0,_model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .inMib */ .U)(_model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.fileBytes)}. Split it into smaller files.`;
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo({ file: shownAs, message });
        }
        return decodeText(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(path));
    }
    catch (error) {
        throw unreadable(error, shownAs);
    }
}
/** The file's bytes, with UTF-16 turned into UTF-8, so that a line end is always a byte of its own. */
async function* narrowChunks(path) {
    let decoder;
    let first = true;
    const chunks = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path, { highWaterMark: 1 << 20 });
    for await (const chunk of chunks) {
        const order = first ? utf16Order(chunk) : undefined;
        if (order)
            decoder = new TextDecoder(order);
        first = false;
        yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
    }
    if (decoder)
        yield Buffer.from(decoder.decode());
}
/** The lines that are not blank, without their endings and numbered from 1. The file is never held whole. */
async function* readLines(path, shownAs = path) {
    let line = 1;
    let held = [];
    let heldBytes = 0;
    let endedInCr = false;
    function tooLong() {
        const message = `this line is over the limit of ${(0,_model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .inMib */ .U)(_model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.agentOutputBytes)}. Write one record a line, and shorten the largest.`;
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo({ file: shownAs, line, message });
    }
    function* heldLines() {
        const bytes = Buffer.concat(held);
        const block = decodeNarrow(endedInCr && bytes[0] === LF ? bytes.subarray(1) : bytes);
        endedInCr = bytes.at(-1) === CR;
        for (const [index, marked] of withUnixLines(block).split('\n').entries()) {
            if (index > 0)
                line++;
            if (marked.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.agentOutputBytes)
                throw tooLong();
            // Files that were joined together have a mark at the start of each part.
            const text = withoutMark(marked);
            if (/\S/.test(text))
                yield { text, line };
        }
    }
    try {
        for await (const chunk of narrowChunks(path)) {
            const end = Math.max(chunk.lastIndexOf(LF), chunk.lastIndexOf(CR)) + 1;
            if (end > 0) {
                held.push(chunk.subarray(0, end));
                yield* heldLines();
                held = [];
                heldBytes = 0;
            }
            held.push(chunk.subarray(end));
            heldBytes += chunk.length - end;
            if (heldBytes > _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.agentOutputBytes)
                throw tooLong();
        }
        yield* heldLines();
    }
    catch (error) {
        throw unreadable(error, shownAs);
    }
}


/***/ }),

/***/ 4011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);




/** A reader sees the old file or the whole new one, never a part. Missing folders are made. */
async function writeAtomically(path, content) {
    const existing = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(() => undefined);
    // A link is written through, and a device or a pipe, such as /dev/stdout, must not be replaced.
    const target = existing?.isFile() ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(path) : path;
    const draft = existing && !existing.isFile() ? target : `${target}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}.tmp`;
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, content);
        if (draft !== target)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, target);
    }
    catch (error) {
        if (draft !== target)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(draft, { force: true }).catch(() => undefined);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo({ file: path, message: `cannot be written (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). Choose another path.` });
    }
}


/***/ }),

/***/ 54035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ CRITERION_SEPARATOR),
/* harmony export */   L$: () => (/* binding */ ACCEPTABLE_RULES),
/* harmony export */   XN: () => (/* binding */ Acceptable),
/* harmony export */   gi: () => (/* binding */ Acceptance),
/* harmony export */   h5: () => (/* binding */ AcceptFile)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74508);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90178);


/** The things that can be accepted, by name. */
const Acceptable = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Object({
    /** With no criterion, all that the case does is accepted, a divergence included. */
    cases: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Object({ id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String(), criterion: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String()) }, { additionalProperties: false })),
    /** Ids of cases that no longer replay. */
    divergences: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String()),
    /** Ids of loosened rules, or one of `ACCEPTABLE_RULES`. */
    rules: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String()),
});
const ACCEPTABLE_RULES = {
    floor: 'floor',
    cost: 'cost',
    latency: 'latency',
    missingBase: 'missing-base',
};
/** Parts a case's id from a criterion in `--case ID::CRITERION`. */
const CRITERION_SEPARATOR = '::';
const AcceptFile = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Object({
    format: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Literal(_version_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMAT */ .uB),
    suite: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String(),
    reason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String({ minLength: 1 }),
    ..._sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Partial(Acceptable).properties,
}, { additionalProperties: false });
/** An accept file that counts: it is in the working tree and not in base. */
const Acceptance = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Object({ file: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String(), reason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String(), ...Acceptable.properties });


/***/ }),

/***/ 66074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ CheckResult),
/* harmony export */   n: () => (/* binding */ Status)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77079);


const Status = (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOfWords */ .PM)(['pass', 'fail', 'error', 'skip']);
/** A trial has one result for each of its case's criteria. */
const CheckResult = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    criterion: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    status: Status,
    /** Expected against actual, or why it could not be evaluated. Plain text; the first line stands alone. */
    message: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
});


/***/ }),

/***/ 31647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dO: () => (/* binding */ PRESET_NAMES),
/* harmony export */   iD: () => (/* binding */ Gate),
/* harmony export */   kW: () => (/* binding */ isAdvisory),
/* harmony export */   mW: () => (/* binding */ resolveGate),
/* harmony export */   pI: () => (/* binding */ thresholdOf)
/* harmony export */ });
/* unused harmony export PRESETS */
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74508);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77079);



const PRESET_NAMES = ['high-stakes', 'normal', 'experimental'];
/** The rules of the verdict, with every default filled in. Shares are fractions. */
const Gate = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    preset: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOfWords */ .PM)(PRESET_NAMES),
    overall_threshold: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Amount */ .J0,
    criterion_threshold: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Amount */ .J0,
    criteria: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ threshold: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Amount */ .J0), advisory: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean()) })),
    overall_by: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOfWords */ .PM)(['checks', 'cases']),
    min_passing: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Amount */ .J0),
    cost_threshold: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Amount */ .J0),
    latency_threshold: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Amount */ .J0),
    block_on_regression: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean(),
    max_errors: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Amount */ .J0,
    on_missing_baseline: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOfWords */ .PM)(['run', 'fail', 'skip']),
    baseline_max_age_days: _shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Amount */ .J0,
    confirm: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean(),
    /** When absent, the cap follows the size of the suite. */
    max_extra_runs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Count */ .y_),
    max_extra_cost_usd: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Amount */ .J0),
    on_inconclusive: (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOfWords */ .PM)(['warn', 'block']),
    protect: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean(),
});
const PRESETS = {
    'high-stakes': {
        overall_threshold: 0,
        criterion_threshold: 0.05,
        block_on_regression: true,
        on_inconclusive: 'block',
    },
    normal: { overall_threshold: 0.05, criterion_threshold: 0.1, block_on_regression: true, on_inconclusive: 'warn' },
    experimental: {
        overall_threshold: 0.1,
        criterion_threshold: 0.2,
        block_on_regression: false,
        on_inconclusive: 'warn',
    },
};
/** Each layer overrides those before it. Within one, a preset applies first. Leave a key out to not set it. */
function resolveGate(...layers) {
    let gate = {
        preset: 'normal',
        ...PRESETS.normal,
        criteria: {},
        overall_by: 'checks',
        max_errors: 0.2,
        on_missing_baseline: 'run',
        baseline_max_age_days: 7,
        confirm: true,
        protect: true,
    };
    for (const layer of layers) {
        const criteria = new Map(Object.entries(gate.criteria));
        for (const [name, rule] of Object.entries(layer.criteria ?? {}))
            criteria.set(name, { ...criteria.get(name), ...rule });
        gate = { ...gate, ...(layer.preset && PRESETS[layer.preset]), ...layer, criteria: Object.fromEntries(criteria) };
    }
    return gate;
}
function thresholdOf(gate, criterion) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(gate.criteria, criterion)?.threshold ?? gate.criterion_threshold;
}
function isAdvisory(gate, criterion) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(gate.criteria, criterion)?.advisory === true;
}


/***/ }),

/***/ 29598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   ZV: () => (/* binding */ own),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** Looks up a key that a user chose, which may be `constructor` or `toString`. */
function own(record, key) {
    return Object.hasOwn(record, key) ? record[key] : undefined;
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
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(canonicalJson(value)).digest('base64url').slice(0, 22);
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


/***/ }),

/***/ 69688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ inMib),
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const MIB = 1024 * 1024;
/** Bounds on outside input. Past one comes a refusal, or an error for that one trial. */
const LIMITS = {
    /** A config, case, schema or accept file, or one JSON trace file. JSON Lines traces are streamed. */
    fileBytes: 256 * MIB,
    /** YAML is far slower to parse than JSON, so it has a bound of its own. */
    yamlBytes: 32 * MIB,
    nesting: 200,
    /** Values that a YAML file may hold once its aliases are expanded. */
    yamlExpandedValues: 5_000_000,
    /** What an agent returns for one turn, and one line of a trace file. */
    agentOutputBytes: 32 * MIB,
    /** One match of a user's regular expression or schema pattern. */
    patternMs: 1000,
};
/** A size limit as messages give it. */
function inMib(bytes) {
    return `${bytes / MIB} MiB`;
}


/***/ }),

/***/ 50376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ isMisspelling),
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
const LONGEST_NAME = 80;
/** Edits from one word to another, where swapping two neighbours is one edit. */
function distance(from, to) {
    let older = [];
    let above = Array.from({ length: to.length + 1 }, (_, column) => column);
    for (let i = 1; i <= from.length; i++) {
        const row = [i];
        for (let j = 1; j <= to.length; j++) {
            const replaced = (above[j - 1] ?? 0) + (from[i - 1] === to[j - 1] ? 0 : 1);
            const swapped = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1] ? (older[j - 2] ?? 0) + 1 : replaced;
            row.push(Math.min(replaced, swapped, (above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1));
        }
        [older, above] = [above, row];
    }
    return above[to.length] ?? 0;
}
function folded(name) {
    return name
        .slice(0, LONGEST_NAME)
        .toLowerCase()
        .replace(/[\s_-]/g, '');
}
function nearest(name, known) {
    const wanted = folded(name);
    let best;
    for (const candidate of known) {
        const other = folded(candidate);
        const edits = distance(wanted, other);
        const partOf = Math.min(wanted.length, other.length) >= 4 && (other.includes(wanted) || wanted.includes(other));
        const close = partOf || edits <= Math.max(1, Math.floor(Math.max(wanted.length, other.length) / 3));
        if (close && (!best || edits < best.edits))
            best = { name: candidate, edits };
    }
    return best?.name;
}
/**
 * Close enough to stop a run for, where `nearest` is only close enough to suggest. Names that differ in their first
 * letter or in their digits, as `get_` and `set_` or two versions do, are different names.
 */
function isMisspelling(name, meant) {
    const [a, b] = [folded(name), folded(meant)];
    return a[0] === b[0] && a.replace(/\D/g, '') === b.replace(/\D/g, '') && distance(a, b) <= 1;
}


/***/ }),

/***/ 25380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vC: () => (/* binding */ Fault),
  KF: () => (/* binding */ Run)
});

// UNUSED EXPORTS: CaseRun, Extra, Summary, Trial

// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./build/model/check.js
var check = __webpack_require__(66074);
// EXTERNAL MODULE: ./build/model/gate.js
var gate = __webpack_require__(31647);
// EXTERNAL MODULE: ./build/model/shape.js
var shape = __webpack_require__(77079);
// EXTERNAL MODULE: ./build/model/suite.js
var suite = __webpack_require__(79530);
;// CONCATENATED MODULE: ./build/model/trace.js


const ToolCall = type/* Type */.ZU.Object({
    name: type/* Type */.ZU.String(),
    /** Absent when the trace does not tell, or when they could not be parsed. */
    arguments: type/* Type */.ZU.Optional(type/* Type */.ZU.Unknown()),
    /** The text that the model wrote as arguments, when it is not JSON. */
    unparsed_arguments: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    result: type/* Type */.ZU.Optional(type/* Type */.ZU.Unknown()),
    error: type/* Type */.ZU.Optional(type/* Type */.ZU.Boolean()),
    /** Set when `error` comes from `tool_error_pattern` and not from the trace. */
    error_source: type/* Type */.ZU.Optional(type/* Type */.ZU.Literal('pattern')),
    /** Neighbouring calls with one number were made together. A call without one was made alone. */
    turn: type/* Type */.ZU.Optional(shape/* Count */.y_),
});
/** A call to a tool that the model's provider ran itself, such as its web search. */
const ProviderCall = type/* Type */.ZU.Object({
    ...ToolCall.properties,
    /** How many calls of either kind came before this one; none when absent. */
    after_calls: type/* Type */.ZU.Optional(shape/* Count */.y_),
});
/** What was said. Calls and their results stand once, in `tool_calls` or `provider_calls`. */
const Message = type/* Type */.ZU.Object({
    role: (0,shape/* oneOfWords */.PM)(['user', 'assistant']),
    content: type/* Type */.ZU.String(),
    /** How many calls of either kind came before this message; none when absent. */
    after_calls: type/* Type */.ZU.Optional(shape/* Count */.y_),
});
const Usage = type/* Type */.ZU.Object({
    /** Includes the cached tokens. */
    input_tokens: type/* Type */.ZU.Optional(shape/* Count */.y_),
    output_tokens: type/* Type */.ZU.Optional(shape/* Count */.y_),
    cache_read_tokens: type/* Type */.ZU.Optional(shape/* Count */.y_),
    cache_write_tokens: type/* Type */.ZU.Optional(shape/* Count */.y_),
});
/** What one trial left. A field that is absent is unknown: never zero, never empty. */
const Trace = type/* Type */.ZU.Object({
    output: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    /** The calls that the agent's own code was asked to run. */
    tool_calls: type/* Type */.ZU.Optional(type/* Type */.ZU.Array(ToolCall)),
    /** Absent when the trace shows none. It is `tool_calls` that says whether the calls are known. */
    provider_calls: type/* Type */.ZU.Optional(type/* Type */.ZU.Array(ProviderCall)),
    messages: type/* Type */.ZU.Optional(type/* Type */.ZU.Array(Message)),
    model: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    usage: type/* Type */.ZU.Optional(Usage),
    /** Present when several models were called, so that each is priced at its own rate. */
    usage_by_model: type/* Type */.ZU.Optional((0,shape/* mapOf */.A7)(Usage)),
    cost_usd: type/* Type */.ZU.Optional(shape/* Amount */.J0),
    /** Absent when the trace itself reported the cost. */
    cost_source: type/* Type */.ZU.Optional((0,shape/* oneOfWords */.PM)(['priced', 'estimated'])),
    latency_ms: type/* Type */.ZU.Optional(shape/* Amount */.J0),
    /** Present when `tool_latency_ms` gave `latency_ms`: the figure that it replaced, or null. */
    unmodelled_latency_ms: type/* Type */.ZU.Optional(type/* Type */.ZU.Union([shape/* Amount */.J0, type/* Type */.ZU.Null()])),
    turns: type/* Type */.ZU.Optional(shape/* Count */.y_),
    stop_reason: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    /** The run ended in this error, so none of its checks can be evaluated. */
    error: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    /** Model calls that failed and that the agent recovered from. */
    model_errors: type/* Type */.ZU.Optional(type/* Type */.ZU.Array(type/* Type */.ZU.String())),
    state: type/* Type */.ZU.Optional(type/* Type */.ZU.Unknown()),
    scores: type/* Type */.ZU.Optional((0,shape/* mapOf */.A7)(type/* Type */.ZU.Number())),
    /** The name of the format that it was read as. */
    format: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
});

// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
;// CONCATENATED MODULE: ./build/model/run.js







/** Why a trial was run beyond those planned: its case flipped, or the whole suite was run once more. */
const Extra = type/* Type */.ZU.Object({ stage: (0,shape/* oneOfWords */.PM)(['flip', 'round']), round: type/* Type */.ZU.Integer({ minimum: 1 }) });
const Fault = type/* Type */.ZU.Object({
    /** `crashed` also covers a trace that ends in an error, and one that is missing or unreadable. */
    kind: (0,shape/* oneOfWords */.PM)(['crashed', 'timed_out', 'diverged']),
    message: type/* Type */.ZU.String(),
});
const Trial = type/* Type */.ZU.Object({
    /** From 1. */
    trial: type/* Type */.ZU.Integer({ minimum: 1 }),
    /** Where the model's replies came from. Only `live` trials can differ when run again. */
    source: (0,shape/* oneOfWords */.PM)(['live', 'replay', 'scripted', 'traces']),
    /** Absent on a planned trial. */
    extra: type/* Type */.ZU.Optional(Extra),
    /** When present, each check is an error. */
    fault: type/* Type */.ZU.Optional(Fault),
    checks: type/* Type */.ZU.Array(check/* CheckResult */.K),
    trace: Trace,
    /** For a conversation: a trace for each turn. */
    turns: type/* Type */.ZU.Optional(type/* Type */.ZU.Array(Trace)),
    judge_cost_usd: type/* Type */.ZU.Optional(shape/* Amount */.J0),
});
const CaseRun = type/* Type */.ZU.Object({
    id: type/* Type */.ZU.String(),
    passed: type/* Type */.ZU.Boolean(),
    file: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    line: type/* Type */.ZU.Optional(type/* Type */.ZU.Integer({ minimum: 1 })),
    /** Differs when the case was redefined. */
    digest: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    /** A digest of the case's recordings, when it has any and the mode uses them. */
    recordings: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    critical: type/* Type */.ZU.Optional(type/* Type */.ZU.Boolean()),
    /** For a conversation: the list of its inputs. */
    input: type/* Type */.ZU.Optional(type/* Type */.ZU.Unknown()),
    expected_output: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    trials: type/* Type */.ZU.Array(Trial),
});
/** Over planned trials. Advisory criteria are listed and count in no total. */
const Summary = type/* Type */.ZU.Object({
    cases: shape/* Count */.y_,
    cases_passed: shape/* Count */.y_,
    /** The mean of all pairs of a case and a criterion; null when there is none. */
    pass_rate: (0,shape/* nullable */.me)(shape/* Amount */.J0),
    /** The total; null unless every trial that ran to its end tells its cost. */
    cost_usd: (0,shape/* nullable */.me)(shape/* Amount */.J0),
    cost_estimated: type/* Type */.ZU.Optional(type/* Type */.ZU.Boolean()),
    judge_cost_usd: type/* Type */.ZU.Optional(shape/* Amount */.J0),
    median_latency_ms: type/* Type */.ZU.Optional(shape/* Amount */.J0),
    /** At [k-1], the chance that k trials of a case all pass. */
    pass_hat_k: type/* Type */.ZU.Array(shape/* Amount */.J0),
    /** Counts are over trials; the rate is the mean over cases, and null when every check was skipped. */
    criteria: (0,shape/* mapOf */.A7)(type/* Type */.ZU.Object({ passed: shape/* Count */.y_, total: shape/* Count */.y_, rate: (0,shape/* nullable */.me)(shape/* Amount */.J0), advisory: type/* Type */.ZU.Optional(type/* Type */.ZU.Boolean()) })),
});
const Run = type/* Type */.ZU.Object({
    format: type/* Type */.ZU.Literal(version/* FORMAT */.uB),
    /** The version that made it. */
    goldgate: type/* Type */.ZU.String(),
    suite: type/* Type */.ZU.String(),
    /** The config's path in the repository. */
    config: type/* Type */.ZU.String(),
    suite_digest: type/* Type */.ZU.String(),
    commit: (0,shape/* nullable */.me)(type/* Type */.ZU.String()),
    /** Tracked files differed from the commit. */
    dirty: type/* Type */.ZU.Optional(type/* Type */.ZU.Boolean()),
    created_at: type/* Type */.ZU.String(),
    mode: (0,shape/* oneOfWords */.PM)(suite/* MODES */.F),
    agent: (0,shape/* oneOfWords */.PM)(suite/* AGENT_KINDS */.y),
    /** Planned trials for each case. */
    trials: type/* Type */.ZU.Integer({ minimum: 1 }),
    gate: gate/* Gate */.iD,
    /** `of` counts the cases of all shards together. */
    shard: type/* Type */.ZU.Optional(type/* Type */.ZU.Object({ index: shape/* Count */.y_, count: shape/* Count */.y_, of: shape/* Count */.y_ })),
    /** Only the cases named by `--case` or `--tag` were run. */
    filtered: type/* Type */.ZU.Optional(type/* Type */.ZU.Boolean()),
    /** It was interrupted, and holds the trials that had finished. */
    incomplete: type/* Type */.ZU.Optional(type/* Type */.ZU.Boolean()),
    /** The names of the accept files that its checkout held. They count for no later change. */
    accept_files: type/* Type */.ZU.Optional(type/* Type */.ZU.Array(type/* Type */.ZU.String())),
    /** Why nothing can be concluded from it. A run with any is never a baseline. */
    errors: type/* Type */.ZU.Array(type/* Type */.ZU.String()),
    summary: Summary,
    cases: type/* Type */.ZU.Array(CaseRun),
});


/***/ }),

/***/ 77079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   J0: () => (/* binding */ Amount),
/* harmony export */   PM: () => (/* binding */ oneOfWords),
/* harmony export */   me: () => (/* binding */ nullable),
/* harmony export */   y_: () => (/* binding */ Count)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74508);

function oneOfWords(words) {
    return _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Unsafe({ type: 'string', enum: words });
}
function nullable(schema) {
    return _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Unsafe({ anyOf: [schema, { type: 'null' }] });
}
/** An object whose keys a user chose. Unlike `Type.Record`, it also checks keys that hold a line break. */
function mapOf(schema) {
    return _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Unsafe({ type: 'object', additionalProperties: schema });
}
const Count = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Integer({ minimum: 0 });
const Amount = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Number({ minimum: 0 });


/***/ }),

/***/ 79530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ MODES),
/* harmony export */   y: () => (/* binding */ AGENT_KINDS)
/* harmony export */ });
const MODES = ['live', 'replay', 'replay-or-live'];
const AGENT_KINDS = ['command', 'module', 'http', 'traces'];


/***/ }),

/***/ 60403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qA: () => (/* binding */ validatorFor)
});

// UNUSED EXPORTS: AJV_OPTIONS, keyOfSchema

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./build/model/validators.cjs
var validators = __webpack_require__(34557);
;// CONCATENATED MODULE: ./build/model/precompiled.js


const byKey = new Map([
  ["{\"type\":\"object\",\"required\":[\"format\",\"goldgate\",\"suite\",\"config\",\"suite_digest\",\"commit\",\"created_at\",\"mode\",\"agent\",\"trials\",\"gate\",\"errors\",\"summary\",\"cases\"],\"properties\":{\"format\":{\"const\":1,\"type\":\"number\"},\"goldgate\":{\"type\":\"string\"},\"suite\":{\"type\":\"string\"},\"config\":{\"type\":\"string\"},\"suite_digest\":{\"type\":\"string\"},\"commit\":{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"null\"}]},\"dirty\":{\"type\":\"boolean\"},\"created_at\":{\"type\":\"string\"},\"mode\":{\"type\":\"string\",\"enum\":[\"live\",\"replay\",\"replay-or-live\"]},\"agent\":{\"type\":\"string\",\"enum\":[\"command\",\"module\",\"http\",\"traces\"]},\"trials\":{\"minimum\":1,\"type\":\"integer\"},\"gate\":{\"type\":\"object\",\"required\":[\"preset\",\"overall_threshold\",\"criterion_threshold\",\"criteria\",\"overall_by\",\"block_on_regression\",\"max_errors\",\"on_missing_baseline\",\"baseline_max_age_days\",\"confirm\",\"on_inconclusive\",\"protect\"],\"properties\":{\"preset\":{\"type\":\"string\",\"enum\":[\"high-stakes\",\"normal\",\"experimental\"]},\"overall_threshold\":{\"minimum\":0,\"type\":\"number\"},\"criterion_threshold\":{\"minimum\":0,\"type\":\"number\"},\"criteria\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"object\",\"properties\":{\"threshold\":{\"minimum\":0,\"type\":\"number\"},\"advisory\":{\"type\":\"boolean\"}}}},\"overall_by\":{\"type\":\"string\",\"enum\":[\"checks\",\"cases\"]},\"min_passing\":{\"minimum\":0,\"type\":\"number\"},\"cost_threshold\":{\"minimum\":0,\"type\":\"number\"},\"latency_threshold\":{\"minimum\":0,\"type\":\"number\"},\"block_on_regression\":{\"type\":\"boolean\"},\"max_errors\":{\"minimum\":0,\"type\":\"number\"},\"on_missing_baseline\":{\"type\":\"string\",\"enum\":[\"run\",\"fail\",\"skip\"]},\"baseline_max_age_days\":{\"minimum\":0,\"type\":\"number\"},\"confirm\":{\"type\":\"boolean\"},\"max_extra_runs\":{\"minimum\":0,\"type\":\"integer\"},\"max_extra_cost_usd\":{\"minimum\":0,\"type\":\"number\"},\"on_inconclusive\":{\"type\":\"string\",\"enum\":[\"warn\",\"block\"]},\"protect\":{\"type\":\"boolean\"}}},\"shard\":{\"type\":\"object\",\"required\":[\"index\",\"count\",\"of\"],\"properties\":{\"index\":{\"minimum\":0,\"type\":\"integer\"},\"count\":{\"minimum\":0,\"type\":\"integer\"},\"of\":{\"minimum\":0,\"type\":\"integer\"}}},\"filtered\":{\"type\":\"boolean\"},\"incomplete\":{\"type\":\"boolean\"},\"accept_files\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"errors\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"summary\":{\"type\":\"object\",\"required\":[\"cases\",\"cases_passed\",\"pass_rate\",\"cost_usd\",\"pass_hat_k\",\"criteria\"],\"properties\":{\"cases\":{\"minimum\":0,\"type\":\"integer\"},\"cases_passed\":{\"minimum\":0,\"type\":\"integer\"},\"pass_rate\":{\"anyOf\":[{\"minimum\":0,\"type\":\"number\"},{\"type\":\"null\"}]},\"cost_usd\":{\"anyOf\":[{\"minimum\":0,\"type\":\"number\"},{\"type\":\"null\"}]},\"cost_estimated\":{\"type\":\"boolean\"},\"judge_cost_usd\":{\"minimum\":0,\"type\":\"number\"},\"median_latency_ms\":{\"minimum\":0,\"type\":\"number\"},\"pass_hat_k\":{\"type\":\"array\",\"items\":{\"minimum\":0,\"type\":\"number\"}},\"criteria\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"object\",\"required\":[\"passed\",\"total\",\"rate\"],\"properties\":{\"passed\":{\"minimum\":0,\"type\":\"integer\"},\"total\":{\"minimum\":0,\"type\":\"integer\"},\"rate\":{\"anyOf\":[{\"minimum\":0,\"type\":\"number\"},{\"type\":\"null\"}]},\"advisory\":{\"type\":\"boolean\"}}}}}},\"cases\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"id\",\"passed\",\"trials\"],\"properties\":{\"id\":{\"type\":\"string\"},\"passed\":{\"type\":\"boolean\"},\"file\":{\"type\":\"string\"},\"line\":{\"minimum\":1,\"type\":\"integer\"},\"digest\":{\"type\":\"string\"},\"recordings\":{\"type\":\"string\"},\"critical\":{\"type\":\"boolean\"},\"input\":{},\"expected_output\":{\"type\":\"string\"},\"trials\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"trial\",\"source\",\"checks\",\"trace\"],\"properties\":{\"trial\":{\"minimum\":1,\"type\":\"integer\"},\"source\":{\"type\":\"string\",\"enum\":[\"live\",\"replay\",\"scripted\",\"traces\"]},\"extra\":{\"type\":\"object\",\"required\":[\"stage\",\"round\"],\"properties\":{\"stage\":{\"type\":\"string\",\"enum\":[\"flip\",\"round\"]},\"round\":{\"minimum\":1,\"type\":\"integer\"}}},\"fault\":{\"type\":\"object\",\"required\":[\"kind\",\"message\"],\"properties\":{\"kind\":{\"type\":\"string\",\"enum\":[\"crashed\",\"timed_out\",\"diverged\"]},\"message\":{\"type\":\"string\"}}},\"checks\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"criterion\",\"status\"],\"properties\":{\"criterion\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"enum\":[\"pass\",\"fail\",\"error\",\"skip\"]},\"message\":{\"type\":\"string\"}}}},\"trace\":{\"type\":\"object\",\"properties\":{\"output\":{\"type\":\"string\"},\"tool_calls\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\"},\"arguments\":{},\"unparsed_arguments\":{\"type\":\"string\"},\"result\":{},\"error\":{\"type\":\"boolean\"},\"error_source\":{\"const\":\"pattern\",\"type\":\"string\"},\"turn\":{\"minimum\":0,\"type\":\"integer\"}}}},\"provider_calls\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\"},\"arguments\":{},\"unparsed_arguments\":{\"type\":\"string\"},\"result\":{},\"error\":{\"type\":\"boolean\"},\"error_source\":{\"const\":\"pattern\",\"type\":\"string\"},\"turn\":{\"minimum\":0,\"type\":\"integer\"},\"after_calls\":{\"minimum\":0,\"type\":\"integer\"}}}},\"messages\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"role\",\"content\"],\"properties\":{\"role\":{\"type\":\"string\",\"enum\":[\"user\",\"assistant\"]},\"content\":{\"type\":\"string\"},\"after_calls\":{\"minimum\":0,\"type\":\"integer\"}}}},\"model\":{\"type\":\"string\"},\"usage\":{\"type\":\"object\",\"properties\":{\"input_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"output_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"cache_read_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"cache_write_tokens\":{\"minimum\":0,\"type\":\"integer\"}}},\"usage_by_model\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"object\",\"properties\":{\"input_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"output_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"cache_read_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"cache_write_tokens\":{\"minimum\":0,\"type\":\"integer\"}}}},\"cost_usd\":{\"minimum\":0,\"type\":\"number\"},\"cost_source\":{\"type\":\"string\",\"enum\":[\"priced\",\"estimated\"]},\"latency_ms\":{\"minimum\":0,\"type\":\"number\"},\"unmodelled_latency_ms\":{\"anyOf\":[{\"minimum\":0,\"type\":\"number\"},{\"type\":\"null\"}]},\"turns\":{\"minimum\":0,\"type\":\"integer\"},\"stop_reason\":{\"type\":\"string\"},\"error\":{\"type\":\"string\"},\"model_errors\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"state\":{},\"scores\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"number\"}},\"format\":{\"type\":\"string\"}}},\"turns\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"output\":{\"type\":\"string\"},\"tool_calls\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\"},\"arguments\":{},\"unparsed_arguments\":{\"type\":\"string\"},\"result\":{},\"error\":{\"type\":\"boolean\"},\"error_source\":{\"const\":\"pattern\",\"type\":\"string\"},\"turn\":{\"minimum\":0,\"type\":\"integer\"}}}},\"provider_calls\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\"},\"arguments\":{},\"unparsed_arguments\":{\"type\":\"string\"},\"result\":{},\"error\":{\"type\":\"boolean\"},\"error_source\":{\"const\":\"pattern\",\"type\":\"string\"},\"turn\":{\"minimum\":0,\"type\":\"integer\"},\"after_calls\":{\"minimum\":0,\"type\":\"integer\"}}}},\"messages\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"role\",\"content\"],\"properties\":{\"role\":{\"type\":\"string\",\"enum\":[\"user\",\"assistant\"]},\"content\":{\"type\":\"string\"},\"after_calls\":{\"minimum\":0,\"type\":\"integer\"}}}},\"model\":{\"type\":\"string\"},\"usage\":{\"type\":\"object\",\"properties\":{\"input_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"output_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"cache_read_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"cache_write_tokens\":{\"minimum\":0,\"type\":\"integer\"}}},\"usage_by_model\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"object\",\"properties\":{\"input_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"output_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"cache_read_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"cache_write_tokens\":{\"minimum\":0,\"type\":\"integer\"}}}},\"cost_usd\":{\"minimum\":0,\"type\":\"number\"},\"cost_source\":{\"type\":\"string\",\"enum\":[\"priced\",\"estimated\"]},\"latency_ms\":{\"minimum\":0,\"type\":\"number\"},\"unmodelled_latency_ms\":{\"anyOf\":[{\"minimum\":0,\"type\":\"number\"},{\"type\":\"null\"}]},\"turns\":{\"minimum\":0,\"type\":\"integer\"},\"stop_reason\":{\"type\":\"string\"},\"error\":{\"type\":\"string\"},\"model_errors\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}},\"state\":{},\"scores\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"number\"}},\"format\":{\"type\":\"string\"}}}},\"judge_cost_usd\":{\"minimum\":0,\"type\":\"number\"}}}}}}}}}", validators/* schema0 */.ES],
  ["{\"type\":\"string\"}", validators/* schema1 */.L$],
  ["{\"type\":\"string\",\"minLength\":1}", validators/* schema2 */.Er],
  ["{\"type\":\"boolean\"}", validators/* schema3 */.xP],
  ["{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}", validators/* schema4 */.EM],
  ["{\"anyOf\":[{\"minLength\":1,\"type\":\"string\"},{\"minItems\":1,\"type\":\"array\",\"items\":{\"minLength\":1,\"type\":\"string\"}}]}", validators/* schema5 */.x_],
  ["{\"type\":\"string\",\"enum\":[\"auto\",\"text\",\"claude-code\",\"regista\",\"openinference\",\"otel-genai\",\"langchain\",\"ai-sdk\",\"gemini\",\"openai-responses\",\"anthropic\",\"openai-chat\",\"goldgate\"]}", validators/* schema6 */.S2],
  ["{\"anyOf\":[{\"type\":\"string\"},{}]}", validators/* schema7 */.Lo],
  ["{\"anyOf\":[{\"type\":\"string\"},{}],\"x-alias\":{\"of\":\"input\"}}", validators/* schema8 */.Ei],
  ["{\"minLength\":1,\"type\":\"string\"}", validators/* schema9 */.xG],
  ["{\"type\":\"array\",\"items\":{\"anyOf\":[{\"minLength\":1,\"pattern\":\"^\\\\S(.*\\\\S)?$\",\"x-hint\":\"Remove the white space round the name.\",\"type\":\"string\"},{\"additionalProperties\":false,\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"minLength\":1,\"pattern\":\"^\\\\S(.*\\\\S)?$\",\"x-hint\":\"Remove the white space round the name.\",\"type\":\"string\"},\"arguments\":{\"type\":\"object\",\"additionalProperties\":{}},\"arguments_schema\":{\"type\":[\"object\",\"boolean\",\"string\"],\"x-schema-file\":true}}}]}}", validators/* schema10 */.DO],
  ["{\"type\":\"array\",\"items\":{\"minLength\":1,\"pattern\":\"^\\\\S(.*\\\\S)?$\",\"x-hint\":\"Remove the white space round the name.\",\"type\":\"string\"}}", validators/* schema11 */.Kq],
  ["{\"type\":\"object\",\"additionalProperties\":{\"type\":[\"object\",\"boolean\",\"string\"],\"x-schema-file\":true}}", validators/* schema12 */.Bw],
  ["{\"type\":[\"object\",\"boolean\",\"string\"],\"x-schema-file\":true}", validators/* schema13 */.I_],
  ["{\"type\":\"array\",\"items\":{\"anyOf\":[{\"type\":\"string\"},{\"minItems\":1,\"type\":\"array\",\"items\":{\"type\":\"string\"}}]}}", validators/* schema14 */.BL],
  ["{\"type\":\"array\",\"items\":{\"type\":\"string\"}}", validators/* schema15 */.In],
  ["{\"minimum\":0,\"type\":\"number\"}", validators/* schema16 */.R4],
  ["{\"minimum\":0,\"type\":\"number\",\"x-alias\":{\"of\":\"max_cost_usd\"}}", validators/* schema17 */.u9],
  ["{\"minimum\":0,\"type\":\"number\",\"x-alias\":{\"of\":\"max_latency_ms\"}}", validators/* schema18 */.Bh],
  ["{\"minimum\":0,\"type\":\"integer\"}", validators/* schema19 */.u0],
  ["{}", validators/* schema20 */.uu],
  ["{\"type\":\"object\",\"additionalProperties\":{\"type\":\"number\"}}", validators/* schema21 */.BN],
  ["{\"type\":\"string\",\"enum\":[\"contains\",\"in_order\",\"unordered\",\"exact\",\"within\"]}", validators/* schema22 */.u$],
  ["{\"type\":\"string\",\"enum\":[\"subset\",\"exact\"]}", validators/* schema23 */.nx],
  ["{\"type\":\"array\",\"items\":{\"minLength\":1,\"type\":\"string\"}}", validators/* schema24 */.uo],
  ["{\"anyOf\":[{\"type\":\"string\",\"enum\":[\"groundedness\"]},{\"additionalProperties\":false,\"type\":\"object\",\"required\":[\"rubric\"],\"properties\":{\"rubric\":{\"minLength\":1,\"type\":\"string\"}}}]}", validators/* schema25 */.nM],
  ["{\"type\":\"object\",\"additionalProperties\":{}}", validators/* schema26 */.u5],
  ["{\"minItems\":1,\"type\":\"array\",\"items\":{\"additionalProperties\":false,\"x-by-member\":true,\"type\":\"object\",\"required\":[\"content\"],\"properties\":{\"stop_reason\":{\"type\":\"string\",\"minLength\":1},\"content\":{\"type\":\"array\",\"items\":{\"anyOf\":[{\"additionalProperties\":false,\"x-by-member\":true,\"type\":\"object\",\"required\":[\"type\",\"text\"],\"properties\":{\"type\":{\"const\":\"text\",\"type\":\"string\"},\"text\":{\"type\":\"string\"}}},{\"additionalProperties\":false,\"x-by-member\":true,\"type\":\"object\",\"required\":[\"type\",\"name\"],\"properties\":{\"type\":{\"const\":\"tool_use\",\"type\":\"string\"},\"id\":{\"type\":\"string\"},\"name\":{\"type\":\"string\",\"minLength\":1},\"input\":{}}}]}},\"usage\":{\"additionalProperties\":false,\"x-by-member\":true,\"type\":\"object\",\"properties\":{\"input_tokens\":{\"minimum\":0,\"type\":\"integer\"},\"output_tokens\":{\"minimum\":0,\"type\":\"integer\"}}}}}}", validators/* schema27 */.B8],
  ["{\"minimum\":1,\"maximum\":10000,\"type\":\"integer\"}", validators/* schema28 */.ui],
  ["{\"minimum\":1,\"maximum\":2147483647,\"type\":\"integer\"}", validators/* schema29 */.nG],
  ["{\"type\":\"string\",\"enum\":[\"live\",\"replay\",\"replay-or-live\"]}", validators/* schema30 */.xq],
  ["{\"type\":\"array\",\"items\":{\"x-hint\":\"Write { pattern: ... } or { path: ... }.\",\"anyOf\":[{\"additionalProperties\":false,\"x-by-member\":true,\"type\":\"object\",\"required\":[\"pattern\"],\"properties\":{\"pattern\":{\"type\":\"string\",\"minLength\":1}}},{\"additionalProperties\":false,\"x-by-member\":true,\"type\":\"object\",\"required\":[\"path\"],\"properties\":{\"path\":{\"type\":\"string\",\"minLength\":1}}}]}}", validators/* schema31 */.E4],
  ["{\"type\":\"object\",\"additionalProperties\":{\"minimum\":0,\"type\":\"number\"}}", validators/* schema32 */.LG],
  ["{\"type\":\"object\",\"additionalProperties\":{\"additionalProperties\":false,\"x-by-member\":true,\"type\":\"object\",\"required\":[\"input\",\"output\"],\"properties\":{\"input\":{\"minimum\":0,\"type\":\"number\"},\"output\":{\"minimum\":0,\"type\":\"number\"},\"cache_read\":{\"minimum\":0,\"type\":\"number\"},\"cache_write\":{\"minimum\":0,\"type\":\"number\"}}}}", validators/* schema33 */.Si],
  ["{\"type\":\"string\",\"enum\":[\"high-stakes\",\"normal\",\"experimental\"]}", validators/* schema34 */.L1],
  ["{\"anyOf\":[{\"type\":\"string\"},{\"type\":\"number\"}],\"x-hint\":\"Write 5% or 0.05.\"}", validators/* schema35 */.EY],
  ["{\"type\":\"string\",\"enum\":[\"checks\",\"cases\"]}", validators/* schema36 */.LA],
  ["{\"type\":\"string\",\"enum\":[\"run\",\"fail\",\"skip\"]}", validators/* schema37 */.Eh],
  ["{\"type\":\"string\",\"enum\":[\"warn\",\"block\"]}", validators/* schema38 */.LV],
  ["{\"type\":\"string\",\"minLength\":1,\"x-alias\":{\"of\":\"id\"}}", validators/* schema39 */.Sx],
]);

const precompiled = (key) => byKey.get(key);

;// CONCATENATED MODULE: ./build/model/validator.js


const AJV_OPTIONS = { allErrors: true, strict: false, meta: false, validateSchema: false };
let validator_ajv;
/** The same for two schemas that differ only in their descriptions. */
function keyOfSchema(schema) {
    return JSON.stringify(schema, (key, value) => key === 'description' && typeof value === 'string' ? undefined : value);
}
function compile(schema) {
    validator_ajv ??= new ajv.Ajv({ ...AJV_OPTIONS, code: { optimize: false } });
    return validator_ajv.compile(schema);
}
/** The ajv validator for one of Goldgate's own schemas. Call it at the point of use: it compiles once, on demand. */
function validatorFor(schema) {
    return precompiled(keyOfSchema(schema)) ?? compile(schema);
}


/***/ }),

/***/ 70543:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Verdict),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES)
/* harmony export */ });
/* unused harmony exports Standing, Change, Cause, Note, Loosening, Tally, CaseDetail, Side */
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74508);
/* harmony import */ var _acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54035);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66074);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25380);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77079);
/* harmony import */ var _suite_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79530);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90178);








const Ids = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String());
/**
 * What became of a change that reached its threshold. `unconfirmed`: live results that could not be run again,
 * so the threshold decided alone. `exact`: nothing varies, so there was nothing to confirm.
 */
const Standing = (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOfWords */ .PM)(['exact', 'confirmed', 'unconfirmed', 'inconclusive', 'cleared', 'accepted']);
/** One figure on both sides. A rate is a fraction, and its threshold a drop; a rise's threshold is relative. */
const Change = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
    base: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Amount */ .J0),
    head: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Amount */ .J0),
    threshold: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Amount */ .J0),
    tripped: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean(),
    standing: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(Standing),
    advisory: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean()),
    /** A 95% interval on head minus base, with the case as the unit. */
    interval: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Number(), { minItems: 2, maxItems: 2 })),
    p_value: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Amount */ .J0),
});
/** One cause of a verdict other than SHIP. */
const Cause = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
    rule: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOfWords */ .PM)([
        'overall',
        'criterion',
        'floor',
        'cost',
        'latency',
        'critical',
        'added',
        'redefined',
        'divergence',
        'loosened',
        'baseline',
        'error',
    ]),
    effect: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOfWords */ .PM)(['BLOCK', 'WARN', 'ERROR']),
    /** One plain sentence. */
    message: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
});
/** Something that limits trust in the verdict, in plain words. */
const Note = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
    kind: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOfWords */ .PM)(['baseline', 'recordings', 'live', 'noise', 'power', 'uncounted', 'cases']),
    message: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
});
/** A rule that head's config or cases hold more loosely than base's. */
const Loosening = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
    /** What `accept --rule` names. It holds the new value, so that loosening further needs a new acceptance. */
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
    message: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
    /** It blocks until it is accepted. Any other costs nothing, since base's rule judges the pull request. */
    blocks: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean(),
    accepted: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean(),
});
const Tally = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({ passed: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_, total: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_ });
/** A case that is anything other than an unchanged pass. Its texts are cut to a length that a report can show. */
const CaseDetail = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
    change: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOfWords */ .PM)(['regressed', 'fixed', 'flaky', 'still_failing', 'added', 'redefined', 'failing']),
    file: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String()),
    line: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Integer({ minimum: 1 })),
    critical: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean()),
    accepted: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean()),
    /** Trials that passed, extra ones included. */
    base: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(Tally),
    head: Tally,
    /** The criteria that moved or do not pass; those that went down come first. */
    criteria: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
        criterion: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
        base: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(Tally),
        head: Tally,
        /** With `message`, from a head trial that did not pass, if there is one. */
        status: _check_js__WEBPACK_IMPORTED_MODULE_1__/* .Status */ .n,
        message: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String()),
        advisory: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean()),
    })),
    /** The rest describe a head trial that did not pass, against a base trial that did. */
    fault: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_run_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC),
    input: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String()),
    answer: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String()),
    /** The first step, from 1, where head's tool calls left base's. Each is `name(arguments)`, or null for no call. */
    first_difference: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({ step: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_, base: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String()), head: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String()) })),
});
const Side = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
    commit: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String()),
    /** The branch or ref that people know it by. */
    label: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String()),
    dirty: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean()),
    origin: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOfWords */ .PM)(['run', 'cache', 'file']),
    created_at: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
    mode: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOfWords */ .PM)(_suite_js__WEBPACK_IMPORTED_MODULE_6__/* .MODES */ .F),
    /** How many cases had a trial from each source. */
    sources: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .mapOf */ .A7)(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_),
    cases: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_,
    cases_passed: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_,
    pass_hat_k: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Amount */ .J0),
    /** What its live trials cost, extra ones included. */
    live_cost_usd: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Amount */ .J0),
    cost_estimated: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean()),
    judge_cost_usd: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Amount */ .J0),
});
/** It holds all that the comment shows, so that a comment can be rendered from this document alone. */
const Verdict = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
    format: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Literal(_version_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .uB),
    verdict: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOfWords */ .PM)(['SHIP', 'WARN', 'BLOCK', 'ERROR']),
    /** The cause in one plain line, without the verdict's word. */
    headline: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
    suite: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
    /** The config's path in the repository. */
    config: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
    created_at: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String(),
    /** The trials behind the verdict, on both sides, and how many of them were extra. */
    agent_runs: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_,
    extra_runs: _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_,
    overall: Change,
    criteria: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .mapOf */ .A7)(Change),
    /** The share of cases that pass; its threshold is the floor. */
    passing: Change,
    /** The mean for a case, in USD. */
    cost: Change,
    /** The median, in milliseconds. */
    latency: Change,
    cases: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
        regressed: Ids,
        fixed: Ids,
        flaky: Ids,
        still_failing: Ids,
        added: Ids,
        removed: Ids,
        redefined: Ids,
    }),
    /** The gravest first. */
    causes: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(Cause),
    notes: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(Note),
    /** Within each kind of change, the worst first. */
    details: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(CaseDetail),
    loosened: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(Loosening),
    accepted: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .Acceptance */ .gi),
    /** What `goldgate accept` names to clear this verdict. On a red one, that includes every loosened rule. */
    to_accept: _acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .Acceptable */ .XN,
    /** Mistakes in the config or the cases. */
    problems: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .AF),
    /** The flags that overrode the config, as arguments, for the command that reproduces the verdict. */
    flags: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String()),
    base: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(Side),
    head: (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .me)(Side),
});
const EXIT_CODES = { SHIP: 0, WARN: 0, BLOCK: 1, ERROR: 2 };


/***/ }),

/***/ 51758:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ booleanOf),
/* harmony export */   r: () => (/* binding */ valueOfCell)
/* harmony export */ });
/* harmony import */ var _files_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27961);
/* harmony import */ var _json_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57038);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91686);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50355);




const NAME_LISTS = /_tools$|^ignore_args$|^tags$/;
const BOOLEANS = new Map([
    ...['true', 'yes', 'on', 'y', '1'].map((word) => [word, true]),
    ...['false', 'no', 'off', 'n', '0'].map((word) => [word, false]),
]);
function booleanOf(text) {
    return BOOLEANS.get(text.toLowerCase());
}
function jsonIn(text) {
    let fault;
    const note = (_line, message) => {
        fault ??= message;
    };
    const sources = (0,_json_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .V)((0,_files_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withUnixLines */ .kQ)(text), { problem: note, warning: note });
    if (sources.length > 1)
        fault ??= 'not valid JSON: it holds several values. Put them in one list.';
    return fault === undefined ? { value: sources[0]?.value } : { fault };
}
/** A number as spreadsheets save it, or the two readings of one that is ambiguous. Text that is no number stays. */
function numberIn({ text, european }) {
    const bare = text.replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '').replace('−', '-');
    const unclear = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(bare);
    if (unclear && (unclear[2] === ',' || european)) {
        const fraction = String(Number(`${unclear[1]}.${unclear[3]}`));
        // A fourth decimal cannot be taken for a group of thousands.
        return [`${unclear[1]}${unclear[3]}`, /\.\d{3}$/.test(fraction) ? `${fraction}0` : fraction];
    }
    if (/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(bare))
        return Number(bare.replace(',', '.'));
    if (/^-?\d{1,3}(,\d{3})+(\.\d+)?$/.test(bare))
        return Number(bare.replaceAll(',', ''));
    if (/^-?\d{1,3}(\.\d{3})+(,\d+)?$/.test(bare))
        return Number(bare.replaceAll('.', '').replace(',', '.'));
    return text;
}
function listIn(cell, path, reading) {
    const items = cell.text.split('|').map((item) => item.trim());
    const key = String(path.at(-1));
    // Read as one item, "refund, cancel" would forbid nothing.
    const unclear = items.find((item) => item.includes('\n') || (NAME_LISTS.test(key) && /[,;]/.test(item)));
    if (unclear !== undefined) {
        reading.problem(path, `${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(unclear)} could be one item or several. Separate items with "|", or write a JSON list.`);
        return undefined;
    }
    if (key === 'must_not_mention' && items.length === 1 && /[,;] ?\D/.test(cell.text)) {
        reading.warning(path, `${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(cell.text)} is read as one phrase. If it is several, separate them with "|".`);
    }
    return items.filter((item) => item !== '');
}
/** What a cell means under a key of this shape. Undefined when that is unclear, which is reported. */
function valueOfCell(cell, shape, path, reading) {
    const { text } = cell;
    const anything = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .takesAnything */ .TV)(shape);
    const list = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(shape, 'array');
    if (/^[[{]/.test(text) && (anything || list || (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(shape, 'object'))) {
        const { value, fault } = jsonIn(text);
        if (fault === undefined)
            return list && !Array.isArray(value) ? [value] : value;
        // Brackets also open plain text, as in "[urgent] call me".
        const meantAsJson = /^(\{\s*["'‘“]|\[\s*["'‘“[{])/.test(text) || (list && /^\[[^\]]*,[^\]]*\]$/.test(text));
        if (meantAsJson || !(anything || list)) {
            reading.problem(path, fault);
            return undefined;
        }
    }
    if (list)
        return listIn(cell, path, reading);
    if (anything || (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(shape, 'string'))
        return text;
    if ((0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(shape, 'boolean'))
        return booleanOf(text) ?? text;
    const number = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(shape, 'number') ? numberIn(cell) : text;
    if (!Array.isArray(number))
        return number;
    reading.problem(path, `${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(text)} could mean ${number[0]} or ${Number(number[1])}. Write ${number.join(' or ')}.`);
    return undefined;
}


/***/ }),

/***/ 57038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ readJson)
});

// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/suite/source.js
var source = __webpack_require__(63006);
;// CONCATENATED MODULE: ./build/suite/json-scanner.js


const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?(?![\w.])/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
const WORDS = ['true', 'false', 'null'];
const FEW_KEYS = 16;
class JsonFault extends Error {
    line;
    constructor(line, message) {
        super(message);
        this.line = line;
    }
}
/** Finds, in one pass and without building values, what `JSON.parse` does not tell. Lines end in LF. */
class JsonScanner {
    text;
    offset;
    line;
    repeats = [];
    /** The numbers of the last value that would not be printed as they are written, such as `60.00`. */
    spelled = [];
    path = [];
    /** For each depth, the first keys of the object that is open there. The lists are used again and again. */
    keys = [];
    constructor(text, offset = 0, line = 1) {
        this.text = text;
        this.offset = offset;
        this.line = line;
    }
    /** Passes over the next value. Places are kept for its members, and for those of its `cases`. */
    next() {
        if (Number.isNaN(this.peek()))
            return undefined;
        this.spelled = [];
        this.path.length = 0;
        const place = { offset: this.offset, line: this.line };
        this.value(place);
        return place;
    }
    /** Skips white space, and gives the next character's code. */
    peek() {
        const { text } = this;
        let at = this.offset;
        let code = text.charCodeAt(at);
        while (code === 0x20 || code === 0x0a || code === 0x09 || (code === 0xfeff && this.path.length === 0)) {
            if (code === 0x0a)
                this.line++;
            code = text.charCodeAt(++at);
        }
        this.offset = at;
        return code;
    }
    fault(wanted) {
        const rest = this.text.slice(this.offset, this.offset + 20).split('\n', 1)[0] ?? '';
        let message = `expected ${wanted}, found ${JSON.stringify(rest)}. Correct it.`;
        if (this.offset >= this.text.length)
            message = `the file ends where ${wanted} should be. Was it cut short?`;
        else if (/^(\/[/*]|#)/.test(rest))
            message = 'it has no comments. Use a key that starts with "_" for a note.';
        else if (/^['‘’“”]/.test(rest))
            message = 'text needs straight double quotes ("). Replace these.';
        return new JsonFault(this.line, `not valid JSON: ${message}`);
    }
    value(place) {
        const code = this.peek();
        if (code === 0x22)
            this.string();
        else if (code === 0x7b || code === 0x5b)
            this.members(code === 0x7b, place);
        else
            this.scalar();
    }
    /** Tells whether it holds an escape. */
    string() {
        const { text } = this;
        let isEscaped = false;
        let at = this.offset + 1;
        for (let code = text.charCodeAt(at); code !== 0x22; code = text.charCodeAt(++at)) {
            if (code === 0x5c) {
                isEscaped = true;
                ESCAPE.lastIndex = at++;
                if (!ESCAPE.test(text))
                    throw new JsonFault(this.line, 'not valid JSON: a stray backslash. Write it as \\\\.');
            }
            else if (!(code >= 0x20)) {
                const next = 'Close it with ", or write a line break as \\n and a tab as \\t.';
                throw new JsonFault(this.line, `not valid JSON: text is not closed, or holds a control character. ${next}`);
            }
        }
        this.offset = at + 1;
        return isEscaped;
    }
    scalar() {
        NUMBER.lastIndex = this.offset;
        const number = NUMBER.exec(this.text)?.[0];
        const text = number ?? WORDS.find((word) => this.text.startsWith(word, this.offset));
        if (text === undefined)
            throw this.fault('a value');
        if (number !== undefined && String(Number(text)) !== text)
            this.spelled.push({ path: [...this.path], text });
        this.offset += text.length;
    }
    key() {
        if (this.peek() !== 0x22)
            throw this.fault('a key in double quotes');
        const start = this.offset;
        const isEscaped = this.string();
        const key = this.text.slice(start + 1, this.offset - 1);
        if (this.peek() !== 0x3a)
            throw this.fault('":"');
        this.offset++;
        return isEscaped ? String(JSON.parse(`"${key}"`)) : key;
    }
    members(keyed, place) {
        const { path } = this;
        if (path.length >= limits/* LIMITS */.b.nesting)
            throw new JsonFault(this.line, source/* TOO_DEEP */.gZ);
        const close = keyed ? 0x7d : 0x5d;
        const depth = path.push(0) - 1;
        this.keys[depth] ??= [];
        const keys = this.keys[depth];
        let moreKeys;
        this.offset++;
        for (let index = 0; this.peek() !== close; index++) {
            if (index > 0)
                this.comma(close);
            const { line } = this;
            const step = keyed ? this.key() : index;
            if (typeof step === 'string') {
                let repeated = moreKeys?.has(step);
                for (let at = Math.min(index, FEW_KEYS) - 1; at >= 0; at--)
                    repeated ||= keys[at] === step;
                if (repeated && !step.startsWith('_'))
                    this.repeats.push(new JsonFault(line, (0,source/* repeatedKey */.m$)(step)));
                if (index < FEW_KEYS)
                    keys[index] = step;
                else
                    moreKeys = (moreKeys ?? new Set()).add(step);
            }
            path[depth] = step;
            const member = place && { offset: this.offset, line };
            if (place && member)
                place.members = (place.members ?? new Map()).set(step, member);
            this.value(depth === 0 && step === 'cases' ? member : undefined);
        }
        path.pop();
        this.offset++;
    }
    comma(close) {
        if (this.text.charCodeAt(this.offset) !== 0x2c)
            throw this.fault(`"," or "${String.fromCharCode(close)}"`);
        const { line } = this;
        this.offset++;
        if (this.peek() === close)
            throw new JsonFault(line, 'not valid JSON: a comma follows the last item. Remove it.');
    }
}

;// CONCATENATED MODULE: ./build/suite/json-file.js


function respell(root, path, text) {
    const spelled = new source/* Unquoted */.KL(text, Number(text), 'json');
    const last = path.at(-1);
    if (last === undefined)
        return spelled;
    let holder = root;
    for (const step of path.slice(0, -1)) {
        if (Array.isArray(holder))
            holder = holder[Number(step)];
        else
            holder = (0,source/* isMapping */.pi)(holder) && Object.hasOwn(holder, step) ? holder[step] : undefined;
    }
    if (Array.isArray(holder) && typeof last === 'number')
        holder[last] = spelled;
    else if ((0,source/* isMapping */.pi)(holder) && holder[last] === spelled.value)
        (0,source/* put */.yJ)(holder, String(last), spelled);
    return root;
}
function lineIn(text, root, path) {
    let place = root;
    for (const step of path) {
        // Only a problem asks for a line inside a case, so those are found by scanning it again.
        place.members ??= new JsonScanner(text, place.offset, place.line).next()?.members ?? new Map();
        const member = place.members.get(step);
        if (!member)
            break;
        place = member;
    }
    return place.line;
}
/** Reads one JSON value after another, which covers JSON Lines too. */
function readJson(text, notes, { lines = false } = {}) {
    const sources = [];
    const scanner = new JsonScanner(text);
    for (;;) {
        const from = { offset: scanner.offset, line: scanner.line };
        try {
            const place = scanner.next();
            if (!place)
                break;
            let value = JSON.parse(text.slice(place.offset, scanner.offset));
            for (const number of scanner.spelled)
                value = respell(value, number.path, number.text);
            // Keeping the members of every line would cost more memory than the cases do.
            const kept = lines && (0,source/* isMapping */.pi)(value) && !value.cases ? { offset: place.offset, line: place.line } : place;
            sources.push({ value, lineOf: (path) => lineIn(text, kept, path) });
        }
        catch (error) {
            if (!(error instanceof JsonFault))
                throw error;
            if (!lines) {
                notes.problem(error.line, error.message);
                break;
            }
            // The fault is in the record's own line, even if it came to light in the next. The other lines can still be read.
            const start = /\S[^\n]*/g;
            start.lastIndex = from.offset;
            const skipped = text.slice(from.offset, start.exec(text)?.index);
            scanner.line = from.line + skipped.split('\n').length - 1;
            scanner.offset = start.lastIndex || text.length;
            const unclosed = 'not valid JSON: the record is not closed. Write each one whole, on a line of its own.';
            notes.problem(scanner.line, error.line > scanner.line ? unclosed : error.message);
        }
    }
    for (const { line, message } of scanner.repeats)
        notes.problem(line, message);
    return sources;
}


/***/ }),

/***/ 77298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ parseOverrides)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31647);
/* harmony import */ var _model_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79530);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51758);
/* harmony import */ var _share_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63632);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50355);






function threshold(text, refuse) {
    const share = (0,_share_js__WEBPACK_IMPORTED_MODULE_3__/* .readShare */ .c)(text, 'drop');
    return typeof share === 'string' ? refuse(share) : share;
}
function word(text, words, refuse) {
    return (words.find((known) => known === text) ??
        refuse(`${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(text)} is not a value that it takes. ${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .suggestion */ .h)(text, words)}`));
}
function thresholds(text, refuse) {
    const rules = new Map();
    for (const line of text.split(/[\r\n]+/).map((row) => row.trim())) {
        if (line === '' || line.startsWith('#'))
            continue;
        const colon = line.lastIndexOf(':');
        const name = line
            .slice(0, Math.max(colon, 0))
            .trim()
            .replace(/^(["'])(.*)\1$/, '$2');
        if (name === '')
            refuse(`${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(line)} is not "name: share". Write one a line, as in "tool_args: 0%".`);
        else if (rules.has(name))
            refuse(`${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(name)} is given twice. Keep one.`);
        else {
            const share = threshold(line.slice(colon + 1).trim(), (message) => refuse(`${name}: ${message}`));
            if (share !== undefined)
                rules.set(name, { threshold: share });
        }
    }
    return Object.fromEntries(rules);
}
function count(text, refuse) {
    if (/^\d{1,9}$/.test(text) && Number(text) >= 1)
        return Number(text);
    return refuse(`must be a whole number of at least 1, not ${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(text)}.`);
}
/** Reads CLI flags and Action inputs. A blank value is not set, as GitHub passes an input that was left out. */
function parseOverrides(values) {
    const problems = [];
    function read(name, key, parse, into) {
        const text = values[name]?.trim();
        if (!text)
            return;
        const value = parse(text, (message) => void problems.push({ message: `${name}: ${message}` }));
        if (value !== undefined)
            into[key] = value;
    }
    const gate = {};
    const overrides = {};
    read('preset', 'preset', (text, refuse) => word(text, _model_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESET_NAMES */ .dO, refuse), gate);
    read('overall-threshold', 'overall_threshold', threshold, gate);
    read('criterion-threshold', 'criterion_threshold', threshold, gate);
    read('criterion-thresholds', 'criteria', thresholds, gate);
    read('block-on-regression', 'block_on_regression', (text, refuse) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .booleanOf */ .S)(text) ?? refuse(`must be true or false, not ${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(text)}.`), gate);
    read('mode', 'mode', (text, refuse) => word(text, _model_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .MODES */ .F, refuse), overrides);
    read('trials', 'trials', count, overrides);
    if (problems.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(problems);
    return Object.keys(gate).length > 0 ? { gate, ...overrides } : overrides;
}


/***/ }),

/***/ 40487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ selectCases),
/* harmony export */   u: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50355);



function parseShard(text) {
    const [, index = 0, count = 0] = (/^\s*(\d{1,6})\s*\/\s*(\d{1,6})\s*$/.exec(text) ?? []).map(Number);
    if (index >= 1 && index <= count)
        return { index, count };
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`shard: ${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(text)} is not I/N with I from 1 to N. Write it as in 2/4.`);
}
/** Depends on the id alone, so that adding a case moves no other, and both sides split alike. */
function shardOf(id, count) {
    return ((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(id).digest().readUInt32BE(0) % count) + 1;
}
/** The cases that have one of the ids or one of the tags, if any is given, and then those of the shard. */
function selectCases(suite, { ids = [], tags = [], shard }) {
    let { cases } = suite;
    if (ids.length + tags.length > 0) {
        const knownIds = new Set(cases.map(({ id }) => id));
        const knownTags = new Set(cases.flatMap((kase) => kase.tags));
        const unmatched = (noun, names, known) => names
            .filter((name) => !known.has(name))
            .map((name) => `no case has the ${noun} ${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(name)}. ${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, [...known])}`);
        const messages = [...unmatched('id', ids, knownIds), ...unmatched('tag', tags, knownTags)];
        if (messages.length > 0)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(messages.map((message) => ({ message })));
        const wanted = new Set(ids);
        cases = cases.filter((kase) => wanted.has(kase.id) || kase.tags.some((tag) => tags.includes(tag)));
    }
    return shard ? cases.filter(({ id }) => shardOf(id, shard.count) === shard.index) : cases;
}


/***/ }),

/***/ 91686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   TV: () => (/* binding */ takesAnything),
/* harmony export */   iH: () => (/* binding */ kindTaken),
/* harmony export */   iQ: () => (/* binding */ entryShape),
/* harmony export */   mB: () => (/* binding */ branchOfKind),
/* harmony export */   yC: () => (/* binding */ branchFor)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63006);


function kindOf(value) {
    if (value === null)
        return 'null';
    if (Array.isArray(value))
        return 'array';
    const type = typeof value;
    return type === 'string' || type === 'number' || type === 'boolean' ? type : 'object';
}
/** The kind of value that a branch takes, or undefined when it takes any. */
function kindTaken(branch) {
    if (typeof branch.type === 'string')
        return branch.type === 'integer' ? 'number' : branch.type;
    const word = branch.const ?? branch.enum?.[0];
    return word === undefined ? undefined : kindOf(word);
}
const outlines = new WeakMap();
function outlineOf(shape) {
    const known = outlines.get(shape);
    if (known)
        return known;
    const { anyOf, type } = shape;
    const branches = anyOf?.flatMap(branchesOf) ?? (Array.isArray(type) ? type.map((one) => ({ ...shape, type: one })) : [shape]);
    const byKind = new Map(branches.toReversed().map((branch) => [kindTaken(branch), branch]));
    const outline = { branches, byKind, objects: branches.filter((branch) => branch.type === 'object') };
    outlines.set(shape, outline);
    return outline;
}
function branchesOf(shape) {
    return outlineOf(shape).branches;
}
/** The branch that asks for this kind by name. */
function branchOfKind(shape, kind) {
    return outlineOf(shape).byKind.get(kind);
}
function takesAnything(shape) {
    return outlineOf(shape).byKind.has(undefined);
}
function likeness(value, branch) {
    let score = 0;
    for (const [key, member] of Object.entries(value)) {
        const property = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(branch.properties ?? {}, key);
        if (property?.const === undefined)
            score += property ? 1 : 0;
        else
            score += property.const === (member instanceof _source_js__WEBPACK_IMPORTED_MODULE_1__/* .Unquoted */ .KL ? member.value : member) ? 100 : 0;
    }
    return score;
}
/** The branch that a value was meant for, whether or not it is valid. */
function branchFor(value, shape) {
    const { byKind, objects } = outlineOf(shape);
    if (objects.length < 2 || !(0,_source_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value))
        return byKind.get(kindOf(value));
    return objects.reduce((best, branch) => (likeness(value, branch) > likeness(value, best) ? branch : best));
}
/** The shape of each value in an object whose keys a user chose. */
function entryShape({ additionalProperties, patternProperties }) {
    if (typeof additionalProperties === 'object')
        return additionalProperties;
    return patternProperties && Object.values(patternProperties)[0];
}


/***/ }),

/***/ 63632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readShare)
/* harmony export */ });
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50355);

const WRITTEN = /^(\d+(?:[.,]\d+)?|\.\d+)\s*(%?)$/;
/** The fraction that `5%` or `0.05` stands for, or a message that says why there is none. */
function readShare(written, kind) {
    const [, digits, percent] = WRITTEN.exec(String(written).trim()) ?? [];
    // Moving the point in the text is exact where dividing is not: 0.7 / 100 is not 0.007.
    const share = typeof written === 'number' ? written : Number(`${digits?.replace(',', '.')}${percent ? 'e-2' : ''}`);
    if (!Number.isFinite(share) || share < 0)
        return `${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(String(written))} is not a share. Write it as 5% or 0.05.`;
    if (percent)
        return share > 1 && kind !== 'rise' ? `${written} is more than everything. Write at most 100%.` : share;
    if (share > 1)
        return `a bare ${share} would mean ${Number(`${share}e2`)}%. Write ${share}% if that is what you meant.`;
    if (share === 1 && kind !== 'portion')
        return 'a bare 1 could mean 1% or 100%. Write the one that you mean, with "%".';
    return share;
}


/***/ }),

/***/ 63006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ Unquoted),
/* harmony export */   fh: () => (/* binding */ Cell),
/* harmony export */   gZ: () => (/* binding */ TOO_DEEP),
/* harmony export */   m$: () => (/* binding */ repeatedKey),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   yJ: () => (/* binding */ put)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);

/** A scalar whose spelling matters: it is text or a value depending on the key that it stands under. */
class Unquoted {
    text;
    value;
    syntax;
    constructor(text, value, syntax) {
        this.text = text;
        this.value = value;
        this.syntax = syntax;
    }
}
/** A cell of a table, which has no type until its column gives it one. */
class Cell {
    text;
    european;
    constructor(text, 
    /** The table is saved as it is where `1.000` means a thousand. */
    european) {
        this.text = text;
        this.european = european;
    }
}
const TOO_DEEP = `values are nested more than ${_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.nesting} deep. Flatten them.`;
function isMapping(value) {
    if (typeof value !== 'object' || value === null)
        return false;
    return !Array.isArray(value) && !(value instanceof Unquoted) && !(value instanceof Cell);
}
/** Assigns a key that a user chose, which may be `__proto__`. */
function put(record, key, value) {
    if (key !== '__proto__')
        record[key] = value;
    else
        Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}
function repeatedKey(key) {
    return `the key ${JSON.stringify(key)} is given twice, so one value would be lost. Keep one.`;
}


/***/ }),

/***/ 50355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   U0: () => (/* binding */ unknownName),
/* harmony export */   h: () => (/* binding */ suggestion)
/* harmony export */ });
/* harmony import */ var _model_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50376);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45583);


const LONGEST_NAME = 80;
function quoted(name) {
    return JSON.stringify((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(name, LONGEST_NAME));
}
/** The next step for a name that is not one of those known. */
function suggestion(name, known) {
    const near = (0,_model_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(name, known);
    if (near !== undefined)
        return `Did you mean ${quoted(near)}?`;
    return known.length === 0 ? 'Remove it.' : `Use one of: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(known, 40)}.`;
}
function unknownName(noun, name, known) {
    return `unknown ${noun} ${quoted(name)}. ${suggestion(name, known)}`;
}


/***/ })

};
