import type { Fate, Hit } from '@shared/passage';
import type { Language } from '@shared/wording';
import { fold } from '../../text/normalise';
import { type Question, readQuestion, reads, withEllipsisFilled, wording } from '../../text/question';
import { type Catalogue, catalogueOf, type Entry, type View } from '../documents/catalogue';
import { hitOf, type PlainPassage } from '../documents/passages';
import { scopesSeenBy } from '../scope';
import { type Finding, findingOf, findingsOf } from './findings';
import { excerptsOf, leadsOf, scoreLines } from './lines';
import { judge, type Match } from './match';
import { choosePassages, type Room } from './passages';
import { respelt } from './query';
import { CLIENT_FILE, type Facet, type Ranked, type RankingRequest, rank, titleTermsOf } from './ranking';
import type { SearchNeeds } from './search';

export interface RetrievalRequest extends View, Pick<RankingRequest, 'context' | 'file' | 'signal'> {
  text: string;
  /** Documents that the user chose, by id or name. Those that the text names are added. */
  documents: string[];
  /** Words that say nothing of what is asked, such as the client's name. */
  ignoring?: string;
  language: Language;
}

export interface Retrieved {
  findings: Finding[];
  /** The best hits of every search, and what became of each. */
  hits: (Hit & { fate: Fate })[];
  /** Documents with a list that could not come whole. */
  partial?: string[];
}

export interface Retrieval extends Pick<Match, 'strength' | 'doubt'> {
  question: Question;
  mode: 'keyword' | 'hybrid';
  catalogue: Catalogue;
  /** The documents that the user chose or named. Nothing else is searched. */
  chosen: Entry[];
  /** The documents that the question is most about, best first. */
  likeliest: Entry[];
  /** The share of the question's words that the first of those has in its name or title, in either language. */
  inTitle: number;
  /** The best lines with their conditions, within a reply's budget. A reader who can tell them apart gets their rivals too. */
  lines(budget: number, options?: { withRivals: boolean }): Retrieved;
  passages(room: Room): Promise<Retrieved>;
  /** The best passage with all of its list or section that fits a reply's budget. */
  list(budget: number): Retrieved;
  /** A document's sections, each by as many of its first sentences as fit a reply's budget. */
  digest(entry: Entry, budget: number): Retrieved;
}

const HITS_TRACED = 10;
const RIVALS_A_DOCUMENT = 4;
const LISTS_QUOTED = 3;
/** About how many letters a unit of a reply's budget holds. */
const SIZE_PER_UNIT = 3;
/** How far below the best line's score another may be. Where the match is in doubt, more is shown. */
const MARGINS = { strong: 3, close: 5, none: 0 };

/** The words of a message that are worth searching for. */
async function searchable(needs: SearchNeeds, text: string, { clientId, ignoring = '', context }: RetrievalRequest) {
  const request = wording.wantsSummary.exec(fold(text));
  const asked = request ? text.slice(0, request.index) + text.slice(request.index + request[0].length) : text;
  const bare = ignoring.length > 1 ? asked.replaceAll(ignoring, ' ') : asked;
  return respelt(needs.database, scopesSeenBy(clientId), withEllipsisFilled(bare, context.at(-1)));
}

async function shareInTitle({ query, ranked }: Facet): Promise<number> {
  const best = ranked.find(({ barred }) => !barred);
  const title = best ? await titleTermsOf(best.passage) : new Set();
  const asked = query.mentions.filter(({ fragment, aside }) => !fragment && !aside);
  return asked.filter(({ forms }) => forms.some(({ term }) => title.has(term))).length / (asked.length || 1);
}

/** Takes from each list in turn. */
function interleaved<Item>(lists: Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, i) => lists.flatMap((list) => list.slice(i, i + 1))).flat();
}

function traced(facets: Facet[], used: Set<number>, fateOf: (one: Ranked) => Fate): Retrieved['hits'] {
  const shown = facets.map(({ ranked, role }) =>
    ranked.filter(
      (one, i) =>
        used.has(one.passage.id) || (role !== 'clause' && i < HITS_TRACED) || (one.barred && i < 2 * HITS_TRACED),
    ),
  );
  const hits = new Map<number, Retrieved['hits'][number]>();
  for (const one of interleaved(shown)) {
    const { passage, score, standing, barred } = one;
    if (passage.documentId === CLIENT_FILE || hits.has(passage.id)) continue;
    hits.set(passage.id, {
      ...hitOf(passage, score, standing),
      fate: used.has(passage.id) ? 'used' : (barred ?? fateOf(one)),
    });
  }
  return [...hits.values()];
}

/** Searches for a message, and gives what it found as lines or as passages. */
export async function retrieve(needs: SearchNeeds, request: RetrievalRequest): Promise<Retrieval> {
  const { language, context } = request;
  const catalogue = catalogueOf(needs.database, needs.standingsNow(), request);
  const { named, rest } = catalogue.namedIn(request.text);
  const chosen = [...new Set([...request.documents.map(catalogue.find), ...named])];
  const question = readQuestion(await searchable(needs, rest, request));
  if (reads(rest, 'wantsSummary') && question.form !== 'writing') question.form = 'summary';
  const asked = { ...request, question, documentIds: chosen.map(({ id }) => id), wide: false };
  const facets = await rank(needs, catalogue, asked);
  const [whole] = facets as [Facet];

  const earlier = reads(rest, 'elliptical') ? context.at(-1) : undefined;
  const before = earlier
    ? await rank(needs, catalogue, { ...asked, question: readQuestion(earlier), context: [] })
    : [];
  const answeredFrom = before[0]?.ranked.find(({ barred }) => !barred)?.passage;
  const subjects = facets.length > 1 ? facets.slice(1) : facets;
  const matches: Match[] = [];
  for (const facet of subjects) {
    const lines = await scoreLines(facet, facet === whole ? question : readQuestion(facet.query.text));
    const again = async (text: string) => {
      const [other] = await rank(needs, catalogue, {
        ...asked,
        question: { ...readQuestion(text), subjects: [] },
        context: [],
      });
      return other ? scoreLines(other, question) : [];
    };
    const besides = (documentId: string) => {
      const others = facet.ranked.filter(({ passage }) => passage.documentId !== documentId);
      const isEarly = ({ passage }: Ranked, at: number) =>
        others.slice(0, at).filter((one) => one.passage.documentId === passage.documentId).length < RIVALS_A_DOCUMENT;
      return scoreLines({ ...facet, ranked: others.filter(isEarly) }, question);
    };
    matches.push(await judge(lines, { question, facet, answeredFrom, again, besides }));
  }
  const strengths = matches.map(({ strength }) => strength);
  const strength = strengths.every((one) => one === strengths[0]) ? (strengths[0] ?? 'none') : 'close';

  function passagesFrom(searches: Facet[], room: Room): Retrieved {
    const leading = matches.flatMap(({ lines }) => lines.slice(0, 3).map(({ from }) => from));
    const { passages, anchors, crowdedOut, partial } = choosePassages(searches, leading, catalogue, room);
    const standings = new Map(
      searches.flatMap(({ ranked }) => ranked.map(({ passage, standing }) => [passage.id, standing])),
    );
    const standingOf = ({ id, documentId }: PlainPassage) => standings.get(id) ?? catalogue.standingOf(documentId);
    const fateOf = ({ passage: { id } }: Ranked) =>
      room.given.has(id) ? 'repeat' : crowdedOut.has(id) ? 'no-room' : 'weaker';
    return {
      findings: findingsOf(passages, { standingOf, language, anchors: anchors.map(({ passage }) => passage.id) }),
      hits: traced(searches, new Set(passages.map(({ id }) => id)), fateOf),
      partial,
    };
  }

  const documentIds = interleaved(facets.map(({ ranked }) => ranked.filter(({ barred }) => !barred))).map(
    ({ passage }) => passage.documentId,
  );
  const likeliest = [...new Set(documentIds)].flatMap((id) => catalogue.get(id) ?? []);
  return {
    question,
    catalogue,
    chosen,
    likeliest,
    inTitle: await shareInTitle(whole),
    mode: whole.embedded ? 'hybrid' : 'keyword',
    strength,
    doubt: matches.find(({ doubt }) => doubt)?.doubt,

    lines(budget, options) {
      const near = matches.map(({ lines, strength: own }) => {
        const least = (lines[0]?.score ?? 0) - MARGINS[options?.withRivals ? 'close' : own];
        return own === 'none' ? [] : lines.filter(({ score }) => score >= least);
      });
      const excerpts = excerptsOf(interleaved(near), budget);
      const findings = excerpts.map(({ from: { passage, standing }, lines }) => {
        const quote = passage.text.slice(lines[0]?.start, lines.at(-1)?.end);
        const finding = findingOf(passage, { lines: lines.map(({ text }) => text), quote, standing, language });
        return {
          ...finding,
          rows: passage.cells?.length ? [passage.cells] : undefined,
          passages: { ids: [passage.id], whole: false },
        };
      });
      return { findings, hits: traced(facets, new Set(excerpts.map(({ from }) => from.passage.id)), () => 'weaker') };
    },

    passages: async (room) =>
      passagesFrom(
        question.clauses.length > 0 && room.size > 0 ? await rank(needs, catalogue, { ...asked, wide: true }) : facets,
        room,
      ),

    list(budget) {
      const size = SIZE_PER_UNIT * budget;
      return passagesFrom([whole], { size, section: size, given: new Set(), units: LISTS_QUOTED });
    },

    digest(entry, budget) {
      const leads = leadsOf(catalogue.read(entry), budget);
      const standingOf = () => catalogue.standingOf(entry.id);
      const findings = findingsOf([...leads.keys()], {
        standingOf,
        language,
        linesOf: (passage) => leads.get(passage) ?? [],
      });
      return { findings, hits: traced([whole], new Set([...leads.keys()].map(({ id }) => id)), () => 'no-room') };
    },
  };
}
