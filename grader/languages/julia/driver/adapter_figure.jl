# Draws plots as PNG, for grader/tasks/figure. Whatever is no plot, such as a path, is left as it is.
module FigureAdapter

using ..GraderDriver: record

drawn(value) = showable("image/png", value) ? record("hex", bytes2hex(repr("image/png", value))) : value

function adapt(value, _)
    value isa Function && (value = value())
    value isa Union{Vector,Tuple} ? Any[drawn(item) for item in value] : drawn(value)
end

end
