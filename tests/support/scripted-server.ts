import { createServer } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';

/** What a scripted model does with one request. A plain string is that text. */
export interface ScriptedReply {
  /** A list is sent piece by piece; a string, a few characters at a time. */
  text?: string | string[];
  thought?: string;
  calls?: { name: string; arguments?: unknown }[];
  /** Before the headers. */
  delayMs?: number;
  pieceDelayMs?: number;
  /** Ends as if the token limit was reached. */
  cut?: boolean;
  /** Not for Ollama. */
  stopReason?: string;
  /** With `status`, an HTTP failure; alone, an error inside the stream after the text. */
  error?: string;
  status?: number;
  /** After the text: drop the connection, end it without a last event, or send a line that is not JSON. */
  broken?: 'dropped' | 'unfinished' | 'garbled';
  /** Stays silent until the caller gives up. */
  hang?: 'before-headers' | 'after-text';
}
type Reply = string | ScriptedReply;

/** A queue whose last reply repeats, or a function of the request's body and how many came before it. */
export type Script = Reply[] | ((body, earlier: number) => Reply | Promise<Reply>);

export function sendJson(response, status, value) {
  response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' }).end(JSON.stringify(value));
}

async function play(reply: ScriptedReply, response, wire) {
  if (reply.hang === 'before-headers') return;
  if (reply.delayMs) await pause(reply.delayMs);
  if (reply.status) return sendJson(response, reply.status, wire.failure(reply));
  response.writeHead(200, { 'content-type': wire.contentType }).write(wire.start(reply));
  for (const piece of Array.isArray(reply.text) ? reply.text : (reply.text?.match(/.{1,6}/gsu) ?? [])) {
    if (response.destroyed) return;
    response.write(wire.piece(piece));
    if (reply.pieceDelayMs) await pause(reply.pieceDelayMs);
  }
  if (reply.hang) return;
  if (reply.broken === 'dropped') return response.write('', () => response.socket?.end());
  if (reply.broken === 'garbled') response.write(wire.garbage);
  response.end(reply.broken === 'unfinished' ? '' : reply.error ? wire.error(reply) : wire.end(reply));
}

/** Real HTTP on a free loopback port. It never keeps the process alive, so closing it is optional. */
export async function scriptedServer(script: Script, wire, route) {
  const requests = [];
  const chats = [];
  let current = { script, played: 0 };

  async function chat(body, response) {
    chats.push(body);
    const { script: replies } = current;
    const earlier = current.played++;
    const reply = Array.isArray(replies)
      ? replies[Math.min(earlier, replies.length - 1)]
      : await replies(body, earlier);
    await play(typeof reply === 'string' ? { text: reply } : reply, response, wire);
  }

  const server = createServer(async (incoming, response) => {
    const raw = Buffer.concat(await incoming.toArray().catch(() => [])).toString();
    const request = {
      path: incoming.url.split('?')[0],
      headers: incoming.headers,
      raw,
      body: JSON.parse(raw || '{}'),
      abandoned: false,
    };
    requests.push(request);
    response.on('close', () => {
      request.abandoned = !response.writableFinished;
    });
    await route(request, response, () => chat(request.body, response));
  });
  server.on('connection', (socket) => socket.unref()).unref();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Every request: `{path, headers, raw, body, abandoned}`. */
    requests,
    /** The body of each chat request. */
    chats,
    /** Replaces the script. */
    say(next: Script) {
      current = { script: next, played: 0 };
    },
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
