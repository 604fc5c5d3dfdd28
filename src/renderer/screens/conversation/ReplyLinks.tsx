import type { ReplyLink } from '@shared/reply-link';
import type { ReactNode } from 'react';
import { Muted } from '../../kit';
import { useNavigation } from '../../navigation';
import { useFormats, useWords } from '../../words';
import styles from './ReplyLinks.module.css';
import words from './words.json';

interface Props<Reply> {
  replies: Reply[];
  detail(reply: Reply): ReactNode;
}

/** Replies from any conversations, each with its client and date. Pressing one opens it. */
export function ReplyLinks<Reply extends ReplyLink>({ replies, detail }: Props<Reply>) {
  const say = useWords(words);
  const { dateTime } = useFormats();
  const { go } = useNavigation();
  return (
    <ul className={styles.replies}>
      {replies.map((reply) => {
        const { turnId, conversationId, client, askedAt, question } = reply;
        return (
          <li key={turnId}>
            <button type="button" onClick={() => go({ screen: 'conversation', conversationId, turnId })}>
              {question || say('picture')}
            </button>
            <Muted>{`${client ?? say('no-client')} · ${dateTime(askedAt)}`}</Muted>
            {detail(reply)}
          </li>
        );
      })}
    </ul>
  );
}
