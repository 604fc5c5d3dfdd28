import { type Account, isSearch } from '@shared/account';
import { fateSchema } from '@shared/passage';
import { citedSources, type Turn } from '@shared/turn';
import type { ReactNode } from 'react';
import { Button } from '../../kit';
import { argumentsIn, useActionNames, useFormats, useLanguage, useWords } from '../../words';
import { brief } from './parts';
import styles from './Trace.module.css';
import words from './words.json';

const MAX_NAMED = 3;

function useLines(turn: Turn, { found, leftOut }: Account) {
  const say = useWords(words);
  const language = useLanguage();
  const { list, date } = useFormats();
  const { ofAction } = useActionNames();
  const { steps, sources, reply, ending } = turn;
  const sentences = (...all: (string | false | undefined)[]) =>
    [...new Set(all.filter(Boolean))].join(language === 'zh' ? '' : ' ');
  const named = (all: string[]) =>
    list([
      ...all.slice(0, MAX_NAMED),
      ...(all.length > MAX_NAMED ? [say('and-more', { count: all.length - MAX_NAMED })] : []),
    ]);
  const quoted = (all: string[]) => named([...new Set(all)].map((text) => `“${brief(text)}”`));

  function searched(): string {
    const searches = steps.filter(isSearch);
    if (reply?.approved) return say('was-approved', { date: date(reply.approved.at) });
    if (searches.length === 0) return say(ending ? 'no-search' : 'not-yet');
    const documents = new Set(found.map(({ document }) => document)).size;
    return sentences(
      say('searched-for', {
        queries: quoted(searches.map(({ input = '' }) => argumentsIn(input))),
        count: found.length,
        documents,
      }),
      searches.at(-1)?.note?.[language],
    );
  }

  function used(): string | false {
    const corrections = sources.filter(({ origin }) => origin === 'correction').length;
    const counts = { count: sources.length, passages: found.length - leftOut.length, cited: citedSources(turn).length };
    const isRead = steps.some(({ kind }) => kind === 'model');
    return (
      sources.length > 0 &&
      sentences(
        say(isRead ? 'gave-model' : 'took-sources', counts),
        corrections > 0 && say('gave-corrections', { count: corrections }),
      )
    );
  }

  function left(): string | false {
    const counts = [...fateSchema.exclude(['used']).options, 'unknown' as const].flatMap((fate) => {
      const count = leftOut.filter((hit) => (hit.fate ?? 'unknown') === fate).length;
      return count > 0 ? say(`left-${fate}`, { count }) : [];
    });
    return counts.length > 0 && say('stop', { words: list(counts) });
  }

  function model(): string | false {
    const calls = steps.filter(({ kind }) => kind === 'model');
    const stages = [...new Set(calls.flatMap(({ stage }) => stage ?? []))].map((stage) => say(`read-${stage}`));
    const tools = [...new Set(steps.flatMap(({ kind, name }) => (kind === 'tool' && name ? ofAction(name).name : [])))];
    const notes = steps.flatMap(
      ({ kind, note }) => (['model', 'context', 'retry'].includes(kind) && note?.[language]) || [],
    );
    const name = turn.model.replace(/^\w+:/, '');
    const opening =
      calls.length === 0
        ? say(reply?.voice === 'quotation' ? 'quoted-instead' : 'no-call')
        : stages.length > 0
          ? say('model-read', { name, stages: stages.join(say('then')) })
          : say('model-asked', { name, count: calls.length });
    return (
      (calls.length > 0 || ending !== undefined) &&
      sentences(
        opening,
        tools.length > 0 && say('tools-used', { tools: named(tools) }),
        ...notes,
        calls.length > 0 && ending?.outcome === 'not-found' && say('model-declined'),
        ending?.fault?.wording[language],
      )
    );
  }

  function gate(): string | false {
    if (!reply) return false;
    const { edits, checks, addedMarks = [] } = reply.gate;
    const warnings = checks.filter(({ status }) => status === 'warn').length;
    return (
      sentences(
        edits.length > 0 &&
          say('gate-removed', { words: quoted(edits.map(({ start, end }) => reply.draft.slice(start, end))) }),
        Boolean(reply.restored?.length) && say('gate-restored', { count: reply.restored?.length ?? 0 }),
        addedMarks.length > 0 && say('gate-marked', { count: addedMarks.length }),
        warnings > 0 && say('gate-warned', { count: warnings }),
      ) || say('gate-quiet')
    );
  }

  return { searched: searched(), used: used(), 'left-out': left(), model: model(), gate: gate() };
}

/** The turn in five plain lines. */
export function Story({ turn, account, onGate }: { turn: Turn; account: Account; onGate(): void }) {
  const say = useWords(words);
  const lines = useLines(turn, account);
  const extra: Record<string, ReactNode> = {
    gate: (
      <Button small variant="link" onPress={onGate}>
        {say('see-gate')}
      </Button>
    ),
  };
  return (
    <dl className={styles.story}>
      {(['searched', 'used', 'left-out', 'model', 'gate'] as const).map(
        (name) =>
          lines[name] && (
            <div key={name}>
              <dt>{say(name)}</dt>
              <dd>
                {lines[name]} {extra[name]}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
