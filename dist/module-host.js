import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:async_hooks"
const external_node_async_hooks_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");
;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: ./build/js/model/limits.js
const MIB = 1024 * 1024;
/** Bounds on outside input. Past one comes a refusal, or an error for that one trial. */
const LIMITS = {
    /** A config, case, schema or accept file, or one JSON trace file. JSON Lines traces are streamed. */
    fileBytes: 256 * MIB,
    /** YAML is far slower to parse than JSON, so it has a bound of its own. */
    yamlBytes: 32 * MIB,
    nesting: 200,
    /** Of one case, whether the config, a flag, an input or the library asks for them. */
    trials: 10_000,
    /** Values that a YAML file may hold once its aliases are expanded. */
    yamlExpandedValues: 5_000_000,
    /** What an agent returns for one turn, and one line of a trace file. */
    agentOutputBytes: 32 * MIB,
    /** This one refuses nothing: in a run, a larger object or list is written and read member by member. */
    jsonPieceBytes: 128 * MIB,
    /** One match of a user's regular expression or schema pattern. */
    patternMs: 1000,
};
/** A size limit as messages give it. */
function inMib(bytes) {
    return `${bytes / MIB} MiB`;
}

;// CONCATENATED MODULE: ./build/js/text/file-endings.js
/** The endings of TypeScript files. */
const TS_FILE = /\.(?:[cm]?ts|tsx)$/;
/** Those of JavaScript files too. */
const JS_FILE = /\.[cm]?[jt]sx?$/;

;// CONCATENATED MODULE: ./build/js/agents/lines.js
const LINE_FEED = 0x0a;
/**
 * Calls `onLine` with each line, and `onOverflow` instead once a line is longer than `limit` bytes.
 * A line may be a trace of many megabytes, so its chunks are searched once, and joined only when it has ended.
 */
function eachLine(stream, onLine, limit = Infinity, onOverflow) {
    let held = [];
    let heldBytes = 0;
    let overflowed = false;
    stream.on('data', (chunk) => {
        if (overflowed)
            return;
        const first = chunk.indexOf(LINE_FEED);
        heldBytes += first < 0 ? chunk.length : first;
        overflowed = heldBytes > limit;
        if (overflowed)
            return onOverflow?.();
        if (first < 0)
            return void held.push(chunk);
        const end = chunk.lastIndexOf(LINE_FEED);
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

;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: ./build/js/agents/module-error.js
// Puts into words what a user's module threw.

/** A line of a stack that is in Node, in our host or in the TypeScript compiler. */
const NOT_USER_CODE = /node:|module-(?:host|typescript)\.js|jiti\.cjs/;
/** The last line of a stack may end in the brace that opens the error's fields. */
const OTHERS_FRAME = new RegExp(String.raw `\n\s+at .*(?:${NOT_USER_CODE.source}).*?( \{)?$`, 'gm');
/** Fields of the errors of OpenAI's and Anthropic's SDKs, the AI SDK and the AWS SDK. */
const SDK_FIELDS = ['headers', 'responseHeaders', 'lastError', '$metadata'];
const MOST_CAUSES = 3;
/** The whole error, without the lines of its stack that are Node's or ours. */
function errorWithStack(error) {
    const text = typeof error === 'string' ? error : (0,external_node_util_namespaceObject.inspect)(error, { depth: 2 });
    return text.replace(OTHERS_FRAME, '$1');
}
/**
 * An error of a model's SDK holds its whole response, and Node prints each header and field of that on a line of its own.
 * So this gives only its message, its causes and where it was thrown. Undefined for any other error.
 */
function briefSdkError(error) {
    if (!(error instanceof Error) || !SDK_FIELDS.some((field) => field in error))
        return undefined;
    const lines = [headline(error)];
    for (let { cause } = error; cause instanceof Error && lines.length <= MOST_CAUSES; { cause } = cause)
        lines.push(`Caused by ${headline(cause)}`);
    const place = placeOf(error);
    return (place === undefined ? lines : [...lines, place]).join('\n');
}
/** Some SDKs leave `name` as "Error", and then only the class tells which error it is. */
function headline(error) {
    return `${error.name === 'Error' ? error.constructor.name : error.name}: ${error.message}`;
}
/** The first line of the stack that is in the user's own code, or else the first in a package. */
function placeOf({ stack }) {
    const frames = (String(stack).match(/^ +at .*:\d+\)?$/gm) ?? []).filter((line) => !NOT_USER_CODE.test(line));
    return frames.find((line) => !line.includes('node_modules')) ?? frames[0];
}

;// CONCATENATED MODULE: ./build/js/agents/plain-value.js
// A module may return anything: an SDK's result, a stream, promises, cycles. Only JSON can leave its process, so this
// copies the value into plain data there.
/** Deeper than a trace may nest, so that a value cut here is refused by the trace reader, and never checked. */
const DEEPEST = 256;
/** A getter can make a new object on each call, without end. */
const DEEPEST_GETTER = 3;
const MOST_VALUES = 5_000_000;
async function toPlain(value) {
    if (value === undefined || isPlain(value, 0))
        return value;
    if (value instanceof Error)
        return { error: { type: value.name, message: value.message } };
    if (isResponse(value))
        return bodyOf(value);
    const root = {};
    const state = { ancestors: new Set(), pending: [], budget: { left: MOST_VALUES }, getters: 0 };
    copyInto(root, 'value', isAsyncIterable(value) && !isAgentsRun(value) ? drain(value) : value, state);
    await Promise.all(state.pending);
    return root.value;
}
function isObject(value) {
    return typeof value === 'object' && value !== null;
}
function isLiteral(value) {
    const prototype = Object.getPrototypeOf(value);
    return prototype === Object.prototype || prototype === null;
}
function isAsyncIterable(value) {
    return isObject(value) && Symbol.asyncIterator in value;
}
/** Naming the global `Response` would load Node's HTTP client in every process, so this goes by the tag. */
function isResponse(value) {
    return Object.prototype.toString.call(value) === '[object Response]';
}
/** A module may return what its route handler does. */
async function bodyOf(response) {
    const text = await response.text();
    if (!response.ok)
        throw new Error(`The response has HTTP status ${response.status}: ${text.slice(0, 500)}`);
    return text;
}
function isAgentsRun(value) {
    return 'finalOutput' in value && 'history' in value && 'rawResponses' in value;
}
function isPlain(value, depth) {
    if (!isObject(value))
        return typeof value !== 'bigint' && typeof value !== 'function' && typeof value !== 'symbol';
    if (depth > DEEPEST)
        return false;
    if (Array.isArray(value))
        return value.every((item) => isPlain(item, depth + 1));
    if (!isLiteral(value) || isAsyncIterable(value))
        return false;
    for (const key in value)
        if (!isPlain(value[key], depth + 1))
            return false;
    return true;
}
async function drain(stream) {
    const items = [];
    for await (const item of stream)
        items.push(item);
    if (items.length > 0 && items.every((item) => item instanceof Uint8Array))
        return Buffer.concat(items).toString();
    return items.every((item) => typeof item === 'string') ? items.join('') : items;
}
function copyInto(target, key, source, state) {
    const value = isObject(source) && !isLiteral(source) ? unwrapSdkResult(source) : source;
    // The key may be `__proto__`, which an assignment would not store.
    const put = (plain) => {
        Object.defineProperty(target, key, { value: plain, enumerable: true, writable: true, configurable: true });
    };
    if (!isObject(value) || typeof value.then !== 'function') {
        const plain = copy(value, state);
        if (plain !== undefined)
            put(plain);
        return;
    }
    const later = { ...state, ancestors: new Set(state.ancestors), pending: [] };
    state.pending.push(Promise.resolve(value).then(async (resolved) => {
        copyInto(target, key, resolved, later);
        await Promise.all(later.pending);
    }));
}
function copy(value, state) {
    if (--state.budget.left < 0)
        throw new Error('The agent returned too large an object. Return only its trace.');
    if (typeof value === 'bigint')
        return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    if (typeof value === 'function' || typeof value === 'symbol')
        return undefined;
    if (!isObject(value))
        return value;
    if (state.ancestors.has(value))
        return '[Circular]';
    if (state.ancestors.size > DEEPEST)
        return null;
    state.ancestors.add(value);
    const plain = copyObject(value, state);
    state.ancestors.delete(value);
    return plain;
}
function copyObject(value, state) {
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer)
        return `[${value.byteLength} bytes]`;
    if (value instanceof Error)
        return { name: value.name, message: value.message };
    if (Array.isArray(value) || value instanceof Set) {
        const list = [];
        for (const item of value)
            copyInto(list, list.push(null) - 1, item, state);
        return list;
    }
    if (typeof value.toJSON === 'function') {
        const json = value.toJSON();
        if (json !== value)
            return copy(json, state);
    }
    const record = {};
    for (const [key, item] of value instanceof Map ? value : Object.entries(value))
        copyInto(record, String(key), item, state);
    // The getters of a Gemini response only repeat its candidates, and print warnings, so they are not read.
    if (value instanceof Map || 'candidates' in value || state.getters >= DEEPEST_GETTER)
        return record;
    for (const key of gettersOf(value))
        copyInto(record, key, tryGet(value, key), { ...state, getters: state.getters + 1 });
    return record;
}
function gettersOf(value) {
    const keys = new Set();
    for (let at = Object.getPrototypeOf(value); at && Object.getPrototypeOf(at); at = Object.getPrototypeOf(at)) {
        for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(at)))
            if (get)
                keys.add(key);
    }
    return keys;
}
/** SDKs throw from a getter to say that it has nothing to give. */
function tryGet(value, key) {
    try {
        const got = value[key];
        return got instanceof Promise ? got.catch(() => undefined) : got;
    }
    catch {
        return undefined;
    }
}
/** The part of an SDK's object that holds the run. The rest repeats it many times over, or holds HTTP headers. */
function unwrapSdkResult(value) {
    if ('fullStream' in value && 'finishReason' in value)
        return finishAiStream(value);
    if ('steps' in value && 'totalUsage' in value)
        return { steps: value.steps, output: tryGet(value, 'output') };
    if ('finishReason' in value && 'toolResults' in value && 'content' in value) {
        const { stepNumber, model, content, finishReason, usage, response } = value;
        const modelId = isObject(response) ? response.modelId : undefined;
        return { stepNumber, model, content, finishReason, usage, response: { modelId } };
    }
    return isAgentsRun(value) ? finishAgentsRun(value) : value;
}
/** An AI SDK stream runs only while it is read, and tells of a failure in a part of its own. */
async function finishAiStream(result) {
    const stream = result.fullStream;
    if (isAsyncIterable(stream)) {
        for await (const part of stream)
            if (isObject(part) && part.type === 'error')
                throw part.error;
    }
    if ('steps' in result)
        return { steps: result.steps, output: tryGet(result, 'output') };
    return { object: result.object, finishReason: result.finishReason, usage: result.usage, response: result.response };
}
/** The `output` of an OpenAI Agents SDK run is a list of items, and not its answer. */
async function finishAgentsRun(run) {
    if (isAsyncIterable(run))
        await drain(run);
    await run.completed;
    const { finalOutput, history, state } = run;
    return { output: finalOutput, messages: history, usage: isObject(state) ? state.usage : undefined };
}

;// CONCATENATED MODULE: ./build/js/agents/module-host.js
// The process in which a user's module runs. The module may print anything, so we keep off stdin and stdout: calls
// arrive on descriptor 3 and events leave on 4, a line of JSON each. module-process.ts reads these events:
//
//   loaded                    the module is ready
//   began, id                 a call starts
//   returned, id, ms, value   or `threw, id, error, brief`, or `overflowed, id` when the value is too large
//   broke, id, what           a running call did what would have ended the process
//   stray, id, what           the same, from a call that had already answered
//   fatal, 0, what            the same, from no call; or the module could not be loaded
//   blocked                   code has kept the event loop from turning
//   pong                      the answer to `ping`









/** A compiler takes time to load, so it is a file of its own in the bundle, which a JavaScript module never pays for. */
const TYPESCRIPT_LOADER = './module-typescript.js';
const BLOCKED_MS = 600;
const currentCall = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
/** The calls of each slot, which run one after another. */
const queues = new Map();
const running = new Set();
// A module may fake the clock, the timers or `exit` in its own code, so we keep the real ones.
const now = performance.now.bind(performance);
const later = setImmediate;
const every = setInterval;
const exit = process.exit.bind(process);
let lastBeat = 0;
const module_host_event = (...fields) => `${JSON.stringify(fields)}\n`;
/** After a crash the parent must know which calls had begun, so an event is written before any more code runs. */
function send(line) {
    const bytes = Buffer.from(line);
    try {
        for (let sent = 0; sent < bytes.length;)
            sent += (0,external_node_fs_namespaceObject.writeSync)(4, bytes, sent);
    }
    catch {
        exit(1);
    }
}
/** What would have ended the process ends only the call that it came from. The parent replaces the process. */
function contain(what) {
    const id = currentCall.getStore();
    if (id !== undefined)
        send(running.delete(id) ? module_host_event('broke', id, what) : module_host_event('stray', id, what));
    else
        send(module_host_event('fatal', 0, what));
}
/** Code that blocks holds up the other slots, so the parent is told to stop sharing processes. */
function heartbeat() {
    if (now() - lastBeat > BLOCKED_MS)
        send(module_host_event('blocked'));
    lastBeat = now();
}
/** Runs one call, and gives the event that reports its end. */
async function runCall(main, [id, , args]) {
    const began = now();
    try {
        // A returned stream does its work while it is read, so making the value plain is part of the call.
        const value = await currentCall.run(id, async () => {
            const given = await main(...args);
            // Returning nothing passes a custom check, so another value with no JSON form, such as a function, becomes null.
            return given === undefined ? undefined : ((await toPlain(given)) ?? null);
        });
        const ms = now() - began;
        const returned = value === undefined ? module_host_event('returned', id, ms) : module_host_event('returned', id, ms, value);
        return Buffer.byteLength(returned) > LIMITS.agentOutputBytes ? module_host_event('overflowed', id) : returned;
    }
    catch (error) {
        return module_host_event('threw', id, errorWithStack(error), briefSdkError(error));
    }
}
async function runQueue(main, queue) {
    // Each write wakes the parent, so one call's end goes with the next one's beginning.
    let end = '';
    for (let call = queue[0]; call; queue.shift(), call = queue[0]) {
        const [id] = call;
        running.add(id);
        send(end + module_host_event('began', id));
        end = await runCall(main, call);
        heartbeat();
        // A call that broke is no longer in `running`. Its code may still be at work, so its slot runs nothing more.
        if (!running.delete(id))
            return;
    }
    send(end);
}
function containExitsAndErrors() {
    const exitErrors = new WeakSet();
    process.exit = (code) => {
        const what = `called process.exit(${code ?? ''})`;
        contain(what);
        // The caller does not expect `exit` to return, so it throws.
        const error = new Error(what);
        exitErrors.add(error);
        throw error;
    };
    process.on('uncaughtException', (error) => {
        const handled = exitErrors.has(error) || process.listenerCount('uncaughtException') > 1;
        if (!handled)
            contain(`left an error uncaught: ${errorWithStack(error)}`);
    });
}
function serve(main) {
    lastBeat = now();
    every(heartbeat, BLOCKED_MS / 6).unref();
    containExitsAndErrors();
    send(module_host_event('loaded'));
    eachLine(calls, (line) => {
        if (line === 'ping')
            return send(module_host_event('pong'));
        const call = JSON.parse(line);
        const [, slot] = call;
        const queue = queues.get(slot) ?? [];
        queues.set(slot, queue);
        if (queue.push(call) === 1)
            later(runQueue, main, queue);
    });
}
async function load(path) {
    const loaded = TS_FILE.test(path)
        ? await (await import(/* webpackIgnore: true */ TYPESCRIPT_LOADER)).importTypeScript(path)
        : await import(/* webpackIgnore: true */ (0,external_node_url_namespaceObject.pathToFileURL)(path).href);
    // TypeScript's `export =` gives the function itself. CommonJS that was compiled from `export default` has it one level down.
    const main = typeof loaded === 'function' ? loaded : (loaded?.default?.default ?? loaded?.default);
    if (typeof main === 'function')
        return main;
    throw 'it has no default export that is a function. Add `export default` (or `module.exports =`) to one.';
}
const calls = new external_node_net_namespaceObject.Socket({ fd: 3, readable: true, writable: false });
calls.on('error', () => exit(1)).on('end', () => exit(0));
// A module may look in `argv` to learn whether it is the program that was started, so its path is taken out.
load(process.argv.pop() ?? '').then(serve, (error) => {
    const importsTypeScript = error?.code === 'ERR_UNKNOWN_FILE_EXTENSION' && TS_FILE.test(error.message);
    const hint = importsTypeScript ? '\nTo import TypeScript, make the module itself a .ts file.' : '';
    send(module_host_event('fatal', 0, `could not be loaded: ${errorWithStack(error)}${hint}`));
});

