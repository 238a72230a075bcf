package english

// The monarch, the initiative, the city's blessing, speed, dungeons, and the designations of permanents.

func designated(name string) *node { return call("designated", word(name)) }

func valueOf(who *node, designation string) *node {
	return call("designation-value", who, word(designation))
}

func init() {
	who := func(p phrase) *node { return p.current(p.subject) }
	title := glossaryOf("taking-title", map[string]string{"become~ the monarch": "monarch", "take~ the initiative": "initiative"})
	does(deed, "<taking-title>", func(p phrase) { p.emit(call("designate", p.oneActor(), word(title.of(p)))) })
	playerAct.is("<taking-title>", func(p phrase) event {
		return event{pattern: call("becomes-designated", p.subject.selected, word(title.of(p)))}
	})
	fact.is("you're [not] the monarch", func(p phrase) *node { return negatedIf(p.says("not"), call("is", you(), designated("monarch"))) })
	fact.is("there is no monarch", func(phrase) *node { return not(call("exists", and(word("player"), designated("monarch")))) })
	claim.is("(is | are) the monarch", func(p phrase) *node { return call("is", who(p), designated("monarch")) })
	for pattern, name := range map[string]string{"the initiative": "initiative", "the city's blessing": "citys-blessing"} {
		claim.is("(has | [don't | doesn't] have) "+pattern, func(p phrase) *node {
			return negatedIf(p.says("don't", "doesn't"), call("is", who(p), designated(name)))
		})
	}
	claim.is("(has | [don't | doesn't] have) max speed", func(p phrase) *node { return negatedIf(p.says("don't", "doesn't"), atMaxSpeed(who(p))) })
	claim.is("completed a dungeon", func(p phrase) *node { return call("is", who(p), designated("dungeons-completed")) })
	measure.is("your speed", func(phrase) *node { return valueOf(you(), "speed") })
	adjective.is("monstrous | suspected | goaded", func(p phrase) *node { return designated(p.firstWord()) })
	happens.is("becomes monstrous", func(p phrase) happening {
		p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject")
		if p.subject.referent == p.self && !p.follows("where") { // CR 701.37c
			p.x = word("X")
		}
		return happening{pattern: call("becomes-designated", p.anyOf(p.subject), word("monstrous")), role: "object"}
	})
	does(clause, "<thing> (is | 's | are) no longer suspected", func(p phrase) {
		p.refuseIf(p.run.offered, "a new subject after “may”")
		p.emit(call("undesignate", p.object(0, permanents).selected, word("suspected")))
	})

	keyword.is("start your engines !", func(phrase) []*node { return keywordNode("start your engines") })
	does(spellText, "ascend", func(p phrase) { p.asSpell().emit(call("ascend", you())) }) // CR 702.131a
	does(ability, "max speed — <ability>", func(p phrase) {
		known := len(p.abilities)
		ability.lower(ability.each(p)[0].anew())
		for i, a := range p.abilities[known:] {
			if a.is("static") { // it applies in each of its layers, as it would not if it were gained in the sixth
				*a.arg("do") = *list(call("while", atMaxSpeed(you())).with("do", list(a.arg("do").args...)))
			} else {
				p.abilities[known+i] = call("max-speed", list(a)).with("from", a.arg("from"))
			}
		}
	})
}

func atMaxSpeed(who *node) *node { return call("=", valueOf(who, "speed"), integer(4)) }
