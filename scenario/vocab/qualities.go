package vocab

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Quality is something that an object is or is not.
type Quality struct {
	Text  string
	Holds func(*engine.Object) bool
}

// The qualities that say where an object is.
const (
	OnBattlefield = "on the battlefield"
	OnStack       = "on the stack"
	Spell         = "spell"
	Permanent     = "permanent"
)

var states = []Quality{
	{OnBattlefield, func(o *engine.Object) bool { return o.Zone == def.Battlefield }},
	{OnStack, func(o *engine.Object) bool { return o.Zone == def.Stack }},
	{Spell, func(o *engine.Object) bool { return o.Zone == def.Stack && o.Kind != engine.KindAbility }},
	{Permanent, func(o *engine.Object) bool { return o.Zone == def.Battlefield }},
	{"token", func(o *engine.Object) bool { return o.Kind == engine.KindToken }},
	{"commander", func(o *engine.Object) bool { return o.Commander }},
	{"colorless", func(o *engine.Object) bool { return o.Colors == 0 }},
	{"multicolored", func(o *engine.Object) bool { return bits.OnesCount8(uint8(o.Colors)) > 1 }},
	{"attacking", func(o *engine.Object) bool { return o.Attacking }},
	{"blocking", func(o *engine.Object) bool { return o.Blocking }},
	{"blocked", func(o *engine.Object) bool { return o.Blocked }},
	{"attached", func(o *engine.Object) bool { return o.AttachedTo != engine.NoRef }},
	{"tapped", func(o *engine.Object) bool { return o.Tapped }},
	{"untapped", func(o *engine.Object) bool { return o.Zone == def.Battlefield && !o.Tapped }},
	{"summoning sick", func(o *engine.Object) bool { return o.SummoningSick }},
	{"face down", func(o *engine.Object) bool { return o.FaceDown }},
	{"face up", func(o *engine.Object) bool { return !o.FaceDown }},
	{"saddled", func(o *engine.Object) bool { return o.Saddled }},
}

// Qualities reads a run of qualities, such as "legendary artifact creature".
func (v *Vocabulary) Qualities(words []lang.Word) ([]Quality, *lang.Error) {
	var list []Quality
	for len(words) > 0 {
		n := min(len(words), 3)
		q, ok := v.quality(joined(words[:n]))
		for ; !ok && n > 1; q, ok = v.quality(joined(words[:n])) {
			n--
		}
		if !ok {
			return nil, v.unknownQuality(words)
		}
		list, words = append(list, q), words[n:]
	}
	return list, nil
}

func (v *Vocabulary) quality(w lang.Word) (Quality, bool) {
	if i := slices.IndexFunc(states, func(q Quality) bool { return q.Text == w.Key }); i >= 0 {
		return states[i], true
	}
	if i := slices.Index(def.TypesNames[:], w.Key); i >= 0 {
		return Quality{w.Key, func(o *engine.Object) bool { return o.Is(1 << i) }}, true
	}
	if i := slices.Index(def.SupertypesNames[:], w.Key); i >= 0 {
		return Quality{w.Key, func(o *engine.Object) bool { return o.Supertypes&(1<<i) != 0 }}, true
	}
	if color, ok := colorOf(w.Key); ok {
		return Quality{w.Key, func(o *engine.Object) bool { return o.Colors.Has(color) }}, true
	}
	sub, ok := v.subtype(w.Key)
	return Quality{w.Text, func(o *engine.Object) bool { return o.HasSubtype(sub) }}, ok
}

func (v *Vocabulary) unknownQuality(words []lang.Word) *lang.Error {
	known := slices.Concat(def.TypesNames[:], def.SupertypesNames[:], v.subtypeNames())
	for _, q := range states {
		known = append(known, q.Text)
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
