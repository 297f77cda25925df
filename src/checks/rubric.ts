// A rubric may quote the case's `vars`, as `{{vars.city}}`. Rubrics also speak of templates, so any other text in
// braces stays as it is, and so does a placeholder after a backslash.

import { canonicalJson, isRecord, own } from '../model/json.js';

const PLACEHOLDER = /(\\?)(\{\{\s*vars\.([^{}]*[^{}\s])\s*\}\})/g;

/** `name` is a dotted path. A key may hold dots too, so the whole name is tried as a key first. */
function varNamed(value: unknown, name: string): unknown {
  if (!isRecord(value)) return undefined;
  const dot = name.indexOf('.');
  return Object.hasOwn(value, name) || dot === -1
    ? own(value, name)
    : varNamed(own(value, name.slice(0, dot)), name.slice(dot + 1));
}

/** The names that the rubric uses and `vars` lacks. */
export function missingVars(rubric: string, vars: unknown): string[] {
  const names = [...rubric.matchAll(PLACEHOLDER)].flatMap(([, escaped, , name = '']) => (escaped ? [] : [name]));
  return [...new Set(names)].filter((name) => varNamed(vars, name) === undefined);
}

/** A placeholder whose value is missing stays. */
export function fillRubric(rubric: string, vars: unknown): string {
  return rubric.replace(PLACEHOLDER, (_, escaped: string, placeholder: string, name: string) => {
    const value = escaped ? undefined : varNamed(vars, name);
    if (value === undefined) return placeholder;
    return typeof value === 'string' ? value : canonicalJson(value);
  });
}
