import messages from '@resources/messages/due.json';
import { channels } from '@shared/ipc';
import type { Notify } from '@shared/notice';
import { type BrowserWindow, Notification } from 'electron';
import type { Desk } from '../desk';
import { languageOf } from './language';

const FIRST_LOOK_MS = 10_000;
const LOOK_EVERY_MS = 15 * 60_000;
/** A window that is left open overnight reminds in the morning, not at midnight. */
const MORNING_HOUR = 7;

/** Reminds once a day of what is overdue or near, and moves the window's counts on when the day changes. */
export function setupReminders(window: BrowserWindow, desk: Desk, notify: Notify): void {
  let seenOn = new Date().toDateString();
  let remindedOn = '';
  // Held here, since one that has been collected as garbage hears no click.
  let reminder: Notification | undefined;

  async function look(): Promise<void> {
    const now = new Date();
    const day = now.toDateString();
    if (day !== seenOn) notify({ kind: 'changed', area: 'clients' });
    seenOn = day;
    if (day === remindedOn || (remindedOn && now.getHours() < MORNING_HOUR) || window.isDestroyed()) return;
    const body = await desk.due.reminder();
    if (!body) return;
    remindedOn = day;
    const language = languageOf((await desk.settings.get()).language);
    reminder = new Notification({ title: messages['reminder-title'][language], body: body[language] });
    reminder.on('click', () => {
      window.show();
      window.webContents.send(channels.menu, 'due');
    });
    reminder.show();
  }

  setTimeout(look, FIRST_LOOK_MS).unref();
  setInterval(look, LOOK_EVERY_MS).unref();
}
