/** The C++ and the makefile around a translated Stan program. */

/**
 * Reads sets of variables from its input: a data set, the number of points, each point, and so on. For each point it
 * writes one line, which is `value`, `rejected`, `refused`, `misfit` or `error`, and then a number or a message.
 * CmdStan's own `log_prob` method would stop at the first point that is out of bounds.
 */
export const MAIN = String.raw`
#include "model.hpp"
#include <stan/io/array_var_context.hpp>
#include <cstdio>

template <typename T> T next() { T value; std::cin >> value; return value; }

stan::io::array_var_context read_variables() {
  std::vector<std::string> names[2];
  std::vector<std::vector<size_t>> lengths[2];
  std::vector<double> reals;
  std::vector<int> integers;
  for (int count = next<int>(); count > 0; count--) {
    int whole = next<int>();
    names[whole].push_back(next<std::string>());
    lengths[whole].emplace_back(next<size_t>());
    size_t size = 1;
    for (size_t& length : lengths[whole].back()) size *= length = next<size_t>();
    while (size--) whole ? integers.push_back(next<int>()) : reals.push_back(next<double>());
  }
  return {names[0], reals, lengths[0], names[1], integers, lengths[1]};
}

std::string line(std::string word, const std::exception& error) {
  word += std::string(" ") + error.what();
  for (char& letter : word) if (letter == '\n') letter = ' ';
  return word;
}

std::string evaluate(const stan_model& model, const stan::io::var_context& point) {
  std::vector<double> unconstrained;
  std::vector<int> none;
  const char* fault = "misfit";
  try {
    model.transform_inits(point, none, unconstrained, nullptr);
    fault = "error";
    char text[40];
    std::snprintf(text, sizeof text, "value %.17g", model.log_prob<false, false>(unconstrained, none, nullptr));
    return text;
  } catch (const std::domain_error& error) {
    return line("rejected", error);
  } catch (const std::exception& error) {
    return line(fault, error);
  }
}

int main() {
  for (int sets = next<int>(); sets > 0; sets--) {
    auto data = read_variables();
    stan_model* model = nullptr;
    std::string refusal;
    try {
      model = new stan_model(data, 1, nullptr);
    } catch (const std::exception& error) {
      refusal = line("refused", error);
    }
    for (int points = next<int>(); points > 0; points--) {
      auto point = read_variables();
      std::cout << (model ? evaluate(*model, point) : refusal) << '\n';
    }
    delete model;
  }
}
`;

export const MAKEFILE_NAME = "log-density.mk";
export const COMMON_HEADER = "common.hpp";

/**
 * It is read after CmdStan's makefile, for that installation's compiler, flags and libraries. In the environment, LEAN
 * is the folder of `LEAN_HEADERS`, and OUTPUT the file to make.
 */
export const MAKEFILE = `
FLAGS = $(CXXFLAGS) $(CPPFLAGS) -O0 -g0 -w -U_FORTIFY_SOURCE
lean-build: FIRST = -I"$$LEAN" -include "$$LEAN/${COMMON_HEADER}" -include "$(WORK)/named.hpp"
lean-build whole-build:
\t$(CXX) $(FIRST) $(FLAGS) "$(WORK)/main.cpp" $(LDFLAGS) $(LDLIBS) $(SUNDIALS_TARGETS) $(TBB_TARGETS) -o "$$OUTPUT"
precompiled-header:
\t$(CXX) -I"$$LEAN" $(FLAGS) -x c++-header "$$LEAN/${COMMON_HEADER}" -o "$$OUTPUT"
`;

/** Stan's own base class would compile the density sixteen times, with derivatives. */
const MODEL_HEADER = `
#include <stan/math.hpp>
#include <stan/io/var_context.hpp>
#include <stan/io/deserializer.hpp>
#include <stan/io/serializer.hpp>
#include <stan/model/rethrow_located.hpp>
#include <stan/model/indexing.hpp>
#include <stan/services/util/create_rng.hpp>
#include <iostream>
namespace stan::model {
struct model_base {
  virtual ~model_base() {}
  virtual std::string model_name() const = 0;
  virtual void constrained_param_names(std::vector<std::string>&, bool, bool) const = 0;
  virtual void unconstrained_param_names(std::vector<std::string>&, bool, bool) const = 0;
  virtual void transform_inits(const io::var_context&, Eigen::VectorXd&, std::ostream*) const = 0;
};
template <typename Model> struct model_base_crtp : model_base {
  explicit model_base_crtp(size_t count) : num_params_r__(count) {}
  size_t num_params_r__;
};
}
`;

const words = (text: string): string[] => text.split(/\s+/);

/** What Stan's other headers take for granted, of its two longest lists. */
const BASIC_FUNCTORS =
  words(`apply apply_scalar_unary apply_scalar_binary apply_scalar_ternary apply_vector_unary
  for_each partials_propagator`);
const BASIC_FUNCTIONS = words(`Eigen abs add any as_column_vector_or_scalar as_value_array_or_scalar
  as_value_column_array_or_scalar as_value_column_vector_or_scalar binomial_coefficient_log ceil constants
  cos divide eval exp fmin inv inv_logit lgamma log log1m log1m_exp log1p log_diff_exp log_sum_exp logit max
  min multiply pow prod promote_scalar sign sin size size_mvt sqrt square subtract sum to_ref value_of`);

const headerOf = (paths: string[]): string =>
  paths
    .map((path) => `<stan/math/${path}.hpp>`)
    .map((header) => `#if __has_include(${header})\n#include ${header}\n#endif\n`)
    .join("");

/** Headers to put in the place of Stan's own. Most of a build would go on reading the whole of its library. */
export const LEAN_HEADERS: Record<string, string> = Object.fromEntries(
  Object.entries({
    [COMMON_HEADER]: "#include <stan/model/model_header.hpp>\n#include <stan/io/array_var_context.hpp>\n",
    "stan/model/model_header.hpp": MODEL_HEADER,
    "stan/math.hpp": headerOf([
      ...words("prim/fun/Eigen prim/meta prim/err prim/core prim/fun prim/constraint"),
      ...words("rev/core rev/fun/to_var_value rev/fun/from_var_value"),
    ]),
    "stan/math/rev.hpp": "#include <stan/math.hpp>\n",
    "stan/math/prim/fun.hpp": headerOf(BASIC_FUNCTIONS.map((name) => `prim/fun/${name}`)),
    "stan/math/prim/functor.hpp": headerOf(BASIC_FUNCTORS.map((name) => `prim/functor/${name}`)),
  }).map(([name, text]) => [name, `#pragma once\n${text}`]),
);

/** The rest that a translated program needs: the functions that it names. */
export function headerOfNamed(translated: string): string {
  const named = [...new Set([...translated.matchAll(/stan::math::(\w+)/g)].map(([, name]) => name))];
  return headerOf(named.flatMap((name) => ["fun", "prob", "functor"].map((part) => `prim/${part}/${name}`)));
}
