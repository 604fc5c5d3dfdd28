import { findNumber, sourceOf } from '@shared/account';
import { citedNumbers } from '@shared/citations';
import { locationIn } from '@shared/locations';
import type { Source, TracedHit, Turn } from '@shared/turn';
import { RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import { Badge, Button, Muted, Row, type Tone } from '../../kit';
import { useNavigation } from '../../navigation';
import { useFormats, useLanguage, useWords } from '../../words';
import { useAskAgain } from '../conversation/useAskAgain';
import { useSourceName } from '../reply/Sources';
import styles from './Trace.module.css';
import words from './words.json';

/** A source's first line repeats its name, place and date for the model. */
export function wordsOf({ text, document }: Source): string {
  const [first = '', ...rest] = text.split('\n');
  const isHeading = first.includes(document.replace(/\.\w+$/, ''));
  return rest.length > 0 && isHeading ? rest.join('\n') : text;
}

/** A hit in the shape that the document viewer opens. */
function asSource({ document, documentId, passageId, location, text, effectiveFrom, standing }: TracedHit): Source {
  const origin = documentId || passageId === undefined ? 'library' : 'client-file';
  return { number: 0, origin, document, documentId, passageId, location, text, quote: text, effectiveFrom, standing };
}

/** Words that show their first lines until they are pressed. */
export function Excerpt({ text, figure }: { text: string; figure?: string }) {
  const [whole, setWhole] = useState(false);
  const found = figure ? findNumber(text, figure) : undefined;
  const from = whole || !found || found.index < 100 ? 0 : found.index - 60;
  return (
    <button type="button" className={styles.excerpt} aria-expanded={whole} onClick={() => setWhole(!whole)}>
      <span>
        {from > 0 && '…'}
        {text.slice(from, found?.index)}
        {found && <mark>{found[0]}</mark>}
        {found && text.slice(found.index + found[0].length)}
      </span>
    </button>
  );
}

/** Why a document is superseded. A mark that the user made by mistake can be taken off here. */
function Successor({ documentId }: { documentId: string }) {
  const say = useWords(words);
  const { data: view } = useDesk('library.view', { documentId, quote: '' });
  const edit = useCommand('library.edit');
  if (!view) return null;
  if (view.standing !== 'superseded') return <Muted>{say('in-force-now')}</Muted>;
  if (view.inForceInstead) return <Muted>{say('replaced-by', { name: view.inForceInstead })}</Muted>;
  return (
    <Row>
      <Muted>{say('marked-by-hand')}</Muted>
      <Button small variant="link" onPress={() => edit.mutate({ id: documentId, superseded: false })}>
        {say('put-in-force')}
      </Button>
    </Row>
  );
}

interface CardProps {
  turn: Turn;
  source: Source;
  text: string;
  fate: ReactNode;
  /** To mark in its words. */
  figure?: string;
}

function Card({ turn, source, text, fate, figure }: CardProps) {
  const say = useWords(words);
  const language = useLanguage();
  const { date } = useFormats();
  const { openSource } = useNavigation();
  const askAgain = useAskAgain(turn);
  const name = useSourceName()(source);
  const { number, documentId, passageId, effectiveFrom, standing, origin } = source;
  const location = locationIn(language, source.location);
  const about = [
    location,
    effectiveFrom && say(origin === 'correction' ? 'made-on' : 'from-date', { date: date(effectiveFrom) }),
  ];
  return (
    <div className={styles.passage} data-passage>
      <div className={styles.passageHead}>
        {number > 0 && <b className={styles.number}>{number}</b>}
        <button type="button" title={say('open-passage')} onClick={() => openSource({ ...source, location })}>
          {name}
        </button>
        {fate}
      </div>
      <Muted>{about.filter(Boolean).join(' · ')}</Muted>
      <Excerpt text={text} figure={figure} />
      {standing === 'superseded' && documentId && <Successor documentId={documentId} />}
      {documentId && passageId !== undefined && (
        <Button
          small
          variant="link"
          icon={RotateCw}
          isDisabled={!turn.ending}
          onPress={() => askAgain({ passageIds: [passageId] })}
        >
          {say('answer-with')}
        </Button>
      )}
    </div>
  );
}

function UsedBadge({ turn, source }: { turn: Turn; source: Source }) {
  const say = useWords(words);
  const isCited = citedNumbers(turn.text).includes(source.number);
  return (
    <>
      {source.standing && <Badge tone="warn">{say(`fate-${source.standing}`)}</Badge>}
      <Badge tone={isCited ? 'good' : 'neutral'}>{say(isCited ? 'cited' : 'uncited')}</Badge>
    </>
  );
}

export function SourceCard({ turn, source, figure }: { turn: Turn; source: Source; figure?: string }) {
  return (
    <Card
      turn={turn}
      source={source}
      text={wordsOf(source)}
      figure={figure}
      fate={<UsedBadge turn={turn} source={source} />}
    />
  );
}

export function HitCard({ turn, hit, figure }: { turn: Turn; hit: TracedHit; figure?: string }) {
  const say = useWords(words);
  const used = sourceOf(hit, turn.sources);
  // A turn of store format 1 has a document's id only where it became a source.
  const documentId = hit.documentId ?? turn.sources.find(({ document }) => document === hit.document)?.documentId;
  const why = hit.fate === 'superseded' ? (hit.standing ?? hit.fate) : (hit.fate ?? 'unknown');
  const tone: Tone = hit.fate === 'superseded' ? 'warn' : 'neutral';
  const fate = used ? <UsedBadge turn={turn} source={used} /> : <Badge tone={tone}>{say(`fate-${why}`)}</Badge>;
  const source = { ...asSource({ ...hit, documentId }), number: used?.number ?? 0 };
  return <Card turn={turn} source={source} text={hit.text} figure={figure} fate={fate} />;
}

/** The first few of a list, and the rest on request. */
export function FirstFew<Item>({
  items,
  count,
  children,
}: {
  items: Item[];
  count: number;
  children(item: Item): ReactNode;
}) {
  const say = useWords(words);
  const [shown, setShown] = useState(count);
  return (
    <>
      <ul className={styles.passages}>
        {[...items.slice(0, shown).entries()].map(([place, item]) => (
          <li key={place}>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button small variant="quiet" onPress={() => setShown(shown + 20)}>
          {say('show-more', { count: items.length - shown })}
        </Button>
      )}
    </>
  );
}
