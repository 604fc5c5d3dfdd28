import messages from '@resources/messages/points.json';
import { useWords } from '../../words';

/** The names of the factors and of their values, as a result words them. */
export function usePointsNames() {
  const say = useWords(messages);
  return { factor: say, value: (value: string) => say(value === 'other' ? 'otherPartner' : 'value', { value }) };
}
