import type { Conversation } from '@shared/calls/conversations';
import type { ArmName, Experiment, Plan } from '@shared/calls/learning';
import { asFault } from '@shared/fault';
import { intentTypeSchema } from '@shared/intent';
import { providerOf } from '@shared/providers';
import type { Setup } from '@shared/setup';
import type { Turn } from '@shared/turn';
import { permissionsIn } from '../../network/permissions';
import type { LearningParts } from '../parts';
import type { Setups } from '../setups';
import { fault, say } from '../wording';
import { type Experiments, randomArm } from './experiments';
import { differences } from './variants';

const CHECK_WITHIN_MS = 3_000;

const modelsOf = ({ a, b }: Plan) => [a.model, b.model].flatMap((model) => model ?? []);

/** Starts experiments, and puts each question under the arm or arms that are due. */
export function trialsIn(parts: LearningParts, experiments: Experiments, { setupFor }: Setups) {
  const { models, phrases, notify } = parts;
  const permissions = permissionsIn(parts);
  let lastWarning = '';

  /** Throws unless the model is there and may be used. Nothing of a client's is sent to find out. */
  async function isLocal(ref: string, withinMs: number): Promise<boolean> {
    const abilities = await models.chat(ref, null)?.abilities(AbortSignal.timeout(withinMs));
    if (!abilities || abilities.local) return true;
    const provider = providerOf(ref);
    if (!provider || !permissions.allows(provider)) throw fault('arm-not-allowed', { ref });
    return false;
  }

  async function canTakePart(experiment: Experiment, clientId: string | null): Promise<boolean> {
    const refs = modelsOf(experiment);
    const mustStay = clientId !== null && permissions.isLocalOnly(clientId);
    try {
      if (mustStay && refs.some(models.isKnownRemote)) return false;
      const local = await Promise.all(refs.map((ref) => isLocal(ref, CHECK_WITHIN_MS)));
      lastWarning = '';
      return !mustStay || local.every(Boolean);
    } catch (error) {
      const { en, zh } = asFault(error).wording;
      const paused = say('experiment-paused', { name: experiment.name });
      if (en !== lastWarning) notify({ kind: 'warning', wording: { en: `${paused.en} ${en}`, zh: paused.zh + zh } });
      lastWarning = en;
      return false;
    }
  }

  return {
    async start(plan: Plan): Promise<Experiment> {
      const byHand = phrases.budgetsFor(null);
      if (
        intentTypeSchema.options.some(
          (intent) => byHand[intent] && plan.a.budgets?.[intent] !== plan.b.budgets?.[intent],
        )
      )
        throw fault('budget-set-by-profile');
      const known = phrases.lists().map(({ id }) => id);
      if ([plan.a.lists, plan.b.lists].flat().some((id) => id && !known.includes(id))) throw fault('no-such-list');
      const whole = (arm: ArmName) => setupFor(null, { lists: phrases.listsFor(null), ...plan[arm] });
      const fixed = { ...plan, a: differences(whole('a'), whole('b')), b: differences(whole('b'), whole('a')) };
      if (Object.keys(fixed.a).length === 0) throw fault('arms-alike');
      for (const ref of modelsOf(fixed)) await isLocal(ref, 10 * CHECK_WITHIN_MS);
      return experiments.add(fixed);
    },

    /**
     * How to answer the next question here: one way, or two in a side-by-side experiment, in the order to show them.
     * A conversation that cannot use both arms uses neither, which keeps the comparison fair.
     */
    async armsFor({ id, clientId }: Conversation): Promise<{ setup: Setup; trial?: Turn['trial'] }[]> {
      const experiment = experiments.running();
      if (!experiment || !(await canTakePart(experiment, clientId))) return [{ setup: setupFor(clientId) }];
      const first = (experiment.kind === 'assigned' && experiments.armOf(experiment.id, id)) || randomArm();
      const arms: ArmName[] = experiment.kind === 'assigned' ? [first] : [first, first === 'a' ? 'b' : 'a'];
      return arms.map((arm) => ({
        setup: setupFor(clientId, experiment[arm]),
        trial: { experimentId: experiment.id, arm },
      }));
    },

    /** Every model that this client's next question might go to. */
    modelsInPlay(clientId: string | null): string[] {
      const experiment = experiments.running();
      return [...new Set([setupFor(clientId).model, ...(experiment ? modelsOf(experiment) : [])])];
    },
  };
}
