package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// duration makes what ends last for ever, and the reverse.
func (g *generator) duration(s *site) {
	n, owner := s.node, s.owner.node
	if g.overAtOnce(s.owner) {
		return
	}
	const later = "play on until it should have ended, and check that it has"
	if s.param.Optional {
		catch := later
		if owner.Op == def.OpDelayed {
			catch = "bring the event about twice, and check the second result"
		}
		g.apply(s, edit{"drop " + label(n), nil, Effect, "the duration " + quoted(n) + " is dropped", catch})
	}
	if n.Op != def.OpForever && owner.Op != def.OpMove {
		g.apply(s, edit{"forever", def.New(def.OpForever), Effect, quoted(n) + " lasts for ever", later})
	}
	if n.Op == def.OpForever || n.Op == def.OpUntilYourNextTurn || n.Op == def.OpThroughYourNextTurn || n.Op == def.OpUntilYourNext || n.Op == def.OpUntil {
		g.apply(s, edit{"this turn", def.New(def.OpThisTurn), Effect, quoted(n) + " ends with the turn", "check in the next turn that it still holds"})
	}
}

// addDuration gives one to an instruction that could have one and has none.
func (g *generator) addDuration(s *site) {
	n := s.node
	add := func(duration def.Op, change, catch string) {
		with := def.New(duration)
		g.apply(s, edit{"lasting " + label(with), copyOf(n).With(def.RoleUntil, with), Effect, quoted(n) + change, catch})
	}
	switch {
	case n.Op != def.OpDelayed && n.Op != def.OpMove, n.Arg(def.RoleUntil) != nil:
	case n.Op == def.OpMove && g.staysExiled(s):
		add(def.OpThisTurn, " is undone when the turn ends", "check in the next turn that the card is still in exile")
	case n.Op == def.OpMove:
	case happensOnce(n.Arg(def.RoleEvent)):
		add(def.OpThisTurn, " stops waiting when the turn ends", "bring the event about in a later turn, and check the result")
	default:
		add(def.OpForever, " fires every time, not once", "bring the event about twice, and check that nothing triggers the second time")
	}
}

// happensOnce reports whether an event is one object's change of zone, after which it is another object (CR 400.7).
func happensOnce(event *def.Node) bool {
	if event.Op != def.OpLeaves && event.Op != def.OpDies && event.Op != def.OpMoves {
		return false
	}
	what := event.Arg(def.RoleWhat).Op
	return what == def.OpThis || what == def.OpVar || what == def.OpAttached
}

// staysExiled reports whether a move exiles something that could come back when the turn ends (CR 610.3). A token
// or a spell can't, and neither can what its ability goes on to put onto the battlefield. Other moves are left alone: cards
// print a duration only on an exile, so a bounce that undoes itself is no near miss.
func (g *generator) staysExiled(s *site) bool {
	what, as := s.node.Arg(def.RoleWhat), s.node.Arg(def.RoleAs)
	if def.Zone(s.node.Arg(def.RoleTo).N) != def.Exile || what.Op == def.OpThis && s.root().node.Op == def.OpSpellAbility {
		return false
	}
	if facts := g.factsOf(s, what); facts.has("spell") || facts.has("token") {
		return false
	}
	if what.Op == def.OpVar {
		if setter := g.declaration(s, what.Text); setter != nil && (setter.Op == def.OpCreateToken || setter.Op == def.OpCreateCopy) {
			return false
		}
	}
	return as == nil || !contains(s.root().node, func(later *def.Node) bool {
		return later.Op == def.OpMove && later.Arg(def.RoleWhat).Text == as.Text && def.Zone(later.Arg(def.RoleTo).N) == def.Battlefield
	})
}

// overAtOnce reports whether a lasting effect only watches a spell leave the stack, which no spell outlasts the turn on.
func (g *generator) overAtOnce(s *site) bool {
	return s.node.Op == def.OpLasting && !slices.ContainsFunc(itemsOf(s.node.Arg(def.RoleBody)), func(static *def.Node) bool {
		event := static.Arg(def.RoleEvent)
		if event == nil || event.Op != def.OpMoves && event.Op != def.OpCountered || event.Arg(def.RoleWhat).Op != def.OpVar {
			return true
		}
		spell := event.Arg(def.RoleWhat)
		setter := g.declaration(s, spell.Text)
		return setter == nil || setter.Op != def.OpCast && !g.factsOf(s, g.declared(s, spell)).has("spell")
	})
}
