import { stemmer } from 'stemmer';
import { budgetLength } from '../../text/length';
import type { Cue, Message } from './message';
import type { Situation } from './situation';

export type Features = Map<string, number>;

// How loud each kind of feature is beside a cue, chosen by cross-validation.
const GRAM_SCALE = 3;
const VECTOR_SCALE = 4;

const TOKEN = /\p{Script=Han}|\d+|(?:(?!\p{Script=Han})[\p{L}'])+|\p{Extended_Pictographic}/gu;
const BEYOND_A_FACT: Cue[] = ['weighs', 'eitherOr', 'orders', 'reminds', 'reckons'];
const LENGTH_STEPS = [2, 4, 7, 11, 16, 23, 32];
const SUBJECT_STEPS = [0, 1, 2, 4, 7];

/** Words and Chinese characters, alone and in pairs. Punctuation is left out, since spoken messages have none. */
export function gramsOf(plain: string): Set<string> {
  const tokens = (plain.match(TOKEN) ?? []).map((token) =>
    /^\d/.test(token) ? '0' : stemmer(token.replaceAll("'", '')),
  );
  const pairs = [...tokens, '$'].map((token, at) => `${tokens[at - 1] ?? '^'} ${token}`);
  return new Set([...tokens, ...pairs]);
}

const stepOf = (value: number, steps: number[]) => steps.filter((step) => value > step).length;

export function featuresOf(message: Message, situation: Situation, vector?: Float32Array): Features {
  const { plain, cues, subjectWords } = message;
  const subject = `subject=${stepOf(subjectWords, SUBJECT_STEPS)}`;
  const traits = [
    'any',
    subject,
    `length=${stepOf(budgetLength(plain), LENGTH_STEPS)}`,
    `clauses=${Math.min(3, plain.match(/[,.;?!。、]+ ?\p{L}|\p{Script=Han} \p{Script=Han}/gu)?.length ?? 0)}`,
    ...cues,
    ...(cues.has('asks') && !BEYOND_A_FACT.some((cue) => cues.has(cue)) ? ['onlyAsks'] : []),
  ];
  const features: Features = new Map();
  for (const trait of traits) {
    features.set(`:${trait}`, 1);
    features.set(`:${trait}&${situation === 'opening' ? 'opening' : 'history'}`, 0.7);
  }
  for (const cue of cues) features.set(`:${cue}&subject=${Math.min(2, subjectWords)}`, 0.7);
  features.set(`:after=${situation}`, 1);
  features.set(`:after=${situation}&${subject}`, 0.7);

  const grams = gramsOf(plain);
  for (const gram of grams) features.set(gram, GRAM_SCALE / Math.sqrt(grams.size));
  for (const [dimension, value] of vector?.entries() ?? []) features.set(`#${dimension}`, VECTOR_SCALE * value);
  return features;
}
