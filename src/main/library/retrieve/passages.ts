import { type Catalogue, sectionsOf } from '../documents/catalogue';
import type { PlainPassage } from '../documents/passages';
import { names } from '../documents/tables';
import { CLIENT_FILE, type Facet, type Ranked } from './ranking';
import { sum } from './scoring';

export interface Room {
  /** In the units of `sizeOf`. */
  size: number;
  /** A section up to this size comes whole. */
  section: number;
  /** The ids of passages that the model already has. */
  given: ReadonlySet<number>;
  /** At most this many sections or lists. */
  units?: number;
}

const REACH = 60;
/** What a source's title line costs. */
const TITLE = 90;
/** A passage that ranks below this share of its facet's best is not worth the reading. */
const WORTH_READING = 0.6;
const FAINT = 0.25;
const SHARES = { whole: 1, subject: 1.6, clause: 0.5 };
export const LIST_ITEM =
  /^\s*(?:[-*•·–]\s|\(?(?:\d{1,2}|[a-z]{1,2}|[ivx]{1,4})[.)、）]\s?(?!\d)|[（(][一二三四五六七八九十\d]+[)）]|[一二三四五六七八九十]+、)/;

/** In Latin letters. A Chinese character takes a model about as long to read as three. */
export const sizeOf = (text: string) => text.length + 2 * (text.match(/\p{Script=Han}/gu)?.length ?? 0);
export const sizeOfAll = (passages: { text: string }[]) => sum(passages.map(({ text }) => sizeOf(text) + 1));

/** Whether `next` goes on with a list or a table that `passage` holds or leads in to. */
function goesOn(passage: PlainPassage | undefined, next: PlainPassage | undefined): boolean {
  if (!passage || !next || passage.cells) return false;
  const [lead = '', item] = next.text.split('\n');
  const repeatsLead = item !== undefined && passage.text.split('\n').includes(lead);
  return repeatsLead || LIST_ITEM.test(lead) || /[:：]$/.test(passage.text);
}

/** What must come with a passage, the fullest first: its section with those under it, its section, its list, itself. */
function unitsAround(anchor: PlainPassage, catalogue: Catalogue): { section: PlainPassage[][]; list: PlainPassage[] } {
  const near = catalogue.stretch(anchor.documentId, [anchor.position - REACH, anchor.position + REACH]);
  const at = near.findIndex(({ id }) => id === anchor.id);
  if (at < 0) return { section: [], list: [anchor] };
  const runWhere = (joins: (earlier: number) => boolean) => {
    let [first, last] = [at, at];
    while (first > 0 && joins(first - 1)) first--;
    while (last < near.length - 1 && joins(last)) last++;
    return near.slice(first, last + 1);
  };
  const under = (headings: string[]) => {
    const isUnder = (i: number) => headings.every((heading, depth) => near[i]?.place.headings[depth] === heading);
    return runWhere((i) => isUnder(i) && isUnder(i + 1));
  };
  const { headings } = anchor.place;
  const own = sectionsOf(near).find((section) => section.some(({ id }) => id === anchor.id)) ?? [];
  const list = runWhere((i) => own.includes(near[i] as PlainPassage) && goesOn(near[i], near[i + 1]));
  const leadIn = own.findLast(({ cells, position }) => !cells && position < anchor.position);
  return {
    section: [...(headings.length > 2 ? [under(headings.slice(0, -1))] : []), under(headings), own],
    list: anchor.cells && leadIn && /[:：]$/.test(leadIn.text) ? [leadIn, anchor] : list,
  };
}

/** A bare code scores low even where it is found. Once it is, a faint likeness without it is only noise. */
function worthReading({ ranked, codes }: Facet, leading: Ranked[]): Ranked[] {
  const usable = ranked.filter(({ barred }) => !barred);
  const namesCode = ({ passage: { document, place, text } }: Ranked) =>
    codes.flat().some((code) => names([document, ...place.headings, text].join(' '), code));
  const isFound = usable.some(namesCode);
  const isNoise = (one: Ranked) => isFound && one.score < FAINT && !one.passage.scope && !namesCode(one);
  const floor = WORTH_READING * (usable[0]?.rank ?? 0);
  return [...leading, ...usable.filter(({ rank }) => rank >= floor)].filter((one) => !isNoise(one));
}

/**
 * The best passages that fit, each with its section or its list, beginning with those of the `leading` lines. The facets take turns by how much each has had, so one
 * side of a comparison cannot crowd out the other.
 */
export function choosePassages(facets: Facet[], leading: Ranked[], catalogue: Catalogue, room: Room) {
  const chosen = new Map<number, PlainPassage>();
  const anchors: Ranked[] = [];
  const crowdedOut = new Set<number>();
  /** Documents with a list that could not come whole. */
  const partial = new Set<string>();
  const texts = new Set<string>();
  let left = room.size;

  const queues = facets.map((facet) => ({
    share: SHARES[facet.role] / facets.filter(({ role }) => role === facet.role).length,
    spent: 0,
    waiting: worthReading(facet, facet.role === 'whole' ? leading : []),
  }));
  const isNew = ({ id }: PlainPassage) => !chosen.has(id) && !room.given.has(id);
  const costOf = (unit: PlainPassage[]) =>
    sizeOfAll(unit.filter(isNew)) + TITLE * sectionsOf(unit.filter(isNew)).length;

  while (left > 2 * TITLE && anchors.length < (room.units ?? Infinity)) {
    const [queue] = queues
      .filter(({ waiting }) => waiting.length > 0)
      .sort((a, b) => a.spent / a.share - b.spent / b.share);
    const next = queue?.waiting.shift();
    if (!queue || !next) break;
    const { passage } = next;
    const wording = `${passage.documentId}\n${passage.place.headings.at(-1)}\n${passage.text}`;
    if (!isNew(passage) || texts.has(wording)) continue;
    if (costOf([passage]) > left) {
      crowdedOut.add(passage.id);
      continue;
    }
    const { section, list } =
      passage.documentId === CLIENT_FILE ? { section: [], list: [passage] } : unitsAround(passage, catalogue);
    // The further down a passage ranks, the less its surroundings are worth.
    const allowance = Math.min(left, room.section / (1 + queue.spent / (queue.share * room.section)));
    const unit = section.find((one) => costOf(one) <= allowance) ?? (costOf(list) <= left ? list : [passage]);
    if (unit.length < list.length && anchors.length === 0) partial.add(passage.document);
    const cost = costOf(unit);
    for (const one of unit.filter(isNew)) chosen.set(one.id, one);
    texts.add(wording);
    anchors.push(next);
    queue.spent += cost;
    left -= cost;
  }

  const order = [...new Set(anchors.map(({ passage }) => passage.documentId))];
  const passages = [...chosen.values()].sort(
    (a, b) => order.indexOf(a.documentId) - order.indexOf(b.documentId) || a.position - b.position,
  );
  return { passages, anchors, crowdedOut, partial: [...partial] };
}
