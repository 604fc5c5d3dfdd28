import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';

const WORD_MS = 80;

/** An Ollama that streams `reply` at a steady pace and uses no CPU, so that the frames measured are the window's own. */
export async function steadyModel(reply: string) {
  const line = (content: string, done: boolean) =>
    `${JSON.stringify({ message: { role: 'assistant', content }, done })}\n`;
  const server = createServer(async ({ url }, response) => {
    if (url !== '/api/chat') return response.end(JSON.stringify({ capabilities: ['completion'], models: [] }));
    for (const word of reply.split(/(?<= )/)) response.write(await setTimeout(WORD_MS, line(word, false)));
    return response.end(line('', true));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    ref: 'ollama:steady',
    close: () => server.close().closeAllConnections(),
  };
}
