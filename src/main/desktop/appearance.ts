import type { Settings } from '@shared/settings';
import { type BrowserWindow, nativeTheme } from 'electron';
import { languageOf } from './language';
import { setMenus } from './menus';
import { backgroundColour } from './window';

/** Brings the native parts of the window into line with the settings. */
export function applySettings(window: BrowserWindow, { theme, language }: Settings): void {
  if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme;
  window.setBackgroundColor(backgroundColour());
  setMenus(window, languageOf(language));
}
