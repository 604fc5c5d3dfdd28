import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';

fc.configureGlobal({ seed: 189, numRuns: 100 });

// These tests pass on a machine that can fetch no model, so they never see the user's cache, Ollama or key.
process.env.BRIEFDESK_CACHE = join(tmpdir(), `briefdesk-no-cache-${process.pid}`);
for (const name of ['BRIEFDESK_DATA', 'OLLAMA_HOST', 'ANTHROPIC_API_KEY', 'OPENAI_BASE_URL', 'OPENAI_API_KEY'])
  delete process.env[name];
for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) delete process.env[name];
