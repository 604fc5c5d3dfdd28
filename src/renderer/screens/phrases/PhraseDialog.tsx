import { MAX_PHRASE_CHARACTERS, MAX_PREVIEW_CHARACTERS, OWN_LIST, type PhraseRule } from '@shared/phrases';
import { useMemo, useState } from 'react';
import { useDesk } from '../../desk';
import { ConfirmDialog, Muted, Select, Switch, TextArea, TextField } from '../../kit';
import { useLanguage, useWords } from '../../words';
import styles from './Phrases.module.css';
import { Replay } from './Replay';
import { Stretches } from './Stretches';
import { useChange } from './useChange';
import { useChoices, useLists } from './useChoices';
import { useSettled } from './useSettled';
import words from './words.json';

interface Props {
  /** With an id, the phrase to change. Fields that a new one leaves out follow from its words. */
  phrase: Partial<PhraseRule> & { text: string; id?: string; listId?: string };
  /** A text to show its effect on. */
  tryOn?: string;
  onClose(): void;
}

const usual = { language: 'en', scope: 'words', place: 'anywhere', enabled: true } as const;

/** Adds or changes a phrase, and shows its effect on any text and on past replies before it is saved. */
export function PhraseDialog({ phrase: { id, listId: firstList = OWN_LIST, ...given }, tryOn = '', onClose }: Props) {
  const say = useWords(words);
  const language = useLanguage();
  const { languages, scopes, places } = useChoices();
  const lists = useLists();
  const [listId, setListId] = useState(firstList);
  const [chosen, setChosen] = useState(given);
  const [sample, setSample] = useState(tryOn);
  const choose = (fields: Partial<PhraseRule>) => setChosen({ ...chosen, ...fields });
  const save = useChange({ inline: true, onDone: onClose });

  const proposal = useDesk('phrases.propose', { text: chosen.text }, { keepPrevious: true });
  const change = useMemo(
    () => ({ id, listId, rule: { ...usual, ...proposal.data, ...chosen } }),
    [id, listId, proposal.data, chosen],
  );
  const { rule } = change;
  const settled = useSettled(change);
  const asking = settled.rule.text !== '' && (save.isIdle || save.isError);
  const objection = useDesk('phrases.objection', settled, { enabled: asking });
  const preview = useDesk(
    'phrases.preview',
    { text: useSettled(sample), intent: 'DEEP_CONSULTATION', change: settled },
    { keepPrevious: true, enabled: sample !== '' },
  );

  return (
    <ConfirmDialog
      title={say(id ? 'edit' : 'add')}
      size="medium"
      confirmLabel={say(id ? 'save' : 'add-confirm')}
      isPending={save.isPending}
      isDisabled={!rule.text.trim() || proposal.isPlaceholderData || (settled === change && Boolean(objection.data))}
      onConfirm={() => save.mutate(change)}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={say('phrase')}
        description={say('phrase-help')}
        maxLength={2 * MAX_PHRASE_CHARACTERS}
        error={objection.data?.[language] ?? (save.variables === change ? save.error : null)}
        value={chosen.text}
        onChange={(text) => choose({ text })}
      />
      <div className={styles.fields}>
        <Select label={say('scope')} options={scopes} value={rule.scope} onChange={(scope) => choose({ scope })} />
        <Select label={say('place')} options={places} value={rule.place} onChange={(place) => choose({ place })} />
        <Select
          label={say('language')}
          options={languages}
          value={rule.language}
          onChange={(language) => choose({ language })}
        />
        <Select label={say('list')} options={lists} value={listId} onChange={setListId} isDisabled={Boolean(id)} />
      </div>
      {id && <Switch label={say('on')} isSelected={rule.enabled} onChange={(enabled) => choose({ enabled })} />}
      <Muted>{say('scope-help')}</Muted>
      <TextArea
        label={say('try-on')}
        placeholder={say('try-placeholder')}
        rows={2}
        maxLength={MAX_PREVIEW_CHARACTERS}
        value={sample}
        onChange={setSample}
      />
      {sample && preview.data && <Stretches stretches={preview.data.stretches} />}
      {asking && objection.data === null && <Replay change={settled} />}
    </ConfirmDialog>
  );
}
