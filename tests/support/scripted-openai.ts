import { type Script, scriptedServer, sendJson } from './scripted-server';

const event = (value) => `data: ${JSON.stringify(value)}\n\n`;
const delta = (change, finish_reason = null) => event({ choices: [{ index: 0, delta: change, finish_reason }] });

function callEvents({ name, arguments: given = {} }, index) {
  const json = JSON.stringify(given);
  return [
    delta({ tool_calls: [{ index, id: `call_${index}`, function: { name, arguments: json.slice(0, 5) } }] }),
    delta({ tool_calls: [{ index, function: { arguments: json.slice(5) } }] }),
  ];
}

const wire = {
  contentType: 'text/event-stream',
  garbage: 'data: {"choices": [{"del\n\n',
  failure: ({ error = 'scripted failure' }) => ({ error: { message: error } }),
  error: ({ error }) => event({ error: { message: error } }),
  start: ({ thought }) => delta({ role: 'assistant', content: null, reasoning_content: thought }),
  piece: (content) => delta({ content }),
  end: ({ calls = [], cut, stopReason }) =>
    [
      ...calls.flatMap(callEvents),
      delta({}, stopReason ?? (cut ? 'length' : calls.length ? 'tool_calls' : 'stop')),
      event({ choices: [], usage: { prompt_tokens: 40, completion_tokens: 12 } }),
      'data: [DONE]\n\n',
    ].join(''),
};

/** An OpenAI-compatible server. `models` is its listing, and `pages` whatever else it serves, by path: JSON, or a status and a body. */
export async function scriptedOpenai(
  script: Script = ['OK.'],
  { models = [{ id: 'scripted' }], pages = {}, key = '' } = {},
) {
  const server = await scriptedServer(script, wire, ({ path, headers, body }, response, chat) => {
    if (key && headers.authorization !== `Bearer ${key}`) return sendJson(response, 401, wire.failure({}));
    if (path === '/v1/models') return sendJson(response, 200, { data: models });
    if (Array.isArray(pages[path])) return response.writeHead(pages[path][0]).end(pages[path][1]);
    if (path in pages) return sendJson(response, 200, pages[path]);
    if (path !== '/v1/chat/completions') return sendJson(response, 404, { detail: 'Not Found' });
    const missing = { message: `The model \`${body.model}\` does not exist.` };
    return models.some(({ id }) => id === body.model) ? chat() : sendJson(response, 404, missing);
  });
  const ref = `openai:${models[0].id}`;
  return { ...server, ref, settings: { openaiUrl: server.url, model: ref }, env: { OPENAI_BASE_URL: server.url } };
}
