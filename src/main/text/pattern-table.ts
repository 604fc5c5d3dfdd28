import { normalise } from './normalise';
import { patternOf } from './word-lists';

/** The form that the patterns under `resources/` are written for. */
export const plainForm = (text: string) => normalise(text).replaceAll('’', "'").trim();

/** Turns named patterns, each a source or a list of alternatives, into a test of a text against one of them. */
export function patternTable<Name extends string>(sources: Record<Name, string | string[]>, flags: string) {
  const entries = Object.entries<string | string[]>(sources);
  const compiled = new Map(entries.map(([name, source]) => [name, patternOf([source].flat(), flags)]));
  return (text: string, name: Name): boolean => compiled.get(name)?.test(plainForm(text)) ?? false;
}
