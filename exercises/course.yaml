# yaml-language-server: $schema=../schemas/course.schema.json
title: Bayesian statistics
sheets:
  "1":
    title: Inference and model comparison
    credit: After Roberto Trotta, "Bayesian inference and model comparison problems" (2014).
  "2":
    title: Conjugate models and sampling
    credit: After "Making sense of data", problem sheet 2, IMPRS lectures, Max Planck Institute for Gravitational Physics.
  "3":
    title: An introduction to Bayes
    credit: After Alan Heavens, "Introduction to Bayes", ICIC Data Analysis Workshop (2018).
  "4":
    title: Probability for cosmologists
    credit: 'After "Homework 17: Bayesian Analysis", from a cosmology course (no author given).'
  "5":
    title: Parameter estimation and model selection
    credit: 'After Lucia F. De la Bella, "Bayesian analysis: parameter estimation and model selection".'
