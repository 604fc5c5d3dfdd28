import type { Attempt } from '../../src/main/evaluation/attempt';
import { gives } from '../../src/main/evaluation/marking';
import type { TestQuestion } from '../../src/main/evaluation/question';

export const setupNames = ['plain', 'bare', 'briefdesk', 'quotation'] as const;
export type SetupName = (typeof setupNames)[number];

export const setupLabels: Record<SetupName, string> = {
  plain: 'Plain retrieval',
  bare: 'Bare ReAct loop',
  briefdesk: 'Briefdesk',
  quotation: 'Briefdesk, no model',
};

export interface Contender {
  /** Has the model read this set-up's fixed prompt, as it would have if no other set-up had run in between. */
  prime(): Promise<unknown>;
  answer(question: TestQuestion): Promise<Attempt & { intent?: string; gateMs?: number; searches?: number }>;
}

/** A small model can repeat itself for ever, and that time should not count against a baseline. */
export const BASELINE_MAX_TOKENS = 300;

const DECLINES =
  /\b(?:(?:do not|don't|doesn't|does not|cannot|can't|couldn't|could not|unable to|not able to) (?:know|find|say|answer|determine|mention|specify|provide|contain|include|state|have (?:\w+ ){0,3}(?:information|access))|no (?:\w+ )?(?:information|mention)|not (?:\w+ly )?(?:sure|mentioned|specified|provided|stated|given|available))\b|不知道|不清楚|[未没]有?(?:提[及到供]|找到|说明|相关)|无法(?:回答|确定|找到|提供)/i;

/** A baseline has no way to decline but in words, and none to warn or cite. */
export function baselineAttempt(text: string, { answers }: TestQuestion) {
  const declined =
    !answers.some((answer) => gives(text, answer)) && (text.trim() === '' || DECLINES.test(text.replaceAll('’', "'")));
  return { text, ending: declined ? ('declined' as const) : ('answered' as const), warned: false, cited: [] };
}
