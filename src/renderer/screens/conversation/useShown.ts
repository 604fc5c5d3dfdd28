import { locationIn } from '@shared/locations';
import { inReadingOrder } from '@shared/numbering';
import type { Turn } from '@shared/turn';
import { useMemo } from 'react';
import { useLanguage } from '../../words';

/** Turns as the window shows them. One that has not changed stays the same object, so it is not drawn again. */
export function useShown(turns: Turn[]): Turn[] {
  const language = useLanguage();
  const show = useMemo(() => {
    const known = new WeakMap<Turn, Turn>();
    return (turn: Turn) => {
      const shown = known.get(turn) ?? withLocations(inReadingOrder(turn));
      known.set(turn, shown);
      return shown;
    };
    function withLocations(turn: Turn): Turn {
      const sources = turn.sources.map((source) => ({ ...source, location: locationIn(language, source.location) }));
      return { ...turn, sources };
    }
  }, [language]);
  return turns.map(show);
}
