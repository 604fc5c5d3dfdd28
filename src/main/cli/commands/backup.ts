import type { Command } from '../command';

export const backupCommands: Command[] = [];
