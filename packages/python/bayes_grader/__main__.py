"""`python -m bayes_grader`, for where the command `grade` is not on PATH."""

from .command import main

main()
