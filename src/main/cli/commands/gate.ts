import type { Command } from '../command';

export const gateCommands: Command[] = [];
