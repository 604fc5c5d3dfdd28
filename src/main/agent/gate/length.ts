import { findFigures } from '../../text/figures/find';
import { budgetLength } from '../../text/length';
import { fold } from '../../text/normalise';
import { partsOf } from '../../text/question';
import { splitSentences } from '../../text/sentences';
import { hasWords } from '../../text/word-lists';
import { excerpt, type GateCheck, say } from './check';
import type { GateContext } from './context';
import { ancestorsOf, type Piece, signals, speaks } from './pieces';
import { applyRemovals, disjoint } from './removals';

/** The share of the budget that a reply's start may fill before it must wait to see what warnings follow. */
const HEAD_SHARE = 0.5;

const costOf = (piece: Piece, text: string) =>
  budgetLength(applyRemovals(text, disjoint(piece.cuts), piece.start, piece.end));

/** The start of a reply: its first sentence, and all that follows within half the budget. A stream shows just this. */
export function headOf(pieces: Piece[], text: string, budget: number): Piece[] {
  const first = pieces.findIndex(speaks);
  let spent = 0;
  const past = pieces.findIndex((piece, at) => {
    spent += costOf(piece, text);
    return first >= 0 && at > first && spent > HEAD_SHARE * budget && !piece.inLetter;
  });
  return past < 0 ? pieces : pieces.slice(0, past);
}

/** A warning, an exception or a deadline, or an item under a lead-in that announces one. */
export function isCaveat(piece: Piece): boolean {
  const { parent } = piece;
  return (
    signals.caveat.test(piece.folded) ||
    Boolean(parent?.leads && parent.kind !== 'row' && signals.caveat.test(parent.folded))
  );
}

const statesALimit = ({ text }: Piece) => findFigures(text).some(({ kind }) => kind !== 'count' && kind !== 'code');

/** The pieces that fit the budget, in order of claim: the answer, caveats, the start, what was asked, obligations. */
function chooseWithin(pieces: Piece[], text: string, { budget, question }: GateContext): Set<Piece> {
  const costs = new Map(pieces.map((piece) => [piece, costOf(piece, text)]));
  const total = (some: Piece[]) => some.reduce((sum, piece) => sum + (costs.get(piece) ?? 0), 0);
  if (total(pieces) <= budget + 1e-6) return new Set(pieces);

  const kept = new Set<Piece>();
  let spent = 0;
  function keep(wanted: Piece[], limit = budget): boolean {
    const withParents = new Set(wanted.flatMap((piece) => [piece, ...ancestorsOf(piece)]));
    const added = [...withParents].filter((piece) => !kept.has(piece));
    if (added.length && spent + total(added) > limit + 1e-6) return false;
    for (const piece of added) kept.add(piece);
    spent += total(added);
    return true;
  }

  const leaves = pieces.filter(({ leads }) => !leads);
  const answer = leaves.find(speaks) ?? pieces.find((piece) => hasWords(piece.text));
  keep([...(answer ? [answer] : []), ...pieces.filter(({ pinned }) => pinned)], Infinity);
  const caveats = leaves.filter(isCaveat);
  // Where not all fit, one that names a date or an age matters more than a passing "however".
  for (const caveat of [...caveats.filter(statesALimit), ...caveats]) keep([caveat]);
  const before = new Map(leaves.map((leaf, at) => [leaf, leaves[at - 1]]));
  const withAntecedent = (piece: Piece) => {
    const antecedent = signals.refersBack.test(piece.folded) && before.get(piece);
    return antecedent ? [antecedent, piece] : [piece];
  };
  for (const caveat of caveats) if (kept.has(caveat)) keep(withAntecedent(caveat));
  // A letter is kept whatever it costs, and must not push out the address above it.
  const limit = pieces.some(({ inLetter }) => inLetter) ? Infinity : budget;
  headOf(pieces, text, budget).every((piece) => piece.leads || keep([piece], limit));
  for (const { kinds } of partsOf(question).flatMap(({ asks }) => asks)) {
    const given = leaves.find((leaf) => findFigures(leaf.text).some(({ kind }) => kind === kinds[0]));
    if (given) keep(withAntecedent(given));
  }
  // Numbered steps are read from the top, so only a caveat may jump their queue.
  const unnumbered = leaves.filter(({ marker, kind }) => kind === 'sentence' && !/\d/.test(marker));
  for (const leaf of unnumbered) if (signals.obligation.test(leaf.folded)) keep(withAntecedent(leaf));
  for (const leaf of unnumbered) if (!leaf.marker && statesALimit(leaf)) keep(withAntecedent(leaf));
  leaves.every((leaf) => keep([leaf]));
  return kept;
}

export const length: GateCheck = {
  name: 'length',

  remove(pieces, text, context) {
    const { budget, edit, unfinished } = context;
    if (edit === false || unfinished) return;
    const left = pieces.filter(({ dropped }) => !dropped);
    const kept = chooseWithin(left, text, context);
    const cause = { rule: 'length', check: 'length', reason: say('past-budget', { budget }) } as const;
    for (const piece of left) if (!kept.has(piece)) piece.dropped = cause;
  },

  report({ draft, removals, length: measured }, { budget }) {
    const blanks = { length: Math.round(measured), budget };
    if (measured > budget) return { status: 'warn', detail: say('over-budget', blanks) };
    const trimmed = removals.filter(({ check }) => check === 'length');
    if (!trimmed.length) return { status: 'pass', detail: say('within-budget', blanks) };
    const caveat = trimmed
      .flatMap(({ start, end }) => splitSentences(draft.slice(start, end)))
      .find(({ text }) => signals.caveat.test(fold(text)));
    if (caveat) return { status: 'warn', detail: say('caveat-trimmed', { budget, text: excerpt(caveat.text) }) };
    return { status: 'fixed', detail: say('trimmed', blanks) };
  },
};
