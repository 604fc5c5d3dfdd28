import { FolderInput, Lightbulb, SearchX } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { call, useCommand, useDesk } from '../../desk';
import {
  Button,
  Callout,
  Card,
  EmptyState,
  FaultMessage,
  Loaded,
  Row,
  Screen,
  SearchField,
  Select,
  useToast,
} from '../../kit';
import { useWords } from '../../words';
import styles from './Experience.module.css';
import { LessonRow } from './LessonRow';
import words from './words.json';

const PAGE = 50;

function Waiting({ count }: { count: number }) {
  const say = useWords(words);
  const summarise = useCommand('experience.summarise');
  const now = (
    <Button small isPending={summarise.isPending} onPress={() => summarise.mutate()}>
      {say('summarise')}
    </Button>
  );
  return (
    <>
      <Callout actions={now}>{say('waiting', { count })}</Callout>
      <FaultMessage fault={summarise.data?.fault} />
    </>
  );
}

/** Imports for the client whose lessons are on show, and otherwise for the practice. */
function Import({ clientId }: { clientId: string | null }) {
  const [say, toast] = [useWords(words), useToast()];
  const load = useCommand('experience.import', { onSuccess: (counts) => toast.show(say('imported', counts)) });
  const choose = () =>
    call('desktop.chooseFolder').then((folder) => folder && load.mutate({ folder, clientId }), toast.fault);
  return (
    <Button icon={FolderInput} isPending={load.isPending} onPress={choose}>
      {say('import')}
    </Button>
  );
}

export function ExperienceScreen() {
  const say = useWords(words);
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState('everyone');
  const [limit, setLimit] = useState(PAGE);
  const text = useDeferredValue(typed);
  const { data: clients = [] } = useDesk('clients.list');
  const clientId = clients.find(({ id }) => id === shown)?.id ?? null;
  const owner = shown === 'everyone' ? undefined : { clientId };
  const listing = useDesk('experience.list', { text, owner, limit }, { keepPrevious: true });
  const owners = [
    { id: 'everyone', label: say('everyone') },
    { id: 'practice', label: say('practice') },
    ...clients.map(({ id, name }) => ({ id, label: name })),
  ];
  const nameOf = (id: string | null) => owners.find((known) => known.id === (id ?? 'practice'))?.label ?? '';

  return (
    <Screen title={say('title')} description={say('description')} actions={<Import clientId={clientId} />}>
      <Row>
        <SearchField
          className={styles.search}
          label={say('search')}
          maxLength={2000}
          value={typed}
          onChange={setTyped}
        />
        <Select
          hideLabel
          className={styles.owner}
          label={say('owner')}
          options={owners}
          value={shown}
          onChange={setShown}
        />
      </Row>
      <Loaded query={listing}>
        {({ lessons, total, waiting }) => (
          <>
            {waiting > 0 && <Waiting count={waiting} />}
            {total === 0 && text && <EmptyState icon={SearchX} title={say('noMatch')} />}
            {total === 0 && !text && (
              <EmptyState icon={Lightbulb} title={say('none')}>
                {say('noneHelp')}
              </EmptyState>
            )}
            {total > 0 && (
              <Card>
                {lessons.map((lesson) => (
                  <LessonRow key={lesson.id} lesson={lesson} owner={nameOf(lesson.clientId)} />
                ))}
              </Card>
            )}
            {total > lessons.length && (
              <Button onPress={() => setLimit(limit + PAGE)}>{say('more', { count: total - lessons.length })}</Button>
            )}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
