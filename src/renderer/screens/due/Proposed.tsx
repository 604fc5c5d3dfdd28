import type { ProposedDeadline } from '@shared/calls/due';
import { DEADLINE_DAYS_BACK } from '@shared/typed-day';
import { FileText } from 'lucide-react';
import { useState } from 'react';
import { call, useCommand, useDesk } from '../../desk';
import { Button, Card, FaultMessage, Muted, Row, Section, ShowMore, TextField, useToast } from '../../kit';
import { DateField, type Day } from '../../kit/DateField';
import { useNavigation } from '../../navigation';
import { useFormats, useLanguage, useWords } from '../../words';
import styles from './Due.module.css';
import words from './words.json';

const PAGE = 3;
/** A letter whose date is typed with no year was written in the last eleven months. */
const LETTER_DAYS_BACK = 330;

function useDismiss() {
  const [say, toast] = [useWords(words), useToast()];
  return useCommand('due.dismiss', {
    onSuccess: (_, { ids }) =>
      toast.show(say('dismissed', { count: ids.length }), {
        undo: () => call('due.dismiss', { ids, dismissed: false }).catch(toast.fault),
      }),
  });
}

function Proposal({ proposal, namesClient }: { proposal: ProposedDeadline; namesClient: boolean }) {
  const [say, language, formats, toast] = [useWords(words), useLanguage(), useFormats(), useToast()];
  const { openSource } = useNavigation();
  const { id, documentId, document, quote, label } = proposal;
  const [title, setTitle] = useState(proposal.title);
  const [start, setStart] = useState<{ day: Day }>();
  const [end, setEnd] = useState<{ day: Day }>();
  const from = start?.day || undefined;
  const recounted = useDesk('due.workOut', { id, from }, { enabled: Boolean(from) });
  const { date: worked, working, cautions } = (from && recounted.data) || proposal;
  const isCounted = !start || (from && recounted.data);
  const date = end ? end.day : (isCounted && worked) || '';
  const dismiss = useDismiss();
  const accept = useCommand('due.accept', {
    onSuccess: (saved) => toast.show(say('accepted', { date: formats.date(saved.date) })),
  });
  const open = () =>
    openSource({ number: 0, origin: 'library', document, documentId, location: '', text: quote, quote });

  return (
    <fieldset aria-label={`${label}: ${document}`} className={styles.proposal}>
      <Row>
        {namesClient && <strong>{label}</strong>}
        <Button variant="link" icon={FileText} onPress={open}>
          {document}
        </Button>
      </Row>
      <blockquote>{quote}</blockquote>
      <div>
        <p>{working[language]}</p>
        {cautions.map((caution) => (
          <Muted key={caution.en} className={styles.caution}>
            {caution[language]}
          </Muted>
        ))}
      </div>
      <div className={styles.fields}>
        <TextField className={styles.what} label={say('what')} maxLength={300} value={title} onChange={setTitle} />
        {proposal.from !== undefined && (
          <DateField
            className={styles.day}
            label={say('countedFrom')}
            daysBack={LETTER_DAYS_BACK}
            value={start ? start.day : (proposal.from ?? '')}
            onChange={(day) => {
              setStart({ day });
              setEnd(undefined);
            }}
          />
        )}
        <DateField
          className={styles.day}
          label={say('dueOn')}
          daysBack={DEADLINE_DAYS_BACK}
          value={date}
          onChange={(day) => setEnd({ day })}
        />
      </div>
      <FaultMessage fault={recounted.error} />
      <Row>
        <Button
          variant="primary"
          isDisabled={!date || !title.trim()}
          isPending={accept.isPending}
          onPress={() => accept.mutate({ id, title, date, from, language })}
        >
          {say('accept')}
        </Button>
        <Button onPress={() => dismiss.mutate({ ids: [id] })}>{say('dismiss')}</Button>
      </Row>
    </fieldset>
  );
}

/** The deadlines that letters set, one client's or everyone's, each waiting for a yes. */
export function Proposed({ clientId }: { clientId?: string }) {
  const say = useWords(words);
  const [shown, setShown] = useState(PAGE);
  const { data: proposals = [], error, refetch } = useDesk('due.proposed', { clientId }, { alsoOn: ['library'] });
  const dismiss = useDismiss();
  if (error) return <FaultMessage fault={error} onRetry={refetch} />;
  if (proposals.length === 0) return null;

  // Canada writes dates as ISO does.
  const today = new Date().toLocaleDateString('en-CA');
  const passed = proposals.filter(({ date }) => date && date < today).map(({ id }) => id);
  const actions = passed.length > 1 && (
    <Button small onPress={() => dismiss.mutate({ ids: passed })}>
      {say('dismissPassed', { count: passed.length })}
    </Button>
  );
  return (
    <Section title={say('proposed')} description={say('proposedHelp')} actions={actions}>
      <Card>
        {proposals.slice(0, shown).map((proposal) => (
          <Proposal key={proposal.id} proposal={proposal} namesClient={!clientId} />
        ))}
      </Card>
      <ShowMore left={proposals.length - shown} onPress={() => setShown(shown + 2 * PAGE)} />
    </Section>
  );
}
