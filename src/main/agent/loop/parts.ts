import type { Entry } from '../../library/documents/catalogue';
import { hitOf, type PlainPassage } from '../../library/documents/passages';
import { complete } from '../../models/chat';
import { prompt } from '../../platform/prompt';
import { reads } from '../../text/question';
import { fitting } from '../../tools/tool';
import type { Policy } from '../policy';
import type { Services, Task } from '../task';
import { hint, say } from '../words';

const PICKING_TOKENS = 200;

const textOf = ({ text }: PlainPassage) => text;

function partsOf(passages: PlainPassage[], size: number): PlainPassage[][] {
  const parts = [];
  for (let rest = passages; rest.length > 0; rest = rest.slice(parts.at(-1)?.length))
    parts.push(fitting(rest, size, textOf));
  return parts;
}

/**
 * Reads a document that is longer than the context. The model picks passages from each part and writes no notes on them,
 * so the reply still rests on the document's own words, and the gate can check it.
 */
export async function readInParts(
  { question, language, signal }: Task,
  { recorder }: Services,
  policy: Policy,
  { entry, passages, room }: { entry: Entry; passages: PlainPassage[]; room: number },
): Promise<{ kept: PlainPassage[]; caution?: string }> {
  const placeOf = (passage?: PlainPassage) => (passage ? hitOf(passage, 0, undefined).location : '');
  // A translation can skip nothing, so it is of as much as fits.
  if (policy.parts === 0 || reads(question, 'wantsRewording')) {
    const kept = fitting(passages, room, textOf);
    const next = passages[kept.length];
    return {
      kept,
      caution:
        next &&
        say('unread', { name: entry.name, places: say('from-place', { place: placeOf(next) })[language] })[language],
    };
  }

  const parts = partsOf(passages, policy.document);
  const total = Math.min(parts.length, policy.parts);
  const picked: PlainPassage[][] = [];
  const unread: string[] = [];
  for (const [done, part] of parts.slice(0, total).entries()) {
    await recorder.step('context', async (step) => {
      recorder.emit({ type: 'working', on: 'context', progress: { document: entry.name, part: done + 1, total } });
      const numbered = part.map(
        ({ text, place }, i) => `<${i + 1}> ${[place.headings.at(-1), text].filter(Boolean).join('\n')}`,
      );
      const text = hint('pick', language, { name: entry.name, passages: numbered.join('\n'), question });
      Object.assign(step, {
        name: 'part',
        input: text,
        note: say('read-part', { name: entry.name, part: done + 1, total: parts.length }),
      });
      const messages = [{ role: 'user' as const, text }];
      step.output = await complete(policy.model, {
        system: prompt('picking'),
        messages,
        maxTokens: PICKING_TOKENS,
        signal,
      });
      const numbers = [...new Set(step.output.match(/\d+/g))].flatMap((number) => part[Number(number) - 1] ?? []);
      picked.push(numbers);
      if (numbers.length === 0 && !/NONE|NOT_FOUND/.test(step.output))
        unread.push(`${placeOf(part[0])} – ${placeOf(part.at(-1))}`);
    });
  }
  if (parts.length > total) unread.push(say('from-place', { place: placeOf(parts[total]?.[0]) })[language]);

  // Each part's first choice comes before any part's second.
  const wanted = picked
    .flatMap((own) => own.map((passage, choice) => ({ passage, choice })))
    .sort((a, b) => a.choice - b.choice);
  const kept = fitting(
    wanted.map(({ passage }) => passage),
    room,
    textOf,
  ).sort((a, b) => a.position - b.position);
  const cautions = [
    unread.length > 0 && say('unread', { name: entry.name, places: unread.join('; ') }),
    kept.length < wanted.length && say('list-partial', { name: entry.name }),
  ].flatMap((wording) => (wording ? wording[language] : []));
  return { kept, caution: cautions.join(' ') || undefined };
}
