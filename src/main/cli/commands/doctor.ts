import type { HealthCheck } from '@shared/calls/health';
import { asFault } from '@shared/fault';
import { z } from 'zod';
import { type Command, defineCommand, type Session } from '../command';

interface PlainCheck extends Pick<HealthCheck, 'name' | 'status'> {
  detail: string;
  remedy?: string;
}

async function examine(session: Session, repair: boolean): Promise<PlainCheck[]> {
  try {
    session.desk();
  } catch (error) {
    return [
      { name: 'store', status: 'fail', detail: 'The data folder cannot be opened.', remedy: asFault(error).message },
    ];
  }
  const { health } = session.desk();
  if (repair) await health.repairIndex();
  const checks = await health.check();
  return checks.map(({ name, status, detail, remedy }) => ({ name, status, detail: detail.en, remedy: remedy?.en }));
}

function lines({ name, status, detail, remedy }: PlainCheck): string {
  const label = `${status.padEnd(6)}${name.padEnd(10)}`;
  return remedy ? `${label}${detail}\n${' '.repeat(label.length)}${remedy}` : `${label}${detail}`;
}

const doctor = defineCommand({
  usage: 'doctor',
  description: 'check the store, index, embedder and model, with a remedy for each fault',
  options: [['--repair', 'first build the search index afresh']],
  input: z.object({ repair: z.boolean().default(false) }),
  parse: (_args, { repair }) => ({ repair }),
  async run({ repair }, session) {
    const checks = await examine(session, repair);
    return { ok: checks.every(({ status }) => status !== 'fail'), checks };
  },
  print: ({ checks }) => checks.map(lines).join('\n'),
  failure: ({ checks }) =>
    checks
      .filter(({ status }) => status === 'fail')
      .map(({ name, detail, remedy }) => `${name}: ${detail} ${remedy}`)
      .join('\n') || undefined,
});

export const doctorCommands: Command[] = [doctor];
