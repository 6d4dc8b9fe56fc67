import type { Behaviour } from "../../core/sketch.ts";
import { anyOf, lastStep } from "../call-patterns.ts";

const PLOTTING = "matplotlib pylab seaborn plotly bokeh corner getdist chainconsumer mpl_toolkits altair";

const LIBRARIES = `${PLOTTING} numpy scipy pandas math cmath statistics random fractions decimal itertools functools operator
  collections heapq bisect copy typing dataclasses enum abc numbers string re textwrap json csv pickle pathlib io glob gzip os sys
  shutil subprocess tempfile time timeit datetime warnings logging pprint contextlib __future__ sympy mpmath astropy numba emcee
  arviz xarray pymc pymc3 pytensor cmdstanpy statsmodels sklearn tqdm IPython tabulate multiprocessing concurrent joblib h5py
  bayes_grader`;

const BUILTINS = `abs all any bool bytes callable chr classmethod complex delattr dict display divmod enumerate eval exec filter float
  format frozenset getattr globals hasattr hash id input int isinstance issubclass iter len list locals map max min next object open
  ord pow print property range repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip
  __name__ __file__ get_ipython NotImplemented Ellipsis \\w*(?:Error|Exception|Warning|Exit|Interrupt|Iteration)`;

export const pythonBehaviour: Behaviour = {
  calls: {
    known: new RegExp(`^${anyOf(`${LIBRARIES} ${BUILTINS}`)}(?:\\.|$)`),
    harmless:
      lastStep(`get get_\\w+ is\\w* items keys values reshape ravel squeeze transpose swapaxes view head tail groupby rename
      assign drop dropna fillna sort_values sort_index reset_index set_index query apply map agg iterrows itertuples merge sel isel
      stack unstack to to_numpy to_value to_frame to_dataframe to_array to_dict stan_variables? draws\\w* subs diff split strip`),
    fresh:
      lastStep(`abs all any bool float int len max min range round sorted sum list tuple dict (?<!\\.)set copy deepcopy astype tolist item
      flatten array zeros ones empty full eye arange linspace logspace \\w+_like concatenate column_stack [hv]stack mean average median std
      var cov corr corrcoef quantile percentile argmax argmin argsort cumsum prod dot sqrt exp log\\w* sin cos where clip diag inv solve
      cholesky histogram\\w* pdf pmf cdf sf ppf isf rvs interval count index describe summary diagnose quad dblquad minimize\\w* brentq
      polyfit trapz trapezoid normal uniform randn? random standard_normal integers randint time perf_counter`),
    prints:
      /^(?:print|display|help|bayes_grader\.\w+|pprint\.\w+|IPython\.display\.\w+|sys\.std(?:out|err)\.\w+|time\.sleep)$|\.(?:info|print_summary|pprint)$/,
    plots: new RegExp(
      `^${anyOf(PLOTTING)}\\b|(?:^|[._])(?:plot\\w*|\\w*plot|hist|plotting\\.\\w+|plot\\.\\w+)$`,
    ),
    evaluates:
      /^(?:eval|exec|globals|locals|vars|sys\.modules\b.*|__main__\b.*|timeit\.\w+)$|\.(?:query|eval)$/,
    attaches: /^(?:import \*|sympy\.(?:var|init_session))$/,
    configures:
      /^(?:os\.(?!path\.|getcwd|getenv|cpu_count|listdir)|sys\.(?!std|exit)|shutil\.|subprocess\.|warnings\.(?!warn$)|logging\.|__import__)|\.(?:chdir|mkdir|unlink)$|^(?!\.).*\.(?:seterr|setcontext|getcontext|set_\w+|add_enabled\w+|install_\w+|register\w*)$/,
    seeds: lastStep("seed set_state setstate manual_seed"),
    makesGenerator: lastStep("default_rng RandomState Generator Random SeedSequence PCG64 MT19937"),
    draws:
      /random|\.(?:rvs|\w*sample\w*|run_mcmc|EnsembleSampler|bootstrap|differential_evolution|basinhopping|dual_annealing)$|^(?:randn?|normal|uniform)$/,
    changesObject: lastStep(
      "append appendleft extend insert pop popleft popitem remove clear sort reverse update add discard setdefault fill put resize",
    ),
    changesArgument:
      /^(?:setattr|delattr|next)$|^(?:heapq|bisect|operator)\.|(?:^|\.)(?:shuffle|copyto|put|putmask|place|put_along_axis|fill_diagonal|at|sample_posterior_predictive|compute_log_\w+)$/,
    iterates:
      /^(?:iter|map|zip|filter|enumerate|reversed|itertools\..*|csv\.\w+|io\.\w+IO|h5py\.File)$|(?:^|\.)(?:open|iterrows|itertuples|glob)$/,
    remembers: /^collections\.defaultdict$|^functools\.(?:cache|lru_cache|cached_property)$/,
    buildsPath:
      /^(?:str|pathlib\.\w+|os\.path\.(?:join|abspath|dirname|expanduser))$|^\.(?:format|join|joinpath|resolve|with_suffix|with_name|as_posix)$/,
    readsFile: lastStep(
      "open load\\w* read\\w* genfromtxt from_(?:csv|netcdf) fromfile open_dataset i?glob listdir exists is_?file getsize stat iterdir scandir",
    ),
    writesFile: lastStep(
      "save\\w* dump write\\w* tofile to_(?:csv|parquet|netcdf|pickle|json|hdf|feather|excel) HDFBackend close flush",
    ),
    savesPlot: lastStep("savefig write_image"),
  },
  unknownName: /^NameError/,
  causes: [
    ["network", /^(?:URLError|gaierror|ConnectionError)\b|name resolution|Network is unreachable/],
    [
      "missing-tool",
      /No CmdStan installation|CmdStan installa\w+ missing|No such file or directory: '(?:make|g\+\+|gcc|clang\+\+|jags|latex)'/,
    ],
    ["missing-file", /^FileNotFoundError|^OSError: .* not found|^ValueError: no such file/],
    ["old-package", /^ImportError: cannot import name '\w+' from '(\w+)/],
    ["old-package", /^ModuleNotFoundError: No module named '(\w+)\./],
    ["old-package", /^AttributeError: module '(\w+)[\w.]*' has no attribute/],
    ["old-package", /^TypeError: (?:[\w.]+\.(?=[^_]))?(\w+)[\w.]*\(\) got an unexpected keyword/],
  ],
};
