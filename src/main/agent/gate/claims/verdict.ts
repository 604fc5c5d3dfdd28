import type { Claim, Figure } from '@shared/gate';
import type { Pair, Scores } from '../../../models/entailment';
import { excerpt, say } from '../check';
import type { Line } from '../figures/evidence';
import {
  ALIKE,
  conditionLost,
  type Difference,
  differenceFrom,
  holdsFigures,
  inTermsOf,
  isWordForWord,
  rivalFigure,
  type Said,
  strayFigures,
  withOutdated,
} from './comparison';
import { type Excerpt, excerptOf, joinedExcerpt, type Match, type Matcher } from './matching';
import { cues, denies } from './wording';

export interface Verdict extends Pick<Claim, 'status' | 'by' | 'reason' | 'missing' | 'lacksModel'> {
  /** Those that back or contradict the statement, or else come closest. The most telling is first. */
  lines: Line[];
  /** A figure that is in the sources or the user's words, but is wrong as it stands here. */
  figure?: Figure;
  /** What the model could not decide on, and a better reader might. */
  doubt?: Excerpt;
}

/** Asks for scores one pair at a time, so that no more is read than the verdict needs. Undefined means no model. */
export type Reading<Result> = Generator<Pair, Result, Scores | undefined>;

export interface Case {
  said: Said;
  /** The lines of the sources and of the user's own words, the best fitting first. */
  matches: Match[];
  matcher: Matcher;
  /** All that the reply and the question say, since another sentence may carry a rule's condition. */
  reply: string;
  /** False holds a statement only against what is in force, even when it speaks of another time. */
  otherTimes: boolean;
}

/** Entailment from which no more is read, and the least that backs a statement once all has been. */
const SURE = 0.7;
const ENOUGH = 0.1;
const CONTRADICTS = 0.9;
const PLAINLY = 0.6;
const MARGIN = 0.15;
const LINES_READ_ALONE = 3;

const differing = ({ kind, line, figure }: Difference): Verdict => ({
  status: 'contradicted',
  by: 'comparison',
  reason: say(`claim-${kind}`, { figure: figure?.text ?? '' }),
  lines: [line],
  figure,
});

function* read(from: Excerpt, said: Said): Reading<(Scores & Excerpt) | undefined> {
  const scores = yield { premise: from.premise, hypothesis: inTermsOf(from.lines, said) };
  return scores && { ...scores, ...from };
}

/** A statement with a figure that no source gives is never backed. It is contradicted if a source gives another. */
function* byFigures({ said }: Case, matches: Match[]): Reading<Verdict | undefined> {
  const [stray] = strayFigures(said);
  if (!stray) return undefined;
  const rival = rivalFigure(said, matches);
  if (rival) {
    const agrees = denies(said.folded, said.figures) === denies(rival.line.folded, rival.line.figures);
    if (agrees && rival.share >= 0.85) return differing(rival);
    const scores = rival.share >= 0.35 || said.cited.length ? yield* read(excerptOf([rival.line]), said) : undefined;
    if (scores && scores.contradiction >= CONTRADICTS) return differing(rival);
  }
  const fromUser = strayFigures(said).every(({ checked }) => checked?.fromUser);
  // With a mark it passes the user's figure off as the source's.
  if (fromUser && !said.cited.length) return undefined;
  const reason = say(fromUser ? 'claim-users-figure' : 'claim-no-figure', { figure: stray.text });
  return { status: 'unconfirmed', by: 'comparison', reason, lines: matches.slice(0, 1).map(({ line }) => line) };
}

/** The model cannot add up, and reads a table's row poorly. There the figures and the words around them decide. */
function isBackedByFigures({ said, matcher }: Case, joined: Excerpt, contradiction: number): boolean {
  const values = said.figures.flatMap(({ checked }) => (checked && !checked.isName ? checked : []));
  const worked =
    values.some(({ status }) => status === 'derived') || joined.lines.some(({ origin }) => origin === 'tool');
  if (!values.some(({ status }) => status === 'supported' || status === 'derived')) return false;
  const denied = {
    ...said,
    folded: said.folded.replace(/\bnot (?=\W?\d)|(?:不是|而非)(?=\W?\d)/g, (not) => ' '.repeat(not.length)),
  };
  if (denies(denied.folded, said.figures) && !joined.lines.some((line) => denies(line.folded, line.figures)))
    return false;
  const share = matcher.shareOf(
    said.text.replace(/\b(?:total|sum|together|altogether)\b|合计|总共|一共/gi, ''),
    `${joined.premise} ${said.setting}`,
  );
  if (worked) return share >= 0.3 || matcher.shareOf(said.text, '') === 1 || values.length > 1;
  return share >= ALIKE && (contradiction < CONTRADICTS || joined.lines[0]?.row === true);
}

function* byMeaning(held: Case, matches: Match[]): Reading<Verdict> {
  const { said } = held;
  const [best] = matches;
  if (!best) return { status: 'unconfirmed', reason: say('claim-not-found'), lines: [] };
  const joined = joinedExcerpt(matches);
  const alone = matches.slice(0, LINES_READ_ALONE).map(({ line }) => excerptOf([line]));
  const excerpts = new Map([...alone.slice(0, 1), joined, ...alone.slice(1)].map((one) => [one.premise, one]));
  // The model takes "B can be renewed" for proof that A can. So where a line is plainly about A, no lesser one counts.
  const closest = Math.max(
    ...held.matches.map(({ line, share }) =>
      line.source && !line.heads && line.standing === best.line.standing ? share : 0,
    ),
  );
  const isClose = (line: Line) =>
    closest < PLAINLY || (matches.find((match) => match.line === line)?.share ?? 0) >= closest - MARGIN;
  const canBack = ({ lines }: Excerpt) => lines.some(isClose) && holdsFigures(lines, said);

  const readings: (Scores & Excerpt)[] = [];
  for (const one of excerpts.values()) {
    if (readings.length && !canBack(one)) continue;
    const scores = yield* read(one, said);
    if (!scores) return { status: 'unchecked', reason: say('claim-no-model'), lacksModel: true, lines: [] };
    readings.push(scores);
    if (scores.entailment >= SURE && canBack(one)) break;
  }
  const [first] = readings;
  const [strongest] = readings.filter(canBack).sort((a, b) => b.entailment - a.entailment);
  if (!first) return { status: 'unchecked', lines: [] };

  const objects = first.contradiction >= CONTRADICTS && best.share >= 0.5;
  const together = readings.find(({ premise }) => premise === joined.premise) ?? first;
  const opposed = objects && together.contradiction >= CONTRADICTS;
  const outweighed = objects && best.share >= 0.85 && (opposed || strongest === together);
  if (strongest && strongest.entailment >= (objects ? SURE : ENOUGH) && !outweighed)
    return { status: 'backed', by: 'entailment', lines: strongest.lines };
  if (canBack(joined) && isBackedByFigures(held, joined, first.contradiction))
    return { status: 'backed', by: 'comparison', lines: joined.lines };
  if (opposed) return { status: 'contradicted', by: 'entailment', reason: say('claim-opposed'), lines: first.lines };
  const lines = best.share >= 0.3 ? first.lines : [];
  return { status: 'unconfirmed', by: 'entailment', reason: say('claim-not-found'), lines, doubt: joined };
}

function* against(held: Case, matches: Match[]): Reading<Verdict> {
  const { said, matcher, reply } = held;
  const wrong = yield* byFigures(held, matches);
  if (wrong) return wrong;
  const copied = matches.slice(0, 10).find(({ line }) => isWordForWord(said, line));
  const difference = !copied && matches[0] && differenceFrom(said, matches[0]);
  // Another line, as close, may say just what the statement does.
  const close = matches.filter(({ rank }) => rank > (matches[0]?.rank ?? 0) - 0.1);
  if (difference && close.every((match) => differenceFrom(said, match))) return differing(difference);

  const verdict: Verdict = copied
    ? { status: 'backed', by: 'wording', lines: [copied.line] }
    : yield* byMeaning(held, matches);
  const line = verdict.status === 'unchecked' ? matches[0]?.line : verdict.lines[0];
  const missing = line && verdict.status !== 'contradicted' && conditionLost(said, line, reply, matcher);
  if (!missing) return verdict;
  const reason = say('claim-condition', { words: excerpt(missing) });
  return { status: 'unconfirmed', by: 'comparison', reason, missing, lines: [line] };
}

/** Holds a statement against the sources in force; failing that, against the others and the user's own words. */
export function* verdictOf(held: Case): Reading<Verdict> {
  const { said, matches } = held;
  const sourced = matches.filter(({ line }) => line.source !== undefined);
  const inForce = sourced.filter(({ line }) => !line.standing);
  let verdict = yield* against({ ...held, said: withOutdated(said, sourced) }, inForce);

  if (verdict.status === 'backed') {
    const cited = inForce.filter(({ line }) => said.cited.includes(line.source ?? 0));
    if (!cited.length || verdict.lines.some(({ source = 0 }) => said.cited.includes(source))) return verdict;
    const asCited = yield* against(held, cited);
    return asCited.status === 'backed' ? asCited : verdict;
  }

  const outOfForce = sourced.filter(({ line }) => line.standing);
  const once = (outOfForce[0]?.share ?? 0) >= 0.5 ? yield* against(held, outOfForce) : undefined;
  const standing = once?.status === 'backed' && once.lines[0]?.standing;
  if (once && standing) {
    if (held.otherTimes && cues.dated.test(said.folded)) return once;
    const contradicted = verdict.status === 'contradicted';
    return { ...(contradicted ? verdict : { ...once, status: 'unconfirmed' }), reason: say(`claim-${standing}`) };
  }

  const told = matches.filter(({ line, share }) => line.source === undefined && share >= 0.25);
  if (!verdict.doubt || !told.length) return verdict;
  const theirs = joinedExcerpt(told);
  if (((yield* read(theirs, said))?.entailment ?? 0) >= SURE)
    return { status: 'unchecked', reason: say('claim-users-own'), lines: [] };
  // A rule applied to the client's facts: "at 37, she is under the age limit".
  const applied = excerptOf([...verdict.doubt.lines, ...theirs.lines.slice(0, 2)]);
  if (((yield* read(applied, said))?.entailment ?? 0) >= SURE)
    verdict = { status: 'backed', by: 'entailment', lines: verdict.doubt.lines };
  return verdict;
}
