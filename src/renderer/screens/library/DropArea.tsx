import { Upload } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { pathOf } from '../../desk';
import { useWords } from '../../words';
import styles from './Library.module.css';
import words from './words.json';

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

/** Takes files dropped anywhere in the window, since a short list would be a small target. */
export function DropArea({ onDrop, children }: { onDrop(paths: string[]): void; children: ReactNode }) {
  const say = useWords(words);
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onDrop);

  useEffect(() => {
    const listening = new AbortController();
    function on(name: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void {
      const listener = (event: DragEvent) => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        handle(event);
      };
      window.addEventListener(name, listener, { signal: listening.signal });
    }
    on('dragover', () => setOver(true));
    on('dragleave', (event) => setOver(event.relatedTarget !== null));
    on('drop', (event) => {
      setOver(false);
      take([...(event.dataTransfer?.files ?? [])].map(pathOf).filter(Boolean));
    });
    return () => listening.abort();
  }, []);

  return (
    <div className={styles.area}>
      {children}
      {isOver && (
        <div className={styles.drop}>
          <Upload />
          {say('dropHere')}
        </div>
      )}
    </div>
  );
}
