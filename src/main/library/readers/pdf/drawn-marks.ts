import type { Field } from '../layout/field';
import { type Box, type Fragment, holds, middleOf, overlap, usualSize } from '../layout/fragment';
import type { Painting, Shape } from './painting';

const TICK = /^[xX×✓✔√✗✘☓●■•]$/;
/** More than this is a chart or print drawn as outlines. */
const MOST_MARKS = 400;

const sidesOf = ({ left, top, right, bottom }: Box) => [right - left, bottom - top] as const;
const isSquarish = (box: Box, least: number, most: number) => {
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

/**
 * The boxes of a form that was printed or flattened: tick boxes, and boxes side by side that hold one line each.
 * What stands in them leaves the page's text for their values.
 */
export function drawnFields(fragments: Fragment[], { shapes, pictures }: Painting, live: Field[]) {
  const size = usualSize(fragments);
  const within = (box: Box) =>
    fragments.filter(
      (one) => holds(box, (one.left + one.right) / 2, middleOf(one)) && one.right - one.left < box.right - box.left + 2,
    );
  const outlined = shapes.filter(
    (shape) =>
      shape.stroked &&
      !shape.note &&
      (shape.rectangular || (shape.curved && shape.points.length > 4)) &&
      shape.bottom - shape.top > 0.6 * size &&
      shape.bottom - shape.top < 2.8 * size &&
      !live.some((field) => overlap(field, shape)),
  );
  const same = (a: Box, b: Box) =>
    Math.abs(a.left - b.left) + Math.abs(a.top - b.top) + Math.abs(a.right - b.right) < 3;
  const boxes = (outlined.length > MOST_MARKS ? [] : outlined).filter(
    (box, index, all) => all.findIndex((one) => same(one, box)) === index,
  );
  // Boxes that touch are a table's cells.
  const apart = boxes.filter((box) =>
    boxes.every((other) => other === box || !overlap(other, box, 1.5) || holds(box, other.left, other.top, -1)),
  );
  const taken = new Set<Fragment>();
  const fields = apart.flatMap((box): Field | Field[] => {
    const { left, top, right, bottom } = box;
    const inside = within(box);
    if (isSquarish(box, 0, 1.8 * size)) {
      if (/^#[0-9a-c]/.test(box.fill ?? '') || inside.some(({ text }) => !TICK.test(text))) return [];
      const isTick = (mark: Box) =>
        !same(mark, box) &&
        overlap(mark, box, -0.25 * (bottom - top)) &&
        Math.max(...sidesOf(mark)) < 3 * (bottom - top) &&
        !holds(mark, left, top, 0.5);
      const crosses = (mark: Shape) =>
        mark.points.length < 4 &&
        overlap(mark, box, -0.25 * (bottom - top)) &&
        Math.max(...sidesOf(mark)) < 3 * (bottom - top);
      for (const one of inside) taken.add(one);
      return {
        left,
        top,
        right,
        bottom,
        value: '',
        ticked: inside.length > 0 || shapes.some((mark) => isTick(mark) || crosses(mark)) || pictures.some(isTick),
      };
    }
    const beside = apart.some(
      (other) => other !== box && Math.abs(other.top - top) < 2 && !isSquarish(other, 0, 1.8 * size),
    );
    const labelled = fragments.some(
      (one) => one.y < top + 1 && top - one.y < one.size && Math.abs(one.left - left) < one.size,
    );
    if (!box.rectangular || !beside || !labelled || inside.some(({ y }) => Math.abs(y - (inside[0]?.y ?? y)) > 2))
      return [];
    for (const one of inside) taken.add(one);
    return { left, top, right, bottom, value: inside.map(({ text }) => text).join(' ') };
  });
  return { fields, fragments: fragments.filter((one) => !taken.has(one)) };
}
