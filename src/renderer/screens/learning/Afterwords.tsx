import type { Afterword } from '@shared/calls/kept';
import type { Turn } from '@shared/turn';
import { BadgeCheck, FileClock, PenLine } from 'lucide-react';
import { useState } from 'react';
import { Button, Callout, type Tone } from '../../kit';
import { onDemand } from '../../kit/onDemand';
import { useFormats, useLanguage, useWords } from '../../words';
import { useAskAgain } from '../conversation/useAskAgain';
import { useAbout } from './useAbout';
import words from './words.json';

const ReviewDialog = onDemand('ReviewDialog', () => import('../experience/KeptList'));

const TONES: Partial<Record<Afterword['kind'], Tone>> = { correction: 'accent', recalled: 'accent', edited: 'neutral' };
const BY_HAND = ['correction', 'recalled', 'wrong'];

/** Under a finished reply: the consultant's corrections, its approval, and what has become of its documents. */
export function Afterwords({ turn, askedAgain }: { turn: Turn; askedAgain: boolean }) {
  const say = useWords(words);
  const language = useLanguage();
  const { date } = useFormats();
  const [reviewing, setReviewing] = useState(false);
  const askAgain = useAskAgain(turn);
  const { afterwords = [], heldBack } = useAbout(turn.id) ?? {};
  const approved = turn.reply?.approved;
  const afresh = !askedAgain && (
    <Button small onPress={() => askAgain()}>
      {say('answerAfresh')}
    </Button>
  );
  const review = (
    <Button small onPress={() => setReviewing(true)}>
      {say('review')}
    </Button>
  );
  return (
    <>
      {approved && (
        <Callout tone="good" icon={BadgeCheck} actions={afresh}>
          {say('approvedOn', { date: date(approved.at), question: approved.question })}
        </Callout>
      )}
      {afterwords.map(({ kind, wording }) => (
        <Callout
          key={wording.en}
          tone={TONES[kind] ?? 'warn'}
          icon={BY_HAND.includes(kind) ? PenLine : FileClock}
          actions={!BY_HAND.includes(kind) && afresh}
        >
          {wording[language]}
        </Callout>
      ))}
      {heldBack && (
        <Callout icon={BadgeCheck} actions={review}>
          {say('heldBack')}
        </Callout>
      )}
      {heldBack && reviewing && <ReviewDialog id={heldBack} onClose={() => setReviewing(false)} />}
    </>
  );
}
