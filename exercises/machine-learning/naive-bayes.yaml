title: A naive Bayes spam filter
language: en
subject: Apprentissage automatique
level: Supérieur
skills: [compute a conditional probability, classify an observation]
parameters:
  prior: {one_of: [0.2, 0.3, 0.4], label: P(S)}
  free_spam: {min: 0.5, max: 0.8, step: 0.1, label: P(F \mid S)}
  free_ham: {min: 0.1, max: 0.4, step: 0.1, label: P(F \mid H)}
  meeting_spam: {min: 0.1, max: 0.3, step: 0.1, label: P(M \mid S)}
  meeting_ham: {min: 0.4, max: 0.7, step: 0.1, label: P(M \mid H)}
quantities:
  spam:
    is: prior * free_spam * (1 - meeting_spam)
    label: P(S \cap E)
    within: [0, 1]
    mistakes:
      - {is: free_spam * (1 - meeting_spam), why: 'That is $P(E \mid S)$. Multiply it by the prior $P(S)$.'}
      - {is: prior * free_spam, why: The absence of a word is evidence too.}
  ham:
    is: (1 - prior) * free_ham * (1 - meeting_ham)
    label: P(H \cap E)
    within: [0, 1]
    mistakes:
      - {is: prior * free_ham * (1 - meeting_ham), why: The prior of this class is $1 - P(S)$.}
  posterior:
    is: spam / (spam + ham)
    label: P(S \mid E)
    within: [0, 1]
    mistakes:
      - {is: ham / (spam + ham), why: That is the probability that the message is legitimate.}
require: [abs(posterior - 0.7) > 0.01]
statement: |
  A message is spam ($S$) with probability << prior >>, and otherwise legitimate ($H$). The table gives the
  probability that a message of each class contains a word. A naive Bayes filter assumes that words occur
  independently within each class.

  | Word | Spam | Legitimate |
  | --- | --- | --- |
  | “free” ($F$) | << free_spam >> | << free_ham >> |
  | “meeting” ($M$) | << meeting_spam >> | << meeting_ham >> |

  Let $E$ be the event that a message contains “free” but not “meeting”.
parts:
  spam: {ask: Find $P(S \cap E)$., answer: spam}
  ham: {ask: Find $P(H \cap E)$., answer: ham}
  posterior: {ask: Deduce the probability that such a message is spam., answer: posterior, points: 2}
  decision:
    kind: choice
    ask: The filter blocks a message if this probability exceeds 0.7. What does it do with this one?
    shuffle: false
    choices:
      - {say: It blocks it., right: posterior > 0.7, why: The probability is below the threshold.}
      - {say: It delivers it., right: posterior <= 0.7, why: 'Compare the threshold with $P(S \mid E)$, not with $P(S \cap E)$.'}
