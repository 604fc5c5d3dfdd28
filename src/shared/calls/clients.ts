import { z } from 'zod';
import { applicantSchema, pointsTableSchema, scoreSchema } from '../points';
import { profileFieldSchema, writeSchema } from '../write';
import { byId, command, idSchema, nothing, query } from './call';
import { savePath } from './desktop';

const clientSchema = z.object({ id: z.string(), name: z.string(), localOnly: z.boolean() });
export type Client = z.infer<typeof clientSchema>;

export const noteSchema = z.object({ id: z.string(), text: z.string(), savedAt: z.number() });
export type Note = z.infer<typeof noteSchema>;

const deadlineSchema = z.object({
  id: z.string(),
  title: z.string(),
  date: z.string(),
  done: z.boolean(),
  /** Negative once the date has passed. */
  daysLeft: z.number(),
});
export type Deadline = z.infer<typeof deadlineSchema>;

const clientFileSchema = z.object({
  client: clientSchema,
  profile: z.partialRecord(profileFieldSchema, z.string()),
  notes: z.array(noteSchema),
  deadlines: z.array(deadlineSchema),
});
export type ClientFile = z.infer<typeof clientFileSchema>;

const erasureSchema = z.object({
  client: z.string(),
  erased: z.object({
    conversations: z.number(),
    documents: z.number(),
    notes: z.number(),
    deadlines: z.number(),
    facts: z.number(),
    lessons: z.number(),
    /** The practice's own records in which the name was blacked out. */
    mentions: z.number(),
  }),
  /** What names the client but is not Briefdesk's to change: the practice's documents, and other clients' files. */
  stillNamedIn: z.object({ documents: z.array(z.string()), clients: z.array(z.string()) }),
});
export type Erasure = z.infer<typeof erasureSchema>;

const name = z.string().trim().min(1).max(200);
const named = z.object({ name });
const inFile = z.object({ clientId: idSchema });
const entry = inFile.extend({ id: idSchema });

export const clientCalls = {
  list: query(nothing, z.array(clientSchema)),
  /** The client of this name, made if it is new. */
  open: command(named, clientSchema),
  /** The client of this name, or a fault. */
  find: query(named, clientSchema),
  update: command(byId.extend({ name: name.optional(), localOnly: z.boolean().optional() }), clientSchema),
  erase: command(byId, erasureSchema),
  /** Completes an erasure that a crash or a full disk cut short. */
  finishErasures: query(nothing, nothing),

  file: query(inFile, clientFileSchema),
  save: command(inFile.extend({ write: writeSchema }), nothing),
  clearFact: command(inFile.extend({ field: profileFieldSchema }), nothing),
  editNote: command(entry.extend({ text: z.string().trim().min(1).max(20_000) }), nothing),
  removeNote: command(entry, nothing),
  /** Takes the date as a person types it. */
  addDeadline: command(inFile.extend({ title: z.string().max(300), date: z.string().max(60) }), nothing),
  markDeadline: command(entry.extend({ done: z.boolean() }), nothing),
  removeDeadline: command(entry, nothing),
  /** Writes the open deadlines as an iCalendar file. */
  exportDeadlines: query(inFile.extend({ path: savePath }), z.object({ deadlines: z.number() })),

  /** The client's profile fills in an age and an English level that the facts leave out. */
  scorePoints: query(
    z.object({ applicant: applicantSchema, clientId: idSchema.nullable().default(null) }),
    scoreSchema,
  ),
  pointsTable: query(nothing, z.object({ table: pointsTableSchema, edited: z.boolean() })),
  /** Null goes back to the pack's table. */
  setPointsTable: command(z.object({ table: pointsTableSchema.nullable() }), nothing),
};
