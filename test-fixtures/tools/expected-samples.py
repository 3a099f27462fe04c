#!/usr/bin/env python3
"""Works out from LLVM's tools what a line-based sample profile must show.

  expected-samples.py PROFILE BINARY RECORDED_ROOT OUTPUT_PREFIX

Writes OUTPUT_PREFIX.lines.tsv (path, line, count, heat) and OUTPUT_PREFIX.functions.tsv
(path, line, name, count, heat) for the files below RECORDED_ROOT. The rules: docs/numbers.md.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field


def run(*command, stdin=None):
    return subprocess.run(command, input=stdin, check=True, text=True, capture_output=True).stdout


@dataclass
class Instance:
    name: str
    total: int
    body: dict = field(default_factory=dict)  # (offset, discriminator) -> count
    lends_only: bool = False  # its samples are in a top-level record too
    inlinees: list = field(default_factory=list)  # ((offset, discriminator), Instance)

    def entry_estimate(self):
        first_call = min((where for where, _ in self.inlinees), default=None)
        if self.body and (first_call is None or min(self.body) < first_call):
            estimate = self.body[min(self.body)]
        else:
            estimate = sum(callee.entry_estimate() for where, callee in self.inlinees if where == first_call)
        return estimate or min(self.total, 1)

    def with_inlinees(self):
        yield self
        for _, callee in self.inlinees:
            if not callee.lends_only:
                yield from callee.with_inlinees()

    def count_by_offset(self, discriminator_mask):
        body, calls, counts = Counter(), Counter(), {}
        for (offset, discriminator), count in self.body.items():
            body[offset, discriminator & discriminator_mask] += count
        for (offset, discriminator), callee in self.inlinees:
            calls[offset, discriminator & discriminator_mask] += callee.entry_estimate()
        for (offset, _), count in [*body.items(), *calls.items()]:
            counts[offset] = max(count, counts.get(offset, 0))
        return counts


def instances(profile):
    records, stack = [], []
    for row in run("llvm-profdata-22", "merge", "--sample", "--text", profile, "-o", "-").splitlines():
        text = row.lstrip(" ")
        del stack[len(row) - len(text):]
        if not stack:
            name, total, _ = text.rsplit(":", 2)
            stack.append(Instance(name.strip("[]").split(" @ ")[-1], int(total)))
            records.append(stack[-1])
        elif text.startswith("!Attributes"):
            stack[-1].lends_only = bool(int(text.split()[1]) & 4)
        elif not text.startswith("!"):
            place, rest = text.split(": ", 1)
            where = tuple(map(int, (place + ".0").split(".")[:2]))
            if rest[0].isdigit():
                stack[-1].body[where] = int(rest.split()[0])
            else:
                name, total = rest.rsplit(":", 1)
                stack[-1].inlinees.append((where, Instance(name, int(total))))
                stack.append(stack[-1].inlinees[-1][1])
    return [instance for record in records if record.total for instance in record.with_inlinees()]


def declarations(binary, root):
    """Function name -> (path below root, line)."""
    addresses = re.findall(r"^ *([0-9a-f]+): ", run("llvm-objdump-22", "-d", binary), re.M)
    rows = run("llvm-symbolizer-22", "--no-demangle", "--output-style=JSON", f"--obj={binary}",
               stdin="".join(f"0x{address}\n" for address in addresses))
    # llvm-symbolizer misses the file of some of gcc's declarations.
    places = {frame["FunctionName"]: (frame["StartFileName"] or frame["FileName"], frame["StartLine"])
              for row in reversed(rows.splitlines()) for frame in json.loads(row).get("Symbol", [])}
    return {name: (os.path.relpath(path, root), line)
            for name, (path, line) in places.items() if line and path.startswith(root + "/")}


def main(profile, binary, root, prefix):
    with tempfile.NamedTemporaryFile() as merged:  # it stores the summary that a compiler reads
        run("llvm-profdata-22", "merge", "--sample", "--extbinary", profile, "-o", merged.name)
        show = ["llvm-profdata-22", "show", "--sample", merged.name]
        has_list = not re.search(r"ProfileSymbolListSection.*Size: 0,", run(*show, "--show-sec-info-only"))
        shown = run(*show, "--detailed-summary", *(["--show-prof-sym-list"] if has_list else []))
    minimum = {float(share): int(n) for n, share in re.findall(r"count >= (\d+) account for ([\d.]+)", shown)}
    listed = shown.partition("Dump profile symbol list")[2].splitlines()

    def heat(count):
        return "hot" if count >= minimum[99] else "cold" if count <= minimum[99.9999] else "warm"

    flow_sensitive = "__llvm_fs_discriminator__" in run("llvm-nm-22", binary)
    declared, lines, own_lines, functions = declarations(binary, root), Counter(), {}, {}
    for instance in instances(profile):
        if instance.name not in declared:
            continue
        path, start = declared[instance.name]
        largest = max((n for inner in instance.with_inlinees() for n in inner.body.values()), default=0)
        functions[instance.name] = max(largest, functions.get(instance.name, 0))
        for offset, count in instance.count_by_offset(0xFF if flow_sensitive else -1).items():
            if line := (start + offset) & 0xFFFF:
                lines[path, line] += count
                own_lines.setdefault(instance.name, set()).add((path, line))

    with open(prefix + ".lines.tsv", "w") as out:
        for (path, line), count in sorted(lines.items()):
            print(path, line, count, heat(count), sep="\t", file=out)
    with open(prefix + ".functions.tsv", "w") as out:
        for name, place in sorted(declared.items(), key=lambda item: item[1]):
            if name in functions or name in listed:
                count = max([functions.get(name, 0), *(lines[own] for own in own_lines.get(name, ()))])
                print(*place, name, count, heat(count), sep="\t", file=out)


if __name__ == "__main__":
    main(*sys.argv[1:])
