export const id = 4227;
export const ids = [4227];
export const modules = {

/***/ 44227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   junitReport: () => (/* binding */ junitReport)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45583);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29271);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12071);
/* harmony import */ var _view_entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80593);





const LONGEST_TEXT = 8000;
/** Visible text holds no character that XML 1.0 forbids. A reference keeps the text, and a CI log ignores it. */
function xml(text) {
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkup */ .M)((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .visibleText */ .Q6)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(text, LONGEST_TEXT)))
        .replaceAll('##', '#&#35;')
        .replace(/:(?=\p{Cf}*:)/gu, '&#58;');
}
function attributes(values) {
    return Object.entries(values)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => ` ${name}="${xml(String(value)).replaceAll('\n', '&#10;').replaceAll('\t', '&#9;')}"`)
        .join('');
}
function testCaseXml({ classname, name, file, line, seconds, result, output }) {
    const start = `    <testcase${attributes({ classname, name, file, line, time: seconds.toFixed(3) })}`;
    const children = [
        result &&
            `<${result.tag}${attributes({ message: (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(result.message, 500) })}>${xml(result.text)}</${result.tag}>`,
        output && `<system-out>${xml(output)}</system-out>`,
    ].filter(Boolean);
    return children.length === 0 ? `${start}/>` : `${start}>\n      ${children.join('\n      ')}\n    </testcase>`;
}
/** The verdict is a test of its own, since a rule can block with no case at fault. */
function gateTest(view, suite) {
    const message = `${view.status}: ${view.headline}`;
    const tripped = [...view.table.criteria, ...view.table.totals]
        .filter(({ tone }) => tone === 'bad')
        .map(({ name, cells }) => `${name}: ${cells.map((cell, index) => `${view.table.columns[index + 1]} ${cell}`).join(', ')}`);
    const said = [
        message,
        ...tripped,
        ...view.causes,
        ...view.problems.map(_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ),
        ...view.notes,
        ...view.loosened,
    ];
    const text = [...said, ...view.commands.map(({ label, line }) => `${label}: ${line}`)].join('\n');
    const test = { classname: `${suite} (gate)`, name: 'verdict', seconds: 0 };
    if (view.status === 'BLOCK')
        return { ...test, result: { tag: 'failure', message, text } };
    return view.status === 'ERROR' ? { ...test, result: { tag: 'error', message, text } } : { ...test, output: text };
}
/** A case that fails without failing the verdict is skipped, so that a reporter is red exactly when Goldgate is. */
function caseTests(view, classname, head) {
    const tests = new Map();
    for (const { id, file, line, trials } of head?.cases ?? []) {
        const seconds = trials.reduce((sum, { trace }) => sum + (trace.latency_ms ?? 0), 0) / 1000;
        tests.set(id, { classname, name: id, file, line, seconds });
    }
    const red = ['BLOCK', 'FAIL', 'ERROR'].includes(view.status);
    const add = (entry, title, counts) => {
        const { id, file, line, fault, reasons, outcome } = entry;
        const test = tests.get(id) ?? { classname, name: id, file, line, seconds: 0 };
        tests.set(id, test);
        const failing = fault !== undefined || reasons.some(({ remark }) => !remark?.startsWith('advisory'));
        const unexplained = reasons.length === 0 && !['Fixed', 'Added', 'Redefined'].includes(title);
        if (test.result || !(counts || failing || unexplained))
            return;
        const text = [...(0,_view_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(entry, view.baseName), outcome].filter(Boolean).join('\n');
        const tag = !counts ? 'skipped' : fault ? 'error' : 'failure';
        test.result = { tag, message: [title, (0,_view_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .gistOf */ .vs)(entry)].filter(Boolean).join(': '), text };
    };
    for (const section of [...view.findings, ...view.folded]) {
        const counts = red && view.findings.includes(section);
        for (const entry of section.entries.flatMap((one) => [one, ...one.alike]))
            add(entry, section.title, counts);
    }
    return [...tests.values()];
}
/** The subset of JUnit XML that GitLab, Jenkins and the common Actions all read. */
function junitReport(view, about, head) {
    const cases = caseTests(view, about.suite, head);
    // A run's failing cases are its whole verdict, unless it is an error.
    const tests = view.status === 'PASS' || view.status === 'FAIL' ? cases : [gateTest(view, about.suite), ...cases];
    const count = (tag) => tests.filter(({ result }) => result?.tag === tag).length;
    const time = tests.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
    const totals = { tests: tests.length, failures: count('failure'), errors: count('error'), time };
    const timestamp = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d/.exec(about.created_at)?.[0];
    return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        `<testsuites${attributes({ name: 'goldgate', ...totals })}>`,
        `  <testsuite${attributes({ name: about.suite, ...totals, skipped: count('skipped'), timestamp })}>`,
        ...tests.map(testCaseXml),
        '  </testsuite>',
        '</testsuites>\n',
    ].join('\n');
}


/***/ })

};
