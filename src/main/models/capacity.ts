// What fits this machine. All of it goes by the installed memory, not the free: a context that changed between two
// requests would reload the model.
import catalogue from '@resources/models.json';

/** The rest is for the system, Briefdesk and the user's other programs. */
const MODEL_SHARE = 0.65;
/** What a model needs beside its weights, for a context of a useful size. */
const WORKING_BYTES = 1.5e9;
/** Past the largest, reading the prompt on a laptop takes longer than anyone waits. */
const CONTEXT_SIZES = [32_768, 16_384];
const LEAST_CONTEXT = 8192;

/** Models sold as 3B have up to 3.4 billion; those sold as 4B, 3.8 or more. */
export const isSmall = (parameters?: number) => parameters !== undefined && parameters < 3.5e9;

export interface Footprint {
  weightBytes: number;
  /** What each token of context costs. */
  tokenBytes: number;
  parameters?: number;
}

/** The largest context that fits beside the weights. A small model cannot make use of a large one. */
export function contextThatFits({ weightBytes, tokenBytes, parameters }: Footprint, memoryBytes: number): number {
  const room = memoryBytes * MODEL_SHARE - weightBytes;
  return (!isSmall(parameters) && CONTEXT_SIZES.find((tokens) => tokens * tokenBytes <= room)) || LEAST_CONTEXT;
}

/** The models worth downloading: the best that fits comes first, and those that do not fit come last. */
export function recommendedFor(memoryBytes: number) {
  const models = catalogue.recommended.map((model) => ({
    ...model,
    fits: model.gigabytes * 1e9 + WORKING_BYTES <= memoryBytes * MODEL_SHARE,
  }));
  return [...models.filter(({ fits }) => fits), ...models.filter(({ fits }) => !fits).reverse()];
}
