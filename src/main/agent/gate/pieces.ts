import { withoutMarks } from '@shared/citations';
import type { Edit } from '@shared/gate';
import { splitSentences } from '../../text/sentences';
import type { Span } from '../../text/span';
import { hasWords } from '../../text/word-lists';

export type Cause = Omit<Edit, 'start' | 'end'>;

export interface Removal extends Edit {
  /** It took a sentence's opening, so the next word needs a capital. */
  capitalise?: boolean;
  /** It holds only at the end of the reply. */
  closing?: boolean;
}

/** The smallest thing that may be dropped whole: a sentence, a heading, a table row, a code block. */
export interface Piece extends Span {
  kind: 'sentence' | 'heading' | 'row' | 'code' | 'quotation' | 'rule';
  /** Where its words begin, after any list marker. */
  body: number;
  /** Its words, from `body`, as written and folded. */
  text: string;
  folded: string;
  line: number;
  indent: number;
  /** The list marker of its line. */
  marker: string;
  /** It only introduces what follows. */
  leads?: boolean;
  /** What it makes no sense without: its heading, lead-in, table header or the start of its list item. */
  parent?: Piece;
  /** Part of a letter, or holding words that the profile never lets go. */
  pinned?: boolean;
  inLetter?: boolean;
  dropped?: Cause;
  cuts: Removal[];
}

const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const MARKER = /^(?:[-*+•] +|\(?\d{1,2}(?:[.、](?!\d)|\)) *|（\d{1,2}）|[一二三四五六七八九十]{1,3}、)/;

function kindOf(words: string): Piece['kind'] {
  if (/^#{1,6} |^\*\*[^*.。!！?？]{1,80}\*\*$/.test(words)) return 'heading';
  if (/^(?:[-*_=] ?){3,}$/.test(words)) return 'rule';
  if (words.startsWith('|') || words.includes(' | ')) return 'row';
  return words.startsWith('>') ? 'quotation' : 'sentence';
}

/** Bold that runs over several sentences holds them together, since a cut would leave its marks unpaired. */
function sentenceSpans(words: string): Span[] {
  const spans: Span[] = [];
  const lastMark = words.lastIndexOf('**');
  let open = false;
  for (const { text, start, end } of splitSentences(words)) {
    const last = spans.at(-1);
    if (open && last && start <= lastMark) last.end = end;
    else spans.push({ start, end });
    if (text.split('**').length % 2 === 0) open = !open;
  }
  return spans.length ? spans : [{ start: 0, end: 0 }];
}

export function piecesOf(text: string, folded: string): Piece[] {
  const pieces: Piece[] = [];
  let fence: string | undefined;
  let line = 0;
  for (const { 0: whole, index } of text.matchAll(/[^\r\n]+/g)) {
    const words = whole.trim();
    if (!words) continue;
    const indent = whole.length - whole.trimStart().length;
    const start = index + indent;
    const last = pieces.at(-1);
    if (fence && last) {
      last.end = start + words.length;
      if (words.startsWith(fence) && /^[`~]+$/.test(words)) fence = undefined;
      continue;
    }
    fence = words.match(FENCE)?.[1];
    const kind = fence ? 'code' : kindOf(words);
    const marker = kind === 'sentence' ? (words.match(MARKER)?.[0] ?? '') : '';
    const spans = kind === 'sentence' ? sentenceSpans(words.slice(marker.length)) : [{ start: 0, end: words.length }];
    line++;
    for (const [at, span] of spans.entries()) {
      const body = start + marker.length + span.start;
      const end = start + marker.length + span.end;
      pieces.push({ kind, start: at ? body : start, body, end, line, indent, marker, text: '', folded: '', cuts: [] });
    }
  }
  for (const piece of pieces) {
    piece.text = text.slice(piece.body, piece.end);
    piece.folded = folded.slice(piece.body, piece.end);
  }
  return pieces;
}

export function ancestorsOf(piece: Piece): Piece[] {
  const ancestors: Piece[] = [];
  // Lead-ins can chain without end, and the nearest few are all that matter.
  for (let above = piece.parent; above && ancestors.length < 12; above = above.parent) ancestors.push(above);
  return ancestors;
}

/** Whether a piece says anything itself, and is not just a lead-in or marks. */
export const speaks = ({ leads, text }: Piece) => !leads && hasWords(withoutMarks(text));
