package engine

import "github.com/manaproof/manaproof/engine/def"

// heedDeadlines ends the effects that last until an event which has just happened, and notes it for the spells and
// abilities that have yet to start one (CR 610.3a, CR 610.3b).
func (s *State) heedDeadlines() {
	recent := s.history[s.heeded:]
	if s.heeded = size(s.history); len(recent) == 0 {
		return
	}
	hasCome := func(until *node, sc scope) (found bool) {
		e := env{scope: sc}
		s.eachPast(recent, until.Event.Events, &e, func(ev *event) { found = found || s.matchEvent(until.Event, &e, ev, lookingBack) != nil })
		return found
	}
	note := func(sc *scope) {
		s.node(sc.ability).Body.Walk(func(n *node) bool {
			if n.Op == def.OpUntil && !s.missedDeadline(n, sc) && hasCome(n, *sc) {
				s.bind(binding{key: sc.key, name: courseOf(n), kind: boundNumber, n: durationEnded})
			}
			return n.Op != def.OpDelayed && n.Op != def.OpReflexive
		})
	}
	for i := range s.waitlist {
		note(&s.waitlist[i].scope)
	}
	for i := range s.stack {
		note(&s.stack[i].scope)
	}
	s.endEffects(func(fx *effect) bool { return fx.ends == def.OpUntil && hasCome(s.node(fx.until), fx.scope) })
}

// missedDeadline reports whether the event of an until duration came while its spell or ability waited.
func (s *State) missedDeadline(until *node, sc *scope) bool {
	return until.Op == def.OpUntil && s.boundNumber(sc, courseOf(until)) == durationEnded
}
