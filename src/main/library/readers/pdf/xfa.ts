import { decodePDFRawStream, PDFArray, PDFDict, PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import type { Block, Source } from '../block';
import { enforce, LIMITS } from '../limits';
import { onOneLine, tidy } from '../lines';
import { childAt, childrenOf, type Element, findAll, type Markup, parseMarkup, textIn } from '../markup';

const CONTAINERS = /^(subform|subformSet|area)$/;
const POINTS = new Map(Object.entries({ mm: 2.835, cm: 28.35, in: 72, pt: 1 }));

/** The form's design and its answers, which pdf.js does not hand out. */
async function packetsOf({ bytes, password = '', allowance }: Source): Promise<Element> {
  const pdf = await PDFDocument.load(bytes, { password, updateMetadata: false });
  const xfa = pdf.catalog.lookupMaybe(PDFName.of('AcroForm'), PDFDict)?.lookup(PDFName.of('XFA'));
  const parts = xfa instanceof PDFArray ? xfa.asArray().map((part) => pdf.context.lookup(part)) : [xfa];
  const packets = parts.flatMap((part) => {
    if (!(part instanceof PDFRawStream)) return [];
    const content = decodePDFRawStream(part).getBytes(LIMITS.characters + 1) as Uint8Array;
    enforce('characters', content.length);
    allowance.unpacked -= content.length;
    enforce('unpackedBytes', LIMITS.unpackedBytes - allowance.unpacked);
    return content;
  });
  return parseMarkup(Buffer.concat(packets).toString(), 'xml');
}

const richText = (markup: Markup | undefined): string =>
  typeof markup === 'string'
    ? markup
    : markup && markup.name !== 'image'
      ? markup.children.map(richText).join('') + (/^(p|br)$/.test(markup.name) ? '\n' : '')
      : '';
const isHidden = ({ attributes }: Element) => /hidden|invisible|inactive/.test(attributes.presence ?? '');
const captionOf = (field: Element) =>
  onOneLine(richText(childAt(field, 'caption', 'value'))).replace(/^\*\s*|[:：]$/g, '');

function labelOf(field: Element): string {
  const [spoken = '', tip = ''] = ['speak', 'toolTip'].map((name) => onOneLine(textIn(childAt(field, 'assist', name))));
  const caption = captionOf(field);
  return (spoken || (tip.length > caption.length ? tip : caption) || field.attributes.name || '').replace(
    /[.:：]$/,
    '',
  );
}

function inReadingOrder(container: Element): Element[] {
  const children = childrenOf(container).filter(
    ({ name }) => CONTAINERS.test(name) || /^(field|exclGroup|draw)$/.test(name),
  );
  if ((container.attributes.layout ?? 'position') !== 'position') return children;
  const at = ({ attributes }: Element, axis: string) => {
    const [, number = '0', unit = 'in'] = attributes[axis]?.match(/(-?[\d.]+)(\w\w)?/) ?? [];
    return Number(number) * (POINTS.get(unit) ?? 1);
  };
  return children.toSorted(
    (a, b) => Math.round(at(a, 'y') / 12) - Math.round(at(b, 'y') / 12) || at(a, 'x') - at(b, 'x'),
  );
}

/** A live XFA form, which only Adobe Reader shows: its print, and each answer with the description of its field. */
export async function xfaBlocks(source: Source): Promise<Block[]> {
  const packets = await packetsOf(source);
  const [datasets] = findAll(packets, 'datasets');
  const [record] = childrenOf(childAt(datasets, 'data'));
  const [design] = findAll(packets, 'template').flatMap((template) => childrenOf(template, 'subform'));
  const bound = new Set<Element>();
  const descendants = (element: Element): Element[] =>
    childrenOf(element).flatMap((child) => [child, ...descendants(child)]);
  const lists = childrenOf(datasets)
    .filter(({ name }) => name !== 'data')
    .flatMap(descendants)
    .filter((list) => childrenOf(list).length > 1);

  /** The data that a field or a group stands for and that no other has taken: by its reference, or by its name. */
  function dataFor(node: Element, scope: Element | undefined): Element[] {
    const { match, ref = '' } = childAt(node, 'bind')?.attributes ?? {};
    const { name = '' } = node.attributes;
    if (match === 'none' || (!name && !ref)) return [];
    if (match === 'global') return findAll(record, name).slice(0, 1);
    if (match !== 'dataRef') return childrenOf(scope, name).filter((one) => !bound.has(one));
    const steps = ref.replace(/^\$\w*\.?/, '').split('.');
    return steps.reduce(
      (found, step) => {
        const [, stepName = '', index = '0'] = step.match(/^([^[]*)(?:\[(\d+|\*)\])?/) ?? [];
        return found.flatMap((one) =>
          childrenOf(one, stepName).filter((_, at) => index === '*' || at === Number(index)),
        );
      },
      ref.startsWith('$data') ? childrenOf(datasets, 'data') : [ref.startsWith('$record') ? record : scope],
    ) as Element[];
  }

  /** A drop-down stores a code. Its words are among its items, or in a list that its binding or its script names. */
  function chosenIn(field: Element, code: string): string {
    const items = childrenOf(field, 'items').filter((list) => childrenOf(list).length);
    const codes = items.find(({ attributes }) => attributes.save === '1') ?? items[0];
    const index = childrenOf(codes).findIndex((item) => textIn(item) === code);
    if (index >= 0) return textIn(childrenOf(items.find((list) => list !== codes) ?? codes)[index]);
    const named = new Set(
      `${childAt(field, 'bindItems')?.attributes.ref} ${findAll(field, 'script').map(textIn)}`.split(/\W+/),
    );
    const entries = lists.filter(({ name }) => named.has(name)).flatMap((list) => childrenOf(list));
    const words = new Set(
      entries.filter((entry) => !childrenOf(entry).length && Object.values(entry.attributes)[0] === code).map(textIn),
    );
    if (words.size !== 1 && /^\d+$/.test(code)) source.doubt({ kind: 'codes', words: [labelOf(field)] });
    return words.size === 1 ? ([...words][0] ?? code) : code;
  }

  const isTicked = (box: Element, value: string) => value === (textIn(childrenOf(childAt(box, 'items'))[0]) || '1');

  function answerBlocks(field: Element, scope: Element | undefined): Block[] {
    const [data] = dataFor(field, scope);
    if (data) bound.add(data);
    const value = onOneLine(richText(data ?? childAt(field, 'value')));
    const [kind = ''] = childrenOf(childAt(field, 'ui'))
      .map(({ name }) => name)
      .filter((name) => name !== 'picture');
    const described = childAt(field, 'assist') || childAt(field, 'caption');
    if (!value || /button$|barcode|image|password|signature/.test(kind) || (isHidden(field) && !(described && data)))
      return [];
    const label = labelOf(field);
    const options = childrenOf(field, 'field');
    let answer = kind === 'choiceList' ? chosenIn(field, value) : value;
    if (kind === 'checkButton') return [{ kind: 'item', text: `${isTicked(field, value) ? '☑' : '☐'} ${label}` }];
    if (options.some((option) => isTicked(option, value)))
      answer = options
        .map((option) => `${isTicked(option, value) ? '☑' : '☐'} ${captionOf(option) || labelOf(option)}`)
        .join(' ');
    return [{ kind: 'item', text: `${label}${/[?？]$/.test(label) ? '' : ':'} ${answer}` }];
  }

  function blocksIn(container: Element, scope: Element | undefined): Block[] {
    const blocks = inReadingOrder(container).flatMap((node): Block[] => {
      if (node.name === 'draw') {
        const text = isHidden(node) ? '' : tidy(richText(childAt(node, 'value')));
        return /\p{L}{2}|\p{sc=Han}/u.test(text) ? [{ kind: 'paragraph', text }] : [];
      }
      if (!CONTAINERS.test(node.name)) return answerBlocks(node, scope);
      const repeats = (childAt(node, 'occur')?.attributes.max ?? '1') !== '1';
      const groups = node.name === 'subform' ? dataFor(node, scope).slice(0, repeats ? undefined : 1) : [];
      for (const group of groups) bound.add(group);
      return (groups.length ? groups : [scope]).flatMap((group) => blocksIn(node, group));
    });
    // Scripts show a hidden part once it applies, and then it has answers.
    return isHidden(container) && !blocks.some(({ kind }) => kind === 'item') ? [] : blocks;
  }

  const blocks = design ? blocksIn(design, record) : [];
  const unbound = (data: Element): Block[] => {
    if (childrenOf(data).length && !childAt(data, 'body')) return childrenOf(data).flatMap(unbound);
    const value = onOneLine(richText(data));
    return value && value.length < 5000 && !bound.has(data) ? [{ kind: 'item', text: `${data.name}: ${value}` }] : [];
  };
  return [...blocks, ...(record ? unbound(record) : [])];
}
