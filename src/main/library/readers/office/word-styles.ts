import { attribute, childAt, childrenOf, type Element, findAll } from '../markup';
import { numeral } from '../numerals';
import type { Part } from './archive';

export const settingAt = (parent: Element | undefined, ...path: string[]) => attribute(childAt(parent, ...path), 'val');

export function isOn(properties: Element | undefined, name: string): boolean {
  return Boolean(childAt(properties, name)) && !/^(0|false|off)$/.test(settingAt(properties, name) ?? '');
}

const byAttribute = (elements: Element[], name: string) =>
  new Map(elements.map((element) => [attribute(element, name), element]));

/** What a paragraph's style and numbering make of it. Word stores no clause numbers: they are counted here. */
export function stylesOf(document: Part) {
  const sheet = document.byType('styles')[0]?.xml();
  const styles = byAttribute(findAll(sheet, 'style'), 'styleId');
  const usualSize = settingAt(findAll(sheet, 'rPrDefault')[0], 'rPr', 'sz') ?? 20;
  const numbering = document.byType('numbering')[0]?.xml();
  const lists = byAttribute(findAll(numbering, 'num'), 'numId');
  const designs = byAttribute(findAll(numbering, 'abstractNum'), 'abstractNumId');
  const counters = new Map<Element | undefined, number[]>();

  /** The paragraph or run, then its style, then the styles that it is based on. */
  function lineage(paragraph: Element): Element[] {
    const found = [paragraph];
    let style = styles.get(settingAt(paragraph, 'pPr', 'pStyle') ?? settingAt(paragraph, 'rPr', 'rStyle'));
    for (; style && !found.includes(style); style = styles.get(settingAt(style, 'basedOn'))) found.push(style);
    return found;
  }
  const inherited = (paragraph: Element, ...path: string[]) =>
    lineage(paragraph)
      .map((one) => settingAt(one, ...path))
      .find(Boolean);

  /** A list that was made from a list style has its levels in the style's own design. */
  function designOf(list: Element): Element | undefined {
    const design = designs.get(settingAt(list, 'abstractNumId'));
    const link = settingAt(design, 'numStyleLink');
    if (!link) return design;
    const styled = lists.get(settingAt(styles.get(link), 'pPr', 'numPr', 'numId'));
    return (
      [...designs.values()].find((one) => settingAt(one, 'styleLink') === link) ??
      designs.get(settingAt(styled, 'abstractNumId'))
    );
  }

  return {
    strikes(run: Element, paragraph: Element): boolean {
      const set = [...lineage(run), ...lineage(paragraph).slice(1)].map((one) => childAt(one, 'rPr'));
      return ['strike', 'dstrike'].some((name) =>
        isOn(
          set.find((properties) => childAt(properties, name)),
          name,
        ),
      );
    },

    /** The size of a paragraph's first words, in half points. */
    sizeOf: (paragraph: Element) =>
      Number(settingAt(findAll(paragraph, 'r')[0], 'rPr', 'sz') ?? inherited(paragraph, 'rPr', 'sz') ?? usualSize),

    nameOf: (paragraph: Element) => inherited(paragraph, 'name') ?? settingAt(paragraph, 'pPr', 'pStyle') ?? '',

    outlineLevel(paragraph: Element): number | undefined {
      const level = Number(inherited(paragraph, 'pPr', 'outlineLvl'));
      return level < 9 ? level + 1 : undefined;
    },

    /** Call once for each paragraph, in order. */
    nextNumber(paragraph: Element): { marker: string; depth: number } | undefined {
      const list = lists.get(inherited(paragraph, 'pPr', 'numPr', 'numId'));
      if (!list) return undefined;
      const design = designOf(list);
      const style = settingAt(paragraph, 'pPr', 'pStyle');
      const forStyle = style && childrenOf(design, 'lvl').find((one) => settingAt(one, 'pStyle') === style);
      const stated =
        settingAt(paragraph, 'pPr', 'numPr', 'ilvl') ??
        (forStyle ? attribute(forStyle, 'ilvl') : inherited(paragraph, 'pPr', 'numPr', 'ilvl'));
      const depth = Math.min(8, Math.max(0, Number(stated) || 0));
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
        numeral(
          counts[at - 1] ?? start(at - 1),
          isOn(level(depth), 'isLgl') ? 'decimal' : settingAt(level(at - 1), 'numFmt'),
        ),
      );
      return marker.trim() ? { marker, depth } : undefined;
    },
  };
}
