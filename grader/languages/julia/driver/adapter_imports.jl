# Lists the files outside the working folder on which an author's code depends.
module ImportsAdapter

using ..GraderDriver: record, session

const ABSOLUTE_PATH = r"\"((?:/|[A-Za-z]:)[^\"\n]{1,200})\""

function adapt(_, _)
    unread, own, installed = String[], String[], String[]
    for (folder, _, files) in walkdir(session.root), file in files
        endswith(file, ".jl") && push!(unread, joinpath(folder, file))
    end
    while !isempty(unread)
        for found in eachmatch(ABSOLUTE_PATH, read(pop!(unread), String))
            path = String(found[1])
            (isfile(path) && !(path in own)) || continue
            push!(own, path)
            endswith(path, ".jl") && push!(unread, path)
        end
    end
    # A project's manifest changes with the version of any of its packages.
    for project in Base.load_path()
        isfile(project) && append!(installed, readdir(dirname(project); join=true))
    end
    record("own", own, "installed", installed)
end

end
