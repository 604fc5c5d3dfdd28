import messages from '@resources/messages/doubts.json';
import { type Wording, wordingFrom } from '@shared/wording';
import { grouped } from './grouped';

/** A part of a file that was not read, or may have been misread. */
export interface Doubt {
  kind: Exclude<keyof typeof messages, 'pages' | 'more'>;
  page?: number;
  /** The attachment that it lies in. */
  within?: string;
  /** The words in doubt. */
  words?: string[];
  cause?: Wording;
}

const say = wordingFrom(messages);
const MOST_LISTED = 8;
const MOST_DOUBTS = 50;

function listed(all: (string | number)[]): string {
  const some = [...new Set(all)];
  return some.slice(0, MOST_LISTED).join(', ') + (some.length > MOST_LISTED ? ', …' : '');
}

/** One sentence for each kind of doubt in each attachment, with its pages. */
export function doubtsInWords(doubts: Doubt[]): Wording[] {
  const all = [...grouped(doubts, ({ kind, within }) => `${kind} ${within}`).values()].map((alike) => {
    const [{ kind, within, cause }] = alike as [Doubt];
    const pages = [...new Set(alike.flatMap(({ page }) => page ?? []))];
    const where = pages.length ? say('pages', { count: pages.length, pages: listed(pages) }) : undefined;
    const what = say(kind, { words: listed(alike.flatMap(({ words = [] }) => words.map((word) => `“${word}”`))) });
    const line = (language: keyof Wording, colon: string, space: string) =>
      [
        [within, where?.[language]].filter(Boolean).join(' › '),
        [what[language], cause?.[language]].filter(Boolean).join(space),
      ]
        .filter(Boolean)
        .join(colon);
    return { en: line('en', ': ', ' '), zh: line('zh', '：', '') };
  });
  return all.length > MOST_DOUBTS
    ? [...all.slice(0, MOST_DOUBTS), say('more', { count: all.length - MOST_DOUBTS })]
    : all;
}
