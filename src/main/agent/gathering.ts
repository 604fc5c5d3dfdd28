import { citedSources, type Step } from '@shared/turn';
import { type Evidence, findEvidence } from '../library/evidence/evidence';
import type { Finding } from '../tools/tool';
import type { Task } from './task';
import { say } from './words';

const CONTEXT_MESSAGES = 2;
const IMAGE_QUERY_CHARACTERS = 300;

/** Searches the library and the client's file for a question or a tool's query. */
export function evidenceFor(task: Task, text: string, context?: string[]): Promise<Evidence> {
  const { parts, clientId, intent, signal, language } = task;
  const file = clientId ? { title: say('client-file')[language], text: parts.clients.fileText(clientId) } : undefined;
  const breadth = intent.type === 'SIMPLE_QUERY' ? 'fact' : 'topic';
  return findEvidence(parts, { text, context, clientId, file, breadth, language, signal });
}

function contextOf({ intent, history }: Task): string[] | undefined {
  if (!intent.isFollowUp) return undefined;
  const earlier = history.filter(({ role }) => role === 'user').slice(-CONTEXT_MESSAGES);
  // What a bare yes agrees to is in the reply before it.
  const offer = intent.type === 'CONFIRMATION' ? history.slice(-1) : [];
  return [...earlier, ...offer].map(({ text }) => text);
}

function describe({ hits, findings, mode }: Evidence): Partial<Step> {
  return {
    hits: hits.map(({ document, location, text, score }) => ({ document, location, text, score })),
    output: findings.map(({ text }) => text).join('\n\n'),
    note: findings.length === 0 ? say('nothing-answers') : mode === 'keyword' ? say('keyword-only') : undefined,
  };
}

function searchWeb({ parts, recorder, clientId, signal }: Task, query: string): Promise<Finding[]> {
  return recorder.step('outside', async (step) => {
    step.input = query;
    const findings = await parts.outside.searchWeb(query, clientId, signal);
    step.output = findings.map(({ document, text }) => `${document}\n${text}`).join('\n\n');
    return findings;
  });
}

/** Searches before any model is called: whether the library is consulted is never left to the model. */
export async function gather(task: Task): Promise<Evidence> {
  const { recorder, question, imageText, intent, previous, agreedQuery } = task;
  const evidence = await recorder.step('search', async (step) => {
    const context = contextOf(task);
    const text = [question, imageText?.slice(0, IMAGE_QUERY_CHARACTERS)].filter(Boolean).join('\n');
    step.input = [...(context ?? []), text].join('\n');
    const found = await evidenceFor(task, text, context);
    Object.assign(step, describe(found));
    return found;
  });
  recorder.addSources(evidence.findings);
  // "Add those two up" needs the figures that the last reply cited.
  if (previous && intent.isFollowUp && intent.needsTools) recorder.addSources(citedSources(previous.turn));
  if (agreedQuery) recorder.addSources(await searchWeb(task, agreedQuery));
  return evidence;
}
