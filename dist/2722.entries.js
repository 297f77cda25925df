export const id = 2722;
export const ids = [2722];
export const modules = {

/***/ 22134:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTraceFile: () => (/* binding */ readTraceFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _files_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27961);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29598);
/* harmony import */ var _suite_suggestion_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50355);
/* harmony import */ var _traces_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34393);
/* harmony import */ var _traces_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89224);
/* harmony import */ var _traces_settle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58268);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58354);









const MOST_PROBLEMS = 50;
const WHOLE_TRACE_KEYS = ['output', 'tool_calls', 'messages', 'scores', 'steps', 'contents'];
/** A message, an event and a span are parts of one trace. A list of messages, or a record with these keys, is a whole one. */
function isWholeTrace(value) {
    if (Array.isArray(value))
        return value.some((item) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(item) && 'role' in item);
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value) || 'role' in value || 'type' in value)
        return false;
    return WHOLE_TRACE_KEYS.some((key) => key in value) || ('id' in value && ('input' in value || 'error' in value));
}
/** A file holds one trace, or several as a list or a line each. */
function entriesOf(text, file) {
    if (text.trim() === '')
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo({ file, message: 'is empty. Save a trace in it, or a trace a line.' });
    const whole = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryParseJson */ .Bl)(text);
    if (Array.isArray(whole) && whole.length > 0 && whole.every(isWholeTrace))
        return whole.map((value) => ({ raw: { value } }));
    if (isWholeTrace(whole))
        return [{ raw: { value: whole } }];
    const lines = whole === undefined ? (0,_files_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withUnixLines */ .kQ)(text).split('\n') : [];
    const entries = lines.flatMap((row, at) => (row.trim() ? [{ raw: { value: (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryParseJson */ .Bl)(row) }, line: at + 1 }] : []));
    if (entries.filter(({ raw }) => isWholeTrace(raw.value)).length < 2)
        return [{ raw: { text } }];
    // Read as one trace among log lines, such a file would lose all but its last.
    const broken = entries.filter(({ raw }) => raw.value === undefined).slice(0, MOST_PROBLEMS);
    const message = 'this line is not valid JSON, in a file of a trace a line. Correct it, or remove it.';
    if (broken.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(broken.map(({ line }) => ({ file, line, message })));
    return entries;
}
/** With `config`, the traces are priced and timed by its settings. */
async function readTraceFile(file, options, context) {
    const suite = options.config === undefined ? undefined : await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .openSuite */ .Hu)(options, context);
    const format = options.traceFormat ?? suite?.agent.format ?? 'auto';
    const known = [...new Set(['auto', 'text', ..._traces_list_js__WEBPACK_IMPORTED_MODULE_4__/* .FORMATS */ .h.map(({ name }) => name)])];
    if (!known.includes(format))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`--trace-format: there is no format "${format}". ${(0,_suite_suggestion_js__WEBPACK_IMPORTED_MODULE_8__/* .suggestion */ .h)(format, known)}`);
    const judging = suite?.home.judging ?? {};
    const found = [];
    for (const { raw, line } of entriesOf(await (0,_files_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(context.cwd, file), file), file)) {
        const { id, input } = 'value' in raw && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(raw.value) ? raw.value : {};
        try {
            const trace = await (0,_traces_settle_js__WEBPACK_IMPORTED_MODULE_6__/* .settleTrace */ .P)((0,_traces_read_js__WEBPACK_IMPORTED_MODULE_5__/* .readTrace */ .c)(raw, { format }), judging, input);
            found.push({ id: typeof id === 'string' || typeof id === 'number' ? String(id) : undefined, input, trace });
        }
        catch (error) {
            throw error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo
                ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(error.problems.map((problem) => ({ ...problem, file, line })))
                : error;
        }
    }
    return found;
}


/***/ }),

/***/ 77287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ tidy)
/* harmony export */ });
/** Without the noise of binary fractions, which would lift a sum over a limit that it equals: 3 × 0.1 is 0.3. */
function tidy(amount) {
    return Number.isInteger(amount) ? amount : Number(amount.toPrecision(12));
}


/***/ }),

/***/ 46755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ separateCalls),
/* harmony export */   v: () => (/* binding */ allCalls)
/* harmony export */ });
/** The calls of both kinds in the order in which they were made, which is the list that `after_calls` counts in. */
function allCalls({ tool_calls: own = [], provider_calls: hosted }) {
    if (hosted === undefined)
        return own;
    const calls = [];
    let taken = 0;
    for (const { after_calls: after = 0, ...call } of hosted) {
        const before = own.slice(taken, taken + Math.max(0, after - calls.length));
        for (const earlier of before)
            calls.push(earlier);
        taken += before.length;
        calls.push({ ...call, provider: true });
    }
    return calls.concat(own.slice(taken));
}
/** The reverse of `allCalls`. `ownKnown` says whether the list can be trusted to hold the agent's own calls. */
function separateCalls(calls, ownKnown) {
    const own = [];
    const hosted = [];
    for (const [index, { provider, ...call }] of calls.entries()) {
        if (provider)
            hosted.push(index === 0 ? call : { ...call, after_calls: index });
        else
            own.push(call);
    }
    return { ...(ownKnown && { tool_calls: own }), ...(hosted.length > 0 && { provider_calls: hosted }) };
}


/***/ })

};
