package account

import (
	"slices"

	"github.com/manaproof/manaproof/cardkit/english"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
)

// Rival returns what the text of a written block compiles to, if that is another tree than the block's, and otherwise nil.
// The text is that of printed, which may be nil, or of the block's ORACLE lines, or of the compiled card with its hash.
func (a *Auditor) Rival(e *cards.Entry, printed *oracle.Card) *def.Card {
	var rival *def.Card
	var result *english.Result
	switch compiled, ok := a.Pool.FindCompiled(e.Name); {
	case e.Card == nil || e.Set != nil && e.Set.IsCompiled():
	case printed != nil:
		result = english.Compile(printed)
	case e.Oracle != nil:
		header := &def.Card{Layout: e.Card.Layout, Faces: slices.Clone(e.Card.Faces)}
		for i := range header.Faces {
			header.Faces[i].Abilities = nil
		}
		result = english.CompileText(header, e.Oracle)
	case ok && compiled.Hash == e.Hash:
		rival = compiled.Card
	}
	if result != nil && len(result.Refusals) == 0 {
		rival = result.Card
	}
	if rival == nil || rival.Name() != e.Card.Name() || SameTree(rival, e.Card) {
		return nil
	}
	return rival
}

// SameTree reports whether two cards are written alike.
func SameTree(a, b *def.Card) bool {
	return syntax.Print(a, syntax.Printed{}) == syntax.Print(b, syntax.Printed{})
}

// Home is the set that a block belongs to: its own or, for a compiled one, the first whose list has its name.
// A workspace's sets come before the embedded ones.
func (a *Auditor) Home(e *cards.Entry) *cards.Set {
	if !e.Set.IsCompiled() {
		return e.Set
	}
	home := e.Set
	for _, set := range slices.Backward(a.Pool.Sets) {
		if _, listed := a.List(set).Find(e.Name); listed && (home.Builtin || !set.Builtin) {
			home = set
		}
	}
	return home
}
