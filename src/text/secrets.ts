// Masks secrets in whatever Goldgate saves or shows. find-secrets.ts tells what they are.
import { mapStrings } from '../model/json.js';

/** Masking a short value, such as `true` or `test`, would garble ordinary text and hide nothing. */
export const SHORTEST_SECRET = 8;
export const MASK = '***';

/** One secret may hold another, so this is the order in which none is left half masked. */
export function longestFirst(secrets: readonly string[]): string[] {
  return [...new Set(secrets)].sort((a, b) => b.length - a.length);
}

export function maskText(text: string, secrets: readonly string[]): string {
  return secrets.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}

/** A JSON value with each secret masked in its strings and keys. */
export function maskJson(value: unknown, secrets: readonly string[]): unknown {
  return secrets.length === 0 ? value : mapStrings(value, (text) => maskText(text, secrets));
}

/** For text that quotes clipped values: it also masks the beginning of a secret that an ellipsis cut short. */
export function maskMessage(text: string, secrets: readonly string[], shortest = SHORTEST_SECRET): string {
  const pieces = maskText(text, secrets).split('…');
  const maskEnding = (piece: string): string => {
    for (const secret of secrets) {
      for (let length = Math.min(secret.length, piece.length); length >= shortest; length--) {
        if (piece.endsWith(secret.slice(0, length))) return piece.slice(0, -length) + MASK;
      }
    }
    return piece;
  };
  return pieces.map((piece, index) => (index < pieces.length - 1 ? maskEnding(piece) : piece)).join('…');
}
