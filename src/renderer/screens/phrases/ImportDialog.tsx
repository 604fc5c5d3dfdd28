import type { ImportPlan } from '@shared/phrases';
import { useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import {
  Badge,
  Button,
  Callout,
  Checkbox,
  type Column,
  ConfirmDialog,
  FaultMessage,
  Loaded,
  Muted,
  Table,
} from '../../kit';
import { useFormats, useLanguage, useWords } from '../../words';
import styles from './Phrases.module.css';
import { useUndoToast } from './useChange';
import type { NamedList } from './useChoices';
import words from './words.json';

type Planned = ImportPlan['rows'][number];

const PAGE = 100;
const TONES = { added: 'good', updated: 'accent', unchanged: 'neutral', refused: 'warn' } as const;

const changesList = ({ outcome }: Planned) => outcome === 'added' || outcome === 'updated';
const needsALook = ({ outcome, title }: Planned) => Number(title || outcome === 'refused');

/** Shows how each row of a file was read, and imports those that stay ticked. */
export function ImportDialog({ list, path, onClose }: { list: NamedList; path: string; onClose(): void }) {
  const say = useWords(words);
  const language = useLanguage();
  const formats = useFormats();
  const offerUndo = useUndoToast();
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [limit, setLimit] = useState(PAGE);
  const apply = useCommand('phrases.importFile', {
    inline: true,
    onSuccess({ added, updated, version }) {
      offerUndo(say('imported', { added, updated }), { listId: list.id, version });
      onClose();
    },
  });
  const plan = useDesk('phrases.previewImport', { listId: list.id, path });
  const isTicked = (planned: Planned) => changesList(planned) && (ticks[planned.row] ?? !planned.title);
  const rows = plan.data?.rows.filter(isTicked).map(({ row }) => row) ?? [];

  const columns: Column<Planned>[] = [
    {
      title: say('row'),
      width: 76,
      cell: (planned) => (
        <Checkbox
          label={String(planned.row)}
          isSelected={isTicked(planned)}
          isDisabled={!changesList(planned)}
          onChange={(on) => setTicks({ ...ticks, [planned.row]: on })}
        />
      ),
    },
    {
      title: say('phrase'),
      cell: ({ text, reason, title }) => (
        <>
          {text}
          {reason && !title && <p className={styles.danger}>{reason[language]}</p>}
        </>
      ),
    },
    {
      title: say('scope'),
      cell: ({ rule }) => (
        <Muted className={styles.nowrap}>
          {rule && [say(rule.scope), say(rule.place), ...(rule.enabled ? [] : [say('switched-off')])].join(' · ')}
        </Muted>
      ),
    },
    {
      title: say('result'),
      cell: (planned) =>
        planned.title && !isTicked(planned) ? (
          <Badge>{say('will-title')}</Badge>
        ) : (
          <Badge tone={TONES[planned.outcome]}>{say(`will-${planned.outcome}`)}</Badge>
        ),
    },
  ];

  return (
    <ConfirmDialog
      title={say('import-title', { name: list.label })}
      size="medium"
      confirmLabel={say('import-confirm', { count: rows.length })}
      isPending={apply.isPending}
      isDisabled={rows.length === 0 || plan.isFetching}
      onConfirm={() => apply.mutate({ listId: list.id, path, rows })}
      onClose={onClose}
    >
      <FaultMessage fault={apply.error} />
      <Loaded query={plan}>
        {({ rows: all, unusedColumns }) => (
          <>
            {unusedColumns.length > 0 && (
              <Callout>{say('unused-columns', { columns: formats.list(unusedColumns) })}</Callout>
            )}
            <Table
              label={say('import-rows')}
              columns={columns}
              rows={all.toSorted((a, b) => needsALook(b) - needsALook(a)).slice(0, limit)}
              rowKey={({ row }) => row}
            />
            {all.length > limit && <Button onPress={() => setLimit(limit + PAGE)}>{say('show-more')}</Button>}
          </>
        )}
      </Loaded>
    </ConfirmDialog>
  );
}
