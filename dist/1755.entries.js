export const id = 1755;
export const ids = [1755];
export const modules = {

/***/ 61755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openHttpAgent: () => (/* binding */ openHttpAgent)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/agents/agent.js
var agent = __webpack_require__(25266);
// EXTERNAL MODULE: ./build/agents/child.js
var agents_child = __webpack_require__(30633);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: ./build/files/text.js
var files_text = __webpack_require__(27961);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/agents/process.js
var process = __webpack_require__(84646);
;// CONCATENATED MODULE: ./build/agents/http-request.js







const RETRIES = 4;
/** A server that says when to come back is given more tries. */
const RETRIES_WHEN_TOLD = 10;
const FIRST_PAUSE_MS = 200;
/** Not `fetch`, which has time limits of its own and refuses some ports. No connection is reused, so none is stale. */
function attempt({ url, headers }, body, timeoutMs, signal) {
    return new Promise((resolve) => {
        const began = performance.now();
        const request = (url.protocol === 'https:' ? external_node_https_.request : external_node_http_.request)(url, {
            method: 'POST',
            headers: { 'content-type': 'application/json', ...headers, 'content-length': Buffer.byteLength(body) },
            agent: false,
            signal,
        });
        const timer = setTimeout(() => settle({ kind: 'late' }), Math.min(timeoutMs, process/* LONGEST_TIMER_MS */.M));
        function settle(outcome) {
            clearTimeout(timer);
            resolve(outcome);
            request.destroy();
        }
        function fail(error) {
            settle({ kind: 'broken', reason: (0,errors/* codeOf */.$N)(error) ?? (0,errors/* messageOf */.bD)(error) });
        }
        function read(response) {
            const chunks = [];
            let bytes = 0;
            response.on('error', fail).on('data', (chunk) => {
                bytes += chunk.length;
                if (bytes > limits/* LIMITS */.b.agentOutputBytes)
                    settle({ kind: 'large' });
                else
                    chunks.push(chunk);
            });
            response.on('end', () => {
                const ms = performance.now() - began;
                const text = (0,files_text/* decodeText */.g7)(Buffer.concat(chunks));
                const retryAfter = response.headers['retry-after'];
                settle({ kind: 'answered', status: response.statusCode ?? 0, text, retryAfter, ms });
            });
        }
        request.on('error', fail).on('response', read).end(body);
    });
}
/** `retry-after` is a number of seconds, or a date. */
function pauseAskedFor(retryAfter = '') {
    const ms = /^\d+(\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
    return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
/** Posts JSON, and tries again after a 429 or a 5xx for as long as there is time. It never rejects. */
async function post(target, body, timeoutMs, signal) {
    const began = performance.now();
    const deadline = began + timeoutMs;
    for (let attempts = 1;; attempts++) {
        const last = await attempt(target, body, deadline - performance.now(), signal);
        const outcome = { ...last, attempts, spentMs: performance.now() - began };
        if (outcome.kind !== 'answered' || (outcome.status !== 429 && outcome.status < 500))
            return outcome;
        const wantedMs = pauseAskedFor(outcome.retryAfter);
        if (attempts > (wantedMs === undefined ? RETRIES : RETRIES_WHEN_TOLD))
            return outcome;
        const pause = wantedMs ?? FIRST_PAUSE_MS * 2 ** (attempts - 1);
        if (performance.now() + pause >= deadline)
            return { ...outcome, wantedMs };
        // A timer can fire a millisecond early.
        await (0,promises_.setTimeout)(Math.min(pause + 2, process/* LONGEST_TIMER_MS */.M), undefined, { signal }).catch(() => undefined);
        if (signal.aborted)
            return outcome;
    }
}

// EXTERNAL MODULE: ./build/agents/variables.js
var agents_variables = __webpack_require__(14338);
;// CONCATENATED MODULE: ./build/agents/http-target.js




/** Goldgate picks the port, so any number of these servers can be up at once. */
function picksPort({ url, start }) {
    return start !== undefined && (0,agents_variables/* variablesIn */.DF)(url).includes('PORT');
}
function isHeader(name, value) {
    try {
        (0,external_node_http_.validateHeaderName)(name);
        (0,external_node_http_.validateHeaderValue)(name, value);
        return true;
    }
    catch {
        return false;
    }
}
/** Messages show the settings as they are written, since what is filled in may be a secret. */
function targetOf(settings, env, file) {
    const used = [settings.url, settings.start ?? '', ...Object.values(settings.headers)].flatMap(agents_variables/* variablesIn */.DF);
    // A workflow gives a secret that it does not have as an empty variable.
    const problems = [...new Set(used)]
        .filter((name) => !(0,json/* own */.ZV)(env, name))
        .map((name) => `agent.http uses \${${name}}, which is not set or is empty. Set that environment variable.`);
    const address = (0,agents_variables/* fillVariables */.$v)(settings.url, env);
    const headers = Object.entries(settings.headers).map(([name, value]) => [
        name.toLowerCase(),
        (0,agents_variables/* fillVariables */.$v)(value, env).trim(),
    ]);
    if (problems.length === 0 && !(/^https?:\/\//i.test(address) && URL.canParse(address))) {
        problems.push(`agent.http.url "${settings.url}" does not give an http:// or https:// address. Correct it.`);
    }
    for (const [name, value] of headers) {
        if (!isHeader(name, value))
            problems.push(`agent.http.headers: "${name}" holds a character that HTTP forbids.`);
    }
    if (problems.length > 0)
        throw new errors/* UserError */.yo(problems.map((message) => ({ file, message })));
    return { url: new URL(address), headers: Object.fromEntries(headers) };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./build/agents/ports.js


const PROBE_MS = 1000;
/** Ports that a server of ours has or is about to bind. Base's and head's runners share this process. */
const claimed = new Set();
function portOf(url) {
    return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}
function probe(url, greeting) {
    return new Promise((resolve) => {
        const socket = (0,external_node_net_.connect)({ host: url.hostname.replace(/^\[|\]$/g, ''), port: portOf(url), timeout: PROBE_MS });
        const settle = (answer) => () => {
            resolve(answer);
            socket.destroy();
        };
        socket.on('error', settle(false)).on('timeout', settle(false)).on('data', settle(true)).on('end', settle(true));
        socket.on('connect', () => {
            // With nothing listening, a socket that happens to be given this very port connects to itself.
            if (greeting === undefined)
                settle(socket.localPort !== socket.remotePort)();
            else
                socket.write(greeting);
        });
    });
}
function isListening(url) {
    return probe(url);
}
/** A line that is no request is turned down by the server's HTTP layer, so the agent itself sees nothing. */
function isResponsive(url) {
    return probe(url, '?\r\n\r\n');
}
/** False when another of our servers has it. */
function claimPort(port) {
    return !claimed.has(port) && Boolean(claimed.add(port));
}
function releasePort(port) {
    claimed.delete(port);
}
async function claimFreePort() {
    for (;;) {
        const holder = (0,external_node_net_.createServer)().listen(0, '127.0.0.1');
        await (0,external_node_events_.once)(holder, 'listening');
        const address = holder.address();
        await (0,external_node_events_.once)(holder.close(), 'close');
        if (typeof address === 'object' && address !== null && claimPort(address.port))
            return address.port;
    }
}

// EXTERNAL MODULE: ./build/agents/tree.js
var tree = __webpack_require__(93903);
;// CONCATENATED MODULE: ./build/agents/http-server.js









const POLL_MS = 15;
const PORT_RELEASE_MS = 2000;
/** Whatever is already there could be the other side's server, or a stale one, and would be tested in our place. */
async function claimFixedPort(url, file) {
    if (!(await isListening(url)) && claimPort(portOf(url)))
        return;
    const message = `port ${portOf(url)} is in use before agent.http.start has run. ` +
        'Stop what is listening there, or write ${PORT} in the url and have the server listen on $PORT.';
    throw new errors/* UserError */.yo({ file, message });
}
async function readiness({ target, child }, url, context) {
    const allowed = (0,agent/* startUpMs */.s2)(context.timeoutMs);
    const deadline = performance.now() + allowed;
    while (!context.signal.aborted && performance.now() < deadline) {
        const listening = await isListening(target.url);
        if (!(0,tree/* isRunning */.W_)(child.process)) {
            const { code, how } = await child.ended;
            return (0,agent/* crashed */.zB)(`The server ${how} before it listened.${code === 0 ? ' It must stay in the foreground.' : ''}`);
        }
        if (listening)
            return undefined;
        await (0,promises_.setTimeout)(POLL_MS);
    }
    return (0,agent/* timedOut */.iU)(`The server was not listening on ${url} after ${(0,words/* duration */.p0)(allowed)}. Check its port.`);
}
async function startServer(settings, slot, context) {
    const place = (0,agent/* placeOf */.$t)(context, slot);
    const variables = picksPort(settings) ? { PORT: String(await claimFreePort()) } : {};
    const env = { ...place.env, ...variables };
    const target = targetOf(settings, env, context.file);
    if (variables.PORT === undefined)
        await claimFixedPort(target.url, context.file);
    const child = (0,agents_child/* startChild */.v0)((0,agents_variables/* forShell */.uJ)(settings.start), { cwd: place.cwd, env, stdio: ['pipe', 'pipe', 'pipe'] });
    const printed = (0,agents_child/* tailOf */.Cj)(child.process.stdout, child.process.stderr);
    let stopped;
    async function stop(hurry) {
        await (hurry ? child.kill() : child.stop());
        const deadline = performance.now() + PORT_RELEASE_MS;
        while (performance.now() < deadline && (await isListening(target.url)))
            await (0,promises_.setTimeout)(POLL_MS);
        releasePort(Number(variables.PORT ?? portOf(target.url)));
    }
    const server = { target, variables, child, printed, stop: (hurry) => (stopped ??= stop(hurry)) };
    const failure = await readiness(server, settings.url, context);
    if (!failure)
        return server;
    await server.stop(true);
    return { fault: { ...failure.fault, message: (0,agents_child/* withTail */.$4)(failure.fault.message, printed.text()) } };
}

;// CONCATENATED MODULE: ./build/agents/http.js











/** A connection breaks a moment before the exit of its server is known. */
const EXIT_NOTICE_MS = 300;
const http_POLL_MS = 10;
function replyOf(posted, url, timeoutMs) {
    if (posted.kind === 'late')
        return (0,agent/* timedOut */.iU)((0,agent/* tooSlow */.gn)('The agent', timeoutMs));
    if (posted.kind === 'large')
        return (0,agent/* crashed */.zB)((0,agent/* tooLarge */.g$)('The agent'));
    if (posted.kind === 'broken')
        return (0,agent/* crashed */.zB)(`The request to ${url} failed (${posted.reason}).`);
    const { status, text, ms, spentMs, attempts, wantedMs } = posted;
    if (status >= 300) {
        let message = `The agent answered HTTP ${status}${attempts > 1 ? ` after ${attempts} attempts` : ''}.`;
        if (status < 400)
            message += ' Redirects are not followed: give the final url.';
        if (wantedMs !== undefined)
            message += ` It asked for a pause of ${(0,words/* duration */.p0)(wantedMs)}, which timeout_ms rules out.`;
        return (0,agent/* crashed */.zB)((0,agents_child/* withTail */.$4)(message, (0,words/* clip */.$Q)(text, 500)));
    }
    if (!/\S/.test(text))
        return (0,agent/* crashed */.zB)(`The agent answered HTTP ${status} with an empty body.`);
    const value = text.startsWith('"') ? (0,json/* tryParseJson */.Bl)(text) : undefined;
    return { output: value === undefined ? { text } : { value }, ms, spentMs };
}
function openStartedAgent(settings, context) {
    const { signal, timeoutMs, modelVariables } = context;
    const hosts = new Map();
    let everStarted = false;
    async function launch(slot) {
        const server = await startServer(settings, slot, context).catch((error) => {
            // Once trials have been paid for, a restart that fails must not discard them.
            if (everStarted)
                return (0,agent/* crashed */.zB)((0,errors/* messageOf */.bD)(error));
            hosts.clear();
            throw error;
        });
        if ('fault' in server)
            return server;
        everStarted = true;
        return { server, sessions: new Set(), inFlight: 0, asked: 0 };
    }
    /** The other trials on a server that still lives are let finish first. */
    function retire(host) {
        host.retired ??= (async () => {
            while (host.sessions.size > 0 && (0,tree/* isRunning */.W_)(host.server.child.process))
                await (0,promises_.setTimeout)(http_POLL_MS);
            await host.server.stop(true);
        })();
        return host.retired;
    }
    async function ask(host, session, request, limitMs) {
        const { target, child, printed } = host.server;
        const crowded = host.inFlight++ > 0;
        const ticket = ++host.asked;
        const posted = await post(target, JSON.stringify(request), limitMs, signal);
        const overlapped = crowded || host.asked > ticket;
        const reply = replyOf(posted, settings.url, timeoutMs);
        const exit = posted.kind === 'broken' && !signal.aborted
            ? await Promise.race([child.ended, (0,promises_.setTimeout)(EXIT_NOTICE_MS)])
            : undefined;
        host.inFlight--;
        if (!('fault' in reply) || signal.aborted)
            return reply;
        const message = exit ? `The server ${exit.how}.` : reply.fault.message;
        const fault = { kind: reply.fault.kind, message: (0,agents_child/* withTail */.$4)(message, printed.text()) };
        const down = posted.kind === 'broken' && (exit !== undefined || !(await isListening(target.url)));
        if (!down && posted.kind !== 'late')
            return { fault };
        // A refused request never reached the server, so it cannot be what brought it down.
        const shared = down
            ? overlapped || posted.reason === 'ECONNREFUSED'
            : overlapped && !(await isResponsive(target.url));
        host.sessions.delete(session);
        await retire(host);
        return { fault, shared };
    }
    async function begin(slot) {
        const key = modelVariables ? slot : 0;
        while (!signal.aborted) {
            const known = hosts.get(key);
            const pending = known ?? launch(slot);
            hosts.set(key, pending);
            const host = await pending;
            if ('fault' in host) {
                // A server that has never started fails every trial at once.
                if (everStarted && hosts.get(key) === pending)
                    hosts.delete(key);
                return host;
            }
            if (!host.retired && (!known || (0,tree/* isRunning */.W_)(host.server.child.process))) {
                const session = {
                    variables: host.server.variables,
                    ask: (request, limitMs) => ask(host, session, request, limitMs),
                    end: () => host.sessions.delete(session),
                };
                host.sessions.add(session);
                return session;
            }
            await retire(host);
            if (hosts.get(key) === pending)
                hosts.delete(key);
        }
        return (0,agent/* crashed */.zB)('The run was interrupted.');
    }
    async function close() {
        const stop = (host) => 'server' in host && host.server.stop(signal.aborted);
        await Promise.all([...hosts.values()].map((host) => host.then(stop, () => undefined)));
    }
    return { serial: modelVariables !== undefined && !picksPort(settings), begin, close };
}
function openHttpAgent(settings, context) {
    const { start } = settings;
    // Mistakes in the settings are reported before any trial, when no port has been picked yet.
    const target = targetOf(settings, picksPort(settings) ? { ...context.env, PORT: '1' } : context.env, context.file);
    if (start !== undefined)
        return openStartedAgent({ ...settings, start }, context);
    const session = {
        async ask(request, limitMs) {
            const posted = await post(target, JSON.stringify(request), limitMs, context.signal);
            return replyOf(posted, settings.url, context.timeoutMs);
        },
    };
    return { begin: () => session, close: async () => undefined };
}


/***/ })

};
