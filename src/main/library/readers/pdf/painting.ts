import type { PDFPageProxy } from 'pdfjs-dist';
import { type Box, type Fragment, holds } from '../layout/fragment';
import { isSymbolFont, signOf } from '../symbols';
import { fillsItsBox, type Outline, outlinesOf } from './outlines';
import { OPS, Util } from './pdfjs';

/** One letter. Its place is measured along its own line, which is turned from the page's by `turn` degrees. */
export interface Glyph extends Fragment {
  turn: number;
  /** What is painted later has a higher order, and may hide it. */
  order: number;
  unseen: boolean;
  /** It is white, or cut off, and so may not show. */
  faint: boolean;
  struck?: boolean;
  /** The annotation that draws it. */
  note?: string;
}

export interface Shape extends Outline {
  order: number;
  stroked: boolean;
  fill?: string;
  /** It hides what lies under this much of it. */
  hides?: Box;
  note?: string;
}

/** What a page paints, in order. pdf.js's own text has neither the order nor each letter's place. */
export interface Painting {
  glyphs: Glyph[];
  shapes: Shape[];
  pictures: (Box & { order: number; id?: string; opaque: boolean })[];
}

interface Font {
  name?: string;
  fontMatrix?: number[];
  bbox?: number[];
  vertical?: boolean;
  isType3Font?: boolean;
  missingFile?: boolean;
}
type Shown =
  number | { unicode: string; width: number; isSpace: boolean; originalCharCode: number; vmetric?: number[] };

const IDENTITY = [1, 0, 0, 1, 0, 0];
const INVISIBLE = 3;
const OUTLINED = 2;
const BOTH = [OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke, OPS.closeEOFillStroke];
const STROKES = new Set<number>([OPS.stroke, OPS.closeStroke, ...BOTH]);
const FILLS = new Set<number>([OPS.fill, OPS.eoFill, ...BOTH]);

export function boxThrough(rect: ArrayLike<number>, matrix: number[]): Box {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  Util.axialAlignedBoundingBox(Array.from(rect), matrix, box);
  const [left = 0, top = 0, right = 0, bottom = 0] = box;
  return { left, top, right, bottom };
}

const shared = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** Follows a page's drawing as seen at `rotation`. `layers` says which optional layers show. */
export async function paintingOf(
  page: PDFPageProxy,
  rotation: number,
  layers: { isVisible(group: unknown): boolean },
): Promise<Painting> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const { transform: view, width, height } = page.getViewport({ scale: 1, rotation });
  const painting: Painting = { glyphs: [], shapes: [], pictures: [] };
  const start = {
    matrix: view,
    clip: { left: 0, top: 0, right: width, bottom: height } as Box,
    /** A mask, a blend or a clip that is no rectangle may let what is beneath show through. */
    veiled: false,
    blends: false,
    masked: false,
    alpha: 1,
    fill: '#000000',
    font: {} as Font,
    fontSize: 0,
    letterSpace: 0,
    wordSpace: 0,
    stretch: 1,
    leading: 0,
    rise: 0,
    mode: 0,
    line: IDENTITY,
    advance: 0,
  };
  let state = { ...start };
  const saved: (typeof state)[] = [];
  const marks: { tag?: number; hidden: boolean }[] = [];
  let note: string | undefined;
  let clips = false;

  function setFont(name: string, size: number): void {
    state.font = (page.commonObjs.has(name) && page.commonObjs.get(name)) || {};
    state.fontSize = size;
  }
  function moveLine(x: number, y: number): void {
    state.line = Util.transform(state.line, [1, 0, 0, 1, x, y]);
    state.advance = 0;
  }

  function show(shown: Shown[], order: number): void {
    const { font, fontSize, stretch, rise } = state;
    const { name = '', fontMatrix: [unit = 0.001, , , rising = 0.001] = [], bbox = [], vertical } = font;
    const [a, b, c, d, e, f] = Util.transform(state.matrix, state.line);
    const [dx, dy] = vertical ? [-c, -d] : [a * stretch * Math.sign(fontSize), b * stretch * Math.sign(fontSize)];
    const degrees = (Math.atan2(dy, dx) * 180) / Math.PI + 360;
    const turn = Math.round(degrees / 90) * 90;
    const [cos, sin] = [Math.round(Math.cos((turn * Math.PI) / 180)), Math.round(Math.sin((turn * Math.PI) / 180))];
    const tall = (font.isType3Font && fontSize <= 1 && Math.abs(((bbox[3] ?? 0) - (bbox[1] ?? 0)) * rising)) || 1;
    const size = Math.abs(fontSize) * tall * (vertical ? Math.hypot(a, b) : Math.hypot(c, d)) || 1;
    const mark = marks.at(-1);
    // A slanting watermark is no part of the text.
    const kept = Math.abs(degrees - turn) < 12 && !mark?.hidden;
    const bold = state.mode === OUTLINED || /bold|black|heavy|demi|CMBX|SFBX|-Medi\b/i.test(name);
    const unseen = state.mode === INVISIBLE || state.alpha === 0;
    const byCode = font.missingFile && isSymbolFont(name);
    for (const one of shown) {
      if (typeof one === 'number') {
        state.advance += ((vertical ? 1 : -stretch) * one * fontSize) / 1000;
        continue;
      }
      const length = (vertical ? -(one.vmetric?.[0] ?? -one.width) : one.width) * unit * fontSize;
      const [along, up] = vertical ? [0, -state.advance] : [state.advance, rise];
      const [x, y] = [a * along + c * up + e, b * along + d * up + f];
      const spacing = state.letterSpace + (one.isSpace ? state.wordSpace : 0);
      state.advance += vertical ? length - spacing : (length + spacing) * stretch;
      if (!kept || x < -size || x > width + size || y < -size || y > height + size) continue;
      const left = x * cos + y * sin;
      painting.glyphs.push({
        text: signOf(byCode ? String.fromCharCode(one.originalCharCode) : one.unicode, name),
        left,
        right: left + Math.abs(length) * Math.hypot(dx, dy),
        y: y * cos - x * sin,
        size,
        bold,
        tag: note ? undefined : mark?.tag,
        turn: turn % 360,
        order,
        unseen,
        faint: state.fill === '#ffffff' || !holds(state.clip, x, y, 0.3 * size),
        note,
      });
    }
  }

  const isOpaque = () => state.alpha === 1 && !(state.veiled || state.blends || state.masked);

  function draw(operator: number, steps: ArrayLike<number>, order: number): void {
    const outlines = outlinesOf(steps, state.matrix);
    const [stroked, filled] = [STROKES.has(operator), FILLS.has(operator)];
    const plain = outlines.length === 1 && outlines[0]?.rectangular;
    const opaque = filled && state.fill && isOpaque() && outlines.length === 1 && outlines.every(fillsItsBox);
    if ((stroked || filled) && !marks.at(-1)?.hidden)
      for (const outline of outlines)
        painting.shapes.push({
          ...outline,
          order,
          stroked,
          fill: filled ? state.fill : undefined,
          hides: opaque ? shared(outline, state.clip) : undefined,
          note,
        });
    if (clips && plain && outlines[0]) state.clip = shared(state.clip, outlines[0]);
    else if (clips) state.veiled = true;
    clips = false;
  }

  function enter(matrix?: ArrayLike<number>, bounds?: ArrayLike<number>): void {
    saved.push({ ...state });
    if (matrix) state.matrix = Util.transform(state.matrix, matrix);
    if (bounds) state.clip = shared(state.clip, boxThrough(bounds, state.matrix));
  }

  function follow(operator: number, order: number): void {
    const given = argsArray[order];
    switch (operator) {
      case OPS.showText:
        show(given[0], order);
        break;
      case OPS.constructPath:
        draw(given[0], given[1]?.[0] ?? [], order);
        break;
      case OPS.save:
        enter();
        break;
      case OPS.paintFormXObjectBegin:
        enter(given[0], given[1]);
        break;
      case OPS.beginGroup:
        enter();
        state.veiled ||= state.alpha < 1 || state.blends || state.masked || Boolean(given[0].smask);
        break;
      case OPS.beginAnnotation:
        state = { ...start };
        note = given[0];
        enter(Util.transform(given[2], given[3]));
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
      case OPS.endGroup:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = Util.transform(state.matrix, given);
        break;
      case OPS.clip:
      case OPS.eoClip:
        clips = true;
        break;
      case OPS.setGState:
        for (const [key, value] of given[0]) {
          if (key === 'ca') state.alpha = value;
          if (key === 'BM') state.blends = value !== 'source-over';
          if (key === 'SMask') state.masked = Boolean(value);
          if (key === 'Font') setFont(value[0], value[1]);
        }
        break;
      case OPS.setFillRGBColor:
        state.fill = given[0];
        break;
      case OPS.setFillColorN:
      case OPS.setFillTransparent:
        state.fill = '';
        break;
      case OPS.beginText:
      case OPS.setTextMatrix:
        state.line = given?.[0] ?? IDENTITY;
        state.advance = 0;
        break;
      case OPS.setLeadingMoveText:
        state.leading = -given[1];
        moveLine(given[0], given[1]);
        break;
      case OPS.moveText:
        moveLine(given[0], given[1]);
        break;
      case OPS.nextLine:
        moveLine(0, -state.leading);
        break;
      case OPS.setFont:
        setFont(given[0], given[1]);
        break;
      case OPS.setLeading:
        state.leading = given[0];
        break;
      case OPS.setCharSpacing:
        state.letterSpace = given[0];
        break;
      case OPS.setWordSpacing:
        state.wordSpace = given[0];
        break;
      case OPS.setHScale:
        state.stretch = given[0] / 100;
        break;
      case OPS.setTextRise:
        state.rise = given[0];
        break;
      case OPS.setTextRenderingMode:
        state.mode = given[0];
        break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps: {
        const [outer, detail] = [marks.at(-1), given[1]];
        const hidden = Boolean(outer?.hidden) || (given[0] === 'OC' && !layers.isVisible(detail));
        marks.push({ tag: typeof detail === 'number' ? detail : outer?.tag, hidden });
        break;
      }
      case OPS.endMarkedContent:
        marks.pop();
        break;
      case OPS.paintImageXObject:
      case OPS.paintImageMaskXObject:
      case OPS.paintInlineImageXObject:
        if (!marks.at(-1)?.hidden)
          painting.pictures.push({
            ...shared(boxThrough([0, 0, 1, 1], state.matrix), state.clip),
            order,
            id: typeof given[0] === 'string' ? given[0] : undefined,
            opaque: isOpaque(),
          });
    }
  }
  fnArray.forEach(follow);
  return painting;
}
