package vocab

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Quality is something that an object is or is not.
type Quality struct {
	Text  string
	Holds func(Subject) bool
}

// Subject is an object with the game that it is in.
type Subject struct {
	*engine.Object
	State *engine.State
	DB    *engine.DB
}

// The qualities that say where an object is.
const (
	OnBattlefield = "on the battlefield"
	OnStack       = "on the stack"
	Spell         = "spell"
	Permanent     = "permanent"
)

// The qualities that say which side of a permanent is up, and whether it is there.
const (
	Transformed = "transformed"
	Flipped     = "flipped"
	PhasedOut   = "phased out"
)

var states = []Quality{
	{OnBattlefield, func(o Subject) bool { return o.Zone == def.Battlefield }},
	{OnStack, func(o Subject) bool { return o.Zone == def.Stack }},
	{Spell, func(o Subject) bool { return o.Zone == def.Stack && o.Kind != engine.KindAbility }},
	{Permanent, func(o Subject) bool { return o.Zone == def.Battlefield }},
	{"token", func(o Subject) bool { return o.Kind == engine.KindToken }},
	{"commander", func(o Subject) bool { return o.Commander }},
	{"copy", func(o Subject) bool { return engine.IsCopy(o.State, o.DB, o.Ref) }},
	{"colorless", func(o Subject) bool { return o.Colors == 0 }},
	{"multicolored", func(o Subject) bool { return bits.OnesCount8(uint8(o.Colors)) > 1 }},
	{"attacking", func(o Subject) bool { return o.Attacking }},
	{"blocking", func(o Subject) bool { return o.Blocking }},
	{"blocked", func(o Subject) bool { return o.Blocked }},
	{"attached", func(o Subject) bool { return o.AttachedTo != engine.NoRef }},
	{"tapped", func(o Subject) bool { return o.Tapped }},
	{"untapped", func(o Subject) bool { return o.Zone == def.Battlefield && !o.Tapped }},
	{"summoning sick", func(o Subject) bool { return o.SummoningSick }},
	{"face down", func(o Subject) bool { return o.FaceDown }},
	{"face up", func(o Subject) bool { return !o.FaceDown }},
	{"saddled", func(o Subject) bool { return o.Saddled }},
	{Transformed, func(o Subject) bool { return o.Transformed }},
	{Flipped, func(o Subject) bool { return o.Flipped }},
	{PhasedOut, func(o Subject) bool { return o.PhasedOut }},
}

// Qualities reads a run of qualities, such as "legendary artifact creature".
func (v *Vocabulary) Qualities(words []lang.Word) ([]Quality, *lang.Error) {
	list, unread := v.qualities(words)
	if len(unread) > 0 {
		return nil, v.unknownQuality(unread)
	}
	return list, nil
}

// qualities reads up to the first word that is no quality.
func (v *Vocabulary) qualities(words []lang.Word) (list []Quality, unread []lang.Word) {
	for len(words) > 0 {
		n := min(len(words), 3)
		q, ok := v.quality(joined(words[:n]))
		for ; !ok && n > 1; q, ok = v.quality(joined(words[:n])) {
			n--
		}
		if !ok {
			return nil, words
		}
		list, words = append(list, q), words[n:]
	}
	return list, nil
}

// Counted reads the qualities of permanents that a number counts, the last of which may be a plural.
func (v *Vocabulary) Counted(words []lang.Word) ([]Quality, *lang.Error) {
	list, unread := v.qualities(words)
	last := words[len(words)-1]
	for _, ending := range [...][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}} {
		if stem, plural := strings.CutSuffix(last.Key, ending[0]); plural && unread != nil {
			one := lang.Word{Text: stem + ending[1], Key: stem + ending[1], Span: last.Span}
			if singular, rest := v.qualities(append(slices.Clone(words[:len(words)-1]), one)); rest == nil {
				list, unread = singular, nil
			}
		}
	}
	all := joined(words)
	switch {
	case unread != nil && v.Has(all.Text):
		return nil, lang.Errorf(all.Span, "a card's name needs double quotes: %q", all.Text)
	case unread != nil:
		return nil, v.unknownQuality(unread)
	case slices.ContainsFunc(list, func(q Quality) bool { return slices.Contains([]string{Spell, OnStack, "instant", "sorcery"}, q.Text) }):
		return nil, lang.Errorf(all.Span, "this counts permanents, and %q fits none", all.Text)
	}
	return list, nil
}

func (v *Vocabulary) quality(w lang.Word) (Quality, bool) {
	if i := slices.IndexFunc(states, func(q Quality) bool { return q.Text == w.Key }); i >= 0 {
		return states[i], true
	}
	if d, ok := def.DesignationNamed(w.Key); ok && d.Spec().On != def.People {
		return Quality{w.Key, func(o Subject) bool { return o.Designations.Has(d) }}, true
	}
	if i := slices.Index(def.TypesNames[:], w.Key); i >= 0 {
		return Quality{w.Key, func(o Subject) bool { return o.Is(1 << i) }}, true
	}
	if i := slices.Index(def.SupertypesNames[:], w.Key); i >= 0 {
		return Quality{w.Key, func(o Subject) bool { return o.Supertypes&(1<<i) != 0 }}, true
	}
	if color, ok := colorOf(w.Key); ok {
		return Quality{w.Key, func(o Subject) bool { return o.Colors.Has(color) }}, true
	}
	sub, ok := v.subtype(w.Key)
	return Quality{w.Text, func(o Subject) bool { return o.HasSubtype(sub) }}, ok
}

func (v *Vocabulary) unknownQuality(words []lang.Word) *lang.Error {
	known := slices.Concat(def.TypesNames[:], def.SupertypesNames[:], v.subtypeNames())
	for _, q := range states {
		known = append(known, q.Text)
	}
	for _, spec := range def.Designations {
		if spec.On == def.Permanents {
			known = append(known, spec.Name)
		}
	}
	for color := range def.Colorless {
		known = append(known, color.String())
	}
	all := joined(words)
	err := lang.Errorf(all.Span, "unknown quality %q: it is no type, subtype, color or state", all.Text)
	if slices.Contains([]string{"in", "dead", "destroyed", "exiled", "sacrificed", "discarded", "countered"}, words[0].Key) {
		return err.Note(`To check where a card is, write: Alice has "Name" in graveyard`)
	}
	if hint := text.DidYouMean(all.Text, known); hint != "" {
		return err.Note(hint)
	}
	return err.Note(text.DidYouMean(words[0].Text, known))
}
