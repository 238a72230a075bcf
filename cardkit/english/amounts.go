package english

import (
	"slices"
	"strings"
)

var (
	number  = newCategory[*node]("number")  // "three", "X"
	count   = newCategory[*node]("count")   // before a noun: "a", "three", "twice that many"
	amount  = newCategory[*node]("amount")  // on its own: "the number of Elves you control plus 1"
	measure = newCategory[*node]("measure") // an amount with no sum in it
	counted = newCategory[*node]("counted") // after "for each" or "the number of"
	counter = newCategory[*node]("counter")
	tally   = newCategory[limit]("tally") // "no", "three or more"
)

// countersWithRules are the kinds that do something of themselves, which the engine doesn't play (CR 122.1).
var countersWithRules = strings.Fields("hone")

func init() {
	number.is("<numeral>", func(p phrase) *node { return integer(numeral.of(p)) })
	number.is("x", func(p phrase) *node { return p.valueOfX() })

	count.is("a | an", func(phrase) *node { return integer(1) })
	count.is("<number> | that (many | much)", phrase.numberOrThatMany)
	count.is("(twice | <numeral> times) (x | that (many | much))", func(p phrase) *node {
		if p.says("x") {
			return product(p.factor(), p.valueOfX())
		}
		return product(p.factor(), p.numberOrThatMany())
	})

	count.is("x (plus | minus) <numeral>", func(p phrase) *node {
		return call(pick(p.says("plus"), "+", "-"), p.valueOfX(), integer(numeral.of(p)))
	})

	amount.is("<measure>", measure.of)
	amount.is("<measure> (plus | minus) <measure>", func(p phrase) *node {
		return call(pick(p.says("plus"), "+", "-"), measure.all(p)...)
	})
	amount.is("half <measure> , rounded (up | down)", func(p phrase) *node { return p.half(measure.of(p)) })

	measure.is("<number>", number.of)
	amount.is("that damage", func(p phrase) *node {
		p.require(p.ability.is("triggered") && p.ability.args[0].is("deals-damage", "dealt-damage"), "“that damage” where none has been dealt")
		p.refuseIf(len(p.amounts) != 1 || p.amounts[0] == nil || p.spokeOfMuch || !p.amounts[0]().is("that-much"), "“that damage” that has two candidates")
		return p.amounts[0]()
	})
	measure.is("(twice | <numeral> times) <measure>", func(p phrase) *node { return product(p.factor(), measure.of(p)) })
	measure.is("the [total] number of <counted>", counted.of)
	measure.is("<owning> <statistic>", func(p phrase) *node {
		s := statistic.of(p)
		t := p.owner(objects, typeWith(s))
		if r := t.referent; s != "mana-value" && r.wasIn == graveyard && r.zone == exile && r.was != nil && r != p.subject.referent {
			return call(s, r.was()) // the rulings take its size from the graveyard, which it may count
		}
		return call(s, p.lastKnown(t))
	})
	measure.is("the <statistic> of <thing>", func(p phrase) *node {
		t := p.thing(0, objects)
		p.require(!t.several(), "one value of several objects")
		return call(statistic.of(p), p.lastKnown(t))
	})
	measure.is("the total <statistic> of <thing>", func(p phrase) *node {
		t := p.thing(0, objects)
		p.require(t.plural, "a total of one object")
		return call(statistic.of(p), p.anyOf(t))
	})
	measure.is("the (greatest | highest | least | lowest) <statistic> among <thing>", func(p phrase) *node {
		extreme := pick(p.says("greatest", "highest"), "greatest", "least")
		return call(extreme, p.anyOf(p.thing(0, objects)), call(statistic.of(p), it()))
	})
	measure.is("the greatest mana value of a commander (you | they) own on the battlefield or in the command zone", func(p phrase) *node {
		owner := you()
		if p.says("they") {
			owner = p.current(p.recall(p.themselves()))
		}
		return call("greatest", and(or(word("permanent"), placeOf(command, nil).selector), word("commander"), call("owned-by", owner)), call("mana-value", it()))
	})
	measure.is("(your | their) starting life total", func(phrase) *node { return word("starting-life") })
	measure.is("<whose> life total", func(p phrase) *node { return call("life", p.onePlayer(whose.of(p))) })
	measure.is("the (highest | lowest) life total among ([all] players | your opponents)", func(p phrase) *node {
		return call(pick(p.says("highest"), "greatest", "least"), word(pick(p.says("players"), "player", "opponent")), call("life", it()))
	})
	measure.is("the damage dealt this way", func(p phrase) *node { return p.outcome("dealt").objects() })
	measure.is("the amount of <energy-symbols> paid this way", func(p phrase) *node { return p.energyPaid() })

	counted.is("<description>", func(p phrase) *node {
		d := p.description(false)
		p.require(d.sort != cards || d.place != nil, "a card in no zone")
		p.refuseIf(d.ofOnePlayer, severalOfOne)
		p.refuseIf(d.sort == spells || d.sort == sources, "a count of spells or sources")
		return call("count", d.selector())
	})
	counted.is("[<counter>] counter~ (on | among) <thing>", func(p phrase) *node {
		if p.says("among") {
			return call("counters", p.anyOf(p.thing(0, permanents|players))).with("kind", counter.of(p))
		}
		return call("counters", p.anyOf(p.bearer())).with("kind", counter.of(p))
	})
	counted.is("<counter> counter~ <party> (has | have)", func(p phrase) *node {
		who := party.of(p)
		p.refuseIf(who.quantity == some, "the counters of a player who is to be chosen")
		return call("counters", p.current(who)).with("kind", counter.of(p))
	})
	counted.is("opponent~ you have", func(phrase) *node { return call("count", word("opponent")) })
	counted.is("<energy-symbols> paid this way", func(p phrase) *node { return p.energyPaid() })
	counted.is("<description> in each graveyard", func(p phrase) *node {
		d := p.description(false)
		p.locate(&d, qualifier{place: placeOf(graveyard, nil)})
		return call("count", d.selector())
	})

	counter.is("<counter-word>", func(p phrase) *node {
		name := counterWord.of(p)
		p.require(name != "strike" || p.tree.Start == 0 || !slices.Contains([]string{"first", "double"}, p.text.words[p.tree.Start-1]), "half of a keyword")
		p.refuseIf(slices.Contains(countersWithRules, name), name+" counters")
		return word(name)
	})
	counter.is("(first | double) strike", func(p phrase) *node { return word(p.firstWord() + "-strike") })

	tally.is("a | an | one or more", func(phrase) limit { return limit{">=", integer(1)} })
	tally.is("no", func(phrase) limit { return limit{"=", integer(0)} })
	for pattern, operator := range map[string]string{
		"<number> or more | at least <number>": ">=", "<number> or (fewer | less) | no more than <number>": "<=",
		"exactly <number>": "=", "more than <number>": ">", "(fewer | less) than <number>": "<",
	} {
		tally.is(pattern, func(p phrase) limit { return limit{operator, number.of(p)} })
	}
}

// typeWith is the card type that an object must have to have a statistic, if any.
func typeWith(statistic string) string {
	if statistic == "mana-value" {
		return ""
	}
	return "creature"
}

// bearer lowers what counters or attachments are on. There "it" may be the subject of the same clause.
func (p phrase) bearer() thing {
	if on := nounPhrase.each(p)[0]; on.tree.End == on.tree.Start+1 && on.firstWord() == "it" {
		p.clause++
		t := p.thing(0, objects)
		p.clause--
		p.mention(t.referent)
		return t
	}
	return p.thing(0, objects)
}

// describing lowers p's description, which must be of one sort.
func (p phrase) describing(want sort) description {
	d := p.description(false)
	p.require(d.sort == want, "a verb with the wrong sort of object")
	return d
}

func (p phrase) onePlayer(t thing) *node {
	p.refuseIf(t.several(), "one value of several players")
	return p.current(t)
}

func (p phrase) lifeEvent() string {
	if p.says("gain", "gains", "gained") {
		return "gains-life"
	}
	return "loses-life"
}

func (p phrase) energyPaid() *node {
	p.require(energySymbols.of(p) == 1, "several symbols for a unit")
	return p.outcome("paid").objects()
}

func (p phrase) factor() *node {
	if numeral.in(p) {
		return integer(numeral.of(p))
	}
	return integer(2)
}

func (p phrase) half(of *node) *node { return call("divide-"+p.lastWord(), of, integer(2)) }

func (p phrase) valueOfX() *node {
	p.refuseIf(p.x == nil, "an X that nothing defines")
	return p.x
}

// figure is one side of a size or a bonus.
func (p phrase) figure(written string) *node {
	switch written = strings.TrimPrefix(written, "+"); written {
	case "x":
		return p.valueOfX()
	case "-x":
		return call("-", integer(0), p.valueOfX())
	case "-0":
		return integer(0)
	}
	return word(written)
}

func (p phrase) numberOrThatMany() *node {
	if number.in(p) {
		return number.of(p)
	}
	p.refuseIf(len(p.amounts) != 1 || p.amounts[0] == nil || p.spokeOfMuch && p.says("much"), "“that many” or “that much” without one amount to mean")
	return p.amounts[0]()
}

// quantity lowers whichever of a count, "for each" and "equal to" stand in p.
func (p phrase) quantity() *node {
	if amount.in(p) {
		return amount.of(p)
	}
	return product(count.of(p), counted.of(p))
}

// howManyOf is the pattern for a number of some noun, for quantity to lower.
func howManyOf(noun string) string {
	return "(<count> [additional] " + noun + " [for each <counted>] | [a number of] " + noun + " equal to <amount>)"
}

// defineX lowers something, and then the "where X is" that follows it in p. X is worked out once (CR 608.2h).
func (p phrase) defineX(lower func()) {
	if !amount.in(p) {
		lower()
		return
	}
	p.refuseIf(p.x != nil, "an X that is defined twice")
	x, block := word("X"), p.block
	p.x = x
	lower()
	p.clause++
	value := amount.of(p)
	p.refuseIf(value.contains(func(n *node) bool { return n == x }), "an X that is defined by itself")
	uses := func(n *node) bool { return n.contains(func(part *node) bool { return part == x }) }
	block, first, effects := usesOf(block, uses)
	if p.static || effects <= 1 && !p.follows("x") {
		*x = *value
		return
	}
	p.refuseIf(first < 0 || slices.ContainsFunc(p.targets.args, func(n *node) bool { return n.is("target") && uses(n) }), "an X for a target and an effect")
	for first > 0 && block.args[first-1].head == "" { // a place that is kept for what the effect acts on
		first--
	}
	*x = *p.variable("x")
	block.args = slices.Insert(block.args, first, call("let", x, value))
}

// usesOf finds the innermost block that holds every use of something, the first effect there that uses it, and how many do.
// What happens later, in a delayed trigger, counts as a second use.
func usesOf(block *node, uses func(*node) bool) (innermost *node, first, effects int) {
	first = slices.IndexFunc(block.args, uses)
	for _, effect := range block.args {
		if uses(effect) {
			effects++
		}
	}
	if effects != 1 {
		return block, first, effects
	}
	switch effect := block.args[first]; {
	case effect.is("may", "if") && !uses(effect.args[0]) && !uses(effect.arg("else")):
		inner, at, n := usesOf(effect.arg("do"), uses)
		if at > 0 {
			return inner, at, n
		}
		return block, first, n
	case effect.is("delayed", "for-each", "unless", "may-pay") || effect.is("lasting") && effect.mentions("where", "costs-less", "costs-more"):
		return block, first, 2
	}
	return block, first, 1
}
