import { type Static, Type } from '@sinclair/typebox';
import { FORMAT } from './version.js';

/** The things that can be accepted, by name. */
export const Acceptable = Type.Object({
  /** With no criterion, all that the case does is accepted, a divergence included. */
  cases: Type.Array(
    Type.Object({ id: Type.String(), criterion: Type.Optional(Type.String()) }, { additionalProperties: false }),
  ),
  /** Ids of cases that no longer replay. */
  divergences: Type.Array(Type.String()),
  /** Ids of loosened rules, or names of rules, such as `floor`. */
  rules: Type.Array(Type.String()),
});
export type Acceptable = Static<typeof Acceptable>;

export function namesNothing({ cases, divergences, rules }: Acceptable): boolean {
  return cases.length + divergences.length + rules.length === 0;
}

/** Where accept files are, from the config's folder. */
export const ACCEPT_FOLDER = 'golden/accepted';

/** Parts a case's id from a criterion in `--case ID::CRITERION`. */
export const CRITERION_SEPARATOR = '::';

export const AcceptFile = Type.Object(
  {
    format: Type.Literal(FORMAT),
    suite: Type.String(),
    reason: Type.String({ minLength: 1 }),
    ...Type.Partial(Acceptable).properties,
  },
  { additionalProperties: false },
);
export type AcceptFile = Static<typeof AcceptFile>;

/** An accept file that counts: it is in the working tree and not in base. */
export const Acceptance = Type.Object({ file: Type.String(), reason: Type.String(), ...Acceptable.properties });
export type Acceptance = Static<typeof Acceptance>;
