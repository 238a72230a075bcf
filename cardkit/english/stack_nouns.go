package english

import "slices"

// Abilities on the stack, as nouns.

var stackItem = newCategory[*node]("stack-item") // one of a list of the kinds of spell and ability

func anyAbility() *node { return call("ability-of", anything()) }

func init() {
	onStack := func(p phrase, all *node) description {
		p.require(slices.Contains([]string{"target", "all"}, p.text.words[max(p.tree.Start, 1)-1]), "an ability that is not a target")
		plural := p.lastWord() == "abilities"
		return description{kind: kind{sort: spells, zone: stack, plural: plural}, singular: !plural, place: all}
	}
	ofKind := func(p phrase) *node {
		return and(anyAbility(), negatedIf(p.says("activated"), word("triggered-ability")))
	}
	nominals.is("activated or triggered ability | [activated and triggered] abilities", func(p phrase) description { return onStack(p, anyAbility()) })
	nominals.is("spell or ability", func(p phrase) description { return onStack(p, or(word("spell"), anyAbility())) })
	nominals.is("(activated | triggered) ability", func(p phrase) description { return onStack(p, ofKind(p)) })
	nominals.is("<stack-item> , <stack-item> , {<stack-item> ,} or <stack-item>", func(p phrase) description {
		all := or(stackItem.all(p)...)
		p.require(all.mentions("ability-of"), "a list that another phrase reads")
		return onStack(p, all)
	})
	stackItem.is("(activated | triggered) ability", ofKind)
	stackItem.is("<nominal>", func(p phrase) *node {
		d := nominal.of(p)
		p.require(d.sort == spells && d.singular, "a verb with the wrong sort of object")
		return d.selector()
	})
	qualifying.is("from (a | an | another) <description>", func(p phrase) qualifier {
		d := described.of(p)
		p.require(d.sort == sources && d.singular && slices.Contains(p.text.words[:p.tree.Start], "ability"), "a zone for what are not cards")
		return qualifier{term: call("ability-of", and(pick(p.says("another"), word("other"), nil), d.selector()))}
	})
}
