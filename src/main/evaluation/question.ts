import messages from '@resources/messages/evaluation.json';
import { faultsFrom } from '@shared/fault';
import { historySchema } from '@shared/intent';
import { MAX_MESSAGE_CHARACTERS } from '@shared/turn';
import { z } from 'zod';
import { normalise } from '../text/normalise';

export const fault = faultsFrom(messages);

const entry = z.union([z.string(), z.number()]).transform((value) => String(value).trim());
const entries = z
  .union([z.array(entry), entry.transform((one) => [one])], 'expected a list, which is empty if there are none')
  .transform((all) => all.filter(Boolean));

/** With no `answers`, the library does not hold the answer, and the right thing is to decline. */
export const testQuestionSchema = z.object({
  text: z.string('expected a question').trim().min(1, 'expected a question').max(MAX_MESSAGE_CHARACTERS),
  history: historySchema.default([]),
  answers: entries,
  wrong: entries.default([]),
  documents: entries.default([]),
  kind: entry.transform(normalise).optional(),
});
export type TestQuestion = z.infer<typeof testQuestionSchema>;
export type Field = keyof TestQuestion;

const fieldNames: Record<Field, RegExp> = {
  text: /^(text|questions?|query|问题|提问)$/,
  history: /^(history|历史|上文)$/,
  answers: /^((expected|right|correct)(answers?)?|answers?|(正确|参考|预期|标准)?答案)$/,
  wrong: /^((known)?wrong(answers?)?|错误答案)$/,
  documents: /^(documents?|sources?|文档|文件|来源)$/,
  kind: /^(kind|type|category|类型|类别)$/,
};

/** The field that a column's heading or a key names, however it is spelled. */
export function fieldNamed(heading: string): Field | undefined {
  const name = normalise(heading).replace(/\(.*\)|\P{L}/gu, '');
  return (Object.keys(fieldNames) as Field[]).find((field) => fieldNames[field].test(name));
}

export function jsonAt(row: number, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fault('bad-question', { row, detail: 'not JSON' }, error);
  }
}

export function questionAt(row: number, given: unknown): TestQuestion {
  const fields = Object.entries(given ?? {})
    .filter(([, value]) => value !== null)
    .map(([key, value]) => [fieldNamed(key), value]);
  const parsed = testQuestionSchema.safeParse(Object.fromEntries(fields));
  if (parsed.success) return parsed.data;
  const detail = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ');
  throw fault('bad-question', { row, detail });
}
