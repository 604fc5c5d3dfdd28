import { OWN_LIST, type Phrase } from '@shared/phrases';
import { Scissors } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { useDesk } from '../../desk';
import { Button, EmptyState, Loaded, Muted, Row, SearchField, Select, Stack } from '../../kit';
import { useLanguage, useWords } from '../../words';
import { ListMenu } from './ListMenu';
import styles from './Phrases.module.css';
import { PhraseTable } from './PhraseTable';
import { useLists } from './useChoices';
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

export function PhraseBrowser({ listId, onList }: { listId: string; onList(id: string): void }) {
  const say = useWords(words);
  const language = useLanguage();
  const lists = useLists();
  const all = useDesk('phrases.all');
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<Order>('order-own');
  const [limit, setLimit] = useState(PAGE);
  const sought = useDeferredValue(search).trim().toLowerCase();
  const list = lists.find(({ id }) => id === (listId === ALL_LISTS ? OWN_LIST : listId));
  const isForeign = (phrase: Phrase) => Number(!phrase.language.startsWith(language));
  const isShown = (phrase: Phrase) =>
    (listId === ALL_LISTS || phrase.listId === listId) && phrase.text.toLowerCase().includes(sought);

  return (
    <Stack>
      <div className={styles.toolbar}>
        <SearchField label={say('search')} value={search} onChange={setSearch} />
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
          return (
            <>
              <PhraseTable phrases={found.slice(0, limit)} />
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
