import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import messages from '@resources/messages/experience.json';
import { type LessonWords, MAX_LESSON_CHARACTERS } from '@shared/calls/experience';
import { asFault, faultsFrom } from '@shared/fault';
import { z } from 'zod';

const fault = faultsFrom(messages);

const limits = { megabytes: 20, entries: 10_000, characters: MAX_LESSON_CHARACTERS };
/** The folder may be the one above `kb_s2/linux/`. */
const MAX_DEPTH = 2;
const MEMORY_FILE = /^(narrative|episodic)_memory\.json$/i;

const memorySchema = z.record(z.string(), z.string().or(z.null().transform(() => '')));

async function memoryFilesIn(folder: string, depth = 0): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (MEMORY_FILE.test(entry.name) && (await stat(path)).isFile()) files.push(path);
    else if (entry.isDirectory() && depth < MAX_DEPTH && !entry.name.startsWith('.'))
      files.push(...(await memoryFilesIn(path, depth + 1)));
  }
  return files.sort();
}

function decode(bytes: Buffer): string {
  const littleEndian = bytes[0] === 0xff || bytes[1] === 0;
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8', { fatal: true }).decode(bytes);
}

async function entriesOf(file: string): Promise<[string, string][]> {
  if ((await stat(file)).size > limits.megabytes * 1e6) throw fault('memory-too-large', { file, ...limits });
  const bytes = await readFile(file);
  let entries: [string, string][];
  try {
    entries = Object.entries(memorySchema.parse(JSON.parse(decode(bytes))));
  } catch (error) {
    const detail = error instanceof z.ZodError ? error.issues[0]?.message : error instanceof Error && error.message;
    throw fault('memory-damaged', { file, detail: detail || asFault(error).message }, error);
  }
  if (entries.length > limits.entries || entries.flat().some(({ length }) => length > limits.characters))
    throw fault('memory-too-large', { file, ...limits });
  return entries;
}

/** An episode's key is `Task:\n<question>\n\nSubtask: <name>\nSubtask Instruction: <text>`. */
function episodeOf(key: string): Pick<LessonWords, 'task' | 'subtask'> {
  const [task = '', ...rest] = key.replace(/^Task:\s*/, '').split(/\nSubtask: ?/);
  const subtask = rest.join(' ').replace(/\r?\nSubtask Instruction: ?/, ': ');
  return { task: task.trim() || subtask.trim(), subtask: subtask.trim() || task.trim() };
}

/** Reads the two JSON files and nothing else: `embeddings.pkl` is a pickle, which can run code. */
export async function readAgentS2(folder: string): Promise<LessonWords[]> {
  const found = await stat(folder).catch(() => undefined);
  if (!found) throw fault('no-such-folder', { folder });
  const files = found.isDirectory()
    ? await memoryFilesIn(folder)
    : [folder].filter((file) => MEMORY_FILE.test(basename(file)));
  if (files.length === 0) throw fault('no-memory-files', { folder });

  const lessons: LessonWords[] = [];
  for (const file of files) {
    const episodic = /^episodic/i.test(basename(file));
    for (const [key, text] of await entriesOf(file))
      lessons.push({ ...(episodic ? episodeOf(key.trim()) : { task: key.trim(), subtask: '' }), text: text.trim() });
  }
  return lessons.filter(({ task, text }) => task && text);
}
