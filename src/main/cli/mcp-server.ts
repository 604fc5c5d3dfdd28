import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import descriptions from '@resources/prompts/mcp.json';
import { MAX_DRAFT_CHARACTERS } from '@shared/calls/checks';
import { asFault, Fault } from '@shared/fault';
import { z } from 'zod';
import { version } from '../../../package.json';
import type { Desk } from '../desk';
import { markUnsupported } from '../text/mark-unsupported';
import { answerOf } from './commands/ask';
import { inEnglish } from './english';

interface Access {
  clientId: string | null;
  allowed: boolean;
}

/** The client is fixed when the server starts: no tool takes one. */
function serverFor({ sharing, library, checks }: Desk, access: Access): McpServer {
  const { clientId } = access;
  const server = new McpServer({ name: 'briefdesk', version }, { instructions: descriptions.instructions });

  function offer<Input extends z.ZodObject>(
    name: keyof typeof descriptions,
    input: Input,
    run: (input: z.output<Input>, signal: AbortSignal) => Promise<Record<string, unknown>>,
  ): void {
    async function answer(given: unknown, { signal }: { signal: AbortSignal }): Promise<CallToolResult> {
      try {
        await sharing.admit(access);
        const result = inEnglish(await run(input.parse(given), signal));
        // Leave may have been withdrawn while a model was writing.
        await sharing.admit(access);
        return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
      } catch (error) {
        return { content: [{ type: 'text', text: asFault(error).message }], isError: true };
      }
    }
    const annotations = { readOnlyHint: true, openWorldHint: false };
    const inputSchema: z.ZodObject = input;
    server.registerTool(name, { description: descriptions[name], inputSchema, annotations }, answer);
  }

  const searchInput = z.object({ query: z.string().min(1).max(2000), limit: z.int().min(1).max(50).default(8) });
  offer('search_library', searchInput, async ({ query, limit }) => {
    const { hits, relevant } = await library.search({ text: query, limit, clientId });
    return { relevant, hits: hits.map(({ passageId: _id, place: _place, ...hit }) => hit) };
  });

  offer('list_documents', z.object({}), async () => ({ documents: await sharing.documents({ clientId }) }));

  const readInput = z.object({ document: z.string().min(1).max(1000), from: z.int().min(0).default(0) });
  offer('read_document', readInput, (input) => sharing.read({ ...input, clientId }));

  offer('ask', z.object({ question: z.string().min(1).max(10_000) }), async ({ question }, signal) => {
    const request = randomUUID();
    signal.addEventListener('abort', () => void sharing.stop({ request }));
    const turn = await sharing.ask({ request, text: question, clientId });
    if (turn.ending?.fault) throw new Fault(turn.ending.fault.code, turn.ending.fault.wording);
    const { text, outcome, voice, closest, cut, citations, gate } = answerOf(turn);
    const warnings = gate.checks.filter(({ status }) => status === 'warn').map(({ detail }) => detail);
    return {
      text: markUnsupported(text, gate, 'en'),
      outcome,
      voice,
      closest,
      cut,
      citations,
      warnings,
    };
  });

  offer('check_draft', z.object({ text: z.string().min(1).max(MAX_DRAFT_CHARACTERS) }), async ({ text }) => {
    const { claims, figures } = await checks.draft({ text, clientId });
    const unchecked = claims.some(({ status }) => status === 'unchecked');
    return { claims, figures, warning: unchecked ? (await checks.status()).fault?.wording : undefined };
  });

  return server;
}

/** Serves until the other program closes standard input. */
export async function serveMcp(desk: Desk, access: Access, signal: AbortSignal): Promise<void> {
  const server = serverFor(desk, access);
  const ended = new Promise((end) => {
    process.stdin.once('close', end).once('end', end);
    process.once('SIGTERM', end);
    signal.addEventListener('abort', end);
  });
  await server.connect(new StdioServerTransport());
  await ended;
  await server.close();
}
