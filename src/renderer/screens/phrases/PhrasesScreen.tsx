import { Plus } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { Button, Screen, Tabs } from '../../kit';
import { useWords } from '../../words';
import { ALL_LISTS, PhraseBrowser } from './PhraseBrowser';
import { PhraseDialog } from './PhraseDialog';
import { Preview } from './Preview';
import { ProfileEditor } from './ProfileEditor';
import { Suggestions } from './Suggestions';
import words from './words.json';

export function PhrasesScreen() {
  const say = useWords(words);
  const [listId, setListId] = useState(ALL_LISTS);
  const [sample, setSample] = useState('');
  const [adding, setAdding] = useState<ComponentProps<typeof PhraseDialog>['phrase']>();
  const add = () => setAdding({ text: '', listId: listId === ALL_LISTS ? undefined : listId });

  return (
    <Screen
      wide
      title={say('title')}
      description={say('description')}
      actions={
        <Button variant="primary" icon={Plus} onPress={add}>
          {say('add')}
        </Button>
      }
    >
      <Tabs
        label={say('sections')}
        tabs={[
          { id: 'phrases', label: say('tab-phrases'), content: <PhraseBrowser listId={listId} onList={setListId} /> },
          { id: 'preview', label: say('tab-preview'), content: <Preview text={sample} onText={setSample} /> },
          { id: 'suggestions', label: say('tab-suggestions'), content: <Suggestions onReview={setAdding} /> },
          { id: 'profile', label: say('tab-profile'), content: <ProfileEditor clientId={null} /> },
        ]}
      />
      {adding && <PhraseDialog phrase={adding} onClose={() => setAdding(undefined)} />}
    </Screen>
  );
}
