CREATE TABLE cached_results (  -- a row is deleted by the triggers as soon as an input changes
    code TEXT PRIMARY KEY REFERENCES copies,
    results TEXT  -- JSON: a list with an item for each question; NULL if nothing is handed in
);
CREATE TRIGGER build_added AFTER INSERT ON builds
    BEGIN DELETE FROM cached_results; END;
CREATE TRIGGER submission_added AFTER INSERT ON submissions
    BEGIN DELETE FROM cached_results WHERE code = NEW.code; END;
CREATE TRIGGER decision_added AFTER INSERT ON decisions
    BEGIN DELETE FROM cached_results WHERE code = NEW.code; END;
CREATE TRIGGER decision_undone AFTER UPDATE ON decisions
    BEGIN DELETE FROM cached_results WHERE code = NEW.code; END;
CREATE TRIGGER marks_discarded AFTER DELETE ON marks
    BEGIN DELETE FROM cached_results WHERE code = OLD.code; END;
