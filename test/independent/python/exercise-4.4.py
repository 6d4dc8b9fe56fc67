from scipy.stats import binom, poisson

poisson_moment_operator = "b"
poisson_second_moment = "mu^2 + mu"
poisson_standard_deviation = "sqrt(mu)"


def poisson_raw_moment(mu, order):
    return poisson.moment(order, mu)


poisson_first_moments = [poisson_raw_moment(2.5, order) for order in range(5)]
ordered_event_times_volume = "t^x / factorial(x)"
event_count_probability = "(t/tau)^x * exp(-t/tau) / x!"
event_count_mean = "t / tau"
event_count_sd = "(t / tau)**0.5"
binomial_falling_factor_limit = "d"
binomial_failure_factor_limit = "e^(-mu)"
binomial_approach_to_poisson = [binom.pmf(3, n, 2.5 / n) for n in (10, 100, 10000)] + [poisson.pmf(3, 2.5)]
