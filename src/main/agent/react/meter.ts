import type { Usage } from '@shared/turn';
import { estimateTokens } from './fitting';

/** A server gives its counts and times only at a reply's end, so those of a model that is stopped are estimated. */
export function startMeter(prompt: string) {
  const asked = performance.now();
  let firstPiece: number | undefined;
  return {
    tick(): void {
      firstPiece ??= performance.now();
    },
    estimate(written: string): Usage {
      const now = performance.now();
      return {
        inputTokens: estimateTokens(prompt),
        outputTokens: estimateTokens(written),
        readMs: Math.round((firstPiece ?? now) - asked),
        writeMs: Math.round(now - (firstPiece ?? now)),
        estimated: true,
      };
    },
  };
}
