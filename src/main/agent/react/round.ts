import type { ChatModel, ChatRequest, Message, ToolCall } from '../../models/chat';
import { declines } from '../claims';
import { checkDraft } from '../gating';
import type { Task } from '../task';
import { say } from '../words';
import { startDraft } from './drafting';
import { startMeter } from './meter';
import { printRequest } from './prompt';

export interface Round {
  draft: string;
  calls: ToolCall[];
  cut: boolean;
  /** What the model said, to be sent back unchanged in the next round. */
  message: Message;
}

/** One call to the model, as a step of the trace. Text is shown as it is checked, unless a better draft is being tried for. */
export async function takeRound(
  task: Task,
  model: ChatModel,
  request: ChatRequest,
  { shown }: { shown: boolean },
): Promise<Round> {
  const { recorder } = task;
  const draft = startDraft(task, { shown });
  const said = { text: '', calls: [] as ToolCall[], cut: false, whole: false, replay: undefined as unknown };

  try {
    await recorder.step('model', async (step) => {
      const prompt = printRequest(request);
      Object.assign(step, { name: model.ref, input: prompt });
      const meter = startMeter(prompt);
      for await (const event of model.stream(request)) {
        meter.tick();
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
        if (reason) {
          said.cut = true;
          step.note = say(reason);
          step.usage = meter.estimate(said.text);
          break;
        }
      }
      if (said.calls.length === 0) return;
      step.thought = [step.thought, said.text].filter(Boolean).join('\n') || undefined;
      step.output = said.calls.map((call) => `${call.name}(${JSON.stringify(call.arguments)})`).join('\n');
    });
  } catch (error) {
    const partial = shown ? draft.finish({ whole: false }) : '';
    if (partial && !declines(partial))
      recorder.emit({ type: 'reply', reply: await checkDraft(task, partial, 'model') });
    throw error;
  }

  const { text, calls, cut, whole, replay } = said;
  // Words before a call are the model's thought, not its reply.
  if (calls.length > 0 && shown && recorder.turn.text) recorder.emit({ type: 'text', text: '', figures: [] });
  const thinking = calls.length > 0 && request.tools && !request.forbidCalls;
  return {
    draft: thinking ? '' : draft.finish({ whole }),
    calls,
    cut,
    message: { role: 'assistant', text, calls, replay },
  };
}
