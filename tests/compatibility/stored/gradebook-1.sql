BEGIN TRANSACTION;
CREATE TABLE builds (
    number INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    sources TEXT NOT NULL,  -- JSON: the text of the sheet and of every file that it names
    settings TEXT NOT NULL  -- JSON
);
INSERT INTO "builds" VALUES(1,'2027-01-02T19:02:08+00:00','{"texts": {"controle.yaml": "title: Contrôle sur les métriques de classification\ninstructions: Calculatrice autorisée.\nexercises:\n  - bilan\n  - toujours-negatif\n  - {exercise: bilan, values: {VP: 80, FP: 15, VN: 150, FN: 25}}\n", "bilan.yaml": "title: Bilan d''un classificateur\nuse: formulas.yaml\nparameters:\n  VP: {min: 20, max: 90}\n  FP: {min: 5, max: 40}\n  VN: {min: 20, max: 90, step: 5}\n  FN: {min: 5, max: 40}\nrequire:\n  - abs(specificite - rappel) > 0.03\nstatement: |\n  Testé sur << total >> exemples, un modèle donne\n  $\\text{VP}=<< VP >>$, $\\text{FP}=<< FP >>$, $\\text{VN}=<< VN >>$ et $\\text{FN}=<< FN >>$.\nparts:\n  accuracy: {ask: Calculer l''accuracy., answer: accuracy}\n  precision: {ask: Calculer la précision., answer: precision}\n  rappel: {ask: Calculer le rappel., answer: rappel}\n  f1: {ask: En déduire le score $F_1$., answer: f1, points: 2}\n  specificite: {ask: Calculer la spécificité., answer: specificite}\n  classe:\n    kind: choice\n    ask: Quelle classe le modèle reconnaît-il le mieux ?\n    choices:\n      - {say: La classe positive, right: rappel > specificite}\n      - {say: La classe négative, right: specificite > rappel}\n", "formulas.yaml": "quantities:\n  total: VP + FP + VN + FN\n  accuracy:\n    label: \\text{Accuracy}\n    is: (VP + VN) / (VP + FP + VN + FN)\n    within: [0, 1]\n  precision:\n    label: \\text{Précision}\n    is: VP / (VP + FP)\n    within: [0, 1]\n    mistakes:\n      - is: VP / (VP + FN)\n        why: C''est le rappel. La précision divise par les prédictions positives.\n  rappel:\n    label: \\text{Rappel}\n    is: VP / (VP + FN)\n    within: [0, 1]\n    mistakes:\n      - is: VP / (VP + FP)\n        why: C''est la précision. Le rappel divise par les cas réellement positifs.\n  specificite:\n    label: \\text{Spécificité}\n    is: VN / (VN + FP)\n    within: [0, 1]\n  f1:\n    label: F_1\n    is: 2 * precision * rappel / (precision + rappel)\n    within: [0, 1]\n    mistakes:\n      - is: (precision + rappel) / 2\n        why: C''est la moyenne arithmétique. Le score $F_1$ est la moyenne harmonique.\n", "toujours-negatif.yaml": "title: Le modèle qui répond toujours non\nuse: formulas.yaml\nparameters:\n  FN: {min: 3, max: 40}\nquantities:\n  VP: 0\n  FP: 0\n  VN: 1000 - FN\nstatement: |\n  Sur << total >> transactions, << FN >> sont frauduleuses. Un modèle les déclare toutes honnêtes.\nparts:\n  accuracy: {ask: \"Quelle est son accuracy ?\", answer: accuracy, percent: true}\n  rappel: {ask: \"Que vaut son rappel ?\", answer: rappel}\n  precision: {ask: \"Que vaut sa précision ?\", answer: precision, may_be_undefined: true}\n  avis:\n    kind: open\n    ask: Ce modèle est-il utile ? Justifier.\n    points: 2\n    model: Non. Il laisse passer les << FN >> fraudes ; son accuracy ne reflète que leur rareté.\n    rubric:\n      - {say: Relève qu''aucune fraude n''est détectée, points: 1}\n      - {say: Relie l''accuracy au déséquilibre des classes, points: 1}\n"}, "found": {"": {"controle": "controle.yaml"}, "controle.yaml": {"bilan": "bilan.yaml", "toujours-negatif": "toujours-negatif.yaml"}, "bilan.yaml": {"formulas.yaml": "formulas.yaml"}, "toujours-negatif.yaml": {"formulas.yaml": "formulas.yaml"}}, "pictures": {}}','{"seed":"1","formats":["pdf"],"templates":null,"separate":false,"has_roster":true}');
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
INSERT INTO "copies" VALUES('NY7C2N','Vf_0jAMpGpH4Wm9Ni-EEvw',1,'{"bilan":[{"VP":"40","FP":"5","VN":"50","FN":"22"},{"classe":[1,0]}],"toujours-negatif":[{"FN":"36"},{}],"bilan#2":[{"VP":"80","FP":"15","VN":"150","FN":"25"},{"classe":[0,1]}]}','named',NULL,0,1);
INSERT INTO "copies" VALUES('KR6A5H','PnSl5p3ykcnKAjtuM_z3bw',2,'{"bilan":[{"VP":"31","FP":"35","VN":"25","FN":"15"},{"classe":[0,1]}],"toujours-negatif":[{"FN":"28"},{}],"bilan#2":[{"VP":"80","FP":"15","VN":"150","FN":"25"},{"classe":[1,0]}]}','named',NULL,0,1);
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
INSERT INTO "decisions" VALUES(1,'override','NY7C2N',NULL,'bilan#2','specificite','1/2','Vu sur la copie','[["je ne sais pas"],[]]','2027-01-02T19:02:10+00:00',NULL);
CREATE TABLE layouts (
    code TEXT NOT NULL REFERENCES copies,
    number INTEGER NOT NULL,
    areas TEXT NOT NULL,  -- JSON: a list of [label, kind, name, page, x, y, width, height]
    PRIMARY KEY (code, number)
);
INSERT INTO "layouts" VALUES('NY7C2N',11030908,'[["1a","work","above",1,78.52,207.89,465.73,26.32],["1a","work","left",1,78.52,237.04,222.73,25.3],["1a","number","",1,408.95,237.04,118.8,25.3],["1b","work","above",1,78.52,289.68,465.73,26.32],["1b","work","left",1,78.52,318.83,222.73,25.3],["1b","number","",1,408.95,318.83,118.8,25.3],["1c","work","above",1,78.52,371.48,465.73,26.32],["1c","work","left",1,78.52,400.63,222.73,25.3],["1c","number","",1,408.95,400.63,118.8,25.3],["1d","work","above",1,78.52,453.28,465.73,26.32],["1d","work","left",1,78.52,482.43,222.73,25.3],["1d","number","",1,408.95,482.43,118.8,25.3],["1e","work","above",1,78.52,535.07,465.73,26.32],["1e","work","left",1,78.52,564.22,222.73,25.3],["1e","number","",1,408.95,564.22,118.8,25.3],["1f","tick","A",1,78.52,629.3,11.55,11.55],["1f","tick","B",1,78.52,646.9,11.55,11.55],["2a","work","above",1,78.52,732.41,465.73,26.32],["2a","work","left",1,78.52,761.56,157.96,25.3],["2a","number","",1,408.95,761.56,118.8,25.3],["2b","work","above",2,78.52,91.78,465.73,26.32],["2b","work","left",2,78.52,120.93,222.73,25.3],["2b","number","",2,408.95,120.93,118.8,25.3],["2c","work","above",2,78.52,173.58,465.73,26.32],["2c","work","left",2,78.52,202.73,222.73,25.3],["2c","number","",2,408.95,202.73,118.8,25.3],["2d","lines","",2,78.52,247.67,465.73,90.2],["3a","work","above",2,78.52,411.83,465.73,26.32],["3a","work","left",2,78.52,440.98,222.73,25.3],["3a","number","",2,408.95,440.98,118.8,25.3],["3b","work","above",2,78.52,493.63,465.73,26.32],["3b","work","left",2,78.52,522.78,222.73,25.3],["3b","number","",2,408.95,522.78,118.8,25.3],["3c","work","above",2,78.52,575.43,465.73,26.32],["3c","work","left",2,78.52,604.58,222.73,25.3],["3c","number","",2,408.95,604.58,118.8,25.3],["3d","work","above",2,78.52,657.22,465.73,26.32],["3d","work","left",2,78.52,686.37,222.73,25.3],["3d","number","",2,408.95,686.37,118.8,25.3],["3e","work","above",2,78.52,739.02,465.73,26.32],["3e","work","left",2,78.52,768.17,222.73,25.3],["3e","number","",2,408.95,768.17,118.8,25.3],["3f","tick","A",3,78.52,104.22,11.55,11.55],["3f","tick","B",3,78.52,121.82,11.55,11.55]]');
INSERT INTO "layouts" VALUES('KR6A5H',11030908,'[["1a","work","above",1,78.52,207.89,465.73,26.32],["1a","work","left",1,78.52,237.04,222.73,25.3],["1a","number","",1,408.95,237.04,118.8,25.3],["1b","work","above",1,78.52,289.68,465.73,26.32],["1b","work","left",1,78.52,318.83,222.73,25.3],["1b","number","",1,408.95,318.83,118.8,25.3],["1c","work","above",1,78.52,371.48,465.73,26.32],["1c","work","left",1,78.52,400.63,222.73,25.3],["1c","number","",1,408.95,400.63,118.8,25.3],["1d","work","above",1,78.52,453.28,465.73,26.32],["1d","work","left",1,78.52,482.43,222.73,25.3],["1d","number","",1,408.95,482.43,118.8,25.3],["1e","work","above",1,78.52,535.07,465.73,26.32],["1e","work","left",1,78.52,564.22,222.73,25.3],["1e","number","",1,408.95,564.22,118.8,25.3],["1f","tick","A",1,78.52,629.3,11.55,11.55],["1f","tick","B",1,78.52,646.9,11.55,11.55],["2a","work","above",1,78.52,732.41,465.73,26.32],["2a","work","left",1,78.52,761.56,157.96,25.3],["2a","number","",1,408.95,761.56,118.8,25.3],["2b","work","above",2,78.52,91.78,465.73,26.32],["2b","work","left",2,78.52,120.93,222.73,25.3],["2b","number","",2,408.95,120.93,118.8,25.3],["2c","work","above",2,78.52,173.58,465.73,26.32],["2c","work","left",2,78.52,202.73,222.73,25.3],["2c","number","",2,408.95,202.73,118.8,25.3],["2d","lines","",2,78.52,247.67,465.73,90.2],["3a","work","above",2,78.52,411.83,465.73,26.32],["3a","work","left",2,78.52,440.98,222.73,25.3],["3a","number","",2,408.95,440.98,118.8,25.3],["3b","work","above",2,78.52,493.63,465.73,26.32],["3b","work","left",2,78.52,522.78,222.73,25.3],["3b","number","",2,408.95,522.78,118.8,25.3],["3c","work","above",2,78.52,575.43,465.73,26.32],["3c","work","left",2,78.52,604.58,222.73,25.3],["3c","number","",2,408.95,604.58,118.8,25.3],["3d","work","above",2,78.52,657.22,465.73,26.32],["3d","work","left",2,78.52,686.37,222.73,25.3],["3d","number","",2,408.95,686.37,118.8,25.3],["3e","work","above",2,78.52,739.02,465.73,26.32],["3e","work","left",2,78.52,768.17,222.73,25.3],["3e","number","",2,408.95,768.17,118.8,25.3],["3f","tick","A",3,78.52,104.22,11.55,11.55],["3f","tick","B",3,78.52,121.82,11.55,11.55]]');
CREATE TABLE outputs (
    path TEXT PRIMARY KEY,
    digest TEXT NOT NULL,  -- of the file as written, to tell when someone has edited it
    recipe TEXT NOT NULL  -- of what it was made from, to tell when it must be made again
);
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
INSERT INTO "students" VALUES(1,0,'007','','Élève Un',0,'{}');
INSERT INTO "students" VALUES(2,1,'12','','Élève Deux',0,'{}');
CREATE TABLE submissions (
    number INTEGER PRIMARY KEY,
    code TEXT NOT NULL REFERENCES copies,
    source TEXT NOT NULL,
    attempts TEXT NOT NULL,  -- JSON: a list of [answers, points, date, certainties]
    at TEXT NOT NULL,
    receipt TEXT  -- of answers handed in online; until then their row is saved over
);
INSERT INTO "submissions" VALUES(1,'NY7C2N','a.csv','[[{"bilan#2":{"precision":"0,6","rappel":"0,762","f1":"0,671","specificite":"je ne sais pas"}},{"toujours-negatif":{"avis":"1"}},null,{}]]','2027-01-02T19:02:09+00:00',NULL);
CREATE INDEX masters ON copies (version) WHERE origin = 'master';
CREATE INDEX submissions_by_copy ON submissions (code);
CREATE INDEX decisions_by_copy ON decisions (code);
CREATE INDEX pictures_by_copy ON pictures (code);
COMMIT;
PRAGMA user_version = 1;
