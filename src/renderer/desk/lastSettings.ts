import { defaultSettings, type Settings, settingsSchema } from '@shared/settings';

const KEY = 'settings';
/** Those that shape the first screen. */
const shapingSchema = settingsSchema.pick({ language: true, theme: true, firstRunDone: true, pack: true, model: true });

/** The settings as the page last saw them, so that it can be drawn while the desk opens. */
export function lastSettings(): Settings | undefined {
  try {
    const last = shapingSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? ''));
    return last.firstRunDone ? { ...defaultSettings, ...last } : undefined;
  } catch {
    return undefined;
  }
}

export const rememberSettings = (settings: Settings) =>
  localStorage.setItem(KEY, JSON.stringify(shapingSchema.parse(settings)));
