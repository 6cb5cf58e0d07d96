from itertools import islice

from grader.engine.copy_codes import iter_copy_codes
from grader.engine.random_source import SeededRandom


def test_a_substitution_or_a_transposition_never_gives_another_code():
    codes = set(islice(iter_copy_codes(SeededRandom(1)), 20_000))
    assert len(codes) == 20_000
    characters = set("".join(codes))
    assert characters.isdisjoint("0O1IQSZBUGD")
    for code in sorted(codes)[::100]:
        substituted = {code[:i] + c + code[i + 1 :] for i in range(6) for c in characters}
        transposed = {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(5)}
        assert (substituted | transposed) & codes == {code}
