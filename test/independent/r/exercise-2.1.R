routes_given_quick_trip <- function(habits, p_quick) prop.table(habits * p_quick)

chances <- c(route1 = 0.2, route2 = 0.5, route3 = 0.8, route4 = 0.9)
quick_trip_probability <- mean(chances)
route_posterior <- routes_given_quick_trip(rep(1, 4), chances)
routes_given_ninety_minutes <- "c"
