import type { DocumentView } from '@shared/calls/library';
import type { Place } from '@shared/passage';
import { createElement, Fragment } from 'react';
import { Button } from '../../kit';
import { useWords } from '../../words';
import { bringIntoView } from './bringIntoView';
import type { Spot } from './OriginalPage';
import styles from './Viewer.module.css';
import words from './words.json';

/** What has changed since the passage before: the page, and the headings. */
function Signposts({ place, before, onPress }: { place: Place; before?: Place; onPress?(): void }) {
  const say = useWords(words);
  const { attachment, page, slide, headings } = place;
  const marks = [
    attachment !== before?.attachment && attachment,
    page && (page !== before?.page || attachment !== before?.attachment) && say('pageNumber', { page }),
    slide && slide !== before?.slide && say('slideNumber', { slide }),
  ].filter(Boolean);
  const firstNew = headings.findIndex((heading, i) => heading !== before?.headings[i]);
  return (
    <>
      {marks.length > 0 && (
        <div className={styles.signpost}>
          {onPress ? (
            <Button small variant="link" onPress={onPress}>
              {marks.join(' · ')}
            </Button>
          ) : (
            marks.join(' · ')
          )}
        </div>
      )}
      {firstNew >= 0 &&
        headings.slice(firstNew).map(
          (heading) =>
            heading !== attachment && (
              <h4 key={heading}>
                <Written text={heading} />
              </h4>
            ),
        )}
    </>
  );
}

/** Words as they were read, with the struck ones struck. */
function Written({ text }: { text: string }) {
  const parts = text.split(/~~(?![~\s])([^\n]*?[^~\s])~~/);
  return createElement(
    Fragment,
    null,
    ...parts.map((part, index) => (index % 2 ? createElement('del', null, part) : part)),
  );
}

function Highlighted({ text, quote }: { text: string; quote: string }) {
  const start = text.indexOf(quote);
  if (!quote || start < 0) return <Written text={text} />;
  return (
    <>
      <Written text={text.slice(0, start)} />
      <mark>
        <Written text={quote} />
      </mark>
      <Written text={text.slice(start + quote.length)} />
    </>
  );
}

interface Props {
  view: DocumentView;
  onMove(position: number): void;
  spotOf(place: Place): Spot | undefined;
  onShow(spot: Spot): void;
}

export function DocumentText({ view, onMove, spotOf, onShow }: Props) {
  const say = useWords(words);
  const { passages, cited, marked, centre, total } = view;
  const first = passages[0]?.position ?? 0;
  const last = passages.at(-1)?.position ?? 0;
  const moveTo = (position: number, label: string) => (
    <Button small onPress={() => onMove(position)}>
      {label}
    </Button>
  );

  return (
    <div className={styles.text}>
      {first > 0 && moveTo(first, say('earlier'))}
      {passages.map(({ position, place, text }, i) => {
        const spot = spotOf(place);
        return (
          <div key={position} ref={position === centre ? bringIntoView : undefined}>
            <Signposts place={place} before={passages[i - 1]?.place} onPress={spot && (() => onShow(spot))} />
            <p>
              <Highlighted text={text} quote={position === cited ? marked : ''} />
            </p>
          </div>
        );
      })}
      {last < total - 1 && moveTo(last, say('later'))}
    </div>
  );
}
