import { ensureDisplay } from '../scripts/electron-runtime.js';
import { measureLaunch } from './window/launch';
import { measureLongConversation } from './window/long-conversation';

// `npm run bench -- window [--launch]`: with the flag, only the launch.
const stopDisplay = await ensureDisplay();
try {
  await measureLaunch();
  if (!process.argv.includes('--launch')) await measureLongConversation();
} finally {
  stopDisplay();
}
