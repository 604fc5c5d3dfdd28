import { type ArmName, armNameSchema, type Experiment, type Report } from '@shared/calls/learning';
import { Ellipsis } from 'lucide-react';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { Badge, Button, Callout, ConfirmDialog, IconButton, Menu, Section, useToast } from '../../kit';
import { useFormats, useWords } from '../../words';
import { ResultTable } from './ResultTable';
import words from './words.json';

const named = (arm: ArmName) => ({ arm: arm.toUpperCase() });

export function ExperimentSection({ experiment }: { experiment: Experiment & { report: Report } }) {
  const say = useWords(words);
  const formats = useFormats();
  const toast = useToast();
  const [isRemoving, setIsRemoving] = useState(false);
  const adopt = useCommand('learning.adopt', { onSuccess: (_, { arm }) => toast.show(say('adopted', named(arm))) });
  const end = useCommand('learning.endExperiment');
  const remove = useCommand('learning.removeExperiment');

  const { id, name, kind, startedAt, endedAt, adopted, report } = experiment;
  const { verdict, wins } = report;
  const winner = verdict === 'a' || verdict === 'b' ? verdict : undefined;
  const finding = verdict === 'a' || verdict === 'b' ? say('winner', named(verdict)) : say(verdict);
  const dates = { method: say(kind), from: formats.date(startedAt), to: formats.date(endedAt ?? startedAt) };
  const items = [
    ...(endedAt ? [] : [{ label: say('end'), onAction: () => end.mutate({ id }) }]),
    ...armNameSchema.options.map((arm) => ({
      label: say('adopt', named(arm)),
      onAction: () => adopt.mutate({ id, arm }),
    })),
    { label: say('remove'), danger: true, onAction: () => setIsRemoving(true) },
  ];
  const actions = (
    <>
      <Badge tone={endedAt ? 'neutral' : 'accent'}>
        {adopted ? say('adoptedArm', named(adopted)) : say(endedAt ? 'ended' : 'running')}
      </Badge>
      <Menu items={items} trigger={<IconButton icon={Ellipsis} label={say('actions', { name })} />} />
    </>
  );
  const adoptWinner = winner && winner !== adopted && (
    <Button small variant="primary" isPending={adopt.isPending} onPress={() => adopt.mutate({ id, arm: winner })}>
      {say('adopt', named(winner))}
    </Button>
  );

  return (
    <Section title={name} description={say(endedAt ? 'between' : 'since', dates)} actions={actions}>
      <Callout tone={winner ? 'good' : 'neutral'} actions={adoptWinner}>
        {say('score', { verdict: finding, ...wins })}
        {!winner && !endedAt && <div>{say(`${kind}Help`)}</div>}
      </Callout>
      <ResultTable experiment={experiment} report={report} />
      {isRemoving && (
        <ConfirmDialog
          danger
          title={say('removeTitle', { name })}
          confirmLabel={say('removeConfirm')}
          onConfirm={() => remove.mutate({ id })}
          onClose={() => setIsRemoving(false)}
        >
          <p>{say('removeHelp')}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
