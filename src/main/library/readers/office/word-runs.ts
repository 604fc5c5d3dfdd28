import { childAt, childrenOf, type Element, findAll, textIn } from '../markup';
import { isOn, settingAt } from './word-styles';

/** Tracked changes are read as accepted. A fallback repeats a text box for older programs. */
const LEFT_OUT = new Set(['del', 'moveFrom', 'Fallback', 'pPr', 'rPr', 'sdtPr', 'rt']);
const CHARACTERS = new Map(
  Object.entries({
    tab: ' ',
    ptab: ' ',
    br: '\n',
    cr: '\n',
    noBreakHyphen: '-',
    footnoteReference: '†',
    endnoteReference: '†',
  }),
);
const ASIDES = new Set(['footnoteReference', 'endnoteReference', 'commentReference', 'txbxContent', 'graphic']);
const SYMBOLS = new Map(
  Object.entries({ F0FC: '✓', F0FB: '✗', F0FE: '☑', F0FD: '☒', F052: '☑', F0A8: '☐', F06F: '☐' }),
);

/** The outermost elements with these names that survive once every change is accepted. */
export function accepted(parent: Element | undefined, ...names: string[]): Element[] {
  return childrenOf(parent).flatMap((child) => {
    if (LEFT_OUT.has(child.name) || childAt(child, 'trPr', 'del') || childAt(child, 'tcPr', 'cellDel')) return [];
    return names.includes(child.name) ? child : accepted(child, ...names);
  });
}

/** A paragraph's words, whether all are bold, and the notes, comments and text boxes that hang from it. */
export function wordsOf(paragraph: Element) {
  const words = { text: '', bold: true, asides: [] as Element[] };

  function visit(element: Element): void {
    if (LEFT_OUT.has(element.name)) return;
    const style = element.name === 'r' ? childAt(element, 'rPr') : undefined;
    if (isOn(style, 'vanish') || childAt(element, 'sdtPr', 'showingPlcHdr')) return;
    const own = childrenOf(element, 't').map(textIn).join('');
    const struck = own.trim() && (isOn(style, 'strike') || isOn(style, 'dstrike')) ? '~~' : '';
    if (own.trim() && !isOn(style, 'b')) words.bold = false;
    if (settingAt(style, 'vertAlign') === 'superscript' && /^\d\d/.test(words.text.slice(-1) + own)) words.text += '^';
    words.text += struck + (element.name === 't' ? textIn(element) : (CHARACTERS.get(element.name) ?? ''));
    if (element.name === 'sym') words.text += SYMBOLS.get(element.attributes['w:char']?.toUpperCase() ?? '') ?? '';
    if (element.name === 'checkBox')
      words.text += isOn(element, childAt(element, 'checked') ? 'checked' : 'default') ? '☑' : '☐';
    if (ASIDES.has(element.name) && !findAll(element, 'txbxContent').length) words.asides.push(element);
    else if (element.name === 'txbxContent') words.asides.push(element);
    else childrenOf(element).forEach(visit);
    words.text += struck;
  }

  visit(paragraph);
  return { ...words, text: words.text.replaceAll('~~~~', '') };
}
