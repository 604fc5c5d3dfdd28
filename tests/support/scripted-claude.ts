import { type Script, scriptedServer, sendJson } from './scripted-server';

const KEY = 'sk-scripted-key';
const MODEL = {
  id: 'claude-scripted',
  display_name: 'Claude Scripted',
  max_input_tokens: 200_000,
  max_tokens: 64_000,
  capabilities: {
    image_input: { supported: true },
    thinking: { supported: true },
    effort: { low: { supported: true } },
  },
};

const event = (type, fields = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
const open = (index, content_block) => event('content_block_start', { index, content_block });
const add = (index, delta) => event('content_block_delta', { index, delta });
const shut = (index) => event('content_block_stop', { index });
const failure = (type, message) => ({ type: 'error', error: { type, message } });

let callsMade = 0;
function callEvents({ name, arguments: input = {} }, place) {
  const halves = [JSON.stringify(input).slice(0, 5), JSON.stringify(input).slice(5)];
  return [
    open(place + 2, { type: 'tool_use', id: `toolu_${++callsMade}`, name, input: {} }),
    ...halves.map((partial_json) => add(place + 2, { type: 'input_json_delta', partial_json })),
    shut(place + 2),
  ];
}

const thinkingEvents = (thinking) => [
  open(0, { type: 'thinking', thinking: '', signature: '' }),
  add(0, { type: 'thinking_delta', thinking }),
  add(0, { type: 'signature_delta', signature: 'signed' }),
  shut(0),
];

const wire = {
  contentType: 'text/event-stream',
  garbage: 'event: content_block_delta\ndata: {"type": "cont\n\n',
  failure: ({ error = 'scripted failure' }) => failure('api_error', error),
  /** Inside the stream, `error` is the error's type, such as `overloaded_error`. */
  error: ({ error }) => event('error', failure(error, error)),
  start: ({ thought }) =>
    [
      event('message_start', {
        message: { usage: { input_tokens: 10, cache_read_input_tokens: 30, output_tokens: 1 } },
      }),
      ...(thought ? thinkingEvents(thought) : []),
      open(1, { type: 'text', text: '' }),
    ].join(''),
  piece: (text) => add(1, { type: 'text_delta', text }),
  end: ({ calls = [], cut, stopReason = cut ? 'max_tokens' : calls.length ? 'tool_use' : 'end_turn' }) =>
    [
      shut(1),
      ...calls.flatMap(callEvents),
      event('message_delta', { delta: { stop_reason: stopReason }, usage: { output_tokens: 12 } }),
      event('message_stop'),
    ].join(''),
};

/** A Claude that says what it is told to, and takes only `key`. Put `env` in the environment and choose `ref`. */
export async function scriptedClaude(script: Script = ['OK.']) {
  const server = await scriptedServer(script, wire, ({ path, headers, body }, response, chat) => {
    if (headers.authorization !== `Bearer ${KEY}`)
      return sendJson(response, 401, failure('authentication_error', 'invalid key'));
    if (path === '/v1/models')
      return sendJson(response, 200, { data: [MODEL, { id: 'claude-old', lifecycle: 'deprecated' }], has_more: false });
    if (path === `/v1/models/${MODEL.id}`) return sendJson(response, 200, MODEL);
    return body.model === MODEL.id ? chat() : sendJson(response, 404, failure('not_found_error', 'no such model'));
  });
  const ref = `claude:${MODEL.id}`;
  const env = { ANTHROPIC_BASE_URL: server.url, ANTHROPIC_API_KEY: KEY };
  return { ...server, ref, key: KEY, env, settings: { model: ref, allowClaude: true } };
}
