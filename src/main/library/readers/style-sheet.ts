import { childrenOf, type Element, findAll, textIn } from './markup';

/** Only these change what a page says. */
const SAYS = /list-style|line-through|counters?\(/;
const MOST_RULES = 300;

function matches(simple: string, { name, attributes }: Element): boolean {
  const classes = attributes.class?.split(/\s+/) ?? [];
  return (simple.match(/[.#]?[^.#]+/g) ?? []).every((part) =>
    part[0] === '.'
      ? classes.includes(part.slice(1))
      : part[0] === '#'
        ? attributes.id === part.slice(1)
        : part.toLowerCase() === name,
  );
}

/**
 * Copies into each element's `style` the page's own rules for numbering and striking, the strongest last.
 * It knows tags, classes, ids and descent; a rule for `::before` counts as its element's.
 */
export function applyStyleSheets(page: Element): void {
  const css = findAll(page, 'style')
    .map(textIn)
    .join('\n')
    .replace(/\/\*.*?(\*\/|$)/gs, '');
  const weight = (steps: string[]) => steps.length + 10 * (steps.join().match(/[.#]/g)?.length ?? 0);
  const rules = css
    .split('}')
    .map((rule) => rule.split('{').slice(-2))
    .filter(([, body = '']) => SAYS.test(body))
    .flatMap(([selectors = '', body]) =>
      selectors.split(',').map((selector) => ({
        steps: selector
          .replace(/::?(before|marker)\s*$/, '')
          .trim()
          .split(/[\s>]+/),
        body,
      })),
    )
    .filter(({ steps }) => steps.every((step) => /^[\w.#-]+$/.test(step)))
    .slice(0, MOST_RULES)
    .sort((a, b) => weight(a.steps) - weight(b.steps));

  function visit(element: Element, ancestors: Element[]): void {
    const own = rules.filter(({ steps }) => {
      if (!matches(steps.at(-1) ?? '', element)) return false;
      let found = 0;
      for (const ancestor of ancestors) if (found < steps.length - 1 && matches(steps[found] ?? '', ancestor)) found++;
      return found === steps.length - 1;
    });
    if (own.length) element.attributes.style = [...own.map(({ body }) => body), element.attributes.style].join(';');
    const lineage = [...ancestors, element];
    for (const child of childrenOf(element)) visit(child, lineage);
  }
  if (rules.length) visit(page, []);
}

/** The value that an element's style gives a property, whose name may be a pattern. */
export const styleOf = ({ attributes }: Element, property: string) =>
  [...(attributes.style ?? '').matchAll(new RegExp(`(?:^|;)\\s*${property}\\s*:([^;]*)`, 'gi'))].at(-1)?.[1]?.trim();
