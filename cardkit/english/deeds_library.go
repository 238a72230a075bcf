package english

// Searching, shuffling and showing cards.

func init() {
	does(deed, "search~ <place> for <thing> [with different names]", func(p phrase) {
		in := location.of(p)
		p.require(in.owner != nil, "a search of nobody's zone")
		p.refuseIf(in.owner.is("player", "opponent") || location.each(p)[0].says("or"), "a search of zones to be chosen")
		t := p.sought()
		choose := func(player *node) *node {
			v := p.variable("card")
			p.emit(bind(p.search(t, player, v, in.selector), p.who(), player))
			return v
		}
		t.zone, t.plural = in.zone, t.plural || p.actor.plural
		found := &referent{kind: t.kind}
		if p.actor.plural { // CR 701.23i
			found.now = constant(p.gather(p.who(), "card", choose))
			found.plural = !t.single() // "it" is each player's own
		} else {
			found.now = constant(choose(p.who()))
		}
		p.mention(found)
		p.record("searched", thing{}, constant(pooled(in.owner)))
	})
	does(deed, "search your library and/or graveyard for <thing>", func(p phrase) {
		t, v, searcher := p.sought(), p.variable("card"), p.variable("searcher")
		of := func(zones ...zone) *node {
			block, within := list(), []*node{}
			for _, z := range zones {
				within = append(within, placeOf(z, you()).selector)
			}
			if block.args = append(block.args, p.search(t, you(), v, or(within...))); zones[0] == library {
				block.args = append(block.args, call("remember", searcher, you()))
			}
			return block
		}
		choice := oneOfThese(you(), of(library), of(graveyard), of(library, graveyard))
		if p.run.offered { // a search of only a graveyard that lacks the card is no different from none
			there := call("exists", and(t.how.qualities(), placeOf(graveyard, you()).selector))
			choice = call("if", there).with("do", list(choice)).with("else", of(library))
		}
		p.emit(choice)
		t.zone = elsewhere
		p.mention(&referent{kind: t.kind, now: constant(v)})
		p.record("searched", thing{}, constant(searcher))
	})
	does(saying, "if you (search | searched) your library this way , shuffle", func(p phrase) {
		searcher := p.outcome("searched").objects()
		p.refuseIf(!searcher.isVariable(), "a shuffle after a search that may not happen")
		p.last.open = nil
		p.emit(call("shuffle", searcher))
	})
	does(deed, "shuffle~ [<whose> library]", func(p phrase) { p.emit(call("shuffle", p.shuffler())) })
	does(deed, "shuffle~ and put~ (that card | it | the card) on top", func(p phrase) {
		found := p.only(latest(p.candidates(func(r *referent) bool { return r.zone == library && !r.plural })))
		p.emit(call("shuffle", p.shuffler()).with("except", p.current(p.recall(found))))
	})
	does(deed, "shuffle~ <thing> into <theirs> (library | libraries)", func(p phrase) {
		theirs.of(p)
		t := p.object(0, permanents|cards|spells)
		owners := p.who()
		if theirs.each(p)[0].says("owner", "owners") {
			owners = call("owner-of", t.selected)
		}
		p.refuseIf(t.zone == library, "a shuffle of cards that are in the library")
		p.emit(call("shuffle-in", owners, t.selected))
		p.moved(t.referent, library, nil)
		p.amounts = append(p.amounts, nil)
	})
	does(deed, "shuffle~ <place> into (your | their) library", func(p phrase) {
		in := location.of(p)
		p.refuseIf(in.owner == nil || pooled(in.owner).String() != p.who().String(), "a shuffle of another player's cards")
		p.emit(call("shuffle-in", p.who(), pooled(in.selector)))
		p.amounts = append(p.amounts, nil)
	})
}

// sought lowers what a search is for.
func (p phrase) sought() thing {
	t := p.thing(0, cards|unplaced)
	p.require(t.zone == nowhere, "a search of two places")
	p.refuseIf(t.quantity != some || t.count != nil || t.orMore || t.random, "a search for all, or for an exact number")
	return t
}

func (p phrase) search(t thing, player, variable, zones *node) *node {
	return t.on(call("search", player, variable, and(t.how.qualities(), zones))).flag("different-names", p.says("different"))
}

// shuffler is whose library a bare "shuffle" means: the one that was searched, or else the actor's.
func (p phrase) shuffler() *node {
	if whose.in(p) {
		return pooled(p.current(whose.of(p)))
	}
	if searched := p.outcomesOf("searched"); len(searched) > 0 {
		return searched[len(searched)-1].objects()
	}
	return p.who()
}

func init() {
	hands := func(p phrase) *node {
		owner := whose.of(p)
		p.refuseIf(owner.quantity == some, "the hand of a player who is to be chosen")
		in := pooled(placeOf(hand, p.current(owner)).selector)
		p.mention(&referent{kind: kind{sort: cards, nouns: []string{"hand"}, zone: hand, plural: true}, now: constant(in)})
		return in
	}
	does(deed, "reveal~ <whose> hand", func(p phrase) { p.emit(call("reveal", hands(p))) })
	does(deed, "look~ at <whose> hand", func(p phrase) { p.emit(call("look", p.oneActor(), hands(p))) })
	does(deed, "reveal~ <thing>", func(p phrase) {
		t := p.object(0, cards)
		p.emit(call("reveal", t.selected))
		p.record("revealed", t, t.referent.now)
	})
	does(deed, "look~ at <thing>", func(p phrase) { p.emit(call("look", p.oneActor(), p.object(0, cards).selected)) })
	does(deed, "reveal~ cards from the top of (your | their) library until (you | they) reveal <thing>", func(p phrase) {
		who, t := p.oneActor(), p.thing(0, cards|unplaced)
		p.require(p.says("your") == who.is("you") && p.says("you") == who.is("you") && t.zone == nowhere, "the wrong possessive")
		p.refuseIf(t.quantity != some || t.count != nil || !t.exact(), "revealing until several cards")
		all := p.variable("revealed")
		p.emit(call("reveal-until", who, t.selected, all))
		group := p.mention(&referent{kind: kind{sort: cards, zone: library, plural: true}, now: constant(all)})
		p.record("revealed", group.thing(), group.now)
		t.zone = library
		match := p.mention(&referent{kind: t.kind, now: p.snapshot(and(all, t.selected), "card"), whole: group})
		group.taken, group.drawnOn = []*node{match.now()}, true
	})
}
