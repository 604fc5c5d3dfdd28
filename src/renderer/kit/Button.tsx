import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Button as AriaButton, type ButtonProps, Tooltip, TooltipTrigger } from 'react-aria-components';
import styles from './Button.module.css';
import { classes } from './classes';

interface Props extends Omit<ButtonProps, 'className' | 'children'> {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger' | 'link';
  small?: boolean;
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
  ref?: Ref<HTMLButtonElement>;
}

// React Aria's own pending state leaves behind an announcement that names the button after it has gone.
const waiting = { 'aria-disabled': true, type: 'button', onPress: undefined } as const;

export function Button({ variant = 'secondary', small, icon: Icon, isPending, className, children, ...props }: Props) {
  return (
    <AriaButton
      {...props}
      {...(isPending && waiting)}
      className={classes(styles.button, styles[variant], small && styles.small, className)}
    >
      {isPending ? <LoaderCircle className={styles.spinning} /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

interface IconProps extends Omit<Props, 'children'> {
  icon: LucideIcon;
  /** Its name, and its tooltip. */
  label: string;
}

export function IconButton({ label, variant = 'quiet', className, ...props }: IconProps) {
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      <Button {...props} variant={variant} aria-label={label} className={classes(styles.square, className)} />
      <Tooltip className={styles.tooltip} offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
