package play

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// namesTerm reports whether an item of a "using" clause names a term.
func (g *game) namesTerm(w *lang.Way, t *engine.Term) bool {
	switch {
	case t.Kind == engine.EitherSymbol:
		return false
	case w.Source.Kind != 0:
		return g.matcher(&w.Source).source().names(t.Source)
	case w.Own != 0:
		return t.Own && t.Keyword == def.Keyword{} && (t.Kind == engine.AdditionalCost) == (w.Own == engine.AdditionalCost)
	}
	return (t.Keyword == w.Keyword || t.Keyword.Macro.CountsAs(w.Keyword.Macro)) && (!w.Mana.Exists || w.Mana == t.Mana)
}

// waysNamed is a bit for each item of a step's "using" clause that names one of some terms.
func (g *game) waysNamed(s *step, terms []engine.Term) (items uint16) {
	for i := range s.Using {
		if slices.ContainsFunc(terms, func(t engine.Term) bool { return g.namesTerm(&s.Using[i], &t) }) {
			items |= 1 << i
		}
	}
	return items
}

// usesUnnamed reports whether some terms hold an alternative cost that a step doesn't ask for.
func (g *game) usesUnnamed(s *step, terms []engine.Term) bool {
	return !s.Free && slices.ContainsFunc(terms, func(t engine.Term) bool {
		return t.Kind == engine.AlternativeCost && g.waysNamed(s, []engine.Term{t}) == 0
	})
}

// intendedWays keeps, of the options that play one card, those that a step means. It pays the mana cost unless it says
// otherwise, or the card can only be cast for free or by one permission.
func (g *game) intendedWays(s *step, ways []int) []int {
	options := g.req.Options
	if s.Trial && len(s.Using) == 0 {
		return ways
	}
	var best []int
	top := -1
	for _, i := range ways {
		o := options[i]
		var terms []engine.Term
		if o.Way > 1 || len(s.Using) > 0 || g.db.ByID[o.N].Role == def.Prototyped {
			terms = engine.Terms(g.s, g.db, o)
		}
		score := 3*bits.OnesCount16(g.waysNamed(s, terms)) + 2 - int(min(o.Way, 2))
		switch {
		case g.usesUnnamed(s, terms), o.Way > 1 && score == 0 && !s.Free && !engine.IsOnlyPermission(g.s, g.db, o):
		case score > top:
			best, top = append(best[:0], i), score
		case score == top:
			best = append(best, i)
		}
	}
	return best
}

// wayClause is how a step would name the way that an option plays a card.
func (g *game) wayClause(o engine.Option) string {
	var names []string
	for _, t := range engine.Terms(g.s, g.db, o) {
		names = append(names, t.Name(g.describe))
	}
	return "using " + strings.Join(names, " and ")
}

// timesOf is how often a step pays an optional cost, or how many of some symbols it pays with life, and which item says so.
func (g *game) timesOf(s *step, t *engine.Term, open uint16, life int32) (times int32, item int) {
	if t.Life > 0 {
		return min(t.Count, life/t.Life), -1
	}
	for i := range s.Using {
		if open&(1<<i) != 0 && g.namesTerm(&s.Using[i], t) {
			return s.Using[i].Times, i
		}
	}
	return 0, -1
}

// announceCost answers an optional-cost Request from the clauses of the action under way. What they don't name isn't paid.
func (g *game) announceCost() (moved bool, f *fault) {
	a, t := &g.action, engine.AskedTerm(g.s, g.db)
	s := a.step
	if s.Trial && (len(s.Using) == 0 && t.Kind != engine.EitherSymbol || t.Kind == engine.EitherSymbol && s.Life.Kind == 0 && len(s.PayWith) == 0) {
		return false, nil
	}
	times, item := g.timesOf(s, &t, a.using, a.life)
	switch used := g.waysNamed(s, []engine.Term{t}) & a.paidFor; {
	case t.Kind == engine.EitherSymbol && t.Life == 0:
		return true, g.take(0)
	case item < 0 && t.Mana == def.ManaCost{Exists: true} && len(g.req.Options) == 1: // a way that costs nothing, and is the only one
		return true, g.take(0)
	case item >= 0:
		a.using, a.paidFor = a.using&^(1<<item), a.paidFor|1<<item
	case used != 0 && t.Mana != a.lastPaid:
		return true, faultf(BadScenario, s.Using[bits.TrailingZeros16(used)].Span, "that is ambiguous: the spell has more than one such cost").
			notef("Add the cost that is meant, as in: using %s %s", t.Name(g.describe), t.Mana)
	}
	a.life, a.lastPaid = a.life-times*t.Life, t.Mana
	if i := slices.IndexFunc(g.req.Options, func(o engine.Option) bool { return o.N == times }); i >= 0 {
		return true, g.take(i)
	}
	f = refuse(lang.Span{}, ground(engine.GroundCost), "it can't be cast with %s paid %d times", t.Name(g.describe), times)
	if t.Life > 0 && times == 0 {
		f.notef("Life is paid only when it is named, as in: paying with %d life", t.Life)
	}
	return true, f
}

// describeWays tells the engine which ways to cast a step allows, so that it can explain a refusal.
func (g *game) describeWays(s *step, in *engine.Intent) {
	if s.Free {
		in.Free = true
	}
	if s.Trial && len(s.Using) == 0 && s.Life.Kind == 0 {
		return
	}
	in.Uses = func(terms []engine.Term) bool {
		return bits.OnesCount16(g.waysNamed(s, terms)) == len(s.Using) && !g.usesUnnamed(s, terms)
	}
	in.Times = func(t engine.Term) int32 {
		times, _ := g.timesOf(s, &t, math.MaxUint16, s.Life.N)
		return times
	}
}

// means reports whether a step that uses a keyword, or turns a permanent face up, means an ability or special action.
func (s *step) means(u engine.Use) bool {
	switch w := &s.Keyword; {
	case s.Op == lang.TurnFaceUp && !u.TurnsFaceUp:
		return false
	case w.Keyword == def.Keyword{}:
		return w.Own == 0 || u.Keyword == def.Keyword{}
	default:
		return (u.Keyword == w.Keyword || u.Keyword.Macro.CountsAs(w.Keyword.Macro)) && (w.Variant == "" || w.Variant == u.Variant) && (!w.Mana.Exists || w.Mana == u.Mana)
	}
}

func useWords(u engine.Use) string {
	if u.Keyword == (def.Keyword{}) {
		return "using manifest"
	}
	return strings.TrimSpace(u.Keyword.String() + " " + u.Mana.String())
}
