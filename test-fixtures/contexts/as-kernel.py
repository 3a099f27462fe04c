#!/usr/bin/env python3
"""as-kernel.py TRACE PROGRAM TEXT: prints the program's branches as if a kernel loaded at TEXT took them."""
import re
import sys

trace, program, text = open(sys.argv[1]).read(), sys.argv[2], int(sys.argv[3], 16)
start, size = (int(number, 16) for number in re.search(rf"\[(\w+)\((\w+)\).*/{program}$", trace, re.M).groups())


def moved(number):
    address = int(number[2], 16)
    return number[1] + format(address - start + text if start <= address < start + size else address, "x")


print(f"PERF_RECORD_MMAP -1/0: [{text:#x}({size:#x}) @ {text:#x}]: x [kernel.kallsyms]_text")
for line in trace.splitlines():
    if "PERF_RECORD" not in line:
        print(re.sub(r"(0x|^\s*)([0-9a-f]{6,})", moved, line))
