import type { Command } from '../command';
import { askCommands } from './ask';
import { backupCommands } from './backup';
import { checkCommands } from './check';
import { classifyCommands } from './classify';
import { clientCommands } from './clients';
import { doctorCommands } from './doctor';
import { dueCommands } from './due';
import { eraseCommands } from './erase';
import { evalCommands } from './eval';
import { experienceCommands } from './experience';
import { exportCommands } from './export';
import { extractCommands } from './extract';
import { gateCommands } from './gate';
import { libraryCommands } from './library';
import { mcpCommands } from './mcp';
import { pointsCommands } from './points';
import { setupCommands } from './setup';

export const commands: Command[] = [
  askCommands,
  checkCommands,
  setupCommands,
  libraryCommands,
  extractCommands,
  classifyCommands,
  gateCommands,
  dueCommands,
  clientCommands,
  pointsCommands,
  experienceCommands,
  evalCommands,
  exportCommands,
  eraseCommands,
  backupCommands,
  mcpCommands,
  doctorCommands,
].flat();
