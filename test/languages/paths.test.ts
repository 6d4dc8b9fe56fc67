import { describe, expect, test } from "vitest";
import { createLauncher } from "../../grader/execution/sandbox/create-launcher.ts";
import { plainCell } from "../../grader/languages/python/magics.ts";
import { available, inEach, lines, open, read } from "../execution/runner/support.ts";
import { isRoot } from "../execution/sandbox/support/machine.ts";
import { condaPythonEnvironment } from "../support/needs.ts";

const helpers = {
  "data/yields.txt": "17\n",
  "yields.txt": "17\r\n",
  "a/chain.txt": "1\n",
  "b/chain.txt": "2\n",
};
// Nothing listens on port 1, and the address is never fetched.
const ADDRESS = "http://127.0.0.1:1/raw/yields.txt?raw=true";
const SYNTAX = {
  py: {
    get: (path) => `float(open(${JSON.stringify(path)}).read())`,
    put: (path, value) => `with open(${JSON.stringify(path)}, "w") as file: file.write("${value}")`,
    enter: (path) => `__import__("os").chdir(${JSON.stringify(path)})`,
  },
  R: {
    get: (path) => `scan(${JSON.stringify(path)})`,
    put: (path, value) => `writeLines("${value}", ${JSON.stringify(path)})`,
    enter: (path) => `setwd(${JSON.stringify(path)})`,
  },
};

/** Runs the lines, and gives the values of `x0`, `x1` and so on. */
async function valuesOf(ending, code, options = {}) {
  const program = open(ending, lines(...code), { helpers, ...options });
  const { problems } = await program.load();
  expect(problems).toEqual([]);
  const values = [];
  for (const [name] of lines(...code).matchAll(/^x\d+/gm)) values.push(await read(program, name));
  return { values, notices: program.notices() };
}

describe.each(inEach(SYNTAX))("%s", (ending, { get, put, enter }) => {
  test("a path from home finds the file of its name, and says so", async () => {
    const paths = [
      "Data/Yields.TXT",
      "data\\yields.txt",
      "C:\\Users\\ada\\yields.txt",
      "/content/yields.txt",
    ];
    const more = ["~/Downloads/yields.txt", "../yields.txt", "/content/drive/MyDrive/B/chain.txt"];
    const code = [...paths, ...more].map((path, at) => `x${at} = ${get(path)}`);
    const { values, notices } = await valuesOf(ending, code);
    expect(values).toEqual([17, 17, 17, 17, 17, 17, 2]);
    expect(notices).toHaveLength(code.length);
  });

  test("two different files of that name, or none, are an error that names it", async () => {
    for (const path of ["C:/chain.txt", "uni/absent.txt"]) {
      const { problems } = await open(ending, `x = ${get(path)}`, { helpers }).load();
      expect(problems[0].failure.message).toContain(path);
    }
  });

  const writing = ["C:\\out\\yields.txt", "/content/new.txt", "out\\deep\\new.txt", "/tmp/paths-test.txt"];
  const writeAndRead = [
    ...writing.map((path, at) => put(path, at)),
    ...[...writing, "yields.txt", "out/deep/new.txt"].map((path, at) => `x${at} = ${get(path)}`),
  ];

  test("what is written can be read again, and replaces no other file", async () => {
    expect((await valuesOf(ending, writeAndRead)).values).toEqual([0, 1, 2, 3, 17, 2]);
  });

  test.skipIf(!isRoot)("that holds where /tmp is closed", async ({ onTestFinished }) => {
    const launcher = createLauncher({ hidden: [], isolation: "separate-user" });
    onTestFinished(() => launcher.close());
    expect((await valuesOf(ending, writeAndRead, { launcher })).values).toEqual([0, 1, 2, 3, 17, 2]);
  });

  test("a folder from home is the one of its name, or else the code's own", async () => {
    const code = [
      enter("C:\\uni\\B"),
      `x0 = ${get("chain.txt")}`,
      enter("~/uni"),
      `x1 = ${get("a/chain.txt")}`,
    ];
    expect((await valuesOf(ending, code)).values).toEqual([2, 1]);
  });
});

test.skipIf(!available.R)("R's readers take an address or a path from home", async () => {
  const { values } = await valuesOf("R", [
    `x0 = read.csv("${ADDRESS}", header = FALSE)$V1`,
    `x1 = as.numeric(readLines(url("${ADDRESS}")))`,
    `download.file("${ADDRESS}", "data/yields.txt")`,
    'x2 = scan("data/yields.txt")',
    'setwd("a")',
    "setwd(dirname(rstudioapi::getActiveDocumentContext()$path))",
    'x3 = as.numeric(dir.exists("data"))',
    'saveRDS(5, "D:/fit.rds")',
    'x4 = readRDS("D:/fit.rds")',
  ]);
  expect(values).toEqual([17, 17, 17, 1, 5]);
});

test.skipIf(!available.py)("so do Python's, and Colab's lines do no harm", async () => {
  const cell = lines(
    "import io, os, pathlib, urllib.request, numpy as np",
    "from google.colab import drive, files",
    "drive.mount('/content/drive')",
    "os.makedirs('/content/drive/out', exist_ok=True)",
    `x0 = float(np.loadtxt("${ADDRESS}"))`,
    `urllib.request.urlretrieve("${ADDRESS}", "data/yields.txt")`,
    "x1 = float(pathlib.Path('DATA/yields.txt').read_text())",
    "np.savetxt('/content/drive/out/draws.txt', [4])",
    "x2 = float(np.genfromtxt(fname='/content/drive/out/draws.txt'))",
    "x3 = float(files.upload()['yields.txt'])",
    "folder = 'b'",
    "%cd $folder",
    "x4 = float(open('chain.txt').read())",
  );
  expect((await valuesOf("py", [plainCell(cell).code])).values).toEqual([17, 17, 4, 17, 2]);
});

const python = condaPythonEnvironment()?.CONDA_PREFIX?.concat("/bin/python");
test.skipIf(!python)("and pandas and h5py", async () => {
  const code = [
    "import h5py, pandas as pd",
    `x0 = int(pd.read_csv("${ADDRESS}", header=None)[0][0])`,
    "pd.DataFrame({'a': [3]}).to_csv('/content/out/t.csv')",
    "x1 = int(pd.read_csv('/content/out/t.csv').a[0])",
    "with h5py.File('/content/c.h5', 'w') as file: file['a'] = 6",
    "x2 = int(h5py.File('C.h5')['a'][()])",
  ];
  expect((await valuesOf("py", code, { interpreters: { python } })).values).toEqual([17, 3, 6]);
});
