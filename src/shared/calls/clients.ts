import { z } from 'zod';
import { applicantSchema, pointsTableSchema, scoreSchema } from '../points';
import { languageSchema, wordingSchema } from '../wording';
import { profileFieldSchema, writeSchema } from '../write';
import { byId, command, idSchema, nothing, query } from './call';
import { savePath } from './desktop';

const clientSchema = z.object({
  id: z.string(),
  name: z.string(),
  localOnly: z.boolean(),
  fileNumber: z.string(),
  archived: z.boolean(),
  /** The name, with the file number if another client has the same. */
  label: z.string(),
});
export type Client = z.infer<typeof clientSchema>;

const detail = z.string().trim().max(300);
export const contactSchema = z.object({ email: detail, phone: detail, address: detail });
export type Contact = z.infer<typeof contactSchema>;

export const noteSchema = z.object({ id: idSchema, text: z.string().max(20_000), savedAt: z.number() });
export type Note = z.infer<typeof noteSchema>;

const deadlineSchema = z.object({
  id: idSchema,
  title: z.string().max(300),
  date: z.iso.date(),
  done: z.boolean(),
  /** For one that a letter set: the letter's words, and the working. */
  basis: z.string().max(5_000),
  /** Negative once the date has passed. */
  daysLeft: z.number(),
});
export type Deadline = z.infer<typeof deadlineSchema>;

const clientFileSchema = z.object({
  client: clientSchema,
  contact: contactSchema,
  profile: z.partialRecord(profileFieldSchema, z.string()),
  /** Set when the stated age and the date of birth disagree. */
  ageConflict: wordingSchema.optional(),
  /** The profile's visa expiry, as a deadline whose title is the visa. */
  expiry: deadlineSchema.optional(),
  notes: z.array(noteSchema),
  deadlines: z.array(deadlineSchema),
  /** Other files that may be the same person's. */
  lookalikes: z.array(clientSchema),
});
export type ClientFile = z.infer<typeof clientFileSchema>;

const rosterRequestSchema = z.object({
  text: z.string().max(500).default(''),
  archived: z.boolean().default(false),
  sort: z.enum(['name', 'fileNumber', 'next']).default('name'),
  descending: z.boolean().default(false),
  limit: z.number().int().min(1).optional(),
});
export type RosterRequest = z.infer<typeof rosterRequestSchema>;

const rosterSchema = z.object({
  total: z.number(),
  clients: z.array(
    clientSchema.extend({
      ...contactSchema.shape,
      /** The first open deadline. With no title, it is the visa's expiry. */
      next: z.object({ date: z.string(), title: z.string().nullable(), daysLeft: z.number() }).optional(),
      hasLookalike: z.boolean(),
    }),
  ),
});
export type Roster = z.infer<typeof rosterSchema>;

const matchSchema = z.object({
  kind: z.enum(['note', 'deadline', 'document', 'conversation', 'message']),
  id: z.string(),
  /** The document of a passage, or the conversation of a message. */
  parentId: z.string().nullable(),
  clientId: z.string().nullable(),
  title: z.string(),
  /** The words before the match, the match, and those after it. */
  excerpt: z.tuple([z.string(), z.string(), z.string()]).optional(),
});
export type Match = z.infer<typeof matchSchema>;

const holdingsSchema = z.object({
  conversations: z.number(),
  documents: z.number(),
  notes: z.number(),
  deadlines: z.number(),
  facts: z.number(),
  lessons: z.number(),
});

/** Something of the practice's that an erasure takes if it is `chosen`. The user can turn each by its key. */
const choice = z.object({ key: z.string(), chosen: z.boolean() });
const mentionSchema = choice.extend({
  before: z.string(),
  name: z.string(),
  after: z.string(),
  /** Why it may not be this client, and so is left unless asked for. */
  doubt: z.enum(['other-words', 'namesake']).optional(),
});
export type Mention = z.infer<typeof mentionSchema>;

const erasePlanSchema = z.object({
  client: z.string(),
  holdings: holdingsSchema,
  mentions: z.array(mentionSchema),
  /** The client's files that are in the practice's library too. */
  practiceDocuments: z.array(choice.extend({ name: z.string(), path: z.string().nullable() })),
  lookalikes: z.array(z.string()),
});
export type ErasePlan = z.infer<typeof erasePlanSchema>;

const keys = z.array(z.string().max(100)).default([]);
export const eraseChoicesSchema = z.object({ also: keys, keep: keys });
export type EraseChoices = z.infer<typeof eraseChoicesSchema>;

const erasureSchema = z.object({
  client: z.string(),
  erased: holdingsSchema.extend({
    /** The practice's own records in which the name was blacked out. */
    mentions: z.number(),
    practiceDocuments: z.number(),
  }),
  /** What names the client but is not Briefdesk's to change: the practice's documents, and other clients' files. */
  stillNamedIn: z.object({ documents: z.array(z.string()), clients: z.array(z.string()) }),
  left: z.object({
    /** Excerpts that were not blacked out. */
    mentions: z.array(z.string()),
    practiceDocuments: z.array(z.string()),
    /** Others' conversations that had read one of the client's files while it was in the practice's library. */
    quotedIn: z.array(z.string()),
    lookalikes: z.array(z.string()),
  }),
});
export type Erasure = z.infer<typeof erasureSchema>;

const name = z.string().trim().min(1).max(200);
const fileNumber = z.string().trim().min(1).max(40);
const namingSchema = z
  .object({ name: name.optional(), fileNumber: fileNumber.optional() })
  .refine((given) => given.name ?? given.fileNumber, 'give a name or a file number');
export type Naming = z.infer<typeof namingSchema>;

const changeSchema = contactSchema
  .extend({ name, fileNumber, localOnly: z.boolean(), archived: z.boolean() })
  .partial();
export type ClientChange = z.infer<typeof changeSchema>;

const inFile = z.object({ clientId: idSchema });
const entry = inFile.extend({ id: idSchema });
const typedDeadline = { title: z.string().max(300), date: z.string().max(60) };
const sought = z.object({ text: z.string().max(500) });

export const clientCalls = {
  list: query(nothing, z.array(clientSchema)),
  roster: query(rosterRequestSchema, rosterSchema),
  /** The client of this name or number, made if the name is new. Namesakes need the number. */
  open: command(namingSchema, clientSchema),
  /** The client of this name or number, or a fault. */
  find: query(namingSchema, clientSchema),
  /** A new file, for someone whom the user knows to be none of the clients with a like name. */
  add: command(z.object({ name, fileNumber: fileNumber.optional() }), clientSchema),
  /** The clients whose name is this one, in any script, spacing or order. */
  alike: query(z.object({ name: z.string().max(200) }), z.array(clientSchema)),
  /** Taking another client's very name needs `namesake`. */
  update: command(changeSchema.extend({ id: idSchema, namesake: z.boolean().optional() }), clientSchema),
  /** Says that two clients with like names are two people. */
  tellApart: command(byId.extend({ otherId: idSchema }), nothing),
  /** Moves everything of one client's into another's file. */
  merge: command(byId.extend({ intoId: idSchema }), clientSchema),
  /** Writes the whole file as a zip. */
  export: query(
    inFile.extend({ path: savePath, language: languageSchema.default('en') }),
    z.object({ path: z.string(), files: z.number(), asText: z.array(z.string()) }),
  ),

  /** The consultant's search, across all clients. No turn can call it. */
  search: query(sought, z.object({ clients: z.array(clientSchema), matches: z.array(matchSchema) })),
  /** The same in the text of all documents, which takes longer. */
  searchText: query(sought, z.array(matchSchema)),

  /** Clients whom a restore left out, and whom the automatic backups still hold. */
  onlyInBackups: query(nothing, z.array(clientSchema)),
  /** Like `find`, but it looks in the automatic backups too. */
  findToErase: query(namingSchema, clientSchema),
  planErasure: query(byId, erasePlanSchema),
  erase: command(eraseChoicesSchema.extend({ id: idSchema }), erasureSchema),
  /** Completes an erasure that a crash or a full disk cut short. */
  finishErasures: query(nothing, nothing),

  file: query(inFile, clientFileSchema),
  save: command(inFile.extend({ write: writeSchema }), nothing),
  clearFact: command(inFile.extend({ field: profileFieldSchema }), nothing),
  markExpiry: command(inFile.extend({ done: z.boolean() }), nothing),
  editNote: command(entry.extend({ text: z.string().trim().min(1).max(20_000) }), nothing),
  /** Gives what `restoreNote` takes. */
  removeNote: command(entry, noteSchema),
  restoreNote: command(inFile.extend({ note: noteSchema }), nothing),
  /** Takes the date as a person types it. */
  addDeadline: command(inFile.extend(typedDeadline), nothing),
  editDeadline: command(entry.extend(typedDeadline), nothing),
  markDeadline: command(entry.extend({ done: z.boolean() }), nothing),
  /** Gives what `restoreDeadline` takes. */
  removeDeadline: command(entry, deadlineSchema),
  restoreDeadline: command(inFile.extend({ deadline: deadlineSchema }), nothing),

  /** The client's profile fills in an age and an English level that the facts leave out. */
  scorePoints: query(
    z.object({ applicant: applicantSchema, clientId: idSchema.nullable().default(null) }),
    scoreSchema,
  ),
  pointsTable: query(nothing, z.object({ table: pointsTableSchema, edited: z.boolean() })),
  /** Null goes back to the pack's table. */
  setPointsTable: command(z.object({ table: pointsTableSchema.nullable() }), nothing),
};
