# Five statements drawn from a pool of twelve, any number of which may be sound.
title: An honest evaluation
language: en
subject: Apprentissage automatique
level: Supérieur
skills: [evaluate a model]
statement: A team wants a fair estimate of how its classifier will do on new patients.
parts:
  sound:
    kind: choice
    ask: Which of these practices are sound?
    pick: many
    show: 5
    points: 2
    choices:
      - {say: Choosing the threshold on a validation set, right: true}
      - {say: Keeping all the records of one patient on the same side of the split, right: true}
      - {say: Scaling the features with the mean of the training set alone, right: true}
      - {say: Comparing with a model that always predicts the commonest class, right: true}
      - {say: Tuning the model by cross-validation within the training set, right: true}
      - {say: Splitting so that both sets have the same share of each class, right: true}
      - say: Reporting the best test score out of twenty random seeds
        why: The best of many scores is partly luck. Report their mean and their spread.
      - say: Duplicating the rare cases before splitting the data
        why: Copies of one case land on both sides, so the model is tested on what it has seen.
      - say: Selecting the features on all the data, then splitting
        why: The test labels have then helped to build the model, which flatters its score.
      - say: Removing the hardest cases from the test set
        why: New patients will include hard cases. The test set has to look like them.
      - say: Stopping the training when the test score peaks
        why: That tunes the model on the test set. Use a separate validation set.
      - say: Using the treatment given after the diagnosis as a feature
        why: It gives the answer away, and will not be known when the prediction is needed.
