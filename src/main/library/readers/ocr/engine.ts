import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { packageFolder } from '../package-folder';

const boxSchema = z.object({ x0: z.number(), y0: z.number(), x1: z.number(), y1: z.number() });
const lineSchema = z.object({
  bbox: boxSchema,
  baseline: boxSchema,
  rowAttributes: z.object({ rowHeight: z.number() }),
  words: z.array(z.object({ text: z.string(), confidence: z.number(), bbox: boxSchema })),
});
const resultSchema = z.object({
  blocks: z.array(z.object({ paragraphs: z.array(z.object({ lines: z.array(lineSchema) })) })),
});
export type OcrLine = z.infer<typeof lineSchema>;

/** The part of Tesseract's own interface that is used; the package has no types. */
interface Api {
  Init(folder: null, languages: string, mode: number): number;
  SetVariable(name: string, value: string): void;
  SetImageFile(orientation: number, angle: number): number;
  FindLines(): void;
  GetGradient(): number;
  Recognize(monitor: null): void;
  GetJSONText(): string;
  WriteImage(kind: number): void;
}
interface Core {
  TessBaseAPI: new () => Api;
  FS: { writeFile(path: string, bytes: Uint8Array): void; readFile(path: string): Uint8Array };
}

const NEURAL_ONLY = 1;
const LAYOUTS = { page: '3', block: '6' };

async function start() {
  const load: (options: object) => Promise<Core> = createRequire(import.meta.url)(
    'tesseract.js-core/tesseract-core-simd-lstm',
  );
  const core = await load({ TesseractProgress() {}, print() {}, printErr() {} });
  const apis = new Map<string, Api>();

  // Language data goes from the installed packages into the engine's memory: nothing is fetched or cached.
  function apiFor(languages: string): Api {
    const known = apis.get(languages);
    if (known) return known;
    for (const language of languages.split('+')) {
      const file = join(
        packageFolder(`@tesseract.js-data/${language}`),
        '4.0.0_best_int',
        `${language}.traineddata.gz`,
      );
      core.FS.writeFile(`${language}.traineddata`, gunzipSync(readFileSync(file)));
    }
    const api = new core.TessBaseAPI();
    if (api.Init(null, languages, NEURAL_ONLY) !== 0) throw new Error(`OCR could not load ${languages}`);
    api.SetVariable('user_defined_dpi', '250');
    apis.set(languages, api);
    return api;
  }

  function show(picture: Uint8Array, languages = 'eng', layout: keyof typeof LAYOUTS = 'page'): Api {
    const api = apiFor(languages);
    api.SetVariable('tessedit_pageseg_mode', LAYOUTS[layout]);
    core.FS.writeFile('/input', picture);
    if (api.SetImageFile(1, 0) === 1) throw new Error('the picture cannot be decoded');
    return api;
  }

  return {
    /** How far the lines of text slope, in radians. */
    slopeOf(picture: Uint8Array): number {
      const api = show(picture);
      api.FindLines();
      return api.GetGradient();
    },
    linesIn(picture: Uint8Array, languages: string, layout: keyof typeof LAYOUTS): OcrLine[] {
      const api = show(picture, languages, layout);
      api.Recognize(null);
      return resultSchema
        .parse(JSON.parse(api.GetJSONText()))
        .blocks.flatMap(({ paragraphs }) => paragraphs.flatMap(({ lines }) => lines));
    },
    /** The engine decodes TIFF, which the canvas does not. */
    asPng(picture: Uint8Array): Uint8Array {
      show(picture).WriteImage(0);
      return core.FS.readFile('/image.png');
    },
  };
}

let started: ReturnType<typeof start> | undefined;

/** Tesseract, started on first use and kept for the life of the worker. */
export function ocrEngine() {
  started ??= start();
  return started;
}
