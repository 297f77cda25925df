import { planChecks } from '../checks/plan.js';
import type { CheckPlan } from '../model/check.js';
import type { JsonPath } from '../model/json.js';
import { isRecord } from '../model/json.js';
import { type Case, type CheckSettings, type Folders, simulatorOf } from '../model/suite.js';
import { quoted } from '../text/suggest.js';
import type { WrittenCase } from './case-file.js';
import { CASE_SCHEMAS, type CaseKeys } from './case-schema.js';
import { CheckFiles } from './check-files.js';
import type { ConfigFile } from './config.js';
import { caseDigest } from './digest.js';
import { coerce } from './parse/coerce.js';
import { Cell, type DocumentPart, isMapping, Unquoted } from './parse/document.js';
import { withMemberColumns } from './parse/member-columns.js';
import { validate } from './parse/validate.js';
import type { SchemaFiles } from './schema-files.js';

// Tools that export tables write null for an empty cell, so under these keys it means absent. Under a check it is refused.
const MAY_BE_NULL = ['description', 'expected_output', 'tags', 'vars', 'metadata', 'critical'];

/** The ways to say what the agent is asked. A case has one of them. */
const ASKING = ['input', 'conversation', 'user'] as const;

function idIn(raw: unknown): string | undefined {
  const id = isMapping(raw) ? (raw.id ?? raw.name) : undefined;
  if (id instanceof Unquoted || id instanceof Cell) return id.text;
  return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : undefined;
}

function isNull(value: unknown): boolean {
  return (value instanceof Unquoted ? value.value : value) === null;
}

function withoutNulls(raw: unknown): unknown {
  if (!isMapping(raw)) return raw;
  if (!MAY_BE_NULL.some((key) => isNull(raw[key]))) return raw;
  return Object.fromEntries(
    Object.entries(raw).filter(([key, value]) => !(MAY_BE_NULL.includes(key) && isNull(value))),
  );
}

function withDefaults(keys: CaseKeys, defaults: CaseKeys | undefined): CaseKeys {
  if (!defaults) return keys;
  const merged = { ...defaults, ...keys };
  if (defaults.criteria && keys.criteria) merged.criteria = { ...defaults.criteria, ...keys.criteria };
  if (ASKING.some((key) => keys[key] !== undefined)) {
    for (const key of ASKING) if (keys[key] === undefined) delete merged[key];
  }
  return merged;
}

/**
 * A plan may keep its callback, and a closure keeps everything in its scope. The parsed file is far larger than the cases,
 * so the callback is made here, where that file is out of scope.
 */
function plan(definition: CaseKeys): { checks: CheckPlan; refusals: [JsonPath, string][] } {
  const refusals: [JsonPath, string][] = [];
  return { checks: planChecks(definition, (path, message) => refusals.push([path, message])), refusals };
}

/** A case with its defaults and its checks, before the files of its custom checks are read. */
interface PlannedCase extends Pick<Case, 'inputs' | 'checks'> {
  definition: CaseKeys;
  report(path: JsonPath, message: string): void;
}

/** Turns each case as it is written into a `Case`: validated, with the defaults, its checks planned, and its digest. */
export class CaseBuilder {
  readonly cases: Case[] = [];
  readonly #firstUse = new Map<string, Pick<Case, 'file' | 'line'>>();
  readonly #checkFiles: CheckFiles;

  constructor(
    private readonly file: ConfigFile,
    private readonly folders: Folders,
    private readonly checkSettings: CheckSettings,
    private readonly schemas: SchemaFiles,
    /** False when the defaults were refused, so that what a case lacks may well be in them. */
    private readonly hasAllDefaults: boolean,
  ) {
    this.#checkFiles = new CheckFiles(folders);
  }

  async add(cases: Iterable<WrittenCase>): Promise<void> {
    for (const written of cases) {
      const { part } = written;
      const keys = this.#validKeys(written);
      // Few cases name a schema or a check's file that is still to be read, so the others are spared those `await`s.
      if (!keys || !(this.schemas.fillFromMemory(part) || (await this.schemas.fill(part)))) continue;
      const problemsBefore = part.findings.problemCount;
      const planned = this.#plan(keys, part);
      const files = planned.checks.custom.length > 0 ? await this.#checkFileDigests(planned) : [];
      if (part.findings.problemCount === problemsBefore) this.#keep(planned, files, part);
    }
  }

  #validKeys({ raw, part }: WrittenCase): CaseKeys | undefined {
    const shape = CASE_SCHEMAS.case;
    const id = idIn(raw);
    part.subject = id === undefined ? 'a case' : `case ${quoted(id)}`;
    const problemsBefore = part.findings.problemCount;
    const keys = coerce(withMemberColumns(withoutNulls(raw), this.file.config.defaults, part), shape, part);
    const isValid = validate(keys, shape, part) && part.findings.problemCount === problemsBefore;
    if (id !== undefined) this.#refuseDuplicate(id, part);
    return isValid ? keys : undefined;
  }

  #refuseDuplicate(id: string, part: DocumentPart): void {
    const first = this.#firstUse.get(id);
    if (first) part.problem([], `duplicate id: ${first.file}:${first.line} has it too. Give each case its own.`);
    else this.#firstUse.set(id, { file: part.file, line: part.line });
  }

  #inputs(keys: CaseKeys, part: DocumentPart): unknown[] {
    const { input, conversation, user } = keys;
    const [one, other] = ASKING.filter((key) => keys[key] !== undefined);
    if (other) part.problem([], `has both "${one}" and "${other}". Keep one.`, other);
    if (user?.goal.trim() === '') part.problem(['user', 'goal'], 'is blank. Write what the user wants.');
    if (user) return [];
    if (conversation) {
      return conversation.map((turn, index) => {
        const said = isRecord(turn) ? turn.input : turn;
        if (said === undefined) part.problem(['conversation', index], '"input" is missing. Add what the user says.');
        return said;
      });
    }
    if (input !== undefined) return [input];
    if (this.#asksAgent() && this.hasAllDefaults) part.problem([], '"input" is missing. Add it, or a "conversation".');
    return [''];
  }

  /** Runs that were made elsewhere need no input from here, and no simulator. */
  #asksAgent(): boolean {
    const { agent } = this.file.config;
    return agent !== undefined && agent.traces === undefined;
  }

  /** Reports a problem where the key at fault is written, so that one in the defaults is given once. */
  #report(keys: CaseKeys, part: DocumentPart, path: JsonPath, message: string): void {
    const [key = '', name] = path;
    const defaults = this.file.config.defaults ?? {};
    const isOwn =
      key === 'criteria' && name !== undefined ? Object.hasOwn(keys.criteria ?? {}, name) : Object.hasOwn(keys, key);
    if (isOwn || !Object.hasOwn(defaults, key)) part.problem(path, message);
    else this.file.part.problem(['defaults', ...path], message);
  }

  async #checkFileDigests({ definition, checks, report }: PlannedCase): Promise<string[]> {
    const criteria = Object.entries(definition.criteria ?? {});
    const digests: string[] = [];
    for (const check of checks.custom) {
      const content = await this.#checkFiles.contentOf(check);
      const [key, value] = 'module' in check ? ['module', check.module] : ['command', check.command];
      // The digests are sorted later, so each carries its check's name, or swapping two files would be no change.
      if ('digests' in content) digests.push(`${value}:${content.digests.join(' ')}`);
      else {
        const name = criteria.find(([, criterion]) => criterion[key] === value)?.[0];
        report(name === undefined ? ['conversation'] : ['criteria', name, key], content.fault);
      }
    }
    return digests;
  }

  #plan(keys: CaseKeys, part: DocumentPart): PlannedCase {
    const definition = withDefaults(keys, this.hasAllDefaults ? this.file.config.defaults : undefined);
    const { id, expected_output } = definition;
    if (id === undefined) part.problem([], '"id" is missing. Add one that is unique and will not change.');
    const inputs = this.#inputs(definition, part);
    const report = (path: JsonPath, message: string): void => this.#report(keys, part, path, message);
    const { checks, refusals } = plan(definition);
    for (const [path, message] of refusals) report(path, message);
    if (checks.criteria.length === 0 && this.hasAllDefaults && refusals.length === 0) {
      const note = expected_output === undefined ? '' : ' ("expected_output" is only a reference)';
      part.problem(
        [],
        `has no check${note}, so it could never fail. Add one, such as "must_mention" or "expected_tools".`,
      );
    }
    if (!this.checkSettings.judge && !this.file.refused('judge')) {
      for (const name of checks.judged) {
        report(['criteria', name], 'needs a model to judge it. Add to the config: judge: { model: ... }');
      }
    }
    const hasSimulator =
      simulatorOf(this.checkSettings) || this.file.refused('simulator') || this.file.refused('judge');
    if (definition.user && this.#asksAgent() && !hasSimulator) {
      report(['user'], 'needs a model to play the user. Add to the config: simulator: { model: ... }');
    }
    return { definition, inputs, checks, report };
  }

  #keep({ definition, inputs, checks }: PlannedCase, files: string[], part: DocumentPart): void {
    const { id, user, vars, tags = [], description, expected_output, critical = false, model_script } = definition;
    if (id === undefined) return;
    const digest = caseDigest({ definition, checks }, files, this.schemas.digests);
    const conversation = definition.conversation !== undefined || user !== undefined;
    const kase: Case = {
      id,
      file: part.file,
      line: part.line,
      inputs,
      conversation,
      tags,
      critical,
      definition,
      checks,
      digest,
      folders: this.folders,
      checkSettings: this.checkSettings,
    };
    if (user) kase.user = user;
    if (vars) kase.vars = vars;
    if (definition.metadata !== undefined) kase.metadata = definition.metadata;
    if (description !== undefined) kase.description = description;
    if (expected_output !== undefined) kase.expected_output = expected_output;
    if (model_script) kase.model_script = model_script;
    this.cases.push(kase);
  }
}
