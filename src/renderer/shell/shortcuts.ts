import { type MenuCommand, menuCommandSchema, shortcuts } from '@shared/ipc';
import { useEffect, useEffectEvent } from 'react';

const onMac = navigator.userAgent.includes('Macintosh');

function commandOf(event: KeyboardEvent): MenuCommand | undefined {
  if (!(onMac ? event.metaKey : event.ctrlKey) || event.altKey || event.isComposing) return undefined;
  const pressed = `CmdOrCtrl+${event.shiftKey ? 'Shift+' : ''}${event.key.toUpperCase()}`;
  return menuCommandSchema.options.find((command) => shortcuts[command] === pressed);
}

/** A command's keys as this platform writes them. */
export function keysOf(command: MenuCommand): string {
  const keys = shortcuts[command];
  return onMac ? keys.replace('CmdOrCtrl+', '⌘').replace('Shift+', '⇧') : keys.replace('CmdOrCtrl', 'Ctrl');
}

/** Hears a command from the native menu or from its keys. */
export function useMenuCommands(listener: (command: MenuCommand) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const command = commandOf(event);
      if (!command) return;
      event.preventDefault();
      event.stopPropagation();
      hear(command);
    };
    const stopMenu = window.briefdesk.onMenu((command) => hear(menuCommandSchema.parse(command)));
    window.addEventListener('keydown', onKey, { capture: true });
    return () => {
      stopMenu();
      window.removeEventListener('keydown', onKey, { capture: true });
    };
  }, []);
}
