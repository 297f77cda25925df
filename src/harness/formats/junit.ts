// JUnit XML, which pytest, Vitest, Jest and most other test runners can write.
import type { XmlElement } from '@rgrove/parse-xml';
import { messageOf, UserError } from '../../model/errors.js';
import { quoted } from '../../text/suggest.js';
import { amountOf, known } from '../../traces/fields.js';
import { numberer, PASSED, type ResultsFile, type ResultsFormat, type TestResult, unfinished } from './format.js';

/**
 * XML forbids most control characters, but runners write a terminal's colour codes into failures all the same. pytest
 * spells their first character `#x1B`.
 */
const CONTROLS = /(?![\t\n\r])\p{Cc}(?:\[[\d;]*m)?|&#(?:27|x1[bB]);(?:\[[\d;]*m)?|#x1B\[[\d;]*m/gu;

export const junit: ResultsFormat = {
  title: 'JUnit XML',
  detect: ({ text }) => /^\s*</.test(text),
  async read(results) {
    const root = await rootOf(results);
    const entries = testsIn(root, []);
    const tests = entries.map(({ test, suites }) => {
      refusePartial(test, results.file);
      return { id: idOf(test, suites), ...resultOf(test) };
    });
    const isPytest = root.attributes.name === 'pytest tests' || entries.every(({ suites }) => suites[0] === 'pytest');
    const numbered = numberer();
    return isPytest ? decisive(tests) : tests.map((test) => ({ ...test, id: numbered(test.id) }));
  },
};

/** pytest leaves the test that it was interrupted in without a name, and one entry for a whole file that it cannot load. */
function refusePartial(test: XmlElement, file: string): void {
  const { name } = test.attributes;
  if (!name) throw unfinished(file, 'one of its tests has no name');
  const error = childrenOf(test, 'error').find(({ attributes }) => attributes.message === 'collection failure');
  if (!error) return;
  const message = `lacks the tests of ${quoted(name)}, which could not be collected: ${detailsOf(error)}`;
  throw new UserError({ file, message });
}

/**
 * pytest gives no two tests one name, but may write several entries for a test: one that looks like a pass for each try
 * that a plugin reruns, and one for an error in its teardown. So the first that is no pass decides, or else the last.
 */
function decisive(entries: TestResult[]): TestResult[] {
  const byId = new Map<string, TestResult>();
  for (const entry of entries) {
    const earlier = byId.get(entry.id);
    if (!earlier || earlier.checks?.[0]?.status === 'pass') byId.set(entry.id, entry);
  }
  return [...byId.values()];
}

async function rootOf({ text, file }: ResultsFile): Promise<XmlElement> {
  const { parseXml } = await import('@rgrove/parse-xml');
  let root: XmlElement | null;
  try {
    root = parseXml(text.replace(CONTROLS, '').trimStart()).root;
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    throw new UserError({ file, message: `is not whole, valid XML: ${cause}. Let the harness run to its end.` });
  }
  if (root?.name === 'testsuites' || root?.name === 'testsuite') return root;
  throw new UserError({ file, message: `starts with <${root?.name}>, and so is not JUnit XML. Check "results".` });
}

function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = (parent?.children ?? []).filter((child): child is XmlElement => child.type === 'element');
  return elements.filter((child) => name === undefined || child.name === name);
}

/** Suites may nest. `suites` are the names of those around a test. */
function testsIn(parent: XmlElement, outer: string[]): { test: XmlElement; suites: string[] }[] {
  const { name } = parent.attributes;
  const suites = parent.name === 'testsuite' && name ? [...outer, name] : outer;
  return childrenOf(parent).flatMap((child) => {
    if (child.name === 'testcase') return { test: child, suites };
    return child.name === 'testsuite' ? testsIn(child, suites) : [];
  });
}

/** Jest gives a test's name as its class too. Node's runner gives every test the class "test". */
function idOf({ attributes: { classname, name } }: XmlElement, suites: string[]): string {
  const scope = classname === name ? [] : classname && classname !== 'test' ? [classname] : suites;
  return [...scope, name].join('.');
}

function resultOf(test: XmlElement): Omit<TestResult, 'id'> {
  const properties = childrenOf(childrenOf(test, 'properties')[0], 'property');
  const property = (name: string): string | undefined =>
    properties.findLast(({ attributes }) => attributes.name === name)?.attributes.value;
  const seconds = amountOf(numberIn(test.attributes.time));
  const trace = known({
    output: property('output'),
    cost_usd: amountOf(numberIn(property('cost_usd'))),
    latency_ms: seconds === undefined ? undefined : Math.round(seconds * 1000),
  });
  const check = { criterion: PASSED, ...known({ score: numberIn(property('score')) }) };

  const [failure, error, skip] = ['failure', 'error', 'skipped'].map((name) => childrenOf(test, name)[0]);
  if (failure) {
    return { trace, checks: [{ ...check, status: 'fail', message: reasonOf(failure) }], details: detailsOf(failure) };
  }
  if (error) return { trace, error: reasonOf(error), details: detailsOf(error) };
  // A test that is expected to fail is written as a pass when it passes. So it can fail by chance, like any other.
  if (skip?.attributes.type === 'pytest.xfail') {
    const message = `It failed, and is marked xfail. ${skip.attributes.message ?? ''}`.trim();
    return { trace, checks: [{ ...check, status: 'fail', message }] };
  }
  if (skip) return { trace, skipped: true, details: skip.attributes.message };
  // GoogleTest and CTest mark a test that they did not run by an attribute.
  const skipped = /^(notrun|disabled)$/.test(test.attributes.status ?? '');
  return skipped ? { trace, skipped } : { trace, checks: [{ ...check, status: 'pass' }] };
}

function numberIn(text: string | undefined): number | undefined {
  return text?.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** Some runners give only a label as the message, such as "Failed". The body then has the reason. */
function reasonOf(problem: XmlElement): string {
  const message = problem.attributes.message?.trim() ?? '';
  const isLabel = /^(|fail(ed|ure)?|error|test fail(ed|ure))$/i.test(message);
  return (isLabel && detailsOf(problem)) || message || `The harness reports a ${problem.name}, and gives no reason.`;
}

/** pytest quotes the test's source, and puts an E before the lines of the error itself. */
function detailsOf({ text }: XmlElement): string {
  return (text.match(/(?<=^E {3}).*/gm)?.join('\n') ?? text).trim();
}
