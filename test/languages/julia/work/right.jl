using Plots, Statistics
using Random
include("helper.jl")

Random.seed!(3)

"The names decide the order, and the counts arrive as the floats that are declared."
function posterior(k::Float64, a; n::Float64)
    sum(Float32[1 2; 3 4] \ Float32[1, 2])
    Dict("wins" => a + k, "losses" => a + n - k)
end

first_row_doubled(m::Matrix{Float64}) = [2, 1] .* m
treated_total(data) = sum(data.y[data.group.=="treated"])

total = 0
for i in 1:4
    global total += i
end

# In a script, this loop has its own variable.
const sides = (2, 3)
area = prod(sides)
for side in sides
    area = side
end

spread = std([0, 1]; corrected=false)
larger = :b
variance = :(p * (1 - p))
waits(n, rate) = randexp(n) ./ rate

function walk(log_target, x0, n_steps, step_size)
    states = zeros(n_steps, length(x0))
    x = x0
    for step in 1:n_steps
        x = next_state(log_target, x, step_size)
        states[step, :] = x
    end
    states
end

normal_draws = randn(4000, 2) .+ [0 5]
rate_model(count, λ) = count * log(λ) - 3λ

if abspath(PROGRAM_FILE) == @__FILE__
    reason = "Because the prior is conjugate."
    picture = joinpath(@__DIR__, "plot.svg")
    write(picture, """<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>""")
    display(total)
end
