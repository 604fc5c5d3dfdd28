import { providerOf } from '@shared/providers';
import { useState } from 'react';
import { useDesk } from '../../desk';

/** Whether a model is missing from the very listing that its provider's rows are drawn from. */
export function useIsGone(model: string): boolean {
  const provider = providerOf(model);
  const ollama = useDesk('models.ollama');
  const other = useDesk(
    'models.list',
    { provider: provider ?? 'ollama' },
    { enabled: !!provider && provider !== 'ollama' },
  );
  const { data, isFetching } = provider === 'ollama' ? ollama : other;
  const unlisted = !!provider && !!data && !data.models.some(({ ref }) => ref === model);

  // A listing that is being loaded again may be older than the choice, so until it comes the last verdict stands.
  const [missed, setMissed] = useState<string>();
  const verdict = unlisted ? model : undefined;
  if (!isFetching && missed !== verdict) setMissed(verdict);
  return unlisted && missed === model;
}
