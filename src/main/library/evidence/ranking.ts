import type { Hit } from '@shared/passage';
import type { Embedder } from '../../models/embedder';
import { addMeaning, type Candidate, candidatesIn } from './candidates';
import type { Need } from './need';
import { weigh, weights } from './weights';

export interface Ranked extends Candidate {
  score: number;
}

interface Options {
  embedder?: Embedder;
  signal: AbortSignal;
  /** The terms of a row that led to these hits. */
  through?: string[];
  only?(candidate: Candidate): boolean;
}

// Embedding is most of Briefdesk's own time in a turn, so only the likeliest lines get it.
const SHORTLIST = 14;

/** The lines most likely to answer, best first. */
export async function rankLines(
  hits: Hit[],
  need: Need,
  { embedder, signal, through, only = () => true }: Options,
): Promise<Ranked[]> {
  const promise = ({ signs }: Candidate) => 2 * signs.passage + signs.words + 0.15 * signs.figure;
  const shortlist = (await candidatesIn(hits, need, through))
    .filter(only)
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, SHORTLIST);
  if (embedder) await addMeaning(shortlist, need, embedder, signal);
  const { ranking } = weights[embedder ? 'hybrid' : 'keyword'];
  return shortlist
    .map((candidate) => ({ ...candidate, score: weigh(candidate.signs, ranking) }))
    .sort((a, b) => b.score - a.score);
}
