import type { Image, Step, Turn } from '@shared/turn';
import type { ChatModel } from '../models/chat';
import { unbuilt } from '../platform/unbuilt';

export interface AdviceRequest {
  task: string;
  images: Image[];
  clientId: string | null;
  model: ChatModel;
  /** What an outside search found, to be fused with the nearest experience. */
  outside?: string;
  signal: AbortSignal;
  /** Takes each step for the trace, as it ends. */
  trace(step: Omit<Step, 'startMs'>): void;
}

export interface Experience {
  /** A numbered list of advice on method, or undefined. With nothing stored and nothing outside it calls no model. */
  advise(request: AdviceRequest): Promise<string | undefined>;
  /** The nearest episode to a subtask, if it is near enough. */
  episodeFor(subtask: string, clientId: string | null, signal: AbortSignal): Promise<string | undefined>;
  /** Stores a finished task's trajectory, unless a switch says not to. Summaries follow in the background. */
  record(turn: Turn): void;
  /** The user's verdict on a turn. A correction becomes a lesson, also for a turn that left no trajectory. */
  judge(turnId: string, outcome: 'worked' | 'failed' | 'corrected', correction?: string): void;
  /** Stops background summaries, so that they never delay a reply, until the returned function is called. */
  standAside(): () => void;
  /** Begins the window's background work. */
  start(): void;
  close(): Promise<void>;
}

export function openExperience(_parts: object): Experience {
  return unbuilt<Experience>({
    advise: async () => undefined,
    episodeFor: async () => undefined,
    record() {},
    judge() {},
    standAside: () => () => {},
  });
}
