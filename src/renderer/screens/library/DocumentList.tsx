import { ClipboardPaste, Ellipsis, FolderOpen, FolderSync, Library, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import { Button, EmptyState, IconButton, Loaded, Menu, Muted, SearchField } from '../../kit';
import { useWords } from '../../words';
import { Activity } from './Activity';
import { needsPassword, PasswordDialog, PasteDialog } from './DocumentDialogs';
import { DocumentTable } from './DocumentTable';
import { DropArea } from './DropArea';
import { FilingDialog } from './FilingDialog';
import { FilterBar } from './FilterBar';
import { FoundPassages } from './FoundPassages';
import { type Filters, facetsOf, foldersOf, passes } from './filters';
import styles from './Library.module.css';
import { SkippedFiles } from './SkippedFiles';
import { useAdding } from './useAdding';
import { WatchedFolders } from './WatchedFolders';
import words from './words.json';

function NoDocuments({ offerSample }: { offerSample: boolean }) {
  const say = useWords(words);
  const load = useCommand('library.loadSample');
  const action = offerSample && (
    <Button isPending={load.isPending} onPress={() => load.mutate()}>
      {say('loadSample')}
    </Button>
  );
  return (
    <EmptyState icon={Library} title={say('empty')} actions={action}>
      {say('emptyAbout')}
    </EmptyState>
  );
}

/** The practice's documents or a client's. `children` are notices to show above them. */
export function DocumentList({ clientId, children }: { clientId: string | null; children?: ReactNode }) {
  const say = useWords(words);
  const documents = useDesk('library.documents', { clientId });
  const [sought, setSought] = useState('');
  const [filters, setFilters] = useState<Filters>({});
  const [isPasting, setPasting] = useState(false);
  const [askingFor, setAskingFor] = useState<string[]>([]);
  const adding = useAdding(clientId, (results) =>
    setAskingFor(results.filter(({ status }) => status === 'failed').map(({ path }) => path)),
  );
  const locked = documents.data?.find((document) => needsPassword(document) && askingFor.includes(document.path ?? ''));
  const text = sought.trim();

  return (
    <DropArea onDrop={adding.add}>
      {children}
      <div className={styles.toolbar}>
        <SearchField label={say('search')} value={sought} onChange={setSought} maxLength={500} />
        <Button variant="primary" icon={Plus} onPress={adding.chooseFiles}>
          {say('addFiles')}
        </Button>
        <Menu
          trigger={<IconButton variant="secondary" icon={Ellipsis} label={say('more')} />}
          items={[
            { label: say('watchFolder'), icon: FolderSync, onAction: adding.watchFolder },
            { label: say('addFolder'), icon: FolderOpen, onAction: adding.chooseFolder },
            { label: say('pasteText'), icon: ClipboardPaste, onAction: () => setPasting(true) },
          ]}
        />
      </div>
      <Activity />
      <SkippedFiles {...adding.last} />
      <Loaded query={documents}>
        {(all) => {
          if (all.length === 0 && !text) return <NoDocuments offerSample={clientId === null} />;
          const folders = foldersOf(all);
          const rows = all.map((document) => ({ document, facets: facetsOf(document, folders) }));
          const named = rows
            .filter(
              ({ document, facets }) =>
                document.name.toLowerCase().includes(text.toLowerCase()) && passes(facets, filters),
            )
            .map(({ document }) => document);
          return (
            <>
              <FilterBar facets={rows.map(({ facets }) => facets)} filters={filters} onChange={setFilters} />
              {named.length > 0 && (
                <DocumentTable
                  all={all}
                  documents={named}
                  folders={folders}
                  clientId={clientId}
                  onRead={adding.add}
                  onUnlock={(path) => setAskingFor([path])}
                />
              )}
              {named.length === 0 && !text && <Muted>{say('noneFiltered')}</Muted>}
              {text && <FoundPassages text={text} clientId={clientId} sayIfNone={named.length === 0} />}
            </>
          );
        }}
      </Loaded>
      {!text && <WatchedFolders clientId={clientId} />}
      {adding.filing && <FilingDialog {...adding.filing} />}
      {isPasting && <PasteDialog clientId={clientId} onClose={() => setPasting(false)} />}
      {locked && (
        <PasswordDialog
          key={locked.id}
          document={locked}
          clientId={clientId}
          onClose={() => setAskingFor(askingFor.filter((path) => path !== locked.path))}
        />
      )}
    </DropArea>
  );
}
