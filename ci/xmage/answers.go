package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// maxAnswers is how many answers are tried where a script gives none.
const maxAnswers = 8

// An answer is one plausible reply to a Request, with what the player then has left to say.
type answer struct {
	choice engine.Choice
	rest   queues
	shares map[engine.Ref]int32
}

// answer replies to a Request that is neither priority nor a declaration. The two engines don't ask quite the same questions,
// so an answer that fits may be meant for a later one. But every answer must be used in the end, and a strict script
// fails at a real decision for which it has none.
func (g *game) answer(req *engine.Request) engine.Choice {
	p := &g.seats[req.Decider]
	if own := &g.seats[req.Player]; own != p && len(g.scripted(req, p)) == 0 { // XMage's tests let a controlled player answer
		p = own
	}
	if req.Reason == engine.OrderTriggers {
		return g.orderTriggers(req, p)
	}
	if req.Reason != engine.Replacement {
		g.dropEntryOrder(p)
	}
	list := g.scripted(req, p)
	if req.Forced() || len(list) == 0 && !g.Strict || g.isUnasked(req, p.queues) || req.Min == req.Max && len(g.distinct(req, indexes(len(req.Options)))) == 1 {
		for _, choice := range g.unscripted(req) {
			list = append(list, answer{choice: choice, rest: p.queues})
		}
	}
	if len(list) == 0 {
		front, _ := p.front(choices)
		target, _ := p.front(targets)
		if _, known := g.db.Lookup(front); req.Reason == engine.Name && !known && front != "" {
			g.lack("the card %q", front)
		}
		g.fail("%s has no answer to %s%s (next choice %q, next target %q)", g.seatNames()[req.Decider], req.Reason, g.summary(req), front, target)
		return nil
	}
	var unique []answer
	for _, a := range list {
		if !slices.ContainsFunc(unique, func(b answer) bool {
			return slices.Equal(a.choice, b.choice) && a.rest.size() == b.rest.size() && len(a.rest[choices]) == len(b.rest[choices])
		}) {
			unique = append(unique, a)
		}
	}
	a := g.byHabit(req, p.queues, unique)
	if g.offer != nil && g.offer.player == req.Player && (req.Reason == engine.May || req.Reason != engine.Target && a.rest.size() < p.size()) {
		g.offer = nil
	}
	if p.queues = a.rest; req.Reason == engine.Target && a.shares != nil {
		g.shares = a.shares
	}
	return a.choice
}

// A habit is a question of yes or no that may come many times.
type habit struct {
	player engine.Player
	card   engine.FaceID
}

// byHabit picks one of the plausible answers. To a "may" that the script leaves open, the likeliest is the last one given for that card.
func (g *game) byHabit(req *engine.Request, q queues, list []answer) answer {
	if req.Reason != engine.May || req.Source == engine.NoRef || slices.ContainsFunc(list, func(a answer) bool { return a.rest.size() < q.size() }) {
		return list[g.branch(len(list))]
	}
	asked := habit{req.Player, g.inspect(req.Source).Card}
	if at := slices.IndexFunc(list, func(a answer) bool { return slices.Equal(a.choice, g.habits[asked]) }); at >= 0 {
		toFirst(list, at)
	}
	a := list[g.branch(len(list))]
	if len(list) > 1 {
		g.habits[asked] = a.choice
	}
	return a
}

func (g *game) summary(req *engine.Request) (words string) {
	if req.Source != engine.NoRef {
		words = " for " + strconv.Quote(g.inspect(req.Source).Name)
	}
	var options []string
	for _, o := range req.Options[:min(len(req.Options), 4)] {
		options = append(options, engine.Describe(g.s, g.db, o))
	}
	return words + " among " + strings.Join(options, ", ")
}

// isUnasked reports whether XMage may settle a question of this kind without asking, even in a strict script.
func (g *game) isUnasked(req *engine.Request, q queues) bool {
	switch req.Reason {
	case engine.PayMana, engine.OrderCards, engine.Replacement, engine.Bands:
		return true
	case engine.CombatDamage, engine.XValue, engine.Number: // it may follow from the objects that are picked
		front, _ := q.front(choices)
		_, given := amountOf(front)
		return !given
	case engine.May: // as a card is added
		return g.s.Turn() == 0
	case engine.Choose:
		return req.Max == 1 && g.sourceHas(req, func(n *def.Node) bool { return n.Op == def.OpForEach && n.Flags&def.FlagInAnyOrder != 0 })
	case engine.Mode: // its AI always picks the pile
		return g.sourceHas(req, picksAPile)
	case engine.OptionalCost:
		t := engine.AskedTerm(g.s, g.db)
		return t.Kind == engine.EitherSymbol && t.Life == 0
	}
	return false
}

// scripted lists the replies that the player's queues could mean.
func (g *game) scripted(req *engine.Request, p *seat) (list []answer) {
	q := p.queues
	if m := g.making; m != nil && (req.Reason == engine.Color || req.Reason == engine.Mode) && len(m.ways) == len(req.Options) {
		if list := m.answers(q); len(list) > 0 {
			return list
		}
	}
	if list := g.resolvingManaAnswers(req, q); len(list) > 0 {
		return list
	}
	front, rest := q.front(choices)
	where := func(fits func(engine.Option) bool) (list []answer) {
		for i, o := range req.Options {
			if fits(o) {
				list = append(list, answer{choice: engine.Choice{i}, rest: rest})
			}
		}
		return list
	}
	switch req.Reason {
	case engine.May:
		return g.mayAnswersAmidNames(req, q)
	case engine.OptionalCost:
		return g.optionalCostAnswers(req, q)
	case engine.Mode:
		return g.modeAnswers(req, q)
	case engine.PayMana:
		return g.paymentAnswers(req, p)
	case engine.XValue, engine.Number, engine.Divide, engine.CombatDamage:
		if req.Reason == engine.Number && req.Subject != engine.NoRef && front != "" && g.means(front, req.Subject) { // XMage first asks from which
			if next, _ := rest.front(choices); !isAmount(next) {
				for _, choice := range g.unscripted(req) {
					list = append(list, answer{choice: choice, rest: rest})
				}
				return list
			}
			front, rest = rest.front(choices)
		}
		n, given := amountOf(front)
		if share := g.shares[req.Subject]; req.Reason == engine.Divide && share > 0 {
			n, given, rest = share, true, q
		}
		return where(func(o engine.Option) bool { return given && o.N == n })
	case engine.Color, engine.Type, engine.Name:
		if req.Options[len(req.Options)-1].Kind == engine.OptCounter && isAmount(front) {
			return counterKindAnswers(req, q)
		}
		return where(func(o engine.Option) bool {
			word := text.Fold(strings.Trim(engine.Describe(g.s, g.db, o), `"`))
			return word == text.Fold(front) || word+"s" == text.Fold(front)
		})
	case engine.Replacement:
		name, _, _ := strings.Cut(front, "*")
		if list := where(func(o engine.Option) bool { return name != "" && startsWith(g.inspect(o.Object).Name, name) }); len(list) > 0 {
			return list
		}
		// XMage may credit an effect to the card that granted it.
		return where(func(engine.Option) bool { return name != "" && g.prints(plain("Cast "+name)) })
	}
	return g.objectAnswers(req, q)
}

func (g *game) mayAnswers(req *engine.Request, q queues) (list []answer) {
	agree, decline := engine.Choice{0}, engine.Choice{len(req.Options) - 1}
	front, rest := q.front(choices)
	if (front == yes || front == no) && g.asksTheOpposite(req) {
		list = append(list, answer{choice: map[string]engine.Choice{yes: decline, no: agree}[front], rest: rest})
	}
	switch front {
	case yes: // XMage also asks what can't be done
		list = append(list, answer{choice: agree, rest: rest})
	case no:
		list = append(list, answer{choice: decline, rest: rest})
	}
	// It often folds a "may" into the pick that follows.
	if rest, ok := q.skipAny(); ok {
		list = append(list, answer{choice: decline, rest: rest})
	}
	if target, _ := q.front(targets); (g.Strict || len(list) > 0) && (target != "" || front != "" && front != yes && front != no) {
		list = append(list, answer{choice: agree, rest: q})
	}
	return list
}

// optionalCostAnswers reads a yes for each payment, and a no to end them; or a yes or no for each symbol that life can pay.
func (g *game) optionalCostAnswers(req *engine.Request, q queues) (list []answer) {
	term := engine.AskedTerm(g.s, g.db)
	offer := func(times int32, rest queues) {
		if i := slices.IndexFunc(req.Options, func(o engine.Option) bool { return o.N == times }); i >= 0 {
			list = slices.Insert(list, 0, answer{choice: engine.Choice{i}, rest: rest})
		}
	}
	if term.Keyword.String() == "splice" {
		return g.spliceAnswers(req, q, term.Source)
	}
	if front, rest := q.front(choices); strings.HasPrefix(front, "X=") {
		n, _ := amountOf(front)
		offer(n, rest)
	}
	if rest, ok := q.skip(choices); ok { // it folds the question into the pick that pays
		offer(0, rest)
	} else if front, _ := q.front(choices); g.namesAnObject(front) {
		offer(1, q)
	}
	repeats := req.Options[len(req.Options)-1].N > 1
	for times, read := int32(0), int32(0); term.Kind != engine.EitherSymbol || read < term.Count; read++ {
		front, rest := q.front(choices)
		if front == yes {
			times++
		} else if front != no {
			break
		}
		if q = rest; front == no && times > 0 && !repeats && term.Kind != engine.EitherSymbol {
			list = append(list, answer{choice: engine.Choice{len(req.Options) - 1}, rest: q}) // more likely it answers the next question
			break
		}
		if offer(times, q); front == no && term.Kind != engine.EitherSymbol {
			break
		}
	}
	return list
}

// modeAnswers reads modes by their printed numbers, or else by their places among those on offer. A choice between
// things to do on resolution is worded in XMage's own way, so any of them may be what the next choice means.
func (g *game) modeAnswers(req *engine.Request, q queues) (list []answer) {
	for _, byPlace := range []bool{false, true} {
		picks, rest := engine.Choice{}, q
		for len(picks) < req.Max && len(rest[modes]) > 0 {
			n, ok := amountOf(rest[modes][0].text)
			i := slices.IndexFunc(req.Options, func(o engine.Option) bool { return o.Kind == engine.OptNumber && o.N == n })
			if byPlace {
				i = int(n) - 1
			}
			if !ok || i < 0 || i >= len(req.Options) || slices.Contains(picks, i) {
				break
			}
			picks, rest = append(picks, i), rest.without(modes, 0)
		}
		if len(picks) < req.Max || req.Form == engine.Set {
			rest, _ = rest.skip(modes)
		}
		if req.Form == engine.Series && len(picks) == 0 && req.Options[0].Kind == engine.OptDone {
			picks = engine.Choice{0}
		} else if len(rest[modes]) == len(q[modes]) {
			break
		}
		if len(picks) >= req.Min {
			return []answer{{choice: picks, rest: rest}}
		}
	}
	front, rest := q.front(choices)
	target, _ := q.front(targets)
	for i := 0; req.Max == 1 && i < len(req.Options); i++ {
		if front == no {
			list = slices.Insert(list, 0, answer{choice: engine.Choice{i}, rest: rest})
		} else if front != "" {
			list = append(list, answer{choice: engine.Choice{i}, rest: rest})
		}
	}
	if second, after := rest.front(choices); req.Min == 0 && front == yes && second != "" { // XMage first asks whether to pick at all
		for i := 0; req.Max == 1 && i < len(req.Options); i++ {
			list = append(list, answer{choice: engine.Choice{i}, rest: after})
		}
	} else if req.Min == 0 && front == no {
		list = append(list, answer{choice: engine.Choice{}, rest: rest})
	}
	for i := 0; req.Max == 1 && front+target != "" && i < len(req.Options); i++ {
		list = append(list, answer{choice: engine.Choice{i}, rest: q})
	}
	return list
}

func indexes(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

// distinct keeps the first few of some options that can be told apart.
func (g *game) distinct(req *engine.Request, among []int) (list []int) {
	for _, i := range among {
		if len(list) < 2*maxAnswers && !slices.ContainsFunc(list, func(j int) bool { return engine.Interchangeable(g.s, g.db, req.Options[i], req.Options[j]) }) {
			list = append(list, i)
		}
	}
	return list
}

// unscripted lists what XMage's AI might reply, the likeliest first.
func (g *game) unscripted(req *engine.Request) (list []engine.Choice) {
	if req.Forced() {
		return []engine.Choice{indexes(req.Min)}
	}
	all := indexes(len(req.Options))
	switch first := req.Options[0]; {
	case req.Reason == engine.Bands:
		return []engine.Choice{{0}}
	case req.Reason == engine.Scry, req.Reason == engine.Surveil:
		list = append(list, engine.Choice{})
	case first.Kind == engine.OptPayPool:
		all = slices.DeleteFunc(all, func(i int) bool { return i > 0 && req.Options[i].Kind != engine.OptSpend })
	case first.Kind == engine.OptPayAuto:
		all = slices.DeleteFunc(all, func(i int) bool { return req.Options[i].Kind == engine.OptConvoke })
	case g.retargets(req):
		kept, _ := g.noPick(req)
		toFirst(all, kept[0])
	case first.Kind == engine.OptObject && req.Reason != engine.OrderCards && !g.Strict:
		g.sortBySide(req, all)
	case first.Kind == engine.OptDone:
		all = append(all[1:], 0)
	case req.Reason == engine.CombatDamage && !req.Subject.IsPlayer():
		blocker := g.inspect(req.Subject)
		toFirst(all, max(0, min(len(all)-1, int(blocker.Toughness-blocker.Damage-first.N))))
	case first.Kind == engine.OptNumber && req.Reason != engine.Mode:
		slices.Reverse(all)
	}
	// The fullest picks come first, each starting from another option, and then the smallest.
	heads := g.distinct(req, all)
	for _, size := range slices.Compact([]int{req.Max, max(req.Min, 1), req.Min}) {
		for _, head := range heads[:min(len(heads), maxAnswers)] {
			at := slices.Index(all, head)
			choice := engine.Choice(slices.Concat(all[at:], all[:at])[:size])
			if !slices.ContainsFunc(list, func(c engine.Choice) bool { return slices.Equal(c, choice) }) {
				list = append(list, choice)
			}
		}
	}
	return list
}

// sortBySide puts first either what is the player's own or what isn't. One branch settles which for the whole play,
// so that the search soon tries many like decisions all one way.
func (g *game) sortBySide(req *engine.Request, options []int) {
	rank := func(i int) int {
		holder, isPlayer := req.Options[i].Object.Player()
		if !isPlayer {
			holder = g.inspect(req.Options[i].Object).Controller
		}
		if holder == req.Player {
			return 1
		}
		return 0
	}
	if !slices.ContainsFunc(options, func(i int) bool { return rank(i) != rank(options[0]) }) {
		return
	}
	if g.side == 0 {
		g.side = 1 - 2*g.branch(2)
	}
	slices.SortStableFunc(options, func(a, b int) int { return g.side * (rank(a) - rank(b)) })
}

func toFirst[T any](list []T, at int) {
	item := list[at]
	copy(list[1:at+1], list[:at])
	list[0] = item
}
