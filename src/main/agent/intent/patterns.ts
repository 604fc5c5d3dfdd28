/** A table from `resources/intents` of names and their alternatives, with each entry compiled to one pattern. */
export function patternsFrom<Name extends string>(table: Record<Name, string[]>): Record<Name, RegExp> {
  const entries = Object.entries<string[]>(table).map(([name, sources]) => [name, new RegExp(sources.join('|'), 'u')]);
  return Object.fromEntries(entries);
}
