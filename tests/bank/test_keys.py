"""Every key that no course test checks, computed again by scikit-learn, SciPy or NumPy."""

import numpy as np
import pytest
from numpy.polynomial import Polynomial
from scipy import constants, integrate, optimize, stats
from sklearn import metrics

import grader
from grader.text.plain_text import format_plain_text
from tests.bank.exercise_paths import EXERCISE_PATHS, has_course_test

SEEDS = range(4)
POINTS = (0.3, 1.1, 2.7)
WITHOUT_NUMBERS = {"choisir-indicateur", "recommandation", "seuil", "vrai-ou-faux", "good-practice"}
FILES = {
    path.stem: path
    for path in EXERCISE_PATHS
    if path.stem not in WITHOUT_NUMBERS and not has_course_test(path)
}


def expand_matrix(matrix):
    """The true and predicted class of each case that a confusion matrix counts."""
    matrix = np.array(matrix, dtype=int)
    return [np.repeat(classes.ravel(), matrix.ravel()) for classes in np.indices(matrix.shape)]


def compute_metrics(VP, FP, VN, FN, **_):
    labels = expand_matrix([[VN, FP], [FN, VP]])
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        *labels, zero_division=np.nan
    )
    return {
        "accuracy": metrics.accuracy_score(*labels),
        "precision": precision[1],
        "rappel": recall[1],
        "f1": f1[1],
        "specificite": recall[0],
        "nouveau_rappel": recall[0],
    }


def make_weighted_cases(precision, recall):
    """True classes, predictions and weights that have this precision and this recall."""
    weights = [1, 1 / precision - 1, 1 / recall - 1]
    return {"y_true": [1, 0, 1], "y_pred": [1, 1, 0], "sample_weight": weights}


def differentiate(function):
    """The complex-step derivative, which is numerical yet loses no digit."""
    return lambda x: function(x + 1e-20j).imag / 1e-20


def solve_depistage(total, VP, FP, FN, **_):
    return compute_metrics(VP, FP, total - VP - FP - FN, FN)


def solve_toujours_negatif(total, FN, **_):
    return compute_metrics(0, 0, total - FN, FN)


def solve_accuracy_annoncee(prévalence, **_):
    weights = [prévalence, 1 - prévalence]
    return {"reference": metrics.accuracy_score([1, 0], [0, 0], sample_weight=weights)}


def solve_comparer_modeles(precision_a, rappel_a, precision_b, rappel_b, **_):
    a = metrics.f1_score(**make_weighted_cases(precision_a, rappel_a))
    b = metrics.f1_score(**make_weighted_cases(precision_b, rappel_b))
    return {"f1_a": a, "f1_b": b, "meilleur": "Le modèle A" if a > b else "Le modèle B"}


def solve_moyenne_harmonique(precision, rappel, **_):
    f1 = metrics.f1_score(**make_weighted_cases(precision, rappel))
    return {"f1": f1, "moyenne": np.mean([precision, rappel])}


def solve_cout_des_erreurs(precision, rappel, **_):
    matrix = metrics.confusion_matrix(**make_weighted_cases(precision, rappel), normalize="true")
    return {"manquees": matrix[1, 0]}


def solve_predictions_brutes(réel, hasard, **_):
    predicted = np.where(hasard > 3, réel, 1 - réel)
    return {
        "matrice": metrics.confusion_matrix(réel, predicted, labels=[1, 0]),
        "precision": metrics.precision_score(réel, predicted),
        "rappel": metrics.recall_score(réel, predicted),
    }


def solve_moving_the_threshold(score, luck, old, new, miss, alarm, **_):
    actual = score > luck
    return {
        "precision": metrics.precision_score(actual, score >= old),
        "recall": metrics.recall_score(actual, score >= old),
        "cost": (metrics.confusion_matrix(actual, score >= new) * [[0, alarm], [miss, 0]]).sum(),
    }


def solve_courbe_roc(fpr, tpr, malades, sains):
    actual, scores = np.repeat([1, 0], 3), np.tile([3, 2, 1], 2)
    weights = [*np.diff([0, *tpr, 1]) * malades, *np.diff([0, *fpr, 1]) * sains]
    matrix = metrics.confusion_matrix(actual, scores == 3, sample_weight=weights)
    area = metrics.roc_auc_score(actual, scores, sample_weight=weights)
    return {"manqués": matrix[1, 0], "alertes": matrix[0, 1], "aire": area}


def solve_precision_recall_curve(relevant, k, **_):
    rank = np.arange(1, 15)
    return {
        "precision": metrics.precision_score(relevant, rank <= k),
        "recall": metrics.recall_score(relevant, rank <= k),
        "average": metrics.average_precision_score(relevant, -rank),
    }


def solve_moyennes_multiclasses(**values):
    labels = expand_matrix([[values[row + column] for column in "123"] for row in "abc"])
    averages = {"classes": None, "macro": "macro", "pondérée": "weighted", "micro": "micro"}
    return {part: metrics.precision_score(*labels, average=how) for part, how in averages.items()}


def solve_frontiere_de_decision(u, v, flou, somme):
    (VN, FP), (FN, VP) = metrics.confusion_matrix(u + v + flou > somme, u + v > somme)
    return compute_metrics(VP, FP, VN, FN)


def solve_tableau_croise(internes, externes, internes_oui, externes_non, **_):
    missing = [internes - internes_oui, externes - externes_non]
    enrolled, _ = stats.contingency.margins(
        np.array([[internes_oui, missing[1]], [missing[0], externes_non]])
    )
    return {"tableau": missing, "conditionnelle": internes_oui / enrolled[0, 0]}


def solve_fonction_de_repartition(x, F):
    law = stats.rv_discrete(values=(x, np.diff([0, *F, 1])))
    return {"saut": law.pmf(x[1]), "espérance": law.mean()}


def solve_histogram(waits):
    return {"mean": stats.rv_histogram(np.histogram(waits, range(0, 41, 10))).mean()}


def solve_screening(prevalence, sensitivity, specificity, **_):
    ill = stats.bernoulli(sensitivity).pmf([0, 1]) * prevalence
    healthy = stats.bernoulli(specificity).pmf([1, 0]) * (1 - prevalence)
    weights = [*ill, *healthy]
    share = metrics.precision_score([1, 1, 0, 0], [0, 1, 0, 1], sample_weight=weights)
    return {"positive": ill[1] + healthy[1], "ill": share}


def solve_loi_binomiale(n, p, k, m, **_):
    law = stats.binom(n, p)
    return {"exactement": law.pmf(k), "au_moins": law.sf(m - 1), "espérance": law.mean()}


def solve_normal_distribution(mu, sigma, x, share, **_):
    law = stats.norm(mu, sigma)
    return {"z": stats.norm.ppf(law.cdf(x)), "heavier": law.sf(x), "limit": law.ppf(share)}


def solve_tirage_sans_remise(r, v, **_):
    law = stats.hypergeom(r + v, r, 2)
    return {"rouges": law.pmf(2), "différentes": law.pmf(1)}


def solve_serie_statistique(x, **_):
    return {"moyenne": stats.tmean(x), "médiane": np.median(x), "écart_type": stats.tstd(x, ddof=0)}


def solve_diagramme_en_batons(effectifs, k, **_):
    values = np.repeat(range(5), effectifs.astype(int))
    below = stats.percentileofscore(values, k, kind="strict") / 100
    return {"total": len(values), "fréquence": 1 - below, "moyenne": stats.tmean(values)}


def solve_box_plot(usual, longest, **_):
    values = np.sort([*usual, longest])
    lower, upper = np.median(values[:5]), np.median(values[6:])
    fence = upper + 1.5 * (upper - lower)
    return {"IQR": upper - lower, "fence": fence, "outlier": "Yes" if longest > fence else "No"}


def solve_confidence_interval(n, p, **_):
    error = stats.bernoulli(p).std() / np.sqrt(n)
    low, high = stats.norm(p, error).interval(0.95)
    majority = "More" if low > 0.5 else "Less" if high < 0.5 else "cannot tell"
    return {"error": error, "margin": round(stats.norm.ppf(0.975), 2) * error, "majority": majority}


def solve_regression_line(x, rate, noise, **_):
    fit = stats.linregress(x, rate * x + noise)
    prediction = fit.intercept + fit.slope * ((x[2] + x[3]) // 2)
    return {"slope": fit.slope, "intercept": fit.intercept, "prediction": prediction}


def solve_second_degre(a, b, c):
    roots = np.sort(Polynomial([c, b, a]).roots())
    return {"delta": (a * (roots[1] - roots[0])) ** 2, "solutions": roots}


def solve_equations(a, b, c, d, roots):
    linear = optimize.brentq(lambda x: a * (x - b) - (c * x + d), -1000, 1000)
    return {"linear": linear, "quadratic": np.sort(roots)}


def solve_developper_factoriser(a, b, c, d):
    return {"développer": Polynomial([-b, a]) ** 2, "factoriser": Polynomial([-d * d, 0, c * c])}


def solve_rewriting(h, c, a, b, d):
    return {"square": Polynomial([c, -2 * h, 1]), "fraction": lambda x: a / x - b / (x + d)}


def solve_matrix_product(a, b):
    a, b = a.reshape(2, 2), b.reshape(2, 2)
    return {"product": a @ b, "determinant": np.linalg.det(a)}


def solve_tangente(a, b, c, d, x0):
    f = Polynomial([d, c, b, a])
    tangent = f % Polynomial.fromroots([x0, x0])
    return {"dérivée": differentiate(f), "pente": differentiate(f)(x0), "tangente": tangent}


def solve_differentiation_rules(n, k, a, b):
    product, chain = (lambda x: x ** int(n) * np.exp(k * x)), (lambda x: np.log(a * x * x + b))
    return {"product": differentiate(product), "chain": differentiate(chain)}


def solve_area_under_a_curve(a, b, c, low, high):
    f = Polynomial([c, b, a])
    area = integrate.quad(f, low, high)[0]
    return {"antiderivative": lambda x: integrate.quad(f, 0, x)[0], "area": area}


def solve_masse_volumique(référence, déplacé, écart, **_):
    density = np.floor(10 * référence * déplacé * (1 + écart) + 0.5 + 1e-9) / 10 / déplacé
    metals = {"aluminium": 2.7, "titane": 4.51, "zinc": 7.13, "fer": 7.87, "cuivre": 8.96}
    nearest = min(metals, key=lambda metal: abs(metals[metal] - density))
    return {"volume": déplacé, "rho": density, "métal": nearest}


def solve_counting_atoms(name, m, M, **_):
    symbols = {"cobalt": "Co", "nickel": "Ni", "silicon": "Si", "tin": "Sn", "lead": "Pb"}
    return {"symbol": symbols[name], "amount": m / M, "atoms": m / M * round(constants.N_A, -20)}


def solve_circuit(U, R1, R2, R3):
    """Kirchhoff's laws, for the current through each resistor."""
    current = np.linalg.solve([[1, -1, -1], [R1, R2, 0], [R1, 0, R3]], [0, U, U])[0]
    return {"R": U / current, "I": current / constants.milli}


def solve_stopping_distance(speed, a, t, **_):
    v = speed * constants.kmh
    braking = integrate.quad(lambda time: v - a * time, 0, v / a)[0]
    return {"speed": v, "braking": braking, "total": v * t + braking}


solve_bilan = solve_lire_une_matrice = solve_precision_ou_rappel = compute_metrics
solve_premiers_calculs = solve_symetrie = compute_metrics


def convert_to_floats(value):
    return value if isinstance(value, str) else np.array(value, dtype=float)[()]


@pytest.mark.parametrize("name", FILES)
def test_keys_agree_with_an_independent_calculation(name):
    exercise = grader.load_exercise(str(FILES[name]))
    reference = globals()["solve_" + name.replace("-", "_")]
    for seed in SEEDS:
        variant = grader.draw(exercise, seed=seed)
        expected = reference(
            **{key: convert_to_floats(value) for key, value in variant.values.items()}
        )
        answers = variant.answers
        for part, keys in exercise.parts.items():
            if keys.kind in {"choice", "open"} and part not in expected:
                continue
            if keys.kind in {"choice", "text"}:
                assert expected[part] in format_plain_text(variant.key(part).answer), (seed, part)
                continue
            actual, reference_value = answers[part], expected[part]
            if keys.kind == "expression":
                actual, reference_value = (
                    [actual.subs(*actual.free_symbols, x) for x in POINTS],
                    [reference_value(x) for x in POINTS],
                )
            actual = (
                np.sort(convert_to_floats(list(actual)))
                if keys.kind == "set"
                else convert_to_floats(actual)
            )
            assert np.ravel(actual) == pytest.approx(
                np.ravel(reference_value), rel=1e-9, abs=1e-9, nan_ok=True
            ), (seed, part)
