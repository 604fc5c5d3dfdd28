import { type DueItem, SOON_DAYS } from '@shared/calls/due';
import { CalendarCheck, Plus } from 'lucide-react';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Button, Card, EmptyState, Loaded, Screen, Section, ShowMore } from '../../kit';
import { useNavigation } from '../../navigation';
import { useWords } from '../../words';
import { CalendarButton } from './CalendarButton';
import { DeadlineDialog } from './DeadlineDialog';
import { DeadlineRow } from './DeadlineRow';
import { Proposed } from './Proposed';
import words from './words.json';

const PAGE = 50;

const groupOf = ({ daysLeft }: DueItem) => (daysLeft < 0 ? 'overdue' : daysLeft <= SOON_DAYS ? 'soon' : 'later');

function Group({ name, items }: { name: ReturnType<typeof groupOf>; items: DueItem[] }) {
  const say = useWords(words);
  const { go } = useNavigation();
  const own = items.filter((item) => groupOf(item) === name);
  if (own.length === 0) return null;
  const owner = ({ clientId, label }: DueItem) => (
    <button type="button" onClick={() => go({ screen: 'client', clientId })}>
      {label}
    </button>
  );
  return (
    <Section title={say(name, { days: SOON_DAYS })}>
      <Card>
        {own.map((item) => (
          <DeadlineRow key={item.id} item={item} owner={owner(item)} />
        ))}
      </Card>
    </Section>
  );
}

export function DueScreen() {
  const say = useWords(words);
  const [limit, setLimit] = useState(PAGE);
  const [isAdding, setAdding] = useState(false);
  const due = useDesk('due.list', { limit }, { keepPrevious: true });
  const { data: clients = [] } = useDesk('clients.list');

  const actions = (
    <>
      {Boolean(due.data?.total) && <CalendarButton />}
      <Button variant="primary" icon={Plus} isDisabled={clients.length === 0} onPress={() => setAdding(true)}>
        {say('add')}
      </Button>
    </>
  );
  return (
    <Screen wide title={say('title')} actions={actions}>
      <Loaded query={due}>
        {({ total, items }) => (
          <>
            <Group name="overdue" items={items} />
            <Group name="soon" items={items} />
            <Proposed />
            <Group name="later" items={items} />
            <ShowMore left={total - items.length} onPress={() => setLimit(limit + 2 * PAGE)} />
            {total === 0 && (
              <EmptyState icon={CalendarCheck} title={say('empty')}>
                {say('emptyHelp')}
              </EmptyState>
            )}
          </>
        )}
      </Loaded>
      {isAdding && <DeadlineDialog onClose={() => setAdding(false)} />}
    </Screen>
  );
}
