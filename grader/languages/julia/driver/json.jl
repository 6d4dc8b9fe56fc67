# Turns results into JSON.

const MAX_DEPTH = 16
const MAX_ITEMS = 5_000_000

# Its loops run once for each draw of a sampler. A module outside the driver's is compiled.
const Numbers = Module(:Numbers)
Base.include(Numbers, joinpath(@__DIR__, "numbers.jl"))

"Named parts, in their order."
struct Record
    fields::Vector{Any}
end

function record(parts...)
    fields = Any[]
    for at in 1:2:length(parts)
        push!(fields, Any[parts[at], parts[at+1]])
    end
    Record(fields)
end

"Whether a value is of a package's type. The driver loads no package itself."
is_from(value, name::Symbol) = nameof(typeof(value)) === name && parentmodule(typeof(value)) !== Main

is_numeric_array(value) = value isa AbstractArray && ndims(value) > 0 && eltype(value) <: Real

doubles(array) = vec(convert(Array{Float64}, array))::Vector{Float64}

function shape_of(array)
    shape = Int[]
    for axis in 1:ndims(array)
        push!(shape, size(array, axis))
    end
    shape
end

# A Dict has no order, but names that a task does not know are read in order. So its keys go as the code writes them.
function written_order(key)
    key isa Real && return Float64(key)
    name = string(key)
    haskey(session.key_places, name) && return session.key_places[name]
    found = match(Regex("[\":]\\Q$(replace(name, '\\' => ""))\\E\"?\\s*(?:=>|\\])"), session.source)
    session.key_places[name] = found === nothing ? Inf : Float64(found.offset)
end

function dict_fields(dict)
    fields, places = Any[], Float64[]
    for key in keys(dict)
        place = dict isa Dict ? written_order(key) : 0.0
        at = searchsortedlast(places, place) + 1
        insert!(places, at, place)
        insert!(fields, at, Any[string(key), dict[key]])
    end
    fields
end

"The value as a `Record` if it has named parts, and otherwise as it is."
function with_names(value)
    value isa AbstractDict && return Record(dict_fields(value))
    fields = Any[]
    if is_from(value, :DataFrame)
        for name in propertynames(value)
            push!(fields, Any[string(name), getproperty(value, name)])
        end
    elseif value isa NamedTuple || is_students_struct(value)
        for name in fieldnames(typeof(value))
            isdefined(value, name) && push!(fields, Any[string(name), getfield(value, name)])
        end
    elseif value isa Union{Tuple,Vector} && eltype(value) <: Pair && !isempty(value)
        for pair in value
            push!(fields, Any[string(pair.first), pair.second])
        end
    else
        return value
    end
    Record(fields)
end

is_students_struct(value) =
    isstructtype(typeof(value)) && Base.moduleroot(parentmodule(typeof(value))) === Main &&
    !(value isa Union{Function,Record,AbstractArray,Number})

function write_text(io, text::String)
    write(io, '"')
    if isvalid(text) && !occursin(r"[\x00-\x1f\"\\]", text)
        write(io, text)
    else
        for character in text
            if !isvalid(character)
                write(io, '?')
            elseif character < ' ' || character == '"' || character == '\\'
                write(io, "\\u", string(UInt32(character); base=16, pad=4))
            else
                write(io, character)
            end
        end
    end
    write(io, '"')
end

function write_items(io, items, depth)
    write(io, '[')
    count = 0
    for item in items
        (count += 1) > MAX_ITEMS && error("the result has no end")
        count > 1 && write(io, ',')
        write_json(io, item, depth + 1)
    end
    write(io, ']')
end

function write_array(io, array, depth)
    if is_numeric_array(array) && eltype(array) !== Bool
        Numbers.write_nested(io, doubles(array), shape_of(array), 1, 1, 1)
    elseif ndims(array) == 0
        write_json(io, array[], depth + 1)
    else
        write_items(io, ndims(array) == 1 ? array : eachslice(array; dims=1), depth)
    end
end

function write_record(io, fields, depth)
    write(io, '{')
    for at in 1:length(fields)
        at > 1 && write(io, ',')
        write_text(io, fields[at][1])
        write(io, ':')
        write_json(io, fields[at][2], depth + 1)
    end
    write(io, '}')
end

function write_json(io, value, depth=0)
    value isa Bool && return write(io, value ? "true" : "false")
    value isa Real && return write(io, string(Float64(value)))
    value isa Union{AbstractString,Symbol,AbstractChar,Expr,Enum} && return write_text(io, String(string(value)))
    value isa Union{Nothing,Missing} && return write(io, "null")
    value isa Complex && return write_json(io, isreal(value) ? real(value) : "<complex number $value>")
    depth > MAX_DEPTH && error("the result is nested too deeply, or contains itself")
    value = with_names(value)
    value isa Record && return write_record(io, value.fields, depth)
    value isa AbstractArray && return write_array(io, value, depth)
    value isa Union{Tuple,Pair,AbstractSet,Base.Generator,Base.ValueIterator} && return write_items(io, value, depth)
    is_from(value, :MD) && return write_text(io, string(value))
    write_text(io, value isa Function ? "<function>" : "<$(nameof(typeof(value)))>")
end

function to_json(value)
    io = IOBuffer()
    write_json(io, value)
    String(take!(io))
end
