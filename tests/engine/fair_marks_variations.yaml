# Other spellings of the kinds in fair_marks.yaml (model-labelled).

- {name: a negative integer key, spec: {answer: -12, decimals: 0},
   correct: ["-12", "-12,00", "-24/2", "-√144", "-ln(e^12)", "-11,999999999999998", "-12,2 ≈ -12"],
   wrong: ["-12,4", "-11,5", "-25/2", "-12 = -12,4"], review: ["-13 = -12", "-25/2 = -12"]}
- {name: a zero key, spec: {answer: 0, decimals: 0}, correct: ["0", "0,0"], wrong: ["0,4", "-1/3"]}
- {name: an integer percentage, spec: {answer: 1/4, percent: "true", decimals: 0},
   correct: ["25", "25 %", "1/4", "0,25 = 25", "environ 25 %"], wrong: ["25,4", "24,6 %"], partial: ["0,25"]}
- {name: an integer key keeps an explicit tolerance, spec: {answer: 5, decimals: 0, tolerance: 0.5}, correct: ["5,4"]}
- {name: an integer key with a unit, spec: {answer: 90, unit: min, decimals: 0},
   correct: ["1,5 h", "environ 90 min", "Il faut 90 minutes au total."], wrong: ["90,4", "5410 s"], review: ["90 m"]}
- name: an integer key reached through a rounded intermediate
  exercise: {quantities: {third: 10/3}}
  spec: {answer: 3 * third, decimals: 0}
  correct: ["10", "9,99"]
  wrong: ["9", "9,6", "10,2"]
- {name: integer cells, spec: {kind: table, cells: [[5, 729]], decimals: 0},
   correct: ["5; 729", "environ 5; 729"], partial: ["5,4; 729", "5; 730"]}
- {name: integer members, spec: {kind: set, answer: [5, 729], decimals: 0}, wrong: ["11/2; 730"]}
- {name: early rounding stops at the units, spec: {answer: 729.46, decimals: 2},
   partial: ["729,5", "729"], wrong: ["730", "7,3e2"]}
- {name: the same with the default decimals, spec: {answer: 1234}, wrong: ["1230", "1200"]}
- {name: the same in percent, spec: {answer: 1.234, percent: "true"}, partial: ["123"], wrong: ["120"]}
- {name: a negative power of ten, spec: {answer: -0.001, significant: 2},
   correct: ["-0,001", "-0,000996", "-0,00104"], wrong: ["-0,00096", "-0,00099"]}
- {name: one significant figure, spec: {answer: 100, significant: 1}, correct: ["100", "96"], wrong: ["50", "90"]}
- {name: significant figures in a set, spec: {kind: set, answer: [10], significant: 2}, wrong: ["9,5"]}

- name: chains
  spec: {answer: 9/11}
  correct: ["9/11 ≈ 0,82", "9/11 = 0,8", "0,818 ≈ 82 %", "45/(45+10) = 9/11 ≈ 0,82", "9/11 soit environ 82 %",
            "0,82 ≈ 9/11", "9/11, donc 0,818"]
  partial: ["45/(45+10) ≈ 0,8"]
  wrong: ["9/11 = 0,819"]
  review: ["0,817 = 0,818", "0,818 = 0,819", "9/11 pour x=1", "0,5 si p = 0,818", "-3 x = 0,818"]
- {name: a chain in a percent box, spec: {answer: 9/11, percent: "true"},
   correct: ["9/11 ≈ 82", "9/11 ≈ 82 %", "0,818 ≈ 82", "81,8 ≈ 82"]}
- {name: a proportion is no percentage in a chain, spec: {answer: 0.005, percent: "true"}, wrong: ["1/2 = 50", "1/2 = 50 %"]}
- {name: a chain in a cell, spec: {kind: table, cells: [[2/3, 1]]}, correct: ["2/3 ≈ 0,67; 1"]}
- {name: a chain in a set, spec: {kind: set, answer: [sqrt(2), 1]}, correct: ["x = √2 ≈ 1,4 ou x = 1"]}
- {name: a chain of expressions, spec: {kind: expression, variables: [x], answer: x^2 - 1, form: factored},
   correct: ["(x-1)(x+1) = x^2-1", "La réponse est (x-1)(x+1)", "On obtient donc (x-1)(x+1).", "the derivative is (x+1)(x-1)"],
   review: ["ce n'est pas (x-1)(x+1)", "l'opposé de (x-1)(x+1)"]}
- {name: a value then a condition, spec: {answer: 1, decimals: 0}, correct: ["f(0) = 1", "1-p = 1"],
   review: ["5/e pour x=1", "-4 en x=1", "π/2 quand x = 1", "max 7 at x=1", "e for x=1", "x'=-3 x''=1"]}

- name: French words
  exercise: {statement: 'Une colonie compte des insectes adultes, par millions. Un carré, une baisse, la racine.'}
  spec: {answer: 1560, decimals: 0}
  correct: ["1560 environ", "env. 1560", "à peu près 1560", "C’est 1560", "ça fait 1560", "On trouve 1560.", "donc 1560",
            "J'ai trouvé 1560", "Le nombre d'insectes est de 1560", "N vaut environ 1560", "Réponse : environ 1560",
            "N = 1560 insectes", "1560 insectes adultes au total", "1560insectes", "1560 Insecte", "Il y en a 1560 !",
            "La colonie compte 1 560 insectes", "il reste 1560 insectes dans la colonie", "1560 (arrondi à l'unité)",
            "Le résultat est égal à 1560", "la population est d'environ 1560 insectes", "Réponse 1560", "soit 1560",
            "Je pense que c'est 1560", "L'aire du carré est 1560", "1560 (insectes)", "La réponse est : 1560"]
  wrong: ["Il y a 1561 insectes", "La réponse est -1560", "environ 1600", "racine de 1560"]
  review: ["plus de 1560", "au moins 1560 insectes", "1560 insectes de plus", "1560 au carré", "1560 millions d'insectes",
           "ce n'est pas 1560", "la moitié de 1560", "1560 ou plus", "1560 et demi", "moins 1560",
           "une baisse de 1560", "1560 chats", "1560 k", "entre 1500 et 1560", "1560 milliers", "1560 ?",
           "Je ne pense pas que c'est 1560", "est supérieur à 1560", "1560 dixièmes", "1560 insectes sur 2000", "1560 km"]
- name: English words
  language: en
  exercise: {statement: Ann buys boxes of cherries. Count those that are left.}
  spec: {answer: 0.5}
  correct: ["It's 0.5", "I got 0.5", "the answer is about 1/2", "approximately .5", "Answer 0.5", "ans .5", "so 0.5",
            "0.5 (1 d.p.)", "0.500 to 3 decimal places", "0.5 box", "There are 0.5 cherries left.", "P(A) is equal to 0.5",
            "1/2 which is 0.5", "The F1 score is 0.5", "I think it is 0.5", "Ann has 0.5 boxes of cherries", "x equals 0.5"]
  review: ["at least 0.5", "it isn't 0.5", "it is not 0.5", "0.5 thousand", "0.5 squared", "minus 0.5", "negative 0.5",
           "half of 0.5", "0.5 more", "up to 0.5", "over 0.5", "0.5 x", "I don't think it is 0.5", "0.5 tenths"]
- name: sentences made of the statement's words
  language: en
  exercise: {statement: 'Tom sold apples before noon. It takes days to find the minimum, the root or a share.'}
  spec: {answer: 9, decimals: 0}
  correct: ["Tom sold 9 apples", "it takes 9 days", "9 is the answer", "only 9", "a total of 9", "∴ 9", "=> 9", '"9"',
            "the minimum is 9", "The answer is 9 = 18/2", "Total = 9", "Answer : 9"]
  wrong: ["Answer: -9", "Tom sold 8 apples"]
  review: ["a share of 9", "the root 9", "9 minimum", "sold before 9", "Tom never sold 9", "not x = 9", "at most: 9",
           "less than = 9", "The answer is 8 = 9", "Answer - 9", "Ans:- 9"]
- name: a unit that only the question names
  exercise: {statement: Une corde de 3 m coûte 12 €.}
  spec: {ask: 'Quelle est sa longueur en cm ?', answer: 300, decimals: 0}
  correct: ["300 cm", "300cm", "Elle mesure 300 centimètres"]
  review: ["300 m", "300 mm", "300 cm²", "300 kg"]
- name: a currency that only the statement names
  exercise: {statement: Un livre coûte 6 €. Donner le prix de deux livres.}
  spec: {answer: 12}
  correct: ["12 €", "12€", "€12", "12 euros", "$12$"]
  review: ["12 $", "12 £", "12 dollars"]
- name: words around a set
  exercise: {statement: Donner les solutions.}
  spec: {kind: set, answer: [-3, 6], decimals: 0}
  correct: ["Les solutions sont -3 et 6", "The roots are 6 and -3.", "x vaut -3 ou x vaut 6", "x'=-3 x''=6", "x1=-3 x2=6",
            "x₁ = −3 x₂ = 6", "x′=-3 x″=6", "x'=-3,x\"=6", "x=-3 x=6", "x_1=6, x_2=-3", "donc S = {-3 ; 6}", "on trouve {-3; 6}"]
  review: ["Il y a 2 solutions", "ni -3 ni 6", "entre -3 et 6"]
- {name: words around an empty set, spec: {kind: set, answer: []}, correct: ["Il n’y a pas de solution", "La réponse est ∅", "donc aucune solution"]}
- name: words around a label
  spec: {kind: choice, shuffle: "false", choices: [{say: '0,25'}, {say: '1 500', right: "true"}, {say: 'Aucune'}]}
  correct: ["La réponse est B", "C'est la B", "la B", "Rép. B", "La bonne réponse est la B.", "B est la bonne réponse",
            "je pense que c'est B", "1500", "1500,0", "La réponse est 1 500", "Réponse = b"]
  wrong: ["La réponse est A", "0,250"]
  review: ["pas B", "La mauvaise réponse est B", "B est fausse", "B ou C", "A est 1500", "1501"]
- {name: words around a word, spec: {kind: text, answer: médiane},
   correct: ["C'est la médiane.", "La réponse est la médiane", "Réponse : médiane"], review: ["ce n'est pas la médiane"]}

- {name: a mixed number or a grouping, spec: {answer: 1.25}, review: ["1 125/500", "1 100/400"]}
- {name: a French point between groups, spec: {answer: 12500, decimals: 0}, review: ["12.500"], wrong: ["12,500", "12.400"]}
- {name: an English comma before three decimals, language: en, spec: {answer: 1.234}, review: ["1,234"], wrong: ["1,334"]}
- {name: a grouping in a set, spec: {kind: set, answer: [2, 100], decimals: 0}, review: ["2 100"]}
- {name: a grouping in a cell, spec: {kind: table, cells: [[1250, 3]], decimals: 0}, review: ["1.250; 3"]}
- {name: the constant e or an exponent, spec: {answer: 2 * e - 1}, review: ["2e-1"], wrong: ["3e-1"]}

- {name: prefixed unit names, spec: {answer: 2000, unit: Ω, decimals: 0},
   correct: ["2 kohms", "2 kOhm", "2 Kohm", "2 KΩ", "2 kilo-ohms", "2 kilo ohms", "2 kilohms", "2 k ohm", "0,002 mégohm",
             "2000000 mohm", "0,002 mégaohms"], wrong: ["2 Mohm", "2 kvolts"]}
- {name: a prefixed abbreviation, spec: {answer: 0.005, unit: s}, correct: ["5 msec", "5000 µsec", "5 millisecondes"]}
- {name: a product of units, spec: {answer: 12, unit: N*m, decimals: 0}, correct: ["12 Nm", "12 m.N", "12 m N"], review: ["12 mN"]}
- {name: millimetres are no area, spec: {answer: 12, unit: m^2}, wrong_or_review: ["12 mm"]}
- {name: square millimetres are no volume, spec: {answer: 12, unit: m^3}, wrong_or_review: ["12 mm2", "12 mm²"]}
- {name: milliseconds are no product, spec: {answer: 12, unit: m*s}, review: ["12 ms"]}
- {name: a product in a denominator, spec: {answer: 12, unit: W/(m.K)}, correct: ["12 W/mK"]}
- {name: Fahrenheit or farads, spec: {answer: 25, unit: °C}, review: ["77 F", "77 °F"]}
- {name: euros, spec: {answer: 10, unit: €, decimals: 2}, correct: ["$10$", "$10$ €", "Le prix est de 10 euros"],
   review: ["$10", "10$", '10 \$', "10 £", "10 dollars", "5$+5$", "10 CHF", "10 centimes", "10 k€"]}
- {name: dollars, language: en, spec: {answer: 10, unit: $, decimals: 2}, correct: ["$10", "10 $", "10 dollars", "It costs $10."],
   review: ["10 €", "£10"]}
- {name: a price per kilogram, spec: {answer: 10, unit: €/kg}, correct: ["10 €/kg"], review: ["10 $/kg"]}

- {name: a factorial, spec: {kind: text, answer: 'n!'}, correct: ["n!", "n !", "n!.", "« n! »"], wrong_or_review: ["n", "n?", "n!!"]}
- {name: no factorial, spec: {kind: text, answer: (n-1)}, wrong_or_review: ["(n-1)!"]}
- {name: an exclamation, spec: {kind: text, answer: 'Eurêka !'}, correct: ["eureka", "Eurêka!"]}
- {name: a prime, spec: {kind: text, answer: f}, wrong_or_review: ["f'", 'f"']}
- {name: a negated relation, spec: {kind: text, answer: a ≠ b}, correct: ["a≠b"], wrong_or_review: ["a = b"]}
- {name: a minus sign, spec: {kind: text, answer: a-b}, correct: ["a - b"], wrong_or_review: ["a b"]}
- {name: a bar, spec: {kind: text, answer: Ā}, correct: ["Ā"], wrong_or_review: ["A"]}

- name: a completed square with parameters
  spec: {kind: expression, variables: [x, m], answer: 2*x^2 + 4*m*x + 3, form: canonical}
  correct: ["2(x+m)^2-2m^2+3", "3-2m²+2(m+x)²", "2(x+m)^2+(3-2m^2)", "2((x+m)^2-m^2+3/2)"]
  partial: ["2x^2+4mx+3", "2(x+m)^2-m^2-m^2+3", "2(x+m)^2-2m^2+1+2", "2x(x+2m)+3"]
- name: the square of the parameter is not the completed one
  spec: {kind: expression, variables: [x, m], answer: x^2 + 2*x + m^2, form: canonical}
  correct: ["(x+1)^2+m^2-1"]
  partial: ["x^2+2x+m^2"]
- name: a general quadratic
  spec: {kind: expression, variables: [t, a, b], answer: a*t^2 + b*t, form: canonical}
  correct: ["a(t+b/(2a))^2-b^2/(4a)"]
- name: the question copied
  exercise: {variables: [x], quantities: {f: (x - 1) * (x + 2)}, statement: Développer $<< f >>$.}
  spec: {kind: expression, answer: f, form: expanded}
  correct: ["x^2+x-2", "(x-1)(x+2) = x^2+x-2"]
  partial: ["x^2+2x-x-2"]
  wrong: ["(x-1)(x+2)", "(2+x)(x-1)"]

- name: a listed mistake inside the margin of carried answers
  exercise: bilan
  values: {VP: 66, FP: 25, FN: 18, VN: 50}
  part: f1
  given: {precision: "0,786", rappel: "0,725"}
  correct: ["0,754"]
  mistake: ["0,755"]
