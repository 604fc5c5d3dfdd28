import type { Command } from '../command';

export const experienceCommands: Command[] = [];
