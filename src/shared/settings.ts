import { z } from 'zod';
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
  embedder: z.string().regex(/^(built-in|ollama:\S+)$/, 'expected built-in or ollama:NAME'),
  /** Stands in for huggingface.co; empty for none. */
  modelMirror: httpUrl.or(z.literal('')),
  allowClaude: z.boolean(),
  /** Covers an Ollama on another machine, and its cloud models. */
  allowRemoteOllama: z.boolean(),
  allowWeb: z.boolean(),
  outsideEngine: z.enum(['none', 'llm', 'perplexica', 'searxng']),
  outsideUrl: httpUrl.or(z.literal('')),
  useExperience: z.boolean(),
  saveExperience: z.boolean(),
  dailyBackups: z.boolean(),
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
  embedder: 'built-in',
  modelMirror: '',
  allowClaude: false,
  allowRemoteOllama: false,
  allowWeb: false,
  outsideEngine: 'none',
  outsideUrl: '',
  useExperience: true,
  saveExperience: true,
  dailyBackups: true,
};
