import jsep from 'jsep';
import { tidy } from '../text/figures/numerals';
import { fault } from './words';

/** A number that went into a sum. */
export interface Operand {
  value: number;
  /** It multiplies or divides, as the 12 of `fee / 12` does. */
  scales: boolean;
}

const operators: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '**': (a, b) => a ** b,
};

const round = (value: number, places = 0) =>
  (Math.sign(value) * Math.round(tidy(Math.abs(value) * 10 ** places))) / 10 ** places;
const functions = new Map(
  Object.entries({ round, ceil: Math.ceil, floor: Math.floor, percent: (value: number) => value / 100 }),
);

/** A sum as people write it, in the notation that the parser reads. */
function plainSum(written: string): string {
  return written
    .replace(/²/g, '^2')
    .normalize('NFKC')
    .replace(/\b(?:aud|usd|cny|rmb|nzd|gbp|eur)(?![a-z])|(?:\ba)?[$£€¥]|[澳美]?元|=\s*\??\s*$/gi, '')
    .replace(/(?<![\d.])\d{1,3}(?:,\d{3})+(?!\d)/g, (number) => number.replaceAll(',', ''))
    .replace(/([\d.]+)万/g, (_, number) => String(tidy(Number(number) * 10_000)))
    .replace(/×|(?<=[\d)%]\s*)(?:x|of)(?=\s*[\d(])/gi, '*')
    .replace(/÷/g, '/')
    .replace(/[−–]/g, '-')
    .replace(/\^/g, '**')
    .replace(/([\d.]+)\s*%/g, 'percent($1)');
}

const nameOf = (node: jsep.CoreExpression) => (node.type === 'CallExpression' ? String(node.callee.name) : '');

/** Works out a sum. Nothing but numbers, the four operations, powers, percentages and rounding can be written. */
export function calculate(expression: string): { value: number; operands: Operand[] } {
  const operands: Operand[] = [];

  function valueAt(given: jsep.Expression | undefined, scales = false): number {
    const node = given as jsep.CoreExpression;
    if (node.type === 'Literal' && typeof node.value === 'number') {
      operands.push({ value: node.value, scales });
      return node.value;
    }
    if (node.type === 'UnaryExpression' && /^[+-]$/.test(node.operator))
      return (node.operator === '-' ? -1 : 1) * valueAt(node.argument, scales);
    const apply = functions.get(nameOf(node));
    if (node.type === 'CallExpression' && apply)
      return apply(valueAt(node.arguments[0]), Number(node.arguments[1]?.value ?? 0));
    const operate = node.type === 'BinaryExpression' && operators[node.operator];
    if (!operate) throw new SyntaxError(node.type);
    const adds = /^[+-]$/.test(node.operator);
    const [left, right] = [valueAt(node.left, !adds), valueAt(node.right, !adds)];
    // "4,910 + 10%" adds a tenth of the fee, as on a desk calculator.
    const isShare = (side: jsep.Expression) => nameOf(side as jsep.CoreExpression) === 'percent';
    const ofLeft = adds && isShare(node.right) && !isShare(node.left);
    return tidy(operate(left, ofLeft ? left * right : right));
  }

  let value: number;
  try {
    value = tidy(valueAt(jsep(plainSum(expression))));
  } catch (error) {
    throw fault('bad-sum', { expression }, error);
  }
  if (!(Math.abs(value) < 1e14)) throw fault('no-value', { expression });
  return { value, operands };
}

// A hyphen or a slash would also be a date or a pair of visas, so those need spaces round them.
const OPERATOR = /[+×*÷^]| [-−–/x] | of (?=\D{0,4}\d)/gi;
const TERM = String.raw`\(* ?(?:(?:aud|usd|cny|rmb|nzd|gbp|eur) ?|a?[$£€¥])?\d[\d,]{0,15}(?:\.\d{1,6})?(?: ?%|万)?(?:[澳美]?元)? ?\)*`;
const SUM = new RegExp(`(?<![\\w.])${TERM}(?: ?(?:[+×*÷^]|(?<= )(?:[-−–/x]|of)(?= )) ?${TERM}){1,20}`, 'i');

/** The sum that a message writes out, if all of it can be read. Part of a sum would give a wrong result that looks checked. */
export function sumIn(message: string): string | undefined {
  const text = message.normalize('NFKC');
  const found = SUM.exec(text);
  const sum = found?.[0].trim().replace(/,$/, '');
  if (!found || !sum || !/[+×*÷^]| [-−–/x] |% of /i.test(sum)) return undefined;
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + sum.length)];
  const goesOn =
    /^[\w.]\w|^[a-z千百亿]|^\s*(?:[-/]\s*\d|million|thousand|per ?cent)|\b(?:plus|minus|less|times|divided|then)\b|[加减乘除再]/i;
  if (
    `${before} _ ${after}`.search(OPERATOR) >= 0 ||
    goesOn.test(after) ||
    /(?:\d[-/]|-|\b(?:plus|minus|times) )[$£€¥]?$/i.test(before)
  )
    return undefined;
  try {
    calculate(sum);
    return sum;
  } catch {
    return undefined;
  }
}
