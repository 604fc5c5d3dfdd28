import { joinStruck, struck } from '../../../text/struck';
import { attribute, childAt, childrenOf, type Element, findAll, textIn } from '../markup';
import { signOf, withSigns } from '../symbols';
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
const ASIDES = new Set([
  'footnoteReference',
  'endnoteReference',
  'commentReference',
  'txbxContent',
  'graphic',
  'imagedata',
]);
/** Chinese Word draws a tick in a box by printing one over the other. */
const BOXED_TICK = /eq \\o\\ac\(□,\s*[√✓]\)/i;

/** The answer chosen in one of Word's older drop-down fields, which has no text of its own. */
const chosenIn = (list: Element) =>
  attribute(
    childrenOf(list, 'listEntry')[Number(settingAt(list, 'result') ?? settingAt(list, 'default') ?? 0)],
    'val',
  ) ?? '';

/** The outermost elements with these names that survive once every change is accepted. */
export function accepted(parent: Element | undefined, ...names: string[]): Element[] {
  return childrenOf(parent).flatMap((child) => {
    if (LEFT_OUT.has(child.name) || childAt(child, 'trPr', 'del') || childAt(child, 'tcPr', 'cellDel')) return [];
    return names.includes(child.name) ? child : accepted(child, ...names);
  });
}

/** A paragraph's words, whether all are bold, and the notes, comments and text boxes that hang from it. */
export function wordsOf(paragraph: Element, strikes = (_run: Element) => false) {
  const words = { text: '', bold: true, asides: [] as Element[] };

  let instruction = '';

  function visit(element: Element, font?: string): void {
    if (LEFT_OUT.has(element.name)) return;
    const style = element.name === 'r' ? childAt(element, 'rPr') : undefined;
    if (isOn(style, 'vanish') || childAt(element, 'sdtPr', 'showingPlcHdr')) return;
    const own = childrenOf(element, 't').map(textIn).join('');
    if (own.trim() && !isOn(style, 'b')) words.bold = false;
    if (settingAt(style, 'vertAlign') === 'superscript' && /^\d\d/.test(words.text.slice(-1) + own)) words.text += '^';
    const start = words.text.length;
    words.text += element.name === 't' ? withSigns(textIn(element), font) : (CHARACTERS.get(element.name) ?? '');
    if (element.name === 'sym') {
      const code = 0xf000 | (Number.parseInt(attribute(element, 'char') ?? '', 16) & 0xff);
      words.text += signOf(String.fromCharCode(code), attribute(element, 'font')).replace(/\p{Co}/u, '');
    }
    if (element.name === 'ddList') words.text += chosenIn(element);
    if (element.name === 'instrText') instruction += textIn(element);
    if (element.name === 'fldChar') {
      if (BOXED_TICK.test(instruction)) words.text += '☑';
      instruction = '';
    }
    if (element.name === 'checkBox')
      words.text += isOn(element, childAt(element, 'checked') ? 'checked' : 'default') ? '☑' : '☐';
    if (ASIDES.has(element.name) && !findAll(element, 'txbxContent').length) words.asides.push(element);
    else if (element.name === 'txbxContent') words.asides.push(element);
    else for (const child of childrenOf(element)) visit(child, attribute(childAt(style, 'rFonts'), 'ascii'));
    if (own.trim() && strikes(element)) words.text = words.text.slice(0, start) + struck(words.text.slice(start));
  }

  visit(paragraph);
  return { ...words, text: joinStruck(words.text) };
}
