package english

import (
	"cmp"
	"slices"
)

// Playing cards from where they are: at once, as an instruction (CR 608.2g), or for as long as a permission lasts.

// A play is what may be played, and how.
type play struct {
	manner
	from   *node // the cards
	fits   *node // what a spell must be
	lands  *node // the lands among them that may be played; nil if none may
	spells bool
	copies *node // how many copies of each card there are, if it is those that are cast
	extent
	every bool // there is no limit to their number
	group *referent
}

// A manner is what follows the cards: "without paying its mana cost", "this turn".
type manner struct {
	free, anyMana, flash bool
	anyColor             bool
	cost, extra          *node
	until                *node
	test                 *node // of the spell
}

var (
	playing  = newCategory[play]("playing")
	mannerOf = newCategory[manner]("manner")
	costsBy  = newCategory[*node]("costs-by") // after "by"
)

func init() {
	plays()
	manners()
	does(deed, "<playing>", func(p phrase) { p.playNow(playing.of(p)) })
	does(standing, "(<party> | (each | any) player) may [look at and] <playing>", func(p phrase) {
		who := word("player")
		if party.in(p) {
			who = p.onePlayer(party.of(p))
		}
		p.refuseIf(!p.static && who.is("defending-player", "active-player"), "a lasting rule about a player's role")
		allowed := playing.of(p)
		p.require(p.static || allowed.until != nil || p.fronted != nil, "a rule with no duration")
		p.refuseIf(!allowed.every && (p.static || !allowed.single()), "a permission to play some number of cards")
		parts := p.permit(who, allowed)
		if p.says("look") {
			parts = append(parts, part{rule: call("may-look", who, allowed.from), until: allowed.until})
		}
		p.establish(nil, parts...)
	})
	does(statement, "(once during each of your turns | once each turn) , you may <playing>", func(p phrase) {
		allowed := playing.of(p)
		p.require(!allowed.every && allowed.single() && allowed.until == nil, "a noun that doesn't agree with its number")
		rule := p.permit(you(), allowed)[0].rule
		if p.says("during") {
			rule = call("while", yourTurn()).with("do", list(rule))
		}
		p.establish(nil, part{rule: rule})
	})
	copiesOfCards()
	afterPlaying()
}

func plays() {
	playing.is("(play~ | cast~) <thing> {<manner>}", func(p phrase) play {
		allowed, t := p.playable()
		if p.says("play", "plays") {
			p.require(t.sort != spells, "a spell that is played")
			if allowed.lands = and(word("land"), allowed.from); t.sort == permanents {
				allowed.lands, allowed.spells = and(allowed.fits, allowed.from, pick(allowed.fits.is("land"), nil, word("land"))), false
			}
		}
		p.require(allowed.lands != nil || t.sort != permanents, "a land that is cast")
		return allowed
	})
	playing.is("play [a] <nominal> (and | or) cast <thing> {<manner>}", func(p phrase) play {
		d := nominal.of(p)
		allowed, t := p.playable()
		p.require(d.sort == permanents && d.isA("land") && t.sort == spells && d.plural != p.says("a") && d.plural == allowed.every, "a verb with the wrong sort of object")
		p.refuseIf(p.says("a") != p.says("or"), "a land and a spell that are each counted apart")
		allowed.lands = and(d.qualities(), allowed.from)
		return allowed
	})
	playing.is("cast (the copy | [<extent> of | any number of] the copies) {<manner>}", func(p phrase) play {
		o := p.outcome("duplicated")
		copies := p.outcome("duplicates").objects()
		p.require(p.says("copy") == (!o.plural && copies.is("1")), "a noun that doesn't agree with its number")
		e := howMany.of(p)
		return play{from: o.objects(), spells: true, copies: copies, extent: e, every: p.says("copies") && !howMany.in(p), manner: p.manners()}
	})
	location.is("[your hand or] the top of your library", func(p phrase) place {
		p.require(p.casting, "the top of a library as a zone")
		return place{zone: library, selector: or(pick(p.says("hand"), placeOf(hand, you()).selector, nil), call("top", integer(1), you()))}
	})
}

// mayBeCards reports whether a description can be of cards in some zone, as that of a spell or a land to be played is.
func (p phrase) mayBeCards(d description) bool {
	return d.sort == cards || p.casting && (d.sort == spells || d.sort == permanents && d.isA("land"))
}

// playable lowers p's noun phrase and manners as what is played.
func (p phrase) playable() (play, thing) {
	p.casting = true
	pronoun := slices.Contains([]string{"it", "them"}, nounPhrase.each(p)[0].firstWord())
	t := p.thing(0, cards|spells|pick(pronoun, 0, permanents))
	p.casting = false
	p.require(t.zone != stack && t.zone != battlefield && t.zone != nowhere, "a card in no zone")
	p.refuseIf(t.how.stale || t.random || t.orMore || t.how.ofOnePlayer && !t.single(), "a cast of cards that can't be found")
	allowed := play{from: p.current(t), spells: true, extent: t.extent, every: t.quantity != some || t.anyNumber, group: t.how.group}
	switch {
	case t.sort != cards: // it is judged as the spell or the land that it would be (CR 601.3e)
		allowed.from, allowed.fits = t.how.place, t.how.qualities()
		p.require(allowed.from != nil, "a card in no zone")
	case t.quantity == some:
		allowed.fits = t.how.qualities()
	}
	p.refuseIf(allowed.fits.mentions(togetherHead), "what several spells must be together")
	if allowed.manner = p.manners(); t.quantity != some && !t.plural {
		allowed.count = integer(1)
	}
	return allowed, t
}

// manners lowers all of p's manners as one.
func (p phrase) manners() (all manner) {
	for _, m := range mannerOf.all(p) {
		twice := all.free && m.free || all.anyMana && m.anyMana || all.flash && m.flash || all.until != nil && m.until != nil ||
			(all.cost != nil || all.free) && (m.cost != nil || m.free) || all.extra != nil && m.extra != nil
		p.require(!twice, "something said twice")
		all = manner{all.free || m.free, all.anyMana || m.anyMana, all.flash || m.flash, all.anyColor || m.anyColor, cmp.Or(all.cost, m.cost), cmp.Or(all.extra, m.extra), cmp.Or(all.until, m.until), and(all.test, m.test)}
	}
	return all
}

func manners() {
	mannerOf.means("without paying (its mana cost | their mana costs)", manner{free: true})
	mannerOf.means("[,] and mana of any type can be spent to cast (it | them | that spell | those spells)", manner{anyMana: true})
	mannerOf.means("[,] and you may spend mana as though it were mana of any color to cast (it | them | that spell | those spells)", manner{anyColor: true})
	mannerOf.means("as though (it | they) had flash", manner{flash: true})
	for _, name := range []string{"bestow", "blitz", "mutate", "warp"} {
		mannerOf.is("using its "+name+" ability", func(p phrase) manner {
			p.refuseIf(!p.hasKeyword(name), "a way to cast that the card lacks")
			return manner{test: word("paid").with("keyword", word(name))}
		})
	}
	mannerOf.is("<duration>", func(p phrase) manner { return manner{until: duration.of(p)} })
	mannerOf.is("by <costs-by> rather than paying (its mana cost | their mana costs)", func(p phrase) manner { return manner{cost: costsBy.of(p)} })
	mannerOf.is("by <costs-by> in addition to [paying] (its | their) other costs", func(p phrase) manner { return manner{extra: costsBy.of(p)} })
	mannerOf.is("if it's (a | an) <description>", func(p phrase) manner {
		d := p.describing(spells)
		p.require(d.singular && d.place == nil, "a plural after “a”")
		return manner{test: d.qualities()}
	})
	mannerOf.is("if (that | the) spell's <statistic> is <comparison>", func(p phrase) manner {
		return manner{test: where(comparison.of(p).on(call(statistic.of(p), it())))}
	})

	costsBy.is("<payment> [and <payment>]", func(p phrase) *node {
		p.require(!slices.Contains(p.text.words[p.tree.Start:p.tree.End], "value"), "a cost that speaks of the spell")
		known, x := slices.Clone(p.referents), p.x
		cost := list(slices.Concat(payment.all(p)...)...)
		p.refuseIf(p.x != x || cost.mentions("this"), "a cost that speaks of another object than the spell")
		p.referents = known
		return cost
	})
	costsBy.is("pay life equal to (its | (that | the) spell's) mana value", func(phrase) *node { return list(call("life", call("mana-value", word("this")))) })
}

// playNow is the instruction to play cards during a resolution.
func (p phrase) playNow(now play) {
	p.require(p.fronted == nil && now.until == nil && !now.flash, "a permission that is read as an instruction")
	p.refuseIf(now.extra != nil || !now.spells || now.count != nil && !now.single(), "a way to play cards during a resolution")
	fits, name := and(now.fits, now.test), pick(now.lands != nil, "play", "cast")
	cast := call(name, p.oneActor(), now.from).with("cost", now.cost).flag("free", now.free).flag("any-mana", now.anyMana).flag("copy", now.copies != nil)
	if fits != nil {
		cast.with("if", call("is", it(), fits))
	}
	if now.anyColor {
		now.until = word("this-resolution")
		p.establish(nil, p.spendingAsAny(p.oneActor(), now))
	}
	switch several := !now.single() || now.every && now.count == nil; {
	case several && now.copies != nil && !now.copies.is("1"):
		p.refuseIf(p.outcome("duplicated").plural || !now.every || !p.run.offered, "several copies of each of several cards")
		p.emit(call("repeat", p.variable("left"), now.copies).with("do", list(cast)))
	case several:
		p.emit(cast.with("count", now.upTo).flag("any-number", now.upTo == nil).flag("optional", !p.run.offered && !now.single()))
	case now.count == nil && now.copies == nil || !isTheExiledCard(now.from):
		p.emit(cast)
	case cast.args[0].mentions("@exiled"): // each card has its own player
		card := p.variable("card")
		cast.args[0], cast.args[1] = call(cast.args[0].head, card), card
		p.emit(call("for-each", card, now.from).with("do", list(cast)))
	default:
		p.emit(cast.flag("any-number", true))
	}
	if now.group != nil {
		now.group.drawnOn = true // a card that is cast leaves the group by itself
	}
	spell := p.mention(&referent{kind: kind{sort: spells, zone: stack, plural: !now.single() || now.every && now.count == nil}, now: p.result(cast, "spell")})
	p.record("cast", spell.thing(), spell.now)
	p.record("permitted", thing{}, constant(cast))
}

// askForItself has an offer to play cards made by the instruction, which knows if that is possible. It is false for any other offer.
func (p phrase) askForItself(o *offer) bool {
	effects := o.choice.arg("do").items()
	if len(effects) != 1 {
		return false
	}
	cast := effects[0]
	if cast.is("repeat") || cast.is("for-each") && isTheExiledCard(cast.args[1]) {
		cast = cast.arg("do").args[0]
	}
	if !cast.is("cast", "play") {
		return false
	}
	cast.flag("optional", true)
	at := slices.Index(o.block.args, o.choice)
	o.block.args = slices.Replace(o.block.args, at, at+1, o.choice.arg("do").args...)
	o.choice, o.carried, p.now.open, p.block = nil, p.result(cast, "spell"), nil, o.block
	return true
}

// forgetSpell drops the spell that an instruction may have cast, for words about the time before it or without it.
func (c *context) forgetSpell() {
	for _, o := range c.outcomesOf("cast") {
		c.referents = slices.DeleteFunc(c.referents, func(r *referent) bool { return r == o.referent })
	}
}

// permit gives the rules by which a player may play cards.
func (p phrase) permit(who *node, allowed play) (parts []part) {
	p.refuseIf(allowed.copies != nil, "a copy of a card that may be cast later")
	what, test := allowed.from, allowed.test
	if fits := allowed.fits; fits.mentions("where", "targets-only", "paid") { // those depend on what is chosen as it is cast
		p.refuseIf(fits.mentions("targets-only", "targets-of", "paid"), "spells that are told by what is chosen as they are cast")
		test = and(fits, test)
	} else {
		what = and(fits, what)
	}
	rule := call("may-play", who, what).with("cost", allowed.cost).with("extra-cost", allowed.extra).with("per-turn", pick(!allowed.every && p.static, integer(1), nil))
	if test != nil {
		rule.with("if", call("is", it(), test))
	}
	rule.flag("free", allowed.free).flag("any-mana", allowed.anyMana).flag("instant-speed", allowed.flash).flag("once", !allowed.every && !p.static)
	plain := test == nil && allowed.cost == nil && allowed.extra == nil && !allowed.flash
	switch {
	case !allowed.spells:
		rule.args[1] = allowed.lands
	case allowed.lands == nil:
		rule.flag("spells-only", true)
	case plain && allowed.fits == nil && allowed.lands.String() == and(word("land"), allowed.from).String():
	case plain && !allowed.every && !allowed.fits.mentions("!"):
		rule.args[1] = or(allowed.lands, what)
	default:
		p.refuseIf(!allowed.every, "a land and a spell that are counted together")
		rule.flag("spells-only", true)
		parts = append(parts, part{rule: call("may-play", who, allowed.lands), until: allowed.until})
	}
	if allowed.anyColor {
		parts = append(parts, p.spendingAsAny(who, allowed))
	}
	p.record("permitted", thing{}, constant(rule))
	return slices.Insert(parts, 0, part{rule: rule, until: allowed.until})
}

// spendingAsAny is the rule that lets mana of any color pay for the cards that are played, also once they are spells.
func (p phrase) spendingAsAny(who *node, allowed play) part {
	var cards *node
	allowed.from.contains(func(n *node) bool {
		cards = pick(cards == nil && n.isVariable(), n, cards)
		return false
	})
	p.refuseIf(cards == nil || allowed.from.mentions("of:", "top") || !who.is("you") || allowed.fits != nil, "mana of any color for cards that are described")
	until := cmp.Or(allowed.until, p.fronted)
	if until.is("as-long-as") && until.mentions("exile") {
		until = call("as-long-as", or(until.args[0], call("exists", and(call("became", cards), word("spell")))))
	}
	return part{rule: call("spend-as-any", who).with("for", and(or(cards, call("became", cards)), word("spell"))), until: until}
}

// permitWhile turns a condition around a lasting permission into one that is judged whenever a card would be played.
func (p phrase) permitWhile(conditional *node) {
	effects := conditional.arg("do").items()
	p.refuseIf(!conditional.is("if") || len(effects) != 1 || !effects[0].is("lasting") || conditional.args[0].contains(func(n *node) bool { return n.event > 0 }) ||
		!effects[0].args[0].is("as-long-as"), "a permission on a condition")
	*conditional = *call("lasting", effects[0].args[0]).with("do", list(call("while", conditional.args[0]).with("do", effects[0].arg("do"))))
}

// copiesOfCards reads the copying of cards. A copy that isn't cast ceases to exist unseen, so it is made as it is cast (CR 707.12).
func copiesOfCards() {
	does(deed, "copy <thing> [twice | <numeral> times]", func(p phrase) {
		t := p.object(0, cards)
		p.refuseIf(!p.follows("cast") || !p.who().is("you"), "a copy of a card that is not cast")
		p.record("duplicated", t, t.referent.now)
		p.record("duplicates", thing{}, constant(pick(p.says("twice", "times"), p.factor(), integer(1))))
	})
}
