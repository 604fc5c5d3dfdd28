import table from '@resources/text/paraphrases.json';
import type { Settings } from '@shared/settings';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { cosine } from '../models/embedder';
import type { Embedders } from '../models/embedders';
import { readResource } from '../platform/resources';
import type { SettingsStore } from '../store/settings';
import { languageOf } from '../text/language';
import { patternsOf, plainForm } from '../text/pattern-table';
import { gistOfMessage } from '../text/question';
import { coverage, spansOf } from '../text/span';
import { synonymsOf } from '../text/synonyms';
import { loadDictionary, type Translate } from '../text/translate';
import { contentWords } from '../text/words';

/**
 * `same`: each word of either question has its counterpart in the other. `alike`: the few that have none mean much the
 * same. Either way both ask for the same kind of thing about the same numbers, which sentence embeddings cannot tell:
 * they put 190签证多少钱 as near to 190签证有什么要求 as its true paraphrases.
 */
type Sameness = 'same' | 'alike';

interface Reading {
  /** What is asked for, such as a cost or a length of time. */
  asks: string;
  numbers: string[];
  /** Its other words. */
  rest: string;
}

interface Term {
  word: string;
  senses: Set<string>;
}

interface Side {
  text: string;
  terms: Term[];
  /** Those with no counterpart in the other question. */
  stray: Term[];
}

const asks = Object.entries(patternsOf(table.asks, 'g'));
const { requirements, eitherWay, framing } = patternsOf(
  { requirements: table.requirements, eitherWay: table.eitherWay, framing: table.framing },
  'g',
);
const NUMBER = /[a-z]{0,3}-?\d+(?:[.,]\d+)*/g;
const ALIKE_WORDS = 0.75;
const ALIKE_SENTENCES = 0.7;
/** In a long question, a word or two without a counterpart changes little. */
const STRAY_SHARE = 0.12;
/** A dictionary misses more, so a close translation may have more, if they are on both sides and so add no subject. */
const IN_TRANSLATION = { strayShare: 0.3, sentences: 0.8 };
const MAX_EMBEDDED = 5;

const namesSchema = z
  .object({ visas: z.object({ names: z.array(z.object({ pattern: z.string(), subclasses: z.array(z.string()) })) }) })
  .transform(({ visas }) => visas.names.map((name) => ({ ...name, pattern: new RegExp(name.pattern, 'gu') })));

function read(question: string, pack: Settings['pack']): Reading {
  const names = namesSchema.parse(JSON.parse(readResource('packs', pack, 'entities.json')));
  const text = names.reduce(
    (so, { pattern, subclasses }) =>
      so.replace(pattern, subclasses.some((number) => so.includes(number)) ? ' ' : ` ${subclasses.join(' ')} `),
    plainForm(gistOfMessage(question)).replace(eitherWay, '$1'),
  );
  const found = asks.map(([name, pattern]) => ({ name, spans: spansOf(text, pattern) }));
  const [general, framed] = [spansOf(text, requirements), spansOf(text, framing)];
  const taken = coverage(text.length, [...found.flatMap(({ spans }) => spans), ...general, ...framed]);
  const left = text.replace(/./gs, (character, at: number) => (taken[at] ? ' ' : character));
  const rest = left.replace(NUMBER, ' ');
  const kinds = found.flatMap(({ name, spans }) => (spans.length > 0 ? name : []));
  // "The English requirement" is "what English is needed", so the word counts only where nothing else is asked.
  if (general.length > 0 && kinds.length === 0 && contentWords(rest).length === 0) kinds.push('requirements');
  return { asks: kinds.join(), numbers: [...new Set(left.match(NUMBER))].map((one) => one.replaceAll(',', '')), rest };
}

/** The dictionary spells as Americans do. */
const american = (stem: string) =>
  stem
    .replace(/(?<=..)our$/, 'or')
    .replace(/(?<=...)is$/, '')
    .replace(/(?<=..)enc$/, 'ens')
    .replace(/tr$/, 'ter');

function termsOf(text: string, translate: Translate): Term[] {
  const english = text.replace(/\p{Script=Han}/gu, ' ').match(/[\p{L}']+/gu) ?? [];
  return [
    ...english.flatMap((word) =>
      contentWords(word).map((stem) => ({ word, senses: new Set([stem, american(stem), ...synonymsOf(stem)]) })),
    ),
    ...translate(text).map(({ word, english: senses }) => ({ word, senses: new Set([word, ...senses]) })),
  ];
}

const without = (terms: Term[], others: Term[]) =>
  terms.filter(({ senses }) => !others.some((other) => [...senses].some((sense) => other.senses.has(sense))));

/** Tells which stored questions a new one asks again, in other words or the other language. */
export function openParaphrases({
  settings,
  embedders,
}: {
  settings: SettingsStore;
  embedders: Pick<Embedders, 'current'>;
}) {
  /** Whether the questions are near in meaning, and each stray word is near a word of the other. Without an embedder, no. */
  async function meanTheSame(...sides: [Side, Side]): Promise<boolean> {
    const embedder = await embedders.current().catch(() => undefined);
    const texts = [...new Set(sides.flatMap(({ text, terms }) => [text, ...terms.map(({ word }) => word)]))];
    const vectors = await embedder?.embed(texts, 'query').catch(() => undefined);
    function near(a: string, b: string): number {
      const [first, second] = [a, b].map((text) => vectors?.[texts.indexOf(text)]);
      return embedder && first && second ? embedder.closeness(cosine(first, second)) : 0;
    }
    const [ours, theirs] = sides;
    const unmatched = (side: Side, other: Side) =>
      side.stray.filter(({ word }) => !other.terms.some((term) => near(word, term.word) >= ALIKE_WORDS)).length;
    const [left, right] = [unmatched(ours, theirs), unmatched(theirs, ours)];
    const share = (left + right) / (ours.terms.length + theirs.terms.length);
    const nearness = near(ours.text, theirs.text);
    const translated = languageOf(ours.text) !== languageOf(theirs.text) && left > 0 && right > 0;
    if (translated && nearness >= IN_TRANSLATION.sentences) return share <= IN_TRANSLATION.strayShare;
    return nearness >= ALIKE_SENTENCES && share <= STRAY_SHARE;
  }

  const readings = new LRUCache<string, Reading, Settings['pack']>({
    max: 5000,
    memoMethod: (key, _stale, { context: pack }) => read(key.slice(pack.length), pack),
  });

  /** Those of `stored` that ask what `question` asks, in their order. */
  return async function paraphrasesOf<Stored>(question: string, stored: Stored[], questionOf: (one: Stored) => string) {
    if (stored.length === 0) return [];
    const { pack } = settings.get();
    const readingOf = (text: string) => readings.memo(pack + text, { context: pack });
    const asked = readingOf(question);
    const found: (Stored & { sameness: Sameness })[] = [];
    let embedded = 0;
    for (const one of stored) {
      const text = questionOf(one);
      const known = readingOf(text);
      if (known.asks !== asked.asks || `${known.numbers.toSorted()}` !== `${asked.numbers.toSorted()}`) continue;
      const translate = /\p{Script=Han}/u.test(asked.rest + known.rest) ? await loadDictionary() : () => [];
      const [ours, theirs] = [termsOf(asked.rest, translate), termsOf(known.rest, translate)];
      const [onlyOurs, onlyTheirs] = [without(ours, theirs), without(theirs, ours)];
      const stray = onlyOurs.length + onlyTheirs.length;
      const saysNothing = ours.length + asked.numbers.length === 0;

      let sameness: Sameness | undefined;
      if (plainForm(text) === plainForm(question)) sameness = 'same';
      else if (saysNothing) continue;
      // From 485 to 189 is not from 189 to 485.
      else if (stray === 0) sameness = `${known.numbers}` === `${asked.numbers}` ? 'same' : 'alike';
      else if (2 * stray <= ours.length + theirs.length + 2 && embedded++ < MAX_EMBEDDED) {
        const side = (text: string, terms: Term[], stray: Term[]) => ({ text: gistOfMessage(text), terms, stray });
        if (await meanTheSame(side(question, ours, onlyOurs), side(text, theirs, onlyTheirs))) sameness = 'alike';
      }
      if (sameness) found.push({ ...one, sameness });
    }
    return found;
  };
}
export type Paraphrases = ReturnType<typeof openParaphrases>;
