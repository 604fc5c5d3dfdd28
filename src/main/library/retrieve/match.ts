import type { Wording } from '@shared/wording';
import { today } from '../../clients/days';
import { cosine } from '../../models/embedder';
import { codesNamed, type Question } from '../../text/question';
import { isOurs, speaksOfOurs } from '../documents/matter';
import type { StoredPassage } from '../documents/passages';
import { names } from '../documents/tables';
import { say } from '../wording';
import { figuresWanted, type ScoredLine } from './lines';
import type { Facet } from './ranking';
import { sum } from './scoring';

/** How well the best lines match a question. It decides how much is read and what is warned of, never what a model may see. */
export interface Match {
  strength: 'strong' | 'close' | 'none';
  lines: ScoredLine[];
  /** Why the first line should not be passed on unchecked. */
  doubt?: Wording;
}

interface Dated {
  document: string;
  effectiveFrom?: string | null;
}

interface Case {
  question: Question;
  facet: Facet;
  /** For "and the 190?", the passage that answered the question before. */
  answeredFrom?: StoredPassage;
  /** The lines that another search finds. */
  again(text: string): Promise<ScoredLine[]>;
  /** The best lines of the other documents, a few from each. */
  besides(documentId: string): Promise<ScoredLine[]>;
}

const STRONG_FROM = 1.17;
const CLOSE_FROM = -0.6;
const SAME_DOCUMENT = 1;
const WHOSE = 1;
const OLD_AFTER_YEARS = 4;
/** Two lines this near in meaning are about the same rule. Less will do if one is old, and less again if both set the bound asked for. */
const SAME_RULE = { recent: 0.8, old: 0.5, oldBound: 0.35 };
/** How far below a best line with no figure one may be that has the figure asked for, and still come first. */
const FIGURE_FIRST = 2.5;
const RIVALS = 8;

/** The log-odds that the best line answers. The weights are a logistic fit on `bench/practices`, less `unseen`. */
function confidenceIn({ signs, text }: ScoredLine, { query, codes }: Facet): number {
  const topics = query.mentions.filter(({ fragment, aside }) => !fragment && !aside).length;
  // A talkative question has words that no answer would repeat.
  const telling = Math.min(1, 4 / Math.max(1, topics));
  return sum([
    3.3 * signs.meaning,
    -1.45 * telling * signs.lacking,
    -1.7 * telling * signs.unknown,
    -1.2 * signs.codesLacking,
    signs.figure < 0 ? -0.65 : 0,
    // Set by hand: a line that holds the very code asked about needs little else, nor does the row of the thing asked about.
    (codes.length > 0 && codes.every(([code = '']) => names(text, code))) || signs.inRowName > 0.7 ? 0.8 : 0,
  ]);
}

/** A document with no date may still have a year in its name. */
const datedOf = ({ effectiveFrom, document }: Dated) => effectiveFrom ?? document.match(/(?<!\d)20[0-4]\d(?!\d)/)?.[0];
const isOldDate = (date = '') => Number(today().slice(0, 4)) - Number.parseInt(date, 10) > OLD_AFTER_YEARS;
const dateOf = ({ from }: ScoredLine) => datedOf(from.passage);
const isOld = (line: ScoredLine) => isOldDate(dateOf(line));

/** A warning if all of these sources are years old, and the question did not ask about that time. */
export function ageWarning(sources: Dated[], question: string): Wording | undefined {
  const [first] = sources;
  const date = first && datedOf(first);
  const allOld = sources.every((source) => isOldDate(datedOf(source)));
  return date && allOld && !question.includes(date.slice(0, 4))
    ? say('old-source', { document: first.document, date })
    : undefined;
}

/** Whether a line of another document gives the same rule with another figure. */
function disagrees(line: ScoredLine, other: ScoredLine, { question, facet }: Case): boolean {
  const [own, its] = [line, other].map((one) => figuresWanted(one, question.wants));
  const alike =
    own?.flatMap((figure) => its?.filter(({ kind, unit }) => kind === figure.kind && unit === figure.unit) ?? []) ?? [];
  const [codes = [], otherCodes = []] = [line, other].map(({ text, from }) =>
    codesNamed(`${from.passage.place.headings.at(-1)} ${text}`).filter((code) => /\d/.test(code)),
  );
  const nearness =
    line.vector && other.vector
      ? facet.embedded?.embedder.closeness(cosine(line.vector, other.vector))
      : other.signs.words;
  return (
    other.from.passage.documentId !== line.from.passage.documentId &&
    other.from.passage.scope === line.from.passage.scope &&
    isOurs(other.from.passage) === isOurs(line.from.passage) &&
    alike.length > 0 &&
    // A minimum is rivalled by a minimum, and a sentence by a sentence: a table's row gives one case of many.
    other.signs.bound === line.signs.bound &&
    !other.from.passage.cells === !line.from.passage.cells &&
    alike.every(({ value }) => own?.every((figure) => figure.value !== value)) &&
    (codes.length === 0 || otherCodes.length === 0 || codes.some((code) => otherCodes.includes(code))) &&
    (nearness ?? 0) >= (isOld(line) ? (line.signs.bound ? SAME_RULE.oldBound : SAME_RULE.old) : SAME_RULE.recent)
  );
}

/** Where a dated line has a rival, the newer leads and both are shown. An undated rule is taken for newer than an old one. */
async function newerFirst(lines: ScoredLine[], given: Case): Promise<Pick<Match, 'lines' | 'doubt'>> {
  const [best] = lines;
  const date = best && dateOf(best);
  if (!best || !date || best.from.standing || given.question.text.includes(date.slice(0, 4))) return { lines };
  const seeksRival = isOld(best) && given.question.wants.length > 0;
  const others = [...lines.slice(1, RIVALS), ...(seeksRival ? await given.besides(best.from.passage.documentId) : [])];
  const rival = others.find(
    (other) =>
      !other.from.standing && (dateOf(other) ? dateOf(other) !== date : isOld(best)) && disagrees(best, other, given),
  );
  if (!rival) return { lines, doubt: ageWarning([best.from.passage], given.question.text) };
  const [newer, older] = (dateOf(rival) ?? '9') > date ? [rival, best] : [best, rival];
  return {
    lines: [...[newer, older].map((line) => ({ ...line, score: best.score })), ...lines.slice(1)],
    doubt: say('sources-differ', {
      newer: newer.from.passage.document,
      older: older.from.passage.document,
      date: dateOf(older) ?? '',
    }),
  };
}

/** "What will a plumber's exam cost?": one row names the plumber's guild, and a second search finds the guild's fee. */
async function throughRow(lines: ScoredLine[], { question, again }: Case): Promise<ScoredLine[]> {
  const isNamed = ({ from }: ScoredLine) => names(question.ask, from.passage.cells?.[0]?.value ?? '');
  const row = question.wants.length > 0 ? lines.slice(0, RIVALS).find(isNamed) : undefined;
  const [subject, ...cells] = row?.from.passage.cells?.map(({ value }) => value) ?? [];
  const links = cells.filter((cell) => /\p{L}{3}|\p{Script=Han}{2}/u.test(cell) && !/\d/.test(cell));
  if (!row || !subject || links.length === 0 || row.signs.lacking === 0) return lines;
  const initials = links.flatMap((link) => link.match(/(?<=[(（])[A-Z]{2,6}(?=[)）])/g) ?? []);
  const found = await again(question.ask.toLowerCase().replace(subject.toLowerCase(), links.join(' ')));
  const next = found.find(
    ({ text, from, signs }) =>
      signs.figure > 0 &&
      ![...links, ...initials].every((link) => !names(from.passage.cells?.[0]?.value ?? text, link)),
  );
  const score = lines[0]?.score ?? 0;
  return next
    ? [{ ...next, score }, { ...row, score }, ...lines.filter((line) => line.signs.figure > 0 && isNamed(line))]
    : lines;
}

function figureFirst(lines: ScoredLine[]): ScoredLine[] {
  const [best] = lines;
  const isOfSameDocument = ({ from }: ScoredLine) => from.passage.documentId === best?.from.passage.documentId;
  const giving = lines.find((line) => line.signs.figure === 1 && isOfSameDocument(line));
  if (!best || best.signs.figure >= 0 || !giving || best.score - giving.score > FIGURE_FIRST) return lines;
  return [{ ...giving, score: best.score }, ...lines.filter((line) => line !== giving)];
}

export async function judge(found: ScoredLine[], given: Case): Promise<Match> {
  const { question, facet, answeredFrom } = given;
  const asksOurs = speaksOfOurs(question.text);
  const ranked = found
    .map((line) => {
      const { passage } = line.from;
      const sameDocument = passage.documentId === answeredFrom?.documentId && line.signs.codesLacking === 0;
      return {
        ...line,
        score: line.score + (sameDocument ? SAME_DOCUMENT : 0) + (asksOurs && isOurs(passage) ? WHOSE : 0),
      };
    })
    .sort((a, b) => b.score - a.score);
  const linked = await throughRow(figureFirst(ranked), given);
  const [best] = linked;
  if (!best) return { strength: 'none', lines: [] };
  const confidence = confidenceIn(best, facet);
  const { lines, doubt } = await newerFirst(linked, given);
  if (confidence < CLOSE_FROM) return { strength: 'none', lines };

  const { passage } = best.from;
  if (answeredFrom?.cells && answeredFrom.documentId !== passage.documentId)
    return { strength: 'close', lines, doubt: say('other-document', { earlier: answeredFrom.document }) };
  // A fee that is asked for with no "our" may be the government's, if the library has such fees too.
  const hasOtherFees = ranked.slice(0, RIVALS).some((line) => line.signs.figure > 0 && !isOurs(line.from.passage));
  if (question.wants.includes('amount') && isOurs(passage) && !asksOurs && hasOtherFees && facet.codes.length > 0)
    return { strength: 'close', lines, doubt: say('own-prices', { document: passage.document }) };
  return { strength: confidence >= STRONG_FROM ? 'strong' : 'close', lines, doubt };
}
