export const id = 488;
export const ids = [488];
export const modules = {

/***/ 55840:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ compareRuns)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _baseline_acceptances_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59726);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31647);
/* harmony import */ var _verdict_decide_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47127);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58354);






/** What the runs hold as advisory, such as their judges, stays so unless a config says otherwise. */
function advisoryIn(run) {
    const marked = Object.entries(run.gate.criteria).filter(([, { advisory }]) => advisory !== undefined);
    return { criteria: Object.fromEntries(marked.map(([name, { advisory }]) => [name, { advisory }])) };
}
/** Decides from two saved runs, with the config's `gate` when there is a config. */
async function compareRuns(base, head, options, cwd) {
    if (base.shard || head.shard) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${base.shard ? 'Base' : 'Head'} is one shard of a run. Join the shards with "goldgate merge" first.`);
    }
    const location = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .findConfigLocation */ .DY)(options.config, cwd);
    const configured = location
        ? await (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 47914))).loadGateSettings(location.path, location.root)
        : {};
    const gate = (0,_model_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveGate */ .mW)(advisoryIn(base), advisoryIn(head), configured, options.overrides.gate ?? {});
    const place = location && { root: location.root, dir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(location.path) };
    return (0,_verdict_decide_js__WEBPACK_IMPORTED_MODULE_4__/* .decide */ .L)({
        base: { run: base, origin: 'file' },
        head,
        gate,
        loosened: [],
        accepted: place ? await (0,_baseline_acceptances_js__WEBPACK_IMPORTED_MODULE_1__/* .readAcceptances */ .$o)(place, head.suite, base.accept_files ?? []) : [],
        rerun: { base: false, head: false },
        notes: [],
        flags: options.flags,
        now: new Date().toISOString(),
    });
}


/***/ }),

/***/ 6342:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compare: () => (/* binding */ build_compare),
  run: () => (/* binding */ build_run)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/commands/compare.js
var compare = __webpack_require__(55840);
// EXTERNAL MODULE: ./build/commands/run.js + 1 modules
var run = __webpack_require__(74439);
// EXTERNAL MODULE: ./build/files/documents.js
var documents = __webpack_require__(11998);
;// CONCATENATED MODULE: ./build/model/progress.js
const SILENT = { note() { }, warn() { }, begin() { }, finished() { }, end() { } };

// EXTERNAL MODULE: ./build/suite/overrides.js
var overrides = __webpack_require__(77298);
;// CONCATENATED MODULE: ./build/index.js






function overridesOf(options) {
    return (0,overrides/* parseOverrides */.f)({
        preset: options.preset,
        'overall-threshold': options.overallThreshold?.toString(),
        'criterion-threshold': options.criterionThreshold?.toString(),
        mode: options.mode,
        trials: options.trials?.toString(),
    });
}
/** Runs a suite. It rejects when the config or the cases are wrong, and not when a case fails. */
async function build_run(options = {}) {
    const { config, cases: ids, tags, signal = new AbortController().signal } = options;
    const context = { cwd: process.cwd(), environment: process.env, progress: SILENT, signal };
    return (0,run.runSuite)({ config, overrides: overridesOf(options), selection: { ids, tags } }, context);
}
/** Decides from two runs, each given as a value or as the path of a saved one. */
async function build_compare(base, head, options = {}) {
    const open = async (given, name) => typeof given === 'string' ? (0,documents.readRun)((0,external_node_path_.resolve)(given)) : (0,documents.parseRun)(given, name);
    const settings = { config: options.config, overrides: overridesOf(options), flags: [] };
    return (0,compare/* compareRuns */.q)(await open(base, 'base'), await open(head, 'head'), settings, process.cwd());
}


/***/ }),

/***/ 77287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ tidy)
/* harmony export */ });
/** Without the noise of binary fractions, which would lift a sum over a limit that it equals: 3 × 0.1 is 0.3. */
function tidy(amount) {
    return Number.isInteger(amount) ? amount : Number(amount.toPrecision(12));
}


/***/ }),

/***/ 46755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ separateCalls),
/* harmony export */   v: () => (/* binding */ allCalls)
/* harmony export */ });
/** The calls of both kinds in the order in which they were made, which is the list that `after_calls` counts in. */
function allCalls({ tool_calls: own = [], provider_calls: hosted }) {
    if (hosted === undefined)
        return own;
    const calls = [];
    let taken = 0;
    for (const { after_calls: after = 0, ...call } of hosted) {
        const before = own.slice(taken, taken + Math.max(0, after - calls.length));
        for (const earlier of before)
            calls.push(earlier);
        taken += before.length;
        calls.push({ ...call, provider: true });
    }
    return calls.concat(own.slice(taken));
}
/** The reverse of `allCalls`. `ownKnown` says whether the list can be trusted to hold the agent's own calls. */
function separateCalls(calls, ownKnown) {
    const own = [];
    const hosted = [];
    for (const [index, { provider, ...call }] of calls.entries()) {
        if (provider)
            hosted.push(index === 0 ? call : { ...call, after_calls: index });
        else
            own.push(call);
    }
    return { ...(ownKnown && { tool_calls: own }), ...(hosted.length > 0 && { provider_calls: hosted }) };
}


/***/ }),

/***/ 12011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   AF: () => (/* binding */ Problem),
/* harmony export */   BJ: () => (/* binding */ describeProblem),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74508);

const Problem = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Object({
    /** Relative to the repository's root, with forward slashes, when the file is inside it. */
    file: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String()),
    line: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Integer({ minimum: 1 })),
    /** What is wrong, then what to do next. */
    message: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String(),
});
function describeProblem({ file, line, message }) {
    if (file === undefined)
        return message;
    return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}
/** Something the user can put right. It is shown without a stack trace. */
class UserError extends Error {
    problems;
    constructor(cause) {
        const problems = typeof cause === 'string' ? [{ message: cause }] : [cause].flat();
        super(problems.map(describeProblem).join('\n'));
        this.name = 'UserError';
        this.problems = problems;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` of a system error, such as `ENOENT`. */
function codeOf(error) {
    return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}


/***/ }),

/***/ 90178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ RELEASE_TAG),
/* harmony export */   Bw: () => (/* binding */ REPOSITORY),
/* harmony export */   uB: () => (/* binding */ FORMAT),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '1.0.0';
/** The version of the run, verdict, recording and accept files that this release writes. */
const FORMAT = 1;
/** Where the Action is published, and its moving tag. */
const REPOSITORY = 'OWNER/goldgate';
const RELEASE_TAG = 'v1';


/***/ }),

/***/ 45583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   tF: () => (/* binding */ slugOf),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/** "2,000". `toLocaleString` gives the same, after some milliseconds of loading locale data. */
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
/** "1 case", "2,000 cases". */
function plural(count, one, many = `${one}s`) {
    return `${grouped(count)} ${count === 1 ? one : many}`;
}
/** A fraction as a percentage with at most one decimal, which never rounds to 0% or 100%. */
function percent(share) {
    const rounded = Math.round(share * 1000) / 10;
    if (rounded === 0 && share > 0)
        return '<0.1%';
    if (rounded === 100 && share < 1)
        return '>99.9%';
    return `${rounded}%`;
}
function dollars(usd) {
    if (usd === 0)
        return '$0';
    const magnitude = Math.floor(Math.log10(Number(usd.toPrecision(2))));
    return `$${usd.toFixed(Math.max(2, Math.min(10, 1 - magnitude)))}`;
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)} ms`;
    return ms < 120_000 ? `${Math.round(ms / 100) / 10} s` : `${Math.round(ms / 60_000)} min`;
}
/** Cuts text to a length, never inside a surrogate pair. */
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
/** "a, b, c and 4 more". */
function someOf(names, most = 3) {
    const shown = names.slice(0, most).join(', ');
    return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}
function shortCommit(commit) {
    return commit.slice(0, 7);
}
/** A few words that are safe as an id and as a file name. */
function slugOf(text) {
    return (text
        .normalize('NFKD')
        .toLowerCase()
        .replace(/\p{M}/gu, '')
        .match(/[a-z0-9]{1,20}/g) ?? [])
        .slice(0, 5)
        .join('-');
}
/** One word for bash or zsh, on one line, in characters that no report has to change. */
function shellWord(word) {
    if (/^[\w./-][\w.,:/=%+@-]*$/.test(word))
        return word;
    if (!/[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]|##|```/u.test(word))
        return `'${word.replaceAll("'", `'\\''`)}'`;
    const byteOf = (byte) => {
        const character = String.fromCharCode(byte);
        return /[\w .,:/=%+-]/.test(character) ? character : `\\x${byte.toString(16).padStart(2, '0')}`;
    };
    return `$'${Array.from(new TextEncoder().encode(word), byteOf).join('')}'`;
}


/***/ }),

/***/ 62868:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ median),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   i2: () => (/* binding */ mean)
/* harmony export */ });
/** Sorted first, so that the order of the cases cannot change the last digit. */
function sum(values) {
    let total = 0;
    for (const value of new Float64Array(values).sort())
        total += value;
    return total;
}
function mean(values) {
    return values.length === 0 ? undefined : sum(values) / values.length;
}
function median(values) {
    const sorted = new Float64Array(values).sort();
    const low = sorted[(sorted.length - 1) >> 1];
    const high = sorted[sorted.length >> 1];
    return low === undefined || high === undefined ? undefined : (low + high) / 2;
}


/***/ }),

/***/ 34158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ ratio),
/* harmony export */   Ro: () => (/* binding */ toNumber),
/* harmony export */   Yw: () => (/* binding */ isBelow),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   vg: () => (/* binding */ ShareSum)
/* harmony export */ });
function ratio(over, under) {
    return { over: BigInt(over), under: BigInt(under) };
}
/** The decimal that a user wrote. Twelve digits shed what dividing a percentage by 100 leaves in a float. */
function decimal(share) {
    const [digits = '0', exponent = '0'] = share.toExponential(11).replace('.', '').split('e');
    const shift = Number(exponent) - 11;
    const scale = 10n ** BigInt(Math.abs(shift));
    return shift < 0 ? { over: BigInt(digits), under: scale } : { over: BigInt(digits) * scale, under: 1n };
}
function isBelow(left, right) {
    return left.over * right.under < right.over * left.under;
}
function toNumber({ over, under }) {
    const common = gcd(over < 0n ? -over : over, under);
    // Many different trial counts can give a denominator past the range of a float.
    const excess = BigInt(Math.max(0, (under / common).toString(2).length - 900));
    return Number((over / common) >> excess) / Number((under / common) >> excess);
}
/** An exact sum of shares. They have few distinct denominators, so big integers are needed only at the end. */
class ShareSum {
    #whole = 0;
    #byTotal = new Map();
    add(passed, total) {
        if (total === 1)
            this.#whole += passed;
        else if (passed !== 0)
            this.#byTotal.set(total, (this.#byTotal.get(total) ?? 0) + passed);
    }
    dividedBy(count) {
        let over = BigInt(this.#whole);
        let under = 1n;
        for (const [total, passed] of this.#byTotal) {
            over = over * BigInt(total) + BigInt(passed) * under;
            under *= BigInt(total);
        }
        return { over, under: under * BigInt(count) };
    }
}
function gcd(left, right) {
    let [a, b] = [left, right];
    while (b !== 0n)
        [a, b] = [b, a % b];
    return a;
}


/***/ }),

/***/ 30605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L3: () => (/* binding */ tooManyCrashes),
/* harmony export */   T6: () => (/* binding */ nothingApplied),
/* harmony export */   c: () => (/* binding */ NO_CHECKS),
/* harmony export */   kr: () => (/* binding */ NO_CASES),
/* harmony export */   qf: () => (/* binding */ unevaluatedCriteria),
/* harmony export */   t: () => (/* binding */ INTERRUPTED)
/* harmony export */ });
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31647);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45583);
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34158);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69913);




const NO_CASES = 'There are no cases, so nothing was evaluated. Add a case, or widen the selection.';
const NO_CHECKS = 'No check applied to any case, so nothing was evaluated.';
const INTERRUPTED = 'The run was interrupted before all of its trials had finished. Run it again.';
function inShort(message) {
    const line = message?.trim().split('\n', 1)[0];
    return line ? `: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(line, 300)}` : '.';
}
/** Extra trials go to the cases that look broken, so only planned ones tell the share. */
function tooManyCrashes(cases, gate) {
    let total = 0;
    let crashes = 0;
    let first;
    for (const kase of cases) {
        for (const trial of kase.trials) {
            if (!(0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9)(trial))
                continue;
            total++;
            if (!(0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .crashed */ .zB)(trial))
                continue;
            crashes++;
            if (!first || kase.id < first.id)
                first = kase;
        }
    }
    if (!first || !(0,_fraction_js__WEBPACK_IMPORTED_MODULE_3__/* .isBelow */ .Yw)((0,_fraction_js__WEBPACK_IMPORTED_MODULE_3__/* .decimal */ ._)(gate.max_errors), (0,_fraction_js__WEBPACK_IMPORTED_MODULE_3__/* .ratio */ .CG)(crashes, total)))
        return undefined;
    const example = inShort(first.trials.find(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .crashed */ .zB)?.fault?.message);
    return `${crashes} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(total, 'trial')} crashed or timed out, more than max_errors (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(gate.max_errors)}) allows, as in case ${first.id}${example}`;
}
function unevaluatedCriteria(cases, gate) {
    const evaluated = new Set();
    const open = new Map();
    for (const { id, trials } of cases) {
        for (const trial of trials) {
            if (!(0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9)(trial))
                continue;
            for (const { criterion, status, message } of trial.checks) {
                if (evaluated.has(criterion))
                    continue;
                if (status === 'pass' || status === 'fail') {
                    evaluated.add(criterion);
                    continue;
                }
                const gap = open.get(criterion) ?? { erred: new Set() };
                open.set(criterion, gap);
                if (status === 'skip')
                    continue;
                gap.erred.add(id);
                if (gap.id === undefined || id < gap.id)
                    Object.assign(gap, { id, why: trial.fault?.message ?? message });
            }
        }
    }
    return [...open]
        .filter(([criterion]) => !evaluated.has(criterion) && !(0,_model_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvisory */ .kW)(gate, criterion))
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([criterion, { erred, why }]) => ({
        criterion,
        erred,
        message: `${criterion} could be evaluated on no case${inShort(erred.size > 0 ? why : 'it was skipped on each one.')}`,
    }));
}
function nothingApplied(cases) {
    return !cases.some(({ trials }) => trials.some((trial) => trial.fault || trial.checks.some(({ status }) => status !== 'skip')));
}


/***/ }),

/***/ 95102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   Tq: () => (/* binding */ runExitCode),
/* harmony export */   X5: () => (/* binding */ missesFloor),
/* harmony export */   d2: () => (/* binding */ runErrors),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   no: () => (/* binding */ passRates),
/* harmony export */   vV: () => (/* binding */ casePassed),
/* harmony export */   y6: () => (/* binding */ passCounts)
/* harmony export */ });
/* harmony import */ var _model_amounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77287);
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31647);
/* harmony import */ var _averages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62868);
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34158);
/* harmony import */ var _gaps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30605);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69913);






/** Over planned trials: a case that was run more often would otherwise have more chances to fail. */
function casePassed(trials, gate) {
    return (0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .allPassed */ .OE)((0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyTrials */ .SY)((0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(trials, _trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9), gate));
}
function summarize(cases, gate) {
    const { cases_passed, pass_hat_k } = passCounts(cases, gate);
    const { pass_rate, criteria } = passRates(cases, gate);
    const latencies = [];
    for (const kase of cases) {
        for (const trial of kase.trials) {
            if ((0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9)(trial) && !trial.fault && trial.trace.latency_ms !== undefined)
                latencies.push(trial.trace.latency_ms);
        }
    }
    const latency = (0,_averages_js__WEBPACK_IMPORTED_MODULE_3__/* .median */ .JZ)(latencies);
    return {
        cases: cases.length,
        cases_passed,
        pass_rate,
        ...spendOf(cases, _trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9),
        ...(latency !== undefined && { median_latency_ms: latency }),
        pass_hat_k,
        criteria,
    };
}
/** pass^k goes up to the number of trials that every case has. */
function passCounts(cases, gate) {
    const tallies = cases
        .map(({ trials }) => (0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyTrials */ .SY)((0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(trials, _trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9), gate))
        .filter(({ total }) => total > 0);
    const fewest = tallies.reduce((least, { total }) => Math.min(least, total), tallies[0]?.total ?? 0);
    return {
        cases_passed: tallies.filter(_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .allPassed */ .OE).length,
        pass_hat_k: Array.from({ length: fewest }, (_, index) => (0,_model_amounts_js__WEBPACK_IMPORTED_MODULE_4__/* .tidy */ .D)((0,_averages_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(tallies.map((tally) => (0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .chanceOfAll */ .BZ)(tally, index + 1)))) / tallies.length),
    };
}
function passRates(cases, gate) {
    const rows = new Map();
    const overall = new _fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .ShareSum */ .vg();
    let pairs = 0;
    for (const kase of cases) {
        for (const [criterion, { passed, total }] of (0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyCriteria */ .sx)((0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(kase.trials, _trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9))) {
            let row = rows.get(criterion);
            if (!row) {
                row = { passed: 0, total: 0, shares: new _fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .ShareSum */ .vg(), pairs: 0, advisory: (0,_model_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvisory */ .kW)(gate, criterion) };
                rows.set(criterion, row);
            }
            if (total === 0)
                continue;
            row.passed += passed;
            row.total += total;
            row.pairs++;
            row.shares.add(passed, total);
            if (row.advisory)
                continue;
            pairs++;
            overall.add(passed, total);
        }
    }
    const rate = (shares, count) => (count ? (0,_fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .toNumber */ .Ro)(shares.dividedBy(count)) : null);
    return {
        pass_rate: rate(overall, pairs),
        criteria: Object.fromEntries(Array.from(rows, ([criterion, { passed, total, shares, pairs: count, advisory }]) => [
            criterion,
            { passed, total, rate: rate(shares, count), ...(advisory && { advisory }) },
        ])),
    };
}
/** What the chosen trials cost. */
function spendOf(cases, chosen) {
    const costs = [];
    const judgeCosts = [];
    let known = true;
    let estimated = false;
    for (const kase of cases) {
        for (const trial of kase.trials) {
            if (!chosen(trial))
                continue;
            if (trial.trace.cost_usd !== undefined)
                costs.push(trial.trace.cost_usd);
            else if (!trial.fault)
                known = false;
            if (trial.trace.cost_source === 'estimated')
                estimated = true;
            if (trial.judge_cost_usd !== undefined)
                judgeCosts.push(trial.judge_cost_usd);
        }
    }
    return {
        cost_usd: known && costs.length > 0 ? (0,_model_amounts_js__WEBPACK_IMPORTED_MODULE_4__/* .tidy */ .D)((0,_averages_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(costs)) : null,
        ...(estimated && { cost_estimated: true }),
        ...(judgeCosts.length > 0 && { judge_cost_usd: (0,_model_amounts_js__WEBPACK_IMPORTED_MODULE_4__/* .tidy */ .D)((0,_averages_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(judgeCosts)) }),
    };
}
/**
 * Why nothing can be concluded from these results. A criterion that was only skipped is not among the reasons,
 * since the cases may be a selection that it does not apply to.
 */
function runErrors(cases, gate) {
    if (cases.length === 0)
        return [_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CASES */ .kr];
    if ((0,_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .nothingApplied */ .T6)(cases))
        return [_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CHECKS */ .c];
    const crashes = (0,_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .tooManyCrashes */ .L3)(cases, gate);
    if (crashes)
        return [crashes];
    return (0,_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .unevaluatedCriteria */ .qf)(cases, gate)
        .filter(({ erred }) => erred.size > 0)
        .map(({ message }) => message);
}
function missesFloor(passing, cases, floor) {
    return cases > 0 && (0,_fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .isBelow */ .Yw)((0,_fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .ratio */ .CG)(passing, cases), (0,_fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .decimal */ ._)(floor));
}
function runExitCode(run) {
    if (run.errors.length > 0 || run.incomplete)
        return 2;
    const { cases, cases_passed } = run.summary;
    const floor = run.gate.min_passing;
    return (floor === undefined ? cases_passed < cases : missesFloor(cases_passed, cases, floor)) ? 1 : 0;
}


/***/ }),

/***/ 69913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ isSampled),
/* harmony export */   BZ: () => (/* binding */ chanceOfAll),
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   H9: () => (/* binding */ isPlanned),
/* harmony export */   Hw: () => (/* binding */ lastRound),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   OE: () => (/* binding */ allPassed),
/* harmony export */   PR: () => (/* binding */ diverged),
/* harmony export */   SY: () => (/* binding */ tallyTrials),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   n9: () => (/* binding */ varies),
/* harmony export */   qJ: () => (/* binding */ isFlip),
/* harmony export */   sx: () => (/* binding */ tallyCriteria),
/* harmony export */   zB: () => (/* binding */ crashed)
/* harmony export */ });
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31647);

function isPlanned(trial) {
    return trial.extra === undefined;
}
/** Its case was run again because of how its first trials went. */
function isFlip(trial) {
    return trial.extra?.stage === 'flip';
}
function isLive(trial) {
    return trial.source === 'live';
}
/** A model answered it afresh, here or elsewhere, so it might have gone another way. */
function isSampled({ source }) {
    return source === 'live' || source === 'traces';
}
/** The last round of the whole suite that these trials took part in; 0 when there was none. */
function lastRound(trials) {
    return trials.reduce((last, { extra }) => (extra?.stage === 'round' ? Math.max(last, extra.round) : last), 0);
}
function crashed(trial) {
    return trial.fault !== undefined && trial.fault.kind !== 'diverged';
}
function diverged(trial) {
    return trial.fault?.kind === 'diverged';
}
function isFailure({ status }) {
    return status === 'fail' || status === 'error';
}
/** Like `filter`, but the usual case, where all are kept, allocates nothing. */
function only(trials, keep) {
    return trials.every(keep) ? trials : trials.filter(keep);
}
/** An advisory check never fails a trial, so one that was evaluated is enough where a case has no other kind. */
function outcomeOf(trial, gate) {
    if (trial.fault)
        return 'fail';
    let outcome = 'skip';
    for (const check of trial.checks) {
        if (check.status === 'skip')
            continue;
        if (check.status !== 'pass' && !(0,_model_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvisory */ .kW)(gate, check.criterion))
            return 'fail';
        outcome = 'pass';
    }
    return outcome;
}
/** The trials in which nothing failed. None of them counts as passed when no check applied in any. */
function tallyTrials(trials, gate) {
    let clean = 0;
    let applied = false;
    for (const trial of trials) {
        const outcome = outcomeOf(trial, gate);
        if (outcome !== 'fail')
            clean++;
        if (outcome !== 'skip')
            applied = true;
    }
    return { passed: applied ? clean : 0, total: trials.length };
}
/** A criterion that was only skipped has a total of 0. */
function tallyCriteria(trials) {
    const tallies = new Map();
    for (const trial of trials) {
        for (const { criterion, status } of trial.checks) {
            let tally = tallies.get(criterion);
            if (!tally) {
                tally = { passed: 0, total: 0 };
                tallies.set(criterion, tally);
            }
            if (status !== 'skip')
                tally.total++;
            if (status === 'pass')
                tally.passed++;
        }
    }
    return tallies;
}
function allPassed({ passed, total }) {
    return total > 0 && passed === total;
}
function varies({ passed, total }) {
    return passed > 0 && passed < total;
}
/** The unbiased estimate of the chance that k trials all pass. */
function chanceOfAll({ passed, total }, k) {
    let chance = 1;
    for (let drawn = 0; drawn < k && chance > 0; drawn++)
        chance *= (passed - drawn) / (total - drawn);
    return chance;
}


/***/ })

};
