import type { Finding } from '@shared/calls/health';
import { reportOf } from '@shared/fault';
import type { Parts } from '../parts';
import { ailing, faulty, well } from './finding';

const PATIENCE_MS = 15_000;

export async function checkIndex({ library }: Parts): Promise<Finding> {
  const { indexAgrees, passages, failed, waiting, unembedded } = await library.health();
  if (!indexAgrees) return ailing('fail', 'index-disagrees');
  if (failed > 0) return ailing('warn', 'documents-failed', { failed });
  if (waiting + unembedded > 0) return ailing('warn', 'index-behind', { waiting, unembedded });
  return well('index-agrees', { passages });
}

export async function checkEmbedder({ embedders }: Parts): Promise<Finding> {
  const { name, fault } = await embedders.state({ prove: true });
  if (!fault) return well('embedder-ready', { name });
  return faulty(fault.code === 'embedder-missing' ? 'warn' : 'fail', 'no-embedder', fault);
}

export async function checkEntailment({ entailment }: Parts): Promise<Finding> {
  const { name = '', fault } = await entailment.state({ prove: true });
  if (!fault) return well('checker-ready', { name });
  return faulty(fault.code === 'entailment-missing' ? 'warn' : 'fail', 'no-checker', fault);
}

/** Asks the model's server about it, and sends no text. */
export async function checkModel({ models, settings, model = settings.get().model }: Parts): Promise<Finding> {
  try {
    const abilities = await models.chat(model, null)?.abilities(AbortSignal.timeout(PATIENCE_MS));
    if (!abilities) return ailing('warn', 'no-model');
    if (!abilities.tools) return ailing('warn', 'model-without-tools', { model });
    return well(abilities.local ? 'model-here' : 'model-elsewhere', { model });
  } catch (error) {
    return faulty('fail', 'model-unusable', reportOf(error), { model });
  }
}
