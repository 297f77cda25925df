export const id = 5038;
export const ids = [5038];
export const modules = {

/***/ 95038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readShards: () => (/* binding */ readShards)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _files_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11998);
/* harmony import */ var _files_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14152);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);




async function readShards(patterns, cwd) {
    const shards = [];
    for (const pattern of patterns) {
        const paths = await (0,_files_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .findFiles */ .lY)([pattern], cwd);
        if (paths.length === 0)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`No file matches ${pattern}. Check that the shards' runs are there.`);
        for (const path of paths)
            shards.push({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, path), run: await (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_1__.readRun)(path) });
    }
    return shards;
}


/***/ })

};
