export const id = 7118;
export const ids = [7118];
export const modules = {

/***/ 67118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openPersistentAgent: () => (/* binding */ openPersistentAgent)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25266);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30633);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84646);
/* harmony import */ var _trace_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61837);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93903);







const HOW = 'A persistent agent prints one line of JSON for each line that it reads, and flushes it.';
const TWICE = `The agent printed more than one reply to a request. ${HOW} Send logs to stderr.`;
/** A line from a JSON logger. Taken for a reply, it would pair every later reply with the wrong case. */
function isLogRecord(value) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) || ['output', 'tool_calls', 'messages', 'scores'].some((key) => key in value))
        return false;
    const hasAny = (...keys) => keys.some((key) => key in value);
    return hasAny('level', 'levelname', 'severity') && hasAny('msg', 'message', 'event');
}
/**
 * Linux counts a socket's buffer in writes, so a few hundred single spaces fill it. The write after them completes
 * only when the process reads, which shows that it has started up. JSON may begin with spaces.
 */
function fillUp(stdin) {
    if (process.platform !== 'linux')
        return;
    for (let spaces = 0; spaces < 1024 && stdin.writableLength === 0; spaces++)
        stdin.write(' ');
}
function startWorker(command, plain, traceFile, slot, context) {
    const { cwd, env } = (0,_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(context, slot);
    const child = (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .startChild */ .v0)(command, {
        cwd,
        env: { PYTHONUNBUFFERED: '1', ...env, GOLDGATE_TRACE_FILE: traceFile },
        stdio: 'pipe',
    });
    const { stdin, stdout, stderr } = child.process;
    const printed = (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .tailOf */ .Cj)(stderr);
    let logged = '';
    let fresh = true;
    let end;
    let waiting;
    function abandon(failure) {
        end ??= failure;
        void child.kill();
    }
    function receive(line) {
        const text = line.trim();
        if (text === '' || end)
            return;
        const value = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(text);
        if (value === undefined ? !plain : isLogRecord(value))
            logged = text;
        else if (waiting)
            waiting(typeof value === 'string' ? { value } : { text });
        else
            abandon((0,_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .crashed */ .zB)(TWICE));
    }
    if (stdout)
        (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .eachLine */ .IM)(stdout, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.agentOutputBytes, receive, () => abandon((0,_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .crashed */ .zB)((0,_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .tooLarge */ .g$)('The agent'))));
    const ended = child.ended.then(({ how }) => {
        const { kind, message } = (end ?? (0,_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .crashed */ .zB)(`The agent ${how} before it replied. ${HOW}`)).fault;
        end = { fault: { kind, message: (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .withTail */ .$4)(message, `${logged}\n${printed.text()}`) } };
        waiting?.(end);
        return end;
    });
    async function ask(request, timeoutMs) {
        if (end || !stdin)
            return ended;
        const expire = () => abandon((0,_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .timedOut */ .iU)(`${(0,_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .tooSlow */ .gn)('The agent', context.timeoutMs)}\n${HOW}`));
        let began = performance.now();
        let timer = setTimeout(expire, Math.min(fresh ? (0,_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .startUpMs */ .s2)(timeoutMs) : timeoutMs, _process_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_TIMER_MS */ .M));
        const reply = new Promise((resolve) => {
            waiting = (output) => {
                waiting = undefined;
                resolve(output);
            };
        });
        const onceRead = () => {
            if (!waiting)
                return;
            clearTimeout(timer);
            began = performance.now();
            timer = setTimeout(expire, Math.min(timeoutMs, _process_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_TIMER_MS */ .M));
        };
        if (fresh) {
            fillUp(stdin);
            stdin.write('', onceRead);
        }
        stdin.write(`${JSON.stringify(request)}\n`);
        fresh = false;
        const output = await reply;
        const ms = performance.now() - began;
        clearTimeout(timer);
        if (end || 'fault' in output)
            return ended;
        printed.clear();
        logged = '';
        const written = (0,_trace_file_js__WEBPACK_IMPORTED_MODULE_5__/* .takeTraceFile */ .R)(traceFile);
        return typeof written === 'object' ? written : { output: written === undefined ? output : { text: written }, ms };
    }
    return {
        ask,
        fit: () => end === undefined && (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunning */ .W_)(child.process),
        close: () => (context.signal.aborted ? child.kill() : child.stop(() => stdin?.end())),
    };
}
/** A process for each slot. With `plain`, a reply need not be JSON. */
function openPersistentAgent(command, plain, context) {
    const files = (0,_trace_file_js__WEBPACK_IMPORTED_MODULE_5__/* .openTraceFiles */ .L)();
    const workers = new Map();
    function begin(slot) {
        const known = workers.get(slot);
        const worker = known?.fit() ? known : startWorker(command, plain, files.next(), slot, context);
        workers.set(slot, worker);
        return worker;
    }
    async function close() {
        await Promise.all([...workers.values()].map((worker) => worker.close()));
        files.close();
    }
    return { begin, close };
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
