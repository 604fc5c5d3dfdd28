import type { DocumentView } from '@shared/calls/library';
import type { Source } from '@shared/turn';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Badge, Callout, Dialog, Loaded, Muted, Row, Segmented } from '../../kit';
import { useFormats, useWords } from '../../words';
import { DocumentText } from './DocumentText';
import { PdfPage } from './PdfPage';
import { StandingBadge } from './StandingBadge';
import styles from './Viewer.module.css';
import words from './words.json';

function StoredQuote({ source, why }: { source: Source; why: 'documentGone' | 'documentChanged' }) {
  const say = useWords(words);
  const { date } = useFormats();
  const facts = [
    say('citedThen'),
    source.location,
    source.effectiveFrom && say('fromDate', { date: date(source.effectiveFrom) }),
  ];
  return (
    <>
      <Callout tone="warn">{say(why)}</Callout>
      <figure className={styles.quote}>
        <figcaption>{facts.filter(Boolean).join(' · ')}</figcaption>
        <blockquote>{source.text || source.quote}</blockquote>
      </figure>
    </>
  );
}

function Opened({ source, view, onMove }: { source: Source; view: DocumentView; onMove(position: number): void }) {
  const say = useWords(words);
  const { date } = useFormats();
  const [cited] = useState(view.passages.find(({ position }) => position === view.cited));
  const page = /\.pdf$/i.test(view.name) && !cited?.place.attachment ? cited?.place.page : undefined;
  const [shownAs, showAs] = useState(page ? 'page' : 'text');
  const standing = view.standing ?? (cited && source.standing === 'superseded' ? source.standing : undefined);

  return (
    <>
      <div className={styles.facts}>
        <Row>
          {cited && <Muted>{source.location}</Muted>}
          {view.effectiveFrom && <Badge>{say('fromDate', { date: date(view.effectiveFrom) })}</Badge>}
          <StandingBadge standing={standing} />
          {view.inForceInstead && <Muted>{say('inForceInstead', { name: view.inForceInstead })}</Muted>}
        </Row>
        {page && (
          <Segmented
            label={say('showAs')}
            options={[
              { id: 'page', label: say('asPage') },
              { id: 'text', label: say('asText') },
            ]}
            value={shownAs}
            onChange={showAs}
          />
        )}
      </div>
      {(cited ?? view.passages[0])?.place.ocr && <Callout tone="warn">{say('ocrAbout')}</Callout>}
      {source.quote && view.cited === undefined && <StoredQuote source={source} why="documentChanged" />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section aria-label={view.name} tabIndex={0} className={styles.paper}>
        {page && shownAs === 'page' ? (
          <PdfPage source={source} page={page} onShowText={() => showAs('text')} />
        ) : (
          <DocumentText view={view} quote={source.quote} onMove={onMove} />
        )}
      </section>
    </>
  );
}

/** A document at the place that was cited. A source with no quote opens it at its start. */
export function DocumentViewer({ source, onClose }: { source: Source; onClose(): void }) {
  const [around, setAround] = useState<number>();
  const { documentId = '', passageId, quote, place } = source;
  const view = useDesk(
    'library.view',
    { documentId, passageId, quote, headings: place?.headings, around },
    { keepPrevious: true },
  );
  return (
    <Dialog size="large" title={view.data?.name ?? source.document} onClose={onClose}>
      <Loaded query={view}>
        {(found) =>
          found ? (
            <Opened source={source} view={found} onMove={setAround} />
          ) : (
            <StoredQuote source={source} why="documentGone" />
          )
        }
      </Loaded>
    </Dialog>
  );
}
