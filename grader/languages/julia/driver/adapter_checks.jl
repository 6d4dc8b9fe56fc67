# Runs the generators, filters and laws of an author's checks.jl, as grader/course/script-checks.ts asks.
module ChecksAdapter

using ..GraderDriver: Record, named_tuple, record, with_names

struct NeedsCall <: Exception
    args::Any
end

"The keys of the checks, with \"function\" for each function."
function outline(value, depth=0)
    value isa Function && return "function"
    named = with_names(value)
    (named isa Record && depth < 3) || return nothing
    Record(Any[Any[name, outline(item, depth + 1)] for (name, item) in named.fields])
end

part(value, name) = only(item for (key, item) in with_names(value).fields if key == name)

"Calls a function with as many of the offered arguments as it takes."
function with_arguments(callee, offered...)
    count = findlast(count -> applicable(callee, offered[1:count]...), 1:length(offered))
    callee(offered[1:something(count, 0)]...)
end

native(output) = output
native(output::Dict) = named_tuple(Symbol.(keys(output)), native.(values(output)))
native(output::Vector) = !isempty(output) && output[1] isa Vector ? stack(native.(output); dims=1) : Float64.(output)

function apply_law(law, args, options)
    outputs = Any[native(output) for output in options["outputs"]]
    own = popfirst!(outputs)
    # With no reply left, the law stops, and the grader fetches one from the function under test.
    call_again(other) = isempty(outputs) ? throw(NeedsCall(other)) : popfirst!(outputs)
    try
        record("broken", with_arguments(law, args, own, call_again))
    catch error
        error isa NeedsCall || rethrow()
        record("needs", error.args)
    end
end

adapt(checks, ::Nothing) = outline(checks)

function adapt(entry, arguments, options)
    check = part(part(entry(), options["task"]), options["check"])
    args = named_tuple(Symbol.(options["names"]), arguments)
    options["check"] == "laws" ? apply_law(part(check, options["law"]), args, options) : with_arguments(check, args)
end

end
