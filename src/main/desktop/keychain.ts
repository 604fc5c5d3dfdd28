import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { safeStorage } from 'electron';
import { type Keys, keysForThisRun } from '../platform/keys';

// Linux's `basic_text` backend encrypts with a password that everyone knows.
const hasKeyring = () =>
  safeStorage.isEncryptionAvailable() &&
  (process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text');

/** Keeps the key encrypted by the system's keyring. With no keyring, it is held for this run only. */
export function keysInKeychain(folder: string): Keys {
  const file = join(folder, 'claude-key.encrypted');
  const unsaved = keysForThisRun();

  function saved(): string | undefined {
    // The file is looked for first, since asking the keyring may ask the user for a password.
    if (unsaved.home() === 'this-run' || !existsSync(file) || !hasKeyring()) return undefined;
    try {
      return safeStorage.decryptString(readFileSync(file));
    } catch {
      // It came with the folder from another machine. The user is asked for the key again.
      return undefined;
    }
  }

  return {
    read: () => saved() ?? unsaved.read(),
    home: () => (saved() ? 'keychain' : unsaved.home()),
    write(key) {
      const savable = key !== '' && hasKeyring();
      unsaved.write(savable ? '' : key);
      if (!savable) return rmSync(file, { force: true });
      writeFileSync(`${file}.part`, safeStorage.encryptString(key), { mode: 0o600 });
      renameSync(`${file}.part`, file);
    },
  };
}
