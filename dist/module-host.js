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
;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: ./build/model/limits.js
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

;// CONCATENATED MODULE: ./build/traces/plain-value.js
// This runs in the agent's process, where each import would delay every start.
/** Deeper than a trace may nest, so that a value cut here is refused by the reader and never judged. */
const DEEPEST = 256;
/** A getter can make a new object on each call, without end. */
const DEEPEST_GETTER = 3;
const MOST_VALUES = 5_000_000;
/**
 * What an agent returned, as data that JSON can carry. Plain data is returned as it is. The result is a promise
 * when the value holds one, or is a stream.
 */
function toPlain(value) {
    if (value === undefined || isPlain(value, 0))
        return value;
    if (value instanceof Error)
        return { error: { type: value.name, message: value.message } };
    const root = {};
    const walk = { ancestors: new Set(), pending: [], budget: { left: MOST_VALUES }, getters: 0 };
    place(root, 'value', isAsyncIterable(value) && !isAgentsRun(value) ? drain(value) : value, walk);
    return walk.pending.length === 0 ? root.value : Promise.all(walk.pending).then(() => root.value);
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
    return items.every((item) => typeof item === 'string') ? items.join('') : items;
}
function place(target, key, source, walk) {
    const value = isObject(source) && !isLiteral(source) ? essenceOf(source) : source;
    const put = (plain) => {
        Object.defineProperty(target, key, { value: plain, enumerable: true, writable: true, configurable: true });
    };
    if (!isObject(value) || typeof value.then !== 'function') {
        const plain = copy(value, walk);
        if (plain !== undefined)
            put(plain);
        return;
    }
    const later = { ...walk, ancestors: new Set(walk.ancestors), pending: [] };
    walk.pending.push(Promise.resolve(value).then(async (resolved) => {
        place(target, key, resolved, later);
        await Promise.all(later.pending);
    }));
}
function copy(value, walk) {
    if (--walk.budget.left < 0)
        throw new Error('The agent returned too large an object. Return only its trace.');
    if (typeof value === 'bigint')
        return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    if (typeof value === 'function' || typeof value === 'symbol')
        return undefined;
    if (!isObject(value))
        return value;
    if (walk.ancestors.has(value))
        return '[Circular]';
    if (walk.ancestors.size > DEEPEST)
        return null;
    walk.ancestors.add(value);
    const plain = copyObject(value, walk);
    walk.ancestors.delete(value);
    return plain;
}
function copyObject(value, walk) {
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer)
        return `[${value.byteLength} bytes]`;
    if (value instanceof Error)
        return { name: value.name, message: value.message };
    if (Array.isArray(value) || value instanceof Set) {
        const list = [];
        for (const item of value)
            place(list, list.push(null) - 1, item, walk);
        return list;
    }
    if (typeof value.toJSON === 'function') {
        const json = value.toJSON();
        if (json !== value)
            return copy(json, walk);
    }
    const record = {};
    for (const [key, item] of value instanceof Map ? value : Object.entries(value))
        place(record, String(key), item, walk);
    // The getters of a Gemini response repeat its candidates, and print warnings.
    if (value instanceof Map || 'candidates' in value || walk.getters >= DEEPEST_GETTER)
        return record;
    for (const key of gettersOf(value))
        place(record, key, attempt(value, key), { ...walk, getters: walk.getters + 1 });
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
function attempt(value, key) {
    try {
        const got = value[key];
        return got instanceof Promise ? got.catch(() => undefined) : got;
    }
    catch {
        return undefined;
    }
}
/** The part of an SDK's object that holds the run. The rest repeats it many times over, or holds HTTP headers. */
function essenceOf(value) {
    if ('fullStream' in value && 'finishReason' in value)
        return finishAiStream(value);
    if ('steps' in value && 'totalUsage' in value)
        return { steps: value.steps, output: attempt(value, 'output') };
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
        return { steps: result.steps, output: attempt(result, 'output') };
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

;// CONCATENATED MODULE: ./build/agents/module-host.js
// The process in which a user's module runs. Calls arrive on descriptor 3 and events leave on 4, a JSON line each,
// so nothing that the module prints can be taken for a result.







const BLOCKED_MS = 600;
const current = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
const lanes = new Map();
const running = new Set();
// A module may fake the clock, the timers or `exit` for its own ends.
const now = performance.now.bind(performance);
const later = setImmediate;
const every = setInterval;
const exit = process.exit.bind(process);
const exits = new WeakSet();
let lastBeat = 0;
/** Written before more of the module's code runs, so that after any crash the parent knows which calls had begun. */
function tell(lines) {
    const bytes = Buffer.from(lines);
    try {
        for (let sent = 0; sent < bytes.length;)
            sent += (0,external_node_fs_namespaceObject.writeSync)(4, bytes, sent);
    }
    catch {
        exit(1);
    }
}
function module_host_event(...fields) {
    return `${JSON.stringify(fields)}\n`;
}
function describe(error) {
    const text = typeof error === 'string' ? error : (0,external_node_util_namespaceObject.inspect)(error, { depth: 2 });
    return text.replace(/\n\s+at .*(node:|module-host\.js).*?( \{)?$/gm, '$2');
}
/** What would have ended the process ends only the call that it came from. The parent replaces the process. */
function contain(what) {
    const id = current.getStore();
    if (id !== undefined)
        tell(running.delete(id) ? module_host_event('broke', id, what) : module_host_event('stray', id, what));
    else
        tell(module_host_event('fatal', 0, what));
}
/** Code that blocks holds up the other lanes, so the parent should stop sharing processes. */
function heartbeat() {
    if (now() - lastBeat > BLOCKED_MS)
        tell(module_host_event('blocked'));
    lastBeat = now();
}
/** Only `undefined` itself means "nothing", which passes a custom check. A function, say, has no JSON form either. */
async function plainResult(given) {
    return given === undefined ? undefined : ((await toPlain(given)) ?? null);
}
async function run(main, queue) {
    let report = '';
    for (let call = queue[0]; call; queue.shift(), call = queue[0]) {
        const [id, , args] = call;
        running.add(id);
        tell(report + module_host_event('began', id));
        const began = now();
        try {
            // A returned stream does its work while it is read, so that is part of the call.
            const value = await current.run(id, async () => plainResult(await main(...args)));
            const ms = now() - began;
            report = value === undefined ? module_host_event('returned', id, ms) : module_host_event('returned', id, ms, value);
            if (Buffer.byteLength(report) > LIMITS.agentOutputBytes)
                report = module_host_event('overflowed', id);
        }
        catch (error) {
            report = module_host_event('threw', id, describe(error));
        }
        heartbeat();
        // A broken call may still be at work, so its lane stays closed.
        if (!running.delete(id))
            return;
    }
    tell(report);
}
function serve(main) {
    lastBeat = now();
    every(heartbeat, BLOCKED_MS / 6).unref();
    process.exit = (code) => {
        const what = `called process.exit(${code ?? ''})`;
        contain(what);
        const unwinding = new Error(what);
        exits.add(unwinding);
        throw unwinding;
    };
    process.on('uncaughtException', (error) => {
        const handled = exits.has(error) || process.listenerCount('uncaughtException') > 1;
        if (!handled)
            contain(`left an error uncaught: ${describe(error)}`);
    });
    return (line) => {
        if (line === 'ping')
            return tell(module_host_event('pong'));
        const call = JSON.parse(line);
        const queue = lanes.get(call[1]) ?? [];
        lanes.set(call[1], queue);
        if (queue.push(call) === 1)
            later(run, main, queue);
    };
}
async function load(path) {
    const loaded = await import(/* webpackIgnore: true */ (0,external_node_url_namespaceObject.pathToFileURL)(path).href);
    // CommonJS that was compiled from `export default` has it one level down.
    const main = loaded.default?.default ?? loaded.default;
    if (typeof main === 'function')
        return main;
    throw 'it has no default export that is a function. Add `export default` (or `module.exports =`) to one.';
}
function listen(main) {
    const receive = serve(main);
    let held = '';
    tell(module_host_event('loaded'));
    calls.on('data', (text) => {
        const lines = text.split('\n');
        lines[0] = held + lines[0];
        held = lines.pop() ?? '';
        lines.forEach(receive);
    });
}
const calls = new external_node_net_namespaceObject.Socket({ fd: 3, readable: true, writable: false }).setEncoding('utf8');
calls.on('error', () => exit(1)).on('end', () => exit(0));
// The process may be started before the suite is known to be valid, so the module is left alone until it is called.
calls.once('readable', () => {
    if (calls.readableLength === 0)
        exit(0);
    // Without its last argument, the module cannot mistake itself for the program that was started.
    load(process.argv.pop() ?? '').then(listen, (error) => {
        const typeScript = error?.code === 'ERR_UNKNOWN_FILE_EXTENSION';
        const hint = typeScript
            ? '\nTypeScript needs Node 22.18 or later. Compile it first, or run it as a "command".'
            : '';
        tell(module_host_event('fatal', 0, `could not be loaded: ${describe(error)}${hint}`));
    });
});

