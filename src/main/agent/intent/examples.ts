import type { IntentType } from '@shared/intent';
import { z } from 'zod';
import { readResource } from '../../platform/resources';
import { types } from './model';

/** The heading that an example stands under, which says after what history it has its type. */
const sectionSchema = z.enum([
  'alone',
  'leaning',
  'follow-up',
  'reply',
  'opening',
  'yes',
  'no',
  'acknowledgement',
  'echo',
]);

export interface Example {
  text: string;
  type: IntentType;
  section: z.infer<typeof sectionSchema>;
}

export function readExamples(): Example[] {
  return types.flatMap((type) =>
    readResource('intents', 'examples', `${type}.txt`)
      .split(/^# /m)
      .slice(1)
      .flatMap((block) => {
        const [heading, ...texts] = block.trim().split(/\n+/);
        const section = sectionSchema.parse(heading);
        return texts.map((text) => ({ text, type, section }));
      }),
  );
}
