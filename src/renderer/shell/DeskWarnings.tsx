import { useNotice } from '../desk';
import { useToast } from '../kit';
import { useLanguage } from '../words';

/** Outside the shell, because a damaged settings file brings both a warning and the first run. */
export function DeskWarnings() {
  const toast = useToast();
  const language = useLanguage();
  useNotice((notice) => notice.kind === 'warning' && toast.warning(notice.wording[language]));
  return null;
}
