import type { Source } from '../block';
import { isSymbolFont, signOf } from '../symbols';
import { openCompoundFile } from './compound-file';
import { answerAt, fontsOf, piecesOf, runsOf } from './doc-structure';

export interface Rewritten {
  bytes: Uint8Array;
  /** Turns the stand-ins in what is read from them into their words. */
  restore?(text: string): string;
}

const PROPERTY = {
  deleted: 0x0800,
  hidden: 0x083c,
  struck: 0x0837,
  struckTwice: 0x2a53,
  special: 0x0855,
  raised: 0x2a48,
  font: 0x4a4f,
  symbol: 0x6a09,
  dataAt: 0x6a03,
};
const [WORD_97, ENCRYPTED, SECOND_TABLE] = [0xc1, 0x100, 0x200];
/** An optional hyphen, which shows as nothing. */
const NOTHING = 0x1f;
// biome-ignore lint/suspicious/noControlCharactersInRegex: Word marks a field's start, data and end with these.
const CHOICE = /\x13 ?FORM(?:CHECKBOX|DROPDOWN)[^\x01\x13\x15]*\x01[^\x13\x15]*\x15/g;
/** What a lost stretch of a disk or a download leaves in place of text. */
const WIPED = /\0{16}|[\xff\uffff]{16}/;
/** Characters of one byte, as the text may have no room for more. */
const STAND_INS = [...'`^{}\\|<>#*=+@[]', ...Array.from({ length: 82 }, (_, step) => String.fromCharCode(0xae + step))];

/**
 * A Word 97 file without its deleted and hidden words, and with its ticks and choices as plain text. Everything in
 * such a file is found by its offset, so a character is only ever overwritten by one other.
 */
export function docAsShown({ bytes, doubt }: Pick<Source, 'bytes' | 'doubt'>): Rewritten {
  const file = openCompoundFile(bytes);
  const main = file.stream('WordDocument');
  const flags = main.readUInt16LE(10);
  if (main.readUInt16LE(2) < WORD_97 - 1 || flags & ENCRYPTED) return { bytes };
  const table = file.stream(flags & SECOND_TABLE ? '1Table' : '0Table');
  const [fonts, runs, data] = [fontsOf(main, table), runsOf(main, table), file.stream('Data')];
  const changed = Buffer.from(main);
  const pieces = piecesOf(main, table).map((piece) => ({
    ...piece,
    text: main.toString(piece.width === 1 ? 'latin1' : 'utf16le', piece.from, piece.to),
  }));
  if (pieces.some(({ text }) => WIPED.test(text))) doubt({ kind: 'incomplete' });
  const unused = STAND_INS.filter((one) => pieces.every(({ text }) => !text.includes(one)));
  const standIns = new Map<string, string>();
  let last = '';

  for (const { from, to, width, text } of pieces) {
    const write = (index: number, words: string) => {
      const standIn = words && (standIns.get(words) ?? unused.shift());
      if (standIn === undefined) throw new Error('it has too many different choices');
      if (standIn) standIns.set(words, standIn);
      changed.writeUIntLE(standIn ? standIn.charCodeAt(0) : NOTHING, from + width * index, width);
    };
    const own = runs.filter((run) => run.from < to && run.to > from);
    if (text && !own.length) throw new Error('its text has no formats');

    for (const { 0: field, index } of text.matchAll(CHOICE)) {
      const marker = from + width * (index + field.indexOf('\x01'));
      const place = own.find((run) => run.from <= marker && marker < run.to)?.properties.get(PROPERTY.dataAt);
      const answer = place && answerAt(data, main.readUInt32LE(place));
      if (typeof answer === 'string')
        for (let step = 0; step < field.length; step++) write(index + step, step === 1 ? answer : '');
    }

    for (const { properties, ...run } of own) {
      const placeOf = (name: keyof typeof PROPERTY) => properties.get(PROPERTY[name]) ?? 0;
      const isOn = (name: keyof typeof PROPERTY) => placeOf(name) > 0 && (main.readUInt8(placeOf(name)) & 0x7f) === 1;
      if (isOn('struckTwice')) changed.writeUInt16LE(PROPERTY.struck, placeOf('struckTwice') - 2);
      const [symbol, special] = [placeOf('symbol'), placeOf('special')];
      if (symbol && special) changed[special] = 0;
      const font = ((symbol || placeOf('font')) && fonts[main.readUInt16LE(symbol || placeOf('font'))]) || '';
      const [start, end] = [(Math.max(from, run.from) - from) / width, (Math.min(to, run.to) - from) / width];
      const gone = isOn('deleted') || isOn('hidden');
      if (isOn('raised') && /^\d\d$/.test(last + text[start])) write(start, `^${text[start]}`);
      if (!gone) last = isOn('raised') ? '' : (text[end - 1] ?? '');
      if (!gone && !symbol && !isSymbolFont(font)) continue;
      for (let index = start; index < end; index++) {
        const code = symbol ? main.readUInt16LE(symbol + 2) : text.charCodeAt(index);
        const sign = signOf(String.fromCharCode(0xf000 | (code & 0xff)), font).replace(/\p{Co}/u, '');
        if (text.charCodeAt(index) >= 0x20 && (gone || sign)) write(index, gone ? '' : sign);
      }
    }
  }
  if (changed.equals(main)) return { bytes };
  const wordsFor = new Map([...standIns].map(([words, standIn]) => [standIn, words]));
  return {
    bytes: file.withStream('WordDocument', changed),
    restore: (text) => text.replace(/./g, (one) => wordsFor.get(one) ?? one),
  };
}
