import { CalendarArrowUp } from 'lucide-react';
import { call } from '../../desk';
import { Button, useToast } from '../../kit';
import { useLanguage, useWords } from '../../words';
import words from './words.json';

/** Exports all that is open, for one client or for everyone. */
export function CalendarButton({ clientId }: { clientId?: string }) {
  const [say, language, toast] = [useWords(words), useLanguage(), useToast()];

  async function save(): Promise<void> {
    const path = await call('desktop.chooseSavePath', { name: `${say('calendarName')}.ics`, extensions: ['ics'] });
    if (!path) return;
    const { deadlines: count } = await call('due.export', { clientId, path, language });
    toast.show(say('exported', { count }));
  }

  return (
    <Button small={Boolean(clientId)} icon={CalendarArrowUp} onPress={() => save().catch(toast.fault)}>
      {say('export')}
    </Button>
  );
}
