import { struck } from '../../../text/struck';
import { type Block, listItem, type ReadFormat } from '../block';
import { decodeText } from '../decode';
import { gridOf } from '../grid';
import { CHINESE_SEAM, LIST_MARKER, onOneLine, tidy } from '../lines';
import { childrenOf, type Element, findAll, type Markup, parseMarkup, textIn } from '../markup';
import { numeral } from '../numerals';
import { applyStyleSheets, styleOf } from '../style-sheet';
import { withSigns } from '../symbols';
import { tableBlocks } from '../table';

const names = (list: string) => new Set(list.split(' '));
const NOT_CONTENT = names('script style title template nav svg iframe object datalist xml rt rp noscript');
const BLOCKS = names(
  'p div section article main header footer aside blockquote figure figcaption address form fieldset details summary dl dt dd hr tr td th caption center body li',
);

const OPENS_ON_CLICK = /accordion|collaps|expand|panel|\btab/i;

function isHidden({ name, attributes }: Element): boolean {
  if (NOT_CONTENT.has(name) || /^(navigation|search)$/.test(attributes.role ?? '')) return true;
  return (
    /(^|;)\s*display\s*:\s*none/i.test(attributes.style ?? '') &&
    !OPENS_ON_CLICK.test(`${attributes.role} ${attributes.class} ${attributes.id}`)
  );
}

/** A line break in the source is a space, except between Chinese characters. */
const onOneLineKeepingEnds = (text: string) =>
  text
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .replace(CHINESE_SEAM, '')
    .replaceAll('\n', ' ');

const flatText = (children: Markup[]) =>
  onOneLine(
    blocksIn(children)
      .map(({ text }) => text)
      .join('\n'),
  );

function isBold(cell: Element): boolean {
  const bold = findAll(cell, 'b', 'strong').map(textIn).join('');
  return cell.name === 'th' || tidy(bold) === tidy(textIn(cell));
}

/** Undefined for a table that only lays out a page, as in most e-mail. */
function dataTable(table: Element): Block[] | undefined {
  const rows = findAll(table, 'tr').map((row) => findAll(row, 'td', 'th').filter((cell) => !isHidden(cell)));
  const headed = rows.some((cells) => cells.some(({ name }) => name === 'th'));
  const laysOut = findAll(table, 'table', 'h1', 'h2').length > 0 || rows.every((cells) => cells.length < 2);
  if (table.attributes.role === 'presentation' || (laysOut && !headed)) return undefined;
  const grid = gridOf(
    rows.map((cells) => ({
      marked: cells.every(isBold),
      cells: cells.map(({ children, attributes }) => ({
        text: flatText(children),
        columns: Number(attributes.colspan),
        rows: Number(attributes.rowspan),
      })),
    })),
  );
  return tableBlocks(grid, { caption: flatText(childrenOf(table, 'caption')) });
}

const COUNTING = new Map(Object.entries({ a: 'lower-alpha', A: 'upper-alpha', i: 'lower-roman', I: 'upper-roman' }));

/** The number of each item that is being read, from the outermost list in. */
type Counts = number[];

/** What a browser shows before an item. */
function markerOf(list: Element, item: Element, counts: Counts): string {
  const number = counts.at(-1) ?? 1;
  const [, before = '', counter, joint, system = '', after = ''] =
    styleOf(item, 'content')?.match(
      /^(?:["'](.*?)["'])?\s*(counters?)\([^,)]+(?:,\s*["'](.*?)["'])?\s*,?([^)]*)\)\s*(?:["'](.*?)["'])?/,
    ) ?? [];
  const counted = (joint === undefined ? [number] : counts).map((count) => numeral(count, system.trim())).join(joint);
  if (counter) return `${before}${counted}${after}`.replace(/\\\w+/g, '').trim();
  const style = [item, list]
    .map((one) => styleOf(one, 'list-style(?:-type)?') ?? COUNTING.get(one.attributes.type ?? ''))
    .find(Boolean);
  if (list.name !== 'ol' && !/alpha|latin|roman|decimal/.test(style ?? '')) return '-';
  if (style?.includes('none') && LIST_MARKER.test(tidy(textIn(item)))) return '';
  return /none|disc|circle|square/.test(style ?? '') ? '-' : `${numeral(number, style)}.`;
}

function listBlocks(list: Element, outer: Counts): Block[] {
  const step = 'reversed' in list.attributes ? -1 : 1;
  let number = (Number(list.attributes.start) || (step < 0 ? childrenOf(list, 'li').length : 1)) - step;
  return list.children.flatMap((child) => {
    const isItem = typeof child !== 'string' && child.name === 'li';
    if (isItem) number = Number(child.attributes.value) || number + step;
    const counts = [...outer, number];
    const marker = isItem ? markerOf(list, child, counts) : '';
    return blocksIn([child], counts).map((block, index): Block => {
      if (block.kind === 'heading' || block.kind === 'row') return block;
      if (isItem && index === 0 && !marker) return { kind: 'item', text: block.text };
      return isItem && index === 0 ? listItem(marker, block.text) : { kind: 'item', text: `  ${block.text}` };
    });
  });
}

function ownBlocks(element: Element, counts: Counts): Block[] | undefined {
  const level = Number(element.name.match(/^h([1-6])$/)?.[1]);
  if (level) return [{ kind: 'heading', level, text: flatText(element.children) }];
  if (element.name === 'pre') return tidy(textIn(element)) ? [{ kind: 'paragraph', text: tidy(textIn(element)) }] : [];
  if (element.name === 'ul' || element.name === 'ol') return listBlocks(element, counts);
  return element.name === 'table' ? dataTable(element) : undefined;
}

function blocksIn(children: Markup[], counts: Counts = []): Block[] {
  const blocks: Block[] = [];
  let words = '';
  function endParagraph(): void {
    for (const text of words.split(/\n\s*\n/).map(tidy))
      blocks.push({ kind: LIST_MARKER.test(text) ? 'item' : 'paragraph', text });
    words = '';
  }
  function visit(node: Markup): void {
    if (typeof node === 'string') {
      words += onOneLineKeepingEnds(node);
      return;
    }
    if (isHidden(node)) return;
    if (node.name === 'input' || node.name === 'select') {
      words += ` ${answerIn(node)} `;
      return;
    }
    const own = ownBlocks(node, counts);
    if (own || BLOCKS.has(node.name)) endParagraph();
    for (const block of own ?? []) blocks.push(block);
    if (own) return;
    if (node.name === 'br') words += '\n';
    // A footnote's number must not join a figure.
    if (node.name === 'sup' && /\d/.test(words.slice(-1)) && /^\d/.test(textIn(node))) words += '^';
    if (node.name === 'textarea') words += ' ';
    node.children.forEach(visit);
    if (BLOCKS.has(node.name)) endParagraph();
  }
  children.forEach(visit);
  endParagraph();
  return blocks.filter(({ text }) => text);
}

/** What a saved form shows in a control. A drop-down that was saved without its choice shows only a default, so it gives nothing. */
function answerIn(control: Element): string {
  const { type = 'text', value = '' } = control.attributes;
  if (control.name === 'select')
    return findAll(control, 'option')
      .filter(({ attributes }) => 'selected' in attributes)
      .map(textIn)
      .join(', ');
  if (/^(checkbox|radio)$/i.test(type)) return 'checked' in control.attributes ? '☑' : '☐';
  return /^(hidden|password|submit|button|reset|image|file|search)$/i.test(type) ? '' : value;
}

/** Marks struck words, however much of the page is struck, and turns a symbol font's letters into their signs. */
function markWords(element: Element, cancelled = false, font = ''): void {
  const strikes =
    cancelled ||
    /^(del|s|strike)$/.test(element.name) ||
    /line-through/.test(styleOf(element, 'text-decoration(?:-line)?') ?? '');
  const face = styleOf(element, 'font-family') ?? element.attributes.face ?? font;
  element.children = element.children.map((child) => {
    if (typeof child === 'string') return strikes ? struck(withSigns(child, face)) : withSigns(child, face);
    markWords(child, strikes, face);
    return child;
  });
}

export function htmlBlocks(html: string): Block[] {
  const page = parseMarkup(html, 'html');
  applyStyleSheets(page);
  markWords(page);
  const blocks = blocksIn(page.children);
  const title = onOneLine(textIn(findAll(page, 'title', 'svg').find(({ name }) => name === 'title')));
  return title && blocks.length ? [{ kind: 'heading', level: 0, text: title }, ...blocks] : blocks;
}

export const read: ReadFormat = async ({ bytes }) => htmlBlocks(await decodeText(bytes));
