package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// What must hold of several objects that are picked together, and targets of which each player has one.

// tried is picks that are being tried, which a variable stands for meanwhile. They lie in the working space.
type tried struct {
	name     def.Var
	from, to int32
}

// goTogether reports whether a node's so-that holds of some picks.
func (s *State) goTogether(n *node, e *env, picks []Ref) bool {
	if n.Cond == nil || len(picks) == 0 {
		return true
	}
	outer, mark := e.tried, size(s.tmp)
	s.tmp = append(s.tmp, picks...)
	e.tried = tried{n.As.Variable(), mark, size(s.tmp)}
	holds := s.holds(n.Cond, e)
	e.tried, s.tmp = outer, s.tmp[:mark]
	return holds
}

// mayJoin reports whether r can be added to what has been picked for a node.
func (s *State) mayJoin(n *node, e *env, picked []Ref, r Ref) bool {
	if n.Op == def.OpTarget && n.Who != nil && slices.ContainsFunc(picked, func(other Ref) bool { return s.controller(other) == s.controller(r) }) {
		return false
	}
	return !slices.Contains(picked, r) && s.goTogether(n, e, append(slices.Clip(picked), r))
}

// grown is how many picks there are once each candidate in turn has joined them if it can, up to a number.
func (s *State) grown(n *node, e *env, picked, candidates []Ref, most int) int {
	picked = slices.Clip(picked)
	for _, r := range candidates {
		if len(picked) < most && s.mayJoin(n, e, picked, r) {
			picked = append(picked, r)
		}
	}
	return len(picked)
}

// mostTogether is how many of the candidates can be picked for a node, up to a number.
func (s *State) mostTogether(n *node, e *env, candidates []Ref, most int) (best int) {
	if !picksTogether(n) {
		return min(most, len(candidates))
	}
	for _, r := range candidates {
		if best < most && s.mayJoin(n, e, nil, r) {
			best = max(best, s.grown(n, e, []Ref{r}, candidates, most))
		}
	}
	return best
}

// picksTogether reports whether what can be picked for a target, a choice or a search depends on the other picks.
func picksTogether(n *node) bool { return n.Cond != nil || n.Op == def.OpTarget && n.Who != nil }

// askTogether asks for candidates that go together. Like askSeries, it is the last thing that its step asks.
func (s *State) askTogether(q Question, n *node, e *env, candidates []Ref) ([]Ref, bool) {
	if !picksTogether(n) || s.grown(n, e, nil, candidates, len(candidates)) == len(candidates) {
		return s.askObjects(q, candidates)
	}
	least, most := s.mostTogether(n, e, candidates, q.Min), q.Max
	return s.askSeries(q, candidates,
		func(picked []Ref, r Ref) bool {
			return len(picked) < most && s.mayJoin(n, e, picked, r) && s.grown(n, e, append(slices.Clip(picked), r), candidates, least) >= least
		},
		func(picked []Ref) bool { return len(picked) >= least })
}

// partyOf is what a target's binding notes in a slot with one for each player: whose it is, counted from 1.
func (s *State) partyOf(slot *node, r Ref) int32 {
	if slot.Who == nil && !slot.Has(def.FlagTheirOwn) {
		return 0
	}
	return int32(s.controller(r)) + 1
}

// stillTogether reports whether the targets of a slot, legal or not, satisfy its so-that.
func (s *State) stillTogether(item *stackItem, slot *node, e *env) bool {
	if slot.Cond == nil {
		return true
	}
	var targets []Ref
	s.eachTarget(item, func(of *node, b *binding) {
		if of == slot {
			targets = append(targets, b.ref)
		}
	})
	return s.goTogether(slot, e, targets)
}

// mayReplace reports whether r may be the new target after some others, in a slot that had the old ones.
func (s *State) mayReplace(slot *node, e *env, earlier []Ref, r Ref, old, legal []Ref) bool {
	switch {
	case slot.Who != nil:
		return s.controller(r) == s.controller(old[len(earlier)])
	case slot.Cond == nil, r == old[len(earlier)] && slices.Equal(earlier, old[:len(earlier)]):
		return true
	}
	return s.mayJoin(slot, e, earlier, r) && s.grown(slot, e, append(slices.Clip(earlier), r), legal, len(old)) == len(old)
}
