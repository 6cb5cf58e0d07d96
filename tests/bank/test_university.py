"""The keys of the first-year exercises, computed again by SciPy, scikit-learn or plain SymPy."""

import numpy as np
import pytest
import sympy
from scipy import integrate, linalg, stats
from sklearn.cluster import KMeans
from sklearn.metrics import mutual_info_score
from sklearn.naive_bayes import BernoulliNB
from sklearn.neighbors import KNeighborsClassifier

import grader
from grader.text.plain_text import format_plain_text
from tests.bank.exercise_paths import EXERCISE_PATHS

SEEDS = range(2)
POINT_NAMES = np.array(list("ABCDEFGH"))
X, U, V = sympy.symbols("x u v")


def solve_test_de_student(x, mu, **_):
    result = stats.ttest_1samp(x, mu)
    return {
        "moyenne": np.mean(x),
        "écart_type": stats.tstd(x),
        "statistique": result.statistic,
        "p_valeur": result.pvalue,
        "décision": "On rejette" if result.pvalue < 0.05 else "On ne rejette pas",
    }


def solve_analyse_de_la_variance(A, B, C, **_):
    result, groups = stats.f_oneway(A, B, C), np.array([A, B, C])
    within = 5 * groups.var(axis=1).sum()
    return {
        "moyennes": [*groups.mean(axis=1), groups.mean()],
        "inter": 15 * groups.var() - within,
        "intra": within,
        "statistique": result.statistic,
        "p_valeur": result.pvalue,
        "décision": "Deux engrais au moins" if result.pvalue < 0.05 else "Aucune",
    }


def solve_test_du_khi_deux(L1, C1, C2, écarts, risque):
    totals = np.array([C1, C2, 200 - C1 - C2])
    first_row = L1 * totals / 200 + [*écarts, -écarts.sum()]
    result = stats.chi2_contingency([first_row, totals - first_row])
    return {
        "théoriques": result.expected_freq,
        "statistique": result.statistic,
        "critique": stats.chi2.isf(risque, result.dof),
        "décision": "On rejette" if result.pvalue < risque else "On ne rejette pas",
    }


def solve_intervalle_de_confiance(n, m, s, niveau, écart):
    low, high = stats.t.interval(niveau, n - 1, m, s / np.sqrt(n))
    return {
        "quantile": stats.t.interval(niveau, n - 1)[1],
        "marge": high - m,
        "intervalle": [low, high],
        "annonce": "Oui" if low <= np.floor(m + 0.5) + écart <= high else "Non",
    }


def solve_loi_de_poisson(taux, durée, k, j, **_):
    law = stats.poisson(taux * durée / 60)
    return {
        "paramètre": law.mean(),
        "exactement": law.pmf(k),
        "au_plus": law.cdf(j),
        "saturation": law.sf(j),
    }


def solve_queue_de_loi_normale(mu, sigma, écart, risque):
    law = stats.norm(mu, sigma)
    return {
        "réduite": stats.norm.isf(law.sf(mu + écart)),
        "queue": law.sf(mu + écart),
        "centre": law.cdf(mu + écart) - law.cdf(mu - écart),
        "durée": law.isf(risque),
    }


def solve_comparer_deux_boites(usuels_a, longs_a, usuels_b, long_b, **_):
    a, b = np.array([*usuels_a, *longs_a]), np.array([*usuels_b, long_b])
    quartiles, other = np.quantile([a, b], [0.25, 0.5, 0.75], axis=1, method="inverted_cdf").T
    spread = np.ptp(quartiles)
    claims = {
        "médiane": quartiles[1] > other[1],
        "interquartile": np.ptp(other) > spread,
        "plus que tous": a.max() > b.max(),
    }
    return {
        "quartiles": quartiles,
        "écart": spread,
        "barrière": quartiles[2] + 1.5 * spread,
        "comparaison": claims,
    }


def solve_nuage_correle(X, Y, x0, **_):
    """The exercise gives rounded moments, so a slope from them is only close to SciPy's."""
    fit = stats.linregress(X, Y)
    options = {"−0,95": -0.95, "−0,5": -0.5, "0,5": 0.5, "0,95": 0.95}
    return {
        "corrélation": min(options, key=lambda text: abs(options[text] - fit.rvalue)),
        "pente": pytest.approx(fit.slope, abs=0.02),
        "prévision": pytest.approx(fit.intercept + fit.slope * x0, abs=0.4),
        "unité": {"corrélation": False, "La variance": False},
    }


def solve_gain_d_information(a, b, c, d, autre):
    gain = mutual_info_score(None, None, contingency=np.array([[a, b], [c, d]])) / np.log(2)
    return {
        "racine": stats.entropy([a + c, b + d], base=2),
        "branches": stats.entropy([[a, b], [c, d]], base=2, axis=1),
        "gain": gain,
        "choix": "lien" if gain > autre else "pièce jointe",
    }


def solve_k_moyennes(x, y, u, v):
    points = np.column_stack([x, y])
    is_first = linalg.norm(points - u, axis=1) < linalg.norm(points - v, axis=1)
    centres = KMeans(2, init=np.array([u, v]), n_init=1, max_iter=1).fit(points).cluster_centers_
    return {
        "distance": linalg.norm(points[0] - u),
        "groupe": set(POINT_NAMES[:6][is_first]),
        "premier": centres[0],
        "second": centres[1],
    }


def solve_plus_proches_voisins(x, y, classe, xM, yM):
    model = KNeighborsClassifier(3).fit(np.column_stack([x, y]), classe)
    (distances,), (indexes,) = model.kneighbors([[xM, yM]], len(x))
    return {
        "distances": distances[np.argsort(indexes)] ** 2,
        "voisins": set(POINT_NAMES[indexes[:3]]),
        "classe": "Mûr" if model.predict([[xM, yM]])[0] else "Vert",
    }


def solve_descente_de_gradient(a, b, c, d, u0, v0, eta):
    cost = a * U**2 + b * V**2 + c * U * V + d * U
    gradient = np.array([cost.diff(each).subs({U: u0, V: v0}) for each in (U, V)], dtype=float)
    u1, v1 = np.array([u0, v0]) - eta * gradient
    return {
        "selon_u": cost.diff(U),
        "selon_v": cost.diff(V),
        "gradient": gradient,
        "pas": [u1, v1],
        "coût": float(cost.subs({U: u1, V: v1})),
    }


def solve_naive_bayes(prior, free_spam, free_ham, meeting_spam, meeting_ham):
    model = BernoulliNB().fit([[0, 0], [1, 1]], [0, 1])
    model.class_log_prior_ = np.log([1 - prior, prior])
    model.feature_log_prob_ = np.log([[free_ham, meeting_ham], [free_spam, meeting_spam]])
    ham, spam = np.exp(model.predict_joint_log_proba([[1, 0]])[0])
    posterior = model.predict_proba([[1, 0]])[0, 1]
    decision = "blocks" if posterior > 0.7 else "delivers"
    return {"spam": spam, "ham": ham, "posterior": posterior, "decision": decision}


def solve_cholesky_factor(pivots, lower, solution):
    generator = np.diag(pivots)
    generator[np.tril_indices(3, -1)] = lower
    matrix = generator @ generator.T
    factor = linalg.cholesky(matrix, lower=True)
    return {
        "factor": factor,
        "determinant": linalg.det(matrix),
        "forward": linalg.solve_triangular(factor, matrix @ solution, lower=True),
        "backward": solution,
    }


def solve_sous_espace_propre(spectre, p, q):
    basis = sympy.Matrix([[1, int(p)], [int(q), int(1 + p * q)]])
    matrix = basis * sympy.diag(*map(int, spectre)) * basis.inv()
    first, second = (vectors[0] for _, _, vectors in sorted(matrix.eigenvects()))
    return {
        "polynôme": matrix.charpoly(X).as_expr(),
        "valeurs": set(matrix.eigenvals()),
        "première": lambda key: any(key) and first.row_join(sympy.Matrix(key)).rank() == 1,
        "seconde": lambda key: any(key) and second.row_join(sympy.Matrix(key)).rank() == 1,
    }


def solve_inverse_et_systeme(a, b, c, d, solution):
    matrix = [[a, b], [c, d]]
    return {"déterminant": linalg.det(matrix), "inverse": linalg.inv(matrix), "solution": solution}


def integrate_numerically(function, start, end):
    return integrate.quad(sympy.lambdify(X, function), start, end)[0]


def match_antiderivative(function):
    return lambda key: all(
        float(key.subs(X, end) - key.subs(X, 0))
        == pytest.approx(integrate_numerically(function, 0, end))
        for end in (0.4, 2.3)
    )


def solve_elements_simples(p, q, r, s, borne):
    function = r / (X + p) + s / (X + q)
    return {
        "coefficients": [r, s],
        "primitive": match_antiderivative(function),
        "intégrale": integrate_numerically(function, 0, borne),
    }


def solve_integration_by_parts(a, b, k):
    function = (a * X + b) * sympy.exp(-k * X)
    return {
        "factor": match_antiderivative(sympy.exp(-k * X)),
        "antiderivative": match_antiderivative(function),
        "definite": integrate_numerically(function, 0, 1),
        "improper": integrate_numerically(function, 0, np.inf),
    }


def solve_odd_functions(a, m, c, k):
    return {
        "odd": lambda key: key.subs(X, -X) == -key and key.subs(X, int(a)) == int(m * a),
        "even": lambda key: key.subs(X, -X) == key and key.subs(X, int(a)) == int(c),
        "value": c - m * a,
        "integral": integrate_numerically(m * X + k, -a, a),
    }


REFERENCES = {
    path: reference
    for path in EXERCISE_PATHS
    if (reference := globals().get("solve_" + path.stem.replace("-", "_")))
}


def assert_key(variant, part_name, expected):
    kind, actual = variant.exercise.parts[part_name].kind, variant.answers.get(part_name)
    if kind == "choice":
        text = format_plain_text(variant.key(part_name).answer)
        claims = expected if isinstance(expected, dict) else {expected: True}
        assert {words: words in text for words in claims} == claims
        return
    if kind == "expression":
        actual = actual.subs({each: sympy.Symbol(each.name) for each in actual.free_symbols})
    if kind == "interval":
        actual = [actual.inf, actual.sup]
    if callable(expected):
        assert expected(actual)
    elif kind == "set":
        assert set(actual) == expected
    elif kind == "expression":
        assert sympy.expand(actual - expected) == 0
    elif hasattr(expected, "tolerance"):
        assert float(actual) == expected
    else:
        assert np.array(actual, dtype=float).ravel() == pytest.approx(np.ravel(expected), abs=1e-8)


@pytest.mark.parametrize("path", REFERENCES, ids=lambda path: path.stem)
def test_keys_agree_with_an_independent_calculation(path):
    exercise = grader.load_exercise(path)
    for seed in SEEDS:
        variant = grader.draw(exercise, seed=seed)
        values = {
            name: value if isinstance(value, str) else np.array(value, dtype=float)[()]
            for name, value in variant.values.items()
        }
        expected = REFERENCES[path](**values)
        for part_name in exercise.parts:
            assert_key(variant, part_name, expected[part_name])
