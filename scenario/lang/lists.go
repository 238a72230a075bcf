package lang

import (
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// object reads [ability N of] [the copy of] [P's] [tapped] "Name" [in ZONE].
func (p *parser) object(it *Item) bool {
	start := p.at
	*it = Named(Word{})
	if t := p.ahead(1); p.word("ability") {
		var n int32
		if !p.number(&n) || !p.word("of") {
			return false
		}
		if it.Ability = int(n); n < 1 {
			return p.refuse(Errorf(t.Span, "abilities count from 1"))
		}
	}
	if p.ahead(1).is("copy") && p.words("the copy of") {
		it.Copying = TheCopy
	} else if p.ahead(1).is("original") && p.words("the original") {
		it.Copying = TheOriginal
	}
	if p.player(&it.Player) && !p.word("'s") {
		return false
	}
	if !p.name(it) || !p.place(it) {
		return false
	}
	it.Span = p.since(start)
	return true
}

func (p *parser) name(it *Item) bool {
	if p.word("tapped") {
		it.Tapping = Tapped
	} else if p.word("untapped") {
		it.Tapping = Untapped
	}
	t := p.peek()
	if t.kind != quotedToken {
		return p.want(aName)
	}
	it.Word = t.Word
	p.at++
	return true
}

func (p *parser) place(it *Item) bool {
	switch {
	case p.words("on the battlefield"):
		it.Zone = def.Battlefield
	case p.words("on the stack"):
		it.Zone = def.Stack
	case p.cmd.Op == HasCast && p.peek().is("from"): // the phrase's own word
	case p.word("in", "from"):
		start, owner := p.at, it.Player
		if p.player(&it.Player) && !p.word("'s") {
			return false
		}
		if owner != engine.NoPlayer && owner != it.Player {
			return p.refuse(Errorf(p.since(start), "a card is only ever in its owner's zones"))
		}
		p.word("the")
		return p.ownZone(&it.Zone)
	}
	return true
}

// target reads an object or a player.
func (p *parser) target(it *Item) bool {
	start := p.at
	var who engine.Player
	if p.player(&who) && !p.peek().is("'s") {
		*it = Item{Word: Word{p.players[who], p.keys[who], p.since(start)}, Kind: PlayerItem, Player: who}
		return true
	}
	p.at = start
	return p.object(it)
}

func (p *parser) numberItem(it *Item) bool {
	*it = Item{Word: p.peek().Word, Kind: NumberItem}
	return p.number(&it.N)
}

// separator takes ",", "and" or ", and", unless a clause follows it.
func (p *parser) separator() bool {
	start := p.at
	comma := p.word(",")
	if !p.word("and") && !comma {
		return false
	}
	if t := p.peek(); t.is("then") || t.is("choosing") || t.is("targeting") || t.is("paying") || t.is("because") {
		return false
	}
	return p.at > start
}

// list reads items. A number before a name repeats it.
func (p *parser) list(into *[]Item, read func(*parser, *Item) bool) bool {
	for more := true; more; more = p.separator() {
		count, first := int32(1), p.peek()
		if next := p.ahead(1); isNumeral(first.Key) && first.kind == wordToken && (next.kind == quotedToken || next.is("tapped") || next.is("untapped")) {
			if !p.number(&count) {
				return false
			}
			if count < 1 {
				return p.refuse(Errorf(first.Span, "a count in this list is at least 1"))
			}
		}
		if len(*into)+int(count) > MaxCards {
			return p.refuse(Errorf(first.Span, "too many items: the limit is %d", MaxCards))
		}
		var it Item
		if !read(p, &it) {
			return false
		}
		for range count {
			*into = append(*into, it)
		}
	}
	return true
}

func (p *parser) cards() bool {
	for more := true; more; more = p.separator() {
		start, c := p.at, Cards{Item: Named(Word{}), Count: 1}
		if t := p.peek(); t.is("no") || t.kind == wordToken && isNumeral(t.Key) {
			var n int32
			if !p.amount(&n) {
				return false
			}
			c.Count, c.Counted = int(n), true
		}
		if !p.name(&c.Item) {
			return false
		}
		if c.Count > MaxCards {
			return p.refuse(Errorf(p.since(start), "too many cards: the limit is %d", MaxCards))
		}
		if p.word("as") {
			if c.Alias = p.peek().Word; p.peek().kind != quotedToken || c.Alias.Key == "" {
				return p.want(aName)
			}
			p.at++
			if c.Count != 1 {
				return p.refuse(Errorf(p.since(start), "an alias names one card, not %d", c.Count))
			}
		}
		p.cmd.Cards = append(p.cmd.Cards, c)
	}
	return true
}

func (p *parser) clauses() bool {
	c := &p.cmd.Clauses
	c.Free = p.cmd.Op == Cast && p.words("without paying its mana cost")
	if (p.cmd.Op == Cast || p.cmd.Op == PlayLand) && p.word("using") && !p.ways() {
		return false
	}
	if p.cmd.Op == TurnFaceUp && p.word("using") && !p.faceUpWay() {
		return false
	}
	if p.words("with x") {
		c.X = make([]Item, 1)
		if !p.word("=") || !p.numberItem(&c.X[0]) {
			return false
		}
		p.separator()
	}
	if p.words("choosing mode") && !p.list(&c.Modes, (*parser).numberItem) {
		return false
	}
	for more := p.word("targeting"); more; more = p.word("then") {
		var group []Item
		if !p.word("nothing") && !p.list(&group, (*parser).target) {
			return false
		}
		c.Targets = append(c.Targets, group)
	}
	if p.words("paying with") && !p.payers() {
		return false
	}
	if t := p.peek(); t.is("using") || t.is("with") && p.ahead(1).is("x") || t.is("choosing") && p.ahead(1).is("mode") || t.is("targeting") {
		return p.refuse(Errorf(t.Span, "the clauses are out of order").Note("They come once each: using, with X=, choosing mode, targeting, paying with."))
	}
	return true
}
