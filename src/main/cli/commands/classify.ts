import { historySchema } from '@shared/intent';
import { z } from 'zod';
import { defineCommand } from '../command';
import { inEnglish } from '../english';

const classify = defineCommand({
  usage: 'classify [text...]',
  description: 'say what kind of message this is, and why',
  batch: true,
  input: z.object({ text: z.string().trim().min(1, 'give a message'), history: historySchema.default([]) }),
  parse: (words) => ({ text: words.join(' ') }),
  run: async (message, session) =>
    inEnglish(await session.desk().intents.classify({ ...message, clientId: await session.clientId() })),
  print: ({ type, confidence, maxResponseLength, entities, recommendedTools, reasons }) =>
    [
      `${type} (confidence ${Math.round(100 * confidence)}%, budget ${maxResponseLength})`,
      ...reasons,
      ...Object.entries({ Visa: entities.visa, Occupation: entities.occupation, Tools: recommendedTools }).flatMap(
        ([label, values]) => (values?.length ? [`${label}: ${values.join(', ')}`] : []),
      ),
    ].join('\n'),
});

export const classifyCommands = [classify];
