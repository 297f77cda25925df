// Makes the page's elements. Like every file in this folder, it runs in the browser, under the rules in ../script.ts.
//
// TypeScript's DOM library would declare a browser's globals for the whole program, and change the types of `fetch`
// and the timers in the code that runs on Node. So we declare the little that the page uses.

export interface PageEvent {
  key?: string;
  ctrlKey?: boolean;
  metaKey?: boolean;
  altKey?: boolean;
  target?: { closest(selector: string): { href: string } | null };
  preventDefault(): void;
}

export interface PageElement {
  readonly tagName: string;
  textContent: string;
  value: string;
  hidden: boolean;
  open: boolean;
  /** A string becomes a text node: nothing here parses markup. */
  append(...children: Content[]): void;
  replaceChildren(...children: Content[]): void;
  replaceWith(other: Content): void;
  setAttribute(name: string, value: string): void;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
  scrollIntoView(options?: { block: 'center' }): void;
  focus(): void;
}

export interface PageDocument {
  readonly activeElement: PageElement | null;
  createElement(tag: string): PageElement;
  getElementById(id: string): PageElement | null;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
}

export type Content = PageElement | string;
type Child = Content | undefined | false;

declare const document: PageDocument;

/** Makes an element. A child that is absent or empty is left out. A list may be longer than a call can have arguments. */
export function h(tag: string, attributes: Record<string, string>, ...children: (Child | Child[])[]): PageElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

export function button(label: string, onClick: () => void): PageElement {
  const element = h('button', { type: 'button' }, label);
  element.addEventListener('click', onClick);
  return element;
}

/** Stands for something long, which is built and takes its place when the reader asks for it. */
export function folded(label: string, build: () => PageElement): PageElement {
  const element = button(label, () => {
    const whole = build();
    whole.setAttribute('tabindex', '-1');
    element.replaceWith(whole);
    whole.focus();
  });
  element.setAttribute('class', 'folded');
  return element;
}

export function countText(count: number, noun?: string): string {
  const digits = count.toLocaleString('en-US');
  return noun === undefined ? digits : `${digits} ${noun}${count === 1 ? '' : 's'}`;
}
