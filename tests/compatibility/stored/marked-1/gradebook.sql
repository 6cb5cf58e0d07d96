BEGIN TRANSACTION;
CREATE TABLE builds (
    number INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    sources TEXT NOT NULL,  -- JSON: the text of the sheet and of every file that it names
    settings TEXT NOT NULL  -- JSON
);
INSERT INTO "builds" VALUES(1,'2027-01-10T10:00:07+00:00','{"texts": {"calculs.yaml": "title: Calculs\nexercises: [entier]\n", "entier.yaml": "title: Calculs\nparts:\n  a: {ask: Combien font 2 + 3 ?, answer: 5, decimals: 0}\n  b: {ask: Combien font 3 × 3 ?, answer: 9, decimals: 0, points: 2}\n  c: {ask: Combien font 1 + 1 ?, answer: 2, decimals: 0}\n"}, "found": {"": {"calculs": "calculs.yaml"}, "calculs.yaml": {"entier": "entier.yaml"}}, "pictures": {}}','{"seed":"1","formats":["html"],"templates":null,"separate":false,"has_roster":true}');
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
INSERT INTO "copies" VALUES('TJ7K5M','ZS57XMpEnuth81ZCeW43Mg',1,'{"entier":[{},{}]}','named',NULL,0,1);
INSERT INTO "copies" VALUES('CN3W7C','lfTklM5j8eouPDZ1y4D8hQ',2,'{"entier":[{},{}]}','named',NULL,0,1);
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
CREATE TABLE layouts (
    code TEXT NOT NULL REFERENCES copies,
    number INTEGER NOT NULL,
    areas TEXT NOT NULL,  -- JSON: a list of [label, kind, name, page, x, y, width, height]
    PRIMARY KEY (code, number)
);
CREATE TABLE outputs (
    path TEXT PRIMARY KEY,
    digest TEXT NOT NULL,  -- of the file as written, to tell when someone has edited it
    recipe TEXT NOT NULL  -- of what it was made from, to tell when it must be made again
);
INSERT INTO "outputs" VALUES('teacher/answers.xlsx','c307a7d4e62e4a33dde55cb1374a0dec1b6e6367a78044eaae5c5f842cc73b5e','empty');
INSERT INTO "outputs" VALUES('students/TJ7K5M.html','8ce2ff73621df4b84dc60f2da0a293a4925d0594ed2a4bbd4c8988712cfec3b4','');
INSERT INTO "outputs" VALUES('students/CN3W7C.html','0eb5d776c7c8fd7684e45cc5b75aa117c55ae01139f54990f612a75f3064f597','');
INSERT INTO "outputs" VALUES('teacher/key.html','bdbce4a52076ef26c5227a115e7ffb697a4a3553ef0eafe3b28842643157d487','');
INSERT INTO "outputs" VALUES('teacher/key.json','fe2f2f18f32152a7b4abeef7e7d7e129004a591c1d62ac61df5934c761085d3e','');
INSERT INTO "outputs" VALUES('results/grades.csv','18edfd325effab4f5ff02feba1dd0be71cdc6229574e7ccb80eb9c57664ab70e','');
INSERT INTO "outputs" VALUES('results/grades.xlsx','6b200f67b108c1efc82b892c7ca11f776b2aeb1e7c3ce6c2aa9938c74adc4f11','');
INSERT INTO "outputs" VALUES('results/moodle.csv','3e60e3aae632d505b318cfe5c3ea3b8e6ffed3ab706a3e5ac223870b2519d9f0','');
INSERT INTO "outputs" VALUES('results/canvas.csv','9f7fda853d6366d58e3945c87f96434ba1547bd45816aa07ec96bb0e8a6c2c18','');
INSERT INTO "outputs" VALUES('results/report.html','5d77691c589df803ecbf137e3c15739b5beef9e70182f5296aba6daf14fedca4','');
INSERT INTO "outputs" VALUES('results/feedback/TJ7K5M.pdf','69560606a74385ebe5021b427b956cb5226e11f46f9b9a14813ffad0ceec9a78','eef5a26cf502802af3cd5a2afaee5baa79e4627a73782a4e34a3f9ac6360339d');
INSERT INTO "outputs" VALUES('results/feedback/TJ7K5M.html','161f1c02cc1029ae60fa58c2deb0bc172dcca6dbacd187cc98c30ba3233ac639','eef5a26cf502802af3cd5a2afaee5baa79e4627a73782a4e34a3f9ac6360339d');
INSERT INTO "outputs" VALUES('results/feedback/CN3W7C.pdf','5bad003ddf83b5294eafc9cf4900632faa84632b29ec265e6e3bb90f9a9e8059','d2ad3b4c7f540e70e7b5c56201a246db537b50bffd22fe5490382f06a6de07b3');
INSERT INTO "outputs" VALUES('results/feedback/CN3W7C.html','cd2f752e4d819335f2717f0551aeb93e289c1a24ac2e8d97998d8d1ee8406765','d2ad3b4c7f540e70e7b5c56201a246db537b50bffd22fe5490382f06a6de07b3');
INSERT INTO "outputs" VALUES('results/feedback/all.pdf','c5519416adb4e0bf19441d1c6b6c7b2e48f9ce3ede741bc15de428e28a92c6ef','6dca5f8659b8ea380d4ebd75c247213b85dd43eff788b977b42dd4a2a6296389');
INSERT INTO "outputs" VALUES('results/mail-merge.csv','45f14fc67a95860b4ca367fcb55e9af55d761b7bf1130a3181e32a3c916fd924','');
CREATE TABLE pictures (
    code TEXT NOT NULL REFERENCES copies,
    source TEXT NOT NULL,  -- that of the submission read from it
    label TEXT NOT NULL,
    png BLOB NOT NULL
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
INSERT INTO "students" VALUES(1,0,'1','','Élève Un',0,'{}');
INSERT INTO "students" VALUES(2,1,'2','','Élève Deux',0,'{}');
CREATE TABLE submissions (
    number INTEGER PRIMARY KEY,
    code TEXT NOT NULL REFERENCES copies,
    source TEXT NOT NULL,
    attempts TEXT NOT NULL,  -- JSON: a list of [answers, points, date, certainties]
    at TEXT NOT NULL,
    receipt TEXT  -- of answers handed in online; until then their row is saved over
);
INSERT INTO "submissions" VALUES(1,'TJ7K5M','a.csv','[[{"entier":{"a":"11/2","b":"9","c":"2"}},{},null,{}]]','2027-01-10T10:00:09+00:00',NULL);
INSERT INTO "submissions" VALUES(2,'CN3W7C','a.csv','[[{"entier":{"a":"5","b":"La r\u00e9ponse est 9","c":"3"}},{},null,{}]]','2027-01-10T10:00:09+00:00',NULL);
CREATE INDEX masters ON copies (version) WHERE origin = 'master';
CREATE INDEX submissions_by_copy ON submissions (code);
CREATE INDEX decisions_by_copy ON decisions (code);
CREATE INDEX pictures_by_copy ON pictures (code);
COMMIT;
PRAGMA user_version = 1;
