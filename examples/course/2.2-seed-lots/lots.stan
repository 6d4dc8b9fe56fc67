data {
  int<lower=1> J;
  array[J] int<lower=1> sown;
  array[J] int<lower=0> sprouted;
}
parameters {
  real mu;
  real<lower=0> tau;
  vector[J] alpha;
}
model {
  mu ~ normal(0, 1.5);
  tau ~ normal(0, 1);
  alpha ~ normal(mu, tau);
  sprouted ~ binomial_logit(sown, alpha);
}
