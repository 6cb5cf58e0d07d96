CREATE TABLE answer_revisions (
    number INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, since the teacher's forms name it
    code TEXT NOT NULL REFERENCES copies,
    item TEXT NOT NULL,
    part TEXT NOT NULL,
    cell INTEGER,  -- the index of a table cell, or NULL for the whole answer
    typed_ms INTEGER NOT NULL,  -- Unix time on the server's clock, as reported by the device
    received TEXT NOT NULL,
    status TEXT NOT NULL,  -- saved, stale, late, accepted or declined
    after_release INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX answer_revisions_by_question ON answer_revisions (code, item, part, typed_ms);
CREATE INDEX answer_revisions_by_time ON answer_revisions (code, typed_ms);
CREATE INDEX answer_revisions_by_status ON answer_revisions (status, code);
