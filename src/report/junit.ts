// A run or a verdict as JUnit XML, in the subset that GitLab, Jenkins and the common Actions all read.

import { describeProblem } from '../model/errors.js';
import type { Run } from '../model/run.js';
import { clip } from '../text/format.js';
import { escapeMarkup, oneLine, visibleText } from './escape.js';
import { allWaysToAccept } from './view/accept.js';
import { explainWithOutcome, gistOf } from './view/entries.js';
import type { HistoryPage } from './view/of-history.js';
import type { CaseEntry, CriteriaTable, Section, SectionKind, View } from './view/view.js';

const LONGEST_TEXT = 8000;
/** A case can be in one of these sections and still pass. */
const MAY_PASS: SectionKind[] = ['fixed', 'added', 'redefined'];

interface TestCase {
  classname: string;
  name: string;
  file?: string;
  line?: number;
  seconds: number;
  result?: { tag: 'failure' | 'error' | 'skipped'; message: string; text: string };
  output?: string;
}

/**
 * `visibleText` leaves no character that XML 1.0 forbids. The XML may be printed to a CI log, whose runner obeys `##`
 * and `::`, so we write those with character references, which an XML parser reads back unchanged.
 */
function xml(text: string): string {
  return escapeMarkup(visibleText(clip(text, LONGEST_TEXT)))
    .replaceAll('##', '#&#35;')
    .replace(/:(?=\p{Cf}*:)/gu, '&#58;');
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${xml(String(value)).replaceAll('\n', '&#10;').replaceAll('\t', '&#9;')}"`)
    .join('');
}

function testCaseXml({ classname, name, file, line, seconds, result, output }: TestCase): string {
  const start = `    <testcase${attributes({ classname, name, file, line, time: seconds.toFixed(3) })}`;
  const children = [
    result &&
      `<${result.tag}${attributes({ message: oneLine(result.message, 500) })}>${xml(result.text)}</${result.tag}>`,
    output && `<system-out>${xml(output)}</system-out>`,
  ].filter(Boolean);
  return children.length === 0 ? `${start}/>` : `${start}>\n      ${children.join('\n      ')}\n    </testcase>`;
}

function trippedRows({ columns, criteria, totals }: CriteriaTable): string[] {
  return [...criteria, ...totals]
    .filter(({ tone }) => tone === 'bad')
    .map(({ name, label, cells }) => {
      const figures = cells.map((cell, index) => `${columns[index + 1]} ${cell}`);
      return `${name}${label ? ` ${label}` : ''}: ${figures.join(', ')}`;
    });
}

/** A rule can block with no case at fault, so the verdict is a test of its own. */
function gateTest(view: View, suite: string): TestCase {
  const message = `${view.status}: ${view.headline}`;
  const said = [
    message,
    ...[view.table, view.tags].flatMap(trippedRows),
    ...view.causes,
    ...view.changed,
    ...view.fell,
    ...view.problems.map(describeProblem),
    ...view.notes,
    ...view.loosened,
  ];
  const accepts = allWaysToAccept(view).flatMap(({ title, accept }) =>
    accept.command ? [`${accept.when} (${title}): ${accept.command}`] : [],
  );
  const text = [...said, ...view.commands.map(({ label, line }) => `${label}: ${line}`), ...accepts].join('\n');
  const test = { classname: `${suite} (gate)`, name: 'verdict', seconds: 0 };
  if (view.status === 'BLOCK') return { ...test, result: { tag: 'failure', message, text } };
  return view.status === 'ERROR' ? { ...test, result: { tag: 'error', message, text } } : { ...test, output: text };
}

/** Whether a case fails. An entry with no reasons tells nothing either way, so its section decides. */
function fails({ fault, reasons }: CaseEntry, { kind }: Section): boolean {
  if (fault) return true;
  return reasons.length === 0 ? !MAY_PASS.includes(kind) : reasons.some(({ advisory }) => !advisory);
}

/** A reporter should be red exactly when Goldgate is, so a case that fails without failing the verdict is skipped. */
function caseTests(view: View, classname: string, head: Run | undefined): TestCase[] {
  const tests = new Map<string, TestCase>();
  for (const { id, file, line, trials } of head?.cases ?? []) {
    const seconds = trials.reduce((sum, { trace }) => sum + (trace.latency_ms ?? 0), 0) / 1000;
    tests.set(id, { classname, name: id, file, line, seconds });
  }
  const red = ['BLOCK', 'FAIL', 'ERROR'].includes(view.status);
  for (const section of [...view.findings, ...view.folded]) {
    const blocks = red && view.findings.some((one) => one === section);
    for (const entry of section.entries) {
      const { id, file, line, fault } = entry;
      const test = tests.get(id) ?? { classname, name: id, file, line, seconds: 0 };
      tests.set(id, test);
      if (!blocks && !fails(entry, section)) continue;
      test.result ??= {
        tag: !blocks ? 'skipped' : fault ? 'error' : 'failure',
        message: [section.title, gistOf(entry)].filter(Boolean).join(': '),
        text: explainWithOutcome(entry, view.baseName),
      };
    }
  }
  return [...tests.values()];
}

export function junitReport(view: View, about: Pick<Run, 'suite' | 'created_at'>, head: Run | undefined): string {
  const cases = caseTests(view, about.suite, head);
  // A run that passes or fails does so by its cases alone, so it needs no test for the verdict.
  const tests = view.status === 'PASS' || view.status === 'FAIL' ? cases : [gateTest(view, about.suite), ...cases];
  return suiteXml(tests, about, view.scores);
}

/** A history is one test, which fails once the branch has lost `drift_threshold`. */
export function junitHistory({ standing, tone, falls }: HistoryPage, about: Pick<Run, 'suite' | 'created_at'>): string {
  const text = [standing, ...falls.map((fall) => fall.text)].join('\n');
  const outcome = tone === 'bad' ? { result: { tag: 'failure' as const, message: standing, text } } : { output: text };
  return suiteXml([{ classname: `${about.suite} (history)`, name: 'drift', seconds: 0, ...outcome }], about);
}

function suiteXml(tests: TestCase[], about: Pick<Run, 'suite' | 'created_at'>, scores: View['scores'] = []): string {
  const properties = scores.map(([name, value]) => `      <property${attributes({ name: `score.${name}`, value })}/>`);
  const count = (tag: string): number => tests.filter(({ result }) => result?.tag === tag).length;
  const time = tests.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  const totals = { tests: tests.length, failures: count('failure'), errors: count('error'), time };
  const timestamp = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d/.exec(about.created_at)?.[0];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: 'goldgate', ...totals })}>`,
    `  <testsuite${attributes({ name: about.suite, ...totals, skipped: count('skipped'), timestamp })}>`,
    ...(properties.length > 0 ? ['    <properties>', ...properties, '    </properties>'] : []),
    ...tests.map(testCaseXml),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}
