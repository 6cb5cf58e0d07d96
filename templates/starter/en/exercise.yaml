# yaml-language-server: $schema=grader.schema.json
# An exercise to turn into your own. A line that starts with # is a comment.
# Indentation matters: make it with spaces, never with the tab key.
title: Average speed
language: en

# The values drawn at random for each student.
parameters:
  distance: {min: 12, max: 48, label: d}
  minutes: {min: 36, max: 111, step: 3, label: m}
  rider: {one_of: [A cyclist, A courier]}

# Each formula is written once. The key, its steps and the marking all come from it.
quantities:
  hours: {is: minutes / 60, label: t}
  speed:
    is: distance / hours
    label: v
    # The mistakes that you expect, and what a student who makes one is told.
    mistakes:
      - is: distance / minutes
        why: The time must be in hours to give km/h.

# A draw that fails these conditions is made again.
require:
  - 12 <= speed <= 35
  - minutes != 60

# << name >> prints a value, and $…$ is LaTeX. Under the bar |, any character is allowed.
statement: |
  << rider >> covers << distance >> km in << minutes >> minutes.

# The questions, in order. Put single quotes around a text that holds a colon.
parts:
  time:
    ask: Convert this time to hours.
    answer: hours
    decimals: 2
  speed:
    # A student who works on correctly from a wrong time keeps this question's points.
    ask: Hence find the average speed $v$, in km/h.
    answer: speed
    decimals: 1
    points: 2
  limit:
    kind: choice
    ask: Is this speed over 22 km/h?
    choices:
      - {say: Yes, right: speed > 22}
      - {say: No, right: speed <= 22}
