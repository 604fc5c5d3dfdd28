import styles from './Palette.module.css';
import type { Entry } from './usePaletteEntries';

export const optionId = ({ id }: Entry) => `palette-${id}`;

function Excerpt({ text, sought }: { text: string; sought: string }) {
  const start = text.toLowerCase().indexOf(sought.toLowerCase());
  if (start < 0) return <small>{text}</small>;
  return (
    <small>
      {text.slice(0, start)}
      <mark>{text.slice(start, start + sought.length)}</mark>
      {text.slice(start + sought.length)}
    </small>
  );
}

interface Props {
  entry: Entry;
  sought: string;
  active: boolean;
  onPoint(): void;
  onChoose(): void;
}

export function PaletteOption({ entry, sought, active, onPoint, onChoose }: Props) {
  return (
    <button
      type="button"
      role="option"
      id={optionId(entry)}
      tabIndex={-1}
      aria-selected={active}
      className={styles.option}
      onPointerMove={onPoint}
      onClick={onChoose}
    >
      <span>
        {entry.label}
        {entry.excerpt && <Excerpt text={entry.excerpt} sought={sought} />}
      </span>
      <small>{entry.aside}</small>
    </button>
  );
}
