/** A list as `resources/` writes it: one string, with spaces between the entries. */
export function setOf(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** The source of a pattern that matches any entry, the longest first. */
export function anyOf(entries: Iterable<string>): string {
  const longestFirst = [...entries].sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.map(escapePattern).join('|')})`;
}

/** One pattern from the alternatives that `resources/` lists. They are written for folded text. */
export function patternOf(alternatives: string[], flags = ''): RegExp {
  return new RegExp(alternatives.join('|'), flags);
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}
