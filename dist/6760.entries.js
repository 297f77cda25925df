export const id = 6760;
export const ids = [6760];
export const modules = {

/***/ 96760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openStoredTrials: () => (/* binding */ openStoredTrials)
});

// EXTERNAL MODULE: ./build/files/glob.js
var glob = __webpack_require__(14152);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(33684);
// EXTERNAL MODULE: ./build/files/text.js
var files_text = __webpack_require__(27961);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
;// CONCATENATED MODULE: ./build/agents/traces.js






const MOST_PROBLEMS = 50;
const SHAPE = 'Write one JSON object a line, with the "id" of its case.';
/** The records of a JSON Lines file, or of a file that is one JSON list or object. */
async function* recordsOf(path, file) {
    let first = true;
    for await (const { text, line } of (0,files_text/* readLines */.Se)(path, file)) {
        const value = (0,json/* tryParseJson */.Bl)(text);
        if (first && /^\s*(\[|\{\s*$)/.test(text))
            return yield* itemsOf(await (0,files_text/* readText */.yR)(path, file), file);
        first = false;
        yield { file, line, text, value };
    }
}
function* itemsOf(whole, file) {
    let parsed;
    try {
        parsed = JSON.parse(whole);
    }
    catch (error) {
        const line = /position (\d+)/.exec((0,errors/* messageOf */.bD)(error))?.[1];
        const at = line === undefined ? undefined : whole.slice(0, Number(line)).split('\n').length;
        throw new errors/* UserError */.yo({ file, line: at, message: `is not valid JSON (${(0,errors/* messageOf */.bD)(error)}). ${SHAPE}` });
    }
    const lines = Array.isArray(parsed) ? linesOfItems(whole) : [1];
    for (const [index, value] of (Array.isArray(parsed) ? parsed : [parsed]).entries()) {
        yield { file, line: lines[index], text: JSON.stringify(value), value };
    }
}
/** The line on which each item of a valid JSON list starts. */
function linesOfItems(list) {
    const lines = [];
    let [line, depth, expecting, quoted] = [1, 0, false, false];
    for (let at = 0; at < list.length; at++) {
        const char = list.charAt(at);
        if (quoted) {
            if (char === '\\')
                at++;
            quoted = char !== '"';
        }
        else if (char === '\n')
            line++;
        else if (char > ' ') {
            if (expecting)
                lines.push(line);
            if (char === '[' || char === '{')
                depth++;
            if (char === ']' || char === '}')
                depth--;
            expecting = depth === 1 && (char === '[' || char === ',');
            quoted = char === '"';
        }
    }
    return lines;
}
function keyOf(value) {
    if (value === undefined)
        return `this line is not valid JSON. ${SHAPE}`;
    if (!(0,json/* isRecord */.u4)(value))
        return `this is not a JSON object. ${SHAPE}`;
    const { id, trial = null } = value;
    if (typeof id !== 'number' && (typeof id !== 'string' || id === ''))
        return `this trace has no "id". ${SHAPE}`;
    if (trial === null)
        return { id: String(id) };
    if (typeof trial === 'number' && Number.isSafeInteger(trial) && trial >= 0)
        return { id: String(id), trial };
    return `"trial" is ${JSON.stringify(trial)}. Give a whole number from 1, or leave it out.`;
}
function numbered(id, entries, shift, problems) {
    const trials = new Map();
    for (const entry of entries) {
        if (entry.trial === undefined)
            continue;
        const twin = trials.get(entry.trial + shift);
        if (twin) {
            const message = `trial ${entry.trial} of "${id}" is also at ${twin.file}:${twin.line}. Remove one, or renumber it.`;
            problems.push({ file: entry.file, line: entry.line, message });
        }
        else
            trials.set(entry.trial + shift, entry);
    }
    let next = 1;
    for (const entry of entries) {
        if (entry.trial !== undefined)
            continue;
        while (trials.has(next))
            next++;
        trials.set(next, entry);
    }
    return trials.size === 1 ? trials : new Map([...trials].sort(([a], [b]) => a - b));
}
async function loadTraces(patterns, home) {
    const problems = [];
    for (const pattern of patterns) {
        if (pattern.startsWith('!') || (await (0,glob/* findFiles */.lY)([pattern], home.dir)).length > 0)
            continue;
        problems.push({
            message: `agent.traces: no file matches "${pattern}". Make the traces first, or correct the path.`,
        });
    }
    const found = new Map();
    let fromZero = false;
    for (const path of await (0,glob/* findFiles */.lY)(patterns, home.dir)) {
        try {
            for await (const { file, line, text, value } of recordsOf(path, (0,paths/* repositoryPath */.SH)(home.root, path))) {
                const key = keyOf(value);
                if (typeof key === 'string')
                    problems.push({ file, line, message: key });
                else {
                    const entries = found.get(key.id) ?? [];
                    found.set(key.id, entries);
                    entries.push({ file, line, text, trial: key.trial });
                    fromZero ||= key.trial === 0;
                }
            }
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            problems.push(...error.problems);
        }
    }
    const traces = new Map();
    for (const [id, entries] of found)
        traces.set(id, numbered(id, entries, fromZero ? 1 : 0, problems));
    if (problems.length === 0)
        return traces;
    const more = problems.length - MOST_PROBLEMS;
    const rest = more > 0 ? [{ message: `The trace files have ${(0,words/* plural */.LS)(more, 'more problem')}.` }] : [];
    throw new errors/* UserError */.yo([...problems.slice(0, MOST_PROBLEMS), ...rest]);
}

// EXTERNAL MODULE: ./build/traces/read.js + 4 modules
var read = __webpack_require__(89224);
// EXTERNAL MODULE: ./build/runner/grade.js
var grade = __webpack_require__(20152);
// EXTERNAL MODULE: ./build/runner/slots.js
var slots = __webpack_require__(34098);
// EXTERNAL MODULE: ./build/runner/split.js
var split = __webpack_require__(18227);
;// CONCATENATED MODULE: ./build/runner/stored.js








function unusable(message) {
    return { turns: [], fault: { kind: 'crashed', message } };
}
function misfit(kase, whole, record) {
    // An agent's bare JSON is its answer. A stored line that says nothing we know is no run at all.
    if (whole.format === 'text' && !('output' in record)) {
        return 'this line holds no trace. Give it "output", "tool_calls", "messages" or "scores".';
    }
    const turns = kase.conversation ? (0,split/* splitTurns */.l)(whole).length : 0;
    if (turns === 0 || turns === kase.inputs.length)
        return undefined;
    return `this trace has ${(0,words/* plural */.LS)(turns, 'user turn')} and its case has ${kase.inputs.length}. Make the trace again.`;
}
function observe(kase, { file, line, text }, format) {
    const record = (0,json/* tryParseJson */.Bl)(text);
    const { id, trial, ...value } = (0,json/* isRecord */.u4)(record) ? record : {};
    try {
        const input = kase.conversation ? undefined : kase.inputs[0];
        const whole = (0,read/* readTrace */.c)({ value }, { format: format === 'text' ? 'auto' : format, input });
        const fault = (0,grade/* faultOfTrace */.zw)(whole);
        const message = fault ? undefined : misfit(kase, whole, value);
        return message === undefined ? { turns: [], whole, fault } : unusable((0,errors/* describeProblem */.BJ)({ file, line, message }));
    }
    catch (error) {
        return unusable((0,errors/* describeProblem */.BJ)({ file, line, message: (0,errors/* messageOf */.bD)(error) }));
    }
}
function strangersIn(traces, suite) {
    const known = new Set(suite.cases.map(({ id }) => id));
    return [...traces.keys()].filter((id) => !known.has(id));
}
async function openStoredTrials(patterns, batch) {
    const { suite, signal, resources } = batch;
    const traces = await loadTraces(patterns, suite.home);
    const strangers = strangersIn(traces, suite);
    if (strangers.length > 0) {
        batch.warn(`The traces have ${(0,words/* plural */.LS)(strangers.length, 'id')} that no case has: ${(0,words/* someOf */.yU)(strangers)}.`);
    }
    async function judge(requests, deliver) {
        async function work([index, { case: kase, trial, extra }]) {
            const stored = traces.get(kase.id)?.get(trial);
            const which = traces.has(kase.id) ? `trial ${trial} of "${kase.id}"` : `the id "${kase.id}"`;
            const observed = stored
                ? observe(kase, stored, suite.agent.format)
                : unusable(`No trace for ${which} is in ${patterns.join(', ')}.`);
            const graded = await resources.grading.grade(kase, observed);
            if (signal.aborted)
                return;
            await deliver(index, { trial: { trial, source: 'traces', ...(extra && { extra }), ...graded } });
        }
        await (0,slots/* fillSlots */.H)([...requests.entries()], { count: suite.concurrency, signal, work });
    }
    return { numbersOf: ({ id }) => [...(traces.get(id)?.keys() ?? [1])], judge };
}


/***/ })

};
