import { useState } from 'react';
import { useDesk, useSettings } from '../../desk';
import { Card, Section, Segmented, Select, SettingRow, TextField } from '../../kit';
import { useLanguage, useWords } from '../../words';
import words from './words.json';

const NONE = 'none';

function HolidayCalendar() {
  const [say, language] = [useWords(words), useLanguage()];
  const [{ holidays }, change] = useSettings();
  const [country = ''] = holidays.split('-');
  const { data: countries = [] } = useDesk('due.calendars', { language });
  const { data: states = [] } = useDesk('due.calendars', { language, country }, { enabled: Boolean(country) });
  return (
    <>
      <Select
        hideLabel
        label={say('country')}
        options={[{ id: NONE, label: say('noHolidays') }, ...countries]}
        value={country || NONE}
        onChange={(id) => change({ holidays: id === NONE ? '' : id })}
      />
      {states.length > 0 && (
        <Select
          hideLabel
          label={say('state')}
          options={[{ id: country, label: say('nationalOnly') }, ...states]}
          value={holidays}
          onChange={(id) => change({ holidays: id })}
        />
      )}
    </>
  );
}

export function PracticeSettings() {
  const say = useWords(words);
  const [{ consultant, reminders }, change] = useSettings();
  const [name, setName] = useState(consultant);
  return (
    <Section title={say('practice')}>
      <Card>
        <SettingRow title={say('consultant')} description={say('consultantHelp')}>
          <TextField
            hideLabel
            label={say('consultant')}
            maxLength={200}
            value={name}
            onChange={setName}
            onBlur={() => name !== consultant && change({ consultant: name })}
          />
        </SettingRow>
        <SettingRow title={say('holidays')} description={say('holidaysHelp')}>
          <HolidayCalendar />
        </SettingRow>
        <SettingRow title={say('reminders')} description={say('remindersHelp')}>
          <Segmented
            label={say('reminders')}
            options={(['off', 'counts', 'names'] as const).map((id) => ({ id, label: say(id) }))}
            value={reminders}
            onChange={(id) => change({ reminders: id })}
          />
        </SettingRow>
      </Card>
    </Section>
  );
}
