import messages from '@resources/messages/checks.json';
import { type CheckedDraft, MAX_DRAFT_CHARACTERS } from '@shared/calls/checks';
import { marksIn } from '@shared/citations';
import { faultsFrom } from '@shared/fault';
import type { KeptTo } from '@shared/passage';
import type { Source } from '@shared/turn';
import { wordingFrom } from '@shared/wording';
import type { Clients } from '../clients/clients';
import type { Library } from '../library/library';
import type { Finding } from '../library/retrieve/findings';
import type { Models } from '../models/models';
import type { Phrases } from '../phrases/phrases';
import { languageOf } from '../text/language';
import { budgetLength } from '../text/length';
import { fold } from '../text/normalise';
import { type Statement, statementsIn } from './gate/claims/statements';
import { checkReply, type GateContext, type Judges } from './gate/gate';
import { outline, signals } from './gate/pieces';

const fault = faultsFrom(messages);
const say = wordingFrom(messages);

interface Needs extends Pick<Judges, 'entailment' | 'embedders'> {
  library: Library;
  clients: Clients;
  phrases: Phrases;
  models: Models;
}

interface Request {
  text: string;
  clientId: string | null;
  keptTo?: KeptTo;
  /** The chat model that is set up. The check needs none. */
  model: string;
  signal: AbortSignal;
  onProgress?(done: number, total: number): void;
}

const ROOM = { size: 6_000, section: 1_200, given: new Set<number>() };
/** A statement as short as this says too little to be searched for by itself. */
const BRIEF = 12;
/** Mail programs wrap lines at about 72 characters, in the middle of sentences. */
const WRAP =
  /(?<=[^\n|]{45}[^\s.!?:;。！？：；|] ?)\r?\n(?=\p{Ll}|[$£€(]|\d(?!\d?[.)、] )|\p{Lu}[^\n:]*[\n.])|(?<=[，、])\r?\n(?=\p{Script=Han})/gu;

export function refuseUnfit(text: string): void {
  if (!text.trim()) throw fault('draft-empty');
  if (text.length > MAX_DRAFT_CHARACTERS)
    throw fault('draft-too-long', { length: text.length, limit: MAX_DRAFT_CHARACTERS });
}

/** The draft as sentences, with every offset kept: wrapped lines joined, and marks blanked, since they cite nothing here. */
function readable(text: string): string {
  const blanked = marksIn(text).reduce(
    (left, { start, end }) => left.slice(0, start) + ' '.repeat(end - start) + left.slice(end),
    text,
  );
  return blanked.replace(WRAP, (gap) => ' '.repeat(gap.length));
}

/** A small model's reading is no better than the entailment model's, and one that this client forbids is not asked. */
async function capableModel({ models }: Needs, { model, clientId, signal }: Request): Promise<Judges['chat']> {
  try {
    const chat = models.chat(model, clientId);
    return (await chat?.abilities(signal))?.small ? undefined : chat;
  } catch {
    return undefined;
  }
}

/** Searches the library and the client's file for each statement of the user's own draft, and holds it against them. */
export async function checkOwnDraft(request: Request, needs: Needs): Promise<CheckedDraft> {
  const { text, clientId, keptTo, signal, onProgress } = request;
  refuseUnfit(text);
  const draft = readable(text);
  const statements = statementsIn(outline(draft));
  const judges = { ...needs, chat: await capableModel(needs, request), signal };
  const rules = { ...needs.phrases.rulesFor(clientId), off: new Set<never>() };
  const context: GateContext = { question: '', intent: 'ACTION_NEEDED', budget: Infinity, edit: false, rules };

  const sources = new Map<string, Source>();
  function numbered({ passages: _, ...finding }: Finding): Source {
    const known = sources.get(finding.text) ?? { ...finding, number: sources.size + 1 };
    sources.set(finding.text, known);
    return known;
  }
  const entries = clientId ? needs.clients.fileText(clientId).split('\n\n').filter(Boolean) : [];
  const language = languageOf(text);
  const within = { clientId, keptTo, language, signal, file: { title: say('client-file')[language], entries } };

  async function sourcesFor({ text: words, setting }: Statement): Promise<Source[]> {
    const leans = budgetLength(words) < BRIEF || signals.refersBack.test(fold(words));
    const earlier = leans && setting ? [setting] : [];
    const retrieval = await needs.library.retrieve({ ...within, text: words, context: earlier, documents: [] });
    return (await retrieval.passages(ROOM)).findings.map(numbered);
  }

  const checked: Omit<CheckedDraft, 'sources'> = { text, claims: [], figures: [] };
  for (const [done, statement] of statements.entries()) {
    onProgress?.(done, statements.length);
    const { start, end } = statement.piece;
    // A total is worked out from the figures before it, so their sources stay at hand.
    const earlier = checked.figures.slice(-4).map(({ source }) => source);
    const found = await sourcesFor(statement);
    const atHand = new Set([...found, ...[...sources.values()].filter(({ number }) => earlier.includes(number))]);
    const gate = await checkReply(draft, { ...context, sources: [...atHand], only: start, searched: true }, judges);
    checked.claims.push(
      ...(gate.claims ?? []).map((claim) => ({ ...claim, text: text.slice(claim.start, claim.end) })),
    );
    checked.figures.push(...gate.figures.filter((figure) => figure.start >= start && figure.start < end));
  }

  const used = [...new Set([...checked.claims, ...checked.figures].flatMap(({ source }) => source ?? []))];
  const renumbered = <Item extends { source?: number }>(item: Item): Item =>
    item.source ? { ...item, source: used.indexOf(item.source) + 1 } : item;
  const all = [...sources.values()];
  return {
    text,
    claims: checked.claims.map(renumbered),
    figures: checked.figures.map(renumbered),
    sources: used.flatMap((number, at) =>
      all.slice(number - 1, number).map((source) => ({ ...source, number: at + 1 })),
    ),
  };
}
