import { Fault } from '@shared/fault';
import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from 'lucide-react';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Button, FaultMessage, IconButton, Loading, TextField } from '../../kit';
import { useWords } from '../../words';
import { needsPassword } from '../library/DocumentDialogs';
import libraryWords from '../library/words.json';
import { bringIntoView } from './bringIntoView';
import styles from './Viewer.module.css';
import ownWords from './words.json';

const words = { ...libraryWords, ...ownWords };

function Unlock({ wasWrong, onTry }: { wasWrong: boolean; onTry(password: string): void }) {
  const say = useWords(words);
  const [typed, setTyped] = useState('');
  return (
    <form
      className={styles.unlock}
      onSubmit={(event) => {
        event.preventDefault();
        onTry(typed);
      }}
    >
      <TextField
        type="password"
        label={say('password')}
        error={wasWrong ? say('passwordWrong') : undefined}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" variant="primary" isDisabled={!typed}>
        {say('open')}
      </Button>
    </form>
  );
}

/** A page of a document, or of a file attached to it. */
export interface Spot {
  page?: number;
  attachment?: string;
}

interface Props {
  documentId: string;
  name: string;
  spot: Spot;
  /** The words to mark on this page. */
  quote: string;
  onTurn(spot: Spot): void;
}

const ZOOMS = [1, 1.5, 2, 3, 4];

function Pager({ page, pages, onTurn }: { page: number; pages: number; onTurn(page: number): void }) {
  const say = useWords(words);
  const turnTo = (wanted: number) => wanted !== page && onTurn(Math.min(pages, Math.max(1, wanted)));
  return (
    <div className={styles.tools}>
      <IconButton
        small
        icon={ChevronLeft}
        label={say('previousPage')}
        isDisabled={page <= 1}
        onPress={() => turnTo(page - 1)}
      />
      <input
        key={page}
        aria-label={say('pageField')}
        inputMode="numeric"
        defaultValue={page}
        onKeyDown={({ key, currentTarget }) =>
          key === 'Enter' && turnTo(Number.parseInt(currentTarget.value, 10) || page)
        }
      />
      {say('ofPages', { pages })}
      <IconButton
        small
        icon={ChevronRight}
        label={say('nextPage')}
        isDisabled={page >= pages}
        onPress={() => turnTo(page + 1)}
      />
    </div>
  );
}

/** A page as it is printed or photographed, with the cited words marked on it. */
export function OriginalPage({ documentId, name, spot: { page = 1, attachment }, quote, onTurn }: Props) {
  const say = useWords(words);
  const [password, setPassword] = useState<string>();
  const [drawn, setDrawn] = useState<string>();
  const [step, setStep] = useState(0);
  const { data, error, isPlaceholderData } = useDesk(
    'library.page',
    { documentId, page, attachment, words: quote, password },
    { keepPrevious: true },
  );
  const percent = (share: number) => `${100 * share}%`;
  const zoom = percent(ZOOMS[step] ?? 1);

  function shown() {
    if (error instanceof Fault && needsPassword({ fault: error }))
      return <Unlock wasWrong={password !== undefined} onTry={setPassword} />;
    if (error) return <FaultMessage fault={error} />;
    if (!data) return <Loading />;
    return (
      <div
        className={styles.page}
        style={{ width: zoom }}
        aria-busy={isPlaceholderData}
        ref={drawn === data.png && data.boxes.length > 0 ? bringIntoView : undefined}
      >
        <img
          src={`data:image/png;base64,${data.png}`}
          alt={say('pageOf', { page, name: attachment ?? name })}
          onLoad={({ currentTarget }) => {
            currentTarget.closest('section')?.scrollTo({ top: 0 });
            setDrawn(data.png);
          }}
        />
        {data.boxes.map(({ x, y, width, height }) => (
          <mark
            key={`${x} ${y}`}
            style={{ left: percent(x), top: percent(y), width: percent(width), height: percent(height) }}
          />
        ))}
      </div>
    );
  }

  return (
    <div className={styles.pane}>
      <header>
        <h3>{attachment ?? say('original')}</h3>
        {data && data.pages > 1 && (
          <Pager page={page} pages={data.pages} onTurn={(to) => onTurn({ page: to, attachment })} />
        )}
        {data && (
          <div className={styles.tools}>
            <IconButton
              small
              icon={ZoomOut}
              label={say('zoomOut')}
              isDisabled={step === 0}
              onPress={() => setStep(step - 1)}
            />
            <span className={styles.zoom}>{zoom}</span>
            <IconButton
              small
              icon={ZoomIn}
              label={say('zoomIn')}
              isDisabled={step === ZOOMS.length - 1}
              onPress={() => setStep(step + 1)}
            />
          </div>
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section aria-label={say('original')} tabIndex={0} className={styles.paper}>
        {shown()}
      </section>
    </div>
  );
}
