// The JSON file of `promptfoo eval --output`. It has a row for each test under each prompt and provider.
import type { CheckResult } from '../../model/check.js';
import { canonicalJson, digestOf, isRecord } from '../../model/json.js';
import type { Trace } from '../../model/trace.js';
import { clip } from '../../text/format.js';
import { amountOf, asText, type Fields, fieldsOf, isAbsent, known, recordsOf, wordOf } from '../../traces/fields.js';
import { usageOf } from '../../traces/usage.js';
import { numberer, PASSED, type ResultsFormat, type TestResult, unfinished } from './format.js';

/** The `failureReason` of a row that ended in an error, and not in a failed assertion. */
const ERROR = 2;
const LONGEST_VARS = 80;

export const promptfoo: ResultsFormat = {
  title: "promptfoo's JSON",
  detect: ({ json }) => Array.isArray(fieldsOf(fieldsOf(json).results).results),
  read({ json, file }) {
    const { results, prompts } = fieldsOf(fieldsOf(json).results);
    // Rows are saved as they finish.
    const rows = recordsOf(results).sort((a, b) => Number(a.testIdx) - Number(b.testIdx));
    if (rows.some(({ success }) => typeof success !== 'boolean')) throw unfinished(file, 'a row has no "success"');
    const nameOf = testNames(rows, sharedVars(rows, fieldsOf(fieldsOf(json).config)));
    const columnOf = columnNames(recordsOf(prompts));
    return rows.map((row) => ({ id: nameOf(row) + columnOf(row), input: varsOf(row), ...resultOf(row) }));
  },
};

/** promptfoo adds variables of its own, whose values differ from run to run. */
function varsOf({ testCase, vars }: Fields): Fields {
  const all = Object.entries(fieldsOf(fieldsOf(testCase).vars ?? vars));
  return Object.fromEntries(all.filter(([name]) => !name.startsWith('_') && name !== 'sessionId'));
}

/** The variables that `defaultTest` gives and no test replaces. They may hold a prompt, and tell no test from another. */
function sharedVars(rows: Fields[], config: Fields): string[] {
  const defaults = Object.keys(fieldsOf(fieldsOf(config.defaultTest).vars));
  return defaults.filter((name) => new Set(rows.map((row) => canonicalJson(varsOf(row)[name]))).size === 1);
}

/** A test goes by its description, and by its variables where that is missing or not its own. Repeats share a name. */
function testNames(rows: Fields[], shared: string[]): (row: Fields) => string {
  const descriptionOf = ({ testCase }: Fields): string => wordOf(fieldsOf(testCase).description) ?? '';
  const varsByDescription = new Map<string, Set<string>>();
  for (const row of rows) {
    const seen = varsByDescription.get(descriptionOf(row)) ?? new Set();
    varsByDescription.set(descriptionOf(row), seen.add(canonicalJson(varsOf(row))));
  }
  const numbered = numberer();
  const names = new Map<string, string>();
  return (row) => {
    const description = descriptionOf(row);
    const vars = Object.fromEntries(Object.entries(varsOf(row)).filter(([name]) => !shared.includes(name)));
    const isOwn = description !== '' && varsByDescription.get(description)?.size === 1;
    const assertions = recordsOf(fieldsOf(row.testCase).assert).map(({ type, value }) => [type, value]);
    const key = canonicalJson([description, vars, assertions]);
    const name = names.get(key) ?? numbered(isOwn ? description : `${description} ${shown(vars)}`.trim() || 'test');
    names.set(key, name);
    return name;
  };
}

function shown(vars: Fields): string {
  const pairs = Object.entries(vars).map(([name, value]) => `${name}=${asText(value)}`);
  const text = pairs.sort().join(', ');
  return text.length > LONGEST_VARS ? `${clip(text, LONGEST_VARS)} ${digestOf(vars).slice(0, 6)}` : text;
}

/**
 * An edited prompt or a new model is just what a gate is to compare. So an id names the provider only when there are
 * several, and a prompt only by its place, since its label holds its text.
 */
function columnNames(columns: Fields[]): (row: Fields) => string {
  const providers = columns.map(({ provider }) => asText(provider));
  const names = providers.map((provider, at) => {
    const places = providers.flatMap((other, place) => (other === provider ? place : []));
    const parts = [
      places.length < providers.length && provider,
      places.length > 1 && `prompt ${places.indexOf(at) + 1}`,
    ].filter(Boolean);
    return parts.length > 0 ? ` [${parts.join(', ')}]` : '';
  });
  return ({ promptIdx }) => names[Number(promptIdx)] ?? '';
}

function resultOf(row: Fields): Omit<TestResult, 'id'> {
  const trace = traceOf(row);
  const grading = fieldsOf(row.gradingResult);
  if (row.failureReason === ERROR || (!row.success && !isRecord(row.gradingResult))) {
    const error = wordOf(row.error) ?? 'promptfoo reports an error, and gives no reason.';
    return { trace, error, criteria: plannedCriteria(row), failedCall: failedCallIn(error) };
  }
  const components = recordsOf(grading.componentResults);
  const graderErrors = components.filter(({ metadata }) => fieldsOf(metadata).graderError);
  const failedCall = graderErrors.map(({ reason }) => failedCallIn(asText(reason))).find(Boolean);
  return { trace, checks: checksOf(row, components), failedCall };
}

/** With a threshold or a scoring function, a test may pass although one of its assertions fails. */
function isScoredWhole({ testCase }: Fields): boolean {
  const { threshold, assertScoringFunction } = fieldsOf(testCase);
  return !isAbsent(threshold) || !isAbsent(assertScoringFunction);
}

function plannedCriteria(row: Fields): string[] {
  const assertions = recordsOf(fieldsOf(row.testCase).assert);
  const numbered = numberer();
  return assertions.length === 0 || isScoredWhole(row)
    ? [PASSED]
    : assertions.map((each) => numbered(criterionOf(each)));
}

function checksOf(row: Fields, components: Fields[]): CheckResult[] {
  const whole = checkOf(PASSED, { ...fieldsOf(row.gradingResult), pass: row.success });
  if (components.length === 0 || isScoredWhole(row)) return [whole];
  const numbered = numberer();
  const checks = outermost(components).map((component) => {
    const assertion = component.assertion ?? fieldsOf(component.metadata).assertionSet;
    return checkOf(numbered(criterionOf(fieldsOf(assertion))), component);
  });
  // A hook can fail a test after its assertions have passed.
  const isExplained = row.success || checks.some(({ status }) => status === 'fail');
  return isExplained ? checks : checks.map(({ criterion }) => ({ ...whole, criterion }));
}

/** The members of a set of assertions are listed again right after it, and the set decides for them. */
function outermost(components: Fields[]): Fields[] {
  let next = 0;
  return components.filter(({ componentResults }, at) => {
    if (at < next) return false;
    next = at + 1 + recordsOf(componentResults).length;
    return true;
  });
}

function criterionOf({ metric, type }: Fields): string {
  return wordOf(metric) ?? wordOf(type) ?? 'assert-set';
}

function checkOf(criterion: string, { pass, score, reason }: Fields): CheckResult {
  return {
    criterion,
    status: pass === true ? 'pass' : 'fail',
    ...known({
      message: pass === true ? undefined : wordOf(reason),
      score: typeof score === 'number' ? score : undefined,
    }),
  };
}

/** promptfoo calls the models' APIs itself, and has its own words for their failures. */
function failedCallIn(error: string): TestResult['failedCall'] {
  const status = /\b(?:API (?:call )?error|Internal Server Error): (\d{3})\b/.exec(error)?.[1];
  if (status) return { status: Number(status) };
  if (/\bRate limit(?:ed| exceeded)\b|\bQuota exceeded\b|\bRateLimit\w*Error\b/.test(error)) return { status: 429 };
  const isLost = /\bAPI call error: .*(?:fetch failed|Connection error|timed out)/.test(error);
  return isLost ? {} : undefined;
}

function traceOf({ response, cost, latencyMs, provider }: Fields): Trace {
  const { output, tokenUsage } = fieldsOf(response);
  const { prompt, completion } = fieldsOf(tokenUsage);
  return known({
    output: isAbsent(output) ? undefined : asText(output),
    model: wordOf(fieldsOf(provider).id)?.replace(/^openai:(?:chat:|responses:)?|^anthropic:(?:messages:)?/, ''),
    usage: usageOf(prompt, completion),
    // promptfoo writes 0 for a cost that it does not know.
    cost_usd: amountOf(fieldsOf(response).cost) ?? (amountOf(cost) || undefined),
    latency_ms: amountOf(latencyMs),
  });
}
