export const id = 7127;
export const ids = [7127];
export const modules = {

/***/ 94993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ failingCriteria),
/* harmony export */   c: () => (/* binding */ Accepted)
/* harmony export */ });
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31647);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69913);


/** All that the acceptances name, for look-up. */
class Accepted {
    #cases = new Set();
    #criteria = new Map();
    #divergences = new Set();
    #rules = new Set();
    constructor(acceptances) {
        for (const { cases, divergences, rules } of acceptances) {
            for (const { id, criterion } of cases) {
                if (criterion === undefined)
                    this.#cases.add(id);
                else
                    this.#criteria.set(id, (this.#criteria.get(id) ?? new Set()).add(criterion));
            }
            for (const id of divergences)
                this.#divergences.add(id);
            for (const id of rules)
                this.#rules.add(id);
        }
    }
    rule(id) {
        return this.#rules.has(id);
    }
    wholeCase(id) {
        return this.#cases.has(id);
    }
    divergence(id) {
        return this.#cases.has(id) || this.#divergences.has(id);
    }
    /** An accepted divergence covers the errors of the trials that diverged, and no failure of one that replayed. */
    pair({ id, trials }, criterion) {
        if (this.#cases.has(id) || this.#criteria.get(id)?.has(criterion))
            return true;
        return (this.#divergences.has(id) &&
            trials.some(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .diverged */ .PR) &&
            trials.every((trial) => (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .diverged */ .PR)(trial) || !trial.checks.some((check) => check.criterion === criterion && (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(check))));
    }
    /** Whether all that keeps a failing case from passing is named. */
    failure(kase, gate) {
        if (this.#cases.has(kase.id))
            return true;
        const failing = failingCriteria(kase, gate);
        if (failing.length === 0)
            return this.#divergences.has(kase.id) && kase.trials.some(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .diverged */ .PR);
        return failing.every((criterion) => this.pair(kase, criterion));
    }
}
/** The criteria that count and that fail or err in a planned trial. */
function failingCriteria({ trials }, gate) {
    const failing = new Set();
    for (const trial of trials) {
        if (!(0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9)(trial))
            continue;
        for (const check of trial.checks)
            if ((0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(check) && !(0,_model_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvisory */ .kW)(gate, check.criterion))
                failing.add(check.criterion);
    }
    return [...failing];
}


/***/ }),

/***/ 87468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ assess)
});

// EXTERNAL MODULE: ./build/model/gate.js
var model_gate = __webpack_require__(31647);
// EXTERNAL MODULE: ./build/verdict/accepted.js
var verdict_accepted = __webpack_require__(94993);
// EXTERNAL MODULE: ./build/verdict/drop-rules.js
var drop_rules = __webpack_require__(92399);
// EXTERNAL MODULE: ./build/verdict/exact-test.js
var exact_test = __webpack_require__(86326);
// EXTERNAL MODULE: ./build/verdict/finding.js
var finding = __webpack_require__(57703);
// EXTERNAL MODULE: ./build/verdict/fraction.js
var fraction = __webpack_require__(34158);
// EXTERNAL MODULE: ./build/verdict/pairing.js
var verdict_pairing = __webpack_require__(84942);
// EXTERNAL MODULE: ./build/verdict/trials.js
var verdict_trials = __webpack_require__(69913);
;// CONCATENATED MODULE: ./build/verdict/drops.js






/** Whether a rule's drop reaches its threshold, whether it holds up, and which trials would tell. */
function weighDrop(rule, pairing, progress) {
    const moved = rule.units.filter(({ real, first }) => (0,verdict_pairing/* fall */.aO)(real) !== 0 || (0,verdict_pairing/* fall */.aO)(first) !== 0);
    if (moved.length === 0)
        return { rule };
    const scale = new Scale(rule, moved);
    const settled = (kase) => kase.exact || (progress.confirming && !kase.live);
    const reached = scale.reaches(({ judged }) => judged);
    if (reached && scale.reaches(({ kase, judged }) => (settled(kase) ? judged : undefined)))
        return { rule, standing: 'exact' };
    const pairs = rule.pairs.filter(({ kase, accepted }) => !accepted && !settled(kase));
    const finding = progress.confirming
        ? weighFresh(scale, pairs, reached, pairing, progress)
        : reached
            ? weighStored(scale, pairs, pairing)
            : {};
    if (reached)
        return { rule, ...finding };
    if (scale.reaches(({ first }) => first))
        return { rule, ...finding, standing: 'cleared' };
    const excused = moved.some(({ accepted, kase }) => accepted || kase.pairs.some((pair) => pair.accepted));
    return { rule, ...finding, ...(excused && scale.reaches(({ real }) => real) && { standing: 'accepted' }) };
}
/** Holds drops against a rule's threshold, exactly. Units that did not move add nothing, so only the others are kept. */
class Scale {
    rule;
    moved;
    constructor(rule, moved) {
        this.rule = rule;
        this.moved = moved;
    }
    reaches(scoresOf, threshold = this.rule.threshold) {
        const total = new fraction/* ShareSum */.vg();
        for (const unit of this.moved) {
            const scores = scoresOf(unit);
            if (!scores || (0,verdict_pairing/* fall */.aO)(scores) === 0)
                continue;
            total.add(scores.base.passed, scores.base.total);
            total.add(-scores.head.passed, scores.head.total);
        }
        const drop = total.dividedBy(this.rule.units.length);
        return drop.over > 0n && !(0,fraction/* isBelow */.Yw)(drop, (0,fraction/* decimal */._)(threshold));
    }
}
/**
 * A case that varies on head is taken as passing. Were it to void the drop of the cases that never vary, one more
 * failure could turn a block into a warning.
 */
function charitably({ judged }) {
    return (0,verdict_trials/* varies */.n9)(judged.head) ? { base: judged.base, head: { passed: 1, total: 1 } } : judged;
}
/** Nothing can be run again. */
function weighStored(scale, pairs, { varies: varied }) {
    const sampled = pairs.some(({ kase, judged }) => (0,verdict_pairing/* fall */.aO)(judged) > 0 && kase.head.trials.some(verdict_trials/* isSampled */.$5));
    const asItStands = sampled ? 'unconfirmed' : 'exact';
    if (!varied.base && !varied.head)
        return { standing: asItStands };
    const p = testPairs(scale.rule, pairs, () => () => true);
    if ((0,exact_test/* isSignificant */.o)(p, finding/* CONFIRM */.nG.soleLevel))
        return { standing: 'confirmed', p };
    return { standing: !varied.base && scale.reaches(charitably) ? asItStands : 'inconclusive', p };
}
function weighFresh(scale, pairs, reached, pairing, { rounds }) {
    const { rule } = scale;
    const fell = pairs.filter(({ first }) => (0,verdict_pairing/* fall */.aO)(first) > 0);
    const suspect = fell.length > 0 && scale.reaches(({ first }) => ((0,verdict_pairing/* fall */.aO)(first) > 0 ? first : undefined));
    const wish = {};
    // Cases that went up are run again too, or the estimate would keep their luck and lose the others'.
    if (suspect)
        wish.flips = idsOf(scale.moved.filter(({ kase, accepted, first }) => kase.live && !accepted && (0,verdict_pairing/* fall */.aO)(first) !== 0));
    // Fresh trials of the flipped cases alone understate a decline that is spread thin, so the first ones get a say.
    const leans = (view) => scale.reaches((unit) => unit[view], rule.threshold * finding/* CONFIRM */.nG.lean);
    const leaning = reached || (suspect && (leans('judged') || leans('first')));
    if (!leaning)
        return { wish };
    const level = finding/* CONFIRM */.nG.flipLevel * rule.share;
    // The first trials chose these cases, so only their fresh ones are evidence.
    const flipP = testPairs(rule, fell, () => (trial) => !(0,verdict_trials/* isPlanned */.H9)(trial));
    if (reached && (0,exact_test/* isSignificant */.o)(flipP, level))
        return { standing: 'confirmed', p: flipP, wish };
    const roundP = testPairs(rule, pairs, evenTrials);
    const roundLevel = (rounds < finding/* CONFIRM */.nG.rounds ? finding/* CONFIRM */.nG.earlyLevel : finding/* CONFIRM */.nG.lastLevel) * rule.share;
    if (reached && (0,exact_test/* isSignificant */.o)(roundP, roundLevel))
        return { standing: 'confirmed', p: roundP, wish };
    // Against base's stored trials alone no test can confirm one case, so a failure that repeats each time stands.
    const repeated = (unit) => {
        const scores = charitably(unit);
        const { live, evidence, head } = unit.kase;
        return (0,verdict_pairing/* fall */.aO)(scores) < 0 || !live || (evidence.every(verdict_trials/* isPlanned */.H9) && head.trials.some(verdict_trials/* isFlip */.qJ)) ? scores : undefined;
    };
    const noisy = pairing.varies.base || pairing.varies.head;
    if (reached && !pairing.varies.base && scale.reaches(repeated)) {
        if (noisy)
            wish.more = idsOf(fell.filter(({ kase }) => flipsOf(kase) < 2 * finding/* CONFIRM */.nG.flipTrials));
        return { standing: 'unconfirmed', wish };
    }
    if (reached && flipP <= finding/* CONFIRM */.nG.promisingFlips) {
        const most = mostFlips(level);
        wish.more = idsOf(fell.filter(({ kase }) => flipsOf(kase) < most));
    }
    if (rule.kind !== 'critical' && noisy && roundP <= (finding/* CONFIRM */.nG.promisingRounds[rounds] ?? -1))
        wish.round = idsOf(pairs);
    return { ...(reached && { standing: 'inconclusive' }), p: Math.min(flipP, roundP), wish };
}
/**
 * The trials that were run whatever a case's results. Recordings are kept because they passed, so once base has live
 * rounds, they are compared in place of its replayed trials.
 */
function evenTrials({ evidence }) {
    const live = evidence.some((trial) => (0,verdict_trials/* isLive */.DG)(trial) && !(0,verdict_trials/* isFlip */.qJ)(trial));
    return (trial) => !(0,verdict_trials/* isFlip */.qJ)(trial) && (!live || (0,verdict_trials/* isLive */.DG)(trial));
}
/** A case's checks often fail together, so whole trials are dealt between the sides, not single checks. */
function testPairs(rule, pairs, choose) {
    const criteriaByCase = new Map();
    for (const { kase, criterion } of pairs)
        criteriaByCase.set(kase, (criteriaByCase.get(kase) ?? new Set()).add(criterion));
    const crashes = pairs.some(({ kase }) => kase.counted.some(verdict_trials/* crashed */.zB));
    const strata = [];
    for (const [kase, criteria] of criteriaByCase) {
        const chosen = choose(kase);
        const losses = (trials) => {
            const values = [];
            for (const trial of trials) {
                const failures = chosen(trial) ? (0,drop_rules/* failuresIn */.xM)(trial, criteria) : undefined;
                if (failures !== undefined)
                    values.push(rule.wholeCases ? Math.min(1, failures) : failures);
            }
            return values;
        };
        const { base, head } = crashes ? withEvenCrashes(kase) : { base: kase.evidence, head: kase.counted };
        strata.push({ base: losses(base), head: losses(head) });
    }
    return (0,exact_test/* exactTest */.m)(strata);
}
/**
 * The rates count head's crashes and not base's, and a test of that would confirm an agent that times out now and then on
 * both. So extra trials count on both sides however they ended. Planned crashes count on neither, as only base's are retried.
 */
function withEvenCrashes({ base, evidence, counted }) {
    if (base.trials.every(verdict_trials/* isPlanned */.H9))
        return { base: evidence, head: counted };
    return {
        base: evidence.concat(base.trials.filter((trial) => !(0,verdict_trials/* isPlanned */.H9)(trial) && (0,verdict_trials/* crashed */.zB)(trial))),
        head: counted.filter((trial) => !((0,verdict_trials/* isPlanned */.H9)(trial) && (0,verdict_trials/* crashed */.zB)(trial))),
    };
}
/** Enough fresh trials a side to confirm one wholly broken case at this level, and one batch to spare. */
function mostFlips(level) {
    let trials = 0;
    for (let best = 1; best > level; best *= trials / (4 * trials - 2))
        trials++;
    return trials + finding/* CONFIRM */.nG.moreTrials;
}
function flipsOf({ head }) {
    return head.trials.filter(verdict_trials/* isFlip */.qJ).length;
}
function idsOf(units) {
    return units.map(({ kase }) => kase.id);
}

// EXTERNAL MODULE: ./build/verdict/gaps.js
var gaps = __webpack_require__(30605);
// EXTERNAL MODULE: ./build/verdict/summary.js
var summary = __webpack_require__(95102);
;// CONCATENATED MODULE: ./build/verdict/faults.js


function faultsOf({ head, gate, protection }, accepted) {
    // What the results themselves show is worked out afresh, under this gate and these acceptances.
    const derived = new Set(head.errors.length > 0 ? [head.gate, gate].flatMap((by) => (0,summary/* runErrors */.d2)(head.cases, by)) : []);
    const messages = head.errors.filter((message) => !derived.has(message));
    if (head.incomplete)
        return { messages: messages.length > 0 ? messages : [gaps/* INTERRUPTED */.t], acceptable: false };
    if (head.cases.length === 0)
        messages.push(gaps/* NO_CASES */.kr);
    else if ((0,gaps/* nothingApplied */.T6)(head.cases))
        messages.push(gaps/* NO_CHECKS */.c);
    const crashes = (0,gaps/* tooManyCrashes */.L3)(head.cases, gate);
    if (!crashes)
        return { messages, acceptable: false };
    // A pull request that removes a feature with its cases may well crash on them.
    const changed = new Set(protection?.removed.concat(protection.redefined.map(({ id }) => id)));
    const unexcused = head.cases.filter((kase) => !changed.has(kase.id) || !accepted.failure(kase, gate));
    if (!(0,gaps/* tooManyCrashes */.L3)(unexcused, gate))
        return { messages, acceptable: false };
    const kept = head.cases.filter(({ id }) => !changed.has(id));
    return { messages: [crashes, ...messages], acceptable: messages.length === 0 && !(0,gaps/* tooManyCrashes */.L3)(kept, gate) };
}
/** A run that is itself an ERROR is never a baseline. */
function soundBase(base) {
    if ('missing' in base)
        return base;
    const fault = faultOfBase(base.run);
    return fault ? { missing: 'unavailable', reason: `The run of base is no baseline. ${fault}` } : base;
}
function faultOfBase({ incomplete, errors, cases, gate }) {
    return errors[0] ?? (incomplete ? gaps/* INTERRUPTED */.t : cases.length === 0 ? gaps/* NO_CASES */.kr : (0,gaps/* tooManyCrashes */.L3)(cases, gate));
}

// EXTERNAL MODULE: ./build/verdict/floor.js
var floor = __webpack_require__(55860);
// EXTERNAL MODULE: ./build/verdict/rises.js
var rises = __webpack_require__(99548);
;// CONCATENATED MODULE: ./build/verdict/assess.js









function assess(comparison) {
    const { head, gate, rerun } = comparison;
    const accepted = new verdict_accepted/* Accepted */.c(comparison.accepted);
    let base = soundBase(comparison.base);
    const pairing = 'run' in base ? (0,verdict_pairing/* pairCases */.Q6)(base.run.cases, head.cases, gate, accepted) : (0,verdict_pairing/* pairCases */.Q6)([], [], gate, accepted);
    const progress = {
        confirming: head.cases.some(({ trials }) => trials.some(verdict_trials/* isLive */.DG) && ((gate.confirm && rerun.head) || !trials.every(verdict_trials/* isPlanned */.H9))),
        rounds: head.cases.reduce((last, { trials }) => Math.max(last, (0,verdict_trials/* lastRound */.Hw)(trials)), 0),
    };
    const drops = (0,drop_rules/* dropRules */.t5)(pairing.shared, gate).map((rule) => weighDrop(rule, pairing, progress));
    if ('run' in base && drops.length === 0)
        base = withNothingCounted(comparison, pairing);
    const grounds = { gate, accepted, progress, shared: pairing.shared };
    return {
        comparison,
        base,
        accepted,
        faults: faultsOf(comparison, accepted),
        pairing,
        progress,
        drops,
        floor: (0,floor/* weighFloor */.P)(head.cases, grounds),
        cost: (0,rises/* weighRise */.I)('cost', pairing.shared, grounds),
        latency: (0,rises/* weighRise */.I)('latency', pairing.shared, grounds),
    };
}
/** A suite of advisory criteria alone has nothing to count by design. Any other needs a pair in common with base. */
function withNothingCounted({ base, head, gate }, { shared }) {
    if (shared.length === 0)
        return { missing: 'unavailable', reason: 'Base and head have no case in common.' };
    const allAdvisory = head.cases.every(({ trials }) => trials.every(({ checks }) => checks.every(({ criterion }) => (0,model_gate/* isAdvisory */.kW)(gate, criterion))));
    return allAdvisory
        ? base
        : { missing: 'unavailable', reason: 'No check that counts was evaluated on both base and head.' };
}


/***/ }),

/***/ 75269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ nextBatch),
  I: () => (/* binding */ planBatch)
});

// EXTERNAL MODULE: ./build/verdict/assess.js + 2 modules
var assess = __webpack_require__(87468);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/verdict/trials.js
var verdict_trials = __webpack_require__(69913);
;// CONCATENATED MODULE: ./build/verdict/budget.js


const DEFAULT_RUNS_A_CASE = 16;
const FEWEST_DEFAULT_RUNS = 200;
/** What is left of the caps on extra runs and on their cost. */
class Budget {
    /** The cap that refused something, as the user would set it. */
    reached;
    #mostRuns;
    #mostUsd;
    #runs = 0;
    #usd = 0;
    constructor({ base, head, gate }) {
        this.#mostRuns = gate.max_extra_runs ?? Math.max(FEWEST_DEFAULT_RUNS, DEFAULT_RUNS_A_CASE * head.cases.length);
        this.#mostUsd = gate.max_extra_cost_usd ?? Number.POSITIVE_INFINITY;
        for (const { trials } of 'run' in base ? base.run.cases.concat(head.cases) : head.cases) {
            for (const trial of trials) {
                if ((0,verdict_trials/* isPlanned */.H9)(trial))
                    continue;
                this.#runs++;
                this.#usd += (trial.trace.cost_usd ?? 0) + (trial.judge_cost_usd ?? 0);
            }
        }
    }
    /** Sets aside all of these trials or none. Each is expected to cost what its case's trials have so far. */
    reserve(orders) {
        const runs = orders.reduce((total, { count }) => total + count, this.#runs);
        const usd = orders.reduce((total, { kase, count }) => total + count * usualCost(kase), this.#usd);
        if (runs > this.#mostRuns) {
            this.reached = `${(0,words/* plural */.LS)(this.#mostRuns, 'extra run')} (max_extra_runs)`;
            return false;
        }
        if (this.#mostUsd === 0 || usd > this.#mostUsd * (1 + 1e-9)) {
            this.reached = `${(0,words/* dollars */.E9)(this.#mostUsd)} for extra runs (max_extra_cost_usd)`;
            return false;
        }
        this.#runs = runs;
        this.#usd = usd;
        return true;
    }
}
function usualCost({ trials }) {
    const told = trials.filter(({ trace, judge_cost_usd }) => (trace.cost_usd ?? judge_cost_usd) !== undefined);
    const total = told.reduce((usd, trial) => usd + (trial.trace.cost_usd ?? 0) + (trial.judge_cost_usd ?? 0), 0);
    return total / Math.max(1, told.length);
}

// EXTERNAL MODULE: ./build/verdict/finding.js
var finding = __webpack_require__(57703);
;// CONCATENATED MODULE: ./build/verdict/confirm.js




/** The trials to run before deciding, or undefined when it is time to decide. */
function nextBatch(comparison) {
    const { head, gate, rerun } = comparison;
    if (!gate.confirm || !rerun.head || !head.cases.some(({ trials }) => trials.some(verdict_trials/* isLive */.DG)))
        return undefined;
    return planBatch((0,assess/* assess */.n)(comparison)).batch;
}
/** `cap` names the cap that keeps wanted trials from being run. */
function planBatch(assessment) {
    if (assessment.faults.messages.length > 0)
        return {};
    let budget;
    for (const { extra, groups } of stepsOf(assessment)) {
        const batch = { extra, base: new Map(), head: new Map() };
        for (const group of groups) {
            const orders = group.filter(({ count }) => count > 0);
            if (orders.length === 0)
                continue;
            budget ??= new Budget(assessment.comparison);
            if (budget.reserve(orders))
                for (const { side, kase, count } of orders)
                    batch[side].set(kase.id, count);
        }
        if (batch.base.size + batch.head.size > 0)
            return { batch };
        // The later steps rest on this one.
        if (budget?.reached)
            break;
    }
    return { cap: budget?.reached };
}
/** In the order in which they are taken. A step that has been taken orders nothing. */
function* stepsOf({ comparison, pairing, progress, drops, floor, cost, latency }) {
    const { head, gate, rerun } = comparison;
    if (!gate.confirm || !rerun.head)
        return;
    const findings = [...drops, floor, cost, latency];
    if (!findings.some(({ wish }) => wish))
        return;
    const heads = new Map(head.cases.map((kase) => [kase.id, kase]));
    const bases = new Map(rerun.base ? pairing.shared.map(({ id, base }) => [id, base]) : []);
    const wished = (kind, some = findings) => [...new Set(some.flatMap(({ wish }) => wish?.[kind] ?? []))].sort().flatMap((id) => heads.get(id) ?? []);
    const onBothSides = (kase, count) => {
        const base = bases.get(kase.id);
        const order = { side: 'head', kase, count: count(kase) };
        return base ? [{ side: 'base', kase: base, count: count(base) }, order] : [order];
    };
    const flipsOf = ({ trials }) => trials.filter(verdict_trials/* isFlip */.qJ).length;
    yield {
        extra: { stage: 'flip', round: 1 },
        // Under a cap, the cases that fail are the ones worth the runs.
        groups: wished('flips')
            .sort((a, b) => Number(a.passed) - Number(b.passed))
            .map((kase) => onBothSides(kase, (side) => finding/* CONFIRM */.nG.flipTrials - flipsOf(side))),
    };
    const more = wished('more');
    const batches = more.reduce((most, { trials }) => Math.max(most, trials.findLast(verdict_trials/* isFlip */.qJ)?.extra?.round ?? 0), 0);
    yield {
        extra: { stage: 'flip', round: batches + 1 },
        groups: more.map((kase) => onBothSides(kase, (side) => flipsOf(kase) + finding/* CONFIRM */.nG.moreTrials - flipsOf(side))),
    };
    // Once one drop holds up, a round of the whole suite for another would not change the verdict.
    const round = progress.rounds + 1;
    const cases = wished('round', findings.some(finding/* holdsUp */.AB) ? [floor, cost, latency] : findings);
    yield {
        extra: { stage: 'round', round },
        groups: [cases.flatMap((kase) => onBothSides(kase, ({ trials }) => Number((0,verdict_trials/* lastRound */.Hw)(trials) < round)))],
    };
}


/***/ }),

/***/ 47127:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide),
  y: () => (/* binding */ errorVerdict)
});

// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/verdict/assess.js + 2 modules
var assess = __webpack_require__(87468);
// EXTERNAL MODULE: ./build/model/acceptance.js
var acceptance = __webpack_require__(54035);
// EXTERNAL MODULE: ./build/verdict/finding.js
var verdict_finding = __webpack_require__(57703);
// EXTERNAL MODULE: ./build/verdict/gaps.js
var verdict_gaps = __webpack_require__(30605);
// EXTERNAL MODULE: ./build/verdict/pairing.js
var verdict_pairing = __webpack_require__(84942);
// EXTERNAL MODULE: ./build/model/gate.js
var model_gate = __webpack_require__(31647);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/verdict/drop-rules.js
var drop_rules = __webpack_require__(92399);
// EXTERNAL MODULE: ./build/verdict/fraction.js
var fraction = __webpack_require__(34158);
// EXTERNAL MODULE: ./build/verdict/rises.js
var rises = __webpack_require__(99548);
// EXTERNAL MODULE: ./build/verdict/summary.js
var summary = __webpack_require__(95102);
;// CONCATENATED MODULE: ./build/verdict/rates.js








/** The figures as they really are: an acceptance changes none of them. */
function figuresOf(assessment, sides) {
    const { comparison, base, pairing, drops, floor, faults } = assessment;
    const { gate, head } = comparison;
    // Where nothing can be concluded, no rule has a standing.
    const outcome = (finding) => outcomeOf(faults.messages.length > 0 ? undefined : finding, gate);
    const compared = (0,drop_rules/* pairsByCriterion */.iL)(pairing.shared);
    const whole = compared.size > 0 && pairing.added.length + pairing.lone.length === 0;
    const complete = whole && pairing.shared.every(({ evidence }) => evidence.length > 0);
    const onHead = complete ? undefined : (0,summary/* passRates */.no)(head.cases, gate);
    const onBase = 'run' in base && (!complete || pairing.removed.length > 0) ? (0,summary/* passRates */.no)(base.run.cases, gate) : undefined;
    const byCriterion = new Map(drops.flatMap((drop) => (drop.rule.kind === 'criterion' ? [[drop.rule.criterion, drop]] : [])));
    const names = new Set([
        ...compared.keys(),
        ...Object.keys(onHead?.criteria ?? {}).sort(),
        ...Object.keys(onBase?.criteria ?? {}).sort(),
    ]);
    const criteria = Array.from(names, (name) => {
        const pairs = compared.get(name);
        const alone = (0,json/* own */.ZV)(onHead?.criteria ?? {}, name)?.rate ?? null;
        const rates = pairs
            ? ratesOf(pairs)
            : { base: alone === null ? ((0,json/* own */.ZV)(onBase?.criteria ?? {}, name)?.rate ?? null) : null, head: alone };
        return [
            name,
            (0,model_gate/* isAdvisory */.kW)(gate, name)
                ? { ...rates, threshold: null, tripped: false, advisory: true }
                : { ...rates, threshold: (0,model_gate/* thresholdOf */.pI)(gate, name), ...outcome(byCriterion.get(name)) },
        ];
    });
    const passing = (side) => (side?.cases ? side.cases_passed / side.cases : null);
    const overall = drops.find(({ rule }) => rule.kind === 'overall');
    const alone = gate.overall_by === 'cases' ? passing(sides.head) : (onHead?.pass_rate ?? null);
    const rise = (measured) => ({
        base: measured.base ?? null,
        head: measured.head ?? (0,rises/* figureOf */.M)(measured.figure, head.cases) ?? null,
        threshold: measured.threshold ?? null,
        ...outcome(measured),
    });
    return {
        overall: {
            ...(overall ? ratesOf(overall.rule.units) : { base: null, head: alone }),
            threshold: gate.overall_threshold,
            ...outcome(overall),
        },
        criteria: Object.fromEntries(criteria),
        passing: {
            base: passing(sides.base),
            head: passing(sides.head),
            threshold: gate.min_passing ?? null,
            ...outcome(floor),
        },
        cost: rise(assessment.cost),
        latency: rise(assessment.latency),
    };
}
function outcomeOf(finding, gate) {
    if (!finding?.standing)
        return { tripped: false };
    return {
        tripped: (0,verdict_finding/* trips */.Fl)(finding, gate),
        standing: finding.standing,
        ...(finding.p !== undefined && { p_value: Number(finding.p.toPrecision(6)) }),
    };
}
function rateOf(units, side) {
    const total = new fraction/* ShareSum */.vg();
    for (const { real } of units)
        total.add(real[side].passed, real[side].total);
    return (0,fraction/* toNumber */.Ro)(total.dividedBy(units.length));
}
function ratesOf(units) {
    const base = rateOf(units, 'base');
    const head = rateOf(units, 'head');
    const margin = marginOf(units, head - base);
    if (margin === undefined)
        return { base, head };
    const bound = (value) => Math.round(Math.max(-1, Math.min(1, value)) * 1e6) / 1e6 || 0;
    return { base, head, interval: [bound(head - base - margin), bound(head - base + margin)] };
}
/** Half of a 95% interval. The pairs of one case rise and fall together, so the error is clustered by case. */
function marginOf(units, change) {
    let cases = 0;
    let squares = 0;
    let residual = 0;
    let current;
    for (const { kase, real } of units) {
        if (kase !== current) {
            squares += residual ** 2;
            residual = 0;
            current = kase;
            cases++;
        }
        residual += -(0,verdict_pairing/* fall */.aO)(real) - change;
    }
    if (cases < 2)
        return undefined;
    return (studentT(cases - 1) * Math.sqrt(((squares + residual ** 2) * cases) / (cases - 1))) / units.length;
}
/** The 97.5th percentile of Student's t: tabled where the series in 1/degrees converges slowly. */
function studentT(degrees) {
    return ([12.7062, 4.3027, 3.1824, 2.7764][degrees - 1] ??
        1.959964 + 2.37227 / degrees + 2.8225 / degrees ** 2 + 2.5558 / degrees ** 3 + 1.5895 / degrees ** 4);
}

;// CONCATENATED MODULE: ./build/verdict/causes.js







const GRAVITY = ['BLOCK', 'ERROR', 'WARN'];
const FIGURE_NAMES = { cost: 'mean cost per case', latency: 'median latency' };
/** The gravest first, so the first one's effect is the verdict. */
function causesOf(assessment, changes) {
    const { comparison, base, faults, accepted } = assessment;
    const fatal = faults.messages.concat(missingShards(assessment));
    if (fatal.length > 0)
        return fatal.map((message) => ({ rule: 'error', effect: 'ERROR', message }));
    const causes = [
        ...('run' in base ? comparedCauses(assessment, changes) : []),
        ...floorCause(assessment),
        ...comparison.loosened
            .filter((loosening) => loosening.blocks && !loosening.accepted && !accepted.rule(loosening.id))
            .map(({ message }) => ({ rule: 'loosened', effect: 'BLOCK', message })),
        ...unevaluatedCauses(assessment),
        ...baselineCause(assessment),
    ];
    // What was not evaluated yields to a block, since a block is a conclusion. The want of a baseline does not.
    const rank = ({ rule, effect }) => rule === 'baseline' && effect === 'ERROR' ? -1 : GRAVITY.indexOf(effect);
    return causes.sort((a, b) => rank(a) - rank(b));
}
function missingShards({ comparison: { head }, pairing }) {
    if (!head.shard || head.shard.count < 2 || pairing.removed.length === 0)
        return [];
    return [`Head is only shard ${head.shard.index} of ${head.shard.count}. Join the shards with goldgate merge.`];
}
function onTrip(gate) {
    return gate.block_on_regression ? 'BLOCK' : 'WARN';
}
function weighed(rule, finding, gate, text) {
    const doubt = finding.standing === 'inconclusive' ? '; inconclusive, as this could be chance' : '';
    return { rule, effect: (0,verdict_finding/* trips */.Fl)(finding, gate) ? onTrip(gate) : 'WARN', message: `${text}${doubt}.` };
}
/** "1 added case fails: a", "2 added cases fail: a, b". */
function aboutCases(ids, noun, one, many = one) {
    return `${(0,words/* plural */.LS)(ids.length, noun)} ${ids.length === 1 ? one : many}: ${(0,words/* someOf */.yU)(ids)}`;
}
function comparedCauses(assessment, changes) {
    const { comparison, drops, cost, latency } = assessment;
    const { gate } = comparison;
    const { lapses, divergences } = changes;
    const causes = [];
    const add = (rule, effect, some, noun, one, many) => {
        const ids = some.map(({ kase }) => kase.id);
        if (ids.length > 0)
            causes.push({ rule, effect, message: `${aboutCases(ids, noun, one, many)}.` });
    };
    const diverging = divergences.map((kase) => ({ kase }));
    add('divergence', onTrip(gate), diverging, 'case', 'diverged from its recording', 'diverged from their recordings');
    const open = drops.filter(verdict_finding/* isOpen */.nT);
    const isOverall = ({ rule }) => Number(rule.kind === 'overall');
    const rates = open
        .filter(({ rule }) => rule.kind !== 'critical')
        .map((drop) => ({ drop, base: rateOf(drop.rule.units, 'base'), head: rateOf(drop.rule.units, 'head') }))
        // A criterion says more about what broke than the overall rate does.
        .sort((a, b) => isOverall(a.drop) - isOverall(b.drop) || b.base - b.head - (a.base - a.head));
    for (const { drop, base, head } of rates) {
        const { kind, criterion = 'The overall pass rate', threshold } = drop.rule;
        const limit = threshold === 0 ? 'no drop allowed' : `threshold ${(0,words/* percent */.KN)(threshold)}`;
        const text = `${criterion} fell from ${(0,words/* percent */.KN)(base)} to ${(0,words/* percent */.KN)(head)} (${limit}): ${culprits(drop, changes)}`;
        causes.push(weighed(kind, drop, gate, text));
    }
    const named = new Set();
    for (const doubtful of [false, true]) {
        const some = open.filter(({ rule, standing }) => rule.kind === 'critical' && (standing === 'inconclusive') === doubtful);
        const ids = [...new Set(some.flatMap(({ rule }) => rule.pairs.map(({ kase }) => kase.id)))].filter((id) => !named.has(id));
        for (const id of ids)
            named.add(id);
        if (some[0] && ids.length > 0)
            causes.push(weighed('critical', some[0], gate, aboutCases(ids, 'critical case', doubtful ? 'passed less often' : 'regressed')));
    }
    add('critical', onTrip(gate), lapses.addedCritical, 'added critical case', 'fails', 'fail');
    for (const rise of [cost, latency])
        causes.push(...riseCauses(rise, assessment));
    const explained = new Set(divergences);
    const erring = lapses.addedErring.filter(({ kase }) => !explained.has(kase));
    add('added', onTrip(gate), erring, 'added case', 'could not be evaluated');
    add('added', 'WARN', lapses.added, 'added case', 'fails', 'fail');
    const criteria = (0,words/* someOf */.yU)([...new Set(lapses.criteria.flatMap((lapse) => lapse.criteria))]);
    add('added', 'WARN', lapses.criteria, 'case', `fails a check that is new here (${criteria})`, `fail checks that are new here (${criteria})`);
    add('redefined', 'WARN', lapses.redefined, 'redefined case', 'fails in its new form', 'fail in their new form');
    add('error', 'WARN', lapses.silent, 'case', 'had every check skipped here');
    add('critical', 'WARN', lapses.unproven, 'critical case', 'fails, with no result on base to compare', 'fail, with no result on base to compare');
    if (drops.length === 0)
        causes.push({ rule: 'overall', effect: 'WARN', message: 'Every criterion is advisory, so no check can block.' });
    return causes;
}
function culprits({ rule }, { kinds }) {
    const fell = new Set(rule.pairs.filter(({ judged }) => (0,verdict_pairing/* fall */.aO)(judged) > 0).map(({ kase }) => kase));
    const regressed = [...fell].filter((kase) => kinds.get(kase) === 'regressed').length;
    return regressed > 0
        ? `${(0,words/* plural */.LS)(regressed, 'case')} regressed`
        : `${(0,words/* plural */.LS)(fell.size, 'flaky case')} passed less often`;
}
function riseCauses(rise, { comparison: { gate }, accepted }) {
    const { figure, threshold, base, head, untold } = rise;
    if (threshold === undefined || accepted.rule(figure))
        return [];
    const causes = [];
    const show = figure === 'cost' ? words/* dollars */.E9 : words/* duration */.p0;
    if ((0,verdict_finding/* isOpen */.nT)(rise) && base !== undefined && head !== undefined) {
        const by = base > 0 ? ` by ${(0,words/* percent */.KN)(head / base - 1)}` : '';
        const text = `The ${FIGURE_NAMES[figure]} rose${by}, from ${show(base)} to ${show(head)} (threshold ${(0,words/* percent */.KN)(threshold)})`;
        causes.push(weighed(figure, rise, gate, text));
    }
    const unchecked = `${figure}_threshold could not be checked`;
    if (untold.length > 0) {
        const message = `${unchecked}, as the ${figure} of ${aboutCases(untold, 'case', 'is unknown here')}.`;
        causes.push({ rule: figure, effect: 'ERROR', message });
    }
    else if (base === undefined && head !== undefined) {
        causes.push({ rule: figure, effect: 'WARN', message: `${unchecked}, as the ${figure} is unknown on base.` });
    }
    return causes;
}
function floorCause({ comparison: { head, gate }, floor }) {
    if (!(0,verdict_finding/* isOpen */.nT)(floor) || gate.min_passing === undefined)
        return [];
    const passed = head.cases.filter(({ trials }) => (0,summary/* casePassed */.vV)(trials, gate)).length;
    const share = `${passed} of ${(0,words/* plural */.LS)(head.cases.length, 'case')} passed (${(0,words/* percent */.KN)(passed / head.cases.length)})`;
    return [weighed('floor', floor, gate, `${share}, below the floor of ${(0,words/* percent */.KN)(gate.min_passing)}`)];
}
/** The criteria that head has no result for, unless that is accepted on each case. */
function unevaluatedOnHead({ comparison: { head, gate }, pairing, accepted, }) {
    const gaps = (0,verdict_gaps/* unevaluatedCriteria */.qf)(head.cases, gate);
    if (gaps.length === 0)
        return [];
    const cases = new Map(head.cases.map((kase) => [kase.id, kase]));
    const skipped = new Map(gaps.map(({ criterion }) => [criterion, []]));
    for (const { kase, criterion, why } of pairing.lone)
        if (why === 'skipped_on_head')
            skipped.get(criterion)?.push(kase.id);
    return gaps.flatMap(({ criterion, erred, message }) => {
        const ids = [...erred, ...(skipped.get(criterion) ?? [])].sort().filter((id) => {
            const kase = cases.get(id);
            return kase && !accepted.pair(kase, criterion);
        });
        return ids.length > 0 ? [{ criterion, ids, message }] : [];
    });
}
function unevaluatedCauses(assessment) {
    return unevaluatedOnHead(assessment).map(({ message }) => ({ rule: 'error', effect: 'ERROR', message }));
}
function baselineCause({ comparison: { head, gate }, base, accepted }) {
    if ('run' in base)
        return [];
    const failing = head.cases.filter(({ trials }) => !(0,summary/* casePassed */.vV)(trials, gate));
    const total = (0,words/* plural */.LS)(head.cases.length, 'case');
    const results = failing.length > 0 ? `${failing.length} of ${total} failed` : `${total} passed`;
    if (base.missing === 'not_wanted') {
        const ids = (0,words/* someOf */.yU)(failing.map(({ id }) => id).sort());
        return failing.length > 0 ? [{ rule: 'baseline', effect: 'WARN', message: `${results}: ${ids}.` }] : [];
    }
    const stuck = base.missing === 'unavailable' &&
        !accepted.rule(acceptance/* ACCEPTABLE_RULES */.L$.missingBase) &&
        failing.some((kase) => !accepted.failure(kase, gate));
    const message = `There is no baseline to compare with, and ${results}.`;
    return [{ rule: 'baseline', effect: stuck ? 'ERROR' : 'WARN', message }];
}

// EXTERNAL MODULE: ./build/verdict/accepted.js
var verdict_accepted = __webpack_require__(94993);
// EXTERNAL MODULE: ./build/verdict/exact-test.js
var exact_test = __webpack_require__(86326);
// EXTERNAL MODULE: ./build/verdict/trials.js
var verdict_trials = __webpack_require__(69913);
;// CONCATENATED MODULE: ./build/verdict/changes.js






function changesOf(assessment) {
    const { comparison, pairing, drops } = assessment;
    const { gate, protection, head } = comparison;
    const proven = new Set(drops.flatMap((drop) => (drop.rule.kind === 'critical' && (0,verdict_finding/* holdsUp */.AB)(drop) ? drop.rule.pairs : [])));
    const kinds = new Map();
    const ids = { regressed: [], fixed: [], flaky: [], still_failing: [], failing: [] };
    for (const kase of pairing.shared) {
        const kind = kindOf(kase, gate, proven);
        if (!kind)
            continue;
        kinds.set(kase, kind);
        ids[kind].push(kase.id);
    }
    const redefined = protection?.redefined.toSorted(verdict_pairing/* byId */.$H) ??
        pairing.shared
            .filter(({ base, head }) => base.digest !== undefined && head.digest !== undefined && base.digest !== head.digest)
            .map((kase) => kase.head);
    return {
        kinds,
        ids: {
            regressed: ids.regressed,
            fixed: ids.fixed,
            flaky: ids.flaky,
            still_failing: ids.still_failing,
            added: pairing.added.map(({ id }) => id),
            removed: protection?.removed.toSorted() ?? (head.filtered ? [] : pairing.removed.map(({ id }) => id)),
            redefined: redefined.map(({ id }) => id),
        },
        redefined,
        divergences: newDivergences(assessment),
        lapses: lapsesOf(assessment),
    };
}
/** A redefined case counts in both its forms: once merged, the new one would diverge on both sides, and go unjudged. */
function newDivergences({ comparison: { protection }, pairing, accepted }) {
    const count = ({ trials }) => trials.filter(verdict_trials/* diverged */.PR).length;
    const redefined = new Map(protection?.redefined.map((kase) => [kase.id, kase]));
    const found = pairing.added.filter((kase) => count(kase) > 0);
    for (const { id, base, head } of pairing.shared) {
        const own = redefined.get(id);
        if (count(head) > count(base))
            found.push(head);
        else if (own && count(own) > count(base))
            found.push(own);
    }
    return found.filter(({ id }) => !accepted.divergence(id)).sort(verdict_pairing/* byId */.$H);
}
function kindOf(kase, gate, proven) {
    const head = (0,verdict_trials/* tallyTrials */.SY)(kase.head.trials, gate);
    if (kase.evidence.length === 0) {
        if (!(0,verdict_trials/* allPassed */.OE)(head))
            return 'still_failing';
        return kase.base.trials.some(verdict_trials/* diverged */.PR) ? 'fixed' : undefined;
    }
    const base = (0,verdict_trials/* tallyTrials */.SY)(kase.evidence, gate);
    if ((0,verdict_trials/* allPassed */.OE)(base) && (0,verdict_trials/* allPassed */.OE)(head))
        return undefined;
    const pairs = kase.pairs.filter(({ advisory }) => !advisory);
    if (pairs.some((pair) => (0,verdict_pairing/* fall */.aO)(pair.real) > 0 && (proven.has(pair) || isPlain(pair))))
        return 'regressed';
    if ((0,verdict_trials/* allPassed */.OE)(head) && pairs.some((pair) => (0,verdict_pairing/* fall */.aO)(pair.real) < 0 && isPlain(pair)))
        return 'fixed';
    const wavers = ({ real }) => (0,verdict_trials/* varies */.n9)(real.base) || (0,verdict_trials/* varies */.n9)(real.head);
    if (pairs.some((pair) => wavers(pair) && (base.passed + head.passed > 0 || (0,verdict_pairing/* fall */.aO)(pair.real) > 0)))
        return 'flaky';
    if ((0,verdict_trials/* allPassed */.OE)(head))
        return undefined;
    if (kase.counted.length < kase.head.trials.length && head.passed > 0)
        return 'flaky';
    return (0,verdict_trials/* allPassed */.OE)(base) ? 'failing' : 'still_failing';
}
/** Whether a pair's own trials show that it moved: they never vary, or differ by more than chance would give. */
function isPlain({ kase, real }) {
    if (kase.exact || !((0,verdict_trials/* varies */.n9)(real.base) || (0,verdict_trials/* varies */.n9)(real.head)))
        return true;
    const [better, worse] = (0,verdict_pairing/* fall */.aO)(real) > 0 ? [real.base, real.head] : [real.head, real.base];
    const losses = ({ passed, total }) => new Array(total).fill(1).fill(0, 0, passed);
    return (0,exact_test/* isSignificant */.o)((0,exact_test/* exactTest */.m)([{ base: losses(better), head: losses(worse) }]), verdict_finding/* CONFIRM */.nG.soleLevel);
}
function lapsesOf({ comparison: { gate, protection }, pairing, accepted }) {
    const lapse = (kase, criteria = (0,verdict_accepted/* failingCriteria */.E)(kase, gate)) => {
        const open = criteria.filter((criterion) => !accepted.pair(kase, criterion));
        const covered = criteria.length > 0 ? open.length === 0 : accepted.failure(kase, gate);
        return covered ? [] : [{ kase, criteria: open }];
    };
    const fails = ({ trials }) => !(0,summary/* casePassed */.vV)(trials, gate);
    const errs = ({ kase, criteria }) => kase.trials.some((trial) => (0,verdict_trials/* isPlanned */.H9)(trial) &&
        (trial.fault ||
            trial.checks.some(({ criterion, status }) => status === 'error' && criteria.includes(criterion))));
    const added = pairing.added.filter(fails).flatMap((kase) => lapse(kase));
    const ordinary = added.filter(({ kase }) => !kase.critical);
    const newCriteria = new Map();
    for (const { kase, criterion, why } of pairing.lone)
        if (why === 'added' || why === 'skipped_on_base')
            newCriteria.set(kase, (newCriteria.get(kase) ?? new Set()).add(criterion));
    const some = (kase, chosen) => {
        const criteria = (0,verdict_accepted/* failingCriteria */.E)(kase, gate).filter(chosen);
        return criteria.length > 0 ? lapse(kase, criteria) : [];
    };
    const before = new Map(protection?.redefined.length ? pairing.shared.map((kase) => [kase.id, kase.evidence]) : []);
    const failedBefore = (id, criterion) => before.get(id)?.some(({ checks }) => checks.some((check) => check.criterion === criterion && (0,verdict_trials/* isFailure */.N6)(check))) ??
        false;
    const isSilent = (kase) => fails(kase) && (0,verdict_accepted/* failingCriteria */.E)(kase, gate).length === 0;
    const unchecked = ({ trials }) => trials.every(({ fault }) => !fault);
    return {
        addedCritical: added.filter(({ kase }) => kase.critical),
        addedErring: ordinary.filter(errs),
        added: ordinary.filter((entry) => !errs(entry)),
        criteria: [...newCriteria].flatMap(([{ head }, criteria]) => some(head, (criterion) => criteria.has(criterion))),
        redefined: (protection?.redefined ?? [])
            .filter((kase) => before.has(kase.id))
            .sort(verdict_pairing/* byId */.$H)
            .flatMap((kase) => (isSilent(kase) ? lapse(kase) : some(kase, (criterion) => !failedBefore(kase.id, criterion)))),
        silent: pairing.shared
            .filter(({ base, head }) => isSilent(head) && unchecked(head) && !isSilent(base))
            .flatMap(({ head }) => lapse(head)),
        unproven: pairing.shared
            .filter(({ critical, evidence, head }) => critical && evidence.length === 0 && fails(head))
            .flatMap(({ head }) => lapse(head)),
    };
}

// EXTERNAL MODULE: ./build/model/calls.js
var calls = __webpack_require__(46755);
;// CONCATENATED MODULE: ./build/verdict/difference.js



const LONGEST_CALL = 300;
/** The first of head's calls that base did not make at that point. Calls that were made together match in any order. */
function firstDifference(onBase, onHead) {
    if (!onBase?.tool_calls || !onHead.tool_calls)
        return undefined;
    const [base, head] = [(0,calls/* allCalls */.v)(onBase), (0,calls/* allCalls */.v)(onHead)];
    const [baseTurns, headTurns] = [turnsOf(base).values(), turnsOf(head).values()];
    let before = [];
    let after = [];
    for (;;) {
        if (before.length === 0)
            before = baseTurns.next().value ?? [];
        if (after.length === 0)
            after = headTurns.next().value ?? [];
        const left = without(before, after);
        if (left.length === before.length)
            break;
        [before, after] = [left, without(after, before)];
    }
    const [was, is] = [before[0], after[0]];
    if (!was && !is)
        return undefined;
    const show = (call) => (call ? (0,words/* clip */.$Q)(call.text, LONGEST_CALL) : null);
    return { step: is?.step ?? head.length + 1, base: show(was), head: show(is) };
}
function turnsOf(calls) {
    const turns = [];
    for (const [index, { name, turn, arguments: given, unparsed_arguments: unparsed = '' }] of calls.entries()) {
        if (turn === undefined || turn !== calls[index - 1]?.turn)
            turns.push([]);
        turns.at(-1)?.push({ step: index + 1, text: `${name}(${given === undefined ? unparsed : (0,json/* canonicalJson */.dj)(given)})` });
    }
    return turns;
}
/** Each of the others cancels one equal call. */
function without(calls, others) {
    const counts = new Map();
    for (const { text } of others)
        counts.set(text, (counts.get(text) ?? 0) + 1);
    return calls.filter(({ text }) => {
        const count = counts.get(text) ?? 0;
        counts.set(text, count - 1);
        return count <= 0;
    });
}

;// CONCATENATED MODULE: ./build/verdict/details.js





const LONGEST = { message: 2000, text: 1000 };
const ORDER = ['regressed', 'failing', 'redefined', 'added', 'flaky', 'still_failing', 'fixed'];
function detailsOf({ comparison, pairing, accepted }, changes) {
    const { gate, head } = comparison;
    const details = [];
    const add = (change, kase, shared) => {
        const detail = detailOf(change, kase, shared?.evidence ?? [], gate);
        const counted = detail.criteria.filter(({ advisory }) => !advisory);
        const blamed = counted.filter((row) => (change === 'regressed' ? fallOf(row) > 0 : !(0,verdict_trials/* allPassed */.OE)(row.head)));
        if (kase.critical || shared?.critical)
            detail.critical = true;
        if (blamed.length > 0 && blamed.every(({ criterion }) => accepted.pair(kase, criterion)))
            detail.accepted = true;
        details.push(detail);
    };
    const redefined = new Map(changes.redefined.map((kase) => [kase.id, kase]));
    const lapsed = new Set(changes.lapses.redefined.map(({ kase }) => kase.id));
    for (const shared of pairing.shared) {
        const kind = changes.kinds.get(shared);
        const own = redefined.get(shared.id);
        if (own && kind !== 'regressed' && (!kind || kind === 'failing' || lapsed.has(own.id)))
            add('redefined', own, shared);
        else if (kind)
            add(kind, shared.head, shared);
    }
    for (const kase of pairing.added)
        add('added', kase);
    if (pairing.shared.length + pairing.added.length === 0) {
        for (const kase of head.cases)
            if (kase.trials.length > 0 && !(0,verdict_trials/* allPassed */.OE)((0,verdict_trials/* tallyTrials */.SY)(kase.trials, gate)))
                add('failing', kase);
    }
    const ranked = details.map((detail) => ({ id: detail.id, detail, gravity: gravityOf(detail) }));
    ranked.sort((a, b) => ORDER.indexOf(a.detail.change) - ORDER.indexOf(b.detail.change) || b.gravity - a.gravity || (0,verdict_pairing/* byId */.$H)(a, b));
    return ranked.map(({ detail }) => detail);
}
/** What base has no result for is measured from a pass. */
function fallOf({ base, head }) {
    return (0,verdict_pairing/* fall */.aO)({ base: base ?? { passed: 1, total: 1 }, head });
}
/** What is accepted comes last and critical cases first; then the more that was lost, the earlier. */
function gravityOf({ accepted, critical, criteria, head }) {
    const lost = criteria.reduce((total, row) => total + (row.advisory ? 0 : Math.max(0, fallOf(row))), 0);
    const failing = fallOf({ base: null, head });
    return (accepted ? -4 : 0) + (critical && failing > 0 ? 2 : 0) + lost / (1 + lost) + failing / 1e6;
}
function detailOf(change, kase, evidence, gate) {
    const criteria = rowsOf(kase.trials, evidence, gate);
    const detail = {
        id: kase.id,
        change,
        base: evidence.length > 0 ? (0,verdict_trials/* tallyTrials */.SY)(evidence, gate) : null,
        head: (0,verdict_trials/* tallyTrials */.SY)(kase.trials, gate),
        criteria,
    };
    if (kase.file !== undefined)
        detail.file = kase.file;
    if (kase.line !== undefined)
        detail.line = kase.line;
    const worst = criteria[0]?.criterion;
    const failsWorst = ({ checks }) => checks.some((check) => check.criterion === worst && (0,verdict_trials/* isFailure */.N6)(check));
    const failed = kase.trials.find(failsWorst) ?? kase.trials.find(({ fault }) => fault);
    if (!failed)
        return detail;
    if (failed.fault)
        detail.fault = { kind: failed.fault.kind, message: (0,words/* clip */.$Q)(failed.fault.message, LONGEST.message) };
    if (kase.input !== undefined)
        detail.input = (0,words/* clip */.$Q)(typeof kase.input === 'string' ? kase.input : JSON.stringify(kase.input), LONGEST.text);
    if (failed.trace.output !== undefined)
        detail.answer = (0,words/* clip */.$Q)(failed.trace.output, LONGEST.text);
    const passed = evidence.find(({ checks }) => !checks.some(verdict_trials/* isFailure */.N6)) ?? evidence.find((trial) => !failsWorst(trial));
    const difference = firstDifference(passed?.trace, failed.trace);
    if (difference)
        detail.first_difference = difference;
    return detail;
}
function rowsOf(trials, evidence, gate) {
    const onBase = (0,verdict_trials/* tallyCriteria */.sx)(evidence);
    const failures = new Map();
    for (const { checks } of trials)
        for (const check of checks)
            if ((0,verdict_trials/* isFailure */.N6)(check) && !failures.has(check.criterion))
                failures.set(check.criterion, check);
    const rows = [];
    for (const [criterion, head] of (0,verdict_trials/* tallyCriteria */.sx)(trials)) {
        const before = onBase.get(criterion);
        const base = before?.total ? before : null;
        const failure = failures.get(criterion);
        const newlySkipped = head.total === 0 && base !== null;
        if (!failure && !newlySkipped && fallOf({ base, head }) === 0)
            continue;
        const row = { criterion, base, head, status: failure?.status ?? (newlySkipped ? 'skip' : 'pass') };
        if (failure?.message !== undefined)
            row.message = (0,words/* clip */.$Q)(failure.message, LONGEST.message);
        if ((0,model_gate/* isAdvisory */.kW)(gate, criterion))
            row.advisory = true;
        rows.push(row);
    }
    return rows.sort((a, b) => Number(a.advisory ?? false) - Number(b.advisory ?? false) || fallOf(b) - fallOf(a));
}

;// CONCATENATED MODULE: ./build/verdict/headline.js

const headline_LONGEST = 240;
function inOneLine(text) {
    return (0,words/* clip */.$Q)(text.trim().replace(/\s+/g, ' ').replace(/\.$/, ''), headline_LONGEST);
}
/** The first cause or, for SHIP, what is worth knowing all the same. */
function headlineOf(verdict) {
    const [first, ...rest] = verdict.causes;
    return inOneLine(first ? withOthers(first, rest) : allClear(verdict));
}
function withOthers({ rule, effect, message }, rest) {
    const others = rest.filter((cause) => rule === 'criterion' && cause.rule === rule && cause.effect === effect).length;
    return others === 0
        ? message
        : `${message.slice(0, -1)}; ${(0,words/* plural */.LS)(others, 'more criterion', 'more criteria')} fell too`;
}
function allClear({ base, head, cases, details, accepted }) {
    const total = head?.cases ?? 0;
    if (!base)
        return total === 1 ? 'The 1 case passed' : `All ${(0,words/* plural */.LS)(total, 'case')} passed`;
    const regressed = details.filter(({ change }) => change === 'regressed');
    const open = regressed.filter((detail) => !detail.accepted).map(({ id }) => id);
    const excused = details.filter((detail) => detail.accepted && detail.change !== 'still_failing').length;
    const parts = [
        open.length > 0 && `${(0,words/* plural */.LS)(open.length, 'case')} regressed, within the thresholds: ${(0,words/* someOf */.yU)(open)}`,
        open.length === 0 && `No ${regressed.length > 0 ? 'unaccepted ' : ''}regressions in ${(0,words/* plural */.LS)(total, 'case')}`,
        accepted.length > 0 && `${(0,words/* plural */.LS)(excused || accepted.length, 'change')} accepted`,
        cases.fixed.length > 0 && `${cases.fixed.length} fixed`,
        cases.flaky.length > 0 && `${cases.flaky.length} flaky`,
        cases.still_failing.length > 0 && `${cases.still_failing.length} still failing`,
    ];
    return parts.filter(Boolean).join('; ');
}

// EXTERNAL MODULE: ./build/verdict/confirm.js + 1 modules
var verdict_confirm = __webpack_require__(75269);
;// CONCATENATED MODULE: ./build/verdict/power.js




/** Standard errors that a drop must span to be told from chance. */
const SPAN = 1.96;
/** Says so when a drop the size of a threshold would be lost in the noise that these trials show. */
function powerNote({ comparison, pairing, drops, progress }) {
    if (!(pairing.varies.base || pairing.varies.head) || drops.some(verdict_finding/* holdsUp */.AB))
        return [];
    const planned = comparison.head.cases.reduce((most, { trials }) => Math.max(most, trials.filter(verdict_trials/* isPlanned */.H9).length), 1);
    const rounds = progress.confirming ? verdict_finding/* CONFIRM */.nG.rounds : 0;
    for (const { rule } of drops) {
        if (rule.threshold === 0)
            continue;
        const smallest = smallestDrop(rule, planned + rounds);
        if (smallest <= rule.threshold)
            continue;
        const factor = (smallest / rule.threshold) ** 2;
        const cases = new Set(rule.units.map(({ kase }) => kase)).size;
        const rate = rule.criterion ?? 'the overall pass rate';
        const message = `This suite is too small or too noisy to detect a drop of ${(0,words/* percent */.KN)(rule.threshold)} in ${rate} that is spread over its cases: ` +
            `chance alone moves it by up to ${(0,words/* percent */.KN)(Math.min(1, Math.ceil(smallest * 100) / 100))}. ` +
            `It would take about ${(0,words/* plural */.LS)(Math.ceil(cases * factor), 'case')}, ` +
            `or ${(0,words/* plural */.LS)(Math.ceil((planned + rounds) * factor) - rounds, 'trial')} a case, or steadier cases.`;
        return [{ kind: 'power', message }];
    }
    return [];
}
function smallestDrop({ units }, trials) {
    const variance = units.reduce((total, unit) => total + varianceOf(unit), 0);
    return (SPAN * Math.sqrt((2 * variance) / trials)) / units.length;
}
/** The variance of one trial of a unit. */
function varianceOf({ kase, real, first }) {
    if (kase.exact || !((0,verdict_trials/* varies */.n9)(real.base) || (0,verdict_trials/* varies */.n9)(real.head)))
        return 0;
    // Only the cases that flipped were run again. Half of a flip's square stands also for those that happened not to.
    const trials = first.base.total + first.head.total;
    if (trials <= 2)
        return (0,verdict_pairing/* fall */.aO)(first) ** 2 / 2;
    const squares = [first.base, first.head].map(({ passed, total }) => total ? (passed * (total - passed)) / total : 0);
    return squares.reduce((a, b) => a + b) / (trials - 2);
}

;// CONCATENATED MODULE: ./build/verdict/notes.js








/** All that limits trust in the verdict. A clean deterministic run has none. */
function notesOf(assessment, changes) {
    const { comparison, base, faults } = assessment;
    const notes = [];
    if ('missing' in base && base.missing !== 'not_wanted')
        notes.push({ kind: 'baseline', message: base.reason });
    const all = notes.concat(comparison.notes, caseNotes(assessment, changes), recordingNotes(assessment), uncountedNotes(assessment), faults.messages.length > 0 ? [] : noiseNotes(assessment).concat(powerNote(assessment)));
    return [...new Map(all.map((note) => [note.message, note])).values()];
}
function namesOf(cases) {
    return (0,words/* someOf */.yU)(cases.map(({ id }) => id).sort());
}
/** A note on some cases, or none when there are none. */
function about(kind, cases, say) {
    if (cases.length === 0)
        return [];
    return [{ kind, message: say(`${(0,words/* plural */.LS)(cases.length, 'case')} (${namesOf(cases)})`) }];
}
function caseNotes({ comparison: { head, protection }, pairing }, changes) {
    const advised = pairing.shared.filter(({ pairs }) => pairs.some(({ advisory, real }) => advisory && (0,verdict_pairing/* fall */.aO)(real) > 0));
    const removed = changes.ids.removed.map((id) => ({ id }));
    return [
        ...about('cases', head.filtered ? head.cases : [], (cases) => `Only a selection was run: ${cases}.`),
        ...about('cases', removed, (cases) => protection
            ? `This change removes ${cases}. Base's definitions were still judged here.`
            : `This change removes ${cases}. A removed case is not compared, so a regression in it would not show.`),
        ...about('cases', changes.redefined, (cases) => protection
            ? `This change redefines ${cases}. The comparison uses base's definitions.`
            : `This change redefines ${cases}. Each side was judged by its own definitions.`),
        ...about('cases', advised, (cases) => `An advisory criterion went down on ${cases}. It counts in no total.`),
    ];
}
function recordingNotes({ comparison: { head }, pairing, accepted }) {
    const changed = pairing.shared.filter((kase) => kase.head.recordings !== undefined && kase.base.recordings !== kase.head.recordings);
    const stale = pairing.shared.filter((kase) => kase.base.trials.some(verdict_trials/* diverged */.PR) && kase.head.trials.some(verdict_trials/* diverged */.PR));
    const waived = head.cases.filter(({ id, trials }) => trials.some(verdict_trials/* diverged */.PR) && accepted.divergence(id));
    const live = head.mode === 'replay-or-live' ? head.cases.filter(({ trials }) => trials.some(verdict_trials/* isLive */.DG)) : [];
    const { cost_usd, cost_estimated } = (0,summary/* spendOf */.Ii)(live, verdict_trials/* isLive */.DG);
    const cost = cost_usd === null ? 'an unknown cost' : `${cost_estimated ? 'an estimated' : 'a'} cost of ${(0,words/* dollars */.E9)(cost_usd)}`;
    return [
        ...about('recordings', changed, (cases) => `The recordings of ${cases} changed. One good recording does not show how often a case passes.`),
        ...about('recordings', stale, (cases) => `Replay diverged on both base and head for ${cases}, so the results there are still unknown. Run goldgate record to replace the stale recordings.`),
        ...about('recordings', waived, (cases) => `The divergence of ${cases} is accepted. Nothing is known there until it is recorded again.`),
        ...about('live', live, () => `${live.length} of ${(0,words/* plural */.LS)(head.cases.length, 'case')} ran live, at ${cost}: ${namesOf(live)}.`),
    ];
}
const LONE = {
    added: 'base does not have',
    removed: 'head does not have',
    skipped_on_base: 'base skipped',
    skipped_on_head: 'head skipped',
};
function uncountedNotes({ comparison: { gate }, pairing }) {
    const lost = pairing.shared.filter(({ base }) => base.trials.some(verdict_trials/* crashed */.zB));
    const unknown = pairing.shared.filter(({ base, head }) => base.trials.some(verdict_trials/* diverged */.PR) && !head.trials.some(verdict_trials/* diverged */.PR));
    const notes = [
        ...about('uncounted', lost.filter(({ evidence }) => evidence.length === 0), (cases) => `Left out of the comparison: ${cases} that crashed or timed out on base.`),
        ...about('uncounted', lost.filter(({ evidence }) => evidence.length > 0), (cases) => `Some trials of ${cases} crashed or timed out on base. Those trials are left out.`),
        ...about('uncounted', unknown, (cases) => `Replay diverged on base for ${cases}. Those trials are left out.`),
    ];
    for (const [why, text] of Object.entries(LONE)) {
        const lone = pairing.lone.filter((pair) => pair.why === why && !(0,model_gate/* isAdvisory */.kW)(gate, pair.criterion));
        if (lone.length === 0)
            continue;
        const names = (0,words/* someOf */.yU)(lone.map(({ kase, criterion }) => `${criterion} on ${kase.id}`), 5);
        notes.push({ kind: 'uncounted', message: `Not counted: ${(0,words/* plural */.LS)(lone.length, 'check')} that ${text} (${names}).` });
    }
    return notes;
}
function noiseNotes(assessment) {
    const { comparison, pairing, progress, drops, floor, cost, latency } = assessment;
    const { gate, head } = comparison;
    const findings = [...drops, floor, cost, latency];
    const messages = [];
    const storedOnly = pairing.shared.some((kase) => !kase.head.trials.every(verdict_trials/* isPlanned */.H9)) &&
        pairing.shared.every(({ evidence }) => evidence.every(verdict_trials/* isPlanned */.H9));
    if (storedOnly)
        messages.push('Base could not be run again, so its stored trials stand for it. A pass there may have been luck, so a drop is harder to tell from chance.');
    const unconfirmed = [
        ...(drops.some(({ standing }) => standing === 'unconfirmed') ? ['the drop'] : []),
        ...(floor.standing === 'unconfirmed' ? ['the miss of the floor'] : []),
        ...[cost, latency].flatMap(({ standing, figure }) => standing === 'unconfirmed' ? [`the rise in ${FIGURE_NAMES[figure]}`] : []),
    ];
    if (unconfirmed.length > 0) {
        const how = progress.confirming
            ? 'It repeated in every trial here, and so the threshold decided'
            : `${gate.confirm ? 'Nothing could be run again' : 'Confirming is switched off'}, so the threshold decided alone, and live results can differ by chance`;
        const what = unconfirmed.join(' and ').replace('the', 'The');
        messages.push(`${what} ${unconfirmed.length === 1 ? 'was' : 'were'} not confirmed. ${how}.`);
    }
    const { cap } = (0,verdict_confirm/* planBatch */.I)(assessment);
    if (cap) {
        const outcome = findings.some(({ standing }) => standing === 'inconclusive')
            ? ', so the result is inconclusive'
            : '';
        messages.push(`Confirming stopped at the cap of ${cap}${outcome}. Raise the cap to let it finish.`);
    }
    const unpriced = head.cases.some(({ trials }) => trials.some((trial) => trial.extra && !trial.fault && trial.trace.cost_usd === undefined));
    if (gate.max_extra_cost_usd !== undefined && unpriced)
        messages.push('Some extra runs did not tell their cost, so max_extra_cost_usd could not count them.');
    return messages.map((message) => ({ kind: 'noise', message }));
}

;// CONCATENATED MODULE: ./build/verdict/sides.js


function sideOf({ run, origin, label }, gate) {
    const sources = {};
    for (const { trials } of run.cases) {
        for (const trial of trials) {
            const repeated = trials.length > 1 && trials.find(({ source }) => source === trial.source) !== trial;
            if ((0,verdict_trials/* isPlanned */.H9)(trial) && !repeated)
                sources[trial.source] = (sources[trial.source] ?? 0) + 1;
        }
    }
    const anyLive = run.cases.some(({ trials }) => trials.some(verdict_trials/* isLive */.DG));
    const { cost_usd, judge_cost_usd } = (0,summary/* spendOf */.Ii)(run.cases, verdict_trials/* isLive */.DG);
    const estimated = run.cases.some(({ trials }) => trials.some(({ trace }) => trace.cost_source === 'estimated'));
    // A judge is live, and paid for, also where the agent's traces were made elsewhere.
    const judged = run.agent === 'traces' ? (0,summary/* spendOf */.Ii)(run.cases, () => true).judge_cost_usd : judge_cost_usd;
    return {
        commit: run.commit,
        ...(label !== undefined && { label }),
        ...(run.dirty && { dirty: true }),
        origin,
        created_at: run.created_at,
        mode: run.mode,
        sources,
        cases: run.cases.length,
        ...(0,summary/* passCounts */.y6)(run.cases, gate),
        live_cost_usd: anyLive ? cost_usd : 0,
        ...(estimated && { cost_estimated: true }),
        ...(judged !== undefined && { judge_cost_usd: judged }),
    };
}

// EXTERNAL MODULE: ./build/verdict/floor.js
var verdict_floor = __webpack_require__(55860);
;// CONCATENATED MODULE: ./build/verdict/to-accept.js







/** Each name is as narrow as it can be, so that whatever breaks next blocks again. */
function toAccept(assessment, changes, causes) {
    const { comparison, base, faults, accepted, cost, latency } = assessment;
    const hopeless = (faults.messages.length > 0 && !faults.acceptable) || missingShards(assessment).length > 0;
    const loosened = comparison.loosened
        .filter((loosening) => !loosening.accepted && !accepted.rule(loosening.id))
        .map(({ id }) => id);
    if (causes.length === 0 || hopeless || ('missing' in base && base.missing === 'not_wanted')) {
        // Too many crashes can be accepted in one way: by the change that allows more of them.
        const rules = hopeless ? loosened.filter((id) => id.startsWith('gate.max_errors=')) : [];
        return { cases: [], divergences: [], rules };
    }
    const divergences = 'run' in base ? changes.divergences.map(({ id }) => id).sort() : [];
    // Even one that does not block may be why the check is red: a changed `judge` applies only once it is accepted.
    const rules = causes.some(({ effect }) => effect !== 'WARN') ? loosened : [];
    for (const rise of [cost, latency])
        if (causes.some(({ rule }) => rule === rise.figure) || (0,verdict_finding/* isOpen */.nT)(rise))
            rules.push(acceptance/* ACCEPTABLE_RULES */.L$[rise.figure]);
    if (causes.some(({ rule, effect }) => rule === 'baseline' && effect === 'ERROR'))
        rules.push(acceptance/* ACCEPTABLE_RULES */.L$.missingBase);
    const named = { cases: casesToAccept(assessment, changes, new Set(divergences)), divergences, rules };
    if ((0,verdict_finding/* isOpen */.nT)(assessment.floor)) {
        const after = new verdict_accepted/* Accepted */.c([...comparison.accepted, { file: '', reason: '', ...named }]);
        // The floor as the planned trials have it, since the next run need not be confirmed as this one was.
        const progress = { confirming: false, rounds: 0 };
        const floor = (0,verdict_floor/* weighFloor */.P)(comparison.head.cases, { gate: comparison.gate, accepted: after, shared: [], progress });
        if ((0,verdict_finding/* isOpen */.nT)(floor))
            rules.push(acceptance/* ACCEPTABLE_RULES */.L$.floor);
    }
    // Head's `volatile` may well make the recordings fit, so it is tried before any case is given up as unknown.
    return rules.some((id) => id.startsWith('volatile=')) ? { ...named, divergences: [] } : named;
}
function casesToAccept(assessment, changes, divergences) {
    const { comparison, base, pairing, drops, floor, faults } = assessment;
    const named = new Map();
    const name = (id, criterion) => {
        named.set(id, (named.get(id) ?? new Set()).add(criterion));
    };
    if (drops.some(verdict_finding/* isOpen */.nT) || (0,verdict_finding/* isOpen */.nT)(floor) || faults.acceptable) {
        for (const kase of pairing.shared) {
            for (const { criterion, advisory, judged, first } of kase.pairs) {
                const explained = divergences.has(kase.id) && kase.head.trials.every(verdict_trials/* diverged */.PR);
                const fell = (0,verdict_pairing/* fall */.aO)(judged) > 0 || ((0,verdict_pairing/* fall */.aO)(first) > 0 && (0,verdict_finding/* isOpen */.nT)(floor));
                if (fell && !advisory && !explained)
                    name(kase.id, criterion);
            }
        }
    }
    if ('run' in base) {
        for (const { kase, criteria } of Object.values(changes.lapses).flat()) {
            if (divergences.has(kase.id) && kase.trials.every(verdict_trials/* diverged */.PR))
                continue;
            if (criteria.length === 0)
                name(kase.id);
            for (const criterion of criteria)
                name(kase.id, criterion);
        }
    }
    const covered = new Set(comparison.head.cases.filter(({ id, trials }) => divergences.has(id) && trials.every(verdict_trials/* diverged */.PR)).map(({ id }) => id));
    for (const { criterion, ids } of unevaluatedOnHead(assessment))
        for (const id of ids)
            if (!covered.has(id))
                name(id, criterion);
    return [...named]
        .flatMap(([id, criteria]) => criteria.has(undefined) ? [{ id }] : Array.from(criteria, (criterion) => ({ id, criterion })))
        .sort(verdict_pairing/* byId */.$H);
}

;// CONCATENATED MODULE: ./build/verdict/decide.js












function decide(comparison) {
    const { head, gate, base } = comparison;
    const assessment = (0,assess/* assess */.n)(comparison);
    const changes = changesOf(assessment);
    const causes = causesOf(assessment, changes);
    const sides = {
        base: 'run' in assessment.base ? sideOf(assessment.base, gate) : null,
        head: sideOf({ run: head, origin: 'run' }, gate),
    };
    let runs = 0;
    let extraRuns = 0;
    for (const { trials } of 'run' in base ? base.run.cases.concat(head.cases) : head.cases) {
        runs += trials.length;
        for (const { extra } of trials)
            if (extra)
                extraRuns++;
    }
    const findings = {
        suite: head.suite,
        config: head.config,
        created_at: comparison.now,
        agent_runs: runs,
        extra_runs: extraRuns,
        ...figuresOf(assessment, sides),
        cases: changes.ids,
        causes,
        notes: notesOf(assessment, changes),
        details: detailsOf(assessment, changes),
        loosened: comparison.loosened.map((loosening) => ({
            ...loosening,
            accepted: loosening.accepted || assessment.accepted.rule(loosening.id),
        })),
        accepted: comparison.accepted,
        to_accept: toAccept(assessment, changes, causes),
        problems: [],
        flags: comparison.flags,
        ...sides,
    };
    return { format: version/* FORMAT */.uB, verdict: causes[0]?.effect ?? 'SHIP', headline: headlineOf(findings), ...findings };
}
/** The verdict when there is no run of head to judge. */
function errorVerdict({ suite, config, problems, now, }) {
    const unknown = () => ({ base: null, head: null, threshold: null, tripped: false });
    const [first, ...rest] = problems;
    const more = rest.length > 0 ? ` (and ${(0,words/* plural */.LS)(rest.length, 'more problem')})` : '';
    const headline = `${inOneLine(first ? (0,errors/* describeProblem */.BJ)(first) : 'Nothing could be evaluated')}${more}`;
    return {
        format: version/* FORMAT */.uB,
        verdict: 'ERROR',
        headline,
        suite,
        config,
        created_at: now,
        agent_runs: 0,
        extra_runs: 0,
        overall: unknown(),
        criteria: {},
        passing: unknown(),
        cost: unknown(),
        latency: unknown(),
        cases: { regressed: [], fixed: [], flaky: [], still_failing: [], added: [], removed: [], redefined: [] },
        causes: [{ rule: 'error', effect: 'ERROR', message: headline }],
        notes: [],
        details: [],
        loosened: [],
        accepted: [],
        to_accept: { cases: [], divergences: [], rules: [] },
        problems,
        flags: [],
        base: null,
        head: null,
    };
}


/***/ }),

/***/ 92399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iL: () => (/* binding */ pairsByCriterion),
/* harmony export */   t5: () => (/* binding */ dropRules),
/* harmony export */   xM: () => (/* binding */ failuresIn)
/* harmony export */ });
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31647);
/* harmony import */ var _pairing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84942);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69913);



function pairsByCriterion(shared) {
    const groups = new Map();
    for (const { pairs } of shared) {
        for (const pair of pairs) {
            const group = groups.get(pair.criterion);
            if (group)
                group.push(pair);
            else
                groups.set(pair.criterion, [pair]);
        }
    }
    return groups;
}
/** There are none when no pair counts. */
function dropRules(shared, gate) {
    const counted = [];
    for (const { pairs } of shared)
        for (const pair of pairs)
            if (!pair.advisory)
                counted.push(pair);
    if (counted.length === 0)
        return [];
    const criteria = [...pairsByCriterion(shared)].filter(([, [pair]]) => !pair?.advisory);
    const critical = counted.filter(({ kase }) => kase.critical);
    const wholeCases = gate.overall_by === 'cases';
    // With one criterion, its rule and the overall one are the same test.
    const overallShare = criteria.length === 1 ? 1 : 1 / 2;
    return [
        {
            kind: 'overall',
            threshold: gate.overall_threshold,
            units: wholeCases ? shared.flatMap(caseUnit) : counted,
            pairs: counted,
            wholeCases,
            share: overallShare,
        },
        ...criteria.map(([criterion, pairs]) => pairRule('criterion', criterion, pairs, (0,_model_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .thresholdOf */ .pI)(gate, criterion), overallShare / criteria.length)),
        ...critical.map((pair) => pairRule('critical', pair.criterion, [pair], 0, 1 / critical.length)),
    ];
}
function pairRule(kind, criterion, pairs, threshold, share) {
    return { kind, criterion, threshold, units: pairs, pairs, wholeCases: false, share };
}
/** How many of these criteria a trial failed; undefined when it evaluated none of them. */
function failuresIn(trial, criteria) {
    let failures;
    for (const { criterion, status } of trial.checks)
        if (status !== 'skip' && criteria.has(criterion))
            failures = (failures ?? 0) + Number(status !== 'pass');
    return failures;
}
/** A case scores the share of its trials that passed all of its counted criteria. */
function caseUnit(kase) {
    const pairs = kase.pairs.filter(({ advisory }) => !advisory);
    if (pairs.length === 0)
        return [];
    const open = pairs.filter(({ accepted }) => !accepted);
    const score = (some, view) => {
        const criteria = new Set(some.map(({ criterion }) => criterion));
        const tally = (all) => {
            const trials = view === 'first' ? all.filter(_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9) : all;
            return { passed: trials.filter((trial) => !failuresIn(trial, criteria)).length, total: trials.length };
        };
        return { base: tally(kase.evidence), head: tally(kase.counted) };
    };
    // An acceptance can only make the drop smaller, and undoes it when no other criterion went down.
    const judge = (real, view) => {
        if ((0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .fall */ .aO)(real) <= 0)
            return real;
        if (!open.some((pair) => (0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .fall */ .aO)(pair[view]) > 0))
            return (0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutDrop */ .m7)(real);
        const rest = score(open, view);
        if ((0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .fall */ .aO)(rest) <= 0)
            return (0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutDrop */ .m7)(real);
        return (0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .fall */ .aO)(rest) < (0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .fall */ .aO)(real) ? rest : real;
    };
    const real = score(pairs, 'judged');
    const first = judge(score(pairs, 'first'), 'first');
    return [{ kase, accepted: open.length === 0, real, judged: judge(real, 'judged'), first }];
}


/***/ }),

/***/ 86326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ exactTest),
/* harmony export */   o: () => (/* binding */ isSignificant)
/* harmony export */ });
/** Chances below this are cut from the ends of a sum, which keeps it about 20 standard deviations wide. */
const NEGLIGIBLE = 1e-22;
/** Past this many multiplications, the sum has so many terms that the normal curve stands in for it. */
const MOST_WORK = 2e8;
/**
 * The one-sided permutation test, stratified by case: the chance that head's total would be at least what it is, if
 * each case's trials were dealt to the two sides at random. With values of 0 and 1 it is a sum of hypergeometrics.
 */
function exactTest(strata) {
    const terms = [];
    const known = new Map();
    let observed = 0;
    for (const { base, head } of strata) {
        const first = base[0];
        if (first === undefined || head.length === 0)
            continue;
        if (base.every((value) => value === first) && head.every((value) => value === first))
            continue;
        const values = base.concat(head).sort((a, b) => a - b);
        const key = `${head.length}:${values}`;
        const term = known.get(key) ?? sumOfDraws(values, head.length);
        known.set(key, term);
        terms.push(term);
        for (const value of head)
            observed += value;
    }
    let mean = 0;
    let variance = 0;
    let widths = 0;
    for (const term of terms) {
        const centre = term.chances.reduce((total, chance, index) => total + chance * index, 0);
        mean += term.from + centre;
        variance += term.chances.reduce((total, chance, index) => total + chance * (index - centre) ** 2, 0);
        widths += term.chances.length;
    }
    if (widths * 20 * Math.sqrt(variance) > MOST_WORK)
        return normalTail((observed - 0.5 - mean) / Math.sqrt(variance));
    const total = terms.reduce(convolve, { from: 0, chances: Float64Array.of(1) });
    const tail = total.chances.subarray(Math.max(0, observed - total.from)).reduce((a, b) => a + b, 0);
    return Math.min(1, Math.max(NEGLIGIBLE, tail));
}
/** Allows for rounding, so that 1/20 is significant at 0.05. */
function isSignificant(p, level) {
    return p <= level * (1 + 1e-9);
}
/** The sum of `draws` of the sorted values, drawn without replacement. */
function sumOfDraws(values, draws) {
    const logFactorials = [0];
    for (let n = 1; n <= values.length; n++)
        logFactorials.push((logFactorials[n - 1] ?? 0) + Math.log(n));
    const logChoose = (n, k) => (logFactorials[n] ?? 0) - (logFactorials[k] ?? 0) - (logFactorials[n - k] ?? 0);
    // From the draws still to make, to the chance of each sum so far. Equal values are dealt with together.
    let states = new Map([[draws, new Map([[0, 1]])]]);
    for (let start = 0; start < values.length;) {
        const value = values[start] ?? 0;
        const equal = values.lastIndexOf(value) + 1 - start;
        const others = values.length - start - equal;
        const next = new Map();
        for (const [left, sums] of states) {
            for (let taken = Math.max(0, left - others); taken <= Math.min(left, equal); taken++) {
                const chance = Math.exp(logChoose(equal, taken) + logChoose(others, left - taken) - logChoose(equal + others, left));
                const after = next.get(left - taken) ?? new Map();
                next.set(left - taken, after);
                for (const [total, before] of sums)
                    after.set(total + taken * value, (after.get(total + taken * value) ?? 0) + before * chance);
            }
        }
        states = next;
        start += equal;
    }
    const from = values.slice(0, draws).reduce((a, b) => a + b, 0);
    const chances = new Float64Array(values.slice(-draws).reduce((a, b) => a + b, 0) - from + 1);
    for (const [total, chance] of states.get(0) ?? [])
        chances[total - from] = chance;
    return { from, chances };
}
function convolve(left, right) {
    const long = left.chances;
    const chances = new Float64Array(long.length + right.chances.length - 1);
    for (const [shift, chance] of right.chances.entries()) {
        if (chance === 0)
            continue;
        for (let index = 0; index < long.length; index++)
            chances[index + shift] = (chances[index + shift] ?? 0) + (long[index] ?? 0) * chance;
    }
    const start = chances.findIndex((chance) => chance >= NEGLIGIBLE);
    const end = chances.findLastIndex((chance) => chance >= NEGLIGIBLE) + 1;
    return { from: left.from + right.from + start, chances: chances.subarray(start, end) };
}
/** The area under the standard normal curve above z, by Simpson's rule. */
function normalTail(z) {
    if (z < 0)
        return 1 - normalTail(-z);
    const steps = 1000;
    const step = 10 / steps;
    let area = 0;
    for (let index = 0; index <= steps; index++) {
        const weight = index === 0 || index === steps ? 1 : 2 + 2 * (index % 2);
        area += weight * Math.exp(-((z + index * step) ** 2) / 2);
    }
    return Math.max(NEGLIGIBLE, (area * step) / 3 / Math.sqrt(2 * Math.PI));
}


/***/ }),

/***/ 57703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ holdsUp),
/* harmony export */   Fl: () => (/* binding */ trips),
/* harmony export */   nG: () => (/* binding */ CONFIRM),
/* harmony export */   nT: () => (/* binding */ isOpen)
/* harmony export */ });
/** The constants of the confirming procedure. `npm run bench:noise` measures what they give. */
const CONFIRM = {
    /** Fresh trials a side for a case that flipped, and how many more each time that they nearly confirm a drop. */
    flipTrials: 4,
    moreTrials: 2,
    /** Rounds of the whole suite, after the planned trials. */
    rounds: 3,
    /** A rise is tested on fresh rounds alone, and a single case needs four to reach `lastLevel`. */
    riseRounds: 4,
    /** The part of its threshold that a drop must reach for rounds to be run. */
    lean: 0.25,
    /** The significance levels: for flipped cases, for early rounds, for the last, and where there is only one look. */
    flipLevel: 0.015,
    earlyLevel: 0.005,
    lastLevel: 0.025,
    soleLevel: 0.05,
    /** Above these p-values, more trials of the flipped cases, or each next round, are not worth their cost. */
    promisingFlips: 0.1,
    promisingRounds: [1, 0.25, 0.15],
};
function holdsUp({ standing }) {
    return standing === 'exact' || standing === 'confirmed' || standing === 'unconfirmed';
}
/** It trips its rule, or warns. */
function isOpen(finding) {
    return holdsUp(finding) || finding.standing === 'inconclusive';
}
function trips(finding, gate) {
    return holdsUp(finding) || (finding.standing === 'inconclusive' && gate.on_inconclusive === 'block');
}


/***/ }),

/***/ 55860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ weighFloor)
/* harmony export */ });
/* harmony import */ var _model_acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54035);
/* harmony import */ var _averages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62868);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57703);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95102);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69913);





/** Standard errors between the estimate and the floor. It is looked at after each round, so more than the usual 2. */
const MARGIN = 2.3;
/** Only planned trials can miss the floor. Extra ones tell whether that was chance. */
function weighFloor(cases, { gate, accepted, shared, progress }) {
    const floor = gate.min_passing;
    if (floor === undefined)
        return {};
    const sink = (some) => (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .missesFloor */ .X5)(cases.length - some.length, cases.length, floor);
    const failing = cases.filter(({ trials }) => !(0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .casePassed */ .vV)(trials, gate));
    if (!sink(failing))
        return {};
    const excused = new Set(failing.filter((kase) => accepted.failure(kase, gate)));
    const open = failing.filter((kase) => !excused.has(kase));
    if (accepted.rule(_model_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .ACCEPTABLE_RULES */ .L$.floor) || !sink(open))
        return { standing: 'accepted' };
    if (sink(open.filter(({ trials }) => !trials.some(_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .isSampled */ .$5))))
        return { standing: 'exact' };
    if (!progress.confirming)
        return { standing: 'unconfirmed' };
    const failedBefore = new Set(shared.filter(({ base }) => !(0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .casePassed */ .vV)(base.trials, gate)).map(({ head }) => head));
    const triedAgain = (kase) => !kase.trials.some(_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .isLive */ .DG) || failedBefore.has(kase) || kase.trials.some(_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .isFlip */ .qJ);
    if (sink(open.filter((kase) => triedAgain(kase) && (0,_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyTrials */ .SY)(kase.trials, gate).passed === 0)))
        return { standing: 'confirmed' };
    const counted = cases.filter((kase) => !excused.has(kase));
    if (progress.rounds > 0) {
        const { failures, error } = expectedFailures(counted, gate);
        const room = (1 - floor) * cases.length + 1e-9;
        if (failures <= room)
            return { standing: 'cleared' };
        if (failures - MARGIN * error > room)
            return { standing: 'confirmed' };
    }
    const live = counted.filter(({ id, trials }) => trials.some(_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .isLive */ .DG) && !accepted.wholeCase(id));
    return {
        standing: 'inconclusive',
        wish: {
            flips: open.filter((kase) => !triedAgain(kase)).map(({ id }) => id),
            round: progress.rounds < _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIRM */ .nG.rounds ? live.map(({ id }) => id) : [],
        },
    };
}
/**
 * How many cases would fail their planned trials in a typical run, and the standard error of that. Trials given only to
 * the cases that failed would flatter the count, so they serve only to show how much a case varies.
 */
function expectedFailures(cases, gate) {
    const chances = [];
    const variances = [];
    for (const { trials } of cases) {
        const planned = trials.filter(_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlanned */ .H9).length;
        const even = trials.filter((trial) => !(0,_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .isFlip */ .qJ)(trial));
        chances.push(1 - (0,_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .chanceOfAll */ .BZ)((0,_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyTrials */ .SY)(even, gate), planned));
        if (even.length === planned)
            continue;
        const passing = (0,_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .chanceOfAll */ .BZ)((0,_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyTrials */ .SY)(trials, gate), planned);
        variances.push((passing * (1 - passing) * planned * trials.length) / (even.length * (trials.length - 1)));
    }
    return { failures: (0,_averages_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(chances), error: Math.sqrt((0,_averages_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(variances)) };
}


/***/ }),

/***/ 84942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ byId),
/* harmony export */   Q6: () => (/* binding */ pairCases),
/* harmony export */   aO: () => (/* binding */ fall),
/* harmony export */   m7: () => (/* binding */ withoutDrop)
/* harmony export */ });
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31647);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69913);


function byId(left, right) {
    return left.id < right.id ? -1 : Number(left.id > right.id);
}
/** Positive when head scores lower than base, negative when higher, and 0 when equal or one side has no score. */
function fall({ base, head }) {
    const difference = base.passed * head.total - head.passed * base.total;
    return difference === 0 ? 0 : difference / (base.total * head.total);
}
function withoutDrop(scores) {
    return fall(scores) > 0 ? { base: scores.base, head: scores.base } : scores;
}
function pairCases(base, head, gate, accepted) {
    const unmatched = new Map();
    for (const kase of base)
        unmatched.set(kase.id, kase);
    const pairing = { shared: [], added: [], removed: [], lone: [], varies: { base: false, head: false } };
    for (const kase of head.toSorted(byId)) {
        const before = unmatched.get(kase.id);
        unmatched.delete(kase.id);
        if (!before) {
            pairing.added.push(kase);
            continue;
        }
        const shared = share(before, kase);
        pairing.shared.push(shared);
        if (passesPlainly(shared))
            pairPasses(shared, gate, accepted);
        else if (shared.evidence.length > 0)
            pairCriteria(shared, pairing, gate, accepted);
    }
    pairing.removed = [...unmatched.values()].sort(byId);
    return pairing;
}
function share(base, head) {
    const sameRecordings = base.recordings === head.recordings && base.trials.every(({ source }) => source === 'replay');
    return {
        id: head.id,
        base,
        head,
        evidence: (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)(base.trials, (trial) => !trial.fault),
        counted: likeForLike(base.trials, head.trials),
        critical: base.critical === true || head.critical === true,
        live: head.trials.some(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isLive */ .DG),
        exact: head.trials.every(({ source }) => source === 'scripted' || (source === 'replay' && sameRecordings)),
        pairs: [],
    };
}
/** Where base lost trials, head may lose as many, or a run would regress against itself. */
function likeForLike(base, head) {
    if (!head.some(({ fault }) => fault))
        return head;
    const lost = base.filter((trial) => (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9)(trial) && trial.fault).length;
    const faulty = head.filter((trial) => (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9)(trial) && trial.fault);
    const excused = new Set(faulty.slice(0, Math.min(lost, head.filter(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9).length - 1)));
    return head.filter((trial) => !excused.has(trial));
}
/** One trial a side passed the same checks. Nearly every case of a large suite does, so these need no tallying. */
function passesPlainly({ evidence, counted }) {
    const before = evidence.length === 1 ? evidence[0]?.checks : undefined;
    const after = counted.length === 1 ? counted[0]?.checks : undefined;
    if (!before || before.length !== after?.length)
        return false;
    return after.every(({ criterion, status }, at) => status === 'pass' && before[at]?.status === 'pass' && before[at].criterion === criterion);
}
const PASSED = { base: { passed: 1, total: 1 }, head: { passed: 1, total: 1 } };
function pairPasses(kase, gate, accepted) {
    kase.pairs = (kase.counted[0]?.checks ?? []).map(({ criterion }) => ({
        kase,
        criterion,
        advisory: (0,_model_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvisory */ .kW)(gate, criterion),
        accepted: accepted.pair(kase.head, criterion),
        real: PASSED,
        judged: PASSED,
        first: PASSED,
    }));
}
const UNTRIED = { passed: 0, total: 0 };
function pairCriteria(kase, pairing, gate, accepted) {
    const onBase = (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyCriteria */ .sx)(kase.evidence);
    const onHead = (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyCriteria */ .sx)(kase.counted);
    const firstOnBase = kase.evidence.every(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9) ? onBase : (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyCriteria */ .sx)(kase.evidence.filter(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9));
    const firstOnHead = kase.counted.every(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9) ? onHead : (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyCriteria */ .sx)(kase.counted.filter(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9));
    for (const [criterion, head] of onHead) {
        const base = onBase.get(criterion);
        if (!base || base.total === 0 || head.total === 0) {
            if (head.total > 0)
                pairing.lone.push({ kase, criterion, why: base ? 'skipped_on_base' : 'added' });
            else if (base?.total)
                pairing.lone.push({ kase, criterion, why: 'skipped_on_head' });
            continue;
        }
        const real = { base, head };
        const first = firstOnBase === onBase && firstOnHead === onHead
            ? real
            : { base: firstOnBase.get(criterion) ?? UNTRIED, head: firstOnHead.get(criterion) ?? UNTRIED };
        const named = accepted.pair(kase.head, criterion);
        const advisory = (0,_model_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvisory */ .kW)(gate, criterion);
        kase.pairs.push({
            kase,
            criterion,
            advisory,
            accepted: named,
            real,
            judged: named ? withoutDrop(real) : real,
            first: named ? withoutDrop(first) : first,
        });
        if (advisory)
            continue;
        pairing.varies.base ||= (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .varies */ .n9)(base);
        pairing.varies.head ||= (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .varies */ .n9)(head);
    }
    for (const [criterion, base] of onBase)
        if (base.total > 0 && !onHead.has(criterion))
            pairing.lone.push({ kase, criterion, why: 'removed' });
}


/***/ }),

/***/ 99548:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ weighRise),
/* harmony export */   M: () => (/* binding */ figureOf)
/* harmony export */ });
/* harmony import */ var _model_amounts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77287);
/* harmony import */ var _averages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62868);
/* harmony import */ var _exact_test_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86326);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57703);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69913);





function riseThreshold(gate, figure) {
    return figure === 'cost' ? gate.cost_threshold : gate.latency_threshold;
}
function isUnbiased(trial) {
    return !(0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isFlip */ .qJ)(trial);
}
function valuesOf(figure, trials, chosen = isUnbiased) {
    let values;
    for (const trial of trials) {
        const value = figure === 'cost' ? trial.trace.cost_usd : trial.trace.latency_ms;
        if (value === undefined || trial.fault || !chosen(trial))
            continue;
        // Most cases have one trial, and a push onto an empty list makes room for seventeen.
        if (values)
            values.push(value);
        else
            values = [value];
    }
    return values ?? [];
}
/** The mean cost of a case, or the median latency of a trial. */
function centre(figure, cases) {
    const pooled = [];
    for (const values of cases) {
        if (figure === 'cost' && values.length > 1)
            pooled.push((0,_averages_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(values) / values.length);
        else
            for (const value of values)
                pooled.push(value);
    }
    const value = figure === 'cost' ? (0,_averages_js__WEBPACK_IMPORTED_MODULE_2__/* .mean */ .i2)(pooled) : (0,_averages_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(pooled);
    return value === undefined ? undefined : (0,_model_amounts_js__WEBPACK_IMPORTED_MODULE_3__/* .tidy */ .D)(value);
}
/** The figure of one run, for when there is nothing to compare it with. */
function figureOf(figure, cases) {
    return centre(figure, cases.map(({ trials }) => valuesOf(figure, trials)));
}
function isFresh(trial) {
    return !(0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9)(trial) && !(0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isFlip */ .qJ)(trial);
}
/** Base's planned trials may have been timed on another day and machine, so fresh ones take their place. */
function sampleOf(figure, kase) {
    const fresh = figure === 'latency' && kase.evidence.some(isFresh) && kase.head.trials.some(isFresh);
    const chosen = fresh ? isFresh : undefined;
    return { kase, base: valuesOf(figure, kase.evidence, chosen), head: valuesOf(figure, kase.head.trials, chosen) };
}
function weighRise(figure, shared, { gate, accepted, progress }) {
    const all = shared.map((kase) => sampleOf(figure, kase));
    const samples = all.filter(({ base, head }) => base.length > 0 && head.length > 0);
    const side = (some, name) => centre(figure, some.map((sample) => sample[name]));
    const shown = samples.length > 0 ? samples : all;
    const threshold = riseThreshold(gate, figure);
    const rise = { figure, threshold, base: side(shown, 'base'), head: side(shown, 'head'), untold: [] };
    if (threshold === undefined)
        return rise;
    rise.untold = all
        .filter(({ base, head }) => head.length === 0 && (base.length > 0 || rise.head === undefined))
        .filter(({ kase }) => kase.head.trials.some(({ fault }) => !fault) && !accepted.wholeCase(kase.id))
        .map(({ kase }) => kase.id);
    const reaches = (some) => hasRisen(side(some, 'base'), side(some, 'head'), threshold);
    const reachesBy = (blamed) => reaches(samples.map((sample) => (blamed(sample.kase) ? sample : { ...sample, head: sample.base })));
    if (!reaches(samples)) {
        const first = samples.map(({ kase }) => ({
            kase,
            base: valuesOf(figure, kase.evidence, _trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9),
            head: valuesOf(figure, kase.head.trials, _trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9),
        }));
        return reaches(first) ? { ...rise, standing: 'cleared' } : rise;
    }
    const isOpen = ({ id }) => !accepted.wholeCase(id);
    if (accepted.rule(figure) || !reachesBy(isOpen))
        return { ...rise, standing: 'accepted' };
    const isSettled = (kase) => kase.exact || (progress.confirming && !kase.live);
    if (reachesBy((kase) => isOpen(kase) && isSettled(kase)))
        return { ...rise, standing: 'exact' };
    const unsettled = samples.filter(({ kase }) => isOpen(kase) && !isSettled(kase));
    return { ...rise, ...testRise(figure, unsettled, progress) };
}
/** Costs are floats, so a billionth is allowed for: $0.10 to $0.12 is a rise of 20%. */
function hasRisen(base, head, threshold) {
    if (base === undefined || head === undefined)
        return false;
    return head * (1 - 1e-9) > base && head * (1 + 1e-9) >= base * (1 + threshold);
}
function testRise(figure, samples, { confirming, rounds }) {
    const steady = samples.every(({ base, head }) => new Set(base).size === 1 && new Set(head).size === 1);
    if (steady && !confirming)
        return { standing: samples.some(({ kase }) => kase.head.trials.some(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isSampled */ .$5)) ? 'unconfirmed' : 'exact' };
    const p = (0,_exact_test_js__WEBPACK_IMPORTED_MODULE_4__/* .exactTest */ .m)(figure === 'cost' ? inSteps(samples) : samples.map(inRanks));
    if (!confirming)
        return { standing: (0,_exact_test_js__WEBPACK_IMPORTED_MODULE_4__/* .isSignificant */ .o)(p, _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIRM */ .nG.soleLevel) ? 'confirmed' : 'inconclusive', p };
    const last = rounds >= _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIRM */ .nG.riseRounds;
    if ((rounds > 0 || figure === 'cost') && (0,_exact_test_js__WEBPACK_IMPORTED_MODULE_4__/* .isSignificant */ .o)(p, last ? _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIRM */ .nG.lastLevel : _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIRM */ .nG.earlyLevel))
        return { standing: 'confirmed', p };
    if (last && steady)
        return { standing: 'unconfirmed' };
    return { standing: 'inconclusive', p, wish: { round: last ? [] : samples.map(({ kase }) => kase.id) } };
}
/** The test needs whole numbers. Steps of one size for all cases keep a dear case's weight in the mean. */
function inSteps(samples) {
    const lowest = ({ base, head }) => base.concat(head).reduce((a, b) => Math.min(a, b));
    const highest = ({ base, head }) => base.concat(head).reduce((a, b) => Math.max(a, b));
    const step = samples.reduce((widest, sample) => Math.max(widest, highest(sample) - lowest(sample)), 0) / 32 || 1;
    return samples.map((sample) => {
        const least = lowest(sample);
        const steps = (values) => values.map((value) => Math.round((value - least) / step));
        return { base: steps(sample.base), head: steps(sample.head) };
    });
}
/** Ranks within the case, in at most 32 bands, so that one slow call weighs no more than it does in a median. */
function inRanks({ base, head }) {
    const sorted = base.concat(head).sort((a, b) => a - b);
    const band = Math.ceil(sorted.length / 32);
    const ranks = (values) => values.map((value) => Math.floor(sorted.indexOf(value) / band));
    return { base: ranks(base), head: ranks(head) };
}


/***/ })

};
