# Cuts source code into top-level statements that can run one by one.

struct Statement
    code::Any
    line::Int
end

struct BadSyntax <: Exception
    message::String
    line::Int
end

is(code, head::Symbol) = code isa Expr && code.head === head

"`f(x)`, perhaps with a return type or a `where`."
is_signature(code) = is(code, :call) || ((is(code, :where) || is(code, :(::))) && is_signature(code.args[1]))

is_definition(code) = is(code, :function) || (is(code, :(=)) && is_signature(code.args[1]))

"The name in a declaration such as `x::Int = 1`, `Point{T} <: Shape` or `f(x) where T`, if it has a plain one."
function declared_name(code)
    code isa Symbol && return code
    code isa Expr || return nothing
    is(code, :(::)) && length(code.args) == 1 && return nothing
    code.head in (:(::), :kw, :(=), :(...), :curly, :<:, :where, :call) ? declared_name(code.args[1]) : nothing
end

function add_targets!(names, target)
    if is(target, :tuple) || is(target, :parameters)
        for part in target.args
            add_targets!(names, part)
        end
    else
        name = declared_name(target)
        name === nothing || name in names || push!(names, name)
    end
    names
end

is_update(code) = code isa Expr && occursin(r"^[^.:=!<>]+=$", string(code.head))

"Adds the names that code assigns outside any function, or without `in_loops`, outside any scope."
function add_assigned!(names, code, in_loops)
    code isa Expr || return names
    if is_definition(code)
        is(code.args[1], :tuple) || add_targets!(names, code.args[1])
    elseif is(code, :struct)
        add_targets!(names, code.args[2])
    elseif is(code, :(=)) || is_update(code)
        add_assigned!(add_targets!(names, code.args[1]), code.args[2], in_loops)
    elseif code.head in (:block, :if, :elseif, :const, :global, :local, :macrocall, :&&, :||) ||
           (in_loops && !is(code, :->))
        for part in code.args
            is(code, :local) && part isa Symbol ? add_targets!(names, part) : add_assigned!(names, part, in_loops)
        end
    end
    names
end

"Adds the names that code declares `global`, however deep."
function add_globals!(names, code)
    code isa Expr || return names
    for part in code.args
        is(code, :global) && add_targets!(names, part isa Expr && !is(part, :tuple) ? part.args[1] : part)
        add_globals!(names, part)
    end
    names
end

function bound_names(code)
    names = add_assigned!(Symbol[], code, false)
    role_of(code) == "function" ? names : add_globals!(names, code)
end

is_import(code) = is(code, :using) || is(code, :import)

function role_of(code)
    # A docstring is a macro too.
    is(code, :macrocall) && return is_definition(code.args[end]) ? "function" : "other"
    is_definition(code) ? "function" : is_import(code) ? "import" : "other"
end

"Julia's counterpart of Python's test for __main__."
is_main_guard(code) =
    is(code, :if) && is(code.args[1], :call) && code.args[1].args[1] === :(==) &&
    :(abspath(PROGRAM_FILE)) in code.args[1].args

"Nothing can be installed, and another project would hide the packages that are there."
is_package_command(code) =
    is(code, :call) && is(code.args[1], :.) && code.args[1].args[1] === :Pkg

function has_local(block)
    for part in block.args
        is(part, :local) && return true
    end
    false
end

function add_statements!(statements, code, line)
    is_main_guard(code) && (code = code.args[2])
    if is(code, :toplevel) || (is(code, :block) && !has_local(code))
        for part in code.args
            part isa LineNumberNode ? (line = part.line) : add_statements!(statements, part, line)
        end
    elseif is(code, :error) || is(code, :incomplete)
        throw(bad_syntax(code.args[1], line))
    elseif is_import(code)
        # One package that is missing does not keep the others from loading.
        for package in code.args
            push!(statements, Statement(Expr(code.head, package), line))
        end
    elseif !is_package_command(code)
        push!(statements, Statement(code, line))
    end
    statements
end

function bad_syntax(error, line)
    text = error isa String ? error : sprint(showerror, error)
    place, reason = match(r"# Error @ .*:(\d+):\d+", text), match(r"── (.+)", text)
    BadSyntax(reason === nothing ? text : reason[1], place === nothing ? line : parse(Int, place[1]))
end

function parse_block(block, path)
    line = Int(block["line"])
    add_statements!(Any[], Meta.parseall("\n"^(line - 1) * rstrip(block["code"]); filename=path), line)
end

"In a notebook, as at the REPL, a top-level loop assigns to a global without declaring it."
function runnable(statement::Statement, path, is_notebook)
    code = statement.code
    if is_notebook && code isa Expr && !(code.head in (:using, :import, :export, :public, :module, :global))
        code = Expr(:block, Expr(:softscope, true), code)
    end
    Expr(:toplevel, LineNumberNode(statement.line, Symbol(path)), code)
end
