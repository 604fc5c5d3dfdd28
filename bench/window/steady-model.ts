import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

const WORD_MS = 80;

/**
 * An Ollama that streams `reply` at a steady pace and uses no CPU, so that the frames measured are the window's own.
 * While it is offered tools, it first searches the library for each of `queries`, one a round.
 */
export async function steadyModel(reply: string, queries: string[] = []) {
  const waiting = [...queries];
  const line = (message: object, done: boolean) =>
    `${JSON.stringify({ message: { role: 'assistant', content: '', ...message }, done })}\n`;
  const server = createServer(async (request, response) => {
    if (request.url !== '/api/chat')
      return response.end(JSON.stringify({ capabilities: ['completion', 'tools'], models: [] }));
    const query = (await text(request)).includes('"tools":[{') && waiting.shift();
    if (query)
      response.write(line({ tool_calls: [{ function: { name: 'search_library', arguments: { query } } }] }, false));
    else
      for (const content of reply.split(/(?<= )/)) response.write(await setTimeout(WORD_MS, line({ content }, false)));
    return response.end(line({}, true));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    ref: 'ollama:steady',
    close: () => server.close().closeAllConnections(),
  };
}
