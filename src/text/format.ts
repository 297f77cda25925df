// Numbers and names as messages and reports write them.

/** "2,000". */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 case", "2,000 cases". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** A fraction as a percentage with at most one decimal, which never rounds to 0% or 100%. */
export function percent(share: number): string {
  const rounded = Math.round(share * 1000) / 10;
  if (rounded === 0 && share > 0) return '<0.1%';
  if (rounded === 100 && share < 1) return '>99.9%';
  return `${rounded}%`;
}

/** A score, which may be of any size: with three digits that count, and all of those before the point. */
export function decimal(value: number): string {
  const size = Math.abs(value);
  const digits = size >= 100 ? grouped(Math.round(size)) : String(Number(size.toPrecision(3)));
  return value < 0 ? `−${digits}` : digits;
}

export function dollars(usd: number): string {
  if (usd === 0) return '$0';
  const magnitude = Math.floor(Math.log10(Number(usd.toPrecision(2))));
  return `$${usd.toFixed(Math.max(2, Math.min(10, 1 - magnitude)))}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 120_000 ? `${Math.round(ms / 100) / 10} s` : `${Math.round(ms / 60_000)} min`;
}

/** Cuts text to a length, never inside a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** How many characters two texts share at their start. */
export function sharedLength(a: string, b: string): number {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  return same;
}

export function firstLine(text = ''): string {
  return text.trim().split('\n', 1).join();
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b, c and 4 more". */
export function someOf(names: readonly string[], most = 3): string {
  const shown = names.slice(0, most).join(', ');
  return names.length > most ? `${shown} and ${grouped(names.length - most)} more` : shown;
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}

/** A few words that are safe as an id and as a file name. */
export function slugOf(text: string): string {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z0-9]{1,20}/g) ?? []
  )
    .slice(0, 5)
    .join('-');
}

/** One word for bash or zsh, on one line, in characters that no report has to change. */
export function shellWord(word: string): string {
  if (/^[\w./-][\w.,:/=%+@-]*$/.test(word)) return word;
  if (!/[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]|##|```/u.test(word)) return `'${word.replaceAll("'", `'\\''`)}'`;
  const byteOf = (byte: number): string => {
    const character = String.fromCharCode(byte);
    return /[\w .,:/=%+-]/.test(character) ? character : `\\x${byte.toString(16).padStart(2, '0')}`;
  };
  return `$'${Array.from(new TextEncoder().encode(word), byteOf).join('')}'`;
}
