import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { NavigationContext } from '../../src/renderer/navigation';
import { ReplyText } from '../../src/renderer/screens/reply/ReplyText';

const sources = [{ number: 1, origin: 'library', document: 'fees.md', location: '', text: '', quote: '' }];

/** The reply as HTML, with the last `figure` in it unsupported. */
function render(text, figure = undefined) {
  const start = text.lastIndexOf(figure);
  const figures = figure ? [{ text: figure, status: 'unsupported', start, end: start + figure.length }] : [];
  return renderToStaticMarkup(
    <QueryClientProvider client={new QueryClient()}>
      <NavigationContext value={{}}>
        <ReplyText text={text} figures={figures} sources={sources} />
      </NavigationContext>
    </QueryClientProvider>,
  );
}

const shown = (html) => html.replace(/<[^>]*>/g, '');
const marked = (html) => [...html.matchAll(/<mark[^>]*>([^<]*)/g)].map(([, text]) => text).join('');
const citations = (html) => html.match(/aria-label="Source 1/g)?.length ?? 0;

test.each([
  ['emphasis', 'It costs **$350** now.', '$350'],
  ['a quotation of several lines', '> **Fees**  \n> first line\n> then $350 [1]', '$350'],
  ['a table', '| Visa | Fee |\n|---|---|\n| 189 | $350 |', '$350'],
  ['a nested list', '1. One\n   - costs $350\n2. Two', '$350'],
  ['escapes and entities', 'A \\* B &amp; C &copy; costs $350', '$350'],
  ['inline code', 'Run `pay $350` today', '$350'],
  ['a code block', 'Letter:\n\n```text\nPlease pay $350.\n```', '$350'],
  ['a link', 'See [the $350 fee](https://example.com/350)', '$350'],
  ['a bare link before it', 'See https://example.com/fees\nand pay $350', '$350'],
  ['an emoji before it', '👍🏽 费用是三百五十澳元。', '三百五十澳元'],
])('an unsupported figure keeps its mark in %s', (_, text, figure) => {
  expect(marked(render(text, figure))).toBe(figure);
});

test('a figure that emphasis splits is marked whole', () => {
  expect(marked(render('Within **28** days.', '28** days'))).toBe('28 days');
});

test('of two equal figures, only the one that the gate named is marked', () => {
  expect(render('189: $350\n190: $350', '$350')).toMatch(/189: \$350<br\/>\s*190: <mark/);
});

test('a figure is marked after any Markdown at all', () => {
  const pieces = [
    '**',
    '*',
    '`',
    '\n',
    '\n\n',
    '> ',
    '- ',
    '# ',
    '\\',
    '&amp;',
    '[1]',
    '[',
    ']',
    '<b>',
    '|',
    '~',
    '费用',
    '35',
    '$',
    ' ',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (before) => {
      expect(marked(render(`${before.join('')}\nthen $350 is due`, '$350'))).toBe('$350');
    }),
  );
});

test.each([
  ['ranges with a tilde', '审理需3~5个月，加急需1~2周', '3~5个月，加急需1~2周'],
  ['a caveat in brackets after a citation', 'Yes [1](unless-over-45)', '(unless-over-45)'],
  ['a line that looks like a link definition', '[1]: fees.md', ': fees.md'],
  ['something that looks like a tag', 'Only if <age under 45> holds', '&lt;age under 45&gt;'],
])('Markdown does not swallow %s', (_, text, kept) => {
  expect(shown(render(text))).toContain(kept);
});

test('Chinese emphasis that ends in punctuation is still emphasis', () => {
  expect(render('**费用：**三百澳元')).toContain('<strong>费用：</strong>');
});

test('only a mark that points to a source becomes a citation', () => {
  expect(citations(render('One [1][1], none [2], and quoted \\[1\\].'))).toBe(2);
});
