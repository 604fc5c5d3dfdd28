import { citedNumbers } from '@shared/citations';
import type { Figure } from '@shared/gate';
import type { FoundFigure } from '../../../text/figures/find';
import { fold } from '../../../text/normalise';
import { gistOfMessage } from '../../../text/question';
import type { GateContext } from '../context';
import type { Piece } from '../pieces';
import { type Claim, claimsOf } from './claims';
import { dateWorkingOf } from './date-working';
import { supports } from './equal';
import { type Evidence, evidenceOf } from './evidence';
import { onSubject, termsFor } from './subject';
import { type Operands, workingOf } from './working';

type Verdict = Pick<Figure, 'status' | 'source' | 'working'>;

/** How many figures either side of a result are searched for its terms. */
const NEIGHBOURS = 16;

/** "Two referees" is a claim only where a source counts referees too. */
function isClaim({ figure }: Claim, evidence: Evidence): boolean {
  const counts = ({ kind, noun, value }: FoundFigure) => kind === 'count' && noun === figure.noun && value > 1;
  return (
    !figure.loose ||
    ((figure.noun?.length ?? 0) > 1 && counts(figure) && evidence.all.some((held) => counts(held.figure)))
  );
}

function lookUp(claim: Claim, evidence: Evidence, stated: Set<number>): Verdict {
  const { figure, piece } = claim;
  const equals = evidence.like(figure).filter((held) => supports(held.figure, figure, evidence.years));
  const holders = equals.length ? onSubject(claim, equals, evidence, stated) : [];
  if (!holders.length) return { status: 'unsupported' };
  const sources = holders.flatMap(({ statement }) => statement.source ?? []);
  const cited = citedNumbers(piece.text.slice(figure.end, figure.end + 400));
  return {
    status: 'supported',
    source: [...new Set(sources)].find((number) => cited.includes(number)) ?? sources[0],
  };
}

function operandsAround(
  at: number,
  claims: Claim[],
  isSound: (claim: Claim) => boolean,
): Pick<Operands, 'beside' | 'before' | 'after'> {
  const piece = claims[at]?.piece;
  const bySentence = (some: Claim[]) =>
    [...new Set(some.map((claim) => claim.piece))]
      .filter((other) => other !== piece)
      .map((other) => some.flatMap((claim) => (claim.piece === other ? claim.figure : [])));
  const before = claims.slice(Math.max(0, at - NEIGHBOURS), at).filter(isSound);
  const after = claims.slice(at + 1, at + 1 + NEIGHBOURS).filter(isSound);
  return {
    beside: [...before, ...after].flatMap((claim) => (claim.piece === piece ? claim.figure : [])),
    before: bySentence(before).reverse(),
    after: bySentence(after),
  };
}

function judge(claims: Claim[], context: GateContext): Map<Claim, Verdict> {
  const evidence = evidenceOf(context);
  const stated = new Set(claims.map(({ figure }) => figure.value));
  const checked = claims.filter((claim) => isClaim(claim, evidence));
  const verdicts = new Map(checked.map((claim) => [claim, lookUp(claim, evidence, stated)]));
  const candidates = evidence.all.slice(0, 400);
  const asked = evidence.all
    .flatMap(({ figure, statement }) => (statement.source === undefined ? figure : []))
    .slice(0, 40);
  const question = fold(gistOfMessage(context.question));
  const derived = new Map<string, Verdict>();

  for (const [at, claim] of claims.entries()) {
    if (verdicts.get(claim)?.status !== 'unsupported') continue;
    const { figure, piece } = claim;
    const held = termsFor(claim, candidates, evidence).map((term) => term.figure);
    const operands = {
      ...operandsAround(at, claims, (other) => verdicts.get(other)?.status !== 'unsupported'),
      held,
      asked,
    };
    const words = `${piece.folded.slice(Math.max(0, figure.start - 200), figure.end + 200)}\n${question}`;
    const working =
      (figure.dates ? undefined : workingOf(figure, operands, words)) ??
      (figure.dates || figure.kind === 'period'
        ? dateWorkingOf(figure, [...operands.beside, ...asked, ...held])
        : undefined);
    const key = `${figure.value} ${figure.unit}`;
    if (working) derived.set(key, { status: 'derived', working: `${working} = ${figure.text}` });
    verdicts.set(claim, derived.get(key) ?? { status: 'unsupported' });
  }
  return verdicts;
}

const worstFirst: Figure['status'][] = ['unsupported', 'derived', 'supported', 'unchecked'];

/** The reply's figures, each with what the sources make of it. A range is one figure, as sound as its weaker end. */
export function checkFigures(text: string, pieces: Piece[], context: GateContext): Figure[] {
  const claims = claimsOf(text, pieces);
  const checking = context.sources && claims.length && !context.rules.off.has('figures');
  const verdicts = checking ? judge(claims, context) : undefined;
  const figures: Figure[] = [];
  let open = false;
  for (const claim of claims) {
    const { figure, piece } = claim;
    const verdict: Verdict | undefined = verdicts
      ? verdicts.get(claim)
      : figure.loose
        ? undefined
        : { status: 'unchecked' };
    const first = open && verdict ? figures.pop() : undefined;
    open = Boolean(verdict && figure.opensRange);
    if (!verdict) continue;
    const [start, end] = [first?.start ?? piece.body + figure.start, piece.body + figure.end];
    const weaker = first && worstFirst.indexOf(first.status) < worstFirst.indexOf(verdict.status) ? first : verdict;
    figures.push({ ...weaker, text: text.slice(start, end), start, end });
  }
  return figures;
}
