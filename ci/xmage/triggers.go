package main

import (
	"regexp"
	"slices"

	"github.com/manaproof/manaproof/engine"
)

// triggerStart matches the start of a trigger's text, a flavor word or a chapter's number.
var triggerStart = regexp.MustCompile(`^(When|At |<i>|[IVX]+( -|,|$))`)

// orderTriggers answers one piece of an ordering. The whole order is settled at the first.
func (g *game) orderTriggers(req *engine.Request, p *seat) engine.Choice {
	if req.Piece == 0 {
		g.order = nil
		for left := indexes(len(req.Options)); len(left) > 0; {
			i := g.firstOnStack(req, left, p)
			g.order = slices.Insert(g.order, 0, req.Options[i].N)
			left = slices.DeleteFunc(left, func(j int) bool { return j == i })
		}
	}
	return engine.Choice{slices.IndexFunc(req.Options, func(o engine.Option) bool { return o.N == g.order[req.Piece] })}
}

// firstOnStack picks which of the waiting triggers goes on the stack next.
func (g *game) firstOnStack(req *engine.Request, left []int, p *seat) int {
	if len(left) == 1 {
		return left[0]
	}
	front, rest := p.front(choices)
	meant := slices.DeleteFunc(slices.Clone(left), func(i int) bool {
		o := req.Options[i]
		source := g.inspect(o.Object)
		return front == "" || front == no || !startsWith(source.Name, front) && !g.named(&source, front) && !g.describes(front, engine.AbilityOf(g.s, g.db, o))
	})
	if len(meant) == 0 && triggerStart.MatchString(front) { // worded otherwise than on the card
		meant = left
	}
	meant = g.distinct(req, meant)
	// XMage may have one trigger where the rules have two, and so keep the answer for later.
	all := append(slices.Clone(meant), g.distinct(req, left)...)
	at := g.branch(len(all))
	if at < len(meant) {
		p.queues = rest
	}
	return all[at]
}
