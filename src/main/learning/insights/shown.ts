/** The finished turns of conversations that have not been removed, with their ratings. */
export const SHOWN = `turn_facts f JOIN conversations c ON c.id = f.conversation_id AND c.removed_at IS NULL
  LEFT JOIN ratings USING (turn_id)`;
