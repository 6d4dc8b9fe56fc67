// Stan has no discrete parameters, so the winner indicator is summed out.
data {
  int<lower=0> n;
  int<lower=0, upper=n> y;
  real<lower=0, upper=1> w;
  vector<lower=0>[2] a;
  vector<lower=0>[2] b;
}
parameters {
  real<lower=0, upper=1> theta;
}
model {
  target += log_mix(w, beta_lpdf(theta | a[1], b[1]), beta_lpdf(theta | a[2], b[2]));
  y ~ binomial(n, theta);
}
generated quantities {
  int y_20 = binomial_rng(20, theta);
  int y_40 = binomial_rng(40, theta);
}
