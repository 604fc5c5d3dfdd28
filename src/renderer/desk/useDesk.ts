import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Area, type Arguments, type CallName, send } from './call';

interface Options {
  enabled?: boolean;
  /** Shows the last result while that of a new input loads, as a search should. */
  keepPrevious?: boolean;
  /** Other areas whose changes make this result stale. */
  alsoOn?: Area[];
}

export function queryFor<Name extends CallName>(name: Name, input?: unknown, alsoOn: Area[] = []) {
  return {
    queryKey: [name, input],
    queryFn: () => send(name, input),
    meta: { areas: [name.split('.')[0], ...alsoOn] },
  };
}

/** The result of a query, loaded again whenever its area changes. */
export function useDesk<Name extends CallName>(name: Name, ...[input, options]: Arguments<Name, [options: Options]>) {
  const { enabled = true, keepPrevious = false, alsoOn }: Options = options ?? {};
  return useQuery({
    ...queryFor(name, input, alsoOn),
    enabled,
    ...(keepPrevious && { placeholderData: keepPreviousData }),
  });
}
