import type { Notify } from '@shared/notice';
import { openClassifier } from '../agent/intent/classifier';
import { openBackups } from '../backup/backups';
import { openClients } from '../clients/clients';
import { openExperience } from '../experience/experience';
import { openOutside } from '../experience/outside/outside';
import { openLearning } from '../learning/learning';
import { openLibrary } from '../library/library';
import { openReader } from '../library/readers/reader';
import { openEmbedders } from '../models/embedders';
import { openEntailment } from '../models/entailment';
import { openModels } from '../models/models';
import { openNetwork } from '../network/network';
import type { SystemProxy } from '../network/proxies';
import { openPhrases } from '../phrases/phrases';
import { cacheFolder, layoutOf } from '../platform/folders';
import type { Keys } from '../platform/keys';
import type { Spawn } from '../platform/worker';
import { conversationsIn } from '../store/conversations';
import { openStore } from '../store/open';
import { type OpenSettingsFile, openSettings } from '../store/settings';
import { turnsIn } from '../store/turns';

/** What differs between the window and the command line. */
export interface Front {
  folder: string;
  keys: Keys;
  spawn: Spawn;
  openSettingsFile: OpenSettingsFile;
  notify: Notify;
  systemProxy?: SystemProxy;
  /** A model named on the command line. Naming it allows it, for this run. */
  model?: string;
}

/** Each part takes what it needs from those before it. Opening one is quick: heavy work waits for its first use. */
export function openParts(front: Front) {
  const folders = { ...front, layout: layoutOf(front.folder), cache: cacheFolder() };
  const database = openStore(folders);
  const store = {
    ...folders,
    database,
    settings: openSettings(folders),
    conversations: conversationsIn(database),
    turns: turnsIn(database),
  };
  const online = { ...store, network: openNetwork(store) };
  const base = {
    ...online,
    models: openModels(online),
    embedders: openEmbedders(online),
    entailment: openEntailment(online),
    reader: openReader(online),
  };
  const files = { ...base, library: openLibrary(base), clients: openClients(base), phrases: openPhrases(base) };
  const memory = { ...files, experience: openExperience(files), outside: openOutside(files) };
  return {
    ...memory,
    classifier: openClassifier(memory),
    learning: openLearning(memory),
    backups: openBackups(memory),
  };
}
export type Parts = ReturnType<typeof openParts>;

/** Those that write to the store end before it does. */
export async function closeParts(parts: Parts): Promise<void> {
  parts.backups.close();
  await parts.experience.close();
  await parts.library.close();
  parts.reader.close();
  parts.embedders.close();
  parts.entailment.close();
  parts.database.close();
}
