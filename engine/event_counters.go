package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// counters is the counters of one kind on one object or player. Those of an object that has left stay as its last known information.
type counters struct {
	on    Ref
	kind  def.Counter
	n     int32
	stamp uint32 // CR 613.7c
}

// Counters is the number of counters of one kind on an object or player.
func (s *State) Counters(r Ref, kind def.Counter) int32 {
	for _, c := range s.counters {
		if c.on == r && c.kind == kind {
			return c.n
		}
	}
	return 0
}

// AllCounters lists the counters on an object or player, the oldest kind first.
func (s *State) AllCounters(r Ref) []CounterCount {
	var list []CounterCount
	for _, c := range s.counters {
		if c.on == r {
			list = append(list, CounterCount{c.kind, c.n})
		}
	}
	return list
}

func (s *State) counterTotal(r Ref) (total int32) {
	for _, c := range s.counters {
		if c.on == r {
			total = def.Plus(total, c.n)
		}
	}
	return total
}

// addCounters adds counters, or takes away as many of them as there are, and returns the change.
func (s *State) addCounters(r Ref, kind def.Counter, n int32) int32 {
	i := slices.IndexFunc(s.counters, func(c counters) bool { return c.on == r && c.kind == kind })
	switch {
	case i < 0 && n <= 0:
		return 0
	case i < 0:
		s.counters = append(s.counters, counters{r, kind, n, s.tick()})
	case s.counters[i].n+n <= 0:
		n = -s.counters[i].n
		s.counters = slices.Delete(s.counters, i, i+1)
	default:
		if s.counters[i].n = def.Plus(s.counters[i].n, n); n > 0 && s.db.Builtin.KeywordCounters[kind] != nil { // only for those does the order matter
			s.counters[i].stamp = s.tick()
		}
	}
	switch _, _, boosts := kind.Boost(); {
	case r.IsPlayer() && kind == def.Rad: // they bring an ability
		s.touch(def.DepBoard | def.DepPlayers)
	case r.IsPlayer():
		s.touch(def.DepPlayers | def.DepMeans(Player(r-1)))
	case boosts:
		s.touch(def.DepSize)
	default:
		s.touch(def.DepBoard)
	}
	return n
}

// counterEvent is the event of a player's putting counters on something, or removing them.
func (s *State) counterEvent(kind EventKind, on Ref, counter def.Counter, n int32, e *env) event {
	ev := s.happening(kind, on, e.self)
	ev.word, ev.amount, ev.under, ev.flags = uint32(counter), n, e.you, byEffect
	return ev
}

// putCounters proposes counters, which may not bring the total of their kind above most.
func (s *State) putCounters(on Ref, kind def.Counter, n, most int32, e *env) {
	switch o := s.live(on); {
	case n <= 0:
	case o != nil && o.zone == def.Entering:
		s.enterWithCounters(on, kind, min(n, most), e.self)
	default:
		ev := s.emit(s.counterEvent(EvPutCounters, on, kind, n, e))
		ev.most, ev.flags = most, ev.flags|capped
	}
}

func (s *State) carryOutPut(ev *event) bool {
	kind := def.Counter(ev.word)
	if ev.flags&capped == 0 {
		ev.most = MaxAmount
	}
	ev.amount = min(ev.amount, ev.most-s.Counters(ev.object, kind))
	return s.live(ev.object) != nil && ev.amount > 0 && s.addCounters(ev.object, kind, ev.amount) > 0
}

func (s *State) carryOutRemove(ev *event) bool {
	if s.live(ev.object) == nil {
		return false
	}
	ev.amount = -s.addCounters(ev.object, def.Counter(ev.word), -ev.amount)
	if s.Counters(ev.object, def.Counter(ev.word)) == 0 {
		ev.flags |= lastCounter
	}
	return ev.amount > 0
}

// moveCounters asks how many counters leave each permanent. None does unless it can also be put on the other (CR 122.5).
func (s *State) moveCounters(p Player, n *node, e *env) bool {
	to, kind, total := s.first(n.Other, e), def.Counter(n.Word.Value), int32(0)
	if s.permanent(to) == nil || !s.allows(s.counterEvent(EvPutCounters, to, kind, 1, e)) {
		return true
	}
	for _, from := range s.permanents(n.What, e) {
		if from == to || s.Counters(from, kind) == 0 || !s.allows(s.counterEvent(EvRemoveCounters, from, kind, 1, e)) {
			continue
		}
		pick, ok := Option{N: min(s.positiveOr(n.Amount, e, 0), s.Counters(from, kind))}, true
		if n.Amount == nil {
			s.offerNumbers(0, s.Counters(from, kind))
			pick, ok = s.askOne(Question{Player: p, Reason: Number, Source: e.self, Subject: from})
		}
		if !ok {
			s.events = s.events[:s.batch]
			return false
		}
		total = def.Plus(total, pick.N)
		s.emit(s.counterEvent(EvRemoveCounters, from, kind, pick.N, e))
	}
	s.putCounters(to, kind, total, MaxAmount, e)
	return true
}
