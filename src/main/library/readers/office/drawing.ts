import { struck } from '../../../text/struck';
import { type Block, listItem } from '../block';
import { tidy } from '../lines';
import { attribute, childAt, childrenOf, type Element, findAll, textIn } from '../markup';
import { numeral } from '../numerals';
import { withSigns } from '../symbols';
import { tableBlocks } from '../table';
import { linkIn, type Part } from './archive';
import { displayed } from './number-format';

function wordsOf(paragraph: Element): string {
  const runs = findAll(paragraph, 'r', 'fld', 'br').map((run) => {
    const text = withSigns(textIn(childAt(run, 't')));
    if (run.name === 'br') return '\n';
    return /^(sng|dbl)/.test(attribute(childAt(run, 'rPr'), 'strike') ?? '') ? struck(text) : text;
  });
  return tidy(runs.join(''));
}

/** The text of a shape, a cell or a title, in the markup that all three Office programs share. */
export function shapeBlocks(shape: Element | undefined, bulleted = false): Block[] {
  let counts: number[] = [];
  return findAll(shape, 'p').flatMap((paragraph): Block[] => {
    const text = wordsOf(paragraph);
    const style = childAt(paragraph, 'pPr');
    const isItem = childAt(style, 'buChar') || childAt(style, 'buAutoNum') || (bulleted && !childAt(style, 'buNone'));
    if (!text) return [];
    const depth = Math.min(8, Math.max(0, Number(attribute(style, 'lvl')) || 0));
    const { type, startAt = 1 } = childAt(style, 'buAutoNum')?.attributes ?? {};
    counts = counts.slice(0, type ? depth + 1 : depth);
    if (!type) return [isItem ? listItem('-', text, depth) : { kind: 'paragraph', text }];
    counts[depth] = (counts[depth] ?? Number(startAt) - 1) + 1;
    const number = numeral(counts[depth], type);
    return [
      listItem(
        type.endsWith('ParenBoth') ? `(${number})` : `${number}${type.endsWith('ParenR') ? ')' : '.'}`,
        text,
        depth,
      ),
    ];
  });
}

export const shapeText = (shape: Element | undefined) => findAll(shape, 'p').map(wordsOf).filter(Boolean).join('\n');

function pointsOf(series: Element, ...names: string[]): Map<string | undefined, string> {
  const [data] = findAll(series, ...names);
  const format = textIn(findAll(data, 'formatCode')[0]);
  const points = findAll(findAll(data, 'lvl')[0] ?? data, 'pt');
  return new Map(
    points.map((point) => [
      attribute(point, 'idx'),
      format ? displayed(textIn(childAt(point, 'v')), format) : textIn(childAt(point, 'v')),
    ]),
  );
}

/** A chart as the table behind it. */
function chartBlocks(root: Element): Block[] {
  const [chart] = findAll(root, 'chart');
  const series = findAll(chart, 'ser');
  const labels = new Map(series.flatMap((one) => [...pointsOf(one, 'cat', 'xVal')]));
  const columns = series.map((one) => pointsOf(one, 'val', 'yVal'));
  const header = {
    marked: true,
    cells: ['', ...series.map((one) => findAll(childAt(one, 'tx'), 'v').map(textIn).join(' '))],
  };
  const rows = [...(labels.size ? labels : (columns[0] ?? labels)).keys()].map((index) => ({
    cells: [labels.get(index) ?? '', ...columns.map((column) => column.get(index) ?? '')],
  }));
  return tableBlocks([header, ...rows], { caption: shapeText(childAt(chart, 'title')), headed: true });
}

/** The words of a chart or a SmartArt diagram, which lie in parts of their own. */
export function graphicBlocks(frame: Element, part: Part): Block[] {
  return findAll(frame, 'graphicData')
    .flatMap((data) => childrenOf(data))
    .flatMap((graphic) => {
      const target = part.byId(linkIn(graphic, graphic.name === 'relIds' ? 'dm' : 'id'));
      if (!target) return [];
      return graphic.name === 'chart' ? chartBlocks(target.xml()) : shapeBlocks(target.xml(), true);
    });
}

/** A reviewer's comment, labelled so that it is not taken for the document's own word. */
export function commentBlock(text: string, author?: string): Block {
  return { kind: 'item', text: text && `[Comment${author ? `, ${author}` : ''}] ${text}` };
}
