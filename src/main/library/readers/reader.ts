import { resolve } from 'node:path';
import type { Cell, Place } from '@shared/passage';
import type { Image } from '@shared/turn';
import type { Wording } from '@shared/wording';
import { z } from 'zod';
import type { Spawn } from '../../platform/worker';
import { extensionOf, litterKind, saveAs } from './file-name';
import { formatFor } from './formats';
import { openLane } from './lane';
import { LIMITS, readingFault } from './limits';
import { instalmentSchema, type PageRequest, type RenderedPage, type Request, renderedPageSchema } from './requests';

/**
 * Text in reading order, with blocks parted by blank lines and list items on lines of their own. A table row is one
 * line that carries its column headings: `Visa: 189 | Charge: $4,910`. A table's caption is the last of the headings.
 */
export interface Passage {
  text: string;
  place: Place;
  /** Set for a row of a table that has column headings. */
  cells?: Cell[];
}

export interface Reading {
  /** The whole document, as `briefdesk extract` prints it. */
  text: string;
  passages: Passage[];
  /** The date of effect that the document states, as YYYY-MM-DD. */
  effectiveFrom?: string;
  /** The parts that were not read or may have been misread, and why. */
  doubts?: Wording[];
}

/** Raise it when files would now be read differently, so that stored documents are read again. */
export const READER_EDITION = 3;

export interface Reader {
  /** Why a file is not even tried, or undefined if it is. */
  skipReason(path: string): Wording | undefined;
  /** Reads in a worker. Throws a `Fault`; the codes `password-needed` and `password-wrong` ask for a password. */
  read(path: string, options?: { password?: string; signal?: AbortSignal }): Promise<Reading>;
  /** Reads pasted text, with any headings, lists and tables typed into it. It touches no file. */
  readText(text: string): Promise<Reading>;
  /** The text in a pasted image. */
  readImage(image: Image, signal?: AbortSignal): Promise<string>;
  /** A page of a PDF or a picture as a PNG, with the boxes that hold `words` as fractions of the page. */
  renderPage(path: string, page: number, options: Omit<PageRequest, 'kind' | 'path' | 'page'>): Promise<RenderedPage>;
  close(): void;
}

function skipReason(path: string): Wording | undefined {
  const extension = extensionOf(path);
  const kind = litterKind(path) ?? (formatFor(extension) || saveAs.has(extension) ? undefined : 'unknown-kind');
  return kind && readingFault(kind).wording;
}

export function openReader({ spawn }: { spawn: Spawn }): Reader {
  // What the user is waiting to see never queues behind an import.
  const files = openLane(spawn);
  const views = openLane(spawn);

  const whole = (request: Request, limits: { minutes: number; signal?: AbortSignal }) =>
    files.run(limits, async (ask) => {
      let { more, ...reading } = await ask(request, instalmentSchema);
      while (more) {
        const next = await ask({ kind: 'more' }, instalmentSchema);
        reading.text += next.text;
        reading.passages.push(...next.passages);
        more = next.more;
      }
      return reading;
    });

  return {
    skipReason,
    read(path, { password, signal } = {}) {
      const minutes = formatFor(extensionOf(path))?.scanned ? LIMITS.minutesWithOcr : LIMITS.minutes;
      return whole({ kind: 'read', path: resolve(path), password }, { minutes, signal });
    },
    readText: (text) => whole({ kind: 'text', text }, { minutes: LIMITS.minutes }),
    readImage: ({ base64 }, signal) =>
      views.run({ minutes: LIMITS.minutes, signal }, (ask) => ask({ kind: 'image', base64 }, z.string())),
    renderPage: (path, page, options) =>
      views.run({ minutes: LIMITS.minutes }, (ask) =>
        ask({ kind: 'page', path, page, ...options }, renderedPageSchema),
      ),
    close() {
      files.close();
      views.close();
    },
  };
}
