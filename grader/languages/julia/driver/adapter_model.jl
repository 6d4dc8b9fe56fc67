# Tells which form a model is given in.
module ModelAdapter

using ..GraderDriver: newest_methods, positional_names, record

"Stan code, or its path."
adapt(value, ::Nothing) = value isa Function ? value() : value

"That of the method with the most parameters. Its optional ones have made shorter methods on the same line."
function signature_of(model)
    all = newest_methods(model)
    longest = argmax(method -> method.nargs, all)
    longest.isva && return nothing
    shortest = argmin(method -> method.nargs, filter(method -> method.line == longest.line, all))
    keywords = filter(name -> !endswith(string(name), "..."), Base.kwarg_decl(longest))
    record("parameters", [positional_names(longest); keywords], "required", positional_names(shortest))
end

function adapt(model, args, options)
    options["step"] == "signature" && return signature_of(model)
    # A function of the data alone can be no model here, but it may be a placeholder, which raises.
    applicable(model, args...) && model(args...)
    nothing
end

end
