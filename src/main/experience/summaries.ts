import messages from '@resources/messages/experience.json';
import type { Move } from '@shared/calls/experience';
import { faultsFrom } from '@shared/fault';
import { type ChatModel, complete } from '../models/chat';
import { prompt } from '../platform/prompt';
import { languageOf } from '../text/language';
import type { NewLesson } from './lessons';
import type { Trajectory } from './trajectories';

const fault = faultsFrom(messages);

/** Named outright: a record's labels and tool results are English, and a model follows those. */
const LANGUAGES = { en: 'English', zh: 'Chinese' };
const MAX_EPISODES = 3;
/** The first steps and the last, so that the record fits a small context. */
const MOVES_AT_EACH_END = 3;

const labelled = (fields: Record<string, string>) =>
  Object.entries(fields)
    .flatMap(([label, text]) => (text ? `${label}: ${text}` : []))
    .join('\n');

const told = ({ plan, action, observation, reflection }: Move) =>
  labelled({ Plan: plan, Action: action, Result: observation, Reflection: reflection });

/** The narrative of a whole task and the episodes of its subtasks. */
export async function summarise(model: ChatModel, trajectory: Trajectory, signal: AbortSignal): Promise<NewLesson[]> {
  const { turnId, clientId, task, moves, outcome, correction } = trajectory;

  async function write(name: string, maxTokens: number, ...record: string[]): Promise<string> {
    const text = [`Task: ${task}`, ...record, `Lesson, in ${LANGUAGES[languageOf(task)]}, as plain sentences:`].join(
      '\n\n',
    );
    const lesson = await complete(model, {
      system: prompt(name),
      messages: [{ role: 'user', text }],
      maxTokens,
      signal,
    });
    if (!lesson) throw fault('empty-summary', { model: model.ref });
    return lesson;
  }

  const common = { turnId, clientId, task, origin: 'summary' as const };
  const ends = moves.filter((_, at) => at < MOVES_AT_EACH_END || at >= moves.length - MOVES_AT_EACH_END);
  const verdict = labelled({ Outcome: outcome, "Consultant's correction": correction.slice(0, 1_000) });
  const narrative = await write('experience-narrative', 140, ...ends.map(told), verdict);

  // The first move is the search that every turn begins with, and the last is the answer.
  const chosen = moves.length > 2 ? moves.slice(1, -1) : moves.slice(0, -1);
  const episodes: NewLesson[] = [];
  for (const move of [...new Map(chosen.map((one) => [one.action, one])).values()].slice(-MAX_EPISODES)) {
    const went = move.failed ? 'failed' : outcome;
    const text = await write('experience-episode', 80, told(move), `Outcome: ${went}`);
    episodes.push({ ...common, subtask: move.action, outcome: went, text });
  }
  return [...episodes, { ...common, subtask: '', outcome, text: narrative }];
}
