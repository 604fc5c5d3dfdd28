const FRESH_MS = 60_000;

/** Answers that hold for a minute: long enough for a turn, short enough to notice a model that was replaced. */
export function remembered<Value>() {
  const known = new Map<string, { value: Value; until: number }>();
  return {
    async get(key: string, find: () => Promise<Value>): Promise<Value> {
      const entry = known.get(key);
      if (entry && entry.until > Date.now()) return entry.value;
      const value = await find();
      known.set(key, { value, until: Date.now() + FRESH_MS });
      return value;
    },
    clear: () => known.clear(),
  };
}
