import { type Turn, wasInterrupted } from '@shared/turn';
import { CircleStop, Quote, RotateCw } from 'lucide-react';
import { Button, Callout, FaultMessage, useToast } from '../../kit';
import { type SettingsSection, useNavigation } from '../../navigation';
import { useLanguage, useWords } from '../../words';
import { startTurn } from '../conversation/asking';
import { useAskAgain } from '../conversation/useAskAgain';
import words from './words.json';

function settingsFor(code: string): Extract<SettingsSection, 'model' | 'privacy'> | undefined {
  if (/not-allowed|local-only/.test(code)) return 'privacy';
  return /ollama|model-missing|key/.test(code) ? 'model' : undefined;
}

export interface ReplyProps {
  turn: Turn;
  askedAgain?: boolean;
  /** Only the last reply of a conversation can be continued. */
  isNewest?: boolean;
}

/** Says so when a reply failed, was stopped or was cut. Once it has been asked again, there is nothing left to do. */
export function Ending({ turn, askedAgain, isNewest }: ReplyProps) {
  const say = useWords(words);
  const language = useLanguage();
  const { go } = useNavigation();
  const askAgain = useAskAgain(turn);
  const toast = useToast();
  const { ending } = turn;
  if (!ending) return null;
  const { outcome, cut, fault } = ending;

  if (fault) {
    const wording = cut
      ? { en: `${words.cut.en} ${fault.wording.en}`, zh: words.cut.zh + fault.wording.zh }
      : fault.wording;
    if (askedAgain) return <Callout>{wording[language]}</Callout>;
    const section = settingsFor(fault.code);
    return (
      <FaultMessage fault={{ ...fault, wording }} onRetry={askAgain}>
        {turn.model !== 'none' && (
          <Button small icon={Quote} onPress={() => askAgain({ model: 'none' })}>
            {say('quote-instead')}
          </Button>
        )}
        {section && (
          <Button small onPress={() => go({ screen: 'settings', section })}>
            {say(`${section}-settings`)}
          </Button>
        )}
      </FaultMessage>
    );
  }

  const retry = !askedAgain && (
    <Button small icon={RotateCw} onPress={() => askAgain()}>
      {say('retry')}
    </Button>
  );
  if (outcome === 'stopped' && !wasInterrupted(ending))
    return (
      <Callout icon={CircleStop} actions={retry}>
        {say('stopped')}
      </Callout>
    );
  if (outcome !== 'stopped' && !cut) return null;
  const goOn = () =>
    startTurn({ conversationId: turn.conversationId, text: say('continue') }, toast.fault).catch(toast.fault);
  const more = cut && outcome === 'answered' && isNewest && (
    <Button small variant="primary" onPress={goOn}>
      {say('continue')}
    </Button>
  );
  return (
    <Callout
      tone="warn"
      actions={
        retry && (
          <>
            {more}
            {retry}
          </>
        )
      }
    >
      {say(cut ? 'cut' : 'interrupted')}
    </Callout>
  );
}
