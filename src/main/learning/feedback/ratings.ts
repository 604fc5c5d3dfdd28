import { expectationSchema, type Feedback, type Rating, ratingSchema } from '@shared/calls/learning';
import { z } from 'zod';
import type { Experience } from '../../experience/experience';
import { type Database, json } from '../../store/database';

export type Judgement = Pick<Feedback, 'rating' | 'correction' | 'test'>;

const row = z.object({ rating: ratingSchema, correction: z.string(), test: json(expectationSchema).nullable() });
const UNRATED: Judgement = { rating: null, correction: '', test: null };

/** A complaint about length is none about the method. */
const OUTCOMES: Record<Rating, 'worked' | 'failed'> = {
  good: 'worked',
  'too-long': 'worked',
  'too-short': 'worked',
  wrong: 'failed',
  'off-point': 'failed',
};

export function ratingsIn({ database, experience }: { database: Database; experience: Experience }) {
  return {
    get: (turnId: string): Judgement =>
      database.get(row, 'SELECT rating, correction, test FROM ratings WHERE turn_id = ?', turnId) ?? UNRATED,
    keep(turnId: string, { rating, correction, test }: Judgement): void {
      if (!rating) {
        database.run('DELETE FROM ratings WHERE turn_id = ?', turnId);
        experience.judge(turnId, 'worked');
        return;
      }
      // A changed rating keeps its place in the order, which experiments read.
      database.run(
        `INSERT INTO ratings (turn_id, rating, correction, test) VALUES (?1, ?2, ?3, ?4)
           ON CONFLICT (turn_id) DO UPDATE SET rating = ?2, correction = ?3, test = ?4`,
        turnId,
        rating,
        correction,
        test && JSON.stringify(test),
      );
      experience.judge(turnId, correction ? 'corrected' : OUTCOMES[rating], correction || undefined);
    },
  };
}
