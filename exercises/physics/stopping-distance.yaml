# A change of unit, then a distance in two stages, to a set number of significant figures.
title: Stopping a car
language: en
subject: Physique-chimie
level: Première
skills: [convert units, apply a formula]
parameters:
  context:
    one_of:
      - {road: dry, a: {min: 6.5, max: 8, step: 0.1}}
      - {road: wet, a: {min: 3.5, max: 5, step: 0.1}}
  speed: {min: 45, max: 95, step: 5}
  t: {min: 0.8, max: 1.5, step: 0.1}
quantities:
  v:
    is: speed / 3.6
    mistakes:
      - {is: speed * 3.6, why: 'One km/h is 1000 m in 3600 s, so divide by 3.6.'}
  braking:
    is: v^2 / (2 * a)
    mistakes:
      - {is: v^2 / a, why: 'The car slows down, so its mean speed while braking is only half of $v$.'}
      - {is: speed^2 / (2 * a), why: 'The deceleration is in m/s², so the speed must be in m/s.'}
statement: |
  A car is travelling at << speed | decimals(1) >> km/h on a << road >> road when the driver sees an obstacle.
  The driver takes << t | decimals(2) >> s to react, then brakes with a constant deceleration of
  << a | decimals(2) >> m/s².
parts:
  speed: {ask: Convert the initial speed to metres per second., answer: v, unit: m/s, significant: 3}
  braking: {ask: 'How far does the car travel while braking?', answer: braking, unit: m, significant: 3, points: 2}
  total:
    ask: How far does it travel from the moment the driver sees the obstacle?
    answer: v * t + braking
    unit: m
    tolerance: 1%
    mistakes:
      - {is: braking, why: The car also keeps its full speed while the driver reacts.}
