package engine

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// orderTimestamps lets each player order those of their permanents that enter together whose order could change a
// result (CR 613.7m). It is false while it waits.
func (s *State) orderTimestamps(batch []event) bool {
	entering := s.enteringIn(batch)
	if len(entering) < 2 {
		return true
	}
	entering = slices.DeleteFunc(entering, func(r Ref) bool {
		return !slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool { return slices.ContainsFunc(h.Node.Leaves, (*node).HeedsTimestamps) })
	})
	var orders [MaxPlayers][]Ref
	for _, p := range s.inTurnOrder() {
		own := slices.DeleteFunc(s.copyOf(entering), func(r Ref) bool { return s.live(r).base != p })
		rivals := slices.DeleteFunc(s.copyOf(own), func(r Ref) bool {
			return !slices.ContainsFunc(own, func(other Ref) bool { return other != r && s.orderMatters(r, other) })
		})
		var ok bool
		if orders[p], ok = s.askOrder(p, rivals, def.Battlefield, NoRef); !ok {
			return false
		}
	}
	for _, order := range orders {
		s.restamp(order)
	}
	return true
}

// stampInTurnOrder gives the active player's permanents the earliest timestamps of those that enter together, and so on (CR 613.7m).
func (s *State) stampInTurnOrder(batch []event) {
	mark := len(s.tmp)
	rank := func(r Ref) int { return int((s.live(r).base + s.seats - s.active) % s.seats) }
	entering := s.enteringIn(batch)
	if slices.ContainsFunc(entering, func(r Ref) bool { return rank(r) != rank(entering[0]) }) {
		slices.SortFunc(entering, func(a, b Ref) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(s.live(a).stamp, s.live(b).stamp)) })
		s.restamp(entering)
	}
	s.tmp = s.tmp[:mark]
}

func (s *State) enteringIn(batch []event) []Ref {
	mark := len(s.tmp)
	for i := range batch {
		if ev := &batch[i]; ev.kind == EvEnter && s.live(ev.object) != nil {
			s.tmp = append(s.tmp, ev.object)
		}
	}
	return s.since(mark)
}

// restamp deals the timestamps of some objects out again, the earliest to the first.
func (s *State) restamp(order []Ref) {
	if len(order) < 2 {
		return
	}
	stamps := make([]uint32, len(order))
	for i, r := range order {
		stamps[i] = s.live(r).stamp
	}
	slices.Sort(stamps)
	for i, r := range order {
		s.live(r).stamp = stamps[i]
	}
	s.touch(def.DepBoard)
}

// orderMatters reports whether two permanents have static abilities of which the later could undo the earlier.
func (s *State) orderMatters(a, b Ref) bool {
	for _, x := range s.abilitiesOf(a) {
		for _, y := range s.abilitiesOf(b) {
			for _, one := range x.Node.Leaves {
				if slices.ContainsFunc(y.Node.Leaves, func(other *node) bool { return s.staticsClash(a, one, b, other) }) {
					return true
				}
			}
		}
	}
	return false
}

func (s *State) staticsClash(a Ref, one *node, b Ref, other *node) bool {
	if !one.HeedsTimestamps() || one.Op != other.Op {
		return false
	}
	if one.Op == def.OpHandSize {
		return one != other
	}
	if x, y := s.soleSubject(a, one), s.soleSubject(b, other); x != NoRef && y != NoRef && x != y {
		return false
	}
	return slices.ContainsFunc(one.Body.Items, func(x *node) bool {
		return slices.ContainsFunc(other.Body.Items, func(y *node) bool { return changesClash(x, y) })
	})
}

// soleSubject is the one object that a permanent's static can affect, if it is known to have one.
func (s *State) soleSubject(holder Ref, affect *node) Ref {
	switch affect.What.Op {
	case def.OpThis:
		return holder
	case def.OpAttached:
		return s.live(holder).host
	}
	return NoRef
}

// changesClash reports whether the result of two changes can depend on their order.
func changesClash(x, y *node) bool {
	if y.Op == def.OpLose {
		x, y = y, x
	}
	switch {
	case x.Layers != y.Layers, x.Op == def.OpBoost, x.Layers == def.LayerSwitch.Set(), x == y && x.Reads&def.ReadsSelf == 0:
		return false
	case x.Op == def.OpLose && y.Op == def.OpGain:
		return y.Body.IsKeyword(x.Word.Keyword) || slices.ContainsFunc(y.Body.Items, func(a *node) bool { return a.IsKeyword(x.Word.Keyword) })
	case x.Layers == def.LayerAbility.Set():
		return (x.Op == def.OpGain) != (y.Op == def.OpGain)
	}
	return x.Op != def.OpAddTypes || y.Op != def.OpAddTypes
}
