import lists from '@resources/text/abbreviations.json';
import { MARK_SHAPE } from '@shared/citations';
import { bracketsIn, inlineCodeIn, linksIn, quotationsIn } from './enclosures';
import { dotEndsSentence } from './full-stops';
import { coverage, matchesOf, type Span } from './span';
import { setOf } from './word-lists';

export interface Sentence extends Span {
  text: string;
}

const numberedThings = setOf(lists.numberedThings);

/** Stops, then what still belongs to the sentence: closing marks and citation marks. */
const ENDING = new RegExp(
  String.raw`([.!?。！？](?:[.!?。！？]| \.(?![\w]))*)((?:[”’」』）)]|["'](?![A-Za-z\d])|[*_]{1,3}(?=\s|$|\[))*)((?: ?${MARK_SHAPE}(?!\())*)`,
  'g',
);
const ITEM_MARKER = /(?<!\S)([•⁃] ?)?(\d{1,2}|[a-z])(\.\)|[.)]) /g;
const NEARBY = 24;

function endsSentence(line: string, start: number, ending: RegExpExecArray): boolean {
  const [whole, stops = '', closers = ''] = ending;
  const end = ending.index + whole.length;
  const rest = line.slice(end, end + NEARBY);
  const next = rest.trimStart();
  if (/^[,，、;；:：。]/.test(next)) return false;
  if (/[。！？]/.test(stops)) return !(closers && /^(?:的|等|之类|这|或|和)/.test(next));

  const before = line.slice(Math.max(start, ending.index - NEARBY), ending.index);
  const chinese = /\p{Script=Han}$/u.test(before) || (/^\p{Script=Han}/u.test(next) && !/\d$/.test(before));
  if (next === rest && !(chinese && !/^[A-Za-z\d]/.test(next))) return false;
  if (/^\p{Ll}/u.test(next) && !/^\p{Ll}\p{Lu}/u.test(next)) return false;
  if (stops === '.') return whole === '.' || whole === '.)' ? dotEndsSentence(before, next) : true;
  return stops.replaceAll(' ', '') !== '...';
}

/** Where the items of a list that runs along one line begin. */
function itemStarts(line: string): number[] {
  const [first, ...others] = matchesOf(line, ITEM_MARKER);
  if (!first || line.slice(0, first.index).trim()) return [];
  const rank = (label = '') => Number(label) || label.charCodeAt(0);
  const starts: number[] = [];
  for (const marker of others) {
    const word = line.slice(Math.max(0, marker.index - NEARBY), marker.index).match(/([A-Za-z]+) $/)?.[1] ?? '';
    const labelled = /^[A-Z]/.test(word) || (word !== 'item' && numberedThings.has(word));
    if (marker[3] === first[3] && rank(marker[2]) === rank(first[2]) + starts.length + 1 && !labelled) {
      starts.push(marker.index);
    }
  }
  return starts;
}

/** The offsets in a line at which one sentence gives way to the next. */
function breaksIn(line: string): number[] {
  const enclosed = [...quotationsIn(line), ...bracketsIn(line), ...inlineCodeIn(line), ...linksIn(line)];
  const inside = coverage(
    line.length,
    enclosed.map(({ start, end }) => ({ start: start + 1, end })),
  );
  const items = itemStarts(line).reverse();
  const breaks = [0];
  for (const ending of matchesOf(line, ENDING)) {
    while ((items.at(-1) ?? Infinity) <= ending.index) breaks.push(items.pop() ?? 0);
    const end = ending.index + ending[0].length;
    if (!inside[end] && endsSentence(line, breaks.at(-1) ?? 0, ending)) breaks.push(end);
  }
  return [...breaks, ...items.reverse(), line.length];
}

/** Chinese and English sentences, without the space around them. A line break always ends one. */
export function splitSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    let from = 0;
    for (const to of breaksIn(line)) {
      const piece = line.slice(from, to);
      const words = piece.trim();
      const start = index + from + piece.length - piece.trimStart().length;
      if (words) sentences.push({ text: words, start, end: start + words.length });
      from = to;
    }
  }
  return sentences;
}
