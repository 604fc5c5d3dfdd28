import type { IntentType } from '@shared/intent';
import type { Example } from '../../src/main/agent/intent/examples';
import type { Situation } from '../../src/main/agent/intent/situation';

/** An example after one kind of history, with the labels that it has there. */
export interface Case {
  situation: Situation;
  type: IntentType;
  followUp?: boolean;
  agrees?: boolean;
  /** The shares of one example's cases come to about 1. */
  share: number;
}

export function casesOf({ section, type }: Example): Case[] {
  const after = (shares: Partial<Record<Situation, number>>, labels: Partial<Case> = {}): Case[] =>
    Object.entries(shares).map(([situation, share]) => ({ situation: situation as Situation, type, share, ...labels }));
  const midConversation = { answer: 0.7, offer: 0.2, question: 0.1 };

  switch (section) {
    case 'alone': {
      const labels = type === 'CHAT' || type === 'CLARIFICATION' ? {} : { followUp: false };
      return [...after({ opening: 0.6 }), ...after({ answer: 0.25, offer: 0.1, question: 0.05 }, labels)];
    }
    case 'leaning':
      return [...after({ opening: 0.8 }, { type: 'CLARIFICATION' }), ...after(midConversation, { followUp: true })];
    case 'follow-up':
      return after(midConversation, { followUp: true });
    case 'reply':
      return after({ question: 1 }, { followUp: true });
    case 'opening':
      return after({ opening: 1 });
    case 'yes':
    case 'no':
      return after({ offer: 0.8, answer: 0.15, opening: 0.05 }, { agrees: section === 'yes' });
    case 'echo':
      return [
        ...after({ offer: 1 }, { agrees: true }),
        ...after({ answer: 0.6 }, { type: 'ACTION_NEEDED', followUp: true }),
        ...after({ opening: 0.3 }, { type: 'CLARIFICATION' }),
      ];
    case 'acknowledgement':
      return [...after({ offer: 1 }, { agrees: true }), ...after({ answer: 0.5, opening: 0.3 }, { type: 'CHAT' })];
  }
}
