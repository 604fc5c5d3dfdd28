import matters from '@resources/evidence/matters.json';
import patterns from '@resources/evidence/questions.json';
import { patternTable, plainForm } from '../../text/pattern-table';

const { wants, lightWords: _, ...sources } = patterns;
const wanting = wants.map(({ kinds, asks }) => ({ kinds, asks: new RegExp(asks) }));
const knownMatters = Object.values(matters).map(({ asks, states }) => ({
  asks: new RegExp(asks),
  states: new RegExp(states),
}));

export const reads = patternTable(sources, 'u');

/** The kinds of figure that would answer a question: none for a who or a why, and undefined if it does not say. */
export function kindsWanted(question: string): string[] | undefined {
  const asked = plainForm(question);
  return wanting.find(({ asks }) => asks.test(asked))?.kinds;
}

/**
 * A test of whether a text speaks of the trade's standing matters that a question raises: a fee, a quota, a processing
 * time. Their wordings are known, so unlike any other missing word, a missing one is telling.
 */
export function matterTestFor(question: string): (text: string) => boolean {
  // The sentences before a question tell of the client, and ask nothing.
  const asked = plainForm(
    question.split(/[.。!！] ?(?=\p{Lu}|\p{Script=Han})/u).findLast((part) => reads(part, 'questionWord')) ?? question,
  );
  const raised = knownMatters.filter(({ asks }) => asks.test(asked));
  // "Our fee and the state's" is answered by two lines, each of which speaks of one.
  const allowedToLack = raised.length > 1 && reads(question, 'joinsTwo') ? 1 : 0;
  return (text) => {
    const said = plainForm(text);
    return raised.filter(({ states }) => !states.test(said)).length <= allowedToLack;
  };
}

const MAX_PARTS = 3;

/** "What does it cost, and how long does it take?" as its two questions. A clause that asks nothing stays with the next. */
export function partsOf(question: string): string[] {
  const parts: string[] = [];
  let lead = '';
  for (const clause of question.split(new RegExp(patterns.partBreak, 'i'))) {
    lead = `${lead} ${clause}`.trim();
    if (!reads(clause, 'questionWord')) continue;
    parts.push(lead);
    lead = '';
  }
  return parts.length > 1 && parts.length <= MAX_PARTS && !lead ? parts : [question];
}
