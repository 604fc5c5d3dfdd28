import type { Command } from '../command';

export const classifyCommands: Command[] = [];
