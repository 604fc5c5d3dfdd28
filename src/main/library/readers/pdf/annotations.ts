import type { PDFPageProxy } from 'pdfjs-dist';
import { z } from 'zod';
import type { Field } from '../layout/field';
import type { Box } from '../layout/fragment';
import { onOneLine } from '../lines';
import { boxThrough } from './painting';

const words = z.object({ str: z.string() }).nullish();
const annotationSchema = z.object({
  id: z.string(),
  subtype: z.string(),
  rect: z.array(z.number()),
  quadPoints: z.instanceof(Float32Array).nullish(),
  annotationFlags: z.number().default(0),
  fieldType: z.string().nullish(),
  fieldName: z.string().nullish(),
  alternativeText: z.string().nullish(),
  fieldValue: z.union([z.string(), z.array(z.string().nullable())]).nullish(),
  options: z.array(z.object({ exportValue: z.string().nullish(), displayValue: z.string().nullish() })).nullish(),
  exportValue: z.string().nullish(),
  buttonValue: z.string().nullish(),
  pushButton: z.boolean().optional(),
  contentsObj: words,
  titleObj: words,
  file: z
    .object({ filename: z.string(), content: z.instanceof(Uint8Array) })
    .nullish()
    .catch(undefined),
});
type Annotation = z.infer<typeof annotationSchema>;

const HIDDEN_OR_NEVER_SHOWN = 2 | 32;

function fieldOf(annotation: Annotation, box: Box, shown: string): Field {
  const { fieldType, fieldName, fieldValue, exportValue, buttonValue, options } = annotation;
  const description = onOneLine(annotation.alternativeText ?? '');
  // Acrobat names and describes a field by whatever words are near it, and other programs repeat its code name.
  const plain = (text: string) => text.replace(/(_\d+|\[\d+\])$|[^\p{L}\p{N}]/gu, '');
  const guessed = plain(description) === plain(fieldName?.split('.').at(-1) ?? '');
  const isCode =
    /^(undefined|(text|check ?box|radio ?button|dropdown)( ?field)? ?\d*)$/i.test(description) ||
    /^[!-~]*([_\d[]|[a-z][A-Z])[!-~]*$/.test(description);
  const described = isCode ? {} : guessed ? { hint: description } : { description };
  if (fieldType === 'Btn') {
    const option = exportValue ?? buttonValue ?? '';
    return {
      ...box,
      ...described,
      value: '',
      option,
      ticked: Boolean(option) && option !== 'Off' && fieldValue === option,
    };
  }
  const chosen = [fieldValue ?? '']
    .flat()
    .map((code) => options?.find((one) => one.exportValue === code)?.displayValue ?? code);
  const value = onOneLine(chosen.join(', '));
  // A script may show 1250 as $1,250.00, and the page has only what it shows.
  const formatted =
    /^-?[\d.]+$/.test(value) &&
    /^\D{0,4}\d[\d,. ]*\D{0,3}$/.test(shown) &&
    Number(shown.replace(/[^\d.-]/g, '')) === Number(value) &&
    !/\d \d/.test(shown);
  return { ...box, ...described, value: formatted ? shown : value };
}

/** What was laid over a page: a form's fields, notes, strike-outs and attached files. */
export async function annotationsOn(page: PDFPageProxy, view: number[], shownBy: (id: string) => string) {
  const found = {
    kinds: new Map<string, string>(),
    fields: [] as Field[],
    notes: [] as (Box & { text: string; author?: string; typed: boolean })[],
    struckOut: [] as Box[],
    files: [] as { filename: string; content: Uint8Array }[],
  };
  for (const given of await page.getAnnotations()) {
    const annotation = given.subtype === 'Link' ? undefined : annotationSchema.safeParse(given).data;
    if (!annotation || annotation.annotationFlags & HIDDEN_OR_NEVER_SHOWN) continue;
    const { id, subtype, rect, quadPoints, fieldType, pushButton, contentsObj, titleObj, file } = annotation;
    const box = boxThrough(rect, view);
    found.kinds.set(id, subtype);
    if (file) found.files.push(file);
    if (subtype === 'StrikeOut') {
      const corners = [...(quadPoints ?? [])];
      if (!corners.length) found.struckOut.push(box);
      for (let at = 0; at < corners.length; at += 8)
        found.struckOut.push(
          boxThrough(
            [0, 1, 6, 7].map((step) => corners[at + step] ?? 0),
            view,
          ),
        );
    }
    const text = onOneLine(contentsObj?.str ?? '');
    if (subtype === 'Widget') {
      if (fieldType !== 'Sig' && !pushButton && box.right > box.left)
        found.fields.push(fieldOf(annotation, box, shownBy(id)));
    } else if (text && subtype !== 'Popup' && !file && !(subtype === 'FreeText' && shownBy(id)))
      found.notes.push({ ...box, text, author: titleObj?.str, typed: subtype === 'FreeText' });
  }
  return found;
}
