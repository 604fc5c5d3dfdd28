import type { PDFPageProxy } from 'pdfjs-dist';
import { grouped } from '../grouped';
import { type Box, holds, middleOf, type Rule } from '../layout/fragment';
import type { Glyph, Painting, Shape } from './painting';
import { ImageKind } from './pdfjs';

const MOST_PICTURES = 200;

const centreOf = (glyph: Glyph) => [(glyph.left + glyph.right) / 2, middleOf(glyph)] as const;

export const liesUnder = (picture: Painting['pictures'][number], glyph: Glyph) =>
  glyph.order < picture.order && !glyph.turn && holds(picture, ...centreOf(glyph));

/** The pictures that were laid over text and let none of it through, as a stamp or a signature would. */
export async function solidPictures(page: PDFPageProxy, { pictures, glyphs }: Painting): Promise<Painting['pictures']> {
  const solid: Painting['pictures'] = [];
  for (const picture of pictures.slice(0, MOST_PICTURES)) {
    const { id, opaque } = picture;
    if (!id || !opaque || !glyphs.some((glyph) => !glyph.unseen && liesUnder(picture, glyph))) continue;
    const decoded = await new Promise<{ kind?: number } | null>((resolve) =>
      (id.startsWith('g_') ? page.commonObjs : page.objs).get(id, resolve),
    );
    if (decoded?.kind && decoded.kind !== ImageKind.RGBA_32BPP) solid.push(picture);
  }
  return solid;
}

/** Leaves out the letters that a later box paints over, as when a figure is whited out and typed again. */
export function uncovered(glyphs: Glyph[], shapes: Pick<Shape, 'hides' | 'order'>[]): Glyph[] {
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

/** Leaves out white or cut-off words where others are printed in their place, as over a cell that its text overran. */
export function notOverprinted(glyphs: Glyph[]): Glyph[] {
  const faint = glyphs.filter((glyph) => glyph.faint && glyph.text.trim());
  if (!faint.length) return glyphs;
  const byLine = grouped(
    glyphs.filter((glyph) => !glyph.faint && !glyph.unseen && glyph.text.trim()),
    ({ y }) => Math.round(y / 2),
  );
  const hasOver = (glyph: Glyph) => {
    const [x] = centreOf(glyph);
    return [-1, 0, 1].some((step) =>
      byLine
        .get(Math.round(glyph.y / 2) + step)
        ?.some(({ left, right, order, turn }) => order > glyph.order && turn === glyph.turn && left < x && x < right),
    );
  };
  const replaced = new Set(faint.filter(hasOver).map(({ order }) => order));
  return glyphs.filter((glyph) => !(glyph.faint && replaced.has(glyph.order)));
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
