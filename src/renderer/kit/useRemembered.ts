import { useCallback, useState } from 'react';

/** State that outlasts a restart. Erasing a client does not reach it, so it may hold ids and layout, never words. */
export function useRemembered(key: string, initial = ''): [string, (value: string) => void] {
  const [value, setValue] = useState(() => localStorage.getItem(key) ?? initial);
  const remember = useCallback(
    (next: string) => {
      localStorage.setItem(key, next);
      setValue(next);
    },
    [key],
  );
  return [value, remember];
}
