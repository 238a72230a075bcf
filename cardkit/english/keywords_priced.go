package english

// Keywords that are given to cards, with a cost that is worked out from each card's own.

var (
	pricedKeyword = oneOf("priced-keyword", []string{"flashback", "escape", "harmonize", "encore", "scavenge", "embalm", "unearth"})
	pricing       = newCategory[done]("pricing")
)

func init() {
	does(statement, "<pricing>", func(p phrase) { pricing.of(p) })
	does(saying, "<pricing>", func(p phrase) { pricing.of(p) })
	does(pricing, "<thing> (has | have | gain~) <priced-keyword> [<duration>] . (the | its | their) <priced-keyword> cost is equal to (its | (that | the) card 's) mana cost [plus <payment>]",
		func(p phrase) {
			names, t := pricedKeyword.all(p), p.object(0, cards)
			p.require(names[0] == names[1] && p.says("has", "have") == p.static, "the cost of another keyword")
			p.refuseIf(t.zone != graveyard, "a keyword for a card where it doesn't work")
			own, exiles := p.anew(), p.exiles
			own.granted, own.self.sort, own.self.zone = true, cards, graveyard
			cost := list(append([]*node{call("mana-cost-of", word("this"))}, payment.of(own)...)...)
			p.exiles = exiles
			p.establish(t.selected, part{change: call("gain", list(call(names[0], cost))), until: duration.of(p)})
		})
}

// priceByOwn has "its mana value", in the cost of a keyword that each of some cards is given, mean that of the card with the keyword.
func priceByOwn(statics *node) {
	statics.rewrite(func(keyword *node) *node {
		if !keyword.is("encore") {
			return nil
		}
		keyword.rewrite(func(n *node) *node {
			if n.is("mana-value") && n.args[0].is("it", memberHead) {
				return call("mana-value", word("this"))
			}
			return nil
		})
		return keyword
	})
}
