import { isUtf8 } from 'node:buffer';
import { Fault } from '@shared/fault';
import PostalMime, { type Address, type Attachment, type Email } from 'postal-mime';
import type { Block, ReadFormat, Source } from '../block';
import { decodeText } from '../decode';
import { extensionOf } from '../file-kind';
import { onOneLine } from '../lines';
import { htmlBlocks } from './html';
import { plainTextBlocks } from './text';

/** A picture in the body that is smaller than this is a logo or a signature. */
const LOGO_BYTES = 20_000;
const EXTENSIONS = new Map(
  Object.entries({
    'message/rfc822': 'eml',
    'text/plain': 'txt',
    'text/html': 'html',
    'text/csv': 'csv',
    'application/pdf': 'pdf',
    'image/png': 'png',
    'image/jpeg': 'jpg',
  }),
);

/** Older Chinese mail programs write GBK without saying so, and an editor may save a whole message as UTF-16 or with bare CRs. */
async function parse(bytes: Uint8Array): Promise<Email> {
  const parsed = (message: Uint8Array | string) => PostalMime.parse(message, { forceRfc822Attachments: true });
  if (!bytes.includes(0x0a)) return parsed(await decodeText(bytes));
  if (isUtf8(bytes) && !bytes.subarray(0, 4).includes(0)) return parsed(bytes.subarray(bytes[0] === 0xef ? 3 : 0));
  const charset = Buffer.from(bytes)
    .toString('latin1')
    .match(/charset="?(?!us-ascii)([\w-]+)/i)?.[1];
  if (!charset) return parsed(await decodeText(bytes));
  const subject = Buffer.from(bytes)
    .toString('latin1')
    .match(/^Subject: *(.*[\x80-\xff].*)/im)?.[1];
  return {
    ...(await parsed(bytes)),
    ...(subject && { subject: await decodeText(Buffer.from(subject, 'latin1'), charset) }),
  };
}

const nameOf = ({ name, address, group }: Address): string =>
  group?.map(nameOf).join(', ') ?? (name && address ? `${name} <${address}>` : name || address || '');

function envelopeOf({ from, to, cc, headers }: Email): string {
  const fields = {
    From: from && nameOf(from),
    To: to?.slice(0, 10).map(nameOf).join(', '),
    Cc: cc?.slice(0, 10).map(nameOf).join(', '),
    Date: headers.find(({ key }) => key === 'date')?.value,
  };
  return Object.entries(fields)
    .flatMap(([label, value]) => (value ? `${label}: ${onOneLine(value)}` : []))
    .join('\n');
}

/** The two bodies should say the same. HTML keeps tables and lists, so it wins unless it says clearly less. */
function bodyOf({ html, text }: Email): Block[] {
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

async function attachmentBlocks(attachment: Attachment, index: number, source: Source): Promise<Block[]> {
  const { filename, mimeType, content, related, disposition } = attachment;
  const bytes = typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content);
  const decorates = mimeType.startsWith('image/') && (related || disposition === 'inline');
  if ((decorates && bytes.length < LOGO_BYTES) || /signature|^text\/css/.test(mimeType)) return [];
  const name = onOneLine(filename ?? '') || `attachment-${index + 1}`;
  const typed = mimeType === 'message/rfc822' || !extensionOf(name) ? `${name}.${EXTENSIONS.get(mimeType)}` : name;
  try {
    return (await source.readAttached(typed, bytes)).map((block) => ({
      ...block,
      ...(block.kind === 'heading' && { level: block.level + 1 }),
      at: { ...block.at, attachment: [name, block.at?.attachment].filter(Boolean).join(' › ') },
    }));
  } catch (error) {
    if (!(error instanceof Fault) || error.code.startsWith('over-')) throw error;
    return decorates
      ? []
      : [{ kind: 'paragraph', text: `[${name} was not read. ${error.message}]`, at: { attachment: name } }];
  }
}

export const read: ReadFormat = async (source) => {
  const email = await parse(source.bytes);
  const blocks: Block[][] = [
    [
      { kind: 'heading', level: 0, text: onOneLine(email.subject ?? '') },
      { kind: 'paragraph', text: envelopeOf(email) },
    ],
    bodyOf(email),
  ];
  for (const [index, attachment] of email.attachments.entries())
    blocks.push(await attachmentBlocks(attachment, index, source));
  return blocks.flat();
};
