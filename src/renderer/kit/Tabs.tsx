import type { ReactNode } from 'react';
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components';
import { classes } from './classes';
import type { Option } from './Select';
import styles from './Tabs.module.css';

interface Props<Id extends string> {
  label: string;
  tabs: (Option<Id> & { content: ReactNode })[];
  /** With `onChange`, for a parent that keeps the choice. */
  value?: Id;
  onChange?(id: Id): void;
  className?: string;
}

export function Tabs<Id extends string>({ label, tabs, value, onChange, className }: Props<Id>) {
  return (
    <AriaTabs
      className={classes(styles.tabs, className)}
      selectedKey={value}
      onSelectionChange={(id) => onChange?.(id as Id)}
    >
      <TabList aria-label={label} className={styles.list}>
        {tabs.map(({ id, label }) => (
          <Tab key={id} id={id} className={styles.tab}>
            {label}
          </Tab>
        ))}
      </TabList>
      {tabs.map(({ id, content }) => (
        <TabPanel key={id} id={id} className={styles.panel}>
          {content}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
