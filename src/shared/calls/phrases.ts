import { z } from 'zod';
import { checkNameSchema, gateResultSchema } from '../gate';
import { budgetsSchema, intentTypeSchema } from '../intent';
import {
  importPlanSchema,
  importReportSchema,
  listVersionSchema,
  MAX_PREVIEW_CHARACTERS,
  phraseChangeSchema,
  phraseFormatSchema,
  phraseListSchema,
  phraseRuleSchema,
  phraseSchema,
  profileSchema,
  replaySchema,
  stretchSchema,
  suggestionSchema,
} from '../phrases';
import { replyLinkSchema } from '../reply-link';
import { wordingSchema } from '../wording';
import { byId, command, idSchema, nothing, query } from './call';
import { savePath } from './desktop';

const MAX_REPLY_CHARACTERS = 1_000_000;
const MAX_SOURCES = 1000;

const byClient = z.object({ clientId: idSchema.nullable() });
const versionOfList = z.object({ listId: idSchema, version: z.number().int().positive() });
const phraseIds = z.array(z.string().max(300)).max(50_000);
const fileForList = z.object({ listId: idSchema, path: z.string().min(1) });
const someText = z.object({ text: z.string().max(MAX_PREVIEW_CHARACTERS) });

export const gateRequestSchema = z.object({
  reply: z.string().max(MAX_REPLY_CHARACTERS),
  intent: intentTypeSchema,
  question: z.string().max(MAX_REPLY_CHARACTERS).nullish(),
  /** Numbered from 1. */
  sources: z.array(z.string().max(MAX_REPLY_CHARACTERS)).max(MAX_SOURCES).nullish(),
});

export const phraseCalls = {
  lists: query(nothing, z.array(phraseListSchema)),
  addList: command(z.object({ name: z.string().trim().min(1).max(60) }), phraseListSchema),
  removeList: command(byId, nothing),

  all: query(nothing, z.array(phraseSchema)),
  one: query(z.object({ id: phraseIds.element }), phraseSchema.omit({ fired: true }).nullable()),
  /** The rule that some selected words most likely call for. */
  propose: query(someText, phraseRuleSchema),
  /** Why a change would be refused, if it would. */
  objection: query(phraseChangeSchema, wordingSchema.nullable()),
  change: command(phraseChangeSchema, versionOfList),
  /** Makes one version of each list that it touches. */
  changeMany: command(z.object({ ids: phraseIds, action: z.enum(['on', 'off', 'remove']) }), z.array(versionOfList)),
  /** The ids of the phrases, on or off, that match somewhere in a text. */
  matching: query(someText, z.array(z.string())),
  /** The phrases in force that would remove these wordings, in which `*` stands for any words. */
  removing: query(
    z.object({ texts: z.array(someText.shape.text).max(200) }),
    z.array(phraseSchema.omit({ fired: true })),
  ),
  /** The newest replies that a phrase removed words from. */
  firedIn: query(
    z.object({ id: phraseIds.element }),
    z.array(replyLinkSchema.extend({ removed: z.array(z.string()) })),
  ),

  versions: query(z.object({ listId: idSchema }), z.array(listVersionSchema)),
  /** Takes back the one change that made this version. */
  undo: command(versionOfList, versionOfList),
  /** Makes the list as it was at this version, as a new version. */
  restore: command(versionOfList, versionOfList),

  gate: query(gateRequestSchema.extend(byClient.shape), gateResultSchema),
  preview: query(
    someText.extend({ intent: intentTypeSchema, change: phraseChangeSchema.optional() }),
    z.object({ gate: gateResultSchema, stretches: z.array(stretchSchema) }),
  ),
  replay: query(phraseChangeSchema, replaySchema),
  suggestions: query(nothing, z.array(suggestionSchema)),
  dismissSuggestion: command(someText, nothing),

  previewImport: query(fileForList, importPlanSchema),
  /** Takes the `rows` chosen in the preview, or else every row but a title. */
  importFile: command(fileForList.extend({ rows: z.array(z.number()).max(50_000).optional() }), importReportSchema),
  exportFile: query(z.object({ listId: idSchema, format: phraseFormatSchema, path: savePath }), nothing),

  profile: query(
    byClient,
    z.object({
      profile: profileSchema,
      /** What holds wherever the profile sets nothing. */
      inherited: profileSchema.extend({ budgets: budgetsSchema, checks: z.record(checkNameSchema, z.boolean()) }),
    }),
  ),
  saveProfile: command(byClient.extend({ profile: profileSchema }), nothing),
};
