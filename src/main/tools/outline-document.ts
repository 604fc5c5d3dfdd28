import { z } from 'zod';
import { sectionsOf } from '../library/documents/catalogue';
import type { PlainPassage } from '../library/documents/passages';
import { tablesIn } from '../library/documents/tables';
import { forgiving, text } from './arguments';
import { defineTool, fitting, resultOf, type ToolContext } from './tool';
import { say } from './words';

/** Each table's name, size and columns. */
export function tableLines(passages: PlainPassage[], { language }: Pick<ToolContext, 'language'>): string[] {
  return tablesIn(passages).map(
    ({ name, rows, columns }) => say('table', { name, count: rows.length, columns: columns.join(', ') })[language],
  );
}

function headingLines(passages: PlainPassage[], depth: number): string[] {
  let above: string[] = [];
  return sectionsOf(passages).flatMap(([first]) => {
    const headings = first?.place.headings.slice(0, depth) ?? [];
    const from = headings.findIndex((heading, level) => heading !== above[level]);
    above = headings;
    const page = first?.place.page ? ` (p. ${first.place.page})` : '';
    return from < 0 ? [] : headings.slice(from).map((heading, i) => `${'  '.repeat(from + i)}- ${heading}${page}`);
  });
}

export const outlineDocumentTool = defineTool({
  name: 'outline_document',
  description: 'Give a document’s headings with their pages, and its tables with their columns.',
  schema: forgiving(z.object({ document: text(300) })),
  run({ document }, context) {
    const { catalogue, language, room } = context;
    const entry = catalogue.find(document);
    const passages = catalogue.read(entry);
    const size = { name: entry.name, pages: passages.at(-1)?.place.page ?? 0 };
    // A long outline loses its deepest headings before it loses its end.
    const outlines = [9, 3, 2].map((depth) => [...tableLines(passages, context), ...headingLines(passages, depth)]);
    const fits = (lines: string[]) => fitting(lines, room, (line) => line);
    const lines = outlines.find((one) => fits(one).length === one.length) ?? [...fits(outlines.at(-1) ?? []), '…'];
    return {
      findings: [resultOf(say('outline')[language], [say('document-size', size)[language], ...lines].join('\n'))],
    };
  },
});
