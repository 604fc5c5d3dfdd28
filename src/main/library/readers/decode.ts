import { enforce, readingFault } from './limits';

/** What Windows, Macs and the web save text in. Offered every encoding, the detector takes short files for rare ones. */
const ENCODINGS =
  'utf-8 utf-8-sig utf-16 utf-16-le utf-16-be gb18030 big5hkscs cp949 cp932 euc_jis_2004 cp1251 cp1252 cp1256 cp874'.split(
    ' ',
  );

/** Below this the detector has found no language at all in what it decoded. */
const LEAST_CONFIDENCE = 0.005;

/** Bytes as text, in the encoding that jschardet finds, with `\n` for every line end. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  enforce('characters', bytes.length / 4);
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const { encoding, confidence } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  const text = iconv.decode(
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    encoding?.replace(/-sig$/i, '') ?? 'utf-8',
  );
  enforce('characters', text.length);
  const start = text.slice(0, 4000).replace(/\0+$/, '');
  if ((start.match(/(?![\t\n\r\f\v])[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0) > 2 + start.length / 25)
    throw readingFault('not-text');
  if (confidence < LEAST_CONFIDENCE && (start.match(/[^\0-\x7f]/g)?.length ?? 0) > start.length / 4)
    throw readingFault('encoding-unclear');
  return text.replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}
