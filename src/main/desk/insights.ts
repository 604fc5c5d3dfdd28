import type { Handlers } from '@shared/calls/call';
import type { insightCalls } from '@shared/calls/insights';
import { overviewOf } from '../learning/insights/overview';
import { findTraces } from '../learning/insights/traces';
import type { Parts } from './parts';

export function insightHandlers({ database }: Parts): Handlers<typeof insightCalls> {
  return {
    overview: ({ days }) => overviewOf(database, days),
    traces: (filter) => findTraces(database, filter),
  };
}
