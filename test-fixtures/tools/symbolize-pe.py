"""What llvm-symbolizer says of every byte of a PE image's code.

symbolize-pe.py stacks IMAGE         each address, then FILE:LINE of each frame, innermost first
symbolize-pe.py profile IMAGE LINES  a sample profile in which line N has 1000 + N samples;
                                     writes the path, line and count of each to LINES
"""
import json
import re
import subprocess
import sys

mode, image = sys.argv[1:3]
headers = subprocess.check_output(["llvm-objdump-22", "-h", image], text=True)
size, start = (int(field, 16) for field in re.search(r"\.text +(\w+) (\w+)", headers).groups())
answers = subprocess.check_output(
    ["llvm-symbolizer-22", "--output-style=JSON", "--no-demangle", "--obj", image],
    input="".join(f"{address:#x}\n" for address in range(start, start + size)),
    text=True,
)
stacks = {a["Address"]: a["Symbol"] for a in map(json.loads, answers.splitlines()) if a["Symbol"][0]["Line"]}


def base_name(frame):
    return re.split(r"[/\\]", frame["FileName"])[-1]


def write_record(record, indent):
    for offset, count in sorted(record["lines"].items()):
        print(f"{indent}{offset}: {count}")
    for (offset, name), callee in sorted(record["calls"].items()):
        print(f"{indent}{offset}: {name}:0")
        write_record(callee, indent + " ")


if mode == "stacks":
    for address, frames in stacks.items():
        print(address, " ".join(f"{base_name(frame)}:{frame['Line']}" for frame in frames), sep="\t")
else:
    top = {"calls": {}}
    counted = set()
    for frames in stacks.values():
        place = (base_name(frames[0]).lower(), frames[0]["Line"])
        if place not in counted:
            counted.add(place)
            record, offset = top, 0
            for frame in reversed(frames):
                record = record["calls"].setdefault((offset, frame["FunctionName"]), {"lines": {}, "calls": {}})
                offset = frame["Line"] - frame["StartLine"]
            record["lines"][offset] = 1000 + place[1]
    for (_, name), record in sorted(top["calls"].items()):
        print(f"{name}:{sum(record['lines'].values())}:0")
        write_record(record, " ")
    with open(sys.argv[3], "w") as lines:
        lines.writelines(f"src/{file}\t{line}\t{1000 + line}\n" for file, line in sorted(counted))
