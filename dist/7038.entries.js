export const id = 7038;
export const ids = [7038];
export const modules = {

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


/***/ }),

/***/ 7038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   htmlTrend: () => (/* binding */ htmlTrend)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45583);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99201);


const CHART = { left: 38, right: 308, top: 10, bottom: 110, width: 320, height: 132 };
/** A chart of its own for each criterion, on one scale: lines that cross in one chart are hard to tell apart. */
function chartHtml({ name, rates }, labels) {
    const { left, right, top, bottom, width, height } = CHART;
    const x = (index) => (left + ((right - left) * index) / Math.max(1, rates.length - 1)).toFixed(1);
    const y = (rate) => (bottom - (bottom - top) * Math.min(1, rate)).toFixed(1);
    const rules = [0, 0.5, 1].map((rate) => `<path class="rule" d="M${left} ${y(rate)}H${right}"/><text x="${left - 6}" y="${y(rate)}" dy="3" text-anchor="end">${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(rate)}</text>`);
    // A run that lacks the criterion leaves a gap in the line.
    const path = rates.map((rate, index) => rate === null ? '' : `${(rates[index - 1] ?? null) === null ? 'M' : 'L'}${x(index)} ${y(rate)}`);
    const dots = rates.map((rate, index) => rate === null
        ? ''
        : `<circle cx="${x(index)}" cy="${y(rate)}" r="3"><title>${(0,_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(labels[index] ?? '')}: ${(0,_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(rate))}</title></circle>`);
    const ends = `<text x="${left}" y="${height - 5}">${(0,_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(labels[0] ?? '')}</text><text x="${right}" y="${height - 5}" text-anchor="end">${(0,_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(labels.at(-1) ?? '')}</text>`;
    return `<figure><figcaption>${(0,_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(name, 200)}</figcaption>
<svg role="img" aria-label="Pass rate of ${(0,_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(name, 200)} by run" viewBox="0 0 ${width} ${height}">${rules.join('')}<path class="line" d="${path.join('')}"/>${dots.join('')}${ends}</svg></figure>`;
}
function htmlTrend({ title, notes, table, labels, series }) {
    return (0,_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .documentHtml */ .t4)(title, [
        `<h1>${(0,_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(title)}</h1>`,
        ...notes.map((note) => `<p class="note">${(0,_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(note)}</p>`),
        `<div class="charts">${series.map((one) => chartHtml(one, labels)).join('\n')}</div>`,
        (0,_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .tableHtml */ .qj)(table),
    ]);
}


/***/ })

};
