import phraseMessages from '@resources/messages/phrases.json';
import type { Figure } from '@shared/gate';
import type { Reply, Source, Turn } from '@shared/turn';
import { CircleCheck, Scissors, TriangleAlert } from 'lucide-react';
import { Badge, Button, Muted } from '../../kit';
import { useNavigation } from '../../navigation';
import { useFormats, useLanguage, useTerms, useWords } from '../../words';
import { Draft } from './Draft';
import styles from './Inspector.module.css';
import { Part } from './parts';
import words from './words.json';

const ownList = phraseMessages['own-list'];
const icons = { pass: CircleCheck, fixed: Scissors, warn: TriangleAlert };

function FigureRow({ figure: { text, status, working }, source }: { figure: Figure; source?: Source }) {
  const say = useWords(words);
  const { openSource } = useNavigation();
  return (
    <li>
      <div>
        <p>{text}</p>
        {working && <Muted>{working}</Muted>}
      </div>
      {status === 'supported' && source ? (
        <Button small variant="link" onPress={() => openSource(source)}>
          {say('supported', { source: source.number })}
        </Button>
      ) : (
        <Badge tone={status === 'unsupported' ? 'warn' : 'neutral'}>
          {say(status === 'supported' ? 'supported-elsewhere' : status)}
        </Badge>
      )}
    </li>
  );
}

export function GateTab({ turn, reply }: { turn: Turn; reply: Reply }) {
  const say = useWords(words);
  const term = useTerms();
  const language = useLanguage();
  const { list } = useFormats();
  const { checks, figures, lists } = reply.gate;

  return (
    <>
      <ul aria-label={say('checks')} className={styles.checks}>
        {checks.map(({ name, status, detail }) => {
          const Icon = icons[status];
          return (
            <li key={name} data-status={status}>
              <Icon role="img" aria-label={say(status)} />
              <b>{term(name)}</b>
              <span>{detail[language]}</span>
            </li>
          );
        })}
      </ul>
      <Draft turn={turn} reply={reply} />
      {figures.length > 0 && (
        <Part title={say('figures')}>
          <ul className={styles.rows}>
            {figures.map((figure) => (
              <FigureRow
                key={figure.start}
                figure={figure}
                source={turn.sources.find(({ number }) => number === figure.source)}
              />
            ))}
          </ul>
        </Part>
      )}
      {lists.length > 0 && (
        <Muted>
          {say('lists', {
            lists: list(
              lists.map(({ name, version }) => `${name === ownList.en ? ownList[language] : name} v${version}`),
            ),
          })}
        </Muted>
      )}
    </>
  );
}
