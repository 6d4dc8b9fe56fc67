from scipy import stats

no_lambda_bayes_factor_formula = "w * exp(-m**2 / (2 * s**2)) / (s * sqrt(2 * pi))"
no_lambda_log_bayes_factor = stats.norm.logpdf(0, 0.7, 0.05) - stats.uniform.logpdf(0, 0, 2)
lambda_evidence_strength = "d"
savage_dickey_from_draws = "a"
