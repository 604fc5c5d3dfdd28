import patterns from '@resources/gate/signals.json';
import { withoutMarks } from '@shared/citations';
import type { Edit } from '@shared/gate';
import { fold } from '../../text/normalise';
import { patternsOf } from '../../text/pattern-table';
import { splitSentences } from '../../text/sentences';
import type { Span } from '../../text/span';
import { hasWords } from '../../text/word-lists';

/** What a sentence's wording says of its job: a caveat, a condition, a lead-in to a list. */
export const signals = patternsOf(patterns);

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

const BOLD_LEVEL = 7;
const levelOf = ({ text }: Piece) => text.match(/^#+/)?.[0].length ?? BOLD_LEVEL;
const listOf = ({ marker, indent }: Piece) =>
  `${indent} ${marker.trim().replace(/\d+|\p{Script=Han}+/u, (n) => (/\d/.test(n) ? '1' : '一'))}`;

function leads(piece: Piece, previous?: Piece, next?: Piece): boolean {
  if (piece.kind === 'heading' || piece.kind === 'rule') return true;
  if (piece.kind === 'row') return !hasWords(piece.text) || (previous?.kind !== 'row' && piece.text.startsWith('|'));
  if (piece.kind !== 'sentence' || next?.line === piece.line) return false;
  return piece.text === '' || signals.leadsIn.test(withoutMarks(piece.folded.slice(-60)));
}

/** A draft's pieces, each tied to what introduces it. */
export function outline(text: string): Piece[] {
  const pieces = piecesOf(text, fold(text));
  let headings: Piece[] = [];
  let items: Piece[] = [];
  let lineStart: Piece | undefined;

  function parentOf(piece: Piece, previous?: Piece): Piece | undefined {
    if (piece.kind === 'heading') {
      headings = headings.filter((above) => levelOf(above) < levelOf(piece));
      return previous?.leads && previous.kind !== 'heading' ? previous : headings.at(-1);
    }
    if (piece.marker) {
      const at = items.findIndex((item) => listOf(item) === listOf(piece));
      const [sibling] = at < 0 ? [] : items.splice(at);
      if (sibling) return sibling.parent;
    } else if (piece.indent === 0 && !previous?.leads) items = [];
    if (previous?.leads) return previous;
    if (piece.kind === 'row' && previous?.kind === 'row') return previous.parent;
    return items.at(-1) ?? headings.at(-1);
  }

  for (const [at, piece] of pieces.entries()) {
    const previous = pieces[at - 1];
    piece.leads = leads(piece, previous, pieces[at + 1]);
    if (lineStart?.line === piece.line) {
      piece.parent = piece.marker ? lineStart : lineStart.parent;
      continue;
    }
    lineStart = piece;
    piece.parent = parentOf(piece, previous);
    if (piece.kind === 'heading') [headings, items] = [[...headings, piece], []];
    if (piece.marker) items.push(piece);
  }
  return pieces;
}
