import { marksIn } from '@shared/citations';
import { type Check, type Claim, type Figure, isDoubted } from '@shared/gate';
import type { Wording } from '@shared/wording';
import { findFigures } from '../../text/figures/find';
import { fold } from '../../text/normalise';
import { gistOfMessage, reads } from '../../text/question';
import { hasWords } from '../../text/word-lists';
import { excerpt, type GateCheck, joinWordings, say } from './check';
import {
  ALIKE,
  deniesAlike,
  differenceFrom,
  isOfAnotherVisa,
  isWordForWord,
  ofItsKind,
  type Said,
} from './claims/comparison';
import { excerptOf, type Match, type Matcher, matcherOf } from './claims/matching';
import { clausesOf, plain, type Statement, statementsIn } from './claims/statements';
import { asSettled, type Case, type Reading, type Verdict, verdictOf } from './claims/verdict';
import type { GateContext } from './context';
import { evidenceOf } from './figures/evidence';
import type { Piece } from './pieces';

/** A claim, and what the gate needs besides to mark it. */
export interface Judged extends Verdict {
  said: Said;
  /** Other sources that it cites, and that say much the same as the one that backs it. */
  alsoBacking?: number[];
}

/** Past these, the model's time would run to minutes. Later statements are `unchecked`. */
const MAX_STATEMENTS = 200;
const MAX_STATEMENT_CHARACTERS = 2000;
const MAX_NAMED = 3;
const LINES_EMBEDDED = 24;

function withFigures(statement: Statement, figures: Figure[]): Said {
  const { piece, text } = statement;
  const own = figures.filter(({ start }) => start >= piece.start && start < piece.end);
  const found = findFigures(text, { loose: true }).map((figure) => ({
    ...figure,
    checked:
      own.find((one) => one.text === figure.text) ?? own.find((one) => !figure.loose && one.text.includes(figure.text)),
  }));
  return { ...statement, folded: fold(text), figures: found.filter(({ loose, checked }) => !loose || checked) };
}

const seconders = (said: Said, matches: Match[]) =>
  matches.flatMap((match) => {
    const { line, share } = match;
    const givesFigures = said.figures.every((figure) => line.figures.some(({ value }) => value === figure.value));
    const agrees = deniesAlike(said, line) && !differenceFrom(said, match);
    return share >= ALIKE && !line.standing && givesFigures && agrees ? (line.source ?? []) : [];
  });

/** In "A [1]; B [2]", a mark need only answer for the clause before it. */
function clauseBackers({ piece }: Said, matches: Match[], { shareOf }: Matcher): number[] {
  const marks = marksIn(piece.text);
  const clauses = marks.map(
    ({ start }, at) =>
      piece.text
        .slice(marks[at - 1]?.end, start)
        .split(/[:;：；]/)
        .at(-1) ?? '',
  );
  if (clauses.filter(hasWords).length < 2) return [];
  return marks.flatMap(({ numbers }, at) => {
    const clause = clauses[at] ?? '';
    const figures = findFigures(clause);
    return numbers.filter((number) => {
      const agreeing = matches.flatMap(({ line }) =>
        line.source === number && !line.standing && (line.heads || deniesAlike({ folded: fold(clause), figures }, line))
          ? line.text
          : [],
      );
      const words = agreeing.join(' ');
      return hasWords(clause) && shareOf(clause, words) >= 0.5 && figures.every(({ text }) => words.includes(text));
    });
  });
}

/** Words alone choose poorly across languages and rewordings, so the likeliest lines are put in order by meaning too. */
function* nearestFirst(said: Said, matches: Match[]): Reading<Match[]> {
  const likeliest = matches.slice(0, LINES_EMBEDDED);
  if (matches.length < 3 || likeliest.some(({ line }) => isWordForWord(said, line))) return matches;
  const nearness = yield { statement: said.text, lines: likeliest.map(({ line }) => plain(line.text)) };
  if (!Array.isArray(nearness)) return matches;
  return matches
    .map((match, at) => ({ ...match, near: nearness[at], rank: match.rank + (nearness[at] ?? 0) }))
    .sort((a, b) => b.rank - a.rank);
}

/** The model loses its way in a sentence that gathers several facts, so one that it doubts is read a fact at a time. */
function* clauseByClause(
  whole: Verdict,
  statement: Statement,
  caseOf: (clause: Statement) => Reading<Case>,
): Reading<Verdict> {
  const verdicts: Verdict[] = [];
  for (const clause of whole.doubt ? clausesOf(statement) : []) verdicts.push(yield* verdictOf(yield* caseOf(clause)));
  if (verdicts.length === 0) return whole;
  const lines = [...new Set(verdicts.flatMap((one) => one.doubt?.lines.slice(0, 2) ?? one.lines))];
  if (verdicts.every(({ status }) => status === 'backed')) return { status: 'backed', by: 'entailment', lines };
  // What is found wrong in one clause is not for a chat model to settle. Out of its sentence, it is no sure contradiction.
  const wrong = verdicts.find(({ status, doubt }) => !doubt && status !== 'backed' && status !== 'unchecked');
  if (wrong) return { ...wrong, status: 'unconfirmed', reason: wrong.reason ?? whole.reason, figure: undefined };
  return { ...whole, doubt: lines.length > 0 ? { ...excerptOf(lines), needed: lines } : undefined };
}

/** Judges each statement among a reply's pieces. `text` is the whole reply. */
export function* judge(text: string, pieces: Piece[], figures: Figure[], context: GateContext): Reading<Judged[]> {
  const { sources, question, scores } = context;
  const lines = sources ? evidenceOf(context).lines.filter(({ asks }) => !asks) : [];
  const matcher = matcherOf(lines, scores?.translate);
  const asked = gistOfMessage(question);
  const circumstances = {
    matcher,
    reply: `${asked}\n${text.slice(0, 20_000)}`,
    searched: context.searched ?? false,
    compares: reads(question, 'wantsComparison'),
  };
  function* caseOf(statement: Statement): Reading<Case> {
    const said = withFigures(statement, figures);
    const ranked = matcher.rank(said, said.figures, asked).filter(({ line }) => !isOfAnotherVisa(said, line));
    const matches = yield* nearestFirst(said, context.searched ? ofItsKind(said, ranked) : ranked);
    return { ...circumstances, said, matches };
  }

  const judged: Judged[] = [];
  for (const statement of statementsIn(pieces)) {
    if ((context.only ?? statement.piece.start) !== statement.piece.start) continue;
    if (!sources || judged.length >= MAX_STATEMENTS || statement.text.length > MAX_STATEMENT_CHARACTERS) {
      const said = { ...statement, folded: '', figures: [] };
      judged.push({
        said,
        status: 'unchecked',
        reason: say(sources ? 'claim-too-long' : 'claim-no-sources'),
        lines: [],
      });
      continue;
    }
    const held = yield* caseOf(statement);
    const { said, matches } = held;
    const verdict = yield* clauseByClause(yield* verdictOf(held), statement, caseOf);
    const settled = { ...asSettled(held, verdict, scores?.settled?.get(statement.piece.start)), said };
    judged.push({
      ...settled,
      alsoBacking:
        isMiscited(settled) || settled.status !== 'backed'
          ? []
          : [...seconders(said, matches), ...clauseBackers(said, matches, matcher)],
    });
  }
  return judged;
}

/** Whether a backed statement's marks all point away from what backs it. */
const isMiscited = ({ said: { cited }, status, lines }: Judged) =>
  status === 'backed' &&
  cited.length > 0 &&
  lines.length > 0 &&
  !lines.some(({ source = 0 }) => cited.includes(source));

export function claimOf(judged: Judged, { sources, cite }: GateContext): Claim {
  const { said, status, by, reason, missing, lacksModel, lines } = judged;
  const { text, body: start, end } = said.piece;
  const source = sources?.find(({ number }) => number === lines[0]?.source);
  const quoted = lines.filter((line) => line.source === source?.number).sort((a, b) => a.position - b.position);
  const claim = { text, start, end, status, by, reason, missing, lacksModel };
  if (!source) return claim;
  const { number, document, location, effectiveFrom } = source;
  const quote = quoted.map((line) => line.quote).join(' … ');
  const found = { ...claim, source: number, quote, document, location, effectiveFrom };
  // Where marks cannot be mended, a wrong one leaves the sentence unconfirmed.
  return isMiscited(judged) && !cite
    ? { ...found, status: 'unconfirmed', reason: say('claim-miscited', { source: number }) }
    : found;
}

/** `whyUnchecked` is said when some statements were. */
export function claimsReport(found: Claim[], whyUnchecked?: Wording): Omit<Check, 'name'> {
  const having = (wanted: Claim['status']) => found.filter(({ status }) => status === wanted);
  const [backed, contradicted, unconfirmed] = [having('backed'), having('contradicted'), having('unconfirmed')];
  const named = (some: Claim[], key: 'claim-contradicted' | 'claim-unconfirmed') =>
    some
      .slice(0, MAX_NAMED)
      .map(({ text, quote = '', reason }) =>
        joinWordings([say(key, { text: excerpt(text), quote: excerpt(quote, 300) }), ...(reason ? [reason] : [])]),
      );
  if (found.some(isDoubted)) {
    const detail = joinWordings([
      ...named(contradicted, 'claim-contradicted'),
      ...named(unconfirmed, 'claim-unconfirmed'),
    ]);
    return { status: 'warn', detail, remedy: contradicted.length ? 'retry' : backed.length ? 'warn' : 'quote' };
  }
  if (!found.length) return { status: 'pass', detail: say('no-claims') };
  const counts = { backed: backed.length, unchecked: found.length - backed.length };
  const why = counts.unchecked && whyUnchecked ? [whyUnchecked] : [];
  return { status: 'pass', detail: joinWordings([say('claims-checked', counts), ...why]) };
}

export const claims: GateCheck = {
  name: 'claims',
  report: ({ claims: found }, { scores, sources }) =>
    scores
      ? claimsReport(found, sources && scores.fault?.wording)
      : { status: 'pass', detail: say('claims-not-sought') },
};
