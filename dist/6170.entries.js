export const id = 6170;
export const ids = [6170];
export const modules = {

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

/***/ 66170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   acceptCommand: () => (/* binding */ acceptCommand),
/* harmony export */   gateCommand: () => (/* binding */ gateCommand),
/* harmony export */   recordCommand: () => (/* binding */ recordCommand),
/* harmony export */   runCommand: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _files_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11998);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70543);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(45583);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12071);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36622);
/* harmony import */ var _verdict_summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95102);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6222);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38288);










async function runCommand(flags, context) {
    const { runSuite } = await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(8354), __webpack_require__.e(6607), __webpack_require__.e(4439)]).then(__webpack_require__.bind(__webpack_require__, 74439));
    const run = await runSuite((0,_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsOf */ .f)(flags), context);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .keepRun */ .Xz)(run, flags.out, context);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_4__.renderRun)(flags.format, run, (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .screenOptions */ .pc)()));
    return (0,_verdict_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .runExitCode */ .Tq)(run);
}
function baseTarget(base) {
    const isFile = /\.json$/i.test(base) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(base, { throwIfNoEntry: false })?.isFile();
    return isFile ? { kind: 'file', path: base } : { kind: 'ref', ref: base };
}
async function runGate(flags, base, context) {
    const { gate } = await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(8354), __webpack_require__.e(6607), __webpack_require__.e(4439), __webpack_require__.e(7127), __webpack_require__.e(3719)]).then(__webpack_require__.bind(__webpack_require__, 3719));
    return gate({ ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsOf */ .f)(flags), base: baseTarget(base), results: flags.results }, context);
}
async function gateCommand(flags, context) {
    const { verdict, head, base, compared } = await runGate(flags, flags.base ?? '', context);
    if (head)
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .keepRun */ .Xz)(head, flags.runOut, context);
    if (verdict.problems.length > 0)
        process.stderr.write(`${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_8__/* .plainText */ .wh)(verdict.problems.map(_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeProblem */ .BJ).join('\n'))}\n`);
    // The terminal has just shown the problems, and they are all that such a verdict holds.
    if (verdict.problems.length === 0 || flags.format !== 'text') {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_4__.renderVerdict)(flags.format, { verdict, base, head: compared ?? head }, (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .screenOptions */ .pc)()));
    }
    else
        (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(`ERROR: nothing was decided (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(verdict.problems.length, 'problem')}).`);
    if (flags.out)
        await (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_1__.writeDocument)(flags.out, verdict);
    return _model_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODES */ .ai[verdict.verdict];
}
async function recordCommand(flags, context) {
    const { record } = await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(8354), __webpack_require__.e(6607), __webpack_require__.e(4439), __webpack_require__.e(4250)]).then(__webpack_require__.bind(__webpack_require__, 24250));
    const options = { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsOf */ .f)(flags), includeFailing: flags.includeFailing === true, prune: flags.prune === true };
    const { run, unsaved } = await record(options, context);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .keepRun */ .Xz)(run, flags.out, context);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(await (0,_report_render_js__WEBPACK_IMPORTED_MODULE_4__.renderRun)(flags.format, run, (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .screenOptions */ .pc)()));
    const code = (0,_verdict_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .runExitCode */ .Tq)(run);
    return code === 2 ? code : unsaved.length > 0 ? 1 : 0;
}
async function acceptCommand(flags, context) {
    const { config, base, from, case: cases = [], divergence: divergences = [], rule: rules = [] } = flags;
    const reason = flags.reason?.trim();
    if (!reason)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('--reason is empty. Say why the change is intended: reviewers will read it.');
    if (!base && !from && cases.length + divergences.length + rules.length === 0) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('Name what to accept, with --base REF, --from VERDICT.json, --case, --divergence or --rule.');
    }
    const [{ accept }, { readVerdict }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(8354), __webpack_require__.e(1803)]).then(__webpack_require__.bind(__webpack_require__, 61803)),
        Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 11998)),
    ]);
    const verdict = from
        ? await readVerdict(from)
        : base
            ? (await runGate({ ...flags, case: undefined }, base, context)).verdict
            : undefined;
    const written = await accept({ config, reason, verdict, cases, divergences, rules }, context);
    if (!written) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(`Nothing needs accepting: the verdict is ${verdict?.verdict}.`);
        return 0;
    }
    const { file, named } = written;
    const lines = [
        ...named.cases.map(({ id, criterion }) => `case ${id}${criterion === undefined ? '' : ` (${criterion})`}`),
        ...named.divergences.map((id) => `divergence of ${id}`),
        ...named.rules.map((id) => `rule ${id}`),
    ];
    (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_8__/* .plainText */ .wh)(`Accepted:\n${lines.map((line) => `  ${line}\n`).join('')}Commit ${file} with your change.`));
    return 0;
}


/***/ })

};
