import Markdown from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import remarkCjkFriendly from 'remark-cjk-friendly';
import { useActionNames } from '../../words';
import styles from './Experience.module.css';

const SYNTAX = [remarkCjkFriendly, remarkBreaks];
const SHOWN = ['p', 'br', 'strong', 'em', 'ul', 'ol', 'li'];

/** A model's words with their emphasis and lists, and nothing that links or loads. */
export function Prose({ text }: { text: string }) {
  const { inProse } = useActionNames();
  return (
    <div className={styles.text}>
      <Markdown remarkPlugins={SYNTAX} allowedElements={SHOWN} unwrapDisallowed>
        {inProse(text)}
      </Markdown>
    </div>
  );
}
