import type { Notify } from '@shared/notice';
import type { Clients } from '../clients/clients';
import type { Experience } from '../experience/experience';
import type { Embedders } from '../models/embedders';
import type { Models } from '../models/models';
import type { Phrases } from '../phrases/phrases';
import type { Conversations } from '../store/conversations';
import type { Database } from '../store/database';
import type { SettingsStore } from '../store/settings';
import type { Turns } from '../store/turns';

export interface LearningParts {
  database: Database;
  settings: SettingsStore;
  conversations: Conversations;
  turns: Turns;
  clients: Clients;
  models: Models;
  embedders: Embedders;
  phrases: Phrases;
  experience: Experience;
  notify: Notify;
}
