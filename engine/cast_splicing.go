package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// A card is spliced onto a spell by paying an optional cost (CR 702.47a). The scope of that choice names what the card
// does as a spell, and a key under which that text keeps its own targets and variables.

func (s *State) isSplice(c *castChoice) bool {
	return c.term != 0 && s.node(c.term).Op == def.OpOptionalCost && s.node(c.term).Has(def.FlagCopy)
}

// splicedTexts lists the scopes of the texts that are spliced onto a spell, in the order in which they are followed.
func (s *State) splicedTexts(item *stackItem) (texts []scope) {
	if s.tracks&compile.Splices == 0 {
		return nil
	}
	for i := range s.castChoices {
		if c := &s.castChoices[i]; c.object == item.ref && s.isSplice(c) {
			text := item.scope
			text.ability, text.key = s.db.ByID[c.term>>compile.NodeBits].Spell.ID, c.scope.key
			texts = append(texts, text)
		}
	}
	return texts
}

// aimedText is the target slots of one of a spell's texts, and the key under which their targets are kept.
type aimedText struct {
	slots []*node
	key   uint32
}

// aimedTexts appends those of a spell or ability: its own, and then the spliced ones.
func (s *State) aimedTexts(texts []aimedText, item *stackItem) []aimedText {
	texts = append(texts, aimedText{s.slotsOf(item), item.scope.key})
	for _, text := range s.splicedTexts(item) {
		texts = append(texts, aimedText{s.node(text.ability).Slots, text.key})
	}
	return texts
}

// canAimSplices reports whether each spliced text has enough targets (CR 702.47b).
func (s *State) canAimSplices(item *stackItem) bool {
	return !slices.ContainsFunc(s.splicedTexts(item), func(text scope) bool {
		return !s.canFill(item, s.node(text.ability).Slots, &env{scope: text})
	})
}

// revealSplices asks for the order of the cards that are spliced onto a spell, and reveals them (CR 702.47b). It is false while it waits.
func (s *State) revealSplices(item *stackItem) bool {
	var cards []Ref
	var choices []*castChoice
	for i := range s.castChoices {
		if c := &s.castChoices[i]; c.object == item.ref && s.isSplice(c) {
			cards, choices = append(cards, c.scope.self), append(choices, c)
		}
	}
	if slices.ContainsFunc(choices, func(c *castChoice) bool { return c.term != choices[0].term }) {
		var ok bool
		if cards, ok = s.askOrder(item.scope.you, cards, def.Stack, item.ref); !ok {
			return false
		}
	}
	for i, card := range cards {
		at := i + slices.IndexFunc(choices[i:], func(c *castChoice) bool { return c.scope.self == card })
		*choices[i], *choices[at] = *choices[at], *choices[i]
		choices[i].scope.key = s.tick()
	}
	s.show(cards, Everyone, item.ref)
	return true
}

// announceSpliced chooses the targets of one slot of the spliced texts (CR 702.47d). The frame's i counts through those slots.
func (s *State) announceSpliced(f *frame, item *stackItem) {
	if f.pc < proposeSpliced {
		f.pc, f.i = proposeSpliced, 0
		return
	}
	at := int(f.i)
	for _, text := range s.splicedTexts(item) {
		slots := s.node(text.ability).Slots
		if at >= len(slots) {
			at -= len(slots)
			continue
		}
		if s.chooseTargets(item, slots[at:], &env{scope: text}) {
			f.i++
		}
		return
	}
	f.pc = proposeHelp
}

// idleSplices is how many more questions a discreet game asks about a spell, so that their number tells nothing of
// which cards in the hand could be spliced.
func (s *State) idleSplices(item *stackItem, open []active) int {
	if !s.Settings.Discreet || s.tracks&compile.Splices == 0 {
		return 0
	}
	idle := len(s.hand(item.scope.you))
	for _, r := range open {
		if r.node.Has(def.FlagCopy) {
			idle--
		}
	}
	return idle
}
