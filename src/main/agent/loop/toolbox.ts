import { asFault } from '@shared/fault';
import { z } from 'zod';
import type { ToolCall, ToolOffer } from '../../models/chat';
import { tools } from '../../tools';
import type { ToolContext, ToolResult } from '../../tools/tool';
import type { Policy } from '../policy';
import type { Services, Task } from '../task';
import { hint } from '../words';
import { readInParts } from './parts';
import { printSources } from './prompt';

const TOOL_TIMEOUT_MS = 90_000;
const MAX_CALLS_A_ROUND = 6;
/** With no model, a result is for the consultant to read. */
const ROOM_TO_QUOTE = 12_000;

/** A call that could not be made. Its message is what the model observes. */
class Refusal extends Error {}

function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    work.then(resolve, reject);
  });
}

interface Circumstances {
  /** Its place among the calls of its round. */
  position?: number;
  room?: number;
  /** Code made it, so it need not be a tool that the model is offered. */
  byCode?: boolean;
}

/** The tools of one turn. Whatever goes wrong with a call becomes an observation, and the loop goes on. */
export function openToolbox(
  task: Task,
  services: Services,
  library: Pick<ToolContext, 'catalogue' | 'retrieve'>,
  policy?: Policy,
) {
  const { clientId, language, setup } = task;
  const { recorder, experience } = services;
  const contextWith = (signal: AbortSignal, room = policy ? policy.passages / 2 : ROOM_TO_QUOTE): ToolContext => ({
    parts: services,
    catalogue: library.catalogue,
    retrieve: library.retrieve,
    clientId,
    language,
    signal,
    room,
    model: policy?.model,
    given: recorder.given,
    sources: recorder.turn.sources,
    known: [task.question, ...task.known],
    readInParts: async (entry, passages) =>
      policy ? readInParts(task, services, policy, { entry, passages, room }) : { kept: [] },
  });
  const offered = tools
    .filter((tool) => tool.available?.(contextWith(task.signal)) ?? true)
    .filter(({ name }) => !(task.forOutsider && /^save_|^search_outside$/.test(name)))
    .filter(
      ({ name }) => (setup.experience || name !== 'recall_experience') && (policy?.tools?.includes(name) ?? true),
    );
  const made = new Set<string>();

  async function run(call: ToolCall, { position = 0, room, byCode }: Circumstances): Promise<ToolResult> {
    if (position >= MAX_CALLS_A_ROUND) throw new Refusal(hint('tooManyCalls', language));
    // The server could not read the call, and its message stands as the arguments.
    if (!call.name) throw new Refusal(hint('malformedCall', language, { problem: JSON.stringify(call.arguments) }));
    const tool = (byCode ? tools : offered).find(({ name }) => name === call.name);
    if (!tool)
      throw new Refusal(
        hint('unknownTool', language, { name: call.name, names: offered.map(({ name }) => name).join(', ') }),
      );
    const parsed = tool.schema.safeParse(call.arguments);
    if (!parsed.success) throw new Refusal(hint('badArguments', language, { problems: z.prettifyError(parsed.error) }));
    // A model that is told not to repeat itself may only move the spaces.
    const key = `${call.name} ${JSON.stringify(parsed.data).replaceAll(' ', '')}`;
    if (made.has(key)) throw new Refusal(hint('repeatedCall', language));
    made.add(key);

    const signal = tool.unhurried ? task.signal : AbortSignal.any([task.signal, AbortSignal.timeout(TOOL_TIMEOUT_MS)]);
    try {
      return await untilAborted(Promise.resolve(tool.run(parsed.data, contextWith(signal, room))), signal);
    } catch (error) {
      throw signal.aborted ? new Refusal(hint('toolTimedOut', language)) : error;
    }
  }

  /** How a like subtask went before, for a call that has just failed. */
  async function lessonFor(call: ToolCall): Promise<string> {
    const subtask = `${call.name} ${JSON.stringify(call.arguments)}`;
    const advice = setup.experience && (await experience.episodeFor(subtask, clientId, task.signal));
    return advice ? `\n${hint('advice', language, { advice })}` : '';
  }

  return {
    offers: (): ToolOffer[] =>
      offered.map(({ name, description, schema }) => {
        const { $schema: _, ...parameters } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
        return { name, description, parameters };
      }),
    observe: (call: ToolCall, circumstances: Circumstances = {}) =>
      recorder.step('tool', async (step) => {
        Object.assign(step, { name: call.name, input: JSON.stringify(call.arguments) });
        try {
          const { text, findings = [], hits, proposal, caution } = await run(call, circumstances);
          if (caution) recorder.cautions.add(caution);
          if (proposal) recorder.propose(proposal);
          const printed = printSources(recorder.addSources(findings));
          step.output = [printed, text || (proposal && hint('proposed', language))].filter(Boolean).join('\n');
          step.hits = hits && recorder.withSources(hits, findings);
        } catch (error) {
          task.signal.throwIfAborted();
          step.output = error instanceof Refusal ? error.message : asFault(error).wording[language];
          step.failed = true;
          step.output += await lessonFor(call);
        }
        return { call, text: step.output, failed: step.failed ?? false };
      }),
  };
}
export type Toolbox = ReturnType<typeof openToolbox>;
