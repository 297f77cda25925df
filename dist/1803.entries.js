export const id = 1803;
export const ids = [1803];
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

/***/ 61803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   accept: () => (/* binding */ accept)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _baseline_acceptances_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59726);
/* harmony import */ var _model_acceptance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54035);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58354);





function parseCase(text, ids) {
    const at = ids.has(text) ? -1 : text.lastIndexOf(_model_acceptance_js__WEBPACK_IMPORTED_MODULE_2__/* .CRITERION_SEPARATOR */ .Ku);
    return at < 0 ? { id: text } : { id: text.slice(0, at), criterion: text.slice(at + _model_acceptance_js__WEBPACK_IMPORTED_MODULE_2__/* .CRITERION_SEPARATOR */ .Ku.length) };
}
function foundBy(verdict, suite) {
    if (!verdict)
        return { cases: [], divergences: [], rules: [] };
    const found = verdict.to_accept;
    if (verdict.verdict === 'ERROR' && Object.values(found).every((list) => list.length === 0)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo([...verdict.problems, { message: `This ERROR cannot be accepted: ${verdict.headline}` }]);
    }
    if (verdict.suite !== suite.name) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The verdict is for suite "${verdict.suite}", not "${suite.name}". Name its config with -c.`);
    }
    return found;
}
/** Writes a new accept file, and tells what it names. Undefined when there is nothing to accept. */
async function accept(options, context) {
    const suite = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .openSuite */ .Hu)({ config: options.config }, context);
    const ids = new Set(suite.cases.map(({ id }) => id));
    const cases = options.cases.map((text) => parseCase(text, ids));
    for (const id of new Set([...cases.map((named) => named.id), ...options.divergences])) {
        if (!ids.has(id))
            context.progress.warn(`The suite has no case "${id}". That is right only if this change removes it.`);
    }
    const found = foundBy(options.verdict, suite);
    const named = {
        cases: [...found.cases, ...cases],
        divergences: [...found.divergences, ...options.divergences],
        rules: [...found.rules, ...options.rules],
    };
    if (Object.values(named).every((list) => list.length === 0))
        return undefined;
    return { file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(context.cwd, await (0,_baseline_acceptances_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAcceptance */ .Z3)(suite.home, suite.name, options.reason, named)), named };
}


/***/ })

};
