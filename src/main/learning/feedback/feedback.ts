import { isDeepStrictEqual } from 'node:util';
import type { Feedback } from '@shared/calls/learning';
import type { CheckName, Edit } from '@shared/gate';
import type { Turn } from '@shared/turn';
import type { LearnedBudgets } from '../budgets/budgets';
import type { Experiments } from '../experiments/experiments';
import type { KeptAnswers } from '../kept/answers';
import type { LearningParts } from '../parts';
import { fault } from '../wording';
import { overrulingsIn } from './overrulings';
import { type Judgement, ratingsIn } from './ratings';

/** A remark on a reply's length corrects nothing that it says. */
const verdictOf = ({ rating, correction }: Judgement) => ({
  faulted: rating === 'wrong' || rating === 'off-point',
  correction,
});

/** Takes what the user says and does about a reply to the budgets, the gate's proposals and Experience. */
export function feedbackIn(parts: LearningParts, budgets: LearnedBudgets, experiments: Experiments, kept: KeptAnswers) {
  const { database, turns, conversations, phrases, notify } = parts;
  const ratings = ratingsIn(parts);
  const overrulings = overrulingsIn(parts);

  function finished(turnId: string): Turn {
    const turn = turns.get(turnId);
    if (!turn.ending) throw fault('not-finished');
    return turn;
  }

  /** A reply whose budget a profile or an experiment fixed says nothing about the learned one. */
  function usedLearnedBudget({ intent, trial, conversationId }: Turn): boolean {
    const byProfile = phrases.budgetsFor(conversations.get(conversationId).clientId);
    const byArm = trial && experiments.find(trial.experimentId)?.[trial.arm].budgets;
    return intent !== undefined && !byProfile[intent.type] && !byArm?.[intent.type];
  }

  return {
    proposals: overrulings.proposals,
    decideProposal: overrulings.decide,
    on: (turnId: string): Feedback => ({
      ...ratings.get(turnId),
      dismissed: overrulings.dismissedIn(turnId),
      proposals: overrulings.proposalsFrom(turnId),
    }),
    rate(turnId: string, judgement: Judgement): void {
      const turn = finished(turnId);
      database.transaction(() => {
        const verdict = verdictOf(judgement);
        if (!isDeepStrictEqual(verdictOf(ratings.get(turnId)), verdict)) kept.noteVerdict(turn, verdict);
        ratings.keep(turn, judgement);
        if (usedLearnedBudget(turn)) budgets.noteRating(turn, judgement.rating);
      });
    },
    noteOpenedTrimmed(turnId: string): void {
      const turn = finished(turnId);
      const wasTrimmed = turn.reply?.gate.edits.some(({ check }) => check === 'length');
      if (wasTrimmed && usedLearnedBudget(turn)) budgets.noteWeak(turn, 'opened');
    },
    noteDismissed(turnId: string, check: CheckName): void {
      const warned = finished(turnId).reply?.gate.checks.some(
        ({ name, status }) => name === check && status === 'warn',
      );
      if (warned) overrulings.noteDismissed(turnId, check);
    },
    noteRemovedAgain(turn: Turn, { start, end }: Pick<Edit, 'start' | 'end'>): void {
      overrulings.forgetRestored(turn.id, turn.reply?.draft.slice(start, end) ?? '');
      for (const area of ['learning', 'insights']) notify({ kind: 'changed', area });
    },
    /** The user put back what these edits removed. */
    noteRestored(turn: Turn, edits: Edit[]): void {
      if (edits.some(({ check }) => check === 'length') && usedLearnedBudget(turn)) budgets.noteWeak(turn, 'restored');
      for (const { phraseId, start, end } of edits)
        if (phraseId) overrulings.noteRestored(turn.id, turn.reply?.draft.slice(start, end) ?? '');
      for (const area of ['learning', 'insights']) notify({ kind: 'changed', area });
    },
  };
}
