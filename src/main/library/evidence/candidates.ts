import type { Hit } from '@shared/passage';
import { cosine, type Embedder, meanOf } from '../../models/embedder';
import { codesIn, termsOf, translatorFor } from '../../text/terms';
import { hasFigure } from './answer-kinds';
import { cellsOf, isRow, type Line, linesOf, subjectOf } from './lines';
import { holds, type Need, shareHeld, weightOf } from './need';
import { matterTestFor, reads } from './patterns';

/** What speaks for and against a line as the answer. `resources/evidence/weights.json` weighs each. */
interface Signs {
  /** Its passage's search score. */
  passage: number;
  /** The share of the question's words that it holds, with its headings. */
  words: number;
  /** The same for the words that its headings leave open. */
  ownWords: number;
  /** The share that only its neighbours in the passage hold. */
  nearbyWords: number;
  /** The share of the question's codes and names that its passage lacks. */
  namesLacking: number;
  /** It is about another code than the one asked for. */
  otherCode: number;
  /** The share of the question's words that it lacks and that name another section or row of its document. */
  sibling: number;
  /** It is a row about something that the question does not name. */
  otherRow: number;
  /** 1 if it has the kind of figure asked for, -1 if it does not, 0 if none was asked for. */
  figure: number;
  /** It is silent on a matter that the question raises, such as a refund or a processing time. */
  otherMatter: number;
  outOfForce: number;
  /** Its closeness in meaning to the question, when there is an embedder. */
  meaning: number;
}

export interface Candidate {
  hit: Hit;
  line: Line;
  /** All the lines of its passage. */
  lines: Line[];
  /** Its nearest heading, or a row's first cell. */
  subject: string;
  /** Its own terms and its headings'. */
  terms: Set<string>;
  /** The same for its passage; in prose with no headings, for all that was found of its document. */
  around: Set<string>;
  signs: Signs;
}

export const titleOf = ({ place, document }: Hit) =>
  place.headings.slice(-2).join(' › ') || document.replace(/\.\w+$/, '');

/** A line as it is embedded. */
export const withTitle = ({ hit, line }: Candidate) => `${line.under ?? titleOf(hit)}: ${line.text}`;

const isSectioned = ({ hit, line }: Pick<Candidate, 'hit' | 'line'>) =>
  hit.place.headings.length > 0 || line.under !== undefined || isRow(line);

/** A table often gives the code of a visa whose own section goes by its name alone. Of two codes, one is another's. */
function codesGiven({ documentId, place }: Hit, hits: Hit[]): string[] {
  return hits
    .filter((row) => row.documentId === documentId && isRow(row) && place.headings.includes(subjectOf(row)))
    .map((row) => cellsOf(row).filter((cell) => cell.length < 12 && codesIn(cell).length > 0))
    .flatMap((codes) => (codes.length === 1 ? codes : []));
}

/** Every line of the hits, with the signs that need no embedder. `through` holds the terms of a row that led to them. */
export async function candidatesIn(hits: Hit[], need: Need, through: string[] = []): Promise<Candidate[]> {
  const translate = await translatorFor(hits.flatMap((hit) => [hit.text, hit.document, ...hit.place.headings]));
  const names = need.topics.filter(({ isName }) => isName);
  const codes = codesIn(need.text);
  const speaksOfMatters = matterTestFor(need.text);
  const wantsCurrent = !reads(need.text, 'asksAboutThePast');

  const found = hits.flatMap((hit) => {
    const title = [hit.document.replace(/\.\w+$/, ''), ...hit.place.headings, ...codesGiven(hit, hits)].join('\n');
    const passage = new Set([...termsOf(`${title}\n${hit.text}`, translate), ...through]);
    const lines = linesOf(hit.text);
    return lines.map((line) => {
      const subject = isRow(line) ? (cellsOf(line)[0] ?? '') : (line.under ?? hit.place.headings.at(-1) ?? '');
      const headings = new Set([...termsOf(`${title}\n${line.under ?? ''}`, translate), ...through]);
      const own = new Set([...termsOf(`${subject}\n${line.text}`, translate), ...through]);
      return {
        hit,
        line,
        lines,
        title,
        passage,
        headings,
        own,
        subject,
        subjectTerms: new Set(termsOf(subject, translate)),
      };
    });
  });

  const proseTerms = new Map<string, Set<string>>();
  for (const { hit, passage } of new Map(found.map((one) => [one.hit, one])).values())
    proseTerms.set(hit.documentId, new Set([...(proseTerms.get(hit.documentId) ?? []), ...passage]));

  return found.map(({ hit, line, lines, title, passage, headings, own, subject, subjectTerms }): Candidate => {
    const terms = new Set([...headings, ...own]);
    const words = shareHeld(terms, need.topics);
    const itsCodes = codesIn(`${subject} ${line.text}`);
    const year = hit.effectiveFrom?.slice(0, 4);
    // A section that this one stands under is no rival to it.
    const siblings = found.filter(
      (other) =>
        other.hit.documentId === hit.documentId &&
        isRow(other.line) === isRow(line) &&
        ![subject, ...hit.place.headings].includes(other.subject),
    );
    const aboutSibling = need.topics.filter(
      (topic) =>
        !topic.inherited &&
        holds(own, topic) < 0.5 &&
        siblings.some((other) => holds(isRow(line) ? other.own : other.subjectTerms, topic) > 0.5),
    );
    const around = isSectioned({ hit, line }) ? passage : (proseTerms.get(hit.documentId) ?? passage);
    const signs = {
      passage: hit.score,
      words,
      ownWords: shareHeld(
        terms,
        need.topics.filter((topic) => holds(headings, topic) < 0.5),
      ),
      nearbyWords: shareHeld(passage, need.topics) - words,
      namesLacking: names.length > 0 ? 1 - shareHeld(passage, names) : 0,
      otherCode: Number(codes.length > 0 && itsCodes.length > 0 && !codes.some((code) => terms.has(code))),
      sibling: weightOf(aboutSibling) / (weightOf(need.topics) || 1),
      otherRow: Number(isRow(line) && shareHeld(subjectTerms, need.topics) === 0 && through.length === 0),
      figure: need.kinds.length > 0 ? (hasFigure(line.text, title, need.kinds) ? 1 : -1) : 0,
      otherMatter: Number(!speaksOfMatters(`${title}\n${subject}\n${line.text}`)),
      outOfForce: Number(Boolean(hit.standing) && wantsCurrent && !(year && need.text.includes(year))),
      meaning: 0,
    };
    return { hit, line, lines, subject, terms, around, signs };
  });
}

export async function addMeaning(
  candidates: Candidate[],
  need: Need,
  embedder: Embedder,
  signal: AbortSignal,
): Promise<void> {
  const question = meanOf(await embedder.embed(need.texts, 'query', signal));
  const vectors = await embedder.embed(candidates.map(withTitle), 'query', signal);
  for (const [i, { signs }] of candidates.entries())
    signs.meaning = embedder.closeness(cosine(question, vectors[i] ?? question));
}
