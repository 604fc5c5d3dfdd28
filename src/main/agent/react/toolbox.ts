import { asFault } from '@shared/fault';
import { z } from 'zod';
import type { ChatModel, ToolCall, ToolOffer } from '../../models/chat';
import { tools } from '../../tools';
import type { ToolContext, ToolResult } from '../../tools/tool';
import { evidenceFor } from '../gathering';
import type { Task } from '../task';
import { hint } from '../words';
import { printSources } from './prompt';

const TOOL_TIMEOUT_MS = 90_000;
const MAX_CALLS_A_ROUND = 6;
const MAX_FINDINGS = 3;

/** A call that could not be made. Its message is what the model observes. */
class Refusal extends Error {}

function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    work.then(resolve, reject);
  });
}

/** The tools of one turn. Whatever goes wrong with a call becomes an observation, and the loop goes on. */
export function openToolbox(task: Task, model: ChatModel, timeoutMs = TOOL_TIMEOUT_MS) {
  const { parts, recorder, clientId, language } = task;
  const contextWith = (signal: AbortSignal): ToolContext => ({
    parts,
    clientId,
    language,
    model,
    signal,
    sources: recorder.turn.sources,
    known: [task.question, ...task.known],
    findEvidence: async (query) => (await evidenceFor(task, query)).findings.slice(0, MAX_FINDINGS),
  });
  const usable = tools
    .filter((tool) => tool.available?.(contextWith(task.signal)) ?? true)
    .filter(({ name }) => task.setup.experience || name !== 'recall_experience');
  const made = new Set<string>();

  async function run(call: ToolCall): Promise<ToolResult> {
    const tool = usable.find(({ name }) => name === call.name);
    if (!tool)
      throw new Refusal(
        hint('unknownTool', language, { name: call.name, names: usable.map(({ name }) => name).join(', ') }),
      );
    const parsed = tool.schema.safeParse(call.arguments);
    if (!parsed.success) throw new Refusal(hint('badArguments', language, { problems: z.prettifyError(parsed.error) }));
    // A model that is told not to repeat itself may only move the spaces.
    const key = `${call.name} ${JSON.stringify(parsed.data).replaceAll(' ', '')}`;
    if (made.has(key)) throw new Refusal(hint('repeatedCall', language));
    made.add(key);

    const signal = AbortSignal.any([task.signal, AbortSignal.timeout(timeoutMs)]);
    try {
      return await untilAborted(Promise.resolve(tool.run(parsed.data, contextWith(signal))), signal);
    } catch (error) {
      throw signal.aborted ? new Refusal(hint('toolTimedOut', language)) : error;
    }
  }

  function observation({ text, findings = [], proposal, caution }: ToolResult): string {
    if (caution) task.cautions.add(caution);
    if (proposal) recorder.propose(proposal);
    return [printSources(recorder.addSources(findings)), text || (proposal && hint('proposed', language))]
      .filter(Boolean)
      .join('\n');
  }

  /** How a like subtask went before, for a call that has just failed. */
  async function lessonFor(call: ToolCall): Promise<string> {
    if (!task.setup.experience) return '';
    const advice = await parts.experience.episodeFor(
      `${call.name} ${JSON.stringify(call.arguments)}`,
      clientId,
      task.signal,
    );
    return advice ? `\n${hint('advice', language, { advice })}` : '';
  }

  return {
    offers: usable.map(({ name, description, schema }): ToolOffer => {
      const { $schema: _, ...parameters } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
      return { name, description, parameters };
    }),
    observe: (call: ToolCall, position = 0) =>
      recorder.step('tool', async (step) => {
        Object.assign(step, { name: call.name, input: JSON.stringify(call.arguments) });
        try {
          if (position >= MAX_CALLS_A_ROUND) throw new Refusal(hint('tooManyCalls', language));
          step.output = observation(await run(call));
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
