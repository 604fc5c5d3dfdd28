import type { GateProposal } from '@shared/calls/learning';
import { useCommand } from '../../desk';
import { Button, Card, SettingRow, useToast } from '../../kit';
import { useTerms, useWords } from '../../words';
import words from './words.json';

export function ProposalList({ proposals, onDecided }: { proposals: GateProposal[]; onDecided?(): void }) {
  const say = useWords(words);
  const term = useTerms();
  const toast = useToast();
  const decide = useCommand('learning.decideProposal', {
    onSuccess(_, { accept }) {
      if (accept) toast.show(say('accepted'));
      onDecided?.();
    },
  });

  return (
    <Card>
      {proposals.map(({ id, change, client, times }) => {
        const protects = change.kind === 'protect';
        const why = say(protects ? 'protectWhy' : 'switchOffWhy', { times });
        return (
          <SettingRow
            key={id}
            title={protects ? say('protect', { text: change.text }) : say('switchOff', { check: term(change.check) })}
            description={client ? say('forClient', { why, name: client.name }) : say('forPractice', { why })}
          >
            <Button variant="quiet" onPress={() => decide.mutate({ id, accept: false })}>
              {say('decline')}
            </Button>
            <Button onPress={() => decide.mutate({ id, accept: true })}>{say('accept')}</Button>
          </SettingRow>
        );
      })}
    </Card>
  );
}
