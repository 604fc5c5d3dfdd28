import { isUtf8 } from 'node:buffer';
import { enforce, readingFault } from './limits';

const SAMPLE_BYTES = 200_000;

function byMark([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined;
}

/** A few words of GBK, such as 签证, happen to be valid UTF-8 too, of letters that nobody writes side by side. */
function mayBeGbk(bytes: Buffer): boolean {
  if (bytes.some((byte) => byte >= 0xe0)) return false;
  const text = bytes.toString();
  return bytes.length - text.length < 12 && /[\u0180-\u02ff][^\0-\x7f]|[^\0-\x7f][\u0180-\u02ff]/.test(text);
}

/** The commonest characters of Chinese are the first level of GB 2312 and of Big5. */
export async function commonChinese(): Promise<Set<string>> {
  const { default: iconv } = await import('iconv-lite');
  const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
  const level = (encoding: string, leads: number[], trails: number[]) =>
    iconv.decode(Buffer.from(leads.flatMap((lead) => trails.flatMap((trail) => [lead, trail]))), encoding);
  const upper = range(0xa1, 0xfe);
  const both =
    level('gbk', range(0xb0, 0xd7), upper) + level('big5', range(0xa4, 0xc5), [...range(0x40, 0x7e), ...upper]);
  return new Set(both.match(/\p{sc=Han}/gu));
}

/** How much a decoding looks like English or Chinese that someone wrote, for each byte that it explains. */
function plausibility(text: string, common: Set<string>, bytesEach: number): number {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const han = text.match(/\p{sc=Han}/gu) ?? [];
  const usual = han.filter((character) => common.has(character)).length;
  const withinLatinWord = count(/(?<=[a-z])\p{sc=Han}(?!\p{sc=Han})|(?<!\p{sc=Han})\p{sc=Han}(?=[a-z])/giu);
  const chinese = 2 * (usual + count(/[，。、：；？！（）《》「」]/g)) - (han.length - usual) - 2 * withinLatinWord;
  const western = count(/(?<![^\0-\x7f])[À-ÿ£€¥©®°§·–—‘’“”•…\u00a0](?![^\0-\x7f])/g);
  const broken = count(/(?![\t\n\r\f])[\p{Cc}\p{Co}\ufffd\u3040-\u30ff\u3100-\u312f]/gu);
  return bytesEach * count(/[ -~\t\n\r]/g) * (bytesEach === 1 ? 0.5 : 1) + chinese + 1.5 * western - 4 * broken;
}

async function guess(bytes: Buffer, declared?: string): Promise<string> {
  const { default: iconv } = await import('iconv-lite');
  // Pages that say GB2312 or Latin-1 use the larger sets that contain them.
  const named = declared?.replace(/^(gb_?2312|gbk)$/i, 'gb18030').replace(/^(iso-8859-1|latin1)$/i, 'windows-1252');
  if (named && !/^(utf|us-ascii|windows-1252)/i.test(named) && iconv.encodingExists(named))
    return iconv.decode(bytes, named);
  const common = await commonChinese();
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 100) & ~1;
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const scored = ['utf-8', 'gb18030', 'big5', 'windows-1252', 'utf-16le', 'utf-16be'].map((encoding) => ({
    encoding,
    score:
      plausibility(iconv.decode(sample, encoding), common, encoding.startsWith('utf-16') ? 2 : 1) -
      (encoding.startsWith('utf-16') && !sample.includes(0) ? sample.length / 3 : 0),
  }));
  return iconv.decode(bytes, scored.reduce((best, next) => (next.score > best.score ? next : best)).encoding);
}

/** Text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252, with `\n` for every line end. */
export async function decodeText(given: Uint8Array, declared?: string): Promise<string> {
  enforce('characters', given.length / 4);
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  const known = byMark(bytes) ?? (isUtf8(bytes) && !bytes.includes(0) && !mayBeGbk(bytes) ? 'utf-8' : undefined);
  const text = known ? new TextDecoder(known).decode(bytes) : await guess(bytes, declared);
  enforce('characters', text.length);
  const start = text.slice(0, 4000).replace(/\0+$/, '');
  if ((start.match(/(?![\t\n\r\f\v])[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0) > 2 + start.length / 25)
    throw readingFault('not-text');
  return text.replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}
