import type { Source, Stage } from '@shared/turn';
import type { ChatRequest, ToolCall } from '../../models/chat';
import { prompt } from '../../platform/prompt';
import { type Policy, SIZE_PER_TOKEN } from '../policy';
import { checkDraft } from '../reply';
import type { Services, Task } from '../task';
import { hint, say } from '../words';
import { declines, startDraft } from './draft';
import { estimateTokens, fitHistory, openingText, printRequest, tokensLeft, widerText } from './prompt';
import type { Toolbox } from './toolbox';

export interface Draft {
  text: string;
  /** Why the model stopped: it had finished, it found no answer, it ran out of room, or it wrote nothing of use. */
  stop: 'finished' | 'declined' | 'cut' | 'empty';
}

interface Progress {
  rounds: number;
  failedRounds: number;
  room: number;
}

/** Of the context, what the history leaves for wider reading and for tools' results. */
const WIDENING_SHARE = 0.35;
const LEAST_ROOM = 600;

/** When any of these holds, the model must answer from what it has. */
const stopConditions: Record<string, (progress: Progress, policy: Policy) => boolean> = {
  roundsSpent: ({ rounds }, policy) => rounds >= policy.rounds,
  // A model that gets nothing right three rounds running will not in the next.
  keepsFailing: ({ failedRounds }) => failedRounds >= 3,
  contextFull: ({ room }) => room < LEAST_ROOM,
};

/** A turn's exchange with its model. It only ever grows, so that caches hit, and since Claude refuses replayed thinking after any change. */
export function openExchange(task: Task, services: Services, policy: Policy, toolbox?: Toolbox) {
  const { recorder } = services;
  const { model } = policy;
  const request: ChatRequest = {
    system: prompt('system'),
    messages: [],
    maxTokens: policy.replyTokens,
    signal: task.signal,
  };
  const room = () => tokensLeft(request, policy) * SIZE_PER_TOKEN;
  let stage: Stage | undefined;
  let rounds = 0;

  /** One call to the model, as a step of the trace. */
  async function round(shown: boolean): Promise<Draft & { calls: ToolCall[] }> {
    const draft = startDraft(task, services, { shown });
    const said = { text: '', calls: [] as ToolCall[], cut: false, whole: false, replay: undefined as unknown };
    try {
      await recorder.step('model', async (step) => {
        const input = printRequest(request);
        Object.assign(step, { name: model.ref, input, stage });
        const asked = performance.now();
        let firstPiece: number | undefined;
        for await (const event of model.stream(request)) {
          firstPiece ??= performance.now();
          if (event.type === 'thought') step.thought = (step.thought ?? '') + event.text;
          if (event.type === 'call') said.calls.push(event.call);
          if (event.type === 'done') {
            Object.assign(said, { cut: event.cut, whole: !event.cut, replay: event.replay });
            step.usage = event.usage;
          }
          if (event.type !== 'text') continue;
          said.text += event.text;
          step.output = said.text;
          const reason = draft.add(event.text);
          if (!reason) continue;
          said.cut = true;
          step.note = say(reason);
          // A server gives its counts and times only at a reply's end.
          const times = { readMs: Math.round(firstPiece - asked), writeMs: Math.round(performance.now() - firstPiece) };
          step.usage = {
            inputTokens: estimateTokens(input),
            outputTokens: estimateTokens(said.text),
            ...times,
            estimated: true,
          };
          break;
        }
        if (said.calls.length === 0) return;
        step.thought = [step.thought, said.text].filter(Boolean).join('\n') || undefined;
        step.output = said.calls.map((call) => `${call.name}(${JSON.stringify(call.arguments)})`).join('\n');
      });
    } catch (error) {
      const partial = shown ? draft.finish({ whole: false }) : '';
      if (partial && !declines(partial))
        recorder.emit({ type: 'reply', reply: await checkDraft(task, services, partial, 'model') });
      throw error;
    }

    // Calls that run on to the token limit are a loop, and the next round would repeat it.
    const mayCall = request.tools && !request.forbidCalls && !(said.cut && !policy.trusted);
    const calls = mayCall ? said.calls : [];
    // Words before a call are the model's thought, not its reply.
    if (calls.length > 0 && shown && recorder.turn.text) recorder.emit({ type: 'text', text: '', figures: [] });
    const text = calls.length > 0 ? '' : draft.finish(said);
    const unanswered = calls.length < said.calls.length;
    request.messages.push(
      unanswered || !(said.text || calls.length)
        ? { role: 'assistant', text: text || '…' }
        : { role: 'assistant', text: said.text, calls, replay: said.replay },
    );
    return { text, calls, stop: !text ? 'empty' : declines(text) ? 'declined' : said.cut ? 'cut' : 'finished' };
  }

  return {
    /** What is left of the context, in the units of `sizeOf`. */
    room,

    /** Puts the question to the model, or puts it again with more to read. */
    give(next: { sources: Source[]; stage?: Stage; advice?: string; findings?: string }): void {
      stage = next.stage;
      if (stage === 'tools' && !request.tools) {
        request.tools = toolbox?.offers();
        // Thinking that was signed without the tools would be refused with them.
        request.messages = request.messages.map((one) =>
          one.role === 'assistant' ? { ...one, replay: undefined } : one,
        );
      }
      if (stage && request.messages.length > 0) {
        request.messages.push({ role: 'user', text: widerText(task, policy, { ...next, stage }) });
        return;
      }
      const images = policy.vision && task.images.length > 0 ? task.images : undefined;
      request.messages = [{ role: 'user', text: openingText(task, services, policy, next), images }];
      const left = tokensLeft(request, policy);
      request.messages.unshift(
        ...fitHistory(task.history, left - Math.min(left / 2, policy.contextTokens * WIDENING_SHARE), services),
      );
    },

    /** Thought, call and observation, until the model answers. Text is `shown` as it is checked. */
    async draft({ shown }: { shown: boolean }): Promise<Draft> {
      let failedRounds = 0;
      for (;;) {
        const { calls, ...draft } = await round(shown);
        if (calls.length === 0 || !toolbox) return draft;
        const share = Math.max(LEAST_ROOM, Math.min(policy.document, (0.8 * room()) / calls.length));
        const results = [];
        for (const [position, call] of calls.entries())
          results.push(await toolbox.observe(call, { position, room: share }));
        request.messages.push({ role: 'results', results });

        failedRounds = results.every(({ failed }) => failed) ? failedRounds + 1 : 0;
        const progress = { rounds: ++rounds, failedRounds, room: room() };
        if (Object.values(stopConditions).some((holds) => holds(progress, policy))) {
          request.forbidCalls = true;
          request.messages.push({ role: 'user', text: hint('noMoreTools', task.language) });
        }
      }
    },
  };
}
