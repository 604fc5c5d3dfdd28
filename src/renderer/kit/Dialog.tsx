import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useWords } from '../words/language';
import { Button, IconButton } from './Button';
import { classes } from './classes';
import styles from './Dialog.module.css';
import words from './words.json';

interface Props {
  title: string;
  onClose(): void;
  size?: 'small' | 'medium' | 'large' | 'full';
  /** Buttons along the bottom. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, size = 'small', actions, children }: Props) {
  const say = useWords(words);
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className={styles.scrim}>
      <Modal className={classes(styles.modal, styles[size])}>
        <AriaDialog className={styles.dialog}>
          <div className={styles.header}>
            <Heading slot="title">{title}</Heading>
            <IconButton icon={X} label={say('close')} small onPress={onClose} />
          </div>
          <div className={styles.body}>{children}</div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps extends Omit<Props, 'actions'> {
  /** The verb on the button, such as "Erase". */
  confirmLabel: string;
  /** Also on Enter in a field. The caller closes the dialog once the work is done. */
  onConfirm(): void;
  danger?: boolean;
  isPending?: boolean;
  isDisabled?: boolean;
}

/** A question or a short form, with Cancel and one other button. */
export function ConfirmDialog(props: ConfirmProps) {
  const { confirmLabel, onConfirm, danger, isPending, isDisabled, children, ...dialog } = props;
  const say = useWords(words);
  const confirm = () => !isDisabled && !isPending && onConfirm();
  const actions = (
    <>
      <Button onPress={dialog.onClose}>{say('cancel')}</Button>
      <Button variant={danger ? 'danger' : 'primary'} isPending={isPending} isDisabled={isDisabled} onPress={confirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} actions={actions}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          confirm();
        }}
      >
        {children}
        <button type="submit" hidden />
      </form>
    </Dialog>
  );
}
