# Describes an error for the grader.

const MAX_FRAMES = 60
const MAX_MESSAGE = 8000
const MISSING_PACKAGE = r"^ArgumentError: Package (\w+) (?:not found|\[\S+\] is required but)"

struct NotAFunction <: Exception
    message::String
end

"Those in the submission's files, innermost last."
function own_frames(backtrace)
    frames = Any[]
    for frame in stacktrace(backtrace[1:min(end, 4 * MAX_FRAMES)])
        path = string(frame.file)
        startswith(path, session.root) && pushfirst!(frames, Any[path, frame.line])
    end
    frames
end

function error_text(error)
    error isa ErrorException && return "Error: " * error.msg
    try
        first(sprint(showerror, error; context=:limit => true), MAX_MESSAGE)
    catch
        string(nameof(typeof(error)))
    end
end

function failure_of(error, backtrace)
    while error isa LoadError
        error = error.error
    end
    error isa NotAFunction && return record("kind", "not-a-function", "message", error.message)
    error isa OutOfMemoryError && return record("kind", "crash", "message", "The program ran out of memory.")
    if error isa BadSyntax
        frames = Any[Any[session.path, error.line]]
        return record("kind", "exception", "message", "Syntax error: " * error.message, "frames", frames)
    end
    text = error_text(error)
    package = match(MISSING_PACKAGE, text)
    # Julia's advice on installing it is of no use to a student whose work is being marked elsewhere.
    package === nothing || (text = "The package $(package[1]) is not installed.")
    name = package === nothing ? nothing : package[1]
    record("kind", "exception", "message", text, "frames", own_frames(backtrace), "missingPackage", name)
end
