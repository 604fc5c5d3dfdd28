import { type Block, listItem, type ReadFormat } from '../block';
import { decodeText } from '../decode';
import { gridOf } from '../grid';
import { CHINESE_SEAM, LIST_MARKER, onOneLine, tidy } from '../lines';
import { childrenOf, type Element, findAll, type Markup, parseMarkup, textIn } from '../markup';
import { tableBlocks } from '../table';

const names = (list: string) => new Set(list.split(' '));
const NOT_CONTENT = names('script style title template nav svg iframe object select xml rt rp noscript');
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

function listBlocks(list: Element): Block[] {
  let number = Number(list.attributes.start) || 1;
  return list.children.flatMap((child) => {
    const isItem = typeof child !== 'string' && child.name === 'li';
    const marker = list.name === 'ol' && isItem ? `${number++}.` : '-';
    return blocksIn([child]).map((block, index): Block => {
      if (block.kind === 'heading' || block.kind === 'row') return block;
      return isItem && index === 0 ? listItem(marker, block.text) : { kind: 'item', text: `  ${block.text}` };
    });
  });
}

function ownBlocks(element: Element): Block[] | undefined {
  const level = Number(element.name.match(/^h([1-6])$/)?.[1]);
  if (level) return [{ kind: 'heading', level, text: flatText(element.children) }];
  if (element.name === 'pre') return tidy(textIn(element)) ? [{ kind: 'paragraph', text: tidy(textIn(element)) }] : [];
  if (element.name === 'ul' || element.name === 'ol') return listBlocks(element);
  return element.name === 'table' ? dataTable(element) : undefined;
}

function blocksIn(children: Markup[]): Block[] {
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
    const own = ownBlocks(node);
    if (own || BLOCKS.has(node.name)) endParagraph();
    for (const block of own ?? []) blocks.push(block);
    if (own) return;
    const [before, after] = inlineMarks(node, words);
    words += before;
    node.children.forEach(visit);
    words += after;
    if (BLOCKS.has(node.name)) endParagraph();
  }
  children.forEach(visit);
  endParagraph();
  return blocks.filter(({ text }) => text);
}

/** Marks that keep a struck fee from reading as current, and a footnote's number from joining a figure. */
function inlineMarks(element: Element, before: string): [string, string] {
  if (element.name === 'br') return ['\n', ''];
  if (/^(del|s|strike)$/.test(element.name)) return ['~~', '~~'];
  if (element.name === 'sup' && /\d$/.test(before.slice(-1)) && /^\d/.test(textIn(element))) return ['^', ''];
  if (element.name === 'input' && element.attributes.type === 'checkbox')
    return ['checked' in element.attributes ? '☑' : '☐', ''];
  return ['', ''];
}

export function htmlBlocks(html: string): Block[] {
  const page = parseMarkup(html, 'html');
  const blocks = blocksIn(page.children);
  const title = onOneLine(textIn(findAll(page, 'title', 'svg').find(({ name }) => name === 'title')));
  return title && blocks.length ? [{ kind: 'heading', level: 0, text: title }, ...blocks] : blocks;
}

export const read: ReadFormat = async ({ bytes }) => {
  const head = Buffer.from(bytes.subarray(0, 2048)).toString('latin1');
  return htmlBlocks(await decodeText(bytes, head.match(/<meta[^>]+charset\s*=\s*["']?([\w-]+)/i)?.[1]));
};
