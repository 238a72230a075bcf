// Package parallel spreads numbered jobs over all cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Do does the jobs from 0 to n-1, and returns when all are done.
func Do(n int, job func(i int)) { With(n, func(i int, _ *struct{}) { job(i) }) }

// With is Do for jobs that need working space. Each core has its own, which starts as the zero value.
func With[Space any](n int, job func(i int, space *Space)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), n) {
		workers.Go(func() {
			var space Space
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				job(i, &space)
			}
		})
	}
	workers.Wait()
}
