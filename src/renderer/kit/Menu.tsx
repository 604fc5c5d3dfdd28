import { Check, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover, type PopoverProps } from 'react-aria-components';
import { classes } from './classes';
import styles from './Menu.module.css';

interface MenuEntry {
  label: string;
  onAction(): void;
  icon?: LucideIcon;
  checked?: boolean;
  danger?: boolean;
  isDisabled?: boolean;
}

interface Props {
  /** A `Button` or an `IconButton`, which also names the menu. */
  trigger: ReactElement;
  items: MenuEntry[];
  placement?: PopoverProps['placement'];
}

export function Menu({ trigger, items, placement = 'bottom end' }: Props) {
  return (
    <MenuTrigger>
      {trigger}
      <Popover className={styles.popover} placement={placement} offset={4}>
        <AriaMenu className={styles.list}>
          {items.map(({ label, icon: Icon, checked, danger, ...item }) => (
            <MenuItem {...item} key={label} textValue={label} className={classes(styles.item, danger && styles.danger)}>
              {Icon && <Icon />}
              <span>{label}</span>
              {checked && <Check />}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
