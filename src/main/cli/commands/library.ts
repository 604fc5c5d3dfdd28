import type { Command } from '../command';

export const libraryCommands: Command[] = [];
