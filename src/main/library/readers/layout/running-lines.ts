import { dateOfEffect } from '../date-of-effect';
import { endsSentence, widthOf } from '../lines';
import { type Fragment, type Line, linesOf, usualSize } from './fragment';

const PAGE_NUMBER = /^[-–— ]*(page |第 ?)?(\d{1,4}|[ivx]{1,5})( ?[页頁])?([,，]? ?(of|\/|共) ?\d+ ?[页頁]?)?[-–— ]*$/i;
const EDGE = 0.13;

export interface PageText {
  number: number;
  height: number;
  fragments: Fragment[];
}

/** Up to three lines at the top and at the foot that stand apart from the body. */
function edgeLines(lines: Line[], height: number): Line[] {
  return [lines, lines.toReversed()].flatMap((inward, fromFoot) => {
    const apart = inward.slice(0, 3).findLastIndex((line, index) => {
      const nearEdge = (fromFoot ? height - line.y : line.y) < (PAGE_NUMBER.test(line.text) ? 2 : 1) * EDGE * height;
      const next = inward[index + 1];
      return (
        nearEdge &&
        (!next || next.rows || next.cells.length < 2 || line.cells.length !== next.cells.length) &&
        Math.abs((next?.y ?? Infinity) - line.y) > 1.6 * line.size
      );
    });
    return inward.slice(0, apart + 1).filter(({ rows }) => !rows);
  });
}

/** Whether a line stands over a figure as its label would. */
const labels = (line: Line, figure: Line) =>
  figure.y > line.y &&
  figure.y - line.y < 2.8 * line.size &&
  Math.abs(figure.left - line.left) < line.size &&
  widthOf(line.text) < 60 &&
  /\p{L}/u.test(line.text) &&
  (!endsSentence(line.text) || /[?？]$/.test(line.text));

/** What a line has in common with itself on other pages: all of it, or all but a number that counts the pages. */
function keysOf({ text, y, size }: Line, page: number): string[] {
  const counted = [...text.matchAll(/\d+/g)].map(
    ({ 0: digits, index }) => `${text.slice(0, index)}#${Number(digits) - page}${text.slice(index + digits.length)}`,
  );
  return [text.replace(/ [ivxl]{1,7}$/, ' #'), ...counted].map(
    (key) => `${Math.round(y / (4 * size))} ${key.replaceAll(' ', '')}`,
  );
}

/** Drops running headers, footers and page numbers. One that is also the title, or states the date of effect, stays once. */
export function withoutRunningLines<Page extends PageText>(pages: Page[]): Page[] {
  const edges = pages.map(({ fragments, height }) => {
    const lines = linesOf(fragments);
    return edgeLines(lines, height).map((line) => ({
      ...line,
      label: PAGE_NUMBER.test(line.text) ? lines.find((other) => labels(other, line)) : undefined,
    }));
  });
  const counts = new Map<string, number>();
  pages.forEach(({ number }, index) => {
    for (const key of new Set(edges[index]?.flatMap((line) => keysOf(line, number))))
      counts.set(key, (counts.get(key) ?? 0) + 1);
  });
  const needed = pages.length > 5 ? 3 : 2;
  return pages.map((page, index) => {
    const body = usualSize(page.fragments);
    const recurs = (key: string) => (counts.get(key) ?? 0) >= needed;
    const dropped = (edges[index] ?? []).filter((line) => {
      if (index === 0 && (line.size > 1.2 * body || dateOfEffect(line.text))) return false;
      const keys = keysOf(line, page.number);
      if (!PAGE_NUMBER.test(line.text)) return keys.some(recurs);
      // A figure alone may be an answer: it goes only if it says that it is a page's, or keeps step with the pages.
      const [number, total] = (line.text.match(/\d+/g) ?? []).map(Number);
      const inMargin = Math.min(line.y, page.height - line.y) < EDGE * page.height;
      if (/page|[页頁]|^[-–—].*[-–—]$/i.test(line.text)) return true;
      if (line.label && !keysOf(line.label, page.number).some(recurs)) return false;
      if (keys.slice(1).some(recurs)) return true;
      return number === undefined
        ? pages.length > 1
        : number === page.number && (total ? total >= pages.length : inMargin);
    });
    const answers = (edges[index] ?? []).filter((line) => !dropped.includes(line));
    const running = dropped.filter(({ y }) => answers.every(({ label }) => label?.y !== y));
    const fragments = page.fragments.filter(
      (one) => one.rows || running.every(({ y, size }) => Math.abs(one.y - y) > 0.5 * size),
    );
    return fragments.length || index ? { ...page, fragments } : page;
  });
}
