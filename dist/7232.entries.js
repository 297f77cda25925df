export const id = 7232;
export const ids = [7232];
export const modules = {

/***/ 97232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   initCommand: () => (/* binding */ initCommand),
/* harmony export */   traceCommand: () => (/* binding */ traceCommand),
/* harmony export */   validateCommand: () => (/* binding */ validateCommand)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45583);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12071);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6222);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38288);





async function validateCommand(flags, context) {
    const { validate } = await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(8354), __webpack_require__.e(2217)]).then(__webpack_require__.bind(__webpack_require__, 76949));
    const result = await validate((0,_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f)(flags), context);
    for (const warning of result.warnings)
        context.progress.warn((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ)(warning));
    const counts = `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(result.cases, 'case')}, ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(result.criteria.length, 'criterion', 'criteria')}`;
    const warned = result.warnings.length > 0 ? `, ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(result.warnings.length, 'warning')}` : '';
    (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(flags.format === 'json'
        ? JSON.stringify(result, null, 2)
        : (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plainText */ .wh)(`${result.config} is valid: ${counts}${warned}.`));
    return 0;
}
async function traceCommand(flags, context, [file = '']) {
    const [{ readTraceFile }, { renderTrace }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(8354), __webpack_require__.e(6607), __webpack_require__.e(2722)]).then(__webpack_require__.bind(__webpack_require__, 22134)),
        __webpack_require__.e(/* import() */ 6622).then(__webpack_require__.bind(__webpack_require__, 36622)),
    ]);
    const found = await readTraceFile(file, flags, context);
    for (const [at, { id, trace }] of found.entries()) {
        const several = found.length > 1;
        if (several && flags.format === 'json')
            (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(JSON.stringify({ id, ...trace }));
        else {
            if (several)
                (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plainText */ .wh)(`${at > 0 ? '\n' : ''}== ${id ?? `trace ${at + 1}`}`));
            (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(await renderTrace(flags.format, trace, (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .screenOptions */ .pc)()));
        }
    }
    return 0;
}
async function initCommand(flags, context) {
    const { init } = await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(8815), __webpack_require__.e(8354), __webpack_require__.e(6607), __webpack_require__.e(5848)]).then(__webpack_require__.bind(__webpack_require__, 87184));
    const { written, kept, next } = await init({ agent: flags.agent, traces: flags.fromTraces, config: flags.config }, context);
    const lines = [...written.map((file) => `Wrote ${file}`), ...kept.map((file) => `Kept ${file}, which was there`)];
    (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plainText */ .wh)([...lines, '', 'Next:', ...next.map((step, at) => `  ${at + 1}. ${step}`)].join('\n')));
    return 0;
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


/***/ })

};
