package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// XMage asks some questions that have only one answer, and words others the other way round.

// mayAnswersAmidNames is mayAnswers, also with the answers used that say which card, or which face, may be cast.
func (g *game) mayAnswersAmidNames(req *engine.Request, q queues) []answer {
	list := g.mayAnswers(req, q)
	for _, in := range []queue{choices, targets} {
		if front, rest := q.front(in); g.namesAnObjectIn(front, def.Exile, def.Graveyard) {
			list = append(append(list, g.mayAnswers(req, rest)...), answer{choice: engine.Choice{0}, rest: rest})
		}
	}
	for _, a := range list {
		front, rest := a.rest.front(choices)
		if _, face := g.db.Lookup(strings.TrimPrefix(front, "Cast ")); face && strings.HasPrefix(front, "Cast ") || (front == yes || g.namesAnObjectIn(front, def.Exile)) && a.rest.size() < q.size() {
			list = append(list, answer{choice: a.choice, rest: rest})
		}
	}
	return list
}

// asksTheOpposite reports whether XMage's question may be whether to leave things be: to untap as usual, or to keep a card on top.
func (g *game) asksTheOpposite(req *engine.Request) bool {
	return g.s.Step() == def.StepUntap || g.sourceHas(req, func(n *def.Node) bool { return n.IsMacro("clash") })
}

// sourceHas reports whether the card that asks has such a node.
func (g *game) sourceHas(req *engine.Request, such func(*def.Node) bool) bool {
	return req.Source != engine.NoRef && g.faceHas(g.inspect(req.Source).Face, such)
}

func (g *game) faceHas(id engine.FaceID, such func(*def.Node) bool) (has bool) {
	if card := g.db.Definition(id); card != nil {
		for _, face := range card.Faces {
			for _, a := range face.Abilities {
				a.Walk(func(n *def.Node) { has = such(n) || has })
			}
		}
	}
	return has
}

// counterKindAnswers reads a pick among kinds of counter. XMage asks for a number of each kind, in no known order.
func counterKindAnswers(req *engine.Request, q queues) (list []answer) {
	for {
		front, rest := q.front(choices)
		n, given := amountOf(front)
		for i, o := range req.Options {
			if o.Kind == engine.OptDone || n > 0 {
				list = slices.Insert(list, 0, answer{choice: engine.Choice{i}, rest: q})
			}
		}
		if !given || n > 0 {
			return list
		}
		q = rest
	}
}

func (g *game) namesAnObject(answer string) bool {
	return g.namesAnObjectIn(answer, def.Hand, def.Graveyard, def.Exile, def.Battlefield)
}

func (g *game) namesAnObjectIn(answer string, zones ...def.Zone) bool {
	return answer != "" && slices.ContainsFunc(zones, func(z def.Zone) bool { return len(g.objects(z, "", answer)) > 0 })
}

// afterZone reads a pick among objects in several zones. XMage may first ask, by a yes or a no, in which to look.
func (g *game) afterZone(req *engine.Request, q queues) (list []answer) {
	front, rest := q.front(choices)
	if req.Reason != engine.Choose || req.Max != 1 || front != yes && front != no {
		return nil
	}
	byZone := map[def.Zone][]int{}
	for i, o := range req.Options {
		if o.Kind == engine.OptObject && !o.Object.IsPlayer() {
			zone := g.inspect(o.Object).Zone
			byZone[zone] = append(byZone[zone], i)
		}
	}
	if len(byZone) < 2 {
		return nil
	}
	list = g.picksFrom(req, rest)
	for _, zone := range slices.Sorted(maps.Keys(byZone)) {
		if len(byZone[zone]) == 1 {
			list = append(list, answer{choice: byZone[zone], rest: rest})
		}
	}
	return list
}

// amidConsents adds to some picks of objects those in which XMage also asks for a yes, before the pick or after it.
func (g *game) amidConsents(req *engine.Request, q queues, list []answer) []answer {
	if front, rest := q.front(choices); front == yes && req.Reason != engine.Target {
		list = append(list, g.picksFrom(req, rest)...)
		if last := len(req.Options) - 1; req.Max == 1 && (last == 0 || last == 1 && req.Options[0].Kind == engine.OptDone) {
			list = append(list, answer{choice: engine.Choice{last}, rest: rest})
		}
	}
	for _, a := range list {
		if front, rest := a.rest.front(choices); front == yes && len(a.choice) > 0 && req.Reason == engine.Choose {
			a.rest = rest
			list = append(list, a)
		}
	}
	return list
}

// An offer is an ability with a "may" that is on top of the stack, and has asked nothing yet.
type offer struct {
	ability engine.Ref
	player  engine.Player
}

// dropIdleConsent may use up a yes or a no once an offer has resolved without a question. XMage asks first, and only
// then finds that nothing can come of it.
func (g *game) dropIdleConsent() {
	stack := g.stack()
	if o := g.offer; o != nil && !slices.Contains(stack, o.ability) {
		p := &g.seats[o.player]
		if front, rest := p.front(choices); (front == yes || front == no) && g.branch(2) == 1 {
			p.queues = rest
		}
	}
	if g.offer = nil; len(stack) == 0 {
		return
	}
	isOptional := func(n *compile.Node) bool {
		return n.Op == def.OpMay || n.Op == def.OpMayPay || n.Has(def.FlagOptional)
	}
	if n := engine.AbilityOf(g.s, g.db, engine.Option{Kind: engine.OptObject, Object: stack[0]}); n != nil && holdsSuch(n, isOptional) {
		g.offer = &offer{stack[0], g.inspect(stack[0]).Controller}
	}
}

// dropManaOrders uses up the answers that order several effects which multiply mana. XMage asks, though it changes nothing.
func (g *game) dropManaOrders(p *seat) {
	multiplies := func(n *def.Node) bool {
		return n.Op == def.OpChangeAmount && n.Arg(def.RoleEvent).Op == def.OpTappedForMana
	}
	for {
		front, rest := p.front(choices)
		if front == "" || !g.prints(plain("Cast "+front)) {
			return
		}
		sources := slices.DeleteFunc(g.objects(def.Battlefield, "", ""), func(o engine.Object) bool { return !g.faceHas(o.Face, multiplies) })
		if len(sources) < 2 || !slices.ContainsFunc(sources, func(o engine.Object) bool { return startsWith(o.Name, front) }) {
			return
		}
		p.queues = rest
	}
}

// dropEntryOrder may use up an answer that orders a card's own ways of entering, which XMage asks for.
func (g *game) dropEntryOrder(p *seat) {
	front, rest := p.front(choices)
	face, isCard := g.db.Lookup(front)
	if front == "" || !isCard {
		return
	}
	ways := 0
	g.faceHas(face, func(n *def.Node) bool {
		if n.Op == def.OpAsEnters {
			ways += len(n.Arg(def.RoleBody).Args)
		}
		return false
	})
	if ways > 1 && g.branch(2) == 1 {
		p.queues = rest
	}
}

// picksAPile reports whether a node is a choice between two piles.
func picksAPile(n *def.Node) bool {
	if n.Op != def.OpOneOf {
		return n.IsMacro("piles")
	}
	return !slices.ContainsFunc(n.Arg(def.RoleBody).Args, func(mode *def.Node) bool {
		body := mode.Arg(def.RoleBody)
		return body == nil || len(body.Args) == 0 || body.Args[0].Op != def.OpRemember
	})
}

// spliceAnswers reads whether one card is spliced. XMage asks whether any is, and then which.
func (g *game) spliceAnswers(req *engine.Request, q queues, card engine.Ref) (list []answer) {
	never, once := engine.Choice{0}, engine.Choice{len(req.Options) - 1}
	front, rest := q.front(choices)
	if front == yes {
		for _, in := range []queue{targets, choices} {
			if at := slices.IndexFunc(rest[in], func(e entry) bool { return g.means(e.text, card) }); at >= 0 {
				list = append(list, answer{choice: once, rest: rest.without(in, at)})
			}
		}
		list = append(list, answer{choice: once, rest: rest})
	}
	if front == no {
		list = append(list, answer{choice: never, rest: rest})
	}
	return append(list, answer{choice: never, rest: q})
}
