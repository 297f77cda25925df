export type Fits<Want, Call> = (want: Want, call: Call) => boolean;

/** A largest one-to-one pairing, grown by one expectation at a time. Both sides must hold distinct objects. */
class Pairing<Want, Call> {
  readonly free: Set<Call>;
  private readonly holders = new Map<Call, Want>();

  constructor(
    calls: readonly Call[],
    private readonly fits: Fits<Want, Call>,
  ) {
    this.free = new Set(calls);
  }

  /** Finds it a call, moving earlier expectations to other calls where that frees one. */
  add(want: Want): boolean {
    // A Map also visits what is added during the loop, which makes this a breadth-first search.
    const displaced = new Map<Want, { by: Want; from: Call } | undefined>([[want, undefined]]);
    for (const seeker of displaced.keys()) {
      for (const call of this.free) {
        if (!this.fits(seeker, call)) continue;
        this.free.delete(call);
        this.holders.set(call, seeker);
        for (let move = displaced.get(seeker); move; move = displaced.get(move.by))
          this.holders.set(move.from, move.by);
        return true;
      }
      for (const [call, holder] of this.holders) {
        if (!displaced.has(holder) && this.fits(seeker, call)) displaced.set(holder, { by: seeker, from: call });
      }
    }
    // None of these can ever give way, so later searches need not ask them again.
    for (const [call, holder] of this.holders) if (displaced.has(holder)) this.holders.delete(call);
    return false;
  }
}

/** The calls are the expected ones as they stand: the usual case, which fits every mode and needs no search. */
export function linesUp<Want, Call>(wants: readonly Want[], turns: readonly Call[][], fits: Fits<Want, Call>): boolean {
  let next = 0;
  for (const calls of turns) {
    for (const call of calls) {
      const want = wants[next++];
      if (want === undefined || !fits(want, call)) return false;
    }
  }
  return next === wants.length;
}

/** What the best pairing leaves over on each side. */
export function pairUp<Want, Call>(
  wants: readonly Want[],
  calls: readonly Call[],
  fits: Fits<Want, Call>,
): { missing: Want[]; extra: Call[] } {
  const pairing = new Pairing(calls, fits);
  const missing = wants.filter((want) => !pairing.add(want));
  return { missing, extra: [...pairing.free] };
}

/**
 * The first expectation that cannot be paired while their order is kept. The calls of one turn have no order.
 * Each turn takes as many of the next expectations as it can, which never leaves a later turn worse off.
 */
export function firstOutOfOrder<Want, Call>(
  wants: readonly Want[],
  turns: readonly Call[][],
  fits: Fits<Want, Call>,
): Want | undefined {
  let next = 0;
  for (const calls of turns) {
    const pairing = new Pairing(calls, fits);
    for (let want = wants[next]; want !== undefined && pairing.add(want); want = wants[next]) next++;
  }
  return wants[next];
}
