import type { Fate } from '@shared/passage';
import { normalise } from '../../text/normalise';
import { codesNamed, type Question, reads } from '../../text/question';
import { termsOf, translatorFor } from '../../text/terms';
import { contentWords } from '../../text/words';
import type { Catalogue, View } from '../documents/catalogue';
import { readCandidates, readStretch, type StoredPassage } from '../documents/passages';
import { windowsOf } from '../index/windows';
import { type Background, backgroundOf, type Query } from './query';
import { type Embedded, sum, weighed } from './scoring';
import { CANDIDATES, inForceFirst, type Probe, probe, type Scored, type SearchNeeds } from './search';

export interface RankingRequest extends View {
  question: Question;
  /** The user's earlier messages, oldest first, when this one is a follow-up. */
  context: string[];
  /** Search only these documents. */
  documentIds: string[];
  /** The client's profile, deadlines and notes, which are searched like a document of theirs. */
  file?: { title: string; entries: string[] };
  /** Search for each clause too, as well as for the whole and its subjects. */
  wide: boolean;
  signal: AbortSignal;
}

/** One of the searches that a question needs, with its passages, best first. */
export interface Facet {
  role: 'whole' | 'subject' | 'clause';
  query: Query;
  embedded?: Embedded;
  /** Each code that it names, with the other names that the library gives the same thing. */
  codes: string[][];
  ranked: Ranked[];
}

export interface Ranked extends Scored {
  /** Its score with those of its document and its neighbours. */
  rank: number;
  /** Why it may not be used. */
  barred?: Fate;
}

/** The id that the entries of a client's file go by. */
export const CLIENT_FILE = 'client-file';

const STORY_WEIGHT = 0.5;
const ALIAS_WEIGHT = 0.7;
/** The best documents are scored from end to end, since a passage far down seldom repeats what its document is about. */
const DOCUMENTS_SCORED = 3;
const MAX_SCORED = { found: 400, chosen: 3000 };
const MAX_EMBEDDED_ENTRIES = 40;
const WEIGHTS = { document: 0.6, secondBest: 0.3, neighbours: 0.25, codeInTitle: 0.15, wordsInTitle: 0.15, own: 0.12 };

/** A list of headings, or of lines that end in page numbers, names a subject and says nothing of it. */
function isContents({ text, place }: StoredPassage, headings: Set<string>): boolean {
  if (/^(?:table of )?contents$|^目 ?录$/.test(normalise(place.headings.at(-1) ?? ''))) return true;
  const lines = text.split(/\n+/).map((line) => line.replace(/^[\s\d.•*-]+|\s\d{1,3}$/g, ''));
  const leaders = text.match(/(?:\. ?){4,}\d+|…{2,} ?\d+/g)?.length ?? 0;
  return leaders > 1 || (lines.length > 2 && lines.filter((line) => headings.has(line)).length > 0.6 * lines.length);
}

/** The name that the library gives a code: `Quay Pilot Licence (QPL)`, or the first cell of the code's row. */
function aliasOf(code: string, passages: StoredPassage[]): string | undefined {
  const defined = new RegExp(`((?:[\\p{L}\\d’'-]+ ){1,9})\\((?:hereafter |the )?["“]?${code}["”]?\\)`, 'u');
  const letters = [...code.toLowerCase()];
  for (const { document, place, text, cells = [] } of passages) {
    const [first, ...others] = cells.map(({ value }) => value);
    if (first && /\p{L}{2}/u.test(first) && /\p{L}/u.test(code) && /\d/.test(code) && others.includes(code))
      return first;
    const words = [document, ...place.headings, text].join('\n').match(defined)?.[1]?.trim().split(' ') ?? [];
    const spells = (name: string) => new RegExp(`^${letters.join('.*')}`).test(name.toLowerCase());
    const names = words.map((_, at) => words.slice(at).join(' ')).filter(spells);
    if (names.length > 0) return names.find((name) => name.split(' ').length <= code.length + 1) ?? names.at(-1);
  }
  return undefined;
}

async function entriesOf({ file, signal }: RankingRequest, embedded?: Embedded): Promise<StoredPassage[]> {
  if (!file) return [];
  const translate = await translatorFor(file.entries);
  const passages = [];
  for (const [position, text] of file.entries.entries()) {
    const windows = windowsOf(text);
    const embeds = embedded && position < MAX_EMBEDDED_ENTRIES && windows.length <= MAX_EMBEDDED_ENTRIES / 4;
    passages.push({
      id: -1 - position,
      documentId: CLIENT_FILE,
      document: file.title,
      scope: CLIENT_FILE,
      position,
      place: { headings: [] },
      text,
      cells: undefined,
      terms: [[], ...windows.map((window) => termsOf(window, translate))],
      titleSubject: '',
      effectiveFrom: null,
      vectors: embeds
        ? { embedder: embedded.embedder.id, windows: await embedded.embedder.embed(windows, 'query', signal) }
        : null,
    });
  }
  return passages;
}

export async function titleTermsOf({ document, titleSubject }: StoredPassage): Promise<Set<string>> {
  return new Set([...termsOf(document, await translatorFor([document])), ...titleSubject.split(' ')]);
}

/** How far each document is about the question: by its best passages, its title, and whose it is. */
async function documentScores(
  { query, codes }: Pick<Facet, 'query' | 'codes'>,
  scored: Scored[],
  ownBonus: number,
): Promise<Map<string, number>> {
  const topics = query.mentions.filter(({ fragment }) => !fragment).map((mention) => weighed(mention, query.counts));
  const whole = sum(topics.map(({ full }) => full)) || 1;
  const byDocument = new Map<string, Scored[]>();
  for (const one of scored)
    byDocument.set(
      one.passage.documentId,
      [...(byDocument.get(one.passage.documentId) ?? []), one].sort((a, b) => b.score - a.score).slice(0, 2),
    );

  const scores = new Map<string, number>();
  for (const [id, [best, second]] of byDocument) {
    if (!best) continue;
    const title = await titleTermsOf(best.passage);
    const inTitle = sum(
      topics.map(({ gains }) => Math.max(...gains.map(({ term, gain }) => (title.has(term) ? gain : 0)))),
    );
    const named = codes.some((names) => names.some((name) => contentWords(name).every((word) => title.has(word))));
    scores.set(
      id,
      best.score +
        WEIGHTS.secondBest * (second ?? { score: 0.8 * best.score }).score +
        (WEIGHTS.wordsInTitle * inTitle) / whole +
        (named ? WEIGHTS.codeInTitle / WEIGHTS.document : 0) +
        (best.passage.scope ? ownBonus / WEIGHTS.document : 0),
    );
  }
  return scores;
}

/** Searches for a question as a whole, then for each of its subjects and clauses. The first facet is the whole. */
export async function rank(needs: SearchNeeds, catalogue: Catalogue, request: RankingRequest): Promise<Facet[]> {
  const { database, standingsNow } = needs;
  const { question, context, clientId, documentIds, keptTo, wide, signal } = request;
  const limit = keptTo || documentIds.length > 0 ? 8 * CANDIDATES : CANDIDATES;
  const pool = new Map<number, StoredPassage>();
  const add = (passages: StoredPassage[]) => {
    for (const passage of passages) {
      const { id, documentId } = passage;
      const seen =
        documentIds.length > 0
          ? documentIds.includes(documentId)
          : documentId === CLIENT_FILE || catalogue.get(documentId);
      if (seen && !pool.has(id)) pool.set(id, passage);
    }
  };
  async function look(text: string, background: Background[]): Promise<Probe> {
    const found = await probe(needs, { text, background, clientId, limit, signal });
    const unread = found.candidates.filter((id) => !pool.has(id));
    add(await readCandidates(database, unread, clientId));
    return found;
  }

  const aliases = new Map<string, string>();
  async function lookFor(role: Facet['role'], text: string, given: Background[]) {
    const asked = codesNamed([text, ...given.map((one) => (one.text === question.story ? '' : one.text))].join(' '));
    // "She is on a BVC. Can she travel?" is about the one code that its story names.
    const told = role === 'whole' ? codesNamed(question.story) : [];
    const named = asked.length === 0 && told.length === 1 ? told : asked;
    const defined = () =>
      named.flatMap((code) => aliases.get(code) ?? []).map((alias) => ({ text: alias, weight: ALIAS_WEIGHT }));
    let found = await look(text, [...given, ...defined()]);
    if (role === 'whole') {
      for (const code of named) {
        const alias = aliasOf(code, [...pool.values()]);
        if (alias) aliases.set(code, alias);
      }
      if (aliases.size > 0) found = await look(text, [...given, ...defined()]);
    }
    return { ...found, role, codes: named.map((code) => [code, aliases.get(code) ?? code]) };
  }

  const earlier = backgroundOf(question.ask, context);
  const whole = await lookFor('whole', question.ask, [{ text: question.story, weight: STORY_WEIGHT }, ...earlier]);
  const probes = [whole];
  const codes = codesNamed(question.text).join(' ');
  for (const subject of question.subjects) {
    // "What does the 190 cost, and how long does it take?": the second part is about the 190 too.
    const about =
      codesNamed(subject).length > 0 ? [] : [{ text: codes || (question.subjects[0] ?? ''), weight: STORY_WEIGHT }];
    probes.push(await lookFor('subject', subject, [...(question.form === 'comparison' ? [] : about), ...earlier]));
  }
  for (const clause of wide ? question.clauses : []) {
    const about =
      codesNamed(clause).length > 0 ? [] : [{ text: codesNamed(question.ask).join(' '), weight: STORY_WEIGHT }];
    probes.push(await lookFor('clause', clause, about));
  }
  add(await entriesOf(request, whole.embedded));

  const isPersonal = reads(question.text, 'aboutThePerson') || whole.query.mentions.length < 2;
  const ownBonus = isPersonal ? WEIGHTS.own : WEIGHTS.own / 3;
  const scoredBy = ({ score }: Probe) => [...pool.values()].map((passage) => ({ passage, score: score(passage) }));
  const best = new Set([
    ...documentIds,
    ...catalogue.entries.flatMap(({ id, own }) => (own && isPersonal ? id : [])).slice(0, DOCUMENTS_SCORED),
  ]);
  for (const one of probes.filter(({ role }) => role !== 'clause')) {
    const scores = [...(await documentScores(one, scoredBy(one), ownBonus))].sort((a, b) => b[1] - a[1]);
    for (const [id] of scores.slice(0, one === whole ? DOCUMENTS_SCORED : 1)) best.add(id);
  }
  for (const id of best) {
    const count = catalogue.get(id)?.passages ?? Infinity;
    if (count <= MAX_SCORED[documentIds.includes(id) ? 'chosen' : 'found'])
      add(readStretch(database, id, [0, count], clientId));
  }

  const headings = new Set(
    [...pool.values()].flatMap(({ place }) => place.headings.map((heading) => heading.replace(/^[\s\d.]+/, ''))),
  );
  const contents = new Set([...pool.values()].filter((passage) => isContents(passage, headings)));
  const wantsOld = (date: string | null) =>
    documentIds.length > 0 ||
    question.form === 'comparison' ||
    reads(question.text, 'asksAboutThePast') ||
    (date !== null && question.text.includes(date.slice(0, 4)));
  const facets: Facet[] = [];
  let documents = new Map<string, number>();
  for (const one of probes) {
    const scored = scoredBy(one).map((entry) =>
      contents.has(entry.passage) ? { ...entry, score: entry.score / 2 } : entry,
    );
    const own = await documentScores(one, scored, ownBonus);
    if (one === whole) documents = own;
    const scoreAt = new Map(scored.map(({ passage, score }) => [`${passage.documentId} ${passage.position}`, score]));
    const ranked = scored.map(({ passage, score }) => {
      const { documentId, position, cells } = passage;
      const beside = [position - 1, position + 1].map((at) => scoreAt.get(`${documentId} ${at}`) ?? 0.6 * score);
      // A clause alone does not say what it is about, and the row beside a row is about something else.
      const ofDocument = (one.role === 'clause' ? documents : own).get(documentId) ?? 0;
      return {
        passage,
        score,
        rank: score + WEIGHTS.document * ofDocument + WEIGHTS.neighbours * (cells ? 0.8 * score : sum(beside) / 2),
      };
    });
    const top = ranked.sort((a, b) => b.rank - a.rank).slice(0, 8 * CANDIDATES);
    const judged = new Map(
      inForceFirst(
        top.map(({ passage, rank }) => ({ passage, score: rank })),
        standingsNow(),
      ).map((entry) => [entry.passage, entry]),
    );
    const withStanding = top.map((entry): Ranked => {
      const { standing, score: lowered = 0 } = judged.get(entry.passage) ?? {};
      if (contents.has(entry.passage)) return { ...entry, standing, barred: 'contents' };
      if (!standing || wantsOld(entry.passage.effectiveFrom)) return { ...entry, standing };
      return {
        ...entry,
        standing,
        rank: Math.min(entry.rank, lowered / 0.9),
        barred: standing === 'superseded' ? 'superseded' : undefined,
      };
    });
    withStanding.sort((a, b) => b.rank - a.rank);
    // Where nothing in force comes near, the old rule, labelled as old, is better than another subject's.
    if (withStanding[0]?.barred === 'superseded') withStanding[0].barred = undefined;
    facets.push({ role: one.role, query: one.query, embedded: one.embedded, codes: one.codes, ranked: withStanding });
  }
  return facets;
}
