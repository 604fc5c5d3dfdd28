import { parseDate } from '@internationalized/date';
import { daysMeant } from '@shared/typed-day';
import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import {
  Calendar,
  CalendarCell,
  CalendarGrid,
  Dialog,
  DialogTrigger,
  Heading,
  Input,
  Popover,
  TextField,
} from 'react-aria-components';
import { useFormats, useWords } from '../words';
import { Button, IconButton } from './Button';
import { classes } from './classes';
import styles from './DateField.module.css';
import { FieldParts, type FieldProps } from './Field';
import field from './Field.module.css';
import menu from './Menu.module.css';
import words from './words.json';

/** YYYY-MM-DD; empty for no date; undefined while what is typed is not one clear day. */
export type Day = string | undefined;

interface Props extends FieldProps {
  value: Day;
  onChange(day: Day): void;
  /** Once the user has left the field, pressed Enter or picked a day. */
  onCommit?(day: string): void;
  /** Lets the year be left out: see `daysMeant`. */
  daysBack?: number;
  autoFocus?: boolean;
}

function Picker({ value, onPick }: { value: Day; onPick(day: string): void }) {
  const say = useWords(words);
  const [isOpen, setOpen] = useState(false);
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <IconButton small icon={CalendarDays} label={say('pickDay')} className={styles.open} />
      <Popover className={menu.popover} placement="bottom end" offset={8}>
        <Dialog aria-label={say('pickDay')} className={styles.calendar}>
          <Calendar
            autoFocus
            value={value ? parseDate(value) : null}
            onChange={(day) => {
              onPick(day.toString());
              setOpen(false);
            }}
          >
            <header>
              <IconButton small slot="previous" icon={ChevronLeft} label={say('previousMonth')} />
              <Heading />
              <IconButton small slot="next" icon={ChevronRight} label={say('nextMonth')} />
            </header>
            <CalendarGrid>{(date) => <CalendarCell date={date} className={styles.day} />}</CalendarGrid>
          </Calendar>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

/** Takes a date as people type it, and shows it back with the month by name. It never guesses between two days. */
export function DateField({ value, onChange, onCommit, daysBack, autoFocus, ...parts }: Props) {
  const [say, formats] = [useWords(words), useFormats()];
  const [typed, setTyped] = useState('');
  const [isTyping, setTyping] = useState(false);
  const dayMeant = (text: string): Day => {
    const days = daysMeant(text, daysBack);
    return text.trim() ? (days.length === 1 ? days[0] : undefined) : '';
  };
  const showsTyped = value === undefined || (isTyping && dayMeant(typed) === value);
  const readings = value === undefined ? daysMeant(typed, daysBack) : [];
  const isUnread = value === undefined && typed !== '' && !isTyping && readings.length === 0;
  const error = isUnread ? say('notADate') : parts.error;

  function settle(day: Day): void {
    setTyping(false);
    if (day !== undefined) onCommit?.(day);
  }
  function pick(day: string): void {
    onChange(day);
    settle(day);
  }

  return (
    <div className={classes(field.field, parts.className)}>
      <TextField
        className={field.field}
        autoFocus={autoFocus}
        maxLength={60}
        validationBehavior="aria"
        isInvalid={Boolean(error)}
        value={showsTyped ? typed : value && formats.date(value)}
        onChange={(text) => {
          setTyped(text);
          setTyping(true);
          onChange(dayMeant(text));
        }}
        onBlur={() => settle(value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.nativeEvent.isComposing) settle(value);
          event.continuePropagation();
        }}
      >
        <FieldParts {...parts} error={error}>
          <div className={styles.frame}>
            <Input className={classes(field.control, styles.input)} placeholder={say('datePlaceholder')} />
            <Picker value={value} onPick={pick} />
            {isTyping && value && (
              <span role="status" className={styles.reading}>
                {formats.weekday(value)}
              </span>
            )}
          </div>
        </FieldParts>
      </TextField>
      {readings.length > 1 && (
        <fieldset className={styles.readings}>
          <legend>{say('whichDay')}</legend>
          {readings.map((day) => (
            <Button key={day} small onPress={() => pick(day)}>
              {formats.date(day)}
            </Button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
