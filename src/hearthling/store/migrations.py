"""The database's formats. Version N is reached by running the first N scripts; a released one is never edited."""

MIGRATIONS = (
    """
    CREATE TABLE jobs (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE phrases (key TEXT PRIMARY KEY, phrase TEXT NOT NULL, meaning TEXT NOT NULL);
    CREATE TABLE conversations (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE turns (id INTEGER PRIMARY KEY, at REAL NOT NULL, conversation TEXT, body TEXT NOT NULL);
    CREATE INDEX turns_by_time ON turns (at);
    """,
    """
    ALTER TABLE turns ADD COLUMN person TEXT NOT NULL DEFAULT '';
    CREATE INDEX turns_by_person ON turns (person, conversation, id);
    CREATE VIRTUAL TABLE exchanges USING fts5 (said, reply, tokenize = 'porter unicode61');
    INSERT INTO exchanges (rowid, said, reply)
        SELECT id, json_extract(body, '$.text'), json_extract(body, '$.reply') FROM turns;
    CREATE TABLE summaries (
        person TEXT NOT NULL, conversation TEXT NOT NULL, at REAL NOT NULL, last_turn INTEGER NOT NULL,
        text TEXT NOT NULL, PRIMARY KEY (person, conversation)
    );
    CREATE TABLE memories (id INTEGER PRIMARY KEY AUTOINCREMENT, person TEXT NOT NULL, text TEXT NOT NULL);
    CREATE INDEX memories_by_person ON memories (person);
    """,
)
