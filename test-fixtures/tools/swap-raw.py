#!/usr/bin/env python3
"""Turns a 64-bit raw profile of version 10, without values, into what a big-endian machine writes."""
import struct
import sys

data = bytearray(open(sys.argv[1], "rb").read())


def swap(at, layout):
    values = struct.unpack_from("<" + layout, data, at)
    struct.pack_into(">" + layout, data, at, *values)
    return values


_, _, ids_size, records, padding, counters, *_ = swap(0, "16Q")
if ids_size:
    swap(128, "Q")
start = 128 + ids_size
for index in range(records):
    swap(start + 64 * index, "6QI4HI")
swap(start + 64 * records + padding, f"{counters}Q")
open(sys.argv[2], "wb").write(data)
