import { Fault } from '@shared/fault';
import { useNotice } from '../desk';
import { useToast } from '../kit';

/** Outside the shell, because a damaged settings file brings both a warning and the first run. */
export function DeskWarnings() {
  const toast = useToast();
  useNotice((notice) => notice.kind === 'warning' && toast.fault(new Fault('warning', notice.wording)));
  return null;
}
