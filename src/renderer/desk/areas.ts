import { deskCalls } from '@shared/calls';
import { desktopCalls } from '@shared/calls/desktop';

export const areas = { ...deskCalls, desktop: desktopCalls };
