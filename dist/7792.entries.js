export const id = 7792;
export const ids = [7792];
export const modules = {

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
