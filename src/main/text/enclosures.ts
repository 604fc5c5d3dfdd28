import { type Span, spansOf } from './span';

/** A quotation or bracket longer than this is taken for a stray mark. It also keeps every search linear. */
export const MAX_ENCLOSED = 400;

const between = (open: string, close: string) => `${open}[^${open}${close}\\n]{0,${MAX_ENCLOSED}}${close}`;

const QUOTATION = new RegExp(
  [
    between('“', '”'),
    between('「', '」'),
    between('『', '』'),
    between('《', '》'),
    `(?<![A-Za-z\\d])${between('"', '"')}`,
    `(?<![A-Za-z\\d])['‘](?=\\S)(?:[^'‘’\\n]|(?<=[A-Za-z])['’](?=[a-z])){1,${MAX_ENCLOSED}}['’](?![A-Za-z\\d])`,
  ].join('|'),
  'g',
);
const BRACKET = new RegExp([between('\\(', '\\)'), between('（', '）'), between('【', '】')].join('|'), 'g');
const CODE = new RegExp(`\`\`[^\\n]{1,${MAX_ENCLOSED}}?\`\`|${between('`', '`')}`, 'g');
const MARKDOWN_LINK = new RegExp(
  `${between('\\[', '\\]')}\\([^\\s()\\p{Script=Han}]{0,2000}[./#][^\\s()]{0,2000}\\)`,
  'gu',
);
const ADDRESS =
  /(?:https?:\/\/|\bwww\.)[!#-&*-;=?-Z_a-z~]*[\w/#=]|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+/g;

export const quotationsIn = (text: string): Span[] => spansOf(text, QUOTATION);
export const bracketsIn = (text: string): Span[] => spansOf(text, BRACKET);
export const inlineCodeIn = (text: string): Span[] => spansOf(text, CODE);
export const addressesIn = (text: string): Span[] => spansOf(text, ADDRESS);
export const linksIn = (text: string): Span[] => [
  ...(text.includes('](') ? spansOf(text, MARKDOWN_LINK) : []),
  ...addressesIn(text),
];
