import { existsSync, readFileSync } from 'node:fs';
import type { Notify } from '@shared/notice';
import { defaultSettings, type Settings, settingsChangeSchema, settingsSchema } from '@shared/settings';
import type { Layout } from '../platform/folders';
import { storeWording } from './faults';
import { setAside } from './set-aside';

/** What electron-store and conf, its base, have in common. */
interface SettingsFile {
  store: Record<string, unknown>;
}
export type OpenSettingsFile = (folder: string) => SettingsFile;

export interface SettingsStore {
  get(): Settings;
  update(change: Partial<Settings>): Settings;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Those of the given settings that this release knows and finds valid. */
export function validSettingsIn(given: unknown): Partial<Settings> {
  const valid = Object.entries(settingsSchema.shape).flatMap(([name, schema]) => {
    const parsed = schema.safeParse(Reflect.get(Object(given), name));
    return parsed.success ? [[name, parsed.data]] : [];
  });
  return Object.fromEntries(valid);
}

export function openSettings(parts: {
  layout: Layout;
  openSettingsFile: OpenSettingsFile;
  notify: Notify;
}): SettingsStore {
  const { layout } = parts;
  let opened: SettingsFile | undefined;
  const file = () => {
    opened ??= parts.openSettingsFile(layout.root);
    return opened;
  };

  // The file is looked at before conf reads it: conf takes some damage for an empty file, and would write over it.
  function stored(): Record<string, unknown> {
    if (!existsSync(layout.settings)) return {};
    const found = parseJson(readFileSync(layout.settings, 'utf8').replace(/^\uFEFF/, ''));
    if (settingsChangeSchema.safeParse(found).success) return file().store;
    const aside = setAside(layout, layout.settings);
    parts.notify({ kind: 'warning', wording: storeWording('settings-set-aside', { file: aside }) });
    file().store = validSettingsIn(found);
    return file().store;
  }

  const get = () => settingsSchema.parse({ ...defaultSettings, ...stored() });
  stored();
  return {
    get,
    update(change) {
      const given = Object.entries(settingsChangeSchema.parse(change)).filter(([, value]) => value !== undefined);
      const changed = { ...stored(), ...Object.fromEntries(given) };
      file().store = changed;
      return get();
    },
  };
}
