import type { Proposal, Turn } from '@shared/turn';
import { CalendarClock, Check, Globe, NotebookPen, UserRound, X } from 'lucide-react';
import { useCommand } from '../../desk';
import { Badge, Button, classes, Muted, Row } from '../../kit';
import { useFormats, useTerms, useWords } from '../../words';
import styles from './Transcript.module.css';
import words from './words.json';

const icons = { note: NotebookPen, fact: UserRound, deadline: CalendarClock, 'web-search': Globe };

function useDescription(action: Proposal['action']): string {
  const say = useWords(words);
  const term = useTerms();
  const { date } = useFormats();
  switch (action.kind) {
    case 'note':
      return action.text;
    case 'fact':
      return say('field', { field: term(action.field), value: action.value });
    case 'deadline':
      return say('field', { field: action.title, value: date(action.date) });
    case 'web-search':
      return action.query;
  }
}

function ProposalCard({ turn, proposal: { id, action, status, heard } }: { turn: Turn; proposal: Proposal }) {
  const say = useWords(words);
  const description = useDescription(action);
  const decide = useCommand('conversations.decide');
  const Icon = icons[action.kind];
  const [yes, done, notDone] =
    action.kind === 'web-search'
      ? (['search', 'searched', 'not-searched'] as const)
      : (['save', 'saved', 'not-saved'] as const);
  const answer = (accept: boolean) => ({
    isDisabled: !turn.ending || decide.isPending,
    onPress: () => decide.mutate({ turnId: turn.id, proposalId: id, accept }),
  });

  return (
    <fieldset aria-label={description} className={classes(styles.proposal, heard && styles.heard)}>
      <Icon />
      <div>
        {status === 'waiting' && <Muted>{say(`proposal-${action.kind}`)}</Muted>}
        <p>{description}</p>
      </div>
      {status === 'waiting' && (
        <Row>
          <Button small variant="quiet" {...answer(false)}>
            {say('no')}
          </Button>
          <Button small variant={heard ? 'secondary' : 'primary'} {...answer(true)}>
            {say(yes)}
          </Button>
        </Row>
      )}
      {status === 'accepted' && (
        <Badge tone="good" icon={Check}>
          {say(done)}
        </Badge>
      )}
      {status === 'declined' && <Badge icon={X}>{say(notDone)}</Badge>}
    </fieldset>
  );
}

/** What waits for the user's yes, shown in full: it is exactly what will be saved or sent. */
export function Proposals({ turn }: { turn: Turn }) {
  return turn.proposals.map((proposal) => <ProposalCard key={proposal.id} turn={turn} proposal={proposal} />);
}
