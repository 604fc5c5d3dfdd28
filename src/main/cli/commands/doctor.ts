import type { Command } from '../command';

export const doctorCommands: Command[] = [];
