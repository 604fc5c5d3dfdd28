import { citedNumbers, hasMark, withoutMarks } from '@shared/citations';
import { findFigures } from '../../../text/figures/find';
import { budgetLength } from '../../../text/length';
import { fold } from '../../../text/normalise';
import { hasWords } from '../../../text/word-lists';
import { cellsOf } from '../figures/evidence';
import { isAllCourtesy } from '../filler/clauses';
import { ancestorsOf, type Piece, signals } from '../pieces';
import { cues } from './wording';

/** A sentence or table row of the reply that states a fact. */
export interface Statement {
  piece: Piece;
  /** What it says, as a plain sentence that stands alone. */
  text: string;
  /** The words around it that say what it is about: its headings, and the sentence that it follows on from. */
  setting: string;
  /** Its headings and lead-ins, and the words before it that may name its subject, the nearest first. */
  under: string[];
  cited: number[];
}

/** Fewer words than three, or characters than four, state nothing: "Yes.", "Noted." */
const MIN_LENGTH = 3.5;
const MAX_LABEL = 6;
const MAX_CLAUSES = 6;
/** What a letter leaves for the consultant to fill in. */
const BLANK = /^\W*[[【][^\]】]*[\]】]\W*$/;

export const plain = (text: string) =>
  withoutMarks(text)
    .replace(/\[([^\]\n]{1,200})\]\([^\s)]{1,2000}\)/g, '$1')
    .replace(/ ?\((?:https?:\/|[/#])[^\s)]{1,2000}\)/g, '')
    .replace(/^\s*(?:[>#]+|[-*+•·]) +|\*+|`|\\(?=\W)/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Less "Yes,", "However," and "According to the sources,", which no source could back. */
function unframed(text: string): string {
  const length = cues.framing.exec(fold(text))?.[0].length;
  return length ? unframed(text.slice(length)) : text;
}

function wordsOf(piece: Piece): string {
  const ancestors = ancestorsOf(piece);
  if (piece.kind === 'row') {
    const header = cellsOf(plain(ancestors.findLast(({ kind }) => kind === 'row')?.text ?? ''));
    const cells = cellsOf(plain(piece.text));
    return cells.map((cell, column) => (header[column] ? `${header[column]}: ${cell}` : cell)).join(' | ');
  }
  const own = unframed(plain(piece.text));
  const [lead] = ancestors;
  // "You must not:" and "work full time" say something only together.
  const isFragment = piece.start < piece.body && (budgetLength(own) < 12 || /^\p{Ll}/u.test(own));
  return isFragment && lead?.leads && lead.kind === 'sentence' && !cues.noClaim.test(fold(plain(lead.text)))
    ? `${unframed(plain(lead.text))} ${own}`
    : own;
}

function statesAFact(piece: Piece, signOff: Piece | undefined): boolean {
  if (piece.leads || !['sentence', 'row', 'quotation'].includes(piece.kind)) return false;
  const folded = fold(plain(piece.text));
  if (!hasWords(folded) || BLANK.test(folded) || (signOff && piece.line >= signOff.line && !/[.。]$/.test(folded)))
    return false;
  const said = unframed(folded);
  if (signals.salutation.test(said.slice(0, 120)) && budgetLength(said) < 16) return false;
  // However it is worded, a sentence with a mark claims its source's word, and "please pay $90" claims the sum.
  const commits = hasMark(piece.text) || (cues.demands.test(said) && findFigures(said).some(({ unit }) => unit));
  if (cues.declines.test(folded) || (cues.noClaim.test(said) && !commits)) return false;
  const isItem = piece.start < piece.body && piece.parent?.leads;
  return /\d/.test(folded) || ((isItem || budgetLength(said) >= MIN_LENGTH) && !isAllCourtesy(folded));
}

const lacksSubject = (text: string) => [signals.refersBack, cues.opensWithVerb].some((cue) => cue.test(fold(text)));

/** The parts of a sentence that each state a fact of their own, if it has several. A condition is never parted from its rule. */
export function clausesOf(statement: Statement): Statement[] {
  const { piece, text, setting, under, cited } = statement;
  const gap = cues.condition.test(fold(text)) ? /[;；]/ : /[;；]|(?<=\])[,，]|[,，] ?(?=but |但)/;
  const parts = piece.kind === 'sentence' ? piece.text.split(gap) : [];
  const clauses = parts.map((part, at) => ({
    ...statement,
    text: unframed(plain(part).replace(/^(?:and |but |但是?)/, '')),
    setting: `${setting} ${plain(parts.slice(0, at).join(' '))}`,
    under: [...parts.slice(0, at).reverse().map(plain), ...under],
    cited: hasMark(part) ? citedNumbers(part) : cited,
  }));
  // Without its subject, "it leads to residence" would be backed by a line on any visa that does.
  const standAlone = clauses.every(
    (clause, at) => budgetLength(clause.text) >= MIN_LENGTH && !(at > 0 && lacksSubject(clause.text)),
  );
  return clauses.length > 1 && clauses.length <= MAX_CLAUSES && standAlone ? clauses : [];
}

/** 一、费用。 or "**Fees.**", with its paragraph on the same line. */
function isRunInHeading({ text, line }: Piece, next: Piece | undefined): boolean {
  const label = /^(?:[一二三四五六七八九十]+、|[（(][一二三四五六七八九十]+[)）])(\D+)$|^\*\*(\D+)\*\*\W?$/.exec(
    text.trim(),
  );
  return label !== null && next?.line === line && budgetLength(label[1] ?? label[2] ?? '') <= MAX_LABEL;
}

/** Greetings, headings, questions, advice that is worded as advice and "I did not find" are left out. */
export function statementsIn(pieces: Piece[]): Statement[] {
  const signOff = pieces.findLast(({ folded }) => signals.signOff.test(folded.slice(0, 40)));
  return pieces.flatMap((piece, at) => {
    if (!statesAFact(piece, signOff) || isRunInHeading(piece, pieces[at + 1])) return [];
    const before = piece.kind === 'sentence' && piece.start === piece.body ? pieces.slice(Math.max(0, at - 1), at) : [];
    const setting = [...ancestorsOf(piece), ...before].map(({ text }) => plain(text.slice(0, 300))).join(' ');
    return {
      piece,
      text: wordsOf(piece),
      setting,
      under: [...(lacksSubject(piece.text) ? before : []), ...ancestorsOf(piece)].map(({ text }) =>
        plain(text.slice(0, 300)),
      ),
      cited: citedNumbers(piece.text),
    };
  });
}
