import { createHash, randomUUID } from 'node:crypto';
import { open, readFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import messages from '@resources/messages/client-file.json';
import exportMessages from '@resources/messages/exports.json';
import { type Client, contactSchema } from '@shared/calls/clients';
import { faultsFrom } from '@shared/fault';
import { fillIn, type Language } from '@shared/wording';
import { Zip, ZipPassThrough } from 'fflate';
import { z } from 'zod';
import { spelt } from '../clients/days';
import { calendarOf } from '../clients/due/calendar';
import { dueItems } from '../clients/due/items';
import { fileOf } from '../clients/file';
import { registerIn } from '../clients/register';
import { documentsIn, type StoredDocument } from '../library/documents/documents';
import { move, remove } from '../platform/files';
import type { Database } from '../store/database';
import { asWord } from './as-word';
import { bylineOf, dateIn, fileNote, type Note } from './file-note';
import { fileNameOf } from './files';
import { type Content, paragraph } from './paragraph';

const fault = faultsFrom(exportMessages);

interface About {
  client: Client;
  consultant: string;
  language: Language;
}

function recordsOf(database: Database, client: Client) {
  const file = fileOf(database, client.id);
  const lessons = 'SELECT task, text FROM lessons WHERE client_id = ? ORDER BY updated_at';
  return {
    name: client.name,
    fileNumber: client.fileNumber,
    contact: registerIn(database).contact(client.id),
    profile: file.facts().map(({ field, value }) => ({ field, value })),
    deadlines: file.deadlines().map(({ title, date, done, basis }) => ({ title, date, done, basis })),
    notes: file.notes().map(({ text, savedAt }) => ({ text, savedAt })),
    lessons: database.all(z.object({ task: z.string(), text: z.string() }), lessons, client.id),
  };
}

function summaryOf(
  records: ReturnType<typeof recordsOf>,
  documents: string[],
  { consultant, language }: About,
): Content[] {
  const { name, fileNumber, contact, profile, deadlines, notes, lessons } = records;
  const say = (key: keyof typeof messages) => messages[key][language];
  const section = (key: keyof typeof messages, content: Content[]) =>
    content.length > 0 ? [paragraph('question', say(key)), ...content] : [];
  const particulars = [...contactSchema.keyof().options.map((field) => ({ field, value: contact[field] })), ...profile];
  return [
    paragraph('label', say('client-file')),
    paragraph('title', name),
    bylineOf({ fileNumber, consultant, language, exportedAt: Date.now() }),
    ...section(
      'particulars',
      particulars.flatMap(({ field, value }) => (value ? paragraph('body', `${say(field)}: ${value}`) : [])),
    ),
    ...section(
      'deadlines',
      deadlines.flatMap(({ title, date, done, basis }) => [
        paragraph('body', [spelt(date, language), title, say(done ? 'done' : 'open')].join(' · ')),
        ...(basis ? [paragraph('quote', basis)] : []),
      ]),
    ),
    ...section(
      'notes',
      notes.flatMap(({ text, savedAt }) => [paragraph('aside', dateIn(language, savedAt)), paragraph('body', text)]),
    ),
    ...section(
      'documents',
      documents.map((document) => paragraph('body', document)),
    ),
    ...section(
      'lessons',
      lessons.flatMap(({ task, text }) => [paragraph('aside', task), paragraph('body', text)]),
    ),
  ];
}

/** The file's own bytes, if they are still those that were read. */
async function originalOf({ path, digest }: StoredDocument): Promise<Buffer | undefined> {
  const bytes = path ? await readFile(path).catch(() => undefined) : undefined;
  return bytes && (!digest || createHash('sha256').update(bytes).digest('hex') === digest) ? bytes : undefined;
}

function textOf(database: Database, { id, revision }: StoredDocument): string {
  const sql = 'SELECT text FROM passages WHERE document_id = ? AND revision = ? ORDER BY position';
  return database
    .all(z.object({ text: z.string() }), sql, id, revision)
    .map(({ text }) => text)
    .join('\n\n');
}

type Add = (folder: string, name: string, content: Uint8Array | string) => Promise<void>;

/** Writes a zip an entry at a time, so that only one document is ever in memory. It appears whole or not at all. */
async function writeZip(path: string, fill: (add: Add) => Promise<void>): Promise<number> {
  const partial = join(dirname(path), `.${randomUUID()}.part`);
  const handle = await open(partial, 'w', 0o600).catch((error) => {
    throw error.code === 'ENOENT' ? fault('no-folder', { folder: dirname(path) }) : error;
  });
  const [chunks, taken] = [[] as Uint8Array[], new Set<string>()];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const flush = () => handle.writeFile(Buffer.concat(chunks.splice(0)));
  try {
    await fill((folder, wanted, content) => {
      // A title is text, and must not choose where its file is unpacked.
      const { name, ext } = parse(wanted.replace(/[\\/:*?"<>|\p{Cc}]/gu, ' ').replace(/^[\s.]+/, ''));
      let entryName = `${folder}${name}${ext}`;
      for (let twin = 2; taken.has(entryName.toLowerCase()); twin++) entryName = `${folder}${name} (${twin})${ext}`;
      taken.add(entryName.toLowerCase());
      const entry = new ZipPassThrough(entryName);
      zip.add(entry);
      entry.push(Buffer.from(content), true);
      return flush();
    });
    zip.end();
    await flush();
    await handle.close();
    await move(partial, path);
    return taken.size;
  } finally {
    await handle.close();
    await remove(partial);
  }
}

/** All that is held on a client: a summary, each conversation as a file note, the documents, and the same as data. */
export async function saveClientFile(database: Database, about: About, conversations: Note[], path: string) {
  const { client, language } = about;
  const say = (key: keyof typeof messages, blanks = {}) => fillIn(messages[key][language], language, blanks);
  const records = recordsOf(database, client);
  const [listed, asText] = [[] as string[], [] as string[]];

  const files = await writeZip(path, async (add) => {
    for (const document of documentsIn(database).where(
      "client_id = ? AND status <> 'excluded' ORDER BY name",
      client.id,
    )) {
      const { name } = document;
      const original = await originalOf(document);
      await add(`${say('documents')}/`, original ? name : `${name}.txt`, original ?? textOf(database, document));
      listed.push(original ? name : say('as-text', { name }));
      if (!original) asText.push(name);
    }
    for (const note of conversations.filter(({ turns }) => turns.length > 0)) {
      const name = fileNameOf({ ...note, client: undefined, exportedAt: note.turns[0]?.askedAt ?? note.exportedAt });
      await add(`${say('conversations')}/`, `${name}.docx`, await asWord(fileNote(note)));
    }
    const due = dueItems(database, { clientId: client.id });
    if (due.length > 0) await add('', `${say('deadlines')}.ics`, await calendarOf(due, language));
    await add('', `${say('client-file')}.docx`, await asWord(summaryOf(records, listed, about)));
    await add('', 'file.json', `${JSON.stringify({ format: 'briefdesk-client', version: 1, ...records }, null, 2)}\n`);
  });
  return { path, files, asText };
}
