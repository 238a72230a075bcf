package probe

import (
	"time"

	"github.com/manaproof/manaproof/internal/cputime"
)

// A stopwatch times one game after another in CPU time. Reading that is a system call, which would be a part of a quick
// game's time, so it is read only now and then, and the clock tells how long the last game could have taken.
type stopwatch struct {
	began      time.Time
	last, read time.Duration // on the clock, when the last lap ended and when the CPU time was read
	cpu        time.Duration
}

const readEvery = 500 * time.Microsecond

func (w *stopwatch) lap() time.Duration {
	now := time.Since(w.began)
	took := now - w.last
	if w.last = now; now-w.read >= readEvery {
		cpu := cputime.Used()
		took, w.cpu, w.read = min(took, cpu-w.cpu), cpu, now
	}
	return took
}
