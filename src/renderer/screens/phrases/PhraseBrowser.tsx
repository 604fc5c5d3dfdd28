import { MAX_PREVIEW_CHARACTERS, OWN_LIST, type Phrase } from '@shared/phrases';
import { Scissors } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { useDesk } from '../../desk';
import { Button, EmptyState, Loaded, Muted, Row, SearchField, Select, Stack } from '../../kit';
import { useLanguage, useWords } from '../../words';
import { ListMenu } from './ListMenu';
import styles from './Phrases.module.css';
import { PhraseTable } from './PhraseTable';
import { StillRemoved } from './StillRemoved';
import { useChangeMany } from './useChange';
import { useLists } from './useChoices';
import { useSettled } from './useSettled';
import words from './words.json';

export const ALL_LISTS = 'all';
const PAGE = 40;
const collator = new Intl.Collator('zh');

const orders = {
  'order-own': (a: Phrase, b: Phrase) => Number(b.own) - Number(a.own) || b.fired - a.fired,
  'order-fired': (a: Phrase, b: Phrase) => b.fired - a.fired,
  'order-text': (a: Phrase, b: Phrase) => collator.compare(a.text, b.text),
  'order-off': (a: Phrase, b: Phrase) => Number(a.enabled) - Number(b.enabled),
};
type Order = keyof typeof orders;

interface BulkProps {
  chosen: Phrase[];
  total: number;
  onAll(): void;
  onDone(silenced: Phrase[]): void;
}

function BulkActions({ chosen, total, onAll, onDone }: BulkProps) {
  const say = useWords(words);
  const change = useChangeMany();
  const ids = chosen.map(({ id }) => id);
  return (
    <Row className={styles.bulk}>
      <b>{say('selected', { count: chosen.length })}</b>
      {chosen.length < total && (
        <Button small variant="link" onPress={onAll}>
          {say('select-all', { count: total })}
        </Button>
      )}
      <span className={styles.grow} />
      {(['on', 'off', 'remove'] as const).map((action) => (
        <Button
          key={action}
          small
          isDisabled={change.isPending}
          onPress={() => change.mutate({ ids, action }, { onSuccess: () => onDone(action === 'on' ? [] : chosen) })}
        >
          {say(`many-${action}`)}
        </Button>
      ))}
      <Button small variant="quiet" onPress={() => onDone([])}>
        {say('select-none')}
      </Button>
    </Row>
  );
}

export function PhraseBrowser({ listId, onList }: { listId: string; onList(id: string): void }) {
  const say = useWords(words);
  const language = useLanguage();
  const lists = useLists();
  const all = useDesk('phrases.all');
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<Order>('order-own');
  const [limit, setLimit] = useState(PAGE);
  const sought = useDeferredValue(search).trim().toLowerCase();
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const [silenced, setSilenced] = useState<Phrase[]>([]);
  const pasted = useSettled(sought);
  const { data: behind = [] } = useDesk('phrases.matching', { text: pasted }, { enabled: pasted !== '' });
  const select = (ids: string[], on: boolean) =>
    setSelected(new Set(on ? [...selected, ...ids] : [...selected].filter((id) => !ids.includes(id))));
  const stillSilent = silenced.filter(({ id }) => !all.data?.some((phrase) => phrase.id === id && phrase.enabled));
  const list = lists.find(({ id }) => id === (listId === ALL_LISTS ? OWN_LIST : listId));
  const isForeign = (phrase: Phrase) => Number(!phrase.language.startsWith(language));
  const isShown = (phrase: Phrase) =>
    (listId === ALL_LISTS || phrase.listId === listId) &&
    (phrase.text.toLowerCase().includes(sought) || behind.includes(phrase.id));

  return (
    <Stack>
      <div className={styles.toolbar}>
        <SearchField
          label={say('search')}
          placeholder={say('search-help')}
          maxLength={MAX_PREVIEW_CHARACTERS}
          value={search}
          onChange={setSearch}
        />
        <Select
          hideLabel
          className={styles.filter}
          label={say('list')}
          options={[{ id: ALL_LISTS, label: say('all-lists') }, ...lists]}
          value={listId}
          onChange={onList}
        />
        <Select<Order>
          hideLabel
          className={styles.filter}
          label={say('order')}
          options={(Object.keys(orders) as Order[]).map((id) => ({ id, label: say(id) }))}
          value={order}
          onChange={setOrder}
        />
        {list && <ListMenu list={list} onList={(id) => onList(id ?? ALL_LISTS)} />}
      </div>
      <StillRemoved texts={stillSilent.map(({ text }) => text)} />
      <Loaded query={all}>
        {(phrases) => {
          const found = phrases.filter(isShown).sort((a, b) => orders[order](a, b) || isForeign(a) - isForeign(b));
          if (!found.length) {
            return (
              <EmptyState icon={Scissors} title={say(sought ? 'none-found' : 'none-yet')}>
                {say('none-help')}
              </EmptyState>
            );
          }
          const chosen = found.filter(({ id }) => selected.has(id));
          return (
            <>
              <PhraseTable
                phrases={found.slice(0, limit)}
                selected={selected}
                onSelect={select}
                onSilenced={(phrase) => setSilenced([phrase])}
              />
              {chosen.length > 0 && (
                <BulkActions
                  chosen={chosen}
                  total={found.length}
                  onAll={() =>
                    select(
                      found.map(({ id }) => id),
                      true,
                    )
                  }
                  onDone={(done) => {
                    setSelected(new Set());
                    setSilenced(done);
                  }}
                />
              )}
              <Row className={styles.spread}>
                <Muted>{say('showing', { shown: Math.min(limit, found.length), total: found.length })}</Muted>
                {found.length > limit && (
                  <Button small onPress={() => setLimit(limit + PAGE)}>
                    {say('show-more')}
                  </Button>
                )}
              </Row>
            </>
          );
        }}
      </Loaded>
    </Stack>
  );
}
