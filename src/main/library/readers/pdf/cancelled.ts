import { type Box, holds, middleOf, type Rule } from '../layout/fragment';
import type { Glyph, Shape } from './painting';

const centreOf = (glyph: Glyph) => [(glyph.left + glyph.right) / 2, middleOf(glyph)] as const;

/** Leaves out the letters that a later box paints over, as when a figure is whited out and typed again. */
export function uncovered(glyphs: Glyph[], shapes: Shape[]): Glyph[] {
  const covers = shapes.flatMap(({ hides, order }) =>
    hides && hides.bottom - hides.top > 3 ? { ...hides, order } : [],
  );
  const hides = (cover: Box, { left, right, y, size, turn }: Glyph) =>
    !turn &&
    holds(cover, (left + right) / 2, y - 0.1 * size) &&
    cover.top < y - 0.5 * size &&
    cover.right - cover.left > 0.3 * size;
  return glyphs.filter((glyph) => {
    for (let index = covers.length - 1; index >= 0; index--) {
      const cover = covers[index] as (typeof covers)[number];
      if (cover.order < glyph.order) break;
      if (!glyph.unseen && hides(cover, glyph)) return false;
    }
    return true;
  });
}

/** Some programs make bold type by printing a letter several times, a hair apart. It is read once. */
export function printedOnce(glyphs: Glyph[]): Glyph[] {
  const SLOT = 8;
  const slots = new Map<number, Glyph[]>();
  const slotAt = (x: number, y: number) => Math.floor(x / SLOT) * 65_536 + Math.floor(y / SLOT);
  return glyphs.filter((glyph) => {
    const { text, left, right, y, size, turn } = glyph;
    const reach = Math.min(0.12 * size, 0.45 * (right - left), SLOT / 2);
    const first = slots
      .get(slotAt(left, y))
      ?.find(
        (one) =>
          one.text === text &&
          one.turn === turn &&
          Math.abs(one.left - left) < reach &&
          Math.abs(one.y - y) < 0.12 * size,
      );
    if (first) {
      first.bold ||= first.left !== left || first.y !== y;
      return false;
    }
    for (let across = Math.floor((left - reach) / SLOT); across * SLOT <= left + reach; across++)
      for (let down = Math.floor((y - reach) / SLOT); down * SLOT <= y + reach; down++) {
        const slot = slotAt(across * SLOT, down * SLOT);
        const held = slots.get(slot);
        if (held) held.push(glyph);
        else slots.set(slot, [glyph]);
      }
    return true;
  });
}

/** Marks the letters that a line runs through, or that a reviewer struck out. */
export function strike(glyphs: Glyph[], rules: Rule[], struckOut: Box[]): void {
  const level = glyphs.filter(({ turn, unseen }) => !turn && !unseen);
  for (const box of struckOut) for (const glyph of level) glyph.struck ||= holds(box, ...centreOf(glyph));
  const byHeight = new Map<number, Glyph[]>();
  for (const glyph of level) {
    for (let at = Math.round(glyph.y - 0.55 * glyph.size); at <= Math.round(glyph.y - 0.17 * glyph.size); at++) {
      const held = byHeight.get(at);
      if (held) held.push(glyph);
      else byHeight.set(at, [glyph]);
    }
  }
  for (const { vertical, at, from, to } of rules) {
    const crossed = (vertical ? [] : (byHeight.get(Math.round(at)) ?? [])).filter((glyph) => {
      const [[x], raised] = [centreOf(glyph), (glyph.y - at) / glyph.size];
      return x > from && x < to && raised > 0.15 && raised < 0.56;
    });
    const letters = crossed.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
    const [first, last] = [letters[0], letters.at(-1)];
    // A border or a chart's grid runs on far past the words that it happens to cross.
    if (first && last && last.right - first.left > 0.6 * (to - from) - first.size)
      for (const glyph of crossed) glyph.struck = true;
  }
}
