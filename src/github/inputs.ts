// Reads the inputs that action.yml declares.

import type { Environment } from '../model/context.js';
import { type Problem, UserError } from '../model/errors.js';
import type { Overrides, Shard } from '../model/suite.js';
import { parseOverrides, parseShard } from '../suite/options.js';

const COMMENT_POLICIES = ['always', 'on-change', 'never'] as const;
export type CommentPolicy = (typeof COMMENT_POLICIES)[number];

const OVERRIDES = [
  'preset',
  'overall-threshold',
  'criterion-threshold',
  'criterion-thresholds',
  'block-on-regression',
  'mode',
  'trials',
];

/** What `git check-ref-format` refuses, and the words of someone who took the input for a switch. */
const NO_BRANCH_NAME = /[\s\p{Cc}~^:?*[\\]|\.\.|@\{|(^|\/)([./]|$)|\.lock(\/|$)|\.$|^-|^(HEAD|true|false)$/u;

export interface Inputs {
  config?: string;
  token?: string;
  baseline?: string;
  historyBranch?: string;
  publish?: string;
  results?: string[];
  shard?: Shard;
  comment: CommentPolicy;
  /** The workflow uploads the HTML report as an artifact. */
  linkReport: boolean;
  overrides: Overrides;
  /** The overrides as CLI arguments. */
  flags: string[];
  /** Whether the `shard` input was given, even if it could not be read. */
  sharded: boolean;
  /** Mistakes in the inputs. Reporting them needs the token and the comment policy, so they are kept and not thrown. */
  problems: Problem[];
}

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

export function readInputs(environment: Environment): Inputs {
  const problems: Problem[] = [];
  const input = (name: string): string | undefined => environment[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
  function parsed<T>(parse: () => T): T | undefined {
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(...error.problems);
      return undefined;
    }
  }

  const given = OVERRIDES.flatMap((name): [string, string][] => {
    const value = input(name);
    return value === undefined ? [] : [[name, value]];
  });
  const overrides = parsed(() => parseOverrides(Object.fromEntries(given))) ?? {};
  const results = input('results');
  const shardText = input('shard');
  const shard = shardText === undefined ? undefined : parsed(() => parseShard(shardText));
  const comment = COMMENT_POLICIES.find((policy) => policy === (input('comment') ?? 'always'));
  if (!comment) problems.push({ message: `comment is "${input('comment')}". Use always, on-change or never.` });
  const linkReport = input('link-report') ?? 'false';
  if (!/^(true|false)$/i.test(linkReport))
    problems.push({ message: `link-report is "${linkReport}". Use true or false.` });
  const historyBranch = input('history-branch')?.replace(/^refs\/heads\//, '');
  if (historyBranch !== undefined && NO_BRANCH_NAME.test(historyBranch)) {
    problems.push({ message: `history-branch is "${historyBranch}". Give a branch's name, such as goldgate-history.` });
  }
  const roles = ['shard', 'results', 'publish'].filter(input);
  if (roles.length > 1) {
    problems.push({ message: `${roles.join(' and ')} are given together. Give each a step of its own.` });
  }

  return {
    config: input('config'),
    token: input('github-token'),
    baseline: input('baseline'),
    historyBranch,
    publish: input('publish'),
    results: results === undefined ? undefined : linesOf(results),
    shard,
    comment: comment ?? 'always',
    linkReport: linkReport.toLowerCase() === 'true',
    overrides,
    flags: given.flatMap(([name, value]) => linesOf(value).flatMap((line) => [`--${name}`, line])),
    sharded: shardText !== undefined,
    problems,
  };
}
