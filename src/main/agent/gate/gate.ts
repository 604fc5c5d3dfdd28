import { reportOf } from '@shared/fault';
import type { Check, Claim, Figure, GateResult } from '@shared/gate';
import type { ChatModel } from '../../models/chat';
import { cosine } from '../../models/embedder';
import type { Embedders } from '../../models/embedders';
import type { Entailment, Pair } from '../../models/entailment';
import { budgetLength } from '../../text/length';
import { loadDictionary } from '../../text/translate';
import { type Gated, say } from './check';
import { claimOf, type Judged, judge } from './claims';
import { withEarnedMarks } from './claims/marks';
import { settle, settledBefore } from './claims/settling';
import type { Asked, Told } from './claims/verdict';
import type { GateContext, ModelScores } from './context';
import { checks, type Edited, editDraft } from './editing';
import { checkFigures } from './figures/verify';
import { disjoint, inDraft } from './removals';

export type { GateContext, GateRules } from './context';
export { streamGate } from './stream';

function judgedIn({ text, pieces }: Edited, figures: Figure[], context: GateContext): Judged[] {
  const { scores, rules } = context;
  if (!scores || rules.off.has('claims')) return [];
  const reading = judge(text, pieces, figures, context);
  let step = reading.next();
  while (!step.done) step = reading.next(scores.of(step.value));
  return step.value;
}

/** Removes and marks, and never writes a word. The same draft and context always give the same result. */
export function runGate(draft: string, context: GateContext): GateResult {
  const { budget, rules } = context;
  const edited = editDraft(draft, context);
  const found = checkFigures(edited.text, edited.pieces, context);
  const judged = judgedIn(edited, found, context);
  const { text, addedMarks, shifted, ...cited } = withEarnedMarks(edited.text, context.cite ? judged : []);

  const figures = found.map((figure): Figure => {
    const place = { start: shifted(figure.start), end: shifted(figure.start) + figure.text.length };
    const isWrong = judged.some((one) => one.figure === figure);
    return isWrong ? { text: figure.text, status: 'unsupported', ...place } : { ...figure, ...place };
  });
  const claims = judged.map((one) => {
    const claim = claimOf(one, context);
    const [start, end] = [shifted(claim.start), shifted(claim.end)];
    return { ...claim, start, end, text: text.slice(start, end) };
  });
  const removals = disjoint([...edited.removals, ...inDraft(cited.removals, edited.removals)]);
  const gated: Gated = { ...edited, removals, figures, claims, length: budgetLength(text) };
  return {
    text,
    checks: checks.map(({ name, report }): Check => {
      if (rules.off.has(name)) return { name, status: 'pass', detail: say('off') };
      const check = report(gated, context);
      return { name, ...(check.status === 'warn' && { remedy: 'warn' }), ...check };
    }),
    edits: removals.map(({ capitalise: _capitalise, closing: _closing, ...edit }) => edit),
    figures,
    claims,
    addedMarks,
    length: Math.round(gated.length),
    budget,
    lists: rules.lists,
  };
}

export interface Judges {
  entailment: Pick<Entailment, 'score'>;
  embedders?: Pick<Embedders, 'current'>;
  /** A capable one, to settle what the entailment model leaves in doubt. */
  chat?: ChatModel;
  /** With no chat model, the claims of an earlier gating, whose verdicts by one still stand. */
  earlier?: Claim[];
  signal?: AbortSignal;
}

async function nearnessOf({ statement, lines }: Exclude<Asked, Pair>, { embedders, signal }: Judges): Promise<Told> {
  const embedder = await embedders?.current();
  // An embedder that fails leaves the lines in their order by words.
  const [own, ...others] = (await embedder?.embed([statement, ...lines], 'query', signal).catch(() => [])) ?? [];
  return embedder && own && others.map((other) => embedder.closeness(cosine(own, other)));
}

/** Has the models read what the claims check asks for, and then runs the gate. Without them the exact checks still run. */
export async function checkReply(draft: string, context: GateContext, judges: Judges): Promise<GateResult> {
  const { entailment, chat, earlier = [], signal } = judges;
  const { sources, rules } = context;
  const known = new Map<string, Told>();
  const scores: ModelScores = { of: (asked) => known.get(JSON.stringify(asked)) };
  const scored = { ...context, scores };
  if (!sources || rules.off.has('claims')) return runGate(draft, scored);
  if ([draft, ...sources.map(({ text }) => text)].some((text) => /\p{Script=Han}/u.test(text)))
    scores.translate = await loadDictionary();

  const { text, pieces } = editDraft(draft, scored);
  const reading = judge(text, pieces, checkFigures(text, pieces, scored), scored);
  let step = reading.next();
  for (; !step.done; step = reading.next(scores.of(step.value))) {
    signal?.throwIfAborted();
    try {
      const asked = step.value;
      if ('lines' in asked) known.set(JSON.stringify(asked), await nearnessOf(asked, judges));
      else if (!scores.fault) known.set(JSON.stringify(asked), await entailment.score(asked));
    } catch (error) {
      scores.fault = reportOf(error);
    }
  }
  scores.settled = chat ? await settle(step.value, chat, signal) : settledBefore(step.value, earlier);
  return runGate(draft, scored);
}
