/** System calls that no statistics needs, and that reach past a sandbox or hold memory that no limit counts. */
const REFUSED = {
  memfd_create: { x64: 319, arm64: 279 },
  memfd_secret: { x64: 447, arm64: 447 },
  shmget: { x64: 29, arm64: 194 },
  msgget: { x64: 68, arm64: 186 },
  semget: { x64: 64, arm64: 190 },
  add_key: { x64: 248, arm64: 217 },
  request_key: { x64: 249, arm64: 218 },
  keyctl: { x64: 250, arm64: 219 },
  io_uring_setup: { x64: 425, arm64: 425 },
  bpf: { x64: 321, arm64: 280 },
  unshare: { x64: 272, arm64: 97 },
  setns: { x64: 308, arm64: 268 },
  mount: { x64: 165, arm64: 40 },
  fsopen: { x64: 430, arm64: 430 },
  // Its flags are out of a filter's sight. The C library falls back on `clone`.
  clone3: { x64: 435, arm64: 435 },
};

const ARCHITECTURES = {
  x64: { audit: 0xc000003e, clone: 56, socket: 41, prctl: 157 },
  arm64: { audit: 0xc00000b7, clone: 220, socket: 198, prctl: 167 },
};

const [LOAD, IF_EQUAL, IF_AT_LEAST, IF_ANY_BIT, RETURN] = [0x20, 0x15, 0x35, 0x45, 0x06];
const [NUMBER_AT, ARCHITECTURE_AT, FIRST_ARGUMENT_AT] = [0, 4, 16];
const [ALLOW, FAIL] = [0x7fff0000, 0x00050000];
const [ENOSYS, ENETUNREACH] = [38, 101];
const X32_CALLS = 0x40000000;
const CLONE_NEWUSER = 0x10000000;
/** Sockets to a virtual machine's host, which ignore network namespaces. */
const AF_VSOCK = 40;
const AF_UNIX = 1;

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, value: number];

const load = (offset: number): Instruction => [LOAD, 0, 0, offset];
const refuse: Instruction = [RETURN, 0, 0, FAIL + ENOSYS];
const allow: Instruction = [RETURN, 0, 0, ALLOW];
const refuseIf = (test: number, value: number): Instruction[] => [[test, 0, 1, value], refuse];
const refuseCallIf = (call: number, test: number, value: number): Instruction[] => [
  [IF_EQUAL, 0, 4, call],
  load(FIRST_ARGUMENT_AT),
  ...refuseIf(test, value),
  allow,
];

const onlyUnixSockets = (socket: number): Instruction[] => [
  [IF_EQUAL, 0, 4, socket],
  load(FIRST_ARGUMENT_AT),
  [IF_EQUAL, 1, 0, AF_UNIX],
  [RETURN, 0, 0, FAIL + ENETUNREACH],
  allow,
];

function assemble(program: Instruction[]): Buffer {
  const filter = Buffer.alloc(8 * program.length);
  for (const [index, [code, skipIfTrue, skipIfFalse, value]] of program.entries()) {
    filter.writeUInt16LE(code, 8 * index);
    filter.set([skipIfTrue, skipIfFalse], 8 * index + 2);
    filter.writeUInt32LE(value, 8 * index + 4);
  }
  return filter;
}

export interface SystemCalls {
  /** A classic BPF program for seccomp. */
  filter: Buffer;
  /** The same, for a process that shares this machine's network and may not use it. */
  offlineFilter: Buffer;
  /** The numbers of these calls. */
  clone: number;
  prctl: number;
}

/** Undefined on a processor whose system calls are not listed here. */
export function systemCalls(): SystemCalls | undefined {
  const { arch } = process;
  if (arch !== "x64" && arch !== "arm64") return undefined;
  const { audit, clone, socket, prctl } = ARCHITECTURES[arch];
  const common: Instruction[] = [
    load(ARCHITECTURE_AT),
    [IF_EQUAL, 1, 0, audit],
    refuse,
    load(NUMBER_AT),
    ...refuseIf(IF_AT_LEAST, X32_CALLS),
    ...Object.values(REFUSED).flatMap((numbers) => refuseIf(IF_EQUAL, numbers[arch])),
    ...refuseCallIf(clone, IF_ANY_BIT, CLONE_NEWUSER),
  ];
  return {
    filter: assemble([...common, ...refuseCallIf(socket, IF_EQUAL, AF_VSOCK), allow]),
    offlineFilter: assemble([...common, ...onlyUnixSockets(socket), allow]),
    clone,
    prctl,
  };
}
