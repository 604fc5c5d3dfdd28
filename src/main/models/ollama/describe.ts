import { z } from 'zod';
import { ANSWER_WITHIN_MS, type ListedModel } from '../provider';
import { footprintOf } from './footprint';
import type { OllamaServer } from './server';

const tagsSchema = z.object({
  models: z
    .array(
      z.object({
        name: z.string(),
        size: z.number().optional(),
        remote_host: z.string().optional(),
        details: z.object({ family: z.string().optional() }).optional(),
      }),
    )
    .nullable(),
});
export const showSchema = z.object({
  capabilities: z.array(z.string()).nullish(),
  model_info: z.record(z.string(), z.unknown()).nullish(),
  remote_host: z.string().optional(),
});

export interface Description extends ReturnType<typeof footprintOf> {
  capabilities: string[];
  /** Where it runs, if not on the server that lists it. */
  remoteHost?: string;
}

export const cloudHostOf = (name: string) => (/[:-]cloud(:latest)?$/i.test(name) ? 'ollama.com' : undefined);

export const promptly = (...signals: AbortSignal[]) =>
  AbortSignal.any([...signals, AbortSignal.timeout(ANSWER_WITHIN_MS)]);
const fullName = (name: string) => (name.includes(':') ? name : `${name}:latest`).toLowerCase();

async function tagsOn(server: OllamaServer, signal: AbortSignal) {
  return (await server.ask('tags', tagsSchema, { signal })).models ?? [];
}

export async function describe(server: OllamaServer, name: string, stop: AbortSignal): Promise<Description> {
  const signal = promptly(stop);
  const [shown, tags] = await Promise.all([
    server.ask('show', showSchema, { body: { model: name }, signal }),
    tagsOn(server, signal),
  ]);
  const listed = tags.find((tag) => fullName(tag.name) === fullName(name));
  return {
    ...footprintOf(shown.model_info ?? {}, listed?.size),
    capabilities: shown.capabilities ?? ['completion'],
    remoteHost: (shown.remote_host || listed?.remote_host)?.replace(/^\w+:\/\/|(:443)?\/?$/g, '') || cloudHostOf(name),
  };
}

export async function listModels(server: OllamaServer): Promise<ListedModel[]> {
  const signal = promptly();
  const embeds = (model: string) =>
    server.ask('show', showSchema, { body: { model }, signal }).then(
      ({ capabilities }) => capabilities?.includes('embedding'),
      () => undefined,
    );
  return Promise.all(
    (await tagsOn(server, signal)).map(async ({ name, size, remote_host, details }) => {
      const remote = Boolean(remote_host || cloudHostOf(name));
      // Asking about a cloud model would make the server call out.
      const embedding = (remote ? undefined : await embeds(name)) ?? /embed|bert/i.test(`${name} ${details?.family}`);
      return { ref: `ollama:${name}`, name, bytes: size, remote, embedding };
    }),
  );
}
