"""Runs a command, and prints its exit status, seconds on the clock and of the processor, and peak megabytes.

A process inherits its parent's peak memory. This parent is small, however large the benchmark that starts it.
"""

import os
import subprocess
import sys
import time

if __name__ == "__main__":
    began_s = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=sys.stderr).pid, 0)
    run_s = time.perf_counter() - began_s
    print(os.waitstatus_to_exitcode(status), run_s, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
