import { writeFile } from 'node:fs/promises';
import { type Expectation, expectationSchema } from '@shared/calls/learning';
import type { Turn } from '@shared/turn';
import { z } from 'zod';
import { type Database, json } from '../../store/database';
import type { Turns } from '../../store/turns';
import { type FoundFigure, findFigures } from '../../text/figures/find';
import { normalise } from '../../text/normalise';
import { fault } from '../wording';

const MAX_SUGGESTED_CHARACTERS = 60;
const TESTS = `FROM ratings r JOIN turn_facts USING (turn_id) JOIN conversations c ON c.id = conversation_id
  LEFT JOIN clients k ON k.id = c.client_id WHERE test IS NOT NULL AND removed_at IS NULL`;

const setRow = z
  .object({ id: z.string().nullable(), name: z.string().nullable(), questions: z.number() })
  .transform(({ id, name, questions }) => ({ client: id && name ? { id, name } : null, questions }));
const testRow = z.object({ turnId: z.string(), test: json(expectationSchema) });

const isAmong = (figures: FoundFigure[]) => (figure: FoundFigure) =>
  figures.some(({ value }) => value === figure.value);

/** Right is a figure that the correction brings; wrong is the reply's figure of the same kind. */
export function suggestTest({ question, text }: Turn, correction: string): Expectation {
  const wasAsked = isAmong(findFigures(question));
  const said = findFigures(text).filter((figure) => !wasAsked(figure));
  const brought = findFigures(correction).filter((figure) => !wasAsked(figure) && !isAmong(said)(figure));
  const right = brought.find(({ kind }) => said.some((figure) => figure.kind === kind)) ?? brought[0];
  const wrong = said.filter(({ kind }) => kind === right?.kind).map((figure) => figure.text);
  const short = correction.trim().length <= MAX_SUGGESTED_CHARACTERS ? correction.trim().replace(/[.。!！]$/, '') : '';
  return { answers: [right?.text ?? short].filter(Boolean), wrong: [...new Set(wrong)] };
}

/** Corrected answers as questions for `briefdesk eval`. A file holds one client's, or the practice's. */
export function testQuestionsIn({ database, turns }: { database: Database; turns: Turns }) {
  function lineFor({ turnId, test }: z.infer<typeof testRow>): string {
    const { question, conversationId, sources, intent } = turns.get(turnId);
    const holding = sources.filter(
      ({ origin, text }) =>
        origin === 'library' && test.answers.some((answer) => normalise(text).includes(normalise(answer))),
    );
    return JSON.stringify({
      text: question,
      history: intent?.isFollowUp ? turns.history(conversationId, turnId) : [],
      ...test,
      documents: [...new Set(holding.map(({ document }) => document))],
      kind: 'corrected',
    });
  }

  return {
    sets: () =>
      database.all(setRow, `SELECT k.id, k.name, count(*) AS questions ${TESTS} GROUP BY k.id ORDER BY k.name`),
    async write(clientId: string | null, path: string): Promise<number> {
      const tests = database.all(
        testRow,
        `SELECT turn_id AS turnId, test ${TESTS} AND k.id IS ? ORDER BY r.position`,
        clientId,
      );
      if (tests.length === 0) throw fault('no-test-questions');
      await writeFile(path, `${tests.map(lineFor).join('\n')}\n`, { mode: 0o600 });
      return tests.length;
    },
  };
}
