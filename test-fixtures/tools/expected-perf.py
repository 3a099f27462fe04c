#!/usr/bin/env python3
"""Prints path, line, own samples and total samples of a recording, from perf and llvm-symbolizer.

  expected-perf.py RECORDING FOLDER_OF_THE_BINARIES RECORDED_ROOT

It reads the event cpu-clock. The rules: docs/numbers.md.
"""
import functools
import json
import os
import re
import subprocess
import sys
from collections import Counter

recording, folder, root = sys.argv[1:]


def run(*command):
    return subprocess.run(command, check=True, text=True, capture_output=True).stdout


@functools.cache
def places(binary, offset):
    """The inline stack, innermost first."""
    for row in re.findall(r"LOAD +(0x\w+) (0x\w+) 0x\w+ (0x\w+)", run("llvm-readelf-22", "-lW", binary)):
        start, address, size = (int(number, 16) for number in row)
        if start <= offset < start + size:
            answer = run("llvm-symbolizer-22", "--output-style=JSON", f"--obj={binary}", hex(offset - start + address))
            return [(os.path.relpath(frame["FileName"] or "/", root), frame["Line"])
                    for frame in json.loads(answer)[0]["Symbol"]]
    return []


def stacks():
    """Lists of (file, offset). perf prints a call chain as offsets, and a lone address with its offset apart."""
    chains = os.path.basename(recording).split(".")[0] != "flat"
    text = run("perf", "script", "-f", "--no-inline", "--show-mmap-events", *([] if chains else ["-G"]),
               "-F", "pid,event,ip,dso", "-i", recording)
    mapped = {}
    for block in re.split(r"\n(?!\t)", text):
        if found := re.search(r"(\d+) PERF_RECORD_MMAP2.*\[0x(\w+)\(0x\w+\) @ (\w+) .* r-xp (\S+)$", block):
            mapped[found[1], found[4]] = int(found[2], 16) - int(found[3], 16)
        elif "cpu-clock" in block:
            process = block.split()[0]
            yield [(file, int(address, 16) - (0 if chains else mapped.get((process, file), 0)))
                   for address, file in re.findall(r"\b([0-9a-f]+) (?:\S+ )?\((.*)\)", block.partition("cpu-clock")[2])]


own, total = Counter(), Counter()
for stack in stacks():
    frames = [places(file, offset - (depth > 0)) if file.startswith(folder) else []
              for depth, (file, offset) in enumerate(stack)]
    own.update(frames[0][:1] if frames else [])
    total.update({place for inlined in frames for place in inlined})
for path, line in sorted(total):
    if line and not path.startswith(".."):
        print(path, line, own[path, line], total[path, line], sep="\t")
