import type { KeptTo } from '@shared/passage';
import type { ChosenDocument } from '@shared/turn';
import { FileText, UserRound } from 'lucide-react';
import { type KeyboardEvent, useId, useState } from 'react';
import { useDesk } from '../../desk';
import { useWords } from '../../words';
import styles from './Composer.module.css';
import { isComposing } from './keys';
import words from './words.json';

const SHOWN = 8;
/** Not the @ of an e-mail address. */
const MENTION = /(?<![\w.])[@＠]([^\s@＠]{0,60})$/;
const plain = (text: string) => text.normalize('NFKC').toLowerCase();

interface Options {
  text: string;
  caret: number;
  view: { clientId: string | null; keptTo: KeptTo | null };
  onPick(document: ChosenDocument, rest: string): void;
}

/** The list of documents that opens on `@`. Focus stays in the message, so its keys come through `onKeyDown`. */
export function useMentions({ text, caret, view, onPick }: Options) {
  const say = useWords(words);
  const id = useId();
  const mention = MENTION.exec(text.slice(Math.max(0, caret - 62), caret));
  const [typed, sought = ''] = mention ?? [];
  const [{ at, forText, closed }, setState] = useState({ at: 0, forText: '', closed: false });
  const isOpen = typed !== undefined && !(closed && forText === text);
  const { data } = useDesk('conversations.sources', view, { enabled: isOpen, alsoOn: ['library'] });
  const matches = (isOpen ? (data?.documents ?? []) : [])
    .filter(({ name }) => plain(name).includes(plain(sought)))
    .sort((a, b) => Number(b.own) - Number(a.own) || a.name.localeCompare(b.name));
  const shown = matches.slice(0, SHOWN);
  const active = forText === text ? at : 0;
  const pick = (document: ChosenDocument) =>
    onPick(document, text.slice(0, caret - (typed?.length ?? 0)) + text.slice(caret));

  function onKeyDown(event: KeyboardEvent): boolean {
    const current = shown[active];
    if (!current || isComposing(event)) return false;
    const step = { ArrowDown: 1, ArrowUp: shown.length - 1 }[event.key];
    if (step !== undefined) setState({ at: (active + step) % shown.length, forText: text, closed: false });
    else if (event.key === 'Escape') setState({ at: 0, forText: text, closed: true });
    else if (event.key === 'Enter' || event.key === 'Tab') pick(current);
    else return false;
    event.preventDefault();
    return true;
  }

  const list = isOpen && data && (
    <div className={styles.mentions}>
      {shown.length > 0 && (
        <div id={id} role="listbox" aria-label={say('documents')}>
          {shown.map((document, i) => (
            <div
              key={document.id}
              id={`${id}-${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={i === active}
              onMouseDown={(event) => {
                event.preventDefault();
                pick(document);
              }}
            >
              {document.own ? <UserRound /> : <FileText />}
              <span>{document.name}</span>
            </div>
          ))}
        </div>
      )}
      {matches.length !== shown.length && <p>{say('more-documents', { count: matches.length - SHOWN })}</p>}
      {shown.length === 0 && <p role="status">{say('no-such-document')}</p>}
    </div>
  );
  const field = shown.length > 0 ? { 'aria-controls': id, 'aria-activedescendant': `${id}-${active}` } : {};
  return { list, field, onKeyDown };
}
