export const id = 536;
export const ids = [536];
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

/***/ 20536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openGraders: () => (/* binding */ openGraders)
});

// EXTERNAL MODULE: ./build/checks/outcome.js
var outcome = __webpack_require__(85500);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/agents/agent.js
var agent = __webpack_require__(25266);
// EXTERNAL MODULE: ./build/agents/child.js
var child = __webpack_require__(30633);
// EXTERNAL MODULE: ./build/agents/environment.js
var agents_environment = __webpack_require__(13434);
// EXTERNAL MODULE: ./build/agents/module-client.js
var module_client = __webpack_require__(65759);
// EXTERNAL MODULE: ./build/agents/process.js
var process = __webpack_require__(84646);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
;// CONCATENATED MODULE: ./build/graders/result.js



const LONGEST_MESSAGE = 2000;
const PYTHON_WORDS = new Map([
    ['True', 'true'],
    ['False', 'false'],
    ['None', 'null'],
]);
const RESULTS = 'Give nothing or true to pass, false or a message to fail, {passed, reason} or {score, threshold, reason}.';
/** What a custom check gave. `null` and empty text are no results: a lookup that found nothing gives those. */
function readReturned(value, subject) {
    if (value === undefined || value === true)
        return outcome/* PASS */.CQ;
    if (value === false)
        return (0,outcome/* fail */.fJ)(`${subject} gave false.`);
    if (typeof value === 'string' && value.trim() !== '')
        return (0,outcome/* fail */.fJ)((0,words/* clip */.$Q)(value.trim(), LONGEST_MESSAGE));
    if ((0,json/* isRecord */.u4)(value)) {
        const { passed, score, threshold } = value;
        const reason = reasonIn(value.reason);
        if (typeof passed === 'boolean')
            return passed ? outcome/* PASS */.CQ : (0,outcome/* fail */.fJ)(reason || `${subject} failed, and gave no reason.`);
        if (passed === undefined && typeof score === 'number' && typeof threshold === 'number') {
            if (score >= threshold)
                return outcome/* PASS */.CQ;
            return (0,outcome/* fail */.fJ)(`Expected a score of at least ${threshold}, got ${score}${reason ? `: ${reason}` : '.'}`);
        }
    }
    return noResult(value, subject);
}
/** A command's stdout: a result in JSON, or a message as plain text. */
function readPrinted(stdout, subject) {
    const text = stdout.trim();
    if (text === '')
        return outcome/* PASS */.CQ;
    const whole = (0,json/* tryParseJson */.Bl)(PYTHON_WORDS.get(text) ?? text);
    if (whole !== undefined)
        return readReturned(whole, subject);
    const last = (0,json/* tryParseJson */.Bl)(text.slice(text.lastIndexOf('\n') + 1));
    if ((0,json/* isRecord */.u4)(last) && ('passed' in last || 'score' in last))
        return readReturned(last, subject);
    // Broken JSON, such as a printed Python dict, was not meant as a message.
    return text.startsWith('{') ? noResult(text, subject) : readReturned(text, subject);
}
function reasonIn(reason) {
    if (reason === undefined || reason === null)
        return '';
    return typeof reason === 'string' ? (0,words/* clip */.$Q)(reason.trim(), LONGEST_MESSAGE) : (0,outcome/* show */.WU)(reason, LONGEST_MESSAGE);
}
function noResult(value, subject) {
    return (0,outcome/* cannotTell */.JM)(`${subject} gave ${(0,outcome/* show */.WU)(value)}, which is not a result.`, RESULTS);
}

;// CONCATENATED MODULE: ./build/graders/custom.js








function openCustomChecks({ environment, timeoutMs, signal }) {
    const workplaces = new Map();
    function workplaceOf(home) {
        const workplace = workplaces.get(home.dir) ?? {
            cwd: home.dir,
            env: (0,agents_environment/* childEnvironment */.Q)(environment, home),
            modules: new Map(),
        };
        workplaces.set(home.dir, workplace);
        return workplace;
    }
    async function runModule(module, argument, { cwd, env, modules }) {
        const subject = `The check ${(0,outcome/* show */.WU)(module)}`;
        const path = (0,external_node_path_.resolve)(cwd, module);
        const client = modules.get(path) ?? (0,module_client/* openModule */.f)({ path, subject, cwd, env, timeoutMs, signal });
        modules.set(path, client);
        const returned = await client.call([argument]);
        return 'fault' in returned ? (0,outcome/* cannotTell */.JM)(returned.fault.message) : readReturned(returned.value, subject);
    }
    async function runCommand(command, argument, { cwd, env }) {
        const subject = `The check ${(0,outcome/* show */.WU)(command)}`;
        const ran = await (0,process/* runShell */.E)(command, { cwd, env, input: `${JSON.stringify(argument)}\n`, timeoutMs, signal });
        if (ran.timedOut)
            return (0,outcome/* cannotTell */.JM)((0,child/* withTail */.$4)((0,agent/* tooSlow */.gn)(subject, timeoutMs), ran.stderr));
        if (ran.overflowed)
            return (0,outcome/* cannotTell */.JM)((0,agent/* tooLarge */.g$)(subject));
        if (ran.code !== 0)
            return (0,outcome/* cannotTell */.JM)((0,child/* withTail */.$4)(`${subject} ${ran.how}.`, ran.stderr.trim() || ran.stdout));
        return readPrinted(ran.stdout, subject);
    }
    return {
        async run(check, kase, trace) {
            const argument = { case: kase.definition, trace };
            const workplace = workplaceOf(kase.home);
            return 'module' in check
                ? runModule(check.module, argument, workplace)
                : runCommand(check.command, argument, workplace);
        },
        async close() {
            const clients = [...workplaces.values()].flatMap(({ modules }) => [...modules.values()]);
            workplaces.clear();
            await Promise.all(clients.map((client) => client.close()));
        },
    };
}

;// CONCATENATED MODULE: ./build/graders/graders.js


function openGraders(settings) {
    const customChecks = openCustomChecks(settings);
    return {
        bind(kase, judgeFetch) {
            let spent;
            let unpriced = false;
            const charge = (usd) => {
                unpriced ||= usd === undefined;
                spent = (spent ?? 0) + (usd ?? 0);
            };
            return {
                custom: (check, trace) => customChecks.run(check, kase, trace).catch(outcome/* thrown */.rS),
                judge: (check, trace, place) => Promise.all(/* import() */[__webpack_require__.e(3674), __webpack_require__.e(8968)]).then(__webpack_require__.bind(__webpack_require__, 18968))
                    .then(({ askJudge }) => askJudge({ check, kase, trace, place }, { ...settings, fetch: judgeFetch, charge }))
                    .catch(outcome/* thrown */.rS),
                judgeCost: () => (unpriced ? undefined : spent),
            };
        },
        close: customChecks.close,
    };
}


/***/ })

};
