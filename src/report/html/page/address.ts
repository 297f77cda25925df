// What follows the `#` in the page's address: the filters and the open case, as in `#result=Regressed&case=refund`.

import type { PageCase } from '../page-data.js';

declare const location: { hash: string; href: string };
declare const history: Record<'pushState' | 'replaceState', (state: null, unused: '', url: string) => void>;

/** A part that is not set is empty. */
export type Address = Record<'search' | 'result' | 'criterion' | 'case', string>;

/** A case's id as its file gives it, which is how a link names it. */
export function idOf({ id, encodedId }: PageCase): string {
  return encodedId === undefined ? id : decodeURIComponent(encodedId);
}

export function hashOf(address: Partial<Address>): string {
  const parts = new URLSearchParams(Object.entries(address).filter(([, value]) => value));
  return parts.size === 0 ? '' : `#${parts.toString().replaceAll('+', '%20')}`;
}

export function readAddress(): Address {
  // Only a form writes a space as a plus. In a link, it is part of the id.
  const parts = new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B'));
  const part = (name: keyof Address): string => parts.get(name) ?? '';
  return { search: part('search'), result: part('result'), criterion: part('criterion'), case: part('case') };
}

/** With `pushState`, Back returns to the address before. */
export function writeAddress(address: Address, method: keyof typeof history): void {
  history[method](null, '', location.href.split('#', 1)[0] + hashOf(address));
}
