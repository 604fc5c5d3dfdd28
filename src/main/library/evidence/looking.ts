import type { Embedders } from '../../models/embedders';
import type { Database } from '../../store/database';
import { termsOf, translatorFor } from '../../text/terms';
import { anyOf } from '../../text/word-lists';
import type { Library } from '../library';
import type { Candidate } from './candidates';
import { withEllipsisFilled } from './follow-up';
import { gapsIn } from './judging';
import { cellsOf, isRow } from './lines';
import { needOf } from './need';
import { reads } from './patterns';
import { type Ranked, rankLines } from './ranking';

export interface EvidenceParts {
  library: Library;
  embedders: Embedders;
  database: Database;
}

export interface Query {
  text: string;
  /** The user's earlier messages, when `text` is a follow-up. */
  context?: string[];
  clientId: string | null;
  signal: AbortSignal;
}

const HITS = 10;

/** One question's best lines. */
export async function lookFor(parts: EvidenceParts, { text, context = [], clientId, signal }: Query) {
  const result = await parts.library.search({ text, context, clientId, signal, limit: HITS });
  const embedder = result.mode === 'hybrid' ? await parts.embedders.current() : undefined;
  const need = await withEllipsisFilled(await needOf(parts.database, text, context, clientId), result.hits);
  return { ...result, need, embedder, ranked: await rankLines(result.hits, need, { embedder, signal }) };
}
export type Look = Awaited<ReturnType<typeof lookFor>>;

/** The bodies and places that a row names. Another document may be in the other language, and share only the initials. */
function linksIn({ line }: Candidate): string[] {
  return cellsOf(line)
    .slice(1)
    .filter((cell) => /\p{L}{2}/u.test(cell) && !/\d/.test(cell) && !reads(cell, 'isYesOrNo'))
    .flatMap((cell) => [cell, ...(cell.match(/(?<=[(（])[A-Z]{2,6}(?=[)）])/g) ?? [])]);
}

/** "What will a plumber's exam cost?": one row names the plumber's guild, and a second search finds the guild's fee. */
export async function followRow(
  parts: EvidenceParts,
  { ranked, need, embedder }: Look,
  { clientId, signal }: Query,
): Promise<Ranked[] | undefined> {
  const [best] = ranked;
  const row = ranked.find(({ line, signs }) => isRow(line) && !signs.otherRow && !signs.outOfForce);
  if (!best || !row) return undefined;
  const gaps = gapsIn(row, need);
  const links = linksIn(row);
  const namesTheSubject = row === best || gapsIn(best, need).some((gap) => !gaps.includes(gap));
  const leavesItOpen = row.signs.figure < 0 || row.signs.otherMatter || gaps.some(({ inLibrary }) => inLibrary);
  if (links.length === 0 || !namesTheSubject || !leavesItOpen) return undefined;

  const text = [...gaps.map(({ word }) => word), ...links].join(' ');
  const { hits } = await parts.library.search({ text, clientId, signal, limit: HITS });
  const through = termsOf(row.line.text, await translatorFor([row.line.text]));
  const naming = new RegExp(`(?<![A-Za-z])${anyOf(links)}(?![A-Za-z])`);
  const isLinked = ({ hit, line, subject }: Candidate) =>
    hit.passageId !== row.hit.passageId && naming.test(isRow(line) ? subject : `${subject} ${line.text}`);
  const [next] = await rankLines(hits, need, { embedder, signal, through, only: isLinked });
  if (!next || next.signs.figure < 0 || next.signs.otherMatter) return undefined;
  // The second line must not displace a first that leaves less of the question open.
  const open = gapsIn(next, need).length;
  const isNoWorse = row === best || open < gapsIn(best, need).length;
  return isNoWorse && (row.signs.figure < 0 || open < gaps.length) ? [row, next] : undefined;
}
