import type { Command } from '../command';

export const eraseCommands: Command[] = [];
