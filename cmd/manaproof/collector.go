package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// headroom is how much garbage may gather between collections.
const headroom = 48 << 20

// relaxCollector trades a fixed amount of memory for speed. godog makes much garbage over a small live heap, which
// Go's default would collect every few milliseconds; a larger heap grows by half, and a very large one by a quarter.
var relaxCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		retune(0)
	}
})

// retune sets the collector's pace for the heap that is live now, and runs again after the next collection.
func retune(int) {
	const smallestHeap = 4 << 20
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := int64(max(sample[0].Value.Uint64(), smallestHeap))
	growth := max(headroom, min(live/2, 3*headroom/2), live/4)
	debug.SetGCPercent(int(100 * growth / live))
	// The next call may come late, when this percentage of a heap that has grown would be far more than the headroom.
	debug.SetMemoryLimit(2 * (live + headroom))
	runtime.AddCleanup(new(*int), retune, 0)
}
