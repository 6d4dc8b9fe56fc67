# Reduces a statement to how its values flow, as grader/core/sketch.ts describes. Each function gives JSON.

"The statement may do anything, as a macro or a new method for a library's function may."
struct Opaque <: Exception end

const LONGEST_TEXT = 200
const ARITHMETIC = r"^\.?(?:[-+*/\\^%÷:!&|<>≤≥≠≈∈]|[=!<>]==?|//|in|isa)$"
# These run their arguments as they are written, or not at all.
const PLAIN_MACROS = r"^@(?:time[dv]?|elapsed|allocated|inbounds|simd|fastmath|views?|inline|noinline|threads|doc|kwdef|model|showprogress|show|assert|s?printf|info|warn|error|debug|test|testset|__\w+__)$"

"`outer` holds the names whose assignment reaches a variable further out. `locals` is nothing at the top level."
struct Scope
    outer::Vector{Symbol}
    locals::Union{Nothing,Vector{Symbol}}
end

function node(tag, parts...)
    io = IOBuffer()
    write(io, "[\"", tag, "\"")
    for part in parts
        write(io, ",", part)
    end
    write(io, "]")
    String(take!(io))
end

maybe(parts...) = node("either", node("all", parts...), "null")

function sketch_each(codes, scope)
    parts = Any[]
    for code in codes
        code isa Union{LineNumberNode,Number} || push!(parts, sketch(code, scope))
    end
    parts
end

function sketch(code, scope)
    code === :Main && throw(Opaque())
    code isa Symbol && return to_json(code)
    code isa String && return node("text", to_json(last(code, LONGEST_TEXT)))
    code isa Expr || return "null"
    head, args = code.head, code.args
    is_definition(code) && return sketch_definition(code, scope)
    head === :call && return sketch_call(args[1], args[2:end], scope)
    head === :(=) && return sketch_assignment(args[1], sketch(args[2], scope), scope)
    is_update(code) && return sketch_assignment(args[1], node("new", sketch_each(args, scope)...), scope)
    head === :block && return sketch_block(args, scope)
    head === :ref && return sketch_index(args, scope)
    head === :. && is(args[2], :tuple) && return sketch_call(args[1], args[2].args, scope)
    head === :. && args[2] isa QuoteNode && return node("part", sketch(args[1], scope), to_json(args[2].value))
    head === :-> && return sketch_function(args[1], args[2], scope)
    head === :return && return node("return", node("all", sketch_each(args, scope)...))
    head === :macrocall && return sketch_macro(args[1], args[3:end], scope)
    head === :string && return node("call", "\"string\"", sketch_each(args, scope)...)
    head in (:generator, :flatten) &&
        return node("lazy", sketch_function(Expr(:tuple), Expr(:comprehension, code), scope))
    head in (:for, :while, :try, :let, :comprehension, :typed_comprehension) && return sketch_scoped(code, scope)
    head in (:tuple, :parameters) && return sketch_tuple(args, scope)
    head in (:vect, :vcat, :hcat, :row, :ncat, :nrow, :typed_vcat, :typed_hcat, :curly, :<:, :>:, :where) &&
        return node("list", sketch_each(args, scope)...)
    head in (:comparison, :quote) && return node("new", maybe(sketch_each(args, scope)...))
    head in (:const, :global, :local) && return sketch_declaration(code, scope)
    head in (Symbol("'"), :(...), Symbol("\$"), :break, :continue) && return node("all", sketch_each(args, scope)...)
    head in (:&&, :||, Symbol(".&&"), Symbol(".||")) && return node("all", sketch(args[1], scope), maybe(sketch(args[2], scope)))
    head === :(::) && return node("all", node("discard", sketch(args[end], scope)), sketch(args[1], scope))
    head in (:struct, :abstract) && return sketch_type(code, scope)
    is_import(code) && return sketch_import(code)
    if head in (:if, :elseif)
        otherwise = length(args) > 2 ? sketch(args[3], scope) : "null"
        return node("all", node("discard", sketch(args[1], scope)), node("either", sketch(args[2], scope), otherwise))
    elseif head === :do && is(args[1], :call)
        return sketch_call(args[1].args[1], Any[args[2], args[1].args[2:end]...], scope)
    elseif occursin(r"^\..*=$", string(head))
        return node("let", node("part", sketch(args[1], scope), "null"), node("new", sketch(args[2], scope)))
    end
    throw(Opaque())
end

function sketch_block(codes, scope)
    parts = sketch_each(codes, scope)
    for at in 1:(length(parts)-1)
        parts[at] = node("discard", parts[at])
    end
    node("steps", parts...)
end

function sketch_tuple(items, scope)
    parts = Any[]
    for item in items
        push!(parts, sketch(is(item, :(=)) || is(item, :kw) ? item.args[2] : item, scope))
    end
    node("list", parts...)
end

"`Float64[1, 2]` is a new array, though it is written as an index."
function sketch_index(args, scope)
    name = is(args[1], :curly) ? args[1].args[1] : args[1]
    is_type = name isa Symbol && !(name in session.globals) && isdefined(Base, name) && getglobal(Base, name) isa Type
    is_type && return node("all", node("discard", sketch(args[1], scope)), node("list", sketch_each(args[2:end], scope)...))
    node("part", sketch(args[1], scope), "null", node("all", sketch_each(args[2:end], scope)...))
end

function add_arguments!(parts, args, scope)
    # The parser puts the keywords after a semicolon first.
    keywords = Any[]
    for arg in args
        if is(arg, :parameters)
            for keyword in arg.args
                add_arguments!(keywords, Any[keyword isa Symbol ? Expr(:kw, keyword, keyword) : keyword], scope)
            end
        elseif is(arg, :kw)
            push!(parts, node("named", to_json(arg.args[1]), sketch(arg.args[2], scope)))
        elseif is(arg, :(...))
            push!(parts, node("named", "null", sketch(arg.args[1], scope)))
        else
            push!(parts, sketch(arg, scope))
        end
    end
    append!(parts, keywords)
end

function sketch_call(callee, args, scope)
    if callee isa Symbol
        occursin(ARITHMETIC, string(callee)) && return node("new", sketch_each(args, scope)...)
        callee in (:|>, Symbol(".|>")) && length(args) == 2 && return sketch_call(args[2], args[1:1], scope)
        callee === :(=>) && return node("list", sketch_each(args, scope)...)
    end
    node("call", sketch(callee, scope), add_arguments!(Any[], args, scope)...)
end

function sketch_target(target, reads, scope)
    if target isa Symbol
        # A loop in a notebook assigns to a global only if the statement that made it has run.
        target in scope.outer && push!(reads, maybe(to_json(target)))
        return to_json(target)
    elseif is(target, :(::))
        push!(reads, sketch(target.args[2], scope))
        return sketch_target(target.args[1], reads, scope)
    elseif target.head in (:tuple, :parameters, :(...))
        parts = Any[]
        for part in target.args
            push!(parts, sketch_target(part, reads, scope))
        end
        return node("list", parts...)
    end
    is(target, :ref) || is(target, :.) ? sketch(target, scope) : throw(Opaque())
end

function sketch_assignment(target, value, scope)
    reads = Any[]
    drawn = sketch_target(target, reads, scope)
    how = "let"
    for name in add_targets!(Symbol[], target)
        name in scope.outer && (how = "set")
    end
    node("all", node("discard", node("all", reads...)), node(how, drawn, value))
end

function sketch_declaration(code, scope)
    is(code, :local) && scope.locals === nothing && throw(Opaque())
    parts = Any[]
    for part in code.args
        part isa Symbol || push!(parts, sketch(part, scope))
    end
    node("all", parts...)
end

"Binds the variables of `for x in xs, y in ys`, or those of a `let`."
function add_bindings!(parts, code, scope, is_loop)
    if is(code, :block) || is(code, :filter)
        for part in code.args[(is(code, :filter) ? 2 : 1):end]
            add_bindings!(parts, part, scope, is_loop)
        end
        is(code, :filter) && push!(parts, node("discard", sketch(code.args[1], scope)))
    elseif is(code, :(=))
        is_definition(code) && throw(Opaque())
        value = sketch(code.args[2], scope)
        own = Scope(Symbol[], scope.locals)
        push!(parts, node("discard", sketch_assignment(code.args[1], is_loop ? node("part", value, "null") : value, own)))
    end
    parts
end

function sketch_generator(code, scope)
    is(code, :flatten) && return sketch_generator(code.args[1], scope)
    is(code, :generator) || return sketch(code, scope)
    bindings = add_bindings!(Any[], Expr(:block, code.args[2:end]...), scope, true)
    node("loop", bindings..., sketch_generator(code.args[1], scope))
end

"A block with variables of its own. Within another, it is a branch, as its names are then gone too."
function sketch_scoped(code, scope)
    if scope.locals === nothing
        is_soft = session.is_notebook && code.head in (:for, :while, :try)
        outer = add_globals!(is_soft ? copy(session.globals) : Symbol[], code)
        return node("scope", sketch_scoped(code, Scope(outer, add_assigned!(Symbol[], code, true))))
    end
    head, args = code.head, code.args
    head === :for && return node("loop", add_bindings!(Any[], args[1], scope, true)..., sketch(args[2], scope))
    head === :while && return node("loop", sketch_each(args, scope)...)
    head === :let && return maybe(add_bindings!(Any[], args[1], scope, false)..., sketch(args[2], scope))
    head === :try || return node("list", sketch_generator(args[end], scope))
    parts = Any[]
    for part in args
        is(part, :block) && push!(parts, maybe(sketch(part, scope)))
    end
    node("all", parts...)
end

"Notes a function's parameters, what fills them in when it is called, and the types that its definition needs."
function add_parameters!(names, prologue, types, code, scope)
    if is(code, :where) || (is(code, :(::)) && is_signature(code))
        append!(types, sketch_each(code.args[2:end], scope))
        add_parameters!(names, prologue, types, code.args[1], scope)
    elseif is(code, :call) || is(code, :tuple) || is(code, :block)
        listed, keywords = Any[], Any[]
        for part in code.args[(is(code, :call) ? 2 : 1):end]
            is(part, :parameters) ? append!(keywords, part.args) : push!(listed, part)
        end
        for part in append!(listed, keywords)
            part isa LineNumberNode || add_parameter!(names, prologue, types, part, scope)
        end
    else
        add_parameter!(names, prologue, types, code, scope)
    end
end

function add_parameter!(names, prologue, types, code, scope)
    own = Scope(Symbol[], Symbol[])
    if is(code, :kw) || is(code, :(=))
        add_parameter!(names, prologue, types, code.args[1], scope)
        push!(prologue, maybe(node("let", to_json(names[end]), sketch(code.args[2], own))))
    elseif is(code, :(...))
        add_parameter!(names, prologue, types, code.args[1], scope)
        names[end] = "*" * names[end]
    elseif is(code, :(::))
        push!(types, sketch(code.args[end], scope))
        add_parameter!(names, prologue, types, length(code.args) == 2 ? code.args[1] : :_, scope)
    elseif is(code, :tuple)
        push!(names, "#$(length(names))")
        push!(prologue, sketch_assignment(code, to_json(names[end]), own))
    else
        code isa Symbol || throw(Opaque())
        push!(names, string(code))
    end
end

function sketch_function(signature, body, scope)
    names, prologue, types = Any[], Any[], Any[]
    add_parameters!(names, prologue, types, signature, scope)
    locals, outer = add_assigned!(Symbol[], body, true), add_globals!(Symbol[], body)
    for name in names
        push!(locals, Symbol(lstrip(name, '*')))
    end
    # A closure assigns to the variables of the function around it.
    for name in (scope.locals === nothing ? Symbol[] : vcat(scope.locals, scope.outer))
        string(name) in names || push!(outer, name)
    end
    run = node("all", prologue..., node("return", sketch(body, Scope(outer, locals))))
    node("all", node("discard", maybe(types...)), node("function", to_json(names), run))
end

"A definition adds a method, so the earlier ones of that name still count."
function add_to(name, value)
    (name === nothing || occursin(ARITHMETIC, string(name))) && throw(Opaque())
    maybe(node("let", to_json(name), value))
end

function sketch_definition(code, scope)
    signature = code.args[1]
    signature isa Symbol && return add_to(signature, node("function", "[]", "null"))
    value = sketch_function(signature, code.args[2], scope)
    is_signature(signature) || return value
    call = signature
    while !is(call, :call)
        call = call.args[1]
    end
    # A method of `Base.length` or of a callable object runs with no call that names it.
    add_to(call.args[1] isa Symbol ? call.args[1] : nothing, value)
end

"A type is a function whose result holds its arguments, and whatever its constructors and defaults give."
function sketch_type(code, scope)
    header = code.args[is(code, :struct) ? 2 : 1]
    types, made = Any[sketch(header, scope)], Any["\"fields\""]
    for field in (is(code, :struct) ? code.args[3].args : Any[])
        is(field, :const) && (field = field.args[1])
        if is_definition(field)
            constructor = sketch_function(field.args[1], field.args[2], scope)
            push!(made, node("call", constructor, node("named", "null", "\"fields\"")))
            continue
        elseif is(field, :(=))
            push!(made, sketch(field.args[2], scope))
            field = field.args[1]
        end
        field isa Expr && push!(types, sketch(is(field, :(::)) ? field.args[end] : field, scope))
    end
    constructor = node("function", "[\"*fields\"]", node("return", node("list", made...)))
    node("all", node("discard", maybe(types...)), add_to(declared_name(header), constructor))
end

function sketch_macro(name, args, scope)
    is(name, :.) && (name = name.args[2].value)
    text = string(name isa GlobalRef ? name.name : name)
    if text == "@__dot__"
        code = args[end]
        return sketch(is(code, :(=)) || is_update(code) ? Expr(Symbol(".="), code.args...) : plain_expression(code), scope)
    end
    # Markdown fills in values, which the text alone does not show.
    endswith(text, "_str") && !(text == "@md_str" && '$' in args[1]) && return sketch(args[1], scope)
    text == "@md_str" && return node("call", "\"string\"", words_in(args[1])...)
    occursin(PLAIN_MACROS, text) || throw(Opaque())
    node("all", sketch_each(args, scope)...)
end

plain_expression(code) = is(code, :block) ? throw(Opaque()) : code

function words_in(text)
    words = Any[]
    for found in eachmatch(r"[\p{L}_][\w!]*", text)
        push!(words, maybe(to_json(found.match)))
    end
    words
end

"After `import Base: length`, a plain definition adds a method to a library's function."
function sketch_import(code)
    is(code, :import) && is(code.args[1], :(:)) && throw(Opaque())
    node("call", "\"using\"")
end

function sketch_statement(code)
    try
        node("discard", sketch(code, Scope(Symbol[], nothing)))
    catch
        # Without a sketch, the statement is taken to do anything.
        nothing
    end
end
