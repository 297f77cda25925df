/**
 * The part of the DOM that the page uses. TypeScript's own DOM library would declare a browser's globals for the whole
 * program, and change the types of `fetch` and the timers in the code that runs on Node.
 */

export interface PageEvent {
  key?: string;
  ctrlKey?: boolean;
  metaKey?: boolean;
  altKey?: boolean;
  preventDefault(): void;
}

export interface PageElement {
  readonly tagName: string;
  textContent: string;
  value: string;
  hidden: boolean;
  /** A string becomes a text node: nothing here parses markup. */
  append(...children: (PageElement | string)[]): void;
  replaceChildren(...children: (PageElement | string)[]): void;
  setAttribute(name: string, value: string): void;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
  focus(): void;
}

export interface PageDocument {
  readonly activeElement: PageElement | null;
  createElement(tag: string): PageElement;
  getElementById(id: string): PageElement | null;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
}

/** Makes an element. A child that is absent or empty is left out. */
export type Build = (
  tag: string,
  attributes: Record<string, string>,
  ...children: (PageElement | string | undefined | false)[]
) => PageElement;

export function builderFor(document: PageDocument): Build {
  return (tag, attributes, ...children) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    for (const child of children) if (child) element.append(child);
    return element;
  };
}
