import { profileFieldSchema } from '@shared/write';
import { z } from 'zod';
import { factValue } from '../clients/profile';
import { forgiving, oneOf, text } from './arguments';
import { defineTool, inClientFile } from './tool';

const field = oneOf(profileFieldSchema.options, { dob: 'birthDate', date_of_birth: 'birthDate', job: 'occupation' });

export const saveProfileFactTool = defineTool({
  name: 'save_profile_fact',
  description: 'Offer to save a fact in the client’s profile.',
  schema: forgiving(z.object({ field, value: text(200) })),
  available: inClientFile,
  run: ({ field, value }) => ({ proposal: { kind: 'fact', field, value: factValue(field, value) } }),
});
