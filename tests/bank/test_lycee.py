"""The keys of the lycée exercises, solved again with plain SymPy from what each statement gives.

Each `solve_NAME` takes the drawn values of the file NAME and returns the key of each part. An
equation is the expression that it equates to zero, and a table is its list of cells.
"""

import math
from itertools import combinations, pairwise, permutations
from pathlib import Path

import pytest
import sympy
import yaml
from sympy import Interval, Line, Matrix, Point, Rational, S, exp, limit, log, oo, pi, solve, sqrt
from sympy.parsing import sympy_parser

import grader
from grader.text.plain_text import format_plain_text

SHEETS = Path(__file__).parents[2] / "exercises" / "sheets"
NAMES = [
    name
    for level in ("seconde", "premiere", "terminale")
    for name in yaml.safe_load((SHEETS / f"{level}.yaml").read_text("utf-8"))["exercises"]
]
SYMBOLS = {name: sympy.Symbol(name, real=True) for name in "xyztn"}
x, y, z, t, index = SYMBOLS.values()


def solve_inequality(inequality):
    return sympy.solve_univariate_inequality(inequality, x, relational=False)


def list_signs(function, points):
    """Return the cells of the sign row of `function` between consecutive `points`."""
    bounds = [max(min(point, 100), -100) for point in points]
    middles = [Rational(1, 2) * (a + b) for a, b in pairwise(bounds)]
    return "; 0; ".join("+" if function.subs(x, each) > 0 else "-" for each in middles).split("; ")


def build_sign_table(function):
    points = [-oo, *sorted(solve(function, x)), oo]
    return [*points, *list_signs(function, points)]


def build_variation_table(function, start, end):
    points = [start, *sorted(solve(function.diff(x), x)), end]
    images = [limit(function, x, point) for point in points]
    cells = [images[0]]
    for previous, image in pairwise(images):
        cells += ["↗" if image > previous else "↘", image]
    return [*points, *list_signs(function.diff(x), points), *cells]


def solve_intervalles(a, b, c, r):
    first, second = Interval.Lopen(a, b), solve_inequality(abs(x - c) < r)
    return [first, second, first & second, first | second]


def solve_inequations(a, b, c, n):
    threshold = next(count for count in range(100) if b * count + c < a * count)
    return [b * x + c, b * n + c, solve_inequality(b * x + c < a * x), threshold]


def solve_tableaux_de_signes(a, r, c, d, k, s):
    product, quotient = (a * x - a * r) * (c - x), (k * x - k * s) / (x + d)
    sets = solve_inequality(product < 0), solve_inequality(quotient >= 0)
    return [solve(product), build_sign_table(product), *sets]


def solve_lire_des_variations(a, b, c, d, début, haut, bas, fin, k, sens):
    vertices = [(a, sens * début), (b, sens * haut), (c, sens * bas), (d, sens * fin)]
    level = Line((0, sens * k), slope=0)
    crossings = {p for ends in pairwise(vertices) for p in sympy.Segment(*ends).intersection(level)}
    order = "<" if vertices[1][1] < vertices[2][1] else ">"
    return [Interval(a, d), max(image for _, image in vertices), order, len(crossings)]


def solve_vecteurs(xA, yA, xB, yB, xC, yC):
    A, B, C = Point(xA, yA), Point(xB, yB), Point(xC, yC)
    return [B - A, A.distance(B), A.midpoint(C), 2 * A.midpoint(C) - B]


def solve_equations_de_droites(xA, yA, xB, yB, xC, yC):
    line = Line((xA, yA), (xB, yB))
    (crossing,) = line.intersection(Line((0, 0), slope=0))
    return [
        line.slope,
        line.equation(x, y),
        crossing.x,
        line.parallel_line((xC, yC)).equation(x, y),
    ]


def solve_systeme(adulte, enfant, a, b, c, d, n, m):
    equations = [p * x + q * y - (p * adulte + q * enfant) for p, q in ((a, b), (c, d))]
    prices = solve(equations)
    return [*equations, [prices[x], prices[y]], (n * x + m * y).subs(prices)]


def solve_projete_orthogonal(AB, AC):
    A, B, C = Point(0, 0), Point(AB, 0), Point(0, AC)
    triangle = sympy.Triangle(A, B, C)
    return [B.distance(C), triangle.area, Line(B, C).distance(A), sympy.deg(triangle.angles[B])]


def solve_evolutions(prix, hausse, baisse, **_):
    raised = prix + prix * hausse / 100
    final = raised - raised * baisse / 100
    return [raised / prix, final / prix, final, (final - prix) / prix, (prix - final) / final]


def solve_facteurs_premiers(g, u, v):
    a, b = g * u, g * v
    count = max(set(sympy.divisors(a)) & set(sympy.divisors(b)))
    return [sympy.primefactors(a), count, a / count + b / count, a / b]


def solve_trois_resistances(U, R1, R2, I):  # noqa: E741
    unknowns = U1, U2, I2, I3, R3 = sympy.symbols("U1 U2 I2 I3 R3")
    laws = [1000 * U1 - R1 * I, U1 + U2 - U, 1000 * U2 - R2 * I2, I2 + I3 - I, 1000 * U2 - R3 * I3]
    return solve(laws, unknowns)[0]


def solve_inequation_second_degre(a, r, s):
    f = sympy.expand(a * (x - r) * (x - s))
    return [sympy.discriminant(f), solve(f), f, build_sign_table(f), solve_inequality(f <= 0)]


def solve_variations_polynome(a, r, s, d):
    f = sympy.integrate(3 * a * (x - r) * (x - s), x) + d
    return [f.diff(x), solve(f.diff(x)), build_variation_table(f, -5, 5)]


def solve_tangente_quotient(a, b, c, x0):
    f = (a * x + b) / (x + c)
    tangent = f.series(x, x0, 2).removeO()
    return [f.subs(x, x0), f.diff(x), tangent.diff(x), y - tangent]


def solve_exponentielle(a, n, b, c, k):
    f = exp(a * x) ** n / exp(c * x - b)
    exponent = sympy.expand_log(log(f))
    return [exponent, solve(exponent)[0], solve_inequality(exponent >= -k), f.diff(x)]


def solve_arithmetique_geometrique(a, r, t, p):
    u, v = [a], [a]
    for _ in range(p):
        u.append(u[-1] + r)
        v.append(v[-1] + v[-1] * t / 100)
    return [sympy.interpolate(list(enumerate(u[:2])), index), v[1] / v[0], v[p], sum(u), sum(v)]


def solve_seuil_python(a, perte, b, part):
    threshold, terms = 50 * sympy.floor(2 * part * b / perte), [a]
    while terms[-1] < threshold:
        terms.append(terms[-1] - terms[-1] * perte / 100 + b)
    return [terms[1], terms[2], len(terms) - 1, 2024 + len(terms)]


def solve_produit_scalaire(xA, yA, xB, yB, xC, yC):
    A, B, C = Point(xA, yA), Point(xB, yB), Point(xC, yC)
    angle = Line(A, B).angle_between(Line(A, C))
    return [B - A, C - A, (B - A).dot(C - A), sympy.cos(angle), sympy.deg(angle)]


def solve_cercle(a, b, u, v):
    A, B = Point(a - u, b - v), Point(a + u, b + v)
    circle = sympy.Circle(A.midpoint(B), A.distance(B) / 2)
    tangent = Line(A, B).perpendicular_line(B)
    return [circle.center, circle.radius, circle.equation(x, y), tangent.equation(x, y)]


def solve_trigonometrie(d, k, tours):
    angle = k * pi / d + 2 * pi * tours
    cosine, sine = sympy.cos(angle), sympy.sin(angle)
    solutions = sympy.solveset(sympy.cos(x) - cosine, x, Interval.Lopen(-pi, pi))
    return [sympy.atan2(sine, cosine), cosine, sine, list(solutions)]


def solve_arbre_pondere(pA, pAR, pBR):
    joint = Matrix([[pA * pAR, pA * (1 - pAR)], [(1 - pA) * pBR, (1 - pA) * (1 - pBR)]])
    others, late = sum(joint.row(1)), sum(joint.col(0))
    blanks = [others, joint[0, 1] / pA, joint[1, 0] / others, joint[1, 1] / others]
    return [blanks, joint[0, 0], late, joint[0, 0] / late]


def solve_variable_aleatoire(n, rouges, bleus, mise, petit, gros):
    prizes = [0] * (n - rouges - bleus) + [petit] * bleus + [gros] * rouges
    gains = [prize - mise for prize in prizes]
    values, mean = sorted(set(gains)), sum(gains) / n
    deviation = sqrt(sum((gain - mean) ** 2 for gain in gains) / n)
    return [values + [gains.count(each) / n for each in values], mean, deviation, sum(prizes) / n]


def solve_binaire(n, m, h):
    return [m, h, n, int(-n).to_bytes(signed=True)[0]]


def solve_limites(a, b, c):
    f = (a * x + b) / (x - c)
    return [limit(f, x, oo), y - limit(f, x, oo), limit(f, x, c, "+"), limit(exp(f), x, c, "+")]


def solve_maximum_exponentielle(k, a):
    f = k * x * exp(-a * x)
    (peak,) = solve(f.diff(x))
    return [limit(f, x, oo), f.diff(x), peak, build_variation_table(f, 0, oo), f.subs(x, peak)]


def solve_logarithme(a, b, k):
    f, domain = log(a * x + b), solve_inequality(a * x + b > 0)
    return [domain, solve(f - k)[0], solve_inequality(exp(f) <= 1) & domain, f.diff(x)]


def solve_convexite(a, m):
    f = (a * x + a * m) * exp(x)
    (root,) = solve(second := f.diff(x, 2))
    convex = solve_inequality(sympy.simplify(second / exp(x)) >= 0)
    return [f.diff(x), second, convex, [root, f.subs(x, root)]]


def solve_aire_entre_deux_courbes(r, s, m, p):
    h = -(x**2) + (m + r + s) * x + p - r * s - (m * x + p)
    return [h, solve(h), sympy.integrate(h, x), sympy.integrate(h, (x, *sorted(solve(h))))]


def solve_equation_differentielle(k, ambiante, départ, cible, durée):
    unknown = sympy.Function("f")
    equation = unknown(t).diff(t) + k * unknown(t) - k * ambiante
    f = sympy.dsolve(equation, ics={unknown(0): départ}).rhs
    return [limit(f, t, oo), f, f.subs(t, durée), sympy.nsolve(f - cible, t, 0)]


def solve_plan_et_droite(a, b, c, xH, yH, zH, k):
    normal = Point(a, b, c)
    plane = sympy.Plane(Point(xH + b, yH - a + c, zH - b), normal_vector=(a, b, c))
    M = Point(xH, yH, zH) - normal * k
    H = plane.projection(M)
    return [plane.equation(x, y, z), (H.x - M.x) / a, H, plane.distance(M)]


def solve_nombres_complexes(carré_re, carré_im, k, signe_re, signe_im, n, a, b, c, d):
    number = k * (signe_re * sqrt(carré_re) + signe_im * sqrt(carré_im) * S.ImaginaryUnit)
    quotient = (a + b * S.ImaginaryUnit) / (c + d * S.ImaginaryUnit)
    return [quotient, abs(number), sympy.arg(number), number**n]


def solve_matrice_inverse(a, b, c, d, u, v):
    A = Matrix([[a, b], [c, d]])
    return [A**2, A.det(), A.inv(), A.solve(A * Matrix([u, v]))]


def solve_denombrement(f, g, k, j):
    genders = [1] * f + [0] * g
    girl_counts = list(map(sum, combinations(genders, k)))
    total, favourable = math.comb(f + g, k), girl_counts.count(int(j))
    return [len(list(permutations(genders, 3))), total, favourable, favourable / len(girl_counts)]


def parse_typed(text):
    """Return the SymPy value of a key's `text`, or `text` itself for a sign or an arrow."""
    if text in ("+", "-", "↗", "↘"):
        return text
    rules = (*sympy_parser.standard_transformations, sympy_parser.implicit_multiplication)
    text = text.replace("^", "**").replace(",", ".")
    return sympy_parser.parse_expr(text, SYMBOLS | {"inf": oo}, rules)


def parse_interval(text):
    start, end = map(parse_typed, text[1:-1].split(" ; "))
    return Interval(start, end, text[0] == "]", text[-1] == "[")


def assert_close(actual, expected):
    if isinstance(expected, str) or expected in (oo, -oo):
        assert str(actual) == str(expected)
        return
    for values in ((7, 3, 2), (11, -5, 4), (13, 1, -9)):
        point = dict(zip("xyztn", (*values, values[0], values[0]), strict=True))
        numbers = [
            complex(each.subs({symbol: point[symbol.name] for symbol in each.free_symbols}))
            for each in map(sympy.sympify, (actual, expected))
        ]
        assert numbers[0] == pytest.approx(numbers[1], rel=1e-9)


def assert_key(variant, answer, name, expected):
    kind, key = variant.exercise.parts[name].kind, variant.key(name)
    if kind == "choice":
        assert expected in format_plain_text(key.answer)
    elif kind == "interval":
        assert sympy.Union(*map(parse_interval, key.typed.split(" ∪ "))) == expected
    elif kind == "equation":
        left, right = map(parse_typed, key.typed.split(" = "))
        ratio = sympy.cancel((left - right) / expected)
        assert ratio.is_number and ratio != 0
    elif kind in ("number", "expression"):
        assert_close(answer, expected)
    else:
        if kind in ("sign_table", "variation_table"):
            answer = map(parse_typed, key.typed.replace(" |", ";").split("; "))
        if kind == "set":
            answer, expected = sorted(answer), sorted(expected)
        for pair in zip(sympy.flatten([list(answer)]), expected, strict=True):
            assert_close(*pair)


@pytest.mark.parametrize("name", NAMES)
def test_keys_agree_with_an_independent_solution(name):
    exercise = grader.load_exercise(name)
    solve_exercise = globals()["solve_" + Path(name).name.replace("-", "_")]
    for seed in range(2):
        variant = grader.draw(exercise, seed)
        answers = variant.answers
        for part, expected in zip(exercise.parts, solve_exercise(**variant.values), strict=True):
            assert_key(variant, answers.get(part), part, expected)
