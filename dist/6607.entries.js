export const id = 6607;
export const ids = [6607];
export const modules = {

/***/ 49550:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ut: () => (/* binding */ whenReady),
/* harmony export */   hh: () => (/* binding */ findCost),
/* harmony export */   zP: () => (/* binding */ priceUsage)
/* harmony export */ });
/* harmony import */ var _model_calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46755);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87558);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49756);




const CHARACTERS_PER_TOKEN = 4;
const SNAPSHOT_DATE = /[-@](\d{4}-\d\d-\d\d|\d{8})$/;
let table;
/** APIs answer with a dated name for the model that was asked for without one. */
function listedPrice(model, prices = {}) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(prices, model) ?? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(prices, model.replace(SNAPSHOT_DATE, ''));
}
function atPrice(price, usage) {
    const { input_tokens: input = 0, output_tokens: output = 0 } = usage;
    const { cache_read_tokens: read = 0, cache_write_tokens: written = 0 } = usage;
    const fresh = Math.max(0, input - read - written);
    const cached = read * (price.cache_read ?? price.input) + written * (price.cache_write ?? price.input);
    return (fresh * price.input + cached + output * price.output) / 1e6;
}
function isCounted(usage) {
    return usage?.input_tokens !== undefined && usage.output_tokens !== undefined;
}
/** A promise only while the table is needed and not yet loaded. */
function priceAll(parts, prices, requests) {
    const costs = [];
    for (const { model, usage } of parts) {
        if (model === undefined || !isCounted(usage))
            return undefined;
        const price = listedPrice(model, prices);
        if (price)
            costs.push(atPrice(price, usage));
        else if (table)
            costs.push(table.priceFromTable(model, usage, requests));
        else {
            return Promise.all(/* import() */[__webpack_require__.e(2294), __webpack_require__.e(243)]).then(__webpack_require__.bind(__webpack_require__, 40243)).then((loaded) => {
                table = loaded;
                return priceAll(parts, prices, requests);
            });
        }
    }
    return (0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(costs);
}
/** USD for one model call; undefined when the model has no price or a count is missing. */
async function priceUsage(model, usage, prices) {
    return priceAll([{ model, usage }], prices, 1);
}
function estimateUsage(trace, input) {
    if (trace.output === undefined && trace.tool_calls === undefined)
        return undefined;
    let read = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(input).length;
    let written = trace.output?.length ?? 0;
    for (const call of (0,_model_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .allCalls */ .v)(trace)) {
        read += (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(call.result).length;
        written += call.name.length + (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(call.arguments ?? call.unparsed_arguments).length;
    }
    return {
        input_tokens: Math.ceil(read / CHARACTERS_PER_TOKEN),
        output_tokens: Math.ceil(written / CHARACTERS_PER_TOKEN),
    };
}
function whenReady(value, next) {
    return value instanceof Promise ? value.then(next) : next(value);
}
/** The cost of a trace that reports none. */
function findCost(trace, { prices, estimate_tokens }, input) {
    const requests = trace.turns || 1;
    return whenReady(priceAll((0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .spendingOf */ .oh)(trace), prices, requests), (priced) => {
        if (priced !== undefined)
            return { cost_usd: priced, cost_source: 'priced' };
        if (estimate_tokens === undefined)
            return {};
        const usage = isCounted(trace.usage) ? trace.usage : estimateUsage(trace, input);
        return whenReady(priceAll([{ model: estimate_tokens.model, usage }], prices, requests), (estimated) => (estimated === undefined ? {} : { cost_usd: estimated, cost_source: 'estimated' }));
    });
}


/***/ }),

/***/ 89224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* reexport */ joinTurns),
  c: () => (/* binding */ readTrace)
});

// EXTERNAL MODULE: ./build/model/calls.js
var model_calls = __webpack_require__(46755);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/traces/fields.js
var traces_fields = __webpack_require__(87558);
// EXTERNAL MODULE: ./build/traces/pairing.js
var pairing = __webpack_require__(20075);
// EXTERNAL MODULE: ./build/traces/transcript.js
var traces_transcript = __webpack_require__(99173);
;// CONCATENATED MODULE: ./build/traces/earlier-steps.js



function placesOfUser(steps, test) {
    return steps.flatMap((step, index) => (step.kind === 'user' && test(step.text.trim()) ? [index] : []));
}
function sameReply(a, b) {
    const shape = ({ text, calls }) => JSON.stringify([text.trim(), calls.map(pairing/* signatureOf */.yK)]);
    return shape(a) === shape(b);
}
/** Where the run begins, when its steps repeat the conversation that the agent was given. */
function startAfterInput(steps, given) {
    if (!steps.some((step) => step.kind === 'user'))
        return 0;
    const asked = given.findLastIndex((step) => step.kind === 'user');
    const question = given[asked];
    let start = 0;
    if (question?.kind === 'user') {
        const isQuestion = (text) => text === question.text.trim();
        const places = placesOfUser(steps, isQuestion);
        start = places[placesOfUser(given, isQuestion).length - 1] ?? places.at(-1) ?? 0;
        // The agent reworded the question. The replies that it was given still show where they end.
        if (places.length === 0)
            return skipReplies(steps, 0, given.filter(traces_transcript/* isReply */.n));
    }
    return skipReplies(steps, start, given.slice(asked + 1).filter(traces_transcript/* isReply */.n));
}
function skipReplies(steps, from, replies) {
    let start = from;
    let matched = 0;
    for (const [index, step] of steps.entries()) {
        if (index < from || !(0,traces_transcript/* isReply */.n)(step))
            continue;
        const expected = replies[matched++];
        if (expected === undefined || !sameReply(step, expected))
            break;
        start = index + 1;
    }
    return start;
}
/** Where a conversation's current turn begins, in steps that may hold the turns before it too. */
function startOfTurn(steps, input, history) {
    const question = (0,traces_fields/* asText */.e1)(input).trim();
    const exact = placesOfUser(steps, (text) => text === question).at(-1);
    if (exact !== undefined)
        return exact;
    const previous = history.at(-1)?.output.trim();
    const afterAnswer = steps.findLastIndex((step, index) => {
        const before = steps[index - 1];
        return step.kind === 'user' && before?.kind === 'reply' && before.text.trim() === previous;
    });
    if (afterAnswer !== -1)
        return afterAnswer;
    const quoted = placesOfUser(steps, (text) => question !== '' && text.includes(question)).at(-1);
    return quoted ?? placesOfUser(steps, () => true)[history.length] ?? 0;
}

// EXTERNAL MODULE: ./build/traces/formats/goldgate.js
var goldgate = __webpack_require__(91339);
// EXTERNAL MODULE: ./build/traces/formats/langchain.js
var langchain = __webpack_require__(18721);
// EXTERNAL MODULE: ./build/traces/formats/openai-chat.js
var openai_chat = __webpack_require__(69587);
// EXTERNAL MODULE: ./build/traces/list.js + 7 modules
var list = __webpack_require__(34393);
;// CONCATENATED MODULE: ./build/traces/printed-json.js


const OUTSIDE_STRINGS = /[\s\d,:.+\-Eaeflnrstu]/;
const LOG_LINE = /^\W*(\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|(TRACE|DEBUG|INFO|WARN|WARNING|ERROR)\b)|^\[[\w .:-]+\]/;
const LOG_KEYS = ['level', 'levelname', 'log.level', 'severity', 'msg', 'logger'];
// Also matches what Python's print() and console.log() make of an object.
const TRACE_KEY = /[{,]\s*["']?(output|tool_calls|messages|choices|candidates|resourceSpans|role(?=\W+(user|assistant|system)))["']?\s*:/;
/** Where the brackets that open at `start` close, or where the text stops looking like JSON. */
function scan(text, start) {
    let depth = 0;
    let quoted = false;
    for (let at = start; at < text.length; at++) {
        const char = text.charAt(at);
        if (quoted) {
            if (char === '\\')
                at++;
            else if (char === '"')
                quoted = false;
            else if (char === '\n')
                return { end: at, closed: false };
        }
        else if (char === '"')
            quoted = true;
        else if (char === '{' || char === '[')
            depth++;
        else if (char === '}' || char === ']') {
            if (--depth === 0)
                return { end: at + 1, closed: true };
        }
        else if (!OUTSIDE_STRINGS.test(char))
            return { end: at, closed: false };
    }
    return { end: text.length, closed: false };
}
function endOfLine(text, from) {
    const end = text.indexOf('\n', from);
    return end === -1 ? text.length : end;
}
function isJsonLog(value) {
    if (!(0,json/* isRecord */.u4)(value) || 'type' in value || Array.isArray(value.tool_calls))
        return false;
    return LOG_KEYS.some((key) => key in value);
}
function isOnlyLogs(text) {
    return text.split('\n').every((line) => line.trim() === '' || LOG_LINE.test(line));
}
/**
 * The JSON among printed lines, without JSON log lines and fenced code. `broken` is set when the text ends in
 * something that was meant as a trace and is not JSON.
 */
function findPrinted(text) {
    const found = [];
    let unparsed;
    for (let at = 0; at < text.length;) {
        let next = endOfLine(text, at);
        const opens = text[at] === '{' || text[at] === '[';
        let value;
        if (opens) {
            const { end, closed } = scan(text, at);
            next = endOfLine(text, end);
            if (closed && text.slice(end, next).trim() === '')
                value = (0,traces_fields/* parseJson */.qF)(text.slice(at, end));
        }
        if (value === undefined) {
            const line = text.slice(at, next);
            // Indented lines and closing brackets carry on what was opened above them.
            if (opens && /^(\[\s*)?\{/.test(line))
                unparsed = at;
            else if (/^[^\s}\]]/.test(line))
                unparsed = undefined;
            const last = found.at(-1);
            if (last)
                last.followedBy += `${line}\n`;
        }
        else if (!isJsonLog(value)) {
            found.push({ value, followedBy: '' });
            unparsed = undefined;
        }
        at = next + 1;
    }
    const unfenced = found.filter(({ followedBy }) => !/^\s*(```|~~~)/.test(followedBy));
    return { found: unfenced, broken: unparsed !== undefined && TRACE_KEY.test(text.slice(unparsed)) };
}

;// CONCATENATED MODULE: ./build/traces/provider-error.js


const BODY_KEYS = new Set(['error', 'type', 'request_id', 'user_id', 'id', 'trial']);
/** The trace of a model API's error body; undefined for anything else. */
function readProviderError(value) {
    // Gemini's streaming route sends its error in a list.
    const body = (0,traces_fields/* fieldsOf */.Pf)(Array.isArray(value) && value.length === 1 ? value[0] : value);
    const { error } = body;
    if (!(0,json/* isRecord */.u4)(error) || typeof error.message !== 'string')
        return undefined;
    if (!Object.keys(body).every((key) => BODY_KEYS.has(key)))
        return undefined;
    const kind = (0,traces_fields/* wordOf */.aG)(error.status) ?? (0,traces_fields/* wordOf */.aG)(error.code) ?? (0,traces_fields/* wordOf */.aG)(error.type) ?? 'Error';
    const format = body.type === 'error' ? 'anthropic' : typeof error.status === 'string' ? 'gemini' : 'openai-chat';
    return { error: `${kind}: ${error.message}`, format };
}

// EXTERNAL MODULE: ./build/traces/usage.js
var usage = __webpack_require__(49756);
;// CONCATENATED MODULE: ./build/traces/join.js



function joinCalls(turns) {
    const joined = [];
    let before = 0;
    for (const turn of turns) {
        const calls = (0,model_calls/* allCalls */.v)(turn);
        // A trace of the user's own may count from 0, which would meet the last number of the turn before.
        const shift = before + (before > 0 && calls.some((call) => call.turn === 0) ? 1 : 0);
        before = Math.max(before + (turn.turns ?? 0), 1);
        for (const call of calls) {
            joined.push(call.turn === undefined ? call : { ...call, turn: call.turn + shift });
            if (call.turn !== undefined)
                before = Math.max(before, call.turn + shift);
        }
    }
    return joined;
}
function joinMessages(turns) {
    const joined = [];
    let before = 0;
    for (const turn of turns) {
        const { messages, output } = turn;
        const calls = (0,model_calls/* allCalls */.v)(turn);
        const answer = output ? [{ role: 'assistant', content: output, after_calls: calls.length }] : [];
        for (const { role, content, after_calls: after = 0 } of messages ?? answer) {
            joined.push(before + after === 0 ? { role, content } : { role, content, after_calls: before + after });
        }
        before += calls.length;
    }
    return joined.length > 0 ? joined : undefined;
}
function latencyAsObserved({ latency_ms, unmodelled_latency_ms }) {
    return unmodelled_latency_ms === undefined ? latency_ms : (unmodelled_latency_ms ?? undefined);
}
/** The trace of a whole conversation: all its calls, its last answer, and the sums that every turn has a part of. */
function joinTurns(turns) {
    const last = turns.at(-1);
    if (last === undefined || turns.length === 1)
        return last ?? {};
    const cost = (0,usage/* sumOf */.XN)(turns.map((turn) => turn.cost_usd));
    const sources = new Set(cost === undefined ? [] : turns.map((turn) => turn.cost_source));
    const modelled = turns.some((turn) => turn.unmodelled_latency_ms !== undefined);
    const modelErrors = turns.flatMap((turn) => turn.model_errors ?? []);
    const scores = turns.flatMap((turn) => Object.entries(turn.scores ?? {}));
    const callsKnown = turns.every((turn) => turn.tool_calls !== undefined);
    return (0,traces_fields/* known */.eO)({
        output: last.output,
        ...(0,model_calls/* separateCalls */.R)(joinCalls(turns), callsKnown),
        messages: joinMessages(turns),
        model: turns.findLast((turn) => turn.model !== undefined)?.model,
        ...(0,usage/* totalUsage */.GG)(turns.flatMap(usage/* spendingOf */.oh)),
        cost_usd: cost,
        cost_source: sources.has('estimated') ? 'estimated' : sources.has('priced') ? 'priced' : undefined,
        latency_ms: (0,usage/* sumOf */.XN)(turns.map((turn) => turn.latency_ms)),
        unmodelled_latency_ms: modelled ? ((0,usage/* sumOf */.XN)(turns.map(latencyAsObserved)) ?? null) : undefined,
        turns: (0,usage/* sumOf */.XN)(turns.map((turn) => turn.turns)),
        stop_reason: last.stop_reason,
        error: turns.find((turn) => turn.error !== undefined)?.error,
        model_errors: modelErrors.length > 0 ? modelErrors : undefined,
        state: last.state,
        scores: scores.length > 0 ? Object.fromEntries(scores) : undefined,
        format: last.format,
    });
}

;// CONCATENATED MODULE: ./build/traces/read.js













/** Throws a UserError when there is nothing to read, or it is not valid in the format that it is meant to be in. */
function readTrace(raw, options) {
    const given = 'text' in raw ? raw.text : raw.value;
    const text = typeof given === 'string' ? given.replace(/^\uFEFF/, '').trimEnd() : undefined;
    if ((0,traces_fields/* isAbsent */.W0)(given) || text === '') {
        throw new errors/* UserError */.yo('The agent gave no answer and no trace. Print or return one of them.');
    }
    if (text === undefined)
        (0,traces_fields/* checkNesting */.n6)(given);
    if (options.format !== 'text') {
        const trace = text === undefined ? readValue(given, options) : readText(text, options);
        if (trace)
            return trace;
        if (options.format !== 'auto')
            throw notIn(options.format, text === undefined ? given : (0,traces_fields/* parseJson */.qF)(text));
    }
    return { output: text ?? (0,traces_fields/* asText */.e1)(given), format: 'text' };
}
function formatNames() {
    return list/* FORMATS */.h.map((format) => format.name).join(', ');
}
function notIn(name, value) {
    const found = formatOf(value, 'auto');
    return new errors/* UserError */.yo(`The trace is not in the format "${name}"${found ? `: it looks like "${found.name}"` : ''}. ` +
        `Correct it, or set "format" to auto, text or one of ${formatNames()}.`);
}
function formatOf(value, wanted) {
    if (typeof value !== 'object' || value === null)
        return undefined;
    if (wanted === 'auto')
        return list/* FORMATS */.h.find((format) => format.detect(value));
    const format = list/* FORMATS */.h.find(({ name }) => name === wanted);
    if (format === undefined)
        throw notIn(wanted, value);
    if (format.detect(value) || (format === goldgate/* goldgate */.ak && (0,json/* isRecord */.u4)(value)))
        return format;
    // Messages that hold only text look the same in most formats.
    if ((0,openai_chat/* isPlainChat */.FA)(value))
        return openai_chat/* openaiChat */.Dx;
    return (0,json/* isRecord */.u4)(value) && 'messages' in value ? goldgate/* goldgate */.ak : undefined;
}
function readText(text, options) {
    if (!text.includes('{'))
        return undefined;
    const whole = /^\s*[{[]/.test(text) ? (0,traces_fields/* parseJson */.qF)(text) : undefined;
    if (whole !== undefined)
        return readValue(whole, options);
    const { found, broken } = findPrinted(text);
    if (broken) {
        throw new errors/* UserError */.yo('The output ends in a trace that is cut short or is not JSON. Print it with JSON.stringify or json.dumps, ' +
            'or set "format: text" under "agent" if it is the answer itself.');
    }
    return readAmongLogs(found, options);
}
function readAmongLogs(found, options) {
    const isLine = ({ value }) => (0,json/* isRecord */.u4)(value) && formatOf([value], 'auto') !== undefined;
    const isTrace = ({ value }) => Boolean(formatOf(value, 'auto') ?? readProviderError(value));
    const place = found.findLastIndex((printed) => isLine(printed) || isTrace(printed));
    const last = found[place];
    if (last === undefined)
        return undefined;
    const lines = isLine(last) ? found.filter(isLine).map(({ value }) => value) : [];
    const value = lines.length > 1 ? lines : last.value;
    if (place === found.length - 1 && isOnlyLogs(last.followedBy))
        return readValue(value, options);
    // JSON in the midst of other text may be part of an answer, so only an unmistakable trace counts.
    const trace = unlessInvalid(() => readValue(value, options));
    return (trace?.tool_calls ?? trace?.provider_calls) && (trace.output ?? trace.error) !== undefined
        ? trace
        : undefined;
}
function unlessInvalid(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return undefined;
        throw error;
    }
}
function readValue(value, options) {
    const fields = (0,traces_fields/* fieldsOf */.Pf)(value);
    const isSaved = fields.format === 'text' || list/* FORMATS */.h.some(({ name }) => name === fields.format);
    const ready = (isSaved ? (0,goldgate/* readSaved */.Sy)(fields) : undefined) ?? readProviderError(value);
    if (ready)
        return ready;
    const format = formatOf(value, options.format);
    if (format === undefined)
        return undefined;
    if (format === goldgate/* goldgate */.ak)
        return readOwnShape(fields, options);
    const transcript = withMessages(format.read(value), fields.messages);
    return { ...currentTrace(transcript, options), ...(0,goldgate/* readAdditions */.wM)(fields), format: format.name };
}
function readOwnShape(fields, options) {
    const { messages } = fields;
    if ((0,traces_fields/* isAbsent */.W0)(messages) || (Array.isArray(messages) && messages.length === 0)) {
        return Object.assign((0,goldgate/* readOwn */.jU)(fields), { format: goldgate/* goldgate */.ak.name });
    }
    const format = formatOf(messages, options.format === goldgate/* goldgate */.ak.name ? 'auto' : options.format);
    if (format === undefined || format === goldgate/* goldgate */.ak) {
        if (options.format !== 'auto' && formatOf(messages, 'auto'))
            throw notIn(options.format, messages);
        throw (0,traces_fields/* invalid */.Gq)('"messages"', `a conversation in a supported format (${formatNames()})`, messages);
    }
    // A graph's state has keys of its author's choosing, which may share a name with ours and mean something else.
    const own = format === langchain/* langchain */.W ? (0,goldgate/* readOwn */.jU)({ ...fields, output: (0,langchain/* answerOfState */.p)(fields) }, true) : (0,goldgate/* readOwn */.jU)(fields);
    const derived = currentTrace(format.read(messages), options);
    if (own.usage || own.model)
        delete derived.usage_by_model;
    if (own.tool_calls?.length && !derived.tool_calls?.length) {
        // The messages leave out the turns that made the calls.
        delete derived.turns;
        const answer = derived.messages?.findLast((message) => message.role === 'assistant');
        if (answer)
            answer.after_calls = (0,model_calls/* allCalls */.v)({ ...derived, ...own }).length;
    }
    return { ...derived, ...own, format: format.name };
}
/** A response with the conversation beside it, which may or may not end in that response. */
function withMessages(response, messages) {
    const [reply] = response.steps;
    const before = stepsOf(messages);
    if (before.length === 0 || response.whole || reply?.kind !== 'reply')
        return response;
    const last = before.at(-1);
    const repeated = last?.kind === 'reply' && last.text === reply.text;
    return { ...response, steps: [...(repeated ? before.slice(0, -1) : before), ...response.steps] };
}
/** The steps of a value that may be a conversation, and may be anything else. */
function stepsOf(value) {
    const conversation = (0,traces_fields/* fieldsOf */.Pf)(value).messages ?? value;
    return unlessInvalid(() => formatOf(conversation, 'auto')?.read(conversation).steps) ?? [];
}
function currentTrace(transcript, { input, history = [] }) {
    const { steps } = transcript;
    if (!steps.some(traces_transcript/* isReply */.n))
        return (0,traces_transcript/* traceOf */.f)(transcript);
    const given = stepsOf(input);
    if (history.length === 0)
        return (0,traces_transcript/* traceOf */.f)(transcript, given.length > 0 ? startAfterInput(steps, given) : 0);
    const question = given.findLast((step) => step.kind === 'user')?.text ?? input;
    return (0,traces_transcript/* traceOf */.f)(transcript, startOfTurn(steps, question, history));
}


/***/ }),

/***/ 58268:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ settleTrace)
/* harmony export */ });
/* harmony import */ var _model_amounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77287);
/* harmony import */ var _model_calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46755);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43460);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49550);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87558);






function unflagged(call) {
    const { error: _error, error_source: source, ...rest } = call;
    return source === undefined ? call : rest;
}
const CALL_LISTS = ['tool_calls', 'provider_calls'];
/** A copy of the trace as it was read. */
function unsettled(trace) {
    const copy = { ...trace };
    for (const list of CALL_LISTS) {
        const calls = trace[list];
        if (calls?.some((call) => call.error_source))
            copy[list] = calls.map(unflagged);
    }
    if (trace.cost_source !== undefined) {
        delete copy.cost_usd;
        delete copy.cost_source;
    }
    if (trace.unmodelled_latency_ms !== undefined) {
        delete copy.unmodelled_latency_ms;
        if (trace.unmodelled_latency_ms === null)
            delete copy.latency_ms;
        else
            copy.latency_ms = trace.unmodelled_latency_ms;
    }
    return copy;
}
function flagErrors(calls, source) {
    const pattern = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .compilePattern */ .E)(source);
    return calls.map((call) => call.error || call.result === undefined || !pattern.test((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(call.result))
        ? call
        : { ...call, error: true, error_source: 'pattern' });
}
function modelLatency(calls, latencies) {
    return (0,_model_amounts_js__WEBPACK_IMPORTED_MODULE_4__/* .tidy */ .D)(calls.reduce((sum, call) => sum + (call.error ? 0 : ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(latencies, call.name) ?? 0)), 0));
}
/**
 * Applies the settings that decide how a trace is judged, in place of any that were applied before.
 * It is a promise only when the price table has to be loaded.
 */
function settleTrace(trace, judging, input) {
    const settled = unsettled(trace);
    for (const list of CALL_LISTS) {
        const calls = settled[list];
        if (calls && judging.tool_error_pattern !== undefined)
            settled[list] = flagErrors(calls, judging.tool_error_pattern);
    }
    if (judging.tool_latency_ms !== undefined) {
        settled.unmodelled_latency_ms = settled.latency_ms ?? null;
        if (settled.tool_calls)
            settled.latency_ms = modelLatency((0,_model_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .allCalls */ .v)(settled), judging.tool_latency_ms);
        else
            delete settled.latency_ms;
    }
    if (settled.cost_usd !== undefined)
        return settled;
    return (0,_cost_js__WEBPACK_IMPORTED_MODULE_2__/* .whenReady */ .Ut)((0,_cost_js__WEBPACK_IMPORTED_MODULE_2__/* .findCost */ .hh)(settled, judging, input), (cost) => Object.assign(settled, cost));
}


/***/ })

};
