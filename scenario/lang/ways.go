package lang

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// Way is one item of a "using" clause. One of Keyword, Own and Source is set.
type Way struct {
	Keyword def.Keyword
	Mana    def.ManaCost    // tells two of one keyword apart, if it Exists
	Own     engine.TermKind // "its alternative cost" or "its additional cost"
	Source  Item            // the object that offers it
	Variant string          // of typecycling, the words before "cycling"
	Times   int32
	Span    Span
}

// maxWays is the most items of one "using" clause.
const maxWays = 16

func (p *parser) ways() bool {
	for more := true; more; more = p.separator() && !p.peek().is("with") {
		w, start := Way{Times: 1}, p.at
		if !p.way(&w) || p.peek().kind == wordToken && p.ahead(1).is("times") && (!p.number(&w.Times) || !p.word("times")) {
			return false
		}
		if w.Span = p.since(start); w.Times < 1 || len(p.cmd.Using) == maxWays {
			return p.refuse(Errorf(w.Span, "name from 1 to %d ways, each used at least once", maxWays))
		}
		p.cmd.Using = append(p.cmd.Using, w)
	}
	return true
}

func (p *parser) way(w *Way) bool {
	switch {
	case p.words("its alternative cost"):
		w.Own = engine.AlternativeCost
	case p.words("its additional cost"):
		w.Own = engine.AdditionalCost
	case p.keywordName(&w.Keyword):
		return p.costOf(w)
	default:
		p.want("a keyword such as kicker")
		return p.object(&w.Source)
	}
	return true
}

// costOf reads the mana that may follow a keyword.
func (p *parser) costOf(w *Way) bool {
	if t := p.peek(); t.kind == manaToken {
		var err error
		if w.Mana, err = def.ParseManaCost(t.Text); err != nil {
			return p.refuse(Errorf(t.Span, "%s", clip(err.Error())))
		}
		p.at++
	}
	return true
}

// usedKeyword reads the keyword whose ability or special action is used.
func (p *parser) usedKeyword() bool {
	w := &p.cmd.Keyword
	return (p.keywordName(&w.Keyword) || p.typecycling(w) || p.want("a keyword such as cycling")) && p.costOf(w)
}

// typecycling reads a word such as "swampcycling", or two such as "basic landcycling" (CR 702.29e).
func (p *parser) typecycling(w *Way) (ok bool) {
	name := ""
	for n := 0; n < 2 && p.ahead(n).kind == wordToken; n++ {
		name = strings.TrimSpace(name + " " + p.ahead(n).Key)
		if variant, found := strings.CutSuffix(name, "cycling"); found && variant != "" {
			w.Keyword, ok = def.KeywordNamed("typecycling")
			w.Variant, p.at = variant, p.at+n+1
			break
		}
	}
	return ok
}

// faceUpWay reads which special action turns a permanent face up.
func (p *parser) faceUpWay() bool {
	if p.word("manifest", "cloak") {
		p.cmd.Keyword.Own = engine.Permission
		return true
	}
	return p.usedKeyword()
}

// keywordName reads the longest run of words that is a keyword ability.
func (p *parser) keywordName(into *def.Keyword) bool {
	const longest = 5
	name, length := "", 0
	for n := 0; n < longest && p.ahead(n).kind == wordToken; n++ {
		name = strings.TrimSpace(name + " " + p.ahead(n).Key)
		if k, ok := def.KeywordNamed(name); ok {
			*into, length = k, n+1
		}
	}
	p.at += length
	return length > 0
}

// payers reads what "paying with" names: objects, and last, life for Phyrexian symbols.
func (p *parser) payers() bool {
	c := &p.cmd.Clauses
	life := func() bool { return p.ahead(1).is("life") && p.numberItem(&c.Life) && p.word("life") }
	if life() {
		return true
	}
	ok := p.list(&c.PayWith, func(p *parser, it *Item) bool { return life() || p.object(it) })
	c.PayWith = slices.DeleteFunc(c.PayWith, func(it Item) bool { return it.Kind == 0 })
	return ok
}
