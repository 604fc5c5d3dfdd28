import type { ToolName } from '@shared/intent';
import type { Stage } from '@shared/turn';
import type { Abilities, ChatModel } from '../models/chat';
import { IMAGE_TOKENS } from '../models/images';
import type { Task } from './task';

/** All that a turn does differently from one model to another. Sizes are in the units of `sizeOf`. */
export interface Policy {
  model: ChatModel;
  contextTokens: number;
  vision: boolean;
  /** The stages that it may go through, narrowest first. */
  stages: Stage[];
  /** The budget of the first lines. */
  lines: number;
  /** The size of the passages, of a section that comes whole, and of a document that does. */
  passages: number;
  section: number;
  document: number;
  /** How many parts of a longer document it reads. */
  parts: number;
  rounds: number;
  /** Undefined for all that the turn can use. */
  tools?: ToolName[];
  replyTokens: number;
  /** Its word is taken, that the sources hold no answer or that its draft is right. Otherwise they are quoted. */
  trusted: boolean;
  readsChinese: boolean;
}

// Some tokenizers spend two tokens on a Chinese character, and the draft may run a little past its budget.
const TOKENS_PER_UNIT = 2.5;
const REPLY_SHARE = 0.3;
/** The system prompt and hints, and the tools' descriptions. */
const FIXED_TOKENS = { prompt: 500, tools: 2_000 };
export const SIZE_PER_TOKEN = 2.7;
/** The rest is left for the history and for what tools find. */
const SHARES = { passages: 0.65, document: 0.85 };

/** A local model is read to at some hundreds of tokens a second, so an easy question is not given all that would fit. */
const CAPABLE = {
  lines: 600,
  passages: 10_000,
  wide: 22_000,
  document: 60_000,
  parts: 12,
  rounds: 10,
  replyTokens: 8_000,
};
const REMOTE = { ...CAPABLE, passages: 16_000, wide: 40_000, document: 300_000 };
/**
 * Under 3 billion parameters, a model loses its way in more than a page, and with tools it wanders for minutes. Ollama
 * holds a call back until it ends, so only a limit on tokens stops one that never does.
 */
const SMALL = { lines: 110, passages: 1_500, wide: 2_400, document: 2_400, parts: 0, rounds: 3, replyTokens: 600 };
/** Its answer stands only if every sentence is backed, which a long one never is. */
const SMALL_ANSWER_TOKENS = 140;
const SMALL_TOOLS: ToolName[] = [
  'search_library',
  'calculate',
  'work_out_date',
  'score_points',
  'save_note',
  'save_profile_fact',
  'save_deadline',
];

function stagesFor({ intent, form }: Task, { small, tools }: Abilities): Stage[] {
  const wantsOneFact = !intent.needsTools && form === 'answer';
  const isTask = intent.type === 'ACTION_NEEDED' || intent.type === 'CONFIRMATION';
  if (small) return [wantsOneFact ? 'lines' : isTask && tools && form === 'answer' ? 'tools' : 'passages'];
  if (!tools) return wantsOneFact ? ['lines', 'passages'] : ['passages'];
  return wantsOneFact ? ['lines', 'passages', 'tools'] : ['tools'];
}

/** `share` is the part of the context to count on: tokens are only estimated, and the model may have counted more. */
export async function policyFor(model: ChatModel, task: Task, share = 1): Promise<Policy> {
  const abilities = await model.abilities(task.signal);
  const { small = false, vision, local, tools } = abilities;
  const limits = small ? SMALL : local ? CAPABLE : REMOTE;
  const contextTokens = Math.floor(abilities.contextTokens * share);
  const wanted = Math.ceil(task.intent.maxResponseLength * TOKENS_PER_UNIT);
  const stages = stagesFor(task, abilities);
  const isBrief = small && task.form === 'answer' && !stages.includes('tools');
  const most = isBrief ? SMALL_ANSWER_TOKENS : limits.replyTokens;
  const replyTokens = Math.min(wanted, most, Math.floor(contextTokens * REPLY_SHARE));
  const fixed =
    FIXED_TOKENS.prompt + (tools && !small ? FIXED_TOKENS.tools : 0) + (vision ? task.images.length * IMAGE_TOKENS : 0);
  const room = Math.max(SMALL.passages, (contextTokens - fixed - replyTokens) * SIZE_PER_TOKEN - task.question.length);
  const passages = Math.min(task.form === 'answer' ? limits.passages : limits.wide, room * SHARES.passages);
  return {
    model,
    contextTokens,
    vision,
    stages,
    lines: limits.lines,
    passages,
    section: passages * (task.form === 'list' ? 0.6 : 0.3),
    document: Math.min(limits.document, room * SHARES.document),
    parts: limits.parts,
    rounds: limits.rounds,
    tools: small ? SMALL_TOOLS : undefined,
    replyTokens,
    trusted: !small,
    readsChinese: !small || (await model.knowsChinese?.(task.signal)) !== false,
  };
}
