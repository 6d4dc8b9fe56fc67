# Writes arrays of numbers as JSON.

function write_all(io::IOBuffer, numbers::Vector{Float64}, first::Int, step::Int, count::Int)
    write(io, UInt8('['))
    for at in 0:(count-1)
        at > 0 && write(io, UInt8(','))
        write(io, string(numbers[first+at*step]))
    end
    write(io, UInt8(']'))
end

# The first index is outermost, so that a matrix is its rows, though Julia stores it by columns.
function write_nested(io::IOBuffer, numbers::Vector{Float64}, shape::Vector{Int}, axis::Int, first::Int, step::Int)
    axis == length(shape) && return write_all(io, numbers, first, step, shape[axis])
    write(io, UInt8('['))
    for at in 0:(shape[axis]-1)
        at > 0 && write(io, UInt8(','))
        write_nested(io, numbers, shape, axis + 1, first + at * step, step * shape[axis])
    end
    write(io, UInt8(']'))
end
