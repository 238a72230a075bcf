package english

// What players do that moves objects.

// A destination is where objects are put.
type destination struct {
	zone           zone
	bottom, random bool
	ordered        bool // it says in what order
	transformed    bool
	tapped         bool
	attacking      bool
	counters, kind *node
	under, host    *node
}

var (
	whither = newCategory[destination]("destination")
	// theirs is a possessive before a zone to which objects go, which is always their owner's (CR 400.3).
	theirs     = newCategory[done]("theirs")
	controller = newCategory[*node]("controller")
)

func init() {
	theirs.means("(its | their) owner's | their owners ' | your | their | that player's | (his | her) owner's", done{})
	controller.is("under (its | their | his | her) owner's control | under their owners ' control", func(phrase) *node { return call("owner-of", it()) })
	controller.is("under (your | their | that player's) control", func(p phrase) *node {
		if p.says("your") {
			return you()
		}
		if player := p.current(p.recall(p.player())); player.among == nil {
			return player
		}
		return call("owner-of", it())
	})

	whither.is("(to | into) <theirs> (hand~ | graveyard~)", func(p phrase) destination {
		theirs.of(p)
		return destination{zone: pick(p.says("hand", "hands"), hand, graveyard)}
	})
	whither.is("(to | onto) the battlefield ([tapped [and attacking]] [<controller>] | <controller> tapped [and attacking]) [attached to <thing>] "+
		"[with <count> [additional] <counter> counter~ on (it | them | him | her)]", func(p phrase) destination {
		to := destination{zone: battlefield, tapped: p.says("tapped"), attacking: p.says("attacking"), under: controller.of(p), counters: count.of(p), kind: counter.of(p)}
		if nounPhrase.in(p) {
			host := p.thing(0, permanents)
			p.refuseIf(host.several(), "an attachment to a permanent that is to be chosen")
			to.host = p.current(host)
		}
		return to
	})
	whither.is("([back] on top | on the bottom) [of (<theirs> | that) (library | libraries)] [in any order | in a random order] | back [in any order]",
		func(p phrase) destination {
			theirs.of(p)
			return destination{zone: library, bottom: p.says("bottom"), random: p.says("random"), ordered: p.says("order")}
		})

	does(deed, "(put~ | return~) <things> <destination>", func(p phrase) { p.put(p.objects(permanents|cards|spells), whither.of(p)) })
	does(deed, "(put~ | return~) <destination> <things>", func(p phrase) {
		to := whither.of(p)
		p.put(p.objects(permanents|cards|spells), to)
	})
	does(deed, "put~ <thing> <destination> ([,] and | , <thing> <destination> , and) <thing> <destination>", func(p phrase) {
		for i := range nounPhrase.each(p) {
			p.put(p.object(i, cards), whither.nth(p, i))
		}
	})
	does(deed, "put~ <thing> on (their | your) choice of the top or bottom of (their | its owner's) library", func(p phrase) {
		t := p.object(0, permanents|cards|spells)
		p.refuseIf(t.plural, "a choice for each of several objects")
		p.emit(oneOfThese(p.oneActor(), list(call("move", t.selected, word("library"))), list(call("move", t.selected, word("library")).flag("bottom", true))))
		p.moved(t.referent, library, nil)
	})
	does(deed, "exile~ <things> [face down] [until <self> leaves the battlefield]", func(p phrase) {
		t := p.objects(permanents | cards | spells)
		move := p.exile(t).flag("face-down", p.says("down"))
		if self.in(p) { // CR 610.3
			self.of(p)
			move.with("lasting", call("as-long-as", call("is", word("this"), word("permanent"))))
		}
	})
	does(deed, "exile~ (<whose> (graveyard | hand) | all graveyards | each opponent's graveyard)", func(p phrase) {
		in := placeOf(graveyard, nil)
		if whose.in(p) {
			owner := whose.of(p)
			p.refuseIf(owner.quantity == some, "the graveyard of a player who is to be chosen")
			in = placeOf(zone(p.lastWord()), p.current(owner))
		} else if p.says("each") {
			in = placeOf(graveyard, word("opponent"))
		}
		p.exile(p.settle(thing{kind: kind{sort: cards, zone: in.zone, plural: true}, quantity: every, selected: in.selector}))
	})
}

func (p phrase) exile(t thing) *node {
	move := p.emit(call("move", t.selected, word("exile")))
	p.exiles = append(p.exiles, move)
	p.sent(t, "exiled", exile, p.result(move, "exiled"))
	return move
}

func (p phrase) put(t thing, to destination) {
	p.refuseIf(t.referent == p.self && t.zone == battlefield && to.zone == battlefield, "this card in a zone that isn't stated")
	p.require(t.zone != to.zone || to.zone == library, "a move to where it is")
	p.refuseIf(t.zone == library && to.zone == library && t.plural && !to.random && !p.who().is("you"), "cards that another player puts in order")
	p.require(t.zone != library || to.zone != library || to.bottom || !p.block.mentions("shuffle"), "a shuffle that takes in what goes on top")
	under := to.under
	switch {
	case to.zone != battlefield || under != nil:
	case p.actor.plural:
		under = call("owner-of", it())
	default:
		under = p.who() // CR 110.2a
	}
	if under.is("you") {
		under = nil
	}
	move := p.emit(call("move", t.selected, word(string(to.zone))).with("under", under).with("attached-to", to.host))
	move.flag("transformed", to.transformed)
	move.with("counters", to.counters).with("kind", to.kind).flag("attacking", to.attacking).flag("tapped", to.tapped).flag("bottom", to.bottom).flag("random", to.random)
	if t.zone != to.zone {
		p.sent(t, pick(p.says("return", "returns"), "returned", "put"), to.zone, p.result(move, t.noun()))
	}
}
