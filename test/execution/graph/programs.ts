import fc from "fast-check";

/*
 * A program is a preamble and some statements. In them A, B and C stand for any of its lists, N and M for any of its
 * numbers, K for a constant, and `@` keeps its names apart from those of the other programs in the same file.
 */
export const PROGRAMS = {
  py: {
    head: "import functools, heapq, json, numpy as np",
    preamble: `@a = [1]\n@b = [2]\n@c = [3]\n@n = 1\n@m = 2\n@box = {"k": [0]}\n@arr = np.zeros(2)\n@view = np.ones(2)
@it = iter(range(99))\ndef @f(x): return x\ndef @g(): return 0\nopen("@.json", "w").write("[0]")
class @Log:\n    def __init__(self, items): self.items = items\n    def note(self, x): self.items.append(x)\n    def total(self): return sum(self.items)
@log = @Log([])`,
    goals: ["A", "N", "@box['k']", "@arr.tolist()", "@g()", "@log.total()", "json.load(open('@.json'))"],
    statements: [
      ...[
        "A = B",
        "A = [K]",
        "A = B + C",
        "A = list(B)",
        "A, B = B, C",
        "A = B if N > K else C",
        "A = B or C",
      ],
      ...[
        "A.append(N)",
        "A[0] = N",
        "A += [K]",
        "A.sort(reverse=True)",
        "heapq.heappush(A, K)",
        "print(A, N)",
      ],
      ...[
        "N = sum(A) % 97",
        "N += M",
        "N = @f(A)[0]",
        "@f(A)",
        "A = @f(B)",
        "N = @g()",
        "@g()",
        "list(map(@f, [A, B]))",
      ],
      ...[
        "def @f(x):\n    x.append(N)\n    return x",
        "def @f(x):\n    x = list(x)\n    x[0] = K\n    return x",
      ],
      ...["def @f(x):\n    global A\n    A = x\n    return B", "@f = lambda x, y=A: (y.append(K), x)[1]"],
      ...[
        "def @g():\n    global N\n    N += 1\n    return N",
        "def @g(): return @f(A)[-1] + N",
        "@g = A.__len__",
      ],
      ...["@g = functools.partial(lambda k, x: x.append(k) or k, K, A)", "@add = A.append; @add(K)"],
      "def @make():\n    count = 0\n    def step():\n        nonlocal count\n        count += K\n        return count\n    return step\n@g = @make()",
      ...[
        "@box['k'] = A",
        "@box['k'].append(K)",
        "A = @box['k']",
        "A = @box.get('k')",
        "for @v in @box.values(): @v.append(K)",
      ],
      ...[
        "@view = @arr[:]",
        "@view = np.asarray(@arr).reshape(2)",
        "@view[0] = N",
        "@view *= 2",
        "np.add(@arr, K, out=@arr)",
      ],
      ...["@arr = @arr + 1", "@arr.fill(K)", "N = int(@view[0])", "print(next(@it))", "N = next(@it)"],
      ...["@it = (N + i for i in range(99))", "@log = @Log(A)", "@log.note(K)", "N = @log.total() % 97"],
      ...[
        "for @i in range(3):\n    A.append(N)\n    A = B\n    B = C",
        "if N > K:\n    M = K",
        "[A.append(i) for i in range(2)]",
      ],
      ...[
        "try:\n    A[5] = K\nexcept IndexError:\n    N = K",
        "print((N := M + K))",
        "A = json.load(open('@.json'))",
      ],
      "with open('@.json', 'w') as @out:\n    json.dump(A, @out)",
    ],
    answer: (value) => `@answer = ${value}`,
  },
  R: {
    head: "library(stats)",
    preamble: `@a <- 1\n@b <- 2\n@c <- 3\n@n <- 1\n@m <- 2\n@box <- list(k = 0)\n@env <- new.env()\n@env$k <- 0\n@other <- new.env()
@other$k <- 5\n@f <- function(x) x\n@g <- function() 0\nsaveRDS(0, "@.rds")`,
    goals: ["A", "N", "@box$k", "@env$k", "@g()", "readRDS('@.rds')"],
    statements: [
      ...[
        "A <- B",
        "A = c(B, K)",
        "B + K -> A",
        "A[1] <- N",
        "A[[2]] <- K",
        "A <- B <- rev(C)",
        "print(A)",
        "plot(A)",
      ],
      ...[
        "N <- sum(A) %% 97",
        "N <- if (M > K) M else K",
        "@f(A)",
        "A <- @f(B)",
        "N <- @g()",
        "@g()",
        "print(N <- K)",
      ],
      ...[
        "@f <- function(x) { x[1] <- N; x }",
        "@f <- function(x) { A <<- x; B }",
        "@f <- function(x, y = N) x + y",
      ],
      ...[
        "@f <- function(x) { @env$k <- x[1]; x }",
        "@g <- function() { N <<- N + 1; N }",
        "@g <- function() @f(A)[1]",
      ],
      ...["@g <- function() { N <- N + K; N }", "@g <- (function() { i <- 0; function() i <<- i + K })()"],
      ...[
        "@g <- local({ i <- N; function() i <<- i + 1 })",
        "A <- sapply(B, '@f')",
        "invisible(lapply(A, @f))",
      ],
      ...[
        "A <- do.call('@f', list(B))",
        "@box$k <- A",
        "A <- @box[['k']]",
        "@other <- @env",
        "@other$k <- N",
        "N <- @env$k",
      ],
      ...[
        "(function(e) e$k <- K)(@other)",
        "for (@i in 1:3) { A <- c(A[1], B[1]); B <- C }",
        "if (N > K) M <- K",
      ],
      ...[
        "@t <- system.time(N <- M + K)",
        "N <- with(@box, k[1] + M)",
        "saveRDS(A, '@.rds')",
        "A <- readRDS('@.rds')",
      ],
      ...["N <- tryCatch(stop('no'), error = function(e) M)", "N <- base::sum(A[1], K)", "local(N <<- K)"],
    ],
    answer: (value) => `@answer <- ${value}`,
  },
  js: {
    head: "const fs = require('node:fs');",
    preamble: `let @a = [1], @b = [2];\nvar @c = [3];\nlet @n = 1;\nlet @m = 2;\nconst @box = { k: [0] };\nlet @f = (x) => x;\nlet @g = () => 0;
fs.writeFileSync("@.json", "[0]");\nfunction* @count() { for (;;) yield @n++; }\nlet @it = @count();
class @Log { constructor(items) { this.items = items; } note(x) { this.items.push(x); } get size() { return this.items.length; } }
let @log = new @Log([]);`,
    goals: ["A", "N", "@box.k", "@g()", "@log.size", "fs.readFileSync('@.json', 'utf8')"],
    statements: [
      ...[
        "A = B;",
        "A = [K];",
        "A = [...B, ...C];",
        "A = B.slice();",
        "[A, B] = [B, C];",
        "A = N > K ? B : C;",
        "({ k: A } = @box);",
      ],
      ...[
        "A.push(N);",
        "A[0] = N;",
        "A[0]++;",
        "A.reverse();",
        "Object.assign(A, [K]);",
        "console.log(A, N);",
        "N += M;",
      ],
      ...[
        "N = A.reduce((s, x) => (s + x) % 97, 0);",
        "@f(A);",
        "A = @f(B);",
        "N = @g();",
        "console.log(@g());",
        "[A, B].forEach(@f);",
      ],
      ...[
        "@f = (x) => { x.push(N); return x; };",
        "@f = function (x) { A = x; return B; };",
        "@f = (x) => { x = [...x]; x[0] = K; return x; };",
      ],
      ...[
        "@g = () => ++N;",
        "@g = () => @f(A)[0] + N;",
        "@g = (() => { let i = 0; return () => (i += K); })();",
      ],
      ...[
        "@g = () => { { let N = 0; } return (N = N + 1); };",
        "@f.call(null, A);",
        "@box.k = A;",
        "@box.k.push(K);",
        "A = @box.k;",
      ],
      ...[
        "for (const v of Object.values(@box)) v.push(K);",
        "for (let i = 0; i < 3; i++) { A.push(N); A = B; B = C; }",
      ],
      ...[
        "if (N > K) M = K;",
        "{ const N = K; console.log(N); }",
        "M = @it.next().value;",
        "@it.next();",
        "@log = new @Log(A);",
      ],
      ...[
        "@log.note(K);",
        "N = @log.size;",
        "fs.writeFileSync('@.json', JSON.stringify(A));",
        "A = JSON.parse(fs.readFileSync('@.json', 'utf8'));",
      ],
      ...["try { null.x; } catch { N = K; }", "await (async () => { N = await M; })();"],
      ...["A &&= B;", "(A ||= B).push(K);", "@box.k ??= A;", "N += M += A.push(K);"],
    ],
    answer: (value) => `const @answer = JSON.stringify(${value});`,
  },
};

export const filledIn = (templates) =>
  fc
    .tuple(
      fc.constantFrom(...templates),
      fc.shuffledSubarray(["a", "b", "c"], { minLength: 3 }),
      fc.boolean(),
      fc.nat(9),
    )
    .map(([template, [A, B, C], swap, K]) => {
      const names = { A: `@${A}`, B: `@${B}`, C: `@${C}`, N: swap ? "@n" : "@m", M: swap ? "@m" : "@n", K };
      return template.replace(/\b[ABCNMK]\b/g, (letter) => names[letter]);
    });
