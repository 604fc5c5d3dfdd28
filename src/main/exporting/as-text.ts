import type { Content, Run } from './paragraph';

const isTight = (above: Content | undefined, part: Content) =>
  above?.style === 'label' ||
  (above?.style === part.style && part.style !== 'table' && (part.style === 'aside' || Boolean(part.depth)));

const plain = (runs: Run[] = []) => runs.map(({ text, struck }) => (struck ? `~~${text}~~` : text)).join('');

/** For a chat app, which shows no Markdown and lines nothing up: each row of a table carries its headings. */
export function asPlainText(content: Content[]): string {
  return content
    .map((part, index) => {
      const gap = isTight(content[index - 1], part) ? '\n' : '\n\n';
      if (part.style !== 'table')
        return `${gap}${'  '.repeat(Math.max(0, (part.depth ?? 0) - 1))}${part.marker ? `${part.marker} ` : ''}${plain(part.runs)}`;
      const [header = [], ...rows] = part.rows;
      const lines = rows.map((cells) =>
        cells.map((cell, column) => [plain(header[column]), plain(cell)].filter(Boolean).join(': ')),
      );
      return gap + (lines.length ? lines : [header.map(plain)]).map((fields) => fields.join(' | ')).join('\n');
    })
    .join('')
    .trim();
}

/** A user's or a document's words never become a link, an image or HTML. */
const escaped = (text: string) =>
  text
    .replace(/[\\`*_<|]|~(?=~)|(?<=~)~|&(?=#?\w+;)|(?<=\])[(:]|^\(/g, '\\$&')
    .replace(/^ *([#>+=-])/gm, '\\$1')
    .replace(/^( *\d+)([.)] )/gm, '$1\\$2');

function inline(runs: Run[]): string {
  return runs
    .map(({ text, bold, italic, struck }) => {
      const mark = struck ? '~~' : bold ? '**' : italic ? '*' : '';
      return escaped(text).replace(/\S(.*\S)?/g, (words) => mark + words + mark);
    })
    .join('');
}

const PREFIXES = { title: '# ', question: '## ', body: '', quote: '> ', aside: '', label: '', warning: '> ⚠ ' };

export function asMarkdown(content: Content[]): string {
  const parts = content.map((part) => {
    if (part.style === 'table') {
      const [header = [], ...rows] = part.rows.map((cells) => cells.map(inline));
      return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
    }
    const { style, runs, marker, depth = 0 } = part;
    const bullet = marker ? `${/^\d/.test(marker) ? marker : marker === '•' ? '-' : `- ${marker}`} ` : '';
    const indent = '    '.repeat(Math.max(0, depth - (marker ? 1 : 0)));
    const text = inline(style === 'label' ? runs.map((run) => ({ ...run, bold: true })) : runs);
    const newLine = style === 'title' || style === 'question' ? ' ' : `  \n${PREFIXES[style]}${indent}`;
    return PREFIXES[style] + indent + bullet + text.replace(/\n+/g, newLine);
  });
  return `${parts.join('\n\n')}\n`;
}
