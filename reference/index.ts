/** The mathematics of the course, as pure functions. Imported as `bayes-grader/reference`. */
export {};
