import { useDesk } from '../../desk';
import { Button, Callout } from '../../kit';
import { useFormats, useWords } from '../../words';
import { useChangeMany } from './useChange';
import words from './words.json';

const MAX_TEXTS = 200;
const MAX_NAMED = 4;

/** Says so when words whose phrase is off, or gone, are still removed by others. */
export function StillRemoved({ texts }: { texts: string[] }) {
  const say = useWords(words);
  const { list } = useFormats();
  const change = useChangeMany();
  const { data: others = [] } = useDesk(
    'phrases.removing',
    { texts: texts.slice(0, MAX_TEXTS) },
    { enabled: texts.length > 0 },
  );
  if (others.length === 0) return null;
  const names = others.slice(0, MAX_NAMED).map(({ text }) => `“${text}”`);
  const offToo = (
    <Button small onPress={() => change.mutate({ ids: others.map(({ id }) => id), action: 'off' })}>
      {say('off-too', { count: others.length })}
    </Button>
  );
  return (
    <div role="status">
      <Callout tone="warn" actions={offToo}>
        {say('still-removed', {
          phrases: list(others.length > MAX_NAMED ? [...names, '…'] : names),
          count: others.length,
        })}
      </Callout>
    </div>
  );
}
