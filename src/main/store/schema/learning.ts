export const learningTables = `
CREATE TABLE ratings (
  position INTEGER PRIMARY KEY,
  turn_id TEXT NOT NULL UNIQUE REFERENCES turns (id) ON DELETE CASCADE,
  rating TEXT NOT NULL,
  correction TEXT NOT NULL,
  -- What a right reply holds, as JSON, when the turn is a test question.
  test TEXT
);

-- Where the user overruled the gate: words put back, or a check whose warning was dismissed.
CREATE TABLE overrulings (
  position INTEGER PRIMARY KEY,
  turn_id TEXT NOT NULL REFERENCES turns (id) ON DELETE CASCADE,
  kind TEXT NOT NULL,
  subject TEXT NOT NULL,
  -- Set once a proposal that rested on it was accepted or declined.
  settled INTEGER NOT NULL DEFAULT 0,
  UNIQUE (turn_id, kind, subject)
);

CREATE TABLE budgets (
  intent TEXT PRIMARY KEY,
  -- Where learning starts from: the default, or a value adopted from an experiment.
  anchor REAL NOT NULL,
  value REAL NOT NULL,
  locked INTEGER NOT NULL DEFAULT 0
);

-- It holds no words, so it outlives its turn: deleting a conversation moves no budget.
CREATE TABLE budget_signals (
  position INTEGER PRIMARY KEY,
  intent TEXT NOT NULL,
  turn_id TEXT NOT NULL,
  signal TEXT NOT NULL,
  budget REAL NOT NULL,
  length REAL NOT NULL
);
CREATE INDEX budget_signals_by_turn ON budget_signals (turn_id);

CREATE TABLE experiments (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  a TEXT NOT NULL,
  b TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  ended_at INTEGER,
  adopted TEXT
);

CREATE TABLE assignments (
  conversation_id TEXT NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
  experiment_id TEXT NOT NULL REFERENCES experiments (id) ON DELETE CASCADE,
  arm TEXT NOT NULL,
  PRIMARY KEY (conversation_id, experiment_id)
);

CREATE TABLE votes (
  position INTEGER PRIMARY KEY,
  a_turn_id TEXT NOT NULL UNIQUE REFERENCES turns (id) ON DELETE CASCADE,
  b_turn_id TEXT NOT NULL UNIQUE REFERENCES turns (id) ON DELETE CASCADE,
  -- Null for a tie.
  winner TEXT
);

-- What Insights and experiments count of each finished turn. A record holds whole prompts, and is too slow to read
-- by the thousand; the trigger keeps this in step with it, whichever process writes.
CREATE TABLE turn_facts (
  turn_id TEXT PRIMARY KEY REFERENCES turns (id) ON DELETE CASCADE,
  conversation_id TEXT NOT NULL,
  asked_at INTEGER NOT NULL,
  question TEXT NOT NULL,
  intent TEXT,
  outcome TEXT NOT NULL,
  experiment_id TEXT,
  arm TEXT,
  ms REAL NOT NULL,
  length REAL NOT NULL,
  drafted INTEGER NOT NULL,
  saved INTEGER NOT NULL,
  warnings TEXT NOT NULL,
  tools TEXT NOT NULL,
  -- Milliseconds by kind of step.
  steps TEXT NOT NULL
);
CREATE INDEX turn_facts_by_time ON turn_facts (asked_at);
CREATE INDEX turn_facts_by_experiment ON turn_facts (experiment_id) WHERE experiment_id IS NOT NULL;

CREATE TRIGGER keep_turn_facts AFTER UPDATE OF record ON turns WHEN NEW.outcome IS NOT NULL BEGIN
  INSERT OR REPLACE INTO turn_facts SELECT
    NEW.id, NEW.conversation_id, NEW.asked_at, substr(NEW.question, 1, 300), NEW.intent, NEW.outcome,
    NEW.record ->> '$.trial.experimentId',
    NEW.record ->> '$.trial.arm',
    NEW.record ->> '$.ending.timings.totalMs',
    coalesce(NEW.record ->> '$.reply.gate.length', 0),
    iif(by_model, length(NEW.draft), 0),
    iif(by_model, max(0, length(NEW.draft) - length(NEW.record ->> '$.reply.gate.text')), 0),
    (SELECT json_group_array(value ->> 'name') FROM json_each(NEW.record, '$.reply.gate.checks')
      WHERE value ->> 'status' = 'warn'),
    (SELECT json_group_array(DISTINCT value ->> 'name') FROM json_each(NEW.record, '$.steps')
      WHERE value ->> 'kind' = 'tool' AND value ->> 'name' IS NOT NULL),
    (SELECT json_group_object(kind, ms) FROM (
      SELECT value ->> 'kind' AS kind, sum(value ->> 'ms') AS ms FROM json_each(NEW.record, '$.steps') GROUP BY 1))
  FROM (SELECT NEW.record ->> '$.reply.voice' = 'model' AS by_model);
END;`;
