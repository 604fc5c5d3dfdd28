import { Download } from 'lucide-react';
import { useDesk } from '../../desk';
import { Button, Callout } from '../../kit';
import { useNavigation } from '../../navigation';
import { useLanguage, useWords } from '../../words';
import { useSetUp } from './useSetUp';
import words from './words.json';

/** Says so while search goes by keywords alone, and offers the remedy. */
export function EmbedderNotice() {
  const say = useWords(words);
  const language = useLanguage();
  const { go } = useNavigation();
  const fault = useDesk('library.status').data?.embedder.fault;
  const setUp = useSetUp();
  if (!fault) return null;
  if (setUp.isBusy) return setUp.report;

  const isMissing = fault.code === 'embedder-missing';
  const actions = (
    <>
      <Button small variant="quiet" onPress={() => go({ screen: 'settings', section: 'search' })}>
        {say('searchSettings')}
      </Button>
      {isMissing && (
        <Button small icon={Download} onPress={() => setUp.start({})}>
          {say('download')}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Callout tone={isMissing ? 'accent' : 'warn'} actions={actions}>
        {isMissing ? say('keywordsOnly') : fault.wording[language]}
      </Callout>
      {setUp.report}
    </>
  );
}
