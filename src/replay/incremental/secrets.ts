// A reply has to be given back byte for byte, and must not be kept with a secret in it. So each secret is kept as a name,
// by which the machine that replays finds it in its own environment.
import type { TrafficReply } from '../../model/traffic.js';
import { secretsIn } from '../../text/find-secrets.js';
import { escapeForPattern } from '../../text/pattern.js';
import type { Environments } from '../destinations.js';
import { Mask } from '../mask.js';

/** The name of a secret that no variable holds, such as a token from a login, or that could not be cut out of its reply. */
export const NAMELESS = '?';

export class NamedSecrets {
  private byName: ReadonlyMap<string, string> | undefined;

  constructor(private readonly environments: Environments) {}

  /** Few replies hold a secret, so the variables are searched only once one does. */
  private get values(): ReadonlyMap<string, string> {
    this.byName ??= secretsByName(this.environments);
    return this.byName;
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  /** The bytes in pieces, with a name in place of each of these secrets. */
  cutOut(bytes: Buffer, secrets: readonly string[]): TrafficReply['pieces'] {
    const text = bytes.toString('latin1');
    const found = secrets.map(asBytes).filter((secret) => text.includes(secret));
    if (found.length === 0) return [text];
    const nameOf = (secret: string): string => [...this.values].find(([, value]) => value === secret)?.[0] ?? NAMELESS;
    return text
      .split(new RegExp(`(${found.map(escapeForPattern).join('|')})`))
      .map((piece, index) => (index % 2 === 1 ? nameOf(piece) : piece));
  }

  restore(pieces: TrafficReply['pieces']): Buffer {
    return Buffer.from(
      pieces.map((piece, index) => (index % 2 === 1 ? this.values.get(piece) : piece)).join(''),
      'latin1',
    );
  }
}

/** A variable may hold several secrets, each with several spellings. So a name is as in `DB_URL 2/3`. */
function secretsByName(environments: Environments): Map<string, string> {
  const byName = new Map<string, string>();
  for (const [variable, value] of environments.flatMap((environment) => Object.entries(environment))) {
    const { secrets } = new Mask(secretsIn({ [variable]: value }), []);
    for (const [index, secret] of secrets.entries()) {
      const name = `${variable} ${index + 1}/${secrets.length}`;
      if (!byName.has(name)) byName.set(name, asBytes(secret));
    }
  }
  return byName;
}

export function secretNamesIn(pieces: TrafficReply['pieces']): string[] {
  return pieces.filter((_, index) => index % 2 === 1);
}

/** The variable of a secret's name, if it has one. */
export function variableOf(name: string): string | undefined {
  return name === NAMELESS ? undefined : name.replace(/ \S+$/, '');
}

function asBytes(text: string): string {
  return Buffer.from(text).toString('latin1');
}
