import { citedNumbers } from './citations';
import { type Claim, type Figure, isDoubted } from './gate';
import type { Source, Step, TracedHit, Turn } from './turn';

/** A likely cause of a wrong reply, as far as the turn's own record shows one. */
export type Finding =
  /** No source gives a figure, but a passage that the model was not given does. */
  | { kind: 'figure-left-out'; figure: string; hit: TracedHit; source?: Source }
  | { kind: 'misread'; claim: Claim; source: Source }
  | { kind: 'figure-unsourced'; figure: string; source?: Source }
  | { kind: 'cites-outdated'; source: Source }
  | { kind: 'best-superseded'; hit: TracedHit }
  | { kind: 'best-uncited'; source: Source };

const MAX_FINDINGS = 3;

export const isSearch = ({ kind, name }: Step) => kind === 'search' || (kind === 'tool' && name === 'search_library');

/** Where a text gives the same number as a figure, however its thousands are parted. */
export function findNumber(text: string, figure: string): RegExpExecArray | undefined {
  const digitsOf = (words: string) => words.match(/\d[\d,.]*\d|\d/)?.[0].replaceAll(',', '');
  const wanted = digitsOf(figure);
  return [...text.matchAll(/[$£€¥]?\d(?:[\d,.]*\d)?/g)].find(([found]) => digitsOf(found) === wanted);
}

/** Turns of store format 1 do not say what became of a hit, but one that stands where a source does was used. */
export function sourceOf(hit: TracedHit, sources: Source[]): Source | undefined {
  if (hit.fate) return sources.find(({ number }) => number === hit.source);
  return sources.find(({ document, quote }) => document === hit.document && quote !== '' && hit.text.includes(quote));
}

/** Each passage once, with the last fate that it met unless it was ever used. */
function passagesIn({ steps }: Turn): TracedHit[] {
  const passages = new Map<string, TracedHit>();
  for (const hit of steps.flatMap(({ kind, hits = [] }) => (kind === 'experience' ? [] : hits))) {
    const key = `${hit.passageId ?? hit.document + hit.text}`;
    if (passages.get(key)?.fate !== 'used') passages.set(key, hit);
  }
  return [...passages.values()];
}

function findingsOn(turn: Turn, found: TracedHit[], leftOut: TracedHit[]): Finding[] {
  const { sources, figures, reply, ending } = turn;
  if (!reply || reply.voice === 'approved') return [];
  const cited = citedNumbers(turn.text);
  const numbered = (number?: number) => sources.find((source) => source.number === number);
  const doubted = reply.gate.claims?.filter(isDoubted) ?? [];
  const claimOf = ({ start }: Figure) => doubted.find((claim) => claim.start <= start && start < claim.end);
  const outdatedFirst = leftOut.toSorted((a, b) => Number(Boolean(b.standing)) - Number(Boolean(a.standing)));

  const explained = new Set<Claim | undefined>();
  const onFigures = figures
    .filter(({ status }) => status === 'unsupported')
    .flatMap((figure): Finding[] => {
      const claim = claimOf(figure);
      const source = numbered(claim?.source ?? cited[0]);
      const given = sources.some(({ text }) => findNumber(text, figure.text));
      const hit = given ? undefined : outdatedFirst.find(({ text }) => findNumber(text, figure.text));
      if (!hit && claim?.quote && source) return [];
      explained.add(claim);
      return [
        hit
          ? { kind: 'figure-left-out', figure: figure.text, hit, source }
          : { kind: 'figure-unsourced', figure: figure.text, source },
      ];
    });
  const onClaims = doubted.flatMap((claim): Finding[] => {
    const source = numbered(claim.source);
    return source && claim.quote && !explained.has(claim) ? [{ kind: 'misread', claim, source }] : [];
  });
  const outdated = sources.filter(({ number, standing }) => standing && cited.includes(number));

  const [best] = found.toSorted((a, b) => b.score - a.score);
  const bestSource = best && sourceOf(best, sources);
  const superseded = leftOut.find(({ fate }) => fate === 'superseded');
  const fellShort = ending?.outcome === 'not-found' || reply.doubt !== undefined;
  // An edition that a later, cited one replaced is left out as it should be.
  const isReplaced = ({ effectiveFrom }: TracedHit) =>
    sources.some(
      (source) => cited.includes(source.number) && effectiveFrom && (source.effectiveFrom ?? '') > effectiveFrom,
    );
  const mattered = superseded && (fellShort || (superseded === leftOut[0] && !isReplaced(superseded)));
  // The consultant's own correction outranks the best passage.
  const isBestUncited =
    bestSource &&
    reply.voice === 'model' &&
    turn.steps.every(({ kind }) => kind !== 'tool') &&
    cited.length > 0 &&
    !sources.some(
      ({ number, origin }) => cited.includes(number) && (number === bestSource.number || origin === 'correction'),
    );
  return [
    ...onFigures,
    ...onClaims,
    ...outdated.map((source): Finding => ({ kind: 'cites-outdated', source })),
    ...(superseded && mattered ? [{ kind: 'best-superseded', hit: superseded } as const] : []),
    ...(isBestUncited ? [{ kind: 'best-uncited', source: bestSource } as const] : []),
  ].slice(0, MAX_FINDINGS);
}

/** What a turn searched for, found, used and left out, and what may have gone wrong. */
export function accountOf(turn: Turn) {
  const found = passagesIn(turn);
  const leftOut = found.filter((hit) => hit.fate !== 'used' && !sourceOf(hit, turn.sources));
  return { found, leftOut, findings: findingsOn(turn, found, leftOut) };
}
export type Account = ReturnType<typeof accountOf>;
