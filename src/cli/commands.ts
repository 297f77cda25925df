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
  description: 'what to print',
  choices,
});
const out = (what: string): FlagSpec => ({ flags: '-o, --out <file>', description: `save ${what}` });

const CONFIG: FlagSpec = {
  flags: '-c, --config <file>',
  description: 'the config, or its folder (default: goldgate.yml)',
};
const FORMAT = format('text', 'markdown', 'json', 'html', 'junit');
const SELECTION: FlagSpec[] = [
  { flags: '--case <id>', description: 'only this case', repeats: true },
  { flags: '--tag <tag>', description: 'only the cases with this tag', repeats: true },
  { flags: '--shard <i/n>', description: 'only one of n parts of the suite' },
];
const TRIALS: FlagSpec = { flags: '--trials <n>', description: 'how often to run each case' };
const MODE: FlagSpec = { flags: '--mode <mode>', description: 'live, incremental, replay or replay-or-live' };
const RESUME: FlagSpec = {
  flags: '--resume',
  description: 'pay only for the trials that the same command left unfinished',
};
const ADD_TO_HISTORY: FlagSpec = {
  flags: '--history <file>',
  description: "compare the run with this branch's history, and add it",
};
const READ_HISTORY: FlagSpec = { flags: '--history <file>', description: "read the history of base's branch" };
const THRESHOLDS: FlagSpec[] = [
  { flags: '--preset <name>', description: 'high-stakes, normal or experimental' },
  { flags: '--overall-threshold <share>', description: 'the overall drop that trips the gate, such as 5%' },
  { flags: '--criterion-threshold <share>', description: 'the drop of any one criterion that trips the gate' },
  {
    flags: '--criterion-thresholds <rule>',
    description: 'the same for one criterion, as "name: share"',
    repeats: true,
  },
  { flags: '--block-on-regression <bool>', description: 'false turns BLOCK into WARN' },
];

/** The help and the reference page come from this list. */
export const COMMANDS: CommandSpec[] = [
  {
    usage: 'init',
    description: 'Write a config, a first case file and a workflow. Overwrites nothing.',
    flags: [
      CONFIG,
      {
        flags: '--agent <agent>',
        description: 'a command, a file, module:name in Python, a URL or an eval suite (default: a guess)',
      },
      { flags: '--from-traces <file>', description: 'draft cases from these traces, for you to review' },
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
    description: 'Check the config and the cases. Runs no agent.',
    flags: [CONFIG, format('text', 'json'), ...SELECTION, TRIALS, MODE, ...THRESHOLDS],
    examples: ['validate', 'validate -c evals/goldgate.yml'],
    run: validateCommand,
  },
  {
    usage: 'run',
    description: 'Run the suite. Exits 1 when a case fails or, with a floor, when the floor is missed.',
    flags: [
      CONFIG,
      FORMAT,
      out('the run as JSON'),
      ADD_TO_HISTORY,
      { flags: '--base <run>', description: "in incremental mode, replay this saved run's traffic" },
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
      "Run a command, such as a debugger, with one case's request in GOLDGATE_REQUEST and its replay active.",
    flags: [
      { flags: '--case <id>', description: 'the case', required: true },
      { flags: '--trial <n>', description: "the trial's number, which picks its recording (default: 1)" },
      CONFIG,
      MODE,
    ],
    examples: ['exec --case refund -- python3 -m pdb agent.py', 'exec --case refund -- node inspect debug.js'],
    run: execCommand,
  },
  {
    usage: 'gate',
    description: 'Run the working tree, compare it with base, and decide, as the Action does.',
    flags: [
      { flags: '--base <ref-or-run>', description: 'a branch, a commit or a saved run', required: true },
      CONFIG,
      FORMAT,
      out('the verdict as JSON'),
      { flags: '--run-out <file>', description: "save head's run as JSON" },
      { flags: '--results <glob>', description: "take head's results from these shards", repeats: true },
      READ_HISTORY,
      ...SELECTION,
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
    description: "Decide from two saved runs, with the config's gate if there is a config.",
    flags: [CONFIG, FORMAT, out('the verdict as JSON'), ...THRESHOLDS],
    examples: ['compare old.json new.json --format markdown'],
    run: compareCommand,
  },
  {
    usage: 'record',
    description: 'Run live, and save recordings of the cases that pass. Exits 1 when a case is left unrecorded.',
    flags: [
      CONFIG,
      { flags: '--stale', description: 'record only the cases that no longer replay' },
      { flags: '--no-verify', description: 'do not replay what was saved, which is how generated ids are found' },
      { flags: '--include-failing', description: 'also save the cases that fail' },
      { flags: '--prune', description: 'delete the recordings whose case is gone' },
      FORMAT,
      out('the run as JSON'),
      ...SELECTION,
      RESUME,
      TRIALS,
    ],
    examples: ['record', 'record --stale', 'record --case refund', 'record --prune'],
    run: recordCommand,
  },
  {
    usage: 'accept',
    description: 'Name an intended change in a new file under golden/accepted/.',
    flags: [
      { flags: '--reason <text>', description: 'why the change is intended', required: true },
      { flags: '--base <ref-or-run>', description: 'run the gate, and accept what it finds' },
      { flags: '--from <verdict.json>', description: 'accept what this verdict found' },
      { flags: '--case <id>', description: 'accept a case, or one criterion of it as ID::CRITERION', repeats: true },
      { flags: '--divergence <id>', description: 'accept that a case no longer replays', repeats: true },
      { flags: '--rule <id>', description: 'accept a rule, by the id that the comment gives', repeats: true },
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
    description: 'Join the runs of shards into one run.',
    flags: [out('the run as JSON'), ADD_TO_HISTORY, FORMAT],
    examples: ['merge shard-*.json --out run.json'],
    run: mergeCommand,
  },
  {
    usage: 'report <files...>',
    description: 'Show a saved run or verdict. A history, or several runs, gives a trend.',
    flags: [FORMAT, out('the report, and print nothing')],
    examples: [
      'report run.json --format html --out report.html',
      'report history.json',
      'report monday.json tuesday.json',
    ],
    run: reportCommand,
  },
  {
    usage: 'trace <file>',
    description: 'Show how a trace is read.',
    flags: [
      { ...CONFIG, description: "apply this config's format, prices and tool settings" },
      format('text', 'json'),
      { flags: '--trace-format <name>', description: 'read it as this format (default: detect it)' },
    ],
    examples: ['trace result.json', 'trace spans.json --format json'],
    run: traceCommand,
  },
];
