export const id = 4439;
export const ids = [4439];
export const modules = {

/***/ 25266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   gn: () => (/* binding */ tooSlow),
/* harmony export */   iU: () => (/* binding */ timedOut),
/* harmony export */   s2: () => (/* binding */ startUpMs),
/* harmony export */   zB: () => (/* binding */ crashed)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45583);


function placeOf({ cwd, env, modelVariables }, slot) {
    return { cwd, env: { ...env, ...modelVariables?.(slot) } };
}
/** A tight `timeout_ms` is meant for trials, and must not fail a process that is slow to start. */
function startUpMs(timeoutMs) {
    return Math.max(timeoutMs, 15_000);
}
function crashed(message) {
    return { fault: { kind: 'crashed', message } };
}
function timedOut(message) {
    return { fault: { kind: 'timed_out', message } };
}
function tooSlow(subject, timeoutMs) {
    return `${subject} timed out after ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(timeoutMs)}. If it needs longer, raise timeout_ms.`;
}
function tooLarge(subject) {
    return `${subject} gave more than the limit of ${(0,_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .inMib */ .U)(_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.agentOutputBytes)} of output.`;
}


/***/ }),

/***/ 30633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ withTail),
/* harmony export */   Cj: () => (/* binding */ tailOf),
/* harmony export */   IM: () => (/* binding */ eachLine),
/* harmony export */   v0: () => (/* binding */ startChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93903);




/** How long output is awaited after an exit: a process out of our reach may hold the pipes open for ever. */
const LAST_OUTPUT_MS = 200;
const SHUTDOWN_MS = 2000;
const KEPT_BYTES = 64 * 1024;
const SHOWN_LINES = 20;
const SHOWN_CHARACTERS = 2000;
/** Starts a shell command, or a program with its arguments. Unless it `lingers`, what it started ends with it. */
function startChild(command, { cwd, env, stdio, lingers = false }) {
    const options = { cwd, env, stdio, detached: process.platform !== 'win32', windowsHide: true };
    const child = typeof command === 'string'
        ? (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, { ...options, shell: true })
        : (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command[0], command.slice(1), options);
    const forget = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .killOnExit */ .wX)(child);
    // A child need not read its input.
    for (const stream of child.stdio ?? [])
        stream?.on('error', () => { });
    let swept = false;
    let stopping = false;
    function sweep() {
        if (!swept)
            (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .signalTree */ .r7)(child, 'SIGKILL');
        swept = true;
        forget();
    }
    const ended = new Promise((resolve) => {
        child.on('error', (error) => {
            if (child.pid !== undefined)
                return;
            sweep();
            resolve({ code: null, how: `could not be started in ${cwd} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)})` });
        });
        child.on('exit', (code, signal) => {
            // A shell dies of SIGTERM at once, while the program that it runs is still shutting down.
            if (!lingers && !stopping)
                sweep();
            const exit = { code, how: code === null ? `was killed by ${signal}` : `exited with code ${code}` };
            // The immediate leaves one more turn for reading, in case this process was too busy to read until now.
            const timer = setTimeout(() => setImmediate(resolve, exit), stopping ? SHUTDOWN_MS : LAST_OUTPUT_MS);
            child.on('close', () => {
                clearTimeout(timer);
                resolve(exit);
            });
        });
    });
    async function kill() {
        sweep();
        const exit = await ended;
        for (const stream of child.stdio ?? [])
            stream?.destroy();
        return exit;
    }
    async function stop(ask = () => (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .signalTree */ .r7)(child, 'SIGTERM')) {
        stopping = true;
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunning */ .W_)(child))
            ask();
        const timer = setTimeout(sweep, SHUTDOWN_MS);
        await ended;
        clearTimeout(timer);
        return kill();
    }
    if (!lingers)
        void ended.then(kill);
    return { process: child, ended, kill, stop };
}
/** Drains the streams, and keeps their end. */
function tailOf(...streams) {
    let kept = Buffer.alloc(0);
    for (const stream of streams) {
        stream?.on('data', (chunk) => {
            kept = Buffer.concat([kept, chunk]).subarray(-KEPT_BYTES);
        });
    }
    return {
        text: () => kept.toString(),
        clear() {
            kept = Buffer.alloc(0);
        },
    };
}
/** A message, followed by the last lines that a process printed. */
function withTail(message, printed) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(printed).trim().split(/\r?\n/).slice(-SHOWN_LINES).join('\n');
    // The cut takes a whole word, since the end of a secret would not be masked.
    const tail = lines.length > SHOWN_CHARACTERS ? lines.slice(-SHOWN_CHARACTERS).replace(/^\S*/, '…') : lines;
    return tail === '' ? message : `${message}\n${tail}`;
}
/** Calls `onLine` with each line, and `onOverflow` instead once a line is longer than `limit` bytes. */
function eachLine(stream, limit, onLine, onOverflow) {
    let held = [];
    let heldBytes = 0;
    let overflowed = false;
    stream.on('data', (chunk) => {
        if (overflowed)
            return;
        const first = chunk.indexOf('\n');
        heldBytes += first < 0 ? chunk.length : first;
        overflowed = heldBytes > limit;
        if (overflowed)
            return onOverflow();
        if (first < 0)
            return void held.push(chunk);
        const end = chunk.lastIndexOf('\n');
        const block = Buffer.concat([...held, chunk.subarray(0, end)]).toString();
        held = [chunk.subarray(end + 1)];
        heldBytes = chunk.length - end - 1;
        for (const line of block.split('\n'))
            onLine(line);
    });
    stream.on('end', () => {
        if (heldBytes > 0 && !overflowed)
            onLine(Buffer.concat(held).toString());
    });
}


/***/ }),

/***/ 13434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ childEnvironment)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _files_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14152);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33684);



/** The Action's inputs, the runner's own tokens, and the files through which a step changes its job. */
const WITHHELD = /^(INPUT_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|GOLDGATE_TRACE_FILE$)/i;
const WINDOWS = process.platform === 'win32';
/** The environment for a user's code that runs in this checkout. It is hygiene, and not a sandbox. */
function childEnvironment(inherited, home) {
    const environment = Object.fromEntries(Object.entries(inherited).filter(([name]) => !WITHHELD.test(name)));
    const folders = (0,_files_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpTo */ .Kd)(home.root, home.dir);
    const scripts = WINDOWS ? 'Scripts' : 'bin';
    const venv = folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, '.venv')).find((path) => (0,_files_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, scripts)));
    const first = folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'node_modules', '.bin')).filter(_files_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ);
    if (venv !== undefined) {
        first.unshift((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(venv, scripts));
        environment.VIRTUAL_ENV = venv;
    }
    if (first.length > 0) {
        // Windows spells it in any case, and of two spellings a child gets only one.
        const name = (WINDOWS && Object.keys(environment).find((key) => key.toUpperCase() === 'PATH')) || 'PATH';
        environment[name] = [...first, environment[name]].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
    }
    if (environment.PWD !== undefined)
        environment.PWD = home.dir;
    environment.GOLDGATE_ROOT = home.root;
    return environment;
}


/***/ }),

/***/ 17339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ startHost),
/* harmony export */   i: () => (/* binding */ startModuleProcess)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29598);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69688);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45583);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25266);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30633);








const WATCH_MS = 20;
/** A process that has not answered a ping for this long is stuck in a loop. */
const FROZEN_MS = 1000;
/** The process loads the module when its first call arrives. */
function startHost(path, { cwd, env }) {
    // The name is in pieces so that the bundler does not take the file for an asset and move it.
    const host = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), ['module-host', 'js'].join('.'));
    return (0,_child_js__WEBPACK_IMPORTED_MODULE_6__/* .startChild */ .v0)([process.execPath, host, path], { cwd, env, stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
}
function startModuleProcess(settings, child = startHost(settings.path, settings)) {
    const { subject, timeoutMs, warn } = settings;
    const [, , errors, requests, events] = child.process.stdio ?? [];
    const stderr = (0,_child_js__WEBPACK_IMPORTED_MODULE_6__/* .tailOf */ .Cj)(errors);
    const calls = new Map();
    const lanes = new Set();
    const loadBy = performance.now() + (0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .startUpMs */ .s2)(timeoutMs);
    const state = { loaded: false, worked: false, spent: false, gone: false, unshareable: false };
    /** Why the process was killed, when no one call is known to be the cause. */
    let cause;
    let loadFailure;
    let pingedAt;
    let probing = false;
    let outbox = '';
    let lastId = 0;
    function flush() {
        if (requests instanceof node_stream__WEBPACK_IMPORTED_MODULE_1__.Duplex && requests.writable)
            requests.write(outbox);
        outbox = '';
    }
    function send(line) {
        if (outbox === '')
            process.nextTick(flush);
        outbox += `${line}\n`;
    }
    function abandon(failure) {
        cause ??= failure;
        state.spent = true;
        void child.kill();
    }
    function overdue() {
        const { fault } = (0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .timedOut */ .iU)((0,_child_js__WEBPACK_IMPORTED_MODULE_6__/* .withTail */ .$4)((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .tooSlow */ .gn)(subject, timeoutMs), stderr.text()));
        return { fault, shared: state.unshareable && lanes.size > 1 };
    }
    function receive(line) {
        const event = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryParseJson */ .Bl)(line);
        if (!Array.isArray(event))
            return;
        const [kind, id, detail, value] = event;
        if (kind === 'loaded')
            state.loaded = true;
        else if (kind === 'pong')
            pingedAt = undefined;
        else if (kind === 'blocked')
            state.unshareable = true;
        else if (kind === 'fatal')
            abandon((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .crashed */ .zB)(`${subject} ${detail}`));
        else if (kind === 'stray') {
            state.spent = true;
            warn?.(`After it had answered, ${subject.toLowerCase()} ${detail}`);
        }
        const call = calls.get(Number(id));
        if (!call || call.failure)
            return;
        if (kind === 'began') {
            call.deadline = performance.now() + call.timeoutMs;
            state.worked = true;
        }
        else if (kind === 'broke') {
            call.failure = (0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .crashed */ .zB)((0,_child_js__WEBPACK_IMPORTED_MODULE_6__/* .withTail */ .$4)(`${subject} ${detail}`, stderr.text()));
            state.spent = true;
        }
        else if (kind === 'returned' || kind === 'threw' || kind === 'overflowed') {
            calls.delete(Number(id));
            if (kind === 'overflowed')
                call.settle((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .crashed */ .zB)((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .tooLarge */ .g$)(subject)));
            else if (kind === 'threw')
                call.settle((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .crashed */ .zB)(`${subject} threw ${detail}`));
            else if (Number(detail) > call.timeoutMs)
                call.settle(overdue());
            else
                call.settle({ value, ms: Number(detail), from: self });
        }
    }
    function watch() {
        const now = performance.now();
        if (!state.loaded) {
            if (now > loadBy)
                abandon((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .timedOut */ .iU)(`${subject} had not loaded after ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .duration */ .p0)((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .startUpMs */ .s2)(timeoutMs))}.`));
            return;
        }
        const all = [...calls.values()];
        const closed = new Set(all.filter((call) => call.failure).map((call) => call.lane));
        const open = all.filter((call) => !call.failure && (call.deadline !== undefined || !closed.has(call.lane)));
        if (state.spent && open.length === 0)
            return void child.kill();
        const late = open.filter((call) => now > (call.deadline ?? now));
        // Calls that wait while none is at work are held up by something that an earlier call left running.
        const stalled = open.length > 0 && open.every((call) => call.deadline === undefined);
        if (late.length === 0 && !stalled) {
            pingedAt = undefined;
            probing = false;
        }
        else if (!probing) {
            probing = true;
            pingedAt = now;
            send('ping');
        }
        else if (pingedAt === undefined) {
            probing = false;
            for (const call of late)
                call.failure = overdue();
            state.spent ||= late.length > 0;
        }
        else if (now - pingedAt > (stalled ? timeoutMs : 0) + FROZEN_MS)
            abandon((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .timedOut */ .iU)((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .tooSlow */ .gn)(subject, timeoutMs)));
    }
    // One timer serves every call. It acts after a turn of reading, since results may be waiting unread.
    let look;
    const watcher = setInterval(() => {
        look = setImmediate(watch);
    }, WATCH_MS);
    if (events instanceof node_stream__WEBPACK_IMPORTED_MODULE_1__.Duplex) {
        (0,_child_js__WEBPACK_IMPORTED_MODULE_6__/* .eachLine */ .IM)(events, 2 * _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.agentOutputBytes, receive, () => abandon((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .crashed */ .zB)((0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .tooLarge */ .g$)(subject))));
    }
    const ended = child.ended.then(({ how }) => {
        clearInterval(watcher);
        state.spent = state.gone = true;
        const { kind, message } = (cause ?? (0,_agent_js__WEBPACK_IMPORTED_MODULE_5__/* .crashed */ .zB)(`${subject} ${how}${state.loaded ? '' : ' while it loaded'}.`)).fault;
        const fault = { kind, message: (0,_child_js__WEBPACK_IMPORTED_MODULE_6__/* .withTail */ .$4)(message, stderr.text()) };
        if (!state.worked)
            loadFailure = { fault };
        const begun = [...calls.values()].filter((call) => call.deadline !== undefined);
        state.unshareable ||= begun.some((call) => !call.failure);
        for (const call of calls.values()) {
            const lost = call.deadline === undefined ? loadFailure : { fault, shared: begun.length > 1 };
            call.settle(call.failure ?? lost);
        }
        calls.clear();
    });
    const self = {
        fit: () => !state.spent,
        unshareable: () => state.unshareable,
        loadFailure: () => loadFailure,
        call: (args, lane, limitMs) => new Promise((settle) => {
            if (state.gone)
                return settle(loadFailure);
            calls.set(++lastId, { settle, lane, timeoutMs: limitMs });
            lanes.add(lane);
            send(JSON.stringify([lastId, lane, args]));
        }),
        close(hurry) {
            state.spent = true;
            if (hurry || calls.size > 0 || !state.loaded)
                void child.kill();
            else {
                clearInterval(watcher);
                // A look that is already due would kill the process while it shuts down.
                clearImmediate(look);
                void child.stop(() => requests instanceof node_stream__WEBPACK_IMPORTED_MODULE_1__.Duplex && requests.end());
            }
            return ended;
        },
    };
    return self;
}


/***/ }),

/***/ 84646:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ runShell),
/* harmony export */   M: () => (/* binding */ LONGEST_TIMER_MS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _files_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27961);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69688);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30633);








/** `setTimeout` fires at once when it is given more. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Node's pipes are sockets, which Linux cannot open as /dev/stdin. A nameless file can be read in every way. */
function inputFile(input) {
    if (process.platform !== 'linux')
        return undefined;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), `goldgate-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
    const bytes = Buffer.from(input);
    let file;
    try {
        file = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, 'wx+', 0o600);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.unlinkSync)(path);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeSync)(file, bytes, 0, bytes.length, 0) === bytes.length)
            return file;
    }
    catch {
        // A pipe will do.
    }
    if (file !== undefined)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
    return undefined;
}
function startShell(command, { cwd, env, input, keep }) {
    const stdin = input === undefined ? 'ignore' : (inputFile(input) ?? 'pipe');
    try {
        const child = (0,_child_js__WEBPACK_IMPORTED_MODULE_7__/* .startChild */ .v0)(command, { cwd, env, stdio: [stdin, 'pipe', 'pipe'], lingers: keep !== undefined });
        child.process.stdin?.end(input);
        keep?.(child);
        return child;
    }
    finally {
        if (typeof stdin === 'number')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(stdin);
    }
}
/** Runs a shell command to its end, then kills whatever it left running. It never rejects. */
async function runShell(command, options) {
    const { timeoutMs, signal } = options;
    const result = { code: null, stdout: '', stderr: '', timedOut: false, ms: 0, overflowed: false };
    if (signal?.aborted)
        return { ...result, how: 'was interrupted' };
    let child;
    try {
        child = startShell(command, options);
    }
    catch (error) {
        return { ...result, stderr: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error), how: 'could not be started' };
    }
    const stderr = (0,_child_js__WEBPACK_IMPORTED_MODULE_7__/* .tailOf */ .Cj)(child.process.stderr);
    const chunks = [];
    let bytes = 0;
    child.process.stdout?.on('data', (chunk) => {
        bytes += chunk.length;
        result.overflowed = bytes > _model_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.agentOutputBytes;
        if (result.overflowed)
            void child.kill();
        else
            chunks.push(chunk);
    });
    const timer = setTimeout(() => {
        result.timedOut = true;
        void child.kill();
    }, Math.min(timeoutMs, LONGEST_TIMER_MS));
    const began = performance.now();
    child.process.on('exit', () => {
        clearTimeout(timer);
        result.ms = performance.now() - began;
    });
    signal?.addEventListener('abort', child.kill);
    const { code, how } = await child.ended;
    clearTimeout(timer);
    signal?.removeEventListener('abort', child.kill);
    const stdout = (0,_files_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(Buffer.concat(chunks));
    return { ...result, code: result.overflowed || result.timedOut ? null : code, how, stdout, stderr: stderr.text() };
}


/***/ }),

/***/ 93903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   r7: () => (/* binding */ signalTree),
/* harmony export */   wX: () => (/* binding */ killOnExit)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);


const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const watched = new Set();
function send(pid, signal) {
    try {
        process.kill(pid, signal);
    }
    catch {
        // It has ended already.
    }
}
/** A line for each process on the machine: its id, then its parent's. */
function processTable() {
    if (process.platform !== 'linux') {
        return ((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '').split('\n');
    }
    // Small containers have no `ps`.
    const pids = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').filter((name) => /^\d+$/.test(name));
    return pids.map((pid) => {
        try {
            const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'latin1');
            return `${pid} ${stat.slice(stat.lastIndexOf(')')).split(' ')[2]}`;
        }
        catch {
            return '';
        }
    });
}
function familyOf(ancestor) {
    const rows = processTable().map((row) => row.trim().split(/\s+/).map(Number));
    const family = new Set([ancestor]);
    for (const member of family) {
        for (const [pid, parent] of rows)
            if (pid && parent === member)
                family.add(pid);
    }
    return family;
}
function isRunning(child) {
    return child.pid !== undefined && child.exitCode === null && child.signalCode === null;
}
/** Signals a child that leads its own process group, and all that it started. Windows can only kill. */
function signalTree(child, signal) {
    if (child.pid === undefined)
        return;
    if (process.platform === 'win32') {
        // The id of a process that has ended may be another's by now.
        if (!isRunning(child))
            return;
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/pid', String(child.pid), '/T', '/F'], { stdio: 'ignore', windowsHide: true });
        child.kill();
        return;
    }
    // A descendant that made a group of its own, as browsers do, can be found only while its ancestors live.
    for (const pid of isRunning(child) ? familyOf(child.pid) : [child.pid])
        send(-pid, signal);
}
function killAll() {
    for (const child of watched)
        signalTree(child, 'SIGKILL');
}
/** A program that handles the signal closes its runners. One that does not is about to die with no `exit` event. */
function onSignal(signal) {
    if (process.listenerCount(signal) > 1)
        return;
    killAll();
    process.off(signal, onSignal);
    process.kill(process.pid, signal);
}
let listening = false;
/** Until the function that it returns is called, the child's tree is killed if this process ends. */
function killOnExit(child) {
    if (!listening) {
        listening = true;
        process.on('exit', killAll);
        // First in line, so that a listener added with `once` is still counted.
        for (const signal of SIGNALS)
            process.prependListener(signal, onSignal);
    }
    watched.add(child);
    return () => watched.delete(child);
}


/***/ }),

/***/ 14338:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ fillVariables),
/* harmony export */   DF: () => (/* binding */ variablesIn),
/* harmony export */   uJ: () => (/* binding */ forShell)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;
/** The names in each `${NAME}`. */
function variablesIn(text) {
    return [...text.matchAll(VARIABLE)].map(([, name = '']) => name);
}
function fillVariables(text, env) {
    return text.replace(VARIABLE, (_, name) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(env, name) ?? '');
}
/** The shell fills these in, so that a value is never read as code. Windows spells them another way. */
function forShell(command) {
    return process.platform === 'win32' ? command.replace(VARIABLE, '%$1%') : command;
}


/***/ }),

/***/ 59726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ readAcceptances),
/* harmony export */   Z3: () => (/* binding */ writeAcceptance),
/* harmony export */   ft: () => (/* binding */ acceptFileNames)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _files_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11998);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33684);
/* harmony import */ var _files_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27961);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4011);
/* harmony import */ var _model_acceptance_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54035);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12011);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(29598);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(90178);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45583);












function folderOf({ dir }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, 'golden', 'accepted');
}
async function acceptFileNames(place) {
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folderOf(place)).catch(() => []);
    return names.filter((name) => /\.(ya?ml|json)$/i.test(name)).sort();
}
async function readAcceptFile(path, file) {
    const [{ parse }, text] = await Promise.all([__webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19)), (0,_files_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(path, file)]);
    let value;
    try {
        // Every scalar stays text, so that a case named 007 is not the number 7.
        value = parse((0,_files_text_js__WEBPACK_IMPORTED_MODULE_5__/* .withUnixLines */ .kQ)(text), { schema: 'failsafe', logLevel: 'error' });
    }
    catch (error) {
        const [cause] = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error).split(/:?\n/);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo({ file, message: `is not YAML (${cause}). Delete it and run "goldgate accept" again.` });
    }
    const document = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isRecord */ .u4)(value) ? { ...value, format: Number(value.format) } : value;
    return (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_3__.parseDocument)(_model_acceptance_js__WEBPACK_IMPORTED_MODULE_7__/* .AcceptFile */ .h5, 'an accept file', document, file);
}
/**
 * The acceptances that count for this change. Files are told apart by their unique names, not their paths, so that
 * moving a suite does not revive old ones.
 */
async function readAcceptances(place, suite, inBase) {
    const spent = new Set(inBase);
    const acceptances = [];
    for (const name of await acceptFileNames(place)) {
        if (spent.has(name))
            continue;
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folderOf(place), name);
        const file = (0,_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryPath */ .SH)(place.root, path);
        const { suite: owner, reason, cases = [], divergences = [], rules = [] } = await readAcceptFile(path, file);
        if (owner === suite)
            acceptances.push({ file, reason, cases, divergences, rules });
    }
    return acceptances;
}
/** Gives the new file's path. Its name is unique, so that queued pull requests never conflict. */
async function writeAcceptance(place, suite, reason, named) {
    const { stringify } = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    const name = [new Date().toISOString().slice(0, 10), (0,_model_words_js__WEBPACK_IMPORTED_MODULE_10__/* .slugOf */ .tF)(reason), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')]
        .filter(Boolean)
        .join('-');
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folderOf(place), `${name}.yml`);
    const lists = Object.fromEntries(Object.entries(named).filter(([, list]) => list.length > 0));
    await (0,_files_write_js__WEBPACK_IMPORTED_MODULE_6__/* .writeAtomically */ .v)(path, stringify({ format: _model_version_js__WEBPACK_IMPORTED_MODULE_11__/* .FORMAT */ .uB, suite, reason, ...lists }, { lineWidth: 0 }));
    return path;
}


/***/ }),

/***/ 74439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JH: () => (/* binding */ finishRun),
  s4: () => (/* binding */ isFiltered),
  i2: () => (/* binding */ runPlanned),
  runSuite: () => (/* binding */ runSuite),
  L4: () => (/* binding */ stateOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/agents/environment.js
var agents_environment = __webpack_require__(13434);
// EXTERNAL MODULE: ./build/agents/module-process.js
var module_process = __webpack_require__(17339);
// EXTERNAL MODULE: ./build/agents/tree.js
var tree = __webpack_require__(93903);
;// CONCATENATED MODULE: ./build/agents/early-host.js




function startEarlyHost(module, home, environment) {
    const place = { cwd: home.dir, env: (0,agents_environment/* childEnvironment */.Q)(environment, home) };
    let waiting = (0,module_process/* startHost */.P)((0,external_node_path_.resolve)(home.dir, module), place);
    function take() {
        const child = waiting;
        waiting = undefined;
        return child && (0,tree/* isRunning */.W_)(child.process) ? child : undefined;
    }
    return { take, close: async () => take()?.kill() };
}

// EXTERNAL MODULE: ./build/baseline/acceptances.js
var acceptances = __webpack_require__(59726);
// EXTERNAL MODULE: ./build/baseline/git.js
var git = __webpack_require__(59302);
// EXTERNAL MODULE: ./build/runner/run.js + 1 modules
var runner_run = __webpack_require__(2080);
// EXTERNAL MODULE: ./build/runner/runner.js + 9 modules
var runner_runner = __webpack_require__(60375);
// EXTERNAL MODULE: ./build/suite/select.js
var suite_select = __webpack_require__(40487);
// EXTERNAL MODULE: ./build/commands/workspace.js
var workspace = __webpack_require__(58354);
;// CONCATENATED MODULE: ./build/commands/run.js







function isFiltered({ ids, tags }) {
    return Boolean(ids?.length || tags?.length);
}
/** Ask before the agent runs, since it may change files. */
function stateOf(suite, { environment }) {
    return (0,git/* treeState */.aJ)({ root: suite.home.root, environment });
}
async function finishRun({ suite, selection, cases, results, state }, context) {
    const { shard } = selection;
    const run = (0,runner_run/* assembleRun */.O)(suite, cases, results, {
        ...state,
        shard: shard && { ...shard, of: (0,suite_select/* selectCases */._)(suite, { ...selection, shard: undefined }).length },
        filtered: isFiltered(selection),
        incomplete: context.signal.aborted,
    });
    const names = await (0,acceptances/* acceptFileNames */.ft)(suite.home);
    return names.length > 0 ? { ...run, accept_files: names } : run;
}
/** Runs the planned trials of the selected cases, then closes the runner. */
async function runPlanned(runner, suite, selection, context, label = 'Running', asked = stateOf(suite, context)) {
    try {
        const cases = (0,suite_select/* selectCases */._)(suite, selection);
        const state = await asked;
        return await finishRun({ suite, selection, cases, results: await runner.plan(cases, label), state }, context);
    }
    finally {
        await runner.close();
    }
}
/** Hooks and the model endpoint give each slot a process with an environment of its own, which cannot start early. */
function earlyHostFor(prospect, { environment }) {
    const { agent, home, mode, capture, before_each, after_each } = prospect;
    if (agent.kind !== 'module' || mode !== 'live' || capture || before_each || after_each)
        return undefined;
    return startEarlyHost(agent.module, home, environment);
}
async function runSuite(options, context) {
    let earlyHost;
    let state;
    try {
        const suite = await (0,workspace/* openSuite */.Hu)(options, context, (prospect) => {
            earlyHost = earlyHostFor(prospect, context);
            state = stateOf(prospect, context);
        });
        const runner = (0,runner_runner/* openRunner */.N)(suite, { ...context, earlyHost });
        return await runPlanned(runner, suite, options.selection, context, 'Running', state);
    }
    finally {
        await earlyHost?.close();
    }
}


/***/ }),

/***/ 32115:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I1: () => (/* binding */ maskMessage),
/* harmony export */   Te: () => (/* binding */ maskJson),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   gC: () => (/* binding */ maskText)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

const SECRET_NAME = /(^|[_-])(\w*KEY|\w*TOKEN|\w*SECRET|\w*PASSWORD|PASSWD|PASS|PAT|CREDENTIALS?|AUTH|COOKIE|DSN)([_-]|$)/i;
const NOT_THE_SECRET_ITSELF = /[_-](FILE|PATH|DIR|SOCK|URL|URI|ENV|NAME|TYPE|METHOD|MODE)$/i;
const URL_PASSWORD = /^[a-z][a-z0-9+.-]*:\/\/[^/:@\s]*:([^/\s]+)@/i;
// Masking a short value, such as `true` or `test`, would garble ordinary text and hide nothing.
const SHORTEST_SECRET = 8;
const MASK = '***';
/** The values of secret-looking variables, the longest first so that none is left half masked. */
function secretsIn(environment) {
    const secrets = new Set();
    for (const [name, value = ''] of Object.entries(environment)) {
        const whole = SECRET_NAME.test(name) && !NOT_THE_SECRET_ITSELF.test(name);
        const secret = whole ? value.trim() : (URL_PASSWORD.exec(value)?.[1] ?? '');
        if (secret.length >= SHORTEST_SECRET)
            secrets.add(secret).add(JSON.stringify(secret).slice(1, -1));
    }
    return [...secrets].sort((a, b) => b.length - a.length);
}
function maskText(text, secrets) {
    return secrets.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}
/** A JSON value with each secret masked in its strings and keys. */
function maskJson(value, secrets) {
    return secrets.length === 0 ? value : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapStrings */ .to)(value, (text) => maskText(text, secrets));
}
/** For text that quotes clipped values: it also masks the beginning of a secret that an ellipsis cut short. */
function maskMessage(text, secrets) {
    const pieces = maskText(text, secrets).split('…');
    const mend = (piece) => {
        for (const secret of secrets) {
            for (let length = Math.min(secret.length, piece.length); length >= SHORTEST_SECRET; length--) {
                if (piece.endsWith(secret.slice(0, length)))
                    return piece.slice(0, -length) + MASK;
            }
        }
        return piece;
    };
    return pieces.map((piece, index) => (index < pieces.length - 1 ? mend(piece) : piece)).join('…');
}


/***/ }),

/***/ 20152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HM: () => (/* binding */ checksOfFault),
/* harmony export */   RD: () => (/* binding */ openGrading),
/* harmony export */   kg: () => (/* binding */ needsGraders),
/* harmony export */   zw: () => (/* binding */ faultOfTrace)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45583);
/* harmony import */ var _traces_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89224);
/* harmony import */ var _traces_settle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58268);
/* harmony import */ var _split_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18227);





const unasked = async () => ({ status: 'error', message: 'This case has no grader.' });
const NO_GRADERS = { custom: unasked, judge: unasked };
function needsGraders({ checks }) {
    return checks.custom.length > 0 || checks.judged.length > 0;
}
/** The whole message stands once, in the fault. */
function checksOfFault(kase, fault) {
    const message = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(fault.message.split('\n', 1).join(), 300);
    return kase.checks.criteria.map((criterion) => ({ criterion, status: 'error', message }));
}
function faultOfTrace({ error }) {
    return error === undefined ? undefined : { kind: 'crashed', message: `The trace ends in an error: ${error}` };
}
async function settleTurns(kase, observed) {
    const turns = [];
    for (const [index, turn] of observed.entries()) {
        turns.push(await (0,_traces_settle_js__WEBPACK_IMPORTED_MODULE_2__/* .settleTrace */ .P)(turn, kase.home.judging, kase.inputs[index]));
    }
    return { trace: (0,_traces_read_js__WEBPACK_IMPORTED_MODULE_1__/* .joinTurns */ .p)(turns), turns };
}
function settle(kase, { turns, whole }) {
    const single = whole ?? (kase.conversation ? undefined : turns[0]);
    if (!single)
        return turns.length > 0 ? settleTurns(kase, turns) : { trace: {} };
    const settled = (0,_traces_settle_js__WEBPACK_IMPORTED_MODULE_2__/* .settleTrace */ .P)(single, kase.home.judging, kase.conversation ? kase.inputs : kase.inputs[0]);
    const evidenceOf = (trace) => {
        const parts = kase.conversation ? (0,_split_js__WEBPACK_IMPORTED_MODULE_4__/* .splitTurns */ .l)(trace) : [];
        return parts.length > 0 ? { trace, turns: parts } : { trace };
    };
    return settled instanceof Promise ? settled.then(evidenceOf) : evidenceOf(settled);
}
function gradedBy(checks, { trace, turns }) {
    return turns ? { checks, trace, turns } : { checks, trace };
}
function openGrading(options) {
    let graders;
    async function grade(kase, observed, judgeFetch) {
        let { fault } = observed;
        let evidence;
        try {
            const settled = settle(kase, observed);
            evidence = settled instanceof Promise ? await settled : settled;
        }
        catch (error) {
            // `tool_error_pattern` ran past its time limit, say.
            fault ??= { kind: 'crashed', message: `The trace cannot be judged: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}` };
            evidence = { trace: observed.whole ?? (0,_traces_read_js__WEBPACK_IMPORTED_MODULE_1__/* .joinTurns */ .p)(observed.turns) };
        }
        if (fault)
            return { fault, checks: checksOfFault(kase, fault), ...evidence };
        if (!needsGraders(kase)) {
            const checks = kase.checks.evaluate(evidence, NO_GRADERS);
            return gradedBy(Array.isArray(checks) ? checks : await checks, evidence);
        }
        graders ??= __webpack_require__.e(/* import() */ 536).then(__webpack_require__.bind(__webpack_require__, 20536)).then((module) => module.openGraders(options));
        const bound = (await graders).bind(kase, judgeFetch);
        const checks = await kase.checks.evaluate(evidence, bound);
        const cost = bound.judgeCost();
        return { checks, ...evidence, ...(cost !== undefined && { judge_cost_usd: cost }) };
    }
    async function close() {
        const open = graders;
        graders = undefined;
        await (await open)?.close();
    }
    return { grade, close };
}


/***/ }),

/***/ 2080:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ assembleRun),
  N: () => (/* binding */ caseRunOf)
});

// EXTERNAL MODULE: ./build/model/calls.js
var calls = __webpack_require__(46755);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/nearest.js
var nearest = __webpack_require__(50376);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/checks/outcome.js
var outcome = __webpack_require__(85500);
// EXTERNAL MODULE: ./build/checks/scopes.js
var scopes = __webpack_require__(62843);
// EXTERNAL MODULE: ./build/checks/tools/expectation.js
var expectation = __webpack_require__(58574);
;// CONCATENATED MODULE: ./build/checks/unused.js







/**
 * An error for each `tool_schemas` that names only tools which no case called or expected, and so judged nothing,
 * and for each such name that is a misspelling of a tool which was used and has no schema beside it.
 * It needs the whole suite: a shard or a selection may simply not reach those tools.
 */
function unusedToolSchemas(cases, results) {
    const used = new Set();
    const maps = new Map();
    let last = [];
    for (const kase of cases) {
        for (const { keys } of (0,scopes/* scopesOf */.Z)(kase.definition)) {
            for (const name of (0,expectation/* namesIn */.w)(keys.expected_tools))
                used.add(name);
            const tools = (0,json/* isRecord */.u4)(keys.tool_schemas) ? Object.keys(keys.tool_schemas) : [];
            if (tools.length === last.length && tools.every((tool, index) => tool === last[index]))
                continue;
            last = tools;
            const key = JSON.stringify(tools);
            if (tools.length > 0 && !maps.has(key))
                maps.set(key, { tools, kase });
        }
    }
    if (maps.size === 0)
        return [];
    let isTold = false;
    for (const { trials } of results) {
        for (const { fault, trace } of trials) {
            if (fault || !trace.tool_calls)
                continue;
            isTold = true;
            for (const { name } of (0,calls/* allCalls */.v)(trace))
                used.add(name);
        }
    }
    // With no calls to go by, the checks are errors already, and they say why.
    if (!isTold)
        return [];
    return [...maps.values()].flatMap(({ tools, kase }) => problemsWith(tools, used).map((problem) => `${kase.file}:${kase.line}: tool_schemas names ${problem}`));
}
function problemsWith(tools, used) {
    const unused = tools.filter((tool) => !used.has(tool));
    if (unused.length === 0)
        return [];
    const unchecked = [...used].filter((tool) => !tools.includes(tool));
    if (unused.length === tools.length) {
        const meant = tools.map((tool) => (0,nearest/* nearest */.p)(tool, unchecked)).find((name) => name !== undefined);
        const next = meant ? `Did you mean ${(0,outcome/* show */.WU)(meant)}?` : 'Correct the name, or add a case that expects the tool.';
        return [`only ${(0,words/* someOf */.yU)(tools.map((tool) => (0,outcome/* show */.WU)(tool)))}, which no case called or expected. ${next}`];
    }
    return unused.flatMap((tool) => {
        const meant = unchecked.find((other) => (0,nearest/* isMisspelling */.k)(tool, other));
        if (meant === undefined)
            return [];
        const next = `Did you mean ${(0,outcome/* show */.WU)(meant)}? If they are two tools, give that one a schema too: {} accepts anything.`;
        return [`${(0,outcome/* show */.WU)(tool)}, which no case called or expected. ${next}`];
    });
}

// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
// EXTERNAL MODULE: ./build/verdict/summary.js
var summary = __webpack_require__(95102);
;// CONCATENATED MODULE: ./build/runner/run.js




function caseRunOf(kase, trials, gate) {
    const { id, file, line, digest, expected_output } = kase;
    const input = kase.conversation ? kase.inputs : kase.inputs[0];
    const result = { id, passed: (0,summary/* casePassed */.vV)(trials, gate), file, line, digest, input, trials };
    if (kase.critical)
        result.critical = true;
    if (expected_output !== undefined)
        result.expected_output = expected_output;
    return result;
}
function errorsOf(suite, cases, results, facts) {
    if (facts.incomplete) {
        const trials = results.reduce((count, result) => count + result.trials.length, 0);
        return [`The run was interrupted after ${(0,words/* plural */.LS)(trials, 'trial')}, so it is incomplete. Run it again.`];
    }
    // A shard's share of crashes, and what it never called, say nothing about the whole: its joining judges that.
    if (facts.shard)
        return [];
    const errors = (0,summary/* runErrors */.d2)(results, suite.gate);
    return facts.filtered ? errors : [...errors, ...unusedToolSchemas(cases, results)];
}
function assembleRun(suite, cases, results, facts) {
    const { commit, dirty, shard, filtered, incomplete } = facts;
    return {
        format: version/* FORMAT */.uB,
        goldgate: version/* VERSION */.xv,
        suite: suite.name,
        config: suite.file,
        suite_digest: suite.digest,
        commit,
        ...(dirty && { dirty }),
        created_at: new Date().toISOString(),
        mode: suite.mode,
        agent: suite.agent.kind,
        trials: suite.trials,
        gate: suite.gate,
        ...(shard && { shard }),
        ...(filtered && { filtered }),
        ...(incomplete && { incomplete }),
        errors: errorsOf(suite, cases, results, facts),
        summary: (0,summary/* summarize */.eh)(results, suite.gate),
        cases: results,
    };
}


/***/ }),

/***/ 60375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ openRunner)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/runner/grade.js
var grade = __webpack_require__(20152);
// EXTERNAL MODULE: ./build/runner/slots.js
var slots = __webpack_require__(34098);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/agents/agent.js
var agent = __webpack_require__(25266);
// EXTERNAL MODULE: ./build/traces/read.js + 4 modules
var read = __webpack_require__(89224);
;// CONCATENATED MODULE: ./build/runner/converse.js




function converse_read(output, format, { input, history }) {
    try {
        return (0,read/* readTrace */.c)(output, { format, input, history });
    }
    catch (error) {
        return error instanceof errors/* UserError */.yo ? error.message : `The agent's output cannot be read: ${(0,errors/* messageOf */.bD)(error)}`;
    }
}
/** An SDK's last response tells of one model call, and the traffic of all of them. */
function isPartOf(own, traffic) {
    return own.format !== 'goldgate' && own.turns === undefined && (traffic.turns ?? 0) > 1;
}
function withoutTotals({ usage, usage_by_model, tool_calls, provider_calls, messages, ...rest }) {
    return rest;
}
/** The traffic supplies what the agent's own trace does not tell. Fields that refer to each other come from one side. */
function completed(given, traffic) {
    const own = isPartOf(given, traffic) ? withoutTotals(given) : given;
    const { error, messages, usage_by_model, ...rest } = traffic;
    return {
        ...rest,
        ...(messages && !own.tool_calls && { messages }),
        ...(usage_by_model && !own.usage && { usage_by_model }),
        ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
    };
}
/** Asks the agent each turn of a case, within one timeout, and stops at the first that fails. */
async function converse(kase, first, session, tape, suite) {
    const turns = [];
    let request = first;
    let leftMs = suite.timeout_ms;
    function failed({ fault, shared }, partial) {
        const message = kase.conversation ? `Turn ${turns.length + 1}: ${fault.message}` : fault.message;
        return { turns: partial ? [...turns, partial] : turns, failure: { fault: { ...fault, message }, shared }, request };
    }
    for (;;) {
        if (leftMs <= 0)
            return failed((0,agent/* timedOut */.iU)((0,agent/* tooSlow */.gn)('The agent', suite.timeout_ms)), undefined);
        const reply = await session.ask(request, leftMs);
        const traffic = tape?.takeTrace();
        if ('fault' in reply)
            return failed(reply, traffic);
        const own = converse_read(reply.output, suite.agent.format, request);
        if (typeof own === 'string')
            return failed((0,agent/* crashed */.zB)(own), traffic);
        const trace = traffic ? completed(own, traffic) : own;
        const recorded = tape?.recorded?.[turns.length];
        trace.latency_ms = recorded?.latency_ms ?? trace.latency_ms ?? Math.round(reply.ms);
        if (recorded?.cost_usd !== undefined)
            trace.cost_usd = recorded.cost_usd;
        const fault = (0,grade/* faultOfTrace */.zw)(trace);
        if (fault)
            return failed({ fault }, trace);
        if (turns.push(trace) >= kase.inputs.length)
            return { turns, request };
        leftMs -= reply.spentMs ?? reply.ms;
        const history = [...request.history, { input: request.input, output: trace.output ?? '' }];
        request = { ...request, input: kase.inputs[turns.length], history };
    }
}

// EXTERNAL MODULE: ./build/agents/child.js
var child = __webpack_require__(30633);
// EXTERNAL MODULE: ./build/agents/process.js
var process = __webpack_require__(84646);
;// CONCATENATED MODULE: ./build/runner/hooks.js



/** The hooks of one trial. Each has `timeout_ms` to itself. */
function hooksOf(suite, context, variables) {
    const { cwd, timeoutMs, signal } = context;
    const children = [];
    return {
        async run(name, request) {
            const command = suite[name];
            if (command === undefined)
                return undefined;
            const env = { ...context.env, ...variables };
            const input = `${JSON.stringify(request)}\n`;
            const keep = (child) => void children.push(child);
            const result = await (0,process/* runShell */.E)(command, { cwd, env, input, timeoutMs, signal, keep });
            const printed = /\S/.test(result.stderr) ? result.stderr : result.stdout;
            if (result.timedOut)
                return (0,agent/* timedOut */.iU)((0,child/* withTail */.$4)((0,agent/* tooSlow */.gn)(name, timeoutMs), printed));
            if (result.overflowed)
                return (0,agent/* crashed */.zB)((0,agent/* tooLarge */.g$)(name));
            return result.code === 0 ? undefined : (0,agent/* crashed */.zB)((0,child/* withTail */.$4)(`${name} ${result.how}.`, printed));
        },
        end: () => Promise.all(children.map((child) => child.kill())),
    };
}

;// CONCATENATED MODULE: ./build/runner/trial.js




function unplayed(kase, { fault, shared }) {
    return { graded: { fault, checks: (0,grade/* checksOfFault */.HM)(kase, fault), trace: {} }, shared };
}
/**
 * A divergence wins over the crash that it caused. An agent that crashed with no call refused, on import say, has
 * left recorded calls unused only because it crashed.
 */
function faultOf(divergence, crash, turns) {
    if (divergence === undefined || (crash && !turns.some((turn) => turn.model_errors)))
        return crash;
    return { kind: 'diverged', message: divergence };
}
async function play(stage, session, wanted) {
    const { suite, endpoint, grading } = stage;
    const { case: kase, trial, trialId, slot, source } = wanted;
    const tape = endpoint && (await endpoint.insert(wanted));
    // With no recording to play, running the agent could tell nothing more.
    const missing = source === 'replay' && !tape?.recorded ? tape?.finish() : undefined;
    if (missing !== undefined)
        return unplayed(kase, { fault: { kind: 'diverged', message: missing } });
    const vars = kase.vars ?? {};
    const first = { id: kase.id, input: kase.inputs[0], vars, trial, trial_id: trialId, slot, history: [] };
    const hooks = suite.before_each || suite.after_each ? hooksOf(suite, stage.context, session.variables) : undefined;
    try {
        const unready = hooks && (await hooks.run('before_each', first));
        if (unready) {
            tape?.finish();
            await hooks.run('after_each', first);
            return unplayed(kase, unready);
        }
        const { turns, failure, request } = await converse(kase, first, session, tape, suite);
        const fault = faultOf(tape?.finish(), failure?.fault, turns);
        // Custom checks may look at what the agent left, so they come before the cleaning up.
        let graded = await grading.grade(kase, { turns, fault }, tape?.judgeFetch);
        const unclean = hooks && (await hooks.run('after_each', request));
        if (unclean && !fault)
            graded = { ...graded, fault: unclean.fault, checks: (0,grade/* checksOfFault */.HM)(kase, unclean.fault) };
        return { graded, shared: failure?.shared, taped: tape && { tape, turns } };
    }
    finally {
        if (hooks)
            await hooks.end();
    }
}
/** Runs a trial once, hooks included. */
async function attempt(stage, { case: kase, trial, extra }, slot, source) {
    const begun = stage.agent.begin(slot);
    const session = begun instanceof Promise ? await begun : begun;
    try {
        const { graded, shared, taped } = 'fault' in session
            ? unplayed(kase, session)
            : await play(stage, session, { case: kase, trial, trialId: (0,external_node_crypto_.randomUUID)(), slot, source });
        return { trial: extra ? { trial, source, extra, ...graded } : { trial, source, ...graded }, shared, taped };
    }
    finally {
        if ('ask' in session)
            session.end?.();
    }
}

;// CONCATENATED MODULE: ./build/runner/batch.js




function sourceOf(request, { suite, recording, live }) {
    if (request.case.model_script)
        return 'scripted';
    if (recording || suite.mode === 'live')
        return 'live';
    return suite.mode === 'replay-or-live' && (request.live || live?.has(request.case.id)) ? 'live' : 'replay';
}
async function runOnStage(jobs, stage, batch, deliver) {
    const { suite, signal } = batch;
    const { agent } = stage;
    const disturbed = [];
    async function work(job, slot, alone = false) {
        const { index, request } = job;
        const source = sourceOf(request, batch);
        let finished = await attempt(stage, request, slot, source);
        const diverged = source === 'replay' && finished.trial.fault?.kind === 'diverged';
        if (diverged && suite.mode === 'replay-or-live' && !signal.aborted) {
            finished = await attempt(stage, request, slot, 'live');
        }
        // What ends after an abort was cut short by it, and says nothing about the agent.
        if (signal.aborted)
            return;
        if (finished.shared && !alone)
            disturbed.push(job);
        else
            await deliver(index, finished);
    }
    const queues = agent.queues
        ? ({ request: { case: kase } }) => !kase.conversation && !(0,grade/* needsGraders */.kg)(kase)
        : undefined;
    await (0,slots/* fillSlots */.H)(jobs, { count: agent.serial ? 1 : suite.concurrency, signal, work, queues });
    if (disturbed.length === 0 || signal.aborted)
        return;
    const ids = [...new Set(disturbed.map(({ request }) => request.case.id))];
    batch.warn(`The agent's process died or froze while it served ${(0,words/* plural */.LS)(disturbed.length, 'trial')} (${(0,words/* someOf */.yU)(ids, 10)}). ` +
        'Each runs again alone, with a new trial_id, to find the one at fault. What the first attempt did is not undone.');
    await (0,slots/* fillSlots */.H)(disturbed, { count: 1, signal, work: (job, slot) => work(job, slot, true) });
}
/** Runs trials on an agent. Those that need the model endpoint go first, so an agent that cannot use it costs nothing. */
async function runBatch(requests, settings, batch, deliver) {
    const { suite, signal } = batch;
    const always = batch.recording || suite.capture || suite.mode !== 'live';
    const all = requests.map((request, index) => ({ index, request }));
    for (const taped of [true, false]) {
        const jobs = all.filter(({ request }) => (always || request.case.model_script !== undefined) === taped);
        if (jobs.length === 0 || signal.aborted)
            continue;
        await runOnStage(jobs, await batch.resources.stage(settings, taped), batch, deliver);
    }
}

// EXTERNAL MODULE: ./build/agents/variables.js
var variables = __webpack_require__(14338);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/secrets.js
var model_secrets = __webpack_require__(32115);
;// CONCATENATED MODULE: ./build/runner/mask.js



function secretsOf(environment, agent) {
    const inHeaders = agent.kind === 'http' ? Object.values(agent.headers).flatMap(variables/* variablesIn */.DF) : [];
    const renamed = inHeaders.map((name, index) => [`HEADER_${index}_SECRET`, (0,json/* own */.ZV)(environment, name)]);
    return (0,model_secrets/* secretsIn */.VY)({ ...environment, ...Object.fromEntries(renamed) });
}
function holds(value, pattern) {
    if (typeof value === 'string')
        return pattern.test(value);
    if (typeof value !== 'object' || value === null)
        return false;
    if (Array.isArray(value))
        return value.some((item) => holds(item, pattern));
    for (const key in value)
        if (pattern.test(key) || holds(Reflect.get(value, key), pattern))
            return true;
    return false;
}
/** Only what an agent wrote is masked: a secret that reads like one of the format's own words must not break it. */
function maskTrace(trace, secrets) {
    const text = (value) => (0,model_secrets/* maskText */.gC)(value, secrets);
    const keys = (record) => Object.fromEntries(Object.entries(record).map(([key, value]) => [text(key), value]));
    const call = (original) => {
        const masked = { ...original, name: text(original.name) };
        if ('arguments' in masked)
            masked.arguments = (0,model_secrets/* maskJson */.Te)(masked.arguments, secrets);
        if ('result' in masked)
            masked.result = (0,model_secrets/* maskJson */.Te)(masked.result, secrets);
        if (masked.unparsed_arguments)
            masked.unparsed_arguments = text(masked.unparsed_arguments);
        return masked;
    };
    const masked = { ...trace };
    for (const field of ['output', 'model', 'stop_reason', 'error']) {
        const value = masked[field];
        if (value)
            masked[field] = (0,model_secrets/* maskMessage */.I1)(value, secrets);
    }
    if (masked.tool_calls)
        masked.tool_calls = masked.tool_calls.map(call);
    if (masked.provider_calls)
        masked.provider_calls = masked.provider_calls.map(call);
    if (masked.messages)
        masked.messages = masked.messages.map((each) => ({ ...each, content: text(each.content) }));
    if (masked.model_errors)
        masked.model_errors = masked.model_errors.map((each) => (0,model_secrets/* maskMessage */.I1)(each, secrets));
    if (masked.scores)
        masked.scores = keys(masked.scores);
    if (masked.usage_by_model)
        masked.usage_by_model = keys(masked.usage_by_model);
    if ('state' in masked)
        masked.state = (0,model_secrets/* maskJson */.Te)(masked.state, secrets);
    return masked;
}
function maskTrial(trial, secrets) {
    const { fault, checks, trace, turns } = trial;
    const message = (text) => (0,model_secrets/* maskMessage */.I1)(text, secrets);
    return {
        ...trial,
        ...(fault && { fault: { ...fault, message: message(fault.message) } }),
        checks: checks.map((check) => (check.message ? { ...check, message: message(check.message) } : check)),
        trace: maskTrace(trace, secrets),
        ...(turns && { turns: turns.map((turn) => maskTrace(turn, secrets)) }),
    };
}
function maskerFor(environment, agent) {
    const secrets = secretsOf(environment, agent);
    // Hardly any trial holds a secret, so one search for their beginnings spares the copy.
    const pattern = new RegExp(secrets.map((secret) => secret.slice(0, 8).replace(/\W/g, '\\$&')).join('|'));
    return {
        message: (text) => (0,model_secrets/* maskMessage */.I1)(text, secrets),
        trial(trial, credentials) {
            if (credentials?.length)
                return maskTrial(trial, [...secrets, ...credentials].sort((a, b) => b.length - a.length));
            return secrets.length > 0 && holds(trial, pattern) ? maskTrial(trial, secrets) : trial;
        },
    };
}

// EXTERNAL MODULE: ./build/verdict/summary.js
var summary = __webpack_require__(95102);
;// CONCATENATED MODULE: ./build/runner/record.js

function firstLine(text = '') {
    return text.split('\n', 1).join();
}
function whyNot(attempts, gate, includeFailing) {
    const trials = attempts.map(({ trial }) => trial);
    const flaw = attempts.map(({ taped }) => taped?.tape.flaw()).find((found) => found !== undefined);
    if (flaw !== undefined)
        return flaw;
    const unrun = attempts.find(({ taped }) => !taped);
    if (unrun)
        return firstLine(unrun.trial.fault?.message);
    if (includeFailing || (0,summary/* casePassed */.vV)(trials, gate))
        return undefined;
    const check = trials.flatMap(({ checks }) => checks).find(({ status }) => status === 'fail' || status === 'error');
    const detail = check ? ` (${check.criterion}: ${firstLine(check.message)})` : '';
    return `it did not pass${detail}. To save it all the same, add --include-failing.`;
}
/** Saves all of a case's trials or none. It gives a warning when it saved none. */
async function recordCase(kase, attempts, gate, includeFailing) {
    const reason = whyNot(attempts, gate, includeFailing);
    if (reason !== undefined)
        return `"${kase.id}" was not recorded: ${reason}`;
    for (const { taped } of attempts)
        await taped?.tape.save(taped.turns);
    return undefined;
}

;// CONCATENATED MODULE: ./build/runner/rejudge.js

function judgeErred(kase, { checks }) {
    return checks.some(({ criterion, status }) => status === 'error' && kase.checks.judged.includes(criterion));
}
/**
 * Another definition's checks on a trial's traces. For a replayed trial, a judge's call is looked for in the recording
 * of each of `holders` in turn: the one that was played holds the answer, and the definition's own holds its rubric.
 */
async function rejudgeTrial(kase, { fault, checks, trace, turns, judge_cost_usd, ...kept }, holders, { grading, endpoint }) {
    const observed = turns && kept.source !== 'traces' ? { turns, fault } : { turns: [], whole: trace, fault };
    let graded;
    const taped = kept.source === 'replay' || kept.source === 'scripted' ? kept.source : undefined;
    if (taped && !fault && kase.checks.judged.length > 0) {
        const model = await endpoint();
        for (const holder of holders) {
            const tape = await model.insert({
                case: holder,
                trial: kept.trial,
                trialId: (0,external_node_crypto_.randomUUID)(),
                slot: 0,
                source: taped,
            });
            tape.finish();
            graded = await grading.grade(kase, observed, tape.judgeFetch);
            if (!judgeErred(kase, graded))
                break;
        }
    }
    return { ...kept, ...(graded ?? (await grading.grade(kase, observed))) };
}

// EXTERNAL MODULE: ./build/agents/environment.js
var agents_environment = __webpack_require__(13434);
;// CONCATENATED MODULE: ./build/agents/open.js

async function openAgent(settings, suite, context) {
    if (settings.kind === 'module') {
        // Hooks mean state outside the process. Trials that have such state must never have to be run twice.
        const separate = Boolean(context.modelVariables || suite.before_each || suite.after_each);
        return (await __webpack_require__.e(/* import() */ 3959).then(__webpack_require__.bind(__webpack_require__, 43959))).openModuleAgent(settings.module, context, separate);
    }
    if (settings.kind === 'command') {
        const { command, persistent, format } = settings;
        if (!persistent)
            return (await __webpack_require__.e(/* import() */ 8050).then(__webpack_require__.bind(__webpack_require__, 68050))).openCommandAgent(command, context);
        return (await __webpack_require__.e(/* import() */ 7118).then(__webpack_require__.bind(__webpack_require__, 67118))).openPersistentAgent(command, format === 'text', context);
    }
    if (context.modelVariables && settings.start === undefined) {
        const message = 'recording, replay, capture and model_script need to start the agent themselves, to see its model calls. ' +
            'Add agent.http.start, or run in live mode without them.';
        throw new errors/* UserError */.yo({ file: suite.file, message });
    }
    return (await __webpack_require__.e(/* import() */ 1755).then(__webpack_require__.bind(__webpack_require__, 61755))).openHttpAgent(settings, context);
}

;// CONCATENATED MODULE: ./build/runner/resources.js



function openResources(suite, surroundings) {
    const { environment, signal, offline, earlyHost, warn } = surroundings;
    const timeoutMs = suite.timeout_ms;
    const grading = (0,grade/* openGrading */.RD)({ environment, timeoutMs, signal });
    let openEndpoint;
    let openStage;
    async function endpoint() {
        openEndpoint ??= await (await Promise.all(/* import() */[__webpack_require__.e(895), __webpack_require__.e(6028)]).then(__webpack_require__.bind(__webpack_require__, 26028))).openEndpoint(suite, { environment, offline });
        return openEndpoint;
    }
    async function closeStage() {
        const agent = openStage?.agent;
        openStage = undefined;
        await agent?.close();
    }
    async function stage(settings, taped) {
        if (openStage && (openStage.endpoint !== undefined) === taped)
            return openStage;
        await closeStage();
        const model = taped ? await endpoint() : undefined;
        const context = {
            cwd: suite.home.dir,
            env: (0,agents_environment/* childEnvironment */.Q)(environment, suite.home),
            file: suite.file,
            timeoutMs,
            signal,
            warn,
            earlyHost,
            modelVariables: model && ((slot) => model.environment(slot)),
        };
        openStage = { suite, context, grading, endpoint: model, agent: await openAgent(settings, suite, context) };
        return openStage;
    }
    async function close() {
        const model = openEndpoint;
        openEndpoint = undefined;
        await Promise.all([closeStage(), grading.close()]).finally(() => model?.close());
    }
    return { grading, endpoint, stage, close };
}

// EXTERNAL MODULE: ./build/runner/run.js + 1 modules
var runner_run = __webpack_require__(2080);
;// CONCATENATED MODULE: ./build/runner/runner.js









function isFinished(trial) {
    return trial !== undefined;
}
function openRunner(suite, options) {
    const { environment, progress, record, live, earlyHost } = options;
    const { agent, gate } = suite;
    // Every running trial listens to it.
    const signal = AbortSignal.any([options.signal]);
    (0,external_node_events_.setMaxListeners)(0, signal);
    const mask = maskerFor(environment, agent);
    const warn = (message) => progress.warn(mask.message(message));
    const offline = suite.mode === 'replay' && !record;
    const resources = openResources(suite, { environment, signal, warn, offline, earlyHost });
    const batch = { suite, resources, signal, warn, live, recording: record !== undefined };
    const saved = [];
    let stored;
    let ownCases;
    let queue = Promise.resolve();
    /** Two batches at once would use the same slots. */
    function inTurn(task) {
        const result = queue.then(task);
        queue = result.catch(() => undefined);
        return result;
    }
    function storedTrials(patterns) {
        if (record)
            throw new errors/* UserError */.yo({ file: suite.file, message: 'a traces agent makes no model calls to record.' });
        stored ??= __webpack_require__.e(/* import() */ 6760).then(__webpack_require__.bind(__webpack_require__, 96760)).then((module) => module.openStoredTrials(patterns, batch));
        return stored;
    }
    async function run(requests, label, after) {
        const trials = requests.map(() => undefined);
        const deliver = (index, finished) => {
            const trial = mask.trial(finished.trial, finished.taped?.tape.credentials?.());
            trials[index] = trial;
            progress.finished(requests[index]?.case.id ?? '', trial);
            return after?.(index, finished);
        };
        if (requests.length === 0)
            return trials;
        progress.begin(label, requests.length);
        try {
            if (agent.kind === 'traces')
                await (await storedTrials(agent.traces)).judge(requests, deliver);
            else
                await runBatch(requests, agent, batch, deliver);
        }
        finally {
            progress.end();
        }
        return trials;
    }
    /** A case is saved as soon as its last trial ends, so an interrupted recording keeps what was paid for. */
    function recorder(requests, includeFailing) {
        const waiting = new Map();
        return async (index, finished) => {
            const kase = requests[index]?.case;
            // A script stands in for a recording. Only the calls of its judges are left to save.
            if (!kase || (kase.model_script && kase.checks.judged.length === 0))
                return;
            const attempts = [...(waiting.get(kase) ?? []), finished];
            if (attempts.length < suite.trials)
                return void waiting.set(kase, attempts);
            waiting.delete(kase);
            const refusal = await recordCase(kase, attempts, gate, includeFailing);
            if (refusal !== undefined)
                warn(refusal);
            else
                saved.push(kase.id);
        };
    }
    async function addRecordings(cases, results) {
        const { recordingsDigest } = await __webpack_require__.e(/* import() */ 7792).then(__webpack_require__.bind(__webpack_require__, 17792));
        const byId = new Map(cases.map((kase) => [kase.id, kase]));
        async function work(result) {
            const kase = byId.get(result.id);
            const digest = kase && (await recordingsDigest(kase));
            if (digest !== undefined)
                result.recordings = digest;
        }
        await (0,slots/* fillSlots */.H)(results, { count: 8, signal, work });
    }
    async function plan(cases, label) {
        const found = agent.kind === 'traces' ? await storedTrials(agent.traces) : undefined;
        const planned = Array.from({ length: suite.trials }, (_, index) => index + 1);
        const numbersOf = (kase) => found?.numbersOf(kase) ?? planned;
        const requests = [];
        for (const kase of cases)
            for (const trial of numbersOf(kase))
                requests.push({ case: kase, trial });
        const trials = await run(requests, label, record && recorder(requests, record.includeFailing));
        const results = [];
        let start = 0;
        for (const kase of cases) {
            const own = trials.slice(start, start + numbersOf(kase).length);
            start += own.length;
            const finished = own.every(isFinished) ? own : own.filter(isFinished);
            if (finished.length > 0)
                results.push((0,runner_run/* caseRunOf */.N)(kase, finished, gate));
        }
        if (!found && suite.mode !== 'live')
            await addRecordings(cases, results);
        return results;
    }
    async function rejudge(kase, result) {
        ownCases ??= new Map(suite.cases.map((each) => [each.id, each]));
        const holders = [...new Set([ownCases.get(result.id) ?? kase, kase])];
        const trials = [];
        for (const trial of result.trials)
            trials.push(mask.trial(await rejudgeTrial(kase, trial, holders, resources)));
        const { recordings } = result;
        return { ...(0,runner_run/* caseRunOf */.N)(kase, trials, gate), ...(recordings !== undefined && { recordings }) };
    }
    return {
        plan: (cases, label) => inTurn(() => plan(cases, label)),
        run: (requests, label) => inTurn(() => run(requests, label)),
        rejudge: (kase, result) => inTurn(() => rejudge(kase, result)),
        saved: () => saved,
        close: () => inTurn(resources.close),
    };
}


/***/ }),

/***/ 34098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ fillSlots)
/* harmony export */ });
const QUICK_MS = 25;
const LONGEST_QUEUE = 64;
/**
 * Works through the jobs in order. A slot takes several at a time only while jobs are all but instant, so that a
 * round trip is not paid for each, and slow jobs are still spread evenly. The first error ends the work and is thrown.
 */
async function fillSlots(jobs, { count, signal, work, queues }) {
    const errors = [];
    let next = 0;
    function take(most) {
        const taken = jobs.slice(next, next + Math.max(1, Math.min(most, Math.floor((jobs.length - next) / count / 8))));
        const alone = taken.length > 1 ? taken.findIndex((job) => !queues?.(job)) : -1;
        if (alone >= 0)
            taken.length = Math.max(1, alone);
        next += taken.length;
        return taken;
    }
    async function drain(slot) {
        let most = 1;
        while (next < jobs.length && errors.length === 0 && !signal.aborted) {
            const began = performance.now();
            await Promise.all(take(most).map((job) => work(job, slot).catch((error) => errors.push(error))));
            if (queues)
                most = performance.now() - began < QUICK_MS ? Math.min(most * 2, LONGEST_QUEUE) : Math.ceil(most / 4);
        }
    }
    await Promise.all(Array.from({ length: Math.min(count, jobs.length) }, (_, slot) => drain(slot)));
    if (errors.length > 0)
        throw errors[0];
}


/***/ }),

/***/ 18227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ splitTurns)
/* harmony export */ });
/* harmony import */ var _model_calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46755);

/** A user's message begins a turn, unless it follows another with nothing in between. */
function beginsTurn(message, before) {
    return message.role === 'user' && (before?.role !== 'user' || before.after_calls !== message.after_calls);
}
/**
 * The turns of a conversation that is told as one trace: none when it holds no user's message. Usage, cost and
 * latency are known only for the whole, so they are unknown for a turn.
 */
function splitTurns(trace) {
    const { messages = [], output, format } = trace;
    const made = (0,_model_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .allCalls */ .v)(trace);
    const starts = [...messages.keys()].filter((at) => messages[at] && beginsTurn(messages[at], messages[at - 1]));
    return starts.map((start, index) => {
        const end = starts[index + 1];
        const said = messages.slice(index === 0 ? 0 : start, end);
        const from = index === 0 ? 0 : (messages[start]?.after_calls ?? 0);
        const calls = made.slice(from, end === undefined ? undefined : (messages[end]?.after_calls ?? 0));
        const answer = said.findLast(({ role }) => role === 'assistant')?.content;
        const turn = { output: (end === undefined ? output : undefined) ?? answer ?? '', format };
        Object.assign(turn, (0,_model_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .separateCalls */ .R)(calls, trace.tool_calls !== undefined));
        turn.messages = said.map(({ role, content, after_calls = 0 }) => after_calls > from ? { role, content, after_calls: after_calls - from } : { role, content });
        return turn;
    });
}


/***/ })

};
