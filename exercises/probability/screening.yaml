# Total probability, then Bayes' rule: what a positive result is worth when a disease is rare.
title: A positive screening test
language: en
subject: Mathématiques
level: Première
skills: [compute a conditional probability]
parameters:
  context:
    one_of:
      - {group: adults, disease: coeliac disease, prevalence: {min: 0.008, max: 0.02, step: 0.002, label: P(D)}}
      - {group: people over 70, disease: glaucoma, prevalence: {min: 0.03, max: 0.07, step: 0.01, label: P(D)}}
      - {group: people over 60, disease: diabetes, prevalence: {min: 0.1, max: 0.2, step: 0.01, label: P(D)}}
  sensitivity: {min: 0.8, max: 0.96, step: 0.01, label: 'P(+ \mid D)'}
  specificity: {min: 0.85, max: 0.98, step: 0.01, label: 'P(- \mid \overline{D})'}
quantities:
  positive:
    label: P(+)
    is: prevalence * sensitivity + (1 - prevalence) * (1 - specificity)
    within: [0, 1]
    mistakes:
      - is: prevalence * sensitivity
        why: These are the true positives only. Some healthy people test positive too.
      - is: prevalence * sensitivity + (1 - prevalence) * specificity
        why: The specificity is the chance that a healthy person tests negative. You need its complement.
  ill:
    label: P(D \mid +)
    is: prevalence * sensitivity / positive
    within: [0, 1]
    mistakes:
      - is: sensitivity
        why: That is $P(+ \mid D)$, a share of the ill. You need a share of those who test positive.
      - is: prevalence * sensitivity
        why: That is $P(D \cap +)$, a share of everyone screened. Divide it by $P(+)$.
statement: |
  Among the << group >> invited to a screening, << prevalence | percent >> have << disease >>
  (event $D$). The test is positive for << sensitivity | percent >> of those who have the disease, and
  negative for << specificity | percent >> of those who do not. One person is picked at random.
parts:
  positive: {ask: What is the probability that their test is positive?, answer: positive, decimals: 4}
  ill:
    ask: Their test is positive. What is the probability that they have the disease?
    answer: ill
    percent: true
    points: 2
  elsewhere:
    kind: open
    ask: The same test is used where the disease is ten times rarer. Is a positive result as worrying? Explain.
    model: >-
      No. There are ten times fewer true positives but about as many false positives, so a much smaller
      share of the positive results comes from people who are ill.
    rubric:
      - {say: Says that a positive result is less likely to mean disease, points: 0.5}
      - {say: Compares the numbers of true and false positives, points: 0.5}
