import styles from './Palette.module.css';
import type { Entry } from './usePaletteEntries';

export const optionId = ({ id }: Entry) => `palette-${id}`;

function Excerpt({ parts: [before, match, after] }: { parts: NonNullable<Entry['excerpt']> }) {
  return (
    <small>
      {before}
      <mark>{match}</mark>
      {after}
    </small>
  );
}

interface Props {
  entry: Entry;
  active: boolean;
  onPoint(): void;
  onChoose(): void;
}

export function PaletteOption({ entry, active, onPoint, onChoose }: Props) {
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
        {entry.excerpt && <Excerpt parts={entry.excerpt} />}
      </span>
      <small>{entry.aside}</small>
    </button>
  );
}
