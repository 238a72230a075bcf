package table

import (
	"time"

	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
)

// setClocks gives each new decision its time. Coming back to a seat doesn't restart its clock.
func (t *Table) setClocks() {
	t.started = t.started || t.allClaimed()
	if t.options.Clock == 0 {
		return
	}
	for p := range t.match.Seats() {
		s, due := &t.seats[p], moment{}
		if t.started && t.halted == "" && t.match.Awaits(p) {
			due = t.now(p)
		}
		if due == s.timed {
			continue
		}
		if s.timed = due; s.clock != nil {
			s.clock.Stop()
		}
		if due != (moment{}) {
			s.clock = time.AfterFunc(t.options.Clock, func() { t.locked(func() { t.expire(p, due) }) })
		}
	}
}

// allClaimed reports whether every seat that is still in the game has been claimed.
func (t *Table) allClaimed() bool {
	for p := range t.match.Seats() {
		if !t.seats[p].claimed && !t.match.Game().HasLeft(p) {
			return false
		}
	}
	return true
}

// expire makes a seat lose the game or, between games, keep its deck as it is.
func (t *Table) expire(p engine.Player, due moment) {
	var err error
	switch s := &t.seats[p]; {
	case s.timed != due:
		return
	case due.over:
		err = t.match.Sideboard(p, protocol.Swap{})
	case s.visitor == nil:
		err = t.match.Forfeit(p, mtgr.Disconnect)
	default:
		err = t.match.Forfeit(p, mtgr.Clock)
	}
	if err != nil {
		t.report("%v", err)
	}
	t.changed(nil, "")
}
