import { randomUUID } from 'node:crypto';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { asFault } from '@shared/fault';
import { type ImportReport, type PhraseFormat, type PhraseRule, phraseRuleSchema } from '@shared/phrases';
import { decodeText } from '../../library/readers/decode';
import type { Database } from '../../store/database';
import { MAX_LIST_SIZE } from '../editing';
import type { Lists } from '../lists';
import type { Versions } from '../versions';
import { keyOf, objectionTo } from '../vetting';
import { fault, say } from '../wording';
import { ruleIn } from './cells';
import { formats, type Row } from './formats';

const MAX_MEGABYTES = 2;
const formatOfExtension: Record<string, PhraseFormat> = { '.csv': 'csv', '.tsv': 'csv', '.json': 'json' };

async function readRows(path: string): Promise<Row[]> {
  const name = basename(path);
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw fault('file-unreadable', { name });
  if (file.size > MAX_MEGABYTES * 1e6) throw fault('file-too-large', { name, limit: MAX_MEGABYTES });
  const text = await decodeText(await readFile(path)).catch((error) => {
    throw fault('file-not-text', { name }, error);
  });
  let rows: Row[];
  try {
    rows = text.trim() ? formats[formatOfExtension[extname(name).toLowerCase()] ?? 'txt'].read(text) : [];
  } catch (error) {
    throw fault('file-malformed', { name, detail: error instanceof Error ? error.message : String(error) }, error);
  }
  if (!rows.length) throw fault('file-empty', { name });
  if (rows.length > MAX_LIST_SIZE) throw fault('list-full', { limit: MAX_LIST_SIZE });
  return rows;
}

interface Parts {
  database: Database;
  lists: Lists;
  versions: Versions;
}

/** Merges a file into a list as one version. A bad row is reported, and the others go in. */
export async function importFile(
  { database, lists, versions }: Parts,
  listId: string,
  path: string,
): Promise<ImportReport> {
  const rows = await readRows(path);
  return database.transaction(() => {
    const list = lists.rows().find(({ id }) => id === listId);
    if (!list) throw fault('no-such-list');
    const held = new Map(
      lists
        .phrasesOf(listId)
        .map((phrase) => [keyOf(phrase.text), { id: phrase.id, rule: phraseRuleSchema.parse(phrase) }]),
    );
    const entries: { id: string; rule: PhraseRule }[] = [];
    const report: ImportReport = { added: 0, updated: 0, unchanged: 0, refused: [], version: list.version };
    for (const { row, cells } of rows) {
      const text = cells.text?.replace(/\s+/g, ' ').trim() ?? '';
      try {
        const old = held.get(keyOf(text));
        const refusal = old
          ? undefined
          : held.size >= MAX_LIST_SIZE
            ? fault('list-full', { limit: MAX_LIST_SIZE })
            : objectionTo(text);
        if (refusal) throw refusal;
        const entry = { id: old?.id ?? randomUUID(), rule: ruleIn(cells, old?.rule) };
        const outcome = !old ? 'added' : JSON.stringify(old) === JSON.stringify(entry) ? 'unchanged' : 'updated';
        report[outcome]++;
        if (outcome !== 'unchanged') entries.push(entry);
        held.set(keyOf(text), entry);
      } catch (error) {
        report.refused.push({ row, text: text.slice(0, 80), reason: asFault(error).wording });
      }
    }
    if (entries.length)
      report.version = versions.write(listId, entries, say('imported', { count: entries.length })).version;
    return report;
  });
}

export async function exportFile({ lists }: Parts, listId: string, format: PhraseFormat, path: string): Promise<void> {
  if (!lists.rows().some(({ id }) => id === listId)) throw fault('no-such-list');
  await writeFile(path, formats[format].write(lists.phrasesOf(listId).map((phrase) => phraseRuleSchema.parse(phrase))));
}
