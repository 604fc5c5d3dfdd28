import { type Box, type Fragment, middleOf } from '../layout/fragment';
import type { Shape } from './painting';

/** More than this is a chart or print drawn as outlines. */
export const MOST_MARKS = 400;

export const sidesOf = ({ left, top, right, bottom }: Box) => [right - left, bottom - top] as const;
export const isSquarish = (box: Box, least: number, most: number) => {
  const [width, height] = sidesOf(box);
  return height > least && height < most && width > 0.75 * height && width < 1.34 * height;
};

/** A browser draws a list's bullets as small shapes. Each becomes the bullet that it shows. */
export function drawnBullets(fragments: Fragment[], shapes: Shape[]): Fragment[] {
  const dots = shapes.filter((shape) => isSquarish(shape, 1.2, 8) && !shape.note);
  const led = new Set<Fragment>();
  return (dots.length > MOST_MARKS ? [] : dots).flatMap((dot) => {
    const [y, side] = [(dot.top + dot.bottom) / 2, dot.bottom - dot.top];
    const line = fragments.filter((one) => Math.abs(middleOf(one) - y) < 0.35 * one.size);
    const [next] = line.filter(({ right }) => right > dot.left).sort((a, b) => a.left - b.left);
    if (
      !next ||
      led.has(next) ||
      side > 0.55 * next.size ||
      next.left < dot.right ||
      next.left - dot.right > 2.5 * next.size
    )
      return [];
    const crowded = (box: { left: number; right: number }) =>
      box.left < dot.left - side && dot.left - box.right < 2 * next.size;
    if (line.some(crowded) || dots.some((other) => Math.abs(other.top - dot.top) < side && crowded(other))) return [];
    led.add(next);
    return { ...next, text: '•', left: dot.left, right: dot.right };
  });
}
