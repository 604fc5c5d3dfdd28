import { citedNumbers } from '@shared/citations';
import type { Figure } from '@shared/gate';
import type { FoundFigure } from '../../../text/figures/find';
import { fold } from '../../../text/normalise';
import { gistOfMessage } from '../../../text/question';
import type { GateContext } from '../context';
import type { Piece } from '../pieces';
import { supports } from './equal';
import { type Evidence, evidenceOf } from './evidence';
import { type Mention, mentionsOf } from './mentions';
import { onSubject, termsFor } from './subject';
import { dateWorkingOf, type Operands, workingOf } from './working';

type Verdict = Pick<Figure, 'status' | 'source' | 'working' | 'fromUser'>;

/** How many figures either side of a result are searched for its terms. */
const NEIGHBOURS = 16;

/** "Two referees" is a claim only where a source counts referees too. */
function isStated({ figure }: Mention, evidence: Evidence): boolean {
  const counts = ({ kind, noun, value }: FoundFigure) => kind === 'count' && noun === figure.noun && value > 1;
  return (
    !figure.loose ||
    ((figure.noun?.length ?? 0) > 1 && counts(figure) && evidence.all.some((held) => counts(held.figure)))
  );
}

function lookUp(mention: Mention, evidence: Evidence, stated: Set<number>, verbatim?: boolean): Verdict {
  const { figure, piece } = mention;
  const equals = evidence.like(figure).filter((held) => supports(held.figure, figure, evidence.years));
  const holders = equals.length && !verbatim ? onSubject(mention, equals, evidence, stated) : equals;
  if (!holders.length) return { status: 'unsupported' };
  const sources = holders.flatMap(({ statement }) => statement.source ?? []);
  if (!sources.length) return { status: 'unchecked', fromUser: true };
  const cited = citedNumbers(piece.text.slice(figure.end, figure.end + 400));
  return {
    status: 'supported',
    source: [...new Set(sources)].find((number) => cited.includes(number)) ?? sources[0],
  };
}

function operandsAround(
  at: number,
  mentions: Mention[],
  isSound: (mention: Mention) => boolean,
): Pick<Operands, 'beside' | 'before' | 'after'> {
  const piece = mentions[at]?.piece;
  const bySentence = (some: Mention[]) =>
    [...new Set(some.map((mention) => mention.piece))]
      .filter((other) => other !== piece)
      .map((other) => some.flatMap((mention) => (mention.piece === other ? mention.figure : [])));
  const before = mentions.slice(Math.max(0, at - NEIGHBOURS), at).filter(isSound);
  const after = mentions.slice(at + 1, at + 1 + NEIGHBOURS).filter(isSound);
  return {
    beside: [...before, ...after].flatMap((mention) => (mention.piece === piece ? mention.figure : [])),
    before: bySentence(before).reverse(),
    after: bySentence(after),
  };
}

function judge(mentions: Mention[], context: GateContext): Map<Mention, Verdict> {
  const evidence = evidenceOf(context);
  const stated = new Set(mentions.map(({ figure }) => figure.value));
  const checked = mentions.filter((mention) => isStated(mention, evidence));
  const verdicts = new Map(checked.map((mention) => [mention, lookUp(mention, evidence, stated, context.verbatim)]));
  const candidates = evidence.all.slice(0, 400);
  const asked = evidence.all
    .flatMap(({ figure, statement }) => (statement.source === undefined ? figure : []))
    .slice(0, 40);
  const question = fold(gistOfMessage(context.question));
  const derived = new Map<string, Verdict>();

  for (const [at, mention] of mentions.entries()) {
    if (verdicts.get(mention)?.status !== 'unsupported') continue;
    const { figure, piece } = mention;
    const held = termsFor(mention, candidates, evidence).map((term) => term.figure);
    const operands = {
      ...operandsAround(at, mentions, (other) => verdicts.get(other)?.status !== 'unsupported'),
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
    verdicts.set(mention, derived.get(key) ?? { status: 'unsupported' });
  }
  return verdicts;
}

/** A visa's number is often written bare: "189和190". */
const isName = ({ kind, noun, unit, text }: FoundFigure) =>
  kind === 'code' || (kind === 'count' && !noun && !unit && /^\d{3}$/.test(text));

const worstFirst: Figure['status'][] = ['unsupported', 'unchecked', 'derived', 'supported'];

/** The reply's figures, each with what the sources make of it. A range is one figure, as sound as its weaker end. */
export function checkFigures(text: string, pieces: Piece[], context: GateContext): Figure[] {
  const mentions = mentionsOf(text, pieces);
  const checking = context.sources && mentions.length && !context.rules.off.has('figures');
  const verdicts = checking ? judge(mentions, context) : undefined;
  const figures: Figure[] = [];
  let open = false;
  for (const mention of mentions) {
    const { figure, piece } = mention;
    const verdict: Verdict | undefined = verdicts
      ? verdicts.get(mention)
      : figure.loose
        ? undefined
        : { status: 'unchecked' };
    const first = open && verdict ? figures.pop() : undefined;
    open = Boolean(verdict && figure.opensRange);
    if (!verdict) continue;
    const [start, end] = [first?.start ?? piece.body + figure.start, piece.body + figure.end];
    const weaker = first && worstFirst.indexOf(first.status) < worstFirst.indexOf(verdict.status) ? first : verdict;
    figures.push({ ...weaker, text: text.slice(start, end), start, end, ...(isName(figure) && { isName: true }) });
  }
  return figures;
}
