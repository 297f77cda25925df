export const id = 6028;
export const ids = [6028,7792];
export const modules = {

/***/ 413:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ TRIAL_ID_MARK),
/* harmony export */   K4: () => (/* binding */ Recording),
/* harmony export */   lD: () => (/* binding */ SECRET_MARK)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77079);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90178);



/** Stands where a secret was. In a request it matches any run of characters without white space or `"`. */
const SECRET_MARK = '{{secret}}';
/** Stands where the trial's id was. Replay puts the id of the running trial in its place. */
const TRIAL_ID_MARK = '{{trial_id}}';
/** A body has one of these, and an empty body has none. */
const Content = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    json: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Unknown()),
    text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    base64: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
});
const RecordedEvent = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    event: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    json: Content.properties.json,
    text: Content.properties.text,
});
/** It holds no headers, so that no credential can be among them. */
const RecordedRequest = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    provider: (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOfWords */ .PM)(['openai', 'anthropic', 'gemini']),
    method: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    /** Relative to the provider's base URL. Its query is sorted, and holds no credentials. */
    path: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    ...Content.properties,
});
const RecordedResponse = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    status: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 200, maximum: 499 }),
    content_type: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ pattern: '^[ -~]*$' })),
    ...Content.properties,
    /** The body, when it was a stream of server-sent events. */
    events: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(RecordedEvent)),
});
const RecordedCall = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ request: RecordedRequest, response: RecordedResponse });
/** The model traffic of one trial of one case. */
const Recording = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    format: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Literal(_version_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT */ .uB),
    /** The path in the repository of the config that it was recorded with. */
    config: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    case: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    trial: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 1 }),
    /** Present only when a stream spelt the trial's id out over several events, where no mark can stand for it. */
    trial_id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ minLength: 1 })),
    /** What each turn of the conversation took when it was recorded. */
    turns: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ latency_ms: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .Amount */ .J0), cost_usd: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .Amount */ .J0) })),
    calls: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(RecordedCall),
    judge_calls: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(RecordedCall)),
});


/***/ }),

/***/ 26028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openEndpoint: () => (/* binding */ openEndpoint)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/model/secrets.js
var secrets = __webpack_require__(32115);
;// CONCATENATED MODULE: ./build/replay/call.js
function jsonReply(value, status = 200) {
    return { status, headers: { 'content-type': 'application/json' }, body: Buffer.from(JSON.stringify(value)) };
}
/** An error that each vendor's SDK can read, and that none of them retries. */
function refusal(message) {
    const error = { type: 'invalid_request_error', code: 400, message: `Goldgate: ${message}` };
    const reply = jsonReply({ type: 'error', error }, 400);
    return { ...reply, headers: { ...reply.headers, 'x-should-retry': 'false' }, refused: true };
}
/** The path without its query. */
function routeOf(path) {
    return path.replace(/\?.*/s, '');
}

// EXTERNAL MODULE: ./build/model/json.js
var model_json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/pattern.js
var pattern = __webpack_require__(43460);
// EXTERNAL MODULE: ./build/model/recording.js
var recording = __webpack_require__(413);
;// CONCATENATED MODULE: ./build/replay/match.js



const VOLATILE_MARK = '{{volatile}}';
/** Whether the text is the recorded one, with any word or none where a secret was masked. */
function fitsText(recorded, actual) {
    if (recorded === actual)
        return true;
    const [first = '', ...pieces] = recorded.split(recording/* SECRET_MARK */.lD);
    if (pieces.length === 0 || !actual.startsWith(first))
        return false;
    let at = first.length;
    return pieces.every((piece, index) => {
        const next = index === pieces.length - 1 ? actual.length - piece.length : actual.indexOf(piece, at);
        const fits = next >= at && actual.startsWith(piece, next) && !/[\s"]/.test(actual.slice(at, next));
        at = next + piece.length;
        return fits;
    });
}
/** `messages[0].content`, `messages.0.content` and `$.messages[*].content` are all read. */
function stepsOf(path) {
    return path.replace(/^\$(?=[.[])/, '').match(/[^.[\]"']+/g) ?? [];
}
function withFittedKeys(recorded, actual) {
    if (!Object.keys(recorded).some((key) => key.includes(recording/* SECRET_MARK */.lD)))
        return recorded;
    const spare = Object.keys(actual).filter((key) => !Object.hasOwn(recorded, key));
    return Object.fromEntries(Object.entries(recorded).map(([key, value]) => [spare.find((other) => fitsText(key, other)) ?? key, value]));
}
/** Gives the differences between two requests lazily, so that a mismatch costs no more than its first. */
function matcherFor(volatile) {
    const patterns = volatile.flatMap((part) => ('pattern' in part ? [(0,pattern/* compilePattern */.E)(part.pattern)] : []));
    const paths = volatile.flatMap((part) => ('path' in part ? [stepsOf(part.path)] : []));
    const steady = (text) => patterns.reduce((rest, it) => it.replaceAll(rest, VOLATILE_MARK), text);
    /** `ignored` holds what is left of each volatile path that leads through this one. */
    function* walk(recorded, actual, path, ignored) {
        if (recorded === actual || ignored.some((steps) => steps.length === 0))
            return;
        const into = (step) => ignored.filter(([first]) => first === '*' || first === String(step)).map((steps) => steps.slice(1));
        // An object that holds only volatile fields may be missing altogether on the other side.
        const [was, is] = [recorded, actual].map((side) => (side === undefined && ignored.length > 0 ? {} : side));
        if (Array.isArray(recorded) && Array.isArray(actual)) {
            for (let index = 0; index < Math.max(recorded.length, actual.length); index++) {
                yield* walk(recorded[index], actual[index], [...path, index], into(index));
            }
        }
        else if ((0,model_json/* isRecord */.u4)(was) && (0,model_json/* isRecord */.u4)(is)) {
            const fitted = withFittedKeys(was, is);
            for (const key of new Set([...Object.keys(fitted), ...Object.keys(is)])) {
                yield* walk((0,model_json/* own */.ZV)(fitted, key), (0,model_json/* own */.ZV)(is, key), [...path, key], into(key));
            }
        }
        else if (typeof recorded === 'string' && typeof actual === 'string') {
            if (fitsText(recorded, actual))
                return;
            const marked = { recorded: steady(recorded), actual: steady(actual) };
            if (!fitsText(marked.recorded, marked.actual))
                yield { path, ...marked };
        }
        else if (recorded !== recording/* SECRET_MARK */.lD || (actual ?? null) !== null) {
            yield { path, recorded, actual };
        }
    }
    const lineOf = ({ provider, method, path }) => `${method} ${path} (${provider})`;
    const bodyOf = ({ json, text }) => json ?? text;
    return function* (recorded, actual) {
        yield* walk(lineOf(recorded), lineOf(actual), ['(URL)'], []);
        if (recorded.base64 !== actual.base64) {
            const [was, is] = [recorded, actual].map(({ base64 = '' }) => Buffer.from(base64, 'base64').toString('latin1'));
            yield* walk(was, is, ['(binary body)'], []);
        }
        yield* walk(bodyOf(recorded), bodyOf(actual), [], paths.filter((steps) => steps.length > 0));
    };
}
function firstOf(differences) {
    for (const difference of differences)
        return difference;
    return undefined;
}

;// CONCATENATED MODULE: ./build/replay/providers.js
const PLACEHOLDER_KEY = 'goldgate-placeholder-key';
const LOOPBACK = '127.0.0.1';
const PROVIDERS = ['openai', 'anthropic', 'gemini'];
const CONVENTIONS = {
    openai: {
        variable: 'OPENAI_BASE_URL',
        rivals: ['OPENAI_API_BASE'],
        suffix: '/v1',
        vendor: 'https://api.openai.com/v1',
        keys: ['OPENAI_API_KEY'],
    },
    anthropic: {
        variable: 'ANTHROPIC_BASE_URL',
        rivals: ['ANTHROPIC_API_URL'],
        suffix: '',
        vendor: 'https://api.anthropic.com',
        keys: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'],
    },
    gemini: {
        variable: 'GOOGLE_GEMINI_BASE_URL',
        rivals: [],
        suffix: '',
        vendor: 'https://generativelanguage.googleapis.com',
        keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
    },
};
/** An empty variable counts as unset: that is how a secret reaches a fork's pull request. */
function firstSet(environment, names) {
    return names.map((name) => environment[name]?.trim()).find(Boolean);
}
function upstreamOf(provider, configured, environment) {
    const { variable, rivals, vendor } = CONVENTIONS[provider];
    return configured[provider] ?? firstSet(environment, [variable, ...rivals]) ?? vendor;
}
/** The variables that send an agent's model calls to `address`, and past any proxy. */
function variablesFor(address, inherited, placeholders) {
    const variables = {};
    for (const provider of PROVIDERS) {
        const { variable, rivals, suffix, keys } = CONVENTIONS[provider];
        for (const name of [variable, ...rivals.filter((rival) => inherited[rival] !== undefined)]) {
            variables[name] = `${address}/${provider}${suffix}`;
        }
        if (placeholders && !firstSet(inherited, keys))
            variables[keys[0]] = PLACEHOLDER_KEY;
    }
    const direct = new Set([inherited.no_proxy, inherited.NO_PROXY, LOOPBACK].flatMap((hosts) => hosts?.match(/[^,\s]+/g) ?? []));
    const noProxy = direct.has('*') ? '*' : [...direct].join(',');
    return { ...variables, NO_PROXY: noProxy, no_proxy: noProxy };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
;// CONCATENATED MODULE: ./build/replay/server.js







function pathWithin(provider, rest) {
    const { suffix } = CONVENTIONS[provider];
    if (suffix && rest.startsWith(`${suffix}/`))
        return rest.slice(suffix.length);
    // The AI SDK takes ANTHROPIC_BASE_URL to hold the version, and Anthropic's own SDKs add it.
    return provider === 'anthropic' && !/^\/(v\d|api\/)/.test(rest) ? `/v1${rest}` : rest;
}
async function readBody(request) {
    const chunks = [];
    let size = 0;
    for await (const chunk of request) {
        size += chunk.length;
        if (size > limits/* LIMITS */.b.fileBytes)
            throw new Error('the request is too large.');
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
async function send(response, { status, headers, body }) {
    response.statusCode = status;
    for (const [name, value] of Object.entries(headers))
        response.setHeader(name, value);
    if (body instanceof Uint8Array) {
        response.end(body);
    }
    else {
        response.flushHeaders();
        await (0,promises_.pipeline)(body, response);
    }
}
/**
 * Serves `/<token>/<provider>/...` on loopback. `answerFor` is asked as soon as a request begins, so a request with a
 * slow body still belongs to the trial that sent it.
 */
async function openServer(answerFor) {
    async function replyTo(request, signal) {
        const [, token = '', name, rest = ''] = /^\/([^/]+)\/([^/]+)(\/.*)$/.exec(request.url ?? '') ?? [];
        const provider = PROVIDERS.find((known) => known === name);
        const answer = answerFor(token);
        if (!provider || !answer) {
            return { ...refusal('no such address. Use the base URL from the environment, with its path.'), status: 404 };
        }
        const headers = Object.fromEntries(Object.entries(request.headers).map(([key, value]) => [key, String(value)]));
        const body = await readBody(request);
        return answer({
            provider,
            method: request.method ?? 'GET',
            path: pathWithin(provider, rest),
            headers,
            body,
            signal,
        });
    }
    // An idle connection stays open: closing it would race with the agent's next request on it.
    const server = (0,external_node_http_.createServer)({ keepAliveTimeout: 0 }, (request, response) => {
        const caller = new AbortController();
        response.on('close', () => {
            if (!response.writableFinished)
                caller.abort();
        });
        replyTo(request, caller.signal)
            .catch((error) => refusal((0,errors/* messageOf */.bD)(error)))
            .then((reply) => send(response, reply))
            .catch(() => response.destroy());
    });
    await (0,external_node_events_.once)(server.listen(0, LOOPBACK), 'listening').catch((error) => {
        throw new errors/* UserError */.yo(`The model endpoint cannot listen on ${LOOPBACK} (${(0,errors/* messageOf */.bD)(error)}). Allow loopback ports.`);
    });
    const address = server.address();
    if (address === null || typeof address === 'string')
        throw new Error('The model endpoint has no port.');
    return {
        origin: `http://${LOOPBACK}:${address.port}`,
        close: () => new Promise((resolve) => {
            server.close(() => resolve());
            server.closeAllConnections();
        }),
    };
}

// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
// EXTERNAL MODULE: ./build/model/words.js
var model_words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/traces/fields.js
var traces_fields = __webpack_require__(87558);
// EXTERNAL MODULE: ./build/traces/formats/anthropic.js
var anthropic = __webpack_require__(45888);
// EXTERNAL MODULE: ./build/traces/formats/gemini.js
var gemini = __webpack_require__(94689);
// EXTERNAL MODULE: ./build/traces/formats/openai-chat.js
var openai_chat = __webpack_require__(69587);
// EXTERNAL MODULE: ./build/traces/formats/openai-responses.js
var openai_responses = __webpack_require__(32421);
// EXTERNAL MODULE: ./build/traces/pairing.js
var pairing = __webpack_require__(20075);
// EXTERNAL MODULE: ./build/traces/transcript.js
var transcript = __webpack_require__(99173);
;// CONCATENATED MODULE: ./build/traces/exchange.js








const APIS = {
    'openai-chat': { format: openai_chat/* openaiChat */.Dx, conversation: 'messages' },
    'openai-responses': { format: openai_responses/* openaiResponses */.j, conversation: 'input' },
    anthropic: { format: anthropic/* anthropic */.P, conversation: 'messages' },
    gemini: { format: gemini/* gemini */.S, conversation: 'contents' },
};
/** The agent got on with a body that makes no sense to us, so that costs knowledge and not the trial. */
function exchange_stepsOf(format, body) {
    try {
        (0,traces_fields/* checkNesting */.n6)(body);
        return format.read(body).steps;
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return [];
        throw error;
    }
}
/** The trace of one turn's successful model calls, in order. */
function readExchanges(exchanges) {
    const steps = [];
    const rounds = [];
    for (const { api, request, response } of exchanges) {
        const { format, conversation } = APIS[api];
        const asked = (0,traces_fields/* fieldsOf */.Pf)(request);
        const received = format.detect(response) ? exchange_stepsOf(format, response) : [];
        // Tools that the provider ran have their results in the response itself.
        (0,pairing/* pairResults */.li)(received);
        if (!received.some(transcript/* isReply */.n))
            received.push({ kind: 'reply', text: '', calls: [] }, { kind: 'gap' });
        for (const step of received) {
            if (step.kind === 'reply')
                step.model ??= (0,traces_fields/* wordOf */.aG)(asked.model);
            if (step.kind !== 'result')
                steps.push(step);
        }
        rounds.push({ sent: exchange_stepsOf(format, asked[conversation]), calls: (0,pairing/* callsIn */.Tz)(received) });
    }
    (0,pairing/* pairAcrossRounds */.VI)(rounds);
    return (0,transcript/* traceOf */.f)({ steps, whole: true, told: { format: exchanges.at(-1)?.api } });
}

;// CONCATENATED MODULE: ./build/replay/judge-fetch.js
/** A `fetch` that hands each request to `answer`, with the URL that it was meant for. */
function fetchThrough(answer) {
    return async (input, init) => {
        const request = new Request(input, init);
        const url = new URL(request.url);
        const call = {
            provider: 'openai',
            method: request.method,
            // A judge's base URL may differ from one machine to the next, so it is no part of the recording.
            path: url.pathname.replace(/^.*(?=\/chat\/completions$)/, ''),
            headers: Object.fromEntries(request.headers),
            body: Buffer.from(await request.arrayBuffer()),
            signal: init?.signal ?? request.signal,
        };
        const { status, headers, body } = await answer(call, url);
        call.signal.throwIfAborted();
        return new Response(status === 204 ? null : body, { status, headers });
    };
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./build/replay/exact-json.js
var exact_json = __webpack_require__(8388);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./build/replay/masking.js




const CREDENTIAL = /key|token|secret|password|credential|auth|cookie|signature|^sig$|organization|project|account/i;
// A shorter value would garble ordinary text wherever it was masked. It is still never saved from a header or query.
const SHORTEST_SECRET = 8;
function queryOf(path) {
    return [...new URLSearchParams(path.slice(routeOf(path).length))];
}
/** The path with its query sorted, less the parameters that carry credentials. */
function publicPath(path) {
    const query = new URLSearchParams(queryOf(path).filter(([name]) => !CREDENTIAL.test(name)));
    query.sort();
    return query.size === 0 ? routeOf(path) : `${routeOf(path)}?${query}`;
}
function credentialsAmong(fields) {
    return fields.flatMap(([name, value]) => {
        if (!CREDENTIAL.test(name) || /ratelimit|authenticate|idempotency/i.test(name))
            return [];
        // Cookies and accounts also have values that are plain words, such as `personal`.
        if (/cookie/i.test(name))
            return value.match(/(?<==)(?=[^;,\s]*\d)[^;,\s]+/g) ?? [];
        if (/organization|project|account/i.test(name))
            return /^[a-z]+$/i.test(value) ? [] : [value];
        return [value.replace(/^(Bearer|Basic|Token)\s+/i, '')];
    });
}
/** Adds each value as text, JSON and URLs spell it. The longest come first, so that none is left half masked. */
function withForms(known, values) {
    const forms = values
        .filter((value) => value.length >= SHORTEST_SECRET && value !== recording/* SECRET_MARK */.lD)
        .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), (0,external_node_querystring_.escape)(value)]);
    return [...new Set([...known, ...forms])].sort((a, b) => b.length - a.length);
}
/** Takes out of one trial's traffic what belongs to this machine or this run: secrets, and the trial's id. */
class Mask {
    trialIds;
    secrets;
    /** Those that were learnt from the traffic. */
    credentials = [];
    constructor(secrets, trialIds) {
        this.trialIds = trialIds;
        this.secrets = withForms([], secrets);
    }
    /** Learns the credentials that a request or a response carries, since either side may echo them in a body. */
    learn({ headers, path = '' }) {
        const found = credentialsAmong([...Object.entries(headers), ...queryOf(path)]);
        if (found.every((value) => value.length < SHORTEST_SECRET || this.credentials.includes(value)))
            return;
        this.credentials = withForms(this.credentials, found);
        this.secrets = withForms(this.secrets, found);
    }
    text(text) {
        let masked = text;
        for (const id of this.trialIds)
            masked = masked.replaceAll(id, recording/* TRIAL_ID_MARK */.Hy);
        for (const secret of this.secrets)
            masked = masked.replaceAll(secret, recording/* SECRET_MARK */.lD);
        return masked;
    }
    json(value) {
        return (0,model_json/* mapStrings */.to)(value, (text) => this.text(text));
    }
}

// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/index.js
var dist = __webpack_require__(2309);
;// CONCATENATED MODULE: ./build/replay/sse.js

function isEventStream(contentType) {
    return /^text\/event-stream/i.test(contentType ?? '');
}
/** `whole` says that the stream ended in good order, so that a last event with no blank line after it counts. */
function parseEvents(text, whole) {
    const events = [];
    (0,dist/* createParser */.C)({ onEvent: (event) => events.push(event) }).feed(whole ? `${text}\n\n` : text);
    return events;
}
function formatEvents(events) {
    const field = (name, value) => (value === undefined ? '' : `${name}: ${value}\n`);
    return events
        .map(({ event, id, data }) => {
        const lines = data.split('\n').map((line) => field('data', line));
        return `${field('event', event)}${field('id', id)}${lines.join('')}\n`;
    })
        .join('');
}
function eventStreamReply(events) {
    return { status: 200, headers: { 'content-type': 'text/event-stream' }, body: Buffer.from(formatEvents(events)) };
}

;// CONCATENATED MODULE: ./build/replay/bodies.js








/** A request's body without its compression, whose header can hold the time. An unknown coding is left as it is. */
function contentOf({ body, headers }) {
    const coding = headers['content-encoding']?.toLowerCase();
    const options = { maxOutputLength: limits/* LIMITS */.b.fileBytes };
    try {
        if (coding === 'gzip' || coding === 'deflate')
            return (0,external_node_zlib_.unzipSync)(body, options);
        return coding === 'br' ? (0,external_node_zlib_.brotliDecompressSync)(body, options) : body;
    }
    catch {
        return body;
    }
}
/** Latin-1 maps bytes to characters one to one, so the bytes round a replacement are kept. */
function editBytes(bytes, edit) {
    return Buffer.from(edit(bytes.toString('latin1')), 'latin1');
}
function storeText(text, parse, mask) {
    const json = /^\s*[[{]/.test(text) ? parse(text) : undefined;
    return json === undefined ? { text: mask.text(text) } : { json: mask.json(json) };
}
function storeBytes(bytes, parse, mask) {
    if (bytes.length === 0)
        return {};
    if ((0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0))
        return storeText(bytes.toString(), parse, mask);
    return { base64: editBytes(bytes, (text) => mask.text(text)).toString('base64') };
}
function storeRequest(call, mask) {
    // Clients draw a new boundary for every multipart body.
    const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(call.headers['content-type'] ?? '')?.[1];
    const content = contentOf(call);
    const bytes = boundary ? editBytes(content, (text) => text.replaceAll(`--${boundary}`, '--boundary')) : content;
    const { provider, method } = call;
    return { provider, method, path: mask.text(publicPath(call.path)), ...storeBytes(bytes, model_json/* tryParseJson */.Bl, mask) };
}
/** The content type is the only header that is kept. */
function storeResponse({ status, headers }, bytes, mask) {
    const content_type = headers['content-type']?.replace(/[^ -~]/g, '');
    if (!isEventStream(content_type))
        return { status, content_type, ...storeBytes(bytes, exact_json/* parseExactly */.A, mask) };
    const events = parseEvents(bytes.toString(), true).map(({ event, id, data }) => ({
        event,
        id: id && mask.text(id),
        ...storeText(data, exact_json/* parseExactly */.A, mask),
    }));
    return { status, content_type, events };
}
function textOf({ json, text = '' }) {
    return json === undefined ? text : (0,exact_json/* stringifyExactly */.w)(json);
}
function restoreResponse(response, trialId) {
    const { status, content_type, events, base64 } = response;
    const text = events ? formatEvents(events.map((event) => ({ ...event, data: textOf(event) }))) : textOf(response);
    const bytes = base64 === undefined ? Buffer.from(text) : Buffer.from(base64, 'base64');
    return {
        status,
        headers: content_type === undefined ? {} : { 'content-type': content_type },
        body: editBytes(bytes, (body) => body.replaceAll(recording/* TRIAL_ID_MARK */.Hy, () => trialId)),
    };
}

;// CONCATENATED MODULE: ./build/replay/late.js

/** A shorter phrase could turn up in another case by chance. */
const SHORTEST_PHRASE = 16;
/** For each input, its longest run of characters that no JSON encoder escapes. */
function phrasesOf({ case: { inputs } }) {
    return inputs.flatMap((input) => {
        const runs = (JSON.stringify(input) ?? '').replace(/\\(u....|.)/g, '"').match(/[\w ,.?!-]+/g) ?? [];
        return runs.sort((a, b) => b.length - a.length).slice(0, 1);
    });
}
/**
 * A process that outlives a trial keeps its address, so what it sends late arrives among the next trial's calls. Such a
 * call shows by the earlier trial's id, or by holding that trial's input when this trial's own calls do not.
 * Gives the id of the earlier case for each of them.
 */
function lateCalls(exchanges, current, earlier) {
    const late = new Map();
    if (earlier.length === 0)
        return late;
    const phrases = phrasesOf(current);
    const calls = exchanges.map((exchange) => {
        const { call } = exchange;
        const text = `${call.path} ${Object.values(call.headers).join(' ')} ${contentOf(call)}`;
        return { exchange, text, ours: text.includes(current.trialId) || phrases.some((phrase) => text.includes(phrase)) };
    });
    const ours = calls.filter((call) => call.ours);
    if (ours.length === calls.length)
        return late;
    for (const trial of earlier) {
        const telling = phrasesOf(trial).filter((phrase) => phrase.length >= SHORTEST_PHRASE && ours.length > 0 && !ours.some(({ text }) => text.includes(phrase)));
        for (const call of calls) {
            if (!call.ours && [trial.trialId, ...telling].some((sign) => call.text.includes(sign))) {
                late.set(call.exchange, trial.case.id);
            }
        }
    }
    return late;
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
;// CONCATENATED MODULE: ./build/replay/difference.js



const WIDTH = 160;
/** Characters shown before the first one that differs, when a line is too long to show whole. */
const LEAD = 60;
const MOST_LINES = 3;
function showPath(path) {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
    return (0,model_words/* clip */.$Q)(steps.join('').replace(/^\./, '') || '(body)', WIDTH);
}
/** The first run of lines that differ, and the number of its first line. */
function firstHunk(was, is) {
    let same = 0;
    while (same < Math.min(was.length, is.length) && fitsText(was[same] ?? '', is[same] ?? ''))
        same++;
    const [restWas, restIs] = [was.slice(same), is.slice(same)];
    const changes = (0,array/* diffArrays */.E)(restWas, restIs, { comparator: fitsText, maxEditLength: 200 });
    if (!changes)
        return { line: same + 1, removed: restWas, added: restIs };
    const end = changes.findIndex((change) => !change.added && !change.removed);
    const hunk = end > 0 ? changes.slice(0, end) : changes;
    return {
        line: same + 1,
        removed: hunk.flatMap((change) => (change.removed ? change.value : [])),
        added: hunk.flatMap((change) => (change.added ? change.value : [])),
    };
}
/** The part of a long line round the place where it leaves the other. */
function excerpt(line, other = '') {
    if (line.length <= WIDTH)
        return line;
    let same = 0;
    while (same < line.length && line[same] === other[same])
        same++;
    return (0,model_words/* clip */.$Q)(same <= LEAD ? line : `…${line.slice(same - LEAD).replace(/^[\uDC00-\uDFFF]/, '')}`, WIDTH);
}
function showSide(sign, lines, others) {
    const squeeze = (line) => line.replace(/\s+/g, ' ').trim();
    const shown = lines.slice(0, MOST_LINES).map((line, index) => {
        const other = others[index];
        // Quotes and escapes show a change that is only in white space or in bytes that do not print.
        const hidden = squeeze(line) === squeeze(other ?? '') || /(?![\t\r])\p{Cc}/u.test(line);
        return `${sign} ${hidden ? JSON.stringify(excerpt(line, other)) : excerpt(line, other).trimEnd()}`;
    });
    return lines.length > MOST_LINES ? [...shown, `${sign} … and ${lines.length - MOST_LINES} more`] : shown;
}
/** Where a request differs, and a few lines of diff: `-` is the recording and `+` is this run. */
function showDifference({ path, recorded, actual }) {
    const texts = typeof recorded === 'string' && typeof actual === 'string';
    const [was = [], is = []] = [recorded, actual].map((value) => {
        if (value === undefined)
            return [];
        return texts ? String(value).split('\n') : [JSON.stringify(value)];
    });
    const { line, removed, added } = firstHunk(was, is);
    return {
        place: showPath(path) + (Math.max(was.length, is.length) > 1 ? `, line ${line}` : ''),
        diff: [...showSide('-', removed, added), ...showSide('+', added, removed)].join('\n'),
    };
}

;// CONCATENATED MODULE: ./build/replay/player.js






/** Past this many differences, one recorded request is as far off as another. */
const FAR = 50;
function distanceOf(differences) {
    let distance = 0;
    for (const { path } of differences) {
        distance += path[0] === '(URL)' ? FAR : 1;
        if (distance >= 2 * FAR)
            break;
    }
    return distance;
}
/** The recorded request as this machine would have saved it: it may know secrets that the recording one did not. */
function maskedHere(request, mask) {
    const { path, json, text } = request;
    return { ...request, path: mask.text(path), json: mask.json(json), text: text && mask.text(text) };
}
/** Answers each call with the first unused recorded call that it matches. */
class Player {
    calls;
    noun;
    playing;
    /** By their places in the recording. */
    unused;
    requests = 0;
    constructor(calls, noun, playing) {
        this.calls = calls;
        this.noun = noun;
        this.playing = playing;
        this.unused = new Map(calls.entries());
    }
    /** The recorded reply, or the message of a mismatch. */
    play(call) {
        const { mask, trialId, remedy } = this.playing;
        this.requests += 1;
        const subject = `${this.noun} ${this.requests}`;
        try {
            const actual = storeRequest(call, mask);
            for (const [place, { request, response }] of this.unused) {
                if (firstOf(this.differences(request, actual)))
                    continue;
                this.unused.delete(place);
                return { ...restoreResponse(response, trialId), place };
            }
            return `${subject} ${this.mismatch(actual)}\n${remedy}`;
        }
        catch (error) {
            return `${subject} could not be compared with its recording: ${(0,errors/* messageOf */.bD)(error)}`;
        }
    }
    differences(recorded, actual) {
        return this.playing.matcher(maskedHere(recorded, this.playing.mask), actual);
    }
    mismatch(actual) {
        const [nearest] = [...this.unused.values()]
            .map(({ request }) => ({ request, distance: distanceOf(this.differences(request, actual)) }))
            .sort((a, b) => a.distance - b.distance);
        const difference = nearest && firstOf(this.differences(nearest.request, actual));
        if (!difference) {
            const held = (0,model_words/* plural */.LS)(this.calls.length, this.noun.toLowerCase());
            return `(${actual.method} ${(0,model_words/* clip */.$Q)(actual.path, 100)}) is not in the recording, which has ${held}.`;
        }
        const { place, diff } = showDifference(difference);
        return `differs from its recording at ${place}.\n${diff}`;
    }
}
/** Serves the agent's recorded calls. After one mismatch nothing more is served, since what follows means nothing. */
function recordingSource(calls, playing) {
    const player = new Player(calls, 'Request', playing);
    let mismatch;
    return {
        async answer(call) {
            const played = mismatch ?? player.play(call);
            if (typeof played !== 'string')
                return played;
            mismatch = played;
            return refusal(mismatch);
        },
        divergence() {
            const [first] = player.unused;
            if (mismatch || !first)
                return mismatch;
            const [place, { request }] = first;
            const made = `${calls.length - player.unused.size} of ${(0,model_words/* plural */.LS)(calls.length, 'recorded request')}`;
            const route = `${request.method} ${(0,model_words/* clip */.$Q)(request.path, 100)}`;
            return `Request ${place + 1} (${route}) was never made: the agent used ${made}.\n${playing.remedy}`;
        },
    };
}
/** Stands in for a recording that is missing or cannot be read. */
function divergedSource(message) {
    return { answer: async () => refusal(message), divergence: () => message };
}

// EXTERNAL MODULE: ./build/replay/recording-file.js
var recording_file = __webpack_require__(80568);
// EXTERNAL MODULE: ./build/replay/recordings.js
var recordings = __webpack_require__(17792);
;// CONCATENATED MODULE: ./build/replay/script.js





const CHARACTERS_PER_TOKEN = 4;
const FINISH_REASONS = {
    tool_use: 'tool_calls',
    max_tokens: 'length',
    model_context_window_exceeded: 'length',
    refusal: 'content_filter',
};
function tokensIn(value) {
    return Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
}
function turnOf(reply, number, request) {
    const content = reply.content.map((block, index) => block.type === 'text'
        ? block
        : { ...block, id: block.id ?? `call_scripted_${number}_${index + 1}`, input: block.input ?? {} });
    return {
        number,
        model: typeof request.model === 'string' ? request.model : 'scripted',
        content,
        stop_reason: reply.stop_reason ?? (content.some((block) => block.type === 'tool_use') ? 'tool_use' : 'end_turn'),
        usage: {
            input_tokens: reply.usage?.input_tokens ?? tokensIn([request.system, request.messages, request.tools]),
            output_tokens: reply.usage?.output_tokens ?? tokensIn(reply.content),
        },
    };
}
function asAnthropic({ number, model, content, stop_reason, usage }, streamed) {
    const head = { id: `msg_scripted_${number}`, type: 'message', role: 'assistant', model };
    const ending = { stop_reason, stop_sequence: null };
    if (!streamed)
        return jsonReply({ ...head, content, ...ending, usage });
    const event = (type, fields) => ({
        event: type,
        data: JSON.stringify({ type, ...fields }),
    });
    const opening = {
        ...head,
        content: [],
        stop_reason: null,
        stop_sequence: null,
        usage: { ...usage, output_tokens: 0 },
    };
    return eventStreamReply([
        event('message_start', { message: opening }),
        ...content.flatMap((block, index) => {
            const [empty, delta] = block.type === 'text'
                ? [
                    { ...block, text: '' },
                    { type: 'text_delta', text: block.text },
                ]
                : [
                    { ...block, input: {} },
                    { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
                ];
            return [
                event('content_block_start', { index, content_block: empty }),
                event('content_block_delta', { index, delta }),
                event('content_block_stop', { index }),
            ];
        }),
        event('message_delta', { delta: ending, usage: { output_tokens: usage.output_tokens } }),
        event('message_stop', {}),
    ]);
}
function asOpenAiChat(turn, streamed, usageChunk) {
    const texts = turn.content.flatMap((block) => (block.type === 'text' ? [block.text] : []));
    const calls = turn.content
        .filter((block) => block.type === 'tool_use')
        .map(({ id, name, input }) => ({ id, type: 'function', function: { name, arguments: JSON.stringify(input) } }));
    const said = { role: 'assistant', content: texts.length === 0 && calls.length > 0 ? null : texts.join('') };
    const finish_reason = (0,model_json/* own */.ZV)(FINISH_REASONS, turn.stop_reason) ?? 'stop';
    const { input_tokens, output_tokens } = turn.usage;
    const usage = {
        prompt_tokens: input_tokens,
        completion_tokens: output_tokens,
        total_tokens: input_tokens + output_tokens,
    };
    const head = { id: `chatcmpl-scripted-${turn.number}`, created: 0, model: turn.model };
    if (!streamed) {
        const message = { ...said, ...(calls.length > 0 && { tool_calls: calls }) };
        return jsonReply({ ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage });
    }
    const chunk = (fields) => ({
        data: JSON.stringify({ ...head, object: 'chat.completion.chunk', ...fields }),
    });
    const delta = (fields) => chunk({ choices: [{ index: 0, delta: fields, finish_reason: null }] });
    const choices = [{ index: 0, delta: {}, finish_reason }];
    return eventStreamReply([
        delta(said),
        ...calls.map((call, index) => delta({ tool_calls: [{ index, ...call }] })),
        // A client that did not ask for usage may assume that every chunk has a choice.
        ...(usageChunk ? [chunk({ choices }), chunk({ choices: [], usage })] : [chunk({ choices, usage })]),
        { data: '[DONE]' },
    ]);
}
/** Serves a case's `model_script` in order. Replies left over are no fault: the checks judge what the agent did. */
function scriptSource(script) {
    let served = 0;
    let failure;
    function fail(message) {
        failure ??= message;
        return refusal(message);
    }
    async function answer(call) {
        const route = routeOf(call.path);
        const request = (0,model_json/* tryParseJson */.Bl)(contentOf(call).toString());
        const anthropic = route.endsWith('/v1/messages');
        if (!(0,model_json/* isRecord */.u4)(request) || !(anthropic || route.endsWith('/chat/completions'))) {
            return fail(`model_script cannot answer ${call.method} ${route}. It is served as OpenAI Chat Completions or Anthropic ` +
                'Messages: call one of those, or remove the script and record the case.');
        }
        const reply = script[served];
        if (!reply) {
            return fail(`The agent made request ${served + 1}, and model_script has ${(0,model_words/* plural */.LS)(script.length, 'reply', 'replies')}. ` +
                'If that request is intended, add a reply to the script.');
        }
        served += 1;
        const turn = turnOf(reply, served, request);
        if (anthropic)
            return asAnthropic(turn, request.stream === true);
        const usageChunk = (0,model_json/* isRecord */.u4)(request.stream_options) && request.stream_options.include_usage === true;
        return asOpenAiChat(turn, request.stream === true, usageChunk);
    }
    return { answer, divergence: () => failure };
}

;// CONCATENATED MODULE: ./build/replay/apis/api.js

function api_textOf(value) {
    return typeof value === 'string' ? value : '';
}
/** A later event restates a field as null or empty when it has nothing new to say of it. */
function stated(value) {
    return Object.fromEntries(Object.entries((0,traces_fields/* fieldsOf */.Pf)(value)).filter(([, field]) => field !== null && field !== ''));
}

;// CONCATENATED MODULE: ./build/replay/apis/anthropic.js



const GROWING_FIELDS = ['text', 'thinking', 'signature', 'partial_json'];
/** A call with no arguments streams an empty string, and keeps the input that its block began with. */
function finishBlock({ partial_json, ...block }) {
    const text = api_textOf(partial_json);
    return text === '' ? block : { ...block, input: (0,model_json/* tryParseJson */.Bl)(text) ?? text };
}
const anthropic_anthropic = {
    name: 'anthropic',
    route: /\/v1\/messages$/,
    assemble(events, _request, { left }) {
        const blocks = new Map();
        let message = {};
        let stopped = false;
        for (const event of events) {
            const delta = (0,traces_fields/* fieldsOf */.Pf)(event.delta);
            if (event.type === 'message_start')
                message = (0,traces_fields/* fieldsOf */.Pf)(event.message);
            if (event.type === 'content_block_start')
                blocks.set(event.index, { ...(0,traces_fields/* fieldsOf */.Pf)(event.content_block) });
            const block = event.type === 'content_block_delta' ? blocks.get(event.index) : undefined;
            for (const field of GROWING_FIELDS) {
                if (block && field in delta)
                    block[field] = api_textOf(block[field]) + api_textOf(delta[field]);
            }
            // The counts in a message_delta are running totals.
            if (event.type === 'message_delta') {
                message = { ...message, ...delta, usage: { ...(0,traces_fields/* fieldsOf */.Pf)(message.usage), ...stated(event.usage) } };
            }
            stopped ||= event.type === 'message_stop';
        }
        if (!stopped && !(left && message.stop_reason))
            return undefined;
        return { ...message, content: [...blocks.values()].map(finishBlock) };
    },
};

;// CONCATENATED MODULE: ./build/replay/apis/gemini.js

function addPart(parts, part) {
    const last = parts.at(-1);
    if (typeof last?.text === 'string' && typeof part.text === 'string' && !last.thought === !part.thought) {
        parts[parts.length - 1] = { ...last, ...part, text: last.text + part.text };
    }
    else {
        parts.push(part);
    }
}
const gemini_gemini = {
    name: 'gemini',
    route: /:(generateContent|streamGenerateContent)$/,
    assemble(events) {
        const candidates = new Map();
        // Each chunk restates the usage so far, so the last one holds the total.
        let whole = {};
        for (const event of events) {
            whole = { ...whole, ...event };
            for (const { content, ...fields } of (0,traces_fields/* recordsOf */.M$)(event.candidates)) {
                const candidate = candidates.get(fields.index ?? 0) ?? { fields: {}, parts: [] };
                candidates.set(fields.index ?? 0, candidate);
                candidate.fields = { ...candidate.fields, ...fields };
                for (const part of (0,traces_fields/* recordsOf */.M$)((0,traces_fields/* fieldsOf */.Pf)(content).parts))
                    addPart(candidate.parts, part);
            }
        }
        const all = [...candidates.values()];
        if (all.length === 0)
            return (0,traces_fields/* fieldsOf */.Pf)(whole.promptFeedback).blockReason ? whole : undefined;
        if (!all.every(({ fields }) => fields.finishReason))
            return undefined;
        return { ...whole, candidates: all.map(({ fields, parts }) => ({ ...fields, content: { role: 'model', parts } })) };
    },
};

;// CONCATENATED MODULE: ./build/replay/apis/openai-chat.js


function addCall({ calls }, delta) {
    const { name, arguments: text } = (0,traces_fields/* fieldsOf */.Pf)(delta.function);
    const id = api_textOf(delta.id);
    let call = calls.findLast(({ index }) => index === delta.index);
    // Some compatible servers give every call the same index, or none, and start the next call by naming it.
    if (!call || (name && call.name && (id === '' ? delta.index === undefined : id !== call.id))) {
        call = { index: delta.index, id: '', name: '', arguments: '' };
        calls.push(call);
    }
    call.id ||= id;
    call.name ||= api_textOf(name);
    call.arguments += api_textOf(text);
}
function messageOf({ content, refusal, calls }) {
    const tool_calls = calls.map(({ id, name, arguments: text }) => ({
        id,
        type: 'function',
        function: { name, arguments: text },
    }));
    return {
        role: 'assistant',
        content: content === '' && (calls.length > 0 || refusal) ? null : content,
        ...(refusal && { refusal }),
        ...(calls.length > 0 && { tool_calls }),
    };
}
const openAiChat = {
    name: 'openai-chat',
    route: /\/chat\/completions$/,
    assemble(events, request, { done, left }) {
        const choices = new Map();
        let head = {};
        for (const { id, model, usage, choices: parts } of events) {
            head = { ...head, ...stated(usage === undefined ? {} : { usage }), ...(model ? { id, model } : {}) };
            for (const part of (0,traces_fields/* recordsOf */.M$)(parts)) {
                const choice = choices.get(part.index ?? 0) ?? { content: '', refusal: '', calls: [] };
                choices.set(part.index ?? 0, choice);
                const delta = (0,traces_fields/* fieldsOf */.Pf)(part.delta);
                choice.content += api_textOf(delta.content);
                choice.refusal += api_textOf(delta.refusal);
                for (const call of (0,traces_fields/* recordsOf */.M$)(delta.tool_calls))
                    addCall(choice, call);
                choice.finish_reason = part.finish_reason || choice.finish_reason;
            }
        }
        const finished = [...choices.values()].every((choice) => choice.finish_reason);
        const usageDue = (0,traces_fields/* fieldsOf */.Pf)(request.stream_options).include_usage === true && !head.usage && !left;
        if (choices.size === 0 || !(done || (finished && !usageDue)))
            return undefined;
        return {
            ...head,
            object: 'chat.completion',
            choices: [...choices].map(([index, choice]) => ({
                index,
                message: messageOf(choice),
                finish_reason: choice.finish_reason ?? null,
            })),
        };
    },
};

;// CONCATENATED MODULE: ./build/replay/apis/openai-responses.js

const openAiResponses = {
    name: 'openai-responses',
    route: /\/responses$/,
    assemble(events) {
        const last = events.findLast(({ type }) => type === 'response.completed' || type === 'response.incomplete');
        if (!last)
            return undefined;
        const response = (0,traces_fields/* fieldsOf */.Pf)(last.response);
        if ((0,traces_fields/* recordsOf */.M$)(response.output).length > 0)
            return response;
        // Some servers do not repeat the output in the closing event.
        const items = events.filter(({ type }) => type === 'response.output_item.done');
        return { ...response, output: items.map(({ item }) => item) };
    },
};

;// CONCATENATED MODULE: ./build/replay/exchange.js











const exchange_APIS = [openAiChat, openAiResponses, anthropic_anthropic, gemini_gemini];
/** Errors that the request itself causes, every time. The others tell of the key or of the moment. */
const REPEATABLE_ERRORS = new Set([400, 404, 413, 422]);
/** Gives the reply on with each chunk noted first, so whatever the caller has seen is in the exchange. */
function observe(exchange, reply) {
    exchange.reply = reply;
    const { body } = reply;
    if (body instanceof Uint8Array) {
        exchange.chunks.push(body);
        exchange.end = 'whole';
        return reply;
    }
    async function* noted(chunks) {
        try {
            for await (const chunk of chunks) {
                exchange.chunks.push(chunk);
                yield chunk;
            }
            exchange.end = 'whole';
        }
        catch (error) {
            if (!exchange.call.signal.aborted)
                exchange.end = 'cut';
            throw error;
        }
    }
    return { ...reply, body: noted(body) };
}
function errorIn(body) {
    const error = body.error ?? (0,traces_fields/* fieldsOf */.Pf)(body.response).error;
    if (!error && body.type !== 'error' && body.type !== 'response.failed')
        return undefined;
    return api_textOf(error) || api_textOf((0,traces_fields/* fieldsOf */.Pf)(error).message) || api_textOf(body.message) || 'no reason was given';
}
function failed(error) {
    return { error, keep: false };
}
/** `hide` masks upstream's words before they are shortened, which could leave half a secret. */
function outcomeOf({ call, reply, chunks, end }, hide) {
    if (!reply)
        return { ...failed('was not waited for'), unfinished: true };
    const quote = (words) => (0,model_words/* clip */.$Q)(hide(words).replace(/\s+/g, ' ').trim(), 300);
    const text = Buffer.concat(chunks).toString();
    const json = (0,model_json/* tryParseJson */.Bl)(text);
    if (reply.status >= 300) {
        const said = errorIn((0,traces_fields/* recordsOf */.M$)([json].flat())[0] ?? {}) ?? text;
        // Gemini reports a bad key as 400.
        const keep = REPEATABLE_ERRORS.has(reply.status) && !reply.refused && !text.includes('API_KEY_INVALID');
        return { error: `got HTTP ${reply.status}${said && `: ${quote(said)}`}`, keep: keep && end === 'whole' };
    }
    const short = end === 'open'
        ? { ...failed('was not read to its end'), unfinished: true }
        : failed('got a reply that was cut short');
    const api = call.method === 'POST' ? exchange_APIS.find(({ route }) => route.test(routeOf(call.path))) : undefined;
    const streamed = json === undefined && (api !== undefined || isEventStream(reply.headers['content-type']));
    const events = streamed ? parseEvents(text, end === 'whole') : [];
    const bodies = (0,traces_fields/* recordsOf */.M$)(streamed ? events.map(({ data }) => (0,model_json/* tryParseJson */.Bl)(data)) : [json].flat());
    const inner = api || streamed ? bodies.map(errorIn).find(Boolean) : undefined;
    if (inner)
        return failed(`got an error inside its reply: ${quote(inner)}`);
    const done = events.some(({ data }) => data === '[DONE]');
    if (end === 'cut' && !done)
        return short;
    if (!api)
        return end === 'whole' || done ? { keep: true } : short;
    const request = (0,traces_fields/* fieldsOf */.Pf)((0,model_json/* tryParseJson */.Bl)(contentOf(call).toString()));
    // Without `alt=sse`, Gemini streams one JSON list of chunks.
    const response = (0,model_json/* isRecord */.u4)(json) ? json : api.assemble(bodies, request, { done, left: end === 'open' });
    if (!response)
        return short;
    const model = /\/models\/([^/:]+):/.exec(call.path)?.[1];
    return { keep: true, understood: { api: api.name, request: model ? { model, ...request } : request, response } };
}

;// CONCATENATED MODULE: ./build/replay/traffic.js



/** The calls that one party, the agent or its judges, made in one trial, in the order in which they arrived. */
class Traffic {
    noun;
    mask;
    exchanges = [];
    outcomes = new Map();
    constructor(noun, mask) {
        this.noun = noun;
        this.mask = mask;
    }
    async pass(call, answer) {
        const exchange = { call, chunks: [], end: 'open' };
        this.exchanges.push(exchange);
        this.mask.learn(call);
        const reply = await answer(call);
        this.mask.learn(reply);
        return observe(exchange, reply);
    }
    /** The first look is final: a reply that is completed after the agent has moved on was of no use to it. */
    outcome(exchange) {
        const outcome = this.outcomes.get(exchange) ?? outcomeOf(exchange, (text) => this.mask.text(text));
        this.outcomes.set(exchange, outcome);
        return outcome;
    }
    /** The calls that went wrong, less those that were made again and then went well, as when an SDK retries. */
    failures(exchanges = this.exchanges) {
        if (!exchanges.some((exchange) => this.outcome(exchange).error))
            return [];
        const madeGood = new Set();
        const failures = [];
        for (const exchange of exchanges.toReversed()) {
            const outcome = this.outcome(exchange);
            const request = (0,model_json/* canonicalJson */.dj)(storeRequest(exchange.call, this.mask));
            if (outcome.error === undefined) {
                madeGood.add(request);
            }
            else if (outcome.keep || !madeGood.has(request)) {
                failures.push({ ...outcome, message: `${this.nameOf(exchange)} ${outcome.error}` });
            }
        }
        return failures.reverse();
    }
    /** Whether a stream holds one of these values in pieces, which masking event by event does not catch. */
    speltOut(values) {
        return this.exchanges.some((exchange) => {
            const { reply, chunks } = exchange;
            const whole = JSON.stringify(this.outcome(exchange).understood?.response) ?? '';
            if (!reply || !values.some((value) => whole.includes(value)))
                return false;
            const masked = restoreResponse(storeResponse(reply, Buffer.concat(chunks), this.mask), '');
            const left = outcomeOf({ ...exchange, chunks: [masked.body] }, String).understood?.response;
            return values.some((value) => JSON.stringify(left)?.includes(value));
        });
    }
    nameOf(exchange) {
        return `${this.noun} ${this.exchanges.indexOf(exchange) + 1}`;
    }
    /** The calls that can be replayed, as a recording holds them. */
    stored() {
        return this.exchanges.flatMap((exchange) => {
            const { call, reply, chunks } = exchange;
            if (!reply || !this.outcome(exchange).keep)
                return [];
            const response = storeResponse(reply, Buffer.concat(chunks), this.mask);
            return [{ request: storeRequest(call, this.mask), response }];
        });
    }
}

;// CONCATENATED MODULE: ./build/replay/unchanged.js


/** Fields of a reply's envelope that differ on every call. */
const STAMPS = new Set(['created', 'created_at', 'completed_at', 'system_fingerprint', 'obfuscation', 'responseId']);
const ISSUED_ID = /"(?:id|call_id|item_id)":"((?:chatcmpl-|(?:call|toolu|srvtoolu|msg|resp|fc|rs)_)[\w-]+)"/g;
/** A latency counts as the same within this much, or within half of itself. */
const LATENCY_SLACK_MS = 1000;
function withoutStamps(body) {
    if (!(0,model_json/* isRecord */.u4)(body))
        return body;
    const fields = Object.entries(body).filter(([key]) => !STAMPS.has(key));
    return Object.fromEntries(fields.map(([key, value]) => [key, key === 'response' ? withoutStamps(value) : value]));
}
/** The calls without what upstream makes up afresh each time: time stamps, and ids wherever they recur. */
function essence(calls) {
    const replies = calls.map(({ response }) => {
        const events = response.events?.map((event) => ({ ...event, json: withoutStamps(event.json) }));
        return (0,model_json/* canonicalJson */.dj)({ ...response, json: withoutStamps(response.json), events });
    });
    const issued = new Set(replies.flatMap((reply) => [...reply.matchAll(ISSUED_ID)].map(([, id]) => id)));
    const blank = (text) => text.replace(/[\w-]+/g, (word) => (issued.has(word) ? 'id' : word));
    return calls.map(({ request }, index) => ({
        request: {
            ...request,
            json: request.json === undefined ? undefined : JSON.parse(blank(JSON.stringify(request.json))),
        },
        reply: blank(replies[index] ?? ''),
    }));
}
function sameCalls(old, fresh, matcher) {
    if (old.length !== fresh.length)
        return false;
    const unpaired = new Set(essence(old));
    return essence(fresh).every(({ request, reply }) => {
        const pair = [...unpaired].find((call) => call.reply === reply && !firstOf(matcher(call.request, request)));
        return pair !== undefined && unpaired.delete(pair);
    });
}
function sameFigures(old, fresh, kase) {
    const limits = [...(0,model_json/* canonicalJson */.dj)(kase.definition).matchAll(/"max_latency_ms":([\d.e+]+)/g)].map(([, ms]) => Number(ms));
    const close = (was = 0, is = 0) => Math.abs(was - is) <= Math.max(LATENCY_SLACK_MS, was / 2) && limits.every((limit) => was <= limit === is <= limit);
    const total = (turns) => turns.reduce((sum, turn) => sum + (turn.latency_ms ?? 0), 0);
    return (old.length === fresh.length &&
        close(total(old), total(fresh)) &&
        old.every((turn, index) => turn.cost_usd === fresh[index]?.cost_usd && close(turn.latency_ms, fresh[index]?.latency_ms)));
}
/** What to write so that the diff shows only what changed; undefined when the old file says the same already. */
function revise(old, fresh, kase, matcher) {
    const calls = old.trial_id === fresh.trial_id && sameCalls(old.calls, fresh.calls, matcher);
    const judges = old.trial_id === fresh.trial_id && sameCalls(old.judge_calls ?? [], fresh.judge_calls ?? [], matcher);
    const figures = sameFigures(old.turns, fresh.turns, kase);
    // The judges were shown this traffic's answer, so the two lists are kept or replaced together.
    if (!calls || !judges)
        return figures ? { ...fresh, turns: old.turns } : fresh;
    if (figures && old.config === fresh.config && old.case === fresh.case && old.trial === fresh.trial)
        return undefined;
    return { ...fresh, turns: figures ? old.turns : fresh.turns, calls: old.calls, judge_calls: old.judge_calls };
}

;// CONCATENATED MODULE: ./build/replay/upstream.js



/** Headers that describe one connection or one encoding of the body, which each leg settles for itself. */
const PER_LEG = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect|content-length|accept-encoding)$/;
function leavesBase(path) {
    const route = routeOf(path).replace(/%2e/gi, '.');
    return route.split(/[/\\;#]|%2f|%5c/i).includes('..');
}
/** The path under the base URL. A base that already ends in the path's version, as the AI SDK's does, keeps one. */
function targetOf(base, path) {
    const url = new URL(base);
    const route = routeOf(path);
    const prefix = url.pathname.replace(/\/+$/, '');
    const version = /^\/v\d\w*(?=\/)/.exec(route)?.[0];
    url.pathname = prefix + (version && prefix.endsWith(version) ? route.slice(version.length) : route);
    url.search = [url.search.slice(1), path.slice(route.length + 1)].filter(Boolean).join('&');
    return url;
}
/** Sends a call to this URL and to no other: a redirect is not followed, and not handed to the caller to follow. */
async function forward(call, url) {
    if (url.username || url.password)
        return refusal('the upstream URL holds a password. Send it in a header.');
    let response;
    try {
        response = await fetch(url, {
            method: call.method,
            headers: Object.entries(call.headers).filter(([name]) => !PER_LEG.test(name)),
            body: call.body.length > 0 ? call.body : undefined,
            redirect: 'manual',
            signal: call.signal,
        });
    }
    catch (error) {
        const cause = error instanceof Error && error.cause ? error.cause : error;
        const message = `Goldgate: ${url.origin} cannot be reached (${(0,errors/* codeOf */.$N)(cause) ?? (0,errors/* messageOf */.bD)(cause)}).`;
        // SDKs retry a 502, as they would have retried the failed connection.
        return jsonReply({ type: 'error', error: { type: 'api_error', code: 502, message } }, 502);
    }
    if (response.status >= 300 && response.status < 400) {
        await response.body?.cancel();
        return refusal(`${url.origin} answered with a redirect, which is not followed. Set \`upstream\` to the final URL.`);
    }
    // `fetch` has already undone the compression.
    const headers = [...response.headers].filter(([name]) => !PER_LEG.test(name) && name !== 'content-encoding');
    return { status: response.status, headers: Object.fromEntries(headers), body: response.body ?? new Uint8Array() };
}
/**
 * `fallback` says that the trial is live in place of a replay. With no key it then stays a divergence, since nothing is
 * known about it, whatever the agent makes of the refusal.
 */
function upstreamSource(baseOf, fallback) {
    let keyless;
    return {
        async answer(call) {
            const base = baseOf(call.provider);
            const { vendor, keys, variable } = CONVENTIONS[call.provider];
            if (!/^https?:\/\//i.test(base) || !URL.canParse(base)) {
                return refusal(`the upstream for ${call.provider} is not an http URL. Correct \`upstream\` or ${variable}.`);
            }
            if (leavesBase(call.path))
                return refusal('that path leads out of the upstream base URL.');
            const placeholder = Object.values(call.headers).some((value) => value.includes(PLACEHOLDER_KEY));
            // A server that people run themselves may take any key.
            if (!placeholder || base !== vendor) {
                const reply = await forward(call, targetOf(base, call.path));
                if (!placeholder || reply.status !== 401)
                    return reply;
            }
            keyless = `has to go live, and ${keys[0]} is not set.`;
            return refusal(`this call ${keyless} Set it in Goldgate's environment.`);
        },
        divergence: () => fallback && keyless
            ? `The case ${keyless}\nSet the key, or use --mode replay to judge by the recordings alone.`
            : undefined,
    };
}

;// CONCATENATED MODULE: ./build/replay/tape.js
















const AWAIT_CALLS = 'Have the agent wait for its model calls before it answers.';
const AS_ON_BASE = "Base's form of the case plays base's recording: recording again will not help. Accept the change.";
function remedyFor(suite, { case: { id, home }, trial }) {
    // Such a case is read from base's checkout, and so are its recordings.
    if (home.root !== suite.home.root)
        return AS_ON_BASE;
    const config = /^goldgate\.(ya?ml|json)$/.test(suite.file) ? '' : ` -c ${(0,model_words/* shellWord */.r7)(suite.file)}`;
    const trials = Math.max(trial, suite.trials) > 1 ? ` --trials ${Math.max(trial, suite.trials)}` : '';
    return `To record it again: goldgate record${config} --case ${(0,model_words/* shellWord */.r7)(id)}${trials}`;
}
function explain(reading, remedy) {
    return reading.newer ? reading.problem : `${reading.problem}\n${remedy}`;
}
function sourceFor(deck, request, reading, playing) {
    if (request.source === 'scripted')
        return scriptSource(request.case.model_script ?? []);
    if (request.source === 'replay' && reading) {
        if ('recording' in reading)
            return recordingSource(reading.recording.calls, playing);
        return divergedSource(explain(reading, playing.remedy));
    }
    if (!deck.upstream)
        return divergedSource('No call goes live under `mode: replay`.');
    return upstreamSource(deck.upstream, deck.suite.mode === 'replay-or-live');
}
/** A judge's mismatch fails that one check. Where going live is allowed, the judge goes live instead. */
function judgeFor(deck, reading, playing) {
    const recorded = reading && 'recording' in reading ? (reading.recording.judge_calls ?? []) : [];
    const player = new Player(recorded, 'Judge request', playing);
    return async (call, url) => {
        const played = reading && ('problem' in reading ? explain(reading, playing.remedy) : player.play(call));
        if (typeof played === 'object')
            return played;
        return deck.upstream ? forward(call, url) : refusal(played ?? 'no call goes live under `mode: replay`.');
    };
}
/** `earlier` holds the last trials of the same process, whose calls may still arrive. */
async function loadTape(deck, request, earlier) {
    const { suite, matcher } = deck;
    const { case: kase, trial, trialId, source: origin } = request;
    const judgesReplay = origin === 'scripted' && kase.checks.judged.length > 0 && (!deck.upstream || suite.mode !== 'live');
    const reading = origin === 'replay' || judgesReplay ? await (0,recording_file/* readRecording */.S)(kase, trial) : undefined;
    const recording = reading && 'recording' in reading ? reading.recording : undefined;
    const mask = new Mask(deck.secrets, recording?.trial_id ? [trialId, recording.trial_id] : [trialId]);
    const playing = { matcher, mask, trialId, remedy: remedyFor(suite, request) };
    const source = sourceFor(deck, request, reading, playing);
    const judge = judgeFor(deck, reading, playing);
    const agent = new Traffic('Request', mask);
    const judges = new Traffic('Judge request', mask);
    let taken = 0;
    let finished = false;
    let straggler = false;
    function lateCall() {
        const [late] = lateCalls(agent.exchanges, request, earlier);
        if (!late)
            return undefined;
        return `${agent.nameOf(late[0])} belongs to an earlier trial, of case ${JSON.stringify(late[1])}. ${AWAIT_CALLS}`;
    }
    function flaw() {
        if (straggler)
            return `A model call arrived after the trial had ended. ${AWAIT_CALLS}`;
        const failure = [...agent.failures(), ...judges.failures()].find(({ keep }) => !keep);
        if (failure)
            return lateCall() ?? failure.message;
        if (agent.speltOut(mask.secrets))
            return 'A streamed reply spells out a secret over several events, so it cannot be masked.';
        return lateCall();
    }
    return {
        recorded: origin === 'replay' ? recording?.turns : undefined,
        judgeFetch: fetchThrough((call, url) => judges.pass(call, () => judge(call, url))),
        credentials: () => mask.credentials,
        flaw,
        async answer(call) {
            if (!finished)
                return agent.pass(call, source.answer);
            straggler = true;
            return refusal(`this call arrived after its trial had ended. ${AWAIT_CALLS}`);
        },
        takeTrace() {
            const late = lateCalls(agent.exchanges, request, earlier);
            const turn = agent.exchanges.slice(taken).filter((exchange) => !late.has(exchange));
            taken = agent.exchanges.length;
            const errors = agent.failures(turn).flatMap(({ unfinished, message }) => (unfinished ? [] : [message]));
            const understood = turn
                .toSorted((a, b) => (a.reply?.place ?? 0) - (b.reply?.place ?? 0))
                .flatMap((exchange) => agent.outcome(exchange).understood ?? [])
                .map((it) => ({
                ...it,
                request: (0,secrets/* maskJson */.Te)(it.request, mask.credentials),
                response: (0,secrets/* maskJson */.Te)(it.response, mask.credentials),
            }));
            if (understood.length === 0)
                return errors.length === 0 ? undefined : { model_errors: errors };
            const trace = readExchanges(understood);
            return errors.length === 0 ? trace : { ...trace, model_errors: [...(trace.model_errors ?? []), ...errors] };
        },
        finish() {
            finished = true;
            for (const exchange of agent.exchanges)
                agent.outcome(exchange);
            const divergence = source.divergence();
            return origin === 'scripted' || divergence ? (lateCall() ?? divergence) : undefined;
        },
        async save(turns) {
            const reason = flaw();
            if (reason)
                throw new errors/* UserError */.yo(`Case ${JSON.stringify(kase.id)} cannot be recorded: ${reason}`);
            const judge_calls = judges.stored();
            // A script is its own recording. Only its judges need one.
            if (origin === 'scripted' && judge_calls.length === 0)
                return (0,recordings/* pruneRecordings */.xZ)([(0,recordings/* recordingPath */.BP)(kase, trial)]);
            const fresh = {
                format: version/* FORMAT */.uB,
                config: suite.file,
                case: kase.id,
                trial,
                trial_id: agent.speltOut([trialId]) ? trialId : undefined,
                turns: origin === 'scripted' ? [] : turns.map(({ latency_ms, cost_usd }) => ({ latency_ms, cost_usd })),
                calls: origin === 'scripted' ? [] : agent.stored(),
                judge_calls: judge_calls.length > 0 ? judge_calls : undefined,
            };
            const old = await (0,recording_file/* readRecording */.S)(kase, trial);
            const revised = 'recording' in old ? revise(old.recording, fresh, kase, matcher) : fresh;
            if (revised)
                await (0,recording_file/* writeRecording */.X)(kase, revised);
        },
    };
}

;// CONCATENATED MODULE: ./build/replay/endpoint.js







/** How many of a slot's earlier trials a late call is traced back to. */
const TRIALS_REMEMBERED = 4;
const noTrial = async () => refusal('no trial is running. Make model calls only while a case is being answered.');
async function openEndpoint(suite, { environment, offline }) {
    const deck = {
        suite,
        upstream: offline ? undefined : (provider) => upstreamOf(provider, suite.upstream, environment),
        secrets: [...(0,secrets/* secretsIn */.VY)(environment), PLACEHOLDER_KEY],
        matcher: matcherFor(suite.volatile),
    };
    // Where every call is live, a placeholder could only hide the key that the agent loads from its own `.env`.
    const placeholders = offline || suite.mode !== 'live' || suite.cases.some((kase) => kase.model_script);
    const longLived = suite.agent.kind !== 'command' || suite.agent.persistent;
    const byNumber = new Map();
    const byToken = new Map();
    const server = await openServer((token) => byToken.get(token)?.answer);
    function slotAt(number) {
        const slot = byNumber.get(number) ?? { token: (0,external_node_crypto_.randomBytes)(16).toString('hex'), answer: noTrial, earlier: [] };
        byNumber.set(number, slot);
        byToken.set(slot.token, slot);
        return slot;
    }
    return {
        environment: (slot) => variablesFor(`${server.origin}/${slotAt(slot).token}`, environment, placeholders),
        async insert(request) {
            const slot = slotAt(request.slot);
            const tape = await loadTape(deck, request, slot.earlier);
            slot.answer = tape.answer;
            if (longLived)
                slot.earlier = [...slot.earlier, request].slice(-TRIALS_REMEMBERED);
            return tape;
        },
        close: server.close,
    };
}


/***/ }),

/***/ 8388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseExactly),
/* harmony export */   w: () => (/* binding */ stringifyExactly)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

// JavaScript reads `1.0` as `1` and rounds long integers. An agent in another language tells them apart, so such a
// number travels from a reply to the file and back as a tagged string.
const TAG = '\u0000number:';
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const TAGGED = /(?<!\\)"\\u0000number:(-?\d[\d.eE+-]*)"/g;
/** Like `tryParseJson`, for a value that `stringifyExactly` must give back with each number as it was written. */
function parseExactly(text) {
    const plain = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(text);
    if (plain === undefined)
        return undefined;
    const tagged = text.replace(STRING_OR_NUMBER, (token) => token.startsWith('"') || String(Number(token)) === token ? token : JSON.stringify(TAG + token));
    return tagged.length === text.length ? plain : JSON.parse(tagged);
}
function stringifyExactly(value) {
    return JSON.stringify(value).replace(TAGGED, '$1');
}


/***/ }),

/***/ 80568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readRecording),
/* harmony export */   X: () => (/* binding */ writeRecording)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33684);
/* harmony import */ var _files_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27961);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4011);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29598);
/* harmony import */ var _model_recording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(413);
/* harmony import */ var _model_validator_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60403);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(90178);
/* harmony import */ var _exact_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8388);
/* harmony import */ var _recordings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17792);











/** The depth of `calls[n].response.events[n]`. */
const EVENT_DEPTH = 5;
/** Indented JSON, with each event of a stream on one line. */
function layOut(value, depth = 0, name = '') {
    const indent = '  '.repeat(depth);
    const block = (open, lines, close) => lines.length === 0
        ? open + close
        : `${open}\n${lines.map((line) => `${indent}  ${line}`).join(',\n')}\n${indent}${close}`;
    if (Array.isArray(value)) {
        const events = name === 'events' && depth + 1 === EVENT_DEPTH;
        const items = value.map((item) => (events ? (0,_exact_json_js__WEBPACK_IMPORTED_MODULE_8__/* .stringifyExactly */ .w)(item) : layOut(item, depth + 1)));
        return block('[', items, ']');
    }
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(value))
        return (0,_exact_json_js__WEBPACK_IMPORTED_MODULE_8__/* .stringifyExactly */ .w)(value);
    const members = Object.entries(value)
        .filter(([, member]) => member !== undefined)
        .map(([key, member]) => `${JSON.stringify(key)}: ${layOut(member, depth + 1, key)}`);
    return block('{', members, '}');
}
async function writeRecording(kase, recording) {
    await (0,_files_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)((0,_recordings_js__WEBPACK_IMPORTED_MODULE_9__/* .recordingPath */ .BP)(kase, recording.trial), `${layOut(recording)}\n`);
}
/** Replies keep their numbers as they were written. Requests are compared by value. */
function withExactReplies(recording, text) {
    const exact = (0,_exact_json_js__WEBPACK_IMPORTED_MODULE_8__/* .parseExactly */ .A)(text);
    const whole = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(exact) ? { ...exact, turns: recording.turns } : undefined;
    if (!(0,_model_validator_js__WEBPACK_IMPORTED_MODULE_7__/* .validatorFor */ .qA)(_model_recording_js__WEBPACK_IMPORTED_MODULE_6__/* .Recording */ .K4)(whole))
        return recording;
    const calls = recording.calls.map((call, index) => ({
        ...call,
        response: whole.calls[index]?.response ?? call.response,
    }));
    return { ...recording, calls };
}
async function readRecording(kase, trial) {
    const path = (0,_recordings_js__WEBPACK_IMPORTED_MODULE_9__/* .recordingPath */ .BP)(kase, trial);
    const file = (0,_files_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryPath */ .SH)(kase.home.root, path);
    let text;
    try {
        text = await (0,_files_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path, file);
    }
    catch (error) {
        if (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined))
            return { problem: `The recording ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}` };
        return { problem: `There is no recording of trial ${trial}: ${file} is missing.` };
    }
    const corrupt = (why) => ({ problem: `The recording ${file} is corrupt: ${why}.` });
    const value = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryParseJson */ .Bl)(text);
    if (value === undefined)
        return corrupt(/^<{7} /m.test(text) ? 'it holds a merge conflict' : 'it is not JSON');
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(value) && typeof value.format === 'number' && value.format > _model_version_js__WEBPACK_IMPORTED_MODULE_10__/* .FORMAT */ .uB) {
        const problem = `The recording ${file} has format ${value.format}, and this Goldgate reads format ${_model_version_js__WEBPACK_IMPORTED_MODULE_10__/* .FORMAT */ .uB}. Upgrade Goldgate.`;
        return { problem, newer: true };
    }
    const isRecording = (0,_model_validator_js__WEBPACK_IMPORTED_MODULE_7__/* .validatorFor */ .qA)(_model_recording_js__WEBPACK_IMPORTED_MODULE_6__/* .Recording */ .K4);
    if (!isRecording(value)) {
        const [error] = isRecording.errors ?? [];
        return corrupt(`${error?.instancePath || 'it'} ${error?.message}`);
    }
    return { recording: withExactReplies(value, text) };
}


/***/ }),

/***/ 17792:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ recordingPath),
/* harmony export */   Sd: () => (/* binding */ strayRecordings),
/* harmony export */   l4: () => (/* binding */ needsRecording),
/* harmony export */   recordingsDigest: () => (/* binding */ recordingsDigest),
/* harmony export */   xZ: () => (/* binding */ pruneRecordings)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _files_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27961);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29598);






const TRIAL_FILE = /^[1-9]\d*\.json$/;
const PLAIN_NAME = /^[a-z0-9][a-z0-9_-]{0,59}$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;
/** A name that no other id has on any file system: an id that needs changing for that gets its hash as well. */
function folderName(id) {
    if (PLAIN_NAME.test(id) && !WINDOWS_DEVICE.test(id))
        return id;
    const words = id
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .match(/[a-z0-9_]+/g) ?? ['case'];
    return `${words.join('-').slice(0, 48)}+${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(id).digest('hex').slice(0, 10)}`;
}
function folderOf(kase) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(kase.home.recordings, folderName(kase.id));
}
function recordingPath(kase, trial) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folderOf(kase), `${trial}.json`);
}
async function namesIn(folder) {
    return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder).catch(() => [])).sort();
}
async function trialFiles(folder) {
    return (await namesIn(folder)).filter((name) => TRIAL_FILE.test(name));
}
/** The file's JSON value, or else its text. */
async function contentAt(path) {
    const text = await (0,_files_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(path).catch(() => '');
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryParseJson */ .Bl)(text) ?? (0,_files_text_js__WEBPACK_IMPORTED_MODULE_3__/* .withUnixLines */ .kQ)(text);
}
/** Changes when what a case replays changes, and not with line endings, layout or the config's place. */
async function recordingsDigest(kase) {
    const folder = folderOf(kase);
    const digests = [];
    for (const name of await trialFiles(folder)) {
        const content = await contentAt((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
        digests.push((0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .digestOf */ .ol)([name, (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(content) ? { ...content, config: undefined } : content]));
    }
    return digests.length === 0 ? undefined : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .digestOf */ .ol)(digests);
}
/** The folder may also hold other files, and the recordings of another config that is still there. */
async function belongsTo(suite, path) {
    const content = await contentAt(path);
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(content) || typeof content.config !== 'string' || !Array.isArray(content.calls))
        return false;
    return content.config === suite.file || !(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(suite.home.root, content.config)).catch(() => undefined));
}
/** A script stands in for the agent's model, and not for a judge. */
function needsRecording(kase) {
    return !kase.model_script || kase.checks.judged.length > 0;
}
/** The absolute paths of the recordings whose case is gone. */
async function strayRecordings(suite) {
    const inUse = new Set(suite.cases.map(({ id }) => folderName(id)));
    const strays = [];
    for (const name of await namesIn(suite.home.recordings)) {
        if (inUse.has(name.toLowerCase()))
            continue;
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(suite.home.recordings, name);
        for (const file of await trialFiles(folder)) {
            if (await belongsTo(suite, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file)))
                strays.push((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file));
        }
    }
    return strays;
}
/** Removes the files, and each case's folder once it is empty. */
async function pruneRecordings(paths) {
    for (const path of paths) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { force: true }).catch((error) => {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo({ file: path, message: `cannot be removed (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}). Remove it by hand.` });
        });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rmdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)).catch(() => undefined);
    }
}


/***/ })

};
