import type { Conversation } from '@shared/calls/conversations';
import { Ellipsis, Lightbulb, Pencil, Pin, PinOff, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { call, useCommand } from '../../desk';
import { ConfirmDialog, IconButton, Menu, TextField, useToast } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

export function ConversationMenu({ conversation, small }: { conversation: Conversation; small?: boolean }) {
  const { id, pinned, saveExperience } = conversation;
  const say = useWords(words);
  const toast = useToast();
  const [title, setTitle] = useState<string>();
  const update = useCommand('conversations.update', { onSuccess: () => setTitle(undefined) });
  const remove = useCommand('conversations.remove', {
    onSuccess: () =>
      toast.show(say('deleted'), { undo: () => call('conversations.restore', { id }).catch(toast.fault) }),
  });
  const items = [
    { label: say('rename'), icon: Pencil, onAction: () => setTitle(conversation.title) },
    {
      label: say(pinned ? 'unpin' : 'pin'),
      icon: pinned ? PinOff : Pin,
      onAction: () => update.mutate({ id, pinned: !pinned }),
    },
    {
      label: say(saveExperience ? 'stop-saving-experience' : 'save-experience'),
      icon: Lightbulb,
      onAction: () => update.mutate({ id, saveExperience: !saveExperience }),
    },
    { label: say('delete'), icon: Trash2, danger: true, onAction: () => remove.mutate({ id }) },
  ];

  return (
    <>
      <Menu trigger={<IconButton small={small} icon={Ellipsis} label={say('options')} />} items={items} />
      {title !== undefined && (
        <ConfirmDialog
          title={say('rename-title')}
          confirmLabel={say('rename')}
          isDisabled={!title.trim()}
          onConfirm={() => update.mutate({ id, title })}
          onClose={() => setTitle(undefined)}
        >
          <TextField
            autoFocus
            label={say('title')}
            maxLength={200}
            value={title}
            onChange={setTitle}
            onFocus={({ target }) => target.select()}
          />
        </ConfirmDialog>
      )}
    </>
  );
}
