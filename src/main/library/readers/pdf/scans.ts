import type { PDFPageProxy } from 'pdfjs-dist';
import type { Source } from '../block';
import { grouped } from '../grouped';
import { type Box, type Fragment, least, most, overlap } from '../layout/fragment';
import type { Page } from '../layout/pages';
import { type Recognised, recognise, SCAN_PIXELS } from '../ocr/recognise';
import { isGarbled, isNoise } from './garbled';
import { pictureOf } from './open';
import type { Shape } from './painting';
import { SCAN_SHARE, type TypedPage } from './typed-page';

const MARGIN = 0.12;
const areaOf = ({ left, top, right, bottom }: Box) => Math.max(0, right - left) * Math.max(0, bottom - top);
const textOf = (fragments: Fragment[]) => fragments.map(({ text }) => text).join(' ');
const hanIn = (text: string) => text.match(/\p{sc=Han}/gu)?.length ?? 0;
const around = (boxes: Box[], room = 0): Box => ({
  left: least(boxes.map(({ left }) => left)) - room,
  top: least(boxes.map(({ top }) => top)) - room,
  right: most(boxes.map(({ right }) => right)) + room,
  bottom: most(boxes.map(({ bottom }) => bottom)) + room,
});

/** Boxes that touch, as one: a scan may be stored in strips. */
function merged(boxes: Box[]): Box[] {
  let whole: Box[] = [];
  for (const box of boxes) {
    const touching = whole.filter((other) => overlap(other, box, 1));
    whole = [...whole.filter((other) => !touching.includes(other)), around([box, ...touching])];
  }
  return whole;
}

/** Where print is drawn as outlines: many small, intricate shapes on common lines. A logo has too few. */
function outlinedPrint(shapes: Shape[], typed: number, inBody: (box: Box) => boolean): Box[] {
  const letters = shapes.filter(
    ({ fill, points, left, top, right, bottom }) =>
      fill !== undefined && points.length > 7 && bottom - top > 2 && bottom - top < 40 && right - left < 40,
  );
  const lines = [...grouped(letters, ({ bottom }) => Math.round(bottom / 4)).values()].filter(
    // A chart's dots are all one shape.
    (line) => line.length >= 8 && new Set(line.map(({ points }) => points.length)).size > 3,
  );
  const count = lines.flat().filter(inBody).length;
  if (count < 40 && lines.flat().length <= typed / 4) return [];
  return [around(letters, 12)];
}

/** Moves what was recognised in a picture to where the picture stands on its page. */
function placedIn(box: Box, { fragments, rules, width, height }: Recognised) {
  const scale = Math.min((box.right - box.left) / width, (box.bottom - box.top) / height);
  const [x, y] = [(at: number) => box.left + at * scale, (at: number) => box.top + at * scale];
  return {
    fragments: fragments.map((one) => ({
      ...one,
      left: x(one.left),
      right: x(one.right),
      y: y(one.y),
      size: one.size * scale,
      ocr: true,
    })),
    rules: rules.map(({ vertical, at, from, to }) => {
      const [across, along] = vertical ? [x, y] : [y, x];
      return { vertical, at: across(at), from: along(from), to: along(to) };
    }),
  };
}

/** Reads, page after page of one PDF, whatever a page shows but does not hold as text. */
export function scanReader(doubt: Source['doubt']) {
  const readPictures = new Set<string>();
  /** Whether the scanner's own OCR has been found to leave out Chinese. Undefined until a page has been checked. */
  let layerMissesChinese: boolean | undefined;

  return async (page: PDFPageProxy, { read, painting, rotation, width }: TypedPage): Promise<Page> => {
    const { height, at } = read;
    const sheet = { left: 0, top: 0, right: width, bottom: height };
    const report = ({ doubts }: Recognised) => {
      for (const one of doubts) doubt({ ...one, page: at.page });
    };
    const seenIn = async (box: Box, blanked: Box[], options: Parameters<typeof recognise>[1]) => {
      const share = Math.max(box.right - box.left, box.bottom - box.top) / Math.max(width, height);
      return recognise(await pictureOf(page, SCAN_PIXELS * share, { rotation, box, blanked }), options);
    };
    const text = textOf(read.fragments);
    const scanned = painting.pictures.reduce((sum, one) => sum + areaOf(one), 0) > SCAN_SHARE * areaOf(sheet);
    // Unseen text over a picture is what a scanner's own OCR made of it.
    const layered =
      painting.pictures.length > 0 &&
      painting.glyphs.filter(({ unseen }) => unseen).length > painting.glyphs.length / 2;
    const garbled = await isGarbled(text);
    const suspect = layered && !hanIn(text) && (layerMissesChinese !== false || isNoise(text));

    if (!text || garbled || suspect) {
      const seen = await seenIn(sheet, [], { mayBeTurned: !read.fields?.length && (!text || layered) });
      const words = textOf(seen.fragments);
      const missed = hanIn(words) > Math.max(3, 0.04 * words.length);
      if (suspect) layerMissesChinese ||= missed;
      const better = garbled ? words.length > text.length / 5 || /[\p{Cc}\p{Co}\ufffd]/u.test(text) : missed;
      if (text && !better && (garbled || isNoise(text))) doubt({ kind: 'lines', page: at.page });
      if (!text || better) {
        report(seen);
        const found = read.fields?.length ? placedIn(sheet, seen) : seen;
        return { ...read, ...found, tables: [], at: { ...at, ocr: true } };
      }
    }
    if (layered) return { ...read, at: { ...at, ocr: true } };
    if (garbled) return read;

    const inBody = ({ top, bottom }: Box) => bottom > MARGIN * height && top < (1 - MARGIN) * height;
    const fresh = painting.pictures.filter((one) => areaOf(one) > 0 && !readPictures.has(one.id ?? ''));
    const pasted = merged(fresh.slice(0, 2000)).filter(
      (box) =>
        inBody(box) &&
        box.bottom - box.top > 16 &&
        (areaOf(box) > 0.02 * areaOf(sheet) || box.right - box.left > 0.4 * width),
    );
    // A letterhead or a background is the same picture on every page.
    for (const { id } of fresh) if (id) readPictures.add(id);
    const outlined = outlinedPrint(painting.shapes, painting.glyphs.length, inBody);
    const parts = merged([...pasted, ...outlined]);
    const typed = read.fragments.map(({ left, right, y, size }) => ({
      left,
      right,
      top: y - 0.9 * size,
      bottom: y + 0.25 * size,
    }));
    const whole = { ...read };
    for (const box of parts) {
      const seen = await seenIn(box, typed, {
        mayBeTurned: !outlined.length,
        pasted: !outlined.length && !(scanned && text.length < 250),
      });
      const { fragments, rules } = placedIn(box, seen);
      report(seen);
      whole.fragments = [...whole.fragments, ...fragments];
      if (fragments.length) whole.rules = [...whole.rules, ...rules];
    }
    return whole;
  };
}
