import { type Feedback, type Rating, ratingSchema } from '@shared/calls/learning';
import { useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import { Checkbox, ConfirmDialog, FaultMessage, Segmented, TextArea } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

interface Props {
  turnId: string;
  given: Feedback;
  onClose(): void;
}

const linesOf = (text: string) => text.split('\n').filter((line) => line.trim());

export function CorrectionDialog({ turnId, given, onClose }: Props) {
  const say = useWords(words);
  const [chosen, setChosen] = useState<Rating>();
  const [correction, setCorrection] = useState(given.correction);
  const [isTest, setIsTest] = useState(given.test !== null);
  const [typed, setTyped] = useState({ answers: given.test?.answers.join('\n'), wrong: given.test?.wrong.join('\n') });
  const { data: suggested } = useDesk(
    'learning.suggestTest',
    { turnId, correction },
    { enabled: isTest, keepPrevious: true },
  );
  const rate = useCommand('learning.rate', { inline: true, onSuccess: onClose });

  const rating = chosen ?? (given.rating && given.rating !== 'good' ? given.rating : 'wrong');
  const shown = (field: keyof typeof typed) => typed[field] ?? suggested?.[field].join('\n') ?? '';
  const test = isTest ? { answers: linesOf(shown('answers')), wrong: linesOf(shown('wrong')) } : null;

  return (
    <ConfirmDialog
      title={say('correctTitle')}
      confirmLabel={say('save')}
      isPending={rate.isPending}
      isDisabled={test?.answers.length === 0}
      onConfirm={() => rate.mutate({ turnId, rating, correction, test })}
      onClose={onClose}
    >
      <Segmented
        label={say('whatIsOff')}
        options={ratingSchema.exclude(['good']).options.map((id) => ({ id, label: say(id) }))}
        value={rating}
        onChange={(id) => setChosen(id)}
      />
      <TextArea
        autoFocus
        rows={3}
        maxLength={5000}
        label={say('correction')}
        description={say(rating === 'wrong' || rating === 'off-point' ? 'correctionHelp' : 'remarkHelp')}
        value={correction}
        onChange={setCorrection}
      />
      <Checkbox label={say('keepAsTest')} isSelected={isTest} onChange={setIsTest} />
      {isTest && (
        <>
          <TextArea
            rows={2}
            label={say('answers')}
            description={say('answersHelp')}
            value={shown('answers')}
            onChange={(answers) => setTyped({ ...typed, answers })}
          />
          <TextArea
            rows={2}
            label={say('wrongAnswers')}
            value={shown('wrong')}
            onChange={(wrong) => setTyped({ ...typed, wrong })}
          />
        </>
      )}
      <FaultMessage fault={rate.error} />
    </ConfirmDialog>
  );
}
