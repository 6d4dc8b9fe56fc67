import type { Behaviour } from "../../core/sketch.ts";
import { lastStep, wholeName } from "../call-patterns.ts";

export const rBehaviour: Behaviour = {
  calls: {
    known: /^/,
    harmless: lastStep("draws summary sample print cmdstan_summary diagnostic_summary metadata time state"),
    fresh:
      wholeName(`c length nrow ncol dim names sum prod mean median sd var cov cor min max range quantile table summary round signif
      exp log sqrt abs seq seq_len seq_along rep numeric matrix array cbind rbind t head tail [lsvm]?apply local rowMeans colMeans rowSums colSums
      integrate optim optimi[sz]e uniroot density ecdf all\\.equal identical stopifnot stop warning data\\.frame as\\.(?!environment)[\\w.]+
      [dpqr](?:norm|unif|beta|gamma|binom|pois|exp|t|chisq|cauchy|lnorm|nbinom|geom) sample effectiveSize HPDinterval \\w+\\.diag
      autocorr crosscorr summarise_draws Sys\\.time proc\\.time sessionInfo with`),
    prints: wholeName(
      "print cat message str show kable View Sys\\.sleep install\\.packages flush\\.console setTxtProgressBar check hint pack",
    ),
    plots:
      wholeName(`\\w*plot\\w* plot\\.\\w+ hist lines points curve abline legend text mtext title axis grid box rug polygon segments arrows
      rect contour filled\\.contour image persp pairs acf par layout png pdf jpeg svg dev\\.\\w+ graphics\\.off mcmc_\\w+ theme_set
      recordPlot`),
    evaluates:
      wholeName(`source sys\\.source eval evalq eval\\.parent get get0 mget exists assign ls objects globalenv parent\\.frame
      sys\\.function list2env save\\.image setMethod setGeneric setRefClass setClass R6Class delayedAssign makeActiveBinding glue knit_child`),
    attaches: wholeName(
      "library require p_load attach load data sourceCpp cppFunction expose_stan_functions",
    ),
    configures:
      wholeName(`setwd options Sys\\.set\\w+ RNGkind RNGversion \\.libPaths dir\\.create file\\.(?:copy|rename|remove) unlink unzip
      download\\.file system2? detach requireNamespace load\\.module set_cmdstan_path register\\w+ cluster(?:Export|EvalQ|SetRNGStream) plan`),
    seeds: wholeName("set\\.seed"),
    makesGenerator: /(?!)/,
    draws:
      /^r(?!e[a-z]|ound|ange|ank|bind|ow|m$|le$)[a-z]+$|sampl|^(?:mvrnorm|simulate|jitter|boot|stan|brm|kmeans|metrop|jags\W?\w*|arima\.sim|MCMC\w+)$/,
    changesObject: /(?!)/,
    changesArgument: wholeName(
      "update adapt (?:coda|jags|dic)\\.samples set(?:DT|names|key|order|attr)? close",
    ),
    iterates: wholeName("file gzfile textConnection"),
    buildsPath: wholeName("paste0? sprintf file\\.path here normalizePath"),
    readsFile: wholeName(
      "read[\\w.]* fread load scan dget list\\.files Sys\\.glob file\\.(?:exists|info|size) jags\\.model stan stan_model cmdstan_model",
    ),
    writesFile: /^(?:write[\w.]*|fwrite|save|saveRDS|dput|dump|sink|close|capture\.output|\.save\w*)$/,
    savesPlot: wholeName("dev\\.off dev\\.copy\\w* graphics\\.off ggsave"),
  },
  references: /^(?:new\.env|environment|as\.environment|data\.table|as\.data\.table|fread|\.new)$/,
  findsFunctionsByName: true,
  unknownName: /could not find function|object .+ not found/,
  causes: [
    ["network", /cannot open (?:URL|the connection to .(?:http|ftp))|resolve host|server socket failed/],
    ["missing-tool", /CmdStan path has not been set|\.onLoad failed .*rjags|make: not found/],
    [
      "missing-file",
      /No such file or directory|[Ff]ile .*does not exist|does not exist in current working|Cannot open model file/,
    ],
    ["old-package", /is not an exported object from|but >= \S+ is required/],
  ],
};
