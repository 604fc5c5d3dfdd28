import { isTerm, useTerms } from './terms';

/** The values of a tool's arguments, which are stored as JSON, perhaps cut short. Anything else is words already. */
export function argumentsIn(input: string): string {
  if (!input.trimStart().startsWith('{')) return input.trim();
  const values = [...input.matchAll(/"(?:[^"\\]|\\.)*"\s*:|"((?:[^"\\]|\\.)*)"?|(-?\d[\d.]*)/g)];
  return values
    .flatMap(([, words, number]) => words?.replace(/\\n/g, ' ').replace(/\\(.)/g, '$1') || number || [])
    .join(' · ');
}

/** Puts tools' names in the interface's language, in an action such as `calculate {"expression":"2*3"}` or in prose. */
export function useActionNames() {
  const term = useTerms();
  const inProse = (text: string) =>
    text.replace(/`?\b([a-z]+(?:_[a-z]+)+)\b`?/g, (whole, name: string) => (isTerm(name) ? `“${term(name)}”` : whole));
  function ofAction(action: string): { name: string; subject: string } {
    const [name = '', ...rest] = action.split(' ');
    return isTerm(name) ? { name: term(name), subject: argumentsIn(rest.join(' ')) } : { name: action, subject: '' };
  }
  return { inProse, ofAction };
}
