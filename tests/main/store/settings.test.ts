import { readFileSync, writeFileSync } from 'node:fs';
import { defaultSettings } from '@shared/settings';
import { expect, it } from 'vitest';
import { filesSetAside } from '../../../src/main/store/set-aside';
import { scratchFolder, testParts } from '../../support/desk';

const openOn = (text) => testParts({ folder: scratchFolder({ 'settings.json': text }) });

it.each(['{"theme": "da', '', '[1]', 'null', '\0\0\0', '{"allowWeb": "yes"}'])(
  'sets aside the settings file %j rather than write over it',
  (text) => {
    const { settings, layout, notices } = openOn(text);
    expect(settings.get()).toEqual(defaultSettings);
    settings.update({ theme: 'dark' });
    expect(filesSetAside(layout).map((file) => readFileSync(file, 'utf8'))).toEqual([text]);
    expect(notices.filter(({ kind }) => kind === 'warning')).toHaveLength(1);
  },
);

it('keeps the sound settings beside a bad one', () => {
  expect(openOn('{"theme": "dark", "model": 7}').settings.get()).toMatchObject({ theme: 'dark', model: 'none' });
});

it('reads a file that Notepad has saved', () => {
  const { settings, layout } = openOn('\uFEFF{\r\n"theme": "dark"\r\n}');
  expect(settings.get().theme).toBe('dark');
  expect(filesSetAside(layout)).toEqual([]);
});

it('survives damage while it is open, and keeps settings that it does not know', () => {
  const { settings, layout } = openOn('{"fromLater": 1}');
  settings.update({ theme: 'dark', model: undefined });
  expect(JSON.parse(readFileSync(layout.settings, 'utf8'))).toEqual({ fromLater: 1, theme: 'dark' });
  writeFileSync(layout.settings, '{');
  expect(settings.get()).toEqual(defaultSettings);
});
