import phraseMessages from '@resources/messages/phrases.json';
import { withoutMarks } from '@shared/citations';
import { type Check, type Claim, type Figure, isDoubted } from '@shared/gate';
import type { Reply, Source, Turn } from '@shared/turn';
import { CircleCheck, Scissors, TriangleAlert } from 'lucide-react';
import { Badge, Button, Callout, Muted, Row } from '../../kit';
import { useNavigation } from '../../navigation';
import { useFormats, useLanguage, useTerms, useWords } from '../../words';
import { useSourceName } from '../reply/Sources';
import { Draft } from './Draft';
import styles from './Inspector.module.css';
import { brief, CorrectButton, Folded, Part } from './parts';
import words from './words.json';

const ownList = phraseMessages['own-list'];
const icons = { pass: CircleCheck, fixed: Scissors, warn: TriangleAlert };
const tones = { backed: 'good', contradicted: 'danger', unconfirmed: 'warn', unchecked: 'neutral' } as const;

const sourceOf = ({ sources }: Turn, cited: { source?: number }) =>
  sources.find(({ number }) => number === cited.source);

function SourceLink({ source }: { source: Source }) {
  const say = useWords(words);
  const { openSource } = useNavigation();
  return (
    <Button small variant="link" onPress={() => openSource(source)}>
      {say('source-named', { number: source.number, name: useSourceName()(source) })}
    </Button>
  );
}

function Checks({ label, checks }: { label: string; checks: Check[] }) {
  const say = useWords(words);
  const term = useTerms();
  const language = useLanguage();
  if (checks.length === 0) return null;
  return (
    <ul aria-label={label} className={styles.checks}>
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
  );
}

/** Each statement over its source's own words. */
function Claims({ turn, claims }: { turn: Turn; claims: Claim[] }) {
  const say = useWords(words);
  const language = useLanguage();
  return (
    <ul className={styles.claims}>
      {claims.map((claim) => {
        const { start, text, status, quote, reason, missing, by } = claim;
        const source = sourceOf(turn, claim);
        return (
          <li key={start}>
            <Row>
              <Badge tone={tones[status]}>{say(`claim-${status}`)}</Badge>
              {by && <Muted>{say(`by-${by}`)}</Muted>}
            </Row>
            <p>{withoutMarks(text).replaceAll('**', '')}</p>
            {quote && (
              <blockquote>
                {source && <SourceLink source={source} />}
                <p>{quote}</p>
              </blockquote>
            )}
            {(reason || missing) && <Muted>{reason?.[language] ?? say('missing', { text: missing ?? '' })}</Muted>}
          </li>
        );
      })}
    </ul>
  );
}

function Figures({ turn, figures }: { turn: Turn; figures: Figure[] }) {
  const say = useWords(words);
  return (
    <ul className={styles.rows}>
      {figures.map((figure) => {
        const { start, text, status, working, fromUser } = figure;
        const source = status === 'supported' ? sourceOf(turn, figure) : undefined;
        return (
          <li key={start}>
            <div>
              <p>{text}</p>
              {working && <Muted>{working}</Muted>}
            </div>
            {source ? (
              <SourceLink source={source} />
            ) : (
              <Badge tone={status === 'unsupported' ? 'warn' : 'neutral'}>
                {say(status === 'supported' || fromUser ? 'supported-elsewhere' : status)}
              </Badge>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function AddedMarks({ turn, reply: { gate } }: { turn: Turn; reply: Reply }) {
  const say = useWords(words);
  const { list } = useFormats();
  if (!gate.addedMarks?.length) return null;
  return (
    <Part title={say('added-marks')}>
      <ul className={styles.rows}>
        {gate.addedMarks.map((mark) => {
          const claim = gate.claims?.findLast(({ start }) => start < mark.start);
          const source = sourceOf(turn, mark);
          return (
            <li key={mark.start}>
              <div>
                <p>
                  {brief(withoutMarks(claim?.text ?? gate.text.slice(Math.max(0, mark.start - 80), mark.start)), 120)}
                </p>
                <Muted>
                  {mark.insteadOf.length > 0
                    ? say('mark-moved', { cited: list(mark.insteadOf.map(String)) })
                    : say('mark-added')}
                </Muted>
              </div>
              {source && <SourceLink source={source} />}
            </li>
          );
        })}
      </ul>
    </Part>
  );
}

export function GateTab({ turn, reply }: { turn: Turn; reply: Reply }) {
  const say = useWords(words);
  const language = useLanguage();
  const { list } = useFormats();
  const { figures, lists, claims = [] } = reply.gate;
  // Filler that was put back passes its check, which must not then say that there was none.
  const putBack = (name: Check['name']) => reply.restored?.some(({ check = 'redundancy' }) => check === name);
  const checks = reply.gate.checks.map((check) =>
    check.status === 'pass' && putBack(check.name) ? { ...check, detail: words['check-put-back'] } : check,
  );
  const [warned, passed] = [
    checks.filter(({ status }) => status === 'warn'),
    checks.filter(({ status }) => status !== 'warn'),
  ];
  const [doubted, sound] = [claims.filter(isDoubted), claims.filter((claim) => !isDoubted(claim))];
  const values = figures.filter(({ isName, status }) => !isName || status === 'unsupported');
  const listNames = lists.map(({ name, version }) => `${name === ownList.en ? ownList[language] : name} v${version}`);

  return (
    <>
      {warned.length + doubted.length === 0 ? (
        <Callout tone="good">{say('all-clear')}</Callout>
      ) : (
        <Part title={say('attention')} action={<CorrectButton turn={turn} />}>
          <Checks label={say('warnings')} checks={warned.filter(({ name }) => name !== 'claims')} />
          <Claims turn={turn} claims={doubted} />
        </Part>
      )}
      <Draft turn={turn} reply={reply} />
      <AddedMarks turn={turn} reply={reply} />
      <div className={styles.part}>
        {sound.length > 0 && (
          <Folded
            title={say('claims-folded', {
              count: claims.length,
              backed: sound.filter(({ status }) => status === 'backed').length,
            })}
          >
            <Claims turn={turn} claims={sound} />
          </Folded>
        )}
        {values.length > 0 && (
          <Folded title={say('figures-folded', { count: values.length })}>
            <Figures turn={turn} figures={values} />
          </Folded>
        )}
        <Folded title={say('checks-folded', { count: passed.length })}>
          <Checks label={say('checks')} checks={passed} />
          {lists.length > 0 && <p className={styles.lists}>{say('lists', { lists: list(listNames) })}</p>}
        </Folded>
      </div>
    </>
  );
}
