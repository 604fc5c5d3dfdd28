import type { HealthCheck } from '@shared/calls/health';
import { CircleAlert, CircleCheck, RotateCw, TriangleAlert } from 'lucide-react';
import { useCommand, useDesk } from '../../desk';
import { Badge, Button, Card, Loaded, Muted, Section } from '../../kit';
import { WithCode } from '../../kit/WithCode';
import { useLanguage, useWords } from '../../words';
import styles from './Health.module.css';
import words from './words.json';

const looks = {
  ok: { tone: 'good', icon: CircleCheck },
  warn: { tone: 'warn', icon: TriangleAlert },
  fail: { tone: 'danger', icon: CircleAlert },
} as const;

function RepairButton() {
  const say = useWords(words);
  const repair = useCommand('health.repairIndex');
  return (
    <Button small isPending={repair.isPending} onPress={() => repair.mutate()}>
      {say('repair')}
    </Button>
  );
}

function CheckRow({ name, status, detail, remedy }: HealthCheck) {
  const say = useWords(words);
  const language = useLanguage();
  return (
    <div className={styles.check}>
      <div className={styles.text}>
        <h3>{say(name)}</h3>
        <Muted>{detail[language]}</Muted>
        {remedy && (
          <p>
            <WithCode text={remedy[language]} />
          </p>
        )}
        {name === 'index' && status === 'fail' && <RepairButton />}
      </div>
      <Badge {...looks[status]}>{say(status)}</Badge>
    </div>
  );
}

export function HealthSettings() {
  const say = useWords(words);
  const checks = useDesk('health.check');
  const again = (
    <Button icon={RotateCw} isPending={checks.isFetching} onPress={() => checks.refetch()}>
      {say('again')}
    </Button>
  );
  return (
    <Section title={say('title')} description={say('description')} actions={again}>
      <Loaded query={checks}>
        {(found) => (
          <Card>
            {found.map((check) => (
              <CheckRow key={check.name} {...check} />
            ))}
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
