import type { Usage } from '@shared/turn';
import type { ChatRequest } from '../../models/chat';
import { estimateTokens } from './fitting';
import { printRequest } from './prompt';

/** A server gives its counts and times only at a reply's end, so those of a model that is stopped are estimated. */
export function startMeter(request: ChatRequest) {
  const asked = performance.now();
  let firstPiece: number | undefined;
  return {
    tick(): void {
      firstPiece ??= performance.now();
    },
    estimate(written: string): Usage {
      const now = performance.now();
      return {
        inputTokens: estimateTokens(printRequest(request)),
        outputTokens: estimateTokens(written),
        readMs: Math.round((firstPiece ?? now) - asked),
        writeMs: Math.round(now - (firstPiece ?? now)),
        estimated: true,
      };
    },
  };
}
