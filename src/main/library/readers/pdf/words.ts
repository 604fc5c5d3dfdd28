import { struck } from '../../../text/struck';
import type { Fragment } from '../layout/fragment';
import type { Glyph } from './painting';

const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}](?:[\p{sc=Arabic}\p{sc=Hebrew}\p{M} ]*[\p{sc=Arabic}\p{sc=Hebrew}])?/gu;
const isBlank = ({ text }: Glyph) => text === '_' || text === '＿';

/** Letters as runs of one style on one line. A blank to write on is a run of its own. */
export function fragmentsOf(glyphs: Glyph[]): Fragment[] {
  const runs: (Fragment & { struck?: boolean })[] = [];
  let last: Glyph | undefined;
  let spaced = false;
  for (const glyph of glyphs) {
    const { text, left, right, y, size, bold, tag } = glyph;
    if (!text.trim()) {
      spaced = true;
      continue;
    }
    const [run, gap] = [runs.at(-1), (left - (last?.right ?? 0)) / size];
    const alike =
      last &&
      Math.abs(last.y - y) < 0.2 * size &&
      Math.abs(last.size - size) < 0.01 * size &&
      last.bold === bold &&
      last.tag === tag &&
      !last.struck === !glyph.struck &&
      isBlank(last) === isBlank(glyph);
    if (run && alike && gap > -0.4 && gap < 0.6) {
      run.text += gap > (spaced ? 0.03 : 0.102) ? ` ${text}` : text;
      run.right = Math.max(run.right, right);
    } else runs.push({ text, left, right, y, size, bold, tag, struck: glyph.struck });
    last = glyph;
    spaced = false;
  }
  return runs.map(({ struck: isStruck, ...run }) => {
    // An icon from a font of the document's own stands for a bullet.
    const text = run.text
      .replace(/^\p{Co}(?= |$)/u, '•')
      .replace(RIGHT_TO_LEFT, (words) => [...words].reverse().join(''));
    return { ...run, text: isStruck ? struck(text) : text };
  });
}
