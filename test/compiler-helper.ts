import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./cli-helper";

/**
 * A command that copies its input, less its comments, to its output, after the Perl in `body` has had its way with `$_`.
 * Perl starts in a twentieth of Node's time, and a test runs the command hundreds of times.
 */
export function compiler(body = "") {
  const script = join(scratchFolder(), "compiler.pl");
  writeFileSync(
    script,
    String.raw`sub crash { print STDERR "$_[0]\n" if @_; kill "KILL", $$ }
    sub refuse { print STDERR "$_[0]\n" if @_; exit 1 }
    sub hang { sleep }
    sub flood { print "\0" x (1 << 20) while 1 }
    sub count { open my $runs, ">>", "$0.runs"; syswrite $runs, "."; -s $runs }
    open STDIN, "<", $ARGV[0] if $ARGV[0] =~ /\.ll$/;
    $_ = join "", <STDIN>;
    s/^;.*//gm;
    ${body};
    print;`,
  );
  return ["perl", script];
}
