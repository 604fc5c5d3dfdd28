import type { PDFPageProxy } from 'pdfjs-dist';
import { grouped } from '../grouped';
import type { Box, Fragment, Rule } from '../layout/fragment';
import type { Page } from '../layout/pages';
import { commentBlock } from '../office/drawing';
import { annotationsOn } from './annotations';
import { liesUnder, notOverprinted, printedOnce, solidPictures, strike, uncovered } from './cancelled';
import { drawnFields } from './drawn-fields';
import { drawnBullets } from './drawn-marks';
import { rulesOf } from './outlines';
import { type Painting, paintingOf, type Shape } from './painting';
import { taggedTables } from './tags';
import { fragmentsOf } from './words';

/** Annotations whose drawing adds to the page, and does not merely point at its words. */
const DRAWS = /^(FreeText|Stamp|Square|Line|Ink|PolyLine)$/;
/** A picture that fills more of its page than this is a scan of it. */
export const SCAN_SHARE = 0.4;
const WHITE_OR_BLACK = /^#(?:(?:[ef].){3}|(?:[01].){3})$/;

/** A line drawn by hand wavers, and a straight one may slant from corner to corner of the words. */
function penStroke({ left, top, right, bottom, points, stroked, note }: Shape): Rule[] {
  const [width, height] = [right - left, bottom - top];
  const slants = stroked && points.length === 2 && height < 16 && width > 2 * height;
  return width > 7 && (slants || (note && height < 7))
    ? [{ vertical: false, at: (top + bottom) / 2, from: left, to: right }]
    : [];
}

/** The text that a page holds as text and shows, turned the way that most of it reads. */
export async function typedPage(page: PDFPageProxy, layers: Parameters<typeof paintingOf>[2]) {
  let rotation = page.rotate;
  let painted = await paintingOf(page, rotation, layers);
  const [[turn = 0] = []] = [...grouped(painted.glyphs, ({ turn }) => turn)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  if (turn) {
    rotation = (rotation + 360 - turn) % 360;
    painted = await paintingOf(page, rotation, layers);
  }
  const { transform, width, height } = page.getViewport({ scale: 1, rotation });
  const noted = grouped(
    painted.glyphs.filter(({ note }) => note),
    ({ note }) => note,
  );
  const shownBy = (id: string) =>
    fragmentsOf(noted.get(id) ?? [])
      .map(({ text }) => text)
      .join(' ');
  const { kinds, fields, notes, struckOut, files } = await annotationsOn(page, transform, shownBy);

  const draws = ({ note }: { note?: string }) => !note || DRAWS.test(kinds.get(note) ?? '');
  const shapes = painted.shapes.filter(draws);
  const printed = painted.glyphs.filter(draws);
  const solid = await solidPictures(page, painted);
  const isScan = ({ left, top, right, bottom }: Box) => (right - left) * (bottom - top) > SCAN_SHARE * width * height;
  const patches = solid.filter((one) => !isScan(one)).map((one) => ({ hides: one, order: one.order }));
  // Some scanners hide their own OCR by painting the scan over it.
  for (const scan of solid.filter(isScan)) for (const glyph of printed) glyph.unseen ||= liesUnder(scan, glyph);
  // A reviewer's coloured box is meant to be seen through.
  const shown = uncovered(printed, [
    ...shapes.filter(({ note, fill }) => !note || WHITE_OR_BLACK.test(fill ?? '')),
    ...patches,
  ]);
  const glyphs = printedOnce(notOverprinted(shown));
  const lines = shapes.filter(({ note }) => !note);
  const inked = lines.filter(({ stroked, fill }) => stroked || fill !== '#ffffff');
  const rules = lines.flatMap(rulesOf);
  strike(
    glyphs,
    [...inked.filter(({ points }) => points.length < 7).flatMap(rulesOf), ...shapes.flatMap(penStroke)],
    struckOut,
  );

  const painting: Painting = { ...painted, glyphs, shapes };
  const turned = grouped(glyphs, ({ turn }) => turn);
  const drawn = drawnFields(fragmentsOf(turned.get(0) ?? []), painting, inked.flatMap(rulesOf), fields);
  turned.delete(0);
  const asFragment = ({ text, left, top, right, bottom }: (typeof notes)[number]): Fragment => ({
    text,
    left: left + 2,
    right: Math.min(right, left + 5 * text.length),
    y: Math.min(bottom - 2, top + 13),
    size: 10,
  });
  const read: Page = {
    at: { page: page.pageNumber },
    height,
    fragments: [
      ...drawn.fragments,
      ...drawnBullets(drawn.fragments, shapes),
      ...notes.filter(({ typed }) => typed).map(asFragment),
    ],
    asides: [
      ...[...turned.values()].map(fragmentsOf),
      ...notes
        .filter(({ typed }) => !typed)
        .map((note) => [{ ...asFragment(note), text: commentBlock(note.text, note.author).text }]),
    ],
    rules,
    fields: [...fields, ...drawn.fields],
    tables: glyphs.some(({ tag }) => tag !== undefined) ? await taggedTables(page) : [],
  };
  const letters = (all: typeof glyphs) => all.filter(({ text }) => text.trim()).length;
  return {
    read,
    painting,
    rotation,
    width,
    files,
    covered: shown.length < printed.length && letters(shown) < letters(printed),
  };
}

export type TypedPage = Awaited<ReturnType<typeof typedPage>>;
