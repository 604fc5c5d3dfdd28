import { Fault } from '@shared/fault';
import type { Source } from '@shared/turn';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Button, FaultMessage, Loading, TextField } from '../../kit';
import { useWords } from '../../words';
import { bringIntoView } from './bringIntoView';
import { needsPassword } from './DocumentDialogs';
import styles from './Viewer.module.css';
import words from './words.json';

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

/** The page as it is printed, with the cited words marked on it. */
export function PdfPage({ source, page, onShowText }: { source: Source; page: number; onShowText(): void }) {
  const say = useWords(words);
  const [password, setPassword] = useState<string>();
  const [isDrawn, setDrawn] = useState(false);
  const { data, error } = useDesk('library.page', {
    documentId: source.documentId ?? '',
    page,
    words: source.quote,
    password,
  });
  if (error instanceof Fault && needsPassword({ fault: error }))
    return <Unlock wasWrong={password !== undefined} onTry={setPassword} />;
  if (error)
    return (
      <FaultMessage fault={error}>
        <Button small onPress={onShowText}>
          {say('asText')}
        </Button>
      </FaultMessage>
    );
  if (!data) return <Loading />;

  const percent = (share: number) => `${100 * share}%`;
  return (
    <div className={styles.page} ref={isDrawn && data.boxes.length > 0 ? bringIntoView : undefined}>
      <img
        src={`data:image/png;base64,${data.png}`}
        alt={say('pageOf', { page, name: source.document })}
        onLoad={() => setDrawn(true)}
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
