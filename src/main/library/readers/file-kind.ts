import { basename, extname } from 'node:path';
import files from '@resources/reading/files.json';
import type { Wording } from '@shared/wording';
import { formatFor } from './formats';
import { readingFault } from './limits';

const lockFiles = new RegExp(files.lockFiles, 'i');
const systemFiles = new RegExp(files.systemFiles, 'i');
const saveAs = new Map(Object.entries(files.saveAs));

export const extensionOf = (name: string) => extname(name).slice(1).toLowerCase();

export function skipReason(path: string): Wording | undefined {
  if (lockFiles.test(basename(path))) return readingFault('lock-file').wording;
  if (systemFiles.test(basename(path))) return readingFault('system-file').wording;
  const extension = extensionOf(path);
  return formatFor(extension) || saveAs.has(extension) ? undefined : readingFault('unknown-kind').wording;
}

/** What the first bytes show a file to be. Portals often serve a web page as `.xls`, or a `.docx` as `.doc`. */
function sniffed(bytes: Buffer, named: string): string | undefined {
  const head = bytes.toString('latin1', 0, 1024);
  if (/^\s*%PDF-/.test(head)) return 'pdf';
  if (head.startsWith('\x89PNG') || head.startsWith('\xff\xd8\xff')) return 'png';
  if (head.startsWith('{\\rtf')) return 'rtf';
  if (head.startsWith('PK\x03\x04')) {
    const parts = { docx: 'word/document', xlsx: 'xl/workbook.xml', pptx: 'ppt/presentation.xml' };
    return Object.entries(parts).find(([, part]) => bytes.includes(part, -Math.min(bytes.length, 1_000_000)))?.[0];
  }
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw readingFault('office-encrypted');
    return /^(doc|xls|ppt)[xm]$/.test(named) ? named.slice(0, 3) : undefined;
  }
  if (!saveAs.has(named)) return undefined;
  if (/<(html|table|!doctype html)/i.test(head)) return 'html';
  return named === 'xls' && /^[^\0<]*\t[^\0]*$/.test(head) ? 'tsv' : undefined;
}

/** The format that reads a file, or a refusal with the way out. */
export function formatOf(name: string, bytes: Uint8Array) {
  const named = extensionOf(name);
  const extension = sniffed(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), named) ?? named;
  const format = formatFor(extension);
  if (format) return format;
  const modern = saveAs.get(extension);
  throw modern ? readingFault('save-as', { extension: `.${extension}`, modern }) : readingFault('unknown-kind');
}
