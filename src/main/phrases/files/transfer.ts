import { randomUUID } from 'node:crypto';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { asFault, Fault } from '@shared/fault';
import { type ImportPlan, type ImportReport, type PhraseFormat, phraseRuleSchema } from '@shared/phrases';
import { decodeText } from '../../library/readers/decode';
import type { Database } from '../../store/database';
import { MAX_LIST_SIZE } from '../editing';
import type { Lists } from '../lists';
import type { Versions } from '../versions';
import { keyOf, objectionTo } from '../vetting';
import { fault, say } from '../wording';
import { ruleIn } from './cells';
import { formats } from './formats';
import { type Row, type Sheet, sheetOf } from './sheet';
import { gridOf } from './workbook';

const MAX_MEGABYTES = 2;
const MAX_SHOWN_CHARACTERS = 80;
const formatOfExtension: Record<string, PhraseFormat> = { '.csv': 'csv', '.tsv': 'csv', '.json': 'json' };

async function sheetIn(bytes: Uint8Array, name: string): Promise<Sheet> {
  const extension = extname(name).toLowerCase();
  if (extension === '.xlsx') return sheetOf(gridOf(bytes, name));
  const text = await decodeText(bytes).catch((error) => {
    throw fault('file-not-text', { name }, error);
  });
  if (!text.trim()) throw fault('file-empty', { name });
  return formats[formatOfExtension[extension] ?? 'txt'].read(text, name);
}

async function readSheet(path: string): Promise<Sheet> {
  const name = basename(path);
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw fault('file-unreadable', { name });
  if (file.size > MAX_MEGABYTES * 1e6) throw fault('file-too-large', { name, limit: MAX_MEGABYTES });
  const sheet = await sheetIn(await readFile(path), name).catch((error) => {
    throw error instanceof Fault ? error : fault('file-malformed', { name }, error);
  });
  if (!sheet.rows.length) throw fault('file-empty', { name });
  if (sheet.rows.length > MAX_LIST_SIZE) throw fault('list-full', { limit: MAX_LIST_SIZE });
  return sheet;
}

interface Parts {
  database: Database;
  lists: Lists;
  versions: Versions;
}

interface Request {
  listId: string;
  path: string;
  rows?: number[];
}

function listOf(lists: Lists, listId: string) {
  const list = lists.rows().find(({ id }) => id === listId);
  if (!list) throw fault('no-such-list');
  return list;
}

/** What each row would do to a list, given the rows before it. */
function planFor(lists: Lists, listId: string, rows: Row[]): (ImportPlan['rows'][number] & { id: string })[] {
  const phrases = lists.phrasesOf(listOf(lists, listId).id);
  const held = new Map(
    phrases.map((phrase) => [keyOf(phrase.text), { id: phrase.id, rule: phraseRuleSchema.parse(phrase) }]),
  );
  return rows.map(({ row, cells, title = false }) => {
    const text =
      cells.text
        ?.normalize()
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim() ?? '';
    const old = held.get(keyOf(text));
    const about = { row, title, text: text.slice(0, MAX_SHOWN_CHARACTERS), id: old?.id ?? randomUUID() };
    try {
      const refusal =
        !old && (held.size >= MAX_LIST_SIZE ? fault('list-full', { limit: MAX_LIST_SIZE }) : objectionTo(text));
      if (refusal) throw refusal;
      const rule = ruleIn({ ...cells, text }, old?.rule);
      held.set(keyOf(text), { id: about.id, rule });
      return { ...about, rule, outcome: !old ? 'added' : isDeepStrictEqual(old.rule, rule) ? 'unchanged' : 'updated' };
    } catch (error) {
      return { ...about, outcome: 'refused', reason: asFault(error).wording };
    }
  });
}

export async function previewImport({ lists }: Parts, { listId, path }: Request): Promise<ImportPlan> {
  const { rows, unusedColumns } = await readSheet(path);
  return { rows: planFor(lists, listId, rows).map(({ id: _id, ...row }) => row), unusedColumns };
}

/** Merges a file into a list as one version. A bad row is reported, and the others go in. */
export async function importFile({ database, lists, versions }: Parts, request: Request): Promise<ImportReport> {
  const { listId, path } = request;
  const chosen = request.rows && new Set(request.rows);
  const rows = (await readSheet(path)).rows.filter(({ row, title }) => chosen?.has(row) ?? !title);
  return database.transaction(() => {
    const plan = planFor(lists, listId, rows);
    const count = (wanted: string) => plan.filter(({ outcome }) => outcome === wanted).length;
    const entries = plan.filter(({ outcome }) => outcome === 'added' || outcome === 'updated');
    const { version } = entries.length
      ? versions.write(listId, entries, say('imported', { count: entries.length }))
      : listOf(lists, listId);
    const refused = plan.flatMap(({ row, text, reason }) => (reason ? { row, text, reason } : []));
    return { added: count('added'), updated: count('updated'), unchanged: count('unchanged'), refused, version };
  });
}

export async function exportFile({ lists }: Parts, listId: string, format: PhraseFormat, path: string): Promise<void> {
  await writeFile(
    path,
    formats[format].write(lists.phrasesOf(listOf(lists, listId).id).map((phrase) => phraseRuleSchema.parse(phrase))),
  );
}
