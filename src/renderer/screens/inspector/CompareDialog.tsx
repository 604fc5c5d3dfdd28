import { withoutMarks } from '@shared/citations';
import type { Source, Step, Turn } from '@shared/turn';
import { type Change, diffLines, diffWords } from 'diff';
import { type ReactNode, useState } from 'react';
import { Badge, Callout, Dialog, Muted, Select } from '../../kit';
import { useFormats, useLanguage, useWords } from '../../words';
import styles from './Large.module.css';
import { wordsOf } from './Passage';
import { brief, Folded, useBlind } from './parts';
import { sourcesIn, triesOf } from './tries';
import words from './words.json';

/** A whole turn, or one of the model's tries within it. */
interface Side {
  id: string;
  label: string;
  turn: Turn;
  step?: Step;
}
type Pair<Value> = [Value, Value];

const intlSegmenter = new Intl.Segmenter('zh', { granularity: 'word' });
/** Texts further apart than this are shown plainly: comparing them would be slow, and would say nothing. */
const maxEditLength = 600;

function Differences({ texts, changes, at }: { texts: Pair<string>; changes?: Change[]; at: number }) {
  const Tag = at === 0 ? 'del' : 'ins';
  const own = changes?.filter(({ added, removed }) => !(at === 0 ? added : removed));
  return (
    <p className={styles.words}>
      {own
        ? [...own.entries()].map(([place, { value, added, removed }]) =>
            added || removed ? <Tag key={place}>{value}</Tag> : value,
          )
        : texts[at]}
    </p>
  );
}

function Band({ title, children }: { title?: string; children(at: 0 | 1): ReactNode }) {
  return (
    <div className={styles.band}>
      {title && <h3>{title}</h3>}
      <div>{children(0)}</div>
      <div>{children(1)}</div>
    </div>
  );
}

function Prompts({ texts }: { texts: Pair<string> }) {
  const changes = diffLines(...texts, { maxEditLength });
  return <Band>{(at) => <Differences texts={texts} changes={changes} at={at} />}</Band>;
}

function Bands({ sides }: { sides: Pair<Side> }) {
  const say = useWords(words);
  const language = useLanguage();
  const { duration } = useFormats();
  const both = <Value,>(of: (side: Side) => Value): Pair<Value> => [of(sides[0]), of(sides[1])];
  const texts = both(({ turn, step }) =>
    withoutMarks(step?.output ?? turn.text).replace('NOT_FOUND', say('saw-no-answer')),
  );
  const changes = diffWords(...texts, { intlSegmenter, maxEditLength });
  const sources = both(({ turn, step }) => (step ? sourcesIn(step, turn) : turn.sources));
  const isShared = ({ text }: Source, at: number) => sources[1 - at]?.some((other) => other.text === text);
  const prompts = both(({ turn, step }) => (step ?? turn.steps.findLast(({ kind }) => kind === 'model'))?.input ?? '');
  const warnings = both(({ turn, step }) => {
    const isShown = !step || step.output?.trim() === turn.reply?.draft.trim();
    if (!isShown) return [say('try-not-shown')];
    return turn.reply?.gate.checks.flatMap(({ status, detail }) => (status === 'warn' ? detail[language] : [])) ?? [];
  });
  return (
    <>
      <Band>
        {(at) => {
          const { turn, step } = sides[at];
          return (
            <Muted>{`${turn.model === 'none' ? say('no-call') : turn.model} · ${duration(step?.ms ?? turn.ending?.timings.totalMs ?? 0)}`}</Muted>
          );
        }}
      </Band>
      <Band title={say('reply')}>{(at) => <Differences texts={texts} changes={changes} at={at} />}</Band>
      <Band title={say('gate')}>
        {(at) =>
          warnings[at].length > 0 ? (
            warnings[at].map((warning) => (
              <Callout key={warning} tone="warn">
                {warning}
              </Callout>
            ))
          ) : (
            <Muted>{say('no-warnings')}</Muted>
          )
        }
      </Band>
      <Band title={say('prompt-sources')}>
        {(at) =>
          sources[at].map((source) => (
            <div key={source.number} className={styles.source}>
              <b>{source.document}</b> {!isShared(source, at) && <Badge tone="accent">{say('only-here')}</Badge>}
              <p>{brief(wordsOf(source), 240)}</p>
            </div>
          ))
        }
      </Band>
      {prompts.some(Boolean) && (
        <Folded title={say('prompts')}>
          <Prompts texts={prompts} />
        </Folded>
      )}
    </>
  );
}

/** Two tries of one turn, or two turns of one conversation, with what differs marked. */
export function CompareDialog({ turn, turns, onClose }: { turn: Turn; turns: Turn[]; onClose(): void }) {
  const say = useWords(words);
  const steps = triesOf(turn);
  const tries = steps.map(
    (step, at): Side => ({ id: `try ${at}`, label: say('try-number', { number: at + 1 }), turn, step }),
  );
  const whole = turns.map(
    (one, at): Side => ({ id: one.id, label: `${at + 1}. ${brief(one.question, 50)}`, turn: one }),
  );
  const options = [...(tries.length > 1 ? tries : []), ...whole];
  const [ids, setIds] = useState<Pair<string>>(() => {
    const again = turns.find(({ id, again }) => id === turn.again || again === turn.id);
    if (!again && tries.length > 1) return [`try ${tries.length - 2}`, `try ${tries.length - 1}`];
    const other = again ?? turns[turns.indexOf(turn) - 1] ?? turns[1] ?? turn;
    return turns.indexOf(other) < turns.indexOf(turn) ? [other.id, turn.id] : [turn.id, other.id];
  });
  const [left, right] = ids.map((id) => options.find((option) => option.id === id));
  const isBlind = [useBlind(left?.turn), useBlind(right?.turn)].includes(true);
  return (
    <Dialog size="large" title={say('compare-title')} onClose={onClose}>
      <Band>
        {(at) => (
          <Select
            hideLabel
            label={say(at === 0 ? 'left' : 'right')}
            options={options}
            value={ids[at]}
            onChange={(id) => setIds(at === 0 ? [id, ids[1]] : [ids[0], id])}
          />
        )}
      </Band>
      {isBlind ? <Callout>{say('blind-help')}</Callout> : left && right && <Bands sides={[left, right]} />}
    </Dialog>
  );
}
