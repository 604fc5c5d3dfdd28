import { z } from 'zod';
import { idSchema, nothing, query } from './call';

const extensions = z.array(z.string().regex(/^[a-z0-9]+$/));

/** The type of an input field that names a file to write. From the window, it must be one that a save dialog gave. */
export const savePath = z.string().min(1);

/** What only the window's process can do. A dialog that is cancelled gives no paths, or null. */
export const desktopCalls = {
  chooseFiles: query(
    z.object({ extensions: extensions.optional(), many: z.boolean().default(false) }),
    z.array(z.string()),
  ),
  chooseFolder: query(nothing, z.string().nullable()),
  chooseSavePath: query(z.object({ name: z.string().max(300), extensions }), z.string().nullable()),
  copy: query(z.object({ text: z.string(), html: z.string().optional() }), nothing),
  /** Prints self-contained HTML to a PDF file, with scripts and the network off. */
  printPdf: query(z.object({ html: z.string(), path: savePath }), nothing),
  /** Opens a library document's file in the program that the system keeps for its kind. */
  openDocument: query(z.object({ documentId: idSchema }), nothing),
  openLink: query(z.object({ url: z.url({ protocol: /^https?$/ }) }), nothing),
};
