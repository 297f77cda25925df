export const id = 2162;
export const ids = [2162];
export const modules = {

/***/ 32162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeShards: () => (/* binding */ mergeShards)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45583);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95102);



const IDENTITY = [
    ['suite', 'suite'],
    ['commit', 'commit'],
    ['suite_digest', 'set of cases and rules'],
    ['mode', 'mode'],
    ['trials', 'number of trials'],
    ['goldgate', 'version of Goldgate'],
];
function faultOf(run, wanted, count) {
    if (!run.shard)
        return 'is not a shard. Run it with a shard, such as 1/4.';
    if (run.incomplete)
        return 'was interrupted. Run that shard again.';
    const [key, name] = IDENTITY.find(([field]) => run[field] !== wanted[field]) ?? [];
    if (key)
        return `belongs to another run: its ${name} is ${run[key]}, not ${wanted[key]}. Give only this run's shards.`;
    if (run.shard.count !== count)
        return `is one of ${run.shard.count} shards, not of ${count}. Give only one run's.`;
    return undefined;
}
function byPlace(a, b) {
    return a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : (a.file ?? '') < (b.file ?? '') ? -1 : 1;
}
/** One run from all its shards. Each must be there once, and belong to `identity`, or else to the first's run. */
function mergeShards(shards, identity) {
    const first = shards[0]?.run;
    if (!first)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('There are no shards to merge. Check that their jobs ran and saved their runs.');
    const { shard, ...common } = first;
    const problems = [];
    const seen = new Map();
    for (const { file, run } of shards) {
        const twin = run.shard && seen.get(run.shard.index);
        const message = faultOf(run, identity ?? first, shard?.count) ??
            (twin && `repeats shard ${run.shard?.index}/${shard?.count}, which ${twin} holds. Give each shard once.`);
        if (message)
            problems.push({ file, message });
        if (run.shard)
            seen.set(run.shard.index, file);
    }
    const count = shard?.count ?? 0;
    const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !seen.has(index));
    if (missing.length > 0) {
        const names = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(missing.map((index) => `${index}/${count}`));
        problems.push({ message: `Missing shard ${names}. Check that its job ran and saved its run.` });
    }
    if (problems.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(problems);
    const cases = shards.flatMap(({ run }) => run.cases).sort(byPlace);
    const distinct = new Set(cases.map(({ id }) => id)).size;
    if (distinct !== cases.length || distinct !== shard?.of) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The shards hold ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cases.length, 'result')} for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(shard?.of ?? 0, 'case')}. Run them all again.`);
    }
    return { ...common, errors: (0,_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .runErrors */ .d2)(cases, first.gate), summary: (0,_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .summarize */ .eh)(cases, first.gate), cases };
}


/***/ })

};
