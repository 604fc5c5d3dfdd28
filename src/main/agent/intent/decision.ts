import ruleTable from '@resources/intents/rules.json';
import type { IntentType } from '@shared/intent';
import { patternsOf } from '../../text/pattern-table';
import type { Message } from './message';
import { type Odds, types } from './model';
import type { Situation } from './situation';

export const searchingTypes: IntentType[] = ['SIMPLE_QUERY', 'DEEP_CONSULTATION', 'ACTION_NEEDED'];

/** Unlike the cues, these are no features of the model, so they can change without training. */
const rules = patternsOf(ruleTable, 'u');

// Dismissing a question costs twice what a needless search does, so one chance in three is enough to search.
const SEARCH_FROM = 1 / 3;
const SURE_OF_ANSWER = 0.8;
// A yes can write to a client's file, so one with no word for yes in it must be surer still.
const SURE_OF_IMPLIED_YES = 0.9;
const PLAIN_CASE = 0.99;

export interface Decision {
  type: IntentType;
  confidence: number;
  rule?:
    | 'chosen'
    | 'in-context'
    | 'after-story'
    | 'corrected'
    | 'continues'
    | 'courtesy'
    | 'no-words'
    | 'nothing-offered'
    | 'clear-subject'
    | 'setback'
    | 'unsure';
}

function hasClearSubject({ cues, subjectWords }: Message, likeliest: IntentType): boolean {
  if (!cues.has('asks')) return false;
  if (likeliest !== 'CLARIFICATION') return cues.has('business') || subjectWords >= (cues.has('you') ? 4 : 2);
  return subjectWords >= (cues.has('pointsBack') || cues.has('hints') ? 3 : 1);
}

export function decide(message: Message, situation: Situation, odds: Odds): Decision {
  if (message.cues.has('plainCourtesy')) return { type: 'CHAT', confidence: PLAIN_CASE, rule: 'courtesy' };
  if (!/[\p{L}\p{N}\p{Extended_Pictographic})]/u.test(message.plain))
    return { type: 'CLARIFICATION', confidence: PLAIN_CASE, rule: 'no-words' };

  const bestOf = (among: IntentType[]): Decision => {
    const type = among.reduce((best, next) => (odds.types[next] > odds.types[best] ? next : best));
    return { type, confidence: odds.types[type] };
  };
  const likeliest = bestOf(types);
  if (searchingTypes.includes(likeliest.type)) return likeliest;
  if (hasClearSubject(message, likeliest.type)) return { ...bestOf(searchingTypes), rule: 'clear-subject' };
  const { cues } = message;
  if (likeliest.type === 'CHAT' && cues.has('setback') && (cues.has('person') || cues.has('business')))
    return { ...bestOf(searchingTypes), rule: 'setback' };
  if (searchingTypes.reduce((sum, type) => sum + odds.types[type], 0) >= SEARCH_FROM)
    return { ...bestOf(searchingTypes), rule: 'unsure' };
  if (likeliest.type === 'CONFIRMATION' && situation === 'opening')
    return { ...likeliest, type: 'CLARIFICATION', rule: 'nothing-offered' };
  return likeliest;
}

export function followsUp(type: IntentType, { plain }: Message, situation: Situation, odds: Odds): boolean {
  if (situation === 'opening') return false;
  if (type === 'CONFIRMATION') return true;
  return searchingTypes.includes(type) && (odds.followUp >= 0.5 || rules.correctsReply.test(plain));
}

/** Undefined when the answer is neither a plain yes nor a plain no. */
export function agreement({ cues }: Message, odds: Odds): boolean | undefined {
  const mayBeNo = cues.has('no') || !(cues.has('yes') || cues.has('wavers'));
  if (odds.agrees <= 1 - SURE_OF_ANSWER) return mayBeNo ? false : undefined;
  if (cues.has('no') || cues.has('wavers')) return undefined;
  return odds.agrees >= (cues.has('yes') ? SURE_OF_ANSWER : SURE_OF_IMPLIED_YES) ? true : undefined;
}
