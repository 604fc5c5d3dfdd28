import type { IntentType, ToolName } from '@shared/intent';
import { searchingTypes } from './decision';
import type { Message } from './message';

export const usesToolLoop = (type: IntentType) => type === 'DEEP_CONSULTATION' || type === 'ACTION_NEEDED';

export function recommendTools(type: IntentType, { cues }: Message, forClient: boolean): ToolName[] {
  if (!usesToolLoop(type)) return searchingTypes.includes(type) ? ['search_library'] : [];
  const acts = type === 'ACTION_NEEDED';
  const wanted: [ToolName, boolean][] = [
    ['search_library', true],
    ['read_document', !acts],
    ['recall_experience', !acts],
    ['search_outside', cues.has('current')],
    ['score_points', cues.has('points')],
    ['calculate', cues.has('reckons') && !cues.has('points')],
    ['work_out_date', cues.has('dates') || cues.has('reminds')],
    ['read_client_file', forClient],
    ['save_note', acts && cues.has('keeps')],
    ['save_profile_fact', acts && cues.has('updates')],
    ['save_deadline', acts && (cues.has('reminds') || (cues.has('dates') && !cues.has('reckons')))],
  ];
  return wanted.filter(([, fits]) => fits).map(([tool]) => tool);
}
