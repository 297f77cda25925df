export const id = 8707;
export const ids = [8707];
export const modules = {

/***/ 38707:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  htmlReport: () => (/* binding */ htmlReport)
});

// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/report/view/view.js
var view_view = __webpack_require__(91924);
// EXTERNAL MODULE: ./build/verdict/summary.js
var summary = __webpack_require__(95102);
// EXTERNAL MODULE: ./build/report/markup.js
var markup = __webpack_require__(29271);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(12071);
// EXTERNAL MODULE: ./build/report/view/entries.js
var view_entries = __webpack_require__(80593);
// EXTERNAL MODULE: ./build/report/view/steps.js
var steps = __webpack_require__(25014);
;// CONCATENATED MODULE: ./build/report/html/cases.js






/** Trials go in by rank until they fill this much, so that the page still opens at once. */
const MOST_TRIAL_CHARACTERS = 25_000_000;
const LONGEST_TEXT = 20_000;
function trialOf(trial, gate) {
    const { fault, checks, trace, judge_cost_usd } = trial;
    const passed = (0,summary/* casePassed */.vV)([{ ...trial, extra: undefined }], gate);
    const figures = (0,steps/* figuresOf */.h5)(trace).flatMap(([name, value]) => (value === undefined ? [] : [`${name}: ${value}`]));
    if (judge_cost_usd !== undefined)
        figures.push(`Judge cost: ${(0,words/* dollars */.E9)(judge_cost_usd)}`);
    return {
        label: `Trial ${trial.trial}${trial.extra ? ' (extra)' : ''}: ${passed ? 'passed' : 'failed'}`,
        passed,
        fault: fault && `It ${view_entries/* FAULT_WORDS */.FI[fault.kind]}: ${fault.message}`,
        checks,
        figures: figures.join(' · '),
        steps: (0,steps/* stepsOf */.B_)(trace),
    };
}
/** The view's cases in its order, then the runs' other cases. */
function rankedCases(view, head, blobUrl) {
    const cases = new Map();
    const located = (place) => ({
        place: (0,view_entries/* placeOf */.$t)(place),
        url: (0,markup/* fileUrl */.i)(blobUrl, place),
    });
    for (const { title, tone, entries } of [...view.findings, ...view.folded]) {
        for (const entry of entries.flatMap((one) => [one, ...one.alike])) {
            const { id, input, answer, fault, reasons } = entry;
            const known = cases.get(id);
            if (known)
                known.kinds.push(title);
            else {
                const outcome = [fault && view_entries/* FAULT_WORDS */.FI[fault.kind], entry.outcome, ...entry.tags].filter(Boolean).join(' · ');
                const failing = reasons.map(({ criterion }) => criterion);
                const said = (0,view_entries/* explain */.WE)(entry, view.baseName);
                cases.set(id, { id, kinds: [title], tone, outcome, failing, said, input, answer, ...located(entry) });
            }
        }
    }
    for (const kase of head?.cases ?? []) {
        const known = cases.get(kase.id);
        const kinds = [kase.passed ? 'Passing' : 'Failing'];
        cases.set(kase.id, {
            ...(known ?? { id: kase.id, kinds, tone: kase.passed ? 'plain' : 'bad', failing: [], said: [] }),
            ...located(kase),
            input: kase.input === undefined ? known?.input : (0,steps/* textOf */.b6)(kase.input),
            expected: kase.expected_output,
        });
    }
    return cases;
}
/** JSON that can stand inside a script element, and in a CI log. */
function embedded(value) {
    const visible = (_key, item) => typeof item === 'string' ? (0,plain/* visibleText */.Q6)((0,words/* clip */.$Q)(item, LONGEST_TEXT)) : item;
    return JSON.stringify(value, visible).replaceAll('<', '\\u003c').replaceAll('##', '#\\u0023');
}
/** The page's `PageData` as JSON, and how many cases had to go without their trials. */
function pageData(view, { base, head }, blobUrl) {
    const trialsIn = (run) => {
        const byId = new Map(run?.cases.map((kase) => [kase.id, kase]));
        return (id) => run && byId.get(id)?.trials.map((trial) => trialOf(trial, run.gate));
    };
    const [onBase, onHead] = [trialsIn(base), trialsIn(head)];
    let spent = 0;
    let withoutTrials = 0;
    const cases = Array.from(rankedCases(view, head, blobUrl).values(), (kase) => {
        const roomy = spent < MOST_TRIAL_CHARACTERS;
        const json = embedded(roomy ? { ...kase, base: onBase(kase.id), head: onHead(kase.id) } : kase);
        spent += json.length;
        if (!roomy)
            withoutTrials++;
        return json;
    });
    const json = `{"baseName":${embedded(view.baseName)},"cases":[${cases.join(',\n')}]}`;
    return { json, cases: cases.length, withoutTrials };
}

;// CONCATENATED MODULE: ./build/report/html/page/case.js
/** One case in full: what it asks, then a trial of each side with its checks and its conversation. */
function casePanel(h, differ, kase, baseName) {
    const FOLDED_FROM = 5;
    const SHORT_RESULT = 600;
    const sides = [
        { name: baseName, trials: kase.base ?? [], wanted: !kase.kinds.includes('Fixed') },
        { name: 'here', trials: kase.head ?? [], wanted: kase.kinds.includes('Fixed') },
    ]
        .filter(({ trials }) => trials.length > 0)
        .map(({ name, trials, wanted }) => {
        const chosen = trials.findIndex(({ passed }) => passed === wanted);
        return { name, trials, chosen: Math.max(0, chosen) };
    });
    const paired = sides.length === 2;
    const list = (tag, kind, items) => {
        const element = h(tag, { class: kind });
        for (const item of items)
            element.append(item);
        return element;
    };
    const columns = (cells) => h('div', { class: paired ? 'sides paired' : 'sides' }, ...cells.map((cell, index) => h('div', { class: 'side', 'data-side': sides[index]?.name ?? '' }, cell)));
    const stepItem = ({ kind, text, result, failed, provider }, marked) => h('li', { class: `step ${kind}${marked ? ' marked' : ''}` }, h('span', { class: failed ? 'who bad' : 'who' }, `${failed ? 'failed ' : ''}${provider ? 'provider ' : ''}${kind}`), marked && h('mark', {}, 'first difference'), h('div', { class: 'text' }, text), result !== undefined &&
        h('details', marked && result.length < SHORT_RESULT ? { open: '' } : {}, h('summary', {}, result.slice(0, 160) || 'empty'), h('pre', {}, result)));
    const stepList = (steps, marked) => {
        const items = steps.map((step, index) => stepItem(step, marked && index === 0));
        const ended = h('li', { class: 'step marked' }, h('mark', {}, 'first difference'), h('div', {}, 'It ends here.'));
        return list('ol', 'steps', marked && items.length === 0 ? [ended] : items);
    };
    const results = ({ fault, checks, figures }) => {
        const tones = { pass: 'good', fail: 'bad', error: 'bad', skip: 'plain' };
        const passes = (status) => Number(status === 'pass' || status === 'skip');
        const items = checks
            .toSorted((a, b) => passes(a.status) - passes(b.status))
            .map(({ criterion, status, message }) => h('li', { class: message ? '' : status }, h('span', { class: `badge ${tones[status]}` }, status), h('code', {}, criterion), !fault && message && h('div', { class: 'text' }, message)));
        return h('div', {}, h('p', { class: 'muted' }, figures), fault && h('pre', { class: 'fault' }, fault), list('ul', 'checks', items));
    };
    const shown = h('div', {});
    const draw = () => {
        const trials = sides.flatMap(({ trials: all, chosen }) => all[chosen] ?? []);
        const [base, head] = trials;
        const parting = base && head && differ(base.steps, head.steps);
        shown.replaceChildren(columns(trials.map(results)));
        if (!parting) {
            if (paired)
                shown.append(h('p', { class: 'muted' }, 'The two conversations are the same.'));
            shown.append(columns(trials.map(({ steps }) => stepList(steps, false))));
            return;
        }
        const before = columns(trials.map(({ steps }, side) => stepList(steps.slice(0, parting[side]), false)));
        const earlier = Math.max(...parting);
        const summary = h('summary', {}, `${earlier} steps before the first difference`);
        if (earlier > 0)
            shown.append(earlier < FOLDED_FROM ? before : h('details', { class: 'earlier' }, summary, before));
        shown.append(columns(trials.map(({ steps }, side) => stepList(steps.slice(parting[side]), true))));
    };
    const headings = sides.map((side) => {
        const options = side.trials.map(({ label }, index) => h('option', { value: String(index) }, label));
        const picker = h('select', { 'aria-label': `Trial (${side.name})` }, ...options);
        picker.value = String(side.chosen);
        picker.addEventListener('change', () => {
            side.chosen = Number(picker.value);
            draw();
        });
        return h('h3', {}, paired && side.name, side.trials.length > 1 && picker);
    });
    const told = (name, value) => value ? [h('dt', {}, name), h('dd', { class: 'text' }, value)] : [];
    const about = h('dl', {}, ...told('Input', kase.input), ...told('Reference', kase.expected), ...told('Defined at', kase.url ? h('a', { href: kase.url, rel: 'noreferrer' }, kase.place) : kase.place), ...(kase.head ? [] : [...told('Answer', kase.answer), ...told('Found', kase.said.join('\n'))]));
    if (sides.length === 0)
        return h('div', { class: 'panel' }, about);
    draw();
    return h('div', { class: 'panel' }, about, h('div', { class: 'headings' }, columns(headings)), shown);
}

;// CONCATENATED MODULE: ./build/report/html/page/difference.js
/**
 * Where two trials part, as an index into the steps of each. A call that differs says the most, then a result, and
 * last a message, which a model words afresh each time. Calls that were made together match in any order.
 */
function firstDifference(base, head) {
    const placed = (steps, calls) => steps.flatMap((step, at) => ((step.kind === 'call') === calls ? [{ ...step, at }] : []));
    const nextTurn = (calls) => {
        const end = calls.findIndex(({ turn }, index) => index > 0 && (turn === undefined || turn !== calls[0]?.turn));
        return end < 0 ? calls : calls.slice(0, end);
    };
    // A side that has no more calls parts right after its last one.
    const afterCalls = (steps) => steps.findLastIndex(({ kind }) => kind === 'call') + 1;
    const [baseCalls, headCalls] = [placed(base, true), placed(head, true)];
    let atResult;
    while (baseCalls.length + headCalls.length > 0) {
        const made = nextTurn(headCalls);
        const was = nextTurn(baseCalls).find(({ text }) => made.some((call) => call.text === text));
        const is = made.find(({ text }) => text === was?.text);
        if (!was || !is)
            return [baseCalls[0]?.at ?? afterCalls(base), headCalls[0]?.at ?? afterCalls(head)];
        if (was.result !== is.result || was.failed !== is.failed)
            atResult ??= [was.at, is.at];
        baseCalls.splice(baseCalls.indexOf(was), 1);
        headCalls.splice(headCalls.indexOf(is), 1);
    }
    if (atResult)
        return atResult;
    const [baseSaid, headSaid] = [placed(base, false), placed(head, false)];
    for (let index = 0; index < Math.max(baseSaid.length, headSaid.length); index++) {
        const [was, is] = [baseSaid[index], headSaid[index]];
        if (was?.text !== is?.text)
            return [was?.at ?? base.length, is?.at ?? head.length];
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/report/html/page/dom.js
/**
 * The part of the DOM that the page uses. TypeScript's own DOM library would declare a browser's globals for the whole
 * program, and change the types of `fetch` and the timers in the code that runs on Node.
 */
function builderFor(document) {
    return (tag, attributes, ...children) => {
        const element = document.createElement(tag);
        for (const [name, value] of Object.entries(attributes))
            element.setAttribute(name, value);
        for (const child of children)
            if (child)
                element.append(child);
        return element;
    };
}

;// CONCATENATED MODULE: ./build/report/html/page/explorer.js
/** The list of cases. It holds a page of them at a time, and builds a case's panel when that is opened. */
function explorer(document, h, { cases }, panelOf) {
    const PAGE = 100;
    const number = (count) => count.toLocaleString('en-US');
    const picker = (label, all, valuesOf) => {
        const counts = new Map();
        for (const value of cases.flatMap(valuesOf))
            counts.set(value, (counts.get(value) ?? 0) + 1);
        const select = h('select', { 'aria-label': label }, h('option', { value: '' }, all));
        for (const [value, count] of counts)
            select.append(h('option', { value }, `${value} (${number(count)})`));
        select.hidden = counts.size === 0;
        return select;
    };
    const search = h('input', {
        type: 'search',
        'aria-label': 'Search',
        placeholder: 'Search ids, messages and tool calls',
    });
    const kind = picker('Result', 'All results', ({ kinds }) => kinds);
    const criterion = picker('Failing criterion', 'Any criterion', ({ failing }) => failing);
    const status = h('p', { role: 'status', class: 'muted' });
    const list = h('div', { class: 'cases' });
    const more = h('button', { type: 'button' }, 'Show more');
    const haystacks = new Map();
    const haystackOf = (kase) => {
        const known = haystacks.get(kase);
        if (known !== undefined)
            return known;
        const traced = [...(kase.base ?? []), ...(kase.head ?? [])].flatMap(({ steps, checks }) => [
            ...steps.flatMap(({ text, result }) => [text, result]),
            ...checks.map(({ message }) => message),
        ]);
        const text = [kase.id, kase.input, kase.answer, ...kase.said, ...traced].join('\n').toLowerCase();
        haystacks.set(kase, text);
        return text;
    };
    let matches = cases;
    let summaries = [];
    const addRow = (kase, open) => {
        const summary = h('summary', {}, h('span', { class: `badge ${kase.tone}` }, kase.kinds.join(', ')), h('code', { class: 'id' }, kase.id), h('span', { class: 'muted' }, [kase.failing.join(', '), kase.outcome].filter(Boolean).join(' · ')));
        const row = h('details', open ? { class: 'case', open: '' } : { class: 'case' }, summary);
        let filled = false;
        const fill = () => {
            if (!filled)
                row.append(panelOf(kase));
            filled = true;
        };
        summary.addEventListener('click', fill);
        row.addEventListener('toggle', fill);
        if (open)
            fill();
        summaries.push(summary);
        list.append(row);
    };
    const addPage = () => {
        for (const kase of matches.slice(summaries.length, summaries.length + PAGE))
            addRow(kase, matches.length === 1);
        more.hidden = summaries.length === matches.length;
        const found = `${number(matches.length)} of ${number(cases.length)} ${cases.length === 1 ? 'case' : 'cases'}`;
        status.textContent = more.hidden ? found : `${found}, the first ${number(summaries.length)} shown`;
    };
    const filter = () => {
        const wanted = search.value.trim().toLowerCase();
        matches = cases.filter((kase) => (kind.value === '' || kase.kinds.includes(kind.value)) &&
            (criterion.value === '' || kase.failing.includes(criterion.value)) &&
            (wanted === '' || haystackOf(kase).includes(wanted)));
        summaries = [];
        list.replaceChildren();
        addPage();
    };
    for (const control of [search, kind, criterion])
        control.addEventListener('input', filter);
    more.addEventListener('click', () => {
        const next = summaries.length;
        addPage();
        summaries[next]?.focus();
    });
    document.addEventListener('keydown', (event) => {
        const focused = document.activeElement;
        if (event.ctrlKey || event.metaKey || event.altKey || focused?.tagName === 'SELECT')
            return;
        const at = focused ? summaries.indexOf(focused) : -1;
        let target;
        if (event.key === '/' && focused !== search)
            target = search;
        if (event.key === 'ArrowDown' && (at >= 0 || focused === search))
            target = summaries[at + 1];
        if (event.key === 'ArrowUp' && at >= 0)
            target = summaries[at - 1] ?? search;
        if (!target)
            return;
        event.preventDefault();
        target.focus();
    });
    document
        .getElementById('explorer')
        ?.replaceChildren(h('div', { class: 'controls' }, search, kind, criterion), status, list, more);
    filter();
}

;// CONCATENATED MODULE: ./build/report/html/script.js




function start(document, data, makeBuilder, showList, showCase, differ) {
    const h = makeBuilder(document);
    showList(document, h, data, (kase) => showCase(h, differ, kase, data.baseName));
}
/**
 * The page's script is the source text of these functions, so the bundle needs no asset file. A bundler may rename
 * whatever they import, and so each one reaches the others, and any value, only through its parameters.
 */
function pageScript() {
    const data = "JSON.parse(document.getElementById('data').textContent)";
    const parts = [builderFor, explorer, casePanel, firstDifference].join(',\n');
    // A browser hashes the script for the security policy after it has normalised the line ends.
    return `(${start})(document, ${data},\n${parts});`.replaceAll('\r\n', '\n');
}

// EXTERNAL MODULE: ./build/report/html/shell.js + 1 modules
var shell = __webpack_require__(99201);
;// CONCATENATED MODULE: ./build/report/html/report.js






function listHtml(title, items) {
    if (items.length === 0)
        return '';
    const lines = items.map((item) => `<li class="text">${(0,shell/* text */.Qq)(item)}</li>`).join('');
    return `<section class="note"><h2>${title}</h2><ul>${lines}</ul></section>`;
}
/** The figures stand in the same row, so the bars are hidden from screen readers. */
function barsOf({ rates }, compared) {
    if (!rates)
        return '';
    const bar = (side, y) => {
        const width = Math.min(1, rates[side] ?? 0) * 100;
        const shape = `y="${y}" height="7" rx="2"`;
        return `<rect class="track" ${shape} width="100%"/><rect class="${side}" ${shape} width="${width.toFixed(1)}%"/>`;
    };
    return `<svg aria-hidden="true" width="100%" height="16">${compared ? bar('base', 0) + bar('head', 9) : bar('head', 5)}</svg>`;
}
function criteriaHtml({ table, baseName, nextToFix }) {
    const compared = [...table.criteria, ...table.totals].some(({ rates }) => rates && rates.base !== null);
    const legend = compared
        ? `<span class="key base">${(0,shell/* text */.Qq)(baseName)}</span> <span class="key">here</span>`
        : 'Pass rate';
    const next = nextToFix === undefined ? '' : `<p><b>Next to fix:</b> ${(0,shell/* text */.Qq)(nextToFix)}</p>`;
    return (0,shell/* tableHtml */.qj)(table, legend, (row) => barsOf(row, compared)) + next;
}
function htmlReport(view, runs, { blobUrl, runUrl }) {
    const { json, cases, withoutTrials } = pageData(view, runs, blobUrl);
    const facts = ['Goldgate', ...(view.suite === undefined ? [] : [view.suite]), ...view.facts].map((fact) => (0,shell/* text */.Qq)(fact));
    if (runUrl)
        facts.push(`<a href="${(0,shell/* text */.Qq)(runUrl)}" rel="noreferrer">workflow run</a>`);
    const gaps = [
        !runs.head && 'This report was made from a verdict alone, so it has no conversations and no unchanged passes.',
        withoutTrials > 0 && `To keep the page small, the last ${(0,words/* plural */.LS)(withoutTrials, 'case')} come without their trials.`,
    ].filter(Boolean);
    const explorer = [
        '<h2>Cases</h2>',
        gaps.length > 0 ? `<p class="muted">${gaps.join(' ')}</p>` : '',
        '<div id="explorer"><p>The list of cases needs JavaScript.</p></div>',
        '<p class="muted keys"><kbd>/</kbd> searches, <kbd>↑</kbd> <kbd>↓</kbd> move between cases, <kbd>Enter</kbd> opens one.</p>',
    ];
    const body = [
        `<h1><span class="status ${view_view/* STATUS_TONES */.X[view.status]}">${view.status}</span> ${(0,shell/* text */.Qq)(view.headline, 500)}</h1>`,
        `<p class="muted">${facts.join(' · ')}</p>`,
        listHtml('Causes', view.causes),
        listHtml('Problems', view.problems.map(errors/* describeProblem */.BJ)),
        listHtml('Notes', [...view.notes, ...view.advice]),
        listHtml('Loosened here', view.loosened),
        listHtml('Accepted', view.accepted.map(({ names, reason, file }) => `${(0,words/* someOf */.yU)(names, 20)}: ${reason} (${file})`)),
        criteriaHtml(view),
        ...view.commands.map(({ label, line }) => `<details class="command"><summary>${label}</summary><pre>${(0,shell/* text */.Qq)(line)}</pre></details>`),
        ...(cases > 0 ? explorer : []),
    ];
    return (0,shell/* documentHtml */.t4)(`${view.status}: ${view.headline}`, body, cases > 0 ? { json, script: pageScript() } : undefined);
}


/***/ }),

/***/ 99201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t4: () => (/* binding */ documentHtml),
  qj: () => (/* binding */ tableHtml),
  Qq: () => (/* binding */ shell_text)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/report/markup.js
var markup = __webpack_require__(29271);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(12071);
;// CONCATENATED MODULE: ./build/report/html/style.js
const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --raised: #f5f6f8; --line: #d8dce2; --ink: #1d2127; --muted: #5a636e; --link: #0b5fce;
  --bad: #c2202e; --bad-wash: #fdeced; --warn: #855c00; --warn-wash: #fff5d1; --good: #187236; --good-wash: #e2f7e8;
  --base: #9aa3ad; --user: #eaf2fd;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101318; --raised: #191e25; --line: #343b45; --ink: #e7ebf0; --muted: #9ba5b1; --link: #62a6ff;
    --bad: #ff8178; --bad-wash: #3a1b1e; --warn: #e6b84a; --warn-wash: #332a11; --good: #5cce79; --good-wash: #14301e;
    --base: #69737f; --user: #15263c;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; }
main { max-width: 1180px; margin: 0 auto; padding: 24px 20px 48px; overflow-wrap: anywhere; }
h1 { font-size: 22px; line-height: 1.4; margin: 0 0 6px; }
h2 { font-size: 17px; margin: 22px 0 8px; }
h3 { font-size: 15px; margin: 0; display: flex; gap: 10px; align-items: center; }
p { margin: 8px 0; }
a { color: var(--link); }
code, pre, kbd, .call .text, .step summary { font: 13px/1.45 ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace; }
pre { margin: 6px 0 0; padding: 8px 10px; border-radius: 6px; background: var(--raised); white-space: pre-wrap; }
kbd { border: 1px solid var(--line); border-radius: 4px; padding: 0 5px; }
summary { cursor: pointer; }
:focus-visible { outline: 2px solid var(--link); outline-offset: -2px; }
.text { white-space: pre-wrap; }
.muted { color: var(--muted); font-size: 13px; font-weight: 400; }
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.warn { --tone: var(--warn); --wash: var(--warn-wash); }
.good { --tone: var(--good); --wash: var(--good-wash); }
.status { background: var(--tone); color: var(--page); border-radius: 6px; padding: 2px 10px; margin-right: 4px; }
.badge { color: var(--tone, var(--muted)); background: var(--wash, var(--raised)); border-radius: 10px; padding: 1px 9px; margin-right: 8px; font-size: 12px; font-weight: 600; white-space: nowrap; }
.note { border-left: 3px solid var(--warn); padding: 2px 12px; margin: 12px 0; }
.note h2 { font-size: 14px; margin: 0; }
.note ul { margin: 0; padding-left: 18px; }
.command { font-size: 14px; margin: 4px 0; }

.scroll { overflow-x: auto; margin: 16px 0 10px; border: 1px solid var(--line); border-radius: 8px; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 12px; text-align: right; white-space: nowrap; }
th:first-child, th.chart { text-align: left; }
thead { background: var(--raised); color: var(--muted); font-size: 13px; }
tbody th, tfoot th { font-weight: 400; }
tbody, tfoot { border-top: 1px solid var(--line); }
tr.bad, tr.warn, tr.good { color: var(--tone); }
tr.bad, tr.bad th, tr.bad code { font-weight: 700; }
.chart { width: 38%; min-width: 120px; padding-left: 24px; }
.chart svg { display: block; }
.key { margin-right: 12px; }
.key::before { content: ""; display: inline-block; width: 18px; height: 7px; margin: 0 6px 1px 0; border-radius: 2px; background: var(--link); }
.key.base::before { background: var(--base); }
.track { fill: var(--raised); }
rect.base { fill: var(--base); }
rect.head { fill: var(--tone, var(--link)); }

.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)); gap: 12px; margin-top: 16px; }
figure { margin: 0; padding: 10px; border: 1px solid var(--line); border-radius: 8px; }
figcaption { font-weight: 600; font-size: 14px; }
figure text { fill: var(--muted); font-size: 10px; }
figure circle { fill: var(--link); }
.rule { stroke: var(--line); }
.line { fill: none; stroke: var(--link); stroke-width: 2; }

.controls { display: flex; flex-wrap: wrap; gap: 8px; }
input, select, button { font: inherit; font-size: 14px; color: inherit; background: var(--page); border: 1px solid var(--line); border-radius: 6px; padding: 6px 10px; max-width: 100%; }
input { flex: 1 1 260px; }
h3 select { padding: 2px 6px; font-weight: 400; }
button { margin-top: 10px; cursor: pointer; background: var(--raised); }
.cases:not(:empty) { border: 1px solid var(--line); border-radius: 8px; }
.case + .case { border-top: 1px solid var(--line); }
.case > summary { padding: 7px 12px; border-radius: 7px; }
.case > summary:hover, .case[open] > summary { background: var(--raised); }
.id { font-weight: 700; margin-right: 12px; }
.panel { padding: 2px 14px 14px; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 2px 14px; margin: 10px 0; font-size: 14px; }
dt { color: var(--muted); }
dd { margin: 0; }
.paired { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 20px; }
.headings { position: sticky; top: 0; background: var(--page); }
.headings h3:not(:empty) { padding: 4px 0; border-bottom: 1px solid var(--line); }
.checks, .steps { list-style: none; margin: 0 0 8px; padding: 0; font-size: 14px; }
.checks li { margin: 3px 0; }
.checks li.pass, .checks li.skip { display: inline-block; margin-right: 14px; }
.fault { background: var(--bad-wash); margin-bottom: 8px; }
.earlier { margin: 4px 0 8px; font-size: 13px; }
.earlier > summary { color: var(--link); }
.step { margin-top: 6px; padding: 5px 10px 7px; border: 1px solid var(--line); border-radius: 6px; }
.step.user { background: var(--user); border-color: transparent; }
.step.assistant { background: var(--raised); border-color: transparent; }
.step.marked { border-color: var(--warn); box-shadow: 0 0 0 1px var(--warn); background: var(--warn-wash); }
.step summary { color: var(--muted); font-size: 12px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.who, mark { font-size: 11px; font-weight: 700; letter-spacing: 0.04em; text-transform: uppercase; margin-right: 10px; }
.who { color: var(--tone, var(--muted)); }
mark { background: none; color: var(--warn); }

@media (max-width: 700px) {
  main { padding: 16px 10px 32px; }
  h1 { font-size: 18px; }
  th, td { padding: 6px; font-size: 13px; }
  th:first-child { white-space: normal; overflow-wrap: normal; }
  tr { position: relative; }
  tr:has(svg) > * { padding-bottom: 26px; }
  tr:has(svg) > .chart { position: absolute; left: 0; right: 0; bottom: 0; width: auto; padding: 0 6px 6px; }
  th.chart, td.chart:empty { display: none; }
  .panel { padding: 2px 8px 10px; }
  dl, .paired { display: block; }
  .keys, .headings h3:not(:has(select)) { display: none; }
  .headings { position: static; }
  :not(.headings) > .paired > .side::before { content: attr(data-side); display: block; margin-top: 10px; font-weight: 700; border-bottom: 1px solid var(--line); }
}
`;

;// CONCATENATED MODULE: ./build/report/html/shell.js





function shell_text(foreign, length = 4000) {
    return (0,markup/* escapeMarkup */.M)((0,plain/* plainText */.wh)((0,words/* clip */.$Q)(foreign, length)));
}
/** `chartOf` gives each row a last cell, under `chartHeading`. */
function tableHtml(table, chartHeading = '', chartOf) {
    if (table.criteria.length + table.totals.length === 0)
        return '';
    const rowHtml = (row, name) => {
        const remark = row.remark ? ` <span class="muted">${shell_text(row.remark)}</span>` : '';
        const cells = row.cells.map((cell) => `<td>${shell_text(cell)}</td>`).join('');
        const chart = chartOf ? `<td class="chart">${chartOf(row)}</td>` : '';
        return `<tr class="${row.tone}"><th scope="row">${name}${remark}</th>${cells}${chart}</tr>`;
    };
    const headings = table.columns.map((column) => `<th scope="col">${shell_text(column)}</th>`).join('');
    return `<div class="scroll" tabindex="0" role="region" aria-label="Criteria"><table>
<thead><tr>${headings}${chartOf ? `<th scope="col" class="chart">${chartHeading}</th>` : ''}</tr></thead>
<tbody>${table.criteria.map((row) => rowHtml(row, `<code>${shell_text(row.name, 200)}</code>`)).join('\n')}</tbody>
<tfoot>${table.totals.map((row) => rowHtml(row, shell_text(row.name))).join('\n')}</tfoot>
</table></div>`;
}
function hashOf(source) {
    return `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(source).digest('base64')}'`;
}
/** A whole page. Its policy lets it load nothing, and run and apply only this script and this style. */
function documentHtml(title, body, program) {
    const scripts = program ? hashOf(program.script) : "'none'";
    const policy = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${scripts}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
    const ending = program
        ? `<script type="application/json" id="data">${program.json}</script>\n<script>${program.script}</script>\n`
        : '';
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${shell_text(title, 200)} · Goldgate</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${body.filter(Boolean).join('\n')}
</main>
${ending}</body>
</html>
`;
}


/***/ })

};
