import { diffArrays } from 'diff';
import { splitSentences } from '../../text/sentences';
import { libraryFault } from '../wording';
import type { PlainPassage } from './passages';

/** Words that one document has and the other lacks, in the passage that holds them. */
export interface Excerpt {
  passage: PlainPassage;
  text: string;
}

const PATIENCE_MS = 400;

function sentencesOf(passages: PlainPassage[]): Excerpt[] {
  return passages.flatMap((passage) =>
    passage.cells ? [] : splitSentences(passage.text).map(({ text }) => ({ passage, text })),
  );
}

/** Rows are told apart by what they hold, so sorting a table changes nothing. */
function rowsOnlyIn(passages: PlainPassage[], others: PlainPassage[]): Excerpt[] {
  const keyOf = ({ text, place }: PlainPassage) => `${place.headings.slice(1).join()}\n${text}`;
  const unmatched = new Map<string, number>();
  for (const other of others) unmatched.set(keyOf(other), (unmatched.get(keyOf(other)) ?? 0) + 1);
  const rows = passages.filter((row) => {
    const left = unmatched.get(keyOf(row)) ?? 0;
    unmatched.set(keyOf(row), left - 1);
    return row.cells && left <= 0;
  });
  return rows.map((passage) => ({ passage, text: passage.text }));
}

/** The sentences and rows that only the first document has, and those that only the second has. */
export function differencesBetween(first: PlainPassage[], second: PlainPassage[]): [Excerpt[], Excerpt[]] {
  const [before, after] = [sentencesOf(first), sentencesOf(second)];
  const wordsOf = ({ text }: Excerpt) => text.replace(/\s+/g, ' ');
  const changes = diffArrays(before.map(wordsOf), after.map(wordsOf), { timeout: PATIENCE_MS });
  if (!changes) throw libraryFault('too-different');
  const [removed, added] = [rowsOnlyIn(first, second), rowsOnlyIn(second, first)];
  for (const change of changes) {
    const [old, fresh] = [
      change.added ? [] : before.splice(0, change.count),
      change.removed ? [] : after.splice(0, change.count),
    ];
    if (change.removed) removed.push(...old);
    if (change.added) added.push(...fresh);
  }
  const inOrder = (a: Excerpt, b: Excerpt) => a.passage.position - b.passage.position;
  return [removed.sort(inOrder), added.sort(inOrder)];
}
