# Takes notes on a submission's loops, as grader/core/loop-rules.ts describes.
module GraderLoops

import Random

const NOTE_SECONDS = 0.04
const MAX_ITEMS = 50
const MAX_DEPTH = 3

const notes = open("LOOP_NOTES", "a")
const entries = Int[]
const due = Float64[]

function measure(@nospecialize(value), depth::Int)::Tuple{Float64,Float64}
    value isa Real && return (0.0, isfinite(value) ? Float64(value) : 1.0)
    value isa AbstractString && return (Float64(length(value)), 0.0)
    value isa Union{Function,Module,Type,Symbol,Nothing,Random.AbstractRNG} && return (0.0, 0.0)
    if !(value isa Union{AbstractArray,Tuple,NamedTuple,Pair,AbstractDict,AbstractSet})
        # A distribution has no state that could end a loop.
        return (nameof(parentmodule(typeof(value))) === :Distributions ? 0.0 : time(), 0.0)
    end
    size::Float64, total::Float64, count = length(value), 0.0, 0
    for item in (depth < MAX_DEPTH ? value : ())
        (count += 1) > MAX_ITEMS && break
        part = measure(item, depth + 1)
        size, total = size + part[1], total + part[2]
    end
    (size, total)
end

function enter(loop::Int)
    while length(entries) < loop
        push!(entries, 0)
        push!(due, 0.0)
    end
    entries[loop] += 1
    false
end

is_due(loop::Int) = time() >= due[loop]

@noinline function note(loop::Int, names::String, locals::Dict{Symbol,Any})
    line = string(loop, " ", entries[loop])
    for word in split(names)
        name = Symbol(word)
        value = get(locals, name, isdefined(Main, name) ? getglobal(Main, name) : nothing)
        size, total = measure(value, 0)
        line = string(line, " ", string(size), " ", string(total))
    end
    write(notes, line * "\n")
    flush(notes)
    due[loop] = time() + NOTE_SECONDS
    false
end

end
