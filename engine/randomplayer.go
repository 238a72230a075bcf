package engine

import (
	"github.com/manaproof/manaproof/engine/def"
)

// RandomPlayer answers Requests at random, for either seat. It keeps its first hand; attacks with each able creature
// half the time; gives each attacker one blocker 35% of the time; lets mana be paid automatically where it can be;
// and otherwise picks uniformly. After maxActions in one turn it only passes, since with a free ability at hand
// uniform picks would fill the stack faster than it resolves.
type RandomPlayer struct {
	rng           uint64
	decided       []bool // by slot, the attackers that have had their coin tossed in this declaration
	choice        Choice
	turn, actions int32
}

const maxActions = 40

// NewRandomPlayer returns a player whose choices follow from the seed.
func NewRandomPlayer(seed uint64) *RandomPlayer { return &RandomPlayer{rng: def.Mix(seed)} }

// Choose answers a Request. The Choice is valid until the next call.
func (r *RandomPlayer) Choose(req *Request) Choice {
	r.choice = r.choice[:0]
	switch {
	case req.Forced(), req.Reason == MulliganKeep, req.Reason == PayMana && req.Options[0].Kind <= OptPayAuto && req.Options[0].Kind >= OptPayPool:
		for i := range req.Min {
			r.choice = append(r.choice, i)
		}
		if req.Piece == 0 {
			clear(r.decided)
		}
	case req.Reason == Attackers || req.Reason == Blockers:
		r.choice = append(r.choice, r.declare(req))
	case req.Reason == Priority:
		r.choice = append(r.choice, r.act(req))
	case req.Min == 1 && req.Max == 1:
		r.choice = append(r.choice, below(&r.rng, len(req.Options)))
	default:
		for i := range req.Options {
			r.choice = append(r.choice, i)
		}
		count := req.Min + below(&r.rng, req.Max-req.Min+1)
		for i := range count {
			j := i + below(&r.rng, len(r.choice)-i)
			r.choice[i], r.choice[j] = r.choice[j], r.choice[i]
		}
		r.choice = r.choice[:count]
	}
	return r.choice
}

func (r *RandomPlayer) act(req *Request) int {
	if req.Turn != r.turn {
		r.turn, r.actions = req.Turn, 0
	}
	if r.actions == maxActions {
		return 0
	}
	pick := r.among(req, func(o *Option) bool { return o.Kind != OptMana })
	if pick > 0 {
		r.actions++
	}
	return pick
}

// among picks uniformly among the options that pass a test, of which there must be one.
func (r *RandomPlayer) among(req *Request, test func(*Option) bool) int {
	count := 0
	for i := range req.Options {
		if test(&req.Options[i]) {
			count++
		}
	}
	for i, skip := 0, below(&r.rng, count); ; i++ {
		if test(&req.Options[i]) {
			if skip--; skip < 0 {
				return i
			}
		}
	}
}

func (r *RandomPlayer) declare(req *Request) int {
	if req.Piece == 0 {
		clear(r.decided)
	}
	attacker, percent := func(o *Option) Ref { return o.Object }, 50
	if req.Reason == Blockers {
		attacker, percent = func(o *Option) Ref { return o.Other }, 35
	}
	for i := range req.Options {
		a := attacker(&req.Options[i])
		if slot := int(a.Slot()); slot >= len(r.decided) {
			r.decided = append(r.decided, make([]bool, slot+1-len(r.decided))...)
		}
		if a != NoRef && !r.decided[a.Slot()] {
			if r.decided[a.Slot()] = true; below(&r.rng, 100) < percent {
				return r.among(req, func(o *Option) bool { return attacker(o) == a })
			}
		}
	}
	if req.Options[0].Kind == OptDone {
		return 0
	}
	return below(&r.rng, len(req.Options)) // the rules demand more
}
