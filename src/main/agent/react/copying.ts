import type { Source } from '@shared/turn';

const TELLING_CHARACTERS = 4;
const OPENING_MARK = /^\s*\[(\d+)\](.*)(\n\s*\[\d+\])?/;

const startOf = (text: string) => text.replace(/\s/g, '').slice(0, TELLING_CHARACTERS);

/**
 * A model that is out of its depth, above all in a language that it barely knows, writes its numbered sources out again.
 * That is slow, and it alters figures on the way; a quotation says the same at once and exactly.
 */
export function isCopying(written: string, sources: Source[]): boolean {
  const [, number, line = '', nextMark] = OPENING_MARK.exec(written.slice(0, 300)) ?? [];
  const source = sources.find((one) => String(one.number) === number);
  if (!source) return false;
  // A tool's result has no title line, and an answer may well begin with its words.
  return nextMark !== undefined || (source.text.includes('\n') && startOf(line) === startOf(source.text));
}
