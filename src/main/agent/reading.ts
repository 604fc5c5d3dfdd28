import type { ToolName } from '@shared/intent';
import { citedSources, type Source, type Stage } from '@shared/turn';
import type { Wording } from '@shared/wording';
import { type Entry, isShortEnoughToRead } from '../library/documents/catalogue';
import { conditionsNamed, names, tablesIn } from '../library/documents/tables';
import type { Finding } from '../library/retrieve/findings';
import { ageWarning } from '../library/retrieve/match';
import { sizeOf, sizeOfAll } from '../library/retrieve/passages';
import type { Retrieval, Retrieved } from '../library/retrieve/retrieval';
import { fold } from '../text/normalise';
import { reads } from '../text/question';
import { sumIn } from '../tools/arithmetic';
import { passageFindings } from '../tools/tool';
import { readInParts } from './loop/parts';
import { openToolbox } from './loop/toolbox';
import type { Policy } from './policy';
import type { Services, Task } from './task';
import { say } from './words';

const CONTEXT_MESSAGES = 2;
const IMAGE_QUERY_CHARACTERS = 300;
/** Of the room for passages, what a client's file may take and still come entire. */
const FILE_SHARE = 0.8;
const TABLES_TRIED = 3;

function contextOf({ intent, history, continues }: Task): string[] {
  if (!intent.isFollowUp && !continues) return [];
  const earlier = history.filter(({ role }) => role === 'user').slice(-CONTEXT_MESSAGES);
  // What a bare yes agrees to is in the reply before it.
  const offer = intent.type === 'CONFIRMATION' ? history.slice(-1) : [];
  return [...earlier, ...offer].map(({ text }) => text);
}

/** The query of a table that a question spells out: a value of one of its columns, its sheet, or its file's name. */
function tableQueryIn({ question, catalogue, chosen, likeliest }: Retrieval, message: string) {
  const counts = reads(message, 'wantsCount');
  for (const entry of (chosen.length > 0 ? chosen : likeliest.slice(0, TABLES_TRIED)).filter(isShortEnoughToRead)) {
    const tables = tablesIn(catalogue.read(entry));
    const sheets = tables.filter(({ rows }) => names(question.text, rows[0]?.place.sheet ?? ''));
    for (const table of sheets.length > 0 ? sheets : tables) {
      const conditions = conditionsNamed(table, question.text);
      const namesColumn = conditions.some(({ column }) => names(question.text, column));
      // A value that one row holds names that row, and "how many" then asks for one of its cells.
      const isShared = conditions.some(
        ({ column, values }) =>
          table.rows.filter(({ cells }) => cells?.some((cell) => cell.column === column && values.includes(cell.value)))
            .length > values.length,
      );
      const asksForRows =
        isShared && (namesColumn || question.form === 'list' || (counts && entry === (chosen[0] ?? likeliest[0])));
      const asksForSize =
        counts &&
        conditions.length === 0 &&
        (sheets.length > 0 || (chosen.length > 0 && tables.length === 1 && table.rows.length > entry.passages / 2));
      // "Not approved" or "over $5,000" is more than these conditions say, and their count would pass for the answer.
      const rest = conditions
        .flatMap(({ values }) => values)
        .reduce((left, value) => left.replaceAll(fold(value), ' '), fold(question.text));
      if ((!asksForRows && !asksForSize) || reads(rest, 'narrows')) continue;
      const where = conditions.map(({ column, values }) => ({ column, value: values }));
      return { document: entry.id, table: table.name || undefined, where, operation: counts ? 'count' : 'rows' };
    }
  }
  return undefined;
}

/** The calls that a message plainly needs. Code makes them, so that they are made with any model or none. */
function openingCalls({ question, intent }: Task, retrieval: Retrieval): Record<string, object | undefined> {
  const { catalogue, chosen, likeliest } = retrieval;
  const sum = sumIn(question);
  // "189 + 190" names two visas.
  const isSum = sum && !sum.match(/\d+/g)?.every((number) => intent.entities.visa?.includes(number));
  const [first = likeliest[0], second] = chosen;
  const comparable = retrieval.question.form === 'comparison' && first && (second || catalogue.otherEdition(first));
  const listed = reads(question, 'wantsCatalogue');
  return {
    calculate: isSum ? { expression: sum } : undefined,
    list_documents: listed ? { about: /about|on |关于|有关/.test(question) ? question : undefined } : undefined,
    compare_documents:
      comparable && (second || reads(question, 'asksWhatChanged'))
        ? { first: first.id, second: second?.id }
        : undefined,
    query_table: listed ? undefined : tableQueryIn(retrieval, question),
  };
}

/** The documents that are wanted from end to end: those chosen, or the one that a summary or a translation is of. */
function wantedWhole({ form, question }: Task, { chosen, likeliest, inTitle }: Retrieval): Entry[] {
  const [best] = likeliest;
  const isOfOne = form === 'summary' || reads(question, 'wantsRewording');
  return chosen.length > 0 || !best || !isOfOne ? chosen : inTitle > 0.5 || best.own ? [best] : [];
}

/** Searches before any model is called, and gives what was found a stage at a time, as numbered sources. */
export async function openReading(task: Task, services: Services) {
  const { question, imageText, clientId, language, signal, keptTo } = task;
  const { recorder, previous, library, clients, outside } = services;
  recorder.emit({ type: 'working', on: 'search' });
  let began = performance.now();

  const entries = clientId ? clients.fileText(clientId).split('\n\n').filter(Boolean) : [];
  const file = { title: say('client-file')[language], entries };
  const request = {
    clientId,
    keptTo,
    file,
    language,
    signal,
    ignoring: clientId ? clients.nameOf(clientId) : undefined,
  };
  const context = contextOf(task);
  const text = [question, imageText?.slice(0, IMAGE_QUERY_CHARACTERS)].filter(Boolean).join('\n');
  const retrieval = await library.retrieve({ ...request, text, context, documents: task.documents ?? [] });
  const { catalogue, chosen } = retrieval;
  const searchMs = performance.now() - began;
  const retrieve = (query: string, document?: string) =>
    library.retrieve({
      ...request,
      text: query,
      context: [],
      documents: document ? [document] : chosen.map(({ id }) => id),
    });

  /** Numbers the findings, and traces the search that gave them. */
  function take(stage: Stage, { findings, hits }: Pick<Retrieved, 'findings' | 'hits'>): Source[] {
    const sources = recorder.addSources(findings);
    const isFirst = recorder.turn.steps.every(({ kind }) => kind !== 'search');
    recorder.trace({
      kind: 'search',
      stage,
      ms: Math.round(performance.now() - began + (isFirst ? searchMs : 0)),
      input: [...context, retrieval.question.text].join('\n'),
      output: sources.map((source) => source.text).join('\n\n'),
      hits: recorder.withSources(hits, findings),
      note:
        findings.length === 0 ? say('nothing-answers') : retrieval.mode === 'keyword' ? say('keyword-only') : undefined,
    });
    return sources;
  }

  /** A short file comes entire: "why was she refused?" shares no word with the letter that says why. */
  function clientFile(room: number): Finding[] {
    const own =
      chosen.length > 0
        ? []
        : catalogue.entries.filter((entry) => entry.own && entry.passages <= room / 100).map(catalogue.read);
    const notes = entries.join('\n');
    const fitsWhole = sizeOfAll(own.flat()) + sizeOf(notes) <= room;
    const [quote] = entries;
    const record =
      quote && sizeOf(notes) <= room / 2
        ? [
            {
              origin: 'client-file' as const,
              document: file.title,
              location: '',
              quote,
              text: `${file.title}\n${notes}`,
              passages: { ids: entries.map((_, i) => -1 - i), whole: true },
            },
          ]
        : [];
    return [
      ...record,
      ...(fitsWhole ? own.flatMap((passages) => passageFindings(passages, { catalogue, language })) : []),
    ];
  }

  const hasRun = (tool: ToolName) => recorder.turn.steps.some(({ name, failed }) => name === tool && !failed);

  async function wholeDocuments(policy: Policy): Promise<Finding[]> {
    const wanted = wantedWhole(task, retrieval).filter(isShortEnoughToRead);
    for (const { name } of wantedWhole(task, retrieval).filter((entry) => !wanted.includes(entry)))
      recorder.cautions.add(say('only-searched', { name })[language]);
    // These tools have been through the whole of it already.
    const isWorkedOn = hasRun('compare_documents') || hasRun('query_table');
    const findings = [];
    for (const entry of wanted) {
      const passages = catalogue.read(entry);
      const needsAll = task.form !== 'answer';
      const room = (needsAll ? policy.document : policy.passages) / wanted.length;
      if (sizeOfAll(passages) <= room) findings.push(...passageFindings(passages, { catalogue, language }));
      else if (needsAll && !isWorkedOn) {
        const { kept, caution } = await readInParts(task, services, policy, { entry, passages, room });
        if (caution) recorder.cautions.add(caution);
        findings.push(...passageFindings(kept, { catalogue, language }));
      }
    }
    return findings;
  }

  return {
    ...retrieval,
    retrieve,
    wantedWhole: wantedWhole(task, retrieval),

    /** What comes before any stage: passages that the user chose, the last reply's sources, the web's, and tools' results. */
    async opening(policy?: Policy): Promise<Source[]> {
      const picked = (task.passageIds ?? []).flatMap((id) => library.around(id, 0, clientId));
      const pickedPassages = picked.flatMap(({ passageId, documentId }) => {
        const entry = catalogue.get(documentId);
        return entry ? catalogue.read(entry).filter(({ id }) => id === passageId) : [];
      });
      recorder.addSources(passageFindings(pickedPassages, { catalogue, language }));
      // "Add those two up" and "say that in Chinese" need what the last reply cited.
      const buildsOnLast = task.form === 'writing' || (task.intent.isFollowUp && task.intent.needsTools);
      const earlier =
        previous && policy && buildsOnLast
          ? task.continues
            ? previous.turn.sources
            : citedSources(previous.turn)
          : [];
      recorder.addSources(earlier.filter(({ documentId }) => !documentId || catalogue.get(documentId)));
      if (task.agreedQuery) {
        const query = task.agreedQuery;
        await recorder.step('outside', async (step) => {
          step.input = query;
          const found = recorder.addSources(await outside.searchWeb(query, clientId, signal));
          step.output = found.map((source) => `${source.document}\n${source.text}`).join('\n\n');
        });
      }
      const toolbox = openToolbox(task, services, { catalogue, retrieve }, policy);
      for (const [name, given] of Object.entries(openingCalls(task, retrieval))) {
        // A comparison takes the place of the passages, and has their room.
        const room = name === 'compare_documents' ? policy?.passages : undefined;
        if (given) await toolbox.observe({ id: name, name, arguments: given }, { byCode: true, room });
      }
      return recorder.turn.sources;
    },

    /** Why a model's reply should be checked, going by what it cites. A small model also answers from near misses. */
    doubtAbout(cited: Source[], { trusted }: Policy): Wording | undefined {
      if (!trusted)
        return (
          retrieval.doubt ??
          (retrieval.strength === 'strong' || task.intent.needsTools ? undefined : say('loose-match'))
        );
      return ageWarning(cited, question);
    },

    lines(policy: Policy): Source[] {
      began = performance.now();
      return take('lines', retrieval.lines(policy.lines, { withRivals: policy.trusted }));
    },

    async passages(stage: Stage, policy: Policy): Promise<Source[]> {
      const whole = await wholeDocuments(policy);
      began = performance.now();
      const first = [...whole, ...clientFile(FILE_SHARE * policy.passages)];
      const given = new Set([...recorder.given, ...first.flatMap(({ passages }) => passages?.ids ?? [])]);
      const taken = first.reduce((size, finding) => size + sizeOf(finding.text), 0);
      // A document that is read whole or compared needs nothing beside it, but a client's file needs the rules.
      const isEnough = whole.length > 0 || (hasRun('compare_documents') && stage === 'tools');
      const size = isEnough ? 0 : Math.max(policy.passages - taken, policy.passages / 3);
      const { findings, hits, partial = [] } = await retrieval.passages({ size, section: policy.section, given });
      if (task.form === 'list')
        for (const name of partial) recorder.cautions.add(say('list-partial', { name })[language]);
      const used = new Set(first.flatMap(({ passages }) => passages?.ids ?? []));
      const all = [...first, ...findings].filter(
        ({ passages }) => !passages?.ids.every((id) => recorder.given.has(id)),
      );
      return take(stage, {
        findings: all,
        hits: hits.map((hit) => (used.has(hit.passageId) ? { ...hit, fate: 'used' } : hit)),
      });
    },

    /** With no model, a document's sections by their first sentences, or a list's section whole. */
    excerpts(budget: number): Source[] {
      began = performance.now();
      const [best] = retrieval.likeliest;
      // "Why was she refused?" has only the words of the refusal letter's title, so no line of it is likelier than another.
      const isOfTheWhole = best?.own && retrieval.inTitle === 1 && retrieval.question.wants.length === 0;
      const [entry] = isOfTheWhole ? [best] : wantedWhole(task, retrieval);
      const isBare = entry && (isOfTheWhole || task.form === 'summary' || retrieval.strength === 'none');
      if (isBare && isShortEnoughToRead(entry)) return take('passages', retrieval.digest(entry, budget));
      if (task.form !== 'list' || retrieval.strength === 'none') return take('lines', retrieval.lines(budget));
      return take('passages', retrieval.list(budget));
    },
  };
}
export type Reading = Awaited<ReturnType<typeof openReading>>;
