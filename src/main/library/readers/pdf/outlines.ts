import type { Box, Rule } from '../layout/fragment';

type Point = [x: number, y: number];

/** One unbroken stretch of a drawn path. */
export interface Outline extends Box {
  points: Point[];
  curved: boolean;
  rectangular: boolean;
}

/** A filled shape no thicker than this, in points, is a line. */
const THIN = 3;
/** How many numbers follow each step of a path in pdf.js: move, line, cubic curve, quadratic curve, close. */
const OPERANDS = [2, 2, 6, 4, 0];

function outlineThrough(points: Point[], curved = false): Outline {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  let square = true;
  points.forEach(([x, y], index) => {
    const [lastX = x, lastY = y] = points[index - 1] ?? [];
    square &&= Math.abs(x - lastX) < 0.5 || Math.abs(y - lastY) < 0.5;
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  });
  return { ...box, points, curved, rectangular: square && !curved && points.length > 3 && points.length < 7 };
}

export function outlinesOf(steps: ArrayLike<number>, [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[]): Outline[] {
  const paths: { points: Point[]; curved: boolean }[] = [];
  for (let index = 0; index < steps.length; ) {
    const step = steps[index] ?? 0;
    index += 1 + (OPERANDS[step] ?? 0);
    const [x = 0, y = 0] = [steps[index - 2], steps[index - 1]];
    if (step === 0) paths.push({ points: [], curved: false });
    const path = paths.at(-1);
    path?.points.push(step === 4 ? (path.points[0] as Point) : [a * x + c * y + e, b * x + d * y + f]);
    if (path && (step === 2 || step === 3)) path.curved = true;
  }
  return paths.filter(({ points }) => points.length > 1).map(({ points, curved }) => outlineThrough(points, curved));
}

/** Whether an outline is a rectangle, though its corners may be rounded. */
export function fillsItsBox({ points, rectangular, curved, left, top, right, bottom }: Outline): boolean {
  if (rectangular || !curved) return rectangular;
  const twiceArea = points.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = points.at(index - 1) as Point;
    return sum + lastX * y - x * lastY;
  }, 0);
  return Math.abs(twiceArea) / 2 > 0.9 * (right - left) * (bottom - top);
}

function ruleAlong({ left, top, right, bottom }: Box): Rule[] {
  if (Math.min(right - left, bottom - top) > THIN || Math.max(right - left, bottom - top) <= THIN) return [];
  return right - left < bottom - top
    ? [{ vertical: true, at: (left + right) / 2, from: top, to: bottom }]
    : [{ vertical: false, at: (top + bottom) / 2, from: left, to: right }];
}

/** The level and upright lines that an outline shows. */
export function rulesOf(outline: Outline & { stroked: boolean }): Rule[] {
  const { points, stroked } = outline;
  if (!stroked) return ruleAlong(outline);
  if (points.length >= 100) return [];
  return points.slice(1).flatMap((point, at) => ruleAlong(outlineThrough([points[at] as Point, point])));
}
