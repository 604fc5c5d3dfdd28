import { type Rating, ratingSchema } from '@shared/calls/learning';
import type { Turn } from '@shared/turn';
import { BadgeCheck, Lightbulb, ThumbsDown, ThumbsUp } from 'lucide-react';
import { useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import { classes, Dialog, IconButton, Menu, useToast } from '../../kit';
import { useWords } from '../../words';
import { CorrectionDialog } from './CorrectionDialog';
import styles from './learning.module.css';
import { ProposalList } from './ProposalList';
import { useAbout } from './useAbout';
import words from './words.json';

function Approval({ turnId }: { turnId: string }) {
  const say = useWords(words);
  const toast = useToast();
  const { approvedId: id, canApprove } = useAbout(turnId) ?? {};
  const approve = useCommand('kept.approve', { onSuccess: () => toast.show(say('approvedNow')) });
  const withdraw = useCommand('kept.remove', {
    onSuccess: () => toast.show(say('withdrawn'), { undo: () => approve.mutate({ turnId }) }),
  });
  if (!canApprove) return null;
  return (
    <IconButton
      small
      icon={BadgeCheck}
      label={say(id ? 'withdraw' : 'approve')}
      className={classes(Boolean(id) && styles.chosen)}
      onPress={() => (id ? withdraw.mutate({ id }) : approve.mutate({ turnId }))}
    />
  );
}

export function Feedback({ turn }: { turn: Turn }) {
  const say = useWords(words);
  const toast = useToast();
  const turnId = turn.id;
  const { data: given } = useDesk('learning.feedback', { turnId });
  const rate = useCommand('learning.rate');
  const [dialog, setDialog] = useState<'correction' | 'proposals'>();
  const close = () => setDialog(undefined);
  const complaint = given?.rating && given.rating !== 'good' ? given.rating : undefined;

  function complain(rating: Rating): void {
    rate.mutate({ ...given, turnId, rating });
    if (rating === 'wrong' || rating === 'off-point') setDialog('correction');
  }

  function replace(rating: 'good' | null): void {
    rate.mutate({ turnId, rating });
    if (given?.correction || given?.test)
      toast.show(say('ratingCleared'), { undo: () => rate.mutate({ ...given, turnId }) });
  }

  const items = [
    ...ratingSchema.exclude(['good']).options.map((rating) => ({
      label: say(rating),
      checked: rating === complaint,
      onAction: () => complain(rating),
    })),
    { label: say(given?.correction ? 'editCorrection' : 'addCorrection'), onAction: () => setDialog('correction') },
    ...(complaint ? [{ label: say('clearRating'), onAction: () => replace(null) }] : []),
  ];

  return (
    <span className={styles.buttons}>
      {Boolean(given?.proposals.length) && (
        <IconButton
          small
          icon={Lightbulb}
          label={say('proposalButton')}
          className={styles.chosen}
          onPress={() => setDialog('proposals')}
        />
      )}
      {complaint !== 'wrong' && complaint !== 'off-point' && <Approval turnId={turnId} />}
      <IconButton
        small
        icon={ThumbsUp}
        label={say('rateGood')}
        aria-pressed={given?.rating === 'good'}
        className={classes(given?.rating === 'good' && styles.chosen)}
        onPress={() => replace(given?.rating === 'good' ? null : 'good')}
      />
      <Menu
        items={items}
        trigger={
          <IconButton
            small
            icon={ThumbsDown}
            label={complaint ? say('ratedAs', { rating: say(complaint) }) : say('rateOther')}
            className={classes(complaint && styles.chosen)}
          />
        }
      />
      {dialog === 'correction' && given && <CorrectionDialog turnId={turnId} given={given} onClose={close} />}
      {dialog === 'proposals' && given && (
        <Dialog title={say('proposals')} size="medium" onClose={close}>
          <ProposalList proposals={given.proposals} onDecided={close} />
        </Dialog>
      )}
    </span>
  );
}
