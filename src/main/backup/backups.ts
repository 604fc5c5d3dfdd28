export interface Backups {
  /** Applies `erase` to the store inside each automatic backup and each copy in the data folder. */
  eraseFromCopies(erase: (database: import('../store/database').Database) => void): Promise<void>;
  /** Begins the window's daily backups. */
  start(): void;
  close(): void;
}

export function openBackups(_parts: object): Backups {
  return { async eraseFromCopies() {}, start() {}, close() {} };
}
