import { allCalls } from '../model/calls.js';
import { own } from '../model/json.js';
import type { Judging, Price } from '../model/suite.js';
import type { Trace, Usage } from '../model/trace.js';
import { asText } from './fields.js';
import { type Spending, spendingOf, sumOf } from './usage.js';

type Prices = Judging['prices'];
type Table = typeof import('./price-table.js');
type Cost = Pick<Trace, 'cost_usd' | 'cost_source'>;

const CHARACTERS_PER_TOKEN = 4;
const SNAPSHOT_DATE = /[-@](\d{4}-\d\d-\d\d|\d{8})$/;

let table: Table | undefined;

/** APIs answer with a dated name for the model that was asked for without one. */
function listedPrice(model: string, prices: Prices = {}): Price | undefined {
  return own(prices, model) ?? own(prices, model.replace(SNAPSHOT_DATE, ''));
}

function atPrice(price: Price, usage: Usage): number {
  const { input_tokens: input = 0, output_tokens: output = 0 } = usage;
  const { cache_read_tokens: read = 0, cache_write_tokens: written = 0 } = usage;
  const fresh = Math.max(0, input - read - written);
  const cached = read * (price.cache_read ?? price.input) + written * (price.cache_write ?? price.input);
  return (fresh * price.input + cached + output * price.output) / 1e6;
}

function isCounted(usage: Usage | undefined): usage is Usage {
  return usage?.input_tokens !== undefined && usage.output_tokens !== undefined;
}

/** A promise only while the table is needed and not yet loaded. */
function priceAll(
  parts: Spending[],
  prices: Prices,
  requests: number,
): number | undefined | Promise<number | undefined> {
  const costs: (number | undefined)[] = [];
  for (const { model, usage } of parts) {
    if (model === undefined || !isCounted(usage)) return undefined;
    const price = listedPrice(model, prices);
    if (price) costs.push(atPrice(price, usage));
    else if (table) costs.push(table.priceFromTable(model, usage, requests));
    else {
      return import('./price-table.js').then((loaded) => {
        table = loaded;
        return priceAll(parts, prices, requests);
      });
    }
  }
  return sumOf(costs);
}

/** USD for one model call; undefined when the model has no price or a count is missing. */
export async function priceUsage(model: string, usage: Usage, prices: Prices): Promise<number | undefined> {
  return priceAll([{ model, usage }], prices, 1);
}

function estimateUsage(trace: Trace, input: unknown): Usage | undefined {
  if (trace.output === undefined && trace.tool_calls === undefined) return undefined;
  let read = asText(input).length;
  let written = trace.output?.length ?? 0;
  for (const call of allCalls(trace)) {
    read += asText(call.result).length;
    written += call.name.length + asText(call.arguments ?? call.unparsed_arguments).length;
  }
  return {
    input_tokens: Math.ceil(read / CHARACTERS_PER_TOKEN),
    output_tokens: Math.ceil(written / CHARACTERS_PER_TOKEN),
  };
}

export function whenReady<T, U>(value: T | Promise<T>, next: (value: T) => U | Promise<U>): U | Promise<U> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** The cost of a trace that reports none. */
export function findCost(trace: Trace, { prices, estimate_tokens }: Judging, input: unknown): Cost | Promise<Cost> {
  const requests = trace.turns || 1;
  return whenReady(priceAll(spendingOf(trace), prices, requests), (priced): Cost | Promise<Cost> => {
    if (priced !== undefined) return { cost_usd: priced, cost_source: 'priced' };
    if (estimate_tokens === undefined) return {};
    const usage = isCounted(trace.usage) ? trace.usage : estimateUsage(trace, input);
    return whenReady(
      priceAll([{ model: estimate_tokens.model, usage }], prices, requests),
      (estimated): Cost => (estimated === undefined ? {} : { cost_usd: estimated, cost_source: 'estimated' }),
    );
  });
}
