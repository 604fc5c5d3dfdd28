import { type Block, placed, type ReadFormat } from '../block';
import { enforce } from '../limits';
import { onOneLine } from '../lines';
import { attribute, childAt, childrenOf, type Element, findAll, textIn } from '../markup';
import { linkIn, mainPartOf, type Part } from '../office/archive';
import { commentBlock, graphicBlocks, shapeBlocks, shapeText } from '../office/drawing';
import { insertsOf } from '../office/inserts';
import type { Row } from '../row';
import { tableBlocks } from '../table';

/** Shapes whose tops differ by less than a quarter of an inch stand side by side. */
const BAND = 228_600;

function roleOf(shape: Element): string | undefined {
  const placeholder = childAt(shape, 'nvSpPr', 'nvPr', 'ph');
  return placeholder && (attribute(placeholder, 'type') ?? 'body');
}
const isTitle = (shape: Element) => /^(title|ctrTitle)$/.test(roleOf(shape) ?? '');

function slideTable(table: Element): Block[] {
  const rows: Row[] = [];
  for (const row of childrenOf(table, 'tr')) {
    const cells: string[] = [];
    const spanned: number[] = [];
    for (const cell of childrenOf(row, 'tc')) {
      const { hMerge, vMerge } = cell.attributes;
      if (hMerge) spanned.push(cells.length);
      cells.push((hMerge ? cells.at(-1) : vMerge ? rows.at(-1)?.cells[cells.length] : shapeText(cell)) ?? '');
    }
    rows.push({ cells, spanned });
  }
  return tableBlocks(rows, { data: Boolean(attribute(childAt(table, 'tblPr'), 'firstRow')) });
}

/** From top to bottom where every shape states its place; otherwise in the order that they were added. */
function inReadingOrder(shapes: Element[]): Element[] {
  const offset = (shape: Element, axis: string) => Number(attribute(findAll(shape, 'off')[0], axis));
  if (shapes.some((shape) => Number.isNaN(offset(shape, 'y')))) return shapes;
  const band = (shape: Element) => Math.round(offset(shape, 'y') / BAND);
  return shapes.toSorted((a, b) => band(a) - band(b) || offset(a, 'x') - offset(b, 'x'));
}

function blocksIn(group: Element, slide: Part): Block[] {
  const shapes = findAll(group, 'sp', 'grpSp', 'graphicFrame', 'pic', 'Fallback').filter(
    (shape) =>
      shape.name !== 'Fallback' && !isTitle(shape) && !/^(sldNum|dt|ftr|hdr|sldImg)$/.test(roleOf(shape) ?? ''),
  );
  return inReadingOrder(shapes).flatMap((shape): Block[] => {
    if (shape.name === 'grpSp') return blocksIn(shape, slide);
    if (shape.name === 'graphicFrame')
      return [...findAll(shape, 'tbl').flatMap(slideTable), ...graphicBlocks(shape, slide)];
    return shapeBlocks(shape, roleOf(shape) === 'body' && findAll(shape, 'p').length > 1);
  });
}

/** What a person wrote to describe a picture; not a file's name, nor Office's own guess. */
function descriptionsIn(slide: Element): Block[] {
  return findAll(slide, 'pic')
    .map((picture) => onOneLine(attribute(findAll(picture, 'cNvPr')[0], 'descr') ?? ''))
    .filter((text) => !/\.\w{3,4}$|automatically generated|AI-generated|自动生成|AI 生成/.test(text))
    .map((text) => ({ kind: 'paragraph', text }));
}

export const read: ReadFormat = async (source) => {
  const presentation = mainPartOf(source);
  const slides = childrenOf(findAll(presentation.xml(), 'sldIdLst')[0]).map((entry) => linkIn(entry));
  enforce('pages', slides.length);
  const blocks: Block[] = [];
  const seen = new Set<string>();
  for (const [index, slide] of slides.map(presentation.byId).entries()) {
    if (!slide) continue;
    const content = slide.xml();
    const title = onOneLine(findAll(content, 'sp').filter(isTitle).map(shapeText).join('\n'));
    const body = blocksIn(content, slide);
    const notes = slide.byType('notesSlide').flatMap((part) =>
      findAll(part.xml(), 'sp')
        .filter((shape) => roleOf(shape) === 'body')
        .map(shapeText),
    );
    const comments = slide.byType('comments').flatMap((part) => findAll(part.xml(), 'cm'));
    const all: Block[] = [
      { kind: 'heading', level: 1, text: title },
      ...body,
      ...[...(await insertsOf(slide, source, seen)).values()].flat(),
      ...descriptionsIn(content),
      ...notes.filter(Boolean).map((text): Block => ({ kind: 'paragraph', text: `[Notes] ${text}` })),
      ...comments.map((comment) => commentBlock(shapeText(comment) || textIn(childAt(comment, 'text')))),
    ];
    blocks.push(...placed(all, { slide: index + 1 }));
  }
  return blocks;
};
