import { attribute, childAt, childrenOf, type Element, findAll } from '../markup';
import type { Part } from './archive';

export const settingAt = (parent: Element | undefined, ...path: string[]) => attribute(childAt(parent, ...path), 'val');

export function isOn(properties: Element | undefined, name: string): boolean {
  return Boolean(childAt(properties, name)) && !/^(0|false|off)$/.test(settingAt(properties, name) ?? '');
}

const byAttribute = (elements: Element[], name: string) =>
  new Map(elements.map((element) => [attribute(element, name), element]));

const ROMAN = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const HAN = ['', ...'一二三四五六七八九'];

function numeral(count: number, format = ''): string {
  const [tens, ones] = [Math.floor(count / 10), count % 10];
  if (format.startsWith('upper')) return numeral(count, format.replace('upper', 'lower')).toUpperCase();
  if (format === 'lowerLetter' && count > 0 && count < 27) return String.fromCharCode(96 + count);
  if (format === 'lowerRoman' && count > 0 && count < 40) return 'x'.repeat(tens) + ROMAN[ones];
  if (/^(chinese|japanese|taiwanese)Counting/.test(format) && count < 100)
    return `${tens > 1 ? HAN[tens] : ''}${tens ? '十' : ''}${HAN[ones]}`;
  return String(count);
}

/** What a paragraph's style and numbering make of it. Word stores no clause numbers: they are counted here. */
export function stylesOf(document: Part) {
  const styles = byAttribute(findAll(document.byType('styles')[0]?.xml(), 'style'), 'styleId');
  const numbering = document.byType('numbering')[0]?.xml();
  const lists = byAttribute(findAll(numbering, 'num'), 'numId');
  const designs = byAttribute(findAll(numbering, 'abstractNum'), 'abstractNumId');
  const counters = new Map<Element | undefined, number[]>();

  /** The paragraph, then its style, then the styles that it is based on. */
  function lineage(paragraph: Element): Element[] {
    const found = [paragraph];
    let style = styles.get(settingAt(paragraph, 'pPr', 'pStyle'));
    for (; style && !found.includes(style); style = styles.get(settingAt(style, 'basedOn'))) found.push(style);
    return found;
  }
  const inherited = (paragraph: Element, ...path: string[]) =>
    lineage(paragraph)
      .map((one) => settingAt(one, ...path))
      .find(Boolean);

  return {
    nameOf: (paragraph: Element) => inherited(paragraph, 'name') ?? settingAt(paragraph, 'pPr', 'pStyle') ?? '',

    outlineLevel(paragraph: Element): number | undefined {
      const level = Number(inherited(paragraph, 'pPr', 'outlineLvl'));
      return level < 9 ? level + 1 : undefined;
    },

    /** Call once for each paragraph, in order. */
    nextNumber(paragraph: Element): { marker: string; depth: number } | undefined {
      const list = lists.get(inherited(paragraph, 'pPr', 'numPr', 'numId'));
      if (!list) return undefined;
      const depth = Math.min(8, Math.max(0, Number(inherited(paragraph, 'pPr', 'numPr', 'ilvl')) || 0));
      const design = designs.get(settingAt(list, 'abstractNumId'));
      const levels = byAttribute([...childrenOf(design, 'lvl'), ...findAll(list, 'lvl')], 'ilvl');
      const restarts = byAttribute(childrenOf(list, 'lvlOverride'), 'ilvl');
      const level = (at: number) => levels.get(String(at));
      const start = (at: number) =>
        Number(settingAt(restarts.get(String(at)), 'startOverride') ?? settingAt(level(at), 'start') ?? 1);
      const sequence = restarts.size ? list : design;
      const counts = (counters.get(sequence) ?? []).slice(0, depth + 1);
      counts[depth] = (counts[depth] ?? start(depth) - 1) + 1;
      counters.set(sequence, counts);
      const pattern =
        settingAt(level(depth), 'numFmt') === 'bullet' ? '-' : (settingAt(level(depth), 'lvlText') ?? '-');
      const marker = pattern.replace(/%(\d)/g, (_, at) =>
        numeral(counts[at - 1] ?? start(at - 1), settingAt(level(at - 1), 'numFmt')),
      );
      return marker.trim() ? { marker, depth } : undefined;
    },
  };
}
