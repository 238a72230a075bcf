package english

import (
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
	form      = newCategory[shape]("shape")
	colors    = newCategory[*node]("colors")
	exception = newCategory[[]*node]("exception") // to a copy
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

	does(deed, "create~ [<name> ,] (<count> | a number of) [tapped] <shape> token~ [named <name>] [with <abilities>] [named <name>] [(that's | that are) tapped and attacking] [for each <counted> | equal to <amount>]", lowerCreate)
	does(deed, "create~ <count> <shape> token~ [with <abilities>] and <count> <shape> token~ [with <abilities>]", func(p phrase) {
		both := list()
		for i, f := range form.each(p) {
			token := f.describeToken(form.lower(f))
			for _, a := range abilityList.each(p) {
				if a.tree.Start == f.tree.End+len([]string{"token", "with"}) {
					token.with("with", list(abilityList.lower(a)...))
				}
			}
			both.args = append(both.args, call("create-token", p.who(), count.nth(p, i), token))
		}
		p.emit(word("together").with("do", both))
		p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"creature", "token"}, plural: true}})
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
		p.token.arg("with").args = append(p.token.arg("with").args, abilityList.of(p)...)
		p.now = p.last
	})
	does(deed, "create~ (a [tapped [and attacking]] token that's a copy | <numeral> tokens that are copies) of <thing> [and that's tapped and attacking] [, except <exception> [and <exception>]]", func(p phrase) {
		t := p.thing(0, permanents|cards)
		if t.referent == nil {
			t = p.settle(t)
		}
		p.refuseIf(t.plural, "a copy of several")
		p.refuseIf(numeral.in(p), "several token copies at once")
		create := p.emit(call("create-copy", p.who(), p.lastKnown(t)).flag("tapped", p.says("tapped")).flag("attacking", p.says("attacking")).with("except", p.exceptions()))
		p.created(create, kind{sort: permanents, zone: battlefield, nouns: t.nouns})
		t.referent.isOblique = true // a later "it" is the token
	})

	exception.is("(it | the token) has <abilities>", func(p phrase) []*node { return []*node{call("gain", list(abilityList.of(p)...))} })
	exception.is("(it | the token) isn't legendary | it's not legendary", func(phrase) []*node { return []*node{call("remove-types", list(word("legendary")))} })
	exception.is("it has this ability", func(phrase) []*node { return []*node{word("keep-this-ability")} })
	exception.is("it's <size>", func(p phrase) []*node {
		return []*node{call("base-pt", p.figure(size.of(p)[0]), p.figure(size.of(p)[1]))}
	})
	exception.is("it's (a | an) <shape> in addition to its other types", func(p phrase) []*node { return form.of(p).changes(true) })
}

func (p phrase) exceptions() *node {
	if !exception.in(p) {
		return nil
	}
	return list(slices.Concat(exception.all(p)...)...)
}

func lowerCreate(p phrase) {
	p.require(count.in(p) != amount.in(p) && len(cardName.each(p)) < 2, "a number of tokens that is said twice or not at all")
	s := form.of(p)
	p.token = p.describeToken(s)
	p.refuseIf(!p.token.is("token") && (cardName.in(p) || abilityList.in(p)), "a predefined token with more to it")
	if p.token.with("name", cardName.of(p)); abilityList.in(p) {
		p.token.with("with", list(abilityList.of(p)...))
	}
	n := p.quantity()
	s.plural = !n.is("1")
	p.created(p.emit(call("create-token", p.who(), n, p.token).flag("tapped", p.says("tapped")).flag("attacking", p.says("attacking"))), s.kind)
}

func (p phrase) describeToken(s shape) *node {
	p.require(!s.plural, "a plural before a noun")
	if len(s.types) == 1 && s.power == nil && s.colors == nil && slices.Contains(predefinedTokens, s.types[0].head) {
		return word(strings.ToLower(s.types[0].head))
	}
	p.refuseIf(!slices.ContainsFunc(s.nouns, isCardType) || s.colors == nil || s.isA("creature") && s.power == nil || s.isA("Aura"), "a token that is not fully described")
	return call("token", list(slices.Concat(s.colors.args, s.types)...)).with("power", s.power).with("toughness", s.toughness)
}

// created introduces new tokens.
func (p phrase) created(effect *node, k kind) {
	k.nouns, k.plural = append(slices.Clone(k.nouns), "token"), k.plural || p.actor.plural
	r := p.mention(&referent{kind: k, now: p.result(effect, "token")})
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
