/**
 * What the kernel can deny a process without namespaces: the network, by seccomp, and every file that is not
 * listed, by Landlock. Node cannot make those system calls. Perl can, and every Debian and Ubuntu has it.
 */

import type { SystemCalls } from "./seccomp.ts";

/** Landlock's rights. */
const [WRITE_FILE, READ_FILE, READ_FOLDER, MAKE_FILE] = [1 << 1, 1 << 2, 1 << 3, 1 << 8];
const [MOVE, CONNECT_TO_SOCKET] = [1 << 13, 1 << 16];
const READING = READ_FILE | READ_FOLDER;
const EVERYTHING = READING | WRITE_FILE | MAKE_FILE | MOVE | CONNECT_TO_SOCKET;
const SCOPE_ABSTRACT_SOCKETS = 1;

/** Version 1 of Landlock is not used: it would refuse to move any file between two folders. */
const SCRIPT = `
my ($create_ruleset, $add_rule, $restrict_self, $O_PATH) = (444, 445, 446, 010000000);
my ($PR_SET_SECCOMP, $FILTER_MODE, $GET_VERSION, $PATH_BENEATH) = (22, 2, 1, 1);
my ($prctl, $filter, $count) = splice @ARGV, 0, 3;
my %rights = splice @ARGV, 0, 2 * $count;
my $version = syscall $create_ruleset, 0, 0, $GET_VERSION;
if ($version >= 2) {
  my $handled = $version >= 9 ? ${EVERYTHING} : ${EVERYTHING & ~CONNECT_TO_SOCKET};
  my $attributes = pack "Q3", $handled, 0, $version >= 6 ? ${SCOPE_ABSTRACT_SOCKETS} : 0;
  (my $ruleset = syscall $create_ruleset, $attributes, 24, 0) >= 0 or die "Landlock: $!\\n";
  for my $path (keys %rights) {
    sysopen my $held, $path, $O_PATH or next;
    my $rule = pack "Ql", $rights{$path} & (-d $held ? $handled : ${READ_FILE | WRITE_FILE}), fileno $held;
    syscall($add_rule, $ruleset, $PATH_BENEATH, $rule, 0) == 0 or die "Landlock, $path: $!\\n";
  }
  syscall($restrict_self, $ruleset, 0) == 0 or die "Landlock: $!\\n";
}
$filter = pack "H*", $filter;
my $program = pack "S x6 P", length($filter) / 8, $filter;
syscall($prctl + 0, $PR_SET_SECCOMP, $FILTER_MODE, $program, 0, 0) == 0 or die "seccomp: $!\\n";
umask 077;
exec { $ARGV[0] } @ARGV or die "$ARGV[0]: $!\\n";`;

export interface Access {
  readable: string[];
  writable: string[];
}

/** The command that runs whatever follows it, confined. It needs `no_new_privs` to be set. */
export function confineCommand(perl: string, calls: SystemCalls, { readable, writable }: Access): string[] {
  const rules = [...readable.map((path) => [path, READING]), ...writable.map((path) => [path, EVERYTHING])];
  const values = [calls.prctl, calls.offlineFilter.toString("hex"), rules.length, ...rules.flat()];
  return [perl, "-e", SCRIPT, ...values.map(String)];
}
