import { serve } from '../../platform/serve';
import { bytesAt, readDocument } from './document';
import { textOf } from './passages';
import type { Reading } from './reader';
import { type Instalment, requestSchema } from './requests';

const INSTALMENT = { passages: 1000, characters: 1_000_000 };

let unsent: Reading = { text: '', passages: [] };

function nextInstalment(): Instalment {
  const { text, passages } = unsent;
  const sent = {
    ...unsent,
    text: text.slice(0, INSTALMENT.characters),
    passages: passages.slice(0, INSTALMENT.passages),
  };
  unsent = { text: text.slice(INSTALMENT.characters), passages: passages.slice(INSTALMENT.passages) };
  return { ...sent, more: unsent.text.length + unsent.passages.length > 0 };
}

serve(requestSchema, async (request) => {
  switch (request.kind) {
    case 'read':
      unsent = await readDocument({
        name: request.path,
        bytes: await bytesAt(request.path),
        password: request.password,
      });
      return nextInstalment();
    case 'text':
      unsent = await readDocument({ name: 'pasted.txt', bytes: Buffer.from(request.text) });
      return nextInstalment();
    case 'more':
      return nextInstalment();
    case 'image':
      return textOf(await (await import('./formats/picture')).pictureBlocks(Buffer.from(request.base64, 'base64')));
    case 'page':
      return (await import('./original')).originalPage(request);
  }
});
