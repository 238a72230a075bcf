package play

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// action is a cast or an activation under way, with what is left of its clauses.
type action struct {
	step     *step      // nil for none
	source   engine.Ref // what its Requests come from
	stacked  bool       // the source is a spell or an ability on the stack
	using    uint16     // a bit for each item of its "using" clause that has yet to be used
	paidFor  uint16     // those that an optional cost has used
	lastPaid def.ManaCost
	life     int32 // what is left of the life that it pays with
	x        []lang.Item
	modes    []lang.Item
	targets  [][]lang.Item
	aimed    int // items of the first group that have been used
	slots    int // target slots so far
	costs    []lang.Item
	way      int          // the mana to make, from 1
	rest     []int32      // how much of each type, where that way leaves mana open
	paying   bool         // "paying with" has yet to be carried out
	paid     uint64       // a bit for each of its items that has been used
	payers   []engine.Ref // what those items named
}

// spent reports whether every clause has been used.
func (a *action) spent() bool {
	return a.using == 0 && a.life == 0 && a.x == nil && a.modes == nil && len(a.targets) == 0 && a.costs == nil && !a.paying
}

// actionOver reports whether the waiting Request comes after the action: priority, or something about its triggers.
func (g *game) actionOver() bool {
	req := g.req
	return req == nil || req.Reason == engine.Priority || req.Reason == engine.OrderTriggers ||
		req.Reason == engine.Target && req.Source != g.action.source
}

// followAction answers the waiting Request from the clauses of the action under way, if they say how.
func (g *game) followAction() (moved bool, f *fault) {
	s := g.action.step
	if s == nil {
		return false, nil
	}
	if g.actionOver() {
		if f = g.unusedClause(); f == nil && g.takenBack() {
			f = refuse(lang.Span{}, ground(engine.GroundCost), "the cost could not be paid to the end, so the action was taken back (CR 733.1)")
		}
		g.action = action{}
	} else {
		moved, f = g.useClause()
	}
	if f != nil && f.refusal != nil {
		f.Message = g.cannot(s)
	}
	return moved, f.from(originOf(s))
}

func (g *game) takenBack() bool {
	return g.action.stacked && !slices.Contains(g.stack(), g.action.source)
}

func (g *game) useClause() (moved bool, f *fault) {
	a, req := &g.action, g.req
	if a.way > 0 && req.Reason == engine.XValue && req.Source == a.source {
		var x int32
		x, a.way = engine.XOfWay(g.s, g.db, a.way)
		return true, g.take(slices.IndexFunc(req.Options, func(o engine.Option) bool { return o.N == x }))
	}
	if a.way > 0 && (req.Reason == engine.Color || req.Reason == engine.Mode) {
		way := a.way
		a.way = 0
		return true, g.take(way - 1)
	}
	if a.way == 0 && len(a.rest) > 0 && req.Reason == engine.Number && req.Source == a.source {
		amount := a.rest[0]
		a.rest = a.rest[1:]
		return true, g.take(slices.IndexFunc(req.Options, func(o engine.Option) bool { return o.N == amount }))
	}
	if a.using != 0 && a.step.Op == lang.Cast && (req.Reason == engine.PayMana || req.Reason == engine.Target) { // every cost has been announced
		return true, g.unusedClause()
	}
	if req.Reason == engine.PayMana {
		return g.payForAction()
	}
	if req.Reason == engine.OptionalCost && req.Source == a.source {
		return g.announceCost()
	}
	var items []lang.Item
	switch {
	case req.Source != a.source:
	case req.Reason == engine.XValue:
		items, a.x = a.x, nil
	case req.Reason == engine.Mode:
		items, a.modes = a.modes, nil
	case req.Reason == engine.Cost:
		items, a.costs = a.costs, nil
	case req.Reason == engine.Target && len(a.targets) > 0:
		return true, g.fillSlot()
	}
	if items == nil {
		return false, nil
	}
	return true, g.answer(items)
}

// fillSlot gives a target slot as many items as it takes, or the rest of the group if its count is open.
func (g *game) fillSlot() *fault {
	a, req := &g.action, g.req
	items := a.targets[0][a.aimed:]
	if a.slots++; req.Form == engine.Series { // targets that depend on each other
		a.targets, a.aimed = a.targets[1:], 0
		return g.answer(items)
	}
	if req.Min == req.Max && req.Max < len(items) {
		a.aimed += req.Max
		return g.answer(items[:req.Max])
	}
	a.targets, a.aimed = a.targets[1:], 0
	if len(items) > req.Max && len(a.targets) == 0 {
		c := g.fork()
		defer c.release()
		if c.answer(items[:req.Max]) == nil && c.req != nil && c.req.Reason == engine.Target && c.req.Source == a.source {
			return faultf(BadScenario, items[req.Max].Span, `this target slot takes %s, so "then" must say where the next one begins`, g.bounds())
		}
	}
	return g.answer(items)
}

func (g *game) unusedClause() *fault {
	a := &g.action
	name := g.format(&a.step.Object)
	switch {
	case a.spent():
		return nil
	case a.using != 0:
		return refuse(a.step.Using[bits.TrailingZeros16(a.using)].Span, ground(engine.GroundRestriction), "%s can't be cast in that way", name)
	case a.life != 0:
		return faultf(Refused, a.step.Life.Span, "%s has no symbols that take that much life", name)
	case a.x != nil:
		return faultf(Refused, a.x[0].Span, "%s has no X to announce", name)
	case a.modes != nil:
		return faultf(Refused, a.modes[0].Span, "%s has no modes to choose", name)
	case a.costs != nil:
		return faultf(Refused, a.costs[0].Span, "%s has no cost that these could pay", name)
	case a.paying:
		return faultf(Refused, a.step.PayWith[0].Span, "no mana is owed for %s, so nothing pays for it", name)
	}
	var at lang.Span
	if rest := a.targets[0][a.aimed:]; len(rest) > 0 {
		at = rest[0].Span
	}
	if a.slots == 0 {
		return faultf(Refused, at, "%s takes no targets", name).
			notef(`A triggered ability gets its targets later, from: %s answers "target" with …`, g.name(a.step.Player))
	}
	return refuse(at, ground(engine.GroundTarget), "%s has no slot that can take this target", name)
}
