# Turns draws, as Julia holds them, into lists and records of arrays. See grader/tasks/draws/input/held.ts.
module DrawsAdapter

using ..GraderDriver: Record, is_from, is_numeric_array, record, session, with_names

"The chains of MCMCChains, which Turing returns: iterations, variables and chains."
function from_chains(chains)
    values = chains.value.data
    fields = Any[]
    for (at, name) in enumerate(names(chains))
        label = name === :numerical_error ? "divergent__" : string(name)
        push!(fields, Any[label, permutedims(coalesce.(values[:, at, :], NaN))])
    end
    Record(fields)
end

is_needed(name, options) = !isascii(name) || replace(lowercase(name), r"[^a-z]" => "") in options["stems"]

"Writes an array as doubles with its last index running fastest, and gives its offset and shape."
function write_array(file, key, array, options)
    offset = position(file)
    if offset + 8 * length(array) <= options["bytes"]
        write(file, htol.(permutedims(convert(Array{Float64}, array), ndims(array):-1:1)))
    end
    record(key, Any[offset, size(array)...])
end

function pack_fields(file, fields, options)
    count = 0
    for (_, item) in fields
        count += item isa AbstractArray ? length(item) : 1
    end
    is_narrow = length(fields) == 1 || count <= options["large"]
    packed = Any[]
    for (name, item) in fields
        push!(packed, Any[name, is_narrow || is_needed(name, options) ? pack(file, item, options) : nothing])
    end
    Record(packed)
end

"A long vector has an item for each draw."
function pack_rows(file, rows, options)
    if all(row -> row isa Union{Real,Missing}, rows)
        write_array(file, "array__", coalesce.(rows, NaN), options)
    elseif all(row -> row isa Union{AbstractString,Symbol}, rows)
        write_array(file, "labels__", indexin(rows, unique(rows)), options)
    elseif all(row -> row isa NamedTuple && keys(row) == keys(first(rows)), rows)
        pack_fields(file, Any[Any[string(name), getproperty.(rows, name)] for name in keys(first(rows))], options)
    elseif all(row -> row isa Union{Vector{<:Real},Tuple{Vararg{Real}}} && length(row) == length(first(rows)), rows)
        write_array(file, "array__", stack(rows; dims=1), options)
    else
        rows
    end
end

function pack(@nospecialize(file), @nospecialize(value), @nospecialize(options))
    value = is_from(value, :Chains) ? from_chains(value) : with_names(value)
    value isa Record && return pack_fields(file, value.fields, options)
    is_numeric_array(value) && return write_array(file, "array__", value, options)
    value isa Union{AbstractVector,Tuple} || return value
    length(value) > options["chains"] && return pack_rows(file, value, options)
    packed = Any[]
    for item in value
        push!(packed, pack(file, item, options))
    end
    packed
end

function adapt(value, options)
    value isa Function && (value = value())
    (value isa AbstractString || (value isa Union{Vector,Tuple} && all(item -> item isa AbstractString, value))) &&
        return value
    # The submission may have left its working folder.
    path = joinpath(dirname(session.path), options["file"])
    open(file -> record("packed__", pack(file, value, options), "file", path), path, "w")
end

end
