import { marksIn } from '@shared/citations';
import type { Claim } from '@shared/gate';
import type { Turn } from '@shared/turn';
import type { Element, ElementContent, Root } from 'hast';

export type Marked = Pick<Turn, 'text' | 'figures' | 'sources'> & { claims?: Claim[] };

/** A stretch of the reply's Markdown, and the element that wraps whatever is shown of it. */
interface Span {
  start: number;
  end: number;
  tagName: 'cite' | 'data';
  properties: Element['properties'];
}

function spansOf({ text, figures, sources }: Marked): Span[] {
  const citations = marksIn(text)
    .filter(({ numbers }) => sources.some(({ number }) => numbers.includes(number)))
    .map(({ start, end, numbers }): Span => ({ start, end, tagName: 'cite', properties: { value: numbers.join() } }));
  const marked = figures.map(
    ({ start, end }, index): Span => ({ start, end, tagName: 'data', properties: { value: String(index) } }),
  );
  return [...citations, ...marked];
}

/** Shown characters that are marked alike. `claim` is -1 outside any. */
interface Run {
  span?: Span;
  claim: number;
  value: string;
}

function nodesOf(runs: Run[]): ElementContent[] {
  const nodes: ElementContent[] = [];
  for (const [at, { span, claim, value }] of runs.entries()) {
    const text = { type: 'text' as const, value };
    const node: ElementContent = span
      ? { type: 'element', tagName: span.tagName, properties: span.properties, children: [text] }
      : text;
    const last = nodes.at(-1);
    if (claim < 0) nodes.push(node);
    else if (runs[at - 1]?.claim === claim && last?.type === 'element') last.children.push(node);
    else nodes.push({ type: 'element', tagName: 'q', properties: { value: String(claim) }, children: [node] });
  }
  return nodes;
}

const isWebLink = ({ properties }: Element) => /^https?:\/\//i.test(String(properties.href));

/**
 * A rehype plugin that wraps citation marks in `cite`, figures in `data` and statements in `q`. Their offsets are into
 * the Markdown, whose escapes and `>` prefixes are not shown, so each shown character is traced back to its place there.
 */
export function markReply(turn: Marked) {
  const spanAt = new Map<number, Span>();
  for (const span of spansOf(turn)) for (let at = span.start; at < span.end; at++) spanAt.set(at, span);
  const claimAt = new Int16Array(turn.text.length).fill(-1);
  for (const [index, { start, end }] of (turn.claims ?? []).entries()) claimAt.fill(index, start, end);
  let cursor = 0;

  function split(value: string, end: number): ElementContent[] {
    const runs: Run[] = [];
    for (const character of value) {
      const found = turn.text.indexOf(character, cursor);
      // Line breaks between blocks and decoded entities are not in the Markdown at all.
      const traced = character !== '\n' && found >= 0 && found < end;
      const span = traced ? spanAt.get(found) : undefined;
      const claim = traced && span?.tagName !== 'cite' ? (claimAt[found] ?? -1) : -1;
      if (traced) cursor = found + character.length;
      const last = runs.at(-1);
      if (last && last.span === span && last.claim === claim) last.value += character;
      else runs.push({ span, claim, value: character });
    }
    return nodesOf(runs);
  }

  function visit(node: ElementContent, parentEnd: number): ElementContent[] {
    const start = node.position?.start.offset;
    const end = node.position?.end.offset ?? parentEnd;
    cursor = start ?? cursor;
    if (node.type === 'text') return split(node.value, end);
    if (node.type !== 'element') return [];
    // `[1](over 45)` is a citation and a caveat, not a link: nothing of it may be hidden.
    if (node.tagName === 'a' && !isWebLink(node) && start !== undefined) return split(turn.text.slice(start, end), end);
    const children = node.children.flatMap((child) => visit(child, end));
    if (start !== undefined) cursor = end;
    return [{ ...node, children }];
  }

  return (tree: Root): void => {
    tree.children = tree.children.flatMap((node) => (node.type === 'doctype' ? [] : visit(node, turn.text.length)));
  };
}
