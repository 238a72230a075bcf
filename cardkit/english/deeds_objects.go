package english

import "slices"

// What players do to permanents and spells.

func init() {
	does(deed, "destroy~ <things>", func(p phrase) {
		t := p.objects(permanents)
		p.departed(t, p.emit(call("destroy", t.selected)), "destroyed")
	})
	does(saying, "(it | they | that creature | (a creature | creatures | artifacts) destroyed this way) can't be regenerated", func(p phrase) {
		var destroys []*node
		list(p.last.effects...).contains(func(n *node) bool {
			if n.is("destroy") {
				destroys = append(destroys, n)
			}
			return false
		})
		if open := p.last.open; len(p.last.effects) == 0 && open != nil && open.body != nil {
			destroys = slices.DeleteFunc(open.body.items(), func(n *node) bool { return !n.is("destroy") })
		}
		p.refuseIf(len(destroys) != 1, "“can't be regenerated” after no one destruction")
		o := p.outcome("destroyed")
		p.refuseIf(p.says("way") && !o.isA(pick(p.says("artifacts"), "artifact", "creature")), "“can't be regenerated” of a part")
		destroys[0].flag("no-regeneration", true)
		p.now = p.last
	})
	does(deed, "sacrifice~ <thing>", func(p phrase) {
		t := p.thing(0, permanents)
		var n *node
		if t.quantity == some && t.exact() {
			if n = t.count; n == nil {
				n = integer(1)
			}
			t.selected, t.plural = pooled(t.selected), t.plural || p.actor.plural
			t.referent = p.mention(&referent{kind: t.kind})
		} else {
			if t.quantity == some {
				t.selected = and(t.selected, call("controlled-by", p.eachActor()))
			}
			t = p.settle(t)
		}
		sacrifice := p.emit(call("sacrifice", p.who(), t.selected).with("count", n))
		if n != nil {
			t.referent.now = p.result(sacrifice, "sacrificed")
		}
		p.departed(t, sacrifice, "sacrificed")
	})
	for _, verb := range []string{"tap", "untap", "regenerate"} {
		does(deed, verb+"~ <things>", func(p phrase) {
			t := p.objects(permanents)
			if p.emit(call(verb, t.selected)); verb == "tap" && t.how.qualities().mentions("untapped") {
				p.record("tapped", t, t.referent.now)
			}
		})
	}
	does(deed, "tap or untap <thing>", func(p phrase) {
		t := p.object(0, permanents)
		p.refuseIf(t.plural, "a choice for each of several objects")
		p.emit(oneOfThese(p.oneActor(), list(call("tap", t.selected)), list(call("untap", t.selected))))
	})
	does(deed, "remove~ <thing> from combat", func(p phrase) { p.emit(call("remove-from-combat", p.object(0, permanents).selected)) })
	does(deed, "turn~ <thing> face up", func(p phrase) { p.emit(call("turn-face-up", p.object(0, permanents).selected)) })
	does(deed, "attach~ <thing> to <thing>", func(p phrase) {
		what := p.object(0, permanents)
		p.refuseIf(what.isA("creature") && what.referent != p.self, "a creature that is attached")
		to := p.object(1, permanents)
		p.refuseIf(to.plural, "an attachment to several")
		p.emit(call("attach", what.selected, to.selected))
	})
	does(deed, "gain~ control of <things> [<duration>]", func(p phrase) {
		t, who := p.objects(permanents), p.oneActor()
		p.establish(t.selected, part{change: call("controller", who), until: duration.of(p)})
	})
	does(deed, "exchange~ control of <thing> and <thing>", func(p phrase) {
		one, other := p.object(0, permanents), p.object(1, permanents)
		p.refuseIf(one.plural || other.plural, "an exchange of several")
		p.emit(call("exchange-control", one.selected, other.selected))
	})
	does(deed, "switch <owning> power and toughness <duration>", func(p phrase) {
		p.establish(p.current(p.owner(permanents, "creature")), part{change: word("switch-pt"), until: duration.of(p)})
	})
	does(deed, "double (<owning> power [and toughness] | the power [and toughness] of <thing>) <duration>", func(p phrase) {
		var t thing
		if owning.in(p) {
			t = p.settle(p.owner(permanents, "creature"))
		} else {
			t = p.object(0, permanents)
		}
		// A bonus keeps the sign that it is written with, so a value that may be negative takes one of each (CR 701.10c).
		up, down := call("boost"), call("boost")
		for _, side := range [...]string{"power", "toughness"} {
			more, less := integer(0), integer(0)
			if p.says(side) {
				more, less = call(side, it()), call("-", integer(0), call("-", integer(0), call(side, it())))
			}
			up.args, down.args = append(up.args, more), append(down.args, less)
		}
		p.establish(t.selected, partsOf([]*node{up, down}, duration.of(p))...)
	})
	does(deed, "change the text of <thing> by replacing all instances of one (color word | basic land type) with another", func(p phrase) {
		p.emit(call(pick(p.says("color"), "change-color-word", "change-land-word"), p.oneActor(), p.object(0, permanents|spells).selected))
	})

	counterDeeds()
	spellDeeds()
}

func oneOfThese(player *node, blocks ...*node) *node {
	modes := list()
	for _, block := range blocks {
		modes.args = append(modes.args, word("mode").with("do", block))
	}
	return call("one-of", player).with("do", modes)
}

// departed notes that an effect, which remembers objects as they were, has put them into a graveyard.
func (p phrase) departed(t thing, effect *node, participle string) {
	gone := p.result(effect, participle)
	p.moved(t.referent, graveyard, func() *node { return call("became", gone()) })
	p.record(participle, t, gone)
	p.counts(gone)
	p.carriedOut(!t.plural && participle != "destroyed", gone)
}

// sent notes that an effect, which remembers the new objects, has moved them.
func (p phrase) sent(t thing, participle string, to zone, arrived lazy) {
	p.moved(t.referent, to, arrived)
	p.record(participle, t, arrived)
	if t.plural {
		p.counts(arrived)
	}
	p.carriedOut(!t.plural, arrived)
}

func counterDeeds() {
	does(deed, "put~ <count> <counter> counter~ on <things> [for each <counted>] | put~ a number of <counter> counters on <things> equal to <amount>",
		func(p phrase) {
			n, on := count.of(p), p.objects(permanents)
			if amount.in(p) {
				n = amount.of(p)
			}
			p.emit(call("put-counters", product(n, counted.of(p)), counter.of(p), on.selected))
		})
	does(deed, "put~ a number of <counter> counters equal to <amount> on <things>", func(p phrase) {
		n := amount.of(p)
		p.emit(call("put-counters", n, counter.of(p), p.objects(permanents).selected))
	})
	does(deed, "put~ <count> <counter> counter~ on <thing> and <count> <counter> counter~ on <thing>", func(p phrase) {
		both := list()
		for i := range 2 {
			both.args = append(both.args, call("put-counters", count.nth(p, i), counter.nth(p, i), p.object(i, permanents).selected))
		}
		p.emit(word("together").with("do", both))
	})
	does(deed, "move any number of <counter> counters from <thing> onto <thing>", func(p phrase) {
		from, to := p.object(0, permanents), p.object(1, permanents)
		p.refuseIf(to.plural, "counters that are moved onto several")
		p.emit(call("move-counters", p.oneActor(), counter.of(p), from.selected, to.selected))
	})
	does(deed, "double the number of <counter> counters on <thing>", func(p phrase) {
		k := counter.of(p)
		p.emit(call("put-counters", call("counters", it()).with("kind", k), k, p.object(0, permanents).selected))
	})
	does(deed, "distribute~ <number> <counter> counters among <thing>", func(p phrase) {
		among := p.divided(number.of(p), permanents)
		p.emit(call("put-counters", call("share", among), counter.of(p), among))
	})
	does(deed, "remove~ (<count> <counter> | all [<counter>]) counter~ from <thing>", func(p phrase) {
		n := count.of(p)
		from := p.object(0, permanents)
		remove := p.emit(call("remove-counters", from.selected).with("count", n).with("kind", counter.of(p)))
		removed := p.result(remove, "removed")
		p.amounts = append(p.amounts, removed)
		p.record("removed", thing{}, removed)
	})
	does(deed, "remove~ up to <number> <counter> counters from <thing>", func(p phrase) {
		most, k, from := number.of(p), counter.of(p), p.object(0, permanents)
		p.refuseIf(from.plural, "a choice for each of several objects")
		n := p.upTo(call("min", most, call("counters", from.selected).with("kind", k)))
		p.emit(call("remove-counters", from.selected).with("count", n).with("kind", k))
		p.amounts = append(p.amounts, constant(n))
	})
	counted.is("counter~ removed this way", func(p phrase) *node { return p.outcome("removed").objects() })
}

// divided lowers the targets among which an amount is divided (CR 601.2d).
func (p phrase) divided(total *node, want sort) *node {
	p.refuseIf(total == p.x && p.x != p.chosenX, "a division of an X that the text defines")
	t := p.thing(0, want)
	p.refuseIf(t.referent == nil || !t.referent.isTarget || t.referent.introduced <= p.clause || !t.plural, "a division among what are not targets")
	among := p.current(t)
	at := slices.IndexFunc(p.targets.args, func(n *node) bool { return n.is("target") && n.args[0] == among })
	p.targets.args[at].with("divide", total)
	return among
}

func spellDeeds() {
	does(deed, "counter <thing>", func(p phrase) {
		t := p.object(0, spells)
		p.emit(call("counter", t.selected))
		p.moved(t.referent, graveyard, nil)
		p.record("countered", t, constant(t.selected))
	})
	does(saying, "if that spell is countered this way , exile it instead of putting it into its owner's graveyard", func(p phrase) {
		spell := p.outcome("countered").objects()
		p.refuseIf(len(p.last.effects) == 0, "what was countered this way")
		reroute := call("lasting", word("this-resolution")).with("do", list(call("reroute", call("countered", spell), word("exile"))))
		p.last.block.args = slices.Insert(p.last.block.args, slices.Index(p.last.block.args, p.last.effects[0]), reroute)
	})
	does(deed, "copy <thing> [, except [that] the copy is <color>]", func(p phrase) {
		t := p.object(0, spells)
		p.refuseIf(t.plural || !p.who().is("you"), "a copy of several spells, or by another player")
		copied := p.emit(call("copy-spell", t.selected))
		if color.in(p) {
			copied.with("except", list(call("set-colors", word(color.of(p)))))
		}
		p.record("copied", thing{}, constant(copied))
	})
	does(saying, "you may choose new targets for the copy", func(p phrase) {
		p.outcome("copied").objects().flag("new-targets", true)
		p.now = p.last
	})
	does(deed, "choose new targets for <thing>", func(p phrase) {
		p.emit(call("choose-new-targets", p.oneActor(), p.object(0, spells).selected))
	})
	does(deed, "cast <thing> [without paying its mana cost]", func(p phrase) {
		p.casting = true
		t := p.thing(0, cards|spells)
		p.casting = false
		p.refuseIf(t.plural || t.random || t.quantity == every && !t.selected.is("top") || t.zone == stack, "a cast of several cards, or of a spell in no zone")
		p.refuseIf(p.fronted != nil || !p.run.offered, "a cast that is not offered now")
		among, fits := p.current(t), t.how.qualities()
		if t.sort == spells { // it is judged as the spell that it would be (CR 601.3e)
			among = t.how.place
		}
		cast := p.emit(call("cast", p.oneActor(), among).flag("free", p.says("without")))
		if fits != nil {
			cast.with("if", call("is", it(), fits))
		}
		if group := t.how.group; group != nil {
			group.drawnOn = true // a card that is cast leaves the group by itself
		}
		p.mention(&referent{kind: kind{sort: spells, zone: stack}, now: p.result(cast, "spell")})
	})
}
