export const id = 2938;
export const ids = [2938];
export const modules = {

/***/ 42938:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   transfer: () => (/* binding */ transfer),
/* harmony export */   w: () => (/* binding */ ENTRY_FILE)
/* harmony export */ });
/** Part of every entry's version, so it is the same text in every job, and relative to hold on every runner. */
const ENTRY_FILE = 'goldgate-run.json';
/**
 * Moves ENTRY_FILE between the current folder and the Actions cache. It is the whole of a child process's work:
 * the client takes its folder from the process, prints its failures as workflow commands, and cannot be cancelled.
 */
async function transfer(operation, key) {
    const { restoreCache, saveCache } = await Promise.all(/* import() */[__webpack_require__.e(3838), __webpack_require__.e(1691)]).then(__webpack_require__.bind(__webpack_require__, 61691));
    const acrossSystems = true;
    const done = operation === 'save'
        ? (await saveCache([ENTRY_FILE], key, {}, acrossSystems)) !== -1
        : (await restoreCache([ENTRY_FILE], key, [key], {}, acrossSystems))?.startsWith(key);
    // A download that failed leaves the client's sockets and timers behind.
    process.stdout.write('', () => process.exit(done ? 0 : 1));
}


/***/ })

};
