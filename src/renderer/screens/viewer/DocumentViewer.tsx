import type { DocumentView } from '@shared/calls/library';
import type { Source } from '@shared/turn';
import { ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { call, useDesk } from '../../desk';
import { Badge, Button, Callout, Dialog, Loaded, Muted, Row, useToast } from '../../kit';
import { useFormats, useWords } from '../../words';
import { StandingBadge } from '../library/StandingBadge';
import libraryWords from '../library/words.json';
import { DocumentText } from './DocumentText';
import { Doubts } from './Doubts';
import { OriginalPage, type Spot } from './OriginalPage';
import styles from './Viewer.module.css';
import ownWords from './words.json';

const words = { ...libraryWords, ...ownWords };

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

type Sought = { around?: number; spot?: Spot };

const HAS_PAGES = /\.(pdf|png|jpe?g|webp|gif|bmp|tiff?|hei[cf])$/i;

/** The page that a passage is on, if it is from a PDF or a picture. */
function spotOf({ name, path }: DocumentView, { page, attachment }: Spot = {}): Spot | undefined {
  return path && HAS_PAGES.test(attachment ?? name) ? { page: page ?? 1, attachment } : undefined;
}

function startOf(view: DocumentView): Spot | undefined {
  const { passages, centre } = view;
  const near = [...passages.filter(({ position }) => position === centre), ...passages];
  return near.map(({ place }) => spotOf(view, place)).find(Boolean);
}

function Opened({ source, view, onSeek }: { source: Source; view: DocumentView; onSeek(sought: Sought): void }) {
  const say = useWords(words);
  const toast = useToast();
  const { date } = useFormats();
  const [cited] = useState(view.passages.find(({ position }) => position === view.cited));
  const [spot, setSpot] = useState(startOf(view));
  const { documentId = '' } = source;
  const standing = view.standing ?? (cited && source.standing === 'superseded' ? source.standing : undefined);
  const isCitedPage = cited && (cited.place.page ?? 1) === spot?.page && cited.place.attachment === spot.attachment;
  function turnTo(to: Spot): void {
    setSpot(to);
    onSeek({ spot: to });
  }

  return (
    <>
      <div className={styles.facts}>
        <Row>
          {cited && <Muted>{source.location}</Muted>}
          {view.effectiveFrom && <Badge>{say('fromDate', { date: date(view.effectiveFrom) })}</Badge>}
          <StandingBadge standing={standing} />
          {view.inForceInstead && <Muted>{say('inForceInstead', { name: view.inForceInstead })}</Muted>}
        </Row>
        {view.path && (
          <Button
            small
            icon={ExternalLink}
            onPress={() => void call('desktop.openDocument', { documentId }).catch(toast.fault)}
          >
            {say('openFile')}
          </Button>
        )}
      </div>
      <Doubts doubts={[...((cited ?? view.passages[0])?.place.ocr ? [words.ocrAbout] : []), ...(view.doubts ?? [])]} />
      {source.quote && view.cited === undefined && <StoredQuote source={source} why="documentChanged" />}
      <div className={styles.panes}>
        {spot && (
          <OriginalPage
            documentId={documentId}
            name={view.name}
            spot={spot}
            quote={isCitedPage ? view.marked : ''}
            onTurn={turnTo}
          />
        )}
        <div className={styles.pane}>
          {spot && (
            <header>
              <h3>{say('asRead')}</h3>
            </header>
          )}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
          <section aria-label={view.name} tabIndex={0} className={styles.paper}>
            <DocumentText
              view={view}
              onMove={(around) => onSeek({ around })}
              spotOf={(place) => spotOf(view, place)}
              onShow={setSpot}
            />
          </section>
        </div>
      </div>
    </>
  );
}

/** A document at the place that was cited. A source with no quote opens it at its start. */
export function DocumentViewer({ source, onClose }: { source: Source; onClose(): void }) {
  const [sought, seek] = useState<Sought>({});
  const { documentId = '', passageId, quote, place } = source;
  const view = useDesk(
    'library.view',
    { documentId, passageId, quote, headings: place?.headings, ...sought },
    { keepPrevious: true },
  );
  return (
    <Dialog
      size={view.data && startOf(view.data) ? 'full' : 'large'}
      title={view.data?.name ?? source.document}
      onClose={onClose}
    >
      <Loaded query={view}>
        {(found) =>
          found ? (
            <Opened source={source} view={found} onSeek={seek} />
          ) : (
            <StoredQuote source={source} why="documentGone" />
          )
        }
      </Loaded>
    </Dialog>
  );
}
