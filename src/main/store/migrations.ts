import { clientTables } from './schema/clients';
import { conversationTables } from './schema/conversations';
import { experienceTables } from './schema/experience';
import { answeringChanges } from './schema/format-2/answering';
import { learningChanges } from './schema/format-2/learning';
import { practiceChanges } from './schema/format-2/practice';
import { readingChanges } from './schema/format-2/reading';
import { intentTables } from './schema/intents';
import { learningTables } from './schema/learning';
import { libraryTables } from './schema/library';
import { networkTables } from './schema/network';
import { phraseTables } from './schema/phrases';

/** Entry N takes a store from format version N to N + 1. A released entry never changes: add another. */
export const migrations = [
  [
    clientTables,
    conversationTables,
    libraryTables,
    phraseTables,
    intentTables,
    experienceTables,
    learningTables,
    networkTables,
  ].join('\n'),
  [
    // Format 2, one entry an area. The first makes `clients` anew, so it must come before any trigger that names it.
    practiceChanges,
    answeringChanges,
    learningChanges,
    readingChanges,
  ].join('\n'),
];
