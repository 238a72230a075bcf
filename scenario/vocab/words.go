package vocab

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Counter reads a kind of counter.
func (v *Vocabulary) Counter(w lang.Word) (def.Counter, *lang.Error) {
	kind := def.CounterOf(w.Key)
	_, _, boost := kind.Boost()
	if boost && strings.Count(w.Key, "+")+strings.Count(w.Key, "-") == 2 || !boost && v.db.CounterName(kind) != "" {
		return kind, nil
	}
	if e, ok := v.pool.WithCounter(w.Key); ok && !boost {
		v.hold(e.Card) // the card gives the DB its name
		return kind, nil
	}
	known := slices.Concat(v.counterNames(), []string{"+1/+1", "-1/-1"})
	return 0, lang.Errorf(w.Span, "unknown kind of counter %q: no card of the pool mentions it", w.Text).Note(text.DidYouMean(w.Text, known))
}

func (v *Vocabulary) subtype(key string) (def.Subtype, bool) {
	sub := def.SubtypeOf(key)
	if v.db.SubtypeName(sub) != "" {
		return sub, true
	}
	_, ok := syntax.RealSubtype(key)
	return sub, ok || !strings.Contains(key, " ") && v.pool.HasSubtype(key)
}

func (v *Vocabulary) subtypeNames() []string {
	return append(v.pool.Subtypes(), syntax.RealSubtypes()...)
}

func (v *Vocabulary) counterNames() []string {
	return append(v.pool.Counters(), v.db.CounterNames()...)
}

// CheckType reports a word that is no card type, subtype or kind of counter.
func (v *Vocabulary) CheckType(w lang.Word) *lang.Error {
	if slices.Contains(def.TypesNames[:], w.Key) {
		return nil
	}
	if _, ok := v.subtype(w.Key); ok {
		return nil
	}
	if _, err := v.Counter(w); err == nil {
		return nil
	}
	known := slices.Concat(v.subtypeNames(), v.counterNames(), def.TypesNames[:])
	return lang.Errorf(w.Span, "%q is no card type, subtype or kind of counter", w.Text).Note(text.DidYouMean(w.Text, known))
}

func joined(words []lang.Word) lang.Word {
	w := words[0]
	for _, next := range words[1:] {
		w = lang.Word{Text: w.Text + " " + next.Text, Key: w.Key + " " + next.Key, Span: lang.Span{Start: w.Span.Start, End: next.Span.End}}
	}
	return w
}

func (v *Vocabulary) protectable(from string) bool {
	one := strings.TrimSuffix(from, "s")
	if _, color := colorOf(from); color || from == "everything" || slices.Contains(def.TypesNames[:], one) {
		return true
	}
	_, subtype := v.subtype(one)
	return subtype
}

func colorOf(key string) (def.ManaType, bool) {
	for color := range def.Colorless {
		if color.String() == key {
			return color, true
		}
	}
	return 0, false
}
