import type { Turn } from '@shared/turn';
import { FileText, Pencil } from 'lucide-react';
import { useState } from 'react';
import { Badge, Button, IconButton, Row, Stack, TextArea } from '../../kit';
import { useFormats, useWords } from '../../words';
import { isComposing, sendsMessage } from '../composer/keys';
import { addressOf } from '../composer/useImages';
import { useAskAgain } from '../conversation/useAskAgain';
import styles from './Question.module.css';
import words from './words.json';

const FOLDED_CHARACTERS = 500;

function Editor({ turn, onDone }: { turn: Turn; onDone(): void }) {
  const say = useWords(words);
  const askAgain = useAskAgain(turn);
  const [text, setText] = useState(turn.question);
  const ask = async () => (await askAgain({ text })) && onDone();
  return (
    <Stack>
      <TextArea
        autoFocus
        hideLabel
        label={say('question')}
        rows={3}
        value={text}
        onChange={setText}
        onKeyDown={(event) => {
          if (event.key === 'Escape' && !isComposing(event)) onDone();
          if (!sendsMessage(event)) return;
          event.preventDefault();
          void ask();
        }}
      />
      <Row>
        <Button small variant="primary" onPress={ask}>
          {say('ask-again')}
        </Button>
        <Button small onPress={onDone}>
          {say('cancel')}
        </Button>
      </Row>
    </Stack>
  );
}

export function Question({ turn, askedAgain }: { turn: Turn; askedAgain: boolean }) {
  const say = useWords(words);
  const { dateTime } = useFormats();
  const [editing, setEditing] = useState(false);
  const [unfolded, setUnfolded] = useState(false);
  const { question, images, askedAt, documents = [] } = turn;
  const folded = !unfolded && question.length > FOLDED_CHARACTERS;
  if (editing) return <Editor turn={turn} onDone={() => setEditing(false)} />;

  return (
    <div className={styles.question}>
      <div>
        {question && (
          <h2 title={dateTime(askedAt)} className={question.length > FOLDED_CHARACTERS / 2 ? styles.long : undefined}>
            {folded ? `${question.slice(0, FOLDED_CHARACTERS)}…` : question}
          </h2>
        )}
        {folded && (
          <Button variant="link" small onPress={() => setUnfolded(true)}>
            {say('show-all')}
          </Button>
        )}
        {documents.length > 0 && (
          <p className={styles.documents}>
            {documents.map(({ id, name }) => (
              <Badge key={id} icon={FileText}>
                {name}
              </Badge>
            ))}
          </p>
        )}
        {images.map((image, index) => (
          <img key={image.base64} src={addressOf(image)} alt={say('image', { number: index + 1 })} />
        ))}
      </div>
      {askedAgain && <Badge>{say('asked-again')}</Badge>}
      <IconButton small icon={Pencil} label={say('edit')} onPress={() => setEditing(true)} />
    </div>
  );
}
