import { settingsChangeSchema, settingsSchema } from '../settings';
import { command, nothing, query } from './call';

export const settingsCalls = {
  get: query(nothing, settingsSchema),
  update: command(settingsChangeSchema, settingsSchema),
};
