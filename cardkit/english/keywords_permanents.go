package english

import (
	"slices"
	"strings"
)

// The keywords of permanents and cards that have forms of their own, and the words that refer to them.

func init() {
	keyword.is("for mirrodin !", func(phrase) []*node { return keywordNode("for mirrodin") })
	keyword.is("haunt", func(phrase) []*node { return keywordNode("haunt", word("@haunted")) })
	keyword.is("vanishing", func(phrase) []*node { return keywordNode("vanishing", integer(0)) })
	keyword.is("bloodthirst x", func(phrase) []*node { // CR 702.54b
		return keywordNode("bloodthirst", call("total", call("dealt-damage", word("opponent"))))
	})
	keyword.is("reinforce x — <mana>", func(p phrase) []*node {
		p.require(strings.Contains(mana.of(p), "{X}"), "an X that nothing defines")
		return keywordNode("reinforce", word("X"), p.keywordCost())
	})
	keyword.is("equip <description> <mana>", func(p phrase) []*node { // CR 702.6c
		d := p.describing(permanents)
		p.require(d.singular, "a plural after “equip”")
		p.refuseIf(!d.mayBe("creature"), "equip for what is no creature")
		return []*node{call("equip", p.keywordCost()).with("what", d.selector())}
	})
	keyword.is("commander ninjutsu <mana>", func(p phrase) []*node { return keywordNode("commander ninjutsu", p.keywordCost()) })
	keyword.is("hexproof from <guarded-from> [and from <guarded-from> | , <guarded-from> , and <guarded-from>]", func(p phrase) (all []*node) {
		for _, from := range guardedFrom.all(p) { // CR 702.11f
			all = append(all, call("hexproof-from", from))
		}
		return all
	})
	keyword.is("champion (a | an) <description>", func(p phrase) []*node {
		d := p.describing(permanents)
		p.require(d.singular, "a plural after an article")
		return keywordNode("champion", d.selector())
	})
	does(ability, "forecast — <costs> , reveal <self> from your hand : <effect>", func(p phrase) {
		cost := p.paid(costs)
		p.worksFrom(hand)
		self.of(p)
		p.clause++
		p.ability = call("forecast", cost, p.block)
		effect.of(p)
		p.bindMembers(p.ability)
		p.abilities = append(p.abilities, p.ability)
	})
	does(ability, "as long as <self> is paired with another creature , (both creatures | each of those creatures) <behaviour> [and <behaviour>] .", func(p phrase) {
		it := p.current(self.of(p))
		p.static, p.targets = true, nil
		p.subject = thing{kind: kind{sort: permanents, nouns: []string{"creature"}, zone: battlefield, plural: true}, quantity: every, selected: or(it, call("paired-with", it))}
		p.referents = nil
		rules := statics(p.subject.selected, slices.Concat(behaviour.all(p)...))
		p.refuseIf(slices.Contains(rules, nil), "an instruction in a static ability")
		p.addStatic(call("while", call("exists", call("paired-with", it))).with("do", list(rules...)))
	})

	does(ability, "when (<self> enters or the creature it | the creature this card) haunts dies , <effect>", func(p phrase) { // CR 702.55c
		if self.in(p) {
			self.of(p)
		}
		p.require(self.in(p) != p.isSpell && !p.granted, "a permanent's ability on an instant or sorcery")
		p.ability = call("triggered", call("dies", word("@haunted"))).with("from", word("exile"))
		p.clause++
		effect.of(p)
		p.bindMembers(p.ability.with("do", p.block))
		if self.in(p) {
			p.abilities = append(p.abilities, call("triggered", call("enters", word("this"))).with("do", p.block))
		}
		p.abilities = append(p.abilities, p.ability)
	})
	counted.is("creature~ it devoured", phrase.devoured)
	fact.is("tribute wasn't paid", func(phrase) *node { return call("=", word("@tribute"), integer(0)) })

	playerAct.is("cycle <self>", func(p phrase) event { // CR 702.29c
		p.worksFrom(graveyard)
		if p.arrived = true; slices.ContainsFunc(p.abilities, func(n *node) bool { return n.is("cycling") && strings.Contains(n.String(), "{X}") }) {
			p.x = p.that("much")
		}
		return event{pattern: call("performs", p.subject.selected, word("cycle")).with("what", p.current(self.of(p)))}
	})
	playerAct.is("cycle~ [or discard~] (a | another) card", func(p phrase) event {
		pattern := call("performs", p.subject.selected, word("cycle"))
		if p.says("or") { // CR 702.29d
			pattern = call("discards", p.subject.selected)
		}
		return event{pattern: pattern.with("what", pick(p.says("another"), word("other"), nil))}
	})
}

// linkKeyword completes a keyword that other abilities of the card refer to, or that refers to them.
func (p phrase) linkKeyword(k *node) {
	switch k.head {
	case "tribute":
		k.args = append(k.args, word("@tribute"))
	case "hideaway":
		p.exiles = append(p.exiles, k)
	case "backup":
		k.args = append(k.args, list())
	}
}

// devoured is how many creatures this permanent's devour took as it entered (CR 702.82b).
func (p phrase) devoured() *node {
	at := slices.IndexFunc(p.abilities, func(n *node) bool { return n.is("devour") })
	p.refuseIf(at < 0 || p.granted || len(p.candidates(func(r *referent) bool { return !r.isSelf && r.sort == permanents })) > 0, "what another permanent devoured")
	if p.abilities[at].arg("as") == nil {
		p.abilities[at].with("as", word("@devoured"))
	}
	return call("count", word("@devoured"))
}

// fillBackups gives each backup the abilities that are printed below it (CR 702.165a).
func (p phrase) fillBackups() {
	for i, a := range p.abilities {
		p.refuseIf(!a.is("backup") && a.mentions("backup"), "backup that is granted")
		for _, later := range p.abilities[i+1:] {
			if a.is("backup") && !later.is("backup") {
				a.args[1].args = append(a.args[1].args, word(later.String()))
			}
		}
	}
}
