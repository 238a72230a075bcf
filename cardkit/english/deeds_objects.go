package english

import "slices"

// What players do to permanents.

func init() {
	does(deed, "destroy~ <things>", func(p phrase) {
		t := p.objects(permanents)
		p.departed(t, p.emit(call("destroy", t.selected)), "destroyed")
	})
	does(saying, "(it | they | (that | the) creature | those creatures | (a creature | creatures | artifacts) destroyed this way) can't be regenerated", func(p phrase) {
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
		all := p.outcomesOf("destroyed")
		o := all[len(all)-1]
		p.refuseIf(p.says("way") && !o.isA(pick(p.says("artifacts"), "artifact", "creature")), "“can't be regenerated” of a part")
		destroys[0].flag("no-regeneration", true)
		p.now = p.last
	})
	does(deed, "sacrifice~ <thing>", func(p phrase) {
		t := p.thing(0, permanents)
		var n *node
		if t.quantity == some && t.exact() && p.offering == nil {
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
	does(deed, "sacrifice~ half the <description> [of their choice] , rounded (up | down)", func(p phrase) {
		d := p.describing(permanents)
		p.require(d.plural && p.says("choice") != p.who().is("you"), "a choice by the wrong player")
		p.refuseIf(p.offering != nil, "a part that several players may give up")
		all := p.settle(thing{kind: d.kind, quantity: some, selected: d.selector(), how: d, extent: extent{count: p.half(call("count", d.selector()))}})
		p.departed(all, p.emit(call("sacrifice", p.who(), all.selected)), "sacrificed")
	})
	for _, verb := range []string{"tap", "untap", "regenerate"} {
		does(deed, verb+"~ <things>", func(p phrase) {
			t := p.objects(permanents)
			if p.emit(call(verb, t.selected).with("by", pick(verb == "tap" && !p.who().is("you"), p.who(), nil))); verb == "tap" && t.how.qualities().mentions("untapped") {
				if p.record("tapped", t, t.referent.now); t.anyNumber {
					p.counts(t.referent.now)
				}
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
		if slices.ContainsFunc(p.outcomesOf("created"), func(o outcome) bool { return o.referent == to.referent }) { // an effect may have made more tokens than one
			one := p.variable("host")
			p.emit(call("choose", p.oneActor(), one, to.selected))
			to.selected = one
		}
		p.emit(call("attach", what.selected, to.selected))
	})
	does(deed, "gain~ control of <things> [<duration>]", func(p phrase) {
		t, who := p.objects(permanents|spells), p.who()
		if p.actor.plural {
			p.refuseIf(!who.is("player") || !t.selected.contains(func(n *node) bool { return n.is("owned-by") && n.args[0].is("player") }), "“gains” for several players")
			who = call("owner-of", it())
		}
		p.establish(t.selected, part{change: call("controller", who), until: duration.of(p)})
	})
	does(deed, "exchange~ control of <thing> and <thing>", func(p phrase) {
		one, other := p.object(0, permanents), p.object(1, permanents)
		p.refuseIf(one.plural || other.plural, "an exchange of several")
		p.emit(call("exchange-control", one.selected, other.selected))
	})
	does(deed, "exchange~ control of <thing>", func(p phrase) {
		both := p.object(0, permanents)
		p.require(both.referent.isTarget && p.text.words[nounPhrase.each(p)[0].tree.Start] == "two", "an exchange with nothing")
		p.emit(call("exchange-control", both.selected, both.selected))
	})
	does(clause, "it can't be regenerated", func(p phrase) {
		all := p.block.items()
		p.require(len(all) > 0 && all[len(all)-1].is("destroy") && p.text.words[p.tree.Start-1] == "and", "a rule with no duration")
		all[len(all)-1].flag("no-regeneration", true)
	})
	does(deed, "switch <owning> power and toughness <duration>", func(p phrase) {
		p.establish(p.current(p.owner(permanents, "creature")), part{change: word("switch-pt"), until: duration.of(p)})
	})
	does(deed, "(double | triple) (<owning> power [and toughness] | the power [and toughness] of <thing>) <duration>", func(p phrase) {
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
				by := product(integer(pick(p.says("triple"), 2, 1)), call(side, it())) // CR 701.11b
				more, less = by, call("-", integer(0), call("-", integer(0), by))
			}
			up.args, down.args = append(up.args, more), append(down.args, less)
		}
		p.establish(t.selected, partsOf([]*node{up, down}, duration.of(p))...)
	})
	does(deed, "change the text of <thing> by replacing all instances of one (color word | basic land type) with another", func(p phrase) {
		p.emit(call(pick(p.says("color"), "change-color-word", "change-land-word"), p.oneActor(), p.object(0, permanents|spells).selected))
	})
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
	if t.plural {
		p.counts(gone)
	}
	p.carriedOut((!t.plural || t.anyNumber || t.orMore) && participle != "destroyed", gone)
}

// sent notes that an effect, which remembers the new objects, has moved them.
func (p phrase) sent(t thing, participle string, to zone, arrived lazy) {
	p.moved(t.referent, to, arrived)
	p.record(participle, t, arrived)
	p.outcomes[len(p.outcomes)-1].to = to
	if t.plural {
		p.counts(arrived)
	}
	p.carriedOut(!t.plural || t.anyNumber || t.orMore || t.upTo != nil, arrived)
}
