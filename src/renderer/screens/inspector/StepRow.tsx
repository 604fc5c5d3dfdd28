import type { Step } from '@shared/turn';
import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Badge, Disclosure, Muted } from '../../kit';
import { isTerm, useFormats, useLanguage, useTerms, useWords } from '../../words';
import styles from './Trace.module.css';
import words from './words.json';

function Verbatim({ title, text }: { title: string; text?: string }) {
  if (!text) return null;
  return (
    <div>
      <h4>{title}</h4>
      <pre>{text}</pre>
    </div>
  );
}

function StepDetails({ step: { kind, note, usage, input, thought, output, hits = [] } }: { step: Step }) {
  const say = useWords(words);
  const language = useLanguage();
  return (
    <div className={styles.details}>
      {note && <p>{note[language]}</p>}
      {usage && (
        <Muted>
          {say('tokens', { input: usage.inputTokens, output: usage.outputTokens })}
          {usage.estimated ? say('estimated') : ''}
          {usage.cachedTokens ? say('cached', { count: usage.cachedTokens }) : ''}
        </Muted>
      )}
      {kind !== 'model' && <Verbatim title={say('input')} text={input} />}
      <Verbatim title={say('thought')} text={thought} />
      <Verbatim title={say('output')} text={output} />
      {kind === 'model' && <Verbatim title={say('prompt')} text={input} />}
      {hits.length > 0 && (
        <div>
          <h4>{say('hits')}</h4>
          {[...hits.entries()].map(([rank, { document, location, score, text }]) => (
            <Disclosure
              key={rank}
              title={
                <span className={styles.hit}>
                  <code>{score.toFixed(3)}</code> {document} {location}
                </span>
              }
            >
              <pre>{text}</pre>
            </Disclosure>
          ))}
        </div>
      )}
      {!(note || usage || input || thought || output || hits.length) && <Muted>{say('no-details')}</Muted>}
    </div>
  );
}

/** A step's bar on the turn's timeline. It opens to all that was recorded of it. */
export function StepRow({ step, totalMs }: { step: Step; totalMs: number }) {
  const say = useWords(words);
  const term = useTerms();
  const { duration } = useFormats();
  const [open, setOpen] = useState(false);
  const { kind, name = '', startMs, ms, failed } = step;
  const share = (time: number) => `${(100 * time) / totalMs}%`;
  return (
    <li data-step={kind}>
      <button type="button" className={styles.step} aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight />
        <span>
          {kind === 'tool' && name ? (isTerm(name) ? term(name) : name) : term(kind)}{' '}
          {failed && <Badge tone="danger">{say('failed')}</Badge>}
        </span>
        <span className={styles.lane}>
          <i style={{ marginLeft: `min(${share(startMs)}, 100% - 3px)`, width: share(ms) }} />
        </span>
        <Muted>{duration(ms)}</Muted>
      </button>
      {open && <StepDetails step={step} />}
    </li>
  );
}
