import type { Step, Turn } from '@shared/turn';
import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { Button, Dialog, Muted, Segmented } from '../../kit';
import { useActionNames, useWords } from '../../words';
import styles from './Large.module.css';
import { Folded, Part } from './parts';
import { printed, sourcesIn } from './tries';
import words from './words.json';

const SPEAKER = /(?:^|\n\n)\[([a-z_]+)\]\n/;

function messagesIn(prompt: string): { speaker: string; text: string }[] {
  const [, ...parts] = prompt.split(SPEAKER);
  return parts.flatMap((speaker, at) => (at % 2 ? [] : { speaker, text: parts[at + 1] ?? '' }));
}

function Arranged({ turn, step }: { turn: Turn; step: Step }) {
  const say = useWords(words);
  const { ofAction } = useActionNames();
  const sources = sourcesIn(step, turn);
  const rest = sources.reduce(
    (so, source) => so.replace(printed(source), () => say('source-above', { number: source.number })),
    step.input ?? '',
  );
  const messages = messagesIn(rest);
  const fixed = (['system', 'tools'] as const).flatMap((name) =>
    messages.filter(({ speaker }) => speaker === name).map(({ text }) => ({ name, text })),
  );
  const exchange = messages.filter(({ speaker }) => speaker !== 'system' && speaker !== 'tools');
  const nameOf = (speaker: string) =>
    speaker === 'user' || speaker === 'assistant' ? say(`speaker-${speaker}`) : ofAction(speaker).name;
  return (
    <>
      <Part title={say('prompt-sources')}>
        {sources.length === 0 && <Muted>{say('no-sources')}</Muted>}
        {sources.map(({ number, givenAs = number, text }) => (
          <div key={number} className={styles.message}>
            <div>
              {say('source-number', { number })}
              {givenAs !== number && <Muted>{say('given-as', { number: givenAs })}</Muted>}
            </div>
            <p>{text}</p>
          </div>
        ))}
      </Part>
      <Part title={say('prompt-exchange')}>
        {[...exchange.entries()].map(([place, { speaker, text }]) => (
          <div key={place} className={styles.message}>
            <div>{nameOf(speaker)}</div>
            <p>{text}</p>
          </div>
        ))}
      </Part>
      {fixed.map(({ name, text }) => (
        <Folded key={name} title={say(`prompt-${name}`)}>
          <p className={styles.words}>{text}</p>
        </Folded>
      ))}
    </>
  );
}

/** What a model was sent in one call. */
export function PromptDialog({ turn, step, onClose }: { turn: Turn; step: Step; onClose(): void }) {
  const say = useWords(words);
  const [view, setView] = useState<'arranged' | 'exact'>('arranged');
  const copy = useCommand('desktop.copy');
  const text = step.input ?? '';
  const actions = (
    <Button icon={copy.isSuccess ? Check : Copy} onPress={() => copy.mutate({ text })}>
      {say(copy.isSuccess ? 'copied' : 'copy-prompt')}
    </Button>
  );
  return (
    <Dialog
      size="large"
      title={say('prompt-title', { model: step.name ?? turn.model })}
      actions={actions}
      onClose={onClose}
    >
      <Segmented<typeof view>
        label={say('prompt')}
        options={(['arranged', 'exact'] as const).map((id) => ({ id, label: say(id) }))}
        value={view}
        onChange={setView}
      />
      {view === 'exact' ? <pre className={styles.words}>{text}</pre> : <Arranged turn={turn} step={step} />}
    </Dialog>
  );
}
