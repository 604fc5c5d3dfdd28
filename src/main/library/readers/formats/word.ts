import { type Block, listItem, type ReadFormat } from '../block';
import { looksLikeHeading, numberedHeadingLevel } from '../headings';
import { LIST_MARKER, onOneLine, tidy, withLabel } from '../lines';
import { attribute, childAt, type Element, findAll } from '../markup';
import { linkIn, mainPartOf, type Part } from '../office/archive';
import { commentBlock, graphicBlocks } from '../office/drawing';
import { insertsOf } from '../office/inserts';
import { accepted, wordsOf } from '../office/word-runs';
import { isOn, settingAt, stylesOf } from '../office/word-styles';
import type { Row } from '../row';
import { tableBlocks } from '../table';

const BOLD_LINE_LEVEL = 10;

function openWord(document: Part, inserts: Map<string, Block[]>) {
  const styles = stylesOf(document);
  const notes = new Map<string, Element>(
    ['footnote', 'endnote', 'comment'].flatMap((kind) =>
      findAll(document.byType(`${kind}s`)[0]?.xml(), kind).map(
        (note) => [`${kind}Reference ${attribute(note, 'id')}`, note] as const,
      ),
    ),
  );
  const flatText = (parent: Element | undefined) =>
    onOneLine(
      blocksIn(parent)
        .map(({ text }) => text)
        .join('\n'),
    );

  function asideBlocks(aside: Element): Block[] {
    if (aside.name === 'txbxContent') return blocksIn(aside);
    if (aside.name === 'graphic' || aside.name === 'imagedata') {
      const pictured = [aside, ...findAll(aside, 'blip')].flatMap((picture) => {
        const path = document.byId(linkIn(picture, 'embed') ?? linkIn(picture))?.path ?? '';
        const blocks = inserts.get(path) ?? [];
        inserts.delete(path);
        return blocks;
      });
      return [...graphicBlocks(aside, document), ...pictured];
    }
    const key = `${aside.name} ${attribute(aside, 'id')}`;
    const note = notes.get(key);
    notes.delete(key);
    if (!note) return [];
    return [
      note.name === 'comment' ? commentBlock(flatText(note), attribute(note, 'author')) : listItem('†', flatText(note)),
    ];
  }

  function paragraphBlock(paragraph: Element, text: string, bold: boolean): Block {
    const style = styles.nameOf(paragraph);
    const number = styles.nextNumber(paragraph);
    const numbered = onOneLine(`${number?.marker ?? ''} ${text}`);
    const styled = /^title$/i.test(style)
      ? 0
      : Number(style.match(/^heading ?(\d)$/i)?.[1]) || styles.outlineLevel(paragraph);
    const inBold = bold && (!number || number.depth === 0) && looksLikeHeading(text) ? BOLD_LINE_LEVEL : undefined;
    const level = (text.length < 200 ? styled : undefined) ?? numberedHeadingLevel(numbered) ?? inBold;
    if (!text || /^toc ?\d$/i.test(style)) return { kind: 'paragraph', text: '' };
    if (level !== undefined) return { kind: 'heading', level, text: numbered };
    if (number) return listItem(number.marker, text, number.depth);
    return { kind: LIST_MARKER.test(text) || /^list/i.test(style) ? 'item' : 'paragraph', text };
  }

  /** A form's box holds its label, in smaller type, over the answer. */
  function cellText(cell: Element): string {
    const text = flatText(cell);
    const [first, second] = accepted(cell, 'p');
    if (!first || !second || styles.sizeOf(first) * 1.15 > styles.sizeOf(second)) return text;
    const label = onOneLine(wordsOf(first).text);
    const answer = text.startsWith(label) ? text.slice(label.length).trim() : '';
    return label && answer ? withLabel(label, answer) : text;
  }

  function rowsOf(table: Element): Row[] {
    const rows: Row[] = [];
    for (const row of accepted(table, 'tr')) {
      const columns = (count: string | undefined) => Math.min(64, Math.max(0, Number(count) || 0));
      const cells = Array<string>(columns(settingAt(row, 'trPr', 'gridBefore'))).fill('');
      const spanned: number[] = [];
      for (const cell of accepted(row, 'tc')) {
        const continues = childAt(cell, 'tcPr', 'vMerge') && settingAt(cell, 'tcPr', 'vMerge') !== 'restart';
        const text = cellText(cell) || (continues && rows.at(-1)?.cells[cells.length]) || '';
        cells.push(text);
        for (let more = columns(settingAt(cell, 'tcPr', 'gridSpan')); more > 1; more--)
          spanned.push(cells.push(text) - 1);
      }
      const marked = isOn(childAt(row, 'trPr'), 'tblHeader') || accepted(row, 'p').every((one) => wordsOf(one).bold);
      rows.push({ cells, spanned, marked });
    }
    return rows;
  }

  function blocksIn(parent: Element | undefined): Block[] {
    let carried = '';
    const blocks = accepted(parent, 'p', 'tbl').flatMap((element, index, all) => {
      if (element.name === 'tbl') {
        const cells = accepted(element, 'tr').map((row) => accepted(row, 'tc'));
        if (cells.every((row) => row.length < 2)) return cells.flat().flatMap(blocksIn);
        return tableBlocks(rowsOf(element), { caption: settingAt(element, 'tblPr', 'tblCaption') });
      }
      const { text, bold, asides } = wordsOf(element, (run) => styles.strikes(run, element));
      const whole = carried + text;
      // A deleted paragraph mark joins its paragraph to the next.
      const joinsNext = childAt(element, 'pPr', 'rPr', 'del') && all[index + 1]?.name === 'p';
      carried = joinsNext ? whole : '';
      return [...(joinsNext ? [] : [paragraphBlock(element, tidy(whole), bold)]), ...asides.flatMap(asideBlocks)];
    });
    return blocks.filter(({ text }) => text);
  }

  return { blocksIn, flatText };
}

export const read: ReadFormat = async (source) => {
  const document = mainPartOf(source);
  const inserts = await insertsOf(document, source);
  const { blocksIn, flatText } = openWord(document, inserts);
  const body = blocksIn(document.xml());
  // Web exports wrap a page in an otherwise empty Word file.
  for (const part of document.byType('aFChunk'))
    body.push(...(await source.readAttached({ name: part.path, bytes: part.bytes() })));
  // A letterhead or a version line is read once, and a bare page number not at all.
  const margins = new Set(['header', 'footer'].flatMap(document.byType).map((part) => flatText(part.xml())));
  const worthKeeping = [...margins].filter((text) => text.replace(/page|of|[第页頁共\d\s/,，–—-]/gi, ''));
  return [
    ...body,
    ...[...inserts.values()].flat(),
    ...worthKeeping.map((text): Block => ({ kind: 'paragraph', text })),
  ];
};
