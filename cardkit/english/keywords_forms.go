package english

import (
	"slices"
	"strings"
)

// The keywords that take a quality, an X or a choice of costs.

func init() {
	keyword.is("splice onto (<type> | instant or sorcery) (<mana> | — <costs> .)", func(p phrase) []*node {
		p.require(p.isSpell && !p.granted, "splice on a permanent")
		onto := or(word("instant"), word("sorcery"))
		if typeName.in(p) {
			onto = typeName.of(p).node()
		}
		return keywordNode("splice", onto, p.keywordCost())
	})
	keyword.is("<type> offering", func(p phrase) []*node { return keywordNode("offering", typeName.of(p).node()) })
	keyword.is("bands with other <description>", func(p phrase) []*node {
		d := p.describing(permanents)
		p.require(d.plural, "a singular noun with no article")
		return keywordNode("bands with other", d.selector())
	})
	behaviour.is("lose~ [banding and] all “ bands with other . ” abilities <duration>", func(p phrase) []part {
		return []part{{change: call("lose", word(pick(p.says("banding"), "banding", "bands-with-other"))), until: duration.of(p)}}
	})
	does(ability, "flashback <mana> . this spell costs <mana> less to cast this way , where x is <amount> .", func(p phrase) {
		p.require(mana.nth(p, 1) == "{X}" && !p.granted, "an X that nothing defines")
		p.abilities = append(p.abilities, call("flashback", p.keywordCost()))
		p.worksFrom(stack)
		p.static, p.targets = true, nil
		p.addStatic(call("costs-less", word("this"), call("either", call("is", word("this"), word("paid").with("keyword", word("flashback"))), amount.of(p), integer(0))))
	})
	keyword.is("friends forever", func(phrase) []*node { return keywordNode("partner friends forever") })
	keyword.is("<type> <typecycling> <mana>", func(p phrase) []*node {
		t := typeName.of(p)
		p.require(t.singular, "a plural before a keyword")
		return keywordNode("typecycling", and(t.node(), typecycling.of(p)), p.keywordCost())
	})
	keyword.is("devour <type> <numeral>", func(p phrase) []*node { // CR 702.82c
		return []*node{call("devour-some", typeName.of(p).node(), integer(numeral.of(p)))}
	})
	keyword.is("emerge from <type> <mana>", func(p phrase) []*node { // CR 702.119b
		return []*node{call("emerge-from", typeName.of(p).node(), p.keywordCost())}
	})
	keyword.is("modular — sunburst", func(phrase) []*node { return keywordNode("modular", call("colors-spent", word("this"))) }) // CR 702.44c
	for _, name := range []string{"cumulative upkeep", "equip", "reconfigure"} {
		keyword.is(name+" (<mana> or <mana> | — pay <price> or <price> .)", func(p phrase) []*node {
			sides := append(words(mana.all(p)), price.all(p)...)
			return keywordNode(name, list(call("one-of", list(sides[0]), list(sides[1]))))
		})
	}
	for _, name := range []string{"firebending", "mobilize", "annihilator", "afflict", "soulshift", "bushido"} {
		does(ability, "[<self> has] "+name+" x , where x is <amount> .", func(p phrase) {
			self.of(p)
			p.clause++
			p.refuseIf(self.in(p) && name == "soulshift", "an X that is worked out at two times")
			p.targets = nil
			p.abilities = append(p.abilities, keywordNode(name, amount.of(p))...)
		})
	}
	does(ability, "∞ — <ability>", func(p phrase) { // CR 702.186b
		known := len(p.abilities)
		ability.lower(ability.each(p)[0].anew())
		p.refuseIf(slices.ContainsFunc(p.abilities[known:], func(a *node) bool { return a.is("static") || a.arg("from") != nil }), "a static ability that is gained")
		p.abilities = append(p.abilities[:known], call("infinity", list(p.abilities[known:]...)))
	})
	price.is("<numeral> <mana>", func(p phrase) *node {
		p.require(len(mana.of(p)) == len("{C}"), "several symbols for a unit")
		return word(strings.Repeat(mana.of(p), numeral.of(p)))
	})
	bending()
	parties()
	goading()
	healing()
}

func bending() {
	payment.is("waterbend~ <mana>", func(p phrase) []*node { return []*node{call("waterbend", p.generic())} })
	for pattern, name := range map[string]string{
		"waterbend": "waterbend", "firebend": "firebend", "give~ a gift": "give-gift", "forage": "forage", "collect~ evidence": "collect-evidence", "blight": "blight",
	} {
		playerAct.is(pattern, func(p phrase) event { return event{pattern: performs(p.subject.selected, name)} })
	}
}

func parties() {
	size := func(who *node) *node { return call("party-size", and(word("creature"), call("controlled-by", who))) }
	counted.is("creature~ in <whose> party", func(p phrase) *node { return size(p.onePlayer(whose.of(p))) })
	claim.is("(has | have) a full party", func(p phrase) *node { return call("=", size(p.current(p.subject)), integer(4)) }) // CR 700.8c
}

func goading() {
	behaviour.is("(is | are | 's) [also] goaded [<duration> | for the rest of the game]", func(p phrase) []part {
		p.require(p.static != (duration.in(p) || p.says("rest") || p.fronted != nil), "“is” for “becomes”, or the reverse")
		return []part{{change: word("goaded"), until: pick(p.says("rest"), word("forever"), duration.of(p))}}
	})
	does(deed, "(tap | untap) and goad <thing>", func(p phrase) {
		p.refuseIf(!p.who().is("you"), "“goad” for another player")
		t := p.object(0, permanents)
		p.emit(call(p.firstWord(), t.selected))
		p.emit(call("goad", t.selected))
	})
}

func healing() {
	does(ability, "if damage would be dealt to <self> , instead that damage is dealt , but all other damage already dealt to (him | her | it) is healed .", func(p phrase) {
		hurt := p.current(self.of(p))
		p.addStatic(call("first", call("dealt-damage", hurt), list(call("heal", hurt))))
	})
}
