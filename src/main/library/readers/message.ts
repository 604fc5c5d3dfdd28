import { attachedBlocks, pastedBlocks } from './attachments';
import type { Block, Source } from './block';
import { extensionOf } from './file-name';
import { htmlBlocks } from './formats/html';
import { plainTextBlocks } from './formats/text';
import { onOneLine } from './lines';

export interface Message {
  subject?: string;
  /** From, To, Cc and Date. */
  envelope: Record<string, string | undefined>;
  html?: string;
  text?: string;
  /** A body that was neither. */
  body?: Block[];
  attachments: { name?: string | null; type: string; inBody: boolean; bytes: Uint8Array }[];
}

/** A picture in the body that is smaller than this is a logo or a signature. */
const LOGO_BYTES = 20_000;
const EXTENSIONS = new Map(
  Object.entries({
    'message/rfc822': 'eml',
    'application/vnd.ms-outlook': 'msg',
    'text/plain': 'txt',
    'text/html': 'html',
    'text/csv': 'csv',
    'application/pdf': 'pdf',
    'image/png': 'png',
    'image/jpeg': 'jpg',
  }),
);

export const addressOf = (name?: string, address?: string) =>
  name && address && name !== address ? `${name} <${address}>` : name || address || '';

/** The two bodies should say the same. HTML keeps tables and lists, so it wins unless it says clearly less. */
function bodyOf({ html, text }: Message): Block[] {
  const letters = (blocks: Block[]) =>
    blocks
      .map((block) => block.text)
      .join('')
      .replace(/\w+:\/\/\S+|\P{L}/gu, '').length;
  const [rich, plain] = [
    htmlBlocks(html ?? '').filter((block) => block.kind !== 'heading' || block.level > 0),
    plainTextBlocks(text ?? ''),
  ];
  return letters(rich) * 1.5 >= letters(plain) ? rich : plain;
}

/** An e-mail, from whichever program saved it. */
export async function messageBlocks(message: Message, source: Source): Promise<Block[]> {
  const envelope = Object.entries(message.envelope).flatMap(([label, value]) =>
    value ? `${label}: ${onOneLine(value)}` : [],
  );
  const blocks: Block[][] = [
    [
      { kind: 'heading', level: 0, text: onOneLine(message.subject ?? '') },
      { kind: 'paragraph', text: envelope.join('\n') },
    ],
    message.body ?? bodyOf(message),
  ];
  for (const [index, { name: given, type, inBody, bytes }] of message.attachments.entries()) {
    const pasted = inBody && type.startsWith('image/');
    if ((pasted && bytes.length < LOGO_BYTES) || /signature|^text\/css/.test(type)) continue;
    const name = onOneLine(given ?? '') || `attachment-${index + 1}`;
    const typed = /rfc822|outlook/.test(type) || !extensionOf(name) ? `${name}.${EXTENSIONS.get(type)}` : name;
    if (pasted)
      blocks.push(
        (await pastedBlocks(source, bytes)).map((block) => ({ ...block, at: { ...block.at, attachment: name } })),
      );
    else blocks.push(await attachedBlocks(source, name, bytes, typed));
  }
  return blocks.flat();
}
