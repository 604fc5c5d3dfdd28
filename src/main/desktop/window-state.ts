import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, type NativeTheme, nativeTheme, type Rectangle, screen } from 'electron';

interface WindowState extends Rectangle {
  maximized: boolean;
  zoomLevel: number;
  /** Repeats the setting, so that the window has the right colour before the desk is open. */
  theme: NativeTheme['themeSource'];
}

export const MIN_SIZE = { width: 720, height: 520 };
const FIRST_SIZE = { width: 1280, height: 820 };
const SAVE_DELAY_MS = 300;

const stateFile = () => join(app.getPath('userData'), 'window-state.json');

// Checked by hand, since loading a validator would hold up the window.
function readState(): WindowState | undefined {
  try {
    const { x, y, width, height, maximized, zoomLevel, theme } = JSON.parse(readFileSync(stateFile(), 'utf8'));
    const valid = [x, y, width, height].every(Number.isInteger) && Math.abs(zoomLevel) < 10;
    if (!valid || !['system', 'light', 'dark'].includes(theme)) return undefined;
    return { x, y, width, height, theme, maximized: maximized === true, zoomLevel: Number(zoomLevel) };
  } catch {
    return undefined;
  }
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** Where the window last was, moved and shrunk to fit the screens that there are now. */
export function recallWindow(): WindowState {
  const last = readState();
  const area = (last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay()).workArea;
  const width = clamp((last ?? FIRST_SIZE).width, MIN_SIZE.width, area.width);
  const height = clamp((last ?? FIRST_SIZE).height, MIN_SIZE.height, area.height);
  const place = (wanted: number | undefined, start: number, spare: number) =>
    clamp(wanted ?? start + Math.floor(spare / 2), start, start + spare);
  return {
    width,
    height,
    x: place(last?.x, area.x, area.width - width),
    y: place(last?.y, area.y, area.height - height),
    maximized: last?.maximized ?? false,
    zoomLevel: last?.zoomLevel ?? 0,
    theme: last?.theme ?? 'system',
  };
}

export function rememberWindow(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(timer);
    if (window.isDestroyed()) return;
    const { zoomLevel } = window.webContents;
    const state: WindowState = {
      ...window.getNormalBounds(),
      maximized: window.isMaximized(),
      zoomLevel,
      theme: nativeTheme.themeSource,
    };
    try {
      writeFileSync(stateFile(), JSON.stringify(state));
    } catch {
      // A full disk must not stop the window from closing.
    }
  }
  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  }
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
}
