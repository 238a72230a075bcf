package english

import "slices"

// A description is a noun with its adjectives and qualifiers, and without a determiner: "other red creatures you control".
type description struct {
	kind
	singular    bool // like plural, by its form; "Merfolk" is both
	terms       []*node
	place       *node // says where the objects are: a zone, or a group that they are among
	group       *referent
	head        string // "card", "spell", "permanent", "token" or "source", if one was said
	other       bool
	ofOnePlayer bool // it says "an opponent" or "a graveyard", so several that fit must be the same player's
	stale       bool // it describes objects as they were before they moved
	opposed     bool // an opponent controls it

	adjectives   []*node
	alternatives []description
}

// qualities is what the description asks, wherever the object is.
func (d description) qualities() *node { return and(d.terms...) }

// selector is all that fits the description.
func (d description) selector() *node {
	var noun *node
	switch {
	case d.sort == cards && (d.zone != library || d.place == nil): // a token can be in another zone until the next state-based actions
		noun = word("card")
	case d.place != nil || len(d.alternatives) > 0 && d.sort&(d.sort-1) != 0:
	case d.sort == spells:
		noun = word("spell")
	case d.sort == sources && len(d.terms) == 0:
		noun = anything()
	case d.sort == permanents && (d.head == "permanent" || len(d.terms) == 0):
		noun = word("permanent")
	}
	return and(d.qualities(), noun, d.place)
}

const severalOfOne = "several things of one player who isn't named"

var (
	adjective = newCategory[*node]("adjective")
	headNoun  = newCategory[description]("head")
	nominal   = newCategory[description]("nominal")
	nominals  = newCategory[description]("nominals")
	described = newCategory[description]("description")
)

func init() {
	adjective.is("<color>", func(p phrase) *node { return word(color.of(p)) })
	adjective.is("<color> (or | and/or) <color> | <color> , <color> , {<color> ,} (or | and/or) <color>", func(p phrase) *node {
		return or(words(color.all(p))...)
	})
	adjective.is("<supertype>", func(p phrase) *node { return word(supertype.of(p)) })
	adjective.is("<negation>", func(p phrase) *node { return not(word(negation.of(p))) })
	adjective.is("colorless | tapped | untapped | attacking | blocking | blocked | unblocked | face-down | saddled", func(p phrase) *node {
		return word(p.firstWord())
	})
	adjective.is("face-up", func(phrase) *node { return not(word("face-down")) })
	adjective.is("both <color> and <color>", func(p phrase) *node { return and(words(color.all(p))...) })
	adjective.is("attacking , blocking , or tapped", func(phrase) *node { return or(word("attacking"), word("blocking"), word("tapped")) })
	adjective.is("noncommander", func(phrase) *node { return not(word("commander")) })
	adjective.is("attacking or (blocking | tapped)", func(p phrase) *node { return or(word("attacking"), word(p.lastWord())) })
	adjective.is("<color> or artifact | snow and <type>", func(p phrase) *node {
		p.require(slices.Contains([]string{"source", "sources", "creatures"}, p.text.words[min(p.tree.End, len(p.text.words)-1)]), "a noun that is read as an adjective")
		if color.in(p) {
			return or(word(color.of(p)), word("artifact"))
		}
		return or(word("snow"), typeName.of(p).node())
	})
	worn := func(attachment string, more *node) *node {
		return call("exists", and(word(attachment), call("attached-to", it()), more))
	}
	adjective.is("equipped | enchanted", func(p phrase) *node { return where(worn(pick(p.says("equipped"), "Equipment", "Aura"), nil)) })
	adjective.is("enchanted or equipped", func(phrase) *node { return where(or(worn("Aura", nil), worn("Equipment", nil))) })
	adjective.is("modified", func(phrase) *node { // CR 700.9
		ownAura := worn("Aura", call("controlled-by", call("controller-of", it())))
		return where(or(call(">", call("counters", it()), integer(0)), worn("Equipment", nil), ownAura))
	})
	adjective.is("<size>", func(p phrase) *node {
		return where(and(call("=", call("power", it()), p.figure(size.of(p)[0])), call("=", call("toughness", it()), p.figure(size.of(p)[1]))))
	})
	adjective.is("commander", func(phrase) *node { return word("commander") })
	adjective.is("outlaw | non-outlaw", func(p phrase) *node { return negatedIf(p.says("non-outlaw"), outlaw()) })
	adjective.is("historic", func(phrase) *node { return or(word("legendary"), word("artifact"), word("Saga")) }) // CR 700.6

	for pattern, s := range map[string]sort{"card": cards, "spell": spells, "permanent": permanents, "token": permanents, "source": sources} {
		headNoun.is(pattern+"~", func(p phrase) description {
			d := description{kind: kind{sort: s, plural: p.firstWord() != pattern}, head: pattern}
			if pattern == "token" {
				d.terms, d.nouns = []*node{word("token")}, []string{"token"}
			}
			return d
		})
	}
	headNoun.is("commander~ | outlaw~", func(p phrase) description {
		term := pick(p.says("outlaw", "outlaws"), outlaw(), word("commander"))
		return description{kind: kind{sort: permanents, plural: p.says("commanders", "outlaws")}, head: "permanent", terms: []*node{term}}
	})
	headNoun.is("permanent (card~ | spell~)", func(p phrase) description {
		if p.says("card", "cards") {
			return description{kind: kind{sort: cards, plural: p.says("cards")}, head: "card", terms: []*node{word("permanent-card")}}
		}
		types := or(words([]string{"artifact", "battle", "creature", "enchantment", "planeswalker"})...) // CR 110.4b
		return description{kind: kind{sort: spells, plural: p.says("spells")}, head: "spell", terms: []*node{types}}
	})

	nominal.is("{<adjective> [,]} (<type> {<type>} [<head>] | <head>)", lowerNominal)
	nominal.is("player~ | opponent~", func(p phrase) description {
		plural := p.says("players", "opponents")
		selector := pick(p.says("player", "players"), "player", "opponent")
		return description{kind: kind{sort: players, plural: plural}, singular: !plural, terms: []*node{word(selector)}}
	})

	nominals.is("<nominal>", nominal.of)
	nominals.is("<nominal> (or | and | and/or) <nominal> | <nominal> , <nominal> , {<nominal> ,} (or | and | and/or) <nominal>", lowerAlternatives)

	described.is("[other] <nominals> {<qualifier>}", func(p phrase) description {
		d := nominals.of(p)
		d.other = p.says("other")
		p.inPassing(d.sort == cards, func() { p.qualify(&d) })
		if p.lent.selector != nil && d.sort == cards && d.place == nil {
			p.locate(&d, qualifier{place: p.lent})
			p.lent = place{}
		}
		if d.ofOnePlayer && !d.singular {
			d.terms, d.ofOnePlayer = append(d.terms, ofOnePlayer()), false
		}
		return d
	})
}

// outlaw is the selector for that word (CR 700.12).
func outlaw() *node {
	return or(words([]string{"Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"})...)
}

func words(all []string) (nodes []*node) {
	for _, w := range all {
		nodes = append(nodes, word(w))
	}
	return nodes
}

func lowerNominal(p phrase) description {
	d := description{kind: kind{sort: permanents}}
	types := typeName.all(p)
	if headNoun.in(p) {
		d = headNoun.of(p)
		d.singular = !d.plural
	}
	d.adjectives = adjective.all(p)
	p.require(!p.says(",") || len(d.adjectives) > 1 && p.text.words[adjective.each(p)[len(d.adjectives)-1].tree.End] != ",", "a stray comma")
	terms := slices.Clone(d.adjectives)
	for i, t := range types {
		if i == len(types)-1 && d.head == "" {
			d.singular, d.plural = t.singular, t.plural
		} else {
			p.require(t.singular, "a plural before a noun")
		}
		terms, d.nouns = append(terms, t.node()), append(d.nouns, t.cardType(), t.name)
	}
	d.terms, d.listed = append(terms, d.terms...), d.nouns
	d.settleZone()
	return d
}

func (d *description) settleZone() {
	d.zone = map[sort]zone{permanents: battlefield, spells: stack}[d.sort]
}

// lowerAlternatives joins nouns, as in "instant or sorcery spell" and "Servos and Thopters".
func lowerAlternatives(p phrase) description {
	parts := nominal.all(p)
	first, last := parts[0], parts[len(parts)-1]
	sharedHead := first.head == "" && last.head != "" && len(last.nouns) > 0 && last.sort != permanents
	p.refuseIf(first.head == "" && last.head == "token" && len(last.nouns) > 1, "“token” after a list of types")
	shareCardType(parts)
	shared := p.sharedAdjectives(parts, sharedHead)

	d := description{kind: kind{nouns: first.nouns, plural: last.plural}, singular: last.singular}
	var terms []*node
	for i := range parts {
		part := &parts[i]
		if sharedHead && part.head == "" && part.sort == permanents {
			p.require(part.singular, "a plural before a noun")
			part.sort, part.head = last.sort, last.head
		} else {
			p.require(part.plural && last.plural || part.singular && last.singular, "nouns that differ in number")
		}
		d.sort, d.listed = d.sort|part.sort, append(d.listed, part.nouns...)
		d.nouns = slices.DeleteFunc(slices.Clone(d.nouns), func(noun string) bool { return !part.isA(noun) })
	}
	p.require(d.sort&(cards|sources) == 0 || d.sort&(d.sort-1) == 0, "cards and other things in one list")
	parts[0].terms = parts[0].terms[len(shared):]
	shared = slices.Concat(shared, sharedTypes(parts))
	for _, part := range parts {
		if d.sort != part.sort || len(part.terms) == 0 {
			terms = append(terms, part.selector())
		} else {
			terms = append(terms, part.qualities())
		}
	}
	d.terms, d.alternatives, d.head = append(slices.Clone(shared), or(terms...)), parts, last.head
	d.settleZone()
	return d
}

// shareCardType gives the card type at the end of "Ninja and Rogue creatures" to each subtype before it.
func shareCardType(parts []description) {
	last := parts[len(parts)-1]
	own := func(d description) []*node { return d.terms[len(d.adjectives):] }
	if last.head != "" || len(last.nouns) == 0 || len(own(last)) != 2 || len(last.adjectives) > 0 || isCardType(own(last)[0].head) || !own(last)[1].is(last.nouns[0]) {
		return
	}
	if slices.ContainsFunc(parts[:len(parts)-1], func(d description) bool {
		return d.head != "" || len(d.nouns) == 0 || !d.singular || len(own(d)) != 1 || isCardType(own(d)[0].head) || d.nouns[0] != last.nouns[0]
	}) {
		return
	}
	for i := range parts[:len(parts)-1] {
		part := &parts[i]
		part.terms, part.singular, part.plural = append(slices.Clip(part.terms), word(last.nouns[0])), last.singular, last.plural
	}
}

// sharedAdjectives are those before the first noun of a list that hold for every noun in it.
func (p phrase) sharedAdjectives(parts []description, sharedHead bool) []*node {
	first, rest := parts[0], parts[1:]
	if len(first.adjectives) == 0 || first.head != "" && !slices.ContainsFunc(rest, func(d description) bool { return d.head != first.head }) ||
		!slices.ContainsFunc(rest, func(d description) bool { return len(d.adjectives) == 0 }) {
		p.refuseIf(len(first.terms)-len(first.adjectives) > 1 && first.head == "" && !isCardType(first.terms[len(first.adjectives)].head) &&
			len(rest[0].terms) == 1, "a subtype before a list of types")
		return nil
	}
	if len(first.terms) == len(first.adjectives)+1 && isCardType(first.terms[len(first.adjectives)].head) && first.head == "" && // "enchanted creatures or enchantment creatures"
		!slices.ContainsFunc(rest, func(d description) bool { return len(d.terms) == 0 || !d.terms[len(d.terms)-1].is(first.nouns[0]) }) {
		return nil
	}
	creatures := !slices.ContainsFunc(parts, func(d description) bool {
		return len(d.nouns) == 0 || d.nouns[0] != "creature" || d.nouns[1] == "creature"
	})
	for _, a := range first.adjectives {
		colored := a.is(colorWords...) || a.is("|") && a.args[0].is(colorWords...)
		plain := a.is("untapped") || a.String() == "!token" || sharedHead && colored || creatures && a.is("attacking", "blocking", "tapped") ||
			a.is("tapped") && p.says("and") || a.is("legendary") && len(rest) == 1 && rest[0].isA("planeswalker") ||
			a.is("basic") && !slices.ContainsFunc(parts, func(d description) bool { return !isBasicLandType(d.nouns) })
		p.refuseIf(!plain, "an adjective that may or may not hold for a whole list")
	}
	return first.adjectives
}

// sharedTypes takes off the last of a list of subtypes what follows it and holds for them all: "Angel or Demon creature card".
func sharedTypes(parts []description) []*node {
	last := &parts[len(parts)-1]
	if len(last.terms) != 2 || !isSubtype(last.terms[0].head) || isSubtype(last.terms[1].head) ||
		slices.ContainsFunc(parts[:len(parts)-1], func(d description) bool {
			return len(d.terms) != 1 || !isSubtype(d.terms[0].head) || d.sort != last.sort
		}) {
		return nil
	}
	shared := last.terms[1:]
	last.terms = last.terms[:1]
	return shared
}

func isBasicLandType(nouns []string) bool {
	return len(nouns) == 2 && slices.Contains(basicLandTypes, nouns[1])
}

var basicLandTypes = []string{"Plains", "Island", "Swamp", "Mountain", "Forest"}
