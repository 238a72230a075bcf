package play

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// maxPayers is the most permanents that one "paying with" names: a bit for each.
const maxPayers = 64

// maxPayStates ends the search for a payment that uses a source again and again, since some sources never run out.
const maxPayStates = 1 << 14

// payAutomatically pays from the pool, then from sources that only need tapping.
func (g *game) payAutomatically() (moved bool, f *fault) {
	for _, kind := range [...]engine.OptionKind{engine.OptPayPool, engine.OptPayAuto} {
		if i := g.offered(kind); i >= 0 {
			return true, g.take(i)
		}
	}
	return false, nil
}

func lackOfMana(at lang.Span, why string) *fault {
	f := refuse(at, ground(engine.GroundCost), "%s", why)
	f.refusal.causes[0].manaOnly = true
	return f
}

func (g *game) payForAction() (moved bool, f *fault) {
	if g.action.paying {
		return true, g.payWithNamed()
	}
	if g.action.step.Trial {
		return false, nil // any payment will do
	}
	if moved, f = g.payAutomatically(); moved {
		return true, f
	}
	return false, lackOfMana(lang.Span{}, "the pool and the sources that only need tapping can't pay").
		notef(`Anything else is used only when it is named, as in: paying with %s`, g.payers())
}

// payStep answers a pay-mana Request that comes up during a resolution.
func (g *game) payStep(s *step) *fault {
	if !g.asks(s.Player, engine.PayMana) {
		return g.notAsked(Unscripted, &step{Command: lang.Command{Player: s.Player, Reason: engine.PayMana}})
	}
	g.action = action{step: s, source: g.req.Source, paying: true}
	if s.Trial {
		return g.explore()
	}
	return g.settle()
}

// paysForWaitingSpell reports whether a step is "casts … paying with" for the spell that a resolution is casting.
func (g *game) paysForWaitingSpell(s *step) bool {
	if s.Op != lang.Cast || len(s.PayWith) == 0 || len(s.Using) > 0 || s.Life.Kind != 0 || s.X != nil || s.Modes != nil || s.Targets != nil || !g.asks(s.Player, engine.PayMana) {
		return false
	}
	m := g.matcher(&s.Object)
	return slices.Contains(m.in(def.Stack), g.req.Source) && len(m.in(def.Hand, def.Exile)) == 0
}

// finishCast pays for such a spell. Like any cast, it stops with the spell on the stack.
func (g *game) finishCast(s *step) *fault {
	payment := *s
	payment.Op, g.goal = lang.Pay, goal{}
	return g.payStep(&payment)
}

// paymentComes reports whether the next step says how the mana that is owed now is paid.
func (g *game) paymentComes() bool {
	r := g.run
	for i := r.at + 1; !g.copied && i < len(r.c.steps); i++ {
		if s := &r.c.steps[i]; !slices.Contains(r.early, i) {
			return s.kind == lang.When && g.paysForWaitingSpell(s)
		}
	}
	return false
}

// payWithNamed works out on copies how the named permanents can pay, and then does that.
func (g *game) payWithNamed() *fault {
	search := paySearch{dead: map[payState]bool{}}
	found, f := search.from(g, payState{}, true)
	// A source that can be used again is, as few times as will do.
	for !found && f == nil && search.cutShort && search.visited < maxPayStates {
		search = paySearch{dead: map[payState]bool{}, repeats: search.repeats + 1, visited: search.visited}
		found, f = search.from(g, payState{}, true)
	}
	if f != nil {
		return f
	}
	if !found {
		named := g.action.step.PayWith
		return lackOfMana(lang.Span{Start: named[0].Span.Start, End: named[len(named)-1].Span.End}, "the pool and the named permanents, each of them used, can't pay")
	}
	for _, m := range slices.Backward(search.plan) {
		if f := g.makeMove(m); f != nil {
			return f
		}
	}
	return nil
}

// payMove is one answer to a pay-mana Request, and the item that it uses.
type payMove struct{ option, item int }

// The moves that use up no item.
const (
	fromPool = -1
	reuse    = -2
)

func (g *game) makeMove(m payMove) *fault {
	kind := g.req.Options[m.option].Kind
	if m.item >= 0 {
		g.action.paid |= 1 << m.item
		g.action.payers = append(slices.Clip(g.action.payers), g.req.Options[m.option].Object)
	} else if kind == engine.OptPayPool && g.req.Source == g.action.source {
		if g.action.paying = false; g.action.step.Op == lang.Pay {
			g.action = action{}
		}
	}
	f := g.take(m.option)
	// When creatures pay the last of a cost, nothing is left to ask about the pool.
	if kind == engine.OptConvoke && bits.OnesCount64(g.action.paid) == len(g.action.step.PayWith) && (g.req == nil || g.req.Reason != engine.PayMana) {
		g.action.paying = false
	}
	return f
}

// payState is enough to tell that a search has been here before.
type payState struct {
	paid     uint64
	pool     def.Mana
	convoked [def.Symbols + 1]uint8
	source   engine.Ref
	spent    int
	reused   int
}

type paySearch struct {
	dead map[payState]bool
	plan []payMove // last move first, up to the first Request that is not about mana

	repeats  int  // how often sources may be used again
	cutShort bool // more repeats were on offer
	visited  int
}

func (p *paySearch) from(g *game, state payState, planning bool) (found bool, f *fault) {
	switch {
	case !g.action.paying:
		return true, nil
	case g.actionOver():
		return false, nil
	case g.req.Reason != engine.PayMana:
		return p.pastOtherCost(g, state)
	}
	state.paid, state.pool, state.source = g.action.paid, g.s.Pool(g.req.Player), g.req.Source
	if p.dead[state] {
		return false, nil
	}
	p.dead[state] = true
	if p.visited++; !g.namedCanPay() {
		return false, nil
	}
	moves, f := g.payMoves()
	if f != nil {
		return false, f
	}
	plain := true // so far, every way to use the present item has only added mana
	for i, m := range append(moves, g.repeatMoves()...) {
		next := state
		if m.item == reuse {
			if next.reused++; next.reused > p.repeats {
				p.cutShort = true
				continue
			}
		}
		switch o := g.req.Options[m.option]; o.Kind {
		case engine.OptConvoke:
			next.convoked[o.N]++
		case engine.OptSpend:
			next.spent++
		}
		c := g.fork()
		if f = c.makeMove(m); f == nil {
			plain = plain && m.item >= 0 && g.onlyAdds(g.req.Options[m.option], c)
			found, f = p.from(c, next, planning)
		}
		c.release()
		if found && planning {
			p.plan = append(p.plan, m)
		}
		if found || f != nil {
			return found, f
		}
		if i+1 >= len(moves) || moves[i+1].item != m.item {
			// Such a source is no more use later than now, which spares trying every order.
			if plain && g.offersAllOf(g.req.Options[m.option].Object) {
				break
			}
			plain = true
		}
	}
	return false, f
}

// namedCanPay reports whether the pool and the named permanents can still pay. The engine's options count on every other source too.
func (g *game) namedCanPay() bool {
	a := &g.action
	if g.req.Source != a.source {
		return true
	}
	named := slices.Clone(a.payers)
	for n := range a.step.PayWith {
		if it := &a.step.PayWith[n]; a.paid&(1<<n) == 0 && (n == 0 || a.paid&(1<<(n-1)) != 0 || !sameItem(it, &a.step.PayWith[n-1])) {
			named = slices.Concat(named, g.matcher(it).in(def.Battlefield, def.Graveyard), g.matcher(it).among(g.payingObjects()))
		}
	}
	return engine.CanPayWith(g.s, g.db, named)
}

// onlyAdds reports whether an option, which has led to the game after, added mana and left its source in place.
func (g *game) onlyAdds(o engine.Option, after *game) bool {
	if o.Kind != engine.OptMana || !after.asks(g.req.Player, engine.PayMana) || after.req.Source != g.req.Source ||
		len(after.s.Zone(def.Battlefield, 0)) != len(g.s.Zone(def.Battlefield, 0)) {
		return false
	}
	now := after.s.Pool(g.req.Player)
	for kind, before := range g.s.Pool(g.req.Player) {
		if now[kind] < before {
			return false
		}
	}
	return true
}

// offersAllOf reports whether each mana ability of a permanent is among the options.
func (g *game) offersAllOf(ref engine.Ref) bool {
	return !slices.ContainsFunc(engine.Abilities(g.s, g.db, ref), func(a engine.AbilityInfo) bool {
		return a.Mana && !slices.ContainsFunc(g.req.Options, func(o engine.Option) bool { return o.Object == ref && int(o.N) == a.Number })
	})
}

// pastOtherCost looks beyond a Request for another cost of a mana ability, which the real game answers from its script.
func (p *paySearch) pastOtherCost(g *game, state payState) (found bool, f *fault) {
	for choice := range choices(g.req) {
		c := g.fork()
		if f = c.advance(choice); f == nil {
			found, f = p.from(c, state, false)
		}
		if c.release(); found || f != nil {
			break
		}
	}
	return found, f
}

func (g *game) payMoves() ([]payMove, *fault) {
	a, options := &g.action, g.req.Options
	var moves []payMove
	if own := g.req.Source == a.source; !own || bits.OnesCount64(a.paid) == len(a.step.PayWith) {
		// A mana ability's own cost comes from the pool, and it may matter which mana goes.
		for i, o := range options {
			if o.Kind == engine.OptPayPool || o.Kind == engine.OptSpend && !own {
				moves = append(moves, payMove{i, fromPool})
			}
		}
		return moves, nil
	}
	var tried []engine.Ref
	for _, n := range g.preciseFirst(a.step.PayWith) {
		if a.paid&(1<<n) != 0 {
			continue
		}
		it := &a.step.PayWith[n]
		object, f := g.first(it, g.matcher(it).among(g.payingObjects()))
		if f != nil {
			return nil, f
		}
		if object == engine.NoRef || slices.Contains(tried, object) {
			continue
		}
		tried = append(tried, object)
		for i, o := range options {
			if o.Object == object && o.Kind != engine.OptSpend {
				moves = append(moves, payMove{i, n})
			}
		}
	}
	return moves, nil
}

// repeatMoves lists the ways to use again what has already been named and used.
func (g *game) repeatMoves() []payMove {
	var moves []payMove
	for i, o := range g.req.Options {
		if (o.Kind == engine.OptMana || o.Kind == engine.OptSpecial) && g.req.Source == g.action.source && slices.Contains(g.action.payers, o.Object) {
			moves = append(moves, payMove{i, reuse})
		}
	}
	return moves
}

// payingObjects lists what the waiting pay-mana Request offers to use.
func (g *game) payingObjects() []engine.Ref {
	var refs []engine.Ref
	for _, o := range g.req.Options {
		if o.Kind == engine.OptMana || o.Kind == engine.OptConvoke || o.Kind == engine.OptSpecial {
			refs = append(refs, o.Object)
		}
	}
	return slices.Compact(refs)
}
