title: "course"
# To take exercises from the built-in course too:
# built_in:
#   - exercise: "2.3"
#     points: { pareto_posterior: 5 }
