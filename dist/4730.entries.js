export const id = 4730;
export const ids = [4730];
export const modules = {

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

/***/ 6222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var _suite_overrides_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77298);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40487);


function overrideValues(flags) {
    return {
        preset: flags.preset,
        'overall-threshold': flags.overallThreshold,
        'criterion-threshold': flags.criterionThreshold,
        'criterion-thresholds': flags.criterionThresholds?.join('\n'),
        'block-on-regression': flags.blockOnRegression,
        mode: flags.mode,
        trials: flags.trials,
    };
}
function settingsOf(flags) {
    const values = overrideValues(flags);
    const given = [
        ...Object.entries({ ...values, 'criterion-thresholds': flags.criterionThresholds }),
        ['case', flags.case],
        ['tag', flags.tag],
    ];
    return {
        config: flags.config,
        overrides: (0,_suite_overrides_js__WEBPACK_IMPORTED_MODULE_0__/* .parseOverrides */ .f)(values),
        selection: {
            ids: flags.case,
            tags: flags.tag,
            shard: flags.shard === undefined ? undefined : (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_1__/* .parseShard */ .u)(flags.shard),
        },
        flags: given.flatMap(([name, value = []]) => [value].flat().flatMap((item) => [`--${name}`, item])),
    };
}


/***/ }),

/***/ 38288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xz: () => (/* binding */ keepRun),
/* harmony export */   pc: () => (/* binding */ screenOptions),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _files_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11998);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45583);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38565);







function print(text) {
    process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}
function screenOptions() {
    return { colour: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .wantsColour */ .M)(process.stdout, process.env), width: process.stdout.columns || undefined };
}
/** Trials cost money. Those of an interrupted run, or of one whose file cannot be written, go to a spare file. */
async function keepRun(run, path, { progress, signal }) {
    const keepSpare = async () => {
        const spare = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), `goldgate-run-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}.json`);
        const trials = run.cases.reduce((count, result) => count + result.trials.length, 0);
        if (trials === 0)
            return;
        await (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_3__.writeDocument)(spare, run).then(() => progress.note(`Kept ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(trials, 'finished trial')} in ${spare}`), (error) => progress.warn((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)));
    };
    if (path === undefined)
        return signal.aborted ? keepSpare() : undefined;
    await (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_3__.writeDocument)(path, run).catch(async (error) => {
        await keepSpare();
        throw error;
    });
}


/***/ }),

/***/ 74730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compareCommand: () => (/* binding */ compareCommand),
/* harmony export */   mergeCommand: () => (/* binding */ mergeCommand),
/* harmony export */   reportCommand: () => (/* binding */ reportCommand)
/* harmony export */ });
/* harmony import */ var _commands_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55840);
/* harmony import */ var _files_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11998);
/* harmony import */ var _files_write_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4011);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70543);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36622);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6222);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38288);








async function compareCommand(flags, context, [baseFile = '', headFile = '']) {
    const settings = (0,_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsOf */ .f)(flags);
    const [base, head] = [await (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_1__.readRun)(baseFile), await (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_1__.readRun)(headFile)];
    const verdict = await (0,_commands_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareRuns */ .q)(base, head, settings, context.cwd);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__.renderVerdict)(flags.format, { verdict, base, head }, (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .screenOptions */ .pc)()));
    if (flags.out)
        await (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_1__.writeDocument)(flags.out, verdict);
    return _model_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT_CODES */ .ai[verdict.verdict];
}
async function mergeCommand(flags, context, files) {
    const [{ readShards }, { mergeShards }] = await Promise.all([
        __webpack_require__.e(/* import() */ 5038).then(__webpack_require__.bind(__webpack_require__, 95038)),
        __webpack_require__.e(/* import() */ 2162).then(__webpack_require__.bind(__webpack_require__, 32162)),
    ]);
    const run = mergeShards(await readShards(files, context.cwd));
    if (flags.out)
        await (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_1__.writeDocument)(flags.out, run);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__.renderRun)(flags.format, run, (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .screenOptions */ .pc)()));
    return run.errors.length > 0 ? _model_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT_CODES */ .ai.ERROR : 0;
}
async function renderFiles(flags, files) {
    const options = flags.out ? {} : (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .screenOptions */ .pc)();
    const runs = [];
    for (const file of files) {
        const document = await (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_1__.readRunOrVerdict)(file);
        if (!('verdict' in document))
            runs.push(document);
        else if (files.length === 1)
            return (0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__.renderVerdict)(flags.format, { verdict: document }, options);
        else
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo({ file, message: 'is a verdict, and a trend is made of runs. Report it on its own.' });
    }
    const [only, second] = runs;
    return only && !second ? (0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__.renderRun)(flags.format, only, options) : (0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__.renderTrend)(flags.format, runs, options);
}
async function reportCommand(flags, _context, files) {
    const report = await renderFiles(flags, files);
    if (flags.out)
        await (0,_files_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .v)(flags.out, report);
    else
        (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(report);
    return 0;
}


/***/ }),

/***/ 55840:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ compareRuns)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _baseline_acceptances_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59726);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31647);
/* harmony import */ var _verdict_decide_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47127);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58354);






/** What the runs hold as advisory, such as their judges, stays so unless a config says otherwise. */
function advisoryIn(run) {
    const marked = Object.entries(run.gate.criteria).filter(([, { advisory }]) => advisory !== undefined);
    return { criteria: Object.fromEntries(marked.map(([name, { advisory }]) => [name, { advisory }])) };
}
/** Decides from two saved runs, with the config's `gate` when there is a config. */
async function compareRuns(base, head, options, cwd) {
    if (base.shard || head.shard) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${base.shard ? 'Base' : 'Head'} is one shard of a run. Join the shards with "goldgate merge" first.`);
    }
    const location = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .findConfigLocation */ .DY)(options.config, cwd);
    const configured = location
        ? await (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 47914))).loadGateSettings(location.path, location.root)
        : {};
    const gate = (0,_model_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveGate */ .mW)(advisoryIn(base), advisoryIn(head), configured, options.overrides.gate ?? {});
    const place = location && { root: location.root, dir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(location.path) };
    return (0,_verdict_decide_js__WEBPACK_IMPORTED_MODULE_4__/* .decide */ .L)({
        base: { run: base, origin: 'file' },
        head,
        gate,
        loosened: [],
        accepted: place ? await (0,_baseline_acceptances_js__WEBPACK_IMPORTED_MODULE_1__/* .readAcceptances */ .$o)(place, head.suite, base.accept_files ?? []) : [],
        rerun: { base: false, head: false },
        notes: [],
        flags: options.flags,
        now: new Date().toISOString(),
    });
}


/***/ })

};
