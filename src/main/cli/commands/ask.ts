import messages from '@resources/messages/conversations.json';
import type { Afterword } from '@shared/calls/kept';
import { faultsFrom } from '@shared/fault';
import { historySchema } from '@shared/intent';
import { citedSources, type Turn } from '@shared/turn';
import { z } from 'zod';
import { markUnsupported } from '../../text/mark-unsupported';
import { defineCommand, type Session } from '../command';
import { inEnglish } from '../english';

const fault = faultsFrom(messages);

const inputSchema = z.object({
  text: z.string().trim().min(1, 'give a question'),
  history: historySchema.default([]),
  conversation: z.string().optional(),
  documents: z.array(z.string()).optional(),
});

async function conversationFor(id: string | undefined, session: Session): Promise<string> {
  const { conversations } = session.desk();
  const clientId = await session.clientId();
  if (!id) return (await conversations.create({ clientId })).id;
  const found = (await conversations.list()).find((conversation) => conversation.id === id);
  // Without this, `--conversation` would be a way into another client's file.
  if (found?.clientId !== clientId) throw fault('no-such-conversation', { id });
  return id;
}

export function answerOf(turn: Turn, afterwords: Afterword[] = []) {
  const cited = citedSources(turn).filter(({ origin }) => origin === 'library' || origin === 'web');
  return inEnglish({
    text: turn.text,
    outcome: turn.ending?.outcome ?? 'failed',
    conversation: turn.conversationId,
    turn: turn.id,
    voice: turn.reply?.voice,
    closest: turn.reply?.closest,
    cut: turn.ending?.cut ?? false,
    fault: turn.ending?.fault?.wording,
    intent: turn.intent,
    citations: cited.map(({ number, document, location, quote, effectiveFrom, standing, place, url }) => {
      return { number, document, location, quote, effectiveFrom, standing, ocr: place?.ocr, url };
    }),
    afterwords: afterwords.map(({ kind, wording }) => ({ kind, text: wording.en })),
    proposals: turn.proposals,
    trace: turn.steps,
    gate: turn.reply?.gate ?? { text: turn.text, checks: [], edits: [], figures: turn.figures },
    timings: turn.ending?.timings,
  });
}

function print({
  text,
  voice,
  closest,
  cut,
  outcome,
  citations,
  gate,
  afterwords,
  proposals,
  conversation,
}: ReturnType<typeof answerOf>): string {
  const marked = markUnsupported(text, gate, 'en');
  const notes = [
    ...citations.map(({ number, document, location, effectiveFrom, standing, ocr }) => {
      const about = [document, location, effectiveFrom && `from ${effectiveFrom}`, standing, ocr && 'read by OCR'];
      return `[${number}] ${about.filter(Boolean).join(', ')}`;
    }),
    ...afterwords.map((afterword) => afterword.text),
    ...gate.checks.filter(({ status }) => status === 'warn').map(({ name, detail }) => `Warning (${name}): ${detail}`),
    ...proposals
      .filter(({ heard }) => !heard)
      .map(({ action }) => `Waiting for your yes: ${Object.values(action).join(', ')}`),
    cut && 'The reply was cut before its end.',
    outcome === 'stopped' && 'The reply was stopped.',
    `Conversation: ${conversation}`,
  ];
  return [
    voice === 'quotation' && (closest ? 'The closest passages, which may not answer:' : 'Quoted from the library:'),
    voice === 'approved' && 'Your approved answer:',
    marked,
    notes.filter(Boolean).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

const ask = defineCommand({
  usage: 'ask [question...]',
  description: 'answer a question from the library',
  options: [
    ['--conversation <id>', 'go on with this conversation'],
    ['--document <name>', 'answer from this document; may be repeated', { repeated: true }],
  ],
  batch: true,
  input: inputSchema,
  parse: (words, { conversation }) => ({ text: words.join(' '), conversation }),
  async run({ text, history, conversation, documents }, session) {
    const { conversations, kept } = session.desk();
    const conversationId = await conversationFor(conversation, session);
    const stop = () => void conversations.stop({ conversationId });
    session.signal.addEventListener('abort', stop);
    try {
      // In a batch, the option holds for every line.
      const chosen = documents ?? inputSchema.shape.documents.parse(session.options.document);
      const turn = await conversations.ask({ conversationId, text, history, documents: chosen });
      return answerOf(turn, (await kept.about({ turnId: turn.id })).afterwords);
    } finally {
      session.signal.removeEventListener('abort', stop);
    }
  },
  print,
  failure: (answer) => answer.fault,
});

export const askCommands = [ask];
