package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// How long a game may go with nobody making a real choice before it is searched for a loop, and before it is given up.
const (
	loopSearchAfter = 16
	idleBudget      = 20_000
)

// longestCount is how many events of one turn an ability is taken to be counting toward.
const longestCount = 1000

// checkForLoop notes one more thing that happened without anyone's making a real choice. If the game is where it was before,
// or differs only in ways that can never end the loop, it is in a loop of mandatory actions, and a draw (CR 104.4b).
func (s *State) checkForLoop() {
	if s.idle++; s.idle < loopSearchAfter {
		return
	}
	digest, draining := s.loopState(), false
	for p := range s.seats {
		draining = draining || max(s.players[p].life, 0) < s.loopLife[p]
	}
	switch {
	case s.idle > loopSearchAfter && digest == s.loopDigest && !draining:
		s.drawGame(ByLoop)
	case s.idle > idleBudget:
		s.fault = faultBudget
	case s.idle&(s.idle-1) == 0: // doubling the wait finds a loop of any length
		s.loopDigest = digest
		for p := range s.seats {
			s.loopLife[p] = s.players[p].life
		}
	}
}

// loopState sums up what decides how a game goes on by itself. It leaves out the number of the turn and all that tells
// an object from an earlier one just like it; and life, energy and +1/+1 counters too, unless some ability looks at them.
func (s *State) loopState() uint64 {
	h, watched := s.arrangement(), s.totalsWatched()
	h.Add(uint64(len(s.unspent))<<32 | uint64(len(s.extraTurns)))
	for p := range s.seats {
		if watched {
			h.Add(uint64(s.players[p].life))
		}
	}
	for _, c := range s.counters {
		if s.live(c.on) != nil && (watched || c.kind != def.Energy && c.kind != def.PlusOne) {
			h.Add(uint64(c.kind)<<32 | uint64(c.n))
		}
	}
	for i := range s.effects {
		h.Add(uint64(s.effects[i].node)<<32 | uint64(uint32(s.effects[i].a)))
	}
	for i := range s.stack {
		h.Add(uint64(s.stack[i].scope.ability))
	}
	for i := range s.waitlist {
		h.Add(uint64(s.waitlist[i].scope.ability))
	}
	if slices.ContainsFunc(s.d.triggers, func(r active) bool { return r.node.Reads&def.DepHistory != 0 }) { // one may be counting
		h.Add(uint64(min(len(s.history), longestCount)))
	}
	return uint64(h)
}

// totalsWatched reports whether some ability at work depends on life, counters or size, or could use them up.
func (s *State) totalsWatched() bool {
	const totals = def.DepPlayers | def.ReadsSize
	s.fresh()
	watches := func(r active) bool { return r.node.Reads&(totals|def.SpendsTotals) != 0 }
	return (s.d.reads|s.d.sizeReads)&totals != 0 || slices.ContainsFunc(s.d.triggers, watches) || slices.ContainsFunc(s.d.replacements, watches) ||
		slices.ContainsFunc(s.d.statics[:], func(rules []active) bool { return slices.ContainsFunc(rules, watches) })
}
