import { z } from 'zod';
import { channels } from './channels';
import { faultReportSchema } from './fault';

export { channels };

/** `area` is a key of `deskCalls`, or `desktop`. */
export const requestSchema = z.object({ area: z.string(), name: z.string(), input: z.unknown().optional() });
type Request = z.infer<typeof requestSchema>;

export const answerSchema = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), value: z.unknown().optional() }),
  z.object({ ok: z.literal(false), fault: faultReportSchema }),
]);
export type Answer = z.infer<typeof answerSchema>;

export const screenCommands = [
  'conversation',
  'due',
  'clients',
  'library',
  'check',
  'phrases',
  'points',
  'experience',
  'experiments',
  'insights',
] as const;

export const menuCommandSchema = z.enum([
  'new-conversation',
  'new-client',
  'palette',
  'search',
  'toggle-sidebar',
  'toggle-inspector',
  ...screenCommands,
  'settings',
  'shortcuts',
]);
export type MenuCommand = z.infer<typeof menuCommandSchema>;

/**
 * Electron accelerators. The page listens for these keys itself and consumes them, so they work with the menu bar
 * hidden and never fire twice. The commands' labels are in `resources/messages/commands.json`.
 */
export const shortcuts: Record<MenuCommand, string> = {
  'new-conversation': 'CmdOrCtrl+N',
  'new-client': 'CmdOrCtrl+Shift+N',
  palette: 'CmdOrCtrl+K',
  search: 'CmdOrCtrl+F',
  'toggle-sidebar': 'CmdOrCtrl+B',
  'toggle-inspector': 'CmdOrCtrl+I',
  conversation: 'CmdOrCtrl+1',
  due: 'CmdOrCtrl+D',
  clients: 'CmdOrCtrl+L',
  library: 'CmdOrCtrl+2',
  check: 'CmdOrCtrl+E',
  phrases: 'CmdOrCtrl+3',
  points: 'CmdOrCtrl+4',
  experience: 'CmdOrCtrl+5',
  experiments: 'CmdOrCtrl+6',
  insights: 'CmdOrCtrl+7',
  settings: 'CmdOrCtrl+,',
  shortcuts: 'CmdOrCtrl+/',
};

/** All that the preload gives the page, as `window.briefdesk`. The listeners' results stop them. */
export interface Bridge {
  call(request: Request): Promise<unknown>;
  onNotice(listener: (notice: unknown) => void): () => void;
  onMenu(listener: (command: unknown) => void): () => void;
  pathOf(file: File): string;
}
