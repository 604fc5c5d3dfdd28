import type { Place } from '@shared/passage';
import { withPairedMarks } from '../../text/struck';
import type { Block, Spot } from './block';
import { widthOf } from './lines';
import type { Passage } from './reader';

const FULL = 1000;
/** A paragraph, or a rule with its conditions, is kept whole up to this width. */
const FAR_OVER = 2200;

const BREAKS = [
  /\n| \| /g,
  /[。！？][”’）]?|(?<=\p{Ll}{3}|\d)[.!?]["”’)]? (?=\p{Lu})/gu,
  /[；，]|[;,] /g,
  /\s/g,
  /[^\d.,]/gu,
];

function bestBreakIn(text: string): number {
  const offMiddle = (end: number) => Math.abs(end - text.length / 2);
  for (const pattern of BREAKS) {
    const ends = [...text.matchAll(pattern)].map((match) => match.index + match[0].length);
    if (ends.length) return ends.reduce((best, end) => (offMiddle(end) < offMiddle(best) ? end : best));
  }
  return text.length;
}

/** Cuts a text that is far too long into even pieces, at the strongest break that it has. */
function cut(text: string): string[] {
  if (widthOf(text) <= FAR_OVER) return [text];
  const length = Math.floor(text.length / Math.ceil(widthOf(text) / FULL));
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > length * 1.4) {
    const from = start + Math.floor(length * 0.6);
    const reach = text.slice(from, start + Math.floor(length * 1.4));
    const end = from + bestBreakIn(reach);
    pieces.push(text.slice(start, end).trim());
    start = end;
  }
  return withPairedMarks([...pieces, text.slice(start).trim()]);
}

/** A paragraph, or a rule and its list. A list that is far too long is parted, and each part repeats the rule. */
function unitsOf(run: Block[]): { text: string; at?: Spot }[] {
  const [first] = run;
  const lead = first?.kind === 'paragraph' && run.length > 1 && widthOf(first.text) < FULL / 2 ? first.text : undefined;
  const units: { text: string; at?: Spot }[] = [];
  const room = widthOf(run.map(({ text }) => text).join('\n')) > FAR_OVER ? FULL : Infinity;
  for (const block of run) {
    for (const text of cut(block.text)) {
      const last = units.at(-1);
      if (last && (last.text === lead || widthOf(last.text) + widthOf(text) <= room)) last.text += `\n${text}`;
      else units.push({ text: last && lead ? `${lead}\n${text}` : text, at: block.at });
    }
  }
  return units;
}

/** Blocks in runs that belong together: a list goes with the paragraph above it, as does what follows a colon. */
function runsOf(blocks: Block[]): Block[][] {
  const runs: Block[][] = [];
  for (const block of blocks) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    const prose = (last?.kind === 'paragraph' || last?.kind === 'item') && sameSpot(last.at, block.at, 'page');
    const follows =
      block.kind === 'item' ||
      (block.kind === 'paragraph' && /([:：;；]|[;,] (and|or))$/.test(last?.text.slice(-6) ?? ''));
    if (run && prose && follows) run.push(block);
    else runs.push([block]);
  }
  return runs;
}

function sameSpot(a: Spot = {}, b: Spot = {}, except?: keyof Spot): boolean {
  return (['page', 'sheet', 'slide', 'attachment', 'ocr'] as const).every((key) => key === except || a[key] === b[key]);
}

/** Cuts a document into passages that follow its sections, pages and rows. */
export function passagesOf(blocks: Block[]): Passage[] {
  const passages: Passage[] = [];
  let path: (Block & { level: number; used?: boolean })[] = [];
  let open: Passage | undefined;

  function placeOf(at: Spot | undefined, captions: string[] = []): Place {
    for (const heading of path) heading.used = true;
    return { headings: [...new Set([...path.map(({ text }) => text), ...captions])], ...at };
  }

  // A heading with nothing under it may be a statement, so it is kept as text.
  function leave(stays: (heading: (typeof path)[number]) => boolean): void {
    const unused = path.filter((heading) => !stays(heading) && !heading.used);
    path = path.filter(stays);
    if (unused.length) add(unused.map(({ text }) => text).join('\n'), unused[0]?.at);
  }

  function add(text: string, at: Spot | undefined): void {
    const place = placeOf(at);
    const sameSection = open?.place.headings.join('\n') === place.headings.join('\n') && sameSpot(open.place, at);
    if (open && sameSection && widthOf(open.text) + widthOf(text) <= FULL) open.text += `\n\n${text}`;
    else {
      open = { text, place };
      passages.push(open);
    }
  }

  for (const run of runsOf(blocks)) {
    const block = run[0] as Block;
    const { attachment, sheet, slide } = block.at ?? {};
    leave(
      ({ level, at = {} }) => level === 0 || (at.attachment === attachment && at.sheet === sheet && at.slide === slide),
    );
    if (block.kind === 'heading') {
      leave(({ level }) => level < block.level);
      path.push({ ...block });
    } else if (block.kind === 'row') {
      // A row that is cut must still count once, so only its first piece has the cells.
      for (const [i, text] of (block.header ? [] : cut(block.text)).entries())
        passages.push({ text, place: placeOf(block.at, block.captions), cells: i > 0 ? [] : block.cells });
      open = undefined;
    } else for (const { text, at } of unitsOf(run)) add(text, at);
  }
  leave(() => false);
  return passages;
}

/** The whole document as plain text. */
export function textOf(blocks: Block[]): string {
  return blocks
    .map((block, index) => {
      const last = blocks[index - 1];
      if (block.kind !== 'row') return `${block.kind === 'item' && last?.kind !== 'row' ? '\n' : '\n\n'}${block.text}`;
      const shown =
        last?.kind === 'row' ? last.captions : [blocks[index - 2], last].map((one) => one?.text.replace(/[:：]$/, ''));
      const captions = block.captions.filter((caption) => !shown.includes(caption));
      return `${last?.kind === 'row' && !captions.length ? '\n' : '\n\n'}${[...captions, block.text].join('\n')}`;
    })
    .join('')
    .trim();
}
