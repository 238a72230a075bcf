package play

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// answer gives one whole decision, however many Requests the engine lays it out as.
func (g *game) answer(items []lang.Item) *fault {
	question := g.req.Question
	var f *fault
	switch question.Form {
	case engine.Series:
		f = g.answerSeries(items)
	case engine.Shares:
		f = g.answerShares(items)
	default:
		f = g.answerSet(items)
	}
	if f != nil && f.refusal != nil {
		f.Message = g.name(question.Player) + ` cannot answer "` + question.Reason.String() + `" with ` + lang.FormatList(items, g.run.c.players)
	}
	return f
}

// means reports whether an item stands for an option.
func (g *game) means(m matcher, o engine.Option) bool {
	switch o.Kind {
	case engine.OptDone, engine.OptPass:
		return false
	case engine.OptNumber:
		return m.Kind == lang.NumberItem && m.N == o.N
	case engine.OptYes, engine.OptNo, engine.OptKeep, engine.OptMulligan:
		return m.Key == o.Kind.String()
	case engine.OptColor:
		return m.Key == def.ManaType(o.N).String()
	case engine.OptSubtype:
		return def.SubtypeOf(m.Key) == def.Subtype(o.N)
	case engine.OptCounter:
		return def.CounterOf(m.Key) == def.Counter(o.N)
	case engine.OptName:
		return m.Key == text.Fold(g.db.Name(engine.FaceID(o.N)))
	case engine.OptTrigger, engine.OptEffect:
		return m.source().names(o.Object) && (m.Ability == 0 || m.Ability == g.abilityNumber(o))
	}
	return m.names(o.Object)
}

// abilityNumber is the N of "ability N of" for a trigger, or for a source's Nth replacement effect among the options.
func (g *game) abilityNumber(o engine.Option) int {
	if o.Kind == engine.OptTrigger {
		return cmp.Or(engine.TriggerNumber(g.s, g.db, o), g.triggerNumber(g.inspect(o.Object).Face, int(o.Way)))
	}
	n := 0
	for _, other := range g.req.Options[:slices.Index(g.req.Options, o)+1] {
		if g.sameSource(other, o) {
			n++
		}
	}
	return n
}

// sameSource reports whether two effects come from one card, in whatever zone it was as each began.
func (g *game) sameSource(a, b engine.Option) bool {
	id := g.inspect(a.Object).Identity
	return a.Object == b.Object || id != 0 && id == g.inspect(b.Object).Identity
}

// options lists the options that an item names, in the order in which to take them, leaving out those already taken.
// They may differ if the unordered list that the item heads names them all. Those in alike are known not to.
func (g *game) options(it *lang.Item, taken []bool, unordered []lang.Item, alike map[engine.Option]bool) ([]int, *fault) {
	m, options := g.matcher(it), g.req.Options
	var found []int
	for i, o := range options {
		if (taken == nil || !taken[i]) && g.means(m, o) {
			found = append(found, i)
		}
	}
	if len(found) <= 1 || options[found[0]].Object == engine.NoRef {
		return found, nil
	}
	if options[found[0]].Kind == engine.OptTrigger {
		slices.SortStableFunc(found, func(a, b int) int { return int(options[a].Way) - int(options[b].Way) })
		return found, nil
	}
	// A bare name means the object itself before its ability on the stack.
	if objects := slices.DeleteFunc(slices.Clone(found), func(i int) bool { return g.inspect(options[i].Object).Kind == engine.KindAbility }); len(objects) > 0 {
		found = objects
	}
	if mentions(unordered, it) >= len(found) || !slices.ContainsFunc(found, func(i int) bool { return !alike[options[i]] }) {
		return found, nil
	}
	for _, i := range found[1:] {
		if !engine.Interchangeable(g.s, g.db, options[found[0]], options[i]) {
			if options[i].Kind == engine.OptEffect && g.sameSource(options[i], options[found[0]]) {
				return nil, g.ambiguous(it, []engine.Ref{options[i].Object}).notef("It has more than one effect here: write ability 1 of %s, or 2 for the next", g.format(it))
			}
			refs := make([]engine.Ref, len(found))
			for n, i := range found {
				refs[n] = options[i].Object
			}
			return nil, g.ambiguous(it, refs)
		}
	}
	if clear(alike); alike != nil {
		for _, i := range found {
			alike[options[i]] = true
		}
	}
	return found, nil
}

// pick finds a different option for each item.
func (g *game) pick(items []lang.Item) (engine.Choice, *fault) {
	var unordered []lang.Item
	if g.req.Form == engine.Set {
		unordered = items
	}
	choice, taken := make(engine.Choice, len(items)), make([]bool, len(g.req.Options))
	var last *lang.Item
	var found []int // what is left for the same item again, as in 9 "Filler"
	for _, n := range g.preciseFirst(items) {
		if it := &items[n]; len(found) == 0 || !sameItem(it, last) {
			var f *fault
			if found, f = g.options(it, taken, unordered, nil); f != nil {
				return nil, f
			}
			last = it
		}
		if len(found) == 0 {
			return nil, g.notAnOption(last)
		}
		choice[n], taken[found[0]], found = found[0], true, found[1:]
	}
	return choice, nil
}

func (g *game) answerSet(items []lang.Item) *fault {
	choice, f := g.pick(items)
	if f != nil {
		return f
	}
	if len(choice) < g.req.Min || len(choice) > g.req.Max {
		return g.refuseAnswer(lang.Span{}, "it takes %s, not %d", g.bounds(), len(choice))
	}
	return g.advance(choice)
}

func (g *game) answerSeries(items []lang.Item) *fault {
	question := g.req.Question
	if question.Reason == engine.OrderTriggers && lang.AnyOrder(items) {
		return g.takeAnyOrder()
	}
	if question.Reason == engine.OrderTriggers || question.Reason == engine.OrderCards {
		return g.answerOrder(items)
	}
	// Where the order means nothing, the engine may offer an item only after another.
	unordered := question.Reason == engine.Cost || question.Reason == engine.Search || question.Reason == engine.Choose || question.Reason == engine.Bands
	left := slices.Clone(items)
	if unordered {
		for n, i := range g.preciseFirst(items) {
			left[n] = items[i]
		}
	}
	alike := map[engine.Option]bool{}
	for first := true; len(left) > 0; first = false {
		if !first && !g.continues() {
			return refuse(left[0].Span, groundsOf(question.Reason), "%s can't be picked as well as the others", g.format(&left[0]))
		}
		n, i, f := g.nextOfSeries(left, unordered, alike)
		if f == nil {
			f = g.take(i)
		}
		if f != nil {
			return f
		}
		left = slices.Delete(left, n, n+1)
	}
	// The old word and the new one of a text change may be given as one answer or as two.
	if len(items) > 0 && (!g.continues() || question.Reason == engine.Color || question.Reason == engine.Type) {
		return nil
	}
	if done := g.offered(engine.OptDone); done >= 0 {
		return g.take(done)
	}
	return g.refuseAnswer(lang.Span{}, "that is not enough: more must be picked")
}

func (g *game) nextOfSeries(left []lang.Item, unordered bool, alike map[engine.Option]bool) (item, option int, f *fault) {
	var all []lang.Item
	if unordered {
		all = left
	}
	for n := range left {
		found, f := g.options(&left[n], nil, all, alike)
		if f != nil {
			return 0, 0, f
		}
		if len(found) > 0 {
			return n, found[0], nil
		}
		if !unordered {
			break
		}
	}
	return 0, 0, g.notAnOption(&left[0])
}

func (g *game) answerOrder(items []lang.Item) *fault {
	choice, f := g.pick(items)
	if f != nil {
		return f
	}
	if len(choice) != len(g.req.Options) {
		return g.refuseAnswer(lang.Span{}, "an order names all %d, not %d", len(g.req.Options), len(choice))
	}
	order := make([]engine.Option, len(choice))
	for n, i := range choice {
		order[n] = g.req.Options[i]
	}
	for n, o := range order {
		if n > 0 && !g.continues() {
			break
		}
		if f := g.take(slices.Index(g.req.Options, o)); f != nil {
			return f
		}
	}
	return nil
}

func (g *game) answerShares(items []lang.Item) *fault {
	among := slices.Clone(g.req.Among)
	shares, total := make([]int32, len(among)), int64(0)
	var named []engine.Ref
	for _, n := range g.preciseFirst(items) {
		it := &items[n]
		ref, f := g.first(it, without(g.matcher(it).among(among), named))
		if f != nil {
			return f
		}
		if ref == engine.NoRef {
			return g.refuseAnswer(it.Span, "%s gives to no further recipient", g.format(it))
		}
		named, shares[slices.Index(among, ref)], total = append(named, ref), it.N, total+int64(it.N)
	}
	if total != int64(g.req.Total) {
		return g.refuseAnswer(lang.Span{}, "the shares add up to %d, and there is %d to divide", total, g.req.Total)
	}
	for first := true; first || g.continues(); first = false {
		share := shares[slices.Index(among, g.req.Subject)]
		i := slices.IndexFunc(g.req.Options, func(o engine.Option) bool { return o.N == share })
		if i < 0 {
			return refuse(lang.Span{}, groundsOf(g.req.Reason), "%s can't be given %d; it can be given %s", g.describe(g.req.Subject), share, g.listOptions(g.req.Options))
		}
		if f := g.take(i); f != nil {
			return f
		}
	}
	return nil
}

func (g *game) notAnOption(it *lang.Item) *fault {
	what := "is not among the options"
	if m := g.matcher(it); slices.ContainsFunc(g.req.Options, func(o engine.Option) bool { return g.means(m, o) }) {
		what = "is named more often than it is among the options"
	}
	f := g.refuseAnswer(it.Span, "%s %s", g.format(it), what)
	if g.req.Reason == engine.Target && it.Kind != lang.WordItem && (g.copied || !g.run.options.Quiet) {
		if ref, _ := g.likeliest(it, engine.NoPlayer, nil); ref != engine.NoRef {
			if why := engine.WhyNotPick(g.s, g.db, ref); len(why) > 0 {
				f.refusal.causes = g.causes(why)
			}
		}
	}
	return f
}

// refuseAnswer is the refusal of an answer to the waiting Request, with its options.
func (g *game) refuseAnswer(at lang.Span, format string, args ...any) *fault {
	f := refuse(at, groundsOf(g.req.Reason), format, args...)
	f.refusal.causes[0].manaOnly = g.req.Reason == engine.XValue && g.action.step != nil
	if g.run.options.Quiet {
		return f
	}
	if g.req.Reason == engine.Target {
		return f.notef("Legal targets: %s", g.optionList())
	}
	return f.notef("Options: %s", g.optionList())
}
