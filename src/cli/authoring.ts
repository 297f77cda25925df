import type { Context } from '../commands/context.js';
import { describeProblem } from '../model/errors.js';
import { plural } from '../model/words.js';
import { plainText } from '../report/plain.js';
import { type Flags, settingsOf } from './flags.js';
import { print, screenOptions } from './output.js';

export async function validateCommand(flags: Flags, context: Context): Promise<number> {
  const { validate } = await import('../commands/validate.js');
  const result = await validate(settingsOf(flags), context);
  for (const warning of result.warnings) context.progress.warn(describeProblem(warning));
  const counts = `${plural(result.cases, 'case')}, ${plural(result.criteria.length, 'criterion', 'criteria')}`;
  const warned = result.warnings.length > 0 ? `, ${plural(result.warnings.length, 'warning')}` : '';
  print(
    flags.format === 'json'
      ? JSON.stringify(result, null, 2)
      : plainText(`${result.config} is valid: ${counts}${warned}.`),
  );
  return 0;
}

export async function traceCommand(flags: Flags, context: Context, [file = '']: string[]): Promise<number> {
  const [{ readTraceFile }, { renderTrace }] = await Promise.all([
    import('../commands/trace.js'),
    import('../report/render.js'),
  ]);
  const found = await readTraceFile(file, flags, context);
  for (const [at, { id, trace }] of found.entries()) {
    const several = found.length > 1;
    if (several && flags.format === 'json') print(JSON.stringify({ id, ...trace }));
    else {
      if (several) print(plainText(`${at > 0 ? '\n' : ''}== ${id ?? `trace ${at + 1}`}`));
      print(await renderTrace(flags.format, trace, screenOptions()));
    }
  }
  return 0;
}

export async function initCommand(flags: Flags, context: Context): Promise<number> {
  const { init } = await import('../commands/init.js');
  const { written, kept, next } = await init(
    { agent: flags.agent, traces: flags.fromTraces, config: flags.config },
    context,
  );
  const lines = [...written.map((file) => `Wrote ${file}`), ...kept.map((file) => `Kept ${file}, which was there`)];
  print(plainText([...lines, '', 'Next:', ...next.map((step, at) => `  ${at + 1}. ${step}`)].join('\n')));
  return 0;
}
