package english

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cardkit/english/parser"
)

// A context is all that is known while one ability is lowered.
type context struct {
	*box
	discourse
	sentence
	splitting

	block         *node // where effects go
	targets       *node // the block that declares targets; nil where there can be none
	static        bool  // it is a static ability
	deferred      bool  // a delayed trigger has been made
	arrived       bool  // it triggers on this card arriving where it works
	granted       bool  // it stands in quotes
	from          zone  // where the ability works, if not on the battlefield
	ability       *node
	x             *node // what X stands for; nil if nothing defines it
	chosenX       *node // the X that is announced, and not defined by the text
	announced     *node // what "any number" comes to in the cost at hand
	lastCondition *node
	tallied       *node  // the counters that a condition has counted last
	castSpell     *node  // the spell that the event, or the spending of mana, is about
	wayToCast     string // the keyword that "this way" means, until it has been said
	rounding      string // "up" or "down", where the next sentence says how the halves of this one are rounded
	rounded       bool   // one has been
	names         map[string]int
	events        int // how many events have been described

	run        run
	offering   *offering
	prospect   *prospect // what the remedy at hand is for
	actor      thing     // who does the deed at hand
	subject    thing     // what the predicate at hand is said of
	eachOf     bool      // the description at hand is that after "for each"
	lent       place     // of the cards at hand, which is said apart from them
	casting    bool      // the noun phrase at hand is to be cast, so a spell may be in any zone
	want       sort      // what the noun phrase at hand must be
	wantedType string    // and the card type that it must have, for "its power"
}

// A box is what the abilities of one text box share.
type box struct {
	*face
	text    *paragraph
	lowered []*parser.Tree // of that paragraph

	abilities []*node
	spell     *context // the one ability that all of a spell's instructions make
	section   *section // the part of the box that the paragraph is in, if it has parts
	partner   *node    // what the card melds with
	exiles    []*node  // the effects that exile, to which "the exiled card" may be linked (CR 607.2a)
	linked    bool     // some ability speaks of those cards
	vague     bool     // and doesn't say that they were exiled with this object
	noted     []*node  // the abilities that note what holds as it is cast
	unlinked  bool     // no paragraph so far exiles them
	keptType  *node    // what has the card type that is chosen as it enters
	defines   bool     // an ability defines its power or toughness
	tokenText *kind    // of the token whose abilities are being read
}

func newContext(b *box) *context {
	c := &context{box: b, block: list(), names: map[string]int{}}
	c.targets = c.block
	c.self = &referent{kind: b.kind, now: constant(word("this")), isSelf: true}
	return c
}

// anew is the same phrase as the start of an ability of its own.
func (p phrase) anew() phrase {
	c := newContext(p.box)
	c.granted = p.granted
	return phrase{c, p.tree}
}

// emit adds an effect to the block under way.
func (p phrase) emit(effect *node) *node {
	p.require(!p.static, "an instruction in a static ability")
	p.block.args = append(p.block.args, effect)
	return effect
}

// into lowers with effects going to another block.
func (c *context) into(block *node, lower func()) *node {
	outer := c.block
	c.block = block
	lower()
	c.block = outer
	return block
}

// apart lowers a block that has targets of its own: a mode, or a delayed or reflexive trigger.
func (c *context) apart(lower func()) *node {
	outer := c.targets
	c.targets = list()
	block := c.into(c.targets, lower)
	c.targets = outer
	return block
}

// variable names a new variable after a noun.
func (c *context) variable(noun string) *node {
	name := "$" + strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return -1
		}
		return r
	}, strings.ToLower(noun))
	if name == "$" {
		name = "$object"
	}
	if c.names[name]++; c.names[name] > 1 {
		name += strconv.Itoa(c.names[name])
	}
	return word(name)
}

// declare adds a target after those already declared.
func (p phrase) declare(target *node) {
	p.require(p.targets != nil && !p.static, "a target in an ability that can have none")
	at := slices.IndexFunc(p.targets.args, func(n *node) bool { return !n.is("target") })
	if at < 0 {
		at = len(p.targets.args)
	}
	for i := at; i < len(p.targets.args); i++ {
		if p.targets.args[i].is("support", "earthbend", "target") { // those actions have targets of their own
			at = i + 1
		}
	}
	p.targets.args = slices.Insert(p.targets.args, at, target)
}

// A lazy is a selector that is only worked out, and given its variable, if something reads it.
type lazy func() *node

func constant(n *node) lazy { return func() *node { return n } }

// result is what an effect leaves in its `as` variable.
func (c *context) result(effect *node, noun string) lazy {
	return func() *node {
		if effect.arg("as") == nil {
			effect.with("as", c.variable(noun))
		}
		return effect.arg("as")
	}
}

// snapshot is what a selector denotes at this point of the block.
func (p phrase) snapshot(selector *node, noun string) lazy {
	if p.static {
		return constant(selector)
	}
	place := p.emit(&node{})
	return func() *node {
		if place.head == "" {
			*place = *call("remember", p.variable(noun), selector)
		}
		return place.args[0]
	}
}

// that is a part of the event that was described last.
func (c *context) that(part string) *node { return &node{head: "that-" + part, event: c.events} }

// pin makes an effect that outlasts this resolution read, from variables, what it would otherwise look up too late:
// the parts of events up to the given one, and what this object is attached to.
func (p phrase) pin(effect *node, event int) *node {
	pinned := map[string]*node{}
	effect.rewrite(func(n *node) *node {
		if !n.is("attached") && (n.event == 0 || n.event > event) {
			return nil
		}
		if pinned[n.head] == nil {
			setter := "remember"
			if n.is("that-much") {
				setter = "let"
			}
			pinned[n.head] = p.variable(strings.TrimPrefix(n.head, "that-"))
			p.emit(call(setter, pinned[n.head], n))
		}
		return pinned[n.head]
	})
	if effect.is("lasting") {
		p.pinPlayers(effect.arg("do"))
	}
	return effect
}

// pinPlayers fixes whom some lasting rules are about, where that is said by a role that can pass to another (CR 608.2h).
func (p phrase) pinPlayers(rules *node) {
	pinned := map[string]*node{}
	var pin func(n *node) *node
	pin = func(n *node) *node {
		switch {
		case n.is("affect", "do:"):
			return n
		case n.is("redirect"): // where the damage goes is found as it is dealt
			n.args[0].rewrite(pin)
			return n
		case n.is("controller-of") && n.args[0].isVariable(), n.is("defending-player") && p.ability.is("triggered"):
			if pinned[n.String()] == nil {
				pinned[n.String()] = p.variable("player")
				p.emit(call("remember", pinned[n.String()], n))
			}
			return pinned[n.String()]
		}
		return nil
	}
	rules.rewrite(pin)
}

// worksFrom notes that the ability works only in a zone (CR 113.6).
func (p phrase) worksFrom(z zone) {
	p.refuseIf(p.from != nowhere && p.from != z || p.granted, "an ability that works in several zones")
	p.from, p.self.zone, p.self.sort = z, z, z.holds()
}

// finish completes an ability.
func (p phrase) finish(ability *node) *node {
	p.require(!p.isSpell || p.granted || p.from != nowhere || ability.is("spell"), "a permanent's ability on an instant or sorcery")
	if p.from != nowhere {
		ability.with("from", word(string(p.from)))
	}
	p.bindMembers(ability)
	return ability
}
