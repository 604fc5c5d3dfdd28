import { z } from 'zod';
import { forEachLeave } from './providers';
import { modelRefSchema, setupSchema } from './setup';

const httpUrl = z.url({ protocol: /^https?$/ });

export const settingsSchema = z.object({
  language: z.enum(['system', 'en', 'zh']),
  theme: z.enum(['system', 'light', 'dark']),
  firstRunDone: z.boolean(),
  pack: z.enum(['migration', 'general']),
  model: modelRefSchema,
  promptStyle: setupSchema.shape.promptStyle,
  gate: z.boolean(),
  ollamaHost: httpUrl,
  /** An OpenAI-compatible server; empty for none. */
  openaiUrl: httpUrl.or(z.literal('')),
  /** The context for Ollama or an OpenAI-compatible server. At 0, Briefdesk chooses. */
  contextTokens: z.literal(0).or(
    z
      .int()
      .min(2048)
      .max(2 ** 20),
  ),
  embedder: z.string().regex(/^(built-in|ollama:\S+)$/, 'expected built-in or ollama:NAME'),
  /** Stands in for huggingface.co; empty for none. */
  modelMirror: httpUrl.or(z.literal('')),
  ...forEachLeave(z.boolean()),
  allowWeb: z.boolean(),
  /** Other programs may read the library through `briefdesk mcp`. */
  allowMcp: z.boolean(),
  outsideEngine: z.enum(['none', 'llm', 'perplexica', 'searxng']),
  outsideUrl: httpUrl.or(z.literal('')),
  /** Which of its own models Perplexica is to use, each as `PROVIDER/MODEL`; empty until chosen. */
  perplexicaChatModel: z.string().max(300),
  perplexicaEmbeddingModel: z.string().max(300),
  useExperience: z.boolean(),
  saveExperience: z.boolean(),
  dailyBackups: z.boolean(),
  /** The name that exported file notes carry. */
  consultant: z.string().trim().max(200),
  /** Whose public holidays are no business days, such as `AU-NSW`; empty for none. */
  holidays: z
    .string()
    .regex(/^([A-Z]{2}(-\w{1,5})?)?$/, 'expected a country, or a country and a state, such as AU-NSW'),
  reminders: z.enum(['off', 'counts', 'names']),
});

export const settingsChangeSchema = settingsSchema.partial();
export type Settings = z.infer<typeof settingsSchema>;

export const defaultSettings: Settings = {
  language: 'system',
  theme: 'system',
  firstRunDone: false,
  pack: 'migration',
  model: 'none',
  promptStyle: 'direct',
  gate: true,
  ollamaHost: 'http://127.0.0.1:11434',
  openaiUrl: '',
  contextTokens: 0,
  embedder: 'built-in',
  modelMirror: '',
  ...forEachLeave(false),
  allowWeb: false,
  allowMcp: false,
  outsideEngine: 'none',
  outsideUrl: '',
  perplexicaChatModel: '',
  perplexicaEmbeddingModel: '',
  useExperience: true,
  saveExperience: true,
  dailyBackups: true,
  consultant: '',
  holidays: '',
  reminders: 'counts',
};
