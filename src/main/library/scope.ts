/** Whose material something is: a client's id, or `PRACTICE`. Each scope has an index of its own. */
export type Scope = string;
export const PRACTICE: Scope = '';

export const scopeOf = (clientId: string | null): Scope => clientId ?? PRACTICE;

/** What a turn may read: the practice's material, and its own client's. */
export const scopesSeenBy = (clientId: string | null): Scope[] => (clientId ? [PRACTICE, clientId] : [PRACTICE]);
