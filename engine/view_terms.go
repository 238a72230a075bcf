package engine

import (
	"slices"
	"strconv"

	"github.com/manaproof/manaproof/engine/def"
)

// Term is something that can be used in casting a spell, as a player would name it.
type Term struct {
	Kind    TermKind
	Keyword def.Keyword  // the one that it comes from, if any
	Mana    def.ManaCost // the mana in its cost, or the symbol
	Source  Ref          // the object that offers it
	Own     bool         // that is the card itself
	Count   int32        // for a symbol, how often the cost has it
	Life    int32        // for a symbol, the life that pays for it, if that is its other way
}

// TermKind is what a Term does.
type TermKind uint8

// The kinds of Term.
const (
	Permission      TermKind = iota + 1 // it lets the card be played, perhaps for another cost
	AlternativeCost                     // it replaces the mana cost
	AdditionalCost                      // it may be added
	EitherSymbol                        // it is a mana symbol that is paid in one of two ways
)

func (s *State) termOf(n *node, source, card Ref) Term {
	t := Term{Kind: Permission, Keyword: def.Keyword{Macro: n.Keyword.Macro}, Source: source, Own: source.Slot() == card.Slot()}
	switch n.Op {
	case def.OpAlternativeCost:
		t.Kind = AlternativeCost
	case def.OpOptionalCost:
		t.Kind = AdditionalCost
	}
	if n.Cost != nil {
		t.Mana = n.Cost.Costs.Fixed
	}
	return t
}

func symbolTerm(e def.Either, symbols []def.Either) Term {
	t := Term{Kind: EitherSymbol, Count: int32(runOf(symbols[slices.Index(symbols, e):])), Own: true, Life: def.EitherSymbols[e].Life, Mana: def.ManaCost{Exists: true}}
	t.Mana.Either[0] = e
	return t
}

// Terms lists what an OptCast or OptPlayLand of the pending Request uses: the permissions that allow it, if the rules
// alone don't, and its alternative cost.
func Terms(s *State, db *DB, o Option) []Term {
	s.use(db)
	way := s.wayOf(s.question.Player, o)
	return s.termsOf(s.question.Player, o.Object, s.db.ByID[o.N], &way)
}

func (s *State) termsOf(p Player, card Ref, f *face, way *castWay) (terms []Term) {
	if f.Role == def.Prototyped {
		keyword, _ := def.KeywordNamed("prototype")
		terms = append(terms, Term{Kind: AlternativeCost, Keyword: keyword, Mana: f.Cost, Source: card, Own: true})
	}
	if term := way.terms[0].term; f.Fused && (term == 0 || !s.node(term).Has(def.FlagAll)) {
		keyword, _ := def.KeywordNamed("fuse")
		terms = append(terms, Term{Kind: Permission, Keyword: keyword, Source: card, Own: true})
	}
	for _, r := range s.rules(def.OpMayPlay) {
		if way.terms[0].term == 0 && r.node.IsPlainPermission() && r.node.Has(def.FlagFree) == (way.number == 1) && s.permits(&r, p, card, f) {
			terms = append(terms, s.termOf(r.node, r.self, card))
		}
	}
	for _, c := range way.terms {
		if c.term != 0 {
			terms = append(terms, s.termOf(s.node(c.term), c.scope.self, card))
		}
	}
	return terms
}

// Use is where an activated ability or a special action comes from.
type Use struct {
	Keyword     def.Keyword
	Variant     string // the types that the keyword's argument names, in lower case
	Mana        def.ManaCost
	TurnsFaceUp bool
	HasX        bool
}

// UseOf describes an OptActivate, OptMana or OptSpecial.
func UseOf(s *State, db *DB, o Option) Use {
	s.use(db)
	if o.Kind == OptSpecial {
		return usageOf(s.specialActionOf(o).node)
	}
	return usageOf(s.activatorOf(o).Node)
}

func usageOf(n *node) Use {
	return Use{n.Keyword, n.Variant, n.Cost.Costs.Fixed, n.Op == def.OpSpecialAction && n.Has(def.FlagFaceDown), n.HasX}
}

// IsFree reports whether an OptCast of the pending Request casts the spell without paying its mana cost.
func IsFree(s *State, db *DB, o Option) bool {
	s.use(db)
	return o.Way == 1 || o.Way > 1 && s.wayOf(s.question.Player, o).how&forFree != 0
}

// IsOnlyPermission reports whether nothing else lets the card of an OptCast or OptPlayLand be played with that face, at any cost.
func IsOnlyPermission(s *State, db *DB, o Option) bool {
	s.use(db)
	ways := s.appendWays(nil, s.question.Player, o.Object, s.db.ByID[o.N])
	return len(slices.DeleteFunc(ways, func(w castWay) bool { return w.terms[1].term != 0 })) == 1
}

// allTermsOf is termsOf, with the optional costs that the way leaves open.
func (s *State) allTermsOf(p Player, card Ref, f *face, way *castWay) []Term {
	terms := s.termsOf(p, card, f, way)
	if s.live(card).zone.Holds() == def.Cards {
		item, before := s.supposeSpell(p, card, f, way)
		for _, r := range s.terms(&item, def.OpOptionalCost) {
			terms = append(terms, s.termOf(r.node, r.self, card))
		}
		s.retract(before)
	}
	return terms
}

// AskedTerm is what the pending OptionalCost Request is about.
func AskedTerm(s *State, db *DB) Term {
	s.use(db)
	item, top := s.item(s.question.Source), &s.frames[len(s.frames)-1]
	if top.kind == frameAnnounce {
		item = &stackItem{scope: top.scope}
	}
	if e := def.Either(s.question.Total); e != 0 && top.kind != frameAnnounce && top.kind != framePropose { // only those that could be paid the other way count
		return symbolTerm(e, slices.Repeat([]def.Either{e}, max(1, int(s.options[len(s.options)-1].N))))
	}
	if s.question.Total != 0 {
		b, _ := s.totalCostOf(item, 0)
		return symbolTerm(def.Either(s.question.Total), b.eithers[:])
	}
	open := s.terms(item, def.OpOptionalCost)
	if int(top.i) >= len(open) {
		return Term{Kind: AdditionalCost, Source: item.ref, Own: true}
	}
	return s.termOf(open[top.i].node, open[top.i].self, item.ref)
}

// Name words a term: by its keyword, or else by what it is to the card, or else by its source, which name words.
func (t *Term) Name(name func(Ref) string) string {
	switch {
	case t.Kind == EitherSymbol:
		return t.Mana.String()
	case t.Keyword.Macro != def.OpInvalid:
		return t.Keyword.String()
	case !t.Own:
		return name(t.Source)
	case t.Kind == AdditionalCost:
		return "its additional cost"
	}
	return "its alternative cost"
}

// describeChoices words what was used to cast a spell, for the Journal.
func (s *State) describeChoices(spell Ref) (words []string) {
	for _, c := range s.castChoices {
		if c.object != spell || c.term == 0 || c.isMana || s.node(c.term).Op == def.OpCast {
			continue
		}
		t := s.termOf(s.node(c.term), c.scope.self, spell)
		word := t.Name(s.quote)
		if c.times > 1 {
			word += " " + strconv.Itoa(int(c.times)) + " times"
		}
		words = append(words, word)
	}
	return words
}
