import type { Hit } from '@shared/passage';
import { Badge } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

export function StandingBadge({ standing }: Pick<Hit, 'standing'>) {
  const say = useWords(words);
  return standing && <Badge tone="warn">{say(standing)}</Badge>;
}
