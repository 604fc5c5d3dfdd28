import { useSettings } from '../desk';

/** The points test belongs to the migration pack. */
export function useOffered() {
  const [{ pack }] = useSettings();
  return (command: string) => command !== 'points' || pack === 'migration';
}
