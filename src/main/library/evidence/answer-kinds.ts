import { type FoundFigure, findFigures } from '../../text/figures/find';
import { isRow } from './lines';
import { reads } from './patterns';

const CURRENCY_CODE = /\b[A-Z]{2,3} ?$/;
const YEAR = /^(?:1\d|20)\d\d$/;
const BEFORE_A_YEAR = /(?:\b(?:in|of|since|until|by|from|before|after|year) |[/(])$/i;
const YOUNGEST_AGE = 16;

/** The kinds of `kindsWanted` that a bare number could answer, going by what stands before it. */
function readingsOfNumber({ text: number, start, loose }: FoundFigure, line: string, title: string): string[] {
  const label = line.slice(0, start).split(' | ').at(-1) ?? '';
  const inRow = isRow({ text: line });
  // "Three witnesses" answers how many; "one" and 一个 are nearly always turns of speech.
  if (loose) return /^(?:one|一)/i.test(number) ? [] : ['count'];
  if (CURRENCY_CODE.test(label) || (inRow && reads(label, 'moneyColumn'))) return ['money', 'any'];
  if (inRow && reads(label, 'hoursColumn')) return ['hour', 'any'];
  if (!inRow && YEAR.test(number) && BEFORE_A_YEAR.test(label)) return ['date'];
  // A price list often gives its currency only in the title, and a document may use one that is not known here.
  return [
    'count',
    'year',
    'any',
    ...(YEAR.test(number) ? ['date'] : []),
    ...(inRow || number.includes(',') || reads(`${title} ${line}`, 'moneyColumn') ? ['money'] : []),
  ];
}

function readingsOf(figure: FoundFigure, line: string, title: string): string[] {
  const { kind, unit = '', written = 0, loose } = figure;
  if (kind === 'count') return readingsOfNumber(figure, line, title);
  if (loose && (kind !== 'period' || isRow({ text: line }))) return [];
  return [
    kind,
    ...(kind === 'code' ? [] : ['any']),
    ...(unit === 'hour' ? ['hour'] : /day|week/.test(unit) ? ['day'] : []),
    ...(kind === 'period' && written >= YOUNGEST_AGE ? ['year'] : []),
  ];
}

/** Whether a line has one of the kinds of figure that `kindsWanted` names. */
export function hasFigure(line: string, title: string, kinds: string[]): boolean {
  const readings = findFigures(line, { loose: true }).flatMap((figure) => readingsOf(figure, line, title));
  if (/\d ?(?:nights|晚)/.test(line)) readings.push('day');
  // "When does it lapse?" may be answered by "if the job ends".
  if (reads(line, 'statesCondition')) readings.push('condition');
  return readings.some((reading) => kinds.includes(reading));
}

/** Whether a line names a person, body or place that the question does not. */
export function hasName(text: string, question: string): boolean {
  const capitalised = text.match(/(?<=[^.:|] |\p{Script=Han})\p{Lu}\p{L}{2,}|^\p{Lu}\p{Ll}+ \p{Lu}\p{L}+/gu) ?? [];
  return capitalised.some((name) => !question.includes(name)) || reads(text, 'chineseName');
}
