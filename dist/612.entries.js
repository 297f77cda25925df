export const id = 612;
export const ids = [612];
export const modules = {

/***/ 10612:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
// The cache client runs in a process of its own, which is this same file started with arguments.
const [role, operation = '', key = ''] = process.argv.slice(2);
if (role === 'cache') {
    const { transfer } = await __webpack_require__.e(/* import() */ 2938).then(__webpack_require__.bind(__webpack_require__, 42938));
    await transfer(operation, key);
}
else {
    const { abortOnSignals } = await __webpack_require__.e(/* import() */ 3144).then(__webpack_require__.bind(__webpack_require__, 13144));
    const signal = abortOnSignals();
    const { action } = await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(2463), __webpack_require__.e(4508), __webpack_require__.e(3838), __webpack_require__.e(8354), __webpack_require__.e(6607), __webpack_require__.e(809), __webpack_require__.e(4439), __webpack_require__.e(7127), __webpack_require__.e(6622), __webpack_require__.e(3719), __webpack_require__.e(3854)]).then(__webpack_require__.bind(__webpack_require__, 73854));
    process.exitCode = await action({ cwd: process.cwd(), environment: process.env, signal });
}


__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ })

};
