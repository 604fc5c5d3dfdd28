import { budgetLength } from '../../text/length';
import { splitSentences } from '../../text/sentences';
import { sourceOf } from '../citing';
import { asksForOutsideAction, correctionOf } from '../claims';
import { streamGate } from '../gate/gate';
import { gateContext } from '../gating';
import { withoutCitations } from '../literal';
import type { Task } from '../task';
import { matches, say } from '../words';

// Far enough past the budget that a late warning can still displace elaboration.
const OVERRUN = 1.35;
const MAX_REPEATS = 2;
// Until this much of the next sentence has come, it may yet be the last one's citation mark.
const LOOKAHEAD = /[\p{L}][\s\S]{2}/u;

/** Turns a model's pieces into the draft, a sentence at a time, and shows each once the gate has passed it. */
export function startDraft(task: Task, { shown }: { shown: boolean }) {
  const { recorder, intent, language, setup } = task;
  const gate = shown ? streamGate(gateContext(task, 'model')) : undefined;
  const seen = new Set<string>();
  let pending = '';
  let draft = '';
  let repeats = 0;
  let declined = false;
  let echoing = false;

  function revise(sentence: string): string {
    const correction = correctionOf(sentence, task);
    if (correction) return draft.includes(correction) ? '' : correction;
    const inCode = draft.split('```').length % 2 === 0;
    if (inCode || /\[\d+\]|^\s*(#|\||```)|[:：?？]\W*$/.test(sentence)) return sentence;
    const source = sourceOf(sentence, recorder.turn.sources);
    return source ? `${sentence}${language === 'zh' ? '' : ' '}[${source.number}]` : sentence;
  }

  function append(text: string): void {
    draft += text;
    const checked = declined ? undefined : gate?.push(text, { endsSentence: true });
    if (checked) recorder.emit({ type: 'text', ...checked });
  }

  function take(gap: string, sentence: string): void {
    if (seen.size === 0) declined = matches('declines', sentence);
    // A small model may run on into a copy of its prompt, or copy a source's title line before its answer.
    echoing ||= draft !== '' && matches('echoesPrompt', sentence);
    if (
      echoing ||
      recorder.turn.sources.some(
        ({ number, text }) => sentence === `[${number}] ${text.split('\n')[0]}` && text.includes('\n'),
      )
    )
      return;
    const key = withoutCitations(sentence);
    if (seen.has(key) && /\p{L}{2}/u.test(key)) repeats++;
    seen.add(key);
    const opening = draft === '' && asksForOutsideAction(task) ? `${say('cannot-act')[language]}\n\n` : '';
    if (opening) append(opening);
    append((draft === opening ? '' : gap) + revise(sentence));
  }

  function drain(all: boolean): void {
    const sentences = splitSentences(pending);
    const lastIsUnderWay = LOOKAHEAD.test(sentences.at(-1)?.text ?? '');
    let from = 0;
    for (const { start, end } of all ? sentences : sentences.slice(0, lastIsUnderWay ? -1 : -2)) {
      take(pending.slice(from, start), pending.slice(start, end));
      from = end;
    }
    pending = pending.slice(from);
  }

  return {
    /** Returns a reason to stop the model, once there is one. */
    add(piece: string): 'stopped-past-budget' | 'stopped-repeating' | undefined {
      pending += piece;
      drain(false);
      if (echoing || repeats >= MAX_REPEATS) return 'stopped-repeating';
      return setup.gate && budgetLength(draft) > intent.maxResponseLength * OVERRUN ? 'stopped-past-budget' : undefined;
    },
    /** The draft. A sentence that was broken off is left out when there are whole ones, since half a rule misleads. */
    finish({ whole }: { whole: boolean }): string {
      if (whole || draft === '' || /[.。!！?？](\s*\[\d+\])*\s*$/.test(pending)) drain(true);
      return draft.trim();
    },
  };
}
