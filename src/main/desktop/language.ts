import type { Settings } from '@shared/settings';
import type { Language } from '@shared/wording';
import { app } from 'electron';

export function languageOf(setting: Settings['language']): Language {
  if (setting !== 'system') return setting;
  return app.getLocale().startsWith('zh') ? 'zh' : 'en';
}
