import { providers } from '@shared/providers';
import type { Settings } from '@shared/settings';

/** The backup's settings, except that the network stays on only where it is on in both, and for the same address. */
export function restoredSettings(current: Settings, backedUp: Partial<Settings>): Settings {
  const restored = { ...current, ...backedUp };
  const staysOn = (leave: keyof Settings, address?: keyof Settings) =>
    Boolean(current[leave] && restored[leave] && (!address || current[address] === restored[address]));
  return {
    ...restored,
    ...Object.fromEntries(Object.values(providers).map(({ leave, address }) => [leave, staysOn(leave, address)])),
    firstRunDone: current.firstRunDone || restored.firstRunDone,
    allowWeb: staysOn('allowWeb', 'outsideUrl'),
    allowMcp: staysOn('allowMcp'),
  };
}
