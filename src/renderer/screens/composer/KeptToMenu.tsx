import type { KeptTo } from '@shared/passage';
import { Folder, Library, Tag } from 'lucide-react';
import { useDesk } from '../../desk';
import { Button, Menu } from '../../kit';
import { useWords } from '../../words';
import styles from './Composer.module.css';
import words from './words.json';

const icons = { folder: Folder, collection: Tag };
const shortName = ({ kind, name }: KeptTo, depth: number) =>
  kind === 'folder' ? name.split(/[\\/]/).slice(-depth).join('/') : name;

/** Keeps a conversation to one folder or collection. A library that has neither offers no choice. */
export function KeptToMenu({ keptTo, onChange }: { keptTo: KeptTo | null; onChange(keptTo: KeptTo | null): void }) {
  const say = useWords(words);
  const { data } = useDesk('conversations.sources', { clientId: null, keptTo: null }, { alsoOn: ['library'] });
  const groups = data?.groups ?? [];
  if (groups.length === 0 && !keptTo) return null;
  const hasTwin = (group: KeptTo) => groups.filter((other) => shortName(other, 1) === shortName(group, 1)).length > 1;
  const items = groups.map(({ documents, ...group }) => ({
    label: say('group', { name: shortName(group, hasTwin(group) ? 3 : 1), documents }),
    icon: icons[group.kind],
    checked: group.kind === keptTo?.kind && group.name === keptTo.name,
    onAction: () => onChange(group),
  }));
  const whole = { label: say('whole-library'), icon: Library, checked: !keptTo, onAction: () => onChange(null) };
  return (
    <Menu
      placement="top start"
      items={[whole, ...items]}
      trigger={
        <Button
          small
          variant="quiet"
          icon={keptTo ? icons[keptTo.kind] : Library}
          className={keptTo ? styles.kept : undefined}
        >
          {keptTo ? say('kept-to', { name: shortName(keptTo, 1) }) : whole.label}
        </Button>
      }
    />
  );
}
