import { z } from 'zod';
import { dayFrom } from '../clients/dates';
import { forgiving, text } from './arguments';
import { defineTool, inClientFile } from './tool';

export const saveDeadlineTool = defineTool({
  name: 'save_deadline',
  description: 'Offer to save a deadline or reminder in the client’s file.',
  schema: forgiving(z.object({ title: text(300), date: text(60).describe('YYYY-MM-DD') })),
  available: inClientFile,
  run: ({ title, date }) => ({ proposal: { kind: 'deadline', title, date: dayFrom(date) } }),
});
