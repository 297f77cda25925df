import { Command, CommanderError, Option } from 'commander';
import { UserError } from '../model/errors.js';
import { EXIT_CODES } from '../model/verdict.js';
import { VERSION } from '../model/version.js';
import { plainText } from '../report/escape.js';
import { abortOnSignals } from '../system/signals.js';
import { COMMANDS, type CommandSpec, type FlagSpec } from './commands.js';
import type { Flags } from './flags.js';
import { confirmPrinted, write } from './output.js';
import { terminalProgress } from './terminal.js';

const FOOTER = `
Examples:
  goldgate init
  goldgate run
  goldgate gate --base main

The exit code is 0 for the verdicts SHIP and WARN, 1 for BLOCK, and 2 for ERROR.
For a command's flags and examples: goldgate COMMAND --help`;

function optionOf({ flags, description, repeats, required, choices }: FlagSpec): Option {
  const option = new Option(flags, repeats ? `${description} (repeatable)` : description).makeOptionMandatory(
    required === true,
  );
  if (choices) option.choices(choices).default(choices[0]);
  return repeats ? option.argParser((value, earlier: string[] = []) => [...earlier, value]) : option;
}

async function execute(spec: CommandSpec, command: Command): Promise<number> {
  const { env } = process;
  const progress = terminalProgress(process.stderr, env);
  const context = { cwd: process.cwd(), environment: env, progress, signal: abortOnSignals() };
  try {
    return await spec.run(command.opts<Flags>(), context, command.args);
  } finally {
    progress.end();
  }
}

/** Gives the exit code. Whatever goes wrong, it is never 0 and never BLOCK's 1. */
export async function runCli(args: string[]): Promise<number> {
  const fail = (error: unknown): number => {
    const bug = `Goldgate failed, which is a bug. Please report this:\n${error instanceof Error ? error.stack : error}`;
    process.stderr.write(`${plainText(error instanceof UserError ? error.message : bug)}\n`);
    return EXIT_CODES.ERROR;
  };
  process.on('uncaughtException', (error) => process.exit(fail(error)));
  // A stream's error would end the process before its files are saved. `confirmPrinted` reports stdout's at the end.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  let code: number = EXIT_CODES.ERROR;
  const program = new Command('goldgate')
    .description(
      'Stops AI agents from getting worse: runs your golden cases on a change, and compares the results with those before it.',
    )
    .configureOutput({ writeOut: write })
    .version(VERSION)
    .addHelpText('after', FOOTER)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .showHelpAfterError('Add --help to see what it takes.')
    .exitOverride();
  for (const spec of COMMANDS) {
    const command = program.command(spec.usage).description(spec.description);
    for (const flag of spec.flags) command.addOption(optionOf(flag));
    command.addHelpText('after', `\nExamples:\n${spec.examples.map((example) => `  goldgate ${example}`).join('\n')}`);
    command.action(async () => {
      code = await execute(spec, command);
    });
  }
  try {
    await program.parseAsync(args, { from: 'user' }).catch((error: unknown) => {
      if (!(error instanceof CommanderError)) throw error;
      code = error.exitCode === 0 ? 0 : EXIT_CODES.ERROR;
    });
    await confirmPrinted();
    return code;
  } catch (error) {
    return fail(error);
  }
}
