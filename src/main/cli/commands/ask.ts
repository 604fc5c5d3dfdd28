import type { Command } from '../command';

export const askCommands: Command[] = [];
