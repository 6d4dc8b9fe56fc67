# Loads and calls an R submission.
