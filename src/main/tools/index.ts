import { calculateTool } from './calculate';
import { compareDocumentsTool } from './compare-documents';
import { listDocumentsTool } from './list-documents';
import { outlineDocumentTool } from './outline-document';
import { queryTableTool } from './query-table';
import { readClientFileTool } from './read-client-file';
import { readDocumentTool } from './read-document';
import { recallExperienceTool } from './recall-experience';
import { saveDeadlineTool } from './save-deadline';
import { saveNoteTool } from './save-note';
import { saveProfileFactTool } from './save-profile-fact';
import { scorePointsTool } from './score-points';
import { searchLibraryTool } from './search-library';
import { searchOutsideTool } from './search-outside';
import type { Tool } from './tool';
import { workOutDateTool } from './work-out-date';

export const tools: Tool[] = [
  searchLibraryTool,
  listDocumentsTool,
  outlineDocumentTool,
  readDocumentTool,
  queryTableTool,
  compareDocumentsTool,
  calculateTool,
  workOutDateTool,
  scorePointsTool,
  readClientFileTool,
  saveNoteTool,
  saveProfileFactTool,
  saveDeadlineTool,
  recallExperienceTool,
  searchOutsideTool,
];
