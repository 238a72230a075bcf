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
	does(ability, "<keyword> . <statement> .", func(p phrase) {
		ways := keyword.of(p)
		p.require(!p.granted && ways[0].is("flashback", "escape", "harmonize"), "a keyword that is no way to cast")
		p.abilities, p.wayToCast = append(p.abilities, ways...), ways[0].head
		p.static, p.targets = true, nil
		statement.of(p)
		p.require(p.wayToCast == "", "a statement after a keyword that is not about it")
		p.addStatic(p.block.args...)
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
	withX := oneOf("keyword-with-x", []string{"firebending", "mobilize", "annihilator", "afflict", "soulshift", "bushido"})
	does(ability, "[<self> has] <keyword-with-x> x , where x is <amount> .", func(p phrase) {
		self.of(p)
		name := withX.of(p)
		p.clause++
		p.refuseIf(self.in(p) && name == "soulshift", "an X that is worked out at two times")
		p.targets = nil
		p.abilities = append(p.abilities, keywordNode(name, amount.of(p))...)
	})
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
}

func bending() {
	payment.is("waterbend~ <mana>", func(p phrase) []*node { return []*node{call("waterbend", p.generic())} })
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
