import { Parser } from 'htmlparser2';
import { enforce } from './limits';

export interface Element {
  name: string;
  attributes: Record<string, string>;
  children: Markup[];
}
export type Markup = Element | string;

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/**
 * Parses HTML, or XML with or without its elements' prefixes. No entity is ever fetched or defined.
 * An element that `take` accepts is left out of the tree, so that a large sheet is never held whole.
 */
export function parseMarkup(
  text: string,
  language: 'html' | 'xml' | 'prefixed xml',
  take?: (element: Element) => boolean,
): Element {
  const root: Element = { name: '', attributes: {}, children: [] };
  const open = [root];
  const xmlMode = language !== 'html';
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        enforce('markupLevels', open.length);
        const element = { name: language === 'xml' ? localName(name) : name, attributes, children: [] };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext: (words) => open.at(-1)?.children.push(words),
      onclosetag() {
        const closed = open.pop() as Element;
        if (take?.(closed)) open.at(-1)?.children.pop();
      },
    },
    { xmlMode },
  );
  parser.end(text);
  return root;
}

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  return (parent?.children ?? []).filter(
    (child): child is Element => typeof child !== 'string' && (!name || child.name === name),
  );
}

/** The element at the end of a path of children. */
export function childAt(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((element, name) => childrenOf(element, name)[0], parent);
}

/** The outermost elements with one of these names, at any depth. */
export function findAll(parent: Element | undefined, ...names: string[]): Element[] {
  return childrenOf(parent).flatMap((child) => (names.includes(child.name) ? child : findAll(child, ...names)));
}

export function textIn(markup: Markup | undefined): string {
  return typeof markup === 'string' ? markup : (markup?.children.map(textIn).join('') ?? '');
}

/** An attribute's value, whatever its prefix. */
export function attribute(element: Element | undefined, name: string): string | undefined {
  const attributes = element?.attributes ?? {};
  return attributes[name] ?? Object.entries(attributes).find(([key]) => localName(key) === name)?.[1];
}
