import type { Lesson } from '@shared/calls/experience';
import { FolderInput, Lightbulb, SearchX } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { call, useCommand, useDesk } from '../../desk';
import {
  Button,
  Callout,
  EmptyState,
  FaultMessage,
  Loaded,
  Muted,
  Row,
  Screen,
  SearchField,
  Select,
  Stack,
  Tabs,
  useToast,
} from '../../kit';
import { useWords } from '../../words';
import styles from './Experience.module.css';
import { KeptList } from './KeptList';
import { TaskCard } from './TaskCard';
import words from './words.json';

const PAGE = 50;
const TABS = ['lessons', 'correction', 'approved'] as const;
type ExperienceTab = (typeof TABS)[number];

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

function byTask(lessons: Lesson[]): [string, Lesson[]][] {
  const tasks = new Map<string, Lesson[]>();
  for (const lesson of lessons) {
    const key = `${lesson.clientId} ${lesson.task}`;
    tasks.set(key, [...(tasks.get(key) ?? []), lesson]);
  }
  return [...tasks];
}

interface LessonsProps {
  text: string;
  owner?: { clientId: string | null };
  nameOf(clientId: string | null): string;
}

function Lessons({ text, owner, nameOf }: LessonsProps) {
  const say = useWords(words);
  const [limit, setLimit] = useState(PAGE);
  return (
    <Loaded query={useDesk('experience.list', { text, owner, limit }, { keepPrevious: true })}>
      {({ lessons, total, waiting }) => (
        <>
          {waiting > 0 && <Waiting count={waiting} />}
          {total === 0 && text && <EmptyState icon={SearchX} title={say('noMatch')} />}
          {total === 0 && !text && (
            <EmptyState icon={Lightbulb} title={say('none')}>
              {say('noneHelp')}
            </EmptyState>
          )}
          {byTask(lessons).map(([key, ofTask]) => (
            <TaskCard key={key} lessons={ofTask} owner={nameOf(ofTask[0]?.clientId ?? null)} />
          ))}
          {total > lessons.length && (
            <Button onPress={() => setLimit(limit + PAGE)}>{say('more', { count: total - lessons.length })}</Button>
          )}
        </>
      )}
    </Loaded>
  );
}

export function ExperienceScreen() {
  const say = useWords(words);
  const [tab, setTab] = useState<ExperienceTab>('lessons');
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState('everyone');
  const text = useDeferredValue(typed);
  const { data: clients = [] } = useDesk('clients.list');
  const kept = useDesk('kept.list', undefined, { alsoOn: ['library'] });
  const clientId = clients.find(({ id }) => id === shown)?.id ?? null;
  const owner = shown === 'everyone' ? undefined : { clientId };
  const owners = [
    { id: 'everyone', label: say('everyone') },
    { id: 'practice', label: say('practice') },
    ...clients.map(({ id, name }) => ({ id, label: name })),
  ];
  const nameOf = (id: string | null) => owners.find((known) => known.id === (id ?? 'practice'))?.label ?? '';
  const toReview = kept.data?.filter(({ review }) => review.length > 0).length ?? 0;

  const panel = (id: ExperienceTab) => (
    <Stack>
      <Muted>{say(`about-${id}`)}</Muted>
      <Row>
        <SearchField
          className={styles.search}
          label={say(id === 'lessons' ? 'search' : 'searchKept')}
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
      {id === 'lessons' ? (
        <Lessons text={text} owner={owner} nameOf={nameOf} />
      ) : (
        <Loaded query={kept}>
          {(all) => (
            <KeptList
              kind={id}
              kept={all.filter((one) => !owner || one.clientId === clientId)}
              sought={text}
              nameOf={nameOf}
            />
          )}
        </Loaded>
      )}
    </Stack>
  );

  return (
    <Screen title={say('title')} actions={tab === 'lessons' && <Import clientId={clientId} />}>
      <Tabs<ExperienceTab>
        label={say('title')}
        value={tab}
        onChange={setTab}
        tabs={TABS.map((id) => ({ id, label: say(`tab-${id}`, { toReview }), content: panel(id) }))}
      />
    </Screen>
  );
}
