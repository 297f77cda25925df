export const id = 3144;
export const ids = [3144];
export const modules = {

/***/ 13144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   abortOnSignals: () => (/* binding */ abortOnSignals)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

/** The first signal asks for an orderly stop, which keeps finished trials and cleans up. A third ends the process. */
function abortOnSignals() {
    const controller = new AbortController();
    let received = 0;
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => {
            // One Ctrl-C arrives twice under npm, and a runner follows SIGINT with SIGTERM.
            if (++received > 2)
                process.exit(128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name]);
            controller.abort();
        });
    }
    return controller.signal;
}


/***/ })

};
