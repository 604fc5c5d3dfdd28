import type { Block, Spot } from '../block';
import { looksLikeHeading, numberedHeadingLevel } from '../headings';
import { endsSentence, LIST_MARKER, widthOf } from '../lines';
import type { Row } from '../row';
import { tableBlocks } from '../table';
import { withAnswers } from './answers';
import type { Field } from './field';
import { type Fragment, type Piece, type Rule, usualSize } from './fragment';
import { continued } from './page-breaks';
import { BROKEN_WORD, joinWrapped, piecesOf, sameSize } from './pieces';
import { withRuledTables } from './ruled-tables';
import { withoutRunningLines } from './running-lines';
import { type TaggedCell, withTaggedTables } from './tagged-tables';

export interface Page {
  at: Spot;
  height: number;
  fragments: Fragment[];
  rules: Rule[];
  /** Text that runs another way than the page's, and notes stuck on it. */
  asides: Fragment[][];
  fields?: Field[];
  tables?: TaggedCell[][][];
}

type Placed = Piece & { at: Spot };
type Paragraph = Extract<Placed, { text: string }>;

const BOLD_LINE_LEVEL = 30;
const PRINTED_LINK = / ?\((?:https?:|\/|#)\S+\)/g;
const KEEPS_HYPHEN =
  /^(non|self|full|part|half|well|long|short|post|cross|high|low|one|two|three|four|five|year|state|employer)$/i;

/** Joins what a column or a page cut in two. Only the rest of the sentence moves, so that the page cited stays true. */
function rejoined(pieces: Placed[]): Placed[] {
  const whole: Placed[] = [];
  for (const piece of pieces) {
    const last = whole.at(-1);
    if ('rows' in piece) {
      const rows = piece.rows.map((row): Row => ({ ...row, at: piece.at }));
      const lastRow = last && 'rows' in last ? last.rows.at(-1) : undefined;
      const goesOn = lastRow && lastRow.at?.page !== piece.at.page && lastRow.cells.length === rows[0]?.cells.length;
      if (last && 'rows' in last && lastRow?.answer && rows.every(({ answer }) => answer)) last.rows.push(...rows);
      else if (goesOn && last && 'rows' in last && !lastRow.answer) last.rows = continued(last.rows, rows);
      else whole.push({ ...piece, rows });
    } else if (
      last &&
      'text' in last &&
      last.runsOn &&
      sameSize(last.size, piece.size) &&
      last.bold === piece.bold &&
      !LIST_MARKER.test(piece.text) &&
      !numberedHeadingLevel(piece.text)
    ) {
      const end = last.at.page === piece.at.page ? -1 : piece.text.search(/(?<=[。！？])|(?<=\p{Ll}{3}[.!?]) /u);
      const rest = end < 0 ? '' : piece.text.slice(end).trim();
      last.text = joinWrapped([last.text, rest ? piece.text.slice(0, end) : piece.text]);
      last.runsOn = !rest && piece.runsOn;
      if (rest) whole.push({ ...piece, text: rest });
    } else whole.push(piece);
  }
  return whole;
}

/** A word broken at a line's end keeps its hyphen if the document writes it so elsewhere. */
function hyphenMender(paragraphs: Paragraph[]): (text: string) => string {
  const words = new Set(paragraphs.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}\u00ad-]+/gu) ?? []));
  return (text) =>
    text.includes(BROKEN_WORD)
      ? text.replace(/(?<!\p{L})(\p{L}+)\u00ad(?=(\p{L}+))/gu, (_, head: string, tail: string) => {
          const seen = (word: string) => words.has(word.toLowerCase());
          return !seen(head + tail) && (seen(`${head}-${tail}`) || KEEPS_HYPHEN.test(head)) ? `${head}-` : head;
        })
      : text;
}

function headingLevels(paragraphs: Paragraph[]): (paragraph: Paragraph) => number | undefined {
  const bodies = [false, true].map((ocr) => usualSize(paragraphs.filter(({ at }) => Boolean(at.ocr) === ocr)));
  return ({ text: whole, size, bold, at }) => {
    const text = whole.replace(PRINTED_LINK, '');
    const scale = size / (bodies[Number(Boolean(at.ocr))] || size);
    const large =
      scale > (at.ocr ? 1.35 : 1.14) &&
      widthOf(text) < 160 &&
      /\p{L}/u.test(text) &&
      (!endsSentence(text) || /[?？]$/.test(text));
    const numbered = numberedHeadingLevel(text);
    if (large) return Math.max(1, 25 - Math.round(scale * 8));
    if (numbered) return 20 + numbered;
    return bold && scale > 0.9 && looksLikeHeading(text) && !/^[•●▪☐☑-]|~~/.test(text) ? BOLD_LINE_LEVEL : undefined;
  };
}

/** Borders show merged cells, so they outrank tags, which outrank a guess from the rules between rows. */
function withTables({ fragments, fields, rules, tables }: Page): Fragment[] {
  const ruled = withRuledTables(withAnswers(fragments, fields), rules);
  // A form's tables only lay it out, unless they declare headings.
  const headed = tables?.filter(([first]) => first?.every(({ heads }) => heads));
  return fields?.some(({ ticked }) => ticked === undefined)
    ? withTaggedTables(ruled, rules, headed)
    : withRuledTables(withTaggedTables(ruled, rules, tables), rules, { implied: true });
}

/** Pages of positioned text as headings, paragraphs, lists and tables. */
export function pageBlocks(given: Page[]): Block[] {
  const pages = withoutRunningLines(
    given.map((page, index) => ({
      ...page,
      number: page.at.page ?? index + 1,
      fragments: withTables(page),
    })),
  );
  const pieces = rejoined(
    pages.flatMap(({ fragments, asides, at }) =>
      [fragments, ...asides]
        .flatMap(piecesOf)
        .map((piece) => ({ ...piece, at: piece.ocr ? { ...at, ocr: true } : at })),
    ),
  );
  const paragraphs = pieces.filter((piece) => 'text' in piece);
  const [mend, levelOf] = [hyphenMender(paragraphs), headingLevels(paragraphs)];
  let listIndent: number | undefined;
  let outer: number[] = [];
  const forms = new Set(given.filter(({ fields = [] }) => fields.length > 4).map(({ at }) => at.page));
  const blocks = pieces.flatMap((piece, index): Block | Block[] => {
    if ('rows' in piece) return tableBlocks(piece.rows, { onForm: forms.has(piece.at.page) });
    const [text, level, at, last] = [mend(piece.text), levelOf(piece), piece.at, pieces[index - 1]];
    const marked = LIST_MARKER.test(text) && !level;
    outer = marked ? [...outer.filter((indent) => indent < piece.indent - 0.8), piece.indent] : [];
    if (level) return { kind: 'heading', level, text: text.replace(PRINTED_LINK, '') || text, at };
    // Bullets that are drawn, not typed, show only as an indent below a rule that ends in a colon.
    const opensList = last && 'text' in last && /[:：]$/.test(last.text) && piece.indent > last.indent + 0.8;
    listIndent = opensList || Math.abs(piece.indent - (listIndent ?? -9)) < 0.3 ? piece.indent : undefined;
    return {
      kind: marked || listIndent !== undefined ? 'item' : 'paragraph',
      text: '  '.repeat(Math.max(0, outer.length - 1)) + text,
      at,
    };
  });
  // A section's name, as its fields describe it, may repeat the heading above it.
  return blocks.filter(
    ({ kind, text, at }, index) => !(kind === 'paragraph' && forms.has(at?.page) && text === blocks[index - 1]?.text),
  );
}
