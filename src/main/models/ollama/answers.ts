import type { Fault } from '@shared/fault';
import { z } from 'zod';
import { brief, faultFor } from '../complaints';
import { modelFault } from '../provider';
import { jsonOrText } from '../written-calls';

const MAX_LINE_CHARACTERS = 64_000_000;
const errorSchema = z.object({ error: z.string() });

function refusal(detail: string, status: number, model: string): Fault {
  const blanks = { model, detail: brief(detail) || status };
  if (status === 404 && model && /model/i.test(detail)) return modelFault('model-missing', blanks);
  if (status === 412 || /newer version of Ollama/i.test(detail)) return modelFault('ollama-too-old', blanks);
  if (/no space left|not enough space/i.test(detail)) return modelFault('pull-no-space', blanks);
  if (status === 401 || status === 403) return modelFault('ollama-sign-in', blanks);
  return faultFor({ maker: 'Ollama', model, detail, status });
}

/** The client prints to standard output when it reads some failures, so it is handed none. */
export async function refuseFailure(response: Response, model: string): Promise<void> {
  if (response.ok) return;
  const text = await response.text();
  throw refusal(errorSchema.safeParse(jsonOrText(text)).data?.error ?? text, response.status, model);
}

/** The client prints a garbled line and goes on, which would drop words from a reply unseen. This fails instead. */
export function withSoundLines({ body, status }: Response, model: string): Response {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  const reader = body?.getReader();
  const lines: string[] = [];
  let rest = '';

  async function nextLine(): Promise<string | undefined> {
    while (reader && lines.length === 0) {
      const { done, value } = await reader.read();
      if (done && !rest) return undefined;
      const [first, ...later] = (done ? '\n' : decoder.decode(value, { stream: true })).split('\n');
      const found = [rest + first, ...later];
      rest = found.pop() ?? '';
      if (rest.length > MAX_LINE_CHARACTERS) throw new RangeError('The line has no end');
      lines.push(...found.filter((line) => line.trim()));
    }
    return lines.shift();
  }

  async function pull(sound: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const line = await nextLine();
    if (line === undefined) return sound.close();
    const failed = errorSchema.safeParse(JSON.parse(line)).data;
    if (failed) throw refusal(failed.error, status, model);
    sound.enqueue(encoder.encode(`${line}\n`));
  }

  // Nothing is read ahead, so the lines before a failure are all delivered.
  return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }));
}
