import type { Budgets, History, Intent, IntentType } from '@shared/intent';

export interface ClassifyRequest {
  text: string;
  history: History;
  clientId: string | null;
  budgets: Budgets;
  /** The last reply left a proposal waiting for a yes or a no. */
  offerWaiting?: boolean;
  /** The user chose the type; the rest is still worked out. */
  type?: IntentType;
}

export interface Classifier {
  classify(request: ClassifyRequest): Promise<Intent>;
}

export function openClassifier(_parts: object): Classifier {
  return {
    classify: async ({ type = 'SIMPLE_QUERY', budgets }) => ({
      type,
      maxResponseLength: budgets[type],
      needsTools: false,
      isFollowUp: false,
      entities: {},
      recommendedTools: [],
      confidence: 0,
      reasons: [],
      nearest: [],
    }),
  };
}
