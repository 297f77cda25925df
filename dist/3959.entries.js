export const id = 3959;
export const ids = [3959];
export const modules = {

/***/ 65759:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ openModule),
/* harmony export */   h: () => (/* binding */ openModulePool)
/* harmony export */ });
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25266);
/* harmony import */ var _module_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17339);


const SHARED = -1;
function openModulePool(options) {
    const { signal, placeOfLane } = options;
    const current = new Map();
    const started = [];
    let separate = placeOfLane !== undefined;
    let closed = false;
    function processOf(lane) {
        separate ||= current.get(SHARED)?.unshareable() === true;
        const key = separate ? lane : SHARED;
        const known = current.get(key);
        // A module that has never loaded fails every call at once, and is not loaded again for each.
        if (known && (known.fit() || started.every((each) => each.loadFailure())))
            return known;
        const fresh = placeOfLane
            ? (0,_module_process_js__WEBPACK_IMPORTED_MODULE_1__/* .startModuleProcess */ .i)({ ...options, ...placeOfLane(lane) })
            : (0,_module_process_js__WEBPACK_IMPORTED_MODULE_1__/* .startModuleProcess */ .i)(options, options.earlyHost?.take());
        current.set(key, fresh);
        started.push(fresh);
        return fresh;
    }
    async function call(args, lane, timeoutMs) {
        while (!closed && !signal?.aborted) {
            const returned = await processOf(lane).call(args, lane, timeoutMs);
            if (returned === undefined)
                continue;
            separate ||= 'fault' in returned && returned.shared === true;
            return returned;
        }
        return (0,_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .crashed */ .zB)(`${options.subject} was interrupted.`);
    }
    async function close() {
        closed = true;
        signal?.removeEventListener('abort', close);
        await Promise.all(started.map((each) => each.close(signal?.aborted === true)));
    }
    signal?.addEventListener('abort', close);
    return { call, close };
}
/** For a module with no side effects: a call that may have been lost to another's crash is made again, alone. */
function openModule(options) {
    const pool = openModulePool(options);
    const free = [];
    let lanes = 0;
    return {
        async call(args) {
            const lane = free.pop() ?? lanes++;
            let returned = await pool.call(args, lane, options.timeoutMs);
            if ('fault' in returned && returned.shared)
                returned = await pool.call(args, lane, options.timeoutMs);
            free.push(lane);
            return returned;
        },
        close: pool.close,
    };
}


/***/ }),

/***/ 43959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openModuleAgent: () => (/* binding */ openModuleAgent)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25266);
/* harmony import */ var _module_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65759);



/** `separate` gives each slot a process of its own from the start. */
function openModuleAgent(path, context, separate) {
    const pool = (0,_module_client_js__WEBPACK_IMPORTED_MODULE_2__/* .openModulePool */ .h)({
        ...context,
        path: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(context.cwd, path),
        subject: 'The agent',
        placeOfLane: separate ? (slot) => (0,_agent_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(context, slot) : undefined,
    });
    function begin(slot) {
        // A conversation may keep its thread in the module's memory.
        let holder;
        return {
            async ask(request, timeoutMs) {
                const args = [request.input, request];
                const returned = await (holder ?? pool).call(args, slot, timeoutMs);
                if (returned === undefined)
                    return { ...(0,_agent_js__WEBPACK_IMPORTED_MODULE_1__/* .crashed */ .zB)('The agent ended between two turns.'), shared: true };
                if ('fault' in returned)
                    return returned;
                holder = returned.from;
                return { output: { value: returned.value }, ms: returned.ms };
            },
        };
    }
    return { queues: !separate, begin, close: pool.close };
}


/***/ })

};
