import type { PDFPageProxy } from 'pdfjs-dist';
import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { z } from 'zod';
import { grouped } from '../grouped';
import type { Fragment } from '../layout/fragment';
import type { Page } from '../layout/pages';
import { onOneLine } from '../lines';
import { commentBlock } from '../office/drawing';
import { drawingOn } from './drawing';
import { Util } from './pdfjs';

/** Word draws its bullets from symbol fonts, whose characters have no meaning of their own. */
const SYMBOL_BULLET = /^[\uf0b7\uf0a7\uf06c\uf06e\uf075\uf076\uf0a8\uf0d8\uf0fc]/;

const annotationSchema = z.object({
  subtype: z.string(),
  rect: z.array(z.number()),
  fieldType: z.string().nullish(),
  fieldValue: z.union([z.string(), z.array(z.string())]).nullish(),
  exportValue: z.string().nullish(),
  buttonValue: z.string().nullish(),
  hidden: z.boolean().optional(),
  contentsObj: z.object({ str: z.string() }).optional(),
  titleObj: z.object({ str: z.string() }).optional(),
});

export async function textItemsOn(page: PDFPageProxy): Promise<TextItem[]> {
  // Normalising would turn Chinese punctuation and signs such as ² into others.
  const { items } = await page.getTextContent({ disableNormalization: true });
  return items.filter((item): item is TextItem => 'str' in item && item.str.trim() !== '');
}

/** The page's rotation under which an item reads left to right. A slanting watermark has none. */
function rotationOf({ transform: [a, b], dir }: TextItem): number | undefined {
  const degrees = (Math.atan2(b, a) * 180) / Math.PI + (dir === 'ttb' ? 270 : 360);
  const square = Math.round(degrees / 90) * 90;
  return Math.abs(degrees - square) < 12 ? square % 360 : undefined;
}

function fragmentOf(item: TextItem, page: PDFPageProxy, view: number[]): Fragment {
  const [a, b, c, d, left, y] = Util.transform(view, item.transform);
  const font = page.commonObjs.has(item.fontName) ? String(page.commonObjs.get(item.fontName)?.name) : '';
  const size = item.dir === 'ttb' ? Math.hypot(a, b) : Math.hypot(c, d);
  const length = (item.dir === 'ttb' ? item.height : item.width) * page.userUnit;
  return {
    text: item.str.replace(SYMBOL_BULLET, '•'),
    left,
    right: left + length,
    y,
    size: size || 1,
    bold: /bold|black|heavy|demi|CMBX|SFBX|-Medi\b/i.test(font),
  };
}

/** What was typed into a form stands where it was typed; a reviewer's notes follow the page. */
async function annotationsOn(page: PDFPageProxy, view: number[]) {
  const found = { entries: [] as Fragment[], notes: [] as Fragment[][] };
  for (const given of await page.getAnnotations()) {
    const annotation = annotationSchema.safeParse(given).data;
    if (!annotation || annotation.hidden || /^(Link|Popup)$/.test(annotation.subtype)) continue;
    const { subtype, rect, fieldType, fieldValue, exportValue, buttonValue, contentsObj, titleObj } = annotation;
    const box = [Infinity, Infinity, -Infinity, -Infinity];
    Util.axialAlignedBoundingBox(rect, view, box);
    const [left = 0, top = 0, right = 0, bottom = 0] = box;
    const ticked = fieldValue && fieldValue !== 'Off' && fieldValue === (exportValue ?? buttonValue);
    const value = fieldType === 'Btn' ? (ticked ? '☑' : '') : [fieldValue ?? ''].flat().join(', ');
    const text = onOneLine(subtype === 'Widget' ? value : (contentsObj?.str ?? ''));
    const fragment = {
      text,
      left: left + 2,
      right: Math.min(right, left + 5 * text.length),
      y: Math.min(bottom - 2, top + 13),
      size: 10,
    };
    if (text && /^(Widget|FreeText)$/.test(subtype)) found.entries.push(fragment);
    else if (text) found.notes.push([{ ...fragment, text: commentBlock(text, titleObj?.str).text }]);
  }
  return found;
}

/** The text that a page holds as text, turned the way that most of it reads. */
export async function typedPage(page: PDFPageProxy): Promise<Page & { pictured: number }> {
  const lengthOf = (items: TextItem[]) => items.reduce((sum, { str }) => sum + str.length, 0);
  const [main, ...others] = [...grouped(await textItemsOn(page), rotationOf)]
    .filter(([rotation]) => rotation !== undefined)
    .sort(([, a], [, b]) => lengthOf(b) - lengthOf(a));
  const viewAt = (rotation?: number) => page.getViewport({ scale: 1, rotation });
  const { transform, width, height } = viewAt(main?.[0]);
  // Reading the drawing also loads the fonts, whose names say which are bold.
  const { rules, pictured, unseenText } = await drawingOn(page, transform);
  const fragmentsOf = ([rotation, items]: [number | undefined, TextItem[]]) => {
    const view = viewAt(rotation).transform;
    return items.map((item) => fragmentOf(item, page, view));
  };
  const { entries, notes } = await annotationsOn(page, transform);
  return {
    // Unseen text over a picture is what a scanner's own OCR made of it.
    at: { page: page.pageNumber, ...(unseenText && pictured > 0.5 * width * height && { ocr: true }) },
    height,
    fragments: [...(main ? fragmentsOf(main) : []), ...entries],
    asides: [...others.map(fragmentsOf), ...notes],
    rules,
    pictured: pictured / (width * height),
  };
}
