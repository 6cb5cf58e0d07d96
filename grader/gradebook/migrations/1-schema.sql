CREATE TABLE builds (
    number INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    sources TEXT NOT NULL,  -- JSON: the text of the sheet and of every file that it names
    settings TEXT NOT NULL  -- JSON
);
CREATE TABLE students (
    number INTEGER PRIMARY KEY,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    email TEXT NOT NULL,
    name TEXT NOT NULL,
    large_print INTEGER NOT NULL,
    platform TEXT NOT NULL  -- JSON
);
CREATE TABLE copies (
    code TEXT PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    student INTEGER REFERENCES students,
    variants TEXT NOT NULL,  -- JSON: item name to [drawn values, choice orders]
    origin TEXT NOT NULL,
    version INTEGER,
    given INTEGER NOT NULL,
    build INTEGER NOT NULL REFERENCES builds  -- the one that first printed it
);
CREATE INDEX masters ON copies (version) WHERE origin = 'master';
CREATE TABLE submissions (
    number INTEGER PRIMARY KEY,
    code TEXT NOT NULL REFERENCES copies,
    source TEXT NOT NULL,
    attempts TEXT NOT NULL,  -- JSON: a list of [answers, points, date, certainties]
    at TEXT NOT NULL,
    receipt TEXT  -- of answers handed in online; until then their row is saved over
);
CREATE INDEX submissions_by_copy ON submissions (code);
CREATE TABLE decisions (
    number INTEGER PRIMARY KEY,
    action TEXT NOT NULL,
    code TEXT REFERENCES copies,
    student INTEGER REFERENCES students,
    item TEXT,
    part TEXT,
    points TEXT,
    comment TEXT NOT NULL,
    under TEXT NOT NULL,
    at TEXT NOT NULL,
    undone TEXT
);
CREATE INDEX decisions_by_copy ON decisions (code);
CREATE TABLE layouts (
    code TEXT NOT NULL REFERENCES copies,
    number INTEGER NOT NULL,
    areas TEXT NOT NULL,  -- JSON: a list of [label, kind, name, page, x, y, width, height]
    PRIMARY KEY (code, number)
);
CREATE TABLE pictures (
    code TEXT NOT NULL REFERENCES copies,
    source TEXT NOT NULL,  -- that of the submission read from it
    label TEXT NOT NULL,
    png BLOB NOT NULL
);
CREATE INDEX pictures_by_copy ON pictures (code);
CREATE TABLE outputs (
    path TEXT PRIMARY KEY,
    digest TEXT NOT NULL,  -- of the file as written, to tell when someone has edited it
    recipe TEXT NOT NULL  -- of what it was made from, to tell when it must be made again
);
