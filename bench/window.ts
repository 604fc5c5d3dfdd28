import { ensureDisplay } from '../scripts/electron-runtime.js';
import { measureLaunch } from './window/launch';
import { measureLongConversation } from './window/long-conversation';

const stopDisplay = await ensureDisplay();
try {
  await measureLaunch();
  await measureLongConversation();
} finally {
  stopDisplay();
}
