import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '../library/readers/decode';
import { fault, jsonAt, questionAt, type TestQuestion } from './question';

const LIMITS = { megabytes: 10, questions: 10_000 };
const MAX_BYTES = LIMITS.megabytes * 1e6;
/** A comment, or the fence of text copied from a chat. */
const NOT_DATA = /^(```|# |\/\/).*/gm;
const WORKBOOK_MARKS = ['504b0304', 'd0cf11e0'];

async function questionsIn(text: string): Promise<TestQuestion[]> {
  if (/^\s*\[\s*[{\]]/.test(text)) return [jsonAt(1, text)].flat().map((given, at) => questionAt(at + 1, given));
  if (/^\s*(\{|$)/.test(text))
    return text.split('\n').flatMap((line, at) => (line.trim() ? [questionAt(at + 1, jsonAt(at + 1, line))] : []));
  return (await import('./sheet')).questionsInSheet(text);
}

/** Reads JSON Lines, a JSON list or CSV. One bad row refuses the file: a score must not rest on part of a set unawares. */
export async function readQuestions(file: string): Promise<TestQuestion[]> {
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error: NodeJS.ErrnoException) => {
    throw fault('unreadable', { file, detail: error.code ?? error.message }, error);
  });
  if (bytes.length > MAX_BYTES) throw fault('too-large', LIMITS);
  if (WORKBOOK_MARKS.includes(bytes.toString('hex', 0, 4))) throw fault('workbook');
  const questions = await questionsIn((await decodeText(bytes)).replace(NOT_DATA, ''));
  if (questions.length > LIMITS.questions) throw fault('too-large', LIMITS);
  if (questions.length === 0) throw fault('no-questions');
  return questions;
}
