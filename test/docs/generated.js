// The files under docs/ that come from the code. `npm run docs` writes them, and a test holds them fresh.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { caseFileSchema, configSchema } from '../../scripts/editor-schemas.ts';
import { CHECK_OPTIONS, CHECKS, GRADERS } from '../../src/checks/builtin/list.ts';
import { COMMANDS } from '../../src/cli/commands.ts';
import { AcceptFile } from '../../src/model/acceptance.ts';
import { PRESETS } from '../../src/model/gate.ts';
import { History } from '../../src/model/history.ts';
import { RecordingFile } from '../../src/model/recording-file.ts';
import { Run } from '../../src/model/run.ts';
import { Verdict } from '../../src/model/verdict.ts';
import { CASE_SCHEMAS } from '../../src/suite/case-schema.ts';
import { CONFIG_SCHEMA } from '../../src/suite/config-schema.ts';
import { percent } from '../../src/text/format.ts';
import { FORMATS } from '../../src/traces/formats/list.ts';

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
const table = (heads, rows) => [row(heads), `|${'---|'.repeat(heads.length)}`, ...rows.map(row)].join('\n');
const names = (key, aliases) => code(key) + (aliases.length > 0 ? ` (or ${aliases.map(code).join(', ')})` : '');

function meaningOf(schema) {
  const words = schema.enum?.filter((word) => !schema.description.includes(code(word))).length > 0 && schema.enum;
  return schema.description + (words && words.length < 6 ? ` One of ${words.map(code).join(', ')}.` : '');
}

function keyRows(shape, prefix = '') {
  return Object.entries(shape.properties).flatMap(([key, schema]) => {
    if (key === '$schema') return [];
    const own = [code(prefix + key), meaningOf(schema)];
    if (key === 'defaults') return [own];
    const named = schema.additionalProperties;
    return [
      own,
      ...(schema.properties ? keyRows(schema, `${prefix}${key}.`) : []),
      ...(named?.properties ? keyRows(named, `${prefix}${key}.NAME.`) : []),
    ];
  });
}

function caseRows() {
  const keys = Object.entries(CASE_SCHEMAS.case.properties);
  const elsewhere = new Set([...CHECKS.map(({ key }) => key), ...Object.keys(CHECK_OPTIONS)]);
  return keys
    .filter(([key, schema]) => !elsewhere.has(key) && !schema['x-alias'])
    .map(([key, schema]) => [
      names(
        key,
        keys.filter(([, other]) => other['x-alias']?.of === key).map(([alias]) => alias),
      ),
      schema.description,
    ]);
}

const checkRows = (checks) =>
  checks.map(({ key, aliases, passesWhen }) => [
    names(
      key,
      aliases.map((alias) => alias.key),
    ),
    passesWhen,
  ]);

function commandSections() {
  const flags = new Map();
  for (const command of COMMANDS) {
    for (const { flags: flag, description, choices, repeats } of command.flags) {
      const meaning = (choices?.map(code).join(', ') ?? description) + (repeats ? '; repeatable' : '');
      const key = `${flag}\n${meaning}`;
      flags.set(key, [...(flags.get(key) ?? []), command.usage.split(' ')[0]]);
    }
  }
  const rows = [...flags].map(([key, commands]) => [code(key.split('\n')[0]), commands.join(', '), key.split('\n')[1]]);
  rows.sort(([a], [b]) => a.replace(/-\w, /, '').localeCompare(b.replace(/-\w, /, ''), 'en'));
  return `${table(
    ['Command', 'What it does'],
    COMMANDS.map(({ usage, description }) => [code(usage), description]),
  )}

${table(['Flag', 'Commands', 'Meaning'], rows)}`;
}

function reference() {
  const action = parse(readFileSync(new URL('../../action.yml', import.meta.url), 'utf8'));
  const described = (entries) => Object.entries(entries).map(([name, { description }]) => [code(name), description]);
  const presets = Object.entries(PRESETS).map(([name, preset]) => [
    code(name),
    preset.overall_threshold === 0 ? 'any drop' : percent(preset.overall_threshold),
    percent(preset.criterion_threshold),
    preset.block_on_regression,
    preset.on_inconclusive,
  ]);
  return `<!-- Generated from the code by "npm run docs". -->
# Reference

## Config

\`goldgate.yml\` is YAML or JSON. Only \`agent\` is required. Paths start from the config's folder, and commands run there.

${table(['Key', 'Meaning'], keyRows(CONFIG_SCHEMA))}

${table(['Preset', '`overall_threshold`', '`criterion_threshold`', '`block_on_regression`', '`on_inconclusive`'], presets)}

## Cases

${table(['Key', 'Meaning'], caseRows())}

## Checks

${table(['Key', 'Passes when'], checkRows(CHECKS))}

These stand only inside a named criterion:

${table(['Key', 'Passes when'], checkRows(GRADERS))}

These change how tool calls are compared:

${table(
  ['Key', 'Meaning'],
  Object.entries(CHECK_OPTIONS).map(([key, schema]) => [code(key), meaningOf(schema)]),
)}

## Trace formats

${table(
  ['Name', 'What it reads'],
  FORMATS.map(({ name, description }) => [code(name), description]),
)}

## CLI

Results go to stdout, and progress and errors to stderr. The exit code is 0 for SHIP and WARN, 1 for BLOCK and 2 for ERROR.

${commandSections()}

## Action

${table(['Input', 'Meaning'], described(action.inputs))}

${table(['Output', 'Meaning'], described(action.outputs))}

## JSON Schemas

${Object.keys(SCHEMAS)
  .map((name) => `[${name}](schemas/${name}.json)`)
  .join(', ')}.
`;
}

const stored = (title, schema) => ({ $schema: 'http://json-schema.org/draft-07/schema#', title, ...schema });
const SCHEMAS = {
  config: configSchema(),
  cases: caseFileSchema(),
  run: stored('Goldgate run', Run),
  verdict: stored('Goldgate verdict', Verdict),
  history: stored('Goldgate history', History),
  recording: stored('Goldgate recording', RecordingFile),
  accept: stored('Goldgate accept file', AcceptFile),
};

export const GENERATED = {
  'docs/reference.md': reference(),
  ...Object.fromEntries(
    Object.entries(SCHEMAS).map(([name, schema]) => [
      `docs/schemas/${name}.json`,
      `${JSON.stringify(schema, null, 2)}\n`,
    ]),
  ),
};
