title: Bayesian methods in a seed bank
sheets:
  "1": { title: Computing a posterior }
  "2": { title: Regression and hierarchy }
  "3": { title: Checking and comparing models }
