import type { DocumentView } from '@shared/calls/library';
import type { Place } from '@shared/passage';
import { Fragment, useState } from 'react';
import { Button } from '../../kit';
import { useWords } from '../../words';
import { bringIntoView } from './bringIntoView';
import styles from './Viewer.module.css';
import words from './words.json';

/** What has changed since the passage before: the page, and the headings. */
function Signposts({ place, before }: { place: Place; before?: Place }) {
  const say = useWords(words);
  const { attachment, page, slide, headings } = place;
  const marks = [
    attachment !== before?.attachment && attachment,
    page && page !== before?.page && say('pageNumber', { page }),
    slide && slide !== before?.slide && say('slideNumber', { slide }),
  ].filter(Boolean);
  const firstNew = headings.findIndex((heading, i) => heading !== before?.headings[i]);
  return (
    <>
      {marks.length > 0 && <div className={styles.signpost}>{marks.join(' · ')}</div>}
      {firstNew >= 0 && headings.slice(firstNew).map((heading) => <h3 key={heading}>{heading}</h3>)}
    </>
  );
}

function Highlighted({ text, quote }: { text: string; quote: string }) {
  const start = text.indexOf(quote);
  if (!quote || start < 0) return text;
  return (
    <>
      {text.slice(0, start)}
      <mark>{quote}</mark>
      {text.slice(start + quote.length)}
    </>
  );
}

export function DocumentText({
  view,
  quote,
  onMove,
}: {
  view: DocumentView;
  quote: string;
  onMove(position: number): void;
}) {
  const say = useWords(words);
  const { passages, cited, total } = view;
  const [centre, setCentre] = useState(cited);
  const first = passages[0]?.position ?? 0;
  const last = passages.at(-1)?.position ?? 0;
  const moveTo = (position: number, label: string) => (
    <Button
      small
      onPress={() => {
        setCentre(position);
        onMove(position);
      }}
    >
      {label}
    </Button>
  );

  return (
    <div className={styles.text}>
      {first > 0 && moveTo(first, say('earlier'))}
      {passages.map(({ position, place, text }, i) => (
        <Fragment key={position}>
          <Signposts place={place} before={passages[i - 1]?.place} />
          <p ref={position === centre ? bringIntoView : undefined}>
            {position === cited ? <Highlighted text={text} quote={quote} /> : text}
          </p>
        </Fragment>
      ))}
      {last < total - 1 && moveTo(last, say('later'))}
    </div>
  );
}
