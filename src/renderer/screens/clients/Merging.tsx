import type { Client, ClientFile } from '@shared/calls/clients';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { Button, Callout, ConfirmDialog, FaultMessage, Muted, useToast } from '../../kit';
import { useWords } from '../../words';
import { ClientPicker } from './ClientPicker';
import words from './words.json';

interface Props {
  into: Client;
  /** Without one, the user chooses. */
  from?: Client;
  onClose(): void;
}

export function MergeDialog({ into, from, onClose }: Props) {
  const [say, toast] = [useWords(words), useToast()];
  const [id, setId] = useState(from?.id ?? null);
  const merge = useCommand('clients.merge', {
    inline: true,
    onSuccess() {
      toast.show(say('merged'));
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title={say('mergeTitle', { name: into.name, fileNumber: into.fileNumber })}
      confirmLabel={say('merge')}
      isDisabled={!id}
      isPending={merge.isPending}
      onConfirm={() => id && merge.mutate({ id, intoId: into.id })}
      onClose={() => !merge.isPending && onClose()}
    >
      <ClientPicker label={say('mergeFrom')} except={into.id} value={id} onChange={setId} />
      <p>{say('mergeHelp')}</p>
      <Muted>{say('mergeFinal')}</Muted>
      <FaultMessage fault={merge.error} />
    </ConfirmDialog>
  );
}

export function Lookalikes({
  file: { client, lookalikes },
  onMerge,
}: {
  file: ClientFile;
  onMerge(other: Client): void;
}) {
  const say = useWords(words);
  const tellApart = useCommand('clients.tellApart');
  const answers = (other: Client) => (
    <>
      <Button small onPress={() => onMerge(other)}>
        {say('mergeOpen')}
      </Button>
      <Button small onPress={() => tellApart.mutate({ id: client.id, otherId: other.id })}>
        {say('twoPeople')}
      </Button>
    </>
  );
  return lookalikes.map((other) => (
    <Callout key={other.id} tone="warn" actions={answers(other)}>
      <span>{say('lookalike', { name: other.name, fileNumber: other.fileNumber })}</span>
    </Callout>
  ));
}
