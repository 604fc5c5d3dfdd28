import { useFormats, useWords } from '../../words';
import words from './words.json';

/** Names the days from `from` up to, but without, `to`. */
export function usePeriodName() {
  const say = useWords(words);
  const { day } = useFormats();
  return (from: number, to: number) =>
    day(from) === day(to - 1) ? day(from) : say('span', { from: day(from), to: day(to - 1) });
}
