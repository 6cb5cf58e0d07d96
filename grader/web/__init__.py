"""The web pages of `grader serve` and `grader preview`."""
