import type { Canvas, Image } from '@napi-rs/canvas';
import type { Doubt } from '../doubts';
import { type Fragment, median, type Rule } from '../layout/fragment';
import { widthOf } from '../lines';
import { type OcrLine, ocrEngine } from './engine';
import { asPgm, greyOf, isBlank, isPaper, liftRules, partedByRules } from './grey';

/** The longer side of a page at about 250 dots an inch. */
export const SCAN_PIXELS = 2900;
/** The engine misreads large Chinese characters, as in a close photo of a few lines. */
const LETTER_PIXELS = { most: 72, best: 44 };
const GOOD = 85;
const POOR = 60;
const LEGIBLE = 45;
const MISREAD_BULLET = /^([eso¢®©«°。]{1,2}。?)( (?=\p{Lu}\p{L})|$)/u;

const wordsIn = (lines: OcrLine[]) => lines.flatMap(({ words }) => words);
const amountOf = (words: OcrLine['words']) => words.reduce((sum, { text }) => sum + widthOf(text), 0);
const confidenceOf = (words: OcrLine['words']) =>
  words.reduce((sum, { text, confidence }) => sum + widthOf(text) * confidence, 0) / (amountOf(words) || 1);
/** How much was read well, less what was read badly. */
const meritOf = (lines: OcrLine[]) => amountOf(wordsIn(lines)) * (confidenceOf(wordsIn(lines)) - 50);
const isHan = (text: string) => /\p{sc=Han}/u.test(text);

function fragmentsOf(lines: OcrLine[]): Fragment[] {
  const read = lines.filter(
    ({ words }) => confidenceOf(words) > 35 && words.some(({ text }) => /[\p{L}\p{N}]/u.test(text)),
  );
  const usual = median(read.map(({ rowAttributes }) => rowAttributes.rowHeight));
  return read.flatMap(({ words, baseline, rowAttributes: { rowHeight } }) => {
    // The engine's sizes waver from line to line.
    const size = Math.abs(rowHeight - usual) < 0.3 * usual ? usual : rowHeight;
    const fragments: Fragment[] = [];
    for (const { text, bbox } of words) {
      const last = fragments.at(-1);
      const chinese = isHan(text) || isHan(last?.text.slice(-1) ?? '');
      if (last && bbox.x0 - last.right < (chinese ? 1.5 : 0.9) * size) {
        last.text += chinese || /^[，。、；：]/.test(text) ? text : ` ${text}`;
        last.right = Math.max(last.right, bbox.x1);
      } else fragments.push({ text, left: bbox.x0, right: bbox.x1, y: (baseline.y0 + baseline.y1) / 2, size });
    }
    // Stray marks must not read as struck text.
    for (const one of fragments) one.text = one.text.replace(/~{2,}/g, '');
    if (fragments[0]) fragments[0].text = fragments[0].text.replace(MISREAD_BULLET, '• ');
    return fragments;
  });
}

function doubtsAbout(lines: OcrLine[]): Doubt[] {
  const unclear = lines.some(({ words }) => amountOf(words) > 7 && confidenceOf(words) < POOR);
  const figures = wordsIn(lines.filter(({ words }) => confidenceOf(words) > 35))
    .filter(({ text, confidence }) => /\d\W?\d/.test(text) && confidence < POOR + 10)
    .map(({ text }) => text);
  return [
    ...(unclear ? [{ kind: 'lines' as const }] : []),
    ...(figures.length ? [{ kind: 'figures' as const, words: figures }] : []),
  ];
}

export interface Recognised {
  width: number;
  height: number;
  fragments: Fragment[];
  rules: Rule[];
  doubts: Doubt[];
}

/** Reads a scan or a photo in English or Chinese, whichever way up it is. One `pasted` among text may have no words at all. */
export async function recognise(
  picture: Canvas | Image,
  { mayBeTurned = true, pasted = false } = {},
): Promise<Recognised> {
  const longer = Math.max(picture.width, picture.height);
  // A long screenshot keeps its width.
  let scale = Math.min(
    Math.max(1, Math.min(2, SCAN_PIXELS / longer)),
    SCAN_PIXELS / Math.sqrt(picture.width * picture.height),
    30_000 / longer,
  );
  const upright = greyOf(picture, scale, 0);
  const empty = { width: upright.width, height: upright.height, fragments: [], rules: [], doubts: [] };
  if (isBlank(upright) || (pasted && !isPaper(upright))) return empty;
  const engine = await ocrEngine();

  function attempt(turn: number, turned = greyOf(picture, scale, turn)) {
    const slope = engine.slopeOf(asPgm(turned));
    const grey = Math.abs(slope) > 0.002 ? greyOf(picture, scale, turn + Math.atan(slope)) : turned;
    const rules = liftRules(grey);
    // Left to find columns, the engine skips a table's short cells; told that there are none, it skips large titles.
    const [prose, tables] = partedByRules(grey, rules);
    function readIn(languages: string): OcrLine[] {
      const lines = engine.linesIn(asPgm(prose), languages, 'page');
      const plain = lines.length || isBlank(prose) ? lines : engine.linesIn(asPgm(prose), languages, 'block');
      return isBlank(tables) ? plain : [...plain, ...engine.linesIn(asPgm(tables), languages, 'block')];
    }
    return { width: grey.width, height: grey.height, rules, readIn, lines: readIn('eng+chi_sim') };
  }

  let best = attempt(0, upright);
  const confidence = () => confidenceOf(wordsIn(best.lines));
  const letter = median(best.lines.map(({ rowAttributes }) => rowAttributes.rowHeight));
  if (letter > LETTER_PIXELS.most && confidence() < POOR) {
    scale *= LETTER_PIXELS.best / letter;
    best = attempt(0);
  }
  const consider = (next: typeof best) => {
    if (meritOf(next.lines) > meritOf(best.lines)) best = next;
  };
  const reread = (languages: string) => consider({ ...best, lines: best.readIn(languages) });
  const standsOnEnd = () =>
    best.lines.filter(({ bbox }) => bbox.y1 - bbox.y0 > 2 * (bbox.x1 - bbox.x0)).length > best.lines.length / 2;

  /** With both languages at once, the engine reads whole lines of Chinese as Latin gibberish. */
  function rereadChinese(): void {
    const words = wordsIn(best.lines);
    const share = amountOf(words.filter(({ text }) => isHan(text))) / (amountOf(words) || 1);
    if (share <= (confidence() < POOR ? 0.03 : 0.15)) return;
    reread('chi_sim');
    if (confidence() < GOOD + 5) reread('chi_tra');
  }

  // That comes before turning, or a page that is upright but poorly read is taken for one on its side.
  if (!standsOnEnd()) rereadChinese();
  const unturned = best;
  for (const quarters of [1, 2, 3]) {
    if (standsOnEnd()) best = attempt((quarters * Math.PI) / 2);
    else if (mayBeTurned && confidence() < POOR && !(pasted && best.lines.length < 3))
      consider(attempt((quarters * Math.PI) / 2));
  }
  if (best !== unturned) rereadChinese();
  const { width, height, rules, lines } = best;
  if (confidence() < (pasted ? POOR : LEGIBLE))
    return { ...empty, doubts: !pasted || amountOf(wordsIn(lines)) > 40 ? [{ kind: 'illegible' }] : [] };
  const doubts = [...doubtsAbout(lines), ...(upright.sealed ? [{ kind: 'seal' as const }] : [])];
  return { width, height, rules, fragments: fragmentsOf(lines), doubts };
}
