import type { ToolCall } from '../../models/chat';
import type { Task } from '../task';

const MAX_OPTIONS = 3;
// A hyphen or a slash would also be a date or a pair of visas, so those need spaces round them.
const NUMBER = String.raw`\d[\d,]{0,15}(?:\.\d{1,6})?`;
const SUM = new RegExp(`${NUMBER}(?:(?: ?[+×*÷] ?| [-/] )[$£€¥]?${NUMBER}){1,20}`);

/**
 * The calls that a question plainly needs, which a small model would not think to make: a search for each visa being
 * weighed, since one search for all of them favours one, and a sum that is written out.
 */
export function openingCalls({ question, intent }: Task): ToolCall[] {
  const visas = intent.entities.visa ?? [];
  const options = intent.type === 'DEEP_CONSULTATION' && visas.length > 1 ? visas.slice(0, MAX_OPTIONS) : [];
  const sum = SUM.exec(question.normalize('NFKC'))?.[0];
  // "189 + 190" names two visas.
  const isSum = sum && !sum.match(/\d+/g)?.every((number) => visas.includes(number));
  return [
    ...options.map((query) => ({ name: 'search_library', arguments: { query } })),
    ...(isSum ? [{ name: 'calculate', arguments: { expression: sum } }] : []),
  ].map((call, position) => ({ ...call, id: `opening-${position}` }));
}
