package english

import (
	"cmp"
	"slices"
	"strings"
)

// A shape is what a token is, or what something becomes: "2/2 red and green Elemental creature".
type shape struct {
	power, toughness *node
	colors           *node // nil if none is stated
	types            []*node
	kind
}

var (
	form       = newCategory[shape]("shape")
	colors     = newCategory[*node]("colors")
	someTokens = newCategory[*node]("tokens")               // one item of a list
	joining    = newCategory[func(create *node)]("joining") // how a token joins combat
)

// predefinedTokens are those that the rules define, which the card language may or may not know (CR 111.10).
var predefinedTokens = strings.Fields("Blood Clue Food Gold Junk Lander Map Mutagen Powerstone Shard Treasure Vibranium")

func init() {
	colors.is("<color> [and <color>] | <color> , <color> , and <color>", func(p phrase) *node { return list(words(color.all(p))...) })
	colors.is("colorless", func(phrase) *node { return list() })

	form.is("([<supertype>] [<size>] [<colors>] | [<size>] <colors> <supertype>) <type> {<type>}", func(p phrase) shape {
		s := shape{colors: colors.of(p), kind: kind{sort: permanents, zone: battlefield}}
		if supertype.in(p) {
			s.types = append(s.types, word(supertype.of(p)))
		}
		p.require(!supertype.in(p) || (supertype.of(p) == "snow") == (supertype.each(p)[0].tree.Start > p.tree.Start) || !colors.in(p), "a supertype out of order")
		if size.in(p) {
			s.power, s.toughness = p.figure(size.of(p)[0]), p.figure(size.of(p)[1])
		}
		all := typeName.all(p)
		for i, t := range all {
			p.require(t.singular || i == len(all)-1, "a plural before a noun")
			p.require(i == 0 || isCardType(t.name) || !isCardType(all[i-1].name), "a subtype after a card type")
			s.types, s.nouns, s.plural = append(s.types, t.node()), append(s.nouns, t.name), !t.singular
		}
		s.listed = s.nouns
		return s
	})

	does(deed, "create~ [<name> ,] (<count> | a number of) [tapped [and attacking]] <shape> token~ [named <name>] [with <abilities>] [named <name>] [(that's | that are) (<joining> | <colors> | all colors)] "+
		"[for each <counted> | equal to <amount>]", lowerCreate)
	joining.is("[tapped and] attacking [that (player | opponent) [or a planeswalker they control]]", func(p phrase) func(*node) {
		var defender *node
		if p.says("that") {
			defender = p.onePlayer(p.recall(p.player()))
		}
		if p.says("planeswalker") {
			among := or(defender, and(word("planeswalker"), call("controlled-by", defender)))
			defender = p.variable("defender")
			p.emit(call("choose", p.oneActor(), defender, among))
		}
		return func(create *node) {
			create.with("defender", defender).flag("tapped", p.says("tapped")).flag("attacking", true)
		}
	})
	someTokens.is("<count> <shape> token~ [with <abilities>]", func(p phrase) *node {
		s := form.of(p)
		return call("create-token", p.who(), count.of(p), p.describeToken(s).with("with", p.tokenAbilities(s)))
	})
	does(deed, "create~ (<tokens> and <tokens> | <tokens> , <tokens> , {<tokens> ,} and <tokens>)", func(p phrase) {
		p.emit(word("together").with("do", list(someTokens.all(p)...)))
		p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"creature", "token"}, plural: true}})
	})
	does(deed, "create~ <count> of those tokens", func(p phrase) {
		o := p.outcome("created")
		p.refuseIf(p.creation == nil || !p.replacing, "more tokens of no one kind")
		again := call(p.creation.head, slices.DeleteFunc(slices.Clone(p.creation.args), func(a *node) bool { return a.is("as:", "count:") })...)
		if again.is("create-copy") {
			again.with("count", count.of(p))
		} else {
			again.args[1] = count.of(p)
		}
		p.emit(again)
		o.referent.now = nil // it may be either's
	})
	does(deed, "create~ (a | an) <shape> token or (a | an) <shape> token", func(p phrase) {
		var blocks []*node
		for _, s := range form.all(p) {
			blocks = append(blocks, list(call("create-token", p.oneActor(), integer(1), p.describeToken(s))))
		}
		p.emit(oneOfThese(p.oneActor(), blocks...))
		p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"token"}}})
	})
	does(saying, "(it has | they have | the token has | the tokens have) <abilities>", func(p phrase) {
		o := p.outcome("created")
		p.refuseIf(o.plural != p.says("have") || o.referent.introduced < p.clause-1 || p.token == nil || !p.token.is("token"), "abilities for no token")
		if p.token.arg("with") == nil {
			p.token.with("with", list())
		}
		p.token.arg("with").args = append(p.token.arg("with").args, p.tokenAbilities(shape{kind: o.kind}).args...)
		p.now = p.last
	})
	does(deed, "create~ (a [tapped [and attacking]] token that's a copy | <count> [tapped] tokens that are copies) of <thing> [and that's tapped and attacking] [<exceptions>]", func(p phrase) {
		n, t := count.of(p), p.thing(0, permanents|cards)
		if t.referent == nil {
			t = p.settle(t)
		}
		p.refuseIf(t.plural, "a copy of several")
		original := p.lastKnown(t)
		if t.selected.is("attached") && p.printsType("Aura") { // an Aura that outlasted its host last enchanted nothing (CR 608.2h)
			p.refuseIf(!p.ability.is("triggered") || !p.ability.args[0].is("beginning-of"), "a copy of what is enchanted, which may have left before the Aura")
			original = and(original, where(not(call("is", word("this"), word("stranded")))))
		}
		create := p.emit(call("create-copy", p.who(), original).with("count", n).flag("tapped", p.says("tapped")).flag("attacking", p.says("attacking")).with("except", p.exceptions()))
		p.created(create, kind{sort: permanents, zone: battlefield, nouns: t.nouns, plural: n != nil})
		t.referent.isOblique = true // a later "it" is the token
	})

}

func lowerCreate(p phrase) {
	p.require(count.in(p) != amount.in(p) && len(cardName.each(p)) < 2, "a number of tokens that is said twice or not at all")
	s := form.of(p)
	if colors.in(p) || p.says("colors") {
		p.require(s.colors == nil, "colors that are said twice")
		s.colors = cmp.Or(colors.of(p), list(words(colorWords)...))
	}
	name := cardName.of(p)
	p.token = p.describeToken(s)
	p.refuseIf(!p.token.is("token") && (cardName.in(p) || abilityList.in(p)), "a predefined token with more to it")
	p.token.with("name", name).with("with", p.tokenAbilities(s))
	n := p.quantity()
	s.plural = !n.is("1")
	create := call("create-token", p.who(), n, p.token).flag("tapped", p.says("tapped")).flag("attacking", p.says("attacking"))
	if joining.in(p) {
		joining.of(p)(create)
	}
	p.created(p.emit(create), s.kind)
}

// tokenAbilities lowers p's abilities, if it has any, as the text of a token.
func (p phrase) tokenAbilities(s shape) *node {
	if !abilityList.in(p) {
		return nil
	}
	outer := p.tokenText
	p.tokenText = &s.kind
	all := list(abilityList.of(p)...)
	p.tokenText = outer
	return all
}

func (p phrase) describeToken(s shape) *node {
	p.require(!s.plural, "a plural before a noun")
	if len(s.types) == 1 && s.power == nil && s.colors == nil && slices.Contains(predefinedTokens, s.types[0].head) {
		return word(strings.ToLower(s.types[0].head))
	}
	defined := strings.Contains(p.text.source, "power and toughness are each equal to")
	if s.isA("creature") && s.power == nil && defined { // an ability of its own defines them (CR 604.3a)
		s.power, s.toughness = integer(0), integer(0)
	}
	p.refuseIf(!slices.ContainsFunc(s.nouns, isCardType) || s.colors == nil || s.isA("creature") && s.power == nil || s.isA("Aura"), "a token that is not fully described")
	return call("token", list(slices.Concat(s.colors.args, s.types)...)).with("power", s.power).with("toughness", s.toughness)
}

// created introduces new tokens.
func (p phrase) created(effect *node, k kind) {
	k.nouns, k.plural = append(slices.Clone(k.nouns), "token"), k.plural || p.actor.plural
	r := p.mention(&referent{kind: k, now: p.result(effect, "token")})
	p.creation = effect
	p.record("created", r.thing(), r.now)
}

// changes makes something this shape. Unless it keeps its other types, they go (CR 205.1a, CR 205.1b).
func (s shape) changes(keeping bool) (all []*node) {
	switch {
	case keeping:
		all = append(all, call("add-types", list(s.types...)))
	case s.isA("artifact") && s.isA("creature"):
		subtypes := slices.DeleteFunc(slices.Clone(s.types), func(n *node) bool { return isCardType(n.head) })
		cardTypes := slices.DeleteFunc(slices.Clone(s.types), func(n *node) bool { return !isCardType(n.head) })
		if all = append(all, call("add-types", list(cardTypes...))); len(subtypes) > 0 {
			all = append(all, call("set-types", list(subtypes...)))
		}
	default:
		all = append(all, call("set-types", list(s.types...)))
	}
	if s.colors != nil {
		all = append(all, call("set-colors", s.colors))
	}
	if s.power != nil {
		all = append(all, call("base-pt", s.power, s.toughness))
	}
	return all
}
