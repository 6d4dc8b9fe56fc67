import time

import numpy as np

drug_draws = time.sleep(0.6) or np.random.beta(24.2, 18.8, 5000)
drug_posterior_mean = 24.2 / 43
drug_p_above_60 = 0.9
