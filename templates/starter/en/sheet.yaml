# yaml-language-server: $schema=grader.schema.json
# A sheet: the exercises of one test, in order.
title: Class test
instructions: Calculators are allowed.
out_of: 20

# Your files, without ".yaml", or bundled exercises, whose names `grader list` shows.
exercises:
  - EXERCISE
