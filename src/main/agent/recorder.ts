import { randomUUID } from 'node:crypto';
import type { Notify } from '@shared/notice';
import {
  applyEvent,
  type Proposal,
  type Source,
  type Step,
  type StepKind,
  type TracedHit,
  type Turn,
  type TurnEvent,
} from '@shared/turn';
import type { Finding } from '../library/retrieve/findings';
import type { Retrieved } from '../library/retrieve/retrieval';
import type { Turns } from '../store/turns';

type StepDetails = Omit<Step, 'kind' | 'startMs' | 'ms'>;

/** A turn's one stream of events: each is folded into the turn, shown, and kept. */
export function recorderOf(start: Turn, { turns, notify }: { turns: Turns; notify: Notify }) {
  let began = performance.now();
  const elapsed = () => Math.round((performance.now() - began) * 10) / 10;
  let turn = start;
  let firstTextMs: number | undefined;
  const given = new Set<number>();

  function emit(event: TurnEvent): void {
    turn = applyEvent(turn, event);
    if (turn.text) firstTextMs ??= elapsed();
    try {
      // Text is kept as it comes, so that a crash loses nothing that was on the screen.
      if (event.type === 'text' || event.type === 'end' || turn.ending) turns.save(turn);
    } finally {
      notify({ kind: 'turn-event', turnId: turn.id, conversationId: turn.conversationId, event });
    }
  }

  /** Gives each finding its citation number; one that is a source already keeps its own. */
  function addSources(findings: Finding[]): Source[] {
    const sources = [...turn.sources];
    const numbered = findings.map(({ passages, ...finding }) => {
      if (passages?.whole) for (const id of passages.ids) given.add(id);
      const known = sources.find(({ document, text }) => document === finding.document && text === finding.text);
      if (known) return known;
      const source = { ...finding, number: sources.length + 1 };
      sources.push(source);
      return source;
    });
    if (sources.length > turn.sources.length) emit({ type: 'sources', sources });
    return numbered;
  }

  return {
    emit,
    get turn(): Turn {
      return turn;
    },
    /** The second of two replies side by side begins only when the first has ended. */
    startClock(): void {
      began = performance.now();
    },
    timings: () => ({ firstTextMs: firstTextMs ?? elapsed(), totalMs: elapsed() }),

    /** Times `work` as a step of the trace. What it writes into `details` is kept even if it throws. */
    async step<Result>(kind: StepKind, work: (details: StepDetails) => Result | Promise<Result>): Promise<Result> {
      const startMs = elapsed();
      const details: StepDetails = {};
      emit({ type: 'working', on: kind });
      try {
        return await work(details);
      } catch (error) {
        details.failed = true;
        throw error;
      } finally {
        emit({ type: 'step', step: { kind, startMs, ms: Math.round((elapsed() - startMs) * 10) / 10, ...details } });
      }
    },

    /** Adds a step that has just ended. */
    trace(step: Omit<Step, 'startMs'>): void {
      emit({ type: 'step', step: { ...step, startMs: Math.max(0, elapsed() - step.ms) } });
    },

    addSources,
    /** Gives a way to take back the sources that are added from now on. */
    checkpoint(): () => void {
      const [{ sources }, ids] = [turn, [...given]];
      return () => {
        given.clear();
        for (const id of ids) given.add(id);
        emit({ type: 'sources', sources });
      };
    },
    /** The ids of the passages that sources hold whole. */
    given: given as ReadonlySet<number>,
    /** What limits the sources and tools' results so far. It goes with the reply, whatever the model writes. */
    cautions: new Set<string>(),

    /** Hits for the trace, each with the number of the source that it went into. */
    withSources(hits: Retrieved['hits'], findings: Finding[]): TracedHit[] {
      const numbers = addSources(findings).map(({ number }) => number);
      return hits.map(({ place: _, ...hit }) => {
        const source = numbers[findings.findIndex(({ passages }) => passages?.ids.includes(hit.passageId))];
        return { ...hit, source };
      });
    },

    propose(action: Proposal['action'], { heard = false } = {}): void {
      const same = turn.proposals.find((known) => JSON.stringify(known.action) === JSON.stringify(action));
      emit({ type: 'proposal', proposal: { id: same?.id ?? randomUUID(), action, heard, status: 'waiting' } });
    },
  };
}
export type Recorder = ReturnType<typeof recorderOf>;

/** What a typed "yes" would agree to. Facts that were only overheard need their own click. */
export function offersWaiting(turn: Turn | undefined): Proposal[] {
  return turn?.proposals.filter(({ status, heard }) => status === 'waiting' && !heard) ?? [];
}
