# Turns arguments into native values, and passes them as a function's methods ask.

"Function arguments see Base, and none of the submission's names."
const Targets = Module(:Targets)

# Each new function would have the submission compiled anew for it.
const targets = Dict{String,Any}()

function target(source)
    haskey(targets, source) || (targets[source] = Core.eval(Targets, Meta.parse(source)))
    targets[source]
end

function numbers(values, type)
    floats = convert(Vector{Float64}, values)
    type == "integer" && maximum(abs, floats; init=0.0) < 2.0^63 ? convert(Vector{Int}, floats) : copy(floats)
end

function matrix(rows, type)
    columns = isempty(rows) ? 0 : length(rows[1])
    flat = Float64[]
    for row in rows
        append!(flat, convert(Vector{Float64}, row))
    end
    permutedims(reshape(numbers(flat, type), columns, length(rows)))
end

named_tuple(names, values) = NamedTuple{(names...,)}((values...,))

"A DataFrame where the submission uses them, and otherwise a named tuple of columns."
function table(cells, columns)
    names, values = Any[], Any[]
    for at in 1:length(columns)
        column = columns[at]
        push!(names, Symbol(column["name"]))
        if haskey(column, "labels")
            push!(values, convert(Vector{String}, column["labels"])[numbers(cells[at], "integer").+1])
        else
            push!(values, numbers(cells[at], column["type"]))
        end
    end
    isdefined(Main, :DataFrame) ? Main.DataFrame(named_tuple(names, values)) : named_tuple(names, values)
end

function native_argument(value, form, functions)
    type = form["type"]
    type == "function" && return functions[Int(value)+1]
    type == "table" && return table(value, form["columns"])
    form["dimensions"] == 2 && return matrix(value, type)
    form["dimensions"] == 1 && return numbers(value, type)
    type == "integer" && abs(value) < 2.0^63 ? Int(value) : value
end

function newest_methods(callee)
    sorted = Any[]
    for method in methods(callee)
        at = 1
        while at <= length(sorted) && sorted[at].primary_world > method.primary_world
            at += 1
        end
        insert!(sorted, at, method)
    end
    sorted
end

positional_names(method) = Base.method_argnames(method)[2:end]

"Where each argument goes: the indexes of those that go by position, and the name and index of each keyword."
struct Passing
    positions::Vector{Int}
    keywords::Vector{Any}
end

function index_of(name::Symbol, stated)
    for at in 1:length(stated)
        # A starter writes a reserved word such as `end` as `end_`.
        (string(name) == stated[at] || string(name) == stated[at] * "_") && return at
    end
    0
end

"How a method takes all the stated arguments, and whether its own names decided that. Nothing if it cannot."
function passing_to(method, stated)
    keywords, left = Any[], collect(1:length(stated))
    for name in Base.kwarg_decl(method)
        at = index_of(name, stated)
        at in left || continue
        push!(keywords, Any[name, at])
        deleteat!(left, searchsortedfirst(left, at))
    end
    method.isva && return nothing
    method.nargs - 1 == length(left) || return nothing
    positions = Int[]
    for name in positional_names(method)
        push!(positions, index_of(name, stated))
    end
    is_by_name = sort(positions) == left
    Any[Passing(is_by_name ? positions : left, keywords), is_by_name]
end

"Arguments go by name if a method has all the stated names, and otherwise in order."
function passing_for(callee, forms)
    stated = String[]
    for form in forms
        push!(stated, get(form, "name", ""))
    end
    in_order = nothing
    for method in newest_methods(callee)
        found = passing_to(method, stated)
        found === nothing && continue
        found[2] && return found[1]
        in_order === nothing && (in_order = found[1])
    end
    in_order === nothing ? Passing(collect(1:length(stated)), Any[]) : in_order
end

"The same numbers as a declared type has them: whole ones as floats, or floats that are whole as integers."
function fitted(value, type)
    (type isa Type && !(value isa type)) || return value
    (value isa Real || is_numeric_array(value)) || return value
    float(value) isa type && return float(value)
    all(isinteger, value) && maximum(abs, value; init=0) < 2.0^63 && Int.(value) isa type ? Int.(value) : value
end

"Julia converts no argument, but a right answer may well declare a count as a Float64."
function accepted(callee, args)
    applicable(callee, args...) && return args
    for method in newest_methods(callee)
        method.nargs - 1 == length(args) || continue
        types = Base.unwrap_unionall(method.sig).parameters
        declared, floats = Any[], Any[]
        for at in 1:length(args)
            type = types[at+1]
            is_open = type isa TypeVar || Base.has_free_typevars(type)
            push!(declared, is_open ? args[at] : fitted(args[at], type))
            push!(floats, is_open ? fitted(args[at], Union{Float64,Array{Float64}}) : declared[at])
        end
        applicable(callee, declared...) && return declared
        applicable(callee, floats...) && return floats
    end
    args
end

function call_with(callee, passing::Passing, args)
    positional, names, values = Any[], Any[], Any[]
    for at in passing.positions
        push!(positional, args[at])
    end
    positional = accepted(callee, positional)
    isempty(passing.keywords) && return callee(positional...)
    for keyword in passing.keywords
        push!(names, keyword[1])
        push!(values, args[keyword[2]])
    end
    call_with_keywords(callee, positional, names, values)
end

# A keyword's declared type shows only in the error that it raises, before any of the function has run.
function call_with_keywords(callee, positional, names, values)
    try
        callee(positional...; named_tuple(names, values)...)
    catch error
        (error isa TypeError && error.func === Symbol("keyword argument")) || rethrow()
        at = findfirst(isequal(error.context), names)
        (at !== nothing && fitted(values[at], error.expected) !== values[at]) || rethrow()
        values[at] = fitted(values[at], error.expected)
        call_with_keywords(callee, positional, names, values)
    end
end
