import { isUtf8 } from 'node:buffer';
import PostalMime, { type Address, type Email } from 'postal-mime';
import type { ReadFormat } from '../block';
import { decodeText } from '../decode';
import { addressOf, type Message, messageBlocks } from '../message';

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
    ...(subject && { subject: await decodeText(Buffer.from(subject, 'latin1')) }),
  };
}

const nameOf = ({ name, address, group }: Address): string => group?.map(nameOf).join(', ') ?? addressOf(name, address);

export const read: ReadFormat = async (source) => {
  const { subject, from, to, cc, headers, html, text, attachments } = await parse(source.bytes);
  const message: Message = {
    subject,
    envelope: {
      From: from && nameOf(from),
      To: to?.slice(0, 10).map(nameOf).join(', '),
      Cc: cc?.slice(0, 10).map(nameOf).join(', '),
      Date: headers.find(({ key }) => key === 'date')?.value,
    },
    html,
    text,
    attachments: attachments.map(({ filename, mimeType, content, related, disposition }) => ({
      name: filename,
      type: mimeType,
      inBody: Boolean(related) || disposition === 'inline',
      bytes: typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content),
    })),
  };
  return messageBlocks(message, source);
};
