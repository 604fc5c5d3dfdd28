import type { Cell, Place } from '@shared/passage';
import type { Doubt } from './doubts';

export type Spot = Omit<Place, 'headings'>;

/** What every format is read into. Level 0 is the document's title; an item's text begins with its marker. */
export type Block = { text: string; at?: Spot } & (
  | { kind: 'heading'; level: number }
  | { kind: 'paragraph' | 'item' }
  | {
      kind: 'row';
      captions: string[];
      /** It is part of the text, but no passage. */
      header?: boolean;
      /** Its filled cells, where the table has column headings. */
      cells?: Cell[];
      /** On a page, the row as it is printed, without its headings. */
      bare?: string;
    }
);

export interface Source {
  name: string;
  bytes: Uint8Array;
  password?: string;
  /** How many bytes the file may still unpack to, its attachments included. */
  allowance: { unpacked: number };
  /** How many attachments deep this file lies. */
  depth: number;
  /** Reports a part that was not read, or may have been misread. */
  doubt(doubt: Doubt): void;
  readAttached(file: Pick<Source, 'name' | 'bytes'> & Partial<Pick<Source, 'doubt'>>): Promise<Block[]>;
}

export type ReadFormat = (source: Source) => Block[] | Promise<Block[]>;

export function placed(blocks: Block[], at: Spot): Block[] {
  return blocks.map((block) => ({ ...block, at: { ...at, ...block.at } }));
}

export function listItem(marker: string, text: string, depth = 0): Block {
  return { kind: 'item', text: `${'  '.repeat(depth)}${marker} ${text}` };
}
