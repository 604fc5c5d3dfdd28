import type { Source } from '@shared/turn';

// A reply may begin with a word of the title, but not with this much of it.
const TELLING_CHARACTERS = 12;
const OPENING_MARK = /^\s*\[(\d+)\](.*)(\n)?/;
const UNLABELLED_FIGURES = /^\s*\[\d+\][^\p{L}\n]*\p{L}{0,6}\s*\n\s*\[\d+\]/u;

const squeezed = (text: string) => text.replace(/\s/g, '');

/**
 * A model that is out of its depth, above all in a language that it barely knows, writes its numbered sources out again.
 * That is slow, and it alters figures on the way; a quotation says the same at once and exactly.
 */
export function isCopying(written: string, sources: Source[]): boolean {
  const opening = written.slice(0, 300);
  const [, number, line = '', lineEnd] = OPENING_MARK.exec(opening) ?? [];
  const source = sources.find((one) => String(one.number) === number);
  if (!source) return false;
  if (UNLABELLED_FIGURES.test(opening)) return true;
  // A tool's result has no title line, and an answer may well be its very words.
  if (!source.text.includes('\n')) return false;
  const [copied, title] = [squeezed(line), squeezed(source.text.split('\n')[0] ?? '')];
  // A Chinese character says as much as three letters, and takes as long to write.
  const said = copied.length + 2 * (copied.match(/\p{Script=Han}/gu)?.length ?? 0);
  return lineEnd && copied === title ? true : said >= TELLING_CHARACTERS && squeezed(source.text).startsWith(copied);
}
