import { providerNames } from '@shared/providers';
import { useQueries } from '@tanstack/react-query';
import { queryFor } from '../../desk/useDesk';

/** Every provider's models; undefined until all have answered. */
export function useListedModels() {
  const listings = useQueries({ queries: providerNames.map((provider) => queryFor('models.list', { provider })) });
  return listings.some(({ isPending }) => isPending) ? undefined : listings.flatMap(({ data }) => data?.models ?? []);
}
