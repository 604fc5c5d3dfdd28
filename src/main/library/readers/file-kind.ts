import { extensionOf, saveAs } from './file-name';
import { formatFor } from './formats';
import { readingFault } from './limits';
import { entriesOf } from './zip';

const MAIN_PARTS = {
  docx: /^word[/\\]document\d*\.xml$/i,
  xlsx: /^xl[/\\]workbook\.xml$/i,
  pptx: /^ppt[/\\]presentation\.xml$/i,
};
/** Portals serve web pages and typed tables under these names. */
const BORROWED = /^(doc|xls|wps|et)$/;

function zipKind(bytes: Buffer): string | undefined {
  try {
    const names = entriesOf(bytes).map(({ name }) => name);
    if (names.includes('content.xml') && names.includes('mimetype')) return 'odt';
    return Object.entries(MAIN_PARTS).find(([, part]) => names.some((name) => part.test(name)))?.[0];
  } catch {
    return undefined;
  }
}

/** What the first bytes show a file to be. */
function sniffed(bytes: Buffer, named: string): string | undefined {
  const head = bytes.toString('latin1', 0, 1024);
  if (/^\s*%PDF-/.test(head)) return 'pdf';
  if (head.startsWith('\x89PNG') || head.startsWith('\xff\xd8\xff') || /^....ftyp(hei|hev|m[is]f1)/s.test(head))
    return 'png';
  if (head.startsWith('{\\rtf')) return 'rtf';
  if (head.startsWith('PK\x03\x04')) return zipKind(bytes);
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    const holds = (stream: string) => bytes.includes(stream, 0, 'utf16le');
    if (holds('__properties_version1.0') && !/^(doc|xls|ppt)/.test(named)) return 'msg';
    if (holds('EncryptedPackage')) throw readingFault('office-encrypted');
    return 'doc';
  }
  if (named === 'msg' && /^[\w-]+: /.test(head)) return 'eml';
  if (!BORROWED.test(named)) return undefined;
  if (/^(mime-version|from|content-type): /i.test(head)) return 'mht';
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
