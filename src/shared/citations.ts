/** A citation mark, such as `[1]`, `[1, 2]` or `[2-4]`. */
export interface Mark {
  start: number;
  end: number;
  /** The sources that it points to. */
  numbers: number[];
}

/**
 * The shape of a mark, for patterns that need only step over one. Three digits at most, so the year in
 * `Singh v Minister [2019] FCA 12` is none; and `[1](https://…)` is a link, where `[1](over 45)` is a mark.
 */
export const MARK_SHAPE = String.raw`\[\d{1,3}(?:(?: ?[,，、] ?|[-–])\d{1,3}){0,20}\](?!\([^\s)]{0,2000}[./#])`;

/** A judgment's paragraphs are numbered in the same brackets: `at [34]`, `paragraphs [12]-[15]`, 第[34]段. */
const PINPOINT = String.raw`(?:\b(?:at|paragraphs?|paras?\.?)|¶|第|段落) ?\[\d{1,3}\](?:(?: ?[-–] ?|, | and | to |至|、)\[\d{1,3}\]){0,20}`;
const CODE = '`[^`\\n]{1,400}`';
const CANDIDATE = new RegExp(String.raw`${CODE}|\\\[|${PINPOINT}|(${MARK_SHAPE})`, 'gi');
const WIDEST_RANGE = 20;

function numbersIn(mark: string): number[] {
  return [...mark.matchAll(/(\d+)(?:[-–](\d+))?/g)].flatMap(([, from, to = from]) => {
    const [first, last] = [Number(from), Number(to)];
    if (last < first || last - first > WIDEST_RANGE) return [first, last];
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  });
}

/** The marks in a text, in order. Brackets in code, after a backslash or in a legal reference are not marks. */
export function marksIn(text: string): Mark[] {
  if (!text.includes('[')) return [];
  return [...text.matchAll(CANDIDATE)].flatMap(({ 1: mark, index }) =>
    mark ? { start: index, end: index + mark.length, numbers: numbersIn(mark) } : [],
  );
}

/** The numbers of the sources that a text cites, each once, in order of appearance. */
export function citedNumbers(text: string): number[] {
  return [...new Set(marksIn(text).flatMap(({ numbers }) => numbers))];
}

export const hasMark = (text: string): boolean => marksIn(text).length > 0;

/** A text less its marks, or those that are `unwanted`, and the space before each. */
export function withoutMarks(text: string, unwanted: (mark: Mark) => boolean = () => true): string {
  let kept = '';
  let from = 0;
  for (const { start, end } of marksIn(text).filter(unwanted)) {
    kept += text.slice(from, text[start - 1] === ' ' ? start - 1 : start);
    from = end;
  }
  return kept + text.slice(from);
}
