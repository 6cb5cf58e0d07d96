from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from grader.errors import InputError
from grader.filesystem import decode_text, make_windows_safe_name, read_bytes
from grader.messages import SourceLocation
from grader.services.authoring.check import check_file
from tests.helpers import raises_error


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        *((name, name) for name in ("contrôle 1.csv", "console", "com10", "nulle.yaml", ".a")),
        *((name, f"_{name}") for name in ("CON", "aux.csv", "Nul .tar.gz", "COM¹", "conout$")),
        *(("10:30", "10_30"), ("quoi?", "quoi_"), ("fin. ", "fin"), ("...", "_"), ("prn.", "_prn")),
    ],
)
def test_a_name_is_changed_only_if_windows_reserves_it(name, allowed):
    assert make_windows_safe_name(name) == allowed


@given(st.lists(st.sampled_from([*'<>:"/\\|?*\t. é1', "nul", "LPT"])).map("".join))
def test_any_name_becomes_that_of_one_plain_file(name):
    allowed = make_windows_safe_name(name)
    assert PureWindowsPath("C:/a", allowed).parts == ("C:\\", "a", allowed)
    assert allowed[-1] not in ". " and make_windows_safe_name(allowed) == allowed


@pytest.mark.parametrize(
    ("existing_name", "suggestion"),
    [
        ("classe.csv.txt", "classe.csv.txt"),
        ("Classe.xlsx", "Classe.xlsx"),
        ("devoir.yaml", None),
    ],
)
def test_a_file_saved_with_another_extension_is_suggested(tmp_path, existing_name, suggestion):
    (tmp_path / existing_name).touch()
    with raises_error("files.not_found") as raised:
        read_bytes(tmp_path / "classe.csv", 10)
    assert raised.value.parameters["suggestion"] == suggestion


def test_a_locked_file_is_reported_as_unreadable(tmp_path, monkeypatch):
    def deny_access(*_):
        raise PermissionError(13, "Permission denied")

    (file := tmp_path / "classe.csv").touch()
    monkeypatch.setattr(Path, "open", deny_access)
    with raises_error("files.unreadable"):
        read_bytes(file, 10)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["Nom\r\nChloé\r\nNoël", "Léa;l’été à 3 €", "François", "Inès;Cœur"]
)
def test_text_from_a_french_spreadsheet_is_decoded(text, encoding):
    assert decode_text(text.encode(encoding), SourceLocation("a.csv")) == text


def test_macintosh_text_is_decoded():
    data = b"Nom;Pr\x8enom\rLef\x8fvre;Zo\x8e\rRoux;L\x8ea\r"
    assert decode_text(data, SourceLocation("a.csv")) == "Nom;Prénom\rLefèvre;Zoé\rRoux;Léa\r"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@given(text=st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example(text="Nom;1a\nAna;−14\n")
@example(text="한\r√2 ≤ π\r")
def test_unicode_text_is_never_garbled(encoding, text):
    assert decode_text(text.encode(encoding), SourceLocation("a.csv")) == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "Zoé".encode("utf-16")[:-1]])
def test_binary_or_truncated_data_is_rejected(data):
    with pytest.raises(InputError, match=r"a\.csv: is not a text file"):
        decode_text(data, SourceLocation("a.csv"))


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n"), ("mac_roman", "\r")],
)
def test_an_exercise_error_quotes_its_line_in_any_encoding(tmp_path, encoding, newline):
    lines = ["statement: Un élève", "parts:", "  a: {ask: Durée, answer: 2 * durée}", ""]
    (path := tmp_path / "a.yaml").write_bytes(newline.join(lines).encode(encoding))
    result = check_file(str(path))
    (error,) = result.errors
    assert "durée" in str(error)
    assert result.sources.texts[str(path)].split("\n")[error.line - 1].rstrip() == lines[2]
