"""The database's formats. Version N is reached by running the first N scripts; a released one is never edited."""

MIGRATIONS = (
    """
    CREATE TABLE jobs (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE phrases (key TEXT PRIMARY KEY, phrase TEXT NOT NULL, meaning TEXT NOT NULL);
    CREATE TABLE conversations (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE turns (id INTEGER PRIMARY KEY, at REAL NOT NULL, conversation TEXT, body TEXT NOT NULL);
    CREATE INDEX turns_by_time ON turns (at);
    """,
)
