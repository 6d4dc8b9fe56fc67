// Binomial trial with a beta prior. With n = 0 it samples the prior.
data {
  int<lower=0> n;
  int<lower=0, upper=n> y;
  real<lower=0> a;
  real<lower=0> b;
}
parameters {
  real<lower=0, upper=1> theta;
}
model {
  theta ~ beta(a, b);
  y ~ binomial(n, theta);
}
generated quantities {
  int y_20 = binomial_rng(20, theta);
  int y_40 = binomial_rng(40, theta);
}
