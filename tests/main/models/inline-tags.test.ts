import fc from 'fast-check';
import { expect, test } from 'vitest';
import { liftTags } from '../../../src/main/models/inline-tags';
import { gather } from './asking';

async function* streamOf(pieces) {
  for (const text of pieces) yield { type: 'text', text };
  yield { type: 'done' };
}
const lifted = (...pieces) => gather(liftTags(streamOf(pieces)));

test('where the stream splits makes no difference', async () => {
  const whole = '<think>\nage < 45</think>\n\nUnder <45 <b>only</b>.<tool_call>{"name":"calculate"}</tool_call> Or <t';
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(whole.length)), async (cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b), whole.length];
      expect(await lifted(...edges.slice(1).map((end, at) => whole.slice(edges[at], end)))).toMatchObject({
        thought: 'age < 45',
        text: 'Under <45 <b>only</b>. Or <t',
        calls: [{ name: 'calculate', arguments: {} }],
      });
    }),
  );
});

test.each([
  ['[{"name": "a", "arguments": {"x": 1}}, {"name": "b", "parameters": {"y": 2}}]</tool_call>', [{ x: 1 }, { y: 2 }]],
  ['{"name": "a", "arguments": "{\\"x\\": 1}"}', [{ x: 1 }]],
  ['<function=a>\n<parameter=x>\n1\n</parameter><parameter=y>fee</parameter></function>', [{ x: 1, y: 'fee' }]],
  ['{"name": "a", "arguments": {"x":', ['{"name": "a", "arguments": {"x":']],
  ['[]</tool_call>', []],
])('<tool_call>%s is not shown as text', async (body, expected) => {
  const { text, calls } = await lifted(`<tool_call>${body}`);
  expect([text, calls.map((call) => call.arguments)]).toEqual(['', expected]);
});
