export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --raised: #f5f6f8; --line: #d8dce2; --ink: #1d2127; --muted: #5a636e; --link: #0b5fce;
  --bad: #c2202e; --bad-wash: #fdeced; --warn: #855c00; --warn-wash: #fff5d1; --good: #187236; --good-wash: #e2f7e8;
  --base: #9aa3ad; --user: #eaf2fd; --removed: #ffd3d1; --added: #bdefc9;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101318; --raised: #191e25; --line: #343b45; --ink: #e7ebf0; --muted: #9ba5b1; --link: #62a6ff;
    --bad: #ff8178; --bad-wash: #3a1b1e; --warn: #e6b84a; --warn-wash: #332a11; --good: #5cce79; --good-wash: #14301e;
    --base: #69737f; --user: #15263c; --removed: #66282b; --added: #1b4d2b;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; }
main { max-width: 1180px; margin: 0 auto; padding: 24px 20px 48px; overflow-wrap: anywhere; }
h1 { font-size: 22px; line-height: 1.4; margin: 0 0 6px; }
h2 { font-size: 17px; margin: 22px 0 8px; }
h3 { font-size: 15px; margin: 0; display: flex; gap: 10px; align-items: center; flex-wrap: wrap; }
p { margin: 8px 0; }
a { color: var(--link); }
code, pre, kbd, .json, .result summary, .fault .text { font: 13px/1.45 ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace; }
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
.badge { color: var(--tone, var(--muted)); background: var(--wash, var(--raised)); border-radius: 10px; padding: 1px 9px; margin-right: 8px; font-size: 12px; font-weight: 600; display: inline-block; }
.note { border-left: 3px solid var(--warn); padding: 2px 12px; margin: 12px 0; }
.note h2 { font-size: 14px; margin: 0; }
.note ul { margin: 0; padding-left: 18px; }
.groups { margin: 0; padding-left: 18px; }
.groups .command { margin-top: 0; color: var(--muted); font-size: 13px; }
.command { font-size: 14px; margin: 4px 0; }

.scroll { overflow-x: auto; margin: 16px 0 10px; border: 1px solid var(--line); border-radius: 8px; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 12px; text-align: right; white-space: nowrap; }
th:first-child, th.chart { text-align: left; }
th:first-child { min-width: 150px; white-space: normal; }
thead { background: var(--raised); color: var(--muted); font-size: 13px; }
tbody th, tfoot th { font-weight: 400; }
tbody, tfoot { border-top: 1px solid var(--line); }
tr.bad, tr.warn, tr.good { color: var(--tone); }
tr.bad, tr.bad th, tr.bad code { font-weight: 700; }
.chart { width: 30%; min-width: 120px; padding-left: 24px; }
.chart svg { display: block; }
.key { margin-right: 12px; }
.key::before { content: ""; display: inline-block; width: 18px; height: 7px; margin: 0 6px 1px 0; border-radius: 2px; background: var(--link); }
.key.base::before { background: var(--base); }
.track { fill: var(--raised); }
rect.base { fill: var(--base); }
rect.head { fill: var(--tone, var(--link)); }

.standing { color: var(--tone, var(--ink)); font-weight: 600; }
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
h3 select { min-width: 0; padding: 2px 6px; font-weight: 400; }
button { margin-top: 10px; cursor: pointer; background: var(--raised); }
.cases:not(:empty) { border: 1px solid var(--line); border-radius: 8px; }
.case + .case { border-top: 1px solid var(--line); }
.case > summary { scroll-margin-top: 8px; padding: 7px 12px; border-radius: 7px; }
.case > summary:hover, .case[open] > summary { background: var(--raised); }
.id { font-weight: 700; margin-right: 12px; }
.panel { padding: 2px 14px 14px; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 2px 14px; margin: 10px 0; font-size: 14px; }
dt { color: var(--muted); }
dd { margin: 0; }
dd > [dir] { width: fit-content; }
.link { float: right; margin: 8px 0 0 12px; font-size: 13px; }
.paired { clear: both; display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 6px 12px; }
.side h3:not(:empty) { padding: 4px 0; min-height: 36px; border-bottom: 1px solid var(--line); }
.checks { list-style: none; margin: 0 0 8px; padding: 0; font-size: 14px; }
.checks li { margin: 3px 0; }
.checks .brief { display: inline-block; margin-right: 14px; }
.failure { padding: 6px 10px; border-radius: 6px; background: var(--bad-wash); font-size: 14px; }

.comparison { display: flex; flex-wrap: wrap; gap: 2px 14px; padding-top: 8px; border-top: 1px solid var(--line); font-size: 14px; font-weight: 600; }
.comparison button, .folded { margin: 0; padding: 0; border: 0; background: none; color: var(--link); font: 13px system-ui, sans-serif; text-decoration: underline; }
.folded { padding: 0 8px; }
.turn > .folded { display: block; margin: 8px auto 2px; }
.turn { font-size: 14px; }
h4 { margin: 14px 0 0; font-size: 14px; }
.step { margin-top: 6px; padding: 5px 10px 7px; border: 1px solid var(--line); border-radius: 6px; }
.step.user { background: var(--user); border-color: transparent; }
.step.assistant { background: var(--raised); border-color: transparent; }
.step.fault { border-color: var(--bad); }
.step.absent { border-style: dashed; color: var(--muted); font-size: 13px; }
.who, mark { font-size: 11px; font-weight: 700; letter-spacing: 0.04em; text-transform: uppercase; }
.who { color: var(--tone, var(--muted)); }
.name { margin-right: 8px; color: var(--ink); font-size: 12px; font-weight: 700; }
.result { margin-top: 4px; padding-top: 4px; border-top: 1px dotted var(--line); }
.result summary { color: var(--muted); white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.result::before { content: "result"; display: block; color: var(--muted); font-size: 11px; }
.difference { margin: 8px 0 2px; padding-left: 8px; border-left: 3px solid var(--warn); }
.difference .step { margin: 0; }
.marked { padding: 2px 6px 6px 8px; border-radius: 0 6px 6px 0; background: var(--warn-wash); }
.marked .step:not(.user, .assistant) { background: var(--page); }
mark { background: none; color: var(--warn); }
/* A line through a number would make it hard to read, so both marks are underlines, of two kinds. */
del, ins { border-radius: 2px; font-weight: 700; text-underline-offset: 3px; }
del { background: var(--removed); text-decoration: underline dotted 2px; }
ins { background: var(--added); text-decoration: underline solid 2px; }

@media (max-width: 700px) {
  main { padding: 16px 10px 32px; }
  h1 { font-size: 18px; }
  th, td { padding: 6px; font-size: 13px; }
  /* A name and its figures do not fit side by side, so the name gets a line of its own, and so does the chart. */
  .narrow, .narrow > * { display: block; }
  .narrow tr { display: flex; flex-wrap: wrap; padding: 4px 6px; }
  .narrow thead th { font-weight: 400; }
  .narrow tr + tr { border-top: 1px solid var(--line); }
  .narrow tr > * { flex: 1 1 0; min-width: 0; padding: 1px 2px; font-size: 12px; white-space: normal; }
  .narrow tr > :is(:first-child, .chart, .bars) { flex-basis: 100%; text-align: left; }
  .narrow :is(thead th:first-child, td.chart:empty) { display: none; }
  .case > summary > .muted { display: block; }
  .panel { padding: 2px 8px 10px; }
  .link { float: none; display: inline-block; margin-left: 0; }
  dl { display: block; }
  .paired { grid-template-columns: minmax(0, 1fr); }
  .keys { display: none; }
}
`;
