import messages from '@resources/messages/points.json';
import type { Score } from '@shared/points';
import { scoreLines } from '@shared/score-lines';
import { Copy, NotebookPen } from 'lucide-react';
import { useCommand } from '../../desk';
import { Badge, Button, Callout, Card, Muted, Row, Stack, useToast } from '../../kit';
import { useFormats, useLanguage, useWords } from '../../words';
import styles from './Points.module.css';
import words from './words.json';

function Lines({ lines }: { lines: [label: string, points: string][] }) {
  return (
    <dl className={styles.lines}>
      {lines.map(([label, points]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{points}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ScoreCard({ score, clientId }: { score: Score; clientId: string | null }) {
  const [say, sayOfPoints, language] = [useWords(words), useWords(messages), useLanguage()];
  const [formats, toast] = [useFormats(), useToast()];
  const { total, passMark, eligible, verdict, items, remarks, missing, raises } = score;
  const text = scoreLines(score, language).join('\n');
  const copy = useCommand('desktop.copy', { onSuccess: () => toast.show(say('copied')) });
  const save = useCommand('clients.save', { onSuccess: () => toast.show(say('noteSaved')) });
  const started = items.length > 0;

  return (
    <Card>
      <div role="status" aria-label={say('result')}>
        <Row>
          <strong className={styles.total}>{total}</strong>
          <Muted>{say('outOf', { passMark })}</Muted>
          {eligible && <Badge tone="good">{say('eligible')}</Badge>}
        </Row>
        <p>{started ? verdict[language] : say('start')}</p>
      </div>
      {remarks.length > 0 && (
        <Stack>
          {remarks.map((remark) => (
            <Callout key={remark.en} tone="warn">
              {remark[language]}
            </Callout>
          ))}
        </Stack>
      )}
      {started && (
        <Stack>
          <Lines lines={items.map(({ label, points }) => [label[language], String(points).replace('-', '−')])} />
          {missing.length > 0 && (
            <Muted>{sayOfPoints('missing', { list: formats.list(missing.map(({ label }) => label[language])) })}</Muted>
          )}
          <Row>
            <Button small icon={Copy} onPress={() => copy.mutate({ text })}>
              {say('copy')}
            </Button>
            {clientId && (
              <Button small icon={NotebookPen} onPress={() => save.mutate({ clientId, write: { kind: 'note', text } })}>
                {say('saveNote')}
              </Button>
            )}
          </Row>
        </Stack>
      )}
      {started && raises.length > 0 && (
        <div>
          <h2 className={styles.heading}>{say('raises')}</h2>
          <Lines lines={raises.map(({ label, gain }) => [label[language], `+${gain}`])} />
        </div>
      )}
    </Card>
  );
}
