import { Scissors } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '../../kit';
import { Boundary } from '../../kit/Boundary';
import { onDemand } from '../../kit/onDemand';
import { useWords } from '../../words';
import styles from './Transcript.module.css';
import words from './words.json';

const AddPhraseDialog = onDemand('AddPhraseDialog', () => import('../phrases/AddPhraseDialog'));

const MAX_CHARACTERS = 200;

/** Words selected within a reply or a draft, and the point just above them. */
function selectedWords() {
  const selection = getSelection();
  const text = selection?.toString().trim();
  if (!selection || !text || text.length > MAX_CHARACTERS) return undefined;
  if (!selection.anchorNode?.parentElement?.closest('[data-phrases]')) return undefined;
  const { top, left } = selection.getRangeAt(0).getBoundingClientRect();
  return { text, top, left };
}

export function PhrasePicker() {
  const say = useWords(words);
  const [selected, setSelected] = useState<ReturnType<typeof selectedWords>>();
  const [adding, setAdding] = useState<string>();

  useEffect(() => {
    const listening = new AbortController();
    const look = () => setSelected(selectedWords());
    for (const event of ['selectionchange', 'scroll'])
      document.addEventListener(event, look, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  if (adding)
    return (
      <Boundary>
        <AddPhraseDialog text={adding} onClose={() => setAdding(undefined)} />
      </Boundary>
    );
  if (!selected) return null;
  return (
    <Button
      small
      icon={Scissors}
      className={styles.picker}
      style={{ top: selected.top, left: `min(${selected.left}px, 100vw - 210px)` }}
      preventFocusOnPress
      onPress={() => {
        setAdding(selected.text);
        getSelection()?.removeAllRanges();
      }}
    >
      {say('add-phrase')}
    </Button>
  );
}
