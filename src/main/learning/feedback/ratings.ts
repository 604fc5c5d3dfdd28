import { expectationSchema, type Feedback, type Rating, ratingSchema } from '@shared/calls/learning';
import type { Turn } from '@shared/turn';
import { z } from 'zod';
import type { Experience } from '../../experience/experience';
import { outcomeOf } from '../../experience/trajectory';
import { type Database, json } from '../../store/database';

export type Judgement = Pick<Feedback, 'rating' | 'correction' | 'test'>;

const row = z.object({ rating: ratingSchema, correction: z.string(), test: json(expectationSchema).nullable() });
// A changed rating keeps its place in the order, which experiments read.
const KEEP = `INSERT INTO ratings (turn_id, rating, correction, test, corrected_at) VALUES (?1, ?2, ?3, ?4, ?5)
  ON CONFLICT (turn_id) DO UPDATE SET rating = ?2, correction = ?3, test = ?4,
    corrected_at = iif(correction = ?3, corrected_at, ?5)`;
const UNRATED: Judgement = { rating: null, correction: '', test: null };

/** A complaint about length is none about the method, and leaves the turn's own outcome. */
const OUTCOMES: Partial<Record<Rating, 'worked' | 'failed'>> = {
  good: 'worked',
  wrong: 'failed',
  'off-point': 'failed',
};

export function ratingsIn({ database, experience }: { database: Database; experience: Experience }) {
  return {
    get: (turnId: string): Judgement =>
      database.get(row, 'SELECT rating, correction, test FROM ratings WHERE turn_id = ?', turnId) ?? UNRATED,
    keep(turn: Turn, { rating, correction, test }: Judgement): void {
      if (rating) database.run(KEEP, turn.id, rating, correction, test && JSON.stringify(test), Date.now());
      else database.run('DELETE FROM ratings WHERE turn_id = ?', turn.id);
      if (rating && correction) experience.judge(turn.id, 'corrected', correction);
      else experience.judge(turn.id, (rating && OUTCOMES[rating]) ?? outcomeOf(turn));
    },
  };
}
