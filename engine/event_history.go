package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// remember adds an event that has just happened to the turn's history. If an ability may ask about it, it keeps what its objects were (CR 608.2i).
func (s *State) remember(ev *event) {
	kept := *ev
	kept.flags, kept.pastFrom = kept.flags|settled, size(s.past)
	for _, r := range [...]Ref{ev.object, ev.source, ev.result} {
		isNew := !slices.ContainsFunc(s.past[kept.pastFrom:], func(k lastKnown) bool { return k.ref == r })
		if o := s.live(r); s.recalls&ev.kind.Set() != 0 && o != nil && !r.IsPlayer() && isNew {
			s.past = append(s.past, s.asItIs(o))
			kept.pastCount++
		}
	}
	s.history = append(s.history, kept)
}

// rememberBatch remembers those of some events that have just happened together that a card of this game asks about.
func (s *State) rememberBatch(batch []event) {
	before := len(s.history)
	for i := range batch {
		if ev := &batch[i]; s.recalls&ev.kind.Set() != 0 && ev.flags&remembered == 0 && !ev.isArrival() {
			s.remember(ev)
		}
	}
	if len(s.history) > before {
		s.touch(def.DepHistory)
	}
}

// recall counts, or sums, this turn's events that match a pattern. Their objects are judged as they were then.
func (s *State) recall(n *node, e *env) (sum int32) {
	s.fresh()
	wasPast, then := e.past, s.d.then
	e.past = true
	for i := range s.history {
		ev := &s.history[i]
		if n.Event.Events&ev.kind.Set() == 0 {
			continue
		}
		s.d.then = s.past[ev.pastFrom:][:ev.pastCount]
		switch {
		case s.matchEvent(n.Event, e, ev, lookingBack) == nil:
		case n.Op == def.OpTotal:
			sum = def.Plus(sum, ev.amount)
		default:
			sum++
		}
	}
	e.past, s.d.then = wasPast, then
	return sum
}

// asItWas is an object of the past event that is being judged, or nil.
func (s *State) asItWas(r Ref) *lastKnown {
	for i := range s.d.then {
		if s.d.then[i].ref == r {
			return &s.d.then[i]
		}
	}
	return nil
}

// asItIs is what can be known of an object once it has changed or gone.
func (s *State) asItIs(o *object) lastKnown {
	k := lastKnown{object: *o, chars: *s.chars(o.ref)}
	k.controller, k.chars.ManaValue = s.controller(o.ref), s.manaValue(o.ref)
	return k
}

// snapshot keeps the last known information of an object that is about to leave a public zone (CR 608.2h).
func (s *State) snapshot(o *object) {
	if !o.zone.Public() {
		return
	}
	s.departed = append(s.departed, s.asItIs(o))
	for _, h := range s.abilitiesOf(o.ref) {
		if h.Node.Op == def.OpKeyword {
			s.formerKeywords = append(s.formerKeywords, formerKeyword{o.ref, h.Node.Keyword.Macro})
		}
	}
	if o.zone == def.Battlefield {
		s.noteFormerAttachments(o.ref)
	}
}
