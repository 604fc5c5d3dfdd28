import { hasMark, MARK_SHAPE, withoutMarks } from '@shared/citations';
import type { Source } from '@shared/turn';
import { budgetLength } from '../../text/length';
import { splitSentences } from '../../text/sentences';
import { streamGate } from '../gate/gate';
import { gateContext } from '../reply';
import type { Services, Task } from '../task';
import { hint, matches, say } from '../words';

// Far enough past the budget that a late warning can still displace elaboration.
const OVERRUN = 1.35;
// No sentence or table row is this long, in characters.
const ENDLESS = 3_000;
// A comparison may say one thing of each of three options; a fourth copy is a model going round in circles.
const MAX_COPIES = 3;
// Until a whole word of the next sentence has come, it may yet be a citation mark, or "The" may become "Theodora".
const LOOKAHEAD = /\p{Script=Han}[\s\S]{2}|\p{L}[\s\S]\P{L}/u;
const ENDED = new RegExp(String.raw`[.。!！?？](\s*${MARK_SHAPE})*\s*$`);
// A reply may begin with a word of a source's title, but not with this much of it.
const TELLING_CHARACTERS = 12;

const isTask = ({ intent }: Task) => intent.type === 'ACTION_NEEDED' || intent.type === 'CONFIRMATION';

export const asksForOutsideAction = (task: Task) => isTask(task) && matches('asksForOutsideAction', task.question);

/** "The sources do not say", with nothing cited. A reply that goes on to give what they do say stands. */
export function declines(draft: string): boolean {
  return matches('declines', draft) && (/^\W*NOT_FOUND/.test(draft) || !hasMark(draft));
}

/** A model that is out of its depth writes its numbered sources out again, slowly, and alters figures on the way. */
function isCopying(written: string, sources: Source[]): boolean {
  const [, number, line = ''] = /^\s*\[(\d+)\](.*)/.exec(written.slice(0, 300)) ?? [];
  const text = sources.find((one) => String(one.number) === number)?.text ?? '';
  const copied = line.replace(/\s/g, '');
  // A tool's result has no title line, and an answer may well be its very words.
  if (!text.includes('\n')) return false;
  const givesOnlyFigures = /^\s*\[\d+\][^\p{L}\n]*\p{L}{0,6}\s*\n\s*\[\d+\]/u.test(written.slice(0, 300));
  return givesOnlyFigures || (copied.length >= TELLING_CHARACTERS && text.replace(/\s/g, '').startsWith(copied));
}

/**
 * The truth, in place of a sentence in which the model claims to have done what it cannot. "The form was lodged" is a
 * plain fact unless lodging it is what was asked, so only "I have…" counts unasked.
 */
function correctionOf(sentence: string, task: Task, { recorder }: Services): string | undefined {
  const { question, language } = task;
  // In a letter, "I have sent the form" is the consultant speaking.
  if (!isTask(task) || matches('asksForDraft', question)) return undefined;
  if (matches('claimsToHaveActed', sentence) || (asksForOutsideAction(task) && matches('saysItIsDone', sentence)))
    return say('cannot-act')[language];
  const waiting = recorder.turn.proposals.some(({ heard }) => !heard);
  const mayMeanIt = waiting || matches('asksToSave', question);
  const claimsSaved = matches('claimsToHaveSaved', sentence) || (mayMeanIt && matches('saysItIsSaved', sentence));
  return claimsSaved ? say(waiting ? 'waiting' : 'not-saved')[language] : undefined;
}

/** Turns a model's pieces into the draft, a sentence at a time, and shows each once the gate has passed it. */
export function startDraft(task: Task, services: Services, { shown }: { shown: boolean }) {
  const { intent, language, setup, question } = task;
  const { recorder } = services;
  const { sources } = recorder.turn;
  const gate = shown ? streamGate(gateContext(task, services, 'model')) : undefined;
  const opening = asksForOutsideAction(task) ? `${say('cannot-act')[language]}\n\n` : '';
  // After its answer, a small model may run on into a source's title line, a copy of its prompt, or a tool's result.
  const titles = sources
    .filter(({ text }) => text.includes('\n'))
    .map(({ number, text }) => `[${number}] ${text.split('\n')[0]}`);
  const echo = splitSentences(hint('question', language, { question: question.slice(0, 500) }))[0]?.text;
  const copies = new Map<string, number>();
  let written = '';
  let pending = '';
  let draft = '';
  let mayBeDeclining = false;
  let circling = false;

  function append(text: string): void {
    draft += text;
    const checked = mayBeDeclining ? undefined : gate?.push(text, { endsSentence: true });
    if (checked) recorder.emit({ type: 'text', ...checked });
  }

  function take(gap: string, sentence: string): void {
    const isFirst = draft === '';
    // A checklist gives the same item under several headings, but never twice running.
    const key = withoutMarks(sentence);
    if (task.form !== 'answer' && !copies.has(key) && /^#|[:：]\W*$/.test(key)) copies.clear();
    copies.set(key, (copies.get(key) ?? 0) + 1);
    circling ||= (!isFirst && sentence === echo) || ((copies.get(key) ?? 0) > MAX_COPIES && /\p{L}{2}/u.test(key));
    circling ||= sentence.startsWith('<tool_response>');
    if (circling || titles.includes(sentence)) return;
    if (isFirst) mayBeDeclining = matches('declines', sentence);
    if (isFirst && opening && !mayBeDeclining) append(opening);
    // After an answer, the word for declining is noise.
    const words = isFirst && mayBeDeclining ? sentence : sentence.replace(/ ?NOT_FOUND[.:]? ?/g, '');
    const correction = correctionOf(words, task, services);
    const kept = correction && draft.includes(correction) ? '' : (correction ?? words);
    if (kept) append((isFirst ? '' : gap) + kept);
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
    add(piece: string): 'stopped-past-budget' | 'stopped-repeating' | 'stopped-copying' | undefined {
      written += piece;
      if (isCopying(written, sources)) return 'stopped-copying';
      pending += piece;
      drain(false);
      if (circling || pending.length > ENDLESS) return 'stopped-repeating';
      // The sentence under way is let finish, but not for ever.
      const length = budgetLength(draft) + budgetLength(pending) / 2;
      return setup.gate && length > intent.maxResponseLength * OVERRUN ? 'stopped-past-budget' : undefined;
    },
    /** The draft. A sentence that was broken off is left out when there are whole ones, since half a rule misleads. */
    finish({ whole }: { whole: boolean }): string {
      if (isCopying(written, sources)) return '';
      const ended = whole || ENDED.test(pending.slice(-40));
      // The $64 of a broken stream may have been $640.
      if (!ended && /\d[,.]?$/.test(pending)) pending = `${pending.replace(/[$£€¥]?\d[\d,.]{0,20}$/, '')}…`;
      if (ended || draft === '') drain(true);
      return draft.trim();
    },
  };
}
