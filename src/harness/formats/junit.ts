// JUnit XML, which pytest, Vitest, Jest and most other test runners can write.
import type { XmlElement } from '@rgrove/parse-xml';
import { messageOf, UserError } from '../../model/errors.js';
import { amountOf, known } from '../../traces/fields.js';
import { numberer, PASSED, type ResultsFile, type ResultsFormat, type TestResult, unfinished } from './format.js';

/** XML forbids most control characters, but runners write a terminal's colour codes into failures all the same. */
const CONTROLS = /(?![\t\n\r])\p{Cc}(?:\[[\d;]*m)?|&#(?:27|x1[bB]);(?:\[[\d;]*m)?/gu;

export const junit: ResultsFormat = {
  title: 'JUnit XML',
  detect: ({ text }) => /^\s*</.test(text),
  async read(results) {
    const numbered = numberer();
    return testsIn(await rootOf(results), []).map(({ test, suites }) => {
      // When pytest is interrupted, it leaves the test that was running without a name.
      if (!test.attributes.name) throw unfinished(results.file, 'one of its tests has no name');
      return { id: numbered(idOf(test, suites)), ...resultOf(test) };
    });
  },
};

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

  const [[failure], [error]] = [childrenOf(test, 'failure'), childrenOf(test, 'error')];
  if (failure) {
    return { trace, checks: [{ ...check, status: 'fail', message: reasonOf(failure) }], details: detailsOf(failure) };
  }
  if (error) return { trace, error: reasonOf(error), details: detailsOf(error) };
  // GoogleTest and CTest mark a test that they did not run by an attribute.
  const skipped = childrenOf(test, 'skipped').length > 0 || /^(notrun|disabled)$/.test(test.attributes.status ?? '');
  return skipped ? { trace, skipped } : { trace, checks: [{ ...check, status: 'pass' }] };
}

function numberIn(text: string | undefined): number | undefined {
  return text?.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** Some runners give only a label as the message, such as "Failed" or "collection failure". The body then has the reason. */
function reasonOf(problem: XmlElement): string {
  const message = problem.attributes.message?.trim() ?? '';
  const isLabel = /^(|fail(ed|ure)?|error|(collection|test) fail(ed|ure))$/i.test(message);
  return (isLabel && detailsOf(problem)) || message || `The harness reports a ${problem.name}, and gives no reason.`;
}

/** pytest quotes the test's source, and puts an E before the lines of the error itself. */
function detailsOf({ text }: XmlElement): string {
  return (text.match(/(?<=^E {3}).*/gm)?.join('\n') ?? text).trim();
}
