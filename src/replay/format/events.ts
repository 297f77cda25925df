// A stream has an event for each token, and these differ in little else. So a series of events of one shape is stored
// as one event, with the list of its values at each place where they differ.
import { isRecord } from '../../model/json.js';
import { EachReference, type PackedEvent, REFERENCE_KEY } from '../../model/recording-file.js';
import { type Bounds, checkDepth } from './bounds.js';
import { Corrupt, checked } from './corrupt.js';

const SHORTEST_SERIES = 3;

/** A reference counts as a single value. */
function hasParts(value: unknown): value is object {
  return Array.isArray(value) || (isRecord(value) && !Object.keys(value).some((key) => REFERENCE_KEY.test(key)));
}

function mapParts(value: object, change: (part: unknown, index: number) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  return Object.fromEntries(Object.entries(value).map(([key, part], index) => [key, change(part, index)]));
}

function shapeOf(value: unknown): unknown {
  return hasParts(value) ? mapParts(value, shapeOf) : 0;
}

/** The values all have one shape. */
function merge(values: unknown[]): unknown {
  const [first] = values;
  if (!hasParts(first)) {
    return new Set(values.map((value) => JSON.stringify(value))).size === 1 ? first : { $each: values };
  }
  const parts = values.filter(hasParts).map((value) => Object.values(value));
  return mapParts(first, (_, index) => merge(parts.map((list) => list[index])));
}

export function joinEvents(events: PackedEvent[]): PackedEvent[] {
  const series: { shape: string; alike: PackedEvent[] }[] = [];
  for (const event of events) {
    const shape = JSON.stringify({ ...event, json: shapeOf(event.json) });
    const last = series.at(-1);
    if (last?.shape === shape && event.json !== undefined && last.alike[0]?.json !== undefined) last.alike.push(event);
    else series.push({ shape, alike: [event] });
  }
  return series.flatMap(({ alike }) =>
    alike.length < SHORTEST_SERIES
      ? alike
      : { times: alike.length, ...alike[0], json: merge(alike.map(({ json }) => json)) },
  );
}

export function splitEvents(events: PackedEvent[], where: string, bounds: Bounds): PackedEvent[] {
  return events.flatMap(({ times, ...event }) => {
    if (times === undefined) return event;
    const count = times;

    /** Gives the value for the event at an index of the series. */
    function makerOf(value: unknown, nesting: number): (index: number) => unknown {
      checkDepth(nesting, where);
      if (isRecord(value) && '$each' in value) {
        const { $each } = checked(EachReference, value, `an $each in ${where}: `);
        if ($each.length !== count) throw new Corrupt(`${where} has ${$each.length} values for ${count} events`);
        return (index) => $each[index];
      }
      if (typeof value !== 'object' || value === null) return () => value;
      const makers = Object.values(value).map((part) => makerOf(part, nesting + 1));
      bounds.make({ objects: count, items: count * makers.length }, where);
      return (index) => mapParts(value, (_, at) => makers[at]?.(index));
    }

    bounds.make({ objects: count }, where);
    const make = makerOf(event.json, 0);
    return Array.from({ length: count }, (_, index) => ({ ...event, json: make(index) }));
  });
}
