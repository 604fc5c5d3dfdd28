import { type ComponentProps, createContext, memo, use } from 'react';
import Markdown, { type Components, type ExtraProps, type Options } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';
import type { Processor } from 'unified';
import { useCommand } from '../../desk';
import { useWords } from '../../words';
import { MarkedClaim } from './Claims';
import { type Marked, markReply } from './marks';
import styles from './ReplyText.module.css';
import { Citation } from './Sources';
import words from './words.json';

const ShownContext = createContext<Marked>({ text: '', figures: [], sources: [] });

/** HTML stays visible as text, and so does a line such as `[1]: fees`, which Markdown would swallow. */
function keepAsText(this: Processor) {
  const data: { settings?: unknown; micromarkExtensions?: unknown[] } = this.data();
  const disable = { null: ['htmlFlow', 'htmlText', 'definition', 'gfmFootnoteDefinition', 'tasklistCheck'] };
  data.micromarkExtensions = [...(data.micromarkExtensions ?? []), { disable }];
}

// With single tildes, "3~5 months, or 6~8" would be struck through.
const syntax: Options['remarkPlugins'] = [
  [remarkGfm, { singleTilde: false }],
  remarkCjkFriendly,
  remarkBreaks,
  keepAsText,
];

function CitationMark({ node }: ComponentProps<'cite'> & ExtraProps) {
  const numbers = String(node?.properties.value).split(',').map(Number);
  const cited = use(ShownContext).sources.filter(({ number }) => numbers.includes(number));
  return cited.map((source) => <Citation key={source.number} source={source} />);
}

function MarkedFigure({ value, children }: ComponentProps<'data'>) {
  const say = useWords(words);
  const { status, source, working, fromUser } = use(ShownContext).figures[Number(value)] ?? {};
  if (status === 'unsupported')
    return (
      <mark className={styles.unsupported} title={say('unsupported')}>
        {children}
        <sup role="img" aria-label={say('unsupported')} />
      </mark>
    );
  if (status === 'derived' && working)
    return (
      <span className={styles.derived} title={say('derived', { working })}>
        {children}
      </span>
    );
  return (
    <span title={source ? say('supported', { source }) : fromUser ? say('from-user') : undefined}>{children}</span>
  );
}

function Statement({ node, children }: ComponentProps<'q'> & ExtraProps) {
  const { claims, sources } = use(ShownContext);
  const claim = claims?.[Number(node?.properties.value)];
  return claim ? (
    <MarkedClaim claim={claim} sources={sources}>
      {children}
    </MarkedClaim>
  ) : (
    children
  );
}

function OutsideLink({ href: url = '', children }: ComponentProps<'a'>) {
  const open = useCommand('desktop.openLink');
  if (!/^https?:/i.test(url)) return children;
  return (
    <a
      href={url}
      title={url}
      onClick={(event) => {
        event.preventDefault();
        open.mutate({ url });
      }}
    >
      {children}
    </a>
  );
}

/** Fetching an image would tell its server that the reply was read, and whatever its address carries. */
function UnshownImage({ alt = '' }: ComponentProps<'img'>) {
  return useWords(words)('image', { alt });
}

const components: Components = {
  cite: CitationMark,
  data: MarkedFigure,
  q: Statement,
  a: OutsideLink,
  img: UnshownImage,
};

export const ReplyText = memo(function ReplyText(shown: Marked) {
  return (
    <ShownContext value={shown}>
      <div className={styles.prose} data-phrases>
        <Markdown remarkPlugins={syntax} rehypePlugins={[[markReply, shown]]} components={components}>
          {shown.text}
        </Markdown>
      </div>
    </ShownContext>
  );
});
