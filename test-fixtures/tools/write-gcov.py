#!/usr/bin/env python3
"""Writes a small profile of builds/ in GCC's AutoFDO form, which LLVM reads but does not write."""
import struct
import sys

NAMES = ["digest", "mix", "scramble"]


def words(*values):
    return struct.pack(f"<{len(values)}I", *values)


def string(text):
    padded = text.encode().ljust(len(text) // 4 * 4 + 4, b"\0")
    return words(len(padded) // 4) + padded


def record(name, counts, inlinees=()):
    body = b"".join(words(offset << 16, 0, count, 0) for offset, count in counts.items())
    calls = b"".join(words(offset << 16) + inlinee for offset, inlinee in inlinees)
    return words(NAMES.index(name), len(counts), len(inlinees)) + body + calls


functions = [record("digest", {0: 20, 2: 800, 4: 790, 7: 200}, [(3, record("mix", {1: 805, 2: 795}))]),
             record("scramble", {1: 220, 3: 100}, [(2, record("mix", {1: 120}))])]
with open(sys.argv[1], "wb") as out:
    out.write(b"adcg*704" + words(0, 0xAA000000, 0, len(NAMES)) + b"".join(map(string, NAMES)))
    out.write(words(0xAC000000, 0, len(functions)) + b"".join(words(20, 0) + each for each in functions))
