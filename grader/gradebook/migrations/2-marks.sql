CREATE TABLE marks (
    code TEXT PRIMARY KEY REFERENCES copies,
    build INTEGER NOT NULL REFERENCES builds,  -- the build that the copy was marked with
    submissions_digest TEXT NOT NULL,
    marks TEXT NOT NULL  -- JSON: label to [answer digest, has manual points, score, proposed score]
);
CREATE TABLE uncompared_copies (  -- marked in format 1, but missing from its results/grades.csv
    code TEXT PRIMARY KEY REFERENCES copies
);
