export const id = 2217;
export const ids = [2217];
export const modules = {

/***/ 76949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  validate: () => (/* binding */ validate)
});

// EXTERNAL MODULE: ./build/checks/phrases.js + 1 modules
var phrases = __webpack_require__(84609);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/suite/suggestion.js
var suggestion = __webpack_require__(50355);
;// CONCATENATED MODULE: ./build/suite/advice.js



function textsIn(value) {
    return [value].flat(2).filter((item) => typeof item === 'string');
}
/** The checks themselves, and those of each named criterion. */
function groupsOf(checks) {
    return [checks, ...Object.values((0,json/* isRecord */.u4)(checks.criteria) ? checks.criteria : {}).filter(json/* isRecord */.u4)];
}
function factsOf(groups) {
    return groups.flatMap(({ must_mention }) => (Array.isArray(must_mention) ? must_mention.map(textsIn) : []));
}
function forbiddenIn(groups) {
    return groups.flatMap(({ must_not_mention }) => textsIn(must_not_mention));
}
function clashes(forbidden, facts) {
    return forbidden.flatMap((phrase) => facts
        .flat()
        .filter((fact) => (0,phrases/* mentions */.wy)(fact, phrase))
        .map((fact) => `the forbidden phrase ${(0,suggestion/* quoted */.TL)(phrase)} is inside the required fact ${(0,suggestion/* quoted */.TL)(fact)}, so an answer that gives the fact fails. Forbid a longer phrase.`));
}
function mistakesIn({ definition, expected_output: answer }) {
    const groups = groupsOf(definition);
    const turns = Array.isArray(definition.conversation) ? definition.conversation : [];
    const turnGroups = turns.map((turn) => ((0,json/* isRecord */.u4)(turn) ? groupsOf(turn) : []));
    const forbidden = forbiddenIn(groups);
    const mistakes = [
        clashes(forbidden, factsOf([groups, ...turnGroups].flat())),
        ...turnGroups.map((turn) => clashes(forbiddenIn(turn), factsOf(turn))),
    ].flat();
    if (answer === undefined)
        return mistakes;
    // A conversation's reference is its last answer, and the case's own facts may come in any of them.
    const last = turnGroups.at(-1) ?? [];
    for (const phrase of [...forbidden, ...forbiddenIn(last)].filter((each) => (0,phrases/* mentions */.wy)(answer, each))) {
        mistakes.push(`the forbidden phrase ${(0,suggestion/* quoted */.TL)(phrase)} is in the case's own expected_output, so the reference answer would fail. Change one of them.`);
    }
    for (const forms of factsOf(turns.length > 1 ? last : [...groups, ...last])) {
        if (forms.some((form) => (0,phrases/* mentions */.wy)(answer, form)))
            continue;
        mistakes.push(`expected_output misses the required fact ${forms.map(suggestion/* quoted */.TL).join(' or ')}. Add it to the answer, or add the answer's wording to the fact.`);
    }
    return mistakes;
}
/** Mistakes in the golden cases themselves, which would fail a right answer. */
function adviceFor(suite) {
    return suite.cases.flatMap((kase) => [...new Set(mistakesIn(kase))].map((mistake) => ({
        file: kase.file,
        line: kase.line,
        message: `case ${(0,suggestion/* quoted */.TL)(kase.id)}: ${mistake}`,
    })));
}

// EXTERNAL MODULE: ./build/suite/load.js + 8 modules
var load = __webpack_require__(47914);
// EXTERNAL MODULE: ./build/suite/select.js
var suite_select = __webpack_require__(40487);
// EXTERNAL MODULE: ./build/commands/workspace.js
var workspace = __webpack_require__(58354);
;// CONCATENATED MODULE: ./build/commands/validate.js




async function validate({ config, overrides, selection }, { cwd }) {
    const { path, root } = (0,workspace/* locateConfig */.p0)(config, cwd);
    const suite = await (0,load.loadSuite)({ path, root, overrides });
    const cases = (0,suite_select/* selectCases */._)(suite, selection);
    return {
        suite: suite.name,
        config: suite.file,
        cases: cases.length,
        criteria: [...new Set(cases.flatMap(({ checks }) => checks.criteria))],
        warnings: [...suite.warnings, ...adviceFor({ ...suite, cases })],
    };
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


/***/ })

};
