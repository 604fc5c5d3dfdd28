import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { keysInKeychain } from '../../../src/main/desktop/keychain';
import { scratchFolder } from '../../support/desk';

// The window's tests try Electron's real encryption. This stands in for Electron 46, which has only these calls.
vi.mock('electron', () => ({
  safeStorage: {
    isAsyncEncryptionAvailable: async () => true,
    encryptStringAsync: async (text) => Buffer.from(`v11${btoa(text)}`),
    decryptStringAsync: async (bytes) => ({ result: atob(String(bytes).slice(3)) }),
  },
}));

test('a key outlasts the run, and can be forgotten, with no synchronous call', async () => {
  const [folder, slot] = [scratchFolder(), { name: 'claude', variable: 'ANTHROPIC_API_KEY' }];
  await keysInKeychain(folder).write(slot, 'sk-kept');
  expect(await keysInKeychain(folder).read(slot)).toEqual({ key: 'sk-kept', home: 'keychain' });
  await keysInKeychain(folder).write(slot, '');
  expect(readdirSync(folder)).toEqual([]);
});
