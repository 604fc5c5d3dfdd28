import type { PDFPageProxy } from 'pdfjs-dist';
import { least, most, type Rule } from '../layout/fragment';
import { OPS, Util } from './pdfjs';

type Point = [x: number, y: number];

/** A filled shape no thicker than this, in points, is a line. */
const THIN = 3;
const INVISIBLE = 3;
const STROKES = new Set<number>([
  OPS.stroke,
  OPS.closeStroke,
  OPS.fillStroke,
  OPS.eoFillStroke,
  OPS.closeFillStroke,
  OPS.closeEOFillStroke,
]);
const FILLS = new Set<number>([OPS.fill, OPS.eoFill]);
const PICTURES = new Set<number>([OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject]);
/** How many numbers follow each step of a path in pdf.js: move, line, cubic curve, quadratic curve, close. */
const OPERANDS = [2, 2, 6, 4, 0];

function outlinesOf(steps: ArrayLike<number>, [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[]): Point[][] {
  const outlines: Point[][] = [];
  for (let index = 0; index < steps.length; ) {
    const step = steps[index] ?? 0;
    index += 1 + (OPERANDS[step] ?? 0);
    const [x = 0, y = 0] = [steps[index - 2], steps[index - 1]];
    if (step === 0) outlines.push([]);
    const outline = outlines.at(-1);
    outline?.push(step === 4 ? (outline[0] as Point) : [a * x + c * y + e, b * x + d * y + f]);
  }
  return outlines;
}

function ruleThrough(points: Point[]): Rule[] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right, top, bottom] = [least(xs), most(xs), least(ys), most(ys)];
  if (Math.min(right - left, bottom - top) > THIN || Math.max(right - left, bottom - top) <= THIN) return [];
  return right - left < bottom - top
    ? [{ vertical: true, at: (left + right) / 2, from: top, to: bottom }]
    : [{ vertical: false, at: (top + bottom) / 2, from: left, to: right }];
}

/** The straight lines on a page as seen through `view`, the area that pictures cover, and whether text is unseen. */
export async function drawingOn(page: PDFPageProxy, view: number[]) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const drawing = { rules: [] as Rule[], pictured: 0, unseenText: false };
  const saved: number[][] = [];
  let matrix = view;
  fnArray.forEach((operator, index) => {
    const operands = argsArray[index];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? view;
    if (operator === OPS.transform) matrix = Util.transform(matrix, operands);
    if (operator === OPS.paintFormXObjectBegin && operands[0]) matrix = Util.transform(matrix, operands[0]);
    const [a = 0, b = 0, c = 0, d = 0] = matrix;
    if (PICTURES.has(operator)) drawing.pictured += Math.abs(a * d - b * c);
    if (operator === OPS.setTextRenderingMode && operands[0] === INVISIBLE) drawing.unseenText = true;
    if (operator !== OPS.constructPath) return;
    for (const outline of outlinesOf(operands[1]?.[0] ?? [], matrix)) {
      if (FILLS.has(operands[0])) drawing.rules.push(...ruleThrough(outline));
      else if (STROKES.has(operands[0]) && outline.length < 100)
        drawing.rules.push(...outline.slice(1).flatMap((point, at) => ruleThrough([outline[at] as Point, point])));
    }
  });
  return drawing;
}
