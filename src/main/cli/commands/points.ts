import type { Command } from '../command';

export const pointsCommands: Command[] = [];
