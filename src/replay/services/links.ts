// A service has its real URL upstream, and for the agent an address that differs on every run. Both turn up in its
// traffic: in a redirect, in a link to the next page, in an error that the agent shows to the model. A recording holds a
// mark in their place, and each side gets the URL that it can use.
import { escapeForPattern } from '../../text/pattern.js';
import { contentOf, editBytes } from '../bodies.js';
import type { ModelCall, ModelReply } from '../http.js';

/** A path that starts with this is relative to the service's host. A link may lead there from under its base URL. */
export const WHOLE_HOST = '/~host';

const URL_HEADER = /^(content-|operation-)?location$/;

export interface ServiceAddress {
  name: string;
  /** Where the agent finds it, with no slash at the end. */
  address: string;
  /** Its real base URL, when that is known. */
  base?: URL;
}

function markOf(name: string): string {
  return `{{upstream:${name}}}`;
}

function withoutSlash({ pathname }: URL): string {
  return pathname.replace(/\/+$/, '');
}

export function isJson({ headers }: Pick<ModelReply, 'headers'>): boolean {
  return /^application\/([\w.-]+\+)?json\b(?!-)/i.test(headers['content-type'] ?? '');
}

/** The link with the mark in place of the base URL, if it leads to the base URL or under it. */
function markedLink(link: URL, name: string, base: URL): string | undefined {
  const prefix = withoutSlash(base);
  if (link.origin !== base.origin || !`${link.pathname}/`.startsWith(`${prefix}/`)) return undefined;
  // The address with one slash stands for the base URL as it is written, so a slash that is added to that takes two.
  const path = link.pathname === base.pathname ? '' : link.pathname.slice(prefix.length).replace(/^\/$/, '//');
  return markOf(name) + path + link.search + link.hash;
}

/** A live reply with marks for its links to the service: in headers, and in the strings of a JSON body that is whole. */
export function markLinks(reply: ModelReply, name: string, { base, url }: { base: URL; url: URL }): ModelReply {
  function inHeader(written: string): string {
    if (!URL.canParse(written, url.href)) return written;
    const link = new URL(written, url);
    if (link.origin !== base.origin) return written;
    return markedLink(link, name, base) ?? markOf(name) + WHOLE_HOST + link.pathname + link.search + link.hash;
  }
  const headers = Object.entries(reply.headers).map(([header, value]) => {
    if (header === 'link') return [header, value.replace(/(?<=<)[^<>]*(?=>)/g, inHeader)];
    return [header, URL_HEADER.test(header) ? inHeader(value) : value];
  });
  // Only the part before the query is rewritten, so that the rest keeps its escapes and any template in it.
  const inBody = (text: string): string =>
    text.replace(/(?<=(?<!\\)")https?:(?:[\w.:~%@[\]/-]|\\\/)+/g, (written) => {
      const link = written.replaceAll('\\/', '/');
      return (URL.canParse(link) && markedLink(new URL(link), name, base)) || written;
    });
  const { body } = reply;
  return {
    ...reply,
    headers: Object.fromEntries(headers),
    body: body instanceof Uint8Array && isJson(reply) ? editBytes(Buffer.from(body), inBody) : body,
  };
}

/** A service's reply as the agent gets it, with the address in place of each mark. */
export function restoreLinks(reply: ModelReply, services: readonly ServiceAddress[]): ModelReply {
  const restore = (text: string): string =>
    services.reduce((rest, { name, address }) => rest.replaceAll(markOf(name), address), text);
  const { headers, body } = reply;
  return {
    ...reply,
    headers: Object.fromEntries(Object.entries(headers).map(([header, value]) => [header, restore(value)])),
    body: body instanceof Uint8Array && isJson(reply) ? editBytes(Buffer.from(body), restore) : body,
  };
}

/** A call whose body quotes a service's address, with the mark for its recording and the real URL for upstream. */
export function markAddresses(call: ModelCall, services: readonly ServiceAddress[]): ModelCall {
  if (services.length === 0) return call;
  const content = contentOf(call);
  const quoted = services.filter(({ address }) => content.includes(address));
  if (quoted.length === 0) return call;
  function bodyWith(replacement: (service: ServiceAddress) => string): Buffer {
    const replace = (text: string, service: ServiceAddress): string =>
      text.replace(new RegExp(`${escapeForPattern(service.address)}(?![\\w-])(?:/(?=/))?`, 'g'), () =>
        replacement(service),
      );
    return editBytes(content, (text) => quoted.reduce(replace, text));
  }
  const { 'content-encoding': _, ...plainHeaders } = call.headers;
  return {
    ...call,
    headers: content === call.body ? call.headers : plainHeaders,
    body: bodyWith(({ name }) => markOf(name)),
    liveBody: bodyWith(({ base, address }) => (base ? base.origin + withoutSlash(base) : address)),
  };
}
