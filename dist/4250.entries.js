export const id = 4250;
export const ids = [4250,7792];
export const modules = {

/***/ 24250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   record: () => (/* binding */ record)
/* harmony export */ });
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33684);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45583);
/* harmony import */ var _replay_recording_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80568);
/* harmony import */ var _replay_recordings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17792);
/* harmony import */ var _runner_runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60375);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74439);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58354);







/** The ids of the cases whose agent made no call in any trial: the only sign of a client that goes round the endpoint. */
async function withoutCalls(cases, trials) {
    const ids = [];
    for (const kase of cases) {
        let called = kase.model_script !== undefined;
        for (let trial = 1; trial <= trials && !called; trial++) {
            const reading = await (0,_replay_recording_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readRecording */ .S)(kase, trial);
            called = 'recording' in reading && reading.recording.calls.length > 0;
        }
        if (!called)
            ids.push(kase.id);
    }
    return ids;
}
/** Runs live and saves recordings. `unsaved` holds the ids of the cases that were left without a new one. */
async function record(options, context) {
    const { includeFailing, prune, selection } = options;
    const { progress } = context;
    const suite = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .openSuite */ .Hu)({ ...options, overrides: { ...options.overrides, mode: 'live' } }, context);
    const runner = (0,_runner_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .openRunner */ .N)(suite, { ...context, record: { includeFailing } });
    const run = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runPlanned */ .i2)(runner, suite, selection, context, 'Recording');
    const ran = new Set(run.cases.map(({ id }) => id));
    const done = new Set(runner.saved());
    const wanted = suite.cases.filter((kase) => ran.has(kase.id) && (0,_replay_recordings_js__WEBPACK_IMPORTED_MODULE_2__/* .needsRecording */ .l4)(kase));
    const saved = wanted.filter(({ id }) => done.has(id));
    const shown = (path) => (0,_files_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryPath */ .SH)(context.cwd, path);
    progress.note(`Recorded ${saved.length} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(wanted.length, 'case')} in ${shown(suite.home.recordings)}.`);
    if (wanted.length < run.cases.length)
        progress.note('A case with a model_script and no judge needs no recording.');
    const silent = await withoutCalls(saved, suite.trials);
    if (silent.length > 0) {
        progress.warn(`No model call reached Goldgate in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(silent.length, 'case')}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(silent)}. ` +
            'If the agent does call a model there, it will go on doing so under replay. Have its client take the base ' +
            'URL from OPENAI_BASE_URL, ANTHROPIC_BASE_URL or GOOGLE_GEMINI_BASE_URL, and put its own under "upstream".');
    }
    const strays = await (0,_replay_recordings_js__WEBPACK_IMPORTED_MODULE_2__/* .strayRecordings */ .Sd)(suite);
    const listed = `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(strays.length, 'recording')} whose case is gone: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(strays.map(shown))}.`;
    if (strays.length > 0 && prune && !context.signal.aborted) {
        await (0,_replay_recordings_js__WEBPACK_IMPORTED_MODULE_2__/* .pruneRecordings */ .xZ)(strays);
        progress.note(`Deleted ${listed}`);
    }
    else if (strays.length > 0)
        progress.warn(`Found ${listed} Delete them with "goldgate record --prune".`);
    return { run, unsaved: wanted.map(({ id }) => id).filter((id) => !done.has(id)) };
}


/***/ }),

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
