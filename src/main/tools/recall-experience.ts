import { z } from 'zod';
import { forgiving, text } from './arguments';
import { defineTool } from './tool';
import { say } from './words';

export const recallExperienceTool = defineTool({
  name: 'recall_experience',
  description: 'Recall how a similar task or step was done before.',
  schema: forgiving(z.object({ task: text(1_500) })),
  available: ({ parts, clientId }) => parts.settings.get().useExperience && parts.experience.hasLessons(clientId),
  async run({ task }, { parts, clientId, signal, language }) {
    const lessons = await parts.experience.lessonsFor(task, clientId, signal);
    return { text: [...lessons, say(lessons.length > 0 ? 'advice-only' : 'no-lesson')[language]].join('\n') };
  },
});
