// The few structures of a Word 97 file that say how its text shows. Names in brackets are those of [MS-DOC].
import { enforce } from '../limits';

/** Where the file's header gives each structure's place and length. */
const HEADER = { formatPages: 0xfa, fonts: 0x112, pieces: 0x1a2 };
const PAGE = 512;
const MOST_RUNS = 101;
/** By the top three bits of a property's code. One of 0 states its own length. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const FIELD_HEADER = 68;
const [TICK_BOX, DROP_DOWN, UNSET] = [1, 2, 25];

const partOf = (main: Buffer, table: Buffer, at: number) =>
  table.subarray(main.readUInt32LE(at), main.readUInt32LE(at) + main.readUInt32LE(at + 4));

/** The stretches of the main stream that hold text, with the bytes that a character takes there (Clx). */
export function piecesOf(main: Buffer, table: Buffer) {
  let list = partOf(main, table, HEADER.pieces);
  while (list[0] === 1) list = list.subarray(3 + list.readUInt16LE(1));
  const count = (list.readUInt32LE(1) - 4) / 12;
  enforce('characters', list.readUInt32LE(5 + 4 * count));
  return Array.from({ length: count }, (_, index) => {
    const length = list.readUInt32LE(9 + 4 * index) - list.readUInt32LE(5 + 4 * index);
    const place = list.readUInt32LE(11 + 4 * count + 8 * index);
    const width = place & 0x4000_0000 ? 1 : 2;
    const from = width === 1 ? (place & 0x3fff_ffff) / 2 : place;
    return { from, to: Math.min(main.length, from + width * length), width };
  });
}

/** The stretches of one formatting, each with where its properties' values lie, by their codes (ChpxFkp). */
export function runsOf(main: Buffer, table: Buffer) {
  const pages = partOf(main, table, HEADER.formatPages);
  const count = Math.max(0, (pages.length - 4) / 8);
  return Array.from({ length: count }, (_, index) => {
    const page = PAGE * (pages.readUInt32LE(4 * (count + 1 + index)) & 0x3f_ffff);
    const runs = main.readUInt8(page + PAGE - 1);
    if (!runs || runs > MOST_RUNS) throw new Error('a page of formats is damaged');
    return Array.from({ length: runs }, (_, run) => {
      const start = page + 2 * main.readUInt8(page + 4 * (runs + 1) + run);
      const end = start === page ? 0 : start + main.readUInt8(start);
      const properties = new Map<number, number>();
      for (let at = start + 1; at < end; ) {
        const code = main.readUInt16LE(at);
        properties.set(code, at + 2);
        at += 2 + (OPERAND_BYTES[code >> 13] || 1 + main.readUInt8(at + 2));
      }
      return { from: main.readUInt32LE(page + 4 * run), to: main.readUInt32LE(page + 4 * run + 4), properties };
    });
  }).flat();
}

/** The fonts' names, by their numbers (SttbfFfn). */
export function fontsOf(main: Buffer, table: Buffer): string[] {
  const list = partOf(main, table, HEADER.fonts);
  const names: string[] = [];
  for (let at = 4; at < list.length; at += 1 + list.readUInt8(at))
    names.push(list.toString('utf16le', at + 40, at + 1 + list.readUInt8(at)).replace(/\0.*/s, ''));
  return names;
}

/** What a tick box or a drop-down shows (FFData). A field to type in has its answer in the text. */
export function answerAt(data: Buffer, place: number): string | undefined {
  if (data.readInt32LE(place + FIELD_HEADER) !== -1) throw new Error('a form field is damaged');
  let at = place + FIELD_HEADER + 4;
  const number = () => {
    at += 2;
    return data.readUInt16LE(at - 2);
  };
  const text = (ending: number) => {
    const length = 2 * number();
    at += length + ending;
    return data.toString('utf16le', at - length - ending, at - ending);
  };
  const bits = number();
  const [kind, result] = [bits & 3, (bits >> 2) & 31];
  if (kind !== TICK_BOX && kind !== DROP_DOWN) return undefined;
  at += 4;
  text(2);
  const usual = number();
  const chosen = result === UNSET ? usual : result;
  if (kind === TICK_BOX) return chosen ? '☑' : '☐';
  // Its format, two help texts and two macros come before its entries.
  for (let skipped = 0; skipped < 5; skipped++) text(2);
  const [, count] = [number(), number(), number()];
  return Array.from({ length: count }, () => text(0))[chosen] ?? '';
}
