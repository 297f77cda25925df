import { calcPrice } from '@pydantic/genai-prices';
import type { Usage } from '../model/trace.js';

/**
 * The table's prices vary by date and by hour. One fixed moment keeps base and head comparable.
 * Move it forward when the table is updated.
 */
const PRICED_AT = '2026-12-15T12:00:00Z';

/** The table knows a bare name. A gateway's or a cloud's spelling has to be looked up under its provider. */
function spellingsOf(model: string): { name: string; providerId?: string }[] {
  const [, providerId, name] = /^([\w-]+)[/:](.+)$/.exec(model) ?? [];
  if (providerId === undefined || name === undefined) return [{ name: model }, { name: model, providerId: 'aws' }];
  if (providerId === 'models') return [{ name }];
  return [{ name: model }, { name, providerId }, { name: model, providerId: 'openrouter' }];
}

/** Prices rise with the size of one request, so the usage is priced as that many requests of the mean size. */
export function priceFromTable(model: string, usage: Usage, requests: number): number | undefined {
  const mean = Object.fromEntries(Object.entries(usage).map(([key, count]) => [key, count / requests]));
  for (const { name, providerId } of spellingsOf(model)) {
    try {
      const price = calcPrice(mean, name, { providerId, timestamp: new Date(PRICED_AT) });
      if (price) return price.total_price * requests;
    } catch {
      // It refuses counts that contradict each other, which have no price.
      return undefined;
    }
  }
  return undefined;
}
