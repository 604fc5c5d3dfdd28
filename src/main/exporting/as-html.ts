import type { Language } from '@shared/wording';
import { COLOURS, type Content, type Run, type Style } from './paragraph';

const escaped = (text: string) =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replaceAll('\n', '<br>');

const WARNING = `color:#${COLOURS.warning};background:#${COLOURS.warningFill}`;
const CELL = `border:1px solid #${COLOURS.line};padding:4px 8px;text-align:left`;

// Mail programs drop style sheets, so each element carries its own.
const ELEMENTS: Record<Style, [name: string, style: string]> = {
  title: ['h1', 'font-size:1.7em;line-height:1.25;margin:0 0 6px'],
  question: [
    'h2',
    `font-size:1.15em;margin:22px 0 2px;padding-top:14px;border-top:1px solid #${COLOURS.line};break-after:avoid`,
  ],
  body: ['p', 'margin:0 0 8px'],
  quote: ['blockquote', `margin:0 0 8px;padding-left:10px;border-left:3px solid #${COLOURS.line}`],
  aside: ['p', `margin:0 0 6px;font-size:0.9em;color:#${COLOURS.quiet};break-after:avoid`],
  label: ['p', `margin:12px 0 4px;font-size:0.9em;font-weight:600;color:#${COLOURS.quiet};break-after:avoid`],
  warning: ['p', `margin:0 0 8px;padding:6px 10px;${WARNING}`],
};

function inline(runs: Run[]): string {
  return runs
    .map(({ text, bold, italic, struck, warning }) => {
      const names = [bold && 'strong', italic && 'em', struck && 's'].filter(Boolean);
      const html = names.reduce((inner, name) => `<${name}>${inner}</${name}>`, escaped(text));
      return warning ? `<strong style="${WARNING}">${html}</strong>` : html;
    })
    .join('');
}

export function asHtml(content: Content[]): string {
  return content
    .map((part) => {
      if (part.style === 'table') {
        const rows = part.rows.map((cells, row) =>
          cells.map((cell) => `<${row ? 'td' : 'th'} style="${CELL}">${inline(cell)}</${row ? 'td' : 'th'}>`),
        );
        return `<table style="border-collapse:collapse;margin:0 0 8px">${rows.map((cells) => `<tr>${cells.join('')}</tr>`).join('')}</table>`;
      }
      const [name, style] = ELEMENTS[part.style];
      const indent = part.depth
        ? `;padding-left:${1.4 * part.depth + 0.6}em${part.marker ? ';text-indent:-1.1em' : ''}`
        : '';
      return `<${name} style="${style}${indent}">${part.marker ? `${part.marker} ` : ''}${inline(part.runs)}</${name}>`;
    })
    .join('\n');
}

/** A page that needs no other file, for a browser or for printing. */
export function asPage(content: Content[], { title, language }: { title: string; language: Language }): string {
  const fonts = 'system-ui,"Segoe UI","PingFang SC","Microsoft YaHei","Noto Sans CJK SC",sans-serif';
  return `<!doctype html>
<html lang="${language === 'zh' ? 'zh-CN' : 'en'}"><head><meta charset="utf-8"><title>${escaped(title)}</title>
<style>
@page{size:A4;margin:20mm;@bottom-right{content:counter(page) " / " counter(pages);font:8pt sans-serif;color:#${COLOURS.quiet}}}
body{font:10.5pt/1.55 ${fonts};max-width:170mm;margin:auto;overflow-wrap:anywhere}
@media screen{body{padding:24px}}
</style></head><body>
${asHtml(content)}
</body></html>
`;
}
