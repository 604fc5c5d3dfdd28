import { Download } from 'lucide-react';
import { call, useDesk } from '../../desk';
import { Button, Card, Loaded, Muted, Section, SettingRow, useToast } from '../../kit';
import { useWords } from '../../words';
import { BudgetTable } from './BudgetTable';
import { ProposalList } from './ProposalList';
import words from './words.json';

export function LearningSettings() {
  const say = useWords(words);
  const toast = useToast();
  const budgets = useDesk('learning.budgets', undefined, { alsoOn: ['phrases'] });
  const proposals = useDesk('learning.proposals');
  const testSets = useDesk('learning.testSets');

  async function exportTests(clientId: string | null): Promise<void> {
    const path = await call('desktop.chooseSavePath', { name: 'test-questions.jsonl', extensions: ['jsonl'] });
    if (path) toast.show(say('exported', { count: await call('learning.exportTests', { clientId, path }) }));
  }

  const none = (text: string) => (
    <Card>
      <Muted>{text}</Muted>
    </Card>
  );

  return (
    <>
      <Section title={say('budgets')} description={say('budgetsHelp')}>
        <Loaded query={budgets}>{(loaded) => <BudgetTable budgets={loaded} />}</Loaded>
      </Section>
      <Section title={say('proposals')} description={say('proposalsHelp')}>
        <Loaded query={proposals}>
          {(loaded) => (loaded.length > 0 ? <ProposalList proposals={loaded} /> : none(say('noProposals')))}
        </Loaded>
      </Section>
      <Section title={say('tests')} description={say('testsHelp')}>
        <Loaded query={testSets}>
          {(sets) =>
            sets.length === 0 ? (
              none(say('noTests'))
            ) : (
              <Card>
                {sets.map(({ client, questions }) => (
                  <SettingRow
                    key={client?.id ?? ''}
                    title={client?.name ?? say('practice')}
                    description={say('questions', { count: questions })}
                  >
                    <Button icon={Download} onPress={() => exportTests(client?.id ?? null).catch(toast.fault)}>
                      {say('export')}
                    </Button>
                  </SettingRow>
                ))}
              </Card>
            )
          }
        </Loaded>
      </Section>
    </>
  );
}
