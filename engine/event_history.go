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
			if s.remember(ev); len(s.history) > before+1 {
				s.history[len(s.history)-1].flags |= simultaneous
			}
		}
	}
	if len(s.history) > before {
		s.touch(def.DepHistory)
	}
}

// eachPast visits some events of the turn's history that are of some kinds, with their objects as they were then.
func (s *State) eachPast(events []event, kinds eventKinds, e *env, visit func(ev *event)) {
	s.fresh()
	wasPast, then := e.past, s.d.then
	e.past = true
	for i := range events {
		if ev := &events[i]; kinds&ev.kind.Set() != 0 {
			s.d.then = s.past[ev.pastFrom:][:ev.pastCount]
			visit(ev)
		}
	}
	e.past, s.d.then = wasPast, then
}

// recall counts, or sums, this turn's events that match a pattern.
func (s *State) recall(n *node, e *env) (sum int32) {
	events := s.history
	for i := 0; n.Word != nil && i < len(s.history); i++ {
		if ev := &s.history[i]; ev.kind == EvStepBegins && begins(def.Steps(n.Word.N), def.Step(ev.word)) {
			events = s.history[i:]
		}
	}
	var counted []Ref
	s.eachPast(events, n.Event.Events, e, func(ev *event) {
		switch pattern := s.matchEvent(n.Event, e, ev, lookingBack); {
		case pattern == nil, slices.Contains(counted, ev.object):
		case n.Op == def.OpTotal:
			sum = def.Plus(sum, ev.amountIn(pattern))
		case n.Has(def.FlagOnce):
			sum, counted = sum+1, append(counted, ev.object)
		default:
			sum++
		}
	})
	return sum
}

// happenedBefore reports whether an event like one that is happening came earlier in the turn, and befell the same player if that matters.
func (s *State) happenedBefore(r *active, now *event, when moment) (found bool) {
	end := len(s.history)
	for pending := when == justAfter && now.flags&remembered == 0; pending && end > 0; { // the batch at hand is in the history already
		end--
		pending = s.history[end].kind >= def.EventLimit || s.history[end].flags&simultaneous != 0
	}
	s.eachPast(s.history[:end], r.node.Events, &r.env, func(ev *event) {
		found = found || (!r.node.Has(def.FlagEachPlayer) || ev.party() == now.party()) && s.matchEvent(r.node.Event, &r.env, ev, lookingBack) != nil
	})
	return found
}

// spellsBefore counts the spells of some quality that were cast this turn before one, or before the one that a permanent was.
func (s *State) spellsBefore(spell Ref, like *node, e *env) (count int32) {
	at := slices.IndexFunc(s.history, func(ev event) bool {
		return ev.kind == EvCast && (ev.object == spell || ev.object+generation == spell && s.known(spell).zone == def.Battlefield)
	})
	if at < 0 && like != nil { // it is still being cast
		at = len(s.history)
	}
	s.eachPast(s.history[:max(0, at)], EvCast.Set(), e, func(ev *event) {
		if s.fits(like, e, ev.object) {
			count++
		}
	})
	return count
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
	last := s.asItIs(o)
	if o.host != NoRef && s.live(o.host) == nil {
		last.status |= stranded
	}
	s.departed = append(s.departed, last)
	for _, h := range s.abilitiesOf(o.ref) {
		if h.Node.Op == def.OpKeyword {
			s.formerKeywords = append(s.formerKeywords, formerKeyword{o.ref, h.Node.Keyword.Macro})
		}
	}
	if o.zone == def.Battlefield {
		s.noteFormerAttachments(o.ref)
	}
}

// gameCast is a spell that has been cast, in this turn or an earlier one.
type gameCast struct {
	face FaceID
	by   Player
}

// spellsThisGame counts the spells that a player has cast: all, or those with a name.
func (s *State) spellsThisGame(p Player, name *node) (count int32) {
	for _, c := range s.gameCasts {
		if c.by == p && (name == nil || s.db.ByID[c.face].Name == name.Text) {
			count++
		}
	}
	return count
}
