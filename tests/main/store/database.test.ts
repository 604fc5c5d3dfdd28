import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { blob, connect, flag } from '../../../src/main/store/database';
import { scratchFolder } from '../../support/desk';

function open() {
  const database = connect(join(scratchFolder(), 'test.db'));
  onTestFinished(() => database.close());
  database.exec('CREATE TABLE things (value UNIQUE)');
  const add = (value) => database.run('INSERT INTO things VALUES (?)', value);
  const values = (schema) =>
    database.all(z.object({ value: schema }), 'SELECT value FROM things').map(({ value }) => value);
  return { database, add, values };
}

describe('the database', () => {
  it.each([
    ['a boolean', true, flag, true],
    ['a lone buffer', new Uint8Array([1, 2]), blob, new Uint8Array([1, 2])],
    ['text with a NUL', 'be\0fore', z.string(), 'before'],
    ['half a surrogate pair', 'a\ud83d😀', z.string(), 'a\ufffd😀'],
  ])('stores %s without aborting or cutting', (_, value, schema, expected) => {
    const { add, values } = open();
    add(value);
    expect(values(schema)).toEqual([expected]);
  });

  it('rolls back only the inner transaction that failed, and works on after it', () => {
    const { database, add, values } = open();
    database.transaction(() => {
      add('a');
      expect(() => database.transaction(() => [add('b'), add('a')])).toThrow(/UNIQUE/);
      add('c');
    });
    expect(values(z.string())).toEqual(['a', 'c']);
  });
});
