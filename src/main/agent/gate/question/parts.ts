import { findFigures } from '../../../text/figures/find';
import { type Part, wording } from '../../../text/question';
import type { GateContext } from '../context';

/** Those of the `wanted` figures that a reply neither gives nor says in words what stands in place of. */
export function unmet(wanted: Part['asks'], text: string, folded: string): Part['asks'] {
  if (!wanted.length || wording.depends.test(folded)) return [];
  const figures = findFigures(text.slice(0, 5000), { loose: true });
  const missing = wanted.filter(
    ({ kinds, answered }) => !figures.some(({ kind }) => kinds.includes(kind)) && !answered.test(folded),
  );
  // A number with no unit may be any one of them.
  const bare = figures.filter(
    ({ kind, loose, noun, text }) => kind === 'count' && !loose && !noun && !/^\d{3}$/.test(text),
  );
  return bare.length >= missing.length ? [] : missing;
}

/** Small talk, a question back and an honest "the library does not say" owe no answer. */
export function owesAnswer(folded: string, { question, intent }: GateContext): boolean {
  if (!question.trim() || !folded.trim() || ['CHAT', 'CLARIFICATION', 'CONFIRMATION'].includes(intent)) return false;
  return !wording.declines.test(folded.slice(0, 5000)) && !/\?\W*$/.test(folded.slice(-12));
}
