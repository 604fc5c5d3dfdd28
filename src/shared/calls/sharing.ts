import { z } from 'zod';
import { hitSchema } from '../passage';
import { MAX_MESSAGE_CHARACTERS, turnSchema } from '../turn';
import { idSchema, nothing, query } from './call';

const view = z.object({ clientId: idSchema.nullable() });
const about = hitSchema.pick({ documentId: true, document: true, effectiveFrom: true, standing: true });

/** What another program may have through `briefdesk mcp`. None of it stores anything. */
export const sharingCalls = {
  /** Throws unless this view may be shown now. `allowed` is the user's leave for one run. */
  admit: query(view.extend({ allowed: z.boolean() }), nothing),
  documents: query(view, z.array(about)),
  /** A document from passage `from` on. `next` is where to go on, if there is more. */
  read: query(
    view.extend({ document: z.string().min(1).max(1000), from: z.int().min(0) }),
    about.extend({ passages: z.array(hitSchema.pick({ location: true, text: true })), next: z.number().optional() }),
  ),
  ask: query(
    view.extend({ request: idSchema, text: z.string().trim().min(1).max(MAX_MESSAGE_CHARACTERS) }),
    turnSchema,
  ),
  stop: query(z.object({ request: idSchema }), nothing),
};
