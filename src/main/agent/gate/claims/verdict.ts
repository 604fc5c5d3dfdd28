import type { Claim, Figure } from '@shared/gate';
import type { Pair, Scores } from '../../../models/entailment';
import { excerpt, say } from '../check';
import type { Line } from '../figures/evidence';
import { isRival } from '../figures/labels';
import {
  ALIKE,
  bearsOnValues,
  conditionLost,
  type Difference,
  deniesAlike,
  differenceFrom,
  holdsFigures,
  inTermsOf,
  isWordForWord,
  rivalFigure,
  type Said,
  strayFigures,
  turnedIn,
  withOutdated,
} from './comparison';
import { type Excerpt, excerptOf, joinedExcerpt, type Match, type Matcher } from './matching';
import { asProhibition, cues, denies } from './wording';

export interface Verdict extends Pick<Claim, 'status' | 'by' | 'reason' | 'missing' | 'lacksModel'> {
  /** Those that back or contradict the statement, or else come closest. The most telling is first. */
  lines: Line[];
  /** A figure that is in the sources or the user's words, but is wrong as it stands here. */
  figure?: Figure;
  /** What the model could not decide on, and a better reader might. */
  doubt?: Excerpt;
}

/** For the entailment model, a pair. For the embedder, a statement and the lines that it may be near in meaning. */
export type Asked = Pair | { statement: string; lines: string[] };
export type Told = Scores | number[] | undefined;

/** Asks one thing at a time, so that no more is read than the verdict needs. Undefined means no model. */
export type Reading<Result> = Generator<Asked, Result, Told>;

export interface Case {
  said: Said;
  /** The lines of the sources and of the user's own words, the best fitting first. */
  matches: Match[];
  matcher: Matcher;
  /** All that the reply and the question say, since another sentence may carry a rule's condition. */
  reply: string;
  /** The sources were searched for afterwards, and not read by the writer. */
  searched: boolean;
  /** The question asks what has changed. */
  compares: boolean;
}

/** Entailment from which no more is read, and the least that backs a statement once all has been. */
const SURE = 0.7;
const ENOUGH = 0.1;
/** The least where a whole library was searched, since among so many lines some weak likeness is always found. */
const LIKELY = 0.5;
const CONTRADICTS = 0.9;
const SPEAKS_AGAINST = 0.2;
/** Shares of a statement's words that a line holds. */
const ABOUT_IT = 0.4;
const PLAINLY = 0.6;
const MARGIN = 0.15;
const TIE = 0.1;
const LINES_READ_ALONE = 3;

/** A heading or a link's title: no sentence, no item, and half its words in capitals. */
function isLabel({ heads, isItem, row, text, figures }: Line): boolean {
  const words = text.match(/\b[A-Za-z]{4,}/g) ?? [];
  const isTitle = words.filter((word) => /^[A-Z]/.test(word)).length > Math.max(1, words.length / 2);
  return heads || (isTitle && !isItem && !row && figures.length === 0 && !/[.。;]\W*$/.test(text));
}

const differing = ({ kind, line, figure }: Difference): Verdict => ({
  status: 'contradicted',
  by: 'comparison',
  reason: say(`claim-${kind}`, { figure: figure?.text ?? '' }),
  lines: [line],
  figure,
});

function* read(from: Excerpt, said: Said): Reading<(Scores & Excerpt) | undefined> {
  const scores = yield { premise: from.premise, hypothesis: inTermsOf(from.lines, said) };
  return scores && !Array.isArray(scores) ? { ...scores, ...from } : undefined;
}

/** A statement with a figure that no source gives is never backed. It is contradicted if a source gives another. */
function* byFigures({ said }: Case, matches: Match[]): Reading<Verdict | undefined> {
  const [stray] = strayFigures(said);
  if (!stray) return undefined;
  const rival = rivalFigure(said, matches);
  if (rival) {
    const agrees = deniesAlike(said, rival.line);
    const otherPeriod = stray.per && rival.line.figures.some(({ value, per }) => value === stray.value && per);
    if (agrees && rival.share >= (otherPeriod ? ABOUT_IT : 0.85)) return differing(rival);
    const scores = rival.share >= 0.35 || said.cited.length ? yield* read(excerptOf([rival.line]), said) : undefined;
    if (scores && scores.contradiction >= CONTRADICTS) return differing(rival);
  }
  const fromUser = strayFigures(said).every(({ checked }) => checked?.fromUser);
  // A mark passes the user's figure off as the source's, unless the sentence has the source's figures too.
  const hasSourced = said.figures.some(({ checked }) => checked?.status === 'supported' && !checked.isName);
  if (fromUser && (!said.cited.length || hasSourced)) return undefined;
  const reason = say(fromUser ? 'claim-users-figure' : 'claim-no-figure', { figure: stray.text });
  return { status: 'unconfirmed', by: 'comparison', reason, lines: matches.slice(0, 1).map(({ line }) => line) };
}

/** The model cannot add up, and reads a table's row poorly. There the figures and the words around them decide. */
function isBackedByFigures({ said, matcher }: Case, joined: Excerpt, isObjectedTo: boolean): boolean {
  const values = said.figures.flatMap(({ checked }) => (checked && !checked.isName ? checked : []));
  if (!values.some(({ status }) => status === 'supported' || status === 'derived')) return false;
  const denied = {
    ...said,
    folded: said.folded.replace(/\bnot (?=\W?\d)|(?:不是|而非)(?=\W?\d)/g, (not) => ' '.repeat(not.length)),
  };
  if (denies(denied.folded, said.figures) && !joined.lines.some((line) => denies(line.folded, line.figures)))
    return false;
  const share = matcher.shareOf(
    said.text.replace(/\b(?:total|sum|together|altogether|plus|comes?|about)\b|合计|总共|一共|加/gi, ''),
    `${joined.premise} ${said.setting}`,
  );
  // The model objects to any total, so there the words must do.
  if (values.some(({ status }) => status === 'derived')) return share >= 0.5;
  if (joined.lines.some(({ origin }) => origin === 'tool')) return share >= 0.3 && !isObjectedTo;
  return share >= ALIKE && joined.lines[0]?.row === true;
}

/** Reads the best line, then it with its neighbours in sense, then the next best alone. It stops if the first settles it. */
function* readingsOf({ said }: Case, matches: Match[], joined: Excerpt, canBack: (one: Excerpt) => boolean) {
  const alone = matches
    .filter(({ line }, at) => at === 0 || holdsFigures([line], said))
    .slice(0, LINES_READ_ALONE)
    .map(({ line }) => excerptOf([line]));
  const excerpts = new Map([...alone.slice(0, 1), joined, ...alone.slice(1)].map((one) => [one.premise, one]));
  const readings: (Scores & Excerpt)[] = [];
  for (const one of excerpts.values()) {
    if (readings.length && !canBack(one)) continue;
    const scores = yield* read(one, said);
    if (!scores) return [];
    readings.push(scores);
    if (readings.length === 1 && scores.entailment >= SURE && canBack(one)) break;
  }
  return readings;
}

/**
 * The model half believes "she may copy it" of any line about copying, even one that forbids it. So a weak match counts
 * only if the same lines speak against "she must not copy it".
 */
function* rulesOutProhibition({ entailment, premise, lines }: Scores & Excerpt, said: Said): Reading<boolean> {
  const hypothesis = entailment < LIKELY && !denies(said.folded, said.figures) && asProhibition(inTermsOf(lines, said));
  const scores = hypothesis ? yield { premise, hypothesis } : undefined;
  return !scores || Array.isArray(scores) || scores.contradiction >= SPEAKS_AGAINST;
}

function* byMeaning(held: Case, found: Match[]): Reading<Verdict> {
  const { said, searched } = held;
  // A heading names a subject and says nothing of it, yet the model takes it to say whatever is asked.
  const stating = found.filter(({ line }) => !isLabel(line));
  const matches = stating.length ? stating : found;
  const [best] = matches;
  if (!best) return { status: 'unconfirmed', reason: say('claim-not-found'), lines: [] };
  const fitOf = ({ lines }: Excerpt, by: 'share' | 'near') =>
    Math.max(0, ...matches.map((match) => (lines.includes(match.line) ? (match[by] ?? 0) : 0)));
  // The model takes "B can be renewed" for proof that A can. So where a line is plainly about A, no lesser one counts.
  const closest = Math.max(
    ...held.matches.map(({ line, share }) =>
      line.source && !isLabel(line) && line.standing === best.line.standing && bearsOnValues(line, said) ? share : 0,
    ),
  );
  const canBack = (one: Excerpt) =>
    (closest < PLAINLY || fitOf(one, 'share') >= closest - MARGIN) && holdsFigures(one.lines, said);

  const joined = joinedExcerpt(matches, said.cited);
  const readings = yield* readingsOf(held, matches, joined, canBack);
  const [first] = readings;
  if (!first) return { status: 'unchecked', reason: say('claim-no-model'), lacksModel: true, lines: [] };

  const objections = readings.filter((one) => one.contradiction >= CONTRADICTS && fitOf(one, 'share') >= ABOUT_IT);
  const isOutweighed = (one: Excerpt) =>
    objections.some(
      (other) => fitOf(other, 'share') >= fitOf(one, 'share') - TIE && fitOf(other, 'near') >= fitOf(one, 'near') - TIE,
    );
  const overlooksDenial = ({ lines: [line] }: Excerpt) =>
    line && !deniesAlike(said, line) && denies(line.folded, line.figures);
  const least = objections.includes(first) ? SURE : searched ? LIKELY : ENOUGH;
  const [likeliest] = readings
    .filter((one) => canBack(one) && one.entailment >= least && !isOutweighed(one))
    .filter((one) => matches.length === 1 || one.contradiction < LIKELY)
    .filter((one) => !searched || one.entailment >= CONTRADICTS || !overlooksDenial(one))
    .sort((a, b) => b.entailment - a.entailment);
  const strongest = likeliest && (yield* rulesOutProhibition(likeliest, said)) ? likeliest : undefined;
  const backing =
    strongest ?? (canBack(joined) && isBackedByFigures(held, joined, objections.length > 0) ? joined : undefined);
  // The model reads "at least 35" as following from "35 or under".
  const turned = backing && turnedIn(said, backing.lines);
  if (turned?.line === best.line) return differing(turned);
  if (backing && !turned) {
    // A total is no source's statement. Its working is shown with the figure.
    const isTotal = !strongest && said.figures.some(({ checked }) => checked?.status === 'derived');
    const lines = (backing.needed ?? backing.lines).filter(({ source = 0 }) => !isTotal || said.cited.includes(source));
    // The consultant is shown the first.
    lines.sort((a, b) => Number(holdsFigures([b], said)) - Number(holdsFigures([a], said)));
    return { status: 'backed', by: strongest ? 'entailment' : 'comparison', lines };
  }
  const together = readings.find(({ premise }) => premise === joined.premise) ?? first;
  // The model also calls a line on another subject a contradiction, and this verdict is loud.
  const isOnTheSubject = best.share >= 0.5 && (best.near ?? 1) >= ABOUT_IT;
  if (isOnTheSubject && Math.min(first.contradiction, together.contradiction) >= CONTRADICTS)
    return { status: 'contradicted', by: 'entailment', lines: first.lines };
  const lines = best.share >= 0.3 && (best.near ?? 1) >= ABOUT_IT ? first.lines : [];
  return { status: 'unconfirmed', by: 'entailment', reason: say('claim-not-found'), lines, doubt: joined };
}

function* against(held: Case, matches: Match[]): Reading<Verdict> {
  const { said } = held;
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
  const elsewhere = said.figures.find(
    ({ checked }) => checked?.source && !checked.isName && !said.cited.includes(checked.source),
  );
  if (verdict.lacksModel && said.cited.length > 0 && elsewhere)
    return {
      status: 'unconfirmed',
      by: 'comparison',
      reason: say('claim-miscited', { source: elsewhere.checked?.source ?? '' }),
      lines: [],
    };
  return withConditions(held, verdict, verdict.status === 'unchecked' ? matches[0]?.line : verdict.lines[0]);
}

function withConditions({ said, reply, matcher }: Case, verdict: Verdict, line: Line | undefined): Verdict {
  const missing = line && verdict.status !== 'contradicted' && conditionLost(said, line, reply, matcher);
  if (!missing) return verdict;
  const reason = say('claim-condition', { words: excerpt(missing) });
  return { status: 'unconfirmed', by: 'comparison', reason, missing, lines: [line] };
}

/** A chat model's verdict on a doubtful statement, unless exact comparison speaks against it. */
export function asSettled(held: Case, verdict: Verdict, settled: Verdict | undefined): Verdict {
  if (!verdict.doubt || !settled) return verdict;
  const isSound = holdsFigures(verdict.doubt.lines, held.said) && !turnedIn(held.said, settled.lines);
  if (settled.status !== 'backed') return settled;
  // It names one line, but a statement may rest on several that it cites.
  const alsoCited = verdict.doubt.needed?.filter(({ source = 0 }) => held.said.cited.includes(source)) ?? [];
  const others = alsoCited.filter(({ source }) => source !== settled.lines[0]?.source);
  return isSound
    ? withConditions(held, { ...settled, lines: [...settled.lines, ...others] }, settled.lines[0])
    : verdict;
}

/** Holds a statement against the sources in force; failing that, against the others and the user's own words. */
export function* verdictOf(held: Case): Reading<Verdict> {
  const { said, matches } = held;
  const sourced = matches.filter(({ line }) => line.source !== undefined);
  const inForce = sourced.filter(({ line }) => !line.standing);
  const dated = withOutdated(said, sourced);
  let verdict = yield* against({ ...held, said: dated }, inForce);

  if (verdict.status === 'backed') {
    const cited = inForce.filter(({ line }) => said.cited.includes(line.source ?? 0));
    if (!cited.length || verdict.lines.some(({ source = 0 }) => said.cited.includes(source))) return verdict;
    const asCited = yield* against(held, cited);
    return asCited.status === 'backed' ? asCited : verdict;
  }

  // "It rose from $11 to $14" needs both editions.
  const [old] = dated.figures.filter(({ outdated }) => outdated);
  const givesBoth = old && dated.figures.some((figure) => !figure.outdated && isRival(old, figure));
  if (givesBoth && !held.searched && (held.compares || cues.dated.test(said.folded))) {
    const withBoth = yield* against(held, sourced);
    if (withBoth.status === 'backed') return withBoth;
  }

  const outOfForce = sourced.filter(({ line }) => line.standing);
  const once = (outOfForce[0]?.share ?? 0) >= 0.5 ? yield* against(held, outOfForce) : undefined;
  const standing = once?.status === 'backed' && once.lines[0]?.standing;
  if (once && standing) {
    if (!held.searched && cues.dated.test(said.folded)) return once;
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
    verdict = { status: 'backed', by: 'entailment', lines: verdict.doubt.needed ?? verdict.doubt.lines };
  return verdict;
}
