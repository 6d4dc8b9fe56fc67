import numpy as np

mh_flow = "min(p_x * q_xy, p_y * q_yx)"
mh_stationarity_step = "c"


def mh_kernel(target, proposal):
    size = len(target)
    kernel = np.zeros((size, size))
    for i in range(size):
        for j in range(size):
            if i != j and proposal[i][j] > 0:
                ratio = target[j] * proposal[j][i] / (target[i] * proposal[i][j])
                kernel[i, j] = proposal[i][j] * min(1, ratio)
        kernel[i, i] = 1 - kernel[i].sum()
    return kernel
