import { sourceOf } from '@shared/account';
import { intentTypeSchema } from '@shared/intent';
import type { Step, Turn } from '@shared/turn';
import { ChevronRight, FileText } from 'lucide-react';
import { useState } from 'react';
import { Badge, Button, Muted } from '../../kit';
import { argumentsIn, useActionNames, useFormats, useLanguage, useTerms, useWords } from '../../words';
import { Excerpt, FirstFew, HitCard } from './Passage';
import { brief, Facts, Folded, Part } from './parts';
import styles from './Trace.module.css';
import { timeSplit } from './timeSplit';
import { callsIn } from './tries';
import words from './words.json';

interface StepProps {
  turn: Turn;
  step: Step;
  onPrompt(step: Step): void;
}

const shares = ['search', 'load', 'read', 'write', 'unsplit', 'other'] as const;
const FIRST_STEPS = 8;
const MAX_EXCERPT = 6000;

/** A step's name, what it was asked, and what came of it, in the interface's words. */
function useSummary(turn: Turn, step: Step): { name: string; asked: string; result: string } {
  const say = useWords(words);
  const term = useTerms();
  const language = useLanguage();
  const { list } = useFormats();
  const { ofAction } = useActionNames();
  const { kind, input = '', output = '', hits, stage, note } = step;
  const name = kind === 'tool' && step.name ? ofAction(step.name).name : step.name === 'ocr' ? say('ocr') : term(kind);

  if (kind === 'intent') {
    const type = intentTypeSchema.safeParse(output).data;
    return { name, asked: '', result: type ? term(type) : '' };
  }
  if (kind === 'gate') return { name, asked: '', result: say(input === output ? 'draft-kept' : 'draft-edited') };
  if (kind === 'model') {
    const calls = callsIn(step).map((call) => ofAction(call.name).name);
    const wrote = output.includes('NOT_FOUND') ? say('saw-no-answer') : output;
    return {
      name,
      asked: stage ? say(`stage-${stage}`) : '',
      result: calls.length > 0 ? say('called', { tools: list(calls) }) : wrote,
    };
  }
  const used = hits?.filter((hit) => hit.fate === 'used' || sourceOf(hit, turn.sources)).length ?? 0;
  const counted = hits && kind !== 'experience' && say('found-used', { count: hits.length, used });
  return {
    name,
    asked: argumentsIn(input).replace(/^- /gm, ''),
    result: counted || note?.[language] || output.replace(/^\[\d+\] /, ''),
  };
}

function Labelled({ title, text }: { title: string; text?: string }) {
  if (!text) return null;
  return (
    <div>
      <h4>{title}</h4>
      <Excerpt text={text.length > MAX_EXCERPT ? `${text.slice(0, MAX_EXCERPT)}…` : text} />
    </div>
  );
}

function StepDetails({ turn, step, onPrompt }: StepProps) {
  const say = useWords(words);
  const language = useLanguage();
  const { asked, result } = useSummary(turn, step);
  const { kind, note, usage, input, thought, output } = step;
  const hits = kind === 'experience' ? [] : (step.hits ?? []);
  const isCoded =
    kind === 'intent' || (kind === 'model' && (callsIn(step).length > 0 || output?.includes('NOT_FOUND')));
  return (
    <div className={styles.details}>
      {note && <p>{note[language]}</p>}
      {kind !== 'model' && <Labelled title={say('input')} text={asked || input} />}
      <Labelled title={say('thought')} text={thought} />
      {hits.length === 0 && <Labelled title={say('output')} text={isCoded ? result : output} />}
      <FirstFew items={hits} count={4}>
        {(hit) => <HitCard turn={turn} hit={hit} />}
      </FirstFew>
      {usage && (
        <Muted>
          {say('tokens', { input: usage.inputTokens, output: usage.outputTokens })}
          {usage.estimated ? say('estimated') : ''}
          {usage.cachedTokens ? say('cached', { count: usage.cachedTokens }) : ''}
        </Muted>
      )}
      {kind === 'model' && input && (
        <Button small icon={FileText} onPress={() => onPrompt(step)}>
          {say('prompt')}
        </Button>
      )}
    </div>
  );
}

function StepRow({ totalMs, ...props }: StepProps & { totalMs: number }) {
  const say = useWords(words);
  const { duration } = useFormats();
  const [open, setOpen] = useState(false);
  const { kind, startMs, ms, failed } = props.step;
  const { name, asked, result } = useSummary(props.turn, props.step);
  const share = (time: number) => `${(100 * time) / totalMs}%`;
  return (
    <li data-step={kind}>
      <button type="button" className={styles.step} aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight />
        <span className={styles.line}>
          <b>{name}</b> {failed && <Badge tone="danger">{say('failed')}</Badge>} {brief(asked, 80)}
        </span>
        <Muted>{duration(ms)}</Muted>
        <Muted className={styles.line}>{brief(result.slice(0, 300), 80)}</Muted>
        <span className={styles.lane}>
          <i style={{ marginLeft: `min(${share(startMs)}, 100% - 3px)`, width: share(ms) }} />
        </span>
      </button>
      {open && <StepDetails {...props} />}
    </li>
  );
}

function TimeSpent({ turn: { steps, ending, model }, totalMs }: { turn: Turn; totalMs: number }) {
  const say = useWords(words);
  const { duration } = useFormats();
  const split = timeSplit(steps, totalMs);
  const spent = shares.filter((share) => split[share] >= 0.5);
  return (
    <div className={styles.time}>
      <div className={styles.split}>
        {spent.map((share) => (
          <span key={share} data-share={share} style={{ flexGrow: split[share] }} />
        ))}
      </div>
      <dl className={styles.legend}>
        {spent.map((share) => (
          <div key={share} data-share={share}>
            <dt>{say(share)}</dt>
            <dd>{duration(split[share])}</dd>
          </div>
        ))}
      </dl>
      <Facts
        rows={[
          [say('model'), model === 'none' ? say('no-model') : model],
          [say('first-text'), ending && duration(ending.timings.firstTextMs)],
        ]}
      />
    </div>
  );
}

/** Each step on one row, which opens to all that was recorded of it. */
export function Timeline({ turn, onPrompt }: Omit<StepProps, 'step'>) {
  const say = useWords(words);
  const { duration } = useFormats();
  const [all, setAll] = useState(false);
  const { steps, ending } = turn;
  const totalMs = Math.max(1, ending?.timings.totalMs ?? 0, ...steps.map(({ startMs, ms }) => startMs + ms));
  const shown = all || !ending || steps.length <= FIRST_STEPS + 2 ? steps.length : FIRST_STEPS;
  return (
    <Part title={say('steps')}>
      <ol className={styles.steps}>
        {[...steps.slice(0, shown).entries()].map(([place, step]) => (
          <StepRow key={place} turn={turn} step={step} totalMs={totalMs} onPrompt={onPrompt} />
        ))}
      </ol>
      {shown < steps.length && (
        <Button small variant="quiet" onPress={() => setAll(true)}>
          {say('show-more', { count: steps.length - shown })}
        </Button>
      )}
      <Folded title={say('time', { total: duration(totalMs) })}>
        <TimeSpent turn={turn} totalMs={totalMs} />
      </Folded>
    </Part>
  );
}
