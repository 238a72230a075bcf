package anyblock

import (
	"errors"
	"flag"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/cputime"
	"github.com/manaproof/manaproof/scenario/invariant"
)

var patience = flag.Duration("patience", 20*time.Second, "how much processor time one Advance may take before it counts as a hang")

const mostMemory = 200 << 20

var errStopped = errors.New("one Advance takes too long, or too much memory")

// A watchdog stops a game that doesn't come back. The engine has no way to be interrupted, so the watchdog empties the
// game's own DB: the next look at a card panics, with a trace of where the engine was.
type watchdog struct {
	last    *engine.State // the one being advanced
	beats   atomic.Int64
	done    chan struct{}
	stopped chan bool
}

func (w *watchdog) start(db *engine.DB, fuse time.Duration) {
	w.done, w.stopped = make(chan struct{}), make(chan bool, 1)
	go func() {
		ticker := time.NewTicker(50 * time.Millisecond)
		defer ticker.Stop()
		most := memoryInUse() + mostMemory
		for beats, since := w.beats.Load(), cputime.Used(); ; {
			select {
			case <-w.done:
				w.stopped <- false
				return
			case <-ticker.C:
			}
			if now := w.beats.Load(); now != beats {
				beats, since = now, cputime.Used()
			}
			if cputime.Used()-since > fuse || memoryInUse() > most {
				empty(db)
				w.stopped <- true
				return
			}
		}
	}()
}

func memoryInUse() uint64 {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() + samples[1].Value.Uint64()
}

//go:norace
func empty(db *engine.DB) {
	for i := range db.ByID {
		db.ByID[i] = nil
	}
}

func (w *watchdog) beat(s *engine.State) {
	w.last = s
	w.beats.Add(1)
}

// stop ends the watch, and gives the game's error: its own, or errStopped.
func (w *watchdog) stop(err error) error {
	if w.done == nil {
		return err
	}
	if close(w.done); !<-w.stopped {
		return err
	}
	if v, ok := errors.AsType[*invariant.Violation](err); ok {
		return errors.Join(errStopped, v)
	}
	return errStopped
}
