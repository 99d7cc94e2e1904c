"""The store's tables. docs/store.md describes those that users may query."""

VERSION = 1
APPLICATION_ID = int.from_bytes(b"hgcn")

TABLES = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value);
CREATE TABLE runs (number INTEGER PRIMARY KEY, time TEXT NOT NULL);
CREATE TABLE changes (run INTEGER NOT NULL, kind TEXT, change TEXT, id TEXT, other TEXT);
CREATE INDEX changes_by_run ON changes (run);
CREATE TABLE forwards (id TEXT PRIMARY KEY, survivor TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX forwards_by_survivor ON forwards (survivor);

CREATE TABLE stories (id TEXT PRIMARY KEY, title TEXT, sources INTEGER, documents INTEGER);
CREATE TABLE documents (
    number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,
    story TEXT, original INTEGER, topic TEXT, date TEXT, title TEXT, outlet TEXT, url TEXT,
    words INTEGER, digest TEXT,
    turn INTEGER UNIQUE,  -- in which it was placed in a story, or NULL while it waits
    found  -- its story, or during a run a number for one that has no id yet
);
CREATE INDEX documents_by_story ON documents (story);
CREATE INDEX documents_by_original ON documents (original);
CREATE INDEX documents_by_topic ON documents (topic);
CREATE INDEX documents_by_found ON documents (found, turn);
CREATE TABLE texts (document INTEGER PRIMARY KEY, fields TEXT NOT NULL, text TEXT NOT NULL);
CREATE TABLE clusters (
    id TEXT PRIMARY KEY, kind TEXT, name TEXT, type TEXT, sources INTEGER, mentions INTEGER,
    roles TEXT
) WITHOUT ROWID;
CREATE TABLE mentions (
    number INTEGER PRIMARY KEY, document INTEGER NOT NULL, sentence INTEGER,
    kind TEXT, start INTEGER, "end" INTEGER, text TEXT, cluster TEXT, confidence REAL,
    phrase_start INTEGER, phrase_end INTEGER, value TEXT, quantity, status TEXT,
    lemma TEXT, tag TEXT,
    place INTEGER,  -- orders a document's mentions
    own_type TEXT, wording TEXT,
    part INTEGER,  -- the model's cluster inside the story
    found INTEGER  -- and across stories, before any correction
);
CREATE INDEX mentions_by_document ON mentions (document, sentence);
CREATE INDEX mentions_by_cluster ON mentions (cluster);
CREATE INDEX mentions_by_found ON mentions (found);
CREATE TABLE roles (
    event INTEGER, place INTEGER, entity INTEGER, role TEXT,
    parsed TEXT,  -- the role, before the entity's type is known
    PRIMARY KEY (event, place)
) WITHOUT ROWID;

CREATE TABLE corrections (
    number INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT, decision TEXT, kind TEXT, note TEXT,
    a_whole INTEGER, b_whole INTEGER, asked TEXT
);
CREATE TABLE anchors (
    correction INTEGER, side TEXT, document INTEGER, start INTEGER, "end" INTEGER
);
CREATE INDEX anchors_by_correction ON anchors (correction);
CREATE INDEX anchors_by_document ON anchors (document);

CREATE TABLE analyses (document INTEGER PRIMARY KEY, draft BLOB, segments BLOB);
CREATE TABLE boilerplate (document INTEGER PRIMARY KEY, sentences BLOB);
CREATE TABLE sentence_index (key INTEGER, turn INTEGER, PRIMARY KEY (key, turn)) WITHOUT ROWID;
CREATE TABLE term_index (
    key INTEGER, turn INTEGER, weight INTEGER, PRIMARY KEY (key, turn)
) WITHOUT ROWID;
CREATE TABLE chunks (number INTEGER PRIMARY KEY, story TEXT, is_whole INTEGER);
CREATE INDEX chunks_by_story ON chunks (story);
CREATE TABLE chunk_results (chunk INTEGER PRIMARY KEY, notes BLOB, centres BLOB);
CREATE TABLE passages (
    chunk INTEGER, document INTEGER, first_sentence INTEGER, name TEXT, words INTEGER
);
CREATE INDEX passages_by_chunk ON passages (chunk);
CREATE INDEX passages_by_document ON passages (document);
CREATE TABLE profiles (
    part INTEGER PRIMARY KEY, story TEXT, identity INTEGER, is_full INTEGER, context INTEGER,
    profile TEXT
);
CREATE INDEX profiles_by_story ON profiles (story);
CREATE INDEX profiles_by_identity ON profiles (identity, story);
CREATE TABLE contexts (number INTEGER PRIMARY KEY, story TEXT, words TEXT);
CREATE INDEX contexts_by_story ON contexts (story);
CREATE TABLE name_index (key INTEGER, part INTEGER, PRIMARY KEY (key, part)) WITHOUT ROWID;
CREATE INDEX name_index_by_part ON name_index (part);
"""

# What one run has left to do.
SCRATCH = """
CREATE TEMP TABLE stale_stories (id TEXT PRIMARY KEY);
CREATE TEMP TABLE stale_clusters (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TEMP TABLE stale_groups (found INTEGER PRIMARY KEY);
CREATE TEMP TABLE old_turns (turn INTEGER PRIMARY KEY);
CREATE TEMP TABLE old_mentions (document INTEGER, kind, start, "end", cluster);
CREATE INDEX temp.old_mentions_by_document ON old_mentions (document);
CREATE TEMP TABLE duplicates (document INTEGER, sentence, first INTEGER, first_sentence);
CREATE INDEX temp.duplicates_by_document ON duplicates (document);
CREATE INDEX temp.duplicates_by_first ON duplicates (first);
CREATE TEMP TABLE members (
    number INTEGER PRIMARY KEY, kind, part, grouping, old TEXT, topic TEXT, position INTEGER,
    vote  -- what it counts for, in claiming its old id for its group
);
CREATE INDEX temp.members_by_grouping ON members (grouping);
CREATE TEMP TABLE flows (grouping, kind, old TEXT, votes, position INTEGER);
CREATE INDEX temp.flows_by_grouping ON flows (grouping);
CREATE INDEX temp.flows_by_old ON flows (old);
CREATE TEMP TABLE assigned (grouping PRIMARY KEY, id TEXT UNIQUE, kind) WITHOUT ROWID;
CREATE TEMP TABLE renamed (id TEXT PRIMARY KEY) WITHOUT ROWID;
"""
