import { Fault } from '@shared/fault';
import { z } from 'zod';
import { modelFault } from '../provider';
import type { OllamaServer } from './server';

const lineSchema = z.object({
  digest: z.string().optional(),
  total: z.number().default(0),
  completed: z.number().default(0),
});

export interface PullWatch {
  /** Bytes, over all of the model's layers that are known so far. */
  progress(done: number, total: number): void;
  signal: AbortSignal;
}

export async function pullModel(server: OllamaServer, model: string, { progress, signal }: PullWatch): Promise<void> {
  const layers = new Map<string, { completed: number; total: number }>();
  const sum = (field: 'completed' | 'total') => [...layers.values()].reduce((bytes, layer) => bytes + layer[field], 0);
  const lines = server.stream((client) => client.pull({ model, stream: true }), lineSchema, { model, signal });
  try {
    for await (const line of lines) {
      if (!line.digest) continue;
      layers.set(line.digest, line);
      progress(sum('completed'), sum('total'));
    }
  } catch (error) {
    if (!(error instanceof Fault) || !['model-error', 'model-missing', 'broken-stream'].includes(error.code))
      throw error;
    if (/x509|certificate/i.test(error.message)) throw modelFault('pull-certificate', { model }, error);
    const isUnknown = /does not exist|not found|invalid model/i.test(error.message) || error.code === 'model-missing';
    throw modelFault(isUnknown ? 'pull-unknown' : 'pull-failed', { model }, error);
  }
}
