import { agreement, decide, followsUp, searchingTypes } from '../../src/main/agent/intent/decision';
import type { Example } from '../../src/main/agent/intent/examples';
import { featuresOf } from '../../src/main/agent/intent/features';
import { readMessage } from '../../src/main/agent/intent/message';
import {
  type Head,
  heads,
  oddsOf,
  scoresOf,
  types,
  WEIGHT_UNIT,
  type Weights,
} from '../../src/main/agent/intent/model';
import { casesOf } from './cases';
import { calibrate, fit } from './regression';

const FOLDS = 5;
const headNames = Object.keys(heads) as Head[];

function rowsOf(examples: Example[], vectors?: Float32Array[]) {
  return examples.flatMap((example, index) => {
    const message = readMessage(example.text);
    return casesOf(example).map((one) => ({
      ...one,
      message,
      // All cases of an example are held out together.
      fold: index % FOLDS,
      features: featuresOf(message, one.situation, vectors?.[index]),
    }));
  });
}
type Row = ReturnType<typeof rowsOf>[number];

function labelled<Given extends Row>(rows: Given[], head: Head) {
  return rows.flatMap((row) => {
    const label = head === 'type' ? types.indexOf(row.type) : row[head];
    return label === undefined ? [] : [{ ...row, label: Number(label) }];
  });
}

function fitHeads(rows: Row[]): Weights {
  const fitted = headNames.map((head) => ({ ...heads[head], weights: fit(labelled(rows, head), heads[head].size) }));
  const names = [...(fitted[0]?.weights.keys() ?? [])].sort();
  const rowOf = (name: string) => fitted.flatMap(({ weights, size }) => weights.get(name) ?? Array(size).fill(0));
  return new Map(names.map((name) => [name, rowOf(name)]));
}

function judge(row: Row, scores: number[]) {
  const odds = oddsOf(scores);
  const decision = decide(row.message, row.situation, odds);
  const wanted = row.type === 'CONFIRMATION' && row.situation === 'opening' ? 'CLARIFICATION' : row.type;
  const followed = followsUp(row.type, row.message, row.situation, odds);
  return { ...row, decision, right: decision.type === wanted, followed, agreed: agreement(row.message, odds) };
}
type Judged = ReturnType<typeof judge>;

function figuresOf(judged: Judged[]) {
  const total = (rows: Judged[]) => rows.reduce((sum, { share }) => sum + share, 0);
  const shareOf = (among: (row: Judged) => boolean, holds: (row: Judged) => boolean) =>
    total(judged.filter(among).filter(holds)) / total(judged.filter(among));
  const gaps = new Array<number>(11).fill(0);
  for (const { decision, right, share } of judged) {
    const tenth = Math.floor(10 * decision.confidence);
    gaps[tenth] = (gaps[tenth] ?? 0) + share * (decision.confidence - Number(right));
  }
  return {
    type: total(judged.filter(({ right }) => right)) / total(judged),
    followUp: shareOf(
      ({ followUp }) => followUp !== undefined,
      ({ followUp, followed }) => followUp === followed,
    ),
    dismissed: shareOf(
      ({ type }) => searchingTypes.includes(type),
      ({ decision }) => decision.type === 'CHAT' || decision.type === 'CONFIRMATION',
    ),
    noTakenForYes: shareOf(
      ({ agrees }) => agrees === false,
      ({ agreed }) => agreed === true,
    ),
    calibrationError: gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / total(judged),
  };
}

/** Calibrated weights from all the examples, and how weights trained without an example did on it. */
export function train(examples: Example[], vectors?: Float32Array[]) {
  const rows = rowsOf(examples, vectors);
  const heldOut = Array.from({ length: FOLDS }, (_, fold) => {
    const weights = fitHeads(rows.filter((row) => row.fold !== fold));
    return rows.filter((row) => row.fold === fold).map((row) => ({ ...row, scores: scoresOf(weights, row.features) }));
  }).flat();
  const factors = headNames.flatMap((head) => {
    const { start, size } = heads[head];
    const scored = labelled(heldOut, head).map((row) => ({ ...row, scores: row.scores.slice(start, start + size) }));
    return Array<number>(size).fill(calibrate(scored));
  });
  const calibrated = (values: number[]) => values.map((value, column) => value * (factors[column] ?? 1));
  const judged = heldOut.map((row) => judge(row, calibrated(row.scores)));
  return {
    table: tableOf(Array.from(fitHeads(rows), ([name, row]) => [name, calibrated(row)])),
    figures: figuresOf(judged),
    misses: judged.filter(({ right }) => !right),
  };
}

const SMALLEST_KEPT = 0.02;

/** The text of a weights file. A feature that barely moves any score is left out. */
export function tableOf(rows: [string, number[]][]): string {
  return rows
    .filter(([, row]) => row.some((weight) => Math.abs(weight) >= SMALLEST_KEPT))
    .map(([name, row]) => `${[name, ...row.map((weight) => Math.round(weight / WEIGHT_UNIT))].join('\t')}\n`)
    .join('');
}
