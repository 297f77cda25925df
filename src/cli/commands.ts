// The commands and their flags. `--help` and the CLI's part of docs/reference.md are both made from this list.
import type { Context } from '../model/context.js';
import type { Flags } from './flags.js';
import {
  acceptCommand,
  compareCommand,
  execCommand,
  gateCommand,
  initCommand,
  mergeCommand,
  recordCommand,
  reportCommand,
  runCommand,
  traceCommand,
  validateCommand,
} from './handlers.js';

export interface FlagSpec {
  flags: string;
  description: string;
  repeats?: boolean;
  required?: boolean;
  /** The first is the default. */
  choices?: readonly string[];
}

export interface CommandSpec {
  /** The name, then its arguments. */
  usage: string;
  description: string;
  flags: FlagSpec[];
  examples: string[];
  /** Gives the exit code. */
  run(flags: Flags, context: Context, args: string[]): Promise<number>;
}

const format = (...choices: string[]): FlagSpec => ({
  flags: '--format <name>',
  description: 'the format to print in',
  choices,
});
const out = (what: string): FlagSpec => ({
  flags: '-o, --out <file>',
  description: `save ${what} to this file as JSON`,
});

const CONFIG: FlagSpec = {
  flags: '-c, --config <file>',
  description: 'the config file, or the folder that holds it (default: goldgate.yml)',
};
const FORMAT = format('text', 'markdown', 'json', 'html', 'junit');
const CASES: FlagSpec[] = [
  { flags: '--case <id>', description: 'use only the case with this id', repeats: true },
  { flags: '--tag <tag>', description: 'use only the cases with this tag', repeats: true },
];
const SHARD: FlagSpec = {
  flags: '--shard <i/n>',
  description: 'split the cases into n parts, and use only part i, as in 2/4',
};
const SELECTION = [...CASES, SHARD];
const TRIALS: FlagSpec = { flags: '--trials <n>', description: 'how many times to run each case' };
const MODE: FlagSpec = {
  flags: '--mode <mode>',
  description: "where the model's replies come from: live, incremental, replay or replay-or-live",
};
const RESUME: FlagSpec = {
  flags: '--resume',
  description: 'if the same command was stopped, reuse the trials that it finished',
};
const ADD_TO_HISTORY: FlagSpec = {
  flags: '--history <file>',
  description: 'compare the run with the earlier runs in this file, then add it to the file',
};
const READ_HISTORY: FlagSpec = {
  flags: '--history <file>',
  description: "read the earlier runs of base's branch from this file",
};
const THRESHOLDS: FlagSpec[] = [
  { flags: '--preset <name>', description: 'a ready-made set of thresholds: high-stakes, normal or experimental' },
  {
    flags: '--overall-threshold <share>',
    description: 'block when the overall pass rate drops by this much, such as 5%',
  },
  {
    flags: '--criterion-threshold <share>',
    description: 'block when the pass rate of any criterion drops by this much',
  },
  {
    flags: '--criterion-thresholds <rule>',
    description: 'the threshold of one named criterion, such as "tool_args: 0%"',
    repeats: true,
  },
  { flags: '--block-on-regression <bool>', description: 'set to false to get WARN where the verdict would be BLOCK' },
];

export const COMMANDS: CommandSpec[] = [
  {
    usage: 'init',
    description: 'Write a config, a first case file and a GitHub workflow. Files that exist are left as they are.',
    flags: [
      CONFIG,
      {
        flags: '--agent <agent>',
        description:
          'your agent: a command, a file, a Python module:name, a URL or an eval suite (default: guessed from the project)',
      },
      { flags: '--from-traces <file>', description: 'draft cases from the traces in this file, for you to review' },
    ],
    examples: [
      'init',
      'init --agent "python3 bot.py"',
      'init --agent shop.agent:root_agent',
      'init --from-traces production.jsonl',
    ],
    run: initCommand,
  },
  {
    usage: 'validate',
    description: 'Look for mistakes in the config and the cases, without running the agent.',
    flags: [CONFIG, format('text', 'json'), ...SELECTION, TRIALS, MODE, ...THRESHOLDS],
    examples: ['validate', 'validate -c evals/goldgate.yml'],
    run: validateCommand,
  },
  {
    usage: 'run',
    description:
      'Run the agent on the cases, and show the results. Exits with 1 if a case fails. With gate.min_passing, exits with 1 only if too few cases pass.',
    flags: [
      CONFIG,
      FORMAT,
      out('the run'),
      ADD_TO_HISTORY,
      { flags: '--base <run>', description: "in incremental mode, reuse the model's replies from this saved run" },
      { flags: '--verbose', description: "show each trial's conversation and what the agent logged, on stderr" },
      ...SELECTION,
      RESUME,
      TRIALS,
      MODE,
      ...THRESHOLDS,
    ],
    examples: [
      'run',
      'run --case refund --trials 5',
      'run --case refund --verbose',
      'run --history history.json',
      'run --shard 1/4 --out shard-1.json',
    ],
    run: runCommand,
  },
  {
    usage: 'exec <command...>',
    description:
      'Run your own command, such as a debugger, in place of the agent on one case. The command gets the request in GOLDGATE_REQUEST, and its model calls are answered as in goldgate run.',
    flags: [
      { flags: '--case <id>', description: 'the id of the case to run', required: true },
      {
        flags: '--trial <n>',
        description: "which of the case's trials to run, since each has its own recording (default: 1)",
      },
      CONFIG,
      MODE,
    ],
    examples: ['exec --case refund -- python3 -m pdb agent.py', 'exec --case refund -- node inspect debug.js'],
    run: execCommand,
  },
  {
    usage: 'gate',
    description:
      'Run the cases on your working tree (head), compare the results with base, and give a verdict, as the Action does.',
    flags: [
      {
        flags: '--base <ref-or-run>',
        description: 'what to compare with: a branch, a commit or a saved run',
        required: true,
      },
      CONFIG,
      FORMAT,
      out('the verdict'),
      { flags: '--run-out <file>', description: "save head's run to this file as JSON" },
      {
        flags: '--results <glob>',
        description: "read head's results from these files, which goldgate run --shard saved",
        repeats: true,
      },
      READ_HISTORY,
      ...CASES,
      { ...SHARD, description: 'not allowed, since a verdict needs all the shards; use --results' },
      RESUME,
      TRIALS,
      MODE,
      ...THRESHOLDS,
    ],
    examples: [
      'gate --base main',
      'gate --base main --resume',
      'gate --base main --history history.json',
      'gate --base run.json --preset high-stakes',
      'gate --base main --format html > report.html',
    ],
    run: gateCommand,
  },
  {
    usage: 'compare <base.json> <head.json>',
    description: "Compare two saved runs, and give a verdict. The config's gate settings apply, if there is a config.",
    flags: [CONFIG, FORMAT, out('the verdict'), ...THRESHOLDS],
    examples: ['compare old.json new.json --format markdown'],
    run: compareCommand,
  },
  {
    usage: 'record',
    description:
      'Run the cases on the live model, and record the model calls of those that pass. Exits with 1 if a case could not be recorded.',
    flags: [
      CONFIG,
      {
        flags: '--stale',
        description: 'record only the cases whose recording is missing or no longer matches the agent',
      },
      {
        flags: '--no-verify',
        description: 'skip the replay that tests each new recording and finds the ids that change on every run',
      },
      { flags: '--include-failing', description: 'also record the cases that fail' },
      { flags: '--prune', description: 'delete the recordings of cases that no longer exist' },
      FORMAT,
      out('the run'),
      ...SELECTION,
      RESUME,
      TRIALS,
    ],
    examples: ['record', 'record --stale', 'record --case refund', 'record --prune'],
    run: recordCommand,
  },
  {
    usage: 'accept',
    description: 'Write an accept file in golden/accepted/, so that a change that you intend no longer blocks.',
    flags: [
      { flags: '--reason <text>', description: 'why the change is intended', required: true },
      { flags: '--base <ref-or-run>', description: 'run the gate against this base, and accept what it finds' },
      { flags: '--from <verdict.json>', description: 'accept what this saved verdict found' },
      {
        flags: '--case <id>',
        description: 'accept that this case fails, or write ID::CRITERION for one criterion of it',
        repeats: true,
      },
      {
        flags: '--divergence <id>',
        description: 'accept that this case no longer matches its recording',
        repeats: true,
      },
      {
        flags: '--rule <id>',
        description: 'accept a rule that blocks, by the id that the comment gives it',
        repeats: true,
      },
      CONFIG,
      READ_HISTORY,
      RESUME,
      TRIALS,
      MODE,
      ...THRESHOLDS,
    ],
    examples: [
      'accept --reason "Refunds now need approval" --base main',
      'accept --reason "New tone" --case greeting::tone',
    ],
    run: acceptCommand,
  },
  {
    usage: 'merge <shards...>',
    description: 'Join the files that goldgate run --shard saved into one run.',
    flags: [out('the run'), ADD_TO_HISTORY, FORMAT],
    examples: ['merge shard-*.json --out run.json'],
    run: mergeCommand,
  },
  {
    usage: 'report <files...>',
    description:
      'Show a saved run or verdict. Given a history file or several runs, show how the results changed over time.',
    flags: [FORMAT, { flags: '-o, --out <file>', description: 'write the report to this file, and print nothing' }],
    examples: [
      'report run.json --format html --out report.html',
      'report history.json',
      'report monday.json tuesday.json',
    ],
    run: reportCommand,
  },
  {
    usage: 'trace <file>',
    description: "Show what Goldgate reads from an agent's saved output: the answer, the tool calls and the cost.",
    flags: [
      { ...CONFIG, description: "read the trace with this config's agent.format, prices and tool settings" },
      format('text', 'json'),
      { flags: '--trace-format <name>', description: 'the format of the trace (default: detected)' },
    ],
    examples: ['trace result.json', 'trace spans.json --format json'],
    run: traceCommand,
  },
];
