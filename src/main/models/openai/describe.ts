// OpenAI's protocol says little of a model but its name. Each server tells the rest in a way of its own.
import type { OpenAI } from 'openai';
import { z } from 'zod';
import { cloudHostOf, showSchema } from '../ollama/describe';
import { footprintOf } from '../ollama/footprint';
import { ANSWER_WITHIN_MS } from '../provider';

/** Through `/v1` Ollama's context cannot be set, and what does not fit is dropped in silence. This is its least. */
const OLLAMA_CONTEXT = 4096;

const count = z.number().positive().optional().catch(undefined);
const listedSchema = z.object({
  id: z.string(),
  owned_by: z.string().nullish(),
  max_model_len: count,
  context_length: count,
  meta: z.object({ n_params: count }).nullish(),
});
type Listed = z.infer<typeof listedSchema>;

const llamaCppSchema = z.object({
  default_generation_settings: z.object({ n_ctx: count }).optional(),
  chat_template_caps: z.object({ supports_tool_calls: z.boolean().optional() }).optional(),
  modalities: z.object({ vision: z.boolean() }).optional(),
});
const lmStudioSchema = z.object({ type: z.string().optional(), loaded_context_length: count });

export interface Description {
  /** The most that the server will take. */
  contextLimit?: number;
  /** What to assume unless the user says otherwise. */
  usualContext?: number;
  parameters?: number;
  tools?: boolean;
  vision?: boolean;
  /** Where it runs, if not on the server that lists it. */
  remoteHost?: string;
  /** The fields of a request that switch its thinking off. */
  unthinking?: Record<string, unknown>;
}

export async function listedOn(client: OpenAI, signal?: AbortSignal): Promise<Listed[]> {
  const page = await client.get('/models', { signal, timeout: ANSWER_WITHIN_MS });
  return z.object({ data: z.array(listedSchema).nullable() }).parse(page).data ?? [];
}

/** From a name such as `qwen3-1.7b` or `SmolLM2-360M`. In `30b-a3b`, the first is the whole; `1m` is a context. */
export function parametersIn(name: string): number | undefined {
  const [, billions, millions] = /(?<![a-z\d.])(?:(\d+(?:\.\d+)?)b|(\d{3})m)(?![a-z\d])/i.exec(name) ?? [];
  return Number(billions) * 1e9 || Number(millions) * 1e6 || undefined;
}

/** A gateway may pass on `/v1` alone. */
const isAbsent = ({ status = 500 }: { status?: number }) => status < 500 && status !== 429;

async function particulars(client: OpenAI, model: Listed, signal: AbortSignal): Promise<Description> {
  const root = client.baseURL.replace(/\/v1$/, '');
  const options = { signal, timeout: ANSWER_WITHIN_MS };
  const unthinking = { chat_template_kwargs: { enable_thinking: false } };
  const asked = <Shape>(schema: z.ZodType<Shape>, answer: Promise<unknown>) =>
    answer.then(schema.parse).catch(() => void signal.throwIfAborted());

  if (model.owned_by === 'vllm') return { unthinking };
  if (model.owned_by === 'llamacpp') {
    const said = await asked(llamaCppSchema, client.get(`${root}/props`, { ...options, query: { model: model.id } }));
    return {
      unthinking,
      contextLimit: said?.default_generation_settings?.n_ctx,
      vision: said?.modalities?.vision,
      // With a template that has no tools, it drops them and their results in silence.
      tools: said?.chat_template_caps?.supports_tool_calls,
    };
  }
  if (model.owned_by === 'organization_owner') {
    const path = `${root}/api/v0/models/${encodeURIComponent(model.id)}`;
    const said = await asked(lmStudioSchema, client.get(path, options));
    return { contextLimit: said?.loaded_context_length, vision: said?.type === 'vlm' };
  }
  // Only Ollama's names always have a tag. A hosted service, which may have some too, gives its own context.
  if (!model.id.includes(':') || model.context_length) return {};
  const showing = client.post(`${root}/api/show`, { ...options, body: { model: model.id } });
  // Ollama's silence is no answer: the model may run in its cloud, and its context is smaller than others'.
  if (model.owned_by === 'library')
    await showing.catch((error: { status?: number }) => isAbsent(error) || Promise.reject(error));
  const shown = await asked(showSchema, showing);
  if (!shown) return {};
  const { contextLimit, parameters } = footprintOf(shown.model_info ?? {});
  const has = (capability: string) => shown.capabilities?.includes(capability);
  return {
    contextLimit,
    usualContext: OLLAMA_CONTEXT,
    parameters,
    tools: has('tools'),
    vision: has('vision'),
    remoteHost: shown.remote_host,
    unthinking: has('thinking') ? { reasoning_effort: 'none' } : undefined,
  };
}

export async function describe(client: OpenAI, name: string, signal: AbortSignal): Promise<Description> {
  // Asking Ollama about a cloud model would make it call out.
  if (cloudHostOf(name)) return { remoteHost: cloudHostOf(name) };
  const listed = await listedOn(client, signal).catch((error: { status?: number }) => {
    // A gateway may serve models that it does not list.
    if (error.status === 404) return [];
    throw error;
  });
  const isNamed = ({ id }: Listed) => [name, `${name}:latest`].some((form) => form.toLowerCase() === id.toLowerCase());
  // llama.cpp answers with the model that it has loaded, whatever name it is given.
  const model = listed.find(isNamed) ?? listed.find(({ owned_by }) => owned_by === 'llamacpp');
  const told = model ? await particulars(client, model, signal) : {};
  return {
    ...told,
    contextLimit: told.contextLimit ?? model?.max_model_len ?? model?.context_length,
    parameters: told.parameters ?? model?.meta?.n_params ?? parametersIn(name),
  };
}
