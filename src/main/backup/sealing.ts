import { createCipheriv, createDecipheriv, randomBytes, scrypt } from 'node:crypto';
import { z } from 'zod';

export const TAG_BYTES = 16;

// The cost is bounded, so that a file cannot make us spend gigabytes on its key.
export const sealSchema = z.object({
  cipher: z.literal('aes-256-gcm'),
  scryptCost: z.union([z.literal(2 ** 17), z.literal(2 ** 18)]),
  salt: z.hex().length(32),
  nonce: z.hex().length(24),
});
type Seal = z.infer<typeof sealSchema>;

export const newSeal = (): Seal => ({
  cipher: 'aes-256-gcm',
  scryptCost: 2 ** 17,
  salt: randomBytes(16).toString('hex'),
  nonce: randomBytes(12).toString('hex'),
});

function keyFrom(passphrase: string, { salt, scryptCost }: Seal): Promise<Buffer> {
  // One passphrase has several encodings, and a Chinese input method may type it in full-width letters.
  const typed = passphrase.normalize('NFKC');
  const cost = { N: scryptCost, r: 8, p: 1, maxmem: 2 ** 29 };
  return new Promise((resolve, reject) =>
    scrypt(typed, Buffer.from(salt, 'hex'), 32, cost, (error, key) => (error ? reject(error) : resolve(key))),
  );
}

/** `header` stays readable, and is authenticated with the rest. */
export async function cipherFor(passphrase: string, seal: Seal, header: Buffer) {
  return createCipheriv(seal.cipher, await keyFrom(passphrase, seal), Buffer.from(seal.nonce, 'hex')).setAAD(header);
}

export async function decipherFor(passphrase: string, seal: Seal, header: Buffer, tag: Buffer) {
  const key = await keyFrom(passphrase, seal);
  return createDecipheriv(seal.cipher, key, Buffer.from(seal.nonce, 'hex'), { authTagLength: TAG_BYTES })
    .setAAD(header)
    .setAuthTag(tag);
}
