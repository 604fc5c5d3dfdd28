import { type SetStateAction, useState } from 'react';

const kept = new Map<string, unknown>();

/**
 * State that outlasts a change of tab or screen, such as a half-typed note. It stays in memory, since it may hold a
 * client's words. `key` must not change while the component is mounted.
 */
export function useKept<Value>(key: string, initial: Value): [Value, (change: SetStateAction<Value>) => void] {
  const current = () => (kept.has(key) ? (kept.get(key) as Value) : initial);
  const [value, setValue] = useState(current);
  return [
    value,
    (change) => {
      kept.set(key, change instanceof Function ? change(current()) : change);
      setValue(current);
    },
  ];
}

/** Drops what was kept under any key that holds this client's id. */
export function forgetKept(clientId: string): void {
  for (const key of kept.keys()) if (key.includes(clientId)) kept.delete(key);
}
