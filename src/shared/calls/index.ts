import { backupCalls } from './backups';
import { checkCalls } from './checks';
import { clientCalls } from './clients';
import { conversationCalls } from './conversations';
import { dueCalls } from './due';
import { experienceCalls } from './experience';
import { exportCalls } from './exports';
import { healthCalls } from './health';
import { insightCalls } from './insights';
import { intentCalls } from './intents';
import { keptCalls } from './kept';
import { learningCalls } from './learning';
import { libraryCalls } from './library';
import { modelCalls } from './models';
import { phraseCalls } from './phrases';
import { privacyCalls } from './privacy';
import { settingsCalls } from './settings';
import { sharingCalls } from './sharing';

/** Everything that a front can ask of the desk, by area. */
export const deskCalls = {
  backups: backupCalls,
  checks: checkCalls,
  clients: clientCalls,
  conversations: conversationCalls,
  due: dueCalls,
  experience: experienceCalls,
  exports: exportCalls,
  health: healthCalls,
  insights: insightCalls,
  intents: intentCalls,
  kept: keptCalls,
  learning: learningCalls,
  library: libraryCalls,
  models: modelCalls,
  phrases: phraseCalls,
  privacy: privacyCalls,
  settings: settingsCalls,
  sharing: sharingCalls,
};
export type DeskCalls = typeof deskCalls;
