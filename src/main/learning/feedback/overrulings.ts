import { createHash } from 'node:crypto';
import type { GateProposal } from '@shared/calls/learning';
import { type CheckName, checkNameSchema } from '@shared/gate';
import { z } from 'zod';
import type { Phrases } from '../../phrases/phrases';
import type { Database } from '../../store/database';
import { normalise } from '../../text/normalise';
import { fault } from '../wording';

const ENOUGH = { restored: 3, dismissed: 5 };
const MAX_PHRASE_CHARACTERS = 200;
/** The figure check is never proposed; the length check is tuned through the budgets instead. */
const adviceCheck = z.enum(['relevance', 'completeness', 'tone']);

const row = z.object({
  position: z.number(),
  turnId: z.string(),
  kind: z.enum(['restored', 'dismissed']),
  subject: z.string(),
  clientId: z.string().nullable(),
  clientName: z.string().nullable(),
});
type Overruling = z.infer<typeof row>;

const UNSETTLED = `SELECT o.position, turn_id AS turnId, kind, subject, k.id AS clientId, k.name AS clientName
  FROM overrulings o JOIN turn_facts USING (turn_id) JOIN conversations c ON c.id = conversation_id
  LEFT JOIN clients k ON k.id = c.client_id WHERE NOT settled AND removed_at IS NULL ORDER BY o.position DESC`;

const bare = (removed: string) => removed.replace(/\s+/g, ' ').replace(/^[\p{P} ]+|[\p{P} ]+$/gu, '');

function changeFor({ kind, subject }: Overruling): GateProposal['change'] | undefined {
  if (kind === 'restored') return { kind: 'protect', text: subject };
  const check = adviceCheck.safeParse(subject).data;
  return check && { kind: 'switch-off', check };
}

/** What happened in one client's conversations alone changes only that client's profile, where their words belong. */
function proposalFrom(key: string, grounds: Overruling[]): GateProposal | undefined {
  const [latest] = grounds;
  const change = latest && changeFor(latest);
  const times = new Set(grounds.map(({ turnId }) => turnId)).size;
  if (!change || times < ENOUGH[latest.kind]) return undefined;
  const isOneClients = grounds.every(({ clientId }) => clientId === latest.clientId);
  const client = isOneClients && latest.clientId ? { id: latest.clientId, name: latest.clientName ?? '' } : null;
  return { id: createHash('sha256').update(`${key} ${client?.id}`).digest('hex'), change, client, times };
}

/** Where the user overruled the gate, and the changes to a profile that this suggests. None is made without a yes. */
export function overrulingsIn({ database, phrases }: { database: Database; phrases: Phrases }) {
  function note(turnId: string, kind: Overruling['kind'], subject: string): void {
    database.run('INSERT OR IGNORE INTO overrulings (turn_id, kind, subject) VALUES (?, ?, ?)', turnId, kind, subject);
  }

  function pending() {
    const groups = new Map<string, Overruling[]>();
    for (const found of database.all(row, UNSETTLED)) {
      const key = `${found.kind} ${normalise(found.subject)}`;
      const grounds = groups.get(key) ?? [];
      groups.set(key, grounds);
      grounds.push(found);
    }
    return [...groups].flatMap(([key, grounds]) => {
      const proposal = proposalFrom(key, grounds);
      return proposal ? [{ proposal, grounds }] : [];
    });
  }

  return {
    noteRestored(turnId: string, removed: string): void {
      const words = bare(removed);
      if (words && words.length <= MAX_PHRASE_CHARACTERS) note(turnId, 'restored', words);
    },
    forgetRestored(turnId: string, removed: string): void {
      database.run(
        `DELETE FROM overrulings WHERE turn_id = ? AND kind = 'restored' AND subject = ?`,
        turnId,
        bare(removed),
      );
    },
    noteDismissed: (turnId: string, check: CheckName) => note(turnId, 'dismissed', check),
    dismissedIn: (turnId: string): CheckName[] =>
      database
        .all(
          z.object({ subject: checkNameSchema }),
          `SELECT subject FROM overrulings WHERE turn_id = ? AND kind = 'dismissed'`,
          turnId,
        )
        .map(({ subject }) => subject),
    proposals: () => pending().map(({ proposal }) => proposal),
    /** The proposals whose newest ground is this turn. */
    proposalsFrom(turnId: string): GateProposal[] {
      if (!database.get(z.object({}), 'SELECT 1 FROM overrulings WHERE turn_id = ? AND NOT settled', turnId)) return [];
      return pending().flatMap(({ proposal, grounds }) => (grounds[0]?.turnId === turnId ? [proposal] : []));
    },
    decide: (id: string, accept: boolean) =>
      database.transaction(() => {
        const found = pending().find(({ proposal }) => proposal.id === id);
        if (!found) throw fault('no-such-proposal');
        const { change, client } = found.proposal;
        if (accept && change.kind === 'protect') phrases.protect(change.text, client?.id ?? null);
        if (accept && change.kind === 'switch-off') phrases.setCheck(change.check, false, client?.id ?? null);
        for (const { position } of found.grounds)
          database.run('UPDATE overrulings SET settled = 1 WHERE position = ?', position);
      }),
  };
}
