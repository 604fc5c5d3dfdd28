import { withoutMarks } from '@shared/citations';
import type { Claim } from '@shared/gate';
import { type ChatModel, complete } from '../../../models/chat';
import { readResource } from '../../../platform/resources';
import type { Judged } from '../claims';
import { excerptOf } from './matching';
import type { Verdict } from './verdict';

const LETTERS = [...'ABCDEFGH'];
const TOKENS_A_VERDICT = 12;
const PATIENCE_MS = 60_000;

/**
 * Puts the statements that the entailment model left in doubt to a chat model, in one short request. What exact
 * comparison found is not open to it. If the model fails or may not be used, they stay unconfirmed.
 */
export async function settle(judged: Judged[], model: ChatModel, signal?: AbortSignal): Promise<Map<number, Verdict>> {
  const doubtful = judged
    .flatMap(({ said, doubt, lines }) =>
      doubt && (lines.length || said.cited.length) ? { said, lines: doubt.lines } : [],
    )
    .slice(0, LETTERS.length);
  const settled = new Map<number, Verdict>();
  if (!doubtful.length) return settled;
  const cases = doubtful.map(({ said, lines }, at) =>
    [
      `Statement ${LETTERS[at]}: ${said.text}`,
      ...lines.map((line, rank) => `${rank + 1}. ${excerptOf([line]).premise}`),
    ].join('\n'),
  );
  const answer = await complete(model, {
    system: readResource('prompts', 'settling.md'),
    messages: [{ role: 'user', text: cases.join('\n\n') }],
    maxTokens: TOKENS_A_VERDICT * cases.length,
    signal: AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(signal ? [signal] : [])]),
  }).catch(() => '');
  signal?.throwIfAborted();

  for (const [, letter = '', word, rank] of answer.matchAll(/^\W*([A-H])\W+(BACKED|CONTRADICTED)\D{0,8}(\d+)/gm)) {
    const one = doubtful[LETTERS.indexOf(letter)];
    const line = one?.lines[Number(rank) - 1];
    if (!one || !line) continue;
    const status = word === 'BACKED' ? 'backed' : 'contradicted';
    settled.set(one.said.piece.start, { status, by: 'chat-model', lines: [line] });
  }
  return settled;
}

/** What a chat model made of the same statements when the reply was last gated, so that it need not be asked again. */
export function settledBefore(judged: Judged[], earlier: Claim[]): Map<number, Verdict> {
  const wordsOf = (text: string) => withoutMarks(text).replace(/\s/g, '');
  const settled = new Map<number, Verdict>();
  for (const { said, doubt } of judged) {
    const claim = earlier.find(({ by, text }) => by === 'chat-model' && wordsOf(text) === wordsOf(said.piece.text));
    const line = doubt?.lines.find(({ source, quote }) => source === claim?.source && quote === claim?.quote);
    if (claim && line) settled.set(said.piece.start, { status: claim.status, by: 'chat-model', lines: [line] });
  }
  return settled;
}
