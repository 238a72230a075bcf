package vocab

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// commonCounters are kinds of counter that a position may use even if no card of the pool mentions them.
const commonCounters = "age charge corpse defense experience fade level lore oil quest shield storage stun time"

// Counter reads a kind of counter.
func (v *Vocabulary) Counter(w lang.Word) (def.Counter, *lang.Error) {
	kind := def.CounterOf(w.Key)
	_, _, boost := kind.Boost()
	if boost && strings.Count(w.Key, "+")+strings.Count(w.Key, "-") == 2 || !boost && v.db.CounterName(kind) != "" {
		return kind, nil
	}
	common := strings.Fields(commonCounters)
	if slices.Contains(common, w.Key) {
		return kind, nil
	}
	known := slices.Concat(v.db.CounterNames(), common, []string{"+1/+1", "-1/-1"})
	return 0, lang.Errorf(w.Span, "unknown kind of counter %q: no card of the pool mentions it", w.Text).Note(text.DidYouMean(w.Text, known))
}

func (v *Vocabulary) subtype(key string) (def.Subtype, bool) {
	sub := def.SubtypeOf(key)
	if v.db.SubtypeName(sub) != "" {
		return sub, true
	}
	_, ok := syntax.RealSubtype(key)
	return sub, ok
}

func (v *Vocabulary) subtypeNames() []string {
	return append(v.db.SubtypeNames(), syntax.RealSubtypes()...)
}

// CheckType reports a word that is no card type, subtype or kind of counter.
func (v *Vocabulary) CheckType(w lang.Word) *lang.Error {
	if _, ok := v.subtype(w.Key); ok || slices.Contains(def.TypesNames[:], w.Key) {
		return nil
	}
	if _, err := v.Counter(w); err == nil {
		return nil
	}
	known := slices.Concat(v.subtypeNames(), v.db.CounterNames(), def.TypesNames[:])
	return lang.Errorf(w.Span, "%q is no card type, subtype or kind of counter", w.Text).Note(text.DidYouMean(w.Text, known))
}

func joined(words []lang.Word) lang.Word {
	w := words[0]
	for _, next := range words[1:] {
		w = lang.Word{Text: w.Text + " " + next.Text, Key: w.Key + " " + next.Key, Span: lang.Span{Start: w.Span.Start, End: next.Span.End}}
	}
	return w
}

// Keyword is a keyword ability, perhaps with its argument.
type Keyword struct {
	Text string
	bit  def.Keywords
	bare bool
	cost string // its argument, if that is mana
}

// Keyword reads a keyword ability.
func (v *Vocabulary) Keyword(words []lang.Word) (Keyword, *lang.Error) {
	w := joined(words)
	if i := slices.Index(def.KeywordsNames[:], strings.ReplaceAll(w.Key, "-", " ")); i >= 0 {
		return Keyword{Text: def.KeywordsNames[i], bit: 1 << i, bare: true}, nil
	}
	if land, ok := strings.CutSuffix(w.Key, "walk"); ok && def.SubtypeOf(land).Class() == def.LandType {
		return Keyword{Text: w.Key, bit: def.Landwalk}, nil
	}
	if from, ok := strings.CutPrefix(w.Key, "protection from "); ok && v.protectable(from) {
		return Keyword{Text: w.Key, bit: def.Protection}, nil
	}
	if last := words[len(words)-1]; len(words) == 2 && strings.HasPrefix(last.Text, "{") {
		return v.keywordWithCost(words[0], last)
	}
	if len(words) == 2 {
		bit := map[string]def.Keywords{"crew": def.Crew, "saddle": def.Saddle, "fabricate": def.Fabricate}[words[0].Key]
		if n, err := lang.Number(words[1]); bit != 0 && err == nil {
			return Keyword{Text: fmt.Sprint(words[0].Key, " ", n), bit: bit}, nil
		}
	}
	known := slices.Clone(def.KeywordsNames[:])
	for color := range def.Colorless {
		known = append(known, "protection from "+color.String(), strings.ToLower(def.BasicLandNames[color])+"walk")
	}
	err := lang.Errorf(w.Span, "unknown keyword %q", w.Text)
	if hint := text.DidYouMean(w.Text, known); hint != "" {
		return Keyword{}, err.Note(hint)
	}
	return Keyword{}, err.Note("The keywords are " + strings.Join(def.KeywordsNames[:], ", ") + ".")
}

func (v *Vocabulary) keywordWithCost(name, argument lang.Word) (Keyword, *lang.Error) {
	k, fault := v.Keyword([]lang.Word{name})
	if fault != nil {
		return k, fault
	}
	if !slices.Contains([]def.Keywords{def.Equip, def.Embalm, def.Madness, def.Ward}, k.bit) {
		return k, lang.Errorf(argument.Span, "%s takes no cost", k.Text)
	}
	cost, err := def.ParseManaCost(argument.Text)
	if err != nil {
		return k, lang.Errorf(argument.Span, "%v", err)
	}
	k.cost = cost.String()
	return k, nil
}

// printedCosts lists the costs of mana alone that an object's face has printed with the keyword.
func (k Keyword) printedCosts(db *engine.DB, o *engine.Object) (costs []string) {
	card := db.Definition(o.Face)
	if card == nil {
		return nil
	}
	face := card.Faces[max(slices.IndexFunc(card.Faces, func(f def.Face) bool { return f.Name == db.Name(o.Face) }), 0)]
	for _, ability := range face.Abilities {
		if def.Specs[ability.Op].Name != k.Text {
			continue
		}
		var parts []*def.Node
		ability.Walk(func(n *def.Node) {
			if n != ability && n.Op != def.OpList {
				parts = append(parts, n)
			}
		})
		if len(parts) == 1 && parts[0].Op == def.OpMana {
			costs = append(costs, parts[0].Mana.String())
		}
	}
	return costs
}

// HasUnknownCost reports whether a cost is asked about, and the object has the keyword with none that can be compared.
func (k Keyword) HasUnknownCost(db *engine.DB, o *engine.Object) bool {
	return k.cost != "" && o.Has(k.bit) && len(k.printedCosts(db, o)) == 0
}

func (v *Vocabulary) protectable(from string) bool {
	one := strings.TrimSuffix(from, "s")
	_, subtype := v.subtype(one)
	_, color := colorOf(from)
	return color || subtype || from == "everything" || slices.Contains(def.TypesNames[:], one)
}

func colorOf(key string) (def.ManaType, bool) {
	for color := range def.Colorless {
		if color.String() == key {
			return color, true
		}
	}
	return 0, false
}

// Holds reports whether the object has the keyword.
func (k Keyword) Holds(s *engine.State, db *engine.DB, o *engine.Object) bool {
	if k.cost != "" {
		return o.Has(k.bit) && slices.Contains(k.printedCosts(db, o), k.cost)
	}
	return o.Has(k.bit) && (k.bare || slices.ContainsFunc(engine.Keywords(s, db, o.Ref), func(have string) bool {
		return strings.EqualFold(strings.TrimSuffix(have, "s"), strings.TrimSuffix(k.Text, "s"))
	}))
}
