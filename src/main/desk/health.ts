import type { Handlers } from '@shared/calls/call';
import type { Finding, HealthCheck, healthCalls } from '@shared/calls/health';
import { reportOf } from '@shared/fault';
import { checkEmbedder, checkEntailment, checkIndex, checkModel } from './health/answering';
import { faulty } from './health/finding';
import { checkBackups, checkFolder, checkStore } from './health/storage';
import type { Parts } from './parts';

const checks: [HealthCheck['name'], (parts: Parts) => Finding | Promise<Finding>][] = [
  ['store', checkStore],
  ['index', checkIndex],
  ['embedder', checkEmbedder],
  ['model', checkModel],
  ['folder', checkFolder],
  ['backups', checkBackups],
  ['checker', checkEntailment],
];

export function healthHandlers(parts: Parts): Handlers<typeof healthCalls> {
  async function run([name, check]: (typeof checks)[number]): Promise<HealthCheck> {
    try {
      return { name, ...(await check(parts)) };
    } catch (error) {
      return { name, ...faulty('fail', 'not-checked', reportOf(error)) };
    }
  }
  return {
    check: () => Promise.all(checks.map(run)),
    repairIndex: () => parts.library.reconcile({ afresh: true }),
  };
}
