import { strFromU8, strToU8, zipSync } from 'fflate';
import type { Source } from '../block';
import { attribute, childAt, childrenOf, type Element, findAll, type Markup, parseMarkup, textIn } from '../markup';
import { numeral } from '../numerals';
import { withSigns } from '../symbols';
import type { openZip } from '../zip';

const NUMBERED = 'text:list-level-style-number';
const WHOLE = /<\/(\w+:)?document-\w+\s*>$/;

const escaped = (text: string) => text.replace(/[&<>"]/g, (one) => `&#${one.charCodeAt(0)};`);
function written(markup: Markup): string {
  if (typeof markup === 'string') return escaped(markup);
  const { name, attributes, children } = markup;
  const settings = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${settings.join('')}>${children.map(written).join('')}</${name}>`;
}

/** OpenDocument names a way of counting by its first numbers. */
const SYSTEMS = new Map(
  Object.entries({
    a: 'lowerLetter',
    A: 'upperLetter',
    i: 'lowerRoman',
    I: 'upperRoman',
    一: 'chineseCounting',
    壹: 'chineseLegal',
    甲: 'ideographTraditional',
    '①': 'circleNum',
  }),
);

/** What a tick box or a drop-down from Word shows. */
function answerIn(field: Element): string {
  const values = (name: string) =>
    childrenOf(field, 'field:param').flatMap((one) =>
      attribute(one, 'name') === name ? (attribute(one, 'value') ?? '') : [],
    );
  if (attribute(field, 'type')?.endsWith('FORMCHECKBOX')) return values('Checkbox_Checked')[0] === 'true' ? '☑' : '☐';
  return values('Dropdown_ListEntry')[Number(values('Dropdown_Selected')[0] ?? 0)] ?? '';
}

function markerOf(levels: Element[], counts: number[]): string {
  const level = levels[counts.length - 1];
  if (level?.name !== NUMBERED) return '-';
  const [before = '', after = '', shown = 1] = ['num-prefix', 'num-suffix', 'display-levels'].map((name) =>
    attribute(level, name),
  );
  const numbers = counts.flatMap((count, at) => {
    const [first] = attribute(levels[at], 'num-format') ?? '';
    return first && at >= counts.length - Number(shown) ? numeral(count, SYSTEMS.get(first)) : [];
  });
  return before + numbers.join('.') + after;
}

/** An OpenDocument text without its hidden words, and with its ticks, choices and clause numbers as plain text. */
export function odtAsShown({ entries, unpack }: ReturnType<typeof openZip>, doubt: Source['doubt']): Uint8Array {
  const parts = Object.fromEntries(entries.map(({ name }) => [name, unpack(name)]));
  const [sheet, content] = ['styles.xml', 'content.xml'].map((name) => {
    const xml = strFromU8(parts[name] ?? new Uint8Array());
    // The parser closes whatever is left open, which would hide the damage.
    if (xml && !WHOLE.test(xml.trimEnd().slice(-100))) doubt({ kind: 'incomplete' });
    return parseMarkup(xml, 'prefixed xml');
  });
  const named = (kind: string) =>
    new Map([sheet, content].flatMap((part) => findAll(part, kind)).map((one) => [attribute(one, 'name'), one]));
  const [styles, fonts, lists] = [named('style:style'), named('style:font-face'), named('text:list-style')];
  const [countsById, countsByStyle] = [new Map<string, number[]>(), new Map<string | undefined, number[]>()];
  let last = '';

  /** A numbered list's paragraphs, each item's first under its number. */
  function numbered(list: Element, levels: Element[], counts: number[], depth = 0): Markup[] {
    return childrenOf(list).flatMap((item) => {
      const [first] = childrenOf(item);
      // A list that resumes at an inner level has no item of its own at the outer one.
      if (item.name === 'text:list-item' && first && first.name !== 'text:list') {
        const next =
          counts[depth] === undefined ? Number(attribute(levels[depth], 'start-value') ?? 1) : counts[depth] + 1;
        counts.length = depth;
        counts[depth] = Number(attribute(item, 'start-value') ?? next);
        const filled = Array.from(counts, (count) => count ?? 1);
        first.children.unshift(`${markerOf(levels, filled)} `);
      }
      return childrenOf(item).flatMap((one) =>
        one.name === 'text:list' ? numbered(one, levels, counts, depth + 1) : one,
      );
    });
  }

  function shown(markup: Markup, font = '', hidden = false): Markup[] {
    if (typeof markup === 'string') {
      if (hidden) return [];
      last = markup.slice(-1);
      return [withSigns(markup, font)];
    }
    if (markup.name === 'field:fieldmark') return hidden ? [] : [answerIn(markup)];
    const style = attribute(markup, 'style-name');
    const levels = markup.name === 'text:list' ? childrenOf(lists.get(style)) : [];
    if (levels[0]?.name === NUMBERED) {
      // A list resumes the one that it names, or else the last one of its style.
      const [own, resumed] = [attribute(markup, 'id'), attribute(markup, 'continue-list')];
      const follows = resumed || attribute(markup, 'continue-numbering') === 'true';
      const counts = (follows && ((resumed && countsById.get(resumed)) || countsByStyle.get(style))) || [];
      countsByStyle.set(style, counts);
      if (own) countsById.set(own, counts);
      return numbered(markup, levels, counts).flatMap((one) => shown(one, font, hidden));
    }
    const type = childAt(styles.get(style), 'style:text-properties');
    const inherited = childAt(styles.get(attribute(styles.get(style), 'parent-style-name')), 'style:text-properties');
    const display = attribute(type, 'display') ?? attribute(inherited, 'display');
    // A span may show again what its paragraph hides.
    const hides = display ? display === 'none' : hidden;
    if (markup.name === 'text:p') last = '';
    const raised = /^(super|[1-9])/.test(attribute(type, 'text-position') ?? '') && /^\d\d/.test(last + textIn(markup));
    const face = attribute(fonts.get(attribute(type, 'font-name')), 'font-family') ?? font;
    const children = markup.children.flatMap((child) => shown(child, face, hides));
    return [{ ...markup, children: [raised && !hides ? '^' : '', ...children] }];
  }

  const rewritten = childrenOf(content).flatMap((root) => shown(root));
  return zipSync({ ...parts, 'content.xml': strToU8(rewritten.map(written).join('')) }, { level: 0 });
}
