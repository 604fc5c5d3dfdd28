import { expect, test } from 'vitest';
import { exchangesOf } from '../../src/renderer/screens/conversation/exchanges';
import { timeSplit } from '../../src/renderer/screens/inspector/timeSplit';

const turn = (id, arm = undefined, question = 'Fee?') => ({ id, question, trial: arm && { experimentId: 'e', arm } });
const grouped = (...turns) => exchangesOf(turns).map((exchange) => exchange.map(({ id }) => id));

test('only two arms of one question are shown side by side', () => {
  expect(grouped(turn(1), turn(2), turn(3, 'a'), turn(4, 'a'), turn(5, 'b', 'Other?'))).toEqual([
    [1],
    [2],
    [3],
    [4],
    [5],
  ]);
  expect(grouped(turn(1, 'a'), turn(2, 'b'), turn(3, 'a'), turn(4, 'b'))).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

test('a page that begins in the middle of a pair does not pair the wrong turns', () => {
  expect(grouped(turn(2, 'b'), turn(3, 'a'), turn(4, 'b'))).toEqual([[2], [3, 4]]);
});

test('the split of a turn’s time counts nothing twice and adds up to the whole', () => {
  const steps = [
    { kind: 'search', startMs: 10, ms: 40 },
    { kind: 'model', startMs: 50, ms: 500, usage: { loadMs: 100, readMs: 250, writeMs: 140 } },
    { kind: 'tool', name: 'search_outside', startMs: 550, ms: 100 },
    { kind: 'outside', startMs: 560, ms: 80 },
    { kind: 'tool', name: 'calculate', startMs: 650, ms: 5 },
    { kind: 'model', startMs: 655, ms: 300 },
  ];
  expect(timeSplit(steps, 1000)).toEqual({ search: 140, load: 100, read: 250, write: 140, unsplit: 310, other: 60 });
});
