import type { ReactNode } from 'react';
import { useSettings } from '../../desk';
import styles from './ModelPicker.module.css';

/** A native radio button, so that the buttons and fields between the options keep their own keys. */
export function ModelOption({ value, name, children }: { value: string; name: string; children?: ReactNode }) {
  const [{ model }, change] = useSettings();
  return (
    <label className={styles.option}>
      <input type="radio" name="model" checked={model === value} onChange={() => change({ model: value })} />
      <b>{name}</b>
      {children}
    </label>
  );
}

export function Provider({ name, help, children }: { name: string; help: string; children: ReactNode }) {
  return (
    <div className={styles.provider}>
      <p>
        <strong>{name}</strong> {help}
      </p>
      {children}
    </div>
  );
}
