package play

import (
	"iter"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
)

// checkTrial judges a "can" or a "cannot".
func (g *game) checkTrial(s *step) *fault {
	f := g.attempt(s)
	// A declaration that is reached has looked its creatures up, and they may have come on the way there.
	if f != nil && (s.declares() == 0 || f.refusal != nil && f.refusal.untimely) {
		for it := range s.Items() {
			if it.Kind == lang.ObjectItem && !g.exists(it) {
				return g.missing(it)
			}
		}
	}
	switch {
	case f == nil && s.Not:
		return faultf(LegalityCheck, lang.Span{}, "%s, but the game allows it", g.claim(s))
	case f == nil:
		return nil
	case f.refusal == nil || f.origin != nil && (f.origin.Step != s.index || f.origin.File != ""):
		f.Message = "the action could not be tried: " + f.Message
		return f
	}
	why, stated := f.refusal, s.Cause.Key
	f.class = LegalityCheck
	switch {
	case !s.Not:
		f.Message = g.cannot(s)
	case stated != "" && !why.has(stated):
		f.Span, f.Message = s.Cause.Span, "the cause is "+why.causes[0].grounds[0].String()+", not "+stated
	case why.untimely && stated == "":
		f.class, f.Message = BadScenario, "the action could not be tried: the moment for it doesn't come"
		f.suggestCause(s, "If that is the point, add:", "timing")
	case why.aside != nil && g.run.options.Variant == nil && g.slip(s) == nil:
		// What a step is about is judged with the cards that it was written for, not with a changed one.
		return why.aside
	case why.manaAlone() && stated != "cost" && s.Op != lang.Answer:
		f.Span, f.Message = lang.Span{}, "all that is lacking is mana, which shows nothing else about this action"
		f.suggestCause(s, "Give "+g.name(s.Player)+" the mana, or add:", "cost")
	default:
		return g.slip(s)
	}
	return f
}

// attempt returns nil if there is a way to take an action, and leaves the game as it is.
func (g *game) attempt(s *step) *fault {
	if g.seen != nil {
		return g.seen.refusal()
	}
	c := g.fork()
	f := c.try(s)
	c.release()
	return f
}

// exists reports whether an item names anything in the game, or a source that the waiting Request offers.
func (g *game) exists(it *lang.Item) bool {
	m := g.matcher(it).source()
	for _, zone := range everywhere {
		if len(m.in(zone)) > 0 {
			return true
		}
	}
	if g.req != nil {
		for _, o := range g.req.Options {
			if m.names(o.Object) {
				return true
			}
		}
	}
	return len(m.among(g.stack())) > 0
}

// try takes an action on this game, which is a copy, and returns nil if there is a way.
func (g *game) try(s *step) *fault {
	switch {
	case g.req == nil:
		return g.over()
	case !g.s.InGame().Has(s.Player):
		return g.absent(s)
	case s.Op == lang.Concede:
		return nil
	case s.Op == lang.Pay:
		return g.payStep(s)
	case s.Op == lang.Answer && g.asks(s.Player, s.Reason):
		return g.tryAnswer(s)
	case s.Op == lang.Answer:
		return g.notAsked(LegalityCheck, s)
	case s.declares() != 0:
		return g.tryDeclaration(s)
	}
	if g.ready() != nil {
		return g.untimely("nobody has priority while %s", g.question())
	}
	if g.req == nil {
		return g.over()
	}
	if f := g.takePriority(s.Player); f != nil || s.Op == lang.Pass {
		return f
	}
	ways, f := g.ways(s)
	for _, way := range ways {
		c := g.fork()
		if f = c.beginAction(s, way); f == nil {
			f = c.explore()
		}
		if c.release(); f == nil {
			g.run.allowed = append(g.run.allowed, use{s.Player, s.Op, g.req.Options[way].Object})
			return nil
		}
		if f.refusal == nil && len(ways) == 1 || f.class != Refused {
			return f
		}
	}
	if f.refusal == nil {
		return f
	}
	return g.explain(s, f)
}

func (g *game) tryAnswer(s *step) *fault {
	aside := g.asideOfAnswer(s)
	f := g.answer(s.List)
	if f != nil && f.refusal != nil {
		f.refusal.aside = aside
	}
	return f
}

func (g *game) tryDeclaration(s *step) *fault {
	g.goal = goal{}
	elsewhere := g.notAttacked(s)
	if f := g.playToDeclaration(s); f != nil {
		if f.refusal != nil && f.refusal.untimely && elsewhere != nil {
			return elsewhere
		}
		return f
	}
	switch {
	case g.goal.step != nil:
		return g.unanswered()
	case !g.declared:
		return g.over()
	}
	return nil
}

// explore looks for answers to the Requests that the action's clauses leave open. Whatever the engine offers can be
// completed, so it is done once the clauses are.
func (g *game) explore() *fault {
	for g.action.step != nil && !g.action.spent() {
		if g.actionOver() {
			return g.unusedClause()
		}
		moved, f := g.useClause()
		if f != nil {
			return f
		}
		if !moved {
			return g.exploreChoices()
		}
	}
	return nil
}

func (g *game) exploreChoices() (first *fault) {
	if g.req.Reason == engine.PayMana {
		// Only objects for a later cost are left to name, and paying by hand would offer every order of the lands.
		c := g.fork()
		defer c.release()
		if moved, f := c.payAutomatically(); moved && f == nil {
			aimsLeft := len(g.action.targets) > 0 // no payment brings a target slot for them
			if first = c.explore(); first == nil || first.refusal == nil || aimsLeft {
				return first
			}
		}
	}
	for choice := range choices(g.req) {
		c := g.fork()
		f := c.advance(choice)
		if f == nil {
			f = c.explore()
		}
		if c.release(); f == nil || f.class != Refused {
			return f
		}
		if first == nil || first.refusal == nil {
			first = f
		}
	}
	return first
}

// choices yields every answer to one Request, the smallest first. Each is valid until the next.
func choices(req *engine.Request) iter.Seq[engine.Choice] {
	options, least, most := len(req.Options), req.Min, req.Max
	return func(yield func(engine.Choice) bool) {
		var extend func(choice engine.Choice, from, size int) bool
		extend = func(choice engine.Choice, from, size int) bool {
			if len(choice) == size {
				return yield(choice)
			}
			for i := from; i <= options-(size-len(choice)); i++ {
				if !extend(append(choice, i), i+1, size) {
					return false
				}
			}
			return true
		}
		for size := least; size <= most; size++ {
			if !extend(make(engine.Choice, 0, size), 0, size) {
				return
			}
		}
	}
}
