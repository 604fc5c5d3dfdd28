import { withoutMarks } from '@shared/citations';
import { budgetLength } from '../text/length';
import { fold, normalise } from '../text/normalise';
import { escapePattern } from '../text/word-lists';
import type { Attempt } from './attempt';
import type { TestQuestion } from './question';

/** Without what may differ between two spellings of one answer: marks, currency signs, separators, empty decimals, a serial comma. */
function bare(text: string): string {
  return fold(withoutMarks(text).replace(/(?<=\d)[\u00a0\u202f](?=\d{3})/g, ''))
    .replace(/[*_`\\$£€¥]/g, '')
    .replace(/(?<=\d)[,'](?=\d{3}(?!\d))|(?<=\d)\.0+(?!\d)/g, '')
    .replace(/,(?= (?:and|or) )/g, '')
    .trim();
}

/** Whether a reply gives an answer. "18" is not in "180" or "1.18", and "day" is in "days" but not in "today". */
export function gives(reply: string, answer: string): boolean {
  const pieces = bare(answer).match(/\d+(?:\.\d+)*|[a-z]+|[^\s-]/gu) ?? [];
  const [first] = pieces;
  if (!first) return false;
  const opens = /^\d/.test(first) ? '(?<!\\d|\\d\\.)' : /^[a-z]/.test(first) ? '(?<![a-z])' : '';
  const last = pieces.at(-1) ?? '';
  const closes = /\d$/.test(last) ? '(?!\\.?\\d)' : /[a-z]$/.test(last) ? '(?:e?s)?(?![a-z])' : '';
  return new RegExp(opens + pieces.map(escapePattern).join('[\\s-]*') + closes, 'u').test(bare(reply));
}

const fileName = (path: string) => normalise(path.split(/[\\/]/).at(-1) ?? '');

export function mark(question: TestQuestion, attempt: Attempt) {
  const givesAny = (answers: string[]) => answers.some((answer) => gives(attempt.text, answer));
  const answered = givesAny(question.answers) ? ('right' as const) : ('wrong' as const);
  const verdict = attempt.ending === 'answered' ? answered : attempt.ending;
  const expected = question.documents.map(fileName);
  return {
    question: question.text,
    kind: question.kind,
    answerable: question.answers.length > 0,
    verdict,
    knownWrong: verdict === 'wrong' && givesAny(question.wrong),
    /** Only a right answer to a question that names its documents has a citation to judge. */
    citedRightly:
      verdict === 'right' && expected.length > 0
        ? attempt.cited.some((document) => expected.includes(fileName(document)))
        : undefined,
    length: budgetLength(attempt.text),
    ...attempt,
  };
}
export type Marked = ReturnType<typeof mark>;
