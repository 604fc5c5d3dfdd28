import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './desk';

/** Asks a task in a new conversation. */
export async function askTask(desk, clientId, text, more = {}) {
  const { id: conversationId } = await desk.conversations.create({ clientId });
  return desk.conversations.ask({ conversationId, text, intent: 'ACTION_NEEDED', ...more });
}

/** Imports narratives and episodes by their keys, as Agent S2 keeps them. */
export function teach(desk, narratives, { episodes = {}, clientId = null } = {}) {
  const folder = scratchFolder({
    'narrative_memory.json': JSON.stringify(narratives),
    'episodic_memory.json': JSON.stringify(episodes),
  });
  return desk.experience.import({ folder, clientId });
}

/** The files that hold a text in their name, or in their bytes as UTF-8 or UTF-16, as written or in lower case. */
export function filesHolding(folder, text) {
  const forms = [text, text.toLowerCase()].flatMap((form) => [Buffer.from(form), Buffer.from(form, 'utf16le')]);
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => path.includes(text) || forms.some((form) => readFileSync(path).includes(form)));
}
