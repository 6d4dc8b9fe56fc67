function next_state(log_target, x, step_size)
    proposal = x .+ step_size .* randn(length(x))
    log(rand()) < log_target(proposal) - log_target(x) ? proposal : x
end
