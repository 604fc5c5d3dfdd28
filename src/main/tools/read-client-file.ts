import { z } from 'zod';
import { contentWords } from '../text/words';
import { forgiving, text } from './arguments';
import { defineTool, inClientFile } from './tool';
import { say } from './words';

const MAX_CHARACTERS = 2_500;

/** The paragraphs on the topic first, and otherwise in the file's own order. */
function byTopic(file: string, topic: string): string {
  const wanted = new Set(contentWords(topic));
  return file
    .split('\n\n')
    .map((entry) => ({ entry, held: new Set(contentWords(entry).filter((word) => wanted.has(word))).size }))
    .sort((a, b) => b.held - a.held)
    .map(({ entry }) => entry)
    .join('\n\n');
}

export const readClientFileTool = defineTool({
  name: 'read_client_file',
  description: 'Read this client’s profile, deadlines and notes.',
  schema: forgiving(z.object({ topic: text(300).optional() })),
  available: inClientFile,
  run({ topic = '' }, { parts, clientId, language }) {
    const file = clientId && parts.clients.fileText(clientId);
    if (!file) return { text: say('empty-file')[language] };
    const long = file.length > MAX_CHARACTERS;
    // Never cut inside a figure.
    const shown = long
      ? byTopic(file, topic)
          .slice(0, MAX_CHARACTERS)
          .replace(/[\w.,-]{0,40}$/, '…')
      : file;
    const [quote = shown] = shown.split(/\n\n|…$/);
    return {
      findings: [{ origin: 'client-file', document: say('client-file')[language], location: '', text: shown, quote }],
      text: long ? say('file-cut')[language] : undefined,
    };
  },
});
