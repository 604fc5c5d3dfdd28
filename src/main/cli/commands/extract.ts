import type { Command } from '../command';

export const extractCommands: Command[] = [];
