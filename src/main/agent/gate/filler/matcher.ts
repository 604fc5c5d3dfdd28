import { MAX_PHRASE_CHARACTERS, type Phrase } from '@shared/phrases';
import { fold } from '../../../text/normalise';
import type { Span } from '../../../text/span';

export type ActivePhrase = Pick<Phrase, 'id' | 'text' | 'language' | 'scope' | 'place' | 'own'>;

export interface PhraseMatch extends Span {
  phrase: ActivePhrase;
  /** What its wildcards stood for. */
  wild: string[];
}

/** Finds every phrase in folded text. */
export type Matcher = (folded: string) => PhraseMatch[];

interface Node {
  next: Map<string, Node>;
  endings: { phrase: ActivePhrase; openStart: boolean; later: string[] }[];
}

/** A wildcard's reach. With it, and no backtracking, no phrase can take more than linear time. */
const MAX_WILD = 60;
const CLAUSE_END = /[,;:!?。—]|\.(?!\w)/;
const isLetter = (character = '') => /[a-z\d]/.test(character);
const withPlainCommas = (folded: string) => folded.replaceAll('，', ',');

/** The folded words between a phrase's wildcards. Empty ones at either end mean that it is open there. */
export function literalsOf(text: string): string[] {
  const words = withPlainCommas(fold(text)).replace(/\s+/g, ' ');
  return words.replace(/^[ ,.;:!?。、]+|[ ,.;:!?。、]+$/g, '').split(/\*+/);
}

function matchRest(text: string, from: number, later: string[]): { end: number; wild: string[] } | undefined {
  let end = from;
  const wild: string[] = [];
  for (const literal of later) {
    const ahead = text.slice(end, end + MAX_WILD + literal.length);
    const stop = ahead.search(CLAUSE_END);
    const clauseEnd = stop < 0 && end + ahead.length === text.length ? ahead.length : stop;
    const gap = literal ? ahead.indexOf(literal) : clauseEnd;
    if (gap < 0 || (stop >= 0 && gap > stop)) return undefined;
    wild.push(ahead.slice(0, gap));
    end += gap + literal.length;
  }
  return isLetter(text[end - 1]) && /^(?:[a-z\d]|['-][a-z])/.test(text.slice(end, end + 2)) ? undefined : { end, wild };
}

function clauseStart(text: string, at: number): number {
  const behind = text.slice(Math.max(0, at - MAX_WILD), at);
  return at - (behind.split(CLAUSE_END).at(-1) ?? '').trimStart().length;
}

export function compileMatcher(phrases: ActivePhrase[]): Matcher {
  const root: Node = { next: new Map(), endings: [] };
  for (const phrase of phrases) {
    const literals = literalsOf(phrase.text);
    const openStart = literals[0] === '';
    const [first = '', ...later] = literals.slice(openStart ? 1 : 0);
    let node = root;
    for (const character of first.trimStart().split('')) {
      const child = node.next.get(character) ?? { next: new Map(), endings: [] };
      node.next.set(character, child);
      node = child;
    }
    node.endings.push({ phrase, openStart, later });
  }

  return (folded) => {
    const text = withPlainCommas(folded);
    const matches: PhraseMatch[] = [];
    for (let at = 0; at < text.length; at++) {
      let node = root.next.get(text.charAt(at));
      if (!node || (isLetter(text[at]) && isLetter(text[at - 1]))) continue;
      for (let end = at + 1; node; node = node.next.get(text.charAt(end++))) {
        const ahead = node.endings.length ? text.slice(end, end + MAX_WILD + MAX_PHRASE_CHARACTERS) : '';
        for (const { phrase, openStart, later } of node.endings) {
          if (!ahead.includes(later[0] ?? '')) continue;
          const rest = matchRest(text, end, later);
          if (!rest) continue;
          const start = openStart ? clauseStart(text, at) : at;
          matches.push({
            phrase,
            start,
            end: rest.end,
            wild: openStart ? [text.slice(start, at), ...rest.wild] : rest.wild,
          });
        }
      }
    }
    return matches;
  };
}
