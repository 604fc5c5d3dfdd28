import { splitSentences } from '../../text/sentences';
import { withoutStruck } from '../../text/struck';
import type { Passage } from '../readers/reader';

// In Latin letters; a Chinese character says about as much as three.
const ENOUGH = 80;
const TOO_LONG = 420;
const MAX_HEADING = 120;

const sizeOf = (text: string) => text.length + 2 * (text.match(/[\u3400-\u9fff]/g)?.length ?? 0);

function piecesOf(sentence: string): string[] {
  if (sizeOf(sentence) <= TOO_LONG) return [sentence];
  const middle = sentence.length / 2;
  const offMiddle = (at: number) => Math.abs(at - middle);
  const [at = Math.floor(middle)] = [/[,;，；、|]\s|[，；、]/g, /\s/g].flatMap((pattern) =>
    Array.from(sentence.matchAll(pattern), ({ index }) => index + 1)
      .filter((end) => offMiddle(end) < middle / 2)
      .sort((a, b) => offMiddle(a) - offMiddle(b)),
  );
  return [sentence.slice(0, at), sentence.slice(at)].flatMap(piecesOf);
}

/** A passage in runs of a sentence or two. A small embedder reads that much well, and blurs anything longer. */
export function windowsOf(written: string): string[] {
  const text = withoutStruck(written);
  const windows: string[] = [];
  for (const piece of splitSentences(text).flatMap((sentence) => piecesOf(sentence.text))) {
    const last = windows.at(-1);
    if (last !== undefined && sizeOf(last) < ENOUGH) windows[windows.length - 1] = `${last} ${piece.trim()}`;
    else windows.push(piece.trim());
  }
  return windows.length > 0 ? windows : [text];
}

/** The texts that are embedded for a passage: each window under the nearest headings. */
export function embeddedTextsOf({ text, place }: Passage): string[] {
  const heading = place.headings.slice(-2).join(', ').slice(-MAX_HEADING);
  return windowsOf(text).map((window) => (heading ? `${heading}: ${window}` : window));
}
