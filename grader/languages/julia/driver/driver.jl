# Loads a Julia submission statement by statement and calls it, as grader/core/protocol.ts describes.
# The submission lives in Main, where none of its names can mask the driver's.
module GraderDriver

# The driver is interpreted, as compiling it at each launch would take seconds. For the same reason it uses loops,
# not closures or comprehensions: each of those would have Base compile a function anew.
Base.Experimental.@compiler_options compile = min optimize = 0 infer = false

import Random

include("json.jl")
include("arguments.jl")
include("statements.jl")
include("sketch.jl")
include("failures.jl")
include("session.jl")

end

GraderDriver.serve()
