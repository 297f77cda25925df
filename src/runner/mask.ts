import { stripVTControlCharacters } from 'node:util';
import { variablesIn } from '../agents/http-settings.js';
import type { Environment } from '../model/context.js';
import { own } from '../model/json.js';
import type { Trial } from '../model/run.js';
import type { Suite } from '../model/suite.js';
import type { Source, ToolCall, Trace } from '../model/trace.js';
import { envFilesOf } from '../suite/env-files.js';
import { secretsIn } from '../text/find-secrets.js';
import { longestFirst, maskJson, maskMessage, maskText } from '../text/secrets.js';

/** Masks secrets in what a run shows and saves. `credentials` are those that a trial's model traffic carried. */
interface Masker {
  message(text: string, credentials?: readonly string[]): string;
  /** For a process's output. A colour code in the midst of a secret would hide it from the mask, so those go first. */
  printed(text: string, credentials?: readonly string[]): string;
  trial(trial: Trial, credentials?: readonly string[]): Trial;
}

export function maskerFor(environment: Environment, suite: Suite): Masker {
  const secrets = secretsOf(environment, suite);
  const withThese = (credentials: readonly string[] = []): string[] =>
    credentials.length > 0 ? longestFirst([...secrets, ...credentials]) : secrets;
  return {
    message: (text, credentials) => maskMessage(text, withThese(credentials)),
    printed: (text, credentials) => maskMessage(stripVTControlCharacters(text), withThese(credentials)),
    trial(trial, credentials) {
      const all = withThese(credentials);
      return all.length > 0 ? maskTrial(trial, all) : trial;
    },
  };
}

/** A variable that an HTTP agent's headers use is a secret whatever its name, so it gets a name that looks like one. */
function secretsOf(environment: Environment, suite: Suite): string[] {
  const { agent } = suite;
  const inHeaders = agent.kind === 'http' ? Object.values(agent.headers).flatMap(variablesIn) : [];
  const renamed = inHeaders.map((name, index) => [`HEADER_${index}_SECRET`, own(environment, name)]);
  return secretsIn(environment, Object.fromEntries(renamed), ...envFilesOf(suite));
}

function maskTrial(trial: Trial, secrets: readonly string[]): Trial {
  const { fault, checks, trace, turns } = trial;
  const message = (text: string): string => maskMessage(text, secrets);
  return {
    ...trial,
    ...(fault && { fault: { ...fault, message: message(fault.message) } }),
    checks: checks.map((check) => ({
      ...check,
      ...(check.message && { message: message(check.message) }),
      ...(check.causes && { causes: check.causes.map((cause) => ({ ...cause, name: message(cause.name) })) }),
    })),
    trace: maskTrace(trace, secrets),
    ...(turns && { turns: turns.map((turn) => maskTrace(turn, secrets)) }),
  };
}

/** A secret may read like one of the run format's own words, such as `assistant`, so only what the agent wrote is masked. */
function maskTrace(trace: Trace, secrets: readonly string[]): Trace {
  const text = (value: string): string => maskText(value, secrets);
  const keys = <T>(record: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [text(key), value]));
  const call = (original: ToolCall): ToolCall => {
    const masked = { ...original, name: text(original.name) };
    if ('arguments' in masked) masked.arguments = maskJson(masked.arguments, secrets);
    if ('result' in masked) masked.result = maskJson(masked.result, secrets);
    if (masked.unparsed_arguments) masked.unparsed_arguments = text(masked.unparsed_arguments);
    return masked;
  };
  const source = (original: Source): Source => ({
    ...original,
    ...(original.id && { id: text(original.id) }),
    ...(original.text && { text: text(original.text) }),
  });
  const masked = { ...trace };
  for (const field of ['output', 'output_with_reasoning', 'reply', 'model', 'stop_reason', 'error'] as const) {
    const value = masked[field];
    if (value) masked[field] = maskMessage(value, secrets);
  }
  if (masked.tool_calls) masked.tool_calls = masked.tool_calls.map(call);
  if (masked.provider_calls) masked.provider_calls = masked.provider_calls.map(call);
  if (masked.messages) masked.messages = masked.messages.map((each) => ({ ...each, content: text(each.content) }));
  if (masked.context) masked.context = masked.context.map(source);
  if (masked.model_errors) masked.model_errors = masked.model_errors.map((each) => maskMessage(each, secrets));
  if (masked.scores) masked.scores = keys(masked.scores);
  if (masked.usage_by_model) masked.usage_by_model = keys(masked.usage_by_model);
  if ('state' in masked) masked.state = maskJson(masked.state, secrets);
  return masked;
}
