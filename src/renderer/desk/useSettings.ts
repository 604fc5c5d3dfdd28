import { defaultSettings, type Settings } from '@shared/settings';
import { useQueryClient } from '@tanstack/react-query';
import { useCommand } from './useCommand';
import { useDesk } from './useDesk';

/** The settings, and a way to change some of them. */
export function useSettings(): [Settings, (change: Partial<Settings>) => void] {
  const queries = useQueryClient();
  const { data = defaultSettings } = useDesk('settings.get');
  const update = useCommand('settings.update', {
    onSuccess: (saved) => queries.setQueryData(['settings.get', undefined], saved),
  });
  return [update.isPending ? { ...data, ...update.variables } : data, update.mutate];
}
