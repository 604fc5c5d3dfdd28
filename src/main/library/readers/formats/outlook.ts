import { createRequire } from 'node:module';
import { decompressRTF } from '@kenjiuno/decompressrtf';
import type { FieldsData } from '@kenjiuno/msgreader';
import iconv from 'iconv-lite';
import { deEncapsulateSync } from 'rtf-stream-parser';
import type { ReadFormat, Source } from '../block';
import { decodeText } from '../decode';
import { addressOf, type Message, messageBlocks } from '../message';

// Its default export is lost between CommonJS and the bundler.
const { default: MsgReader }: typeof import('@kenjiuno/msgreader') = createRequire(import.meta.url)(
  '@kenjiuno/msgreader',
);

function opened(bytes: Uint8Array, ansiEncoding?: string) {
  const file = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  file.parserConfig = { ansiEncoding };
  const fields = file.getFileData();
  if (fields.error) throw new Error(fields.error);
  return { file, fields };
}

/** Outlook keeps a formatted body as HTML, as HTML wrapped in RTF, or as RTF itself. */
async function richBody({ bodyHtml, html, compressedRtf }: FieldsData, source: Source): Promise<Partial<Message>> {
  if (bodyHtml || html) return { html: bodyHtml ?? (html && (await decodeText(html))) };
  if (!compressedRtf) return {};
  const rtf = Buffer.from(decompressRTF(Array.from(compressedRtf)));
  const wraps = rtf.toString('latin1', 0, 300).match(/\\from(html|text)/)?.[1];
  if (wraps) return wraps === 'html' ? { html: String(deEncapsulateSync(rtf, { decode: iconv.decode }).text) } : {};
  const body = await source.readAttached({ name: 'body.rtf', bytes: rtf });
  return body.length ? { body } : {};
}

export const read: ReadFormat = async (source) => {
  // Older messages are in their sender's code page, which is itself among the fields.
  const { messageCodepage, internetCodepage } = opened(source.bytes).fields;
  const codePage = [messageCodepage, internetCodepage].map((page) => `cp${page}`).find(iconv.encodingExists);
  const { file, fields } = opened(source.bytes, codePage);
  const mailbox = (...addresses: (string | undefined)[]) => addresses.find((address) => address?.includes('@'));
  const recipients = (type: string) =>
    fields.recipients
      ?.filter(({ recipType = 'to' }) => recipType === type)
      .slice(0, 10)
      .map(({ name, smtpAddress, email }) => addressOf(name, mailbox(smtpAddress, email)))
      .join(', ');
  const message: Message = {
    subject: fields.subject,
    envelope: {
      From: addressOf(fields.senderName, mailbox(fields.senderSmtpAddress, fields.senderEmail)),
      To: recipients('to'),
      Cc: recipients('cc'),
      Date: fields.headers?.match(/^Date: *(.+)/im)?.[1] ?? fields.clientSubmitTime ?? fields.messageDeliveryTime,
    },
    text: fields.body,
    ...(await richBody(fields, source).catch((error) => (fields.body ? {} : Promise.reject(error)))),
    attachments: (fields.attachments ?? []).map((attachment) => ({
      name: attachment.fileName ?? attachment.fileNameShort ?? attachment.name,
      type: attachment.innerMsgContent ? 'application/vnd.ms-outlook' : (attachment.attachMimeTag ?? ''),
      inBody: Boolean(attachment.attachmentHidden),
      // One that is only a link to a file elsewhere has no content.
      bytes:
        attachment.innerMsgContent || attachment.dataId !== undefined
          ? file.getAttachment(attachment).content
          : new Uint8Array(),
    })),
  };
  return messageBlocks(message, source);
};
