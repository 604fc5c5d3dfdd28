import type { Turn } from '@shared/turn';
import { CircleStop, RotateCw } from 'lucide-react';
import { Button, Callout, FaultMessage } from '../../kit';
import { type SettingsSection, useNavigation } from '../../navigation';
import { useLanguage, useWords } from '../../words';
import { useAskAgain } from '../conversation/useAskAgain';
import words from './words.json';

function settingsFor(code: string): Extract<SettingsSection, 'model' | 'privacy'> | undefined {
  if (/not-allowed|local-only/.test(code)) return 'privacy';
  return /ollama|model-missing|key/.test(code) ? 'model' : undefined;
}

/** Says so when a reply failed, was stopped or was cut. Once it has been asked again, there is nothing left to do. */
export function Ending({ turn, askedAgain }: { turn: Turn; askedAgain?: boolean }) {
  const say = useWords(words);
  const language = useLanguage();
  const { go } = useNavigation();
  const askAgain = useAskAgain(turn);
  const { outcome, cut, fault } = turn.ending ?? {};
  const section = fault && settingsFor(fault.code);
  const retry = !askedAgain && !fault && (
    <Button small icon={RotateCw} onPress={() => askAgain()}>
      {say('retry')}
    </Button>
  );

  return (
    <>
      {outcome === 'stopped' && (
        <Callout icon={CircleStop} actions={retry}>
          {say('stopped')}
        </Callout>
      )}
      {cut && (
        <Callout tone="warn" actions={retry}>
          {say('cut')}
        </Callout>
      )}
      {fault && askedAgain && <Callout>{fault.wording[language]}</Callout>}
      {fault && !askedAgain && (
        <FaultMessage fault={fault} onRetry={askAgain}>
          {section && (
            <Button small onPress={() => go({ screen: 'settings', section })}>
              {say(`${section}-settings`)}
            </Button>
          )}
        </FaultMessage>
      )}
    </>
  );
}
