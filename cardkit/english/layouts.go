package english

import (
	"github.com/manaproof/manaproof/engine/def"
	"slices"
	"strconv"
	"strings"
)

// The wording of double-faced cards, Sagas, and the other layouts (CR 709 to CR 722).

var (
	// chapters is the numerals of a chapter symbol.
	chapters = scanned("chapters", func(in *paragraph, at int) (numbers []int, length int) {
		for i := at; at == 0 && i+1 < len(in.words); i += 2 {
			n := slices.Index([]string{"i", "ii", "iii", "iv", "v", "vi"}, in.words[i])
			if numbers = append(numbers, n+1); n < 0 || in.words[i+1] != "," {
				return numbers, pick(n < 0, 0, i+1)
			}
		}
		return nil, 0
	})
	// levelRange is "1-3", or "4+", which has no upper end.
	levelRange = scanned("level-range", func(in *paragraph, at int) ([2]int, int) { return rangeOf(in.words[at]) })
	// stationSymbol is "8+ |".
	stationSymbol = scanned("station-symbol", func(in *paragraph, at int) ([2]int, int) {
		r, length := rangeOf(in.words[at])
		return r, pick(at == 0 && r[1] == 0 && len(in.words) > 1 && in.words[1] == "|", 2*length, 0)
	})
)

func rangeOf(written string) (r [2]int, length int) {
	least, most, _ := strings.Cut(written, "-")
	least, open := strings.CutSuffix(least, "+")
	r[0], _ = strconv.Atoi(least)
	r[1], _ = strconv.Atoi(most)
	return r, pick(r[0] > 0 && (open && most == "" || !open && r[1] >= r[0]), 1, 0)
}

// A section is a part of a text box whose abilities the permanent has only on a condition.
type section struct {
	holds, changes, gained *node
	first                  int // of the abilities, the first that its own paragraph gives to it
}

func (p phrase) openSection(holds *node) {
	p.section = &section{holds: holds, changes: list(), gained: list(), first: len(p.abilities)}
}

func countersIn(kind string, r [2]int) *node {
	have := call("counters", word("this")).with("kind", word(kind))
	return and(call(">=", have, integer(r[0])), pick(r[1] > 0, call("<=", have, integer(r[1])), nil))
}

// changeInSection adds to what the section at hand makes of the permanent.
func (p phrase) changeInSection(change *node) {
	if len(p.section.changes.args) == 0 {
		affect := call("affect", word("this")).with("do", p.section.changes)
		p.abilities = append(p.abilities, word("static").with("do", list(call("while", p.section.holds).with("do", list(affect)))))
	}
	p.section.changes.args = append(p.section.changes.args, change)
}

// fileUnderSection moves the abilities that a paragraph has added, from one on, into the section at hand.
func (p phrase) fileUnderSection(from int, before *section) {
	if p.section == nil || size.in(p) {
		return
	}
	if p.section != before {
		from = p.section.first
	}
	added := slices.Clone(p.abilities[from:])
	p.abilities = p.abilities[:from]
	for _, a := range added {
		p.refuseIf(a.is("spell", "defines") || a.arg("from") != nil, "an ability of a level that works off the battlefield")
		if len(p.section.gained.args) == 0 {
			p.changeInSection(call("gain", p.section.gained))
		}
		p.section.gained.args = append(p.section.gained.args, a)
	}
}

// closeStation gives the last section of a station card the power and toughness box (CR 721.2b).
func (p phrase) closeStation() {
	if p.section != nil && p.size[0] != "" && p.printsType("Spacecraft") {
		p.changeInSection(call("add-types", word("creature")))
		p.changeInSection(call("base-pt", word(p.size[0]), word(p.size[1])))
	}
}

func init() {
	does(permanentText, "<chapters> — [<label>] <effect>", func(p phrase) { // CR 714.2b, CR 714.2c
		p.require(p.printsType("Saga"), "a chapter of what is no Saga")
		numbers := chapters.of(p)
		label.of(p)
		p.ability = call("triggered", word("chapter"))
		effect.of(p)
		p.refuseIf(p.from != nowhere, "a chapter that works off the battlefield")
		p.finish(p.ability.with("do", p.block))
		for _, n := range numbers {
			p.abilities = append(p.abilities, call("triggered", append([]*node{call("chapter", integer(n))}, p.ability.args[1:]...)...))
		}
	})
	does(permanentText, "level <level-range>", func(p phrase) { p.openSection(countersIn("level", levelRange.of(p))) }) // CR 711.2
	does(permanentText, "<size>", func(p phrase) {
		p.require(p.section != nil && len(p.section.changes.args) == 0 && p.printsType("creature"), "a size on its own")
		p.changeInSection(call("base-pt", p.figure(size.of(p)[0]), p.figure(size.of(p)[1])))
	})
	does(permanentText, "<station-symbol> <permanent-text>", func(p phrase) { // CR 721.2a
		p.openSection(countersIn("charge", stationSymbol.of(p)))
		permanentText.of(p)
	})
	does(permanentText, "station <level-range>", func(p phrase) {
		r := levelRange.of(p)
		p.require(r[1] == 0, "a station symbol with an upper end")
		p.openSection(countersIn("charge", r))
	})
	keyword.is("prototype <mana> — <size>", func(p phrase) []*node {
		return keywordNode("prototype", word(mana.of(p)), p.figure(size.of(p)[0]), p.figure(size.of(p)[1]))
	})
	keyword.is("craft with one or more <mana>", func(p phrase) []*node {
		return p.crafted(call("craft-many", p.keywordCost(), anything(), integer(1)))
	})
	keyword.is("craft with [<numeral> [or more]] <description> <mana>", func(p phrase) []*node { // CR 702.167b
		d := p.description(false)
		p.refuseIf(d.sort != permanents || d.place != nil || numeral.in(p) && !d.plural || !numeral.in(p) && !d.singular, "materials that are not told by their type")
		return p.crafted(call(pick(p.says("more"), "craft-many", "craft"), p.keywordCost(), d.selector(), integer(max(1, numeral.of(p)))))
	})
	nounPhrase.is("(the | an) exiled <nominal> used to craft (it | <self>) [at random]", lowerMaterials)
	happens.is("mutates", func(p phrase) happening {
		return happening{pattern: call("mutates", p.anyOf(p.subject)), role: "object"}
	})
	amount.is("the number of times <self> has mutated", func(p phrase) *node { return call("times-mutated", p.lastKnown(self.of(p))) })
	designatedLayouts()
	turningOver()
	dayAndNight()
}

// designatedLayouts reads the layouts that turn on designations: Classes, Cases, Rooms and preparation cards.
func designatedLayouts() {
	level := func() *node { return call("designation-value", word("this"), word("level")) }
	does(permanentText, "<mana> : level <numeral>", func(p phrase) { // CR 716.2a
		n := integer(numeral.of(p))
		p.require(p.printsType("Class"), "a level of what is no Class")
		p.abilities = append(p.abilities, call("class-level", p.keywordCost(), n))
		p.openSection(call(">=", level(), n))
	})
	trigger.is("<self> becomes level <numeral>", func(p phrase) event {
		return event{pattern: call("becomes-designated", p.current(self.of(p)), word("level")), when: call("=", level(), integer(numeral.of(p)))}
	})
	does(ability, "to solve — <condition> .", func(p phrase) {
		p.targets = nil
		p.add(call("to-solve", condition.of(p)))
	})
	does(permanentText, "solved — <ability>", lowerSolved)
	trigger.is("you unlock this door", func(p phrase) event {
		p.require(p.printsType("Room") && !p.granted, "a door of what is no Room")
		return event{pattern: call("becomes-designated", word("this"), word(pick(p.isSecond, "right", "left")+"-half-unlocked"))}
	})
	trigger.is("you fully unlock a room", func(phrase) event { return event{pattern: call("fully-unlocks", you())} })
	does(arrival, "prepared", func(p phrase) { p.emit(call("designate", word("that-object"), word("prepared"))) })
	behaviour.is("become~ (prepared | unprepared)", func(p phrase) []part {
		return p.act(func() {
			p.emit(call(pick(p.says("prepared"), "designate", "undesignate"), p.subject.selected, word("prepared")))
		})
	})
}

// lowerSolved makes an ability work only while its Case is solved (CR 702.169b, CR 702.169c, CR 702.169d).
func lowerSolved(p phrase) {
	known, solved := len(p.abilities), call("is", word("this"), call("designated", word("solved")))
	ability.lower(ability.each(p)[0].anew())
	p.confine(p.abilities[known:], solved)
}

// confine makes abilities work only while a condition holds.
func (p phrase) confine(abilities []*node, holds *node) {
	for _, a := range abilities {
		p.refuseIf(!a.is("static", "triggered", "activated") || a.arg("from") != nil, "a keyword that works only on a condition")
		switch label := pick(a.is("triggered"), "when", "only-if"); {
		case a.is("static"):
			*a = *word("static").with("do", list(call("while", holds).with("do", a.arg("do"))))
		case a.arg(label) != nil:
			first := *a.arg(label)
			*a.arg(label) = *and(&first, holds)
		default:
			a.with(label, holds)
		}
	}
}

func turningOver() {
	does(deed, "(transform~ | convert~) <things>", func(p phrase) { p.emit(call("transform", p.objects(permanents).selected)) })
	does(deed, "flip <thing>", func(p phrase) {
		t := p.object(0, permanents)
		p.require(t.referent == p.self, "a flip of another object")
		p.emit(call("flip", t.selected))
	})
	whither.is("(to | onto) the battlefield ([tapped and] (transformed | converted) [<controller>] | <controller> (transformed | converted))", func(p phrase) destination {
		return destination{zone: battlefield, transformed: true, tapped: p.says("tapped"), under: controller.of(p)}
	})
	happens.is("transforms into <own-name>", func(p phrase) happening { // only the face that is then up has the ability
		ownName.of(p)
		p.refuseIf(p.subject.referent != p.self || p.granted, "what another object transforms into")
		return happening{pattern: call("transforms", p.anyOf(p.subject)), role: "object"}
	})
	does(ability, "if <self> would be put into a graveyard from anywhere , exile it instead .", func(p phrase) {
		self.of(p)
		p.require(p.isBack && !p.granted, "what a card is as it goes to a graveyard")
		reroute := func() *node {
			return call("reroute", call("moves", word("this")).with("to", word("graveyard")), word("exile"))
		}
		p.abilities = append(p.abilities, word("static").with("do", list(reroute())), word("static").with("from", word("stack")).with("do", list(reroute())))
	})
	does(deed, "remove those counters", func(p phrase) { // after a condition that counts them
		p.refuseIf(p.tallied == nil || !p.tallied.args[0].is("this") || p.tallied.arg("kind") == nil, "“those counters” that no condition counts")
		p.emit(call("remove-counters", word("this")).with("kind", p.tallied.arg("kind")))
	})
	adjective.is("transformed", func(phrase) *node { return word("transformed") })
	happens.is("phase~ (in | out)", func(p phrase) happening {
		p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject")
		return happening{pattern: call("phases-"+p.lastWord(), p.anyOf(p.subject)), role: "object"}
	})
	fact.is("you both own and control <self> and (a | an) <type> named <name>", func(p phrase) *node {
		own, partner := and(word("permanent"), call("owned-by", you()), call("controlled-by", you())), call("named", cardName.of(p))
		p.partner = and(typeName.of(p).node(), partner, own, word("other"))
		return and(call("is", p.current(self.of(p)), own), call("exists", p.partner))
	})
	does(body, "exile them , then meld them into <name>", func(p phrase) { // CR 701.42b
		p.refuseIf(p.partner == nil, "“meld” with no counterpart")
		partner, exiled := p.variable("partner"), p.variable("exiled")
		p.emit(call("choose", you(), partner, p.partner))
		p.emit(call("move", or(word("this"), partner), word("exile")).with("as", exiled))
		p.emit(call("meld", and(exiled, or(call("named", word(strconv.Quote(p.face.names[0]))), p.partner.args[1])), cardName.of(p)))
	})
	behaviour.is("phase~ out", func(p phrase) []part {
		return p.act(func() { p.emit(call("phase-out", p.subject.selected)) })
	})
}

func dayAndNight() {
	fact.is("it's (day | night)", func(p phrase) *node { return word(p.lastWord()) })
	fact.is("no spells were cast last turn", func(phrase) *node { return call("=", call("spells-last-turn", word("player")), integer(0)) })
	claim.is("cast <tally> spells last turn", func(p phrase) *node { return tally.of(p).on(call("spells-last-turn", p.current(p.subject))) })
	does(body, "it becomes (day | night)", func(p phrase) { p.emit(word("become-" + p.lastWord())) })
	does(ability, "if it's neither day nor night , it becomes day as <self> enters .", func(p phrase) {
		p.asEnters(p.current(self.of(p)), func() { p.emit(call("if", not(or(word("day"), word("night")))).with("do", list(word("become-day")))) })
	})
	trigger.is("day becomes night or night becomes day", func(phrase) event { return event{pattern: word("day-changes")} })
}

// meldsInto names the cards into which one melds.
func meldsInto(card *def.Card) (names []string) {
	for _, a := range card.Faces[0].Abilities {
		a.Walk(func(n *def.Node) {
			if n.Op == def.OpMeld {
				names = append(names, n.Arg(def.RoleWord).Text)
			}
		})
	}
	return names
}

// refuseLoneMelds refuses the cards that meld into one that is refused.
func refuseLoneMelds(results []*Result) {
	for _, r := range results {
		for _, name := range r.meldsInto {
			if slices.ContainsFunc(results, func(into *Result) bool { return into.Name == name && into.Block == "" }) {
				r.Block, r.Refusals = "", []*Refusal{{Blocker: "the card that it melds into"}}
			}
		}
	}
}

const materials = "@materials"

// crafted completes a craft ability, whose materials the back face may speak of.
func (p phrase) crafted(craft *node) []*node {
	return []*node{craft.with("as", pick(p.recrafts, word(materials), nil))}
}

// lowerMaterials reads the cards that were exiled to craft this permanent (CR 702.167c).
func lowerMaterials(p phrase) thing {
	d := nominal.of(p)
	self.of(p)
	p.require(d.sort == cards && (p.says("the") && !p.says("random") || p.says("an") && d.singular), "a verb with the wrong sort of object")
	p.refuseIf(!p.isBack || p.granted || p.says("it") && len(p.candidates(func(r *referent) bool { return !r.isSelf && r.sort == permanents })) > 0, "the materials of another object")
	d.place, d.zone = and(word(materials), inExile()), exile
	t := thing{kind: d.kind, quantity: pick(p.says("an"), some, every), selected: d.selector(), how: d, extent: extent{random: p.says("random")}}
	if p.says("the") && !d.plural {
		return p.mention(&referent{kind: d.kind, now: constant(t.selected)}).thing()
	}
	return t
}
