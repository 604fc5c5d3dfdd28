import type { Client } from '@shared/calls/clients';
import { ArrowRight, UserRound } from 'lucide-react';
import { useCommand, useDesk } from '../../desk';
import { Button, Menu, Row } from '../../kit';
import { useNavigation } from '../../navigation';
import { useLanguage, useWords } from '../../words';
import type { Send } from './useSend';
import styles from './Welcome.module.css';
import words from './words.json';

const MAX_QUESTIONS = 4;

export function Welcome({ client, send }: { client?: Client; send: Send }) {
  const say = useWords(words);
  const { go } = useNavigation();
  const { data: library } = useDesk('library.status');
  const { data: clients = [] } = useDesk('clients.list');
  const questions = useDesk('library.sampleQuestions').data?.[useLanguage()] ?? [];
  const loadSample = useCommand('library.loadSample');
  const empty = library?.documents === 0 || loadSample.isPending;

  return (
    <div className={styles.welcome}>
      <div>
        <h2>{client ? say('welcome-client', { name: client.name }) : say('welcome')}</h2>
        <p>{say(empty ? 'empty-library' : client ? 'welcome-client-help' : 'welcome-help')}</p>
        <Row className={styles.actions}>
          {empty && (
            <>
              <Button variant="primary" onPress={() => go({ screen: 'library' })}>
                {say('add-documents')}
              </Button>
              <Button isPending={loadSample.isPending} onPress={() => loadSample.mutate()}>
                {say('load-sample')}
              </Button>
            </>
          )}
          {!client && clients.length > 0 && (
            <Menu
              placement="bottom start"
              trigger={<Button icon={UserRound}>{say('for-client')}</Button>}
              items={clients.map(({ id, name }) => ({
                label: name,
                onAction: () => go({ screen: 'conversation', clientId: id }),
              }))}
            />
          )}
        </Row>
        {!empty && !client && questions.length > 0 && (
          <section aria-label={say('try')} className={styles.questions}>
            <h3>{say('try')}</h3>
            {questions.slice(0, MAX_QUESTIONS).map((question) => (
              <button key={question} type="button" onClick={() => send(question)}>
                <span>{question}</span>
                <ArrowRight />
              </button>
            ))}
          </section>
        )}
      </div>
    </div>
  );
}
