package main

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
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
func (g *game) sourceHas(req *engine.Request, such func(*def.Node) bool) (has bool) {
	if card := g.db.Definition(g.inspect(req.Source).Face); req.Source != engine.NoRef && card != nil {
		for _, face := range card.Faces {
			for _, a := range face.Abilities {
				a.Walk(func(n *def.Node) { has = has || such(n) })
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
