import { accountOf } from '@shared/account';
import type { Step, Turn } from '@shared/turn';
import { Columns2, FileText } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button, Row } from '../../kit';
import { onDemand } from '../../kit/onDemand';
import { useWords } from '../../words';
import { FindingCard } from './Findings';
import { FirstFew, HitCard, SourceCard } from './Passage';
import { PromptDialog } from './PromptDialog';
import { CorrectButton, Part } from './parts';
import { Story } from './Story';
import { Timeline } from './Timeline';
import { triesOf } from './tries';
import words from './words.json';

const CompareDialog = onDemand('CompareDialog', () => import('./CompareDialog'));

export function TraceTab({ turn, turns, onGate }: { turn: Turn; turns: Turn[]; onGate(): void }) {
  const say = useWords(words);
  const account = useMemo(() => accountOf(turn), [turn]);
  const [prompted, openPrompt] = useState<Step>();
  const [comparing, setComparing] = useState(false);
  const lastCall = turn.steps.findLast(({ kind, input }) => kind === 'model' && input);

  return (
    <>
      <Part title={say('account')}>
        <Story turn={turn} account={account} onGate={onGate} />
        <Row>
          {turn.text && <CorrectButton turn={turn} />}
          {lastCall && (
            <Button small icon={FileText} onPress={() => openPrompt(lastCall)}>
              {say('prompt')}
            </Button>
          )}
          {(turns.length > 1 || triesOf(turn).length > 1) && (
            <Button small icon={Columns2} onPress={() => setComparing(true)}>
              {say('compare')}
            </Button>
          )}
        </Row>
      </Part>
      {account.findings.length > 0 && (
        <Part title={say('findings')}>
          {[...account.findings.entries()].map(([place, finding]) => (
            <FindingCard key={place} turn={turn} finding={finding} />
          ))}
        </Part>
      )}
      {turn.sources.length > 0 && (
        <Part title={say('used')}>
          <FirstFew items={turn.sources} count={3}>
            {(source) => <SourceCard turn={turn} source={source} />}
          </FirstFew>
        </Part>
      )}
      {account.leftOut.length > 0 && (
        <Part title={say('left-out')}>
          <FirstFew items={account.leftOut} count={2}>
            {(hit) => <HitCard turn={turn} hit={hit} />}
          </FirstFew>
        </Part>
      )}
      <Timeline turn={turn} onPrompt={openPrompt} />
      {prompted && <PromptDialog turn={turn} step={prompted} onClose={() => openPrompt(undefined)} />}
      {comparing && <CompareDialog turn={turn} turns={turns} onClose={() => setComparing(false)} />}
    </>
  );
}
