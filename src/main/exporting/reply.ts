import { type Mark, withoutMarks } from '@shared/citations';
import type { Turn } from '@shared/turn';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { languageOf } from '../text/language';
import { warningsIn, withInserted } from '../text/mark-unsupported';
import type { Content, Paragraph, Run } from './paragraph';

type Root = ReturnType<typeof fromMarkdown>;
type Node = Root['children'][number];

/** A model's HTML stays text, and `[1]: …` is a citation, not a link's definition. */
const READ_AS_TEXT = ['htmlFlow', 'htmlText', 'definition', 'gfmFootnoteDefinition', 'codeIndented'];

function runsOf(nodes: Node[], look: Omit<Run, 'text'> = {}): Run[] {
  return nodes.flatMap((node): Run[] => {
    if (node.type === 'break') return [{ text: '\n' }];
    if (node.type === 'image') return [{ ...look, text: node.alt ?? '' }];
    if ('value' in node) return [{ ...look, text: node.value }];
    const runs = runsOf('children' in node ? node.children : [], {
      bold: look.bold || node.type === 'strong' || node.type === 'heading',
      italic: look.italic || node.type === 'emphasis',
      struck: look.struck || node.type === 'delete',
    });
    // A link shows where it leads, and is never live.
    const hidesAddress = node.type === 'link' && !node.url.endsWith(runs.map(({ text }) => text).join(''));
    return hidesAddress ? [...runs, { text: ` (${node.url})` }] : runs;
  });
}

function contentOf(nodes: Node[], within: Omit<Paragraph, 'runs'>, marked: (runs: Run[]) => Run[]): Content[] {
  return nodes.flatMap((node): Content[] => {
    if (node.type === 'thematicBreak') return [];
    if (node.type === 'blockquote') return contentOf(node.children, { ...within, style: 'quote' }, marked);
    if (node.type === 'table')
      return [{ style: 'table', rows: node.children.map((row) => row.children.map((cell) => marked(runsOf([cell])))) }];
    if (node.type !== 'list') return [{ ...within, runs: marked(runsOf([node])) }];
    return node.children.flatMap((item, index) => {
      const bullet = typeof item.checked === 'boolean' ? (item.checked ? '☑' : '☐') : '•';
      const marker = node.ordered ? `${(node.start ?? 1) + index}.` : bullet;
      const parts = contentOf(item.children, { ...within, depth: (within.depth ?? 0) + 1 }, marked);
      return parts.map((part, at) => (at === 0 && part.style !== 'table' ? { marker, ...part } : part));
    });
  });
}

/** The reply as it was shown, with words after each doubted figure and statement in place of the window's colour. */
export function replyContent(turn: Turn, { citations }: { citations: boolean }): Content[] {
  const warnings = warningsIn({ figures: turn.figures, claims: turn.reply?.gate.claims }, languageOf(turn.text));
  const unwanted = ({ numbers }: Mark) => !citations && turn.sources.some(({ number }) => numbers.includes(number));
  // A warning may quote a source, which must not be read as Markdown, so only its number goes through the parser.
  const places = warnings.map(({ at }, index) => ({
    at,
    words: `\uE000${index}\uE001${turn.text[at] === '(' ? ' ' : ''}`,
  }));
  const text = withoutMarks(withInserted(turn.text.replace(/[\uE000\uE001]/g, ' '), places), unwanted);
  const marked = (runs: Run[]) =>
    runs
      .flatMap((run) =>
        // Markdown leaves bold that touches Chinese punctuation unread.
        run.text
          .split(/\*\*([^*\n]+)\*\*/)
          .map((part, index) => ({ ...run, text: part, bold: run.bold || index % 2 === 1 })),
      )
      .flatMap((run) =>
        run.text
          .split(/\uE000(\d+)\uE001/)
          .map((part, index) =>
            index % 2 ? { text: warnings[Number(part)]?.words ?? '', warning: true } : { ...run, text: part },
          ),
      )
      .filter((run) => run.text);
  const tree = fromMarkdown(text, {
    extensions: [gfm({ singleTilde: false }), { disable: { null: READ_AS_TEXT } }],
    mdastExtensions: [gfmFromMarkdown()],
  });
  return contentOf(tree.children, { style: 'body' }, marked);
}
