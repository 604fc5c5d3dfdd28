import { z } from 'zod';
import { forgiving, text } from './arguments';
import { defineTool, inClientFile } from './tool';

export const saveNoteTool = defineTool({
  name: 'save_note',
  description: 'Offer to save a note in the client’s file.',
  schema: forgiving(z.object({ text: text(20_000) })),
  available: inClientFile,
  run: ({ text }) => ({ proposal: { kind: 'note', text } }),
});
