// A program with inlined calls, a method, a closure, recursion and allocations.
package main

import (
	"os"
	"runtime"
	"runtime/pprof"
)

type Grid struct {
	cells []uint64
}

var kept [][]byte

func mix(s, i uint64) uint64 {
	return s*31 + i>>3
}

func (g *Grid) Sum(rounds int) (total uint64) {
	for round := 0; round < rounds; round++ {
		for _, cell := range g.cells {
			total = mix(total, cell)
		}
	}
	return total
}

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

//go:noinline
func repeat(times int, work func()) {
	for i := 0; i < times; i++ {
		work()
	}
}

func main() {
	runtime.MemProfileRate = 1
	cpu, _ := os.Create("cpu.pprof")
	pprof.StartCPUProfile(cpu)
	grid := Grid{cells: make([]uint64, 1000)}
	repeat(4, func() {
		grid.cells[0] = grid.Sum(100000)
		kept = append(kept, make([]byte, 1<<16))
	})
	grid.cells[1] = uint64(fib(38))
	pprof.StopCPUProfile()

	runtime.GC()
	heap, _ := os.Create("heap.pprof")
	pprof.WriteHeapProfile(heap)
}
