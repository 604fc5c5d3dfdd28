import { useDesk } from '../../desk';

/** What has been corrected, approved or changed since a finished reply was written. */
export function useAbout(turnId: string) {
  return useDesk('kept.about', { turnId }, { alsoOn: ['library'] }).data;
}
