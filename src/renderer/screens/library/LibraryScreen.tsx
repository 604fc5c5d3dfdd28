import { useCommand, useDesk } from '../../desk';
import { Button, Callout, Screen } from '../../kit';
import { useWords } from '../../words';
import { DocumentList } from './DocumentList';
import { EmbedderNotice } from './EmbedderNotice';
import words from './words.json';

function SampleNotice() {
  const say = useWords(words);
  const { data } = useDesk('library.status');
  const remove = useCommand('library.removeSample');
  if (!data?.samples) return null;
  const action = (
    <Button small isPending={remove.isPending} onPress={() => remove.mutate()}>
      {say('removeSample')}
    </Button>
  );
  return <Callout actions={action}>{say('sampleLoaded')}</Callout>;
}

export function LibraryScreen() {
  const say = useWords(words);
  return (
    <Screen wide title={say('library')} description={say('libraryAbout')}>
      <DocumentList clientId={null}>
        <EmbedderNotice />
        <SampleNotice />
      </DocumentList>
    </Screen>
  );
}
