import { useEffect, useState } from 'react';

const PAUSE_MS = 200;

/** A value as it was when it last stood still, so that typing does not ask the desk at every key. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
