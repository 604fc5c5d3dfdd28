import { useEffect, useEffectEvent, useState } from 'react';
import { useDesk, useSettings } from '../../desk';
import { Button, Muted, Segmented } from '../../kit';
import { useLanguage, useWords } from '../../words';
import { useRestoring } from '../backups/useRestoring';
import { ModelPicker } from '../models/ModelPicker';
import { languages } from '../settings/languages';
import { DocumentsStep } from './DocumentsStep';
import styles from './FirstRun.module.css';
import words from './words.json';

/** When Ollama turns out to have a model on this machine, it is chosen to begin with: a recommended one if possible. */
function useModelAtHand() {
  const [{ model }, change] = useSettings();
  const { models = [], recommended = [] } = useDesk('models.ollama').data ?? {};
  const local = models.filter(({ remote, embedding }) => !remote && !embedding);
  const best = (recommended.flatMap((one) => local.filter(({ name }) => name === one.name))[0] ?? local[0])?.ref;
  const choose = useEffectEvent((found: string) => model === 'none' && change({ model: found }));
  useEffect(() => {
    if (best) choose(best);
  }, [best]);
}

export function FirstRun() {
  const say = useWords(words);
  const language = useLanguage();
  const [{ model }, change] = useSettings();
  const [step, setStep] = useState(1);
  const restoring = useRestoring(() => change({ firstRunDone: true }));
  useModelAtHand();

  return (
    <main className={styles.page}>
      <div className={styles.sheet}>
        <div className={styles.top}>
          <h1>{say('welcome')}</h1>
          <Segmented
            label={say('language')}
            options={languages}
            value={language}
            onChange={(id) => change({ language: id })}
          />
          <p>{say('pitch')}</p>
        </div>
        <div className={styles.step}>
          <h2>{say(step === 1 ? 'choose-model' : 'choose-documents')}</h2>
          <Muted>{say('step', { step })}</Muted>
        </div>
        {step === 1 ? (
          <>
            <ModelPicker />
            <div className={styles.buttons}>
              <Button variant="quiet" className={styles.back} onPress={restoring.chooseFile}>
                {say('restore')}
              </Button>
              <Button variant="primary" onPress={() => setStep(2)}>
                {say(model === 'none' ? 'continue-without' : 'continue')}
              </Button>
            </div>
          </>
        ) : (
          <DocumentsStep onBack={() => setStep(1)} />
        )}
      </div>
      {restoring.dialog}
    </main>
  );
}
