import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { safeStorage } from 'electron';
import { move, remove } from '../platform/files';
import { type KeySlot, type Keys, keysForThisRun } from '../platform/keys';

// Electron 41 has only the synchronous calls, and 46 only the others.
const keyring =
  'encryptStringAsync' in Object(safeStorage)
    ? {
        isAvailable: () => safeStorage.isAsyncEncryptionAvailable(),
        encrypt: (text: string) => safeStorage.encryptStringAsync(text),
        decrypt: async (bytes: Buffer) => (await safeStorage.decryptStringAsync(bytes)).result,
      }
    : {
        isAvailable: async () => safeStorage.isEncryptionAvailable(),
        encrypt: async (text: string) => safeStorage.encryptString(text),
        decrypt: async (bytes: Buffer) => safeStorage.decryptString(bytes),
      };

/** Undefined where there is no keyring. Linux then falls back on `v10`, whose password everyone knows. */
async function sealed(key: string): Promise<Buffer | undefined> {
  const bytes = (await keyring.isAvailable()) ? await keyring.encrypt(key) : undefined;
  return process.platform === 'linux' && bytes?.toString('latin1', 0, 3) === 'v10' ? undefined : bytes;
}

/** Keeps keys encrypted by the system's keyring. With no keyring, they are held for this run only. */
export function keysInKeychain(folder: string): Keys {
  const fileOf = ({ name }: KeySlot) => join(folder, `${name}-key.encrypted`);
  const unsaved = keysForThisRun();

  return {
    async read(slot) {
      // The file is looked for first, since asking the keyring may ask the user for a password.
      if (!existsSync(fileOf(slot))) return unsaved.read(slot);
      try {
        return { key: await keyring.decrypt(await readFile(fileOf(slot))), home: 'keychain' };
      } catch {
        // It came with the folder from another machine. The user is asked for the key again.
        return unsaved.read(slot);
      }
    },
    async write(slot, key) {
      const [file, bytes] = [fileOf(slot), key ? await sealed(key) : undefined];
      await unsaved.write(slot, bytes ? '' : key);
      if (!bytes) return remove(file);
      await writeFile(`${file}.part`, bytes, { mode: 0o600 });
      await move(`${file}.part`, file);
    },
  };
}
