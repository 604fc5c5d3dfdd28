import { defaultSettings, type Settings, settingsSchema } from '@shared/settings';

/** What electron-store and conf, its base, have in common. */
export interface SettingsFile {
  store: Record<string, unknown>;
}
export type OpenSettingsFile = (folder: string) => SettingsFile;

export interface SettingsStore {
  get(): Settings;
  update(change: Partial<Settings>): Settings;
}

export function openSettings({
  layout,
  openSettingsFile,
}: {
  layout: { root: string };
  openSettingsFile: OpenSettingsFile;
}): SettingsStore {
  const file = openSettingsFile(layout.root);
  const get = () => settingsSchema.parse({ ...defaultSettings, ...file.store });
  return {
    get,
    update(change) {
      file.store = { ...file.store, ...change };
      return get();
    },
  };
}
