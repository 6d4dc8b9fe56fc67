# Serves the grader's requests.

mutable struct Session
    "The submitted file, and the folder of the whole submission."
    path::String
    root::String
    is_notebook::Bool
    seed::UInt32
    statements::Vector{Any}
    "The code so far, and the top-level names that it binds."
    source::String
    globals::Vector{Symbol}
    key_places::Dict{String,Float64}
    "Nanoseconds of compiling that earlier replies have told of."
    compiled::UInt64
    "Seconds since the last reply that were not the submission's either."
    excused::Float64
end

const session = Session("", "", false, 0, Any[], "", Symbol[], Dict{String,Float64}(), 0, 0.0)
# Taken before `serve` gives the submission other streams.
const requests = stdin
const replies = stdout

"Sends the value of `compute(args...)` or its failure, and tells which. Each step sees the latest methods."
function reply(compute, args...)
    started = time()
    succeeded = true
    json = try
        value = invokelatest(compute, args...)
        started = time()
        "\"value\":" * invokelatest(to_json, value)
    catch error
        started = time()
        succeeded = false
        "\"failure\":" * to_json(invokelatest(failure_of, error, catch_backtrace()))
    end
    # The interpreted driver is slow to describe a result, and that is not the submission's time.
    compiled = Base.cumulative_compile_time_ns()[1]
    seconds = (compiled - session.compiled) / 1e9 + session.excused + time() - started
    session.compiled, session.excused = compiled, 0.0
    write(replies, string("\n\x1e{", json, ",\"compiling\":", string(seconds), "}\n"))
    flush(replies)
    succeeded
end

function reseed(request)
    haskey(request, "seed") && Random.seed!(UInt32(request["seed"]))
end

look_up(name) = getglobal(Main, Symbol(name))

const adapters = Dict{String,Any}()

"Runs the file adapter_NAME.jl, in a module of its own."
function adapt(adapter, subject...)
    name = adapter["name"]
    if !haskey(adapters, name)
        adapters[name] = Base.include(GraderDriver, joinpath(@__DIR__, "adapter_$name.jl"))
    end
    invokelatest(invokelatest(getglobal, adapters[name], :adapt), subject..., get(adapter, "options", nothing))
end

function start(request)
    session.path = abspath(request["file"])
    session.root = realpath(get(ENV, "BAYES_GRADER_WORK", pwd()))
    session.is_notebook = !occursin(r"\.jl(?:\.txt)?$"i, session.path)
    session.seed = UInt32(request["seed"])
    # These tell `include` and the test for a main file where the code is.
    task_local_storage(:SOURCE_PATH, session.path)
    setglobal!(Base, :PROGRAM_FILE, session.path)
    # The real depots cannot be written to, so a package that must be compiled again is kept here.
    pushfirst!(DEPOT_PATH, joinpath(homedir(), ".julia"))
    reseed(request)
    pwd()
end

function parse_statements(block, with_sketches)
    described = Any[]
    statements = parse_block(block, session.path)
    for statement in statements
        code = statement.code
        drawn = with_sketches ? sketch_statement(code) : nothing
        push!(described, Any[statement.line, role_of(code), bound_names(code), drawn])
        add_globals!(add_assigned!(session.globals, code, false), code)
    end
    append!(session.statements, statements)
    session.source *= block["code"]
    described
end

function defined_names()
    defined = Symbol[]
    for name in names(Main; all=true)
        is_own = !(name in (:Main, :Base, :Core, :GraderDriver, :eval, :include)) && !startswith(string(name), '#')
        is_own && isdefined(Main, name) && push!(defined, name)
    end
    defined
end

function run_statement(item)
    statement = session.statements[Int(item["id"])+1]
    before, started = defined_names(), time()
    reseed(item)
    Core.eval(Main, runnable(statement, session.path, session.is_notebook))
    # A package may be compiled by another process.
    is_import(statement.code) && (session.excused = time() - started)
    added = Any[]
    for name in invokelatest(defined_names)
        name in before || push!(added, name)
    end
    record("added", added, "lacks", Any[])
end

function names_and_blanks()
    described = Any[]
    for name in defined_names()
        push!(described, Any[name, look_up(name) isa Union{Nothing,Missing}])
    end
    described
end

function read_name(request)
    value = look_up(request["name"])
    Random.seed!(session.seed)
    haskey(request, "adapter") && return adapt(request["adapter"], value)
    value isa Function ? value() : value
end

function call_name(request, item, functions, passing)
    callee = look_up(request["name"])
    if passing === nothing
        throw(NotAFunction("$(request["name"]) is of type $(nameof(typeof(callee))), not a function."))
    end
    args = Any[]
    for at in 1:length(request["forms"])
        push!(args, native_argument(item["args"][at], request["forms"][at], functions))
    end
    reseed(item)
    haskey(request, "adapter") ? adapt(request["adapter"], callee, args) : call_with(callee, passing, args)
end

function serve_calls(request)
    functions = Any[]
    for source in request["functions"]
        push!(functions, target(source))
    end
    callee = isdefined(Main, Symbol(request["name"])) ? look_up(request["name"]) : nothing
    passing = callee isa Function || !isempty(methods(callee)) ? passing_for(callee, request["forms"]) : nothing
    for item in request["calls"]
        reply(call_name, request, item, functions, passing)
    end
end

function serve_request(request)
    op = request["op"]
    op == "start" && reply(start, request)
    op == "names" && reply(names_and_blanks)
    op == "read" && reply(read_name, request)
    op == "call" && serve_calls(request)
    for block in (op == "parse" ? request["blocks"] : Any[])
        reply(parse_statements, block, request["sketches"])
    end
    going = true
    for item in (op == "run" ? request["statements"] : Any[])
        going = going ? reply(run_statement, item) : !reply(identity, nothing)
    end
end

# `TOML.parse` takes a second to compile. Julia ships the same parser compiled, without dates, to read its own projects.
parse_toml(text) = Base.TOML.parse(Base.TOML.Parser{nothing}(text))

function serve()
    Base.cumulative_compile_timing(true)
    redirect_stdin(devnull)
    redirect_stdout(devnull)
    pushdisplay(TextDisplay(devnull))
    while !eof(requests)
        line = readline(requests)
        started = time()
        request = parse_toml(line)["request"]
        session.excused = time() - started
        invokelatest(serve_request, request)
    end
end
