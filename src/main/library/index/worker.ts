// The process that LanceDB runs in. Loading it holds a thread for a fifth of a second, and ends a process outright on a
// processor without AVX2.
import { dirname } from 'node:path';
import { serve } from '../../platform/serve';
import { type LanceTables, openLanceTables } from './lance-tables';
import { type Job, requestSchema } from './requests';

/** By scope, so that a new build of a scope's tables lets go of the last. */
const opened = new Map<string, { folder: string; tables: Promise<LanceTables> }>();

function tablesIn(folder: string): Promise<LanceTables> {
  const held = opened.get(dirname(folder));
  if (held?.folder === folder) return held.tables;
  const tables = openLanceTables(folder);
  opened.set(dirname(folder), { folder, tables });
  return tables;
}

async function carryOut(folder: string, asked: Job): Promise<unknown> {
  if (asked.job === 'bytesHeld') return process.memoryUsage.rss();
  if (asked.job === 'open' || asked.job === 'close') opened.delete(dirname(folder));
  if (asked.job === 'close') return;
  const tables = await tablesIn(folder);
  return asked.job === 'open' ? undefined : Reflect.apply(tables[asked.job], tables, [asked]);
}

serve(requestSchema, (request) => request && carryOut(request.folder, request.asked));
