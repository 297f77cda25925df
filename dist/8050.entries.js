export const id = 8050;
export const ids = [8050];
export const modules = {

/***/ 68050:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCommandAgent: () => (/* binding */ openCommandAgent)
/* harmony export */ });
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25266);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30633);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84646);
/* harmony import */ var _trace_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61837);




const NOTHING = 'The agent printed nothing. Print its answer or trace on stdout, or write it to GOLDGATE_TRACE_FILE.';
function openCommandAgent(command, context) {
    const files = (0,_trace_file_js__WEBPACK_IMPORTED_MODULE_3__/* .openTraceFiles */ .L)();
    async function ask(request, timeoutMs) {
        const { cwd, env } = (0,_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(context, request.slot);
        const path = files.next();
        env.GOLDGATE_TRACE_FILE = path;
        const input = `${JSON.stringify(request)}\n`;
        const result = await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .runShell */ .E)(command, { cwd, env, input, timeoutMs, signal: context.signal });
        const { stdout, stderr } = result;
        const written = (0,_trace_file_js__WEBPACK_IMPORTED_MODULE_3__/* .takeTraceFile */ .R)(path);
        if (result.timedOut)
            return (0,_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .timedOut */ .iU)((0,_child_js__WEBPACK_IMPORTED_MODULE_1__/* .withTail */ .$4)((0,_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .tooSlow */ .gn)('The agent', context.timeoutMs), stderr));
        if (result.overflowed)
            return (0,_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .crashed */ .zB)((0,_child_js__WEBPACK_IMPORTED_MODULE_1__/* .withTail */ .$4)((0,_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .tooLarge */ .g$)('The agent'), stderr));
        if (result.code !== 0)
            return (0,_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .crashed */ .zB)((0,_child_js__WEBPACK_IMPORTED_MODULE_1__/* .withTail */ .$4)(`The agent ${result.how}.`, /\S/.test(stderr) ? stderr : stdout));
        if (typeof written === 'object')
            return written;
        const text = written ?? stdout;
        return /\S/.test(text) ? { output: { text }, ms: result.ms } : (0,_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .crashed */ .zB)((0,_child_js__WEBPACK_IMPORTED_MODULE_1__/* .withTail */ .$4)(NOTHING, stderr));
    }
    return { begin: () => ({ ask }), close: async () => files.close() };
}


/***/ }),

/***/ 61837:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ openTraceFiles),
/* harmony export */   R: () => (/* binding */ takeTraceFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _files_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27961);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69688);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25266);







function openTraceFiles() {
    let folder;
    try {
        folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'goldgate-'));
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`No temporary folder can be made (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}). Set TMPDIR to a writable one.`);
    }
    let count = 0;
    return {
        next: () => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `trace-${++count}.json`),
        close() {
            try {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
            }
            catch {
                // A temporary file that stays behind must not cost a finished run.
            }
        },
    };
}
/** Reads the file and removes it. Undefined when the agent wrote none. */
function takeTraceFile(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
        if (!stats)
            return undefined;
        if (!stats.isFile())
            return (0,_agent_js__WEBPACK_IMPORTED_MODULE_6__/* .crashed */ .zB)('GOLDGATE_TRACE_FILE must be written as a plain file.');
        const text = stats.size > _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.agentOutputBytes ? undefined : (0,_files_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path);
        if (text === undefined)
            return (0,_agent_js__WEBPACK_IMPORTED_MODULE_6__/* .crashed */ .zB)((0,_agent_js__WEBPACK_IMPORTED_MODULE_6__/* .tooLarge */ .g$)('The agent'));
        return /\S/.test(text) ? text : (0,_agent_js__WEBPACK_IMPORTED_MODULE_6__/* .crashed */ .zB)('The agent left GOLDGATE_TRACE_FILE empty.');
    }
    catch (error) {
        return (0,_agent_js__WEBPACK_IMPORTED_MODULE_6__/* .crashed */ .zB)(`GOLDGATE_TRACE_FILE cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ })

};
